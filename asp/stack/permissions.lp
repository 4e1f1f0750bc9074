% What allows a player to play or cast a card (CR 305.1, 601.3). ways_to_cast.lp turns that into costs.

%! asks_about(Player, Card): The task needs to know whether the player may play or cast the card.
%! in_question(Card): The task needs the card's playable faces. Keywords then offer their `method` for it.
%! in_playable_zone(Card): The card is in question, and in a zone from which cards can be played.
%! needs_permissions(Player): The task needs the player's permissions.
%! permission(Player, Verb, Things, Price, Context): An effect permits the player to `play` or `cast` such
%!   cards
%!   at this price, or to `reprice` those that they could cast anyway. A price is `normal_price`, `unpaid`,
%!   `instead_pay(Cost)` or another that ways_to_cast.lp lists.
%! covers(Things, Context, Card): The card is one of those that a permission describes.
%! has_permission(Player, Verb, Card, Price): A rule or effect gives the player that permission for this card.
%! cast_by_permission(Things, Context): The card being cast relies on this effect's permission, or could.
%! bounded_by(Spell, Context, Test) [state, ignored as stack]: The permission that the spell relies on limits
%!   its mana value, which has yet to be checked.
%! on_adventure(Card, Player) [state, compared by object]: The card was exiled as the player's Adventure
%!   resolved (CR 715.3d).

% Permissions are worked out for the card that a player tries to play, or is told to cast.
asks_about(Player, Object) :- acting((cast(Object); play(Object)), Player).
asks_about(Player, Object) :- told_to_cast(Player, Object, _).
needs_permissions(Player) :- acting((cast(_); play(_)), Player).
needs_permissions(Player) :- told_to_cast(Player, _, _).
% No permission reaches a card on the battlefield or the stack.
in_question(Object) :- asks_about(_, Object).
in_playable_zone(Object) :- in_question(Object), zone(Object, (hand; graveyard; exile; command; library)).

% CR 305.1, 601.3: a player may play and cast the cards in their own hand.
has_permission(Player, (play; cast), Object, normal_price) :-
    asks_about(Player, Object), zone(Object, hand), owner(Object, Player).

% CR 601.3, 601.1a: an effect may let them play other cards, which includes casting them.
permission(Player, (play; cast), Things, normal_price, Context) :-
    needs_permissions(Player), subject_to(Player, may_play(Things), Context).
permission(Player, (play; cast), Things, Price, Context) :-
    needs_permissions(Player), subject_to(Player, may_play(Things, Price), Context).
% Or it may let them only cast those cards.
permission(Player, cast, Things, normal_price, Context) :-
    needs_permissions(Player), subject_to(Player, may_cast(Things), Context).
permission(Player, cast, Things, Price, Context) :-
    needs_permissions(Player), subject_to(Player, may_cast(Things, Price), Context).
% Some permissions can be used once each turn.
permission(Player, cast, Things, once(Price, Context), Context) :-
    needs_permissions(Player), subject_to(Player, may_cast_once(Things, Price), Context),
    not uses(Player, leave(Context), _).
use_up(Player, leave(Context)) :- by_way(priced(once(_, Context))), begins_casting(Player, _).
% Some can be used once in all.
permission(Player, cast, Things, once(Price, Context), Context) :-
    needs_permissions(Player), subject_to(Player, may_cast_one(Things, Price), Context),
    not ever_used(Context, leave, 1).
add(ever_used(Context, leave, 1)) :-
    by_way(priced(once(_, Context))), begins_casting(Player, _),
    subject_to(Player, may_cast_one(_, _), Context).
% CR 118.9: some effects only offer another price for what could be cast anyway, always or once a turn.
permission(Player, reprice, Things, Price, Context) :-
    needs_permissions(Player), subject_to(Player, other_price(Things, Price), Context).
permission(Player, reprice, Things, once(Price, Context), Context) :-
    needs_permissions(Player), subject_to(Player, other_price_once(Things, Price), Context),
    not uses(Player, leave(Context), _).

