; The installer for one Windows user. scripts/build_app.py gives it BUNDLE, ICON and DIST.
Unicode true
; Wine needs the 64-bit kind, and NSIS for Windows comes with only the 32-bit kind.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!getdllversion "${BUNDLE}\LogitLab.exe" PART
!define VERSION "${PART1}.${PART2}.${PART3}"
!define APP "$INSTDIR\LogitLab.exe"
!define UNINSTALLER "$INSTDIR\Uninstall Logit Lab.exe"
!define SHORTCUT "$SMPROGRAMS\Logit Lab.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\LogitLab"

Name "Logit Lab"
OutFile "${DIST}\LogitLab-${VERSION}-Windows-Setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Logit Lab"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "Logit Lab ${VERSION}"
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString Work ${LANG_ENGLISH} "Logit Lab work"
LangString Work ${LANG_SIMPCHINESE} "Logit Lab 作业"
LangString Lesson ${LANG_ENGLISH} "Logit Lab lesson"
LangString Lesson ${LANG_SIMPCHINESE} "Logit Lab 课程"
LangString StillOpen ${LANG_ENGLISH} "Logit Lab is open. Close it, and try again."
LangString StillOpen ${LANG_SIMPCHINESE} "Logit Lab 正在运行。请先关闭它，然后重试。"
LangString Taken ${LANG_ENGLISH} "Another program is in $INSTDIR. Choose a different folder."
LangString Taken ${LANG_SIMPCHINESE} "$INSTDIR 中已有其他程序。请选择另一个文件夹。"
LangString Done ${LANG_ENGLISH} "Logit Lab is now in the Start menu."
LangString Done ${LANG_SIMPCHINESE} "Logit Lab 已添加到“开始”菜单。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Logit Lab"
VIAddVersionKey FileDescription "Logit Lab Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

; Windows lets nobody write to a program while it runs.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
    Abort "$(StillOpen)"
  ${Loop}
!macroend

; Only the app's own files go, so anything that the user saved beside them stays.
!macro RemoveCopy FOLDER
  ${If} ${FileExists} "${FOLDER}\LogitLab.exe"
    !insertmacro WaitUntilClosed "${FOLDER}\LogitLab.exe"
    !insertmacro WaitUntilClosed "${FOLDER}\logit-fit.exe"
    nsExec::Exec '"${FOLDER}\logit-lab-path.exe" remove'
    Pop $0
    RMDir /r "${FOLDER}\_internal"
    Delete "${FOLDER}\logit-fit.exe"
    Delete "${FOLDER}\logit-lab-path.exe"
    Delete "${FOLDER}\LogitLab.exe"
  ${EndIf}
  Delete "${FOLDER}\Uninstall Logit Lab.exe"
  RMDir "${FOLDER}"
!macroend

!macro Associate EXTENSION DESCRIPTION
  WriteRegStr HKCU "Software\Classes\.${EXTENSION}" "" "LogitLab.${EXTENSION}"
  WriteRegStr HKCU "Software\Classes\LogitLab.${EXTENSION}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "Software\Classes\LogitLab.${EXTENSION}\DefaultIcon" "" '"${APP}",0'
  WriteRegStr HKCU "Software\Classes\LogitLab.${EXTENSION}\shell\open\command" "" '"${APP}" "%1"'
!macroend

!macro Dissociate EXTENSION
  DeleteRegKey HKCU "Software\Classes\LogitLab.${EXTENSION}"
  ReadRegStr $0 HKCU "Software\Classes\.${EXTENSION}" ""
  ${If} $0 == "LogitLab.${EXTENSION}"
    DeleteRegValue HKCU "Software\Classes\.${EXTENSION}" ""
    DeleteRegKey /ifempty HKCU "Software\Classes\.${EXTENSION}"
  ${EndIf}
!macroend

Section
  ${If} ${FileExists} "$INSTDIR\_internal"
  ${AndIfNot} ${FileExists} "${APP}"
    MessageBox MB_OK|MB_ICONSTOP "$(Taken)" /SD IDOK
    Abort "$(Taken)"
  ${EndIf}
  !insertmacro RemoveCopy $INSTDIR
  ReadRegStr $1 HKCU "${LISTING}" InstallLocation
  ${If} $1 != ""
    !insertmacro RemoveCopy $1
  ${EndIf}

  ; LogitLab.exe comes first, because it marks the folder as the app's even if the rest is cut short.
  SetOutPath $INSTDIR
  File "${BUNDLE}\LogitLab.exe"
  File /r /x LogitLab.exe "${BUNDLE}\*"
  WriteUninstaller "${UNINSTALLER}"
  nsExec::Exec '"$INSTDIR\logit-lab-path.exe" add'
  Pop $0

  SetOutPath $DOCUMENTS ; where the shortcut starts the app
  CreateShortcut "${SHORTCUT}" "${APP}"
  !insertmacro Associate logit "$(Work)"
  !insertmacro Associate lesson "$(Lesson)"
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName "Logit Lab"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${LISTING}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
  DetailPrint "$(Done)"
  SetDetailsPrint listonly ; so that this line stays in view
SectionEnd

Section Uninstall
  !insertmacro RemoveCopy $INSTDIR
  Delete "${SHORTCUT}"
  !insertmacro Dissociate logit
  !insertmacro Dissociate lesson
  ${RefreshShellIcons}
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
