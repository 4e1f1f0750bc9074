% What mana carries besides its type (CR 106.6), and which payments may spend it. That is its limit:
%   free                              nothing
%   snow, from(Source)                only where it came from
%   limited(Uses, Source)             it may be spent only on these uses
%   kept(Limit)                       it stays in the pool as steps end
%   kept_in_combat(Limit)             it stays until combat ends
%   shielding(Limit, Things, Source)  such a spell that it pays for cannot be countered
%   aid                               it is not mana, but something like convoke that pays in its place

%! marking(Source, Written): A rule derives this to ask for the limit on mana that the source's text describes
%!   so, and reads `marked`.
%! marked(Source, Written, Limit): That mana has this limit.
%! carried(Limit): Some mana that the payment could draw on has this limit, by itself or inside another.
%! spendable(Limit): The payment may spend mana with this limit.
%! picky(Spell, Things): The spell that is being paid for takes mana only from such sources.

% CR 106.3, 107.4h: mana remembers its source, or that it was snow, only in games where a cost may ask.
origin_mark(Source, from(Source)) :- marking(Source, free), mentions("mana_only_from").
origin_mark(Source, snow) :-
    marking(Source, free), mentions("snow"), has(Source, supertype(snow)), not mentions("mana_only_from").
marked(Source, free, Limit) :- origin_mark(Source, Limit).
marked(Source, free, free) :- marking(Source, free), not origin_mark(Source, _).

% CR 106.6: a restriction or a further effect goes with the mana. One may be wrapped in another.
marking(Source, Written) :-
    marking(Source, (kept(Written); kept_in_combat(Written); uncounterable(Written, _))).
marked(Source, only(Uses), limited(Uses, Source)) :- marking(Source, only(Uses)).
marked(Source, kept(Written), kept(Limit)) :- marking(Source, kept(Written)), marked(Source, Written, Limit).
marked(Source, kept_in_combat(Written), kept_in_combat(Limit)) :-
    marking(Source, kept_in_combat(Written)), marked(Source, Written, Limit).
marked(Source, uncounterable(Written, Things), shielding(Limit, Things, Source)) :-
    marking(Source, uncounterable(Written, Things)), marked(Source, Written, Limit).

% The limits that a payment meets.
carried(Limit) :- on_hand(_, Limit).
carried(Limit) :- carried(kept(Limit); kept_in_combat(Limit); shielding(Limit, _, _)).
% CR 107.4h: mana that is snow and has another limit too is not supported where {S} is to be paid.
unsupported(snow_mana_with_other_marks) :-
    debt(snow, _), carried(limited(_, Source); from(Source)), has(Source, supertype(snow)).
unsupported(snow_mana_with_other_marks) :-
    debt(snow, _), carried(kept(snow); kept_in_combat(snow); shielding(snow, _, _)).

% Only a restriction keeps mana from being spent.
limit_allows(free; snow; aid) :- settling_mana(_).
limit_allows(from(Source)) :- carried(from(Source)).
% A further effect leaves the mana as spendable as it would be without it.
limit_allows(kept(Limit)) :- carried(kept(Limit)), limit_allows(Limit).
limit_allows(kept_in_combat(Limit)) :- carried(kept_in_combat(Limit)), limit_allows(Limit).
limit_allows(shielding(Limit, Things, Source)) :-
    carried(shielding(Limit, Things, Source)), limit_allows(Limit).

% CR 106.6: restricted mana pays only for the spells, or the abilities of the sources, that it names.
listed(Uses) :- carried(limited(Uses, _)).
restricted_to(limited(Uses, Source), Things, Spell) :-
    carried(limited(Uses, Source)), part(Uses, casting(Things)), do(pay_mana(casting), Spell).
restricted_to(limited(Uses, Source), Things, Object) :-
    carried(limited(Uses, Source)), part(Uses, activating(Things)), do(pay_mana(activating), Ability),
    bound(Ability, self, Object).
judges(Things, on(Source)) :- restricted_to(limited(_, Source), Things, _).
limit_allows(limited(Uses, Source)) :-
    restricted_to(limited(Uses, Source), Things, Object), is(Things, on(Source), Object).
% CR 202.3e: a larger X may reach the mana value that it asks for, so the trial that bounds an
% open number grants it.
opened(Things) :- restricted_to(_, Things, Spell), bound(Spell, estimating, yes).
limit_allows(Limit) :-
    restricted_to(Limit, Things, Spell), bound(Spell, estimating, yes),
    within(Things, (stat(mana_value, _, _); or(_, _))).
% Some is only for costs with {X} in them.
limit_allows(limited(Uses, Source)) :- carried(limited(Uses, Source)), part(Uses, paying_x), debt(x, _).
% A payment that fails names the mana that it could not use.
illegal("106.6", restricted_mana(Source)) :-
    gives_up, carried(limited(Uses, Source)), not limit_allows(limited(Uses, Source)).

% A spell may take mana only from some sources. Any other takes all that is allowed.
picky(Spell, Things) :- do(pay_mana(casting), Spell), ability(Spell, _, mana_only_from(Things)).
judges(Things, Spell) :- picky(Spell, Things).
spendable(Limit) :- limit_allows(Limit), not picky(_, _).
% CR 702.51a: an aid such as convoke spends no mana at all.
spendable(aid) :- picky(_, _).
spendable(Limit) :-
    picky(Spell, Things), carried(Limit), limit_allows(Limit), produced_by(Limit, Source),
    is(Things, Spell, Source).
% CR 106.3: the limit says which source the mana came from.
produced_by(from(Source), Source) :- picky(_, _), carried(from(Source)).
produced_by(limited(Uses, Source), Source) :- picky(_, _), carried(limited(Uses, Source)).
% That shows through a further effect.
produced_by(kept(Limit), Source) :- carried(kept(Limit)), produced_by(Limit, Source).
produced_by(kept_in_combat(Limit), Source) :- carried(kept_in_combat(Limit)), produced_by(Limit, Source).
produced_by(shielding(Limit, Things, Source), Source) :-
    picky(_, _), carried(shielding(Limit, Things, Source)).

% CR 106.6: some mana keeps the spell that it pays for from being countered.
judges(Things, on(Source)) :- carried(shielding(_, Things, Source)).
add(paid(Spell, uncounterable)) :-
    do(pay_mana(casting), Spell), completes, spends(_, shielding(_, Things, Source), Number), Number > 0,
    is(Things, on(Source), Spell).
add(subject_to(Spell, cant_be_countered, Spell)) :-
    do(index_watchers, _), paid(Spell, uncounterable), zone(Spell, stack).
