- card: Alrund, God of the Cosmos
  lines: 1
  key: fcb70c6dc694e97c
  means:
  - continuous(battlefield, self, pump(plus(count(and(in(hand), card, owned_by(you))), count(and(in(exile), foretold,
      owned_by(you)))), plus(count(and(in(hand), card, owned_by(you))), count(and(in(exile), foretold,
      owned_by(you))))))
- card: Sen Triplets
  lines: 1
  key: 9b94c42121876eb3
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      seq(reveal(and(in(hand), owned_by(target(1)))), apply(target(1), and(rule(cant_cast(any)),
      rule(cant_activate_any)), end_of_turn), apply(you, rule(may_play(and(in(hand), card, owned_by(target(1))))),
      end_of_turn))))
- card: Spelltwine
  lines: 1
  key: 679cf3d19e9d7481
  means:
  - spell(targeting(1, 1, 1, and(and(in(graveyard), card, owned_by(you)), or(type(instant), type(sorcery))),
      targeting(2, 1, 1, and(in(graveyard), card, or(type(instant), type(sorcery)), owned_by(opponents(you))),
      seq(move(or(target(1), target(2)), exile), copy_card(11, found_in(exile, or(target(1), target(2)))), repeat(2,
      cast_now(you, var(11), unpaid)), move(self, exile)))))
- card: Tenth District Hero
  lines: 2
  key: 1ca05539296131da
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(w, 1))), collect_evidence(you, 4)), if(exists(and(self,
      subtype(creature, "Detective"))), apply(self, and(clear(type), add(type(creature)), add(supertype(legendary)),
      add(name("Mileva, the Stalwart")), base_power(5), base_toughness(5), gain(continuous(battlefield,
      except(and(in(battlefield), type(creature), controlled_by(you)), self), gain(keyword(indestructible))))),
      forever), nothing))
- card: Zur's Weirding
  lines: 2
  key: 684ce82d79020ebe
  means:
  - replacement(battlefield, event(drawn, any, players, any), instead(seq(top(21, var(player), 1), reveal(var(21)),
      for_each(22, except(players, var(player)), offer(var(22), pay_life(2), collect("willing", var(22)), nothing)),
      if(exists(var("willing")), move(var(21), graveyard), draw(var(player), 1)))))
- card: Awakening of Vitu-Ghazi
  lines: 1
  key: b5b94054f065841d
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(land), controlled_by(you)), seq(put_counters(target(1), pt(1,
      1), 9), apply(target(1), and(add(supertype(legendary)), add(type(creature)), add(subtype(creature,
      "Elemental")), base_power(0), base_toughness(0), gain(keyword(haste)), add(name("Vitu-Ghazi"))), forever))))
- card: Berg Strider
  lines: 1
  key: 8631471060cee545
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), or(type(artifact),
      type(creature)), controlled_by(opponents(you))), seq(tap(target(1)), if(compare(mana_spent_from(self,
      supertype(snow)), ge, 1), freeze(target(1)), nothing))))
- card: Hundred-Battle Veteran
  lines: 1
  key: 46f05c9368bd195c
  means:
  - continuous(battlefield, provided(compare(counter_kinds(and(in(battlefield), type(creature), controlled_by(you))),
      ge, 3), self), pump(2, 4))
- card: Lynde, Cheerful Tormentor
  lines: 3
  key: 917681f2f843bf34
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(choose(31, you, 1, 1,
      and(in(battlefield), subtype(enchantment, "Curse"), attached_to(you))), choose(32, you, 1, 1, opponents(you)),
      attach(var(31), var(32)), if(exists(and(var(31), attached_to(var(32)))), draw(you, 2), nothing))))
- card: Naya Soulbeast
  lines: 1
  key: 85f743bd148b4c1b
  means:
  - triggered(stack, event(cast, self, you, any), seq(top(11, players, 1), reveal(var(11)), let(12, sum(mana_value,
      var(11))), enters_with(var(object), put_counters(var(object), pt(1, 1), number(12)))))
- card: Primordial Mist
  lines: 2
  key: 1ec42b53950f3f37
  means:
  - activated(battlefield, seq(choose(21, you, 1, 1, and(in(battlefield), face_down, controlled_by(you))),
      move(var(21), exile)), apply(you, rule(may_play(found_in(exile, var(21)))), end_of_turn))
