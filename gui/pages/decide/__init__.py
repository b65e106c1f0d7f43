"""What about this person, or this class? Always by the best fit."""
