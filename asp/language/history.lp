% Looking back at what has happened (CR 608.2i).

%! remembered(Scope, Kind): Events of this kind are recorded, for `this_turn`, `this_way` or `linked`.
%! cast_before(Player, Number) [state, ignored as history]: How many spells the player cast last turn.
%! came_from(Object, Zone) [state, ignored as history]: The zone from which the object came this turn.
%! type_then(Object, Moment, Type) [state, ignored as history]: A card type that the object had at a recorded
%!   event.
%! colour_then(Object, Moment, Colour) [state, ignored as history]: A colour that it had at such an event.
%! history(Occurrence, Id) [state, ignored as history]: This happened earlier in the turn.
%!   Only kinds of event that some card asks about are kept.
%! resolved_from(Permanent, Spell) [state, ignored as history]: The permanent is what this spell became. It
%!   is kept only if the turn's spells are recorded.
%! cast_in_game(Player, Name, Spell) [state, ignored as history]: The player has cast this spell, which had
%!   that name. It is kept only if a card asks.
%! deed(Context, Occurrence, Id) [state, ignored as history]: The spell or ability made this happen, and may
%!   refer to it as done "this way". The id tells like occurrences apart.

% CR 608.2i: some effects look back at what happened this turn, or at what they have just done.
recorded(this_turn(event(Kind, Object, Player, Other)), Context,
        record(happened(Kind, One, Two, Three, Amount), Id)) :-
    need(this_turn(event(Kind, Object, Player, Other)), Context),
    history(happened(Kind, One, Two, Three, Amount), Id).
recorded(this_way(event(Kind, Object, Player, Other)), Context,
        record(happened(Kind, One, Two, Three, Amount), Id)) :-
    need(this_way(event(Kind, Object, Player, Other)), Context),
    deed(Context, happened(Kind, One, Two, Three, Amount), Id).
probe(Pattern, Context, Occurrence) :-
    recorded((this_turn(Pattern); this_way(Pattern)), Context, record(Occurrence, _)).
is(Records, Context, record(Occurrence, Id)) :-
    recorded(Records, Context, record(Occurrence, Id)), Records = (this_turn(Pattern); this_way(Pattern)),
    matches(Pattern, Context, Occurrence).

% The objects, players and amounts of the records that match.
need(Records, Context) :- need((objects(Records); others(Records); actors(Records); total(Records)), Context).
is(objects(Records), Context, Object) :-
    need(objects(Records), Context), is(Records, Context, record(happened(_, Object, _, _, _), _)).
is(actors(Records), Context, Player) :-
    need(actors(Records), Context), is(Records, Context, record(happened(_, _, Player, _, _), _)).
is(others(Records), Context, Other) :-
    need(others(Records), Context), is(Records, Context, record(happened(_, _, _, Other, _), _)).
amount(total(Records), Context, Total) :-
    need(total(Records), Context),
    Total = #sum { Amount, Object, Player, Other, Id :
        is(Records, Context, record(happened(_, Object, Player, Other, Amount), Id)) }.

% Only the kinds that some card asks about are recorded.
add(history(happened(Kind, Object, Player, Other, Amount), fresh(moment))) :-
    occurs(Kind, Object, Player, Other, Amount), remembered(this_turn, Kind).
add(deed(Context, happened(Kind, Object, Player, Other, Amount), fresh(moment))) :-
    occurs(Kind, Object, Player, Other, Amount), remembered(this_way, Kind), context(Context),
    bound(Context, you, _).
% CR 607.2a: a linked ability finds only what the other ability of its pair moved or made.
linking(Context, Kind, Object) :- occurs(Kind, Object, _, _, _), remembered(linked, Kind), context(Context).
% CR 607.2q: cards exiled to pay for a permanent spell are linked to the permanent.
add(link(New, exiled, Card)) :- comes_from(New, Spell), link(Spell, exiled, Card), zone(Spell, stack).
remembered(Scope, Kind) :- watching(recalled(Scope, Kind)).

% CR 400.7d: a permanent can tell which of the recorded spells was itself.
add(resolved_from(fresh(permanent), Spell)) :- becomes_permanent(Spell), remembered(this_turn, cast).

% How many spells each player cast last turn, kept only if a card asks.
% On the first turn no comparison with it holds.
rules_recall(this_turn, cast) :- mentions("cast_last_turn").
del(cast_before(Player, Number)) :- do(begin_turn, _), cast_before(Player, Number).
add(cast_before(Player, Number)) :-
    do(begin_turn, _), mentions("cast_last_turn"), history(happened(cast, _, Player, _, _), _),
    Number = #count { Spell, Id : history(happened(cast, Spell, Player, _, _), Id) }.
