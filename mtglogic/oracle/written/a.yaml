- card: A Killer Among Us
  lines: 1
  key: 2ce75a41c9061ad0
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(together(seq(create(you, 1,
      token(and(name("Human Token"), colour(w), subtype(creature, "Human"), type(creature), power(1), toughness(1))),
      nothing), create(you, 1, token(and(name("Merfolk Token"), colour(u), subtype(creature, "Merfolk"),
      type(creature), power(1), toughness(1))), nothing), create(you, 1, token(and(name("Goblin Token"), colour(r),
      subtype(creature, "Goblin"), type(creature), power(1), toughness(1))), nothing))), choose_value(creature_type,
      you, or(value(subtype(creature, "Human")), value(subtype(creature, "Merfolk")), value(subtype(creature,
      "Goblin")))), keep_secret(creature_type)))
- card: A Killer Among Us
  lines: 2
  key: 7b9ea635182876fe
  means:
  - activated(battlefield, and(sacrifice(self), reveal_secret), targeting(1, 1, 1, and(in(battlefield),
      type(creature), attacking, token), if(exists(and(target(1), having(choice(creature_type)))),
      seq(put_counters(target(1), pt(1, 1), 3), apply(target(1), gain(keyword(deathtouch)), end_of_turn)), nothing)))
- card: Aang's Journey
  lines: 2 3
  key: b423d4903f17e4e9
  means:
  - spell(
      seq(
        search(21, you, 0, 2,
          and(in(library), owned_by(you),
            or(and(supertype(basic), type(land)),
              provided(exists(and(self, paid(kicker))), subtype(enchantment, "Shrine"))))),
        require(
          both(compare(count(and(var(21), supertype(basic), type(land))), le, 1),
            compare(count(except(var(21), and(supertype(basic), type(land)))), le, 1))),
        reveal(var(21)), move(var(21), hand), shuffle(you), gain_life(you, 2)))
- card: Aberrant Return
  lines: 1
  key: 9960c55ee3e95570
  means:
  - spell(
      targeting(1, 1, 3, and(in(graveyard), type(creature)),
        put(target(1), and(under(you), counters(pt(-1, -1), 1)))))
- card: Absorb Identity
  lines: 1
  key: fc7906b3e0d001e3
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(move(target(1), hand),
          may(you,
            apply(and(in(battlefield), controlled_by(you), subtype(creature, "Shapeshifter")),
              copy(target(1), nothing), end_of_turn)))))
- card: Absorbing Man
  lines: 2
  key: 4d330f3921a0c60b
  means:
  - triggered(battlefield, event(begins(main1), any, you, any), targeting(1, 0, 1, and(in(battlefield),
      or(type(artifact), and(type(enchantment), non(subtype(enchantment, "Aura"))), type(land))),
      if(exists(target(1)), apply(self, copy(target(1), and(add(name("Absorbing Man")), add(supertype(legendary)),
      add(type(creature)), add(subtype(creature, "Human")), add(subtype(creature, "Villain")), base_power(4),
      base_toughness(4), gain(keyword(vigilance)))), your_next_turn), nothing)))
- card: Abstract Performance
  lines: 1
  key: 47e06e6783d0c178
  means:
  - spell(seq(top(11, you, 4), move(var(11), exile_face_down), top(12, you, 4), move(var(12), exile),
      choose_value(chosen_player, you, opponents(you)), one_of(choice(chosen_player), and(option(1, seq(remember(13,
      var(11)), remember(14, var(12)))), option(2, seq(remember(13, var(12)), remember(14, var(11)))))),
      move(found_in(exile, var(13)), graveyard), may(you, cast_now(you, found_in(exile, var(14)), unpaid)),
      move(found_in(exile, var(14)), hand)))
- card: Abstruse Appropriation
  lines: 2
  key: 297be65c0bc1ef05
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), non(type(land))), seq(move(target(1), exile), apply(you,
      rule(may_cast(target(1), with_rider(normal_price, any_colour_from(var(spell), c)))), forever))))
- card: Abuelo's Awakening
  lines: 1
  key: 88b011a0b6519ce6
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(graveyard), owned_by(you),
          or(type(artifact), and(type(enchantment), non(subtype(enchantment, "Aura"))))),
        put(target(1),
          and(under(you), counters(pt(1, 1), x),
            being(
              and(add(type(creature)), add(subtype(creature, "Spirit")), base_power(1), base_toughness(1),
                gain(keyword(flying))))))))
- card: Abundance
  lines: 1
  key: a7ac0967b1729027
  means:
  - replacement(battlefield, event(drawn, any, you, any), optional(instead(one_of(you, and(option(1, seq(dig(11, you,
      1, type(land)), reveal(var(11)), remember(12, and(var(11), type(land))), move(var(12), hand),
      move(except(var(11), var(12)), library_bottom))), option(2, seq(dig(13, you, 1, non(type(land))),
      reveal(var(13)), remember(14, and(var(13), non(type(land)))), move(var(14), hand), move(except(var(13),
      var(14)), library_bottom))))))))
- card: Abundant Harvest
  lines: 1
  key: b024a197877eaf89
  means:
  - spell(
      seq(choose_value(chosen_word, you, or(value("land"), value("nonland"))),
        if(exists(and(choice(chosen_word), value("land"))),
          seq(dig(11, you, 1, type(land)), reveal(var(11)), remember(12, and(var(11), type(land)))),
          seq(dig(11, you, 1, non(type(land))), reveal(var(11)), remember(12, and(var(11), non(type(land)))))),
        move(var(12), hand), move(except(var(11), var(12)), library_bottom_random)))
- card: Academic Probation
  lines: 1
  key: 096cfaa1862506f0
  means:
  - spell(modal(1, 1, and(mode(1, seq(choose_name(you, non(type(land))), apply(opponents(you),
      rule(cant_cast(having(choice(name)))), your_next_turn))), mode(2, targeting(1, 1, 1, and(in(battlefield),
      non(type(land))), apply(target(1), and(rule(cant_attack), rule(cant_block), rule(cant_activate(all))),
      your_next_turn))))))
- card: Academy Loremaster
  lines: 1
  key: ffc09809783ebf38
  means:
  - triggered(battlefield, event(begins(draw), any, players, any), offer(var(player), draw(var(player), 1),
      apply(var(player), rule(spell_cost(any, more(2))), end_of_turn), nothing))
- card: Academy Manufactor
  lines: 1
  key: 3aa11f41f41bdee5
  means:
  - replacement(battlefield, event(created, or(subtype(artifact, "Clue"), subtype(artifact, "Food"), subtype(artifact,
      "Treasure")), you, any), as_tokens(and(predefined("Clue"), predefined("Food"), predefined("Treasure"))))
- card: Accumulate Wisdom
  lines: 1
  key: 549e9ddf37d76b86
  means:
  - spell(
      seq(top(11, you, 3), reveal(var(11)),
        if(compare(count(and(in(graveyard), owned_by(you), subtype(spell, "Lesson"))), ge, 3),
          move(var(11), hand),
          seq(choose(12, you, 1, 1, var(11)), move(var(12), hand),
            arranged_by(you, move(except(var(11), var(12)), library_bottom))))))
- card: Acidic Dagger
  lines: 1
  key: 3f209fa08feca243
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol, only_if(before(blockers))), targeting(1, 1, 1,
      and(in(battlefield), type(creature)), seq(install(triggered(anywhere, event(damage(combat), target(1), any,
      and(type(creature), non(subtype(creature, "Wall")))), destroy(var(other))), end_of_turn),
      install(triggered(anywhere, event(moves(battlefield, anywhere), target(1), any, any), sacrifice(and(self,
      controlled_by(you)))), once(end_of_turn)))))
