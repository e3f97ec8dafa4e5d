"""The daily challenge: twenty rounds that are the same for everyone."""
