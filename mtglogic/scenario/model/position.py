"""The position of a scenario: its players, their zones and the turn."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from mtglogic.cards import normalise
from mtglogic.scenario import limits, migration, words
from mtglogic.scenario.model.custom_cards import CARD, compile_cards
from mtglogic.scenario.model.forms import (
    COUNT,
    COUNTERS,
    FLAG,
    MANA,
    NAME,
    NOTHING,
    PLAYER,
    POSITIVE,
    SIGNED,
    STEP,
    STRING,
    Form,
    among,
    by_name,
    defined,
    either,
    list_of,
    nameless,
    one_of,
    some,
    words_of,
)
from mtglogic.scenario.model.parts import Key, Part, frozen, key, mapping, schema_of
from mtglogic.scenario.model.references import REF, REFS, Ref
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Fields, Node, quote
from mtglogic.scenario.words import ZONES, Amounts, Mana
from mtglogic.terms import Fn, Term, parse, subterms, text

# Zones


def _token(node: Node) -> str:
    if node.is_truth():
        raise node.unexpected("the name of a predefined token, such as Food")
    return node.name("a token's name")


def _attacking(node: Node, names: Names) -> Ref | bool:
    return node.truth() if node.is_truth() else REF.read(node, names)


_CARD_NAME = Form(lambda node, names: names.card(node), STRING)
_CHOSEN = list_of(nameless(lambda node: words.colour_or_word(node.name()), STRING))
_ATTACKING = Form(_attacking, either(FLAG.schema, REF.schema))
_DOORS = one_of("door", words.DOORS)


@frozen
class Entry(Part):
    """`count` like objects in a zone. One of `card` and `token` is set, unless `unknown` is.

    With `object`, a `token` may have any name. `counters` may hold zeros. A `chosen` colour is a key of `COLOURS`.
    """

    card: str | None = key(_CARD_NAME, "A card's name, or the name of the face that is up", default=None)
    token: str | None = key(nameless(_token, STRING), "A predefined token, such as Food", default=None)
    unknown: bool = key(FLAG, "Cards that are not known, like those of an omitted library", default=False)
    count: int = key(COUNT, "How many", default=1)
    id: str | None = key(NAME, "A name for references, which follows the card from zone to zone", default=None)
    tapped: bool = key(FLAG, "It is tapped", default=False)
    sick: bool = key(
        FLAG,
        "It came under its controller's control after their latest turn began",
        default=False,
        spellings=("summoning_sick",),
    )
    counters: Amounts | None = key(COUNTERS, "Counters by kind, such as {+1/+1: 2}", default=None)
    damage: int = key(COUNT, "Damage marked on it", default=0)
    attached_to: Ref | None = key(REF, "What it enchants or equips", default=None)
    owner: str | None = key(PLAYER, "Its owner, if that is another player", default=None)
    transformed: bool = key(FLAG, "Its back face is up", default=False)
    commander: bool = key(FLAG, "It is its owner's commander", default=False)
    companion: bool = key(FLAG, "In a sideboard, it is its owner's companion", default=False)
    chosen: tuple[str, ...] = key(_CHOSEN, "The colour or type chosen as it entered", default=())
    face_down: bool = key(FLAG, "It is face down", default=False)
    attacking: Ref | bool = key(_ATTACKING, "What it attacks, or true for the only opponent", default=False)
    blocking: tuple[Ref, ...] = key(REFS, "The attackers that it blocks", default=())
    phased_out: bool = key(FLAG, "It is phased out", default=False)
    exiled_with: Ref | None = key(REF, "The permanent whose linked ability exiled it", default=None)
    unlocked: str | None = key(_DOORS, "Which doors of a Room are unlocked. By default those named", default=None)
    solved: bool = key(FLAG, "It is solved", default=False)
    harnessed: bool = key(FLAG, "It is harnessed", default=False)
    prepared: bool = key(FLAG, "It is prepared, so a copy of its prepare spell is in exile", default=False)
    paradigm: bool = key(FLAG, "It has resolved, and its paradigm triggers for its owner", default=False)
    casts: int = key(COUNT, "How often it has been cast from the command zone", default=0)
    object: int | None = key(POSITIVE, "The N of o(N) in the facts of a saved state", default=None)

    def written(self) -> Any:
        """A card with nothing more to say is its name, after any number."""
        if self.card and self == Entry(self.card, count=self.count):
            return self.card if self.count == 1 else f"{self.count} {self.card}"
        return super().written()


def _entry(node: Node, names: Names) -> Entry:
    if node.pairs is None:
        count, written = names.counted(node)
        return Entry(names.card(node, written), count=count, where=node.where)
    given = mapping(node, "a zone entry", Entry.declared())
    if ("card" in given) + ("token" in given) + ("unknown" in given and given["unknown"].truth()) != 1:
        raise node.error("a zone entry needs either `card` or `token`")
    values: dict[str, Any] = {}
    if "card" in given:  # Its name may come after a number here too.
        count, written = names.counted(given["card"])
        values = {"card": names.card(given["card"], written), "count": count}
        if count != 1 and "count" in given:
            raise given["count"].error("the number is given twice: in `card` and as `count`")
    return Entry(**values | Entry.read_keys(given, names, but="card"), where=node.where)


def _zone(node: Node, names: Names) -> tuple[Entry, ...]:
    if node.scalar is not None:
        # One text for the whole zone is a pasted list: a card a line, or cards between commas.
        lines = [line for line in node.text().split("\n") if line.strip()]
        parts = lines if len(lines) != 1 or names.is_card(lines[0]) else lines[0].split(",")
        node = Node(node.where, items=[Node(node.where, part.strip(), loose=len(lines) == 1) for part in parts])
    if len(node.items or ()) > 2 * limits.OBJECTS:  # Commas within names split some entries in two.
        raise node.error(f"more than the limit of {limits.OBJECTS:,} objects")
    entries = (_entry(item, names) for item in names.rejoined(node))
    return tuple(entry for entry in entries if entry.count)


def _library(node: Node, names: Names) -> tuple[Entry, ...]:
    if node.empty:
        raise node.error("write `library: []` for an empty library, or leave it out for unknown cards")
    return _zone(node, names)


_ZONE = Form(_zone, some(defined("entry")))
_LIBRARY = Form(_library, _ZONE.schema)


# Players


def _term(node: Node) -> Term:
    if node.scalar is None:
        raise node.unexpected("a term")
    try:
        term = parse(node.scalar)
        parts = list(subterms(Fn("", (term,))))
    except (ValueError, RecursionError):
        raise node.error(f"{quote(node.scalar)} is not a ground term") from None
    for arg in (arg for part in parts for arg in part.args):
        if isinstance(arg, int) and abs(arg) >= 2**31:
            raise node.error(f"{arg} is too large a number")
        if isinstance(arg, str):
            Node(node.where, arg).text()
    return term


@frozen
class RestrictedMana(Part):
    """Mana in a pool that may be spent only in some ways. One of `source` and `limit` is set."""

    mana: Mana = key(MANA, "The mana")
    source: str | None = key(_CARD_NAME, "The card whose mana ability states the limit", default=None)
    limit: Term | None = key(nameless(_term, STRING, text), "The limit, as a term of a `pool` fact", default=None)


def _restricted_mana(node: Node, names: Names) -> RestrictedMana:
    given = mapping(node, "restricted mana", RestrictedMana.declared())
    if ("source" in given) == ("limit" in given):
        raise node.error("restricted mana needs either `source`, the card that made it, or `limit`")
    return RestrictedMana(**RestrictedMana.read_keys(given, names), where=node.where)


def _this_turn(node: Node) -> Amounts:
    return tuple((what, amount.number()) for what, amount in mapping(node, "this_turn", _TALLIES).values.items())


def _commander_damage(node: Node, names: Names) -> tuple[tuple[Ref, int], ...]:
    taken = list(node.entries("damage by commander", normalise))
    return tuple((REF.read(commander, names), amount.number()) for commander, amount in taken)


THIS_TURN = ("life_gained", "life_lost", "damage_taken", "lands_played", "spells_cast", "cards_drawn")
_TALLIES = dict.fromkeys(THIS_TURN, Key(COUNT, "So far"))
_SO_FAR = nameless(_this_turn, schema_of(_TALLIES), dict)
_RESTRICTED = list_of(Form(_restricted_mana, schema_of(RestrictedMana.declared())))
_DAMAGE = Form(_commander_damage, COUNTERS.schema, lambda taken: {str(commander): n for commander, n in taken})


@frozen
class Player(Part):
    """A player and the objects in their zones: the battlefield by controller, the others by owner."""

    name: str
    life: int | None = key(SIGNED, "By default the variant's starting total", default=None)
    counters: Amounts = key(COUNTERS, "Counters by kind, such as {poison: 3}", default=())
    mana: Mana = key(MANA, "The mana pool, such as {R}{G}{G}", default=(), spellings=("mana_pool",))
    restricted_mana: tuple[RestrictedMana, ...] = key(_RESTRICTED, "Mana for some uses only", default=())
    this_turn: Amounts = key(_SO_FAR, "What has happened this turn", default=())
    monarch: bool = key(FLAG, "This player is the monarch", default=False)
    initiative: bool = key(FLAG, "This player has the initiative", default=False)
    room: str | None = key(NAME, "The room of a dungeon that this player is in", default=None)
    completed: tuple[str, ...] = key(list_of(NAME), "The dungeons that this player has completed", default=())
    controlled_by: str | None = key(PLAYER, "The player who controls this one during this turn", default=None)
    commander_damage: tuple[tuple[Ref, int], ...] = key(_DAMAGE, "Combat damage taken, by commander", default=())
    battlefield: tuple[Entry, ...] = key(_ZONE, "The permanents that this player controls", default=())
    hand: tuple[Entry, ...] = key(_ZONE, "The cards in this player's hand", default=())
    library: tuple[Entry, ...] | None = key(_LIBRARY, "From the top. By default, plenty of unknown cards", default=None)
    graveyard: tuple[Entry, ...] = key(_ZONE, "The cards in this player's graveyard", default=())
    exile: tuple[Entry, ...] = key(_ZONE, "This player's cards in exile", default=(), spellings=("exiled",))
    command: tuple[Entry, ...] = key(_ZONE, "The command zone", default=(), spellings=("command_zone",))
    sideboard: tuple[Entry, ...] = key(_ZONE, "The cards that this player owns outside the game", default=())

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Each entry with its zone."""
        for zone in ZONES:
            for entry in getattr(self, zone) or ():
                yield zone, entry


