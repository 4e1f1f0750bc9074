% What each change does to an object, layer by layer (CR 613.1, 613.4).
% Several effects may be applied in one task, so each rule compares their timestamps itself (CR 613.7).

%! act(Object, Change, Stamp, Effect): The effect, which has this timestamp, makes this change
%!   to the object now.
%! grant(Object, Id, Ability, Stamp): The object gains the ability in layer 6, and no later effect of this
%!   task takes it away.
%! changing_size: The current layer is one of 7a to 7d.
%! granted_at(Object, Id, Stamp) [state, ignored as implied]: The timestamp of the effect that granted this
%!   static ability (CR 613.7a).
%! subtyped(Object, Kind) [state, ignored as implied]: The object was given a creature or land type while it
%!   lacked that card type.
%! forbidden_keyword(Object, Keyword) [state, ignored as implied]: An effect says that the object can't have
%!   the keyword (CR 113.11).

% An effect that is applied does what it was found to do.
act(Object, Change, Stamp, Effect) :-
    applying(Effect), does(Effect, Object, Change), timestamp(Effect, Stamp).
% CR 613.7, 613.9: a trait that is given stays unless a later effect takes it.
% Within one effect, what is given survives what is taken.
add(has(Object, Trait)) :- gives(Object, Trait, Stamp), Later <= Stamp : takes(Object, Trait, Later).
del(has(Object, Trait)) :- takes(Object, Trait, _).

% Layer 2.

% CR 613.1b: a new controller takes the place of any other. CR 800.4b: unless they have left the game.
gives(Object, controller(Player), Stamp) :-
    working_on(control), act(Object, control(Player), Stamp, _), playing(Player).
takes(Object, controller(Other), Stamp) :-
    working_on(control), act(Object, control(Player), Stamp, _), playing(Player), player(Other).

% Layer 4.

% CR 613.1d, 613.1e: a type is added or removed. A colour is added in the same way.
gives(Object, Trait, Stamp) :-
    working_on(types; colours), act(Object, add(Trait), Stamp, _), not lacks_type_for(Object, Trait, Stamp).
takes(Object, Trait, Stamp) :- working_on(types), act(Object, remove(Trait), Stamp, _).
% CR 612.8: a new name takes the place of the old.
takes(Object, name(Name), Stamp) :-
    working_on(types), act(Object, add(name(_)), Stamp, _), has(Object, name(Name)).

% What there is to take away: all that the object had, and all that it is given in this task.
had_or_gains(Object, Trait) :-
    working_on(types), act(Object, (clear(_); remove(_)), _, _), has(Object, Trait).
had_or_gains(Object, Trait) :- working_on(types), act(Object, add(Trait), _, _).
% CR 205.1a: setting the card type takes away the others, but an instant or sorcery stays one.
takes(Object, type(Type), Stamp) :-
    act(Object, clear(type), Stamp, _), had_or_gains(Object, type(Type)), Type != instant, Type != sorcery.
% CR 205.1a: setting a subtype takes away the others of its kind.
loses_subtypes(Object, Kind, Stamp) :- working_on(types), act(Object, clear(subtype(Kind)), Stamp, _).
takes(Object, subtype(Kind, Type), Stamp) :-
    loses_subtypes(Object, Kind, Stamp), had_or_gains(Object, subtype(Kind, Type)).
takes(Object, every_creature_type, Stamp) :- loses_subtypes(Object, creature, Stamp).
% CR 205.1a: subtypes go with their card type.
ceases_to_be(Object, Type, Stamp) :-
    working_on(types), takes(Object, type(Type), Stamp), not gives(Object, type(Type), Stamp).
loses_subtypes(Object, Type, Stamp) :- ceases_to_be(Object, Type, Stamp), Type != creature.
% CR 205.3m: creature types stay while it is a creature or a kindred.
loses_subtypes(Object, creature, Stamp) :-
    ceases_to_be(Object, (creature; kindred), Stamp), not keeps_creature_types(Object, Stamp).
keeps_creature_types(Object, Stamp) :-
    ceases_to_be(Object, _, Stamp), had_or_gains(Object, type(Type)), Type = (creature; kindred),
    not ceases_to_be(Object, Type, Stamp).

