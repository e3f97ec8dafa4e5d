"""What every feature plugs into: pages, modes, actions and the theme. It names no feature."""
