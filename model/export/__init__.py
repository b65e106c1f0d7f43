"""Files that the app writes, other than pictures."""
