<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sl">
<context>
    <name>pixelscope::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Skrij</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Poskusi znova</translation>
    </message>
    <message>
        <source>Redo on %1</source>
        <translation>Ponovi na %1</translation>
    </message>
</context>
<context>
    <name>pixelscope::BatchPage</name>
    <message>
        <source>Batch</source>
        <translation>Paketna obdelava</translation>
    </message>
    <message>
        <source>Folder of images</source>
        <translation>Mapa s slikami</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Rezultati</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Zaženi</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>Shrani rezultate …</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n datoteka</numerusform>
            <numerusform>%n datoteki</numerusform>
            <numerusform>%n datoteke</numerusform>
            <numerusform>%n datotek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation>
            <numerusform>%n s težavo</numerusform>
            <numerusform>%n s težavami</numerusform>
            <numerusform>%n s težavami</numerusform>
            <numerusform>%n s težavami</numerusform>
        </translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Izhod</translation>
    </message>
    <message>
        <source>None: metrics only</source>
        <translation>Brez: samo metrike</translation>
    </message>
    <message>
        <source>Replace existing outputs</source>
        <translation>Zamenjaj obstoječe izhode</translation>
    </message>
    <message>
        <source>Two folders are paired by file name, without the extension.</source>
        <translation>Datoteke iz dveh map se združijo v pare po imenu brez končnice.</translation>
    </message>
</context>
<context>
    <name>pixelscope::ChartBox</name>
    <message>
        <source>Scale of the counts</source>
        <translation>Lestvica frekvenc</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linearna</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Logaritemska</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumulativna</translation>
    </message>
    <message>
        <source>Point for count and percentile. Wheel: zoom. Double click: reset.</source>
        <translation>Kazalec: frekvenca in percentil. Kolešček: povečava. Dvoklik: ponastavitev.</translation>
    </message>
</context>
<context>
    <name>pixelscope::ComparePage</name>
    <message>
        <source>Comparing devices</source>
        <translation>Primerjanje naprav</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Naprave</translation>
    </message>
    <message>
        <source>The open image</source>
        <translation>Odprta slika</translation>
    </message>
    <message>
        <source>Generated scenes, up to</source>
        <translation>Ustvarjeni prizori, do</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>Največja velikost</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>Število meritev</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Primerjaj</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Shrani poročilo …</translation>
    </message>
    <message>
        <source>Load Baseline…</source>
        <translation>Naloži izhodišče …</translation>
    </message>
    <message>
        <source>Baseline: %2, of %1</source>
        <translation>Izhodišče: %2 z dne %1</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Izhodi</translation>
    </message>
    <message>
        <source>Median and spread, after a warm-up. Total runs from memory to memory; resident leaves images on the device. Speed-ups are over the reference.</source>
        <translation>Mediana in razpršenost po ogrevanju. »Skupaj« meri od pomnilnika do pomnilnika; pri »Rezidentno« slike ostanejo na napravi. Pohitritve so glede na napravo reference.</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Časi</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Lastnosti</translation>
    </message>
    <message>
        <source>The automatic choice: %1</source>
        <translation>Samodejna izbira: %1</translation>
    </message>
    <message>
        <source>Rows in which the OpenCL devices differ are marked.</source>
        <translation>Označene so vrstice, v katerih se naprave OpenCL razlikujejo.</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operacija</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Velikost</translation>
    </message>
    <message>
        <source>Set-up times</source>
        <translation>Časi priprave</translation>
    </message>
</context>
<context>
    <name>pixelscope::DeviceHub</name>
    <message>
        <source>Looking for devices</source>
        <translation>Iskanje naprav</translation>
    </message>
    <message>
        <source>%1 is not available, so %2 does the work.</source>
        <translation>Naprava %1 ni na voljo, zato delo opravlja %2.</translation>
    </message>
</context>
<context>
    <name>pixelscope::DevicePicker</name>
    <message>
        <source>Platform</source>
        <translation>Platforma</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Naprava</translation>
    </message>
</context>
<context>
    <name>pixelscope::DifferencePanel</name>
    <message>
        <source>Measuring</source>
        <translation>Merjenje</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metrike</translation>
    </message>
    <message>
        <source>&amp;Go to the Worst Pixel</source>
        <translation>Pojdi na &amp;najslabši piksel</translation>
    </message>
    <message>
        <source>Histogram of the difference</source>
        <translation>Histogram razlike</translation>
    </message>
    <message>
        <source>Subtract two images, or one from its coarse version, to see their metrics here.</source>
        <translation>Odštejte dve sliki ali sliko in njeno grobo različico, da se tu prikažejo metrike.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Razlika</translation>
    </message>
</context>
<context>
    <name>pixelscope::DoctorPage</name>
    <message>
        <source>Copy report</source>
        <translation>Kopiraj poročilo</translation>
    </message>
    <message>
        <source>Checking OpenCL…</source>
        <translation>Preverjanje OpenCL …</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Preveri znova</translation>
    </message>
    <message>
        <source>Text for a bug report, without your user name or home folder.</source>
        <translation>Besedilo za prijavo napake, brez vašega uporabniškega imena in domače mape.</translation>
    </message>
</context>
<context>
    <name>pixelscope::FiguresTabs</name>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation>Kopiraj kot &amp;ukaz</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>Ukaz je v odložišču.</translation>
    </message>
</context>
<context>
    <name>pixelscope::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Odpri …</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple Scene</source>
        <translation>Odpri &amp;vzorčni prizor</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>Znova na&amp;loži</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Shrani kot …</translation>
    </message>
    <message>
        <source>Save the Coarse &amp;Image…</source>
        <translation>Shrani &amp;grobo sliko …</translation>
    </message>
    <message>
        <source>Open the &amp;Coarse Image</source>
        <translation>Odpri &amp;grobo sliko</translation>
    </message>
    <message>
        <source>&amp;JPEG Quality…</source>
        <translation>Kakovost &amp;JPEG …</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Zapri</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiraj</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Prilepi</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Ni nedavnih datotek</translation>
    </message>
    <message>
        <source>JPEG quality, 1 to 100.</source>
        <translation>Kakovost JPEG, od 1 do 100.</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n unsaved result(s)?</source>
        <translation>
            <numerusform>Želite zavreči %n neshranjen rezultat?</numerusform>
            <numerusform>Želite zavreči %n neshranjena rezultata?</numerusform>
            <numerusform>Želite zavreči %n neshranjene rezultate?</numerusform>
            <numerusform>Želite zavreči %n neshranjenih rezultatov?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pixelscope::Files</name>
    <message>
        <source>Opening</source>
        <translation>Odpiranje</translation>
    </message>
    <message>
        <source>The clipboard holds neither an image nor a file.</source>
        <translation>V odložišču ni ne slike ne datoteke.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Shranjeno: %1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopiranje</translation>
    </message>
</context>
<context>
    <name>pixelscope::HistogramPanel</name>
    <message>
        <source>Counting</source>
        <translation>Štetje</translation>
    </message>
    <message>
        <source>Overlay the histogram of the second image</source>
        <translation>Prekrij s histogramom druge slike</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistika</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogram</translation>
    </message>
    <message>
        <source>Stack the channels</source>
        <translation>Kanali drug pod drugim</translation>
    </message>
    <message>
        <source>Histogram on %2, %1 ms</source>
        <translation>Histogram na %2, %1 ms</translation>
    </message>
</context>
<context>
    <name>pixelscope::ImageList</name>
    <message>
        <source>Images</source>
        <translation>Slike</translation>
    </message>
