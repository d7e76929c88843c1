<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>pixelscope::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Redo on %1</source>
        <translation>%1 でやり直す</translation>
    </message>
</context>
<context>
    <name>pixelscope::BatchPage</name>
    <message>
        <source>Batch</source>
        <translation>一括処理</translation>
    </message>
    <message>
        <source>Folder of images</source>
        <translation>画像フォルダー</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>結果を保存…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 個のファイル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation>
            <numerusform>%n 個に問題あり</numerusform>
        </translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>None: metrics only</source>
        <translation>なし (指標のみ)</translation>
    </message>
    <message>
        <source>Replace existing outputs</source>
        <translation>既存の出力を置き換える</translation>
    </message>
    <message>
        <source>Two folders are paired by file name, without the extension.</source>
        <translation>2 つのフォルダーのファイルは、拡張子を除いた名前で対応付けられます。</translation>
    </message>
</context>
<context>
    <name>pixelscope::ChartBox</name>
    <message>
        <source>Scale of the counts</source>
        <translation>度数の目盛り</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累積</translation>
    </message>
    <message>
        <source>Point for count and percentile. Wheel: zoom. Double click: reset.</source>
        <translation>ポイントで度数とパーセンタイル。ホイール: ズーム。ダブルクリック: リセット。</translation>
    </message>
</context>
<context>
    <name>pixelscope::ComparePage</name>
    <message>
        <source>Comparing devices</source>
        <translation>デバイスを比較中</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>The open image</source>
        <translation>開いている画像</translation>
    </message>
    <message>
        <source>Generated scenes, up to</source>
        <translation>生成シーン、最大</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>最大サイズ</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>計測回数</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>レポートを保存…</translation>
    </message>
    <message>
        <source>Load Baseline…</source>
        <translation>ベースラインを読み込む…</translation>
    </message>
    <message>
        <source>Baseline: %2, of %1</source>
        <translation>ベースライン: %2 (%1)</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Median and spread, after a warm-up. Total runs from memory to memory; resident leaves images on the device. Speed-ups are over the reference.</source>
        <translation>ウォームアップ後の中央値とばらつきです。「合計」はメモリからメモリまで、「常駐」は画像をデバイスに置いたままの時間です。高速化率は reference に対する値です。</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>処理時間</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>The automatic choice: %1</source>
        <translation>自動選択: %1</translation>
    </message>
    <message>
        <source>Rows in which the OpenCL devices differ are marked.</source>
        <translation>OpenCL デバイス間で異なる行には印が付きます。</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>処理</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Set-up times</source>
        <translation>準備時間</translation>
    </message>
</context>
<context>
    <name>pixelscope::DeviceHub</name>
    <message>
        <source>Looking for devices</source>
        <translation>デバイスを検索中</translation>
    </message>
    <message>
        <source>%1 is not available, so %2 does the work.</source>
        <translation>%1 は使用できないため、%2 で処理します。</translation>
    </message>
</context>
<context>
    <name>pixelscope::DevicePicker</name>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
</context>
<context>
    <name>pixelscope::DifferencePanel</name>
    <message>
        <source>Measuring</source>
        <translation>測定中</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>&amp;Go to the Worst Pixel</source>
        <translation>差が最大のピクセルへ移動(&amp;G)</translation>
    </message>
    <message>
        <source>Histogram of the difference</source>
        <translation>差分のヒストグラム</translation>
    </message>
    <message>
        <source>Subtract two images, or one from its coarse version, to see their metrics here.</source>
        <translation>2 枚の画像、または画像とその低解像度版を減算すると、ここに指標が表示されます。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
</context>
<context>
    <name>pixelscope::DoctorPage</name>
    <message>
        <source>Copy report</source>
        <translation>レポートをコピー</translation>
    </message>
    <message>
        <source>Checking OpenCL…</source>
        <translation>OpenCL を検査中…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再検査</translation>
    </message>
    <message>
        <source>Text for a bug report, without your user name or home folder.</source>
        <translation>バグ報告用のテキストです。ユーザー名とホームフォルダーは含まれません。</translation>
    </message>
