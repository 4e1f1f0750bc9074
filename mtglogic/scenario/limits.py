"""The limits on input. Past one of them the input is refused. docs/scenarios.md lists them."""

SCENARIO_CHARACTERS = 4 * 2**20
NESTING = 32
VALUES = 500_000  # In one scenario, counting each alias as what it stands for.
TEXT = 10_000
NAME = 200
NUMBER = 1_000_000
OBJECTS = 10_000
PLAYERS = 16
CUSTOM_CARDS = 200
REPAIRS = 200  # Lines of one scenario that are not YAML until something in them is quoted.
