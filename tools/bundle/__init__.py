"""The double-click program, made with PyInstaller: see docs/installing.md."""
