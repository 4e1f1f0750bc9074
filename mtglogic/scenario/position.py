"""Read the position of a scenario: its players, their zones and the turn."""

from __future__ import annotations

from mtglogic.cards import normalise
from mtglogic.scenario import limits, migration, words
from mtglogic.scenario.custom_cards import read_cards
from mtglogic.scenario.model import THIS_TURN, VARIANTS, ZONES, Entry, Player, Position, Ref, RestrictedMana, Turn
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Fields, Node, quote
from mtglogic.scenario.possible import check_position
from mtglogic.terms import Fn, Term, parse, subterms

POSITION_KEYS = ("variant", "teams", "cards", "players", "turn", "facts")
_VARIANT_SPELLINGS = {"edh": "commander", "2hg": "two_headed_giant", "free_for_all": "standard"}
_PLAYER_KEYS = (*ZONES, "life", "counters", "mana", "restricted_mana", "this_turn", "monarch", "commander_damage")
_FLAGS = ("tapped", "sick", "transformed", "commander", "face_down", "phased_out", "unknown")
_ENTRY_KEYS = (
    *("card", "token", "count", "id", "counters", "damage", "attached_to", "owner", "chosen"),
    *("attacking", "blocking", "exiled_with", "casts", "object", *_FLAGS),
)


def read_position(fields: Fields) -> tuple[Position, Names]:
    """The position, and the names that the rest of its scenario may use."""
    seats = list(fields["players"].entries("the players by name", normalise))
    if not 1 <= len(seats) <= limits.PLAYERS:
        raise fields["players"].error(f"a game has from 1 to {limits.PLAYERS} named players, not {len(seats)}")
    for key, _ in seats:
        if key.says(*_PLAYER_KEYS):
            raise key.error(f"{quote(key.name())} is not a player's name; indent it below its player")
    if len(seats) == 1:
        name = "Opponent" if normalise(seats[0][0].name()) != "opponent" else "Other"
        seats.append((Node(fields["players"].where, name), Node(fields["players"].where)))
    objects, custom = read_cards(fields.each("cards"))
    names = Names([key.name() for key, _ in seats], custom)
    players = tuple(_player(key, value, names) for key, value in seats)
    variant = fields.get("variant", lambda node: node.one_of("variant", VARIANTS, _VARIANT_SPELLINGS)) or "standard"
    position = Position(
        players,
        _turn(fields.values.get("turn", Node(fields.node.where)), names, players[0].name),
        variant,
        _teams(fields, names, variant),
        objects,
        tuple(map(_fact, fields.each("facts"))),
        where=fields.node.where,
    )
    check_position(position, names)
    return position, names


def _turn(node: Node, names: Names, first: str) -> Turn:
    fields = node.fields("the turn", ("number", "player", "step", "before"))
    if "step" in fields and "before" in fields:
        raise node.error("the turn has either `step` or `before`, not both")
    return Turn(
        fields.get("player", names.player) or first,
        fields.get("number", Node.positive) or 1,
        fields.get("step", words.step) or fields.get("before", words.step) or "main1",
        "before" in fields,
        where=node.where,
    )


def _teams(fields: Fields, names: Names, variant: str) -> tuple[tuple[str, ...], ...]:
    teams = tuple(tuple(map(names.player, words.listed(team))) for team in fields.each("teams"))
    if not teams:
        if variant == "two_headed_giant":
            raise fields["variant"].error("Two-Headed Giant needs `teams`")
        return ()
    if len(teams) < 2 or not all(teams) or sorted(sum(teams, ())) != sorted(names.players.values()):
        raise fields["teams"].error("there must be at least two teams, with each player in exactly one")
    return teams


