% Replacement effects that create other tokens in place of some (CR 614.1a, 701.7b).

% The effect names one or more kinds of token.
listed(Kinds) :- do(rewrite(_, _, as_tokens(Kinds)), _).
stand_in(Kind) :- do(rewrite(_, _, as_tokens(Kinds)), _), part(Kinds, Kind), not joint(Kind).
stand_in_values(Values) :- stand_in(Values), Values = (token(_); predefined(_)).
unsupported(kind_of_token) :- stand_in(sized(_, _, _)).
% CR 707.2: for a copy, its controller chooses the original.
subject(Things) :- stand_in(copy_of(Things, _)).
choice_of(Object) :- stand_in(copy_of(Things, _)), among(Things, Object), permanent(Object).
decided(Player, copy, Context) :-
    stand_in(_), choice_of(One), choice_of(Two), One < Two, actor(Player), context(Context).
original(Object, Changes) :- stand_in(copy_of(_, Changes)), selected(Object).
stand_in_values(Values) :- stand_in(_), likeness(_, _, Values).

% CR 614.6: as many of each are created in place of the old ones, and enter as those would have.
dropped :- stand_in_values(_).
add(proposed(Batch, (Key, fresh(part(Values))), create(Player, Number, Values, Entry))) :-
    stand_in_values(Values), do(rewrite(Batch, Key, _), _), rewriting(_, create(Player, Number, _, Entry)).
% CR 614.5: they have been through the same effects.
add(replaced(Batch, (Key, fresh(part(Values))), Effect)) :-
    stand_in_values(Values), do(rewrite(Batch, Key, _), _), replaced(Batch, Key, Effect).

% An effect may leave its controller the choice of two ways.
choice_of(1; 2) :- do(rewrite(_, _, either_how(_, _)), _).
decided(Player, option, Context) :- do(rewrite(_, _, either_how(_, _)), Context), actor(Player).
then(next, rewrite(Batch, Key, One), Context) :-
    do(rewrite(Batch, Key, either_how(One, _)), Context), selected(1).
then(next, rewrite(Batch, Key, Two), Context) :-
    do(rewrite(Batch, Key, either_how(_, Two)), Context), selected(2).
% One choice covers all the tokens of an event, so it is refused where they are of several kinds.
unsupported(one_choice_for_several_tokens) :-
    do(rewrite(Batch, Key, optional(as_tokens(_); either_how(_, _))), _),
    rewriting(_, create(Player, _, _, _)), proposed(Batch, Other, create(Player, _, _, _)), Other != Key.
