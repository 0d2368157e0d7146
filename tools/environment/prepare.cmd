@rem Called by the scripts in tools/, with the arguments of prepare.py.
@echo off
if defined PYTHON goto prepare
set PYTHON=py
py -3 --version >nul 2>&1
if errorlevel 1 set PYTHON=python
:prepare
"%PYTHON%" "%~dp0prepare.py" %*
