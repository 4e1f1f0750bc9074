"""The reductions of asp/reductions/ change no outcome, and keep the work on many triggers and copies small."""

import random
from functools import cache

import pytest

from mtglogic import Game
from mtglogic.play.position.table import Table
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.states.sameness import outcome_key
from mtglogic.play.states.view import View
from mtglogic.terms import fn
from tests.play.reduced import HUNT, seeds

pytestmark = pytest.mark.long

SEEDS = seeds(10, 18)

ON_DEATH = [
    *("Blood Artist", "Zulaport Cutthroat", "Falkenrath Noble", "Midnight Reaper", "Pitiless Plunderer"),
    *("Grim Haruspex", "Vindictive Vampire", "Bastion of Remembrance", "Fecundity", "Morbid Opportunist"),
    *("Grave Pact", "Judith, the Scourge Diva", "Massacre Wurm", "Moldervine Reclamation", "Open the Graves"),
]
ON_ENTRY = [
    *("Soul Warden", "Impact Tremors", "Purphoros, God of the Forge", "Cathars' Crusade", "Soul's Attendant"),
    *("Suture Priest", "Champion of the Parish", "Goldnight Commander", "Trostani, Selesnya's Voice"),
    *("Warstorm Surge", "Authority of the Consuls", "Corpse Knight", "Blood Seeker", "Sage's Row Denizen"),
]
ON_CASTING = ["Young Pyromancer", "Guttersnipe", "Monastery Swiftspear", "Storm-Kiln Artist", "Archmage Emeritus"]
ON_LANDFALL = ["Hedron Crab", "Lotus Cobra", "Rampaging Baloths", "Tatyova, Benthic Druid", "Scute Swarm"]
ONLOOKERS = [
    *("Ajani's Pridemate", "Sanguine Bond", "Marauding Blight-Priest", "Rhox Faithmender", "Furnace of Rath"),
    *("Torbran, Thane of Red Fell", "Serra Ascendant", "Doubling Season", "Elesh Norn, Grand Cenobite"),
    *("Glorious Anthem", "Platinum Angel", "Underworld Dreams", "Rest in Peace", "Tarmogoyf", "Urza's Armor"),
    *("Leyline of Sanctity", "Exquisite Blood", "Panharmonicon", "Soul Warden", "Impact Tremors", "Blood Artist"),
]
STORMS = ["Grapeshot", "Grapeshot", "Tendrils of Agony", "Brain Freeze", "Empty the Warrens", "Weather the Storm"]
MANA = {"Day of Judgment": "WWWW", "Raise the Alarm": "WW", "Gather the Townsfolk": "WW", "Dragon Fodder": "RR"}
MANA |= {"Grapeshot": "RR", "Tendrils of Agony": "BBBB", "Brain Freeze": "UU", "Empty the Warrens": "RRRR"}
MANA |= {"Weather the Storm": "GG"}


