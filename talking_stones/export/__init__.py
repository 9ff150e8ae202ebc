"""Things to keep: printed cards, albums, storybooks and animations."""
