@rem Called by the scripts in this folder, with the arguments of environment.py.
@echo off
if defined PYTHON goto prepare
set PYTHON=py
py -3 --version >nul 2>&1
if errorlevel 1 set PYTHON=python
:prepare
"%PYTHON%" "%~dp0environment.py" %*
