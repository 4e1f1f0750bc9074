"""Payments that are planned, hurried or left open, against a search that activates each source in every order."""

import random
import re
from functools import cache

import pytest

from mtglogic.machine import rulebook
from tests.play.reduced import HUNT, boards, brief, exact, game, seeds, tasks, verdict

SEEDS = seeds(10)
LANDS = ["Plains", "Island", "Swamp", "Forest", "Watery Grave", "Savannah"]
KINDS = [
    ["Dimir Signet", "Orzhov Signet", "Fetid Heath", "Darkwater Catacombs", "Prophetic Prism", "Chromatic Star"],
    ["Caves of Koilos", "Talisman of Dominance", "Ancient Tomb", "Mana Confluence", "City of Brass"],
    [{"token": "Treasure"}, "Lotus Petal", "Sol Ring", "Dimir Aqueduct", "Llanowar Elves", "Cabal Coffers"],
    ["Ancient Ziggurat", "Eldrazi Temple", "Pillar of the Paruns", "Springleaf Drum", "Phyrexian Tower"],
    ["Mana Flare", "Mana Reflection", "Manabarbs", "Crypt Ghast", "Contamination", "Damping Sphere", "Vernal Bloom"],
]
COSTS = ["{1}", "{3}", "{4}", "{5}", "{U}{B}", "{W}{W}", "{2}{G}", "{C}{C}", "{1}{W/U}{B}", "{R}"]
SPELLS = ["Ornithopter of Paradise", "Mind Stone", "Dimir Guildmage", "Walking Corpse", "Bottle Gnomes"]
# Each of these looks at something that a payment leaves behind.
SEQUELS = [
    [{"cast": "Memnite"}, {"cast": "Bonesplitter"}],
    [{"cast": "Gut Shot"}],
    [{"attack": "any"}],
    [{"cast": "Prober"}],
    [{"cast": "Tallier"}],
    [{"cast": "Waker"}],
    [],
]
CARDS = [
    {"name": name, "type_line": "Instant", "mana_cost": "{0}", "oracle_text": text}
    for name, text in (
        ("Prober", "Destroy target tapped artifact."),
        ("Tallier", "Target opponent loses life equal to your life total."),
        ("Waker", "You gain 1 life for each untapped Swamp you control."),
    )
]


@cache
def board(seed):
    rng = random.Random(seed)
    special = [rng.choice(KINDS[seed % len(KINDS)]), rng.choice(rng.choice(KINDS[:3]))]
    spell, sequel = rng.choice(SPELLS[:2] if seed % 2 else SPELLS), SEQUELS[seed % len(SEQUELS)]
    ana = {
        "life": rng.choice([20, 20, 3]),
        "battlefield": ["Swamp", rng.choice(LANDS), "Llanowar Elves", *special],
        "hand": [spell, *(step["cast"] for step in sequel if "cast" in step)],
    }
    nik = {"life": 30, "battlefield": [{"card": "Millstone", "tapped": True}]}
    return {"cards": CARDS, "players": {"Ana": ana, "Nik": nik}, "script": [{"cast": spell}, *sequel]}


@cache
def payable(seed, unreduced=False):
    position = game(board(seed) | {"script": []}, unreduced=unreduced)
    return tasks(lambda: [cost for cost in COSTS if not position.why_not({"pay": cost})])


@cache
def ends(seed, unreduced=False):
    return exact(board(seed), unreduced=unreduced)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_costs_can_be_paid(seed):
    assert payable(seed)[0] == payable(seed, unreduced=True)[0]
    assert 0 < len(payable(seed)[0]) < len(COSTS) or HUNT


@pytest.mark.long
@boards(24, unpayable=1, one_way=1, several_ways=1)
def test_a_few_sources_that_depend_on_each_other_pay_in_the_same_ways(seed):
    rng = random.Random(seed)
    sources = [rng.choice(LANDS), rng.choice(KINDS[0]), rng.choice(KINDS[seed % len(KINDS)])]
    for cost in rng.sample(["{W}", "{U}", "{B}", "{2}", "{U}{B}", "{B}{B}", "{W}{U}", "{2}{U}"], 2):
        spell = {"name": "Trinket", "type_line": "Artifact", "mana_cost": cost}
        players = {"Ana": {"battlefield": sources, "hand": ["Trinket"], "library": ["3 Fog"]}, "Nik": {}}
        data = {"cards": [spell], "players": players}
        ways = exact(data | {"script": [{"cast": "Trinket"}]}, unreduced=True)
        assert exact(data | {"script": [{"cast": "Trinket"}]}) == ways, (sources, cost)
        assert bool(ways) != bool(game(data).why_not({"cast": "Trinket"})), (sources, cost)
        yield "several_ways" if len(ways) > 1 else "one_way" if ways else "unpayable"


@pytest.mark.long
@pytest.mark.parametrize("seed", SEEDS)
def test_planned_payments_end_as_those_made_one_source_at_a_time(seed):
    assert ends(seed) == ends(seed, unreduced=True)


