"""Each verdict, on claims that are planted to get it."""

from dataclasses import replace
from pathlib import Path

import pytest

from mtglogic import Game, MalformedError
from mtglogic.verify.claims import read_paths, read_text
from mtglogic.verify.consistency import find_clash
from mtglogic.verify.needed_rules import grounds
from mtglogic.verify.verdicts import verify

CLAIMS = Path(__file__).parent / "claims"
TOGETHER = (CLAIMS / "together.yaml").read_text(encoding="utf-8")
SARULF = """
players:
  Ana: {battlefield: [{card: "Sarulf, Realm Eater", counters: {+1/+1: 2}}]}
  Nik: {battlefield: [Grizzly Bears]}
turn: {number: 3, before: upkeep}
"""
SICK = """
for: {sick: [false, true]}
players: {Ana: {battlefield: [{card: Llanowar Elves, sick: $sick}]}}
expect: [{$('illegal' if sick else 'legal'): {activate: Llanowar Elves}}]
"""


def claim(text):
    (only,) = read_text(text)
    return only


def test_a_wrong_ruling_gets_its_smallest_counterexample():
    verdict = verify(*read_paths([CLAIMS / "wrong.yaml"]))
    assert (verdict.kind, verdict.size) == ("contradicted", 60)
    assert verdict.member.values == {"gain": 3, "loss": 1, "bystanders": []}
    example = verdict.finding.counterexample
    assert len(example.expect) == 1
    assert Game.from_dict(Game(example).to_dict()).check().status == "fail"


def test_a_true_claim_follows_and_its_negation_is_contradicted():
    assert verify(claim(SICK)).counts == {"follows": 2}
    assert verify(replace(claim(SICK), negated=True)).kind == "contradicted"


def test_a_claim_that_depends_on_a_choice_says_which():
    finding = verify(claim(SARULF + "expect: [{always: {card: Grizzly Bears, zone: exile}}]")).finding
    assert finding.kind == "some_choices"
    assert [choices[0].endswith("yes") for choices in finding.holds_when] == [True]
    assert [choices[0].endswith("no") for choices in finding.fails_when] == [True]


@pytest.mark.parametrize(
    ("rest", "kind"),
    [
        ("given: {card: Sarulf, pt: 3/3}\nexpect: [{always: {card: Grizzly Bears, zone: exile}}]", "follows"),
        ("given: {triggered: Sarulf}\nexpect: [{always: {card: Sarulf}}]", "follows"),
        ("given: {card: Sarulf, pt: 3/3}\nexpect: [{possible: {card: Grizzly Bears}}]", "contradicted"),
        ("given: {card: Sarulf, pt: 4/4}\nexpect: [{always: {card: Grizzly Bears}}]", "vacuous"),
        ("script: [{activate: Sarulf}]\nexpect: [{always: {card: Sarulf}}]", "vacuous"),
        ("script: [{activate: Sarulf}]\nexpect: [{script: illegal}]", "follows"),
        ("expect: [{script: illegal}]", "contradicted"),
        ("expect: [{outcomes: 1}]", "contradicted"),
        ("where: 1 > 2\nexpect: [{always: {card: Sarulf}}]", "vacuous"),
        ("expect: []", "vacuous"),
    ],
)
def test_premises_and_scripts(rest, kind):
    verdict = verify(claim(SARULF + rest))
    assert verdict.kind == kind
    if kind == "contradicted":
        assert Game(verdict.finding.counterexample).check().status == "fail"


@pytest.mark.parametrize("expectation", ["script: illegal", "illegal: {activate: Sarulf}"])
def test_negating_an_illegality(expectation):
    script = "script: [{activate: Sarulf}]\n" * expectation.startswith("script")
    assert verify(replace(claim(f"{SARULF}{script}expect: [{{{expectation}}}]"), negated=True)).kind == "contradicted"


def test_one_unsupported_position_keeps_a_family_from_following():
    verdict = verify(
        claim("""
        cards: [{name: Riddle, type_line: Artifact, oracle_text: Frobnicate twice.}]
        for: {thing: [Sol Ring, Riddle]}
        players: {Ana: {battlefield: [$thing]}}
        expect: [{always: {card: $thing}}]
        """)
    )
    assert (verdict.kind, verdict.member.values) == ("unsupported", {"thing": "Riddle"})


def test_an_unknown_library_leaves_a_claim_undecided():
    assert verify(claim("players: {Ana: {}}\nexpect: [{never: {zone: library, is: [land]}}]")).kind == "undecided"


def test_a_claim_rests_on_the_rule_that_decides_it():
    found = grounds(claim(SICK))
    assert "302.6" in found.decisive
    assert found.idle
    assert verify(claim(SICK)).kind == "follows"


def clash_ids(*planted):
    rows = "".join(f"- {{<<: *upkeep, id: {name}, expect: [{expectation}]}}\n" for name, expectation in planted)
    clash = find_clash(read_text(TOGETHER + rows))
    return clash and ([found.id for found in clash.claims], clash.outright)


def test_ten_claims_are_consistent():
    assert len(read_text(TOGETHER)) == 10
    assert clash_ids() is None


def test_a_planted_pair_clashes_through_the_rules():
    assert clash_ids(("big", "{always: {card: Sarulf, pt: 5/5}}")) == (["bears-go", "big"], False)
    assert clash_ids(("lions", "{possible: {card: Savannah Lions}}")) == (["bears-go", "lions"], False)


def test_a_pair_may_deny_each_other_outright():
    assert clash_ids(("no-giant", "{never: {card: Hill Giant}}")) == (["giant-stays", "no-giant"], True)


def test_a_claim_that_no_play_allows_clashes_alone():
    assert clash_ids(("hurt", "{possible: {player: Ana, life: 3}}")) == (["hurt"], False)


def test_three_claims_clash_when_no_two_do():
    bolt = "players: {Ana: {hand: [Shock], mana: R}, Nik: {}, Zed: {}}, script: [{cast: Shock}]"
    spared = [
        f"- {{id: {who}, {bolt}, expect: [{{always: {{player: {who}, life: 20}}}}]}}" for who in ("Ana", "Nik", "Zed")
    ]
    assert len(find_clash(read_text("\n".join(spared))).claims) == 3
    assert find_clash(read_text("\n".join(spared[:2]))) is None


def test_claims_about_different_situations_are_not_compared():
    with pytest.raises(MalformedError, match="same position"):
        find_clash([*read_text(TOGETHER), claim(SICK)])
