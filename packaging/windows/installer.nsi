; Installs Fair Teams for one user, without admin rights, or with /ALLUSERS for everyone under Program Files.
; pack.sh defines VERSION, ICONS, FILES (the folder to install), REMOVALS (how to delete it again) and OUTPUT.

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
Var Audience

!define MUI_ICON "${ICONS}/fairteams.ico"
!define MUI_UNICON "${ICONS}/fairteams.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}/installer.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)$\n$\n$Audience"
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

LangString Welcome ${LANG_ENGLISH} "Fair Teams turns a list of names into fair teams."
LangString Welcome ${LANG_GERMAN} "Fair Teams bildet aus einer Namensliste faire Teams."
LangString Welcome ${LANG_SPANISH} "Fair Teams convierte una lista de nombres en equipos equilibrados."
LangString ClassesStay ${LANG_ENGLISH} "Fair Teams will be removed. Your saved classes stay on this PC."
LangString ClassesStay ${LANG_GERMAN} "Fair Teams wird entfernt. Ihre gespeicherten Klassen bleiben auf diesem PC."
LangString ClassesStay ${LANG_SPANISH} "Se quitará Fair Teams. Sus clases guardadas permanecen en este equipo."
LangString CloseFirst ${LANG_ENGLISH} "Fair Teams is still open. Close it, then try again."
LangString CloseFirst ${LANG_GERMAN} "Fair Teams ist noch geöffnet. Schließen Sie es und versuchen Sie es erneut."
LangString CloseFirst ${LANG_SPANISH} "Fair Teams sigue abierto. Ciérrelo y vuelva a intentarlo."
LangString ForYou ${LANG_ENGLISH} "It is installed for you alone, and needs no admin rights and no internet."
LangString ForAll ${LANG_ENGLISH} "It is installed for everyone who uses this PC."
LangString NeedsAdmin ${LANG_ENGLISH} "Installing for all users needs admin rights. Run this as an administrator."
LangString ForYou ${LANG_GERMAN} "Es wird nur für Sie installiert und braucht weder Administratorrechte noch Internet."
LangString ForAll ${LANG_GERMAN} "Es wird für alle installiert, die diesen PC benutzen."
LangString NeedsAdmin ${LANG_GERMAN} "Die Installation für alle braucht Administratorrechte. Führen Sie dies als Administrator aus."
LangString ForYou ${LANG_SPANISH} "Se instala solo para usted y no necesita permisos de administrador ni internet."
LangString ForAll ${LANG_SPANISH} "Se instala para todos los que usan este equipo."
LangString NeedsAdmin ${LANG_SPANISH} "Instalar para todos requiere permisos de administrador. Ejecute esto como administrador."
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

Function .onInit
    SetRegView 64
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /ALLUSERS $1
    ${If} ${Errors}
        StrCpy $Audience "$(ForYou)"
        StrCpy $1 "$LOCALAPPDATA\Programs\Fair Teams"
    ${Else}
        UserInfo::GetAccountType
        Pop $0
        ${If} $0 != Admin
            MessageBox MB_OK|MB_ICONSTOP "$(NeedsAdmin)" /SD IDOK
            SetErrorLevel 740 ; ERROR_ELEVATION_REQUIRED
            Quit
        ${EndIf}
        SetShellVarContext all
        StrCpy $Audience "$(ForAll)"
        StrCpy $1 "$PROGRAMFILES64\Fair Teams"
    ${EndIf}
    ; A folder given with /D comes first, and then that of the copy which is updated.
    ${IfThen} $INSTDIR == "" ${|} ReadRegStr $INSTDIR SHCTX "${UNINSTALL_KEY}" InstallLocation ${|}
    ${IfThen} $INSTDIR == "" ${|} StrCpy $INSTDIR $1 ${|}
FunctionEnd

Function un.onInit
    SetRegView 64
    ReadRegStr $0 HKLM "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        SetShellVarContext all
        UserInfo::GetAccountType
        Pop $0
        ${If} $0 != Admin
            ${IfNotThen} ${Silent} ${|} ExecShell runas "$INSTDIR\uninstall.exe" ${|}
            Quit
        ${EndIf}
    ${EndIf}
FunctionEnd

Section
    !insertmacro DeleteProgramOrStop
    ; Releases 1.0 and 1.1 had this plug-in, which the present Qt must not find.
    Delete "$INSTDIR\styles\qwindowsvistastyle.dll"
    RMDir "$INSTDIR\styles"
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    WriteRegStr SHCTX "Software\Classes\.fairteams" "" "${FILE_TYPE}"
    WriteRegStr SHCTX "Software\Classes\${FILE_TYPE}" "" "$(ClassFile)"
    WriteRegStr SHCTX "Software\Classes\${FILE_TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr SHCTX "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    ${RefreshShellIcons}

    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayName "Fair Teams"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" Publisher "The Fair Teams developers"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" NoRepair 1
    ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

; Deletes by name what was installed, so that classes and anything else of the user's stay.
Section Uninstall
    !insertmacro DeleteProgramOrStop
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"

    DeleteRegKey SHCTX "Software\Classes\.fairteams"
    DeleteRegKey SHCTX "Software\Classes\${FILE_TYPE}"
    DeleteRegKey SHCTX "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
