"""Compiling Scryfall objects, and storing and finding the result."""

import gzip
import json

import pytest

from mtglogic import Game
from mtglogic.cards import compile_card, legalities, lookup, pool, records, suggest
from mtglogic.cards.build import build_legalities, build_pool
from mtglogic.errors import MalformedError
from mtglogic.frontends.cli import run

OX = {"name": "Éager Ox", "type_line": "Creature — Ox", "mana_cost": "{2}{G/W}", "power": "2", "toughness": "3"}


def test_characteristics_come_from_the_card_object():
    assert [str(term) for term in compile_card(OX).faces[0].characteristics] == [
        'name("Éager Ox")',
        "type(creature)",
        'subtype(creature,"Ox")',
        "mana_cost(and(pips(generic,2),pips(hybrid(g,w),1)))",
        "colour(w)",
        "colour(g)",
        "power(2)",
        "toughness(3)",
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": ""}, "needs a name"),
        ({"type_line": ""}, "type_line is missing"),
        ({"mana_cost": "2G"}, "is not written like"),
        ({"oracle_text": 3}, "oracle_text must be text"),
        ({"colors": ["green"]}, "colors must be a list"),
    ],
)
def test_a_malformed_card_object_is_an_error(change, message):
    with pytest.raises(MalformedError, match=message):
        compile_card(OX | change)


def test_a_star_that_no_ability_defines_refuses_the_card():
    assert compile_card(OX | {"power": "*"}).unsupported == "no ability defines its star"


def test_the_second_half_of_a_fused_card_has_its_own_targets():
    half = {"type_line": "Instant", "mana_cost": "{1}", "oracle_text": "Tap target Wall.\nFuse"}
    source = {"name": "To // Fro", "layout": "split", "card_faces": [half | {"name": "To"}, half | {"name": "Fro"}]}
    first, second = (" ".join(map(str, face.characteristics)) for face in compile_card(source, checked=False).faces)
    assert "tap(target(1))" in first
    assert "tap(target(11))" in second


def test_every_card_of_a_text_is_found_again():
    herd = [compile_card(OX | {"name": f"Éager Ox {number}"}) for number in range(99)]
    data = records.joined(records.keyed(herd))
    assert [records.decode(records.find(data, f"eager ox {number}")) for number in range(99)] == herd
    assert [records.find(data, key) for key in ("", "eager ox", "eager ox 1 ", "zebra")] == [None] * 4
    assert records.find(b"", "eager ox") is None


def test_a_record_keeps_what_is_unread_and_none_of_its_text():
    card = compile_card(OX | {"oracle_text": "Flying\nWhen this creature enters, yodel."}, checked=False)
    assert "yodel" in card.unsupported
    assert "yodel" not in records.encode(card)
    assert records.decode(records.encode(card)) == card._replace(unsupported="line 2 is not read")


def test_the_built_in_volumes_are_in_order_and_of_modest_size():
    volumes = pool.volumes(pool.BUILT_IN)
    assert sorted(pool.BUILT_IN.iterdir()) == volumes
    assert max(path.stat().st_size for path in volumes) < 2**20, "divide the largest volume"
    keys = [list(records.by_key(path.read_bytes())) for path in volumes]
    assert [key for some in keys for key in some] == sorted({key for some in keys for key in some})
    assert all(lookup(key, checked=False) for some in keys for key in (some[0], some[-1]))


def test_the_check_names_the_cards_that_differ_from_the_pool(tmp_path, capsys):
    def build(herd, *options):
        (tmp_path / "cards.gz").write_bytes(gzip.compress(json.dumps(herd).encode()))
        status = run(["cards", "build", str(tmp_path / "cards.gz"), "--out", str(tmp_path / "pool"), *options])
        return status, capsys.readouterr().out

    same, gone, new = (OX | {"name": name} for name in ("Same Ox", "Gone Ox", "New Ox"))
    assert build([same, gone, OX | {"oracle_text": "Flying"}])[0] == 0
    assert build([same, gone, OX | {"oracle_text": "Flying"}], "--check")[0] == 0
    status, out = build([same, new, OX | {"oracle_text": "Reach"}], "--check", "--json")
    found = json.loads(out)["differences"]
    assert (status, list(found)) == (1, ["Éager Ox", "Gone Ox", "New Ox"])
    assert found["Éager Ox"] == ["- ability(id(1,1),keyword(flying))", "+ ability(id(1,1),keyword(reach))"]


def test_the_built_in_legalities_tell_what_is_unlisted_from_what_is_unknown(tmp_path, monkeypatch):
    monkeypatch.setattr(legalities, "BUILT_IN", tmp_path / "legalities.gz")
    (tmp_path / "cards").write_text(json.dumps([OX | {"legalities": {"modern": "banned"}}, OX | {"name": "New Ox"}]))
    build_legalities(tmp_path / "cards", "2026-09")
    date, statuses = legalities.legalities_of(OX["name"])
    assert (date, statuses["modern"], statuses["legacy"]) == ("2026-09", "banned", "not_listed")
    assert legalities.legalities_of("New Ox") == ("", {})


def test_a_broken_source_names_its_file_and_line(tmp_path):
    source = tmp_path / "cards.json"
    source.write_text(json.dumps(OX) + "\n{oops")
    with pytest.raises(MalformedError, match=r"cards\.json:2: not JSON"):
        build_pool(source, tmp_path / "pool")


def test_the_embedded_pool_finds_a_card_by_either_face_in_any_case():
    assert lookup("it that RIDES as one").name == lookup("Lone Rider").name == "Lone Rider // It That Rides as One"
    assert lookup("Reflecting Puddle") is None
    assert "Reflecting Pool" in suggest("Reflecting Pol")


def test_every_other_name_finds_its_card():
    rows = [line.split("\t") for line in pool._OTHER_NAMES.read_text("utf-8").splitlines()]
    assert rows and all(lookup(other.upper()) == lookup(own) is not None for other, own in rows)


def test_a_scenario_may_call_a_card_by_either_name():
    other, own = "Darval, Whose Web Protects", "Spider-Man, Web-Slinger"
    for placed, cast in ((other, own), (own, other)):
        ana = {"hand": [placed], "mana": "{W}{W}{W}"}
        data = {"players": {"Ana": ana}, "script": [{"cast": cast}], "expect": [{"always": {"card": other}}]}
        assert Game.from_dict(data).check().status == "pass"
