% What resolving something would do, found without doing it. This skips nothing by itself: it lets other files
% show that an order makes no difference. It errs towards too much, and gives up on what it does not know.
%
% A prospect is a spell or ability that is about to resolve. An item is a prospect, or a trigger(Key) or
% replacement(Effect) that it might meet (watchers.lp). effects.lp has the instructions that are foreseen.

%! foresees(Context): A rule derives this for each spell or ability that it may make a prospect.
%! foreseeing: The task looks ahead in this way.
%! wording(Context, Clause): That spell or ability has this clause (reading.lp).
%! prospect(Item, Context): The item is about to resolve, with the variables of this context. A rule derives
%!   this to have it judged by interference.lp and tolls.lp.
%! in_prospect(Item, Context): The item is a prospect, or a watcher that waits for a foreseen kind of event.
%! clause_of(Item, Clause): The item has this clause.
%! carries_out(Item, Path, Instruction): The item may carry out this instruction, which arranges no others.
%! foreseeable(Instruction): All that the instruction may do is listed. Each foreseen kind derives this.
%! unforeseeable(Item): The item may do something that is not listed. Any rule that finds a reason derives
%!   this.
%! may_change_aspect(Item, Aspect): The item may change this aspect (reading.lp), always by adding to it or
%!   taking a fixed
%!   amount.
%! relies_on_aspect(Item, Aspect): What the item does may depend on this aspect.
%! causes(Item, Path, Occurrence): The item's instruction may make this happen. In place of an amount, the
%!   occurrence has the most times that it can happen.
%! stands_for(Item, Things, Thing): The item's reference may stand for this. If any is listed, all are.
%! for_players(Item, Who): The item's reference can only stand for players.
%! may_affect(Item, Things, Thing): An instruction with that reference may fall on this object or player.
%! needs_bound(Item, Amount): A rule derives this to ask how large the amount can be, and reads
%!   `amount_at_most`.
%! amount_at_most(Item, Amount, Most): The amount will be no more than this.
%! amount_known_ahead(Item, Amount, Context): The amount was worked out ahead, so nothing that it reads may
%!   change.
%! amount_cap(Number): This number stands for any larger one, and keeps products in range.

% The clauses of a spell or ability are its program and what it may target.
foreseeing :- foresees(_).
wording(Context, Part) :- foresees(Context), program(Context, Part).
wording(Context, one_of_these(Things)) :- foresees(Context), aimed(Context, _, Things).
need_reading(Clause) :- wording(_, Clause).
% A prospect is an item with those clauses.
in_prospect(Item, Context) :- prospect(Item, Context).
clause_of(Item, Clause) :- prospect(Item, Context), wording(Context, Clause).
% It is not foreseen if one of them is of another kind, or is not understood.
known_clause(Clause) :-
    need_reading(Clause), Clause = (line(_, _); provided(_); one_of_these(_); waits_for(_)).
unforeseeable(Item) :- clause_of(Item, Clause), not known_clause(Clause).
unforeseeable(Item) :- clause_of(Item, Clause), has_unknown_form(Clause).
% Nor if it has an instruction that is not foreseen.
carries_out(Item, (Line, Path), Instruction) :-
    clause_of(Item, line(Line, Body)), instruction_in(line(Line, Body), Path, Instruction),
    not arranges(Instruction, _, _), Instruction != nothing.
unforeseeable(Item) :- carries_out(Item, _, Instruction), not foreseeable(Instruction).

% CR 603.8, 704.5v, 714.4: more can happen merely because these abilities leave the stack.
unforeseeable(Item) :-
    prospect(Item, Context), origin(Context, key(Object, Id)),
    ability(Object, Id, triggered(_, (state(_); chapter(_)), _)).
unforeseeable(Item) :- in_prospect(Item, _), stands_for(Item, self, Object), has(Object, type(battle)).

