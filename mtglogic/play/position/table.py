"""A scenario made ready to play: its cards, names and opening states, and the limits of one question."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from mtglogic.cards import support
from mtglogic.errors import MalformedError, MtglogicError, UndecidedError, UnsupportedError
from mtglogic.machine import runner
from mtglogic.machine.runner import Machine
from mtglogic.machine.solver import MAX_BRANCHES
from mtglogic.machine.state import State
from mtglogic.play.position import validation
from mtglogic.play.position.omissions import Keeper
from mtglogic.play.position.setup import Setup
from mtglogic.play.position.stowing import Stowage
from mtglogic.play.progress import Progress
from mtglogic.play.states import abilities, dungeons, unread, words
from mtglogic.play.states.catalogue import Catalogue
from mtglogic.play.states.names import Names, parts
from mtglogic.play.states.profiles import board_data
from mtglogic.play.states.view import View
from mtglogic.scenario.model import Activate, Cast, Choose, Objects, Part, Ref, Scenario, Triggered
from mtglogic.terms import Fn, Term, fn, parse_fn, text
from mtglogic.vocabulary.reach import NAMES
from mtglogic.vocabulary.subtypes import CARD_TYPES
from mtglogic.wording.phrases import sentence
from mtglogic.wording.tables import table

_MUTATE_PLACES = ("over", "under")


class Table:
    """Everything about a scenario that stays the same throughout play."""

    def __init__(
        self,
        scenario: Scenario,
        *,
        machine: Machine | None = None,
        timeout: float | None = None,
        unreduced: bool = False,
        assume_blank: bool = False,
        asked: tuple[Part, ...] = (),
        progress: Progress | None = None,
        switches: tuple[str, ...] = (),
        stowing: bool = True,
    ) -> None:
        """`asked` holds further steps or conditions that the question is about, and `switches` facts that it needs."""
        self.progress = progress or Progress()
        self.scenario, self.position = scenario, scenario.position
        validation.check_facts(self.position)
        self.catalogue = Catalogue(self.position, assume_blank=assume_blank)
        validation.check_teams(self.position)
        self.names = Names(self.position, self.catalogue)
        self.machine = machine or runner.machine()
        self.deadline = None if timeout is None else time.monotonic() + timeout  # Loading the rules does not count.
        setup = Setup(self.position, self.catalogue, self.names)
        self.resumed = setup.resumed
        self.opened: State | None = None
        """The position once the rules have filled in its defaults, before anything has happened. A driver sets it."""
        written = (*scenario.script, *scenario.expect, *asked)
        extra = [*self._read(written), *map(fn, switches), *([fn("unreduced")] if unreduced else [])]
        self.unreduced = unreduced
        stowing = stowing and not unreduced and "responsive" not in switches  # Free play names cards by their ids.
        self.keeper = Keeper(Stowage(self.catalogue, self._named(written) if stowing else self.catalogue.cards))
        self.openings = setup.states(extra, self.keeper)
        if "unread_card" in self.openings[0].groups:
            found = self.machine.ask(self.openings[0], fn("find_unread"), runner.GAME)
            if found:
                raise self.gap([UnsupportedError(text(report)) for report in found])

    def sparingly(self, *, veiling: bool) -> Iterator[None]:
        """Rounds of a search that tries few ways to pay. Another follows if some line could tell the ways apart.

        Every line of every round is a real one, and the last round misses nothing. With `veiling`, the cards drawn
        from a shuffled library are left unnamed.
        """
        marks = {fn("payments_may_stay_open"), *([fn("veiling")] if veiling else [])}
        if self.unreduced:
            marks = set()
        while True:
            marks |= self.keeper.minded
            self.keeper.is_outdated = False
            self.openings = [state.change(marks) for state in self.openings]
            yield
            if self.keeper.minded <= marks:
                return

    def whole(self, state: State) -> State:
        """A state with its stowed cards in it, for reading. Its board says nothing of them."""
        found = self.keeper.whole(state)
        if found is not state:
            self.machine.lend_board(state, found)
        return found

    def view(self, state: State) -> View:
        """A way to read a state."""
        return View(state, self.machine, self.names)

    @cached_property
    def opening(self) -> View:
        """The state that was `opened`, whole."""
        assert self.opened
        return self.view(self.whole(self.opened))

    @cached_property
    def opening_board(self) -> dict[str, Any]:
        """That state as a player would describe it."""
        return board_data(self.opening, self.catalogue)

    def is_late(self) -> bool:
        """Whether a limit of this question has been reached."""
        return bool(self.progress.stopped) or (self.deadline is not None and time.monotonic() > self.deadline)

    def visit(self) -> None:
        """Count one more state of a search. Past a limit: `UndecidedError`."""
        self.progress.visit()
        if self.is_late():
            raise UndecidedError("the time limit was reached")

    def tally_keys(self, ref: Ref) -> list[str]:
        """The names or label under which the triggers of what a reference fits are counted."""
        meaning = self.names.meaning(ref) if ref.name else None
        if meaning is None or meaning.player:
            raise ref.where.error("triggered needs the name or id of an object")
        return [key for key in (meaning.label, meaning.token_name, *sorted(meaning.names)) if key]

    def gap(self, gaps: list[MtglogicError]) -> MtglogicError:
        """One error for the branches that could not be followed, in the scenario's own names."""
        worst = [gap for gap in gaps if isinstance(gap, UnsupportedError)] or gaps
        obstacles: dict[unread.Obstacle, None] = {}
        others: list[str] = []
        for gap in {(type(gap), str(gap)): gap for gap in worst}.values():
            if isinstance(gap, unread.UnsupportedCardsError):
                obstacles |= dict.fromkeys(gap.obstacles)
                others += gap.others
            elif str(gap).startswith('unread("'):
                obstacles[self._obstacle(parse_fn(str(gap)))] = None
            elif len(others) < 100:
                others.append(self._worded(gap))
        reasons = list(dict.fromkeys(others))
        if obstacles:
            places = {name: place for place, name in enumerate(self.catalogue.cards)}
            in_order = sorted(obstacles, key=lambda obstacle: (places.get(obstacle.card, -1), obstacle.words))
            return unread.UnsupportedCardsError(tuple(in_order), tuple(reasons[:3]))
        return (UnsupportedError if isinstance(worst[0], UnsupportedError) else UndecidedError)("; ".join(reasons[:3]))

    def _obstacle(self, gap: Fn) -> unread.Obstacle:
        card = support.check(self.catalogue.find(str(gap.args[0]), self.position.where))
        return unread.obstacle(gap, card, self.names.player_names)

    def _worded(self, gap: MtglogicError) -> str:
        """The rules give their reason as a term, and Python as a sentence."""
        try:
            term = parse_fn(str(gap))
        except ValueError:
            return str(gap)
        if term.name == "too_many_ways":
            choice = table("open_choices").get(str(term.args[0])) or table("open_choices")["other"]
            return choice.format(f"{MAX_BRANCHES:,}")
        said = sentence("gaps", self._without_ids(term))
        is_worded = f"{term.name}/{len(term.args)}" in table("gaps")
        return said if is_worded or isinstance(gap, UndecidedError) else f"the rules do not cover this case: {said}"

    def _without_ids(self, term: Term) -> Term:
        """Players and the position's cards by name. A later id means nothing outside its branch."""
        match term:
            case Fn("p", (int(),)):
                return self.names.player_names[term]
            case Fn("o", (int(),)):
                card = self.view(self.openings[0]).value("card", term)
                return card if isinstance(card, str) else "an object"
            case Fn(name, args):
                return Fn(name, tuple(map(self._without_ids, args)))
        return term

    def _read(self, written: tuple[object, ...]) -> Iterator[Fn]:
        """Check every name before play, and give the facts that the script and expectations call for."""
        values: set[int] = set()
        mentioned: list[str] = []
        for part in parts(written):
            if isinstance(part, Choose):
                plain = [ref for ref in part.values if isinstance(ref, Ref) and self._is_value(ref.name or "")]
                values.update(map(id, plain))
                mentioned += map(str, plain)
            elif isinstance(part, Cast):
                validation.check_keywords(part)
            elif isinstance(part, Activate):
                abilities.validate(self.names, part)
            elif isinstance(part, Objects):
                mentioned += (*part.is_, *part.is_not)
            elif isinstance(part, Triggered):
                yield from (fn("observed", key) for key in self.tally_keys(part.source))
            elif isinstance(part, Ref) and part.name and id(part) not in values:
                self._check_name(part)
        for subtype in map(self.names.subtype, mentioned):
            if subtype and subtype.args[0] == fn("creature"):
                yield fn("known_value", fn("creature_type"), subtype)

    def _named(self, written: tuple[object, ...]) -> Collection[str]:
        """The cards that a reference could mean: all, if a condition asks what kind of cards a library holds."""
        names: set[str] = set()
        for part in parts(written):
            if isinstance(part, Objects) and part.zone == "library" and not part.card and part.looks_inside:
                return self.catalogue.cards
            if isinstance(part, Ref) and part.name:
                with suppress(MalformedError):  # It is a value, such as a colour.
                    names.update(self.names.meaning(part).names)
        cards = self.catalogue.cards.values() if names else ()
        return {card.name for card in cards if any(face.name in names for face in card.faces)}

    def _check_name(self, ref: Ref) -> None:
        """A name that nothing bears is an error, unless an unsupported line might give it to something."""
        try:
            self.names.meaning(ref)
        except MalformedError as error:
            nowhere = (fn("none"),) * 3
            givers = [fn("unread", name, *nowhere) for name in self.catalogue.doubtful_for(NAMES)]
            if not givers:
                raise
            raise unread.UnsupportedCardsError(tuple(map(self._obstacle, givers)), (str(error),)) from None

    def _is_value(self, word: str) -> bool:
        is_in_a_card = fn("value", word.lower()) in self.catalogue.terms
        is_a_term = word.lower() in CARD_TYPES or word.lower() in _MUTATE_PLACES or dungeons.is_place(word)
        return bool(words.mana_type(word) or self.names.subtype(word) or is_a_term or is_in_a_card)
