"""Cards with unsupported text: the facts that mark it for asp/language/unread.lp, and the words of a refusal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from mtglogic.cards import Card
from mtglogic.cards.model import CHARACTERISTIC, FRAME, Unread
from mtglogic.errors import UnsupportedError
from mtglogic.terms import Fn, Term, fn

OFFER = "To answer as if unsupported lines did nothing, use --assume-blank"

_TEXT = fn("text")
_PLACES = {"battlefield": "on the battlefield", "stack": "on the stack", "exile": "in exile"}
_PLACES |= {"command": "in the command zone", "hand": "in hand", "graveyard": "in the graveyard"}
_PLACES |= {"library": "in the library", "sideboard": "outside the game"}
_OCCASIONS = {
    "moving": "as it changes zone",
    "entering": "as it enters the battlefield",
    "casting": "as it is cast",
    "used": "as it is used",
    "examined": "as an effect or a condition looks at it",
}
_KINDS = {
    "keyword": "a keyword",
    "triggered": "a triggered ability",
    "activated": "an activated ability",
    "static": "a static ability",
    "spell": "part of the spell",
}


class Obstacle(NamedTuple):
    """An unsupported card that stopped an answer."""

    card: str
    words: str  # Whose it is, where, and what is missing.
    can_be_blank: bool


class UnsupportedCardsError(UnsupportedError):
    """Some cards have text that the rules do not cover, and it might matter. `cards` are their names."""

    def __init__(self, obstacles: tuple[Obstacle, ...], others: tuple[str, ...] = ()) -> None:
        """`others` are gaps with other causes."""
        super().__init__(obstacles, others)
        self.obstacles, self.others = obstacles, others
        self.cards = tuple(dict.fromkeys(obstacle.card for obstacle in obstacles))
        self.reason = "; ".join(["not supported: " + "; ".join(obstacle.words for obstacle in obstacles), *others])
        self.can_be_blank = any(obstacle.can_be_blank for obstacle in obstacles)

    def __str__(self) -> str:
        return f"{self.reason}. {OFFER}" if self.can_be_blank else self.reason


def in_force(card: Card, *, assume_blank: bool) -> tuple[Unread, ...]:
    """The unsupported parts that must stop play. A missing characteristic is no line, so it cannot be blank."""
    return tuple(part for part in card.unread if part.line == CHARACTERISTIC or not assume_blank)


def facts(name: str, parts: Iterable[Unread]) -> Iterator[Fn]:
    """What the rules are told of a card's unsupported parts."""
    for part in parts:
        face, reach = fn("face", name, part.face), sorted([_TEXT, *part.reach], key=str)
        yield from (fn("unread_card", name, term) for term in reach)
        yield from (fn("printed", face, fn("unread", name, term)) for term in reach)
        if part.line not in (CHARACTERISTIC, FRAME):
            body = fn("unread", name)
            actions = [fn("activated", *term.args, fn("nothing"), body) for term in reach if term.name == "activated"]
            for place, ability in enumerate(actions or [body], 1):
                yield fn("printed", face, fn("ability", fn("id", part.line, place), ability))


def obstacle(gap: Fn, card: Card, players: Mapping[Term, str]) -> Obstacle:
    """The words for the rules' `unread(Card, Owner, Zone, Occasion)`."""
    _, owner, zone, occasion = gap.args
    whose = f"owned by {players[owner]}" if owner in players else None
    where = ", ".join(filter(None, [whose, _PLACES.get(str(zone)), _OCCASIONS.get(str(occasion))]))
    missing = ", and ".join(dict.fromkeys(_missing(card, part) for part in card.unread))
    # A card that was compiled for this scenario still has the words at which reading stopped.
    detail = (card.unsupported or "").partition(": ")[2]
    words = card.name + (f" ({where})" if where else "") + f": {missing}" + (f" ({detail})" if detail else "")
    return Obstacle(card.name, words, not in_force(card, assume_blank=True))


def _missing(card: Card, part: Unread) -> str:
    text = f"the text of {card.faces[part.face - 1].name}" if len(card.faces) > 1 else "its text"
    if part.kind in _KINDS:
        return f"line {part.line} of {text}, {_KINDS[part.kind]}, is not understood"
    if part.line == CHARACTERISTIC:
        return part.kind
    is_framed = any(other.line == FRAME and other.kind == part.kind for other in card.unread)
    return f"there are {part.kind}" + ("" if is_framed else f", on line {part.line} of {text}")
