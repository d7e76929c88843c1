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
    <message>
        <source>Whole stacks</source>
        <translation>Celi skladi</translation>
    </message>
    <message>
        <source>All bands</source>
        <translation>Vsi pasovi</translation>
    </message>
    <message>
        <source>Open a Recipe…</source>
        <translation>Odpri recept …</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Odpiranje</translation>
    </message>
    <message>
        <source>Open a recipe, or send the steps of a result here from the Filter menu.</source>
        <translation>Odprite recept ali pa sem pošljite korake rezultata iz menija Filter.</translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n lik</numerusform>
            <numerusform>%n lika</numerusform>
            <numerusform>%n liki</numerusform>
            <numerusform>%n likov</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose an operation and a folder of images, and press Run.</source>
        <translation>Izberite operacijo in mapo s slikami ter pritisnite Zaženi.</translation>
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
    <name>pixelscope::CodeField</name>
    <message>
        <source>Examples</source>
        <translation>Primeri</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Odpri …</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Neshranjeno</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n vrstica</numerusform>
            <numerusform>%n vrstici</numerusform>
            <numerusform>%n vrstice</numerusform>
            <numerusform>%n vrstic</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard These</source>
        <translation>Zavrzi te</translation>
    </message>
    <message>
        <source>This holds a kernel: %1

A kernel is code that runs with your rights. Allow it only if you trust where it comes from.</source>
        <translation>To vsebuje ščepec: %1

Ščepec je koda, ki se izvaja z vašimi pravicami. Dovolite ga le, če zaupate njegovemu viru.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Dovoli</translation>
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
    <message>
        <source>Image</source>
        <translation>Slika</translation>
    </message>
    <message>
        <source>No image is open</source>
        <translation>Ni odprte slike</translation>
    </message>
    <message>
        <source>generated scenes up to %1</source>
        <translation>ustvarjeni prizori do %1</translation>
    </message>
    <message>
        <source>Press Compare to time “%1” on %2.</source>
        <translation>Pritisnite Primerjaj, da izmerite čas operacije »%1«. Podatki: %2.</translation>
    </message>
    <message>
        <source>Each ticked device is checked against the first of them.</source>
        <translation>Vsaka označena naprava se primerja s prvo med njimi.</translation>
    </message>
    <message>
        <source>Each ticked device is checked against the reference.</source>
        <translation>Vsaka označena naprava se primerja z napravo reference.</translation>
    </message>
    <message>
        <source>To compare on an image of your own, open it first.</source>
        <translation>Za primerjavo na svoji sliki jo najprej odprite.</translation>
    </message>
    <message>
        <source>Which device is fastest, and do they all agree?</source>
        <translation>Katera naprava je najhitrejša in ali se vse ujemajo?</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Primerjanje …</translation>
    </message>
    <message>
        <source>No differences so far.</source>
        <translation>Doslej ni razlik.</translation>
    </message>
    <message>
        <source>Show Where</source>
        <translation>Pokaži, kje</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Pokaži, zakaj</translation>
    </message>
    <message>
        <source>On generated scenes</source>
        <translation>Na ustvarjenih prizorih</translation>
    </message>
    <message>
        <source>On %1 and crops of its middle</source>
        <translation>Na sliki %1 in izrezih iz njene sredine</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Na sliki %1</translation>
    </message>
    <message>
        <source>Timed runs: %1</source>
        <translation>Število meritev: %1</translation>
    </message>
    <message>
        <source>Stopped early: this is only what had been measured</source>
        <translation>Predčasno ustavljeno: prikazano je le že izmerjeno</translation>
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
    <name>pixelscope::DiffForm</name>
    <message>
        <source>Reference</source>
        <translation>Referenca</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>Datoteka ali mapa</translation>
    </message>
    <message>
        <source>Suffixes</source>
        <translation>Pripone</translation>
    </message>
    <message>
        <source>Such as x4; _out</source>
        <translation>Npr. x4; _out</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Prezri</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maska</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brez</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidati</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Možnosti</translation>
    </message>
</context>
<context>
    <name>pixelscope::DiffPage</name>
    <message>
        <source>Comparing</source>
        <translation>Primerjanje</translation>
    </message>
    <message>
        <source>Compare the Open Images</source>
        <translation>Primerjaj odprti sliki</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Primerjaj</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pari</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenca</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Rezultat</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Opombe</translation>
    </message>
    <message>
        <source>The results are of other settings. Press Compare.</source>
        <translation>Rezultati veljajo za druge nastavitve. Pritisnite Primerjaj.</translation>
    </message>
    <message>
        <source>Stopped before all pairs were compared.</source>
        <translation>Ustavljeno, preden so bili primerjani vsi pari.</translation>
    </message>
    <message>
        <source>Not passed: %1 of %2</source>
        <translation>Neuspešnih: %1 od %2</translation>
    </message>
    <message>
        <source>All passed: %1</source>
        <translation>Vsi uspešni: %1</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>Shrani rezultate …</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Ocene</translation>
    </message>
    <message>
        <source>Means of each candidate</source>
        <translation>Povprečja po kandidatih</translation>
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
    <message>
        <source>Save This &amp;Plane…</source>
        <translation>Shrani to &amp;ravnino …</translation>
    </message>
</context>
<context>
    <name>pixelscope::FileWatch</name>
    <message>
        <source>%1 has changed on disk, and was read again.</source>
        <translation>Datoteka %1 se je na disku spremenila in je bila znova prebrana.</translation>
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
    <name>pixelscope::HistogramChart</name>
    <message>
        <source>Cumulative, %</source>
        <translation>Kumulativno, %</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Vzorci</translation>
    </message>
    <message>
        <source>Stored value</source>
        <translation>Shranjena vrednost</translation>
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
    <message numerus="yes">
        <source>%n plane(s)</source>
        <translation>
            <numerusform>%n ravnina</numerusform>
            <numerusform>%n ravnini</numerusform>
            <numerusform>%n ravnine</numerusform>
            <numerusform>%n ravnin</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the whole stack</source>
        <translation>Preštej cel sklad</translation>
    </message>
</context>
<context>
    <name>pixelscope::InfoPanel</name>
    <message>
        <source>Info</source>
        <translation>Podatki</translation>
    </message>
</context>
<context>
    <name>pixelscope::Inspector</name>
    <message>
        <source>Comparing</source>
        <translation>Primerjanje</translation>
    </message>
    <message>
        <source>&amp;Heat Map</source>
        <translation>Toplotna &amp;karta</translation>
    </message>
    <message>
        <source>Next Worst Area</source>
        <translation>Naslednje najslabše območje</translation>
    </message>
    <message>
        <source>Ignore Nothing</source>
        <translation>Ne prezri ničesar</translation>
    </message>
    <message>
        <source>What the views show</source>
        <translation>Kaj prikazujejo pogledi</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Slika</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Razlika</translation>
    </message>
    <message>
        <source>Draw Rectangles to Ignore</source>
        <translation>Riši prezrte pravokotnike</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Samodejno</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>Pr&amp;ilagodi oknu</translation>
    </message>
    <message>
        <source>Previous Worst Area</source>
        <translation>Prejšnje najslabše območje</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Obseg</translation>
    </message>
    <message>
        <source>Area %1 of %2: %3</source>
        <translation>Območje %1 od %2: %3</translation>
    </message>
    <message>
        <source>Reference: %1</source>
        <translation>Referenca: %1</translation>
    </message>
    <message>
        <source>Choose a reference and its candidates, as files or as folders, and press Compare.</source>
        <translation>Izberite referenco in njene kandidate, kot datoteke ali kot mape, in pritisnite Primerjaj.</translation>
    </message>
</context>
<context>
    <name>pixelscope::KernelPanel</name>
    <message>
        <source>Errors</source>
        <translation>Napake</translation>
    </message>
    <message>
        <source>Open a kernel</source>
        <translation>Odpri ščepec</translation>
    </message>
    <message>
        <source>Save the kernel</source>
        <translation>Shrani ščepec</translation>
    </message>
    <message>
        <source>Check in Oclgrind</source>
        <translation>Preveri v Oclgrindu</translation>
    </message>
    <message>
        <source>Look for races and for accesses out of bounds, on a crop.</source>
        <translation>Na izrezu poišče tekmovanja za podatke in dostope zunaj meja.</translation>
    </message>
    <message>
        <source>Another program has changed the file. Your text stays, and saving it asks where.</source>
        <translation>Datoteko je spremenil drug program. Vaše besedilo ostane, ob shranjevanju pa boste izbrali mesto.</translation>
    </message>
    <message>
        <source>The last good result is shown.</source>
        <translation>Prikazan je zadnji uspešni rezultat.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Vrstica %1: %2</translation>
    </message>
    <message>
        <source>Oclgrind has found no race and no access out of bounds in a crop.</source>
        <translation>Oclgrind v izrezu ni našel ne tekmovanja za podatke ne dostopa zunaj meja.</translation>
    </message>
    <message>
        <source>Oclgrind has found these faults in a crop.</source>
        <translation>Oclgrind je v izrezu našel te napake.</translation>
    </message>
