% What mana carries besides its type (CR 106.6), and which payments may spend it. That is its limit:
%   free                              nothing
%   snow, from(Source)                only where it came from
%   limited(Uses, Source)             it may be spent only on these uses
%   kept(Limit)                       it stays in the pool as steps end
%   kept_in_combat(Limit)             it stays until combat ends
%   shielding(Limit, Things, Source)  such a spell that it pays for cannot be countered; or see riders.lp
%   aid                               it is not mana, but something like convoke that pays in its place

%! need_limit(Source, Written): A rule derives this to ask for the limit on mana that the source's text
%!   describes
%!   so, and reads `mana_limit`.
%! mana_limit(Source, Written, Limit): That mana has this limit.
%! limit_on_hand(Limit): Some mana that the payment could draw on has this limit, by itself or inside another.
%! spendable(Limit): The payment may spend mana with this limit.
%! marks_sources: Some card in this game asks which source mana came from.
%! takes_mana_only_from(Spell, Things): The spell that is being paid for takes mana only from such sources.

% CR 106.3, 107.4h: mana remembers its source, or that it was snow, only in games where a cost may ask.
marks_sources :- mentions("mana_only_from"; "mana_spent_from").
origin_mark(Source, from(Source)) :- need_limit(Source, free), marks_sources.
origin_mark(Source, snow) :-
    need_limit(Source, free), mentions("snow"), has(Source, supertype(snow)), not marks_sources.
mana_limit(Source, free, Limit) :- origin_mark(Source, Limit).
% Other mana has no mark. That is told from the board alone, so that it is settled before plans are made.
mana_limit(Source, free, free) :-
    need_limit(Source, free), not marks_sources, not has(Source, supertype(snow)) : mentions("snow").

% CR 106.6: a restriction or a further effect goes with the mana. One may be wrapped in another.
need_limit(Source, Written) :-
    need_limit(Source, (kept(Written); kept_in_combat(Written); uncounterable(Written, _))).
mana_limit(Source, only(Uses), limited(Uses, Source)) :- need_limit(Source, only(Uses)).
mana_limit(Source, kept(Written), kept(Limit)) :-
    need_limit(Source, kept(Written)), mana_limit(Source, Written, Limit).
mana_limit(Source, kept_in_combat(Written), kept_in_combat(Limit)) :-
    need_limit(Source, kept_in_combat(Written)), mana_limit(Source, Written, Limit).
mana_limit(Source, uncounterable(Written, Things), shielding(Limit, Things, Source)) :-
    need_limit(Source, uncounterable(Written, Things)), mana_limit(Source, Written, Limit).

% The limits that a payment meets.
limit_on_hand(Limit) :- on_hand(_, Limit).
limit_on_hand(Limit) :- limit_on_hand(kept(Limit); kept_in_combat(Limit); shielding(Limit, _, _)).
% CR 107.4h: mana that is snow and has another limit too is not supported where {S} is to be paid.
unsupported(snow_mana_with_other_marks) :-
    mana_due(snow, _), limit_on_hand(limited(_, Source); from(Source)), has(Source, supertype(snow)).
unsupported(snow_mana_with_other_marks) :-
    mana_due(snow, _), limit_on_hand(kept(snow); kept_in_combat(snow); shielding(snow, _, _)).

% Only a restriction keeps mana from being spent.
limit_allows(free; snow; aid) :- paying_mana(_).
limit_allows(from(Source)) :- limit_on_hand(from(Source)).
% A further effect leaves the mana as spendable as it would be without it.
limit_allows(kept(Limit)) :- limit_on_hand(kept(Limit)), limit_allows(Limit).
limit_allows(kept_in_combat(Limit)) :- limit_on_hand(kept_in_combat(Limit)), limit_allows(Limit).
limit_allows(shielding(Limit, Things, Source)) :-
    limit_on_hand(shielding(Limit, Things, Source)), limit_allows(Limit).

% CR 106.6: restricted mana pays only for the spells, or the abilities of the sources, that it names.
listed(Uses) :- limit_on_hand(limited(Uses, _)).
restricted_to(limited(Uses, Source), Things, Spell) :-
    limit_on_hand(limited(Uses, Source)), part(Uses, casting(Things)), do(pay_mana(casting), Spell).
restricted_to(limited(Uses, Source), Things, Object) :-
    limit_on_hand(limited(Uses, Source)), part(Uses, activating(Things)), do(pay_mana(activating), Ability),
    bound(Ability, self, Object).
tests_particular(Things, on(Source)) :- restricted_to(limited(_, Source), Things, _).
limit_allows(limited(Uses, Source)) :-
    restricted_to(limited(Uses, Source), Things, Object), is(Things, on(Source), Object).
