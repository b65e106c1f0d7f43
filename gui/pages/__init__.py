"""The four pages. Each view draws from the state and tells the controller what the user did; none calls another."""
