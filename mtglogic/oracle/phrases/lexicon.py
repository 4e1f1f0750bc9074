"""Single words and symbols: numbers, colours, types, counter kinds, mana symbols and names."""

from __future__ import annotations

import re

from mtglogic.oracle.engine.notation import lexeme, macro, rules
from mtglogic.oracle.engine.trees import Value, X, every, join
from mtglogic.terms import fn
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES, SUPERTYPES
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


def negated(amount: Value) -> Value:
    """The negative of an amount."""
    return -amount if isinstance(amount, int) else fn("negative", amount)


@lexeme("digits")
def _digits(word: str) -> Value:
    return int(word) if re.fullmatch("[0-9]{1,6}", word) else None


@lexeme("number_word")
def _number_word(word: str) -> Value:
    return _NUMBER_WORDS.get(word)


def _signed(word: str) -> Value:
    size = X if word.lstrip("+-") == "x" else int(word.lstrip("+-"))
    return negated(size) if word[0] == "-" else size


@lexeme("boost")
def _boost(word: str) -> Value:
    found = re.fullmatch("([-+](?:[0-9]{1,6}|x))/([-+](?:[0-9]{1,6}|x))", word)
    return fn("pump", _signed(found[1]), _signed(found[2])) if found else None


@lexeme("size")
def _size(word: str) -> Value:
    found = re.fullmatch("([0-9]{1,6}|x)/([0-9]{1,6}|x)", word)
    return fn("Size", _signed(found[1]), _signed(found[2])) if found else None


@lexeme("loyalty_cost")
def _loyalty_cost(word: str) -> Value:
    return fn("loyalty", _signed(word)) if re.fullmatch("[-+]([0-9]{1,6}|x)|0", word) else None


@lexeme("counter_kind")
def _counter_kind(word: str) -> Value:
    if found := re.fullmatch("([-+][0-9]{1,3})/([-+][0-9]{1,3})", word):
        return fn("pt", int(found[1]), int(found[2]))
    if word in _KEYWORD_COUNTERS.split():
        return fn("keyword", fn(word))
    usable = re.fullmatch("[a-z]+", word) and word not in _NUMBER_WORDS and word not in _NOT_COUNTER_KINDS.split()
    return word if usable and word not in ("rad", "different") else None


@lexeme("pips")
def _pips(word: str) -> Value:
    return pips(word)


@lexeme("mana_type")
def _mana_type(word: str) -> Value:
    return fn("value", fn(word[1])) if len(word) == 3 and word[0] == "{" and word[1] in MANA_TYPES else None


@lexeme("generic")
def _generic(word: str) -> Value:
    return _signed(word[1:-1]) if re.fullmatch(r"\{([0-9]{1,6}|x)\}", word) else None


@lexeme("energy")
def _energy(word: str) -> Value:
    return len(word) // 3 if re.fullmatch(r"(\{e\})+", word) else None


@lexeme("name")
def _name(word: str) -> Value:
    return fn("name", word[1:-1]) if len(word) > 2 and word[0] == "\u00ab" else None


@macro
def _every(*tests: Value) -> Value:
    return every(*tests)


@macro
def _list(*parts: Value) -> Value:
    return join("and", parts)


@macro
def _negated(amount: Value) -> Value:
    return negated(amount)


rules("numeral", {"<digits>": "$1", "<number_word>": "$1"})
rules("number", {"<numeral>": "$1", "x": "x"})
rules("counter_kind", {"first strike": "keyword(first_strike)", "double strike": "keyword(double_strike)"})
rules("colour", {word: f"colour({letter})" for word, letter in COLOUR_WORDS.items()})
rules("supertype", {word: f"supertype({word})" for word in SUPERTYPES})
rules("card_type", {word: f"type({word})" for word in CARD_TYPES})
rules("card_types", {plurals(word)[0]: f"type({word})" for word in CARD_TYPES})
rules("subtype", {word.lower(): f'subtype({kind}, "{word}")' for word, kind in SUBTYPES.items()})
rules(
    "subtypes",
    {many.lower(): f'subtype({kind}, "{word}")' for word, kind in SUBTYPES.items() for many in plurals(word)},
)
rules("basic_land_type", {word.lower(): f'subtype(land, "{word}")' for word in BASIC_LAND_TYPES})
rules("negation", {f"non-{word.lower()}": f'non(subtype({kind}, "{word}"))' for word, kind in SUBTYPES.items()})
rules("negation", {f"non{word}": f"non(type({word}))" for word in CARD_TYPES})
rules("negation", {f"non{word}": f"non(supertype({word}))" for word in SUPERTYPES})
rules("negation", {f"non{word}": f"non(colour({letter}))" for word, letter in COLOUR_WORDS.items()})
rules("negation", {f"non{word}": f"non({word})" for word in ("token", "attacking", "blocking", "commander")})
rules("stat", {"power": "power", "toughness": "toughness", "(mana value|converted mana cost)": "mana_value"})
rules(
    "aspect",
    {
        "color": "colour",
        "creature type": "creature_type",
        "basic land type": "basic_land_type",
        "card type": "type",
        "name": "name",
    },
)
