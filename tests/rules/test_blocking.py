"""The blocks that the rules find are those that a brute-force reading of CR 509.1 finds. The boards come from seeds."""

import random
from itertools import combinations, permutations, product

import pytest

from mtglogic.api import check
from mtglogic.scenario.reader import read_data

ATTACKING = {
    "menace": "Menace",
    "flying": "Flying",
    "taunting": "This creature must be blocked if able.",
    "luring": "All creatures able to block this creature do so.",
    "duelling": "This creature can't be blocked by more than one creature.",
}
BLOCKING = {
    "reach": "Reach",
    "dutiful": "This creature blocks each combat if able.",
    "timid": "This creature can't block alone.",
    "broad": "This creature can block an additional creature each combat.",
}


def creatures(rng, texts, number):
    """Each creature is a tuple of traits. They are drawn from three kinds, so that some are alike."""
    kinds = [tuple(trait for trait in texts if rng.random() < 0.3) for _ in range(3)]
    return [rng.choice(kinds) for _ in range(number)]


def name(role, traits):
    return " ".join(("Test", *traits, role)).title()


def card(role, traits):
    text = "\n".join((ATTACKING | BLOCKING)[trait] for trait in traits)
    return {"name": name(role, traits), "type_line": "Creature", "power": "0", "toughness": "1", "oracle_text": text}


def options(blocker, attackers):
    reachable = [place for place, attacker in enumerate(attackers) if "flying" not in attacker or "reach" in blocker]
    return [chosen for size in range(3 if "broad" in blocker else 2) for chosen in combinations(reachable, size)]


def obeyed(block, blockers, attackers):
    """How many requirements a block obeys, or -1 if it breaks a restriction."""
    crowds = [(attacker, sum(place in chosen for chosen in block)) for place, attacker in enumerate(attackers)]
    busy = [blocker for blocker, chosen in zip(blockers, block, strict=True) if chosen]
    if any(
        ("menace" in attacker and crowd == 1) or ("duelling" in attacker and crowd > 1) for attacker, crowd in crowds
    ):
        return -1
    if len(busy) == 1 and "timid" in busy[0]:
        return -1
    drawn = sum(("taunting" in attacker and crowd > 0) + ("luring" in attacker) * crowd for attacker, crowd in crowds)
    return drawn + sum("dutiful" in blocker for blocker in busy)


def up_to_likeness(block, blockers, attackers):
    swaps = [order for order in permutations(range(len(attackers))) if [attackers[it] for it in order] == attackers]
    pairs = list(zip(blockers, block, strict=True))
    return min(tuple(sorted((it, tuple(sorted(swap[foe] for foe in foes))) for it, foes in pairs)) for swap in swaps)


def dealt(seed):
    """Attackers, blockers, and the score of each conceivable block."""
    rng = random.Random(seed)
    attackers, blockers = creatures(rng, ATTACKING, rng.randint(1, 3)), creatures(rng, BLOCKING, rng.randint(2, 3))
    blocks = product(*(options(blocker, attackers) for blocker in blockers))
    return attackers, blockers, {block: obeyed(block, blockers, attackers) for block in blocks}


SEEDS = range(40)


def test_the_boards_have_restrictions_and_requirements_that_bite():
    scores = [set(dealt(seed)[2].values()) for seed in SEEDS]
    assert sum(-1 in found for found in scores) >= 15 and sum(max(found) > 0 for found in scores) >= 15
    assert sum(-1 in found and max(found) > 0 for found in scores) >= 10


@pytest.mark.parametrize("seed", SEEDS)
def test_every_legal_block_and_no_other(seed):
    attackers, blockers, scores = dealt(seed)
    most = max(scores.values())
    legal = {up_to_likeness(block, blockers, attackers) for block, score in scores.items() if score == most}
    attack = [name("raider", traits) for traits in attackers]
    scenario = {
        "cards": [*(card("raider", it) for it in set(attackers)), *(card("guard", it) for it in set(blockers))],
        "players": {"Ana": {"battlefield": attack}, "Nik": {"battlefield": [name("guard", it) for it in blockers]}},
        "script": [{"attack": attack}, {"block": "any"}],
        "until": "blockers",
        "expect": [{"outcomes": len(legal)}],
    }
    result = check(read_data(scenario), timeout=120)
    assert result.status == "pass", result.message
