"""Words for players: translations, fonts and wrapping, shared by the screen and the PDFs."""
