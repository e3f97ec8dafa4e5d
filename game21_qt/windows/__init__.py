"""The main window, the list of its features, and starting the application."""
