% Mana that does something to the spell or ability that it is spent on, or triggers as it is (CR 106.6).
% Its limit is shielding(Limit, rider(Uses, Instruction), Source).

%! rider_within_reach: Mana with a rider could go into this payment, so a longer way to pay may be worth it.

% The rider goes with the mana.
need_limit(Source, Written) :- need_limit(Source, when_spent(Written, _, _)).
mana_limit(Source, when_spent(Written, Uses, Instruction),
        shielding(Limit, rider(Uses, Instruction), Source)) :-
    need_limit(Source, when_spent(Written, Uses, Instruction)), mana_limit(Source, Written, Limit).

% It waits for the spells, or the abilities of the sources, that it names.
listed(Uses) :- limit_on_hand(shielding(_, rider(Uses, _), _)).
rider_tests(Uses, Source, Things, Spell) :-
    limit_on_hand(shielding(_, rider(Uses, _), Source)), part(Uses, casting(Things)),
    do(pay_mana(casting), Spell).
rider_tests(Uses, Source, Things, Object) :-
    limit_on_hand(shielding(_, rider(Uses, _), Source)), part(Uses, activating(Things)),
    do(pay_mana(activating), Ability), bound(Ability, self, Object), stack_ability(Ability, _).
tests_particular(Things, on(Source)) :- rider_tests(_, Source, Things, _).
sets_off(Uses, Source) :- rider_tests(Uses, Source, Things, Object), is(Things, on(Source), Object).

% CR 106.6a: it is carried out once for each mana that is so spent.
mana_rides(Source, Type, 1..Number, Instruction) :-
    sets_off(Uses, Source), payment_completes,
    spends(Type, shielding(_, rider(Uses, Instruction), Source), Number).
rides((Source, Type, Place), on(Source), Spell, Instruction) :-
    mana_rides(Source, Type, Place, Instruction), context(Spell).
% CR 603.7e: it is the player's who had the mana, whatever has become of its source.
assign(fresh(rider((Source, Type, Place))), you, Player) :-
    mana_rides(Source, Type, Place, _), paying_mana(Player).

% Machinery. Ways to pay that set off different riders are all followed.
manner(rode(Source, Type, Place)) :- leaves_payment_open(_), mana_rides(Source, Type, Place, _).
% A way that sets off more of them is followed even if a shorter one would do.
has_rider(Object, Id) :- ability_at_hand(Object, Id, Body), within(Body, add(_, _, when_spent(_, _, _))).
rider_within_reach :- has_rider(Object, Id), usable_source(Object, Id), not nested.
rider_within_reach :- paying_mana(_), limit_on_hand(shielding(_, rider(_, _), _)), not nested.
used(riders(Total)) :-
    rider_within_reach, payment_completes,
    Total = #count { Source, Type, Place : mana_rides(Source, Type, Place, _) }.
used(riders_of(Source, Total)) :-
    rider_within_reach, mana_rides(Source, _, _, _),
    Total = #count { Type, Place : mana_rides(Source, Type, Place, _) }.
% So is a way that keeps the spell from being countered, if anything in this game could counter one.
shields(Object, Id) :-
    mentions("uncounterable"), ability_at_hand(Object, Id, Body),
    within(Body, add(_, _, uncounterable(_, _))).
shield_on_hand :- shields(Object, Id), usable_source(Object, Id).
shield_on_hand :- limit_on_hand(shielding(_, _, _)).
shield_matters :- shield_on_hand, do(pay_mana(casting), _), not nested, mentions("counter"; "counter_to").
rider_within_reach :- shield_matters.
% CR 702.21a: ward could counter a spell with a target. Disguise, cloak and a Role give ward too.
shields_aimed_spell :- shield_on_hand, do(pay_mana(casting), Spell), not nested, bound(Spell, target(_), _).
shield_matters :- shields_aimed_spell, ability(_, _, keyword(ward(_))).
shield_matters :- shields_aimed_spell, mentions("ward"; "disguise"; "cloak"; "predefined").
% Ways with and without that protection are never compared.
spends_shield :-
    shield_matters, do(pay_mana(casting), Spell), spends(_, shielding(_, Things, Source), Number), Number > 0,
    is(Things, on(Source), Spell).
used(shield(yes)) :- spends_shield, payment_completes.
used(shield(no)) :- shield_matters, payment_completes, not spends_shield.
