"""Single words and symbols: numbers, colours, types, counter kinds, mana symbols and names."""

from __future__ import annotations

import re

from mtglogic.oracle.builders.amounts import negated
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import Draft, Tree, t
from mtglogic.oracle.grammar import lexeme, phrases
from mtglogic.oracle.sorts import Amount, Changes, Characteristic, Costs, Data, Pips, Things
from mtglogic.oracle.values import Size
from mtglogic.terms import Fn, Term
from mtglogic.vocabulary.subtypes import CARD_TYPES, SUBTYPES, SUPERTYPES
from mtglogic.vocabulary.symbols import MANA_TYPES, pips

COLOUR_WORDS = {"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g"}
_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
_NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS.split())} | {
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
}
_KEYWORD_COUNTERS = (
    "flying deathtouch decayed exalted haste hexproof indestructible lifelink menace reach shadow trample vigilance"
)
_NOT_COUNTER_KINDS = "a an the that those each all any more of and or another additional many no with strike x target"
_PLURAL_ENDINGS = (
    ("Mouse", "Mice"),
    ("Ox", "Oxen"),
    ("Fungus", "Fungi"),
    ("Homunculus", "Homunculi"),
    ("Pegasus", "Pegasi"),
    ("Cyclops", "Cyclopes"),
    ("Child", "Children"),
    ("Hero", "Heroes"),
    ("Cyberman", "Cybermen"),
    ("lf", "lves"),
    ("rf", "rves"),
    ("ey", "eys"),
    ("oy", "oys"),
    ("y", "ies"),
    ("x", "xes"),
    ("ch", "ches"),
    ("us", "uses"),
    ("", "s"),
)
_UNCHANGING = re.compile(
    "folk|kin$|[fF]ish|[^u]s$|^(Eldrazi|Elk|Equipment|Kor|Myr|Ninja|Samurai|Sheep|Zubera|Kavu|Djinn|Efreet|Vedalken|"
    "Aetherborn|Spacecraft|Dauthi|Soltari|Bison|Caribou|Spawn|Food|Blood|Nephilim|Squid)$"
)


def plurals(subtype: str) -> list[str]:
    """The ways in which a subtype is written in the plural."""
    regular = next(subtype.removesuffix(one) + many for one, many in _PLURAL_ENDINGS if subtype.endswith(one))
    return [regular, subtype] if _UNCHANGING.search(subtype) and subtype != "Ninja" else [regular]


@lexeme("digits")
def _digits(word: str) -> int | None:
    return int(word) if re.fullmatch("[0-9]{1,6}", word) else None


@lexeme("number_word")
def _number_word(word: str) -> int | None:
    return _NUMBER_WORDS.get(word)


def _signed(word: str) -> Tree:
    size: Tree = t.x if word.lstrip("+-") == "x" else int(word.lstrip("+-"))
    return negated.run(size) if word[0] == "-" else size


@lexeme("boost")
def _boost(word: str) -> Changes | None:
    found = re.fullmatch("([-+](?:[0-9]{1,6}|x))/([-+](?:[0-9]{1,6}|x))", word)
    return t.pump(_signed(found[1]), _signed(found[2])) if found else None


@lexeme("size")
def _size(word: str) -> Size | None:
    found = re.fullmatch("([0-9]{1,6}|x)/([0-9]{1,6}|x)", word)
    return Size(_signed(found[1]), _signed(found[2])) if found else None


@lexeme("loyalty_cost")
def _loyalty_cost(word: str) -> Costs | None:
    return t.loyalty(_signed(word)) if re.fullmatch("[-+]([0-9]{1,6}|x)|0", word) else None


@lexeme("counter_kind")
def _counter_kind(word: str) -> Data | None:
    if found := re.fullmatch("([-+][0-9]{1,3})/([-+][0-9]{1,3})", word):
        return t.pt(int(found[1]), int(found[2]))
    if word in _KEYWORD_COUNTERS.split():
        return t.keyword(Draft(word))
    usable = re.fullmatch("[a-z]+", word) and word not in _NUMBER_WORDS and word not in _NOT_COUNTER_KINDS.split()
    return word if usable and word != "different" else None


def _as_draft(term: Term) -> Tree:
    return Draft(term.name, tuple(map(_as_draft, term.args))) if isinstance(term, Fn) else term


@lexeme("pips")
def _pips(word: str) -> Pips | None:
    symbols = pips(word)
    return None if symbols is None else _as_draft(symbols)


@lexeme("mana_type")
def _mana_type(word: str) -> Things | None:
    return t.value(Draft(word[1])) if len(word) == 3 and word[0] == "{" and word[1] in MANA_TYPES else None


@lexeme("generic")
def _generic(word: str) -> Amount | None:
    return _signed(word[1:-1]) if re.fullmatch(r"\{([0-9]{1,6}|x)\}", word) else None


@lexeme("energy")
def _energy(word: str) -> int | None:
    return len(word) // 3 if re.fullmatch(r"(\{e\})+", word) else None


@lexeme("name")
def _name(word: str) -> Characteristic | None:
    return t.name(word[1:-1]) if len(word) > 2 and word[0] == "\u00ab" else None


phrases("numeral", {"<digits>": slot.digits, "<number_word>": slot.number_word})
phrases("number", {"<numeral>": slot.numeral, "x": t.x})
phrases("counter_kind", {"first strike": t.keyword(t.first_strike), "double strike": t.keyword(t.double_strike)})
phrases("stat", {"power": t.power, "toughness": t.toughness, "(mana value|converted mana cost)": t.mana_value})
phrases(
    "aspect",
    {
        "color": t.colour,
        "creature type": t.creature_type,
        "basic land type": t.basic_land_type,
        "card type": t.type,
        "name": t.name,
    },
)

_COLOURS = {word: t.colour(Draft(letter)) for word, letter in COLOUR_WORDS.items()}
_SUPERTYPES = {word: t.supertype(Draft(word)) for word in SUPERTYPES}
_CARD_TYPES = {word: t.type(Draft(word)) for word in CARD_TYPES}
_SUBTYPES = {word: t.subtype(Draft(kind), word) for word, kind in SUBTYPES.items()}
_STATUSES = {word: Draft(word) for word in ("token", "attacking", "blocking", "commander")}

phrases("colour", _COLOURS)
phrases("supertype", _SUPERTYPES)
phrases("card_type", _CARD_TYPES)
phrases("card_types", {plurals(word)[0]: term for word, term in _CARD_TYPES.items()})
phrases("subtype", {word.lower(): term for word, term in _SUBTYPES.items()})
phrases("subtypes", {many.lower(): term for word, term in _SUBTYPES.items() for many in plurals(word)})
phrases("negation", {f"non-{word.lower()}": t.non(term) for word, term in _SUBTYPES.items()})
phrases(
    "negation", {f"non{word}": t.non(term) for word, term in (_CARD_TYPES | _SUPERTYPES | _COLOURS | _STATUSES).items()}
)
