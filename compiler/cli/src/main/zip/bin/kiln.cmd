@echo off
rem Runs the kiln command from the folder above this one.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "OPTIONS=--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"
for %%c in (compile new bitmap explain simulate lsp) do if "%~1"=="%%c" set "OPTIONS=-XX:+UseSerialGC -XX:TieredStopAtLevel=1"
if "%~1"=="check" set "OPTIONS=-XX:+UseParallelGC -Xmn48m -XX:MaxTenuringThreshold=0 -XX:TieredStopAtLevel=1 -XX:-UsePerfData"

"%JAVA%" %OPTIONS% %KILN_OPTS% -jar "%~dp0..\kiln.jar" %*
exit /b %ERRORLEVEL%