def real_board(seed):
    """A few triggers or copies among cards that watch or change what they do, often with a player near death."""
    rng = random.Random(seed)
    names = ["Ana", "Nik", "Eve"][: rng.choice((2, 2, 2, 3))]
    players = {
        name: {
            "life": rng.choice((2, 3, 5, 8, 30, 30, 30, 30, 30)),
            "battlefield": rng.sample(ONLOOKERS, rng.choice((0, 0, 1))),
            "library": rng.choice((["Forest", "Swamp"], ["Forest", "Swamp", "2 Island", "12 Plains"], ["20 Island"])),
        }
        for name in names
    }
    ana, nik = players["Ana"], players["Nik"]
    match seed % 4:
        case 0:
            ana["battlefield"] += [*rng.sample(ON_DEATH, rng.choice((1, 2))), "Grizzly Bears"]
            nik["battlefield"] += rng.choice((["Gray Ogre"], rng.sample(ON_DEATH, 1)))
            step = {"cast": "Day of Judgment"}
        case 1:
            ana["battlefield"] += rng.sample(ON_ENTRY, 2)
            nik["battlefield"] += rng.sample(ON_ENTRY, rng.choice((0, 0, 1)))
            step = {"cast": rng.choice(("Raise the Alarm", "Gather the Townsfolk", "Dragon Fodder"))}
        case 2:
            ana["battlefield"] += rng.sample(ON_CASTING, rng.choice((0, 0, 1)))
            ana["this_turn"] = {"spells_cast": 3}
            nik["battlefield"] += rng.choice(([], [], ["Grizzly Bears"], ["Wall of Stone"]))
            step = {"cast": rng.choice(STORMS)}
        case _:
            landfall = rng.random() < 0.5
            ana["battlefield"] += rng.choices(ON_LANDFALL if landfall else ON_CASTING, k=3)
            step = {"play": "Forest"} if landfall else {"cast": "Dragon Fodder"}
    ana["hand"] = list(step.values())
    if step.get("cast") in ("Grapeshot", "Tendrils of Agony", "Brain Freeze"):
        step["targets"] = [rng.choice(("Ana", "Nik"))]
    script = [step]
    if "cast" in step:
        ana["mana"] = {MANA[step["cast"]][0]: len(MANA[step["cast"]])}
    if rng.random() < 0.2:
        nik |= {"hand": ["Mending Hands"], "mana": {"W": 1}}
        script.insert(0, {"cast": "Mending Hands", "targets": ["Nik"]})
    return {"players": players, "script": script}


GAIN, DRAIN, PING = "you gain 2 life", "each opponent loses 1 life", "this creature deals 1 damage to each opponent"
DRAW, MILL, GROW = "draw a card", "mill two cards", "put a +1/+1 counter on this creature"
TOKEN, TREASURE = "create a 1/1 white Soldier creature token", "create a Treasure token"
SIPHON, SHOT = "target player loses 1 life and you gain 1 life", "this creature deals 1 damage to any target"
PUMP, HURT = "this creature gets +1/+1 until end of turn", "you lose 2 life"
RALLY = "put a +1/+1 counter on each creature you control"
BY_POWER = "you gain life equal to this creature's power"
BY_CROWD = "each opponent loses life equal to the number of creatures you control"
BY_HAND = "you gain life equal to the number of cards in your hand"
IF_HEALTHY = "if you have 22 or more life, draw a card"
EFFECTS = [GAIN, DRAIN, PING, DRAW, MILL, GROW, TOKEN, TREASURE, SIPHON, SHOT, PUMP, HURT, RALLY, BY_POWER]
EFFECTS += [BY_CROWD, BY_HAND, IF_HEALTHY, "you may gain 1 life", "you may draw a card", "add {G}"]
EFFECTS += ["target player mills a card", "each player draws a card", "you lose 1 life and you gain 1 life"]
EFFECTS += ["investigate", "each opponent sacrifices a creature", "create a Food token or a Treasure token"]
EFFECTS += ["scry 1", "surveil 1"]
EVENTS = ["you gain life", "an opponent loses life", "you draw a card", "another creature you control enters"]
EVENTS += ["a creature dies", "this creature is dealt damage", "you draw your second card each turn"]
EVENTS += ["one or more +1/+1 counters are put on a creature you control", "you commit a crime"]
EVENTS += [
    "one or more land cards are put into your graveyard from anywhere",
    "you cast or copy an instant or sorcery spell",
]
STATICS = [
    "Lifelink",
    "Whenever you gain life, each opponent loses that much life.",
    "Infect",
    "Deathtouch",
    "Creature tokens get -1/-1.",
    "Creatures you control get +1/+1.",
    "As long as you have 22 or more life, creatures you control have lifelink.",
    "As long as you have 20 or more life, this creature gets +0/+2.",
    "This creature gets +1/+0 for each card in your hand.",
    "This creature gets -1/-1 for each card in your hand.",
    "If you would gain life, you gain twice that much life instead.",
    "If a source would deal damage to a player, it deals double that damage to that player instead.",
    "If a source would deal damage to you, prevent 1 of that damage.",
    "If one or more tokens would be created under your control, twice that many of those tokens are created instead.",
    "When you have 22 or more life, sacrifice this creature.",
    "Players can't gain life.",
    'Creature tokens you control have "Whenever you gain life, each opponent loses 1 life."',
    "At the beginning of your end step, if you gained 3 or more life this turn, draw a card.",
]


