import pytest

from mtglogic import Game, MalformedError

PUZZLE = """[metadata]
Name:An invented puzzle
Goal:Win
Turns:1
Difficulty:Easy
[state]
turn=3
ActivePlayer=Human
activephase=MAIN2
humanlife=4
p1life=2
humanhand=Shock|Set:M19
HumanPlay=Mountain; Gray Ogre|Id:7|Tapped|Counters:P1P1=2,M0M1=1;Holy Strength|AttachedTo:7
aibattlefield=t:Cat,P:1,T:1,Cost:no cost,Color:W,Types:Creature-Cat,Keywords:Lifelink,Image:cat|SummonSick
"""


def test_a_puzzle_is_a_position():
    game = Game.from_text(PUZZLE)
    data = game.to_dict()
    assert (data["title"], data["turn"]) == ("An invented puzzle", {"number": 3, "player": "Human", "step": "main2"})
    assert [(player["life"], player["library"]) for player in data["players"].values()] == [(4, []), (2, [])]
    (ogre,), (cat,) = game.why("Gray Ogre"), game.why("Cat")
    assert (ogre.result.size, cat.result.colours, cat.result.abilities) == ("5/5", ("W",), ("lifelink",))
    assert game.solve().lines[0][0]["targets"] == ["AI"]


def puzzle(*state):
    return Game.from_text("\n".join(["[metadata]", "Goal:Win", "[state]", "activephase=MAIN1", *state]))


def passes(game, script, *expect):
    result = Game.from_dict(game.to_dict() | {"script": script, "expect": list(expect)}).check()
    assert result, result.message


def test_a_token_script_is_read_from_its_name():
    (token,) = puzzle("aibattlefield=T:wu_2_3_a_bird_soldier_flying_first_strike").why("Bird Soldier")
    assert (token.result.size, token.result.colours) == ("2/3", ("W", "U"))
    assert sorted(token.result.abilities) == ["first strike", "flying"]


@pytest.mark.parametrize(
    ("precast", "name", "count"),
    [
        ("Raise the Alarm;Raise the Alarm", "Soldier", 4),
        ("Siege-Gang Commander:TrigToken", "Goblin", 3),
        ("Starnheim Unleashed", "Angel Warrior", 1),
        ("Shock:CustomScript:DB$ Token | TokenScript$ c_1_1_a_thopter_flying", "Thopter", 1),
    ],
)
def test_a_precast_leaves_only_its_tokens(precast, name, count):
    game = puzzle(f"humanprecast={precast}")
    tokens = {"always": {"card": name, "player": "Human", "token": True, "count": count}}
    passes(game, [], tokens, {"never": {"zone": "graveyard"}}, {"illegal": {"attack": [name]}})


def test_precast_tokens_can_attack_where_the_puzzle_removes_summoning_sickness():
    game = puzzle("humanprecast=Raise the Alarm", "removesummoningsickness=true")
    passes(game, [{"attack": ["2 Soldier"]}], {"always": {"player": "AI", "life": 18}})


def test_a_precast_shuffle_puts_any_card_on_top():
    zones = ("humanbattlefield=3 Island", "humanhand=Divination", "humanlibrary=Forest;Swamp;Forest;Plains")
    game = puzzle(*zones, "humanprecast=Ancestral Knowledge:TrigShuffle")
    passes(
        game, [{"cast": "Divination"}], {"possible": {"card": "Forest", "zone": "hand", "count": 2}}, {"outcomes": 4}
    )


def test_merged_cards_are_one_permanent_that_has_mutated():
    game = puzzle(
        "humanbattlefield=Porcuparrot|MergedCards:Serra Angel,Grizzly Bears;Plains", "humanhand=Swords to Plowshares"
    )
    merged = {"expect": [{"always": {"card": "Porcuparrot", "pt": "3/4", "has": ["flying"]}}]}
    script = [merged, {"activate": "Porcuparrot", "targets": ["AI"]}, {"cast": "Swords to Plowshares"}]
    passes(game, script, {"always": [{"player": "AI", "life": 18}, {"zone": "exile", "player": "Human", "count": 3}]})


def test_a_chosen_card_is_the_permanent_with_that_id():
    game = puzzle("humanbattlefield=Dauntless Bodyguard|ChosenCards:2;Gray Ogre|Id:1;Hill Giant|Id:2")
    saved = [{"card": "Hill Giant", "has": ["indestructible"]}, {"card": "Gray Ogre", "lacks": ["indestructible"]}]
    passes(game, [{"activate": "Dauntless Bodyguard"}], {"always": saved})


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Goal:Win", "Goal:Survive", 3, "only puzzles to win in one turn"),
        ("Difficulty:Easy", "HumanControl:true", 5, "'humancontrol' is not understood"),
        ("turn=3", "aiprecast=Shock", 7, "the precast 'Shock' is not understood"),
        ("turn=3", "aiprecast=Captain's Call:TrigToken", 7, "the precast"),
        ("turn=3", "aiprecast=Krenko, Tin Street Kingpin:TrigToken", 7, "the precast"),
        ("turn=3", "aiprecast=Solemn Simulacrum:TrigShuffle", 7, "the precast"),
        (
            "turn=3",
            "aiprecast=Shock:CustomScript:DB$ Token | TokenScript$ w_1_1_cat | TokenTapped$ True",
            7,
            "the precast",
        ),
        (
            "humanhand=Shock|Set:M19",
            "aiprecast=Raise the Alarm\naiexile=Shock|MergedCards:Shock",
            13,
            "'MergedCards:Shock'",
        ),
        ("Mountain; Gray Ogre", "Gray Ogre|MergedCards:Fire // Ice;Gray Ogre", 13, "'MergedCards:Fire // Ice'"),
        ("Mountain; Gray Ogre", "Mountain|ChosenCards:7;Gray Ogre", 13, "'ChosenCards:7' on 'Mountain'"),
        ("Mountain; Gray Ogre", "Dauntless Bodyguard|ChosenCards:8;Gray Ogre", 13, "the chosen card '8'"),
        ("HumanPlay=Mountain", "humanprecast=Raise the Alarm\nHumanPlay=Parallel Lives", 13, "the precast"),
        ("HumanPlay=Mountain", "HumanPlay=T:b_1_1_rat_noblock", 13, "the token 'b_1_1_rat_noblock'"),
        ("MAIN2", "COMBAT_DAMAGE", 9, "is not understood"),
        ("p1life=2", "p0life=2", 11, "given twice"),
        ("Set:M19", "Foretold", 12, "'Foretold' on 'Shock' is not understood"),
        ("humanhand=Shock", "humanhand=Shok", 12, "Shock"),
        ("t:Cat,P:1", "T:w_cat,P:1", 14, "the token 'w_cat"),
        ("Lifelink", "Purring", 14, "the token 'Cat,"),
    ],
)
def test_what_is_not_understood_is_refused_at_its_line(old, new, line, words):
    with pytest.raises(MalformedError, match=f"<text>:{line}: .*{words}"):
        Game.from_text(PUZZLE.replace(old, new))
