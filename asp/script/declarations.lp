% What a script says about attackers and blockers. With request(exactly) it names the whole declaration, and
% with request(any) it leaves that to the players. With neither, they declare as little as they may.

%! scripted: The declaration that this task chooses is the one that the script names.

% A request for some attack or block means that there is a declaration to choose.
any_declared :- declaring(_), request(any; attack(_, _); block(_, _)).
scripted :- do(choose_declaration(_), _), request(exactly).

% The attacks that it names are declared.
pair(Creature, Defender) :- scripted, request(attack(Creature, Defender)), Defender != open.
declared(Creature, Defender) :- scripted, request(attack(Creature, Defender)), Defender != open.
% An attacker may be named with its defender left open. CR 508.1b: it then attacks any one.
pair(Creature, Defender) :- scripted, request(attack(Creature, open)), attackable(Defender).
1 { declared(Creature, Defender) : pair(Creature, Defender) } 1 :- scripted, request(attack(Creature, open)).
% The blocks that it names are declared.
pair(Blocker, Attacker) :- scripted, request(block(Blocker, Attacker)).
declared(Blocker, Attacker) :- scripted, request(block(Blocker, Attacker)).

% A declaration that breaks a rule is refused, with every reason.
breach(Rule, Reason) :- scripted, declared(Creature, Foe), barred(Creature, Foe, Rule, Reason).
illegal(Rule, Reason) :- scripted, breach(Rule, Reason).

% Where the script is silent, players declare no more than the rules force them to, and pay for nothing.
declares_least :- do(choose_declaration(_), _), not request(exactly), not request(any).
#minimize { 1, Creature, Foe : declares_least, declared(Creature, Foe) }.
:- declares_least, declared(Creature, Foe), taxed(Creature, Foe, _, _).

% What the script leaves open is a decision.
left_open :- do(choose_declaration(_), _), not scripted.
left_open :- scripted, request(attack(_, open)), attackable(One), attackable(Two), One < Two.
% The active player makes it for attackers.
decided(Player, declare(attackers), game) :- left_open, judging(attackers), first_to_act(Player).
picked(attacks(Creature, Foe)) :- left_open, judging(attackers), declared(Creature, Foe).
% For blockers it is put down to the first player in turn order who is attacked.
first_defender(Player) :-
    judging(blockers), may_block_for(Player, _), apnap(Player, Place),
    Place <= Other : may_block_for(Rest, _), apnap(Rest, Other).
decided(Player, declare(blockers), game) :-
    left_open, first_defender(Player), not subject_to(_, chooses_blocks, _).
% An effect may hand that choice to another player, who can't make the defender pay a cost to block.
decided(Player, declare(blockers), game) :-
    subject_to(Player, chooses_blocks, _), left_open, judging(blockers).
unsupported(cost_of_a_chosen_block) :- subject_to(_, chooses_blocks, _), judging(blockers), taxed(_, _, _, _).
picked(blocks(Creature, Foe)) :- left_open, judging(blockers), declared(Creature, Foe).

% The requests are dropped once the declaration is over.
forgets_requests :- declaring(_), not any_declared.
forgets_requests :- do(complete_declaration(_), _).
