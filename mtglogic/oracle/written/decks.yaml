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
- card: Radiant Performer
  lines: 2
  key: 4d0e1c48bfb70cad
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, paid(cast_from(hand)))),
      targeting(1, 1, 1, and(in(stack), targets_only(or(in(battlefield), players))), copy_aimed(you, target(1),
      except(or(in(battlefield), players), targets_of(target(1)))))))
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
- card: Olag, Ludevic's Hubris
  lines: 1
  key: 01cc63a0efefcda9
  means:
  - replacement(battlefield, event(transformed, self, any, any), as(seq(let(12, count(and(and(in(exile),
      linked(exiled)), type(creature)))), choose(11, you, 1, 1, and(and(in(exile), linked(exiled)), type(creature))),
      apply(self, copy(var(11), and(add(name("Olag, Ludevic's Hubris")), base_power(4), base_toughness(4),
      add(supertype(legendary)), add(colour(u)), add(colour(b)), add(subtype(creature, "Zombie")))), forever),
      put_counters(self, pt(1, 1), number(12)))))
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
- card: Nalfeshnee
  lines: 2
  key: 1164f096f6426bc6
  means:
  - triggered(battlefield, event(cast, paid(cast_from(exile)), you, any), seq(copy_spell(you, var(object),
      new_targets), apply(and(copies_made, permanent_type), and(gain(keyword(haste)), gain(triggered(battlefield,
      event(begins(end), any, any, any), sacrifice(self)))), forever)))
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
      exile), let(33, 10), process(seq(choose(32, you, 0, 1, found_in(exile, var(31))), cast_now(you, var(32),
      with_rider(unpaid, must_be(var(spell), stat(mana_value, le, number(33))))), if(exists(found_in(stack, var(32))),
      seq(let(33, minus(number(33), sum(mana_value, found_in(stack, var(32))))), again), nothing)))))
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
- card: Hot Pursuit
  lines: 1
  key: bf8ba541b73730ec
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), seq(suspect(you, target(1)), apply(target(1), rule(goaded),
      while(exists(and(self, in(battlefield))))))))
- card: Hot Pursuit
  lines: 2
  key: ee135f368705809c
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), intervening(compare(players_lost, ge, 2),
      seq(remember(21, and(and(in(battlefield), type(creature)), or(goaded, suspected))), apply(var(21), control(you),
      end_of_turn), untap(var(21)), apply(var(21), gain(keyword(haste)), end_of_turn))))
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
- card: Berserker's Frenzy
  lines: 1
  key: b390281b9a9bf1ea
  means:
  - cast_only_if(either(before(blockers), either(during(begin_combat), during(attackers))))
- card: Gorex, the Tombshell
  lines: 1
  key: 8f4ab60403363c09
  means:
  - announced(announced, count(and(in(graveyard), card, type(creature), owned_by(you))))
  - additional_cost(seq(choose(11, you, number(announced), number(announced), and(in(graveyard), card, type(creature),
      owned_by(you))), move(var(11), exile)))
  - own_cost(less(times(2, number(announced))))
- card: Skyway Robber
  lines: 3
  key: 9e59fe31be7701f0
  means:
  - replacement(battlefield, event(enters, and(self, paid(escape)), any, any), as(apply(self,
      gain(triggered(battlefield, event(damage(combat), self, any, players), seq(choose(31, you, 0, 1, and(in(exile),
      linked(exiled))), cast_now(you, var(31), with_rider(unpaid, must_be(var(spell), or(type(artifact),
      type(instant), type(sorcery)))))))), forever)))
- card: Henzie "Toolbox" Torre
  lines: 1
  key: 762a6f1d02965dac
  means:
  - continuous(battlefield, you, rule(spells_have(and(type(creature), stat(mana_value, ge, 4)),
      blitz(own_mana_cost))))
- card: O-Kagachi, Vengeful Kami
  lines: 2
  key: ca33ae6f571f770b
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), intervening(exists(and(var(other),
      attacked_last_turn(you))), targeting(1, 1, 1, and(in(battlefield), non(type(land)), controlled_by(var(other))),
      move(target(1), exile))))
- card: Weathered Sentinels
  lines: 2
  key: 3dfb2c72b79ac78c
  means:
  - continuous(battlefield, self, rule(ignore_defender_for(attacked_last_turn(you))))
- card: Avenge
  lines: 1
  key: 5bad32a9374cbb8c
  means:
  - own_cost(less(when(exists(attacked_last_turn(you)), 2, 0)))
- card: Territorial Hellkite
  lines: 2
  key: 24e9c6d668753b3c
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(choose_random(21, you, 1,
      except(opponents(you), attacked_last_combat)), if(exists(var(21)), apply(self, rule(must_attack(var(21))),
      end_of_combat), tap(self))))
- card: Kytheon, Hero of Akros
  lines: 1
  key: 9b1e7c524a74a103
  means:
  - triggered(battlefield, event(begins(end_combat), any, any, any), intervening(both(exists(and(self,
      attacked_this_combat)), compare(attackers_declared, ge, 3)), seq(move(self, exile), put(self, and(transformed,
      under_owner)))))
- card: Gideon, Battle-Forged
  lines: 1
  key: 7e7f9f81fc8b7a97
  means:
  - activated(battlefield, loyalty(2), targeting(1, 0, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), during_their_next(target(1), turn, apply(target(1), rule(must_attack(self)),
      end_of_turn))))
- card: Trench Behemoth
  lines: 2
  key: 36a644e22943dce8
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), targeting(1, 1, 1,
      and(in(battlefield), type(creature), controlled_by(opponents(you))), during_their_next(target(1), combat,
      apply(target(1), rule(must_attack), end_of_combat))))
- card: Sizzling Soloist
  lines: 1
  key: a024ca9b4e6616db
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))), seq(apply(target(1),
      rule(cant_block), end_of_turn), if(compare(resolutions, eq, 2), during_their_next(target(1), combat,
      apply(target(1), rule(must_attack), end_of_combat)), nothing))))
- card: Illusionist's Gambit
  lines: 1
  key: 3fc2086a5b189ccf
  means:
  - cast_only_if(both(during(blockers), exists(and(opponents(you), active_player))))
- card: Illusionist's Gambit
  lines: 2
  key: b7d45e7d23ad95a8
  means:
  - spell(seq(remember(21, and(and(in(battlefield), type(creature)), attacking)), remove_from_combat(var(21)),
      untap(var(21)), during_extra_combat(apply(var(21), and(rule(must_attack), rule(cant_attack(side_of(you)))),
      end_of_combat))))
