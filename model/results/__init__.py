"""What follows from a θ: pictures of it, decisions, inference and measures of quality."""