- card: Quicksilver Fountain
  lines: 2
  key: a5c6e0115041dbd0
  means:
  - triggered(battlefield, event(begins(end), any, any, any), intervening(none(and(in(battlefield), type(land),
      non(subtype(land, "Island")))), remove_counters(and(in(battlefield), type(land)), "flood", all)))
- card: Two-Headed Giant
  lines: 1
  key: 67b8e8ae5e4001a1
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(flip_coins(2), if(compare(number("heads"), eq, 2),
      apply(self, gain(keyword(double_strike)), end_of_turn), nothing), if(compare(number("heads"), eq, 0),
      apply(self, gain(keyword(menace)), end_of_turn), nothing)))
- card: Divine Intervention
  lines: 3
  key: b40a6e2161277259
  means:
  - triggered(battlefield, event(counters_removed("intervention"), self, you, any),
      intervening(as_it_triggers(none(and(self, with_counter("intervention")))), draw_game))
- card: Absorbing Man
  lines: 2
  key: 4d330f3921a0c60b
  means:
  - triggered(battlefield, event(begins(main1), any, you, any), targeting(1, 0, 1, and(in(battlefield),
      or(type(artifact), and(type(enchantment), non(subtype(enchantment, "Aura"))), type(land))),
      if(exists(target(1)), apply(self, copy(target(1), and(add(name("Absorbing Man")), add(supertype(legendary)),
      add(type(creature)), add(subtype(creature, "Human")), add(subtype(creature, "Villain")), base_power(4),
      base_toughness(4), gain(keyword(vigilance)))), your_next_turn), nothing)))
- card: Acidic Dagger
  lines: 1
  key: 3f209fa08feca243
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol, only_if(before(blockers))), targeting(1, 1, 1,
      and(in(battlefield), type(creature)), seq(install(triggered(anywhere, event(damage(combat), target(1), any,
      and(type(creature), non(subtype(creature, "Wall")))), destroy(var(other))), end_of_turn),
      install(triggered(anywhere, event(moves(battlefield, anywhere), target(1), any, any), sacrifice(and(self,
      controlled_by(you)))), once(end_of_turn)))))
- card: Aegis of Honor
  lines: 1
  key: a020afbf93f11ce8
  means:
  - activated(battlefield, mana(pips(generic, 1)), install(replacement(anywhere, event(damage(any), and(spell,
      or(type(instant), type(sorcery))), any, you), redirect(controller(var(object)))), once(end_of_turn)))
- card: Agrus Kos, Wojek Veteran
  lines: 1
  key: 95cf15f6849d6b86
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(apply(and(and(in(battlefield), type(creature)),
      attacking, colour(r)), pump(2, 0), end_of_turn), apply(and(and(in(battlefield), type(creature)), attacking,
      colour(w)), pump(0, 2), end_of_turn)))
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
- card: Amy Pond
  lines: 2
  key: ecfc94a766f07d3e
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(choose(21, you, 1, 1, and(in(exile), card,
      keyword_named(suspend), with_counter("time"), owned_by(you))), remove_counters(var(21), "time",
      number(amount))))
- card: Araumi of the Dead Tide
  lines: 1
  key: c5ca6d1cbe8841f9
  means:
  - activated(battlefield, and(tap_symbol, seq(choose(11, you, count(opponents(you)), count(opponents(you)),
      and(in(graveyard), card, owned_by(you))), move(var(11), exile))), targeting(1, 1, 1, and(and(in(graveyard),
      card, owned_by(you)), type(creature)), apply(target(1), gain(keyword(encore(own_mana_cost))), end_of_turn)))
- card: Arni Metalbrow
  lines: 1
  key: 5130f0dc28c2b39c
  means:
  - triggered(battlefield, either(event(attacks, and(type(creature), controlled_by(you)), any, any), event(enters,
      and(type(creature), controlled_by(you), attacking), any, any)), offer(you, mana(and(pips(generic, 1), pips(r,
      1))), may(you, seq(choose(11, you, 1, 1, and(and(in(hand), card, owned_by(you)), type(creature),
      stat(mana_value, lt, sum(mana_value, var(object))))), put(var(11), and(tapped, attacking, under(you))))),
      nothing))