- card: Last Night Together
  lines: 1
  key: 45c85ce9b6658e1f
  means:
  - spell(targeting(1, 2, 2, and(in(battlefield), type(creature)), seq(untap(target(1)), put_counters(target(1), pt(1,
      1), 2), apply(target(1), and(gain(keyword(vigilance)), gain(keyword(indestructible)), gain(keyword(haste))),
      end_of_turn), if(either(during(main1), during(main2)), during_extra_combat(ongoing(except(and(in(battlefield),
      type(creature)), target(1)), rule(cant_attack), end_of_combat)), nothing))))
- card: Firkraag, Cunning Instigator
  lines: 3
  key: c19a34cf52bed37b
  means:
  - triggered(battlefield, event(damage(combat), type(creature), any, opponents(you)),
      intervening(exists(and(var(object), had_to_attack)), seq(put_counters(self, pt(1, 1), 1), draw(you, 1))))
- card: Aradesh, the Founder
  lines: 2
  key: 092124f70dc48d35
  means:
  - triggered(battlefield, event(attacks, and(type(creature), controlled_by(you)), any, any),
      intervening(exists(and(var(object), enlisted_this_combat)), seq(apply(var(object), gain(keyword(double_strike)),
      end_of_turn), if(compare(sum(power, var(object)), ge, 4), draw(you, 1), nothing))))
- card: Thijarian Witness
  lines: 2
  key: 5f4fe1f9dd41a459
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(type(creature), self), any, any),
      intervening(exists(and(var(object), left_fighting_alone)), seq(move(var(object), exile), investigate(you, 1))))
- card: Gollum, Obsessed Stalker
  lines: 2
  key: f5663940b6de1c8c
  means:
  - triggered(battlefield, event(begins(end), any, you, any), lose_life(and(opponents(you),
      ever_hit_by("Gollum, Obsessed Stalker")), total(this_turn(event(life_gained, any, you, any)))))
- card: Aven Courier
  lines: 2
  key: f630a0d95dc3fc8b
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(battlefield),
      controlled_by(you)), seq(choose_value(chosen_word, you, kinds_on(and(in(battlefield), controlled_by(you)))),
      put_kinds(target(1), except(choice(chosen_word), kinds_on(target(1)))))))
- card: Bribe Taker
  lines: 2
  key: b8a5526b4f88a781
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(21, kinds_on(and(in(battlefield),
      controlled_by(you))), may(you, one_of(you, and(option(1, let(22, plus(number(22), 1))), option(2,
      collect("kinds", var(21))))))), together(seq(put_counters(self, pt(1, 1), number(22)), put_kinds(self,
      var("kinds"))))))
- card: Contractual Safeguard
  lines: 1 2
  key: 3f9035658af29092
  means:
  - spell(seq(if(exists(and(self, paid(in_main_phase))), seq(choose(11, you, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you))), put_counters(var(11), "shield", 1)), nothing), choose(12, you, 1, 1,
      and(and(in(battlefield), type(creature), controlled_by(you)), with_counter(any))), choose_value(chosen_word,
      you, kinds_on(var(12))), put_kinds(except(and(in(battlefield), type(creature), controlled_by(you)), var(12)),
      choice(chosen_word))))
- card: Crystalline Giant
  lines: 1
  key: b0ebf893826235c7
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(random_value(11,
      except(or(value(keyword(flying)), value(keyword(first_strike)), value(keyword(deathtouch)),
      value(keyword(hexproof)), value(keyword(lifelink)), value(keyword(menace)), value(keyword(reach)),
      value(keyword(trample)), value(keyword(vigilance)), value(pt(1, 1))), kinds_on(self))), put_kinds(self,
      var(11))))
- card: Exotic Pets
  lines: 1
  key: aa59757b7987d6df
  means:
  - spell(seq(create(you, 2, token(and(name("Fish Token"), colour(u), subtype(creature, "Fish"), type(creature),
      power(1), toughness(1), ability(id(1, 1), continuous(battlefield, self, rule(cant_be_blocked))))), nothing),
      remember(11, objects(this_way(event(created, any, any, any)))), together(for_each(12,
      kinds_on(and(in(battlefield), type(creature), controlled_by(you))), seq(choose(13, you, 1, 1, var(11)),
      put_kinds(var(13), var(12)))))))
- card: Captain Marvel, Apex Avenger
  lines: 2
  key: 398ad9346ad68a12
  means:
  - triggered(battlefield, batch_by(object, event(counters_put(any), except(and(permanent_source, type(creature)),
      self), you, any)), intervening(none(and(var(object), subtype(creature, "Kree"))), may(you, put_alike(self))))
- card: Kathril, Aspect Warper
  lines: 1
  key: 68847f6a2fa84456
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), flying), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), first_strike), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), double_strike), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), deathtouch), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), hexproof), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), indestructible), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), lifelink), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), menace), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), reach), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), trample), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), vigilance), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), put_counters(self, pt(1, 1),
      total(this_way(event(counters_put(any), any, any, any))))))
- card: Selective Adaptation
  lines: 1
  key: 24245e958f3b70e2
  means:
  - spell(seq(top(11, you, 7), reveal(var(11)), choose(12, you, 0, 1, except(and(var(11), keyword(flying)),
      var("chosen"))), if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11),
      keyword(flying)))), choose(12, you, 0, 1, except(and(var(11), keyword(first_strike)), var("chosen"))),
      if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11), keyword(first_strike)))),
      choose(12, you, 0, 1, except(and(var(11), keyword(double_strike)), var("chosen"))), if(exists(var(12)),
      collect("chosen", var(12)), collect("passed", and(var(11), keyword(double_strike)))), choose(12, you, 0, 1,
      except(and(var(11), keyword(deathtouch)), var("chosen"))), if(exists(var(12)), collect("chosen", var(12)),
      collect("passed", and(var(11), keyword(deathtouch)))), choose(12, you, 0, 1, except(and(var(11),
      keyword(haste)), var("chosen"))), if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11),
      keyword(haste)))), choose(12, you, 0, 1, except(and(var(11), keyword(hexproof)), var("chosen"))),
      if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11), keyword(hexproof)))), choose(12,
      you, 0, 1, except(and(var(11), keyword(indestructible)), var("chosen"))), if(exists(var(12)), collect("chosen",
      var(12)), collect("passed", and(var(11), keyword(indestructible)))), choose(12, you, 0, 1, except(and(var(11),
      keyword(lifelink)), var("chosen"))), if(exists(var(12)), collect("chosen", var(12)), collect("passed",
      and(var(11), keyword(lifelink)))), choose(12, you, 0, 1, except(and(var(11), keyword(menace)), var("chosen"))),
      if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11), keyword(menace)))), choose(12,
      you, 0, 1, except(and(var(11), keyword(reach)), var("chosen"))), if(exists(var(12)), collect("chosen", var(12)),
      collect("passed", and(var(11), keyword(reach)))), choose(12, you, 0, 1, except(and(var(11), keyword(trample)),
      var("chosen"))), if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11),
      keyword(trample)))), choose(12, you, 0, 1, except(and(var(11), keyword(vigilance)), var("chosen"))),
      if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11), keyword(vigilance)))),
      require(none(except(var("passed"), var("chosen")))), choose(13, you, 1, 1, var("chosen")), remember(14,
      except(var("chosen"), var(13))), remember(15, except(var(11), var("chosen"))), put(var(13), under(you)),
      move(var(14), hand), move(var(15), graveyard)))
