"""The computer at the table: laying a drawing, and guessing at a picture."""
