"""`mtglogic serve`: a page for building a board, and the JSON API behind it. It needs the `web` extra."""
