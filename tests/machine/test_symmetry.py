"""Keys, twins and dead facts, on random facts, against their definitions."""

import random
from itertools import permutations

import pytest

from mtglogic.machine import symmetry
from mtglogic.machine.state import State, group, template

IDS = range(1, 6)


def facts(rng):
    forms = ["zone(o(%d),hand)"] * 3 + ["tapped(o(%d))", "attached(o(%d),o(%d))", "bound(o(%d),self,o(%d))"]
    forms += ["link(p(1),o(%d))", "turn(1)"]
    return {form % tuple(rng.choices(IDS, k=form.count("%d"))) for form in rng.choices(forms, k=rng.randint(0, 9))}


def state(written):
    return State(group(written), 10)


def renamed(written, names):
    return {form % tuple(names.get(number, number) for number in ids) for form, ids in map(template, written)}


def renamings(written):
    return [renamed(written, dict(zip(IDS, order, strict=True))) for order in permutations(IDS)]


def test_keys_are_equal_exactly_for_facts_that_differ_by_a_renaming():
    rng, seen = random.Random(0), {}
    for _ in range(300):
        written = facts(rng)
        forms = renamings(written)
        key, least = symmetry.key(state(written)), min(sorted(form) for form in forms)
        assert symmetry.key(state(rng.choice(forms))) == key
        assert symmetry.canonical(rng.choice(forms)) == symmetry.canonical(written)
        assert seen.setdefault(key, least) == least
    assert 100 < len(seen) < 300


def test_twins_can_be_swapped():
    rng, pairs = random.Random(1), 0
    for _ in range(300):
        written = facts(rng)
        for one, other in symmetry.twins(state(written), frozenset()):
            pairs += 1
            assert renamed(written, {one: other, other: one}) == written
    assert pairs > 20


def test_the_dead_facts_are_those_that_no_root_leads_to():
    rng, dropped = random.Random(2), 0
    for _ in range(300):
        written = facts(rng)
        kept = {fact for fact in written if fact.startswith(("zone", "link", "turn"))}
        for _ in IDS:
            live = {number for fact in kept for number in template(fact)[1]} | {5}
            kept |= {fact for fact in written - kept if template(fact)[1][0] in live}
        dropped += len(written - kept)
        assert set(symmetry.collect_garbage(state(written), ["do(resolve,o(5))"])) == kept
    assert dropped > 50


@pytest.mark.parametrize(("ordered", "same"), [((), True), (("ordered(o(1))", "ordered(o(2))"), False)])
def test_timestamps_tell_apart_only_ordered_objects(ordered, same):
    board = ["zone(o(1),battlefield)", "zone(o(2),battlefield)", "stamp(o(1),o(3))"]
    early, late = (state([*board, "tapped(o(1))", f"stamp(o(2),o({stamp}))"]) for stamp in (2, 4))
    assert (symmetry.key(early, frozenset(ordered)) == symmetry.key(late, frozenset(ordered))) == same
    assert bool(symmetry.twins(state([*board, "stamp(o(2),o(2))"]), frozenset(ordered))) == same
