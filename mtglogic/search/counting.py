"""Counts and streams attacks, blocks and payments. Like objects are tried once, and stand for all their swaps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import factorial, prod

from mtglogic.errors import UndecidedError, UnsupportedError
from mtglogic.machine.answer_sets import Row
from mtglogic.machine.runner import GAME, Branch, Run
from mtglogic.play.position.table import Table
from mtglogic.play.questions.legality import after_script
from mtglogic.play.questions.outcomes import all_ends
from mtglogic.play.results import Count, Way
from mtglogic.play.script import step_tasks
from mtglogic.play.script.driver import Await, Ending
from mtglogic.play.states.view import View
from mtglogic.play.states.words import functor
from mtglogic.scenario.model import Attack, Attacker, Block, Blocker, Pay, Step, write
from mtglogic.terms import Fn, Term, fn


def count(table: Table, step: Step) -> Count:
    """How many ways there are to take a step, and in how many groups. A limit gives those counted so far."""
    total = groups = 0
    table.progress.so_far = lambda why: Count(total, groups, why)
    view = _pause(table, step)
    space = None if isinstance(step, Pay) else _Declarations(table, view)
    try:
        if space and not space.has_twins:
            return space.count()
        for size in (size for _, size in (space.groups() if space else _payments(table, view, step))):
            total, groups = total + size, groups + 1
    except UndecidedError as limit:
        return Count(total, groups, str(table.gap([limit])))
    return Count(total, groups)


def ways(table: Table, step: Step) -> Iterator[Way]:
    """Lazily, one way from each group."""
    view = _pause(table, step)
    if isinstance(step, Pay):
        for sources, size in _payments(table, view, step):
            yield Way({"pay": sorted(str(view.ref(source)) for source in sources)}, size)
        return
    for pairs, size in _Declarations(table, view).groups():
        refs = [(view.ref(creature), view.ref(foe)) for creature, foe in pairs]
        if isinstance(step, Attack):
            yield Way(write(Attack(tuple(Attacker(*pair) for pair in refs))), size)
        else:
            yield Way(write(Block(tuple(Blocker(*pair) for pair in refs))), size)


def _pause(table: Table, step: Step) -> View:
    """The one state in which the step would be taken."""
    if not (isinstance(step, Pay) or step in (Attack(None), Block(None))):
        raise step.where.error("only `attack: any`, `block: any` and `pay: COST` can be counted")
    kind = "priority" if isinstance(step, Pay) else "attackers" if isinstance(step, Attack) else "blockers"
    driver, states = after_script(table), []
    for line in all_ends(driver):
        waiting, paused = driver.then(line, Await(kind, by=step.by), Ending.SCRIPT)
        found = [there.branch.state for there in paused]
        if waiting.gaps or not found:
            raise waiting.failure()
        states += found
    if len(states) > 1 and len(set(map(table.machine.key, states))) > 1:
        raise UndecidedError("the script can end in several ways: make its choices, so that there is one to count from")
    return table.view(states[0])


def _classes(view: View) -> dict[Term, Term]:
    """The first of its twins, for each object."""
    first: dict[Term, Term] = {thing: thing for thing in view.zones}
    for one, other in view.machine.twins(view.state):
        first[fn("o", other)] = first[fn("o", one)]
    return first


def _arrangements(classes: dict[Term, Term], sizes: Counter[Term], roles: dict[Term, Term]) -> int:
    """In how many ways some roles can be dealt out among twins, the rest having none."""
    dealt = Counter((classes[thing], role) for thing, role in roles.items())
    busy = Counter(classes[thing] for thing in roles)
    orders = prod(factorial(sizes[kind]) // factorial(sizes[kind] - n) for kind, n in busy.items())
    return orders // prod(map(factorial, dealt.values()))


def _payments(table: Table, view: View, step: Step) -> Iterator[tuple[frozenset[Term], int]]:
    """Each set of sources that pays a cost with none to spare."""
    (move,) = step_tasks.moves(table, view, step)
    classes = _classes(view)
    sizes, seen = Counter(classes.values()), set()
    # No rule reads these facts. They keep objects that are not twins from being taken for each other.
    state = view.state.change(fn("twin_class", thing, str(kind)) for thing, kind in classes.items())
    run = Run(deadline=table.deadline)
    for end in view.machine.run(Branch(state), move.task, move.player, run):
        table.visit()
        events = (functor(it.args[1]) for it, _, _ in end.notes() if isinstance(it, Fn) and it.name == "event")
        used = frozenset(event.args[-1] for event in events if event.name in ("tap", "activated")) & classes.keys()
        if (kinds := frozenset(Counter(classes[source] for source in used).items())) not in seen:
            seen.add(kinds)
            yield frozenset(used), _arrangements(classes, sizes, dict.fromkeys(used, 0))
    if run.gaps:
        raise table.gap(run.gaps)


class _Declarations:
    """The legal declarations at a pause, as answer sets that are looked at one at a time or not at all."""

    def __init__(self, table: Table, view: View) -> None:
        self._table, self._classes = table, _classes(view)
        self._sizes = Counter(self._classes.values())
        run, start = Run(deadline=table.deadline), Branch(view.state.change([fn("request", fn("any"))]))
        start = view.machine.begin(start, fn(f"declare_{view.pause.name}"), GAME)
        answers = view.machine.answer_sets(start, "choose_declaration", run)
        if answers is None:
            raise table.gap(run.gaps)
        if answers.possible("taxed") or answers.possible("unsupported"):
            raise UnsupportedError("attacks and blocks that may have a cost are not counted: list them with --expand")
        self._answers = answers
        self.has_twins = any(self._sizes[self._classes[creature]] > 1 for creature, _ in answers.possible("declared"))

    def count(self) -> Count:
        """The number of declarations, if no creature has a twin."""
        found, is_whole = self._answers.count(self._table.is_late)
        return Count(found, found, None if is_whole else self._table.progress.stopped or "the time limit was reached")

    def groups(self) -> Iterator[tuple[list[Row], int]]:
        """Each answer set with the number of declarations that it stands for. The rules sort twins by least foe."""
        for pairs in self._answers.each("declared"):
            self._table.visit()
            least_foes = {pair[0]: pair[1] for pair in reversed(pairs)}
            yield pairs, _arrangements(self._classes, self._sizes, least_foes)
