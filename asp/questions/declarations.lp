% The attacks and blocks that the task list_actions reports, each pair on its own.

%! needs_company(Creature, Foe): The pair cannot be the whole declaration, as against menace, so only a trial
%!   can tell whether it is possible.

% Each pair is a candidate.
pair_action(attack(Creature, Foe), Creature, Foe) :-
    do(list_actions, _), exploring(attackers), pair(Creature, Foe).
pair_action(block(Creature, Foe), Creature, Foe) :-
    do(list_actions, _), exploring(blockers), pair(Creature, Foe).
report(Action) :- pair_action(Action, _, _).
% One that is barred is refused, with its reasons.
report(refused(Action, Rule, Reason)) :-
    pair_action(Action, Creature, Foe), barred(Creature, Foe, Rule, Reason).
% One that no requirement, cost or need of company touches is possible without a trial.
report(certain(Action)) :-
    pair_action(Action, Creature, Foe), allowed_pair(Creature, Foe), exploring(Kind),
    not has_requirements(Kind), not needs_company(Creature, Foe), not taxed(Creature, Foe, _, _).
