% Keywords that let something other than the player's own mana pay a cost.

%! aided(Keyword, Player): The player is paying the mana of a spell with convoke, delve or improvise.
%! aids(Object, Bundle, Event): A keyword's rule derives this to let the object pay for that mana, which is
%!   written m(W, U, B, R, G, C). If the payment uses it, the event happens.

% CR 701.67a: a waterbend cost is mana, which may include an X.
listed(Pips) :- item(_, waterbend(Pips)).
symbols(Key, Symbol, Count) :- item(Key, waterbend(Pips)), part(Pips, pips(Symbol, Count)).
not_an_instruction(Key) :- item(Key, waterbend(_)).
has_x :- asks_x(waterbend(pips(x, _))).
% CR 701.67a: artifacts and creatures may each be tapped for one generic mana of it.
waterbend_limit(Player, Most) :- do(pay_mana(_), Context), bound(Context, bendable, Most), payer(Player).
aids(Object, m(0, 0, 0, 0, 0, 1), tap(Object)) :-
    waterbend_limit(Player, _), controls(Player, Object), has(Object, type(artifact; creature)),
    not tapped(Object).
% CR 701.67b: no more of them than its own generic part, which is noted for as long as the payment takes.
assign(Context, bendable, Total) :-
    item(_, waterbend(_)), context(Context),
    Total = #sum { Count, Key : item(Key, waterbend(_)), symbols(Key, generic, Count);
        Count * X, Key, x : item(Key, waterbend(_)), symbols(Key, x, Count), size(x, X) }.
:- waterbend_limit(_, Most), #count { Object : taps_for(Object, _, aid) } > Most.
reset(Context, bendable) :- waterbend_limit(_, _), payment_completes, context(Context).

% CR 702.51b, 702.66b, 702.126b: these three apply once the total cost is known.
aided(Keyword, Player) :-
    do(pay_mana(casting), Spell), ability(Spell, _, keyword(Keyword)), Keyword = (convoke; delve; improvise),
    payer(Player).

% CR 702.51a: with convoke, tapping a creature pays for one generic mana or one of its colour.
convoker(Creature) :-
    aided(convoke, Player), controls(Player, Creature), creature(Creature), not tapped(Creature).
aids(Creature, Mana, tap(Creature)) :-
    convoker(Creature), has(Creature, colour(Colour)), single_mana(Colour, Mana).
aids(Creature, m(0, 0, 0, 0, 0, 1), tap(Creature)) :- convoker(Creature), not has(Creature, colour(_)).

% CR 702.66a: with delve, exiling a card from one's graveyard pays for one generic mana.
aids(Card, m(0, 0, 0, 0, 0, 1), move(Card, exile, effect)) :-
    aided(delve, Player), zone(Card, graveyard), owner(Card, Player), card(Card, _).

% CR 702.126a: with improvise, tapping an artifact pays for one generic mana.
aids(Artifact, m(0, 0, 0, 0, 0, 1), tap(Artifact)) :-
    aided(improvise, Player), controls(Player, Artifact), has(Artifact, type(artifact)), not tapped(Artifact).

% CR 702.132a: with assist, another player may pay any of the generic mana.
then(preliminaries, assist, Spell) :- totalling(Spell), ability(Spell, _, keyword(assist)), owing(generic, _).
{ assists(Other, 1..Generic) : playing(Other), Other != Player } 1 :-
    do(assist, Spell), owes(Spell, generic, Generic), actor(Player).
unsupported(assist_with_named_sources) :- assists(_, _), request(sources_only).
% CR 702.132a: their share comes off what the caster owes.
del(owes(Spell, generic, Generic)) :- assists(_, _), context(Spell), owes(Spell, generic, Generic).
add(owes(Spell, generic, Generic - Share)) :-
    assists(_, Share), context(Spell), owes(Spell, generic, Generic), Generic > Share.
% CR 702.132a: they pay it first, in a context of their own.
add(bound(fresh(assistant), you, Other)) :- assists(Other, _).
then(next, pay(mana(pips(generic, Share))), fresh(assistant)) :- assists(_, Share).
report(event("702.132a", assist(Other, Share))) :- assists(Other, Share).

% Machinery. Paying with such help is never forced, so it is no reason to leave a land untapped.
used((Object, aid)) :- payment_completes, aiding(Object, _).
