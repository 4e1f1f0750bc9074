% The exceptions of a copy effect (CR 707.9). altered(Values, Changes) are the values of such a copy.

% CR 707.9: each change in the list is an exception.
asks_traits(Values) :- asks_traits(altered(Values, _)).
listed(Changes) :- asks_traits(altered(_, Changes)).
exception(altered(Values, Changes), Change) :- asks_traits(altered(Values, Changes)), part(Changes, Change).
% CR 707.9: the copy has what the original has, but for what an exception overrides.
trait(altered(Values, Changes), Trait) :-
    asks_traits(altered(Values, Changes)), trait(Values, Trait),
    not overridden(altered(Values, Changes), Trait).

% CR 707.9f: some abilities are gained only if the copy has a card type, or lacks vanishing.
hinging(altered(Values, Changes), Values, Test, Ability) :-
    exception(altered(Values, Changes), if_copied(Test, gain(Ability))).
trait(Copy, ability(id(0, exception(Values, Ability)), Ability)) :-
    hinging(Copy, Values, type(Type), Ability), trait(Values, type(Type)).
trait(Copy, ability(id(0, exception(Values, Ability)), Ability)) :-
    hinging(Copy, Values, non(keyword_named(vanishing)), Ability), not vanishing_values(Values).
vanishing_values(Values) :-
    hinging(_, Values, _, _), trait(Values, ability(_, keyword(vanishing; vanishing(_)))).
% CR 707.9a: it may gain an ability. CR 113.2c: one gained in each of two copyings is there twice.
trait(altered(Values, Changes), ability(id(0, exception(Values, Ability)), Ability)) :-
    exception(altered(Values, Changes), gain(Ability)), Ability != this_ability.
% CR 707.9a: "this ability" is the printed one that makes a copy with these very exceptions.
may_be_kept(Ability, Body) :-
    exception(_, gain(this_ability)), printed(_, ability(_, Ability)),
    Ability = (triggered(_, _, Body); activated(_, _, Body)).
may_be_kept(Ability, Inner) :- may_be_kept(Ability, Body), within(Body, reflexive(Inner)).
opened(Body) :- may_be_kept(_, Body).
kept_ability(altered(Values, Changes), Ability) :-
    exception(altered(Values, Changes), gain(this_ability)), may_be_kept(Ability, Body),
    within(Body, apply(_, copy(_, Changes), _)).
trait(altered(Values, Changes), ability(id(0, recurring(Values)), Ability)) :-
    kept_ability(altered(Values, Changes), Ability).
% There must be exactly one such ability.
unsupported(which_ability_is_kept) :-
    exception(Values, gain(this_ability)), #count { Ability : kept_ability(Values, Ability) } != 1.

% CR 707.9b: an exception may add a characteristic, or give a power or toughness.
trait(Values, Trait) :- exception(Values, add(Trait)).
trait(Values, power(Power)) :- exception(Values, base_power(Power)).
trait(Values, toughness(Toughness)) :- exception(Values, base_toughness(Toughness)).
% CR 707.9b: a new name, power or toughness takes the place of the original's.
overridden(Values, name(Name)) :- exception(Values, add(name(_))), trait(_, name(Name)).
overridden(Values, loyalty(Loyalty)) :- exception(Values, add(loyalty(_))), trait(_, loyalty(Loyalty)).
overridden(Values, power(Power)) :- exception(Values, base_power(_)), trait(_, power(Power)).
overridden(Values, toughness(Toughness)) :-
    exception(Values, base_toughness(_)), trait(_, toughness(Toughness)).
% CR 707.9b: so does a new set of colours, card types or subtypes.
overridden(Values, colour(Colour)) :- exception(Values, clear(colour)), colour(Colour).
overridden(Values, type(Type)) :- exception(Values, clear(type)), trait(_, type(Type)).
overridden(Values, subtype(Kind, Type)) :-
    exception(Values, clear(subtype(Kind))), trait(_, subtype(Kind, Type)).
% CR 707.9b: the copy may lack a type, a keyword or a mana cost.
overridden(Values, Trait) :- exception(Values, remove(Trait)).
overridden(Values, ability(Id, keyword(Keyword))) :-
    exception(Values, lose(keyword(Keyword))), trait(_, ability(Id, keyword(Keyword))).
overridden(Values, mana_cost(Pips)) :- exception(Values, clear(mana_cost)), trait(_, mana_cost(Pips)).
% CR 205.1a: subtypes go with their card type.
overridden(Values, subtype(Kind, Type)) :-
    exception(Values, (clear(type); remove(type(Kind)))), not exception(Values, add(type(Kind))),
    trait(_, subtype(Kind, Type)).

% CR 707.9d: a size, colour or creature type that the exception supplies is not also copied
% as a defining ability.
overridden(Values, ability(Id, defining(Changes))) :-
    exception(Values, base_power(_)), trait(_, ability(Id, defining(Changes))),
    Changes = (base_power(_); base_toughness(_); and(base_power(_), _)).
overridden(Values, ability(Id, Ability)) :-
    exception(Values, clear(colour)), trait(_, ability(Id, Ability)),
    Ability = (keyword(devoid); defining(add(colour(_))); defining(and(add(colour(_)), _))).
overridden(Values, ability(Id, Ability)) :-
    exception(Values, clear(subtype(creature))), trait(_, ability(Id, Ability)),
    Ability = (keyword(changeling); defining(add(every_creature_type))).

% Whether a copy that "is a Food artifact" keeps the original's other artifact types is not settled.
unsupported(copy_exception(clear(subtype(artifact)))) :-
    exception(altered(Values, Changes), clear(subtype(artifact))), trait(Values, subtype(artifact, Type)),
    not exception(altered(Values, Changes), add(subtype(artifact, Type))).
% Other kinds of change, and sizes that are not plain numbers, are refused.
unsupported(copy_exception(Change)) :-
    exception(_, Change), Change = (add_chosen(_); pump(_, _); rule(_); lose_all; control(_)).
unsupported(copy_exception(Amount)) :- exception(_, (base_power(Amount); base_toughness(Amount))), Amount > a.
