"""Refuse a position that describes no game at all. What may happen in one that does is for the rules to say."""

from __future__ import annotations

from mtglogic.cards import Card, normalise
from mtglogic.scenario import limits
from mtglogic.scenario.model import STEPS, Entry, Player, Position, Ref
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import hint, quote
from mtglogic.terms import fn

_PERMANENTS_ONLY = ("tapped", "sick", "damage", "attached_to", "transformed", "attacking", "blocking", "phased_out")
_DESIGNATIONS = ("unlocked", "solved", "harnessed", "prepared")
_TWO_SIDED = ("transform", "modal_dfc", "meld", "flip", "battle")
_COMBAT = STEPS[STEPS.index("attackers") : STEPS.index("end_combat") + 1]


def check_position(position: Position, names: Names) -> None:
    """Raise `MalformedError` for the first thing in the position that cannot be."""
    placed = [(player, zone, entry) for player in position.players for zone, entry in player.entries()]
    _check_counts(position, [entry for _, _, entry in placed], names)
    for player, zone, entry in placed:
        _check_entry(position, player, zone, entry, names)
    permanents = [entry for _, zone, entry in placed if zone == "battlefield"]
    for _, _, entry in placed:
        if entry.object is not None:
            continue  # The position's facts say what it is linked to.
        others = [other for other in permanents if other is not entry or entry.count > 1] if _links(entry) else []
        for key, ref, players in _links(entry):
            _check_link(key, ref, others, names, players=players)
    commanders = [entry for _, _, entry in placed if entry.commander]
    for player in position.players:
        for ref, _ in player.commander_damage:
            _check_link("commander_damage", ref, commanders, names, players=False)
    monarchs = [player for player in position.players if player.monarch]
    if len(monarchs) > 1:
        raise monarchs[1].where.error("only one player can be the monarch")
    leaders = [player for player in position.players if player.initiative]
    if len(leaders) > 1:
        raise leaders[1].where.error("only one player can have the initiative")
    for player in position.players:
        if sum(entry.count for entry in player.sideboard if entry.companion) > 1:
            raise player.where.error(f"{player.name} can have only one companion")
    for team in position.teams if position.variant == "two_headed_giant" else ():
        _check_shared(position, team)


def _check_shared(position: Position, team: tuple[str, ...]) -> None:
    mates = [player for player in position.players if player.name in team]
    lives, poisons = {mate.life for mate in mates}, {dict(mate.counters).get("poison") for mate in mates}
    for what, given in (("life total", lives), ("number of poison counters", poisons)):
        if len(given - {None}) > 1:
            raise position.where.error(f"{' and '.join(team)} share one {what}, but different ones are given")


def _check_counts(position: Position, entries: list[Entry], names: Names) -> None:
    total, ids, objects = 0, set(), set()
    for entry in entries:
        total += 1 if entry.unknown else entry.count
        if total > limits.OBJECTS:
            raise entry.where.error(f"more than the limit of {limits.OBJECTS:,} objects in a position")
        if entry.id is not None:
            if normalise(entry.id) in names.players:
                raise entry.where.error(f"the id {quote(entry.id)} is a player's name")
            if normalise(entry.id) in ids:
                raise entry.where.error(f"the id {quote(entry.id)} is given twice")
            ids.add(normalise(entry.id))
        if entry.object is not None:
            if entry.object in objects:
                raise entry.where.error(f"the object number {entry.object} is given twice")
            objects.add(entry.object)


