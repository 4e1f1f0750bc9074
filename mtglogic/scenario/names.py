"""Names of cards and players, as people write them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from mtglogic.cards import Card, lookup, normalise, own_name, suggest
from mtglogic.errors import MalformedError
from mtglogic.scenario.nodes import Node, hint, quote

COUNT_FIRST = re.compile(r"([0-9]+) ?[x\u00d7*]? (.+)", re.IGNORECASE)
COUNT_LAST = re.compile(r"(.+) [x\u00d7] ?([0-9]+)", re.IGNORECASE)
_PRINTING = re.compile(r" [(\[][a-z0-9]{2,6}[)\]](?: [\w\u2605-]+)?(?: \*\w\*)?$", re.IGNORECASE)
_MOST_COMMAS = 5


class Names:
    """The names that one scenario knows: its players, its custom cards and the pool."""

    def __init__(self, players: Sequence[str], custom: Sequence[Card] = ()) -> None:
        self.players = {normalise(name): name for name in players}
        self.custom = {normalise(face.name): card for card in custom for face in card.faces}
        self.custom |= {normalise(card.name): card for card in custom}

    def player(self, node: Node) -> str:
        """A player, by name or by a prefix that fits only one."""
        written = node.name("a player's name")
        key = normalise(written)
        if key in self.players:
            return self.players[key]
        fitting = [name for other, name in self.players.items() if other.startswith(key)]
        if len(fitting) > 1:
            raise node.error(f"{quote(written)} could be {' or '.join(fitting)}")
        if not fitting:
            raise node.error(f"unknown player {quote(written)}{hint(written, self.players.values())}")
        return fitting[0]

    def find(self, written: str) -> Card | None:
        """The card with this name or face."""
        return self.custom.get(normalise(written)) or lookup(written, checked=False)

    def card(self, node: Node, written: str | None = None) -> str:
        """A card's name, or its face's, as the card spells it. A set and collector number after it are ignored."""
        written = written or node.name("a card name")
        name = written if self.find(written) else _PRINTING.sub("", written)
        card = self.find(name)
        if card is None:
            raise self._unknown(node, name)
        keys = (normalise(name), normalise(own_name(name)))
        return next((face.name for face in card.faces if normalise(face.name) in keys), card.name)

    def _unknown(self, node: Node, name: str) -> MalformedError:
        ending = hint(name, (card.name for card in self.custom.values()), listing=False)
        if not ending and (near := suggest(name)):
            ending = f"; did you mean {' or '.join(map(quote, near))}?"
        return node.error(f"unknown card {quote(name)}{ending}")

    def counted(self, node: Node) -> tuple[int, str]:
        """The number and the name in `3 Forest`, `3x Forest`, `Forest x3` or `Forest`."""
        written = node.name("a card name")
        first, last = COUNT_FIRST.fullmatch(written), COUNT_LAST.fullmatch(written)
        if (first or last) and not self.find(written):
            number, name = first.groups() if first else last.groups()[::-1] if last else ()
            return Node(node.where, number).number(), name
        return 1, written

    def is_card(self, written: str) -> bool:
        """Whether the text is a card's name, perhaps with a number and a printing."""
        written = " ".join(written.split())
        forms = [written, _PRINTING.sub("", written)]
        forms += [found[2] for form in forms if (found := COUNT_FIRST.fullmatch(form))]
        forms += [found[1] for form in forms[:1] if (found := COUNT_LAST.fullmatch(form))]
        return any(self.find(form) for form in dict.fromkeys(forms))

    def rejoined(self, node: Node) -> list[Node]:
        """The items of a list, with the card names that YAML split at a comma or a colon made whole again."""
        items = [self.uncolon(item) for item in node.each()]
        found, at = [], 0
        while at < len(items):
            item, end = items[at], at + 1
            for stop in range(at + 2, min(at + 1 + _MOST_COMMAS, len(items)) + 1):
                if not (items[at].loose and items[stop - 1].loose):
                    break
                parts = [part.scalar or "" for part in items[at:stop]]
                whole = re.sub(r"(?<=\d), (?=\d{3})", ",", ", ".join(parts))
                if self.is_card(whole):
                    if all(map(self.is_card, parts)):
                        raise item.error(f"{quote(whole)} could be one card or several; put quotes around each name")
                    item, end = Node(item.where, whole), stop
            found.append(item)
            at = end
        return found

    def uncolon(self, node: Node) -> Node:
        """A card name with a colon in it, which YAML took for a mapping."""
        if node.pairs and len(node.pairs) == 1 and all(part.scalar for part in node.pairs[0]):
            key, value = node.pairs[0]
            if self.is_card(whole := f"{key.scalar}: {value.scalar}"):
                return Node(node.where, whole)
        return node
