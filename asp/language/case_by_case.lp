% Descriptions that speak of each candidate by itself, as in "with mana value less than the number of cards in
% its controller's graveyard".

% Each object of the zone is tried in a context of its own, where the variable stands for that object.
candidacy(Context, Name, Object, Condition) :-
    need(satisfying(Name, Zone, Condition), Context), zone(Object, Zone).
need(Condition, case(Context, Name, Object)) :- candidacy(Context, Name, Object, Condition).
var(case(Context, Name, Object), Name, Object) :- candidacy(Context, Name, Object, _).
var(case(Context, Name, Object), Other, Value) :-
    candidacy(Context, Name, Object, _), var(Context, Other, Value), Other != Name.

% It fits if the condition holds there.
is(satisfying(Name, Zone, Condition), Context, Object) :-
    need(satisfying(Name, Zone, Condition), Context), zone(Object, Zone),
    holds(Condition, case(Context, Name, Object)).

% The cards of a library are not covered, and nor are the records of what the effect has done.
unsupported(each_card_of_a_library) :- need(satisfying(_, library, _), _).
unsupported(records_case_by_case) :- need(this_way(_), case(_, _, _)).
