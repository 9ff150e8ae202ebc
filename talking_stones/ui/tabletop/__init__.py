"""The stone table as a widget, and the rail of tools beside it."""
