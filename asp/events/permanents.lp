% Events that change a permanent in place: counters, tapping, transforming and attaching.

%! counter_stamp(Object, Kind, Placed) [state, ignored as timestamp]
%! placer(Holder, Player)
%! refuses_counters(Holder, Kind)
%! entry_counters(Key, Occurrence)
%! counter_holder(Holder)
%! counter_kind(Kind)
%! counter_change(Holder, Kind, Key, Number)
%! recount(Holder, Kind, Total)
%! occurs(Kind, Object, Player, Defender, Number)
%! takes_values(Object, Values)
%! restamp(Object)
%! fitting(Object, Host)
%! suits(Object, Host)
%! intercepts

would(Key, happened(counters_put(Sort), Holder, Player, Kind, Number)) :-
    intercepting(counters_put(Sort)), upcoming(Key, put_counters(Holder, Kind, Number)), Sort = (Kind; any),
    placer(Holder, Player), not refuses_counters(Holder, Kind).
entry_counters(Key, happened(Event, Object, Player, Kind, Number)) :-
    upcoming(Key, enter(Object, _)), counters(Object, Kind, Number), has(Object, controller(Player)),
    intercepting(Event), Event = (counters_put(Kind); counters_put(any); counters_put_by_effect).
would(Key, Occurrence) :- entry_counters(Key, Occurrence).
% CR 614.16: costs and turn-based actions put counters too, but are no effects.
would(Key, happened(counters_put_by_effect, Holder, Player, Kind, Number)) :-
    intercepting(counters_put_by_effect), upcoming(Key, put_counters(Holder, Kind, Number)), actor(Player),
    not strict.
% CR 122.6a: counters that no effect's controller puts are put by the holder's controller.
placer(Holder, Player) :- counter_holder(Holder), payer(Player), not put_by(Holder, _), not acting_placer(_).
placer(Holder, Player) :- counter_holder(Holder), acting_placer(Player), not put_by(Holder, _).
acting_placer(Player) :- context(Context), bound(Context, placer, Player).
placer(Holder, Player) :-
    counter_holder(Holder), not actor(_), answers_for(Holder, Player), not put_by(Holder, _).
counter_holder(Holder) :- upcoming(_, put_counters(Holder, _, _)).
counter_holder(Holder) :- event(put_counters(Holder, _, _); remove_counters(Holder, _, _)).

% CR 614.17: counters that something can't have are not put on it, whatever would put them.
counter_kind(Kind) :- upcoming(_, put_counters(_, Kind, _)).
counter_kind(Kind) :- event(put_counters(_, Kind, _)).
refuses_counters(Holder, Kind) :- counter_kind(Kind), subject_to(Holder, cant_have_counters(Kind; any), _).
% CR 810.10c: nor does the teammate of a player who can't get poison counters get any.
refuses_counters(Player, "poison") :- refuses_counters(Mate, "poison"), team(Mate, Team), team(Player, Team).
placed(Key, Holder, Kind, Number) :-
    keyed(Key, put_counters(Holder, Kind, Number)), not refuses_counters(Holder, Kind).

% CR 810.10: a team shares its poison counters.
counter_change(Holder, Kind, Key, Number) :- placed(Key, Holder, Kind, Number), Kind != "poison".
counter_change(Team, "poison", Key, Number) :- placed(Key, Player, "poison", Number), team(Player, Team).
% CR 609.3: no more are removed than are there.
removed(Holder, Kind, Number) :-
    event(remove_counters(Holder, Kind, Asked)), counters(Holder, Kind, There),
    Number = #min { Asked; There }.
counter_change(Holder, Kind, removal, -Number) :- removed(Holder, Kind, Number).
recount(Holder, Kind, Total) :-
    counter_change(Holder, Kind, _, _),
    Total = #sum { Old : counters(Holder, Kind, Old);
        Number, Key : counter_change(Holder, Kind, Key, Number) }.
del(counters(Holder, Kind, Old)) :- recount(Holder, Kind, _), counters(Holder, Kind, Old).
add(counters(Holder, Kind, Total)) :- recount(Holder, Kind, Total), Total > 0.
add(counter_stamp(Holder, keyword(Keyword), fresh(moment))) :- placed(_, Holder, keyword(Keyword), _).
report(event("122.1", put_counters(Holder, Kind, Number))) :- placed(_, Holder, Kind, Number).
report(event("122.1", remove_counters(Holder, Kind, Number))) :- removed(Holder, Kind, Number).
occurs(counters_put(Sort), Holder, Player, Kind, Number) :-
    watching(counters_put(Sort)), placed(_, Holder, Kind, Number), Sort = (Kind; any), placer(Holder, Player).
% CR 122.6: counters that a permanent enters with count as put on it.
occurs(counters_put(Sort), Holder, Player, Kind, Number) :-
    watching(counters_put(Sort)), enters(Holder, _), counters(Holder, Kind, Number), Sort = (Kind; any),
    has(Holder, controller(Player)).
