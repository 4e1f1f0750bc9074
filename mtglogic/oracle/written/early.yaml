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
- card: Indominus Rex, Alpha
  lines: 1
  key: dde46b699bd0a013
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(11, you, 0, unlimited,
      except(and(and(in(hand), card, owned_by(you)), type(creature)), self)), discard(var(11)), if(exists(and(var(11),
      keyword(flying))), put_counters(var(object), keyword(flying), 1), nothing), if(exists(and(var(11),
      keyword(first_strike))), put_counters(var(object), keyword(first_strike), 1), nothing), if(exists(and(var(11),
      keyword(double_strike))), put_counters(var(object), keyword(double_strike), 1), nothing), if(exists(and(var(11),
      keyword(deathtouch))), put_counters(var(object), keyword(deathtouch), 1), nothing), if(exists(and(var(11),
      keyword(haste))), put_counters(var(object), keyword(haste), 1), nothing), if(exists(and(var(11),
      keyword(indestructible))), put_counters(var(object), keyword(indestructible), 1), nothing),
      if(exists(and(var(11), keyword(lifelink))), put_counters(var(object), keyword(lifelink), 1), nothing),
      if(exists(and(var(11), keyword(menace))), put_counters(var(object), keyword(menace), 1), nothing),
      if(exists(and(var(11), keyword(reach))), put_counters(var(object), keyword(reach), 1), nothing),
      if(exists(and(var(11), keyword(trample))), put_counters(var(object), keyword(trample), 1), nothing),
      if(exists(and(var(11), keyword(vigilance))), put_counters(var(object), keyword(vigilance), 1), nothing),
      put_kinds(var(object), keyword_kinds(var(11), hexproof)))))
- card: Tolarian Contempt
  lines: 2
  key: f15f5264aab4eff7
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 0, count(opponents(you)),
      and(and(in(battlefield), type(creature)), controlled_by(opponents(you)), with_counter("rejection")),
      target_set(1, one_per_controller, for_each(21, target(1), one_of(owner(var(21)), and(option(1, move(var(21),
      library_top)), option(2, move(var(21), library_bottom))))))))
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
- card: Aminatou, the Fateshifter
  lines: 3
  key: 9f8a9e5fb50a35d8
  means:
  - activated(battlefield, loyalty(-6), seq(remember(31, except(and(in(battlefield), non(type(land))), self)),
      one_of(you, and(option(1, together(for_each(32, players, apply(and(var(31), controlled_by(left_of(var(32)))),
      control(var(32)), forever)))), option(2, together(for_each(32, players, apply(and(var(31),
      controlled_by(right_of(var(32)))), control(var(32)), forever))))))))
- card: Arcum's Whistle
  lines: 1
  key: 915629f3b73787fe
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, only_if(before(attackers))), targeting(1, 1, 1,
      and(and(in(battlefield), type(creature)), non(subtype(creature, "Wall")), controlled_by(active_player),
      long_held), offer(controller(target(1)), mana(sum(mana_value, target(1)), pips(generic, 1)), nothing,
      seq(apply(target(1), rule(must_attack), end_of_turn), install(triggered(anywhere, event(begins(end), any, any,
      any), destroy(except(target(1), objects(this_turn(event(attacks, any, any, any)))))), once(forever))))))
- card: Bewitching Leechcraft
  lines: 3
  key: 3ea8f2ae19b314aa
  means:
  - continuous(battlefield, host, gain(replacement(battlefield, event(untapped, provided(both(during(untap),
      exists(and(you, active_player))), self), any, any), instead(if(exists(and(self, with_counter(pt(1, 1)))),
      seq(remove_counters(self, pt(1, 1), 1), untap(self)), nothing)))))
- card: Bone Shaman
  lines: 1
  key: b4b0f08af546b2e8
  means:
  - activated(battlefield, mana(pips(b, 1)), apply(self, gain(continuous(battlefield, and(and(in(battlefield),
      type(creature)), others(this_turn(event(damage(any), self, any, any)))), rule(cant_be_regenerated))),
      end_of_turn))
- card: Breathstealer's Crypt
  lines: 1
  key: 849ae98a000765f8
  means:
  - replacement(battlefield, event(drawn, any, players, any), instead(seq(top(11, var(player), 1), draw(var(player),
      1), remember(12, and(objects(this_way(event(drawn, any, any, any))), in(hand))), reveal(var(12)),
      if(exists(and(var(12), type(creature))), offer(var(player), pay_life(3), nothing, discard(var(12))), nothing))))
- card: Call to Arms
  lines: 2
  key: f3ac516b0a9b7946
  means:
  - continuous(battlefield, provided(both(either(exists(and(choice(colour), value(w))),
      compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(w))), lt,
      count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      both(either(exists(and(choice(colour), value(u))), compare(count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), colour(u))), lt, count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), having(choice(colour)))))), both(either(exists(and(choice(colour),
      value(b))), compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(b))),
      lt, count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      both(either(exists(and(choice(colour), value(r))), compare(count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), colour(r))), lt, count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), having(choice(colour)))))), both(either(exists(and(choice(colour),
      value(g))), compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(g))),
      lt, count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      always))))), and(and(in(battlefield), type(creature)), colour(w))), pump(1, 1))
- card: Call to Arms
  lines: 3
  key: 81baa8fe8095f795
  means:
  - triggered(battlefield, state(unless(both(either(exists(and(choice(colour), value(w))),
      compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(w))), lt,
      count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      both(either(exists(and(choice(colour), value(u))), compare(count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), colour(u))), lt, count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), having(choice(colour)))))), both(either(exists(and(choice(colour),
      value(b))), compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(b))),
      lt, count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      both(either(exists(and(choice(colour), value(r))), compare(count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), colour(r))), lt, count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), having(choice(colour)))))), both(either(exists(and(choice(colour),
      value(g))), compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(g))),
      lt, count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      always))))))), sacrifice(self))
- card: Canal Courier
  lines: 2
  key: fed21e8bbd3cdae6
  means:
  - triggered(battlefield, event(attacks, self, any, players),
      intervening(as_it_triggers(exists(and(and(in(battlefield), type(creature)), attacking(except(players,
      var(other)))))), apply(self, rule(cant_be_blocked), end_of_combat)))
- card: Celebr-8000
  lines: 1
  key: 893d822e9517593e
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(roll_two(6), if(compare(number(result), eq,
      1), apply(self, pump(1, 1), end_of_turn), nothing), if(compare(number("other"), eq, 1), apply(self, pump(1, 1),
      end_of_turn), nothing), if(either(compare(number(result), eq, 2), compare(number("other"), eq, 2)), apply(self,
      gain(keyword(menace)), end_of_turn), nothing), if(either(compare(number(result), eq, 3),
      compare(number("other"), eq, 3)), apply(self, gain(keyword(vigilance)), end_of_turn), nothing),
      if(either(compare(number(result), eq, 4), compare(number("other"), eq, 4)), apply(self, gain(keyword(lifelink)),
      end_of_turn), nothing), if(either(compare(number(result), eq, 5), compare(number("other"), eq, 5)), apply(self,
      gain(keyword(flying)), end_of_turn), nothing), if(either(compare(number(result), eq, 6),
      compare(number("other"), eq, 6)), apply(self, gain(keyword(indestructible)), end_of_turn), nothing),
      if(compare(number(result), eq, number("other")), apply(self, gain(keyword(double_strike)), end_of_turn),
      nothing)))
- card: Cherished Hatchling
  lines: 1
  key: 7ec4ae14b6a92326
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(apply(you,
      rule(as_flash(subtype(creature, "Dinosaur"))), end_of_turn), install(triggered(anywhere, event(cast,
      subtype(creature, "Dinosaur"), you, any), apply(var(object), gain(triggered(battlefield, event(enters, self,
      any, any), targeting(1, 1, 1, except(and(in(battlefield), type(creature)), self), may(you, fight(self,
      target(1)))))), forever)), end_of_turn)))
- card: Clone Shell
  lines: 1
  key: e01ae79dafe81036
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(11, you, 4), reveal(var(11)), choose(12, you, 1, 1,
      var(11)), move(var(12), exile_face_down), move(except(var(11), var(12)), library_bottom)))
- card: Corrosion
  lines: 2
  key: 8b01de6f43d8c086
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      seq(put_counters(and(in(battlefield), type(artifact), controlled_by(target(1))), "rust", 1),
      destroy_outright(except(and(in(battlefield), type(artifact)), exceeds(mana_value, counters("rust")))))))
- card: Crazed Firecat
  lines: 1
  key: f31c94a17ef5c35a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(streak(flip(again, nothing)), put_counters(self, pt(1,
      1), count(this_way(event(flip_won, any, you, any))))))
