"""Functions that the phrases of several families share."""
