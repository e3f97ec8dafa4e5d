"""The tips with which the fox explains a newcomer's first hands."""
