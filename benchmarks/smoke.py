"""Play each supported card once, looking for crashes and stalls. docs/cards.md describes the run."""

from __future__ import annotations

import hashlib
import heapq
import json
import time
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from benchmarks.props import positions
from mtglogic import Game, UndecidedError, UnsupportedError
from mtglogic.cards import Card, all_cards
from mtglogic.errors import EncodingError
from mtglogic.machine import collect_less_often
from mtglogic.machine.runner import GAME, Branch, Guide, Run
from mtglogic.machine.solver import Answer, Objection
from mtglogic.machine.state import State
from mtglogic.play.position.table import Table
from mtglogic.play.states.catalogue import terms_of
from mtglogic.play.states.words import functor
from mtglogic.terms import Fn, Term, fn, subterms

ME, OPPONENT = fn("p", 1), fn("p", 2)
MAX_MOVES = 400
MAX_EAGER_PASSES = 40
_ACTIONS = ("cast", "play", "activate", "special")
_EARLY_IN_A_TURN = {fn("begins", fn(step)) for step in ("untap", "upkeep", "draw", "main1")}
Combination = tuple[str, int, str]


class StallError(Exception):
    """Play neither ends nor reaches the next turn."""


def signature(card: Card) -> str:
    """Equal for cards with the same layout, card types and ability terms."""
    kept = [[term for term in face.characteristics if term.name in ("ability", "type")] for face in card.faces]
    return hashlib.sha256(repr((card.layout, kept)).encode()).hexdigest()[:16]


def combinations(card: Card) -> set[Combination]:
    """Each (parent functor, position, functor) in a card's abilities."""
    return {
        (parent.name, place, child.name)
        for ability in card.abilities()
        for parent in subterms(fn(card.layout, ability))
        for place, child in enumerate(parent.args)
        if isinstance(child, Fn)
    }


def in_order(cards: Sequence[Card], covered: set[Combination]) -> Iterator[Card]:
    """Greedily, the card with the most combinations that no earlier one had."""
    covered, sets = set(covered), [combinations(card) for card in cards]
    heap = sorted((-len(found), place) for place, found in enumerate(sets))
    while heap:
        known, place = heapq.heappop(heap)
        if (gain := len(sets[place] - covered)) < -known:
            heapq.heappush(heap, (-gain, place))
        else:
            covered |= sets[place]
            yield cards[place]


def pool_for(card: Card) -> list[Fn]:
    """Enough mana for the dearest cost of each type, and some colourless to spare."""
    amounts = Counter({"c": 3})
    for term in terms_of(card):
        if term.name == "pips" and isinstance(count := term.args[1], int):
            kind = next((part.name for part in subterms(term.args[0]) if part.name in tuple("wubrg")), "c")
            amounts[kind] = max(amounts[kind], count + (3 if kind == "c" else 1))
    return [fn("pool", ME, fn(kind), fn("free"), count) for kind, count in amounts.items()]


def _eager(branch: Branch, answers: Sequence[Answer]) -> Iterable[tuple[Answer, Hashable]]:
    """Try first what makes something happen: yes before no, and one pick before none or many."""

    def rank(answer: Answer) -> tuple[bool, int]:
        values = answer.decision.values if answer.decision else ()
        return not values or fn("no") in values or 0 in values, len(values)

    return [(answer, None) for answer in sorted(answers, key=rank)]


def _reluctant(branch: Branch, answers: Sequence[Answer]) -> Iterable[tuple[Answer, Hashable]]:
    """The other way round, which ends a loop that the players may leave."""
    return list(_eager(branch, answers))[::-1]


