"""States that the first release saved, with every kind of fact that it could save. Never write them afresh.

saved-states.yaml has each state, and how that release played it on until the end step of the next turn.
"""

from pathlib import Path

import pytest
import yaml

from mtglogic import Game, declarations
from mtglogic.scenario import migration
from mtglogic.terms import Fn, parse_fn, text

ZONES = ("battlefield", "hand", "graveyard", "exile", "command")
RELEASE, *SAVED = yaml.load_all((Path(__file__).parent / "saved-states.yaml").read_text("utf-8"), yaml.CSafeLoader)


def ends(state):
    """Each outcome, as far as the plain keys of a position tell."""

    def entry(keys):
        shown = sorted((key, value) for key, value in keys.items() if key not in ("object", "id"))
        return " ".join(f"{key}={value}" for key, value in shown)

    def player(keys):
        zones = {zone: sorted(map(entry, keys[zone])) for zone in ZONES if keys.get(zone)}
        return {key: keys[key] for key in ("life", "counters", "monarch") if key in keys} | zones

    outcomes = Game.from_dict(state).outcomes(until={"turn": state["turn"]["number"] + 1, "step": "end"})
    assert outcomes.complete
    return sorted(({name: player(keys) for name, keys in it.state["players"].items()} for it in outcomes), key=str)


@pytest.mark.parametrize("saved", SAVED, ids=lambda saved: saved["from"])
def test_a_saved_state_opens_whole_and_plays_on_as_it_did(saved):
    written = {text(migration.current(parse_fn(fact))) for fact in saved["state"]["facts"]}
    assert written - set(Game.from_dict(saved["state"]).facts()) == set()
    if saved["ends"] != "unsupported":
        assert ends(saved["state"]) == saved["ends"]


def test_the_states_hold_every_kind_of_fact_that_was_saved():
    held = {parse_fn(fact).name for saved in SAVED for fact in saved["state"]["facts"]}
    assert held == set(RELEASE["in facts"])


def test_every_fact_that_the_release_accepted_is_still_accepted():
    accepted = [Fn(name, (1,) * arity) for group in RELEASE.values() for name, arity in group.items()]
    now = [migration.current(fact) for fact in accepted if fact.name != "turned"]  # No rule ever used that one.
    assert [fact for fact in now if declarations.inputs().get(fact.name) != len(fact.args)] == []


def test_no_old_name_is_used_again():
    assert migration.RENAMED.keys().isdisjoint(declarations.predicates())
