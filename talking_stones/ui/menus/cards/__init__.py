"""The Cards screens: choosing, browsing, writing, importing and printing decks."""
