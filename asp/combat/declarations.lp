% What declaring attackers (CR 508.1) and blockers (CR 509.1) have in common. Kind is attackers or blockers.
% A declaration is a set of declared(Creature, Foe), where Foe is what the creature attacks or blocks.

%! quota(Most) [state, ignored as transient]
%! declaration(Creature, Foe) [state, ignored as transient]
%! declared(Creature, Foe)
%! has_requirements(Kind)
%! judging(Kind)
%! scripted
%! exploring(Kind)
%! barred(Creature, Defender, Rule, Reason)
%! breach(Rule, Reason)
%! in_declaration(Creature)
%! obeyed(Requirement)
%! levy(Creature, Foe, Context, Cost)
%! needs_company(Creature, Attacker)

add(awaiting(Kind)) :- step_opens(Kind), Kind = (attackers; blockers).

declaring(attackers) :- do((declare_attackers; attempt(declare_attackers)), _).
declaring(blockers) :- do((declare_blockers; attempt(declare_blockers)), _).
resumes :- do((declare_attackers; declare_blockers), _).
any_declared :- declaring(_), request(any; attack(_, _); block(_, _)).
any_declared :- declaring(Kind), has_requirements(Kind).
then(next(1), weigh_requirements(Kind), game) :- declaring(Kind), has_requirements(Kind).
then(next(2), choose_declaration(Kind), game) :- declaring(Kind), any_declared.
then(next(3), complete_declaration(Kind), game) :- declaring(Kind), any_declared.
then(next(3), complete_declaration(blockers), game) :- declaring(blockers).
forgets_requests :- declaring(_), not any_declared.
forgets_requests :- do(complete_declaration(_), _).
% CR 508.2, 509.2: then the active player gets priority.
then(next(4), offer_priority(Player), game) :-
    do((declare_attackers; declare_blockers), _), first_to_act(Player).

% The pairs to judge: those that the script names, or else all.
judging(Kind) :- do((weigh_requirements(Kind); choose_declaration(Kind)), _).
scripted :- do(choose_declaration(_), _), request(exactly).
exploring(Kind) :- judging(Kind), not scripted.
exploring(Kind) :- do(list_actions, _), awaiting(Kind), Kind = (attackers; blockers).
allowed_pair(Creature, Foe) :- pair(Creature, Foe), not barred(Creature, Foe, _, _).

% barred is a restriction on one pair, and breach one on the declaration as a whole.
{ declared(Creature, Foe) : allowed_pair(Creature, Foe) } :- judging(_), not scripted.
breach(Rule, Reason) :- scripted, declared(Creature, Foe), barred(Creature, Foe, Rule, Reason).
illegal(Rule, Reason) :- scripted, breach(Rule, Reason).
:- judging(_), breach(_, _), not scripted.
in_declaration(Creature) :- declared(Creature, _).

% CR 508.1d, 509.1c: as many requirements must be obeyed as any declaration could that breaks no restriction
% and costs nothing.
:- do(weigh_requirements(_), _), declared(Creature, Foe), taxed(Creature, Foe, _, _).
#maximize { 1, Requirement : do(weigh_requirements(_), _), obeyed(Requirement) }.
add(quota(Most)) :- do(weigh_requirements(_), _), Most = #count { Requirement : obeyed(Requirement) }.
obeys_too_few(Kind) :-
    do(choose_declaration(Kind), _), quota(Most), #count { Requirement : obeyed(Requirement) } < Most.
requirement_rule(attackers, "508.1d"; blockers, "509.1c").
breach(Rule, Reason) :-
    obeys_too_few(Kind), requirement_rule(Kind, Rule), requirement(Requirement, Reason),
    not obeyed(Requirement).
del(quota(Most)) :- do(choose_declaration(_), _), quota(Most).

% Where the script is silent, players declare no more than the rules force them to.
reluctant :- do(choose_declaration(_), _), not request(exactly), not request(any).
#minimize { 1, Creature, Foe : reluctant, declared(Creature, Foe) }.
:- reluctant, declared(Creature, Foe), taxed(Creature, Foe, _, _).

