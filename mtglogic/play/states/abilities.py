"""Which of an object's activated abilities a step means: by its line, its loyalty cost or its keyword."""

from __future__ import annotations

from mtglogic.errors import UnsupportedError
from mtglogic.play.states import words
from mtglogic.play.states.names import Names
from mtglogic.play.states.view import View, about
from mtglogic.scenario.model import Activate
from mtglogic.scenario.nodes import hint
from mtglogic.terms import Fn, Term, fn, subterms
from mtglogic.vocabulary.definition import NO_RULES, sorts

_VARIANTS = {"cycling": "typecycling", "ninjutsu": "commander_ninjutsu"}
"""A keyword's name also stands for its variant (CR 702.29f, 702.49d)."""


def meant(view: View, step: Activate, thing: Term) -> list[Fn]:
    """The ids of those abilities. A line that is not supported might have any cost or keyword."""
    rows = about(view.board, "ability.activated/3").get(thing, ())
    abilities = {words.functor(key): words.functor(ability) for key, ability in rows}
    if not isinstance(step.ability, str):
        return [key for key in abilities if step.ability in (None, key.args[0])]
    if step.ability[0] in "+-":
        cost = _loyalty(step.ability)
        fitting = {key for key, ability in abilities.items() if cost in subterms(ability.args[1])}
    else:
        origins = _keyword_ids(view, step, thing)
        fitting = {key for key in abilities if _origin(key) in origins}
    return [key for key, ability in abilities.items() if key in fitting or _is_unread(ability)]


def validate(names: Names, step: Activate) -> None:
    """Refuse a word by which no ability could be found, so that it cannot satisfy `illegal`."""
    if not isinstance(step.ability, str) or step.ability[0] in "+-":
        return
    known = [term.name for term in sorts()["keyword"].terms() if NO_RULES not in term.tags]
    if _keyword(names, step)[0] not in known:
        advice = hint(step.ability, known, listing=False) or "; give its line instead"
        raise UnsupportedError(f"the rules know no ability by the keyword {step.ability!r}{advice}")


def _loyalty(written: str) -> Fn:
    if written[1:] != "X":
        return fn("loyalty", int(written))
    return fn("loyalty", fn("x") if written[0] == "+" else fn("negative", fn("x")))


def _keyword(names: Names, step: Activate) -> tuple[str, Fn | None]:
    """A keyword's name, and a quality that it must mention, as in "swampcycling"."""
    name = words.constant(str(step.ability), step.where).name
    kind = name.removesuffix("cycling").strip("_") if name.endswith("cycling") else ""
    if kind in ("land", "basic_land"):
        return "typecycling", fn("supertype", fn("basic")) if kind == "basic_land" else fn("land")
    quality = names.subtype(kind) if kind else None
    return ("typecycling", quality) if quality else (name, None)


def _keyword_ids(view: View, step: Activate, thing: Term) -> set[Term]:
    name, quality = _keyword(view.names, step)
    rows = about(view.board, "ability.keyword/1").get(thing, ())
    keywords = ((key, words.functor(words.functor(ability).args[0])) for key, ability in rows)
    return {
        key
        for key, keyword in keywords
        if keyword.name in (name, _VARIANTS.get(name)) and (quality is None or quality in subterms(keyword))
    }


def _origin(key: Fn) -> Fn | None:
    """The id of the keyword that an ability comes from, as asp/board/abilities.lp numbers them."""
    match key.args:
        case (line, Fn("of", (detail, _))):
            return fn("id", line, detail)
    return None


def _is_unread(ability: Fn) -> bool:
    return words.functor(ability.args[2]).name == "unread"
