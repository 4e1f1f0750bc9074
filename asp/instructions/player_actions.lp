% Keyword actions (CR 701) that a player takes. Most expand to plainer instructions.

%! takes_action(Who, Action): A keyword action's rule derives this from its instruction. Each of those players
%!   then has the task act_as(Player, Action), for which another rule says what they do.

% CR 101.4: the players act in turn order.
subject(Who) :- takes_action(Who, _).
then(next(Rank), act_as(Player, Action), Context) :-
    takes_action(Who, Action), among(Who, Player), apnap(Player, Rank), context(Context).
% Counters that come of it are put by that player.
acts_for_another(Player) :- do(act_as(Player, _), _), not payer(Player).
acts_for_another(Player) :- acts_now(_, Player), not payer(Player).
assign(Context, placer, Player) :- acts_for_another(Player), context(Context).
then(finally, unbind(placer), Context) :- acts_for_another(_), context(Context).
% CR 101.4: where that is a choice and then counters or a token, all choose first and it happens at once.
at_once :-
    takes_action(Who, (blight(_); bolster(_); populate)), among(Who, p(One)), among(Who, p(Two)), One < Two.
% own_creature(Things): the creatures that the acting player controls.
own_creature(and(in(battlefield), and(type(creature), controlled_by(value(Player))))) :-
    do(act_as(Player, _), _).

% CR 701.16a: investigating creates a Clue.
expands(repeat(Amount, investigate_once(Who))) :- do(investigate(Who, Amount), _).
expands(create(Who, 1, predefined("Clue"), nothing)) :- do(investigate_once(Who), _).
subject(Who) :- do(investigate_once(Who), _), watching(investigated).
then(afterwards, happen(investigated, none, Player, 1), Context) :-
    do(investigate_once(Who), Context), among(Who, Player).

% CR 701.29a: fatesealing sorts the top of an opponent's library as a scry would.
takes_action(Who, fateseal(Amount)) :- do(fateseal(Who, Amount), _).
expands(seq(choose(sealed, Who, 1, 1, opponents(Who)), seq(top(peeked, var(sealed), Amount), Sort))) :-
    do(act_as(Player, fateseal(Amount)), _), Who = value(Player),
    Sort = seq(bind(arranger, Player), seq(sort_top(scry, Player), unbind(arranger))).

% CR 701.35a: a detained permanent can't attack, block or be activated until the detaining player's next turn.
expands(seq(remember(detained, Things),
        apply(var(detained), and(rule(cant_attack), and(rule(cant_block), rule(cant_activate(all)))),
            your_next_turn))) :-
    do(detain(_, Things), _).

% CR 701.36a: populating copies one of the player's creature tokens.
takes_action(Who, populate) :- do(populate(Who), _).
expands(seq(choose(populated, value(Player), 1, 1, and(token, Own)),
        create(value(Player), 1, copy_of(var(populated), nothing), nothing))) :-
    do(act_as(Player, populate), _), own_creature(Own).

% CR 701.39a: bolstering puts counters on one of the player's creatures with the least toughness.
takes_action(Who, bolster(Amount)) :- do(bolster(Who, Amount), _).
least_toughness(Toughness) :-
    do(act_as(Player, bolster(_)), _),
    Toughness = #min { Each : controls(Player, Object), creature(Object), has(Object, toughness(Each)) }.
expands(seq(choose(bolstered, value(Player), 1, 1, and(Own, stat(toughness, eq, Least))),
        put_counters(var(bolstered), pt(1, 1), Amount))) :-
    do(act_as(Player, bolster(Amount)), _), own_creature(Own), least_toughness(Least), Least < #sup.

% CR 701.40a, 701.58a: a manifested or cloaked card enters face down.
manifesting(Who, Things, manifest) :- do(manifest(Who, Things), _).
manifesting(Who, Things, cloak) :- do(cloak(Who, Things), _).
subject(Things) :- manifesting(_, Things, _).
expands(put(Things, and(under(Who), face_down(How)))) :-
    manifesting(Who, Things, How), not manifests_from_library.
