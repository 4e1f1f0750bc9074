"""What "it", "that creature" and "other" mean where several things have been mentioned."""

import pytest

TOKEN = "objects(this_way(event(created,any,any,any)))"

MEANINGS = [
    ("Create a token that's a copy of target Wall. It gains reach.", f"apply({TOKEN},gain"),
    ("Target Wall blocks it this turn if able.", "apply(target(1),rule(must_block(self))"),
    ("You may sacrifice a Food. If you do, it gets +9/+9 until end of turn.", "apply(self,pump(9,9)"),
    ("Choose target Wall. Its controller sacrifices it.", "sacrifice(target(1))"),
    ("Choose a creature. Target creature becomes a copy of that creature.", "apply(target(1),copy(var(11),"),
    ("Choose target Wall. You may sacrifice a Wall. Tap the chosen Wall.", "tap(target(1))"),
    (
        "Exile the top card of your library. If it's red, create a Food token. Otherwise, put it into your hand.",
        "move(var(11),hand)",
    ),
    (
        "Choose target creature. Reveal the top card of your library. That creature gets +9/+9 until end of turn.",
        "apply(target(1),pump(9,9)",
    ),
    ("Each player chooses nine Walls they control. Destroy all other Walls.", '"Wall")),var(11)))'),
    ("Tap target creature. Scry 9 if you control another Wall.", '"Wall")),self)'),
]

IN_TRIGGERS = [
    ("Whenever you cast a spell that targets Example, untap it.", "untap(self)"),
    (
        "Whenever Example attacks, blocks, or becomes the target of a spell, it deals 9 damage to you.",
        "damage(self,you",
    ),
    ("Whenever a Wall deals damage to a creature, tap that creature.", "tap(var(other))"),
    (
        "Whenever Example becomes blocked by a creature, that creature's controller sacrifices it.",
        "sacrifice(var(object",
    ),
    ("Whenever a creature attacks, each Wall deals 9 damage to that creature.", "var(object),9)"),
    ("Whenever a creature dies, create a Food token and exile that card.", "move(var(object),exile)"),
    (
        "Whenever you discard a card, exile target Wall. Return that card to the battlefield.",
        "put(target(1),under(you))",
    ),
    (
        "Whenever a creature attacks, create a 9/9 red Ox creature token unless that creature's controller pays {9}.",
        "offer(controller(var(object))",
    ),
]


@pytest.mark.parametrize(("body", "expected"), MEANINGS)
def test_a_pronoun_in_the_body(terms, body, expected):
    assert expected in terms("Creature", f"Whenever Example attacks, {body[0].lower()}{body[1:]}")


@pytest.mark.parametrize(("line", "expected"), IN_TRIGGERS)
def test_a_pronoun_for_part_of_the_event(terms, line, expected):
    assert expected in terms("Creature", line)


def test_that_player_or_planeswalker_is_not_a_later_creature(terms):
    compiled = terms(
        "Instant",
        "Choose any target. Tap target creature. Example deals 9 damage to that permanent or player.",
    )
    assert "damage(self,target(1),9)" in compiled
