"""Conditions and amounts about what has happened this turn, last turn or "this way"."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import compared, opposite, with_stat
from mtglogic.oracle.builders.descriptions import OPPONENTS, done_to, only_spells, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import IT, THEY, THIS, said
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, arguments, functor, named, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import OBJECTS, Reference
from mtglogic.oracle.records import this_way
from mtglogic.oracle.sorts import Condition, Happening, Pips, Things, Word
from mtglogic.oracle.values import AT_LEAST_ONE, NONE_AT_ALL, Quantity

_DIED = t.moves(t.battlefield, t.graveyard)
_LEFT = t.moves(t.battlefield, t.anywhere)
_RETURNED = t.moves(t.battlefield, t.hand)
_TO_HAND = t.moves(t.anywhere, t.hand)


@builder
def _so_many(quantity: Quantity, scope: Word, kind: Happening, player: Things) -> Condition:
    """That an event has befallen so many things, `this_turn` or `this_way`."""
    records = Draft(functor(scope))(t.event(kind, unzoned.run(quantity.things), player, t.any))
    if quantity.bound in (AT_LEAST_ONE, NONE_AT_ALL):
        return t.exists(records) if quantity.bound == AT_LEAST_ONE else t.none(records)
    return compared.run(t.count(t.objects(records)), quantity.bound)


@builder
def _last_turn(condition: Condition) -> Condition | None:
    """Only a plain question of whether something happened is put to last turn's records."""
    if not named(condition, "exists", "none") or not named(records := condition.args[0], "this_turn"):
        return None
    is_plain = named(arguments(records.args[0])[0], "life_lost", "life_gained", "enters")
    return condition(t.last_turn(*records.args)) if is_plain else None


@builder
def _spoken_of(thing: Things) -> Things | None:
    return thing if isinstance(thing, Reference) else None


@builder
def _another(player: Things) -> Things | None:
    """One player who is not you: "you" has rows of its own."""
    return player if isinstance(player, Reference) else None


def _turn(kind: Tree, thing: Tree = t.any, player: Tree = t.any, other: Tree = t.any) -> Tree:
    return t.this_turn(event(kind, thing, player, other))


@builder
def _kicked_with(pips: Pips) -> Word:
    return Draft("kicked_with")(t.mana(pips))


