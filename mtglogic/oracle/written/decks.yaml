- card: Omo, Queen of Vesuva
  lines: 1
  key: 7ac7789416d83d2a
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 0, 1,
      and(in(battlefield), type(land)), targeting(2, 0, 1, and(in(battlefield), type(creature)),
      put_counters(or(target(1), target(2)), "everything", 1))))
- card: Omo, Queen of Vesuva
  lines: 2
  key: 12641ea362e777b3
  means:
  - continuous(battlefield, and(in(battlefield), type(land), with_counter("everything")), and(add(subtype(land,
      "Plains")), add(subtype(land, "Island")), add(subtype(land, "Swamp")), add(subtype(land, "Mountain")),
      add(subtype(land, "Forest")), add(subtype(land, "Cave")), add(subtype(land, "Desert")), add(subtype(land,
      "Gate")), add(subtype(land, "Lair")), add(subtype(land, "Locus")), add(subtype(land, "Mine")), add(subtype(land,
      "Planet")), add(subtype(land, "Power-Plant")), add(subtype(land, "Sphere")), add(subtype(land, "Tower")),
      add(subtype(land, "Town")), add(subtype(land, "Urza's"))))
- card: Blaster Hulk
  lines: 1
  key: 9709b81a25a283be
  means:
  - own_cost(less(total(this_turn(event(counters_removed("energy"), you, any, any)))))
- card: Dance with Calamity
  lines: 1
  key: 0d3a14c7fe15ac22
  means:
  - spell(seq(shuffle(you), process(if(exists(and(in(library), owned_by(you))), may(you, seq(top(11, you, 1),
      move(var(11), exile), again)), nothing)), remember(12, objects(this_way(event(exiled, any, any, any)))),
      if(compare(sum(mana_value, var(12)), le, 13), cast_each_now(you, var(12), unpaid), nothing)))
- card: Geth's Summons
  lines: 1 2
  key: 41ecd6f5f18bf784
  means:
  - spell(targeting(1, 0, 1, and(in(graveyard), card, type(creature), owned_by(you)), targeting(2, 0,
      count(opponents(you)), and(in(graveyard), card, type(creature), owned_by(opponents(you)),
      when_aimed(owned_by(and(opponents(you), stat(counters("poison"), ge, 3))))), target_set(2, one_per_controller,
      seq(put(target(1), under(you)), put(target(2), under(you)))))))
- card: Mishra, Eminent One
  lines: 1
  key: 3388b216253217d8
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      non(type(creature)), type(artifact), controlled_by(you)), seq(create(you, 1, copy_of(target(1),
      and(add(name("Mishra's Warform")), base_power(4), base_toughness(4), add(subtype(creature, "Construct")),
      add(type(artifact)), add(type(creature)))), nothing), remember(11, objects(this_way(event(created, any, any,
      any)))), apply(var(11), gain(keyword(haste)), end_of_turn), install(triggered(anywhere, event(begins(end), any,
      any, any), sacrifice(and(var(11), controlled_by(you)))), once(forever)))))
- card: Nihiloor
  lines: 1
  key: 45d5d7473aed04f0
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(one_by_one(11, opponents(you), seq(choose(12, you, 0, 1,
      except(and(and(in(battlefield), type(creature), controlled_by(you)), non(tapped)), var("chosen"))),
      collect("chosen", var(12)), if(exists(var(12)), reflexive(targeting(1, 1, 1, and(and(in(battlefield),
      type(creature)), controlled_by(var(11)), stat(power, le, sum(power, var(12)))), apply(target(1), control(you),
      while(exists(and(self, in(battlefield), controlled_by(you))))))), nothing))), tap(var("chosen"))))
- card: Smoke Spirits' Aid
  lines: 1
  key: eaf9246df9cdcec9
  means:
  - spell(targeting(1, 0, x, and(in(battlefield), type(creature)), together(for_each(11, target(1), create(you, 1,
      token(and(name("Smoke Blessing"), colour(r), subtype(enchantment, "Aura"), type(enchantment), ability(id(1, 1),
      keyword(enchant(and(in(battlefield), type(creature))))), ability(id(1, 2), triggered(battlefield,
      event(moves(battlefield, graveyard), host, any, any), seq(damage(var(object), controller(var(object)), 1),
      create(you, 1, predefined("Treasure"), nothing)))))), attached(var(11)))))))