class Smoke:
    """One line of play for one card. `used` and `unused` name its actions."""

    def __init__(self, card: Card, position: dict[str, Any], timeout: float) -> None:
        self.card = card
        self.table = Table(Game.from_dict(position).scenario, timeout=timeout)
        self.used: set[str] = set()
        self.unused: set[str] = set()
        self._objections: list[Objection] = []
        self._guide: Guide = _eager

    def run(self) -> None:
        """Use the card from each zone, then each ability of the permanent, and pass the turn."""
        start = self._must(self.table.openings[0], fn("start", fn("during")), GAME)
        state = self._use_all(start, ("hand", "graveyard")) or start
        if self.table.view(state).pause.name != "game_over":
            state = self._readied(state)
            state = self._use_all(state, ("battlefield",)) or state
        turns = 2 if _EARLY_IN_A_TURN & terms_of(self.card) or fn("chapter", 1) in terms_of(self.card) else 1
        self._play_on(state, (3 + turns, "main1" if turns == 2 else "upkeep"))

    def _readied(self, state: State) -> State:
        """The permanent untapped, without summoning sickness, and with the counters that its costs remove."""
        costs = [term for it in self.card.abilities() if it.name == "activated" for term in subterms(it.args[1])]
        kinds: dict[Term, int] = {"loyalty": 20} if any(term.name == "loyalty" for term in costs) else {}
        for term in (term for term in costs if term.name == "remove_counters" and term.args[0] == fn("self")):
            kinds["charge" if term.args[1] == fn("any") else term.args[1]] = max(
                3, *(n for n in (3, term.args[2]) if isinstance(n, int))
            )
        copies = self._copies(state, ("battlefield",))
        old = [fn("counters", *row) for row in state.rows("counters") if row[0] in copies and row[1] in kinds]
        old += [] if fn("untap_symbol") in costs else [fn("tapped", thing) for thing in copies]
        new = [fn("counters", thing, kind, count) for thing in copies for kind, count in kinds.items()]
        return state.change([*new, *(fn("held", thing, ME) for thing in copies)], old)

    def _copies(self, state: State, zones: Sequence[str]) -> list[Term]:
        view = self.table.view(state)
        return [it for it, zone in view.zones.items() if zone in zones and view.value("card", it) == self.card.name]

    def _use_all(self, state: State, zones: Sequence[str]) -> State | None:
        """Try each action at each moment until it is legal. Returns the state after the first that was."""
        results: list[State] = []
        waiting = None
        for moment in self._moments(state, results) if self._copies(state, zones) else ():
            funded = moment.change(pool_for(self.card), [fn("pool", *row) for row in moment.rows("pool")])
            actions = self._actions(funded, zones)
            waiting = set(actions) if waiting is None else waiting
            for name in sorted(
                waiting & actions.keys(), key=lambda name: ("from graveyard" in name, "activate" in name, name)
            ):
                if after := self._first(funded, actions[name], ME):
                    waiting.discard(name)
                    self.used.add(name)
                    results.append(self._play_on(after, None))
            if not waiting:
                break
        self.unused |= waiting or set()
        return next(iter(results), None)

    def _actions(self, state: State, zones: Sequence[str]) -> dict[str, Fn]:
        """The card's own actions. A mere refusal to cast it from the graveyard is no action."""
        copies, found = self._copies(state, zones), {}
        for report in map(functor, self.table.machine.ask(state, fn("list_actions"), ME)):
            action = functor(report.args[0]) if report.name in ("candidate", "refused") else GAME
            for thing in (thing for thing in copies if action.name in _ACTIONS and thing in action.args):
                zone = self.table.view(state).zones[thing]
                if report.name == "candidate" or zone != "graveyard" or action.name == "activate":
                    found[f"{fn(action.name, *(it for it in action.args if it != thing))} from {zone}"] = action
        return found

    def _moments(self, state: State, results: list[State]) -> Iterator[State]:
        """The main phase; after each action so far; in answer to a spell; in combat; in the next two upkeeps."""
        yield state
        yield from (it for it in tuple(results) if self.table.view(it).pause == fn("priority", ME))
        view = self.table.view(state)
        if view.pause != fn("priority", ME):
            return
        spells = [it for it, zone in view.zones.items() if zone == "hand" and view.value("owner", it) == OPPONENT]
        for spell in spells[:1]:
            if cast := self._first(self._must(state, fn("pass"), ME), fn("cast", spell), OPPONENT):
                yield self._must(cast, fn("pass"), OPPONENT)
        for turns, step in ((0, "attackers"), (0, "blockers"), (1, "upkeep"), (2, "upkeep")):
            state = self._play_on(state, (view.turn + turns, step))
            if self.table.view(state).pause == fn("priority", OPPONENT):
                state = self._must(state, fn("pass"), OPPONENT)
            if self.table.view(state).pause != fn("priority", ME):
                return
            yield state

    def _play_on(self, state: State, until: tuple[int, str] | None) -> State:
        """Pass, attack and block until the stack is empty at that moment, or at any."""
        busy = 0
        for _ in range(MAX_MOVES):
            view = self.table.view(state)
            pause = view.pause
            busy = 0 if view.stack_is_empty else busy + 1
            self._guide = _eager if busy < MAX_EAGER_PASSES else _reluctant
            if pause.name == "game_over" or (until and view.turn > until[0]):
                return state
            if pause.name == "priority":
                if view.stack_is_empty and until in (None, (view.turn, view.step)):
                    return state
                state = self._must(state, fn("pass"), pause.args[0])
            elif pause.name == "step_end":
                state = self._must(state, fn("next_step"), GAME)
            else:
                state = self._declare(state, pause.name)
        raise StallError(f"no end within {MAX_MOVES} moves")

    def _declare(self, state: State, kind: str) -> State:
        """Attack with the card, or else with a Bears, so that combat takes place. Block with one creature."""
        view, task = self.table.view(state), fn(f"declare_{kind}")
        bears = [
            it for it, zone in view.zones.items() if zone == "battlefield" and view.value("card", it) == "Grizzly Bears"
        ]
        if kind == "attackers":
            mine = [*self._copies(state, ("battlefield",)), *bears] if ME in view.active else []
            requests = [
                fn("attack", it, OPPONENT)
                for it in mine
                if view.holder(it) == ME and fn("creature") in view.has(it, "type")
            ]
        else:
            attackers = [row[0] for row in state.rows("attacking")]
            requests = [fn("block", it, attackers[0]) for it in bears if view.holder(it) == OPPONENT and attackers]
            requests = (
                requests
                if any(term.name.startswith(("block", "becomes_blocked")) for term in terms_of(self.card))
                else []
            )
        for request in requests:
            if after := self._first(state.change([fn("request", fn("exactly")), fn("request", request)]), task, GAME):
                return after
        return self._must(state, task, GAME)

    def _first(self, state: State, task: Fn, context: Term) -> State | None:
        run = Run(guide=self._guide, deadline=self.table.deadline)
        end = next(self.table.machine.run(Branch(state), task, context, run), None)
        if end is None and run.gaps:
            raise run.gaps[0]
        self._objections = [objection for objection, _ in run.objections]
        return end.state if end else None

    def _must(self, state: State, task: Fn, context: Term) -> State:
        after = self._first(state, task, context)
        if after is None:
            raise EncodingError(f"the rules cannot go on after {task}: {self._objections[:2]}")
        return after


