% Layer 1 (CR 613.2): each object's copiable values, which are the start of the board.
% A term called Values stands for a whole set of them, such as face(Card, 1), whole(Card) or token(Traits).

%! copy_effect(Object, Values, Stamp): A copy effect with this timestamp gives the object these values.
%! copiable_values_of(Object, Values): The object's copiable values (CR 613.2c).
%! shape(Object, Values): The values that it enters layer 2 with: its basis, or the lower half
%!   if it is flipped.
%! trait(Values, Trait): The values include this characteristic, or ability(Id, Ability). It is worked out
%!   only for those in `asks_traits`. A file that brings a new kind of Values derives it.
%! side(Values, Part): The values include every trait of these other values.
%! predefined(Name, Traits): The list of traits that the rules give a token of this name (CR 111.10).
%! asks_traits(Values): A rule derives this to have `trait` list the characteristics of those printed values.
%!   A rule that defines a kind of values starts from it.

% Which values an object has.

% CR 613.1: an object starts from what is printed on it.
copiable_values_of(Object, Values) :-
    do(copiable_values, _), printed_values(Object, Values), present(Object), not copy_effect(Object, _, _),
    not printed_values(Object, face_down(_)).
% CR 613.2a, 707.2: the latest copy effect takes the place of that.
copy_effect(Object, Values, Stamp) :-
    do(copiable_values, _), alters(Effect, Object, copy(Values)), stamp(Effect, Stamp), present(Object),
    not printed_values(Object, face_down(_)).
copiable_values_of(Object, Values) :-
    copy_effect(Object, Values, Stamp), Stamp >= Other : copy_effect(Object, _, Other).
% CR 613.2b: being face down overrides both.
copiable_values_of(Object, blank(Kind)) :-
    do(copiable_values, _), printed_values(Object, face_down(Kind)), present(Object).
% CR 613.2c: the result is what a copy of the object would get.
add(has(Object, copiable(Values))) :- copiable_values_of(Object, Values), not borrowed_face(Object).
% CR 707.8a: a card that merely copies one face of a double-faced card passes on just that face.
borrowed_face(Object) :-
    shape(Object, face(Card, _)), layout(Card, (transform; modal_dfc)), card(Object, Own), Own != Card.
add(has(Object, copiable(one_face(Face)))) :- borrowed_face(Object), shape(Object, Face).
side(one_face(Face), Face) :- asks_traits(one_face(Face)).
% CR 709.5, 710.2: a Room goes on with its unlocked halves (doors.lp), and a flipped permanent with its other
% half (flip_cards.lp).
shape(Object, Values) :-
    copiable_values_of(Object, Values), not flipped_values(Object, _), not door_values(Object, _).
shape(Object, Values) :- door_values(Object, Values).
shape(Object, Values) :- flipped_values(Object, Values).

% What each kind of values holds. Those of a copy with exceptions are in copy_exceptions.lp.

% Traits are worked out for the values that some object has, and for their parts.
asks_traits(Values) :- shape(_, Values).
asks_traits(Face) :- side(_, Face).
trait(Values, Trait) :- side(Values, Face), trait(Face, Trait).
% CR 613.1: a face has what is printed on it.
trait(face(Card, Number), Trait) :- asks_traits(face(Card, Number)), printed(face(Card, Number), Trait).
% CR 111.3: a token has what the effect that made it says.
listed(Traits) :- asks_traits(token(Traits)).
trait(token(Traits), Trait) :- asks_traits(token(Traits)), part(Traits, Trait), not joint(Trait).
% CR 111.10: a predefined token has what the rules say.
side(predefined(Name), token(Traits)) :- asks_traits(predefined(Name)), predefined(Name, Traits).
unsupported(token(Name)) :- asks_traits(predefined(Name)), not predefined(Name, _).
% CR 708.2a: face down, it is a 2/2 creature and nothing else.
% CR 406.3a: a card that is face down in exile is nothing at all.
trait(blank(Kind), (type(creature); power(2); toughness(2))) :-
    asks_traits(blank(Kind)), Kind != exiled, not stated_kind(Kind).
% CR 708.2: if the effect lists characteristics, it has those and no others.
stated_kind(stated(Changes)) :- asks_traits(blank(stated(Changes))).
listed(Changes) :- stated_kind(stated(Changes)).
stated_change(stated(Changes), Change) :-
    stated_kind(stated(Changes)), part(Changes, Change), not joint(Change).
trait(blank(Kind), Trait) :- stated_change(Kind, add(Trait)).
trait(blank(Kind), power(Number)) :- stated_change(Kind, base_power(Number)).
trait(blank(Kind), toughness(Number)) :- stated_change(Kind, base_toughness(Number)).
% Only types and a fixed size can be listed.
plainly_stated(Change) :- stated_change(_, Change), Change = (add(_); clear(_)).
plainly_stated(Change) :-
    stated_change(_, Change), Change = (base_power(Size); base_toughness(Size)), Size < a.
unsupported(face_down_values) :- stated_change(_, Change), not plainly_stated(Change).
unsupported(face_down_values) :- stated_kind(Kind), not stated_change(Kind, add(type(_))).
% CR 702.168a, 701.58a: disguise and cloak add ward {2}.
trait(blank(Kind), ability(id(0, face_down), keyword(ward(mana(pips(generic, 2)))))) :-
    asks_traits(blank(Kind)), Kind = (disguise; cloak).
% CR 712.8a, 715.4: outside the battlefield and stack only the front face counts.
side(whole(Card), face(Card, 1)) :- asks_traits(whole(Card)).
% CR 709.4: a split card has both halves there.
side(whole(Card), face(Card, 2)) :- asks_traits(whole(Card)), layout(Card, split).

% What goes onto the board.

% CR 613.1: an object has the characteristics of its values, with what changeling or devoid makes of them.
add(has(Object, Trait)) :-
    shape(Object, Values), trait(Values, Trait), not trait_is_ability(Trait), not rules_out(Values, Trait).
add(has(Object, Trait)) :- shape(Object, Values), implies(Values, Trait), not unsuited(Values, Trait).
% CR 205.3d: creature types are for creatures and kindreds alone.
unsuited(Values, every_creature_type) :-
    implies(Values, every_creature_type), not trait(Values, type(creature)), not trait(Values, type(kindred)).
% It has their abilities too. CR 305.6: and those of their basic land types.
trait_is_ability(ability(Id, Ability)) :- trait(_, ability(Id, Ability)).
receives(Object, Id, Ability) :-
    shape(Object, Values), trait(Values, ability(Id, Ability)), not text_given(Object, _).
gets_land_type(Object, Type) :- shape(Object, Values), trait(Values, subtype(land, Type)).

% CR 110.2, 112.2: a permanent or spell starts with the controller that it came under.
add(has(Object, controller(Player))) :- shape(Object, _), entered_under(Object, Player).
% CR 108.4a: an object without a controller answers to its owner.
add(has(Object, controller(Player))) :- shape(Object, _), owner(Object, Player), not entered_under(Object, _).
% CR 113.8: an ability on the stack has a controller too.
add(has(Ability, controller(Player))) :-
    do(last_known, _), stack_ability(Ability, _), bound(Ability, you, Player).

% CR 608.2h, 113.7a: what has left a zone is remembered as it last was.
add(has(Object, Trait)) :- do(last_known, _), last(Object, Trait), not last_ability(Trait).
last_ability(ability(Id, Ability)) :- do(last_known, _), last(_, ability(Id, Ability)).
add(ability(Object, Id, Ability)) :- do(last_known, _), last(Object, ability(Id, Ability)).