need(Who, Context) :- need(cast_last_turn(Who), Context).
amount(cast_last_turn(Who), Context, Most) :-
    need(cast_last_turn(Who), Context), not turn(1),
    Most = #max { 0; Number : is(Who, Context, Player), cast_before(Player, Number) }.

% How often each player has done something this turn.
tallied(times_this_turn(Pattern), Context) :-
    measured(times_this_turn(Pattern)), Stat = times_this_turn(Pattern),
    need((stat(Stat, _, _); sum(Stat, _); greatest(Stat, _); least(Stat, _)), Context).
need(this_turn(Pattern), Context) :- tallied(times_this_turn(Pattern), Context).
holding_of(times_this_turn(Pattern), Context, Player, Times) :-
    tallied(times_this_turn(Pattern), Context), playing(Player),
    Times = #count { Object, Other, Id :
        is(this_turn(Pattern), Context, record(happened(_, Object, Player, Other, _), Id)) }.

% Where an object came from, if it changed zones this turn.
add(came_from(New, Zone)) :-
    departs(Object, New, _), mentions("arrived_from"), zone(Object, Zone), not stack_ability(Object, _).
del(came_from(Object, Zone)) :- do(begin_turn, _), came_from(Object, Zone).
passes_test(arrived_from(Zone), Object) :- asked(arrived_from(Zone)), came_from(Object, Zone).
passes_test(arrived_from(anywhere), Object) :- asked(arrived_from(anywhere)), came_from(Object, _).

% CR 608.2i: looking back goes by what an object was then, and records are matched against what it is now.
add(type_then(Object, fresh(moment), Type)) :-
    occurs(Kind, Object, _, _, _), remembered(this_turn, Kind), has(Object, type(Type)), not vanishes(Object).
del(type_then(Object, Id, Type)) :- do(begin_turn, _), type_then(Object, Id, Type).
% Where the two differ in a type that is asked for, there is no answer.
looked_back_on(Object, Id) :-
    recorded(this_turn(event(_, Test, _, _)), _, record(happened(_, Object, _, _, _), Id)), Test != any,
    Test != self, type_then(Object, Id, _).
unsupported(type_changed_since) :-
    looked_back_on(Object, Id), asked(type(Type)), type_then(Object, Id, Type), not has(Object, type(Type)).
unsupported(type_changed_since) :-
    looked_back_on(Object, Id), asked(type(Type)), has(Object, type(Type)), not type_then(Object, Id, Type).
% CR 608.2i: the same goes for a colour that the description of the event names.
add(colour_then(Object, fresh(moment), Colour)) :-
    occurs(Kind, Object, _, _, _), remembered(this_turn, Kind), has(Object, colour(Colour)),
    not vanishes(Object).
del(colour_then(Object, Id, Colour)) :- do(begin_turn, _), colour_then(Object, Id, Colour).
% These are the colours that matter to each record.
recalled_test(Test, Test) :- need(this_turn(event(_, Test, _, _)), _).
recalled_test(Test, (One; Two)) :- recalled_test(Test, (and(One, Two); or(One, Two); except(One, Two))).
recalled_test(Test, Inner) :- recalled_test(Test, non(Inner)).
colour_recalled(Test, Colour) :- recalled_test(Test, colour(Colour)).
colour_recalled(Test, Colour) :-
    recalled_test(Test, (colourless; multicoloured; monocoloured)), colour(Colour).
colour_judged(Object, Id, Colour) :-
    colour_recalled(Test, Colour), looked_back_on(Object, Id),
    recorded(this_turn(event(_, Test, _, _)), _, record(happened(_, Object, _, _, _), Id)).
% Where that has changed, there is no answer.
unsupported(colour_changed_since) :-
    colour_judged(Object, Id, Colour), colour_then(Object, Id, Colour), not has(Object, colour(Colour)).
unsupported(colour_changed_since) :-
    colour_judged(Object, Id, Colour), has(Object, colour(Colour)), not colour_then(Object, Id, Colour).

% CR 302.6: its controller has had it continuously since their most recent turn began.
passes_test(long_held, Object) :- asked(long_held), controls(Player, Object), held(Object, Player).

% CR 608.2i: a few effects look back on the spells of the whole game.
add(cast_in_game(Player, Name, Spell)) :-
    mentions("cast_this_game"), do(finish_casting, Spell), has(Spell, name(Name)), actor(Player).
need(Who, Context) :- need(cast_this_game(Who, _), Context).
is(cast_this_game(Who, Name), Context, Spell) :-
    need(cast_this_game(Who, Name), Context), is(Who, Context, Player), cast_in_game(Player, Name, Spell).
