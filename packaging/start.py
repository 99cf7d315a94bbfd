"""What the built program runs."""

import os
import sys
from pathlib import Path

from surroundings import prepare_surroundings

from casewright_app.cli import main

if Path(sys.executable).stem == "casewright-window":
    # What starts it may hand it NUL, which Windows calls a terminal. A failure would then go unseen.
    sys.stdout = None
    sys.stderr = None

if sys.platform == "win32" and sys.argv[1:] in (["--add-to-path"], ["--remove-from-path"]):
    # For the installer and the uninstaller.
    from windows_path import change_user_path

    change_user_path(str(Path(sys.executable).parent), is_wanted=sys.argv[1] == "--add-to-path")
else:
    prepare_surroundings(os.environ)
    sys.exit(main())
