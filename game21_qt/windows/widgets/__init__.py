"""What the windows share. None of it knows a particular window."""
