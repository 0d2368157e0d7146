@rem Starts the game on Windows. Arguments go to the kunstwerk command.
@echo off
setlocal
call "%~dp0environment\prepare.cmd" play sound
if errorlevel 1 exit /b 1
"%~dp0..\.venvs\play-windows\Scripts\python.exe" -P -m kunstwerk_qt %*
