"""Cards that are found by their place in a graveyard: "the top creature card of your graveyard" (CR 404.2)."""

from __future__ import annotations

from mtglogic.oracle.builders.mentions import picked
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.values import ONE

_GRAVEYARD = t.in_(t.graveyard)
_YOUR_CARDS = t.and_(_GRAVEYARD, t.and_(t.card, t.owned_by(t.you)))

phrases(
    "pick",
    {
        "the top card of your graveyard": picked(ONE, t.and_(_GRAVEYARD, t.top_of_graveyard(_YOUR_CARDS))),
        "the top <card_type> card of your graveyard": picked(
            ONE, t.and_(_GRAVEYARD, t.and_(slot.card_type, t.top_of_graveyard(t.and_(_YOUR_CARDS, slot.card_type))))
        ),
    },
)