% CR 205.3d: a subtype that is given to an object without the card type for it is noted,
add(subtyped(Object, Kind)) :-
    working_on(types), gives(Object, subtype(Kind, _), _), Kind = (creature; land),
    not has(Object, type(Kind)).
add(subtyped(Object, creature)) :-
    working_on(types), gives(Object, every_creature_type, _), not has(Object, type(creature)).
% CR 205.3d: and is lost after layer 6 if the object still lacks that type, as is a land type's mana ability.
stray_subtypes(Object, Kind) :-
    do(plan_layers(late), _), subtyped(Object, Kind), not has(Object, type(Kind)),
    not has(Object, type(kindred)).
del(has(Object, subtype(Kind, Type))) :- stray_subtypes(Object, Kind), has(Object, subtype(Kind, Type)).
del(has(Object, every_creature_type)) :- stray_subtypes(Object, creature).
del(ability(Object, id(0, intrinsic(Colour)), Ability)) :-
    stray_subtypes(Object, land), ability(Object, id(0, intrinsic(Colour)), Ability).
% CR 205.3d, 613.3: a defining ability comes before any effect that could make its object a creature.
lacks_type_for(Object, every_creature_type, (0, Stamp)) :-
    working_on(types), act(Object, add(every_creature_type), (0, Stamp), _), not has(Object, type(creature)),
    not has(Object, type(kindred)).

% CR 208.5: a creature that nothing gives a size is 0/0.
add(has(Object, (power(0); toughness(0)))) :-
    working_on(types), gives(Object, type(creature), _), not has(Object, power(_)).

% CR 305.6: a basic land type's mana ability comes and goes with it.
gets_land_type(Object, Type) :-
    working_on(types), gives(Object, subtype(land, Type), Stamp),
    Later <= Stamp : takes(Object, subtype(land, Type), Later).
del(ability(Object, id(0, intrinsic(Colour)), Ability)) :-
    working_on(types), takes(Object, subtype(land, Type), _), basic_land(Type, Colour),
    ability(Object, id(0, intrinsic(Colour)), Ability).
% CR 305.7: setting a land's type to a basic one also takes away its printed abilities.
del(ability(Object, Id, Ability)) :-
    working_on(types), act(Object, clear(subtype(land)), _, Effect),
    act(Object, add(subtype(land, Type)), _, Effect), basic_land(Type, _), ability(Object, Id, Ability).

% Layer 5.

% CR 613.1e, 105.3: setting the colour takes away the others.
takes(Object, colour(Colour), Stamp) :-
    working_on(colours), act(Object, clear(colour), Stamp, _), colour(Colour).

% Layer 6.

% CR 613.1f: an ability is gained, unless a later effect removes it.
grant(Object, id(0, granted(Effect, Rank)), Ability, Stamp) :-
    working_on(abilities), act(Object, gain(Ability), Stamp, Effect),
    Rank = #count { Other : act(Object, gain(Other), _, Effect), Other < Ability },
    Later <= Stamp : act(Object, (lose_all; lose(Ability)), Later, _);
    Later <= Stamp : goes_with_the_rest(Ability), act(Object, lose(nonmana_abilities), Later, _);
    Later <= Stamp : act(Object, lose(keyword(banding; bands_with_other)), Later, _),
        Ability = keyword(bands_with(_)).
receives(Object, Id, Ability) :- grant(Object, Id, Ability, _).
% CR 613.7a: a static ability remembers when it was granted.
add(granted_at(Object, Id, Stamp)) :- grant(Object, Id, (continuous(_, _, _); defining(_)), (_, Stamp)).
% CR 613.1f: an object loses all its abilities, or each instance of one keyword.
del(ability(Object, Id, Ability)) :-
    working_on(abilities), act(Object, lose_all, _, _), ability(Object, Id, Ability).
loses_ability(Object, Id) :-
    working_on(abilities), act(Object, lose(keyword(Keyword)), _, _), ability(Object, Id, keyword(Keyword)).
% CR 613.1f: it may lose one other ability, which is named by its words or by its id.
loses_ability(Object, Id) :-
    working_on(abilities), act(Object, lose(replacement(Zone, Event, How)), _, _),
    ability(Object, Id, replacement(Zone, Event, How)).
loses_ability(Object, Id) :-
    working_on(abilities), act(Object, lose(numbered(Id)), _, _), ability(Object, Id, _).
