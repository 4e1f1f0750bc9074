"""Where a line that the grammar cannot read might work, judged by its words (CR 113.6). Any doubt widens the answer.

An ability works on the battlefield, or on a spell, unless it is a keyword with rules of its own, defines a
characteristic, or speaks of its own card together with another zone. `cards.reach` has the terms of the answer.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from mtglogic.oracle import words
from mtglogic.terms import Fn
from mtglogic.vocabulary.reach import ANYWHERE, CASTING, KEYWORD, MOVES, NAMES, SIZE, keywords, of_keyword, within

_NO_OBJECT = "turn|way|ability|combat|game|phase|step|effect|mana|process|cost|time|mode|damage|main|action|match"
_SELF = rf"(?:~|\bthis (?!(?:{_NO_OBJECT})\b)\w+)"
_IT = rf"(?:{_SELF}|\b(?:it|him|her|he|she|them|they|itself)\b)"
_PLACE = r"(?:graveyard|hand|library|libraries|deck|command zone|exile)s?"
_WHOSE = r"(?:(?:your|their|its|his|her|an?|the|that|each|any|all|target|owner|player|opponent|~)s? (?:'s? )?)*"
_OR = r" (?:, )?(?:and |or |and/or )?"
_STATES = "exiled|suspended|foretold|plotted|haunts|time counters?"
_ZONE = re.compile(rf"\b(?:graveyards?|hands?|library|libraries|deck|command zone|(?<=in |om )exile|{_STATES})\b")
_ZONE_NAMES = {"gra": "graveyard", "han": "hand", "lib": "library", "dec": "library", "com": "command"}
_NOUN = re.compile(rf"(?P<own>{_IT})|\b(?:card|spell)s?\b")

_SAYS_NOTHING = re.compile(
    "|".join(
        [
            r'" .*? "',  # An ability that is granted works for whatever gets it.
            rf"\b(?:into|to) {_WHOSE}{_PLACE}\b",
            rf"\b(?:search(?:es|ed)?|shuffles?|discards?|reveals?|looks? at) {_WHOSE}{_PLACE}(?:{_OR}{_PLACE})*\b",
            rf"\bexiles? (?:any number of )?{_WHOSE}(?:' )?graveyards?\b",
            rf"\bhand size\b|\bhalf (?:of )?{_WHOSE}library\b",
        ]
    )
)
_HOW_IT_WAS_CAST = re.compile(
    rf"\b(?:(?:was|wasn't) cast|if you (?:didn't )?cast {_IT}) from (?:anywhere other than )?{_WHOSE}{_PLACE}"
)
_EVERY_ZONE = re.compile(
    r"\b(?:(?:isn't|aren't|not) on the battlefield|(?:any|every|each|all) (?:other )?zones?|wherever|searching"
    rf"|(?<!from )anywhere)\b|{_SELF}[^,.]* outside the game"
)
_OWN_MOVE = re.compile(
    rf"\b(?:when|whenever|if|as)\b[^,.]*?(?:\b(?:discard|cycle|draw|mill|reveal|exile|surveil|put)\w* [^,.]*{_SELF}"
    rf"|{_SELF}[^,.]*\b(?:discarded|cycled|drawn|milled|revealed|exiled|put|leaves?(?! the battlefield))\b)"
)
_PERMISSION = re.compile(rf"\byou may (?:cast|play) {_IT} from {_WHOSE}{_PLACE}(?: or (?:from )?{_WHOSE}{_PLACE})?")
_BEFORE_THE_GAME = re.compile(rf"(?:if {_SELF} is in|you may reveal {_SELF} from) your opening hand\b")
_ONE_EVENT = r" , (?!or |and )(?![^.]*, (?:or|and|and/or) )"  # The comma ends the condition, and begins no list.
_ON_THE_WAY_IN = re.compile(
    rf"when (?:{_SELF} enters|you cast this spell){_ONE_EVENT}|this spell (?:costs|can't) [^.]*\.$"
    r"|as an additional cost to cast this spell ,"
)
_DIES = re.compile(rf"when (?:{_SELF}|enchanted \w+) dies{_ONE_EVENT}")
_LASTS = re.compile(r"\b(?:until [^,.]* leaves|for as long as|loses|becomes)\b")
_COST = re.compile(
    r"(?:(?:boast|exhaust|forecast|max speed|power-up|solved) \u2014 )?"
    r"(?:[-+]?[\dx]+ |(?:\{|(?:discard|exile|pay|put|remove|return|reveal|sacrifice|tap|untap|waterbend) )[^.]*):"
)
_DEFINES = re.compile(
    rf"{_SELF} (?:is|isn't|'s (?:colou?r|type|name|mana)|has (?:all|every|no) (?!activated|loyalty|abilities)\w+)\b"
)
_MANA = re.compile(r"\badds?\b|\bmana\b(?! value)")
_PRICE_OR_TIME = re.compile(r"\b(?:cast|casting|play|costs?|flash|pay|paying|spend|spent|this spell|tax)\b")
_OTHER_PLAYERS = re.compile(r"\b(?:player|opponent)s? (?:may|can) (?:activate|cast|play)\b")
_KEYWORD_NAME = re.compile(rf"(?:{'|'.join(name.replace('_', '[- ]') for name in keywords())})(?![\w'-])")
_KEYWORD_FAMILY = re.compile(r"(?:\w+ ){0,2}\w*(cycling|walk|offering)\b")
_LIKE_A_KEYWORD = re.compile(r"[^.:\u2014]{1,60}\u2014\S|(?:[\w'-]+ ){1,2}(?:\{[^ ]*\}|\d+)\.|[\w'-]+\.")
_BAND = re.compile(r"^(?:LEVEL|charge|class|\u00ab|\d)[^|]*\| ")
_KEYWORD_IN_WORDS = re.compile(rf"(?:{_SELF} has )?(?:{_KEYWORD_NAME.pattern}[^.]*, where x is|protection from)")
_PAID_IN_PLAY = re.compile(r"[^:]*\bexile this (?!card)")


def judge(line: str, name: str, *, legendary: bool, is_spell: bool) -> tuple[str, frozenset[Fn]]:
    """The kind of ability that one of `words.lines` seems to be, and its reach."""
    banded, line = bool(_BAND.match(line)), _BAND.sub("", line)
    said = " ".join(words.split(line, name, legendary))
    plain = re.sub(r'" .*? "', "", said)
    keywords = _keywords(line, plain, is_spell)
    if keywords:
        kind = "keyword"
    elif re.match(r"(?:\w+ (?:\w+ )?\u2014 )?(?:when|whenever|at)\b", said):
        kind = "triggered"
    elif _COST.match(plain):
        kind = "activated"
    else:
        kind = "spell" if is_spell else "static"
    if _BEFORE_THE_GAME.match(said):
        return kind, frozenset()  # CR 103.6: no position is that early.
    reach = {term for keyword in keywords for term in of_keyword(keyword)} | set(_beyond_zones(said, plain, kind))
    is_action = kind == "activated" and not (banded or _MANA.search(plain) or _OTHER_PLAYERS.search(plain))
    offers = [] if (kind != "static" and kind != "spell") or _OTHER_PLAYERS.search(plain) else _PERMISSION.findall(said)
    for zone in _zones(_PERMISSION.sub("", said) if offers else said):
        reach.add(within("activated" if is_action and zone != "library" else "works", zone))
    for zone in (zone for offer in offers for zone in _zones("~ " + offer)):
        reach |= {CASTING, within("works" if zone == "library" else "cast_from", zone)}
    is_placed = offers or _DIES.match(said) or any(term.args or term == MOVES for term in reach)
    if "this card" in plain and not is_placed:
        reach |= ANYWHERE  # Cards say "this card" of themselves only where they are neither permanent nor spell.
    if is_action:
        reach |= (
            set() if "this card" in plain and not _PAID_IN_PLAY.match(plain) else {within("activated", "battlefield")}
        )
    elif not _ON_THE_WAY_IN.match(said) or _MANA.search(plain) or _LASTS.search(plain):
        reach.add(within("works", "battlefield"))
    if is_spell or keywords or (kind == "static" and _PRICE_OR_TIME.search(plain)):
        reach.add(CASTING)
    if kind == "static" and _KEYWORD_IN_WORDS.match(plain):
        reach.add(KEYWORD)
    if re.search(r"\b(?:create|becomes?|is)\b[^.]*\u00ab", said):
        reach.add(NAMES)
    return kind, frozenset(reach)


def _keywords(line: str, plain: str, is_spell: bool) -> list[str]:
    """The keywords that a line lists, with an empty name for one that is not known."""
    if line.endswith((".", '"', ".]")) and not _LIKE_A_KEYWORD.match(line):
        return []
    head = re.split("[.\u2014]", plain)[0]
    names = [_keyword(item.strip()) for item in re.split("[,;]", head) if not re.match(" (?:and )?from ", item)]
    is_instruction = is_spell and line.endswith(".") and "\u2014" not in line and "{" not in line
    return [] if is_instruction and not any(names) else names


def _keyword(item: str) -> str:
    if known := _KEYWORD_NAME.match(item):
        return re.sub("[- ]", "_", known[0])
    family = _KEYWORD_FAMILY.match(item)
    return family[1].replace("walk", "landwalk") if family else ""


def _beyond_zones(said: str, plain: str, kind: str) -> Iterator[Fn]:
    """What a line may do to its own card, wherever that is."""
    if not re.search(_SELF, plain):
        return
    if _EVERY_ZONE.search(plain) or (kind != "triggered" and re.search(rf"(?<!would be )cast {_IT} from any", plain)):
        yield from ANYWHERE
    if _OWN_MOVE.search(re.sub("put into [^,.]*? from the battlefield(?! or| and)", "dies", plain)):
        yield MOVES
    if re.search(r"becomes plotted|in the command zone or on the battlefield", plain):
        yield MOVES
    if kind in ("triggered", "activated"):
        return
    # CR 604.3a: a definition of size, colour or subtype.
    if re.search(rf"{_SELF} 's (?:base )?(?:power|toughness)\b[^,.]* (?:is|are)\b", plain) and kind != "spell":
        yield from (SIZE, CASTING)
    for sentence in plain.split(" . "):
        defines = _DEFINES.match(sentence)
        if defines and not re.search(r"\b(?:as long as|during|if)\b", sentence):
            yield from ANYWHERE
    for gained in re.findall(rf"{_SELF} (?:has|gains)\b([^.]*)", plain):
        for keyword in re.finditer(rf"\b{_KEYWORD_NAME.pattern}|cycling", gained):
            if elsewhere := of_keyword(re.sub("[- ]", "_", keyword[0])) - of_keyword("flying"):
                yield from (*elsewhere, KEYWORD, CASTING)


def _zones(said: str) -> Iterator[str]:
    """The zones, besides the battlefield and the stack, in which the words may put their own card."""
    text = _SAYS_NOTHING.sub("_", _HOW_IT_WAS_CAST.sub("_", said))
    if not re.search(_SELF, text):
        return
    # CR 113.6j: costs that only a card in a hand can pay.
    if re.search(rf"\b(?:discard|reveal) (?:[^,.:]* and )?{_SELF}", text):
        yield "hand"
    for mention in _ZONE.finditer(text):
        zone, before = _ZONE_NAMES.get(mention[0][:3], "exile"), text[: mention.start()]
        nouns = list(_NOUN.finditer(before.rpartition(" . ")[2]))
        clause = re.split("[,.:;]", before)[-1]
        if re.search(rf"\bputs?\b.* on [^,.]*(?:top|bottom) of {_WHOSE}$", clause):
            continue
        if (
            not nouns
            or nouns[-1]["own"]
            or re.search(rf"{_SELF} (?:and|or|is|isn't|are)\b|\bit (?:is|'s)\b", clause)
            or re.match(rf" (?:is|contains|includes|has|holds) {_SELF}", text[mention.end() :])
            or ("this card" in text and zone != "library")
        ):
            yield zone
