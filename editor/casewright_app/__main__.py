import sys

from casewright_app.cli import main

sys.exit(main())
