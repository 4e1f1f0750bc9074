% What mana in a pool carries besides its type (CR 106.6). marked(Source, Written, Limit) gives the limit for
% mana that a source's text describes as Written, and spendable(Limit) says whether the payment in hand may
% use it.

%! marked(Source, Written, Limit)
%! spendable(Limit)
%! marking(Source, Written)
%! carried(Limit)
%! picky(Spell, Things)

marking(Source, Written) :-
    marking(Source, (kept(Written); kept_in_combat(Written); uncounterable(Written, _))).
marked(Source, only(Uses), limited(Uses, Source)) :- marking(Source, only(Uses)).
marked(Source, kept(Written), kept(Limit)) :- marking(Source, kept(Written)), marked(Source, Written, Limit).
marked(Source, kept_in_combat(Written), kept_in_combat(Limit)) :-
    marking(Source, kept_in_combat(Written)), marked(Source, Written, Limit).
marked(Source, uncounterable(Written, Things), shielding(Limit, Things, Source)) :-
    marking(Source, uncounterable(Written, Things)), marked(Source, Written, Limit).
% CR 106.3, 107.4h: the source is remembered only in games where a cost may ask.
traced(Source, from(Source)) :- marking(Source, free), mentions("mana_only_from").
traced(Source, snow) :-
    marking(Source, free), mentions("snow"), has(Source, supertype(snow)), not mentions("mana_only_from").
marked(Source, free, Limit) :- traced(Source, Limit).
marked(Source, free, free) :- marking(Source, free), not traced(Source, _).

carried(Limit) :- on_hand(_, Limit).
carried(Limit) :- carried(kept(Limit); kept_in_combat(Limit); shielding(Limit, _, _)).
unsupported(snow_mana_with_other_marks) :-
    debt(snow, _), carried(limited(_, Source); from(Source)), has(Source, supertype(snow)).
unsupported(snow_mana_with_other_marks) :-
    debt(snow, _), carried(kept(snow); kept_in_combat(snow); shielding(snow, _, _)).
allowed(free; snow; aid) :- settling_mana(_).
allowed(from(Source)) :- carried(from(Source)).
allowed(kept(Limit)) :- carried(kept(Limit)), allowed(Limit).
allowed(kept_in_combat(Limit)) :- carried(kept_in_combat(Limit)), allowed(Limit).
allowed(shielding(Limit, Things, Source)) :- carried(shielding(Limit, Things, Source)), allowed(Limit).

% CR 106.6: restricted mana pays only for what its source says.
listed(Uses) :- carried(limited(Uses, _)).
meant_for(limited(Uses, Source), Things, Spell) :-
    carried(limited(Uses, Source)), part(Uses, casting(Things)), do(pay_mana(casting), Spell).
meant_for(limited(Uses, Source), Things, Object) :-
    carried(limited(Uses, Source)), part(Uses, activating(Things)), do(pay_mana(activating), Ability),
    bound(Ability, self, Object).
judges(Things, on(Source)) :- meant_for(limited(_, Source), Things, _).
allowed(limited(Uses, Source)) :-
    meant_for(limited(Uses, Source), Things, Object), is(Things, on(Source), Object).
% CR 202.3e: a larger X may reach the mana value that it asks for, so the trial that bounds an open number
% grants it.
opened(Things) :- meant_for(_, Things, Spell), bound(Spell, estimating, yes).
allowed(Limit) :-
    meant_for(Limit, Things, Spell), bound(Spell, estimating, yes),
    within(Things, (stat(mana_value, _, _); or(_, _))).
allowed(limited(Uses, Source)) :- carried(limited(Uses, Source)), part(Uses, paying_x), debt(x, _).
illegal("106.6", restricted_mana(Source)) :-
    gives_up, carried(limited(Uses, Source)), not allowed(limited(Uses, Source)).

% A spell may take mana only from some sources.
picky(Spell, Things) :- do(pay_mana(casting), Spell), ability(Spell, _, mana_only_from(Things)).
judges(Things, Spell) :- picky(Spell, Things).
spendable(Limit) :- allowed(Limit), not picky(_, _).
% CR 702.51a: an aid such as convoke spends no mana at all.
spendable(aid) :- picky(_, _).
spendable(Limit) :-
    picky(Spell, Things), carried(Limit), allowed(Limit), stems_from(Limit, Source),
    is(Things, Spell, Source).
stems_from(from(Source), Source) :- picky(_, _), carried(from(Source)).
stems_from(limited(Uses, Source), Source) :- picky(_, _), carried(limited(Uses, Source)).
stems_from(kept(Limit), Source) :- carried(kept(Limit)), stems_from(Limit, Source).
stems_from(kept_in_combat(Limit), Source) :- carried(kept_in_combat(Limit)), stems_from(Limit, Source).
stems_from(shielding(Limit, Things, Source), Source) :-
    picky(_, _), carried(shielding(Limit, Things, Source)).

% CR 106.6: some mana keeps the spell that it pays for from being countered.
judges(Things, on(Source)) :- carried(shielding(_, Things, Source)).
add(paid(Spell, uncounterable)) :-
    do(pay_mana(casting), Spell), completes, spends(_, shielding(_, Things, Source), Number), Number > 0,
    is(Things, on(Source), Spell).
add(subject_to(Spell, cant_be_countered, Spell)) :-
    do(index_watchers, _), paid(Spell, uncounterable), zone(Spell, stack).
