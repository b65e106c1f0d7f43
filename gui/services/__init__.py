"""What outlives the widgets. Each service is handed what it uses, and knows no view, menu or plot."""
