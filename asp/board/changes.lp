% What each change does to an object. Amounts and references are settled first, then the latest timestamp wins.

% settles(Context, Object, Change, Settled), for statics as the layers apply them and for spells as they resolve (CR 611.2d).
need(Amount, Context) :- unsettled(Context, (pump(Amount, _); pump(_, Amount); base_power(Amount); base_toughness(Amount))).
measured(Stat) :- need(own(Stat), _).
worth(Context, Object, Amount, Number) :-
    settling(Context, Object, (pump(Amount, _); pump(_, Amount); base_power(Amount); base_toughness(Amount))),
    amount(Amount, Context, Number), not below_zero(Context, Amount).
% CR 107.1b: a bonus or penalty that is worked out as less than nothing is 0.
below_zero(Context, Amount) :-
    unsettled(Context, (pump(Amount, _); pump(_, Amount))), Amount = (sum(_, _); minus(_, _)), amount(Amount, Context, Number), Number < 0.
below_zero(Context, negative(Amount)) :-
    unsettled(Context, (pump(negative(Amount), _); pump(_, negative(Amount)))), amount(Amount, Context, Number), Number < 0.
worth(Context, Object, Amount, 0) :- below_zero(Context, Amount), settling(Context, Object, _).
worth(Context, Object, own(Stat), Number) :- need(own(Stat), Context), settling(Context, Object, _), measure(Stat, Object, Number).
worth(Context, Object, negative(own(Stat)), -Number) :- need(negative(own(Stat)), Context), worth(Context, Object, own(Stat), Number).
unsupported(amount_of_each_object(Amount)) :-
    need(own(_), Context), settling(Context, Object, (pump(Amount, _); pump(_, Amount); base_power(Amount))),
    has(Object, type(creature)), not worth(Context, Object, Amount, _).
settles(Context, Object, pump(Power, Toughness), pump(One, Two)) :-
    settling(Context, Object, pump(Power, Toughness)), worth(Context, Object, Power, One), worth(Context, Object, Toughness, Two).
settles(Context, Object, base_power(Amount), base_power(Number)) :-
    settling(Context, Object, base_power(Amount)), worth(Context, Object, Amount, Number).
settles(Context, Object, base_toughness(Amount), base_toughness(Number)) :-
    settling(Context, Object, base_toughness(Amount)), worth(Context, Object, Amount, Number).

need(Who, Context) :- unsettled(Context, control(Who)).
% CR 800.4b: control never goes to a player who has left.
settles(Context, Object, control(Who), control(Player)) :-
    settling(Context, Object, control(Who)), is(Who, Context, Player), playing(Player).

need(choice(Aspect), Context) :- unsettled(Context, add_chosen(Aspect)).
settles(Context, Object, add_chosen(colour), add(colour(Colour))) :-
    settling(Context, Object, add_chosen(colour)), is(choice(colour), Context, Colour).
settles(Context, Object, add_chosen(Aspect), add(Value)) :-
    settling(Context, Object, add_chosen(Aspect)), Aspect != colour, is(choice(Aspect), Context, Value).

% Protection or hexproof from a chosen colour or type names it, since the object that gains the ability made no choice.
shields(Change, Quality, Context) :- unsettled(Context, Change), Change = gain(keyword(protection(Quality); hexproof_from(Quality))).
chosen_quality(Quality, Aspect, Context) :- shields(_, Quality, Context), Quality = (having(choice(Aspect)); and(_, having(choice(Aspect)))).
by_choice(Change) :- shields(Change, Quality, _), chosen_quality(Quality, _, _).
need(choice(Aspect), Context) :- chosen_quality(_, Aspect, Context).
named_quality(having(choice(Aspect)), Context, colour(Colour)) :- chosen_quality(_, Aspect, Context), is(choice(Aspect), Context, Colour), colour(Colour).
named_quality(having(choice(Aspect)), Context, Value) :- chosen_quality(_, Aspect, Context), is(choice(Aspect), Context, Value), not colour(Value), not player(Value).
named_quality(and(Test, Chosen), Context, and(Test, Named)) :- chosen_quality(and(Test, Chosen), _, Context), named_quality(Chosen, Context, Named).
settles(Context, Object, gain(keyword(protection(Quality))), gain(keyword(protection(Named)))) :-
    settling(Context, Object, gain(keyword(protection(Quality)))), named_quality(Quality, Context, Named).
