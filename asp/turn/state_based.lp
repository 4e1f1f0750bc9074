% State-based actions (CR 704). calls_for(Rule, Action) is what a check finds.

%! outranked(Object) [state, ignored as transient]
%! world_tie(Object, Other) [state, ignored as timestamp]
%! calls_for(Rule, Action)
%! checking
%! out_of_date
%! asks_first(Player, Question)
%! performs(Rule, Action)
%! must_lose(Rule, Player)
%! well_attached(Object)

checking :- do(state_checks, _), not over.

% First come the things that are no state-based actions and should have happened already.
% Then the check starts afresh.
then(next(1), state_checks, game) :- checking, out_of_date.
% CR 302.6: a change of controller starts the wait again.
del(held(Object, Player)) :- taking_note, held(Object, Player), controls(Other, Object), Other != Player.

% Then the players make the choices that the actions need, in APNAP order (CR 101.4).
then(next(Place + 1), Question, game) :- asks_first(Player, Question), not out_of_date, apnap(Player, Place).
then(finally, state_checks, game) :- asks_first(_, _), not out_of_date.

% CR 704.3: then all that apply are performed at once, and the check is repeated.
performing :- checking, not out_of_date, not asks_first(_, _).
performs(Rule, Action) :- performing, calls_for(Rule, Action).
report(event(Rule, state_based(Action))) :- performs(Rule, Action).
then(afterwards(1), note_actions, game) :- performs(_, _).
then(afterwards(2), state_checks, game) :- performs(_, _).
propose(lose_game(Player)) :- performs(_, loses(Player)).
propose(move(Object, graveyard, by_rule)) :- performs(_, buried(Object)), not performs(_, sacrificed(Object)).
propose(move(Object, graveyard, sacrificed)) :- performs(_, sacrificed(Object)).
% Regeneration would not save what another action takes as well.
propose(move(Object, graveyard, destroyed(by_rule))) :-
    performs(_, destroyed(Object)), not performs(_, buried(Object)), not performs(_, sacrificed(Object)).
taken_away(Object) :- performs(_, (buried(Object); sacrificed(Object); destroyed(Object))).
vanishes(Object) :- performs(_, ceases(Object)).
del(attached(Object, Host)) :- performs(_, unattached(Object)), attached(Object, Host).

% CR 704.5a, 704.6a: no life left.
must_lose("704.5a", Player) :- checking, life_total(Player, Life), Life <= 0, not lives_on(Player).
lives_on(Player) :- subject_to(Mate, survives_no_life, _), team(Mate, Team), team(Player, Team).
% CR 704.5b: a draw from an empty library since the last check.
must_lose("704.5b", Player) :- checking, drew_from_empty(Player).
del(drew_from_empty(Player)) :- performing, drew_from_empty(Player).
% CR 704.5c, 704.6b: ten poison counters, or fifteen for a two-headed team.
must_lose("704.5c", Player) :-
    checking, counters(Team, "poison", Number), Number >= 10, team(Player, Team),
    not variant(two_headed_giant).
must_lose("704.6b", Player) :-
    checking, counters(Team, "poison", Number), Number >= 15, team(Player, Team), variant(two_headed_giant).
calls_for(Rule, loses(Player)) :- must_lose(Rule, Player), playing(Player), not cannot_lose(Player).

% CR 704.5d, 704.5e: a token or a copy of a spell ceases to exist where it does not belong.
calls_for("704.5d", ceases(Object)) :-
    checking, token(Object), zone(Object, Zone), Zone != battlefield, Zone != stack.

% CR 704.5f: no toughness.
calls_for("704.5f", buried(Object)) :-
    checking, creature(Object), has(Object, toughness(Toughness)), Toughness <= 0.
% CR 704.5g, 704.5h: lethal damage, or any from deathtouch.
% CR 702.12b: neither destroys what is indestructible.
mortally_hurt("704.5g", Object) :-
    checking, damage(Object, Damage), has(Object, toughness(Toughness)), 0 < Toughness, Toughness <= Damage.
mortally_hurt("704.5h", Object) :-
    checking, touched(Object), has(Object, toughness(Toughness)), 0 < Toughness.
del(touched(Object)) :- performing, touched(Object).
calls_for(Rule, destroyed(Object)) :-
    mortally_hurt(Rule, Object), creature(Object), not ability(Object, _, keyword(indestructible)).

% CR 704.5i: no loyalty.
calls_for("704.5i", buried(Object)) :-
    checking, permanent(Object), has(Object, type(planeswalker)), not counters(Object, "loyalty", _).

% CR 704.5j: a player keeps one of their legendary permanents with the same name.
legend(Player, Name, Object) :-
    do((state_checks; keep_legend(_, _)), _), has(Object, supertype(legendary)), controls(Player, Object),
    has(Object, name(Name)), not outranked(Object), not subject_to(Object, no_legend_rule, _).
asks_first(Player, keep_legend(Player, Name)) :-
    checking, legend(Player, Name, One), legend(Player, Name, Two), One < Two.
choice_of(Object) :- do(keep_legend(Player, Name), _), legend(Player, Name, Object).
decided(Player, legend_rule, game) :- do(keep_legend(Player, _), _), selected(_).
add(outranked(Object)) :- do(keep_legend(_, _), _), choice_of(Object), not selected(Object).
calls_for("704.5j", buried(Object)) :- checking, outranked(Object).
del(outranked(Object)) :- performing, outranked(Object).

% CR 704.5k: only the newest world permanent stays.
world(Object, Stamp) :- checking, has(Object, supertype(world)), permanent(Object), stamp(Object, Stamp).
calls_for("704.5k", buried(Object)) :- world(Object, Stamp), world(_, Later), Stamp < Later.
% Those that entered together are tied, and all go.
new_world(Object) :- mentions("world"), enters(Object, _), has(Object, supertype(world)).
add(world_tie(Object, Other)) :- new_world(Object), new_world(Other), Object != Other.
calls_for("704.5k", buried(Object)) :- world(Object, _), world_tie(Object, Other), world(Other, _).

% CR 704.5m: an Aura with no legal host.
fitting(Object, Host) :- checking, attached(Object, Host), permanent(Object).
well_attached(Object) :- checking, attached(Object, Host), may_attach(Object, Host).
calls_for("704.5m", buried(Object)) :-
    checking, has(Object, subtype(enchantment, "Aura")), permanent(Object), not well_attached(Object).
% CR 704.5n, 704.5p: anything else just comes off a host that it may not have.
calls_for("704.5n", unattached(Object)) :-
    checking, attached(Object, _), permanent(Object), not well_attached(Object),
    not has(Object, subtype(enchantment, "Aura")).

% CR 704.5q: +1/+1 and -1/-1 counters cancel in pairs.
% CR 704.8: what dies at the same time is remembered with both.
calls_for("704.5q", counters_cancel(Object, Pairs)) :-
    checking, counters(Object, pt(1, 1), Plus), counters(Object, pt(-1, -1), Minus), permanent(Object),
    Pairs = #min { Plus; Minus }.
propose(remove_counters(Object, (pt(1, 1); pt(-1, -1)), Pairs)) :-
    performs(_, counters_cancel(Object, Pairs)), not taken_away(Object).

% CR 704.5y: of one player's Roles on a permanent, only the newest stays.
role_on(Host, Player, Object, Stamp) :-
    checking, has(Object, subtype(enchantment, "Role")), controls(Player, Object), attached(Object, Host),
    stamp(Object, Stamp).
calls_for("704.5y", buried(Object)) :-
    role_on(Host, Player, Object, Stamp), role_on(Host, Player, _, Later), Stamp < Later.
