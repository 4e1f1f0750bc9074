"""What a triggered ability says of its own event: "the other creature", "the damage dealt", "do this only once"."""

from __future__ import annotations

from mtglogic.oracle.builders.event_parts import (
    EVENT_DAMAGE,
    EVENT_LIFE,
    EVENT_SUBJECT,
    THE_ATTACKER,
    THE_BLOCKER,
    THE_DEAD,
    THE_OTHER,
)
from mtglogic.oracle.builders.mentions import THEY, said
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, find, find_nodes, has, named, swap, t, with_arg
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import OBJECT, Clause, Payment, shown
from mtglogic.oracle.sorts import Body, Things


@builder
def _its_defender(attacker: Things) -> Things:
    """A battle is neither."""
    return t.and_(t.attacked_by(attacker), t.or_(t.players, t.type(t.planeswalker)))


phrases(
    "known",
    {
        "the blocking creature": said(OBJECT, THE_BLOCKER),
        "the attacking creature": said(OBJECT, THE_ATTACKER),
        "the other creature": said(OBJECT, THE_OTHER),
        "the creature that died": said(OBJECT, THE_DEAD),
    },
)
phrases(
    "measure",
    {
        "the [amount of] damage dealt": EVENT_DAMAGE,
        "the amount of damage (it|<self>|those creatures) dealt to that player": EVENT_DAMAGE,
        "(that|the) damage": EVENT_DAMAGE,
        "the amount of life you gained": EVENT_LIFE,
    },
)
phrases("that_many", {"that amount of": EVENT_DAMAGE})
phrases("counted", {"1 damage dealt to (them|that player)": EVENT_DAMAGE})
phrases(
    "modifier",
    {
        "with lesser <stat>": t.stat(slot.stat, t.lt, t.sum(slot.stat, EVENT_SUBJECT)),
        "with equal or lesser <stat>": t.stat(slot.stat, t.le, t.sum(slot.stat, EVENT_SUBJECT)),
        "[that's] attacking one of your opponents": t.attacking(t.opponents(t.you)),
    },
)
phrases(
    "one_recipient",
    {
        "the player or planeswalker it's attacking": _its_defender(THE_ATTACKER),
        "the player or planeswalker <known> is attacking": _its_defender(slot.known),
    },
)
for _category, _s in (("counted", ""), ("counted_plural", "s")):
    phrases(
        _category,
        {
            f"player{_s} being attacked": t.count(t.being_attacked),
            f"opponent{_s} being attacked": t.count(t.and_(t.opponents(t.you), t.being_attacked)),
        },
    )
phrases("fact", {"(it's not|it isn't) their turn": t.none(t.and_(THEY, t.active_player))})


@rule("trigger_body", "<body> do this only once each turn .")
def _once_a_turn(body: Body) -> Body | None:
    """CR 603.2h: "this" is the one thing that you may do, before which at most a card is looked at."""
    clauses = find_nodes(body, Clause)
    options = [one for one in find(body, "may", "offer") if shown(one.args[0]) == t.you]
    chosen = next((one for one in clauses if not named(one.verb, "reveal")), None)
    if len(options) != 1 or chosen is None or chosen.verb != options[0] or has(body, Payment):
        return None
    if any(one not in find_nodes(chosen, Clause) and one.start > chosen.start for one in clauses):
        return None
    return t.intervening(t.unless(t.done_this_turn), swap(body, options[0], _noting(options[0])))


def _noting(option: Draft) -> Tree:
    if option.name == "offer":
        return with_arg(option, 2, t.seq(t.note_done, option.args[2]))
    player, action = option.args
    if has(action, "cast_now", "play_now", "mill", "forage"):  # These may turn out to be impossible.
        return t.offer(player, action, t.note_done, t.nothing)
    return t.may(player, t.seq(t.note_done, action))