@pytest.mark.long
@pytest.mark.parametrize("seed", SEEDS)
def test_brief_outcomes_are_the_same_with_payments_left_open(seed):
    if ends(seed):
        assert brief(board(seed)) == brief(board(seed), unreduced=True)
    else:
        assert not game(board(seed)).check()


@pytest.mark.long
@boards(10, payments_told_apart=1)
def test_an_expectation_sees_every_payment_that_it_could_tell_apart(seed):
    rng, ana = random.Random(seed), board(seed)["players"]["Ana"]
    source = rng.choice([name for name in ana["battlefield"] if isinstance(name, str)])
    for condition in (
        {"card": source, "tapped": rng.random() < 0.5},
        {"player": "Ana", **rng.choice([{"life": ana["life"]}, {"mana": ""}])},
    ):
        both = [verdict(board(seed) | {"expect": [{quantifier: condition}]}) for quantifier in ("always", "never")]
        yield from ["payments_told_apart"] * (both == ["fail", "fail"] and bool(ends(seed)))


@pytest.mark.long
@boards(11, castable=1, several_outcomes=1, holds=1, fails=1)
def test_a_tax_after_a_payment_loses_no_outcome(seed):
    rng = random.Random(seed)
    sources = ["Swamp", *rng.sample(LANDS, 2), rng.choice(KINDS[seed % 3])]
    spell, victim = rng.choice(["Fatal Push", "Disfigure", "Vampiric Tutor", "Twiddle"]), "Llanowar Elves"
    taxer = rng.choice(["Rhystic Study", "Frost Titan", "Mystic Remora", "Isolation Cell", "Spelltithe Enforcer"])
    ana = {"life": rng.choice([20, 3]), "battlefield": sources, "hand": [spell], "library": ["Fog", "Opt"]}
    nik = {"battlefield": [taxer, victim], "library": ["Fog"]}
    data = {"players": {"Ana": ana, "Nik": nik}, "script": [{"cast": spell}]}
    if exact(data):
        found = brief(data)
        assert found == brief(data, unreduced=True)
        yield from ["castable", *["several_outcomes"] * (len(found) > 1)]
    for condition in ({"card": "Swamp", "tapped": True}, {"player": "Ana", "mana": ""}):
        yield "holds" if verdict(data | {"expect": [{"always": condition}]}) == "pass" else "fails"


@pytest.mark.long
@pytest.mark.skipif(bool(HUNT), reason="it is about the usual seeds")
def test_the_boards_put_the_reductions_to_the_test():
    assert sum(len(ends(seed)) > 1 for seed in SEEDS) > len(SEEDS) * 2 // 3
    assert 2 * sum(payable(seed)[1] for seed in SEEDS) < sum(payable(seed, unreduced=True)[1] for seed in SEEDS)


def test_whatever_reads_what_a_payment_leaves_open_is_known():
    """A new rule of this kind needs its counterpart in asp/reductions/payment_readers.lp."""
    paying = "mana/(paying|shortfall)|payments/(plans|bounds)|reductions/(payment_readers|open_payments|fewest_sources)"
    readers = {
        (node, rule.file, head)
        for rule in rulebook.rules()
        for node in ("tapped", "pool", "life", "life_total")
        for head in rule.heads
        if node in rule.reads and not re.match(paying, rule.file)
    }
    assert {f"{node} {file} {head}" for node, file, head in readers} == set(READERS.split("\n"))


READERS = """\
life core/basics.lp life_total
life events/life.lp add
life events/life.lp del
life questions/estimates.lp report
life reductions/tolls.lp margin
life stack/paying_costs.lp illegal
life turn/start.lp add
life_total events/damage.lp floor_under
life_total events/damage.lp loses_life
life_total instructions/life.lp life_step
life_total instructions/life.lp swapping
life_total language/measures.lp measure
life_total stack/paying_costs.lp illegal
life_total turn/state_based.lp must_lose
pool mana/bundles.lp amount
pool mana/bundles.lp unspent_of
pool mana/emptying.lp add
pool mana/emptying.lp del
pool mana/emptying.lp need
pool mana/emptying.lp stays_in_pool
pool mana/emptying.lp would_lose
pool mana/producing.lp add
pool mana/producing.lp del
pool variants/leaving.lp del
tapped combat/attackers.lp kept_home
tapped combat/blockers.lp kept_back
tapped instructions/permanents.lp handled
tapped instructions/permanents.lp propose
tapped keywords/crew.lp can_crew
tapped keywords/payment.lp aids
tapped keywords/payment.lp convoker
tapped keywords/triggers_on_attacking.lp passes_test
tapped language/qualities.lp passes_test
tapped questions/estimates.lp block_pair
tapped questions/estimates.lp ready_ability
tapped questions/tracing.lp report
tapped stack/activating.lp prohibited
tapped stack/paying_costs.lp illegal
tapped turn/untapping.lp propose
tapped turn/untapping.lp would_untap"""