% Of two creatures that nothing tells apart, the first takes the lesser foe.
least_foe(Creature, Foe) :-
    do(choose_declaration(_), _), not scripted, declared(Creature, Foe),
    Foe <= Other : declared(Creature, Other).
out_of_order(Later) :-
    least_foe(Later, Foe), twin(Earlier, Later),
    #count { Other : declared(Earlier, Other), Other <= Foe } = 0.
:- out_of_order(_).

% What the script leaves open is a decision.
left_open :- do(choose_declaration(_), _), not scripted.
left_open :- scripted, request(attack(_, open)), attackable(One), attackable(Two), One < Two.
decided(Player, declare(attackers), game) :- left_open, judging(attackers), first_to_act(Player).
first_defender(Player) :-
    judging(blockers), may_block_for(Player, _), apnap(Player, Place),
    Place <= Other : may_block_for(Rest, _), apnap(Rest, Other).
decided(Player, declare(blockers), game) :- left_open, first_defender(Player).
picked(attacks(Creature, Foe)) :- left_open, judging(attackers), declared(Creature, Foe).
picked(blocks(Creature, Foe)) :- left_open, judging(blockers), declared(Creature, Foe).

add(declaration(Creature, Foe)) :- do(choose_declaration(_), _), declared(Creature, Foe).
del(declaration(Creature, Foe)) :- do(complete_declaration(_), _), declaration(Creature, Foe).

% CR 508.1h, 509.1d: a cost that varies is worked out now, and locked in.
need(Amount, Context) :- levy(_, _, Context, generic_mana(Amount)).
varies(generic_mana(Amount)) :- levy(_, _, _, generic_mana(Amount)).
taxed(Creature, Foe, Context, mana(pips(generic, Number))) :-
    levy(Creature, Foe, Context, generic_mana(Amount)), amount(Amount, Context, Number).
taxed(Creature, Foe, Context, Cost) :- levy(Creature, Foe, Context, Cost), not varies(Cost).

% CR 508.1h, 508.1j, 509.1d, 509.1f: each player pays for their part. Generic mana adds up to one payment.
toll_due(Player, Creature, Effect, Cost) :-
    do(choose_declaration(_), _), declared(Creature, Foe), taxed(Creature, Foe, Effect, Cost),
    controls(Player, Creature).
plain_toll(mana(pips(generic, Number))) :- toll_due(_, _, _, mana(pips(generic, Number))), Number < a.
toll(Player, Total) :-
    toll_due(Player, _, _, Cost), plain_toll(Cost),
    Total = #sum { Number, Creature, Effect :
        toll_due(Player, Creature, Effect, mana(pips(generic, Number))), Number < a }.
add(bound(fresh(toll(Player)), you, Player)) :- toll(Player, _).
then(afterwards(1), pay(mana(pips(generic, Total))), fresh(toll(Player))) :- toll(Player, Total).
other_toll(fresh(toll(Creature, Effect, Cost)), Player, Effect, Cost) :-
    toll_due(Player, Creature, Effect, Cost), not plain_toll(Cost).
spawn(New, Effect) :- other_toll(New, _, Effect, _).
assign(New, (you; payer), Player) :- other_toll(New, Player, _, _).
then(afterwards(2), pay(Cost), New) :- other_toll(New, _, _, Cost).

% list_actions: each pair on its own. One that no rule about the whole declaration touches needs no trial.
pair_action(attack(Creature, Foe), Creature, Foe) :-
    do(list_actions, _), exploring(attackers), pair(Creature, Foe).
pair_action(block(Creature, Foe), Creature, Foe) :-
    do(list_actions, _), exploring(blockers), pair(Creature, Foe).
report(Action) :- pair_action(Action, _, _).
report(refused(Action, Rule, Reason)) :-
    pair_action(Action, Creature, Foe), barred(Creature, Foe, Rule, Reason).
report(certain(Action)) :-
    pair_action(Action, Creature, Foe), allowed_pair(Creature, Foe), exploring(Kind),
    not has_requirements(Kind), not needs_company(Creature, Foe), not taxed(Creature, Foe, _, _).
