- card: Thassa's Oracle
  lines: 1
  key: a9746f2c0dd7a2e3
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(let(x, devotion(value(u))), top(11, you, x),
      reveal(var(11)), choose(12, you, 0, 1, var(11)), move(var(12), library_top), move(except(var(11), var(12)),
      library_bottom_random), if(compare(x, ge, count(and(in(library), owned_by(you)))), win(you), nothing)))
- card: Atraxa, Grand Unifier
  lines: 2
  key: eca3132f1df00e72
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(21, you, 10), reveal(var(21)), choose(22, you, 0, 1,
      and(var(21), type(artifact))), collect(29, var(22)), choose(22, you, 0, 1, except(and(var(21), type(battle)),
      var(29))), collect(29, var(22)), choose(22, you, 0, 1, except(and(var(21), type(creature)), var(29))),
      collect(29, var(22)), choose(22, you, 0, 1, except(and(var(21), type(enchantment)), var(29))), collect(29,
      var(22)), choose(22, you, 0, 1, except(and(var(21), type(instant)), var(29))), collect(29, var(22)), choose(22,
      you, 0, 1, except(and(var(21), type(kindred)), var(29))), collect(29, var(22)), choose(22, you, 0, 1,
      except(and(var(21), type(land)), var(29))), collect(29, var(22)), choose(22, you, 0, 1, except(and(var(21),
      type(planeswalker)), var(29))), collect(29, var(22)), choose(22, you, 0, 1, except(and(var(21), type(sorcery)),
      var(29))), collect(29, var(22)), move(var(29), hand), move(except(var(21), var(29)), library_bottom_random)))
- card: Animate Dead
  lines: 2
  key: 83d94ddbeb547b3a
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, in(battlefield))),
      seq(apply(self, and(lose(keyword(enchant(and(in(graveyard), card, type(creature))))),
      gain(keyword(enchant(and(in(battlefield), type(creature), linked(enters)))))), forever), remember(21, host),
      put(var(21), under(you)), attach(self, var(21)), install(triggered(anywhere, event(moves(battlefield, anywhere),
      self, any, any), sacrifice(var(21))), once(forever)))))
- card: Dance of the Dead
  lines: 2
  key: 35da3e50b81e4e0b
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, in(battlefield))),
      seq(apply(self, and(lose(keyword(enchant(and(in(graveyard), card, type(creature))))),
      gain(keyword(enchant(and(in(battlefield), type(creature), linked(enters)))))), forever), remember(21, host),
      put(var(21), and(tapped, under(you))), attach(self, var(21)), install(triggered(anywhere,
      event(moves(battlefield, anywhere), self, any, any), sacrifice(var(21))), once(forever)))))
- card: Sylvan Library
  lines: 1
  key: c6472e52bb45157b
  means:
  - triggered(battlefield, event(begins(draw), any, you, any), offer(you, draw(you, 2), seq(choose(11, you, 2, 2,
      and(in(hand), owned_by(you), objects(this_turn(event(drawn, card, you, any))))), for_each(12, var(11),
      offer(you, pay_life(4), nothing, move(var(12), library_top)))), nothing))
- card: Gilded Drake
  lines: 2
  key: 523f4b57fa9cf386
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), regardless(if(both(exists(and(self, in(battlefield))), exists(except(target(1),
      controlled_by(controller(self))))), exchange_control(self, target(1)), sacrifice(self)))))
- card: Sepulchral Primordial
  lines: 2
  key: 7c259307d189a242
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(opponents(you)), and(in(graveyard),
      card, type(creature), owned_by(opponents(you))), target_set(1, one_per_controller, seq(choose(21, you, 0,
      unlimited, target(1)), put(var(21), under(you))))))
- card: Diluvian Primordial
  lines: 2
  key: 7550ba1322f292f5
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(opponents(you)), and(in(graveyard),
      card, or(type(instant), type(sorcery)), owned_by(opponents(you))), target_set(1, one_per_controller,
      cast_each_now(you, target(1), then_exile(unpaid)))))
- card: Hydroid Krasis
  lines: 1
  key: 0e3bd9b3a64f8749
  means:
  - triggered(stack, event(cast, self, you, any), seq(gain_life(you, half(down, x)), draw(you, half(down, x))))
- card: Etali, Primal Conqueror
  lines: 2
  key: db8773e6f252018f
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(21, players, seq(dig(22, var(21), 1,
      non(type(land))), move(var(22), exile))), remember(23, and(objects(this_way(event(exiled, any, any, any))),
      non(type(land)))), cast_each_now(you, var(23), unpaid)))
- card: Plargg and Nassari
  lines: 1
  key: 9272034f4e525e82
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(for_each(11, players, seq(dig(12, var(11), 1,
      non(type(land))), move(var(12), exile))), remember(13, and(objects(this_way(event(exiled, any, any, any))),
      non(type(land)))), choose(14, you, 1, 1, opponents(you)), choose(15, var(14), 1, 1, var(13)), remember(16,
      except(var(13), var(15))), repeat(2, may(you, cast_now(you, var(16), unpaid)))))
- card: Hellkite Courser
  lines: 2
  key: 5bbb218baafe5cfa
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(choose(21, you, 1, 1, and(in(command),
      commander, owned_by(you))), put(var(21), under(you)), apply(var(21), gain(keyword(haste)), forever),
      install(triggered(anywhere, event(begins(end), any, any, any), move(var(21), command)), once(forever)))))
- card: Cataclysmic Gearhulk
  lines: 2
  key: 8c237e8f458a035b
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(21, players, seq(choose(22, var(21), 1, 1,
      and(in(battlefield), non(type(land)), type(artifact), controlled_by(var(21)))), choose(23, var(21), 1, 1,
      and(in(battlefield), type(creature), non(type(land)), controlled_by(var(21)))), choose(24, var(21), 1, 1,
      and(in(battlefield), non(type(land)), type(enchantment), controlled_by(var(21)))), choose(25, var(21), 1, 1,
      and(in(battlefield), non(type(land)), type(planeswalker), controlled_by(var(21)))),
      sacrifice(except(and(in(battlefield), non(type(land)), controlled_by(var(21))), or(var(22), var(23), var(24),
      var(25)))))))
- card: Agitator Ant
  lines: 1
  key: c65763fbe78854c1
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(for_each(11, players, may(var(11), seq(choose(12,
      var(11), 1, 1, and(in(battlefield), type(creature), controlled_by(var(11)))), put_counters(var(12), pt(1, 1),
      2)))), goad(you, objects(this_way(event(counters_put(any), any, any, any))))))
- card: Orzhov Advokist
  lines: 1
  key: 69847e75377a56fe
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(for_each(11, players, offer(var(11),
      seq(choose(12, var(11), 1, 1, and(in(battlefield), type(creature), controlled_by(var(11)))),
      put_counters(var(12), pt(1, 1), 2)), collect("willing", var(11)), nothing)), if(exists(var("willing")),
      ongoing(and(in(battlefield), type(creature), controlled_by(var("willing"))), rule(cant_attack(or(you,
      and(type(planeswalker), controlled_by(you))))), your_next_turn), nothing)))
- card: Descendants' Path
  lines: 1
  key: 2ed93db8c69969f9
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), type(creature), shares(creature_type, and(in(battlefield), type(creature),
      controlled_by(you))))), may(you, cast_now(you, var(11), unpaid)), nothing), move(and(var(11), in(library)),
      library_bottom)))
- card: Matter Reshaper
  lines: 2
  key: a6232b675c3c57c8
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(top(21, you, 1), reveal(var(21)),
      if(exists(and(var(21), permanent_type, stat(mana_value, le, 3))), may(you, put(var(21), under(you))), nothing),
      move(and(var(21), in(library)), hand)))
- card: Braids, Arisen Nightmare
  lines: 1
  key: 26ee7aff7d36e355
  means:
  - triggered(battlefield, event(begins(end), any, you, any), offer(you, seq(choose(11, you, 1, 1,
      and(in(battlefield), controlled_by(you), or(type(artifact), type(creature), type(enchantment), type(land),
      type(planeswalker)))), sacrifice(var(11))), seq(for_each(12, opponents(you), offer(var(12), seq(choose(13,
      var(12), 1, 1, and(in(battlefield), controlled_by(var(12)), shares(type, var(11)))), sacrifice(var(13))),
      collect("willing", var(12)), nothing)), for_each(14, except(opponents(you), var("willing")),
      seq(lose_life(var(14), 2), draw(you, 1)))), nothing))
- card: Claim Jumper
  lines: 2
  key: 5e2e4744f8dd66f7
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(opponents(you),
      stat(controlling(and(in(battlefield), type(land))), gt, count(and(in(battlefield), type(land),
      controlled_by(you)))))), seq( may(you, seq(collect("willing", you), search(21, you, 0, 1, and(in(library),
      subtype(land, "Plains"), owned_by(you))), put(var(21), and(tapped, under(you))))), if(exists(and(opponents(you),
      stat(controlling(and(in(battlefield), type(land))), gt, count(and(in(battlefield), type(land),
      controlled_by(you)))))), may(you, seq(collect("willing", you), search(22, you, 0, 1, and(in(library),
      subtype(land, "Plains"), owned_by(you))), put(var(22), and(tapped, under(you))))), nothing),
      shuffle(var("willing")))))
- card: Greenbelt Rampager
  lines: 1
  key: 6baec26cc34246e3
  means:
  - triggered(battlefield, event(enters, self, any, any), if(compare(sum(counters("energy"), you), ge, 2),
      remove_counters(you, "energy", 2), seq(move(self, hand), put_counters(you, "energy", 1))))
- card: Phyrexian Dreadnought
  lines: 2
  key: c9201ecc39f5bdcd
  means:
  - triggered(battlefield, event(enters, self, any, any), offer(you, seq(choose(21, you, 1, unlimited,
      and(in(battlefield), type(creature), controlled_by(you))), require(compare(sum(power, var(21)), ge, 12)),
      sacrifice(var(21))), nothing, sacrifice(self)))
- card: Phabine, Boss's Confidant
  lines: 2
  key: c90162060dd10bd5
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(top(21, players, 1), reveal(var(21)),
      create(you, count(and(var(21), type(land))), token(and(name("Citizen Token"), colour(g), colour(w),
      subtype(creature, "Citizen"), type(creature), power(1), toughness(1))), nothing), apply(and(in(battlefield),
      type(creature), controlled_by(you)), pump(count(and(var(21), non(type(land)))), count(and(var(21),
      non(type(land))))), end_of_turn), draw(players, 1)))
- card: Selvala's Enforcer
  lines: 1
  key: 03d097d34ec29a14
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(11, players, 1), reveal(var(11)), put_counters(self,
      pt(1, 1), count(and(var(11), non(type(land))))), draw(players, 1)))
- card: Dawnbreak Reclaimer
  lines: 2
  key: 6717d3e82e3a9959
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(choose(21, you, 1, 1, and(in(graveyard), card,
      type(creature), owned_by(opponents(you)))), if(exists(var(21)), remember(22, owner(var(21))), choose(22, you, 1,
      1, opponents(you))), choose(23, var(22), 1, 1, and(in(graveyard), card, type(creature), owned_by(you))),
      may(you, put(or(var(21), var(23)), under_owner))))
- card: Ardenn, Intrepid Archaeologist
  lines: 1
  key: 9fecb44eace8c9c0
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, or(in(battlefield),
      players), seq(choose(11, you, 0, unlimited, and(in(battlefield), or(subtype(enchantment, "Aura"),
      subtype(artifact, "Equipment")), controlled_by(you))), attach(var(11), target(1)))))
