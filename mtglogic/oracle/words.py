"""From Oracle text to the words that the grammar reads."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import accumulate

from mtglogic.oracle.engine.grammar import WORD
from mtglogic.vocabulary.subtypes import SUBTYPES

OWN_NAME, PARAGRAPH = "~", "\u00b6"

_PLAIN = str.maketrans({"\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2212": "-", "\u2013": "\u2014"})
_REMINDER = re.compile(r" ?\([^()]*\)")
_NAME = r"[A-Z][\w'-]*(?:(?: of| the| to| from| in)* [A-Z][\w'-]*)*"
_NAMED = re.compile(
    rf"(?<=named )({_NAME}(?:, (?:the )?{_NAME}(?=, reveal|, put|\.| and put))?)"
    rf"|(?<=[Cc]reate )(?!X )({_NAME}(?:, (?:the )?{_NAME})?)(?=, a legendary)"
)
_ALSO_NAMED = re.compile(rf"(named \u00ab[^\u00bb]*\u00bb (?:or|and) )({_NAME})(?=[,.])")
_OPENS_INNER_QUOTE = frozenset({"with", "have", "has", "and", "gain", "gains"})
_LABEL = re.compile(r"^(\u2022 |[IVX, ]+ \u2014 )?([^\u2014\u2022{}\":|]{1,45}) \u2014 (?=\S)")
_MEANINGFUL_LABEL = re.compile(
    r"[IVX, ]+$|[-+\d]|\u221e|(Boast|Companion|Exhaust|Forecast|Max speed|Power-up|Prize|Solved|To solve|Visit)$"
    r"|.*\b[Cc]hooses? (one|two|three|up to|any)|.*villainous choice|When(ever)? .*,"
    r"|(Suspend|Awaken|Reinforce|Impending) "
)
_DIE_ROW = re.compile(r"\d+(\u2014\d+|\+)? \| ")
_NAMED_MODE = re.compile(r"\u2022 (\w+) \u2014 ")
_BAND = re.compile(r"(LEVEL \d+(?:-\d+|\+))$|(\d+\+) \| |\{.*\}: (Level \d)$")
_NOT_A_SHORT_NAME = frozenset({"The", "A", "An", "It", "You", "Target", "Each", "When", "Return", "Exile", "Counter"})


def lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that have rules text, with their numbers. Modes stay with the line that introduces them.

    Reminder text, ability words and flavour words have no rules meaning (CR 207.2), and are dropped.
    """
    found: list[tuple[int, str]] = []
    for number, raw in enumerate(text.translate(_PLAIN).split("\n"), 1):
        line = _REMINDER.sub("", raw).strip()
        line = "Companion" if line.startswith("Companion \u2014 ") else line  # The rest is a rule for building a deck.
        if (
            found
            and found[0][1].startswith("As ")
            and (choice := _NAMED_MODE.match(line))
            and f" {choice[1]}" in found[0][1]
        ):
            found[0] = (found[0][0], found[0][1].replace(f" {choice[1]}", f" \u00ab{choice[1]}\u00bb"))
            found.append((number, f"\u00ab{choice[1]}\u00bb | {line[choice.end() :]}"))
            continue
        label = _LABEL.match(line)
        if label and not _MEANINGFUL_LABEL.match(label[2]):
            line = (label[1] or "") + line[label.end() :]
        if found and (
            line.startswith(("\u2022", "+ {", "{P}"))
            or (_DIE_ROW.match(line) and re.search(r"[Rr]olls? a d\d", found[-1][1]))
        ):
            found[-1] = (found[-1][0], f"{found[-1][1]} {line}")
        elif line:
            found.append((number, line))
    return _banded(found)


