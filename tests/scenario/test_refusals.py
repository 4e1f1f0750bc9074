"""Bad input is refused with its place and its cause, and never crashes the reader."""

import gzip
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtglogic.errors import MalformedError
from mtglogic.scenario import names
from mtglogic.scenario.model import Scenario, Unreadable
from mtglogic.scenario.reader import read_data, read_file, read_text


def refusal(text):
    (found,) = read_text(text, "f.yaml")
    assert isinstance(found, Unreadable), found
    return found.message


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("hand: [Lightning Blot]", "unknown card 'Lightning Blot'; did you mean 'Lightning Bolt'"),
        ("batlefield: []", "unknown key 'batlefield' in the player Ana; did you mean 'battlefield'?"),
        ("battlefield: [{card: Forest, taped: true}]", "did you mean 'tapped'?"),
        ("battlefield: [{card: Forest, tapped}]", "the key 'tapped' has no value"),
        ("battlefield: [{card: Forest, tapped:true}]", "needs a space after its colon"),
        ("battlefield: [{card: Forest, tapped: maybe}]", "expected true or false, found 'maybe'"),
        ("{life: 1, Life: 2}", "the key 'Life' is given twice"),
        ("life: 1.5", "expected a whole number"),
        ("life: 1.000", "expected a whole number"),
        ("life: 4294967316", "beyond the limit of 1,000,000"),
        ("mana: {2}{G}", "{2} is a cost, not a type of mana"),
        ("library:", "write `library: []`"),
        ("battlefield: [Lightning Bolt]", "Lightning Bolt is not a permanent card"),
        ("battlefield: [{card: Rancor, attached_to: Grizzly Bears}]", "which is nothing else on the battlefield"),
        ("battlefield: [{card: Rancor, attached_to: Rancor}]", "which is nothing else on the battlefield"),
        ("battlefield: [{card: Forest, transformed: true}]", "has no back face"),
        ("battlefield: [{card: Hill Giant, attacking: true}]", "cannot be attacking in the step main1"),
        ("battlefield: [{card: Forest, id: a}, {card: Island, id: A}]", "the id 'A' is given twice"),
        ("battlefield: [{card: Forest, id: ana}]", "is a player's name"),
        ("battlefield: [{card: Forest, owner: Bob}]", "unknown player 'Bob'"),
        ("battlefield: [{card: Forest, counters: {1/1: 1}}]", "a kind of counter"),
        ("battlefield: [{card: Forest, damage: -1}]", "at least 0"),
        ("battlefield: [10001 Forest]", "limit of 10,000 objects"),
        ("hand: [{card: Forest, tapped: true}]", "`tapped` is only for permanents"),
        ("hand: [{token: Food}]", "can only be on the battlefield"),
        ("hand: [{count: 2}]", "needs either `card` or `token`"),
        ('hand: ["\\e[31mShock"]', "holds a control character"),
        ("hand: [\x1b]", "control character '\\x1b' is not allowed"),
        ("hand: !!python/object/apply:print []", "YAML tags"),
        ("hand: *nowhere", "has no anchor"),
        ("hand: [Shock]]", "not valid YAML"),
    ],
)
def test_bad_players(written, cause):
    message = refusal(f"players:\n  Ana:\n    {written}\n")
    assert message.startswith("f.yaml:3: ")
    assert cause in message


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("players: {}", "the key 'players' is given twice"),
        ("format: 2", "reads only format 1"),
        ("variant: two-headed-giant", "needs `teams`"),
        ("teams: [[Ana], [Ana, Nik]]", "each player in exactly one"),
        ("turn: {step: end, before: end}", "not both"),
        ("until: upkep", "did you mean 'upkeep'?"),
        ("until: combat", "combat has several steps"),
        ("script: [{cats: Shock}]", "did you mean 'cast'?"),
        ("script: [{cats: Shock, pay: [Mountain]}]", "did you mean 'cast'?"),
        ("script: [{cast: Shock, play: Forest}]", "both `cast` and `play`"),
        ("script: [{play: Forest, targets: [Nik]}]", "unknown key 'targets' in a step with `play`"),
        ("script: [{pay: G}]", "not an action"),
        ("script: [{resolve: some}]", "`all` or a number"),
        ("script: [{attack: }]", "no value"),
        ("expect: [{always: {life: 3}}]", "a condition needs"),
        ("expect: [{always: {player: Ana}}]", "says nothing about the player"),
        ("expect: [{always: {card: Forest, life: 3}}]", "unknown key 'life' in a condition on objects"),
        ("expect: [{legal: {play: Forest}, because: 305.2}]", "`because` goes with"),
        ("expect: [{script: illegal, because: summoning}]", "a rule number"),
        ("cards: [{name: Odd, type_line: Artifact, oracle_txt: Flying}]", "did you mean 'oracle_text'?"),
        ("cards: [{name: Odd}]", "type_line is missing"),
        ("facts: ['a. #include \"x\"']", "is not a ground term"),
        ("facts: ['life(P, 3)']", "is not a ground term"),
        ("facts: ['life(p(1), 4294967296)']", "too large"),
        ("facts: ['(1, 2)']", "expected a fact"),
    ],
)
def test_bad_scenarios(written, cause):
    message = refusal(f"players: {{Ana: , Nik: }}\n{written}\n")
    assert message.startswith("f.yaml:2: ")
    assert cause in message


