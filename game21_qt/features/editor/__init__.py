"""The deal editor, and opening `.game` files."""