- card: Cryptic Pursuit
  lines: 2
  key: 6644e8114982690d
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(face_down, type(creature), controlled_by(you)),
      any, any), seq(remember(21, and(found_in(graveyard, var(object)), card, or(type(instant), type(sorcery)))),
      move(var(21), exile), apply(you, rule(may_cast(found_in(exile, var(21)))), end_of_your_next_turn)))
- card: Curse of Shaken Faith
  lines: 2
  key: 8517364055d18119
  means:
  - triggered(battlefield, nth(any, event(cast, any, host, any)), intervening(as_it_triggers(compare(number(earlier),
      ge, 1)), damage(self, var(player), 2)))
  - triggered(battlefield, event(copied, any, host, any), damage(self, var(player), 2))
- card: Custodi Soulcaller
  lines: 2
  key: 3d15e33fa15a76b8
  means:
  - triggered(battlefield, event(attacks, self, any, any), intervening(noting(21, count(and(players,
      attacked_by(and(and(in(battlefield), type(creature), controlled_by(you)), attacked_this_combat))))),
      targeting(1, 1, 1, and(and(in(graveyard), card, owned_by(you)), type(creature), stat(mana_value, le,
      number(21))), put(target(1), under(you)))))
- card: Dancing Sword
  lines: 2
  key: 0d79e814f2b64b02
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), may(you, apply(self,
      and(add(type(artifact)), add(type(creature)), add(subtype(creature, "Construct")), remove(subtype(artifact,
      "Equipment")), base_power(2), base_toughness(1), gain(keyword(flying)), gain(keyword(ward(mana(pips(generic,
      1)))))), forever)))
- card: Daredevil, Man Without Fear
  lines: 3
  key: b74c6232ac3e2de1
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), may(you, seq(top(31, you, 1), move(var(31), exile),
      if(exists(and(var(31), subtype(creature, "Hero"))), apply(self, pump(2, 1), end_of_turn), nothing), apply(you,
      rule(may_play(var(31))), end_of_turn))))
- card: Dawn Evangel
  lines: 1
  key: 85192ee4d081626b
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), bearing(and(subtype(enchantment,
      "Aura"), controlled_by(you)))), any, any), targeting(1, 1, 1, and(and(in(graveyard), card, owned_by(you)),
      type(creature), stat(mana_value, le, 2)), move(target(1), hand)))
- card: Dead-Iron Sledge
  lines: 1
  key: 534002618e6f7969
  means:
  - triggered(battlefield, either(event(blocks_creature, host, any, type(creature)), event(blocks_creature,
      type(creature), any, host)), destroy(or(var(object), var(other))))
- card: Defiant Vanguard
  lines: 1
  key: 6a8c93c93cc940e1
  means:
  - triggered(battlefield, event(blocks, self, any, any), install(triggered(anywhere, event(begins(end_combat), any,
      any, any), destroy(or(self, and(and(in(battlefield), type(creature)), others(this_turn(event(blocks_creature,
      self, any, any))))))), once(forever)))
- card: Delif's Cone
  lines: 1
  key: 14238672c0d3b402
  means:
  - activated(battlefield, and(tap_symbol, sacrifice(self)), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), install(triggered(anywhere, event(unblocked, target(1), any, any), may(you,
      seq(gain_life(you, sum(power, var(object))), apply(var(object), rule(assigns_no_damage), end_of_turn)))),
      end_of_turn)))
- card: Delif's Cube
  lines: 1
  key: 0612bb361ee51e2e
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you)), install(triggered(anywhere, event(unblocked, target(1), any, any),
      seq(apply(var(object), rule(assigns_no_damage), end_of_turn), put_counters(self, "cube", 1))), end_of_turn)))
- card: Demonic Hordes
  lines: 2
  key: 46c0ede7c921e138
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, mana(pips(b, 3)), nothing, seq(tap(self),
      choose(21, you, 1, 1, opponents(you)), choose(22, var(21), 1, 1, and(in(battlefield), type(land),
      controlled_by(you))), sacrifice(var(22)))))
- card: Dermoplasm
  lines: 3
  key: 474e1fc17079dc74
  means:
  - triggered(battlefield, event(turned_face_up, self, any, any), offer(you, seq(choose(31, you, 1, 1,
      and(and(in(hand), card, owned_by(you)), type(creature), keyword_named(morph))), put(var(31), under(you))),
      move(self, hand), nothing))
- card: Desolation
  lines: 1
  key: 0a8a9178080ab2cb
  means:
  - triggered(battlefield, event(begins(end), any, any, any), seq(choose(11, and(players,
      actors(this_turn(event(tapped_for_mana, type(land), any, any)))), 1, 1, and(in(battlefield), type(land),
      controlled_by(var(chooser)))), sacrifice(var(11)), damage(self, actors(this_way(event(sacrificed, subtype(land,
      "Plains"), any, any))), 2)))
- card: Dimir Strandcatcher
  lines: 3
  key: 2e1a153bb4922f55
  means:
  - triggered(battlefield, event(begins(end), any, any, any),
      intervening(compare(minus(count(this_turn(event(moves(anywhere, graveyard), and(card, owned_by(you)), any,
      any))), count(this_turn(event(moves(battlefield, graveyard), and(card, owned_by(you)), any, any)))), ge, 3),
      draw(you, 1)))
- card: Donna Noble
  lines: 2
  key: 88533db496359b57
  means:
  - triggered(battlefield, event(damaged(any), any, any, or(self, paired_with(self))), targeting(1, 1, 1,
      opponents(you), damage(self, target(1), number(amount))))
- card: Doors of Durin
  lines: 1
  key: 733fe9b48b431091
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), seq(scry(you, 2), may(you, seq(top(11, you, 1),
      reveal(var(11)), if(exists(and(var(11), type(creature))), seq(put(var(11), and(tapped, attacking, under(you))),
      if(exists(and(in(battlefield), subtype(creature, "Dwarf"), controlled_by(you))), apply(found_in(battlefield,
      var(11)), gain(keyword(trample)), your_next_turn), nothing), if(exists(and(in(battlefield), subtype(creature,
      "Elf"), controlled_by(you))), apply(found_in(battlefield, var(11)), gain(keyword(hexproof)), your_next_turn),
      nothing)), nothing)))))
- card: Dread Wight
  lines: 1
  key: 6f9506ba43055a1a
  means:
  - triggered(battlefield, event(begins(end_combat), any, any, any), seq(remember(11, and(and(in(battlefield),
      type(creature)), or(blocking(self), blocked_by(self)))), put_counters(var(11), "paralyzation", 1), tap(var(11)),
      for_each(12, var(11), apply(var(12), rule(doesnt_untap), while(exists(and(var(12),
      with_counter("paralyzation")))))), apply(var(11), gain(activated(battlefield, mana(pips(generic, 4)),
      remove_counters(self, "paralyzation", 1))), forever)))
- card: Dream Tides
  lines: 2
  key: 4371ff1798b501fa
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose(21, var(player), 0, unlimited,
      and(and(in(battlefield), type(creature)), tapped, non(colour(g)), controlled_by(var(player)))),
      if(exists(var(21)), offer(var(player), mana(count(var(21)), pips(generic, 2)), untap(var(21)), nothing),
      nothing)))
- card: Magnetic Mountain
  lines: 2
  key: b198a969f78f083c
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose(21, var(player), 0, unlimited,
      and(and(in(battlefield), type(creature)), tapped, colour(u), controlled_by(var(player)))), if(exists(var(21)),
      offer(var(player), mana(count(var(21)), pips(generic, 4)), untap(var(21)), nothing), nothing)))
- card: Dúnedain Rangers
  lines: 1
  key: 5903a29328b143ae
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any),
      intervening(none(and(in(battlefield), controlled_by(you), ring_bearer)), ring_tempts(you)))
- card: Dyadrine, Synthesis Amalgam
  lines: 3
  key: 2169cb3e4b84a494
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), offer(you, seq(choose(31, you, 2, 2,
      and(and(in(battlefield), type(creature), controlled_by(you)), with_counter(pt(1, 1)))), remove_counters(var(31),
      pt(1, 1), 1)), seq(draw(you, 1), create(you, 1, token(and(name("Robot Token"), subtype(creature, "Robot"),
      type(creature), power(2), toughness(2), type(artifact))), nothing)), nothing))
- card: Elemental Expressionist
  lines: 1
  key: 2931f3078a19b2ba
  means:
  - triggered(battlefield, either(event(cast, or(type(instant), type(sorcery)), you, any), event(copied,
      or(type(instant), type(sorcery)), you, any)), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), apply(target(1), and(gain(replacement(battlefield, event(moves(battlefield, anywhere),
      self, any, any), to_zone(exile))), gain(triggered(battlefield, event(moves(battlefield, exile), self, any, any),
      create(you, 1, token(and(name("Elemental Token"), colour(u), colour(r), subtype(creature, "Elemental"),
      type(creature), power(4), toughness(4))), nothing)))), end_of_turn)))