- card: Cityscape Leveler
  lines: 2
  key: 8df17ccf280abc64
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 0, 1, and(in(battlefield), non(type(land))),
      seq(destroy(target(1)), create(controller(target(1)), 1, predefined("Powerstone"), tapped))))
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(battlefield), non(type(land))),
      seq(destroy(target(1)), create(controller(target(1)), 1, predefined("Powerstone"), tapped))))
- card: Culling Scales
  lines: 1
  key: bb096c9bd944f1df
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      non(type(land)), stat(mana_value, eq, least(mana_value, and(in(battlefield), non(type(land)))))),
      destroy(target(1))))
- card: Infinite Reflection
  lines: 2
  key: 9437d4ef634a1da5
  means:
  - triggered(battlefield, event(enters, and(self, attached_to(and(in(battlefield), type(creature)))), any, any),
      apply(except(and(in(battlefield), type(creature), non(token), controlled_by(you)), host), copy(host, nothing),
      forever))
- card: Paradox Haze
  lines: 2
  key: 8a687cadcb50b47f
  means:
  - triggered(battlefield, nth(1, event(begins(upkeep), any, host, any)), extra_step(upkeep))
- card: Y'shtola Rhul
  lines: 1
  key: 7d5818411d3ca3ae
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), seq(move(target(1), exile), put(target(1), under_owner),
      if(compare(count(this_turn(event(begins(end), any, you, any))), le, 1), extra_step(end), nothing))))
- card: Starving Revenant
  lines: 1
  key: bbfe1a87cbe5ff0a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(11, you, 2), surveil(you, 2),
      repeat(count(and(var(11), in(library))), seq(draw(you, 1), lose_life(you, 3)))))
- card: Ulamog, the Defiler
  lines: 1
  key: aac68b5bc987f610
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 1, 1, opponents(you), seq(top(11, target(1), half(up,
      count(and(in(library), owned_by(target(1)))))), move(var(11), exile))))
- card: Valakut Exploration
  lines: 2
  key: e227acc0023b9006
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(and(in(exile), linked(exiled))),
      seq(remember(21, and(in(exile), linked(exiled))), move(var(21), graveyard), damage(self, opponents(you),
      count(var(21))))))
- card: Amped Raptor
  lines: 2
  key: 1f7af9045bdc521a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(put_counters(you, "energy", 2), if(exists(and(self,
      paid(cast_from(hand)))), seq(dig(21, you, 1, non(type(land))), remember(22, and(var(21), non(type(land)))),
      move(var(21), exile), may(you, cast_now(you, var(22), instead_pay(remove_counters(you, "energy",
      sum(mana_value, self)))))), nothing)))
- card: Wernog, Rider's Chaplain
  lines: 1
  key: fbc6d1049e16f31b
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(moves(battlefield, anywhere), self, any, any)),
      seq(for_each(11, opponents(you), may(var(11), seq(collect("willing", var(11)), investigate(var(11), 1)))),
      lose_life(except(opponents(you), var("willing")), 1), investigate(you, plus(1, count(var("willing"))))))
- card: Cartographer's Hawk
  lines: 2
  key: 8f041068f1695d86
  means:
  - triggered(battlefield, event(damage(combat), self, any, and(players, stat(controlling(and(in(battlefield),
      type(land))), gt, count(and(in(battlefield), type(land), controlled_by(you)))))), if(exists(and(self,
      in(battlefield))), seq(move(self, hand), may(you, seq(search(21, you, 0, 1, and(in(library),
      subtype(land, "Plains"), owned_by(you))), put(var(21), and(tapped, under(you))), shuffle(you)))), nothing))
- card: Mister Negative
  lines: 2
  key: ce91919fcf9db22b
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you), seq(may(you,
      exchange_life(you, target(1))), draw(you, total(this_way(event(life_lost, any, you, any)))))))
- card: Parker Luck
  lines: 1
  key: 68a63e95bf3b0095
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 2, 2, players, seq(top(11, target(1), 1),
      reveal(var(11)), if(compare(count(target(1)), eq, 2), for_each(12, target(1), lose_life(var(12), sum(mana_value,
      except(var(11), owned_by(var(12)))))), nothing), move(var(11), hand))))
- card: Keen Duelist
  lines: 1
  key: fe1783d2312370a4
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      seq(top(11, you, 1), top(12, target(1), 1), reveal(or(var(11), var(12))), together(seq(lose_life(you,
      sum(mana_value, var(12))), lose_life(target(1), sum(mana_value, var(11))))), move(or(var(11), var(12)), hand))))
- card: Duskmantle Seer
  lines: 2
  key: 9cf09cdc808487d2
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), for_each(21, players, seq(top(22, var(21), 1),
      reveal(var(22)), lose_life(var(21), sum(mana_value, var(22))), move(var(22), hand))))
- card: Doomsday Excruciator
  lines: 2
  key: 4693f479d001e10b
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast)), for_each(21,
      players, seq(top(22, var(21), minus(count(and(in(library), owned_by(var(21)))), 6)), move(var(22),
      exile_face_down)))))
- card: Academy Loremaster
  lines: 1
  key: ffc09809783ebf38
  means:
  - triggered(battlefield, event(begins(draw), any, players, any), offer(var(player), draw(var(player), 1),
      apply(var(player), rule(spell_cost(any, more(2))), end_of_turn), nothing))
- card: Invasion of Alara
  lines: 1
  key: 37b239a7b4f2cafa
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(dig(11, you, 2, and(non(type(land)),
      stat(mana_value, le, 4))), move(var(11), exile), remember(12, objects(this_way(event(exiled, any, any, any)))),
      remember(13, and(var(12), non(type(land)), stat(mana_value, le, 4))), may(you, cast_now(you, var(13), unpaid)),
      choose(14, you, 1, 1, and(var(13), in(exile))), move(var(14), hand), move(and(var(12), in(exile)),
      library_bottom_random)))
- card: Awaken the Maelstrom
  lines: 2
  key: 9b8807ee35fde50e
  means:
  - spell(targeting(1, 1, 1, players, targeting(2, 1, 1, and(in(battlefield), controlled_by(opponents(you))),
      seq(draw(target(1), 2), may(you, seq(choose(21, you, 1, 1, and(in(hand), type(artifact), owned_by(you))),
      put(var(21), under(you)))), choose(22, you, 1, 1, and(in(battlefield), controlled_by(you))), create(you, 1,
      copy_of(var(22), nothing), nothing), distribute(and(in(battlefield), type(creature), controlled_by(you)),
      pt(1, 1), 3), destroy(target(2))))))
- card: Steamcore Scholar
  lines: 2
  key: 78dcc485c0fa6379
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(draw(you, 2), offer(you, seq(choose(21, you, 1, 1,
      and(in(hand), owned_by(you), or(or(type(instant), type(sorcery)), and(type(creature), keyword(flying))))),
      discard(var(21))), nothing, seq(choose(22, you, 2, 2, and(in(hand), owned_by(you))), discard(var(22))))))
- card: Bringer of the Last Gift
  lines: 2
  key: f805d3dc3482c31e
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast)), seq(remember(21,
      and(in(graveyard), card, type(creature))), sacrifice(except(and(in(battlefield), type(creature)), self)),
      put(var(21), under_owner))))
- card: Trove Warden
  lines: 3
  key: d77c26908109d6ff
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), put(and(and(in(exile),
      linked(exiled)), permanent_type), under_owner))
- card: Feast of the Victorious Dead
  lines: 1
  key: 90303bfd82f0a91f
  means:
  - triggered(battlefield, event(begins(end), any, you, any),
      intervening(exists(this_turn(event(moves(battlefield, graveyard), type(creature), any, any))), seq(let(x,
      count(objects(this_turn(event(moves(battlefield, graveyard), type(creature), any, any))))), gain_life(you, x),
      may(you, distribute(and(in(battlefield), type(creature), controlled_by(you)), pt(1, 1), x)))))
- card: Vastwood Hydra
  lines: 2
  key: 47428421e851db3c
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), may(you,
      distribute(and(in(battlefield), type(creature), controlled_by(you)), pt(1, 1), sum(counters(pt(1, 1)), self))))
- card: Field-Tested Frying Pan
  lines: 1
  key: 77baabaf63f5bf55
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(create(you, 1, predefined("Food"), nothing),
      remember(11, objects(this_way(event(created, any, any, any)))), create(you, 1, token(and(name("Halfling Token"),
      colour(w), subtype(creature, "Halfling"), type(creature), power(1), toughness(1))), nothing), choose(12, you, 1,
      1, except(objects(this_way(event(created, any, any, any))), var(11))), attach(self, var(12))))
- card: Highcliff Felidar
  lines: 2
  key: 650ccad6534f02d6
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(21, opponents(you), seq(choose(22, you, 1, 1,
      and(in(battlefield), type(creature), controlled_by(var(21)), stat(power, ge, greatest(power,
      and(in(battlefield), type(creature), controlled_by(var(21))))))), collect("kept", var(22)))),
      destroy(var("kept"))))
- card: Captain N'ghathrod
  lines: 3
  key: 451a75b5edce3e8d
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 1, 1, and(in(graveyard), card,
      or(type(artifact), type(creature)), owned_by(opponents(you)), arrived_from(library)), put(target(1),
      under(you))))
- card: Dimension X Pizzasaur
  lines: 1
  key: e559288c30773b67
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      seq(put_counters(target(1), pt(1, 1), 2), if(exists(this_way(event(counters_put(any), any, any, any))),
      reflexive(targeting(2, 0, 1, and(in(battlefield), type(creature), stat(mana_value, le, sum(counters(any),
      and(in(battlefield), controlled_by(you))))), destroy(target(2)))), nothing))))
- card: Moorland Rescuer
  lines: 1
  key: c44a223cc64b0cb7
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(choose(11, you, 0, unlimited,
      and(except(and(in(graveyard), card, type(creature), owned_by(you)), self), jointly(total_at_most(power,
      sum(power, self))))), put(var(11), under(you)), move(self, exile)))
- card: Nightshade Assassin
  lines: 2
  key: d39b38995261b4c3
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      seq(choose(21, you, 0, unlimited, and(in(hand), colour(b), owned_by(you))), reveal(var(21)), apply(target(1),
      pump(negative(count(var(21))), negative(count(var(21)))), end_of_turn))))
- card: Ravenous Rotbelly
  lines: 1
  key: 6b4da20537f70f2a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(11, you, 0, 3, and(in(battlefield),
      subtype(creature, "Zombie"), controlled_by(you))), sacrifice(var(11)), if(exists(var(11)),
      reflexive(seq(choose(12, opponents(you), count(var(11)), count(var(11)), and(in(battlefield), type(creature),
      controlled_by(var(chooser)))), sacrifice(var(12)))), nothing)))
- card: Wall of Mourning
  lines: 2
  key: f6d715cd04257163
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(21, you, count(opponents(you))), move(var(21),
      exile_face_down)))
- card: Canoptek Wraith
  lines: 2
  key: f78d260e374defde
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), offer(you, and(mana(pips(generic, 3)),
      sacrifice(self)), seq(choose(21, you, 1, 1, and(in(battlefield), type(land), controlled_by(you))), search(22,
      you, 0, 2, and(in(library), supertype(basic), type(land), shares(name, var(21)), owned_by(you))), put(var(22),
      and(tapped, under(you))), shuffle(you)), nothing))
- card: Estinien Varlineau
  lines: 2
  key: 05f0689311420698
  means:
  - triggered(battlefield, event(begins(main2), any, you, any), seq(let(x, count(and(opponents(you),
      others(this_turn(event(damage(combat), or(self, subtype(creature, "Dragon")), any, any)))))), draw(you, x),
      lose_life(you, x)))
