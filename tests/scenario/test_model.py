"""A key is declared once, and its reading, writing and schema follow."""

import re
from pathlib import Path

import jsonschema
import pytest

from mtglogic.errors import MalformedError
from mtglogic.scenario.model import Entry, Where, frozen
from mtglogic.scenario.model.forms import POSITIVE
from mtglogic.scenario.model.parts import key, mapping, schema_of
from mtglogic.scenario.names import Names
from mtglogic.scenario.schema import scenario_schema
from mtglogic.scenario.yaml_tree import yaml_tree


@frozen
class Levelled(Entry):
    level: int = key(POSITIVE, "Its level", default=1, spellings=("class_level",))


def read(text):
    given = mapping(yaml_tree(text, Where("f.yaml", 1)), "an entry", Levelled.declared())
    return Levelled(**Levelled.read_keys(given, Names(["Ana"])))


def test_one_declaration_reads_writes_and_describes_a_key():
    assert read("card: forest\nClass Level: 3").written() == {"card": "Forest", "level": 3}
    assert read("card: forest\nlevel: 1").written() == {"card": "Forest"}
    with pytest.raises(MalformedError, match=r"f\.yaml:2: expected a number of at least 1, found '0'"):
        read("card: forest\nlevel: 0")
    with pytest.raises(MalformedError, match=r"f\.yaml:2: unknown key 'levl' in an entry; did you mean 'level'"):
        read("card: forest\nlevl: 2")
    schema = schema_of(Levelled.declared())
    assert schema["properties"]["level"]["description"] == "Its level"
    validator = jsonschema.Draft7Validator(schema)
    assert validator.is_valid({"level": 3}) and not validator.is_valid({"level": 0})


def keys(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    for below in schema if isinstance(schema, list) else ():
        yield from keys(below)


def test_the_manual_has_every_key():
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    schema = scenario_schema()
    del schema["definitions"]["card"]  # Scryfall documents those.
    found = set(keys(schema))
    assert {"players", "tapped", "defender", "because"} < found
    assert not found - {"$schema", *re.findall(r"\w+", " ".join(re.findall(r"`[^`\n]+`", manual)))}
