"""Kinds of blackjack, one to a file. `registry.variant_of` finds a table's."""
