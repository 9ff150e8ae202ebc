"""What `python -m talking_stones` and the packaged app run."""

import multiprocessing
import sys

multiprocessing.freeze_support()  # The app is its own worker process, which goes no further.

from talking_stones.cli import main  # noqa: E402

sys.exit(main())