% CR 701.40e: those of a library go one at a time.
manifests_from_library :- manifesting(_, Things, _), acted(Things, Card), zone(Card, library).
then(next(Rank), put(value(Card), and(under(Who), face_down(How))), Context) :-
    manifesting(Who, Things, How), manifests_from_library, acted(Things, Card), depth(Card, Depth),
    context(Context), Rank = #count { Other : acted(Things, Other), depth(Other, Higher), Higher < Depth }.

% CR 701.47a: amassing first creates an Army, if the player has none.
takes_action(Who, amass(Type, Amount)) :- do(amass(Who, subtype(_, Type), Amount), _).
then(next(1),
        if(none(and(Own, subtype(creature, "Army"))), create(value(Player), 1, token(Army), nothing),
            nothing),
        Context) :-
    do(act_as(Player, amass(Type, _)), Context), own_creature(Own), army_name(Type, Name),
    Army = and(name(Name),
        and(type(creature),
            and(subtype(creature, Type),
                and(subtype(creature, "Army"), and(colour(b), and(power(0), toughness(0))))))).
unsupported(token(Type)) :- do(act_as(_, amass(Type, _)), _), not army_name(Type, _).
army_name("Zombie", "Zombie Army Token"; "Orc", "Orc Army Token"; "Sliver", "Sliver Army Token";
    "Goblin", "Goblin Army Token").
% CR 701.47a: they choose an Army, which gets the counters and the named type.
then(next(2), choose(amassed, value(Player), 1, 1, and(Own, subtype(creature, "Army"))), Context) :-
    do(act_as(Player, amass(_, _)), Context), own_creature(Own).
then(next(3), put_counters(var(amassed), pt(1, 1), Amount), Context) :-
    do(act_as(_, amass(_, Amount)), Context).
then(next(4), apply(except(var(amassed), subtype(creature, Type)), add(subtype(creature, Type)), forever),
        Context) :-
    do(act_as(_, amass(Type, _)), Context).

% CR 701.48a: learning may trade a card in hand for a new one, or else fetch a Lesson from outside the game.
takes_action(Who, learn) :- do(learn(Who), _).
expands(seq(choose(lesson, Who, 0, 1, and(in(hand), owned_by(Who))),
        if(exists(var(lesson)), seq(discard(var(lesson)), draw(Who, 1)), Fetch))) :-
    do(act_as(Player, learn), _), Who = value(Player),
    Fetch = seq(choose(lesson, Who, 0, 1, and(in(outside), and(subtype(spell, "Lesson"), owned_by(Who)))),
        seq(reveal(var(lesson)), move(var(lesson), hand))).

% CR 701.53a: incubating creates an Incubator with counters.
expands(create(Who, 1, predefined("Incubator"), counters(pt(1, 1), Amount))) :- do(incubate(Who, Amount), _).

% CR 701.56a: time travel concerns the player's permanents and suspended cards that have a time counter.
takes_action(Who, time_travel) :- do(time_travel(Who), _).
timed(Object) :- do(act_as(Player, time_travel), _), counters(Object, "time", _), controls(Player, Object).
timed(Card) :-
    do(act_as(Player, time_travel), _), counters(Card, "time", _), zone(Card, exile), owner(Card, Player),
    ability(Card, _, keyword(suspend; suspend(_, _))).
% CR 701.56a: they pick any of those.
{ travels_time(Object, (forward; back)) } 1 :- timed(Object).
decided(Player, time_travel, Context) :- do(act_as(Player, time_travel), Context), timed(_).
picked(Object) :- travels_time(Object, _).
% CR 701.56a: each gains or loses a time counter.
puts(Object, "time", 1) :- travels_time(Object, back).
propose(remove_counters(Object, "time", 1)) :- travels_time(Object, forward).

% CR 701.57a: discovering exiles down to a cheap enough nonland card, which is cast for free or else taken.
takes_action(Who, discover(Number)) :- do(discover(Who, Amount), _), size(Amount, Number).
sized(Amount) :- do(discover(_, Amount), _).
expands(seq(dig(passed, Who, 1, Cheap),
        seq(remember(discovered, and(var(passed), Cheap)), seq(Exile, seq(Use, Rest))))) :-
    do(act_as(Player, discover(Number)), _), Who = value(Player),
    Cheap = and(non(type(land)), stat(mana_value, le, Number)),
    Exile = seq(move(var(passed), exile), seq(catch_up(passed), catch_up(discovered))),
    Use = seq(offer_discovery(Player, Number), move(and(var(discovered), in(exile)), hand)),
    Rest = move(and(var(passed), in(exile)), library_bottom_random).
