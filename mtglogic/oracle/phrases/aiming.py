"""Targets that another player chooses, and abilities as targets."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import statements
from mtglogic.oracle.builders.descriptions import OPPONENTS
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import THEY, targeted
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import has, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import AIMED_BY, OBJECT, OBJECT_OR_PLAYER, PLAYER, Choosing, Jointly, Reference
from mtglogic.oracle.sorts import Things
from mtglogic.oracle.values import ONE

_THEIRS = t.controlled_by(t.var(t.aimer))


@builder
def _aimed(things: Things, player: Things) -> Things:
    """CR 601.7, 602.3."""
    return Jointly(things, AIMED_BY(player))


@builder
def _plain(things: Things) -> Things | None:
    return None if has(things, Reference) else things


@builder
def _sources(things: Things) -> Things | None:
    """The noun must be "source", which names no zone."""
    return None if has(things, "in", "card", "spell", "stacked") else things


phrases(
    "aimer",
    {
        "of an opponent's choice": OPPONENTS,
        "of defending player's choice": t.defending_player,
    },
)
phrases(
    "target",
    {
        "target <one> of your choice": targeted(OBJECT, ONE, slot.one),
        "target <one> <aimer>": targeted(OBJECT, ONE, _aimed(_plain(slot.one), slot.aimer)),
        "target <one> <aimer> they control": targeted(OBJECT, ONE, _aimed(all_of(slot.one, _THEIRS), slot.aimer)),
        "target <one> <aimer> you don't control": targeted(
            OBJECT, ONE, _aimed(all_of(slot.one, t.controlled_by(t.except_(t.players, t.you))), slot.aimer)
        ),
        "target <one> of their choice": targeted(OBJECT, ONE, _aimed(slot.one, THEY)),
        "target <any_one> <aimer> from your graveyard": targeted(
            OBJECT, ONE, _aimed(all_of(t.in_(t.graveyard), _plain(slot.any_one), t.owned_by(t.you)), slot.aimer)
        ),
    },
)
phrases("one_recipient", {"any target <aimer>": targeted(OBJECT_OR_PLAYER, ONE, _aimed(t.any_target, slot.aimer))})
phrases(
    "aimed_target", {"target <one> they control": targeted(OBJECT, ONE, _aimed(all_of(slot.one, _THEIRS), OPPONENTS))}
)
statements({"an opponent chooses <aimed_target>": Choosing(slot.aimed_target)})
phrases(
    "chosen_targets",
    {
        "target <kind_of_player> who <player_test> [do] as you activate this ability": targeted(
            PLAYER, ONE, t.and_(slot.kind_of_player, t.when_aimed(slot.player_test))
        )
    },
)
phrases(
    "player_test",
    {
        "has at least <numeral> more cards in hand than you": t.stat(
            t.hand_size, t.ge, t.plus(t.sum(t.hand_size, t.you), slot.numeral)
        )
    },
)
phrases(
    "last_modifier",
    {
        "from (a|an) <any_one>": t.from_source(_sources(slot.any_one)),
        "from another <any_one>": t.from_source(t.except_(_sources(slot.any_one), t.self)),
    },
)
phrases(
    "feature",
    {"a mana ability": t.with_mana_ability, "an activated ability with {t} in its cost": t.with_tap_ability},
)


phrases("player", {"target opponent chosen at random": targeted(PLAYER, ONE, Jointly(OPPONENTS, t.at_random))})
phrases("target", {"target <one> chosen at random": targeted(OBJECT, ONE, Jointly(slot.one, t.at_random))})
phrases(
    "one_recipient",
    {"any target chosen at random": targeted(OBJECT_OR_PLAYER, ONE, Jointly(t.any_target, t.at_random))},
)
