"""Quotes the rules that an answer cites, from the user's own copy of the Comprehensive Rules."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from mtglogic.errors import MalformedError
from mtglogic.text_files import file_text

_RULE = re.compile(r"^(\d{3}\.\d+[a-z]*)\.? +(\S.*)$", re.MULTILINE)


def read_rules(path: str) -> dict[str, str]:
    """The first paragraph of each numbered rule in the text file that Wizards of the Coast publishes."""
    rules = dict(_RULE.findall("\n".join(file_text(path).splitlines())))
    if not rules:
        raise MalformedError(f"{path}: holds no numbered rules, so it is not the Comprehensive Rules as text")
    return rules


def quotes(data: object, rules: Mapping[str, str]) -> dict[str, str]:
    """The text of each rule that a `rule` key of the data names, in the order of the rules."""
    cited = set(_cited(data))
    return {number: text.strip() for number, text in rules.items() if number in cited}


def _cited(data: object) -> Iterator[str]:
    if isinstance(data, Mapping):
        yield str(data.get("rule"))
        data = list(data.values())
    if isinstance(data, list | tuple):
        for item in data:
            yield from _cited(item)
