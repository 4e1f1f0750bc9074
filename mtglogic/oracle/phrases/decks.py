"""Abilities about building a deck (CR 113.6n), partners (CR 702.124) and companions (CR 702.139)."""

from __future__ import annotations

from mtglogic.oracle.builders.lists import list_of
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import arguments, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.sorts import Characteristic, Data


@builder
def _value(of: Characteristic) -> Data:
    return arguments(of)[-1]


phrases(
    "deck_line",
    {
        "a deck can have any number of cards named <self>": t.any_copies,
        "a deck can have up to <numeral> (card|cards) named <self>": t.copies(slot.numeral),
        "remove <self> from your deck before playing if you're not playing for ante": t.ante,
        "changeling": t.changeling,
        "<self> is every creature type [at all times]": t.every_creature_type,
        "as long as <self> isn't on the battlefield , it's (a|an) <_:size> <subtype> creature"
        " in addition to its other types": t.creature_off_battlefield(_value(slot.subtype)),
        "<self> can be your commander": t.can_be_commander,
        "if <self> is your commander , choose a color before the game begins ."
        " <_:self> is the chosen color": t.chosen_colour,
        "partner": t.partner,
        "partner \u2014 <name>": t.partner(_value(slot.name)),
        "friends forever": t.partner("friends forever"),
        "partner with <name>": t.partner_with(_value(slot.name)),
        "choose a background": t.choose_a_background,
        "doctor's companion": t.doctors_companion,
        "companion \u2014 <deck_condition>": t.companion(slot.deck_condition),
        "companion \u2014 each creature card in your starting deck is (a|an) <welcome_types> card": slot.welcome_types,
    },
)
phrases(
    "welcome_types",
    {
        "<subtype>": t.companion(t.creature_type(_value(slot.subtype))),
        "<subtype> (,|or|, or) <welcome_types>": list_of(
            t.companion(t.creature_type(_value(slot.subtype))), slot.welcome_types
        ),
    },
)

_CONTAINS, _EACH = "your starting deck contains", "card in your starting deck"
phrases(
    "deck_condition",
    {
        f"{_CONTAINS} only cards with even mana values": t.even,
        f"{_CONTAINS} only cards with odd mana values and land cards": t.odd,
        f"{_CONTAINS} only cards with mana value <numeral> or greater and land cards": t.at_least(slot.numeral),
        f"{_CONTAINS} at least <numeral> cards more than the minimum deck size": t.extra_cards(slot.numeral),
        f"each permanent {_EACH} has mana value <numeral> or less": t.permanents_at_most(slot.numeral),
        f"each nonland {_EACH} has a different name": t.different_names,
        f"each nonland {_EACH} shares a card type": t.shared_type,
        f"no {_EACH} has more than one of the same mana symbol in its mana cost": t.different_symbols,
    },
)
