% Playing a land (CR 305).

%! may_play_card(Player, Card): A rule or effect lets the player play the card from where it is.
%!   Keywords may derive this.
%! plays_land(Player, Card): The player is playing the card as a land, with priority or because an effect says
%!   so.
%! lands_played(Player, Number) [state, ignored as history]: How many lands the player has played
%!   this turn (CR 305.2a).

% CR 305.1: with priority, a player plays a land from their hand or by a permission, when
% they could cast a sorcery.
plays_land(Player, Object) :- acting(play(Object), Player).
prohibited(play(Object), "305.1", not_in_hand(Object, Player)) :-
    considers(play(Object), Player), not may_play_card(Player, Object), not either_face(Object).
prohibited(play(Object), "305.1", Reason) :- considers(play(Object), Player), ill_timed(Player, Reason).
% An effect may also tell them to play one.
plays_land(Player, Object) :- plays_land_by_effect(Player, Object).
in_question(Object) :- plays_land_by_effect(_, Object).
% CR 305.1, 712.12: the card needs a face that is a land, and of two the player picks one.
land_option(face(Card, Side)) :-
    plays_land(_, Object), land_side(Object, face(Card, Side)), Side = Wanted : request(face(Wanted)).
prohibited(play(Object), "305.1", not_a_land(Object)) :- plays_land(_, Object), not land_option(_).
1 { land_face(Face) : land_option(Face) } 1 :- land_option(_).
% CR 305.1: it goes straight to the battlefield.
arrival(fresh(land), Player, Face, nothing) :- plays_land(Player, _), land_face(Face).
comes_from(fresh(land), Object) :- plays_land(_, Object), land_face(_).
arrival_reason(played) :- land_face(_).

% CR 305.2b, 305.3: the limits below hold even when an effect says to play the land.
would_play_land(Player, Object) :- considers(play(Object), Player).
would_play_land(Player, Object) :- plays_land_by_effect(Player, Object).
illegal(Rule, Reason) :- plays_land_by_effect(_, Object), prohibited(play(Object), Rule, Reason).

% CR 305.2: a player may play one land a turn, and more by effects.
land_drops(Player, Drops) :-
    would_play_land(Player, _),
    Drops = #sum { 1; More, Context : subject_to(Player, extra_lands(More), Context) }.
prohibited(play(Object), "305.2", no_land_drop(Player)) :-
    would_play_land(Player, Object), land_drops(Player, Drops), lands_played(Player, Played), Played >= Drops.
% CR 305.2a: every land that they play counts.
del(lands_played(Player, Played)) :- plays_land(Player, _), lands_played(Player, Played).
add(lands_played(Player, Played + 1)) :-
    plays_land(Player, _), Played = #sum { Old : lands_played(Player, Old) }.
% An effect may forbid them to play any.
prohibited(play(Object), "305.2", forbidden_by(Object, Context)) :-
    would_play_land(Player, Object), subject_to(Player, cant_play_lands, Context).

% CR 305.3: nobody plays a land on another player's turn.
prohibited(play(Object), "305.3", not_their_turn(Player)) :-
    would_play_land(Player, Object), not active(Player).

% CR 101.2: an effect may forbid playing some lands.
tests_particular(Things, Context) :-
    would_play_land(Player, _), subject_to(Player, cant_play(Things), Context).
prohibited(play(Card), "305.2", forbidden_by(Card, Context)) :-
    would_play_land(Player, Card), subject_to(Player, cant_play(Things), Context), is(Things, Context, Card),
    not either_face(Card).
% CR 712.12: that goes by the face that is played.
has_any_permission(Player) :- subject_to(Player, cant_play(_), _).
