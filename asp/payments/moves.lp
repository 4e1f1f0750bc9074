% How the search pays mana. The law is in asp/mana, and this folder finds the payments that it allows.
%
% A plain source is one whose mana is known beforehand. A whole set of those is chosen at once, as a plan.
% Any other is elaborate, and is really activated, one at a time.
% Each move of a payment does one or the other.

%! worth_drawing(Object, Id): Activating this mana ability by itself could help the payment.
%! next_source(Object, Id): The same, for only the first of any twins.
%! draws_on(Object, Id): This move activates the ability, and the payment then goes on.
%! plans: This move makes a plan for all the rest of the payment.
%! payment_fails: This move ends the payment as illegal, and says why.
%! looks_further: This move gives up on finding a plan at once, and goes on to the elaborate sources.
%! payment_completes: This move's plan pays the mana now, with no source to activate first.
%! payment_closes: It completes a payment that is not inside another.
%! drawn_from(Object): This move uses the source, by itself or in a plan.
%! drew_on(Player, Object) [state, ignored as stack]: An earlier move of the player's payment used the source.

% Sources are activated for as long as their mana could be of use, or the script names one that is still
% unused. The search ends any loop that gains nothing.
may_draw :- one_by_one(_, _), not pool_is_enough, not beyond_reach.
may_draw :- paying_mana(Player), request(source(Object)), not drew_on(Player, Object).
worth_drawing(Object, Id) :- may_draw, one_by_one(Object, Id).
% Of twins, only the first is tried.
has_earlier_twin(Later) :- worth_drawing(Later, _), worth_drawing(Earlier, _), twin(Earlier, Later).
next_source(Object, Id) :- worth_drawing(Object, Id), not has_earlier_twin(Object).

% The next move: to draw on one source, to plan all the rest, or to give up.
% Where another cost cannot be paid, the mana may be skipped so that the refusal names that (side_effects.lp).
1 { draws_on(Object, Id) : next_source(Object, Id), not partial;
    plans : not other_costs_unpayable, not no_plan;
    payment_fails : not nested, not prepared, not may_look_further;
    looks_further : may_look_further;
    skips_mana : other_costs_unpayable } 1 :- paying_mana(_).
payment_completes :- plans, not prepares.
payment_closes :- payment_completes, not nested.

% After a source is drawn on, the payment makes another move.
then(next(1), draw_on(Object, Id), Context) :- draws_on(Object, Id), context(Context).
then(next(3), pay_mana(Purpose), Context) :- draws_on(_, _), do(pay_mana(Purpose), Context).

% The search is told each source that is used, and keeps only payments with none to spare.
drawn_from(Object) :- draws_on(Object, _).
drawn_from(Object) :- payment_completes, in_plan(Object).
used(Object) :- drawn_from(Object).
% The payment remembers them until it closes.
add(drew_on(Player, Object)) :- paying_mana(Player), drawn_from(Object), not payment_closes.
del(drew_on(Player, Object)) :- payment_closes, paying_mana(Player), drew_on(Player, Object).