- card: Kaima, the Fractured Calm
  lines: 1
  key: cc91c36b8f1dbe51
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(remember(11, and(in(battlefield), type(creature),
      controlled_by(opponents(you)), bearing(and(in(battlefield), subtype(enchantment, "Aura"),
      controlled_by(you))))), goad(you, var(11)), put_counters(self, pt(1, 1), count(var(11)))))
- card: Liberated Livestock
  lines: 1
  key: 49f0227fe13fd349
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(together(seq(create(you, 1,
      token(and(name("Cat Token"), colour(w), subtype(creature, "Cat"), type(creature), power(1), toughness(1),
      ability(id(1, 1), keyword(lifelink)))), nothing), create(you, 1, token(and(name("Bird Token"), colour(w),
      subtype(creature, "Bird"), type(creature), power(1), toughness(1), ability(id(1, 1), keyword(flying)))),
      nothing), create(you, 1, token(and(name("Ox Token"), colour(w), subtype(creature, "Ox"), type(creature),
      power(2), toughness(4))), nothing))), together(for_each(11, objects(this_way(event(created, any, any, any))),
      seq(choose(12, you, 0, 1, except(and(or(in(hand), in(graveyard)), subtype(enchantment, "Aura"), owned_by(you)),
      var("kept"))), collect("kept", var(12)), put(var(12), and(under(you), attached(var(11)))))))))
- card: Omarthis, Ghostfire Initiate
  lines: 3
  key: 57e32f05cf5f40a6
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(top(31, you, sum(counters(any),
      self)), manifest(you, var(31))))
- card: Admiral Beckett Brass
  lines: 2
  key: cca4094fe4707109
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 1, 1, and(in(battlefield), non(type(land)),
      controlled_by(stat(struck_by(this_turn(event(damage(combat), subtype(creature, "Pirate"), any, any))), ge, 3))),
      apply(target(1), control(you), forever)))
- card: Aid from the Cowl
  lines: 1
  key: cf9b25549621e80c
  means:
  - triggered(battlefield, event(begins(end), any, you, any),
      intervening(exists(this_turn(event(moves(battlefield, anywhere), any, you, any))), seq(top(11, you, 1),
      reveal(var(11)), if(exists(and(var(11), permanent_type)), may(you, put(var(11), under(you))), nothing), may(you,
      move(and(var(11), in(library)), library_bottom)))))
- card: Aurora Awakener
  lines: 2
  key: 5fe04f57ce514e6a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(dig(21, you, distinct(colour, and(in(battlefield),
      controlled_by(you))), permanent_type), reveal(var(21)), choose(22, you, 0, unlimited, and(var(21),
      permanent_type)), put(var(22), under(you)), move(except(var(21), var(22)), library_bottom_random)))
- card: Champions of Minas Tirith
  lines: 2
  key: d577f6791b2e5b93
  means:
  - triggered(battlefield, event(begins(begin_combat), any, opponents(you), any),
      intervening(exists(and(you, monarch)), seq(let(x, sum(hand_size, var(player))), offer(var(player),
      mana(pips(x, 1)), nothing, ongoing(and(in(battlefield), type(creature), controlled_by(var(player))),
      rule(cant_attack(you)), end_of_combat)))))
- card: Protection Racket
  lines: 1
  key: 5d4a3e801adac348
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), for_each(11, opponents(you), seq(top(12, you, 1),
      reveal(var(12)), offer(var(11), pay_life(sum(mana_value, var(12))), move(var(12), exile), move(var(12),
      hand)))))
- card: Arden Angel
  lines: 2
  key: da08e8999e3ee857
  means:
  - triggered(graveyard, event(begins(upkeep), any, you, any), intervening(exists(and(self, in(graveyard))),
      seq(roll(4), if(compare(number(result), eq, 1), put(self, under(you)), nothing))))
- card: Ravenous Gigantotherium
  lines: 2
  key: 6edd042f497669d1
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, sum(power, self), and(in(battlefield),
      type(creature)), dividing(1, sum(power, self), seq(damage_divided(self, 1), together(for_each(21, target(1),
      damage(var(21), self, sum(power, var(21)))))))))
- card: Polukranos, World Eater
  lines: 2
  key: 2bbf6df3a82f4720
  means:
  - triggered(battlefield, event(became_monstrous, self, any, any), targeting(1, 0, x, and(in(battlefield),
      type(creature), controlled_by(opponents(you))), dividing(1, x, seq(damage_divided(self, 1),
      together(for_each(21, target(1), damage(var(21), self, sum(power, var(21)))))))))
- card: Bounty of the Luxa
  lines: 1
  key: 0f6a7346092122f8
  means:
  - triggered(battlefield, event(begins(main1), any, you, any), seq(remove_counters(self, "flood", all),
      if(none(this_way(event(counters_removed(any), any, any, any))), seq(put_counters(self, "flood", 1),
      draw(you, 1)), add(you, fixed(and(pips(c, 1), pips(g, 1), pips(u, 1))), free))))
- card: The Fifth Doctor
  lines: 1
  key: 05f4fae056f54243
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(remember(11, except(and(in(battlefield),
      type(creature), controlled_by(you)), or(objects(this_turn(event(attacks, any, any, any))),
      objects(this_turn(event(enters, any, any, any)))))), put_counters(var(11), pt(1, 1), 1), untap(var(11))))
- card: Lifeblood Hydra
  lines: 3
  key: 8062645b3c7908e7
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(gain_life(you, sum(power, self)),
      draw(you, sum(power, self))))
- card: Herald of Amity
  lines: 2
  key: 2c889ebb31e3a7e8
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(21, you, 8), move(var(21), exile), remember(22,
      objects(this_way(event(exiled, any, any, any)))), may(you, cast_now(you, and(var(22),
      subtype(enchantment, "Aura")), unpaid)), move(and(var(22), in(exile)), library_bottom_random)))
- card: Lily Bowen, Raging Grandma
  lines: 3
  key: 58c32653f30bb7bf
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), if(compare(sum(power, self), le, 16),
      double_counters(self, pt(1, 1)), seq(remove_counters(self, pt(1, 1), minus(sum(counters(pt(1, 1)), self), 1)),
      gain_life(you, total(this_way(event(counters_removed(pt(1, 1)), any, any, any)))))))
- card: Black Cat, Cunning Thief
  lines: 1
  key: 5665046276b20bcd
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you), seq(top(11, target(1),
      9), reveal(var(11)), choose(12, you, 2, 2, var(11)), move(var(12), exile_face_down), move(except(var(11),
      var(12)), library_bottom_random), apply(you, rule(may_play(var(12), any_type_price)), forever))))
- card: Deceiver of Form
  lines: 2
  key: 76bc27ad592dda0e
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(top(21, you, 1), reveal(var(21)),
      if(exists(and(var(21), type(creature))), may(you, apply(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), copy(var(21), nothing), end_of_turn)), nothing), may(you, move(var(21),
      library_bottom))))
- card: Egon, God of Death
  lines: 2
  key: 05a04d8ceace9ee1
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), if(compare(count(and(in(graveyard), card,
      owned_by(you))), ge, 2), seq(choose(21, you, 2, 2, and(in(graveyard), card, owned_by(you))), move(var(21),
      exile)), seq(sacrifice(self), draw(you, 1))))
- card: Jon Irenicus, Shattered One
  lines: 1
  key: 58043e78307c730c
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 1, 1, opponents(you), targeting(2, 0, 1,
      and(in(battlefield), type(creature), controlled_by(you)), seq(apply(target(2), control(target(1)), forever),
      put_counters(target(2), pt(1, 1), 2), tap(target(2)), apply(target(2), and(rule(goaded),
      gain(continuous(battlefield, self, rule(cant_be_sacrificed)))), forever)))))
- card: Kav Landseeker
  lines: 2
  key: 7a6e67a91a68382a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(create(you, 1, predefined("Lander"), nothing),
      remember(21, objects(this_way(event(created, any, any, any)))), during_next_turn(you,
      install(triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(21), controlled_by(you)))),
      once(end_of_turn)))))
- card: Nazahn, Revered Bladesmith
  lines: 1
  key: bb31a3638fcfa3c2
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(11, you, 0, 1, and(in(library),
      subtype(artifact, "Equipment"), owned_by(you))), reveal(var(11)), if(exists(and(var(11),
      name("Hammer of Nazahn"))), put(var(11), under(you)), move(var(11), hand)), shuffle(you)))
- card: Puca's Mischief
  lines: 1
  key: 6a54a149a6a93470
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      non(type(land)), controlled_by(you)), targeting(2, 1, 1, and(in(battlefield), non(type(land)),
      controlled_by(opponents(you)), stat(mana_value, le, sum(mana_value, target(1)))), may(you,
      exchange_control(target(1), target(2))))))
- card: Sundering Titan
  lines: 1
  key: 94869aec68001cae
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(moves(battlefield, anywhere), self, any, any)),
      seq(choose(11, you, 1, 1, and(in(battlefield), type(land), subtype(land, "Plains"))), choose(12, you, 1, 1,
      and(in(battlefield), type(land), subtype(land, "Island"))), choose(13, you, 1, 1, and(in(battlefield),
      type(land), subtype(land, "Swamp"))), choose(14, you, 1, 1, and(in(battlefield), type(land),
      subtype(land, "Mountain"))), choose(15, you, 1, 1, and(in(battlefield), type(land), subtype(land, "Forest"))),
      destroy(or(var(11), var(12), var(13), var(14), var(15)))))
- card: Yorion, Sky Nomad
  lines: 3
  key: 3e9510bc3d5dc7aa
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(31, you, 0, unlimited,
      except(and(in(battlefield), non(type(land)), owned_by(you), controlled_by(you)), self)), move(var(31), exile),
      if(exists(var(31)), install(triggered(anywhere, event(begins(end), any, any, any), put(var(31), under_owner)),
      once(forever)), nothing)))
- card: Hurkyl, Master Wizard
  lines: 1
  key: feac5bdf0ae8c28a
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(this_turn(event(cast,
      non(type(creature)), you, any))), seq(top(11, you, 5), reveal(var(11)), remember(13,
      objects(this_turn(event(cast, non(type(creature)), you, any)))), choose(12, you, 0, 1, and(var(11),
      provided(exists(and(var(13), type(artifact))), type(artifact)))), collect(19, var(12)), choose(12, you, 0, 1,
      except(and(var(11), provided(exists(and(var(13), type(battle))), type(battle))), var(19))), collect(19,
      var(12)), choose(12, you, 0, 1, except(and(var(11), provided(exists(and(var(13), type(enchantment))),
      type(enchantment))), var(19))), collect(19, var(12)), choose(12, you, 0, 1, except(and(var(11),
      provided(exists(and(var(13), type(instant))), type(instant))), var(19))), collect(19, var(12)), choose(12, you,
      0, 1, except(and(var(11), provided(exists(and(var(13), type(kindred))), type(kindred))), var(19))), collect(19,
      var(12)), choose(12, you, 0, 1, except(and(var(11), provided(exists(and(var(13), type(planeswalker))),
      type(planeswalker))), var(19))), collect(19, var(12)), choose(12, you, 0, 1, except(and(var(11),
      provided(exists(and(var(13), type(sorcery))), type(sorcery))), var(19))), collect(19, var(12)), move(var(19),
      hand), move(except(var(11), var(19)), library_bottom_random))))
- card: Airlift Chaplain
  lines: 2
  key: b9cf8d62627cadf3
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(mill(you, 3), offer(you, seq(choose(21, you, 1, 1,
      and(objects(this_way(event(milled, any, any, any))), or(subtype(land, "Plains"), and(type(creature),
      stat(mana_value, le, 3))))), move(var(21), hand)), nothing, put_counters(self, pt(1, 1), 1))))