def invented(mine, theirs=(), *, life=(20, 20), storm=None, lands=0, library=("Forest", "Island", "9 Swamp"), **keys):
    """Ana casts a free spell beside creatures with these texts. With `storm`, it has that text and is copied thrice."""
    names = {
        text: f"Witness {letter}" for text, letter in zip(dict.fromkeys([*mine, *theirs]), "ABCDEFGHIJ", strict=False)
    }
    body = {"type_line": "Creature", "power": "1", "toughness": "2"}
    cards = [{"name": name, "oracle_text": text} | body for text, name in names.items()]
    text = f"{storm[0].upper()}{storm[1:].replace('his creature', 'his spell')}.\nStorm" if storm else ""
    cards.append({"name": "Spark", "type_line": "Sorcery", "mana_cost": "{0}", "oracle_text": text})
    players = {
        name: {"life": total, "battlefield": [names[text] for text in texts], "library": list(library)}
        for name, total, texts in zip(("Ana", "Nik", "Eve"), life, (mine, theirs, ()), strict=False)
    }
    players["Ana"] |= {"hand": ["Spark"], "this_turn": {"spells_cast": 3}}
    if lands:
        cards[-1]["oracle_text"] = "Return all land cards from your graveyard to the battlefield."
        players["Ana"]["graveyard"] = ["Plains", "Plains", "Mountain"][:lands]
    step = {"cast": "Spark"} | ({"targets": ["Nik"]} if "target" in (storm or "") else {})
    return {"cards": cards, "players": players, "script": [step]} | keys


def casting(*effects):
    """The text of a creature that does each of these when a spell is cast."""
    return "\n".join(f"Whenever a player casts a spell, {effect}." for effect in effects)


def invented_board(seed):
    """Any effects that the rules can foresee, beside abilities that read, watch or change what they do."""
    rng = random.Random(seed)

    def onlookers(most):
        watchers = [f"Whenever {event}, {rng.choice(EFFECTS[:9])}." for event in EVENTS]
        return rng.sample([*watchers, *STATICS], rng.randint(0, most))

    life = [rng.choice((1, 2, 3, 4, 20, 20, 20, 20, 20, 21)) for _ in range(rng.choice((2, 2, 2, 3)))]
    keys = {"life": life, "library": rng.choice((["Forest", "Island"], ["Forest", "Island", "9 Swamp"]))}
    keys |= {"until": "cleanup"} if rng.random() < 0.1 else {}
    if seed % 3 == 0:
        effect = rng.choice([SHOT, SIPHON, SIPHON, TOKEN, GAIN, DRAW, BY_CROWD, "target player draws a card"])
        return invented(onlookers(2), onlookers(1), storm=effect, **keys)
    one, two = rng.sample(EFFECTS, 2)
    effects = rng.choice(([one, one, one], [one, one, two], [one, two, rng.choice(EFFECTS)]))
    first = "\n".join([*onlookers(1), casting(*effects)])
    landfall = "\n".join(f"Whenever a land enters, {effect}." for effect in dict.fromkeys(effects[:2]))
    mine = rng.choice(([first], [casting(effect) for effect in effects], [landfall], [landfall]))
    keys |= {"lands": rng.choice((2, 3)) if one != effects[1] else 3} if mine == [landfall] else {}
    return invented([*mine, *onlookers(2)], onlookers(1), **keys)


class Attentive(Driver):
    """A driver that never lets the stack out of its sight, and so gets none of these reductions."""

    def _is_unattended(self, branch, next_place):
        return False


