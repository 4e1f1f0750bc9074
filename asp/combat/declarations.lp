% What declaring attackers (CR 508.1) and declaring blockers (CR 509.1) have in common.
% Kind is attackers or blockers. A creature's Foe is what it attacks or blocks.

%! pair(Creature, Foe): This attack or block is under consideration, legal or not.
%! barred(Creature, Foe, Rule, Reason): That rule forbids the pair, whatever else is declared.
%! allowed_pair(Creature, Foe): The pair is under consideration, and not barred.
%! declared(Creature, Foe): The pair is part of the declaration that this branch judges.
%! in_declaration(Creature): The creature attacks or blocks in that declaration.
%! breach(Rule, Reason): That declaration as a whole breaks the rule.
%! requirement(Requirement, Reason): Something must attack, block or be blocked if it can (CR 508.1d, 509.1c).
%!   Reason is what is said if it does not.
%! obeyed(Requirement): The declaration obeys it.
%! most_requirements(Most) [state, ignored as transient]: The greatest number of requirements that can be
%!   obeyed.
%! levy(Creature, Foe, Context, Cost): The effect with this context puts a cost on the pair.
%! taxed(Creature, Foe, Context, Cost): The same, with any amount worked out.

% CR 508.1, 509.1: the step begins with the declaration.
add(awaiting(Kind)) :- step_opens(Kind), Kind = (attackers; blockers).

% CR 508.1a, 509.1a: any set of pairs that are not barred may be chosen.
allowed_pair(Creature, Foe) :- pair(Creature, Foe), not barred(Creature, Foe, _, _).
{ declared(Creature, Foe) : allowed_pair(Creature, Foe) } :- judging(_), not scripted.
in_declaration(Creature) :- declared(Creature, _).
% CR 508.1c, 509.1b: it must also break no restriction as a whole.
:- judging(_), breach(_, _), not scripted.

% CR 508.1d, 509.1c: first, find how many requirements can be obeyed by a declaration that breaks no
% restriction and costs nothing.
:- do(weigh_requirements(_), _), declared(Creature, Foe), taxed(Creature, Foe, _, _).
#maximize { 1, Requirement : do(weigh_requirements(_), _), obeyed(Requirement) }.
add(most_requirements(Most)) :-
    do(weigh_requirements(_), _), Most = #count { Requirement : obeyed(Requirement) }.
% CR 508.1d, 509.1c: the real one must obey as many. If it does not, each that it leaves out is a reason.
obeys_too_few(Kind) :-
    do(choose_declaration(Kind), _), most_requirements(Most),
    #count { Requirement : obeyed(Requirement) } < Most.
requirement_rule(attackers, "508.1d"; blockers, "509.1c").
breach(Rule, Reason) :-
    obeys_too_few(Kind), requirement_rule(Kind, Rule), requirement(Requirement, Reason),
    not obeyed(Requirement).

% CR 508.1h, 509.1d: a cost that varies is worked out now, and locked in.
need(Amount, Context) :- levy(_, _, Context, generic_mana(Amount)).
varies(generic_mana(Amount)) :- levy(_, _, _, generic_mana(Amount)).
taxed(Creature, Foe, Context, mana(pips(generic, Number))) :-
    levy(Creature, Foe, Context, generic_mana(Amount)), amount(Amount, Context, Number).
taxed(Creature, Foe, Context, mana(pips(generic, Number))) :-
    levy(Creature, Foe, Context, generic_mana(own(Stat))), measure(Stat, Creature, Number).
taxed(Creature, Foe, Context, Cost) :- levy(Creature, Foe, Context, Cost), not varies(Cost).
% CR 508.1h, 509.1d: each player owes the costs of their own creatures.
toll_due(Player, Creature, Effect, Cost) :-
    do(choose_declaration(_), _), declared(Creature, Foe), taxed(Creature, Foe, Effect, Cost),
    controls(Player, Creature).
% CR 508.1h, 509.1d: generic mana adds up. CR 508.1j, 509.1f: it is one payment.
plain_toll(mana(pips(generic, Number))) :- toll_due(_, _, _, mana(pips(generic, Number))), Number < a.
toll(Player, Total) :-
    toll_due(Player, _, _, Cost), plain_toll(Cost),
    Total = #sum { Number, Creature, Effect :
        toll_due(Player, Creature, Effect, mana(pips(generic, Number))), Number < a }.
add(bound(fresh(toll(Player)), you, Player)) :- toll(Player, _).
then(afterwards(1), pay(mana(pips(generic, Total))), fresh(toll(Player))) :- toll(Player, Total).
% CR 508.1j, 509.1f: each other cost is paid after that, in the terms of the effect that asks for it.
other_toll(fresh(toll(Creature, Effect, Cost)), Player, Effect, Cost) :-
    toll_due(Player, Creature, Effect, Cost), not plain_toll(Cost).
spawn(New, Effect) :- other_toll(New, _, Effect, _).
assign(New, (you; payer), Player) :- other_toll(New, Player, _, _).
then(afterwards(2), pay(Cost), New) :- other_toll(New, _, _, Cost).

% CR 508.2, 509.2: then the active player gets priority.
then(next(4), offer_priority(Player), game) :-
    do((declare_attackers; declare_blockers), _), first_to_act(Player).
