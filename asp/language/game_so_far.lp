% What cards ask about the course of the turn or the game (CR 608.2i).

%! monarch_at_dawn(Player) [state, ignored as history]: The player was the monarch as this turn began. Kept
%!   only if a card asks.
%! spell_record(Player, What) [state, ignored as history]: The player has `cast` a spell in this game, or
%!   whether they did before the position is `unknown`. Kept only if a card asks.

% CR 725.1: who was the monarch as the turn began. In a position, it is whoever is now.
del(monarch_at_dawn(Player)) :- do(begin_turn, _), monarch_at_dawn(Player).
add(monarch_at_dawn(Player)) :- do(begin_turn, _), mentions("was_monarch"), monarch(Player).
add(monarch_at_dawn(Player)) :- starting, mentions("was_monarch"), monarch(Player), not monarch_at_dawn(_).
passes_test(was_monarch, Player) :- asked(was_monarch), monarch_at_dawn(Player).

% CR 701.54c: how often the Ring has tempted the player.
amount(times_tempted, Context, Total) :-
    need(times_tempted, Context), var(Context, you, Player),
    Total = #sum { Times : temptations(Player, Times) }.

% CR 601.2i: a player may have cast no spell in this game.
add(spell_record(Player, cast)) :- mentions("no_spell_yet"), do(finish_casting, _), actor(Player).
add(spell_record(Player, cast)) :-
    mentions("no_spell_yet"), starting, earlier(Player, spells_cast, Number), Number > 0.
holds(no_spell_yet, Context) :-
    need(no_spell_yet, Context), var(Context, you, Player), not spell_record(Player, cast).
% A position after the first round does not say, and nor does one where they have used a card that is no land.
add(spell_record(Player, unknown)) :-
    mentions("no_spell_yet"), starting, turn(Turn), player(Player), Turn > #count { Each : player(Each) }.
add(spell_record(Player, unknown)) :-
    mentions("no_spell_yet"), starting, zone(Card, (battlefield; graveyard; exile)), owner(Card, Player),
    not has(Card, type(land)).
undecided(earlier_events) :-
    mentions("no_spell_yet"), casting(alternative(Id), _, _), begins_casting(Player, Card),
    ability(Card, Id, alternative_cost(no_spell_yet, _)), spell_record(Player, unknown).

% CR 607.2e: a permanent may note the mana value of each card that is put into exile, as it is there.
rules_recall(this_turn, moves(anywhere, exile)) :- mentions("notes_exiled").
add(uses(Object, noted(Value), 1)) :-
    subject_to(Object, notes_exiled, _), permanent(Object), noted_card(Card), has(Card, mana_value(Value)).
noted_card(Card) :-
    mentions("notes_exiled"), seen(happened(moves(anywhere, exile), Card, _, _, _)), card(Card, _),
    zone(Card, exile).
undecided(library(Player)) :-
    subject_to(_, notes_exiled, _), noted_card(Card), printed_values(Card, unknown), owner(Card, Player).
amount(greatest_noted, Context, Most) :-
    need(greatest_noted, Context), var(Context, self, Object),
    Most = #max { 0; Value : uses(Object, noted(Value), _) }.
