% What an instruction can act on, and what it takes for one to be paid as a cost.

%! bystander(Things, Thing): The subject's description fits this permanent, but it is only about to enter and
%!   is not named, so it is left out (CR 614.12).
%! reached(Things, Thing): One of a subject's things that a change made in place, such as a counter, applies
%!   to. Unlike `acted`, it includes a permanent that is about to enter.
%! insists_on(Things): An instruction's rule derives this in place of `subject` if the instruction can be a
%!   cost. The cost then can't be paid unless each of the things is `handled`.
%! handled(Thing): The instruction's rule derives this for each thing that it really can act on.

% CR 614.12: a permanent about to enter is affected only by an instruction that names it.
bystander(Things, Object) :-
    among(Things, Object), entering(Object), Things != self, Things != var(object), Things != value(Object),
    Things != var(spell).

% A change made in place applies to what is there, or to what that has become.
% CR 400.7: a card that has gone to a graveyard, hand or library is no longer the thing that was meant.
reached(Things, Thing) :-
    among(Things, Thing), present(Thing), not bystander(Things, Thing), not stayed_out(Thing).
reached(Things, Last) :- among(Things, Old), became(Old, Last), zone(Last, (battlefield; exile; stack)).
% CR 614.17: a change that was meant for a permanent does not fall on the card that could not enter.
stayed_out(Card) :- context(Context), bound(Context, kept_out, Card).
% CR 603.7c: nor does a delayed ability act on that card.
left_behind(fresh(effect), Name, Card) :-
    do(install(triggered(_, _, _), _), Context), stayed_out(Card), bound(Context, Name, Card), Name != self.

% CR 118.3: a cost needs all that it names.
subject(Things) :- insists_on(Things).
paid_with(Thing) :- handled(Thing).
paid_with(Old) :- handled(Last), became(Old, Last).
illegal("118.3", cannot_pay_with(Thing)) :-
    strict, insists_on(Things), among(Things, Thing), not paid_with(Thing).
% CR 118.3: it must name something, unless it is a variable or a description that may fit nothing.
may_be_empty(var(Name)) :- insists_on(var(Name)).
may_be_empty(and(Left, Right)) :- insists_on(and(Left, Right)), Left != self, Right != self.
illegal("118.3", nothing_to_pay_with) :-
    strict, insists_on(Things), not among(Things, _), not may_be_empty(Things).

% An amount that no rule works out is never taken for zero.
unsupported(amount(Amount)) :- sized(Amount), context(_), not size(Amount, _).

% A card may have a case that the rules do not settle.
unsupported(unsettled_case) :- do(unsettled_case, _).
% CR 107.1c: there is no answer for the numbers that are too large to be tried.
then(next, choose_beyond_reach, Context) :- do(choose_value(number, _, _), Context), selected(more_than(_)).