- card: Acolyte's Reward
  lines: 1
  key: e52acd7077c77696
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 1, 1, any_target,
          shield(event(damage(any), any, any, target(1)), devotion(value(w)),
            also(prevent(all), damage(self, target(2), number(amount))), end_of_turn))))
- card: Acrobatic Cheerleader
  lines: 1
  key: 9f387594b953ed14
  means:
  - triggered(battlefield, event(begins(main2), any, you, any), intervening(both(never_triggered, exists(and(self,
      tapped))), put_counters(self, keyword(flying), 1)))
- card: Ad Nauseam
  lines: 1
  key: 7e3fddf457a7ec96
  means:
  - spell(
      process(
        seq(top(11, you, 1), reveal(var(11)), move(var(11), hand), lose_life(you, sum(mana_value, var(11))),
          if(exists(var(11)), may(you, again), nothing))))
- card: Adamaro, First to Desire
  lines: 1
  key: 49aa4bd99eb5245f
  means:
  - defining(and(base_power(greatest(hand_size, opponents(you))), base_toughness(greatest(hand_size,
      opponents(you)))))
- card: Admiral Beckett Brass
  lines: 2
  key: cca4094fe4707109
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 1, 1, and(in(battlefield), non(type(land)),
      controlled_by(stat(struck_by(this_turn(event(damage(combat), subtype(creature, "Pirate"), any, any))), ge, 3))),
      apply(target(1), control(you), forever)))
- card: Advice from the Fae
  lines: 2
  key: 97d5a229bea16b30
  means:
  - spell(
      seq(top(21, you, 5), reveal(var(21)),
        let(23,
          when(
            exists(
              and(except(players, you),
                stat(controlling(and(in(battlefield), type(creature))), ge,
                  count(and(in(battlefield), type(creature), controlled_by(you)))))),
            1, 2)),
        choose(22, you, number(23), number(23), var(21)), move(var(22), hand),
        arranged_by(you, move(except(var(21), var(22)), library_bottom))))
- card: Aegar, the Freezing Flame
  lines: 1
  key: 03324e4b8c276690
  means:
  - triggered(battlefield, event(excess_damage(any), and(or(type(creature), type(planeswalker)),
      controlled_by(opponents(you))), any, any), intervening(exists(this_turn(event(damage(any), or(spell,
      and(permanent_source, or(subtype(creature, "Giant"), subtype(creature, "Wizard")))), you, var(object)))),
      draw(you, 1)))
- card: Aegis of Honor
  lines: 1
  key: a020afbf93f11ce8
  means:
  - activated(battlefield, mana(pips(generic, 1)), install(replacement(anywhere, event(damage(any), and(spell,
      or(type(instant), type(sorcery))), any, you), redirect(controller(var(object)))), once(end_of_turn)))
- card: Aeon Engine
  lines: 2
  key: fd73b9386192425f
  means:
  - activated(battlefield, and(tap_symbol, move(self, exile)), reverse_turn_order)
- card: Aether Refinery
  lines: 1
  key: 2e20b6fd48fbe69a
  means:
  - replacement(battlefield, event(counters_put("energy"), you, any, any), resize(times(2, number(amount))))
- card: Aether Refinery
  lines: 2
  key: 2d996e3506b28ac5
  means:
  - activated(battlefield, tap_symbol,
      seq(put_counters(you, "energy", 1),
        offer_x(you, and(remove_counters(you, "energy", x), least_x(1)),
          create(you, 1,
            sized(token(and(name("Aetherborn Token"), colour(b), subtype(creature, "Aetherborn"), type(creature))),
              x, x),
            nothing),
          nothing)))
- card: Aether Spike
  lines: 1
  key: 1bf326394e744849
  means:
  - spell(
      targeting(1, 1, 1, spell,
        seq(put_counters(you, "energy", 2), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          offer(controller(target(1)), mana(x, pips(generic, 1)), nothing, counter(target(1))))))
- card: Aetheric Amplifier
  lines: 2
  key: 77f1aca60a6fd080
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol, sorcery_timing),
      modal(1, 1,
        and(mode(1, targeting(1, 1, 1, in(battlefield), double_counters(target(1), any))),
          mode(2, double_counters(you, any)))))
- card: Afterlife from the Loam
  lines: 2
  key: d1f7b0d16aaba55c
  means:
  - spell(
      targeting(1, 0, count(players), and(in(graveyard), card, type(creature)),
        target_set(1, one_per_controller, put(target(1), and(under(you), being(add(subtype(creature, "Zombie"))))))))
- card: Agadeem's Awakening
  lines: 1
  key: ebd8b02134572631
  means:
  - spell(
      targeting(1, 0, unlimited, and(in(graveyard), owned_by(you), type(creature), stat(mana_value, le, x)),
        target_set(1, all_differ(mana_value), put(target(1), under(you)))))
- card: Agatha's Soul Cauldron
  lines: 3
  key: bb073a120219bd3b
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, and(in(graveyard), card), seq(move(target(1), exile),
      if(exists(and(found_in(exile, target(1)), type(creature))), reflexive(targeting(2, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you)), put_counters(target(2), pt(1, 1), 1))), nothing))))
- card: Agency Outfitter
  lines: 2
  key: f7b2ff23cc554eca
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, one_of(you, and(option(1, seq(search(21, you, 0, 1,
      and(or(in(graveyard), in(hand), in(library)), card, name("Magnifying Glass"), owned_by(you))), search(22, you,
      0, 1, and(or(in(graveyard), in(hand), in(library)), card, name("Thinking Cap"), owned_by(you))), put(or(var(21),
      var(22)), under(you)), shuffle(you))), option(2, seq(choose(21, you, 0, 1, and(or(and(in(graveyard), card,
      owned_by(you)), and(in(hand), card, owned_by(you))), name("Magnifying Glass"))), choose(22, you, 0, 1,
      and(or(and(in(graveyard), card, owned_by(you)), and(in(hand), card, owned_by(you))), name("Thinking Cap"))),
      put(or(var(21), var(22)), under(you))))))))
- card: Agent of Acquisitions
  lines: 2
  key: f3a1bb2fc333b0aa
  means:
  - keyword(pregame)
- card: Agent's Toolkit
  lines: 1
  key: 95db4c8b86b54289
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(put_counters(var(object), pt(1, 1), 1),
      put_counters(var(object), keyword(flying), 1), put_counters(var(object), keyword(deathtouch), 1),
      put_counters(var(object), "shield", 1))))
- card: Agility Bobblehead
  lines: 2
  key: 61006db569819590
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol),
      targeting(1, 0, count(and(in(battlefield), subtype(artifact, "Bobblehead"), controlled_by(you))),
        and(in(battlefield), type(creature), controlled_by(you)),
        apply(target(1),
          and(gain(keyword(haste)), rule(cant_be_blocked_by(except(in(battlefield), keyword(haste))))),
          end_of_turn)))
- card: Agitator Ant
  lines: 1
  key: c65763fbe78854c1
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(for_each(11, players, may(var(11), seq(choose(12,
      var(11), 1, 1, and(in(battlefield), type(creature), controlled_by(var(11)))), put_counters(var(12), pt(1, 1),
      2)))), goad(you, objects(this_way(event(counters_put(any), any, any, any))))))
- card: Agonizing Remorse
  lines: 1
  key: 7b9bcc53f638be4a
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          choose(11, you, 1, 1,
            or(and(in(hand), owned_by(target(1)), non(type(land))),
              and(in(graveyard), owned_by(target(1)), card))),
          move(var(11), exile), lose_life(you, 1))))
