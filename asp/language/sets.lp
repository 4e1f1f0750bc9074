% Things that must fit together: the targets of one slot (CR 601.2c), or what one selection takes (CR 608.2d).

% CR 608.2d: a selection keeps to the relation that its description names. Any object alone passes that test.
is(jointly(Relation), Context, Object) :- need(jointly(Relation), Context), has(Object, controller(_)).
related(selection, Relation) :- need(jointly(Relation), _), picking(_, _, _).
co_target(selection, Thing) :- related(selection, _), taken(Thing).
:- related(selection, _), ill_matched(selection).

% It is covered only where taking nothing is allowed, and the cards are known.
unsupported(joint_selection) :- related(selection, _), picking(_, pick(_, _, Least, _, _), _), Least != 0.
doubt(jointly(Relation), Context, Object) :- need(jointly(Relation), Context), hidden(Object).

% CR 201.2b: no two may have a name, or another such value, in common. What has no name has no different one.
aspect_asked(Aspect) :- related(_, none_share(Aspect)).
ill_matched(Slot) :-
    related(Slot, none_share(Aspect)), co_target(Slot, One), co_target(Slot, Two), One < Two,
    aspect(One, Aspect, Value), aspect(Two, Aspect, Value).
ill_matched(Slot) :-
    related(Slot, none_share(name)), co_target(Slot, One), co_target(Slot, Two), One != Two,
    not has(One, name(_)).

% One of their numbers, such as mana value, may have to be different for each, or the same for all.
measured(Stat) :- related(_, (all_differ(Stat); all_equal(Stat))).
ill_matched(Slot) :-
    related(Slot, all_differ(Stat)), co_target(Slot, One), co_target(Slot, Two), One < Two,
    measure(Stat, One, Value), measure(Stat, Two, Value).
ill_matched(Slot) :-
    related(Slot, all_equal(Stat)), co_target(Slot, One), co_target(Slot, Two), measure(Stat, One, Value),
    not measure(Stat, Two, Value).
