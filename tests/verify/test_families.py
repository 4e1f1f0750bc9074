"""The language of claims."""

import pytest

from mtglogic import MalformedError, cards
from mtglogic.scenario.model import Where
from mtglogic.verify.card_properties import CardProperties
from mtglogic.verify.claims import read_text
from mtglogic.verify.expressions import evaluate
from mtglogic.verify.family import members

EXPECT = "\nexpect: [{outcomes: 1}]"
PLAIN = "\nplayers: {Ana: {}}" + EXPECT


def family(text):
    return members(*read_text(text, "claim.yaml"))


def battlefield(member):
    return [(entry.card, entry.count) for _, entry in member.scenario.position.players[0].entries()]


def test_ranges_may_depend_on_earlier_variables_and_be_filtered():
    found = family("for: {a: 1..3, b: 0..$a}\nlet: {sum: a + b}\nwhere: sum % 2 == 0" + PLAIN)
    assert [tuple(member.values.values()) for member in found] == [(1, 1), (2, 0), (2, 2), (3, 1), (3, 3)]


def test_bystanders_counts_and_conditional_entries():
    found = family(
        "for: {n: [0, 2], extra: {any_of: [Island, Swamp]}}\n"
        "players: {Ana: {battlefield: [$n Forest, $extra, {if: n > 1, card: Plains}]}}" + EXPECT
    )
    assert len(found) == 8
    assert battlefield(found[0]) == []
    assert battlefield(found[-1]) == [("Forest", 2), ("Island", 1), ("Swamp", 1), ("Plains", 1)]


def test_rows_have_properties():
    found = family("for: {row: [{land: Forest, n: 2}]}\nplayers: {Ana: {battlefield: [$row.n $row.land]}}" + EXPECT)
    assert battlefield(found[0]) == [("Forest", 2)]


def test_the_pool_is_chosen_from_by_property():
    found = family("for: {it: {pool: \"it.power == 4 and 'green' in it.colours\", sample: 3}}" + PLAIN)
    assert [(member.values["it"].power, "green" in member.values["it"].colours) for member in found] == [(4, True)] * 3


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("it.mana + it.price('kicker')", "{C}{C}{U}{C}{C}{C}{C}"),
        ("[it.mana_value, it.symbols, it.power]", [3, 1, 2]),
        ("it.keywords", ["kicker", "flying"]),
        ("it.line('flying')", 2),
        ("it.find('put_counters(_, _, X)')", 2),
        ("it.has('put_counters(_, _, 4)') or it.price('flashback')", None),
        ("'drake' in it.types and it.freestanding and not it.back", True),
        ("1 < min(2, 3) <= 2", True),
    ],
)
def test_expressions(source, value):
    assert evaluate(source, {"it": CardProperties(cards.lookup("Academy Drake"))}, Where()) == value


@pytest.mark.parametrize(
    "source",
    [
        "__import__('os')",
        "it.card",
        "it.__class__",
        "it.name.upper()",
        "9 ** 9 ** 9",
        "'x' * 999999",
        "[[0] * 9999] * 9999",
        "'%9999999d' % 1",
        "1 // 0",
        "(lambda: 1)()",
        "it.has",
        "it.has('(')",
        "1 +",
        "(" * 300,
        "1.5",
    ],
)
def test_an_expression_can_only_calculate(source):
    with pytest.raises(MalformedError):
        evaluate(source, {"it": CardProperties(cards.lookup("Forest"))}, Where())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("for: {gain: 0..2}\nplayers: {Ana: {life: $gian}}", r"claim.yaml:2: .*did you mean 'gain'"),
        ("for: {n: lots}", "claim.yaml:1: expected a range"),
        ("for: {n: 0..999999}", "limit of 20,000"),
        ("for: {a: 0..999, b: 0..999}", "limit of 20,000"),
        ("for: {if: 0..1}", "cannot be the name"),
        ("for: {it: {cards: [Grizly Bears]}}", "did you mean 'Grizzly Bears'"),
        ("for: {n: [1]}\nlet: {n: 2}", "under both"),
        ("fro: {n: [1]}", "unknown key 'fro'"),
        ("for: {n: [-1]}\nplayers: {Ana: {hand: [{card: Forest, count: $n}]}}", r"claim.yaml:2: .*where n = -1"),
        ("players: {Ana: {life: $(1 + 2}}", "no closing bracket"),
        ("given: {card: Forest}", "`given` goes only with"),
    ],
)
def test_bad_claims(text, message):
    with pytest.raises(MalformedError, match=message):
        family(text + (EXPECT if "players" in text else PLAIN))