- card: Preston Garvey, Minuteman
  lines: 1
  key: cc8feb6211d4ae1d
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 0, 1, and(in(battlefield),
      type(land), controlled_by(you)), create(you, count(target(1)), token(and(name("Settlement"), colour(g),
      subtype(enchantment, "Aura"), type(enchantment), ability(id(1, 1), keyword(enchant(and(in(battlefield),
      type(land))))), ability(id(1, 2), continuous(battlefield, host, gain(activated(battlefield, tap_symbol, add(you,
      one_type(colours, 1), free))))))), attached(target(1)))))
- card: Preston Garvey, Minuteman
  lines: 2
  key: 92c09b22754b5b85
  means:
  - triggered(battlefield, event(attacks, self, any, any), untap(and(in(battlefield), controlled_by(you),
      bearing(and(in(battlefield), subtype(enchantment, "Aura"))))))
- card: Spirit of Resilience
  lines: 1
  key: 73da3fb62b5cf935
  means:
  - triggered(battlefield, batch(event(moves(graveyard, anywhere), and(card, owned_by(you)), any, any)),
      seq(put_counters(self, pt(1, 1), 1), if(exists(and(var(object), or(type(artifact), type(creature)))), may(you,
      seq(choose_value(permanent, you, and(var(object), or(type(artifact), type(creature)))), apply(self,
      copy(choice(permanent), nothing), end_of_turn))), nothing)))
- card: Eon Frolicker
  lines: 2
  key: 355b8d2f3ab6a109
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast)), targeting(1, 1, 1,
      opponents(you), seq(extra_turn(target(1)), choose_value(chosen_player, you, target(1)), apply(or(you,
      and(in(battlefield), type(planeswalker), controlled_by(you))),
      gain(keyword(protection(controlled_by(choice(chosen_player))))), your_next_turn)))))
- card: Boltbender
  lines: 2
  key: e67bb5e9f8093e8f
  means:
  - triggered(battlefield, event(turned_face_up, self, any, any), for_each(21, except(and(in(stack), targets(any)),
      self), retarget(you, var(21))))
- card: Coin of Mastery
  lines: 1
  key: 4e9a4b11dca2babe
  means:
  - replacement(battlefield, event(enters, and(type(creature), controlled_by(you)), any, any),
      as(put_counters(var(object), pt(1, 1), mana_spent_from(var(object), type(artifact)))))
- card: Grothama, All-Devouring
  lines: 2
  key: fb0d95584b4a584b
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), for_each(21, players, draw(var(21),
      sum(total_by(this_turn(event(damage(any), any, any, self))), var(21)))))
- card: Irma, Part-Time Mutant
  lines: 1
  key: ab80dafb30f96c44
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 0, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), self), seq(apply(self, copy(target(1),
      and(add(name("Irma, Part-Time Mutant")), gain(this_ability))), forever), put_counters(self, pt(1, 1), 1))))
- card: Kimahri, Valiant Guardian
  lines: 2
  key: 29d4f5389487d288
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(opponents(you))), seq(put_counters(self, pt(1, 1), 1), tap(target(1)), may(you,
      apply(self, copy(target(1), and(add(name("Kimahri, Valiant Guardian")), gain(keyword(vigilance)),
      gain(this_ability))), forever)))))
- card: Gogo, Mysterious Mime
  lines: 1
  key: 9ad0513a1300ee17
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), self), if(exists(and(self, in(battlefield))), may(you, seq(apply(self,
      copy(target(1), add(name("Gogo, Mysterious Mime"))), end_of_turn), apply(or(self, target(1)), and(pump(2, 0),
      gain(keyword(haste)), rule(must_attack)), end_of_turn))), nothing)))
- card: Journey to the Lost City
  lines: 1
  key: 10a1ad52189efaf7
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, you, 4), move(var(11), exile),
      remember(12, objects(this_way(event(exiled, any, any, any)))), roll(20), if(compare(number(result), le, 9),
      seq(choose(13, you, 0, 1, and(var(12), type(land))), put(var(13), under(you))), if(compare(number(result), le,
      19), seq(create(you, 1, token(and(name("Wolf Token"), colour(g), subtype(creature, "Wolf"), type(creature),
      power(2), toughness(2))), nothing), put_counters(objects(this_way(event(created, any, any, any))), pt(1, 1),
      count(and(var(12), type(creature))))), seq(put(and(and(in(exile), linked(exiled)), permanent_type), under(you)),
      sacrifice(self))))))