def smoke(card: Card, timeout: float) -> dict[str, Any]:
    """The record of one card's run."""
    began, used, unused = time.process_time(), set[str](), set[str]()
    status, message = "partial", ""
    try:
        for position in positions(card):
            run = Smoke(card, position, timeout)
            run.run()
            used |= run.used
            if not (unused := (unused | run.unused) - used):
                status = "ok"
                break
    except UnsupportedError as error:
        status, message = "unsupported", str(error)
    except UndecidedError as error:
        status, message = "stall" if "did not pause" in str(error) else "undecided", str(error)
    except StallError as error:
        status, message = "stall", str(error)
    except Exception as error:  # Any other failure is the very thing that this run looks for.
        status, message = "crash", f"{type(error).__name__}: {error}"
    record = {"card": card.name, "signature": signature(card), "status": status, "message": message[:400]}
    return record | {"used": sorted(used), "unused": sorted(unused), "seconds": round(time.process_time() - began, 2)}


@click.command()
@click.argument("log", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--card", "names", multiple=True, help="Run this card, even if LOG has it.")
@click.option("--again", multiple=True, help="First run again the cards with this status.")
@click.option("--minutes", type=float, help="Start no card after this long. 0 only prints the summary.")
@click.option("--timeout", default=60.0, help="Seconds for one card.")
def main(log: Path, names: tuple[str, ...], again: tuple[str, ...], minutes: float | None, timeout: float) -> None:
    """Run the supported cards that LOG does not hold yet, adding a JSON line for each."""
    collect_less_often()
    began, groups = time.monotonic(), defaultdict(list)
    for card in all_cards():
        if card.unsupported is None and card.tournament:
            groups[signature(card)].append(card)
    records = map(json.loads, log.read_text().splitlines() if log.exists() else [])
    status = {record["signature"]: record["status"] for record in records if record["signature"] in groups}

    def covered(keys: Iterable[str]) -> set[Combination]:
        return {found for key in keys for found in combinations(groups[key][0])}

    def todo() -> Iterator[Card]:
        yield from (card for cards in groups.values() for card in cards if card.name in names)
        yield from [groups[key][0] for key in status if status[key] in again]
        if not names:
            fresh = sorted((key for key in groups if key not in status), key=lambda key: -len(groups[key]))
            yield from in_order([groups[key][0] for key in fresh], covered(status))

    with log.open("a", buffering=1) as file:
        for card in todo() if minutes != 0 else ():
            if minutes is not None and time.monotonic() - began > 60 * minutes:
                break
            record = smoke(card, timeout)
            status[record["signature"]] = record["status"]
            file.write(json.dumps(record) + "\n")
    cards = Counter(status[key] for key in status for _ in groups[key])
    click.echo(f"{len(status)} of {len(groups)} runs, for {cards.total()} of {sum(map(len, groups.values()))} cards")
    click.echo(f"{len(covered(status))} of {len(covered(groups))} combinations")
    for word, count in Counter(status.values()).most_common():
        click.echo(f"{word:12}{count:6} runs{cards[word]:7} cards")
    raise SystemExit(1 if cards["crash"] or cards["stall"] else 0)


if __name__ == "__main__":
    main()
