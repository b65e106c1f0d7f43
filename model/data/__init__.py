"""The rows, what their columns are, and the files that they come from."""
