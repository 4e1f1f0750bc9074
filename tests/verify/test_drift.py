"""Citations of the Comprehensive Rules, and what a new edition does to them."""

import pytest

from mtglogic import MalformedError
from mtglogic.verify import drift, ledger
from mtglogic.verify.citations import Citation, citations, encodings, numbers_in

OLD = """These rules are effective as of May 1, 2020.
100. Tea
100.1. Warm the pot.
100.2. Add the “leaves”.
100.2a One spoon for each cup.
Example: Two cups take two spoons.
100.3. Pour.
Glossary
100.4. Not a rule.
"""


def test_asp_cites_hundreds_of_rules_and_each_exists():
    cited = {citation.number for citation in citations()}
    assert len(cited) >= 600
    missing = cited - drift.recorded().hashes.keys()
    assert [citation for citation in citations() if citation.number in missing] == []


def test_numbers_are_read_in_runs_and_ranges():
    assert numbers_in("% CR 704.5k-n, 302.6 and 305: up to 100 cards") == ["704.5k", "704.5m", "704.5n", "302.6", "305"]
    assert numbers_in('illegal("508.1c", why) :- 101 < N.') == ["508.1c"]


def test_a_rule_is_encoded_by_what_quotes_it_or_stands_under_it():
    assert any('"704.5a"' in rule.text for rule in encodings()["704.5a"])
    assert not any('"704.5g"' in rule.text for rule in encodings()["704.5h"])
    assert any("world" in rule.heads for rule in encodings()["704.5k"])


def test_a_citation_reaches_past_comments_that_carry_on_its_point():
    assert any("then ( total_cost ," in rule.text for rule in encodings()["602.2b"])
    assert not any("then ( total_cost ," in rule.text for rule in encodings()["602.2a"])


def test_the_recorded_runs_of_the_ledger_name_only_rules_that_exist():
    named = {number for trace in ledger.traces().values() for number in trace.rules}
    assert named - drift.recorded().hashes.keys() == set()


def test_changed_moved_and_missing_rules_are_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(drift, "HASHES", tmp_path / "hashes.tsv")
    drift.record(drift.read_edition(OLD, "old.txt"))
    assert "pot" not in drift.HASHES.read_text()
    assert drift.recorded().date == "May 1, 2020"
    new = OLD.replace("“leaves”", ' "leaves"').replace("Two cups", "Both cups").replace("Warm", "Scald")
    cited = [Citation(number, "tea.lp", 1) for number in ("100.1", "100.2", "100.2a", "100.3", "100.4")]
    found = drift.drift(drift.read_edition(new.replace("100.3.", "100.5."), "new.txt"), cited)
    assert [(change.number, change.change, change.moved_to) for change in found] == [
        ("100.1", "changed", None),
        ("100.3", "missing", "100.5"),
        ("100.4", "missing", None),
    ]


def test_a_file_without_rules_is_refused():
    with pytest.raises(MalformedError, match="no numbered rules"):
        drift.read_edition("Dear diary", "diary.txt")