- card: Planar Chaos
  lines: 2
  key: ff4a759a5cf5339c
  means:
  - triggered(battlefield, event(cast, any, players, any), seq(done_by(var(player), flip(nothing, let(21, 1))),
      if(compare(number(21), eq, 1), counter(var(object)), nothing)))
- card: Chaos Dragon
  lines: 3
  key: fab3b33fdcbbb680
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(one_by_one(31, players,
      seq(done_by(var(31), roll(20)), if(compare(number(result), gt, number(32)), seq(let(32, number(result)),
      remember(33, var(31))), if(compare(number(result), eq, number(32)), collect(33, var(31)), nothing)), let(result,
      0))), let(32, 0), if(exists(and(opponents(you), var(33))), apply(self,
      rule(cant_attack(side_of(and(opponents(you), var(33))))), end_of_combat), nothing)))
- card: Okaun, Eye of Chaos
  lines: 2
  key: d15fddf9ffc31f59
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), streak(flip(again, nothing)))
- card: Mirror March
  lines: 1
  key: 32c79e084e211d38
  means:
  - triggered(battlefield, event(enters, and(non(token), type(creature), controlled_by(you)), any, any),
      seq(streak(flip(seq(let(11, plus(number(11), 1)), again), nothing)), create(you, number(11),
      copy_of(var(object), nothing), nothing), remember(12, objects(this_way(event(created, any, any, any)))),
      apply(var(12), gain(keyword(haste)), forever), if(exists(var(12)), install(triggered(anywhere,
      event(begins(end), any, any, any), move(var(12), exile)), once(forever)), nothing)))
- card: Fiery Gambit
  lines: 1
  key: d7c57f75d565b649
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(streak(flip(seq(let(11, plus(number(11), 1)),
      may(you, again)), let(11, 0))), if(compare(number(11), ge, 1), damage(self, target(1), 3), nothing),
      if(compare(number(11), ge, 2), damage(self, opponents(you), 6), nothing), if(compare(number(11), ge, 3),
      seq(draw(you, 9), untap(and(in(battlefield), type(land), controlled_by(you)))), nothing))))
- card: Netherese Puzzle-Ward
  lines: 2
  key: 1094869b6b3f5b50
  means:
  - triggered(battlefield, event(rolled_highest, any, you, any), draw(you, 1))
- card: Neverwinter Hydra
  lines: 1
  key: c75c7f11c58541b2
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(roll_many(x, 6), put_counters(var(object), pt(1,
      1), number(result)))))
- card: Luck Bobblehead
  lines: 2
  key: cc0d3b0231c24ef9
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), seq(roll_many(count(and(in(battlefield),
      subtype(artifact, "Bobblehead"), controlled_by(you))), 6), create(you, dice_showing(or(value(2), value(4),
      value(6))), predefined("Treasure"), tapped), if(compare(dice_showing(value(6)), eq, 7), win(you), nothing)))
- card: Mr. House, President and CEO
  lines: 1
  key: 9ec53cc462bd6ddb
  means:
  - triggered(battlefield, of_size(ge, 4, event(rolled, any, you, any)), together(seq(create(you, 1,
      token(and(name("Robot Token"), subtype(creature, "Robot"), type(artifact), type(creature), power(3),
      toughness(3))), nothing), create(you, when(compare(number(amount), ge, 6), 1, 0), predefined("Treasure"),
      nothing))))
- card: Mr. House, President and CEO
  lines: 2
  key: b118a55998159221
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol), roll_many(plus(1, mana_spent_from(this_activation,
      subtype(artifact, "Treasure"))), 6))
- card: Jeweled Amulet
  lines: 1
  key: ba1ab655b61bf34c
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol, only_if(none(and(self, with_counter("charge"))))),
      seq(put_counters(self, "charge", 1), choose_value(chosen_word, you,
      or(provided(compare(mana_spent(this_activation, value(w)), ge, 1), value(w)),
      provided(compare(mana_spent(this_activation, value(u)), ge, 1), value(u)),
      provided(compare(mana_spent(this_activation, value(b)), ge, 1), value(b)),
      provided(compare(mana_spent(this_activation, value(r)), ge, 1), value(r)),
      provided(compare(mana_spent(this_activation, value(g)), ge, 1), value(g)),
      provided(compare(mana_spent(this_activation, value(c)), ge, 1), value(c)))), keep_choice(chosen_word)))
- card: Jeweled Amulet
  lines: 2
  key: 3639f64d4297471c
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(self, "charge", 1)), add(you, one_type(choice(chosen_word),
      1), free))
- card: Berserker's Frenzy
  lines: 2 3 4
  key: 7340d8f261a0bd43
  means:
  - spell(seq(roll(20), if(compare(number(result), le, 14), seq(choose(21, you, 0, unlimited, and(in(battlefield),
      type(creature))), apply(var(21), rule(must_block), end_of_turn)), apply(you, rule(chooses_blocks),
      end_of_turn))))
- card: Laboratory Drudge
  lines: 1
  key: f06c9115098e8f20
  means:
  - triggered(battlefield, event(begins(end), any, any, any), if(either(exists(this_turn(event(cast,
      paid(cast_from(graveyard)), you, any))), exists(this_turn(event(activated, and(card, last_in(graveyard)), you,
      any)))), draw(you, 1), nothing))
