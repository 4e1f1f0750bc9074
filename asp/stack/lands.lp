% Playing a land (CR 305).

%! may_use(Player, Object)
%! lays(Player, Object)

offered(play(Object)) :- lists(Player), may_use(Player, Object), land_side(Object, _).
sure(play(Object)) :- offered(play(Object)), not either_face(Object).
prohibited(play(Object), "305.1", not_in_hand(Object, Player)) :-
    considers(play(Object), Player), not may_use(Player, Object), not either_face(Object).
prohibited(play(Object), "305.1", Reason) :- considers(play(Object), Player), ill_timed(Player, Reason).

% These limits hold even when an effect says to play the land.
lays(Player, Object) :- acting(play(Object), Player).
lays(Player, Object) :- lays_by_effect(Player, Object).
would_lay(Player, Object) :- considers(play(Object), Player).
would_lay(Player, Object) :- lays_by_effect(Player, Object).
in_question(Object) :- lays_by_effect(_, Object).
illegal(Rule, Reason) :- lays_by_effect(_, Object), prohibited(play(Object), Rule, Reason).
prohibited(play(Object), "305.2", forbidden_by(Object, Context)) :-
    would_lay(Player, Object), subject_to(Player, cant_play_lands, Context).
% CR 305.3: never on another player's turn.
prohibited(play(Object), "305.3", not_their_turn(Player)) :- would_lay(Player, Object), not active(Player).
% CR 305.2: one a turn, and more by effects.
land_drops(Player, Drops) :-
    would_lay(Player, _), Drops = #sum { 1; More, Context : subject_to(Player, extra_lands(More), Context) }.
prohibited(play(Object), "305.2", no_land_drop(Player)) :-
    would_lay(Player, Object), land_drops(Player, Drops), lands_played(Player, Played), Played >= Drops.

% CR 712.12: a modal double-faced card is played as either face that is a land.
land_option(face(Card, Side)) :-
    lays(_, Object), land_side(Object, face(Card, Side)), Side = Wanted : request(face(Wanted)).
prohibited(play(Object), "305.1", not_a_land(Object)) :- lays(_, Object), not land_option(_).
1 { laying(Face) : land_option(Face) } 1 :- land_option(_).
arrival(fresh(land), Player, Face, nothing) :- lays(Player, _), laying(Face).
comes_from(fresh(land), Object) :- lays(_, Object), laying(_).
arrival_reason(played) :- laying(_).
del(lands_played(Player, Played)) :- lays(Player, _), lands_played(Player, Played).
add(lands_played(Player, Played + 1)) :- lays(Player, _), Played = #sum { Old : lands_played(Player, Old) }.
