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
    <message>
        <source>Whole stacks</source>
        <translation>スタック全体</translation>
    </message>
    <message>
        <source>All bands</source>
        <translation>全バンド</translation>
    </message>
    <message>
        <source>Open a Recipe…</source>
        <translation>レシピを開く…</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Open a recipe, or send the steps of a result here from the Filter menu.</source>
        <translation>レシピを開くか、「フィルター」メニューから結果のステップをここに送ってください。</translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n 個の図形</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose an operation and a folder of images, and press Run.</source>
        <translation>処理と画像のフォルダーを選び、「実行」を押してください。</translation>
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
    <name>pixelscope::CodeField</name>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard These</source>
        <translation>これらを破棄</translation>
    </message>
    <message>
        <source>This holds a kernel: %1

A kernel is code that runs with your rights. Allow it only if you trust where it comes from.</source>
        <translation>カーネルが含まれています: %1

カーネルは、あなたの権限で実行されるコードです。入手元を信頼できる場合にのみ許可してください。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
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
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>No image is open</source>
        <translation>画像が開かれていません</translation>
    </message>
    <message>
        <source>generated scenes up to %1</source>
        <translation>最大 %1 の生成シーン</translation>
    </message>
    <message>
        <source>Press Compare to time “%1” on %2.</source>
        <translation>「比較」を押すと、%2 で「%1」の処理時間を計測します。</translation>
    </message>
    <message>
        <source>Each ticked device is checked against the first of them.</source>
        <translation>チェックした各デバイスを、その中の最初のデバイスと照合します。</translation>
    </message>
    <message>
        <source>Each ticked device is checked against the reference.</source>
        <translation>チェックした各デバイスを reference と照合します。</translation>
    </message>
    <message>
        <source>To compare on an image of your own, open it first.</source>
        <translation>自分の画像で比較するには、先にその画像を開いてください。</translation>
    </message>
    <message>
        <source>Which device is fastest, and do they all agree?</source>
        <translation>どのデバイスが最速で、結果はすべて一致するか?</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>No differences so far.</source>
        <translation>今のところ差はありません。</translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>箇所を表示</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>理由を表示</translation>
    </message>
    <message>
        <source>On generated scenes</source>
        <translation>生成シーンで計測</translation>
    </message>
    <message>
        <source>On %1 and crops of its middle</source>
        <translation>%1 とその中央の切り抜きで計測</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>%1 で計測</translation>
    </message>
    <message>
        <source>Timed runs: %1</source>
        <translation>計測回数: %1</translation>
    </message>
    <message>
        <source>Stopped early: this is only what had been measured</source>
        <translation>途中で中止: 計測済みの分のみです</translation>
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
    <name>pixelscope::DiffForm</name>
    <message>
        <source>Reference</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>ファイルまたはフォルダー</translation>
    </message>
    <message>
        <source>Suffixes</source>
        <translation>接尾辞</translation>
    </message>
    <message>
        <source>Such as x4; _out</source>
        <translation>例: x4; _out</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
