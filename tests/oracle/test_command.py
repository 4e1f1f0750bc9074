"""`python -m mtglogic.oracle` shows what the grammar makes of some text."""

from click.testing import CliRunner

from mtglogic.oracle.__main__ import main


def test_it_prints_the_abilities_for_the_given_types():
    result = CliRunner().invoke(main, ["--type", "Sorcery", "Scry 9.", "Draw a card."])
    assert (result.exit_code, result.output) == (0, "spell(seq(scry(you,9),draw(you,1)))\n")


def test_it_says_where_reading_stopped():
    result = CliRunner().invoke(main, ["Reach", "Whenever Example attacks, yodel."])
    assert (result.exit_code, result.stdout) == (1, "keyword(reach)\n")
    assert "line 2 is not read: reading stopped at “, yodel .”" in result.stderr
