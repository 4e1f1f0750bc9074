- card: Qasali Ambusher
  lines: 2
  key: 1ec4a58e7d388589
  means:
  - continuous(anywhere, provided(both(exists(and(and(in(battlefield), type(creature)), attacking(you))),
      both(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))), exists(and(in(battlefield),
      subtype(land, "Plains"), controlled_by(you))))), you), rule(other_price(self, with_rider(unpaid,
      allow_flash(var(spell))))))
- card: Quakebringer
  lines: 2
  key: 6fba6e9f0af5269f
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), damage(self, opponents(you), 2))
  - triggered(graveyard, event(begins(upkeep), any, provided(exists(and(in(battlefield), subtype(creature, "Giant"),
      controlled_by(you))), you), any), damage(self, opponents(you), 2))
- card: Quarantine Field
  lines: 2
  key: 958e30ab6f5f7ff1
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, sum(counters("isolation"), self),
      and(in(battlefield), non(type(land)), controlled_by(opponents(you))), exile_until_leaves(target(1))))
- card: Quarry Colossus
  lines: 1
  key: 66ee4b20ff9a4d33
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      seq(let(x, count(and(in(battlefield), subtype(land, "Plains"), controlled_by(you)))), move(target(1),
      library_at(plus(x, 1))))))
- card: Quarum Trench Gnomes
  lines: 1
  key: 6b5914f8411c1c31
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, and(in(battlefield), subtype(land, "Plains")),
      install(replacement(anywhere, event(tapped_for_mana, target(1), any, any), recolour(value(w), value(c))),
      forever)))
- card: Queen Kayla bin-Kroog
  lines: 1
  key: 0433fb2c38957b6a
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol, sorcery_timing),
      seq(discard(and(in(hand), owned_by(you))),
        draw(you, count(objects(this_way(event(discarded, any, any, any))))),
        remember(11,
          and(found_in(graveyard, objects(this_way(event(discarded, any, any, any)))),
            or(type(artifact), type(creature)))),
        choose(12, you, 0, 1, and(var(11), stat(mana_value, eq, 1))),
        choose(13, you, 0, 1, and(var(11), stat(mana_value, eq, 2))),
        choose(14, you, 0, 1, and(var(11), stat(mana_value, eq, 3))),
        put(or(var(12), var(13), var(14)), under(you))))
- card: Quest for Pure Flame
  lines: 2
  key: edd3c1ee4ecb0845
  means:
  - activated(battlefield, and(remove_counters(self, "quest", 4), sacrifice(self)), install(replacement(anywhere,
      event(damage(any), controlled_by(you), any, or(in(battlefield), players)), resize(times(2, number(amount)))),
      end_of_turn))
- card: Quicksilver Dragon
  lines: 2
  key: 24f815de98cdd93b
  means:
  - activated(battlefield, mana(pips(u, 1)), targeting(1, 1, 1, spell, if(exists(and(target(1), single_target,
      targets(self))), seq(choose(21, you, 1, 1, and(except(and(in(battlefield), type(creature)), self),
      open_to(target(1)))), change_target_to(target(1), var(21))), nothing)))
- card: Quicksilver Elemental
  lines: 1
  key: ddb43ea8ba330d91
  means:
  - activated(battlefield, mana(pips(u, 1)), targeting(1, 1, 1, and(in(battlefield), type(creature)), apply(self,
      gain_activated(target(1), normal_price), end_of_turn)))
- card: Quicksilver Elemental
  lines: 2
  key: 54c14126192367f6
  means:
  - continuous(battlefield, you, rule(spend_as_any_on(u, self)))
- card: Quicksilver Fountain
  lines: 2
  key: a5c6e0115041dbd0
  means:
  - triggered(battlefield, event(begins(end), any, any, any), intervening(none(and(in(battlefield), type(land),
      non(subtype(land, "Island")))), remove_counters(and(in(battlefield), type(land)), "flood", all)))
- card: "Quintorius, Loremaster"
  lines: 3
  key: 7adf4194cbbbd905
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(r, 1), pips(w, 1))), tap_symbol, seq(choose(31, you, 1,
      1, and(in(battlefield), subtype(creature, "Spirit"), controlled_by(you))), sacrifice(var(31)))), targeting(1, 1,
      1, and(in(exile), linked(exiled)), apply(you, rule(may_cast(target(1), with_rider(unpaid,
      install(replacement(anywhere, event(moves(stack, graveyard), var(spell), any, any), to_zone(library_bottom)),
      once(end_of_turn))))), end_of_turn)))