def _seats(node: Node) -> list[tuple[Node, Node]]:
    """Each player's name and keys. A lone player is given an opponent."""
    seats = list(node.entries("the players by name", normalise))
    if not 1 <= len(seats) <= limits.PLAYERS:
        raise node.error(f"a game has from 1 to {limits.PLAYERS} named players, not {len(seats)}")
    for name, _ in seats:
        if name.says(*Player.declared()):
            raise name.error(f"{quote(name.name())} is not a player's name; indent it below its player")
    if len(seats) == 1:
        other = "Opponent" if normalise(seats[0][0].name()) != "opponent" else "Other"
        seats.append((Node(node.where, other), Node(node.where)))
    return seats


def _player(name: Node, node: Node, names: Names) -> Player:
    given = mapping(node, f"the player {name.name()}", Player.declared())
    return Player(name.name(), **Player.read_keys(given, names), where=name.where)


_PLAYERS = Form(
    lambda node, names: tuple(_player(name, keys, names) for name, keys in _seats(node)),
    by_name(either(schema_of(Player.declared()), NOTHING)),
    lambda players: {player.name: player.written() for player in players},
)


# The whole position


def _first_player(_: Node, names: Names) -> str:
    return next(iter(names.players.values()))


@frozen
class Turn(Part):
    """The moment of a position: in `step`, or just `before` it. The format names the step under either key."""

    player: str = key(PLAYER, "The active player. By default the first", absent=_first_player)
    number: int = key(POSITIVE, "By default 1", default=1)
    step: str = key(STEP, "The current step, with its triggers over", default="main1")
    before: bool = key(nameless(lambda _: True, STEP.schema), "The step that is about to begin", default=False)

    def written(self) -> Any:
        """The number and the step are always given."""
        others = {name: value for name, value in super().written().items() if name not in ("step", "before")}
        return {"number": self.number} | others | {"before" if self.before else "step": self.step}


