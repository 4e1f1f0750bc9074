"""Answers for people and programs: `data` makes them plain data, `text` prints that through templates/."""


def printable(text: str) -> str:
    """Text with whatever could act on a terminal spelt out as an escape."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
