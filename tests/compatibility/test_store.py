"""A card store in version 1, which every later release must still open whole. Never write `full-store` afresh.

Release c89ee5b wrote it from invented cards: a fetch, and then files of Scryfall and MTGJSON over that. It has every
layout, field, legality, deck-building ability and kind of ruling. `cards.jsonl` and `decks.jsonl` are what that release
then answered.
"""

import json
import shutil
from pathlib import Path

import pytest

from mtglogic import cards
from mtglogic.api import check
from mtglogic.cards import store_location
from mtglogic.cards.legalities import legalities_of
from mtglogic.frontends.cli import run
from mtglogic.scenario.reader import read_file

STORE = Path(__file__).with_name("full-store")
CARDS, DECKS = (
    [json.loads(line) for line in (STORE / name).read_text(encoding="utf-8").splitlines()]
    for name in ("cards.jsonl", "decks.jsonl")
)


@pytest.fixture(scope="module", autouse=True)
def recompiled(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MTGLOGIC_DATA", str(shutil.copytree(STORE, tmp_path_factory.mktemp("store") / "data")))
        assert run(["cards", "update", "--recompile", "--json"]) == 0
        store_location.in_use.cache_clear()
        yield
    store_location.in_use.cache_clear()


@pytest.fixture
def ask(capsys):
    def call(*arguments):
        run([*map(str, arguments), "--json"])
        return json.loads(capsys.readouterr().out)

    return call


def test_every_card_keeps_its_text_rulings_and_legalities(ask):
    for then in CARDS:
        card, entry = cards.lookup(then["name"]), legalities_of(then["name"])
        now = ask("cards", "rulings", then["name"]) | {"date": entry.date, "statuses": entry.statuses}
        now |= {"layout": card.layout, "identity": "".join(card.identity), "tournament": card.tournament}
        kept = then.keys() - {"terms", "supported"}
        assert {key: now[key] for key in kept} == {key: then[key] for key in kept}
    assert len(CARDS) == 71


def test_every_card_keeps_its_terms_and_is_found_by_each_face(ask):
    for then in (card for card in CARDS if "terms" in card):
        for name in then["name"].split(" // "):
            now = ask("cards", "show", name)
            assert now["name"] == then["name"]
            assert now["supported"] or not then["supported"], now["unsupported"]
            for face, terms in zip(now["faces"], then["terms"], strict=True):
                assert set(terms) <= set(face["terms"])


@pytest.mark.parametrize("then", DECKS, ids=lambda deck: deck["list"].split("\n")[1])
def test_a_deck_keeps_its_verdict(then, ask, tmp_path):
    (tmp_path / "deck.txt").write_text(then["list"], encoding="utf-8")
    now = ask("deck", tmp_path / "deck.txt", "--format", then["format"])
    findings = [finding["reason"] for finding in now["violations"] + now["unknown"]]
    assert (now["status"], now["ban_data"], findings) == (then["status"], then["ban_data"], then["findings"])


def test_the_cards_play():
    (scenario,) = read_file(STORE / "play.yaml")
    result = check(scenario, timeout=120)
    assert result.status == "pass", result.message
