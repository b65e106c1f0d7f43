"""How does the model find its weights? This page alone is the whole first lesson."""
