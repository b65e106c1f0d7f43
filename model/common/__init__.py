"""What every layer uses: array types, errors, translation, progress, and numbers as text."""
