@rem Runs the tests on Windows, without a window, on all cores. Arguments go to pytest.
@echo off
setlocal
call "%~dp0environment\prepare.cmd" test dev
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
.venvs\test-windows\Scripts\python.exe -m pytest --numprocesses auto --dist worksteal %*
