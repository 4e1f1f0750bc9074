"""Test the judging of unread lines on lines that are read: `python benchmarks/reach.py --help`."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click

from mtglogic.api import check
from mtglogic.cards import Card, lookup
from mtglogic.cards.model import Unread
from mtglogic.cards.scryfall import read_file
from mtglogic.frontends.batch.selection import select
from mtglogic.oracle import words
from mtglogic.oracle.reach import judge
from mtglogic.play.states.catalogue import Catalogue
from mtglogic.scenario.model import Cast, Scenario
from mtglogic.scenario.reader import draft_paths
from mtglogic.terms import Fn, Term, fn, subterms
from mtglogic.vocabulary import reach

_OF_CASTING = ("spell", "additional_cost", "optional_cost", "alternative_cost", "own_cost", "mana_only_from")


def wanted(ability: Fn) -> Iterator[set[Fn]]:
    """For each way in which an ability matters, the terms of reach that would each cover it."""
    match ability:
        case Fn("keyword", (Fn("pregame" | "exert", ()),)):
            pass  # Terms of ours for what CR 702 has no keyword for.
        case Fn("keyword", (Fn(name, _),)):
            for term in reach.of_keyword(name) - reach.ON_THE_BATTLEFIELD:
                yield {term, fn("works", *term.args)}
        case Fn("defining", (changes,)):
            is_size = {"base_power", "base_toughness"} & {term.name for term in subterms(changes)}
            yield {reach.SIZE if is_size else reach.within("works", "library")}
        case Fn(name, _) if name in _OF_CASTING:
            yield {reach.CASTING}
        case Fn("triggered", (Fn("battlefield"), Fn("event", (Fn("enters"), Fn("self"), _, _)), _)):
            pass  # No card with an unread line gets as far as entering...
        case Fn("triggered", (Fn("stack"), _, _)):
            pass  # ...or as being cast.
        case Fn("continuous", (Fn("stack"), _, _)):
            yield {reach.CASTING}
        case Fn("activated", (zone, _, body)):
            yield {fn("works", zone)} | (set() if _adds_mana(body) else {fn("activated", zone)})
        case Fn("continuous", (zone, Fn("provided", (_, Fn("self"))), Fn("gain", (Fn("activated") as gained,)))):
            yield from ({fn("works", zone), *terms} for terms in wanted(gained))
        case Fn("triggered", (zone, Fn("event", (Fn("moves", (Fn(origin), _)), moved, _, _)), _)) if (
            origin != "battlefield" and fn("self") in (moved, *getattr(moved, "args", ())[:1])
        ):
            yield {fn("works", zone), reach.MOVES}
        case Fn("triggered" | "replacement", (Fn("anywhere"), _, _)):
            yield {reach.MOVES}
        case Fn("continuous", (Fn("anywhere"), _, _)):
            yield {reach.CASTING}
        case Fn("triggered" | "replacement" | "continuous", (zone, _, effect)):
            permits = any(term.name in ("may_cast", "may_play") for term in subterms(effect))
            yield {fn("works", zone)} | ({fn("cast_from", zone)} if permits and ability.name == "continuous" else set())


def _adds_mana(term: Term) -> bool:
    """Whether an instruction adds mana itself, and not by an ability that it gives to something."""
    if not isinstance(term, Fn) or term.name in ("ability", "gain"):
        return False
    return (term.name == "add" and len(term.args) == 3) or any(map(_adds_mana, term.args))


def judged(item: dict[str, Any], card: Card) -> Iterator[tuple[Unread, list[Fn]]]:
    """Each line of a supported card as if it were unread, with the abilities that it really has."""
    for place, (face, part) in enumerate(zip(card.faces, item.get("card_faces") or [item], strict=False), 1):
        terms, abilities = face.characteristics, defaultdict(list)
        for term in terms:
            match term:
                case Fn("ability", (Fn("id", (line, _)), Fn() as ability)):
                    abilities[line].append(ability)
        legendary = fn("supertype", fn("legendary")) in terms
        is_spell = any(fn("type", fn(kind)) in terms for kind in ("instant", "sorcery"))
        for number, text in words.lines(part.get("oracle_text") or ""):
            kind, found = judge(text, face.name, legendary=legendary, is_spell=is_spell)
            yield Unread(place, number, kind, found), abilities[number]


def without(card: Card, line: Unread) -> Card:
    """A card as it would be if one of its lines were unread."""

    def is_kept(place: int, term: Fn) -> bool:
        return place != line.face or not str(term).startswith(f"ability(id({line.line},")

    faces = (
        face._replace(characteristics=tuple(term for term in face.characteristics if is_kept(place, term)))
        for place, face in enumerate(card.faces, 1)
    )
    return card._replace(faces=tuple(faces), unsupported="a line is hidden", unread=(line,))


@click.group()
def main() -> None:
    """SOURCE is a Scryfall file of cards."""


@main.command()
@click.argument("source", type=click.Path(exists=True, path_type=Path))
def lines(source: Path) -> None:
    """List each line that, judged by its words alone, does not reach as far as its terms say."""
    total = short = 0
    for item in read_file(source).cards.values():
        card = lookup(item["name"], checked=False)
        if card is None or card.name != item["name"] or card.unsupported:
            continue
        for line, abilities in judged(item, card):
            total += 1
            if missed := [it for ability in abilities for it in wanted(ability) if not it & line.reach]:
                short += 1
                click.echo(f"{item['name']}, line {line.line}, lacks {min(map(str, missed[0]))}")
    click.echo(f"{short:,} of {total:,} lines are judged too short")


@main.command()
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@click.argument("paths", nargs=-1, required=True)
@click.option("--sample", type=click.IntRange(1), help="Only this many scenarios.")
def play(source: Path, paths: tuple[str, ...], sample: int | None) -> None:
    """Hide each line of the cards of passing scenarios in turn. None of them may then fail.

    Trials that are sure to be refused are left out: those of a card that the script casts, and of a permanent's line
    that is judged to work on the battlefield.
    """
    items, counts = {item["name"]: item for item in read_file(source).cards.values()}, Counter[str]()
    for case in select(draft_paths(paths), supported=True, sample=sample):
        if not isinstance(case, Scenario):
            continue
        catalogue, cast = Catalogue(case.position), {step.card.name for step in case.script if isinstance(step, Cast)}
        entries = (pair for player in case.position.players for pair in player.entries())
        places = {(catalogue.find(it.card, it.where), zone) for zone, it in entries if it.card and it.card not in cast}
        trials = [
            (card, line)
            for card, zone in sorted(places, key=lambda place: (place[0].name, place[1]))
            if card.name in items and card not in catalogue.custom.values()
            for line, abilities in judged(items[card.name], card)
            if abilities and reach.within("works", zone) not in line.reach
        ]
        for card, line in trials if trials and check(case, timeout=5) else ():
            hidden = {card.name: without(card, line)}
            with patch("mtglogic.cards.lookup", lambda name, hidden=hidden, **_: _instead(name, hidden)):
                result = check(case, timeout=5)
            counts[result.status] += 1
            if result.status in ("fail", "error"):
                click.echo(f"{case.id}: {card.name}, line {line.line}: {result.message}")
    click.echo(", ".join(f"{count:,} {status}" for status, count in counts.most_common()))


def _instead(name: str, hidden: dict[str, Card]) -> Card | None:
    card = lookup(name, checked=False)
    return card and hidden.get(card.name, card)


if __name__ == "__main__":
    main()
