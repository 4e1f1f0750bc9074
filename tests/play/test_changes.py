import pytest

from mtglogic import Game


@pytest.mark.parametrize(
    ("ana", "step", "lines"),
    [
        ("battlefield: [Forest]", "activate: Forest", ["Ana: {G} in the mana pool", "Ana's Forest: tapped"]),
        (
            "mana: '{U}{U}', hand: [Turn to Frog], battlefield: [Wind Drake]",
            "cast: Turn to Frog",
            ["Ana's Wind Drake: now 1/1, now Creature — Frog, loses flying"],
        ),
        (
            "mana: '{W}{W}', hand: [Raise the Alarm]",
            "cast: Raise the Alarm",
            ["Ana's Soldier token x2: new in battlefield, 1/1"],
        ),
        ("mana: '{G}', hand: [Fog]", "cast: Fog", ["waiting: a replacement or prevention effect from Fog"]),
        ("life: 2, mana: '{R}', hand: [Shock]", "{cast: Shock, targets: [Ana]}", ["Ana: life 2 -> 0", "Nik: has won"]),
    ],
)
def test_what_changed(ana, step, lines):
    (outcome,) = Game.from_text(f"players: {{Ana: {{{ana}}}, Nik: {{}}}}\nscript: [{step}]").outcomes()
    assert set(lines) <= set(outcome.changes)


def test_what_happens_before_the_first_priority_is_a_change_too():
    (outcome,) = Game.from_text("players: {Ana: {library: [Forest]}}\nturn: {number: 3, before: draw}").outcomes()
    assert outcome.changes == ("Ana's Forest: library -> hand",)