def test_duplicate_keys_in_json():
    assert "given twice" in refusal('{"players": {"A": {"life": 1, "life": 2}}}')


def test_a_comma_that_could_split_or_join_is_not_guessed():
    cards = "cards: [{name: 'Forest, Island', type_line: Land}]\n"
    assert "could be one card or several" in refusal(cards + "players: {A: {hand: [Forest, Island]}}")


def test_tabs_of_unknown_width_are_not_guessed():
    assert "how wide a tab is" in refusal("players:\n  Ana:\n\tNik:\n")


@pytest.mark.parametrize(
    "text", ["players: " + "[" * 100_000, '{"players": ' + "[" * 100_000 + "]" * 100_000 + "}"], ids=["yaml", "json"]
)
def test_deep_nesting(text):
    assert "nested deeper than the limit" in refusal(text)


def test_aliases_count_as_what_they_stand_for():
    lines = ["a0: &a0 [x, x, x, x]", *(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))]
    assert "aliases included" in refusal("\n".join(lines))
    lines = ["a0: &a0 [x]", *(f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 100))]
    assert "nested deeper" in refusal("\n".join(lines))


def test_python_data_that_holds_itself_or_has_lost_a_zero():
    loop = {}
    loop["players"] = loop
    with pytest.raises(MalformedError, match="nested deeper"):
        read_data(loop)
    with pytest.raises(MalformedError, match=r"write 702\.1 as a string"):
        read_data({"players": {"A": {}}, "expect": [{"script": "illegal", "because": 702.10}]})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(b" " * 2000), "larger than the limit"),
        (b" " * 2000, "larger than the limit"),
        (gzip.compress(b"players:")[:-6], "damaged gzip"),
        (b"PK\x03\x04\0\0\x81", "not a text file"),
    ],
    ids=["inflates", "large", "cut", "binary"],
)
def test_bad_files(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr("mtglogic.text_files.MOST_BYTES", 1000)
    (tmp_path / "f").write_bytes(data)
    assert cause in read_file(tmp_path / "f")[0].message


SAMPLE = """\
players:
  Ana: {life: 3, mana: {G}{G}, battlefield: [2 Forest, {card: Rancor, attached_to: Forest, counters: {+1/+1: 1}}]}
script: [{cast: Shock, targets: [Ana], at: {turn: 2, step: end}}, {attack: [{card: a, defender: b}]}, {choose: 1}]
expect: [{always: {card: a, pt: 1/1, is: [G]}}, {illegal: {pay: 2G}, because: 302.6}]
facts: ['a(o(1), "b")']
"""
EDITS = st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 8), st.text("{}[]:,\"'\n\t -&*#|?0x\\é", max_size=3))


def test_damaged_text_is_read_or_refused():
    met = Counter()

    @settings(max_examples=300, derandomize=True, deadline=None, database=None)
    @given(st.lists(EDITS, min_size=1, max_size=3))
    def damaged(edits):
        text = SAMPLE
        for at, length, insertion in edits:
            text = text[:at] + insertion + text[at + length :]
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(names, "suggest", lambda name: [])  # It reads the whole pool.
            found = read_text(text)
        assert all(isinstance(each, Scenario) or each.message.startswith("<text>") for each in found)
        met.update(type(each).__name__ for each in found)

    damaged()
    print(met)
    assert met["Scenario"] >= 10 and met["Unreadable"] >= 100
