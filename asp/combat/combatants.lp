% Who is in combat (CR 506): joining it, and being removed from it.

%! defending(Player): The player is a defending player, or would be in this turn's combat (CR 506.2).
%! defending_player_for(Player, Defender): The player is the defending player for whatever attacks this player
%!   or
%!   permanent (CR 508.5).
%! attackable(Defender): This player, planeswalker or battle can be attacked.
%! attacking(Attacker, Defender) [state, compared by object]: The creature is attacking that
%!   player or permanent.
%! blocking(Blocker, Attacker) [state, compared by object]: The creature is blocking that attacker, or `none`
%!   if the attacker was removed from combat.
%! blocked(Attacker) [state, compared before damage]: The attacker is blocked, whether or not it still has
%!   blockers (CR 509.1h).
%! in_the_fight(Creature): The creature is attacking or blocking.
%! fights_for(Object, Player) [state, ignored as implied]: This attacker, blocker or attacked permanent is in
%!   combat, and joined it under that player's control.
%! withdrawn(Object, Player) [state, ignored as history]: The permanent was removed from combat while being
%!   attacked, with that player defending it (CR 506.4c).
%! combat_joined [state, ignored as history]: Some creature has been an attacker in this combat (CR 508.8).
%! joins_attack(Creature, Defender): A rule derives this to make the creature an attacker. That alone
%!   triggers nothing.
%! joins_block(Blocker, Attacker): The same for a blocker.
%! newly_blocked(Attacker, Defender): An effect makes this attacker of that defender blocked now.
%! leaves_combat(Object): A rule derives this to remove the permanent from combat (CR 506.4).

% CR 506.2, 802.2: the active player's opponents are the defending players.
defending(Player) :- active(Active), opponent(Active, Player).

% CR 506.3, 508.5: a player defends themselves and their planeswalkers.
defending_player_for(Player, Player) :- player(Player).
defending_player_for(Player, Object) :-
    has(Object, type(planeswalker)), controls(Player, Object), not withdrawn(Object, _),
    not protector(Object, _).
% CR 310.9d: a battle is defended by its protector.
defending_player_for(Player, Object) :-
    protector(Object, Player), permanent(Object), has(Object, type(battle)), not withdrawn(Object, _).
% CR 508.5: what was removed from combat keeps the defending player that it had.
defending_player_for(Player, Object) :- withdrawn(Object, Player).
% CR 506.3: a defending player can be attacked, and so can what they defend.
attackable(Player) :- defending(Player).
attackable(Object) :-
    defending(Player), defending_player_for(Player, Object), permanent(Object), not withdrawn(Object, _).
% CR 508.5, 508.5a: whatever makes one of these players the defending player for a creature that attacks it.
need(Who, Context) :- need(defended_by(Who), Context).
is(defended_by(Who), Context, Defender) :-
    need(defended_by(Who), Context), is(Who, Context, Player), defending_player_for(Player, Defender).

% Joining combat.

% CR 508.1k, 509.1g: a creature becomes an attacker or a blocker.
add(attacking(Creature, Defender); combat_joined) :- joins_attack(Creature, Defender).
add(blocking(Blocker, Attacker)) :- joins_block(Blocker, Attacker).
% It is in combat for its controller, and so is a permanent that it attacks.
enters_combat((Creature; Defender)) :- joins_attack(Creature, Defender).
enters_combat(Blocker) :- joins_block(Blocker, _).
add(fights_for(Object, Player)) :- enters_combat(Object), controls(Player, Object).
% A position may be in the middle of combat.
joins_attack(Creature, Defender) :- starting, attacking(Creature, Defender).
joins_block(Blocker, Attacker) :- starting, blocking(Blocker, Attacker).

% CR 506.3a, 506.3b, 506.3f: what enters attacking must be an attacking player's creature, in
% combat, and no battle.
late_attacker(Creature, Player) :-
    do(join_attack(Creature), _), creature(Creature), controls(Player, Creature), active(Player),
    step(Step), phase_of(Step, combat), not has(Creature, type(battle)).
% CR 508.4: its controller picks what it attacks.
choice_of(Defender) :- late_attacker(_, _), attackable(Defender).
decided(Player, defender, Context) :-
    late_attacker(_, Player), context(Context), choice_of(One), choice_of(Two), One < Two.
joins_attack(Creature, Defender) :- late_attacker(Creature, _), selected(Defender).
report(event("508.4", attack(Creature, Defender))) :- late_attacker(Creature, _), selected(Defender).
% CR 506.3a, 508.4: an effect may also say that a creature of theirs is attacking some player or permanent.
subject(Things; Whom) :- do(make_attacking(Things, Whom), _).
drafted(Creature, Defender) :-
    do(make_attacking(Things, Whom), _), among(Things, Creature), among(Whom, Defender), attackable(Defender),
    creature(Creature), controls(Player, Creature), active(Player), step(Step), phase_of(Step, combat),
    not has(Creature, type(battle)), not attacking(Creature, _).
joins_attack(Creature, Defender) :- drafted(Creature, Defender).
report(event("508.4", attack(Creature, Defender))) :- drafted(Creature, Defender).
% CR 508.7b, 508.7c: an effect may have a player choose again. Any defender will do.
subject(Things) :- do((reselect_defender(Things); reselect_player(Things)), _).
turned_aside(Creature, Old) :-
    do((reselect_defender(Things); reselect_player(Things)), _), among(Things, Creature),
    attacking(Creature, Old).
