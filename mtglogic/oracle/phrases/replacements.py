"""Replacement and prevention effects (CR 614, 615), as static abilities and as effects with a duration."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import both, standing_shield
from mtglogic.oracle.builders.clauses import put_counters, settled, statements
from mtglogic.oracle.builders.descriptions import OPPONENTS, unzoned
from mtglogic.oracle.builders.events import event, impending, narrow, on, on_battlefield, provided
from mtglogic.oracle.builders.mentions import unmentioned
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, arguments, find, has, items, named, t
from mtglogic.oracle.grammar import phrases, wordings
from mtglogic.oracle.nodes import UNSTATED, Clause, Sealed, shown
from mtglogic.oracle.sorts import Ability, Body, Duration, How, Instruction, Replaced, Things, Trigger, Zone
from mtglogic.oracle.values import Arranged, Bound, Would


@builder
def _would(pattern: Replaced, how: How, duration: Duration) -> Would | None:
    return Would(pattern, how, duration) if named(pattern, "event", "of_size") else None


@builder
def _standing(would: Would) -> Ability | None:
    """CR 113.6: what replaces a card's own move "from anywhere" works everywhere."""
    kind, thing, *_ = map(shown, find(would.pattern, "event")[0].args)
    own = thing == t.self and named(kind, "moves") and kind.args[0] == t.anywhere
    return (
        t.replacement(t.anywhere if own else t.battlefield, would.pattern, would.how)
        if would.duration is UNSTATED
        else None
    )


@builder
def _installed(would: Would) -> Instruction:
    return t.install(t.replacement(t.anywhere, would.pattern, would.how), would.duration)


@builder
def _to_zone(destination: Zone | Arranged) -> How | None:
    return None if isinstance(destination, Arranged) else t.to_zone(destination)


@builder
def _undamaging(how: How) -> How | None:
    return None if has(how, "damage", "shield", "install") else how


@builder
def _not_resizing(how: How) -> How | None:
    """A change of size has a term of its own."""
    return None if has(how, "gain_life") else how


@builder
def _of_size(bound: Bound, pattern: Replaced) -> Replaced:
    return t.of_size(bound.relation, bound.amount, pattern)


@builder
def _more_tokens(tokens: Things, more: How) -> How:
    """One more of the same predefined token is only a change of number."""
    count, token = arguments(more)
    alike = named(token, "predefined") and find(tokens, "subtype") == [t.subtype(t.artifact, *token.args)]
    return t.resize(t.plus(t.number(t.amount), count)) if alike else more


@builder
def _in_place(effect: Instruction) -> How | None:
    """If you decline what you "may" do instead, the event happens after all."""
    match items(effect, "seq"):
        case [Clause(verb=Draft("may", (t.you, option)))]:
            return t.optional(t.instead(option))
        case [Clause(verb=Draft("may")), *_]:
            return None
    return t.instead(effect)


@builder
def _recalled(moment: Trigger) -> Body:
    """CR 608.2n. The spell is the object of the trigger, of the replacement and of the delayed trigger alike."""
    spell = t.var(t.object)
    back = t.triggered(t.anywhere, moment, t.move(spell, t.hand))
    how = t.also(t.to_zone(t.exile), t.install(back, t.once(t.forever)))
    pattern = t.event(t.spent, t.and_(spell, t.owned_by(t.you)), t.any, t.any)
    return Sealed(t.install(t.replacement(t.anywhere, pattern, how), t.once(t.end_of_turn)))


