% What is printed on the dungeon cards (CR 309.4): their rooms, the arrows between those, and what each does.

%! passage(Dungeon, From, To): An arrow leads from one room to the other, or from `outside` to the topmost.
%! room_entered(Dungeon, Room): A marker has just moved into this room of that dungeon card.
%! room_effect(Room, Body): What the room's ability does. It is worked out once some room has been entered.

% Lost Mine of Phandelver.
passage("Lost Mine of Phandelver", From, To) :-
    (From, To) = ((outside, "Cave Entrance"); ("Cave Entrance", ("Goblin Lair"; "Mine Tunnels"));
        ("Goblin Lair", ("Storeroom"; "Dark Pool")); ("Mine Tunnels", ("Dark Pool"; "Fungi Cavern"));
        (("Storeroom"; "Dark Pool"; "Fungi Cavern"), "Temple of Dumathoin")).
% Dungeon of the Mad Mage.
passage("Dungeon of the Mad Mage", From, To) :-
    (From, To) = ((outside, "Yawning Portal"); ("Yawning Portal", "Dungeon Level");
        ("Dungeon Level", ("Goblin Bazaar"; "Twisted Caverns"));
        (("Goblin Bazaar"; "Twisted Caverns"), "Lost Level");
        ("Lost Level", ("Runestone Caverns"; "Muiral's Graveyard"));
        (("Runestone Caverns"; "Muiral's Graveyard"), "Deep Mines"); ("Deep Mines", "Mad Wizard's Lair")).
% Tomb of Annihilation.
passage("Tomb of Annihilation", From, To) :-
    (From, To) = ((outside, "Trapped Entry"); ("Trapped Entry", ("Veils of Fear"; "Oubliette"));
        ("Veils of Fear", "Sandfall Cell"); (("Sandfall Cell"; "Oubliette"), "Cradle of the Death God")).
% Undercity.
passage("Undercity", From, To) :-
    (From, To) = ((outside, "Secret Entrance"); ("Secret Entrance", ("Forge"; "Lost Well"));
        ("Forge", ("Trap!"; "Arena")); ("Lost Well", ("Arena"; "Stash")); (("Trap!"; "Arena"), "Archives");
        (("Arena"; "Stash"), "Catacombs"); (("Archives"; "Catacombs"), "Throne of the Dead Three")).

% Rooms that scry, draw, or make a Treasure.
room_effect(("Cave Entrance"; "Dungeon Level"), scry(you, 1)) :- room_entered(_, _).
room_effect(("Lost Level"; "Lost Well"), scry(you, 2)) :- room_entered(_, _).
room_effect("Deep Mines", scry(you, 3)) :- room_entered(_, _).
room_effect(("Temple of Dumathoin"; "Archives"), draw(you, 1)) :- room_entered(_, _).
room_effect(("Mine Tunnels"; "Goblin Bazaar"; "Stash"), create(you, 1, predefined("Treasure"), nothing)) :-
    room_entered(_, _).

% Rooms that change life totals.
room_effect("Yawning Portal", gain_life(you, 1)) :- room_entered(_, _).
room_effect("Dark Pool", seq(lose_life(opponents(you), 1), gain_life(you, 1))) :- room_entered(_, _).
room_effect("Trapped Entry", lose_life(players, 1)) :- room_entered(_, _).
room_effect("Trap!", targeting(1, 1, 1, players, lose_life(target(1), 5))) :- room_entered(_, _).

% Rooms that target a creature.
room_effect(Room, targeting(1, 1, 1, and(in(battlefield), type(creature)), Effect)) :-
    room_entered(_, Room),
    (Room, Effect) = (("Storeroom", put_counters(target(1), pt(1, 1), 1));
        ("Forge", put_counters(target(1), pt(1, 1), 2)); ("Arena", goad(you, target(1)));
        ("Fungi Cavern", apply(target(1), pump(-4, 0), your_next_turn));
        ("Twisted Caverns", apply(target(1), rule(cant_attack), your_next_turn))).

% Rooms that make creature tokens.
room_effect(Room, create(you, Number, token(and(name(Name), and(colour(Colour), Traits))), nothing)) :-
    room_entered(_, Room), room_token(Room, Number, Name, Colour, Traits).
room_token("Goblin Lair", 1, "Goblin Token", r,
    and(subtype(creature, "Goblin"), and(type(creature), and(power(1), toughness(1))))).
room_token("Muiral's Graveyard", 2, "Skeleton Token", b,
    and(subtype(creature, "Skeleton"), and(type(creature), and(power(1), toughness(1))))).
room_token("Catacombs", 1, "Skeleton Token", b,
    and(subtype(creature, "Skeleton"),
        and(type(creature), and(power(4), and(toughness(1), ability(id(1, 1), keyword(menace))))))).
