"""Which of the things mentioned so far a pronoun means.

Of those that agree with it, the ones that cannot fill its place in the term are struck out. If several are left, the
shape of the sentences must single one out. Being the latest is not enough: without more, there is a tie.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mtglogic.oracle.engine.trees import Tree, branches, find, find_nodes, has, named, t
from mtglogic.oracle.meaning.antecedents import Antecedent, Part, Place
from mtglogic.oracle.meaning.needs import BATTLEFIELD_ONLY, CARD_ZONES, PERMANENT_TYPES, WITH_A_SIZE, Need, needs
from mtglogic.oracle.meaning.profiles import Fit, Profile, destination, fit, profile
from mtglogic.oracle.meaning.setting import Setting, unclear_at
from mtglogic.oracle.nodes import (
    NO_TERM,
    OBJECT,
    OBJECT_OR_PLAYER,
    OBJECTS,
    PLAYER,
    PLAYERS,
    PREFERRED,
    Choosing,
    Chosen,
    Clause,
    Mention,
    Pronoun,
    Reference,
    Target,
    TheRest,
)
from mtglogic.oracle.words import PARAGRAPH

_POSSESSED = ("controller", "owner", "sum", "distinct", "colours_of")
_NEVER_REFLEXIVE = ("copy", "must_block", "cant_block", "cant_be_blocked_by", "attached")


class _Candidate(NamedTuple):
    """One thing that a pronoun might mean."""

    meaning: Tree
    history: list[Antecedent]
    """All its mentions, the earliest first."""
    said: Antecedent
    """The latest of those that is not in passing, if there is one."""
    profile: Profile
    fit: Fit


class PronounChoice:
    """One pronoun in its place, and what was mentioned before it, the latest first."""

    def __init__(self, pronoun: Pronoun, place: Place, earlier: list[Antecedent], words: Sequence[str]) -> None:
        self._pronoun, self._place, self._earlier, self._words = pronoun, place, earlier, words

    def among(self, agreeing: list[Antecedent], meaning: Callable[[Antecedent], Tree], setting: Setting) -> Antecedent:
        """The mention that is meant. Raises `UnclearError` if none can be, or if there is a tie."""
        things: dict[Tree, list[Antecedent]] = {}
        for said in filter(self._is_available, agreeing):
            things.setdefault(meaning(said), []).append(said)
        candidates = [
            self._candidate(thing, mentions, setting)
            for thing, mentions in things.items()
            if not any(map(self._is_fellow_argument, mentions))
        ]
        candidates.sort(key=lambda one: agreeing.index(one.said))
        able = [one for one in candidates if one.fit >= Fit.DOUBTFUL]
        able = able or [one for one in candidates if one.fit is Fit.LAST_RESORT]
        if not able:
            raise unclear_at(self._words, self._pronoun.start, "refers to nothing that can stand there")
        meant = self._singled_out([one for one in able if not self._is_in_passing(one.said)] or able)
        if meant is None:
            raise unclear_at(self._words, self._pronoun.start, "could be either of two things")
        return meant.said

    def _is_available(self, said: Antecedent) -> bool:
        """A token is not there for the condition on its making, and "the chosen" thing must have been chosen."""
        if said.is_implied and said.place.order > self._place.order:
            return False
        if not self._pronoun.is_chosen:
            return True
        first = next((other for other in self._earlier if other.start == said.origin), said)
        return _is_set_aside(first) and not any(use.term.name == "reveal" for use in first.place.uses)

    def _is_fellow_argument(self, said: Antecedent) -> bool:
        """Were one object in two places of a verb, the text would say "itself"."""
        return any(
            (mine.term is theirs.term and mine.place != theirs.place)
            or (mine.term.name in _NEVER_REFLEXIVE and any(mine.term in branches(arg) for arg in theirs.term.args))
            or (mine.term.name == "shares" and mine.term in theirs.tests)
            for mine in self._place.uses
            for theirs in said.place.uses
        )

    def _candidate(self, thing: Tree, mentions: list[Antecedent], setting: Setting) -> _Candidate:
        latest = mentions[0]
        history = [said for said in self._earlier if (said.referent, said.entity) == (latest.referent, latest.entity)]
        history = [latest] if thing is NO_TERM else history[::-1]
        said = next((said for said in mentions if not self._is_in_passing(said)), latest)
        known = profile(history, self._place, setting)
        return _Candidate(thing, history, said, known, self._fit(known))

    def _fit(self, known: Profile) -> Fit:
        if self._pronoun.entity not in (OBJECT, OBJECTS):
            return Fit.GOOD
        fits = []
        for use in self._place.uses:
            fits += [fit(known, need) for need in needs(use)]
            if destination(use, self._place):
                break  # What the clause goes on to do, it does where it has put the object.
        noun, zone = self._pronoun.noun, self._pronoun.zone
        if zone in CARD_ZONES:
            fits.append(fit(known, Need(frozenset({zone}), is_card=True)))
        elif "card" in (noun, zone):
            fits.append(max(Fit.LAST_RESORT, fit(known, Need(CARD_ZONES, is_card=True, looks_back=True))))
        elif noun in PERMANENT_TYPES or noun == "permanent":
            fits.append(max(Fit.LAST_RESORT, fit(known, Need(BATTLEFIELD_ONLY, looks_back=True))))
        return min(fits, default=Fit.GOOD)

    def _is_in_passing(self, said: Antecedent) -> bool:
        """Whether a mention is only a part of a longer phrase, as in "Auras attached to it" or "its power"."""
        if said.is_implied or said.entity in (PLAYER, PLAYERS):
            return False
        if (
            self._pronoun.noun not in said.nouns
            and _is_possessor(said.place)
            and said.place.unit is not self._place.unit
        ):
            return not isinstance(said.shown, Target) or said.start != said.origin
        return any(
            other.start < said.start and said.end <= other.end and other.entity in (OBJECT, OBJECTS, OBJECT_OR_PLAYER)
            for other in self._earlier
        )

    def _singled_out(self, candidates: list[_Candidate]) -> _Candidate | None:
        """The candidate that the text points to, of some that could all stand in the pronoun's place."""
        latest, *rivals = candidates
        if not rivals:
            return latest
        if any(use.term.name == "event" for use in latest.said.place.uses) and _share_a_term(
            latest.said, rivals[0].said
        ):
            return self._in_one_event(latest, rivals[0])
        is_a_card = self._pronoun.noun == "card" and (
            latest.profile.zones <= CARD_ZONES or has(latest.said.shown, TheRest)
        )
        if not is_a_card and not self._echoes(latest) and any(map(self._echoes, rivals)):
            return None
        if _deals_damage(self._place):
            if _deals_damage(rivals[0].said.place) and _share_a_term(latest.said, rivals[0].said):
                return rivals[0]  # "It deals 4 damage instead."
            was_sent_away = latest.said.place.part is not Part.EVENT and "battlefield" not in latest.profile.zones
            is_no_creature = bool(latest.profile.types) and latest.profile.types.isdisjoint(WITH_A_SIZE)
            if (was_sent_away or is_no_creature) and latest.meaning != t.self:
                return None
        if latest.fit is Fit.DOUBTFUL and latest.said.place.unit is not self._place.unit:
            return None
        return latest if all(self._outranks(latest, rival) for rival in rivals) else None

    def _outranks(self, latest: _Candidate, rival: _Candidate) -> bool:
        """Whether anything but its being later speaks for one candidate against another."""
        new, old, here = latest.said, rival.said, self._place
        if new.place.unit is old.place.unit:
            is_host = any(use.term.name in ("attached", "attacking") for use in old.place.uses)
            is_made_from_it = (new.is_implied and not is_host) or has(new.shown, Reference)
            is_picked_from_it = isinstance(new.shown, Chosen) and _is_set_aside(new)
            is_about_either = new.place.unit is here.unit and _is_possessor(here)
            return is_made_from_it or is_picked_from_it or (rival.meaning == t.self and not is_about_either)
        if new.place.unit is here.unit and not new.is_implied:
            return True  # "Target creature deals damage equal to its power."
        if _is_possessor(new.place) and not _is_possessor(here) and not self._pronoun.noun:
            return False
        if new.is_implied and has(new.place.unit, "predefined"):
            # A Treasure or a Food is made in passing, and the text often goes back to what it was about.
            return self._is_closer(new, old) or self._echoes(latest)
        if rival.meaning in (t.self, NO_TERM) or _is_the_topic(latest) or has(new.shown, TheRest):
            return True
        # An effect goes on about its own object. But a size or a mana value is as often that of the event's.
        is_measured = any(use.term.name == "sum" for use in here.uses) and old.place.part is Part.EVENT
        return (
            (new.place.part is not old.place.part and not is_measured)
            or (_is_set_aside(new) and not _is_set_aside(old))
            or self._is_closer(new, old)
            or bool(_counter_kinds(here) & _counter_kinds(new.place) - _counter_kinds(old.place))
            or (self._echoes(latest) and not self._echoes(rival))
        )

    def _in_one_event(self, latest: _Candidate, subject: _Candidate) -> _Candidate | None:
        """ "It" is the event's subject. "That creature" picks up "a creature", and not "equipped creature"."""
        if not self._pronoun.noun:
            return None if any(use.term.name == "controller" for use in self._place.uses) else subject
        echoed = [one for one in (latest, subject) if one.said.shown != t.host]
        echoed = echoed if len(echoed) == 1 else list(filter(self._echoes, echoed))
        return echoed[0] if len(echoed) == 1 else None

    def _echoes(self, candidate: _Candidate) -> bool:
        """Whether the pronoun repeats a noun by which the thing was mentioned."""
        noun = self._pronoun.noun
        return (
            bool(noun)
            and self._pronoun.entity is not PLAYER
            and any(
                noun in ("token", "card")
                if said.is_implied
                else {noun, noun + "s"} & {*self._words[said.start : said.end]}
                for said in candidate.history
            )
        )

    def _is_closer(self, new: Antecedent, old: Antecedent) -> bool:
        """Whether only the later mention shares a sentence, a paragraph or an "if you do" with the pronoun."""
        before, after = self._words[old.end : new.start], self._words[new.end : self._pronoun.start]
        shared = {*new.place.branches} & {*self._place.branches}
        return any(stop in before and stop not in after for stop in (".", PARAGRAPH)) or not shared <= {
            *old.place.branches
        }


