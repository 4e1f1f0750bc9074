"""Outcomes as text."""

import random
from functools import cache
from itertools import product
from math import prod

import pytest

from mtglogic import Game
from mtglogic.render.factors import factors
from mtglogic.render.summary import MOST_RESULTS, summary_data
from mtglogic.render.text import render


@cache
def outcomes(scenario, max_states):
    return Game.from_text(scenario).options(max_states=max_states).outcomes(brief=True)


def text(scenario, form="txt", max_states=None, **style):
    data = summary_data(outcomes(scenario, max_states), brief=True, **style)
    return render("outcomes" if form == "txt" else "markdown/outcomes", form, **data)


def test_columns_that_depend_on_each_other_only_three_at_a_time_stay_together():
    rows = [(one, free, other, one ^ other) for one, other, free in product((0, 1), repeat=3)]
    assert factors(rows) == [[0, 2, 3], [1]]


@pytest.mark.parametrize("seed", range(20))
def test_factors_multiply_out_to_their_table(seed):
    rng = random.Random(seed)
    blocks = [rng.sample(list(product(range(3), repeat=2)), rng.randint(2, 5)) for _ in range(3)]
    rows = [sum(parts, ()) for parts in product(*blocks)]
    assert len(factors(rows)) >= 3
    for table in (rows, rng.sample(rows, len(rows) - 1)):
        groups = factors(table)
        assert sorted(place for group in groups for place in group) == list(range(6))
        assert prod(len({tuple(row[place] for place in group) for row in table}) for group in groups) == len(table)


BLAZE = "players: {Ana: {mana: {R: 26}, hand: [Blaze]}, Nik: {life: 25}}\nscript: [{cast: Blaze, targets: [Nik]}]"


@pytest.mark.parametrize("form", ["txt", "md"])
def test_a_long_list_is_cut_after_what_can_happen(form):
    cut, whole = text(BLAZE, form), text(BLAZE, form, whole=True)
    assert (
        cut.index("In every outcome") < cut.index("Can win: Ana") < cut.index("Nik 0 to 25") < cut.index("26 outcomes")
    )
    assert f"{26 - MOST_RESULTS} more" in cut and "--all" in cut and "--all" not in whole
    assert whole.count("Nik: life") == 25 > cut.count("Nik: life")


@pytest.mark.parametrize("form", ["txt", "md"])
def test_an_incomplete_search_claims_only_what_it_found(form):
    said = text(BLAZE, form, max_states=12)
    assert "In every outcome found" in said and "outcomes or more" in said and "Incomplete:" in said


def test_a_token_dies_like_a_card():
    players = "{Ana: {mana: WWR, hand: [Raise the Alarm]}, Nik: {mana: R, hand: [Shock]}}"
    (later,) = Game.from_text(f"players: {players}").play({"cast": "Raise the Alarm"})[:1]
    found = Game.from_dict(later.to_dict() | {"script": [{"cast": "Shock"}]}).outcomes(brief=True)
    assert {"label": "Can die", "text": "Ana's Soldier token"} in summary_data(found, brief=True)["prospects"]


def test_a_player_who_leaves_is_one_line():
    players = "{Ana: {mana: R, hand: [Shock]}, Nik: {life: 2, battlefield: [Forest], library: [Fog]}, Bo: {}}"
    said = text(f"players: {players}\nscript: [{{cast: Shock, targets: [Nik]}}]")
    assert "Nik: life 2 -> 0, has lost" in said and "Forest" not in said and "Fog" not in said


@pytest.mark.parametrize(("form", "mark"), [("txt", "\x1b[31m"), ("md", "<b>*")])
def test_names_stay_text_in_the_lists(form, mark):
    data = summary_data(outcomes(BLAZE, None), brief=True, about=[mark])
    data["lists"][0] |= {"question": mark, "results": [data["lists"][0]["results"][0] | {"changes": [mark, mark]}]}
    said = render("outcomes" if form == "txt" else "markdown/outcomes", form, **data)
    assert "26 outcomes" in said and mark not in said
