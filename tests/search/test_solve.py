import pytest

from mtglogic import Game

WON = {"player": "Ana", "result": "won"}


def game(ana, nik, step="end", cards=""):
    return Game.from_text(f"{cards}players: {{Ana: {{{ana}}}, Nik: {{{nik}}}}}\nturn: {{step: {step}}}")


def invented(text, kind="Artifact"):
    return f'cards: [{{name: Gadget, type_line: {kind}, oracle_text: "{text}"}}]\n'


def wins(position):
    """Whether Ana can force a win. Each line of her strategy must replay to one."""
    solution = position.solve()
    assert solution.gap is None and bool(solution.lines) == solution.reachable
    for line in solution.lines:
        replay = position.to_dict() | {"script": list(line), "expect": [{"possible": WON}]}
        assert Game.from_dict(replay).check(), line
    return solution.reachable


def test_a_win_and_its_twin():
    assert wins(game("battlefield: [2 Mountain], hand: [2 Shock]", "life: 4"))
    assert not wins(game("battlefield: [Mountain], hand: [2 Shock]", "life: 4"))


def test_the_opponent_uses_a_trick_unless_asked_to_help():
    position = game("battlefield: [Mountain], hand: [Shock]", "life: 2, battlefield: [2 Island], hand: [Counterspell]")
    assert not wins(position)
    assert position.solve(any_line=True).reachable


def test_a_strategy_answers_each_defence():
    nik = "life: 2, battlefield: [2 Island], hand: [Counterspell]"
    position = game("battlefield: [2 Mountain], hand: [2 Shock]", nik)
    assert wins(position)
    assert {sum(step["by"] == "Nik" for step in line if "cast" in step) for line in position.solve().lines} == {0, 1}


def test_the_opponent_chooses_blocks():
    assert not wins(
        game("battlefield: [Gray Ogre, Hill Giant]", "life: 3, battlefield: [Wall of Wood]", "begin_combat")
    )
    assert wins(game("battlefield: [Gray Ogre, Hill Giant]", "life: 2, battlefield: [Wall of Wood]", "begin_combat"))


def test_the_opponent_makes_their_own_choices_while_our_spell_resolves():
    position = game("battlefield: [2 Swamp], hand: [Diabolic Edict]", "battlefield: [Gray Ogre, Hill Giant]")
    goal = {"card": "Hill Giant", "zone": "graveyard"}
    assert position.solve(goal).reachable is False
    assert {"choose": "Hill Giant", "by": "Nik"} in position.solve(goal, any_line=True).lines[0]


def test_chance_is_not_on_our_side():
    flip = invented("{T}: Flip a coin. If you win the flip, each opponent loses 2 life.")
    position = game("battlefield: [Gadget]", "life: 2", cards=flip)
    assert not wins(position)
    assert position.solve(any_line=True).reachable


def test_mana_is_floated_before_its_source_goes():
    eater = invented("Sacrifice a land: Return target card from your graveyard to your hand.")
    position = game("battlefield: [Mountain, Gadget], graveyard: [Shock]", "life: 2", cards=eater)
    assert wins(position)
    assert position.solve().lines[0][0]["activate"] == "Mountain"


def test_a_loop_that_gains_nothing_ends_the_search():
    position = game(
        "battlefield: [Gadget]",
        "",
        cards=invented("{0}: Untap this artifact.  Activate only as a sorcery."),
        step="main2",
    )
    assert not wins(position)


def test_a_repeatable_ability_is_bounded_openly():
    drain = invented("{0}: Each opponent loses 1 life. Activate only as a sorcery.")
    position = game("battlefield: [Gadget]", "life: 4", "main2", drain)
    bounded = position.solve(repeats=3)
    assert bounded.reachable is None and "Gadget can be used more than 3 times" in bounded.gap
    assert wins(position)


def test_a_limit_leaves_the_question_open():
    solution = game("battlefield: [Mountain], hand: [Shock]", "").options(max_states=3).solve()
    assert solution.reachable is None and "3 states" in solution.gap


@pytest.mark.parametrize(("until", "expected"), [("main2", False), ("end", True)])
def test_the_search_stops_where_it_is_told(until, expected):
    drain = invented("At the beginning of your end step, each opponent loses 1 life.")
    assert game("battlefield: [Gadget]", "life: 1", "main2", drain).solve(until=until).reachable is expected


def test_free_play_lists_every_outcome_with_a_script_that_reaches_it():
    position = game("battlefield: [Mountain], hand: [Shock]", "battlefield: [Mountain], hand: [Shock]")
    assert len(position.outcomes(free="Ana")) == 4  # Nothing, mana alone, or Shock at either player.
    outcomes = position.outcomes(free=["Ana", "Nik"])
    assert outcomes.complete and len(outcomes) == 4 * 4 - 1  # One Shock at each player is the same, whoever cast which.
    for outcome in outcomes:
        lives = [{"player": name, "life": player["life"]} for name, player in outcome.state["players"].items()]
        assert Game.from_dict(
            position.to_dict() | {"script": list(outcome.script), "expect": [{"always": lives}]}
        ).check()


def test_a_line_replays_when_triggers_had_to_be_ordered():
    cards = (
        "cards: [{name: Gadget, type_line: Artifact, oracle_text: 'Whenever you cast a spell, you gain 1 life.'}, "
        "{name: Widget, type_line: Artifact, oracle_text: 'Whenever you cast a spell, target player loses 1 life.'}]\n"
    )
    position = game("battlefield: [2 Mountain, Gadget, Widget], hand: [2 Shock]", "life: 6", cards=cards)
    assert wins(position)
    assert {step["choose"] for step in position.solve().lines[0] if "choose" in step} == {"Nik"}


def test_coins_that_nobody_wins_go_against_the_player():
    position = game("battlefield: [Two-Headed Giant]", "life: 8", "begin_combat")
    assert not wins(position)
    assert position.solve(any_line=True).reachable


def test_no_strategy_relies_on_an_opponents_secret_choice():
    players = "players: {Ana: {battlefield: [Expert-Level Safe], mana: {C: 1}}, Nik: {}}"
    goal = {"card": "Expert-Level Safe", "zone": "graveyard"}
    second = Game.from_text(players + "\nturn: {player: Nik, step: end}")
    assert "secret choice" in second.solve(player="Ana", goal=goal).gap
    assert second.solve(player="Ana", goal=goal, any_line=True).reachable
    assert Game.from_text(players + "\nturn: {step: end}").solve(goal=goal).reachable is False