% A permission holds for the cards that fit its description.
need(Things, Context) :- permission(_, _, Things, _, Context).
covers(Things, Context, Object) :- permission(_, _, Things, _, Context), is(Things, Context, Object).
has_permission(Player, Verb, Object, Price) :-
    asks_about(Player, Object), permission(Player, Verb, Things, Price, Context),
    covers(Things, Context, Object), in_playable_zone(Object).
% CR 400.7j: it finds the cards that its own effect moved.
covers(Things, Context, New) :- covers(Things, Context, Old), follows(Context, Old, New), not turned(New).
% CR 601.3e: but one that has been turned to a face is judged by that face, and not by what the card was.
turned(Card) :- in_playable_zone(Card), printed_values(Card, face(_, _)), follows(_, _, Card).
listed(Things) :- turned(_), permission(_, _, Things, _, _).
put_to_face(Things, Context, Test) :-
    turned(_), permission(_, _, Things, _, Context), part(Things, Test), not joint(Test).
of_the_face(Test) :-
    put_to_face(_, _, Test),
    Test = (type(_); supertype(_); subtype(_, _); colour(_); non(_); stat(_, _, _); permanent_type;
        or((type(_); supertype(_); subtype(_, _); colour(_); non(_)), _)).
% The other tests still follow the card.
fits_part(Test, Context, Object) :- put_to_face(_, Context, Test), is(Test, Context, Object).
fits_part(Test, Context, New) :-
    fits_part(Test, Context, Old), follows(Context, Old, New), not of_the_face(Test).
covers(Things, Context, Card) :-
    turned(Card), put_to_face(Things, Context, _),
    fits_part(Test, Context, Card) : put_to_face(Things, Context, Test).
% CR 305.1: a land needs a permission to play it.
may_play_card(Player, Object) :- has_permission(Player, play, Object, _).

% CR 715.3d: a card exiled after its adventure may be played.
has_permission(Player, play, Object, normal_price) :-
    asks_about(Player, Object), on_adventure(Object, Player).

% CR 601.3e, 202.3e: a permission's limit on mana value goes by the spell, with its X.
% So a card with X may yet reach a least mana value, and needs only to pass the other tests beforehand.
listed(Things) :- permission(_, cast, Things, _, _).
has_least_mana_value(Things, stat(mana_value, Op, Amount)) :-
    permission(_, cast, Things, _, _), part(Things, stat(mana_value, Op, Amount)), Op = (ge; gt).
asked(x_in_cost) :- has_least_mana_value(_, _).
covers(Things, Context, Object) :-
    has_least_mana_value(Things, Floor), permission(_, cast, Things, _, Context), in_question(Object),
    passes_test(x_in_cost, Object), is(Test, Context, Object) : part(Things, Test), not joint(Test),
    Test != Floor.
% These are the permissions that would do for the chosen way. The hand and the command zone need none.
cast_by_permission(Things, Context) :-
    by_way(priced(Price)), acting(cast(Card), Player), permission(Player, cast, Things, Price, Context),
    covers(Things, Context, Card).
cast_by_permission(Things, Context) :-
    by_way(normal), acting(cast(Card), Player), permission(Player, cast, Things, normal_price, Context),
    covers(Things, Context, Card), not zone(Card, hand), not zone(Card, command).
% If each of them limits mana value, the limits are noted on the spell.
listed(Things) :- cast_by_permission(Things, _).
unlimited_permission :- cast_by_permission(Things, _), not part(Things, stat(mana_value, _, _)).
add(bounded_by(fresh(spell), Context, stat(mana_value, Op, Amount))) :-
    cast_by_permission(Things, Context), part(Things, stat(mana_value, Op, Amount)), not unlimited_permission.
% CR 601.2e, 601.3e: the finished proposal must be within one of them.
then(proposal_check, check_bounds, Spell) :- proposing(Spell), bounded_by(Spell, _, _).
tests_particular(Test, Context) :- do(check_bounds, Spell), bounded_by(Spell, Context, Test).
del(bounded_by(Spell, Context, Test)) :- do(check_bounds, Spell), bounded_by(Spell, Context, Test).
illegal("601.3e", not_that_way(Spell)) :-
    do(check_bounds, Spell), not is(Test, Context, Spell) : bounded_by(Spell, Context, Test).
