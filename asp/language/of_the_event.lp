% Things and amounts that triggered abilities ask of the spell or the attacker that set them off.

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