% CR 202.3e: a larger X may reach the mana value that it asks for, so the trial that bounds an
% open number grants it.
opened(Things) :- restricted_to(_, Things, Spell), bound(Spell, estimating, yes).
limit_allows(Limit) :-
    restricted_to(Limit, Things, Spell), bound(Spell, estimating, yes),
    within(Things, (stat(mana_value, _, _); or(_, _))).
% Some is only for costs with {X} in them.
limit_allows(limited(Uses, Source)) :-
    limit_on_hand(limited(Uses, Source)), part(Uses, paying_x), mana_due(x, _).
% Some may pay for a special action of one kind (CR 116.2).
limit_allows(limited(Uses, Source)) :-
    limit_on_hand(limited(Uses, Source)), part(Uses, special_action(Kind)), do(pay_mana(special), Action),
    bound(Action, action_kind, Kind).
% Some is for abilities of one kind, which are tested themselves and not by their source.
restricted_to(limited(Uses, Source), Things, Ability) :-
    limit_on_hand(limited(Uses, Source)), part(Uses, activating_ability(Things)),
    do(pay_mana(activating), Ability).
% Some is for any cost that is not a spell's.
limit_allows(limited(Uses, Source)) :-
    limit_on_hand(limited(Uses, Source)), part(Uses, other_costs), do(pay_mana(Purpose), _),
    Purpose != casting.
% CR 702.24a: some is for the cost that cumulative upkeep asks for.
limit_allows(limited(Uses, Source)) :-
    limit_on_hand(limited(Uses, Source)), part(Uses, upkeep_costs), do(pay_mana(effect), Ability),
    origin(Ability, key(Object, id(Line, of(Detail, _)))),
    ability(Object, id(Line, Detail), keyword(cumulative_upkeep(_))).
% Some is for any cost that has a certain symbol in it.
limit_allows(limited(Uses, Source)) :-
    limit_on_hand(limited(Uses, Source)), part(Uses, paying_symbol(Symbol)), mana_due(Symbol, _).
% Some pays for any symbol but a generic one, so no more of it is spent than those ask for.
not_for_generic(limited(Uses, Source)) :- limit_on_hand(limited(Uses, Source)), part(Uses, coloured_costs).
limit_allows(Limit) :- not_for_generic(Limit).
:- not_for_generic(_), mana_type(Type), not any_colour_will_do,
   #sum { Number, Limit : spends(Type, Limit, Number), not_for_generic(Limit);
       -Number, Why, owed : must_spend(Type, Number, Why) } > 0.
:- not_for_generic(_),
   #sum { Number, Type, Limit : spends(Type, Limit, Number), not_for_generic(Limit);
       -Number, Symbol : mana_due(Symbol, Number), Symbol != generic } > 0.
% A payment that fails names the mana that it could not use.
illegal("106.6", restricted_mana(Source)) :-
    payment_fails, limit_on_hand(limited(Uses, Source)), not limit_allows(limited(Uses, Source)).

% A spell may take mana only from some sources. Any other takes all that is allowed.
takes_mana_only_from(Spell, Things) :-
    do(pay_mana(casting), Spell), ability(Spell, _, mana_only_from(Things)).
tests_particular(Things, Spell) :- takes_mana_only_from(Spell, Things).
spendable(Limit) :- limit_allows(Limit), not takes_mana_only_from(_, _).
% CR 702.51a: an aid such as convoke spends no mana at all.
spendable(aid) :- takes_mana_only_from(_, _).
spendable(Limit) :-
    takes_mana_only_from(Spell, Things), limit_on_hand(Limit), limit_allows(Limit),
    produced_by(Limit, Source), is(Things, Spell, Source).
% CR 106.3: the limit says which source the mana came from.
produced_by(from(Source), Source) :- takes_mana_only_from(_, _), limit_on_hand(from(Source)).
produced_by(limited(Uses, Source), Source) :-
    takes_mana_only_from(_, _), limit_on_hand(limited(Uses, Source)).
% That shows through a further effect.
produced_by(kept(Limit), Source) :- limit_on_hand(kept(Limit)), produced_by(Limit, Source).
produced_by(kept_in_combat(Limit), Source) :-
    limit_on_hand(kept_in_combat(Limit)), produced_by(Limit, Source).
produced_by(shielding(Limit, Things, Source), Source) :-
    takes_mana_only_from(_, _), limit_on_hand(shielding(Limit, Things, Source)).

% CR 106.6: some mana keeps the spell that it pays for from being countered.
tests_particular(Things, on(Source)) :- limit_on_hand(shielding(_, Things, Source)).
add(paid(Spell, uncounterable)) :-
    do(pay_mana(casting), Spell), payment_completes, spends(_, shielding(_, Things, Source), Number),
    Number > 0, is(Things, on(Source), Spell).
add(subject_to(Spell, cant_be_countered, Spell)) :-
    do(index_watchers, _), paid(Spell, uncounterable), zone(Spell, stack).
