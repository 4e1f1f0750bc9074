% The monarch (CR 725).

%! monarch(Player) [state, compared]: The player is the monarch.
%! awaits_monarch(Card, Player) [state, compared by object]: The card is exiled until an opponent of the
%!   player becomes the monarch.

% CR 725.1: an effect makes one player the monarch.
subject(Who) :- do(become_monarch(Who), _).
crowned(Player) :- do(become_monarch(Who), _), among(Who, Player), playing(Player).
unsupported(several_monarchs) :- crowned(One), crowned(Two), One < Two.
% CR 725.1: cards can ask who is, and trigger when a player who was not becomes the monarch.
passes_test(monarch, Player) :- asked(monarch), monarch(Player).
occurs(becomes_monarch, none, Player, none, 1) :-
    watching(becomes_monarch), crowned(Player), not monarch(Player).
report(event("725.1", becomes_monarch(Player))) :- crowned(Player), not monarch(Player).

% CR 725.2: the monarch draws at their end step, and loses the crown to whoever deals them combat damage.
add(watching(begins(end); damage(combat))) :- do(index_watchers, _), monarch(_).
listener(rule("725.2", 1), on(Player), event(begins(end), any, you, any), draw(you, 1)) :-
    listens, monarch(Player).
listener(rule("725.2", 2), on(Player), event(damage(combat), type(creature), any, you),
        become_monarch(controller(var(object)))) :-
    listens, monarch(Player).
% CR 725.2: the monarch controls both abilities.
assign(New, you, Player) :- instance(New, rule("725.2", _), on(Player), _).

% CR 725.3: there is one monarch at a time.
add(monarch(Player)) :- crowned(Player).
del(monarch(Old)) :- crowned(_), monarch(Old).

% CR 725.4: when the monarch leaves, the active player takes over, or else the next in turn order.
crowned(Player) :- do(leave_game, _), monarch(Old), gone(Old), first_to_act(Player).

% CR 610.3: an ability may exile a permanent until an opponent becomes the monarch.
deposed(Player) :-
    mentions("exile_until_monarch"), crowned(New), not monarch(New), opponent(Player, New).
expands(seq(move(Things, exile), await_monarch(Things))) :-
    do(exile_until_monarch(Things), Context), not bound(Context, deposed, yes).
subject(Things) :- do(await_monarch(Things), _).
add(awaits_monarch(Card, Player)) :-
    do(await_monarch(Things), _), acted(Things, Card), zone(Card, exile), actor(Player).
% CR 610.3b: if one has done so since it triggered, nothing is exiled.
add(bound(Ability, deposed, yes)) :-
    deposed(Player), bound(Ability, you, Player),
    0 < #count { waits : waiting(Ability); stacked : stack_ability(Ability, _) }.
% CR 610.3, 610.3c: the card returns at once, whatever has become of the source.
freed(Card, battlefield) :- deposed(Player), awaits_monarch(Card, Player), zone(Card, exile).
del(awaits_monarch(Card, Player)) :- deposed(Player), awaits_monarch(Card, Player).
% In a position, it is a card that is exiled with such a permanent.
add(awaits_monarch(Card, Player)) :-
    starting, mentions("exile_until_monarch"), link(Source, exiled, Card), card(Source, Name),
    card_mentions(Name, "exile_until_monarch"), controls(Player, Source).