- card: Elite Arcanist
  lines: 2
  key: 99bbbc55c5a508d5
  means:
  - activated(battlefield, and(mana(sum(mana_value, and(in(exile), linked(exiled))), pips(generic, 1)), tap_symbol,
      only_if(exists(and(in(exile), linked(exiled))))), seq(copy_card(21, and(in(exile), linked(exiled))), may(you,
      cast_now(you, var(21), unpaid))))
- card: Elkin Bottle
  lines: 1
  key: 0cd63c6968ad6ae7
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol), seq(top(11, you, 1), move(var(11), exile),
      apply(you, rule(may_play(var(11))), your_next_upkeep)))
- card: Elkin Lair
  lines: 1
  key: 85b6604b93109ea4
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose_random(11, var(player), 1,
      and(in(hand), card, owned_by(var(player)))), move(var(11), exile), remember(12, found_in(exile, var(11))),
      apply(var(player), rule(may_play(var(12))), end_of_turn), install(triggered(anywhere, event(begins(end), any,
      any, any), move(and(var(12), in(exile)), graveyard)), once(forever))))
- card: Elvish Healer
  lines: 1
  key: 519d8eb3f3ac9ba9
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, any_target, shield(event(damage(any), any, any, target(1)),
      when(exists(and(target(1), type(creature), colour(g))), 2, 1), end_of_turn)))
- card: Enkira, Hostile Scavenger
  lines: 3
  key: 46bad44efb8cac5f
  means:
  - triggered(battlefield, event(attacks, self, any, any),
      intervening(as_it_triggers(compare(count(except(and(in(battlefield), subtype(creature, "Zombie"),
      attacked_this_combat), self)), ge, 2)), apply(self, gain(keyword(indestructible)), end_of_turn)))
- card: Éowyn, Fearless Knight
  lines: 2
  key: a94678cd5496d1cc
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(and(in(battlefield), type(creature)),
      controlled_by(opponents(you)), stat(power, gt, sum(power, self))), seq(move(target(1), exile),
      if(exists(and(colours_of(target(1)), value(w))), apply(and(and(in(battlefield), type(creature),
      controlled_by(you)), supertype(legendary)), gain(keyword(protection(colour(w)))), end_of_turn), nothing),
      if(exists(and(colours_of(target(1)), value(u))), apply(and(and(in(battlefield), type(creature),
      controlled_by(you)), supertype(legendary)), gain(keyword(protection(colour(u)))), end_of_turn), nothing),
      if(exists(and(colours_of(target(1)), value(b))), apply(and(and(in(battlefield), type(creature),
      controlled_by(you)), supertype(legendary)), gain(keyword(protection(colour(b)))), end_of_turn), nothing),
      if(exists(and(colours_of(target(1)), value(r))), apply(and(and(in(battlefield), type(creature),
      controlled_by(you)), supertype(legendary)), gain(keyword(protection(colour(r)))), end_of_turn), nothing),
      if(exists(and(colours_of(target(1)), value(g))), apply(and(and(in(battlefield), type(creature),
      controlled_by(you)), supertype(legendary)), gain(keyword(protection(colour(g)))), end_of_turn), nothing))))
- card: Erg Raiders
  lines: 1
  key: 232815778d5a6355
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(none(this_turn(event(attacks, self, any,
      any))), if(exists(and(self, long_held)), damage(self, you, 2), nothing)))
- card: Mad Dog
  lines: 1
  key: cb1d2cc3d9f9facd
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(both(none(this_turn(event(attacks, self,
      any, any))), exists(and(self, long_held))), sacrifice(self)))
- card: Keldon Twilight
  lines: 1
  key: 6a35dc9c93791216
  means:
  - triggered(battlefield, event(begins(end), any, players, any), intervening(none(this_turn(event(attacks, any, any,
      any))), seq(choose(11, var(player), 1, 1, and(and(in(battlefield), type(creature)), controlled_by(var(player)),
      long_held)), sacrifice(var(11)))))
- card: Etched Host Doombringer
  lines: 1
  key: 91cb1839dca93143
  means:
  - triggered(battlefield, event(enters, self, any, any), modal(1, 1, and(mode(1, targeting(1, 1, 1, opponents(you),
      seq(lose_life(target(1), 2), gain_life(you, 2)))), mode(2, targeting(2, 1, 1, and(in(battlefield),
      type(battle)), if(exists(and(target(2), defended_by(opponents(you)))), remove_counters(target(2), "defense", 3),
      put_counters(target(2), "defense", 3)))))))
- card: Etched Slith
  lines: 2
  key: 9ada2eb93baccb86
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(put_counters(self, pt(1, 1), 1),
      if(exists(this_way(event(counters_put(pt(1, 1)), any, any, any))), reflexive(targeting(1, 1, 1,
      or(except(in(battlefield), self), opponents(you)), may(you, remove_counters(target(1), any, 1)))), nothing)))
- card: Ever-Watching Threshold
  lines: 1
  key: c66eca6abe83eeca
  means:
  - triggered(battlefield, batch_by(player, event(attacks, any, opponents(you), side_of(you))), draw(you, 1))
- card: Evolving Door
  lines: 1
  key: 7af852810840df2c
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol, seq(choose(11, you, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you))), sacrifice(var(11))), sorcery_timing), seq(search(12, you, 0, 1,
      and(and(in(library), owned_by(you)), type(creature), stat(colour_count, eq, plus(sum(colour_count, var(11)),
      1)))), move(var(12), exile), shuffle(you), may(you, cast_now(you, var(12), normal_price))))
- card: Expedited Inheritance
  lines: 1
  key: 660e40736e0cd9db
  means:
  - triggered(battlefield, event(damaged(any), any, any, type(creature)), seq(remember(11, controller(var(other))),
      may(var(11), seq(top(12, var(11), number(amount)), move(var(12), exile), apply(var(11), rule(may_play(var(12))),
      end_of_next_turn_of(var(11)))))))
- card: Extraordinary Journey
  lines: 2
  key: b4696a9fac7b316d
  means:
  - triggered(battlefield, batch(event(enters, and(type(creature), non(token), or(arrived_from(exile),
      paid(cast_from(exile)))), any, any)), per_turn(1, draw(you, 1)))
- card: Eye of Singularity
  lines: 1
  key: 592e3db166c1285c
  means:
  - triggered(battlefield, event(enters, self, any, any), destroy_outright(except(satisfying("candidate", battlefield,
      exists(and(except(in(battlefield), var("candidate")), shares(name, var("candidate"))))), and(supertype(basic),
      type(land)))))
- card: Eye of Singularity
  lines: 2
  key: d876b69264630de0
  means:
  - triggered(battlefield, event(enters, or(non(supertype(basic)), non(type(land))), any, any),
      destroy_outright(except(and(in(battlefield), shares(name, var(object))), var(object))))
- card: Eye of the Storm
  lines: 1
  key: cedb811dacd05e05
  means:
  - triggered(battlefield, event(cast, and(card, or(type(instant), type(sorcery))), any, any), seq(move(var(object),
      exile), copy_card(11, and(and(in(exile), linked(exiled)), card, or(type(instant), type(sorcery)))),
      cast_each_now(var(player), var(11), unpaid)))
- card: Falcon, Winged Wonder
  lines: 2
  key: a905f8d08da15f02
  means:
  - triggered(battlefield, event(enters, self, any, any), create(you, 1, token(and(name("Redwing"), colour(u),
      subtype(creature, "Bird"), subtype(creature, "Scout"), type(creature), power(1), toughness(1),
      supertype(legendary), ability(id(1, 1), keyword(flying)), ability(id(1, 2), triggered(battlefield,
      event(attacks, self, any, any), surveil(you, 1))))), nothing))
- card: Ka-Zar of the Savage Land
  lines: 3
  key: f214c01aeadef93a
  means:
  - triggered(battlefield, event(enters, self, any, any), create(you, 1, token(and(name("Zabu"), colour(g),
      subtype(creature, "Cat"), type(creature), power(2), toughness(2), supertype(legendary), ability(id(1, 1),
      triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), put_counters(self, pt(1,
      1), 1))))), nothing))
- card: Fang, Roku's Companion
  lines: 3
  key: 7f9fe086bd6d54ff
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), intervening(none(and(var(object),
      subtype(creature, "Spirit"))), put(self, and(under(you), being(add(subtype(creature, "Spirit")))))))
- card: Fell Shepherd
  lines: 1
  key: d3161776112f6f41
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), may(you, move(and(and(in(graveyard), card,
      owned_by(you)), type(creature), arrived_from(battlefield)), hand)))
- card: Firion, Wild Rose Warrior
  lines: 2
  key: 95d04048487827fa
  means:
  - triggered(battlefield, event(enters, and(non(token), subtype(artifact, "Equipment"), controlled_by(you)), any,
      any), seq(create(you, 1, copy_of(var(object), gain(continuous(battlefield, you,
      rule(activation_cost(and(ability_kind(equip), from_source(self)), less(2)))))), nothing), remember(21,
      objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(upkeep), any, any,
      any), sacrifice(and(var(21), controlled_by(you)))), once(forever))))
