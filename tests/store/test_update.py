"""`cards update`, from files and from a stand-in for Scryfall on loopback. All the cards are invented."""

import gzip
import json
import subprocess
import sys
import threading
import time
from contextlib import nullcontext
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import platformdirs
import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix
from platformdirs.windows import Windows

from mtglogic import cards
from mtglogic.cards import store_location
from mtglogic.cards.legalities import legalities_of
from mtglogic.cards.model import FORMATS
from mtglogic.cards.scryfall import read_file
from mtglogic.frontends.cli import run
from mtglogic.store import download, update

NEWT = {
    "object": "card",
    "oracle_id": "id-1",
    "name": "Marsh Newt",
    "layout": "normal",
    "mana_cost": "{B}",
    "type_line": "Creature — Salamander",
    "oracle_text": "Flying",
    "power": "1",
    "toughness": "1",
    "legalities": {"modern": "banned", "legacy": "legal"},
}
TOAD = NEWT | {"name": "Marsh Toad", "oracle_id": "id-2"}
RULING = {"object": "ruling", "oracle_id": "id-1", "published_at": "2026-09-01", "comment": "It is \x1b[2J small."}
SYSTEMS = {"linux": Unix, "darwin": MacOS, "win32": Windows}


def lines(*objects):
    return "".join(json.dumps(item) + "\n" for item in objects).encode()