- card: All Hallow's Eve
  lines: 2
  key: 40700fd109e120fd
  means:
  - triggered(exile, event(begins(upkeep), any, you, any), intervening(exists(and(self, in(exile),
      with_counter("scream"))), seq(remove_counters(self, "scream", 1), if(none(and(self, with_counter("scream"))),
      seq(move(self, graveyard), put(and(in(graveyard), card, type(creature)), under_owner)), nothing))))
- card: Amplifire
  lines: 1
  key: 948e09cdcbb5f623
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(dig(11, you, 1, type(creature)), reveal(var(11)),
      apply(self, and(base_power(times(2, sum(power, and(var(11), type(creature))))), base_toughness(times(2,
      sum(toughness, and(var(11), type(creature)))))), your_next_turn), move(var(11), library_bottom_random)))
- card: Angelic Skirmisher
  lines: 2
  key: d15653c793d92727
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), one_of(you, and(option(1,
      apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(first_strike)), end_of_turn)),
      option(2, apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(vigilance)),
      end_of_turn)), option(3, apply(and(in(battlefield), type(creature), controlled_by(you)),
      gain(keyword(lifelink)), end_of_turn)))))
- card: Antagonism
  lines: 1
  key: b5a1b7535a06c761
  means:
  - triggered(battlefield, event(begins(end), any, players, any), if(none(this_turn(event(damage(any), any, any,
      opponents(var(player))))), damage(self, var(player), 2), nothing))
- card: Firemane Angel
  lines: 2
  key: 7f5a5aa913710423
  means:
  - triggered(graveyard, event(begins(upkeep), any, you, any), intervening(exists(and(self, in(graveyard))), may(you,
      gain_life(you, 1))))
  - triggered(battlefield, event(begins(upkeep), any, you, any), intervening(exists(and(self, in(battlefield))),
      may(you, gain_life(you, 1))))
- card: Quakebringer
  lines: 2
  key: 6fba6e9f0af5269f
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), damage(self, opponents(you), 2))
  - triggered(graveyard, event(begins(upkeep), any, provided(exists(and(in(battlefield), subtype(creature, "Giant"),
      controlled_by(you))), you), any), damage(self, opponents(you), 2))
- card: Armored Kincaller
  lines: 1
  key: 05485b2c410f72d4
  means:
  - triggered(battlefield, event(enters, self, any, any), offer(you, seq(choose(11, you, 1, 1, and(in(hand),
      subtype(creature, "Dinosaur"), owned_by(you))), reveal(var(11))), gain_life(you, 3),
      if(exists(except(and(in(battlefield), subtype(creature, "Dinosaur"), controlled_by(you)), self)),
      gain_life(you, 3), nothing)))
- card: Artificer's Hex
  lines: 2
  key: 20186519c91a5fed
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), intervening(exists(and(in(battlefield),
      type(creature), bearing(host))), destroy(and(in(battlefield), type(creature), bearing(host)))))
- card: Aspiring Champion
  lines: 2
  key: 8b835b8faae908bf
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(sacrifice(self),
      if(exists(objects(this_way(event(sacrificed, any, any, any)))), seq(dig(21, you, 1, type(creature)),
      reveal(var(21)), remember(22, and(var(21), type(creature))), put(var(22), under(you)), shuffle(you),
      if(exists(and(var(22), in(battlefield), subtype(creature, "Demon"))), damage(var(22), opponents(you), sum(power,
      var(22))), nothing)), nothing)))
- card: Avatar Destiny
  lines: 3
  key: e48a5c93a747929c
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), seq(mill(you, sum(power,
      var(object))), choose(31, you, 0, 1, and(objects(this_way(event(milled, any, any, any))), type(creature))),
      together(seq(move(self, hand), put(var(31), under(you))))))
- card: Axis of Mortality
  lines: 1
  key: b0fde5e0526c1fa9
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, players, targeting(2, 1, 1,
      except(players, target(1)), may(you, exchange_life(target(1), target(2))))))
- card: Azor, the Lawbringer
  lines: 2
  key: 0edea75dbcfe70ad
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(21, opponents(you), during_next_turn(var(21),
      apply(var(21), rule(cant_cast(or(type(instant), type(sorcery)))), end_of_turn))))
- card: Barren Glory
  lines: 1
  key: c4541dfe431f3608
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), intervening(both(none(except(and(in(battlefield),
      controlled_by(you)), self)), compare(sum(hand_size, you), eq, 0)), win(you)))
- card: Bladecoil Serpent
  lines: 1
  key: 57bf4ced7e890589
  means:
  - triggered(battlefield, event(enters, self, any, any), draw(you, half(down, mana_spent(self, value(u)))))
- card: Bladecoil Serpent
  lines: 2
  key: ca053c025c999d13
  means:
  - triggered(battlefield, event(enters, self, any, any), repeat(half(down, mana_spent(self, value(b))),
      seq(choose(21, opponents(you), 1, 1, and(in(hand), owned_by(var(chooser)))), discard(var(21)))))
- card: Bladecoil Serpent
  lines: 3
  key: aec13f87c70e6edd
  means:
  - triggered(battlefield, event(enters, self, any, any), repeat(half(down, mana_spent(self, value(r))), apply(self,
      and(pump(1, 0), gain(keyword(trample)), gain(keyword(haste))), end_of_turn)))
- card: Blue Dragon
  lines: 2
  key: 5b2b129d7ca3a8ea
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), targeting(2, 0, 1, except(and(in(battlefield), type(creature)), target(1)),
      targeting(3, 0, 1, except(and(in(battlefield), type(creature)), or(target(1), target(2))), seq(apply(target(1),
      pump(-3, 0), your_next_turn), apply(target(2), pump(-2, 0), your_next_turn), apply(target(3), pump(-1, 0),
      your_next_turn))))))
- card: Boreas Charger
  lines: 2
  key: 5848d981b621241c
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), seq(choose(21, you, 1, 1,
      and(opponents(you), stat(controlling(and(in(battlefield), type(land))), gt, count(and(in(battlefield),
      type(land), controlled_by(you)))))), search(22, you, 0, minus(count(and(in(battlefield), type(land),
      controlled_by(var(21)))), count(and(in(battlefield), type(land), controlled_by(you)))), and(in(library),
      subtype(land, "Plains"), owned_by(you))), reveal(var(22)), choose(23, you, 1, 1, var(22)),
      together(seq(put(var(23), and(tapped, under(you))), move(except(var(22), var(23)), hand))), shuffle(you)))
- card: Burning-Rune Demon
  lines: 2
  key: e421125562412f69
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(search(21, you, 0, 2, and(in(library),
      non(name("Burning-Rune Demon")), owned_by(you))), require(either(none(var(21)), both(compare(count(var(21)), eq,
      2), compare(most_sharing(name, var(21)), le, 1)))), reveal(var(21)), if(exists(var(21)), seq(choose(22, you, 1,
      1, opponents(you)), choose(23, var(22), 1, 1, var(21)), together(seq(move(var(23), hand), move(except(var(21),
      var(23)), graveyard)))), nothing), shuffle(you))))
- card: Call the Spirit Dragons
  lines: 2
  key: 2919187c9292cf48
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(21, you, 1, 1, and(in(battlefield),
      subtype(creature, "Dragon"), colour(w), controlled_by(you))), choose(22, you, 1, 1, and(in(battlefield),
      subtype(creature, "Dragon"), colour(u), controlled_by(you))), choose(23, you, 1, 1, and(in(battlefield),
      subtype(creature, "Dragon"), colour(b), controlled_by(you))), choose(24, you, 1, 1, and(in(battlefield),
      subtype(creature, "Dragon"), colour(r), controlled_by(you))), choose(25, you, 1, 1, and(in(battlefield),
      subtype(creature, "Dragon"), colour(g), controlled_by(you))), together(for_each(26, or(var(21), var(22),
      var(23), var(24), var(25)), put_counters(var(26), pt(1, 1), plus(count(and(var(26), var(21))),
      plus(count(and(var(26), var(22))), plus(count(and(var(26), var(23))), plus(count(and(var(26), var(24))),
      count(and(var(26), var(25)))))))))), if(compare(count(objects(this_way(event(counters_put(any), any, any,
      any)))), ge, 5), win(you), nothing)))
- card: Call to the Kindred
  lines: 2
  key: 19301c817334a902
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(top(21, you, 5), reveal(var(21)),
      choose(22, you, 0, 1, and(var(21), type(creature), shares(creature_type, host))), put(var(22), under(you)),
      arranged_by(you, move(except(var(21), var(22)), library_bottom)))))
- card: Capricious Efreet
  lines: 1
  key: 3ea97edf7df00f6e
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      non(type(land)), controlled_by(you)), targeting(2, 0, 2, and(in(battlefield), non(type(land)),
      controlled_by(except(players, you))), seq(choose_random(11, you, 1, or(target(1), target(2))),
      destroy(var(11))))))
- card: Casting of Bones
  lines: 2
  key: 4d536e32ec659cd5
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), seq(draw(you, 3), choose(21, you, 1,
      1, and(objects(this_way(event(drawn, any, any, any))), in(hand))), discard(var(21))))
- card: Celestial Convergence
  lines: 2
  key: f80dac94e7e9c7b1
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(remove_counters(self, "omen", 1),
      if(none(and(self, with_counter("omen"))), seq(remember(21, and(players, stat(life, ge,
      greatest(life, players)))), if(compare(count(var(21)), ge, 2), draw_game, win(var(21)))), nothing)))
- card: Chaos Defiler
  lines: 2
  key: 074350c2349ea0e3
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(moves(battlefield, graveyard), self, any,
      any)), seq(for_each(21, opponents(you), seq(choose(22, you, 1, 1, and(in(battlefield), non(type(land)),
      controlled_by(var(21)))), collect("kept", var(22)))), choose_random(23, you, 1, var("kept")), destroy(var(23))))
- card: Cinderheart Giant
  lines: 2
  key: accdcbeca1d6d7b9
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(choose_random(21, you, 1,
      and(in(battlefield), type(creature), controlled_by(opponents(you)))), damage(self, var(21), 7)))
- card: Cloak and Dagger, Entwined
  lines: 2
  key: 36f6e1f365da3e75
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you), targeting(2, 0, 1,
      and(in(battlefield), type(creature), controlled_by(target(1))), seq(reveal(and(in(hand), owned_by(target(1)))),
      choose(21, you, 0, 1, or(and(in(hand), non(type(land)), owned_by(target(1))), target(2))),
      exile_until_leaves(var(21))))))
- card: Conjured Currency
  lines: 1
  key: 1237df5c68a240aa
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, except(in(battlefield),
      or(owned_by(you), controlled_by(you))), may(you, exchange_control(self, target(1)))))
- card: Conqueror's Galleon
  lines: 1
  key: b150a73b400a379b
  means:
  - triggered(battlefield, event(attacks, self, any, any), install(triggered(anywhere, event(begins(end_combat), any,
      any, any), seq(move(self, exile), put(self, and(transformed, under(you))))), once(forever)))
- card: Countryside Crusher
  lines: 1
  key: edd81ec2e8acc11e
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), process(seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), type(land))), seq(move(var(11), graveyard), again), nothing))))
- card: Cultivator Colossus
  lines: 3
  key: b08124dc9b57d3c6
  means:
  - triggered(battlefield, event(enters, self, any, any), process(offer(you, seq(choose(31, you, 1, 1, and(in(hand),
      type(land), owned_by(you))), put(var(31), and(tapped, under(you)))), seq(draw(you, 1), again), nothing)))
