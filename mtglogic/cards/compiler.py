"""Compile one Scryfall card object."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from mtglogic.cards.model import CHARACTERISTIC, Card, Face, Unread
from mtglogic.cards.support import check
from mtglogic.errors import MalformedError
from mtglogic.terms import Fn, fn
from mtglogic.vocabulary.reach import ANYWHERE, ON_THE_BATTLEFIELD, SIZE
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES, CARD_TYPES, SUPERTYPES, subtype_kind
from mtglogic.vocabulary.symbols import COLOURS, pips

if TYPE_CHECKING:
    from mtglogic.oracle.reader import Reading

_Object = Mapping[str, object]
_STATS = ("power", "toughness", "loyalty", "defense")
_KINDS = {"kindred": "creature", "instant": "spell", "sorcery": "spell"}


def compile_card(source: object, *, checked: bool = True) -> Card:
    """Compile a Scryfall card object. With `checked=False`, terms that no rule reads are no objection."""
    if not isinstance(source, Mapping):
        raise MalformedError("a card must be an object with a name and a type_line")
    name = _name(source)
    try:
        card = _compile(name, source)
    except MalformedError as error:
        raise MalformedError(f"{name}: {error}") from None
    return check(card) if checked else card


def _compile(name: str, source: _Object) -> Card:
    parts = source.get("card_faces") or [source]
    if not isinstance(parts, list) or not all(isinstance(part, Mapping) for part in parts):
        raise MalformedError("card_faces must be a list of objects")
    layout = _text(source, "layout") or "normal"
    if not re.fullmatch("[a-z][a-z_]*", layout):
        raise MalformedError(f"{layout!r} is not a layout")
    if layout == "normal" and len(parts) > 1:
        raise MalformedError("a card with several faces needs a layout")
    legalities = source.get("legalities") or {}
    if not isinstance(legalities, Mapping):
        raise MalformedError("legalities must be an object")
    tournament = any(
        legalities.get(played) in ("legal", "restricted", "banned") for played in ("vintage", "legacy", "commander")
    )
    reasons: list[str] = []
    unread: list[Unread] = []
    written: list[tuple[int, int]] = []

    def note(face: int, problems: list[str], reach: frozenset[Fn] = ANYWHERE) -> None:
        reasons.extend(problems)
        unread.extend(Unread(face, CHARACTERISTIC, problem.partition(":")[0], reach) for problem in problems)

    note(1, ["its data is incomplete"] if source.get("x_incomplete") else [])
    faces = []
    for number, part in enumerate(parts, 1):
        problems, sizeless = list(reasons[:1] if source.get("x_incomplete") else ()), list[str]()
        terms = [fn("name", _name(part)), *_types(part, problems)]
        # The lower half of a flip card keeps the card's mana cost and colour (CR 710.1c).
        terms += _cost_and_colours(parts[0] if layout == "flip" else part, problems)
        terms += _stats(part, sizeless)
        note(number, [problem for problem in problems if problem not in reasons])
        note(number, sizeless, ON_THE_BATTLEFIELD | {SIZE})
        if not problems:
            oracle_text, where = _text(part, "oracle_text"), f"face {number}, " if len(parts) > 1 else ""
            reading, lines = _abilities(oracle_text, terms, number)
            terms += reading.abilities
            written += [(number, line) for line in reading.written]
            reasons += [f"{where}{failure}" for failure in reading.problems]
            if not sizeless and any("*" in str(part.get(stat)) and not _defines(terms, stat) for stat in _STATS):
                note(number, [] if lines else ["no ability defines its star"], ON_THE_BATTLEFIELD | {SIZE})
                lines = [line._replace(reach=line.reach | ON_THE_BATTLEFIELD | {SIZE}) for line in lines]
            unread += lines
        faces.append(Face(_name(part), tuple(terms)))
    identity = _identity(source, parts, faces)
    unsupported, deck_building = next(iter(reasons), None), _deck_building(parts[0], faces[0])
    return Card(
        name, layout, tuple(faces), identity, tournament, unsupported, tuple(unread), deck_building, tuple(written)
    )


def _text(source: _Object, field: str) -> str:
    value = source.get(field)
    if value is None:
        return ""
    if isinstance(value, int) and not isinstance(value, bool) and field in _STATS:
        return str(value)
    if not isinstance(value, str):
        raise MalformedError(f"{field} must be text")
    return value


def _name(source: _Object) -> str:
    name = _text(source, "name").strip()
    if not name or not name.isprintable():
        raise MalformedError("a card needs a name of printable characters")
    return name


def _letters(source: _Object, field: str) -> set[str] | None:
    value = source.get(field)
    if value is None:
        return None
    if not isinstance(value, list) or not all(str(letter).lower() in COLOURS for letter in value):
        raise MalformedError(f"{field} must be a list of the letters W, U, B, R and G")
    return {letter.lower() for letter in value}


def _type_line(part: _Object) -> tuple[list[str], str]:
    """The words before the dash, in lower case, and the text after it."""
    line = _text(part, "type_line").replace("\u2019", "'")
    before, after, *_ = [*re.split("\u2014|\u2013| --? ", line, maxsplit=1), ""]
    return before.lower().replace("tribal", "kindred").split(), after


def _types(part: _Object, problems: list[str]) -> list[Fn]:
    if not _text(part, "type_line").strip() and not problems:
        raise MalformedError("type_line is missing")
    words, after = _type_line(part)
    terms = [fn("supertype", fn(word)) for word in words if word in SUPERTYPES]
    terms += [fn("type", fn(word)) for word in words if word in CARD_TYPES]
    kinds = [_KINDS.get(word, word) for word in words if word in CARD_TYPES]
    if len(terms) < len(words) or not kinds:
        problems.append(f"its card type is unknown: {' '.join(words).title()}")
        return terms
    for subtype in re.findall(r"Time Lord|\S+", after):
        kind = subtype_kind(subtype) or ("creature" if "creature" in kinds else kinds[-1])
        terms.append(fn("subtype", fn(kind), subtype))
    return terms


def _symbol_colours(text: str) -> set[str]:
    return {part for inside in re.findall(r"\{(.*?)\}", text.lower()) for part in inside.split("/") if part in COLOURS}


def _cost_and_colours(part: _Object, problems: list[str]) -> list[Fn]:
    cost, terms = _text(part, "mana_cost").replace(" ", ""), []
    if cost and not re.fullmatch(r"(\{[^{}]+\})+", cost):
        raise MalformedError(f"mana_cost {cost!r} is not written like {{2}}{{G}}")
    if symbols := pips(cost):
        terms.append(fn("mana_cost", symbols))
    elif cost:
        problems.append(f"its mana cost has an unknown symbol: {cost}")
    colours = _letters(part, "colors")
    if colours is None:
        colours = _symbol_colours(cost) | (_letters(part, "color_indicator") or set())
    return terms + [fn("colour", fn(colour)) for colour in COLOURS if colour in colours]


def _stats(part: _Object, problems: list[str]) -> list[Fn]:
    terms = []
    for stat in _STATS:
        value = _text(part, stat).strip()
        fixed = re.sub(r"^\*$", "0", re.sub(r"[-+]\*$|^\*\+", "", value))
        if re.fullmatch("[-+]?[0-9]{1,7}", fixed):
            terms.append(fn(stat, int(fixed)))
        elif (stat, value) == ("loyalty", "X"):
            terms.append(fn(stat, fn("x")))
        elif value:
            problems.append(f"its {stat} is not a number: {value}")
        elif stat in ("power", "toughness") and "creature" in _text(part, "type_line").lower().split():
            problems.append(f"its {stat} is not given")
    return terms


def _defines(terms: list[Fn], stat: str) -> bool:
    """CR 208.2a, 208.2b: a star is defined in every zone, or set as the permanent enters."""
    return any(
        how in str(term) and f"base_{stat}(" in str(term) for term in terms for how in ("defining(", "take_form(")
    )


def _abilities(oracle_text: str, terms: list[Fn], face: int) -> tuple[Reading, list[Unread]]:
    """What is read of a face, and where the other lines might work."""
    from mtglogic.oracle import reach, read_text, words  # noqa: PLC0415 (start-up)

    reading = read_text(oracle_text, terms, fused_second=face == 2 and "\nFuse" in oracle_text)
    name, legendary = str(terms[0].args[0]), fn("supertype", fn("legendary")) in terms
    is_spell = any(fn("type", fn(kind)) in terms for kind in ("instant", "sorcery"))
    lines, unread = dict(words.lines(oracle_text)) if reading.problems else {}, []
    for number in sorted({problem.line for problem in reading.problems}):
        kind, terms_of_reach = reach.judge(lines.get(number, ""), name, legendary=legendary, is_spell=is_spell)
        unread.append(Unread(face, number, kind, terms_of_reach))
    return reading, unread


def _deck_building(part: _Object, face: Face) -> tuple[Fn, ...]:
    from mtglogic.oracle import read_deck_building  # noqa: PLC0415 (start-up)

    others = [fn("other_type", word) for word in _type_line(part)[0] if word not in (*CARD_TYPES, *SUPERTYPES)]
    legendary = fn("supertype", fn("legendary")) in face.characteristics
    return (*others, *read_deck_building(_text(part, "oracle_text"), face.name, legendary=legendary))


def _identity(source: _Object, parts: list[_Object], faces: list[Face]) -> tuple[str, ...]:
    """CR 903.4, for a card object that does not state it."""
    letters = _letters(source, "color_identity")
    if letters is None:
        letters = set()
        for part, face in zip(parts, faces, strict=True):
            letters |= _symbol_colours(_text(part, "mana_cost") + re.sub(r"\(.*?\)", "", _text(part, "oracle_text")))
            for colour, land in zip(COLOURS, BASIC_LAND_TYPES, strict=True):
                if {fn("colour", fn(colour)), fn("subtype", fn("land"), land)} & set(face.characteristics):
                    letters.add(colour)
    return tuple(colour for colour in COLOURS if colour in letters)