def ends(data, driver=Driver, **options):
    """The views of every end, and the tasks that it took to find them."""
    table = Table(Game.from_dict(data).scenario, timeout=5 if HUNT else None, **options)
    search, before = driver(table, table.scenario.script, Ending.SCENARIO), table.machine.evaluator.work.tasks
    views = [table.view(table.whole(end.branch.state)) for end in search.ends()]
    if HUNT and (search.gaps or not views):
        pytest.skip(str(search.failure()))
    if search.gaps or not views:
        raise search.failure()
    return views, table.machine.evaluator.work.tasks - before


def keys(views):
    return set(map(outcome_key, views))


def without_stack(view):
    """The unreduced search also orders the triggers that a finished game leaves on the stack."""
    left = [fn("zone", thing, fn("stack")) for thing, zone in view.zones.items() if zone == "stack"]
    bare = View(view.state.change(remove=left), view.machine, view.names)
    bare.board = view.board
    return bare


@cache
def compared(board, seed):
    """The ends of a board with and without the reductions, and whether they saved work."""
    (reduced, less), (full, more) = ends(board(seed)), ends(board(seed), Attentive)
    return reduced, full, less < more


@pytest.mark.parametrize("board", [real_board, invented_board])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_reductions_change_no_outcome(board, seed):
    reduced, full, _ = compared(board, seed)
    assert keys(reduced) == keys(full)


@pytest.mark.parametrize("board", [real_board, invented_board])
def test_the_reductions_save_work_on_half_of_those_boards(board):
    assert HUNT or sum(compared(board, seed)[2] for seed in SEEDS) >= len(SEEDS) / 2


@pytest.mark.parametrize("board", [real_board, invented_board])
@pytest.mark.parametrize("seed", SEEDS if HUNT else (10, 14, 15))
def test_the_unreduced_search_agrees_too(board, seed):
    reduced, _, saved = compared(board, seed)
    full, _ = ends(board(seed), unreduced=True)
    assert keys(map(without_stack, reduced)) == keys(map(without_stack, full))
    assert saved or HUNT


def on_gain(effect):
    return f"Whenever you gain life, {effect}."


def landfall(*effects):
    return "\n".join(f"Whenever a land enters, {effect}." for effect in effects)


