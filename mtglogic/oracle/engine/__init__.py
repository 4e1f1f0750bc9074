"""A parser that returns every reading, and the notation in which phrases are written. It knows nothing of Magic."""
