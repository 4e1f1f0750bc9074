"""What several players are each told or offered, and what comes of their answers."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions, by
from mtglogic.oracle.builders.descriptions import OPPONENTS
from mtglogic.oracle.builders.mentions import choice, each
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import has, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.meaning.gaps import UNABLE, UNWILLING, VOLUNTEERS, WILLING
from mtglogic.oracle.nodes import ACTOR, PLAYER, PLAYERS, Choosing, Chosen, Clause, Payment
from mtglogic.oracle.sorts import Instruction, Things


@builder
def _open_to(span: Span, players: Things, option: Instruction) -> Clause:
    """The empty step keeps a later "if they do" from being read as said of each player."""
    return Clause(span.start, span.end, players, t.seq(t.may(players, by.run(players, option)), t.nothing))


@builder
def _has_it_done(span: Span, player: Things, effect: Instruction) -> Clause | None:
    """If it becomes a cost, the choices and counters in it would be the payer's."""
    if player == t.you or has(effect, Chosen, "put_counters"):
        return None
    return Clause(span.start, span.end, player, t.may(player, effect))


@builder
def _picked_at_random(span: Span, players: Things) -> Instruction:
    return Choosing(choice(span, PLAYER, t.any, t.choose_random(span.start, ACTOR, 1, players)))


for _words, _players in (("any player", t.players), ("any opponent", OPPONENTS)):
    _volunteers = each.at_start(PLAYERS, _players)
    _paying = _open_to(_volunteers, Payment(slot.payment))
    phrases(
        "last_clause",
        {f"{_words} may <do_all>": _open_to(_volunteers, slot.do_all), f"{_words} may pay <payment>": _paying},
    )
    phrases(
        "qualified",
        {f"<clause> unless {_words} pays <payment>": t.seq(_paying, t.if_(t.none(VOLUNTEERS), slot.clause, t.nothing))},
    )

phrases("last_clause", {"<player> may have <caused>": _has_it_done(slot.player, slot.caused)})
phrases("fact", {"a player does": t.exists(VOLUNTEERS), "no one does": t.none(VOLUNTEERS)})
phrases(
    "player_test",
    {"can't": UNABLE, "(doesn't|didn't)": UNWILLING, "does": WILLING, "searched their library this way": WILLING},
)
actions(
    {
        "choose a player at random": _picked_at_random(t.players),
    }
)
