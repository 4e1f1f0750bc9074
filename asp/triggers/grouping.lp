% Abilities that gather the occurrences of one event into groups, or take one occurrence apart (CR 603.2c).

% Such a trigger watches for the same events as its pattern.
indexed(Pattern) :- indexed(batch_by(_, Pattern); each_unit(Pattern)).
awaits(Key, Pattern, by(Role)) :- awaits(Key, batch_by(Role, Pattern), Manner), Manner != nth(1).
awaits(Key, Pattern, by_unit) :- awaits(Key, each_unit(Pattern), _).

% CR 603.2c: it triggers once for each object, such as each permanent that gets counters.
cause(Key, Object, happened(Kind, Object, Player, Other, Amount)) :-
    hears(Key, _, by(object), happened(Kind, Object, Player, Other, Amount)).
% It may wait for the first time this turn that such a thing happens to that object, whoever did it.
awaits(Key, Pattern, first_for_object) :- awaits(Key, batch_by(object, Pattern), nth(1)).
happened_before(Kind, Object) :-
    hears(_, _, first_for_object, happened(Kind, Object, _, _, _)),
    history(happened(Kind, Object, Player, Other, Amount), Id),
    not occurred(Id, happened(Kind, Object, Player, Other, Amount)).
cause(Key, Object, happened(Kind, Object, Player, Other, Amount)) :-
    hears(Key, _, first_for_object, happened(Kind, Object, Player, Other, Amount)),
    not happened_before(Kind, Object).
% CR 508.3d: or once for each player, such as each who attacks.
cause(Key, Player, happened(Kind, Object, Player, Other, Amount)) :-
    hears(Key, _, by(player), happened(Kind, Object, Player, Other, Amount)).
% CR 508.3e: or once for each player and each other party, such as whom they attack.
cause(Key, (Player, Other), happened(Kind, Object, Player, Other, Amount)) :-
    hears(Key, _, by(pair), happened(Kind, Object, Player, Other, Amount)).

% CR 603.2c: "whenever a counter is put on" triggers once for each counter.
cause(Key, (happened(Kind, Object, Player, Other, Amount), 1..Amount),
        happened(Kind, Object, Player, Other, Amount)) :-
    hears(Key, _, by_unit, happened(Kind, Object, Player, Other, Amount)), Amount <= 500.
undecided(too_many_repeats) :- hears(_, _, by_unit, happened(_, _, _, _, Amount)), Amount > 500.

% CR 601.2c: the targets of a spell or ability are one event, but each word "target" is announced apart.
% So "one or more" is not encoded after the first word, unless the ability triggers only once a turn anyway.
unsupported(targets_as_one_event) :-
    hears(Key, _, (together; by(player); by(pair); by_other), happened(targeted, _, Player, Aimer, _)),
    not listener(Key, _, _, per_turn(1, _)), aimed(Aimer, Slot, _),
    bound(Aimer, target(Slot), Earlier), not seen(happened(targeted, Earlier, Player, Aimer, 1)).

% Machinery. The reductions look inside these patterns, and foresee nothing of how often they trigger.
listens_for(Key, Context, Pattern, other) :-
    listens_for(Key, Context, (batch_by(_, Pattern); each_unit(Pattern)), _).
pattern_in(Clause, Pattern) :- pattern_in(Clause, (batch_by(_, Pattern); each_unit(Pattern))).
unforeseeable(Watcher) :- pattern_in(Clause, (batch_by(_, _); each_unit(_))), clause_of(Watcher, Clause).