- card: Agrus Kos, Wojek Veteran
  lines: 1
  key: 95cf15f6849d6b86
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(apply(and(and(in(battlefield), type(creature)),
      attacking, colour(r)), pump(2, 0), end_of_turn), apply(and(and(in(battlefield), type(creature)), attacking,
      colour(w)), pump(0, 2), end_of_turn)))
- card: Aid from the Cowl
  lines: 1
  key: cf9b25549621e80c
  means:
  - triggered(battlefield, event(begins(end), any, you, any),
      intervening(exists(this_turn(event(moves(battlefield, anywhere), any, you, any))), seq(top(11, you, 1),
      reveal(var(11)), if(exists(and(var(11), permanent_type)), may(you, put(var(11), under(you))), nothing), may(you,
      move(and(var(11), in(library)), library_bottom)))))
- card: Ainok Strike Leader
  lines: 1
  key: da58918e6891f448
  means:
  - triggered(battlefield, batch(event(attacks, or(self, and(commander, owned_by(you))), you, any)), for_each(11,
      opponents(you), create(you, 1, token(and(name("Goblin Token"), colour(r), subtype(creature, "Goblin"),
      type(creature), power(1), toughness(1))), and(tapped, attacking(var(11))))))
- card: Airlift Chaplain
  lines: 2
  key: b9cf8d62627cadf3
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(mill(you, 3), offer(you, seq(choose(21, you, 1, 1,
      and(objects(this_way(event(milled, any, any, any))), or(subtype(land, "Plains"), and(type(creature),
      stat(mana_value, le, 3))))), move(var(21), hand)), nothing, put_counters(self, pt(1, 1), 1))))
- card: Ajani Goldmane
  lines: 3
  key: b2b24b02e81f6f28
  means:
  - activated(battlefield, loyalty(-6),
      create(you, 1,
        token(
          and(name("Avatar Token"), colour(w), subtype(creature, "Avatar"), type(creature), power(0), toughness(0),
            ability(id(1, 1), defining(and(base_power(sum(life, you)), base_toughness(sum(life, you))))))),
        nothing))
- card: Ajani, Nacatl Avenger
  lines: 2
  key: 200390376a3f2310
  means:
  - activated(battlefield, loyalty(0),
      seq(
        create(you, 1,
          token(
            and(name("Cat Warrior Token"), colour(w), subtype(creature, "Cat"), subtype(creature, "Warrior"),
              type(creature), power(2), toughness(1))),
          nothing),
        reflexive(
          intervening(exists(except(and(in(battlefield), colour(r), controlled_by(you)), self)),
            targeting(1, 1, 1, any_target,
              damage(self, target(1), count(and(in(battlefield), type(creature), controlled_by(you)))))))))
- card: Ajani, Nacatl Avenger
  lines: 3
  key: 24c07721c8449e7f
  means:
  - activated(battlefield, loyalty(-4),
      for_each(31, opponents(you),
        seq(remember(32, and(in(battlefield), non(type(land)), controlled_by(var(31)))),
          choose(33, var(31), 1, 1, and(var(32), type(artifact))),
          choose(34, var(31), 1, 1, and(var(32), type(creature))),
          choose(35, var(31), 1, 1, and(var(32), type(enchantment))),
          choose(36, var(31), 1, 1, and(var(32), type(planeswalker))),
          sacrifice(except(var(32), or(var(33), var(34), var(35), var(36)))))))
- card: "Akiri, Fearless Voyager"
  lines: 2
  key: e1831177a9fc78e6
  means:
  - activated(battlefield, mana(pips(w, 1)), seq(choose(21, you, 0, 1, and(in(battlefield), subtype(artifact,
      "Equipment"), attached_to(and(in(battlefield), type(creature), controlled_by(you))))), remember(22,
      and(in(battlefield), type(creature), bearing(var(21)))), unattach(var(21)), tap(var(22)), apply(var(22),
      gain(keyword(indestructible)), end_of_turn)))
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
- card: Akron Legionnaire
  lines: 1
  key: 3fdf55ddf0fec6e6
  means:
  - continuous(battlefield, except(and(in(battlefield), type(creature), controlled_by(you)), or(name("Akron
      Legionnaire"), type(artifact))), rule(cant_attack))
- card: Alaborn Zealot
  lines: 1
  key: 96e453acfe23e4f4
  means:
  - triggered(battlefield, event(blocks_creature, self, any, any), destroy(or(self, var(other))))
- card: Alacrian Armory
  lines: 2
  key: d5513fab48ab1c6f
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 0, 1, and(in(battlefield),
      or(subtype(creature, "Mount"), subtype(artifact, "Vehicle")), controlled_by(you)), seq(apply(and(target(1),
      subtype(creature, "Mount")), rule(is_saddled), end_of_turn), apply(and(target(1), subtype(artifact, "Vehicle")),
      and(add(type(artifact)), add(type(creature))), end_of_turn))))
- card: Aladdin's Lamp
  lines: 1
  key: cb79dada3fdd8fea
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol, least_x(1)), install(replacement(anywhere, event(drawn,
      any, you, any), instead(seq(top(11, you, x), reveal(var(11)), choose(12, you, 1, 1, var(11)),
      move(except(var(11), var(12)), library_bottom_random), draw(you, 1)))), once(end_of_turn)))
- card: Alchemist's Gambit
  lines: 2 3
  key: f130931f0ad640cc
  means:
  - spell(if_cleaved(
      seq(extra_turn(you, apply(players, rule(damage_unpreventable), end_of_turn)), move(self, exile)),
      seq(extra_turn(you, seq(apply(players, rule(damage_unpreventable), end_of_turn),
          install(triggered(anywhere, event(begins(end), any, any, any), lose(you)), once(end_of_turn)))),
        move(self, exile))))
- card: All Hallow's Eve
  lines: 2
  key: 40700fd109e120fd
  means:
  - triggered(exile, event(begins(upkeep), any, you, any), intervening(exists(and(self, in(exile),
      with_counter("scream"))), seq(remove_counters(self, "scream", 1), if(none(and(self, with_counter("scream"))),
      seq(move(self, graveyard), put(and(in(graveyard), card, type(creature)), under_owner)), nothing))))
- card: All Suns' Dawn
  lines: 1
  key: 43f18e62bde62f97
  means:
  - spell(
      targeting(1, 0, 1, and(in(graveyard), owned_by(you), card, colour(w)),
        targeting(2, 0, 1, except(and(in(graveyard), owned_by(you), card, colour(u)), target(1)),
          targeting(3, 0, 1, except(and(in(graveyard), owned_by(you), card, colour(b)), or(target(1), target(2))),
            targeting(4, 0, 1,
              except(and(in(graveyard), owned_by(you), card, colour(r)), or(target(1), target(2), target(3))),
              targeting(5, 0, 1,
                except(and(in(graveyard), owned_by(you), card, colour(g)),
                  or(target(1), target(2), target(3), target(4))),
                seq(move(or(target(1), target(2), target(3), target(4), target(5)), hand), move(self, exile))))))))
- card: All Will Be One
  lines: 1
  key: 14d4b52c6d0d26e7
  means:
  - triggered(battlefield, batch_by(object, event(counters_put(any), or(in(battlefield), players), you, any)),
      targeting(1, 1, 1, or(opponents(you), and(in(battlefield), or(type(creature), type(planeswalker)),
      controlled_by(opponents(you)))), damage(self, target(1), number(amount))))
- card: All-Out Assault
  lines: 2
  key: 785b6fcd51c3bc96
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(both(exists(and(you, active_player)),
      either(during(main1), during(main2))), seq(extra_phases(combat_and_main), install(triggered(anywhere,
      batch(event(attacks, any, you, any)), untap(and(in(battlefield), type(creature), controlled_by(you)))),
      once(end_of_turn)))))
