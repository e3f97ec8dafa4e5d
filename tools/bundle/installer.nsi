; Installs the game for one user, with no administrator's rights. windows.py gives the ${VALUES}.
; `/S` installs or uninstalls silently, and `/D=FOLDER`, given last, installs elsewhere.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define NAME "Game 21"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Game21.Deal"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\game21"

Name "${NAME}"
OutFile "${INSTALLER}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses among these, and the first is the fallback.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
LangString FileType ${LANG_ENGLISH} "Game 21 deal"
LangString FileType ${LANG_GERMAN} "Game-21-Verteilung"
LangString FileType ${LANG_SPANISH} "Reparto de Game 21"
LangString IsRunning ${LANG_ENGLISH} "Game 21 is running. Quit it, and then try again."
LangString IsRunning ${LANG_GERMAN} "Game 21 läuft noch. Bitte beenden und erneut versuchen."
LangString IsRunning ${LANG_SPANISH} "Game 21 está abierto. Ciérralo y vuelve a intentarlo."
LangString DataIsKept ${LANG_ENGLISH} "Game 21 will be removed. Your saved game, history and preferences are kept."
LangString DataIsKept ${LANG_GERMAN} "Game 21 wird entfernt. Spielstand, Verlauf und Einstellungen bleiben erhalten."
LangString DataIsKept ${LANG_SPANISH} "Se quitará Game 21. Se conservan la partida, el historial y las preferencias."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 CompanyName "${AUTHORS}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"

; A running program cannot be opened for writing.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; By name, so that nothing else in the folder is lost.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\game21.exe"
    ${If} ${FileExists} "$INSTDIR\uninstall-game21.exe"
        RMDir /r "$INSTDIR\_internal"
        Delete "${PROGRAM}"
        Delete "$INSTDIR\game21.exe"
        Delete "$INSTDIR\LICENSE"
        Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
        Delete "$INSTDIR\uninstall-game21.exe"
    ${EndIf}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro RemoveProgram ; An older version's libraries must not mix with these.
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall-game21.exe"
    File /r "${FOLDER}\*"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(FileType)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.game\OpenWithProgids" "${FILE_TYPE}" ""
    ReadRegStr $0 HKCR ".game" ""
    ${If} $0 == "" ; A program that has the suffix already keeps it.
        WriteRegStr HKCU "${CLASSES}\.game" "" "${FILE_TYPE}"
    ${EndIf}
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${LISTING}" Publisher "${AUTHORS}"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall-game21.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall-game21.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; The player's data, in $LOCALAPPDATA\game21, stays. The cache can be made again.
Section Uninstall
    !insertmacro RemoveProgram
    RMDir "$INSTDIR"
    RMDir /r "$LOCALAPPDATA\game21-cache"
    Delete "$SMPROGRAMS\${NAME}.lnk"

    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.game\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.game\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\.game" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\.game" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\.game"
    !insertmacro AnnounceFileTypes

    DeleteRegKey HKCU "${LISTING}"
SectionEnd
