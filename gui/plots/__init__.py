"""matplotlib scenes. Each draws from the state, on the screen and in exported files alike."""