- card: Alluring Suitor
  lines: 1
  key: 7822b658e4e1b855
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)),
      intervening(as_it_triggers(compare(count(and(and(in(battlefield), type(creature), controlled_by(you)),
      attacked_this_combat)), eq, 2)), transform(self)))
- card: Alms Collector
  lines: 2
  key: ea0d942544a3c62e
  means:
  - replacement(battlefield, of_size(ge, 2, event(drawn_cards, any, opponents(you), any)), instead(draw(or(you,
      var(player)), 1)))
- card: Alpha Brawl
  lines: 1
  key: 44a1a75a97bd192f
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        seq(
          remember(11,
            except(and(in(battlefield), type(creature), controlled_by(controller(target(1)))), target(1))),
          damage(target(1), var(11), sum(power, target(1))),
          for_each(12, var(11), damage(var(12), target(1), sum(power, var(12)))))))
- card: Alpine Moon
  lines: 2
  key: bf77801b620440b5
  means:
  - continuous(battlefield, and(in(battlefield), type(land), controlled_by(opponents(you)), having(choice(name))),
      and(clear(subtype(land)), lose_all, gain(activated(battlefield, tap_symbol, add(you, one_type(colours, 1),
      free)))))
- card: Alrund, God of the Cosmos
  lines: 1
  key: fcb70c6dc694e97c
  means:
  - continuous(battlefield, self, pump(plus(count(and(in(hand), card, owned_by(you))), count(and(in(exile), foretold,
      owned_by(you)))), plus(count(and(in(hand), card, owned_by(you))), count(and(in(exile), foretold,
      owned_by(you))))))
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
- card: Amalia Benavides Aguirre
  lines: 2
  key: 6f1eb4ca380683cf
  means:
  - triggered(battlefield, event(life_gained, any, you, any), seq(explore(self), if(compare(sum(power, self), eq, 20),
      destroy(except(and(in(battlefield), type(creature)), self)), nothing)))
- card: Amazing Spider-Man
  lines: 2
  key: 9a294fac071b1aae
  means:
  - continuous(battlefield, you, rule(spells_have(and(supertype(legendary), non(colourless)),
      web_slinging(mana(and(pips(g, 1), pips(w, 1), pips(u, 1)))))))
- card: Ambitious Dragonborn
  lines: 1
  key: 3a7dfc595d011960
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1), greatest(power,
      or(and(in(battlefield), type(creature), controlled_by(you)), and(in(graveyard), owned_by(you), card,
      type(creature)))))))
- card: Aminatou's Augury
  lines: 1
  key: daed1d84ab55e2a9
  means:
  - spell(seq(top(11, you, 8), move(var(11), exile), choose(12, you, 0, 1, and(found_in(exile, var(11)), type(land))),
      put(var(12), nothing), apply(you, and(rule(may_play_once(and(found_in(exile, var(11)), non(type(land)),
      type(artifact)), unpaid)), rule(may_play_once(and(found_in(exile, var(11)), non(type(land)), type(creature)),
      unpaid)), rule(may_play_once(and(found_in(exile, var(11)), non(type(land)), type(enchantment)), unpaid)),
      rule(may_play_once(and(found_in(exile, var(11)), non(type(land)), type(planeswalker)), unpaid)),
      rule(may_play_once(and(found_in(exile, var(11)), non(type(land)), type(battle)), unpaid)),
      rule(may_play_once(and(found_in(exile, var(11)), non(type(land)), type(kindred)), unpaid)),
      rule(may_play_once(and(found_in(exile, var(11)), type(instant)), unpaid)),
      rule(may_play_once(and(found_in(exile, var(11)), type(sorcery)), unpaid))), end_of_turn)))
- card: Aminatou, the Fateshifter
  lines: 3
  key: 9f8a9e5fb50a35d8
  means:
  - activated(battlefield, loyalty(-6), seq(remember(31, except(and(in(battlefield), non(type(land))), self)),
      one_of(you, and(option(1, together(for_each(32, players, apply(and(var(31), controlled_by(left_of(var(32)))),
      control(var(32)), forever)))), option(2, together(for_each(32, players, apply(and(var(31),
      controlled_by(right_of(var(32)))), control(var(32)), forever))))))))
- card: Amped Raptor
  lines: 2
  key: 1f7af9045bdc521a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(put_counters(you, "energy", 2), if(exists(and(self,
      paid(cast_from(hand)))), seq(dig(21, you, 1, non(type(land))), remember(22, and(var(21), non(type(land)))),
      move(var(21), exile), may(you, cast_now(you, var(22), instead_pay(remove_counters(you, "energy",
      sum(mana_value, self)))))), nothing)))
- card: Amplifire
  lines: 1
  key: 948e09cdcbb5f623
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(dig(11, you, 1, type(creature)), reveal(var(11)),
      apply(self, and(base_power(times(2, sum(power, and(var(11), type(creature))))), base_toughness(times(2,
      sum(toughness, and(var(11), type(creature)))))), your_next_turn), move(var(11), library_bottom_random)))
- card: Amy Pond
  lines: 2
  key: ecfc94a766f07d3e
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(choose(21, you, 1, 1, and(in(exile), card,
      keyword_named(suspend), with_counter("time"), owned_by(you))), remove_counters(var(21), "time",
      number(amount))))
- card: An Unearthly Child
  lines: 2
  key: ffa4d405417f0d03
  means:
  - triggered(battlefield, chapter(1),
      seq(
        dig(21, you, 1, or(subtype(creature, "Doctor"), keyword(doctors_companion), subtype(artifact, "Vehicle"))),
        reveal(var(21)),
        move(
          and(var(21), or(subtype(creature, "Doctor"), keyword(doctors_companion), subtype(artifact, "Vehicle"))),
          hand),
        move(and(var(21), in(library)), library_bottom_random)))
  - triggered(battlefield, chapter(2),
      seq(
        dig(21, you, 1, or(subtype(creature, "Doctor"), keyword(doctors_companion), subtype(artifact, "Vehicle"))),
        reveal(var(21)),
        move(
          and(var(21), or(subtype(creature, "Doctor"), keyword(doctors_companion), subtype(artifact, "Vehicle"))),
          hand),
        move(and(var(21), in(library)), library_bottom_random)))
  - triggered(battlefield, chapter(3),
      seq(
        dig(21, you, 1, or(subtype(creature, "Doctor"), keyword(doctors_companion), subtype(artifact, "Vehicle"))),
        reveal(var(21)),
        move(
          and(var(21), or(subtype(creature, "Doctor"), keyword(doctors_companion), subtype(artifact, "Vehicle"))),
          hand),
        move(and(var(21), in(library)), library_bottom_random)))
- card: Anafenza, the Foremost
  lines: 2
  key: fbd5b7e5894e6975
  means:
  - replacement(battlefield, event(moves(anywhere, graveyard), and(type(creature), card, owned_by(opponents(you))),
      any, any), to_zone(exile))
- card: Analyze the Pollen
  lines: 2
  key: 9eae3f6aeb6725e4
  means:
  - spell(
      seq(
        search(21, you, 0, 1,
          and(in(library), owned_by(you),
            or(and(supertype(basic), type(land)),
              provided(exists(and(self, paid(optional))), or(type(creature), type(land)))))),
        reveal(var(21)), move(var(21), hand), shuffle(you)))
- card: Ancestral Mask
  lines: 2
  key: 795c7e1e347cc326
  means:
  - continuous(battlefield, host, pump(times(2, count(except(and(in(battlefield), type(enchantment)), self))),
      times(2, count(except(and(in(battlefield), type(enchantment)), self)))))
