% Gaining a keyword because something else has it.

% CR 608.2h: which forms of the keyword are there is settled as the instruction is followed.
subject(From) :- do(pass_on(From, _, _, _), _).
passed_on(Keyword) :-
    do(pass_on(From, _, Keyword, _), _), among(From, Object), ability(Object, _, keyword(Keyword)).
% CR 702.11e: "hexproof from" is a form of hexproof, and is gained in that form.
passed_on(hexproof_from(Quality)) :-
    do(pass_on(From, _, hexproof, _), _), among(From, Object),
    ability(Object, _, keyword(hexproof_from(Quality))).
then(next, apply(To, gain(keyword(Keyword)), Duration), Context) :-
    do(pass_on(_, To, _, Duration), Context), passed_on(Keyword).
