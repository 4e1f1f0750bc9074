% Things and amounts that triggered abilities ask of their event, and of the spell or attacker in it.

% CR 107.3e: the value of X that was announced for a spell.
need(Things, Context) :- need(x_of(Things), Context).
amount(x_of(Things), Context, Total) :-
    need(x_of(Things), Context), Total = #sum { X, Spell : is(Things, Context, Spell), paid(Spell, x(X)) }.

% CR 508.1b, 608.2h: what a creature is attacking, or was as it left the battlefield.
need(Things, Context) :- need(attacked_by(Things), Context).
add(last(Attacker, was_attacking(Defender))) :-
    mentions("attacked_by"), vanishes(Attacker), attacking(Attacker, Defender).
is(attacked_by(Things), Context, Defender) :-
    need(attacked_by(Things), Context), is(Things, Context, Attacker), attacking(Attacker, Defender).
is(attacked_by(Things), Context, Defender) :-
    need(attacked_by(Things), Context), is(Things, Context, Attacker),
    last(Attacker, was_attacking(Defender)).

% CR 508.6: a player is being attacked while a creature is attacking them.
is(being_attacked, Context, Player) :- need(being_attacked, Context), attacking(_, Player), playing(Player).

% CR 506.3: what may be attacked in place of a player, battles apart, is a planeswalker that they control.
need(Who, Context) :- need(side_of(Who), Context).
is(side_of(Who), Context, Player) :- need(side_of(Who), Context), is(Who, Context, Player), playing(Player).
is(side_of(Who), Context, Object) :-
    need(side_of(Who), Context), is(Who, Context, Player), controls(Player, Object),
    has(Object, type(planeswalker)).

% CR 603.2: a condition that is part of the trigger event is tested as the ability triggers, and never again.
need(Condition, Context) :- need(as_it_triggers(Condition), Context), do(check_trigger(_), Context).
holds(as_it_triggers(Condition), Context) :-
    need(as_it_triggers(Condition), Context), holds(Condition, Context).
holds(as_it_triggers(Condition), Context) :-
    need(as_it_triggers(Condition), Context), not do(check_trigger(_), Context).
% CR 603.2: a number that the trigger event gives is fixed as it happens.
need(Amount, Context) :- need(noting(_, Amount), Context), do(check_trigger(_), Context).
assign(Context, Name, Number) :-
    need(noting(Name, Amount), Context), do(check_trigger(_), Context), amount(Amount, Context, Number).
holds(noting(Name, Amount), Context) :- need(noting(Name, Amount), Context).

% CR 602.2b: all that an ability has done before it resolves, it did in paying its cost.
rules_recall(this_way, (sacrificed; life_paid)) :- mentions("in_paying").
need(Things, Context) :- need(in_paying(Things, _), Context).
is(in_paying(Things, event(Kind, any, any, any)), Context,
        record(happened(Kind, One, Two, Three, Size), Id)) :-
    need(in_paying(Things, event(Kind, any, any, any)), Context), is(Things, Context, Ability),
    deed(Ability, happened(Kind, One, Two, Three, Size), Id).

% CR 107.1c: the numbers from 0 to some amount, for a player to choose from.
need(Amount, Context) :- need(up_to(Amount), Context).
is(up_to(Amount), Context, 0..Most) :-
    need(up_to(Amount), Context), amount(Amount, Context, Most), Most <= 500.
undecided(number_too_large) :- need(up_to(Amount), Context), amount(Amount, Context, Most), Most > 500.
