; The Windows installer. tools/build_app.py defines VERSION, APP, ICON, KILOBYTES and OUT.
; The family's games are in $LOCALAPPDATA\talking-stones, which nothing here touches.

; NSIS for Windows makes only 32-bit installers, and a 64-bit Wine runs only 64-bit ones.
!ifdef NSIS_WIN32_MAKENSIS
    Target x86-unicode
!else
    Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define NAME "Talking Stones"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\talking-stones"

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
BrandingText "${NAME} ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "See LICENCES.txt"

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString KEPT ${LANG_ENGLISH} "The program will be removed. Your games, pictures and cards are kept."
LangString KEPT ${LANG_FRENCH} "Le programme sera supprimé. Les parties, les images et les cartes sont conservées."
LangString KEPT ${LANG_GERMAN} "Das Programm wird entfernt. Partien, Bilder und Karten bleiben erhalten."
LangString KEPT ${LANG_SPANISH} "Se quitará el programa. Las partidas, las imágenes y las cartas se conservan."
LangString RUNNING ${LANG_ENGLISH} "${NAME} is open. Close it, and try again."
LangString RUNNING ${LANG_FRENCH} "${NAME} est ouvert. Ferme-le, puis réessaie."
LangString RUNNING ${LANG_GERMAN} "${NAME} ist geöffnet. Schließe es und versuche es noch einmal."
LangString RUNNING ${LANG_SPANISH} "${NAME} está abierto. Ciérralo y vuelve a intentarlo."

; A running program cannot be deleted, and must not lose its libraries.
!macro RemoveProgram
    ${Do}
        Delete "${PROGRAM}"
        ${IfNot} ${FileExists} "${PROGRAM}"
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${APP}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
    WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\LICENCES.txt"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
