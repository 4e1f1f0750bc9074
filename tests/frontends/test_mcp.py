"""`mtglogic mcp`, through the SDK's client over standard input and output."""

import asyncio
import json
import os
import re
import sys
from pathlib import Path

import pytest

mcp = pytest.importorskip("mcp", reason="the mcp extra is not installed")

BOARD = "players: {Ana: {battlefield: [Mountain, {card: Llanowar Elves, sick: true}], hand: [Shock]}, Nik: {}}\n"
SHOCK = BOARD + "script: [{cast: Shock}]\n"


async def converse(client):
    async def call(tool, **arguments):
        result = await client.call_tool(tool, arguments)
        return result.content[0].text if result.is_error else result.structured_content

    tools = (await client.list_tools()).tools
    assert all(tool.description and tool.annotations.read_only_hint for tool in tools)
    assert "battlefield" in (await client.read_resource("mtglogic://schema")).contents[0].text

    assert (await call("search_cards", words="llanowar elv"))["cards"][0] == "Llanowar Elves"
    assert (await call("look_up_card", name="shock"))["faces"][0]["type_line"] == "Instant"
    assert {"cast": "Shock", "by": "Ana"} in (await call("legal_actions", scenario=BOARD))["actions"]
    refusal = await call("why_not", scenario=BOARD, step={"activate": "Llanowar Elves"})
    assert (refusal["legal"], refusal["reasons"][0]["rule"]) == (False, "302.6")
    forest = {"players": {"Ana": {"battlefield": ["Forest"]}}}
    for scenario in (forest, json.dumps(forest)):
        assert (await call("could_produce", scenario=scenario))["permanents"][0]["could_produce"] == ["G"]
    outcomes = await call("outcomes", scenario=SHOCK, limit=2)
    assert (outcomes["total"], len(outcomes["outcomes"]), outcomes["complete"]) == (3, 2, True)
    outcomes = await call("outcomes", scenario=SHOCK, brief=True, about=["Nik"])
    assert (outcomes["total"], outcomes["can_happen"]) == (2, ["Life totals: Nik 18 to 20"])
    assert (await call("solve", scenario=BOARD, goal=[{"player": "Nik", "life": 18}]))["reachable"] is True
    for quantifier, status in (("possible", "pass"), ("always", "fail")):
        claim = SHOCK + f"expect: [{{{quantifier}: {{player: Nik, life: 18}}}}]"
        assert (await call("check_claim", scenario=claim))["status"] == status
    example = re.search("```yaml\n(.*?)```", (await call("scenario_format"))["result"], re.DOTALL)[1]
    assert (await call("check_claim", scenario=example))["status"] == "pass"
    assert (await call("check_deck", decklist="59 Forest", format="modern"))["status"] == "illegal"

    assert "did you mean 'Shock'" in await call("look_up_card", name="Shokc")
    subgame = "players: {Ana: {hand: [Shahrazad]}}\n"
    assert (await call("legal_actions", scenario=subgame))["doubtful"][0]["blockers"] == ["Shahrazad"]
    assert (await call("legal_actions", scenario=subgame, assume_blank=True))["assumed"] == ["Shahrazad"]
    assert "unsupported: " in await call("outcomes", scenario=subgame + "script: [{cast: Shahrazad}]")
    assert "CR 302.6" in await call("outcomes", scenario=BOARD + "script: [{activate: Llanowar Elves}]")
    assert "no claim" in await call("check_claim", scenario=BOARD)


def test_an_assistant_can_use_every_tool_and_is_told_why_one_fails():
    server = mcp.StdioServerParameters(
        command=sys.executable, args=["-m", "mtglogic", "mcp"], env=dict(os.environ), cwd=Path(__file__).parents[2]
    )

    async def connect():
        async with mcp.Client(server) as client:
            await converse(client)

    asyncio.run(connect())
