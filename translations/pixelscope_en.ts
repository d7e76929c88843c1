<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>pixelscope::BatchPage</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation>
            <numerusform>%n with a problem</numerusform>
            <numerusform>%n with problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n shape</numerusform>
            <numerusform>%n shapes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pixelscope::CodeField</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pixelscope::FileActions</name>
    <message numerus="yes">
        <source>Discard %n unsaved result(s)?</source>
        <translation>
            <numerusform>Discard %n unsaved result?</numerusform>
            <numerusform>Discard %n unsaved results?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pixelscope::HistogramPanel</name>
    <message numerus="yes">
        <source>%n plane(s)</source>
        <translation>
            <numerusform>%n plane</numerusform>
            <numerusform>%n planes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pixelscope::Tr</name>
    <message numerus="yes">
        <source>There is no page %1: the file has %n page(s).</source>
        <translation>
            <numerusform>There is no page %1: the file has %n page.</numerusform>
            <numerusform>There is no page %1: the file has %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n further band(s) are left out.</source>
        <translation>
            <numerusform>%n further band is left out.</numerusform>
            <numerusform>%n further bands are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n band(s)</source>
        <translation>
            <numerusform>%n band</numerusform>
            <numerusform>%n bands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file holds %n OME series.</source>
        <translation>
            <numerusform>The file holds %n OME series.</numerusform>
            <numerusform>The file holds %n OME series.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot hold %n band(s).</source>
        <translation>
            <numerusform>%1 cannot hold %n band.</numerusform>
            <numerusform>%1 cannot hold %n bands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) in the file are left out.</source>
        <translation>
            <numerusform>%n table in the file is left out.</numerusform>
            <numerusform>%n tables in the file are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A stack of %n page(s) cannot be saved as %1.</source>
        <translation>
            <numerusform>A stack of %n page cannot be saved as %1.</numerusform>
            <numerusform>A stack of %n pages cannot be saved as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counted together: the %n plane(s) of this page&apos;s channel.</source>
        <translation>
            <numerusform>Counted together: the %n plane of this page&apos;s channel.</numerusform>
            <numerusform>Counted together: the %n planes of this page&apos;s channel.</numerusform>
        </translation>
    </message>
</context>
</TS>
