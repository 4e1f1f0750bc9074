% Things: is(Things, Context, X) for each expression that a rule needs.

%! asked(Test)
%! passes_test(Test, Object)
%! topmost(Player, Card)
%! shuffled_top(Player)
%! aspect_asked(Aspect)
%! aspect(Object, Aspect, Value)

% References. CR 608.2h: an id that has left its zone stands for its last known information.
is(self, Context, Object) :- need(self, Context), var(Context, self, Object).
is(you, Context, Player) :- need(you, Context), var(Context, you, Player).
is(target(Slot), Context, Target) :- need(target(Slot), Context), var(Context, target(Slot), Target).
is(var(Name), Context, Value) :- need(var(Name), Context), var(Context, Name, Value).

% CR 303.4m, 301.5f: the enchanted or equipped object is whatever the source is attached to.
is(host, Context, Host) :- need(host, Context), var(Context, self, Object), attached(Object, Host).

% Players.
is(players, Context, Player) :- need(players, Context), playing(Player).
is(active_player, Context, Player) :- need(active_player, Context), active(Player).
need(Things, Context) :- need((opponents(Things); controller(Things); owner(Things)), Context).
is(opponents(Who), Context, Other) :-
    need(opponents(Who), Context), is(Who, Context, Player), opponent(Player, Other).
is(controller(Things), Context, Player) :-
    need(controller(Things), Context), is(Things, Context, Object), has(Object, controller(Player)).
is(controller(Things), Context, Player) :-
    need(controller(Things), Context), is(Things, Context, Player), player(Player).
is(owner(Things), Context, Player) :-
    need(owner(Things), Context), is(Things, Context, Object), owner(Object, Player).

% CR 508.5: the defending player is the one that the ability's attacker is attacking.
% CR 506.2: else, any attacked side.
defends(Context, Player) :- need(defending_player, Context), var(Context, defender, Player).
defends(on(Object), Player) :-
    need(defending_player, on(Object)), attacking(Object, Defender), guards(Player, Defender).
is(defending_player, Context, Player) :- defends(Context, Player).
is(defending_player, Context, Player) :-
    need(defending_player, Context), not defends(Context, _), active(Active), opponent(Active, Player).
unsupported(which_defending_player) :-
    need(defending_player, Context), not defends(Context, _), not needs_no_defender(Context),
    #count { Player : active(Active), opponent(Active, Player) } > 1.
% It makes no difference to a static ability that bears only on an attacker, while there is none.
asks_for_defender(Object) :- surveying, need(defending_player, on(Object)).
evasion_for(Object, Id, Things) :-
    asks_for_defender(Object),
    ability(Object, Id, continuous(_, provided(_, Things), rule(cant_be_blocked; cant_be_blocked_by(_)))).
dormant(Object, Id) :- evasion_for(Object, Id, self).
dormant(Object, Id) :- evasion_for(Object, Id, _), not attacking(_, _).
dormant(Object, Id) :-
    asks_for_defender(Object),
    ability(Object, Id, continuous(_, provided(exists(and(self, attacking)), _), _)).
has_live_static(Object) :-
    asks_for_defender(Object), ability(Object, Id, (continuous(_, _, _); defining(_))),
    not dormant(Object, Id).
needs_no_defender(on(Object)) :- asks_for_defender(Object), not has_live_static(Object).
% CR 508.5a: one that bears on several attackers has a defending player for each.
unsupported(which_defending_player) :-
    evasion_for(Object, _, Things), Things != self, attacking(_, Defender), guards(Player, Defender),
    defends(on(Object), _), not defends(on(Object), Player).

% Combining.
need((Left; Right), Context) :- need((and(Left, Right); or(Left, Right); except(Left, Right)), Context).
is(and(Left, Right), Context, Thing) :-
    need(and(Left, Right), Context), is(Left, Context, Thing), is(Right, Context, Thing).
is(or(Left, Right), Context, Thing) :- need(or(Left, Right), Context), is((Left; Right), Context, Thing).
is(except(Things, self), Context, Thing) :-
    need(except(Things, self), Context), is(Things, Context, Thing), not var(Context, self, Thing),
    not is_now(self, Context, Thing).
is(except(Things, Others), Context, Thing) :-
    need(except(Things, Others), Context), Others != self, is(Things, Context, Thing),
    not is(Others, Context, Thing), not is_now(Others, Context, Thing).
% CR 400.7e: "another" also leaves out what that object has become.
is_now(Others, Context, New) :-
    need(except(_, Others), Context), follows(Context, Old, New), is(Others, Context, Old),
    Others = (self; var(_); target(_)).
need((Condition; Things), Context) :- need(provided(Condition, Things), Context).
is(provided(Condition, Things), Context, Thing) :-
    need(provided(Condition, Things), Context), holds(Condition, Context), is(Things, Context, Thing).
is(any, Context, Thing) :- need(any, Context), has(Thing, controller(_)).
is(any, Context, Player) :- need(any, Context), player(Player).