</context>
<context>
    <name>pixelscope::MainWindow</name>
    <message>
        <source>I&amp;mages</source>
        <translation>&amp;Slike</translation>
    </message>
    <message>
        <source>&amp;Batch</source>
        <translation>&amp;Paketno</translation>
    </message>
    <message>
        <source>&amp;Compare Devices</source>
        <translation>&amp;Primerjava naprav</translation>
    </message>
    <message>
        <source>OpenCL &amp;Doctor</source>
        <translation>&amp;Diagnostika OpenCL</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Prekliči</translation>
    </message>
    <message>
        <source>Not finished yet: %1</source>
        <translation>Še ni končano: %1</translation>
    </message>
    <message>
        <source>Quit When Finished</source>
        <translation>Končaj, ko bo opravljeno</translation>
    </message>
    <message>
        <source>Stop and Quit</source>
        <translation>Ustavi in končaj</translation>
    </message>
</context>
<context>
    <name>pixelscope::OperationPanel</name>
    <message>
        <source>Computing</source>
        <translation>Računanje</translation>
    </message>
    <message>
        <source>Swap the images</source>
        <translation>Zamenjaj sliki</translation>
    </message>
    <message>
        <source>Changes apply to the result that is shown. The button adds another.</source>
        <translation>Spremembe veljajo za prikazani rezultat. Gumb doda novega.</translation>
    </message>
</context>
<context>
    <name>pixelscope::PathField</name>
    <message>
        <source>Choose a folder</source>
        <translation>Izberi mapo</translation>
    </message>
    <message>
        <source>Choose one file for all</source>
        <translation>Izberi eno datoteko za vse</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Slike</translation>
    </message>
</context>
<context>
    <name>pixelscope::RegionField</name>
    <message>
        <source>Region</source>
        <translation>Območje</translation>
    </message>
    <message>
        <source>Whole image. Drag on it, or type X,Y,W,H</source>
        <translation>Vsa slika. Vlecite ali vnesite X,Y,W,H</translation>
    </message>
</context>
<context>
    <name>pixelscope::ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Rezultat</translation>
    </message>
</context>
<context>
    <name>pixelscope::TextTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiraj</translation>
    </message>