- card: Primeval Spawn
  lines: 1
  key: c0f0cf30c47c22a6
  means:
  - replacement(battlefield, event(enters, provided(compare(mana_spent(self, any), eq, 0), self), any, any),
      to_zone(exile))
- card: Primeval Spawn
  lines: 3
  key: 6a4448906d8e5da3
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), seq(top(31, you, 10), move(var(31),
      exile), let(33, 10), process(seq(choose(32, you, 0, 1, and(found_in(exile, var(31)), non(type(land)))),
      cast_now(you, var(32), with_rider(unpaid, must_be(var(spell), stat(mana_value, le, number(33))))),
      if(exists(found_in(stack, var(32))), seq(let(33, minus(number(33), sum(mana_value, found_in(stack, var(32))))),
      again), nothing)))))
- card: Rod of Absorption
  lines: 1
  key: d437eb8ff9a3c378
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), any, any), install(replacement(anywhere,
      event(spent, var(object), any, any), also(to_zone(exile), entrust(self, found_in(exile, var(object))))),
      once(end_of_turn)))
- card: Rod of Absorption
  lines: 2
  key: a97b6a8e26cb04b5
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol, sacrifice(self)), seq(let(23, x), process(seq(choose(22,
      you, 0, 1, or(entrusted, and(in(exile), linked(exiled)))), cast_now(you, var(22), with_rider(unpaid,
      must_be(var(spell), stat(mana_value, le, number(23))))), if(exists(found_in(stack, var(22))), seq(let(23,
      minus(number(23), sum(mana_value, found_in(stack, var(22))))), again), nothing)))))
- card: Retether
  lines: 1
  key: cb9da6bc3c78279f
  means:
  - spell(put(and(in(graveyard), card, subtype(enchantment, "Aura"), owned_by(you)), and(under(you),
      attached(and(in(battlefield), type(creature))))))
- card: Blitzball Stadium
  lines: 2
  key: b193491f9ac5530f
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), apply(target(1), and(gain(triggered(battlefield, event(damage(combat), self, any, players),
      draw(you, counter_kinds(self)))), rule(cant_be_blocked)), end_of_turn)))
- card: Perrie, the Pulverizer
  lines: 2
  key: e40e33e568324a1c
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), seq(let(x, counter_kinds(and(in(battlefield), controlled_by(you)))), apply(target(1),
      and(gain(keyword(trample)), pump(x, x)), end_of_turn))))
- card: Furious Rise
  lines: 1
  key: bb976852bf4adb70
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(and(and(in(battlefield),
      type(creature), controlled_by(you)), stat(power, ge, 4))), seq(top(11, you, 1), move(var(11), exile),
      remember(12, linked(exiled)), apply(you, rule(may_play(var(11))), while(none(except(linked(exiled),
      var(12))))))))
- card: Superior Foes of Spider-Man
  lines: 2
  key: 48ee2b7cd9deb9a3
  means:
  - triggered(battlefield, event(cast, stat(mana_value, ge, 4), you, any), may(you, seq(top(21, you, 1), move(var(21),
      exile), remember(22, linked(exiled)), apply(you, rule(may_play(var(21))), while(none(except(linked(exiled),
      var(22))))))))
- card: Stumpsquall Hydra
  lines: 1
  key: cf7bbbad0fbe51e7
  means:
  - triggered(battlefield, event(enters, self, any, any), if(exists(and(self, in(battlefield))), distribute(or(self,
      and(in(battlefield), commander)), pt(1, 1), x), may(you, distribute(and(in(battlefield), commander), pt(1, 1),
      x))))
- card: Displaced Dinosaurs
  lines: 1
  key: d196aad831654cd2
  means:
  - replacement(battlefield, event(enters, and(or(type(artifact), supertype(legendary), subtype(enchantment, "Saga")),
      controlled_by(you)), any, any), as(apply(var(object), and(add(type(creature)), add(subtype(creature,
      "Dinosaur")), base_power(7), base_toughness(7)), forever)))
- card: Fisher's Talent
  lines: 2
  key: b538fe44145b1828
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(21, you, 1), if(exists(and(var(21),
      type(land))), may(you, seq(reveal(var(21)), create(you, 1, token(and(name("Fish Token"), colour(u),
      subtype(creature, "Fish"), type(creature), power(1), toughness(1))), nothing))), nothing), draw(you, 1)))
- card: Fisher's Talent
  lines: 4
  key: e6adeadf7b8ef7f6
  means:
  - continuous(battlefield, provided(compare(class_level, ge, 2), self), gain(replacement(battlefield, event(created,
      subtype(creature, "Fish"), you, any), as_tokens(token(and(name("Shark Token"), colour(u), subtype(creature,
      "Shark"), type(creature), power(3), toughness(3)))))))