- card: Havengul Lich
  lines: 1
  key: ff336064cd69ecac
  means:
  - activated(battlefield, mana(pips(generic, 1)), targeting(1, 1, 1, and(in(graveyard), card, type(creature)),
      seq(apply(you, rule(may_cast(target(1))), end_of_turn), install(triggered(anywhere, event(cast,
      spell_from(target(1)), you, any), apply(self, gain_activated(target(1), normal_price), end_of_turn)),
      once(end_of_turn)))))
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
- card: Grell Philosopher
  lines: 1
  key: ce0c0fff98234dc7
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(begins(upkeep), any, you, any)), targeting(1,
      1, 1, and(in(battlefield), type(artifact), controlled_by(opponents(you))), apply(and(in(battlefield),
      subtype(creature, "Horror"), controlled_by(you)), gain_activated(target(1), blue_as_any_price), end_of_turn)))
- card: Cass, Hand of Vengeance
  lines: 2
  key: 5431cdbce6d6ade6
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), or(self, and(type(creature), controlled_by(you))),
      any, any), intervening(exists(and(var(object), bearing(or(subtype(enchantment, "Aura"), subtype(artifact,
      "Equipment"))))), targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(choose(21, you, 0, unlimited,
      and(fallen_from(var(object)), card, subtype(enchantment, "Aura"), owned_by(you))), put(var(21), and(under(you),
      attached(target(1)))), choose(22, you, 0, unlimited, and(in(battlefield), subtype(artifact, "Equipment"),
      attached_to(var(object)))), attach(var(22), target(1))))))
- card: Hellish Rebuke
  lines: 1
  key: 9b3780cebaa32e97
  means:
  - spell(apply(and(in(battlefield), controlled_by(opponents(you))), gain(triggered(battlefield, event(damage(any),
      self, any, players), intervening(as_it_triggers(exists(and(var(other), giver))), seq(sacrifice(self),
      lose_life(you, 2))))), end_of_turn))
- card: Haldan, Avid Arcanist
  lines: 2
  key: 9fc1af2ad704c656
  means:
  - continuous(battlefield, you, and(rule(may_play(and(in(exile), exiled_by(you), with_counter("fetch"),
      type(land)))), rule(may_cast(and(in(exile), exiled_by(you), with_counter("fetch"), non(type(creature))),
      any_colour_price))))
- card: Vizier of Many Faces
  lines: 1
  key: a6da02e6ed295ff3
  means:
  - replacement(battlefield, event(enters, and(self, non(embalmed)), any, any), optional(as_copy(and(in(battlefield),
      type(creature)), nothing)))
  - replacement(battlefield, event(enters, and(self, embalmed), any, any), optional(as_copy(and(in(battlefield),
      type(creature)), and(clear(mana_cost), clear(colour), add(colour(w)), add(subtype(creature, "Zombie"))))))
- card: Unbound Flourishing
  lines: 1
  key: d7c5c7950e1c6dd9
  means:
  - triggered(battlefield, event(cast, and(permanent_type, x_in_cost), you, any), double_x(var(object)))
- card: Unbound Flourishing
  lines: 2
  key: e7cb6c62608ce2d5
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), you, any),
      intervening(exists(and(var(object), x_in_cost)), copy_spell(you, var(object), new_targets)))
  - triggered(battlefield, event(activated, any, you, stacked(activated)), intervening(exists(and(var(other),
      x_in_activation)), copy_spell(you, var(other), new_targets)))
- card: Oblivious Bookworm
  lines: 1
  key: 25fdd649734d2bba
  means:
  - triggered(battlefield, event(begins(end), any, you, any), offer(you, draw(you, 1),
      if(either(exists(this_turn(event(entered_face_down, any, you, any))), exists(this_turn(event(turns_face_up, any,
      you, any)))), nothing, seq(choose(11, you, 1, 1, and(in(hand), owned_by(you))), discard(var(11)))), nothing))
- card: Ranar the Ever-Watchful
  lines: 2
  key: 9ef86e81c01a1dd6
  means:
  - continuous(battlefield, provided(none(this_turn(event(foretells, any, you, any))), you),
      rule(special_cost(foretell, less(2))))
- card: Ranar the Ever-Watchful
  lines: 3
  key: f6ae00b600dd2d70
  means:
  - triggered(battlefield, batch(either(event(moves(hand, exile), and(card, owned_by(you)), any, any),
      event(exiles_permanent, any, you, any))), create(you, 1, token(and(name("Spirit Token"), colour(w),
      subtype(creature, "Spirit"), type(creature), power(1), toughness(1), ability(id(1, 1), keyword(flying)))),
      nothing))
- card: Celeborn the Wise
  lines: 2
  key: d598a4f8ef49902d
  means:
  - triggered(battlefield, event(scried_cards, any, you, any), apply(self, pump(number(amount), number(amount)),
      end_of_turn))
- card: Inquisitor Eisenhorn
  lines: 1
  key: 9d266831393d94b8
  means:
  - triggered(battlefield, event(drawn, or(type(instant), type(sorcery)),
      provided(compare(count(this_turn(event(drawn, any, you, any))), eq, 1), you), any), intervening(if_revealed,
      create(you, 1, token(and(name("Cherubael"), supertype(legendary), colour(b), subtype(creature, "Demon"),
      type(creature), power(4), toughness(4), ability(id(1, 1), keyword(flying)))), nothing)))
- card: Selfless Squire
  lines: 3
  key: c1219b77c1ec9cc4
  means:
  - triggered(battlefield, event(damage_prevented, you, any, any), put_counters(self, pt(1, 1), number(amount)))
- card: Knights of the Black Rose
  lines: 2
  key: d1c3d57a165834e2
  means:
  - triggered(battlefield, event(becomes_monarch, any, opponents(you), any), intervening(exists(and(you,
      was_monarch)), seq(lose_life(var(player), 2), gain_life(you, 2))))
- card: Frodo, Adventurous Hobbit
  lines: 3
  key: a8f1327403490171
  means:
  - triggered(battlefield, event(attacks, self, any, any), intervening(compare(total(this_turn(event(life_gained, any,
      you, any))), ge, 3), seq(ring_tempts(you), if(both(exists(and(self, in(battlefield), ring_bearer,
      controlled_by(you))), compare(times_tempted, ge, 2)), draw(you, 1), nothing))))
- card: Once Upon a Time
  lines: 1
  key: bb8a13b2f19bf038
  means:
  - alternative_cost(no_spell_yet, nothing)
- card: Bell Borca, Spectral Sergeant
  lines: 1
  key: 65f393555ac7ccd8
  means:
  - continuous(battlefield, self, rule(notes_exiled))
- card: Bell Borca, Spectral Sergeant
  lines: 2
  key: 1466ad844b67fd65
  means:
  - defining(base_power(greatest_noted))
