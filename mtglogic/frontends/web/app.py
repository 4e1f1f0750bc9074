"""The routes: the JSON API under /api, and the page with its fragments."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Annotated, Any, Literal

from fastapi import APIRouter, FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from mtglogic.frontends.service import questions
from mtglogic.frontends.service.questions import Data, NoAnswerError
from mtglogic.frontends.service.workers import Workers
from mtglogic.frontends.web import shapes, views
from mtglogic.frontends.web.guard import Guard
from mtglogic.render import printable
from mtglogic.resources import folder
from mtglogic.scenario.schema import scenario_schema
from mtglogic.store.search import search_or_suggest
from mtglogic.workers.supervision import MAX_MEMORY

_CODES = {"error": 400, "busy": 503, "fault": 500}
_ERRORS: dict[int | str, dict[str, Any]] = {
    400: {"model": shapes.NoAnswer, "description": "Bad input"},
    422: {
        "model": shapes.NoAnswer,
        "description": "The script is illegal, or the question is unsupported or undecided",
    },
    503: {"model": shapes.NoAnswer, "description": "Too many questions are running"},
}
_Name = Annotated[str, Query(max_length=200)]

api = APIRouter(prefix="/api", responses=_ERRORS)
pages = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


def create_app(
    timeout: float, names: Collection[str] = (), any_address: bool = False, max_memory: int = MAX_MEMORY
) -> FastAPI:
    """The application. `timeout` and `max_memory` cap each question; `names` and `any_address` are those of `Guard`."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.workers = Workers(timeout, max_memory)
        app.state.workers.warm()
        yield
        app.state.workers.close()

    app = FastAPI(
        title="mtglogic",
        summary="A rules checker for Magic: The Gathering",
        version=version("mtglogic"),
        docs_url=None,  # These two pages load their scripts from the internet.
        redoc_url=None,
        lifespan=lifespan,
        exception_handlers={NoAnswerError: _no_answer, RequestValidationError: _invalid},
        generate_unique_id_function=lambda route: route.name,
    )
    app.include_router(api)
    app.include_router(pages)
    app.mount("/static", StaticFiles(directory=folder("templates") / "web" / "static"))
    app.add_middleware(Guard, names=names, any_address=any_address)
    return app


async def _no_answer(_request: Request, error: NoAnswerError) -> JSONResponse:
    return JSONResponse(error.data, _CODES.get(error.data["status"], 422))


async def _invalid(request: Request, error: RequestValidationError) -> JSONResponse:
    causes = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:10])
    return await _no_answer(request, NoAnswerError("error", printable("; ".join(causes))))


async def _ask(request: Request, question: Callable[..., Data], **arguments: Any) -> Data:
    """Ask a worker, and stop it if the client stops waiting."""
    workers: Workers = request.app.state.workers
    answer = asyncio.create_task(workers.ask(question, **arguments))
    try:
        while not (await asyncio.wait([answer], timeout=0.5))[0]:
            if await request.is_disconnected():
                raise NoAnswerError("undecided", "the client stopped waiting")
        return answer.result()
    finally:
        answer.cancel()


@api.post("/actions", response_model=shapes.Actions)
async def actions(body: shapes.ActionsQuestion, request: Request) -> Data:
    """What is legal, and why the rest is not."""
    return await _ask(request, questions.actions, **dict(body))


@api.post("/why-not", response_model=shapes.Legality)
async def why_not(body: shapes.StepQuestion, request: Request) -> Data:
    """Whether one step can come next."""
    return await _ask(request, questions.why_not, **dict(body))


@api.post("/mana", response_model=shapes.Mana)
async def mana(body: shapes.Question, request: Request) -> Data:
    """What mana each permanent could produce."""
    return await _ask(request, questions.mana, **dict(body))


@api.post("/outcomes", response_model=shapes.Outcomes)
async def outcomes(body: shapes.OutcomesQuestion, request: Request) -> Data:
    """Every distinct way that the script can end."""
    return await _ask(request, questions.outcomes, **dict(body))


@api.post("/solve", response_model=shapes.Solution)
async def solve(body: shapes.GoalQuestion, request: Request) -> Data:
    """Whether a player can force a win, or another goal, this turn."""
    return await _ask(request, questions.solve, **dict(body))


@api.post("/check", response_model=shapes.Verdict)
async def check(body: shapes.Question, request: Request) -> Data:
    """Whether the scenario's expectations hold."""
    return await _ask(request, questions.check, **dict(body))


@api.post("/tidy", response_model=shapes.Tidied)
async def tidy(body: shapes.Written, request: Request) -> Data:
    """Read a scenario, and write it as data and as YAML."""
    return await _ask(request, questions.tidy, **dict(body))


@api.post("/deck", response_model=shapes.Deck)
async def deck(body: shapes.DeckQuestion, request: Request) -> Data:
    """Whether a decklist is legal in a format."""
    return await _ask(request, questions.deck, **dict(body))


@api.get("/card", response_model=shapes.Card)
async def card(name: _Name, request: Request) -> Data:
    """What a card was compiled to, and whether it is supported."""
    return await _ask(request, questions.card, name=name)


@api.get("/cards", response_model=shapes.Found)
def cards(words: _Name, limit: Annotated[int, Query(ge=1, le=1000)] = 20) -> Data:
    """The cards whose name holds all the words, the best first."""
    return {key: found[:limit] for key, found in search_or_suggest(words).items()}


@api.get("/examples")
def examples() -> dict[str, Data]:
    """The example scenarios, by name."""
    return views.examples()


@api.get("/schema")
def schema() -> Data:
    """The JSON Schema of a scenario."""
    return scenario_schema()


@pages.get("/")
def page() -> str:
    """The page."""
    return views.page()


@pages.post("/view/{name}")
async def view(
    name: Literal["actions", "mana", "outcomes", "check"], body: shapes.PageQuestion, request: Request
) -> str:
    """An answer, or why there is none, as a part of the page."""
    options: dict[str, Data] = {
        "actions": {"player": body.player, "expand": body.expand},
        "outcomes": {"brief": body.brief, "about": body.about, "summary": True},
    }
    arguments = body.model_dump(include=set(shapes.Question.model_fields)) | options.get(name, {})
    try:
        return views.render(name, **await _ask(request, getattr(questions, name), **arguments))
    except NoAnswerError as error:
        return views.render("check", **error.data)
