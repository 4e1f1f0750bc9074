- card: Springheart Nantuko
  lines: 3
  key: cd81c52714a4d783
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), seq(if(exists(and(host,
      and(in(battlefield), type(creature), controlled_by(you)))), offer(you, mana(and(pips(generic, 1), pips(g, 1))),
      create(you, 1, copy_of(host, nothing), nothing), nothing), nothing), if(none(this_way(event(created, any, any,
      any))), create(you, 1, token(and(name("Insect Token"), colour(g), subtype(creature, "Insect"), type(creature),
      power(1), toughness(1))), nothing), nothing)))
- card: Earthbender Ascension
  lines: 2
  key: 17b4a4f65c0f740c
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), seq(put_counters(self,
      "quest", 1), if(exists(this_way(event(counters_put(any), any, any, any))),
      reflexive(intervening(exists(and(self, stat(counters("quest"), ge, 4))), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you)), seq(put_counters(target(1), pt(1, 1), 1), apply(target(1),
      gain(keyword(trample)), end_of_turn))))), nothing)))
- card: "Satoru, the Infiltrator"
  lines: 2
  key: 64f2a383fa25a877
  means:
  - triggered(battlefield, batch(event(enters, or(self, and(non(token), type(creature), controlled_by(you))), any,
      any)), intervening(compare(mana_spent(var(object), any), eq, 0), draw(you, 1)))
- card: Coveted Jewel
  lines: 3
  key: a574b63dbceac599
  means:
  - triggered(battlefield, batch_by(player, event(unblocked, type(creature), opponents(you), you)),
      seq(draw(var(player), 3), apply(self, control(var(player)), forever), untap(self)))
- card: "Selvala, Heart of the Wilds"
  lines: 1
  key: 7bc205ad007f8d94
  means:
  - triggered(battlefield, event(enters, except(type(creature), self), any, any), if(none(except(and(in(battlefield),
      type(creature), stat(power, ge, sum(power, var(object)))), var(object))), may(controller(var(object)),
      draw(controller(var(object)), 1)), nothing))
- card: Overlord of the Hauntwoods
  lines: 2
  key: 5c817e01a98cd4be
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), create(you, 1,
      token(and(name("Everywhere"), type(land), subtype(land, "Plains"), subtype(land, "Island"), subtype(land,
      "Swamp"), subtype(land, "Mountain"), subtype(land, "Forest"))), tapped))
- card: Mimic Vat
  lines: 1
  key: 8edd197d55af8f9b
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(non(token), type(creature)), any, any), offer(you,
      move(var(object), exile), move(except(and(in(exile), linked(exiled)), objects(this_way(event(exiled, any, any,
      any)))), graveyard), nothing))
- card: "Fortune, Loyal Steed"
  lines: 2
  key: 7ec14c9c2d06cd29
  means:
  - triggered(battlefield, event(attacks, and(self, saddled), any, any), install(triggered(anywhere,
      event(begins(end_combat), any, any, any), seq(choose(21, you, 0, 1, and(in(battlefield), type(creature),
      objects(this_turn(event(saddles, any, any, self))))), remember(22, or(self, var(21))), move(var(22), exile),
      put(var(22), under_owner))), once(forever)))
- card: Well of Lost Dreams
  lines: 1
  key: 6582c89832cd9208
  means:
  - triggered(battlefield, event(life_gained, any, you, any), seq(choose_value(number, you, up_to(number(amount))),
      let(x, as_number(choice(number))), offer(you, mana(pips(x, 1)), draw(you, x), nothing)))
- card: Sunbird's Invocation
  lines: 1
  key: e4edb1d22535faef
  means:
  - triggered(battlefield, event(cast, and(paid(cast_from(hand)), owned_by(you)), you, any), seq(let(x,
      sum(mana_value, var(object))), top(11, you, x), reveal(var(11)), may(you, cast_now(you, and(var(11),
      stat(mana_value, le, x)), unpaid)), move(and(var(11), in(library)), library_bottom_random)))
- card: Myr Battlesphere
  lines: 2
  key: 6ddcd7c9a1783dc8
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 0, unlimited, and(in(battlefield),
      non(tapped), subtype(creature, "Myr"), controlled_by(you))), let(x, count(var(21))), tap(var(21)), apply(self,
      pump(x, 0), end_of_turn), damage(self, and(attacked_by(self), or(players, type(planeswalker))), x)))
- card: Emeria Shepherd
  lines: 2
  key: 45a4a27358da1e3a
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), targeting(1, 1, 1,
      and(in(graveyard), card, non(type(land)), permanent_type, owned_by(you)), if(exists(and(var(object),
      subtype(land, "Plains"))), may(you, one_of(you, and(option(1, move(target(1), hand)), option(2, put(target(1),
      under(you)))))), may(you, move(target(1), hand)))))
- card: Graveyard Glutton
  lines: 2
  key: 1de2ccce820e0916
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 0, 2,
      and(in(graveyard), card), seq(move(target(1), exile), let(x, count(objects(this_way(event(exiled, and(card,
      type(creature)), any, any))))), lose_life(opponents(you), x), gain_life(you, x))))
- card: Overlord of the Balemurk
  lines: 2
  key: 3066c662a37ca91c
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(mill(you, 4),
      may(you, seq(choose(21, you, 1, 1, and(in(graveyard), card, or(and(type(creature), non(subtype(creature,
      "Avatar"))), type(planeswalker)), owned_by(you))), move(var(21), hand)))))
- card: "Craig Boone, Novac Guard"
  lines: 2
  key: 7be321f6f62fa2ea
  means:
  - triggered(battlefield, batch(event(attacks, type(creature), you, any)), intervening(compare(number(amount), ge,
      2), seq(put_counters(self, "quest", 2), if(exists(this_way(event(counters_put(any), any, any, any))),
      reflexive(targeting(1, 0, 1, and(in(battlefield), type(creature)), one_of(controller(target(1)), and(option(1,
      damage(self, target(1), sum(counters("quest"), self))), option(2, damage(self, controller(target(1)),
      sum(counters("quest"), self))))))), nothing))))
- card: Consuming Aberration
  lines: 2
  key: 89b29aacbcfad8b3
  means:
  - triggered(battlefield, event(cast, any, you, any), for_each(21, opponents(you), seq(dig(22, var(21), 1,
      type(land)), reveal(var(22)), move(var(22), graveyard))))
- card: "Breena, the Demagogue"
  lines: 2
  key: 8d4b71cc4f3542a2
  means:
  - triggered(battlefield, batch_by(pair, event(attacks, any, players, opponents(you))),
      intervening(exists(and(except(opponents(you), var(other)), stat(life, lt, sum(life, var(other))))),
      seq(draw(var(player), 1), choose(21, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))),
      put_counters(var(21), pt(1, 1), 2))))
- card: Erdwal Illuminator
  lines: 2
  key: 8cb40048b5bce07c
  means:
  - triggered(battlefield, nth(1, event(investigated, any, you, any)), investigate(you, 1))
- card: Guardian Project
  lines: 1
  key: 6fe8e32f730cdcee
  means:
  - triggered(battlefield, event(enters, and(non(token), type(creature), controlled_by(you)), any, any),
      intervening(none(and(var(object), shares(name, or(except(and(in(battlefield), type(creature),
      controlled_by(you)), var(object)), and(in(graveyard), card, type(creature), owned_by(you)))))), draw(you, 1)))
- card: Identity Thief
  lines: 1
  key: deea20427615fb5c
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, except(and(in(battlefield),
      type(creature), non(token)), self), offer(you, move(target(1), exile), seq(apply(self, copy(target(1), nothing),
      end_of_turn), install(triggered(anywhere, event(begins(end), any, any, any), put(target(1), under_owner)),
      once(forever))), nothing)))
- card: "Imodane, the Pyrohammer"
  lines: 1
  key: 1a47e519d58f289e
  means:
  - triggered(battlefield, event(damage(any), and(spell, or(type(instant), type(sorcery)), controlled_by(you)), any,
      and(in(battlefield), type(creature))), intervening(as_it_triggers(exists(and(var(object),
      targets_only(var(other))))), damage(self, opponents(you), number(amount))))
- card: Saruman of Many Colors
  lines: 2
  key: 6fe4702c1a4f4928
  means:
  - triggered(battlefield, nth(2, event(cast, any, you, any)), seq(mill(opponents(you), 2),
      if(exists(this_way(event(milled, any, any, any))), reflexive(targeting(1, 1, 1, and(in(graveyard), card,
      or(type(enchantment), or(type(instant), type(sorcery))), stat(mana_value, le, sum(mana_value, var(object))),
      owned_by(opponents(you))), seq(move(target(1), exile), copy_card(21, target(1)), may(you, cast_now(you, var(21),
      unpaid))))), nothing)))
- card: Kodama of the East Tree
  lines: 2
  key: 6d3b1e6458d73e42
  means:
  - triggered(battlefield, event(enters, except(controlled_by(you), self), any, any),
      intervening(none(and(var(object), linked(enters))), may(you, seq(choose(21, you, 1, 1, and(in(hand), card,
      permanent_type, stat(mana_value, le, sum(mana_value, var(object))), owned_by(you))), put(var(21),
      under(you))))))
- card: "Odric, Master Tactician"
  lines: 2
  key: 55eab3c7431bee7e
  means:
  - triggered(battlefield, event(attacks, self, provided(compare(count(except(and(in(battlefield), attacking), self)),
      ge, 3), players), any), apply(you, rule(chooses_blocks), end_of_combat))
- card: The Lord of Pain
  lines: 3
  key: 48cdf1c5fe7fc5cc
  means:
  - triggered(battlefield, nth(1, event(cast, any, players, any)), targeting(1, 1, 1, except(players, var(player)),
      damage(self, target(1), sum(mana_value, var(object)))))
- card: Arcane Bombardment
  lines: 1
  key: 46edf8a3063dbae2
  means:
  - triggered(battlefield, nth(1, event(cast, or(type(instant), type(sorcery)), you, any)), seq(choose_random(11, you,
      1, and(in(graveyard), card, or(type(instant), type(sorcery)), owned_by(you))), move(var(11), exile),
      copy_card(12, and(in(exile), linked(exiled))), cast_each_now(you, var(12), unpaid)))
- card: Twenty-Toed Toad
  lines: 3
  key: 4e5198b8328402c4
  means:
  - triggered(battlefield, event(attacks, self, any, any), if(either(compare(sum(counters(any), self), ge, 20),
      compare(sum(hand_size, you), ge, 20)), win(you), nothing))
- card: Trouble in Pairs
  lines: 2
  key: d4984c32f0214c2a
  means:
  - triggered(battlefield, batch_by(player, event(attacks, type(creature), opponents(you), you)),
      intervening(compare(number(amount), ge, 2), draw(you, 1)))
  - triggered(battlefield, either(nth(2, event(drawn, any, opponents(you), any)), nth(2, event(cast, any,
      opponents(you), any))), draw(you, 1))
- card: Oath of Lim-Dûl
  lines: 1
  key: 20283dc48d72ec89
  means:
  - triggered(battlefield, event(life_lost, any, you, any), repeat(number(amount), offer(you, seq(choose(11, you, 1,
      1, and(in(hand), card, owned_by(you))), discard(var(11))), nothing, seq(choose(12, you, 1, 1,
      except(and(in(battlefield), controlled_by(you)), self)), sacrifice(var(12))))))
- card: Savior of Ollenbock
  lines: 2
  key: 73b5613c110399e3
  means:
  - triggered(battlefield, event(trained, self, any, any), targeting(1, 0, 1, or(except(and(in(battlefield),
      type(creature)), self), and(in(graveyard), card, type(creature))), move(target(1), exile)))
