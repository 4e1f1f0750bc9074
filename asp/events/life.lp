% Gaining and losing life (CR 119).

%! gains_life(Player, Number, Source): A rule derives this to have the player gain life from that source. It
%!   is proposed as an event if it can happen.
%! loses_life(Player, Number): The same for a loss of life.
%! cannot_gain(Player): The player can't gain life (CR 119.7).
%! cannot_lose_life(Player): The player can't lose life (CR 119.8).

% CR 119.3, 810.9: each player gains or loses on their own.
life_change(Team, Key, Number) :- keyed(Key, gain_life(Player, Number, _)), team(Player, Team).
life_change(Team, Key, -Number) :- keyed(Key, lose_life(Player, Number)), team(Player, Team).
report(event("119.3", gain_life(Player, Number))) :- event(gain_life(Player, Number, _)).
report(event("119.3", lose_life(Player, Number))) :- event(lose_life(Player, Number)).
% CR 119.3, 810.9: the total that changes is the team's.
del(life(Team, Life)) :- life_change(Team, _, _), life(Team, Life).
add(life(Team, Life + Total)) :-
    life_change(Team, _, _), life(Team, Life), Total = #sum { Number, Key : life_change(Team, Key, Number) }.

% CR 119.7, 119.8: an effect may forbid a gain or a loss. CR 810.9g, 810.9h: for the whole team.
cannot_gain(Player) :-
    subject_to(Mate, (cant_gain_life; life_locked), _), team(Mate, Team), team(Player, Team).
cannot_lose_life(Player) :-
    subject_to(Mate, (life_locked; cant_lose_life), _), team(Mate, Team), team(Player, Team).
% CR 614.17c: one that can't happen is not even proposed. CR 119.9: nor is one of 0.
propose(gain_life(Player, Number, Source)) :-
    gains_life(Player, Number, Source), Number > 0, playing(Player), not cannot_gain(Player).
propose(lose_life(Player, Number)) :-
    loses_life(Player, Number), Number > 0, playing(Player), not cannot_lose_life(Player).

% CR 119.9: abilities trigger on each source's gain of life. They trigger on a loss too.
occurs(life_gained, Source, Player, none, Number) :-
    watching(life_gained), event(gain_life(Player, Number, Source)).
occurs(life_lost, none, Player, none, Number) :- watching(life_lost), event(lose_life(Player, Number)).

% CR 119.10: a gain can be replaced, and so can a loss.
would(Key, happened(life_gained, none, Player, none, Number)) :-
    intercepting(life_gained), upcoming(Key, gain_life(Player, Number, _)).
would(Key, happened(life_lost, none, Player, none, Number)) :-
    intercepting(life_lost), upcoming(Key, lose_life(Player, Number)).
