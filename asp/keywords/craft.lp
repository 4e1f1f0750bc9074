% Craft (CR 702.167). Its cost is written out with the choice and the exiling of the materials.

% CR 702.167a: as a sorcery, the permanent is exiled with its materials, and comes back transformed.
means(craft(Cost), 1,
        activated(battlefield, and(Cost, and(move(self, exile), sorcery_timing)),
            seq(bind(crafting, yes), put(self, and(transformed, under_owner))))) :-
    keyword(craft(Cost)).

% CR 702.167c: whatever else that cost exiled was used to craft the new permanent.
add(link(New, crafted, Material)) :-
    mentions("craft_materials"), comes_from(New, Old), do(put(self, _), Context),
    bound(Context, crafting, yes), became(_, Material), Material != Old, zone(Material, exile),
    card(Material, _).
% Its abilities find those cards while they stay in exile.
is(craft_materials, Context, Card) :-
    need(craft_materials, Context), var(Context, self, Object), link(Object, crafted, Card),
    zone(Card, exile).

% In a position, a card that is exiled with the back face of a card with craft was used to craft it.
used_earlier(Object, Card) :-
    mentions("craft_materials"), starting, link(Object, exiled, Card), printed_values(Object, face(Name, 2)),
    printed(face(Name, 1), ability(_, keyword(craft(_)))).
add(link(Object, crafted, Card)) :- used_earlier(Object, Card).
del(link(Object, exiled, Card)) :- used_earlier(Object, Card).