def _turn(node: Node, names: Names) -> Turn:
    given = mapping(node, "the turn", Turn.declared())
    if "step" in given and "before" in given:
        raise node.error("the turn has either `step` or `before`, not both")
    before: dict[str, Any] = {"step": words.step(given["before"])} if "before" in given else {}
    return Turn(**Turn.read_keys(given, names) | before, where=node.where)


def _teams(node: Node, names: Names) -> tuple[tuple[str, ...], ...]:
    teams = tuple(_TEAM.read(team, names) for team in node.each())
    if teams and (len(teams) < 2 or not all(teams) or sorted(sum(teams, ())) != sorted(names.players.values())):
        raise node.error("there must be at least two teams, with each player in exactly one")
    return teams


def _fact(node: Node) -> Fn:
    term = _term(node)
    if not isinstance(term, Fn) or not term.name:
        raise node.unexpected("a fact, such as tapped(o(1))")
    return migration.current(term)


_VARIANTS = {"standard": "standard", "commander": "commander", "two_headed_giant": "two-headed-giant"}
_VARIANT_SPELLINGS = {"edh": "commander", "2hg": "two_headed_giant", "free_for_all": "standard"}
_VARIANT = nameless(
    lambda node: node.one_of("variant", _VARIANTS, _VARIANT_SPELLINGS), among(_VARIANTS.values()), _VARIANTS.get
)
_TURN = Form(_turn, schema_of(Turn.declared()))
_TEAM = words_of(PLAYER)
_TEAMS = Form(_teams, {"type": "array", "items": _TEAM.schema})
_FACTS = list_of(nameless(_fact, STRING, text))


