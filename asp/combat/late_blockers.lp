% Creatures that are put onto the battlefield blocking (CR 509.4).

%! enters_blocking(Object, Things) [state, ignored as transient]: It is to enter blocking this attacker.

% CR 509.4: it joins the combat as soon as it has entered.
add(enters_blocking(New, Things)) :- arrival(New, _, _, Entry), part(Entry, blocking(Things)).
then(follow_ups, block_named(Object, Things), Context) :-
    enters_blocking(Object, Things), enters(Object, _), context(Context).
del(enters_blocking(Object, Things)) :- enters_blocking(Object, Things), enters(Object, _).

% CR 506.3a, 509.4a: it must be a creature, and the other must still be attacking its controller's side.
subject(Things) :- do(block_named(_, Things), _).
to_be_blocked(Object, Attacker, Defender) :-
    do(block_named(Object, Things), _), creature(Object), not has(Object, type(battle)),
    among(Things, Attacker), attacking(Attacker, Defender).
blocks_late(Object, Attacker, Defender) :-
    to_be_blocked(Object, Attacker, Defender), controls(Player, Object),
    defending_player_for(Player, Defender).
joins_block(Object, Attacker) :- blocks_late(Object, Attacker, _).
% Blocking for a teammate in this way is not covered.
unsupported(late_block_for_a_teammate) :-
    to_be_blocked(Object, _, Defender), controls(Player, Object), defending_player_for(Other, Defender),
    Player != Other, team(Player, Team), team(Other, Team).

% CR 509.3a, 509.3b: it has not "blocked". CR 509.3c: an attacker that was unblocked becomes blocked.
occurs(becomes_blocked, Attacker, Player, Defender, 1) :-
    watching(becomes_blocked), blocks_late(_, Attacker, Defender), controls(Player, Attacker),
    not blocked(Attacker).
% CR 509.3d: "becomes blocked by a creature" triggers too, but its event is also that of "blocks a creature".
listens :- blocks_late(_, _, _).
unsupported(late_block_is_watched) :- blocks_late(_, _, _), remembered(_, blocks_creature).
unsupported(late_block_is_watched) :-
    blocks_late(_, _, _), awaits(_, event(blocks_creature, Test, _, _), _), Test != self, Test != host.