occurs(counters_removed(Sort), Holder, Player, Kind, Number) :-
    watching(counters_removed(Sort)), removed(Holder, Kind, Number), Sort = (Kind; any),
    placer(Holder, Player).

% CR 701.26a, 701.26b.
add(tapped(Object)) :- event(tap(Object)).
del(tapped(Object)) :- event(untap(Object)).
would(Key, happened(untapped, Object, Player, none, 1)) :-
    intercepting(untapped), upcoming(Key, untap(Object)), controls(Player, Object).
occurs(tapped, Object, Player, none, 1) :- watching(tapped), event(tap(Object)), controls(Player, Object).
occurs(untapped, Object, Player, none, 1) :-
    watching(untapped), event(untap(Object)), controls(Player, Object).
report(event("701.26a", tap(Object))) :- event(tap(Object)).
report(event("701.26b", untap(Object))) :- event(untap(Object)).

% CR 701.27a: the other face comes up. CR 613.7g: with a new timestamp.
takes_values(Object, face(Card, 3 - Side)) :-
    event(transform(Object)), printed_values(Object, face(Card, Side)).
takes_values(Object, Other) :-
    event(transform(Object)), printed_values(Object, Values), other_face(Values, Other).
restamp(Object) :- event(transform(Object)).
% CR 701.27f: its abilities that are on the stack, or delayed, take note.
add(bound(Ability, transformed_since, yes)) :-
    event(transform(Object)), bound(Ability, self, Object), stack_ability(Ability, _), zone(Ability, stack).
add(bound(Effect, transformed_since, yes)) :-
    event(transform(Object)), bound(Effect, self, Object), installed(Effect, triggered(_, _, _)).
occurs(transformed, Object, Player, none, 1) :-
    watching(transformed), event(transform(Object)), controls(Player, Object).
report(event("701.27a", transform(Object))) :- event(transform(Object)).

% CR 701.3a. CR 613.7e: attaching gives a new timestamp.
add(attached(Object, Host)) :- event(attach(Object, Host)).
del(attached(Object, Old)) :- event(attach(Object, _)), attached(Object, Old).
restamp(Object) :- event(attach(Object, _)).
occurs(attached, Object, Player, Host, 1) :-
    watching(attached), event(attach(Object, Host)), controls(Player, Object).
report(event("701.3a", attach(Object, Host))) :- event(attach(Object, Host)).

add(stamp(Object, fresh(stamp(Object)))) :- restamp(Object).
del(stamp(Object, Old)) :- restamp(Object), stamp(Object, Old).

% may_attach(Object, Host), for each pair that a rule asks about with `fitting`.
% CR 303.4c, 702.5c: an Aura needs a host that fits every enchant ability.
% CR 303.4d: never itself, and never as a creature.
judges(Things, on(Aura)) :- fitting(Aura, _), ability(Aura, _, keyword(enchant(Things))).
suits(Aura, Host) :-
    fitting(Aura, Host), has(Aura, subtype(enchantment, "Aura")),
    is(Things, on(Aura), Host) : ability(Aura, _, keyword(enchant(Things))).
% CR 301.5, 301.6: Equipment goes on creatures and Fortifications on lands.
suits(Object, Host) :- fitting(Object, Host), has(Object, subtype(artifact, "Equipment")), creature(Host).
suits(Object, Host) :-
    fitting(Object, Host), has(Object, subtype(artifact, "Fortification")), permanent(Host),
    has(Host, type(land)).
% CR 702.16c, 702.16d: protection keeps them off.
wards_off(Host, Object) :- fitting(Object, Host).
may_attach(Object, Host) :-
    suits(Object, Host), present(Host), Object != Host, not protected(Host, Object),
    not has(Object, type(creature)), not has(Object, type(battle)).

% CR 122.1c: a shield counter stops one destruction by an effect, or one lot of damage.
interceptor(rule("122.1c", Object), on(Object), event(destroyed, self, any, except(any, value(by_rule))),
        instead(remove_counters(self, "shield", 1))) :-
    intercepts, counters(Object, "shield", _), permanent(Object).
interceptor(rule("122.1c", damage(Object)), on(Object), event(damage(any), any, any, self),
        also(prevent(all), remove_counters(self, "shield", 1))) :-
    intercepts, counters(Object, "shield", _), permanent(Object).
% CR 122.1d: a stun counter goes in place of untapping.
interceptor(rule("122.1d", Object), on(Object), event(untapped, self, any, any),
        instead(remove_counters(self, "stun", 1))) :-
    intercepts, counters(Object, "stun", _), permanent(Object).
% CR 122.1h: a finality counter turns dying into exile.
interceptor(rule("122.1h", Object), on(Object), event(moves(battlefield, graveyard), self, any, any),
        to_zone(exile)) :-
    intercepts, counters(Object, "finality", _), permanent(Object).

add(printed_values(Object, Values)) :- takes_values(Object, Values).
del(printed_values(Object, Old)) :- takes_values(Object, _), printed_values(Object, Old).
