"""The sorts of the ability language: which terms may stand in each position. docs/abilities.md says what they mean.

A line of the table reads `functor, functor: sort sort`. A sort with a star is a list, and `+ sort` includes
another sort.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from mtglogic.terms import Fn, Term

ILL_SORTED = "ill-sorted"

SORTS = {
    "ability": """
        keyword: keyword | spell: body | activated: zone cost* body | triggered: zone trigger body
        continuous: zone things change* | defining: change* | replacement: zone replaced how
        additional_cost, optional_cost: cost* | alternative_cost: condition cost* | own_cost: cost_change
        cast_only_if: condition | mana_only_from: things | this_ability | noted: condition
    """,
    "body": """
        + instruction | targeting: data amount amount things body | dividing: data amount body
        modal, modal_repeating: amount amount mode* | per_turn: data body | intervening: condition body
        mode_cost: cost* body | target_set: data relation body | mode_limit: mode_rule body
    """,
    "mode_rule": "unchosen, unchosen_this_turn | pawprints: data worth*",
    "worth": "worth: data data",
    "relation": "same_owner, same_controller, one_per_controller | total_at_most: stat amount",
    "mode": "mode: data body",
    "option": "option: data instruction",
    "cost_change": "less, more: amount | less, more: amount pips* | for_mana: cost*",
    "cost": """
        + instruction | mana, waterbend: pips* | tap_symbol, untap_symbol, own_mana_cost | loyalty, pay_life: amount
        either_cost: cost* cost* | sorcery_timing, instant_timing, any_player | only_if: condition
        per_turn, per_game: data | discount, generic_mana: amount | mana: amount pips*
    """,
    "pips": "pips: word data",
    "trait": """
        name, supertype, type, colour, power, toughness: data | subtype: data data | ability: data ability
        every_creature_type
    """,
    "things": """
        self, you, host, players, active_player, defending_player, any, any_target, damage_sources
        target, var, name, type, supertype, colour, value, with_counter: data | subtype: data data | in: zone
        linked: happening | keyword: keyword | stacked, paid, choice, casting_from: word
        colourless, multicoloured, monocoloured, tapped, attacking, blocking, blocked, token, card, spell
        permanent_type, commander, was_cast, on_top, face_down, modified, unblocked_attacker, no_abilities
        single_target, x_in_cost, monstrous, renowned, saddled, monarch, citys_blessing, goaded, paired, haunted
        colours, produced, commander_identity, permanent_source
        opponents, controller, owner, non, controlled_by, owned_by, attached_to, bearing, blocking, blocked_by: things
        attacking, having, could_produce, targets, targets_only, colours_of, producible, including: things
        and, or, except: things things | provided: condition things | stat: stat word amount | shares: word things
        this_turn, this_way: record | objects, others, actors: things | at_least, keyword_named: data
        arrived_from: zone | paired_with, defended_by, last_attacking, successors: things | between: data data
        about_to_enter, entrusted
    """,
    "stat": """
        power, toughness, mana_value, life, hand_size | counters: data | controlling, owning: things
        times_this_turn: record
    """,
    "amount": """
        x, unlimited, starting_life, resolutions, colours_spent, times_kicked, class_level, activations, target_count
        number: data | own: stat | times_mutated | different_costs, as_number: things
        count, total, devotion, party, speed, cast_last_turn: things | sum, greatest, least, different: stat things
        plus, minus, times: amount amount | negative: amount | half: word amount | when: condition amount amount
        distinct: word things | mana_spent, unspent: things things
    """,
    "portion": "+ amount | all",
    "condition": """
        always, is_day, is_night, first_combat | exists, none: things | compare: amount word amount
        both, either: condition condition | unless: condition | during, before: word
    """,
    "trigger": """
        event: happening things things things | either: trigger trigger | batch, batch_for_each_other: trigger
        nth: data trigger | state: condition | chapter: data | of_size: word amount trigger | nth_counter: data data
    """,
    "record": "event: happening things things things",
    "replaced": "event: impending things things things | of_size: word amount replaced",
    "how": """
        instead, as: instruction | as_copy: things change*
        as_copy: things change* instruction | resize: amount | prevent: portion
        redirect, retype, under: things
        to_zone: zone | produce: mana | optional: how | also: how instruction | with_tokens: amount mould
    """,
    "instruction": """
        nothing, proliferate, end_turn, draw_game, become_day, become_night
        set_level: data | become_blocked, flip_over: things | change_target_to: things things | copy_card: data things
        copy_spell: things things word change* | shield: replaced amount how duration
        seq, flip: instruction instruction | together: instruction
        if: condition instruction instruction | may, arranged_by: things instruction | repeat: amount instruction
        offer, offer_x: things cost* instruction instruction | one_of: things option*
        for_each: data things instruction | let: data amount | roll: data | remember: data things
        choose, search: data things amount amount things | choose_random, dig: data things amount things
        top: data things amount | choose_value: word things things | move, counter_to: things zone | put: things entry*
        destroy, destroy_outright, sacrifice, discard, exile_until_leaves, counter, shuffle, reveal, tap, untap: things
        arrive_tapped, arrive_untapped, freeze, transform, regenerate, unattach, remove_from_combat, phase_out: things
        turn_face_up, turn_face_down, exert, explore, win, lose, extra_turn, populate, learn, forage: things
        manifest_dread, venture, time_travel, become_monarch, take_initiative, ring_tempts: things
        draw, mill, scry, surveil, gain_life, lose_life, set_life, investigate, bolster, incubate: things amount
        discover, fateseal, blight, collect_evidence, adapt, monstrosity, connive, endure, earthbend: things amount
        attach, exchange_control, exchange_life, move_counter, same_counters, fight, choose_name: things things
        entrust: things things
        manifest, cloak, goad, detain, suspect, airbend, retarget, change_target: things things
        create: things amount mould entry* | emblem: things trait* | amass, put_counters: things data amount
        remove_counters: things data portion | put_divided: data data | double_counters, damage_divided: things data
        damage: things things amount | damages: instruction* | add: things mana limit | extra_phases: word
        cast_now, cast_each_now, play_now: things things price | copy_spell: things things word
        apply, ongoing: things change* duration
        during_next_turn, extra_turn: things instruction | install: ability duration | shield: replaced amount duration
        reflexive: body
    """,
    "entry": """
        tapped, attacking, transformed, under_owner | under, attached, attacking: things | counters: data amount
        face_down: data | being: change*
    """,
    "price": """
        normal_price, unpaid, life_price, any_colour_price, any_type_price | instead_pay: cost*
        then_exile: price
    """,
    "mould": "token: trait* | predefined: data | copy_of: things change* | sized: mould amount amount",
    "mana": "fixed: pips* | scaled: amount pips* | one_type, any_mix: things amount | either: mana mana | as_unspent",
    "limit": "free | only: use* | kept: limit | uncounterable: limit things",
    "use": "casting, activating: things | paying_x",
    "duration": """
        end_of_turn, end_of_combat, your_next_turn, end_of_your_next_turn, your_next_end_step, forever
        while: condition | once: duration | next_untap_of: things
    """,
    "change": """
        copy: things change* | control: things | add, remove: trait | add_chosen: word | clear: data
        gain, lose, bar: ability | lose_all, switch | base_power, base_toughness: amount | pump: amount amount
        rule: rule | gain_activated: things price
    """,
    "rule": """
        cant_attack, cant_attack_again, cant_block, cant_be_blocked, must_attack, must_block, must_be_blocked, lure
        ignore_defender, cant_attack_alone, cant_block_alone, assigns_toughness, assigns_as_unblocked
        assigns_no_damage, doesnt_untap, cant_be_countered, cant_be_regenerated, cant_be_sacrificed, cant_transform
        may_stay_tapped, untaps_with_others, cant_gain_life, life_locked, cant_lose, cant_win, no_hand_limit
        spend_as_any_colour, damage_unpreventable, cant_play_lands, cant_draw, cant_search
        cant_attack, cant_block, cant_be_blocked_by, must_attack, must_block, cant_be_targeted_by: things
        cant_cast, as_flash, may_play, may_cast, keeps_mana: things | may_play, may_cast, may_cast_once: things price
        min_blockers, max_blockers, extra_blocks, extra_lands, max_attackers, max_blockers_in_combat: data
        max_spells, hand_limit, hand_limit_by, blocks_any, cant_have_counters: data | cant_activate: word
        attack_cost: things cost*
        block_cost: cost* | spell_cost: things cost_change | ability_cost: cost_change
        goaded, survives_no_life, no_legend_rule, sorcery_timing_only | life_floor: data | untap_limit: things data
        spells_have: things keyword | spend_freely_on: things
        may_cast_one, other_price, other_price_once: things price
        extra_trigger, no_trigger: record | activates_only: word
    """,
}
_KEYWORD_PARAMETERS = """
    protection, hexproof_from, landwalk, enchant, affinity, champion, offering, partner_with: things
    typecycling, splice, equip: things cost* | kickers: cost* cost* | prototype: cost* data data | gift: word
    suspend, reinforce, awaken, impending: data cost*
