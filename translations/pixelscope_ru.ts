<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>pixelscope::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Redo on %1</source>
        <translation>Повторить на %1</translation>
    </message>
</context>
<context>
    <name>pixelscope::BatchPage</name>
    <message>
        <source>Batch</source>
        <translation>Пакетная обработка</translation>
    </message>
    <message>
        <source>Folder of images</source>
        <translation>Папка с изображениями</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>Сохранить результаты…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n файл</numerusform>
            <numerusform>%n файла</numerusform>
            <numerusform>%n файлов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation>
            <numerusform>%n с проблемой</numerusform>
            <numerusform>%n с проблемами</numerusform>
            <numerusform>%n с проблемами</numerusform>
        </translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>None: metrics only</source>
        <translation>Нет: только метрики</translation>
    </message>
    <message>
        <source>Replace existing outputs</source>
        <translation>Заменять готовые файлы</translation>
    </message>
    <message>
        <source>Two folders are paired by file name, without the extension.</source>
        <translation>Файлы двух папок сопоставляются по имени без расширения.</translation>
    </message>
    <message>
        <source>Whole stacks</source>
        <translation>Стеки целиком</translation>
    </message>
    <message>
        <source>All bands</source>
        <translation>Все каналы</translation>
    </message>
    <message>
        <source>Open a Recipe…</source>
        <translation>Открыть рецепт…</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>Open a recipe, or send the steps of a result here from the Filter menu.</source>
        <translation>Откройте рецепт или отправьте сюда шаги результата из меню «Фильтр».</translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n фигура</numerusform>
            <numerusform>%n фигуры</numerusform>
            <numerusform>%n фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose an operation and a folder of images, and press Run.</source>
        <translation>Выберите операцию и папку с изображениями и нажмите «Запустить».</translation>
    </message>
</context>
<context>
    <name>pixelscope::ChartBox</name>
    <message>
        <source>Scale of the counts</source>
        <translation>Шкала количества</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Линейная</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Логарифм.</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Накопленная</translation>
    </message>
    <message>
        <source>Point for count and percentile. Wheel: zoom. Double click: reset.</source>
        <translation>Наведение: число и процентиль. Колесо: масштаб. Двойной щелчок: сброс.</translation>
    </message>
</context>
<context>
    <name>pixelscope::CodeField</name>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n строка</numerusform>
            <numerusform>%n строки</numerusform>
            <numerusform>%n строк</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard These</source>
        <translation>Отбросить их</translation>
    </message>
    <message>
        <source>This holds a kernel: %1

A kernel is code that runs with your rights. Allow it only if you trust where it comes from.</source>
        <translation>Здесь содержится ядро: %1

Ядро — это код, который выполняется с вашими правами. Разрешайте его, только если доверяете источнику.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Разрешить</translation>
    </message>
</context>
<context>
    <name>pixelscope::ComparePage</name>
    <message>
        <source>Comparing devices</source>
        <translation>Сравнение устройств</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
    <message>
        <source>The open image</source>
        <translation>Открытое изображение</translation>
    </message>
    <message>
        <source>Generated scenes, up to</source>
        <translation>Тестовые сцены, до</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>Наибольший размер</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>Число замеров</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Сохранить отчёт…</translation>
    </message>
    <message>
        <source>Load Baseline…</source>
        <translation>Открыть базовый отчёт…</translation>
    </message>
    <message>
        <source>Baseline: %2, of %1</source>
        <translation>Базовый отчёт: %2 от %1</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Median and spread, after a warm-up. Total runs from memory to memory; resident leaves images on the device. Speed-ups are over the reference.</source>
        <translation>Медиана и разброс после прогрева. «Всего» — от памяти до памяти; «Резидентно» — изображения остаются на устройстве. Ускорение дано относительно reference.</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>The automatic choice: %1</source>
        <translation>Автоматический выбор: %1</translation>
    </message>
    <message>
        <source>Rows in which the OpenCL devices differ are marked.</source>
        <translation>Отмечены строки, в которых устройства OpenCL различаются.</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Операция</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Set-up times</source>
        <translation>Время подготовки</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>No image is open</source>
        <translation>Нет открытых изображений</translation>
    </message>
    <message>
        <source>generated scenes up to %1</source>
        <translation>тестовые сцены до %1</translation>
    </message>
    <message>
        <source>Press Compare to time “%1” on %2.</source>
        <translation>Нажмите «Сравнить», чтобы замерить время операции «%1». Данные: %2.</translation>
    </message>
    <message>
        <source>Each ticked device is checked against the first of them.</source>
        <translation>Каждое отмеченное устройство сверяется с первым из них.</translation>
    </message>
    <message>
        <source>Each ticked device is checked against the reference.</source>
        <translation>Каждое отмеченное устройство сверяется с reference.</translation>
    </message>
    <message>
        <source>To compare on an image of your own, open it first.</source>
        <translation>Чтобы сравнить на своём изображении, сначала откройте его.</translation>
    </message>
    <message>
        <source>Which device is fastest, and do they all agree?</source>
        <translation>Какое устройство быстрее и совпадают ли результаты?</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Сравнение…</translation>
    </message>
    <message>
        <source>No differences so far.</source>
        <translation>Пока различий нет.</translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>Показать где</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>On generated scenes</source>
        <translation>На тестовых сценах</translation>
    </message>
    <message>
        <source>On %1 and crops of its middle</source>
        <translation>На %1 и фрагментах из его середины</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>На %1</translation>
    </message>
    <message>
        <source>Timed runs: %1</source>
        <translation>Число замеров: %1</translation>
    </message>
    <message>
        <source>Stopped early: this is only what had been measured</source>
        <translation>Остановлено досрочно: показано только уже измеренное</translation>
    </message>
</context>
<context>
    <name>pixelscope::DeviceHub</name>
    <message>
        <source>Looking for devices</source>
        <translation>Поиск устройств</translation>
    </message>
    <message>
        <source>%1 is not available, so %2 does the work.</source>
        <translation>Устройство %1 недоступно, поэтому работу выполняет %2.</translation>
    </message>
</context>
<context>
    <name>pixelscope::DiffForm</name>
    <message>
        <source>Reference</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>Файл или папка</translation>
    </message>
    <message>
        <source>Suffixes</source>
        <translation>Суффиксы</translation>
    </message>
    <message>
        <source>Such as x4; _out</source>
        <translation>Напр. x4; _out</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Исключить</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Маска</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Кандидаты</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
</context>
<context>
    <name>pixelscope::DiffPage</name>
    <message>
        <source>Comparing</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Compare the Open Images</source>
        <translation>Сравнить открытые</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Кандидат</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Примечания</translation>
    </message>
    <message>
        <source>The results are of other settings. Press Compare.</source>
        <translation>Результаты получены с другими настройками. Нажмите «Сравнить».</translation>
    </message>
    <message>
        <source>Stopped before all pairs were compared.</source>
        <translation>Остановлено: сравнены не все пары.</translation>
    </message>
    <message>
        <source>Not passed: %1 of %2</source>
        <translation>Не пройдено: %1 из %2</translation>
    </message>
    <message>
        <source>All passed: %1</source>
        <translation>Все пройдены: %1</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>Сохранить результаты…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Means of each candidate</source>
        <translation>Средние по кандидатам</translation>
    </message>
</context>
<context>
    <name>pixelscope::DifferencePanel</name>
    <message>
        <source>Measuring</source>
        <translation>Измерение</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Метрики</translation>
    </message>
    <message>
        <source>&amp;Go to the Worst Pixel</source>
        <translation>Перейти к &amp;худшему пикселю</translation>
    </message>
    <message>
        <source>Histogram of the difference</source>
        <translation>Гистограмма разности</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разность</translation>
    </message>
</context>
<context>
    <name>pixelscope::DoctorPage</name>
    <message>
        <source>Copy report</source>
        <translation>Копировать отчёт</translation>
    </message>
    <message>
        <source>Checking OpenCL…</source>
        <translation>Проверка OpenCL…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Проверить снова</translation>
    </message>
    <message>
        <source>Text for a bug report, without your user name or home folder.</source>
        <translation>Текст для сообщения об ошибке, без вашего имени пользователя и домашней папки.</translation>
    </message>
</context>
<context>
    <name>pixelscope::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple Scene</source>
        <translation>Открыть &amp;пример</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>Пе&amp;резагрузить</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Save the Coarse &amp;Image…</source>
        <translation>Сохранить &amp;грубое изображение…</translation>
    </message>
    <message>
        <source>Open the &amp;Coarse Image</source>
        <translation>Открыть &amp;грубое изображение</translation>
    </message>
    <message>
        <source>&amp;JPEG Quality…</source>
        <translation>Ка&amp;чество JPEG…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Нет недавних файлов</translation>
    </message>
    <message>
        <source>JPEG quality, 1 to 100.</source>
        <translation>Качество JPEG, от 1 до 100.</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n unsaved result(s)?</source>
        <translation>
            <numerusform>Отбросить %n несохранённый результат?</numerusform>
            <numerusform>Отбросить %n несохранённых результата?</numerusform>
            <numerusform>Отбросить %n несохранённых результатов?</numerusform>
        </translation>
    </message>
    <message>
        <source>Save This &amp;Plane…</source>
        <translation>&amp;Сохранить эту плоскость…</translation>
    </message>
</context>
<context>
    <name>pixelscope::FileWatch</name>
    <message>
        <source>%1 has changed on disk, and was read again.</source>
        <translation>Файл %1 изменился на диске и прочитан заново.</translation>
    </message>
</context>
<context>
    <name>pixelscope::Files</name>
    <message>
        <source>Opening</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>The clipboard holds neither an image nor a file.</source>
        <translation>В буфере обмена нет ни изображения, ни файла.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Копирование</translation>
    </message>
</context>
<context>
    <name>pixelscope::HistogramChart</name>
    <message>
        <source>Cumulative, %</source>
        <translation>Накоплено, %</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Stored value</source>
        <translation>Сохранённое значение</translation>
    </message>
</context>
<context>
    <name>pixelscope::HistogramPanel</name>
    <message>
        <source>Counting</source>
        <translation>Подсчёт</translation>
    </message>
    <message>
        <source>Overlay the histogram of the second image</source>
        <translation>Наложить гистограмму второго изображения</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Гистограмма</translation>
    </message>
    <message>
        <source>Stack the channels</source>
        <translation>Каналы друг под другом</translation>
    </message>
    <message>
        <source>Histogram on %2, %1 ms</source>
        <translation>Гистограмма на %2, %1 мс</translation>
    </message>
    <message numerus="yes">
        <source>%n plane(s)</source>
        <translation>
            <numerusform>%n плоскость</numerusform>
            <numerusform>%n плоскости</numerusform>
            <numerusform>%n плоскостей</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the whole stack</source>
        <translation>Считать по всему стеку</translation>
    </message>
</context>
<context>
    <name>pixelscope::InfoPanel</name>
    <message>
        <source>Info</source>
        <translation>Инфо</translation>
    </message>
</context>
<context>
    <name>pixelscope::Inspector</name>
    <message>
        <source>Comparing</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>Тепловая &amp;карта</translation>
    </message>
    <message>
        <source>Next Worst Area</source>
        <translation>Следующий худший участок</translation>
    </message>
    <message>
        <source>Ignore Nothing</source>
        <translation>Ничего не исключать</translation>
    </message>
    <message>
        <source>What the views show</source>
        <translation>Что показано в областях просмотра</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разность</translation>
    </message>
    <message>
        <source>Draw Rectangles to Ignore</source>
        <translation>Выделять исключаемые области</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Вписать</translation>
    </message>
    <message>
        <source>Previous Worst Area</source>
        <translation>Предыдущий худший участок</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>Area %1 of %2: %3</source>
        <translation>Участок %1 из %2: %3</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>Эталон: %1</translation>
    </message>
    <message>
        <source>Choose a reference and its candidates, as files or as folders, and press Compare.</source>
        <translation>Выберите эталон и кандидатов — файлы или папки — и нажмите «Сравнить».</translation>
    </message>
</context>
<context>
    <name>pixelscope::KernelPanel</name>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Open a kernel</source>
        <translation>Открыть ядро</translation>
    </message>
    <message>
        <source>Save the kernel</source>
        <translation>Сохранить ядро</translation>
    </message>
    <message>
        <source>Check in Oclgrind</source>
        <translation>Проверить в Oclgrind</translation>
    </message>
    <message>
        <source>Look for races and for accesses out of bounds, on a crop.</source>
        <translation>Искать гонки и выходы за границы памяти на фрагменте изображения.</translation>
    </message>
    <message>
        <source>Another program has changed the file. Your text stays, and saving it asks where.</source>
        <translation>Файл изменён другой программой. Ваш текст остаётся, а при сохранении нужно будет выбрать место.</translation>
    </message>
    <message>
        <source>The last good result is shown.</source>
        <translation>Показан последний удачный результат.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Oclgrind has found no race and no access out of bounds in a crop.</source>
        <translation>Oclgrind не нашёл на фрагменте ни гонок, ни выходов за границы памяти.</translation>
    </message>
    <message>
        <source>Oclgrind has found these faults in a crop.</source>
        <translation>Oclgrind нашёл на фрагменте эти ошибки.</translation>
    </message>
</context>
<context>
    <name>pixelscope::LinkedViews</name>
    <message>
        <source>Linked views</source>
        <translation>Связанные виды</translation>
    </message>
</context>
<context>
    <name>pixelscope::MainWindow</name>
    <message>
        <source>I&amp;mages</source>
        <translation>И&amp;зображения</translation>
    </message>
    <message>
        <source>&amp;Batch</source>
        <translation>&amp;Пакет</translation>
    </message>
    <message>
        <source>&amp;Compare Devices</source>
        <translation>&amp;Сравнение</translation>
    </message>
    <message>
        <source>OpenCL &amp;Doctor</source>
        <translation>&amp;Диагностика OpenCL</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Not finished yet: %1</source>
        <translation>Ещё не завершено: %1</translation>
    </message>
    <message>
        <source>Quit When Finished</source>
        <translation>Выйти по завершении</translation>
    </message>
    <message>
        <source>Stop and Quit</source>
        <translation>Остановить и выйти</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Различия</translation>
    </message>
