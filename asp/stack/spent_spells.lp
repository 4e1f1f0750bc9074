% CR 608.2n, 614.1a: an effect may replace a spell's going to the graveyard as the last part of its
% resolution.
% One that is countered or has lost its targets goes there for another reason.
would(Key, happened(spent, Spell, Player, none, 1)) :-
    intercepting(spent), upcoming(Key, move(Spell, graveyard, resolved)), has(Spell, controller(Player)).
