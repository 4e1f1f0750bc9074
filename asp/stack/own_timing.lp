% What a spell's own text says about when it may be cast, beyond `cast_only_if` (CR 601.3).

%! timing_deferred: Whether the spell being proposed has the timing of an instant is settled later.

% CR 601.3d, 601.5: it may be cast as though it had flash if something holds of its targets or its X.
timing_deferred :- proposing(Spell), ability(Spell, _, flash_if(_)).
then(proposal_check, check_timing(Reason), Spell) :-
    do(propose_spell(Reason), Spell), Reason != none, ability(Spell, _, flash_if(_)), not has_instant_timing.
need(Condition, Spell) :- do(check_timing(_), Spell), ability(Spell, _, flash_if(Condition)).
illegal("117.1a", Reason) :-
    do(check_timing(Reason), Spell), not holds(Condition, Spell) : ability(Spell, _, flash_if(Condition)).

% Some may always be cast so, but the permanent then lasts only until the next cleanup step.
timing_deferred :- proposing(Spell), ability(Spell, _, fleeting_flash).
add(paid(Spell, fleeting)) :-
    do(propose_spell(Reason), Spell), Reason != none, ability(Spell, _, fleeting_flash),
    not has_instant_timing.
then(afterwards, at_next(cleanup, sacrifice(value(fresh(permanent)))), Spell) :-
    becomes_permanent(Spell), paid(Spell, fleeting).
% CR 707.10: a copy of the spell was not cast.
really_paid(fleeting) :- duplicate(_, _, Object), paid(Object, fleeting).

% CR 508.6: a player has been attacked if a creature was declared as attacking them.
rules_recall(this_turn, attacks) :- mentions("attacked_this_step").
asks_if_attacked(Player, Context) :-
    need(attacked_this_step, Context), step(attackers), var(Context, you, Player).
attacked_today(Player, Creature) :-
    asks_if_attacked(Player, _), history(happened(attacks, Creature, _, Player, _), _).
holds(attacked_this_step, Context) :- asks_if_attacked(Player, Context), attacked_today(Player, _).
% The record does not say in which combat that was, and a position says nothing of how a creature attacked.
unsupported(attacked_in_which_combat) :-
    attacked_today(Player, _), combat_over,
    not attacking(Creature, Player) : attacked_today(Player, Creature).
holds(attacked_this_step, Context) :-
    asks_if_attacked(Player, Context), attacking(_, Player), not history(happened(attacks, _, _, _, _), _).
