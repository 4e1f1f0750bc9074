import pytest

from mtglogic import Game, MalformedError
from mtglogic.render.data import explanations_data


def layers(game, card):
    (found,) = explanations_data(game.why(card))["explanations"]
    return [f"{effect['layer']} {effect['text']}" for effect in found["effects"]], found["result"]["text"]


def test_effects_are_told_by_layer_and_then_by_timestamp():
    told, result = layers(Game.from_board(["Opalescence", "Humility", "Glorious Anthem"]), "Glorious Anthem")
    assert told == [
        "Layer 4 Opalescence: it is a creature (CR 613.1d)",
        "Layer 6 Humility: it loses all abilities (CR 613.1f)",
        "Layer 7b Opalescence: its power is 3; its toughness is 3 (CR 613.4b)",
        "Layer 7b Humility: its power is 1; its toughness is 1 (CR 613.4b)",
    ]
    assert result == "1/1 white Enchantment Creature, with no abilities"


def test_a_dependency_is_told_to_what_it_spares():
    told, _ = layers(Game.from_board(["Urborg, Tomb of Yawgmoth", "Forest"], ["Blood Moon"]), "Forest")
    assert len(told) == 1 and "Yawgmoth depends on that of Blood Moon" in told[0] and "CR 613.8a" in told[0]


def test_a_resolved_spell_and_counters_are_named():
    game = Game.from_text("""
        players: {Ana: {battlefield: [Forest, {card: Gray Ogre, counters: {+1/+1: 1}}], hand: [Giant Growth]}}
        script: [cast: Giant Growth]
    """)
    assert layers(game, "Gray Ogre") == (
        ["Layer 7c its +1/+1 counters: it gets +1/+1 (CR 613.4c)", "Layer 7c Giant Growth: it gets +3/+3 (CR 613.4c)"],
        "6/6 red Creature — Ogre, with no abilities",
    )


def test_the_chain_of_sources_ends_in_a_real_one():
    (pool,) = Game.from_board(["2 Reflecting Pool", "Forest"]).why("Reflecting Pool")
    assert [(way.card, way.types) for way in pool.mana] == [("Reflecting Pool", ("G",)), ("Forest", ("G",))]
    assert [str(event) for event in pool.mana[0].events if event.rule == "106.7"] == [
        "Forest could produce {G} (CR 106.7)"
    ]


def test_a_loop_of_sources_explains_no_mana():
    (pool,) = Game.from_board(["2 Reflecting Pool"]).why()
    assert [(way.types, [event.rule for event in way.events]) for way in pool.mana] == [((), ["106.5"])]


def test_each_order_of_replacements_is_a_way():
    game = Game.from_board(["Forest", "Contamination"], ["Ritual of Subdual"])
    (forest,) = game.why("Forest")
    assert (
        {kind for way in forest.mana for kind in way.types} == set(game.could_produce()[0].could_produce) == {"B", "C"}
    )
    assert all([event.rule for event in way.events].count("616.1") == 2 for way in forest.mana)


def test_asking_about_what_is_not_there():
    with pytest.raises(MalformedError, match="nothing is called 'Island'"):
        Game.from_board(["Forest"]).why("Island")