- card: March from Velis Vel
  lines: 1
  key: fa622fca3f06f706
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), seq(choose_value(chosen_word,
      you, except(subtypes(land), basic_land_types)), remember(11, and(in(battlefield), type(land),
      controlled_by(you), having(choice(chosen_word)))), apply(var(11), copy(target(1), nothing), end_of_turn),
      apply(var(11), gain(keyword(haste)), end_of_turn))))
- card: Leori, Sparktouched Hunter
  lines: 2
  key: 66725d1bbd6c22a0
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(choose_value(chosen_word, you,
      subtypes(planeswalker)), install(triggered(anywhere, event(activated, and(permanent_source, type(planeswalker),
      having(choice(chosen_word))), you, stacked(activated)), copy_spell(you, var(other), new_targets)),
      end_of_turn)))
- card: Valiant Changeling
  lines: 1
  key: c9fbfc330e948bcc
  means:
  - own_cost(less(when(either(exists(and(and(in(battlefield), type(creature), controlled_by(you)),
      all_creature_types)), compare(distinct(creature_type, except(and(in(battlefield), type(creature),
      controlled_by(you)), all_creature_types)), ge, 5)), 5, distinct(creature_type, except(and(in(battlefield),
      type(creature), controlled_by(you)), all_creature_types)))))
- card: Zimone, All-Questioning
  lines: 1
  key: c2898399ab3eecf0
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(both(exists(this_turn(event(enters,
      type(land), you, any))), prime(count(and(in(battlefield), type(land), controlled_by(you))))), seq(let(x,
      count(and(in(battlefield), type(land), controlled_by(you)))), create(you, 1,
      token(and(name("Primo, the Indivisible"), supertype(legendary), colour(g), colour(u), subtype(creature,
      "Fractal"), type(creature), power(0), toughness(0))), nothing), put_counters(objects(this_way(event(created,
      any, any, any))), pt(1, 1), x))))
- card: Turf War
  lines: 1
  key: bf85f840e9fd6dc4
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(players),
      one_from_each(and(in(battlefield), type(land))), put_counters(target(1), "contested", 1)))
- card: Turf War
  lines: 2
  key: 641ed8c2a7d3df75
  means:
  - triggered(battlefield, event(damage(combat), type(creature), any, players),
      intervening(exists(and(in(battlefield), type(land), with_counter("contested"), controlled_by(var(other)))),
      seq(choose(21, controller(var(object)), 1, 1, and(in(battlefield), type(land), with_counter("contested"),
      controlled_by(var(other)))), apply(var(21), control(controller(var(object))), forever), untap(var(21)))))
- card: Mysterious Stranger
  lines: 2
  key: 20171f641b716165
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(players),
      one_from_each(and(in(graveyard), card, or(type(instant), type(sorcery)))), seq(move(target(1), exile),
      if(compare(count(objects(this_way(event(exiled, any, any, any)))), ge, 2), seq(choose_random(21, you, 1,
      objects(this_way(event(exiled, any, any, any)))), copy_card(22, var(21)), may(you, cast_now(you, var(22),
      unpaid))), nothing))))
- card: Guff Rewrites History
  lines: 1
  key: 15e80da20458fd58
  means:
  - spell(targeting(1, 0, count(players), one_from_each(and(in(battlefield), non(type(enchantment)),
      non(type(land)))), seq(remember(11, controller(target(1))), remember(12, owner(target(1))), move(target(1),
      library), shuffle(var(12)), for_each(13, var(11), seq(dig(14, var(13), 1, non(type(land))), move(var(14),
      exile))), remember(15, objects(this_way(event(exiled, any, any, any)))), move(and(var(15), type(land)),
      library_bottom_random), for_each(13, var(11), may(var(13), cast_now(var(13), and(var(15), non(type(land)),
      owned_by(var(13))), unpaid))))))
- card: Angel of Salvation
  lines: 3
  key: bc804ab89bed35ac
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, 5, any_target, dividing(1, 5, for_each(31,
      target(1), shield(event(damage(any), any, any, var(31)), share_of(1, var(31)), end_of_turn)))))
- card: Feather, Radiant Arbiter
  lines: 2
  key: ba4b15a21e1c8e24
  means:
  - triggered(battlefield, event(cast, and(non(type(creature)), targets_only(self)), you, any), seq(choose(22, you, 0,
      unlimited, and(except(and(in(battlefield), type(creature)), self), open_to(var(object)))), if(exists(var(22)),
      offer(you, mana(count(var(22)), pips(generic, 2)), copy_aimed(you, var(object), var(22)), nothing), nothing)))
- card: The Chain Veil
  lines: 1
  key: 284da94921b79e2d
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(none(this_turn(event(activated,
      type(planeswalker), you, ability_kind(loyalty)))), lose_life(you, 2)))
- card: The Chain Veil
  lines: 2
  key: ca1eb1f4049d9fbd
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol), apply(you, rule(extra_loyalty_use), end_of_turn))
- card: Biomancer's Familiar
  lines: 2
  key: 44444bcdd8510c82
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, and(in(battlefield), type(creature)), apply(target(1),
      rule(adapts_anew), end_of_turn)))
- card: The Foretold Soldier
  lines: 3
  key: 60d99131205b86d9
  means:
  - triggered(battlefield, event(deals(any), self, any, any), seq(move(self, exile_face_down), become_foretold(self)))
- card: Ethereal Valkyrie
  lines: 2
  key: 7ebc7d3057703727
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(draw(you, 1),
      choose(21, you, 1, 1, and(in(hand), owned_by(you))), move(var(21), exile_face_down), become_foretold(var(21),
      2)))
- card: Vesuvan Shapeshifter
  lines: 1
  key: 6db58af3daf22eff
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(except(and(in(battlefield),
      type(creature)), self), gain(triggered(battlefield, event(begins(upkeep), any, you, any), may(you,
      turn_face_down(self)))), copy_lasts(while_face_up))))
  - replacement(battlefield, event(turned_face_up, self, any, any), as(seq(choose(11, you, 0, 1,
      except(and(in(battlefield), type(creature)), self)), apply(self, copy(var(11), gain(triggered(battlefield,
      event(begins(upkeep), any, you, any), may(you, turn_face_down(self))))), while_face_up))))
- card: Oko, Shadowmoor Scion
  lines: 4
  key: d44d9fd635b07fa1
  means:
  - activated(battlefield, loyalty(-6), seq(choose_value(creature_type, you, any), emblem(you, ability(id(1, 1),
      continuous(battlefield, and(and(in(battlefield), type(creature), controlled_by(you)),
      having(choice(creature_type))), and(pump(3, 3), gain(keyword(vigilance)), gain(keyword(hexproof))))))))
