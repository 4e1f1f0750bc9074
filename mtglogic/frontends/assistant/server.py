"""The MCP server. A tool's docstring and its parameters' descriptions are what the assistant reads."""

import json
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from mtglogic.frontends.service import questions
from mtglogic.frontends.service.questions import Data, NoAnswerError
from mtglogic.frontends.service.workers import Workers
from mtglogic.resources import folder
from mtglogic.scenario.schema import scenario_schema
from mtglogic.store.search import search_or_suggest

_Scenario = Annotated[
    Data | str,
    Field(
        description="A position with an optional script, as an object or YAML text; scenario_format describes it. "
        "For example: {players: {Ana: {battlefield: [2 Mountain], hand: [Shock]}, "
        "Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}}, script: [{cast: Shock, targets: [Nik]}]}"
    ),
]
_Step = Annotated[Data | str, Field(description="A script step, such as {cast: Shock} or {attack: [Grizzly Bears]}")]
_Blank = Annotated[
    bool,
    Field(description="Let unsupported lines of card text do nothing. Tell the user which cards are under `assumed`."),
]
_Limit = Annotated[int, Field(ge=1, le=1000, description="The most to list")]


class _Tools:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    async def _ask(self, question: Callable[..., Data], **arguments: Any) -> Data:
        try:
            return await self._workers.ask(question, **arguments)
        except NoAnswerError as error:  # Only a ToolError's message reaches the client.
            reasons = (reason["text"] for reason in error.data["reasons"])
            assumed = [f"assumed to be blank: {'; '.join(names)}"] if (names := error.data.get("assumed")) else []
            raise ToolError(
                "\n".join([*assumed, f"{error.data['status']}: {error.data['message']}", *reasons])
            ) from None

    def scenario_format(self) -> str:
        """How to write the scenario that the other tools take. Read this before writing one."""
        return _guide()

    def search_cards(self, words: str, limit: _Limit = 20) -> Data:
        """Find cards by part of their name. If none is found, gives similar spellings."""
        found = search_or_suggest(words)
        return found | {"cards": found["cards"][:limit], "total": len(found["cards"])}

    async def look_up_card(self, name: str) -> Data:
        """A card's cost, types and compiled abilities, and whether scenarios can use it.

        Its Oracle text and rulings are null unless the user has run `mtglogic cards update`.
        """
        return await self._ask(questions.card, name=name)

    async def legal_actions(
        self, scenario: _Scenario, player: str | None = None, expand: bool = False, assume_blank: _Blank = False
    ) -> Data:
        """What a player can do after the script, and the rules that forbid the rest.

        By default the player is the one to act. With expand, each action has its targets, X and payment.
        Unless `complete` is true there may be more, and `doubtful` has the steps that could not be judged.
        """
        return await self._ask(
            questions.actions, scenario=scenario, player=player, expand=expand, assume_blank=assume_blank
        )

    async def why_not(self, scenario: _Scenario, step: _Step, assume_blank: _Blank = False) -> Data:
        """Whether one step is legal after the script, with each Comprehensive Rule against it."""
        return await self._ask(questions.why_not, scenario=scenario, step=step, assume_blank=assume_blank)

    async def could_produce(self, scenario: _Scenario, assume_blank: _Blank = False) -> Data:
        """The types of mana that each permanent could produce (CR 106.7)."""
        return await self._ask(questions.mana, scenario=scenario, assume_blank=assume_blank)

    async def outcomes(
        self,
        scenario: _Scenario,
        limit: _Limit = 20,
        detail: bool = False,
        brief: bool = False,
        about: list[str] | None = None,
        assume_blank: _Blank = False,
    ) -> Data:
        """Every distinct way that the script can end: the choices made, and what changed.

        With detail, each also has its events, by rule, and an end state that can be used as a scenario.
        On any board with several lands, set brief: it leaves out how mana was paid, library order and unseen cards.
        With about, only those players, cards or ids tell outcomes apart. `can_happen` covers all that were found.
        """
        data = await self._ask(
            questions.outcomes,
            scenario=scenario,
            brief=brief,
            about=about or (),
            summary=True,
            assume_blank=assume_blank,
        )
        prospects = [f"{it['label']}: {it['text']}" for it in data.pop("summary")["prospects"]]
        listed = [
            {"choices": [choice["text"] for choice in outcome["choices"]], "changes": outcome["changes"]}
            | ({"payments": outcome["payments"]} if outcome["payments"] else {})
            | ({"events": [event["text"] for event in outcome["events"]], "state": outcome["state"]} if detail else {})
            for outcome in data["outcomes"][:limit]
        ]
        return data | {"can_happen": prospects, "outcomes": listed, "total": len(data["outcomes"])}

    async def solve(
        self,
        scenario: _Scenario,
        goal: list[Data] | None = None,
        player: str | None = None,
        assume_blank: _Blank = False,
    ) -> Data:
        """Search for a way to win this turn, or to meet the conditions in goal, whatever the opponents do.

        Every card counts as visible. `reachable` is null if the search could not finish.
        """
        return await self._ask(questions.solve, scenario=scenario, goal=goal, player=player, assume_blank=assume_blank)

    async def check_claim(self, scenario: _Scenario, assume_blank: _Blank = False) -> Data:
        """Test a claim, written under the scenario's `expect`, against every way that the script can go.

        For example, expect: [{always: {card: Grizzly Bears, zone: graveyard}}]. The status `pass` means true and
        `fail` false. `unsupported` and `undecided` mean that the checker does not know.
        """
        data = await self._ask(questions.check, scenario=scenario, assume_blank=assume_blank)
        if data["status"] == "error":
            raise ToolError(f"error: {data['message']}")
        return data

    async def check_deck(self, decklist: str, format: str, commanders: list[str] | None = None) -> Data:
        """Check a decklist's text against a format, such as commander or modern, giving every violation."""
        return await self._ask(questions.deck, decklist=decklist, format=format, commanders=commanders or ())


def _guide() -> str:
    return (folder("templates") / "assistant.md").read_text(encoding="utf-8")


def serve(timeout: float, max_memory: int) -> None:
    """Answer one client on standard input and output, until it leaves."""
    server: MCPServer[Any] = MCPServer(
        "mtglogic", instructions=_guide(), version=version("mtglogic"), log_level="WARNING"
    )
    workers = Workers(timeout, max_memory)
    tools, harmless = _Tools(workers), ToolAnnotations(read_only_hint=True, open_world_hint=False)
    for name in vars(_Tools):
        if not name.startswith("_"):
            server.add_tool(getattr(tools, name), annotations=harmless)

    @server.resource("mtglogic://schema", mime_type="application/schema+json")
    def schema() -> str:
        """The JSON Schema of a scenario, with every key."""
        return json.dumps(scenario_schema())

    try:
        server.run()
    finally:
        workers.close()
