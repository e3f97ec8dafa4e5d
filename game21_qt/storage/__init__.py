"""Storage on disk: the saved game, its history, `.game` files and exports. No Qt."""
