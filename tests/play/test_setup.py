import pytest

from mtglogic import Game
from mtglogic.play.states import words


def facts(text, *predicates):
    return [fact for fact in Game.from_text(text).facts() if fact.partition("(")[0] in predicates]


def test_a_run_of_like_library_cards_is_one_object():
    text = "players: {Ana: {library: [2 Forest, Forest, Island, Forest]}, Nik: {library: []}}"
    assert facts(text, "copies", "depth") == ["copies(o(1),3)", "depth(o(1),1)", "depth(o(2),2)", "depth(o(3),3)"]


def test_an_omitted_library_is_ample_and_unknown():
    text = "players: {Ana: {}, Nik: {library: []}}"
    assert facts(text, "card", "copies") == ["card(o(1),unknown)", "copies(o(1),1000)"]


def test_a_permanent_shows_a_face_and_other_cards_are_whole():
    text = """
        players:
          Ana: {battlefield: [{card: Lone Rider, transformed: true}], hand: [Lone Rider], library: []}
          Nik: {library: []}
    """
    name = '"Lone Rider // It That Rides as One"'
    assert facts(text, "printed_values") == [
        f"printed_values(o(1),face({name},2))",
        f"printed_values(o(2),whole({name}))",
    ]


def test_a_team_shares_its_turn_life_and_poison():
    text = """
        variant: two-headed-giant
        teams: [[A, B], [C, D]]
        players: {A: {}, B: {}, C: {}, D: {life: 7, counters: {poison: 2}}}
        turn: {player: B}
    """
    expected = ["active(p(1))", "active(p(2))", 'counters(p(3),"poison",2)', "life(p(3),7)"]
    assert facts(text, "active", "life", "counters") == expected


def test_names_stay_text():
    text = r"""players: {Ana: {battlefield: [{card: Forest, id: 'x"). over. %o(9'}]}}"""
    assert facts(text, "label") == [r'label(o(1),"x\"). over. %o(9")']
    assert Game.from_text(text).could_produce()[0].could_produce == ("G",)


@pytest.mark.parametrize("word", ["+1/+1", "-0/-1", "+1/+0", "first strike", "charge"])
def test_counter_kinds_are_written_as_they_are_read(word):
    assert words.counter_word(words.counter_kind(word)) == word
