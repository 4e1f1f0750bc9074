"""Which of the objects mentioned so far a singular pronoun means.

Mentions that cannot fill the pronoun's place are struck out first. The latest of the rest wins, unless it has a rival.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from mtglogic.oracle.engine.trees import Tree, branches, find_nodes, named, t
from mtglogic.oracle.meaning.setting import UnclearError
from mtglogic.oracle.nodes import Choosing, Entity, Mention, Pronoun, Reference

_PAUSES = frozenset({".", ",", ":", "then", "\u2022", "if", "unless", "and"})
_TAKES_A_PERMANENT = frozenset(
    {"untap", "tap", "transform", "regenerate", "sacrifice", "sacrifices", "destroy", "goad"}
)
_SAID_OF_A_PERMANENT = frozenset(
    {"gets", "gains", "loses", "becomes", "can't", "doesn't", "fights", "explores", "connives"}
)
_NEVER_REFLEXIVE = frozenset({"fights", "fight", "blocks", "block"})
_REMOVES = ("sacrifice", "destroy", "destroy_outright", "discard", "move", "counter", "exile_until_leaves")


class Antecedent(NamedTuple):
    """A mention, or a pronoun that has been resolved."""

    start: int
    end: int
    entity: Entity
    nouns: frozenset[str]
    shown: Tree
    referent: Tree
    origin: int
    """Where this thing was first mentioned."""
    part: str
    """`event`, `cost` or `body`."""
    mode: int


class Salience:
    """One "it", "its" or "that creature", in its place among the words."""

    def __init__(
        self,
        ref: Pronoun,
        words: Sequence[str],
        reading: Tree,
        everything: list[Antecedent],
        meaning: Callable[[Antecedent], Tree],
    ) -> None:
        self._at, self._noun = ref.start, ref.noun
        self._words, self._reading, self._everything, self._meaning = words, reading, everything, meaning
        self._previous = words[self._at - 1]
        self._next = words[self._at + (2 if self._noun else 1)]

    def choose(self, candidates: list[Antecedent]) -> list[Antecedent]:
        """The candidates that may be meant, the one that is meant first. They arrive latest first."""
        if self._words[self._at : self._at + 2] == ["the", "chosen"]:
            chosen = {
                mention.start for step in find_nodes(self._reading, Choosing) for mention in find_nodes(step, Mention)
            }
            candidates = [said for said in candidates if said.origin in chosen]
        candidates = [said for said in candidates if not self._is_subject(said) and not self._still_to_come(said)]
        if len(candidates) < 2:
            return candidates
        for fits in (self._of_the_right_kind, self._still_there):
            candidates = fits(candidates) or candidates
        latest = candidates[0]
        if tuple(self._words[latest.end : latest.end + 2]) in (
            ("'s", "controller"),
            ("'s", "owner"),
        ) and self._same_breath(latest.end, self._at):
            return candidates  # "That creature's controller sacrifices it."
        for fits in (self._prominent, self._not_possessive, self._same_dealer):
            candidates = fits(candidates) or candidates
        rivals = [said for said in candidates[1:] if self._meaning(said) != self._meaning(candidates[0])]
        return [self._between(candidates[0], rivals)] if rivals else candidates

    def _is_subject(self, said: Antecedent) -> bool:
        """Were the object of a verb also its subject, the text would say "itself"."""
        words, at = self._words, self._at
        if not self._same_breath(said.end, at) or "'s" in (self._next, words[said.end]) or words[at] == "its":
            return False
        if self._previous == "to" and words[at - 2] == "attached":
            return "battlefield" in words[said.end : at]
        if self._previous in ("of", "with"):
            return "becomes" in words[said.end : at] or "become" in words[said.end : at] or words[said.end] == "shares"
        return self._previous in _NEVER_REFLEXIVE or (self._previous == "to" and not self._noun)

    def _still_to_come(self, said: Antecedent) -> bool:
        """A token is not there for the condition on its making, and has no past."""
        if not _is_result(said):
            return False
        in_its_condition = (
            bool({"if", "unless", "where"}.intersection(self._words[said.end : said.end + 2]))
            and "." not in self._words[said.end : self._at]
        )
        return in_its_condition or ("token" in said.nouns and self._next in ("had", "was"))

    def _of_the_right_kind(self, candidates: list[Antecedent]) -> list[Antecedent]:
        words, at = self._words, self._at
        said_of_it = list(takewhile(lambda word: word not in (",", "."), words[at + 1 :]))
        if self._noun == "card" or (not self._noun and self._next in ("'s", "was") and "card" in said_of_it):
            cards = [
                said for said in candidates if "card" in said.nouns or (not said.nouns and said.referent != t.self)
            ]
            fresh = [said for said in cards if said.part == "body"]
            # A permanent that has been sent somewhere is a card too.
            sent = [
                said for said in candidates if self._removed(said) and said.part == "body" and said.referent != t.self
            ]
            return cards if fresh or not sent else sent
        if self._noun and any(self._noun in said.nouns for said in candidates):
            # A card that nothing calls a creature becomes "that creature" only by reaching the battlefield.
            return [
                said for said in candidates if not said.nouns <= {"card"} or "battlefield" in words[said.start : at]
            ]
        if not self._noun and self._wants_a_permanent():
            return [said for said in candidates if not said.nouns & {"spell", "ability"}]
        return candidates

    def _wants_a_permanent(self) -> bool:
        before = self._words[self._at - 2 : self._at]
        return self._previous in _TAKES_A_PERMANENT or tuple(before) in (("counter", "on"), ("counters", "on"))

    def _still_there(self, candidates: list[Antecedent]) -> list[Antecedent]:
        """What was sacrificed, destroyed or sent away gets nothing and does nothing, unless it has come back."""
        acts = self._next in _SAID_OF_A_PERMANENT or self._previous in _TAKES_A_PERMANENT
        if not acts:
            return candidates
        return [
            said for said in candidates if not self._removed(said) or "battlefield" in self._words[said.end : self._at]
        ]

    def _removed(self, said: Antecedent) -> bool:
        starts = {other.start for other in self._everything if other.origin == said.origin}
        return any(
            isinstance(thing := step.args[0], Mention | Reference) and thing.start in starts and thing.start < self._at
            for step in branches(self._reading)
            if named(step, *_REMOVES) and step.args
        )

    def _prominent(self, candidates: list[Antecedent]) -> list[Antecedent]:
        """A mention inside another is passed over."""
        return [
            said
            for said in candidates
            if said.referent != t.self or self._words[said.start - 1] not in ("with", "than")
            if _is_result(said)
            or not any(other.start < said.start and said.end <= other.end <= self._at for other in self._everything)
        ]

    def _not_possessive(self, candidates: list[Antecedent]) -> list[Antecedent]:
        if self._noun:
            return candidates
        return [said for said in candidates if self._words[said.end] != "'s" and self._words[said.start] != "its"]

    def _same_dealer(self, candidates: list[Antecedent]) -> list[Antecedent]:
        """What "deals damage instead" or "also deals" damage is what dealt it before."""
        rest = self._words[self._at :]
        again = list(rest[:3]) == ["it", "also", "deals"] or (
            list(rest[:2]) == ["it", "deals"] and "instead" in self._words[self._at - 1 :]
        )
        return [said for said in candidates if self._words[said.end] == "deals"] if again else candidates

    def _between(self, latest: Antecedent, rivals: list[Antecedent]) -> Antecedent:
        words, rival = self._words, rivals[0]
        one_event = not {".", "when", "whenever", "if"}.intersection(words[rival.end : latest.start - 1])
        if latest.part == rival.part == "event" and one_event and words[latest.start - 1] not in ("when", "whenever"):
            return self._in_the_event(latest, rival)
        if self._noun and not self._echoes(latest) and any(map(self._echoes, rivals)):
            raise self._doubt("could be either of two objects")
        if _is_result(latest):
            if self._noun in ("", "token") or not self._same_breath(rival.end, latest.start):
                return latest
        elif not self._same_breath(rival.end, latest.start):
            passing = latest.referent == t.self and self._same_breath(latest.end, self._at)
            gone_dealer = self._next == "deals" and latest.referent != t.self and self._removed(latest)
            if not gone_dealer and not (
                passing and words[latest.end] not in ("deals", "gets", "has", "from", "to", "on")
            ):
                return latest
        elif rival.referent == t.self and latest.part == "body" and not self._same_breath(latest.end, self._at):
            if self._next != "deals":
                return latest
            if words[rival.end] == "deals":
                return rival
        raise self._doubt("could be either of two objects")

    def _in_the_event(self, latest: Antecedent, rival: Antecedent) -> Antecedent:
        """ "It" is the event's subject. "That creature" picks up "a creature", not "equipped creature"."""
        if self._words[latest.start - 1] != "or":
            if not self._noun and self._next != "controller":
                return rival
            echoed = [said for said in (latest, rival) if self._words[said.start] in ("a", "an", "another")]
            echoed = echoed if len(echoed) == 1 else list(filter(self._echoes, echoed))
            if self._noun and len(echoed) == 1:
                return echoed[0]
        raise self._doubt("could be either of two objects")

    def _echoes(self, said: Antecedent) -> bool:
        """Whether the pronoun's noun was spoken in a mention, or in an earlier one of the same thing."""
        if _is_result(said):
            return self._noun in ("token", "card")
        spans = [other for other in self._everything if other.origin == said.origin]
        return any(self._noun in self._words[other.start : other.end] for other in spans)

    def _same_breath(self, start: int, end: int) -> bool:
        return not _PAUSES.intersection(self._words[start:end])

    def _doubt(self, problem: str) -> UnclearError:
        return UnclearError(f"\u201c{' '.join(self._words[self._at : self._at + 2])}\u201d {problem}")


def _is_result(said: Antecedent) -> bool:
    """Something that a clause made, and no words name."""
    return said.start == said.end and said.shown == t.any
