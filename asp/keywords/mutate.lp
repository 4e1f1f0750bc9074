% Mutate (CR 702.140) and merged permanents (CR 730).

%! component(Object, Part) [state, compared by object]: A card has merged or melded into the permanent. Part
%!   is the id that it had before.
%! component_label(Part, Label) [state, ignored as search]: The scenario's `id` for such a card, which it gets
%!   back when the permanent leaves.
%! parts_bound_for(Object, Place) [state, ignored as transient]: The merged permanent's commander is going to
%!   the command zone, and its other cards go to this place (CR 903.9c).
%! merging(Spell, Host): The spell is merging with that creature now.

% CR 702.140a: the spell targets a non-Human creature with the same owner.
method(Card, mutate, usual, Cost) :- card_keyword(Card, mutate(Cost)).
then(modes_and_targets, announce(0, targeting(mutating, 1, 1, Host, nothing)), Spell) :-
    proposing(Spell), paid(Spell, mutate),
    Host = and(in(battlefield),
        and(type(creature), and(non(subtype(creature, "Human")), owned_by(owner(self))))).

% CR 702.140b: without its target it resolves as a creature.
resolves_untargeted :- resolving(Spell), paid(Spell, mutate).

% CR 702.140c: with it, the spell merges and does not enter.
stays_off_battlefield(Spell) :- resolving(Spell), still_legal(mutating, _).
then(afterwards(2), merge(Host), Spell) :- resolving(Spell), still_legal(mutating, Host).
merging(Spell, Host) :- do(merge(Host), Spell).
report(event("702.140c", merge(Spell, Host))) :- merging(Spell, Host).
% CR 702.140c: its controller puts it over or under the creature, and it leaves the stack.
choice_of(over; under) :- merging(_, _).
decided(Player, merge, Spell) :- merging(Spell, _), actor(Player).
vanishes(Spell) :- merging(Spell, _).

% CR 702.140d: abilities that trigger on mutating include those that it has just gained.
occurs(mutated, Host, Player, none, 1) :- merging(_, Host), watching(mutated), controls(Player, Host).

% CR 702.140e, 730.2a: the permanent has the characteristics of its top component.
asks_traits(New; Old) :- asks_traits(merged(New, _, Old)).
top_component(merged(New, over, Old), New) :- asks_traits(merged(New, over, Old)).
top_component(merged(New, under, Old), Old) :- asks_traits(merged(New, under, Old)).
trait(Values, Trait) :-
    top_component(Values, Top), trait(Top, Trait),
    Trait = (name(_); mana_cost(_); colour(_); supertype(_); type(_); subtype(_, _); power(_); toughness(_);
        loyalty(_); defense(_)).
% CR 702.140e: it has the abilities of them all. CR 730.2c: those that it had are the same ones as before.
% CR 113.2c: each card adds its own, even a second like card.
trait(merged(New, Place, Old), ability(Id, Ability)) :-
    asks_traits(merged(New, Place, Old)), trait(Old, ability(Id, Ability)).
trait(merged(New, Place, Old), ability(id(Line, added_to(Old, Detail)), Ability)) :-
    asks_traits(merged(New, Place, Old)), trait(New, ability(id(Line, Detail), Ability)).

% CR 702.140f: effects on the spell go on applying to the permanent.
add(alters(Effect, Host, Change)) :- merging(Spell, Host), alters(Effect, Spell, Change).

% CR 730.2a: the merging is copiable.
takes_values(Host, merged(New, Place, Old)) :-
    merging(Spell, Host), selected(Place), printed_values(Spell, New), printed_values(Host, Old).

% CR 730.2d: it is a token only while the topmost component is one.
stops_being_token(Host, Card) :- merging(Spell, Host), selected(over), token(Host), card(Spell, Card).
del(token(Host)) :- stops_being_token(Host, _).
add(card(Host, Card)) :- stops_being_token(Host, Card).
add(label(Host, Label)) :-
    stops_being_token(Host, _), merging(Spell, _), label(Spell, Label), not label(Host, _).
% Any other card that merges is kept as a component.
add(component(Host, Spell)) :- merging(Spell, Host), card(Spell, _), not stops_being_token(Host, _).
add(component_label(Spell, Label)) :- merging(Spell, _), label(Spell, Label).

% CR 730.3: when it leaves, each card goes to the new zone.
leaving_component(Object, Part, fresh(Part), Place) :-
    moving(Object, Place, _), component(Object, Part), not parts_bound_for(Object, _).
% CR 903.9c: only the commander goes to the command zone in place of a hand or library.
add(parts_bound_for(Object, Place)) :-
    rewriting(to_zone(command), move(Object, Place, _)), component(Object, _).
leaving_component(Object, Part, fresh(Part), Place) :-
    moving(Object, _, _), component(Object, Part), parts_bound_for(Object, Place).
% CR 730.3: each is a new object there, and the card that it was before it merged.
add(zone(New, Zone); stamp(New, New); printed_values(New, whole(Card))) :-
    leaving_component(_, Part, New, Place), destination(Place, Zone), card(Part, Card).
succeeds(New, Part) :- leaving_component(_, Part, New, _).
add(label(New, Label)) :- leaving_component(_, Part, New, _), component_label(Part, Label).
shelved(New, Player, Place) :-
    leaving_component(_, Part, New, Place), destination(Place, library), owner(Part, Player).
% CR 730.3c: an effect or trigger that finds one finds them all, and so does an exile "until" something.
add(follows(Context, Object, New)) :-
    leaving_component(Object, _, New, _), context(Context), bound(Context, you, _).
add(follows(Trigger, Object, New)) :-
    leaving_component(Object, _, New, _), sees(Trigger, happened(_, Object, _, _, _)).
add(exiled_until_leaves(Source, New, battlefield)) :-
    leaving_component(Object, _, New, _), moving(Object, exile, until_leaves(Source)).
% CR 730.3: triggers see each card arrive.
occurs(moves(anywhere, Zone), New, Player, none, 1) :-
    watching(moves(anywhere, Zone)), leaving_component(_, Part, New, Place), destination(Place, Zone),
    owner(Part, Player), not looks_back(moves(anywhere, Zone)).
occurs(exiled, New, Player, none, 1) :- watching(exiled), leaving_component(_, _, New, exile), actor(Player).

% Merging with something face down or double-faced is not covered, nor is a commander that merges.
unsupported(merging_with(face_down)) :- merging(_, Host), printed_values(Host, face_down(_)).
unsupported(merging_with(two_faces)) :-
    merging(_, Host), printed_values(Host, face(Card, _)), layout(Card, (transform; modal_dfc)).
unsupported(merging_with(a_commander)) :- merging(Spell, _), commander(Spell).
% Nor is a creature under a copy effect, or a copy of a spell on top of a card.
unsupported(merging_with(a_copy)) :- merging(_, Host), alters(_, Host, copy(_)).
unsupported(merging_with(a_copy)) :-
    merging(Spell, Host), selected(over), not card(Spell, _), not token(Host).
