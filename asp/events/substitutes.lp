% What is done "instead" of an event (CR 614.1a). CR 614.6: it happens when that event would have.

%! substitute(Batch, Context, Instruction) [state, ignored as transient]
%! piece_of(Context, Batch) [state, ignored as transient]
%! missed(Batch, Piece, What) [state, ignored as transient]
%! heard_piece(Batch, Key) [state, ignored as transient]

in_place(Instruction) :- do(rewrite(_, _, instead(Instruction)), _), Instruction != nothing, not regenerates.
% CR 701.19b: in place of a destruction, "regenerate" acts at once.
regenerates :- rewriting(instead(regenerate(_)), move(_, _, destroyed(_))).
in_place(regenerated(Things)) :- regenerates, do(rewrite(_, _, instead(regenerate(Things))), _).

% It is done straight away if nothing else happens at that time, or if the game may be over afterwards.
company(Event) :- do(rewrite(Batch, Key, instead(_)), _), proposed(Batch, Other, Event), Other != Key.
company(Instruction) :- do(rewrite(Batch, _, instead(_)), _), substitute(Batch, _, Instruction).
accompanied(Batch) :- company(_), not company(lose_game(_)), do(rewrite(Batch, _, _), _).
then(next(1), Instruction, Context) :- in_place(Instruction), not accompanied(_), context(Context).

% Otherwise a zone change that it begins with joins the other events: joins_first(Move, Rest).
opening(Move) :- accompanied(_), in_place((Move; seq(Move, _); seq(heal(_), Move))).
plain_move(Move) :- opening(Move), Move = (destroy(_); destroy_outright(_); sacrifice(_)).
plain_move(move(Things, Place)) :- opening(move(Things, Place)), Place != battlefield.
joins_first(Move, nothing) :- plain_move(Move), in_place(Move).
joins_first(seq(heal(Things), Move), nothing) :- plain_move(Move), in_place(seq(heal(Things), Move)).
joins_first(Move, Rest) :- plain_move(Move), in_place(seq(Move, Rest)), not remembered(this_way, _).
add(gathering(Context, Batch)) :- joins_first(_, _), accompanied(Batch), context(Context).
then(next(1), Move, Context) :- joins_first(Move, _), context(Context).
then(next(2), stop_gathering, Context) :- joins_first(_, _), context(Context).
del(gathering(Context, Batch)) :- do(stop_gathering, Context), gathering(Context, Batch).
add(diverted(Batch, Object, Context)) :-
    piece_of(Context, Batch), context(Context), gathered_in(Batch), propose(move(Object, _, _)).

% Anything else is a piece of its own. It follows the other events before any ability can trigger on them,
% so it changes neither them nor how they are replaced.
add(substitute(Batch, Context, Rest)) :- joins_first(_, Rest), accompanied(Batch), context(Context).
add(substitute(Batch, Context, Instruction)) :-
    accompanied(Batch), in_place(Instruction), not joins_first(_, _), context(Context).
add(piece_of(Context, Batch)) :- accompanied(Batch), in_place(_), context(Context).
standing_in(Context, Instruction) :-
    substitute(Batch, Context, Instruction), do(perform(Batch), _), Instruction != nothing.
then(substitutes, Instruction, Context) :- standing_in(Context, Instruction).
add(follows(Context, Object, New)) :- standing_in(Context, _), departs(Object, New, _).

% The seam would show if one piece took away a permanent whose ability bears on a later one (CR 603.10a,
% 614.4).
piece(Batch, Batch) :- substitute(Batch, _, _), do(perform(Batch), _).
piece(Batch, Context) :- piece_of(Context, Batch), do(perform(_), Context).
lost_ability(Ability) :- piece(_, _), vanishes(Object), permanent(Object), ability(Object, _, Ability).
bears_on(departures) :- lost_ability(continuous(_, Things, _)), Things != self.
bears_on(departures) :- lost_ability(triggered(_, _, _)), watching(Kind), looks_back(Kind).
only_about(Pattern, damage) :- lost_ability(replacement(_, Pattern, _)), Pattern = event(damage(_), _, _, _).
only_about(Pattern, departures) :-
    lost_ability(replacement(_, Pattern, _)), Pattern = event((destroyed; moves(battlefield, _)), _, _, _).
bears_on(What) :- only_about(_, What).
bears_on(anything) :-
    lost_ability(replacement(_, Pattern, _)), not only_about(Pattern, _),
    Pattern != event(enters, self, any, any).
add(missed(Batch, Piece, What)) :- piece(Batch, Piece), bears_on(What).
piece_does(departures) :- piece(_, _), vanishes(Object), permanent(Object).
piece_does(damage) :- piece(_, _), event(damage(_, _, _, _)).
piece_does(anything) :- piece(_, _), event(_), not event(tap(_)), not event(remove_counters(_, _, _)).
unsupported(replaced_among_simultaneous_events) :-
    missed(Batch, Earlier, What), piece(Batch, Piece), Piece != Earlier, piece_does(What).

% CR 603.2c: or if an ability that triggers once for all of an event heard two of its pieces.
add(piece_of(fresh(moment), Batch)) :- piece(Batch, _), seen_after(_).
in_pieces(Batch) :- piece(Batch, _).
in_pieces(Batch) :- piece_of(Moment, Batch), do(notice, Moment).
add(heard_piece(Batch, Key)) :- in_pieces(Batch), cause(Key, all, _).
unsupported(replaced_among_simultaneous_events) :-
    heard_piece(Batch, Key), in_pieces(Batch), cause(Key, all, _).

% CR 120.4c: or if it changed a life total that has a floor under it.
opened(Instruction) :- standing_in(_, Instruction), floor_under(_, _).
unsupported(life_floor_among_replacements) :-
    standing_in(_, Instruction), floor_under(_, _),
    within(Instruction, (gain_life(_, _); lose_life(_, _); set_life(_, _); damage(_, _, _))).
