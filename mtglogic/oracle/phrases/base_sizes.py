"""Setting base power or toughness to an amount: "change its base power to", "its base power becomes equal to"."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions, statements
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.nodes import UNSTATED

_DURATION = slot.duration.default(UNSTATED)

actions(
    {
        "change <possessor> base power to <amount> [<duration>]": t.apply(
            slot.possessor, t.base_power(slot.amount), _DURATION
        ),
        "change <possessor> base toughness to <amount> [<duration>]": t.apply(
            slot.possessor, t.base_toughness(slot.amount), _DURATION
        ),
        "switch each creature's power and toughness <duration>": t.apply(
            t.and_(t.in_(t.battlefield), t.type(t.creature)), t.switch, slot.duration
        ),
    }
)
statements(
    {
        "<possessor> base power becomes equal to <amount> [<duration>]": t.apply(
            slot.possessor, t.base_power(slot.amount), _DURATION
        )
    }
)
