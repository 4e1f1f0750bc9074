"""What changes how a creature crews Vehicles and saddles Mounts (CR 702.122, 702.171)."""

from __future__ import annotations

from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases

_MORE = "as though (its|their) power were <numeral> greater"
_BY_TOUGHNESS = "using (its|their) toughness rather than (its|their) power"

phrases(
    "restriction",
    {
        f"crew[s] vehicles {_MORE}": t.rule(t.musters_more(t.crews, slot.numeral)),
        f"saddle[s] mounts and crew[s] vehicles {_MORE}": t.and_(
            t.rule(t.musters_more(t.saddles, slot.numeral)), t.rule(t.musters_more(t.crews, slot.numeral))
        ),
        f"crew[s] vehicles {_BY_TOUGHNESS}": t.rule(t.musters_toughness(t.crews)),
        f"saddle[s] mounts and crew[s] vehicles {_BY_TOUGHNESS}": t.and_(
            t.rule(t.musters_toughness(t.saddles)), t.rule(t.musters_toughness(t.crews))
        ),
    },
)
phrases("change", {"becomes saddled": t.rule(t.is_saddled)})