</context>
<context>
    <name>pixelscope::MeasurePanel</name>
    <message>
        <source>Measure</source>
        <translation>Замеры</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Измерение</translation>
    </message>
    <message>
        <source>Name of the shape</source>
        <translation>Имя фигуры</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Выбор и перемещение</translation>
    </message>
    <message>
        <source>Open Shapes…</source>
        <translation>Открыть фигуры…</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>No plot</source>
        <translation>Без графика</translation>
    </message>
    <message>
        <source>Mean along %1</source>
        <translation>Среднее по %1</translation>
    </message>
    <message>
        <source>Drag on the image to draw a shape. For a polygon, click its corners, and then the first again.</source>
        <translation>Чтобы нарисовать фигуру, протяните мышью по изображению. Для многоугольника щёлкните его вершины, а затем снова первую.</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>Весь стек</translation>
    </message>
    <message>
        <source>Plot of the selected area</source>
        <translation>График выбранной области</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Измерения</translation>
    </message>
    <message>
        <source>Plot of the selected shape</source>
        <translation>График выбранной фигуры</translation>
    </message>
    <message>
        <source>Remove the Shape</source>
        <translation>Удалить фигуру</translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation>Копировать таблицу</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>Таблица скопирована в буфер обмена.</translation>
    </message>
    <message>
        <source>Remove All Shapes</source>
        <translation>Удалить все фигуры</translation>
    </message>
    <message>
        <source>Save Shapes…</source>
        <translation>Сохранить фигуры…</translation>
    </message>
</context>
<context>
    <name>pixelscope::OperationPanel</name>
    <message>
        <source>Swap the images</source>
        <translation>Поменять изображения местами</translation>
    </message>
    <message>
        <source>Changes apply to the result that is shown. The button adds another.</source>
        <translation>Изменения применяются к показанному результату. Кнопка добавляет ещё один.</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>Весь стек</translation>
    </message>
</context>
<context>
    <name>pixelscope::PathField</name>
    <message>
        <source>Choose a folder</source>
        <translation>Выбрать папку</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Выбрать файл</translation>
    </message>
</context>
<context>
    <name>pixelscope::PlaneBar</name>
    <message>
        <source>Reading</source>
        <translation>Чтение</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Срез</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Кадр</translation>
    </message>
    <message>
        <source>Next Channel</source>
        <translation>Следующий канал</translation>
    </message>
    <message>
        <source>Next Slice</source>
        <translation>Следующий срез</translation>
    </message>
    <message>
        <source>Previous Slice</source>
        <translation>Предыдущий срез</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Следующий кадр</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Предыдущий кадр</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
    <message>
        <source>Colour of the channel</source>
        <translation>Цвет канала</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>Композит</translation>
    </message>
</context>
<context>
    <name>pixelscope::RegionField</name>
    <message>
        <source>Region</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>Drag on the image, or type X,Y,W,H</source>
        <translation>Выделите мышью или введите X,Y,W,H</translation>
    </message>
</context>
<context>
    <name>pixelscope::ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
</context>
<context>
    <name>pixelscope::ScopesPanel</name>
    <message>
        <source>Scopes</source>
        <translation>Приборы</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Подсчёт</translation>
    </message>
    <message>
        <source>Left to right is the image and up is brighter; a bar above or below the scale marks where it clips.</source>
        <translation>По горизонтали — изображение, чем выше, тем ярче; полоса над шкалой или под ней отмечает места отсечения.</translation>
    </message>
    <message>
        <source>Each channel has its own waveform, and one that sits higher than the others shows a colour cast.</source>
        <translation>У каждого канала своя осциллограмма; если одна выше остальных, у изображения есть цветовой оттенок.</translation>
    </message>
    <message>
        <source>Grey is at the centre and stronger colours lie further out; skin of any shade falls along the line.</source>
        <translation>Серый — в центре, насыщенные цвета — дальше от него; кожа любого оттенка ложится вдоль линии.</translation>
    </message>
    <message>
        <source>Across: Cb. Up: Cr.</source>
        <translation>По горизонтали: Cb. По вертикали: Cr.</translation>
    </message>
    <message>
        <source>Across: the image&apos;s columns. Up: stored value.</source>
        <translation>По горизонтали: столбцы изображения. По вертикали: сохранённое значение.</translation>
    </message>
    <message>
        <source>These are the stored values, in %1, and not the colours shown.</source>
        <translation>Это сохранённые значения в %1, а не показанные цвета.</translation>
    </message>
</context>
<context>
    <name>pixelscope::ShapeSet</name>
    <message>
        <source>New Shape</source>
        <translation>добавление фигуры</translation>
    </message>
    <message>
        <source>Change of Shape</source>
        <translation>изменение фигуры</translation>
    </message>
    <message>
        <source>Removal of Shapes</source>
        <translation>удаление фигур</translation>
    </message>
</context>
<context>
    <name>pixelscope::Steps</name>
    <message>
        <source>Change of %1</source>
        <translation>изменение шага «%1»</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Вычисление</translation>
    </message>
</context>
<context>
    <name>pixelscope::TextTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>Копировать &amp;всё</translation>
    </message>
