% Effects that have a spell copied an additional time (CR 614.1a, 707.10).

% All the copies that one spell or ability has a player make of a spell are one event, which its first begins.
first_copy(Player, Spell, Context) :-
    subject_to(Player, extra_copy, _), duplicate(_, Player, Spell), not stack_ability(Spell, _),
    context(Context), not bound(Context, copied_by_player(Player), Spell).
add(bound(Context, copied_by_player(Player), Spell)) :- first_copy(Player, Spell, Context).
% CR 614.5: each effect adds one copy to it, with the same exceptions.
then(afterwards(Rank), copy_spell(value(Player), value(Spell), new_targets, Changes), Context) :-
    first_copy(Player, Spell, Context), copying_spell(_, _, _, Changes),
    subject_to(Player, extra_copy, Effect),
    Rank = #count { Other : subject_to(Player, extra_copy, Other), Other <= Effect }.
