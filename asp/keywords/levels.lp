% Class levels (CR 716). A leveler card (CR 711) needs nothing more than its counters and static abilities.

%! level_of_class(Object, Level) [state, compared by object]: The Class has been given that level (CR 716.2b).

% Cards may have either layout.
data(class; leveler).

% CR 716.2b: a level is a designation of the permanent. CR 716.2d: it starts at 1.
amount(class_level, Context, Level) :-
    need(class_level, Context), var(Context, self, Object),
    Level = #max { 1; Rank : level_of_class(Object, Rank) }.

% CR 716.2a: a level bar's ability sets the level.
gains_level(Object, Level) :-
    do(set_level(Level), Context), bound(Context, self, Object), permanent(Object),
    not level_of_class(Object, Level).
del(level_of_class(Object, Old)) :- gains_level(Object, _), level_of_class(Object, Old).
add(level_of_class(Object, Level)) :- gains_level(Object, Level).
report(event("716.2a", class_level(Object, Level))) :- gains_level(Object, Level).
% Abilities can trigger on its becoming that level.
occurs(leveled(Level), Object, Player, none, 1) :-
    watching(leveled(Level)), gains_level(Object, Level), controls(Player, Object).
