"""Replacement effects on whole actions, on discards and on the tokens that are made (CR 614.1a)."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import standing_shield
from mtglogic.oracle.builders.descriptions import OPPONENTS, as_source, unzoned
from mtglogic.oracle.builders.events import event, impending, provided, role
from mtglogic.oracle.builders.lists import equal, just
from mtglogic.oracle.builders.mentions import unmentioned
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import has, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import OBJECT_OR_PLAYER, UNSTATED, Reference
from mtglogic.oracle.sorts import Ability, Amount, How, Replaced, TokenKind
from mtglogic.oracle.values import DamageScope

_AMOUNT, _OBJECT = t.number(t.amount), t.var(t.object)
_DOUBLE = t.resize(t.times(2, _AMOUNT))
_CAUSED = "if a spell or ability an opponent controls causes you to discard <self> , put it onto the battlefield"
_NOT_BURIED = "instead of putting it into your graveyard"
_DISCARDED = event(t.discarded, t.self, other=OPPONENTS)


@builder
def _instead(pattern: Replaced, how: How) -> Ability:
    return t.replacement(t.battlefield, pattern, how)


@builder
def _fixed(token: TokenKind) -> TokenKind | None:
    """A token that needs nothing worked out."""
    return None if has(token, "sized", "copy_of") else token


@builder
def _plus(amount: Amount) -> How | None:
    return None if has(amount, Reference) else t.resize(t.plus(_AMOUNT, unmentioned.run(amount)))


phrases(
    "more",
    {
        "twice that many cards": t.times(2, _AMOUNT),
        "that many cards plus <numeral>": t.plus(_AMOUNT, slot.numeral),
    },
)
phrases(
    "replacement",
    {
        "if <person> would mill one or more cards , (they|you) mill <more> instead": _instead(
            impending.at_start(t.milled, player=slot.person), t.resize(slot.more)
        ),
        "if <person> would draw one or more cards , (they|you) draw <more> instead": _instead(
            impending.at_start(t.drawn_cards, player=slot.person), t.resize(slot.more)
        ),
        "if you would scry a number of cards , scry <more> instead": _instead(
            event(t.scried, player=t.you), t.resize(slot.more)
        ),
        "if you would scry a number of cards , draw that many cards instead": _instead(
            event(t.scried, player=t.you), t.instead(t.draw(t.you, _AMOUNT))
        ),
        "if one or more <any_many> would be created under your control , "
        "that many <token_kind> are created instead": _instead(
            event(t.created, unzoned(slot.any_many), player=t.you), t.as_tokens(_fixed(slot.token_kind))
        ),
        "if you would create one or more <any_many> , "
        "you may instead create that many <first:token_kind> or that many <second:token_kind>": _instead(
            event(t.created, unzoned(slot.any_many), player=t.you),
            t.optional(t.either_how(t.as_tokens(_fixed(slot.first)), t.as_tokens(_fixed(slot.second)))),
        ),
        "the first time you would create one or more tokens each turn , "
        "you may instead create that many tokens that are copies of <_:host>": _instead(
            event(t.created, player=t.provided(t.none(t.this_turn(event(t.created, player=t.you))), t.you)),
            t.optional(t.as_tokens(t.copy_of(t.host, t.nothing))),
        ),
        "if one or more <counter_kind> counters would be put on <participant> , "
        "that many <again:counter_kind> counters minus <numeral> are put on it instead": _instead(
            impending.at_start(t.counters_put(equal(slot.counter_kind, slot.again)), slot.participant),
            t.resize(t.minus(_AMOUNT, slot.numeral)),
        ),
        "if <person> would lose life <time> , they lose twice that much life instead": _instead(
            provided(slot.time, impending.at_start(t.life_lost, player=slot.person)), _DOUBLE
        ),
        "if you would gain life while <condition> , you gain twice that much life instead": _instead(
            provided(slot.condition, event(t.life_gained, player=t.you)), _DOUBLE
        ),
        "double all damage [that] <dealer> would deal": standing_shield(
            t.any, just(DamageScope(slot.dealer, t.any, UNSTATED)), _DOUBLE
        ),
        "if <participant> would deal <damage_kind> to <own> , it deals double that damage to <self> instead": _instead(
            impending.at_start(t.damage(slot.damage_kind), slot.participant, other=slot.own), _DOUBLE
        ),
        "prevent all <damage_kind> that would be dealt to and dealt by <many>": standing_shield(
            slot.damage_kind,
            just(DamageScope(t.any, slot.many, UNSTATED), DamageScope(as_source(slot.many), t.any, UNSTATED)),
            t.prevent(t.all),
        ),
        "each player skips their <skipped_step>": _instead(event(t.begins(slot.skipped_step)), t.instead(t.nothing)),
    },
)
phrases(
    "would_happen",
    {
        "<participant> would explore": impending(t.explored, slot.participant),
        "<participant> would connive": impending(t.connived, slot.participant),
    },
)
phrases(
    "damage_instead",
    {
        "it deals that much damage plus an amount of damage equal to <measure> instead": _plus(slot.measure),
        "instead it deals that much damage plus x <where>": _plus(slot.where),
    },
)
phrases(
    "object_or_player",
    {
        "you or another <one>": role(OBJECT_OR_PLAYER, t.or_(t.you, t.except_(slot.one, t.self))),
    },
)
phrases(
    "line",
    {
        f"{_CAUSED} {_NOT_BURIED} .": t.replacement(t.hand, _DISCARDED, t.instead(t.put(_OBJECT, t.under_owner))),
        "if <damage_kind> would be dealt to <self> , prevent that damage . "
        "remove a <counter_kind> counter from <self> .": _instead(
            event(t.damage(slot.damage_kind), other=t.self),
            t.also(t.prevent(t.all), t.remove_counters(t.self, slot.counter_kind, 1)),
        ),
        "as <own> is turned face up , <steps>": _instead(event(t.turned_face_up, slot.own), t.as_(slot.steps)),
        "as <own> transforms into <self> , <steps>": _instead(event(t.transformed, slot.own), t.as_(slot.steps)),
    },
)
