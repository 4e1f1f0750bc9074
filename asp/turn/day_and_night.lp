% Day and night (CR 731), and the permanents that follow them (CR 702.145).

%! time_of_day(Time) [state, compared]: It is `day` or `night`. At first it is neither.
%! time_due(Time) [state, ignored as progress]: By the last turn's spells, this untap step makes it `day` or
%!   `night`, or leaves it the `same`.

% CR 731.1: cards may ask whether it is day or night.
holds(is_day, Context) :- need(is_day, Context), time_of_day(day).
holds(is_night, Context) :- need(is_night, Context), time_of_day(night).
% An effect may make it either. Once it is one of the two, it is always one of them.
turns_to(day) :- do(become_day, _), not time_of_day(day).
turns_to(night) :- do(become_night, _), not time_of_day(night).
add(time_of_day(Time)) :- turns_to(Time).
del(time_of_day(Old)) :- turns_to(_), time_of_day(Old).
report(event("731.1", time_of_day(Time))) :- turns_to(Time).
% Abilities trigger when one becomes the other, but not on the first.
occurs(day_night_flips, none, none, none, 1) :- watching(day_night_flips), turns_to(_), time_of_day(_).

% CR 502.2, 502.2a: as a turn ends, the spells that each active player cast in it are counted.
rules_recall(this_turn, cast) :- mentions("daybound"; "nightbound"; "become_day"; "become_night").
spells_by(Player, Number) :-
    do(next_turn, _), time_of_day(_), not time_due(_), active(Player),
    Number = #count { Spell, Id : history(happened(cast, Spell, Player, _, _), Id) }.
% Night falls if they cast none, and day breaks if one of them cast two.
time_next(night) :- time_of_day(day), spells_by(_, 0), Number = 0 : spells_by(_, Number).
time_next(day) :- time_of_day(night), spells_by(_, Number), Number >= 2.
% The result is kept for the next untap step.
add(time_due(Time)) :- time_next(Time).
add(time_due(same)) :- spells_by(_, _), not time_next(_).
del(time_due(Time)) :- do(next_step, _), time_due(Time).
% CR 502.2: it takes effect there, after phasing.
then(turn_based_actions(2), check_time_of_day, game) :- step_opens(untap), time_due(_).
turns_to(Time) :- do(check_time_of_day, _), time_due(Time), Time != same.

% CR 702.145b, 702.145e: daybound and nightbound tie a permanent to the time, and nothing else transforms it.
bound_to(Object, day) :- ability(Object, _, keyword(daybound)), permanent(Object).
bound_to(Object, night) :- ability(Object, _, keyword(nightbound)), permanent(Object).
add(subject_to(Object, cant_transform, on(Object))) :- do(index_watchers, _), bound_to(Object, _).
% CR 702.145b: at night a daybound card with a back face enters transformed.
has_two_faces(Object, Card) :- card(Object, Card), layout(Card, transform).
replacement_effect(rule("702.145b", Object), on(Object), event(enters, self, any, any),
        as(enter_by_night(Object))) :-
    lists_replacements, time_of_day(night), entering(Object), ability(Object, _, keyword(daybound)),
    printed_values(Object, face(Card, 1)), has_two_faces(Object, Card).
takes_values(Object, face(Card, 2)) :- do(enter_by_night(Object), _), printed_values(Object, face(Card, 1)).

% CR 702.145c, 702.145f: one that shows the wrong face transforms at once.
shows_wrong_face(Object) :-
    bound_to(Object, day), time_of_day(night), printed_values(Object, face(Card, 1)),
    has_two_faces(Object, Card).
shows_wrong_face(Object) :-
    bound_to(Object, night), time_of_day(day), printed_values(Object, face(Card, 2)),
    has_two_faces(Object, Card).
propose(transform(Object)) :- do(follow_time_of_day, _), shows_wrong_face(Object).
% That is looked for when the time changes, and before state-based actions.
then(preliminaries, follow_time_of_day, game) :- turns_to(_).
then(preliminaries, follow_time_of_day, game) :- checking, shows_wrong_face(_).
out_of_date :- checking, shows_wrong_face(_).

% CR 702.145d, 702.145g: if it is neither, a daybound permanent makes it day, and failing that a
% nightbound one makes it night.
turns_to(day) :- checking, bound_to(_, day), not time_of_day(_).
turns_to(night) :- checking, bound_to(_, night), not bound_to(_, day), not time_of_day(_).
out_of_date :- checking, turns_to(_).
