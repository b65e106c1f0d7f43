"""The window and its menus: it arranges, and nothing else."""
