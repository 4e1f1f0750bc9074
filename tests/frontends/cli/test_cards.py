import json

from mtglogic.cards import all_cards


def test_coverage_counts_and_ranks(cli, tmp_path):
    def card(name, type_line, text):
        return {"name": name, "type_line": type_line, "oracle_text": text, "legalities": {"vintage": "legal"}}

    source = [card("Field", "Land", "{T}: Add {G}."), card("Riddle", "Enchantment", "Ponder a turnip.")]
    (tmp_path / "cards.json").write_text(json.dumps(source))
    (tmp_path / "top.txt").write_text("riddle\n\nField\nNo Such Card\n")
    arguments = ("cards", "coverage", tmp_path / "cards.json", "--top", tmp_path / "top.txt")
    answer = cli(*arguments, "--json").json
    assert [tuple(group.values()) for group in answer["groups"]] == [
        ("tournament cards", 1, 2, 1),
        ("lands", 1, 1, 1),
        ("top.txt", 1, 3, 1),
    ]
    assert (answer["unknown_names"], answer["unread"][0]["examples"]) == (["No Such Card"], ["Riddle"])
    assert "50.0%" in cli(*arguments).out


def test_show(cli):
    assert cli("cards", "show", "grizzly", "bears", "--json").json["faces"][0]["size"] == "2/2"
    misspelt = cli("cards", "show", "Grizly Bears")
    assert misspelt.status == 2 and "Grizzly Bears" in misspelt.err


def test_show_says_which_way_a_card_was_read(cli):
    name = next(card.name for card in all_cards(checked=False) if card.written and not card.unsupported)
    assert cli("cards", "show", name, "--json").json["read_by"] == "written reading"
    assert "(written reading):" in cli("cards", "show", name).out
    assert "by the grammar alone" in cli("cards", "show", "Shock").out
