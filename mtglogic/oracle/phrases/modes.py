"""Modal spells and abilities (CR 700.2)."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.lists import just, several
from mtglogic.oracle.builders.mentions import declared
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Several, Tree, find_nodes, has, join, swap, t
from mtglogic.oracle.grammar import lexeme, phrases, rule
from mtglogic.oracle.nodes import PARAGRAPH_BREAK, PLAYER, Mention, Mode, Steps, Target, TargetScope
from mtglogic.oracle.sorts import Ability, Body, Costs
from mtglogic.oracle.values import ONE, PawMode, Range


@builder
def _mode(span: Span, body: Body) -> Mode:
    return Mode(span.start, 0, body)


@builder
def _paw_mode(worth: int, mode: Mode) -> PawMode:
    return PawMode(worth, mode)


@builder
def _modal(number: Range, modes: Several[Mode], repeating: bool = False) -> Body | None:
    if any(
        isinstance(body.steps, Steps) and PARAGRAPH_BREAK in body.steps.sentences
        for body in find_nodes(modes, TargetScope)
    ):
        return None
    numbered = [replace(mode, number=place) for place, mode in enumerate(modes.members, 1)]
    most = len(numbered) if number.most == t.unlimited else number.most
    return (t.modal_repeating if repeating else t.modal)(number.least, most, join("and", numbered))


@lexeme("pawprints")
def _pawprints(word: str) -> int | None:
    return word.count("{p}") if word and not word.replace("{p}", "") else None


phrases(
    "mode_count",
    {
        "one": ONE,
        "two": Range(2, 2),
        "three": Range(3, 3),
        "one or both": Range(1, 2),
        "one or more": Range(1, t.unlimited),
        "up to <numeral>": Range(0, slot.numeral),
        "any number": Range(0, t.unlimited),
    },
)
phrases("mode_list", {"<mode>": just(slot.mode), "<mode_list> <mode>": several(slot.mode_list, just(slot.mode))})
phrases("mode", {"\u2022 <steps>": _mode(TargetScope(slot.steps))})
phrases(
    "priced_mode", {"(+|\u2022) <pips> \u2014 <steps>": _mode(t.mode_cost(t.mana(slot.pips), TargetScope(slot.steps)))}
)
phrases(
    "priced_modes",
    {
        "<priced_mode>": just(slot.priced_mode),
        "<priced_modes> <priced_mode>": several(slot.priced_modes, just(slot.priced_mode)),
    },
)
phrases(
    "modes",
    {
        "spree <priced_modes>": _modal(Range(1, t.unlimited), slot.priced_modes),
        "tiered <priced_modes>": _modal(ONE, slot.priced_modes),
        "choose one . if <condition> [as you cast this spell] , you may choose both instead . <mode_list>": _modal(
            Range(1, t.when(slot.condition, 2, 1)), slot.mode_list
        ),
        "choose one . if <condition> , choose both instead . <mode_list>": _modal(
            Range(t.when(slot.condition, 2, 1), t.when(slot.condition, 2, 1)), slot.mode_list
        ),
        "choose one . if <condition> , choose any number instead . <mode_list>": _modal(
            Range(t.when(slot.condition, 0, 1), t.when(slot.condition, 9, 1)), slot.mode_list
        ),
        "choose one . if <condition> , choose one or more instead . <mode_list>": _modal(
            Range(1, t.when(slot.condition, 9, 1)), slot.mode_list
        ),
        "choose one <mode_memory> (\u2014|.) <mode_list>": t.mode_limit(slot.mode_memory, _modal(ONE, slot.mode_list)),
    },
)
phrases(
    "mode_memory",
    {
        "that hasn't been chosen": t.unchosen,
        "that hasn't been chosen this turn": t.unchosen_this_turn,
        "at random": t.random_mode,
    },
)
phrases("paw_mode", {"<pawprints> \u2014 <steps>": _paw_mode(slot.pawprints, _mode(TargetScope(slot.steps)))})
phrases(
    "paw_modes",
    {"<paw_mode>": just(slot.paw_mode), "<paw_modes> <paw_mode>": several(slot.paw_modes, just(slot.paw_mode))},
)

phrases(
    "modes",
    {
        "choose <mode_count> \u2014 <mode_list>": _modal(slot.mode_count, slot.mode_list),
        "choose <mode_count> . you may choose the same mode more than once . <mode_list>": _modal(
            slot.mode_count, slot.mode_list, repeating=True
        ),
    },
)


@rule(
    "modes",
    "choose up to <most:numeral> {p} worth of modes . you may choose the same mode more than once . <paw_modes>",
)
def _by_pawprints(most: int, paw_modes: Several[PawMode]) -> Body | None:
    """CR 700.2i. Records do not tell one instance of a mode from the next."""
    modal = _modal.run(Range(0, most), Several(tuple(one.mode for one in paw_modes.members)), repeating=True)
    worths = join("and", [t.worth(number, one.worth) for number, one in enumerate(paw_modes.members, 1)])
    return None if modal is None or has(paw_modes, "this_way") else t.mode_limit(t.pawprints(most, worths), modal)


@rule("line", "<cost> : choose one . <limits> <mode_list>")
def _limited_modes(cost: Costs, limits: Costs, mode_list: Several[Mode]) -> Ability | None:
    modal = _modal.run(ONE, mode_list)
    return None if modal is None or has(cost, "discard") else t.activated(t.battlefield, t.and_(cost, limits), modal)


def _at_different_players(modes: Several[Mode]) -> Several[Mode] | None:
    """Each mode's one target, a player, is none of those of the modes before it."""
    earlier: list[Tree] = []
    distinct = []
    for mode in modes.members:
        mentions = {one for one in find_nodes(mode, Mention) if isinstance(one.shown, Target)}
        if (
            len(mentions) != 1
            or len(set(find_nodes(mode, Target))) != 1
            or (aimed := mentions.pop()).entity is not PLAYER
        ):
            return None
        target = declared(aimed)
        narrowed = replace(target, things=t.except_(target.things, join("or", earlier))) if earlier else target
        distinct.append(replace(mode, body=swap(mode.body, target, narrowed)))
        earlier.append(t.target(target.start))
    return Several(tuple(distinct))


@rule("modes", "choose <mode_count> . each mode must target a different player . <mode_list>")
def _one_player_each(mode_count: Range, mode_list: Several[Mode]) -> Body | None:
    modes = _at_different_players(mode_list)
    return None if modes is None else _modal.run(mode_count, modes)


@rule("modes", "you may choose <numeral> . each mode must target a different player . <mode_list>")
def _all_or_none(numeral: int, mode_list: Several[Mode]) -> Body | None:
    modal = _one_player_each(Range(0, numeral), mode_list)
    return None if modal is None else t.mode_limit(t.none_or(numeral), modal)


phrases(
    "modes", {"choose up to x [<where>] \u2014 <mode_list>": _modal(Range(0, slot.where.default(t.x)), slot.mode_list)}
)
