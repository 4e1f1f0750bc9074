"""A scenario as immutable values, and the one statement of its format. docs/scenarios.md is its manual.

Each key of the format is a field declared with `key`. Reading, writing and the JSON Schema all follow from that.

What the values hold is tidy. Player names are spelt as under `players`, and card names in zones as the card pool spells
them. Steps, zones and kinds are lower-case words, and mana types are `W U B R G C`. References stay as written, since
what they name depends on the state of play. `None` always means "left out".
"""

from mtglogic.scenario.model.conditions import Condition, Objects, PlayerIs, Triggered
from mtglogic.scenario.model.parts import Part, frozen, write
from mtglogic.scenario.model.position import THIS_TURN, Entry, Player, Position, RestrictedMana, Turn
from mtglogic.scenario.model.references import Moment, Ref
from mtglogic.scenario.model.scenario import Scenario, Unreadable
from mtglogic.scenario.model.script import (
    Activate,
    Attack,
    Attacker,
    Block,
    Blocker,
    Cast,
    Choice,
    Choose,
    Concede,
    Expect,
    Expectation,
    Holds,
    Legality,
    OutcomeCount,
    PaidStep,
    Pay,
    Play,
    Resolve,
    ScriptIllegal,
    Special,
    Step,
)
from mtglogic.scenario.where import Where
from mtglogic.scenario.words import COLOURS, MANA_TYPES, STEPS, ZONES, Amounts, Mana

__all__ = [
    "COLOURS", "MANA_TYPES", "STEPS", "THIS_TURN", "ZONES",
    "Activate", "Amounts", "Attack", "Attacker", "Block", "Blocker", "Cast",
    "Choice", "Choose", "Concede", "Condition", "Entry", "Expect", "Expectation", "Holds", "Legality", "Mana", "Moment",
    "Objects", "OutcomeCount", "PaidStep", "Part", "Pay", "Play", "Player", "PlayerIs", "Position", "Ref", "Resolve",
    "RestrictedMana", "Scenario", "ScriptIllegal", "Special", "Step", "Triggered", "Turn", "Unreadable", "Where",
    "frozen", "write",
]  # fmt: skip
