"""Outcomes as a person reads them: what always happens, what can happen, and then the results."""

from __future__ import annotations

import operator
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from mtglogic.play.ends.changes import whose
from mtglogic.play.results import Change, Choice, Event, Outcome, Outcomes, choice_words
from mtglogic.render.data import event_data, is_notable
from mtglogic.render.factors import factors
from mtglogic.wording.phrases import listed
from mtglogic.wording.tables import table

MOST_RESULTS = 20
"""In one list. The other limits are on the lines of one result, and on the names in one line."""
MOST_LINES = 25
MOST_NAMES = 12

_ORDERINGS = ("trigger_order", "stack_order", "each_order", "acting_order", "library_order")
_Data = dict[str, Any]
_T = TypeVar("_T", bound=Hashable)


class _Result(NamedTuple):
    """Some changes, and the outcomes that have them."""

    changes: list[Change]
    outcomes: list[Outcome]


def summary_data(
    outcomes: Outcomes, *, brief: bool, about: Sequence[str] = (), events: bool = False, whole: bool = False
) -> _Data:
    """What the templates for outcomes print. `events` tells each in full. Unless `whole`, long lists are cut."""
    return _Summary(outcomes, whole).data(events) | {"brief": brief, "about": listed(about)}


class _Summary:
    def __init__(self, outcomes: Outcomes, whole: bool) -> None:
        self._found, self._outcomes, self._whole, self._is_cut = outcomes, list(outcomes), whole, False
        several = self._outcomes if len(outcomes) > 1 else []
        changes = _with_one_moment([outcome._changes for outcome in outcomes])
        self._always = _shared(changes if several else ())
        self._own = [list((Counter(each) - self._always).elements()) for each in changes]
        self._choices = [Counter(outcome.choices) for outcome in outcomes]
        self._usual_choices = _shared(self._choices)
        self._examples = Counter(tuple(it.words for it in outcome._payments if it.is_certain) for outcome in several)

    def data(self, events: bool) -> _Data:
        is_told = events or len(self._outcomes) == 1 or any(outcome.script is not None for outcome in self._outcomes)
        lists = [self._flat()] if is_told else self._factored()
        data = {
            "count": len(self._outcomes),
            "complete": self._found.complete,
            "gap": self._found.gap,
            "payments": list(self._payments()),
            "always": self._lines(list(self._always.elements())),
            "prospects": list(self._prospects()) if len(self._outcomes) > 1 else [],
            "told": is_told,
            "notes": [] if is_told else list(map(event_data, self._notable(self._outcomes))),
            "lists": [self._list(results, is_told, events) for results in lists if results],
        }
        return data | {"cut": self._is_cut}

    def _payments(self) -> Iterator[str]:
        """The payments that are always made, each with its commonest example."""
        for example, _ in self._examples.most_common(1):
            for words, times in Counter(example).items():
                is_universal = all(other.count(words) >= times for other in self._examples)
                yield _times(words, times) + ("" if is_universal else ", or in other ways")

    # What can happen

    def _prospects(self) -> Iterator[_Data]:
        counts: dict[tuple[str, str | None, str], list[int]] = defaultdict(lambda: [0] * len(self._outcomes))
        lives: dict[str, list[tuple[int, int]]] = defaultdict(list)
        varying = {(change.kind, change.subject) for own in self._own for change in own}
        for place, outcome in enumerate(self._outcomes):
            for change in outcome._changes:
                if (change.kind, change.subject) in varying:
                    counts[change.kind, change.player, change.subject][place] += change.times
                    lives[change.subject] += [change.life] if change.life else []
        for kind, label in table("prospects").items():
            names = [
                (player, _life(subject, lives[subject], 0 in times) if kind == "life" else subject + _range(times))
                for (sort, player, subject), times in counts.items()
                if sort == kind
            ]
            if names:
                shown, more = self._cut(names, MOST_RESULTS * 2)
                yield {"label": label, "text": _by_player(shown) + (f"; and {more:,} more" if more else "")}

    # The results

    def _flat(self) -> list[_Result]:
        return [_Result(own, [outcome]) for own, outcome in zip(self._own, self._outcomes, strict=True)]

    def _factored(self) -> list[list[_Result]]:
        """Lists from each of which an outcome has one result. Every combination is an outcome, and just one."""
        in_order = dict.fromkeys(_subject(change) for own in self._own for change in own)
        subjects = {subject: place for place, subject in enumerate(in_order)}
        rows: list[tuple[Hashable, ...]] = []
        alike: Counter[Hashable] = Counter()
        for own in self._own:
            cells: list[list[Change]] = [[] for _ in subjects]
            for change in sorted(own, key=str):
                cells[subjects[_subject(change)]].append(change)
            row = tuple(map(tuple, cells))
            rows.append((*row, alike[row]))  # Outcomes may differ in what no change shows, such as a library's order.
            alike[row] += 1
        lists = []
        for group in factors(rows):
            results: dict[Hashable, _Result] = {}
            for whole_row, own, outcome in zip(rows, self._own, self._outcomes, strict=True):
                if (part := tuple(whole_row[place] for place in group)) not in results:
                    results[part] = _Result([it for it in own if subjects[_subject(it)] in group], [])
                results[part].outcomes.append(outcome)
            lists += [_by_first_player(results.values())] if len(results) > 1 else []
        return lists

    def _list(self, results: list[_Result], is_told: bool, events: bool) -> _Data:
        shown, more = self._cut(results, MOST_RESULTS)
        ways = self._ways(results, everything=events)
        asked = {question for way in ways for question in way}
        question = asked.pop() if len(asked) == 1 and all(ways) and not is_told else None
        usual = Counter() if is_told else self._notable(self._outcomes)
        written = []
        for result, way in zip(shown, ways, strict=False):
            first, changes = result.outcomes[0], self._lines(result.changes)
            choices = [way[question]] if question else [f"{asking}: {answer}" for asking, answer in way.items()]
            if question and len(changes) == 1 and result.changes[0].subject.endswith(f" {choices[0]}"):
                choices = []  # The change says as much.
            paid = _shared(
                (it.words for it in outcome._payments if not (it.is_certain and self._examples))
                for outcome in result.outcomes
            )
            happened = first.events if events else (self._notable(result.outcomes) - usual).elements()
            written.append(
                {
                    "steps": first.script or (),
                    "choices": choices if first.script is None else [],
                    "payments": _tallied(paid) if first.script is None else [],
                    "events": list(map(event_data, happened)),
                    "changes": changes,
                }
            )
        return {"size": len(results), "question": question, "results": written, "more": more}

    def _ways(self, results: list[_Result], *, everything: bool) -> list[dict[str, str]]:
        """For each result, the choices that lead to it and not to all: the answers, by the question."""
        varying = {choice for made in self._choices for choice in made - self._usual_choices}
        shared = (_shared(outcome.choices for outcome in result.outcomes) for result in results)
        ways = [{choice: n for choice, n in way.items() if everything or choice in varying} for way in shared]
        plain = [{choice: n for choice, n in way.items() if str(choice.kind) not in _ORDERINGS} for way in ways]
        is_enough = not everything and len({frozenset(way.items()) for way in plain}) == len(plain)
        return list(map(_answers, plain if is_enough else ways))

    @staticmethod
    def _notable(outcomes: Iterable[Outcome]) -> Counter[Event]:
        return _shared(filter(is_notable, outcome.events) for outcome in outcomes)

    def _lines(self, changes: list[Change]) -> list[str]:
        """One player's cards that fare alike share a line, and so does all about one player."""
        alike: dict[Hashable, list[Change]] = defaultdict(list)
        for place, change in enumerate(changes):
            of_a_player = change.subject if change.kind not in ("effect", "moment") else place
            alike[(change.player, change.words) if change.player else of_a_player].append(change)
        lines = []
        for members in alike.values():
            if not members[0].player:
                lines.append(str(members[0]._replace(words=", ".join(it.words for it in members))))
                continue
            names, more = self._cut([(it.player, it.counted) for it in members], MOST_NAMES)
            subjects = _by_player(names + [(members[0].player, f"{more:,} more")] * bool(more))
            lines.append(f"{subjects}: {members[0].words}" if len(members) > 1 else str(members[0]))
        shown, more = self._cut(lines, MOST_LINES)
        return shown + [f"and {more:,} more changes"] * bool(more)

    def _cut(self, items: list[Any], most: int) -> tuple[list[Any], int]:
        """The items to show, and how many are left out. That is never just one."""
        if self._whole or len(items) <= most + 1:
            return items, 0
        self._is_cut = True
        return items[:most], len(items) - most


