% Layer 1: each object's copiable values, which are the start of the board.

%! ordered(Effect) [board, ignored as implied]
%! copy_effect(Object, Values, Stamp)
%! basis(Object, Values)
%! shape(Object, Values)
%! side(Values, Face)
%! trait(Values, Trait)
%! predefined(Name, Traits)
%! price(Object, Face, Pips)

then(next(1), (copiable_values; last_known), game) :- do(board, _).
then(next(2), plan_layers(first), game) :- do(board, _).
then(next(3), index_watchers, game) :- do(board, _).

% CR 613.2a, 707.2: the latest copy effect gives the copiable values. CR 613.2b: being face down overrides it.
copy_effect(Object, Values, Stamp) :-
    do(copiable_values, _), alters(Effect, Object, copy(Values)), stamp(Effect, Stamp), present(Object),
    not printed_values(Object, face_down(_)).
basis(Object, Values) :- copy_effect(Object, Values, Stamp), Stamp >= Other : copy_effect(Object, _, Other).
basis(Object, Values) :-
    do(copiable_values, _), printed_values(Object, Values), present(Object), not copy_effect(Object, _, _),
    not printed_values(Object, face_down(_)).
basis(Object, blank(Kind)) :-
    do(copiable_values, _), printed_values(Object, face_down(Kind)), present(Object).
add(ordered(Effect)) :- do(copiable_values, _), alters(Effect, _, copy(_)).
shape(Object, Values) :- basis(Object, Values), not inverted(Object, _).
shape(Object, Values) :- inverted(Object, Values).
add(has(Object, copiable(Values))) :- basis(Object, Values), not borrowed_face(Object).
% CR 707.8a: a card that merely copies one face of a double-faced card passes on just that face.
borrowed_face(Object) :-
    shape(Object, face(Card, _)), layout(Card, (transform; modal_dfc)), card(Object, Own), Own != Card.
add(has(Object, copiable(one_face(Face)))) :- borrowed_face(Object), shape(Object, Face).
side(one_face(Face), Face) :- asks_traits(one_face(Face)).

asks_traits(Values) :- shape(_, Values).
trait(face(Card, Number), Trait) :- asks_traits(face(Card, Number)), printed(face(Card, Number), Trait).

% CR 712.8a, 715.4: outside the battlefield and stack only the front face counts.
% CR 709.4: a split card has both halves.
side(whole(Card), face(Card, 1)) :- asks_traits(whole(Card)).
side(whole(Card), face(Card, 2)) :- asks_traits(whole(Card)), layout(Card, split).
asks_traits(Face) :- side(_, Face).
trait(Values, Trait) :- side(Values, Face), trait(Face, Trait).

% CR 111.3: a token has what the effect that made it says.
listed(Traits) :- asks_traits(token(Traits)).
trait(token(Traits), Trait) :- asks_traits(token(Traits)), part(Traits, Trait), not joint(Trait).
side(predefined(Name), token(Traits)) :- asks_traits(predefined(Name)), predefined(Name, Traits).
unsupported(token(Name)) :- asks_traits(predefined(Name)), not predefined(Name, _).

% CR 708.2a: face down, it is a 2/2 creature and nothing else.
% CR 702.168a, 701.58a: disguise and cloak add ward {2}.
% CR 406.3a: a card that is face down in exile is nothing at all.
trait(blank(Kind), (type(creature); power(2); toughness(2))) :- asks_traits(blank(Kind)), Kind != exiled.
trait(blank(Kind), ability(id(0, face_down), keyword(ward(mana(pips(generic, 2)))))) :-
    asks_traits(blank(Kind)), Kind = (disguise; cloak).

% CR 707.9: the exceptions of a copy effect are copiable too.
asks_traits(Values) :- asks_traits(altered(Values, _)).
listed(Changes) :- asks_traits(altered(_, Changes)).
exception(altered(Values, Changes), Change) :- asks_traits(altered(Values, Changes)), part(Changes, Change).
trait(altered(Values, Changes), Trait) :-
    asks_traits(altered(Values, Changes)), trait(Values, Trait),
    not overridden(altered(Values, Changes), Trait).
trait(Values, Trait) :- exception(Values, add(Trait)).
% CR 113.2c: an ability gained in each of two copyings is there twice.
trait(altered(Values, Changes), ability(id(0, exception(Values, Ability)), Ability)) :-
    exception(altered(Values, Changes), gain(Ability)), Ability != this_ability.
% CR 707.9a: "this ability" is the printed one that makes a copy with these very exceptions.
copier(Ability, Body) :-
    exception(_, gain(this_ability)), printed(_, ability(_, Ability)),
    Ability = (triggered(_, _, Body); activated(_, _, Body)).
opened(Body) :- copier(_, Body).
recurs(altered(Values, Changes), Ability) :-
    exception(altered(Values, Changes), gain(this_ability)), copier(Ability, Body),
    within(Body, apply(_, copy(_, Changes), _)).
trait(altered(Values, Changes), ability(id(0, recurring(Values)), Ability)) :-
    recurs(altered(Values, Changes), Ability).
unsupported(which_ability_is_kept) :-
    exception(Values, gain(this_ability)), #count { Ability : recurs(Values, Ability) } != 1.