- card: Fishing Gear
  lines: 1
  key: 493d3901cb171f9e
  means:
  - triggered(battlefield, event(damage(combat), host, any, players), seq(top(11, var(other), 1), move(var(11),
      exile), if(exists(and(var(11), permanent_type)), offer(you, put(var(11), under(you)), nothing, create(you, 1,
      token(and(name("Fish Token"), colour(u), subtype(creature, "Fish"), type(creature), power(1), toughness(1))),
      nothing)), create(you, 1, token(and(name("Fish Token"), colour(u), subtype(creature, "Fish"), type(creature),
      power(1), toughness(1))), nothing))))
- card: Flameskull
  lines: 3
  key: 4b4f349b010c3b5d
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), if(exists(found_in(graveyard, self)),
      seq(move(self, exile), top(31, you, 1), move(var(31), exile), apply(you, rule(may_play_some(found_in(exile,
      or(self, var(31))), normal_price, 1)), end_of_your_next_turn)), nothing))
- card: Flowstone Sculpture
  lines: 1
  key: 991f68850dcb7567
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), seq(choose(11, you, 1, 1, and(in(hand), card, owned_by(you))),
      discard(var(11)))), one_of(you, and(option(1, put_counters(self, pt(1, 1), 1)), option(2, apply(self,
      gain(keyword(flying)), forever)), option(3, apply(self, gain(keyword(first_strike)), forever)), option(4,
      apply(self, gain(keyword(trample)), forever)))))
- card: Foreboding Steamboat
  lines: 2
  key: 0fb17d6da0e9bebe
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 1, 1, and(and(in(exile),
      linked(exiled)), card)), move(var(21), graveyard), if(exists(var(21)), investigate(you, 1), nothing)))
- card: Frantic Scapegoat
  lines: 3
  key: 6a6635ef8b0d962c
  means:
  - triggered(battlefield, batch(event(enters, except(and(type(creature), controlled_by(you)), self), any, any)),
      intervening(exists(and(self, suspected)), offer(you, seq(choose(31, you, 1, 1, and(var(object), in(battlefield),
      non(suspected))), suspect(you, var(31))), unsuspect(self), nothing)))
- card: Gabriel Angelfire
  lines: 1
  key: 2dab57389ec9ab7f
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), one_of(you, and(option(1, apply(self,
      gain(keyword(flying)), your_next_upkeep)), option(2, apply(self, gain(keyword(first_strike)),
      your_next_upkeep)), option(3, apply(self, gain(keyword(trample)), your_next_upkeep)), option(4, apply(self,
      gain(keyword(rampage(3))), your_next_upkeep)))))
- card: Gale, Waterdeep Prodigy
  lines: 1
  key: 8278c25ba827d43b
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), paid(cast_from(hand))), you, any),
      targeting(1, 0, 1, and(and(in(graveyard), card, owned_by(you)), or(provided(exists(and(var(object),
      type(instant))), type(sorcery)), provided(exists(and(var(object), type(sorcery))), type(instant)))), may(you,
      cast_now(you, target(1), then_exile(normal_price)))))
- card: Galloping Lizrog
  lines: 2
  key: bb3e10d162f8970f
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(remove_among(and(in(battlefield), type(creature),
      controlled_by(you)), pt(1, 1), 0, unlimited), put_counters(self, pt(1, 1), times(2,
      total(this_way(event(counters_removed(pt(1, 1)), any, any, any)))))))
- card: Gargantuan Gorilla
  lines: 1
  key: 93d32dbc2a9598f4
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, seq(choose(11, you, 1, 1,
      and(in(battlefield), subtype(land, "Forest"), controlled_by(you))), sacrifice(var(11))), if(exists(and(var(11),
      supertype(snow))), apply(self, gain(keyword(trample)), end_of_turn), nothing), seq(sacrifice(self), damage(self,
      you, 7))))
- card: Gemini Engine
  lines: 1
  key: a889c6a8c9ec74db
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, 1, sized(token(and(name("Twin"),
      subtype(creature, "Construct"), type(artifact), type(creature))), sum(power, self), sum(toughness, self)),
      attacking), remember(11, objects(this_way(event(created, any, any, any)))), install(triggered(anywhere,
      event(begins(end_combat), any, any, any), sacrifice(and(var(11), controlled_by(you)))), once(forever))))
- card: Genku, Future Shaper
  lines: 1
  key: a0cd916820abf813
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), except(and(non(token), controlled_by(you)), self), any,
      any), mode_limit(unchosen_this_turn, modal(1, 1, and(mode(1, create(you, 1, token(and(name("Fox Token"),
      colour(w), subtype(creature, "Fox"), type(creature), power(2), toughness(2), ability(id(1, 1),
      keyword(vigilance)))), nothing)), mode(2, create(you, 1, token(and(name("Moonfolk Token"), colour(u),
      subtype(creature, "Moonfolk"), type(creature), power(1), toughness(2), ability(id(1, 1), keyword(flying)))),
      nothing)), mode(3, create(you, 1, token(and(name("Rat Token"), colour(b), subtype(creature, "Rat"),
      type(creature), power(1), toughness(1), ability(id(1, 1), keyword(lifelink)))), nothing))))))
- card: Giant Slug
  lines: 1
  key: 1891b1d9456b0efe
  means:
  - activated(battlefield, mana(pips(generic, 5)), install(triggered(anywhere, event(begins(upkeep), any, you, any),
      one_of(you, and(option(1, apply(self, gain(keyword(landwalk(subtype(land, "Plains")))), end_of_turn)), option(2,
      apply(self, gain(keyword(landwalk(subtype(land, "Island")))), end_of_turn)), option(3, apply(self,
      gain(keyword(landwalk(subtype(land, "Swamp")))), end_of_turn)), option(4, apply(self,
      gain(keyword(landwalk(subtype(land, "Mountain")))), end_of_turn)), option(5, apply(self,
      gain(keyword(landwalk(subtype(land, "Forest")))), end_of_turn))))), once(forever)))
- card: Gilgamesh, Master-at-Arms
  lines: 1
  key: 7db8ac582d1bda01
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(top(11, you, 6),
      reveal(var(11)), choose(12, you, 0, unlimited, and(var(11), subtype(artifact, "Equipment"))), put(var(12),
      under(you)), move(except(var(11), var(12)), library_bottom_random), remember(13, found_in(battlefield,
      var(12))), if(exists(var(13)), reflexive(may(you, seq(choose(14, you, 1, 1, and(var(13), in(battlefield))),
      choose(15, you, 1, 1, and(in(battlefield), subtype(creature, "Samurai"), controlled_by(you))), attach(var(14),
      var(15))))), nothing)))
- card: Glorfindel, Dauntless Rescuer
  lines: 1
  key: f7a543b93e0714ad
  means:
  - triggered(battlefield, event(scried, any, you, any), modal(1, 1, and(mode(1, apply(self, and(pump(1, 1),
      rule(must_be_blocked)), end_of_turn)), mode(2, apply(self, and(pump(1, 1), rule(max_blockers(1))),
      end_of_turn)))))
- card: Gnostro, Voice of the Crags
  lines: 1
  key: 8936057e444f48da
  means:
  - activated(battlefield, tap_symbol, modal(1, 1, and(mode(1, scry(you, count(this_turn(event(cast, any, you,
      any))))), mode(2, targeting(1, 1, 1, and(in(battlefield), type(creature)), damage(self, target(1),
      count(this_turn(event(cast, any, you, any)))))), mode(3, gain_life(you, count(this_turn(event(cast, any, you,
      any))))))))
- card: Goblin Flotilla
  lines: 2
  key: c63506f381ac6263
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), offer(you, mana(pips(r, 1)), nothing,
      seq(install(triggered(anywhere, event(blocks_creature, self, any, any), apply(var(other),
      gain(keyword(first_strike)), end_of_turn)), end_of_combat), install(triggered(anywhere, event(blocks_creature,
      any, any, self), apply(var(object), gain(keyword(first_strike)), end_of_turn)), end_of_combat))))
- card: Goblin Researcher
  lines: 1
  key: c158164ef4913840
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(11, you, 1), move(var(11), exile), apply(you,
      rule(may_play(provided(exists(this_turn(event(attacks, self, you, any))), var(11)))), forever)))
- card: Goblin Ski Patrol
  lines: 1
  key: 8d8ddd692b738e0e
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(r, 1))), per_game(1),
      only_if(exists(and(in(battlefield), supertype(snow), subtype(land, "Mountain"), controlled_by(you))))),
      seq(apply(self, and(pump(2, 0), gain(keyword(flying))), forever), install(triggered(anywhere, event(begins(end),
      any, any, any), for_each(11, and(self, in(battlefield)), sacrifice(var(11)))), once(forever))))
