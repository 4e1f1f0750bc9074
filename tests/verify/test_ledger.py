"""The ledger's shape, and a fixed part of its claims. `mtglogic ledger run` tests all of it."""

import re

import pytest

from mtglogic import MalformedError, cards
from mtglogic.verify import ledger
from mtglogic.verify.family import lot, members
from mtglogic.verify.ledger import running

FOUNDERS = ("Sarulf, Realm Eater", "Sorcerer's Broom", "Bloodcrazed Goblin", "Lone Rider")
QUICK = [entry for entry in ledger.witnesses() if lot(entry.claim.id)[0] % 5 == 0]


def test_the_ledger_is_large_and_well_labelled():
    assert len({entry.text for entry in ledger.witnesses()}) >= 150
    assert len({entry.ruling for name in FOUNDERS for entry in ledger.find(name)}) == 22
    assert len({claim.id for claim in ledger.claims()}) == len(ledger.claims())
    assert {entry.claim.id for entry in ledger.entries()} == {claim.id for claim in ledger.claims()}
    assert all(claim.statement and "\n" not in claim.statement for claim in ledger.claims())
    assert all(re.fullmatch("[0-9a-f]{12}", entry.ruling) for entry in ledger.entries())


def test_each_claim_puts_its_card_in_the_position():
    for entry in ledger.witnesses():
        players = members(entry.instance())[-1].scenario.position.players
        found = (cards.lookup(item.card or "") for player in players for _, item in player.entries())
        assert entry.card in {card.name for card in found if card}, entry.claim.id


@pytest.mark.parametrize("entry", QUICK, ids=lambda entry: entry.claim.id)
def test_a_claim_follows_and_its_negation_is_contradicted(entry):
    result = running.result(entry, timeout=120)
    assert (result["verdict"], result["negation"]) == ("follows", "contradicted"), result["message"]


def test_an_outdated_ruling_is_contradicted_and_not_counted():
    summary = running.summarise([*running.run(running.runnable(ledger.find("modal-card-cannot-transform"), 2), jobs=2)])
    assert (summary["counts"], summary["verified"]["pairs"]) == ({"outdated": 2}, 0)


def test_rulings_are_found_by_card_and_by_id():
    assert [entry.card for entry in ledger.find("93fcaff07b3d")] == ["Lone Rider // It That Rides as One"]
    assert ledger.find("it that rides as one") == ledger.find("Lone Rider")
    assert ledger.find("Grizzly Bears") == []
    with pytest.raises(MalformedError, match="did you mean 'Lone Rider'"):
        ledger.find("Lone Ridre")


def test_linking_finds_the_cards_with_the_same_text(tmp_path, monkeypatch):
    monkeypatch.setattr(ledger, "CARRIERS", tmp_path / "carriers.tsv")
    claims = [entry.claim for entry in ledger.find("93fcaff07b3d")]
    monkeypatch.setattr(ledger, "claims", lambda: claims)
    rows = [("93fcaff07b3d", "Forest", "It’s so."), ("b", "Island", "It's  so."), ("c", "Swamp", "It is not.")]
    file = tmp_path / "rulings.jsonl"
    file.write_text("".join(f'{{"id": "{a}", "card": "{b}", "text": "{c}"}}\n' for a, b, c in rows), encoding="utf-8")
    assert ledger.link(str(file)) == 2
    assert ledger.CARRIERS.read_text() == "93fcaff07b3d\t93fcaff07b3d Forest\tb Island\n"
    file.write_text("[1]")
    with pytest.raises(MalformedError, match=r"rulings\.jsonl:1"):
        ledger.link(str(file))