room_token("Cradle of the Death God", 1, "The Atropal", b,
    and(supertype(legendary), and(subtype(creature, "God"), and(subtype(creature, "Horror"),
        and(type(creature), and(power(4), and(toughness(4), ability(id(1, 1), keyword(deathtouch))))))))).

% Rooms in which each player gives something up, or else loses 2 life.
room_effect("Veils of Fear",
        for_each(11, players,
            offer(var(11), seq(choose(12, var(11), 1, 1, Own), discard(var(12))), nothing,
                lose_life(var(11), 2)))) :-
    room_entered(_, _), Own = and(in(hand), owned_by(var(chooser))).
room_effect("Sandfall Cell",
        for_each(11, players,
            offer(var(11), seq(choose(12, var(11), 1, 1, Own), sacrifice(var(12))), nothing,
                lose_life(var(11), 2)))) :-
    room_entered(_, _), Kinds = or(type(creature), or(type(artifact), type(land))),
    Own = and(in(battlefield), and(Kinds, controlled_by(var(chooser)))).

% The Oubliette takes a card, and then three permanents at once.
room_effect("Oubliette",
        seq(choose(11, you, 1, 1, and(in(hand), owned_by(you))), seq(discard(var(11)), oubliette_toll))) :-
    room_entered(_, _).
% One permanent counts for one type only, and the player must give up as many as they can.
payable_as(Object, Type) :-
    do(oubliette_toll, _), actor(Player), controls(Player, Object), Type = (creature; artifact; land),
    has(Object, type(Type)), not subject_to(Object, cant_be_sacrificed, _).
% That number is three, less the worst shortfall of permanents for any set of the types, written as bits.
toll_bit(creature, 1; artifact, 2; land, 4).
toll_short(Wanted - Able) :-
    do(oubliette_toll, _), Types = 0..7, Wanted = #count { Bit : toll_bit(_, Bit), Types & Bit > 0 },
    Able = #count { Object : payable_as(Object, Type), toll_bit(Type, Bit), Types & Bit > 0 }.
on_offer(Object) :- payable_as(Object, _).
takes_between(3 - Worst, 3 - Worst) :- do(oubliette_toll, _), Worst = #max { 0; Short : toll_short(Short) }.
% No set of the types has to account for more of those permanents than it has members.
beyond_types(Object, Types) :- payable_as(Object, Type), toll_bit(Type, Bit), Types = 0..7, Types & Bit = 0.
:- do(oubliette_toll, _), Types = 0..7, Room = #count { Bit : toll_bit(_, Bit), Types & Bit > 0 },
    #count { Object : taken(Object), not beyond_types(Object, Types) } > Room.
decided(Player, choose, Context) :- do(oubliette_toll, Context), on_offer(_), actor(Player).
propose(move(Object, graveyard, sacrificed)) :- do(oubliette_toll, _), taken(Object).

% Rooms that take cards from the library.
room_effect("Secret Entrance",
        seq(search(11, you, 0, 1, and(in(library), and(supertype(basic), and(type(land), owned_by(you))))),
            seq(reveal(var(11)), seq(move(var(11), hand), shuffle(you))))) :-
    room_entered(_, _).
room_effect("Runestone Caverns",
        seq(top(11, you, 2), seq(move(var(11), exile), apply(you, rule(may_play(var(11))), forever)))) :-
    room_entered(_, _).
room_effect("Throne of the Dead Three",
        seq(top(11, you, 10), seq(reveal(var(11)),
            seq(choose(12, you, 1, 1, and(card, and(type(creature), var(11)))),
                seq(put(var(12), and(counters(pt(1, 1), 3), under(you))),
                    seq(apply(var(12), gain(keyword(hexproof)), your_next_turn), shuffle(you))))))) :-
    room_entered(_, _).
% The Mad Wizard's Lair goes on to use the cards that it draws, so draws are recorded.
room_effect("Mad Wizard's Lair",
        seq(draw(you, 3), seq(reveal(Drawn), may(you, cast_now(you, Drawn, unpaid))))) :-
    room_entered(_, _), Drawn = objects(this_way(event(drawn, any, you, any))).
rules_recall(this_way, drawn) :- dungeon(_, "Dungeon of the Mad Mage").

% CR 205.3m: a player who names a creature type may name one that only these rooms' tokens have.
may_venture :- starting, mentions("venture"; "take_initiative").
may_venture :- starting, initiative(_).
add(known_value(creature_type, subtype(creature, Type))) :-
    may_venture, mentions("creature_type"), Type = ("Goblin"; "Skeleton"; "God"; "Horror").
