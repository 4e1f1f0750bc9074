"""A false expectation of each kind fails, beside the true one that passes."""

import pytest

from mtglogic import Game
from mtglogic.play.questions.expectations import cites

SHOCK = """
players:
  Ana: {battlefield: [Mountain, Island], hand: [Shock, Hill Giant], counters: {poison: 2}}
  Nik:
    battlefield:
      - Grizzly Bears
      - {card: Wind Drake, id: drake, tapped: true, counters: {+1/+1: 1}}
      - {card: Holy Strength, attached_to: drake}
    library: [3 Forest]
script: [{cast: Shock}]
"""


def check(expectation, scenario=SHOCK):
    return Game.from_text(f"{scenario}expect: [{expectation}]").check()


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("{always: {card: Wind Drake}}", "{always: {card: Grizzly Bears}}"),
        ("{possible: {player: Nik, life: 18}}", "{possible: {player: Nik, life: 17}}"),
        ("{never: {card: drake, zone: graveyard}}", "{never: {card: Grizzly, zone: graveyard}}"),
        (
            "{possible: [{card: Grizzly}, {player: Ana, life: 18}]}",
            "{possible: [{zone: graveyard, count: 2}, {player: Ana, life: 18}]}",
        ),
        ("{outcomes: 4}", "{outcomes: 3}"),
        ("{outcomes: 4}", "{outcomes: 5}"),
        ("{legal: {activate: Island}}", "{legal: {activate: Mountain}}"),
        ("{illegal: {cast: Hill Giant}}", "{illegal: {activate: Island}}"),
        ("{illegal: {activate: Mountain}, because: ['107.5']}", "{illegal: {activate: Mountain}, because: ['302.6']}"),
        ("{legal: {pay: '{U}'}}", "{legal: {pay: '{R}'}}"),
        ("{outcomes: 4}", "{script: illegal}"),
    ],
)
def test_expectations(true, false):
    assert (check(true).status, check(false).status) == ("pass", "fail")


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("card: drake, pt: 4/5", "card: drake, pt: 2/2"),
        ("card: drake, tapped: true", "card: drake, tapped: false"),
        ("card: drake, token: false", "card: drake, token: true"),
        ("card: drake, attacking: false", "card: drake, attacking: true"),
        ("card: drake, player: Nik", "card: drake, player: Ana"),
        ("card: drake, damage: 2", "card: drake, damage: 1"),
        ("card: drake, counters: {+1/+1: 1, charge: 0}", "card: drake, counters: {+1/+1: 0}"),
        ("card: drake, is: [blue, creature, Drake]", "card: drake, is: [blue, Bear]"),
        ("card: drake, is_not: [red, legendary, colorless]", "card: drake, is_not: [red, creature]"),
        ("card: drake, has: [flying]", "card: drake, has: [flying, first strike]"),
        ("card: drake, lacks: [haste]", "card: drake, lacks: [haste, flying]"),
        ("card: drake, mana_value: 3", "card: drake, mana_value: 0"),
        ("card: Holy Strength, attached_to: Wind Drake", "card: Holy Strength, attached_to: Grizzly Bears"),
        ("card: Island, could_produce: [U]", "card: Island, could_produce: [U, R]"),
        ("card: Forest, zone: library, count: 3", "card: Forest, zone: library, count: 1"),
        ("card: Swamp, count: 0", "card: Soldier Token"),
        ("player: Ana, mana: ''", "player: Ana, mana: '{R}'"),
        ("player: Ana, counters: {poison: 2}", "player: Nik, counters: {poison: 2}"),
        ("player: Ana, result: playing", "player: Ana, result: won"),
        ("triggered: drake, count: 0", "triggered: drake"),
    ],
)
def test_conditions(true, false):
    assert [check(f"{{possible: {{{condition}}}}}").status for condition in (true, false)] == ["pass", "fail"]


@pytest.mark.parametrize("condition", ["card: Grizzley Bears", "card: drake, is: [Drak]", "triggered: Nik", "card: H"])
def test_a_typo_cannot_satisfy_never(condition):
    assert check(f"{{never: {{{condition}}}}}").status == "error"


def test_a_misspelt_keyword_is_no_pass():
    assert check("{always: {card: drake, lacks: [flyng]}}").status == "unsupported"


def test_an_illegal_script_fails_at_its_step_unless_that_is_expected():
    scenario = SHOCK.replace("[{cast: Shock}]", "[{cast: Shock}, {activate: Mountain}]")
    result = check("{always: {card: Island}}", scenario)
    assert result.status == "fail" and "step 2" in result.message
    assert "107.5" in [reason.rule for reason in result.reasons]
    assert check("{script: illegal, because: ['107.5']}", scenario).status == "pass"
    assert check("{script: illegal, because: ['302.6']}", scenario).status == "fail"


def test_a_false_expectation_fails_in_the_middle_of_a_script():
    scenario = SHOCK.replace("[{cast: Shock}]", "[{cast: Shock}, {respond: true, expect: [{never: {zone: stack}}]}]")
    assert check("{outcomes: 4}", scenario).status == "fail"


@pytest.mark.parametrize(
    "scenario",
    [
        "players: {Ana: {battlefield: [Evolving Wilds]}}\nscript: [{activate: Evolving Wilds}]\n",
        "players: {Ana: {}}\nturn: {number: 3, before: draw}\n",
    ],
)
def test_an_answer_that_depends_on_an_omitted_library_asks_for_it(scenario):
    result = check("{never: {zone: hand, is: [land]}}", scenario)
    assert result.status == "undecided" and "Ana's library" in result.message


@pytest.mark.parametrize(
    ("cited", "rule", "expected"),
    [
        ("302.6", "302.6", True),
        ("508.1c", "508.1", True),
        ("508.1c", "508", True),
        ("702.10", "702.1", False),
        ("508.1", "508.1c", False),
        ("704.5aa", "704.5a", False),
    ],
)
def test_because_counts_subrules(cited, rule, expected):
    assert cites(cited, rule) is expected