- card: Godsend
  lines: 2
  key: 220cd93f4ac44d3c
  means:
  - triggered(battlefield, batch(event(blocks_creature, host, any, type(creature))), may(you, seq(choose(21, you, 1,
      1, and(var(other), in(battlefield))), move(var(21), exile))))
  - triggered(battlefield, batch(event(blocks_creature, type(creature), any, host)), may(you, seq(choose(21, you, 1,
      1, and(var(object), in(battlefield))), move(var(21), exile))))
- card: Greatbow Doyen
  lines: 2
  key: afc46356f6714fa6
  means:
  - triggered(battlefield, event(damage(any), and(permanent_source, subtype(creature, "Archer"), controlled_by(you)),
      any, type(creature)), damage(var(object), controller(var(other)), number(amount)))
- card: Grub, Notorious Auntie
  lines: 2
  key: f263cb38519a2223
  means:
  - triggered(battlefield, event(attacks, self, any, any), offer(you, seq(choose(21, you, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you))), put_counters(var(21), pt(-1, -1), 1)), create(you, 1, copy_of(var(21),
      gain(triggered(battlefield, event(begins(end), any, any, any), sacrifice(self)))), and(tapped, attacking)),
      nothing))
- card: Gurzigost
  lines: 2
  key: 0e10829d3a433ab7
  means:
  - activated(battlefield, and(mana(pips(g, 2)), seq(choose(21, you, 1, 1, and(in(hand), card, owned_by(you))),
      discard(var(21)))), apply(self, rule(assigns_as_unblocked), end_of_turn))
- card: Hand of Vecna
  lines: 1
  key: 494a1b32352a5d26
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(choose(11, you, 1, 1, or(host,
      and(and(in(battlefield), type(creature), controlled_by(you)), name("Vecna")))), apply(var(11),
      pump(count(and(in(hand), card, owned_by(you))), count(and(in(hand), card, owned_by(you)))), end_of_turn)))
- card: Havengul Mystery
  lines: 2
  key: cdb01fb588f11973
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), linked(enters), any, any), transform(self))
- card: Hellkite Hatchling
  lines: 2
  key: ff8ca7a98673ab49
  means:
  - continuous(battlefield, provided(exists(and(devoured, type(creature))), self), and(gain(keyword(flying)),
      gain(keyword(trample))))
- card: Helm of Kaldra
  lines: 2
  key: 01271b17677ab6c3
  means:
  - activated(battlefield, mana(pips(generic, 1)), if(both(exists(and(in(battlefield), controlled_by(you),
      subtype(artifact, "Equipment"), name("Helm of Kaldra"))), both(exists(and(in(battlefield), controlled_by(you),
      subtype(artifact, "Equipment"), name("Sword of Kaldra"))), exists(and(in(battlefield), controlled_by(you),
      subtype(artifact, "Equipment"), name("Shield of Kaldra"))))), seq(create(you, 1, token(and(name("Kaldra"),
      subtype(creature, "Avatar"), type(creature), power(4), toughness(4), supertype(legendary))), nothing),
      choose(21, you, 1, 1, objects(this_way(event(created, any, any, any)))), attach(and(in(battlefield),
      controlled_by(you), subtype(artifact, "Equipment"), or(name("Helm of Kaldra"), name("Sword of Kaldra"),
      name("Shield of Kaldra"))), var(21))), nothing))
- card: Henry Wu, InGen Geneticist
  lines: 2
  key: 151b074e9c204479
  means:
  - triggered(battlefield, event(exploited, and(type(creature), controlled_by(you)), any, and(type(creature),
      non(subtype(creature, "Human")))), seq(draw(you, 1), if(compare(sum(power, var(other)), ge, 3), create(you, 1,
      predefined("Treasure"), nothing), nothing)))
- card: Herald of Leshrac
  lines: 2
  key: c0d798d73a79622d
  means:
  - keyword(cumulative_upkeep(seq(choose(21, you, 1, 1, except(and(in(battlefield), type(land)), controlled_by(you))),
      apply(var(21), control(you), forever))))
- card: Herald of Leshrac
  lines: 4
  key: 4356f55f625cc6f1
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), for_each(41, players,
      apply(and(in(battlefield), type(land), controlled_by(you), owned_by(var(41))), control(var(41)), forever)))
- card: Heroic Defiance
  lines: 2
  key: 1e3cc157ee5120cc
  means:
  - continuous(battlefield, provided(both(either(none(and(host, colour(w))), compare(count(and(in(battlefield),
      colour(w))), lt, most_sharing(colour, in(battlefield)))), both(either(none(and(host, colour(u))),
      compare(count(and(in(battlefield), colour(u))), lt, most_sharing(colour, in(battlefield)))),
      both(either(none(and(host, colour(b))), compare(count(and(in(battlefield), colour(b))), lt, most_sharing(colour,
      in(battlefield)))), both(either(none(and(host, colour(r))), compare(count(and(in(battlefield), colour(r))), lt,
      most_sharing(colour, in(battlefield)))), both(either(none(and(host, colour(g))),
      compare(count(and(in(battlefield), colour(g))), lt, most_sharing(colour, in(battlefield)))), always))))), host),
      pump(3, 3))
- card: Vessel of the All-Consuming
  lines: 3
  key: 90b719b46be747e9
  means:
  - triggered(battlefield, event(damage(any), self, any, players),
      intervening(compare(total(this_turn(event(damage(any), self, any, var(other)))), ge, 10), lose(var(other))))
- card: Hiveheart Shaman
  lines: 1
  key: 4caf388faff087c8
  means:
  - triggered(battlefield, event(attacks, self, any, any), may(you, seq(search(11, you, 0, 1,
      except(and(and(in(library), owned_by(you)), supertype(basic), type(land)), shares(basic_land_type,
      and(in(battlefield), type(land), controlled_by(you))))), put(var(11), under(you)), shuffle(you))))
- card: Honest Work
  lines: 3
  key: e15b673354484b20
  means:
  - continuous(battlefield, host, and(lose_all, clear(subtype(creature)), add(subtype(creature, "Citizen")),
      base_power(1), base_toughness(1), gain(activated(battlefield, tap_symbol, add(you, fixed(pips(c, 1)), free))),
      add(name("Humble Merchant"))))
- card: Illicit Masquerade
  lines: 3
  key: 5ef5ce4b5fe34cc9
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(you),
      with_counter("impostor")), any, any), targeting(1, 0, 1, except(and(and(in(graveyard), card, owned_by(you)),
      type(creature)), successors(var(object))), seq(move(var(object), exile), put(target(1), under(you)))))
- card: Immard, the Stormcleaver
  lines: 1
  key: a0e81862307dd723
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), one_of(you,
      and(option(1, put_counters(self, "charge", 1)), option(2, if(exists(and(self, in(battlefield),
      with_counter("charge"))), seq(remove_counters(self, "charge", 1), reflexive(modal(1, 1, and(mode(1, targeting(1,
      1, 1, any_target, damage(self, target(1), 4))), mode(2, apply(self, and(gain(keyword(lifelink)),
      gain(keyword(indestructible))), end_of_turn)))))), put_counters(self, "charge", 1))))))
- card: Imminent Doom
  lines: 2
  key: 8df53dbda19936de
  means:
  - triggered(battlefield, event(cast, stat(mana_value, eq, sum(counters("doom"), self)), you, any),
      intervening(noting(21, sum(counters("doom"), self)), targeting(1, 1, 1, any_target, seq(damage(self, target(1),
      number(21)), put_counters(self, "doom", 1)))))
- card: Imperial Mask
  lines: 1
  key: 036044d6613baf48
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, non(token))),
      create(except(players, or(you, opponents(you))), 1, copy_of(self, nothing), nothing)))
- card: Incinerator of the Guilty
  lines: 2
  key: 4713af449c8869c3
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), may(you, seq(choose_value(number, you,
      up_to(sum(mana_value, and(in(graveyard), card, owned_by(you))))), let(21, as_number(choice(number))), offer(you,
      collect_evidence(you, number(21)), reflexive(damage(self, and(in(battlefield), or(type(creature),
      type(planeswalker)), controlled_by(var(other))), number(21))), nothing))))
- card: Infernal Denizen
  lines: 1
  key: 3bb5b20e8e92a468
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(11, you, 2, 2, and(in(battlefield),
      subtype(land, "Swamp"), controlled_by(you))), sacrifice(var(11)), if(compare(count(var(11)), lt, 2),
      seq(tap(self), choose(12, you, 1, 1, opponents(you)), may(var(12), seq(choose(13, var(12), 1, 1,
      and(in(battlefield), type(creature), controlled_by(you))), apply(var(13), control(var(12)),
      while(exists(and(self, in(battlefield)))))))), nothing)))
