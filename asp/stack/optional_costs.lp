% Additional costs of a spell (CR 118.8).

%! charged(Spell, Key, Cost) [state, ignored as stack]
%! extra(Keyword, Cost)
%! opts_for(Keyword, Cost)
%! named_repeatable(Keyword)
%! repeatable(Keyword, Cost)

% CR 601.2b: optional costs are announced. CR 702.33a, 702.33b: kicker is one, or two.
data(kicker; optional).
extra(optional, Cost) :- proposing(Spell), ability(Spell, _, optional_cost(Cost)).
extra(kicker, (One; Two)) :- proposing(Spell), ability(Spell, _, keyword(kickers(One, Two))).
extra(kicker, Cost) :- proposing(Spell), ability(Spell, _, keyword(kicker(Cost))).
ruled_out(Keyword) :- extra(Keyword, _), request(with_only), not request(with(Keyword)), Keyword != optional.
{ opts_for(Keyword, Cost) } :- extra(Keyword, Cost), not ruled_out(Keyword).
decided(Player, optional_costs, Spell) :-
    extra(Keyword, _), not request(with_only), proposing(Spell), actor(Player).
picked(yes) :- opts_for(_, _), not request(with_only).
picked(no) :- extra(_, _), not opts_for(_, _), not request(with_only).
:- request(with(Keyword)), extra(Keyword, _), not opts_for(Keyword, _).
illegal("601.2b", no_such_cost(Keyword)) :-
    proposing(Spell), request(with(Keyword)), not extra(Keyword, _), not named_repeatable(Keyword),
    not paid(Spell, Keyword).
add(paid(Spell, Keyword); charged(Spell, extra(Keyword, Cost), Cost)) :-
    proposing(Spell), opts_for(Keyword, Cost).
report(event("601.2b", chose_to_pay(Spell, Keyword))) :- proposing(Spell), opts_for(Keyword, _).
add(charged(Spell, additional(Id), Cost)) :- proposing(Spell), ability(Spell, Id, additional_cost(Cost)).
add(paid(Spell, times(kicker, Times))) :-
    proposing(Spell), opts_for(kicker, _), Times = #count { Cost : opts_for(kicker, Cost) }.

% CR 702.33c: multikicker is a kicker cost that may be paid again and again.
repeatable(kicker, Cost) :- proposing(Spell), ability(Spell, _, keyword(multikicker(Cost))).
named_repeatable(Keyword) :- repeatable(Keyword, _), request(with(Keyword)).
named_repeatable(kicker; multikicker) :- repeatable(kicker, _), request(with(multikicker)).
may_repeat(Keyword, Cost) :- repeatable(Keyword, Cost), named_repeatable(Keyword) : request(with_only).
add(charged(Spell, extra(Keyword), repeatedly(times(Keyword), Cost))) :-
    proposing(Spell), may_repeat(Keyword, Cost).
% CR 601.2f: the whole of it is due once for each time.
bill((Key, 1..Times), Cost) :-
    totalling(Spell), charged(Spell, Key, repeatedly(Name, Cost)), bound(Spell, Name, Times), Times < a.
mere_limit(Key) :- item(Key, repeatedly(_, _)).
then(preliminaries, raise(times(Keyword), casting, 1), Spell) :- proposing(Spell), may_repeat(Keyword, _).
add(paid(Spell, Keyword); paid(Spell, times(Keyword, Times))) :-
    value_is(times(Keyword), Times), Times > 0, context(Spell).
illegal("601.2b", no_such_cost(Keyword)) :- value_is(times(Keyword), 0), request(with(Keyword)).
illegal("601.2b", no_such_cost(multikicker)) :- value_is(times(kicker), 0), request(with(multikicker)).
amount(times_kicked, Context, Times) :-
    need(times_kicked, Context), var(Context, self, Object),
    Times = #sum { Number : paid(Object, times(kicker, Number)) }.
