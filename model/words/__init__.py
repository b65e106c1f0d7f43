"""Sentences and formulas about results, for the window, the reports and the command line alike."""