phrases(
    "past",
    {
        "<someone> [has] lost <bound> life": t.exists(
            t.and_(slot.someone, with_stat(t.total_by(_turn(t.life_lost)), slot.bound))
        ),
        "<someone> (was|has been) dealt <bound> <damage_kind>": t.exists(
            t.and_(slot.someone, with_stat(t.total_to(_turn(t.damage(slot.damage_kind))), slot.bound))
        ),
        "you (were|'ve been) dealt <bound> damage": compared(t.total(_turn(t.damage(t.any), other=t.you)), slot.bound),
        "<bound> damage was dealt to <known>": compared(t.total(_turn(t.damage(t.any), other=slot.known)), slot.bound),
        "<someone> was dealt combat damage by (a|an) <one>": t.exists(
            _turn(t.damage(t.combat), unzoned(slot.one), other=slot.someone)
        ),
        "you gained and lost life": t.both(
            t.exists(_turn(t.life_gained, player=t.you)), t.exists(_turn(t.life_lost, player=t.you))
        ),
        "your team gained life": t.exists(_turn(t.life_gained, player=t.except_(t.players, OPPONENTS))),
        "a player other than you lost life": t.exists(_turn(t.life_lost, player=t.except_(t.players, t.you))),
        "a player discarded a card": t.exists(_turn(t.discarded)),
        "you've drawn more than one card": t.compare(t.count(t.objects(_turn(t.drawn, player=t.you))), t.gt, 1),
        "<doer> didn't cast <quantity>": opposite(_so_many(slot.quantity, t.this_turn, t.cast, _another(slot.doer))),
        "you've cast both <first:quantity> and <second:quantity>": t.both(
            _so_many(slot.first, t.this_turn, t.cast, t.you), _so_many(slot.second, t.this_turn, t.cast, t.you)
        ),
        "a spell was warped": t.exists(_turn(t.cast, t.paid(t.warp))),
        "you['ve] put a counter on <known>": t.exists(_turn(t.counters_put(t.any), slot.known, t.you)),
        "you['ve] put a counter on (a|an) <kind>": t.exists(
            _turn(t.counters_put(t.any), t.and_(t.permanent_source, slot.kind), t.you)
        ),
        "(a|an) <one> you controlled was put into a graveyard from the battlefield": t.exists(
            _turn(_DIED, unzoned(slot.one), t.you)
        ),
        "<known> didn't enter the battlefield": t.none(_turn(t.enters, slot.known)),
        "<known> wasn't dealt damage": t.none(_turn(t.damage(t.any), other=slot.known)),
        "<known> was blocked": t.exists(_turn(t.becomes_blocked, slot.known)),
        "<known> dealt combat damage to <someone>": t.exists(_turn(t.damage(t.combat), slot.known, other=slot.someone)),
        "<known> didn't deal combat damage to (a|an) <kind>": t.none(
            _turn(t.damage(t.combat), slot.known, other=slot.kind)
        ),
    },
)
phrases(
    "fact",
    {
        "<past> last turn": _last_turn(slot.past),
        "you put <any_quantity> into your hand this way": _so_many(slot.any_quantity, t.this_way, _TO_HAND, t.any),
        "you (didn't|don't) put a card into your hand this way": t.none(this_way(_TO_HAND)),
        "(a|an) <one> (is|was) returned this way": t.exists(t.this_way(event(_RETURNED, unzoned(slot.one)))),
        "another <one> (is|was) returned this way": t.exists(
            t.this_way(event(_RETURNED, t.except_(unzoned(slot.one), t.self)))
        ),
        "you put <quantity> onto the battlefield this way": _so_many(slot.quantity, t.this_way, t.enters, t.any),
        "you draw one or more cards this way": t.exists(t.this_way(event(t.drawn, player=t.you))),
        "you don't draw a card this way": t.none(t.this_way(event(t.drawn, player=t.you))),
        "(it|<self>) deals damage to you this way": t.exists(t.this_way(event(t.damage(t.any), THIS, other=t.you))),
        "you cast it during your main phase": t.exists(t.and_(IT, t.paid(t.in_main_phase))),
        "it was kicked twice": t.compare(t.times_kicked, t.ge, 2),
        "{c} wasn't spent to cast <spent_on>": t.compare(t.mana_spent(slot.spent_on, t.value(t.c)), t.eq, 0),
        "you control <known>": t.exists(all_of(_spoken_of(slot.known), t.controlled_by(t.you))),
        "an opponent controls <known>": t.exists(all_of(_spoken_of(slot.known), t.controlled_by(OPPONENTS))),
        "<known> was kicked with its <pips> kicker": t.exists(t.and_(slot.known, t.paid(_kicked_with(slot.pips)))),
    },
)
phrases("done_this_way", {"put into exile this way": t.exiled})
phrases("any_quantity", {"at least one <any_one>": Quantity(AT_LEAST_ONE, slot.any_one)})
phrases(
    "measure",
    {
        "the [amount of] life they lost this turn": t.total(_turn(t.life_lost, player=THEY)),
        "the [amount of] damage dealt to <known> this turn": t.total(_turn(t.damage(t.any), other=slot.known)),
    },
)
phrases("counted", {"1 damage dealt to you this turn": t.total(_turn(t.damage(t.any), other=t.you))})
phrases(
    "population",
    {
        "<any_many> <done_this_way>": t.objects(t.this_way(done_to(slot.done_this_way, slot.any_many))),
        "<many> you've cast this turn": t.objects(_turn(t.cast, unzoned(only_spells(slot.many)), t.you)),
    },
)

for _category, _s, _noun in (("counted", "", "one"), ("counted_plural", "s", "many")):
    phrases(
        _category,
        {
            f"<things:{_noun}> put into your graveyard from the battlefield this turn": t.count(
                t.objects(_turn(_DIED, all_of(unzoned(slot.things), t.owned_by(t.you))))
            ),
            f"<things:{_noun}> you controlled that died this turn": t.count(
                t.objects(_turn(_DIED, unzoned(slot.things), t.you))
            ),
            f"<things:{_noun}> that left the battlefield under your control this turn": t.count(
                t.objects(_turn(_LEFT, unzoned(slot.things), t.you))
            ),
            f"<things:{_noun}> that (was|were) exiled under your opponents' control this turn": t.count(
                t.objects(_turn(t.moves(t.battlefield, t.exile), unzoned(slot.things), OPPONENTS))
            ),
            f"card{_s} put into <whose> graveyard from anywhere this turn": t.count(
                t.objects(_turn(t.moves(t.anywhere, t.graveyard), t.and_(t.card, t.owned_by(slot.whose))))
            ),
            f"time{_s} you've cast (your|a) commander from the command zone this game": t.sum(
                t.times_cast, all_of(t.commander, t.current, t.owned_by(t.you))
            ),
            f"<things:{_noun}> it devoured": t.count(all_of(t.devoured, unzoned(slot.things))),
            f"creature{_s} that convoked (it|<self>)": t.count(t.convokers),
            f"time{_s} you descended this turn": t.count(
                t.objects(
                    _turn(t.moves(t.anywhere, t.graveyard), t.and_(t.card, t.and_(t.permanent_type, t.owned_by(t.you))))
                )
            ),
            f"opponent{_s} you attacked this turn": t.count(
                t.and_(OPPONENTS, t.others(_turn(t.attacks, player=t.you)))
            ),
            f"card type{_s} among <many> you've cast this turn": t.distinct(
                t.type, t.objects(_turn(t.cast, unzoned(only_spells(slot.many)), t.you))
            ),
        },
    )

phrases("group", {"each creature that convoked (it|<self>)": said(OBJECTS, t.convokers)})
