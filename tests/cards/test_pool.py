"""Compiling Scryfall objects, and storing and finding the result."""

import gzip
import json

import pytest

from mtglogic.cards import build_pool, compile_card, lookup, pool, suggest
from mtglogic.errors import MalformedError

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


def test_every_card_of_a_pool_is_found_again_across_blocks(tmp_path):
    herd = [OX | {"name": f"Éager Ox {number}"} for number in range(450)]
    source, out = tmp_path / "cards.jsonl.gz", tmp_path / "pool.bin"
    source.write_bytes(gzip.compress("\n".join(map(json.dumps, herd)).encode()))
    assert build_pool(source, out) == 450
    assert [pool._card(out, f"eager ox {number}") for number in range(450)] == [compile_card(ox) for ox in herd]
    assert [pool._card(out, key) for key in ("", "eager ox", "zebra")] == [None, None, None]


def test_a_broken_source_names_its_file_and_line(tmp_path):
    source = tmp_path / "cards.json"
    source.write_text(json.dumps(OX) + "\n{oops")
    with pytest.raises(MalformedError, match=r"cards\.json:2: not JSON"):
        build_pool(source, tmp_path / "pool.bin")


def test_the_embedded_pool_finds_a_card_by_either_face_in_any_case():
    assert lookup("it that RIDES as one").name == lookup("Lone Rider").name == "Lone Rider // It That Rides as One"
    assert lookup("Reflecting Puddle") is None
    assert "Reflecting Pool" in suggest("Reflecting Pol")
