% Instructions that change a permanent's status, or what it is attached to, or who controls it.

%! frozen(Object) [state, compared by object]: The permanent does not untap in its controller's next untap
%!   step.
%! exchanges_control(Object, Player): The current instruction's exchange gives that player control of the
%!   permanent.
%! regenerating(Object): The permanent is regenerating now, in place of being destroyed (CR 701.19a).

% Each of these instructions, which follow below, works out the things that it names.
subject(Things) :-
    do((arrive_tapped(Things); freeze(Things); transform(Things); regenerate(Things);
        regenerated(Things)), _).
subject(Things) :- do((arrive_untapped(Things); unattach(Things); remove_from_combat(Things)), _).

% CR 502.3: a permanent may be kept tapped through its controller's next untap step.
add(frozen(Object)) :- do(freeze(Things), _), acted(Things, Object), permanent(Object).

% CR 506.4: an effect can take a permanent out of combat.
leaves_combat(Object) :- do(remove_from_combat(Things), _), acted(Things, Object), fights_for(Object, _).

% CR 603.2e, 614.1d: a permanent that enters tapped never "becomes tapped". The same goes for untapped.
add(tapped(Object)) :- do((arrive_tapped(Things); tap(Things)), _), reached(Things, Object), entering(Object).
del(tapped(Object)) :- do(arrive_untapped(Things), _), reached(Things, Object), entering(Object).

% CR 701.3a, 701.3b: an object moves only to a new host that it can be attached to.
subject(Things; Hosts) :- do(attach(Things, Hosts), _).
asks_attachment(Object, Host) :- do(attach(Things, Hosts), _), reached(Things, Object), reached(Hosts, Host).
attaching(Object, Host) :- do(attach(_, _), _), may_attach(Object, Host), not attached(Object, Host).
% CR 701.3a: one that is about to enter does so attached. Several hosts for one object are not covered.
propose(attach(Object, Host)) :- attaching(Object, Host), permanent(Object).
add(attached(Object, Host)) :- attaching(Object, Host), entering(Object).
unsupported(several_hosts) :- attaching(Object, One), attaching(Object, Two), One < Two.

% CR 701.3d: what is unattached stays on the battlefield.
insists_on(Things) :- do(unattach(Things), _).
handled(Object) :- do(unattach(Things), _), acted(Things, Object), permanent(Object), attached(Object, _).
del(attached(Object, Host)) :- do(unattach(_), _), handled(Object), attached(Object, Host).

% CR 701.12a, 701.12b: control is exchanged only if both objects are there, and only between two players.
subject(One; Two) :- do(exchange_control(One, Two), _).
traded(Object, Player) :-
    do(exchange_control(One, Two), _), acted((One; Two), Object), zone(Object, (battlefield; stack)),
    has(Object, controller(Player)).
exchanges_control(Object, Other) :- traded(Object, Player), traded(_, Other), Player != Other.
% CR 701.12b: each gets the other's controller, for good.
add(alters(fresh(trade), Object, control(Player)); stamp(fresh(trade), fresh(trade));
        lasting(fresh(trade), forever)) :-
    exchanges_control(Object, Player).
% CR 118.3: a cost cannot be paid by an exchange that lacks one of its objects.
illegal("118.3", nothing_to_pay_with) :-
    do(exchange_control(_, _), _), strict, #count { Object : traded(Object, _) } < 2.
% An exchange of more than two is not covered.
unsupported(exchange_of_several) :- #count { Object : traded(Object, _) } > 2, traded(_, _).


% CR 701.19a: regenerating sets up a shield against the next destruction this turn.
regeneration_shield(fresh(shield(Object)), Object) :-
    do(regenerate(Things), _), acted(Things, Object), permanent(Object).
add(installed(Effect, replacement(anywhere, event(destroyed, self, any, any), instead(regenerate(self))))) :-
    regeneration_shield(Effect, _).
add(lasting(Effect, once(end_of_turn)); bound(Effect, self, Object)) :- regeneration_shield(Effect, Object).
% CR 701.19a, 701.19b: in place of being destroyed it is healed, tapped and taken out of combat.
regenerating(Object) :- do(regenerated(Things), _), acted(Things, Object), permanent(Object).
del(damage(Object, Damage)) :- regenerating(Object), damage(Object, Damage).
propose(tap(Object)) :- regenerating(Object), not tapped(Object).
leaves_combat(Object) :- regenerating(Object), fights_for(Object, _).
report(event("701.19a", regenerate(Object))) :- regenerating(Object).

% CR 701.26a, 701.26b: only an untapped permanent can be tapped, and only a tapped one untapped.
insists_on(Things) :- do((tap(Things); untap(Things)), _).
handled(Object) :- do(tap(Things), _), acted(Things, Object), permanent(Object), not tapped(Object).
handled(Object) :-
    do(untap(Things), _), acted(Things, Object), permanent(Object), tapped(Object),
    not subject_to(Object, cant_untap, _).
% CR 701.26a, 701.26b: each is an event.
propose(tap(Object)) :- do(tap(_), _), handled(Object).
propose(untap(Object)) :- do(untap(_), _), handled(Object).

% CR 701.27a, 701.27c: only a double-faced card or token transforms.
two_faced(Object, face(Card, 3 - Side)) :-
    do(transform(Things), _), acted(Things, Object), permanent(Object),
    printed_values(Object, face(Card, Side)), layout(Card, (transform; modal_dfc)),
    Own = Card : card(Object, Own).
two_faced(Object, Other) :-
    do(transform(Things), _), acted(Things, Object), permanent(Object), printed_values(Object, Values),
    other_face(Values, Other).
% CR 701.27f: a permanent's own ability does not transform it if it has transformed since.
has_transformed_since(Object) :-
    do(transform(_), Context), bound(Context, self, Object), bound(Context, transformed_since, _).
% CR 701.27d: never into an instant or sorcery. A copy with exceptions is not covered.
propose(transform(Object)) :-
    two_faced(Object, Face), not has_transformed_since(Object), not subject_to(Object, cant_transform, _),
    not printed(Face, type(instant)), not printed(Face, type(sorcery)).
% CR 118.12: "you may transform it. If you do" is open only while it can be transformed.
illegal("118.3", nothing_to_pay_with) :- do(transform(_), _), strict, not propose(transform(_)).
% A copy with exceptions is not covered.
unsupported(transforming_a_copy) :-
    do(transform(Things), _), acted(Things, Object), card(Object, Card), layout(Card, (transform; modal_dfc)),
    printed_values(Object, altered(_, _)).
