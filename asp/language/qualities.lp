% Descriptions that test one object alone, such as "tapped", "red" or "Elf".

%! asked(Test): A rule derives this to have `passes_test` worked out. Any test that is needed is asked.
%! passes_test(Test, Object): The object fits an asked test. A file adds a word to the language by deriving
%!   this.
%! topmost(Player, Card): The card is, or after a shuffle could be, the top of the player's library.
%! shuffled_top(Player): More than one card could be on top of the player's library.

% Such a test needs no context, and "non-" gives the objects that fail it.
asked(Test) :- need((Test; non(Test)), _).
is(Test, Context, Object) :- need(Test, Context), passes_test(Test, Object).
is(non(Test), Context, Object) :-
    need(non(Test), Context), has(Object, controller(_)), not passes_test(Test, Object).

% CR 400.1: the zone that it is in.
passes_test(in(Zone), Object) :- asked(in(Zone)), zone(Object, Zone).
% CR 614.12: a permanent about to enter is judged as it will be on the battlefield.
% Counts and choices leave it out.
passes_test(in(battlefield), Object) :- asked(in(battlefield)), entering(Object).
% CR 109.2, 608.2h: "a creature" that deals damage is a permanent, or was one when it was last seen.
passes_test(permanent_source, Object) :- asked(permanent_source), permanent(Object).
passes_test(permanent_source, Object) :- asked(permanent_source), last(Object, was_in(battlefield)).
passes_test(permanent_source, Object) :- asked(permanent_source), phased_out(Object, _).
% CR 205.1: its card types, supertypes and subtypes.
passes_test(type(Type), Object) :- asked(type(Type)), has(Object, type(Type)).
passes_test(supertype(Type), Object) :- asked(supertype(Type)), has(Object, supertype(Type)).
passes_test(subtype(Kind, Type), Object) :- asked(subtype(Kind, Type)), has(Object, subtype(Kind, Type)).
% CR 702.73a: some objects have every creature type.
passes_test(subtype(creature, Type), Object) :-
    asked(subtype(creature, Type)), has(Object, every_creature_type).
% CR 109.3: its colours, names and keywords.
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
% CR 110.5, 508.1k, 509.1g: whether it is tapped, and its part in combat.
passes_test(tapped, Object) :- asked(tapped), tapped(Object).
passes_test(attacking, Object) :- asked(attacking), attacking(Object, _).
passes_test(blocking, Object) :- asked(blocking), blocking(Object, _).
passes_test(blocked, Object) :- asked(blocked), blocked(Object).
% CR 108.2, 111.1, 903.3: whether it is a card, a token or a commander.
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
% CR 113.1c: an activated or triggered ability on the stack.
passes_test(stacked(Kind), Object) :- asked(stacked(Kind)), stack_ability(Object, Kind).
% CR 110.4: the card types that can be permanents.
passes_test(permanent_type, Object) :-
    asked(permanent_type), has(Object, type(artifact; battle; creature; enchantment; land; planeswalker)).
% CR 122.1: it has counters of one kind, or of any.
passes_test(with_counter(Kind), Holder) :- asked(with_counter(Kind)), counters(Holder, Kind, _).
passes_test(with_counter(any), Holder) :- asked(with_counter(any)), counters(Holder, _, _).
% CR 400.7d: a permanent remembers how the spell that became it was cast.
passes_test(paid(Cost), Object) :- asked(paid(Cost)), paid(Object, Cost).
passes_test(was_cast, Object) :- asked(was_cast), paid(Object, cast_from(_)).
% CR 708.1: it is face down.
passes_test(face_down, Object) :- asked(face_down), printed_values(Object, face_down(_)).
% It has no abilities, or it has {X} in its mana cost.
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