- card: "Verrak, Warped Sengir"
  lines: 2
  key: 38bc79d364876f12
  means:
  - triggered(battlefield, event(activated, any, you, stacked(activated)), intervening(exists(in_paying(var(other),
      event(life_paid, any, any, any))), offer(you, pay_life(total(in_paying(var(other), event(life_paid, any, any,
      any)))), copy_spell(you, var(other), new_targets), nothing)))
- card: Ashnod the Uncaring
  lines: 2
  key: b19bb4034e2bafbc
  means:
  - triggered(battlefield, event(activated, and(permanent_source, or(type(artifact), type(creature))), you,
      stacked(activated)), intervening(exists(in_paying(var(other), event(sacrificed, any, any, any))), may(you,
      copy_spell(you, var(other), new_targets))))
- card: Deep Gnome Terramancer
  lines: 2
  key: 220cbd4c37ce0dd5
  means:
  - triggered(battlefield, batch(event(enters, except(type(land), objects(this_turn(event(played, any, any, any)))),
      opponents(you), any)), intervening(unless(done_this_turn), may(you, seq(note_done, search(21, you, 0, 1,
      and(in(library), subtype(land, "Plains"), owned_by(you))), put(var(21), and(tapped, under(you))),
      shuffle(you)))))
- card: Ainok Strike Leader
  lines: 1
  key: da58918e6891f448
  means:
  - triggered(battlefield, batch(event(attacks, or(self, and(commander, owned_by(you))), you, any)), for_each(11,
      opponents(you), create(you, 1, token(and(name("Goblin Token"), colour(r), subtype(creature, "Goblin"),
      type(creature), power(1), toughness(1))), and(tapped, attacking(var(11))))))
- card: "Akiri, Fearless Voyager"
  lines: 2
  key: e1831177a9fc78e6
  means:
  - activated(battlefield, mana(pips(w, 1)), seq(choose(21, you, 0, 1, and(in(battlefield), subtype(artifact,
      "Equipment"), attached_to(and(in(battlefield), type(creature), controlled_by(you))))), remember(22,
      and(in(battlefield), type(creature), bearing(var(21)))), unattach(var(21)), tap(var(22)), apply(var(22),
      gain(keyword(indestructible)), end_of_turn)))
- card: All Will Be One
  lines: 1
  key: 14d4b52c6d0d26e7
  means:
  - triggered(battlefield, batch_by(object, event(counters_put(any), or(in(battlefield), players), you, any)),
      targeting(1, 1, 1, or(opponents(you), and(in(battlefield), or(type(creature), type(planeswalker)),
      controlled_by(opponents(you)))), damage(self, target(1), number(amount))))
- card: "Captain America, Living Legend"
  lines: 2
  key: 2fc288508d1637de
  means:
  - triggered(battlefield, nth(1, batch_by(object, event(tapped, and(type(creature), controlled_by(you)), and(you,
      active_player), any))), untap(var(object)))
- card: "Dragonhawk, Fate's Tempest"
  lines: 2
  key: 40a087ac6900d1c9
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(top(21, you,
      count(and(in(battlefield), type(creature), controlled_by(you), stat(power, ge, 4)))), move(var(21), exile),
      apply(you, rule(may_play(var(21))), your_next_end_step), install(triggered(anywhere, event(begins(end), any,
      you, any), damage(self, opponents(you), times(2, count(found_in(exile, var(21)))))), once(forever))))
- card: "Garnet, Princess of Alexandria"
  lines: 2
  key: 93370988ff66c03e
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 0, unlimited, and(in(battlefield),
      subtype(enchantment, "Saga"), controlled_by(you), with_counter("lore"))), remove_counters(var(21), "lore", 1),
      put_counters(self, pt(1, 1), total(this_way(event(counters_removed(any), any, any, any))))))
- card: Hans Eriksson
  lines: 1
  key: 37c6972e4c9fd652
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), type(creature))), seq(put(var(11), and(tapped, attacking(side_of(defending_player)),
      under(you))), if(exists(this_way(event(enters, any, any, any))), reflexive(fight(var(11), self)), nothing)),
      move(var(11), hand))))
- card: "Rona, Tolarian Obliterator"
  lines: 2
  key: 58920b56a68e361c
  means:
  - triggered(battlefield, event(damage(any), any, any, self), seq(choose_random(21, controller(var(object)), 1,
      and(in(hand), card, owned_by(controller(var(object))))), move(var(21), exile), if(exists(and(var(21),
      type(land))), may(you, put(var(21), under(you))), may(you, cast_now(you, var(21), unpaid)))))
- card: Sacred Ground
  lines: 1
  key: 62012370feb532c6
  means:
  - triggered(battlefield, event(caused(moves(battlefield, graveyard)), and(type(land), owned_by(you)), any,
      controlled_by(opponents(you))), put(var(object), under(you)))
- card: "Shirei, Shizo's Caretaker"
  lines: 1
  key: 86a673a1f21b7e47
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), stat(power, le, 1),
      owned_by(you)), any, any), seq(remember(11, var(object)), install(triggered(anywhere, event(begins(end), any,
      any, any), if(exists(and(self, in(battlefield))), may(you, put(var(11), under(you))), nothing)),
      once(forever))))
- card: Sword of Hearth and Home
  lines: 2
  key: 1670314d806555c8
  means:
  - triggered(battlefield, event(damage(combat), host, any, players), targeting(1, 0, 1, and(in(battlefield),
      type(creature), owned_by(you)), seq(move(target(1), exile), search(21, you, 0, 1, and(in(library),
      supertype(basic), type(land), owned_by(you))), put(or(target(1), var(21)), under(you)), shuffle(you))))
- card: The Skullspore Nexus
  lines: 2
  key: 502dadcc56e8a9bb
  means:
  - triggered(battlefield, batch(event(moves(battlefield, graveyard), and(non(token), type(creature),
      controlled_by(you)), any, any)), create(you, 1, sized(token(and(name("Fungus Dinosaur Token"), colour(g),
      subtype(creature, "Fungus"), subtype(creature, "Dinosaur"), type(creature))), sum(power, var(object)),
      sum(power, var(object))), nothing))
- card: Thousand-Year Storm
  lines: 1
  key: 9480a551d5e7e265
  means:
  - triggered(battlefield, nth(any, event(cast, or(type(instant), type(sorcery)), you, any)), repeat(number(earlier),
      copy_spell(you, var(object), new_targets)))
- card: Sentinel Tower
  lines: 1
  key: 6bc13977a9e95a87
  means:
  - triggered(battlefield, nth(any, event(cast, or(type(instant), type(sorcery)), provided(exists(and(you,
      active_player)), players), any)), targeting(1, 1, 1, any_target, damage(self, target(1), plus(1,
      number(earlier)))))
- card: Rose Room Treasurer
  lines: 1
  key: 3117ade3c250dcd8
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
      if(compare(resolutions, le, 2), create(you, 1, predefined("Treasure"), nothing), offer_x(you, mana(pips(x, 1)),
      reflexive(targeting(1, 1, 1, any_target, damage(self, target(1), x))), nothing)))
- card: "Kari Zev, Skyship Raider"
  lines: 2
  key: d76310a5498b9fbf
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, 1, token(and(name("Ragavan"),
      supertype(legendary), colour(r), subtype(creature, "Monkey"), type(creature), power(2), toughness(1))),
      and(tapped, attacking)), remember(21, objects(this_way(event(created, any, any, any)))),
      install(triggered(anywhere, event(begins(end_combat), any, any, any), move(var(21), exile)), once(forever))))
- card: Harper Recruiter
  lines: 2
  key: c31ffe6e7e07dea0
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, you, 4), reveal(var(21)), choose(22, you, 0, 1,
      and(var(21), subtype(creature, "Cleric"))), choose(23, you, 0, 1, except(and(var(21), subtype(creature,
      "Rogue")), var(22))), choose(24, you, 0, 1, except(and(var(21), subtype(creature, "Warrior")), or(var(22),
      var(23)))), choose(25, you, 0, 1, except(and(var(21), subtype(creature, "Wizard")), or(var(22), var(23),
      var(24)))), remember(26, or(var(22), var(23), var(24), var(25))), reveal(var(26)), move(var(26), hand),
      move(except(var(21), var(26)), library_bottom_random)))
- card: Ugin's Mastery
  lines: 2
  key: b013c91a4486f719
  means:
  - triggered(battlefield, batch(event(attacks, any, provided(compare(sum(power, and(in(battlefield), attacking,
      controlled_by(you))), ge, 6), you), any)), may(you, seq(choose(21, you, 1, 1, and(in(battlefield),
      type(creature), face_down, controlled_by(you))), turn_face_up(var(21)))))
- card: Misfortune Teller
  lines: 2
  key: 931a12d8447b575b
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(damage(combat), self, any, players)),
      targeting(1, 1, 1, and(in(graveyard), card), seq(move(target(1), exile), if(exists(and(target(1),
      type(creature))), create(you, 1, token(and(name("Rogue Token"), colour(b), subtype(creature, "Rogue"),
      type(creature), power(2), toughness(2))), nothing), nothing), if(exists(and(target(1), type(land))), create(you,
      1, predefined("Treasure"), nothing), nothing), if(none(and(target(1), or(type(creature), type(land)))),
      gain_life(you, 3), nothing))))
- card: Deathmist Raptor
  lines: 2
  key: 13773c81e1a3b5a4
  means:
  - triggered(graveyard, event(turned_face_up, controlled_by(you), any, any), may(you, one_of(you, and(option(1,
      put(self, under(you))), option(2, put(self, and(face_down(plain), under(you))))))))
- card: Dazzling Sphinx
  lines: 2
  key: 343412e62d14484e
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(dig(21, var(other), 1, or(type(instant),
      type(sorcery))), remember(22, and(var(21), or(type(instant), type(sorcery)))), move(var(21), exile), may(you,
      cast_now(you, var(22), unpaid)), move(found_in(exile, var(21)), library_bottom_random)))
- card: "Gríma, Saruman's Footman"
  lines: 2
  key: 2277848e726bf96e
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(dig(21, var(other), 1, or(type(instant),
      type(sorcery))), remember(22, and(var(21), or(type(instant), type(sorcery)))), move(var(21), exile), may(you,
      cast_now(you, var(22), unpaid)), move(found_in(exile, var(21)), library_bottom_random)))
- card: Ryan Sinclair
  lines: 1
  key: 776ad541e8ca0a33
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(dig(11, you, 1, non(type(land))), remember(12,
      and(var(11), non(type(land)))), move(var(11), exile), may(you, cast_now(you, and(var(12), stat(mana_value, le,
      sum(power, self))), unpaid)), move(found_in(exile, var(11)), library_bottom_random)))
- card: Lightning Runner
  lines: 2
  key: 58725fcdc11e7b8a
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(put_counters(you, "energy", 2), offer(you,
      remove_counters(you, "energy", 8), seq(untap(and(in(battlefield), type(creature), controlled_by(you))),
      extra_phases(combat)), nothing)))
- card: Blightwing Bandit
  lines: 2
  key: 58f9e59c3a2824ae
  means:
  - triggered(battlefield, nth(1, event(cast, any, provided(exists(and(opponents(you), active_player)), you), any)),
      seq(top(21, active_player, 1), reveal(var(21)), move(var(21), exile_face_down), apply(you,
      rule(may_play(var(21), any_type_price)), forever)))
- card: Bladegriff Prototype
  lines: 2
  key: 13cc22b84101692f
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), aimed_by(1, var(other), targeting(1, 1, 1,
      and(in(battlefield), non(type(land)), controlled_by(opponents(you))), destroy(target(1)))))
- card: "Gwenom, Remorseless"
  lines: 2
  key: 41382b4c8fd4c210
  means:
  - triggered(battlefield, event(attacks, self, any, any), apply(you, rule(may_play(and(on_top, owned_by(you)),
      life_price)), end_of_turn))