</context>
<context>
    <name>pixelscope::Tr</name>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>Datoteke »%1« ni mogoče prebrati. %2</translation>
    </message>
    <message>
        <source>a colour is missing from the palette</source>
        <translation>v paleti manjka barva</translation>
    </message>
    <message>
        <source>a sample of %1 exceeds the maximum of %2</source>
        <translation>vzorec z vrednostjo %1 presega največjo vrednost %2</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>Datoteke »%1« ni mogoče zapisati. %2</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>Naprave %1 ni več.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uporaba: %1</translation>
    </message>
    <message>
        <source>“pixelscope-cli COMMAND --help” lists a command&apos;s options.</source>
        <translation>»pixelscope-cli COMMAND --help« izpiše možnosti ukaza.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Eno od: %1.</translation>
    </message>
    <message>
        <source>Do not load OpenCL.</source>
        <translation>Ne naloži OpenCL.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Prikaže to pomoč.</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>Navesti je treba ukaz.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Ukaz »%1« ne obstaja.</translation>
    </message>
    <message>
        <source>--sizes is for generated scenes, and cannot go with a file.</source>
        <translation>Možnost --sizes je namenjena ustvarjenim prizorom in je ni mogoče uporabiti z datoteko.</translation>
    </message>
    <message>
        <source>The baseline has no run of the same operation, size and device.</source>
        <translation>V izhodišču ni meritve z enako operacijo, velikostjo in napravo.</translation>
    </message>
    <message>
        <source>Time every device, and check its results against the reference.</source>
        <translation>Izmeri čas vsake naprave in njene rezultate primerja z napravo reference.</translation>
    </message>
    <message>
        <source>The sizes of the generated scenes, without a file.</source>
        <translation>Velikosti ustvarjenih prizorov, kadar datoteka ni navedena.</translation>
    </message>
    <message>
        <source>An earlier report in JSON to compare with.</source>
        <translation>Starejše poročilo v obliki JSON za primerjavo.</translation>
    </message>
    <message>
        <source>Only this device beside the reference. May be repeated.</source>
        <translation>Poleg naprave reference samo ta naprava. Lahko se ponovi.</translation>
    </message>
    <message>
        <source>The results cannot be written: %1</source>
        <translation>Rezultatov ni mogoče zapisati: %1</translation>
    </message>
    <message>
        <source>notice: %1</source>
        <translation>obvestilo: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>napaka: %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Vrsta</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Naprava</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Platforma</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Opombe</translation>
    </message>
    <message>
        <source>List the devices that can do the work.</source>
        <translation>Izpiše naprave, ki lahko opravijo delo.</translation>
    </message>
    <message>
        <source>Check OpenCL, and say why a device is missing.</source>
        <translation>Preveri OpenCL in pove, zakaj naprava manjka.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datoteka</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Slika</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Območje</translation>
    </message>
    <message>
        <source>Count the levels of each channel, and give their statistics.</source>
        <translation>Prešteje ravni vsakega kanala in izpiše njihovo statistiko.</translation>
    </message>
    <message>
        <source>Count luma as well.</source>
        <translation>Prešteje tudi svetlost.</translation>
    </message>
    <message>
        <source>Group the levels into this many bins.</source>
        <translation>Združi ravni v toliko razredov.</translation>
    </message>
    <message>
        <source>In CSV, a line per channel instead of a line per bin.</source>
        <translation>V CSV ena vrstica na kanal namesto ene na razred.</translation>
    </message>
    <message>
        <source>An id, a part of a name, or one of: %1.</source>
        <translation>ID, del imena ali eno od: %1.</translation>
    </message>
    <message>
        <source>Take the figures from this rectangle only.</source>
        <translation>Izračuna vrednosti samo iz tega pravokotnika.</translation>
    </message>
    <message>
        <source>The page of a file that has several, from 1.</source>
        <translation>Stran večstranske datoteke, šteto od 1.</translation>
    </message>
    <message>
        <source>--help lists the options; a file name that starts with a dash goes after “--”.</source>
        <translation>--help izpiše možnosti; ime datoteke, ki se začne z vezajem, navedite za »--«.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Expected: %3</source>
        <translation>--%1 ne more biti »%2«. Pričakovano: %3</translation>
    </message>
    <message>
        <source>A file is needed. --help shows the usage.</source>
        <translation>Navesti je treba datoteko. --help prikaže uporabo.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. --help shows the usage.</source>
        <translation>Argument »%1« je odveč. --help prikaže uporabo.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>celo število od %1 do %2</translation>
    </message>
    <message>
        <source>a number such as 0, 2 or 0.01</source>
        <translation>število, na primer 0, 2 ali 0.01</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Fina</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>Groba</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metoda</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Izhod</translation>
    </message>
    <message>
        <source>It has no partner in the other folder.</source>
        <translation>V drugi mapi nima para.</translation>
    </message>
    <message>
        <source>A difference is greater than %1.</source>
        <translation>Vsaj ena razlika je večja od %1.</translation>
    </message>
    <message>
        <source>The file, or the folder, for the result.</source>
        <translation>Datoteka ali mapa za rezultat.</translation>
    </message>
    <message>
        <source>1 to 128. By default it follows from the sizes, or is 4 for one input.</source>
        <translation>Od 1 do 128. Privzeto izhaja iz velikosti, pri enem vhodu pa je 4.</translation>
    </message>
    <message>
        <source>Compute SSIM as well.</source>
        <translation>Izračuna tudi SSIM.</translation>
    </message>
    <message>
        <source>Exit with 1 if any difference is greater, or a file has no partner.</source>
        <translation>Konča s kodo 1, če je katera razlika večja ali če datoteka nima para.</translation>
    </message>
    <message>
        <source>JPEG quality, 1 to 100.</source>
        <translation>Kakovost JPEG, od 1 do 100.</translation>
    </message>
    <message>
        <source>Replace files that exist in the output folder.</source>
        <translation>Zamenja datoteke, ki so že v izhodni mapi.</translation>
    </message>
    <message>
        <source>Exact histograms and cross-scale subtraction on any OpenCL device.</source>
        <translation>Natančni histogrami in odštevanje slik različnih ločljivosti na vsaki napravi OpenCL.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Slike</translation>
    </message>
    <message>
        <source>The folder %1 holds no images.</source>
        <translation>V mapi %1 ni slik.</translation>
    </message>
    <message>
        <source>No file in %1 has a partner of the same name in %2.</source>
        <translation>Nobena datoteka v %1 nima para z enakim imenom v %2.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, and is not written over.</source>
        <translation>%1 je eden od vhodov, zato ne bo prepisan.</translation>
    </message>
    <message>
        <source>%1 exists already, and was kept.</source>
        <translation>Datoteka %1 že obstaja in je ohranjena.</translation>
    </message>
    <message>
        <source>Too slow: one run would take about %1 s.</source>
        <translation>Prepočasi: ena meritev bi trajala približno %1 s.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogram</translation>
    </message>
    <message>
        <source>Subtraction</source>
        <translation>Odštevanje</translation>
    </message>
    <message>
        <source>%1 is the best device of type %2.</source>
        <translation>%1 je najboljša naprava vrste %2.</translation>
    </message>
    <message>
        <source>There is no usable OpenCL device. %1</source>
        <translation>Ni uporabne naprave OpenCL. %1</translation>
    </message>
    <message>
        <source>There is no OpenCL device of type %1, so %2 is used.</source>
        <translation>Naprave OpenCL vrste %1 ni, zato se uporablja %2.</translation>
    </message>
    <message>
        <source>No device is called “%1”. The devices are: %2</source>
        <translation>Nobena naprava se ne imenuje »%1«. Naprave so: %2</translation>
    </message>
    <message>
        <source>“%1” fits more than one device: %2</source>
        <translation>»%1« ustreza več napravam: %2</translation>
    </message>
    <message>
        <source>%1 The native engine does the work.</source>
        <translation>%1 Delo opravlja pogon native.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>Naprave %1 ni mogoče uporabiti: %2</translation>
    </message>
    <message>
        <source>OpenCL is switched off.</source>
        <translation>OpenCL je izklopljen.</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 se ne odziva več.</translation>
    </message>
    <message>
        <source>OpenCL works. Usable devices: %1</source>
        <translation>OpenCL deluje. Uporabne naprave: %1</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a usable device.</source>
        <translation>Noben gonilnik OpenCL ne ponuja uporabne naprave.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>V redu</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Opozorilo</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Okvara</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Ni doseženo</translation>
    </message>
    <message>
        <source>A program talks only to the OpenCL loader, a small library that computes nothing itself. The loader opens each driver that is registered with it, and the drivers offer the devices.</source>
        <translation>Program se sporazumeva samo z nalagalnikom OpenCL, majhno knjižnico, ki sama ničesar ne računa. Nalagalnik odpre vsak gonilnik, ki je registriran pri njem, gonilniki pa ponudijo naprave.</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>Nalagalnik</translation>
    </message>
    <message>
        <source>Registrations</source>
        <translation>Registracije</translation>
    </message>
    <message>
        <source>Driver libraries</source>
        <translation>Knjižnice gonilnikov</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>Platforme</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Naprave</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Samopreizkus</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Napaka</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Opomba</translation>
    </message>
    <message>
        <source>Start Pixelscope without %1.</source>
        <translation>Zaženite Pixelscope brez %1.</translation>
    </message>
    <message>
        <source>Get access to %1, usually by joining its group, and log in again.</source>
        <translation>Pridobite dostop do %1, običajno z včlanitvijo v pripadajočo skupino, in se znova prijavite.</translation>
    </message>
    <message>
        <source>Load the kernel module %1.</source>
        <translation>Naložite modul jedra %1.</translation>
    </message>
    <message>
        <source>The kernel module is of another version than the driver. Restart the computer.</source>
        <translation>Različica modula jedra se razlikuje od različice gonilnika. Znova zaženite računalnik.</translation>
    </message>
    <message>
        <source>Rusticl offers only the devices that RUSTICL_ENABLE names. Start Pixelscope with it set.</source>
        <translation>Rusticl ponuja samo naprave, navedene v RUSTICL_ENABLE. Zaženite Pixelscope z nastavljeno spremenljivko.</translation>
    </message>
    <message>
        <source>The driver %1 finds no device.</source>
        <translation>Gonilnik %1 ne najde nobene naprave.</translation>
    </message>
    <message>
        <source>If its hardware is in this computer, update the driver. Otherwise it does no harm.</source>
        <translation>Če je njegova strojna oprema v tem računalniku, posodobite gonilnik. Sicer ne škodi.</translation>
    </message>
    <message>
        <source>Start the container with “--gpus all” for NVIDIA, or with “--device /dev/dri --device /dev/kfd” for AMD and Intel.</source>
        <translation>Zaženite vsebnik z »--gpus all« za NVIDIA ali z »--device /dev/dri --device /dev/kfd« za AMD in Intel.</translation>
    </message>
    <message>
        <source>Give the application access to devices, and install the runtime&apos;s extension for your GPU.</source>
        <translation>Aplikaciji dovolite dostop do naprav in namestite razširitev izvajalnega okolja za svoj GPU.</translation>
    </message>
    <message>
        <source>Update the graphics driver in Windows, and install the maker&apos;s OpenCL runtime for WSL 2 if there is one.</source>
        <translation>Posodobite grafični gonilnik v sistemu Windows in namestite proizvajalčevo izvajalno okolje OpenCL za WSL 2, če obstaja.</translation>
    </message>
    <message>
        <source>Pixelscope runs inside %1, and sees no GPU there.</source>
        <translation>Pixelscope teče v okolju %1 in tam ne vidi nobenega GPU-ja.</translation>
    </message>
    <message>
        <source>Update its driver, or use another device.</source>
        <translation>Posodobite njen gonilnik ali uporabite drugo napravo.</translation>
    </message>
    <message>
        <source>Its driver cannot build the kernels.</source>
        <translation>Njen gonilnik ne more prevesti ščepcev.</translation>
    </message>
    <message>
        <source>It lays out data differently from this program.</source>
        <translation>Podatke razporeja drugače kot ta program.</translation>
    </message>
    <message>
        <source>It gives wrong results.</source>
        <translation>Daje napačne rezultate.</translation>
    </message>
    <message>
        <source>It did not finish the self-test: %1</source>
        <translation>Samopreizkusa ni dokončala: %1</translation>
    </message>
    <message>
        <source>%1 is not an OpenCL driver that the loader can use.</source>
        <translation>%1 ni gonilnik OpenCL, ki bi ga nalagalnik lahko uporabil.</translation>
    </message>
    <message>
        <source>Remove this entry.</source>
        <translation>Odstranite ta vnos.</translation>
    </message>
    <message>
        <source>The driver %1 is built for another architecture than this program.</source>
        <translation>Gonilnik %1 je zgrajen za drugo arhitekturo kot ta program.</translation>
    </message>
    <message>
        <source>Nothing needs to be done.</source>
        <translation>Ničesar ni treba storiti.</translation>
    </message>
    <message>
        <source>Install its build for %1.</source>
        <translation>Namestite njegovo različico za %1.</translation>
    </message>
    <message>
        <source>The driver %1 is registered, but does not exist.</source>
        <translation>Gonilnik %1 je registriran, vendar ne obstaja.</translation>
    </message>
    <message>
        <source>Reinstall the driver, or remove its entry.</source>
        <translation>Znova namestite gonilnik ali odstranite njegov vnos.</translation>
    </message>
    <message>
        <source>The driver %1 cannot be loaded.</source>
        <translation>Gonilnika %1 ni mogoče naložiti.</translation>
    </message>
    <message>
        <source>The driver %1 needs %2, which is missing.</source>
        <translation>Gonilnik %1 potrebuje %2, ki manjka.</translation>
    </message>
    <message>
        <source>Install or update what provides %1.</source>
        <translation>Namestite ali posodobite paket, ki vsebuje %1.</translation>
    </message>
    <message>
        <source>Update the driver, or remove its entry. Pixelscope leaves it out meanwhile.</source>
        <translation>Posodobite gonilnik ali odstranite njegov vnos. Pixelscope ga do takrat izpušča.</translation>
    </message>
    <message>
        <source>The driver %1 does not answer.</source>
        <translation>Gonilnik %1 se ne odziva.</translation>
    </message>
    <message>
        <source>The driver %1 crashes the program that loads it.</source>
        <translation>Gonilnik %1 sesuje program, ki ga naloži.</translation>
    </message>
    <message>
        <source>The driver %1 works alone, but not beside the others.</source>
        <translation>Gonilnik %1 deluje sam, skupaj z drugimi pa ne.</translation>
    </message>
    <message>
        <source>Listing devices through %1 fails, and no single driver is to blame.</source>
        <translation>Naštevanje naprav prek %1 ne uspe, vzrok pa ni noben posamezen gonilnik.</translation>
    </message>
    <message>
        <source>Update the loader, and remove any OpenCL layers. Pixelscope bypasses it meanwhile where it can.</source>
        <translation>Posodobite nalagalnik in odstranite morebitne plasti OpenCL. Pixelscope ga do takrat zaobide, kjer lahko.</translation>
    </message>
    <message>
        <source>The driver %1 is registered twice.</source>
        <translation>Gonilnik %1 je registriran dvakrat.</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>Ni najdeno: %1</translation>
    </message>
    <message>
        <source>No answer within %1 s.</source>
        <translation>V %1 s ni bilo odziva.</translation>
    </message>
    <message>
        <source>Restart Pixelscope.</source>
        <translation>Znova zaženite Pixelscope.</translation>
    </message>
    <message>
        <source>Install the graphics driver from the GPU&apos;s maker; it brings the loader.</source>
        <translation>Namestite grafični gonilnik proizvajalca GPU-ja; vsebuje tudi nalagalnik.</translation>
    </message>
    <message>
        <source>Install the loader&apos;s package.</source>
        <translation>Namestite paket z nalagalnikom.</translation>
    </message>
    <message>
        <source>The OpenCL loader is not installed, or cannot be loaded.</source>
        <translation>Nalagalnik OpenCL ni nameščen ali ga ni mogoče naložiti.</translation>
    </message>
    <message>
        <source>%1 hides the system&apos;s OpenCL drivers.</source>
        <translation>%1 skriva sistemske gonilnike OpenCL.</translation>
    </message>
    <message>
        <source>Remove that copy of the loader, or leave the environment that brings it.</source>
        <translation>Odstranite to kopijo nalagalnika ali zapustite okolje, ki jo vsebuje.</translation>
    </message>
    <message>
        <source>%1 is used instead of the system&apos;s OpenCL loader.</source>
        <translation>Namesto sistemskega nalagalnika OpenCL se uporablja %1.</translation>
    </message>
    <message>
        <source>This loader finds nothing in %1 unless it ends in a slash. Pixelscope does, but other programs will not.</source>
        <translation>Ta nalagalnik v %1 ne najde ničesar, če se vrednost ne konča s poševnico. Pixelscope gonilnike najde, drugi programi pa jih ne bodo.</translation>
    </message>
    <message>
        <source>Correct the entry.</source>
        <translation>Popravite vnos.</translation>
    </message>
    <message>
        <source>%1 is set, but this loader ignores it.</source>
        <translation>Spremenljivka %1 je nastavljena, vendar je ta nalagalnik ne upošteva.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it holds more than the name of a library.</source>
        <translation>Nalagalnik preskoči %1, ker vsebuje več kot le ime knjižnice.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it names no library.</source>
        <translation>Nalagalnik preskoči %1, ker ne navaja nobene knjižnice.</translation>
    </message>
    <message>
        <source>The loader skips %1, because its name does not end in “.icd”, in lower case.</source>
        <translation>Nalagalnik preskoči %1, ker se ime ne konča z ».icd« z malimi črkami.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it is a link to a file that does not exist.</source>
        <translation>Nalagalnik preskoči %1, ker je povezava do datoteke, ki ne obstaja.</translation>
    </message>
    <message>
        <source>The loader skips %1, because it cannot be read.</source>
        <translation>Nalagalnik preskoči %1, ker datoteke ni mogoče prebrati.</translation>
    </message>
    <message>
        <source>The driver %1 is switched off: its registry value is not DWORD 0.</source>
        <translation>Gonilnik %1 je izklopljen: njegova vrednost v registru ni DWORD 0.</translation>
    </message>
    <message>
        <source>Register it with the loader.</source>
        <translation>Registrirajte ga pri nalagalniku.</translation>
    </message>
    <message>
        <source>Do a clean install of the graphics driver and restart. As a last resort, run this as an administrator; a driver update may undo it.</source>
        <translation>Na čisto namestite grafični gonilnik in znova zaženite računalnik. V skrajnem primeru zaženite ta ukaz kot skrbnik; posodobitev gonilnika lahko spremembo razveljavi.</translation>
    </message>
    <message>
        <source>The %1 driver %2 is installed, but not registered.</source>
        <translation>Gonilnik %1 (%2) je nameščen, vendar ni registriran.</translation>
    </message>
    <message>
        <source>No OpenCL driver is registered.</source>
        <translation>Noben gonilnik OpenCL ni registriran.</translation>
    </message>
    <message>
        <source>Install the OpenCL runtime for your GPU, or PoCL to compute on the processor.</source>
        <translation>Namestite izvajalno okolje OpenCL za svoj GPU ali PoCL za računanje na procesorju.</translation>
    </message>
    <message>
        <source>%1 is converted to RGB, without a colour profile.</source>
        <translation>%1 se pretvori v RGB brez barvnega profila.</translation>
    </message>
    <message>
        <source>The file holds further frames or images; only the first is read.</source>
        <translation>Datoteka vsebuje še druge sličice ali slike; prebere se samo prva.</translation>
    </message>
    <message numerus="yes">
        <source>There is no page %1: the file has %n page(s).</source>
        <translation>
            <numerusform>Strani %1 ni: datoteka ima %n stran.</numerusform>
            <numerusform>Strani %1 ni: datoteka ima %n strani.</numerusform>
            <numerusform>Strani %1 ni: datoteka ima %n strani.</numerusform>
            <numerusform>Strani %1 ni: datoteka ima %n strani.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 × %2 pixels, the image is past the limit of %3 pixels a side and %4 in all.</source>
        <translation>Slika velikosti %1 × %2 presega omejitev v pikslih: %3 na stranico in %4 skupaj.</translation>
    </message>
    <message>
        <source>The file is truncated: it holds less than its header claims.</source>
        <translation>Datoteka je odrezana: vsebuje manj, kot navaja njena glava.</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>Datoteka je poškodovana (%1).</translation>
    </message>
    <message>
        <source>This variant of the format is not supported (%1).</source>
        <translation>Ta različica oblike ni podprta (%1).</translation>
    </message>
    <message>
        <source>Its format, %1, is not supported. Convert it to TIFF or PNG.</source>
        <translation>Njena oblika, %1, ni podprta. Pretvorite jo v TIFF ali PNG.</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>Datoteka se je med branjem spremenila.</translation>
    </message>
    <message>
        <source>Page %1 of %2 is read; the other pages are left out.</source>
        <translation>Prebere se stran %1 od %2; druge strani so izpuščene.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>To je mapa, ne datoteka.</translation>
    </message>
    <message>
        <source>It is a device, not a file.</source>
        <translation>To je naprava, ne datoteka.</translation>
    </message>
    <message>
        <source>The file lacks its end marker, but holds every pixel.</source>
        <translation>Datoteki manjka končna oznaka, vendar vsebuje vse piksle.</translation>
    </message>
    <message>
        <source>Stray bytes follow the pixels, which can be a sign of damage.</source>
        <translation>Pikslom sledijo odvečni bajti, kar je lahko znak poškodbe.</translation>
    </message>
    <message>
        <source>a number is expected at byte %1</source>
        <translation>pri bajtu %1 je pričakovano število</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Datoteka je prazna.</translation>
    </message>
    <message>
        <source>It is not an image in a known format.</source>
        <translation>To ni slika v znani obliki.</translation>
    </message>
    <message>
        <source>%1 cannot hold samples of type %2.</source>
        <translation>%1 ne more hraniti vzorcev vrste %2.</translation>
    </message>
    <message>
        <source>%1 cannot hold colour.</source>
        <translation>%1 ne more hraniti barv.</translation>
    </message>
    <message>
        <source>%1 cannot hold more than %2 pixels a side.</source>
        <translation>%1 ne more hraniti več kot %2 pikslov na stranico.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Uporabite eno od: %1.</translation>
    </message>
    <message>
        <source>The extension names no format that can be written.</source>
        <translation>Končnica ne označuje nobene oblike, ki jo je mogoče zapisati.</translation>
    </message>
    <message>
        <source>%1 is lossy: the saved samples are not exact.</source>
        <translation>%1 stiska z izgubami: shranjeni vzorci niso natančni.</translation>
    </message>
    <message>
        <source>%1 cannot hold alpha, which is left out.</source>
        <translation>%1 ne more hraniti kanala alfa, zato je ta izpuščen.</translation>
    </message>
    <message>
        <source>The colour profile is left out.</source>
        <translation>Barvni profil je izpuščen.</translation>
    </message>
    <message>
        <source>The samples keep their values, but white is %1 in the saved file, not %2.</source>
        <translation>Vzorci ohranijo vrednosti, vendar je bela v shranjeni datoteki %1, ne %2.</translation>
    </message>
    <message>
        <source>camera RAW</source>
        <translation>RAW iz fotoaparata</translation>
    </message>
    <message>
        <source>The file stores white as zero, so its values are inverted.</source>
        <translation>Datoteka hrani belo kot nič, zato so njene vrednosti obrnjene.</translation>
    </message>
    <message>
        <source>Samples of type %1 are converted to f32.</source>
        <translation>Vzorci vrste %1 se pretvorijo v f32.</translation>
    </message>
    <message numerus="yes">
        <source>%n further band(s) are left out.</source>
        <translation>
            <numerusform>%n dodatni pas je izpuščen.</numerusform>
            <numerusform>%n dodatna pasova sta izpuščena.</numerusform>
            <numerusform>%n dodatni pasovi so izpuščeni.</numerusform>
            <numerusform>%n dodatnih pasov je izpuščenih.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copies of the image at lower resolutions are left out.</source>
        <translation>Kopije slike v nižjih ločljivostih so izpuščene.</translation>
    </message>
    <message>
        <source>The file refers to further pages that it does not hold.</source>
        <translation>Datoteka se sklicuje na dodatne strani, ki jih ne vsebuje.</translation>
    </message>
    <message>
        <source>Precision is lost: some values are rounded to fit f32.</source>
        <translation>Natančnost se zmanjša: nekatere vrednosti so zaokrožene na f32.</translation>
    </message>
    <message>
        <source>The driver reports it as unavailable.</source>
        <translation>Gonilnik sporoča, da ni na voljo.</translation>
    </message>
    <message>
        <source>Its driver has no OpenCL C compiler.</source>
        <translation>Njen gonilnik nima prevajalnika za OpenCL C.</translation>
    </message>
    <message>
        <source>It does not support OpenCL 1.2.</source>
        <translation>Ne podpira OpenCL 1.2.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>Napaka naprave %1: %2</translation>
    </message>
    <message>
        <source>The region %1 does not lie inside the image of %2×%3 pixels.</source>
        <translation>Območje %1 ne leži znotraj slike velikosti %2×%3.</translation>
    </message>
    <message>
        <source>Scale %1 does not fit a fine image of %2 and a coarse image of %3.</source>
        <translation>Faktor %1 ne ustreza fini sliki %2 in grobi sliki %3.</translation>
    </message>
    <message>
        <source>No scale from 1 to 128 fits a fine image of %1 and a coarse image of %2.</source>
        <translation>Noben faktor od 1 do 128 ne ustreza fini sliki %1 in grobi sliki %2.</translation>
    </message>
    <message>
        <source>Scale %1 does.</source>
        <translation>Ustreza faktor %1.</translation>
    </message>
    <message>
        <source>The two seem swapped: the larger image comes first.</source>
        <translation>Sliki sta videti zamenjani: večja mora biti prva.</translation>
    </message>
    <message>
        <source>The grey image was repeated in all three colour channels.</source>
        <translation>Sivinska slika je bila ponovljena v vseh treh barvnih kanalih.</translation>
    </message>
    <message>
        <source>The integer image was converted to float, its values unchanged.</source>
        <translation>Celoštevilska slika je bila pretvorjena v plavajočo vejico z nespremenjenimi vrednostmi.</translation>
    </message>
    <message>
        <source>The 8-bit image was multiplied by 257 to match the 16-bit image.</source>
        <translation>8-bitna slika je bila pomnožena z 257, da se ujema s 16-bitno.</translation>
    </message>
    <message>
        <source>%1, another checksum</source>
        <translation>%1, druga kontrolna vsota</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Pixelscope.</source>
        <translation>Datoteko %1 je zapisala novejša različica programa Pixelscope.</translation>
    </message>
    <message>
        <source>%1 is not a device comparison saved as JSON.</source>
        <translation>%1 ni primerjava naprav, shranjena kot JSON.</translation>
    </message>
    <message>
        <source>Differing values: %1, by up to %2</source>
        <translation>Različnih vrednosti: %1, za največ %2</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>enako</translation>
    </message>
    <message>
        <source>Skipped. %1</source>
        <translation>Preskočeno. %1</translation>
    </message>
    <message>
        <source>Failed. %1</source>
        <translation>Ni uspelo. %1</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operacija</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Velikost</translation>
    </message>
    <message>
        <source>Total, ms</source>
        <translation>Skupaj, ms</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Pohitritev</translation>
    </message>
    <message>
        <source>Resident, ms</source>
        <translation>Rezidentno, ms</translation>
    </message>
    <message>
        <source>Time against baseline</source>
        <translation>Čas glede na izhodišče</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Rezultat</translation>
    </message>
    <message>
        <source>Context, ms</source>
        <translation>Kontekst, ms</translation>
    </message>
    <message>
        <source>Compiling, ms</source>
        <translation>Prevajanje, ms</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Gonilnik</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>da</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ne</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Različica</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Računske enote</translation>
    </message>
    <message>
        <source>Clock, MHz</source>
        <translation>Takt, MHz</translation>
    </message>
    <message>
        <source>Shares the host&apos;s memory</source>
        <translation>Deli pomnilnik z gostiteljem</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Globalni pomnilnik</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>Največji medpomnilnik</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Lokalni pomnilnik</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Največja delovna skupina</translation>
    </message>
    <message>
        <source>Work-item limits</source>
        <translation>Omejitve delovnih elementov</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rdeča</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zelena</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Modra</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Siva</translation>
    </message>
    <message>
        <source>Luma</source>
        <translation>Svetlost</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Maks.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Povprečje</translation>
    </message>
    <message>
        <source>Std dev</source>
        <translation>St. odklon</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Mode</source>
        <comment>the most frequent level</comment>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>Nekončne</translation>
    </message>
    <message>
        <source>Levels used</source>
        <translation>Št. ravni</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Pri %1</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>sivinska</translation>
    </message>
    <message>
        <source>Differing pixels</source>
        <translation>Različni piksli</translation>
    </message>
    <message>
        <source>Worst pixel</source>
        <translation>Najslabši piksel</translation>
    </message>
    <message>
        <source>Clipped to zero</source>
        <translation>Porezano na nič</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Ni dovolj pomnilnika.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Preklicano.</translation>
    </message>
    <message>
        <source>fine %1  −  coarse %2  =  %3</source>
        <translation>fina %1  −  groba %2  =  %3</translation>
    </message>
    <message>
        <source>its coarse version</source>
        <translation>njena groba različica</translation>
    </message>
    <message>
        <source>Display range %1 to %2</source>
        <translation>Obseg prikaza od %1 do %2</translation>
    </message>
    <message>
        <source>One channel: %1</source>
        <translation>En kanal: %1</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Toplotna karta</translation>
    </message>
    <message>
        <source>Clipped pixels in red and blue</source>
        <translation>Porezani piksli v rdeči in modri</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Vse datoteke</translation>
    </message>
    <message>
        <source>The name must end in one of: %1</source>
        <translation>Ime se mora končati z enim od: %1</translation>
    </message>
    <message>
        <source>Draw a region</source>
        <translation>Risanje območja</translation>
    </message>
    <message>
        <source>Shift+drag, or drag while the whole image shows</source>
        <translation>Shift+vlečenje ali vlečenje, ko je vidna vsa slika</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Premikanje</translation>
    </message>
    <message>
        <source>Drag, or the arrow keys</source>
        <translation>Vlečenje ali smerne tipke</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Povečava okoli kazalca</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Kolešček</translation>
    </message>
    <message>
        <source>Show the second image</source>
        <translation>Prikaz druge slike</translation>
    </message>
    <message>
        <source>Hold Space</source>
        <translation>Držanje preslednice</translation>
    </message>
    <message>
        <source>Move the wipe</source>
        <translation>Premikanje zavese</translation>
    </message>
    <message>
        <source>Pair two images</source>
        <translation>Izbira para slik</translation>
    </message>
    <message>
        <source>Ctrl+click in the list</source>
        <translation>Ctrl+klik na seznamu</translation>
    </message>
    <message>
        <source>In a chart: step, zoom, reset</source>
        <translation>V grafu: korak, povečava, ponastavitev</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Bližnjice</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later. The translations are model-translated.</source>
        <translation>Prosto programje pod licenco GNU GPL različice 3 ali novejše. Prevode je izdelal jezikovni model.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Kot v sistemu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Svetla</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Temna</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Jezik</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Jezik se spremeni ob naslednjem zagonu.</translation>
    </message>
    <message>
        <source>A difference is NaN or infinite.</source>
        <translation>Vsaj ena razlika je NaN ali neskončna.</translation>
    </message>
    <message>
        <source>OpenCL doctor</source>
        <translation>Diagnostika OpenCL</translation>
    </message>
    <message>
        <source>A region is four whole numbers, X,Y,W,H, such as 10,20,300,200.</source>
        <translation>Območje določajo štiri cela števila X,Y,W,H, na primer 10,20,300,200.</translation>
    </message>
    <message>
        <source>Sample scene</source>
        <translation>Vzorčni prizor</translation>
    </message>
    <message>
        <source>Pasted image</source>
        <translation>Prilepljena slika</translation>
    </message>
    <message>
        <source>%1 is in no file yet. Save it, and a command can name it.</source>
        <translation>Slika %1 še ni v datoteki. Shranite jo, da jo bo ukaz lahko navedel.</translation>
    </message>
    <message>
        <source>not in the baseline</source>
        <translation>ni v izhodišču</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Prekliči</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datoteka</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>Odpri &amp;nedavno</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Končaj</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Urejanje</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Po&amp;gled</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Naprave</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Pomoč</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Bližnjice</translation>
    </message>
    <message>
        <source>&amp;About Pixelscope</source>
        <translation>&amp;O programu Pixelscope</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Shranjevanje</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Shranjeno: %1</translation>
    </message>
    <message>
        <source>Timed runs after the warm-up.</source>
        <translation>Število merjenih zagonov po ogrevanju.</translation>
    </message>
    <message>
        <source>at most %1 pixels a side, and %2 in all</source>
        <translation>največ %1 slikovnih točk na stranico in %2 skupaj</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Privzeto: %1.</translation>
    </message>
    <message>
        <source>The value of missing samples, or none. By default the file&apos;s own.</source>
        <translation>Vrednost manjkajočih vzorcev ali none. Privzeto tista iz datoteke.</translation>
    </message>
    <message>
        <source>The format of the files in an output folder.</source>
        <translation>Oblika datotek v izhodni mapi.</translation>
    </message>
    <message>
        <source>--%1 is needed. --help shows the usage.</source>
        <translation>Potrebna je možnost --%1. Uporabo prikaže --help.</translation>
    </message>
    <message>
        <source>The page of %1.</source>
        <translation>Stran datoteke %1.</translation>
    </message>
    <message>
        <source>Discrete memory counts first, then the estimated speed, then the work-item limits.</source>
        <translation>Najprej šteje namenski pomnilnik, nato ocenjena hitrost, nato omejitve delovnih elementov.</translation>
    </message>
    <message>
        <source>A result was lost when the driver of %1 ended.</source>
        <translation>Rezultat se je izgubil, ko se je gonilnik naprave %1 končal.</translation>
    </message>
    <message>
        <source>The driver of %1 was ended from outside (%2).</source>
        <translation>Gonilnik naprave %1 je bil končan od zunaj (%2).</translation>
    </message>
    <message>
        <source>The driver of %1 crashed (%2).</source>
        <translation>Gonilnik naprave %1 se je sesul (%2).</translation>
    </message>
    <message>
        <source>The driver of %1 quit with status %2.</source>
        <translation>Gonilnik naprave %1 se je končal s kodo %2.</translation>
    </message>
    <message>
        <source>Pixelscope cannot start the process in which it runs drivers.</source>
        <translation>Pixelscope ne more zagnati procesa, v katerem izvaja gonilnike.</translation>
    </message>
    <message>
        <source>Drivers cannot write to %1: %2</source>
        <translation>Gonilniki ne morejo pisati v %1: %2</translation>
    </message>
    <message>
        <source>Free some space in %1, or make it writable.</source>
        <translation>Sprostite prostor v %1 ali dovolite pisanje vanjo.</translation>
    </message>
    <message>
        <source>Rusticl needs Mesa 23.1 or later for AMD GPUs.</source>
        <translation>Rusticl za grafične procesorje AMD potrebuje Meso 23.1 ali novejšo.</translation>
    </message>
    <message>
        <source>It works without the loader. Update the loader and the driver.</source>
        <translation>Brez nalagalnika deluje. Posodobite nalagalnik in gonilnik.</translation>
    </message>
    <message>
        <source>The loader skips %1, because an earlier registry value is too long.</source>
        <translation>Nalagalnik preskoči %1, ker je ena od prejšnjih vrednosti v registru predolga.</translation>
    </message>
    <message>
        <source>The loader skips %1, because its adapter awaits a restart.</source>
        <translation>Nalagalnik preskoči %1, ker njegov vmesnik čaka na ponovni zagon.</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Znova zaženite računalnik.</translation>
    </message>
    <message>
        <source>An image cannot be shared with the driver: %1</source>
        <translation>Slike ni mogoče deliti z gonilnikom: %1</translation>
    </message>
    <message>
        <source>pixel size</source>
        <translation>velikost slikovne točke</translation>
    </message>
    <message>
        <source>ImageJ description</source>
        <translation>opis ImageJ</translation>
    </message>
    <message>
        <source>display table</source>
        <translation>prikazna tabela</translation>
    </message>
    <message>
        <source>GeoTIFF tags</source>
        <translation>oznake GeoTIFF</translation>
    </message>
    <message>
        <source>private tags</source>
        <translation>zasebne oznake</translation>
    </message>
    <message>
        <source>PNG colour chunks</source>
        <translation>barvni bloki PNG</translation>
    </message>
    <message>
        <source>text</source>
        <translation>besedilo</translation>
    </message>
    <message>
        <source>further frames (%1)</source>
        <translation>nadaljnje sličice (%1)</translation>
    </message>
    <message>
        <source>The temporary folder %1 cannot be written: %2</source>
        <translation>V začasno mapo %1 ni mogoče pisati: %2</translation>
    </message>
    <message>
        <source>The file has no colour table, so its indices are read as grey.</source>
        <translation>Datoteka nima barvne tabele, zato so indeksi prebrani kot sivine.</translation>
    </message>
    <message>
        <source>The damaged chunk %1 is ignored.</source>
        <translation>Poškodovani blok %1 je prezrt.</translation>
    </message>
    <message>
        <source>%1 cannot mark alpha as premultiplied, so translucent pixels will look darker.</source>
        <translation>%1 ne more označiti kanala alfa kot vnaprej pomnoženega, zato bodo prosojne točke videti temnejše.</translation>
    </message>
    <message>
        <source>Metadata is left out: %1.</source>
        <translation>Metapodatki so izpuščeni: %1.</translation>
    </message>
    <message>
        <source>%1 cannot mark nodata: those samples become ordinary values.</source>
        <translation>%1 ne more označiti vrednosti nodata: ti vzorci postanejo navadne vrednosti.</translation>
    </message>
    <message>
        <source>an image that cannot be read</source>
        <translation>slika, ki je ni mogoče prebrati</translation>
    </message>
    <message>
        <source>further pages (%1)</source>
        <translation>nadaljnje strani (%1)</translation>
    </message>
    <message>
        <source>further bands (%1)</source>
        <translation>nadaljnji pasovi (%1)</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>kanal alfa</translation>
    </message>
    <message>
        <source>samples of type %1</source>
        <translation>vzorci vrste %1</translation>
    </message>
    <message>
        <source>colour profile</source>
        <translation>barvni profil</translation>
    </message>
    <message>
        <source>The nodata value is left out, as the samples are converted to colours.</source>
        <translation>Vrednost nodata je izpuščena, ker so vzorci pretvorjeni v barve.</translation>
    </message>
    <message>
        <source>The display table is not applied: the stored values are read.</source>
        <translation>Prikazna tabela ni uporabljena: prebrane so shranjene vrednosti.</translation>
    </message>
    <message>
        <source>Strips or tiles that the file leaves out hold its nodata value, or else 0.</source>
        <translation>Trakovi ali ploščice, ki jih datoteka izpušča, vsebujejo njeno vrednost nodata, sicer pa 0.</translation>
    </message>
    <message>
        <source>copies at lower resolutions</source>
        <translation>kopije nižjih ločljivosti</translation>
    </message>
    <message>
        <source>Left out, because the device has failed again and again.</source>
        <translation>Izpuščeno, ker naprava vedno znova odpoveduje.</translation>
    </message>
    <message>
        <source>It took a second try: %1</source>
        <translation>Potreben je bil drugi poskus: %1</translation>
    </message>
    <message>
        <source>The file that %1 has replaced also held: %2</source>
        <translation>Datoteka, ki jo je %1 zamenjala, je vsebovala tudi: %2</translation>
    </message>
    <message>
        <source>The subfolders of %1 are left out: %2</source>
        <translation>Podmape v %1 so izpuščene: %2</translation>
    </message>
    <message>
        <source>%1 is a folder, so the first input must be a folder too.</source>
        <translation>%1 je mapa, zato mora biti mapa tudi prvi vhod.</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Brez podatkov</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Razredi</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Samodejno</translation>
    </message>
    <message>
        <source>The colour profile does not describe the result, and is left out.</source>
        <translation>Barvni profil ne opisuje rezultata, zato je izpuščen.</translation>
    </message>
    <message>
        <source>Alpha is left out of the result.</source>
        <translation>Kanal alfa je iz rezultata izpuščen.</translation>
    </message>
    <message>
        <source>An image is needed for “%1”.</source>
        <translation>Za »%1« je potrebna slika.</translation>
    </message>
    <message>
        <source>The images have different colour profiles. Their stored values are used as they are.</source>
        <translation>Slike imajo različne barvne profile. Shranjene vrednosti so uporabljene takšne, kot so.</translation>
    </message>
    <message>
        <source>The file marks missing samples with %1. They are counted as nodata, and enter no other figure.</source>
        <translation>Datoteka manjkajoče vzorce označuje z %1. Šteti so kot nodata in ne vplivajo na druge vrednosti.</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>število, večje od 0</translation>
    </message>
    <message>
        <source>Whole image</source>
        <translation>Cela slika</translation>
    </message>
    <message>
        <source>PSNR and SSIM take 1 as the peak, but values pass 1. Give the true peak with --range.</source>
        <translation>PSNR in SSIM za vrh vzameta 1, vrednosti pa presegajo 1. Pravi vrh podajte z --range.</translation>
    </message>
    <message>
        <source>PSNR and SSIM take 65535 as the peak, but values stay below 4096. Give the true peak with --range.</source>
        <translation>PSNR in SSIM za vrh vzameta 65535, vrednosti pa ostajajo pod 4096. Pravi vrh podajte z --range.</translation>
    </message>
    <message>
        <source>Alpha differs, but enters no metric or check. Pixels with another alpha: %1</source>
        <translation>Kanal alfa se razlikuje, a ni del nobene mere ali preverjanja. Točk z drugačno alfo: %1</translation>
    </message>
    <message>
        <source>A sample is nodata in only one of the images.</source>
        <translation>Vzorec je nodata le v eni od slik.</translation>
    </message>
    <message>
        <source>There is no SSIM of a region with missing samples.</source>
        <translation>Za območje z manjkajočimi vzorci SSIM ni na voljo.</translation>
    </message>
    <message>
        <source>An integer result cannot mark missing samples, and shows no difference there.</source>
        <translation>Celoštevilski rezultat ne more označiti manjkajočih vzorcev in tam ne kaže razlike.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Najbližji sosed</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>Bilinearna</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>Bikubična</translation>
    </message>
    <message>
        <source>How the coarse image is enlarged.</source>
        <translation>Način povečanja grobe slike.</translation>
    </message>
    <message>
        <source>Upsampling</source>
        <translation>Interpolacija</translation>
    </message>
    <message>
        <source>Clamp at zero</source>
        <translation>Poreži pri nič</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>Absolutno</translation>
    </message>
    <message>
        <source>Offset to mid-grey</source>
        <translation>Zamik na srednjo sivo</translation>
    </message>
    <message>
        <source>Signed (float)</source>
        <translation>S predznakom (float)</translation>
    </message>
    <message>
        <source>What becomes of a negative difference.</source>
        <translation>Kaj se zgodi z negativno razliko.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Način</translation>
    </message>
    <message>
        <source>Fail above</source>
        <translation>Neuspeh nad</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Brez meje</translation>
    </message>
    <message>
        <source>The peak for PSNR and SSIM, such as 4095. By default the images&apos; white.</source>
        <translation>Vrh za PSNR in SSIM, na primer 4095. Privzeto belina slik.</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Vrh</translation>
    </message>
    <message>
        <source>Subtract an enlarged coarse image from a fine one.</source>
        <translation>Odšteje povečano grobo sliko od fine.</translation>
    </message>
    <message>
        <source>Derive from fine</source>
        <translation>Izpelji iz fine</translation>
    </message>
    <message>
        <source>&amp;Subtract</source>
        <translation>&amp;Odštej</translation>
    </message>
    <message>
        <source>Fill in “%1” first.</source>
        <translation>Najprej izpolnite »%1«.</translation>
    </message>
    <message>
        <source>The output, brightened</source>
        <translation>Izhod, posvetljen</translation>
    </message>
    <message>
        <source>Where it differs</source>
        <translation>Kje se razlikuje</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Na napravo</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Ščepec</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Z naprave</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Drugo</translation>
    </message>
    <message>
        <source>Megapixels (dashed: the baseline)</source>
        <translation>Megapiksli (črtkano: izhodišče)</translation>
    </message>
    <message>
        <source>Megapixels</source>
        <translation>Megapiksli</translation>
    </message>
    <message>
        <source>Time by stage</source>
        <translation>Čas po korakih</translation>
    </message>
    <message>
        <source>Time against image size</source>
        <translation>Čas glede na velikost slike</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Kopiraj ukaz</translation>
    </message>
    <message>
        <source>%1 on %2, %3 ms</source>
        <translation>%1 na %2, %3 ms</translation>
    </message>
    <message>
        <source>Replace %1? This would be lost:</source>
        <translation>Želite zamenjati %1? Izgubljeno bi bilo:</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Napredek</translation>
    </message>
    <message>
        <source>Drop images here, or start with a generated picture.</source>
        <translation>Spustite slike sem ali začnite z ustvarjeno sliko.</translation>
    </message>
    <message>
        <source>&amp;Export Chart or Figures…</source>
        <translation>&amp;Izvozi graf ali vrednosti …</translation>
    </message>
    <message>
        <source>Dead samples</source>
        <translation>Mrtvi vzorci</translation>
    </message>
    <message>
        <source>A flat or dark frame in colour cannot correct a grey image.</source>
        <translation>Z barvnim ploskim ali temnim posnetkom ni mogoče popraviti sivinske slike.</translation>
    </message>
    <message>
        <source>A dark frame of type %1 cannot be subtracted from an image of type %2.</source>
        <translation>Temnega posnetka vrste %1 ni mogoče odšteti od slike vrste %2.</translation>
    </message>
    <message>
        <source>The images have different sample types. Their stored values are used as they are.</source>
        <translation>Slike imajo različne vrste vzorcev. Shranjene vrednosti so uporabljene takšne, kot so.</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>Plosko polje</translation>
    </message>
    <message>
        <source>Even out the lighting and the sensor, by a flat and a dark frame.</source>
        <translation>Izenači osvetlitev in tipalo s ploskim in temnim posnetkom.</translation>
    </message>
    <message>
        <source>Flat frame</source>
        <translation>Ploski posnetek</translation>
    </message>
    <message>
        <source>A picture of an evenly lit field.</source>
        <translation>Posnetek enakomerno osvetljenega polja.</translation>
    </message>
    <message>
        <source>Dark frame</source>
        <translation>Temni posnetek</translation>
    </message>
    <message>
        <source>A picture taken without light.</source>
        <translation>Posnetek, narejen brez svetlobe.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brez</translation>
    </message>
    <message>
        <source>&amp;Correct</source>
        <translation>&amp;Popravi</translation>
    </message>
    <message>
        <source>The flat frame of %1 does not fit an image of %2.</source>
        <translation>Ploski posnetek velikosti %1 ne ustreza sliki velikosti %2.</translation>
    </message>
    <message>
        <source>The dark frame of %1 does not fit an image of %2.</source>
        <translation>Temni posnetek velikosti %1 ne ustreza sliki velikosti %2.</translation>
    </message>
    <message>
        <source>The result is 0 in %1 of %2 samples, where the flat frame shows no light.</source>
        <translation>Rezultat je 0 v %1 od %2 vzorcev, kjer na ploskem posnetku ni svetlobe.</translation>
    </message>
    <message>
        <source>Corrected samples that equal the nodata value now count as missing: %1.</source>
        <translation>Popravljeni vzorci, enaki vrednosti nodata, zdaj štejejo za manjkajoče: %1.</translation>
    </message>
    <message>
        <source>The processor subtracts images with missing samples, whatever the device.</source>
        <translation>Slike z manjkajočimi vzorci odšteva procesor, ne glede na napravo.</translation>
    </message>