phrases(
    "replacement",
    {
        "prevent all <damage_kind> <damage_scope>": standing_shield(
            slot.damage_kind, slot.damage_scope, t.prevent(t.all)
        ),
        "all <damage_kind> <damage_scope> is dealt to <redirected> instead": standing_shield(
            slot.damage_kind, slot.damage_scope, t.redirect(slot.redirected)
        ),
        "<would>": _standing(slot.would),
        "skip your <skipped_step>": t.replacement(
            t.battlefield, event(t.begins(slot.skipped_step), player=t.you), t.instead(t.nothing)
        ),
        "players skip their <skipped_step>": t.replacement(
            t.battlefield, event(t.begins(slot.skipped_step)), t.instead(t.nothing)
        ),
        "if <person> would begin an extra turn , that player skips that turn instead": t.replacement(
            t.battlefield, impending.at_start(t.begins(t.extra_turn), player=slot.person), t.instead(t.nothing)
        ),
    },
)
statements({"<would>": _installed(slot.would)})
phrases(
    "more",
    {
        "twice that (many|much)": t.times(2, t.number(t.amount)),
        "three times that (many|much)": t.times(3, t.number(t.amount)),
        "that many plus <numeral>": t.plus(t.number(t.amount), slot.numeral),
        "that many minus <numeral>": t.minus(t.number(t.amount), slot.numeral),
    },
)
phrases(
    "would_damage",
    {
        "<participant> would deal <damage_kind> [to <would_be_damaged>]": impending(
            t.damage(slot.damage_kind), slot.participant, other=slot.would_be_damaged.default(t.any)
        ),
        "<object_or_player> would be dealt <damage_kind>": impending(
            t.damage(slot.damage_kind), other=slot.object_or_player
        ),
        "<damage_kind> would be dealt to <would_be_damaged> [by <participant>]": impending(
            t.damage(slot.damage_kind), slot.participant.default(t.any), other=slot.would_be_damaged
        ),
    },
)
wordings(
    "same_recipient",
    "to (that permanent or player|that player|that creature|that player or permanent|you|it|that permanent)",
)
phrases(
    "damage_instead",
    {
        "prevent that damage": t.prevent(t.all),
        "prevent <number> of that damage": t.prevent(slot.number),
        "prevent all but <numeral> of that damage": t.prevent(t.minus(t.number(t.amount), slot.numeral)),
        "prevent that damage and <chain>": t.also(t.prevent(t.all), slot.chain),
        "prevent half that damage <rounding>": t.prevent(t.half(slot.rounding, t.number(t.amount))),
        "that damage is dealt to <redirected> instead": t.redirect(slot.redirected),
        "(it|that source|that creature) deals that damage to <redirected> instead": t.redirect(slot.redirected),
        "(it|that source) deals half that damage <rounding> [,] [<same_recipient>] instead": t.resize(
            t.half(slot.rounding, t.number(t.amount))
        ),
        "(it|that source) deals (double|twice) that [much] damage [<same_recipient>] instead": t.resize(
            t.times(2, t.number(t.amount))
        ),
        "(it|that source) deals triple that damage [<same_recipient>] instead": t.resize(
            t.times(3, t.number(t.amount))
        ),
        "(it|that source) deals that much damage plus <numeral> [<same_recipient>] instead": t.resize(
            t.plus(t.number(t.amount), slot.numeral)
        ),
        "(it|that source) deals that much damage minus <numeral> [<same_recipient>] instead": t.resize(
            t.minus(t.number(t.amount), slot.numeral)
        ),
        "<replacing>": _undamaging(slot.replacing),
    },
)
phrases(
    "replacing",
    {
        "instead that player skips that draw and <chain>": _in_place(settled(slot.chain)),
        "you may skip that draw instead": t.optional(t.instead(t.nothing)),
        "(skip that draw|that player skips that draw) instead": t.instead(t.nothing),
        "<chain> instead": _in_place(settled(slot.chain)),
        "instead <chain>": _in_place(settled(slot.chain)),
    },
)
phrases(
    "would_move",
    {
        "<participant> would die": impending(t.moves(t.battlefield, t.graveyard), slot.participant),
        "<participant> would leave the battlefield": impending(t.moves(t.battlefield, t.anywhere), slot.participant),
        "<participant> would enter and it wasn't cast": impending(
            t.enters, narrow(slot.participant, t.non(t.was_cast))
        ),
        "<participant> would be put into <graveyard_of>": impending(
            t.moves(t.battlefield, t.graveyard), narrow(on_battlefield(slot.participant), slot.graveyard_of)
        ),
        "<participant> would be put into <graveyard_of> <origin>": impending(
            t.moves(slot.origin, t.graveyard), narrow(slot.participant, slot.graveyard_of)
        ),
        "a card or token would be put into a graveyard from anywhere": event(
            t.moves(t.anywhere, t.graveyard), t.or_(t.card, t.token)
        ),
    },
)
phrases(
    "move_instead",
    {
        "(exile (it|that card) instead|instead exile it) [of putting it anywhere else]": t.to_zone(t.exile),
        "(exile (it|that card) instead and|instead exile (it|that card) and) <chain>": t.also(
            t.to_zone(t.exile), settled(slot.chain)
        ),
        "exile it and <chain> instead": t.also(t.to_zone(t.exile), settled(slot.chain)),
        "(return|put) it <destination> instead": _to_zone(slot.destination),
        "instead exile (it|that card) with <counter_list> on it": t.also(
            t.to_zone(t.exile), put_counters(t.var(t.object), slot.counter_list)
        ),
        "exile (it|that card) with <counter_list> on it instead": t.also(
            t.to_zone(t.exile), put_counters(t.var(t.object), slot.counter_list)
        ),
        "[reveal <self> and] shuffle it into its owner's library instead": t.also(
            t.to_zone(t.library_bottom), t.shuffle(t.owner(t.var(t.object)))
        ),
    },
)
phrases(
    "would_make_mana",
    {
        "<participant> is tapped for <mana_made>": impending(t.tapped_for_mana, slot.participant, other=slot.mana_made),
        "<person> tap[s] <participant> for <mana_made>": impending(
            t.tapped_for_mana, slot.participant, player=slot.person, other=slot.mana_made
        ),
    },
)
phrases(
    "mana_instead",
    {
        "<mana> instead of any other type and amount": t.produce(slot.mana),
        "<mana_type> instead of any other type": t.retype(slot.mana_type),
        "colorless mana instead of any other type": t.retype(t.value(t.c)),
        "mana of a color of your choice instead of any other type": t.retype(t.colours),
        "twice as much of that mana instead": t.resize(t.times(2, t.number(t.amount))),
        "<numeral> times as much of that mana instead": t.resize(t.times(slot.numeral, t.number(t.amount))),
    },
)
phrases(
    "would",
    {
        "if <would_damage> [<duration>] , <damage_instead>": _would(
            slot.would_damage, slot.damage_instead, slot.duration.default(UNSTATED)
        ),
        "the next time <would_damage> <duration> , <damage_instead>": _would(
            slot.would_damage, slot.damage_instead, t.once(slot.duration)
        ),
        "if <would_move> [<duration>] , <move_instead>": _would(
            slot.would_move, slot.move_instead, slot.duration.default(UNSTATED)
        ),
        "if <would_make_mana> , (it|that <_:this_noun>) produces <mana_instead>": _would(
            slot.would_make_mana, slot.mana_instead, UNSTATED
        ),
        "if <person> would gain life , (you gain|that player gains) twice that much life instead": _would(
            impending.at_start(t.life_gained, player=slot.person), t.resize(t.times(2, t.number(t.amount))), UNSTATED
        ),
        "if you would gain life , you gain that much life plus <numeral> instead": _would(
            event(t.life_gained, player=t.you), t.resize(t.plus(t.number(t.amount), slot.numeral)), UNSTATED
        ),
        "if <person> would gain life , that player gains no life instead": _would(
            impending.at_start(t.life_gained, player=slot.person), t.instead(t.nothing), UNSTATED
        ),
        "if <would_happen> [<duration>] , <replacing>": _would(
            slot.would_happen, _not_resizing(slot.replacing), slot.duration.default(UNSTATED)
        ),
        "the next time <would_happen> <duration> , <replacing>": _would(
            slot.would_happen, slot.replacing, t.once(slot.duration)
        ),
        "if one or more <counter_kind> counters would be put on <participant> , "
        "<more> <_:counter_kind> counters are put on (it|that creature|that permanent) instead": _would(
            impending.at_start(t.counters_put(slot.counter_kind), slot.participant), t.resize(slot.more), UNSTATED
        ),
        "if one or more counters would be put on <participant> , "
        "<more> of (those counters|each of those kinds of counters) are put "
        "on (it|that creature|that permanent) instead": _would(
            impending.at_start(t.counters_put(t.any), slot.participant), t.resize(slot.more), UNSTATED
        ),
        "if an effect would create one or more tokens under your control , "
        "it creates <more> of those tokens instead": _would(
            event(t.created, player=t.you), t.resize(slot.more), UNSTATED
        ),
        "if you would get one or more counters , you get <more> of each of those kinds of counters instead": _would(
            event(t.counters_put(t.any), t.you), t.resize(slot.more), UNSTATED
        ),
        "if one or more <any_many> would be created under your control , "
        "those tokens plus <more_tokens> are created instead": _would(
            event(t.created, unzoned(slot.any_many), player=t.you),
            _more_tokens(slot.any_many, slot.more_tokens),
            UNSTATED,
        ),
        "if you would create one or more <any_many> , instead create those tokens plus <more_tokens>": _would(
            event(t.created, unzoned(slot.any_many), player=t.you),
            _more_tokens(slot.any_many, slot.more_tokens),
            UNSTATED,
        ),
        "if you would create one or more <any_many> , create those tokens plus <more_tokens> instead": _would(
            event(t.created, unzoned(slot.any_many), player=t.you),
            _more_tokens(slot.any_many, slot.more_tokens),
            UNSTATED,
        ),
        "if <participant> would deal an amount of <damage_kind> less than <first:measure> "
        "to <object_or_player> , that source deals damage equal to <second:measure> instead": _would(
            t.of_size(
                t.lt,
                unmentioned(slot.first),
                impending.at_start(t.damage(slot.damage_kind), slot.participant, other=slot.object_or_player),
            ),
            t.resize(unmentioned(slot.second)),
            UNSTATED,
        ),
        "if <participant> would deal <bound> damage to <object_or_player> , "
        "(it|that source) deals <number> damage [<same_recipient>] instead": _would(
            _of_size(slot.bound, impending.at_start(t.damage(t.any), slot.participant, other=slot.object_or_player)),
            t.resize(slot.number),
            UNSTATED,
        ),
        "if <participant> would deal <bound> damage to <object_or_player> , prevent that damage": _would(
            _of_size(slot.bound, impending.at_start(t.damage(t.any), slot.participant, other=slot.object_or_player)),
            t.prevent(t.all),
            UNSTATED,
        ),
        "if <person> would put one or more counters on <object_or_player> , "
        "(put|they put|you put) <more> of (those counters|each of those kinds of counters) "
        "on <same_holder> instead": _would(
            impending.at_start(t.counters_put(t.any), slot.object_or_player, player=slot.person),
            t.resize(slot.more),
            UNSTATED,
        ),
        "if you would put one or more <counter_kind> counters on <participant> , "
        "put <more> <_:counter_kind> counters on <same_holder> instead": _would(
            impending.at_start(t.counters_put(slot.counter_kind), slot.participant, player=t.you),
            t.resize(slot.more),
            UNSTATED,
        ),
        "if an effect would put one or more counters on <participant> , "
        "it puts <more> of those counters on <same_holder> instead": _would(
            impending.at_start(t.counters_put_by_effect, slot.participant), t.resize(slot.more), UNSTATED
        ),
        "if <person> would put one or more counters on <object_or_player> , "
        "they put half that many of each of those kinds of counters on <same_holder> instead , rounded down": _would(
            impending.at_start(t.counters_put(t.any), slot.object_or_player, player=slot.person),
            t.resize(t.half(t.down, t.number(t.amount))),
            UNSTATED,
        ),
        "if <would_happen> while <condition> , <replacing>": _would(
            provided(slot.condition, slot.would_happen), _not_resizing(slot.replacing), UNSTATED
        ),
        "if <would_damage> while <condition> , <damage_instead>": _would(
            provided(slot.condition, slot.would_damage), slot.damage_instead, UNSTATED
        ),
        "if <person> would lose life , (they lose|that player loses) twice that much life instead": _would(
            impending.at_start(t.life_lost, player=slot.person), t.resize(t.times(2, t.number(t.amount))), UNSTATED
        ),
        "if one or more <any_many> would be created under your control , "
        "<more> of those tokens are created instead": _would(
            event(t.created, unzoned(slot.any_many), player=t.you), t.resize(slot.more), UNSTATED
        ),
        "if one or more <any_many> would be created , <more> of those tokens are created instead": _would(
            event(t.created, unzoned(slot.any_many)), t.resize(slot.more), UNSTATED
        ),
    },
)
phrases(
    "would_happen",
    {
        "<person> would draw a card": impending(t.drawn, player=slot.person),
        "<person> would gain life": impending(t.life_gained, player=slot.person),
        "<participant> would be destroyed": impending(t.destroyed, slot.participant),
        "<person> would draw a card except the first one (they|you) draw in each of (their|your) draw steps": impending(
            t.drawn_extra, player=slot.person
        ),
        "<person> would lose the game": impending(t.loses_game, player=slot.person),
    },
)
phrases(
    "retyped",
    {
        "<subtypes> produce <mana_type>": t.replacement(
            t.battlefield, event(t.tapped_for_mana, slot.subtypes), t.retype(slot.mana_type)
        )
    },
)
phrases(
    "retyped_list",
    {"<retyped>": slot.retyped, "<retyped> , [and] <retyped_list>": both(slot.retyped, slot.retyped_list)},
)
phrases(
    "line",
    {
        "if tapped for mana , <retyped_list> instead of any other type .": slot.retyped_list,
        "whenever you cast <participant> , exile that card instead of putting it into "
        "your graveyard as it resolves . if you do , return it to your hand <later> .": t.triggered(
            t.battlefield, on.at_start(t.cast, slot.participant, player=t.you), _recalled(slot.later)
        ),
    },
)
wordings("same_holder", "(it|that creature|that permanent|that permanent or player|that player)")
phrases(
    "more_tokens",
    {
        "(a|an) [additional] <token_kind>": t.with_tokens(1, slot.token_kind),
        "that many <token_kind>": t.with_tokens(t.number(t.amount), slot.token_kind),
    },
)
phrases(
    "event",
    {
        "one or more opponents each lose exactly <numeral> life": t.batch(
            t.of_size(t.eq, slot.numeral, event(t.life_lost, player=OPPONENTS))
        )
    },
)