- card: Demonlord Belzenlok
  lines: 2
  key: c02332883b2faf77
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(process(seq(dig(21, you, 1, non(type(land))),
      remember(22, and(var(21), non(type(land)))), move(var(21), exile), move(var(22), hand),
      if(compare(sum(mana_value, var(22)), ge, 4), again, nothing))), damage(self, you,
      count(objects(this_way(event(moves(exile, hand), any, any, any)))))))
- card: Insatiable Frugivore
  lines: 1
  key: b032ece9b7929e2b
  means:
  - triggered(battlefield, event(enters, self, any, any), process(seq(create(you, 1, predefined("Food"), nothing),
      offer(you, seq(choose(11, you, 3, 3, and(in(graveyard), card, owned_by(you))), move(var(11), exile)), again,
      nothing))))
- card: Tyrant of Discord
  lines: 1
  key: 53a762d753a7f621
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you),
      process(seq(choose_random(11, target(1), 1, and(in(battlefield), controlled_by(target(1)))), sacrifice(var(11)),
      if(exists(and(var(11), non(type(land)), objects(this_way(event(sacrificed, any, any, any))))), again,
      nothing)))))
- card: Court of Ambition
  lines: 2
  key: c5ea8432c0045568
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), if(exists(and(you, monarch)), for_each(21,
      opponents(you), offer(var(21), seq(choose(22, var(21), 2, 2, and(in(hand), owned_by(var(21)))),
      discard(var(22))), nothing, lose_life(var(21), 6))), for_each(23, opponents(you), offer(var(23), seq(choose(24,
      var(23), 1, 1, and(in(hand), owned_by(var(23)))), discard(var(24))), nothing, lose_life(var(23), 3)))))
- card: Court of Cunning
  lines: 2
  key: f4a2f6dc5c8da7eb
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 0, unlimited, players, mill(target(1),
      when(exists(and(you, monarch)), 10, 2))))
- card: Court of Vantress
  lines: 2
  key: 4230b4bbed80e49e
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 0, 1, except(and(in(battlefield),
      or(type(enchantment), type(artifact))), self), if(exists(and(you, monarch)), may(you, create(you, 1,
      copy_of(target(1), nothing), nothing)), may(you, apply(self, copy(target(1), gain(this_ability)), forever)))))
- card: Creeping Dread
  lines: 1
  key: a19cab4a23dfcb60
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(11, players, 1, 1, and(in(hand),
      owned_by(var(chooser)))), discard(var(11)), lose_life(and(opponents(you),
      owner(and(objects(this_way(event(discarded, any, any, any))), shares(type,
      and(objects(this_way(event(discarded, any, any, any))), owned_by(you)))))), 3)))
- card: Curse of Surveillance
  lines: 2
  key: e1d5791420bb487c
  means:
  - triggered(battlefield, event(begins(upkeep), any, host, any), targeting(1, 0, unlimited, except(players,
      var(player)), draw(target(1), count(and(in(battlefield), subtype(enchantment, "Curse"),
      attached_to(var(player)))))))
- card: Curse of the Pierced Heart
  lines: 2
  key: 8132c57f7dabe75f
  means:
  - triggered(battlefield, event(begins(upkeep), any, host, any), seq(choose(21, you, 1, 1, or(var(player),
      and(in(battlefield), type(planeswalker), controlled_by(var(player))))), damage(self, var(21), 1)))
- card: Dance of Many
  lines: 2
  key: fee948a02831a89f
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), move(linked(created), exile))
- card: Dance of Many
  lines: 3
  key: 560ab4e1d379d453
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), linked(created), any, any), sacrifice(self))
- card: Deepfathom Echo
  lines: 1
  key: 3f56568ae127baac
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(explore(self), may(you, seq(choose(11, you,
      1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self)), apply(self, copy(var(11),
      nothing), end_of_turn)))))
- card: Delaying Shield
  lines: 2
  key: b401f629166c61a7
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(remove_counters(self, "delay", all),
      repeat(total(this_way(event(counters_removed("delay"), any, any, any))), offer(you, mana(and(pips(generic, 1),
      pips(w, 1))), nothing, lose_life(you, 1)))))
- card: Demonic Junker
  lines: 2
  key: 298ad57dbd6948b6
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(players), and(in(battlefield),
      type(creature)), target_set(1, one_per_controller, seq(destroy(target(1)),
      if(exists(this_way(event(destroyed, any, you, any))), put_counters(self, pt(1, 1), 2), nothing)))))
- card: Descendant of Masumaro
  lines: 1
  key: f7e0eba8eba973a8
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      seq(put_counters(self, pt(1, 1), sum(hand_size, you)), remove_counters(self, pt(1, 1), sum(hand_size,
      target(1))))))
- card: Descent into Madness
  lines: 1
  key: d718e56e0fe84fe7
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(put_counters(self, "despair", 1), let(x,
      sum(counters("despair"), self)), choose(11, players, x, x, or(and(in(battlefield), controlled_by(var(chooser))),
      and(in(hand), owned_by(var(chooser))))), move(var(11), exile)))
- card: Desecrator Hag
  lines: 1
  key: 98a35e86897518c2
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(11, you, 1, 1, and(in(graveyard), card,
      type(creature), owned_by(you), stat(power, ge, greatest(power, and(in(graveyard), card, type(creature),
      owned_by(you)))))), move(var(11), hand)))
- card: Desolation Angel
  lines: 3
  key: e5f4944a78349149
  means:
  - triggered(battlefield, event(enters, self, any, any), if(exists(and(self, paid(kicker))),
      destroy(and(in(battlefield), type(land))), destroy(and(in(battlefield), type(land), controlled_by(you)))))
- card: Desolation Giant
  lines: 2
  key: 5d5a5ab9e0ed6e88
  means:
  - triggered(battlefield, event(enters, self, any, any), if(exists(and(self, paid(kicker))),
      destroy(except(and(in(battlefield), type(creature)), self)), destroy(except(and(in(battlefield), type(creature),
      controlled_by(you)), self))))
- card: Determined Iteration
  lines: 1
  key: f3117ef6a4edbd1f
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(populate(you), remember(11,
      objects(this_way(event(created, any, any, any)))), if(exists(var(11)), seq(apply(var(11), gain(keyword(haste)),
      forever), install(triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(11),
      controlled_by(you)))), once(forever))), nothing)))
- card: Diabolic Servitude
  lines: 2
  key: 6611bda766d5aa33
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), linked(enters), any, any), seq(move(var(object),
      exile), move(self, hand)))
- card: Diabolic Servitude
  lines: 3
  key: 07fad486fa0df414
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), move(linked(enters), exile))
- card: Distended Mindbender
  lines: 2
  key: 4b2842dbeeb6c0ae
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 1, 1, opponents(you), seq(reveal(and(in(hand),
      owned_by(target(1)))), choose(21, you, 1, 1, and(in(hand), non(type(land)), stat(mana_value, le, 3),
      owned_by(target(1)))), choose(22, you, 1, 1, and(in(hand), stat(mana_value, ge, 4), owned_by(target(1)))),
      discard(or(var(21), var(22))))))
- card: Draco
  lines: 3
  key: 70cebd595bc50d13
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, mana(minus(5, distinct(basic_land_type,
      and(in(battlefield), type(land), controlled_by(you)))), pips(generic, 2)), nothing, sacrifice(self)))
- card: Eater of Days
  lines: 2
  key: cb58e2e2ce2a957a
  means:
  - triggered(battlefield, event(enters, self, any, any), repeat(2, install(replacement(anywhere, event(begins(turn),
      any, you, any), instead(nothing)), once(forever))))
- card: Elfhame Sanctuary
  lines: 1
  key: 31781f9aa15f25fd
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(search(11, you, 0, 1, and(in(library),
      supertype(basic), type(land), owned_by(you))), reveal(var(11)), move(var(11), hand), shuffle(you),
      install(replacement(anywhere, event(begins(draw), any, you, any), instead(nothing)), once(end_of_turn)))))
- card: Embermouth Sentinel
  lines: 1
  key: 6588673c89bb1dfb
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(search(11, you, 0, 1, and(in(library),
      supertype(basic), type(land), owned_by(you))), reveal(var(11)), shuffle(you), if(exists(and(in(battlefield),
      subtype(creature, "Dragon"), controlled_by(you))), put(var(11), and(tapped, under(you))), move(var(11),
      library_top)))))
- card: Faramir, Prince of Ithilien
  lines: 1
  key: f984511ff39127a4
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(choose(11, you, 1, 1, opponents(you)),
      install(triggered(anywhere, event(begins(end), any, var(11), any), if(none(this_turn(event(attacks, any,
      var(11), you))), draw(you, 1), create(you, 3, token(and(name("Human Soldier Token"), colour(w),
      subtype(creature, "Human"), subtype(creature, "Soldier"), type(creature), power(1), toughness(1))), nothing))),
      once(forever))))
- card: Fblthp, the Lost
  lines: 1
  key: 69539db528ce1677
  means:
  - triggered(battlefield, event(enters, self, any, any), draw(you, when(exists(and(self, owned_by(you),
      or(arrived_from(library), paid(cast_from(library))))), 2, 1)))
- card: Fevered Visions
  lines: 1
  key: 44213e491fc33def
  means:
  - triggered(battlefield, event(begins(end), any, players, any), seq(draw(var(player), 1), if(exists(and(var(player),
      opponents(you), stat(hand_size, ge, 4))), damage(self, var(player), 2), nothing)))
- card: Game Preserve
  lines: 1
  key: a19d0ad95b2b9a0e
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, players, 1), reveal(var(11)),
      if(none(and(var(11), non(type(creature)))), put(var(11), under_owner), nothing)))
- card: Loxodon Peacekeeper
  lines: 1
  key: f7a04aaf03de9c94
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(11, you, 1, 1, and(players, stat(life, le,
      least(life, players)))), apply(self, control(var(11)), forever)))
- card: Gluntch, the Bestower
  lines: 2
  key: d2cd76a31bd0a065
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(choose(21, you, 1, 1, players), choose(22, var(21),
      1, 1, and(in(battlefield), type(creature), controlled_by(var(21)))), put_counters(var(22), pt(1, 1), 2),
      choose(23, you, 1, 1, except(players, var(21))), draw(var(23), 1), choose(24, you, 1, 1, except(players,
      or(var(21), var(23)))), create(var(24), 2, predefined("Treasure"), nothing)))
- card: Grave Sifter
  lines: 1
  key: 500d181fbecca6c2
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(11, players, seq(choose_value(creature_type,
      var(11), any), choose(12, var(11), 0, unlimited, and(in(graveyard), card, having(choice(creature_type)),
      owned_by(var(11)))), move(var(12), hand))))
- card: Guidelight Pathmaker
  lines: 2
  key: f418e7ce4e8f39d4
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(search(21, you, 0, 1, and(in(library),
      type(artifact), owned_by(you))), reveal(var(21)), if(compare(sum(mana_value, var(21)), le, 2), put(var(21),
      under(you)), move(var(21), hand)), shuffle(you))))
- card: Guild Feud
  lines: 1
  key: 048ccd827fefd892
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you), seq(top(11,
      target(1), 3), reveal(var(11)), choose(12, target(1), 0, 1, and(var(11), type(creature))), put(var(12),
      under(target(1))), move(except(var(11), var(12)), graveyard), top(13, you, 3), reveal(var(13)), choose(14, you,
      0, 1, and(var(13), type(creature))), put(var(14), under(you)), move(except(var(13), var(14)), graveyard),
      fight(var(12), var(14)))))
