- card: "Xanathar, Guild Kingpin"
  lines: 1
  key: e249e7fd73c655ae
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      seq(apply(target(1), rule(cant_cast(any)), end_of_turn), apply(you, rule(may_play(and(on_top,
      owned_by(target(1))), any_colour_price)), end_of_turn))))
- card: Xander's Pact
  lines: 2
  key: e1d9f55a8d6ef97e
  means:
  - spell(seq(top(21, opponents(you), 1), move(var(21), exile), apply(you, rule(may_cast(var(21), life_price)),
      end_of_turn)))
- card: Xathrid Demon
  lines: 2
  key: 829e06ebe3bfea68
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(21, you, 1, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), self)), sacrifice(var(21)),
      if(exists(objects(this_way(event(sacrificed, any, any, any)))), lose_life(opponents(you), sum(power, var(21))),
      seq(tap(self), lose_life(you, 7)))))
- card: Xathrid Gorgon
  lines: 2
  key: 92159460cd9df576
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(b, 1))), tap_symbol), targeting(1, 1, 1,
      and(in(battlefield), type(creature)), seq(put_counters(target(1), "petrification", 1), apply(target(1),
      and(gain(keyword(defender)), clear(colour), add(type(artifact)), rule(cant_activate(all))), forever))))
- card: "Xira, the Golden Sting"
  lines: 2
  key: 12ec8d4851f4fb74
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, except(and(in(battlefield),
      type(creature), non(with_counter("egg"))), self), seq(put_counters(target(1), "egg", 1),
      install(triggered(anywhere, event(moves(battlefield, graveyard), target(1), any, any),
      intervening(exists(and(var(object), with_counter("egg"))), seq(draw(you, 1), create(you, 1,
      token(and(name("Insect Token"), colour(b), subtype(creature, "Insect"), type(creature), power(1), toughness(1),
      ability(id(1, 1), keyword(flying)))), nothing)))), once(forever)))))
- card: Xu-Ifit, Osteoharmonist
  lines: 1
  key: 2629a2f3dcdc1af1
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing),
      targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you)),
        put(target(1), and(under(you), being(and(add(subtype(creature, "Skeleton")), lose_all))))))
