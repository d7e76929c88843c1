<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>pixelscope::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Redo on %1</source>
        <translation>Refazer em %1</translation>
    </message>
</context>
<context>
    <name>pixelscope::BatchPage</name>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Folder of images</source>
        <translation>Pasta de imagens</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>Salvar resultados…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n arquivo</numerusform>
            <numerusform>%n arquivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation>
            <numerusform>%n com problema</numerusform>
            <numerusform>%n com problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>None: metrics only</source>
        <translation>Nenhuma: só métricas</translation>
    </message>
    <message>
        <source>Replace existing outputs</source>
        <translation>Substituir saídas existentes</translation>
    </message>
    <message>
        <source>Two folders are paired by file name, without the extension.</source>
        <translation>Os arquivos de duas pastas são pareados pelo nome, sem a extensão.</translation>
    </message>
    <message>
        <source>Whole stacks</source>
        <translation>Pilhas inteiras</translation>
    </message>
    <message>
        <source>All bands</source>
        <translation>Todas as bandas</translation>
    </message>
    <message>
        <source>Open a Recipe…</source>
        <translation>Abrir receita…</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abrindo</translation>
    </message>
    <message>
        <source>Open a recipe, or send the steps of a result here from the Filter menu.</source>
        <translation>Abra uma receita ou envie para cá as etapas de um resultado pelo menu Filtro.</translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n forma</numerusform>
            <numerusform>%n formas</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose an operation and a folder of images, and press Run.</source>
        <translation>Escolha uma operação e uma pasta de imagens e pressione Executar.</translation>
    </message>
</context>
<context>
    <name>pixelscope::ChartBox</name>
    <message>
        <source>Scale of the counts</source>
        <translation>Escala das contagens</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Acumulada</translation>
    </message>
    <message>
        <source>Point for count and percentile. Wheel: zoom. Double click: reset.</source>
        <translation>Aponte: contagem e percentil. Roda: zoom. Clique duplo: redefinir.</translation>
    </message>
</context>
<context>
    <name>pixelscope::CodeField</name>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvos</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n linha</numerusform>
            <numerusform>%n linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard These</source>
        <translation>Descartar estes</translation>
    </message>
    <message>
        <source>This holds a kernel: %1

A kernel is code that runs with your rights. Allow it only if you trust where it comes from.</source>
        <translation>Isto contém um kernel: %1

Um kernel é código executado com as suas permissões. Só o permita se confiar na origem dele.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
</context>
<context>
    <name>pixelscope::ComparePage</name>
    <message>
        <source>Comparing devices</source>
        <translation>Comparando dispositivos</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>The open image</source>
        <translation>A imagem aberta</translation>
    </message>
    <message>
        <source>Generated scenes, up to</source>
        <translation>Cenas geradas, até</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>Tamanho máximo</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>Medições</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Salvar relatório…</translation>
    </message>
    <message>
        <source>Load Baseline…</source>
        <translation>Carregar linha de base…</translation>
    </message>
    <message>
        <source>Baseline: %2, of %1</source>
        <translation>Linha de base: %2, de %1</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Saídas</translation>
    </message>
    <message>
        <source>Median and spread, after a warm-up. Total runs from memory to memory; resident leaves images on the device. Speed-ups are over the reference.</source>
        <translation>Mediana e dispersão, após aquecimento. O total vai de memória a memória; o residente deixa as imagens no dispositivo. A aceleração é relativa ao reference.</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Tempos</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriedades</translation>
    </message>
    <message>
        <source>The automatic choice: %1</source>
        <translation>A escolha automática: %1</translation>
    </message>
    <message>
        <source>Rows in which the OpenCL devices differ are marked.</source>
        <translation>As linhas em que os dispositivos OpenCL diferem estão marcadas.</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operação</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Set-up times</source>
        <translation>Tempos de preparação</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>No image is open</source>
        <translation>Nenhuma imagem aberta</translation>
    </message>
    <message>
        <source>generated scenes up to %1</source>
        <translation>cenas geradas de até %1</translation>
    </message>
    <message>
        <source>Press Compare to time “%1” on %2.</source>
        <translation>Pressione Comparar para cronometrar “%1” em %2.</translation>
    </message>
    <message>
        <source>Each ticked device is checked against the first of them.</source>
        <translation>Cada dispositivo marcado é conferido com o primeiro deles.</translation>
    </message>
    <message>
        <source>Each ticked device is checked against the reference.</source>
        <translation>Cada dispositivo marcado é conferido com o reference.</translation>
    </message>
    <message>
        <source>To compare on an image of your own, open it first.</source>
        <translation>Para comparar em uma imagem sua, abra-a primeiro.</translation>
    </message>
    <message>
        <source>Which device is fastest, and do they all agree?</source>
        <translation>Qual dispositivo é o mais rápido, e todos concordam?</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>No differences so far.</source>
        <translation>Nenhuma diferença até agora.</translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>Ver onde</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Ver por quê</translation>
    </message>
    <message>
        <source>On generated scenes</source>
        <translation>Em cenas geradas</translation>
    </message>
    <message>
        <source>On %1 and crops of its middle</source>
        <translation>Em %1 e em recortes do seu centro</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Em %1</translation>
    </message>
    <message>
        <source>Timed runs: %1</source>
        <translation>Medições: %1</translation>
    </message>
    <message>
        <source>Stopped early: this is only what had been measured</source>
        <translation>Interrompido: isto é só o que já tinha sido medido</translation>
    </message>
</context>
<context>
    <name>pixelscope::DeviceHub</name>
    <message>
        <source>Looking for devices</source>
        <translation>Procurando dispositivos</translation>
    </message>
    <message>
        <source>%1 is not available, so %2 does the work.</source>
        <translation>%1 não está disponível, por isso %2 faz o trabalho.</translation>
    </message>
</context>
<context>
    <name>pixelscope::DiffForm</name>
    <message>
        <source>Reference</source>
        <translation>Referência</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>Arquivo ou pasta</translation>
    </message>
    <message>
        <source>Suffixes</source>
        <translation>Sufixos</translation>
    </message>
    <message>
        <source>Such as x4; _out</source>
        <translation>Ex.: x4; _out</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
</context>
<context>
    <name>pixelscope::DiffPage</name>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>Compare the Open Images</source>
        <translation>Comparar imagens abertas</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referência</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidato</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observações</translation>
    </message>
    <message>
        <source>The results are of other settings. Press Compare.</source>
        <translation>Os resultados são de outros ajustes. Pressione Comparar.</translation>
    </message>
    <message>
        <source>Stopped before all pairs were compared.</source>
        <translation>Interrompido antes de comparar todos os pares.</translation>
    </message>
    <message>
        <source>Not passed: %1 of %2</source>
        <translation>Não aprovados: %1 de %2</translation>
    </message>
    <message>
        <source>All passed: %1</source>
        <translation>Todos aprovados: %1</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>Salvar resultados…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Pontuações</translation>
    </message>
    <message>
        <source>Means of each candidate</source>
        <translation>Médias de cada candidato</translation>
    </message>
</context>
<context>
    <name>pixelscope::DifferencePanel</name>
    <message>
        <source>Measuring</source>
        <translation>Medindo</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Métricas</translation>
    </message>
    <message>
        <source>&amp;Go to the Worst Pixel</source>
        <translation>&amp;Ir para o pior pixel</translation>
    </message>
    <message>
        <source>Histogram of the difference</source>
        <translation>Histograma da diferença</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferença</translation>
    </message>
</context>
<context>
    <name>pixelscope::DoctorPage</name>
    <message>
        <source>Copy report</source>
        <translation>Copiar relatório</translation>
    </message>
    <message>
        <source>Checking OpenCL…</source>
        <translation>Verificando o OpenCL…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Verificar novamente</translation>
    </message>
    <message>
        <source>Text for a bug report, without your user name or home folder.</source>
        <translation>Texto para um relato de erro, sem seu nome de usuário nem sua pasta pessoal.</translation>
    </message>
</context>
<context>
    <name>pixelscope::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple Scene</source>
        <translation>Abrir a cena de e&amp;xemplo</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recarregar</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Salvar como…</translation>
    </message>
    <message>
        <source>Save the Coarse &amp;Image…</source>
        <translation>Salvar a imagem de &amp;baixa resolução…</translation>
    </message>
    <message>
        <source>Open the &amp;Coarse Image</source>
        <translation>Abrir a imagem de &amp;baixa resolução</translation>
    </message>
    <message>
        <source>&amp;JPEG Quality…</source>
        <translation>Qualidade do &amp;JPEG…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;lar</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Nenhum arquivo recente</translation>
    </message>
    <message>
        <source>JPEG quality, 1 to 100.</source>
        <translation>Qualidade do JPEG, de 1 a 100.</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n unsaved result(s)?</source>
        <translation>
            <numerusform>Descartar %n resultado não salvo?</numerusform>
            <numerusform>Descartar %n resultados não salvos?</numerusform>
        </translation>
    </message>
    <message>
        <source>Save This &amp;Plane…</source>
        <translation>Salvar este &amp;plano…</translation>
    </message>
</context>
<context>
    <name>pixelscope::FileWatch</name>
    <message>
        <source>%1 has changed on disk, and was read again.</source>
        <translation>%1 mudou no disco e foi lido novamente.</translation>
    </message>
</context>
<context>
    <name>pixelscope::Files</name>
    <message>
        <source>Opening</source>
        <translation>Abrindo</translation>
    </message>
    <message>
        <source>The clipboard holds neither an image nor a file.</source>
        <translation>A área de transferência não contém imagem nem arquivo.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Salvo: %1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copiando</translation>
    </message>
</context>
<context>
    <name>pixelscope::HistogramChart</name>
    <message>
        <source>Cumulative, %</source>
        <translation>Acumulado, %</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Amostras</translation>
    </message>
    <message>
        <source>Stored value</source>
        <translation>Valor armazenado</translation>
    </message>
</context>
<context>
    <name>pixelscope::HistogramPanel</name>
    <message>
        <source>Counting</source>
        <translation>Contando</translation>
    </message>
    <message>
        <source>Overlay the histogram of the second image</source>
        <translation>Sobrepor o histograma da segunda imagem</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Stack the channels</source>
        <translation>Empilhar os canais</translation>
    </message>
    <message>
        <source>Histogram on %2, %1 ms</source>
        <translation>Histograma em %2, %1 ms</translation>
    </message>
    <message numerus="yes">
        <source>%n plane(s)</source>
        <translation>
            <numerusform>%n plano</numerusform>
            <numerusform>%n planos</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the whole stack</source>
        <translation>Contar a pilha inteira</translation>
    </message>
</context>
<context>
    <name>pixelscope::InfoPanel</name>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
</context>
<context>
    <name>pixelscope::Inspector</name>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>Mapa de cal&amp;or</translation>
    </message>
    <message>
        <source>Next Worst Area</source>
        <translation>Próxima pior área</translation>
    </message>
    <message>
        <source>Ignore Nothing</source>
        <translation>Não ignorar nada</translation>
    </message>
    <message>
        <source>What the views show</source>
        <translation>O que as vistas mostram</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferença</translation>
    </message>
    <message>
        <source>Draw Rectangles to Ignore</source>
        <translation>Desenhar retângulos a ignorar</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;justar à janela</translation>
    </message>
    <message>
        <source>Previous Worst Area</source>
        <translation>Pior área anterior</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Faixa</translation>
    </message>
    <message>
        <source>Area %1 of %2: %3</source>
        <translation>Área %1 de %2: %3</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>Referência: %1</translation>
    </message>
    <message>
        <source>Choose a reference and its candidates, as files or as folders, and press Compare.</source>
        <translation>Escolha uma referência e seus candidatos, como arquivos ou como pastas, e pressione Comparar.</translation>
    </message>
</context>
<context>
    <name>pixelscope::KernelPanel</name>
    <message>
        <source>Errors</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Open a kernel</source>
        <translation>Abrir um kernel</translation>
    </message>
    <message>
        <source>Save the kernel</source>
        <translation>Salvar o kernel</translation>
    </message>
    <message>
        <source>Check in Oclgrind</source>
        <translation>Verificar no Oclgrind</translation>
    </message>
    <message>
        <source>Look for races and for accesses out of bounds, on a crop.</source>
        <translation>Procura condições de corrida e acessos fora dos limites, em um recorte.</translation>
    </message>
    <message>
        <source>Another program has changed the file. Your text stays, and saving it asks where.</source>
        <translation>Outro programa alterou o arquivo. Seu texto é mantido e, ao salvá-lo, será perguntado onde.</translation>
    </message>
    <message>
        <source>The last good result is shown.</source>
        <translation>É exibido o último resultado válido.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>Oclgrind has found no race and no access out of bounds in a crop.</source>
        <translation>O Oclgrind não encontrou condição de corrida nem acesso fora dos limites em um recorte.</translation>
    </message>
    <message>
        <source>Oclgrind has found these faults in a crop.</source>
        <translation>O Oclgrind encontrou estas falhas em um recorte.</translation>
    </message>
</context>
<context>
    <name>pixelscope::LinkedViews</name>
    <message>
        <source>Linked views</source>
        <translation>Vistas vinculadas</translation>
    </message>
</context>
<context>
    <name>pixelscope::MainWindow</name>
    <message>
        <source>I&amp;mages</source>
        <translation>I&amp;magens</translation>
    </message>
    <message>
        <source>&amp;Batch</source>
        <translation>&amp;Lote</translation>
    </message>
    <message>
        <source>&amp;Compare Devices</source>
        <translation>&amp;Comparar dispositivos</translation>
    </message>
    <message>
        <source>OpenCL &amp;Doctor</source>
        <translation>&amp;Diagnóstico OpenCL</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Not finished yet: %1</source>
        <translation>Ainda não terminou: %1</translation>
    </message>
    <message>
        <source>Quit When Finished</source>
        <translation>Sair ao terminar</translation>
    </message>
    <message>
        <source>Stop and Quit</source>
        <translation>Parar e sair</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
