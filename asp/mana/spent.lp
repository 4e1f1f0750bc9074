% Which mana was spent on a spell (CR 601.2h), for the cards that ask.

%! records_spending: Some card in this game asks about mana spent, so payments keep a record of it.
%! asks_own_mana: The spell that is being paid for asks about its own mana, so more ways to pay are told
%!   apart.
%! card_mentions(Card, Functor) [card]: The card's abilities use this term. Only terms that some rule asks
%!   about are listed.

% The spell keeps how much of each type paid for it. CR 702.51a: an aid such as convoke is not mana.
records_spending :- mentions("colours_spent"; "mana_spent"; "sunburst"; "expends"; "increment").
spent_on(Spell, Type, Total) :-
    do(pay_mana(casting), Spell), records_spending, payment_completes, mana_type(Type),
    Total = #sum { Number, Limit : spends(Type, Limit, Number), Limit != aid }, Total > 0.
add(paid(Spell, spent(Type, Total))) :- spent_on(Spell, Type, Total).

% The number of colours that were spent on this spell.
amount(colours_spent, Context, Count) :-
    need(colours_spent, Context), var(Context, self, Object),
    Count = #count { Colour : paid(Object, spent(Colour, _)), colour(Colour) }.
% The amount that was spent on some spells, of some types or of all.
need(Things, Context) :- need(mana_spent(Things, _), Context).
need(Values, Context) :- need(mana_spent(_, Values), Context), Values != any.
amount(mana_spent(Things, Values), Context, Total) :-
    need(mana_spent(Things, Values), Context),
    Total = #sum { Number, Object, Type :
        is(Things, Context, Object), paid(Object, spent(Type, Number)), is(Values, Context, Type);
        Number, Object, Type : is(Things, Context, Object), paid(Object, spent(Type, Number)), Values = any }.

% CR 700.14: a player expends N as their spending on spells this turn reaches it.
expending(Player, Before, Before + Now) :-
    do(finish_casting, Spell), mentions("expends"), actor(Player),
    Before = #sum { Old : uses(Player, expended, Old) },
    Now = #sum { Number, Type : paid(Spell, spent(Type, Number)) }.
del(uses(Player, expended, Before)) :- expending(Player, Before, _).
add(uses(Player, expended, After)) :- expending(Player, _, After).
occurs(expends(Number), none, Player, none, 1) :-
    watching(expends(Number)), expending(Player, Before, After), Before < Number, Number <= After.

% Machinery.
% A spell that asks about its own mana may be worth paying for in a longer way.
asks_own_mana :-
    do(pay_mana(casting), Spell), card(Spell, Card),
    card_mentions(Card, ("colours_spent"; "mana_spent"; "sunburst")).
used(spent(Type, Total)) :- asks_own_mana, spent_on(_, Type, Total).
