% What several objects have in common, and choices that must fit together.

% The greatest number of the things that have one colour, name or type in common.
need(Things, Context) :- need(most_sharing(_, Things), Context).
aspect_asked(Aspect) :- need(most_sharing(Aspect, _), _).
sharers(Aspect, Things, Context, Number) :-
    need(most_sharing(Aspect, Things), Context), is(Things, Context, Some), aspect(Some, Aspect, Value),
    Number = #count { Object : is(Things, Context, Object), aspect(Object, Aspect, Value) }.
amount(most_sharing(Aspect, Things), Context, Most) :-
    need(most_sharing(Aspect, Things), Context),
    Most = #max { 0; Number : sharers(Aspect, Things, Context, Number) }.
% That is not known if an unknown card is among them.
depends_on_hidden(Object) :-
    need(most_sharing(_, Things), Context), hidden(Object), is(Things, Context, Object).

% CR 608.2d, 118.3: a player can't make a choice that the text does not allow, for an effect or for a cost.
need(Condition, Context) :- do(require(Condition), Context).
illegal("608.2d", choices_do_not_fit) :- do(require(Condition), Context), not holds(Condition, Context).
