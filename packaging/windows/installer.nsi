; Installs Fair Teams for one user, without admin rights.
; build.sh defines VERSION, ICONS, FILES (the folder to install), REMOVALS (how to delete it again) and OUTPUT.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\FairTeams"
!define FILE_TYPE "FairTeams.Class"
!define PROGRAM "$INSTDIR\fairteams.exe"
!define SHORTCUT "$SMPROGRAMS\Fair Teams.lnk"

Name "Fair Teams"
OutFile "${OUTPUT}"
BrandingText "Fair Teams ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Fair Teams"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICONS}/fairteams.ico"
!define MUI_UNICON "${ICONS}/fairteams.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}/installer.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ClassesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString Welcome ${LANG_ENGLISH} "Fair Teams turns a list of names into fair teams.$\n$\nIt is installed for you alone, and needs no admin rights and no internet."
LangString Welcome ${LANG_GERMAN} "Fair Teams bildet aus einer Namensliste faire Teams.$\n$\nEs wird nur für Sie installiert und braucht weder Administratorrechte noch Internet."
LangString Welcome ${LANG_SPANISH} "Fair Teams convierte una lista de nombres en equipos equilibrados.$\n$\nSe instala solo para usted y no necesita permisos de administrador ni internet."
LangString ClassesStay ${LANG_ENGLISH} "Fair Teams will be removed. Your saved classes stay on this PC."
LangString ClassesStay ${LANG_GERMAN} "Fair Teams wird entfernt. Ihre gespeicherten Klassen bleiben auf diesem PC."
LangString ClassesStay ${LANG_SPANISH} "Se quitará Fair Teams. Sus clases guardadas permanecen en este equipo."
LangString CloseFirst ${LANG_ENGLISH} "Fair Teams is still open. Close it, then try again."
LangString CloseFirst ${LANG_GERMAN} "Fair Teams ist noch geöffnet. Schließen Sie es und versuchen Sie es erneut."
LangString CloseFirst ${LANG_SPANISH} "Fair Teams sigue abierto. Ciérrelo y vuelva a intentarlo."
LangString ClassFile ${LANG_ENGLISH} "Fair Teams class"
LangString ClassFile ${LANG_GERMAN} "Fair-Teams-Klasse"
LangString ClassFile ${LANG_SPANISH} "Clase de Fair Teams"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Fair Teams"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Fair Teams installer"
VIAddVersionKey /LANG=0 LegalCopyright "The Fair Teams developers, MIT licence"

; Windows cannot delete a running program. Trying it first means that nothing is left half replaced or half removed.
!macro DeleteProgramOrStop
    ${Do}
        Delete "${PROGRAM}"
        ${IfNot} ${FileExists} "${PROGRAM}"
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
            Abort "$(CloseFirst)"
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro DeleteProgramOrStop
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    WriteRegStr HKCU "Software\Classes\.fairteams" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(ClassFile)"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Fair Teams"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Fair Teams developers"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

; Deletes by name what was installed, so that classes and anything else of the user's stay.
Section Uninstall
    !insertmacro DeleteProgramOrStop
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"

    DeleteRegKey HKCU "Software\Classes\.fairteams"
    DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
