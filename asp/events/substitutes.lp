% When the instructions that replace an event are carried out. CR 614.6 has them happen when that event would
% have. Among simultaneous events that is done in pieces, and refused wherever the difference could show.

%! substitute(Batch, Context, Instruction) [state, ignored as transient]: The instruction replaces an event of
%!   this batch, and is carried out right after the batch.
%! piece_of(Context, Batch) [state, ignored as transient]: What happens in this context, or at this moment, is
%!   by rights simultaneous with the batch.
%! missed(Batch, Piece, What) [state, ignored as transient]: This piece took away an ability that bears on
%!   `departures`, `damage` or `anything`.
%! heard_piece(Batch, Key) [state, ignored as transient]: An ability that triggers once for a whole event has
%!   triggered on a piece of this one.

% CR 614.6: they are carried out straight away if nothing else happens at that time, or if the game
% may be over afterwards.
simultaneous(Event) :- do(rewrite(Batch, Key, instead(_)), _), proposed(Batch, Other, Event), Other != Key.
simultaneous(Instruction) :- do(rewrite(Batch, _, instead(_)), _), substitute(Batch, _, Instruction).
accompanied(Batch) :- simultaneous(_), not simultaneous(lose_game(_)), do(rewrite(Batch, _, _), _).
then(next(1), Instruction, Context) :- in_place(Instruction), not accompanied(_), context(Context).

% Otherwise they may begin with a zone change, other than to the battlefield.
opening(Move) :- accompanied(_), in_place((Move; seq(Move, _); seq(heal(_), Move))).
plain_move(Move) :- opening(Move), Move = (destroy(_); destroy_outright(_); sacrifice(_)).
plain_move(move(Things, Place)) :- opening(move(Things, Place)), Place != battlefield.
% That is split from the rest, unless some card asks what was done "this way".
joins_first(Move, nothing) :- plain_move(Move), in_place(Move).
joins_first(seq(heal(Things), Move), nothing) :- plain_move(Move), in_place(seq(heal(Things), Move)).
joins_first(Move, Rest) :- plain_move(Move), in_place(seq(Move, Rest)), not remembered(this_way, _).
% CR 614.6: it joins the other events of the batch.
add(gathering(Context, Batch)) :- joins_first(_, _), accompanied(Batch), context(Context).
then(next(1), Move, Context) :- joins_first(Move, _), context(Context).
then(next(2), stop_gathering, Context) :- joins_first(_, _), context(Context).
del(gathering(Context, Batch)) :- do(stop_gathering, Context), gathering(Context, Batch).
% CR 614.14: what it moves has been moved by the replacement effect.
add(diverted(Batch, Object, Context)) :-
    piece_of(Context, Batch), context(Context), gathered_in(Batch), propose(move(Object, _, _)).

% Anything else is a piece of its own.
add(substitute(Batch, Context, Rest)) :- joins_first(_, Rest), accompanied(Batch), context(Context).
add(substitute(Batch, Context, Instruction)) :-
    accompanied(Batch), in_place(Instruction), not joins_first(_, _), context(Context).
add(piece_of(Context, Batch)) :- accompanied(Batch), in_place(_), context(Context).
% It follows the other events before any ability can trigger on them, so it changes neither them nor how they
% are replaced. CR 400.7j: it can find what they moved.
standing_in(Context, Instruction) :-
    substitute(Batch, Context, Instruction), do(perform(Batch), _), Instruction != nothing.
then(substitutes, Instruction, Context) :- standing_in(Context, Instruction).
add(follows(Context, Object, New)) :- standing_in(Context, _), departs(Object, New, _).

% Where the pieces would show.

% A piece may take a permanent away, with its abilities.
piece(Batch, Batch) :- substitute(Batch, _, _), do(perform(Batch), _).
piece(Batch, Context) :- piece_of(Context, Batch), do(perform(_), Context).
lost_ability(Ability) :- piece(_, _), vanishes(Object), permanent(Object), ability(Object, _, Ability).
% CR 603.10a: a static ability, or a trigger that looks back, would have mattered to later departures.
bears_on(departures) :- lost_ability(continuous(_, Things, _)), Things != self.
bears_on(departures) :- lost_ability(triggered(_, _, _)), watching(Kind), looks_back(Kind).
% CR 614.4: a replacement effect would have mattered to the damage or departures that it watches for.
only_about(Pattern, damage) :- lost_ability(replacement(_, Pattern, _)), Pattern = event(damage(_), _, _, _).
only_about(Pattern, departures) :-
    lost_ability(replacement(_, Pattern, _)), Pattern = event((destroyed; moves(battlefield, _)), _, _, _).
bears_on(What) :- only_about(_, What).
% Any other might have mattered to anything, unless it is about the permanent's own entering.
bears_on(anything) :-
    lost_ability(replacement(_, Pattern, _)), not only_about(Pattern, _),
    Pattern != event(enters, self, any, any).
% What each piece took away is noted.
add(missed(Batch, Piece, What)) :- piece(Batch, Piece), bears_on(What).
% What a piece does, in the same terms.
piece_does(departures) :- piece(_, _), vanishes(Object), permanent(Object).
piece_does(damage) :- piece(_, _), event(damage(_, _, _, _)).
piece_does(anything) :- piece(_, _), event(_), not event(tap(_)), not event(remove_counters(_, _, _)).
% It is refused if an earlier piece took away an ability that bears on this.
unsupported(replaced_among_simultaneous_events) :-
    missed(Batch, Earlier, What), piece(Batch, Piece), Piece != Earlier, piece_does(What).

% CR 603.2c: an ability may trigger once for all of an event. Those that trigger on a piece are noted.
add(piece_of(fresh(moment), Batch)) :- piece(Batch, _), seen_after(_).
in_pieces(Batch) :- piece(Batch, _).
in_pieces(Batch) :- piece_of(Moment, Batch), do(notice, Moment).
add(heard_piece(Batch, Key)) :- in_pieces(Batch), cause(Key, all, _).
% It is refused if one would trigger on a second piece.
unsupported(replaced_among_simultaneous_events) :-
    heard_piece(Batch, Key), in_pieces(Batch), cause(Key, all, _).

% CR 120.4c: so is a piece that could change a life total while there is a floor under one.
opened(Instruction) :- standing_in(_, Instruction), floor_under(_, _).
unsupported(life_floor_among_replacements) :-
    standing_in(_, Instruction), floor_under(_, _),
    within(Instruction, (gain_life(_, _); lose_life(_, _); set_life(_, _); damage(_, _, _))).