- card: Arvinox, the Mind Flail
  lines: 2
  key: 0140c650a1b44338
  means:
  - triggered(battlefield, event(begins(end), any, you, any), for_each(21, opponents(you), seq(bottom(22, var(21)),
      move(var(22), exile_face_down), apply(you, rule(may_cast(and(var(22), permanent_type), any_colour_price)),
      forever))))
- card: Ashling's Prerogative
  lines: 3
  key: 410681a0a4264f46
  means:
  - replacement(battlefield, event(enters, and(type(creature), or(provided(exists(and(choice(chosen_word),
      value("even"))), parity(mana_value, odd)), provided(exists(and(choice(chosen_word), value("odd"))),
      parity(mana_value, even)))), any, any), as(arrive_tapped(var(object))))
- card: Atalya, Samite Master
  lines: 1
  key: 507080e134af5fe9
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol, x_only(w)), modal(1, 1, and(mode(1, targeting(1, 1, 1,
      and(in(battlefield), type(creature)), shield(event(damage(any), any, any, target(1)), x, end_of_turn))), mode(2,
      gain_life(you, x)))))
- card: Aurochs
  lines: 2
  key: 2e215359103b2229
  means:
  - triggered(battlefield, event(attacks, self, any, any), apply(self, pump(count(except(and(in(battlefield),
      attacking, subtype(creature, "Aurochs")), self)), 0), end_of_turn))
- card: Autarch Mammoth
  lines: 1
  key: 7c937872fb37432c
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, and(self, saddled), any, any)),
      create(you, 1, token(and(name("Elephant Token"), colour(g), subtype(creature, "Elephant"), type(creature),
      power(3), toughness(3))), nothing))
- card: Azra Bladeseeker
  lines: 1
  key: 140f8fc4854e1f60
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(11, except(players, opponents(you)),
      offer(var(11), seq(choose(12, var(11), 1, 1, and(in(hand), card, owned_by(var(11)))), discard(var(12))),
      collect("willing", var(11)), nothing)), draw(var("willing"), 1)))
- card: Barbarian Bully
  lines: 1
  key: 8f70c0af1f484d66
  means:
  - activated(battlefield, and(seq(choose_random(11, you, 1, and(in(hand), card, owned_by(you))), discard(var(11))),
      per_turn(1)), seq(for_each(12, players, may(var(12), seq(collect("willing", var(12)), damage(self, var(12),
      4)))), if(none(var("willing")), apply(self, pump(2, 2), end_of_turn), nothing)))
- card: Barbed Wire
  lines: 2
  key: 418e6376291b81c1
  means:
  - activated(battlefield, mana(pips(generic, 2)), shield(event(damage(any), self, any, any), 1, end_of_turn))
- card: Bazaar of Wonders
  lines: 2
  key: b248927332441ad5
  means:
  - triggered(battlefield, event(cast, any, any, any), if(exists(and(var(object), shares(name, or(and(in(graveyard),
      card), and(in(battlefield), non(token)))))), counter(var(object)), nothing))
- card: Bill Ferny, Bree Swindler
  lines: 1
  key: 76736653bd99ae4d
  means:
  - triggered(battlefield, event(becomes_blocked, self, any, any), modal(1, 1, and(mode(1, create(you, 1,
      predefined("Treasure"), nothing)), mode(2, targeting(1, 1, 1, opponents(you), targeting(2, 1, 1,
      and(in(battlefield), subtype(creature, "Horse"), controlled_by(you)), seq(apply(target(2), control(target(1)),
      forever), if(exists(and(target(2), controlled_by(target(1)))), seq(remove_from_combat(self), create(you, 3,
      predefined("Treasure"), nothing)), nothing))))))))
- card: Bioplasm
  lines: 1
  key: 1cb7657308c14991
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, you, 1), move(var(11), exile),
      if(exists(and(var(11), type(creature))), apply(self, pump(sum(power, found_in(exile, var(11))), sum(toughness,
      found_in(exile, var(11)))), end_of_turn), nothing)))
- card: Bison Whistle
  lines: 1
  key: 8e1136a114b842b2
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), subtype(creature, "Bison"))), may(you, put(var(11), under(you))), nothing),
      if(exists(and(var(11), type(creature))), may(you, move(found_in(library, var(11)), hand)), may(you,
      move(found_in(library, var(11)), graveyard)))))
