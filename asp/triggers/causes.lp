% Abilities that trigger on who or what made something happen.

% The task `happen` may also name the other party to an occurrence.
occurs(Kind, Object, Player, Other, Number) :-
    do(happen(Kind, Object, Player, Other, Number), _), watching(Kind).

% CR 609.1: a spell or ability causes the events that come of its costs and instructions.
add(watching(Kind)) :- indexed(event(caused(Kind), _, _, _)).
with_cause(Kind, Object, Player, Amount, Context) :-
    watching(caused(Kind)), occurs(Kind, Object, Player, _, Amount), context(Context).
occurs(caused(Kind), Object, Player, Context, Amount) :-
    with_cause(Kind, Object, Player, Amount, Context), zone(Context, stack).
occurs(caused(Kind), Object, Player, Context, Amount) :-
    with_cause(Kind, Object, Player, Amount, Context), last(Context, was_in(stack)).
% CR 603.10: such a trigger looks back in time if one on the event itself does.
looks_back(caused(Kind)) :- watching(caused(Kind)), looks_back(Kind).
% CR 614.6: what causes an event that takes the place of another is not encoded.
unsupported(cause_of_a_substitute) :-
    with_cause(_, _, _, _, Context), inherits(Context, _), not zone(Context, stack).

% CR 701.26a: a permanent is tapped by the player whom the instruction or the cost tells to tap it.
tapping(Object, Player) :- watching(taps), do(tap(_), _), handled(Object), payer(Player).
occurs(taps, Object, Player, none, 1) :- tapping(Object, Player).
% The terms do not say who that is if the effect has asked another player for a choice.
opened(Body) :- tapping(_, _), not strict, context(Context), program(Context, line(_, Body)).
unsupported(who_taps) :-
    tapping(_, _), not strict, context(Context), program(Context, line(_, Body)),
    within(Body, (choose(_, Who, _, _, _); may(Who, _); one_of(Who, _))), Who != you.

% Machinery. The reductions do not foresee what is caused.
unforeseeable(Item) :- watching(caused(_)), prospect(Item, _).

% CR 106.12: a permanent may add mana without being tapped for it. What triggers on that is not encoded.
untapped_adder(Source) :- watching(mana_without_tapping), event(mana(_, Source, _, _, no)).
untapped_adder(Source) :-
    watching(mana_without_tapping), usable_source(Source, Id), not demands(Source, Id, _, tap_symbol).
adder_test(Test, on(Object)) :-
    untapped_adder(_), ability(Object, _, triggered(Zone, event(mana_without_tapping, Test, _, _), _)),
    works(Object, Zone).
tests_particular(Test, Context) :- adder_test(Test, Context).
unsupported(trigger_on_mana_without_tapping) :-
    untapped_adder(Source), adder_test(Test, Context), is(Test, Context, Source).