- card: "Rashmi, Eternities Crafter"
  lines: 1
  key: 1fc72cd3c1a8e433
  means:
  - triggered(battlefield, nth(1, event(cast, any, you, any)), seq(top(11, you, 1), reveal(var(11)), offer(you,
      cast_now(you, and(var(11), stat(mana_value, lt, sum(mana_value, var(object)))), unpaid), nothing, move(var(11),
      hand))))
- card: Astral Drift
  lines: 1
  key: 5eb119857f364ff4
  means:
  - triggered(anywhere, event(cycled, self, you, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      offer(you, move(target(1), exile), install(triggered(anywhere, event(begins(end), any, any, any), put(target(1),
      under_owner)), once(forever)), nothing)))
  - triggered(battlefield, event(cycled, except(any, self), you, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), offer(you, move(target(1), exile), install(triggered(anywhere, event(begins(end), any, any,
      any), put(target(1), under_owner)), once(forever)), nothing)))
- card: Chandra's Phoenix
  lines: 3
  key: 02ee0c32576759a3
  means:
  - triggered(graveyard, event(damage(any), and(colour(r), controlled_by(you), or(and(spell, or(type(instant),
      type(sorcery))), and(permanent_source, type(planeswalker)))), any, opponents(you)), move(self, hand))
- card: Curse of Echoes
  lines: 2
  key: 116129efef0f113d
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), host, any), for_each(21, except(players,
      var(player)), may(var(21), copy_spell(var(21), var(object), new_targets))))
- card: Hive Mind
  lines: 1
  key: 12c52c49f9e742dd
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), players, any), for_each(11, except(players,
      var(player)), copy_spell(var(11), var(object), new_targets)))
- card: "Farideh, Devil's Chosen"
  lines: 1
  key: 2b5c5f85db411010
  means:
  - triggered(battlefield, event(rolled_dice, any, you, any), seq(apply(self, and(gain(keyword(flying)),
      gain(keyword(menace))), end_of_turn), if(compare(number(amount), ge, 10), draw(you, 1), nothing)))
- card: Fecund Greenshell
  lines: 3
  key: e86cf999c3050613
  means:
  - triggered(battlefield, event(enters, or(self, and(type(creature), controlled_by(you))), any, any),
      intervening(as_it_triggers(either(exists(and(var(object), self)), compare(sum(toughness, var(object)), gt,
      sum(power, var(object))))), seq(top(31, you, 1), reveal(var(31)), if(exists(and(var(31), type(land))), may(you,
      put(var(31), and(tapped, under(you)))), move(var(31), hand)))))
- card: Karmic Justice
  lines: 1
  key: b0551aae706b9de0
  means:
  - triggered(battlefield, event(caused(destroyed), and(non(type(creature)), controlled_by(you)), any,
      controlled_by(opponents(you))), targeting(1, 1, 1, and(in(battlefield), controlled_by(controller(var(other)))),
      may(you, destroy(target(1)))))
- card: "Lightning, Army of One"
  lines: 2
  key: 8f49f9372884ec97
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(remember(21, var(other)),
      install(replacement(anywhere, event(damage(any), any, any, or(var(21), and(in(battlefield),
      controlled_by(var(21))))), resize(times(2, number(amount)))), your_next_turn)))
- card: "Valkmira, Protector's Shield"
  lines: 2
  key: 8e093e6aa5f9ca26
  means:
  - triggered(battlefield, event(targeted, or(you, except(and(in(battlefield), controlled_by(you)), self)), any,
      controlled_by(opponents(you))), offer(controller(var(other)), mana(pips(generic, 1)), nothing,
      counter(var(other))))
- card: "Reyhan, Last of the Abzan"
  lines: 2
  key: 744360a6de87307a
  means:
  - triggered(battlefield, either(event(moves(battlefield, graveyard), and(type(creature), controlled_by(you)), any,
      any), event(moves(battlefield, command), and(type(creature), controlled_by(you)), any, any)),
      intervening(exists(and(var(object), with_counter(pt(1, 1)))), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), may(you, put_counters(target(1), pt(1, 1), sum(counters(pt(1, 1)), var(object)))))))
- card: Widespread Panic
  lines: 1
  key: 4f7e1669252cab79
  means:
  - triggered(battlefield, event(caused(shuffled), any, players, any),
      intervening(as_it_triggers(exists(and(var(other), controlled_by(var(player))))), seq(choose(11, var(player), 1,
      1, and(in(hand), card, owned_by(var(player)))), move(var(11), library_top))))
- card: "Winota, Joiner of Forces"
  lines: 1
  key: e428be0167cdcac3
  means:
  - triggered(battlefield, event(attacks, and(non(subtype(creature, "Human")), type(creature), controlled_by(you)),
      any, any), seq(top(11, you, 6), reveal(var(11)), choose(12, you, 0, 1, and(var(11), subtype(creature, "Human"),
      type(creature))), put(var(12), and(tapped, attacking, under(you))), apply(var(12),
      gain(keyword(indestructible)), end_of_turn), move(and(var(11), in(library)), library_bottom_random)))
- card: Caustic Bronco
  lines: 1
  key: e8eefd6c92e38c2a
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, you, 1), reveal(var(11)), move(var(11), hand),
      if(exists(and(self, saddled)), lose_life(opponents(you), sum(mana_value, var(11))), lose_life(you,
      sum(mana_value, var(11))))))
- card: Echoing Assault
  lines: 2
  key: 73f1651424e7b9d5
  means:
  - triggered(battlefield, batch_for_each_other(event(attacks, any, you, players)), targeting(1, 1, 1,
      and(in(battlefield), type(creature), non(token), attacking(var(other))), seq(create(you, 1, copy_of(target(1),
      and(base_power(1), base_toughness(1))), and(tapped, attacking(var(other)))), remember(21,
      objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end), any, any,
      any), sacrifice(and(var(21), controlled_by(you)))), once(forever)))))
- card: Evercoat Ursine
  lines: 3
  key: c0bb0ed86c2a73ac
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), intervening(exists(and(in(exile),
      linked(exiled))), seq(choose(31, you, 0, 1, and(in(exile), linked(exiled))), play_now(you, var(31), unpaid))))
- card: "Anowon, the Ruin Thief"
  lines: 2
  key: a95c0c44ee4af393
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(subtype(creature, "Rogue"),
      controlled_by(you)), any, players)), seq(mill(var(other), number(amount)), if(exists(this_way(event(milled,
      type(creature), any, any))), draw(you, 1), nothing)))
- card: "Timothar, Baron of Bats"
  lines: 2
  key: e7bab50ba085aa47
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(and(non(token), subtype(creature, "Vampire"),
      controlled_by(you)), self), any, any), offer(you, and(mana(pips(generic, 1)), move(var(object), exile)),
      seq(create(you, 1, token(and(name("Bat Token"), colour(b), subtype(creature, "Bat"), type(creature), power(1),
      toughness(1), ability(id(1, 1), keyword(flying)))), nothing), entrust(objects(this_way(event(created, any, any,
      any))), objects(this_way(event(exiled, any, any, any)))), apply(objects(this_way(event(created, any, any,
      any))), gain(triggered(battlefield, event(damage(combat), self, any, players), seq(sacrifice(self),
      put(entrusted, and(tapped, under(you)))))), forever)), nothing))
- card: Innocuous Researcher
  lines: 1
  key: 44bf3f1596a0a387
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, players, 1), reveal(var(11)), investigate(you,
      count(and(var(11), non(type(land))))), draw(players, 1)))
- card: Cutthroat Negotiator
  lines: 1
  key: 5a9d084dda3776ae
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, players, 1), reveal(var(11)), create(you,
      count(and(var(11), non(type(land)))), predefined("Treasure"), tapped), draw(players, 1)))
- card: Storm Fleet Negotiator
  lines: 2
  key: 1c4a0ab24e6bf61d
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, players, 1), reveal(var(21)), create(you,
      count(and(var(21), non(type(land)))), predefined("Map"), nothing), draw(players, 1)))
- card: Joyful Stormsculptor
  lines: 2
  key: 72fa9be50dcb32df
  means:
  - triggered(battlefield, event(cast, keyword(convoke), you, any), damage(self, and(defended_by(opponents(you)),
      or(players, type(battle))), 1))
- card: Marauding Raptor
  lines: 2
  key: ad6d506a1154c562
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
      seq(damage(self, var(object), 2), if(exists(this_way(event(damage(any), any, any, subtype(creature,
      "Dinosaur")))), apply(self, pump(2, 0), end_of_turn), nothing)))
- card: Moira and Teshar
  lines: 2
  key: 1605a75f13fe1e41
  means:
  - triggered(battlefield, event(cast, or(type(artifact), supertype(legendary), subtype(enchantment, "Saga")), you,
      any), targeting(1, 1, 1, and(in(graveyard), card, non(type(land)), permanent_type, owned_by(you)),
      seq(put(target(1), under(you)), apply(target(1), gain(keyword(haste)), forever), install(triggered(anywhere,
      event(begins(end), any, any, any), move(and(target(1), in(battlefield)), exile)), once(forever)),
      install(replacement(anywhere, event(moves(battlefield, anywhere), target(1), any, any), to_zone(exile)),
      forever))))
- card: "Shredder, Shadow Master"
  lines: 1
  key: 19ef9d4a91de97a5
  means:
  - triggered(battlefield, event(attacks, self, any, players), seq(for_each(11, except(opponents(you), var(other)),
      create(you, 1, copy_of(self, remove(supertype(legendary))), and(tapped, attacking(var(11))))), remember(12,
      objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end_combat), any,
      any, any), sacrifice(and(var(12), controlled_by(you)))), once(forever))))
- card: Wrathful Raptors
  lines: 2
  key: 999a70580dd31846
  means:
  - triggered(battlefield, event(damaged(any), any, any, and(in(battlefield), subtype(creature, "Dinosaur"),
      controlled_by(you))), targeting(1, 1, 1, except(any_target, subtype(creature, "Dinosaur")), damage(var(other),
      target(1), number(amount))))
- card: Wrathful Red Dragon
  lines: 2
  key: 921a1f19a84ea4b1
  means:
  - triggered(battlefield, event(damaged(any), any, any, and(in(battlefield), subtype(creature, "Dragon"),
      controlled_by(you))), targeting(1, 1, 1, except(any_target, subtype(creature, "Dragon")), damage(var(other),
      target(1), number(amount))))
- card: Frontline Heroism
  lines: 2
  key: e1226fa890db32a4
  means:
  - triggered(battlefield, event(cast, targets_only(and(in(battlefield), type(creature), controlled_by(you))), you,
      any), seq(create(you, 1, token(and(name("Soldier Token"), colour(r), subtype(creature, "Soldier"),
      type(creature), power(1), toughness(1), ability(id(1, 1), keyword(haste)))), nothing), choose(21, you, 1, 1,
      objects(this_way(event(created, any, any, any)))), copy_aimed(you, var(object), var(21))))
- card: Hero of Bretagard
  lines: 1
  key: 1e7644148034dc1c
  means:
  - triggered(battlefield, batch(either(event(moves(hand, exile), and(card, owned_by(you)), any, any),
      event(caused(moves(battlefield, exile)), any, any, controlled_by(you)))), put_counters(self, pt(1, 1),
      count(var(object))))
- card: "Kaust, Eyes of the Glade"
  lines: 1
  key: 6e49d91c7c00a774
  means:
  - triggered(battlefield, event(damage(combat), and(type(creature), controlled_by(you),
      objects(this_turn(event(turned_face_up, any, any, any)))), any, players), draw(you, 1))
- card: Norn's Decree
  lines: 1
  key: 3bc98de28480073d
  means:
  - triggered(battlefield, batch_by(player, event(damage(combat), type(creature), opponents(you), you)),
      put_counters(var(player), "poison", 1))
- card: Norn's Decree
  lines: 2
  key: 6c4c6dcbfc38180d
  means:
  - triggered(battlefield, batch_by(player, event(attacks, any, players, any)), intervening(exists(and(being_attacked,
      stat(counters("poison"), ge, 1))), draw(var(player), 1)))
