% Instructions that move objects from zone to zone. Putting them onto the battlefield has its own file.

% CR 400.7: a card goes to another zone. CR 614.13a: but not one that is about to enter the battlefield.
insists_on(Things) :- do(move(Things, _), _).
sent(Object, Place) :-
    do(move(Things, Place), _), acted(Things, Object), zone(Object, _), not incoming(Object).
handled(Object) :- sent(Object, _).
propose(move(Object, Place, effect)) :- sent(Object, Place), not already_there(Object), not sends_pile.
% Within a library it only changes place. CR 400.8: it can be exiled again.
already_there(Object) :- sent(Object, Place), destination(Place, Zone), zone(Object, Zone), Zone != exile.
reshelved(Card, Place) :-
    sent(Card, Place), already_there(Card), zone(Card, library), Place != library, not sends_pile.

% CR 401.7: a place Nth from the top is in the library.
destination(library_at(Number), library) :- sent(_, library_at(Number)).
destination(library_at(Number), library) :- upcoming(_, move(_, library_at(Number), _)).
destination(library_at(Number), library) :- event(move(_, library_at(Number), _)).
% CR 401.7: a card that is put there goes on top, and then sinks.
sized(Amount) :- do(sink(_, _, Amount), _).
then(bookkeeping, sink(Card, Player, Amount), Context) :-
    shelved(Card, Player, library_at(Amount)), context(Context).
unsupported(several_cards_at_one_depth) :-
    shelved(One, Player, library_at(_)), shelved(Two, Player, library_at(_)), One < Two.
% CR 401.7: it goes under the cards that are to be above it, or under all if they are fewer.
expands(seq(dig(above, Player, Number), slide_under(Card))) :-
    do(sink(Card, Player, Amount), _), size(Amount, Number), Number > 1.
lifted(Card, Depth) :- do(slide_under(_), Context), bound(Context, above, Card), depth(Card, Depth).
add(depth(Card, Deepest)) :-
    do(slide_under(Card), _), lifted(_, Deepest), Deepest >= Depth : lifted(_, Depth).
% CR 401.7: those cards each move up a place.
del(depth(Card, Depth)) :- lifted(Card, Depth).
add(depth(Card, Depth - 1)) :- lifted(Card, Depth), not do(slide_under(Card), _).
reset(Context, above) :- do(slide_under(_), Context).

% CR 406.3: a card that was exiled face down has its characteristics again once it is turned face up.
uncovered(Object, Card) :-
    do(turn_face_up(Things), _), acted(Things, Object), zone(Object, exile),
    printed_values(Object, face_down(_)), card(Object, Card).
takes_values(Object, whole(Card)) :- uncovered(Object, Card), Card != unknown.
% An unknown card stays unknown.
takes_values(Object, unknown) :- uncovered(Object, unknown).
add(unseen(Object)) :- uncovered(Object, unknown).

% CR 608.2c: "in any order" leaves the order to the player who is told.
% Where several are, each has their own cards (CR 401.4).
subject(Who) :- do(arranged_by(Who, _), _).
sole_arranger(Player) :- do(arranged_by(Who, _), _), among(Who, Player), Player = Other : among(Who, Other).
expands(seq(bind(arranger, Player), seq(Move, unbind(arranger)))) :-
    do(arranged_by(_, Move), _), sole_arranger(Player).
expands(Move) :- do(arranged_by(_, Move), _), not sole_arranger(_).

% CR 610.3a, 610.3b: if the source has already left, nothing is exiled.
subject(Things) :- do(exile_until_leaves(Things), _).
propose(move(Object, exile, until_leaves(Source))) :-
    do(exile_until_leaves(Things), Context), acted(Things, Object), zone(Object, _),
    bound(Context, self, Source), still_there(Source).
still_there(Source) :- do(exile_until_leaves(_), _), permanent(Source).
still_there(Source) :- do(exile_until_leaves(_), _), phased_out(Source, _).
% CR 610.3: the text may name another permanent than the source.
subject(Things; Anchors) :- do(exile_until_leaves(Things, Anchors), _).
propose(move(Object, exile, until_leaves(Anchor))) :-
    do(exile_until_leaves(Things, Anchors), _), acted(Things, Object), zone(Object, _),
    among(Anchors, Anchor), permanent(Anchor).

% CR 701.6a: a countered spell goes to the graveyard, and a countered ability just leaves the stack.
countering(Things, graveyard) :- do(counter(Things), _).
countering(Things, Place) :- do(counter_to(Things, Place), _).
subject(Things) :- countering(Things, _).
propose(move(Object, Place, countered)) :-
    countering(Things, Place), among(Things, Object), zone(Object, stack),
    not subject_to(Object, cant_be_countered, _), not proof_against_this(Object).

% CR 101.2: an effect may keep only some spells or abilities from countering it.
tests_particular(Test, Effect) :- subject_to(_, cant_be_countered_by(Test), Effect), countering(_, _).
proof_against_this(Object) :-
    subject_to(Object, cant_be_countered_by(Test), Effect), countering(_, _), context(Counterer),
    is(Test, Effect, Counterer).

% CR 701.8a: destroying puts a permanent into the graveyard. CR 702.12b: unless it is indestructible.
destroying(Things, effect) :- do(destroy(Things), _).
destroying(Things, outright) :- do(destroy_outright(Things), _).
subject(Things) :- destroying(Things, _).
propose(move(Object, graveyard, destroyed(Manner))) :-
    destroying(Things, Manner), acted(Things, Object), permanent(Object),
    not ability(Object, _, keyword(indestructible)).

% CR 701.9a: discarding takes a card from its owner's hand to their graveyard.
insists_on(Things) :- do(discard(Things), _).
handled(Card) :-
    do(discard(Things), _), acted(Things, Card), zone(Card, hand), not incoming(Card),
    not owner(Card, Player) : exempt(Player, discard).
propose(move(Card, graveyard, discarded)) :- do(discard(_), _), handled(Card).

% CR 701.20a: revealing a card moves nothing.
insists_on(Things) :- do(reveal(Things), _).
handled(Card) :- do(reveal(Things), _), acted(Things, Card).
report(event("701.20a", reveal(Card))) :- do(reveal(_), _), handled(Card).

% CR 701.21a: a player can sacrifice only a permanent that they control.
insists_on(Things) :- do(sacrifice(Things), _).
not_theirs_to_sacrifice(Object) :-
    do(sacrifice(Named), _), Named = (self; grantor), acted(Named, Object), payer(Player),
    not controls(Player, Object).
being_sacrificed(Object) :-
    do(sacrifice(Things), _), acted(Things, Object), permanent(Object), not not_theirs_to_sacrifice(Object),
    not subject_to(Object, cant_be_sacrificed, _), not controls(Player, Object) : exempt(Player, sacrifice).
handled(Object) :- being_sacrificed(Object).
% CR 701.21a: it goes to the graveyard. A choice that fell on one that can't be sacrificed is not covered.
propose(move(Object, graveyard, sacrificed)) :- being_sacrificed(Object).
unsupported(chose_what_cannot_be_sacrificed) :-
    do(sacrifice(var(Name)), _), acted(var(Name), Object), subject_to(Object, cant_be_sacrificed, _),
    not strict.

% Machinery. A whole pile of like cards is split before it moves.
sends_pile :- sent(Card, _), copies(Card, _).
splits(Card, Copies) :- sent(Card, _), copies(Card, Copies), not card(Card, unknown).
undecided(library(Player)) :- sent(Card, _), copies(Card, _), card(Card, unknown), owner(Card, Player).
then(next, move(Things, Place), Context) :- do(move(Things, Place), Context), sends_pile.