</context>
<context>
    <name>pixelscope::FiguresTabs</name>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation>コマンドとしてコピー(&amp;M)</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>コマンドをクリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>pixelscope::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple Scene</source>
        <translation>サンプルシーンを開く(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the Coarse &amp;Image…</source>
        <translation>低解像度画像を保存(&amp;I)…</translation>
    </message>
    <message>
        <source>Open the &amp;Coarse Image</source>
        <translation>低解像度画像を開く(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;JPEG Quality…</source>
        <translation>JPEG 品質(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>最近使ったファイルはありません</translation>
    </message>
    <message>
        <source>JPEG quality, 1 to 100.</source>
        <translation>JPEG の品質 (1～100)。</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n unsaved result(s)?</source>
        <translation>
            <numerusform>未保存の結果 %n 件を破棄しますか?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pixelscope::Files</name>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>The clipboard holds neither an image nor a file.</source>
        <translation>クリップボードに画像もファイルもありません。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
</context>
<context>
    <name>pixelscope::HistogramPanel</name>
    <message>
        <source>Counting</source>
        <translation>集計中</translation>
    </message>
    <message>
        <source>Overlay the histogram of the second image</source>
        <translation>2 枚目の画像のヒストグラムを重ねる</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Stack the channels</source>
        <translation>チャンネルを縦に並べる</translation>
    </message>
    <message>
        <source>Histogram on %2, %1 ms</source>
        <translation>%2 でヒストグラム、%1 ms</translation>
    </message>
</context>
<context>
    <name>pixelscope::ImageList</name>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
</context>
<context>
    <name>pixelscope::MainWindow</name>
    <message>
        <source>I&amp;mages</source>
        <translation>画像(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Batch</source>
        <translation>一括処理(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Compare Devices</source>
        <translation>デバイス比較(&amp;C)</translation>
    </message>
    <message>
        <source>OpenCL &amp;Doctor</source>
        <translation>OpenCL 診断(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Not finished yet: %1</source>
        <translation>まだ完了していません: %1</translation>
    </message>
    <message>
        <source>Quit When Finished</source>
        <translation>完了後に終了</translation>
    </message>
    <message>
        <source>Stop and Quit</source>
        <translation>中止して終了</translation>
    </message>
</context>
<context>
    <name>pixelscope::OperationPanel</name>
    <message>
        <source>Computing</source>
        <translation>計算中</translation>
    </message>
    <message>
        <source>Swap the images</source>
        <translation>画像を入れ替える</translation>
    </message>
    <message>
        <source>Changes apply to the result that is shown. The button adds another.</source>
        <translation>変更は表示中の結果に適用されます。ボタンで結果を追加します。</translation>
    </message>
</context>
<context>
    <name>pixelscope::PathField</name>
    <message>
        <source>Choose a folder</source>
        <translation>フォルダーを選択</translation>
    </message>
    <message>
        <source>Choose one file for all</source>
        <translation>すべてに共通のファイルを選択</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
</context>
<context>
    <name>pixelscope::RegionField</name>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Whole image. Drag on it, or type X,Y,W,H</source>
        <translation>画像全体。ドラッグか X,Y,W,H を入力</translation>
    </message>
</context>
<context>
    <name>pixelscope::ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>pixelscope::TextTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
</context>
<context>
    <name>pixelscope::Tr</name>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>「%1」を読み込めません。%2</translation>
    </message>
    <message>
        <source>a colour is missing from the palette</source>
        <translation>パレットに色が足りません</translation>
    </message>
    <message>
        <source>a sample of %1 exceeds the maximum of %2</source>
        <translation>サンプル値 %1 が最大値 %2 を超えています</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>「%1」に書き込めません。%2</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 が見つからなくなりました。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>“pixelscope-cli COMMAND --help” lists a command&apos;s options.</source>
        <translation>「pixelscope-cli COMMAND --help」でコマンドのオプションを一覧できます。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>次のいずれか: %1。</translation>
    </message>
    <message>
        <source>Do not load OpenCL.</source>
        <translation>OpenCL を読み込みません。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>コマンドを指定してください。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>--sizes is for generated scenes, and cannot go with a file.</source>
        <translation>--sizes は生成シーン用で、ファイルと同時には指定できません。</translation>
    </message>
    <message>
        <source>The baseline has no run of the same operation, size and device.</source>
        <translation>ベースラインには、処理、サイズ、デバイスが一致する計測がありません。</translation>
    </message>
    <message>
        <source>Time every device, and check its results against the reference.</source>
        <translation>各デバイスの処理時間を計測し、結果を reference と照合します。</translation>
    </message>
    <message>
        <source>The sizes of the generated scenes, without a file.</source>
        <translation>ファイルを指定しない場合の生成シーンのサイズ。</translation>
    </message>
    <message>
        <source>An earlier report in JSON to compare with.</source>
        <translation>比較対象にする以前の JSON レポート。</translation>
    </message>
    <message>
        <source>Only this device beside the reference. May be repeated.</source>
        <translation>reference のほかはこのデバイスだけを対象にします。複数回指定できます。</translation>
    </message>
    <message>
        <source>The results cannot be written: %1</source>
        <translation>結果を書き込めません: %1</translation>
    </message>
    <message>
        <source>notice: %1</source>
        <translation>注意: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>List the devices that can do the work.</source>
        <translation>処理に使えるデバイスを一覧表示します。</translation>
    </message>
    <message>
        <source>Check OpenCL, and say why a device is missing.</source>
        <translation>OpenCL を検査し、デバイスが見つからない理由を示します。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Count the levels of each channel, and give their statistics.</source>
        <translation>各チャンネルのレベルを集計し、統計を表示します。</translation>
    </message>
    <message>
        <source>Count luma as well.</source>
        <translation>輝度も集計します。</translation>
    </message>
    <message>
        <source>Group the levels into this many bins.</source>
        <translation>レベルをこの数のビンにまとめます。</translation>
    </message>
    <message>
        <source>In CSV, a line per channel instead of a line per bin.</source>
        <translation>CSV で、ビンごとではなくチャンネルごとに 1 行を出力します。</translation>
    </message>
    <message>
        <source>An id, a part of a name, or one of: %1.</source>
        <translation>ID、名前の一部、または次のいずれか: %1。</translation>
    </message>
    <message>
        <source>Take the figures from this rectangle only.</source>
        <translation>この矩形内だけから数値を求めます。</translation>
    </message>
    <message>
        <source>The page of a file that has several, from 1.</source>
        <translation>複数ページのファイルのページ番号 (1 から)。</translation>
    </message>
    <message>
        <source>--help lists the options; a file name that starts with a dash goes after “--”.</source>
        <translation>--help でオプションを一覧できます。ハイフンで始まるファイル名は「--」の後に指定してください。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Expected: %3</source>
        <translation>--%1 に「%2」は指定できません。有効な値: %3</translation>
    </message>
    <message>
        <source>A file is needed. --help shows the usage.</source>
        <translation>ファイルを指定してください。--help で使い方を表示できます。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. --help shows the usage.</source>
        <translation>「%1」は余分な引数です。--help で使い方を表示できます。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>a number such as 0, 2 or 0.01</source>
        <translation>0、2、0.01 などの数値</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>高解像度</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>低解像度</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>It has no partner in the other folder.</source>
        <translation>もう一方のフォルダーに対応するファイルがありません。</translation>
    </message>
    <message>
        <source>A difference is greater than %1.</source>
        <translation>%1 を超える差があります。</translation>
    </message>
    <message>
        <source>The file, or the folder, for the result.</source>
        <translation>結果を保存するファイルまたはフォルダー。</translation>
    </message>
    <message>
        <source>1 to 128. By default it follows from the sizes, or is 4 for one input.</source>
        <translation>1～128。既定ではサイズから求め、入力が 1 つの場合は 4。</translation>
    </message>
    <message>
        <source>Compute SSIM as well.</source>
        <translation>SSIM も計算します。</translation>
    </message>
    <message>
        <source>Exit with 1 if any difference is greater, or a file has no partner.</source>
        <translation>これを超える差があるか、対応するファイルがない場合は、終了コード 1 で終了します。</translation>
    </message>
    <message>
        <source>JPEG quality, 1 to 100.</source>
        <translation>JPEG の品質 (1～100)。</translation>
    </message>
    <message>
        <source>Replace files that exist in the output folder.</source>
        <translation>出力フォルダーの既存のファイルを置き換えます。</translation>
    </message>
    <message>
        <source>Exact histograms and cross-scale subtraction on any OpenCL device.</source>
        <translation>あらゆる OpenCL デバイスで、正確なヒストグラムと解像度の異なる画像の減算を。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>The folder %1 holds no images.</source>
        <translation>フォルダー %1 に画像がありません。</translation>
    </message>
    <message>
        <source>No file in %1 has a partner of the same name in %2.</source>
        <translation>%1 のどのファイルにも、%2 に同じ名前のファイルがありません。</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, and is not written over.</source>
        <translation>%1 は入力の 1 つなので、上書きしません。</translation>
    </message>
    <message>
        <source>%1 exists already, and was kept.</source>
        <translation>%1 はすでに存在するため、そのまま残しました。</translation>
    </message>
    <message>
        <source>Too slow: one run would take about %1 s.</source>
        <translation>遅すぎます: 1 回の実行に約 %1 秒かかります。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>%1 is the best device of type %2.</source>
        <translation>%1 は種類 %2 の中で最良のデバイスです。</translation>
    </message>
    <message>
        <source>There is no usable OpenCL device. %1</source>
        <translation>使用できる OpenCL デバイスがありません。%1</translation>
    </message>
    <message>
        <source>There is no OpenCL device of type %1, so %2 is used.</source>
        <translation>種類 %1 の OpenCL デバイスがないため、%2 を使用します。</translation>
    </message>
    <message>
        <source>No device is called “%1”. The devices are: %2</source>
        <translation>「%1」というデバイスはありません。デバイスの一覧: %2</translation>
    </message>
    <message>
        <source>“%1” fits more than one device: %2</source>
        <translation>「%1」は複数のデバイスに一致します: %2</translation>
    </message>
    <message>
        <source>%1 The native engine does the work.</source>
        <translation>%1 native エンジンで処理します。</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 は使用できません: %2</translation>
    </message>
    <message>
        <source>OpenCL is switched off.</source>
        <translation>OpenCL は無効になっています。</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 が応答しなくなりました。</translation>
    </message>
    <message>
        <source>OpenCL works. Usable devices: %1</source>
        <translation>OpenCL は動作しています。使用できるデバイス: %1</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a usable device.</source>
        <translation>使用できるデバイスを提供する OpenCL ドライバーがありません。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>異常</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>未到達</translation>
    </message>
    <message>
        <source>A program talks only to the OpenCL loader, a small library that computes nothing itself. The loader opens each driver that is registered with it, and the drivers offer the devices.</source>
        <translation>プログラムがやり取りするのは OpenCL ローダーだけです。ローダーは、自分では何も計算しない小さなライブラリです。ローダーが登録済みの各ドライバーを開き、ドライバーがデバイスを提供します。</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>ローダー</translation>
    </message>
    <message>
        <source>Registrations</source>
        <translation>登録情報</translation>
    </message>
    <message>
        <source>Driver libraries</source>
        <translation>ドライバーライブラリ</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>セルフテスト</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>補足</translation>
    </message>
    <message>
        <source>Start Pixelscope without %1.</source>
        <translation>%1 を設定せずに Pixelscope を起動してください。</translation>
    </message>
    <message>
        <source>Get access to %1, usually by joining its group, and log in again.</source>
        <translation>%1 へのアクセス権を取得し (通常はそのグループに参加します)、ログインし直してください。</translation>
    </message>
    <message>
        <source>Load the kernel module %1.</source>
        <translation>カーネルモジュール %1 を読み込んでください。</translation>
    </message>
    <message>
        <source>The kernel module is of another version than the driver. Restart the computer.</source>
        <translation>カーネルモジュールとドライバーのバージョンが異なります。コンピューターを再起動してください。</translation>
    </message>
    <message>
        <source>Rusticl offers only the devices that RUSTICL_ENABLE names. Start Pixelscope with it set.</source>
        <translation>Rusticl は RUSTICL_ENABLE で指定されたデバイスだけを提供します。この変数を設定して Pixelscope を起動してください。</translation>
    </message>
    <message>
        <source>The driver %1 finds no device.</source>
        <translation>ドライバー %1 はデバイスを検出できません。</translation>
    </message>
    <message>
        <source>If its hardware is in this computer, update the driver. Otherwise it does no harm.</source>
        <translation>対応するハードウェアがこのコンピューターにある場合は、ドライバーを更新してください。ない場合は問題ありません。</translation>
    </message>
    <message>
        <source>Start the container with “--gpus all” for NVIDIA, or with “--device /dev/dri --device /dev/kfd” for AMD and Intel.</source>
        <translation>NVIDIA では「--gpus all」を、AMD と Intel では「--device /dev/dri --device /dev/kfd」を付けてコンテナーを起動してください。</translation>
    </message>
    <message>
        <source>Give the application access to devices, and install the runtime&apos;s extension for your GPU.</source>
        <translation>アプリケーションにデバイスへのアクセスを許可し、お使いの GPU 用のランタイム拡張をインストールしてください。</translation>
    </message>
    <message>
        <source>Update the graphics driver in Windows, and install the maker&apos;s OpenCL runtime for WSL 2 if there is one.</source>
        <translation>Windows でグラフィックスドライバーを更新し、メーカーの WSL 2 用 OpenCL ランタイムがあればインストールしてください。</translation>
    </message>
    <message>
        <source>Pixelscope runs inside %1, and sees no GPU there.</source>
        <translation>Pixelscope は %1 の中で動作しており、そこからは GPU が見えません。</translation>
    </message>
    <message>
        <source>Update its driver, or use another device.</source>
        <translation>ドライバーを更新するか、別のデバイスを使用してください。</translation>
    </message>
    <message>
        <source>Its driver cannot build the kernels.</source>
        <translation>ドライバーがカーネルをビルドできません。</translation>
    </message>
    <message>
        <source>It lays out data differently from this program.</source>
        <translation>データの配置がこのプログラムと異なります。</translation>
    </message>
    <message>
        <source>It gives wrong results.</source>
        <translation>誤った結果を返します。</translation>
    </message>
    <message>
        <source>It did not finish the self-test: %1</source>
        <translation>セルフテストが完了しませんでした: %1</translation>
    </message>
    <message>
        <source>%1 is not an OpenCL driver that the loader can use.</source>
        <translation>%1 はローダーが使用できる OpenCL ドライバーではありません。</translation>
    </message>
    <message>
        <source>Remove this entry.</source>
        <translation>このエントリを削除してください。</translation>
    </message>
    <message>
        <source>The driver %1 is built for another architecture than this program.</source>
        <translation>ドライバー %1 は、このプログラムとは別のアーキテクチャ向けにビルドされています。</translation>
    </message>
    <message>
        <source>Nothing needs to be done.</source>
        <translation>対処は不要です。</translation>
    </message>
    <message>
        <source>Install its build for %1.</source>
        <translation>%1 向けのビルドをインストールしてください。</translation>
    </message>
    <message>
        <source>The driver %1 is registered, but does not exist.</source>
        <translation>ドライバー %1 は登録されていますが、存在しません。</translation>
    </message>
    <message>
        <source>Reinstall the driver, or remove its entry.</source>
        <translation>ドライバーを再インストールするか、そのエントリを削除してください。</translation>
    </message>
    <message>
        <source>The driver %1 cannot be loaded.</source>
        <translation>ドライバー %1 を読み込めません。</translation>
    </message>
    <message>
        <source>The driver %1 needs %2, which is missing.</source>
        <translation>ドライバー %1 に必要な %2 がありません。</translation>
    </message>
    <message>
        <source>Install or update what provides %1.</source>
        <translation>%1 を提供するパッケージをインストールまたは更新してください。</translation>
    </message>
    <message>
        <source>Update the driver, or remove its entry. Pixelscope leaves it out meanwhile.</source>
        <translation>ドライバーを更新するか、そのエントリを削除してください。それまで Pixelscope はこのドライバーを除外します。</translation>
    </message>
    <message>
        <source>The driver %1 does not answer.</source>
        <translation>ドライバー %1 が応答しません。</translation>
    </message>
    <message>
        <source>The driver %1 crashes the program that loads it.</source>
        <translation>ドライバー %1 は、読み込んだプログラムをクラッシュさせます。</translation>
    </message>
    <message>
        <source>The driver %1 works alone, but not beside the others.</source>
        <translation>ドライバー %1 は単独では動作しますが、他のドライバーと一緒では動作しません。</translation>
    </message>
    <message>
        <source>Listing devices through %1 fails, and no single driver is to blame.</source>
        <translation>%1 を通じたデバイスの列挙に失敗しますが、特定のドライバーが原因ではありません。</translation>
    </message>
    <message>
        <source>Update the loader, and remove any OpenCL layers. Pixelscope bypasses it meanwhile where it can.</source>
        <translation>ローダーを更新し、OpenCL レイヤーがあれば削除してください。それまで Pixelscope は可能な限りローダーを迂回します。</translation>
    </message>
    <message>
        <source>The driver %1 is registered twice.</source>
        <translation>ドライバー %1 が二重に登録されています。</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>見つかりません: %1</translation>
    </message>
    <message>
        <source>No answer within %1 s.</source>
        <translation>%1 秒以内に応答がありませんでした。</translation>
    </message>
    <message>
        <source>Restart Pixelscope.</source>
        <translation>Pixelscope を再起動してください。</translation>
    </message>
    <message>
        <source>Install the graphics driver from the GPU&apos;s maker; it brings the loader.</source>
        <translation>GPU メーカーのグラフィックスドライバーをインストールしてください。ローダーも含まれています。</translation>
    </message>
    <message>
        <source>Install the loader&apos;s package.</source>
        <translation>ローダーのパッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>The OpenCL loader is not installed, or cannot be loaded.</source>
        <translation>OpenCL ローダーがインストールされていないか、読み込めません。</translation>
    </message>
    <message>
        <source>%1 hides the system&apos;s OpenCL drivers.</source>
        <translation>%1 がシステムの OpenCL ドライバーを隠しています。</translation>
    </message>
    <message>
        <source>Remove that copy of the loader, or leave the environment that brings it.</source>
        <translation>そのローダーのコピーを削除するか、それを含む環境から抜けてください。</translation>
    </message>
    <message>
        <source>%1 is used instead of the system&apos;s OpenCL loader.</source>
        <translation>システムの OpenCL ローダーの代わりに %1 が使われています。</translation>
    </message>
    <message>
        <source>This loader finds nothing in %1 unless it ends in a slash. Pixelscope does, but other programs will not.</source>
        <translation>このローダーは、%1 がスラッシュで終わっていないと何も検出しません。Pixelscope は検出できますが、他のプログラムは検出できません。</translation>
    </message>
    <message>
        <source>Correct the entry.</source>
        <translation>エントリを修正してください。</translation>
    </message>
    <message>
        <source>%1 is set, but this loader ignores it.</source>
        <translation>%1 が設定されていますが、このローダーは無視します。</translation>
    </message>
    <message>
        <source>The loader skips %1, because it holds more than the name of a library.</source>
        <translation>%1 にはライブラリ名以外の内容があるため、ローダーはこれをスキップします。</translation>
    </message>
    <message>
        <source>The loader skips %1, because it names no library.</source>
        <translation>%1 にはライブラリ名がないため、ローダーはこれをスキップします。</translation>
    </message>
    <message>
        <source>The loader skips %1, because its name does not end in “.icd”, in lower case.</source>
        <translation>%1 の名前が小文字の「.icd」で終わっていないため、ローダーはこれをスキップします。</translation>
    </message>
    <message>
        <source>The loader skips %1, because it is a link to a file that does not exist.</source>
        <translation>%1 は存在しないファイルへのリンクであるため、ローダーはこれをスキップします。</translation>
    </message>
    <message>
        <source>The loader skips %1, because it cannot be read.</source>
        <translation>%1 は読み取れないため、ローダーはこれをスキップします。</translation>
    </message>
    <message>
        <source>The driver %1 is switched off: its registry value is not DWORD 0.</source>
        <translation>ドライバー %1 は無効になっています。レジストリ値が DWORD 0 ではありません。</translation>
    </message>
    <message>
        <source>Register it with the loader.</source>
        <translation>ローダーに登録してください。</translation>
    </message>
    <message>
        <source>Do a clean install of the graphics driver and restart. As a last resort, run this as an administrator; a driver update may undo it.</source>
        <translation>グラフィックスドライバーをクリーンインストールして再起動してください。最後の手段として、これを管理者として実行してください。ドライバーを更新すると元に戻ることがあります。</translation>
    </message>
    <message>
        <source>The %1 driver %2 is installed, but not registered.</source>
        <translation>%1 のドライバー %2 はインストールされていますが、登録されていません。</translation>
    </message>
    <message>
        <source>No OpenCL driver is registered.</source>
        <translation>OpenCL ドライバーが登録されていません。</translation>
    </message>
    <message>
        <source>Install the OpenCL runtime for your GPU, or PoCL to compute on the processor.</source>
        <translation>お使いの GPU 用の OpenCL ランタイムか、CPU で計算するための PoCL をインストールしてください。</translation>
    </message>
    <message>
        <source>%1 is converted to RGB, without a colour profile.</source>
        <translation>%1 をカラープロファイルなしで RGB に変換します。</translation>
    </message>
    <message>
        <source>The file holds further frames or images; only the first is read.</source>
        <translation>ファイルには他のフレームや画像もありますが、最初の 1 枚だけを読み込みます。</translation>
    </message>
    <message numerus="yes">
        <source>There is no page %1: the file has %n page(s).</source>
        <translation>
            <numerusform>ページ %1 はありません。このファイルは %n ページです。</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 × %2 pixels, the image is past the limit of %3 pixels a side and %4 in all.</source>
        <translation>画像は %1 × %2 ピクセルで、上限 (1 辺 %3 ピクセル、合計 %4 ピクセル) を超えています。</translation>
    </message>
    <message>
        <source>The file is truncated: it holds less than its header claims.</source>
        <translation>ファイルが途中で切れています。ヘッダーの記載よりデータが少なくなっています。</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>ファイルが破損しています (%1)。</translation>
    </message>
    <message>
        <source>This variant of the format is not supported (%1).</source>
        <translation>この形式のこの種類には対応していません (%1)。</translation>
    </message>
    <message>
        <source>Its format, %1, is not supported. Convert it to TIFF or PNG.</source>
        <translation>この形式 (%1) には対応していません。TIFF または PNG に変換してください。</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>読み込み中にファイルが変更されました。</translation>
    </message>
    <message>
        <source>Page %1 of %2 is read; the other pages are left out.</source>
        <translation>全 %2 ページのうちページ %1 を読み込みます。他のページは除外します。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>ファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>It is a device, not a file.</source>
        <translation>ファイルではなくデバイスです。</translation>
    </message>
    <message>
        <source>The file lacks its end marker, but holds every pixel.</source>
        <translation>ファイルに終了マーカーがありませんが、ピクセルはすべて揃っています。</translation>
    </message>
    <message>
        <source>Stray bytes follow the pixels, which can be a sign of damage.</source>
        <translation>ピクセルの後に余分なバイトがあります。破損している可能性があります。</translation>
    </message>
    <message>
        <source>a number is expected at byte %1</source>
        <translation>バイト位置 %1 に数値が必要です</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>It is not an image in a known format.</source>
        <translation>既知の形式の画像ではありません。</translation>
    </message>
    <message>
        <source>%1 cannot hold samples of type %2.</source>
        <translation>%1 は %2 型のサンプルを格納できません。</translation>
    </message>
    <message>
        <source>%1 cannot hold colour.</source>
        <translation>%1 はカラー画像を格納できません。</translation>
    </message>
    <message>
        <source>%1 cannot hold more than %2 pixels a side.</source>
        <translation>%1 は 1 辺が %2 ピクセルを超える画像を格納できません。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>次のいずれかを使用してください: %1。</translation>
    </message>
    <message>
        <source>The extension names no format that can be written.</source>
        <translation>この拡張子に対応する書き込み可能な形式がありません。</translation>
    </message>
    <message>
        <source>%1 is lossy: the saved samples are not exact.</source>
        <translation>%1 は非可逆圧縮のため、保存されるサンプル値は正確ではありません。</translation>
    </message>
    <message>
        <source>%1 cannot hold alpha, which is left out.</source>
        <translation>%1 はアルファを格納できないため、アルファは除外します。</translation>
    </message>
    <message>
        <source>The colour profile is left out.</source>
        <translation>カラープロファイルは除外します。</translation>
    </message>
    <message>
        <source>The samples keep their values, but white is %1 in the saved file, not %2.</source>
        <translation>サンプル値は変わりませんが、保存したファイルでは白が %2 ではなく %1 になります。</translation>
    </message>
    <message>
        <source>camera RAW</source>
        <translation>カメラ RAW</translation>
    </message>
    <message>
        <source>The file stores white as zero, so its values are inverted.</source>
        <translation>このファイルは白を 0 として格納しているため、値を反転します。</translation>
    </message>
    <message>
        <source>Samples of type %1 are converted to f32.</source>
        <translation>%1 型のサンプルを f32 に変換します。</translation>
    </message>
    <message numerus="yes">
        <source>%n further band(s) are left out.</source>
        <translation>
            <numerusform>残りの %n 個のバンドは除外します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copies of the image at lower resolutions are left out.</source>
        <translation>画像の縮小版は除外します。</translation>
    </message>
    <message>
        <source>The file refers to further pages that it does not hold.</source>
        <translation>ファイルが、含まれていないページを参照しています。</translation>
    </message>
    <message>
        <source>Precision is lost: some values are rounded to fit f32.</source>
        <translation>精度が失われます。一部の値は f32 に収まるよう丸められます。</translation>
    </message>
    <message>
        <source>The driver reports it as unavailable.</source>
        <translation>ドライバーが使用不可と報告しています。</translation>
    </message>
    <message>
        <source>Its driver has no OpenCL C compiler.</source>
        <translation>ドライバーに OpenCL C コンパイラーがありません。</translation>
    </message>
    <message>
        <source>It does not support OpenCL 1.2.</source>
        <translation>OpenCL 1.2 に対応していません。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 でエラーが発生しました: %2</translation>
    </message>
    <message>
        <source>The region %1 does not lie inside the image of %2×%3 pixels.</source>
        <translation>領域 %1 は %2×%3 ピクセルの画像内に収まっていません。</translation>
    </message>
    <message>
        <source>Scale %1 does not fit a fine image of %2 and a coarse image of %3.</source>
        <translation>倍率 %1 は、%2 の高解像度画像と %3 の低解像度画像に合いません。</translation>
    </message>
    <message>
        <source>No scale from 1 to 128 fits a fine image of %1 and a coarse image of %2.</source>
        <translation>1～128 のどの倍率も、%1 の高解像度画像と %2 の低解像度画像に合いません。</translation>
    </message>
    <message>
        <source>Scale %1 does.</source>
        <translation>倍率 %1 なら合います。</translation>
    </message>
    <message>
        <source>The two seem swapped: the larger image comes first.</source>
        <translation>2 枚の順序が逆のようです。大きい画像を先に指定してください。</translation>
    </message>
    <message>
        <source>The grey image was repeated in all three colour channels.</source>
        <translation>グレー画像を 3 つのカラーチャンネルすべてに複製しました。</translation>
    </message>
    <message>
        <source>The integer image was converted to float, its values unchanged.</source>
        <translation>整数画像を、値を変えずに浮動小数点に変換しました。</translation>
    </message>
    <message>
        <source>The 8-bit image was multiplied by 257 to match the 16-bit image.</source>
        <translation>16 ビット画像に合わせるため、8 ビット画像を 257 倍しました。</translation>
    </message>
    <message>
        <source>%1, another checksum</source>
        <translation>%1、チェックサム不一致</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Pixelscope.</source>
        <translation>%1 は新しいバージョンの Pixelscope で作成されています。</translation>
    </message>
    <message>
        <source>%1 is not a device comparison saved as JSON.</source>
        <translation>%1 は JSON で保存されたデバイス比較ではありません。</translation>
    </message>
    <message>
        <source>Differing values: %1, by up to %2</source>
        <translation>異なる値: %1 個、最大差 %2</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>スキップ。%1</translation>
    </message>
    <message>
        <source>Failed. %1</source>
        <translation>失敗。%1</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>処理</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Total, ms</source>
        <translation>合計 (ms)</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>高速化率</translation>
    </message>
    <message>
        <source>Resident, ms</source>
        <translation>常駐 (ms)</translation>
    </message>
    <message>
        <source>Time against baseline</source>
        <translation>ベースライン比の時間</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Context, ms</source>
        <translation>コンテキスト (ms)</translation>
    </message>
    <message>
        <source>Compiling, ms</source>
        <translation>コンパイル (ms)</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>演算ユニット数</translation>
    </message>
    <message>
        <source>Clock, MHz</source>
        <translation>クロック (MHz)</translation>
    </message>
    <message>
        <source>Shares the host&apos;s memory</source>
        <translation>ホストとメモリを共有</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>グローバルメモリ</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>最大バッファー</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>ローカルメモリ</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>最大ワークグループ</translation>
    </message>
    <message>
        <source>Work-item limits</source>
        <translation>ワークアイテムの上限</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>Luma</source>
        <translation>輝度</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Std dev</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Mode</source>
        <comment>the most frequent level</comment>
        <translation>最頻値</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>非有限値</translation>
    </message>
    <message>
        <source>Levels used</source>
        <translation>使用レベル数</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>値 %1</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>Differing pixels</source>
        <translation>差のあるピクセル</translation>
    </message>
    <message>
        <source>Worst pixel</source>
        <translation>差が最大のピクセル</translation>
    </message>
    <message>
        <source>Clipped to zero</source>
        <translation>0 にクリップ</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが不足しています。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>fine %1  −  coarse %2  =  %3</source>
        <translation>高解像度 %1  −  低解像度 %2  =  %3</translation>
    </message>
    <message>
        <source>its coarse version</source>
        <translation>その低解像度版</translation>
    </message>
    <message>
        <source>Display range %1 to %2</source>
        <translation>表示範囲 %1～%2</translation>
    </message>
    <message>
        <source>One channel: %1</source>
        <translation>単一チャンネル: %1</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Clipped pixels in red and blue</source>
        <translation>クリップされたピクセルを赤と青で表示</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>The name must end in one of: %1</source>
        <translation>名前の末尾は次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>Draw a region</source>
        <translation>領域を描く</translation>
    </message>
    <message>
        <source>Shift+drag, or drag while the whole image shows</source>
        <translation>Shift+ドラッグ、または画像全体の表示中にドラッグ</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>表示位置を移動</translation>
    </message>
    <message>
        <source>Drag, or the arrow keys</source>
        <translation>ドラッグ、または矢印キー</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>ポインターを中心にズーム</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Show the second image</source>
        <translation>2 枚目の画像を表示</translation>
    </message>
    <message>
        <source>Hold Space</source>
        <translation>スペースキーを押し続ける</translation>
    </message>
    <message>
        <source>Move the wipe</source>
        <translation>ワイプを動かす</translation>
    </message>
    <message>
        <source>Pair two images</source>
        <translation>2 枚の画像をペアにする</translation>
    </message>
    <message>
        <source>Ctrl+click in the list</source>
        <translation>リストで Ctrl+クリック</translation>
    </message>
    <message>
        <source>In a chart: step, zoom, reset</source>
        <translation>グラフ内: 移動、ズーム、リセット</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later. The translations are model-translated.</source>
        <translation>GNU GPL バージョン 3 以降に基づく自由ソフトウェアです。翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語(&amp;G)</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>言語は次回の起動時に切り替わります。</translation>
    </message>
    <message>
        <source>A difference is NaN or infinite.</source>
        <translation>NaN または無限大の差があります。</translation>
    </message>
    <message>
        <source>OpenCL doctor</source>
        <translation>OpenCL 診断</translation>
    </message>
    <message>
        <source>A region is four whole numbers, X,Y,W,H, such as 10,20,300,200.</source>
        <translation>領域は 4 つの整数 X,Y,W,H で指定します (例: 10,20,300,200)。</translation>
    </message>
    <message>
        <source>Sample scene</source>
        <translation>サンプルシーン</translation>
    </message>
    <message>
        <source>Pasted image</source>
        <translation>貼り付けた画像</translation>
    </message>
    <message>
        <source>%1 is in no file yet. Save it, and a command can name it.</source>
        <translation>%1 はまだファイルになっていません。保存すると、コマンドで指定できます。</translation>
    </message>
    <message>
        <source>not in the baseline</source>
        <translation>ベースラインになし</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近使ったファイル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>フィルター(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>デバイス(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>ショートカット(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Pixelscope</source>
        <translation>Pixelscope について(&amp;A)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Timed runs after the warm-up.</source>
        <translation>ウォームアップ後に計測する実行回数。</translation>
    </message>
    <message>
        <source>at most %1 pixels a side, and %2 in all</source>
        <translation>一辺 %1 ピクセル以下、合計 %2 ピクセル以下</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>既定値: %1。</translation>
    </message>
    <message>
        <source>The value of missing samples, or none. By default the file&apos;s own.</source>
        <translation>欠損サンプルの値、または none。既定ではファイル自身の値です。</translation>
    </message>
    <message>
        <source>The format of the files in an output folder.</source>
        <translation>出力フォルダー内のファイルの形式。</translation>
    </message>
    <message>
        <source>--%1 is needed. --help shows the usage.</source>
        <translation>--%1 が必要です。使い方は --help で表示できます。</translation>
    </message>
    <message>
        <source>The page of %1.</source>
        <translation>%1 のページ番号。</translation>
    </message>
    <message>
        <source>Discrete memory counts first, then the estimated speed, then the work-item limits.</source>
        <translation>専用メモリの有無、推定速度、ワークアイテムの上限の順に評価します。</translation>
    </message>
    <message>
        <source>A result was lost when the driver of %1 ended.</source>
        <translation>%1 のドライバーが終了したため、結果が失われました。</translation>
    </message>
    <message>
        <source>The driver of %1 was ended from outside (%2).</source>
        <translation>%1 のドライバーが外部から終了されました (%2)。</translation>
    </message>
    <message>
        <source>The driver of %1 crashed (%2).</source>
        <translation>%1 のドライバーがクラッシュしました (%2)。</translation>
    </message>
    <message>
        <source>The driver of %1 quit with status %2.</source>
        <translation>%1 のドライバーがステータス %2 で終了しました。</translation>
    </message>
    <message>
        <source>Pixelscope cannot start the process in which it runs drivers.</source>
        <translation>Pixelscope はドライバーを実行するプロセスを起動できません。</translation>
    </message>
    <message>
        <source>Drivers cannot write to %1: %2</source>
        <translation>ドライバーが %1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>Free some space in %1, or make it writable.</source>
        <translation>%1 の空き容量を増やすか、書き込み可能にしてください。</translation>
    </message>
    <message>
        <source>Rusticl needs Mesa 23.1 or later for AMD GPUs.</source>
        <translation>Rusticl で AMD の GPU を使うには Mesa 23.1 以降が必要です。</translation>
    </message>
    <message>
        <source>It works without the loader. Update the loader and the driver.</source>
        <translation>ローダーを介さなければ動作します。ローダーとドライバーを更新してください。</translation>
    </message>
    <message>
        <source>The loader skips %1, because an earlier registry value is too long.</source>
        <translation>先行するレジストリ値が長すぎるため、ローダーは %1 をスキップします。</translation>
    </message>
    <message>
        <source>The loader skips %1, because its adapter awaits a restart.</source>
        <translation>アダプターが再起動待ちのため、ローダーは %1 をスキップします。</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>コンピューターを再起動してください。</translation>
    </message>
    <message>
        <source>An image cannot be shared with the driver: %1</source>
        <translation>画像をドライバーと共有できません: %1</translation>
    </message>
    <message>
        <source>pixel size</source>
        <translation>ピクセルサイズ</translation>
    </message>
    <message>
        <source>ImageJ description</source>
        <translation>ImageJ の説明</translation>
    </message>
    <message>
        <source>display table</source>
        <translation>表示用テーブル</translation>
    </message>
    <message>
        <source>GeoTIFF tags</source>
        <translation>GeoTIFF タグ</translation>
    </message>
    <message>
        <source>private tags</source>
        <translation>プライベートタグ</translation>
    </message>
    <message>
        <source>PNG colour chunks</source>
        <translation>PNG の色情報チャンク</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>further frames (%1)</source>
        <translation>その他のフレーム (%1)</translation>
    </message>
    <message>
        <source>The temporary folder %1 cannot be written: %2</source>
        <translation>一時フォルダー %1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>The file has no colour table, so its indices are read as grey.</source>
        <translation>ファイルにカラーテーブルがないため、インデックスをグレー値として読み込みます。</translation>
    </message>
    <message>
        <source>The damaged chunk %1 is ignored.</source>
        <translation>破損したチャンク %1 は無視します。</translation>
    </message>
    <message>
        <source>%1 cannot mark alpha as premultiplied, so translucent pixels will look darker.</source>
        <translation>%1 は乗算済みアルファを示せないため、半透明のピクセルは暗く見えます。</translation>
    </message>
    <message>
        <source>Metadata is left out: %1.</source>
        <translation>メタデータは除外します: %1。</translation>
    </message>
    <message>
        <source>%1 cannot mark nodata: those samples become ordinary values.</source>
        <translation>%1 は nodata を示せないため、該当するサンプルは通常の値になります。</translation>
    </message>
    <message>
        <source>an image that cannot be read</source>
        <translation>読み込めない画像</translation>
    </message>
    <message>
        <source>further pages (%1)</source>
        <translation>その他のページ (%1)</translation>
    </message>
    <message>
        <source>further bands (%1)</source>
        <translation>その他のバンド (%1)</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>samples of type %1</source>
        <translation>%1 型のサンプル</translation>
    </message>
    <message>
        <source>colour profile</source>
        <translation>カラープロファイル</translation>
    </message>
    <message>
        <source>The nodata value is left out, as the samples are converted to colours.</source>
        <translation>サンプルを色に変換するため、nodata 値は除外します。</translation>
    </message>
    <message>
        <source>The display table is not applied: the stored values are read.</source>
        <translation>表示用テーブルは適用せず、格納された値を読み込みます。</translation>
    </message>
    <message>
        <source>Strips or tiles that the file leaves out hold its nodata value, or else 0.</source>
        <translation>ファイルで省略されたストリップやタイルは、nodata 値 (なければ 0) とします。</translation>
    </message>
    <message>
        <source>copies at lower resolutions</source>
        <translation>低解像度のコピー</translation>
    </message>
    <message>
        <source>Left out, because the device has failed again and again.</source>
        <translation>デバイスの失敗が続いたため、処理しませんでした。</translation>
    </message>
    <message>
        <source>It took a second try: %1</source>
        <translation>再試行が必要でした: %1</translation>
    </message>
    <message>
        <source>The file that %1 has replaced also held: %2</source>
        <translation>%1 が置き換えたファイルには、次の内容も含まれていました: %2</translation>
    </message>
    <message>
        <source>The subfolders of %1 are left out: %2</source>
        <translation>%1 のサブフォルダーは除外します: %2</translation>
    </message>
    <message>
        <source>%1 is a folder, so the first input must be a folder too.</source>
        <translation>%1 はフォルダーなので、最初の入力もフォルダーにしてください。</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>欠損</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>ビン数</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>The colour profile does not describe the result, and is left out.</source>
        <translation>カラープロファイルは結果に当てはまらないため、除外します。</translation>
    </message>
    <message>
        <source>Alpha is left out of the result.</source>
        <translation>アルファは結果から除外します。</translation>
    </message>
    <message>
        <source>An image is needed for “%1”.</source>
        <translation>「%1」に画像が必要です。</translation>
    </message>
    <message>
        <source>The images have different colour profiles. Their stored values are used as they are.</source>
        <translation>画像のカラープロファイルが異なります。格納された値をそのまま使います。</translation>
    </message>
    <message>
        <source>The file marks missing samples with %1. They are counted as nodata, and enter no other figure.</source>
        <translation>このファイルは欠損サンプルを %1 で示しています。nodata として数え、他の数値には含めません。</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>0 より大きい数</translation>
    </message>
    <message>
        <source>Whole image</source>
        <translation>画像全体</translation>
    </message>
    <message>
        <source>PSNR and SSIM take 1 as the peak, but values pass 1. Give the true peak with --range.</source>
        <translation>PSNR と SSIM はピークを 1 としますが、値が 1 を超えています。正しいピークを --range で指定してください。</translation>
    </message>
    <message>
        <source>PSNR and SSIM take 65535 as the peak, but values stay below 4096. Give the true peak with --range.</source>
        <translation>PSNR と SSIM はピークを 65535 としますが、値は 4096 未満です。正しいピークを --range で指定してください。</translation>
    </message>
    <message>
        <source>Alpha differs, but enters no metric or check. Pixels with another alpha: %1</source>
        <translation>アルファが異なりますが、指標やチェックには含まれません。アルファが異なるピクセル数: %1</translation>
    </message>
    <message>
        <source>A sample is nodata in only one of the images.</source>
        <translation>一方の画像でのみ nodata のサンプルがあります。</translation>
    </message>
    <message>
        <source>There is no SSIM of a region with missing samples.</source>
        <translation>欠損サンプルを含む領域の SSIM は求められません。</translation>
    </message>
    <message>
        <source>An integer result cannot mark missing samples, and shows no difference there.</source>
        <translation>整数の結果は欠損サンプルを示せないため、その箇所は差なしになります。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近傍</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>バイリニア</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>バイキュービック</translation>
    </message>
    <message>
        <source>How the coarse image is enlarged.</source>
        <translation>低解像度画像の拡大方法。</translation>
    </message>
    <message>
        <source>Upsampling</source>
        <translation>拡大方法</translation>
    </message>
    <message>
        <source>Clamp at zero</source>
        <translation>負の値を 0 にする</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>絶対値</translation>
    </message>
    <message>
        <source>Offset to mid-grey</source>
        <translation>中間グレーにオフセット</translation>
    </message>
    <message>
        <source>Signed (float)</source>
        <translation>符号付き (float)</translation>
    </message>
    <message>
        <source>What becomes of a negative difference.</source>
        <translation>負の差の扱い。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Fail above</source>
        <translation>許容上限</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>The peak for PSNR and SSIM, such as 4095. By default the images&apos; white.</source>
        <translation>PSNR と SSIM のピーク (例: 4095)。既定では画像の白の値です。</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>Subtract an enlarged coarse image from a fine one.</source>
        <translation>高解像度画像から、拡大した低解像度画像を減算します。</translation>
    </message>
    <message>
        <source>Derive from fine</source>
        <translation>高解像度から生成</translation>
    </message>
    <message>
        <source>&amp;Subtract</source>
        <translation>減算(&amp;S)</translation>
    </message>
    <message>
        <source>Fill in “%1” first.</source>
        <translation>先に「%1」を入力してください。</translation>
    </message>
    <message>
        <source>The output, brightened</source>
        <translation>出力 (明るく補正)</translation>
    </message>
    <message>
        <source>Where it differs</source>
        <translation>差のある箇所</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>アップロード</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Megapixels (dashed: the baseline)</source>
        <translation>メガピクセル (破線: ベースライン)</translation>
    </message>
    <message>
        <source>Megapixels</source>
        <translation>メガピクセル</translation>
    </message>
    <message>
        <source>Time by stage</source>
        <translation>段階別の処理時間</translation>
    </message>
    <message>
        <source>Time against image size</source>
        <translation>画像サイズと処理時間</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>%1 on %2, %3 ms</source>
        <translation>%1 (%2)、%3 ms</translation>
    </message>
    <message>
        <source>Replace %1? This would be lost:</source>
        <translation>%1 を置き換えますか? 次の内容が失われます:</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Drop images here, or start with a generated picture.</source>
        <translation>ここに画像をドロップするか、生成した画像で始めてください。</translation>
    </message>
    <message>
        <source>&amp;Export Chart or Figures…</source>
        <translation>グラフまたは数値をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Dead samples</source>
        <translation>無効サンプル</translation>
    </message>
    <message>
        <source>A flat or dark frame in colour cannot correct a grey image.</source>
        <translation>カラーのフラットまたはダークフレームでは、グレー画像を補正できません。</translation>
    </message>
    <message>
        <source>A dark frame of type %1 cannot be subtracted from an image of type %2.</source>
        <translation>%1 型のダークフレームは、%2 型の画像から減算できません。</translation>
    </message>
    <message>
        <source>The images have different sample types. Their stored values are used as they are.</source>
        <translation>画像のサンプル型が異なります。格納された値をそのまま使います。</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>フラット補正</translation>
    </message>
    <message>
        <source>Even out the lighting and the sensor, by a flat and a dark frame.</source>
        <translation>フラットフレームとダークフレームで、照明とセンサーのむらを補正します。</translation>
    </message>
    <message>
        <source>Flat frame</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>A picture of an evenly lit field.</source>
        <translation>均一に照らした視野の画像。</translation>
    </message>
    <message>
        <source>Dark frame</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>A picture taken without light.</source>
        <translation>光を入れずに撮影した画像。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>補正(&amp;C)</translation>
    </message>
    <message>
        <source>The flat frame of %1 does not fit an image of %2.</source>
        <translation>%1 のフラットフレームは、%2 の画像に合いません。</translation>
    </message>
    <message>
        <source>The dark frame of %1 does not fit an image of %2.</source>
        <translation>%1 のダークフレームは、%2 の画像に合いません。</translation>
    </message>
    <message>
        <source>The result is 0 in %1 of %2 samples, where the flat frame shows no light.</source>
        <translation>フラットフレームに光がないため、%2 サンプル中 %1 で結果が 0 になります。</translation>
    </message>
    <message>
        <source>Corrected samples that equal the nodata value now count as missing: %1.</source>
        <translation>補正後に nodata 値と等しくなり、欠損として扱われるサンプル: %1。</translation>
    </message>
    <message>
        <source>The processor subtracts images with missing samples, whatever the device.</source>
        <translation>欠損サンプルのある画像の減算は、デバイスにかかわらずプロセッサーが行います。</translation>
    </message>
</context>
<context>
    <name>pixelscope::ViewPanel</name>
    <message>
        <source>&amp;Single</source>
        <translation>1 枚表示(&amp;S)</translation>
    </message>
    <message>
        <source>Side &amp;by Side</source>
        <translation>並べて表示(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Wipe</source>
        <translation>ワイプ(&amp;W)</translation>
    </message>
    <message>
        <source>Fli&amp;p While Space Is Held</source>
        <translation>スペースキーを押している間切り替え(&amp;P)</translation>
    </message>
    <message>
        <source>The image to compare with</source>
        <translation>比較する画像</translation>
    </message>
    <message>
        <source>No second image</source>
        <translation>2 枚目の画像なし</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>等倍(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Draw Regions</source>
        <translation>領域を描く(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;lear Region</source>
        <translation>領域を解除(&amp;L)</translation>
    </message>
    <message>
        <source>against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Save the &amp;View as Shown…</source>
        <translation>表示どおりに保存(&amp;V)…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>&amp;Auto Range</source>
        <translation>自動範囲(&amp;A)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>F&amp;ull Range</source>
        <translation>全範囲(&amp;U)</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>the whole range</comment>
        <translation>全範囲</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>ヒートマップ(&amp;H)</translation>
    </message>
    <message>
        <source>Mark &amp;Clipped Pixels</source>
        <translation>クリップされたピクセルを強調(&amp;C)</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Value shown as black</source>
        <translation>黒として表示する値</translation>
    </message>
    <message>
        <source>Value shown as white</source>
        <translation>白として表示する値</translation>
    </message>
</context>
<context>
    <name>pixelscope::Viewer</name>
    <message>
        <source>Image viewer</source>
        <translation>画像ビューアー</translation>
    </message>
</context>
</TS>