def _shared(collections: Iterable[Iterable[_T]]) -> Counter[_T]:
    """What all of them hold."""
    counted = [Counter(collection) for collection in collections]
    return reduce(operator.and_, counted) if counted else Counter()


def _with_one_moment(changes: list[tuple[Change, ...]]) -> list[tuple[Change, ...]]:
    """If play stops at one moment wherever the game goes on, that is said once and of every outcome."""
    going_on = [each for each in changes if not any(change.kind in ("won", "draw") for change in each)]
    moments = {next((change for change in each if change.kind == "moment"), None) for each in going_on}
    if len(going_on) == len(changes) or len(moments) != 1 or (moment := moments.pop()) is None:
        return changes
    moment = moment._replace(words=f"{moment.words}, unless the game is over")
    return [(*(change for change in each if change.kind != "moment"), moment) for each in changes]


def _by_first_player(results: Iterable[_Result]) -> list[_Result]:
    """The results that begin with one player's cards go together."""
    theirs: dict[str | None, list[_Result]] = defaultdict(list)
    for result in results:
        theirs[result.changes[0].player if result.changes else None].append(result)
    return [result for each in theirs.values() for result in each]


def _subject(change: Change) -> Hashable:
    return change.words if change.kind == "effect" else (change.subject, change.kind == "life")


def _answers(way: dict[Choice, int]) -> dict[str, str]:
    answers: dict[str, Counter[str]] = defaultdict(Counter)
    for choice, times in way.items():
        question, answer = choice_words(choice)
        answers[question][answer] += times
    return {question: "; ".join(_tallied(given)) for question, given in answers.items()}


def _tallied(texts: Counter[str]) -> list[str]:
    return [_times(text, times) for text, times in texts.items()]


def _times(text: str, times: int) -> str:
    return text if times == 1 else f"{text} ({times} times)"


def _range(times: Sequence[int]) -> str:
    least, most = min(times), max(times)
    if least == most:
        return f" x{most}" if most > 1 else ""
    return f" ({least} to {most})" if least else f" (up to {most})" if most > 1 else ""


def _life(player: str, lives: list[tuple[int, int]], can_stay: bool) -> str:
    totals = [new for _, new in lives] + [lives[0][0]] * can_stay
    return f"{player} {min(totals)} to {max(totals)}"


def _by_player(names: Sequence[tuple[str | None, str]]) -> str:
    """Names in a sentence, with a player named once for all their cards."""
    cards: dict[str, list[str]] = defaultdict(list)
    for player, name in names:
        owner = f"{whose(player)} " if player else ""
        cards[owner].append(name.removeprefix(owner))
    # Some cards have a comma in their name.
    quoted = {owner: [f'"{it}"' if ", " in it else it for it in its] for owner, its in cards.items()}
    return "; ".join(owner + (listed(its) if owner else ", ".join(its)) for owner, its in quoted.items())