</context>
<context>
    <name>pixelscope::LinkedViews</name>
    <message>
        <source>Linked views</source>
        <translation>Povezani pogledi</translation>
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
    <message>
        <source>Diff</source>
        <translation>Razlike</translation>
    </message>
</context>
<context>
    <name>pixelscope::MeasurePanel</name>
    <message>
        <source>Measure</source>
        <translation>Meritve</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Merjenje</translation>
    </message>
    <message>
        <source>Name of the shape</source>
        <translation>Ime lika</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiraj</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Izberi in premakni</translation>
    </message>
    <message>
        <source>Open Shapes…</source>
        <translation>Odpri like …</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Odpiranje</translation>
    </message>
    <message>
        <source>No plot</source>
        <translation>Brez grafa</translation>
    </message>
    <message>
        <source>Mean along %1</source>
        <translation>Povprečje po %1</translation>
    </message>
    <message>
        <source>Drag on the image to draw a shape. For a polygon, click its corners, and then the first again.</source>
        <translation>Lik narišete z vlečenjem po sliki. Za mnogokotnik kliknite njegova oglišča in nato še enkrat prvo.</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>Cel sklad</translation>
    </message>
    <message>
        <source>Plot of the selected area</source>
        <translation>Graf izbranega območja</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Meritve</translation>
    </message>
    <message>
        <source>Plot of the selected shape</source>
        <translation>Graf izbranega lika</translation>
    </message>
    <message>
        <source>Remove the Shape</source>
        <translation>Odstrani lik</translation>
    </message>
    <message>
        <source>Copy the Table</source>
        <translation>Kopiraj tabelo</translation>
    </message>
    <message>
        <source>The table is on the clipboard.</source>
        <translation>Tabela je v odložišču.</translation>
    </message>
    <message>
        <source>Remove All Shapes</source>
        <translation>Odstrani vse like</translation>
    </message>
    <message>
        <source>Save Shapes…</source>
        <translation>Shrani like …</translation>
    </message>
</context>
<context>
    <name>pixelscope::OperationPanel</name>
    <message>
        <source>Swap the images</source>
        <translation>Zamenjaj sliki</translation>
    </message>
    <message>
        <source>Changes apply to the result that is shown. The button adds another.</source>
        <translation>Spremembe veljajo za prikazani rezultat. Gumb doda novega.</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>Cel sklad</translation>
    </message>
</context>
<context>
    <name>pixelscope::PathField</name>
    <message>
        <source>Choose a folder</source>
        <translation>Izberi mapo</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Slike</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Izberi datoteko</translation>
    </message>
</context>
<context>
    <name>pixelscope::PlaneBar</name>
    <message>
        <source>Reading</source>
        <translation>Branje</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Rezina</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Sličica</translation>
    </message>
    <message>
        <source>Next Channel</source>
        <translation>Naslednji kanal</translation>
    </message>
    <message>
        <source>Next Slice</source>
        <translation>Naslednja rezina</translation>
    </message>
    <message>
        <source>Previous Slice</source>
        <translation>Prejšnja rezina</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Naslednja sličica</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Prejšnja sličica</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Predvajaj ali ustavi</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanali</translation>
    </message>
    <message>
        <source>Colour of the channel</source>
        <translation>Barva kanala</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>Sestavljeno</translation>
    </message>
</context>
<context>
    <name>pixelscope::RegionField</name>
    <message>
        <source>Region</source>
        <translation>Območje</translation>
    </message>
    <message>
        <source>Drag on the image, or type X,Y,W,H</source>
        <translation>Vlecite po sliki ali vnesite X,Y,W,H</translation>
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
    <name>pixelscope::ScopesPanel</name>
    <message>
        <source>Scopes</source>
        <translation>Merilniki</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Štetje</translation>
    </message>
    <message>
        <source>Left to right is the image and up is brighter; a bar above or below the scale marks where it clips.</source>
        <translation>Od leve proti desni teče slika, višje je svetleje; črta nad lestvico ali pod njo označuje, kje je porezana.</translation>
    </message>
    <message>
        <source>Each channel has its own waveform, and one that sits higher than the others shows a colour cast.</source>
        <translation>Vsak kanal ima svojo valovno obliko; če je ena višje od drugih, ima slika barvni nadih.</translation>
    </message>
    <message>
        <source>Grey is at the centre and stronger colours lie further out; skin of any shade falls along the line.</source>
        <translation>Siva je v središču, bolj nasičene barve so dlje od njega; koža vseh odtenkov leži vzdolž črte.</translation>
    </message>
    <message>
        <source>Across: Cb. Up: Cr.</source>
        <translation>Vodoravno: Cb. Navpično: Cr.</translation>
    </message>
    <message>
        <source>Across: the image&apos;s columns. Up: stored value.</source>
        <translation>Vodoravno: stolpci slike. Navpično: shranjena vrednost.</translation>
    </message>
    <message>
        <source>These are the stored values, in %1, and not the colours shown.</source>
        <translation>To so shranjene vrednosti v %1 in ne prikazane barve.</translation>
    </message>
</context>
<context>
    <name>pixelscope::ShapeSet</name>
    <message>
        <source>New Shape</source>
        <translation>dodajanje lika</translation>
    </message>
    <message>
        <source>Change of Shape</source>
        <translation>spreminjanje lika</translation>
    </message>
    <message>
        <source>Removal of Shapes</source>
        <translation>odstranjevanje likov</translation>
    </message>
</context>
<context>
    <name>pixelscope::Steps</name>
    <message>
        <source>Change of %1</source>
        <translation>spreminjanje koraka »%1«</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Računanje</translation>
    </message>
