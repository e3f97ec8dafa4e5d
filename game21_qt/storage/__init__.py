"""What is kept on disk: the game, its history, and exports. No Qt."""
