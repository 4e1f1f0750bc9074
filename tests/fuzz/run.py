"""Coverage-guided fuzzing of one reader. It is not among the ordinary tests.

    uv run --with atheris python tests/fuzz/run.py READER CORPUS_FOLDER -max_total_time=600

READER is scenario, decklist, oracle or puzzle. Files already in the folder are further seeds. Anything but a result
or a `MalformedError` is a crash, and an input that takes 20 seconds is a hang. Both are saved beside the folder.
"""

import json
import random
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["mtglogic"]):
    import mtglogic.scenario.forge
    import mtglogic.scenario.yaml_tree  # noqa: F401  Imported on first use, which would be too late to instrument it.
    from mtglogic.cards import compile_card
    from mtglogic.decks import reader as deck_reader
    from mtglogic.decks import report
    from mtglogic.errors import MalformedError
    from mtglogic.scenario import names, reader
    from mtglogic.scenario.model import Scenario, write

    compile_card({"name": "Loads the grammar", "type_line": "Instant", "oracle_text": "Draw a card."})

CHECKOUT = Path(__file__).resolve().parents[2]
TYPE_LINES = ("Creature — Elf", "Instant", "Enchantment — Aura", "Legendary Planeswalker — Ana", "Land", "Artifact")
ORACLE_SEEDS = (
    "Flying, haste\nWhen this creature enters, you gain 1 life for each Forest you control.",
    "Choose one —\n• Destroy target artifact.\n• Target creature gets +3/+3 until end of turn.",
    'Enchant creature\nEnchanted creature has "{T}, Pay 2 life: Add {G}{G}."',
    "−2: Create two 1/1 white Soldier creature tokens.",
)
DECK_SEEDS = (
    "Companion\n1 Umori, the Collector\n\nDeck\n4 Forest (M21) 274\nOpt x2\n\nSideboard\n2 Fire/Ice *F*",
    "1x Tymna the Weaver (c16) 48 [Commander{top}]\n// Lands (2)\nSB: 1 [M21:274] Forest\n[Main]\n2 Opt|XLN",
    '<Deck><Cards Quantity="2" Sideboard="true" Name="Opt"/></Deck>',
)
PUZZLE_SEED = """[metadata]
Name:Test
Goal:Win
Turns:1
[state]
activeplayer=human
activephase=MAIN1
ailife=3
humanhand=Shock
humanbattlefield=Mountain|Tapped;Grizzly Bears|Id:1|Counters:P1P1=2;Rancor|AttachedTo:1
"""


def scenario(path):
    for found in reader.read_file(path):
        if isinstance(found, Scenario):
            json.dumps(write(found))


def decklist(path):
    deck = deck_reader.read_file(str(path))
    size = path.stat().st_size
    if size % 4 == 0:  # Solving is slow beside reading.
        json.dumps(report.check_deck(deck, "commander" if size % 8 else "vintage"))


def oracle(path):
    data = path.read_bytes() or b"0"
    card = {"name": "Ana, the Tester", "type_line": TYPE_LINES[data[0] % len(TYPE_LINES)], "mana_cost": "{X}{G}"}
    compile_card(
        card | {"power": "1", "toughness": "1", "oracle_text": data[1:].decode(errors="replace")}, checked=False
    )


def splice_words(one, other, most, seed):
    """Put a run of one text's words into another. Changes to single bytes seldom get past the parser."""
    chance = random.Random(seed)
    words, donor = one.split(b" "), other.split(b" ")
    at, start = chance.randrange(len(words)) + 1, chance.randrange(len(donor))
    words[at : at + chance.randint(0, 6)] = donor[start : start + chance.randint(1, 8)]
    return b" ".join(words)[:most]


def seeds(name):
    if name == "scenario":
        files = [*CHECKOUT.glob("examples/*.yaml"), *CHECKOUT.glob("tests/scenarios/*/*.yaml")]
        return [text for file in files for text in file.read_text().split("\n---\n")[::5]]
    if name == "oracle":
        return [f"{kind}{text}" for kind in range(len(TYPE_LINES)) for text in ORACLE_SEEDS]
    return DECK_SEEDS if name == "decklist" else [PUZZLE_SEED]


def main():
    name, corpus, *options = sys.argv[1:]
    read = {"scenario": scenario, "decklist": decklist, "oracle": oracle, "puzzle": scenario}[name]
    folder = Path(corpus)
    folder.mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(seeds(name)):
        (folder / f"seed-{number}").write_text(text)
    # A search of the whole pool for each mangled name would take all the time.
    names.suggest = deck_reader.suggest = lambda name: []
    crashes = set()

    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "input.pzl" if name == "puzzle" else "input")

        def attempt(data):
            path.write_bytes(data)
            try:
                with suppress(MalformedError):
                    read(path)
            except Exception as error:  # Go on, so that one run finds every kind of crash.
                place = traceback.extract_tb(error.__traceback__)[-1][:2]
                if place not in crashes:
                    crashes.add(place)
                    saved = Path(f"{folder}-crash-{len(crashes)}")
                    saved.write_bytes(data)
                    print(f"CRASH {saved}\n{traceback.format_exc(-4)}", flush=True)

        arguments = [sys.argv[0], corpus, "-timeout=20", f"-artifact_prefix={folder}-", *options]
        atheris.Setup(arguments, attempt, **({"custom_crossover": splice_words} if name == "oracle" else {}))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
