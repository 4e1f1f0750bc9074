% Voting (CR 701.38), and other choices that players make in secret and then compare.
% The variable `ballot` holds each vote as vote(Player, Number, Choice), where a player's are numbered from 1.

% A new vote or poll starts with no ballots.
reset(Context, ballot) :- do((vote(_); vote_secretly(_, _); choose_secretly(_, _)), Context).

% CR 701.38a: each player votes, in turn order from the controller of the spell or ability.
then(next((Sign * (Seat - First) + Seats) \ Seats), vote_as(p(Seat), 1, Choices), Context) :-
    do(vote(Choices), Context), turn_direction(Sign),
    actor(p(First)), playing(p(Seat)), Seats = #count { Player : player(Player) }.
% CR 101.4: secret votes are taken from the active player on, and so are other secret choices.
then(next(Rank), vote_as(Player, Least, Choices), Context) :-
    do(vote_secretly(Least, Choices), Context), apnap(Player, Rank).
subject(Who) :- do(choose_secretly(Who, _), _).
then(next(Rank), mark_ballot(Player, 1, Choices, choose), Context) :-
    do(choose_secretly(Who, Choices), Context), among(Who, Player), apnap(Player, Rank).

% CR 701.38d: a player casts all their votes together. Effects may give them more, or let them take more.
then(next(1..Votes), mark_ballot(Player, Least, Choices, vote), Context) :-
    do(vote_as(Player, Least, Choices), Context),
    Votes = #sum { 1; 1, Source : subject_to(Player, extra_vote, Source) }.
then(afterwards(1..Votes), may(value(Player), mark_ballot(Player, Least, Choices, vote)), Context) :-
    do(vote_as(Player, Least, Choices), Context),
    Votes = #count { Source : subject_to(Player, optional_vote, Source) }.

% CR 701.38b: a vote is for one of the words, objects or players listed, which may depend on var(chooser).
var(Context, chooser, Player) :- do(mark_ballot(Player, _, _, _), Context).
subject(Choices) :- do(mark_ballot(_, _, Choices, _), _).
on_offer(Choice) :- do(mark_ballot(_, _, Choices, _), _), among(Choices, Choice).
takes_between(Least, 1) :- do(mark_ballot(_, Least, _, _), _), on_offer(_).
add(bound(Context, ballot, vote(Player, Cast + 1, Choice))) :-
    do(mark_ballot(Player, _, _, _), Context), taken(Choice),
    Cast = #count { Number : bound(Context, ballot, vote(Player, Number, _)) }.
% The voter decides, unless an effect lets another player do so. Of several such effects the latest works.
steering(Player, Stamp) :-
    do(mark_ballot(_, _, _, vote), _), subject_to(Player, chooses_votes, Effect), stamp(Effect, Stamp),
    playing(Player).
decided(Player, vote, Context) :-
    steering(Player, Stamp), on_offer(_), context(Context), Stamp >= Other : steering(_, Other).
decided(Player, vote, Context) :-
    do(mark_ballot(Player, _, _, vote), Context), on_offer(_), not steering(_, _).
decided(Player, choose, Context) :- do(mark_ballot(Player, _, _, choose), Context), on_offer(_).

% CR 701.38c: abilities trigger once a real vote is over, and see its ballots.
then(afterwards, close_vote, Context) :-
    do((vote(_); vote_secretly(_, _)), Context), watching(voting_finished).
occurs(voting_finished, none, none, Context, 1) :- do(close_vote, Context).
assign(New, ballot, Ballot) :-
    sees(New, happened(voting_finished, _, _, Vote, _)), bound(Vote, ballot, Ballot).

% Cards ask how many votes some players cast for some choices, what they voted for, and who voted for what.
need((Who; Choices), Context) :- need(votes(Who, Choices), Context).
need(Things, Context) :- need((voted_for(Things); voters(Things)), Context).
amount(votes(Who, Choices), Context, Votes) :-
    need(votes(Who, Choices), Context),
    Votes = #count { Player, Number :
        var(Context, ballot, vote(Player, Number, Choice)), is(Who, Context, Player),
        is(Choices, Context, Choice) }.
is(voted_for(Who), Context, Choice) :-
    need(voted_for(Who), Context), var(Context, ballot, vote(Player, _, Choice)), is(Who, Context, Player).
is(voters(Choices), Context, Player) :-
    need(voters(Choices), Context), var(Context, ballot, vote(Player, _, Choice)),
    is(Choices, Context, Choice).

% They also ask which choices got the most votes. One that got none is never among those.
polled(Context, Choice, Votes) :-
    need(most_voted, Context), var(Context, ballot, vote(_, _, Choice)),
    Votes = #count { Player, Number : var(Context, ballot, vote(Player, Number, Choice)) }.
is(most_voted, Context, Choice) :- polled(Context, Choice, Votes), Votes >= Other : polled(Context, _, Other).

% CR 107.1c: a player may be told to choose any number. Those up to 50 are tried, and one more stands for the
% rest, so there is an answer only if a script says which each player chooses.
is(whole_numbers, Context, (0..50; more_than(50))) :- need(whole_numbers, Context).
then(next, choose_beyond_reach, Context) :- do(mark_ballot(_, _, _, _), Context), taken(more_than(_)).
undecided(number_unbounded) :- do(choose_beyond_reach, _).
% Cards then compare the numbers.
need(Values, Context) :- need((highest(Values); lowest(Values)), Context).
is(highest(Values), Context, Number) :-
    need(highest(Values), Context), is(Values, Context, Number), Number >= Other : is(Values, Context, Other).
is(lowest(Values), Context, Number) :-
    need(lowest(Values), Context), is(Values, Context, Number), Number <= Other : is(Values, Context, Other).

% CR 701.31a, 311.7: some votes end in planeswalking or chaos. Outside Planechase those do nothing.
expands(nothing) :- do((planeswalk; chaos_ensues), _).