settles(Context, Object, gain(keyword(hexproof_from(Quality))), gain(keyword(hexproof_from(Named)))) :-
    settling(Context, Object, gain(keyword(hexproof_from(Quality)))), named_quality(Quality, Context, Named).
settles(Context, Object, gain(Ability), gain(Ability)) :- settling(Context, Object, gain(Ability)), not by_choice(gain(Ability)).
settles(Context, Object, Change, Change) :-
    settling(Context, Object, Change), Change = (add(_); remove(_); clear(_); lose(_); bar(_); lose_all; switch; rule(_)).

act(Object, Change, Stamp, Effect) :- applying(Effect), does(Effect, Object, Change), timestamp(Effect, Stamp).

% gives and takes are by timestamp. Within one effect, what is given survives what is taken.
add(has(Object, Trait)) :- gives(Object, Trait, Stamp), Later <= Stamp : takes(Object, Trait, Later).
del(has(Object, Trait)) :- takes(Object, Trait, _).

% CR 613.1b: control.
gives(Object, controller(Player), Stamp) :- act(Object, control(Player), Stamp, _), playing(Player).
takes(Object, controller(Other), Stamp) :- act(Object, control(Player), Stamp, _), playing(Player), player(Other).

% CR 613.1d, 613.1e, 205.1a: types and colours are added, removed, or replaced as a set.
gives(Object, Trait, Stamp) :- act(Object, add(Trait), Stamp, _).
takes(Object, Trait, Stamp) :- act(Object, remove(Trait), Stamp, _).
takes(Object, colour(Colour), Stamp) :- act(Object, clear(colour), Stamp, _), colour(Colour).
sometime(Object, Trait) :- act(Object, (clear(_); remove(_)), _, _), has(Object, Trait).
sometime(Object, Trait) :- act(Object, add(Trait), _, _).
takes(Object, type(Type), Stamp) :- act(Object, clear(type), Stamp, _), sometime(Object, type(Type)), Type != instant, Type != sorcery.
strips(Object, Kind, Stamp) :- act(Object, clear(subtype(Kind)), Stamp, _).
% CR 205.1a: subtypes go with their card type.
strips(Object, Type, Stamp) :- takes(Object, type(Type), Stamp), not gives(Object, type(Type), Stamp).
takes(Object, subtype(Kind, Type), Stamp) :- strips(Object, Kind, Stamp), sometime(Object, subtype(Kind, Type)).
takes(Object, every_creature_type, Stamp) :- strips(Object, creature, Stamp).
takes(Object, name(Name), Stamp) :- act(Object, add(name(_)), Stamp, _), has(Object, name(Name)).

% CR 205.3d: a subtype does not stay on an object that ends up without the card type for it.
#defined subtyped/2.
add(subtyped(Object, Kind)) :- gives(Object, subtype(Kind, _), _), Kind = (creature; land), not has(Object, type(Kind)).
misfit(Object, Kind) :- do(plan_layers(7, _), _), subtyped(Object, Kind), not has(Object, type(Kind)), not has(Object, type(kindred)).
del(has(Object, subtype(Kind, Type))) :- misfit(Object, Kind), has(Object, subtype(Kind, Type)).
del(ability(Object, id(0, intrinsic(Colour)), Ability)) :- misfit(Object, land), ability(Object, id(0, intrinsic(Colour)), Ability).
% CR 208.5: a creature that nothing gives a size is 0/0.
add(has(Object, (power(0); toughness(0)))) :- gives(Object, type(creature), _), not has(Object, power(_)).

% CR 305.6: a basic land type's mana ability comes and goes with it.
gets_land_type(Object, Type) :- gives(Object, subtype(land, Type), Stamp), Later <= Stamp : takes(Object, subtype(land, Type), Later).
del(ability(Object, id(0, intrinsic(Colour)), Ability)) :-
    takes(Object, subtype(land, Type), _), basic_land(Type, Colour), ability(Object, id(0, intrinsic(Colour)), Ability).
