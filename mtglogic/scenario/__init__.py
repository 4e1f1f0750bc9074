"""The scenario format: `model` declares it, `reader` reads it from files, text or data, and `schema` describes it."""
