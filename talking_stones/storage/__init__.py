"""Settings, saved games and the gallery: versioned files, written atomically."""