- card: Blade of Shared Souls
  lines: 2
  key: d8f7e662398fc2fd
  means:
  - triggered(battlefield, event(attached, self, any, type(creature)), targeting(1, 1, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), var(other)), may(you, apply(var(other), copy(target(1), nothing),
      while(exists(and(self, in(battlefield), attached_to(var(other)))))))))
- card: Blazing Effigy
  lines: 1
  key: fcee0526649c40e6
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), targeting(1, 1, 1,
      and(in(battlefield), type(creature)), damage(self, target(1), plus(3, total(this_turn(event(damage(any),
      except(name("Blazing Effigy"), self), any, self)))))))
- card: Bone Mask
  lines: 1
  key: bb9f5b0ca582dfc3
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol), seq(choose(11, you, 1, 1, damage_sources),
      install(replacement(anywhere, event(damage(any), var(11), any, you), also(prevent(all), seq(top(12, you,
      number(amount)), move(var(12), exile)))), once(end_of_turn))))
- card: Boros Battleshaper
  lines: 1
  key: d8fa2b61d151ac67
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), targeting(1, 0, 1, and(in(battlefield),
      type(creature)), targeting(2, 0, 1, and(in(battlefield), type(creature)), seq(apply(target(1),
      and(rule(must_attack), rule(must_block)), end_of_combat), apply(target(2), and(rule(cant_attack),
      rule(cant_block)), end_of_combat)))))
- card: Bounding Felidar
  lines: 1
  key: 360f7fe37e84e5ba
  means:
  - triggered(battlefield, event(attacks, and(self, saddled), any, any), seq(remember(11, except(and(in(battlefield),
      type(creature), controlled_by(you)), self)), put_counters(var(11), pt(1, 1), 1), gain_life(you,
      count(var(11)))))
- card: Boxing Ring
  lines: 1
  key: ae8e502496208cf0
  means:
  - triggered(battlefield, event(enters, and(type(creature), controlled_by(you)), any, any), targeting(1, 0, 1,
      and(except(and(in(battlefield), type(creature)), controlled_by(you)), stat(mana_value, eq, sum(mana_value,
      var(object)))), fight(var(object), target(1))))
- card: Boxing Ring
  lines: 2
  key: 4626b6b13912f231
  means:
  - activated(battlefield, and(tap_symbol, only_if(exists(and(and(in(battlefield), type(creature),
      controlled_by(you)), objects(this_turn(event(fights, any, any, any))))))), create(you, 1,
      predefined("Treasure"), nothing))
- card: Breaching Dragonstorm
  lines: 1
  key: f1c4abae76f89091
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(dig(11, you, 1, non(type(land))), remember(12,
      and(var(11), non(type(land)))), move(var(11), exile), may(you, cast_now(you, var(12), with_rider(unpaid,
      must_be(var(spell), stat(mana_value, le, 8))))), move(found_in(exile, var(12)), hand)))
- card: Breath of Fury
  lines: 2
  key: b8dd5cbf53fc27f7
  means:
  - triggered(battlefield, event(damage(combat), host, any, players), seq(sacrifice(and(var(object),
      controlled_by(you))), choose(21, you, 1, 1, and(except(and(in(battlefield), type(creature), controlled_by(you)),
      var(object)), could_bear(and(self, in(battlefield))))), attach(self, var(21)),
      if(both(exists(this_way(event(sacrificed, any, any, any))), exists(var(21))), seq(untap(and(in(battlefield),
      type(creature), controlled_by(you))), extra_phases(combat)), nothing)))
- card: Brine Hag
  lines: 1
  key: 4a47e0c2d8adedfb
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), apply(and(and(in(battlefield),
      type(creature)), objects(this_turn(event(damage(any), any, any, self)))), and(base_power(0), base_toughness(2)),
      forever))
- card: Bronze Bombshell
  lines: 1
  key: e230ad19314744fc
  means:
  - triggered(battlefield, state(none(and(self, owned_by(you)))), if(exists(and(self, in(battlefield),
      controlled_by(you))), seq(sacrifice(self), if(exists(this_way(event(sacrificed, any, any, any))), damage(self,
      you, 7), nothing)), nothing))