trait(Values, power(Power)) :- exception(Values, base_power(Power)).
trait(Values, toughness(Toughness)) :- exception(Values, base_toughness(Toughness)).
overridden(Values, Trait) :- exception(Values, remove(Trait)).
overridden(Values, colour(Colour)) :- exception(Values, clear(colour)), colour(Colour).
overridden(Values, type(Type)) :- exception(Values, clear(type)), trait(_, type(Type)).
overridden(Values, subtype(Kind, Type)) :-
    exception(Values, clear(subtype(Kind))), trait(_, subtype(Kind, Type)).
overridden(Values, name(Name)) :- exception(Values, add(name(_))), trait(_, name(Name)).
overridden(Values, power(Power)) :- exception(Values, base_power(_)), trait(_, power(Power)).
overridden(Values, toughness(Toughness)) :-
    exception(Values, base_toughness(_)), trait(_, toughness(Toughness)).
overridden(Values, ability(Id, keyword(Keyword))) :-
    exception(Values, lose(keyword(Keyword))), trait(_, ability(Id, keyword(Keyword))).
% CR 707.9d: a value that the exception supplies is not also copied as a defining ability.
overridden(Values, ability(Id, defining(Changes))) :-
    exception(Values, base_power(_)), trait(_, ability(Id, defining(Changes))),
    Changes = (base_power(_); base_toughness(_); and(base_power(_), _)).
overridden(Values, ability(Id, Ability)) :-
    exception(Values, clear(colour)), trait(_, ability(Id, Ability)),
    Ability = (keyword(devoid); defining(add(colour(_))); defining(and(add(colour(_)), _))).
overridden(Values, ability(Id, Ability)) :-
    exception(Values, clear(subtype(creature))), trait(_, ability(Id, Ability)),
    Ability = (keyword(changeling); defining(add(every_creature_type))).
overridden(Values, mana_cost(Pips)) :- exception(Values, clear(mana_cost)), trait(_, mana_cost(Pips)).
% CR 205.1a: subtypes go with their card type.
overridden(Values, subtype(Kind, Type)) :-
    exception(Values, (clear(type); remove(type(Kind)))), not exception(Values, add(type(Kind))),
    trait(_, subtype(Kind, Type)).
% Whether a copy that "is a Food artifact" keeps the original's other artifact types is not settled.
unsupported(copy_exception(clear(subtype(artifact)))) :-
    exception(altered(Values, Changes), clear(subtype(artifact))), trait(Values, subtype(artifact, Type)),
    not exception(altered(Values, Changes), add(subtype(artifact, Type))).
unsupported(copy_exception(Change)) :-
    exception(_, Change), Change = (add_chosen(_); pump(_, _); rule(_); lose_all; control(_)).
unsupported(copy_exception(Amount)) :- exception(_, (base_power(Amount); base_toughness(Amount))), Amount > a.

add(has(Object, Trait)) :-
    shape(Object, Values), trait(Values, Trait), not trait_is_ability(Trait), not rules_out(Values, Trait).
add(has(Object, Trait)) :- shape(Object, Values), implies(Values, Trait), not unsuited(Values, Trait).
% CR 205.3d: creature types are for creatures and kindreds alone.
unsuited(Values, every_creature_type) :-
    implies(Values, every_creature_type), not trait(Values, type(creature)), not trait(Values, type(kindred)).
trait_is_ability(ability(Id, Ability)) :- trait(_, ability(Id, Ability)).
receives(Object, Id, Ability) :- shape(Object, Values), trait(Values, ability(Id, Ability)).
gets_land_type(Object, Type) :- shape(Object, Values), trait(Values, subtype(land, Type)).

% CR 108.4a: an object without a controller answers to its owner.
add(has(Object, controller(Player))) :- shape(Object, _), entered_under(Object, Player).
add(has(Object, controller(Player))) :- shape(Object, _), owner(Object, Player), not entered_under(Object, _).
add(has(Ability, controller(Player))) :-
    do(last_known, _), stack_ability(Ability, _), bound(Ability, you, Player).

% CR 202.3: mana value adds up the mana cost. CR 202.3d: both halves of a split card.
price(Object, Face, Pips) :-
    shape(Object, whole(Card)), side(whole(Card), Face), printed(Face, mana_cost(Pips)).
price(Object, own, Pips) :-
    shape(Object, Values), trait(Values, mana_cost(Pips)), not shape(Object, whole(_)),
    not shape(Object, fused(_)).
% CR 202.3b: a transformed card, but not a copy of it, goes by its front face.
price(Object, front, Pips) :-
    shape(Object, face(Card, 2)), card(Object, Card), layout(Card, transform),
    printed(face(Card, 1), mana_cost(Pips)), not copy_effect(Object, _, _).
listed(Pips) :- price(_, _, Pips).
% CR 202.3e: X counts only on the stack. CR 202.3f: a hybrid symbol counts its larger half.
add(has(Object, mana_value(Value))) :-
    shape(Object, _),
    Value = #sum { Count, Face, Symbol :
        price(Object, Face, Pips), part(Pips, pips(Symbol, Count)), Symbol != x;
        Count, Face, Colour, larger : price(Object, Face, Pips), part(Pips, pips(hybrid(two, Colour), Count));
        Count * X, Face, x : price(Object, Face, Pips), part(Pips, pips(x, Count)), zone(Object, stack),
            paid(Object, x(X)) }.

% CR 608.2h, 113.7a: what has left a zone is remembered as it last was.
add(has(Object, Trait)) :- do(last_known, _), last(Object, Trait), not last_ability(Trait).
last_ability(ability(Id, Ability)) :- do(last_known, _), last(_, ability(Id, Ability)).
add(ability(Object, Id, Ability)) :- do(last_known, _), last(Object, ability(Id, Ability)).