@frozen
class Position(Part):
    """A game at one moment. There are always at least two players. `facts` are those of docs/state.md."""

    players: tuple[Player, ...] = key(_PLAYERS, "Each player by name, in turn order")
    turn: Turn = key(
        _TURN,
        "By default the first player's first main phase",
        absent=lambda node, names: _turn(Node(node.where), names),
    )
    variant: str = key(_VARIANT, "By default standard", default="standard")
    teams: tuple[tuple[str, ...], ...] = key(_TEAMS, "Lists of players, with each in exactly one", default=())
    cards: tuple[Mapping[str, Any], ...] = key(list_of(CARD), "Custom cards, as Scryfall objects", default=())
    facts: tuple[Fn, ...] = key(_FACTS, "What a saved state cannot say with the other keys", default=())

    def written(self) -> dict[str, Any]:
        """What sets the scene comes before the players. The result is also a scenario without a script."""
        data: dict[str, Any] = super().written()
        return {name: data[name] for name in ("variant", "teams", "cards") if name in data} | data


def read_position(given: Fields) -> tuple[Position, Names]:
    """The position among a scenario's keys, and the names that the rest of the scenario may use."""
    seats = _seats(given["players"])
    names = Names([name.name() for name, _ in seats], compile_cards(given["cards"].each() if "cards" in given else []))
    position = Position(**Position.read_keys(given, names), where=given.node.where)
    if position.variant == "two_headed_giant" and not position.teams:
        raise given["variant"].error("Two-Headed Giant needs `teams`")
    return position, names
