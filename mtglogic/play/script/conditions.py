"""Tests a state against the conditions of an expectation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from mtglogic.errors import UndecidedError, UnsupportedError
from mtglogic.machine import rulebook
from mtglogic.play.position.table import Table
from mtglogic.play.states import dungeons, words
from mtglogic.play.states.view import View, about
from mtglogic.scenario.model import COLOURS, MANA_TYPES, Amounts, Condition, Objects, PlayerIs, Triggered, write
from mtglogic.terms import Fn, Term, fn, subterms
from mtglogic.vocabulary.reach import KEYWORD, SIZE
from mtglogic.vocabulary.subtypes import CARD_TYPES, SUPERTYPES

_SURELY_IN_A_LIBRARY = 10
"""A library that is left out has more cards than this, as in asp/language/unknown.lp."""


def validate(table: Table, condition: Objects) -> None:
    """Refuse a word that nothing could meet, so that a typo cannot satisfy an expectation."""
    for word in (*condition.is_, *condition.is_not):
        _characteristic(table, condition, word)
    for word in (*condition.has, *condition.lacks):
        _keyword(table, condition, word)


def shortfall(table: Table, view: View, condition: Condition) -> str | None:
    """None if the state meets a condition, and otherwise what it has instead."""
    if isinstance(condition, Triggered):
        count = sum(words.number(view.value("tally", key) or 0) for key in table.tally_keys(condition.source))
        return None if _is_enough(count, condition.count) else f"it triggered {count} times"
    if isinstance(condition, PlayerIs):
        own = table.names.players[condition.player]
        pools, lives = [own] * (condition.mana is not None), [view.team(own)] * (condition.life is not None)
        table.keeper.mind(view.state, (), pools=pools, lives=lives)
        return ", ".join(_player_differences(view, condition)) or None
    player = table.names.players[condition.player] if condition.player else None
    count, unknown, unsized, near = 0, [], [], ""
    for thing in view.find(condition.card) if condition.card else view.zones:
        if view.zones.get(thing) != condition.zone or (player and view.holder(thing) != player):
            continue
        if condition.tapped is not None:
            table.keeper.mind(view.state, [thing], pools=(), lives=())
        if view.value("card", thing) == fn("unknown") and not view.is_face_down(thing) and condition.looks_inside:
            unknown.append(thing)
        elif difference := next(_object_differences(table, view, condition, thing), None):
            near = f" ({view.name(thing)}: {difference})"
        else:
            count += view.size(thing)
            unsized += [thing] * _is_of_unknown_size(table, view, thing)
    if unsized and condition.count is not None and condition.count > _SURELY_IN_A_LIBRARY:
        raise UndecidedError(f"library({view.value('owner', unsized[0])})")
    if unknown and (count == 0 if condition.count is None else count <= condition.count):
        raise UndecidedError(f"library({view.value('owner', unknown[0])})")
    found = f"{'plenty' if unsized else count} found{near if condition.card else ''}"
    return None if _is_enough(count, condition.count) else found


def describe(condition: Condition) -> str:
    """A condition much as it was written."""

    def show(value: object) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{key}: {show(item)}" for key, item in value.items()) + "}"
        if isinstance(value, list):
            return f"[{', '.join(map(show, value))}]"
        return str(value).lower() if isinstance(value, bool) else str(value) or '""'

    return show(write(condition))


def could_produce(view: View, thing: Term) -> tuple[str, ...]:
    """The letters of the mana types that a permanent could produce."""
    rows = about(view.machine.could(view.state), "could").get(thing, ())
    return tuple(letter for letter in MANA_TYPES if (fn(letter.lower()),) in rows)


def require_known(view: View, thing: Term, reach: Fn) -> None:
    """Refuse to look at the size or the keywords of an object whose unsupported text might give it others."""
    for (trait,) in about(view.board, "has.unread/2").get(thing, ()):
        if (mark := words.functor(trait).args)[1] == reach:
            place = view.value("owner", thing) or fn("none"), fn(view.zones.get(thing, "none"))
            raise UnsupportedError(str(fn("unread", mark[0], *place, fn("examined"))))


def _is_of_unknown_size(table: Table, view: View, thing: Term) -> bool:
    """Whether an object stands for the rest of a library that was left out, here or before the state was saved."""
    if view.size(thing) == 1 or view.value("card", thing) != fn("unknown"):
        return False
    owner = next(it for it in table.position.players if table.names.players[it.name] == view.value("owner", thing))
    return owner.library is None or any(entry.unknown and entry.object for entry in owner.library)


def _is_enough(count: int, wanted: int | None) -> bool:
    return count > 0 if wanted is None else count == wanted


def _player_differences(view: View, condition: PlayerIs) -> Iterator[str]:
    player = view.names.players[condition.player]
    life = view.value("life", view.team(player))
    if condition.life not in (None, life):
        yield f"life is {life}"
    pool: Counter[str] = Counter()
    for kind, _, amount in view.rows("pool", player):
        pool[str(kind).upper()] += words.number(amount)
    if condition.mana is not None and +pool != Counter(condition.mana):
        yield f"the pool is {''.join(f'{{{letter}}}' * pool[letter] for letter in MANA_TYPES) or 'empty'}"
    for kind, amount in condition.counters:
        yield from _counter_differences(view, view.team(player) if kind == "poison" else player, ((kind, amount),))
    result = str(view.value("result", player) or "playing")
    if condition.result not in (None, result):
        yield f"the result is {result}"
    if condition.monarch not in (None, bool(view.rows("monarch", player))):
        yield f"they are {'not ' * bool(condition.monarch)}the monarch"
    if condition.initiative not in (None, bool(view.rows("initiative", player))):
        yield f"they {'do not ' * bool(condition.initiative)}have the initiative"
    controller = view.name(view.value("controlled_player", player) or player)
    if condition.controlled_by not in (None, controller):
        yield f"{controller} makes their decisions"
    yield from _dungeon_differences(view, player, condition)


def _dungeon_differences(view: View, player: Term, condition: PlayerIs) -> Iterator[str]:
    if condition.room:
        room = view.value("venture_marker", player)
        is_outside = condition.room.lower() == "none"
        if room != (None if is_outside else dungeons.spelt("room", condition.room, condition.where)):
            yield f"they are in {room or 'no dungeon'}"
    for name in (dungeons.spelt("dungeon", word, condition.where) for word in condition.completed):
        if (name,) not in view.rows("completed", player):
            yield f"they have not completed {name}"


def _counter_differences(view: View, thing: Term, wanted: Amounts) -> Iterator[str]:
    held = {kind: amount for kind, amount in view.rows("counters", thing)}  # noqa: C416 (rows are not typed as pairs)
    for word, amount in wanted:
        if (found := held.get(words.counter_kind(word), 0)) != amount:
            yield f"{found} {word} counters"


def _object_differences(table: Table, view: View, condition: Objects, thing: Term) -> Iterator[str]:
    for name in ("tapped", "token", "attacking", "blocking", "face_down"):
        holds = view.is_face_down(thing) if name == "face_down" else bool(view.rows(name, thing))
        if getattr(condition, name) not in (None, holds):
            yield f"{name} is {str(holds).lower()}"
    for name, fact in (("solved", "solved"), ("harnessed", "harnessed"), ("prepared", "is_prepared")):
        if getattr(condition, name) not in (None, holds := bool(view.rows(fact, thing))):
            yield f"{name} is {str(holds).lower()}"
    if condition.unlocked and condition.unlocked != view.unlocked(thing):
        yield f"unlocked is {view.unlocked(thing)}"
    if condition.damage not in (None, damage := view.value("damage", thing) or 0):
        yield f"{damage} damage"
    yield from _counter_differences(view, thing, condition.counters)
    host = view.value("attached", thing)
    if condition.attached_to and (host is None or not view.fits(condition.attached_to, host)):
        yield f"attached to {view.name(host) if host else 'nothing'}"
    for reach, is_asked in ((SIZE, condition.pt), (KEYWORD, condition.has or condition.lacks)):
        if is_asked:
            require_known(view, thing, reach)
    if condition.pt and condition.pt != (size := (*view.has(thing, "power"), *view.has(thing, "toughness"))):
        yield "/".join(map(str, size)) or "no power or toughness"
    if condition.mana_value is not None and [condition.mana_value] != (value := view.has(thing, "mana_value") or [0]):
        yield f"mana value {value[0]}"
    for wanted, listed in ((True, condition.is_), (False, condition.is_not)):
        for word in listed:
            if _is(view, thing, _characteristic(table, condition, word)) != wanted:
                yield f"is {'not ' * wanted}{word}"
    for wanted, listed in ((True, condition.has), (False, condition.lacks)):
        for word in listed:
            if _has_keyword(view, thing, *_keyword(table, condition, word)) != wanted:
                yield f"{'lacks' if wanted else 'has'} {word}"
    if condition.could_produce is not None and set(condition.could_produce) != set(made := could_produce(view, thing)):
        yield f"could produce [{', '.join(made)}]"


def _characteristic(table: Table, condition: Objects, word: str) -> Fn:
    if word in COLOURS:
        return fn("colour", fn(COLOURS[word].lower()))
    if word in (*CARD_TYPES, "tribal"):
        return fn("type", fn("kindred" if word == "tribal" else word))
    if word in SUPERTYPES:
        return fn("supertype", fn(word))
    if subtype := table.names.subtype(word):
        return subtype
    raise condition.where.error(f"{word!r} is not a type, a subtype, a supertype or a colour")


def _is(view: View, thing: Term, characteristic: Fn) -> bool:
    if characteristic == fn("colour", fn("c")):
        return not view.has(thing, "colour")
    if characteristic.args[0] == fn("creature") and characteristic.name == "subtype":
        return any(fn("has", thing, term) in view.board for term in (characteristic, fn("every_creature_type")))
    return fn("has", thing, characteristic) in view.board


def _keyword(table: Table, condition: Objects, word: str) -> tuple[str, Fn | None]:
    """A keyword's name, and a quality that its parameter must mention, as in "swampwalk" or "protection from red"."""
    name, _, quality = word.partition(" from ")
    if quality in COLOURS and name in ("protection", "hexproof"):
        return name if name == "protection" else "hexproof_from", _characteristic(table, condition, quality)
    if word.endswith("walk") and (land := table.names.subtype(word.removesuffix("walk"))):
        return "landwalk", land
    name = words.constant(word, condition.where).name
    if not any(term.name == name for term in table.catalogue.terms) and name not in dict(rulebook.vocabulary()):
        raise UnsupportedError(f"the rules know no keyword {word!r}")
    return name, None


def _has_keyword(view: View, thing: Term, name: str, quality: Fn | None) -> bool:
    abilities = about(view.board, "ability.keyword/1").get(thing, ())
    keywords = [words.functor(words.functor(ability).args[0]) for _, ability in abilities]
    return any(keyword.name == name and (quality is None or quality in subterms(keyword)) for keyword in keywords)