- card: Anchor to Reality
  lines: 2
  key: 4dd1194965f5eefd
  means:
  - spell(
      seq(
        search(21, you, 0, 1,
          and(in(library), owned_by(you), or(subtype(artifact, "Equipment"), subtype(artifact, "Vehicle")))),
        put(var(21), under(you)), shuffle(you),
        if(
          both(exists(var(21)),
            compare(sum(mana_value, var(21)), lt,
              sum(mana_value, objects(this_way(event(sacrificed, any, any, any)))))),
          scry(you, 2), nothing)))
- card: "Andúril, Flame of the West"
  lines: 2
  key: c72b3e90f24bc82b
  means:
  - triggered(battlefield, event(attacks, host, any, any), if(exists(and(var(object), supertype(legendary))),
      create(you, 2, token(and(name("Spirit Token"), colour(w), subtype(creature, "Spirit"), type(creature), power(1),
      toughness(1), ability(id(1, 1), keyword(flying)))), and(tapped, attacking)), create(you, 2,
      token(and(name("Spirit Token"), colour(w), subtype(creature, "Spirit"), type(creature), power(1), toughness(1),
      ability(id(1, 1), keyword(flying)))), tapped)))
- card: Angel of Salvation
  lines: 3
  key: bc804ab89bed35ac
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, 5, any_target, dividing(1, 5, for_each(31,
      target(1), shield(event(damage(any), any, any, var(31)), share_of(1, var(31)), end_of_turn)))))
- card: Angelic Arbiter
  lines: 2
  key: 2150b9757e84c2d1
  means:
  - continuous(battlefield, and(and(in(battlefield), type(creature)), controlled_by(and(opponents(you),
      actors(this_turn(event(cast, any, any, any)))))), rule(cant_attack))
- card: Angelic Arbiter
  lines: 3
  key: f4cb3a6aad9f0c94
  means:
  - continuous(battlefield, and(opponents(you), actors(this_turn(event(attacks, any, any, any)))),
      rule(cant_cast(any)))
- card: Angelic Intervention
  lines: 1
  key: fba09b423fe72278
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker)), controlled_by(you)),
        seq(
          one_of(you,
            and(option(1, apply(target(1), gain(keyword(protection(colourless))), end_of_turn)),
              option(2,
                seq(choose_value(colour, you, any),
                  apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn))))),
          put_counters(and(target(1), type(creature)), pt(1, 1), 1))))
- card: Angelic Skirmisher
  lines: 2
  key: d15653c793d92727
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), one_of(you, and(option(1,
      apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(first_strike)), end_of_turn)),
      option(2, apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(vigilance)),
      end_of_turn)), option(3, apply(and(in(battlefield), type(creature), controlled_by(you)),
      gain(keyword(lifelink)), end_of_turn)))))
- card: Animal Friend
  lines: 2
  key: 52f8152078f06bd0
  means:
  - continuous(battlefield, host, gain(triggered(battlefield, event(attacks, self, any, any), seq(create(you, 1,
      token(and(name("Squirrel Token"), colour(g), subtype(creature, "Squirrel"), type(creature), power(1),
      toughness(1))), nothing), put_counters(objects(this_way(event(created, any, any, any))), pt(1, 1),
      count(except(and(in(battlefield), or(subtype(enchantment, "Aura"), subtype(artifact, "Equipment")),
      attached_to(self)), grantor)))))))
- card: Animate Dead
  lines: 2
  key: 83d94ddbeb547b3a
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, in(battlefield))),
      seq(apply(self, and(lose(keyword(enchant(and(in(graveyard), card, type(creature))))),
      gain(keyword(enchant(and(in(battlefield), type(creature), linked(enters)))))), forever), remember(21, host),
      put(var(21), under(you)), attach(self, var(21)), install(triggered(anywhere, event(moves(battlefield, anywhere),
      self, any, any), sacrifice(var(21))), once(forever)))))
- card: Animation Module
  lines: 2
  key: 8e45a182b17fad2c
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol),
      targeting(1, 1, 1, or(in(battlefield), players), more_counters(target(1), one_kind)))
- card: Anoint with Affliction
  lines: 1 2
  key: 375363a1fd9aad78
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        if(
          either(exists(and(target(1), stat(mana_value, le, 3))),
            compare(sum(counters("poison"), controller(target(1))), ge, 3)),
          move(target(1), exile), nothing)))
- card: "Anowon, the Ruin Thief"
  lines: 2
  key: a95c0c44ee4af393
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(subtype(creature, "Rogue"),
      controlled_by(you)), any, players)), seq(mill(var(other), number(amount)), if(exists(this_way(event(milled,
      type(creature), any, any))), draw(you, 1), nothing)))
- card: Antagonism
  lines: 1
  key: b5a1b7535a06c761
  means:
  - triggered(battlefield, event(begins(end), any, players, any), if(none(this_turn(event(damage(any), any, any,
      opponents(var(player))))), damage(self, var(player), 2), nothing))
- card: Anticognition
  lines: 1
  key: 20d8baf68b67bb7d
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(creature), type(planeswalker))),
        if(exists(and(opponents(you), stat(owning(and(in(graveyard), card)), ge, 8))),
          seq(counter(target(1)), scry(you, 2)),
          offer(controller(target(1)), mana(pips(generic, 2)), nothing, counter(target(1))))))
- card: Anzrag, the Quake-Mole
  lines: 2
  key: fba5ab8f0c779f80
  means:
  - activated(battlefield, mana(and(pips(generic, 3), pips(r, 2), pips(g, 2))),
      apply(self, rule(must_be_blocked), end_of_turn))
- card: Apex Observatory
  lines: 1
  key: 3a1c40c60e48faa7
  means:
  - replacement(battlefield, event(enters, self, any, any), as(arrive_tapped(var(object))))
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(type, you, or(
      provided(compare(count(and(craft_materials, type(artifact))), ge, 2), value(type(artifact))),
      provided(compare(count(and(craft_materials, type(battle))), ge, 2), value(type(battle))),
      provided(compare(count(and(craft_materials, type(creature))), ge, 2), value(type(creature))),
      provided(compare(count(and(craft_materials, type(enchantment))), ge, 2), value(type(enchantment))),
      provided(compare(count(and(craft_materials, type(instant))), ge, 2), value(type(instant))),
      provided(compare(count(and(craft_materials, type(kindred))), ge, 2), value(type(kindred))),
      provided(compare(count(and(craft_materials, type(land))), ge, 2), value(type(land))),
      provided(compare(count(and(craft_materials, type(planeswalker))), ge, 2), value(type(planeswalker))),
      provided(compare(count(and(craft_materials, type(sorcery))), ge, 2), value(type(sorcery)))))))
- card: Apex Observatory
  lines: 2
  key: e7f9604df59464c4
  means:
  - activated(battlefield, tap_symbol,
      apply(you, and(rule(other_price(having(choice(type)), unpaid)), rule(next_spell(having(choice(type)), nothing))),
        end_of_turn))
- card: Apostle's Blessing
  lines: 2
  key: 91b0f7c90afe9265
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature)), controlled_by(you)),
        one_of(you,
          and(option(1, apply(target(1), gain(keyword(protection(type(artifact)))), end_of_turn)),
            option(2,
              seq(choose_value(colour, you, any),
                apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))))
- card: Approach of the Second Sun
  lines: 1
  key: 325f87a08f736261
  means:
  - spell(
      if(
        both(exists(and(self, paid(cast_from(hand)), owned_by(you))),
          exists(except(cast_this_game(you, "Approach of the Second Sun"), self))),
        win(you), seq(move(self, library_at(7)), gain_life(you, 7))))