- card: Brutal Hordechief
  lines: 2
  key: cf2eeec6ff4dca27
  means:
  - activated(battlefield, mana(and(pips(generic, 3), pips(hybrid(r, w), 2))), seq(ongoing(and(and(in(battlefield),
      type(creature)), controlled_by(opponents(you))), rule(must_block), end_of_turn), apply(you,
      rule(chooses_blocks), end_of_turn)))
- card: Bumi, Unleashed
  lines: 3
  key: 54fb2ec955abf57c
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(untap(and(in(battlefield), type(land),
      controlled_by(you))), during_extra_combat(ongoing(and(and(in(battlefield), type(creature)), non(type(land))),
      rule(cant_attack), end_of_combat))))
- card: Campsite Cuisine
  lines: 2
  key: d7cc05ed62d18570
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), offer_x(you, seq(choose(21, you, x, x,
      and(in(battlefield), subtype(artifact, "Food"), controlled_by(you))), sacrifice(var(21))),
      reflexive(targeting(1, 0, x, and(and(in(battlefield), type(creature)), attacking), apply(target(1), and(pump(3,
      3), gain(keyword(trample)), gain(keyword(indestructible))), end_of_turn))), nothing))
- card: Captured by the Consulate
  lines: 3
  key: 84ec12d53b37770b
  means:
  - triggered(battlefield, event(cast, any, opponents(you), any), intervening(exists(and(var(object), single_target)),
      change_target_to(var(object), host)))
- card: Catapult Fodder
  lines: 1
  key: 6a1b7c20f230122a
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any),
      intervening(compare(count(and(and(in(battlefield), type(creature), controlled_by(you)), exceeds(toughness,
      power))), ge, 3), transform(self)))
- card: Chandra's Regulator
  lines: 2
  key: 51c9d78e9cdae617
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol, seq(choose(21, you, 1, 1, and(and(in(hand), card,
      owned_by(you)), or(subtype(land, "Mountain"), colour(r)))), discard(var(21)))), draw(you, 1))
- card: Chandra, Heart of Fire
  lines: 3
  key: 49afcdb37a93b75f
  means:
  - activated(battlefield, loyalty(-9), seq(search(31, you, 0, unlimited, and(or(in(graveyard), in(library)), card,
      colour(r), or(type(instant), type(sorcery)), owned_by(you))), move(var(31), exile), shuffle(you), apply(you,
      rule(may_cast(var(31))), end_of_turn), add(you, fixed(pips(r, 6)), free)))
- card: Chaos Lord
  lines: 2
  key: 67b76c14edde84f1
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      if(compare(times(2, half(down, count(in(battlefield)))), eq, count(in(battlefield))), apply(self,
      control(target(1)), forever), nothing)))
- card: Cheering Fanatic
  lines: 1
  key: 76c677f0c1926a4e
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose_name(you, any), apply(players,
      rule(spell_cost(having(choice(name)), less(1))), end_of_turn)))
- card: Chromatic Armor
  lines: 4
  key: 3d8f4808dc6a3519
  means:
  - replacement(battlefield, event(damage(any), having(choice(colour)), any, host), prevent(all))
- card: Chromatic Armor
  lines: 5
  key: c3c0e883ecd9a387
  means:
  - activated(battlefield, mana(sum(counters("sleight"), self), pips(generic, 1)), seq(put_counters(self, "sleight",
      1), choose_value(colour, you, any), keep_choice(colour)))
- card: Clay Champion
  lines: 1
  key: 76b720c748b7512b
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1), times(3, half(down,
      mana_spent(self, value(g)))))))
- card: Clay Champion
  lines: 2
  key: 7c2ddba2f15253d0
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, 2, except(and(in(battlefield),
      type(creature), controlled_by(you)), self), put_counters(target(1), pt(1, 1), half(down, mana_spent(self,
      value(w))))))
- card: Cleric Class
  lines: 6
  key: 95855492704f142e
  means:
  - triggered(battlefield, event(leveled(3), self, any, any), targeting(1, 1, 1, and(and(in(graveyard), card,
      owned_by(you)), type(creature)), seq(put(target(1), under(you)), gain_life(you, sum(toughness,
      found_in(battlefield, target(1)))))))
- card: Combustion Man
  lines: 1
  key: bb981fafd7ef3ef8
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, in(battlefield),
      offer(controller(target(1)), damage(self, controller(target(1)), sum(power, self)), nothing,
      destroy(target(1)))))
