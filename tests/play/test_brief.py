"""Where brief outcomes and outcomes about something draw their lines."""

import dataclasses
import pickle

import pytest

from mtglogic import Game, MalformedError

FETCH = "{activate: Evolving Wilds}, {choose: Plains}"
LIBRARY = "library: [Plains, Shock, Fog, Duress]"


def game(ana, script, nik=""):
    return Game.from_text(f"players: {{Ana: {{{ana}}}, Nik: {{{nik}}}}}\nscript: [{script}]")


def changes(found):
    return sorted(sorted(outcome.changes) for outcome in found)


ONE = {
    "a counter that shrinks its source": ("battlefield: [Forest, Wall of Roots], hand: [Fog]", "{cast: Fog}"),
    "a source that will not untap": ("battlefield: [Forest, Mogg Hollows], hand: [Fog]", "{cast: Fog}"),
    "energy": ("counters: {energy: 1}, battlefield: [Forest, Aether Hub], hand: [Fog]", "{cast: Fog}"),
    "mana that was there already": ("mana: RG, hand: [Sol Ring]", "{cast: Sol Ring}"),
    "convoke": ("battlefield: [Plains, Gray Ogre, Hill Giant], hand: [Ephemeral Shields]",
                "{cast: Ephemeral Shields, targets: [Gray Ogre]}"),
    "sources that the spell would destroy": (
        "mana: RRR, battlefield: [Mountain, Lotus Petal, {token: Treasure}], hand: [Shatterstorm]",
        "{cast: Shatterstorm}"),
    "a source that the spell would tap": (
        "mana: WW, battlefield: [Plains, Llanowar Elves], hand: [Blinding Light]", "{cast: Blinding Light}"),
    "sources that are all untapped again": (
        "battlefield: [Llanowar Elves, Birds of Paradise, Forest], hand: [Mobilize]", "{cast: Mobilize}"),
    "a life total that is then set": (
        "mana: WWWWWWWW, battlefield: [Plains, Mana Confluence], hand: [Blessed Wind]",
        "{cast: Blessed Wind, targets: [Ana]}"),
    "the last cards of a shuffled library": (
        f"mana: UUUU, battlefield: [Evolving Wilds, Island, Swamp], hand: [Jace's Ingenuity], {LIBRARY}",
        f"{FETCH}, {{cast: Jace's Ingenuity}}"),
    "a face-down card from a shuffled library": (
        f"mana: WW, battlefield: [Evolving Wilds], hand: [Soul Summons], {LIBRARY}",
        f"{FETCH}, {{cast: Soul Summons}}"),
}  # fmt: skip

SEVERAL = {
    "life for an opponent": (2, "battlefield: [Forest, Grove of the Burnwillows], hand: [Fog]", "{cast: Fog}"),
    "death by a source": (2, "life: 1, battlefield: [Forest, Karplusan Forest], hand: [Fog]", "{cast: Fog}"),
    "what is sacrificed to a source": (
        2, "battlefield: [Ashnod's Altar, Gray Ogre, Hill Giant], hand: [Sol Ring]", "{cast: Sol Ring}"),
    "what counts the sources": (
        2, "battlefield: [Forest, Lotus Petal, Master of Etherium], hand: [Fog]", "{cast: Fog}"),
    "mana that pays for nothing": (5, "battlefield: [Birds of Paradise]", "{activate: Birds of Paradise}"),
    "which sources are untapped again": (
        4, "battlefield: [Island, Forest], mana: U, hand: [Frantic Search]", "{cast: Frantic Search}"),
    "cards milled from a shuffled library": (
        3, f"mana: U, battlefield: [Evolving Wilds], hand: [Thought Scour], {LIBRARY}",
        f"{FETCH}, {{cast: Thought Scour, targets: [Ana]}}"),
    "a card that is found and then drawn": (
        4, f"mana: BU, hand: [Vampiric Tutor, Reach Through Mists], {LIBRARY}",
        "{cast: Vampiric Tutor}, {cast: Reach Through Mists}"),
    "a card that is revealed": (
        3, f"mana: GU, battlefield: [Evolving Wilds], hand: [Coiling Oracle], {LIBRARY}",
        f"{FETCH}, {{cast: Coiling Oracle}}"),
}  # fmt: skip


