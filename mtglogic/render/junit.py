"""The results of `check` as JUnit XML, for continuous integration."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from mtglogic.errors import MalformedError
from mtglogic.render import printable

_TAGS = {"fail": "failure", "error": "error", "unsupported": "skipped", "undecided": "skipped"}
_Row = dict[str, Any]


def write_junit(results: Sequence[_Row], path: str) -> None:
    """Write a suite for each file. A scenario without an answer counts as skipped."""
    by_file: dict[str, list[_Row]] = {}
    for result in results:
        by_file.setdefault(printable(result["file"]), []).append(result)
    root = Element("testsuites", _totals(results), name="mtglogic")
    for file, rows in by_file.items():
        SubElement(root, "testsuite", _totals(rows), name=file).extend(_case(row, file) for row in rows)
    indent(root)
    try:
        ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    except OSError as error:
        raise MalformedError(f"{path}: cannot be written: {error.strerror}") from None


def _totals(rows: Sequence[_Row]) -> dict[str, str]:
    tags = Counter(_TAGS.get(row["status"]) for row in rows)
    counts = {"tests": len(rows), "failures": tags["failure"], "errors": tags["error"], "skipped": tags["skipped"]}
    return {key: str(count) for key, count in counts.items()} | {"time": f"{sum(r['seconds'] for r in rows):.3f}"}


def _case(row: _Row, file: str) -> Element:
    name = printable(row["id"] or row["title"] or f"line {row['line']}")
    case = Element(
        "testcase", name=name, classname=file, file=file, line=str(row["line"]), time=f"{row['seconds']:.3f}"
    )
    if row.get("assumed"):
        properties = SubElement(case, "properties")
        properties.extend(Element("property", name="assumed", value=printable(name)) for name in row["assumed"])
    if tag := _TAGS.get(row["status"]):
        lines = [printable(line) for line in (*row["message"].split("\n"), *(r["text"] for r in row["reasons"]))]
        SubElement(case, tag, message=f"{row['status']}: {lines[0]}").text = "\n".join(lines)
    return case
