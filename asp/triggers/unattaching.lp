% Abilities that trigger when an Aura, Equipment or Fortification becomes unattached (CR 701.3d).

% Only what is still on a host can come off it.
on_host(Object, Host, Player) :-
    watching(unattached), attached(Object, Host), present(Host), controls(Player, Object).

% CR 701.3d: it comes off when it is attached to something else, or either of the two leaves its zone.
occurs(unattached, Object, Player, Host, 1) :-
    on_host(Object, Host, Player), event(attach(Object, New)), New != Host.
occurs(unattached, Object, Player, Host, 1) :- on_host(Object, Host, Player), departs((Object; Host), _, _).
% CR 603.10c: such a trigger looks back in time.
looks_back(unattached) :- watching(unattached), may_look_back.

% CR 701.3d, 704.5n: an effect or a state-based action may also unattach it, before anything has moved.
then(preliminaries, happen(unattached, Object, Player, Host, 1), game) :-
    on_host(Object, Host, Player), do(unattach(_), _), handled(Object).
then(preliminaries, happen(unattached, Object, Player, Host, 1), game) :-
    on_host(Object, Host, Player), performs(_, unattached(Object)).