- card: Explosion of Riches
  lines: 1
  key: 5ec649a21d1442e6
  means:
  - spell(seq(draw(you, 1), for_each(11, except(players, you), may(var(11), draw(var(11), 1))),
      repeat(count(this_way(event(drawn, any, any, any))), reflexive(targeting(1, 1, 1, opponents(you), target_set(1,
      at_random, damage(self, target(1), 5)))))))
- card: Disa the Restless
  lines: 2
  key: 22f326d010c14bb2
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(type(creature), controlled_by(you)), any,
      players)), create(you, 1, token(and(name("Tarmogoyf"), mana_cost(and(pips(generic, 1), pips(g, 1))), colour(g),
      subtype(creature, "Lhurgoyf"), type(creature), power(0), toughness(1), ability(id(1, 1),
      defining(and(base_power(distinct(type, and(in(graveyard), card))), base_toughness(plus(distinct(type,
      and(in(graveyard), card)), 1))))))), nothing))
- card: Tarmogoyf Nest
  lines: 2
  key: f5f30d42eb6d0635
  means:
  - continuous(battlefield, host, gain(activated(battlefield, and(mana(and(pips(generic, 1), pips(g, 1))),
      tap_symbol), create(you, 1, token(and(name("Tarmogoyf"), mana_cost(and(pips(generic, 1), pips(g, 1))),
      colour(g), subtype(creature, "Lhurgoyf"), type(creature), power(0), toughness(1), ability(id(1, 1),
      defining(and(base_power(distinct(type, and(in(graveyard), card))), base_toughness(plus(distinct(type,
      and(in(graveyard), card)), 1))))))), nothing))))
- card: Jace, Mirror Mage
  lines: 2
  key: 138c818b6ba68730
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, paid(kicker))), create(you, 1,
      copy_of(self, and(remove(supertype(legendary)), add(loyalty(1)))), nothing)))
- card: Jace, Mirror Mage
  lines: 4
  key: 4faa90ba33d3774e
  means:
  - activated(battlefield, loyalty(0), seq(draw(you, 1), reveal(objects(this_way(event(drawn, any, any, any)))),
      remove_counters(self, "loyalty", sum(mana_value, objects(this_way(event(drawn, any, any, any)))))))
- card: Teyo, Geometric Tactician
  lines: 3
  key: 4ecb145f869f4dc4
  means:
  - activated(battlefield, loyalty(-2), seq(choose_value(chosen_word, you, or(value("left"), value("right"))),
      keep_choice(chosen_word), remember(choice(chosen_word), except(you, you)), one_by_one(31, players,
      ongoing(and(and(in(battlefield), type(creature)), controlled_by(var(31))), rule(cant_attack(except(or(players,
      in(battlefield)), side_of(or(provided(exists(and(choice(chosen_word), value("left"))), left_of(var(31))),
      provided(exists(and(choice(chosen_word), value("right"))), right_of(var(31)))))))), your_next_turn))))
- card: Wayta, Trainer Prodigy
  lines: 2
  key: d16aba90a9fd9ab6
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(g, 1))), tap_symbol,
      discount(when(compare(count(and(or(target(1), target(2)), controlled_by(you))), ge, 2), 2, 0))), targeting(1, 1,
      1, and(in(battlefield), type(creature), controlled_by(you)), targeting(2, 1, 1, except(and(in(battlefield),
      type(creature)), target(1)), fight(target(1), target(2)))))
- card: Wayta, Trainer Prodigy
  lines: 3
  key: be7673b443d6c658
  means:
  - continuous(battlefield, and(in(battlefield), controlled_by(you)), rule(extra_trigger(event(damage(any), any, any,
      and(permanent_source, type(creature), controlled_by(you))))))
- card: Felix Five-Boots
  lines: 2
  key: 5a557a8e8c73f5ba
  means:
  - continuous(battlefield, and(in(battlefield), controlled_by(you)), rule(extra_trigger(event(damage(combat),
      and(type(creature), controlled_by(you)), any, players))))
- card: Altar of the Pantheon
  lines: 1
  key: e83679cc87350f42
  means:
  - continuous(battlefield, you, rule(more_devotion))
- card: Altar of the Pantheon
  lines: 2
  key: bfdf4bc784bd87bc
  means:
  - activated(battlefield, tap_symbol, seq(add(you, one_type(colours, 1), free), if(exists(and(in(battlefield),
      controlled_by(you), or(subtype(creature, "God"), subtype(creature, "Demigod"), and(supertype(legendary),
      type(enchantment))))), gain_life(you, 1), nothing)))
- card: Nacatl War-Pride
  lines: 1
  key: 480611cef854c859
  means:
  - continuous(battlefield, self, rule(must_be_blocked_by_one))
- card: Nacatl War-Pride
  lines: 2
  key: 774ee641ecb0dd98
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, count(and(and(in(battlefield),
      type(creature)), controlled_by(defending_player))), copy_of(self, nothing), and(tapped, attacking)),
      remember(21, objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end),
      any, any, any), move(var(21), exile)), once(forever))))
- card: River Song
  lines: 1
  key: 1e2d84a62c249543
  means:
  - continuous(battlefield, you, rule(draws_from_bottom))
- card: River Song
  lines: 2
  key: 1ea0299c79315e2b
  means:
  - triggered(battlefield, either(event(scried, any, opponents(you), any), either(event(surveilled, any,
      opponents(you), any), event(searched_library, any, opponents(you), any))), seq(put_counters(self, pt(1, 1), 1),
      damage(self, var(player), sum(power, self))))
- card: Typhoid Mary, Fractured
  lines: 1
  key: 69f12db06f404aa3
  means:
  - triggered(battlefield, event(attacks, self, any, any), mode_limit(random_unless(exists(this_turn(event(discarded,
      any, you, any)))), modal(1, 1, and(mode(1, create(you, 1, predefined("Treasure"), nothing)), mode(2, draw(you,
      1)), mode(3, seq(lose_life(opponents(you), 2), gain_life(you, 2)))))))
- card: Throne of Eldraine
  lines: 3
  key: c8431efe8084a9ee
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, paid_only_with(choice(colour))), draw(you, 2))
- card: Capricopian
  lines: 2
  key: 4487adabe6983736
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), any_player, only_by(and(players, attacked_by(self))),
      only_if(during(attackers))), seq(put_counters(self, pt(1, 1), 1), reselect_player(self)))
- card: Aeon Engine
  lines: 2
  key: fd73b9386192425f
  means:
  - activated(battlefield, and(tap_symbol, move(self, exile)), reverse_turn_order)