- card: Printlifter Ooze
  lines: 2
  key: ae1679765d6c2de4
  means:
  - triggered(battlefield, event(turned_face_up, or(self, and(type(creature), controlled_by(you))), any, any),
      create(you, 1, token(and(name("Ooze Token"), colour(g), subtype(creature, "Ooze"), type(creature), power(0),
      toughness(0), ability(id(1, 1), keyword(trample)))), counters(pt(1, 1), count(and(in(battlefield),
      type(creature), controlled_by(you))))))
- card: Desert Warfare
  lines: 2
  key: 408e29f87bbeb169
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), intervening(compare(count(and(in(battlefield),
      subtype(land, "Desert"), controlled_by(you))), ge, 5), seq(create(you, count(and(in(battlefield), subtype(land,
      "Desert"), controlled_by(you))), token(and(name("Sand Warrior Token"), colour(r), colour(g), colour(w),
      subtype(creature, "Sand"), subtype(creature, "Warrior"), type(creature), power(1), toughness(1))), nothing),
      apply(objects(this_way(event(created, any, any, any))), gain(keyword(haste)), forever))))
- card: Hordewing Skaab
  lines: 3
  key: ace6b977910cebb9
  means:
  - triggered(battlefield, batch(event(damage(combat), and(subtype(creature, "Zombie"), controlled_by(you)), any,
      opponents(you))), may(you, seq(draw(you, count(var(other))), choose(31, you, count(var(other)),
      count(var(other)), and(in(hand), card, owned_by(you))), discard(var(31)))))
- card: "Illuna, Apex of Wishes"
  lines: 3
  key: 6f9f06ea725ddd2d
  means:
  - triggered(battlefield, event(mutated, self, any, any), seq(dig(31, you, 1, and(non(type(land)), permanent_type)),
      remember(32, and(var(31), non(type(land)), permanent_type)), move(var(31), exile), one_of(you, and(option(1,
      put(var(32), under(you))), option(2, move(var(32), hand))))))
- card: "Jenson Carthalion, Druid Exile"
  lines: 1
  key: fa10dff3bb60dfd7
  means:
  - triggered(battlefield, event(cast, multicoloured, you, any), seq(scry(you, 1), if(compare(distinct(colour,
      var(object)), eq, 5), create(you, 1, token(and(name("Angel Token"), colour(w), subtype(creature, "Angel"),
      type(creature), power(4), toughness(4), ability(id(1, 1), keyword(flying)), ability(id(1, 2),
      keyword(vigilance)))), nothing), nothing)))
- card: "Kamiz, Obscura Oculus"
  lines: 1
  key: 5caf77f11a6ac0d0
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), targeting(1, 1, 1, and(in(battlefield),
      type(creature), attacking), seq(apply(target(1), rule(cant_be_blocked), end_of_turn), connive(target(1), 1),
      choose(11, you, 1, 1, except(and(in(battlefield), type(creature), attacking, stat(power, lt, sum(power,
      target(1)))), target(1))), apply(var(11), gain(keyword(double_strike)), end_of_turn))))
- card: Mana Cannons
  lines: 1
  key: b80f395fdec42a42
  means:
  - triggered(battlefield, event(cast, multicoloured, you, any), targeting(1, 1, 1, any_target, damage(self,
      target(1), distinct(colour, var(object)))))
- card: Avalanche of Sector 7
  lines: 3
  key: aef11c1d070da8f5
  means:
  - triggered(battlefield, event(activated, and(permanent_source, type(artifact)), opponents(you), any),
      intervening(as_it_triggers(exists(and(var(object), controlled_by(var(player))))), damage(self, var(player), 1)))
- card: "Cloud, Ex-SOLDIER"
  lines: 3
  key: 7d8d61a9d970c65f
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(draw(you, count(and(in(battlefield), type(creature),
      attacking, controlled_by(you), bearing(and(in(battlefield), subtype(artifact, "Equipment")))))),
      if(compare(sum(power, self), ge, 7), create(you, 2, predefined("Treasure"), nothing), nothing)))
- card: "Gandalf, Westward Voyager"
  lines: 1
  key: 76a02e3cabdc6cf9
  means:
  - triggered(battlefield, event(cast, stat(mana_value, ge, 5), you, any), seq(top(11, opponents(you), 1),
      reveal(var(11)), if(exists(and(var(11), shares(type, var(object)))), seq(copy_spell(you, var(object),
      new_targets), draw(opponents(you), 1)), draw(you, 1))))
- card: Geode Golem
  lines: 2
  key: 4f0d46ba965e5b64
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), may(you, cast_now(you, and(in(command),
      commander, owned_by(you)), unpaid)))
- card: Maddening Hex
  lines: 2
  key: a758133a34b59077
  means:
  - triggered(battlefield, event(cast, non(type(creature)), host, any), seq(roll(6), damage(self, var(player),
      number(result)), choose_random(21, you, 1, except(opponents(you), var(player))), attach(self, var(21))))
- card: Mirkwood Trapper
  lines: 2
  key: f803928b04cdcc1a
  means:
  - triggered(battlefield, batch_by(player, event(attacks, any, players, any)), intervening(none(and(in(battlefield),
      attacking(you), controlled_by(var(player)))), seq(choose(21, var(player), 1, 1, and(in(battlefield),
      type(creature), attacking)), apply(var(21), pump(2, 0), end_of_turn))))
- card: Scythe Specter
  lines: 2
  key: c466b2c7896facaf
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(seq(choose(21, opponents(you), 1, 1,
      and(in(hand), card, owned_by(var(chooser)))), discard(var(21))), let(x, greatest(mana_value,
      objects(this_way(event(discarded, any, any, any))))), lose_life(actors(this_way(event(discarded,
      stat(mana_value, eq, x), any, any))), x)))
- card: "Tifa, Martial Artist"
  lines: 2
  key: 8029a90f898099b7
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(type(creature), controlled_by(you),
      stat(power, ge, 7)), any, players)), seq(untap(and(in(battlefield), type(creature), controlled_by(you))),
      if(both(first_combat, exists(and(you, active_player))), extra_phases(combat), nothing)))
- card: "Cait, Cage Brawler"
  lines: 2
  key: 5fb0537cb3ba68d9
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(draw(or(you, defending_player), 1), seq(choose(21,
      or(you, defending_player), 1, 1, and(in(hand), card, owned_by(var(chooser)))), discard(var(21))), let(x,
      greatest(mana_value, objects(this_way(event(discarded, any, any, any))))), if(exists(this_way(event(discarded,
      stat(mana_value, eq, x), you, any))), put_counters(self, pt(1, 1), 2), nothing)))
- card: Ghost of Ramirez DePietro
  lines: 2
  key: b9fdb8bae2781ada
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 0, 1, and(in(graveyard), card,
      or(objects(this_turn(event(discarded, any, any, any))), arrived_from(library))), move(target(1), hand)))
- card: "Malcolm, Keen-Eyed Navigator"
  lines: 2
  key: d3c08520dca0fca2
  means:
  - triggered(battlefield, batch(event(damage(any), and(permanent_source, subtype(creature, "Pirate"),
      controlled_by(you)), any, opponents(you))), create(you, count(var(other)), predefined("Treasure"), nothing))
- card: Rashmi and Ragavan
  lines: 1
  key: e8e07f7a4627dbfe
  means:
  - triggered(battlefield, nth(1, event(cast, any, and(you, active_player), any)), targeting(1, 1, 1, opponents(you),
      seq(top(11, target(1), 1), move(var(11), exile), create(you, 1, predefined("Treasure"), nothing), offer(you,
      cast_now(you, and(var(11), stat(mana_value, lt, count(and(in(battlefield), type(artifact),
      controlled_by(you))))), unpaid), nothing, apply(you, rule(may_cast(var(11))), end_of_turn)))))
- card: "Three Dog, Galaxy News DJ"
  lines: 1
  key: 0c17b248fa2f2493
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), offer(you, and(mana(pips(generic, 2)), seq(choose(11,
      you, 1, 1, and(in(battlefield), subtype(enchantment, "Aura"), attached_to(self), controlled_by(you))),
      sacrifice(var(11)))), reflexive(together(for_each(12, except(and(in(battlefield), type(creature), attacking,
      controlled_by(you)), self), create(you, 1, copy_of(var(11), nothing), attached(var(12)))))), nothing))
- card: Vial Smasher the Fierce
  lines: 1
  key: cbda53649376f173
  means:
  - triggered(battlefield, nth(1, event(cast, any, you, any)), seq(choose_random(11, you, 1, opponents(you)),
      choose(12, you, 1, 1, side_of(var(11))), damage(self, var(12), sum(mana_value, var(object)))))
- card: "Zara, Renegade Recruiter"
  lines: 2
  key: 422317cae494431f
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(reveal(and(in(hand), owned_by(defending_player))),
      choose(21, you, 0, 1, and(in(hand), card, type(creature), owned_by(defending_player))), put(var(21), and(tapped,
      attacking(side_of(defending_player)), under(you))), install(triggered(anywhere, event(begins(end), any, any,
      any), move(and(var(21), in(battlefield)), hand)), once(forever))))
- card: "Augusta, Order Returned"
  lines: 2
  key: 7f1067d3bc56a358
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, players, 1, 1, and(in(graveyard), card,
      owned_by(var(chooser)))), move(var(21), exile), let(x, count(objects(this_way(event(exiled, non(type(land)),
      any, any))))), if(compare(x, ge, 1), reflexive(targeting(1, 1, 1, and(in(battlefield), type(creature),
      attacking), put_counters(target(1), pt(1, 1), x))), nothing)))
- card: "Auntie Ool, Cursewretch"
  lines: 2
  key: 8eb856bd2da7c2ad
  means:
  - triggered(battlefield, event(counters_put(pt(-1, -1)), and(in(battlefield), type(creature)), any, any),
      if(exists(and(var(object), controlled_by(you))), draw(you, 1), lose_life(controller(var(object)), 1)))
- card: Conspiracy Theorist
  lines: 2
  key: 6ce8931fff5abff3
  means:
  - triggered(battlefield, batch(event(discarded, and(card, non(type(land))), you, any)), seq(choose(21, you, 0, 1,
      and(var(object), in(graveyard))), move(var(21), exile), apply(you, rule(may_cast(var(21))), end_of_turn)))
- card: "Excava, the Risen Past"
  lines: 2
  key: 9dc0a1cb175f9983
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(graveyard), card,
      or(type(artifact), type(creature), and(type(enchantment), non(subtype(enchantment, "Aura")))), stat(mana_value,
      le, 3), owned_by(you)), put(target(1), and(under(you), counters("finality", 1), being(and(add(type(creature)),
      add(subtype(creature, "Spirit")), base_power(1), base_toughness(1), gain(keyword(flying))))))))
- card: "Felisa, Fang of Silverquill"
  lines: 3
  key: 967f393e3c6aba37
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(non(token), type(creature), controlled_by(you)),
      any, any), intervening(exists(and(var(object), with_counter(any))), create(you, sum(counters(any), var(object)),
      token(and(name("Inkling Token"), colour(w), colour(b), subtype(creature, "Inkling"), type(creature), power(2),
      toughness(1), ability(id(1, 1), keyword(flying)))), tapped)))
- card: Mindblade Render
  lines: 1
  key: 9a55efb583accbe8
  means:
  - triggered(battlefield, batch(event(damage(combat), subtype(creature, "Warrior"), any, opponents(you))),
      seq(draw(you, 1), lose_life(you, 1)))
- card: Puca's Covenant
  lines: 1
  key: bee1df82d698c6ef
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(you),
      with_counter(any)), any, any), intervening(unless(done_this_turn), targeting(1, 1, 1, except(and(in(graveyard),
      card, permanent_type, stat(mana_value, le, sum(counters(any), var(object))), owned_by(you)), var(object)),
      may(you, seq(note_done, move(target(1), hand))))))
