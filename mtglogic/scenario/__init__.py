"""The scenario format: `model` holds its values, `reader` makes them from text or data, `writer` turns them back."""