def _player(key: Node, node: Node, names: Names) -> Player:
    fields = node.fields(f"the player {key.name()}", _PLAYER_KEYS, {**words.ZONE_SPELLINGS, "mana_pool": "mana"})
    if "library" in fields and fields["library"].empty:
        raise fields["library"].error("write `library: []` for an empty library, or leave it out for unknown cards")
    zones = {zone: _zone(fields[zone], names) for zone in ZONES if zone in fields}
    earlier = fields.get("this_turn", lambda found: found.fields("this_turn", THIS_TURN).values) or {}
    taken = fields.get("commander_damage", lambda found: list(found.entries("damage by commander", normalise))) or []
    return Player(
        key.name(),
        life=fields.get("life", Node.signed),
        counters=fields.get("counters", words.counters) or (),
        mana=fields.get("mana", words.mana) or (),
        restricted_mana=tuple(_restricted_mana(item, names) for item in fields.each("restricted_mana")),
        this_turn=tuple((what, amount.number()) for what, amount in earlier.items()),
        monarch=fields.flag("monarch"),
        commander_damage=tuple((names.ref(commander), amount.number()) for commander, amount in taken),
        battlefield=zones.get("battlefield", ()),
        hand=zones.get("hand", ()),
        library=zones.get("library"),
        graveyard=zones.get("graveyard", ()),
        exile=zones.get("exile", ()),
        command=zones.get("command", ()),
        where=key.where,
    )


def _restricted_mana(node: Node, names: Names) -> RestrictedMana:
    fields = node.fields("restricted mana", ("mana", "source", "limit"))
    if ("source" in fields) == ("limit" in fields):
        raise node.error("restricted mana needs either `source`, the card that made it, or `limit`")
    mana = words.mana(fields["mana"])
    return RestrictedMana(mana, fields.get("source", names.card), fields.get("limit", _term), where=node.where)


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


def _entry(node: Node, names: Names) -> Entry:
    if node.pairs is None:
        count, written = names.counted(node)
        return Entry(names.card(node, written), count=count, where=node.where)
    fields = node.fields("a zone entry", _ENTRY_KEYS, {"summoning_sick": "sick"})
    flags = {flag: fields.flag(flag) for flag in _FLAGS}
    if ("card" in fields) + ("token" in fields) + flags["unknown"] != 1:
        raise node.error("a zone entry needs either `card` or `token`")
    count, card = 1, None
    if "card" in fields:
        count, written = names.counted(fields["card"])
        card = names.card(fields["card"], written)
        if count != 1 and "count" in fields:
            raise fields["count"].error("the number is given twice: in `card` and as `count`")
    return Entry(
        card,
        token=fields.get("token", _token),
        unknown=flags["unknown"],
        count=fields["count"].number() if "count" in fields else count,
        id=fields.get("id", Node.name),
        tapped=flags["tapped"],
        sick=flags["sick"],
        counters=fields.get("counters", words.counters),
        damage=fields.get("damage", Node.number) or 0,
        attached_to=fields.get("attached_to", names.ref),
        owner=fields.get("owner", names.player),
        transformed=flags["transformed"],
        commander=flags["commander"],
        chosen=tuple(words.colour_or_word(item.name()) for item in fields.each("chosen")),
        face_down=flags["face_down"],
        attacking=fields.get("attacking", lambda found: _attacking(found, names)) or False,
        blocking=fields.get("blocking", names.refs) or (),
        phased_out=flags["phased_out"],
        exiled_with=fields.get("exiled_with", names.ref),
        casts=fields.get("casts", Node.number) or 0,
        object=fields.get("object", Node.positive),
        where=node.where,
    )


def _token(node: Node) -> str:
    if node.is_truth():
        raise node.unexpected("the name of a predefined token, such as Food")
    return node.name("a token's name")


def _attacking(node: Node, names: Names) -> Ref | bool:
    return node.truth() if node.is_truth() else names.ref(node)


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


def _fact(node: Node) -> Fn:
    term = _term(node)
    if not isinstance(term, Fn) or not term.name:
        raise node.unexpected("a fact, such as tapped(o(1))")
    return migration.current(term)