DOUBLE_DAMAGE = "If a source would deal damage to a player, it deals double that damage to that player instead."
ORDER_MATTERS = {
    "a loss that a gain makes up too late": invented([casting(HURT, GAIN, GAIN)], life=(2, 20)),
    "an optional gain makes up for nothing": invented(
        [casting("you lose 2 life. You may gain 2 life", GROW, PUMP)], life=(2, 20)
    ),
    "nor does a gain that can't happen": invented(
        [casting("you lose 2 life and you gain 2 life", GROW, PUMP), "Players can't gain life."], life=(2, 20)
    ),
    "like losses add up": invented([landfall(DRAIN, GAIN)], lands=2, life=(20, 2)),
    "doubled damage": invented([casting(PING, GAIN, GROW), DOUBLE_DAMAGE], life=(20, 2)),
    "a watcher that drains": invented([casting(GAIN, GAIN, GROW), on_gain(DRAIN)], life=(20, 2)),
    "a watcher of lifelink": invented(["Lifelink\n" + casting(PING, PUMP, GROW), on_gain(DRAIN)], life=(20, 2)),
    "a watcher of a watcher": invented(
        [casting(TOKEN, PUMP, GROW), f"Whenever another creature you control enters, {GAIN}.", on_gain(DRAIN)],
        life=(20, 1),
    ),
    "a watcher that reads": invented(
        [casting(GAIN, GROW, TREASURE) + "\n" + on_gain("each opponent loses life equal to this creature's power")]
    ),
    "a watcher of the first event": invented(
        [
            casting(GAIN, "you gain 5 life", GROW),
            "Whenever you gain life, create that many Treasure tokens. This ability triggers only once each turn.",
        ]
    ),
    "a watcher that drains as much": invented(
        [casting("you gain 3 life", GROW, PUMP), on_gain("each opponent loses that much life")], life=(20, 3)
    ),
    "an edict with a victim": invented(
        [casting("each opponent sacrifices a creature", GAIN, GROW)], ["Whenever an opponent gains life, draw a card."]
    ),
    "a library that runs out": invented([casting(DRAW, DRAW, GAIN)], library=["Forest"]),
    "drawing and milling": invented([casting(DRAW, MILL, GAIN)]),
    "surveilling and drawing": invented([casting("surveil 1", DRAW, GAIN)]),
    "which cards are milled together": invented(
        [
            casting(MILL, "mill a card", GROW),
            f"Whenever one or more land cards are put into your graveyard from anywhere, {GAIN}.",
        ],
        library=["Forest", "Island", "Shock", "Swamp"],
    ),
    "a milled card that comes to life": invented(
        [casting(MILL, GAIN, GAIN)],
        library=["Forest", "Ghost", "Swamp"],
    ),
    "counters and power": invented([casting(GROW, BY_POWER, DRAIN)]),
    "a bonus and power": invented([casting(PUMP, BY_POWER, DRAIN)]),
    "tokens and each creature": invented([casting(TOKEN, RALLY, GAIN)]),
    "an amount that grows to be lethal": invented([casting(TOKEN, BY_CROWD, GAIN)], life=(20, 2)),
    "cards in hand": invented([casting(DRAW, BY_HAND, DRAIN)]),
    "an intervening if": invented([casting(HURT, IF_HEALTHY, GROW)], life=(22, 20)),
    "this turn's events": invented([casting(GAIN, GROW, "draw a card if you gained life this turn")]),
    "power that follows the hand": invented([STATICS[8] + "\n" + casting(DRAW, BY_POWER, DRAIN)]),
    "lifelink that follows life": invented([casting(GAIN, PING, GROW), STATICS[6]]),
    "a state trigger": invented([casting(GAIN, HURT, GROW), STATICS[14]]),
    "tokens that die at once": invented(
        [casting(TOKEN, PUMP, GROW), "Creature tokens get -1/-1.", f"Whenever a creature dies, {DRAIN}."], life=(20, 1)
    ),
    "tokens with triggers": invented(
        [casting(GAIN, GROW), f'Whenever a player casts a spell, {TOKEN} with "Whenever you gain life, draw a card."']
    ),
    "poison": invented(["Infect\n" + casting("this creature deals 10 damage to each opponent", GAIN, GROW)]),
    "damage before a bonus": invented([casting("this creature deals 2 damage to itself", GROW, BY_HAND)]),
    "a shield that runs out": invented(
        [casting(PING, GROW), "Lifelink\n" + casting(PING)],
        [casting("prevent the next 1 damage that would be dealt to you this turn")],
    ),
    "targets left on the stack": invented([landfall(SIPHON)], lands=3, life=(20, 1)),
    "lethal copies": invented([], storm="target player loses 2 life", life=(4, 4)),
    "copies that kill a creature": invented([], [f"Whenever a creature dies, {DRAIN}."], storm=SHOT, life=(2, 20)),
    "copies that draw a library": invented([], storm="target player draws a card", library=["Forest", "Island"]),
}
ORDER_MATTERS["a milled card that comes to life"]["cards"].append(
    {
        "name": "Ghost",
        "type_line": "Creature",
        "power": "1",
        "toughness": "1",
        "oracle_text": "Whenever you gain life, you may return this card from your graveyard to your hand.",
    }
)


@pytest.mark.parametrize("data", ORDER_MATTERS.values(), ids=ORDER_MATTERS)
def test_no_outcome_is_lost_where_order_matters(data):
    reduced, full = keys(ends(data)[0]), keys(ends(data, Attentive)[0])
    assert reduced == full and len(full) > 1


