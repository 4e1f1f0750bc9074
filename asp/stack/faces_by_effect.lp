% An effect that has a player cast a card of some kind goes by the face that is cast (CR 601.3e).

% These are the tests of its description, and the pieces that they are made of.
listed(Things) :- casts_one(_, Things, _, _), layout(_, (split; adventure; modal_dfc)).
wanted_of_spell(Test) :- casts_one(_, Things, _, _), part(Things, Test), not joint(Test).
piece_of_test(Test, Test) :- wanted_of_spell(Test).
piece_of_test(Test, (One; Two)) :- piece_of_test(Test, (or(One, Two); and(One, Two))).
piece_of_test(Test, Piece) :- piece_of_test(Test, non(Piece)).
% Some pieces could tell faces apart, and others are about the whole card, such as where it is.
tells_faces(Test, Piece) :-
    piece_of_test(Test, Piece),
    Piece = (type(_); supertype(_); subtype(_, _); colour(_); stat(_, _, _); permanent_type; colourless;
        monocoloured; multicoloured; having(_); shares(_, _)).
joins_pieces(Piece) :- piece_of_test(_, Piece), Piece = (or(_, _); and(_, _); non(_)).
about_the_card(Test) :- piece_of_test(Test, Piece), not tells_faces(Test, Piece), not joins_pieces(Piece).
kind_of_spell(Test) :- tells_faces(Test, _).

% A card with two faces is worth trying if it passes the tests of the whole card.
test_of_whole_card(Test) :- kind_of_spell(_), wanted_of_spell(Test), not kind_of_spell(Test).
subject(Test) :- test_of_whole_card(Test).
has_faces_to_try(Object) :-
    kind_of_spell(_), card(Object, Card), layout(Card, (split; adventure; modal_dfc)),
    zone(Object, (hand; graveyard; exile; command; library)), acted(Test, Object) : test_of_whole_card(Test).
would_cast(Player, Object, Price) :-
    has_faces_to_try(Object), casts_one(Who, _, Price, _), among(Who, Player), playing(Player).
% A test that mixes the two cannot be judged.
unsupported(permission_for_a_second_face) :- has_faces_to_try(_), kind_of_spell(Test), about_the_card(Test).

% The effect remembers the other tests,
reset(Context, kind_wanted) :- casts_one(_, _, _, _), context(Context), bound(Context, kind_wanted, _).
assign(Context, kind_wanted, Test) :- has_faces_to_try(_), kind_of_spell(Test), context(Context).
% and puts them to the spell once such a card is on the stack.
then(next, must_be(value(fresh(spell)), Test), Context) :-
    do(cast_at(_, Object, _), Context), bound(Context, kind_wanted, Test), leaves_for_stack(Object, _),
    card(Object, Card), layout(Card, (split; adventure; modal_dfc)).
