import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def address():
    """The address of `mtglogic serve`, on a free port of loopback."""
    pytest.importorskip("fastapi", reason="the web extra is not installed")
    command = [sys.executable, "-m", "mtglogic", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[3]) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.terminate()
