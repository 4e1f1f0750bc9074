"""Trigger events that are about spells and abilities: their being activated, triggering, and what they cause."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import compared
from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, as_source, unzoned
from mtglogic.oracle.builders.events import event, narrow, on, on_battlefield, provided, role
from mtglogic.oracle.builders.mentions import hosted, mention
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import has, items, named, t, with_arg
from mtglogic.oracle.grammar import phrases, wordings
from mtglogic.oracle.nodes import ACTOR, OBJECT, Mention, every, shown
from mtglogic.oracle.sorts import Things, Trigger
from mtglogic.oracle.values import Participant, PlayerEvent, Role

_ON_THE_STACK = t.stacked(t.activated)
_NO_ABILITY = t.and_(t.non(t.stacked(t.activated)), t.non(t.stacked(t.triggered)))


@builder
def _source(participant: Participant) -> Things | None:
    """CR 109.2: the permanent whose ability is activated, even if the cost has moved it. It is then no host."""
    if isinstance(participant, Mention) and shown(participant) == t.host:
        return narrow.run(participant, BATTLEFIELD)
    if not isinstance(participant, Role) or participant.entity is not OBJECT or not on_battlefield.run(participant):
        return None
    span, about = Span(participant.start, participant.end), participant.things
    return mention(span, OBJECT, about, as_source.run(about), t.var(t.object))


@builder
def _ability(span: Span, test: Things) -> Things:
    """The ability of the event, which "that ability" may then mean."""
    return mention(Span(span.end, span.end), OBJECT, _ON_THE_STACK, test, t.var(t.other))


@builder
def _agent(participant: Participant) -> Things | None:
    """A spell or an ability that makes something happen. No later pronoun means it."""
    return participant.things if isinstance(participant, Role) and has(participant.things, "stacked") else None


@builder
def _by_controller(agent: Things) -> Things | None:
    """The players who control any spell or ability of that description."""
    rest = [test for test in items(agent) if not named(test, "or")]
    return rest[0].args[0] if len(rest) == 1 and named(rest[0], "controlled_by") else None


@builder
def _caused(pattern: Trigger) -> Trigger | None:
    if named(pattern, "batch"):
        inner = _caused.run(pattern.args[0])
        return None if inner is None else t.batch(inner)
    return with_arg(pattern, 0, t.caused(shown(pattern.args[0]))) if named(pattern, "event") else None


@builder
def _of_others(participant: Participant) -> Participant | None:
    """`taps` leaves out the costs that a player pays with their own permanents."""
    if not isinstance(participant, Role) or t.controlled_by(OPPONENTS) not in items(participant.things):
        return None
    things = every(*(test for test in items(participant.things) if test != t.non(t.tapped)))
    return Role(participant.start, participant.end, participant.entity, things)


@builder
def _but_this(things: Things) -> Things | None:
    """Copies for everybody's creatures are made by a player who need not control the original."""
    return t.except_(things, t.self) if has(things, "controlled_by") else None


@builder
def _paid_from(source: Things) -> Things:
    """CR 106.3."""
    spent = t.mana_spent_from(t.var("candidate"), source)
    return t.satisfying("candidate", t.stack, t.compare(spent, t.ge, 1))


