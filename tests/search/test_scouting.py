"""The scout finds wins that the exact search alone would not reach soon, and cannot make it give a wrong answer."""

import pytest

from mtglogic import Game
from mtglogic.search import strategy
from mtglogic.search.scouting import scout
from mtglogic.search.scouting.move_ordering import Novelty
from mtglogic.search.scouting.queue import Queue

CROWDED = """
players:
  Ana:
    battlefield: [2 Forest, 2 Mountain, Grizzly Bears, Hill Giant]
    hand: [Giant Growth, Shock, Lightning Bolt, Titanic Growth]
  Nik: {life: 12, battlefield: [Gray Ogre]}
"""
BLOCKED = "players: {Ana: {battlefield: [Gray Ogre, Hill Giant]}, Nik: {life: %d, battlefield: [Wall of Wood]}}"


@pytest.fixture
def advised(monkeypatch):
    """Let the scout go first, and collect its advice."""
    given, real = [], scout.advice
    monkeypatch.setattr(strategy, "_EVEN_SHARES", 1)
    monkeypatch.setattr(strategy, "_LARGEST_SHARE", 10_000)
    monkeypatch.setattr(scout, "advice", lambda *args: given.append(real(*args)) or given[-1])
    return given


def test_the_scout_finds_a_win_beyond_the_exact_search(advised, monkeypatch):
    game = Game.from_text(CROWDED).options(max_states=300)
    solution = game.solve()
    assert solution.reachable and advised
    won = {"possible": {"player": "Ana", "result": "won"}}
    assert Game.from_dict(game.to_dict() | {"script": list(solution.lines[0]), "expect": [won]}).check()
    monkeypatch.setattr(strategy, "_LARGEST_SHARE", 0)
    assert game.solve().reachable is None


@pytest.mark.parametrize(("life", "wins"), [(2, True), (3, False)])
def test_the_scout_must_beat_every_block(advised, life, wins):
    assert Game.from_text(BLOCKED % life).solve().reachable is wins
    assert bool(advised) is wins


def test_wrong_advice_changes_no_answer(advised, monkeypatch):
    their_pause = scout.Scout._their_pause

    def never_blocking(self, lead, view, default):
        taken = their_pause(self, lead, view, default)
        lead.node.others = None
        taken.move = taken.making = default._replace(requests=())
        return taken

    monkeypatch.setattr(scout.Scout, "_their_pause", never_blocking)
    assert Game.from_text(BLOCKED % 3).solve().reachable is False
    assert advised


def test_a_queue_turns_to_other_kinds_and_drops_what_is_not_wanted():
    queue = Queue(float)
    for kind, item in [("a", 0), ("a", 0.1), ("a", 0.2), ("a", 0.3), ("b", 1.5)]:
        queue.push(kind, item)
    assert [queue.pop(lambda item: item != 0.1) for _ in range(5)] == [0, 0.2, 1.5, 0.3, None]


def test_a_state_is_novel_by_a_trait_or_by_a_pair():
    novelty = Novelty()
    assert [novelty.staleness(traits) for traits in ("ab", "bc", "ac", "abc")] == [0, 0, 1, 2]
