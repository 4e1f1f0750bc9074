"""The JSON Schema of a scenario, for editors, made from the keys that the model declares."""

from mtglogic.scenario.model import Entry, Moment, Ref
from mtglogic.scenario.model.conditions import CONDITION_KEYS
from mtglogic.scenario.model.custom_cards import CARD_KEYS
from mtglogic.scenario.model.forms import STEP, STRING, Schema, defined, either, some
from mtglogic.scenario.model.parts import schema_of
from mtglogic.scenario.model.scenario import SCENARIO_KEYS
from mtglogic.scenario.model.script import EXPECTATION_KEYS, STEP_KEYS


def scenario_schema() -> Schema:
    """The schema of one scenario or a list of them, in draft 7, which editors support best."""
    card_name = STRING | {"description": "A card's name, perhaps after a number"}
    any_name = STRING | {"description": "A player, a card's name or an id"}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "mtglogic scenario",
        **some(defined("scenario")),
        "definitions": {
            "scenario": schema_of(SCENARIO_KEYS),
            "entry": either(card_name, schema_of(Entry.declared())),
            "card": schema_of(CARD_KEYS) | {"additionalProperties": True},
            "step": schema_of(STEP_KEYS),
            "expectation": schema_of(EXPECTATION_KEYS),
            "condition": schema_of(CONDITION_KEYS),
            "reference": either(any_name, schema_of(Ref.declared())),
            "moment": either(STEP.schema, schema_of(Moment.declared())),
        },
    }
