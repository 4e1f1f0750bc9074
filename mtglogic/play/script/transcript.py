"""Writes what happened in a move as script steps, so that a script can do it again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mtglogic.machine.runner import Note
from mtglogic.machine.solver import Decision
from mtglogic.play.position.table import Table
from mtglogic.play.states import words
from mtglogic.play.states.view import View
from mtglogic.scenario import model
from mtglogic.scenario.model import Activate, Attack, Attacker, Block, Blocker, Cast, Choose, Play, Ref, Special, Step
from mtglogic.terms import Fn, Term, fn

_OF_ORDER = (fn("stack_order"), fn("trigger_order"))
"""Free play orders triggers as they go on the stack, and a script as they resolve, so no `choose` fits both."""

_TO_PAY_A_COST = (fn("choose"), fn("cost_object"))


class Transcript:
    """One action or declaration, from the state before it and the notes that it left."""

    def __init__(self, table: Table, before: View, task: Fn, notes: Sequence[Note]) -> None:
        self._table, self._before, self._task, self._notes = table, before, task, notes
        self._taken = max((place for place, note in enumerate(notes) if self._completes(note)), default=-1)
        """The place of the note that says the action has been taken. Later notes are about what came of it."""

    def step(self, timing: Step) -> Step | None:
        """The step with every choice that a step can state. None for a pass, or the end of a step."""
        match self._task:
            case Fn("declare_attackers"):
                pairs = self._pairs("508.1k")
                step: Step = Attack(tuple(Attacker(*pair) for pair in pairs))
            case Fn("declare_blockers"):
                step = Block(tuple(Blocker(*pair) for pair in self._pairs("509.1g")))
            case Fn("play", (card,)):
                entered = [(args[0], place) for place, args in self._events("enter", self._notes)]
                step = Play(self._face(card, *entered[0]) if entered else self._before.ref(card))
            case Fn("cast", (card,)):
                step = self._cast(card)
            case Fn("activate", (source, Fn(_, (int(line), _)))):
                step = self._activation(source, line)
            case Fn("special", (Fn("unlock"), _)):
                (_, (_, door)), *_ = self._events("unlock", self._notes)
                step = Special(Ref(str(door)), "unlock")
            case Fn("special", (kind, thing)):
                step = Special(self._before.ref(thing), str(kind))
            case _:
                return None
        return replace(step, by=timing.by, at=timing.at, respond=timing.respond)

    def later_choices(self) -> Iterator[Choose]:
        """The decisions that the step itself does not state, as far as `choose` has words for them."""
        for note in self._notes[self._taken + 1 :]:
            decision, view = note.item, self._table.view(note.state)
            if not isinstance(decision, Decision) or decision.kind in _OF_ORDER:
                continue
            if decision.kind == fn("mana") and self._task.name == "activate":
                continue
            parts = [_choice(view, value) for value in decision.values]
            if parts and all(parts):
                yield Choose(tuple(value for part in parts for value in part), by=view.name(decision.player))

    def _completes(self, note: Note) -> bool:
        match self._task, note.item:
            case Fn("cast"), Fn("event", (_, Fn("cast"))):
                return True
            case Fn("activate", (source, _)), Fn("event", (_, Fn("activated", (_, activated)))):
                return activated == source and bool(self._abilities(note))
        return False

    def _abilities(self, note: Note) -> list[Term]:
        """The ability that this move activates, if it exists by then."""
        known = {row[0] for row in self._before.state.rows("origin")}
        own = [new for new, key in note.state.rows("origin") if new not in known and key == fn("key", *self._task.args)]
        return [it for it in own if not self._table.view(note.state).variable(it, "nested")]

    def _events(self, name: str, notes: Sequence[Note]) -> Iterator[tuple[int, tuple[Term, ...]]]:
        for place, note in enumerate(notes):
            match note.item:
                case Fn("event", (_, Fn(found, args))) if found == name:
                    yield place, args

    def _pairs(self, rule: str) -> list[tuple[Ref, Ref]]:
        items = (note.item for note in self._notes if isinstance(note.item, Fn) and note.item.args[:1] == (rule,))
        pairs = (words.functor(item.args[1]).args for item in items)
        return sorted(((self._before.ref(one), self._before.ref(other)) for one, other in pairs), key=str)

    def _face(self, card: Term, became: Term, place: int) -> Ref:
        """A card by the face that was chosen, if it has several."""
        printed = self._table.catalogue.cards.get(str(self._before.value("card", card)))
        for note in self._notes[place:]:
            match self._table.view(note.state).value("printed_values", became):
                case Fn("face", (_, int(side))) if printed and len(printed.faces) > 1:
                    return Ref(printed.faces[side - 1].name)
        return self._before.ref(card)

    def _cast(self, card: Term) -> Step:
        note = self._notes[self._taken]
        (_, (_, spell)), *_ = self._events("cast", [note])
        paid = (words.functor(row[0]) for row in self._table.view(note.state).rows("paid", spell))
        keywords = tuple(keyword.name.replace("_", " ") for keyword in paid if not keyword.args)
        return self._announced(Cast(self._face(card, spell, self._taken), keywords), spell, card)

    def _activation(self, source: Term, line: int) -> Step:
        step = Activate(self._before.ref(source), line or None)
        if self._taken < 0:
            return step
        later = self._notes[self._taken :]
        if any(isinstance(note.item, Decision) and note.item.kind == fn("mana") for note in later):
            made = [words.functor(args[2]) for _, args in self._events("mana", later) if args[1] == source]
            step = replace(step, produces=words.mana_letters(made[0]) if len(made) == 1 else None)
        return self._announced(step, self._abilities(later[0])[0], source)

    def _announced(self, step: Cast | Activate, context: Term, source: Term) -> Step:
        notes, before = self._notes[: self._taken], self._before
        view = self._table.view(self._notes[self._taken].state)
        targets = [args[1] for _, args in self._events("targets", notes) if args[0] == context]
        shares = {row[1]: words.number(row[2]) for row in view.rows("share", context)}
        decisions = (note.item for note in notes if isinstance(note.item, Decision))
        using = [it for d in decisions if d.context == context and d.kind in _TO_PAY_A_COST for it in d.values]
        tapped = [args[0] for _, args in self._events("tap", notes) if args[0] != source and args[0] not in using]
        sources = Counter([*tapped, *(args[1] for _, args in self._events("activated", notes))])
        spends = bool(sources) or view.state.groups.get("pool") != before.state.groups.get("pool")
        # A step can name only its own player's sources, so a payment that another helped with stays open.
        spends = spends and all(before.holder(it) == view.variable(context, "you") for it in sources)
        x = view.variable(context, "x")
        return replace(
            step,
            targets=tuple(map(before.ref, targets)),
            x=x if isinstance(x, int) else None,
            modes=tuple(sorted(words.number(value) for key, value in view.rows("bound", context) if key == fn("mode"))),
            pay=tuple(sorted(map(before.ref, sources), key=str)) if spends else None,
            using=tuple(before.ref(thing) for thing in using if thing in before.zones),
            divide=tuple(shares[target] for target in targets) if shares.keys() == set(targets) else (),
        )


def _choice(view: View, value: Term) -> tuple[model.Choice, ...]:
    """A value of a decision in the words of `choose`, or nothing if it has none."""
    match value:
        case int():
            return (value,)
        case Fn("yes" | "no" as answer, ()):
            return (answer == "yes",)
        case Fn("o" | "p", (int(),)):
            is_unknown = view.value("card", value) == fn("unknown")
            return () if is_unknown else (view.ref(view.source(value) or value),)
        case Fn("m", _):
            return tuple(Ref(words.COLOUR_WORDS[fn(letter.lower())]) for letter in words.mana_letters(value))
        case str(name) | Fn("subtype" | "name" | "door", (*_, str(name))):
            return (Ref(name),)
        case Fn() if value in words.COLOUR_WORDS:
            return (Ref(words.COLOUR_WORDS[value]),)
    return ()
