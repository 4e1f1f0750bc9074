% Instructions that arrange other instructions (CR 608.2c).
% Each instruction is a task in the context of its spell or ability.

%! expands(Instruction): A rule derives this to say that the current instruction stands for that one, which
%!   is run next.
%! sequel(Place, Rest): What is left of the current `seq` from that place on, counted from 1.
%! asks_player(Who): A rule derives this to say whom the current instruction asks for a decision.
%! decider(Player): A player who is asked, and is still in the game. More than one is unsupported.
%! sole_decider(Player): The first of those, for a rule that must name just one in `decided`.

% An instruction that stands for another is followed by it, and `nothing` does nothing.
then(next(1), Instruction, Context) :- expands(Instruction), Instruction != nothing, context(Context).
expands(nothing) :- do(nothing, _).

% An instruction asks one player.
subject(Who) :- asks_player(Who).
decider(Player) :- asks_player(Who), among(Who, Player), playing(Player).
unsupported(several_players_decide) :- decider(One), decider(Two), One < Two.
sole_decider(Player) :- decider(Player), Player <= Other : decider(Other).

% CR 608.2c: instructions are followed in the order written.
sequel(1, seq(First, Rest)) :- do(seq(First, Rest), _).
sequel(Place + 1, Rest) :- sequel(Place, seq(_, Rest)).
then(next(Place), First, Context) :-
    sequel(Place, seq(First, _)), First != nothing, not sacrifice_choice(Place, _), context(Context).
then(next(Place), Last, Context) :-
    sequel(Place, Last), not sequel(Place + 1, _), Last != nothing, context(Context).

% CR 608.2d, 614.17: nobody may choose to sacrifice what can't be sacrificed.
sacrifice_choice(Place, choose(Name, Who, Min, Max, except(Things, unsacrificeable))) :-
    sequel(Place,
        seq(choose(Name, Who, Min, Max, Things), (sacrifice(var(Name)); seq(sacrifice(var(Name)), _)))),
    mentions("cant_be_sacrificed").
then(next(Place), Choice, Context) :- sacrifice_choice(Place, Choice), context(Context).
passes_test(unsacrificeable, Object) :- asked(unsacrificeable), subject_to(Object, cant_be_sacrificed, _).

% CR 608.2d: an option is taken or left as the effect is applied.
asks_player(Who) :- do(may(Who, _), _).
optional :- do(may(_, _), _), decider(_).
decided(Player, may, Context) :- do(may(_, _), Context), sole_decider(Player).
then(next(1), Instruction, Context) :- do(may(_, Instruction), Context), accept, not all_or_nothing.
% CR 608.2d, 701.17b: it can't be taken by a player who could do only part of it.
all_or_nothing :- do(may(_, (mill(_, _); forage(_); collect_evidence(_, _))), _), not strict.
all_or_nothing :-
    do(may(_,
            seq(choose(Name, _, Least, _, _),
                (sacrifice(var(Name)); discard(var(Name)); move(var(Name), _)))),
        _),
    Least > 1, not strict.
expands(seq(in_full(Instruction), unbind(strict))) :- do(may(_, Instruction), _), accept, all_or_nothing.
% An instruction that is done `in_full` must be wholly possible, as a cost must.
assign(Context, strict, yes) :- do(in_full(_), Context).
then(next(1), Instruction, Context) :- do(in_full(Instruction), Context).

% CR 608.2d: "You may do this. If you don't, do that."
optional :- do(either_way(_, _), _).
decided(Player, may, Context) :- do(either_way(_, _), Context), actor(Player).
then(next, This, Context) :- do(either_way(This, _), Context), accept.
then(next, That, Context) :- do(either_way(_, That), Context), decline.

% CR 608.2d: of several options, each is first tried in full, unless it is sure to be possible.
listed(Options) :- do((one_of(_, Options); pick_option(_, Options)), _).
then(next(1), whether(option(Number), in_full(Instruction)), Context) :-
    do(one_of(_, Options), Context), part(Options, option(Number, Instruction)), not strict,
    not sure_option(Number).
sure_option(Number) :-
    do((one_of(_, Options); pick_option(_, Options)), _),
    part(Options,
        option(Number, (nothing; create(_, _, _, _); apply(_, _, _); add(_, _, _); damage(_, _, _)))).
then(next(2), pick_option(Who, Options), Context) :- do(one_of(Who, Options), Context).
% CR 608.2d: those that turn out possible are open.
open_option(Number) :- do(pick_option(_, _), Context), learned(Context, option(Number), possible).
open_option(Number) :- do(pick_option(_, _), _), sure_option(Number), not strict.
del(learned(Context, option(Number), possible)) :- open_option(Number), context(Context).
% CR 608.2d: the player picks an open one, or any if none is.
asks_player(Who) :- do(pick_option(Who, _), _).
choice_of(Number) :- open_option(Number), decider(_).
choice_of(Number) :-
    do(pick_option(_, Options), _), part(Options, option(Number, _)), not open_option(_), decider(_).
decided(Player, option, Context) :- do(pick_option(_, _), Context), sole_decider(Player).
% CR 608.2d: that option is followed.
then(next(1), Instruction, Context) :-
    do(pick_option(_, Options), Context), selected(Number), part(Options, option(Number, Instruction)).

% CR 608.2h: a condition is checked once, when its turn comes.
need(Condition, Context) :- do(if(Condition, _, _), Context).
then(next(1), Then, Context) :-
    do(if(Condition, Then, _), Context), holds(Condition, Context), Then != nothing.
then(next(1), Else, Context) :-
    do(if(Condition, _, Else), Context), not holds(Condition, Context), Else != nothing.

% CR 107.3c, 608.2h: a number that the text defines is worked out once.
sized(Amount) :- do(let(_, Amount), _).
assign(Context, Name, Number) :- do(let(Name, Amount), Context), size(Amount, Number), not library_unsearched.

% CR 608.2h: so is a set of things that the text goes on to mention.
subject(Things) :- do(remember(_, Things), _).
reset(Context, Name) :- do(remember(Name, _), Context).
assign(Context, Name, Thing) :-
    do(remember(Name, Things), Context), among(Things, Thing), not bystander(Things, Thing).
unsupported(each_card_of_a_library) :- do(remember(_, Things), _), among(Things, Card), copies(Card, _).

% CR 400.7j: a set follows its members to where this effect has moved them.
assign(Context, Name, Last) :- do(catch_up(Name), Context), bound(Context, Name, Old), latest(Old, Last).

% An instruction may be repeated a number of times, up to a limit.
sized(Amount) :- do(repeat(Amount, _), _).
then(next(1..Times), Instruction, Context) :-
    do(repeat(Amount, Instruction), Context), size(Amount, Times), Times <= 500, not copy_series(_, _).
undecided(too_many_repeats) :- do(repeat(Amount, _), _), size(Amount, Times), Times > 500.
