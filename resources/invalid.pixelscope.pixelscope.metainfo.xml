<?xml version="1.0" encoding="UTF-8"?>
<!-- An id must be a reversed domain. The project owns none, so it uses the reserved .invalid.
     The translations are model-translated. -->
<component type="desktop-application">
  <id>invalid.pixelscope.pixelscope</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Pixelscope</name>
  <summary>Measure, correct and compare images exactly</summary>
  <summary xml:lang="ja">画像を正確に測定、補正、比較</summary>
  <summary xml:lang="pt_BR">Meça, corrija e compare imagens com exatidão</summary>
  <summary xml:lang="ru">Точное измерение, коррекция и сравнение изображений</summary>
  <summary xml:lang="sl">Natančno merjenje, popravljanje in primerjanje slik</summary>
  <description>
    <p>
      Every figure in Pixelscope comes from every stored sample. For 8- and 16-bit images every device gives the same bits.
    </p>
    <ul>
      <li>Histograms, scopes, shapes and line profiles, in calibrated stacks</li>
      <li>Flat field, backgrounds, projections and subtraction, as recipes over folders</li>
      <li>Differences with PSNR, SSIM and FLIP, for files or folders</li>
      <li>Timings of OpenCL devices, each checked against a reference</li>
      <li>A doctor that says why an OpenCL device is missing</li>
    </ul>
  </description>
  <launchable type="desktop-id">pixelscope.desktop</launchable>
  <provides>
    <binary>pixelscope</binary>
    <binary>pixelscope-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
