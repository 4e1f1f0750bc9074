"""Files and lines, for messages about the input."""

from typing import NamedTuple

from mtglogic.errors import MalformedError


class Where(NamedTuple):
    """A place in the input. Plain Python data has no lines."""

    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.file and self.line else self.file

    def error(self, cause: str) -> MalformedError:
        """An error to raise about this place."""
        return MalformedError(f"{self}: {cause}" if self.file else cause)
