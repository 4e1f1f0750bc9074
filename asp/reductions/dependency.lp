% Which effects could depend on which (CR 613.8a), going by their terms alone. Only those are put to the
% trial of board/dependency.lp, so naming too many costs time, and naming too few gives a wrong answer.

%! may_influence(Other, Effect): Applying Other might change whether the effect exists, or what it does. Both
%!   are
%!   pending in the current layer.
%! may_have_dependency: Some effect in the current layer sways another.

% What the descriptions and amounts of a context look at, of the things that this layer changes.
% In layer 2, any of them may look at control.
looks_at(Context, any_control) :- working_on(control), need(_, Context).
% In layer 4, some look at one type or name, and some at types in general.
looks_at(Context, Trait) :-
    working_on(types), need((Trait; non(Trait)), Context),
    Trait = (type(_); subtype(_, _); supertype(_); name(_)).
looks_at(Context, any_type) :-
    working_on(types),
    need((having(_); shares(_, _); distinct(_, _); party(_); permanent_type; modified), Context).
looks_at(Context, any_type) :- working_on(types), need(choice(creature_types_of(_)), Context).
% In layers 5, 6 and 7, some look at colours, at abilities, or at power and toughness.
looks_at(Context, any_colour) :-
    working_on(colours), need((Test; non(Test)), Context),
    Test = (colour(_); colourless; multicoloured; monocoloured; having(_); shares(_, _); distinct(_, _);
        colours_of(_)).
looks_at(Context, any_colour) :- working_on(colours), need(stat(colour_count, _, _), Context).
looks_at(Context, any_ability) :- working_on(abilities), need(with_nonmana_ability, Context).
looks_at(Context, any_ability) :-
    working_on(abilities), need((Test; non(Test)), Context),
    Test = (keyword(_); keyword_named(_); no_abilities).
looks_at(Context, size) :-
    changing_size, Stat = (power; toughness),
    need((stat(Stat, _, _); sum(Stat, _); greatest(Stat, _); least(Stat, _); different(Stat, _); own(Stat)),
        Context).

% Whatever is looked at in general may be changed by any effect of the layer.
touches(Effect, Aspect) :-
    pending(Effect, _), looks_at(_, Aspect), Aspect = (any_control; any_type; any_colour; any_ability; size).
% One type or name is changed only by an effect that adds it, removes it, or replaces the set that it is in.
touches(Effect, Trait) :- working_on(types), pending(Effect, (add(Trait); remove(Trait))), looks_at(_, Trait).
touches(Effect, type(Type)) :- pending(Effect, clear(type)), looks_at(_, type(Type)).
touches(Effect, name(Name)) :- pending(Effect, add(name(_))), looks_at(_, name(Name)).
touches(Effect, subtype(Kind, Type)) :-
    pending(Effect,
        (clear(type); remove(type(Kind)); clear(subtype(Kind)); add_chosen(_); add(every_creature_type))),
    looks_at(_, subtype(Kind, Type)).

% An effect sways one that looks at what it changes.
may_influence(Other, Effect) :-
    touches(Other, Aspect), looks_at(Context, Aspect), effect(Effect, Context, _, _), pending(Effect, _),
    Other != Effect.
% It sways one whose ability it could take away.
may_influence(Other, static(Object, Id)) :-
    working_on(types; abilities), pending(static(Object, Id), _),
    pending(Other, (lose_all; lose(_); clear(subtype(land)))), Other != static(Object, Id),
    reaches_object(Other, Object).
reaches_object(Effect, Object) :- affects(Effect, Object).
reaches_object(Effect, Object) :- pending(Effect, Change), fixed_change(Effect, Object, Change).
% If it grants a static ability, it sways whatever removes abilities: the new effect must find its place.
may_influence(Other, Effect) :-
    working_on(abilities), pending(Other, gain(continuous(_, _, _))), pending(Effect, (lose_all; lose(_))),
    Other != Effect.

% An effect that gains other objects' abilities is swayed by those that apply to these objects,
% and by those that may grant such an effect.
may_influence(Other, Effect) :-
    borrows_from(Effect, Lender, _), reaches_object(Other, Lender), Other != Effect.
may_influence(Other, Effect) :-
    borrowing(Effect, _, _, _), pending(Other, gain(continuous(_, _, _))), Other != Effect.

% With none of these, the layer needs no trial.
may_have_dependency :- may_influence(_, _).
