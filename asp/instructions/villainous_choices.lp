% Facing a villainous choice (CR 701.55).

% CR 701.55d: players face it one at a time. CR 701.55c: each as often as replacement effects have them do.
subject(Who) :- do(villainous_choice(Who, _), _).
then(next(Rank), face_choice(Player, Options), Context) :-
    do(villainous_choice(Who, Options), Context), among(Who, Player), apnap(Player, Rank).
then(next(1..Times), pick_evil(Player, Options), Context) :-
    do(face_choice(Player, Options), Context),
    Times = #sum { 1; 1, Source : subject_to(Player, extra_villainous_choice, Source) }.
within(Whole, Options) :- within(Whole, villainous_choice(_, Options)).

% CR 701.55a: the player picks an option, which is then followed. CR 701.55b: it need not be possible.
listed(Options) :- do(pick_evil(_, Options), _).
choice_of(Number) :- do(pick_evil(Player, Options), _), playing(Player), part(Options, option(Number, _)).
decided(Player, option, Context) :- do(pick_evil(Player, _), Context), selected(_).
expands(Instruction) :-
    do(pick_evil(_, Options), _), selected(Number), part(Options, option(Number, Instruction)).
