% Effects that lift a limit on activating an ability (CR 602.5, 606.3, 609.4).

%! excused(Object, Id, Limit): The examined ability may be activated in spite of its `timing`, its `uses` this
%!   turn, or the `loyalty_uses` of its permanent.

% CR 606.3: a loyalty ability may be allowed whenever its controller has priority, or several times a turn.
excused(Object, Id, timing) :-
    subject_to(Object, prompt_loyalty, _), demands(Object, Id, _, loyalty(_)),
    not demands(Object, Id, _, sorcery_timing).
excused(Object, Id, loyalty_uses) :-
    subject_to(Object, loyalty_uses(Most), _), demands(Object, Id, _, loyalty(_)),
    uses(Object, loyalty, Times), Times < Most.

% CR 702.6a: an equip ability may be allowed whenever its controller has priority.
excused(Object, Id, timing) :-
    subject_to(Object, prompt_equip, _), examined(Object, Id, _, _, _), Id = id(Line, of(Detail, _)),
    ability(Object, id(Line, Detail), keyword(equip(_); equip(_, _))).

% CR 702.142a: a boast ability, which needs its creature to have attacked, may be allowed more than once.
excused(Object, Id, uses) :-
    subject_to(Object, boast_uses(Most), _), demands(Object, Id, _, per_turn(1)),
    demands(Object, Id, _, only_if(exists(this_turn(event(attacks, self, any, any))))),
    uses(Object, Id, Times), Times < Most.
