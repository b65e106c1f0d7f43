"""What every layer uses: array types, errors, translation, progress, numbers as text, and safe writing."""