- card: Haphazard Bombardment
  lines: 2
  key: 1744e30940de5103
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(compare(count(and(in(battlefield),
      controlled_by(except(players, you)), with_counter("aim"))), ge, 2), seq(choose_random(21, you, 1,
      and(in(battlefield), controlled_by(except(players, you)), with_counter("aim"))), destroy(var(21)))))
- card: Happily Ever After
  lines: 2
  key: 22cc344949644cac
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), intervening(both(compare(distinct(colour,
      and(in(battlefield), controlled_by(you))), ge, 5), both(compare(distinct(type, or(and(in(battlefield),
      controlled_by(you)), and(in(graveyard), card, owned_by(you)))), ge, 6), compare(sum(life, you), ge,
      starting_life))), win(you)))
- card: Hazezon Tamar
  lines: 1
  key: 73539d7f396cca51
  means:
  - triggered(battlefield, event(enters, self, any, any), install(triggered(anywhere, event(begins(upkeep), any, you,
      any), create(you, count(and(in(battlefield), type(land), controlled_by(you))),
      token(and(name("Sand Warrior Token"), colour(r), colour(g), colour(w), subtype(creature, "Sand"),
      subtype(creature, "Warrior"), type(creature), power(1), toughness(1))), nothing)), once(forever)))
- card: Hedron Alignment
  lines: 2
  key: 8d9d14bf7472f4c6
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you,
      if(both(both(exists(and(name("Hedron Alignment"), card, owned_by(you), in(exile))), exists(and(in(hand),
      name("Hedron Alignment"), card, owned_by(you)))), both(exists(and(in(graveyard), name("Hedron Alignment"), card,
      owned_by(you))), exists(and(in(battlefield), name("Hedron Alignment"), card, owned_by(you))))), win(you),
      nothing)))
- card: Hollow Marauder
  lines: 3
  key: f520325f863ae27a
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, unlimited, opponents(you), seq(choose(31,
      target(1), 1, 1, and(in(hand), owned_by(var(chooser)))), discard(var(31)), draw(you, count(except(target(1),
      actors(this_way(event(discarded, stat(mana_value, ge, 4), any, any)))))))))
- card: Ichorid
  lines: 3
  key: 3bf177b2d5709776
  means:
  - triggered(graveyard, event(begins(upkeep), any, you, any), intervening(exists(and(self, in(graveyard))),
      offer(you, seq(choose(31, you, 1, 1, except(and(in(graveyard), card, colour(b), type(creature), owned_by(you)),
      self)), move(var(31), exile)), put(self, under(you)), nothing)))
- card: Induced Amnesia
  lines: 1
  key: 2e1e3663bce83a3f
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, players, seq(remember(11, and(in(hand),
      owned_by(target(1)))), move(var(11), exile_face_down), draw(target(1), count(var(11))))))
- card: Invasion of Tarkir
  lines: 2
  key: a5bec72da0b77740
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(21, you, 0, unlimited, and(in(hand),
      subtype(creature, "Dragon"), owned_by(you))), reveal(var(21)), reflexive(targeting(1, 1, 1,
      except(any_target, self), damage(self, target(1), plus(count(var(21)), 2))))))
- card: Ivory Gargoyle
  lines: 2
  key: 55cbf4b1892bf0f8
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(install(triggered(anywhere,
      event(begins(end), any, any, any), put(self, under_owner)), once(forever)), install(replacement(anywhere,
      event(begins(draw), any, you, any), instead(nothing)), once(forever))))
- card: Jund Sojourners
  lines: 1
  key: 55c2caccdb1d6304
  means:
  - triggered(anywhere, event(cycled, self, you, any), targeting(1, 1, 1, any_target, may(you, damage(self, target(1),
      1))))
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), targeting(1, 1, 1, any_target,
      may(you, damage(self, target(1), 1))))
- card: Kaalia, Zenith Seeker
  lines: 2
  key: dfc8c173a12085a0
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(21, you, 6), reveal(var(21)), choose(22, you, 0, 1,
      and(var(21), subtype(creature, "Angel"))), choose(23, you, 0, 1, except(and(var(21),
      subtype(creature, "Demon")), var(22))), choose(24, you, 0, 1, except(and(var(21), subtype(creature, "Dragon")),
      or(var(22), var(23)))), reveal(or(var(22), var(23), var(24))), move(or(var(22), var(23), var(24)), hand),
      move(except(var(21), or(var(22), var(23), var(24))), library_bottom_random)))
- card: Keldon Firebombers
  lines: 1
  key: 16201d3ddb2298dc
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(11, players, 3, 3, and(in(battlefield),
      type(land), controlled_by(var(chooser)))), sacrifice(except(and(in(battlefield), type(land)), var(11)))))
- card: Kethek, Crucible Goliath
  lines: 1
  key: 411dbcf44b3079a0
  means:
  - triggered(battlefield, event(begins(end), any, you, any), offer(you, seq(choose(11, you, 1, 1,
      except(and(in(battlefield), type(creature), controlled_by(you)), self)), sacrifice(var(11))), seq(dig(12, you,
      1, and(type(creature), non(supertype(legendary)), stat(mana_value, lt, sum(mana_value, var(11))))),
      reveal(var(12)), remember(13, and(var(12), type(creature), non(supertype(legendary)), stat(mana_value, lt,
      sum(mana_value, var(11))))), put(var(13), under(you)), move(except(var(12), var(13)), library_bottom_random)),
      nothing))
- card: Killer Instinct
  lines: 1
  key: 517fc7d4059694d8
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), type(creature))), seq(put(var(11), under(you)), apply(var(11), gain(keyword(haste)),
      end_of_turn), install(triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(11),
      controlled_by(you)))), once(forever))), nothing)))
- card: Kozilek, the Broken Reality
  lines: 1
  key: c5aed993a9c8325f
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 0, 2, players, seq(for_each(11, target(1),
      seq(choose(12, var(11), 2, 2, and(in(hand), owned_by(var(11)))), manifest(var(11), var(12)))), draw(you,
      count(objects(this_way(event(enters, any, any, any))))))))
- card: Kumena's Awakening
  lines: 2
  key: fe11074717a4f378
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), if(exists(and(you, citys_blessing)), draw(you, 1),
      draw(players, 1)))
- card: Leaf-Crowned Elder
  lines: 1
  key: 3e4fd9bb16c44f90
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(top(11, you, 1), if(exists(and(var(11),
      shares(creature_type, self))), offer(you, reveal(var(11)), may(you, play_now(you, var(11), unpaid)), nothing),
      nothing))))
- card: Legate Lanius, Caesar's Ace
  lines: 1
  key: 5438434bd7edfae3
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(11, opponents(you), seq(let(x,
      quotient(plus(count(and(in(battlefield), type(creature), controlled_by(var(11)))), 9), 10)), choose(12, var(11),
      x, x, and(in(battlefield), type(creature), controlled_by(var(11)))), sacrifice(var(12)))))
- card: Dire Fleet Ravager
  lines: 2
  key: 72665a22374d1077
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(21, players, lose_life(var(21),
      quotient(plus(sum(life, var(21)), 2), 3))))
- card: Lost in the Maze
  lines: 2
  key: bc0d03b14bb3e308
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, x, x, and(in(battlefield), type(creature)),
      seq(tap(target(1)), put_counters(except(target(1), controlled_by(you)), "stun", 1))))
- card: Lotuslight Dancers
  lines: 2
  key: e2802c32fcde923a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(21, you, 0, 1, and(in(library), colour(b),
      owned_by(you))), search(22, you, 0, 1, except(and(in(library), colour(g), owned_by(you)), var(21))), search(23,
      you, 0, 1, except(and(in(library), colour(u), owned_by(you)), or(var(21), var(22)))), move(or(var(21), var(22),
      var(23)), graveyard), shuffle(you)))
- card: Luminate Primordial
  lines: 2
  key: 405709f59e8171ed
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(opponents(you)), and(in(battlefield),
      type(creature), controlled_by(opponents(you))), target_set(1, one_per_controller, seq(move(target(1), exile),
      for_each(21, target(1), gain_life(controller(var(21)), sum(power, var(21))))))))
- card: Manabond
  lines: 1
  key: a9611059902660e1
  means:
  - triggered(battlefield, event(begins(end), any, you, any), may(you, seq(reveal(and(in(hand), owned_by(you))),
      put(and(in(hand), type(land), owned_by(you)), under(you)), discard(and(in(hand), owned_by(you))))))
- card: Mistbreath Elder
  lines: 1
  key: 33e6b6a5d7d5db68
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(11, you, 1, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), self)), move(var(11), hand), if(exists(var(11)), put_counters(self,
      pt(1, 1), 1), may(you, move(self, hand)))))
- card: Moonring Mirror
  lines: 2
  key: 644586c83608d5bf
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(remember(21, and(and(in(exile),
      linked(exiled)), owned_by(you))), move(and(in(hand), owned_by(you)), exile_face_down), move(var(21), hand))))
- card: Mount Velus Manticore
  lines: 1
  key: 055db6f7d3d1d733
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), offer(you, seq(choose(11, you, 1, 1,
      and(in(hand), owned_by(you))), discard(var(11))), reflexive(targeting(1, 1, 1, any_target, damage(self,
      target(1), distinct(type, var(11))))), nothing))
- card: Nether Spirit
  lines: 1
  key: 3f842284030804e8
  means:
  - triggered(graveyard, event(begins(upkeep), any, you, any), intervening(both(exists(and(self, in(graveyard))),
      none(except(and(in(graveyard), card, type(creature), owned_by(you)), self))), may(you, put(self, under(you)))))
- card: Stabwhisker the Odious
  lines: 1
  key: 19d43b445af9a020
  means:
  - triggered(battlefield, event(begins(upkeep), any, opponents(you), any), lose_life(var(player), minus(3,
      sum(hand_size, var(player)))))
- card: Nine-Lives Familiar
  lines: 2
  key: e5868d1e1f9b1b5a
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), intervening(exists(and(self,
      with_counter("revival"))), seq(let(x, minus(sum(counters("revival"), self), 1)), install(triggered(anywhere,
      event(begins(end), any, any, any), put(self, and(under(you), counters("revival", x)))), once(forever)))))
- card: Ochre Jelly
  lines: 3
  key: a523d50fc3ba435f
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), intervening(exists(and(self,
      stat(counters(pt(1, 1)), ge, 2))), seq(let(x, half(down, sum(counters(pt(1, 1)), self))),
      install(triggered(anywhere, event(begins(end), any, any, any), create(you, 1, copy_of(self, nothing),
      counters(pt(1, 1), x))), once(forever)))))
- card: Omen Machine
  lines: 2
  key: c61d734bf46366a4
  means:
  - triggered(battlefield, event(begins(draw), any, players, any), seq(top(21, var(player), 1), move(var(21), exile),
      if(exists(and(var(21), type(land))), put(var(21), under(var(player))), cast_now(var(player), var(21), unpaid))))
- card: Wild Evocation
  lines: 1
  key: 27090e17355c00ec
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose_random(11, var(player), 1,
      and(in(hand), owned_by(var(player)))), reveal(var(11)), if(exists(and(var(11), type(land))), put(var(11),
      under(var(player))), cast_now(var(player), var(11), unpaid))))
- card: Outlaw Stitcher
  lines: 1
  key: b2d06beaff45da07
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(create(you, 1, token(and(name("Zombie Rogue Token"),
      colour(u), colour(b), subtype(creature, "Zombie"), subtype(creature, "Rogue"), type(creature), power(2),
      toughness(2))), nothing), put_counters(objects(this_way(event(created, any, any, any))), pt(1, 1), times(2,
      minus(count(objects(this_turn(event(cast, any, you, any)))), 1)))))
