% The tasks of declaring attackers or blockers, and which pairs each looks at.
% The law is in combat/declarations.lp, combat/attackers.lp and combat/blockers.lp.

%! declaring(Kind): This task begins the declaration of attackers or of blockers.
%! any_declared: Some creature may end up declared, because the script asks for it or a
%!   requirement might force it.
%! has_requirements(Kind): Some requirement may bear on the declaration.
%! judging(Kind): This task weighs the requirements or chooses the declaration, and so has `declared` pairs.
%! exploring(Kind): This task considers every pair, and not just those that a script names.
%! attack_pair(Creature, Defender): A `pair` of an attack.
%! block_pair(Blocker, Attacker): A `pair` of a block.
%! would_attack(Creature): The creature is in some attack_pair.
%! would_block(Blocker): The creature is in some block_pair.
%! declaration(Creature, Foe) [state, ignored as transient]: The pair has been chosen, and takes effect once
%!   any costs are paid.

% A declaration is made when play resumes from its pause, or is only attempted.
declaring(attackers) :- do((declare_attackers; attempt(declare_attackers)), _).
declaring(blockers) :- do((declare_blockers; attempt(declare_blockers)), _).
resumes :- do((declare_attackers; declare_blockers), _).

% The requirements are weighed first, if there are any.
any_declared :- declaring(Kind), has_requirements(Kind).
then(next(1), weigh_requirements(Kind), game) :- declaring(Kind), has_requirements(Kind).
% Then the declaration is chosen and paid for, and then it takes effect.
then(next(2), choose_declaration(Kind), game) :- declaring(Kind), any_declared.
then(next(3), complete_declaration(Kind), game) :- declaring(Kind), any_declared.
% Attackers go unblocked even if there was nothing to choose.
then(next(3), complete_declaration(blockers), game) :- declaring(blockers).

% Without one of these effects there are no requirements to weigh.
has_requirements(attackers) :-
    subject_to(Creature, (must_attack; must_attack(_); goaded; goaded(_)), _), active(Player),
    controls(Player, Creature).
has_requirements(blockers) :-
    subject_to(Blocker, (must_block; must_block(_)), _), defending(Player), controls(Player, Blocker).
has_requirements(blockers) :- subject_to(Attacker, (must_be_blocked; lure), _), attacking(Attacker, _).

% Every pair is considered, unless the script names the pairs. So it is when actions are listed.
judging(Kind) :- do((weigh_requirements(Kind); choose_declaration(Kind)), _).
exploring(Kind) :- judging(Kind), not scripted.
exploring(Kind) :- do(list_actions, _), awaiting(Kind), Kind = (attackers; blockers).

% Any creature of the active player's is paired with anything that can be attacked.
pair(Creature, Defender) :-
    exploring(attackers), active(Player), controls(Player, Creature), creature(Creature),
    attackable(Defender).
% The pairs are those of an attack, whoever named them.
choosing_attackers :- judging(attackers).
choosing_attackers :- exploring(attackers).
attack_pair(Creature, Defender) :- choosing_attackers, pair(Creature, Defender).
would_attack(Creature) :- attack_pair(Creature, _).

% Any creature of a defending player's is paired with any attacker that they may block.
pair(Blocker, Attacker) :-
    exploring(blockers), may_block_for(Player, Attacker), controls(Player, Blocker), creature(Blocker).
% The pairs are those of a block, whoever named them.
choosing_blockers :- judging(blockers).
choosing_blockers :- exploring(blockers).
block_pair(Blocker, Attacker) :- choosing_blockers, pair(Blocker, Attacker).
would_block(Blocker) :- block_pair(Blocker, _).

% The number of requirements is kept until the declaration is chosen, and that until it takes effect.
del(most_requirements(Most)) :- do(choose_declaration(_), _), most_requirements(Most).
add(declaration(Creature, Foe)) :- do(choose_declaration(_), _), declared(Creature, Foe).
del(declaration(Creature, Foe)) :- do(complete_declaration(_), _), declaration(Creature, Foe).