% CR 613.1f: it may lose all but its mana abilities.
del(ability(Object, Id, Ability)) :-
    goes_with_the_rest(Ability), ability(Object, Id, Ability), act(Object, lose(nonmana_abilities), _, _).
% CR 702.11e: to lose hexproof is to lose hexproof from anything.
loses_ability(Object, Id) :-
    working_on(abilities), act(Object, (lose(keyword(hexproof)); bar(keyword(hexproof))), _, _),
    ability(Object, Id, keyword(hexproof_from(_))).
% CR 702.22b: to lose banding, or "bands with other", is to lose each ability of that form.
loses_ability(Object, Id) :-
    working_on(abilities), act(Object, lose(keyword(banding; bands_with_other)), _, _),
    ability(Object, Id, keyword(bands_with(_))).
% CR 113.11: a keyword that an object can't have is lost at the end of the layer, whenever it was gained.
add(forbidden_keyword(Object, Keyword)) :- working_on(abilities), act(Object, bar(keyword(Keyword)), _, _).
loses_ability(Object, Id) :-
    do(plan_layers(late), _), forbidden_keyword(Object, Keyword), ability(Object, Id, keyword(Keyword)).
% CR 702.1: what a keyword stands for is lost with it.
loses_ability(Object, id(Line, of(Detail, Number))) :-
    loses_ability(Object, id(Line, Detail)), ability(Object, id(Line, of(Detail, Number)), _).
del(ability(Object, Id, Ability)) :- loses_ability(Object, Id), ability(Object, Id, Ability).

% Layer 7.

% In each sublayer, the old power or toughness gives way to the new.
changing_size :- working_on(defined_size; base_size; bonuses; switches).
del(has(Object, power(Power))) :-
    changing_size, act(Object, (base_power(_); pump(_, _); switch), _, _), has(Object, power(Power)).
del(has(Object, toughness(Toughness))) :-
    changing_size, act(Object, (base_toughness(_); pump(_, _); switch), _, _),
    has(Object, toughness(Toughness)).

% CR 613.4a, 613.4b: of the effects that set power, the latest prevails. So too for toughness.
add(has(Object, power(Power))) :-
    working_on(defined_size; base_size), act(Object, base_power(Power), Stamp, Effect),
    (Later, Other) <= (Stamp, Effect) : act(Object, base_power(_), Later, Other).
add(has(Object, toughness(Toughness))) :-
    working_on(defined_size; base_size), act(Object, base_toughness(Toughness), Stamp, Effect),
    (Later, Other) <= (Stamp, Effect) : act(Object, base_toughness(_), Later, Other).

% CR 613.4c: modifications add up.
pumped(Object) :- working_on(bonuses), act(Object, pump(_, _), _, _).
add(has(Object, power(Power + Bonus))) :-
    pumped(Object), has(Object, power(Power)),
    Bonus = #sum { One, Two, Effect : act(Object, pump(One, Two), _, Effect) }.
add(has(Object, toughness(Toughness + Bonus))) :-
    pumped(Object), has(Object, toughness(Toughness)),
    Bonus = #sum { Two, One, Effect : act(Object, pump(One, Two), _, Effect) }.
% A sum that could overflow is not worked out.
undecided(number_too_large) :-
    pumped(Object), #sum { (|One| + |Two|) / 1000, Effect, One, Two : act(Object, pump(One, Two), _, Effect),
        |One| + |Two| >= 1000 } > 1000000.

% CR 613.4d: each switch swaps the two, so an even number leaves them as they were.
switches(Object, Count \ 2) :-
    working_on(switches), act(Object, switch, _, _),
    Count = #count { Effect : act(Object, switch, _, Effect) }.
add(has(Object, (power(Toughness); toughness(Power)))) :-
    switches(Object, 1), has(Object, power(Power)), has(Object, toughness(Toughness)).
add(has(Object, (power(Power); toughness(Toughness)))) :-
    switches(Object, 0), has(Object, power(Power)), has(Object, toughness(Toughness)).

% After the layers.

% CR 613.10, 613.11: an effect on a player or on the rules keeps the context in which its terms are read.
add(subject_to(Object, Rule, Context)) :-
    working_on(rules), act(Object, rule(Rule), _, Effect), effect(Effect, Context, _, _).
add(subject_to(Object, Rule, o(Id))) :- working_on(rules), act(Object, rule(Rule), _, o(Id)).
