% Which face of a card is played (CR 601.3e, 709.3, 712.11b, 712.12, 715.3).

%! name_of_card(Object, Name): The full name of a card that is in question, or of the card
%!   that it is a copy of.
%! playable_side(Card, Face): The card may be played or cast with this face.
%! land_side(Card, Face): That face is a land.
%! spell_side(Card, Face): That face is not a land.
%! has_any_permission(Player): Some effect gives the player a permission or another price.
%! turns_first(Card): The card is turned to the face to be played before the action is judged.
%! turned_to(Card, Face): The face that the player picks for it.

% CR 709.3, 712.11b, 712.12, 715.3: a split card, an adventurer or a modal double-faced card is played as
% either face, and any other card as its front. One that has been turned to a face has only that one.
name_of_card(Object, Card) :- in_question(Object), card(Object, Card), Card != unknown.
playable_side(Object, face(Card, 1)) :- name_of_card(Object, Card), not printed_values(Object, face(Card, 2)).
playable_side(Object, face(Card, 2)) :-
    name_of_card(Object, Card), layout(Card, (split; adventure; modal_dfc)),
    not printed_values(Object, face(Card, 1)).
% CR 305.9: a face that is a land is no spell.
land_side(Object, Face) :- playable_side(Object, Face), printed(Face, type(land)).
spell_side(Object, Face) :- playable_side(Object, Face), not land_side(Object, Face).

% CR 601.3e: an effect allows a card or not by the face that is played.
% So where there is such an effect, the card is first turned to that face.
has_any_permission(Player) :-
    subject_to(Player,
        (may_play(_); may_play(_, _); may_cast(_); may_cast(_, _); may_cast_once(_, _); may_cast_one(_, _)),
        _).
has_any_permission(Player) :- subject_to(Player, (other_price(_, _); other_price_once(_, _)), _).
turns_first(Object) :-
    intends((cast(Object); play(Object)), Player), has_any_permission(Player), card(Object, Card),
    layout(Card, (split; adventure; modal_dfc)), printed_values(Object, whole(Card)), not copies(Object, _).
% So is a card that an effect has given a keyword, which may be one that lets it be cast from where it is.
turns_first(Object) :-
    intends(cast(Object), _), ability(Object, id(0, _), keyword(_)), not zone(Object, hand),
    card(Object, Card), layout(Card, (adventure; modal_dfc)), printed_values(Object, whole(Card)),
    not copies(Object, _).
% The player picks the face, and the action starts again.
1 { turned_to(Object, face(Card, 1..2)) } 1 :- turns_first(Object), card(Object, Card).
takes_values(Object, Face) :- turned_to(Object, Face).
then(next, as_turned(Action), Player) :- turns_first(_), intends(Action, Player).

% Some cards cannot be turned to what is cast: one of a pile in a library, one that a keyword gives other
% values, and both halves of a fused spell. A permission cannot be judged for them.
cannot_be_turned(Object) :-
    acting((cast(Object); play(Object)), _), playable_side(Object, face(_, 1)),
    playable_side(Object, face(_, 2)), copies(Object, _).
cannot_be_turned(Object) :- acting(cast(Object), _), method_values(Object, _, _), not zone(Object, hand).
cannot_be_turned(Object) :-
    acting(cast(Object), _), playable_side(Object, _), ability(Object, _, keyword(fuse)),
    printed_values(Object, face(_, _)), zone(Object, hand), not request(face(_)).
unsupported(permission_for_a_second_face) :- cannot_be_turned(_), permission(_, _, _, _, _).
% A keyword that an effect gives the card was judged by its front face, and the other face might get it too.
unsupported(permission_for_a_second_face) :-
    request(face(2)), begins_casting(_, Object), spell_side(Object, face(Card, 2)), not layout(Card, split),
    printed_values(Object, whole(_)), ability(Object, id(0, _), keyword(_)), method(Object, _, Zone, _),
    zone(Object, Zone).
% A card that is face down in exile shows none of its other ways to be cast.
hidden_ability(Ability) :-
    begins_casting(Player, Object), printed_values(Object, face_down(_)), usual(Player, Object),
    card(Object, Card), printed(face(Card, _), ability(_, Ability)).
unsupported(alternative_cost_of_a_face_down_card) :-
    hidden_ability(alternative_cost(_, _);
        keyword( morph(_); megamorph(_); disguise(_); evoke(_); dash(_); blitz(_); bestow(_); overload(_);
            mutate(_); impending(_, _); awaken(_, _); emerge(_); web_slinging(_); sneak(_); surge(_);
            spectacle(_); prowl(_); freerunning(_); prototype(_, _, _); cleave(_);
            more_than_meets_the_eye(_))).
