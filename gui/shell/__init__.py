"""The outermost layer, which may use all the others."""
