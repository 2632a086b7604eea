@echo off
rem Builds the kiln tool with Maven when it is missing or out of date, and runs it.
setlocal
set "KILN_HOME=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "OPTIONS=--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow"
for %%c in (compile new bitmap explain simulate) do if "%~1"=="%%c" set "OPTIONS=-XX:+UseSerialGC -XX:TieredStopAtLevel=1"
if "%~1"=="check" set "OPTIONS=-XX:+UseParallelGC -Xmn48m -XX:MaxTenuringThreshold=0 -XX:TieredStopAtLevel=1 -XX:-UsePerfData"

set "KILN_MODULE=compiler/cli"
set "KILN_INPUTS=grammar runtime compiler"
set "JAR=%KILN_HOME%compiler\cli\target\launcher\kiln.jar"
set ARGUMENTS=%*
if not "%~1"=="demo" goto build
set "KILN_MODULE=sample-game"
set "KILN_INPUTS=grammar runtime compiler/core maven-plugin sample-game"
set "JAR=%KILN_HOME%sample-game\target\launcher\sample-game.jar"
set ARGUMENTS=%ARGUMENTS:*demo=%

:build
rem The mutex lets one launcher build at a time. Windows frees it if its holder is killed.
powershell -NoProfile -NonInteractive -Command ^
  "Set-Location -LiteralPath $env:KILN_HOME;" ^
  "$lock = New-Object Threading.Mutex($false, 'kiln-launcher');" ^
  "try { [void] $lock.WaitOne() } catch [Threading.AbandonedMutexException] { };" ^
  "$stamp = $env:KILN_MODULE + '/target/launcher/stamp';" ^
  "$built = if (Test-Path $stamp) { (Get-Item $stamp).LastWriteTimeUtc } else { [DateTime]::MinValue };" ^
  "$modules = $env:KILN_INPUTS.Split(' ') | ForEach-Object { $_; $_ + '/*' };" ^
  "$inputs = @(Get-Item pom.xml) + @($modules | ForEach-Object { Get-Item ($_ + '/pom.xml') -ErrorAction Ignore });" ^
  "$inputs += @($inputs | ForEach-Object { Join-Path $_.DirectoryName 'src/main' } | Where-Object { Test-Path -LiteralPath $_ } | ForEach-Object { Get-ChildItem -LiteralPath $_ -Recurse });" ^
  "if (-not ($inputs | Where-Object { $_.LastWriteTimeUtc -gt $built })) { exit 0 };" ^
  "if (-not (Get-Command mvn -ErrorAction Ignore)) { Write-Host 'kiln: Maven is needed to build the tool: install it, and put mvn on the path'; exit 2 };" ^
  "Write-Host ('kiln: building ' + $env:KILN_MODULE + '...');" ^
  "$started = [DateTime]::UtcNow;" ^
  "Remove-Item $stamp -ErrorAction Ignore;" ^
  "mvn -B -q -Dlauncher -Dquick '-Dmaven.test.skip' -pl $env:KILN_MODULE -am package;" ^
  "if ($LASTEXITCODE -ne 0) { exit 2 };" ^
  "(New-Item $stamp -ItemType File).LastWriteTimeUtc = $started" 1>&2
if errorlevel 1 exit /b 2

"%JAVA%" %OPTIONS% %KILN_OPTS% -jar "%JAR%" %ARGUMENTS%
exit /b %ERRORLEVEL%
