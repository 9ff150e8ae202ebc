"""Past evenings and their pictures."""
