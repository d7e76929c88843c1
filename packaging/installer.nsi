; Installs for one user, so it needs no administrator. scripts/package defines VERSION, FILES, REMOVALS and OUTPUT.
Target amd64-unicode
Name Pixelscope
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pixelscope"
!define APPLICATION "Software\Classes\Applications\pixelscope.exe"
InstallDir "$LOCALAPPDATA\Programs\Pixelscope"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!include MUI2.nsh
!define MUI_ICON ../resources/windows/pixelscope.ico
!define MUI_UNICON ../resources/windows/pixelscope.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\pixelscope.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Slovenian

Section
    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    CreateShortcut "$SMPROGRAMS\Pixelscope.lnk" "$INSTDIR\pixelscope.exe"
    ; It starts in the program's folder. NSIS would cut a long PATH short, so the user's own is left alone.
    CreateShortcut "$SMPROGRAMS\Pixelscope PowerShell.lnk" "$SYSDIR\WindowsPowerShell\v1.0\powershell.exe" \
        "-NoExit -Command $\"$$env:Path = $$PWD.Path + ';' + $$env:Path; [Console]::OutputEncoding = [Text.UTF8Encoding]::new(); cd ~; pixelscope-cli --help$\""

    ; Offered under "Open with", without taking any type of file over.
    WriteRegStr HKCU "${APPLICATION}\shell\open\command" "" '"$INSTDIR\pixelscope.exe" "%1"'

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Pixelscope
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\pixelscope.exe"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; The settings stay.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Pixelscope.lnk"
    Delete "$SMPROGRAMS\Pixelscope PowerShell.lnk"
    DeleteRegKey HKCU "${APPLICATION}"
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
