"""Votes (CR 701.38), clashes (CR 701.30), secrets and villainous choices (CR 701.55)."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions, clause, followed_by, statements
from mtglogic.oracle.builders.descriptions import OPPONENTS
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.mentions import chosen_player, mention
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Tree, has, t
from mtglogic.oracle.grammar import lexeme, phrases, rule
from mtglogic.oracle.nodes import ACTOR, PLAYER, ForEach, If, Steps, Target, ThatMuch
from mtglogic.oracle.sorts import Instruction, Things
from mtglogic.oracle.values import PlayerEvent

_YOUR_CHOICES = t.voted_for(t.you)


@lexeme("ballot_word")
def _ballot_word(word: str) -> Things | None:
    return t.value(word) if word.isalpha() and word not in ("a", "an", "each", "no", "the") else None


phrases(
    "ballot",
    {
        "<first:ballot_word> or <second:ballot_word>": t.or_(slot.first, slot.second),
        "(a|an) <one>": slot.one,
        "a player": t.players,
        "another player": t.except_(t.players, t.var(t.chooser)),
    },
)
statements(
    {
        "starting with you , each player votes for <ballot>": t.vote(slot.ballot),
        "each player secretly votes for <ballot> , then those votes are revealed": t.vote_secretly(1, slot.ballot),
        "each player secretly votes for up to one <one> , then those votes are revealed": t.vote_secretly(0, slot.one),
        "chaos ensues": t.chaos_ensues,
    }
)
actions({"planeswalk": t.planeswalk})
phrases(
    "fact",
    {
        "<ballot_word> gets more votes": t.none(t.except_(t.most_voted, slot.ballot_word)),
        "the vote is tied": t.compare(t.count(t.most_voted), t.ge, 2),
        "no <one> got votes": t.none(t.and_(slot.one, t.most_voted)),
    },
)
phrases("modifier", {"with the most votes or tied for most votes": t.most_voted})
phrases("counted", {"<ballot_word> vote": t.votes(t.players, slot.ballot_word)})
phrases("counted_plural", {"<ballot_word> votes": t.votes(t.players, slot.ballot_word)})
phrases("event", {"players finish voting": event(t.voting_finished)})
phrases(
    "player_test",
    {
        "voted for a choice you voted for": t.voters(_YOUR_CHOICES),
        "voted for a choice you didn't vote for": t.voters(t.except_(t.voted_for(t.players), _YOUR_CHOICES)),
    },
)
phrases(
    "static",
    {
        "while voting , you get an additional vote": t.continuous(t.battlefield, t.you, t.rule(t.extra_vote)),
        "while voting , you may vote an additional time": t.continuous(t.battlefield, t.you, t.rule(t.optional_vote)),
    },
)

actions(
    {
        "clash with an opponent": t.seq(chosen_player(t.opponents(ACTOR)), t.clash(ACTOR, t.choice(t.chosen_player))),
        "clash with defending player": t.clash(ACTOR, t.defending_player),
    }
)
_SECRETLY = t.seq(chosen_player(t.opponents(ACTOR)), t.keep_secret(t.chosen_player))
phrases("do", {"secretly choose an opponent": clause(ACTOR, _SECRETLY)})
phrases("cost_item", {"reveal the (player|creature type) you chose": t.reveal_secret})
phrases("fact", {"<known> <is> controlled by <player>": t.exists(t.and_(slot.known, t.controlled_by(slot.player)))})
phrases("player_event", {"clash": PlayerEvent(t.clashed), "(clash and win|win a clash)": PlayerEvent(t.clash_won)})


@rule("steps", "<steps> if you win , <sentence>")
def _if_you_win(steps: Steps, sentence: Instruction) -> Steps | None:
    won = t.exists(t.and_(t.you, t.var(t.clash_winner)))
    return followed_by.run(steps, If(won, sentence)) if has(steps.last, "clash") else None


@builder
def _evils(player: Things, first: Instruction, second: Instruction) -> Instruction | None:
    """A target in an option would be chosen whichever was picked, and no card has one."""
    options: Tree = t.and_(t.option(1, first), t.option(2, second))
    return None if has(options, Target) else t.villainous_choice(player, options)


@builder
def _each_faces(span: Span, players: Things, first: Instruction, second: Instruction) -> Instruction | None:
    """CR 701.55d: "that player" is each of them in turn. The records would not tell their turns apart."""
    if any(has(option, ThatMuch, "this_way") for option in (first, second)):
        return None
    member = mention(Span(span.start, span.start + 2), PLAYER, t.any, players, t.var(span.start))
    choice = _evils.run(t.var(span.start), first, second)
    return None if choice is None else ForEach(span.start, member, choice)


_EVILS = "faces a villainous choice \u2014 <first:chain> , or <second:chain>"
phrases(
    "effect",
    {
        f"<player> {_EVILS}": clause(slot.player, _evils(slot.player, slot.first, slot.second)),
        f"each opponent {_EVILS}": _each_faces(OPPONENTS, slot.first, slot.second),
        f"each opponent who <player_test> {_EVILS}": _each_faces(
            t.and_(OPPONENTS, slot.player_test), slot.first, slot.second
        ),
    },
)