phrases(
    "fact",
    {
        "<bound> mana from <any_many> was spent to cast <spent_on>": compared(
            t.mana_spent_from(slot.spent_on, unzoned(slot.any_many)), slot.bound
        )
    },
)
wordings("no_mana_ability", "that isn't a mana ability", ", if it isn't a mana ability")
phrases("ability_word", {word: getattr(t, word) for word in ("loyalty", "ninjutsu", "outlast", "backup")})
phrases(
    "player_event",
    {
        "activate[s] an ability , if it isn't a mana ability": PlayerEvent(t.activated, other=_ability(_ON_THE_STACK)),
        "activate[s] an ability of <participant> <no_mana_ability>": PlayerEvent(
            t.activated, thing=_source(slot.participant), other=_ability(_ON_THE_STACK)
        ),
        "activate[s] an ability of <participant>": PlayerEvent(t.activated, thing=_source(slot.participant)),
        "activate[s] (a|an) <ability_word> ability": PlayerEvent(
            t.activated, other=_ability(t.ability_kind(slot.ability_word))
        ),
        "activate[s] (a|an) <ability_word> ability of <participant>": PlayerEvent(
            t.activated, thing=_source(slot.participant), other=_ability(t.ability_kind(slot.ability_word))
        ),
        "activate[s] <own>'s <ability_word> ability": PlayerEvent(
            t.activated, thing=slot.own, other=t.ability_kind(slot.ability_word)
        ),
        "activate[s] an ability that targets (a|an) <damageable>": PlayerEvent(
            t.activated, other=_ability(t.and_(_ON_THE_STACK, t.targets(slot.damageable)))
        ),
        "cast[s] <participant> using mana produced by <own>": PlayerEvent(
            t.cast, thing=narrow(slot.participant, _paid_from(slot.own))
        ),
        "(copy|copies) <participant>": PlayerEvent(t.copied, thing=slot.participant),
        "tap[s] <participant>": PlayerEvent(t.taps, thing=_of_others(slot.participant)),
    },
)
phrases(
    "participant",
    {
        "(a|an) <ability_word> ability": role(
            OBJECT, t.and_(t.or_(_ON_THE_STACK, t.stacked(t.triggered)), t.ability_kind(slot.ability_word))
        )
    },
)
phrases(
    "event",
    {
        "an ability of <host> is activated , if it isn't a mana ability": on(
            t.activated, _source(hosted(slot.host)), other=_ability(_ON_THE_STACK)
        ),
        "<someone_else> casts or copies <participant>": t.either(
            on(t.cast, slot.participant, player=slot.someone_else),
            on(t.copied, slot.participant, player=slot.someone_else),
        ),
        "<participant> counters a spell": event(t.countered, _NO_ABILITY, _by_controller(_agent(slot.participant))),
        "<agent:participant> causes you to discard <cards:participant>": _caused(
            on(t.discarded, slot.cards, player=t.you, other=_agent(slot.agent))
        ),
        "<agent:participant> destroys <victim:participant>": _caused(
            on(t.destroyed, slot.victim, other=_agent(slot.agent))
        ),
        "<agent:participant> causes <victim:participant> to be put into <graveyard_of> from the battlefield": _caused(
            on(t.moves(t.battlefield, t.graveyard), narrow(slot.victim, slot.graveyard_of), other=_agent(slot.agent))
        ),
        "a spell or ability causes <someone_else> to shuffle their library": _caused(
            on(t.shuffled, player=slot.someone_else)
        ),
        "(a|an) <one> entering causes a triggered ability to trigger": t.batch_for_each_other(
            event(t.causes_trigger(t.enters), unzoned(slot.one), other=_ability(t.any))
        ),
        "(a|an) <one> entering under an opponent's control "
        "causes a triggered ability of that creature to trigger": event(
            t.causes_own_trigger(t.enters), unzoned(slot.one), OPPONENTS, _ability(t.any)
        ),
        "(a|an) <one> attacking causes a triggered ability of that creature to trigger": event(
            t.causes_own_trigger(t.attacks), unzoned(slot.one), other=_ability(t.any)
        ),
        "the final chapter ability of <participant> triggers": on(t.final_chapter_triggers, slot.participant),
        "the final chapter ability of <participant> resolves": on(t.final_chapter_resolves, slot.participant),
        "the <ordinal> <one> of a turn is cast": provided(
            t.compare(t.count(t.this_turn(event(t.cast, slot.one))), t.eq, slot.ordinal),
            on(t.cast, role(OBJECT, slot.one)),
        ),
        "<person> cast[s] (your|their) <ordinal> <one> in a turn": t.nth(
            slot.ordinal, on(t.cast, role(OBJECT, slot.one), player=slot.person)
        ),
        "you cast your <ordinal> <one> during each opponent's turn": t.nth(
            slot.ordinal,
            on(t.cast, role(OBJECT, slot.one), player=t.provided(t.exists(t.and_(OPPONENTS, t.active_player)), t.you)),
        ),
        "you cast your <ordinal> <one> during each of your turns": t.nth(
            slot.ordinal, on(t.cast, role(OBJECT, slot.one), player=t.and_(t.you, t.active_player))
        ),
        "<someone_else> casts their <ordinal> <one> during their turn": t.nth(
            slot.ordinal, on(t.cast, role(OBJECT, slot.one), player=narrow(slot.someone_else, t.active_player))
        ),
    },
)
actions(
    {
        "copy <single> for each other <one> [that] (the|that) (spell|ability) could target . "
        "each copy targets a different one of those creatures": t.copy_aimed(ACTOR, slot.single, _but_this(slot.one))
    }
)
