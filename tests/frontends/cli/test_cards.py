import json


def test_coverage_counts_and_ranks(cli, tmp_path):
    def card(name, type_line, text):
        return {"name": name, "type_line": type_line, "oracle_text": text, "legalities": {"vintage": "legal"}}

    source = [card("Field", "Land", "{T}: Add {G}."), card("Riddle", "Enchantment", "Ponder a turnip.")]
    (tmp_path / "cards.json").write_text(json.dumps(source))
    (tmp_path / "top.txt").write_text("riddle\n\nField\nNo Such Card\n")
    arguments = ("cards", "coverage", tmp_path / "cards.json", "--top", tmp_path / "top.txt")
    answer = cli(*arguments, "--json").json
    assert [tuple(group.values()) for group in answer["groups"]] == [
        ("tournament cards", 1, 2),
        ("lands", 1, 1),
        ("top.txt", 1, 3),
    ]
    assert (answer["unknown_names"], answer["unread"][0]["examples"]) == (["No Such Card"], ["Riddle"])
    assert "50.0%" in cli(*arguments).out


def test_show(cli):
    assert cli("cards", "show", "grizzly", "bears", "--json").json["faces"][0]["size"] == "2/2"
    misspelt = cli("cards", "show", "Grizly Bears")
    assert misspelt.status == 2 and "Grizzly Bears" in misspelt.err
