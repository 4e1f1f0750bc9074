"""Install mtglogic outside the checkout, from a built wheel and from a local git URL, and ask each a real question.

    uv run python tests/packaging/check_install.py

It needs uv, git and a package index, so it is not among the ordinary tests. The git URL gives the last commit.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
QUESTION = ["mana", "--mine", "Reflecting Pool", "--mine", "Forest", "--theirs", "Contamination"]


def run(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key not in ("PYTHONPATH", "VIRTUAL_ENV")}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=600, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed with status {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def check(requirement, place):
    place.mkdir()
    scripts = place / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run("uv", "venv", "--python", sys.executable, "venv", cwd=place)
    run("uv", "pip", "install", "--python", place / "venv", requirement, cwd=place)
    imported = run(scripts / "python", "-c", "import mtglogic; print(mtglogic.__file__)", cwd=place)
    assert Path(imported.strip()).resolve().is_relative_to(place.resolve()), imported

    answer = json.loads(run(scripts / "mtglogic", *QUESTION, "--json", cwd=place))
    mana = {permanent["card"]: permanent["could_produce"] for permanent in answer["permanents"]}
    assert mana == {"Reflecting Pool": ["B"], "Forest": ["B"], "Contamination": []}, mana
    text = run(scripts / "mtglogic", *QUESTION, cwd=place)  # This one needs the templates too.
    assert "Reflecting Pool  {B}" in text, text
    print(f"ok: installed from {place.name}")


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # By default uv builds the wheel from the source distribution, which checks that as well.
        run("uv", "build", "--out-dir", scratch / "dist", CHECKOUT, cwd=scratch)
        check(next((scratch / "dist").glob("*.whl")), scratch / "wheel")
        commit = run("git", "rev-parse", "HEAD", cwd=CHECKOUT).strip()
        check(f"mtglogic @ git+{CHECKOUT.as_uri()}@{commit}", scratch / "git")


if __name__ == "__main__":
    main()
