% The card and the condition behind a restriction, for the sentence that refuses an action.

%! restrained(Object, Restriction, Why): The creature is under cant_attack, cant_block or cant_be_blocked for
%!   this reason: as_long_as(Source, Condition), imposed_by(Source) or by_an_effect. Each source or effect
%!   gives exactly one kind of reason.

% CR 508.1c, 509.1b: the restrictions on the creatures that a declaration concerns.
restraint(Creature, cant_attack, Context) :-
    would_attack(Creature), subject_to(Creature, cant_attack, Context).
restraint(Blocker, cant_block, Context) :- would_block(Blocker), subject_to(Blocker, cant_block, Context).
restraint(Attacker, cant_be_blocked, Context) :-
    block_pair(_, Attacker), subject_to(Attacker, cant_be_blocked, Context).

% A condition is named only if the source has no other ability that could impose the restriction.
imposes(Source, Restriction, Id, Subject) :-
    restraint(_, Restriction, on(Source)), ability(Source, Id, continuous(_, Subject, Changes)),
    part(Changes, rule(Restriction)).
listed(Changes) :- restraint(_, _, on(Source)), ability(Source, _, continuous(_, _, Changes)).
imposes_while(Source, Restriction, condition(Source, Player, Condition)) :-
    imposes(Source, Restriction, Id, provided(Condition, _)), has(Source, controller(Player)),
    Id = Other : imposes(Source, Restriction, Other, _).

% A static ability is named by its source, and by that condition if there is one.
restrained(Object, Restriction, as_long_as(Source, Condition)) :-
    restraint(Object, Restriction, on(Source)), imposes_while(Source, Restriction, Condition).
restrained(Object, Restriction, imposed_by(Source)) :-
    restraint(Object, Restriction, on(Source)), not imposes_while(Source, Restriction, _).
% Anything else is an effect of a spell or ability that has resolved.
restrained(Object, Restriction, by_an_effect) :-
    restraint(Object, Restriction, Context), not static_context(Context).
static_context(on(Source)) :- restraint(_, _, on(Source)).
