% Which mana was spent on a spell (CR 601.2h), for the cards that ask.

%! records_spending: Some card in this game asks about mana spent, so payments keep a record of it.
%! asks_own_mana: The spell that is being paid for asks about its own mana, so more ways to pay are told
%!   apart.
%! card_mentions(Card, Functor) [card]: The card's abilities use this term. Only terms that some rule asks
%!   about are listed.

% The spell keeps how much of each type paid for it. CR 702.51a: an aid such as convoke is not mana.
records_spending :- mentions("colours_spent"; "mana_spent"; "sunburst"; "expends"; "increment").
% So does an ability that asks about itself.
payment_on_record(Spell) :- do(pay_mana(casting), Spell).
payment_on_record(Ability) :- mentions("this_activation"), do(pay_mana(activating), Ability).
% The record is made as the payment is complete.
spent_on(Spell, Type, Total) :-
    payment_on_record(Spell), records_spending, payment_completes, mana_type(Type),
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

% CR 106.3: the spell also keeps which sources that mana came from, if any card asks.
marked_mana(Limit, Limit) :- mentions("mana_spent_from"), payment_on_record(_), on_hand(_, Limit).
marked_mana(Limit, Inner) :- marked_mana(Limit, (kept(Inner); kept_in_combat(Inner); shielding(Inner, _, _))).
source_of_mana(Limit, Source) :- marked_mana(Limit, (from(Source); limited(_, Source))).
spent_from(Spell, Source, Total) :-
    source_of_mana(_, Source), payment_completes, context(Spell), Total > 0,
    Total = #sum { Number, Type, Limit : spends(Type, Limit, Number), source_of_mana(Limit, Source) }.
add(paid(Spell, drawn_from(Source, Total))) :- spent_from(Spell, Source, Total).
really_paid(drawn_from(Source, Total)) :- duplicate(_, _, Object), paid(Object, drawn_from(Source, Total)).
% The amount that was spent on some spells from some sources. One that has gone is judged as it last was.
need(Things, Context) :- need(mana_spent_from(Things, _), Context).
tests_particular(Sources, Context) :- need(mana_spent_from(_, Sources), Context).
amount(mana_spent_from(Things, Sources), Context, Total) :-
    need(mana_spent_from(Things, Sources), Context),
    Total = #sum { Number, Object, Source :
        is(Things, Context, Object), paid(Object, drawn_from(Source, Number)), is(Sources, Context, Source) }.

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
    card_mentions(Card, ("colours_spent"; "mana_spent"; "mana_spent_from"; "sunburst")).
asks_own_mana :-
    mentions("this_activation"), do(pay_mana(activating), Ability), bound(Ability, self, Source),
    card(Source, Card), card_mentions(Card, "this_activation").
used(spent(Type, Total)) :- asks_own_mana, spent_on(_, Type, Total).
used(drawn_from(Source, Total)) :- asks_own_mana, spent_from(_, Source, Total).
