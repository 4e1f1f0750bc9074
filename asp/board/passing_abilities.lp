% What the effect of a resolved spell or ability takes from other objects, and how long a copy may last.

% CR 611.2c, 608.2h: it gives the activated abilities that those objects have as it begins.
subject(Things) :- fixed_now(gain_activated(Things, _)).
to_be_gained(Things, Lender, Id, activated(Zone, Cost, Body)) :-
    fixed_now(gain_activated(Things, _)), among(Things, Lender),
    ability(Lender, Id, activated(Zone, Cost, Body)).
settles(Context, Object, gain_activated(Things, Price), borrow(Lender, Id, Ability, Price)) :-
    to_be_gained(Things, Lender, Id, Ability), settling(Context, Object, gain_activated(Things, Price)).
% CR 608.2h: a card that has been cast gives those that it last had.
add(last(Card, could_activate(Id, activated(Zone, Cost, Body)))) :-
    mentions("spell_from"), leaves_for_stack(Card, _), ability(Card, Id, activated(Zone, Cost, Body)).
to_be_gained(Things, Lender, Id, Ability) :-
    fixed_now(gain_activated(Things, _)), among(Things, Lender), last(Lender, could_activate(Id, Ability)).
% CR 613.1f: they are gained in layer 6.
layer_of(Effect, borrow(Lender, Id, Ability, Price), abilities) :-
    in_view(abilities), change(Effect, borrow(Lender, Id, Ability, Price)).
% A card with unread text may have more of them.
unsupported(gaining_unread_abilities) :-
    fixed_now(gain_activated(Things, _)), among(Things, Lender), has(Lender, unread(_, text)).

% CR 611.2a: an effect may last until its permanent is turned face down.
expires(Effect) :-
    mentions("while_face_up"), checking, lasts(Effect, while_face_up), alters(Effect, Object, _),
    printed_values(Object, face_down(_)).

% CR 114.2, 607.2d: an emblem knows the type that was chosen by the ability that made it.
add(chosen(Emblem, creature_type, Type)) :-
    do(emblem(_, _), Context), bound(Context, choice(creature_type), Type), new_emblem(Emblem, _, _).
