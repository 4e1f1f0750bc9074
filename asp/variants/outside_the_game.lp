% Cards outside the game (CR 400.11). A position lists them as a sideboard, which the state treats as a zone.

%! revealed_companion(Card) [state, compared by object]: Its owner revealed it as their companion (CR 103.2b).

% CR 400.11b: an effect that says so can bring such a card into the game.
% CR 903.11: not in Commander. CR 723.4: nor for a controlled player, whose controller cannot see it.
passes_test(in(outside), Card) :-
    asked(in(outside)), zone(Card, sideboard), not variant(commander), owner(Card, Player),
    not controlled_player(Player, _).

% CR 601.3, 305.1: an effect may let a player play one of theirs.
permission(Player, (play; cast), and(in(outside), owned_by(you)), normal_price, Effect) :-
    needs_permissions(Player), subject_to(Player, may_play_from_outside, Effect).
asks_about(Player, Card) :-
    lists(Player), subject_to(Player, may_play_from_outside, _), zone(Card, sideboard).
in_playable_zone(Card) :- in_question(Card), zone(Card, sideboard).
% Playing it uses up one such effect.
plays_from_outside(Player) :- begins_casting(Player, Card), zone(Card, sideboard), not told_to_cast(_, _, _).
plays_from_outside(Player) :- plays_land(Player, Card), zone(Card, sideboard).
expires(Effect) :-
    plays_from_outside(Player), subject_to(Player, may_play_from_outside, Effect),
    Effect <= Other : subject_to(Player, may_play_from_outside, Other).

% CR 702.139a, 116.2g: a player may pay {3} to take their companion, at the speed of a sorcery.
special_action(companion, Card, Player, mana(pips(generic, 3)), move(self, hand)) :-
    revealed_companion(Card), seeks_special(Player), zone(Card, sideboard), owner(Card, Player),
    sorcery_time(Player).
