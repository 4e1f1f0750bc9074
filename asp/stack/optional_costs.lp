% Additional costs of a spell (CR 118.8, 601.2b).

%! extra(Keyword, Cost): A keyword derives this while `proposing`, to offer an optional additional cost.
%!   If the player takes it, the spell gets `paid(Spell, Keyword)`.
%! opts_for(Keyword, Cost): The player announces that they will pay that cost.
%! repeatable(Keyword, Cost): Like `extra`, for a cost that may be paid any number of times.
%!   The number is kept in `paid(Spell, times(Keyword, Number))`.

% CR 118.8: an additional cost in the spell's text is due.
add(charged(Spell, additional(Id), Cost)) :- proposing(Spell), ability(Spell, Id, additional_cost(Cost)).
% CR 118.8b: unless it is optional.
extra(optional, Cost) :- proposing(Spell), ability(Spell, _, optional_cost(Cost)).
% CR 702.33a, 702.33b: kicker is an optional cost, or two.
extra(kicker, Cost) :- proposing(Spell), ability(Spell, _, keyword(kicker(Cost))).
extra(kicker, (One; Two)) :- proposing(Spell), ability(Spell, _, keyword(kickers(One, Two))).

% CR 601.2b: the player announces which optional costs they will pay.
{ opts_for(Keyword, Cost) } :- extra(Keyword, Cost), not ruled_out(Keyword).
decided(Player, optional_costs, Spell) :-
    extra(Keyword, _), not request(with_only), proposing(Spell), actor(Player).
picked(yes) :- opts_for(_, _), not request(with_only).
picked(no) :- extra(_, _), not opts_for(_, _), not request(with_only).
% Those are due, and the spell remembers them.
add(paid(Spell, Keyword); charged(Spell, extra(Keyword, Cost), Cost)) :-
    proposing(Spell), opts_for(Keyword, Cost).
report(event("601.2b", chose_to_pay(Spell, Keyword))) :- proposing(Spell), opts_for(Keyword, _).
% CR 702.33f, 607.2i: of two kicker costs, each has its own linked abilities.
add(paid(Spell, kicked_with(Cost))) :-
    proposing(Spell), opts_for(kicker, Cost), ability(Spell, _, keyword(kickers(_, _))).
data(kicked_with(Cost)) :- extra(kicker, Cost).
% A spell is kicked once for each kicker cost.
add(paid(Spell, times(kicker, Times))) :-
    proposing(Spell), opts_for(kicker, _), Times = #count { Cost : opts_for(kicker, Cost) }.
amount(times_kicked, Context, Times) :-
    need(times_kicked, Context), var(Context, self, Object),
    Times = #sum { Number : paid(Object, times(kicker, Number)) }.

% CR 702.33c: multikicker is a kicker cost that may be paid again and again.
repeatable(kicker, Cost) :- proposing(Spell), ability(Spell, _, keyword(multikicker(Cost))).
% CR 601.2b: the player announces how often they will pay such a cost, as they would announce X.
add(charged(Spell, extra(Keyword), repeatedly(times(Keyword), Cost))) :-
    proposing(Spell), may_repeat(Keyword, Cost).
then(preliminaries, raise(times(Keyword), casting, 1), Spell) :- proposing(Spell), may_repeat(Keyword, _).
add(paid(Spell, Keyword); paid(Spell, times(Keyword, Times))) :-
    value_is(times(Keyword), Times), Times > 0, context(Spell).
% CR 601.2f: the whole of it is due once for each time. Every number is less than the constant `a`.
bill((Key, 1..Times), Cost) :-
    totalling(Spell), charged(Spell, Key, repeatedly(Name, Cost)), bound(Spell, Name, Times), Times < a.
not_an_instruction(Key) :- item(Key, repeatedly(_, _)).