def _banded(found: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """CR 711.2, 716.2, 721.2: a level or station symbol governs every line down to the next, so each gets a copy."""
    band = ""
    for number, line in found:
        opening = _BAND.match(line)
        if opening is None:
            yield number, band + line
        elif opening[1]:
            band = f"{opening[1].replace('-', ' to ').replace('+', ' or more')} | "
        elif opening[2]:
            band = f"charge {opening[2][:-1]} | "
            yield number, band + line[opening.end() :]
        else:
            band = f"class {opening[3]} | "
            yield number, line


def split(line: str, name: str, legendary: bool) -> tuple[str, ...]:
    """The words of a line, in lower case. The card's own name becomes `~`, and any other name stays one word."""
    name = name.translate(_PLAIN)
    line = line.replace(f"named {name}", f"named \u00ab{name}\u00bb")
    line = re.sub(r'(?<=")\[([-+]?\d+)\](?=:)', r"\1", line)  # A loyalty cost in a quotation has brackets.
    line = re.sub("^Partner with (.*)", "Partner with \u00ab\\1\u00bb", line)
    pieces = re.split("(\u00ab.*?\u00bb)", line)
    for index in range(0, len(pieces), 2):
        pieces[index] = _NAMED.sub(lambda found: f"\u00ab{found[0]}\u00bb", pieces[index])
    pieces = re.split("(\u00ab.*?\u00bb)", _ALSO_NAMED.sub("\\1\u00ab\\2\u00bb", "".join(pieces)))
    for index in range(0, len(pieces), 2):
        for own in _own_names(name, legendary):
            pieces[index] = _mark_own_name(pieces[index], own)
        pieces[index] = pieces[index].lower()
    words: list[str] = []
    quoted = inner = False
    for word in WORD.findall("".join(pieces)):
        if word == "'" and quoted and words[-1] in ({"."} if inner else _OPENS_INNER_QUOTE):
            words += ['"', "."] if inner else ['"']  # A quotation within a quotation has single marks.
            inner = not inner
        elif word == '"' and quoted and words[-1] in (".", ","):
            # Punctuation inside a closing quotation mark may also belong to the sentence outside.
            words[-1:] = [".", '."' if words[-1] == "." else '"', *([","] if words[-1] == "," else [])]
        elif word == '"' and quoted:
            words += [".", '"']
        else:
            # In a quoted ability the name means the card that grants it, not the object that has it (CR 201.5a).
            words.append("~grantor" if quoted and word == OWN_NAME else word)
        quoted ^= word == '"'
    return tuple(_close_sentences(words))


def cleaved(said: tuple[str, ...]) -> tuple[str, ...]:
    """The words that are not in square brackets."""
    depths = accumulate((word == "[") - (word == "]") for word in said)
    return tuple(word for word, depth in zip(said, depths, strict=True) if not depth and word != "]")


def _close_sentences(words: list[str]) -> Iterator[str]:
    for word, following in zip(words, [*words[1:], ""], strict=True):
        if word == '."':
            yield '"'
            if following not in ("and", "until", "for", "as", "in", "instead", "where"):
                yield "."
        else:
            yield word


def _own_names(name: str, legendary: bool) -> list[str]:
    """CR 201.5c: a legendary card may call itself by a shortened name."""
    found = [name]
    if legendary:
        found += [name.split(",")[0], re.split(" (?:the|of) ", name)[0], name.split()[0]]
    return [
        own
        for own in dict.fromkeys(found)
        if own in (name, name.split(",")[0])
        or (SUBTYPES.get(own, "planeswalker") == "planeswalker" and own not in _NOT_A_SHORT_NAME)
    ]


def _mark_own_name(text: str, name: str) -> str:
    def mark(found: re.Match[str]) -> str:
        before, after = text[: found.start()], text[found.end() :]
        a_subtype = name in SUBTYPES and re.search(r"\b(an?|[Tt]arget|[Oo]ther|another|each|[Tt]his|\d) $", before)
        a_subtype = a_subtype or (name in SUBTYPES and re.match(" (creature|planeswalker|card|token|spell)", after))
        a_verb = re.search(r"(^|[.:] )$", before) and re.match(" (target|all|each|this) ", after)
        return name if a_subtype or a_verb or re.match(" [A-Z]", after) else OWN_NAME

    return re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", mark, text) if name in text else text
