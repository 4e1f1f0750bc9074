"""Terms as phrases and sentences."""

from __future__ import annotations

import re
from collections.abc import Sequence

from mtglogic.terms import Fn, Term
from mtglogic.wording.conditions import condition_words
from mtglogic.wording.tables import table

_MANA = "wubrgc"
_ME = re.compile(r"\bMe ([a-z]{2,}s|is|cannot|can't|was|gained|lost|attacked|cast|drew|discarded|controlled)\b")
_MINE = re.compile(r"\bMe's\b")
_IRREGULAR = {"is": "am", "was": "was", "has": "have", "does": "do", "goes": "go", "scries": "scry"}


def sentence(name: str, term: Term) -> str:
    """A term by its entry in a table. Without one it is still shown, in its own words."""
    if isinstance(term, Fn) and (form := table(name).get(f"{term.name}/{len(term.args)}")):
        return first_person(form.format(*map(phrase, term.args)))
    return phrase(term)


def first_person(text: str) -> str:
    """The player of a quick board is called `Me`, which makes a poor subject."""

    def verb(found: re.Match[str]) -> str:
        word = found[1]
        plain = _IRREGULAR.get(word) or re.sub(r"(?:(?<=ss)|(?<=ch))es$|s$", "", word)
        return f"I {plain}"

    return _ME.sub(verb, _MINE.sub("my", text)) if "Me" in text else text


def listed(items: Sequence[str], last: str = "and") -> str:
    """Some words as a list in a sentence."""
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def change_words(change: Term) -> str:
    """What a continuous effect does to an object."""
    match change:
        case Fn("gain" | "lose" as verb, (ability,)):
            change = Fn(verb, (sentence("abilities", ability),))
        case Fn("add" | "remove" as verb, (Fn("type" | "subtype", _) as kind,)):
            change = Fn(verb, (f"{'an' if phrase(kind)[0].lower() in 'aeiou' else 'a'} {phrase(kind)}",))
        case Fn("pump", amounts):
            change = Fn("pump", (Fn("pt", amounts), ""))
        case Fn("clear", (Fn("subtype", (kind,)),)):
            change = Fn("clear", (f"{phrase(kind)} types",))
        case Fn("clear", (Fn(aspect, ()),)):
            change = Fn("clear", (f"{aspect.replace('_', ' ')}s",))
    return sentence("changes", change)


def phrase(term: Term) -> str:
    """A value: a name, a number, mana, a kind of counter, a list..."""
    if not isinstance(term, Fn):
        return str(term)
    match term.name, term.args:
        case letter, () if len(letter) == 1 and letter in _MANA:
            return f"{{{letter.upper()}}}"
        case "m", amounts if len(amounts) == len(_MANA):
            pairs = zip(_MANA, amounts, strict=True)
            return "".join(_pips(Fn(letter), n) for letter, n in pairs if isinstance(n, int)) or "no mana"
        case "condition", (str(source), str(player), condition):
            return condition_words(source, player, condition, phrase)
        case "colour", (Fn(letter, ()),) if letter in table("colours"):
            return table("colours")[letter]
        case "pips", (Fn() as symbol, int(amount)):
            return _pips(symbol, amount)
        case "and", (Fn("pips") as first, rest):
            return phrase(first) + phrase(rest)
        case "pt", (int(power), int(toughness)):
            sign = "-" if min(power, toughness) < 0 else "+"
            return "/".join(f"{value:+}" if value else f"{sign}0" for value in (power, toughness))
    if form := table("values").get(f"{term.name}/{len(term.args)}"):
        return form.format(*map(phrase, term.args))
    name = term.name.replace("_", " ")
    return f"{name} ({', '.join(map(phrase, term.args))})".lstrip() if term.args else name


def _pips(symbol: Fn, amount: int) -> str:
    if symbol.name == "generic":
        return f"{{{amount}}}"
    parts = [str(part) for part in symbol.args or (symbol,)] + ["p"] * (symbol.name == "phyrexian")
    written = "{" + "/".join({"two": "2", "snow": "s"}.get(part, part) for part in parts).upper() + "}"
    return written * amount if amount <= 20 else f"{written}x{amount}"