</context>
<context>
    <name>pixelscope::MeasurePanel</name>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Medindo</translation>
    </message>
    <message>
        <source>Name of the shape</source>
        <translation>Nome da forma</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Selecionar e mover</translation>
    </message>
    <message>
        <source>Open Shapes…</source>
        <translation>Abrir formas…</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abrindo</translation>
    </message>
    <message>
        <source>No plot</source>
        <translation>Sem gráfico</translation>
    </message>
    <message>
        <source>Mean along %1</source>
        <translation>Média em %1</translation>
    </message>
    <message>
        <source>Drag on the image to draw a shape. For a polygon, click its corners, and then the first again.</source>
        <translation>Arraste na imagem para desenhar uma forma. Para um polígono, clique nos vértices e depois de novo no primeiro.</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>Pilha inteira</translation>
    </message>
    <message>
        <source>Plot of the selected area</source>
        <translation>Gráfico da área selecionada</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medições</translation>
    </message>
    <message>
        <source>Plot of the selected shape</source>
        <translation>Gráfico da forma selecionada</translation>
    </message>
    <message>
        <source>Remove the Shape</source>
        <translation>Remover a forma</translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation>Copiar a tabela</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>A tabela está na área de transferência.</translation>
    </message>
    <message>
        <source>Remove All Shapes</source>
        <translation>Remover todas as formas</translation>
    </message>
    <message>
        <source>Save Shapes…</source>
        <translation>Salvar formas…</translation>
    </message>
</context>
<context>
    <name>pixelscope::OperationPanel</name>
    <message>
        <source>Swap the images</source>
        <translation>Trocar as imagens</translation>
    </message>
    <message>
        <source>Changes apply to the result that is shown. The button adds another.</source>
        <translation>As mudanças valem para o resultado exibido. O botão adiciona outro.</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>Pilha inteira</translation>
    </message>
</context>
<context>
    <name>pixelscope::PathField</name>
    <message>
        <source>Choose a folder</source>
        <translation>Escolher uma pasta</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Escolher um arquivo</translation>
    </message>
</context>
<context>
    <name>pixelscope::PlaneBar</name>
    <message>
        <source>Reading</source>
        <translation>Lendo</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Fatia</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Quadro</translation>
    </message>
    <message>
        <source>Next Channel</source>
        <translation>Próximo canal</translation>
    </message>
    <message>
        <source>Next Slice</source>
        <translation>Próxima fatia</translation>
    </message>
    <message>
        <source>Previous Slice</source>
        <translation>Fatia anterior</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Próximo quadro</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Quadro anterior</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canais</translation>
    </message>
    <message>
        <source>Colour of the channel</source>
        <translation>Cor do canal</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>Composição</translation>
    </message>
</context>
<context>
    <name>pixelscope::RegionField</name>
    <message>
        <source>Region</source>
        <translation>Região</translation>
    </message>
    <message>
        <source>Drag on the image, or type X,Y,W,H</source>
        <translation>Arraste na imagem ou digite X,Y,W,H</translation>
    </message>
</context>
<context>
    <name>pixelscope::ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>pixelscope::ScopesPanel</name>
    <message>
        <source>Scopes</source>
        <translation>Scopes</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contando</translation>
    </message>
    <message>
        <source>Left to right is the image and up is brighter; a bar above or below the scale marks where it clips.</source>
        <translation>A horizontal acompanha a imagem, e mais alto é mais claro; uma barra acima ou abaixo da escala marca onde há corte.</translation>
    </message>
    <message>
        <source>Each channel has its own waveform, and one that sits higher than the others shows a colour cast.</source>
        <translation>Cada canal tem sua forma de onda, e uma mais alta que as outras indica uma dominante de cor.</translation>
    </message>
    <message>
        <source>Grey is at the centre and stronger colours lie further out; skin of any shade falls along the line.</source>
        <translation>O cinza fica no centro e as cores mais saturadas, mais para fora; a pele de qualquer tom cai ao longo da linha.</translation>
    </message>
    <message>
        <source>Across: Cb. Up: Cr.</source>
        <translation>Horizontal: Cb. Vertical: Cr.</translation>
    </message>
    <message>
        <source>Across: the image&apos;s columns. Up: stored value.</source>
        <translation>Horizontal: colunas da imagem. Vertical: valor armazenado.</translation>
    </message>
    <message>
        <source>These are the stored values, in %1, and not the colours shown.</source>
        <translation>Estes são os valores armazenados, em %1, e não as cores exibidas.</translation>
    </message>
</context>
<context>
    <name>pixelscope::ShapeSet</name>
    <message>
        <source>New Shape</source>
        <translation>nova forma</translation>
    </message>
    <message>
        <source>Change of Shape</source>
        <translation>alteração da forma</translation>
    </message>
    <message>
        <source>Removal of Shapes</source>
        <translation>remoção de formas</translation>
    </message>
</context>
<context>
    <name>pixelscope::Steps</name>
    <message>
        <source>Change of %1</source>
        <translation>alteração de “%1”</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Calculando</translation>
    </message>
</context>
<context>
    <name>pixelscope::TextTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>Copiar &amp;tudo</translation>
    </message>
