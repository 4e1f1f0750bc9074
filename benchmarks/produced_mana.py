"""Compare Scryfall's `produced_mana` with the mana types in our compiled terms. docs/cards.md explains each kind."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import click

from mtglogic import Game, MtglogicError
from mtglogic.cards import Card, lookup
from mtglogic.cards.scryfall import read_file
from mtglogic.terms import Fn, Term, fn, subterms
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES

COLOURS, TYPES = frozenset("wubrg"), frozenset("wubrgc")
_OPEN_VALUES = {
    **dict.fromkeys(("colours", "colours_of", "choice", "commander_identity"), COLOURS),
    **dict.fromkeys(("producible", "produced", "as_unspent"), TYPES),
}
_LAND_TYPES = {fn("subtype", fn("land"), land): colour for land, colour in zip(BASIC_LAND_TYPES, "wubrg", strict=True)}
_TOKENS = {"Treasure": COLOURS, "Gold": COLOURS, "Powerstone": frozenset("c"), "Vibranium": frozenset("c")}


def mana_types(mana: Term) -> set[str]:
    """Every type that a Mana or Values term could stand for, on some board."""
    match mana:
        case Fn(name, _) if name in _OPEN_VALUES:
            return set(_OPEN_VALUES[name])
        case Fn("value" | "pips", (symbol, *_)):
            return {part.name for part in subterms(symbol)} & TYPES
        case Fn("scaled", (_, inner)) | Fn("one_type" | "any_mix", (inner, _)):
            return mana_types(inner)
        case Fn("and", (Fn("colours"), inner)):
            return mana_types(inner) & COLOURS
        case Fn(_, args):
            return {kind for arg in args for kind in mana_types(arg)}
    return set()


def sources(card: Card) -> Iterator[tuple[str, set[str]]]:
    """Each way that a card leads to mana, with the types. `text` is what it adds itself or grants in its own words."""
    for whole in (term for face in card.faces for term in face.characteristics):
        if whole in _LAND_TYPES:
            yield "text", {_LAND_TYPES[whole]}
        for term in subterms(whole):
            match term:
                case Fn("add", (_, mana, _)):
                    yield "text", mana_types(mana)
                case Fn("produce" | "retype", (mana,)):
                    yield "it replaces the mana of other sources", mana_types(mana)
                case Fn("predefined", (str(name),)) if name in _TOKENS:
                    yield "it creates a token that makes mana", set(_TOKENS[name])
                case Fn("gift", (Fn("treasure"),)):
                    yield "it creates a token that makes mana", set(COLOURS)
                case Fn("add", (Fn("subtype", _) as land,)) if land in _LAND_TYPES:
                    yield "it gives lands a basic land type", {_LAND_TYPES[land]}
                case Fn("firebending", _):
                    yield "firebending adds red mana", {"r"}


def verdict(card: Card, theirs: set[str]) -> tuple[str, set[str]]:
    """Why the two lists agree or differ, and our types."""
    found = list(sources(card))
    ours = {kind for source, kinds in found if source == "text" for kind in kinds}
    if ours == theirs:
        return "the same", ours
    for source, kinds in found:
        if ours | kinds == theirs:
            return f"the same, since {source}", ours
    if ours - theirs == {"c"} and theirs == COLOURS:
        return "only ours lists colourless, for mana that follows another source", ours
    return "only ours lists some" if ours > theirs else "only Scryfall lists some", ours


def alone(card: Card) -> set[str] | None:
    """What the rules say that a land could produce on an otherwise empty battlefield (CR 106.7)."""
    try:
        return {kind.lower() for kind in Game.from_board([card.name]).could_produce()[0].could_produce}
    except (MtglogicError, IndexError):
        return None


@click.command()
@click.argument("source", type=click.Path(path_type=Path, exists=True, dir_okay=False))
@click.option("--examples", default=8, help="How many cards to name for each kind.")
@click.option("--lands", is_flag=True, help="Also ask the rules about each land, alone on the battlefield.")
def main(source: Path, examples: int, lands: bool) -> None:
    """Sort the cards of SOURCE, a Scryfall file, that have `produced_mana` by how our types compare."""
    kinds = defaultdict(list)
    for item in (item for item in read_file(source).cards.values() if item.get("produced_mana")):
        card, theirs = lookup(item["name"]), {kind.lower() for kind in item["produced_mana"]}
        if card is None or card.unsupported:
            kinds["not supported"].append(item["name"])
            continue
        kind, ours = verdict(card, theirs)
        kinds[kind].append(f"{card.name} ({''.join(sorted(ours))}, Scryfall {''.join(sorted(theirs))})")
        if lands and fn("type", fn("land")) in card.faces[0].characteristics:
            found = alone(card)
            kind = "no answer" if found is None else "the same" if found == theirs else "differs"
            kinds[f"land alone: {kind}"].append(f"{card.name} ({''.join(sorted(found or ()))})")
    for kind, names in sorted(kinds.items()):
        click.echo(f"{len(names):5} {kind}: {'; '.join(names[:examples])}")


if __name__ == "__main__":
    main()
