% Keyword actions (CR 701) that a permanent takes, or that mark one.

%! monstrous(Object) [state, compared by object]: The permanent is monstrous (CR 701.37b).
%! suspected(Object) [state, compared by object]: The permanent is suspected (CR 701.60b).
%! acts_now(Object, Player): Of the permanents that are to explore, connive or endure, this one of that
%!   player's does so now.

% CR 701.44d, 701.50c: several permanents explore, connive or endure one at a time.
in_turn_acts(Things, explores) :- do(explore(Things), _).
% CR 701.50e, 701.63b: with a number of 0, nothing connives or endures.
in_turn_acts(Things, connives(Number)) :- do(connive(Things, Amount), _), size(Amount, Number), Number > 0.
in_turn_acts(Things, endures(Number)) :- do(endure(Things, Amount), _), size(Amount, Number), Number > 0.
sized(Amount) :- do((connive(_, Amount); endure(_, Amount)), _).
% Their controllers pick the next, in turn order. CR 701.44c, 701.50b: one that has left acts as it last was.
expands(seq(remember(to_act, Things), next_to_act(Action))) :- in_turn_acts(Things, Action).
yet_to_act(Object, Player, Rank) :-
    do(next_to_act(_), Context), bound(Context, to_act, Object), has(Object, controller(Player)),
    apnap(Player, Rank).
choice_of(Object) :- yet_to_act(Object, _, Rank), Rank <= Other : yet_to_act(_, _, Other).
acts_now(Object, Player) :- yet_to_act(Object, Player, _), selected(Object).
% CR 701.44d: the rest follow once it has acted.
more_to_act :- yet_to_act(One, _, _), yet_to_act(Two, _, _), One < Two.
decided(Player, acting_order, Context) :- acts_now(_, Player), more_to_act, context(Context).
del(bound(Context, to_act, Object)) :- acts_now(Object, _), context(Context).
then(afterwards(2), next_to_act(Action), Context) :- do(next_to_act(Action), Context), more_to_act.

% CR 701.37a: monstrosity applies only to a permanent that is not yet monstrous.
subject(Things) :- do(monstrosity(Things, _), _).
sized(Amount) :- do(monstrosity(_, Amount), _).
becoming_monstrous(Object, Number) :-
    do(monstrosity(Things, Amount), _), acted(Things, Object), permanent(Object), not monstrous(Object),
    size(Amount, Number).
% CR 701.37a: it gets the counters, and is monstrous from then on.
puts(Object, pt(1, 1), Number) :- becoming_monstrous(Object, Number).
add(monstrous(Object)) :- becoming_monstrous(Object, _).
passes_test(monstrous, Object) :- asked(monstrous), monstrous(Object).
% CR 701.37c: its triggers see the number as their X.
occurs(became_monstrous, Object, Player, none, Number) :-
    watching(became_monstrous), becoming_monstrous(Object, Number), controls(Player, Object).
assign(New, x, Number) :- sees(New, happened(became_monstrous, _, _, _, Number)).

% CR 701.44a: exploring takes a land from the top of the library.
% Anything else gives a counter, and may be put into the graveyard.
expands(seq(top(explored, Who, 1),
        seq(reveal(var(explored)),
            if(exists(and(var(explored), type(land))), move(var(explored), hand), Grow)))) :-
    goes_ahead(explores, Object, Player), Who = value(Player),
    Grow = seq(put_counters(value(Object), pt(1, 1), 1),
        if(exists(var(explored)), may(Who, move(var(explored), graveyard)), nothing)).
then(afterwards, happen(explored, Object, Player, 1), Context) :-
    watching(explored), goes_ahead(explores, Object, Player), context(Context).

% CR 701.46a: adapting adds counters only to a permanent without +1/+1 counters.
expands(put_counters(and(Things, non(with_counter(pt(1, 1)))), pt(1, 1), Amount)) :-
    do(adapt(Things, Amount), _).

% CR 701.50a, 701.50d: conniving draws and discards, and gives a counter for each nonland card discarded.
expands(seq(draw(Who, Number),
        seq(choose(plotted, Who, Number, Number, and(in(hand), owned_by(Who))),
            seq(discard(var(plotted)), Grow)))) :-
    goes_ahead(connives(Number), Object, Player), Who = value(Player),
    Grow = put_counters(value(Object), pt(1, 1), count(and(var(plotted), non(type(land))))).
then(afterwards, happen(connived, Object, Player, 1), Context) :-
    watching(connived), goes_ahead(connives(_), Object, Player), context(Context).

% CR 701.60a, 701.60c: a suspected creature has menace and can't block. CR 701.60d: it is suspected only once.
subject(Things) :- do(suspect(_, Things), _).
becoming_suspected(Object) :-
    do(suspect(_, Things), _), acted(Things, Object), creature(Object), not suspected(Object).
add(suspected(Object); stamp(fresh(suspicion), fresh(suspicion)); lasting(fresh(suspicion), forever)) :-
    becoming_suspected(Object).
add(alters(fresh(suspicion), Object,
        gain(keyword(menace); continuous(battlefield, self, rule(cant_block))))) :-
    becoming_suspected(Object).
passes_test(suspected, Object) :- asked(suspected), suspected(Object).
% CR 701.60a: an effect may end the designation, along with what it gives.
add(bound(fresh(suspicion), suspicion, yes)) :- becoming_suspected(_).
subject(Things) :- do(unsuspect(Things), _).
exonerated(Object) :- do(unsuspect(Things), _), acted(Things, Object), suspected(Object), permanent(Object).
del(suspected(Object)) :- exonerated(Object).
del(alters(Effect, Object, Change)) :-
    exonerated(Object), alters(Effect, Object, Change), bound(Effect, suspicion, yes).

% CR 701.63a: enduring is counters, or else a Spirit of that size.
expands(one_of(Who,
        and(option(1, put_counters(value(Object), pt(1, 1), Number)),
            option(2, create(Who, 1, token(Spirit), nothing))))) :-
    do(next_to_act(endures(Number)), _), acts_now(Object, Player), Who = value(Player),
    Spirit = and(name("Spirit Token"),
        and(type(creature),
            and(subtype(creature, "Spirit"), and(colour(w), and(power(Number), toughness(Number)))))).

% CR 701.66a: earthbending makes a land a creature with counters, which comes back if it dies or is exiled.
expands(seq(remember(bent, Things),
        seq(apply(var(bent), Animated, forever), seq(put_counters(var(bent), pt(1, 1), Amount), Return)))) :-
    do(earthbend(Things, Amount), _),
    Animated = and(add(type(creature)), and(base_power(0), and(base_toughness(0), gain(keyword(haste))))),
    Leaves = either(event(moves(battlefield, graveyard), var(bent), any, any),
        event(moves(battlefield, exile), var(bent), any, any)),
    Return = install(triggered(anywhere, Leaves, put(var(object), tapped)), once(forever)).