% CR 115.4: "any target" is a creature, planeswalker, battle or player.
is(any_target, Context, Player) :- need(any_target, Context), playing(Player).
is(any_target, Context, Object) :-
    need(any_target, Context), permanent(Object), has(Object, type(creature; planeswalker; battle)).

% Simple tests need no context.
asked(Test) :- need((Test; non(Test)), _).
is(Test, Context, Object) :- need(Test, Context), passes_test(Test, Object).
is(non(Test), Context, Object) :-
    need(non(Test), Context), has(Object, controller(_)), not passes_test(Test, Object).

passes_test(in(Zone), Object) :- asked(in(Zone)), zone(Object, Zone).
% CR 614.12: a permanent about to enter is judged as it will be on the battlefield.
% Counts and choices leave it out.
passes_test(in(battlefield), Object) :- asked(in(battlefield)), entering(Object).
% CR 109.2, 608.2h: "a creature" that deals damage is a permanent, or was one when it was last seen.
passes_test(permanent_source, Object) :- asked(permanent_source), permanent(Object).
passes_test(permanent_source, Object) :- asked(permanent_source), last(Object, was_in(battlefield)).
passes_test(permanent_source, Object) :- asked(permanent_source), phased_out(Object, _).
passes_test(type(Type), Object) :- asked(type(Type)), has(Object, type(Type)).
passes_test(supertype(Type), Object) :- asked(supertype(Type)), has(Object, supertype(Type)).
passes_test(subtype(Kind, Type), Object) :- asked(subtype(Kind, Type)), has(Object, subtype(Kind, Type)).
% CR 702.73a: some objects have every creature type.
passes_test(subtype(creature, Type), Object) :-
    asked(subtype(creature, Type)), has(Object, every_creature_type).
passes_test(colour(Colour), Object) :- asked(colour(Colour)), has(Object, colour(Colour)).
passes_test(name(Name), Object) :- asked(name(Name)), has(Object, name(Name)).
passes_test(keyword(Keyword), Object) :- asked(keyword(Keyword)), ability(Object, _, keyword(Keyword)).
% CR 702.11e: what looks for hexproof also finds "hexproof from".
passes_test(keyword(hexproof), Object) :-
    asked(keyword(hexproof)), ability(Object, _, keyword(hexproof_from(_))).
% CR 105.2a, 105.2b, 105.2c: one colour, several, or none.
passes_test(colourless, Object) :- asked(colourless), has(Object, controller(_)), not has(Object, colour(_)).
passes_test(monocoloured, Object) :-
    asked(monocoloured), has(Object, colour(_)), #count { Colour : has(Object, colour(Colour)) } = 1.
passes_test(multicoloured, Object) :-
    asked(multicoloured), has(Object, colour(One)), has(Object, colour(Two)), One < Two.
passes_test(tapped, Object) :- asked(tapped), tapped(Object).
passes_test(attacking, Object) :- asked(attacking), attacking(Object, _).
passes_test(blocking, Object) :- asked(blocking), blocking(Object, _).
passes_test(blocked, Object) :- asked(blocked), blocked(Object).
passes_test(token, Object) :- asked(token), token(Object).
passes_test(card, Object) :- asked(card), card(Object, _).
passes_test(commander, Object) :- asked(commander), commander(Object).
% CR 112.1: a spell is a card, or a copy, on the stack.
passes_test(spell, Object) :- asked(spell), zone(Object, stack), not stack_ability(Object, _).
% One that has left the stack still counts where an event or a variable names it (CR 608.2h).
is(spell, Context, Object) :-
    need(spell, Context), last(Object, was_in(stack)), not stack_ability(Object, _), role(_, Context, Object).
is(spell, Context, Object) :-
    need(spell, Context), last(Object, was_in(stack)), not stack_ability(Object, _), var(Context, _, Object).
passes_test(stacked(Kind), Object) :- asked(stacked(Kind)), stack_ability(Object, Kind).
% CR 110.4: the card types that can be permanents.
passes_test(permanent_type, Object) :-
    asked(permanent_type), has(Object, type(artifact; battle; creature; enchantment; land; planeswalker)).
passes_test(with_counter(Kind), Holder) :- asked(with_counter(Kind)), counters(Holder, Kind, _).
passes_test(with_counter(any), Holder) :- asked(with_counter(any)), counters(Holder, _, _).
% CR 400.7d: a permanent remembers how the spell that became it was cast.
passes_test(paid(Cost), Object) :- asked(paid(Cost)), paid(Object, Cost).
passes_test(was_cast, Object) :- asked(was_cast), paid(Object, cast_from(_)).
passes_test(face_down, Object) :- asked(face_down), printed_values(Object, face_down(_)).
passes_test(no_abilities, Object) :-
    asked(no_abilities), has(Object, controller(_)), not ability(Object, _, _).
