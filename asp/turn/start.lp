% A position becomes a game under way. start(during) is inside its step, and
% start(before) is about to begin it.

%! starting: The position is being set up. Rules now fill in what it leaves unsaid.
%! starting_life(Variant, Life): The starting life total of a player, or of a two-headed team (CR 103.4).
%! sick(Object) [state, ignored as transient]: The position says that the permanent came under its
%!   controller's control since their turn began.
%! uncounted(Object) [state, ignored as transient]: The position does not say which
%!   counters the permanent has.

% Both tasks set the position up.
starting :- do(start(_), _).

% CR 103.4, 810.4, 903.7: a life total that is not given is the starting one.
starting_life(standard, 20; two_headed_giant, 30; commander, 40).
add(life(Team, Life)) :-
    starting, team(_, Team), not life(Team, _), variant(Variant), starting_life(Variant, Life).

% CR 302.6: a permanent has been there since its controller's turn began, unless the position says otherwise.
add(held(Object, Player)) :- starting, controls(Player, Object), not sick(Object).
del(sick(Object)) :- starting, sick(Object).

% CR 306.5b, 310.4b: written without counters, a planeswalker or battle has its printed number.
add(counters(Object, "loyalty", Loyalty)) :-
    starting, uncounted(Object), has(Object, type(planeswalker)), has(Object, loyalty(Loyalty)), Loyalty > 0,
    Loyalty != x.
add(counters(Object, "defense", Defense)) :-
    starting, uncounted(Object), has(Object, type(battle)), has(Object, defense(Defense)), Defense > 0.
del(uncounted(Object)) :- starting, uncounted(Object).

% The rest of the turn has its ordinary phases.
add(phases(Phases)) :-
    starting, step(Step), phase_of(Step, Phase), phases_after(Phase, Phases), not phases(_).

% What happened earlier in the turn is known only by its size. A saved state brings its own count of lands.
add(lands_played(Player, Number)) :-
    starting, earlier(Player, lands_played, Number), not lands_played(Player, _).
% Life gained, life lost and damage taken are one event each.
earlier_event(happened(life_gained, none, Player, none, Number), 1) :-
    starting, earlier(Player, life_gained, Number).
earlier_event(happened(life_lost, none, Player, none, Number), 1) :-
    starting, earlier(Player, life_lost, Number).
earlier_event(happened(damage(any), Source, Source, Player, Number), 1) :-
    starting, earlier(Player, damage_taken, Number), Source = unrecorded(damage, Player, 1).
earlier_event(happened(damaged(any), none, none, Player, Number), 1) :-
    starting, earlier(Player, damage_taken, Number).
% Each spell cast, card drawn and land played is an event of its own.
earlier_kind(spells_cast, cast; cards_drawn, drawn; lands_played, played).
earlier_event(happened(Kind, unrecorded(Kind, Player, Index), Player, none, 1), Index) :-
    starting, earlier(Player, What, Number), earlier_kind(What, Kind), Index = 1..Number.
% They go into the turn's history, if some card asks about their kind.
add(history(happened(Kind, Object, Player, Other, Amount), Index)) :-
    earlier_event(happened(Kind, Object, Player, Other, Amount), Index), remembered(this_turn, Kind).

% Each of those cards is a different one, and nothing else is known of it.
% An answer that needs more is undecided.
hidden(Object) :- role(_, _, Object), Object = unrecorded(_, _, _).
doubt(Test, Context, Object) :-
    role(Test, Context, Object), Object = unrecorded(_, _, _), Test != any, Test != except(any, self).
undecided(earlier_events) :- depends_on_hidden(unrecorded(_, _, _)).
% Nor is it known whether the damage was combat damage.
undecided(earlier_events) :-
    starting, earlier(_, damage_taken, _),
    remembered(this_turn, (damage(combat); damage(noncombat); damaged(combat))).

% Before a step, play goes on by beginning it. Before the untap step, the turn begins too.
then(next(1), take_up_turn, game) :- do(start(before), _), step(untap).
approaching(Step) :- do(start(before), _), step(Step).

% During a step, the active player is about to get priority.
then(next(2), offer_priority(Player), game) :- do(start(during), _), not step(untap), first_to_act(Player).
% CR 502.4: but nobody has priority in the untap step.
add(awaiting(step_end)) :- do(start(during), _), step(untap).
% CR 514.3a: priority in a cleanup step means that another follows.
add(cleanup_repeats) :- do(start(during), _), step(cleanup).
