"""Dungeons, votes, clashes, piles, excess damage and the sideboard give the terms of docs/abilities.md."""

import pytest

VOTE = "Starting with you, each player votes for tea or cake. "

PARTS = [
    ("If you've completed a dungeon, scry 9.", "exists(and(you,completed(any)))"),
    ("If you haven't completed Tomb of Annihilation, scry 9.", 'none(and(you,completed("Tomb of Annihilation")))'),
    ("If target player has the initiative, scry 9.", "exists(and(target(1),initiative))"),
    ("You gain 9 life for each differently named dungeon you've completed.", "times(9,dungeons_completed)"),
    ("If you have a rad counter, you lose all rad counters.", 'ge,1),remove_counters(you,"rad",all)'),
    ("If you don't have any rad counters, scry 9.", 'compare(sum(counters("rad"),you),eq,0)'),
    ("You get a number of rad counters equal to the number of rad counters among players.", '"rad"),players))'),
    (VOTE + "If tea gets more votes, scry 9.", 'if(none(except(most_voted,value("tea"))),scry(you,9)'),
    (VOTE + "If the vote is tied, chaos ensues.", "compare(count(most_voted),ge,2),chaos_ensues"),
    (VOTE + "You gain 9 life for each cake vote.", 'times(9,votes(players,value("cake")))'),
    ("Each player secretly votes for another player, then those votes are revealed.", "except(players,var(chooser))"),
    (
        "Starting with you, each player votes for a Wall. Tap each Wall with the most votes or tied for most votes.",
        "most_voted)",
    ),
    ("Clash with an opponent. If you win, scry 9.", "if(exists(and(you,var(clash_winner))),scry(you,9),nothing)"),
    (
        "Each opponent faces a villainous choice — That player loses 9 life, or you scry 9.",
        "villainous_choice(var(11),and(option(1,lose_life(var(11),9)),option(2,scry(you,9))))",
    ),
    (
        "Separate all Walls into two piles. Put one pile into your hand and the other on top of your library.",
        "pick_pile(you,any),seq(move(var(chosen_pile),hand),move(var(other_pile),library_top))",
    ),
    (
        "Example deals 9 damage to target Wall. Excess damage is dealt to that creature's controller instead.",
        "spilling(damage(self,target(1),9))",
    ),
    (
        "Example deals 9 damage to any target. If excess damage was dealt this way, you gain that much life.",
        "gain_life(you,total(this_way(event(excess_damage(any),any,any,any))))",
    ),
    ("Put a Wall card you own from outside the game into your hand.", "in(outside)"),
    ("Destroy each permanent that has an Adventure.", "has_adventure"),
    ("If you own a Wall card in exile, scry 9.", "owned_by(you))))),scry(you,9)"),
    (
        "Draw a card for each card you own in exile and in your graveyard.",
        "or(in(exile),in(graveyard))",
    ),
    (
        "Exile all cards in your graveyard that are Wall cards, land cards, and/or have flying.",
        "or(type(land),keyword(flying))",
    ),
    ("Tap target Wall. If it's controlled by you, scry 9.", "exists(and(target(1),controlled_by(you)))"),
    ("You control target opponent during their next turn.", "control_next_turn(target(1))"),
]

OF_PERMANENTS = [
    (
        "As Example enters, secretly choose an opponent.\nReveal the player you chose: Scry 9.",
        "keep_secret(chosen_player))))\nactivated(battlefield,reveal_secret,",
    ),
    ("{X}: You get half X rad counters, rounded down.", "half(down,x)"),
    ("Whenever an opponent completes a dungeon, scry 9.", "event(dungeon_completed,any,opponents(you),any)"),
    ("Whenever you attack the player who has the initiative, scry 9.", "and(players,initiative)"),
    ("Whenever you win a clash, scry 9.", "event(clash_won,any,you,any)"),
    ("Whenever a Wall is dealt excess combat damage, scry 9.", "event(excess_damage(combat),"),
    (
        "Whenever players finish voting, each player who voted for a choice you voted for gains 9 life.",
        "voters(voted_for(you))",
    ),
    ("You can't venture into the dungeon more than once each turn.", "rule(ventures_once)"),
]


@pytest.mark.parametrize(("oracle_text", "expected"), PARTS)
def test_a_phrase_of_a_spell_compiles_to_this_term(terms, oracle_text, expected):
    assert expected in terms("Sorcery", oracle_text)


@pytest.mark.parametrize(("oracle_text", "expected"), OF_PERMANENTS)
def test_a_phrase_of_a_permanent_compiles_to_this_term(terms, oracle_text, expected):
    assert expected in terms("Enchantment", oracle_text)