def tasks(data):
    views, count = ends(data)
    return len(keys(views)), count


def tokens(count, *watchers):
    ana = {"battlefield": list(watchers), "hand": ["Secure the Wastes"], "mana": {"W": count + 1}}
    return {"players": {"Ana": ana, "Nik": {"life": 1000}}, "script": [{"cast": "Secure the Wastes", "x": count}]}


def storm(count, spell, **step):
    ana = {
        "life": 1000,
        "hand": [spell],
        "mana": {MANA[spell][0]: len(MANA[spell])},
        "this_turn": {"spells_cast": count},
    }
    return {"players": {"Ana": ana, "Nik": {"life": 1000}}, "script": [{"cast": spell} | step]}


def test_the_tasks_for_like_triggers_do_not_grow_with_their_number():
    assert tasks(tokens(4, "Soul Warden", "Impact Tremors")) == tasks(tokens(40, "Soul Warden", "Impact Tremors"))


def test_each_further_copy_costs_one_outcome_and_a_few_tasks():
    (few, less), (many, more) = (tasks(storm(count, "Tendrils of Agony", targets=["Nik"])) for count in (3, 8))
    assert (few, many) == (4, 9) and more - less <= 5 * 160


def test_like_triggers_of_two_sources_are_counted_together_by_their_targets():
    def sweep(*artists):
        ana = {"battlefield": [*artists, "Grizzly Bears"], "hand": ["Day of Judgment"], "mana": {"W": 4}}
        return tasks({"players": {"Ana": ana, "Nik": {}}, "script": [{"cast": "Day of Judgment"}]})

    outcomes, work = sweep("Blood Artist", "Falkenrath Noble")
    assert outcomes == 7 and work <= 7 * 130


def test_a_watcher_still_sees_each_event_of_a_run():
    data = tokens(6, "Soul Warden", "Ajani's Pridemate", "Rhox Faithmender")
    data["expect"] = [
        {"always": [{"player": "Ana", "life": 32}, {"card": "Ajani's Pridemate", "pt": "8/8"}]},
        {"always": {"triggered": "Ajani's Pridemate", "count": 6}},
    ]
    assert Game.from_dict(data).check().status == "pass"


def test_a_run_is_told_as_one_with_its_length():
    (outcome,) = Game.from_dict(tokens(5, "Soul Warden")).outcomes()
    said = [str(event) for event in outcome.events]
    assert any("comes 5 times in a row" in line for line in said) and any("gains 5 life" in line for line in said)


@pytest.mark.parametrize(
    ("steps", "life"),
    [
        ([{"resolve": 3}, {"expect": [{"always": {"player": "Ana", "life": 22}}], "respond": True}], 25),
        ([{"resolve": 1}, {"cast": "Stifle", "by": "Nik", "respond": True}], 24),
    ],
)
def test_a_script_that_watches_the_stack_sees_each_trigger(steps, life):
    data = tokens(5, "Soul Warden")
    data["players"]["Nik"] |= {"hand": ["Stifle"], "mana": {"U": 1}}
    data["script"] += steps
    data["expect"] = [{"always": {"player": "Ana", "life": life}}]
    result = Game.from_dict(data).check()
    assert result.status == "pass", result.message


def test_choose_steps_fix_the_targets_of_some_copies():
    data = storm(4, "Grapeshot", targets=["Nik"])
    data["script"] += [{"choose": "Ana"}, {"choose": "Ana"}]
    assert tasks(data)[0] == 3


def test_a_way_of_paying_that_brings_death_within_reach_is_not_lost():
    data = invented(
        [casting(HURT, GAIN, GAIN)], life=(3, 20), expect=[{"possible": {"player": "Ana", "result": "lost"}}]
    )
    data["cards"][-1]["mana_cost"] = "{W}"
    data["players"]["Ana"]["battlefield"] += ["Plains", "Caves of Koilos"]
    result = Game.from_dict(data).check()
    assert result.status == "pass", result.message
