"""What the words of a reference stand for in one scenario, whatever the state of play."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import fields
from functools import cache
from typing import NamedTuple

from mtglogic import cards
from mtglogic.cards import normalise
from mtglogic.machine import rulebook
from mtglogic.play.states.catalogue import Catalogue
from mtglogic.scenario.model import Entry, Part, Position, Ref
from mtglogic.terms import Fn, Term, fn
from mtglogic.vocabulary.subtypes import SUBTYPES

_TOKEN = " Token"


class Meaning(NamedTuple):
    """A player, a label, or the names that an object may bear, each spelt as in the facts."""

    player: Fn | None = None
    label: str | None = None
    names: frozenset[str] = frozenset()
    token_name: str | None = None  # A further name, which only a token may bear.


class Names:
    """The names in a scenario."""

    def __init__(self, position: Position, catalogue: Catalogue) -> None:
        self.players = {player.name: fn("p", place) for place, player in enumerate(position.players, 1)}
        self.player_names: dict[Term, str] = {term: name for name, term in self.players.items()}
        self._subtypes = catalogue.subtypes()
        entries = [entry for player in position.players for _, entry in player.entries()]
        borne = [token_name(entry) for entry in entries if entry.token]
        labels = [entry.id for entry in entries if entry.id]
        naming = (term for term in catalogue.terms if term.name in ("name", "predefined", "label"))
        for term in sorted(naming, key=lambda term: term.name):
            match term:
                case Fn("name" | "predefined", (str(name),)):
                    borne.append(name)
                case Fn("label", (_, str(label))):
                    labels.append(label)
        self._short = {normalise(name.removesuffix(_TOKEN)): _named(name.removesuffix(_TOKEN)) for name in borne}
        self._short |= {normalise(label): Meaning(label=label) for label in labels}
        self._short |= {normalise(name): Meaning(player=term) for name, term in self.players.items()}
        self._long = {
            normalise(card.name): _whole(card) for card in (*catalogue.custom.values(), *catalogue.cards.values())
        }
        self._long |= {
            normalise(face.name): _named(face.name) for card in catalogue.custom.values() for face in card.faces
        }
        for name in borne:
            plain = name.removesuffix(_TOKEN)
            self._long[normalise(plain + _TOKEN)] = _token(plain)
        self._known: dict[str, Meaning] = {}

    def meaning(self, ref: Ref) -> Meaning:
        """What a reference by name stands for. A name that nothing could bear is an error."""
        assert ref.name is not None
        if ref.name not in self._known:
            self._known[ref.name] = self._read(ref, normalise(ref.name))
        return self._known[ref.name]

    def subtype(self, word: str) -> Fn | None:
        """The term for a subtype in any letter case."""
        return self._subtypes.get(normalise(word)) or _all_subtypes().get(normalise(word))

    def _read(self, ref: Ref, key: str) -> Meaning:
        if exact := self._short.get(key) or self._long.get(key):
            return exact
        if (own := normalise(cards.own_name(key))) != key:
            return self._read(ref, own)
        card = cards.lookup(key, checked=False)
        fitting = self._begun(key, is_a_card=bool(card and card.tournament))
        if fitting and (token := _tokens_of_keywords().get(key)):
            if whole_word := [name for name, _ in fitting if not name[len(key)].isalpha()]:
                raise ref.where.error(f"{ref.name!r} could be {whole_word[0]!r} or {token + _TOKEN!r}")
            return _named(token)
        if len(fitting) > 1:
            raise ref.where.error(f"{ref.name!r} could be {' or '.join(repr(name) for name, _ in fitting)}")
        if fitting:
            return fitting[0][1]
        subtypes = [self.subtype(word) for word in key.removesuffix(_TOKEN.lower()).split()]
        if subtypes and all(subtypes):
            name = " ".join(str(subtype.args[1]) for subtype in subtypes if subtype)
            return _token(name) if key.endswith(_TOKEN.lower()) else _named(name)
        if card:
            return next((_named(face.name) for face in card.faces if normalise(face.name) == key), _whole(card))
        close = cards.suggest(key)
        hint = f" (did you mean {close[0]!r}?)" if close else ""
        raise ref.where.error(f"no player, id, card or token is named {ref.name!r}{hint}")

    def _begun(self, key: str, *, is_a_card: bool) -> list[tuple[str, Meaning]]:
        """The names that a prefix fits. Another card's name is short only for one that goes on with a comma."""
        prefix = key + "," * is_a_card
        for known in (self._short, self._long):
            if fitting := sorted((name, meaning) for name, meaning in known.items() if name.startswith(prefix)):
                return fitting
        return []


def token_name(entry: Entry) -> str:
    """The name of a position's token, in the rules' spelling if they define it. A saved state's is as written."""
    assert entry.token is not None
    spelt = predefined_tokens().get(normalise(entry.token).removesuffix(_TOKEN.lower()))
    return spelt if spelt and not entry.object else entry.token


@rulebook.kept
def predefined_tokens() -> dict[str, str]:
    """The names of the tokens that the rules define (CR 111.10), by their normal forms."""
    texts = " ".join(rule.text for rule in rulebook.rules() if "predefined" in rule.text)
    return {normalise(name): name for name in re.findall(r'predefined ?\( ?"([^"]+)"', texts)}


def parts(value: object) -> Iterator[Part]:
    """Every part of a script or of expectations, outermost first."""
    if isinstance(value, tuple):
        for item in value:
            yield from parts(item)
    elif isinstance(value, Part):
        yield value
        yield from parts(tuple(getattr(value, field.name) for field in fields(value)))


def _named(name: str) -> Meaning:
    return Meaning(names=frozenset([name, name + _TOKEN]))


def _token(name: str) -> Meaning:
    return Meaning(names=frozenset([name + _TOKEN]), token_name=name)


def _whole(card: cards.Card) -> Meaning:
    return Meaning(names=frozenset([card.name, *(face.name for face in card.faces)]))


@rulebook.kept
def _tokens_of_keywords() -> dict[str, str]:
    """The tokens that the rules name themselves, as for fabricate. No card's terms show that a game may have one."""
    names = re.findall(f'"([^"]+){_TOKEN}"', " ".join(rule.text for rule in rulebook.rules() if _TOKEN in rule.text))
    return {normalise(name): name for name in names}


@cache
def _all_subtypes() -> dict[str, Fn]:
    return {name.lower(): fn("subtype", fn(kind), name) for name, kind in SUBTYPES.items()}