- card: Panoptic Mirror
  lines: 2
  key: 286c0f692cfbe8ac
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(choose(21, you, 1, 1, and(in(exile),
      linked(exiled))), copy_card(22, var(21)), may(you, cast_now(you, var(22), unpaid)))))
- card: Patient Naturalist
  lines: 1
  key: 0737b59adcca815f
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(mill(you, 3), choose(11, you, 1, 1,
      and(objects(this_way(event(milled, any, any, any))), type(land))), if(exists(var(11)), move(var(11), hand),
      create(you, 1, predefined("Treasure"), nothing))))
- card: Phytotitan
  lines: 1
  key: 08d3df06043e5fd0
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), install(triggered(anywhere,
      event(begins(upkeep), any, owner(self), any), put(self, and(tapped, under_owner))), once(forever)))
- card: Preferred Selection
  lines: 1
  key: 03649fa256bdd547
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, you, 2), reveal(var(11)), offer(you,
      and(sacrifice(self), mana(and(pips(generic, 2), pips(g, 2)))), seq(choose(12, you, 1, 1, var(11)), move(var(12),
      hand)), seq(choose(13, you, 1, 1, var(11)), move(var(13), library_bottom)))))
- card: Quarantine Field
  lines: 2
  key: 958e30ab6f5f7ff1
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, sum(counters("isolation"), self),
      and(in(battlefield), non(type(land)), controlled_by(opponents(you))), exile_until_leaves(target(1))))
- card: Resolute Archangel
  lines: 2
  key: 3954ca697882ddd3
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(compare(sum(life, you), lt, starting_life),
      set_life(you, starting_life)))
- card: Riders of the Mark
  lines: 3
  key: 4e90811fb44d7dc3
  means:
  - triggered(battlefield, event(begins(end), any, you, any),
      intervening(exists(this_turn(event(attacks, self, any, any))), if(exists(and(self, in(battlefield))),
      seq(move(self, hand), create(you, sum(toughness, self), token(and(name("Human Soldier Token"), colour(w),
      subtype(creature, "Human"), subtype(creature, "Soldier"), type(creature), power(1), toughness(1))), nothing)),
      nothing)))
- card: Rumbling Ruin
  lines: 1
  key: e3b4fe0672d35015
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(let(x, sum(counters(pt(1, 1)), and(in(battlefield),
      type(creature), controlled_by(you)))), ongoing(and(in(battlefield), type(creature),
      controlled_by(opponents(you)), stat(power, le, x)), rule(cant_block), end_of_turn)))
- card: Scholarship Sponsor
  lines: 1
  key: a5ddcf48c79a764b
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(remember(13, and(players,
      stat(controlling(and(in(battlefield), type(land))), lt, greatest(controlling(and(in(battlefield), type(land))),
      players)))), for_each(11, var(13), seq(search(12, var(11), 0, minus(greatest(controlling(and(in(battlefield),
      type(land))), players), count(and(in(battlefield), type(land), controlled_by(var(11))))), and(in(library),
      supertype(basic), type(land), owned_by(var(11)))), put(var(12), and(tapped, under(var(11)))),
      shuffle(var(11))))))
- card: Selfless Police Captain
  lines: 2
  key: fa1cb84ecd25bce2
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), targeting(1, 1, 1,
      and(in(battlefield), type(creature), controlled_by(you)), put_counters(target(1), pt(1, 1),
      sum(counters(pt(1, 1)), self))))
- card: Shadow of the Second Sun
  lines: 2
  key: 7c48886681e21117
  means:
  - triggered(battlefield, event(begins(main2), any, host, any), extra_phases(beginning))
- card: Skullcage
  lines: 1
  key: 6b1909a744696a55
  means:
  - triggered(battlefield, event(begins(upkeep), any, opponents(you), any), if(none(and(var(player),
      stat(hand_size, ge, 3), stat(hand_size, le, 4))), damage(self, var(player), 2), nothing))
- card: Sothera, the Supervoid
  lines: 2
  key: 16bae62a61208eda
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(except(players,
      controller(and(in(battlefield), type(creature))))), seq(sacrifice(self), choose(21, you, 1, 1,
      and(and(in(exile), linked(exiled)), type(creature))), put(var(21), and(under(you), counters(pt(1, 1), 2))))))
- card: Spawnbroker
  lines: 1
  key: 95321d5b0f571147
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you)),
      stat(power, le, sum(power, target(1)))), may(you, exchange_control(target(1), target(2))))))
- card: Sphere of Annihilation
  lines: 2
  key: 0cf662cfa72cc0f7
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), move(or(self, and(or(in(battlefield),
      and(in(graveyard), card)), or(type(creature), type(planeswalker)), stat(mana_value, le, sum(counters("void"),
      self)))), exile))
- card: Spirit-Sister's Call
  lines: 1
  key: 99bdecceb468434e
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 1, 1, and(in(graveyard), card,
      permanent_type, owned_by(you)), offer(you, seq(choose(11, you, 1, 1, and(in(battlefield), controlled_by(you),
      shares(type, target(1)))), sacrifice(var(11))), seq(put(target(1), under(you)), apply(target(1),
      gain(replacement(battlefield, event(moves(battlefield, anywhere), self, any, any), to_zone(exile))), forever)),
      nothing)))
- card: Stadium Vendors
  lines: 1
  key: 5227ccc052151c85
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(11, you, 1, 1, players), add(var(11),
      one_type(colours, 2), free)))
- card: Tangle Wire
  lines: 2
  key: e2d5374298cc46b4
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(let(x, sum(counters("fade"), self)),
      choose(21, var(player), x, x, and(in(battlefield), non(tapped), or(type(artifact), type(creature), type(land)),
      controlled_by(var(player)))), tap(var(21))))
- card: Mist of Stagnation
  lines: 2
  key: 141c6e34f7ea3267
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(let(x, count(and(in(graveyard), card,
      owned_by(var(player))))), choose(21, var(player), x, x, in(battlefield)), untap(var(21))))
- card: Teferi's Puzzle Box
  lines: 1
  key: 1615387162dc4907
  means:
  - triggered(battlefield, event(begins(draw), any, players, any), seq(remember(11, and(in(hand),
      owned_by(var(player)))), move(var(11), library_bottom), draw(var(player), count(var(11)))))
- card: Teferi's Realm
  lines: 1
  key: 31e73615d5f14f21
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), one_of(var(player), and(option(1,
      phase_out(and(in(battlefield), non(token), type(artifact)))), option(2, phase_out(and(in(battlefield),
      type(creature), non(token)))), option(3, phase_out(and(in(battlefield), non(token), type(land)))), option(4,
      phase_out(and(in(battlefield), non(token), type(enchantment), non(subtype(enchantment, "Aura"))))))))
- card: The Spot, Living Portal
  lines: 2
  key: d6b5390ce69ef21e
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), if(exists(found_in(graveyard, self)),
      seq(move(self, library_bottom), move(and(in(exile), linked(exiled)), hand)), nothing))
- card: Thought Gorger
  lines: 2
  key: 3700e8dc0a22390f
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(put_counters(self, pt(1, 1), sum(hand_size, you)),
      if(exists(this_way(event(counters_put(any), any, any, any))), discard(and(in(hand), owned_by(you))), nothing)))
- card: Touch of the Eternal
  lines: 1
  key: 088c4339c5079f89
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), set_life(you, count(and(in(battlefield),
      controlled_by(you)))))
- card: Transcendent Dragon
  lines: 3
  key: 197b77e19e58de1d
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast)), targeting(1, 1, 1,
      spell, seq(counter_to(target(1), exile), if(exists(objects(this_way(event(countered, any, any, any)))), may(you,
      cast_now(you, found_in(exile, target(1)), unpaid)), nothing)))))
- card: Triskaidekaphobia
  lines: 1
  key: e83721443d018a33
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), modal(1, 1, and(mode(1, seq(lose(and(players,
      stat(life, eq, 13))), gain_life(players, 1))), mode(2, seq(lose(and(players, stat(life, eq, 13))),
      lose_life(players, 1))))))
- card: Turncoat Kunoichi
  lines: 2
  key: 924e83f915e283cd
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), if(exists(and(self, paid(sneak))), move(target(1), exile),
      exile_until_leaves(target(1)))))
- card: Vesuvan Drifter
  lines: 3
  key: f6106daaf71fe80d
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), may(you, seq(top(31, you, 1), reveal(var(31)),
      if(exists(and(var(31), type(creature))), apply(self, copy(var(31), gain(keyword(flying))), end_of_turn),
      nothing))))
- card: Vexing Devil
  lines: 1
  key: abdac0bd177936b8
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(11, opponents(you), may(var(11),
      seq(collect("willing", var(11)), damage(self, var(11), 4)))), if(exists(var("willing")), sacrifice(self),
      nothing)))
- card: Vizkopa Confessor
  lines: 2
  key: 05b6c843b71a4166
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you), offer_x(you, pay_life(x),
      seq(choose(21, target(1), x, x, and(in(hand), owned_by(target(1)))), reveal(var(21)), choose(22, you, 1, 1,
      var(21)), move(var(22), exile)), nothing)))
- card: Wakandan Royal Guard
  lines: 2
  key: 451022ebc274ac4a
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      put_counters(target(1), pt(1, 1), when(exists(except(and(target(1), subtype(creature, "Hero")), self)), 2, 1))))
- card: Winter, Cynical Opportunist
  lines: 3
  key: 37c9553176bcdb6e
  means:
  - triggered(battlefield, event(begins(end), any, you, any), offer(you, seq(choose(31, you, 1, unlimited,
      and(in(graveyard), card, owned_by(you))), require(compare(distinct(type, var(31)), ge, 4)), move(var(31),
      exile)), seq(choose(32, you, 1, 1, and(var(31), permanent_type)), put(var(32), and(under(you),
      counters("finality", 1)))), nothing))
- card: Woodcaller Automaton
  lines: 2
  key: 9294540a990e431d
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast)), targeting(1, 1, 1,
      and(in(battlefield), type(land), controlled_by(you)), seq(untap(target(1)), apply(target(1),
      and(add(type(creature)), add(subtype(creature, "Treefolk")), gain(keyword(haste)), base_power(sum(power, self)),
      base_toughness(sum(toughness, self))), forever)))))
- card: Xathrid Demon
  lines: 2
  key: 829e06ebe3bfea68
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(21, you, 1, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), self)), sacrifice(var(21)),
      if(exists(objects(this_way(event(sacrificed, any, any, any)))), lose_life(opponents(you), sum(power, var(21))),
      seq(tap(self), lose_life(you, 7)))))
- card: Carpet of Flowers
  lines: 1
  key: 8b53bd1984f23ed6
  means:
  - triggered(battlefield, either(event(begins(main1), any, you, any), event(begins(main2), any, you, any)),
      intervening(unless(done_this_turn), targeting(1, 1, 1, opponents(you), if(exists(and(in(battlefield),
      subtype(land, "Island"), controlled_by(target(1)))), may(you, seq(note_done, add(you, one_type(colours,
      count(and(in(battlefield), subtype(land, "Island"), controlled_by(target(1))))), free))), nothing))))
- card: Emrakul, the Promised End
  lines: 2
  key: eb7f855f0707128a
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 1, 1, opponents(you), seq(control_next_turn(target(1)),
      during_next_turn(target(1), extra_turn(target(1))))))
