<?xml version="1.0" encoding="UTF-8"?>
<!-- An id must be a reversed domain. The project owns none, so it uses the reserved .invalid.
     The translations are model-translated. -->
<component type="desktop-application">
  <id>invalid.pixelscope.pixelscope</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Pixelscope</name>
  <summary>Exact image histograms and cross-scale subtraction</summary>
  <summary xml:lang="ja">正確な画像ヒストグラムとスケール間の減算</summary>
  <summary xml:lang="pt_BR">Histogramas exatos de imagens e subtração entre escalas</summary>
  <summary xml:lang="ru">Точные гистограммы и вычитание изображений разного масштаба</summary>
  <summary xml:lang="sl">Natančni histogrami in odštevanje slik različnih meril</summary>
  <description>
    <p>
      Pixelscope counts every stored sample of an image, subtracts an enlarged coarse image from a fine one, and
      measures the difference. For 8- and 16-bit images every device gives the same bits.
    </p>
    <ul>
      <li>Histograms and statistics of any region, for 8-bit, 16-bit and float images</li>
      <li>Differences with PSNR, SSIM and the worst pixel, for two images or two folders</li>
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
