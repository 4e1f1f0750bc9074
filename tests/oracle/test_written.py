"""Written readings: when one is used, and what each must come with."""

from collections import Counter
from pathlib import Path

import pytest

from mtglogic.cards import lookup
from mtglogic.cards.compiler import compile_card
from mtglogic.cards.coverage import reading_key
from mtglogic.oracle import reader, written
from mtglogic.scenario.reader import read_paths

FILES = sorted(written.FOLDER.glob("*.yaml"))
SCENARIOS = Path(__file__).parents[1] / "written"
GAIN = "activated(battlefield, tap_symbol, seq(draw(you, 1), gain_life(you, 1), scry(you, 1)))"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_each_reading_is_used_by_a_supported_card_and_has_a_scenario(path):
    def is_used(reading):
        card = lookup(reading.card)
        places = {(card.faces[face - 1].name, line) for face, line in card.written}
        return not card.unsupported and (reading.card, reading.lines[0]) in places

    readings = list(written.in_file(path))
    assert [reading.card for reading in readings if not is_used(reading)] == []
    assert {it.card for it in readings} <= {it.source for it in read_paths([SCENARIOS / path.name]) if it.expect}


def test_no_words_have_two_readings():
    keys = Counter(reading.key for path in FILES for reading in written.in_file(path))
    assert keys and [key for key in keys if keys[key] > 1] == []
    assert written._files().keys() == keys.keys()


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Make the only reading one of some lines of an invented card, and give back that card."""

    def forget():
        written._files.cache_clear()
        written._by_key.cache_clear()
        reader._read.cache_clear()

    def only_reading(type_line, text, lines, means):
        face = {"name": "Example", "type_line": type_line, "oracle_text": text}
        numbers = " ".join(map(str, lines))
        entry = f"- card: Example\n  lines: {numbers}\n  key: {reading_key(face, lines)}\n  means:\n  - {means}\n"
        (tmp_path / "only.yaml").write_text(entry)
        forget()
        return face

    monkeypatch.setattr(written, "FOLDER", tmp_path)
    yield only_reading
    forget()


def test_a_reading_serves_the_same_words_and_lapses_when_they_change(write):
    face = write("Artifact", "Flash\n{T}: Example hums.", [2], GAIN)
    card = compile_card(face | {"name": "Other", "oracle_text": "{T}: Other hums. (Softly.)"})
    assert (card.unsupported, card.written) == (None, ((1, 1),))
    assert str(card.abilities()[0]).endswith("seq(draw(you,1),seq(gain_life(you,1),scry(you,1))))")
    assert "line 1 is not read" in compile_card(face | {"oracle_text": "{T}: Example hums twice."}).unsupported


def test_the_grammar_comes_first(write):
    card = compile_card(write("Artifact", "{T}: Draw a card.", [1], GAIN))
    assert (card.written, str(card.abilities()[0])) == ((), "activated(battlefield,tap_symbol,draw(you,1))")


def test_a_reading_passes_the_sort_check(write):
    card = compile_card(write("Artifact", "{T}: Hum.", [1], "activated(battlefield, tap_symbol, draw(1, you))"))
    assert "as things" in card.unsupported


def test_the_reading_of_a_spell_is_of_all_its_instructions(write):
    face = write("Instant", "Hum.\nCascade\nDraw a card.", [1, 3], "spell(seq(scry(you, 1), draw(you, 1)))")
    assert (compile_card(face).unsupported, compile_card(face).written) == (None, ((1, 1),))
    face = write("Instant", "Hum.\nDraw a card.", [1], "spell(scry(you, 1))")
    assert compile_card(face).unsupported
    assert compile_card(face | {"type_line": "Artifact", "oracle_text": "Hum."}).unsupported
