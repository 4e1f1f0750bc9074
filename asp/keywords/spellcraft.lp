% Keywords that stand for an ability that triggers on casting a spell.

% CR 702.108a: prowess, for a noncreature spell.
means(prowess, 1,
        triggered(battlefield, event(cast, non(type(creature)), you, any),
            apply(self, pump(1, 1), end_of_turn))) :-
    keyword(prowess).

% CR 702.101a: extort drains each opponent for {W/B}, and gains as much as was really lost.
means(extort, 1,
        triggered(battlefield, event(cast, any, you, any),
            offer(you, mana(pips(hybrid(w, b), 1)), Drain, nothing))) :-
    keyword(extort),
    Drain = seq(lose_life(opponents(you), 1),
        gain_life(you, total(this_way(event(life_lost, any, opponents(you), any))))).
rules_recall(this_way, life_lost) :- mentions("extort").

% CR 702.191a: increment, for a spell that took more mana than the creature's power or toughness.
means(increment, 1,
        triggered(battlefield, event(cast, any, you, any),
            intervening(Outspent, put_counters(self, pt(1, 1), 1)))) :-
    keyword(increment), Spent = mana_spent(var(object), any),
    Outspent = exists(and(self, and(type(creature), or(stat(power, lt, Spent), stat(toughness, lt, Spent))))).

% on_casting(Keyword, Body) is short for "when you cast this spell".
means(Keyword, 1, triggered(stack, event(cast, self, any, any), Body)) :- on_casting(Keyword, Body).

% CR 702.40a: storm copies the spell for each one cast before it this turn.
on_casting(storm, brew_storm) :- keyword(storm).
rules_recall(this_turn, cast) :- mentions("storm").
then(next, repeat(Count, copy_spell(you, self, new_targets)), Context) :-
    do(brew_storm, Context), bound(Context, self, Spell), history(happened(cast, Spell, _, _, _), Moment),
    Count = #count { Other, Player, Earlier :
        history(happened(cast, Other, Player, _, _), Earlier), Earlier < Moment }.
% CR 702.69a: gravestorm counts the permanents put into graveyards instead.
on_casting(gravestorm, repeat(count(this_turn(event(moves(battlefield, graveyard), any, any, any))),
        copy_spell(you, self, new_targets))) :-
    keyword(gravestorm).
rules_recall(this_turn, moves(battlefield, graveyard)) :- mentions("gravestorm").

% CR 702.56a: replicate copies it for each time its cost was paid.
repeatable(replicate, Cost) :- offers(replicate(Cost)).
on_casting(replicate(Cost), intervening(exists(and(self, paid(replicate))),
        repeat(times_paid(replicate), copy_spell(you, self, new_targets)))) :-
    keyword(replicate(Cost)).
amount(times_paid(Keyword), Context, Times) :-
    need(times_paid(Keyword), Context), var(Context, self, Object),
    Times = #sum { Number : paid(Object, times(Keyword, Number)) }.

% CR 702.78a, 702.153a: conspire taps two creatures that share a colour with it, and casualty sacrifices one.
% Each makes a copy.
copy_price(conspire, Id, seq(choose(plotters(Id), you, 2, 2, Plotter), tap(var(plotters(Id))))) :-
    proposing(Spell), ability(Spell, Id, keyword(conspire)),
    Plotter = and(in(battlefield),
        and(type(creature), and(non(tapped), and(controlled_by(you), shares(colour, self))))).
copy_price(casualty, Id, seq(choose(victim(Id), you, 1, 1, Victim), sacrifice(var(victim(Id))))) :-
    proposing(Spell), ability(Spell, Id, keyword(casualty(Power))),
    Victim = and(in(battlefield), and(type(creature), and(controlled_by(you), stat(power, ge, Power)))).
extra(Keyword, Cost) :- copy_price(Keyword, _, Cost).
% CR 702.78b, 702.153b: each instance is paid for, and triggers, on its own.
add(paid(Spell, instance(Id))) :- copy_price(Keyword, Id, Cost), opts_for(Keyword, Cost), proposing(Spell).
on_casting(Keyword, intervening(instance_paid, copy_spell(you, self, new_targets))) :-
    keyword(Keyword), Keyword = (conspire; casualty(_)).
holds(instance_paid, Context) :-
    need(instance_paid, Context), origin(Context, key(Spell, id(Line, of(Detail, _)))),
    paid(Spell, instance(id(Line, Detail))).
% CR 702.56b, 702.157b, 702.175b, 702.152b: so are these, but a spell records only which keyword was paid for.
paid_apart(replicate, Id) :- proposing(Spell), ability(Spell, Id, keyword(replicate(_))).
paid_apart(squad, Id) :- proposing(Spell), ability(Spell, Id, keyword(squad(_))).
paid_apart(offspring, Id) :- proposing(Spell), ability(Spell, Id, keyword(offspring(_))).
paid_apart(blitz, Id) :- proposing(Spell), ability(Spell, Id, keyword(blitz(_))).
unsupported(several_instances(Keyword)) :- paid_apart(Keyword, One), paid_apart(Keyword, Two), One < Two.

% CR 702.144a: demonstrate may copy it, and then an opponent copies it too.
on_casting(demonstrate, may(you, seq(copy_spell(you, self, new_targets),
        seq(choose(pupil, you, 1, 1, opponents(you)), copy_spell(var(pupil), self, new_targets))))) :-
    keyword(demonstrate).

% CR 702.85a: cascade exiles down to a cheaper nonland card, which may be cast for nothing.
% The rest go to the bottom at random.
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
propose(move(Card, library_bottom_random, effect)) :-
    do(shelve_rest(Name), Context), bound(Context, Name, Old), latest(Old, Card), zone(Card, exile).

% CR 702.60a: ripple may reveal the top cards and cast those with the spell's name for nothing.
% The rest go to the bottom.
on_casting(ripple(Number), may(you, seq(top(rippled, you, Number),
        seq(for_each(namesake, Namesakes, may(you, cast_now(you, var(namesake), unpaid))), Rest)))) :-
    keyword(ripple(Number)), Namesakes = and(var(rippled), shares(name, self)),
    Rest = move(and(var(rippled), in(library)), library_bottom).

% CR 702.50a: after an epic spell its controller casts no more, and copies it each upkeep.
% Those copies lack epic.
add(program(Spell, line(9500, begin_epic))) :- proposing(Spell), offers(epic).
epic_begins(Spell) :- do(begin_epic, Spell), not bound(Spell, retold, yes).
assign(Spell, retold, yes) :- epic_begins(Spell).
then(next(1), apply(you, rule(cant_cast(spell)), forever), Spell) :- epic_begins(Spell).
then(next(2),
        install(triggered(anywhere, event(begins(upkeep), any, you, any), copy_spell(you, self, new_targets)),
            forever), Spell) :-
    epic_begins(Spell).
