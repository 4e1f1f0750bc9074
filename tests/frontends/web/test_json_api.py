import http.client
import json

import jsonschema
import pytest

BOARD = {
    "players": {
        "Ana": {"battlefield": ["Mountain", {"card": "Llanowar Elves", "sick": True}], "hand": ["Shock"]},
        "Nik": {},
    }
}


@pytest.fixture
def send(address):
    def call(path, body=None, **headers):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        headers = {"Content-Type": "application/json"} | {key.replace("_", "-"): v for key, v in headers.items()}
        connection = http.client.HTTPConnection(address.removeprefix("http://"), timeout=120)
        connection.request("GET" if body is None else "POST", path, data, headers)
        reply = connection.getresponse()
        text = reply.read().decode()
        connection.close()
        return reply.status, json.loads(text) if "json" in reply.headers["Content-Type"] else text

    return call


def test_each_answer_is_right_and_fits_the_openapi_description(send):
    description = send("/openapi.json")[1]

    def ask(name, **body):
        status, answer = send(f"/api/{name}", body)
        described = description["paths"][f"/api/{name}"]["post"]["responses"][str(status)]
        schema = described["content"]["application/json"]["schema"]
        jsonschema.validate(answer, schema | {"components": description["components"]})
        return answer

    shock = BOARD | {"script": [{"cast": "Shock"}], "expect": [{"possible": {"player": "Nik", "life": 18}}]}
    assert {"cast": "Shock", "by": "Ana"} in ask("actions", scenario=BOARD)["actions"]
    assert ask("why-not", scenario=BOARD, step={"activate": "Llanowar Elves"})["reasons"][0]["rule"] == "302.6"
    assert [found["could_produce"] for found in ask("mana", scenario=BOARD)["permanents"]] == [["R"], ["G"]]
    assert len(ask("outcomes", scenario=shock)["outcomes"]) == 3
    assert len(ask("outcomes", scenario=shock, about=["Nik"])["outcomes"]) == 2
    paid = ask("outcomes", scenario=shock, brief=True)["outcomes"][0]["payments"]
    assert paid == ["Ana pays {R}, for example with Mountain"]
    lethal = {"players": BOARD["players"] | {"Nik": {"life": 2}}}
    assert ask("solve", scenario=lethal)["script"][0]["cast"] == "Shock"
    assert ask("check", scenario=shock)["status"] == "pass"
    assert "4 Forest" in ask("tidy", scenario="players: {Ana: {hand: [4x forest]}}")["yaml"]
    assert ask("deck", decklist="55 Mountain\n5 Shock", format="modern")["violations"][0]["rule"] == "100.2a"
    assert ask("actions", scenario="players: {Ana: {hand: [Shahrazad]}}")["status"] == "unsupported"
    blank = ask("actions", scenario="players: {Ana: {hand: [Shahrazad]}}", assume_blank=True)
    assert (blank["assumed"], blank["complete"]) == (["Shahrazad"], True)
    assert "did you mean 'Shock'" in ask("mana", scenario="players: {Ana: {hand: [Shokc]}}")["message"]
    assert "timeuot" in ask("mana", scenario=BOARD, timeuot=1)["message"]
    assert "no claim" in ask("check", scenario=BOARD)["message"]


def test_cards(send):
    assert send("/api/cards?words=llanowar+elv&limit=1")[1]["cards"] == ["Llanowar Elves"]
    assert send("/api/card?name=shock")[1]["faces"][0]["mana_cost"] == "{R}"


def test_other_hosts_and_origins_are_refused(send, address):
    assert send("/api/schema", Origin=address)[0] == 200
    assert send("/api/schema", Host="localhost:1")[0] == 200
    for host in ("example.test", "localhost.example.test", "192.0.2.1", "localhost@example.test", ""):
        assert send("/", Host=host)[0] == 403
    for origin in ("http://example.test", "null", "http://127.0.0.1:1"):
        assert send("/api/tidy", {"scenario": BOARD}, Origin=origin)[0] == 403


def test_bad_bodies_are_refused_with_their_cause(send):
    def refusal(body, **headers):
        status, answer = send("/api/tidy", body, **headers)
        return f"{status} {answer['message']}"

    assert refusal(b"", Content_Length=str(2**20 + 1)).startswith("413")
    assert refusal(iter([b" " * 2**19, b" " * 2**19, b" "])).startswith("413")
    assert refusal(b"{}", Content_Type="text/plain").startswith("415")
    assert refusal(b'{"scenario": {"id": 1, "id": 2}}') == "400 the key 'id' is given twice"
    assert refusal(b"[" * 100_000).startswith("400 not valid JSON")
    assert refusal(b'{"scenario": ' + b'{"a":' * 600 + b"1" + b"}" * 601).startswith("400")
    assert refusal(b'{"\\ud800": 1}').startswith("400")


def test_no_request_can_name_a_file(send, tmp_path):
    (tmp_path / "board.json").write_text(json.dumps(BOARD))
    assert send("/api/tidy", {"scenario": str(tmp_path / "board.json")})[0] == 400
    for path in ("/static/../page.html.j2", "/static/%2e%2e/page.html.j2", f"/static/{tmp_path}/board.json"):
        assert send(path)[0] == 404


def test_the_page_shows_independent_choices_side_by_side(send):
    others = {name: {"battlefield": ["Gray Ogre", "Hill Giant"]} for name in ("Nik", "Bo")}
    players = {"Ana": {"battlefield": ["Swamp", "Badlands"], "hand": ["Innocent Blood"]}} | others
    scenario = {"players": players, "script": [{"cast": "Innocent Blood"}]}
    html = send("/view/outcomes", {"scenario": scenario})[1]
    assert "<h2>4 outcomes</h2>" in html and "Ana pays {B}" in html and "Can die:" in html
    assert html.count("chooses for Innocent Blood</p>") == 2
    assert "<h2>8 outcomes</h2>" in send("/view/outcomes", {"scenario": scenario, "brief": False})[1]
    assert "<h2>1 outcome</h2>" in send("/view/outcomes", {"scenario": scenario, "about": ["Nik"]})[1]


def test_names_stay_text_in_the_answers(send):
    name = "<img src=x>{{ 7*7 }}'"
    land = {"name": name, "type_line": "Land", "oracle_text": "{T}: Add {G}."}
    scenario = {"cards": [land], "players": {"<b>Ana": {"battlefield": [name]}}, "script": [{"activate": name}]}
    for view in ("actions", "mana", "outcomes"):
        html = send(f"/view/{view}", {"scenario": scenario})[1]
        assert "&lt;img src=x&gt;{{ 7*7 }}&#39;" in html
        assert "<img" not in html
        assert "<b>" not in html