- card: Razorfield Ripper
  lines: 1
  key: 4a4216d2d4837952
  means:
  - triggered(battlefield, event(attacks, or(self, host), any, any), seq(put_counters(you, "energy", 1),
      apply(var(object), pump(sum(counters("energy"), you), sum(counters("energy"), you)), end_of_turn)))
- card: Razorfield Ripper
  lines: 2
  key: b98fcd4ca60fcc03
  means:
  - keyword(reconfigure(either_cost(mana(pips(generic, 2)), remove_counters(you, "energy", 3))))
- card: "Satya, Aetherflux Genius"
  lines: 2
  key: 257ad2442c9f77c4
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, except(and(in(battlefield),
      type(creature), non(token), controlled_by(you)), self), seq(create(you, 1, copy_of(target(1), nothing),
      and(tapped, attacking)), remember(21, objects(this_way(event(created, any, any, any)))), put_counters(you,
      "energy", 2), if(exists(var(21)), install(triggered(anywhere, event(begins(end), any, any, any), for_each(22,
      and(var(21), in(battlefield)), offer(you, remove_counters(you, "energy", sum(mana_value, var(22))), nothing,
      sacrifice(and(var(22), controlled_by(you)))))), once(forever)), nothing))))
- card: "Zurzoth, Chaos Rider"
  lines: 2
  key: 2159a594aa115310
  means:
  - triggered(battlefield, batch(event(attacks, and(subtype(creature, "Devil"), controlled_by(you)), any, players)),
      seq(draw(or(you, var(other)), 1), choose_random(21, or(you, var(other)), 1, and(in(hand), card,
      owned_by(var(chooser)))), discard(var(21))))
- card: Mr. Foxglove
  lines: 2
  key: 107bc4dd50cc2705
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(draw(you, minus(sum(hand_size, defending_player),
      sum(hand_size, you))), if(none(this_way(event(drawn, any, any, any))), may(you, seq(choose(21, you, 1, 1,
      and(in(hand), card, type(creature), owned_by(you))), put(var(21), under(you)))), nothing)))
- card: "Celes, Rune Knight"
  lines: 2
  key: cb75f37960373e7c
  means:
  - triggered(battlefield, batch(event(enters, except(and(type(creature), controlled_by(you)), self), any, any)),
      intervening(exists(and(var(object), or(arrived_from(graveyard), paid(cast_from(graveyard))))),
      put_counters(and(in(battlefield), type(creature), controlled_by(you)), pt(1, 1), 1)))
- card: Chaos Channeler
  lines: 1
  key: 739e0058cb00518a
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(roll(20), top(11, you, when(compare(number(result), le,
      9), 1, when(compare(number(result), le, 19), 2, 3))), move(var(11), exile), apply(you, rule(may_play(var(11))),
      end_of_turn)))
- card: Jaya's Phoenix
  lines: 2
  key: 4afef555a2a0da09
  means:
  - triggered(battlefield, event(damage(combat), self, any, or(players, and(in(battlefield), type(planeswalker)))),
      install(triggered(anywhere, event(activated, any, you, ability_kind(loyalty)), copy_spell(you, var(other),
      new_targets)), once(end_of_turn)))
- card: "Karazikar, the Eye Tyrant"
  lines: 2
  key: 5c11c18418b20b86
  means:
  - triggered(battlefield, batch_by(pair, event(attacks, any, opponents(you), opponents(you))), seq(draw(or(you,
      var(player)), 1), lose_life(or(you, var(player)), 1)))
- card: "ED-E, Lonesome Eyebot"
  lines: 2
  key: b91b0fa6f81e7ef1
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), intervening(compare(count(and(in(battlefield),
      type(creature), attacking)), gt, sum(counters("quest"), self)), put_counters(self, "quest", 1)))
- card: "Lukka, Wayward Bonder"
  lines: 1
  key: 0934f2966938b384
  means:
  - activated(battlefield, loyalty(1), offer(you, seq(choose(11, you, 1, 1, and(in(hand), card, owned_by(you))),
      discard(var(11))), if(exists(this_way(event(discarded, type(creature), any, any))), draw(you, 2), draw(you, 1)),
      nothing))
- card: "Rose, Cutthroat Raider"
  lines: 2
  key: d5bb2011196df9cb
  means:
  - triggered(battlefield, event(begins(end_combat), any, you, any), intervening(exists(this_turn(event(attacks, any,
      you, any))), create(you, count(and(opponents(you), others(this_turn(event(attacks, any, you, any))))),
      predefined("Junk"), nothing)))
- card: Cloudstone Curio
  lines: 1
  key: 1d5d52579327b509
  means:
  - triggered(battlefield, event(enters, and(non(type(artifact)), controlled_by(you)), any, any), may(you,
      seq(choose(11, you, 1, 1, except(and(in(battlefield), controlled_by(you), or(provided(exists(and(var(object),
      type(artifact))), type(artifact)), provided(exists(and(var(object), type(battle))), type(battle)),
      provided(exists(and(var(object), type(creature))), type(creature)), provided(exists(and(var(object),
      type(enchantment))), type(enchantment)), provided(exists(and(var(object), type(land))), type(land)),
      provided(exists(and(var(object), type(planeswalker))), type(planeswalker)))), var(object))), move(var(11),
      hand))))
- card: Nyssa of Traken
  lines: 2
  key: 8933cd11f52c449d
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 0, unlimited, and(in(battlefield),
      type(artifact), controlled_by(you))), sacrifice(var(21)), let(x, count(objects(this_way(event(sacrificed, any,
      any, any))))), if(compare(x, ge, 1), reflexive(targeting(1, 0, x, and(in(battlefield), type(creature)),
      seq(tap(target(1)), draw(you, x)))), nothing)))
- card: Emiel the Blessed
  lines: 2
  key: a612e0a69a9abf5f
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any), offer(you,
      mana(pips(hybrid(g, w), 1)), put_counters(var(object), pt(1, 1), when(exists(and(var(object), subtype(creature,
      "Unicorn"))), 2, 1)), nothing))
- card: "Krark, the Thumbless"
  lines: 1
  key: e3efa717f0bbf443
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), you, any), flip(copy_spell(you, var(object),
      new_targets), move(var(object), hand)))
- card: Tanazir Quandrix
  lines: 3
  key: 7cd39e028c3d62ac
  means:
  - triggered(battlefield, event(attacks, self, any, any), may(you, apply(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), and(base_power(sum(power, self)), base_toughness(sum(toughness, self))),
      end_of_turn)))
- card: "Yusri, Fortune's Flame"
  lines: 2
  key: 444b74ca234521ae
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose_value(number, you, between(1, 5)),
      repeat(as_number(choice(number)), flip(nothing, nothing)), draw(you, count(this_way(event(flip_won, any, any,
      any)))), damage(self, you, times(2, count(this_way(event(flip_lost, any, any, any))))),
      if(compare(count(this_way(event(flip_won, any, any, any))), eq, 5), apply(you, rule(may_cast(and(in(hand),
      owned_by(you)), unpaid)), end_of_turn), nothing)))
- card: Goblin Traprunner
  lines: 1
  key: f5f717d8a3d09577
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(repeat(3, flip(nothing, nothing)), create(you,
      count(this_way(event(flip_won, any, any, any))), token(and(name("Goblin Token"), colour(r), subtype(creature,
      "Goblin"), type(creature), power(1), toughness(1))), and(tapped, attacking))))
- card: Armored Skyhunter
  lines: 2
  key: 9c591c8a0dae6297
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, you, 6), reveal(var(21)), choose(22, you, 0, 1,
      and(var(21), or(subtype(enchantment, "Aura"), subtype(artifact, "Equipment")))), put(var(22), under(you)),
      if(exists(this_way(event(enters, subtype(artifact, "Equipment"), any, any))), seq(choose(23, you, 0, 1,
      and(in(battlefield), type(creature), controlled_by(you))), attach(var(22), var(23))), nothing),
      move(and(var(21), in(library)), library_bottom_random)))
- card: Combat Calligrapher
  lines: 3
  key: ad4bd54b3561cd27
  means:
  - triggered(battlefield, batch_by(pair, event(attacks, any, players, opponents(you))), create(var(player), 1,
      token(and(name("Inkling Token"), colour(w), colour(b), subtype(creature, "Inkling"), type(creature), power(2),
      toughness(1), ability(id(1, 1), keyword(flying)))), and(tapped, attacking(var(other)))))
- card: "Ellie, Brick Master"
  lines: 1
  key: 3441918323e6c087
  means:
  - triggered(battlefield, batch_by(pair, event(attacks, any, players, opponents(you))), create(var(player), 1,
      token(and(name("Cordyceps Infected"), colour(b), subtype(creature, "Fungus"), subtype(creature, "Zombie"),
      type(creature), power(1), toughness(1))), and(tapped, attacking(var(other)))))
- card: Firemane Commando
  lines: 3
  key: 4aad9ab108547a57
  means:
  - triggered(battlefield, batch_by(player, event(attacks, type(creature), except(players, you), any)),
      intervening(compare(number(amount), ge, 2), if(none(and(var(other), you)), draw(var(player), 1), nothing)))
- card: Hateful Eidolon
  lines: 2
  key: d8d9223f95a9d7fb
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), bearing(and(in(battlefield),
      subtype(enchantment, "Aura")))), any, any), draw(you, count(and(subtype(enchantment, "Aura"),
      controlled_by(you), attached_to(var(object))))))
- card: "Scriv, the Obligator"
  lines: 2
  key: c850a73c3207195c
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 1, 1,
      and(in(battlefield), type(creature), controlled_by(opponents(you))), create(you, 1, token(and(name("Contract"),
      colour(w), subtype(enchantment, "Aura"), type(enchantment), ability(id(1, 1),
      keyword(enchant(and(in(battlefield), type(creature))))), ability(id(1, 2), triggered(battlefield, event(attacks,
      host, any, any), if(exists(and(var(object), attacking(opponents(you)))), apply(var(object), pump(2, 0),
      end_of_turn), lose_life(controller(var(object)), 2)))))), attached(target(1)))))
- card: Bill Potts
  lines: 1
  key: f15590dd17ce8937
  means:
  - triggered(battlefield, either(event(cast, and(or(type(instant), type(sorcery)), targets_only(self)), you, any),
      event(activated, any, you, and(stacked(activated), targets_only(self)))), per_turn(1, copy_spell(you,
      or(and(var(object), spell), var(other)), new_targets)))
- card: Assimilation Aegis
  lines: 2
  key: 2a770a0e89b696ec
  means:
  - triggered(battlefield, event(attached, self, any, type(creature)), seq(choose(21, you, 1, 1, and(and(in(exile),
      linked(exiled)), type(creature))), apply(var(other), copy(var(21), nothing), while(exists(and(self,
      in(battlefield), attached_to(var(other))))))))
- card: "Bruna, Light of Alabaster"
  lines: 2
  key: 01f712c58f1c581d
  means:
  - triggered(battlefield, either(event(attacks, self, any, any), event(blocks, self, any, any)), seq(choose(21, you,
      0, unlimited, and(in(battlefield), subtype(enchantment, "Aura"))), attach(var(21), self), choose(22, you, 0,
      unlimited, and(or(in(graveyard), in(hand)), card, subtype(enchantment, "Aura"), owned_by(you))), put(var(22),
      and(attached(self), under(you)))))
- card: Curator of Sun's Creation
  lines: 1
  key: e26b5003db2e5bf2
  means:
  - triggered(battlefield, event(discovered, any, you, any), per_turn(1, discover(you, number(amount))))
