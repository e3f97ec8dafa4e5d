"""The coach: the fox advises on the decision on the felt, and a panel gives the figures."""