- card: Ink-Treader Nephilim
  lines: 1
  key: 15132ce3d09ea7a0
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), any, any),
      intervening(exists(and(var(object), targets_only(self))), copy_aimed(you, var(object),
      except(and(in(battlefield), type(creature)), self))))
- card: Intercessor's Arrest
  lines: 2
  key: a6073e18467f5c01
  means:
  - continuous(battlefield, host, and(rule(cant_attack), rule(cant_block), rule(cant_crew),
      rule(cant_activate(nonmana))))
- card: Invasion of Ravnica
  lines: 2
  key: 1ecdaef2bc74f3c6
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, except(and(in(battlefield),
      non(type(land)), controlled_by(opponents(you))), stat(colour_count, eq, 2)), move(target(1), exile)))
- card: Invasion of Regatha
  lines: 2
  key: c1c9bd153a1b0ee6
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, or(except(and(in(battlefield),
      type(battle)), self), opponents(you)), targeting(2, 0, 1, and(in(battlefield), type(creature)),
      damages(and(damage(self, target(1), 4), damage(self, target(2), 1))))))
- card: Disciples of the Inferno
  lines: 2
  key: 8089604ed2aa8d01
  means:
  - replacement(battlefield, event(damage(any), and(non(type(creature)), controlled_by(you)), any, or(opponents(you),
      and(in(battlefield), or(type(creature), type(battle))))), resize(plus(number(amount), 2)))
- card: Invasion Plans
  lines: 2
  key: 3729bc0732baf3ba
  means:
  - continuous(battlefield, active_player, rule(chooses_blocks))
- card: Iron Fist, Living Weapon
  lines: 1
  key: 698e197299671b04
  means:
  - triggered(battlefield, event(cast, targets(and(in(battlefield), type(creature), controlled_by(you))), you, any),
      apply(self, gain(activated(battlefield, tap_symbol, targeting(1, 1, 1, except(any_target, self), damage(self,
      target(1), sum(power, self))))), end_of_turn))
- card: Isareth the Awakener
  lines: 2
  key: 24fffc06b75cdece
  means:
  - triggered(battlefield, event(attacks, self, any, any), offer_x(you, mana(pips(x, 1)), reflexive(targeting(1, 1, 1,
      and(and(in(graveyard), card, owned_by(you)), type(creature), stat(mana_value, eq, x)), seq(put(target(1),
      and(under(you), counters("corpse", 1))), remember(21, found_in(battlefield, target(1))),
      install(replacement(anywhere, event(moves(battlefield, anywhere), var(21), any, any), to_zone(exile)),
      while(exists(and(var(21), in(battlefield)))))))), nothing))
- card: Isperia the Inscrutable
  lines: 2
  key: 47cb1f6018dd79ed
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(choose_name(you, any), reveal(and(in(hand),
      owned_by(var(other)))), if(exists(and(in(hand), owned_by(var(other)), having(choice(name)))), seq(search(21,
      you, 0, 1, and(and(in(library), owned_by(you)), type(creature), keyword(flying))), reveal(var(21)),
      move(var(21), hand), shuffle(you)), nothing)))
- card: Isu the Abominable
  lines: 3
  key: 807febb4fb0e242f
  means:
  - triggered(battlefield, event(enters, except(and(supertype(snow), controlled_by(you)), self), any, any), offer(you,
      either_cost(mana(pips(g, 1)), mana(pips(hybrid(w, u), 1))), put_counters(self, pt(1, 1), 1), nothing))
- card: Ivy, Gleeful Spellthief
  lines: 2
  key: 3e7d0dd66da76b8e
  means:
  - triggered(battlefield, event(cast, targets_only(except(and(in(battlefield), type(creature)), self)), any, any),
      may(you, copy_aimed(you, var(object), and(self, in(battlefield)))))
- card: Jacob Frye
  lines: 2
  key: b394f22db6edbd59
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(subtype(creature, "Assassin"),
      controlled_by(you)), any, players)), targeting(1, 0, 1, and(and(in(graveyard), card, owned_by(you)),
      or(subtype(creature, "Assassin"), keyword_named(freerunning))), seq(move(target(1), exile), copy_card(21,
      found_in(exile, target(1))), may(you, cast_now(you, var(21), normal_price)))))
- card: Jhoira's Timebug
  lines: 1
  key: 8b9021561afb764a
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, or(and(in(battlefield), controlled_by(you)), and(in(exile),
      card, keyword_named(suspend), with_counter("time"), owned_by(you))), if(exists(and(target(1),
      with_counter("time"))), may(you, one_of(you, and(option(1, remove_counters(target(1), "time", 1)), option(2,
      put_counters(target(1), "time", 1))))), nothing)))
- card: Jin Sakai, Ghost of Tsushima
  lines: 2
  key: aae418964e01c107
  means:
  - triggered(battlefield, event(attacks, and(type(creature), controlled_by(you)), any, players),
      intervening(none(except(and(and(in(battlefield), type(creature)), attacking(var(other))), var(object))),
      modal(1, 1, and(mode(1, apply(var(object), gain(keyword(double_strike)), end_of_turn)), mode(2,
      apply(var(object), rule(cant_be_blocked), end_of_turn))))))
- card: Jodah's Avenger
  lines: 1
  key: 6359e4122c44701f
  means:
  - activated(battlefield, mana(pips(generic, 0)), one_of(you, and(option(1, apply(self, and(pump(-1, -1),
      gain(keyword(double_strike))), end_of_turn)), option(2, apply(self, and(pump(-1, -1),
      gain(keyword(protection(colour(r))))), end_of_turn)), option(3, apply(self, and(pump(-1, -1),
      gain(keyword(vigilance))), end_of_turn)), option(4, apply(self, and(pump(-1, -1), gain(keyword(shadow))),
      end_of_turn)))))
- card: Jötun Grunt
  lines: 1
  key: 02387876a3c4efd1
  means:
  - keyword(cumulative_upkeep(seq(choose(11, you, 1, 1, players), choose(12, you, 2, 2, and(in(graveyard), card,
      owned_by(var(11)))), move(var(12), library_bottom))))
- card: Jurin, Leading the Charge
  lines: 3
  key: eddc3be1ee2515af
  means:
  - triggered(battlefield, event(attacks, self, any, any), for_each(31, players, apply(and(and(in(battlefield),
      type(creature), controlled_by(you)), attacking(var(31))), pump(count(and(and(in(battlefield), type(creature)),
      controlled_by(var(31)))), 0), end_of_turn)))
- card: Justice
  lines: 2
  key: 312effa622e7970f
  means:
  - triggered(battlefield, event(deals(any), and(colour(r), or(and(permanent_source, type(creature)), spell)), any,
      any), damage(self, controller(var(object)), number(amount)))
- card: Kaito, Dancing Shadow
  lines: 1
  key: ba52989e8eea78e6
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(type(creature), controlled_by(you)), any,
      players)), offer(you, seq(choose(11, you, 1, 1, and(var(object), in(battlefield))), move(var(11), hand)),
      apply(self, rule(loyalty_uses(2)), end_of_turn), nothing))
- card: Karai, Future of the Foot
  lines: 2
  key: 0fee5cd3963e17b0
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, and(and(in(graveyard), card,
      owned_by(you)), type(creature)), if(exists(and(self, paid(sneak), arrived_from(stack))), put(target(1),
      under(you)), move(target(1), hand))))
- card: Kasmina, Enigma Sage
  lines: 1
  key: e6bf0d201e89930e
  means:
  - continuous(battlefield, except(and(in(battlefield), type(planeswalker), controlled_by(you)), self),
      gain_loyalty(self))
- card: Kassandra, Eagle Bearer
  lines: 2
  key: aa46410647cf42ac
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(21, you, 0, 1, and(or(in(graveyard), in(hand),
      in(library)), card, name("The Spear of Leonidas"), owned_by(you))), if(none(var(21)), choose(22, you, 1, 1,
      and(and(in(graveyard), card, owned_by(you)), name("The Spear of Leonidas"))), nothing), put(or(var(21),
      var(22)), under(you)), shuffle(you)))
- card: Kaya the Inexorable
  lines: 3
  key: 2de6c5e460dfa5c3
  means:
  - activated(battlefield, loyalty(-7), emblem(you, ability(id(1, 1), triggered(command, event(begins(upkeep), any,
      you, any), may(you, cast_now(you, and(or(in(hand), in(graveyard), in(exile)), card, owned_by(you)),
      with_rider(unpaid, must_be(var(spell), supertype(legendary)))))))))
- card: Kellan, Planar Trailblazer
  lines: 1
  key: ff63cf236b55121d
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(r, 1))), if(exists(and(self, subtype(creature, "Scout"))),
      apply(self, and(clear(subtype(creature)), add(subtype(creature, "Human")), add(subtype(creature, "Faerie")),
      add(subtype(creature, "Detective")), gain(triggered(battlefield, event(damage(combat), self, any, players),
      seq(top(11, you, 1), move(var(11), exile), apply(you, rule(may_play(var(11))), end_of_turn))))), forever),
      nothing))
