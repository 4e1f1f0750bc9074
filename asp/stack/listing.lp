% Questions about what a player with priority could do: list_actions, and try_pay(Pips). Nothing here is law.

%! lists(Player): The player's actions are being listed.
%! offered(Action): The action is worth considering for that list. Keywords may offer more.
%! either_face(Card): An effect might allow one face of the card and not the other, so only a trial can tell.

% An action that is offered is refused if there is an objection to it, and otherwise a candidate for a trial.
lists(Player) :- do(list_actions, Player), awaiting(priority(_)).
considers(Action, Player) :- lists(Player), offered(Action).
report(candidate(Action)) :- offered(Action), not prohibited(Action, _, _).
report(refused(Action, Rule, Reason)) :- offered(Action), prohibited(Action, Rule, Reason).
% Some need no trial: a plain land, and an ability that costs only {T} and has nothing to announce.
report(certain(Action)) :- offered(Action), sure(Action), not prohibited(Action, _, _).
sure(play(Object)) :- offered(play(Object)), not either_face(Object).
sure(activate(Object, Id)) :-
    offered(activate(Object, Id)), examined(Object, Id, _, tap_symbol, Body), not needs_announcing(Body),
    not subject_to(Object, ability_cost(_), _), not subject_to(_, activation_cost(_, _), _),
    not subject_to(_, first_ability_cost(_, _), _).

% Cards are looked at in every zone that they might be played from, but in a library only under a permission.
needs_permissions(Player) :- lists(Player).
asks_about(Player, Object) :- lists(Player), zone(Object, (hand; graveyard; exile; command)).
asks_about(Player, Object) :- lists(Player), permission(Player, _, _, _, _), zone(Object, library).
wants_to_cast(Player, Object) :- lists(Player), asks_about(Player, Object).
% A card is offered if there is a way to cast it, or a permission to play it as a land.
offered(cast(Object)) :- lists(Player), way(Player, Object, _, _, _).
offered(play(Object)) :- lists(Player), may_play_card(Player, Object), land_side(Object, _).
% Under an effect's permission, a card with two faces is offered for both.
either_face(Object) :- lists(Player), has_any_permission(Player), playable_side(Object, face(_, 2)).
offered(cast(Object)) :- either_face(Object), spell_side(Object, _).
offered(play(Object)) :- either_face(Object), land_side(Object, _).

% An activated ability is offered where it works, to its controller or, if it says so, to any player.
offered(activate(Object, Id)) :-
    lists(Player), ability(Object, Id, activated(Zone, _, _)), works(Object, Zone),
    has(Object, controller(Player)).
listed(Cost) :- lists(_), mentions("any_player"), ability(_, _, activated(_, Cost, _)).
offered(activate(Object, Id)) :-
    lists(_), mentions("any_player"), ability(Object, Id, activated(Zone, Cost, _)), works(Object, Zone),
    part(Cost, any_player).

% Each special action that is open to the player is offered.
seeks_special(Player) :- lists(Player).
offered(special(Kind, Object)) :- lists(Player), special_action(Kind, Object, Player, _, _).

% Whether some mana could be paid is found by paying it.
add(bound(fresh(action), you, Player)) :- do(try_pay(_), Player).
then(next(1), pay(mana(Pips)), fresh(action)) :- do(try_pay(Pips), _).