- card: Fisher's Talent
  lines: 6
  key: b78c58f287caf1bf
  means:
  - continuous(battlefield, provided(compare(class_level, ge, 3), self), gain(replacement(battlefield, event(created,
      subtype(creature, "Shark"), you, any), as_tokens(token(and(name("Octopus Token"), colour(u), subtype(creature,
      "Octopus"), type(creature), power(8), toughness(8)))))))
- card: Havoc Eater
  lines: 2
  key: 3692edf36d889639
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(opponents(you)), and(in(battlefield),
      type(creature), controlled_by(opponents(you))), target_set(1, one_per_controller, seq(goad(you, target(1)),
      put_counters(self, pt(1, 1), sum(power, target(1)))))))
- card: Kefka, Dancing Mad
  lines: 2
  key: c79e132e46c71e24
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(choose_random(21, opponents(you), 1,
      and(in(graveyard), card, owned_by(var(chooser)))), move(var(21), exile), cast_each_now(you, var(21), unpaid),
      for_each(22, opponents(you), lose_life(var(22), sum(mana_value, and(found_in(stack, var(21)),
      owned_by(var(22))))))))
- card: Tenuous Truce
  lines: 3
  key: 0177cb6043c1caf3
  means:
  - triggered(battlefield, batch(either(event(attacks, any, you, side_of(host)), event(attacks, any, host,
      side_of(you)))), sacrifice(self))
- card: The Curse of Fenric
  lines: 3
  key: 178c10010742ca13
  means:
  - triggered(battlefield, chapter(2), targeting(1, 1, 1, and(and(in(battlefield), type(creature)), non(token)),
      apply(target(1), and(clear(type), clear(subtype(creature)), add(type(creature)), add(subtype(creature,
      "Horror")), add(supertype(legendary)), add(name("Fenric")), base_power(6), base_toughness(6), lose_all),
      forever)))
- card: The Second Doctor
  lines: 2
  key: d93588a018791ded
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(for_each(21, players, offer(var(21), draw(var(21),
      1), collect("willing", var(21)), nothing)), for_each(22, and(opponents(you), var("willing")),
      during_next_turn(var(22), ongoing(and(and(in(battlefield), type(creature)), controlled_by(var(22))),
      rule(cant_attack(or(you, and(in(battlefield), controlled_by(you))))), end_of_turn)))))
- card: Willie Lumpkin, Postman
  lines: 2
  key: d05ae03eee6d41c9
  means:
  - triggered(battlefield, event(damage(combat), self, any, opponents(you)), seq(draw(you, 1), offer(var(other),
      draw(var(other), 1), during_next_turn(var(other), ongoing(and(and(in(battlefield), type(creature)),
      controlled_by(var(other))), rule(cant_attack(or(you, and(in(battlefield), controlled_by(you))))), end_of_turn)),
      nothing)))
- card: Commander's Insight
  lines: 1
  key: a477b5ba0a35a01b
  means:
  - spell(targeting(1, 1, 1, players, draw(target(1), plus(x, sum(times_cast, and(commander, current,
      owned_by(target(1))))))))
- card: Excess
  lines: 2
  key: 69dea9ca08d77d6b
  means:
  - spell(create(you, count(objects(this_turn(event(damage(combat), any, you, players)))), predefined("Treasure"),
      nothing))
- card: Next of Kin
  lines: 2
  key: 3d201c402d13d421
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), offer(you, seq(choose(21, you, 1, 1,
      and(or(in(hand), in(command)), card, type(creature), owned_by(you), stat(mana_value, lt, sum(mana_value,
      var(object))))), put(var(21), under(you))), install(triggered(anywhere, event(begins(end), any, any, any),
      put(found_in(graveyard, self), and(under(you), attached(and(var(21), in(battlefield)))))), once(forever)),
      nothing))
- card: Overseer of Vault 76
  lines: 2
  key: 1df509b73eb42328
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), offer(you, remove_among(and(in(battlefield),
      controlled_by(you)), "quest", 3, 3), reflexive(seq(put_counters(and(in(battlefield), type(creature),
      controlled_by(you)), pt(1, 1), 1), apply(and(in(battlefield), type(creature), controlled_by(you)),
      gain(keyword(vigilance)), end_of_turn))), nothing))