def _check_entry(position: Position, player: Player, zone: str, entry: Entry, names: Names) -> None:
    if entry.object is not None:
        if entry.count > 1 and zone != "library":
            raise entry.where.error("`object` names one object, so only in a library can it go with a count")
        return  # It was written out from a state that play reached.
    name, error = entry.card or entry.token or "an unknown card", entry.where.error
    card = names.find(entry.card) if entry.card else None
    if zone != "battlefield":
        for key in (*_PERMANENTS_ONLY, *_DESIGNATIONS):
            if getattr(entry, key):
                raise error(f"`{key}` is only for permanents, and {name} is not on the battlefield")
        if entry.token:
            raise error(f"the token {name} can only be on the battlefield")
        if entry.owner not in (None, player.name):
            raise error(f"{name} belongs to {entry.owner}, so list it in that player's {zone}")
    elif not entry.face_down and (entry.unknown or (card and not _is_permanent(card, entry))):
        raise error(f"{name} is not a permanent card, so it cannot be on the battlefield")
    if entry.transformed and card and card.layout not in _TWO_SIDED:
        raise error(f"{name} has no back face, so it cannot be transformed")
    if entry.face_down and zone not in ("battlefield", "exile"):
        raise error(f"`face_down` is only for the battlefield and exile, not the {zone}")
    if entry.exiled_with and zone != "exile":
        raise error(f"{name} has `exiled_with`, so it must be in exile")
    if entry.companion and zone != "sideboard":
        raise error(f"{name} has `companion`, so it must be in the sideboard")
    if entry.casts and not entry.commander:
        raise error(f"`casts` is only for a commander; add `commander: true` to {name}")
    if entry.attacking or entry.blocking:
        _check_combat(position, player, entry, name)
    _check_frame(entry, card, name)


def _check_frame(entry: Entry, card: Card | None, name: str) -> None:
    if entry.unlocked and not (card and card.is_room):
        raise entry.where.error(f"`unlocked` is only for a Room, and {name} has no doors")
    if entry.prepared and not (card and card.layout == "prepare" and not entry.face_down):
        raise entry.where.error(f"{name} has no prepare spell, so it cannot be prepared")
    if entry.paradigm and not (card and fn("keyword", fn("paradigm")) in card.abilities() and not entry.face_down):
        raise entry.where.error(f"`paradigm` is only for a card with that keyword, which {name} lacks")


def _is_permanent(card: Card, entry: Entry) -> bool:
    faces = [face for face in card.faces if face.name == entry.card] or card.faces
    face = card.faces[-1] if entry.transformed else faces[0]
    return not {fn("type", fn("instant")), fn("type", fn("sorcery"))} & set(face.characteristics)


def _check_combat(position: Position, player: Player, entry: Entry, name: str) -> None:
    turn, error = position.turn, entry.where.error
    steps = _COMBAT[turn.before + bool(entry.blocking) :]
    if turn.step not in steps:
        doing = "blocking" if entry.blocking else "attacking"
        raise error(f"{name} cannot be {doing} {'before' if turn.before else 'in'} the step {turn.step}")
    active = next((team for team in position.teams if turn.player in team), (turn.player,))
    if entry.attacking and player.name not in active:
        raise error(f"{name} cannot be attacking in {turn.player}'s turn")
    if entry.blocking and player.name in active:
        raise error(f"{name} cannot be blocking in its controller's own turn")
    if entry.attacking is True and len(position.players) - len(active) > 1:
        raise error(f"{name} has several opponents: write `attacking: NAME`")


def _links(entry: Entry) -> list[tuple[str, Ref, bool]]:
    """The entry's references, each with its key and whether it may name a player."""
    links = [("attached_to", entry.attached_to, True), ("attacking", entry.attacking, True)]
    links += [("exiled_with", entry.exiled_with, False), *(("blocking", ref, False) for ref in entry.blocking)]
    return [(key, ref, players) for key, ref, players in links if isinstance(ref, Ref)]


def _check_link(key: str, ref: Ref, entries: list[Entry], names: Names, *, players: bool) -> None:
    if ref.face_down and any(entry.face_down for entry in entries):
        return
    known = list(names.players.values()) if players else []
    for entry in entries:
        card = names.find(entry.card) if entry.card else None
        known += filter(None, [entry.id, entry.card, entry.token and f"{entry.token} Token"])
        known += [face.name for face in card.faces] if card else []
    if not ref.name or not any(normalise(name).startswith(normalise(ref.name)) for name in set(known)):
        what = "no commander" if key == "commander_damage" else "nothing else on the battlefield"
        raise ref.where.error(f"`{key}` names {quote(str(ref))}, which is {what}{hint(str(ref), known, listing=False)}")