- card: Aquamorph Entity
  lines: 1
  key: 7431d02d3d37756c
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, take_form(and(base_power(5),
      base_toughness(1)))), option(2, take_form(and(base_power(1), base_toughness(5))))))))
  - replacement(battlefield, event(turned_face_up, self, any, any), as(one_of(you, and(option(1,
      take_form(and(base_power(5), base_toughness(1)))), option(2, take_form(and(base_power(1),
      base_toughness(5))))))))
- card: Aradesh, the Founder
  lines: 2
  key: 092124f70dc48d35
  means:
  - triggered(battlefield, event(attacks, and(type(creature), controlled_by(you)), any, any),
      intervening(exists(and(var(object), enlisted_this_combat)), seq(apply(var(object), gain(keyword(double_strike)),
      end_of_turn), if(compare(sum(power, var(object)), ge, 4), draw(you, 1), nothing))))
- card: Araumi of the Dead Tide
  lines: 1
  key: c5ca6d1cbe8841f9
  means:
  - activated(battlefield, and(tap_symbol, seq(choose(11, you, count(opponents(you)), count(opponents(you)),
      and(in(graveyard), card, owned_by(you))), move(var(11), exile))), targeting(1, 1, 1, and(and(in(graveyard),
      card, owned_by(you)), type(creature)), apply(target(1), gain(keyword(encore(own_mana_cost))), end_of_turn)))
- card: Arcane Artisan
  lines: 2
  key: e4b48baf8427049b
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), install(triggered(anywhere,
      event(begins(end), any, any, any), move(and(in(battlefield), token, linked(created)), exile)), once(forever)))
- card: Arcane Bombardment
  lines: 1
  key: 46edf8a3063dbae2
  means:
  - triggered(battlefield, nth(1, event(cast, or(type(instant), type(sorcery)), you, any)), seq(choose_random(11, you,
      1, and(in(graveyard), card, or(type(instant), type(sorcery)), owned_by(you))), move(var(11), exile),
      copy_card(12, and(in(exile), linked(exiled))), cast_each_now(you, var(12), unpaid)))
- card: Arcane Denial
  lines: 1 2
  key: 0b8e12834aa3febb
  means:
  - spell(
      targeting(1, 1, 1, spell,
        seq(remember(11, controller(target(1))), counter(target(1)),
          install(
            triggered(anywhere, event(begins(upkeep), any, any, any),
              one_of(var(11), and(option(1, nothing), option(2, draw(var(11), 1)), option(3, draw(var(11), 2))))),
            once(forever)),
          install(triggered(anywhere, event(begins(upkeep), any, any, any), draw(you, 1)), once(forever)))))
- card: Arcee, Acrobatic Coupe
  lines: 2
  key: 901f0b3b45408f57
  means:
  - triggered(battlefield,
      event(cast, targets(and(in(battlefield), or(type(creature), subtype(artifact, "Vehicle")), controlled_by(you))), you, any),
      intervening(noting(21, count(and(targets_of(var(object)),
          and(in(battlefield), or(type(creature), subtype(artifact, "Vehicle")), controlled_by(you))))),
        seq(put_counters(self, pt(1, 1), number(21)), transform(self))))
- card: Arcee, Sharpshooter
  lines: 3
  key: 559c680ad63290c4
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), remove_counters(self, pt(1, 1), x), least_x(1)),
      targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(damage(self, target(1), x), transform(self))))
- card: Archaic's Agony
  lines: 1
  key: 420b50cdb1138a1b
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(damage(self, target(1), colours_spent), top(11,
      you, total(this_way(event(excess_damage(any), target(1), any, any)))), move(var(11), exile), apply(you,
      rule(may_play(var(11))), end_of_your_next_turn))))
- card: Archdemon of Paliano
  lines: 2
  key: c14a8867a34514b0
  means:
  - keyword(pregame)
- card: Archmage Ascension
  lines: 2
  key: 536075ae37623c39
  means:
  - replacement(battlefield, event(drawn, any, provided(compare(sum(counters("quest"), self), ge, 6), you), any),
      optional(instead(seq(search(21, you, 1, 1, and(in(library), card, owned_by(you))), move(var(21), hand),
      shuffle(you)))))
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
- card: Arcum's Whistle
  lines: 1
  key: 915629f3b73787fe
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, only_if(before(attackers))), targeting(1, 1, 1,
      and(and(in(battlefield), type(creature)), non(subtype(creature, "Wall")), controlled_by(active_player),
      long_held), offer(controller(target(1)), mana(sum(mana_value, target(1)), pips(generic, 1)), nothing,
      seq(apply(target(1), rule(must_attack), end_of_turn), install(triggered(anywhere, event(begins(end), any, any,
      any), destroy(except(target(1), objects(this_turn(event(attacks, any, any, any)))))), once(forever))))))
- card: Arden Angel
  lines: 2
  key: da08e8999e3ee857
  means:
  - triggered(graveyard, event(begins(upkeep), any, you, any), intervening(exists(and(self, in(graveyard))),
      seq(roll(4), if(compare(number(result), eq, 1), put(self, under(you)), nothing))))
- card: Ardenn, Intrepid Archaeologist
  lines: 1
  key: 9fecb44eace8c9c0
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, or(in(battlefield),
      players), seq(choose(11, you, 0, unlimited, and(in(battlefield), or(subtype(enchantment, "Aura"),
      subtype(artifact, "Equipment")), controlled_by(you))), attach(var(11), target(1)))))
- card: "Arjun, the Shifting Flame"
  lines: 2
  key: c16ba452f9845010
  means:
  - triggered(battlefield, event(cast, any, you, any), seq(remember(21, and(in(hand), card, owned_by(you))),
      move(var(21), library_bottom), draw(you, count(var(21)))))
- card: "Arlinn, the Pack's Hope"
  lines: 2
  key: c5ecf6087422d6e1
  means:
  - activated(battlefield, loyalty(1), seq(apply(you, rule(as_flash(type(creature))), your_next_turn),
      install(replacement(anywhere, event(enters, and(type(creature), controlled_by(you)), any, any),
      as(put_counters(var(object), pt(1, 1), 1))), your_next_turn)))
- card: Arm the Cathars
  lines: 1
  key: cbb718490e311485
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 0, 1, except(and(in(battlefield), type(creature)), target(1)),
          targeting(3, 0, 1, except(and(in(battlefield), type(creature)), or(target(1), target(2))),
            seq(apply(target(1), pump(3, 3), end_of_turn), apply(target(2), pump(2, 2), end_of_turn),
              apply(target(3), pump(1, 1), end_of_turn),
              apply(or(target(1), target(2), target(3)), gain(keyword(vigilance)), end_of_turn))))))
- card: Armored Kincaller
  lines: 1
  key: 05485b2c410f72d4
  means:
  - triggered(battlefield, event(enters, self, any, any), offer(you, seq(choose(11, you, 1, 1, and(in(hand),
      subtype(creature, "Dinosaur"), owned_by(you))), reveal(var(11))), gain_life(you, 3),
      if(exists(except(and(in(battlefield), subtype(creature, "Dinosaur"), controlled_by(you)), self)),
      gain_life(you, 3), nothing)))
- card: Armored Skyhunter
  lines: 2
  key: 9c591c8a0dae6297
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, you, 6), reveal(var(21)), choose(22, you, 0, 1,
      and(var(21), or(subtype(enchantment, "Aura"), subtype(artifact, "Equipment")))), put(var(22), under(you)),
      if(exists(this_way(event(enters, subtype(artifact, "Equipment"), any, any))), seq(choose(23, you, 0, 1,
      and(in(battlefield), type(creature), controlled_by(you))), attach(var(22), var(23))), nothing),
      move(and(var(21), in(library)), library_bottom_random)))
