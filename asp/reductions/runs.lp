% A run: one spell or ability resolves for several like ones, and its variable `in_a_row` says how many.
% The rest are gone from the stack, and the states between them are skipped. Whatever made the run has shown
% that nothing could tell, so each instruction is done that often before the next.

%! run_length(Object, Count): The resolving spell or ability stands for this many, so its lines are run here.
%! sums_up(Prospect, Instruction): In a run, one event of the whole size will do for this instruction.

% Each line of the program is done so many times over.
run_length(Object, Count) :- resolving(Object), bound(Object, in_a_row, Count).
report(event("405.5", in_a_row(Object, Count))) :- run_length(Object, Count).
then(instructions(Line), times_over(Count, Instruction), Object) :-
    run_length(Object, Count), does_resolve(Object), program(Object, line(Line, Instruction)).

% The parts of a sum are noticed if anything keeps a record of them (CR 608.2i), triggers on them or replaces
% them, unless it does so in proportion.
parts_noticed(Item, Path) :- causes(Item, Path, happened(Kind, _, _, _, _)), remembered(this_turn, Kind).
parts_noticed(Item, Path) :- meets(Item, Watcher, Path, _), not in_proportion(Item, Watcher, Path).
% CR 603.2c: an ability that triggers for each token does so as often when they come together.
in_proportion(Item, trigger(Key), Path) :-
    may_create_tokens(Item, Path, _, _, _), watcher(trigger(Key), _, event(_, _, _, _)).
% CR 614.1a: twice the whole is the sum of twice each part.
in_proportion(Item, replacement(Effect), Path) :-
    enlarges(Effect, _, 0), meets(Item, replacement(Effect), Path, _),
    not may_create_tokens(Item, Path, _, _, _), not watcher(replacement(Effect), _, of_size(_, _, _)).
% An instruction with an amount can be summed if its parts are never noticed.
sums_up(Item, Instruction) :-
    prospect(Item, _), carries_out(Item, _, Instruction),
    Instruction = (gain_life(_, _); lose_life(_, _); damage(_, _, _); put_counters(_, _, _); mill(_, _);
        create(_, _, _, _)),
    not parts_noticed(Item, Path) : carries_out(Item, Path, Instruction).

% Once over is the instruction itself.
repeated(Count, Instruction) :- do(times_over(Count, Instruction), _), Count > 1, Instruction != nothing.
then(next(1), Instruction, Context) :- do(times_over(1, Instruction), Context), Instruction != nothing.
% A sequence is done step by step, each so many times.
then(next(1), times_over(Count, One), Context) :- repeated(Count, seq(One, _)), context(Context).
then(next(2), times_over(Count, Two), Context) :- repeated(Count, seq(_, Two)), context(Context).
% Nothing that the run does changes a condition in it.
expands(if(Condition, times_over(Count, Then), times_over(Count, Else))) :-
    repeated(Count, if(Condition, Then, Else)).
% CR 603.5: of so many options, all that matters is how many are taken.
asks_player(Who) :- repeated(_, may(Who, _)).
choice_of(0..Count) :- repeated(Count, may(_, _)), decider(_).
decided(Player, may_of(Count), Context) :-
    repeated(Count, may(_, _)), sole_decider(Player), context(Context).
expands(times_over(Taken, Instruction)) :- repeated(_, may(_, Instruction)), selected(Taken), Taken > 0.

% An instruction that can be summed is done in lots, to stay within the limits on one instruction.
summing(Count, Instruction, Amount) :-
    repeated(Count, Instruction), context(Context), bound(Context, summed, Instruction),
    Instruction = (gain_life(_, Amount); lose_life(_, Amount); damage(_, _, Amount); put_counters(_, _,
        Amount);
        mill(_, Amount); create(_, Amount, _, _)).
sized(Amount) :- summing(_, _, Amount).
lot_size(Times, Times * Each) :-
    summing(Count, _, Amount), size(Amount, Each), Fit = #max { 1; 250 / Each : Each > 0 },
    Times = #min { Count; Fit }.
% A lot of life or damage.
expands(gain_life(Who, Total)) :- summing(_, gain_life(Who, _), _), lot_size(_, Total).
expands(lose_life(Who, Total)) :- summing(_, lose_life(Who, _), _), lot_size(_, Total).
expands(damage(Source, Things, Total)) :- summing(_, damage(Source, Things, _), _), lot_size(_, Total).
% A lot of counters, milled cards or tokens.
expands(put_counters(Things, Kind, Total)) :-
    summing(_, put_counters(Things, Kind, _), _), lot_size(_, Total).
expands(mill(Who, Total)) :- summing(_, mill(Who, _), _), lot_size(_, Total).
expands(create(Who, Total, Values, Entry)) :-
    summing(_, create(Who, _, Values, Entry), _), lot_size(_, Total).
% The rest come after it.
then(next(2), times_over(Count - Times, Instruction), Context) :-
    summing(Count, Instruction, _), lot_size(Times, Total), Total > 0, Times < Count, context(Context).

% Any other instruction is simply repeated.
compound(Instruction) :- repeated(_, Instruction), Instruction = (seq(_, _); if(_, _, _); may(_, _)).
then(next(1..Count), Instruction, Context) :-
    repeated(Count, Instruction), not compound(Instruction), not summing(_, _, _), context(Context).
