import sys

from talking_stones.cli import main

sys.exit(main())
