% Replacement effects that change one part of an event and keep the rest (CR 614.1a).

%! resized(Number): The effect in hand makes this the size of its event: so much damage or life, or so many
%!   counters or tokens.

% Another size.

% The effect's amount is worked out, and the event of the old size is dropped.
sized(Amount) :- do(rewrite(_, _, (resize(Amount); prevent(Amount))), _), Amount != all.
resized(Number) :- rewriting(resize(Amount), _), size(Amount, Number).
dropped :- resized(_), not rewriting(_, enter(_, _)).
% Damage goes on with the new size. CR 120.8, 614.7a: if that is 0, there is no event.
becomes(damage(Source, Recipient, Number, Kind)) :-
    resized(Number), Number > 0, rewriting(_, damage(Source, Recipient, _, Kind)).
% So does a gain or loss of life.
becomes(gain_life(Player, Number, Source)) :-
    resized(Number), Number > 0, rewriting(_, gain_life(Player, _, Source)).
becomes(lose_life(Player, Number)) :- resized(Number), Number > 0, rewriting(_, lose_life(Player, _)).
% So do counters and tokens.
becomes(put_counters(Holder, Kind, Number)) :-
    resized(Number), Number > 0, rewriting(_, put_counters(Holder, Kind, _)).
becomes(create(Player, Number, Values, Entry)) :-
    resized(Number), Number > 0, rewriting(_, create(Player, _, Values, Entry)).
% CR 122.6: a permanent still enters, with the new number of counters.
recount(Object, Kind, Number) :-
    resized(Number), rewriting(_, enter(Object, _)), context(Context), bound(Context, other, Kind).
% CR 121.2a: a change to the number of cards drawn is refused.
unsupported(resized_draw) :- rewriting(resize(_), draw(_)).

% More tokens.

% They enter as the first ones do.
sized(Amount) :- do(rewrite(_, _, with_tokens(Amount, _)), _).
joins_event(create(Player, Number, Values, Entry)) :-
    rewriting(with_tokens(Amount, Values), create(Player, _, _, Entry)), size(Amount, Number), Number > 0.
% A fixed number is added once to the whole event.
add(replaced(Batch, Other, Effect)) :-
    do(rewrite(Batch, _, with_tokens(Amount, _)), Context), Amount != number(amount), origin(Context, Effect),
    rewriting(_, create(Player, _, _, _)), proposed(Batch, Other, create(Player, _, _, _)).

% Another destination.

% The object goes there for the same reason.
becomes(move(Object, Zone, Why)) :- rewriting(to_zone(Zone), move(Object, _, Why)).
% What would have entered never does, and its card goes there.
del(entering(Object)) :- rewriting(to_zone(_), enter(Object, _)).
becomes(move(Old, Zone, effect)) :- rewriting(to_zone(Zone), enter(Object, _)), arrives_from(Object, Old).
dropped :- rewriting(to_zone(_), enter(_, _)).
% CR 701.24g: a card put in a certain place as its library is shuffled ends up in that place.
shuffled_in(fresh(Object)) :- detoured(Object, Context), riding(Context, shuffle(_)).
then(follow_ups(2), move(value(Card), Place), Context) :-
    shuffled_in(_), shelved(Card, _, Place), not shuffled_in(Card), context(Context).

% Another controller.

% CR 616.1b: the permanent enters under that player's control. CR 800.4b: unless they have left the game.
subject(Who) :- do(rewrite(_, _, under(Who)), _).
choice_of(Player) :- rewriting(under(Who), enter(_, _)), among(Who, Player), playing(Player).
decided(Player, choose, Context) :-
    do(rewrite(_, _, under(_)), Context), choice_of(One), choice_of(Two), One < Two, actor(Player).
new_controller(Object, Player) :- rewriting(under(_), enter(Object, _)), selected(Player).
del(entered_under(Object, Old)) :- new_controller(Object, _), entered_under(Object, Old).
add(entered_under(Object, Player)) :- new_controller(Object, Player).