- card: Kheru Lich Lord
  lines: 1
  key: fee04a95671129f6
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, mana(and(pips(generic, 2), pips(b, 1))),
      seq(choose_random(11, you, 1, and(and(in(graveyard), card, owned_by(you)), type(creature))), put(var(11),
      under(you)), remember(12, found_in(battlefield, var(11))), apply(var(12), and(gain(keyword(flying)),
      gain(keyword(trample)), gain(keyword(haste))), forever), install(triggered(anywhere, event(begins(end), any,
      you, any), move(var(12), exile)), once(forever)), install(replacement(anywhere, event(moves(battlefield,
      anywhere), var(12), any, any), to_zone(exile)), while(exists(and(var(12), in(battlefield)))))), nothing))
- card: Kitesail Larcenist
  lines: 2
  key: ef3b8a378934b781
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(players), except(and(in(battlefield),
      or(type(artifact), type(creature))), self), target_set(1, one_per_controller, apply(target(1), and(lose_all,
      clear(type), clear(subtype(artifact)), add(type(artifact)), add(subtype(artifact, "Treasure")),
      gain(activated(battlefield, and(tap_symbol, sacrifice(self)), add(you, one_type(colours, 1), free)))),
      while(exists(and(self, in(battlefield))))))))
- card: Autumn-Tail, Kitsune Sage
  lines: 1
  key: f81f663bd2dae124
  means:
  - activated(battlefield, mana(pips(generic, 1)), targeting(1, 1, 1, and(in(battlefield), subtype(enchantment,
      "Aura"), attached_to(and(in(battlefield), type(creature)))), seq(choose(11, you, 1, 1,
      except(and(and(in(battlefield), type(creature)), could_bear(target(1))), bearing(target(1)))), attach(target(1),
      var(11)))))
- card: Knight of the Mists
  lines: 2
  key: ed70ad947591b168
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), subtype(creature,
      "Knight")), offer(you, mana(pips(u, 1)), nothing, destroy_outright(target(1)))))
- card: Knowledge Pool
  lines: 2
  key: e8a13bcd07be56e0
  means:
  - triggered(battlefield, event(cast, paid(cast_from(hand)), any, any), if(exists(and(var(object), in(stack))),
      seq(remember(21, and(and(in(exile), linked(exiled)), card)), move(var(object), exile), may(var(player),
      cast_now(var(player), var(21), unpaid))), nothing))
- card: Kotose, the Silent Spider
  lines: 1
  key: f25b0d1f86a5e6e9
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, except(and(in(graveyard), card,
      owned_by(opponents(you))), and(supertype(basic), type(land))), seq(move(target(1), exile), search(11, you, 0,
      unlimited, and(or(in(graveyard), in(hand), in(library)), card, shares(name, target(1)),
      owned_by(owner(target(1))))), move(var(11), exile), shuffle(owner(target(1))), apply(you,
      rule(may_play_some(found_in(exile, or(target(1), var(11))), any_colour_price, 1)), while(exists(and(self,
      in(battlefield), controlled_by(you))))))))
- card: Krang & Shredder
  lines: 2
  key: 71fa3e4897dbd9b3
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(this_turn(event(moves(battlefield,
      anywhere), any, you, any))), may(you, cast_now(you, and(and(in(exile), linked(exiled)), card), unpaid))))
- card: Laccolith Rig
  lines: 2
  key: 44d273318211d3b5
  means:
  - triggered(battlefield, event(becomes_blocked, host, any, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), may(you, seq(damage(var(object), target(1), sum(power, var(object))), apply(var(object),
      rule(assigns_no_damage), end_of_turn)))))
- card: Lavabrink Venturer
  lines: 2
  key: f4ba14d82e28480d
  means:
  - continuous(battlefield, provided(exists(and(choice(chosen_word), value("odd"))), self),
      gain(keyword(protection(parity(mana_value, odd)))))
  - continuous(battlefield, provided(exists(and(choice(chosen_word), value("even"))), self),
      gain(keyword(protection(parity(mana_value, even)))))
- card: Lazav, Wearer of Faces
  lines: 2
  key: de90a105cd557751
  means:
  - triggered(battlefield, event(sacrificed, subtype(artifact, "Clue"), you, any), may(you, seq(choose(21, you, 1, 1,
      and(and(in(exile), linked(exiled)), card, type(creature))), if(exists(var(21)), apply(self, copy(var(21),
      nothing), end_of_turn), nothing))))
- card: Lich
  lines: 4
  key: 94c75724060f83bc
  means:
  - triggered(battlefield, event(damaged(any), any, any, you), seq(choose(41, you, number(amount), number(amount),
      and(in(battlefield), non(token), controlled_by(you))), sacrifice(var(41)), if(compare(count(var(41)), lt,
      number(amount)), lose(you), nothing)))
- card: Lich's Mastery
  lines: 4
  key: 8fae034448c7cb8a
  means:
  - triggered(battlefield, event(life_lost, any, you, any), seq(choose(41, you, number(amount), number(amount),
      or(and(in(battlefield), controlled_by(you)), and(in(hand), card, owned_by(you)), and(in(graveyard), card,
      owned_by(you)))), move(var(41), exile)))
- card: Liege of the Tangle
  lines: 2
  key: 7ae93b0518bc5cf0
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 0, unlimited, and(in(battlefield),
      type(land), controlled_by(you)), may(you, seq(put_counters(target(1), "awakening", 1), for_each(21, target(1),
      apply(var(21), and(add(type(creature)), add(subtype(creature, "Elemental")), clear(colour), add(colour(g)),
      base_power(8), base_toughness(8)), while(exists(and(var(21), with_counter("awakening"))))))))))
- card: Linessa, Zephyr Mage
  lines: 2
  key: cc7a90b78a56378f
  means:
  - activated(battlefield, seq(choose(21, you, 1, 1, and(and(in(hand), card, owned_by(you)), name("Linessa, Zephyr
      Mage"))), discard(var(21))), targeting(1, 1, 1, players, seq(choose(22, target(1), 1, 1, and(in(battlefield),
      type(creature), controlled_by(target(1)))), move(var(22), hand), choose(22, target(1), 1, 1,
      and(in(battlefield), type(artifact), controlled_by(target(1)))), move(var(22), hand), choose(22, target(1), 1,
      1, and(in(battlefield), type(enchantment), controlled_by(target(1)))), move(var(22), hand), choose(22,
      target(1), 1, 1, and(in(battlefield), type(land), controlled_by(target(1)))), move(var(22), hand))))
- card: Lithoform Blight
  lines: 3
  key: 3cf08848cabc97a1
  means:
  - continuous(battlefield, host, and(clear(subtype(land)), lose_all, gain(activated(battlefield, tap_symbol, add(you,
      fixed(pips(c, 1)), free))), gain(activated(battlefield, and(tap_symbol, pay_life(1)), add(you, one_type(colours,
      1), free)))))
- card: Living Inferno
  lines: 1
  key: f4a4464937a5d519
  means:
  - activated(battlefield, tap_symbol, targeting(1, 0, sum(power, self), and(in(battlefield), type(creature)),
      dividing(1, sum(power, self), seq(damage_divided(self, 1), together(for_each(11, target(1), damage(var(11),
      self, sum(power, var(11)))))))))
- card: Loathsome Troll
  lines: 1
  key: aea8f13ab1298355
  means:
  - activated(graveyard, mana(and(pips(generic, 3), pips(g, 1))), seq(roll(20), if(compare(number(result), le, 9),
      move(self, library_top), if(compare(number(result), le, 19), move(self, hand), if(compare(number(result), eq,
      20), put(self, and(tapped, under(you))), nothing)))))
- card: Loki, God of Mischief
  lines: 1
  key: b2fc28734e7a9d2a
  means:
  - triggered(battlefield, event(targeted, or(players, in(battlefield)), any, and(or(stacked(activated),
      stacked(triggered)), controlled_by(you))), per_turn(1, draw(you, 1)))
- card: Longhorn Firebeast
  lines: 1
  key: 2e4893dfc86627cf
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(11, opponents(you), may(var(11),
      seq(collect("willing", var(11)), damage(self, var(11), 5)))), if(exists(var("willing")), sacrifice(self),
      nothing)))
- card: Loot, the Key to Everything
  lines: 2
  key: 4dba9d51c554ffc3
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(21, you, distinct(type,
      except(and(in(battlefield), non(type(land)), controlled_by(you)), self))), move(var(21), exile), apply(you,
      rule(may_play(var(21))), end_of_turn)))
- card: Lost in the Woods
  lines: 1
  key: ca912523f5e76c33
  means:
  - triggered(battlefield, event(attacks, type(creature), any, side_of(you)), seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), subtype(land, "Forest"))), remove_from_combat(var(object)), nothing), move(var(11),
      library_bottom)))
