% State-based actions (CR 704). The task state_checks makes one check.

%! checking: State-based actions are being checked.
%! out_of_date: A rule derives this while `checking` if it has something to do first that is no state-based
%!   action. The check then starts afresh.
%! asks_first(Player, Task): A rule derives this while `checking` if an action needs the player's choice.
%!   The task is run, and the check starts afresh.
%! calls_for(Rule, Action): The check finds this action due: `loses(Player)`, or an object `buried` (put into
%!   the graveyard), `destroyed`, `sacrificed`, `unattached` and so on. Other files may derive more.
%! performs(Rule, Action): The action is performed now.
%! must_lose(Rule, Player): The player loses by this rule, unless they can't lose. Variants may derive this.
%! well_attached(Object): The permanent is attached to something that it may be attached to.
%! outranked(Object) [state, ignored as transient]: Its controller chose to keep another legendary permanent
%!   of that name (CR 704.5j).
%! world_tie(Object, Other) [state, ignored as timestamp]: The two world permanents entered
%!   together (CR 704.5k).

% CR 704.3: all the actions that apply are performed at once, when nothing has to come first.
checking :- do(state_checks, _), not over.
performing :- checking, not out_of_date, not asks_first(_, _).
performs(Rule, Action) :- performing, calls_for(Rule, Action).
report(event(Rule, state_based(Action))) :- performs(Rule, Action).
% If there were any, the check is repeated.
then(afterwards(2), state_checks, game) :- performs(_, _).

% An action makes a player lose, or puts an object into the graveyard, which may be a sacrifice.
propose(lose_game(Player)) :- performs(_, loses(Player)).
propose(move(Object, graveyard, by_rule)) :- performs(_, buried(Object)), not performs(_, sacrificed(Object)).
propose(move(Object, graveyard, sacrificed)) :- performs(_, sacrificed(Object)).
% Or it destroys a permanent. Regeneration would not save what another action takes as well.
propose(move(Object, graveyard, destroyed(by_rule))) :-
    performs(_, destroyed(Object)), not performs(_, buried(Object)), not performs(_, sacrificed(Object)).
% Or an object ceases to exist, or comes off its host.
vanishes(Object) :- performs(_, ceases(Object)).
del(attached(Object, Host)) :- performs(_, unattached(Object)), attached(Object, Host).

% CR 704.5a, 704.6a: a player with no life left loses, unless an effect lets their team live on.
must_lose("704.5a", Player) :- checking, life_total(Player, Life), Life <= 0, not survives_at_no_life(Player).
survives_at_no_life(Player) :- subject_to(Mate, survives_no_life, _), team(Mate, Team), team(Player, Team).
% CR 704.5b: so does one who has drawn from an empty library since the last check.
must_lose("704.5b", Player) :- checking, drew_from_empty(Player).
del(drew_from_empty(Player)) :- performing, drew_from_empty(Player).
% CR 704.5c, 704.6b: so does one with ten poison counters, or a two-headed team with fifteen.
must_lose("704.5c", Player) :-
    checking, counters(Team, "poison", Number), Number >= 10, team(Player, Team),
    not variant(two_headed_giant).
must_lose("704.6b", Player) :-
    checking, counters(Team, "poison", Number), Number >= 15, team(Player, Team), variant(two_headed_giant).
% CR 101.2: none of these applies to a player who can't lose.
calls_for(Rule, loses(Player)) :- must_lose(Rule, Player), playing(Player), not cannot_lose(Player).

% CR 704.5d, 704.5e: a token ceases to exist where it does not belong. So does a copy, in stack/copies.lp.
calls_for("704.5d", ceases(Object)) :-
    checking, token(Object), zone(Object, Zone), Zone != battlefield, Zone != stack.

% CR 704.5f: a creature with no toughness goes to the graveyard.
calls_for("704.5f", buried(Object)) :-
    checking, creature(Object), has(Object, toughness(Toughness)), Toughness <= 0.

% CR 704.5g: one with lethal damage is destroyed.
lethally_damaged("704.5g", Object) :-
    checking, damage(Object, Damage), has(Object, toughness(Toughness)), 0 < Toughness, Toughness <= Damage,
    not subject_to(Object, lethal_by_power, _).
