% The creatures that a permanent remembers as having convoked it, or as having been devoured by it.

% CR 702.51c: a creature that is tapped to pay for a spell with convoke has convoked it.
% CR 400.7d: the permanent that the spell becomes still knows which those were.
add(paid(Spell, convoked_by(Creature))) :-
    do(pay_mana(casting), Spell), mentions("convokers"), aided(convoke, _), payment_completes,
    aiding(Creature, tap(Creature)), creature(Creature).
is(convokers, Context, Creature) :-
    need(convokers, Context), var(Context, self, Object), paid(Object, convoked_by(Creature)).
% With improvise too, the payment does not say what an artifact creature was tapped for.
unsupported(convoke_beside_other_help) :-
    do(pay_mana(casting), Spell), card(Spell, Card), card_mentions(Card, "convokers"), aided(improvise, _).

% CR 702.82b: what was sacrificed as it entered is what it devoured.
add(paid(Object, fed_on(Creature))) :-
    do(sacrifice(var(devoured)), Context), mentions("devoured"), handled(Creature),
    bound(Context, object, Object).
is(devoured, Context, Creature) :-
    need(devoured, Context), var(Context, self, Object), paid(Object, fed_on(Creature)).