- card: Lumbering Battlement
  lines: 2
  key: d150226c38d04211
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(21, you, 0, unlimited,
      except(and(and(in(battlefield), type(creature), controlled_by(you)), non(token)), self)),
      exile_until_leaves(var(21))))
- card: Lumengrid Augur
  lines: 1
  key: 8d9fd5c35c159135
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), targeting(1, 1, 1, players, seq(draw(target(1),
      1), choose(11, target(1), 1, 1, and(in(hand), card, owned_by(target(1)))), discard(var(11)),
      if(exists(and(var(11), type(artifact))), untap(self), nothing))))
- card: Magnanimous Magistrate
  lines: 2
  key: 8e130c4a0cff8a02
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(and(type(creature), non(token),
      controlled_by(you), stat(mana_value, ge, 1)), self), any, any), offer(you, remove_counters(self, "reprieve",
      sum(mana_value, var(object))), put(var(object), under_owner), nothing))
- card: Malignant Growth
  lines: 3
  key: bdb8d224204a0130
  means:
  - triggered(battlefield, event(begins(draw), any, opponents(you), any), seq(draw(var(player),
      sum(counters("growth"), self)), damage(self, var(player), count(this_way(event(drawn, any, var(player),
      any))))))
- card: Mana Cache
  lines: 2
  key: a426adba00500026
  means:
  - activated(battlefield, and(remove_counters(self, "charge", 1), any_player, only_by(active_player),
      only_if(before(end))), add(you, fixed(pips(c, 1)), free))
- card: Mana-Charged Dragon
  lines: 2
  key: 1991da4b697a4519
  means:
  - triggered(battlefield, either(event(attacks, self, any, any), event(blocks, self, any, any)), one_by_one(21,
      players, offer_x(var(21), mana(pips(x, 1)), apply(self, pump(x, 0), end_of_turn), nothing)))
- card: Frenzied Gorespawn
  lines: 1
  key: e336a0d4b12b79fd
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(opponents(you)),
      one_from_each(and(and(in(battlefield), type(creature)), controlled_by(opponents(you)))), goad(you, target(1))))
- card: Elrond, Master of Healing
  lines: 1
  key: 832fa2179e68eb36
  means:
  - triggered(battlefield, event(scried_cards, any, you, any), targeting(1, 0, number(amount), and(in(battlefield),
      type(creature)), put_counters(target(1), pt(1, 1), 1)))
- card: Elvish Mariner
  lines: 2
  key: a717d1f04520e926
  means:
  - triggered(battlefield, event(scried_cards, any, you, any), targeting(1, 0, number(amount), and(in(battlefield),
      non(type(land))), tap(target(1))))
- card: Growing Dread
  lines: 3
  key: 0bd788771cee0830
  means:
  - triggered(battlefield, event(turns_face_up, any, you, any), put_counters(var(object), pt(1, 1), 1))
- card: Frodo, Sauron's Bane
  lines: 2
  key: d5bab30fa3cb6c44
  means:
  - activated(battlefield, mana(pips(b, 3)), if(exists(and(self, subtype(creature, "Scout"))), apply(self,
      and(clear(subtype(creature)), add(subtype(creature, "Halfling")), add(subtype(creature, "Rogue")),
      gain(triggered(battlefield, event(damage(combat), self, any, players), if(compare(times_tempted, ge, 4),
      lose(var(other)), ring_tempts(you))))), forever), nothing))
- card: Clown Car
  lines: 1
  key: bbfeb1013cb1281d
  means:
  - triggered(battlefield, event(enters, self, any, any), if(compare(x, gt, 0), seq(roll_many(x, 6), create(you,
      dice_showing(or(value(1), value(3), value(5))), token(and(name("Clown Robot Token"), colour(w),
      subtype(creature, "Clown"), subtype(creature, "Robot"), type(creature), power(1), toughness(1),
      type(artifact))), nothing), put_counters(self, pt(1, 1), dice_showing(or(value(2), value(4), value(6))))),
      nothing))
- card: Blue, Loyal Raptor
  lines: 2
  key: 516076f6f9b3786d
  means:
  - replacement(battlefield, event(enters, except(and(subtype(creature, "Dinosaur"), controlled_by(you)), self), any,
      any), as(put_kinds(var(object), kinds_on(self))))
- card: Evelyn, the Covetous
  lines: 3
  key: e60cee05781cf24d
  means:
  - continuous(battlefield, you, rule(may_play_once(and(in(exile), card, exiled_by(you), with_counter("collection")),
      any_colour_price)))
- card: Magus Lucea Kane
  lines: 2
  key: 8e6bcb0e3d9e1587
  means:
  - activated(battlefield, tap_symbol, seq(add(you, fixed(pips(c, 2)), free), install(triggered(anywhere,
      either(event(cast, x_in_cost, you, any), event(activated, any, you, and(stacked(activated), x_in_activation))),
      if(exists(and(var(other), x_in_activation)), copy_spell(you, var(other), new_targets), copy_spell(you,
      var(object), new_targets))), once(end_of_turn))))
- card: Dawn-Blessed Pennant
  lines: 1
  key: 592a44698cfff508
  means:
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(creature_type, you,
      or(value(subtype(creature, "Elemental")), value(subtype(creature, "Elf")), value(subtype(creature, "Faerie")),
      value(subtype(creature, "Giant")), value(subtype(creature, "Goblin")), value(subtype(creature, "Kithkin")),
      value(subtype(creature, "Merfolk")), value(subtype(creature, "Treefolk"))))))
- card: Inniaz, the Gale Force
  lines: 3
  key: e2fc27d867ad8bf9
  means:
  - triggered(battlefield, batch(event(attacks, and(type(creature), controlled_by(you), keyword(flying)), any, any)),
      intervening(as_it_triggers(compare(count(and(and(in(battlefield), type(creature), controlled_by(you)),
      attacked_this_combat, keyword(flying))), ge, 3)), seq(for_each(31, players, seq(choose(32, you, 1, 1,
      and(in(battlefield), non(type(land)), controlled_by(var(31)))), collect("passed", var(32)))),
      together(for_each(33, players, apply(and(var("passed"), controlled_by(right_of(var(33)))), control(var(33)),
      forever))))))
- card: Light-Paws, Emperor's Voice
  lines: 1
  key: 33210a115c4b110b
  means:
  - triggered(battlefield, event(enters, and(subtype(enchantment, "Aura"), controlled_by(you)), any, any),
      intervening(exists(and(var(object), was_cast)), may(you, seq(search(11, you, 0, 1, except(and(and(in(library),
      owned_by(you)), subtype(enchantment, "Aura"), stat(mana_value, le, sum(mana_value, var(object)))), shares(name,
      and(in(battlefield), subtype(enchantment, "Aura"), controlled_by(you))))), if(exists(and(self, in(battlefield),
      could_bear(var(11)))), put(var(11), and(under(you), attached(self))), nothing), shuffle(you)))))
- card: Grimoire Thief
  lines: 3
  key: 128e9d016151755d
  means:
  - activated(battlefield, and(mana(pips(u, 1)), sacrifice(self)), seq(turn_face_up(and(in(exile), linked(exiled))),
      counter(and(spell, shares(name, and(in(exile), linked(exiled)))))))
- card: Grifter's Blade
  lines: 2
  key: be7e55ca6f60b214
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(21, you, 1, 1, and(and(in(battlefield),
      type(creature), controlled_by(you)), could_bear(var(object)))), attach(var(object), var(21)))))
- card: Hawkeye, Master Marksman
  lines: 2
  key: f8ac49c1006a7e7c
  means:
  - triggered(battlefield, event(tapped, self, any, any), seq(choose_value(number, you, between(0, 3)), let(21,
      as_number(choice(number))), if(compare(number(21), gt, 0), offer(you, mana(number(21), pips(generic, 1)),
      reflexive(modal(0, number(21), and(mode(1, targeting(1, 1, 1, and(in(battlefield), type(creature)),
      apply(target(1), rule(cant_block), end_of_turn))), mode(2, targeting(2, 1, 1, players, damage(self, target(2),
      2))), mode(3, seq(choose(22, you, 1, 1, and(in(hand), card, owned_by(you))), discard(var(22)), draw(you,
      1)))))), nothing), nothing)))
- card: Infectious Rage
  lines: 3
  key: b866152d98e83663
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), seq(choose_random(31, you, 1,
      and(and(in(battlefield), type(creature)), could_bear(found_in(graveyard, self)))), if(exists(var(31)), put(self,
      and(under(you), attached(var(31)))), nothing)))
- card: Conundrum Sphinx
  lines: 2
  key: d4b5763ed7a86c6f
  means:
  - triggered(battlefield, event(attacks, self, any, any), for_each(21, players, seq(choose_name(var(21), any),
      top(22, var(21), 1), reveal(var(22)), if(exists(and(var(22), having(choice(name)))), move(var(22), hand),
      move(var(22), library_bottom)))))