listed(Pips) :- asked(x_in_cost), has(_, mana_cost(Pips)).
passes_test(x_in_cost, Object) :- asked(x_in_cost), has(Object, mana_cost(Pips)), part(Pips, pips(x, _)).
% CR 509.1h: an attacker is unblocked only once blockers have been declared.
passes_test(unblocked_attacker, Object) :-
    asked(unblocked_attacker), attacking(Object, _), not blocked(Object),
    step(blockers; first_strike_damage; combat_damage; end_combat).
% CR 700.9: modified means with a counter, equipped, or enchanted by an Aura of its own controller's.
passes_test(modified, Object) :- asked(modified), counters(Object, _, _), has(Object, controller(_)).
passes_test(modified, Object) :-
    asked(modified), attached(Gear, Object), permanent(Gear), has(Gear, subtype(artifact, "Equipment")).
passes_test(modified, Object) :-
    asked(modified), attached(Aura, Object), has(Aura, subtype(enchantment, "Aura")), controls(Player, Aura),
    has(Object, controller(Player)).
% CR 401.2: the top card of a library. After a shuffle it could be any of them.
topmost(Player, Card) :-
    asked(on_top), in_library(Player, Card), depth(Card, Depth), Depth <= Other : in_library(Player, Shelved),
    depth(Shelved, Other).
shuffled_top(Player) :- topmost(Player, One), topmost(Player, Two), One < Two.
passes_test(on_top, Card) :- topmost(Player, Card), not shuffled_top(Player).

% Relations.
need(Things, Context) :-
    need((controlled_by(Things); owned_by(Things); attached_to(Things); bearing(Things)), Context).
need(Things, Context) :- need((blocking(Things); blocked_by(Things); attacking(Things)), Context).
is(controlled_by(Who), Context, Object) :-
    need(controlled_by(Who), Context), is(Who, Context, Player), has(Object, controller(Player)).
is(owned_by(Who), Context, Object) :-
    need(owned_by(Who), Context), is(Who, Context, Player), owner(Object, Player).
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
passes_test(modified, Host) :-
    asked(modified), last(Host, bore(Gear)), has(Gear, subtype(artifact, "Equipment")).
passes_test(modified, Host) :-
    asked(modified), last(Host, bore(Aura)), has(Aura, subtype(enchantment, "Aura")),
    has(Aura, controller(Player)), has(Host, controller(Player)).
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

need(Amount, Context) :- need(stat(_, _, Amount), Context).
measured(Stat) :- need(stat(Stat, _, _), _).
is(stat(Stat, Op, Amount), Context, Thing) :-
    need(stat(Stat, Op, Amount), Context), amount(Amount, Context, Limit), measure(Stat, Thing, Value),
    accepts(Op, Least, Most), Least <= Value - Limit, Value - Limit <= Most.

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
is(having(Values), Context, Object) :-
    need(having(Values), Context), is(Values, Context, type(Type)), has(Object, type(Type)).
is(having(Values), Context, Object) :-
    need(having(Values), Context), is(Values, Context, name(Name)), has(Object, name(Name)).

aspect(Object, colour, Colour) :- aspect_asked(colour), has(Object, colour(Colour)).
aspect(Object, name, name(Name)) :- aspect_asked(name), has(Object, name(Name)).
aspect(Object, type, type(Type)) :- aspect_asked(type), has(Object, type(Type)).
aspect(Object, creature_type, subtype(creature, Type)) :-
    aspect_asked(creature_type), has(Object, subtype(creature, Type)).
aspect(Object, creature_type, subtype(creature, Type)) :-
    aspect_asked(creature_type), has(Object, every_creature_type), has(_, subtype(creature, Type)).
aspect(Object, creature_type, subtype(creature, another)) :-
    aspect_asked(creature_type), has(Object, every_creature_type).
aspect(Object, basic_land_type, subtype(land, Type)) :-
    aspect_asked(basic_land_type), has(Object, subtype(land, Type)), basic_land(Type, _).

% Values.
is(value(Value), Context, Value) :- need(value(Value), Context).
is(colours, Context, Colour) :- need(colours, Context), colour(Colour).
need(Things, Context) :- need(colours_of(Things), Context).
is(colours_of(Things), Context, Colour) :-
    need(colours_of(Things), Context), is(Things, Context, Object), has(Object, colour(Colour)).
% CR 607.2d: a "chosen" value is the one that this effect, or else the source's linked ability, asked for.
is(choice(Aspect), Context, Value) :- need(choice(Aspect), Context), var(Context, choice(Aspect), Value).
is(choice(Aspect), Context, Value) :-
    need(choice(Aspect), Context), not var(Context, choice(Aspect), _), var(Context, self, Object),
    chosen(Object, Aspect, Value), not copied_by(Context, _).
data(chosen_word).
% CR 903.4: the colour identity of the player's commanders.
is(commander_identity, Context, Colour) :-
    need(commander_identity, Context), var(Context, you, Player),
    commander(Object), owner(Object, Player), card(Object, Card), identity(Card, Colour).