</context>
<context>
    <name>pixelscope::Tr</name>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>Não é possível ler “%1”. %2</translation>
    </message>
    <message>
        <source>a colour is missing from the palette</source>
        <translation>falta uma cor na paleta</translation>
    </message>
    <message>
        <source>a sample of %1 exceeds the maximum of %2</source>
        <translation>uma amostra de valor %1 excede o máximo de %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>Não é possível gravar “%1”. %2</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>O dispositivo %1 não está mais presente.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>“pixelscope-cli COMMAND --help” lists a command&apos;s options.</source>
        <translation>“pixelscope-cli COMMAND --help” lista as opções de um comando.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Um destes: %1.</translation>
    </message>
    <message>
        <source>Do not load OpenCL.</source>
        <translation>Não carrega o OpenCL.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>É necessário um comando.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Não existe o comando “%1”.</translation>
    </message>
    <message>
        <source>--sizes is for generated scenes, and cannot go with a file.</source>
        <translation>--sizes é para cenas geradas e não pode ser usado com um arquivo.</translation>
    </message>
    <message>
        <source>The baseline has no run of the same operation, size and device.</source>
        <translation>A linha de base não tem medição com a mesma operação, tamanho e dispositivo.</translation>
    </message>
    <message>
        <source>Time every device, and check its results against the reference.</source>
        <translation>Cronometra cada dispositivo e confere seus resultados com os do reference.</translation>
    </message>
    <message>
        <source>The sizes of the generated scenes, without a file.</source>
        <translation>Os tamanhos das cenas geradas, quando não há arquivo.</translation>
    </message>
    <message>
        <source>An earlier report in JSON to compare with.</source>
        <translation>Um relatório anterior em JSON para comparar.</translation>
    </message>
    <message>
        <source>Only this device beside the reference. May be repeated.</source>
        <translation>Só este dispositivo, além do reference. Pode ser repetido.</translation>
    </message>
    <message>
        <source>The results cannot be written: %1</source>
        <translation>Não é possível gravar os resultados: %1</translation>
    </message>
    <message>
        <source>notice: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>erro: %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observações</translation>
    </message>
    <message>
        <source>List the devices that can do the work.</source>
        <translation>Lista os dispositivos que podem fazer o trabalho.</translation>
    </message>
    <message>
        <source>Check OpenCL, and say why a device is missing.</source>
        <translation>Verifica o OpenCL e diz por que falta um dispositivo.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Região</translation>
    </message>
    <message>
        <source>Count the levels of each channel, and give their statistics.</source>
        <translation>Conta os níveis de cada canal e dá suas estatísticas.</translation>
    </message>
    <message>
        <source>Count luma as well.</source>
        <translation>Conta também a luma.</translation>
    </message>
    <message>
        <source>Group the levels into this many bins.</source>
        <translation>Agrupa os níveis neste número de classes.</translation>
    </message>
    <message>
        <source>In CSV, a line per channel instead of a line per bin.</source>
        <translation>Em CSV, uma linha por canal em vez de uma por classe.</translation>
    </message>
    <message>
        <source>An id, a part of a name, or one of: %1.</source>
        <translation>Um ID, parte de um nome ou um destes: %1.</translation>
    </message>
    <message>
        <source>Take the figures from this rectangle only.</source>
        <translation>Calcula os valores apenas neste retângulo.</translation>
    </message>
    <message>
        <source>The page of a file that has several, from 1.</source>
        <translation>A página de um arquivo que tem várias, a partir de 1.</translation>
    </message>
    <message>
        <source>--help lists the options; a file name that starts with a dash goes after “--”.</source>
        <translation>--help lista as opções; um nome de arquivo que começa com hífen vai depois de “--”.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Expected: %3</source>
        <translation>--%1 não pode ser “%2”. Esperado: %3</translation>
    </message>
    <message>
        <source>A file is needed. --help shows the usage.</source>
        <translation>É necessário um arquivo. --help mostra o uso.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. --help shows the usage.</source>
        <translation>“%1” é um argumento a mais. --help mostra o uso.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>um número inteiro de %1 a %2</translation>
    </message>
    <message>
        <source>a number such as 0, 2 or 0.01</source>
        <translation>um número como 0, 2 ou 0.01</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>It has no partner in the other folder.</source>
        <translation>Não tem par na outra pasta.</translation>
    </message>
    <message>
        <source>A difference is greater than %1.</source>
        <translation>Há uma diferença maior que %1.</translation>
    </message>
    <message>
        <source>The file, or the folder, for the result.</source>
        <translation>O arquivo, ou a pasta, para o resultado.</translation>
    </message>
    <message>
        <source>Compute SSIM as well.</source>
        <translation>Calcula também o SSIM.</translation>
    </message>
    <message>
        <source>Exit with 1 if any difference is greater, or a file has no partner.</source>
        <translation>Sai com 1 se alguma diferença for maior ou se um arquivo não tiver par.</translation>
    </message>
    <message>
        <source>Replace files that exist in the output folder.</source>
        <translation>Substitui os arquivos que existem na pasta de saída.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>The folder %1 holds no images.</source>
        <translation>A pasta %1 não contém imagens.</translation>
    </message>
    <message>
        <source>No file in %1 has a partner of the same name in %2.</source>
        <translation>Nenhum arquivo em %1 tem um par de mesmo nome em %2.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, and is not written over.</source>
        <translation>%1 é uma das entradas e não será sobrescrita.</translation>
    </message>
    <message>
        <source>%1 exists already, and was kept.</source>
        <translation>%1 já existe e foi mantido.</translation>
    </message>
    <message>
        <source>Too slow: one run would take about %1 s.</source>
        <translation>Lento demais: uma execução levaria cerca de %1 s.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>Subtração</translation>
    </message>
    <message>
        <source>%1 is the best device of type %2.</source>
        <translation>%1 é o melhor dispositivo do tipo %2.</translation>
    </message>
    <message>
        <source>There is no usable OpenCL device. %1</source>
        <translation>Não há dispositivo OpenCL utilizável. %1</translation>
    </message>
    <message>
        <source>There is no OpenCL device of type %1, so %2 is used.</source>
        <translation>Não há dispositivo OpenCL do tipo %1, por isso é usado %2.</translation>
    </message>
    <message>
        <source>No device is called “%1”. The devices are: %2</source>
        <translation>Nenhum dispositivo se chama “%1”. Os dispositivos são: %2</translation>
    </message>
    <message>
        <source>“%1” fits more than one device: %2</source>
        <translation>“%1” corresponde a mais de um dispositivo: %2</translation>
    </message>
    <message>
        <source>%1 The native engine does the work.</source>
        <translation>%1 O motor native faz o trabalho.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>Não é possível usar %1: %2</translation>
    </message>
    <message>
        <source>OpenCL is switched off.</source>
        <translation>O OpenCL está desativado.</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 parou de responder.</translation>
    </message>
    <message>
        <source>OpenCL works. Usable devices: %1</source>
        <translation>O OpenCL funciona. Dispositivos utilizáveis: %1</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a usable device.</source>
        <translation>Nenhum driver OpenCL oferece um dispositivo utilizável.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Alerta</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Com falha</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Não alcançado</translation>
    </message>
    <message>
        <source>A program talks only to the OpenCL loader, a small library that computes nothing itself. The loader opens each driver that is registered with it, and the drivers offer the devices.</source>
        <translation>Um programa só se comunica com o carregador do OpenCL, uma pequena biblioteca que não calcula nada por si. O carregador abre cada driver registrado nele, e os drivers oferecem os dispositivos.</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>Carregador</translation>
    </message>
    <message>
        <source>Registrations</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Driver libraries</source>
        <translation>Bibliotecas de driver</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Autoteste</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Start Pixelscope without %1.</source>
        <translation>Inicie o Pixelscope sem %1.</translation>
    </message>
    <message>
        <source>Get access to %1, usually by joining its group, and log in again.</source>
        <translation>Obtenha acesso a %1, geralmente entrando no grupo dele, e inicie a sessão novamente.</translation>
    </message>
    <message>
        <source>Load the kernel module %1.</source>
        <translation>Carregue o módulo do kernel %1.</translation>
    </message>
    <message>
        <source>The kernel module is of another version than the driver. Restart the computer.</source>
        <translation>A versão do módulo do kernel é diferente da versão do driver. Reinicie o computador.</translation>
    </message>
    <message>
        <source>Rusticl offers only the devices that RUSTICL_ENABLE names. Start Pixelscope with it set.</source>
        <translation>O Rusticl só oferece os dispositivos indicados em RUSTICL_ENABLE. Inicie o Pixelscope com essa variável definida.</translation>
    </message>
    <message>
        <source>The driver %1 finds no device.</source>
        <translation>O driver %1 não encontra nenhum dispositivo.</translation>
    </message>
    <message>
        <source>If its hardware is in this computer, update the driver. Otherwise it does no harm.</source>
        <translation>Se o hardware dele estiver neste computador, atualize o driver. Caso contrário, ele não atrapalha.</translation>
    </message>
    <message>
        <source>Start the container with “--gpus all” for NVIDIA, or with “--device /dev/dri --device /dev/kfd” for AMD and Intel.</source>
        <translation>Inicie o contêiner com “--gpus all” para NVIDIA, ou com “--device /dev/dri --device /dev/kfd” para AMD e Intel.</translation>
    </message>
    <message>
        <source>Give the application access to devices, and install the runtime&apos;s extension for your GPU.</source>
        <translation>Dê ao aplicativo acesso aos dispositivos e instale a extensão do runtime para a sua GPU.</translation>
    </message>
    <message>
        <source>Update the graphics driver in Windows, and install the maker&apos;s OpenCL runtime for WSL 2 if there is one.</source>
        <translation>Atualize o driver de vídeo no Windows e instale o runtime OpenCL do fabricante para o WSL 2, se houver.</translation>
    </message>
    <message>
        <source>Pixelscope runs inside %1, and sees no GPU there.</source>
        <translation>O Pixelscope está sendo executado dentro de %1 e não vê nenhuma GPU ali.</translation>
    </message>
    <message>
        <source>Update its driver, or use another device.</source>
        <translation>Atualize o driver dele ou use outro dispositivo.</translation>
    </message>
    <message>
        <source>Its driver cannot build the kernels.</source>
        <translation>O driver dele não consegue compilar os kernels.</translation>
    </message>
    <message>
        <source>It lays out data differently from this program.</source>
        <translation>Ele organiza os dados de modo diferente deste programa.</translation>
    </message>
    <message>
        <source>It gives wrong results.</source>
        <translation>Ele dá resultados errados.</translation>
    </message>
    <message>
        <source>It did not finish the self-test: %1</source>
        <translation>Ele não concluiu o autoteste: %1</translation>
    </message>
    <message>
        <source>%1 is not an OpenCL driver that the loader can use.</source>
        <translation>%1 não é um driver OpenCL que o carregador possa usar.</translation>
    </message>
    <message>
        <source>Remove this entry.</source>
        <translation>Remova esta entrada.</translation>
    </message>
    <message>
        <source>The driver %1 is built for another architecture than this program.</source>
        <translation>O driver %1 foi compilado para uma arquitetura diferente da deste programa.</translation>
    </message>
    <message>
        <source>Nothing needs to be done.</source>
        <translation>Não é preciso fazer nada.</translation>
    </message>
    <message>
        <source>Install its build for %1.</source>
        <translation>Instale a versão dele para %1.</translation>
    </message>
    <message>
        <source>The driver %1 is registered, but does not exist.</source>
        <translation>O driver %1 está registrado, mas não existe.</translation>
    </message>
    <message>
        <source>Reinstall the driver, or remove its entry.</source>
        <translation>Reinstale o driver ou remova a entrada dele.</translation>
    </message>
    <message>
        <source>The driver %1 cannot be loaded.</source>
        <translation>Não é possível carregar o driver %1.</translation>
    </message>
    <message>
        <source>The driver %1 needs %2, which is missing.</source>
        <translation>O driver %1 precisa de %2, que está faltando.</translation>
    </message>
    <message>
        <source>Install or update what provides %1.</source>
        <translation>Instale ou atualize o que fornece %1.</translation>
    </message>
    <message>
        <source>Update the driver, or remove its entry. Pixelscope leaves it out meanwhile.</source>
        <translation>Atualize o driver ou remova a entrada dele. Enquanto isso, o Pixelscope o deixa de fora.</translation>
    </message>
    <message>
        <source>The driver %1 does not answer.</source>
        <translation>O driver %1 não responde.</translation>
    </message>
    <message>
        <source>The driver %1 crashes the program that loads it.</source>
        <translation>O driver %1 trava o programa que o carrega.</translation>
    </message>
    <message>
        <source>The driver %1 works alone, but not beside the others.</source>
        <translation>O driver %1 funciona sozinho, mas não junto com os outros.</translation>
    </message>
    <message>
        <source>Listing devices through %1 fails, and no single driver is to blame.</source>
        <translation>A listagem de dispositivos por meio de %1 falha, e nenhum driver isolado é o culpado.</translation>
    </message>
    <message>
        <source>Update the loader, and remove any OpenCL layers. Pixelscope bypasses it meanwhile where it can.</source>
        <translation>Atualize o carregador e remova as camadas do OpenCL, se houver. Enquanto isso, o Pixelscope o contorna onde pode.</translation>
    </message>
    <message>
        <source>The driver %1 is registered twice.</source>
        <translation>O driver %1 está registrado duas vezes.</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>Não encontrado: %1</translation>
    </message>
    <message>
        <source>No answer within %1 s.</source>
        <translation>Sem resposta em %1 s.</translation>
    </message>
    <message>
        <source>Restart Pixelscope.</source>
        <translation>Reinicie o Pixelscope.</translation>
    </message>
    <message>
        <source>Install the graphics driver from the GPU&apos;s maker; it brings the loader.</source>
        <translation>Instale o driver de vídeo do fabricante da GPU; ele inclui o carregador.</translation>
    </message>
    <message>
        <source>Install the loader&apos;s package.</source>
        <translation>Instale o pacote do carregador.</translation>
    </message>
    <message>
        <source>The OpenCL loader is not installed, or cannot be loaded.</source>
        <translation>O carregador do OpenCL não está instalado ou não pode ser carregado.</translation>
    </message>
    <message>
        <source>%1 hides the system&apos;s OpenCL drivers.</source>
        <translation>%1 oculta os drivers OpenCL do sistema.</translation>
    </message>
    <message>
        <source>Remove that copy of the loader, or leave the environment that brings it.</source>
        <translation>Remova essa cópia do carregador ou saia do ambiente que a traz.</translation>
    </message>
    <message>
        <source>%1 is used instead of the system&apos;s OpenCL loader.</source>
        <translation>%1 é usado no lugar do carregador do OpenCL do sistema.</translation>
    </message>
    <message>
        <source>This loader finds nothing in %1 unless it ends in a slash. Pixelscope does, but other programs will not.</source>
        <translation>Este carregador não encontra nada em %1, a menos que o valor termine com uma barra. O Pixelscope encontra, mas outros programas não.</translation>
    </message>
    <message>
        <source>Correct the entry.</source>
        <translation>Corrija a entrada.</translation>
    </message>
    <message>
        <source>%1 is set, but this loader ignores it.</source>
        <translation>A variável %1 está definida, mas este carregador a ignora.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it holds more than the name of a library.</source>
        <translation>O carregador ignora %1 porque contém mais do que o nome de uma biblioteca.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it names no library.</source>
        <translation>O carregador ignora %1 porque não indica nenhuma biblioteca.</translation>
    </message>
    <message>
        <source>The loader skips %1, because its name does not end in “.icd”, in lower case.</source>
        <translation>O carregador ignora %1 porque o nome não termina em “.icd”, em minúsculas.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it is a link to a file that does not exist.</source>
        <translation>O carregador ignora %1 porque é um link para um arquivo que não existe.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it cannot be read.</source>
        <translation>O carregador ignora %1 porque não é possível lê-lo.</translation>
    </message>
    <message>
        <source>The driver %1 is switched off: its registry value is not DWORD 0.</source>
        <translation>O driver %1 está desativado: seu valor no Registro não é DWORD 0.</translation>
    </message>
    <message>
        <source>Register it with the loader.</source>
        <translation>Registre-o no carregador.</translation>
    </message>
    <message>
        <source>Do a clean install of the graphics driver and restart. As a last resort, run this as an administrator; a driver update may undo it.</source>
        <translation>Faça uma instalação limpa do driver de vídeo e reinicie. Como último recurso, execute isto como administrador; uma atualização do driver pode desfazer a alteração.</translation>
    </message>
    <message>
        <source>The %1 driver %2 is installed, but not registered.</source>
        <translation>O driver %1 (%2) está instalado, mas não registrado.</translation>
    </message>
    <message>
        <source>No OpenCL driver is registered.</source>
        <translation>Nenhum driver OpenCL está registrado.</translation>
    </message>
    <message>
        <source>Install the OpenCL runtime for your GPU, or PoCL to compute on the processor.</source>
        <translation>Instale o runtime OpenCL da sua GPU, ou o PoCL para calcular no processador.</translation>
    </message>
    <message>
        <source>%1 is converted to RGB, without a colour profile.</source>
        <translation>%1 é convertido para RGB, sem perfil de cor.</translation>
    </message>
    <message>
        <source>The file holds further frames or images; only the first is read.</source>
        <translation>O arquivo contém mais quadros ou imagens; só o primeiro é lido.</translation>
    </message>
    <message numerus="yes">
        <source>There is no page %1: the file has %n page(s).</source>
        <translation>
            <numerusform>Não existe a página %1: o arquivo tem %n página.</numerusform>
            <numerusform>Não existe a página %1: o arquivo tem %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 × %2 pixels, the image is past the limit of %3 pixels a side and %4 in all.</source>
        <translation>Com %1 × %2 pixels, a imagem passa do limite de %3 pixels por lado e %4 no total.</translation>
    </message>
    <message>
        <source>The file is truncated: it holds less than its header claims.</source>
        <translation>O arquivo está truncado: contém menos do que o cabeçalho declara.</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>O arquivo está danificado (%1).</translation>
    </message>
    <message>
        <source>This variant of the format is not supported (%1).</source>
        <translation>Esta variante do formato não é suportada (%1).</translation>
    </message>
    <message>
        <source>Its format, %1, is not supported. Convert it to TIFF or PNG.</source>
        <translation>O formato dele, %1, não é suportado. Converta-o para TIFF ou PNG.</translation>
    </message>
    <message>
        <source>Page %1 of %2 is read; the other pages are left out.</source>
        <translation>É lida a página %1 de %2; as demais ficam de fora.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>É uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>It is a device, not a file.</source>
        <translation>É um dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>The file lacks its end marker, but holds every pixel.</source>
        <translation>Falta o marcador de fim do arquivo, mas ele contém todos os pixels.</translation>
    </message>
    <message>
        <source>Stray bytes follow the pixels, which can be a sign of damage.</source>
        <translation>Há bytes avulsos depois dos pixels, o que pode ser sinal de dano.</translation>
    </message>
    <message>
        <source>a number is expected at byte %1</source>
        <translation>espera-se um número no byte %1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>It is not an image in a known format.</source>
        <translation>Não é uma imagem em um formato conhecido.</translation>
    </message>
    <message>
        <source>%1 cannot hold samples of type %2.</source>
        <translation>%1 não comporta amostras do tipo %2.</translation>
    </message>
    <message>
        <source>%1 cannot hold colour.</source>
        <translation>%1 não comporta cor.</translation>
    </message>
    <message>
        <source>%1 cannot hold more than %2 pixels a side.</source>
        <translation>%1 não comporta mais de %2 pixels por lado.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Use um destes: %1.</translation>
    </message>
    <message>
        <source>The extension names no format that can be written.</source>
        <translation>A extensão não indica nenhum formato que possa ser gravado.</translation>
    </message>
    <message>
        <source>%1 is lossy: the saved samples are not exact.</source>
        <translation>%1 tem perdas: as amostras salvas não são exatas.</translation>
    </message>
    <message>
        <source>%1 cannot hold alpha, which is left out.</source>
        <translation>%1 não comporta o canal alfa, que fica de fora.</translation>
    </message>
    <message>
        <source>The colour profile is left out.</source>
        <translation>O perfil de cor fica de fora.</translation>
    </message>
    <message>
        <source>The samples keep their values, but white is %1 in the saved file, not %2.</source>
        <translation>As amostras mantêm seus valores, mas no arquivo salvo o branco é %1, não %2.</translation>
    </message>
    <message>
        <source>The file stores white as zero, so its values are inverted.</source>
        <translation>O arquivo armazena o branco como zero, por isso seus valores são invertidos.</translation>
    </message>
    <message>
        <source>Samples of type %1 are converted to f32.</source>
        <translation>As amostras do tipo %1 são convertidas para f32.</translation>
    </message>
    <message numerus="yes">
        <source>%n further band(s) are left out.</source>
        <translation>
            <numerusform>%n banda adicional fica de fora.</numerusform>
            <numerusform>%n bandas adicionais ficam de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copies of the image at lower resolutions are left out.</source>
        <translation>As cópias da imagem em resoluções menores ficam de fora.</translation>
    </message>
    <message>
        <source>The file refers to further pages that it does not hold.</source>
        <translation>O arquivo faz referência a outras páginas que não contém.</translation>
    </message>
    <message>
        <source>Precision is lost: some values are rounded to fit f32.</source>
        <translation>Há perda de precisão: alguns valores são arredondados para caber em f32.</translation>
    </message>
    <message>
        <source>The driver reports it as unavailable.</source>
        <translation>O driver informa que ele está indisponível.</translation>
    </message>
    <message>
        <source>Its driver has no OpenCL C compiler.</source>
        <translation>O driver dele não tem compilador de OpenCL C.</translation>
    </message>
    <message>
        <source>It does not support OpenCL 1.2.</source>
        <translation>Ele não suporta o OpenCL 1.2.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 falhou: %2</translation>
    </message>
    <message>
        <source>The region %1 does not lie inside the image of %2×%3 pixels.</source>
        <translation>A região %1 não fica dentro da imagem de %2×%3 pixels.</translation>
    </message>
    <message>
        <source>Scale %1 does not fit a fine image of %2 and a coarse image of %3.</source>
        <translation>A escala %1 não serve para uma imagem de alta resolução de %2 e uma de baixa de %3.</translation>
    </message>
    <message>
        <source>No scale from 1 to 128 fits a fine image of %1 and a coarse image of %2.</source>
        <translation>Nenhuma escala de 1 a 128 serve para uma imagem de alta resolução de %1 e uma de baixa de %2.</translation>
    </message>
    <message>
        <source>Scale %1 does.</source>
        <translation>A escala %1 serve.</translation>
    </message>
    <message>
        <source>The two seem swapped: the larger image comes first.</source>
        <translation>As duas parecem trocadas: a imagem maior vem primeiro.</translation>
    </message>
    <message>
        <source>The grey image was repeated in all three colour channels.</source>
        <translation>A imagem em cinza foi repetida nos três canais de cor.</translation>
    </message>
    <message>
        <source>The integer image was converted to float, its values unchanged.</source>
        <translation>A imagem de inteiros foi convertida para ponto flutuante, sem alterar os valores.</translation>
    </message>
    <message>
        <source>The 8-bit image was multiplied by 257 to match the 16-bit image.</source>
        <translation>A imagem de 8 bits foi multiplicada por 257 para corresponder à de 16 bits.</translation>
    </message>
    <message>
        <source>%1, another checksum</source>
        <translation>%1, outro checksum</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Pixelscope.</source>
        <translation>%1 foi gravado por uma versão mais recente do Pixelscope.</translation>
    </message>
    <message>
        <source>%1 is not a device comparison saved as JSON.</source>
        <translation>%1 não é uma comparação de dispositivos salva como JSON.</translation>
    </message>
    <message>
        <source>Differing values: %1, by up to %2</source>
        <translation>Valores diferentes: %1, em até %2</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>idêntico</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Ignorado. %1</translation>
    </message>
    <message>
        <source>Failed. %1</source>
        <translation>Falhou. %1</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operação</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Total, ms</source>
        <translation>Total, ms</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>Resident, ms</source>
        <translation>Residente, ms</translation>
    </message>
    <message>
        <source>Time against baseline</source>
        <translation>Tempo vs. linha de base</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Context, ms</source>
        <translation>Contexto, ms</translation>
    </message>
    <message>
        <source>Compiling, ms</source>
        <translation>Compilação, ms</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Unidades de computação</translation>
    </message>
    <message>
        <source>Clock, MHz</source>
        <translation>Clock, MHz</translation>
    </message>
    <message>
        <source>Shares the host&apos;s memory</source>
        <translation>Compartilha a memória do host</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Memória global</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>Maior buffer</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Memória local</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Maior grupo de trabalho</translation>
    </message>
    <message>
        <source>Work-item limits</source>
        <translation>Limites de itens de trabalho</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Cinza</translation>
    </message>
    <message>
        <source>Luma</source>
        <translation>Luma</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Std dev</source>
        <translation>Desv. pad.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Mode</source>
        <comment>the most frequent level</comment>
        <translation>Moda</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>Não finitos</translation>
    </message>
    <message>
        <source>Levels used</source>
        <translation>Níveis usados</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Em %1</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>cinza</translation>
    </message>
    <message>
        <source>Differing pixels</source>
        <translation>Pixels diferentes</translation>
    </message>
    <message>
        <source>Worst pixel</source>
        <translation>Pior pixel</translation>
    </message>
    <message>
        <source>Clipped to zero</source>
        <translation>Cortados em zero</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Não há memória suficiente.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>fine %1  −  coarse %2  =  %3</source>
        <translation>alta %1  −  baixa %2  =  %3</translation>
    </message>
    <message>
        <source>its coarse version</source>
        <translation>sua versão de baixa resolução</translation>
    </message>
    <message>
        <source>Display range %1 to %2</source>
        <translation>Faixa de exibição de %1 a %2</translation>
    </message>
    <message>
        <source>One channel: %1</source>
        <translation>Um canal: %1</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>The name must end in one of: %1</source>
        <translation>O nome deve terminar em um destes: %1</translation>
    </message>
    <message>
        <source>Draw a region</source>
        <translation>Desenhar uma região</translation>
    </message>
    <message>
        <source>Shift+drag, or drag while the whole image shows</source>
        <translation>Shift+arrastar, ou arrastar com a imagem inteira visível</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Deslocar</translation>
    </message>
    <message>
        <source>Drag, or the arrow keys</source>
        <translation>Arrastar, ou as teclas de seta</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Zoom em torno do ponteiro</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Roda do mouse</translation>
    </message>
    <message>
        <source>Show the second image</source>
        <translation>Mostrar a segunda imagem</translation>
    </message>
    <message>
        <source>Hold Space</source>
        <translation>Segurar Espaço</translation>
    </message>
    <message>
        <source>Move the wipe</source>
        <translation>Mover a cortina</translation>
    </message>
    <message>
        <source>Pair two images</source>
        <translation>Parear duas imagens</translation>
    </message>
    <message>
        <source>Ctrl+click in the list</source>
        <translation>Ctrl+clique na lista</translation>
    </message>
    <message>
        <source>In a chart: step, zoom, reset</source>
        <translation>Em um gráfico: passo, zoom, redefinir</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atalhos</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later. The translations are model-translated.</source>
        <translation>Software livre sob a GNU GPL, versão 3 ou posterior. As traduções foram feitas por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Como o sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>O idioma muda na próxima inicialização.</translation>
    </message>
    <message>
        <source>A difference is NaN or infinite.</source>
        <translation>Há uma diferença NaN ou infinita.</translation>
    </message>
    <message>
        <source>OpenCL doctor</source>
        <translation>Diagnóstico do OpenCL</translation>
    </message>
    <message>
        <source>A region is four whole numbers, X,Y,W,H, such as 10,20,300,200.</source>
        <translation>Uma região são quatro números inteiros, X,Y,W,H, como 10,20,300,200.</translation>
    </message>
    <message>
        <source>Sample scene</source>
        <translation>Cena de exemplo</translation>
    </message>
    <message>
        <source>Pasted image</source>
        <translation>Imagem colada</translation>
    </message>
    <message>
        <source>not in the baseline</source>
        <translation>ausente da linha de base</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>Abrir recen&amp;te</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>Fi&amp;ltro</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Dispositivos</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Atalhos</translation>
    </message>
    <message>
        <source>&amp;About Pixelscope</source>
        <translation>&amp;Sobre o Pixelscope</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Salvando</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Salvo: %1</translation>
    </message>
    <message>
        <source>Timed runs after the warm-up.</source>
        <translation>Execuções cronometradas após o aquecimento.</translation>
    </message>
    <message>
        <source>at most %1 pixels a side, and %2 in all</source>
        <translation>no máximo %1 pixels por lado e %2 no total</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Padrão: %1.</translation>
    </message>
    <message>
        <source>The value of missing samples, or none. By default the file&apos;s own.</source>
        <translation>O valor das amostras ausentes, ou none. Por padrão, o do próprio arquivo.</translation>
    </message>
    <message>
        <source>The format of the files in an output folder.</source>
        <translation>O formato dos arquivos em uma pasta de saída.</translation>
    </message>
    <message>
        <source>--%1 is needed. --help shows the usage.</source>
        <translation>É preciso informar --%1. --help mostra o uso.</translation>
    </message>
    <message>
        <source>The page of %1.</source>
        <translation>A página de %1.</translation>
    </message>
    <message>
        <source>Discrete memory counts first, then the estimated speed, then the work-item limits.</source>
        <translation>Conta primeiro a memória dedicada, depois a velocidade estimada e, por fim, os limites de itens de trabalho.</translation>
    </message>
    <message>
        <source>A result was lost when the driver of %1 ended.</source>
        <translation>Um resultado se perdeu quando o driver de %1 terminou.</translation>
    </message>
    <message>
        <source>The driver of %1 was ended from outside (%2).</source>
        <translation>O driver de %1 foi encerrado de fora (%2).</translation>
    </message>
    <message>
        <source>The driver of %1 crashed (%2).</source>
        <translation>O driver de %1 falhou (%2).</translation>
    </message>
    <message>
        <source>The driver of %1 quit with status %2.</source>
        <translation>O driver de %1 saiu com o código %2.</translation>
    </message>
    <message>
        <source>Pixelscope cannot start the process in which it runs drivers.</source>
        <translation>O Pixelscope não consegue iniciar o processo em que executa os drivers.</translation>
    </message>
    <message>
        <source>Drivers cannot write to %1: %2</source>
        <translation>Os drivers não conseguem gravar em %1: %2</translation>
    </message>
    <message>
        <source>Free some space in %1, or make it writable.</source>
        <translation>Libere espaço em %1 ou permita a gravação nessa pasta.</translation>
    </message>
    <message>
        <source>Rusticl needs Mesa 23.1 or later for AMD GPUs.</source>
        <translation>O Rusticl precisa do Mesa 23.1 ou posterior para GPUs AMD.</translation>
    </message>
    <message>
        <source>It works without the loader. Update the loader and the driver.</source>
        <translation>Ele funciona sem o carregador. Atualize o carregador e o driver.</translation>
    </message>
    <message>
        <source>The loader skips %1, because an earlier registry value is too long.</source>
        <translation>O carregador ignora %1, porque um valor anterior do registro é longo demais.</translation>
    </message>
    <message>
        <source>The loader skips %1, because its adapter awaits a restart.</source>
        <translation>O carregador ignora %1, porque seu adaptador aguarda uma reinicialização.</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Reinicie o computador.</translation>
    </message>
    <message>
        <source>An image cannot be shared with the driver: %1</source>
        <translation>Não é possível compartilhar uma imagem com o driver: %1</translation>
    </message>
    <message>
        <source>pixel size</source>
        <translation>tamanho do pixel</translation>
    </message>
    <message>
        <source>ImageJ description</source>
        <translation>descrição do ImageJ</translation>
    </message>
    <message>
        <source>display table</source>
        <translation>tabela de exibição</translation>
    </message>
    <message>
        <source>GeoTIFF tags</source>
        <translation>tags GeoTIFF</translation>
    </message>
    <message>
        <source>private tags</source>
        <translation>tags privadas</translation>
    </message>
    <message>
        <source>PNG colour chunks</source>
        <translation>blocos de cor do PNG</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>further frames (%1)</source>
        <translation>outros quadros (%1)</translation>
    </message>
    <message>
        <source>The temporary folder %1 cannot be written: %2</source>
        <translation>Não é possível gravar na pasta temporária %1: %2</translation>
    </message>
    <message>
        <source>The file has no colour table, so its indices are read as grey.</source>
        <translation>O arquivo não tem tabela de cores, então seus índices são lidos como cinza.</translation>
    </message>
    <message>
        <source>The damaged chunk %1 is ignored.</source>
        <translation>O bloco danificado %1 é ignorado.</translation>
    </message>
    <message>
        <source>%1 cannot mark alpha as premultiplied, so translucent pixels will look darker.</source>
        <translation>%1 não marca o alfa como pré-multiplicado, então os pixels translúcidos parecerão mais escuros.</translation>
    </message>
    <message>
        <source>Metadata is left out: %1.</source>
        <translation>Metadados que ficam de fora: %1.</translation>
    </message>
    <message>
        <source>%1 cannot mark nodata: those samples become ordinary values.</source>
        <translation>%1 não marca nodata: essas amostras viram valores comuns.</translation>
    </message>
    <message>
        <source>an image that cannot be read</source>
        <translation>uma imagem que não pode ser lida</translation>
    </message>
    <message>
        <source>further pages (%1)</source>
        <translation>outras páginas (%1)</translation>
    </message>
    <message>
        <source>further bands (%1)</source>
        <translation>outras bandas (%1)</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>canal alfa</translation>
    </message>
    <message>
        <source>samples of type %1</source>
        <translation>amostras do tipo %1</translation>
    </message>
    <message>
        <source>colour profile</source>
        <translation>perfil de cor</translation>
    </message>
    <message>
        <source>The nodata value is left out, as the samples are converted to colours.</source>
        <translation>O valor nodata fica de fora, pois as amostras são convertidas em cores.</translation>
    </message>
    <message>
        <source>The display table is not applied: the stored values are read.</source>
        <translation>A tabela de exibição não é aplicada: são lidos os valores armazenados.</translation>
    </message>
    <message>
        <source>Strips or tiles that the file leaves out hold its nodata value, or else 0.</source>
        <translation>Faixas ou blocos que o arquivo omite contêm seu valor nodata ou, na falta dele, 0.</translation>
    </message>
    <message>
        <source>copies at lower resolutions</source>
        <translation>cópias em resoluções menores</translation>
    </message>
    <message>
        <source>Left out, because the device has failed again and again.</source>
        <translation>Não processado, porque o dispositivo falhou repetidas vezes.</translation>
    </message>
    <message>
        <source>It took a second try: %1</source>
        <translation>Foi preciso tentar de novo: %1</translation>
    </message>
    <message>
        <source>The file that %1 has replaced also held: %2</source>
        <translation>O arquivo que %1 substituiu também continha: %2</translation>
    </message>
    <message>
        <source>The subfolders of %1 are left out: %2</source>
        <translation>As subpastas de %1 ficam de fora: %2</translation>
    </message>
    <message>
        <source>%1 is a folder, so the first input must be a folder too.</source>
        <translation>%1 é uma pasta, então a primeira entrada também precisa ser.</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Sem dados</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>The colour profile does not describe the result, and is left out.</source>
        <translation>O perfil de cor não descreve o resultado e fica de fora.</translation>
    </message>
    <message>
        <source>Alpha is left out of the result.</source>
        <translation>O canal alfa fica de fora do resultado.</translation>
    </message>
    <message>
        <source>An image is needed for “%1”.</source>
        <translation>É preciso uma imagem para “%1”.</translation>
    </message>
    <message>
        <source>The images have different colour profiles. Their stored values are used as they are.</source>
        <translation>As imagens têm perfis de cor diferentes. Os valores armazenados são usados como estão.</translation>
    </message>
    <message>
        <source>The file marks missing samples with %1. They are counted as nodata, and enter no other figure.</source>
        <translation>O arquivo marca as amostras ausentes com %1. Elas são contadas como nodata e não entram em nenhum outro valor.</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>um número maior que 0</translation>
    </message>
    <message>
        <source>Whole image</source>
        <translation>Imagem inteira</translation>
    </message>
    <message>
        <source>PSNR and SSIM take 1 as the peak, but values pass 1. Give the true peak with --range.</source>
        <translation>PSNR e SSIM usam 1 como pico, mas os valores passam de 1. Informe o pico real com --range.</translation>
    </message>
    <message>
        <source>PSNR and SSIM take 65535 as the peak, but values stay below 4096. Give the true peak with --range.</source>
        <translation>PSNR e SSIM usam 65535 como pico, mas os valores ficam abaixo de 4096. Informe o pico real com --range.</translation>
    </message>
    <message>
        <source>Alpha differs, but enters no metric or check. Pixels with another alpha: %1</source>
        <translation>O alfa difere, mas não entra em nenhuma métrica ou verificação. Pixels com outro alfa: %1</translation>
    </message>
    <message>
        <source>A sample is nodata in only one of the images.</source>
        <translation>Uma amostra é nodata em apenas uma das imagens.</translation>
    </message>
    <message>
        <source>There is no SSIM of a region with missing samples.</source>
        <translation>Não há SSIM de uma região com amostras ausentes.</translation>
    </message>
    <message>
        <source>An integer result cannot mark missing samples, and shows no difference there.</source>
        <translation>Um resultado inteiro não marca amostras ausentes e não mostra diferença nelas.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Mais próximo</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>Bilinear</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>Bicúbica</translation>
    </message>
    <message>
        <source>How the coarse image is enlarged.</source>
        <translation>Como a imagem de baixa resolução é ampliada.</translation>
    </message>
    <message>
        <source>Upsampling</source>
        <translation>Interpolação</translation>
    </message>
    <message>
        <source>Clamp at zero</source>
        <translation>Cortar em zero</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>Absoluto</translation>
    </message>
    <message>
        <source>Offset to mid-grey</source>
        <translation>Somar cinza médio</translation>
    </message>
    <message>
        <source>Signed (float)</source>
        <translation>Com sinal (float)</translation>
    </message>
    <message>
        <source>What becomes of a negative difference.</source>
        <translation>O que acontece com uma diferença negativa.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Fail above</source>
        <translation>Falhar acima de</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>The peak for PSNR and SSIM, such as 4095. By default the images&apos; white.</source>
        <translation>O pico para PSNR e SSIM, como 4095. Por padrão, o branco das imagens.</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>&amp;Subtract</source>
        <translation>&amp;Subtrair</translation>
    </message>
    <message>
        <source>Fill in “%1” first.</source>
        <translation>Preencha “%1” primeiro.</translation>
    </message>
    <message>
        <source>The output, brightened</source>
        <translation>A saída, clareada</translation>
    </message>
    <message>
        <source>Where it differs</source>
        <translation>Onde difere</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Envio</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Retorno</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outros</translation>
    </message>
    <message>
        <source>Megapixels (dashed: the baseline)</source>
        <translation>Megapixels (tracejado: a linha de base)</translation>
    </message>
    <message>
        <source>Megapixels</source>
        <translation>Megapixels</translation>
    </message>
    <message>
        <source>Time by stage</source>
        <translation>Tempo por etapa</translation>
    </message>
    <message>
        <source>Time against image size</source>
        <translation>Tempo por tamanho da imagem</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Copiar comando</translation>
    </message>
    <message>
        <source>%1 on %2, %3 ms</source>
        <translation>%1 em %2, %3 ms</translation>
    </message>
    <message>
        <source>Replace %1? This would be lost:</source>
        <translation>Substituir %1? Isto seria perdido:</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>&amp;Export Chart or Figures…</source>
        <translation>&amp;Exportar gráfico ou valores…</translation>
    </message>
    <message>
        <source>Dead samples</source>
        <translation>Amostras mortas</translation>
    </message>
    <message>
        <source>A flat or dark frame in colour cannot correct a grey image.</source>
        <translation>Um quadro flat ou escuro colorido não corrige uma imagem em cinza.</translation>
    </message>
    <message>
        <source>A dark frame of type %1 cannot be subtracted from an image of type %2.</source>
        <translation>Um quadro escuro do tipo %1 não pode ser subtraído de uma imagem do tipo %2.</translation>
    </message>
    <message>
        <source>The images have different sample types. Their stored values are used as they are.</source>
        <translation>As imagens têm tipos de amostra diferentes. Os valores armazenados são usados como estão.</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>Campo plano</translation>
    </message>
    <message>
        <source>Even out the lighting and the sensor, by a flat and a dark frame.</source>
        <translation>Uniformiza a iluminação e o sensor com um quadro flat e um escuro.</translation>
    </message>
    <message>
        <source>Flat frame</source>
        <translation>Quadro flat</translation>
    </message>
    <message>
        <source>A picture of an evenly lit field.</source>
        <translation>Uma foto de um campo iluminado por igual.</translation>
    </message>
    <message>
        <source>Dark frame</source>
        <translation>Quadro escuro</translation>
    </message>
    <message>
        <source>A picture taken without light.</source>
        <translation>Uma foto tirada sem luz.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>The flat frame of %1 does not fit an image of %2.</source>
        <translation>O quadro flat de %1 não serve para uma imagem de %2.</translation>
    </message>
    <message>
        <source>The dark frame of %1 does not fit an image of %2.</source>
        <translation>O quadro escuro de %1 não serve para uma imagem de %2.</translation>
    </message>
    <message>
        <source>The result is 0 in %1 of %2 samples, where the flat frame shows no light.</source>
        <translation>O resultado é 0 em %1 de %2 amostras, nas quais o quadro flat não mostra luz.</translation>
    </message>
    <message>
        <source>Corrected samples that equal the nodata value now count as missing: %1.</source>
        <translation>Amostras corrigidas iguais ao valor nodata, que agora contam como ausentes: %1.</translation>
    </message>
    <message>
        <source>The processor subtracts images with missing samples, whatever the device.</source>
        <translation>O processador subtrai as imagens com amostras ausentes, qualquer que seja o dispositivo.</translation>
    </message>
    <message>
        <source>--%1 needs --kernel.</source>
        <translation>--%1 precisa de --kernel.</translation>
    </message>
    <message>
        <source>Give either --kernel or --operation.</source>
        <translation>Informe --kernel ou --operation, não ambos.</translation>
    </message>
    <message>
        <source>--page is for one page, and this works on a stack. Use --pages alone.</source>
        <translation>--page é para uma página, e isto trabalha com uma pilha. Use apenas --pages.</translation>
    </message>
    <message>
        <source>The same for further pairs (%1): %2</source>
        <translation>O mesmo para outros pares (%1): %2</translation>
    </message>
    <message>
        <source>Leave out the pixels where this image is 0.</source>
        <translation>Deixa de fora os pixels em que esta imagem é 0.</translation>
    </message>
    <message>
        <source>Take this off the candidates&apos; names before pairing them. May be repeated.</source>
        <translation>Retira isto dos nomes dos candidatos antes de pareá-los. Pode ser repetido.</translation>
    </message>
    <message>
        <source>Write one HTML page with pictures of what differs.</source>
        <translation>Grava uma página HTML com imagens do que difere.</translation>
    </message>
    <message>
        <source>Work on all pages, or on those from A to B.</source>
        <translation>Trabalha com todas as páginas, ou com as de A a B.</translation>
    </message>
    <message>
        <source>Changes nothing: every band is compared.</source>
        <translation>Não muda nada: todas as bandas são comparadas.</translation>
    </message>
    <message>
        <source>Compare files or folders with a reference, and score them.</source>
        <translation>Compara arquivos ou pastas com uma referência e os pontua.</translation>
    </message>
    <message>
        <source>Give the size, type, axes and pixel size that each file&apos;s header names.</source>
        <translation>Informa o tamanho, o tipo, os eixos e o tamanho do pixel indicados no cabeçalho de cada arquivo.</translation>
    </message>
    <message>
        <source>Read every band of a pixel, and not only its grey or its colours.</source>
        <translation>Lê todas as bandas de um pixel, e não só o cinza ou as cores.</translation>
    </message>
    <message>
        <source>A rectangle.</source>
        <translation>Um retângulo.</translation>
    </message>
    <message>
        <source>The ellipse that fills this rectangle.</source>
        <translation>A elipse inscrita neste retângulo.</translation>
    </message>
    <message>
        <source>A polygon, by its corners.</source>
        <translation>Um polígono, dado pelos vértices.</translation>
    </message>
    <message>
        <source>A line, from the centre of one pixel to that of another.</source>
        <translation>Uma linha, do centro de um pixel ao de outro.</translation>
    </message>
    <message>
        <source>May be repeated.</source>
        <translation>Pode ser repetido.</translation>
    </message>
    <message>
        <source>It holds the kernel %1, which is code that would run with your rights. If you trust it, add --allow-kernels.</source>
        <translation>Contém o kernel %1, código que seria executado com as suas permissões. Se confiar nele, acrescente --allow-kernels.</translation>
    </message>
    <message>
        <source>Run a saved chain of operations.</source>
        <translation>Executa uma sequência salva de operações.</translation>
    </message>
    <message>
        <source>Run the recipe&apos;s own kernels, which are code that runs with your rights.</source>
        <translation>Executa os kernels da própria receita, que são código executado com as suas permissões.</translation>
    </message>
    <message>
        <source>There is no GPU, and on the processor the native engine is faster than OpenCL.</source>
        <translation>Não há GPU e, no processador, o motor native é mais rápido que o OpenCL.</translation>
    </message>
    <message>
        <source>A kernel needs an OpenCL device, and %1 is none.</source>
        <translation>Um kernel precisa de um dispositivo OpenCL, e %1 não é um.</translation>
    </message>
    <message>
        <source>The kernel was stopped after %1 s on %2. It may hold an endless loop, or need a longer timeout.</source>
        <translation>O kernel foi interrompido após %1 s em %2. Ele pode ter um laço infinito ou precisar de um tempo limite maior.</translation>
    </message>
    <message>
        <source>%1 cannot run work-groups of the size that the kernel requires.</source>
        <translation>%1 não consegue executar grupos de trabalho do tamanho que o kernel exige.</translation>
    </message>
    <message>
        <source>The kernel failed on %1 (%2). It may reach outside its memory, or need more than the device has.</source>
        <translation>O kernel falhou em %1 (%2). Ele pode estar acessando fora da sua memória ou exigindo mais do que o dispositivo tem.</translation>
    </message>
    <message>
        <source>The kernel crashed on %1 (%2). Most often it has reached outside its memory.</source>
        <translation>O kernel terminou de forma anormal em %1 (%2). Em geral, a causa é um acesso fora da sua memória.</translation>
    </message>
    <message>
        <source>A kernel gets whole images, and %1 has room for %2 MB in one buffer.</source>
        <translation>Um kernel recebe imagens inteiras, e %1 comporta %2 MB em um buffer.</translation>
    </message>
    <message>
        <source>The compiler of %1 was stopped after %2 s on this kernel.</source>
        <translation>O compilador de %1 foi interrompido após %2 s neste kernel.</translation>
    </message>
    <message>
        <source>The compiler of %1 crashed on this kernel (%2).</source>
        <translation>O compilador de %1 falhou neste kernel (%2).</translation>
    </message>
    <message>
        <source>The kernel wrote before the start of its output.</source>
        <translation>O kernel gravou antes do início da sua saída.</translation>
    </message>
    <message>
        <source>The kernel wrote past the end of its output.</source>
        <translation>O kernel gravou além do fim da sua saída.</translation>
    </message>
    <message numerus="yes">
        <source>%n band(s)</source>
        <translation>
            <numerusform>%n banda</numerusform>
            <numerusform>%n bandas</numerusform>
        </translation>
    </message>
    <message>
        <source>The pages of a stack must be alike, but page %1 (%2) differs from the first.</source>
        <translation>As páginas de uma pilha devem ser semelhantes, mas a página %1 (%2) difere da primeira.</translation>
    </message>
    <message>
        <source>Its pages are read as a plain list, without axes.</source>
        <translation>Suas páginas são lidas como uma lista simples, sem eixos.</translation>
    </message>
    <message>
        <source>The file&apos;s %1 does not match its pages.</source>
        <translation>O que consta em %1 não corresponde às páginas do arquivo.</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>A linha %1 não é JSON: %2.</translation>
    </message>
    <message>
        <source>It must have the field “schema”: %1.</source>
        <translation>Deve ter o campo “schema”: %1.</translation>
    </message>
    <message>
        <source>The file has changed since it was opened.</source>
        <translation>O arquivo mudou desde que foi aberto.</translation>
    </message>
    <message>
        <source>%1 reads them.</source>
        <translation>Para lê-las, use %1.</translation>
    </message>
    <message>
        <source>The file is one of a set of OME-TIFF files, and the others are not read.</source>
        <translation>O arquivo faz parte de um conjunto de arquivos OME-TIFF, e os outros não são lidos.</translation>
    </message>
    <message>
        <source>The file&apos;s OME-XML cannot be read.</source>
        <translation>Não é possível ler o OME-XML do arquivo.</translation>
    </message>
    <message numerus="yes">
        <source>The file holds %n OME series.</source>
        <translation>
            <numerusform>O arquivo contém %n série OME.</numerusform>
            <numerusform>O arquivo contém %n séries OME.</numerusform>
        </translation>
    </message>
    <message>
        <source>The animation is damaged: further frames after page %1 are left out.</source>
        <translation>A animação está danificada: os quadros após a página %1 ficam de fora.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot hold %n band(s).</source>
        <translation>
            <numerusform>%1 não comporta %n banda.</numerusform>
            <numerusform>%1 não comporta %n bandas.</numerusform>
        </translation>
    </message>
    <message>
        <source>channel names</source>
        <translation>nomes dos canais</translation>
    </message>
    <message>
        <source>frame interval</source>
        <translation>intervalo entre quadros</translation>
    </message>
    <message>
        <source>All pages get the pixel size, colour profile and nodata value of the first.</source>
        <translation>Todas as páginas recebem o tamanho do pixel, o perfil de cor e o valor nodata da primeira.</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>eixos</translation>
    </message>
    <message>
        <source>Camera maker</source>
        <translation>Fabricante</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Data da foto</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposição</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Distância focal</translation>
    </message>
    <message>
        <source>ImageJ&apos;s calibration of the values is not applied.</source>
        <translation>A calibração de valores do ImageJ não é aplicada.</translation>
    </message>
    <message>
        <source>A pixel has %1 bands, and at most %2 can be read.</source>
        <translation>Um pixel tem %1 bandas, e é possível ler no máximo %2.</translation>
    </message>
    <message>
        <source>No step makes an image to write to %1.</source>
        <translation>Nenhuma etapa gera uma imagem para gravar em %1.</translation>
    </message>
    <message>
        <source>The file is cut off. %1 reads the pages that it still holds.</source>
        <translation>O arquivo está truncado. %1 lê as páginas que ele ainda contém.</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3 are read; the other pages are left out.</source>
        <translation>São lidas as páginas %1 a %2 de %3; as demais ficam de fora.</translation>
    </message>
    <message>
        <source>These pages are not whole along the file&apos;s axes, so they count as z.</source>
        <translation>Estas páginas não formam um bloco completo nos eixos do arquivo, por isso contam como z.</translation>
    </message>
    <message>
        <source>Step %1, “%2”: %3</source>
        <translation>Etapa %1, “%2”: %3</translation>
    </message>
    <message>
        <source>A kernel needs an OpenCL device, and there is none to compare.</source>
        <translation>Um kernel precisa de um dispositivo OpenCL, e não há nenhum para comparar.</translation>
    </message>
    <message>
        <source>The processor stood in</source>
        <translation>O processador assumiu</translation>
    </message>
    <message>
        <source>x %1, y %2, channel %3</source>
        <translation>x %1, y %2, canal %3</translation>
    </message>
    <message>
        <source>Worst at %1: %2 in place of %3</source>
        <translation>Pior em %1: %2 em vez de %3</translation>
    </message>
    <message>
        <source>The samples lie within %1 pixels from x %2, y %3</source>
        <translation>As amostras ficam em uma área de %1 pixels a partir de x %2, y %3</translation>
    </message>
    <message>
        <source>Of copy speed</source>
        <translation>Da vel. de cópia</translation>
    </message>
    <message>
        <source>%1 operations</source>
        <translation>%1 operações</translation>
    </message>
    <message>
        <source>At %1, %2 is fastest.</source>
        <translation>Em %1, %2 é o mais rápido.</translation>
    </message>
    <message>
        <source>%1 and %2 are equally fast at %3.</source>
        <translation>%1 e %2 são igualmente rápidos em %3.</translation>
    </message>
    <message>
        <source>%1 is fastest at %2, %3× as fast as %4.</source>
        <translation>%1 é o mais rápido em %2, com %3× a velocidade de %4.</translation>
    </message>
    <message>
        <source>%1 is fastest at every size, and %2× as fast as %3 at %4.</source>
        <translation>%1 é o mais rápido em todos os tamanhos, com %2× a velocidade de %3 em %4.</translation>
    </message>
    <message>
        <source>%1 is fastest from %2 up, and %3× as fast as %4 at %5.</source>
        <translation>%1 é o mais rápido a partir de %2, com %3× a velocidade de %4 em %5.</translation>
    </message>
    <message>
        <source>%1 is fastest at %2 of the %3 operations</source>
        <translation>%1 é o mais rápido em %2 das %3 operações</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a device, and at how many operations it is fastest</comment>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>%1 differs from run to run, by up to %2.</source>
        <translation>%1 varia de uma execução para outra, em até %2.</translation>
    </message>
    <message>
        <source>%1 differs from %2 by up to %3.</source>
        <translation>%1 difere de %2 em até %3.</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 falhou.</translation>
    </message>
    <message>
        <source>%1 was skipped where it would be too slow.</source>
        <translation>%1 foi ignorado onde seria lento demais.</translation>
    </message>
    <message>
        <source>The processor stood in for %1.</source>
        <translation>O processador assumiu o lugar de %1.</translation>
    </message>
    <message>
        <source>Both devices agree.</source>
        <translation>Os dois dispositivos concordam.</translation>
    </message>
    <message>
        <source>All %1 devices agree.</source>
        <translation>Todos os %1 dispositivos concordam.</translation>
    </message>
    <message>
        <source>Of the %2 devices, %1 agree.</source>
        <translation>Dos %2 dispositivos, %1 concordam.</translation>
    </message>
    <message>
        <source>It takes a second device to compare.</source>
        <translation>É preciso um segundo dispositivo para comparar.</translation>
    </message>
    <message>
        <source>The files have changed since they were compared.</source>
        <translation>Os arquivos mudaram desde que foram comparados.</translation>
    </message>
    <message>
        <source>It has no partner in %1.</source>
        <translation>Não tem par em %1.</translation>
    </message>
    <message>
        <source>Its format is not read, but it is a copy byte for byte.</source>
        <translation>Seu formato não é lido, mas é uma cópia byte a byte.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>página %1</translation>
    </message>
    <message>
        <source>pages %1-%2</source>
        <translation>páginas %1-%2</translation>
    </message>
    <message>
        <source>The two files lay their pages over different axes. Pages are paired by number.</source>
        <translation>Os dois arquivos distribuem as páginas por eixos diferentes. As páginas são pareadas pelo número.</translation>
    </message>
    <message>
        <source>Only the first of several frames can be compared. With --page 1, that is enough to pass.</source>
        <translation>Só o primeiro de vários quadros pode ser comparado. Com --page 1, isso basta para aprovar.</translation>
    </message>
    <message>
        <source>The values are equal once rounded to f32. With --tolerance, that is enough to pass.</source>
        <translation>Os valores são iguais depois de arredondados para f32. Com --tolerance, isso basta para aprovar.</translation>
    </message>
    <message>
        <source>Not compared in %1, being hidden or no images: %2</source>
        <translation>Não comparados em %1, por estarem ocultos ou não serem imagens: %2</translation>
    </message>
    <message>
        <source>A file cannot be compared with a folder.</source>
        <translation>Não é possível comparar um arquivo com uma pasta.</translation>
    </message>
    <message>
        <source>They would pair with --suffix %1.</source>
        <translation>Eles formariam pares com --suffix %1.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidato</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referência</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferença</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Cortina</translation>
    </message>
    <message>
        <source>No pictures, to keep this page small.</source>
        <translation>Sem imagens, para manter esta página pequena.</translation>
    </message>
    <message>
        <source>The worst area, pixel for pixel: %1</source>
        <translation>A pior área, pixel a pixel: %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aprovado</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Reprovado</translation>
    </message>
    <message>
        <source>Comparison with %1</source>
        <translation>Comparação com %1</translation>
    </message>
    <message>
        <source>No partner</source>
        <translation>Sem par</translation>
    </message>
    <message>
        <source>The mean of %1 leaves out the pairs for which it is infinite or missing.</source>
        <translation>A média de %1 deixa de fora os pares em que o valor é infinito ou está ausente.</translation>
    </message>
    <message>
        <source>Its means are of fewer pairs than another&apos;s: %1 of %2.</source>
        <translation>Suas médias vêm de menos pares que as de outro: %1 de %2.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Sample type</source>
        <translation>Tipo de amostra</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bandas</translation>
    </message>
    <message>
        <source>%1, with alpha</source>
        <translation>%1, com alfa</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Eixos</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canais</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Tamanho do pixel</translation>
    </message>
    <message>
        <source>Frame interval</source>
        <translation>Intervalo de quadros</translation>
    </message>
    <message>
        <source>Colour profile</source>
        <translation>Perfil de cor</translation>
    </message>
    <message>
        <source>There is no page %1: the last is %2.</source>
        <translation>Não existe a página %1: a última é a %2.</translation>
    </message>
    <message>
        <source>Only the last step can make a check.</source>
        <translation>Só a última etapa pode fazer uma verificação.</translation>
    </message>
    <message>
        <source>%1 has no such field. It has: %2.</source>
        <translation>%1 não tem esse campo. Os campos são: %2.</translation>
    </message>
    <message>
        <source>It must be the name of a file.</source>
        <translation>Deve ser o nome de um arquivo.</translation>
    </message>
    <message>
        <source>There is no operation “%1”. Use one of: %2.</source>
        <translation>Não existe a operação “%1”. Use uma destas: %2.</translation>
    </message>
    <message>
        <source>%1 gives figures and no image, so it must be the last step.</source>
        <translation>%1 gera valores, e não uma imagem, por isso deve ser a última etapa.</translation>
    </message>
    <message>
        <source>“steps” must be a list of at least one step.</source>
        <translation>“steps” deve ser uma lista com pelo menos uma etapa.</translation>
    </message>
    <message>
        <source>A recipe has no field “%1”.</source>
        <translation>Uma receita não tem o campo “%1”.</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>The top-hat&apos;s radius is rounded to %1 pixels.</source>
        <translation>O raio do top-hat é arredondado para %1 pixels.</translation>
    </message>
    <message>
        <source>Samples that are missing or not finite stay as they are, and their nearest neighbours stand in for them in the background: %1.</source>
        <translation>As amostras ausentes ou não finitas ficam como estão, e as vizinhas mais próximas as substituem no fundo: %1.</translation>
    </message>
    <message>
        <source>Rolling ball</source>
        <translation>Bola rolante</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussiano</translation>
    </message>
    <message>
        <source>Top-hat</source>
        <translation>Top-hat</translation>
    </message>
    <message>
        <source>How the background is found.</source>
        <translation>Como o fundo é estimado.</translation>
    </message>
    <message>
        <source>In pixels, and larger than what should stay. For the Gaussian it is σ.</source>
        <translation>Em pixels, e maior do que o que deve ficar. No gaussiano, é o σ.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>The background is lighter than what lies on it.</source>
        <translation>O fundo é mais claro do que o que está sobre ele.</translation>
    </message>
    <message>
        <source>Light background</source>
        <translation>Fundo claro</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>The image without its background, or the background itself.</source>
        <translation>A imagem sem o fundo, ou o próprio fundo.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Remove an uneven background.</source>
        <translation>Remove um fundo irregular.</translation>
    </message>
    <message>
        <source>Remove &amp;background</source>
        <translation>Remover &amp;fundo</translation>
    </message>
    <message>
        <source>Background of %1</source>
        <translation>Fundo de %1</translation>
    </message>
    <message>
        <source>its background</source>
        <translation>seu fundo</translation>
    </message>
    <message>
        <source>Only one image has colours multiplied by alpha. Their stored values are used as they are.</source>
        <translation>Só uma imagem tem as cores multiplicadas pelo alfa. Os valores armazenados são usados como estão.</translation>
    </message>
    <message>
        <source>The floats seem to run from 0 to 1, and the integers do not. --normalise puts both on that scale.</source>
        <translation>Os valores de ponto flutuante parecem ir de 0 a 1, e os inteiros não. --normalise põe ambos nessa escala.</translation>
    </message>
    <message>
        <source>Bands have no luma, so all of them are compared.</source>
        <translation>Bandas não têm luma, por isso todas são comparadas.</translation>
    </message>
    <message>
        <source>Luma is taken over the full range, so that the grey image stays as it is.</source>
        <translation>A luma é calculada na faixa completa, para que a imagem cinza fique como está.</translation>
    </message>
    <message>
        <source>Every pixel is left out, so there is nothing to compare.</source>
        <translation>Todos os pixels ficam de fora, por isso não há o que comparar.</translation>
    </message>
    <message>
        <source>Pixels left out: %1 of %2</source>
        <translation>Pixels deixados de fora: %1 de %2</translation>
    </message>
    <message>
        <source>Alpha differs, which PSNR, SSIM and FLIP do not show.</source>
        <translation>O canal alfa difere, o que PSNR, SSIM e FLIP não mostram.</translation>
    </message>
    <message>
        <source>SSIM leaves out each window that holds a pixel that is left out, missing or not finite.</source>
        <translation>O SSIM ignora toda janela que contenha um pixel deixado de fora, ausente ou não finito.</translation>
    </message>
    <message>
        <source>Some pixels that differ lie in no window of SSIM.</source>
        <translation>Alguns pixels diferentes não estão em nenhuma janela do SSIM.</translation>
    </message>
    <message>
        <source>There is no SSIM, because no window of 11×11 pixels fits.</source>
        <translation>Não há SSIM, porque não cabe nenhuma janela de 11×11 pixels.</translation>
    </message>
    <message>
        <source>FLIP sees no difference between values above the peak, %1.</source>
        <translation>O FLIP não vê diferença entre valores acima do pico, %1.</translation>
    </message>
    <message>
        <source>FLIP looks at only %1 of %2 bands.</source>
        <translation>O FLIP considera apenas %1 de %2 bandas.</translation>
    </message>
    <message>
        <source>%1 is %2, below %3.</source>
        <translation>%1 é %2, abaixo de %3.</translation>
    </message>
    <message>
        <source>%1 is %2, above %3.</source>
        <translation>%1 é %2, acima de %3.</translation>
    </message>
    <message>
        <source>A sample is nodata, NaN or infinite in only one of the images.</source>
        <translation>Uma amostra é nodata, NaN ou infinita em apenas uma das imagens.</translation>
    </message>
    <message>
        <source>No sample has a value.</source>
        <translation>Nenhuma amostra tem valor.</translation>
    </message>
    <message>
        <source>--%1 cannot be checked. %2</source>
        <translation>Não é possível verificar --%1. %2</translation>
    </message>
    <message>
        <source>Pixels that differ: %1 of %2</source>
        <translation>Pixels diferentes: %1 de %2</translation>
    </message>
    <message>
        <source>Enlarge a smaller candidate, by the scale that follows from the sizes.</source>
        <translation>Amplia um candidato menor, pela escala que decorre dos tamanhos.</translation>
    </message>
    <message>
        <source>A pixel differs only where a difference is greater than this.</source>
        <translation>Um pixel só difere quando uma diferença é maior que isto.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerância</translation>
    </message>
    <message>
        <source>Pass if at most so many pixels differ, or such a share.</source>
        <translation>Aprova se no máximo este número, ou esta proporção, de pixels diferir.</translation>
    </message>
    <message>
        <source>Allowed pixels</source>
        <translation>Pixels tolerados</translation>
    </message>
    <message>
        <source>Pass if PSNR is at least this, in dB.</source>
        <translation>Aprova se o PSNR for pelo menos este, em dB.</translation>
    </message>
    <message>
        <source>Least PSNR</source>
        <translation>PSNR mín.</translation>
    </message>
    <message>
        <source>Pass if SSIM is at least this.</source>
        <translation>Aprova se o SSIM for pelo menos este.</translation>
    </message>
    <message>
        <source>Least SSIM</source>
        <translation>SSIM mín.</translation>
    </message>
    <message>
        <source>Pass if FLIP is at most this.</source>
        <translation>Aprova se o FLIP for no máximo este.</translation>
    </message>
    <message>
        <source>Greatest FLIP</source>
        <translation>FLIP máx.</translation>
    </message>
    <message>
        <source>Compute FLIP as well.</source>
        <translation>Calcula também o FLIP.</translation>
    </message>
    <message>
        <source>For FLIP: the pixels in one degree of the observer&apos;s view.</source>
        <translation>Para o FLIP: os pixels em um grau do campo de visão do observador.</translation>
    </message>
    <message>
        <source>Pixels per degree</source>
        <translation>Pixels por grau</translation>
    </message>
    <message>
        <source>Divide integer samples by their white, to compare them with floats from 0 to 1.</source>
        <translation>Divide as amostras inteiras pelo seu branco, para compará-las com valores de ponto flutuante de 0 a 1.</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normalizar</translation>
    </message>
    <message>
        <source>Luma, rounded</source>
        <translation>Luma arred.</translation>
    </message>
    <message>
        <source>What is compared of a colour image.</source>
        <translation>O que é comparado em uma imagem colorida.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Leave out so many pixels along each edge.</source>
        <translation>Deixa de fora este número de pixels ao longo de cada borda.</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Borda</translation>
    </message>
    <message>
        <source>Of images of different sizes, compare the top left part that they share.</source>
        <translation>Em imagens de tamanhos diferentes, compara a parte superior esquerda que têm em comum.</translation>
    </message>
    <message>
        <source>Overlap only</source>
        <translation>Só a parte comum</translation>
    </message>
    <message>
        <source>Leave out a rectangle. May be repeated.</source>
        <translation>Deixa de fora um retângulo. Pode ser repetido.</translation>
    </message>
    <message>
        <source>The numbers of bands differ: %1 and %2.</source>
        <translation>Os números de bandas diferem: %1 e %2.</translation>
    </message>
    <message>
        <source>The sizes differ: %1 and %2.</source>
        <translation>Os tamanhos diferem: %1 e %2.</translation>
    </message>
    <message>
        <source>--upsample enlarges the candidate.</source>
        <translation>--upsample amplia o candidato.</translation>
    </message>
    <message>
        <source>--overlap compares the part that they share.</source>
        <translation>--overlap compara a parte que têm em comum.</translation>
    </message>
    <message>
        <source>The mask has %1 pixels, and the reference %2.</source>
        <translation>A máscara tem %1 pixels, e a referência, %2.</translation>
    </message>
    <message>
        <source>The rectangle to ignore, %1, lies outside the image.</source>
        <translation>O retângulo a ignorar, %1, está fora da imagem.</translation>
    </message>
    <message>
        <source>The candidate was enlarged %1 times (%2).</source>
        <translation>O candidato foi ampliado %1 vezes (%2).</translation>
    </message>
    <message>
        <source>The sizes differ, and only the top left %1 pixels are compared.</source>
        <translation>Os tamanhos diferem, e só os %1 pixels do canto superior esquerdo são comparados.</translation>
    </message>
    <message>
        <source>Corrected samples that were clipped to the range of their type: %1.</source>
        <translation>Amostras corrigidas que foram cortadas na faixa do seu tipo: %1.</translation>
    </message>
    <message>
        <source>&amp;Correct the flat field</source>
        <translation>&amp;Corrigir o campo plano</translation>
    </message>
    <message>
        <source>Page %1 is %2, and cannot be counted with pages of %3.</source>
        <translation>A página %1 é %2 e não pode ser contada com páginas de %3.</translation>
    </message>
    <message>
        <source>It reads outside its memory.</source>
        <translation>Ele lê fora da sua memória.</translation>
    </message>
    <message>
        <source>It writes outside its memory, or to an input.</source>
        <translation>Ele grava fora da sua memória, ou em uma entrada.</translation>
    </message>
    <message>
        <source>A race: work-items share a place in local memory without a barrier between them.</source>
        <translation>Condição de corrida: itens de trabalho compartilham uma posição da memória local sem uma barreira entre eles.</translation>
    </message>
    <message>
        <source>A race: one work-item writes to a place that another one uses.</source>
        <translation>Condição de corrida: um item de trabalho grava em uma posição que outro usa.</translation>
    </message>
    <message>
        <source>Not every work-item of a group reaches this barrier.</source>
        <translation>Nem todos os itens de trabalho de um grupo chegam a esta barreira.</translation>
    </message>
    <message>
        <source>Oclgrind is not installed.</source>
        <translation>O Oclgrind não está instalado.</translation>
    </message>
    <message>
        <source>Unwritten pixels</source>
        <translation>Pixels não gravados</translation>
    </message>
    <message>
        <source>Pixels that change between runs</source>
        <translation>Pixels que mudam entre execuções</translation>
    </message>
    <message>
        <source>Images that the kernel takes: %1. Images given: %2.</source>
        <translation>Imagens que o kernel recebe: %1. Imagens fornecidas: %2.</translation>
    </message>
    <message>
        <source>“filter” needs images of one size and type, not %1 and %2.</source>
        <translation>“filter” precisa de imagens do mesmo tamanho e tipo, e não %1 e %2.</translation>
    </message>
    <message>
        <source>The kernel left %1 of %2 pixels unwritten, wholly or in part, the first at %3,%4. Those samples are 0.</source>
        <translation>O kernel deixou %1 de %2 pixels sem gravar, no todo ou em parte, o primeiro em %3,%4. Essas amostras são 0.</translation>
    </message>
    <message>
        <source>Two runs of the kernel differ in %1 of %2 pixels, the first at %3,%4. It has a race, or reads memory that nothing has written.</source>
        <translation>Duas execuções do kernel diferem em %1 de %2 pixels, o primeiro em %3,%4. Ele tem uma condição de corrida ou lê memória não inicializada.</translation>
    </message>
    <message>
        <source>Samples above the image&apos;s white that were clipped: %1.</source>
        <translation>Amostras acima do branco da imagem que foram cortadas: %1.</translation>
    </message>
    <message>
        <source>The result is wholly transparent: the fourth value of a pixel is its alpha.</source>
        <translation>O resultado é totalmente transparente: o quarto valor de um pixel é o seu alfa.</translation>
    </message>
    <message>
        <source>The kernel reads no image after number %1.</source>
        <translation>O kernel não lê nenhuma imagem depois da de número %1.</translation>
    </message>
    <message>
        <source>The alpha of image %1 is not passed to the kernel.</source>
        <translation>O canal alfa da imagem %1 não é passado ao kernel.</translation>
    </message>
    <message>
        <source>The kernel gets missing samples as the numbers that are stored for them.</source>
        <translation>O kernel recebe as amostras ausentes como os números armazenados para elas.</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Imagem %1</translation>
    </message>
    <message>
        <source>Run your own OpenCL kernel. It is code, and runs with your rights.</source>
        <translation>Executa o seu próprio kernel OpenCL. Ele é código e roda com as suas permissões.</translation>
    </message>
    <message>
        <source>A file of OpenCL C that defines “pixel” or “filter”.</source>
        <translation>Um arquivo em OpenCL C que define “pixel” ou “filter”.</translation>
    </message>
    <message>
        <source>A value for one of the kernel&apos;s @param lines.</source>
        <translation>Um valor para uma das linhas @param do kernel.</translation>
    </message>
    <message>
        <source>Stop a kernel that runs for longer than this.</source>
        <translation>Interrompe um kernel que rode por mais tempo que isto.</translation>
    </message>
    <message>
        <source>Timeout (s)</source>
        <translation>Limite (s)</translation>
    </message>
    <message>
        <source>Run only if Oclgrind finds no race and no access out of bounds in a crop.</source>
        <translation>Só executa se o Oclgrind não encontrar condição de corrida nem acesso fora dos limites em um recorte.</translation>
    </message>
    <message>
        <source>Check in Oclgrind first</source>
        <translation>Verificar antes no Oclgrind</translation>
    </message>
    <message>
        <source>Run the &amp;Kernel</source>
        <translation>Executar o &amp;kernel</translation>
    </message>
    <message>
        <source>Kernel on %1</source>
        <translation>Kernel em %1</translation>
    </message>
    <message>
        <source>The file must define either “%1” or “%2”.</source>
        <translation>O arquivo deve definir ou “%1” ou “%2”.</translation>
    </message>
    <message>
        <source>@param takes a name, a default, the least and the greatest value, as in “@param gain 1 0 4”.</source>
        <translation>@param recebe um nome, um padrão, o valor mínimo e o máximo, como em “@param gain 1 0 4”.</translation>
    </message>
    <message>
        <source>The default of “%1” lies outside its range.</source>
        <translation>O padrão de “%1” está fora da sua faixa.</translation>
    </message>
    <message>
        <source>“%1” is declared twice.</source>
        <translation>“%1” foi declarado duas vezes.</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. Its range is %3 to %4.</source>
        <translation>“%1” não pode ser %2. Sua faixa é de %3 a %4.</translation>
    </message>
    <message>
        <source>There is no line “// @param %1”.</source>
        <translation>Não existe a linha “// @param %1”.</translation>
    </message>
    <message>
        <source>“%1” reaches beyond the image, and has values only inside it.</source>
        <translation>“%1” ultrapassa a imagem e só tem valores dentro dela.</translation>
    </message>
    <message>
        <source>“%1” holds no pixel of the image.</source>
        <translation>“%1” não contém nenhum pixel da imagem.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Compr.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Soma</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Medição</translation>
    </message>
    <message>
        <source>Give the area and the statistics inside shapes, and the profile along lines.</source>
        <translation>Informa a área e as estatísticas dentro de formas, e o perfil ao longo de linhas.</translation>
    </message>
    <message>
        <source>A file of shapes, as the window saves it.</source>
        <translation>Um arquivo de formas, como a janela o salva.</translation>
    </message>
    <message>
        <source>File of shapes</source>
        <translation>Arq. de formas</translation>
    </message>
    <message>
        <source>An image of %1 bands does not go with one of %2.</source>
        <translation>Uma imagem de %1 bandas não combina com uma de %2.</translation>
    </message>
    <message>
        <source>a number up to %1</source>
        <translation>um número até %1</translation>
    </message>
    <message>
        <source>a count such as 20, or a share such as 0.5%</source>
        <translation>uma quantidade como 20, ou uma proporção como 0.5%</translation>
    </message>
    <message>
        <source>It is not text, and so no kernel.</source>
        <translation>Não é texto e, portanto, não é um kernel.</translation>
    </message>
    <message>
        <source>The planes name different nodata values. That of the first is used for all.</source>
        <translation>Os planos indicam valores nodata diferentes. O do primeiro é usado para todos.</translation>
    </message>
    <message>
        <source>Plane %1 is %2 and the first is %3, so they cannot be projected.</source>
        <translation>O plano %1 é %2 e o primeiro é %3, por isso não podem ser projetados.</translation>
    </message>
    <message>
        <source>There is only one plane along this axis.</source>
        <translation>Há apenas um plano ao longo deste eixo.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projeção</translation>
    </message>
    <message>
        <source>Make one plane of all those along depth or time.</source>
        <translation>Reúne em um só plano todos os planos ao longo da profundidade ou do tempo.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Desvio padrão</translation>
    </message>
    <message>
        <source>What is taken of each pixel&apos;s samples.</source>
        <translation>O que é calculado das amostras de cada pixel.</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>Profund. (z)</translation>
    </message>
    <message>
        <source>Time (t)</source>
        <translation>Tempo (t)</translation>
    </message>
    <message>
        <source>The axis that is removed.</source>
        <translation>O eixo que é removido.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eixo</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projetar</translation>
    </message>
    <message>
        <source>Projection of %1</source>
        <translation>Projeção de %1</translation>
    </message>
    <message>
        <source>“kind” must be one of: %1.</source>
        <translation>“kind” deve ser um destes: %1.</translation>
    </message>
    <message>
        <source>“points” must hold pairs [x, y]: the top left and bottom right corners, the two ends of a line, or three or more corners of a polygon.</source>
        <translation>“points” deve conter pares [x, y]: os cantos superior esquerdo e inferior direito, as duas pontas de uma linha, ou três ou mais vértices de um polígono.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>“%1” deve ser uma lista.</translation>
    </message>
    <message>
        <source>Shape %1: %2</source>
        <translation>Forma %1: %2</translation>
    </message>
    <message>
        <source>It holds no shapes.</source>
        <translation>Não contém formas.</translation>
    </message>
    <message>
        <source>A stack of %1 does not go with one of %2.</source>
        <translation>Uma pilha de %1 não combina com uma de %2.</translation>
    </message>
    <message>
        <source>Channels go together by their order: “%1” with “%2”.</source>
        <translation>Os canais são pareados pela ordem: “%1” com “%2”.</translation>
    </message>
    <message>
        <source>All operations</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Brighter marks differ more; the worst has a ring.</source>
        <translation>Marcas mais claras diferem mais; a pior tem um anel.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Total at %1, ms</source>
        <translation>Total em %1, ms</translation>
    </message>
    <message>
        <source>%1 of %2 GB/s</source>
        <translation>%1 de %2 GB/s</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Largura de banda</translation>
    </message>
    <message>
        <source>Share of its own copy speed, %</source>
        <translation>Fração da própria velocidade de cópia, %</translation>
    </message>
    <message>
        <source>The inputs and the output, over the kernels&apos; time. At 100 % they move as fast as the same device copies an image of this size. Work that only reads can exceed that.</source>
        <translation>As entradas e a saída, divididas pelo tempo dos kernels. Em 100 %, os dados se movem tão rápido quanto o mesmo dispositivo copia uma imagem deste tamanho. Um trabalho que só lê pode passar disso.</translation>
    </message>
    <message>
        <source>%1 is in no file yet. Save it first.</source>
        <translation>%1 ainda não está em um arquivo. Salve primeiro.</translation>
    </message>
    <message>
        <source>Value shown as black</source>
        <translation>Valor exibido como preto</translation>
    </message>
    <message>
        <source>Value shown as white</source>
        <translation>Valor exibido como branco</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>the samples of %1, which is open</source>
        <translation>as amostras da imagem aberta %1</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receita</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Desatualizado</translation>
    </message>
    <message>
        <source>Page %1 has fewer bands than the first.</source>
        <translation>A página %1 tem menos bandas que a primeira.</translation>
    </message>
    <message>
        <source>%1 has been closed, and its step with it.</source>
        <translation>O resultado %1 foi fechado, e com ele a sua etapa.</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>Composição</translation>
    </message>
    <message>
        <source>There are no steps yet. Make a result, or draw shapes to measure.</source>
        <translation>Ainda não há etapas. Gere um resultado ou desenhe formas para medir.</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation>Copiar como co&amp;mando</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>O comando está na área de transferência.</translation>
    </message>
    <message>
        <source>Send the Steps to Batch</source>
        <translation>Enviar as etapas para o lote</translation>
    </message>
    <message>
        <source>Save the Steps as a Recipe…</source>
        <translation>Salvar as etapas como receita…</translation>
    </message>
    <message>
        <source>Move the selected shape</source>
        <translation>Mover a forma selecionada</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalisar</translation>
    </message>
    <message>
        <source>its pixels do not match its header</source>
        <translation>os pixels não correspondem ao cabeçalho</translation>
    </message>
    <message>
        <source>The module for %1 cannot be loaded (%2).</source>
        <translation>Não é possível carregar o módulo para %1 (%2).</translation>
    </message>
    <message>
        <source>it is of version %1</source>
        <translation>ele é da versão %1</translation>
    </message>
    <message>
        <source>The file&apos;s crop is not one of whole pixels, and is ignored.</source>
        <translation>O recorte do arquivo não é em pixels inteiros e é ignorado.</translation>
    </message>
    <message>
        <source>Video levels are stretched to the full range.</source>
        <translation>Os níveis de vídeo são expandidos para a faixa completa.</translation>
    </message>
    <message>
        <source>The file holds no image.</source>
        <translation>O arquivo não contém nenhuma imagem.</translation>
    </message>
    <message>
        <source>The layers are pages: %1.</source>
        <translation>As camadas são páginas: %1.</translation>
    </message>
    <message>
        <source>The picture is the data window, %1, not the display window, %2.</source>
        <translation>A imagem é a janela de dados, %1, e não a janela de exibição, %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) in the file are left out.</source>
        <translation>
            <numerusform>%n tabela do arquivo fica de fora.</numerusform>
            <numerusform>%n tabelas do arquivo ficam de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>The planes of the file&apos;s %1 images follow one another as pages.</source>
        <translation>Os planos das %1 imagens do arquivo se sucedem como páginas.</translation>
    </message>
    <message>
        <source>BSCALE %1 and BZERO %2 are applied.</source>
        <translation>São aplicados BSCALE %1 e BZERO %2.</translation>
    </message>
    <message>
        <source>The file&apos;s image sequence is left out.</source>
        <translation>A sequência de imagens do arquivo fica de fora.</translation>
    </message>
    <message>
        <source>Auxiliary images, such as a depth or gain map, are left out.</source>
        <translation>As imagens auxiliares, como um mapa de profundidade ou de ganho, ficam de fora.</translation>
    </message>
    <message>
        <source>Bands of another resolution than the first are brought to its size, by their nearest samples.</source>
        <translation>As bandas com resolução diferente da primeira são levadas ao tamanho dela, pelas amostras mais próximas.</translation>
    </message>
    <message>
        <source>XYB is converted to sRGB, not to the file&apos;s profile.</source>
        <translation>XYB é convertido para sRGB, e não para o perfil do arquivo.</translation>
    </message>
    <message>
        <source>The picture is the sensor&apos;s mosaic, one grey value for each photosite, without the masked border: no black level, white balance or demosaicing is applied. A histogram counts each photosite under the colour of its filter.</source>
        <translation>A imagem é o mosaico do sensor, um valor de cinza por fotossítio, sem a borda mascarada: não se aplica nível de preto, balanço de branco nem demosaicing. O histograma conta cada fotossítio na cor do seu filtro.</translation>
    </message>
    <message>
        <source>The picture holds the camera&apos;s own linear values: no black level, white balance or colour matrix is applied.</source>
        <translation>A imagem contém os valores lineares da própria câmera: não se aplica nível de preto, balanço de branco nem matriz de cor.</translation>
    </message>
    <message>
        <source>It is a %1 file that is damaged, or from a camera that LibRaw %2 does not know.</source>
        <translation>É um arquivo %1 danificado ou de uma câmera que a LibRaw %2 não conhece.</translation>
    </message>
    <message>
        <source>header fields</source>
        <translation>campos do cabeçalho</translation>
    </message>
    <message>
        <source>the sensor&apos;s colours and levels</source>
        <translation>cores e níveis do sensor</translation>
    </message>
    <message>
        <source>The array&apos;s shape, %1, is read as (%2).</source>
        <translation>A forma do array, %1, é lida como (%2).</translation>
    </message>
    <message>
        <source>%1 is converted to RGB.</source>
        <translation>%1 é convertido para RGB.</translation>
    </message>
    <message>
        <source>Alpha or a further band has another depth than the colours, and is scaled to theirs.</source>
        <translation>O alfa ou uma banda adicional tem profundidade diferente da das cores e é ajustado à delas.</translation>
    </message>
    <message>
        <source>%1 takes alpha as premultiplied, so translucent pixels will look brighter.</source>
        <translation>%1 trata o alfa como pré-multiplicado, então os pixels translúcidos parecerão mais claros.</translation>
    </message>
    <message>
        <source>Colour filters</source>
        <translation>Filtros de cor</translation>
    </message>
    <message>
        <source>Black level</source>
        <translation>Nível de preto</translation>
    </message>
    <message>
        <source>White level</source>
        <translation>Nível de branco</translation>
    </message>
    <message>
        <source>Linear up to</source>
        <translation>Linear até</translation>
    </message>
    <message>
        <source>Full scale</source>
        <translation>Escala total</translation>
    </message>
    <message>
        <source>At or below black</source>
        <translation>No preto ou abaixo</translation>
    </message>
    <message>
        <source>At or above white</source>
        <translation>No branco ou acima</translation>
    </message>
    <message>
        <source>A second run gave another result. The kernel writes to its input, or has a race.</source>
        <translation>Uma segunda execução deu outro resultado. O kernel grava na sua entrada ou tem uma condição de corrida.</translation>
    </message>
    <message>
        <source>The kernel computes the number of an image. Any above %1 reads as 0.</source>
        <translation>O kernel calcula o número de uma imagem. Qualquer uma acima de %1 é lida como 0.</translation>
    </message>
    <message>
        <source>#if cannot see “%1”. Use a plain “if”.</source>
        <translation>#if não enxerga “%1”. Use um “if” comum.</translation>
    </message>
    <message>
        <source>“pixel” must return a float4, for grey too.</source>
        <translation>“pixel” deve retornar um float4, também para cinza.</translation>
    </message>
    <message>
        <source>The image&apos;s samples are %1, not %2. The type SAMPLE fits any image.</source>
        <translation>As amostras da imagem são %1, e não %2. O tipo SAMPLE serve para qualquer imagem.</translation>
    </message>
    <message>
        <source>“filter” takes a pointer for each image, then one for the output, and nothing else. The size is in WIDTH and HEIGHT.</source>
        <translation>“filter” recebe um ponteiro para cada imagem, depois um para a saída, e nada mais. O tamanho está em WIDTH e HEIGHT.</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Pele</translation>
    </message>
    <message>
        <source>The 256 levels span the values from 0 to %1.</source>
        <translation>Os 256 níveis abrangem os valores de 0 a %1.</translation>
    </message>
    <message>
        <source>Samples below 0 are counted at the lowest level: %1.</source>
        <translation>As amostras abaixo de 0 são contadas no nível mais baixo: %1.</translation>
    </message>
    <message>
        <source>Samples above %1 are counted at the highest level: %2.</source>
        <translation>As amostras acima de %1 são contadas no nível mais alto: %2.</translation>
    </message>
    <message>
        <source>Samples that are not finite are left out: %1.</source>
        <translation>As amostras não finitas ficam de fora: %1.</translation>
    </message>
    <message>
        <source>A grey image has no colour, so all of it lies at the centre.</source>
        <translation>Uma imagem em cinza não tem cor, por isso fica toda no centro.</translation>
    </message>
    <message>
        <source>The scope.</source>
        <translation>O tipo de scope.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>The columns of a waveform or parade. By default one for each pixel across, up to 1024.</source>
        <translation>As colunas de uma forma de onda ou parade. Por padrão, uma por pixel da largura, até 1024.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>The value at the top of the scale, such as 4095. By default the image&apos;s white.</source>
        <translation>O valor no topo da escala, como 4095. Por padrão, o branco da imagem.</translation>
    </message>
    <message>
        <source>In CSV, a line per channel instead of a line per count.</source>
        <translation>Em CSV, uma linha por canal em vez de uma por contagem.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Parade</source>
        <translation>Parade</translation>
    </message>
    <message>
        <source>Vectorscope</source>
        <translation>Vetorscópio</translation>
    </message>
    <message>
        <source>Levels, 0 to 255</source>
        <translation>Níveis, 0 a 255</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Scopes</translation>
    </message>
    <message>
        <source>Count a waveform, an RGB parade or a vectorscope, and draw it.</source>
        <translation>Calcula e desenha uma forma de onda, um parade RGB ou um vetorscópio.</translation>
    </message>
    <message>
        <source>A vectorscope shows colours, and cannot be made of bands.</source>
        <translation>Um vetorscópio mostra cores e não pode ser feito de bandas.</translation>
    </message>
    <message>
        <source>Subtract from an image another one, or its own smaller (coarse) version enlarged again, which leaves the fine detail.</source>
        <translation>Subtrai de uma imagem outra, ou sua própria versão menor (de baixa resolução) reampliada, o que deixa os detalhes finos.</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Its coarse copy</source>
        <translation>Cópia reduzida</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>It is not the ICC profile of an RGB monitor.</source>
        <translation>Não é o perfil ICC de um monitor RGB.</translation>
    </message>
    <message>
        <source>“%1” was not made again, because one of its images is missing.</source>
        <translation>“%1” não foi refeita, porque falta uma de suas imagens.</translation>
    </message>
    <message>
        <source>“%1” was in no file, and cannot be reopened.</source>
        <translation>“%1” não estava em nenhum arquivo e não pode ser reaberta.</translation>
    </message>
    <message>
        <source>The colour profile cannot be used</source>
        <translation>Não é possível usar o perfil de cor</translation>
    </message>
    <message>
        <source>Stored values, without %1</source>
        <translation>Valores armazenados, sem %1</translation>
    </message>
    <message>
        <source>Display gamma %1</source>
        <translation>Gama de exibição %1</translation>
    </message>
    <message>
        <source>It is not in UTF-8, and the characters shown as %1 would be lost. Retype them, or choose another name.</source>
        <translation>Ele não está em UTF-8, e os caracteres exibidos como %1 seriam perdidos. Digite-os de novo ou escolha outro nome.</translation>
    </message>
    <message>
        <source>&amp;Large Charts</source>
        <translation>Gráfic&amp;os grandes</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>Próxima imag&amp;em</translation>
    </message>
    <message>
        <source>P&amp;revious Image</source>
        <translation>Imagem ante&amp;rior</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>In the viewer: next and previous image</source>
        <translation>No visualizador: imagem seguinte e anterior</translation>
    </message>
    <message>
        <source>all cores, built in</source>
        <translation>multinúcleo, nativo</translation>
    </message>
    <message>
        <source>one core, for checking</source>
        <translation>1 núcleo, p/ conferir</translation>
    </message>
    <message>
        <source>A device of the OpenCL platform %1.</source>
        <translation>Um dispositivo da plataforma OpenCL %1.</translation>
    </message>
    <message>
        <source>Pixelscope&apos;s own engine, on every core of the processor. It needs no driver.</source>
        <translation>O motor do próprio Pixelscope, em todos os núcleos do processador. Não precisa de driver.</translation>
    </message>
    <message>
        <source>The plain, slow code that defines the right result.</source>
        <translation>O código simples e lento que define o resultado correto.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Drop images or a folder here to measure them.</source>
        <translation>Solte imagens ou uma pasta aqui para medi-las.</translation>
    </message>
    <message>
        <source>Preview of %1, not measured. The file is being read.</source>
        <translation>Prévia de %1, não medida. O arquivo está sendo lido.</translation>
    </message>
    <message>
        <source>ROWORDER is not followed: the first row is the bottom one.</source>
        <translation>ROWORDER não é seguido: a primeira linha é a de baixo.</translation>
    </message>
    <message numerus="yes">
        <source>A stack of %n page(s) cannot be saved as %1.</source>
        <translation>
            <numerusform>Uma pilha de %n página não pode ser salva como %1.</numerusform>
            <numerusform>Uma pilha de %n páginas não pode ser salva como %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An index lies outside its array.</source>
        <translation>Um índice está fora do seu array.</translation>
    </message>
    <message>
        <source>White is %1 in one image and %2 in the other, and neither is scaled to match. In diff, --normalise does that.</source>
        <translation>O branco é %1 em uma imagem e %2 na outra, e nenhuma é ajustada à outra. No diff, --normalise faz isso.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origem</translation>
    </message>
    <message>
        <source>Highlights red, shadows blue, both yellow</source>
        <translation>Realces em vermelho, sombras em azul, ambos em amarelo</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>Up to %1.</source>
        <translation>Até %1.</translation>
    </message>
    <message>
        <source>JPEG quality.</source>
        <translation>Qualidade do JPEG.</translation>
    </message>
    <message>
        <source>Measures, corrects and compares images exactly, on any OpenCL device.</source>
        <translation>Mede, corrige e compara imagens com exatidão, em qualquer dispositivo OpenCL.</translation>
    </message>
    <message>
        <source>Some values lie beyond the range of f32, and are read as infinite.</source>
        <translation>Alguns valores estão além do intervalo de f32 e são lidos como infinitos.</translation>
    </message>
    <message>
        <source>Values beyond the range of f32 cannot be compared.</source>
        <translation>Valores além do intervalo de f32 não podem ser comparados.</translation>
    </message>
    <message>
        <source>Files in %1 are left out, as their extensions name no format that is read: %2</source>
        <translation>Arquivos em %1 ficam de fora, pois suas extensões não indicam um formato que seja lido: %2</translation>
    </message>
    <message>
        <source>There is no luma of a sensor&apos;s mosaic, whose photosites have one colour each.</source>
        <translation>Não há luma do mosaico de um sensor, cujos fotossítios têm uma só cor cada.</translation>
    </message>
    <message>
        <source>There is no luma of bands.</source>
        <translation>Não há luma de bandas.</translation>
    </message>
    <message>
        <source>By default it follows from the sizes, or is 4 for one input.</source>
        <translation>Por padrão, decorre dos tamanhos, ou é 4 para uma só entrada.</translation>
    </message>
    <message numerus="yes">
        <source>Counted together: the %n plane(s) of this page&apos;s channel.</source>
        <translation>
            <numerusform>Contado: %n plano do canal desta página.</numerusform>
            <numerusform>Contados juntos: os %n planos do canal desta página.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pixelscope::ViewPanel</name>
    <message>
        <source>&amp;Single</source>
        <translation>Ú&amp;nica</translation>
    </message>
    <message>
        <source>Side &amp;by Side</source>
        <translation>&amp;Lado a lado</translation>
    </message>
    <message>
        <source>&amp;Wipe</source>
        <translation>&amp;Cortina</translation>
    </message>
    <message>
        <source>Fli&amp;p While Space Is Held</source>
        <translation>Alternar ao segurar Es&amp;paço</translation>
    </message>
    <message>
        <source>The image to compare with</source>
        <translation>A imagem com que comparar</translation>
    </message>
    <message>
        <source>No second image</source>
        <translation>Sem segunda imagem</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;justar à janela</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>Taman&amp;ho real</translation>
    </message>
    <message>
        <source>&amp;Draw Regions</source>
        <translation>&amp;Desenhar regiões</translation>
    </message>
    <message>
        <source>C&amp;lear Region</source>
        <translation>Limpar re&amp;gião</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Save the &amp;View as Shown…</source>
        <translation>Salvar a &amp;vista como exibida…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>&amp;Auto Range</source>
        <translation>&amp;Faixa automática</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>F&amp;ull Range</source>
        <translation>Fai&amp;xa completa</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>the whole range</comment>
        <translation>Completa</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>Mapa de cal&amp;or</translation>
    </message>
    <message>
        <source>Mark &amp;Clipped Pixels</source>
        <translation>Marcar pixel&amp;s cortados</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Faixa</translation>
    </message>
    <message>
        <source>Value shown as black</source>
        <translation>Valor exibido como preto</translation>
    </message>
    <message>
        <source>Value shown as white</source>
        <translation>Valor exibido como branco</translation>
    </message>
    <message>
        <source>Scale Bar</source>
        <translation>Barra de escala</translation>
    </message>
    <message>
        <source>Stored &amp;Values, Without the Colour Profile</source>
        <translation>&amp;Valores armazenados, sem o perfil de cor</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposição</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gama</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abrindo</translation>
    </message>
    <message>
        <source>&amp;Monitor Profile</source>
        <translation>Perfil do &amp;monitor</translation>
    </message>
    <message>
        <source>From an ICC File…</source>
        <translation>De arquivo ICC…</translation>
    </message>
    <message>
        <source>ICC profiles</source>
        <translation>Perfis ICC</translation>
    </message>
</context>
<context>
    <name>pixelscope::Viewer</name>
    <message>
        <source>Image viewer</source>
        <translation>Visualizador de imagens</translation>
    </message>
</context>
<context>
    <name>pixelscope::Workspace</name>
    <message>
        <source>Opening</source>
        <translation>Abrindo</translation>
    </message>
    <message>
        <source>Reopen the Last &amp;Workspace</source>
        <translation>Reabrir a ú&amp;ltima sessão</translation>
    </message>
</context>
</TS>
