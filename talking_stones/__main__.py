"""What `python -m talking_stones` and the packaged app run."""

import sys

from talking_stones.export import encoding

if sys.argv[1:] == [encoding.ENCODER_FLAG]:
    encoding.serve()
else:
    from talking_stones.cli import main

    sys.exit(main())
