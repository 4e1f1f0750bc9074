% Losing unspent mana (CR 106.4, 500.5).

% CR 500.5: as a step ends, unspent mana would be lost.
would_lose(Player, Type, Limit) :-
    do(next_step, _), pool(Player, Type, Limit, _), not mana_kept(Player, Type), not stays_in_pool(Limit).
% An effect may let a player keep some types of mana.
need(Values, Context) :-
    do(next_step, _), pool(Player, _, _, _), subject_to(Player, keeps_mana(Values), Context).
mana_kept(Player, Type) :-
    do(next_step, _), subject_to(Player, keeps_mana(Values), Context), is(Values, Context, Type).
% Some mana stays until the combat phase, or the turn, ends.
stays_in_pool(kept_in_combat(Limit)) :-
    do(next_step, _), pool(_, _, kept_in_combat(Limit), _), step(Step), phase_of(Step, combat),
    Step != end_combat.
stays_in_pool(kept(Limit)) :- do(next_step, _), pool(_, _, kept(Limit), _), not step(cleanup).

% CR 106.4: an effect may have a player lose all of it at once.
subject(Who) :- do(lose_mana(Who), _).
would_lose(Player, Type, Limit) :- do(lose_mana(Who), _), among(Who, Player), pool(Player, Type, Limit, _).

% The mana leaves the pool.
del(pool(Player, Type, Limit, Number)) :- would_lose(Player, Type, Limit), pool(Player, Type, Limit, Number).
report(event("500.5", mana_lost(Player))) :- would_lose(Player, _, _), not turns_mana(Player, _).

% CR 614.1a: an effect may change its type instead. Of several, the player picks one (CR 616.1).
may_turn_mana(Player, Type) :- subject_to(Player, mana_becomes(Type), _), would_lose(Player, _, _).
1 { turns_mana(Player, Type) : may_turn_mana(Player, Type) } 1 :- may_turn_mana(Player, _).
% CR 106.6: it keeps its limits. But if it was to be kept until now, that is over.
no_longer_kept(Limit, Inner) :-
    turns_mana(Player, _), do(next_step, _), would_lose(Player, _, Limit),
    Limit = (kept(Inner); kept_in_combat(Inner)).
limit_left(Limit, Inner) :- no_longer_kept(Limit, Inner).
limit_left(Limit, Limit) :- turns_mana(Player, _), would_lose(Player, _, Limit), not no_longer_kept(Limit, _).
% It joins any such mana that stays.
turned_mana(Player, Type, Left) :-
    turns_mana(Player, Type), would_lose(Player, _, Limit), limit_left(Limit, Left).
del(pool(Player, Type, Limit, Number)) :- turned_mana(Player, Type, Limit), pool(Player, Type, Limit, Number).
add(pool(Player, Type, Limit, Total)) :-
    turned_mana(Player, Type, Limit),
    Total = #sum {
        Number, Old, Was : limit_left(Was, Limit), would_lose(Player, Old, Was),
            pool(Player, Old, Was, Number);
        Number, Type, Limit : pool(Player, Type, Limit, Number) }.
