"""The window: Qt and matplotlib, and no mathematics."""