def added(cli):
    """The invented cards that are listed among the built-in ones."""
    listed = cli("cards", "list")[1]["cards"]
    assert listed.index("Forest") < listed.index("Marsh Newt") < listed.index("Swamp")
    return [name for name in listed if name in (NEWT["name"], TOAD["name"])]


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    """An empty data folder."""
    monkeypatch.setenv("MTGLOGIC_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield store_location.root()
    store_location.in_use.cache_clear()


@pytest.fixture
def cli(capsys):
    """Run a command as a new process would, giving its status, its JSON and its standard error."""

    def call(*arguments):
        store_location.in_use.cache_clear()
        status = run([*map(str, arguments), "--json"])
        out, err = capsys.readouterr()
        return status, json.loads(out or "null"), err

    return call


@pytest.fixture
def add(cli, tmp_path):
    def call(data, *options):
        (tmp_path / "cards").write_bytes(data)
        return cli("cards", "update", "--from", tmp_path / "cards", *options)

    return call


@pytest.fixture
def scryfall(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append((self.path, self.headers["User-Agent"], self.headers["Accept"]))
            code = server.codes.pop(0) if server.codes else 200
            body = server.files[self.path]
            self.send_response(code)
            self.send_header("Content-Length", str(len(body) + 100 * (self.path == server.cut_short)))
            if server.retry_after:
                self.send_header("Retry-After", server.retry_after)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    def publish(day, *objects):
        entries = [
            {"type": kind, "updated_at": f"{day}T09:00:00+00:00", "jsonl_download_uri": f"{server.url}/{kind}"}
            | {"object": "bulk_data", "compressed_size": 100}
            for kind in ("unique_artwork", "oracle_cards", "rulings")
        ]
        server.files = {
            "/bulk-data": json.dumps({"object": "list", "data": entries}).encode(),
            "/oracle_cards": gzip.compress(lines(*objects)),
            "/rulings": gzip.compress(lines(RULING)),
        }

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.publish = f"http://127.0.0.1:{server.server_port}", publish
        server.requests, server.codes, server.waits, server.cut_short = [], [], [], None
        server.retry_after = None
        publish("2026-10-01", NEWT)
        monkeypatch.setenv("MTGLOGIC_SCRYFALL", server.url)
        monkeypatch.setattr(time, "sleep", server.waits.append)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_fetched_cards_rulings_and_bans_are_used(cli, scryfall, tmp_path):
    status, data, err = cli("cards", "update")
    assert (status, data["cards"], data["rulings"]) == (0, 1, 1)
    assert "Compiling cards" in err
    assert [path for path, _, _ in scryfall.requests] == ["/bulk-data", "/oracle_cards", "/rulings"]
    assert all(agent.startswith("mtglogic/") and accept for _, agent, accept in scryfall.requests)
    assert "flying" in cli("cards", "show", "marsh newt")[1]["faces"][0]["abilities"][0]["term"]
    assert added(cli) == ["Marsh Newt"]
    assert cli("cards", "rulings", "Marsh Newt")[1]["rulings"] == [{"date": "2026-09-01", "text": RULING["comment"]}]
    (tmp_path / "deck").write_text("59 Swamp\n1 Marsh Newt")
    reports = [cli("deck", tmp_path / "deck", "-f", played)[1] for played in ("legacy", "modern", "pauper")]
    assert [report["status"] for report in reports] == ["legal", "illegal", "unknown"]
    assert reports[0]["ban_data"] == [legalities_of("Swamp").date, "2026-10-01"]


def test_it_fetches_once_a_day_and_only_what_is_new(cli, scryfall, monkeypatch):
    cli("cards", "update")
    assert (cli("cards", "update")[1]["updated"], len(scryfall.requests)) == (False, 3)
    monkeypatch.setattr(download, "CACHE_SECONDS", 0)
    assert (cli("cards", "update")[1]["updated"], len(scryfall.requests)) == (False, 4)
    assert (cli("cards", "update", "--force")[1]["updated"], len(scryfall.requests)) == (True, 7)
    scryfall.publish("2026-10-02", NEWT, TOAD)
    assert cli("cards", "update")[1]["cards"] == 2


def test_it_waits_out_a_429_and_then_gives_up(cli, scryfall):
    scryfall.codes = [429]
    assert (cli("cards", "update")[0], scryfall.waits) == (0, [30])
    scryfall.codes = [429] * 5
    status, _, err = cli("cards", "update", "--force")
    assert (status, scryfall.waits, "429" in err) == (2, [30] * 3, True)


@pytest.mark.parametrize(("asked", "status", "waits"), [("7", 0, [7]), ("soon", 0, [30]), ("3600", 2, [])])
def test_it_waits_as_long_as_it_is_told_within_reason(cli, scryfall, asked, status, waits):
    scryfall.codes, scryfall.retry_after = [429], asked
    assert (cli("cards", "update")[0], scryfall.waits) == (status, waits)


@pytest.mark.parametrize("mishap", ["server error", "cut short", "damaged", "not a list", "local link", "interrupt"])
def test_a_failed_update_leaves_the_old_cards(cli, scryfall, store, monkeypatch, mishap):
    cli("cards", "update")
    before = sorted(store.rglob("*"))
    scryfall.publish("2026-10-02", TOAD)
    match mishap:
        case "server error":
            scryfall.codes = [200, 200, 500]
        case "cut short":
            scryfall.cut_short = "/rulings"
        case "damaged":
            scryfall.files["/rulings"] = scryfall.files["/rulings"][:-9]
        case "not a list":
            scryfall.files["/bulk-data"] = b"<html>"
        case "local link":
            local = f"{store.as_uri()}/current".encode()
            scryfall.files["/bulk-data"] = scryfall.files["/bulk-data"].replace(scryfall.url.encode(), local)
    if mishap == "interrupt":
        monkeypatch.setattr(update.os, "fsync", lambda _: sys.exit("interrupted"))
        with pytest.raises(SystemExit):
            cli("cards", "update", "--force")
    else:
        assert cli("cards", "update", "--force")[0] == 2
    assert sorted(store.rglob("*")) == before
    assert added(cli) == ["Marsh Newt"]


ENTRY = {"name": "Marsh Newt", "manaCost": "{B}", "type": "Creature — Salamander", "text": "Flying"}
ENTRY |= {"power": "1", "toughness": "1", "layout": "normal", "legalities": {"modern": "Banned", "legacy": "Legal"}}
FILES = {
    "object": json.dumps(NEWT, indent=2).encode(),
    "array": json.dumps([NEWT, NEWT, TOAD | {"layout": "token"}], indent=1).encode("utf-8-sig"),
    "list": json.dumps({"object": "list", "data": [NEWT]}).encode("utf-16"),
    "lines": b"\n" + lines(NEWT, RULING).replace(b"\n", b"\r\n"),
    "run together": (json.dumps(RULING) + "\n" + json.dumps(NEWT, indent=1) + json.dumps(RULING, indent=1)).encode(),
    "unmarked utf-16": json.dumps(NEWT, ensure_ascii=False).encode("utf-16-le"),
    "atomic": lines({"meta": {}, "data": {"Marsh Newt": [ENTRY]}}),
    "set": lines({"meta": {}, "data": {"code": "TST", "cards": [ENTRY, ENTRY], "tokens": []}}),
    "printings": lines({"meta": {}, "data": {"TST": {"cards": [ENTRY]}, "TS2": {"cards": [ENTRY]}}}),
}


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("shape", FILES)
def test_every_shape_of_file_gives_the_same_card(add, shape, pack):
    assert add(pack(FILES[shape]))[1]["cards"] == 1
    store_location.in_use.cache_clear()
    assert cards.lookup("Marsh Newt", checked=False) == cards.compile_card(NEWT, checked=False)
    assert legalities_of("Marsh Newt").statuses["modern"] == "banned"


def test_dashes_and_minus_signs_in_utf_8_are_not_taken_for_another_encoding(tmp_path):
    ana = {"name": "Ana", "type_line": "Legendary Planeswalker — Ana", "loyalty": "3"}
    ana["oracle_text"] = "+1: You gain 1 life.\n−2: Draw a card.\n−7: You win the game."
    (tmp_path / "cards").write_text(json.dumps(ana, ensure_ascii=False), encoding="utf-8")
    assert read_file(tmp_path / "cards").cards == {"ana": ana}


def test_mtgjson_faces_loyalty_costs_rulings_and_date(add, cli):
    shared = {"name": "Ana // Shock", "layout": "modal_dfc", "legalities": {}, "manaCost": "{R}"}
    front = shared | {"faceName": "Ana", "side": "a", "type": "Legendary Planeswalker — Ana", "loyalty": "3"}
    front |= {"text": "[−1]: Draw a card.", "rulings": [{"date": "2026-01-02", "text": "Yes."}]}
    back = shared | {"faceName": "Shock", "side": "b", "type": "Sorcery", "text": "Draw a card."}
    add(lines({"meta": {"date": "2026-03-01"}, "data": {"cards": [back, front]}}))
    shown = cli("cards", "rulings", "Ana")[1]
    assert (shown["oracle_text"], len(shown["rulings"])) == (["−1: Draw a card.", "Draw a card."], 1)
    assert legalities_of("Ana // Shock") == ("2026-03-01", dict.fromkeys(FORMATS, "not_legal"))
    assert cards.lookup("Shock").name == "Shock"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "holds no cards"),
        (lines(NEWT) + b"{oops\n", "cards:2: not JSON"),
        (b"[\n{},\n oops]", "cards:3: not JSON"),
        (json.dumps(NEWT, ensure_ascii=False).encode("cp1252"), "save it as UTF-8"),
        (b"[1]", "item 1: not a card or a ruling"),
        (b'{"data": {"a": 1}}', "not MTGJSON"),
        (b"[" * 100_000, "nested too deeply"),
        (lines({"name": "Typeless"}), "no card could be compiled"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused(add, data, message):
    status, _, err = add(data)
    assert (status, message in err, store_location.edition()) == (2, True, None)


def test_updates_add_up_and_report_what_they_skip(add, cli, store):
    add(lines(NEWT))
    add(lines(NEWT | {"power": "2"}))
    assert add(lines(TOAD, {"name": "Typeless"}))[1]["skipped"] == ["Typeless: type_line is missing"]
    assert [cli("cards", "show", name)[1]["faces"][0]["size"] for name in ("Marsh Newt", "Marsh Toad")] == [
        "2/1",
        "1/1",
    ]
    assert len([path for path in store.iterdir() if path.is_dir()]) == 2
    assert cli("cards", "update", "--reset")[0] == 0
    assert (cli("cards", "show", "Marsh Newt")[0], list(store.iterdir())) == (2, [])


def test_updates_at_the_same_time_lose_nothing(cli, tmp_path):
    """The second starts while the first is compiling, and is given time to finish if it does not wait its turn."""
    for card in (NEWT, TOAD):
        (tmp_path / card["name"]).write_bytes(lines(card))
    quiet = update.Display(lambda *_: nullcontext(lambda _: None), print)
    second = threading.Thread(target=update.from_files, args=([tmp_path / TOAD["name"]], None, quiet))

    def bar(*arguments):
        second.start()
        second.join(0.3)
        return quiet.bar(*arguments)

    update.from_files([tmp_path / NEWT["name"]], None, quiet._replace(bar=bar))
    second.join()
    assert added(cli) == ["Marsh Newt", "Marsh Toad"]


@pytest.mark.parametrize(
    ("system", "variables", "expected"),
    [
        ("linux", {}, "home/.local/share/mtglogic"),
        ("darwin", {}, "home/Library/Application Support/mtglogic"),
        ("win32", {"LOCALAPPDATA": "local"}, "local/mtglogic"),
        ("linux", {"LOCALAPPDATA": "local"}, "home/.local/share/mtglogic"),
        *((system, {"XDG_DATA_HOME": "xdg", "LOCALAPPDATA": "local"}, "xdg/mtglogic") for system in SYSTEMS),
        *((system, {"XDG_DATA_HOME": "xdg", "MTGLOGIC_DATA": "chosen"}, "chosen") for system in SYSTEMS),
    ],
)
def test_the_store_is_where_the_first_release_put_it(monkeypatch, tmp_path, system, variables, expected):
    for name in ("MTGLOGIC_DATA", "XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    for name, folder in (variables | {"HOME": "home", "USERPROFILE": "home"}).items():
        monkeypatch.setenv(name, str(tmp_path / folder))
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(platformdirs, "PlatformDirs", SYSTEMS[system])
    assert store_location.root() == tmp_path / expected / "cards-v1"


def test_cards_from_another_compiler_are_set_aside_until_recompiled(add, cli, monkeypatch):
    add(lines(NEWT))
    monkeypatch.setattr(store_location, "compiler", lambda: "different")
    status, _, err = cli("cards", "show", "Marsh Newt")
    assert (status, "--recompile" in err) == (2, True)
    assert cli("cards", "update", "--recompile")[1]["cards"] == 1
    assert cli("cards", "show", "Marsh Newt")[::2] == (0, "")


def test_an_updated_card_plays_beside_the_built_in_ones(tmp_path):
    def mtglogic(*arguments):
        command = [sys.executable, "-m", "mtglogic", *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True, cwd=Path(__file__).parents[2]).stdout

    land = {"oracle_id": "id-1", "name": "Newt Pond", "type_line": "Land", "oracle_text": "{T}: Add {U}."}
    (tmp_path / "new.jsonl").write_bytes(lines(land, RULING))
    assert "Stored 1 card and 1 ruling" in mtglogic("cards", "update", "--from", tmp_path / "new.jsonl")
    assert "It is \\x1b[2J small." in mtglogic("cards", "rulings", "Newt Pond")
    answer = json.loads(mtglogic("mana", "--mine", "Newt Pond", "--mine", "Forest", "--json"))
    assert [permanent["could_produce"] for permanent in answer["permanents"]] == [["U"], ["G"]]


def test_search_ignores_case_accents_and_punctuation(cli):
    assert cli("cards", "search", "SHOCK")[1]["cards"][:2] == ["Shock", "Shock Brigade"]
    assert cli("cards", "search", "vault", "lim", "duls")[1]["cards"] == ["Lim-Dûl's Vault"]
    status, data, _ = cli("cards", "search", "Lightning Blot")
    assert (status, data["cards"], data["suggestions"][0]) == (1, [], "Lightning Bolt")