def _is_the_topic(candidate: _Candidate) -> bool:
    """Whether a pronoun has picked it up already. The "it has" after a token is part of the token's phrase."""
    last = candidate.history[-1]
    return last.start != last.origin or (last.is_implied and has(last.place.unit, PREFERRED))


def _share_a_term(one: Antecedent, other: Antecedent) -> bool:
    return any(mine.term is theirs.term for mine in one.place.uses for theirs in other.place.uses)


def _is_possessor(place: Place) -> bool:
    return bool(place.uses) and all(use.term.name in _POSSESSED for use in place.uses)


def _deals_damage(place: Place) -> bool:
    return any(use.term.name in ("damage", "damage_divided") and use.place == 0 for use in place.uses)


def _counter_kinds(place: Place) -> set[Tree]:
    """The kinds of counter that are put on something, or asked about."""
    terms = [use.term for use in place.uses] + [test for use in place.uses for test in use.tests]
    kinds = {term.args[1] for term in terms if named(term, "put_counters")}
    return kinds | {
        asked.args[0]
        for term in terms
        if named(term, "sum", "stat", "with_counter")
        for asked in find(term, "counters", "with_counter")
    }


def _is_set_aside(said: Antecedent) -> bool:
    """Whether its clause only chooses, finds or looks at it, so that later text can say what becomes of it."""
    if any(use.term.name == "reveal" for use in said.place.uses):
        return True
    clause = said.place.clause
    choices = find_nodes(clause.verb, Choosing) if isinstance(clause, Clause) else []
    return any(mention.start == said.start for one in choices for mention in find_nodes(one, Mention))