choice_of(Defender) :- turned_aside(_, _), attackable(Defender), player(Defender) : do(reselect_player(_), _).
decided(Player, defender, Context) :-
    turned_aside(_, _), actor(Player), context(Context), choice_of(One), choice_of(Two), One < Two.
% CR 508.7a: from then on it attacks that one instead.
del(attacking(Creature, Old)) :- turned_aside(Creature, Old), selected(Defender), Defender != Old.
joins_attack(Creature, Defender) :- turned_aside(Creature, _), selected(Defender).
report(event("508.4", attack(Creature, Defender))) :- turned_aside(Creature, _), selected(Defender).

% CR 508.8: with no attackers, there are no blockers and no combat damage.
step_skipped :- do(begin_step(blockers; first_strike_damage; combat_damage), _), not combat_joined.

% CR 509.1h: an attacker stays blocked whatever happens to its blockers.
add(blocked(Attacker)) :- joins_block(_, Attacker).
% CR 509.1h, 509.3c: an effect can make an attacker blocked.
subject(Things) :- do(become_blocked(Things), _).
newly_blocked(Attacker, Defender) :-
    do(become_blocked(Things), _), acted(Things, Attacker), attacking(Attacker, Defender),
    not blocked(Attacker).
add(blocked(Attacker)) :- newly_blocked(Attacker, _).
occurs(becomes_blocked, Attacker, Player, Defender, 1) :-
    watching(becomes_blocked), newly_blocked(Attacker, Defender), controls(Player, Attacker).

% Leaving combat.

% Attackers and blockers fight, unlike what is only attacked.
in_the_fight(Creature) :- attacking(Creature, _).
in_the_fight(Creature) :- blocking(Creature, _), fights_for(Creature, _).
% CR 506.4: a permanent is removed from combat when its controller changes,
must_leave_combat(Object) :- checking_lapses, fights_for(Object, Player), not controls(Player, Object).
% CR 506.4: or when an attacker or blocker stops being a creature or becomes a battle,
must_leave_combat(Object) :-
    checking_lapses, in_the_fight(Object), not creature(Object), not attacking(_, Object).
must_leave_combat(Object) :- checking_lapses, in_the_fight(Object), has(Object, type(battle)).
% CR 506.4: or when what is attacked is no longer a planeswalker or a battle.
must_leave_combat(Object) :-
    checking_lapses, fights_for(Object, _), not in_the_fight(Object), not has(Object, type(planeswalker)),
    not has(Object, type(battle)).
% CR 506.4: the removal comes before anything else is checked.
leaves_combat(Object) :- must_leave_combat(Object).
out_of_date :- must_leave_combat(_).
report(event("506.4", leaves_combat(Object))) :- must_leave_combat(Object).
% CR 506.4d: one that is both blocking and attacked can stop being just one of the two, which is refused.
unsupported(attacked_blocker_changes_type) :-
    checking, in_the_fight(Object), attacking(_, Object), not withdrawn(Object, _),
    not has(Object, type(Type)), Type = (creature; planeswalker).

% CR 506.4: it stops attacking, blocking and being blocked.
% If it has left its zone, the last two stay as last known information.
del(fights_for(Object, Player)) :- leaves_combat(Object), fights_for(Object, Player).
del(attacking(Object, Defender)) :- leaves_combat(Object), attacking(Object, Defender).
del(blocked(Object)) :- leaves_combat(Object), blocked(Object), not vanishes(Object).
del(blocking(Object, Attacker)) :- leaves_combat(Object), blocking(Object, Attacker), not vanishes(Object).
% CR 509.1g: its blockers are still blocking creatures, though they block nothing.
del(blocking(Blocker, Object)) :- leaves_combat(Object), blocking(Blocker, Object), not vanishes(Object).
add(blocking(Blocker, none)) :-
    leaves_combat(Object), blocking(Blocker, Object), not vanishes(Object), not leaves_combat(Blocker).
% CR 506.4c: what was attacking it goes on attacking.
add(withdrawn(Object, Player)) :-
    leaves_combat(Object), attacking(_, Object), fights_for(Object, Player), not protector(Object, _).
add(withdrawn(Object, Player)) :- leaves_combat(Object), attacking(_, Object), protector(Object, Player).
% CR 608.2h, 508.5: an attacker that left the battlefield is remembered as attacking.
add(last(Object, attacking(Defender))) :- vanishes(Object), attacking(Object, Defender).
passes_test(attacking, Object) :- asked(attacking), last(Object, attacking(_)).

% CR 511.3: when the phase ends, everything is removed from combat.
del(attacking(Creature, Defender)) :- do(end_combat_phase, _), attacking(Creature, Defender).
del(blocking(Blocker, Attacker)) :- do(end_combat_phase, _), blocking(Blocker, Attacker).
del(blocked(Attacker)) :- do(end_combat_phase, _), blocked(Attacker).
del(fights_for(Object, Player)) :- do(end_combat_phase, _), fights_for(Object, Player).
% The next combat starts afresh.
del(withdrawn(Object, Player)) :- do(end_combat_phase, _), withdrawn(Object, Player).
del(struck_first(Creature)) :- do(end_combat_phase, _), struck_first(Creature).
del(combat_joined) :- do(end_combat_phase, _), combat_joined.
