% Numbers and tests that go by an object's make-up: its colours, mana symbols, names, faces and age.

% CR 105.2: how many colours it has.
measure(colour_count, Object, Number) :-
    measured(colour_count), has(Object, controller(_)),
    Number = #count { Colour : has(Object, colour(Colour)) }.
% CR 702.45a: its points of bushido, from every instance.
measure(bushido_points, Object, Number) :-
    measured(bushido_points), has(Object, controller(_)),
    Number = #sum { Points, Id : ability(Object, Id, keyword(bushido(Points))) }.
% Neither is known of an unknown card, and nor are its mana symbols.
doubt(stat(Stat, Op, Amount), Context, Object) :-
    need(stat(Stat, Op, Amount), Context), Stat = (colour_count; bushido_points; symbols(_)), hidden(Object).

% CR 202.3: it may have a number, such as its mana value, in common with one of some objects.
measured(Stat) :- need(shares_number(Stat, _), _).
need(Things, Context) :- need(shares_number(_, Things), Context).
is(shares_number(Stat, Things), Context, Object) :-
    need(shares_number(Stat, Things), Context), is(Things, Context, Other), measure(Stat, Other, Number),
    measure(Stat, Object, Number).
doubt(shares_number(Stat, Things), Context, Object) :-
    need(shares_number(Stat, Things), Context), hidden(Object).

% CR 708.2a: it has no name, as when it is face down.
passes_test(nameless, Object) :- asked(nameless), permanent(Object), not has(Object, name(_)).

% CR 701.27g: a transformed permanent is a single double-faced card or token with its back face up.
passes_test(back_face_up, Object) :-
    asked(back_face_up), printed_values(Object, face(Card, 2)), layout(Card, (transform; modal_dfc)),
    permanent(Object), not component(Object, _), Own = Card : card(Object, Own).
passes_test(back_face_up, Object) :-
    asked(back_face_up), copy_on_back_face(Object), permanent(Object), not component(Object, _),
    not printed_values(Object, face_down(_)).
passes_test(back_face_up, Token) :-
    asked(back_face_up), printed_values(Token, predefined("Phyrexian")), permanent(Token).
unsupported(transforming_a_copy) :-
    asked(back_face_up), printed_values(Object, altered(face(Card, 2), _)),
    layout(Card, (transform; modal_dfc)), Own = Card : card(Object, Own).

% CR 613.7d: of some objects, the one that came to its zone last.
need(Things, Context) :- need(newest(Things), Context).
dated(Things, Context, Object, Stamp) :-
    need(newest(Things), Context), is(Things, Context, Object), stamp(Object, Stamp).
is(newest(Things), Context, Object) :-
    dated(Things, Context, Object, Stamp), Stamp >= Other : dated(Things, Context, _, Other).

% CR 205.3m, 702.73a: the creature types of some objects, for another to gain.
need(Things, Context) :- need(choice(creature_types_of(Things)), Context).
is(choice(creature_types_of(Things)), Context, Type) :-
    need(choice(creature_types_of(Things)), Context), is(Things, Context, Object), has(Object, Type),
    Type = (subtype(creature, _); every_creature_type).

% CR 208.1: its power and toughness added up. That of an unknown card is in doubt.
measured(power; toughness) :- measured(total_size).
measure(total_size, Object, Power + Toughness) :-
    measured(total_size), measure(power, Object, Power), measure(toughness, Object, Toughness).
doubt(stat(total_size, Op, Amount), Context, Object) :-
    need(stat(total_size, Op, Amount), Context), hidden(Object).
% Nor is it known of a card whose size rests on unread text.
unsupported(size_of_an_unread_card) :- measured(total_size), has(_, unread(_, size)).