- card: Vivien's Stampede
  lines: 1 2
  key: 86ef8e68c3328e3c
  means:
  - spell(seq(apply(and(in(battlefield), type(creature), controlled_by(you)), and(gain(keyword(vigilance)),
      gain(keyword(trample)), gain(keyword(melee))), end_of_turn), install(triggered(anywhere,
      either(event(begins(main1), any, any, any), event(begins(main2), any, any, any)), draw(you, count(and(players,
      others(this_turn(event(damage(combat), any, any, any))))))), once(end_of_turn))))
- card: Semester's End
  lines: 1
  key: e45287b7b0149c7a
  means:
  - spell(targeting(1, 0, unlimited, and(in(battlefield), or(type(creature), type(planeswalker)), controlled_by(you)),
      seq(move(target(1), exile), install(triggered(anywhere, event(begins(end), any, any, any),
      seq(enters_with(and(found_in(exile, target(1)), permanent_type), seq(if(exists(and(var(object),
      type(creature))), put_counters(var(object), pt(1, 1), 1), nothing), if(exists(and(var(object),
      type(planeswalker))), put_counters(var(object), "loyalty", 1), nothing))), put(found_in(exile, target(1)),
      under_owner))), once(forever)))))
- card: Winter Soldier, Reborn Avenger
  lines: 1
  key: f860fbc49f365b39
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(graveyard), card, type(creature),
      owned_by(you), stat(mana_value, le, sum(power, self))), seq(enters_with(target(1), if(exists(and(var(object),
      subtype(creature, "Hero"))), put_counters(var(object), pt(1, 1), 1), nothing)), put(target(1), under(you)))))
- card: Heroic Return
  lines: 2
  key: c81756050b5be2cd
  means:
  - spell(targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you)), seq(enters_with(target(1),
      if(exists(and(var(object), subtype(creature, "Hero"))), put_counters(var(object), pt(1, 1), 2), nothing)),
      put(target(1), under(you)))))
- card: Danny Pink
  lines: 2
  key: 96ffc9c631de5a8f
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)), gain(triggered(battlefield,
      nth(1, batch_by(object, event(counters_put(any), self, any, any))), draw(you, 1))))
- card: Karplusan Minotaur
  lines: 1
  key: 1b5bce042d3ba2de
  means:
  - keyword(cumulative_upkeep(flip(nothing, nothing)))
- card: Batroc the Leaper
  lines: 2
  key: 64640bf429b699cf
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1), times_kicked)))
- card: Batroc the Leaper
  lines: 3
  key: 7cadbe03f1480885
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, times_kicked, any_target, damage(self,
      target(1), sum(power, self))))
- card: Kang Dynasty
  lines: 2
  key: ef19df9bc60ba848
  means:
  - triggered(battlefield, chapter(1), targeting(1, 0, count(opponents(you)), and(in(battlefield), type(creature),
      controlled_by(opponents(you))), target_set(1, one_per_controller, seq(tap(target(1)), goad(you, target(1)),
      install(triggered(anywhere, event(damage(combat), target(1), any, players), draw(you, 1)), your_next_turn)))))
  - triggered(battlefield, chapter(2), targeting(1, 0, count(opponents(you)), and(in(battlefield), type(creature),
      controlled_by(opponents(you))), target_set(1, one_per_controller, seq(tap(target(1)), goad(you, target(1)),
      install(triggered(anywhere, event(damage(combat), target(1), any, players), draw(you, 1)), your_next_turn)))))
- card: Living Laser
  lines: 2
  key: 2b61f718c47090f3
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, count(this_turn(event(discarded, any, you,
      any))), copy_of(self, remove(supertype(legendary))), and(tapped, attacking)), remember(21,
      objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end), any, any,
      any), move(var(21), exile)), once(forever))))
- card: Archnemesis
  lines: 2
  key: d96e1d95d392eed2
  means:
  - triggered(battlefield, batch(event(attacks, any, you, host)), seq(lose_life(var(other), 2), draw(you, 1),
      gain_life(you, 2)))
- card: Archnemesis
  lines: 3
  key: 8814418ec6ca6527
  means:
  - triggered(battlefield, batch_by(player, event(attacks, any, players, you)), may(you, attach(self, var(player))))
- card: Helmut Zemo, Mastermind
  lines: 1
  key: 0446b1a2fee62a24
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(graveyard), card,
      or(type(instant), type(sorcery)), owned_by(you), stat(mana_value, le, sum(power, self))), seq(may(you,
      cast_now(you, target(1), then_exile(normal_price))), if(exists(found_in(stack, target(1))), put_counters(self,
      pt(1, 1), 1), nothing))))