"""
_OPEN_SORTS = ("word", "zone", "happening", "impending")
"""Sorts whose terms are plain names, so that only the rules can say which exist."""


def _parsed(source: str) -> dict[tuple[str, int], tuple[str, ...]]:
    found: dict[tuple[str, int], tuple[str, ...]] = {}
    for line in filter(str.strip, source.replace("|", "\n").split("\n")):
        names, _, arguments = line.strip().partition(":")
        if not names.startswith("+"):
            found |= {(name, len(arguments.split())): tuple(arguments.split()) for name in names.split(", ")}
    return found


@cache
def signatures(name: str) -> tuple[dict[tuple[str, int], tuple[str, ...]], str | None]:
    """The functors of a sort, and the other sort that it includes."""
    source = _KEYWORD_PARAMETERS if name == "keyword" else SORTS[name]
    return _parsed(source), source.split()[1] if source.split()[0] == "+" else None


def sorted_functors(term: Term, sort: str) -> Iterator[tuple[str, str, int]]:
    """The sort, name and arity of each functor in a term. One that is out of place has the sort `ILL_SORTED`."""
    if sort == "data" or (isinstance(term, int) and sort in ("amount", "portion")):
        return
    if not isinstance(term, Fn):
        if sort not in _OPEN_SORTS:
            yield ILL_SORTED, f"{term!r} as {sort}", 0
        return
    name, args = term
    if sort[-1] == "*":
        for item in args if name == "and" else () if name == "nothing" else (term,):
            yield from sorted_functors(item, sort if name == "and" else sort[:-1])
        return
    if sort in _OPEN_SORTS:
        yield sort, name, len(args)
        inner = "data" if name.startswith("counters_") else "word"
        for arg in args:
            yield from sorted_functors(arg, inner)
        return
    known, included = signatures(sort)
    expected = known.get((name, len(args)))
    if expected is None and sort == "keyword":
        expected = tuple("amount" if _is_amount(arg) else "cost*" for arg in args)
    if expected is not None:
        yield sort, name, len(args)
        for arg, inner in zip(args, expected, strict=True):
            yield from sorted_functors(arg, inner)
    elif included:
        yield from sorted_functors(term, included)
    else:
        yield ILL_SORTED, f"{name} as {sort}", len(args)


def _is_amount(term: Term) -> bool:
    return isinstance(term, int) or (isinstance(term, Fn) and (term.name, len(term.args)) in signatures("amount")[0])
