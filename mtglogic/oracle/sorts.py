"""The sorts of the ability language as types, for declaring what categories mean and what builders take and give.

To mypy each is a `Tree`. The grammar checks them as it is built. A plural name is a list, nested with `and`.
"""

from __future__ import annotations

from typing import Annotated, TypeAlias

from mtglogic.oracle.engine.sorting import TermSort
from mtglogic.oracle.engine.trees import Tree

ANY_SORT, BOTH_THINGS_AND_TRAIT = "any sort", "things and trait"

Ability: TypeAlias = Annotated[Tree, TermSort("ability")]
AbilityList: TypeAlias = Annotated[Tree, TermSort("ability*")]
Amount: TypeAlias = Annotated[Tree, TermSort("amount")]
Aspect: TypeAlias = Annotated[Tree, TermSort("aspect")]
Body: TypeAlias = Annotated[Tree, TermSort("body")]
Changes: TypeAlias = Annotated[Tree, TermSort("change*")]
Comparison: TypeAlias = Annotated[Tree, TermSort("comparison")]
Condition: TypeAlias = Annotated[Tree, TermSort("condition")]
CostChange: TypeAlias = Annotated[Tree, TermSort("cost_change")]
Costs: TypeAlias = Annotated[Tree, TermSort("cost*")]
Data: TypeAlias = Annotated[Tree, TermSort("data")]
DeckBuilding: TypeAlias = Annotated[Tree, TermSort("deck_building*")]
DeckCondition: TypeAlias = Annotated[Tree, TermSort("deck_condition")]
Duration: TypeAlias = Annotated[Tree, TermSort("duration")]
Entries: TypeAlias = Annotated[Tree, TermSort("entry*")]
Happening: TypeAlias = Annotated[Tree, TermSort("happening")]
How: TypeAlias = Annotated[Tree, TermSort("how")]
Impending: TypeAlias = Annotated[Tree, TermSort("impending")]
Instruction: TypeAlias = Annotated[Tree, TermSort("instruction")]
Keyword: TypeAlias = Annotated[Tree, TermSort("keyword")]
Mana: TypeAlias = Annotated[Tree, TermSort("mana")]
ModeRule: TypeAlias = Annotated[Tree, TermSort("mode_rule")]
Pips: TypeAlias = Annotated[Tree, TermSort("pips*")]
Price: TypeAlias = Annotated[Tree, TermSort("price")]
Record: TypeAlias = Annotated[Tree, TermSort("record")]
Replaced: TypeAlias = Annotated[Tree, TermSort("replaced")]
Rules: TypeAlias = Annotated[Tree, TermSort("rule*")]
Rule: TypeAlias = Annotated[Tree, TermSort("rule")]
Stat: TypeAlias = Annotated[Tree, TermSort("stat")]
Step: TypeAlias = Annotated[Tree, TermSort("step")]
Things: TypeAlias = Annotated[Tree, TermSort("things")]
TokenKind: TypeAlias = Annotated[Tree, TermSort("token_kind")]
Traits: TypeAlias = Annotated[Tree, TermSort("trait*")]
Trigger: TypeAlias = Annotated[Tree, TermSort("trigger")]
Uses: TypeAlias = Annotated[Tree, TermSort("use*")]
Word: TypeAlias = Annotated[Tree, TermSort("word")]
Zone: TypeAlias = Annotated[Tree, TermSort("zone")]
Relation: TypeAlias = Annotated[Tree, TermSort("relation")]
Characteristic: TypeAlias = Annotated[Tree, TermSort(BOTH_THINGS_AND_TRAIT)]
"""A name, a type or a colour: both a description of things and a trait."""
