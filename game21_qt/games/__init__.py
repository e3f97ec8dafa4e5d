"""The card games other than blackjack, each in a folder of its own."""
