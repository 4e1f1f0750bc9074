% Which player an ability means by "defending player" (CR 508.5).

% CR 508.5: the defending player is the one that the ability's attacker is attacking.
% CR 506.2: else, any attacked side.
defends(Context, Player) :- need(defending_player, Context), var(Context, defender, Player).
defends(on(Object), Player) :-
    need(defending_player, on(Object)), attacking(Object, Defender), defending_player_for(Player, Defender).
is(defending_player, Context, Player) :- defends(Context, Player).
is(defending_player, Context, Player) :-
    need(defending_player, Context), not defends(Context, _), active(Active), opponent(Active, Player).
% With several opponents and no attacker to go by, there is no one answer.
unsupported(which_defending_player) :-
    need(defending_player, Context), not defends(Context, _), not needs_no_defender(Context),
    #count { Player : active(Active), opponent(Active, Player) } > 1.
% It makes no difference to a static ability that bears only on an attacker, while there is none.
asks_for_defender(Object) :- surveying, need(defending_player, on(Object)).
evasion_for(Object, Id, Things) :-
    asks_for_defender(Object),
    ability(Object, Id, continuous(_, provided(_, Things), rule(cant_be_blocked; cant_be_blocked_by(_)))).
% Such an ability is dormant, and an object with no others needs no defending player.
dormant(Object, Id) :- evasion_for(Object, Id, self).
dormant(Object, Id) :- evasion_for(Object, Id, _), not attacking(_, _).
dormant(Object, Id) :-
    asks_for_defender(Object),
    ability(Object, Id, continuous(_, provided(exists(and(self, attacking)), _), _)).
has_live_static(Object) :-
    asks_for_defender(Object), ability(Object, Id, (continuous(_, _, _); defining(_))),
    not dormant(Object, Id).
needs_no_defender(on(Object)) :- asks_for_defender(Object), not has_live_static(Object).
% CR 508.5a: one that bears on several attackers has a defending player for each.
unsupported(which_defending_player) :-
    evasion_for(Object, _, Things), Things != self, attacking(_, Defender),
    defending_player_for(Player, Defender), defends(on(Object), _), not defends(on(Object), Player).
