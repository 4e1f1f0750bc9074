"""Read a decklist as Arena, Moxfield, Archidekt, XMage, Forge or MTGO export it, or as people type it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.parsers import expat

from mtglogic.cards import Card, lookup, normalise, suggest
from mtglogic.scenario import limits
from mtglogic.scenario.model import Where
from mtglogic.scenario.names import COUNT_FIRST, COUNT_LAST
from mtglogic.scenario.nodes import quote
from mtglogic.text_files import file_text, label

MOST_CHARACTERS = 2**20
MOST_CARDS = 10_000
_LONGEST_LINE = 500
_SKIPPED, _LABELS = "skipped", "labels"
_SECTIONS = {
    "main": "deck|main|main ?deck|main ?board",
    "sideboard": "side|side ?board|sb",
    "commander": "commanders?|command zone",
    "companion": "companions?",
    _SKIPPED: "maybe|maybe ?board|considering|tokens?|attractions|stickers|planes|schemes|avatar|conspiracy|dungeon",
    _LABELS: "about|metadata|shop|quest|duel",
}
_CATEGORY = re.compile(
    r"(?:(?:other |basic |nonbasic )?(?:creature|land|spell|instant|sorcer(?:y|ie)|artifact|enchantment|planeswalker"
    r"|battle|other)s?(?: and | & |/)?){1,2}"
)
_COMMENT = re.compile(r"(?://|#|--|;)[ /#-]*")
_HEADING = re.compile(r"[\[=*~ ]*(?:\d+ )?([a-z][a-z &/]*?):? ?(?:\(?\d+(?: cards)?\)?)?[\]=*~: ]*")
_XMAGE_LABEL = re.compile(r"(?:LAYOUT \w+|NAME|AUTHOR):", re.IGNORECASE)
_TITLE = re.compile(r"[^\W\d][^\d\x00-\x1f]*(?:20\d\d)?")  # No number but a year, which is no count.
_DECORATIONS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"^\[[^\]]*\] ?",  # XMage: [SET:12]
        r" #.*",  # A comment, or Moxfield's tags
        r" \^[^^]*\^$",  # Archidekt's colour tags
        r" \[[^\]]*\]$",  # Archidekt's categories
        r"(?: \*[a-z]+\*)+$",  # Foil, etched, commander
        r" \([a-z0-9_]{2,8}\)(?: \S+)?$",  # Set and collector number
        r"\+?\|.*",  # Forge: |SET|art
    )
]
_MARKS = {
    _SKIPPED: re.compile(r"\{nodeck\}|[\[,]maybeboard\b", re.IGNORECASE),
    "commander": re.compile(r"[\[,]commander(?:\{\w+\})*[\],]|\*cmdr\*|# ?!commander\b", re.IGNORECASE),
    "sideboard": re.compile(r"[\[,]sideboard(?:\{\w+\})*[\],]", re.IGNORECASE),
}


class Line(NamedTuple):
    """Some copies of a card. `card` is None for a name that the pool lacks. Blank lines divide a list into groups."""

    number: int
    copies: int
    name: str
    card: Card | None
    part: str
    group: int = 0


@dataclass
class Decklist:
    """The cards of a list, in its order, and remarks on whatever was read in a way that the list did not spell out."""

    lines: list[Line] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    headed: bool = False
    """Whether a heading, or anything else but a blank line, divides its cards."""


def read_file(path: str) -> Decklist:
    """The list in a file, or with `-` on standard input."""
    return read_text(file_text(path), label(path))


def read_text(text: str, file: str = "<text>") -> Decklist:
    """The list in some text."""
    if len(text) > MOST_CHARACTERS:
        raise Where(file).error(f"longer than the limit of {MOST_CHARACTERS:,} characters for a decklist")
    text = text.replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a")
    deck = _read_xml(text.lstrip(), file) if text.lstrip().startswith("<") else _read_lines(text, file)
    if not deck.lines:
        raise Where(file).error("holds no cards")
    if sum(line.copies for line in deck.lines) > MOST_CARDS:
        raise Where(file).error(f"more than the limit of {MOST_CARDS:,} cards")
    return deck


def find(name: str) -> Card | None:
    """A card by its name, a face's, or both faces' when the data knows the card by the first alone."""
    first, both, second = normalise(name).partition(" // ")
    card = lookup(name, checked=False)
    if card is None and both and (front := lookup(first, checked=False)):
        return front if first == second or front.layout == "meld" else None
    return card


def did_you_mean(name: str) -> str:
    """The end of a message about an unknown name."""
    near = suggest(name)
    return f"; did you mean {' or '.join(map(quote, near))}?" if near else ""


def _read_lines(text: str, file: str) -> Decklist:
    deck, part, group, skipped = Decklist(), "main", 0, 0
    for number, raw in enumerate(re.split(r"\r\n?|\n", text), 1):
        written, where = " ".join(raw.split()), Where(file, number)
        if not written or written.startswith("```"):
            group += 1
            if part in ("commander", "companion") and deck.lines and deck.lines[-1].part == part:
                part = "main"
        elif heading := _heading(written, part):
            deck.headed |= bool(deck.lines) and deck.lines[-1].part == heading
            part = heading
        elif _COMMENT.match(written) or _XMAGE_LABEL.match(written):
            deck.headed |= bool(deck.lines) and bool(_COMMENT.match(written)) and deck.lines[-1].group != group
        elif part != _LABELS or COUNT_FIRST.match(written):
            part = "main" if part == _LABELS else part
            line = _line(written, part, where)
            if line is None:
                if deck.lines or deck.notes or not _TITLE.fullmatch(written) or suggest(written):
                    raise where.error(
                        f"{quote(written)} is not a card or a heading"
                        + (did_you_mean(written) or "; write cards like `4 Forest`, and begin a comment with #")
                    )
                deck.notes.append(f"Line {number}, {quote(written)}, was taken for a title.")
            elif line.part == _SKIPPED:
                skipped += line.copies
            elif line.copies:
                deck.lines.append(line._replace(group=group))
            if len(deck.lines) > MOST_CARDS:
                raise where.error(f"more than the limit of {MOST_CARDS:,} cards")
    if skipped:
        deck.notes.append(f"Left out, as being in a maybeboard or the like: {skipped}.")
    return deck


def _heading(written: str, part: str) -> str | None:
    """The part of the deck that a heading begins. One that names a card type stays in the sideboard."""
    comment = _COMMENT.match(written)
    found = _HEADING.fullmatch(written[comment.end() if comment else 0 : 60].lower())
    if not found:
        return None
    if _CATEGORY.fullmatch(found[1]):
        return part if part in ("sideboard", _SKIPPED) else "main"
    section = next((section for section, words in _SECTIONS.items() if re.fullmatch(words, found[1])), None)
    if comment and section in (_SKIPPED, _LABELS) and not re.match("maybe|considering", found[1]):
        return None  # `// Tokens` more often heads the cards that make them.
    return None if section and not comment and "[" not in written and find(found[1]) else section


def _line(written: str, part: str, where: Where) -> Line | None:
    """A line of cards, or None if it has neither a count nor a known name."""
    if len(written) > _LONGEST_LINE:
        raise where.error(f"longer than the limit of {_LONGEST_LINE} characters for a line")
    if prefix := re.match(r"(sb|sideboard|commander|companion): ?", written, re.IGNORECASE):
        part, written = prefix[1].lower().replace("sb", "sideboard"), written[prefix.end() :]
    part = next((marked for marked, mark in _MARKS.items() if mark.search(written)), part)
    count, name = None, written
    if not find(written):
        if first := COUNT_FIRST.fullmatch(written):
            count, name = first.groups()
        elif last := COUNT_LAST.fullmatch(written):
            name, count = last.groups()
    for decoration in _DECORATIONS:
        if not find(name):
            name = decoration.sub("", name)
    if count is None and not find(name):
        return None
    return _counted(count or "1", name, part, where)


def _counted(count: str, name: str, part: str, where: Where) -> Line:
    if not re.fullmatch("[0-9]{1,5}", count) or int(count) > MOST_CARDS:
        raise where.error(f"{quote(count)} is not a number of copies from 0 to {MOST_CARDS:,}")
    if not name or len(name) > limits.NAME or not name.isprintable():
        raise where.error(f"{quote(name)} is not a name of 1 to {limits.NAME} printable characters")
    card = find(name)
    return Line(where.line, int(count), card.name if card else name, card, part)


def _read_xml(text: str, file: str) -> Decklist:
    """MTGO's .dek."""
    deck, parser = Decklist(headed=True), expat.ParserCreate("utf-8")

    def element(tag: str, attributes: dict[str, str]) -> None:
        values, where = {key.lower(): value for key, value in attributes.items()}, Where(file, parser.CurrentLineNumber)
        if tag.lower() != "cards":
            return
        part = {"true": "sideboard", "false": "main"}.get(values.get("sideboard", "false").strip().lower())
        if part is None or not {"quantity", "name"} <= values.keys():
            raise where.error("a Cards element needs a Quantity, a Name, and true or false for Sideboard")
        line = _counted(values["quantity"].strip(), " ".join(values["name"].split()), part, where)
        deck.lines += [line] if line.copies else []

    def refuse(*_: object) -> None:
        raise Where(file, parser.CurrentLineNumber).error("a decklist may not declare a DOCTYPE or entities")

    parser.StartElementHandler, parser.StartDoctypeDeclHandler = element, refuse
    try:
        parser.Parse(text.encode(errors="replace"), True)
    except expat.ExpatError as error:
        raise Where(file, error.lineno).error(f"not valid XML: {expat.ErrorString(error.code)}") from None
    return deck