- card: Triarch Stalker
  lines: 2
  key: 6f1d5e309dcb2fef
  means:
  - continuous(battlefield, and(and(in(battlefield), type(creature)), attacking(choice(chosen_player))),
      gain(keyword(menace)))
- card: Crystal, Inhuman Princess
  lines: 2
  key: c0dc8818a4a614d3
  means:
  - triggered(battlefield, event(cast, non(type(creature)), you, any), damage(self, opponents(you), sum(colour_count,
      var(object))))
- card: Exterminator Magmarch
  lines: 1
  key: 9c96a5411fec5c03
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), targets_only(and(in(battlefield),
      non(type(land)), controlled_by(opponents(you))))), you, any), intervening(exists(and(in(battlefield),
      non(type(land)), controlled_by(except(opponents(you), controller(targets_of(var(object))))),
      open_to(var(object)))), seq(choose(11, you, 1, 1, and(in(battlefield), non(type(land)),
      controlled_by(except(opponents(you), controller(targets_of(var(object))))), open_to(var(object)))),
      copy_aimed(you, var(object), var(11)))))
- card: Beamsplitter Mage
  lines: 1
  key: 608eb5c559de2f7e
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), targets_only(self)), you, any),
      intervening(exists(and(except(and(in(battlefield), type(creature), controlled_by(you)), self),
      open_to(var(object)))), seq(choose(11, you, 1, 1, and(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), open_to(var(object)))), copy_aimed(you, var(object), var(11)))))
- card: Quicksilver Dragon
  lines: 2
  key: 24f815de98cdd93b
  means:
  - activated(battlefield, mana(pips(u, 1)), targeting(1, 1, 1, spell, if(exists(and(target(1), single_target,
      targets(self))), seq(choose(21, you, 1, 1, and(except(and(in(battlefield), type(creature)), self),
      open_to(target(1)))), change_target_to(target(1), var(21))), nothing)))
- card: Tezzeret, Betrayer of Flesh
  lines: 1
  key: 2954027d63022726
  means:
  - continuous(battlefield, you, rule(first_ability_cost(artifact, less(2))))
- card: Second Guess
  lines: 1
  key: a8ab017c36ad125e
  means:
  - spell(targeting(1, 1, 1, and(spell, spell_number(2)), counter(target(1))))
- card: Triumph of Saint Katherine
  lines: 2
  key: 22f88fcfcf6fe988
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(self, owned_by(you)), any, any), seq(top(21, you,
      6), if(both(exists(found_in(graveyard, self)), compare(count(var(21)), eq, 6)), seq(move(or(self, var(21)),
      exile_face_down), move(found_in(exile, or(self, var(21))), library_top_random)), unsettled_case)))
- card: Risky Move
  lines: 2
  key: 91500f85c6c04be1
  means:
  - triggered(battlefield, event(gains_control, self, you, any), seq(choose(21, you, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you))), choose(22, you, 1, 1, opponents(you)), flip(nothing, apply(var(21),
      control(var(22)), forever))))
- card: Clara Oswald
  lines: 1
  key: 2865c549f0dd1357
  means:
  - keyword(pregame)
  - defining(add_chosen(colour))
- card: Squee's Revenge
  lines: 1
  key: 07ed81f78cf62c4d
  means:
  - spell(seq(choose_value(number, you, whole_numbers), let(11, as_number(choice(number))),
      process(if(compare(number(12), lt, number(11)), flip(seq(let(12, plus(number(12), 1)), again), nothing),
      draw(you, times(2, number(11)))))))
- card: Pain's Reward
  lines: 1
  key: 1c36b9591ef504d9
  means:
  - spell(seq(choose_value(number, you, whole_numbers), let(11, as_number(choice(number))), remember(12, you),
      remember(13, you), process(seq(remember(13, next_in_turn(var(13))), if(exists(and(var(12), var(13))), nothing,
      seq(may(var(13), seq(choose_value(number, var(13), except(whole_numbers, up_to(number(11)))), let(11,
      as_number(choice(number))), remember(12, var(13)))), again)))), lose_life(var(12), number(11)), draw(var(12),
      4)))
- card: Codespell Cleric
  lines: 2
  key: 4d1b3ca317296655
  means:
  - noted(compare(count(this_turn(event(cast, any, you, any))), eq, 1))
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast, paid(noted))),
      targeting(1, 1, 1, and(in(battlefield), type(creature)), put_counters(target(1), pt(1, 1), 1))))
- card: Indominus Rex, Alpha
  lines: 1
  key: dde46b699bd0a013
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(11, you, 0, unlimited, and(in(hand),
      type(creature), owned_by(you))), discard(var(11)), put_kinds(var(object), or(keyword_kinds(var(11), flying),
      keyword_kinds(var(11), first_strike), keyword_kinds(var(11), double_strike), keyword_kinds(var(11), deathtouch),
      keyword_kinds(var(11), hexproof), keyword_kinds(var(11), haste), keyword_kinds(var(11), indestructible),
      keyword_kinds(var(11), lifelink), keyword_kinds(var(11), menace), keyword_kinds(var(11), reach),
      keyword_kinds(var(11), trample), keyword_kinds(var(11), vigilance))))))
- card: Blatant Thievery
  lines: 1
  key: dffb00faa08537b9
  means:
  - spell(targeting(1, 0, count(opponents(you)), one_from_each(and(in(battlefield), controlled_by(opponents(you)))),
      apply(target(1), control(you), forever)))
- card: God-Eternal Kefnet
  lines: 2
  key: ddf77465d071084a
  means:
  - triggered(battlefield, event(drawn, or(type(instant), type(sorcery)),
      provided(compare(count(this_turn(event(drawn, any, you, any))), eq, 1), you), any), intervening(if_revealed,
      seq(copy_card(21, var(object)), may(you, cast_now(you, var(21), with_rider(normal_price, change_cost(var(spell),
      less(2))))))))
- card: Pollen Remedy
  lines: 2
  key: 1f1569f44517c384
  means:
  - spell(targeting(1, 0, when(exists(and(self, paid(kicker))), 6, 3), any_target, dividing(1, when(exists(and(self,
      paid(kicker))), 6, 3), for_each(21, target(1), shield(event(damage(any), any, any, var(21)), share_of(1,
      var(21)), end_of_turn)))))
- card: Teferi's Time Twist
  lines: 1
  key: 95b08c655105b564
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), controlled_by(you)), seq(move(target(1), exile),
      install(triggered(anywhere, event(begins(end), any, any, any), seq(enters_with(and(found_in(exile, target(1)),
      permanent_type), if(exists(and(var(object), type(creature))), put_counters(var(object), pt(1, 1), 1), nothing)),
      put(found_in(exile, target(1)), under_owner))), once(forever)))))
