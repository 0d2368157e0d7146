@rem Builds the downloads for Windows into dist\. It needs NSIS. See docs/development/building.md.
@echo off
setlocal
call "%~dp0environment\prepare.cmd" bundle bundle
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
.venvs\bundle-windows\Scripts\python.exe -m tools.bundling %*