@pytest.mark.parametrize("case", ONE)
def test_what_makes_no_difference_in_brief(case):
    position = game(*ONE[case])
    assert len(position.outcomes(brief=True)) == 1
    assert len(position.outcomes()) > 1


@pytest.mark.parametrize("case", SEVERAL)
def test_what_still_counts_in_brief(case):
    count, *position = SEVERAL[case]
    assert len(game(*position).outcomes(brief=True)) == count


def test_a_source_that_could_pay_can_still_be_a_target():
    position = game(
        "mana: R, battlefield: [Mountain, {token: Treasure}], hand: [Shatter]",
        "{cast: Shatter}",
        "battlefield: [Sol Ring]",
    )
    spell = "Ana's Shatter: hand -> graveyard"
    assert changes(position.outcomes(brief=True)) == [
        [spell, "Ana's Treasure token: left the battlefield"],
        [spell, "Nik's Sol Ring: battlefield -> graveyard"],
    ]


def test_a_brief_outcome_shows_its_cheapest_payment_and_keeps_the_real_state():
    position = game(
        "battlefield: [Mana Confluence, Lotus Petal, Mountain], hand: [Shock]", "{cast: Shock, targets: [Ana]}"
    )
    (outcome,) = position.outcomes(brief=True)
    assert outcome.changes == ("Ana: life 20 -> 18", "Ana's Shock: hand -> graveyard")
    assert outcome.payments == ("Ana pays {R}, for example with Mountain",)
    assert [entry["card"] for entry in outcome.state["players"]["Ana"]["battlefield"] if "tapped" in entry] == [
        "Mountain"
    ]


def test_a_life_total_that_leaves_out_a_payment_says_so():
    (outcome,) = game("battlefield: [Mana Confluence], hand: [Shock]", "{cast: Shock, targets: [Ana]}").outcomes(
        brief=True
    )
    assert outcome.changes[0] == "Ana: life 20 -> 18, payment aside"
    assert outcome.payments == ("Ana pays {R}, for example with Mana Confluence and 1 life",)
    assert outcome.state["players"]["Ana"]["life"] == 17


def test_free_play_can_be_brief_and_about_something():
    position = game("battlefield: [Mountain, Badlands], hand: [Shock]", "")
    assert len(position.outcomes(free="Ana", brief=True)) < len(position.outcomes(free="Ana"))
    assert changes(position.outcomes(free="Ana", about="Nik")) == [[], ["Nik: life 20 -> 18"]]


def test_an_id_is_told_from_its_twin():
    position = game(
        "mana: U, hand: [Unsummon]", "{cast: Unsummon}", "battlefield: [{card: Gray Ogre, id: old}, Gray Ogre]"
    )
    assert len(position.outcomes()) == len(position.outcomes(about="Gray Ogre")) == 1
    assert changes(position.outcomes(about="old")) == [[], ["Nik's Gray Ogre (old): battlefield -> hand"]]


def test_an_object_is_followed_when_it_loses_what_made_it_fit():
    theirs = "battlefield: [{card: Gray Ogre, face_down: true}, Hill Giant]"
    found = game("mana: U, hand: [Unsummon]", "{cast: Unsummon}", theirs).outcomes(about="{face_down: true}")
    assert changes(found) == [[], ["Nik's Gray Ogre: battlefield -> hand"]]


def test_a_token_that_comes_and_goes_can_be_asked_about():
    position = game("mana: WWRR, hand: [Raise the Alarm, Pyroclasm]", "{cast: Raise the Alarm}, {cast: Pyroclasm}")
    assert changes(position.outcomes(about="Soldier")) == [[]]


@pytest.mark.parametrize("ref", ["Counterspell", "Goblin", "Qqq", "{face_down: true}", "{colour: red}", ""])
def test_a_reference_that_fits_nothing_is_an_error(ref):
    with pytest.raises(MalformedError):
        game("mana: G, hand: [Fog]", "{cast: Fog}").outcomes(about=[ref])


def test_an_outcome_is_plain_data_although_its_state_is_written_late():
    (outcome,) = game("mana: G, hand: [Fog]", "{cast: Fog}").outcomes(brief=True)
    assert pickle.loads(pickle.dumps(outcome)) == outcome == dataclasses.replace(outcome)
    assert dataclasses.asdict(outcome)["state"]["players"]["Ana"]["graveyard"][0]["card"] == "Fog"
