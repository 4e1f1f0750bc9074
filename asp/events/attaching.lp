% Attaching (CR 701.3), and what may be attached to what. The event is attach(Object, Host).

%! asks_attachment(Object, Host): A rule derives this to have `may_attach` worked out for the pair.
%! suits(Object, Host): The host is the kind of thing that this Aura, Equipment or Fortification goes on.
%! may_attach(Object, Host): It is, and nothing else keeps the object from being attached to it.

% CR 301.5, 301.6: Equipment goes on creatures and Fortifications on lands.
suits(Object, Host) :-
    asks_attachment(Object, Host), has(Object, subtype(artifact, "Equipment")), creature(Host).
suits(Object, Host) :-
    asks_attachment(Object, Host), has(Object, subtype(artifact, "Fortification")), permanent(Host),
    has(Host, type(land)).
% CR 303.4c, 702.5c: an Aura needs a host that fits every enchant ability.
tests_particular(Things, on(Aura)) :- asks_attachment(Aura, _), ability(Aura, _, keyword(enchant(Things))).
suits(Aura, Host) :-
    asks_attachment(Aura, Host), has(Aura, subtype(enchantment, "Aura")),
    is(Things, on(Aura), Host) : ability(Aura, _, keyword(enchant(Things))).

% CR 301.5c, 303.4d: nothing is attached to itself, or while it is a creature. Nor is a battle attached.
% CR 702.16c, 702.16d: protection keeps it off, as may other effects (attachment_limits.lp).
asks_protection(Host, Object) :- asks_attachment(Object, Host).
may_attach(Object, Host) :-
    suits(Object, Host), present(Host), Object != Host, not kept_off(Object, Host),
    not has(Object, type(creature)), not has(Object, type(battle)).

% CR 701.3a: the object leaves its old host for the new one.
add(attached(Object, Host)) :- event(attach(Object, Host)).
del(attached(Object, Old)) :- event(attach(Object, _)), attached(Object, Old).
occurs(attached, Object, Player, Host, 1) :-
    watching(attached), event(attach(Object, Host)), controls(Player, Object).
report(event("701.3a", attach(Object, Host))) :- event(attach(Object, Host)).
% CR 613.7e: attaching gives a new timestamp.
restamp(Object) :- event(attach(Object, _)).

% CR 603.2e, 608.3c: what enters attached becomes attached too. No ability waits for a host in a graveyard.
occurs(attached, Object, Player, Host, 1) :-
    watching(attached), enters(Object, _), attached(Object, Host), present(Host), not zone(Host, graveyard),
    has(Object, controller(Player)).
