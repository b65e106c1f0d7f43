"""The state of the lesson, and every way in which it can change: functions from one `State` to the next."""
