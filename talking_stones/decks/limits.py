"""How much a deck may hold. The reader refuses anything larger at once."""

MEGABYTE = 1024 * 1024

MAX_FILE_BYTES = 100 * MEGABYTE  # With its pictures, which are not read.
MAX_BYTES = 2 * MEGABYTE
MAX_MOTIFS = 50_000
MAX_MOTIF_LENGTH = 60
MAX_NESTING = 20
MAX_CELLS = 1_000_000
MAX_DOCUMENT_TAGS = 200_000
MAX_UNPACKED_BYTES = 20 * MEGABYTE
# Titles and headers come on top of the motifs, and are only told apart from them later.
MAX_ROWS = MAX_MOTIFS + 10_000
# What reading one list may take, in the worker process.
MAX_SECONDS = 30
MAX_MEGABYTES = 500
