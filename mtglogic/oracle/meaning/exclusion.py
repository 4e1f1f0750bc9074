"""What "other" and "another" exclude: the like things that the ability has singled out, and failing those the card."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mtglogic.oracle.engine.trees import Tree, find, find_nodes, has, items, t
from mtglogic.oracle.meaning.antecedents import Antecedent, Part
from mtglogic.oracle.meaning.setting import Setting, UnclearError, unclear_at
from mtglogic.oracle.nodes import OBJECT, OBJECT_OR_PLAYER, OBJECTS, Choosing, Chosen, Other, Target, shown
from mtglogic.vocabulary.subtypes import SUBTYPES

_PLACES = frozenset({"permanent", "card", "spell"})
_SUBTYPES = frozenset(word.lower() for word in SUBTYPES)


class Exclusion:
    """One "other", in its place among the words."""

    def __init__(self, other: Other, words: Sequence[str], reading: Tree, setting: Setting) -> None:
        self._at, self._nouns = other.start, other.nouns
        self._words, self._reading, self._setting = words, reading, setting
        self._place = self._nouns & _PLACES

    def singled_out(self, earlier: list[Antecedent], everything: Iterable[Antecedent]) -> list[Antecedent]:
        """The mentions that are excluded, latest first. None means the card itself."""
        things = [
            said
            for said in earlier
            if said.entity in (OBJECT, OBJECTS, OBJECT_OR_PLAYER)
            and said.start == said.origin
            and said.referent != t.self
        ]
        like = [said for said in things if said.place.part is not Part.COST and self._alike(said)]
        if like and "token" in self._nouns:
            like = like[:1]
        if not like and self._setting.is_spell and "permanent" in self._place:
            like = [
                said
                for said in things
                if said.shown == t.any and "token" in said.nouns and "creature" in self._nouns & said.nouns
            ]
        if not like and self._setting.is_spell and "permanent" in self._place:
            like = [
                said for said in everything if said.start > self._at and said.referent != t.self and self._alike(said)
            ]
            if len(like) != 1 or not isinstance(like[0].shown, Target):
                raise self._doubt("is other than nothing")
        if like and self._words[self._at : self._at + 2] == ["a", "third"]:
            return like
        if any(map(self._could_be_this_card, like)) or (not like and self._could_be_something_else(things)):
            raise self._doubt("could exclude this object or another")
        return like

    def _alike(self, said: Antecedent) -> bool:
        if said.entity is OBJECT_OR_PLAYER:
            return not self._place - {"permanent"}
        if said.entity is OBJECTS:
            chosen = any(said.shown in find_nodes(step, Chosen) for step in find_nodes(self._reading, Choosing))
            if not (chosen or isinstance(said.shown, Target) or "token" in self._nouns & said.nouns):
                return False
        elif said.entity is not OBJECT:
            return False
        if "token" in said.nouns and "token" not in self._nouns and said.shown == t.any:
            return False
        if (
            self._words[self._at - 1] == "control"
            and said.place.part is Part.BODY
            and self._nouns & _SUBTYPES - said.nouns
        ):
            return False  # "If you control another Knight" is not about a target that need not be one.
        mine, theirs = self._nouns - _PLACES - {"token"}, said.nouns - _PLACES - {"token"}
        return (not self._place or bool(self._place & said.nouns)) and (not mine or not theirs or bool(mine & theirs))

    def _could_be_this_card(self, said: Antecedent) -> bool:
        includes_it = t.self in items(shown(said.shown), "or") or has(said.shown, Other)
        return includes_it or (said.place.part is Part.EVENT and said.shown != t.host and self._setting.is_creature)

    def _could_be_something_else(self, things: list[Antecedent]) -> bool:
        words, at = self._words, self._at
        if self._setting.is_attachment and "creature" in self._nouns and not self._setting.is_creature:
            return True
        if "card" in self._place:
            # A permanent that has just left, or cards that were just moved, may be what is meant.
            gone = [shown(step.args[0]) for step in find(self._reading, "sacrifice")]
            return any(said.place.part is not Part.COST or said.shown in gone for said in things)
        per_object = words[at - 1] in ("each", "of") and words[at - 2] in ("for", "number")
        if per_object and any(words[said.end] in ("get", "gets", "has", "have") for said in things):
            return True
        return words[at - 1] == "to" and "attached to a" in " ".join(words[:at])

    def _doubt(self, problem: str) -> UnclearError:
        return unclear_at(self._words, self._at, problem)
