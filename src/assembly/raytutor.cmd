@echo off
rem Runs raytutor from an unpacked archive.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem Java 17 brought this option, so it fails both where Java is missing and where it is too old.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 (
  echo raytutor needs Java 17 or newer. Install it, or set JAVA_HOME to its folder. 1>&2
  echo raytutor wymaga Javy 17 lub nowszej. Zainstaluj ja albo ustaw JAVA_HOME na jej folder. 1>&2
  exit /b 2
)

rem The output is UTF-8. The console gets its own code page back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul
"%JAVA%" -XX:+UseSerialGC -Djdk.console=java.base %JAVA_OPTS% -jar "%~dp0lib\raytutor.jar" %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%