- card: Cosima, God of the Voyage
  lines: 1
  key: 4b74b5f0552809af
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, move(self, exile), apply(self,
      gain(triggered(exile, event(enters, and(type(land), controlled_by(you)), any, any), intervening(exists(and(self,
      in(exile))), offer(you, put_counters(self, "voyage", 1), nothing, seq(let(x, sum(counters("voyage"), self)),
      put(self, and(under(you), counters(pt(1, 1), x))), draw(you, x)))))), forever), nothing))
- card: Tishana's Tidebinder
  lines: 2
  key: e5122440d51e5b81
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, 1, or(stacked(activated),
      stacked(triggered)), seq(remember(21, and(in(battlefield), sources_of(target(1)), or(type(artifact),
      type(creature), type(planeswalker)))), counter(target(1)),
      if(exists(objects(this_way(event(countered, any, any, any)))), apply(var(21), lose_all, while(exists(and(self,
      in(battlefield))))), nothing))))
- card: Green Slime
  lines: 2
  key: c7ffe14c5ed487fe
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(or(stacked(activated),
      stacked(triggered)), from_source(or(type(artifact), type(enchantment)))), seq(remember(21, and(in(battlefield),
      sources_of(target(1)))), counter(target(1)), if(exists(objects(this_way(event(countered, any, any, any)))),
      destroy(var(21)), nothing))))
- card: Oath of Druids
  lines: 1
  key: 0764ec35a5668aee
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), aimed_by(1, var(player), targeting(1, 1, 1,
      and(opponents(var(player)), stat(controlling(and(in(battlefield), type(creature))), gt,
      count(and(in(battlefield), type(creature), controlled_by(var(player)))))), may(var(player), seq(dig(11,
      var(player), 1, type(creature)), reveal(var(11)), remember(12, and(var(11), type(creature))),
      together(seq(put(var(12), under(var(player))), move(except(var(11), var(12)), graveyard))))))))
- card: Oath of Lieges
  lines: 1
  key: e4b675b1228702df
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), aimed_by(1, var(player), targeting(1, 1, 1,
      and(opponents(var(player)), stat(controlling(and(in(battlefield), type(land))), gt, count(and(in(battlefield),
      type(land), controlled_by(var(player)))))), may(var(player), seq(search(11, var(player), 0, 1, and(in(library),
      supertype(basic), type(land), owned_by(var(player)))), put(var(11), under(var(player))),
      shuffle(var(player)))))))
- card: Druid of Purification
  lines: 1
  key: 964e510a488f1f03
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(one_by_one(11, players, seq(choose(12, var(11), 0, 1,
      and(in(battlefield), or(type(artifact), type(enchantment)), controlled_by(except(players, you)))),
      collect("chosen", var(12)))), destroy(var("chosen"))))
- card: Conductive Machete
  lines: 1
  key: 51036df5f17d6750
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(manifest_dread(you), attach(self,
      objects(this_way(event(enters, any, any, any))))))
- card: Cryoshatter
  lines: 3
  key: 74518e47eeccac21
  means:
  - triggered(battlefield, either(event(tapped, host, any, any), event(damaged(any), any, any, host)),
      destroy(or(var(object), var(other))))
- card: Necrotic Plague
  lines: 3
  key: a5a9cb2537d39ae6
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), aimed_by(1, controller(var(object)),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(controller(var(object))))),
      put(found_in(graveyard, self), and(under(you), attached(target(1)))))))
- card: Kynaios and Tiro of Meletis
  lines: 1
  key: d19e8c9b3875f9bd
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(draw(you, 1), for_each(11, players, offer(var(11),
      seq(choose(12, var(11), 1, 1, and(in(hand), type(land), owned_by(var(11)))), put(var(12), under(var(11)))),
      collect("willing", var(11)), nothing)), draw(except(opponents(you), var("willing")), 1)))
- card: Oubliette
  lines: 1
  key: a958ec66f381bdc8
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      phase_out_until_leaves(target(1), tapped)))
- card: Out of Time
  lines: 1
  key: d4ab3db12074ada7
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(remember(11, and(in(battlefield), type(creature))),
      untap(var(11)), let(12, count(var(11))), phase_out_until_leaves(var(11), unchanged), put_counters(self, "time",
      number(12))))
- card: Gluttonous Hellkite
  lines: 1
  key: 5ed07559761fcc7e
  means:
  - triggered(stack, event(cast, self, you, any), seq(choose(11, players, x, x, and(in(battlefield), type(creature),
      controlled_by(var(chooser)))), sacrifice(var(11)), let(12, times(2,
      count(objects(this_way(event(sacrificed, any, any, any)))))), enters_with(self, put_counters(var(object),
      pt(1, 1), number(12)))))
- card: Scholar of the Lost Trove
  lines: 2
  key: 9932a1e2ca49a108
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(graveyard), card, owned_by(you),
      or(or(type(instant), type(sorcery)), type(artifact))), may(you, cast_now(you, target(1), with_rider(unpaid,
      if(exists(and(var(spell), or(type(instant), type(sorcery)))), install(replacement(anywhere,
      event(moves(stack, graveyard), var(spell), any, any), to_zone(exile)), once(forever)), nothing))))))
- card: Sproutback Trudge
  lines: 3
  key: 8feafd0ad3ecc26e
  means:
  - triggered(graveyard, event(begins(end), any, you, any),
      intervening(exists(this_turn(event(life_gained, any, you, any))), may(you, cast_now(you, self, normal_price))))
- card: Tranquil Frillback
  lines: 1
  key: 1281f29aafc9c326
  means:
  - triggered(battlefield, event(enters, self, any, any), offer_x(you, and(require(compare(x, le, 3)), mana(x,
      pips(g, 1))), if(compare(x, ge, 1), reflexive(modal(0, x, and(mode(1, targeting(1, 1, 1, and(in(battlefield),
      or(type(artifact), type(enchantment))), destroy(target(1)))), mode(2, targeting(2, 1, 1, players,
      move(and(in(graveyard), owned_by(target(2))), exile))), mode(3, gain_life(you, 4))))), nothing), nothing))
- card: Mistbind Clique
  lines: 4
  key: ed8c9818ede41576
  means:
  - triggered(battlefield, event(exiled, linked(exiled), any, any), targeting(1, 1, 1, players,
      tap(and(in(battlefield), type(land), controlled_by(target(1))))))
- card: Mutable Explorer
  lines: 2
  key: f10bcd1106d5bc3a
  means:
  - triggered(battlefield, event(enters, self, any, any), create(you, 1, token(and(name("Mutavault"), type(land),
      ability(id(1, 1), activated(battlefield, tap_symbol, add(you, fixed(pips(c, 1)), free))), ability(id(2, 1),
      activated(battlefield, mana(pips(generic, 1)), apply(self, and(base_power(2), base_toughness(2),
      add(type(creature)), add(every_creature_type)), end_of_turn))))), tapped))
- card: Bronzehide Lion
  lines: 2
  key: 3e660ae033b85b30
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), put(found_in(graveyard, self),
      and(under(you), being(and(clear(type), add(type(enchantment)), add(subtype(enchantment, "Aura")), lose_all,
      gain(keyword(enchant(and(in(battlefield), type(creature), controlled_by(you))))), gain(activated(battlefield,
      mana(and(pips(g, 1), pips(w, 1))), apply(host, gain(keyword(indestructible)), end_of_turn))))))))
- card: Lightstall Inquisitor
  lines: 2
  key: 25647d2714bef874
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(21, opponents(you), 1, 1, and(in(hand),
      owned_by(var(chooser)))), move(var(21), exile), for_each(22, objects(this_way(event(exiled, any, any, any))),
      apply(owner(var(22)), rule(may_play(var(22), with_rider(normal_price, if(exists(and(var(spell), spell)),
      change_cost(var(spell), more(1)), enters_with(var(spell), arrive_tapped(var(object))))))), forever))))
- card: Old-Growth Troll
  lines: 2
  key: e0c71cfc34bb3012
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), intervening(exists(and(self,
      type(creature))), put(found_in(graveyard, self), and(under(you), being(and(clear(type), add(type(enchantment)),
      add(subtype(enchantment, "Aura")), gain(keyword(enchant(and(in(battlefield), subtype(land, "Forest"),
      controlled_by(you))))), gain(continuous(battlefield, host, and(gain(activated(battlefield, tap_symbol, add(you,
      fixed(pips(g, 2)), free))), gain(activated(battlefield, and(mana(pips(generic, 1)), tap_symbol,
      sacrifice(self)), create(you, 1, token(and(name("Troll Warrior Token"), colour(g), subtype(creature, "Troll"),
      subtype(creature, "Warrior"), type(creature), power(4), toughness(4), ability(id(1, 1), keyword(trample)))),
      tapped))))))))))))
- card: Loamcrafter Faun
  lines: 1
  key: 4ce3b64e0f1d481c
  means:
  - triggered(battlefield, event(enters, self, any, any), offer(you, seq(choose(11, you, 1, unlimited, and(in(hand),
      type(land), owned_by(you))), discard(var(11))), seq(let(12, count(var(11))), reflexive(targeting(1, 0,
      number(12), and(in(graveyard), card, permanent_type, non(type(land)), owned_by(you)), move(target(1), hand)))),
      nothing))
- card: Pia Nalaar, Chief Mechanic
  lines: 2
  key: f94c6830b959d826
  means:
  - triggered(battlefield, event(begins(end), any, you, any), offer_x(you, and(require(compare(x, ge, 1)),
      remove_counters(you, "energy", x)), create(you, 1, sized(token(and(name("Nalaar Aetherjet"), type(artifact),
      subtype(artifact, "Vehicle"), ability(id(1, 1), keyword(flying)), ability(id(1, 2), keyword(crew(2))))), x, x),
      nothing), nothing))
- card: Yannik, Scavenging Sentinel
  lines: 3
  key: a7a842e48c929c38
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(31, you, 1, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), self)), let(32, sum(power, var(31))), exile_until_leaves(var(31)),
      if(exists(objects(this_way(event(exiled, any, any, any)))), reflexive(targeting(1, 0, number(32),
      and(in(battlefield), type(creature)), dividing(1, number(32), put_divided(1, pt(1, 1))))), nothing)))
- card: Kadena's Silencer
  lines: 1
  key: fc44a6d9ce8c335f
  means:
  - triggered(battlefield, event(turned_face_up, self, any, any), counter(and(or(stacked(activated),
      stacked(triggered)), controlled_by(opponents(you)))))
- card: Master of Ceremonies
  lines: 1
  key: 1126323f28745c63
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(for_each(11, opponents(you), one_of(var(11),
      and(option(1, collect("money", var(11))), option(2, collect("friends", var(11))), option(3, collect("secrets",
      var(11)))))), for_each(12, var("money"), create(or(you, var(12)), 1, predefined("Treasure"), nothing)),
      for_each(13, var("friends"), create(or(you, var(13)), 1, token(and(name("Citizen Token"), colour(g), colour(w),
      subtype(creature, "Citizen"), type(creature), power(1), toughness(1))), nothing)), for_each(14, var("secrets"),
      draw(or(you, var(14)), 1))))
- card: Arcane Artisan
  lines: 2
  key: e4b48baf8427049b
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), install(triggered(anywhere,
      event(begins(end), any, any, any), move(and(in(battlefield), token, linked(created)), exile)), once(forever)))
- card: Bonny Pall, Clearcutter
  lines: 2
  key: c946df042ee97fac
  means:
  - triggered(battlefield, event(enters, self, any, any), create(you, 1, token(and(name("Beau"), supertype(legendary),
      colour(u), subtype(creature, "Ox"), type(creature), power(0), toughness(0), ability(id(1, 1),
      defining(and(base_power(count(and(in(battlefield), type(land), controlled_by(you)))),
      base_toughness(count(and(in(battlefield), type(land), controlled_by(you))))))))), nothing))
