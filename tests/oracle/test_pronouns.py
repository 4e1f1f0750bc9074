"""What "it", "that creature" and "other" mean where several things have been mentioned."""

import pytest

from mtglogic.oracle.meaning import needs
from mtglogic.vocabulary.definition import sorts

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


TREASURE, OX = "Create a Treasure token.", "Create a 9/9 red Ox creature token."

# In each, the latest thing mentioned cannot stand in the pronoun's place, and the first target can.
PASSED_OVER = [
    (f"Destroy target creature. {TREASURE} You gain life equal to its toughness.", "sum(toughness,target(1))"),
    (f"Destroy target Wall. {TREASURE} You gain life equal to that permanent's power.", "sum(power,target(1))"),
    (f"Destroy target Wall. {OX} You gain life equal to its mana value.", "sum(mana_value,target(1))"),
    (f"Destroy target Wall. {TREASURE} Its controller loses 9 life.", "lose_life(controller(target(1))"),
    (f"Destroy target Wall. {TREASURE} If it was attacking, scry 9.", "and(target(1),attacking)"),
    (f"Destroy target creature. {OX} If it was a Wall, scry 9.", "and(target(1),subtype"),
    ("Destroy target Wall. Destroy target land. Draw cards equal to its power.", "sum(power,target(1))"),
    ("Tap target Wall. Counter target instant spell. Draw cards equal to its power.", "sum(power,target(1))"),
    ("Tap target Wall. Counter target creature spell. Put a +1/+1 counter on it.", "put_counters(target(1)"),
    ("Tap target Wall. Destroy target Ox. It gets +9/+9 until end of turn.", "apply(target(1),pump"),
    ("Tap target Wall. Draw a card. Untap it.", "untap(target(1))"),
    (f"Tap target Wall. {TREASURE} It can't block this turn.", "apply(target(1),rule(cant_block)"),
    (f"Tap target Wall. {TREASURE} It fights target Ox.", "fight(target(1),target(2))"),
    (f"Tap target Wall. {TREASURE} Example deals 9 damage to it.", "damage(self,target(1),9)"),
    (f"Tap two target Walls. {TREASURE} Mill two cards. Untap them.", "untap(target(1))"),
    ("Tap two target Walls. Create two Food tokens. They get +9/+9 until end of turn.", "apply(target(1),pump"),
    ("Choose target spell. Tap target Wall. Counter it.", "counter(target(1))"),
    ("Choose target spell. Create a token that's a copy of target Wall. Counter it.", "counter(target(1))"),
    (f"Exile target Wall. {OX} Return it to the battlefield.", "put(target(1)"),
    ("Exile target card from a graveyard. Tap target Wall. You may cast it this turn.", "may_cast(target(1))"),
    (f"Exile target card from a graveyard. {OX} If it was a creature card, scry 9.", "and(target(1),type(creature))"),
    (
        "Choose target card in your graveyard. Exile target Wall. Return it from your graveyard to your hand.",
        "move(target(1),hand)",
    ),
]

# The text has moved or changed the thing, so that it can.
FOLLOWED = [
    (f"Destroy target Wall. {OX} It gains haste.", f"apply({TOKEN},gain"),
    ("Return target Wall card from your graveyard to the battlefield. Tap it.", "tap(target(1))"),
    ("Target land becomes a 9/9 creature. It gets +1/+1 until end of turn.", "apply(target(1),pump"),
    ("Tap target Wall. Tap target Ox and put a stun counter on it.", 'put_counters(target(2),"stun"'),
    ("Destroy target Wall. Search your library for a card, then put it onto the battlefield.", "put(var(11)"),
    ("Example deals 1 damage to target Wall. It deals 9 damage to you.", "damage(self,you,9)"),
]

TIES = [
    f"Destroy target Wall. {OX} You gain life equal to its toughness.",
    "Destroy target Wall. Mill a card. You gain life equal to its toughness.",
    "Destroy target Wall. Destroy target land. You gain life equal to its mana value.",
    "Tap target Wall. Untap target Ox. It gets +9/+9 until end of turn.",
    "Tap target Wall. Untap target Ox. That creature gets +9/+9 until end of turn.",
    "Target Wall fights target Ox. It gets +9/+9 until end of turn.",
    f"Tap target Wall. {TREASURE} Untap it.",
    f"Tap target Wall. {OX} Return it to its owner's hand at the beginning of the next end step.",
    f"Destroy target Wall. {OX} Put X +1/+1 counters on it, where X is its power.",
    "Destroy target Wall. Target player creates a Food token. Its controller loses 9 life.",
    "Create a Wicked Role token attached to target Wall. Untap it.",
    "Whenever Example attacks, create a Food token. Prevent all damage that would be dealt to it this turn.",
    "Tap two target Walls. Create two Food tokens. Untap them.",
    "Target player scries 9. Target opponent loses 9 life. That player discards a card.",
    "Target player scries 9. Return target Wall to its owner's hand, then that player discards a card.",
    "Whenever Example attacks, tap target artifact. It can't block this turn.",
    "Whenever a Wall attacks, tap target Ox. You gain life equal to its toughness.",
    "Whenever Example attacks, create a Food token. It gains flying until end of turn.",
    "Whenever Example attacks, create a Food token. It deals 9 damage to any target.",
]

NOTHING_FITS = [
    f"{TREASURE} You gain life equal to its toughness.",
    "Tap target land. You gain life equal to its toughness.",
    "Counter target spell. Tap it.",
    "Destroy target Wall. Counter it.",
    "Exile target Wall. Transform it.",
    "Whenever a Wall dies, put a +1/+1 counter on that creature.",
]


def _type_for(line):
    return "Creature" if line.startswith("Whenever") else "Sorcery"


@pytest.mark.parametrize(("line", "expected"), PASSED_OVER + FOLLOWED)
def test_a_pronoun_takes_what_its_verb_can_accept(terms, line, expected):
    assert expected in terms("Sorcery", line)


def test_a_permanent_is_not_what_may_be_played(terms):
    body = "exile the top card of your library. Example deals 9 damage to you. You may play it this turn."
    assert "may_play(var(11))" in terms("Creature", f"When Example attacks, {body}")


@pytest.mark.parametrize("then", ["You may cast it. It gains haste.", "It gains haste and unearth {9}."])
def test_a_card_may_gain_what_it_will_need_on_the_battlefield(terms, then):
    compiled = terms("Creature", f"When Example enters, choose target Wall card in your graveyard. {then}")
    assert "apply(target(1)," in compiled


@pytest.mark.parametrize("line", TIES)
def test_a_tie_is_refused(refusal, line):
    assert "could be either of two things" in refusal(_type_for(line), line)


@pytest.mark.parametrize("line", NOTHING_FITS)
def test_a_pronoun_that_nothing_fits_is_refused(refusal, line):
    assert "refers to nothing that can stand there" in refusal(_type_for(line), line)


def test_each_need_is_that_of_a_term():
    defined = {term.name for sort in sorts().values() for term in sort.terms()}
    assert {*needs.TERMS, *needs.STATS, *needs.TESTS, *needs.CHANGES} - defined == set()