- card: Tolarian Contempt
  lines: 2
  key: f15f5264aab4eff7
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 0, count(opponents(you)),
      and(and(in(battlefield), type(creature), controlled_by(opponents(you))), with_counter("rejection")),
      target_set(1, one_per_controller, for_each(21, target(1), one_of(owner(var(21)), and(option(1, move(var(21),
      library_top)), option(2, move(var(21), library_bottom))))))))
- card: Unexpectedly Absent
  lines: 1
  key: 453260af3cee6446
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), non(type(land))), move(target(1), library_at(plus(x, 1)))))
- card: Oracle en-Vec
  lines: 1
  key: fc4a8e82aab63b03
  means:
  - activated(battlefield, and(tap_symbol, only_if(exists(and(you, active_player)))), targeting(1, 1, 1,
      opponents(you), seq(choose(11, target(1), 0, unlimited, and(and(in(battlefield), type(creature)),
      controlled_by(target(1)))), during_next_turn(target(1), seq(apply(var(11), rule(must_attack), end_of_turn),
      ongoing(except(and(in(battlefield), type(creature)), var(11)), rule(cant_attack), end_of_turn),
      install(triggered(anywhere, event(begins(end), any, any, any), destroy(except(var(11),
      objects(this_turn(event(attacks, any, any, any)))))), once(end_of_turn)))))))
- card: Spinning Darkness
  lines: 1
  key: 660703983d79fa9a
  means:
  - alternative_cost(always, seq(choose(11, you, 1, 1, top_of_graveyard(and(in(graveyard), card, owned_by(you),
      colour(b)))), choose(12, you, 1, 1, top_of_graveyard(except(and(in(graveyard), card, owned_by(you), colour(b)),
      var(11)))), choose(13, you, 1, 1, top_of_graveyard(except(and(in(graveyard), card, owned_by(you), colour(b)),
      or(var(11), var(12))))), move(or(var(11), var(12), var(13)), exile)))
- card: Baron Helmut Zemo
  lines: 2
  key: 7f8beb3e6ca1b3b3
  means:
  - activated(battlefield, and(seq(choose(21, you, 1, unlimited, and(in(graveyard), card, colour(b), owned_by(you))),
      require(compare(sum(symbols(b), var(21)), ge, 15)), move(var(21), exile)),
      only_if(exists(this_turn(event(attacks, self, any, any)))), per_turn(1), labelled(boast_ability)),
      seq(copy_card(22, found_in(exile, var(21))), choose(23, you, 0, 3, var(22)), cast_each_now(you, var(23),
      unpaid)))
- card: Akroma, Vision of Ixidor
  lines: 2
  key: 8a5d3cb910c5576c
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), seq(apply(and(except(and(in(battlefield),
      type(creature), controlled_by(you)), self), keyword(flying)), pump(1, 1), end_of_turn),
      apply(and(except(and(in(battlefield), type(creature), controlled_by(you)), self), keyword(first_strike)),
      pump(1, 1), end_of_turn), apply(and(except(and(in(battlefield), type(creature), controlled_by(you)), self),
      keyword(double_strike)), pump(1, 1), end_of_turn), apply(and(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), keyword(deathtouch)), pump(1, 1), end_of_turn),
      apply(and(except(and(in(battlefield), type(creature), controlled_by(you)), self), keyword(haste)), pump(1, 1),
      end_of_turn), apply(and(except(and(in(battlefield), type(creature), controlled_by(you)), self),
      keyword(hexproof)), pump(1, 1), end_of_turn), apply(and(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), keyword(indestructible)), pump(1, 1), end_of_turn),
      apply(and(except(and(in(battlefield), type(creature), controlled_by(you)), self), keyword(lifelink)), pump(1,
      1), end_of_turn), apply(and(except(and(in(battlefield), type(creature), controlled_by(you)), self),
      keyword(menace)), pump(1, 1), end_of_turn), apply(and(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), keyword_named(protection)), pump(1, 1), end_of_turn),
      apply(and(except(and(in(battlefield), type(creature), controlled_by(you)), self), keyword(reach)), pump(1, 1),
      end_of_turn), apply(and(except(and(in(battlefield), type(creature), controlled_by(you)), self),
      keyword(trample)), pump(1, 1), end_of_turn), apply(and(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), keyword(vigilance)), pump(1, 1), end_of_turn), apply(and(except(and(in(battlefield),
      type(creature), controlled_by(you)), self), or(keyword(partner), keyword_named(partner_with),
      keyword(friends_forever))), pump(1, 1), end_of_turn)))
- card: Kraven the Hunter
  lines: 2
  key: 1c7f53272877a59a
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(opponents(you)),
      satisfying(21, battlefield, compare(sum(power, var(21)), ge, greatest(power, and(and(in(battlefield),
      type(creature)), controlled_by(controller(var(21)))))))), any, any), seq(draw(you, 1), put_counters(self, pt(1,
      1), 1)))
- card: Wild Pair
  lines: 1
  key: 0806e3cbadf90c1f
  means:
  - triggered(battlefield, event(enters, type(creature), any, any), intervening(exists(and(var(object),
      paid(cast_from(hand)), owned_by(you))), may(you, seq(search(11, you, 0, 1, and(in(library), type(creature),
      owned_by(you), stat(total_size, eq, sum(total_size, var(object))))), put(var(11), under(you)), shuffle(you)))))
- card: Acrobatic Cheerleader
  lines: 1
  key: 9f387594b953ed14
  means:
  - triggered(battlefield, event(begins(main2), any, you, any), intervening(both(never_triggered, exists(and(self,
      tapped))), put_counters(self, keyword(flying), 1)))
- card: Ink-Treader Nephilim
  lines: 1
  key: 15132ce3d09ea7a0
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), any, any),
      intervening(exists(and(var(object), targets_only(self))), copy_aimed(you, var(object),
      except(and(in(battlefield), type(creature)), self))))
- card: Remedy
  lines: 1
  key: f1f7339f290a6fbf
  means:
  - spell(targeting(1, 0, 5, any_target, dividing(1, 5, for_each(11, target(1), shield(event(damage(any), any, any,
      var(11)), share_of(1, var(11)), end_of_turn)))))
- card: Embolden
  lines: 1
  key: 523c4cf7668adbab
  means:
  - spell(targeting(1, 0, 4, any_target, dividing(1, 4, for_each(11, target(1), shield(event(damage(any), any, any,
      var(11)), share_of(1, var(11)), end_of_turn)))))
