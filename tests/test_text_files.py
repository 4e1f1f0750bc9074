"""A file reads the same in every encoding that people save in, however little it looks like prose."""

import pytest

from mtglogic.text_files import decode

TEXTS = ["4 Barad-dûr\n", "1 Dandân", "a", "name: Oru\ntype_line: Planeswalker — Oru\noracle_text: −2: Draw a card.\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", [*TEXTS, "# coding: cp1252\né —"])
def test_text_comes_back_as_it_was_typed(text, encoding):
    typed = text.replace("−", "-") if encoding == "cp1252" else text
    assert decode(typed.encode(encoding), "file") == typed
