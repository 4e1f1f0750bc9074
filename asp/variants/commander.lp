% Commander (CR 903).

%! commander_damage(Player, Card, Owner, Total) [state, compared]: The combat damage that the player has been
%!   dealt in this game by that owner's commander, whatever object the card was (CR 903.10a).
%! declined_command_zone(Object) [state, ignored as history]: This commander stays in its graveyard or in
%!   exile: its owner
%!   has had the choice.
%! bound_for_command_zone(Object) [state, ignored as transient]: Its owner has chosen to put this commander in
%!   the command
%!   zone, with the state-based actions that are being checked.

% CR 903.9a, 704.6d: the owner of a commander that has just reached a graveyard or exile may put it
% in the command zone.
asks_first(Player, recall_commander(Object)) :-
    checking, variant(commander), commander(Object), zone(Object, (graveyard; exile)), owner(Object, Player),
    not declined_command_zone(Object), not bound_for_command_zone(Object).
optional :- do(recall_commander(_), _).
decided(Player, command_zone, on(Object)) :- do(recall_commander(Object), _), owner(Object, Player).
% CR 903.9a: they are asked once. One that is there when the position begins has been asked about.
add(declined_command_zone(Object)) :- do(recall_commander(Object), _), decline.
add(declined_command_zone(Object)) :- starting, commander(Object), zone(Object, (graveyard; exile)).
% CR 704.6d: if they agree, it goes with the other state-based actions.
add(bound_for_command_zone(Object)) :- do(recall_commander(Object), _), accept.
calls_for("704.6d", goes_home(Object)) :- checking, bound_for_command_zone(Object).
propose(move(Object, command, by_rule)) :- performs(_, goes_home(Object)).
del(bound_for_command_zone(Object)) :- performs(_, goes_home(Object)).

% CR 903.9b: on its way to a hand or library, its owner may send it to the command zone instead.
replacement_effect(rule("903.9b", Object, Zone), on(Object), event(moves(anywhere, Zone), self, any, any),
        optional(to_zone(command))) :-
    lists_replacements, variant(commander), commander(Object), zone(Object, _), Zone = (hand; library).
assign(fresh(rewrite), you, Player) :- using(_, rule("903.9b", Object, _), _, _, _), owner(Object, Player).

% CR 903.10a: combat damage from each commander to each player adds up over the game.
commander_hit(Player, Card, Owner, Key, Damage) :-
    dealt(Key, Source, Player, Damage, combat), player(Player), commander(Source), card(Source, Card),
    owner(Source, Owner).
del(commander_damage(Player, Card, Owner, Old)) :-
    commander_hit(Player, Card, Owner, _, _), commander_damage(Player, Card, Owner, Old).
add(commander_damage(Player, Card, Owner, Total)) :-
    commander_hit(Player, Card, Owner, _, _),
    Total = #sum { Old : commander_damage(Player, Card, Owner, Old);
        Damage, Key : commander_hit(Player, Card, Owner, Key, Damage) }.
% CR 903.10a, 704.6c: a player loses at 21 from one commander.
must_lose("704.6c", Player) :-
    checking, variant(commander), commander_damage(Player, _, _, Total), Total >= 21.
