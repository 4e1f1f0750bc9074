"""Static abilities that change how abilities trigger, when they may be activated, and what may be targeted."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import both, static
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, YOUR_TURN, as_source, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of, equal
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import has, items, named, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.sorts import Things

_AGAIN = "(that ability|it) triggers an additional time"
_ONCE_MORE = t.rule(t.extra_trigger(t.any_event))
_AT_ONCE = "[on any player's turn] any time you could cast an instant"
_YOURS = t.controlled_by(t.you)


@builder
def _this_or_another(first: Things, second: Things) -> Things | None:
    """In "a Shaman or another Wizard you control", the last words cover both."""
    if _YOURS not in items(second):
        return None
    return t.or_(first if has(first, "controlled_by") else all_of.run(first, _YOURS), t.except_(second, t.self))


@builder
def _spells_or_sources(quality: Things, controllers: Things) -> Things:
    spells_or_abilities = t.or_(t.and_(t.spell, quality), t.from_source(quality))
    return all_of.run(spells_or_abilities, controllers)


@builder
def _of_yours(things: Things) -> Things | None:
    """What only its controller may activate is all that "you may activate" can be about."""
    return things if _YOURS in items(things) and not named(things, "or") else None


for _words, _source in (
    ("(a|an) <one>", slot.one),
    ("another <one>", t.except_(slot.one, t.self)),
    ("(a|an) <first:one> or another <second:one>", _this_or_another(slot.first, slot.second)),
):
    phrases(
        "static",
        {
            f"if a triggered ability of {_words} triggers , {_AGAIN}": t.continuous(t.battlefield, _source, _ONCE_MORE),
            f"if a triggered ability of {_words} triggers while <condition> , {_AGAIN}": t.continuous(
                t.battlefield, t.provided(slot.condition, _source), _ONCE_MORE
            ),
        },
    )
phrases(
    "static",
    {
        f"if you casting or copying (a|an) <first:one> causes a triggered ability of (a|an) <second:one> to trigger , "
        f"{_AGAIN}": t.continuous(
            t.battlefield,
            slot.second,
            t.and_(
                t.rule(t.extra_trigger(event(t.cast, unzoned(slot.first), player=t.you))),
                t.rule(t.extra_trigger(event(t.copied, unzoned(slot.first), player=t.you))),
            ),
        ),
        "you may activate abilities of <many> as though those creatures had haste": static(
            _of_yours(slot.many), t.rule(t.activates_as_hasty)
        ),
        f"you may activate (loyalty abilities of <self>|<self>'s loyalty abilities) {_AT_ONCE}": static(
            t.self, t.rule(t.prompt_loyalty)
        ),
        f"you may activate (his|her) loyalty abilities {_AT_ONCE}": static(t.self, t.rule(t.prompt_loyalty)),
        f"you may activate loyalty abilities of <many> {_AT_ONCE}": static(
            _of_yours(slot.many), t.rule(t.prompt_loyalty)
        ),
        f"you may activate equip abilities {_AT_ONCE}": static(t.and_(BATTLEFIELD, _YOURS), t.rule(t.prompt_equip)),
        "you may activate the loyalty abilities of <many> twice each turn rather than only once": static(
            _of_yours(slot.many), t.rule(t.loyalty_uses(2))
        ),
        "<many> can boast twice during each of your turns rather than once": static(
            t.provided(YOUR_TURN, slot.many), t.rule(t.boast_uses(2))
        ),
        "<many> can be the targets of spells and abilities as though they didn't have hexproof": static(
            slot.many, t.rule(t.hexproof_ignored_by(t.players))
        ),
        "<many> can be the targets of spells and abilities you control as though they didn't have hexproof": static(
            slot.many, t.rule(t.hexproof_ignored_by(t.you))
        ),
        "your opponents and <many> can be the targets of spells and abilities you control "
        "as though they didn't have hexproof": static(
            t.or_(OPPONENTS, slot.many), t.rule(t.hexproof_ignored_by(t.you))
        ),
        "<damage_kind> that would be dealt by <own> can't be prevented": static(
            slot.own, t.rule(t.unpreventable(slot.damage_kind))
        ),
        "combat damage that would be dealt by <many> can't be prevented": static(
            slot.many, t.rule(t.unpreventable(t.combat))
        ),
        "combat damage can't be prevented": static(BATTLEFIELD, t.rule(t.unpreventable(t.combat))),
        "all damage is dealt as though its source had wither": static(t.players, t.rule(t.all_damage_withers)),
        "spells and abilities can't be countered": static(t.in_(t.stack), t.rule(t.cant_be_countered)),
        "counters can't be put on <many>": static(slot.many, t.rule(t.cant_have_counters(t.any))),
        "players can cast spells only during their own turns": static(
            t.except_(t.players, t.active_player), t.rule(t.cant_cast(t.any))
        ),
        "the chosen player's maximum hand size is <numeral>": static(
            t.choice(t.chosen_player), t.rule(t.hand_limit(slot.numeral))
        ),
        "if an opponent would search a library , "
        "that player searches the top <numeral> cards of that library instead": static(
            OPPONENTS, t.rule(t.searches_top(slot.numeral))
        ),
        "you , <first:plural> , and <second:plural> have <player_keyword>": both(
            static(t.you, slot.player_keyword), static(t.or_(slot.first, slot.second), slot.player_keyword)
        ),
        "you and <own> have <player_keyword>": both(
            static(t.you, slot.player_keyword), static(slot.own, slot.player_keyword)
        ),
    },
)
phrases(
    "statics",
    {
        "<many> can be the targets of spells and abilities as though they didn't have hexproof . "
        "ward abilities of those <_:these_nouns> don't trigger .": static(
            slot.many, t.and_(t.rule(t.hexproof_ignored_by(t.players)), t.rule(t.no_ward))
        ),
        "if you would copy a spell one or more times , instead copy it that many times plus an additional time . "
        "you may choose new targets for the additional copy .": static(t.you, t.rule(t.extra_copy)),
    },
)
phrases("cost_change", {"cost[s] an additional <numeral> life to cast": t.also_pay(t.pay_life(slot.numeral))})
phrases("player_change", {"can't draw cards or gain life": t.and_(t.rule(t.cant_draw), t.rule(t.cant_gain_life))})
phrases(
    "targeters",
    {
        "<first:adjective> spells or abilities from <second:adjective> sources": _spells_or_sources(
            equal(slot.first, slot.second), t.any
        ),
        "<first:adjective> spells your opponents control or abilities from <second:adjective> sources "
        "your opponents control": t.or_(
            all_of(t.spell, equal(slot.first, slot.second), t.controlled_by(OPPONENTS)),
            t.from_source(t.and_(slot.second, t.controlled_by(OPPONENTS))),
        ),
        "abilities from <card_type> sources": t.from_source(as_source(slot.card_type)),
    },
)
phrases(
    "line",
    {
        "you may look at [the top card of your library and at] face-down creatures "
        "(you don't control|your opponents control) any time .": t.continuous(t.battlefield, t.you, t.nothing),
        "you may look at cards exiled with <self> .": t.continuous(t.battlefield, t.you, t.nothing),
        "play with your hand revealed .": t.continuous(t.battlefield, t.you, t.nothing),
    },
)