- card: "Arna Kennerüd, Skycaptain"
  lines: 3
  key: 4d4d94506359ba61
  means:
  - triggered(battlefield, event(attacks, and(modified, type(creature), controlled_by(you)), any, any),
      seq(double_counters(var(object), any), together(for_each(21, and(in(battlefield), non(token),
      attached_to(var(object))), create(you, 1, copy_of(var(21), nothing), attached(var(object)))))))
- card: Arni Metalbrow
  lines: 1
  key: 5130f0dc28c2b39c
  means:
  - triggered(battlefield, either(event(attacks, and(type(creature), controlled_by(you)), any, any), event(enters,
      and(type(creature), controlled_by(you), attacking), any, any)), offer(you, mana(and(pips(generic, 1), pips(r,
      1))), may(you, seq(choose(11, you, 1, 1, and(and(in(hand), card, owned_by(you)), type(creature),
      stat(mana_value, lt, sum(mana_value, var(object))))), put(var(11), and(tapped, attacking, under(you))))),
      nothing))
- card: Artificer's Hex
  lines: 2
  key: 20186519c91a5fed
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), intervening(exists(and(in(battlefield),
      type(creature), bearing(host))), destroy(and(in(battlefield), type(creature), bearing(host)))))
- card: Arvinox, the Mind Flail
  lines: 2
  key: 0140c650a1b44338
  means:
  - triggered(battlefield, event(begins(end), any, you, any), for_each(21, opponents(you), seq(bottom(22, var(21)),
      move(var(22), exile_face_down), apply(you, rule(may_cast(and(var(22), permanent_type), any_colour_price)),
      forever))))
- card: Arwen, Mortal Queen
  lines: 2
  key: dd1c5a4f78232685
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), remove_counters(self, keyword(indestructible), 1)),
      targeting(1, 1, 1, except(and(in(battlefield), type(creature)), self),
        seq(apply(target(1), gain(keyword(indestructible)), end_of_turn),
          together(
            seq(put_counters(or(target(1), self), pt(1, 1), 1),
              put_counters(or(target(1), self), keyword(lifelink), 1))))))
- card: Ashes of the Abhorrent
  lines: 1
  key: 587e78e018178abc
  means:
  - continuous(battlefield, players, rule(cant_cast(casting_from(graveyard))))
  - continuous(battlefield, in(graveyard), rule(cant_activate(all)))
- card: "Ashiok, Nightmare Muse"
  lines: 2
  key: 9087c5b787a4ba23
  means:
  - activated(battlefield, loyalty(-3), targeting(1, 1, 1, and(in(battlefield), non(type(land))), seq(remember(21,
      owner(target(1))), move(target(1), hand), choose(22, var(21), 1, 1, and(in(hand), owned_by(var(21)))),
      move(var(22), exile))))
- card: "Ashiok, Nightmare Muse"
  lines: 3
  key: 802d886b618c8f13
  means:
  - activated(battlefield, loyalty(-7), repeat(3, may(you, cast_now(you, and(in(exile), card,
      except(owned_by(opponents(you)), face_down)), unpaid))))
- card: Ashiok, Nightmare Weaver
  lines: 3
  key: 672be15e228e003e
  means:
  - activated(battlefield, loyalty(-10), move(and(or(in(hand), in(graveyard)), owned_by(opponents(you))), exile))
- card: Ashling's Prerogative
  lines: 3
  key: 410681a0a4264f46
  means:
  - replacement(battlefield, event(enters, and(type(creature), or(provided(exists(and(choice(chosen_word),
      value("even"))), parity(mana_value, odd)), provided(exists(and(choice(chosen_word), value("odd"))),
      parity(mana_value, even)))), any, any), as(arrive_tapped(var(object))))
- card: Ashling, the Limitless
  lines: 1
  key: 0ea119d01d877fe7
  means:
  - continuous(battlefield, you, rule(spells_have(and(subtype(creature, "Elemental"), permanent_type, or(in(hand),
      casting_from(hand))), evoke(mana(pips(generic, 4))))))
- card: Ashling, the Limitless
  lines: 2
  key: 1d853fbba2759735
  means:
  - triggered(battlefield, event(sacrificed, and(non(token), subtype(creature, "Elemental")), you, any),
      seq(create(you, 1, copy_of(var(object), nothing), nothing), remember(1, objects(this_way(event(created, any,
      any, any)))), apply(var(1), gain(keyword(haste)), end_of_turn), install(triggered(anywhere, event(begins(end),
      any, you, any), offer(you, mana(and(pips(w, 1), pips(u, 1), pips(b, 1), pips(r, 1), pips(g, 1))), nothing,
      sacrifice(and(var(1), controlled_by(you))))), once(forever))))
- card: Ashnod the Uncaring
  lines: 2
  key: b19bb4034e2bafbc
  means:
  - triggered(battlefield, event(activated, and(permanent_source, or(type(artifact), type(creature))), you,
      stacked(activated)), intervening(exists(in_paying(var(other), event(sacrificed, any, any, any))), may(you,
      copy_spell(you, var(other), new_targets))))
- card: Ashnod's Cylix
  lines: 1
  key: 8429de37a3d0b48a
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol),
      targeting(1, 1, 1, players,
        seq(top(11, target(1), 3), choose(12, target(1), 1, 1, var(11)), move(except(var(11), var(12)), exile))))
- card: Asmodeus the Archfiend
  lines: 3
  key: 4fcb2cb217bb0ffc
  means:
  - activated(battlefield, mana(pips(b, 1)),
      seq(let(x, count(and(in(exile), linked(exiled)))), move(and(in(exile), linked(exiled)), hand),
        lose_life(you, x)))
- card: Asmoranomardicadaistinaculdacar
  lines: 1
  key: 6fae8ac4d91397f6
  means:
  - alternative_cost(exists(this_turn(event(discarded, any, you, any))), mana(pips(hybrid(b, r), 1)))
- card: Aspect of Wolf
  lines: 2
  key: 94a37bc43e0c3831
  means:
  - continuous(battlefield, host, pump(half(down, count(and(in(battlefield), subtype(land, "Forest"),
      controlled_by(you)))), half(up, count(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))))))
- card: Aspiring Champion
  lines: 2
  key: 8b835b8faae908bf
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(sacrifice(self),
      if(exists(objects(this_way(event(sacrificed, any, any, any)))), seq(dig(21, you, 1, type(creature)),
      reveal(var(21)), remember(22, and(var(21), type(creature))), put(var(22), under(you)), shuffle(you),
      if(exists(and(var(22), in(battlefield), subtype(creature, "Demon"))), damage(var(22), opponents(you), sum(power,
      var(22))), nothing)), nothing)))
- card: Assimilation Aegis
  lines: 2
  key: 2a770a0e89b696ec
  means:
  - triggered(battlefield, event(attached, self, any, type(creature)), seq(choose(21, you, 1, 1, and(and(in(exile),
      linked(exiled)), type(creature))), apply(var(other), copy(var(21), nothing), while(exists(and(self,
      in(battlefield), attached_to(var(other))))))))
- card: Astral Confrontation
  lines: 1
  key: 96c4aab4094041b8
  means:
  - own_cost(less(count(and(opponents(you), attacked_by(and(in(battlefield), attacking, controlled_by(you)))))))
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
- card: Atalya, Samite Master
  lines: 1
  key: 507080e134af5fe9
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol, x_only(w)), modal(1, 1, and(mode(1, targeting(1, 1, 1,
      and(in(battlefield), type(creature)), shield(event(damage(any), any, any, target(1)), x, end_of_turn))), mode(2,
      gain_life(you, x)))))