- card: Dragonlord Kolaghan
  lines: 3
  key: 76de4d5e2e0debc9
  means:
  - triggered(battlefield, event(cast, or(type(creature), type(planeswalker)), opponents(you), any),
      intervening(as_it_triggers(exists(and(var(object), shares(name, and(in(graveyard), card,
      owned_by(var(player))))))), lose_life(var(player), 10)))
- card: Drizzt Do'Urden
  lines: 3
  key: 89f09a248fa5d093
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), type(creature), any, any),
      intervening(compare(sum(power, var(object)), gt, sum(power, self)), put_counters(self, pt(1, 1),
      minus(sum(power, var(object)), sum(power, self)))))
- card: Firesong and Sunspeaker
  lines: 2
  key: 152c9d8829939260
  means:
  - triggered(battlefield, event(caused(life_gained), any, you, and(spell, colour(w), or(type(instant),
      type(sorcery)))), targeting(1, 1, 1, or(and(in(battlefield), type(creature)), players), damage(self, target(1),
      3)))
- card: Heat Stroke
  lines: 1
  key: c5fd91bede5c448d
  means:
  - triggered(battlefield, event(begins(end_combat), any, any, any), destroy(and(in(battlefield), type(creature),
      or(objects(this_turn(event(blocks, any, any, any))), objects(this_turn(event(becomes_blocked, any, any,
      any)))))))
- card: "Kestia, the Cultivator"
  lines: 3
  key: d50df56faa108d2d
  means:
  - triggered(battlefield, event(attacks, and(type(creature), controlled_by(you), or(bearing(and(in(battlefield),
      subtype(enchantment, "Aura"))), type(enchantment))), any, any), draw(you, 1))
- card: "Madame Null, Power Broker"
  lines: 2
  key: 83f75484b78d5094
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any), seq(let(x,
      sum(power, var(object))), offer(you, pay_life(x), put_counters(var(object), pt(1, 1), x), nothing)))
- card: "Orvar, the All-Form"
  lines: 2
  key: 97e3d7e9bf134a99
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), you, any),
      intervening(exists(except(and(in(battlefield), controlled_by(you), targets_of(var(object))), self)),
      seq(choose(21, you, 1, 1, except(and(in(battlefield), controlled_by(you), targets_of(var(object))), self)),
      create(you, 1, copy_of(var(21), nothing), nothing))))
- card: The Millennium Calendar
  lines: 1
  key: 7c25fa4ace5f4e91
  means:
  - triggered(battlefield, batch(event(untapped, any, provided(during(untap), and(you, active_player)), any)),
      put_counters(self, "time", count(var(object))))
- card: The Millennium Calendar
  lines: 3
  key: aa64fdafc6a44f22
  means:
  - triggered(battlefield, state(compare(sum(counters("time"), self), ge, 1000)), seq(sacrifice(self),
      lose_life(opponents(you), 1000)))
- card: "Vraska, the Silencer"
  lines: 2
  key: e35ab4f8b5f03450
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(non(token), type(creature),
      controlled_by(opponents(you))), any, any), offer(you, mana(pips(generic, 1)), put(var(object), and(tapped,
      under(you), being(and(clear(type), add(type(artifact)), add(subtype(artifact, "Treasure")),
      gain(activated(battlefield, and(tap_symbol, sacrifice(self)), add(you, one_type(colours, 1), free))))))),
      nothing))
- card: Grime Gorger
  lines: 2
  key: e593c7ba667f7ad5
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(remember(21, and(in(graveyard), card,
      owned_by(defending_player))), choose(22, you, 0, 1, and(var(21), type(artifact))), choose(23, you, 0, 1,
      except(and(var(21), type(creature)), var(22))), remember(24, or(var(22), var(23))), choose(25, you, 0, 1,
      except(and(var(21), type(enchantment)), var(24))), choose(26, you, 0, 1, except(and(var(21), type(land)),
      or(var(24), var(25)))), choose(27, you, 0, 1, except(and(var(21), type(kindred)), or(var(24), var(25),
      var(26)))), remember(28, or(var(24), var(25), var(26), var(27))), choose(29, you, 0, 1, except(and(var(21),
      type(instant)), var(28))), choose(30, you, 0, 1, except(and(var(21), type(sorcery)), or(var(28), var(29)))),
      choose(31, you, 0, 1, except(and(var(21), type(planeswalker)), var(28))), choose(32, you, 0, 1,
      except(and(var(21), type(battle)), var(28))), move(or(var(28), var(29), var(30), var(31), var(32)), exile),
      put_counters(self, pt(1, 1), count(objects(this_way(event(exiled, any, any, any)))))))
- card: "Sarkhan, Soul Aflame"
  lines: 2
  key: 983b370bd96c600e
  means:
  - triggered(battlefield, event(enters, and(subtype(creature, "Dragon"), controlled_by(you)), any, any), may(you,
      apply(self, copy(var(object), and(add(name("Sarkhan, Soul Aflame")), add(supertype(legendary)))), end_of_turn)))
- card: "Lazav, Dimir Mastermind"
  lines: 2
  key: c146bedd8f3c869c
  means:
  - triggered(battlefield, event(moves(anywhere, graveyard), and(card, type(creature), owned_by(opponents(you))), any,
      any), may(you, apply(self, copy(var(object), and(add(name("Lazav, Dimir Mastermind")),
      add(supertype(legendary)), gain(keyword(hexproof)), gain(this_ability))), forever)))
- card: Sunfrill Imitator
  lines: 1
  key: 92f9f0cdf41c5d64
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, except(and(in(battlefield),
      subtype(creature, "Dinosaur"), controlled_by(you)), self), may(you, apply(self, copy(target(1),
      and(add(name("Sunfrill Imitator")), gain(this_ability))), forever))))
- card: Skyship Plunderer
  lines: 2
  key: e1f03a041f6666c6
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, or(in(battlefield), players),
      more_counters(target(1), each_kind)))
- card: "Desdemona, Freedom's Edge"
  lines: 2
  key: d67b9b33f492624e
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(graveyard), card, type(creature),
      or(type(artifact), stat(mana_value, le, 3)), owned_by(you)), apply(target(1),
      gain(keyword(escape(and(seq(choose(fuel, you, 2, 2, and(in(graveyard), card, owned_by(you))), move(var(fuel),
      exile)), own_mana_cost)))), end_of_turn)))
- card: Amalia Benavides Aguirre
  lines: 2
  key: 6f1eb4ca380683cf
  means:
  - triggered(battlefield, event(life_gained, any, you, any), seq(explore(self), if(compare(sum(power, self), eq, 20),
      destroy(except(and(in(battlefield), type(creature)), self)), nothing)))
- card: "Andúril, Flame of the West"
  lines: 2
  key: c72b3e90f24bc82b
  means:
  - triggered(battlefield, event(attacks, host, any, any), if(exists(and(var(object), supertype(legendary))),
      create(you, 2, token(and(name("Spirit Token"), colour(w), subtype(creature, "Spirit"), type(creature), power(1),
      toughness(1), ability(id(1, 1), keyword(flying)))), and(tapped, attacking)), create(you, 2,
      token(and(name("Spirit Token"), colour(w), subtype(creature, "Spirit"), type(creature), power(1), toughness(1),
      ability(id(1, 1), keyword(flying)))), tapped)))
- card: "Arna Kennerüd, Skycaptain"
  lines: 3
  key: 4d4d94506359ba61
  means:
  - triggered(battlefield, event(attacks, and(modified, type(creature), controlled_by(you)), any, any),
      seq(double_counters(var(object), any), together(for_each(21, and(in(battlefield), non(token),
      attached_to(var(object))), create(you, 1, copy_of(var(21), nothing), attached(var(object)))))))
- card: "Atemsis, All-Seeing"
  lines: 3
  key: d1656a13d993068d
  means:
  - triggered(battlefield, event(damage(any), self, any, opponents(you)), may(you, seq(reveal(and(in(hand), card,
      owned_by(you))), if(compare(different(mana_value, and(in(hand), card, owned_by(you))), ge, 6), lose(var(other)),
      nothing))))
- card: Battle Angels of Tyr
  lines: 2
  key: a417662a84cda835
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(if(none(and(except(players, var(other)),
      stat(hand_size, ge, sum(hand_size, var(other))))), draw(you, 1), nothing), if(none(and(except(players,
      var(other)), stat(controlling(and(in(battlefield), type(land))), ge, count(and(in(battlefield), type(land),
      controlled_by(var(other))))))), create(you, 1, predefined("Treasure"), nothing), nothing),
      if(none(and(except(players, var(other)), stat(life, ge, sum(life, var(other))))), gain_life(you, 3), nothing)))
- card: Blood Spatter Analysis
  lines: 2
  key: 3f85ef747592b8dd
  means:
  - triggered(battlefield, batch(event(moves(battlefield, graveyard), type(creature), any, any)), seq(mill(you, 1),
      put_counters(self, "bloodstain", 1), if(exists(and(self, in(battlefield), stat(counters("bloodstain"), ge, 5))),
      sacrifice(and(self, controlled_by(you))), nothing), if(exists(this_way(event(sacrificed, any, any, any))),
      reflexive(targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you)), move(target(1), hand))),
      nothing)))
- card: Borborygmos and Fblthp
  lines: 1
  key: 048f5fb2fef0d041
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(draw(you, 1),
      choose(21, you, 0, unlimited, and(in(hand), card, type(land), owned_by(you))), discard(var(21)), let(x, times(2,
      count(this_way(event(discarded, any, any, any))))), if(compare(x, gt, 0), reflexive(targeting(1, 1, 1,
      and(in(battlefield), type(creature)), damage(self, target(1), x))), nothing)))
- card: "Breeches, the Blastmaker"
  lines: 2
  key: d5835d369c6d150e
  means:
  - triggered(battlefield, nth(2, event(cast, any, you, any)), offer(you, seq(choose(21, you, 1, 1,
      and(in(battlefield), type(artifact), controlled_by(you))), sacrifice(var(21))), flip(reflexive(copy_spell(you,
      var(object), new_targets)), reflexive(targeting(1, 1, 1, any_target, damage(self, target(1), sum(mana_value,
      var(object)))))), nothing))
- card: "Captain Howler, Sea Scourge"
  lines: 2
  key: 79bce445be06bf74
  means:
  - triggered(battlefield, batch(event(discarded, any, you, any)), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), seq(apply(target(1), pump(times(2, number(amount)), 0), end_of_turn),
      install(triggered(anywhere, event(damage(combat), target(1), any, players), draw(you, 1)), end_of_turn))))
- card: "Colfenor, the Last Yew"
  lines: 2
  key: 7090b5df3d853b40
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), or(self, and(type(creature), controlled_by(you))),
      any, any), targeting(1, 0, 1, except(and(in(graveyard), card, type(creature), stat(toughness, lt, sum(toughness,
      var(object))), owned_by(you)), successors(var(object))), move(target(1), hand)))
- card: Jackdaw Savior
  lines: 2
  key: 1aefe6f5488ad61e
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), or(self, and(type(creature), controlled_by(you),
      keyword(flying))), any, any), targeting(1, 1, 1, except(and(in(graveyard), card, type(creature),
      stat(mana_value, lt, sum(mana_value, var(object))), owned_by(you)), successors(var(object))), put(target(1),
      under(you))))
- card: Death's Oasis
  lines: 1
  key: 968a5a87eb50928b
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(non(token), type(creature), controlled_by(you)),
      any, any), seq(mill(you, 2), choose(21, you, 1, 1, and(in(graveyard), card, type(creature), stat(mana_value, lt,
      sum(mana_value, var(object))), owned_by(you))), move(var(21), hand)))
- card: "Darigaaz, the Igniter"
  lines: 2
  key: df6e143c91748666
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), offer(you, mana(and(pips(generic, 2), pips(r,
      1))), seq(choose_value(colour, you, any), reveal(and(in(hand), owned_by(var(other)))), damage(self, var(other),
      count(and(in(hand), owned_by(var(other)), having(choice(colour)))))), nothing))