</context>
<context>
    <name>pixelscope::Tr</name>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>Не удаётся прочитать «%1». %2</translation>
    </message>
    <message>
        <source>a colour is missing from the palette</source>
        <translation>в палитре не хватает цвета</translation>
    </message>
    <message>
        <source>a sample of %1 exceeds the maximum of %2</source>
        <translation>значение %1 превышает максимум %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>Не удаётся записать «%1». %2</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>Устройство %1 больше не доступно.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Использование: %1</translation>
    </message>
    <message>
        <source>“pixelscope-cli COMMAND --help” lists a command&apos;s options.</source>
        <translation>«pixelscope-cli COMMAND --help» выводит параметры команды.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Одно из: %1.</translation>
    </message>
    <message>
        <source>Do not load OpenCL.</source>
        <translation>Не загружать OpenCL.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Нужно указать команду.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Команды «%1» не существует.</translation>
    </message>
    <message>
        <source>--sizes is for generated scenes, and cannot go with a file.</source>
        <translation>--sizes относится к тестовым сценам и не сочетается с файлом.</translation>
    </message>
    <message>
        <source>The baseline has no run of the same operation, size and device.</source>
        <translation>В базовом отчёте нет замера с той же операцией, размером и устройством.</translation>
    </message>
    <message>
        <source>Time every device, and check its results against the reference.</source>
        <translation>Замерить время каждого устройства и сверить его результаты с reference.</translation>
    </message>
    <message>
        <source>The sizes of the generated scenes, without a file.</source>
        <translation>Размеры тестовых сцен, если файл не указан.</translation>
    </message>
    <message>
        <source>An earlier report in JSON to compare with.</source>
        <translation>Прежний отчёт в JSON для сравнения.</translation>
    </message>
    <message>
        <source>Only this device beside the reference. May be repeated.</source>
        <translation>Только это устройство, помимо reference. Можно указать несколько раз.</translation>
    </message>
    <message>
        <source>The results cannot be written: %1</source>
        <translation>Не удаётся записать результаты: %1</translation>
    </message>
    <message>
        <source>notice: %1</source>
        <translation>примечание: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>ошибка: %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Платформа</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Примечания</translation>
    </message>
    <message>
        <source>List the devices that can do the work.</source>
        <translation>Перечислить устройства, способные выполнять работу.</translation>
    </message>
    <message>
        <source>Check OpenCL, and say why a device is missing.</source>
        <translation>Проверить OpenCL и объяснить, почему нет устройства.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>Count the levels of each channel, and give their statistics.</source>
        <translation>Подсчитать уровни каждого канала и вывести их статистику.</translation>
    </message>
    <message>
        <source>Count luma as well.</source>
        <translation>Подсчитать также яркость.</translation>
    </message>
    <message>
        <source>Group the levels into this many bins.</source>
        <translation>Сгруппировать уровни в указанное число интервалов.</translation>
    </message>
    <message>
        <source>In CSV, a line per channel instead of a line per bin.</source>
        <translation>В CSV — строка на канал, а не на интервал.</translation>
    </message>
    <message>
        <source>An id, a part of a name, or one of: %1.</source>
        <translation>Идентификатор, часть имени или одно из: %1.</translation>
    </message>
    <message>
        <source>Take the figures from this rectangle only.</source>
        <translation>Считать показатели только в этом прямоугольнике.</translation>
    </message>
    <message>
        <source>The page of a file that has several, from 1.</source>
        <translation>Страница многостраничного файла, начиная с 1.</translation>
    </message>
    <message>
        <source>--help lists the options; a file name that starts with a dash goes after “--”.</source>
        <translation>--help выводит параметры; имя файла, начинающееся с дефиса, указывается после «--».</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Expected: %3</source>
        <translation>--%1 не может быть «%2». Ожидается: %3</translation>
    </message>
    <message>
        <source>A file is needed. --help shows the usage.</source>
        <translation>Нужно указать файл. --help покажет, как пользоваться командой.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. --help shows the usage.</source>
        <translation>«%1» — лишний аргумент. --help покажет, как пользоваться командой.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>a number such as 0, 2 or 0.01</source>
        <translation>число, например 0, 2 или 0.01</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>It has no partner in the other folder.</source>
        <translation>В другой папке нет парного файла.</translation>
    </message>
    <message>
        <source>A difference is greater than %1.</source>
        <translation>Есть разность больше %1.</translation>
    </message>
    <message>
        <source>The file, or the folder, for the result.</source>
        <translation>Файл или папка для результата.</translation>
    </message>
    <message>
        <source>Compute SSIM as well.</source>
        <translation>Вычислить также SSIM.</translation>
    </message>
    <message>
        <source>Exit with 1 if any difference is greater, or a file has no partner.</source>
        <translation>Завершиться с кодом 1, если какая-либо разность больше или у файла нет пары.</translation>
    </message>
    <message>
        <source>Replace files that exist in the output folder.</source>
        <translation>Заменять файлы, которые уже есть в папке вывода.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>The folder %1 holds no images.</source>
        <translation>В папке %1 нет изображений.</translation>
    </message>
    <message>
        <source>No file in %1 has a partner of the same name in %2.</source>
        <translation>Ни у одного файла в %1 нет пары с тем же именем в %2.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, and is not written over.</source>
        <translation>%1 относится к входным данным и не перезаписывается.</translation>
    </message>
    <message>
        <source>%1 exists already, and was kept.</source>
        <translation>Файл %1 уже существует и оставлен без изменений.</translation>
    </message>
    <message>
        <source>Too slow: one run would take about %1 s.</source>
        <translation>Слишком медленно: один замер занял бы около %1 с.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Гистограмма</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>Вычитание</translation>
    </message>
    <message>
        <source>%1 is the best device of type %2.</source>
        <translation>%1 — лучшее устройство типа %2.</translation>
    </message>
    <message>
        <source>There is no usable OpenCL device. %1</source>
        <translation>Нет пригодного устройства OpenCL. %1</translation>
    </message>
    <message>
        <source>There is no OpenCL device of type %1, so %2 is used.</source>
        <translation>Устройства OpenCL типа %1 нет, поэтому используется %2.</translation>
    </message>
    <message>
        <source>No device is called “%1”. The devices are: %2</source>
        <translation>Устройства с именем «%1» нет. Имеются устройства: %2</translation>
    </message>
    <message>
        <source>“%1” fits more than one device: %2</source>
        <translation>«%1» подходит к нескольким устройствам: %2</translation>
    </message>
    <message>
        <source>%1 The native engine does the work.</source>
        <translation>%1 Работу выполняет движок native.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>Невозможно использовать %1: %2</translation>
    </message>
    <message>
        <source>OpenCL is switched off.</source>
        <translation>OpenCL отключён.</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 больше не отвечает.</translation>
    </message>
    <message>
        <source>OpenCL works. Usable devices: %1</source>
        <translation>OpenCL работает. Пригодные устройства: %1</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a usable device.</source>
        <translation>Ни один драйвер OpenCL не предоставляет пригодного устройства.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>В порядке</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Не достигнуто</translation>
    </message>
    <message>
        <source>A program talks only to the OpenCL loader, a small library that computes nothing itself. The loader opens each driver that is registered with it, and the drivers offer the devices.</source>
        <translation>Программа обращается только к загрузчику OpenCL — небольшой библиотеке, которая сама ничего не вычисляет. Загрузчик открывает каждый зарегистрированный в нём драйвер, а драйверы предоставляют устройства.</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>Загрузчик</translation>
    </message>
    <message>
        <source>Registrations</source>
        <translation>Регистрация</translation>
    </message>
    <message>
        <source>Driver libraries</source>
        <translation>Библиотеки драйверов</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>Платформы</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Самопроверка</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Start Pixelscope without %1.</source>
        <translation>Запустите Pixelscope без %1.</translation>
    </message>
    <message>
        <source>Get access to %1, usually by joining its group, and log in again.</source>
        <translation>Получите доступ к %1 (обычно для этого нужно вступить в его группу) и заново войдите в систему.</translation>
    </message>
    <message>
        <source>Load the kernel module %1.</source>
        <translation>Загрузите модуль ядра %1.</translation>
    </message>
    <message>
        <source>The kernel module is of another version than the driver. Restart the computer.</source>
        <translation>Версия модуля ядра отличается от версии драйвера. Перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>Rusticl offers only the devices that RUSTICL_ENABLE names. Start Pixelscope with it set.</source>
        <translation>Rusticl предоставляет только устройства, указанные в RUSTICL_ENABLE. Задайте эту переменную и запустите Pixelscope.</translation>
    </message>
    <message>
        <source>The driver %1 finds no device.</source>
        <translation>Драйвер %1 не находит устройств.</translation>
    </message>
    <message>
        <source>If its hardware is in this computer, update the driver. Otherwise it does no harm.</source>
        <translation>Если его оборудование есть в этом компьютере, обновите драйвер. Если нет, он ничему не мешает.</translation>
    </message>
    <message>
        <source>Start the container with “--gpus all” for NVIDIA, or with “--device /dev/dri --device /dev/kfd” for AMD and Intel.</source>
        <translation>Запустите контейнер с «--gpus all» для NVIDIA или с «--device /dev/dri --device /dev/kfd» для AMD и Intel.</translation>
    </message>
    <message>
        <source>Give the application access to devices, and install the runtime&apos;s extension for your GPU.</source>
        <translation>Дайте приложению доступ к устройствам и установите расширение среды выполнения для вашего GPU.</translation>
    </message>
    <message>
        <source>Update the graphics driver in Windows, and install the maker&apos;s OpenCL runtime for WSL 2 if there is one.</source>
        <translation>Обновите графический драйвер в Windows и установите среду выполнения OpenCL для WSL 2 от производителя, если она существует.</translation>
    </message>
    <message>
        <source>Pixelscope runs inside %1, and sees no GPU there.</source>
        <translation>Pixelscope работает внутри %1 и не видит там GPU.</translation>
    </message>
    <message>
        <source>Update its driver, or use another device.</source>
        <translation>Обновите его драйвер или используйте другое устройство.</translation>
    </message>
    <message>
        <source>Its driver cannot build the kernels.</source>
        <translation>Его драйвер не может собрать ядра.</translation>
    </message>
    <message>
        <source>It lays out data differently from this program.</source>
        <translation>Оно размещает данные иначе, чем эта программа.</translation>
    </message>
    <message>
        <source>It gives wrong results.</source>
        <translation>Оно выдаёт неверные результаты.</translation>
    </message>
    <message>
        <source>It did not finish the self-test: %1</source>
        <translation>Оно не завершило самопроверку: %1</translation>
    </message>
    <message>
        <source>%1 is not an OpenCL driver that the loader can use.</source>
        <translation>%1 не является драйвером OpenCL, пригодным для загрузчика.</translation>
    </message>
    <message>
        <source>Remove this entry.</source>
        <translation>Удалите эту запись.</translation>
    </message>
    <message>
        <source>The driver %1 is built for another architecture than this program.</source>
        <translation>Драйвер %1 собран для другой архитектуры, чем эта программа.</translation>
    </message>
    <message>
        <source>Nothing needs to be done.</source>
        <translation>Ничего делать не нужно.</translation>
    </message>
    <message>
        <source>Install its build for %1.</source>
        <translation>Установите его сборку для %1.</translation>
    </message>
    <message>
        <source>The driver %1 is registered, but does not exist.</source>
        <translation>Драйвер %1 зарегистрирован, но не существует.</translation>
    </message>
    <message>
        <source>Reinstall the driver, or remove its entry.</source>
        <translation>Переустановите драйвер или удалите его запись.</translation>
    </message>
    <message>
        <source>The driver %1 cannot be loaded.</source>
        <translation>Не удаётся загрузить драйвер %1.</translation>
    </message>
    <message>
        <source>The driver %1 needs %2, which is missing.</source>
        <translation>Драйверу %1 нужен отсутствующий компонент %2.</translation>
    </message>
    <message>
        <source>Install or update what provides %1.</source>
        <translation>Установите или обновите пакет, содержащий %1.</translation>
    </message>
    <message>
        <source>Update the driver, or remove its entry. Pixelscope leaves it out meanwhile.</source>
        <translation>Обновите драйвер или удалите его запись. До тех пор Pixelscope его пропускает.</translation>
    </message>
    <message>
        <source>The driver %1 does not answer.</source>
        <translation>Драйвер %1 не отвечает.</translation>
    </message>
    <message>
        <source>The driver %1 crashes the program that loads it.</source>
        <translation>Драйвер %1 вызывает сбой программы, которая его загружает.</translation>
    </message>
    <message>
        <source>The driver %1 works alone, but not beside the others.</source>
        <translation>Драйвер %1 работает сам по себе, но не вместе с остальными.</translation>
    </message>
    <message>
        <source>Listing devices through %1 fails, and no single driver is to blame.</source>
        <translation>Получить список устройств через %1 не удаётся, и ни один отдельный драйвер в этом не виноват.</translation>
    </message>
    <message>
        <source>Update the loader, and remove any OpenCL layers. Pixelscope bypasses it meanwhile where it can.</source>
        <translation>Обновите загрузчик и удалите все слои OpenCL. До тех пор Pixelscope по возможности обходится без него.</translation>
    </message>
    <message>
        <source>The driver %1 is registered twice.</source>
        <translation>Драйвер %1 зарегистрирован дважды.</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>Не найдено: %1</translation>
    </message>
    <message>
        <source>No answer within %1 s.</source>
        <translation>Нет ответа в течение %1 с.</translation>
    </message>
    <message>
        <source>Restart Pixelscope.</source>
        <translation>Перезапустите Pixelscope.</translation>
    </message>
    <message>
        <source>Install the graphics driver from the GPU&apos;s maker; it brings the loader.</source>
        <translation>Установите графический драйвер от производителя GPU: загрузчик входит в его состав.</translation>
    </message>
    <message>
        <source>Install the loader&apos;s package.</source>
        <translation>Установите пакет загрузчика.</translation>
    </message>
    <message>
        <source>The OpenCL loader is not installed, or cannot be loaded.</source>
        <translation>Загрузчик OpenCL не установлен или не загружается.</translation>
    </message>
    <message>
        <source>%1 hides the system&apos;s OpenCL drivers.</source>
        <translation>%1 скрывает системные драйверы OpenCL.</translation>
    </message>
    <message>
        <source>Remove that copy of the loader, or leave the environment that brings it.</source>
        <translation>Удалите эту копию загрузчика или выйдите из окружения, в которое она входит.</translation>
    </message>
    <message>
        <source>%1 is used instead of the system&apos;s OpenCL loader.</source>
        <translation>Вместо системного загрузчика OpenCL используется %1.</translation>
    </message>
    <message>
        <source>This loader finds nothing in %1 unless it ends in a slash. Pixelscope does, but other programs will not.</source>
        <translation>Этот загрузчик ничего не находит в %1, если значение не оканчивается косой чертой. Pixelscope находит, но другие программы не найдут.</translation>
    </message>
    <message>
        <source>Correct the entry.</source>
        <translation>Исправьте запись.</translation>
    </message>
    <message>
        <source>%1 is set, but this loader ignores it.</source>
        <translation>Переменная %1 задана, но этот загрузчик её игнорирует.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it holds more than the name of a library.</source>
        <translation>Загрузчик пропускает %1, потому что там есть что-то помимо имени библиотеки.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it names no library.</source>
        <translation>Загрузчик пропускает %1, потому что там не указана библиотека.</translation>
    </message>
    <message>
        <source>The loader skips %1, because its name does not end in “.icd”, in lower case.</source>
        <translation>Загрузчик пропускает %1, потому что имя не оканчивается на «.icd» строчными буквами.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it is a link to a file that does not exist.</source>
        <translation>Загрузчик пропускает %1, потому что это ссылка на несуществующий файл.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it cannot be read.</source>
        <translation>Загрузчик пропускает %1, потому что этот файл не удаётся прочитать.</translation>
    </message>
    <message>
        <source>The driver %1 is switched off: its registry value is not DWORD 0.</source>
        <translation>Драйвер %1 отключён: его значение в реестре не равно DWORD 0.</translation>
    </message>
    <message>
        <source>Register it with the loader.</source>
        <translation>Зарегистрируйте его в загрузчике.</translation>
    </message>
    <message>
        <source>Do a clean install of the graphics driver and restart. As a last resort, run this as an administrator; a driver update may undo it.</source>
        <translation>Выполните чистую установку графического драйвера и перезагрузите компьютер. В крайнем случае запустите эту команду от имени администратора; обновление драйвера может отменить её действие.</translation>
    </message>
    <message>
        <source>The %1 driver %2 is installed, but not registered.</source>
        <translation>Драйвер %1 (%2) установлен, но не зарегистрирован.</translation>
    </message>
    <message>
        <source>No OpenCL driver is registered.</source>
        <translation>Не зарегистрирован ни один драйвер OpenCL.</translation>
    </message>
    <message>
        <source>Install the OpenCL runtime for your GPU, or PoCL to compute on the processor.</source>
        <translation>Установите среду выполнения OpenCL для вашего GPU или PoCL для вычислений на процессоре.</translation>
    </message>
    <message>
        <source>%1 is converted to RGB, without a colour profile.</source>
        <translation>%1 преобразуется в RGB без цветового профиля.</translation>
    </message>
    <message>
        <source>The file holds further frames or images; only the first is read.</source>
        <translation>В файле есть другие кадры или изображения; читается только первое.</translation>
    </message>
    <message numerus="yes">
        <source>There is no page %1: the file has %n page(s).</source>
        <translation>
            <numerusform>Страницы %1 нет: в файле %n страница.</numerusform>
            <numerusform>Страницы %1 нет: в файле %n страницы.</numerusform>
            <numerusform>Страницы %1 нет: в файле %n страниц.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 × %2 pixels, the image is past the limit of %3 pixels a side and %4 in all.</source>
        <translation>Изображение размером %1 × %2 превышает предел в пикселях: %3 по стороне и %4 всего.</translation>
    </message>
    <message>
        <source>The file is truncated: it holds less than its header claims.</source>
        <translation>Файл обрезан: данных в нём меньше, чем указано в заголовке.</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>Файл повреждён (%1).</translation>
    </message>
    <message>
        <source>This variant of the format is not supported (%1).</source>
        <translation>Эта разновидность формата не поддерживается (%1).</translation>
    </message>
    <message>
        <source>Its format, %1, is not supported. Convert it to TIFF or PNG.</source>
        <translation>Его формат, %1, не поддерживается. Преобразуйте файл в TIFF или PNG.</translation>
    </message>
    <message>
        <source>Page %1 of %2 is read; the other pages are left out.</source>
        <translation>Читается страница %1 из %2; остальные страницы пропускаются.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>It is a device, not a file.</source>
        <translation>Это устройство, а не файл.</translation>
    </message>
    <message>
        <source>The file lacks its end marker, but holds every pixel.</source>
        <translation>В файле нет маркера конца, но все пиксели на месте.</translation>
    </message>
    <message>
        <source>Stray bytes follow the pixels, which can be a sign of damage.</source>
        <translation>За пикселями следуют лишние байты, что может быть признаком повреждения.</translation>
    </message>
    <message>
        <source>a number is expected at byte %1</source>
        <translation>в байте %1 ожидается число</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>It is not an image in a known format.</source>
        <translation>Это не изображение известного формата.</translation>
    </message>
    <message>
        <source>%1 cannot hold samples of type %2.</source>
        <translation>%1 не может хранить значения типа %2.</translation>
    </message>
    <message>
        <source>%1 cannot hold colour.</source>
        <translation>%1 не может хранить цвет.</translation>
    </message>
    <message>
        <source>%1 cannot hold more than %2 pixels a side.</source>
        <translation>%1 не может хранить изображение со стороной больше %2 пикс.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Используйте одно из: %1.</translation>
    </message>
    <message>
        <source>The extension names no format that can be written.</source>
        <translation>Расширение не соответствует ни одному формату, доступному для записи.</translation>
    </message>
    <message>
        <source>%1 is lossy: the saved samples are not exact.</source>
        <translation>%1 сжимает с потерями: сохранённые значения неточны.</translation>
    </message>
    <message>
        <source>%1 cannot hold alpha, which is left out.</source>
        <translation>%1 не может хранить альфа-канал, поэтому он пропускается.</translation>
    </message>
    <message>
        <source>The colour profile is left out.</source>
        <translation>Цветовой профиль пропускается.</translation>
    </message>
    <message>
        <source>The samples keep their values, but white is %1 in the saved file, not %2.</source>
        <translation>Значения не меняются, но белому в сохранённом файле соответствует %1, а не %2.</translation>
    </message>
    <message>
        <source>The file stores white as zero, so its values are inverted.</source>
        <translation>В файле белый хранится как ноль, поэтому значения инвертируются.</translation>
    </message>
    <message>
        <source>Samples of type %1 are converted to f32.</source>
        <translation>Значения типа %1 преобразуются в f32.</translation>
    </message>
    <message numerus="yes">
        <source>%n further band(s) are left out.</source>
        <translation>
            <numerusform>Пропускается ещё %n канал.</numerusform>
            <numerusform>Пропускаются ещё %n канала.</numerusform>
            <numerusform>Пропускаются ещё %n каналов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copies of the image at lower resolutions are left out.</source>
        <translation>Копии изображения с меньшим разрешением пропускаются.</translation>
    </message>
    <message>
        <source>The file refers to further pages that it does not hold.</source>
        <translation>Файл ссылается на страницы, которых в нём нет.</translation>
    </message>
    <message>
        <source>Precision is lost: some values are rounded to fit f32.</source>
        <translation>Точность теряется: некоторые значения округляются до f32.</translation>
    </message>
    <message>
        <source>The driver reports it as unavailable.</source>
        <translation>Драйвер сообщает, что оно недоступно.</translation>
    </message>
    <message>
        <source>Its driver has no OpenCL C compiler.</source>
        <translation>В его драйвере нет компилятора OpenCL C.</translation>
    </message>
    <message>
        <source>It does not support OpenCL 1.2.</source>
        <translation>Оно не поддерживает OpenCL 1.2.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>Сбой устройства %1: %2</translation>
    </message>
    <message>
        <source>The region %1 does not lie inside the image of %2×%3 pixels.</source>
        <translation>Область %1 выходит за пределы изображения размером %2×%3.</translation>
    </message>
    <message>
        <source>Scale %1 does not fit a fine image of %2 and a coarse image of %3.</source>
        <translation>Масштаб %1 не подходит для детального изображения %2 и грубого %3.</translation>
    </message>
    <message>
        <source>No scale from 1 to 128 fits a fine image of %1 and a coarse image of %2.</source>
        <translation>Ни один масштаб от 1 до 128 не подходит для детального изображения %1 и грубого %2.</translation>
    </message>
    <message>
        <source>Scale %1 does.</source>
        <translation>Подходит масштаб %1.</translation>
    </message>
    <message>
        <source>The two seem swapped: the larger image comes first.</source>
        <translation>Похоже, они перепутаны: первым указывается большее изображение.</translation>
    </message>
    <message>
        <source>The grey image was repeated in all three colour channels.</source>
        <translation>Серое изображение повторено во всех трёх цветовых каналах.</translation>
    </message>
    <message>
        <source>The integer image was converted to float, its values unchanged.</source>
        <translation>Целочисленное изображение преобразовано в формат с плавающей запятой без изменения значений.</translation>
    </message>
    <message>
        <source>The 8-bit image was multiplied by 257 to match the 16-bit image.</source>
        <translation>8-битное изображение умножено на 257, чтобы соответствовать 16-битному.</translation>
    </message>
    <message>
        <source>%1, another checksum</source>
        <translation>%1, другая контрольная сумма</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Pixelscope.</source>
        <translation>Файл %1 записан более новой версией Pixelscope.</translation>
    </message>
    <message>
        <source>%1 is not a device comparison saved as JSON.</source>
        <translation>%1 не является сравнением устройств, сохранённым в JSON.</translation>
    </message>
    <message>
        <source>Differing values: %1, by up to %2</source>
        <translation>Различающихся значений: %1, разница до %2</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>совпадает</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Пропущено. %1</translation>
    </message>
    <message>
        <source>Failed. %1</source>
        <translation>Сбой. %1</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Операция</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Total, ms</source>
        <translation>Всего, мс</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Resident, ms</source>
        <translation>Резидентно, мс</translation>
    </message>
    <message>
        <source>Time against baseline</source>
        <translation>Время к базовому</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Context, ms</source>
        <translation>Контекст, мс</translation>
    </message>
    <message>
        <source>Compiling, ms</source>
        <translation>Компиляция, мс</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Драйвер</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Вычислительные блоки</translation>
    </message>
    <message>
        <source>Clock, MHz</source>
        <translation>Частота, МГц</translation>
    </message>
    <message>
        <source>Shares the host&apos;s memory</source>
        <translation>Общая память с хостом</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Глобальная память</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>Наибольший буфер</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Локальная память</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Наибольшая рабочая группа</translation>
    </message>
    <message>
        <source>Work-item limits</source>
        <translation>Пределы рабочих элементов</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Серый</translation>
    </message>
    <message>
        <source>Luma</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Мин.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Макс.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>Std dev</source>
        <translation>Ст. откл.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Mode</source>
        <comment>the most frequent level</comment>
        <translation>Мода</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>Неконечные</translation>
    </message>
    <message>
        <source>Levels used</source>
        <translation>Уровней</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>На %1</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>серое</translation>
    </message>
    <message>
        <source>Differing pixels</source>
        <translation>Пиксели с разницей</translation>
    </message>
    <message>
        <source>Worst pixel</source>
        <translation>Худший пиксель</translation>
    </message>
    <message>
        <source>Clipped to zero</source>
        <translation>Отсечено до нуля</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>fine %1  −  coarse %2  =  %3</source>
        <translation>детальное %1  −  грубое %2  =  %3</translation>
    </message>
    <message>
        <source>its coarse version</source>
        <translation>его грубая версия</translation>
    </message>
    <message>
        <source>Display range %1 to %2</source>
        <translation>Диапазон показа от %1 до %2</translation>
    </message>
    <message>
        <source>One channel: %1</source>
        <translation>Один канал: %1</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Тепловая карта</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>The name must end in one of: %1</source>
        <translation>Имя должно оканчиваться на одно из: %1</translation>
    </message>
    <message>
        <source>Draw a region</source>
        <translation>Выделить область</translation>
    </message>
    <message>
        <source>Shift+drag, or drag while the whole image shows</source>
        <translation>Shift+перетаскивание или перетаскивание, когда видно всё изображение</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Сдвинуть вид</translation>
    </message>
    <message>
        <source>Drag, or the arrow keys</source>
        <translation>Перетаскивание или клавиши со стрелками</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Масштаб вокруг указателя</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колесо мыши</translation>
    </message>
    <message>
        <source>Show the second image</source>
        <translation>Показать второе изображение</translation>
    </message>
    <message>
        <source>Hold Space</source>
        <translation>Удерживать пробел</translation>
    </message>
    <message>
        <source>Move the wipe</source>
        <translation>Сдвинуть шторку</translation>
    </message>
    <message>
        <source>Pair two images</source>
        <translation>Выбрать пару изображений</translation>
    </message>
    <message>
        <source>Ctrl+click in the list</source>
        <translation>Ctrl+щелчок в списке</translation>
    </message>
    <message>
        <source>In a chart: step, zoom, reset</source>
        <translation>На графике: шаг, масштаб, сброс</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later. The translations are model-translated.</source>
        <translation>Свободная программа под лицензией GNU GPL версии 3 или новее. Переводы выполнены языковой моделью.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Язык сменится при следующем запуске.</translation>
    </message>
    <message>
        <source>A difference is NaN or infinite.</source>
        <translation>Есть разность, равная NaN или бесконечности.</translation>
    </message>
    <message>
        <source>OpenCL doctor</source>
        <translation>Диагностика OpenCL</translation>
    </message>
    <message>
        <source>A region is four whole numbers, X,Y,W,H, such as 10,20,300,200.</source>
        <translation>Область задаётся четырьмя целыми числами X,Y,W,H, например 10,20,300,200.</translation>
    </message>
    <message>
        <source>Sample scene</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>Pasted image</source>
        <translation>Вставленное изображение</translation>
    </message>
    <message>
        <source>not in the baseline</source>
        <translation>нет в базовом отчёте</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>Фи&amp;льтр</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Устройства</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Сочетания клавиш</translation>
    </message>
    <message>
        <source>&amp;About Pixelscope</source>
        <translation>&amp;О программе Pixelscope</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Сохранение</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Timed runs after the warm-up.</source>
        <translation>Число замеров после прогрева.</translation>
    </message>
    <message>
        <source>at most %1 pixels a side, and %2 in all</source>
        <translation>не более %1 пикселей по стороне и %2 всего</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>По умолчанию: %1.</translation>
    </message>
    <message>
        <source>The value of missing samples, or none. By default the file&apos;s own.</source>
        <translation>Значение, обозначающее пропуски, или none. По умолчанию берётся из файла.</translation>
    </message>
    <message>
        <source>The format of the files in an output folder.</source>
        <translation>Формат файлов в выходной папке.</translation>
    </message>
    <message>
        <source>--%1 is needed. --help shows the usage.</source>
        <translation>Нужен параметр --%1. Справка: --help.</translation>
    </message>
    <message>
        <source>The page of %1.</source>
        <translation>Страница файла %1.</translation>
    </message>
    <message>
        <source>Discrete memory counts first, then the estimated speed, then the work-item limits.</source>
        <translation>Сначала учитывается выделенная память, затем оценка скорости, затем пределы рабочих элементов.</translation>
    </message>
    <message>
        <source>A result was lost when the driver of %1 ended.</source>
        <translation>Результат потерян при завершении драйвера устройства %1.</translation>
    </message>
    <message>
        <source>The driver of %1 was ended from outside (%2).</source>
        <translation>Драйвер устройства %1 был завершён извне (%2).</translation>
    </message>
    <message>
        <source>The driver of %1 crashed (%2).</source>
        <translation>Драйвер устройства %1 аварийно завершился (%2).</translation>
    </message>
    <message>
        <source>The driver of %1 quit with status %2.</source>
        <translation>Драйвер устройства %1 завершился с кодом %2.</translation>
    </message>
    <message>
        <source>Pixelscope cannot start the process in which it runs drivers.</source>
        <translation>Pixelscope не может запустить процесс, в котором работают драйверы.</translation>
    </message>
    <message>
        <source>Drivers cannot write to %1: %2</source>
        <translation>Драйверы не могут записывать в %1: %2</translation>
    </message>
    <message>
        <source>Free some space in %1, or make it writable.</source>
        <translation>Освободите место в %1 или разрешите запись в эту папку.</translation>
    </message>
    <message>
        <source>Rusticl needs Mesa 23.1 or later for AMD GPUs.</source>
        <translation>Для видеокарт AMD драйверу Rusticl нужна Mesa 23.1 или новее.</translation>
    </message>
    <message>
        <source>It works without the loader. Update the loader and the driver.</source>
        <translation>Без загрузчика он работает. Обновите загрузчик и драйвер.</translation>
    </message>
    <message>
        <source>The loader skips %1, because an earlier registry value is too long.</source>
        <translation>Загрузчик пропускает %1, так как одно из предыдущих значений реестра слишком длинное.</translation>
    </message>
    <message>
        <source>The loader skips %1, because its adapter awaits a restart.</source>
        <translation>Загрузчик пропускает %1, так как его адаптер ожидает перезагрузки.</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>An image cannot be shared with the driver: %1</source>
        <translation>Не удаётся передать изображение драйверу: %1</translation>
    </message>
    <message>
        <source>pixel size</source>
        <translation>размер пикселя</translation>
    </message>
    <message>
        <source>ImageJ description</source>
        <translation>описание ImageJ</translation>
    </message>
    <message>
        <source>display table</source>
        <translation>таблица отображения</translation>
    </message>
    <message>
        <source>GeoTIFF tags</source>
        <translation>теги GeoTIFF</translation>
    </message>
    <message>
        <source>private tags</source>
        <translation>частные теги</translation>
    </message>
    <message>
        <source>PNG colour chunks</source>
        <translation>цветовые блоки PNG</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>further frames (%1)</source>
        <translation>остальные кадры (%1)</translation>
    </message>
    <message>
        <source>The temporary folder %1 cannot be written: %2</source>
        <translation>Не удаётся записать во временную папку %1: %2</translation>
    </message>
    <message>
        <source>The file has no colour table, so its indices are read as grey.</source>
        <translation>В файле нет таблицы цветов, поэтому индексы читаются как уровни серого.</translation>
    </message>
    <message>
        <source>The damaged chunk %1 is ignored.</source>
        <translation>Повреждённый блок %1 пропускается.</translation>
    </message>
    <message>
        <source>%1 cannot mark alpha as premultiplied, so translucent pixels will look darker.</source>
        <translation>%1 не может пометить альфа-канал как предумноженный, поэтому полупрозрачные пиксели будут выглядеть темнее.</translation>
    </message>
    <message>
        <source>Metadata is left out: %1.</source>
        <translation>Метаданные не сохраняются: %1.</translation>
    </message>
    <message>
        <source>%1 cannot mark nodata: those samples become ordinary values.</source>
        <translation>%1 не может пометить nodata: такие значения станут обычными.</translation>
    </message>
    <message>
        <source>an image that cannot be read</source>
        <translation>изображение, которое не удаётся прочитать</translation>
    </message>
    <message>
        <source>further pages (%1)</source>
        <translation>остальные страницы (%1)</translation>
    </message>
    <message>
        <source>further bands (%1)</source>
        <translation>остальные каналы (%1)</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>альфа-канал</translation>
    </message>
    <message>
        <source>samples of type %1</source>
        <translation>значения типа %1</translation>
    </message>
    <message>
        <source>colour profile</source>
        <translation>цветовой профиль</translation>
    </message>
    <message>
        <source>The nodata value is left out, as the samples are converted to colours.</source>
        <translation>Значение nodata не учитывается, так как значения преобразуются в цвета.</translation>
    </message>
    <message>
        <source>The display table is not applied: the stored values are read.</source>
        <translation>Таблица отображения не применяется: читаются сохранённые значения.</translation>
    </message>
    <message>
        <source>Strips or tiles that the file leaves out hold its nodata value, or else 0.</source>
        <translation>Полосы и плитки, пропущенные в файле, заполняются его значением nodata, а без него — нулём.</translation>
    </message>
    <message>
        <source>copies at lower resolutions</source>
        <translation>копии меньшего разрешения</translation>
    </message>
    <message>
        <source>Left out, because the device has failed again and again.</source>
        <translation>Пропущено, так как устройство отказывает раз за разом.</translation>
    </message>
    <message>
        <source>It took a second try: %1</source>
        <translation>Понадобилась вторая попытка: %1</translation>
    </message>
    <message>
        <source>The file that %1 has replaced also held: %2</source>
        <translation>В файле, который заменён на %1, были также: %2</translation>
    </message>
    <message>
        <source>The subfolders of %1 are left out: %2</source>
        <translation>Вложенные папки в %1 пропускаются: %2</translation>
    </message>
    <message>
        <source>%1 is a folder, so the first input must be a folder too.</source>
        <translation>%1 — папка, поэтому первым аргументом тоже должна быть папка.</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Нет данных</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Интервалы</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>The colour profile does not describe the result, and is left out.</source>
        <translation>Цветовой профиль не описывает результат и не сохраняется.</translation>
    </message>
    <message>
        <source>Alpha is left out of the result.</source>
        <translation>Альфа-канал в результат не входит.</translation>
    </message>
    <message>
        <source>An image is needed for “%1”.</source>
        <translation>Для «%1» нужно изображение.</translation>
    </message>
    <message>
        <source>The images have different colour profiles. Their stored values are used as they are.</source>
        <translation>У изображений разные цветовые профили. Сохранённые значения используются как есть.</translation>
    </message>
    <message>
        <source>The file marks missing samples with %1. They are counted as nodata, and enter no other figure.</source>
        <translation>Пропуски в файле обозначены значением %1. Они считаются как nodata и не входят в другие показатели.</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>число больше 0</translation>
    </message>
    <message>
        <source>Whole image</source>
        <translation>Всё изображение</translation>
    </message>
    <message>
        <source>PSNR and SSIM take 1 as the peak, but values pass 1. Give the true peak with --range.</source>
        <translation>Для PSNR и SSIM пик равен 1, но значения больше 1. Укажите настоящий пик: --range.</translation>
    </message>
    <message>
        <source>PSNR and SSIM take 65535 as the peak, but values stay below 4096. Give the true peak with --range.</source>
        <translation>Для PSNR и SSIM пик равен 65535, но значения меньше 4096. Укажите настоящий пик: --range.</translation>
    </message>
    <message>
        <source>Alpha differs, but enters no metric or check. Pixels with another alpha: %1</source>
        <translation>Альфа-канал различается, но в метрики и проверку не входит. Пикселей с другой альфой: %1</translation>
    </message>
    <message>
        <source>A sample is nodata in only one of the images.</source>
        <translation>Есть значение, равное nodata только в одном из изображений.</translation>
    </message>
    <message>
        <source>There is no SSIM of a region with missing samples.</source>
        <translation>Для области с пропусками SSIM не вычисляется.</translation>
    </message>
    <message>
        <source>An integer result cannot mark missing samples, and shows no difference there.</source>
        <translation>Целочисленный результат не может пометить пропуски и показывает там нулевую разность.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>По соседним</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>Билинейная</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>Бикубическая</translation>
    </message>
    <message>
        <source>How the coarse image is enlarged.</source>
        <translation>Способ увеличения грубого изображения.</translation>
    </message>
    <message>
        <source>Upsampling</source>
        <translation>Интерполяция</translation>
    </message>
    <message>
        <source>Clamp at zero</source>
        <translation>Отсечь по нулю</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>По модулю</translation>
    </message>
    <message>
        <source>Offset to mid-grey</source>
        <translation>Сдвиг к серому</translation>
    </message>
    <message>
        <source>Signed (float)</source>
        <translation>Со знаком (float)</translation>
    </message>
    <message>
        <source>What becomes of a negative difference.</source>
        <translation>Что делать с отрицательной разностью.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Fail above</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Не ограничен</translation>
    </message>
    <message>
        <source>The peak for PSNR and SSIM, such as 4095. By default the images&apos; white.</source>
        <translation>Пик для PSNR и SSIM, например 4095. По умолчанию — уровень белого изображений.</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Пик</translation>
    </message>
    <message>
        <source>&amp;Subtract</source>
        <translation>&amp;Вычесть</translation>
    </message>
    <message>
        <source>Fill in “%1” first.</source>
        <translation>Сначала заполните поле «%1».</translation>
    </message>
    <message>
        <source>The output, brightened</source>
        <translation>Результат, осветлён</translation>
    </message>
    <message>
        <source>Where it differs</source>
        <translation>Где есть различия</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>На устройство</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>С устройства</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Прочее</translation>
    </message>
    <message>
        <source>Megapixels (dashed: the baseline)</source>
        <translation>Мегапиксели (пунктир — базовый отчёт)</translation>
    </message>
    <message>
        <source>Megapixels</source>
        <translation>Мегапиксели</translation>
    </message>
    <message>
        <source>Time by stage</source>
        <translation>Время по этапам</translation>
    </message>
    <message>
        <source>Time against image size</source>
        <translation>Время и размер изображения</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Копировать команду</translation>
    </message>
    <message>
        <source>%1 on %2, %3 ms</source>
        <translation>%1 на %2, %3 мс</translation>
    </message>
    <message>
        <source>Replace %1? This would be lost:</source>
        <translation>Заменить %1? Будет потеряно:</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>&amp;Export Chart or Figures…</source>
        <translation>&amp;Экспорт графика или данных…</translation>
    </message>
    <message>
        <source>Dead samples</source>
        <translation>Мёртвые значения</translation>
    </message>
    <message>
        <source>A flat or dark frame in colour cannot correct a grey image.</source>
        <translation>Цветным кадром плоского поля или темновым кадром нельзя исправить серое изображение.</translation>
    </message>
    <message>
        <source>A dark frame of type %1 cannot be subtracted from an image of type %2.</source>
        <translation>Темновой кадр типа %1 нельзя вычесть из изображения типа %2.</translation>
    </message>
    <message>
        <source>The images have different sample types. Their stored values are used as they are.</source>
        <translation>У изображений разные типы значений. Сохранённые значения используются как есть.</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>Плоское поле</translation>
    </message>
    <message>
        <source>Even out the lighting and the sensor, by a flat and a dark frame.</source>
        <translation>Выровнять освещение и отклик сенсора по плоскому полю и темновому кадру.</translation>
    </message>
    <message>
        <source>Flat frame</source>
        <translation>Плоское поле</translation>
    </message>
    <message>
        <source>A picture of an evenly lit field.</source>
        <translation>Снимок равномерно освещённого поля.</translation>
    </message>
    <message>
        <source>Dark frame</source>
        <translation>Темновой кадр</translation>
    </message>
    <message>
        <source>A picture taken without light.</source>
        <translation>Снимок, сделанный без света.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>The flat frame of %1 does not fit an image of %2.</source>
        <translation>Кадр плоского поля размером %1 не подходит к изображению %2.</translation>
    </message>
    <message>
        <source>The dark frame of %1 does not fit an image of %2.</source>
        <translation>Темновой кадр размером %1 не подходит к изображению %2.</translation>
    </message>
    <message>
        <source>The result is 0 in %1 of %2 samples, where the flat frame shows no light.</source>
        <translation>Результат равен 0 в %1 из %2 значений: там в кадре плоского поля нет света.</translation>
    </message>
    <message>
        <source>Corrected samples that equal the nodata value now count as missing: %1.</source>
        <translation>Исправленные значения, равные nodata, теперь считаются пропущенными: %1.</translation>
    </message>
    <message>
        <source>The processor subtracts images with missing samples, whatever the device.</source>
        <translation>Изображения с пропущенными значениями вычитает процессор, какое бы устройство ни было выбрано.</translation>
    </message>
    <message>
        <source>--%1 needs --kernel.</source>
        <translation>Для --%1 нужен --kernel.</translation>
    </message>
    <message>
        <source>Give either --kernel or --operation.</source>
        <translation>Укажите либо --kernel, либо --operation.</translation>
    </message>
    <message>
        <source>--page is for one page, and this works on a stack. Use --pages alone.</source>
        <translation>--page задаёт одну страницу, а здесь обрабатывается стек. Укажите только --pages.</translation>
    </message>
    <message>
        <source>The same for further pairs (%1): %2</source>
        <translation>То же для других пар (%1): %2</translation>
    </message>
    <message>
        <source>Leave out the pixels where this image is 0.</source>
        <translation>Исключить пиксели, в которых это изображение равно 0.</translation>
    </message>
    <message>
        <source>Take this off the candidates&apos; names before pairing them. May be repeated.</source>
        <translation>Убрать это из имён кандидатов перед подбором пар. Можно повторять.</translation>
    </message>
    <message>
        <source>Write one HTML page with pictures of what differs.</source>
        <translation>Записать одну HTML-страницу с изображениями различий.</translation>
    </message>
    <message>
        <source>Work on all pages, or on those from A to B.</source>
        <translation>Обработать все страницы или страницы от A до B.</translation>
    </message>
    <message>
        <source>Changes nothing: every band is compared.</source>
        <translation>Ничего не меняет: сравниваются все каналы.</translation>
    </message>
    <message>
        <source>Compare files or folders with a reference, and score them.</source>
        <translation>Сравнить файлы или папки с эталоном и оценить их.</translation>
    </message>
    <message>
        <source>Give the size, type, axes and pixel size that each file&apos;s header names.</source>
        <translation>Показать размер, тип, оси и размер пикселя из заголовка каждого файла.</translation>
    </message>
    <message>
        <source>Read every band of a pixel, and not only its grey or its colours.</source>
        <translation>Читать все каналы пикселя, а не только серый или цветовые.</translation>
    </message>
    <message>
        <source>A rectangle.</source>
        <translation>Прямоугольник.</translation>
    </message>
    <message>
        <source>The ellipse that fills this rectangle.</source>
        <translation>Эллипс, вписанный в этот прямоугольник.</translation>
    </message>
    <message>
        <source>A polygon, by its corners.</source>
        <translation>Многоугольник, заданный вершинами.</translation>
    </message>
    <message>
        <source>A line, from the centre of one pixel to that of another.</source>
        <translation>Линия от центра одного пикселя до центра другого.</translation>
    </message>
    <message>
        <source>May be repeated.</source>
        <translation>Можно повторять.</translation>
    </message>
    <message>
        <source>It holds the kernel %1, which is code that would run with your rights. If you trust it, add --allow-kernels.</source>
        <translation>В нём есть ядро %1 — код, который выполнялся бы с вашими правами. Если вы ему доверяете, добавьте --allow-kernels.</translation>
    </message>
    <message>
        <source>Run a saved chain of operations.</source>
        <translation>Выполнить сохранённую цепочку операций.</translation>
    </message>
    <message>
        <source>Run the recipe&apos;s own kernels, which are code that runs with your rights.</source>
        <translation>Выполнять ядра из рецепта. Это код, который работает с вашими правами.</translation>
    </message>
    <message>
        <source>There is no GPU, and on the processor the native engine is faster than OpenCL.</source>
        <translation>GPU нет, а на процессоре движок native быстрее, чем OpenCL.</translation>
    </message>
    <message>
        <source>A kernel needs an OpenCL device, and %1 is none.</source>
        <translation>Ядру нужно устройство OpenCL, а %1 им не является.</translation>
    </message>
    <message>
        <source>The kernel was stopped after %1 s on %2. It may hold an endless loop, or need a longer timeout.</source>
        <translation>Ядро остановлено через %1 с на %2. Возможно, в нём бесконечный цикл или ему нужен больший тайм-аут.</translation>
    </message>
    <message>
        <source>%1 cannot run work-groups of the size that the kernel requires.</source>
        <translation>%1 не может выполнять рабочие группы того размера, который требует ядро.</translation>
    </message>
    <message>
        <source>The kernel failed on %1 (%2). It may reach outside its memory, or need more than the device has.</source>
        <translation>Сбой ядра на %1 (%2). Возможно, оно выходит за границы своей памяти или ему не хватает ресурсов устройства.</translation>
    </message>
    <message>
        <source>The kernel crashed on %1 (%2). Most often it has reached outside its memory.</source>
        <translation>Ядро аварийно завершилось на %1 (%2). Чаще всего причина — выход за границы его памяти.</translation>
    </message>
    <message>
        <source>A kernel gets whole images, and %1 has room for %2 MB in one buffer.</source>
        <translation>Ядро получает изображения целиком, а в один буфер на %1 помещается %2 МБ.</translation>
    </message>
    <message>
        <source>The compiler of %1 was stopped after %2 s on this kernel.</source>
        <translation>Компилятор устройства %1 остановлен через %2 с работы над этим ядром.</translation>
    </message>
    <message>
        <source>The compiler of %1 crashed on this kernel (%2).</source>
        <translation>Компилятор устройства %1 аварийно завершился на этом ядре (%2).</translation>
    </message>
    <message>
        <source>The kernel wrote before the start of its output.</source>
        <translation>Ядро записало данные перед началом выходного буфера.</translation>
    </message>
    <message>
        <source>The kernel wrote past the end of its output.</source>
        <translation>Ядро записало данные за концом выходного буфера.</translation>
    </message>
    <message numerus="yes">
        <source>%n band(s)</source>
        <translation>
            <numerusform>%n канал</numerusform>
            <numerusform>%n канала</numerusform>
            <numerusform>%n каналов</numerusform>
        </translation>
    </message>
    <message>
        <source>The pages of a stack must be alike, but page %1 (%2) differs from the first.</source>
        <translation>Страницы стека должны быть однотипными, но страница %1 (%2) отличается от первой.</translation>
    </message>
    <message>
        <source>Its pages are read as a plain list, without axes.</source>
        <translation>Его страницы читаются простым списком, без осей.</translation>
    </message>
    <message>
        <source>The file&apos;s %1 does not match its pages.</source>
        <translation>%1 в файле не соответствует его страницам.</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>Строка %1 не является JSON: %2.</translation>
    </message>
    <message>
        <source>It must have the field “schema”: %1.</source>
        <translation>В нём должно быть поле «schema»: %1.</translation>
    </message>
    <message>
        <source>The file has changed since it was opened.</source>
        <translation>Файл изменился после открытия.</translation>
    </message>
    <message>
        <source>%1 reads them.</source>
        <translation>Чтобы прочитать их, укажите %1.</translation>
    </message>
    <message>
        <source>The file is one of a set of OME-TIFF files, and the others are not read.</source>
        <translation>Файл входит в набор файлов OME-TIFF; остальные не читаются.</translation>
    </message>
    <message>
        <source>The file&apos;s OME-XML cannot be read.</source>
        <translation>Не удаётся прочитать OME-XML файла.</translation>
    </message>
    <message numerus="yes">
        <source>The file holds %n OME series.</source>
        <translation>
            <numerusform>В файле %n серия OME.</numerusform>
            <numerusform>В файле %n серии OME.</numerusform>
            <numerusform>В файле %n серий OME.</numerusform>
        </translation>
    </message>
    <message>
        <source>The animation is damaged: further frames after page %1 are left out.</source>
        <translation>Анимация повреждена: кадры после страницы %1 пропускаются.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot hold %n band(s).</source>
        <translation>
            <numerusform>%1 не может хранить %n канал.</numerusform>
            <numerusform>%1 не может хранить %n канала.</numerusform>
            <numerusform>%1 не может хранить %n каналов.</numerusform>
        </translation>
    </message>
    <message>
        <source>channel names</source>
        <translation>имена каналов</translation>
    </message>
    <message>
        <source>frame interval</source>
        <translation>интервал кадров</translation>
    </message>
    <message>
        <source>All pages get the pixel size, colour profile and nodata value of the first.</source>
        <translation>Все страницы получают размер пикселя, цветовой профиль и значение nodata первой.</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>оси</translation>
    </message>
    <message>
        <source>Camera maker</source>
        <translation>Производитель</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Объектив</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Снято</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Выдержка</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Диафрагма</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Фокусное расст.</translation>
    </message>
    <message>
        <source>ImageJ&apos;s calibration of the values is not applied.</source>
        <translation>Калибровка значений из ImageJ не применяется.</translation>
    </message>
    <message>
        <source>A pixel has %1 bands, and at most %2 can be read.</source>
        <translation>Каналов в пикселе: %1, а прочитать можно не более %2.</translation>
    </message>
    <message>
        <source>No step makes an image to write to %1.</source>
        <translation>Ни один шаг не создаёт изображения для записи в %1.</translation>
    </message>
    <message>
        <source>The file is cut off. %1 reads the pages that it still holds.</source>
        <translation>Файл обрезан. Уцелевшие страницы можно прочитать с %1.</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3 are read; the other pages are left out.</source>
        <translation>Читаются страницы с %1 по %2 из %3; остальные пропускаются.</translation>
    </message>
    <message>
        <source>These pages are not whole along the file&apos;s axes, so they count as z.</source>
        <translation>Эти страницы не образуют полного блока по осям файла, поэтому считаются осью z.</translation>
    </message>
    <message>
        <source>Step %1, “%2”: %3</source>
        <translation>Шаг %1, «%2»: %3</translation>
    </message>
    <message>
        <source>A kernel needs an OpenCL device, and there is none to compare.</source>
        <translation>Ядру нужно устройство OpenCL, а для сравнения нет ни одного.</translation>
    </message>
    <message>
        <source>The processor stood in</source>
        <translation>Выполнил процессор</translation>
    </message>
    <message>
        <source>x %1, y %2, channel %3</source>
        <translation>x %1, y %2, канал %3</translation>
    </message>
    <message>
        <source>Worst at %1: %2 in place of %3</source>
        <translation>Хуже всего в точке %1: %2 вместо %3</translation>
    </message>
    <message>
        <source>The samples lie within %1 pixels from x %2, y %3</source>
        <translation>Значения лежат в области размером %1 с началом в x %2, y %3</translation>
    </message>
    <message>
        <source>Of copy speed</source>
        <translation>От скор. копир.</translation>
    </message>
    <message>
        <source>%1 operations</source>
        <translation>операций: %1</translation>
    </message>
    <message>
        <source>At %1, %2 is fastest.</source>
        <translation>При размере %1 быстрее всех %2.</translation>
    </message>
    <message>
        <source>%1 and %2 are equally fast at %3.</source>
        <translation>%1 и %2 одинаково быстры при размере %3.</translation>
    </message>
    <message>
        <source>%1 is fastest at %2, %3× as fast as %4.</source>
        <translation>%1 быстрее всех при размере %2: в %3× быстрее, чем %4.</translation>
    </message>
    <message>
        <source>%1 is fastest at every size, and %2× as fast as %3 at %4.</source>
        <translation>%1 быстрее всех при любом размере, а при %4 — в %2× быстрее, чем %3.</translation>
    </message>
    <message>
        <source>%1 is fastest from %2 up, and %3× as fast as %4 at %5.</source>
        <translation>%1 быстрее всех начиная с размера %2, а при %5 — в %3× быстрее, чем %4.</translation>
    </message>
    <message>
        <source>%1 is fastest at %2 of the %3 operations</source>
        <translation>%1 быстрее всех в %2 из %3 операций</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a device, and at how many operations it is fastest</comment>
        <translation>%1 — в %2</translation>
    </message>
    <message>
        <source>%1 differs from run to run, by up to %2.</source>
        <translation>Результаты %1 меняются от запуска к запуску, разница до %2.</translation>
    </message>
    <message>
        <source>%1 differs from %2 by up to %3.</source>
        <translation>%1 отличается от %2, разница до %3.</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>Сбой устройства %1.</translation>
    </message>
    <message>
        <source>%1 was skipped where it would be too slow.</source>
        <translation>Устройство %1 пропущено там, где оно работало бы слишком медленно.</translation>
    </message>
    <message>
        <source>The processor stood in for %1.</source>
        <translation>Вместо %1 работу выполнил процессор.</translation>
    </message>
    <message>
        <source>Both devices agree.</source>
        <translation>Результаты обоих устройств совпадают.</translation>
    </message>
    <message>
        <source>All %1 devices agree.</source>
        <translation>Результаты всех устройств (%1) совпадают.</translation>
    </message>
    <message>
        <source>Of the %2 devices, %1 agree.</source>
        <translation>Результаты совпадают у %1 из %2 устройств.</translation>
    </message>
    <message>
        <source>It takes a second device to compare.</source>
        <translation>Для сравнения нужно второе устройство.</translation>
    </message>
    <message>
        <source>The files have changed since they were compared.</source>
        <translation>Файлы изменились после сравнения.</translation>
    </message>
    <message>
        <source>It has no partner in %1.</source>
        <translation>В %1 нет пары.</translation>
    </message>
    <message>
        <source>Its format is not read, but it is a copy byte for byte.</source>
        <translation>Его формат не читается, но это побайтовая копия.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>страница %1</translation>
    </message>
    <message>
        <source>pages %1-%2</source>
        <translation>страницы %1-%2</translation>
    </message>
    <message>
        <source>The two files lay their pages over different axes. Pages are paired by number.</source>
        <translation>Страницы двух файлов разложены по разным осям. Пары подбираются по номерам страниц.</translation>
    </message>
    <message>
        <source>Only the first of several frames can be compared. With --page 1, that is enough to pass.</source>
        <translation>Из нескольких кадров можно сравнить только первый. С --page 1 этого достаточно, чтобы пройти проверку.</translation>
    </message>
    <message>
        <source>The values are equal once rounded to f32. With --tolerance, that is enough to pass.</source>
        <translation>После округления до f32 значения равны. С --tolerance этого достаточно, чтобы пройти проверку.</translation>
    </message>
    <message>
        <source>Not compared in %1, being hidden or no images: %2</source>
        <translation>В %1 не сравнивались скрытые файлы и файлы, не являющиеся изображениями: %2</translation>
    </message>
    <message>
        <source>A file cannot be compared with a folder.</source>
        <translation>Файл нельзя сравнить с папкой.</translation>
    </message>
    <message>
        <source>They would pair with --suffix %1.</source>
        <translation>Пары нашлись бы с --suffix %1.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Кандидат</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разность</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Шторка</translation>
    </message>
    <message>
        <source>No pictures, to keep this page small.</source>
        <translation>Изображения опущены, чтобы страница оставалась небольшой.</translation>
    </message>
    <message>
        <source>The worst area, pixel for pixel: %1</source>
        <translation>Худший участок, пиксель в пиксель: %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Не пройдено</translation>
    </message>
    <message>
        <source>Comparison with %1</source>
        <translation>Сравнение с %1</translation>
    </message>
    <message>
        <source>No partner</source>
        <translation>Нет пары</translation>
    </message>
    <message>
        <source>The mean of %1 leaves out the pairs for which it is infinite or missing.</source>
        <translation>В среднее %1 не входят пары, у которых это значение бесконечно или отсутствует.</translation>
    </message>
    <message>
        <source>Its means are of fewer pairs than another&apos;s: %1 of %2.</source>
        <translation>Его средние взяты по меньшему числу пар, чем у другого: %1 из %2.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Sample type</source>
        <translation>Тип значений</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Уровень белого</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Каналы пикселя</translation>
    </message>
    <message>
        <source>%1, with alpha</source>
        <translation>%1, с альфа-каналом</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Оси</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Размер пикселя</translation>
    </message>
    <message>
        <source>Frame interval</source>
        <translation>Интервал кадров</translation>
    </message>
    <message>
        <source>Colour profile</source>
        <translation>Цветовой профиль</translation>
    </message>
    <message>
        <source>There is no page %1: the last is %2.</source>
        <translation>Страницы %1 нет: последняя — %2.</translation>
    </message>
    <message>
        <source>Only the last step can make a check.</source>
        <translation>Проверку может выполнять только последний шаг.</translation>
    </message>
    <message>
        <source>%1 has no such field. It has: %2.</source>
        <translation>У %1 нет такого поля. Есть поля: %2.</translation>
    </message>
    <message>
        <source>It must be the name of a file.</source>
        <translation>Это должно быть имя файла.</translation>
    </message>
    <message>
        <source>There is no operation “%1”. Use one of: %2.</source>
        <translation>Операции «%1» не существует. Используйте одну из: %2.</translation>
    </message>
    <message>
        <source>%1 gives figures and no image, so it must be the last step.</source>
        <translation>%1 даёт показатели, а не изображение, поэтому этот шаг должен быть последним.</translation>
    </message>
    <message>
        <source>“steps” must be a list of at least one step.</source>
        <translation>«steps» должно быть списком хотя бы из одного шага.</translation>
    </message>
    <message>
        <source>A recipe has no field “%1”.</source>
        <translation>В рецептах не бывает поля «%1».</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Плоскость</translation>
    </message>
    <message>
        <source>The top-hat&apos;s radius is rounded to %1 pixels.</source>
        <translation>Радиус top-hat округляется до %1 пикс.</translation>
    </message>
    <message>
        <source>Samples that are missing or not finite stay as they are, and their nearest neighbours stand in for them in the background: %1.</source>
        <translation>Пропущенные и неконечные значения остаются как есть, а в фоне их заменяют ближайшие соседи: %1.</translation>
    </message>
    <message>
        <source>Rolling ball</source>
        <translation>Катящийся шар</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>По Гауссу</translation>
    </message>
    <message>
        <source>Top-hat</source>
        <translation>Top-hat</translation>
    </message>
    <message>
        <source>How the background is found.</source>
        <translation>Способ оценки фона.</translation>
    </message>
    <message>
        <source>In pixels, and larger than what should stay. For the Gaussian it is σ.</source>
        <translation>В пикселях; больше объектов, которые должны остаться. Для метода Гаусса это σ.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>The background is lighter than what lies on it.</source>
        <translation>Фон светлее объектов на нём.</translation>
    </message>
    <message>
        <source>Light background</source>
        <translation>Светлый фон</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>The image without its background, or the background itself.</source>
        <translation>Изображение без фона или сам фон.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Remove an uneven background.</source>
        <translation>Удалить неравномерный фон.</translation>
    </message>
    <message>
        <source>Remove &amp;background</source>
        <translation>Удалить &amp;фон</translation>
    </message>
    <message>
        <source>Background of %1</source>
        <translation>Фон %1</translation>
    </message>
    <message>
        <source>its background</source>
        <translation>его фон</translation>
    </message>
    <message>
        <source>Only one image has colours multiplied by alpha. Their stored values are used as they are.</source>
        <translation>Только в одном изображении цвета умножены на альфа-канал. Сохранённые значения используются как есть.</translation>
    </message>
    <message>
        <source>The floats seem to run from 0 to 1, and the integers do not. --normalise puts both on that scale.</source>
        <translation>Похоже, значения с плавающей запятой лежат от 0 до 1, а целые — нет. --normalise приведёт те и другие к этой шкале.</translation>
    </message>
    <message>
        <source>Bands have no luma, so all of them are compared.</source>
        <translation>У многоканального изображения нет яркости, поэтому сравниваются все каналы.</translation>
    </message>
    <message>
        <source>Luma is taken over the full range, so that the grey image stays as it is.</source>
        <translation>Яркость берётся в полном диапазоне, чтобы серое изображение осталось как есть.</translation>
    </message>
    <message>
        <source>Every pixel is left out, so there is nothing to compare.</source>
        <translation>Исключены все пиксели, поэтому сравнивать нечего.</translation>
    </message>
    <message>
        <source>Pixels left out: %1 of %2</source>
        <translation>Исключено пикселей: %1 из %2</translation>
    </message>
    <message>
        <source>Alpha differs, which PSNR, SSIM and FLIP do not show.</source>
        <translation>Альфа-канал различается, но PSNR, SSIM и FLIP этого не показывают.</translation>
    </message>
    <message>
        <source>SSIM leaves out each window that holds a pixel that is left out, missing or not finite.</source>
        <translation>SSIM не учитывает окна, в которых есть исключённый, пропущенный или неконечный пиксель.</translation>
    </message>
    <message>
        <source>Some pixels that differ lie in no window of SSIM.</source>
        <translation>Некоторые различающиеся пиксели не попадают ни в одно окно SSIM.</translation>
    </message>
    <message>
        <source>There is no SSIM, because no window of 11×11 pixels fits.</source>
        <translation>SSIM не вычисляется: не помещается ни одно окно 11×11 пикселей.</translation>
    </message>
    <message>
        <source>FLIP sees no difference between values above the peak, %1.</source>
        <translation>FLIP не различает значения выше пика, равного %1.</translation>
    </message>
    <message>
        <source>FLIP looks at only %1 of %2 bands.</source>
        <translation>FLIP учитывает только %1 из %2 каналов.</translation>
    </message>
    <message>
        <source>%1 is %2, below %3.</source>
        <translation>%1 составляет %2, это ниже %3.</translation>
    </message>
    <message>
        <source>%1 is %2, above %3.</source>
        <translation>%1 составляет %2, это выше %3.</translation>
    </message>
    <message>
        <source>A sample is nodata, NaN or infinite in only one of the images.</source>
        <translation>Есть значение, равное nodata, NaN или бесконечности только в одном из изображений.</translation>
    </message>
    <message>
        <source>No sample has a value.</source>
        <translation>Нет ни одного действительного значения.</translation>
    </message>
    <message>
        <source>--%1 cannot be checked. %2</source>
        <translation>Невозможно проверить --%1. %2</translation>
    </message>
    <message>
        <source>Pixels that differ: %1 of %2</source>
        <translation>Пикселей с разницей: %1 из %2</translation>
    </message>
    <message>
        <source>Enlarge a smaller candidate, by the scale that follows from the sizes.</source>
        <translation>Увеличить меньшего кандидата в масштабе, который следует из размеров.</translation>
    </message>
    <message>
        <source>A pixel differs only where a difference is greater than this.</source>
        <translation>Пиксель считается отличающимся, только если разность больше этого значения.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Pass if at most so many pixels differ, or such a share.</source>
        <translation>Проверка пройдена, если различается не больше такого числа или такой доли пикселей.</translation>
    </message>
    <message>
        <source>Allowed pixels</source>
        <translation>Допуск, пикс.</translation>
    </message>
    <message>
        <source>Pass if PSNR is at least this, in dB.</source>
        <translation>Проверка пройдена, если PSNR не ниже этого значения в дБ.</translation>
    </message>
    <message>
        <source>Least PSNR</source>
        <translation>Мин. PSNR</translation>
    </message>
    <message>
        <source>Pass if SSIM is at least this.</source>
        <translation>Проверка пройдена, если SSIM не ниже этого значения.</translation>
    </message>
    <message>
        <source>Least SSIM</source>
        <translation>Мин. SSIM</translation>
    </message>
    <message>
        <source>Pass if FLIP is at most this.</source>
        <translation>Проверка пройдена, если FLIP не выше этого значения.</translation>
    </message>
    <message>
        <source>Greatest FLIP</source>
        <translation>Макс. FLIP</translation>
    </message>
    <message>
        <source>Compute FLIP as well.</source>
        <translation>Вычислить также FLIP.</translation>
    </message>
    <message>
        <source>For FLIP: the pixels in one degree of the observer&apos;s view.</source>
        <translation>Для FLIP: число пикселей в одном градусе поля зрения наблюдателя.</translation>
    </message>
    <message>
        <source>Pixels per degree</source>
        <translation>Пикс. на градус</translation>
    </message>
    <message>
        <source>Divide integer samples by their white, to compare them with floats from 0 to 1.</source>
        <translation>Разделить целые значения на их уровень белого, чтобы сравнить со значениями с плавающей запятой от 0 до 1.</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Нормировать</translation>
    </message>
    <message>
        <source>Luma, rounded</source>
        <translation>Яркость, окр.</translation>
    </message>
    <message>
        <source>What is compared of a colour image.</source>
        <translation>Что сравнивается в цветном изображении.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Leave out so many pixels along each edge.</source>
        <translation>Исключить столько пикселей вдоль каждого края.</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Край</translation>
    </message>
    <message>
        <source>Of images of different sizes, compare the top left part that they share.</source>
        <translation>У изображений разного размера сравнить общую левую верхнюю часть.</translation>
    </message>
    <message>
        <source>Overlap only</source>
        <translation>Общая часть</translation>
    </message>
    <message>
        <source>Leave out a rectangle. May be repeated.</source>
        <translation>Исключить прямоугольник. Можно повторять.</translation>
    </message>
    <message>
        <source>The numbers of bands differ: %1 and %2.</source>
        <translation>Число каналов различается: %1 и %2.</translation>
    </message>
    <message>
        <source>The sizes differ: %1 and %2.</source>
        <translation>Размеры различаются: %1 и %2.</translation>
    </message>
    <message>
        <source>--upsample enlarges the candidate.</source>
        <translation>--upsample увеличит кандидата.</translation>
    </message>
    <message>
        <source>--overlap compares the part that they share.</source>
        <translation>--overlap сравнит их общую часть.</translation>
    </message>
    <message>
        <source>The mask has %1 pixels, and the reference %2.</source>
        <translation>Размер маски — %1, а эталона — %2.</translation>
    </message>
    <message>
        <source>The rectangle to ignore, %1, lies outside the image.</source>
        <translation>Исключаемый прямоугольник %1 лежит вне изображения.</translation>
    </message>
    <message>
        <source>The candidate was enlarged %1 times (%2).</source>
        <translation>Кандидат увеличен с масштабом %1 (%2).</translation>
    </message>
    <message>
        <source>The sizes differ, and only the top left %1 pixels are compared.</source>
        <translation>Размеры различаются, и сравнивается только левая верхняя часть размером %1.</translation>
    </message>
    <message>
        <source>Corrected samples that were clipped to the range of their type: %1.</source>
        <translation>Исправленные значения, отсечённые по диапазону их типа: %1.</translation>
    </message>
    <message>
        <source>&amp;Correct the flat field</source>
        <translation>&amp;Исправить по плоскому полю</translation>
    </message>
    <message>
        <source>Page %1 is %2, and cannot be counted with pages of %3.</source>
        <translation>Страницу %1 (%2) нельзя подсчитать вместе со страницами вида %3.</translation>
    </message>
    <message>
        <source>It reads outside its memory.</source>
        <translation>Чтение за границами своей памяти.</translation>
    </message>
    <message>
        <source>It writes outside its memory, or to an input.</source>
        <translation>Запись за границы своей памяти или во входные данные.</translation>
    </message>
    <message>
        <source>A race: work-items share a place in local memory without a barrier between them.</source>
        <translation>Гонка: рабочие элементы используют одну ячейку локальной памяти без барьера между ними.</translation>
    </message>
    <message>
        <source>A race: one work-item writes to a place that another one uses.</source>
        <translation>Гонка: один рабочий элемент пишет в ячейку, которую использует другой.</translation>
    </message>
    <message>
        <source>Not every work-item of a group reaches this barrier.</source>
        <translation>Не все рабочие элементы группы доходят до этого барьера.</translation>
    </message>
    <message>
        <source>Oclgrind is not installed.</source>
        <translation>Oclgrind не установлен.</translation>
    </message>
    <message>
        <source>Unwritten pixels</source>
        <translation>Незаписанные пиксели</translation>
    </message>
    <message>
        <source>Pixels that change between runs</source>
        <translation>Пиксели, разные от запуска к запуску</translation>
    </message>
    <message>
        <source>Images that the kernel takes: %1. Images given: %2.</source>
        <translation>Ядро принимает изображений: %1. Передано: %2.</translation>
    </message>
    <message>
        <source>“filter” needs images of one size and type, not %1 and %2.</source>
        <translation>Для «filter» нужны изображения одного размера и типа, а не %1 и %2.</translation>
    </message>
    <message>
        <source>The kernel left %1 of %2 pixels unwritten, wholly or in part, the first at %3,%4. Those samples are 0.</source>
        <translation>Пикселей, которые ядро не записало полностью или частично: %1 из %2, первый — в точке %3,%4. Эти значения равны 0.</translation>
    </message>
    <message>
        <source>Two runs of the kernel differ in %1 of %2 pixels, the first at %3,%4. It has a race, or reads memory that nothing has written.</source>
        <translation>Пикселей, различающихся в двух запусках ядра: %1 из %2, первый — в точке %3,%4. В ядре есть гонка, или оно читает неинициализированную память.</translation>
    </message>
    <message>
        <source>Samples above the image&apos;s white that were clipped: %1.</source>
        <translation>Отсечённые значения выше уровня белого: %1.</translation>
    </message>
    <message>
        <source>The result is wholly transparent: the fourth value of a pixel is its alpha.</source>
        <translation>Результат полностью прозрачен: четвёртое значение пикселя — это альфа-канал.</translation>
    </message>
    <message>
        <source>The kernel reads no image after number %1.</source>
        <translation>Ядро не читает изображения с номером больше %1.</translation>
    </message>
    <message>
        <source>The alpha of image %1 is not passed to the kernel.</source>
        <translation>Альфа-канал изображения %1 не передаётся ядру.</translation>
    </message>
    <message>
        <source>The kernel gets missing samples as the numbers that are stored for them.</source>
        <translation>Ядро получает пропущенные значения как числа, которыми они записаны.</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Изобр. %1</translation>
    </message>
    <message>
        <source>Run your own OpenCL kernel. It is code, and runs with your rights.</source>
        <translation>Выполнить собственное ядро OpenCL. Это код, и он работает с вашими правами.</translation>
    </message>
    <message>
        <source>A file of OpenCL C that defines “pixel” or “filter”.</source>
        <translation>Файл на OpenCL C, в котором определена функция «pixel» или «filter».</translation>
    </message>
    <message>
        <source>A value for one of the kernel&apos;s @param lines.</source>
        <translation>Значение для одной из строк @param ядра.</translation>
    </message>
    <message>
        <source>Stop a kernel that runs for longer than this.</source>
        <translation>Остановить ядро, если оно работает дольше этого времени.</translation>
    </message>
    <message>
        <source>Timeout (s)</source>
        <translation>Тайм-аут (с)</translation>
    </message>
    <message>
        <source>Run only if Oclgrind finds no race and no access out of bounds in a crop.</source>
        <translation>Выполнять, только если Oclgrind не найдёт на фрагменте ни гонок, ни выходов за границы памяти.</translation>
    </message>
    <message>
        <source>Check in Oclgrind first</source>
        <translation>Сначала через Oclgrind</translation>
    </message>
    <message>
        <source>Run the &amp;Kernel</source>
        <translation>Запустить &amp;ядро</translation>
    </message>
    <message>
        <source>Kernel on %1</source>
        <translation>Ядро на %1</translation>
    </message>
    <message>
        <source>The file must define either “%1” or “%2”.</source>
        <translation>В файле нужно определить либо «%1», либо «%2».</translation>
    </message>
    <message>
        <source>@param takes a name, a default, the least and the greatest value, as in “@param gain 1 0 4”.</source>
        <translation>@param принимает имя, значение по умолчанию, наименьшее и наибольшее значения, например «@param gain 1 0 4».</translation>
    </message>
    <message>
        <source>The default of “%1” lies outside its range.</source>
        <translation>Значение «%1» по умолчанию лежит вне его диапазона.</translation>
    </message>
    <message>
        <source>“%1” is declared twice.</source>
        <translation>Параметр «%1» объявлен дважды.</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. Its range is %3 to %4.</source>
        <translation>«%1» не может быть %2. Диапазон: от %3 до %4.</translation>
    </message>
    <message>
        <source>There is no line “// @param %1”.</source>
        <translation>Строки «// @param %1» нет.</translation>
    </message>
    <message>
        <source>“%1” reaches beyond the image, and has values only inside it.</source>
        <translation>Фигура «%1» выходит за изображение; значения есть только внутри него.</translation>
    </message>
    <message>
        <source>“%1” holds no pixel of the image.</source>
        <translation>В фигуре «%1» нет ни одного пикселя изображения.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Многоугольник</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Измерение</translation>
    </message>
    <message>
        <source>Give the area and the statistics inside shapes, and the profile along lines.</source>
        <translation>Вычислить площадь и статистику внутри фигур и профиль вдоль линий.</translation>
    </message>
    <message>
        <source>A file of shapes, as the window saves it.</source>
        <translation>Файл фигур, сохранённый из окна программы.</translation>
    </message>
    <message>
        <source>File of shapes</source>
        <translation>Файл фигур</translation>
    </message>
    <message>
        <source>An image of %1 bands does not go with one of %2.</source>
        <translation>Изображения с разным числом каналов несовместимы: %1 и %2.</translation>
    </message>
    <message>
        <source>a number up to %1</source>
        <translation>число не больше %1</translation>
    </message>
    <message>
        <source>a count such as 20, or a share such as 0.5%</source>
        <translation>количество, например 20, или доля, например 0.5%</translation>
    </message>
    <message>
        <source>It is not text, and so no kernel.</source>
        <translation>Это не текст, а значит, и не ядро.</translation>
    </message>
    <message>
        <source>The planes name different nodata values. That of the first is used for all.</source>
        <translation>У плоскостей разные значения nodata. Для всех используется значение первой.</translation>
    </message>
    <message>
        <source>Plane %1 is %2 and the first is %3, so they cannot be projected.</source>
        <translation>Плоскость %1 — %2, а первая — %3, поэтому построить проекцию нельзя.</translation>
    </message>
    <message>
        <source>There is only one plane along this axis.</source>
        <translation>Вдоль этой оси только одна плоскость.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Проекция</translation>
    </message>
    <message>
        <source>Make one plane of all those along depth or time.</source>
        <translation>Свести все плоскости по глубине или времени в одну.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Станд. отклонение</translation>
    </message>
    <message>
        <source>What is taken of each pixel&apos;s samples.</source>
        <translation>Что вычисляется по значениям каждого пикселя.</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>Глубина (z)</translation>
    </message>
    <message>
        <source>Time (t)</source>
        <translation>Время (t)</translation>
    </message>
    <message>
        <source>The axis that is removed.</source>
        <translation>Ось, которая убирается.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Ось</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Спроецировать</translation>
    </message>
    <message>
        <source>Projection of %1</source>
        <translation>Проекция %1</translation>
    </message>
    <message>
        <source>“kind” must be one of: %1.</source>
        <translation>«kind» должно быть одним из: %1.</translation>
    </message>
    <message>
        <source>“points” must hold pairs [x, y]: the top left and bottom right corners, the two ends of a line, or three or more corners of a polygon.</source>
        <translation>«points» должно содержать пары [x, y]: левый верхний и правый нижний углы, два конца линии или не менее трёх вершин многоугольника.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«%1» должно быть списком.</translation>
    </message>
    <message>
        <source>Shape %1: %2</source>
        <translation>Фигура %1: %2</translation>
    </message>
    <message>
        <source>It holds no shapes.</source>
        <translation>В нём нет фигур.</translation>
    </message>
    <message>
        <source>A stack of %1 does not go with one of %2.</source>
        <translation>Стек %1 несовместим со стеком %2.</translation>
    </message>
    <message>
        <source>Channels go together by their order: “%1” with “%2”.</source>
        <translation>Каналы сопоставляются по порядку: «%1» с «%2».</translation>
    </message>
    <message>
        <source>All operations</source>
        <translation>Все операции</translation>
    </message>
    <message>
        <source>Brighter marks differ more; the worst has a ring.</source>
        <translation>Чем ярче метка, тем больше разница; худшая обведена.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>Total at %1, ms</source>
        <translation>Всего при %1, мс</translation>
    </message>
    <message>
        <source>%1 of %2 GB/s</source>
        <translation>%1 от %2 ГБ/с</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Пропускная способность</translation>
    </message>
    <message>
        <source>Share of its own copy speed, %</source>
        <translation>Доля своей скорости копирования, %</translation>
    </message>
    <message>
        <source>The inputs and the output, over the kernels&apos; time. At 100 % they move as fast as the same device copies an image of this size. Work that only reads can exceed that.</source>
        <translation>Объём входных и выходных данных, делённый на время ядер. При 100 % данные идут с той же скоростью, с какой это устройство копирует изображение такого размера. Работа, которая только читает, может идти быстрее.</translation>
    </message>
    <message>
        <source>%1 is in no file yet. Save it first.</source>
        <translation>Изображение %1 ещё не записано в файл. Сначала сохраните его.</translation>
    </message>
    <message>
        <source>Value shown as black</source>
        <translation>Значение, показываемое чёрным</translation>
    </message>
    <message>
        <source>Value shown as white</source>
        <translation>Значение, показываемое белым</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>px</source>
        <translation>пикс.</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Пиксели</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Расстояние</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>the samples of %1, which is open</source>
        <translation>значения открытого изображения %1</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Рецепт</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Устарело</translation>
    </message>
    <message>
        <source>Page %1 has fewer bands than the first.</source>
        <translation>На странице %1 меньше каналов, чем на первой.</translation>
    </message>
    <message>
        <source>%1 has been closed, and its step with it.</source>
        <translation>Результат %1 закрыт, а вместе с ним и его шаг.</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>Композит</translation>
    </message>
    <message>
        <source>There are no steps yet. Make a result, or draw shapes to measure.</source>
        <translation>Шагов пока нет. Получите результат или нарисуйте фигуры для измерения.</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation>Копировать как &amp;команду</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>Команда скопирована в буфер обмена.</translation>
    </message>
    <message>
        <source>Send the Steps to Batch</source>
        <translation>Отправить шаги в пакет</translation>
    </message>
    <message>
        <source>Save the Steps as a Recipe…</source>
        <translation>Сохранить шаги как рецепт…</translation>
    </message>
    <message>
        <source>Move the selected shape</source>
        <translation>Сдвинуть выбранную фигуру</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>its pixels do not match its header</source>
        <translation>пиксели не соответствуют заголовку</translation>
    </message>
    <message>
        <source>The module for %1 cannot be loaded (%2).</source>
        <translation>Не удаётся загрузить модуль для %1 (%2).</translation>
    </message>
    <message>
        <source>it is of version %1</source>
        <translation>его версия — %1</translation>
    </message>
    <message>
        <source>The file&apos;s crop is not one of whole pixels, and is ignored.</source>
        <translation>Обрезка в файле задана не в целых пикселях и не применяется.</translation>
    </message>
    <message>
        <source>Video levels are stretched to the full range.</source>
        <translation>Видеоуровни растягиваются до полного диапазона.</translation>
    </message>
    <message>
        <source>The file holds no image.</source>
        <translation>В файле нет изображения.</translation>
    </message>
    <message>
        <source>The layers are pages: %1.</source>
        <translation>Слои читаются как страницы: %1.</translation>
    </message>
    <message>
        <source>The picture is the data window, %1, not the display window, %2.</source>
        <translation>Изображение — это окно данных (%1), а не окно отображения (%2).</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) in the file are left out.</source>
        <translation>
            <numerusform>Пропускается %n таблица в файле.</numerusform>
            <numerusform>Пропускаются %n таблицы в файле.</numerusform>
            <numerusform>Пропускаются %n таблиц в файле.</numerusform>
        </translation>
    </message>
    <message>
        <source>The planes of the file&apos;s %1 images follow one another as pages.</source>
        <translation>Плоскости изображений файла (их %1) идут подряд как страницы.</translation>
    </message>
    <message>
        <source>BSCALE %1 and BZERO %2 are applied.</source>
        <translation>Применяются BSCALE %1 и BZERO %2.</translation>
    </message>
    <message>
        <source>The file&apos;s image sequence is left out.</source>
        <translation>Последовательность изображений в файле пропускается.</translation>
    </message>
    <message>
        <source>Auxiliary images, such as a depth or gain map, are left out.</source>
        <translation>Вспомогательные изображения, например карта глубины или усиления, пропускаются.</translation>
    </message>
    <message>
        <source>Bands of another resolution than the first are brought to its size, by their nearest samples.</source>
        <translation>Каналы с иным разрешением, чем у первого, приводятся к его размеру по ближайшим значениям.</translation>
    </message>
    <message>
        <source>XYB is converted to sRGB, not to the file&apos;s profile.</source>
        <translation>XYB преобразуется в sRGB, а не в профиль файла.</translation>
    </message>
    <message>
        <source>The picture is the sensor&apos;s mosaic, one grey value for each photosite, without the masked border: no black level, white balance or demosaicing is applied. A histogram counts each photosite under the colour of its filter.</source>
        <translation>Изображение — мозаика сенсора, по одному значению серого на фотоэлемент, без маскированной рамки: уровень чёрного, баланс белого и дебайеризация не применяются. Гистограмма относит каждый фотоэлемент к цвету его фильтра.</translation>
    </message>
    <message>
        <source>The picture holds the camera&apos;s own linear values: no black level, white balance or colour matrix is applied.</source>
        <translation>Изображение содержит собственные линейные значения камеры: уровень чёрного, баланс белого и цветовая матрица не применяются.</translation>
    </message>
    <message>
        <source>It is a %1 file that is damaged, or from a camera that LibRaw %2 does not know.</source>
        <translation>Это файл %1, который повреждён или снят камерой, неизвестной LibRaw %2.</translation>
    </message>
    <message>
        <source>header fields</source>
        <translation>поля заголовка</translation>
    </message>
    <message>
        <source>the sensor&apos;s colours and levels</source>
        <translation>цвета и уровни сенсора</translation>
    </message>
    <message>
        <source>The array&apos;s shape, %1, is read as (%2).</source>
        <translation>Форма массива %1 читается как (%2).</translation>
    </message>
    <message>
        <source>%1 is converted to RGB.</source>
        <translation>%1 преобразуется в RGB.</translation>
    </message>
    <message>
        <source>Alpha or a further band has another depth than the colours, and is scaled to theirs.</source>
        <translation>Разрядность альфа-канала или дополнительного канала иная, чем у цветовых, и приводится к их разрядности.</translation>
    </message>
    <message>
        <source>%1 takes alpha as premultiplied, so translucent pixels will look brighter.</source>
        <translation>%1 считает альфа-канал предумноженным, поэтому полупрозрачные пиксели будут выглядеть светлее.</translation>
    </message>
    <message>
        <source>Colour filters</source>
        <translation>Светофильтры</translation>
    </message>
    <message>
        <source>Black level</source>
        <translation>Уровень чёрного</translation>
    </message>
    <message>
        <source>White level</source>
        <translation>Уровень белого</translation>
    </message>
    <message>
        <source>Linear up to</source>
        <translation>Линейно до</translation>
    </message>
    <message>
        <source>Full scale</source>
        <translation>Вся шкала</translation>
    </message>
    <message>
        <source>At or below black</source>
        <translation>Не выше чёрного</translation>
    </message>
    <message>
        <source>At or above white</source>
        <translation>Не ниже белого</translation>
    </message>
    <message>
        <source>A second run gave another result. The kernel writes to its input, or has a race.</source>
        <translation>Второй запуск дал другой результат. Ядро пишет в свои входные данные или содержит гонку.</translation>
    </message>
    <message>
        <source>The kernel computes the number of an image. Any above %1 reads as 0.</source>
        <translation>Ядро вычисляет номер изображения. Изображения с номером больше %1 читаются как 0.</translation>
    </message>
    <message>
        <source>#if cannot see “%1”. Use a plain “if”.</source>
        <translation>#if не видит «%1». Используйте обычный «if».</translation>
    </message>
    <message>
        <source>“pixel” must return a float4, for grey too.</source>
        <translation>«pixel» должна возвращать float4, в том числе для серого.</translation>
    </message>
    <message>
        <source>The image&apos;s samples are %1, not %2. The type SAMPLE fits any image.</source>
        <translation>Тип значений изображения — %1, а не %2. Тип SAMPLE подходит для любого изображения.</translation>
    </message>
    <message>
        <source>“filter” takes a pointer for each image, then one for the output, and nothing else. The size is in WIDTH and HEIGHT.</source>
        <translation>«filter» принимает по указателю на каждое изображение, затем указатель на результат, и больше ничего. Размер задан в WIDTH и HEIGHT.</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Кожа</translation>
    </message>
    <message>
        <source>The 256 levels span the values from 0 to %1.</source>
        <translation>256 уровней охватывают значения от 0 до %1.</translation>
    </message>
    <message>
        <source>Samples below 0 are counted at the lowest level: %1.</source>
        <translation>Значения ниже 0 отнесены к низшему уровню: %1.</translation>
    </message>
    <message>
        <source>Samples above %1 are counted at the highest level: %2.</source>
        <translation>Значения выше %1 отнесены к высшему уровню: %2.</translation>
    </message>
    <message>
        <source>Samples that are not finite are left out: %1.</source>
        <translation>Неконечные значения пропускаются: %1.</translation>
    </message>
    <message>
        <source>A grey image has no colour, so all of it lies at the centre.</source>
        <translation>В сером изображении нет цвета, поэтому всё оно лежит в центре.</translation>
    </message>
    <message>
        <source>The scope.</source>
        <translation>Прибор.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Прибор</translation>
    </message>
    <message>
        <source>The columns of a waveform or parade. By default one for each pixel across, up to 1024.</source>
        <translation>Число столбцов осциллограммы или парада. По умолчанию — по одному на пиксель ширины, но не более 1024.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>The value at the top of the scale, such as 4095. By default the image&apos;s white.</source>
        <translation>Значение на верху шкалы, например 4095. По умолчанию — уровень белого изображения.</translation>
    </message>
    <message>
        <source>In CSV, a line per channel instead of a line per count.</source>
        <translation>В CSV — строка на канал, а не на каждый счётчик.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Волна</translation>
    </message>
    <message>
        <source>Parade</source>
        <translation>Парад</translation>
    </message>
    <message>
        <source>Vectorscope</source>
        <translation>Вектороскоп</translation>
    </message>
    <message>
        <source>Levels, 0 to 255</source>
        <translation>Уровни, 0–255</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Приборы</translation>
    </message>
    <message>
        <source>Count a waveform, an RGB parade or a vectorscope, and draw it.</source>
        <translation>Рассчитать и нарисовать осциллограмму, RGB-парад или вектороскоп.</translation>
    </message>
    <message>
        <source>A vectorscope shows colours, and cannot be made of bands.</source>
        <translation>Вектороскоп показывает цвета, и для многоканального изображения его построить нельзя.</translation>
    </message>
    <message>
        <source>Subtract from an image another one, or its own smaller (coarse) version enlarged again, which leaves the fine detail.</source>
        <translation>Вычесть из изображения другое или его же уменьшенную (грубую) версию, снова увеличенную, — тогда останутся мелкие детали.</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Минус</translation>
    </message>
    <message>
        <source>Its coarse copy</source>
        <translation>Грубая копия</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>линейный</translation>
    </message>
    <message>
        <source>It is not the ICC profile of an RGB monitor.</source>
        <translation>Это не ICC-профиль RGB-монитора.</translation>
    </message>
    <message>
        <source>“%1” was not made again, because one of its images is missing.</source>
        <translation>Не удалось воссоздать «%1»: нет одного из исходных изображений.</translation>
    </message>
    <message>
        <source>“%1” was in no file, and cannot be reopened.</source>
        <translation>Изображение «%1» не было сохранено в файл, и открыть его снова нельзя.</translation>
    </message>
    <message>
        <source>The colour profile cannot be used</source>
        <translation>Цветовой профиль непригоден</translation>
    </message>
    <message>
        <source>Stored values, without %1</source>
        <translation>Сохранённые значения, без %1</translation>
    </message>
    <message>
        <source>Display gamma %1</source>
        <translation>Гамма показа %1</translation>
    </message>
    <message>
        <source>It is not in UTF-8, and the characters shown as %1 would be lost. Retype them, or choose another name.</source>
        <translation>Файл не в UTF-8, и символы, показанные как %1, будут потеряны. Введите их заново или выберите другое имя.</translation>
    </message>
    <message>
        <source>&amp;Large Charts</source>
        <translation>&amp;Крупные графики</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>&amp;Следующее изображение</translation>
    </message>
    <message>
        <source>P&amp;revious Image</source>
        <translation>Предыду&amp;щее изображение</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>In the viewer: next and previous image</source>
        <translation>При просмотре: следующее и предыдущее изображение</translation>
    </message>
    <message>
        <source>all cores, built in</source>
        <translation>все ядра, встроено</translation>
    </message>
    <message>
        <source>one core, for checking</source>
        <translation>1 ядро, для проверки</translation>
    </message>
    <message>
        <source>A device of the OpenCL platform %1.</source>
        <translation>Устройство платформы OpenCL %1.</translation>
    </message>
    <message>
        <source>Pixelscope&apos;s own engine, on every core of the processor. It needs no driver.</source>
        <translation>Собственный движок Pixelscope на всех ядрах процессора. Драйвер не нужен.</translation>
    </message>
    <message>
        <source>The plain, slow code that defines the right result.</source>
        <translation>Простой медленный код, задающий правильный результат.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Drop images or a folder here to measure them.</source>
        <translation>Перетащите сюда изображения или папку для измерения.</translation>
    </message>
    <message>
        <source>Preview of %1, not measured. The file is being read.</source>
        <translation>Предпросмотр %1, без измерений. Файл читается.</translation>
    </message>
    <message>
        <source>ROWORDER is not followed: the first row is the bottom one.</source>
        <translation>ROWORDER не учитывается: первая строка — нижняя.</translation>
    </message>
    <message numerus="yes">
        <source>A stack of %n page(s) cannot be saved as %1.</source>
        <translation>
            <numerusform>Стек из %n страницы нельзя сохранить как %1.</numerusform>
            <numerusform>Стек из %n страниц нельзя сохранить как %1.</numerusform>
            <numerusform>Стек из %n страниц нельзя сохранить как %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An index lies outside its array.</source>
        <translation>Индекс выходит за пределы массива.</translation>
    </message>
    <message>
        <source>White is %1 in one image and %2 in the other, and neither is scaled to match. In diff, --normalise does that.</source>
        <translation>Белый равен %1 в одном изображении и %2 в другом, и они не приводятся к одной шкале. В diff это делает --normalise.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Исходное</translation>
    </message>
    <message>
        <source>Highlights red, shadows blue, both yellow</source>
        <translation>Света — красным, тени — синим, оба — жёлтым</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>От %1 до %2.</translation>
    </message>
    <message>
        <source>Up to %1.</source>
        <translation>Не более %1.</translation>
    </message>
    <message>
        <source>JPEG quality.</source>
        <translation>Качество JPEG.</translation>
    </message>
    <message>
        <source>Measures, corrects and compares images exactly, on any OpenCL device.</source>
        <translation>Точно измеряет, корректирует и сравнивает изображения на любом устройстве OpenCL.</translation>
    </message>
    <message>
        <source>Some values lie beyond the range of f32, and are read as infinite.</source>
        <translation>Некоторые значения выходят за пределы f32 и читаются как бесконечные.</translation>
    </message>
    <message>
        <source>Values beyond the range of f32 cannot be compared.</source>
        <translation>Значения за пределами f32 нельзя сравнить.</translation>
    </message>
    <message>
        <source>Files in %1 are left out, as their extensions name no format that is read: %2</source>
        <translation>Файлы в %1 пропускаются, так как их расширения не относятся к читаемым форматам: %2</translation>
    </message>
    <message>
        <source>There is no luma of a sensor&apos;s mosaic, whose photosites have one colour each.</source>
        <translation>У мозаики сенсора нет яркости: каждый фотоэлемент имеет только один цвет.</translation>
    </message>
    <message>
        <source>There is no luma of bands.</source>
        <translation>У набора произвольных каналов нет яркости.</translation>
    </message>
    <message>
        <source>By default it follows from the sizes, or is 4 for one input.</source>
        <translation>По умолчанию определяется по размерам, а для одного входного файла равен 4.</translation>
    </message>
    <message numerus="yes">
        <source>Counted together: the %n plane(s) of this page&apos;s channel.</source>
        <translation>
            <numerusform>Подсчитаны вместе: %n плоскость канала этой страницы.</numerusform>
            <numerusform>Подсчитаны вместе: %n плоскости канала этой страницы.</numerusform>
            <numerusform>Подсчитаны вместе: %n плоскостей канала этой страницы.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pixelscope::ViewPanel</name>
    <message>
        <source>&amp;Single</source>
        <translation>&amp;Одно изображение</translation>
    </message>
    <message>
        <source>Side &amp;by Side</source>
        <translation>&amp;Рядом</translation>
    </message>
    <message>
        <source>&amp;Wipe</source>
        <translation>&amp;Шторка</translation>
    </message>
    <message>
        <source>Fli&amp;p While Space Is Held</source>
        <translation>&amp;Переключать удержанием пробела</translation>
    </message>
    <message>
        <source>The image to compare with</source>
        <translation>Изображение для сравнения</translation>
    </message>
    <message>
        <source>No second image</source>
        <translation>Нет второго</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Вписать</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>&amp;Исходный размер</translation>
    </message>
    <message>
        <source>&amp;Draw Regions</source>
        <translation>Вы&amp;делять области</translation>
    </message>
    <message>
        <source>C&amp;lear Region</source>
        <translation>С&amp;бросить область</translation>
    </message>
    <message>
        <source>against</source>
        <translation>и</translation>
    </message>
    <message>
        <source>Save the &amp;View as Shown…</source>
        <translation>Сохранить вид как на экр&amp;ане…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>&amp;Auto Range</source>
        <translation>&amp;Автодиапазон</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>F&amp;ull Range</source>
        <translation>По&amp;лный диапазон</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>the whole range</comment>
        <translation>Полный</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>Тепловая &amp;карта</translation>
    </message>
    <message>
        <source>Mark &amp;Clipped Pixels</source>
        <translation>Отмечать отс&amp;ечённые пиксели</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>Value shown as black</source>
        <translation>Значение, показываемое чёрным</translation>
    </message>
    <message>
        <source>Value shown as white</source>
        <translation>Значение, показываемое белым</translation>
    </message>
    <message>
        <source>Scale Bar</source>
        <translation>Масштабная линейка</translation>
    </message>
    <message>
        <source>Stored &amp;Values, Without the Colour Profile</source>
        <translation>Со&amp;хранённые значения, без цветового профиля</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Экспозиция</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Гамма</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>&amp;Monitor Profile</source>
        <translation>Про&amp;филь монитора</translation>
    </message>
    <message>
        <source>From an ICC File…</source>
        <translation>Из файла ICC…</translation>
    </message>
    <message>
        <source>ICC profiles</source>
        <translation>Профили ICC</translation>
    </message>
</context>
<context>
    <name>pixelscope::Viewer</name>
    <message>
        <source>Image viewer</source>
        <translation>Просмотр изображения</translation>
    </message>
</context>
<context>
    <name>pixelscope::Workspace</name>
    <message>
        <source>Opening</source>
        <translation>Открытие</translation>
    </message>
    <message>
        <source>Reopen the Last &amp;Workspace</source>
        <translation>Восстановить пос&amp;ледний сеанс</translation>
    </message>
</context>
</TS>
