% Cards from a library that the scenario left out, and events that a position only counts, have unknown
% characteristics. An answer that depends on them is undecided.

%! hidden(Object): It is an unknown card that this task may have to judge.
%! uncertain(Object): Some description may or may not fit it.
%! doubt(Description, Context, Object): It is not known whether the object fits that needed description.
%! depends_on_hidden(Object): The answer depends on such a doubt, and so is not given.
%! tests_particular(Things, Context): A rule derives this to have a test worked out that it puts only to
%!   particular
%!   objects, such as a blocker. Unlike `need`, it leaves no doubt about unknown cards elsewhere.

% An unknown card matters once it is out of its library, or a description looks there.
hidden(Object) :- unseen(Object).
hidden(Object) :- need(in(library), _), printed_values(Object, unknown).
% Which card lies on top of a shuffled library is not known either.
doubt(on_top, Context, Card) :- need(on_top, Context), shuffled_top(Player), topmost(Player, Card).
hidden(Card) :- shuffled_top(Player), topmost(Player, Card), card(Card, unknown).
hidden(Card) :- passes_test(on_top, Card), card(Card, unknown).

% Any test of what is printed on it is in doubt.
printed_test(Test) :-
    hidden(_), asked(Test),
    Test = (type(_); supertype(_); subtype(_, _); colour(_); name(_); keyword(_); keyword_named(_)).
printed_test(Test) :-
    hidden(_), asked(Test),
    Test = (colourless; monocoloured; multicoloured; permanent_type; no_abilities; x_in_cost).
printed_test(Test) :-
    hidden(_), asked(Test), Test = (stat((power; toughness; mana_value), _, _); shares(_, _); having(_)).
doubt(Test, Context, Object) :- need(Test, Context), printed_test(Test), hidden(Object).
doubt(non(Test), Context, Object) :- need(non(Test), Context), printed_test(Test), hidden(Object).

% A card may fit a description if it surely does, or if that is in doubt.
may_be(Things, Context, Object) :- doubt(Things, Context, Object).
may_be(Things, Context, Object) :- uncertain(Object), is(Things, Context, Object).
uncertain(Object) :- hidden(Object).
uncertain(Card) :- shuffled_top(Player), topmost(Player, Card).
% A combination is in doubt if one part is, unless another part settles it.
doubt(and(Left, Right), Context, Object) :-
    need(and(Left, Right), Context), doubt((Left; Right), Context, Object),
    may_be(Left, Context, Object), may_be(Right, Context, Object).
doubt(or(Left, Right), Context, Object) :-
    need(or(Left, Right), Context), doubt((Left; Right), Context, Object).
doubt(except(Things, Others), Context, Object) :-
    need(except(Things, Others), Context), doubt((Things; Others), Context, Object),
    may_be(Things, Context, Object).
doubt(provided(Condition, Things), Context, Object) :-
    need(provided(Condition, Things), Context), doubt(Things, Context, Object).

% Doubt matters once it reaches a whole description, or the role of a pattern that the card really has.
operand((Left; Right), Context) :-
    uncertain(_), need((and(Left, Right); or(Left, Right); except(Left, Right)), Context).
operand(Things, Context) :- uncertain(_), need(provided(_, Things), Context).
operand(Test, Context) :- uncertain(_), role(Test, Context, _).
operand(Test, Context) :- uncertain(_), tests_particular(Test, Context).
% Then, or if such a card is measured, the answer is undecided.
depends_on_hidden(Object) :- doubt(Things, Context, Object), not operand(Things, Context).
depends_on_hidden(Object) :- doubt(Test, Context, Object), role(Test, Context, Object).
depends_on_hidden(Object) :-
    hidden(Object), is(Things, Context, Object),
    need((sum(_, Things); greatest(_, Things); least(_, Things); different(_, Things); distinct(_, Things);
        colours_of(Things); shares(_, Things)), Context).
undecided(library(Player)) :- depends_on_hidden(Object), hidden(Object), owner(Object, Player).
undecided(top_of_shuffled_library) :- depends_on_hidden(Object), not hidden(Object).
% An omitted library is only known to be ample, which settles a comparison with a small number and nothing
% else.
ample_will_do(Things, Context) :- need(compare(count(Things), _, Number), Context), Number <= 10.
undecided(library(Player)) :-
    need(count(Things), Context), is(Things, Context, Pile), copies(Pile, _), card(Pile, unknown),
    owner(Pile, Player), not ample_will_do(Things, Context), not passes_test(on_top, Pile).
% The same goes for how many such cards each player owns.
uncountable(Things, Context, Player) :-
    tallied(owning(Things), Context), is(Things, Context, Pile), copies(Pile, _), card(Pile, unknown),
    owner(Pile, Player), not passes_test(on_top, Pile).
undecided(library(Player)) :-
    uncountable(Things, Context, Player), Stat = owning(Things),
    need((sum(Stat, _); greatest(Stat, _); least(Stat, _)), Context).
undecided(library(Player)) :-
    uncountable(Things, Context, Player), Test = stat(owning(Things), _, Number), need(Test, Context),
    Number > 10, not some_player_passes(Test, Context).
% Whether any player has so many is settled by one whose cards can be counted.
some_player_passes(Test, Context) :-
    uncountable(Things, Context, _), Test = stat(owning(Things), _, _),
    need(exists(and(players, Test)), Context), is(Test, Context, Player),
    not uncountable(Things, Context, Player).

% A test that is only put to particular known objects, such as a blocker, is worked out like any other.
need(Test, Context) :- tests_particular(Test, Context).