% CR 305.7: setting a land's type to a basic one also takes away its printed abilities.
del(ability(Object, Id, Ability)) :-
    act(Object, clear(subtype(land)), _, Effect), act(Object, add(subtype(land, Type)), _, Effect), basic_land(Type, _),
    ability(Object, Id, Ability).

% CR 613.1f: abilities are gained and lost.
grant(Object, id(0, granted(Effect, Rank)), Ability, Stamp) :-
    act(Object, gain(Ability), Stamp, Effect), Rank = #count { Other : act(Object, gain(Other), _, Effect), Other < Ability },
    Later <= Stamp : act(Object, (lose_all; lose(Ability)), Later, _).
receives(Object, Id, Ability) :- grant(Object, Id, Ability, _).
add(granted_at(Object, Id, Stamp)) :- grant(Object, Id, (continuous(_, _, _); defining(_)), (_, Stamp)).
del(ability(Object, Id, Ability)) :- act(Object, lose_all, _, _), ability(Object, Id, Ability).
drops(Object, Id) :- act(Object, lose(keyword(Keyword)), _, _), ability(Object, Id, keyword(Keyword)).
% CR 113.11: an ability that an object can't have is lost, whenever it was gained.
#defined forbidden_keyword/2.
add(forbidden_keyword(Object, Keyword)) :- act(Object, bar(keyword(Keyword)), _, _).
drops(Object, Id) :- do(plan_layers(7, _), _), forbidden_keyword(Object, Keyword), ability(Object, Id, keyword(Keyword)).
drops(Object, id(Line, of(Detail, Number))) :- drops(Object, id(Line, Detail)), ability(Object, id(Line, of(Detail, Number)), _).
del(ability(Object, Id, Ability)) :- drops(Object, Id), ability(Object, Id, Ability).

% CR 613.4a, 613.4b: setting power and toughness.
add(has(Object, power(Power))) :-
    act(Object, base_power(Power), Stamp, Effect), (Later, Other) <= (Stamp, Effect) : act(Object, base_power(_), Later, Other).
add(has(Object, toughness(Toughness))) :-
    act(Object, base_toughness(Toughness), Stamp, Effect), (Later, Other) <= (Stamp, Effect) : act(Object, base_toughness(_), Later, Other).
del(has(Object, power(Power))) :- act(Object, (base_power(_); pump(_, _); switch), _, _), has(Object, power(Power)).
del(has(Object, toughness(Toughness))) :- act(Object, (base_toughness(_); pump(_, _); switch), _, _), has(Object, toughness(Toughness)).

% CR 613.4c: modifications add up.
pumped(Object) :- act(Object, pump(_, _), _, _).
add(has(Object, power(Power + Bonus))) :-
    pumped(Object), has(Object, power(Power)), Bonus = #sum { One, Two, Effect : act(Object, pump(One, Two), _, Effect) }.
add(has(Object, toughness(Toughness + Bonus))) :-
    pumped(Object), has(Object, toughness(Toughness)), Bonus = #sum { Two, One, Effect : act(Object, pump(One, Two), _, Effect) }.
undecided(number_too_large) :-
    pumped(Object), #sum { (|One| + |Two|) / 1000, Effect, One, Two : act(Object, pump(One, Two), _, Effect), |One| + |Two| >= 1000 } > 1000000.

% CR 613.4d: each switch swaps the two.
switches(Object, Count \ 2) :- act(Object, switch, _, _), Count = #count { Effect : act(Object, switch, _, Effect) }.
add(has(Object, (power(Toughness); toughness(Power)))) :- switches(Object, 1), has(Object, power(Power)), has(Object, toughness(Toughness)).
add(has(Object, (power(Power); toughness(Toughness)))) :- switches(Object, 0), has(Object, power(Power)), has(Object, toughness(Toughness)).

% CR 613.11: effects on the rules keep the context in which their terms are read.
add(subject_to(Object, Rule, Context)) :- act(Object, rule(Rule), _, Effect), effect(Effect, Context, _, _).
add(subject_to(Object, Rule, o(Id))) :- act(Object, rule(Rule), _, o(Id)).