- card: Lady Loki, Agent of Chaos
  lines: 1
  key: 1f942b58885bd35f
  means:
  - triggered(battlefield, nth(1, event(cast, or(type(instant), type(sorcery), subtype(creature, "Villain")), you,
      any)), seq(let(13, sum(mana_value, var(object))), move(var(object), exile), dig(11, you, 1, non(type(land))),
      remember(12, and(var(11), non(type(land)))), let(14, sum(mana_value, var(12))), move(var(11), exile),
      damage(self, opponents(you), when(compare(number(13), ge, number(14)), minus(number(13), number(14)),
      minus(number(14), number(13)))), may(you, cast_now(you, var(12), unpaid))))
- card: Glorious Purpose
  lines: 2
  key: 16e637f10f383b3a
  means:
  - triggered(battlefield, nth_counter("plan", 6), seq(sacrifice(self), if(exists(this_way(event(sacrificed, any, any,
      any))), seq(top(21, you, 4), move(var(21), exile), cast_each_now(you, var(21), unpaid), move(found_in(exile,
      var(21)), hand)), nothing)))
- card: Klaw, Master of Sound
  lines: 3
  key: 26d0dbdb43c0066f
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(top(31, var(other), 1), reveal(var(31)),
      move(var(31), exile_face_down), apply(you, rule(may_play(var(31), any_type_price)), forever)))
- card: Love on the Battlefield
  lines: 1
  key: 93a4683604d80842
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)),
      intervening(as_it_triggers(compare(count(var(object)), eq, 2)), seq(remember(11, var(object)), apply(var(11),
      gain(keyword(first_strike)), end_of_turn), draw(you, 1), install(triggered(anywhere, event(damage(combat),
      var(11), any, players), put_counters(var(object), pt(1, 1), 1)), end_of_combat))))
- card: Scarlet Witch, Chaotic Avenger
  lines: 2
  key: ea81d2baa5475177
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(top(21, you, 2), reveal(var(21)),
      move(var(21), exile_face_down), choose(22, you, 0, 1, and(in(exile), linked(exiled))), cast_now(you, var(22),
      with_rider(unpaid, must_be(var(spell), or(subtype(creature, "Hero"), non(type(creature))))))))
- card: Hawkeye, Avenging Archer
  lines: 2
  key: 48b164120a14ef3a
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(opponents(you))),
      any, any), intervening(exists(and(var(object), others(this_turn(event(damage(any), self, any, any))))),
      draw(you, 1)))
- card: First Family
  lines: 1
  key: 2fe16564bcd20712
  means:
  - spell(seq(let(x, distinct(colour, or(and(in(battlefield), controlled_by(you)), objects(this_turn(event(cast, any,
      you, any)))))), draw(you, x), gain_life(you, x)))
- card: Ultimate Nullification
  lines: 2
  key: d16f0332fa914249
  means:
  - spell(seq(move(or(and(in(battlefield), type(creature)), and(in(graveyard), card)), exile), move(self,
      library_bottom)))
- card: Galactus, Devourer of Worlds
  lines: 3
  key: 98332676138696c8
  means:
  - continuous(battlefield, provided(none(and(and(in(battlefield), type(creature), controlled_by(you)),
      name("Silver Surfer, Galactus's Herald"))), self), rule(must_attack(and(opponents(you), stat(life, ge,
      greatest(life, opponents(you)))))))
- card: Silver Surfer, Galactus's Herald
  lines: 3
  key: b2615c750536f305
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), apply(target(1), rule(must_attack(var(other))), end_of_your_next_turn)))
- card: Dragon Man, Reformed Robot
  lines: 2
  key: ed3b7d91dc8f7600
  means:
  - defining(base_power(greatest(mana_value, and(or(and(in(battlefield), controlled_by(you)), and(in(graveyard), card,
      owned_by(you))), non(type(creature))))))
- card: Professor Hojo
  lines: 1
  key: 6840e8b1602b8d01
  means:
  - continuous(battlefield, provided(both(exists(and(you, active_player)), none(and(others(this_turn(event(targeted,
      and(permanent_source, type(creature), controlled_by(you)), you, any))), others(this_turn(event(activated, any,
      you, any)))))), you), rule(activation_cost(targets(and(in(battlefield), type(creature), controlled_by(you))),
      less(2))))
