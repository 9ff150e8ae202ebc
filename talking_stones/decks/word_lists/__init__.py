"""Finding the motifs in a family's word list: plain text, a table, a workbook or nested lists."""
