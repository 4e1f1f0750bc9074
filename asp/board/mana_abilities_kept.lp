% Telling an object's mana abilities from its others (CR 605.1a), to take those away or to look for them.

%! being_sorted(Cost, Body): This activated ability is to be judged by `fit_for_mana`.
%! goes_with_the_rest(Ability): An effect that leaves only mana abilities takes this one away.

% CR 613.1f: an effect may take away all but the mana abilities, whether printed or granted.
sparing_mana :- working_on(abilities), change(_, lose(nonmana_abilities)).
at_stake(Ability) :- sparing_mana, ability(_, _, Ability).
at_stake(Ability) :- sparing_mana, change(_, gain(Ability)).
being_sorted(Cost, Body) :- at_stake(activated(_, Cost, Body)).
opened(Cost; Body) :- being_sorted(Cost, Body).
% CR 605.1a: what is left are the activated abilities that are fit for mana.
mana_only(activated(Zone, Cost, Body)) :- at_stake(activated(Zone, Cost, Body)), fit_for_mana(Cost, Body).
goes_with_the_rest(Ability) :- at_stake(Ability), not mana_only(Ability).
% CR 605.1b: triggered mana abilities are not told apart, and nor are borrowed or chosen abilities.
stripped(Object) :- sparing_mana, act(Object, lose(nonmana_abilities), _, _).
unsupported(which_are_mana_abilities) :-
    stripped(Object), ability(Object, _, triggered(_, event(tapped_for_mana, _, _, _), _)).
unsupported(which_are_mana_abilities) :- stripped(Object), act(Object, borrow(_, _, _, _), _, _).
unsupported(which_are_mana_abilities) :-
    stripped(Object), act(Object, gain(Ability), _, _), not at_stake(Ability).

% CR 605.1a: a description may ask for an activated ability that is no mana ability.
being_sorted(Cost, Body) :- asked(with_nonmana_ability), ability(_, _, activated(_, Cost, Body)).
passes_test(with_nonmana_ability, Object) :-
    asked(with_nonmana_ability), ability(Object, _, activated(_, Cost, Body)), not fit_for_mana(Cost, Body).
doubt(with_nonmana_ability, Context, Object) :- need(with_nonmana_ability, Context), hidden(Object).
doubt(with_nonmana_ability, Context, Object) :-
    need(with_nonmana_ability, Context), has(Object, unread(_, text)).
