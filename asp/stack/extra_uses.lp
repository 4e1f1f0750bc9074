% Effects that let an ability do what it otherwise would not.

% CR 606.3: each such effect allows one more loyalty ability of each of the player's planeswalkers.
excused(Object, Id, loyalty_uses) :-
    subject_to(Player, extra_loyalty_use, _), demands(Object, Id, Player, loyalty(_)),
    controls(Player, Object),
    has(Object, type(planeswalker)), uses(Object, loyalty, Times),
    Usual = #max { 1; Most : subject_to(Object, loyalty_uses(Most), _) },
    Times - Usual < #count { Effect : subject_to(Player, extra_loyalty_use, Effect) }.

% CR 701.46a, 609.4: a permanent may adapt as though it had no +1/+1 counters, which uses that effect up.
subject(Things) :- do(adapt(Things, _), _), mentions("adapts_anew").
adapting_anew(Object, Effect) :-
    do(adapt(Things, _), _), among(Things, Object), subject_to(Object, adapts_anew, Effect).
then(next(2), put_counters(value(Object), pt(1, 1), Amount), Context) :-
    do(adapt(_, Amount), Context), adapting_anew(Object, _), counters(Object, pt(1, 1), _).
expires(Effect) :- adapting_anew(_, Effect).

% CR 702.6e: equip planeswalker attaches an Equipment to one as though it were a creature.
means(equip_planeswalker(Cost), 1,
        activated(battlefield, and(Cost, sorcery_timing),
            targeting(1, 1, 1, and(in(battlefield), and(type(planeswalker), controlled_by(you))),
                seq(bind(as_creature, yes), attach(self, target(1)))))) :-
    keyword(equip_planeswalker(Cost)).
suits(Object, Host) :-
    do(attach(_, _), Context), bound(Context, as_creature, yes), asks_attachment(Object, Host),
    has(Object, subtype(artifact, "Equipment")).
% It is an equip ability.
add(paid(fresh(ability), kind(equip))) :-
    mentions("equip_planeswalker"), activating(Object, id(Line, of(Detail, _)), _, _, _),
    ability(Object, id(Line, Detail), keyword(equip_planeswalker(_))).