% CR 701.57a: a card that could be cast as either of two spells is not covered.
expands(may(value(Player), cast_now(value(Player), var(discovered), unpaid))) :-
    do(offer_discovery(Player, _), Context), bound(Context, discovered, _).
unsupported(discovering_a_card_with_two_spells) :-
    do(offer_discovery(_, _), Context), bound(Context, discovered, Object), card(Object, Card),
    layout(Card, (adventure; modal_dfc)).
% CR 701.57b: abilities trigger on it once it is over.
then(afterwards, happen(discovered, none, Player, Number), Context) :-
    watching(discovered), do(act_as(Player, discover(Number)), Context).

% CR 701.59a: collecting evidence exiles cards with enough mana value from the player's graveyard.
takes_action(Who, collect_evidence(Amount)) :- do(collect_evidence(Who, Amount), _).
expands(seq(choose(evidence, Who, 0, unlimited, and(in(graveyard), and(card, owned_by(Who)))),
        weigh_evidence(Amount))) :-
    do(act_as(Player, collect_evidence(Amount)), _), Who = value(Player).
expands(move(var(evidence), exile)) :- do(weigh_evidence(_), _).
% CR 701.59b: it can't be done with too little. It is covered only where it must be done in full, as a cost.
sized(Amount; sum(mana_value, var(evidence))) :- do(weigh_evidence(Amount), _).
illegal("701.59b", too_little_evidence) :-
    do(weigh_evidence(Amount), _), size(Amount, Wanted), size(sum(mana_value, var(evidence)), Total),
    Total < Wanted.
unsupported(evidence_outside_a_cost) :- do(collect_evidence(_, _), _), not strict.

% CR 701.61a: foraging exiles three cards from the player's graveyard, or sacrifices a Food.
takes_action(Who, forage) :- do(forage(Who), _).
expands(one_of(Who, and(option(1, Cards), option(2, Food)))) :-
    do(act_as(Player, forage), _), Who = value(Player),
    Cards = seq(choose(foraged, Who, 3, 3, and(in(graveyard), and(card, owned_by(Who)))),
        move(var(foraged), exile)),
    Food = seq(
        choose(foraged, Who, 1, 1, and(in(battlefield), and(subtype(artifact, "Food"), controlled_by(Who)))),
        sacrifice(var(foraged))).
then(afterwards, happen(foraged, none, Player, 1), Context) :-
    watching(foraged), do(act_as(Player, forage), Context).

% CR 701.62a: manifesting dread takes one of the top two cards, and the other goes to the graveyard.
takes_action(Who, manifest_dread) :- do(manifest_dread(Who), _).
expands(seq(top(dreaded, Who, 2),
        seq(choose(manifested, Who, 1, 1, var(dreaded)), seq(manifest(Who, var(manifested)), Rest)))) :-
    do(act_as(Player, manifest_dread), _), Who = value(Player),
    Rest = move(and(var(dreaded), in(library)), graveyard).

% CR 701.65a: airbending exiles, and each card's owner may cast it from there for {2}.
expands(seq(remember(airborne, Things), seq(move(var(airborne), exile), permit_airborne))) :-
    do(airbend(_, Things), _).
then(next,
        install(continuous(anywhere, value(Player),
                rule(may_cast(Aloft, instead_pay(mana(pips(generic, 2)))))),
            while(exists(Aloft))),
        Context) :-
    do(permit_airborne, Context), bound(Context, airborne, Old), latest(Old, Card), zone(Card, exile),
    card(Card, _), owner(Card, Player), Aloft = and(value(Card), in(exile)).

% CR 701.68a: blighting puts -1/-1 counters on one of the player's creatures.
takes_action(Who, blight(Amount)) :- do(blight(Who, Amount), _).
expands(seq(choose(blighted, value(Player), 1, 1, Own), put_counters(var(blighted), pt(-1, -1), Amount))) :-
    do(act_as(Player, blight(Amount)), _), own_creature(Own).
