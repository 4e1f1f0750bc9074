% Instructions that change a permanent's status, and those that make tokens and emblems.

% CR 701.26a, 701.26b: only an untapped permanent can be tapped, and only a tapped one untapped.
insists_on(Things) :- do((tap(Things); untap(Things)), _).
handled(Object) :- do(tap(Things), _), acted(Things, Object), permanent(Object), not tapped(Object).
handled(Object) :- do(untap(Things), _), acted(Things, Object), permanent(Object), tapped(Object).
propose(tap(Object)) :- do(tap(_), _), handled(Object).
propose(untap(Object)) :- do(untap(_), _), handled(Object).

% CR 603.2e, 614.1d: a permanent that enters tapped never "becomes tapped".
subject(Things) :- do((arrive_tapped(Things); freeze(Things); transform(Things); regenerate(Things); regenerated(Things)), _).
add(tapped(Object)) :- do((arrive_tapped(Things); tap(Things)), _), reached(Things, Object), entering(Object).

% CR 502.3: it stays tapped through its controller's next untap step.
add(frozen(Object)) :- do(freeze(Things), _), acted(Things, Object), permanent(Object).

% CR 701.27a, 701.27c: only a double-faced card or token transforms. CR 701.27d: never into an instant or sorcery.
two_faced(Object, face(Card, 3 - Side)) :-
    do(transform(Things), _), acted(Things, Object), permanent(Object), mould(Object, face(Card, Side)),
    layout(Card, (transform; modal_dfc)), Own = Card : card(Object, Own).
% CR 701.27f: a permanent's own ability does not transform it if it has transformed since.
overtaken(Object) :- do(transform(_), Context), bound(Context, self, Object), bound(Context, transformed_since, _).
propose(transform(Object)) :-
    two_faced(Object, Face), not overtaken(Object), not subject_to(Object, cant_transform, _),
    not printed(Face, type(instant)), not printed(Face, type(sorcery)).
unsupported(transforming_a_copy) :-
    do(transform(Things), _), acted(Things, Object), card(Object, Card), layout(Card, (transform; modal_dfc)),
    mould(Object, altered(_, _)).

% CR 701.3a, 701.3b: an object moves only to a new host that it can be attached to.
subject(Things; Hosts) :- do(attach(Things, Hosts), _).
fitting(Object, Host) :- do(attach(Things, Hosts), _), reached(Things, Object), reached(Hosts, Host).
attaching(Object, Host) :- do(attach(_, _), _), may_attach(Object, Host), not attached(Object, Host).
propose(attach(Object, Host)) :- attaching(Object, Host), permanent(Object).
add(attached(Object, Host)) :- attaching(Object, Host), entering(Object).
unsupported(several_hosts) :- attaching(Object, One), attaching(Object, Two), One < Two.

% CR 701.19a: regenerating sets up a shield against the next destruction this turn.
shielding(fresh(shield(Object)), Object) :- do(regenerate(Things), _), acted(Things, Object), permanent(Object).
add(installed(Effect, replacement(anywhere, event(destroyed, self, any, any), instead(regenerate(self))))) :- shielding(Effect, _).
add(lasting(Effect, once(end_of_turn)); bound(Effect, self, Object)) :- shielding(Effect, Object).
% CR 701.19a, 701.19b: in place of being destroyed it is healed, tapped and taken out of combat.
healed(Object) :- do(regenerated(Things), _), acted(Things, Object), permanent(Object).
del(damage(Object, Damage)) :- healed(Object), damage(Object, Damage).
del(touched(Object)) :- healed(Object), touched(Object).
propose(tap(Object)) :- healed(Object), not tapped(Object).
leaves_combat(Object) :- healed(Object), fights_for(Object, _).
report(event("701.19a", regenerate(Object))) :- healed(Object).

% CR 701.7a: creating tokens. CR 707.2: a copy takes the copiable values of its original, as last known if that has gone.
subject(Who) :- do(create(Who, _, _, _), _).
sized(Amount) :- do(create(_, Amount, _, _), _).
subject(Things) :- do(create(_, _, copy_of(Things, _), _), _).
original(Object, Changes) :- do(create(_, _, copy_of(Things, Changes), _), _), among(Things, Object), not bystander(Things, Object).
% CR 111.5: no token is made as a copy of an instant or sorcery card.
token_mould(Object, Mould) :- likeness(Object, _, Mould), do(create(_, _, _, _), _), not has(Object, type(instant)), not has(Object, type(sorcery)).
token_mould(given, Mould) :- do(create(_, _, Mould, _), _), not do(create(_, _, copy_of(_, _), _), _).
propose(create(Player, Number * Originals, Mould, Entry)) :-
    do(create(Who, Amount, _, Entry), _), among(Who, Player), playing(Player), size(Amount, Number), Number > 0,
    token_mould(_, Mould), Originals = #count { Object : token_mould(Object, Mould) }.

% likeness(Object, Changes, Mould): what a copy of each original looks like. CR 707.9: with the effect's exceptions.
copiable_as(Object, face(Card, 1)) :- original(Object, _), has(Object, copiable(whole(Card))).
copiable_as(Object, Mould) :- original(Object, _), has(Object, copiable(Mould)), not has(Object, copiable(whole(_))).
likeness(Object, nothing, Mould) :- original(Object, nothing), copiable_as(Object, Mould).
likeness(Object, Changes, altered(Mould, Changes)) :- original(Object, Changes), Changes != nothing, copiable_as(Object, Mould).
undecided(library(Player)) :- copiable_as(Object, unknown), owner(Object, Player).

% CR 114.2: an emblem is put into the command zone, owned and controlled by the player who gets it.
subject(Who) :- do(emblem(Who, _), _).
new_emblem(fresh(emblem(Player)), Player, Abilities) :- do(emblem(Who, Abilities), _), among(Who, Player), playing(Player).
add(emblem(New); zone(New, command); owner(New, Player); stamp(New, New); mould(New, token(Abilities))) :- new_emblem(New, Player, Abilities).
report(event("114.2", emblem(Player))) :- new_emblem(_, Player, _).
