"""The table that any card game uses: felt, piles, cards, chips, motion and input."""
