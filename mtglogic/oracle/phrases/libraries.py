"""Searching libraries, and turning over their cards one by one."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions, amend
from mtglogic.oracle.builders.descriptions import without
from mtglogic.oracle.builders.lists import one_of
from mtglogic.oracle.builders.mentions import choice, choice_step, mention, with_step
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Draft, Placeholder, Tree, has, items, join, named, swap, t, with_arg
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import (
    ACTOR,
    OBJECT,
    OBJECTS,
    Choosing,
    Chosen,
    Clause,
    If,
    Mention,
    Steps,
    TheRest,
    every,
    referent,
)
from mtglogic.oracle.sorts import Amount, Instruction, Things, Word
from mtglogic.oracle.values import ONE, Range, Sought

_LIBRARY_OWNER = Placeholder("Library", "things")


@builder
def _searched(span: Span, number: Range, things: Things) -> Mention | None:
    """CR 701.23b: a search of a hidden zone for a stated quality may fail to find."""
    if t.card not in items(things) or any(named(test, "in") for test in items(things)):
        return None
    tests = without(things, t.card)
    least = number.least if tests == t.any else 0
    step = t.search(span.start, ACTOR, least, number.most, every(t.in_(t.library), tests, t.owned_by(_LIBRARY_OWNER)))
    return choice(span, OBJECT if number.most == 1 else OBJECTS, things, step)


@builder
def _search(owner: Things, found: Mention) -> Instruction:
    return Choosing(swap(found, _LIBRARY_OWNER, owner))


@builder
def _either_card(first: Things, second: Things) -> Things | None:
    parts = [without(things, t.card) for things in (first, second)]
    return None if t.any in parts else every(t.card, t.or_(*parts))


@builder
def _sought(span: Span, count: Amount, things: Things) -> Sought:
    return Sought(span.start, span.end, count, things)


@builder
def _digging(span: Span, owner: Things, wanted: Sought, verb: Word) -> Instruction | None:
    """Later text may speak of all the cards turned over, of those that were looked for, or of the rest."""
    if t.card not in items(wanted.things):
        return None
    tests = without(wanted.things, t.card)
    cards = choice(Span(span.start, span.start + 2), OBJECTS, t.card, t.dig(span.start, owner, wanted.count, tests))
    hits = t.remember(wanted.start, every(TheRest(wanted.start, whole=True), tests))
    found = choice(Span(wanted.start, wanted.end), OBJECT if wanted.count == 1 else OBJECTS, wanted.things, hits)
    return t.seq(t.reveal(cards) if verb == t.reveal else t.move(cards, verb), Choosing(found))


@builder
def _both_sought(span: Span, first: Mention, second: Mention) -> Mention | None:
    if (search := choice_step(second)) is None:
        return None
    pair = t.or_(first, with_step(second, with_arg(search, -1, t.except_(search.args[-1], referent(first)))))
    return mention(span, OBJECTS, t.card, pair, referent(pair))


@builder
def _or_graveyard(found: Mention, also_hand: bool = False) -> Mention | None:
    """The card comes from the library or from the graveyard, and in the second case the library may be searched too."""
    if found.entity is not OBJECT or (search := choice_step(found)) is None:
        return None
    name, player, _, _, things = search.args
    searched = t.let(t.searched, 1)
    elsewhere = t.or_(t.in_(t.graveyard), t.in_(t.hand)) if also_hand else t.in_(t.graveyard)
    buried = t.choose(name, player, 1, 1, swap(things, t.in_(t.library), elsewhere))
    return with_step(found, one_of(ACTOR, [t.seq(search, searched), t.seq(buried, searched), buried]))


@builder
def _everywhere(span: Span, owner: Things, things: Things, all_of_them: bool) -> Instruction | None:
    """CR 701.23b: cards in a hidden zone need not be found. Those in a graveyard must be, if the text says "all"."""
    if t.card not in items(things):
        return None
    parts = []
    for name, zone in enumerate((t.graveyard, t.hand, t.library), span.start):
        there = every(t.in_(zone), things, t.owned_by(owner))
        step = (t.search if zone == t.library else t.choose)(name, ACTOR, 0, t.unlimited, there)
        parts.append(
            Chosen(name, t.remember(name, there) if all_of_them and zone == t.graveyard else step, t.var(name))
        )
    found = join("or", [part.value for part in parts])
    return Choosing(mention(Span(span.end, span.end), OBJECTS, things, join("or", parts), found))


phrases(
    "stopping_card",
    {"(a|an) <any_one>": _sought(1, slot.any_one), "<count> <any_many>": _sought(slot.count, slot.any_many)},
)
actions(
    {
        "reveal cards from the top of <whose> library until (you|they) reveal <stopping_card>": _digging(
            slot.whose, slot.stopping_card, t.reveal
        ),
        "reveal cards from the top of <whose> library until <stopping_card> (is|are) revealed": _digging(
            slot.whose, slot.stopping_card, t.reveal
        ),
        "exile cards from the top of <whose> library until (you|they) exile <stopping_card>": _digging(
            slot.whose, slot.stopping_card, t.exile
        ),
        "search your library and/or graveyard for <sought>": _search(t.you, _or_graveyard(slot.sought)),
        "search <searched_player> graveyard , hand , and library for any number of <any_many>": _everywhere(
            slot.searched_player, slot.any_many, all_of_them=False
        ),
        "search <searched_player> graveyard , hand , and library for all <any_many>": _everywhere(
            slot.searched_player, slot.any_many, all_of_them=True
        ),
        "search your library for <sought>": _search(t.you, slot.sought),
        "search their library for <sought>": _search(t.var(t.chooser), slot.sought),
        "search <player>'s library for <sought>": _search(slot.player, slot.sought),
        "search your library , hand , and/or graveyard for <sought>": _search(
            t.you, _or_graveyard(slot.sought, also_hand=True)
        ),
    }
)
phrases("searched_player", {"<player>'s": slot.player})
phrases("sought_one", {"(a|an) <any_one>": _searched(ONE, slot.any_one)})
phrases(
    "sought",
    {
        "<first:sought_one> (and|and/or) <second:sought_one>": _both_sought(slot.first, slot.second),
        "(a|an) <first:any_one> , (a|an) <second:any_one> , or (a|an) <third:any_one>": _searched(
            ONE, _either_card(slot.first, _either_card(slot.second, slot.third))
        ),
        "(a|an) <any_one>": _searched(ONE, slot.any_one),
        "(a|an) <first:any_one> or (a|an) <second:any_one>": _searched(ONE, _either_card(slot.first, slot.second)),
        "<range> <any_many>": _searched(slot.range, slot.any_many),
        "up to one <any_one>": _searched(Range(0, 1), slot.any_one),
        "<that_many> <any_many>": _searched(Range(slot.that_many, slot.that_many), slot.any_many),
        "a number of <any_many> equal to <amount>": _searched(Range(slot.amount, slot.amount), slot.any_many),
        "any card": _searched(ONE, t.card),
        "up to <that_many> <any_many>": _searched(Range(0, slot.that_many), slot.any_many),
    },
)


@rule("steps", "<steps> if (a|an) <any_one> is revealed this way , <sentence>")
def _if_revealed(steps: Steps, any_one: Things, sentence: Instruction) -> Steps | None:
    """After "you may reveal that card", the card counts only if it was."""

    def change(part: Tree) -> Tree | None:
        match part:
            case Draft("may", (_, Clause(verb=Draft("reveal", (card,))) as revealing)) if not has(card, Chosen):
                return t.offer(t.you, revealing, If(t.exists(every(card, any_one)), sentence), t.nothing)
        return None

    return amend(steps, change)
