"""Run scenario files as pytest tests. pytest loads this everywhere, so it imports and collects nothing until asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from mtglogic.scenario.model import Scenario, Unreadable

_PATTERNS, _TIMEOUT, _SKIP = "mtglogic_scenarios", "mtglogic_timeout", "mtglogic_skip_unanswered"


def pytest_addoption(parser: pytest.Parser) -> None:
    """Declare the ways to opt in."""
    group = parser.getgroup("mtglogic")
    group.addoption("--mtglogic", action="store_true", help="Run all YAML and JSON files found as mtglogic scenarios.")
    parser.addini(_PATTERNS, "Patterns for files of mtglogic scenarios, from the root folder.", type="args")
    parser.addini(_TIMEOUT, "Seconds for each mtglogic scenario.", default="60")
    parser.addini(_SKIP, "Skip unsupported and undecided scenarios, instead of failing them.", type="bool")


def pytest_configure(config: pytest.Config) -> None:
    """Declare the marker."""
    config.addinivalue_line("markers", "mtglogic: a scenario from a file")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> ScenarioFile | None:
    """Take a file only if the user opted in."""
    config = parent.config
    everything, patterns = config.getoption("mtglogic"), config.getini(_PATTERNS)
    if not everything and not patterns:
        return None
    from mtglogic.scenario.files import DISPUTED, SUFFIXES, suffix  # noqa: PLC0415 (start-up)

    inside = file_path.is_relative_to(config.rootpath)
    relative = (file_path.relative_to(config.rootpath) if inside else file_path).as_posix()
    wanted = everything or any(fnmatch(relative, form) for p in patterns for form in (p, f"{p.rstrip('/')}/*"))
    if wanted and suffix(file_path.name) in SUFFIXES and file_path.name != DISPUTED and file_path.name[0] != ".":
        return ScenarioFile.from_parent(parent, path=file_path)
    return None


class ScenarioFile(pytest.File):
    """A file of scenarios."""

    def collect(self) -> Iterator[ScenarioTest]:
        """A test for each scenario, named by its id, its title or its line."""
        from mtglogic.scenario.reader import read_file  # noqa: PLC0415 (start-up)

        seen: Counter[str] = Counter()
        for scenario in read_file(self.path):
            name = " ".join((scenario.id or scenario.title or f"line {scenario.where.line}").split())
            seen[name] += 1
            name += f" ({seen[name]})" if seen[name] > 1 else ""
            yield ScenarioTest.from_parent(self, name=name, scenario=scenario)


class ScenarioTest(pytest.Item):
    """One scenario. Its tags are keywords for `-k`."""

    def __init__(self, *, scenario: Scenario | Unreadable, **options: Any) -> None:
        super().__init__(**options)
        self.scenario = scenario
        self.add_marker("mtglogic")
        self.extra_keyword_matches.update(scenario.tags)

    def runtest(self) -> None:
        """Pass only if the expectations hold."""
        from mtglogic.api import check  # noqa: PLC0415 (start-up)
        from mtglogic.render import printable  # noqa: PLC0415 (start-up)
        from mtglogic.render.data import reason_data  # noqa: PLC0415 (start-up)

        result = check(self.scenario, timeout=float(self.config.getini(_TIMEOUT)))
        if result:
            return
        lines = [*f"{result.status}: {result.message}".split("\n"), *(reason_data(r)["text"] for r in result.reasons)]
        message = "\n".join(map(printable, dict.fromkeys(lines)))
        if result.status in ("unsupported", "undecided") and self.config.getini(_SKIP):
            raise pytest.skip.Exception(message, _use_item_location=True)
        pytest.fail(message, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        """Where the scenario begins. pytest counts lines from 0."""
        return self.path, max(self.scenario.where.line - 1, 0), self.name