</context>
<context>
    <name>pixelscope::TextTable</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiraj</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>Kopiraj &amp;vse</translation>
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
        <source>Compute SSIM as well.</source>
        <translation>Izračuna tudi SSIM.</translation>
    </message>
    <message>
        <source>Exit with 1 if any difference is greater, or a file has no partner.</source>
        <translation>Konča s kodo 1, če je katera razlika večja ali če datoteka nima para.</translation>
    </message>
    <message>
        <source>Replace files that exist in the output folder.</source>
        <translation>Zamenja datoteke, ki so že v izhodni mapi.</translation>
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
    <message>
        <source>--%1 needs --kernel.</source>
        <translation>--%1 potrebuje --kernel.</translation>
    </message>
    <message>
        <source>Give either --kernel or --operation.</source>
        <translation>Navedite bodisi --kernel bodisi --operation.</translation>
    </message>
    <message>
        <source>--page is for one page, and this works on a stack. Use --pages alone.</source>
        <translation>--page je za eno stran, tu pa se obdeluje sklad. Uporabite samo --pages.</translation>
    </message>
    <message>
        <source>The same for further pairs (%1): %2</source>
        <translation>Enako za nadaljnje pare (%1): %2</translation>
    </message>
    <message>
        <source>Leave out the pixels where this image is 0.</source>
        <translation>Izpusti piksle, kjer je ta slika 0.</translation>
    </message>
    <message>
        <source>Take this off the candidates&apos; names before pairing them. May be repeated.</source>
        <translation>To odstrani iz imen kandidatov, preden jim poišče par. Lahko se ponovi.</translation>
    </message>
    <message>
        <source>Write one HTML page with pictures of what differs.</source>
        <translation>Zapiše eno stran HTML s slikami razlik.</translation>
    </message>
    <message>
        <source>Work on all pages, or on those from A to B.</source>
        <translation>Obdela vse strani ali strani od A do B.</translation>
    </message>
    <message>
        <source>Changes nothing: every band is compared.</source>
        <translation>Ne spremeni ničesar: primerjajo se vsi pasovi.</translation>
    </message>
    <message>
        <source>Compare files or folders with a reference, and score them.</source>
        <translation>Primerja datoteke ali mape z referenco in jih oceni.</translation>
    </message>
    <message>
        <source>Give the size, type, axes and pixel size that each file&apos;s header names.</source>
        <translation>Izpiše velikost, vrsto, osi in velikost piksla iz glave vsake datoteke.</translation>
    </message>
    <message>
        <source>Read every band of a pixel, and not only its grey or its colours.</source>
        <translation>Prebere vse pasove piksla, ne le sivine ali barv.</translation>
    </message>
    <message>
        <source>A rectangle.</source>
        <translation>Pravokotnik.</translation>
    </message>
    <message>
        <source>The ellipse that fills this rectangle.</source>
        <translation>Elipsa, včrtana v ta pravokotnik.</translation>
    </message>
    <message>
        <source>A polygon, by its corners.</source>
        <translation>Mnogokotnik, podan z oglišči.</translation>
    </message>
    <message>
        <source>A line, from the centre of one pixel to that of another.</source>
        <translation>Črta od središča enega piksla do središča drugega.</translation>
    </message>
    <message>
        <source>May be repeated.</source>
        <translation>Lahko se ponovi.</translation>
    </message>
    <message>
        <source>It holds the kernel %1, which is code that would run with your rights. If you trust it, add --allow-kernels.</source>
        <translation>Vsebuje ščepec %1, torej kodo, ki bi se izvajala z vašimi pravicami. Če mu zaupate, dodajte --allow-kernels.</translation>
    </message>
    <message>
        <source>Run a saved chain of operations.</source>
        <translation>Izvede shranjeno zaporedje operacij.</translation>
    </message>
    <message>
        <source>Run the recipe&apos;s own kernels, which are code that runs with your rights.</source>
        <translation>Zažene ščepce iz recepta, ki so koda in se izvajajo z vašimi pravicami.</translation>
    </message>
    <message>
        <source>There is no GPU, and on the processor the native engine is faster than OpenCL.</source>
        <translation>GPU ni na voljo, na procesorju pa je pogon native hitrejši od OpenCL.</translation>
    </message>
    <message>
        <source>A kernel needs an OpenCL device, and %1 is none.</source>
        <translation>Ščepec potrebuje napravo OpenCL, %1 pa to ni.</translation>
    </message>
    <message>
        <source>The kernel was stopped after %1 s on %2. It may hold an endless loop, or need a longer timeout.</source>
        <translation>Ščepec je bil na napravi %2 ustavljen po %1 s. Morda vsebuje neskončno zanko ali potrebuje daljšo časovno omejitev.</translation>
    </message>
    <message>
        <source>%1 cannot run work-groups of the size that the kernel requires.</source>
        <translation>%1 ne more izvajati delovnih skupin velikosti, ki jo zahteva ščepec.</translation>
    </message>
    <message>
        <source>The kernel failed on %1 (%2). It may reach outside its memory, or need more than the device has.</source>
        <translation>Ščepec na napravi %1 ni uspel (%2). Morda sega zunaj svojega pomnilnika ali potrebuje več, kot ima naprava.</translation>
    </message>
    <message>
        <source>The kernel crashed on %1 (%2). Most often it has reached outside its memory.</source>
        <translation>Ščepec se je na napravi %1 sesul (%2). Najpogosteje je vzrok dostop zunaj njegovega pomnilnika.</translation>
    </message>
    <message>
        <source>A kernel gets whole images, and %1 has room for %2 MB in one buffer.</source>
        <translation>Ščepec dobi cele slike, %1 pa ima v enem medpomnilniku prostora za %2 MB.</translation>
    </message>
    <message>
        <source>The compiler of %1 was stopped after %2 s on this kernel.</source>
        <translation>Prevajalnik naprave %1 je bil pri tem ščepcu ustavljen po %2 s.</translation>
    </message>
    <message>
        <source>The compiler of %1 crashed on this kernel (%2).</source>
        <translation>Prevajalnik naprave %1 se je pri tem ščepcu sesul (%2).</translation>
    </message>
    <message>
        <source>The kernel wrote before the start of its output.</source>
        <translation>Ščepec je pisal pred začetek svojega izhoda.</translation>
    </message>
    <message>
        <source>The kernel wrote past the end of its output.</source>
        <translation>Ščepec je pisal čez konec svojega izhoda.</translation>
    </message>
    <message numerus="yes">
        <source>%n band(s)</source>
        <translation>
            <numerusform>%n pas</numerusform>
            <numerusform>%n pasova</numerusform>
            <numerusform>%n pasovi</numerusform>
            <numerusform>%n pasov</numerusform>
        </translation>
    </message>
    <message>
        <source>The pages of a stack must be alike, but page %1 (%2) differs from the first.</source>
        <translation>Strani sklada morajo biti istovrstne, stran %1 (%2) pa se razlikuje od prve.</translation>
    </message>
    <message>
        <source>Its pages are read as a plain list, without axes.</source>
        <translation>Njene strani se preberejo kot navaden seznam, brez osi.</translation>
    </message>
    <message>
        <source>The file&apos;s %1 does not match its pages.</source>
        <translation>%1 v datoteki se ne ujema z njenimi stranmi.</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>Vrstica %1 ni JSON: %2.</translation>
    </message>
    <message>
        <source>It must have the field “schema”: %1.</source>
        <translation>Imeti mora polje »schema«: %1.</translation>
    </message>
    <message>
        <source>The file has changed since it was opened.</source>
        <translation>Datoteka se je po odprtju spremenila.</translation>
    </message>
    <message>
        <source>%1 reads them.</source>
        <translation>Prebere jih %1.</translation>
    </message>
    <message>
        <source>The file is one of a set of OME-TIFF files, and the others are not read.</source>
        <translation>Datoteka je del nabora datotek OME-TIFF; druge se ne preberejo.</translation>
    </message>
    <message>
        <source>The file&apos;s OME-XML cannot be read.</source>
        <translation>Zapisa OME-XML v datoteki ni mogoče prebrati.</translation>
    </message>
    <message numerus="yes">
        <source>The file holds %n OME series.</source>
        <translation>
            <numerusform>Datoteka vsebuje %n serijo OME.</numerusform>
            <numerusform>Datoteka vsebuje %n seriji OME.</numerusform>
            <numerusform>Datoteka vsebuje %n serije OME.</numerusform>
            <numerusform>Datoteka vsebuje %n serij OME.</numerusform>
        </translation>
    </message>
    <message>
        <source>The animation is damaged: further frames after page %1 are left out.</source>
        <translation>Animacija je poškodovana: sličice za stranjo %1 so izpuščene.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot hold %n band(s).</source>
        <translation>
            <numerusform>%1 ne more hraniti %n pasu.</numerusform>
            <numerusform>%1 ne more hraniti %n pasov.</numerusform>
            <numerusform>%1 ne more hraniti %n pasov.</numerusform>
            <numerusform>%1 ne more hraniti %n pasov.</numerusform>
        </translation>
    </message>
    <message>
        <source>channel names</source>
        <translation>imena kanalov</translation>
    </message>
    <message>
        <source>frame interval</source>
        <translation>razmik med sličicami</translation>
    </message>
    <message>
        <source>All pages get the pixel size, colour profile and nodata value of the first.</source>
        <translation>Vse strani dobijo velikost piksla, barvni profil in vrednost nodata prve.</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>osi</translation>
    </message>
    <message>
        <source>Camera maker</source>
        <translation>Proizvajalec</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Fotoaparat</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Posneto</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Čas osvetlitve</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Zaslonka</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Goriščnica</translation>
    </message>
    <message>
        <source>ImageJ&apos;s calibration of the values is not applied.</source>
        <translation>Umeritev vrednosti iz ImageJ ni uporabljena.</translation>
    </message>
    <message>
        <source>A pixel has %1 bands, and at most %2 can be read.</source>
        <translation>Število pasov v pikslu je %1, prebrati pa jih je mogoče največ %2.</translation>
    </message>
    <message>
        <source>No step makes an image to write to %1.</source>
        <translation>Noben korak ne ustvari slike za zapis v %1.</translation>
    </message>
    <message>
        <source>The file is cut off. %1 reads the pages that it still holds.</source>
        <translation>Datoteka je odrezana. %1 prebere strani, ki jih še vsebuje.</translation>
    </message>
    <message>
        <source>Pages %1 to %2 of %3 are read; the other pages are left out.</source>
        <translation>Preberejo se strani %1–%2 od %3; druge strani so izpuščene.</translation>
    </message>
    <message>
        <source>These pages are not whole along the file&apos;s axes, so they count as z.</source>
        <translation>Te strani po oseh datoteke ne tvorijo celote, zato štejejo kot os z.</translation>
    </message>
    <message>
        <source>Step %1, “%2”: %3</source>
        <translation>Korak %1, »%2«: %3</translation>
    </message>
    <message>
        <source>A kernel needs an OpenCL device, and there is none to compare.</source>
        <translation>Ščepec potrebuje napravo OpenCL, za primerjavo pa ni nobene.</translation>
    </message>
    <message>
        <source>The processor stood in</source>
        <translation>Vskočil je procesor</translation>
    </message>
    <message>
        <source>x %1, y %2, channel %3</source>
        <translation>x %1, y %2, kanal %3</translation>
    </message>
    <message>
        <source>Worst at %1: %2 in place of %3</source>
        <translation>Najslabše pri %1: %2 namesto %3</translation>
    </message>
    <message>
        <source>The samples lie within %1 pixels from x %2, y %3</source>
        <translation>Vzorci ležijo v območju velikosti %1 z začetkom pri x %2, y %3</translation>
    </message>
    <message>
        <source>Of copy speed</source>
        <translation>Od hitr. kopiranja</translation>
    </message>
    <message>
        <source>%1 operations</source>
        <translation>št. operacij: %1</translation>
    </message>
    <message>
        <source>At %1, %2 is fastest.</source>
        <translation>Pri %1 je najhitrejša naprava %2.</translation>
    </message>
    <message>
        <source>%1 and %2 are equally fast at %3.</source>
        <translation>Napravi %1 in %2 sta pri %3 enako hitri.</translation>
    </message>
    <message>
        <source>%1 is fastest at %2, %3× as fast as %4.</source>
        <translation>Naprava %1 je najhitrejša pri %2, %3× tako hitra kot %4.</translation>
    </message>
    <message>
        <source>%1 is fastest at every size, and %2× as fast as %3 at %4.</source>
        <translation>Naprava %1 je najhitrejša pri vseh velikostih, pri %4 pa %2× tako hitra kot %3.</translation>
    </message>
    <message>
        <source>%1 is fastest from %2 up, and %3× as fast as %4 at %5.</source>
        <translation>Naprava %1 je najhitrejša od %2 naprej, pri %5 pa %3× tako hitra kot %4.</translation>
    </message>
    <message>
        <source>%1 is fastest at %2 of the %3 operations</source>
        <translation>Naprava %1 je najhitrejša pri %2 od %3 operacij</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a device, and at how many operations it is fastest</comment>
        <translation>%1 pri %2</translation>
    </message>
    <message>
        <source>%1 differs from run to run, by up to %2.</source>
        <translation>Rezultati naprave %1 se med zagoni razlikujejo za največ %2.</translation>
    </message>
    <message>
        <source>%1 differs from %2 by up to %3.</source>
        <translation>%1 se od %2 razlikuje za največ %3.</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>Napaka naprave %1.</translation>
    </message>
    <message>
        <source>%1 was skipped where it would be too slow.</source>
        <translation>Naprava %1 je bila preskočena, kjer bi bila prepočasna.</translation>
    </message>
    <message>
        <source>The processor stood in for %1.</source>
        <translation>Namesto naprave %1 je vskočil procesor.</translation>
    </message>
    <message>
        <source>Both devices agree.</source>
        <translation>Obe napravi se ujemata.</translation>
    </message>
    <message>
        <source>All %1 devices agree.</source>
        <translation>Vse naprave (%1) se ujemajo.</translation>
    </message>
    <message>
        <source>Of the %2 devices, %1 agree.</source>
        <translation>Naprave, ki se ujemajo: %1 od %2.</translation>
    </message>
    <message>
        <source>It takes a second device to compare.</source>
        <translation>Za primerjavo je potrebna še ena naprava.</translation>
    </message>
    <message>
        <source>The files have changed since they were compared.</source>
        <translation>Datoteke so se po primerjavi spremenile.</translation>
    </message>
    <message>
        <source>It has no partner in %1.</source>
        <translation>V %1 nima para.</translation>
    </message>
    <message>
        <source>Its format is not read, but it is a copy byte for byte.</source>
        <translation>Njene oblike ni mogoče brati, vendar je do bajta enaka kopija.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>stran %1</translation>
    </message>
    <message>
        <source>pages %1-%2</source>
        <translation>strani %1-%2</translation>
    </message>
    <message>
        <source>The two files lay their pages over different axes. Pages are paired by number.</source>
        <translation>Datoteki imata strani razporejene po različnih oseh. Strani se združijo v pare po številkah.</translation>
    </message>
    <message>
        <source>Only the first of several frames can be compared. With --page 1, that is enough to pass.</source>
        <translation>Primerjati je mogoče le prvo od več sličic. Z --page 1 to zadošča za uspeh.</translation>
    </message>
    <message>
        <source>The values are equal once rounded to f32. With --tolerance, that is enough to pass.</source>
        <translation>Po zaokrožitvi na f32 so vrednosti enake. S --tolerance to zadošča za uspeh.</translation>
    </message>
    <message>
        <source>Not compared in %1, being hidden or no images: %2</source>
        <translation>V %1 niso primerjane datoteke, ki so skrite ali niso slike: %2</translation>
    </message>
    <message>
        <source>A file cannot be compared with a folder.</source>
        <translation>Datoteke ni mogoče primerjati z mapo.</translation>
    </message>
    <message>
        <source>They would pair with --suffix %1.</source>
        <translation>Pari bi se našli s --suffix %1.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenca</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Razlika</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Zavesa</translation>
    </message>
    <message>
        <source>No pictures, to keep this page small.</source>
        <translation>Brez slik, da stran ostane majhna.</translation>
    </message>
    <message>
        <source>The worst area, pixel for pixel: %1</source>
        <translation>Najslabše območje v dejanski velikosti: %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Uspešno</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Neuspešno</translation>
    </message>
    <message>
        <source>Comparison with %1</source>
        <translation>Primerjava z referenco %1</translation>
    </message>
    <message>
        <source>No partner</source>
        <translation>Brez para</translation>
    </message>
    <message>
        <source>The mean of %1 leaves out the pairs for which it is infinite or missing.</source>
        <translation>Povprečje %1 ne zajema parov, pri katerih je vrednost neskončna ali manjka.</translation>
    </message>
    <message>
        <source>Its means are of fewer pairs than another&apos;s: %1 of %2.</source>
        <translation>Njegova povprečja zajemajo manj parov kot pri drugem: %1 od %2.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pari</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Oblika</translation>
    </message>
    <message>
        <source>Sample type</source>
        <translation>Vrsta vzorcev</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Bela</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Pasovi</translation>
    </message>
    <message>
        <source>%1, with alpha</source>
        <translation>%1, s kanalom alfa</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strani</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Osi</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanali</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Velikost piksla</translation>
    </message>
    <message>
        <source>Frame interval</source>
        <translation>Razmik sličic</translation>
    </message>
    <message>
        <source>Colour profile</source>
        <translation>Barvni profil</translation>
    </message>
    <message>
        <source>There is no page %1: the last is %2.</source>
        <translation>Strani %1 ni: zadnja je %2.</translation>
    </message>
    <message>
        <source>Only the last step can make a check.</source>
        <translation>Preverja lahko samo zadnji korak.</translation>
    </message>
    <message>
        <source>%1 has no such field. It has: %2.</source>
        <translation>%1 nima takega polja. Ima polja: %2.</translation>
    </message>
    <message>
        <source>It must be the name of a file.</source>
        <translation>Biti mora ime datoteke.</translation>
    </message>
    <message>
        <source>There is no operation “%1”. Use one of: %2.</source>
        <translation>Operacija »%1« ne obstaja. Uporabite eno od: %2.</translation>
    </message>
    <message>
        <source>%1 gives figures and no image, so it must be the last step.</source>
        <translation>%1 vrne vrednosti in ne slike, zato mora biti zadnji korak.</translation>
    </message>
    <message>
        <source>“steps” must be a list of at least one step.</source>
        <translation>»steps« mora biti seznam z vsaj enim korakom.</translation>
    </message>
    <message>
        <source>A recipe has no field “%1”.</source>
        <translation>Recept nima polja »%1«.</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ravnina</translation>
    </message>
    <message>
        <source>The top-hat&apos;s radius is rounded to %1 pixels.</source>
        <translation>Polmer za top-hat je zaokrožen na %1 px.</translation>
    </message>
    <message>
        <source>Samples that are missing or not finite stay as they are, and their nearest neighbours stand in for them in the background: %1.</source>
        <translation>Manjkajoči in nekončni vzorci ostanejo, kot so, v ozadju pa jih nadomestijo najbližji sosedje: %1.</translation>
    </message>
    <message>
        <source>Rolling ball</source>
        <translation>Kotaleča krogla</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussova</translation>
    </message>
    <message>
        <source>Top-hat</source>
        <translation>Top-hat</translation>
    </message>
    <message>
        <source>How the background is found.</source>
        <translation>Način določanja ozadja.</translation>
    </message>
    <message>
        <source>In pixels, and larger than what should stay. For the Gaussian it is σ.</source>
        <translation>V pikslih in večji od tega, kar naj ostane. Pri Gaussovi metodi je to σ.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Polmer</translation>
    </message>
    <message>
        <source>The background is lighter than what lies on it.</source>
        <translation>Ozadje je svetlejše od tega, kar je na njem.</translation>
    </message>
    <message>
        <source>Light background</source>
        <translation>Svetlo ozadje</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Ozadje</translation>
    </message>
    <message>
        <source>The image without its background, or the background itself.</source>
        <translation>Slika brez ozadja ali ozadje samo.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Obdrži</translation>
    </message>
    <message>
        <source>Remove an uneven background.</source>
        <translation>Odstrani neenakomerno ozadje.</translation>
    </message>
    <message>
        <source>Remove &amp;background</source>
        <translation>Odstrani oz&amp;adje</translation>
    </message>
    <message>
        <source>Background of %1</source>
        <translation>Ozadje slike %1</translation>
    </message>
    <message>
        <source>its background</source>
        <translation>njeno ozadje</translation>
    </message>
    <message>
        <source>Only one image has colours multiplied by alpha. Their stored values are used as they are.</source>
        <translation>Le ena slika ima barve pomnožene s kanalom alfa. Shranjene vrednosti so uporabljene takšne, kot so.</translation>
    </message>
    <message>
        <source>The floats seem to run from 0 to 1, and the integers do not. --normalise puts both on that scale.</source>
        <translation>Vrednosti s plavajočo vejico so videti med 0 in 1, cela števila pa ne. --normalise oboje pretvori na to lestvico.</translation>
    </message>
    <message>
        <source>Bands have no luma, so all of them are compared.</source>
        <translation>Pasovi nimajo svetlosti, zato se primerjajo vsi.</translation>
    </message>
    <message>
        <source>Luma is taken over the full range, so that the grey image stays as it is.</source>
        <translation>Svetlost se računa v celotnem obsegu, da sivinska slika ostane nespremenjena.</translation>
    </message>
    <message>
        <source>Every pixel is left out, so there is nothing to compare.</source>
        <translation>Izpuščeni so vsi piksli, zato ni česa primerjati.</translation>
    </message>
    <message>
        <source>Pixels left out: %1 of %2</source>
        <translation>Izpuščeni piksli: %1 od %2</translation>
    </message>
    <message>
        <source>Alpha differs, which PSNR, SSIM and FLIP do not show.</source>
        <translation>Kanal alfa se razlikuje, česar PSNR, SSIM in FLIP ne pokažejo.</translation>
    </message>
    <message>
        <source>SSIM leaves out each window that holds a pixel that is left out, missing or not finite.</source>
        <translation>SSIM izpusti vsako okno z izpuščenim, manjkajočim ali nekončnim pikslom.</translation>
    </message>
    <message>
        <source>Some pixels that differ lie in no window of SSIM.</source>
        <translation>Nekateri različni piksli ne ležijo v nobenem oknu SSIM.</translation>
    </message>
    <message>
        <source>There is no SSIM, because no window of 11×11 pixels fits.</source>
        <translation>SSIM ni na voljo, ker ni prostora za nobeno okno 11×11 pikslov.</translation>
    </message>
    <message>
        <source>FLIP sees no difference between values above the peak, %1.</source>
        <translation>FLIP ne loči med vrednostmi nad vrhom, ki je %1.</translation>
    </message>
    <message>
        <source>FLIP looks at only %1 of %2 bands.</source>
        <translation>FLIP upošteva le %1 od %2 pasov.</translation>
    </message>
    <message>
        <source>%1 is %2, below %3.</source>
        <translation>%1 je %2, kar je pod %3.</translation>
    </message>
    <message>
        <source>%1 is %2, above %3.</source>
        <translation>%1 je %2, kar je nad %3.</translation>
    </message>
    <message>
        <source>A sample is nodata, NaN or infinite in only one of the images.</source>
        <translation>Vzorec je nodata, NaN ali neskončen le v eni od slik.</translation>
    </message>
    <message>
        <source>No sample has a value.</source>
        <translation>Noben vzorec nima vrednosti.</translation>
    </message>
    <message>
        <source>--%1 cannot be checked. %2</source>
        <translation>Pogoja --%1 ni mogoče preveriti. %2</translation>
    </message>
    <message>
        <source>Pixels that differ: %1 of %2</source>
        <translation>Različni piksli: %1 od %2</translation>
    </message>
    <message>
        <source>Enlarge a smaller candidate, by the scale that follows from the sizes.</source>
        <translation>Poveča manjšega kandidata za faktor, ki sledi iz velikosti.</translation>
    </message>
    <message>
        <source>A pixel differs only where a difference is greater than this.</source>
        <translation>Piksel je različen le, če je razlika večja od te vrednosti.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranca</translation>
    </message>
    <message>
        <source>Pass if at most so many pixels differ, or such a share.</source>
        <translation>Uspe, če se razlikuje največ toliko pikslov ali tolikšen delež.</translation>
    </message>
    <message>
        <source>Allowed pixels</source>
        <translation>Dovoljeni piksli</translation>
    </message>
    <message>
        <source>Pass if PSNR is at least this, in dB.</source>
        <translation>Uspe, če je PSNR vsaj tolikšen, v dB.</translation>
    </message>
    <message>
        <source>Least PSNR</source>
        <translation>Min. PSNR</translation>
    </message>
    <message>
        <source>Pass if SSIM is at least this.</source>
        <translation>Uspe, če je SSIM vsaj tolikšen.</translation>
    </message>
    <message>
        <source>Least SSIM</source>
        <translation>Min. SSIM</translation>
    </message>
    <message>
        <source>Pass if FLIP is at most this.</source>
        <translation>Uspe, če je FLIP največ tolikšen.</translation>
    </message>
    <message>
        <source>Greatest FLIP</source>
        <translation>Maks. FLIP</translation>
    </message>
    <message>
        <source>Compute FLIP as well.</source>
        <translation>Izračuna tudi FLIP.</translation>
    </message>
    <message>
        <source>For FLIP: the pixels in one degree of the observer&apos;s view.</source>
        <translation>Za FLIP: število pikslov v eni stopinji opazovalčevega vidnega polja.</translation>
    </message>
    <message>
        <source>Pixels per degree</source>
        <translation>Pikslov na stopinjo</translation>
    </message>
    <message>
        <source>Divide integer samples by their white, to compare them with floats from 0 to 1.</source>
        <translation>Celoštevilske vzorce deli z njihovo belo za primerjavo z vrednostmi s plavajočo vejico od 0 do 1.</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normiraj</translation>
    </message>
    <message>
        <source>Luma, rounded</source>
        <translation>Svetlost, zaokr.</translation>
    </message>
    <message>
        <source>What is compared of a colour image.</source>
        <translation>Kaj se primerja pri barvni sliki.</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Leave out so many pixels along each edge.</source>
        <translation>Ob vsakem robu izpusti toliko pikslov.</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rob</translation>
    </message>
    <message>
        <source>Of images of different sizes, compare the top left part that they share.</source>
        <translation>Pri slikah različnih velikosti primerja skupni zgornji levi del.</translation>
    </message>
    <message>
        <source>Overlap only</source>
        <translation>Le skupni del</translation>
    </message>
    <message>
        <source>Leave out a rectangle. May be repeated.</source>
        <translation>Izpusti pravokotnik. Lahko se ponovi.</translation>
    </message>
    <message>
        <source>The numbers of bands differ: %1 and %2.</source>
        <translation>Števili pasov se razlikujeta: %1 in %2.</translation>
    </message>
    <message>
        <source>The sizes differ: %1 and %2.</source>
        <translation>Velikosti se razlikujeta: %1 in %2.</translation>
    </message>
    <message>
        <source>--upsample enlarges the candidate.</source>
        <translation>--upsample poveča kandidata.</translation>
    </message>
    <message>
        <source>--overlap compares the part that they share.</source>
        <translation>--overlap primerja njun skupni del.</translation>
    </message>
    <message>
        <source>The mask has %1 pixels, and the reference %2.</source>
        <translation>Velikost maske je %1, reference pa %2.</translation>
    </message>
    <message>
        <source>The rectangle to ignore, %1, lies outside the image.</source>
        <translation>Prezrti pravokotnik %1 leži zunaj slike.</translation>
    </message>
    <message>
        <source>The candidate was enlarged %1 times (%2).</source>
        <translation>Kandidat je bil %1-krat povečan (%2).</translation>
    </message>
    <message>
        <source>The sizes differ, and only the top left %1 pixels are compared.</source>
        <translation>Velikosti se razlikujeta, zato se primerja le zgornji levi del velikosti %1.</translation>
    </message>
    <message>
        <source>Corrected samples that were clipped to the range of their type: %1.</source>
        <translation>Popravljeni vzorci, porezani na obseg svoje vrste: %1.</translation>
    </message>
    <message>
        <source>&amp;Correct the flat field</source>
        <translation>Popravi p&amp;losko polje</translation>
    </message>
    <message>
        <source>Page %1 is %2, and cannot be counted with pages of %3.</source>
        <translation>Strani %1 (%2) ni mogoče šteti skupaj s stranmi vrste %3.</translation>
    </message>
    <message>
        <source>It reads outside its memory.</source>
        <translation>Bere zunaj svojega pomnilnika.</translation>
    </message>
    <message>
        <source>It writes outside its memory, or to an input.</source>
        <translation>Piše zunaj svojega pomnilnika ali v vhod.</translation>
    </message>
    <message>
        <source>A race: work-items share a place in local memory without a barrier between them.</source>
        <translation>Tekmovanje za podatke: delovni elementi si delijo mesto v lokalnem pomnilniku brez vmesne pregrade.</translation>
    </message>
    <message>
        <source>A race: one work-item writes to a place that another one uses.</source>
        <translation>Tekmovanje za podatke: en delovni element piše na mesto, ki ga uporablja drug.</translation>
    </message>
    <message>
        <source>Not every work-item of a group reaches this barrier.</source>
        <translation>Te pregrade ne dosežejo vsi delovni elementi skupine.</translation>
    </message>
    <message>
        <source>Oclgrind is not installed.</source>
        <translation>Oclgrind ni nameščen.</translation>
    </message>
    <message>
        <source>Unwritten pixels</source>
        <translation>Nezapisani piksli</translation>
    </message>
    <message>
        <source>Pixels that change between runs</source>
        <translation>Piksli, različni med zagoni</translation>
    </message>
    <message>
        <source>Images that the kernel takes: %1. Images given: %2.</source>
        <translation>Število slik, ki jih ščepec sprejme: %1. Podanih: %2.</translation>
    </message>
    <message>
        <source>“filter” needs images of one size and type, not %1 and %2.</source>
        <translation>»filter« potrebuje slike enake velikosti in vrste, ne %1 in %2.</translation>
    </message>
    <message>
        <source>The kernel left %1 of %2 pixels unwritten, wholly or in part, the first at %3,%4. Those samples are 0.</source>
        <translation>Piksli, ki jih je ščepec pustil v celoti ali delno nezapisane: %1 od %2, prvi pri %3,%4. Ti vzorci so 0.</translation>
    </message>
    <message>
        <source>Two runs of the kernel differ in %1 of %2 pixels, the first at %3,%4. It has a race, or reads memory that nothing has written.</source>
        <translation>Dva zagona ščepca se razlikujeta v %1 od %2 pikslov, prvič pri %3,%4. Ščepec ima tekmovanje za podatke ali bere neinicializiran pomnilnik.</translation>
    </message>
    <message>
        <source>Samples above the image&apos;s white that were clipped: %1.</source>
        <translation>Porezani vzorci nad belo vrednostjo slike: %1.</translation>
    </message>
    <message>
        <source>The result is wholly transparent: the fourth value of a pixel is its alpha.</source>
        <translation>Rezultat je povsem prosojen: četrta vrednost piksla je njegov kanal alfa.</translation>
    </message>
    <message>
        <source>The kernel reads no image after number %1.</source>
        <translation>Ščepec ne bere slik s številko, večjo od %1.</translation>
    </message>
    <message>
        <source>The alpha of image %1 is not passed to the kernel.</source>
        <translation>Kanal alfa slike %1 se ščepcu ne preda.</translation>
    </message>
    <message>
        <source>The kernel gets missing samples as the numbers that are stored for them.</source>
        <translation>Ščepec dobi manjkajoče vzorce kot števila, ki so shranjena zanje.</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Slika %1</translation>
    </message>
    <message>
        <source>Run your own OpenCL kernel. It is code, and runs with your rights.</source>
        <translation>Zažene vaš ščepec OpenCL. Ta je koda in se izvaja z vašimi pravicami.</translation>
    </message>
    <message>
        <source>A file of OpenCL C that defines “pixel” or “filter”.</source>
        <translation>Datoteka v OpenCL C, ki definira »pixel« ali »filter«.</translation>
    </message>
    <message>
        <source>A value for one of the kernel&apos;s @param lines.</source>
        <translation>Vrednost za eno od vrstic @param v ščepcu.</translation>
    </message>
    <message>
        <source>Stop a kernel that runs for longer than this.</source>
        <translation>Ustavi ščepec, ki se izvaja dlje od tega.</translation>
    </message>
    <message>
        <source>Timeout (s)</source>
        <translation>Omejitev (s)</translation>
    </message>
    <message>
        <source>Run only if Oclgrind finds no race and no access out of bounds in a crop.</source>
        <translation>Zažene le, če Oclgrind v izrezu ne najde tekmovanja za podatke ali dostopa zunaj meja.</translation>
    </message>
    <message>
        <source>Check in Oclgrind first</source>
        <translation>Najprej preveri v Oclgrindu</translation>
    </message>
    <message>
        <source>Run the &amp;Kernel</source>
        <translation>&amp;Zaženi ščepec</translation>
    </message>
    <message>
        <source>Kernel on %1</source>
        <translation>Ščepec na sliki %1</translation>
    </message>
    <message>
        <source>The file must define either “%1” or “%2”.</source>
        <translation>Datoteka mora definirati bodisi »%1« bodisi »%2«.</translation>
    </message>
    <message>
        <source>@param takes a name, a default, the least and the greatest value, as in “@param gain 1 0 4”.</source>
        <translation>@param sprejme ime ter privzeto, najmanjšo in največjo vrednost, na primer »@param gain 1 0 4«.</translation>
    </message>
    <message>
        <source>The default of “%1” lies outside its range.</source>
        <translation>Privzeta vrednost za »%1« je zunaj obsega.</translation>
    </message>
    <message>
        <source>“%1” is declared twice.</source>
        <translation>Parameter »%1« je deklariran dvakrat.</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. Its range is %3 to %4.</source>
        <translation>»%1« ne more biti %2. Obseg je od %3 do %4.</translation>
    </message>
    <message>
        <source>There is no line “// @param %1”.</source>
        <translation>Vrstice »// @param %1« ni.</translation>
    </message>
    <message>
        <source>“%1” reaches beyond the image, and has values only inside it.</source>
        <translation>Lik »%1« sega čez rob slike in ima vrednosti le znotraj nje.</translation>
    </message>
    <message>
        <source>“%1” holds no pixel of the image.</source>
        <translation>Lik »%1« ne vsebuje nobenega piksla slike.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Lik</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dolžina</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Ploščina</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Vsota</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Pravokotnik</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipsa</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Mnogokotnik</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Črta</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Meritev</translation>
    </message>
    <message>
        <source>Give the area and the statistics inside shapes, and the profile along lines.</source>
        <translation>Poda ploščino in statistiko znotraj likov ter profil vzdolž črt.</translation>
    </message>
    <message>
        <source>A file of shapes, as the window saves it.</source>
        <translation>Datoteka z liki, kot jo shrani okno.</translation>
    </message>
    <message>
        <source>File of shapes</source>
        <translation>Datoteka z liki</translation>
    </message>
    <message>
        <source>An image of %1 bands does not go with one of %2.</source>
        <translation>Sliki z različnim številom pasov nista združljivi: %1 in %2.</translation>
    </message>
    <message>
        <source>a number up to %1</source>
        <translation>število do %1</translation>
    </message>
    <message>
        <source>a count such as 20, or a share such as 0.5%</source>
        <translation>število, na primer 20, ali delež, na primer 0.5%</translation>
    </message>
    <message>
        <source>It is not text, and so no kernel.</source>
        <translation>To ni besedilo, torej tudi ni ščepec.</translation>
    </message>
    <message>
        <source>The planes name different nodata values. That of the first is used for all.</source>
        <translation>Ravnine navajajo različne vrednosti nodata. Za vse se uporabi vrednost prve.</translation>
    </message>
    <message>
        <source>Plane %1 is %2 and the first is %3, so they cannot be projected.</source>
        <translation>Ravnina %1 je %2, prva pa %3, zato projekcija ni mogoča.</translation>
    </message>
    <message>
        <source>There is only one plane along this axis.</source>
        <translation>Vzdolž te osi je le ena ravnina.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projekcija</translation>
    </message>
    <message>
        <source>Make one plane of all those along depth or time.</source>
        <translation>Združi vse ravnine po globini ali času v eno.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardni odklon</translation>
    </message>
    <message>
        <source>What is taken of each pixel&apos;s samples.</source>
        <translation>Kaj se izračuna iz vzorcev vsakega piksla.</translation>
    </message>
    <message>
        <source>Depth (z)</source>
        <translation>Globina (z)</translation>
    </message>
    <message>
        <source>Time (t)</source>
        <translation>Čas (t)</translation>
    </message>
    <message>
        <source>The axis that is removed.</source>
        <translation>Os, ki se odstrani.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Os</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>P&amp;rojiciraj</translation>
    </message>
    <message>
        <source>Projection of %1</source>
        <translation>Projekcija sklada %1</translation>
    </message>
    <message>
        <source>“kind” must be one of: %1.</source>
        <translation>»kind« mora biti eno od: %1.</translation>
    </message>
    <message>
        <source>“points” must hold pairs [x, y]: the top left and bottom right corners, the two ends of a line, or three or more corners of a polygon.</source>
        <translation>»points« mora vsebovati pare [x, y]: zgornji levi in spodnji desni kot, obe krajišči črte ali vsaj tri oglišča mnogokotnika.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>»%1« mora biti seznam.</translation>
    </message>
    <message>
        <source>Shape %1: %2</source>
        <translation>Lik %1: %2</translation>
    </message>
    <message>
        <source>It holds no shapes.</source>
        <translation>Ne vsebuje likov.</translation>
    </message>
    <message>
        <source>A stack of %1 does not go with one of %2.</source>
        <translation>Sklad %1 ni združljiv s skladom %2.</translation>
    </message>
    <message>
        <source>Channels go together by their order: “%1” with “%2”.</source>
        <translation>Kanali se združijo v pare po vrstnem redu: »%1« in »%2«.</translation>
    </message>
    <message>
        <source>All operations</source>
        <translation>Vse operacije</translation>
    </message>
    <message>
        <source>Brighter marks differ more; the worst has a ring.</source>
        <translation>Svetlejše oznake pomenijo večjo razliko; najslabša je obkrožena.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Total at %1, ms</source>
        <translation>Skupaj pri %1, ms</translation>
    </message>
    <message>
        <source>%1 of %2 GB/s</source>
        <translation>%1 od %2 GB/s</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Pasovna širina</translation>
    </message>
    <message>
        <source>Share of its own copy speed, %</source>
        <translation>Delež lastne hitrosti kopiranja, %</translation>
    </message>
    <message>
        <source>The inputs and the output, over the kernels&apos; time. At 100 % they move as fast as the same device copies an image of this size. Work that only reads can exceed that.</source>
        <translation>Količina vhodnih in izhodnih podatkov, deljena s časom ščepcev. Pri 100 % se prenašajo tako hitro, kot ista naprava kopira sliko te velikosti. Delo, ki samo bere, lahko to preseže.</translation>
    </message>
    <message>
        <source>%1 is in no file yet. Save it first.</source>
        <translation>%1 še ni v nobeni datoteki. Najprej shranite.</translation>
    </message>
    <message>
        <source>Value shown as black</source>
        <translation>Vrednost, prikazana kot črna</translation>
    </message>
    <message>
        <source>Value shown as white</source>
        <translation>Vrednost, prikazana kot bela</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Liki</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Piksli</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Vrsta</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Razdalja</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Vrednost</translation>
    </message>
    <message>
        <source>the samples of %1, which is open</source>
        <translation>vzorci odprte slike %1</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recept</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Zastarelo</translation>
    </message>
    <message>
        <source>Page %1 has fewer bands than the first.</source>
        <translation>Stran %1 ima manj pasov kot prva.</translation>
    </message>
    <message>
        <source>%1 has been closed, and its step with it.</source>
        <translation>Rezultat %1 je bil zaprt, z njim pa tudi njegov korak.</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>Sestavljeno</translation>
    </message>
    <message>
        <source>There are no steps yet. Make a result, or draw shapes to measure.</source>
        <translation>Korakov še ni. Ustvarite rezultat ali narišite like za merjenje.</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation>Kopiraj kot &amp;ukaz</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>Ukaz je v odložišču.</translation>
    </message>
    <message>
        <source>Send the Steps to Batch</source>
        <translation>Pošlji korake v paketno obdelavo</translation>
    </message>
    <message>
        <source>Save the Steps as a Recipe…</source>
        <translation>Shrani korake kot recept …</translation>
    </message>
    <message>
        <source>Move the selected shape</source>
        <translation>Premikanje izbranega lika</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analiza</translation>
    </message>
    <message>
        <source>its pixels do not match its header</source>
        <translation>piksli se ne ujemajo z glavo</translation>
    </message>
    <message>
        <source>The module for %1 cannot be loaded (%2).</source>
        <translation>Modula za %1 ni mogoče naložiti (%2).</translation>
    </message>
    <message>
        <source>it is of version %1</source>
        <translation>njegova različica je %1</translation>
    </message>
    <message>
        <source>The file&apos;s crop is not one of whole pixels, and is ignored.</source>
        <translation>Obrez v datoteki ni v celih pikslih, zato je prezrt.</translation>
    </message>
    <message>
        <source>Video levels are stretched to the full range.</source>
        <translation>Ravni videa so raztegnjene na celoten obseg.</translation>
    </message>
    <message>
        <source>The file holds no image.</source>
        <translation>Datoteka ne vsebuje slike.</translation>
    </message>
    <message>
        <source>The layers are pages: %1.</source>
        <translation>Plasti so strani: %1.</translation>
    </message>
    <message>
        <source>The picture is the data window, %1, not the display window, %2.</source>
        <translation>Slika je podatkovno okno (%1), ne prikazno okno (%2).</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) in the file are left out.</source>
        <translation>
            <numerusform>%n tabela v datoteki je izpuščena.</numerusform>
            <numerusform>%n tabeli v datoteki sta izpuščeni.</numerusform>
            <numerusform>%n tabele v datoteki so izpuščene.</numerusform>
            <numerusform>%n tabel v datoteki je izpuščenih.</numerusform>
        </translation>
    </message>
    <message>
        <source>The planes of the file&apos;s %1 images follow one another as pages.</source>
        <translation>Ravnine %1 slik v datoteki si sledijo kot strani.</translation>
    </message>
    <message>
        <source>BSCALE %1 and BZERO %2 are applied.</source>
        <translation>Uporabljena sta BSCALE %1 in BZERO %2.</translation>
    </message>
    <message>
        <source>The file&apos;s image sequence is left out.</source>
        <translation>Zaporedje slik v datoteki je izpuščeno.</translation>
    </message>
    <message>
        <source>Auxiliary images, such as a depth or gain map, are left out.</source>
        <translation>Pomožne slike, na primer karta globine ali ojačanja, so izpuščene.</translation>
    </message>
    <message>
        <source>Bands of another resolution than the first are brought to its size, by their nearest samples.</source>
        <translation>Pasovi z drugačno ločljivostjo od prvega so prilagojeni njegovi velikosti po najbližjih vzorcih.</translation>
    </message>
    <message>
        <source>XYB is converted to sRGB, not to the file&apos;s profile.</source>
        <translation>XYB se pretvori v sRGB, ne v profil datoteke.</translation>
    </message>
    <message>
        <source>The picture is the sensor&apos;s mosaic, one grey value for each photosite, without the masked border: no black level, white balance or demosaicing is applied. A histogram counts each photosite under the colour of its filter.</source>
        <translation>Slika je mozaik tipala z eno sivinsko vrednostjo za vsak fotoelement, brez zakritega roba: raven črne, izravnava beline in razmozaičenje niso uporabljeni. Histogram šteje vsak fotoelement k barvi njegovega filtra.</translation>
    </message>
    <message>
        <source>The picture holds the camera&apos;s own linear values: no black level, white balance or colour matrix is applied.</source>
        <translation>Slika vsebuje lastne linearne vrednosti fotoaparata: raven črne, izravnava beline in barvna matrika niso uporabljene.</translation>
    </message>
    <message>
        <source>It is a %1 file that is damaged, or from a camera that LibRaw %2 does not know.</source>
        <translation>To je datoteka %1, ki je poškodovana ali iz fotoaparata, ki ga LibRaw %2 ne pozna.</translation>
    </message>
    <message>
        <source>header fields</source>
        <translation>polja glave</translation>
    </message>
    <message>
        <source>the sensor&apos;s colours and levels</source>
        <translation>barve in ravni tipala</translation>
    </message>
    <message>
        <source>The array&apos;s shape, %1, is read as (%2).</source>
        <translation>Oblika polja %1 se prebere kot (%2).</translation>
    </message>
    <message>
        <source>%1 is converted to RGB.</source>
        <translation>%1 se pretvori v RGB.</translation>
    </message>
    <message>
        <source>Alpha or a further band has another depth than the colours, and is scaled to theirs.</source>
        <translation>Kanal alfa ali dodatni pas ima drugačno bitno globino kot barve, zato je preračunan na njihovo.</translation>
    </message>
    <message>
        <source>%1 takes alpha as premultiplied, so translucent pixels will look brighter.</source>
        <translation>%1 obravnava kanal alfa kot vnaprej pomnožen, zato bodo prosojni piksli videti svetlejši.</translation>
    </message>
    <message>
        <source>Colour filters</source>
        <translation>Barvni filtri</translation>
    </message>
    <message>
        <source>Black level</source>
        <translation>Raven črne</translation>
    </message>
    <message>
        <source>White level</source>
        <translation>Raven bele</translation>
    </message>
    <message>
        <source>Linear up to</source>
        <translation>Linearno do</translation>
    </message>
    <message>
        <source>Full scale</source>
        <translation>Polni obseg</translation>
    </message>
    <message>
        <source>At or below black</source>
        <translation>Na ali pod črno</translation>
    </message>
    <message>
        <source>At or above white</source>
        <translation>Na ali nad belo</translation>
    </message>
    <message>
        <source>A second run gave another result. The kernel writes to its input, or has a race.</source>
        <translation>Drugi zagon je dal drugačen rezultat. Ščepec piše v svoj vhod ali pa v njem prihaja do tekmovanja niti.</translation>
    </message>
    <message>
        <source>The kernel computes the number of an image. Any above %1 reads as 0.</source>
        <translation>Ščepec izračuna številko slike. Slike s številko nad %1 se berejo kot 0.</translation>
    </message>
    <message>
        <source>#if cannot see “%1”. Use a plain “if”.</source>
        <translation>#if ne vidi »%1«. Uporabite navadni »if«.</translation>
    </message>
    <message>
        <source>“pixel” must return a float4, for grey too.</source>
        <translation>»pixel« mora vrniti float4, tudi za sivine.</translation>
    </message>
    <message>
        <source>The image&apos;s samples are %1, not %2. The type SAMPLE fits any image.</source>
        <translation>Vzorci slike so %1, ne %2. Vrsta SAMPLE ustreza vsaki sliki.</translation>
    </message>
    <message>
        <source>“filter” takes a pointer for each image, then one for the output, and nothing else. The size is in WIDTH and HEIGHT.</source>
        <translation>»filter« sprejme kazalec za vsako sliko, nato enega za izhod in nič drugega. Velikost je v WIDTH in HEIGHT.</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Koža</translation>
    </message>
    <message>
        <source>The 256 levels span the values from 0 to %1.</source>
        <translation>256 ravni zajema vrednosti od 0 do %1.</translation>
    </message>
    <message>
        <source>Samples below 0 are counted at the lowest level: %1.</source>
        <translation>Vzorci pod 0 so šteti na najnižji ravni: %1.</translation>
    </message>
    <message>
        <source>Samples above %1 are counted at the highest level: %2.</source>
        <translation>Vzorci nad %1 so šteti na najvišji ravni: %2.</translation>
    </message>
    <message>
        <source>Samples that are not finite are left out: %1.</source>
        <translation>Nekončni vzorci so izpuščeni: %1.</translation>
    </message>
    <message>
        <source>A grey image has no colour, so all of it lies at the centre.</source>
        <translation>Sivinska slika nima barv, zato vsa leži v središču.</translation>
    </message>
    <message>
        <source>The scope.</source>
        <translation>Merilnik.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Merilnik</translation>
    </message>
    <message>
        <source>The columns of a waveform or parade. By default one for each pixel across, up to 1024.</source>
        <translation>Število stolpcev valovne oblike ali parade. Privzeto eden za vsak piksel širine, največ 1024.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Stolpci</translation>
    </message>
    <message>
        <source>The value at the top of the scale, such as 4095. By default the image&apos;s white.</source>
        <translation>Vrednost na vrhu lestvice, na primer 4095. Privzeto belina slike.</translation>
    </message>
    <message>
        <source>In CSV, a line per channel instead of a line per count.</source>
        <translation>V CSV ena vrstica na kanal namesto ene na števec.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Valovi</translation>
    </message>
    <message>
        <source>Parade</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Vectorscope</source>
        <translation>Vektorskop</translation>
    </message>
    <message>
        <source>Levels, 0 to 255</source>
        <translation>Ravni, 0–255</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Merilniki</translation>
    </message>
    <message>
        <source>Count a waveform, an RGB parade or a vectorscope, and draw it.</source>
        <translation>Izračuna in nariše valovno obliko, parado RGB ali vektorskop.</translation>
    </message>
    <message>
        <source>A vectorscope shows colours, and cannot be made of bands.</source>
        <translation>Vektorskop prikazuje barve, zato ga ni mogoče narediti iz pasov.</translation>
    </message>
    <message>
        <source>Subtract from an image another one, or its own smaller (coarse) version enlarged again, which leaves the fine detail.</source>
        <translation>Od slike odšteje drugo sliko ali njeno pomanjšano (grobo) in znova povečano različico, po čemer ostanejo fine podrobnosti.</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Its coarse copy</source>
        <translation>Groba kopija</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linearno</translation>
    </message>
    <message>
        <source>It is not the ICC profile of an RGB monitor.</source>
        <translation>To ni profil ICC monitorja RGB.</translation>
    </message>
    <message>
        <source>“%1” was not made again, because one of its images is missing.</source>
        <translation>Slika »%1« ni bila znova ustvarjena, ker manjka ena od njenih vhodnih slik.</translation>
    </message>
    <message>
        <source>“%1” was in no file, and cannot be reopened.</source>
        <translation>Slika »%1« ni bila v nobeni datoteki, zato je ni mogoče znova odpreti.</translation>
    </message>
    <message>
        <source>The colour profile cannot be used</source>
        <translation>Barvnega profila ni mogoče uporabiti</translation>
    </message>
    <message>
        <source>Stored values, without %1</source>
        <translation>Shranjene vrednosti, brez %1</translation>
    </message>
    <message>
        <source>Display gamma %1</source>
        <translation>Gama prikaza %1</translation>
    </message>
    <message>
        <source>It is not in UTF-8, and the characters shown as %1 would be lost. Retype them, or choose another name.</source>
        <translation>Ni v UTF-8, zato bi se znaki, prikazani kot %1, izgubili. Vnesite jih znova ali izberite drugo ime.</translation>
    </message>
    <message>
        <source>&amp;Large Charts</source>
        <translation>Veliki &amp;grafi</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>Nas&amp;lednja slika</translation>
    </message>
    <message>
        <source>P&amp;revious Image</source>
        <translation>Prejšnja sli&amp;ka</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Priročnik</translation>
    </message>
    <message>
        <source>In the viewer: next and previous image</source>
        <translation>V pregledovalniku: naslednja in prejšnja slika</translation>
    </message>
    <message>
        <source>all cores, built in</source>
        <translation>vsa jedra, vgrajeno</translation>
    </message>
    <message>
        <source>one core, for checking</source>
        <translation>1 jedro, za kontrolo</translation>
    </message>
    <message>
        <source>A device of the OpenCL platform %1.</source>
        <translation>Naprava platforme OpenCL %1.</translation>
    </message>
    <message>
        <source>Pixelscope&apos;s own engine, on every core of the processor. It needs no driver.</source>
        <translation>Lastni pogon programa Pixelscope na vseh jedrih procesorja. Ne potrebuje gonilnika.</translation>
    </message>
    <message>
        <source>The plain, slow code that defines the right result.</source>
        <translation>Preprosta, počasna koda, ki določa pravilni rezultat.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Priročnik</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Nedavne datoteke</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Drop images or a folder here to measure them.</source>
        <translation>Sem spustite slike ali mapo, da jih izmerite.</translation>
    </message>
    <message>
        <source>Preview of %1, not measured. The file is being read.</source>
        <translation>Predogled %1, brez meritev. Datoteka se bere.</translation>
    </message>
    <message>
        <source>ROWORDER is not followed: the first row is the bottom one.</source>
        <translation>ROWORDER ni upoštevan: prva vrstica je spodnja.</translation>
    </message>
    <message numerus="yes">
        <source>A stack of %n page(s) cannot be saved as %1.</source>
        <translation>
            <numerusform>Sklada z %n stranjo ni mogoče shraniti kot %1.</numerusform>
            <numerusform>Sklada z %n stranema ni mogoče shraniti kot %1.</numerusform>
            <numerusform>Sklada s %n stranmi ni mogoče shraniti kot %1.</numerusform>
            <numerusform>Sklada z %n stranmi ni mogoče shraniti kot %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An index lies outside its array.</source>
        <translation>Indeks je zunaj svojega polja.</translation>
    </message>
    <message>
        <source>White is %1 in one image and %2 in the other, and neither is scaled to match. In diff, --normalise does that.</source>
        <translation>Bela je v eni sliki %1, v drugi pa %2, in nobena ni prilagojena drugi. V ukazu diff to naredi --normalise.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Izvor</translation>
    </message>
    <message>
        <source>Highlights red, shadows blue, both yellow</source>
        <translation>Svetli deli rdeče, sence modro, oboje rumeno</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Od %1 do %2.</translation>
    </message>
    <message>
        <source>Up to %1.</source>
        <translation>Največ %1.</translation>
    </message>
    <message>
        <source>JPEG quality.</source>
        <translation>Kakovost JPEG.</translation>
    </message>
    <message>
        <source>Measures, corrects and compares images exactly, on any OpenCL device.</source>
        <translation>Natančno meri, popravlja in primerja slike na kateri koli napravi OpenCL.</translation>
    </message>
    <message>
        <source>Some values lie beyond the range of f32, and are read as infinite.</source>
        <translation>Nekatere vrednosti presegajo obseg f32 in so prebrane kot neskončne.</translation>
    </message>
    <message>
        <source>Values beyond the range of f32 cannot be compared.</source>
        <translation>Vrednosti zunaj obsega f32 ni mogoče primerjati.</translation>
    </message>
    <message>
        <source>Files in %1 are left out, as their extensions name no format that is read: %2</source>
        <translation>Datoteke v %1 so izpuščene, ker njihove pripone ne označujejo podprte oblike: %2</translation>
    </message>
    <message>
        <source>There is no luma of a sensor&apos;s mosaic, whose photosites have one colour each.</source>
        <translation>Mozaik tipala nima svetlosti, saj ima vsak fotoelement le eno barvo.</translation>
    </message>
    <message>
        <source>There is no luma of bands.</source>
        <translation>Pasovi nimajo svetlosti.</translation>
    </message>
    <message>
        <source>By default it follows from the sizes, or is 4 for one input.</source>
        <translation>Privzeto izhaja iz velikosti, pri enem vhodu pa je 4.</translation>
    </message>
    <message numerus="yes">
        <source>Counted together: the %n plane(s) of this page&apos;s channel.</source>
        <translation>
            <numerusform>Skupaj prešteto: %n ravnina kanala te strani.</numerusform>
            <numerusform>Skupaj prešteto: %n ravnini kanala te strani.</numerusform>
            <numerusform>Skupaj prešteto: %n ravnine kanala te strani.</numerusform>
            <numerusform>Skupaj prešteto: %n ravnin kanala te strani.</numerusform>
        </translation>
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
    <message>
        <source>Scale Bar</source>
        <translation>Merilo</translation>
    </message>
    <message>
        <source>Stored &amp;Values, Without the Colour Profile</source>
        <translation>S&amp;hranjene vrednosti, brez barvnega profila</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Osvetlitev</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gama</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Odpiranje</translation>
    </message>
    <message>
        <source>&amp;Monitor Profile</source>
        <translation>Pro&amp;fil monitorja</translation>
    </message>
    <message>
        <source>From an ICC File…</source>
        <translation>Iz datoteke ICC …</translation>
    </message>
    <message>
        <source>ICC profiles</source>
        <translation>Profili ICC</translation>
    </message>
</context>
<context>
    <name>pixelscope::Viewer</name>
    <message>
        <source>Image viewer</source>
        <translation>Pregledovalnik slik</translation>
    </message>
</context>
<context>
    <name>pixelscope::Workspace</name>
    <message>
        <source>Opening</source>
        <translation>Odpiranje</translation>
    </message>
    <message>
        <source>Reopen the Last &amp;Workspace</source>
        <translation>Znova o&amp;dpri zadnjo sejo</translation>
    </message>
</context>
</TS>
