"""The stones on the table and the tools that move them. Knows no pygame and no rules."""
