"""What "other" and "another" exclude: the like things that the ability has singled out, and failing those the card."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mtglogic.oracle.engine.trees import ANY, SELF, Value, find, items, named
from mtglogic.oracle.meaning.marks import Setting, UnclearError, shown
from mtglogic.oracle.meaning.salience import Said
from mtglogic.terms import fn
from mtglogic.vocabulary.subtypes import SUBTYPES

_PLACES = frozenset({"permanent", "card", "spell"})
_SUBTYPES = frozenset(word.lower() for word in SUBTYPES)


class Exclusion:
    """One "other", in its place among the words."""

    def __init__(self, ref: Value, words: Sequence[str], reading: Value, setting: Setting) -> None:
        self._at, self._nouns = ref.args[0], set(ref.args[1].split())
        self._words, self._reading, self._setting = words, reading, setting
        self._place = self._nouns & _PLACES

    def singled_out(self, earlier: list[Said], everything: Iterable[Said]) -> list[Said]:
        """The mentions that are excluded, latest first. None means the card itself."""
        things = [
            said
            for said in earlier
            if said.sort in ("object", "objects", "any") and said.start == said.origin and said.referent != SELF
        ]
        like = [said for said in things if said.part != "cost" and self._alike(said)]
        if like and "token" in self._nouns:
            like = like[:1]
        if not like and self._setting.is_spell and "permanent" in self._place:
            like = [
                said
                for said in things
                if said.shown == ANY and "token" in said.nouns and "creature" in self._nouns & said.nouns
            ]
        if not like and self._setting.is_spell and "permanent" in self._place:
            like = [
                said for said in everything if said.start > self._at and said.referent != SELF and self._alike(said)
            ]
            if len(like) != 1 or not named(like[0].shown, "Target"):
                raise self._doubt("is other than nothing")
        if any(map(self._could_be_this_card, like)) or (not like and self._could_be_something_else(things)):
            raise self._doubt("could exclude this object or another")
        return like

    def _alike(self, said: Said) -> bool:
        if said.sort == "any":
            return not self._place - {"permanent"}
        if said.sort == "objects":
            chosen = any(said.shown in find(step, "Chosen") for step in find(self._reading, "Choosing"))
            if not (chosen or named(said.shown, "Target") or "token" in self._nouns & said.nouns):
                return False
        elif said.sort != "object":
            return False
        if "token" in said.nouns and "token" not in self._nouns and said.shown == ANY:
            return False
        if self._words[self._at - 1] == "control" and said.part == "body" and self._nouns & _SUBTYPES - said.nouns:
            return False  # "If you control another Knight" is not about a target that need not be one.
        mine, theirs = self._nouns - _PLACES - {"token"}, said.nouns - _PLACES - {"token"}
        return (not self._place or bool(self._place & said.nouns)) and (not mine or not theirs or bool(mine & theirs))

    def _could_be_this_card(self, said: Said) -> bool:
        includes_it = SELF in items(shown(said.shown), "or") or bool(find(said.shown, "Other"))
        return includes_it or (said.part == "event" and said.shown != fn("host") and self._setting.is_creature)

    def _could_be_something_else(self, things: list[Said]) -> bool:
        words, at = self._words, self._at
        if self._setting.is_attachment and "creature" in self._nouns and not self._setting.is_creature:
            return True
        if "card" in self._place:
            # A permanent that has just left, or cards that were just moved, may be what is meant.
            gone = [shown(step.args[0]) for step in find(self._reading, "sacrifice")]
            return any(said.part != "cost" or said.shown in gone for said in things)
        per_object = words[at - 1] in ("each", "of") and words[at - 2] in ("for", "number")
        if per_object and any(words[said.end] in ("get", "gets", "has", "have") for said in things):
            return True
        return words[at - 1] == "to" and "attached to a" in " ".join(words[:at])

    def _doubt(self, problem: str) -> UnclearError:
        return UnclearError(f"\u201c{' '.join(self._words[self._at : self._at + 2])}\u201d {problem}")
