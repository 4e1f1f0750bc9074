% Keywords that stand for an ability that triggers when a permanent enters. Soulbond has its own file.
% Most derive on_entry(Keyword, Body).

%! exploiting(Object, Victim): The object's exploit ability is sacrificing that creature (CR 702.110b).

% CR 702.72a: champion exiles another permanent until this one leaves, or else is sacrificed.
on_entry(champion(Kind),
        offer(you, seq(choose(ward, you, 1, 1, Other), move(var(ward), exile)), nothing, sacrifice(self))) :-
    keyword(champion(Kind)), Other = except(and(in(battlefield), and(Kind, controlled_by(you))), self).
means(champion(Kind), 3,
        triggered(battlefield, event(moves(battlefield, anywhere), self, any, any),
            put(linked(exiled), under_owner))) :-
    keyword(champion(Kind)).
rules_recall(linked, exiled) :- mentions("champion").

% CR 702.75a: hideaway exiles one of the top cards face down, and the rest go to the bottom at random.
on_entry(hideaway(Number),
        seq(top(seen, you, Number),
            seq(choose(stowed, you, 1, 1, var(seen)), seq(move(var(stowed), exile_face_down), Rest)))) :-
    keyword(hideaway(Number)), Rest = move(and(var(seen), in(library)), library_bottom_random).

% CR 702.92a, 702.163a, 702.182a: living weapon, for Mirrodin! and job select each create a creature, and
% attach the Equipment to it.
on_entry(Keyword,
        seq(create(you, 1, token(and(type(creature), Traits)), nothing), seq(name_tokens, Equip))) :-
    equipped_token(Keyword, Traits),
    Equip = seq(choose(bearer, you, 1, 1, var(tokens)), attach(self, var(bearer))).
% CR 702.92a: that of living weapon is a 0/0 Germ.
equipped_token(living_weapon,
        and(name("Phyrexian Germ Token"),
            and(subtype(creature, "Phyrexian"),
                and(subtype(creature, "Germ"), and(colour(b), and(power(0), toughness(0))))))) :-
    keyword(living_weapon).

% CR 702.100a: evolve, when a creature with greater power or toughness enters.
% CR 702.100c: both must be creatures.
means(evolve, 1,
        triggered(battlefield, event(enters, and(type(creature), controlled_by(you)), any, any),
            intervening(Outgrown, Grow))) :-
    keyword(evolve), Grow = put_counters(self, pt(1, 1), 1),
    Outgrown = both(exists(and(self, type(creature))),
        exists(and(var(object),
            or(stat(power, gt, sum(power, self)), stat(toughness, gt, sum(toughness, self)))))).

% CR 702.110a: exploit offers a sacrifice.
on_entry(exploit, may(you, seq(choose(victim, you, 1, 1, Victims), exploit_victim))) :-
    keyword(exploit),
    Victims = except(and(in(battlefield), and(type(creature), controlled_by(you))), unsacrificeable).
exploiting(Object, Victim) :-
    do(exploit_victim, Context), bound(Context, self, Object), bound(Context, victim, Victim).
propose(move(Victim, graveyard, sacrificed)) :- exploiting(_, Victim).
% CR 702.110b: other abilities can trigger on it, even those of the creature that is sacrificed.
occurs(exploited, Object, Player, Victim, 1) :-
    watching(exploited), exploiting(Object, Victim), permanent(Object), actor(Player).
looks_back(exploited) :- watching(exploited).

% CR 702.123a: fabricate is counters or else Servos. A permanent that has left can take no counters.
on_entry(fabricate(Number),
        if(exists(Able), either_way(put_counters(self, pt(1, 1), Number), Servos), Servos)) :-
    keyword(fabricate(Number)), Able = and(self, and(in(battlefield), non(stunted))),
    Servos = create(you, Number,
        token(and(name("Servo Token"),
            and(type(artifact),
                and(type(creature), and(subtype(creature, "Servo"), and(power(1), toughness(1))))))),
        nothing).

% CR 702.124j: "partner with" lets a player fetch the named card.
means(partner_with(Name), 1,
        triggered(battlefield, event(enters, self, any, any),
            targeting(1, 1, 1, players, may(target(1), Fetch)))) :-
    keyword(partner_with(Name)),
    Fetch = seq(search(partner, target(1), 1, 1, and(in(library), and(owned_by(target(1)), Name))),
        seq(move(var(partner), hand), shuffle(target(1)))).

% CR 702.163a: for Mirrodin! brings a 2/2 Rebel (see living weapon).
equipped_token(for_mirrodin,
        and(name("Rebel Token"),
            and(subtype(creature, "Rebel"), and(colour(r), and(power(2), toughness(2)))))) :-
    keyword(for_mirrodin).

% CR 702.165a: backup puts counters on a creature.
on_entry(backup(Number),
        targeting(1, 1, 1, and(in(battlefield), type(creature)),
            seq(put_counters(target(1), pt(1, 1), Number), lend))) :-
    keyword(backup(Number)).
% CR 702.165a: another creature is also lent the abilities printed below this one, except for backup.
backup_source(Values, Line, Target) :-
    do(lend, Context), origin(Context, key(Object, id(Line, _))), has(Object, copiable(Values)),
    bound(Context, target(1), Target), Target != Object.
asks_traits(Values) :- backup_source(Values, _, _).
own_backup(Id) :- backup_source(Values, _, _), trait(Values, ability(Id, keyword(backup(_)))).
add(alters(fresh(loan), Target, gain(Ability)); stamp(fresh(loan), fresh(loan));
        lasting(fresh(loan), end_of_turn)) :-
    backup_source(Values, Line, Target), trait(Values, ability(id(Below, Detail), Ability)), Below > Line,
    not own_backup(id(Below, Detail)).

% CR 702.182a: job select brings a 1/1 Hero (see living weapon).
equipped_token(job_select,
        and(name("Hero Token"), and(subtype(creature, "Hero"), and(power(1), toughness(1))))) :-
    keyword(job_select).
