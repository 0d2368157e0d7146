import sys

from kunstwerk_qt.cli.main import main

sys.exit(main())