- card: "Etrata, the Silencer"
  lines: 2
  key: 3fe7a41703dbe54c
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(var(other))), seq(move(target(1), exile), put_counters(and(card, found_in(exile,
      target(1))), "hit", 1), if(compare(count(and(in(exile), card, owned_by(var(other)), with_counter("hit"))), ge,
      3), lose(var(other)), nothing), remember(21, owner(self)), move(and(self, in(battlefield)), library),
      shuffle(var(21)))))
- card: "Finneas, Ace Archer"
  lines: 2
  key: 733711e9e9213d90
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(put_counters(except(and(in(battlefield),
      type(creature), controlled_by(you), or(token, subtype(creature, "Rabbit"))), self), pt(1, 1), 1),
      if(compare(sum(power, and(in(battlefield), type(creature), controlled_by(you))), ge, 10), draw(you, 1),
      nothing)))
- card: "Gimli, Mournful Avenger"
  lines: 2
  key: affb1ab633f235b2
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(and(type(creature), controlled_by(you)), self),
      any, any), seq(put_counters(self, pt(1, 1), 1), if(compare(resolutions, eq, 3), reflexive(targeting(1, 0, 1,
      except(and(in(battlefield), type(creature)), controlled_by(you)), fight(self, target(1)))), nothing)))
- card: Jaws of Defeat
  lines: 1
  key: 6ac1e8afb8bdc6af
  means:
  - triggered(battlefield, event(enters, and(type(creature), controlled_by(you)), any, any), targeting(1, 1, 1,
      opponents(you), lose_life(target(1), when(compare(sum(power, var(object)), gt, sum(toughness, var(object))),
      minus(sum(power, var(object)), sum(toughness, var(object))), minus(sum(toughness, var(object)), sum(power,
      var(object)))))))
- card: "Kitsune, Dragon's Daughter"
  lines: 2
  key: dddd64c481a5e366
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(damage(combat), self, any, players)),
      targeting(1, 2, 2, except(and(in(battlefield), type(creature)), self), target_set(1, one_per_controller,
      may(you, exchange_control(target(1), target(1))))))
- card: "Mirko Vosk, Mind Drinker"
  lines: 2
  key: ef4962437a6215e2
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(dig(21, var(other), 4, type(land)),
      reveal(var(21)), move(var(21), graveyard)))
- card: "Nashi, Searcher in the Dark"
  lines: 2
  key: d67002b7bcfde073
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(mill(you, number(amount)), choose(21, you,
      0, unlimited, and(found_in(graveyard, objects(this_way(event(milled, any, any, any)))), or(supertype(legendary),
      type(enchantment)))), move(var(21), hand), if(none(var(21)), put_counters(self, pt(1, 1), 1), nothing)))
- card: "Olivia, Mobilized for War"
  lines: 2
  key: e1e1c4a84b7b207f
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any), offer(you,
      seq(choose(21, you, 1, 1, and(in(hand), card, owned_by(you))), discard(var(21))), seq(put_counters(var(object),
      pt(1, 1), 1), apply(var(object), gain(keyword(haste)), end_of_turn), apply(var(object), add(subtype(creature,
      "Vampire")), forever)), nothing))
- card: Pandemonium
  lines: 1
  key: cfa5d9daf7284c47
  means:
  - triggered(battlefield, event(enters, type(creature), any, any), aimed_by(1, controller(var(object)), targeting(1,
      1, 1, any_target, may(controller(var(object)), damage(var(object), target(1), sum(power, var(object)))))))
- card: Rakdos the Defiler
  lines: 2
  key: 9a39757c8daac3d3
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(let(x, half(up, count(except(and(in(battlefield),
      controlled_by(you)), subtype(creature, "Demon"))))), choose(21, you, x, x, except(and(in(battlefield),
      controlled_by(you)), subtype(creature, "Demon"))), sacrifice(var(21))))
- card: "Shiko and Narset, Unified"
  lines: 2
  key: 40e66d09c5ae33a7
  means:
  - triggered(battlefield, nth(2, event(cast, any, you, any)), if(exists(and(var(object), targets(or(in(battlefield),
      players)))), copy_spell(you, var(object), new_targets), draw(you, 1)))
- card: "Sin, Spira's Punishment"
  lines: 2
  key: bf58a3d85350b6e2
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)),
      process(seq(choose_random(21, you, 1, and(in(graveyard), card, permanent_type, owned_by(you))), move(var(21),
      exile), create(you, 1, copy_of(var(21), nothing), tapped), if(exists(and(var(21), type(land))), again,
      nothing))))
- card: "Tellah, Great Sage"
  lines: 1
  key: 66be95ce374d5bcb
  means:
  - triggered(battlefield, event(cast, non(type(creature)), you, any), seq(create(you, 1,
      token(and(name("Hero Token"), subtype(creature, "Hero"), type(creature), power(1), toughness(1))), nothing),
      let(x, mana_spent(var(object), any)), if(compare(x, ge, 4), draw(you, 2), nothing), if(compare(x, ge, 8),
      seq(sacrifice(and(self, controlled_by(you))), damage(self, opponents(you), x)), nothing)))
- card: The Belligerent
  lines: 1
  key: 5378a7ea14934205
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, 1, predefined("Treasure"), nothing),
      apply(you, rule(may_play(and(in(library), on_top, owned_by(you)))), end_of_turn)))
- card: Bismuth Mindrender
  lines: 3
  key: af5e05e16910bb24
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(dig(21, var(other), 1, non(type(land))),
      remember(22, and(var(21), non(type(land)))), move(var(21), exile), may(you, cast_now(you, var(22),
      life_price))))
- card: "Toggo, Goblin Weaponsmith"
  lines: 1
  key: c7ee50e3ac3e9cd1
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), create(you, 1,
      token(and(name("Rock"), subtype(artifact, "Equipment"), type(artifact), ability(id(1, 1),
      continuous(battlefield, host, gain(activated(battlefield, and(mana(pips(generic, 1)), tap_symbol,
      sacrifice(grantor)), targeting(1, 1, 1, any_target, damage(self, target(1), 2)))))), ability(id(2, 1),
      keyword(equip(mana(pips(generic, 1))))))), nothing))
- card: Void Mirror
  lines: 1
  key: cf1917128f40ae4c
  means:
  - triggered(battlefield, event(cast, any, any, any), intervening(compare(mana_spent(var(object), colours), eq, 0),
      counter(var(object))))
- card: "Witch-king, Sky Scourge"
  lines: 2
  key: 671f0e37885106a8
  means:
  - triggered(battlefield, batch(event(attacks, subtype(creature, "Wraith"), you, any)), seq(top(21, you, sum(power,
      var(object))), move(var(21), exile), apply(you, rule(may_play(var(21))), end_of_turn)))
- card: "Yidris, Maelstrom Wielder"
  lines: 2
  key: 35f315a1922b88da
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), apply(you, rule(spells_have(casting_from(hand),
      cascade)), end_of_turn))
- card: "Zimone, Mystery Unraveler"
  lines: 1
  key: 225e927494e2da4a
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), if(compare(resolutions, eq,
      1), manifest_dread(you), may(you, seq(choose(21, you, 1, 1, and(in(battlefield), face_down,
      controlled_by(you))), turn_face_up(var(21))))))
- card: Neyith of the Dire Hunt
  lines: 1
  key: 6414a2e68addac91
  means:
  - triggered(battlefield, either(batch(event(fights, and(type(creature), controlled_by(you)), any, any)),
      batch(event(becomes_blocked, and(type(creature), controlled_by(you)), any, any))), draw(you, 1))
- card: Lifeline
  lines: 1
  key: 1e6786cccd2cf1e5
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), type(creature), any, any),
      intervening(exists(except(and(in(battlefield), type(creature)), var(object))), install(triggered(anywhere,
      event(begins(end), any, any, any), put(var(object), under_owner)), once(forever))))
- card: Meathook Massacre II
  lines: 2
  key: cfd72bcd02ce0375
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(you)), any, any),
      offer(you, pay_life(3), put(var(object), and(under(you), counters("finality", 1))), nothing))
- card: Meathook Massacre II
  lines: 3
  key: 5bdd06af499a3d21
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(opponents(you))),
      any, any), offer(var(player), pay_life(3), nothing, put(var(object), and(under(you), counters("finality", 1)))))
- card: Caged Sun
  lines: 3
  key: c4e5202b14df3983
  means:
  - triggered(battlefield, event(tapped_for_mana, type(land), you, including(choice(colour))), add(you,
      one_type(choice(colour), 1), free))
  - triggered(battlefield, event(mana_without_tapping, type(land), you, any), add(you, one_type(choice(colour), 1),
      free))
- card: "Nicanzil, Current Conductor"
  lines: 1
  key: 70f374e8d84d8291
  means:
  - triggered(battlefield, event(explored_card(land), and(type(creature), controlled_by(you)), any, any), may(you,
      seq(choose(21, you, 1, 1, and(in(hand), card, type(land), owned_by(you))), put(var(21), and(under(you),
      tapped)))))
- card: "Nicanzil, Current Conductor"
  lines: 2
  key: 951dd097eb62cc2b
  means:
  - triggered(battlefield, event(explored_card(nonland), and(type(creature), controlled_by(you)), any, any),
      put_counters(self, pt(1, 1), 1))
- card: "Delina, Wild Mage"
  lines: 1
  key: ed932610c657fcc2
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), process(seq(roll(20), create(you, 1, copy_of(target(1), and(remove(supertype(legendary)),
      gain(triggered(battlefield, event(begins(end_combat), any, any, any), move(self, exile))))), and(tapped,
      attacking)), if(compare(number(result), ge, 15), may(you, again), nothing)))))
- card: Primal Amulet
  lines: 2
  key: 1a62c72e5ae87e31
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), you, any), seq(put_counters(self, "charge",
      1), if(exists(and(self, stat(counters("charge"), ge, 4))), may(you, seq(remove_counters(self, "charge", all),
      transform(self))), nothing)))
- card: Primal Wellspring
  lines: 2
  key: 129070451183c11d
  means:
  - activated(battlefield, tap_symbol, add(you, one_type(colours, 1), when_spent(free, casting(or(type(instant),
      type(sorcery))), reflexive(copy_spell(you, var(spell), new_targets)))))
- card: Communal Brewing
  lines: 2
  key: 91d0b6e97df69f65
  means:
  - triggered(battlefield, event(cast, type(creature), you, any), seq(let(x, sum(counters("ingredient"), self)),
      enters_with(var(object), put_counters(var(object), pt(1, 1), x))))
- card: "Runadi, Behemoth Caller"
  lines: 1
  key: 6062f9de286c6bd9
  means:
  - triggered(battlefield, event(cast, and(type(creature), stat(mana_value, ge, 5)), you, any), seq(let(x,
      minus(sum(mana_value, var(object)), 4)), enters_with(var(object), put_counters(var(object), pt(1, 1), x))))
- card: Durnan of the Yawning Portal
  lines: 1
  key: ee8a59c04bd215a1
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, you, 4), reveal(var(21)), choose(22, you, 0, 1,
      and(var(21), type(creature))), move(var(22), exile), move(except(var(21), var(22)), library_bottom), apply(you,
      rule(may_cast(var(22), with_rider(normal_price, apply(var(spell), gain(keyword(undaunted)), forever)))),
      forever)))
- card: Urianger Augurelt
  lines: 3
  key: fdc0673721e77918
  means:
  - activated(battlefield, tap_symbol, apply(you, rule(may_play(and(in(exile), linked(exiled)),
      with_rider(normal_price, if(exists(and(var(spell), spell)), change_cost(var(spell), less(2)), nothing)))),
      end_of_turn))
- card: "Arjun, the Shifting Flame"
  lines: 2
  key: c16ba452f9845010
  means:
  - triggered(battlefield, event(cast, any, you, any), seq(remember(21, and(in(hand), card, owned_by(you))),
      move(var(21), library_bottom), draw(you, count(var(21)))))
