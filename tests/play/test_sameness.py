"""What tells one outcome from another."""

import pytest

from mtglogic import Game
from mtglogic.play.admission import state_predicates
from mtglogic.play.sameness import COMPARED

LEFT_OUT = {
    "never changes in a game": (
        "variant player team layout printed identity mentions card_mentions recalls known_value unread_card"
    ),
    "belongs to the question": "unreduced responsive explaining observed tally made_by label component_label do wish",
    "asks for a shorter search": "hurried sparing veiling minded payments",
    "is left open by a payment": "spared_source spared_mana spared_life spared_amount",
    "asks for a shorter search or answer": "exhaustive unattended brief tracing",
    "follows from what is compared": (
        "over subject_to ordered watching intercepting could twin subtyped forbidden_keyword applied locked begun "
        "granted_at due fights_for unseen"
    ),
    "taken out before outcomes are compared": "stowed jumbled veiled veilable",
    "timestamps": "stamp counter_stamp world_tie",
    "history, and how an object came to be": (
        "history earlier lands_played uses turned attacked struck_first withdrawn combat_joined combat_over set_upon "
        "drew_for_turn cast_before came_from type_then last paid follows origin deed just_set_aside reading_ahead "
        "settled yet_to_fight"
    ),
    "where play stands within a step": "awaiting passes stirred turn_ended phase_skipped lone_step time_due",
    "of the stack, which is empty at the end of play": (
        "program aimed share charged waiting in_round lent relies_on bounded_by replica owes unpaid drew_on"
    ),
    "lasts only while something is being carried out": (
        "sick uncounted learned imagining proposed replaced inherits occurred gathering rider used_up diverted "
        "substitute piece_of missed heard_piece drawn_for put_by entering arrives_from copied_with_extras charging "
        "charging_at declaration quota assigned bypassed touched drew_from_empty outranked homeward skipping "
        "turn_ending parts_bound_for withholding withheld awaits_turn"
    ),
}


def test_each_predicate_of_a_state_is_compared_or_left_out_for_a_reason():
    """A new one that can change how the game goes on belongs in mtglogic/play/sameness.py."""
    left_out = {name for names in LEFT_OUT.values() for name in names.split()}
    assert state_predicates().keys() - COMPARED - left_out == set(), "classified neither way"
    assert (COMPARED | left_out) - state_predicates().keys() == set(), "no longer declared"
    assert COMPARED.isdisjoint(left_out)


def spell(text):
    return {"name": "Trick", "type_line": "Instant", "mana_cost": "{0}", "oracle_text": text}


@pytest.mark.parametrize(
    ("text", "battlefield", "count"),
    [
        ("Destroy target creature.", ["2 Grizzly Bears"], 1),
        ("Destroy target creature.", ["Grizzly Bears", {"card": "Grizzly Bears", "sick": True}], 2),
        ("Destroy target land.", ["Forest", {"card": "Forest", "sick": True}], 1),
    ],
)
def test_summoning_sickness_tells_creatures_apart(text, battlefield, count):
    players = {"Ana": {"battlefield": battlefield, "hand": ["Trick"]}}
    game = Game.from_dict({"cards": [spell(text)], "players": players, "script": [{"cast": "Trick"}]})
    assert len(game.outcomes()) == count


def test_a_phase_that_is_still_to_come_tells_outcomes_apart():
    text = "Flip a coin. If you win the flip, after this phase, there is an additional combat phase."
    players = {"Ana": {"hand": ["Trick"]}}
    game = Game.from_dict({"cards": [spell(text)], "players": players, "script": [{"cast": "Trick"}]})
    assert len(game.outcomes()) == 2
