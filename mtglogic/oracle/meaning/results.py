"""What a phrase brings into view without naming it: the tokens that a clause makes, or how many cards it discards."""

from __future__ import annotations

from mtglogic.oracle.engine.trees import ANY, YOU, Value, find, items, named
from mtglogic.oracle.meaning.marks import UNKNOWN, nouns, referent, shown
from mtglogic.terms import fn

_EVENTS = {"create": "created", "mill": "milled", "discard": "discarded", "sacrifice": "sacrificed"}
_RECORDS = {
    "create": ("created",),
    "investigate": ("created",),
    "amass": ("created",),
    "incubate": ("created",),
    "populate": ("created",),
    "mill": ("milled",),
    "discard": ("discarded",),
    "sacrifice": ("sacrificed", "moves"),
    "destroy": ("destroyed", "moves"),
    "destroy_outright": ("destroyed", "moves"),
    "counter": ("countered",),
    "draw": ("drawn",),
    "put": ("enters",),
    "put_counters": ("counters_put",),
    "remove_counters": ("counters_removed",),
    "tap": ("tapped",),
    "untap": ("untapped",),
    "damage": ("damage",),
    "damage_divided": ("damage",),
    "fight": ("damage",),
    "counter_to": ("countered",),
    "exile_until_leaves": ("exiled", "moves"),
    "exchange_life": ("life_lost", "life_gained"),
    "gain_life": ("life_gained",),
    "lose_life": ("life_lost",),
}
_NAMELESS = ("draw", "investigate", "amass", "populate", "manifest_dread", "incubate", "copy_spell")


def recorded_kinds(instruction: Value) -> tuple[str, ...]:
    """The kinds of event by which later text may speak of what an instruction did, its own kind first."""
    if instruction.name == "move":
        return ("exiled", "moves") if named(instruction.args[1], "exile", "exile_face_down") else ("moves",)
    return _RECORDS.get(instruction.name, ()) if instruction.args else ()


def this_way(kind: str) -> Value:
    """The objects of this ability's own events of one kind."""
    return fn("objects", fn("this_way", fn("event", fn(kind), ANY, ANY, ANY)))


def implied_mentions(term: Value) -> list[Value]:
    """The mentions that a `Mention` or a `Clause` implies."""
    return _players(term) if term.name == "Mention" else _results(term)


def _players(mention: Value) -> list[Value]:
    """After "a creature an opponent controls", "that player" is its controller."""
    start, end, sort, _, display, meaning = mention.args
    description = display.args[3] if named(display, "Target") else display
    while named(description, "except"):
        description = description.args[0]
    for test in items(description):
        if sort == "object" and named(test, "controlled_by", "owned_by") and named(test.args[0], "opponents", "except"):
            role = "controller" if test.name == "controlled_by" else "owner"
            return [fn("Mention", start, end, "player", "", ANY, fn(role, meaning))]
    return []


def _results(clause: Value) -> list[Value]:
    _, end, actor, instruction = clause.args
    if find(instruction, "Clause"):
        return []
    alone = not named(shown(actor), "All")
    found = []

    def note(sort: str, words: set[str], meaning: Value) -> None:
        found.append(fn("Mention", end, end, sort, " ".join(sorted(words)), ANY, meaning))

    if named(instruction, "create", "mill"):
        single = instruction.args[1] == 1 and alone
        words = {"card"} if instruction.name == "mill" else {"token", "permanent"} | _token_nouns(instruction.args[2])
        note("object" if single else "objects", words, this_way(_EVENTS[instruction.name]))
    elif named(instruction, *_NAMELESS):
        single = instruction.args[-1:] == (1,) or instruction.name != "draw"
        note("object" if single else "objects", {"card"} if instruction.name == "draw" else {"token"}, UNKNOWN)
    if not _fixed_size(instruction) and not any(ref.args[1] == "amount" for ref in find(instruction, "Ref")):
        note("amount", set(), _size(instruction) if alone else UNKNOWN)
    return found


def _fixed_size(instruction: Value) -> bool:
    """Nobody says "that many" of one card, or of a verb that has no size."""
    if named(instruction, "draw", "put_counters"):
        return bool(instruction.args[-1] == 1)
    return named(instruction, "shuffle", "transform") or (
        named(instruction, "tap", "untap", "sacrifice") and instruction.args[0].args[2:3] == ("object",)
    )


def _token_nouns(mould: Value) -> set[str]:
    if named(mould, "predefined"):
        return {mould.args[0].lower(), "artifact"}
    if named(mould, "sized"):
        return _token_nouns(mould.args[0])
    return nouns(mould.args[0]) if named(mould, "token") else {"creature", "artifact"}


def _size(instruction: Value) -> Value:
    """What "that many" means after an instruction."""
    if named(instruction, "discard", "sacrifice"):
        things = instruction.args[0]
        if named(shown(things), "Chosen"):
            return fn("count", referent(things))
        return fn("count", this_way(_EVENTS[instruction.name]))
    if named(instruction, "move") and named(shown(instruction.args[0]), "Chosen"):
        return fn("count", referent(instruction.args[0]))
    if named(instruction, "move") and named(instruction.args[1], "exile") and named(shown(instruction.args[0]), "All"):
        return fn("count", this_way("exiled"))
    if named(instruction, "remove_counters") and named(instruction.args[2], "all"):
        return fn("total", fn("this_way", fn("event", fn("counters_removed", ANY), ANY, ANY, ANY)))
    if named(instruction, "draw") and not isinstance(instruction.args[1], int):
        return fn("count", this_way("drawn"))
    if named(instruction, "lose_life") and instruction.args[0] != YOU:
        return fn("total", fn("this_way", fn("event", fn("life_lost"), ANY, ANY, ANY)))
    return UNKNOWN
