% Like bonuses from one player's permanents are added up first, so that the work grows with the board and
% not with its square. The result is the same, since these effects commute and nothing in their layer
% changes what they apply to.

%! pooled(Object, Id, Player, Group): This static ability gives a fixed bonus to the group. It is counted in
%!   one sum with the player's others for that group, and has no effect of its own.

% A permanent's ability that only gives a bonus, in plain numbers. Every number sorts before `a`.
flat_bonus(Object, Id, Subject, Power, Toughness) :-
    in_view(bonuses), ability(Object, Id, continuous(battlefield, Subject, pump(Power, Toughness))),
    Power < a, Toughness < a, permanent(Object).
% "Other" creatures are the whole group, with the bonus then taken back from its source.
group_of(Object, Id, Group, others) :- flat_bonus(Object, Id, except(Group, self), _, _).
group_of(Object, Id, Group, all) :- flat_bonus(Object, Id, Group, _, _), Group = and(_, _).

% The tests that make up a group.
group_test(Group, Group) :- group_of(_, _, Group, _).
group_test(Group, (Left; Right)) :- group_test(Group, (and(Left, Right); or(Left, Right))).
% These tests mean the same for every source with one controller.
impersonal(Test) :-
    group_test(_, Test),
    Test = (and(_, _); or(_, _); in(_); type(_); subtype(_, _); supertype(_); colour(_); token; attacking).
impersonal(Test) :-
    group_test(_, Test),
    Test = (non(_); keyword(_); name(_); controlled_by(you); controlled_by(opponents(you))).
% A bonus is pooled if its group has no other test.
shared_group(Group) :- group_of(_, _, Group, _), impersonal(Test) : group_test(Group, Test).
pooled(Object, Id, Player, Group) :-
    group_of(Object, Id, Group, _), shared_group(Group), has(Object, controller(Player)).

% One effect gives the sum of a player's bonuses for a group.
pool_of(Player, Group) :- pooled(_, _, Player, Group).
described(pool(Player, Group), on(Player), Group, pump(Power, Toughness), (1, 0)) :-
    pool_of(Player, Group),
    Power = #sum { One, Object, Id : pooled(Object, Id, Player, Group), flat_bonus(Object, Id, _, One, _) },
    Toughness = #sum { Two, Object, Id :
        pooled(Object, Id, Player, Group), flat_bonus(Object, Id, _, _, Two) }.
% A source that is in its own group of "other" creatures gives its share back.
act(Object, pump(-Power, -Toughness), (1, 0), static(Object, Id)) :-
    applying(pool(Player, Group)), pooled(Object, Id, Player, Group), group_of(Object, Id, Group, others),
    affects(pool(Player, Group), Object), flat_bonus(Object, Id, _, Power, Toughness).
