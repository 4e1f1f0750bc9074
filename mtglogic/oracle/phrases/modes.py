"""Modal spells and abilities (CR 700.2)."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import lexeme, macro, rule, rules
from mtglogic.oracle.engine.trees import Value, find, join, named, with_arg
from mtglogic.oracle.meaning.marks import BREAK
from mtglogic.terms import Fn, fn

rules("mode_count", {"one": "Range(1, 1)", "two": "Range(2, 2)", "three": "Range(3, 3)", "one or both": "Range(1, 2)"})
rules("mode_count", {"one or more": "Range(1, unlimited)", "up to <numeral>": "Range(0, $1)"})
rules("mode_count", {"any number": "Range(0, unlimited)"})
rules("mode_list", {"<mode>": "Modes($1)", "<mode_list> <mode>": "AddMode($1, $2)"})
rules("mode", {"\u2022 <steps>": "Mode(@, 0, Body($1))"})
rules("priced_mode", {"(+|\u2022) <pips> \u2014 <steps>": "Mode(@, 0, mode_cost(mana($1), Body($2)))"})
rules("priced_modes", {"<priced_mode>": "Modes($1)", "<priced_modes> <priced_mode>": "AddMode($1, $2)"})
rules(
    "modes",
    {"spree <priced_modes>": "Modal(Range(1, unlimited), $1)", "tiered <priced_modes>": "Modal(Range(1, 1), $1)"},
)
rules(
    "modes",
    {
        "choose one . if <condition> [as you cast this spell] , you may choose both instead . <mode_list>": "Modal(Range(1, when($1, 2, 1)), $2)",
        "choose one . if <condition> , choose both instead . <mode_list>": "Modal(Range(when($1, 2, 1), when($1, 2, 1)), $2)",
        "choose one . if <condition> , choose any number instead . <mode_list>": "Modal(Range(when($1, 0, 1), when($1, 9, 1)), $2)",
    },
)


@macro
def _add_mode(modes: Value, mode: Value) -> Value:
    return Fn("Modes", (*modes.args, mode))


@rule("modes", "choose <mode_count> . you may choose the same mode more than once . <mode_list>")
def _repeating(span: Value, modes: Value) -> Value:
    modal = _modal(span, modes)
    return None if modal is None else Fn("modal_repeating", modal.args)


@macro
@rule("modes", "choose <mode_count> \u2014 <mode_list>")
def _modal(span: Value, modes: Value) -> Value:
    low, high = span.args
    numbered = [with_arg(mode, 1, number) for number, mode in enumerate(modes.args, 1)]
    if any(BREAK in body.args[0].args for body in find(modes, "Body")):
        return None
    return fn("modal", low, len(numbered) if named(high, "unlimited") else high, join("and", numbered))


rules("mode_memory", {"that hasn't been chosen": "unchosen", "that hasn't been chosen this turn": "unchosen_this_turn"})
rules("modes", {"choose one <mode_memory> \u2014 <mode_list>": "mode_limit($1, Modal(Range(1, 1), $2))"})


@lexeme("pawprints")
def _pawprints(word: str) -> Value:
    return word.count("{p}") if word and not word.replace("{p}", "") else None


rules("paw_mode", {"<pawprints> \u2014 <steps>": "Worth($1, Mode(@, 0, Body($2)))"})
rules("paw_modes", {"<paw_mode>": "Modes($1)", "<paw_modes> <paw_mode>": "AddMode($1, $2)"})


@rule("modes", "choose up to <numeral> {p} worth of modes . you may choose the same mode more than once . <paw_modes>")
def _seasonal(most: int, modes: Value) -> Value:
    """CR 700.2i. Records do not tell one instance of a mode from the next."""
    modal = _repeating(fn("Range", 0, most), Fn("Modes", tuple(mode.args[1] for mode in modes.args)))
    worths = join("and", [fn("worth", number, mode.args[0]) for number, mode in enumerate(modes.args, 1)])
    return None if modal is None or find(modes, "this_way") else fn("mode_limit", fn("pawprints", most, worths), modal)
