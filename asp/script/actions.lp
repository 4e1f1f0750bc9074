% How long a script's requests last, and those about mana abilities.

%! forgets_requests: Derived by a task after which the script's requests no longer apply.
%!   They are all dropped.
%! nested: The current mana ability was activated in the middle of a payment, so the
%!   requests are not about it.

% Requests are dropped by any task that says so.
del(request(Request)) :- forgets_requests, request(Request).
forgets_requests :- do(forget_requests, _).
% They last until the action has been taken, or the mana paid.
then(tidying(1), forget_requests, game) :- for_real(_, _), request(_).
then(next(2), forget_requests, game) :- do(try_pay(_), _), request(_).
% They do not reach the effect of a special action or of a mana ability.
then(next(3), forget_requests, game) :- takes_special(_, _), request(_).
forgets_requests :- do(resolve_mana_ability, _), not nested.

% Nor are they about a mana ability that is activated to pay for the action.
add(bound(fresh(ability), nested, yes)) :- do((draw_on(_, _); draw_as(_, _, _); draw_prepaid(_, _)), _).
nested :- context(Context), bound(Context, nested, yes).

% `produces(Mana)` names what a mana ability must add, which may be nothing.
then(finally, check_produced(Bundle), Ability) :-
    do(resolve_mana_ability, Ability), request(produces(Bundle)), not nested.
illegal("106.4", cannot_produce(Source, Bundle)) :-
    do(check_produced(Bundle), Ability), bound(Ability, self, Source), not bound(Ability, made, Bundle),
    Bundle != m(0, 0, 0, 0, 0, 0).
illegal("106.4", cannot_produce(Source, m(0, 0, 0, 0, 0, 0))) :-
    do(check_produced(m(0, 0, 0, 0, 0, 0)), Ability), bound(Ability, self, Source), bound(Ability, made, _).
% CR 605.1a: it can be asked only of a mana ability.
illegal("605.1a", not_a_mana_ability(Object)) :-
    activating(Object, _, _, _, _), request(produces(_)), not for_mana.