- card: Mindmoil
  lines: 1
  key: c16ba452f9845010
  means:
  - triggered(battlefield, event(cast, any, you, any), seq(remember(21, and(in(hand), card, owned_by(you))),
      move(var(21), library_bottom), draw(you, count(var(21)))))
- card: "Volo, Guide to Monsters"
  lines: 1
  key: cba7b973e69e4530
  means:
  - triggered(battlefield, event(cast, except(type(creature), shares(creature_type, or(and(in(battlefield),
      type(creature), controlled_by(you)), and(in(graveyard), card, type(creature), owned_by(you))))), you, any),
      copy_spell(you, var(object), same_targets))
- card: "Kain, Traitorous Dragoon"
  lines: 2
  key: 7472ffaa84da1aac
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), if(exists(and(self, in(battlefield), except(any,
      controlled_by(var(other))))), seq(apply(self, control(var(other)), forever), draw(you, number(amount)),
      create(you, number(amount), predefined("Treasure"), tapped), lose_life(you, number(amount))), nothing))
- card: Woodvine Elemental
  lines: 2
  key: 2f12ba3d67f64156
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, players, 1), reveal(var(21)), let(x,
      count(and(var(21), non(type(land))))), apply(and(in(battlefield), type(creature), attacking,
      controlled_by(you)), pump(x, x), end_of_turn), draw(players, 1)))
- card: Zurgo and Ojutai
  lines: 3
  key: fc94a50995b09ecb
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(subtype(creature, "Dragon"),
      controlled_by(you)), any, or(players, type(battle)))), seq(top(21, you, 3), reveal(var(21)), choose(22, you, 1,
      1, var(21)), move(var(22), hand), move(except(var(21), var(22)), library_bottom), choose(23, you, 0, 1,
      and(var(object), in(battlefield))), move(var(23), hand)))
- card: "Toluz, Clever Conductor"
  lines: 3
  key: 2aa91cc0fc795319
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), move(and(in(exile), linked(exiled)),
      hand))
- card: "Toluz, Clever Conductor"
  lines: 2
  key: 7fb86718f8a37a08
  means:
  - triggered(battlefield, batch(event(discarded, any, you, any)), move(found_in(graveyard, var(object)), exile))
- card: "Calamity, Galloping Inferno"
  lines: 2
  key: c286202d0e512544
  means:
  - triggered(battlefield, event(attacks, and(self, saddled), any, any), repeat(2, seq(choose(21, you, 1, 1,
      and(in(battlefield), type(creature), non(supertype(legendary)), objects(this_turn(event(saddles, any, any,
      self))))), remember(23, objects(this_way(event(created, any, any, any)))), create(you, 1, copy_of(var(21),
      nothing), and(tapped, attacking)), remember(22, except(objects(this_way(event(created, any, any, any))),
      var(23))), install(triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(22),
      controlled_by(you)))), once(forever)))))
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
- card: "Ghired, Conclave Exile"
  lines: 2
  key: 44a5e37ac2e1f16f
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 1, 1, and(in(battlefield),
      type(creature), token, controlled_by(you))), create(you, 1, copy_of(var(21), nothing), and(tapped, attacking))))
- card: "Geralf, the Fleshwright"
  lines: 2
  key: e55fff96b0f669a3
  means:
  - triggered(battlefield, event(enters, and(subtype(creature, "Zombie"), controlled_by(you)), any, any),
      put_counters(var(object), pt(1, 1), count(except(objects(this_turn(event(enters, subtype(creature, "Zombie"),
      you, any))), var(object)))))
- card: "Baldin, Century Herdmaster"
  lines: 2
  key: a284b3373e370a6c
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 100, and(in(battlefield), type(creature)),
      apply(target(1), pump(0, count(and(in(hand), card, owned_by(you)))), end_of_turn)))
- card: Bioessence Hydra
  lines: 3
  key: 4ab8b94aefa26297
  means:
  - triggered(battlefield, batch(event(counters_put("loyalty"), and(type(planeswalker), controlled_by(you)), any,
      any)), put_counters(self, pt(1, 1), number(amount)))
- card: "Szarel, Genesis Shepherd"
  lines: 3
  key: cdafff49081bab50
  means:
  - triggered(battlefield, event(sacrificed, except(non(token), self), and(you, active_player), any), targeting(1, 0,
      1, except(and(in(battlefield), type(creature)), self), put_counters(target(1), pt(1, 1), sum(power, self))))
- card: "Nelly Borca, Impulsive Accuser"
  lines: 3
  key: 213ae12dee0f8e1d
  means:
  - triggered(battlefield, batch_by(player, event(damage(combat), and(type(creature), controlled_by(opponents(you))),
      any, opponents(you))), draw(or(you, var(player)), 1))
- card: River Song's Diary
  lines: 1
  key: 30683eb26d4b5f96
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), paid(cast_from(hand))), any, any),
      intervening(as_it_triggers(exists(and(var(object), owned_by(var(player))))), install(replacement(anywhere,
      event(spent, var(object), any, any), to_zone(exile)), once(end_of_turn))))
- card: River Song's Diary
  lines: 2
  key: 1f738639b45f2a11
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), intervening(compare(count(and(card, and(in(exile),
      linked(exiled)))), ge, 4), seq(choose_random(21, you, 1, and(card, and(in(exile), linked(exiled)))), may(you,
      cast_now(you, var(21), unpaid)))))
- card: Goliath Daydreamer
  lines: 1
  key: 60ee2d9c65d6ffaf
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), paid(cast_from(hand)), owned_by(you)),
      you, any), install(replacement(anywhere, event(spent, and(var(object), owned_by(you)), any, any),
      also(to_zone(exile), put_counters(found_in(exile, var(object)), "dream", 1))), once(end_of_turn)))
- card: "Lilah, Undefeated Slickshot"
  lines: 2
  key: 9e6e2c857cfff225
  means:
  - triggered(battlefield, event(cast, and(multicoloured, or(type(instant), type(sorcery)), paid(cast_from(hand)),
      owned_by(you)), you, any), install(replacement(anywhere, event(spent, and(var(object), owned_by(you)), any,
      any), also(to_zone(exile), plot(found_in(exile, var(object))))), once(end_of_turn)))
- card: "Kellan, the Kid"
  lines: 2
  key: d58cddf266963e69
  means:
  - triggered(battlefield, event(cast, except(any, and(paid(cast_from(hand)), owned_by(you))), you, any), offer(you,
      cast_now(you, and(in(hand), owned_by(you), permanent_type, stat(mana_value, le, sum(mana_value, var(object)))),
      unpaid), nothing, may(you, seq(choose(21, you, 1, 1, and(in(hand), card, type(land), owned_by(you))),
      put(var(21), under(you))))))
- card: "Yennett, Cryptic Sovereign"
  lines: 2
  key: f4ff5efb1b516b9a
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, you, 1), reveal(var(21)), offer(you,
      cast_now(you, and(var(21), or(stat(mana_value, eq, 1), stat(mana_value, eq, 3), stat(mana_value, eq, 5),
      stat(mana_value, eq, 7), stat(mana_value, eq, 9), stat(mana_value, eq, 11), stat(mana_value, eq, 13),
      stat(mana_value, eq, 15))), unpaid), nothing, draw(you, 1))))
- card: Powerbalance
  lines: 1
  key: 96d98c4b06be91e5
  means:
  - triggered(battlefield, event(cast, any, opponents(you), any), may(you, seq(top(21, you, 1), reveal(var(21)),
      may(you, cast_now(you, and(var(21), stat(mana_value, eq, sum(mana_value, var(object)))), unpaid)))))
- card: "Sauron, the Necromancer"
  lines: 2
  key: a85aa5ac970af92a
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(graveyard), card, type(creature),
      owned_by(you)), seq(move(target(1), exile), create(you, 1, copy_of(target(1), and(base_power(3),
      base_toughness(3), clear(colour), add(colour(b)), clear(subtype(creature)), add(subtype(creature, "Wraith")),
      gain(keyword(menace)))), and(tapped, attacking)), remember(21, objects(this_way(event(created, any, any,
      any)))), install(triggered(anywhere, event(begins(end), any, any, any), if(none(and(self, in(battlefield),
      ring_bearer, controlled_by(you))), move(var(21), exile), nothing)), once(forever)))))
- card: "Blim, Comedic Genius"
  lines: 2
  key: 1ba8cdce187e8f6a
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, and(in(battlefield),
      controlled_by(you)), seq(apply(target(1), control(var(other)), forever), together(for_each(21, players,
      lose_life(var(21), count(except(and(in(battlefield), controlled_by(var(21))), owned_by(var(21))))))), choose(22,
      players, count(except(and(in(battlefield), controlled_by(var(chooser))), owned_by(var(chooser)))),
      count(except(and(in(battlefield), controlled_by(var(chooser))), owned_by(var(chooser)))), and(in(hand), card,
      owned_by(var(chooser)))), discard(var(22)))))
- card: "Zethi, Arcane Blademaster"
  lines: 3
  key: 25e2c94e4fdf08c1
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(copy_card(21, and(in(exile), card, owned_by(you),
      with_counter("kick"))), cast_each_now(you, var(21), normal_price)))
- card: "Kylox, Visionary Inventor"
  lines: 2
  key: 6f18468f3a120f6d
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 0, unlimited,
      except(and(in(battlefield), type(creature), controlled_by(you)), self)), sacrifice(var(21)), top(22, you,
      sum(power, objects(this_way(event(sacrificed, any, any, any))))), move(var(22), exile), cast_each_now(you,
      and(var(22), or(type(instant), type(sorcery))), unpaid)))
- card: "Black Widow, Super Spy"
  lines: 2
  key: 3159028d5bc873cd
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(dig(21, var(other), 1, non(type(land))),
      remember(22, and(var(21), non(type(land)))), move(var(21), exile), offer(you, put_counters(self, pt(1, 1), 1),
      nothing, apply(you, rule(may_cast(var(22), any_type_price)), end_of_turn))))
- card: Reparations
  lines: 1
  key: 7822e169ca701318
  means:
  - triggered(battlefield, event(cast, targets(or(you, and(in(battlefield), type(creature), controlled_by(you)))),
      opponents(you), any), may(you, draw(you, 1)))
- card: "Legolas, Counter of Kills"
  lines: 2
  key: 41d0446cce04ee04
  means:
  - triggered(battlefield, event(scried, any, you, any), intervening(both(exists(and(self, tapped)),
      unless(done_this_turn)), may(you, seq(note_done, untap(self)))))
- card: "Gonti, Night Minister"
  lines: 1
  key: 931c9dab3ce81488
  means:
  - triggered(battlefield, event(cast, any, any, any), intervening(as_it_triggers(none(and(var(object),
      owned_by(var(player))))), create(var(player), 1, predefined("Treasure"), nothing)))
- card: "Gonti, Night Minister"
  lines: 2
  key: b723caf726297d83
  means:
  - triggered(battlefield, event(damage(combat), and(permanent_source, type(creature)), any, opponents(you)),
      seq(remember(20, controller(var(object))), top(21, var(other), 1), reveal(var(21)), move(var(21),
      exile_face_down), apply(var(20), rule(may_play(var(21), any_type_price)), forever)))
- card: Altaïr Ibn-La'Ahad
  lines: 2
  key: 318bbb63e3d56eba
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(graveyard), card,
      subtype(creature, "Assassin"), type(creature), owned_by(you)), seq(move(target(1), exile),
      put_counters(target(1), "memory", 1), together(for_each(21, and(in(exile), card, type(creature), owned_by(you),
      with_counter("memory")), create(you, 1, copy_of(var(21), nothing), and(tapped, attacking)))), remember(22,
      objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end_combat), any,
      any, any), move(var(22), exile)), once(forever)))))