- card: Commander Liara Portyr
  lines: 1
  key: 7f016add251a855e
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), seq(let(x, count(being_attacked)), apply(you,
      rule(spell_cost(casting_from(exile), less(x))), end_of_turn), top(11, you, x), move(var(11), exile), apply(you,
      rule(may_cast(var(11))), end_of_turn)))
- card: Conduit of Storms
  lines: 1
  key: 81b6a1a2aeb54be5
  means:
  - triggered(battlefield, event(attacks, self, any, any), install(triggered(anywhere, either(event(begins(main1),
      any, you, any), event(begins(main2), any, you, any)), add(you, fixed(pips(r, 1)), free)), once(end_of_turn)))
- card: Conduit of Emrakul
  lines: 1
  key: 326518887737561b
  means:
  - triggered(battlefield, event(attacks, self, any, any), install(triggered(anywhere, either(event(begins(main1),
      any, you, any), event(begins(main2), any, you, any)), add(you, fixed(pips(c, 2)), free)), once(end_of_turn)))
- card: Confusion in the Ranks
  lines: 1
  key: c6150de99a23f36d
  means:
  - triggered(battlefield, event(enters, or(type(artifact), type(creature), type(enchantment)), any, any), aimed_by(1,
      controller(var(object)), targeting(1, 1, 1, and(except(in(battlefield), controlled_by(controller(var(object)))),
      shares(type, var(object))), exchange_control(var(object), target(1)))))
- card: Consuming Ferocity
  lines: 3
  key: d2a885b47ed3d31f
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(put_counters(host, pt(1, 0), 1),
      if(compare(sum(counters(pt(1, 0)), host), ge, 3), seq(damage(host, controller(host), sum(power, host)),
      destroy_outright(host)), nothing)))
- card: Contested Game Ball
  lines: 1
  key: 45fb20a1a92117d8
  means:
  - triggered(battlefield, event(damaged(combat), any, any, you), seq(choose(11, you, 1, 1, active_player),
      apply(self, control(var(11)), forever), untap(self)))
- card: Corruption of Towashi
  lines: 2
  key: 1be91346f22bf797
  means:
  - triggered(battlefield, either(event(transformed, controlled_by(you), any, any), event(enters,
      and(controlled_by(you), back_face_up), any, any)), intervening(unless(done_this_turn), may(you, seq(note_done,
      draw(you, 1)))))
- card: Coveted Falcon
  lines: 4
  key: 11936644964afa9f
  means:
  - triggered(battlefield, event(turned_face_up, self, any, any), targeting(1, 1, 1, opponents(you), targeting(2, 0,
      unlimited, and(in(battlefield), controlled_by(you)), seq(remember(41, target(2)), apply(var(41),
      control(target(1)), forever), draw(you, count(and(var(41), controlled_by(target(1)))))))))
- card: Creepy Puppeteer
  lines: 2
  key: ee282d9b4ed8a952
  means:
  - triggered(battlefield, event(attacks, self, any, any),
      intervening(as_it_triggers(compare(count(except(and(and(in(battlefield), type(creature), controlled_by(you)),
      attacked_this_combat), self)), eq, 1)), may(you, apply(except(and(and(in(battlefield), type(creature)),
      attacked_this_combat), self), and(base_power(4), base_toughness(3)), end_of_turn))))
- card: Cryptic Gateway
  lines: 1
  key: 767d17e22275bf62
  means:
  - activated(battlefield, seq(choose(11, you, 2, 2, and(and(in(battlefield), type(creature), controlled_by(you)),
      non(tapped))), tap(var(11))), seq(remember(12, and(and(in(hand), card, owned_by(you)), type(creature))),
      for_each(13, var(11), collect("unlike", except(var(12), shares(creature_type, var(13))))), choose(14, you, 0, 1,
      except(var(12), var("unlike"))), put(var(14), under(you))))
- card: Cyclone
  lines: 1
  key: 6909300ba5c286a0
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(put_counters(self, "wind", 1), offer(you,
      mana(sum(counters("wind"), self), pips(g, 1)), damage(self, or(and(in(battlefield), type(creature)), players),
      sum(counters("wind"), self)), sacrifice(self))))