% Every prospect leaves the stack, and disturbs whatever reads everything.
may_change_aspect(Item, (everything; cards_in(stack))) :- prospect(Item, _).
% An item changes the record of the events that it causes, and depends on all that its clauses read.
may_change_aspect(Item, events(Kind)) :- causes(Item, _, happened(Kind, _, _, _, _)).
relies_on_aspect(Item, Aspect) :- clause_of(Item, Clause), clause_reads(Clause, Aspect).

% CR 109.5: an item's source and its "you" are known.
stands_for(Item, self, Object) :- in_prospect(Item, on(Object)).
stands_for(Item, you, Player) :- in_prospect(Item, on(Object)), answers_for(Object, Player).
stands_for(Item, Name, Value) :- in_prospect(Item, Context), Name = (self; you), bound(Context, Name, Value).
% So are a prospect's targets, and the objects and players of the event that triggered it.
stands_for(Item, var(Name), Value) :-
    prospect(Item, Context), Name = (object; player; other), bound(Context, Name, Value).
stands_for(Item, target(Slot), Thing) :- prospect(Item, Item), bound(Item, target(Slot), Thing).
% From those follow "each player", "each opponent" and "its controller".
stands_for(Item, players, Player) :- in_prospect(Item, _), playing(Player).
stands_for(Item, opponents(you), Other) :- stands_for(Item, you, Player), opponent(Player, Other).
stands_for(Item, controller(var(object)), Player) :-
    stands_for(Item, var(object), Object), has(Object, controller(Player)).
% A player who is yet to be targeted may be any that fits.
stands_for(Item, target(Slot), Player) :-
    clause_of(Item, Clause), instruction_in(Clause, _, targeting(Slot, _, _, Who, _)),
    Who = (players; opponents(you)), stands_for(Item, Who, Player).
% Where the reference is not known, an instruction for players may be for any of them.
for_players(Item, Who) :-
    carries_out(Item, _, (gain_life(Who, _); lose_life(Who, _); draw(Who, _); mill(Who, _);
        create(Who, _, _, _); investigate(Who, _))).
for_players(Item, Who) :- carries_out(Item, _, damage(_, Who, _)), Who = (controller(_); var(player)).
may_affect(Item, Things, Thing) :- stands_for(Item, Things, Thing).
may_affect(Item, Who, Player) :- for_players(Item, Who), not stands_for(Item, Who, _), playing(Player).

% The amounts that need a bound are those of life lost, damage, cards taken and tokens.
needs_bound(Item, Amount) :-
    carries_out(Item, _, (lose_life(_, Amount); damage(_, _, Amount); draw(_, Amount); mill(_, Amount);
        create(_, Amount, _, _))).
need_reading(quantity(Amount)) :-
    instruction_in(_, _, (lose_life(_, Amount); damage(_, _, Amount); draw(_, Amount); mill(_, Amount);
        scry(_, Amount); surveil(_, Amount); create(_, Amount, _, _))).
% An amount is worked out now if it will be the same then. interference.lp sees to that.
amount_known_ahead(Item, Amount, Context) :-
    needs_bound(Item, Amount), Amount >= a, prospect(Item, Context), not has_unknown_form(quantity(Amount)),
    not clause_reads_variable(quantity(Amount), target), not clause_reads(quantity(Amount), events(_)).
need(Amount, Context) :- amount_known_ahead(_, Amount, Context).
estimate(Item, Number, Number) :- needs_bound(Item, Number), Number < a.
estimate(Item, Amount, Number) :- amount_known_ahead(Item, Amount, Context), amount(Amount, Context, Number).
% CR 107.1b: a negative amount counts as none. One that is not known may be any number.
amount_cap(10000) :- foreseeing.
amount_at_most(Item, Amount, Most) :-
    needs_bound(Item, Amount), amount_cap(Plenty),
    Most = #min { Plenty; (Number + |Number|) / 2 : estimate(Item, Amount, Number) }.
