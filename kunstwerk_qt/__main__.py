import sys

from kunstwerk_qt.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
