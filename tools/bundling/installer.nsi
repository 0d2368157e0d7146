; The Windows installer, for one user and with no administrator. It is given VERSION, BUILT and OUT.
; On Windows, makensis splits a path only at a backslash. On Linux it takes that too.

; Debian's NSIS can make a 64-bit installer, which is the only kind that 64-bit Wine runs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\Kunstwerk.exe"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kunstwerk"
!define FILE_TYPE "Kunstwerk.Game"

Name Kunstwerk
OutFile "${OUT}"
BrandingText "Kunstwerk ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; Games and records lie in $LOCALAPPDATA\kunstwerk, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Kunstwerk"
InstallDirRegKey HKCU "${LISTED}" InstallLocation

!define MUI_ICON "${BUILT}\icon.ico"
!define MUI_UNICON "${BUILT}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BUILT}\welcome.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString Welcome ${LANG_ENGLISH} "A board game of transparent art cards, for one to five.$\n$\nIt is installed for you alone and appears in the Start menu. Any games and records that you have are kept."
LangString Welcome ${LANG_GERMAN} "Ein Brettspiel mit durchsichtigen Kunstkarten, für eine bis fünf Personen.$\n$\nEs wird nur für dich installiert und steht dann im Startmenü. Vorhandene Partien und Rekorde bleiben erhalten."
LangString Kept ${LANG_ENGLISH} "Kunstwerk will be removed. Your games, paintings, records and settings stay."
LangString Kept ${LANG_GERMAN} "Kunstwerk wird entfernt. Deine Partien, Gemälde, Rekorde und Einstellungen bleiben erhalten."
LangString Running ${LANG_ENGLISH} "Kunstwerk is still running. Please close it first."
LangString Running ${LANG_GERMAN} "Kunstwerk läuft noch. Bitte schließ es zuerst."

; A program that runs cannot be opened for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL ${||} Abort ${|}
  ${Loop}
!macroend

; By name, as people may have saved games beside the program. Other folders are not ours.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\kunstwerk-cli.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\kunstwerk_qt\*"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\kunstwerk-cli.exe"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUILT}\Kunstwerk\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Kunstwerk.lnk" "${PROGRAM}"

  ; Windows knows a file by its last extension, so the game only offers itself under "Open with".
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "Software\Classes\.json\OpenWithProgids" "${FILE_TYPE}" ""

  WriteRegStr HKCU "${LISTED}" DisplayName Kunstwerk
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
  ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${LISTED}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Kunstwerk.lnk"
  DeleteRegValue HKCU "Software\Classes\.json\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
