"""What lies on the table and how it piles: stones, and pyramids. It knows no rules."""
