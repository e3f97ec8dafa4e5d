"""The strategy chart, beside the hand and as a PDF."""
