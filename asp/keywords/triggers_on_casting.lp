% Keywords that stand for an ability that triggers on casting a spell.
% One that triggers on its own spell derives on_casting(Keyword, Body).

% CR 702.40a: storm copies the spell for each one cast before it this turn.
on_casting(storm, brew_storm) :- keyword(storm).
rules_recall(this_turn, cast) :- mentions("storm").
then(next, repeat(Count, copy_spell(you, self, new_targets)), Context) :-
    do(brew_storm, Context), bound(Context, self, Spell), history(happened(cast, Spell, _, _, _), Moment),
    Count = #count { Other, Player, Earlier :
        history(happened(cast, Other, Player, _, _), Earlier), Earlier < Moment }.

% CR 702.60a: ripple may reveal the top cards and cast those with the spell's name for nothing.
% The rest go to the bottom.
on_casting(ripple(Number),
        may(you,
            seq(top(rippled, you, Number),
                seq(for_each(namesake, Namesakes, may(you, cast_now(you, var(namesake), unpaid))), Rest)))) :-
    keyword(ripple(Number)), Namesakes = and(var(rippled), shares(name, self)),
    Rest = move(and(var(rippled), in(library)), library_bottom).

% CR 702.69a: gravestorm copies it for each permanent put into a graveyard this turn.
on_casting(gravestorm,
        repeat(count(this_turn(event(moves(battlefield, graveyard), any, any, any))),
            copy_spell(you, self, new_targets))) :-
    keyword(gravestorm).
rules_recall(this_turn, moves(battlefield, graveyard)) :- mentions("gravestorm").

% CR 702.85a: cascade exiles down to a cheaper nonland card, which may be cast for nothing.
on_casting(cascade,
        seq(let(limit, sum(mana_value, self)),
            seq(dig(cascaded, you, 1, Cheaper), seq(remember(hit, and(var(cascaded), Cheaper)), Rest)))) :-
    keyword(cascade), Cheaper = and(non(type(land)), stat(mana_value, lt, number(limit))),
    Rest = seq(move(var(cascaded), exile),
        seq(if(exists(var(hit)), may(you, cast_hit), nothing), shelve_rest(cascaded))).
then(next(1), cast_at(Player, Card, unpaid), Context) :-
    do(cast_hit, Context), actor(Player), bound(Context, hit, Old), latest(Old, Card), zone(Card, exile).
% The spell itself must be cheaper too.
then(next(2), check_hit, Context) :- do(cast_hit, Context).
illegal("702.85a", not_that_way(Spell)) :-
    do(check_hit, Context), bound(Context, hit, Old), latest(Old, Spell), has(Spell, mana_value(Value)),
    bound(Context, limit, Limit), Value >= Limit.
% The rest go to the bottom at random.
propose(move(Card, library_bottom_random, effect)) :-
    do(shelve_rest(Name), Context), bound(Context, Name, Old), latest(Old, Card), zone(Card, exile).

% CR 702.101a: extort drains each opponent for {W/B}, and gains as much as was really lost.
means(extort, 1,
        triggered(battlefield, event(cast, any, you, any),
            offer(you, mana(pips(hybrid(w, b), 1)), Drain, nothing))) :-
    keyword(extort),
    Drain = seq(lose_life(opponents(you), 1),
        gain_life(you, total(this_way(event(life_lost, any, opponents(you), any))))).
rules_recall(this_way, life_lost) :- mentions("extort").

% CR 702.108a: prowess gives a bonus for each noncreature spell.
means(prowess, 1,
        triggered(battlefield, event(cast, non(type(creature)), you, any),
            apply(self, pump(1, 1), end_of_turn))) :-
    keyword(prowess).

% CR 702.144a: demonstrate may copy it, and then an opponent copies it too.
on_casting(demonstrate,
        may(you,
            seq(copy_spell(you, self, new_targets),
                seq(choose(pupil, you, 1, 1, opponents(you)), copy_spell(var(pupil), self, new_targets))))) :-
    keyword(demonstrate).

% CR 702.191a: increment gives a counter for a spell that took more mana than its power or toughness.
means(increment, 1,
        triggered(battlefield, event(cast, any, you, any),
            intervening(Outspent, put_counters(self, pt(1, 1), 1)))) :-
    keyword(increment), Spent = mana_spent(var(object), any),
    Outspent = exists(and(self, and(type(creature), or(stat(power, lt, Spent), stat(toughness, lt, Spent))))).