- card: "Atemsis, All-Seeing"
  lines: 3
  key: d1656a13d993068d
  means:
  - triggered(battlefield, event(damage(any), self, any, opponents(you)), may(you, seq(reveal(and(in(hand), card,
      owned_by(you))), if(compare(different(mana_value, and(in(hand), card, owned_by(you))), ge, 6), lose(var(other)),
      nothing))))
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
- card: Audacious Swap
  lines: 2
  key: b785a162a205175e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(enchantment))),
        seq(remember(21, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(21)),
          top(22, var(21), 1), move(var(22), exile),
          if(exists(and(var(22), type(land))), put(var(22), under(var(21))),
            may(var(21), cast_now(var(21), var(22), unpaid))))))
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
- card: Aura Barbs
  lines: 1
  key: 6fd0bbf8045f0c08
  means:
  - spell(
      seq(together(for_each(11, and(in(battlefield), type(enchantment)), damage(var(11), controller(var(11)), 2))),
        together(
          for_each(12,
            and(in(battlefield), subtype(enchantment, "Aura"), attached_to(and(in(battlefield), type(creature)))),
            damage(var(12), and(in(battlefield), type(creature), bearing(var(12))), 2)))))
- card: Aura Graft
  lines: 1
  key: 3b623e8f1332099f
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), subtype(enchantment, "Aura"), attached_to(in(battlefield))),
        seq(apply(target(1), control(you), forever),
          choose(11, you, 1, 1, except(and(in(battlefield), could_bear(target(1))), bearing(target(1)))),
          attach(target(1), var(11)))))
- card: Aurelia's Fury
  lines: 1
  key: 8eb659c8097bf038
  means:
  - spell(targeting(1, 0, x, any_target, dividing(1, x, seq(damage_divided(self, 1), tap(and(and(in(battlefield),
      type(creature)), others(this_way(event(damage(any), any, any, any))))), apply(and(players,
      others(this_way(event(damage(any), any, any, any)))), rule(cant_cast(non(type(creature)))), end_of_turn)))))
- card: Aurochs
  lines: 2
  key: 2e215359103b2229
  means:
  - triggered(battlefield, event(attacks, self, any, any), apply(self, pump(count(except(and(in(battlefield),
      attacking, subtype(creature, "Aurochs")), self)), 0), end_of_turn))
- card: Aurora Awakener
  lines: 2
  key: 5fe04f57ce514e6a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(dig(21, you, distinct(colour, and(in(battlefield),
      controlled_by(you))), permanent_type), reveal(var(21)), choose(22, you, 0, unlimited, and(var(21),
      permanent_type)), put(var(22), under(you)), move(except(var(21), var(22)), library_bottom_random)))
- card: Autarch Mammoth
  lines: 1
  key: 7c937872fb37432c
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, and(self, saddled), any, any)),
      create(you, 1, token(and(name("Elephant Token"), colour(g), subtype(creature, "Elephant"), type(creature),
      power(3), toughness(3))), nothing))
- card: Autumn-Tail, Kitsune Sage
  lines: 1
  key: f81f663bd2dae124
  means:
  - activated(battlefield, mana(pips(generic, 1)), targeting(1, 1, 1, and(in(battlefield), subtype(enchantment,
      "Aura"), attached_to(and(in(battlefield), type(creature)))), seq(choose(11, you, 1, 1,
      except(and(and(in(battlefield), type(creature)), could_bear(target(1))), bearing(target(1)))), attach(target(1),
      var(11)))))
- card: Avacyn's Judgment
  lines: 2
  key: a457aa4708744d15
  means:
  - spell(
      targeting(1, 0, when(exists(and(self, paid(madness))), x, 2), any_target,
        dividing(1, when(exists(and(self, paid(madness))), x, 2), damage_divided(self, 1))))
- card: Avalanche of Sector 7
  lines: 3
  key: aef11c1d070da8f5
  means:
  - triggered(battlefield, event(activated, and(permanent_source, type(artifact)), opponents(you), any),
      intervening(as_it_triggers(exists(and(var(object), controlled_by(var(player))))), damage(self, var(player), 1)))
- card: Avatar Destiny
  lines: 3
  key: e48a5c93a747929c
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), seq(mill(you, sum(power,
      var(object))), choose(31, you, 0, 1, and(objects(this_way(event(milled, any, any, any))), type(creature))),
      together(seq(move(self, hand), put(var(31), under(you))))))
- card: Aven Courier
  lines: 2
  key: f630a0d95dc3fc8b
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(battlefield),
      controlled_by(you)), seq(choose_value(chosen_word, you, kinds_on(and(in(battlefield), controlled_by(you)))),
      put_kinds(target(1), except(choice(chosen_word), kinds_on(target(1)))))))
- card: Aven Warcraft
  lines: 1 2
  key: a8efdf4779dceece
  means:
  - spell(
      seq(apply(and(in(battlefield), type(creature), controlled_by(you)), pump(0, 2), end_of_turn),
        if(compare(count(and(in(graveyard), owned_by(you), card)), ge, 7),
          seq(choose_value(colour, you, any),
            apply(and(in(battlefield), type(creature), controlled_by(you)),
              gain(keyword(protection(having(choice(colour))))), end_of_turn)),
          nothing)))
- card: Avenge
  lines: 1
  key: 5bad32a9374cbb8c
  means:
  - own_cost(less(when(exists(attacked_last_turn(you)), 2, 0)))
- card: Awaken the Maelstrom
  lines: 2
  key: 9b8807ee35fde50e
  means:
  - spell(targeting(1, 1, 1, players, targeting(2, 1, 1, and(in(battlefield), controlled_by(opponents(you))),
      seq(draw(target(1), 2), may(you, seq(choose(21, you, 1, 1, and(in(hand), type(artifact), owned_by(you))),
      put(var(21), under(you)))), choose(22, you, 1, 1, and(in(battlefield), controlled_by(you))), create(you, 1,
      copy_of(var(22), nothing), nothing), distribute(and(in(battlefield), type(creature), controlled_by(you)),
      pt(1, 1), 3), destroy(target(2))))))
- card: Awakening of Vitu-Ghazi
  lines: 1
  key: b5b94054f065841d
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(land), controlled_by(you)), seq(put_counters(target(1), pt(1,
      1), 9), apply(target(1), and(add(supertype(legendary)), add(type(creature)), add(subtype(creature,
      "Elemental")), base_power(0), base_toughness(0), gain(keyword(haste)), add(name("Vitu-Ghazi"))), forever))))
- card: Axis of Mortality
  lines: 1
  key: b0fde5e0526c1fa9
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, players, targeting(2, 1, 1,
      except(players, target(1)), may(you, exchange_life(target(1), target(2))))))
- card: Azor's Gateway
  lines: 1
  key: 6e648bd4fde767a0
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol),
      seq(draw(you, 1), choose(11, you, 1, 1, and(in(hand), card, owned_by(you))), move(var(11), exile),
        if(compare(different(mana_value, and(in(exile), linked(exiled))), ge, 5),
          seq(gain_life(you, 5), untap(self), transform(self)), nothing)))
- card: Azor, the Lawbringer
  lines: 2
  key: 0edea75dbcfe70ad
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(21, opponents(you), during_next_turn(var(21),
      apply(var(21), rule(cant_cast(or(type(instant), type(sorcery)))), end_of_turn))))
- card: Azra Bladeseeker
  lines: 1
  key: 140f8fc4854e1f60
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(11, except(players, opponents(you)),
      offer(var(11), seq(choose(12, var(11), 1, 1, and(in(hand), card, owned_by(var(11)))), discard(var(12))),
      collect("willing", var(11)), nothing)), draw(var("willing"), 1)))
- card: "Azula, Cunning Usurper"
  lines: 3
  key: 731990d51a395acd
  means:
  - continuous(battlefield, and(you, active_player), rule(may_cast(and(in(exile), linked(exiled)),
      with_rider(any_type_price, allow_flash(var(spell))))))