</context>
<context>
    <name>pixelscope::ViewPanel</name>
    <message>
        <source>&amp;Single</source>
        <translation>&amp;Ena slika</translation>
    </message>
    <message>
        <source>Side &amp;by Side</source>
        <translation>&amp;Vzporedno</translation>
    </message>
    <message>
        <source>&amp;Wipe</source>
        <translation>&amp;Zavesa</translation>
    </message>
    <message>
        <source>Fli&amp;p While Space Is Held</source>
        <translation>&amp;Preklop ob držanju preslednice</translation>
    </message>
    <message>
        <source>The image to compare with</source>
        <translation>Slika za primerjavo</translation>
    </message>
    <message>
        <source>No second image</source>
        <translation>Ni druge slike</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Stran</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Po&amp;manjšaj</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>P&amp;ovečaj</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>Pr&amp;ilagodi oknu</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>&amp;Dejanska velikost</translation>
    </message>
    <message>
        <source>&amp;Draw Regions</source>
        <translation>&amp;Riši območja</translation>
    </message>
    <message>
        <source>C&amp;lear Region</source>
        <translation>Počisti o&amp;bmočje</translation>
    </message>
    <message>
        <source>against</source>
        <translation>proti</translation>
    </message>
    <message>
        <source>Save the &amp;View as Shown…</source>
        <translation>Shrani &amp;pogled, kot je prikazan …</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>&amp;Auto Range</source>
        <translation>S&amp;amodejni obseg</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Samodejno</translation>
    </message>
    <message>
        <source>F&amp;ull Range</source>
        <translation>&amp;Celoten obseg</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>the whole range</comment>
        <translation>Celoten</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>Toplotna &amp;karta</translation>
    </message>
    <message>
        <source>Mark &amp;Clipped Pixels</source>
        <translation>Oz&amp;nači porezane piksle</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Obseg</translation>
    </message>
    <message>
        <source>Value shown as black</source>
        <translation>Vrednost, prikazana kot črna</translation>
    </message>
    <message>
        <source>Value shown as white</source>
        <translation>Vrednost, prikazana kot bela</translation>
    </message>
</context>
<context>
    <name>pixelscope::Viewer</name>
    <message>
        <source>Image viewer</source>
        <translation>Pregledovalnik slik</translation>
    </message>
</context>
</TS>
