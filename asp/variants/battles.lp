% Battles (CR 310).

%! protector(Battle, Player) [state, compared by object]: The player protects the battle, and so
%!   defends it in combat.
%! pending_trigger(Ability): The ability has triggered and has not yet left the stack.

% CR 310.9a, 310.12a: a Siege is protected by an opponent of its controller, and any other
% battle by its controller.
may_protect(Other, Battle) :-
    has(Battle, subtype(battle, "Siege")), has(Battle, controller(Player)), opponent(Player, Other).
may_protect(Player, Battle) :-
    has(Battle, type(battle)), not has(Battle, subtype(battle, "Siege")), has(Battle, controller(Player)).
% CR 310.9a: its controller chooses the protector as it enters.
replacement_effect(rule("310.9a", Battle), on(Battle), event(enters, self, any, any),
        as(choose_protector(Battle))) :-
    lists_replacements, entering(Battle), has(Battle, type(battle)).
choice_of(Player) :- do(choose_protector(Battle), _), may_protect(Player, Battle).
decided(Player, protector, on(Battle)) :-
    do(choose_protector(Battle), _), has(Battle, controller(Player)), selected(_).
% CR 310.9f: a battle has one protector at a time.
add(protector(Battle, Player)) :- do(choose_protector(Battle), _), selected(Player).
del(protector(Battle, Old)) :- do(choose_protector(Battle), _), protector(Battle, Old).
% CR 506.4: a change of protector removes it from combat.
leaves_combat(Battle) :-
    do(choose_protector(Battle), _), fights_for(Battle, _), selected(Player), not protector(Battle, Player).
report(event("506.4", leaves_combat(Battle))) :- do(choose_protector(Battle), _), leaves_combat(Battle).

% CR 310.12b: when its last defense counter is removed, a Siege is exiled and may be cast.
add(watching(counters_removed("defense"))) :- do(index_watchers, _), has(_, subtype(battle, "Siege")).
listener(rule("310.12b", Siege), on(Siege), event(counters_removed("defense"), self, any, any), Reward) :-
    listens, has(Siege, subtype(battle, "Siege")), permanent(Siege), not counters(Siege, "defense", _),
    Reward = seq(move(self, exile), may(you, cast_now(you, self, defeated))).
% CR 310.12b: it is cast transformed, for nothing.
way(Player, Object, priced(defeated), face(Card, 2), nothing) :-
    at_price(Player, Object, defeated), zone(Object, exile), card(Object, Card), layout(Card, transform),
    not printed(face(Card, 2), type(land)).

% CR 704.5v: a Siege with no defense goes once none of its triggered abilities is pending.
defenceless(Battle) :-
    checking, has(Battle, type(battle)), permanent(Battle), not counters(Battle, "defense", _).
calls_for("704.5v", buried(Siege)) :-
    defenceless(Siege), has(Siege, subtype(battle, "Siege")), not has_pending_trigger(Siege).
has_pending_trigger(Source) :- checking, pending_trigger(Ability), bound(Ability, self, Source).
pending_trigger(Ability) :- waiting(Ability).
pending_trigger(Ability) :- stack_ability(Ability, triggered), zone(Ability, stack).
% CR 704.5w: any other battle with no defense goes at once.
calls_for("704.5w", buried(Battle)) :- defenceless(Battle), not has(Battle, subtype(battle, "Siege")).

% CR 704.5x, 704.5y: a battle without a fit protector gets a new one.
% One whose protector has left the game waits until nothing attacks it.
well_protected(Battle) :- checking, protector(Battle, Player), may_protect(Player, Battle).
well_protected(Battle) :- checking, protector(Battle, Player), not playing(Player), attacking(_, Battle).
asks_first(Player, choose_protector(Battle)) :-
    checking, has(Battle, type(battle)), controls(Player, Battle), not well_protected(Battle),
    may_protect(_, Battle).