% An effect may have its power say how much is lethal.
lethally_damaged("704.5g", Object) :-
    subject_to(Object, lethal_by_power, _), checking, damage(Object, Damage), has(Object, power(Power)),
    0 < Damage, Power <= Damage, has(Object, toughness(Toughness)), 0 < Toughness.
% CR 704.5h: so is one that deathtouch has damaged since the last check.
lethally_damaged("704.5h", Object) :-
    checking, hit_by_deathtouch(Object), has(Object, toughness(Toughness)), 0 < Toughness.
del(hit_by_deathtouch(Object)) :- performing, hit_by_deathtouch(Object).
% CR 702.12b: neither destroys what is indestructible.
calls_for(Rule, destroyed(Object)) :-
    lethally_damaged(Rule, Object), creature(Object), not ability(Object, _, keyword(indestructible)).

% CR 704.5i: a planeswalker with no loyalty goes to the graveyard.
calls_for("704.5i", buried(Object)) :-
    checking, permanent(Object), has(Object, type(planeswalker)), not counters(Object, "loyalty", _).

% CR 704.5j: a player with two or more legendary permanents of one name has a choice to make.
legend(Player, Name, Object) :-
    do((state_checks; keep_legend(_, _)), _), has(Object, supertype(legendary)), controls(Player, Object),
    has(Object, name(Name)), not outranked(Object), not subject_to(Object, no_legend_rule, _).
asks_first(Player, keep_legend(Player, Name)) :-
    checking, legend(Player, Name, One), legend(Player, Name, Two), One < Two.
% They keep one.
choice_of(Object) :- do(keep_legend(Player, Name), _), legend(Player, Name, Object).
decided(Player, legend_rule, game) :- do(keep_legend(Player, _), _), selected(_).
add(outranked(Object)) :- do(keep_legend(_, _), _), choice_of(Object), not selected(Object).
% CR 704.5j: the others go to the graveyard.
calls_for("704.5j", buried(Object)) :- checking, outranked(Object).
del(outranked(Object)) :- performing, outranked(Object).

% CR 704.5k: only the newest world permanent stays.
world(Object, Stamp) :- checking, has(Object, supertype(world)), permanent(Object), stamp(Object, Stamp).
calls_for("704.5k", buried(Object)) :- world(Object, Stamp), world(_, Later), Stamp < Later.
% Those that entered together are tied, and all go.
new_world(Object) :- mentions("world"), enters(Object, _), has(Object, supertype(world)).
add(world_tie(Object, Other)) :- new_world(Object), new_world(Other), Object != Other.
calls_for("704.5k", buried(Object)) :- world(Object, _), world_tie(Object, Other), world(Other, _).

% CR 704.5m: an Aura with no legal host goes to the graveyard.
asks_attachment(Object, Host) :- checking, attached(Object, Host), permanent(Object).
well_attached(Object) :- checking, attached(Object, Host), may_attach(Object, Host).
calls_for("704.5m", buried(Object)) :-
    checking, has(Object, subtype(enchantment, "Aura")), permanent(Object), not well_attached(Object).
% CR 704.5n, 704.5p: anything else just comes off a host that it may not have.
calls_for("704.5n", unattached(Object)) :-
    checking, attached(Object, _), permanent(Object), not well_attached(Object),
    not has(Object, subtype(enchantment, "Aura")).

% CR 704.5q: +1/+1 and -1/-1 counters cancel in pairs.
calls_for("704.5q", counters_cancel(Object, Pairs)) :-
    checking, counters(Object, pt(1, 1), Plus), counters(Object, pt(-1, -1), Minus), permanent(Object),
    Pairs = #min { Plus; Minus }.
% CR 704.8: what dies at the same time is remembered with both.
taken_away(Object) :- performs(_, (buried(Object); sacrificed(Object); destroyed(Object))).
propose(remove_counters(Object, (pt(1, 1); pt(-1, -1)), Pairs)) :-
    performs(_, counters_cancel(Object, Pairs)), not taken_away(Object).

% CR 704.5z: of one player's Roles on a permanent, only the newest stays.
role_on(Host, Player, Object, Stamp) :-
    checking, has(Object, subtype(enchantment, "Role")), controls(Player, Object), attached(Object, Host),
    stamp(Object, Stamp).
calls_for("704.5z", buried(Object)) :-
    role_on(Host, Player, Object, Stamp), role_on(Host, Player, _, Later), Stamp < Later.
