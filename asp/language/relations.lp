% Descriptions that relate an object to something else, such as "you control" or "that shares a colour with
% it".

%! aspect_asked(Aspect): A rule derives this to have `aspect` worked out for `colour`, `name`, `type`,
%!   `creature_type` or `basic_land_type`.
%! aspect(Object, Aspect, Value): One of the object's values of an asked aspect.

% The other side of a relation is worked out first.
need(Things, Context) :-
    need((controlled_by(Things); owned_by(Things); attached_to(Things); bearing(Things)), Context).
need(Things, Context) :- need((blocking(Things); blocked_by(Things); attacking(Things)), Context).
% CR 108.3, 108.4: what a player controls or owns.
is(controlled_by(Who), Context, Object) :-
    need(controlled_by(Who), Context), is(Who, Context, Player), has(Object, controller(Player)).
is(owned_by(Who), Context, Object) :-
    need(owned_by(Who), Context), is(Who, Context, Player), owner(Object, Player).
% CR 701.3a: what is attached to something, and what has something attached.
is(attached_to(Things), Context, Object) :-
    need(attached_to(Things), Context), is(Things, Context, Host), attached(Object, Host).
is(bearing(Things), Context, Host) :-
    need(bearing(Things), Context), is(Things, Context, Object), attached(Object, Host), permanent(Object).
% CR 608.2h: what has left the battlefield is remembered with what was attached to it.
add(last(Host, bore(Object))) :-
    vanishes(Host), attached(Object, Host), permanent(Object), mentions("bearing"; "attached_to"; "modified").
is(attached_to(Things), Context, Object) :-
    need(attached_to(Things), Context), last(Host, bore(Object)), is(Things, Context, Host).
is(bearing(Things), Context, Host) :-
    need(bearing(Things), Context), last(Host, bore(Object)), is(Things, Context, Object).
is(bearing(and(in(battlefield), Kind)), Context, Host) :-
    need(bearing(and(in(battlefield), Kind)), Context), last(Host, bore(Object)), is(Kind, Context, Object).
% CR 700.9: so it is known whether it was modified.
passes_test(modified, Host) :-
    asked(modified), last(Host, bore(Gear)), has(Gear, subtype(artifact, "Equipment")).
passes_test(modified, Host) :-
    asked(modified), last(Host, bore(Aura)), has(Aura, subtype(enchantment, "Aura")),
    has(Aura, controller(Player)), has(Host, controller(Player)).
% CR 508.1b, 509.1a: what blocks, is blocked by or attacks something.
is(blocking(Things), Context, Blocker) :-
    need(blocking(Things), Context), is(Things, Context, Attacker), blocking(Blocker, Attacker).
is(blocked_by(Things), Context, Attacker) :-
    need(blocked_by(Things), Context), is(Things, Context, Blocker), blocking(Blocker, Attacker).
is(attacking(Things), Context, Attacker) :-
    need(attacking(Things), Context), is(Things, Context, Defender), attacking(Attacker, Defender).

% CR 115.9b, 115.9c: a spell or ability targets what is still where it was. "Only" needs the same target
% throughout.
need(Things, Context) :- need((targets(Things); targets_only(Things)), Context).
aims_at(Object, Target) :-
    need((targets(_); targets_only(_)), _), bound(Object, target(_), Target), has(Object, controller(_)).
is(targets(Things), Context, Object) :-
    need(targets(Things), Context), aims_at(Object, Target), is(Things, Context, Target), present(Target).
is(targets_only(Things), Context, Object) :-
    need(targets_only(Things), Context), aims_at(Object, Target), is(Things, Context, Target),
    Target = Other : aims_at(Object, Other).

% CR 115.9a: each instance of the word counts.
passes_test(single_target, Object) :-
    asked(single_target), zone(Object, stack), #count { Slot, Target : aimed(Object, Slot, _),
        bound(Object, target(Slot), Target) } = 1.

% CR 609.7a: a source to choose is a permanent, a spell, an object in the command zone, or one that something
% pending refers to.
is(damage_sources, Context, Object) :-
    need(damage_sources, Context), zone(Object, (battlefield; stack; command)), not stack_ability(Object, _).
referred_to(Object) :- need(damage_sources, _), zone(Referrer, stack), bound(Referrer, _, Object).
referred_to(Object) :-
    need(damage_sources, _), installed(Referrer, (replacement(_, _, _); triggered(_, _, _))),
    bound(Referrer, _, Object).
is(damage_sources, Context, Object) :-
    need(damage_sources, Context), referred_to(Object), has(Object, controller(_)),
    not stack_ability(Object, _).

% A number of the object or player, such as its power, compared with an amount.
need(Amount, Context) :- need(stat(_, _, Amount), Context).
measured(Stat) :- need(stat(Stat, _, _), _).
is(stat(Stat, Op, Amount), Context, Thing) :-
    need(stat(Stat, Op, Amount), Context), amount(Amount, Context, Limit), measure(Stat, Thing, Value),
    accepts(Op, Least, Most), Least <= Value - Limit, Value - Limit <= Most.

% It shares a colour, a name or a type with something.
need(Things, Context) :- need(shares(_, Things), Context).
aspect_asked(Aspect) :- need(shares(Aspect, _), _).
is(shares(Aspect, Things), Context, Object) :-
    need(shares(Aspect, Things), Context), is(Things, Context, Other), aspect(Other, Aspect, Value),
    aspect(Object, Aspect, Value).

% An object "of the chosen" colour or type.
need(Values, Context) :- need(having(Values), Context).
is(having(Values), Context, Object) :-
    need(having(Values), Context), is(Values, Context, Colour), has(Object, colour(Colour)).
is(having(Values), Context, Object) :-
    need(having(Values), Context), is(Values, Context, subtype(Kind, Type)), has(Object, subtype(Kind, Type)).
is(having(Values), Context, Object) :-
    need(having(Values), Context), is(Values, Context, subtype(creature, _)),
    has(Object, every_creature_type).
% The same for a card type or a name.
is(having(Values), Context, Object) :-
    need(having(Values), Context), is(Values, Context, type(Type)), has(Object, type(Type)).
is(having(Values), Context, Object) :-
    need(having(Values), Context), is(Values, Context, name(Name)), has(Object, name(Name)).

% The values that objects can share.
aspect(Object, colour, Colour) :- aspect_asked(colour), has(Object, colour(Colour)).
aspect(Object, name, name(Name)) :- aspect_asked(name), has(Object, name(Name)).
aspect(Object, type, type(Type)) :- aspect_asked(type), has(Object, type(Type)).
aspect(Object, creature_type, subtype(creature, Type)) :-
    aspect_asked(creature_type), has(Object, subtype(creature, Type)).
% CR 702.73a: an object with every creature type has each one in this game, and one that stands for the rest.
aspect(Object, creature_type, subtype(creature, Type)) :-
    aspect_asked(creature_type), has(Object, every_creature_type), has(_, subtype(creature, Type)).
aspect(Object, creature_type, subtype(creature, another)) :-
    aspect_asked(creature_type), has(Object, every_creature_type).
% CR 305.6: its basic land types.
aspect(Object, basic_land_type, subtype(land, Type)) :-
    aspect_asked(basic_land_type), has(Object, subtype(land, Type)), basic_land(Type, _).
