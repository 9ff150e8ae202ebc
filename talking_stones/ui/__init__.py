"""The window and all that is seen or heard in it. The only importer of pygame."""