</context>
<context>
    <name>pixelscope::DiffPage</name>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>Compare the Open Images</source>
        <translation>開いている画像を比較</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>The results are of other settings. Press Compare.</source>
        <translation>この結果は別の設定によるものです。「比較」を押してください。</translation>
    </message>
    <message>
        <source>Stopped before all pairs were compared.</source>
        <translation>すべてのペアを比較する前に中止しました。</translation>
    </message>
    <message>
        <source>Not passed: %1 of %2</source>
        <translation>不合格: %2 件中 %1 件</translation>
    </message>
    <message>
        <source>All passed: %1</source>
        <translation>すべて合格: %1 件</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>結果を保存…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Means of each candidate</source>
        <translation>候補ごとの平均</translation>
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
    <message>
        <source>Save This &amp;Plane…</source>
        <translation>このプレーンを保存(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>pixelscope::FileWatch</name>
    <message>
        <source>%1 has changed on disk, and was read again.</source>
        <translation>%1 がディスク上で変更されたため、再読み込みしました。</translation>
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
    <name>pixelscope::HistogramChart</name>
    <message>
        <source>Cumulative, %</source>
        <translation>累積 (%)</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>Stored value</source>
        <translation>格納値</translation>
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
    <message numerus="yes">
        <source>%n plane(s)</source>
        <translation>
            <numerusform>%n プレーン</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the whole stack</source>
        <translation>スタック全体を集計</translation>
    </message>
</context>
<context>
    <name>pixelscope::InfoPanel</name>
    <message>
        <source>Info</source>
        <translation>情報</translation>
    </message>
</context>
<context>
    <name>pixelscope::Inspector</name>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>ヒートマップ(&amp;H)</translation>
    </message>
    <message>
        <source>Next Worst Area</source>
        <translation>差の大きい次の領域</translation>
    </message>
    <message>
        <source>Ignore Nothing</source>
        <translation>除外を解除</translation>
    </message>
    <message>
        <source>What the views show</source>
        <translation>ビューに表示する内容</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Draw Rectangles to Ignore</source>
        <translation>除外する長方形を描く</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Previous Worst Area</source>
        <translation>差の大きい前の領域</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Area %1 of %2: %3</source>
        <translation>領域 %1/%2: %3</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>基準: %1</translation>
    </message>
    <message>
        <source>Choose a reference and its candidates, as files or as folders, and press Compare.</source>
        <translation>基準とその候補をファイルまたはフォルダーで選び、「比較」を押してください。</translation>
    </message>
</context>
<context>
    <name>pixelscope::KernelPanel</name>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Open a kernel</source>
        <translation>カーネルを開く</translation>
    </message>
    <message>
        <source>Save the kernel</source>
        <translation>カーネルを保存</translation>
    </message>
    <message>
        <source>Check in Oclgrind</source>
        <translation>Oclgrind で検査</translation>
    </message>
    <message>
        <source>Look for races and for accesses out of bounds, on a crop.</source>
        <translation>切り抜きを使って、データ競合と範囲外アクセスを探します。</translation>
    </message>
    <message>
        <source>Another program has changed the file. Your text stays, and saving it asks where.</source>
        <translation>別のプログラムがファイルを変更しました。編集中のテキストはそのまま残り、保存時に保存先を確認します。</translation>
    </message>
    <message>
        <source>The last good result is shown.</source>
        <translation>最後に成功した結果を表示しています。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Oclgrind has found no race and no access out of bounds in a crop.</source>
        <translation>Oclgrind による切り抜きの検査で、データ競合も範囲外アクセスも見つかりませんでした。</translation>
    </message>
    <message>
        <source>Oclgrind has found these faults in a crop.</source>
        <translation>Oclgrind による切り抜きの検査で、次の問題が見つかりました。</translation>
    </message>
</context>
<context>
    <name>pixelscope::LinkedViews</name>
    <message>
        <source>Linked views</source>
        <translation>連動ビュー</translation>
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
    <message>
        <source>Diff</source>
        <translation>画像比較</translation>
    </message>
</context>
<context>
    <name>pixelscope::MeasurePanel</name>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>測定中</translation>
    </message>
    <message>
        <source>Name of the shape</source>
        <translation>図形の名前</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>選択と移動</translation>
    </message>
    <message>
        <source>Open Shapes…</source>
        <translation>図形を開く…</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>No plot</source>
        <translation>プロットなし</translation>
    </message>
    <message>
        <source>Mean along %1</source>
        <translation>%1 に沿った平均</translation>
    </message>
    <message>
        <source>Drag on the image to draw a shape. For a polygon, click its corners, and then the first again.</source>
        <translation>画像上をドラッグして図形を描きます。多角形は頂点を順にクリックし、最後に最初の頂点をもう一度クリックします。</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>スタック全体</translation>
    </message>
    <message>
        <source>Plot of the selected area</source>
        <translation>選択した領域のプロット</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Plot of the selected shape</source>
        <translation>選択した図形のプロット</translation>
    </message>
    <message>
        <source>Remove the Shape</source>
        <translation>図形を削除</translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation>表をコピー</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>表をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Remove All Shapes</source>
        <translation>すべての図形を削除</translation>
    </message>
    <message>
        <source>Save Shapes…</source>
        <translation>図形を保存…</translation>
    </message>
</context>
<context>
    <name>pixelscope::OperationPanel</name>
    <message>
        <source>Swap the images</source>
        <translation>画像を入れ替える</translation>
    </message>
    <message>
        <source>Changes apply to the result that is shown. The button adds another.</source>
        <translation>変更は表示中の結果に適用されます。ボタンで結果を追加します。</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>スタック全体</translation>
    </message>
</context>
<context>
    <name>pixelscope::PathField</name>
    <message>
        <source>Choose a folder</source>
        <translation>フォルダーを選択</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルを選択</translation>
    </message>
</context>
<context>
    <name>pixelscope::PlaneBar</name>
    <message>
        <source>Reading</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Next Channel</source>
        <translation>次のチャンネル</translation>
    </message>
    <message>
        <source>Next Slice</source>
        <translation>次のスライス</translation>
    </message>
    <message>
        <source>Previous Slice</source>
        <translation>前のスライス</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Colour of the channel</source>
        <translation>チャンネルの色</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>コンポジット</translation>
    </message>
</context>
<context>
    <name>pixelscope::RegionField</name>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Drag on the image, or type X,Y,W,H</source>
        <translation>画像上をドラッグ、または X,Y,W,H を入力</translation>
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
    <name>pixelscope::ScopesPanel</name>
    <message>
        <source>Scopes</source>
        <translation>スコープ</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>集計中</translation>
    </message>
    <message>
        <source>Left to right is the image and up is brighter; a bar above or below the scale marks where it clips.</source>
        <translation>横軸は画像の左右に対応し、上ほど明るくなります。目盛りの上下のバーはクリップされた箇所を示します。</translation>
    </message>
    <message>
        <source>Each channel has its own waveform, and one that sits higher than the others shows a colour cast.</source>
        <translation>チャンネルごとに波形を表示します。他より高い波形は色かぶりを示します。</translation>
    </message>
    <message>
        <source>Grey is at the centre and stronger colours lie further out; skin of any shade falls along the line.</source>
        <translation>中心がグレーで、鮮やかな色ほど外側になります。肌の色は濃淡にかかわらず線上に並びます。</translation>
    </message>
    <message>
        <source>Across: Cb. Up: Cr.</source>
        <translation>横: Cb。縦: Cr。</translation>
    </message>
    <message>
        <source>Across: the image&apos;s columns. Up: stored value.</source>
        <translation>横: 画像の列。縦: 格納値。</translation>
    </message>
    <message>
        <source>These are the stored values, in %1, and not the colours shown.</source>
        <translation>これは %1 での格納値であり、表示されている色ではありません。</translation>
    </message>
</context>
<context>
    <name>pixelscope::ShapeSet</name>
    <message>
        <source>New Shape</source>
        <translation>図形の追加</translation>
    </message>
    <message>
        <source>Change of Shape</source>
        <translation>図形の変更</translation>
    </message>
    <message>
        <source>Removal of Shapes</source>
        <translation>図形の削除</translation>
    </message>
</context>
<context>
    <name>pixelscope::Steps</name>
    <message>
        <source>Change of %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>計算中</translation>
    </message>
</context>
<context>
    <name>pixelscope::TextTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>すべてコピー(&amp;A)</translation>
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
        <source>Compute SSIM as well.</source>
        <translation>SSIM も計算します。</translation>
    </message>
    <message>
        <source>Exit with 1 if any difference is greater, or a file has no partner.</source>
        <translation>これを超える差があるか、対応するファイルがない場合は、終了コード 1 で終了します。</translation>
    </message>
    <message>
        <source>Replace files that exist in the output folder.</source>
        <translation>出力フォルダーの既存のファイルを置き換えます。</translation>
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
    <message>
        <source>--%1 needs --kernel.</source>
        <translation>--%1 には --kernel が必要です。</translation>
    </message>
    <message>
        <source>Give either --kernel or --operation.</source>
        <translation>--kernel と --operation のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>--page is for one page, and this works on a stack. Use --pages alone.</source>
        <translation>--page は 1 ページ用ですが、この処理はスタックが対象です。--pages だけを指定してください。</translation>
    </message>
    <message>
        <source>The same for further pairs (%1): %2</source>
        <translation>他のペア (%1 組) も同様です: %2</translation>
    </message>
    <message>
        <source>Leave out the pixels where this image is 0.</source>
        <translation>この画像が 0 のピクセルを除外します。</translation>
    </message>
    <message>
        <source>Take this off the candidates&apos; names before pairing them. May be repeated.</source>
        <translation>ペアにする前に、候補の名前からこの文字列を取り除きます。複数回指定できます。</translation>
    </message>
    <message>
        <source>Write one HTML page with pictures of what differs.</source>
        <translation>差のある箇所の画像を載せた HTML ページを 1 つ書き出します。</translation>
    </message>
    <message>
        <source>Work on all pages, or on those from A to B.</source>
        <translation>すべてのページ、または A から B までのページを処理します。</translation>
    </message>
    <message>
        <source>Changes nothing: every band is compared.</source>
        <translation>効果はありません。常にすべてのバンドを比較します。</translation>
    </message>
    <message>
        <source>Compare files or folders with a reference, and score them.</source>
        <translation>ファイルやフォルダーを基準と比較し、スコアを求めます。</translation>
    </message>
    <message>
        <source>Give the size, type, axes and pixel size that each file&apos;s header names.</source>
        <translation>各ファイルのヘッダーに記載されたサイズ、型、軸、ピクセルサイズを表示します。</translation>
    </message>
    <message>
        <source>Read every band of a pixel, and not only its grey or its colours.</source>
        <translation>グレーやカラーだけでなく、ピクセルのすべてのバンドを読み込みます。</translation>
    </message>
    <message>
        <source>A rectangle.</source>
        <translation>長方形。</translation>
    </message>
    <message>
        <source>The ellipse that fills this rectangle.</source>
        <translation>この長方形に内接する楕円。</translation>
    </message>
    <message>
        <source>A polygon, by its corners.</source>
        <translation>頂点で指定する多角形。</translation>
    </message>
    <message>
        <source>A line, from the centre of one pixel to that of another.</source>
        <translation>あるピクセルの中心から別のピクセルの中心までの直線。</translation>
    </message>
    <message>
        <source>May be repeated.</source>
        <translation>複数回指定できます。</translation>
    </message>
    <message>
        <source>It holds the kernel %1, which is code that would run with your rights. If you trust it, add --allow-kernels.</source>
        <translation>カーネル %1 が含まれています。これはあなたの権限で実行されるコードです。信頼できる場合は --allow-kernels を付けてください。</translation>
    </message>
    <message>
        <source>Run a saved chain of operations.</source>
        <translation>保存した一連の処理を実行します。</translation>
    </message>
    <message>
        <source>Run the recipe&apos;s own kernels, which are code that runs with your rights.</source>
        <translation>レシピに含まれるカーネルを実行します。カーネルはあなたの権限で実行されるコードです。</translation>
    </message>
    <message>
        <source>There is no GPU, and on the processor the native engine is faster than OpenCL.</source>
        <translation>GPU がなく、プロセッサー上では native エンジンのほうが OpenCL より高速です。</translation>
    </message>
    <message>
        <source>A kernel needs an OpenCL device, and %1 is none.</source>
        <translation>カーネルには OpenCL デバイスが必要ですが、%1 は OpenCL デバイスではありません。</translation>
    </message>
    <message>
        <source>The kernel was stopped after %1 s on %2. It may hold an endless loop, or need a longer timeout.</source>
        <translation>%2 上のカーネルを %1 秒後に停止しました。無限ループがあるか、タイムアウトを長くする必要があるかもしれません。</translation>
    </message>
    <message>
        <source>%1 cannot run work-groups of the size that the kernel requires.</source>
        <translation>%1 は、カーネルが要求するサイズのワークグループを実行できません。</translation>
    </message>
    <message>
        <source>The kernel failed on %1 (%2). It may reach outside its memory, or need more than the device has.</source>
        <translation>%1 でカーネルが失敗しました (%2)。メモリの範囲外にアクセスしているか、デバイスの資源が足りない可能性があります。</translation>
    </message>
    <message>
        <source>The kernel crashed on %1 (%2). Most often it has reached outside its memory.</source>
        <translation>%1 でカーネルがクラッシュしました (%2)。多くの場合、原因はメモリの範囲外へのアクセスです。</translation>
    </message>
    <message>
        <source>A kernel gets whole images, and %1 has room for %2 MB in one buffer.</source>
        <translation>カーネルには画像全体を渡しますが、%1 の 1 つのバッファーに入るのは %2 MB までです。</translation>
    </message>
    <message>
        <source>The compiler of %1 was stopped after %2 s on this kernel.</source>
        <translation>このカーネルを処理中の %1 のコンパイラーを %2 秒後に停止しました。</translation>
    </message>
    <message>
        <source>The compiler of %1 crashed on this kernel (%2).</source>
        <translation>%1 のコンパイラーがこのカーネルでクラッシュしました (%2)。</translation>
    </message>
    <message>
        <source>The kernel wrote before the start of its output.</source>
        <translation>カーネルが出力の先頭より前に書き込みました。</translation>
    </message>
    <message>
        <source>The kernel wrote past the end of its output.</source>
        <translation>カーネルが出力の末尾を越えて書き込みました。</translation>
    </message>
    <message numerus="yes">
        <source>%n band(s)</source>
        <translation>
            <numerusform>%n バンド</numerusform>
        </translation>
    </message>
    <message>
        <source>The pages of a stack must be alike, but page %1 (%2) differs from the first.</source>
        <translation>スタックのページは同じ形式でなければなりませんが、ページ %1 (%2) が最初のページと異なります。</translation>
    </message>
    <message>
        <source>Its pages are read as a plain list, without axes.</source>
        <translation>ページは軸のない単純なリストとして読み込みます。</translation>
    </message>
    <message>
        <source>The file&apos;s %1 does not match its pages.</source>
        <translation>ファイルの %1 がページと一致しません。</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>%1 行目が JSON ではありません: %2。</translation>
    </message>
    <message>
        <source>It must have the field “schema”: %1.</source>
        <translation>フィールド「schema」: %1 が必要です。</translation>
    </message>
    <message>
        <source>The file has changed since it was opened.</source>
        <translation>ファイルは開いた後に変更されています。</translation>
    </message>
    <message>
        <source>%1 reads them.</source>
        <translation>%1 で読み込めます。</translation>
    </message>
    <message>
        <source>The file is one of a set of OME-TIFF files, and the others are not read.</source>
        <translation>このファイルは OME-TIFF ファイルセットの 1 つです。他のファイルは読み込みません。</translation>
    </message>
    <message>
        <source>The file&apos;s OME-XML cannot be read.</source>
        <translation>ファイルの OME-XML を読み込めません。</translation>
    </message>
    <message numerus="yes">
        <source>The file holds %n OME series.</source>
        <translation>
            <numerusform>ファイルには %n 個の OME シリーズがあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The animation is damaged: further frames after page %1 are left out.</source>
        <translation>アニメーションが破損しています。ページ %1 より後のフレームは除外します。</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot hold %n band(s).</source>
        <translation>
            <numerusform>%1 は %n 個のバンドを格納できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>channel names</source>
        <translation>チャンネル名</translation>
    </message>
    <message>
        <source>frame interval</source>
        <translation>フレーム間隔</translation>
    </message>
    <message>
        <source>All pages get the pixel size, colour profile and nodata value of the first.</source>
        <translation>すべてのページに、最初のページのピクセルサイズ、カラープロファイル、nodata 値を適用します。</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Camera maker</source>
        <translation>メーカー</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>レンズ</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>撮影日時</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出時間</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>絞り</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>焦点距離</translation>
    </message>
    <message>
        <source>ImageJ&apos;s calibration of the values is not applied.</source>
        <translation>ImageJ の値のキャリブレーションは適用しません。</translation>
    </message>
    <message>
        <source>A pixel has %1 bands, and at most %2 can be read.</source>
        <translation>1 ピクセルに %1 個のバンドがありますが、読み込めるのは %2 個までです。</translation>
    </message>
    <message>
        <source>No step makes an image to write to %1.</source>
        <translation>%1 に書き込む画像を作るステップがありません。</translation>
    </message>
    <message>
        <source>The file is cut off. %1 reads the pages that it still holds.</source>
        <translation>ファイルが途中で切れています。残っているページは %1 で読み込めます。</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3 are read; the other pages are left out.</source>
        <translation>全 %3 ページのうちページ %1～%2 を読み込みます。他のページは除外します。</translation>
    </message>
    <message>
        <source>These pages are not whole along the file&apos;s axes, so they count as z.</source>
        <translation>これらのページはファイルの軸に沿って揃っていないため、z として扱います。</translation>
    </message>
    <message>
        <source>Step %1, “%2”: %3</source>
        <translation>ステップ %1「%2」: %3</translation>
    </message>
    <message>
        <source>A kernel needs an OpenCL device, and there is none to compare.</source>
        <translation>カーネルには OpenCL デバイスが必要ですが、比較できるものがありません。</translation>
    </message>
    <message>
        <source>The processor stood in</source>
        <translation>プロセッサーが代行</translation>
    </message>
    <message>
        <source>x %1, y %2, channel %3</source>
        <translation>x %1、y %2、チャンネル %3</translation>
    </message>
    <message>
        <source>Worst at %1: %2 in place of %3</source>
        <translation>差が最大の位置は %1: %3 のはずが %2</translation>
    </message>
    <message>
        <source>The samples lie within %1 pixels from x %2, y %3</source>
        <translation>該当サンプルは x %2、y %3 を起点とする %1 ピクセルの範囲内にあります</translation>
    </message>
    <message>
        <source>Of copy speed</source>
        <translation>コピー速度比</translation>
    </message>
    <message>
        <source>%1 operations</source>
        <translation>%1 個の処理</translation>
    </message>
    <message>
        <source>At %1, %2 is fastest.</source>
        <translation>%1 では %2 が最速です。</translation>
    </message>
    <message>
        <source>%1 and %2 are equally fast at %3.</source>
        <translation>%3 では %1 と %2 は同じ速さです。</translation>
    </message>
    <message>
        <source>%1 is fastest at %2, %3× as fast as %4.</source>
        <translation>%2 では %1 が最速で、%4 の %3 倍の速さです。</translation>
    </message>
    <message>
        <source>%1 is fastest at every size, and %2× as fast as %3 at %4.</source>
        <translation>すべてのサイズで %1 が最速で、%4 では %3 の %2 倍の速さです。</translation>
    </message>
    <message>
        <source>%1 is fastest from %2 up, and %3× as fast as %4 at %5.</source>
        <translation>%2 以上では %1 が最速で、%5 では %4 の %3 倍の速さです。</translation>
    </message>
    <message>
        <source>%1 is fastest at %2 of the %3 operations</source>
        <translation>%3 個の処理のうち、最速となった数は %1 が %2 個</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a device, and at how many operations it is fastest</comment>
        <translation>%1 が %2 個</translation>
    </message>
    <message>
        <source>%1 differs from run to run, by up to %2.</source>
        <translation>%1 は実行ごとに結果が異なり、差は最大 %2 です。</translation>
    </message>
    <message>
        <source>%1 differs from %2 by up to %3.</source>
        <translation>%1 は %2 と最大 %3 異なります。</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 でエラーが発生しました。</translation>
    </message>
    <message>
        <source>%1 was skipped where it would be too slow.</source>
        <translation>%1 は、時間がかかりすぎる計測をスキップしました。</translation>
    </message>
    <message>
        <source>The processor stood in for %1.</source>
        <translation>%1 の代わりにプロセッサーが処理しました。</translation>
    </message>
    <message>
        <source>Both devices agree.</source>
        <translation>両方のデバイスの結果が一致します。</translation>
    </message>
    <message>
        <source>All %1 devices agree.</source>
        <translation>%1 台すべてのデバイスの結果が一致します。</translation>
    </message>
    <message>
        <source>Of the %2 devices, %1 agree.</source>
        <translation>%2 台のデバイスのうち %1 台の結果が一致します。</translation>
    </message>
    <message>
        <source>It takes a second device to compare.</source>
        <translation>比較するには 2 台目のデバイスが必要です。</translation>
    </message>
    <message>
        <source>The files have changed since they were compared.</source>
        <translation>ファイルは比較した後に変更されています。</translation>
    </message>
    <message>
        <source>It has no partner in %1.</source>
        <translation>%1 に対応するものがありません。</translation>
    </message>
    <message>
        <source>Its format is not read, but it is a copy byte for byte.</source>
        <translation>読み込めない形式ですが、バイト単位で同一のコピーです。</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>ページ %1</translation>
    </message>
    <message>
        <source>pages %1-%2</source>
        <translation>ページ %1-%2</translation>
    </message>
    <message>
        <source>The two files lay their pages over different axes. Pages are paired by number.</source>
        <translation>2 つのファイルはページの軸構成が異なります。ページは番号順にペアにします。</translation>
    </message>
    <message>
        <source>Only the first of several frames can be compared. With --page 1, that is enough to pass.</source>
        <translation>複数のフレームのうち、比較できるのは最初のものだけです。--page 1 を指定すれば、それだけで合格になります。</translation>
    </message>
    <message>
        <source>The values are equal once rounded to f32. With --tolerance, that is enough to pass.</source>
        <translation>f32 に丸めると値は等しくなります。--tolerance を指定すれば、それだけで合格になります。</translation>
    </message>
    <message>
        <source>Not compared in %1, being hidden or no images: %2</source>
        <translation>%1 内の隠しファイルと画像以外のファイルは比較しません: %2</translation>
    </message>
    <message>
        <source>A file cannot be compared with a folder.</source>
        <translation>ファイルとフォルダーは比較できません。</translation>
    </message>
    <message>
        <source>They would pair with --suffix %1.</source>
        <translation>--suffix %1 を指定するとペアになります。</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>ワイプ</translation>
    </message>
    <message>
        <source>No pictures, to keep this page small.</source>
        <translation>ページを小さく保つため、画像は省略します。</translation>
    </message>
    <message>
        <source>The worst area, pixel for pixel: %1</source>
        <translation>差が最大の領域 (等倍): %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Comparison with %1</source>
        <translation>%1 との比較</translation>
    </message>
    <message>
        <source>No partner</source>
        <translation>ペアなし</translation>
    </message>
    <message>
        <source>The mean of %1 leaves out the pairs for which it is infinite or missing.</source>
        <translation>%1 の平均は、値が無限大または欠損のペアを除外しています。</translation>
    </message>
    <message>
        <source>Its means are of fewer pairs than another&apos;s: %1 of %2.</source>
        <translation>平均に使ったペアが他の候補より少なくなっています: %2 組中 %1 組。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Sample type</source>
        <translation>サンプル型</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白レベル</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>バンド数</translation>
    </message>
    <message>
        <source>%1, with alpha</source>
        <translation>%1、アルファ付き</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ数</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>ピクセルサイズ</translation>
    </message>
    <message>
        <source>Frame interval</source>
        <translation>フレーム間隔</translation>
    </message>
    <message>
        <source>Colour profile</source>
        <translation>カラープロファイル</translation>
    </message>
    <message>
        <source>There is no page %1: the last is %2.</source>
        <translation>ページ %1 はありません。最後のページは %2 です。</translation>
    </message>
    <message>
        <source>Only the last step can make a check.</source>
        <translation>合否判定ができるのは最後のステップだけです。</translation>
    </message>
    <message>
        <source>%1 has no such field. It has: %2.</source>
        <translation>%1 にそのようなフィールドはありません。使えるフィールド: %2。</translation>
    </message>
    <message>
        <source>It must be the name of a file.</source>
        <translation>ファイル名でなければなりません。</translation>
    </message>
    <message>
        <source>There is no operation “%1”. Use one of: %2.</source>
        <translation>「%1」という処理はありません。次のいずれかを使用してください: %2。</translation>
    </message>
    <message>
        <source>%1 gives figures and no image, so it must be the last step.</source>
        <translation>%1 は数値だけを返し画像を作らないため、最後のステップでなければなりません。</translation>
    </message>
    <message>
        <source>“steps” must be a list of at least one step.</source>
        <translation>「steps」は 1 つ以上のステップのリストでなければなりません。</translation>
    </message>
    <message>
        <source>A recipe has no field “%1”.</source>
        <translation>レシピに「%1」というフィールドはありません。</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>プレーン</translation>
    </message>
    <message>
        <source>The top-hat&apos;s radius is rounded to %1 pixels.</source>
        <translation>トップハットの半径を %1 ピクセルに丸めます。</translation>
    </message>
    <message>
        <source>Samples that are missing or not finite stay as they are, and their nearest neighbours stand in for them in the background: %1.</source>
        <translation>欠損または非有限のサンプルはそのまま残し、背景の計算では最も近いサンプルで代用します: %1。</translation>
    </message>
    <message>
        <source>Rolling ball</source>
        <translation>ローリングボール</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>ガウシアン</translation>
    </message>
    <message>
        <source>Top-hat</source>
        <translation>トップハット</translation>
    </message>
    <message>
        <source>How the background is found.</source>
        <translation>背景の推定方法。</translation>
    </message>
    <message>
        <source>In pixels, and larger than what should stay. For the Gaussian it is σ.</source>
        <translation>ピクセル単位で、残したい対象より大きくします。ガウシアンでは σ です。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The background is lighter than what lies on it.</source>
        <translation>背景がその上の対象より明るい場合に指定します。</translation>
    </message>
    <message>
        <source>Light background</source>
        <translation>明るい背景</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The image without its background, or the background itself.</source>
        <translation>背景を除いた画像、または背景そのもの。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残すもの</translation>
    </message>
    <message>
        <source>Remove an uneven background.</source>
        <translation>不均一な背景を除去します。</translation>
    </message>
    <message>
        <source>Remove &amp;background</source>
        <translation>背景を除去(&amp;B)</translation>
    </message>
    <message>
        <source>Background of %1</source>
        <translation>%1 の背景</translation>
    </message>
    <message>
        <source>its background</source>
        <translation>その背景</translation>
    </message>
    <message>
        <source>Only one image has colours multiplied by alpha. Their stored values are used as they are.</source>
        <translation>一方の画像だけ、色にアルファが乗算されています。格納された値をそのまま使います。</translation>
    </message>
    <message>
        <source>The floats seem to run from 0 to 1, and the integers do not. --normalise puts both on that scale.</source>
        <translation>浮動小数点の値は 0～1 の範囲のようですが、整数の値はそうではありません。--normalise で両方をこの範囲に揃えられます。</translation>
    </message>
    <message>
        <source>Bands have no luma, so all of them are compared.</source>
        <translation>バンドには輝度がないため、すべてのバンドを比較します。</translation>
    </message>
    <message>
        <source>Luma is taken over the full range, so that the grey image stays as it is.</source>
        <translation>グレー画像が変わらないように、輝度はフルレンジで求めます。</translation>
    </message>
    <message>
        <source>Every pixel is left out, so there is nothing to compare.</source>
        <translation>すべてのピクセルが除外されているため、比較するものがありません。</translation>
    </message>
    <message>
        <source>Pixels left out: %1 of %2</source>
        <translation>除外したピクセル: %2 個中 %1 個</translation>
    </message>
    <message>
        <source>Alpha differs, which PSNR, SSIM and FLIP do not show.</source>
        <translation>アルファに差がありますが、PSNR、SSIM、FLIP には現れません。</translation>
    </message>
    <message>
        <source>SSIM leaves out each window that holds a pixel that is left out, missing or not finite.</source>
        <translation>SSIM は、除外、欠損、または非有限のピクセルを含むウィンドウをすべて除外します。</translation>
    </message>
    <message>
        <source>Some pixels that differ lie in no window of SSIM.</source>
        <translation>差のあるピクセルの一部は、SSIM のどのウィンドウにも含まれません。</translation>
    </message>
    <message>
        <source>There is no SSIM, because no window of 11×11 pixels fits.</source>
        <translation>11×11 ピクセルのウィンドウが収まらないため、SSIM は求められません。</translation>
    </message>
    <message>
        <source>FLIP sees no difference between values above the peak, %1.</source>
        <translation>FLIP は、ピーク (%1) を超える値どうしの差を検出しません。</translation>
    </message>
    <message>
        <source>FLIP looks at only %1 of %2 bands.</source>
        <translation>FLIP が評価するのは %2 バンド中 %1 バンドだけです。</translation>
    </message>
    <message>
        <source>%1 is %2, below %3.</source>
        <translation>%1 は %2 で、%3 を下回っています。</translation>
    </message>
    <message>
        <source>%1 is %2, above %3.</source>
        <translation>%1 は %2 で、%3 を上回っています。</translation>
    </message>
    <message>
        <source>A sample is nodata, NaN or infinite in only one of the images.</source>
        <translation>一方の画像でのみ nodata、NaN、または無限大のサンプルがあります。</translation>
    </message>
    <message>
        <source>No sample has a value.</source>
        <translation>値を持つサンプルがありません。</translation>
    </message>
    <message>
        <source>--%1 cannot be checked. %2</source>
        <translation>--%1 を判定できません。%2</translation>
    </message>
    <message>
        <source>Pixels that differ: %1 of %2</source>
        <translation>差のあるピクセル: %2 個中 %1 個</translation>
    </message>
    <message>
        <source>Enlarge a smaller candidate, by the scale that follows from the sizes.</source>
        <translation>小さい候補を、サイズから求めた倍率で拡大します。</translation>
    </message>
    <message>
        <source>A pixel differs only where a difference is greater than this.</source>
        <translation>差がこの値を超える場合にのみ、差のあるピクセルとみなします。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容差</translation>
    </message>
    <message>
        <source>Pass if at most so many pixels differ, or such a share.</source>
        <translation>差のあるピクセルがこの個数または割合以下なら合格とします。</translation>
    </message>
    <message>
        <source>Allowed pixels</source>
        <translation>許容ピクセル数</translation>
    </message>
    <message>
        <source>Pass if PSNR is at least this, in dB.</source>
        <translation>PSNR がこの値 (dB) 以上なら合格とします。</translation>
    </message>
    <message>
        <source>Least PSNR</source>
        <translation>PSNR の下限</translation>
    </message>
    <message>
        <source>Pass if SSIM is at least this.</source>
        <translation>SSIM がこの値以上なら合格とします。</translation>
    </message>
    <message>
        <source>Least SSIM</source>
        <translation>SSIM の下限</translation>
    </message>
    <message>
        <source>Pass if FLIP is at most this.</source>
        <translation>FLIP がこの値以下なら合格とします。</translation>
    </message>
    <message>
        <source>Greatest FLIP</source>
        <translation>FLIP の上限</translation>
    </message>
    <message>
        <source>Compute FLIP as well.</source>
        <translation>FLIP も計算します。</translation>
    </message>
    <message>
        <source>For FLIP: the pixels in one degree of the observer&apos;s view.</source>
        <translation>FLIP 用: 観察者の視角 1 度あたりのピクセル数。</translation>
    </message>
    <message>
        <source>Pixels per degree</source>
        <translation>ピクセル/度</translation>
    </message>
    <message>
        <source>Divide integer samples by their white, to compare them with floats from 0 to 1.</source>
        <translation>整数のサンプルを白レベルで割り、0～1 の浮動小数点と比較できるようにします。</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Luma, rounded</source>
        <translation>輝度 (丸め)</translation>
    </message>
    <message>
        <source>What is compared of a colour image.</source>
        <translation>カラー画像で比較する成分。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Leave out so many pixels along each edge.</source>
        <translation>各辺からこのピクセル数を除外します。</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>縁の幅</translation>
    </message>
    <message>
        <source>Of images of different sizes, compare the top left part that they share.</source>
        <translation>サイズの異なる画像では、左上の共通部分を比較します。</translation>
    </message>
    <message>
        <source>Overlap only</source>
        <translation>共通部分のみ</translation>
    </message>
    <message>
        <source>Leave out a rectangle. May be repeated.</source>
        <translation>長方形を除外します。複数回指定できます。</translation>
    </message>
    <message>
        <source>The numbers of bands differ: %1 and %2.</source>
        <translation>バンド数が異なります: %1 と %2。</translation>
    </message>
    <message>
        <source>The sizes differ: %1 and %2.</source>
        <translation>サイズが異なります: %1 と %2。</translation>
    </message>
    <message>
        <source>--upsample enlarges the candidate.</source>
        <translation>--upsample で候補を拡大できます。</translation>
    </message>
    <message>
        <source>--overlap compares the part that they share.</source>
        <translation>--overlap で共通部分を比較できます。</translation>
    </message>
    <message>
        <source>The mask has %1 pixels, and the reference %2.</source>
        <translation>マスクは %1 ピクセルですが、基準は %2 です。</translation>
    </message>
    <message>
        <source>The rectangle to ignore, %1, lies outside the image.</source>
        <translation>除外する長方形 %1 が画像の外にあります。</translation>
    </message>
    <message>
        <source>The candidate was enlarged %1 times (%2).</source>
        <translation>候補を %1 倍に拡大しました (%2)。</translation>
    </message>
    <message>
        <source>The sizes differ, and only the top left %1 pixels are compared.</source>
        <translation>サイズが異なるため、左上の %1 ピクセルだけを比較します。</translation>
    </message>
    <message>
        <source>Corrected samples that were clipped to the range of their type: %1.</source>
        <translation>補正後に型の範囲にクリップされたサンプル: %1。</translation>
    </message>
    <message>
        <source>&amp;Correct the flat field</source>
        <translation>フラット補正を実行(&amp;C)</translation>
    </message>
    <message>
        <source>Page %1 is %2, and cannot be counted with pages of %3.</source>
        <translation>ページ %1 は %2 のため、%3 のページと一緒には集計できません。</translation>
    </message>
    <message>
        <source>It reads outside its memory.</source>
        <translation>メモリの範囲外を読み取っています。</translation>
    </message>
    <message>
        <source>It writes outside its memory, or to an input.</source>
        <translation>メモリの範囲外、または入力に書き込んでいます。</translation>
    </message>
    <message>
        <source>A race: work-items share a place in local memory without a barrier between them.</source>
        <translation>データ競合: 複数のワークアイテムが、バリアを挟まずにローカルメモリの同じ場所を使っています。</translation>
    </message>
    <message>
        <source>A race: one work-item writes to a place that another one uses.</source>
        <translation>データ競合: あるワークアイテムが、別のワークアイテムの使う場所に書き込んでいます。</translation>
    </message>
    <message>
        <source>Not every work-item of a group reaches this barrier.</source>
        <translation>グループ内に、このバリアに到達しないワークアイテムがあります。</translation>
    </message>
    <message>
        <source>Oclgrind is not installed.</source>
        <translation>Oclgrind がインストールされていません。</translation>
    </message>
    <message>
        <source>Unwritten pixels</source>
        <translation>未書き込みのピクセル</translation>
    </message>
    <message>
        <source>Pixels that change between runs</source>
        <translation>実行ごとに変わるピクセル</translation>
    </message>
    <message>
        <source>Images that the kernel takes: %1. Images given: %2.</source>
        <translation>カーネルが受け取る画像の数: %1。指定された画像の数: %2。</translation>
    </message>
    <message>
        <source>“filter” needs images of one size and type, not %1 and %2.</source>
        <translation>「filter」には同じサイズと型の画像が必要ですが、%1 と %2 が指定されています。</translation>
    </message>
    <message>
        <source>The kernel left %1 of %2 pixels unwritten, wholly or in part, the first at %3,%4. Those samples are 0.</source>
        <translation>カーネルは %2 ピクセル中 %1 ピクセルの全部または一部に書き込みませんでした。最初の位置は %3,%4 です。それらのサンプルは 0 になります。</translation>
    </message>
    <message>
        <source>Two runs of the kernel differ in %1 of %2 pixels, the first at %3,%4. It has a race, or reads memory that nothing has written.</source>
        <translation>カーネルの 2 回の実行結果が %2 ピクセル中 %1 ピクセルで異なります。最初の位置は %3,%4 です。データ競合があるか、未初期化のメモリを読み取っています。</translation>
    </message>
    <message>
        <source>Samples above the image&apos;s white that were clipped: %1.</source>
        <translation>画像の白レベルを超えてクリップされたサンプル: %1。</translation>
    </message>
    <message>
        <source>The result is wholly transparent: the fourth value of a pixel is its alpha.</source>
        <translation>結果は完全に透明です。ピクセルの 4 番目の値はアルファです。</translation>
    </message>
    <message>
        <source>The kernel reads no image after number %1.</source>
        <translation>カーネルは %1 枚目より後の画像を読み取りません。</translation>
    </message>
    <message>
        <source>The alpha of image %1 is not passed to the kernel.</source>
        <translation>画像 %1 のアルファはカーネルに渡されません。</translation>
    </message>
    <message>
        <source>The kernel gets missing samples as the numbers that are stored for them.</source>
        <translation>欠損サンプルは、格納されている数値のままカーネルに渡されます。</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>画像 %1</translation>
    </message>
    <message>
        <source>Run your own OpenCL kernel. It is code, and runs with your rights.</source>
        <translation>独自の OpenCL カーネルを実行します。カーネルはコードであり、あなたの権限で実行されます。</translation>
    </message>
    <message>
        <source>A file of OpenCL C that defines “pixel” or “filter”.</source>
        <translation>「pixel」または「filter」を定義した OpenCL C のファイル。</translation>
    </message>
    <message>
        <source>A value for one of the kernel&apos;s @param lines.</source>
        <translation>カーネルの @param 行のいずれかに与える値。</translation>
    </message>
    <message>
        <source>Stop a kernel that runs for longer than this.</source>
        <translation>実行時間がこれを超えたカーネルを停止します。</translation>
    </message>
    <message>
        <source>Timeout (s)</source>
        <translation>タイムアウト (秒)</translation>
    </message>
    <message>
        <source>Run only if Oclgrind finds no race and no access out of bounds in a crop.</source>
        <translation>Oclgrind が切り抜きでデータ競合も範囲外アクセスも検出しなかった場合にのみ実行します。</translation>
    </message>
    <message>
        <source>Check in Oclgrind first</source>
        <translation>先に Oclgrind で検査</translation>
    </message>
    <message>
        <source>Run the &amp;Kernel</source>
        <translation>カーネルを実行(&amp;K)</translation>
    </message>
    <message>
        <source>Kernel on %1</source>
        <translation>%1 にカーネルを適用</translation>
    </message>
    <message>
        <source>The file must define either “%1” or “%2”.</source>
        <translation>ファイルには「%1」と「%2」のどちらか一方を定義してください。</translation>
    </message>
    <message>
        <source>@param takes a name, a default, the least and the greatest value, as in “@param gain 1 0 4”.</source>
        <translation>@param には、「@param gain 1 0 4」のように名前、既定値、最小値、最大値を指定します。</translation>
    </message>
    <message>
        <source>The default of “%1” lies outside its range.</source>
        <translation>「%1」の既定値が範囲外です。</translation>
    </message>
    <message>
        <source>“%1” is declared twice.</source>
        <translation>「%1」が二重に宣言されています。</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. Its range is %3 to %4.</source>
        <translation>「%1」に %2 は指定できません。範囲は %3～%4 です。</translation>
    </message>
    <message>
        <source>There is no line “// @param %1”.</source>
        <translation>「// @param %1」という行がありません。</translation>
    </message>
    <message>
        <source>“%1” reaches beyond the image, and has values only inside it.</source>
        <translation>「%1」は画像の外にはみ出しています。値があるのは画像内の部分だけです。</translation>
    </message>
    <message>
        <source>“%1” holds no pixel of the image.</source>
        <translation>「%1」には画像のピクセルが含まれていません。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>図形</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多角形</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>Give the area and the statistics inside shapes, and the profile along lines.</source>
        <translation>図形内の面積と統計量、および直線に沿ったプロファイルを求めます。</translation>
    </message>
    <message>
        <source>A file of shapes, as the window saves it.</source>
        <translation>ウィンドウで保存した図形のファイル。</translation>
    </message>
    <message>
        <source>File of shapes</source>
        <translation>図形ファイル</translation>
    </message>
    <message>
        <source>An image of %1 bands does not go with one of %2.</source>
        <translation>%1 バンドの画像は %2 バンドの画像と組み合わせられません。</translation>
    </message>
    <message>
        <source>a number up to %1</source>
        <translation>%1 以下の数</translation>
    </message>
    <message>
        <source>a count such as 20, or a share such as 0.5%</source>
        <translation>20 などの個数、または 0.5% などの割合</translation>
    </message>
    <message>
        <source>It is not text, and so no kernel.</source>
        <translation>テキストではないため、カーネルではありません。</translation>
    </message>
    <message>
        <source>The planes name different nodata values. That of the first is used for all.</source>
        <translation>プレーンごとに nodata 値が異なります。最初のプレーンの値をすべてに使います。</translation>
    </message>
    <message>
        <source>Plane %1 is %2 and the first is %3, so they cannot be projected.</source>
        <translation>プレーン %1 は %2、最初のプレーンは %3 のため、投影できません。</translation>
    </message>
    <message>
        <source>There is only one plane along this axis.</source>
        <translation>この軸に沿ったプレーンは 1 つだけです。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Make one plane of all those along depth or time.</source>
        <translation>深さまたは時間に沿ったすべてのプレーンを 1 つにまとめます。</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>What is taken of each pixel&apos;s samples.</source>
        <translation>各ピクセルのサンプルから求める統計量。</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>深さ (z)</translation>
    </message>
    <message>
        <source>Time (t)</source>
        <translation>時間 (t)</translation>
    </message>
    <message>
        <source>The axis that is removed.</source>
        <translation>投影で取り除く軸。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>投影(&amp;P)</translation>
    </message>
    <message>
        <source>Projection of %1</source>
        <translation>%1 の投影</translation>
    </message>
    <message>
        <source>“kind” must be one of: %1.</source>
        <translation>「kind」は次のいずれかでなければなりません: %1。</translation>
    </message>
    <message>
        <source>“points” must hold pairs [x, y]: the top left and bottom right corners, the two ends of a line, or three or more corners of a polygon.</source>
        <translation>「points」には [x, y] の組を指定します。左上と右下の角、直線の両端、または多角形の 3 つ以上の頂点です。</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>「%1」はリストでなければなりません。</translation>
    </message>
    <message>
        <source>Shape %1: %2</source>
        <translation>図形 %1: %2</translation>
    </message>
    <message>
        <source>It holds no shapes.</source>
        <translation>図形が含まれていません。</translation>
    </message>
    <message>
        <source>A stack of %1 does not go with one of %2.</source>
        <translation>%1 のスタックは %2 のスタックと組み合わせられません。</translation>
    </message>
    <message>
        <source>Channels go together by their order: “%1” with “%2”.</source>
        <translation>チャンネルは順番どおりに対応させます: 「%1」と「%2」。</translation>
    </message>
    <message>
        <source>All operations</source>
        <translation>すべての処理</translation>
    </message>
    <message>
        <source>Brighter marks differ more; the worst has a ring.</source>
        <translation>明るい印ほど差が大きく、差が最大の箇所は円で囲まれています。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Total at %1, ms</source>
        <translation>%1 での合計 (ms)</translation>
    </message>
    <message>
        <source>%1 of %2 GB/s</source>
        <translation>%2 GB/s の %1</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>帯域幅</translation>
    </message>
    <message>
        <source>Share of its own copy speed, %</source>
        <translation>自身のコピー速度に対する割合 (%)</translation>
    </message>
    <message>
        <source>The inputs and the output, over the kernels&apos; time. At 100 % they move as fast as the same device copies an image of this size. Work that only reads can exceed that.</source>
        <translation>入力と出力のデータ量をカーネルの実行時間で割った値です。100 % は、同じデバイスがこのサイズの画像をコピーする速さに相当します。読み取りだけの処理はこれを超えることがあります。</translation>
    </message>
    <message>
        <source>%1 is in no file yet. Save it first.</source>
        <translation>%1 はまだファイルになっていません。先に保存してください。</translation>
    </message>
    <message>
        <source>Value shown as black</source>
        <translation>黒として表示する値</translation>
    </message>
    <message>
        <source>Value shown as white</source>
        <translation>白として表示する値</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>図形</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>ピクセル数</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>the samples of %1, which is open</source>
        <translation>開いている %1 のサンプル</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>未更新</translation>
    </message>
    <message>
        <source>Page %1 has fewer bands than the first.</source>
        <translation>ページ %1 は最初のページよりバンド数が少なくなっています。</translation>
    </message>
    <message>
        <source>%1 has been closed, and its step with it.</source>
        <translation>%1 は閉じられたため、そのステップも失われました。</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>コンポジット</translation>
    </message>
    <message>
        <source>There are no steps yet. Make a result, or draw shapes to measure.</source>
        <translation>ステップがまだありません。結果を作成するか、測定する図形を描いてください。</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation>コマンドとしてコピー(&amp;M)</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>コマンドをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Send the Steps to Batch</source>
        <translation>ステップを一括処理に送る</translation>
    </message>
    <message>
        <source>Save the Steps as a Recipe…</source>
        <translation>ステップをレシピとして保存…</translation>
    </message>
    <message>
        <source>Move the selected shape</source>
        <translation>選択した図形を移動</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>解析(&amp;A)</translation>
    </message>
    <message>
        <source>its pixels do not match its header</source>
        <translation>ピクセルがヘッダーと一致しません</translation>
    </message>
    <message>
        <source>The module for %1 cannot be loaded (%2).</source>
        <translation>%1 用のモジュールを読み込めません (%2)。</translation>
    </message>
    <message>
        <source>it is of version %1</source>
        <translation>バージョンが %1 です</translation>
    </message>
    <message>
        <source>The file&apos;s crop is not one of whole pixels, and is ignored.</source>
        <translation>ファイルの切り抜き範囲はピクセル単位でないため、無視します。</translation>
    </message>
    <message>
        <source>Video levels are stretched to the full range.</source>
        <translation>ビデオレベルをフルレンジに伸張します。</translation>
    </message>
    <message>
        <source>The file holds no image.</source>
        <translation>ファイルに画像がありません。</translation>
    </message>
    <message>
        <source>The layers are pages: %1.</source>
        <translation>レイヤーをページとして扱います: %1。</translation>
    </message>
    <message>
        <source>The picture is the data window, %1, not the display window, %2.</source>
        <translation>画像はデータウィンドウ (%1) で、ディスプレイウィンドウ (%2) ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) in the file are left out.</source>
        <translation>
            <numerusform>ファイル内の %n 個のテーブルは除外します。</numerusform>
        </translation>
    </message>
    <message>
        <source>The planes of the file&apos;s %1 images follow one another as pages.</source>
        <translation>ファイル内の %1 枚の画像のプレーンを、順にページとして並べます。</translation>
    </message>
    <message>
        <source>BSCALE %1 and BZERO %2 are applied.</source>
        <translation>BSCALE %1 と BZERO %2 を適用します。</translation>
    </message>
    <message>
        <source>The file&apos;s image sequence is left out.</source>
        <translation>ファイル内の画像シーケンスは除外します。</translation>
    </message>
    <message>
        <source>Auxiliary images, such as a depth or gain map, are left out.</source>
        <translation>深度マップやゲインマップなどの補助画像は除外します。</translation>
    </message>
    <message>
        <source>Bands of another resolution than the first are brought to its size, by their nearest samples.</source>
        <translation>最初のバンドと解像度が異なるバンドは、最近傍法で同じサイズに揃えます。</translation>
    </message>
    <message>
        <source>XYB is converted to sRGB, not to the file&apos;s profile.</source>
        <translation>XYB をファイルのプロファイルではなく sRGB に変換します。</translation>
    </message>
    <message>
        <source>The picture is the sensor&apos;s mosaic, one grey value for each photosite, without the masked border: no black level, white balance or demosaicing is applied. A histogram counts each photosite under the colour of its filter.</source>
        <translation>画像はセンサーのモザイクで、画素ごとに 1 つのグレー値を持ち、遮光された縁は含みません。黒レベル、ホワイトバランス、デモザイクは適用しません。ヒストグラムは各画素をそのフィルターの色で集計します。</translation>
    </message>
    <message>
        <source>The picture holds the camera&apos;s own linear values: no black level, white balance or colour matrix is applied.</source>
        <translation>画像はカメラ本来のリニア値です。黒レベル、ホワイトバランス、カラーマトリックスは適用しません。</translation>
    </message>
    <message>
        <source>It is a %1 file that is damaged, or from a camera that LibRaw %2 does not know.</source>
        <translation>この %1 ファイルは破損しているか、LibRaw %2 が対応していないカメラのものです。</translation>
    </message>
    <message>
        <source>header fields</source>
        <translation>ヘッダーフィールド</translation>
    </message>
    <message>
        <source>the sensor&apos;s colours and levels</source>
        <translation>センサーの色とレベル</translation>
    </message>
    <message>
        <source>The array&apos;s shape, %1, is read as (%2).</source>
        <translation>配列の形状 %1 を (%2) として読み込みます。</translation>
    </message>
    <message>
        <source>%1 is converted to RGB.</source>
        <translation>%1 を RGB に変換します。</translation>
    </message>
    <message>
        <source>Alpha or a further band has another depth than the colours, and is scaled to theirs.</source>
        <translation>アルファまたは追加のバンドのビット深度がカラーと異なるため、カラーに合わせて換算します。</translation>
    </message>
    <message>
        <source>%1 takes alpha as premultiplied, so translucent pixels will look brighter.</source>
        <translation>%1 はアルファを乗算済みとして扱うため、半透明のピクセルは明るく見えます。</translation>
    </message>
    <message>
        <source>Colour filters</source>
        <translation>カラーフィルター</translation>
    </message>
    <message>
        <source>Black level</source>
        <translation>黒レベル</translation>
    </message>
    <message>
        <source>White level</source>
        <translation>白レベル</translation>
    </message>
    <message>
        <source>Linear up to</source>
        <translation>線形の上限</translation>
    </message>
    <message>
        <source>Full scale</source>
        <translation>フルスケール</translation>
    </message>
    <message>
        <source>At or below black</source>
        <translation>黒レベル以下</translation>
    </message>
    <message>
        <source>At or above white</source>
        <translation>白レベル以上</translation>
    </message>
    <message>
        <source>A second run gave another result. The kernel writes to its input, or has a race.</source>
        <translation>2 回目の実行で結果が変わりました。カーネルが入力に書き込んでいるか、競合状態があります。</translation>
    </message>
    <message>
        <source>The kernel computes the number of an image. Any above %1 reads as 0.</source>
        <translation>カーネルは画像の番号を計算で求めています。%1 を超える番号の画像は 0 として読まれます。</translation>
    </message>
    <message>
        <source>#if cannot see “%1”. Use a plain “if”.</source>
        <translation>#if からは「%1」を参照できません。通常の「if」を使ってください。</translation>
    </message>
    <message>
        <source>“pixel” must return a float4, for grey too.</source>
        <translation>「pixel」は、グレーの場合も float4 を返す必要があります。</translation>
    </message>
    <message>
        <source>The image&apos;s samples are %1, not %2. The type SAMPLE fits any image.</source>
        <translation>画像のサンプルは %2 ではなく %1 です。SAMPLE 型はどの画像にも使えます。</translation>
    </message>
    <message>
        <source>“filter” takes a pointer for each image, then one for the output, and nothing else. The size is in WIDTH and HEIGHT.</source>
        <translation>「filter」の引数は、画像ごとのポインターと、それに続く出力用のポインターだけです。サイズは WIDTH と HEIGHT で得られます。</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>肌色</translation>
    </message>
    <message>
        <source>The 256 levels span the values from 0 to %1.</source>
        <translation>256 のレベルは 0～%1 の値に対応します。</translation>
    </message>
    <message>
        <source>Samples below 0 are counted at the lowest level: %1.</source>
        <translation>0 未満のサンプルは最低レベルに数えます: %1。</translation>
    </message>
    <message>
        <source>Samples above %1 are counted at the highest level: %2.</source>
        <translation>%1 を超えるサンプルは最高レベルに数えます: %2。</translation>
    </message>
    <message>
        <source>Samples that are not finite are left out: %1.</source>
        <translation>非有限のサンプルは除外します: %1。</translation>
    </message>
    <message>
        <source>A grey image has no colour, so all of it lies at the centre.</source>
        <translation>グレー画像には色がないため、すべて中心に集まります。</translation>
    </message>
    <message>
        <source>The scope.</source>
        <translation>スコープの種類。</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>スコープ</translation>
    </message>
    <message>
        <source>The columns of a waveform or parade. By default one for each pixel across, up to 1024.</source>
        <translation>波形またはパレードの列数。既定では横 1 ピクセルにつき 1 列で、最大 1024 です。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>The value at the top of the scale, such as 4095. By default the image&apos;s white.</source>
        <translation>目盛りの上端の値 (例: 4095)。既定では画像の白の値です。</translation>
    </message>
    <message>
        <source>In CSV, a line per channel instead of a line per count.</source>
        <translation>CSV で、度数ごとではなくチャンネルごとに 1 行を出力します。</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Parade</source>
        <translation>パレード</translation>
    </message>
    <message>
        <source>Vectorscope</source>
        <translation>ベクトルスコープ</translation>
    </message>
    <message>
        <source>Levels, 0 to 255</source>
        <translation>レベル (0～255)</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>スコープ</translation>
    </message>
    <message>
        <source>Count a waveform, an RGB parade or a vectorscope, and draw it.</source>
        <translation>波形、RGB パレード、またはベクトルスコープを集計して描画します。</translation>
    </message>
    <message>
        <source>A vectorscope shows colours, and cannot be made of bands.</source>
        <translation>ベクトルスコープは色を表示するもので、バンドからは作成できません。</translation>
    </message>
    <message>
        <source>Subtract from an image another one, or its own smaller (coarse) version enlarged again, which leaves the fine detail.</source>
        <translation>画像から別の画像を減算します。自身の縮小版 (低解像度版) を再拡大して減算すると、細部が残ります。</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>引く画像</translation>
    </message>
    <message>
        <source>Its coarse copy</source>
        <translation>低解像度版</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>It is not the ICC profile of an RGB monitor.</source>
        <translation>RGB モニターの ICC プロファイルではありません。</translation>
    </message>
    <message>
        <source>“%1” was not made again, because one of its images is missing.</source>
        <translation>元の画像の 1 つがないため、「%1」は再作成しませんでした。</translation>
    </message>
    <message>
        <source>“%1” was in no file, and cannot be reopened.</source>
        <translation>「%1」はファイルに保存されていなかったため、開き直せません。</translation>
    </message>
    <message>
        <source>The colour profile cannot be used</source>
        <translation>カラープロファイルを使用できません</translation>
    </message>
    <message>
        <source>Stored values, without %1</source>
        <translation>格納値 (%1 なし)</translation>
    </message>
    <message>
        <source>Display gamma %1</source>
        <translation>表示ガンマ %1</translation>
    </message>
    <message>
        <source>It is not in UTF-8, and the characters shown as %1 would be lost. Retype them, or choose another name.</source>
        <translation>UTF-8 ではないため、%1 と表示されている文字が失われます。入力し直すか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>&amp;Large Charts</source>
        <translation>グラフを拡大(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>次の画像(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;revious Image</source>
        <translation>前の画像(&amp;R)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>In the viewer: next and previous image</source>
        <translation>ビューアー内: 次/前の画像</translation>
    </message>
    <message>
        <source>all cores, built in</source>
        <translation>全コア、内蔵</translation>
    </message>
    <message>
        <source>one core, for checking</source>
        <translation>1 コア、検証用</translation>
    </message>
    <message>
        <source>A device of the OpenCL platform %1.</source>
        <translation>OpenCL プラットフォーム %1 のデバイスです。</translation>
    </message>
    <message>
        <source>Pixelscope&apos;s own engine, on every core of the processor. It needs no driver.</source>
        <translation>プロセッサーの全コアで動作する Pixelscope 独自のエンジンです。ドライバーは不要です。</translation>
    </message>
    <message>
        <source>The plain, slow code that defines the right result.</source>
        <translation>正しい結果を定義する、単純で低速なコードです。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Drop images or a folder here to measure them.</source>
        <translation>測定する画像やフォルダーをここにドロップしてください。</translation>
    </message>
    <message>
        <source>Preview of %1, not measured. The file is being read.</source>
        <translation>%1 のプレビュー (未測定)。ファイルを読み込み中です。</translation>
    </message>
    <message>
        <source>ROWORDER is not followed: the first row is the bottom one.</source>
        <translation>ROWORDER には従いません。最初の行が一番下の行です。</translation>
    </message>
    <message numerus="yes">
        <source>A stack of %n page(s) cannot be saved as %1.</source>
        <translation>
            <numerusform>%n ページのスタックは %1 として保存できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>An index lies outside its array.</source>
        <translation>添字が配列の範囲外です。</translation>
    </message>
    <message>
        <source>White is %1 in one image and %2 in the other, and neither is scaled to match. In diff, --normalise does that.</source>
        <translation>白は一方の画像で %1、他方で %2 ですが、どちらも合わせて換算されません。diff では --normalise で換算できます。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>元画像</translation>
    </message>
    <message>
        <source>Highlights red, shadows blue, both yellow</source>
        <translation>白飛びは赤、黒つぶれは青、両方は黄</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>範囲は %1～%2。</translation>
    </message>
    <message>
        <source>Up to %1.</source>
        <translation>最大 %1。</translation>
    </message>
    <message>
        <source>JPEG quality.</source>
        <translation>JPEG の品質。</translation>
    </message>
    <message>
        <source>Measures, corrects and compares images exactly, on any OpenCL device.</source>
        <translation>あらゆる OpenCL デバイスで、画像を正確に測定、補正、比較します。</translation>
    </message>
    <message>
        <source>Some values lie beyond the range of f32, and are read as infinite.</source>
        <translation>一部の値は f32 の範囲を超えているため、無限大として読み込みます。</translation>
    </message>
    <message>
        <source>Values beyond the range of f32 cannot be compared.</source>
        <translation>f32 の範囲を超える値は比較できません。</translation>
    </message>
    <message>
        <source>Files in %1 are left out, as their extensions name no format that is read: %2</source>
        <translation>%1 の次のファイルは、読み込める形式の拡張子ではないため除外します: %2</translation>
    </message>
    <message>
        <source>There is no luma of a sensor&apos;s mosaic, whose photosites have one colour each.</source>
        <translation>センサーのモザイクは各画素が 1 色しか持たないため、輝度はありません。</translation>
    </message>
    <message>
        <source>There is no luma of bands.</source>
        <translation>バンドには輝度がありません。</translation>
    </message>
    <message>
        <source>By default it follows from the sizes, or is 4 for one input.</source>
        <translation>既定ではサイズから求め、入力が 1 つの場合は 4。</translation>
    </message>
    <message numerus="yes">
        <source>Counted together: the %n plane(s) of this page&apos;s channel.</source>
        <translation>
            <numerusform>このページのチャンネルの %n プレーンをまとめて集計しています。</numerusform>
        </translation>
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
    <message>
        <source>Scale Bar</source>
        <translation>スケールバー</translation>
    </message>
    <message>
        <source>Stored &amp;Values, Without the Colour Profile</source>
        <translation>カラープロファイルなしの格納値(&amp;V)</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>ガンマ</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>&amp;Monitor Profile</source>
        <translation>モニタープロファイル(&amp;M)</translation>
    </message>
    <message>
        <source>From an ICC File…</source>
        <translation>ICC ファイルから…</translation>
    </message>
    <message>
        <source>ICC profiles</source>
        <translation>ICC プロファイル</translation>
    </message>
</context>
<context>
    <name>pixelscope::Viewer</name>
    <message>
        <source>Image viewer</source>
        <translation>画像ビューアー</translation>
    </message>
</context>
<context>
    <name>pixelscope::Workspace</name>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Reopen the Last &amp;Workspace</source>
        <translation>前回のワークスペースを開く(&amp;W)</translation>
    </message>
</context>
</TS>
