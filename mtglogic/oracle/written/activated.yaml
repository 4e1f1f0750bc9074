- card: Hex Parasite
  lines: 1
  key: dbd468ae9c32730d
  means:
  - activated(battlefield, mana(and(pips(x, 1), pips(phyrexian(b), 1))),
      targeting(1, 1, 1, in(battlefield),
        seq(remove_among(target(1), any, 0, x),
          apply(self, pump(total(this_way(event(counters_removed(any), any, any, any))), 0), end_of_turn))))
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
- card: Temple of Power
  lines: 3
  key: 138b4422e2dabf7a
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 2), pips(r, 1))), tap_symbol,
        only_if(compare(total(this_turn(event(damage(noncombat), colour(r), you, any))), ge, 4)), sorcery_timing),
      transform(self))
- card: War Room
  lines: 2
  key: 309d08930148ab35
  means:
  - activated(battlefield,
      and(mana(pips(generic, 3)), tap_symbol, pay_life(count(commander_identity)),
        only_if(exists(and(commander, owned_by(you))))),
      draw(you, 1))
- card: Selvala, Explorer Returned
  lines: 1
  key: c8c4189719efc950
  means:
  - activated(battlefield, tap_symbol,
      seq(top(11, players, 1), reveal(var(11)),
        add(you, scaled(count(and(var(11), non(type(land)))), pips(g, 1)), free),
        gain_life(you, count(and(var(11), non(type(land))))), draw(players, 1)))
- card: Eladamri, Korvecdal
  lines: 3
  key: 28b50c99e53d757a
  means:
  - activated(battlefield,
      and(mana(pips(g, 1)), tap_symbol,
        seq(choose(31, you, 2, 2, and(in(battlefield), non(tapped), type(creature), controlled_by(you))),
          tap(var(31))),
        only_if(exists(and(you, active_player)))),
      seq(
        one_of(you, and(option(1, choose(32, you, 1, 1, and(in(hand), owned_by(you)))), option(2, top(32, you, 1)))),
        reveal(var(32)), put(and(var(32), type(creature)), under(you))))
- card: Elixir of Immortality
  lines: 1
  key: fd283e4c8724d1f8
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol),
      seq(gain_life(you, 5), move(or(self, and(in(graveyard), owned_by(you))), library_bottom_random),
        shuffle(or(you, owner(self)))))
- card: Endless Atlas
  lines: 1
  key: 9f7ee40daf46c7b5
  means:
  - activated(battlefield,
      and(mana(pips(generic, 2)), tap_symbol,
        only_if(compare(most_sharing(name, and(in(battlefield), type(land), controlled_by(you))), ge, 3))),
      draw(you, 1))
- card: Nissa, Steward of Elements
  lines: 2
  key: 1bc8725c1dbb2652
  means:
  - activated(battlefield, loyalty(0),
      seq(top(21, you, 1), reveal(var(21)),
        if(
          exists(
            and(var(21), or(type(land), and(type(creature), stat(mana_value, le, sum(counters("loyalty"), self)))))),
          may(you, put(var(21), under(you))), nothing)))
- card: Forge of Heroes
  lines: 2
  key: d7779fcc2b18b275
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(battlefield), commander, objects(this_turn(event(enters, any, any, any)))),
        together(
          seq(put_counters(and(target(1), type(creature)), pt(1, 1), 1),
            put_counters(and(target(1), type(planeswalker)), "loyalty", 1)))))
- card: Zack Fair
  lines: 2
  key: f6f0580ef9f90582
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), sacrifice(self)),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(apply(target(1), gain(keyword(indestructible)), end_of_turn), same_counters(self, target(1)),
          choose(21, you, 1, 1, and(in(battlefield), subtype(artifact, "Equipment"), attached_to(self))),
          attach(var(21), target(1)))))
- card: Campfire
  lines: 2
  key: 8d5203f1c50362e6
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, move(self, exile)),
      seq(move(and(commander, owned_by(you), or(in(command), in(graveyard))), hand),
        move(and(in(graveyard), owned_by(you)), library_bottom_random), shuffle(you)))
- card: Fractured Powerstone
  lines: 2
  key: 87873de43ba792a7
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing), nothing)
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
- card: Daxos the Returned
  lines: 2
  key: a086d35a9c4ee1e5
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(w, 1), pips(b, 1))),
      create(you, 1,
        token(
          and(name("Spirit Token"), colour(w), colour(b), subtype(creature, "Spirit"), type(enchantment),
            type(creature), power(0), toughness(0),
            ability(id(1, 1),
              defining(
                and(base_power(sum(counters("experience"), you)), base_toughness(sum(counters("experience"), you))))))),
        nothing))
- card: Liliana, Dreadhorde General
  lines: 4
  key: dac5d4d8603ca624
  means:
  - activated(battlefield, loyalty(-9),
      for_each(41, opponents(you),
        seq(remember(42, and(in(battlefield), controlled_by(var(41)))),
          choose(43, var(41), 1, 1, and(var(42), type(artifact))),
          choose(44, var(41), 1, 1, and(var(42), type(battle))),
          choose(45, var(41), 1, 1, and(var(42), type(creature))),
          choose(46, var(41), 1, 1, and(var(42), type(enchantment))),
          choose(47, var(41), 1, 1, and(var(42), type(land))),
          choose(48, var(41), 1, 1, and(var(42), type(planeswalker))),
          sacrifice(except(var(42), or(var(43), var(44), var(45), var(46), var(47), var(48)))))))
- card: The Black Gate
  lines: 3
  key: 59831f64cf06ba5a
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(b, 1))), tap_symbol),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(choose(31, you, 1, 1, and(players, stat(life, eq, greatest(life, players)))),
          apply(target(1), rule(cant_be_blocked_by(controlled_by(var(31)))), end_of_turn))))
- card: Siren Stormtamer
  lines: 2
  key: c4a901637c6a83df
  means:
  - activated(battlefield, and(mana(pips(u, 1)), sacrifice(self)),
      targeting(1, 1, 1,
        and(or(spell, stacked(activated), stacked(triggered)),
          targets(or(you, and(in(battlefield), type(creature), controlled_by(you))))),
        counter(target(1))))
- card: Kwain, Itinerant Meddler
  lines: 1
  key: 564f36c93380cd08
  means:
  - activated(battlefield, tap_symbol,
      seq(for_each(11, players, may(var(11), draw(var(11), 1))),
        gain_life(actors(this_way(event(drawn, any, any, any))), 1)))
- card: Goblin Welder
  lines: 1
  key: a961967c7b4972cd
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(battlefield), type(artifact)),
        targeting(2, 1, 1, and(in(graveyard), card, type(artifact), owned_by(controller(target(1)))),
          if(both(exists(target(1)), exists(target(2))),
            together(seq(sacrifice(target(1)), put(target(2), under_owner))), nothing))))
- card: Whip of Erebos
  lines: 2
  key: 8f1faaac21e7638e
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(b, 2))), tap_symbol, sorcery_timing),
      targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you)),
        seq(put(target(1), under(you)), remember(21, found_in(battlefield, target(1))),
          apply(var(21), gain(keyword(haste)), forever),
          install(triggered(anywhere, event(begins(end), any, any, any), move(var(21), exile)), once(forever)),
          install(replacement(anywhere, event(moves(battlefield, anywhere), var(21), any, any), to_zone(exile)),
            while(exists(and(var(21), in(battlefield))))))))
- card: Tasigur, the Golden Fang
  lines: 2
  key: 9c764c1aaf23a34f
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(hybrid(g, u), 2))),
      seq(mill(you, 2), choose(21, you, 1, 1, opponents(you)),
        choose(22, var(21), 1, 1, and(in(graveyard), card, non(type(land)), owned_by(you))), move(var(22), hand)))
- card: Mount Doom
  lines: 3
  key: d4f4e13b3e088539
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 5), pips(b, 1), pips(r, 1))), tap_symbol,
        seq(choose(31, you, 1, 1, and(in(battlefield), supertype(legendary), type(artifact), controlled_by(you))),
          sacrifice(or(self, var(31)))),
        sorcery_timing),
      seq(choose(32, you, 0, 2, and(in(battlefield), type(creature))),
        destroy(except(and(in(battlefield), type(creature)), var(32)))))
- card: Asmodeus the Archfiend
  lines: 3
  key: 4fcb2cb217bb0ffc
  means:
  - activated(battlefield, mana(pips(b, 1)),
      seq(let(x, count(and(in(exile), linked(exiled)))), move(and(in(exile), linked(exiled)), hand),
        lose_life(you, x)))
- card: Baba Lysaga, Night Witch
  lines: 1
  key: 5a5fcc84e124bbe8
  means:
  - activated(battlefield,
      and(tap_symbol, seq(choose(11, you, 0, 3, and(in(battlefield), controlled_by(you))), sacrifice(var(11)))),
      if(compare(distinct(type, var(11)), ge, 3),
        seq(lose_life(opponents(you), 3), gain_life(you, 3), draw(you, 3)), nothing))
- card: Chandra Ablaze
  lines: 3
  key: bf0fc166a5dce1c8
  means:
  - activated(battlefield, loyalty(-7),
      cast_each_now(you, and(in(graveyard), card, colour(r), or(type(instant), type(sorcery)), owned_by(you)),
        unpaid))
- card: Izzet Chemister
  lines: 3
  key: 727e86b4130f70fc
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(r, 1))), tap_symbol, sacrifice(self)),
      cast_each_now(you, and(in(exile), linked(exiled)), unpaid))
- card: Giver of Runes
  lines: 1
  key: 4a701ac8286e4483
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self),
        one_of(you,
          and(option(1, apply(target(1), gain(keyword(protection(colourless))), end_of_turn)),
            option(2,
              seq(choose_value(colour, you, any),
                apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))))
- card: Jeweled Spirit
  lines: 2
  key: 4380f6aa6664c81e
  means:
  - activated(battlefield,
      seq(choose(21, you, 2, 2, and(in(battlefield), type(land), controlled_by(you))), sacrifice(var(21))),
      one_of(you,
        and(option(1, apply(self, gain(keyword(protection(type(artifact)))), end_of_turn)),
          option(2,
            seq(choose_value(colour, you, any),
              apply(self, gain(keyword(protection(having(choice(colour))))), end_of_turn))))))
- card: Jace's Archivist
  lines: 1
  key: c777c4c92a341061
  means:
  - activated(battlefield, and(mana(pips(u, 1)), tap_symbol),
      seq(discard(and(in(hand), owned_by(players))),
        let(x,
          greatest(
            owning(
              or(objects(this_way(event(discarded, any, any, any))),
                successors(objects(this_way(event(discarded, any, any, any)))))),
            players)),
        draw(players, x)))
- card: Kogla and Yidaro
  lines: 4
  key: 19078db7a149f7d9
  means:
  - activated(hand, and(mana(and(pips(generic, 2), pips(r, 1), pips(g, 1))), discard(self)),
      targeting(1, 0, 1, and(in(battlefield), or(type(artifact), type(enchantment))),
        seq(destroy(target(1)), move(found_in(graveyard, self), library_bottom_random), shuffle(you), draw(you, 1))))
- card: Professor Onyx
  lines: 4
  key: 751acb9100a68e1b
  means:
  - activated(battlefield, loyalty(-8),
      repeat(7,
        for_each(41, opponents(you),
          offer(var(41), seq(choose(42, var(41), 1, 1, and(in(hand), owned_by(var(41)))), discard(var(42))),
            nothing, lose_life(var(41), 3)))))
- card: Skrelv, Defector Mite
  lines: 3
  key: b845d784734d1bb7
  means:
  - activated(battlefield, and(mana(pips(phyrexian(w), 1)), tap_symbol),
      targeting(1, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self),
        seq(choose_value(colour, you, any),
          apply(target(1),
            and(gain(keyword(toxic(1))), gain(keyword(hexproof_from(having(choice(colour))))),
              rule(cant_be_blocked_by(having(choice(colour))))),
            end_of_turn))))
- card: The Eternal Wanderer
  lines: 2
  key: a7aea0d9a95ab22b
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 0, 1, and(in(battlefield), or(type(artifact), type(creature))),
        if(exists(target(1)),
          seq(move(target(1), exile),
            install(
              triggered(anywhere, event(begins(end), any, owner(target(1)), any), put(target(1), under_owner)),
              once(forever))),
          nothing)))
- card: The Eternal Wanderer
  lines: 4
  key: 94e0b63f907eaeb0
  means:
  - activated(battlefield, loyalty(-4),
      for_each(41, players,
        seq(choose(42, you, 1, 1, and(in(battlefield), type(creature), controlled_by(var(41)))),
          sacrifice(except(and(in(battlefield), type(creature), controlled_by(var(41))), var(42))))))
- card: Grimoire of the Dead
  lines: 2
  key: 1c32eeb5cd9b2a6b
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(self, "study", 3), sacrifice(self)),
      put(and(in(graveyard), card, type(creature)),
        and(under(you), being(and(add(colour(b)), add(subtype(creature, "Zombie")))))))
- card: Clay Golem
  lines: 1
  key: 2402e3285a12e8fe
  means:
  - activated(battlefield, and(mana(pips(generic, 6)), roll(8)), monstrosity(self, number(result)))
- card: Scroll of Fate
  lines: 1
  key: 918776355ae61dcd
  means:
  - activated(battlefield, tap_symbol,
      seq(choose(11, you, 1, 1, and(in(hand), owned_by(you))), manifest(you, var(11))))
- card: Underdark Rift
  lines: 2
  key: 363d94640bb28905
  means:
  - activated(battlefield, and(mana(pips(generic, 5)), tap_symbol, move(self, exile), sorcery_timing),
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature), type(planeswalker))),
        seq(roll(10), move(target(1), library_at(plus(number(result), 1))))))
- card: Goblin Charbelcher
  lines: 1
  key: cd86570f9e142763
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol),
      targeting(1, 1, 1, any_target,
        seq(dig(11, you, 1, type(land)), reveal(var(11)),
          damage(self, target(1),
            times(when(exists(and(var(11), subtype(land, "Mountain"))), 2, 1), count(and(var(11), non(type(land)))))),
          arranged_by(you, move(var(11), library_bottom)))))
- card: Soul Separator
  lines: 1
  key: b9f8702400574d1f
  means:
  - activated(battlefield, and(mana(pips(generic, 5)), tap_symbol, sacrifice(self)),
      targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you)),
        seq(move(target(1), exile),
          create(you, 1,
            copy_of(target(1),
              and(base_power(1), base_toughness(1), add(subtype(creature, "Spirit")), gain(keyword(flying)))),
            nothing),
          create(you, 1,
            sized(token(and(name("Zombie Token"), colour(b), subtype(creature, "Zombie"), type(creature))),
              sum(power, target(1)), sum(toughness, target(1))),
            nothing))))
- card: Calix, Destiny's Hand
  lines: 2
  key: 0504d6935ee1e3d3
  means:
  - activated(battlefield, loyalty(-3),
      targeting(1, 1, 1,
        and(in(battlefield), or(type(creature), type(enchantment)), controlled_by(except(players, you))),
        targeting(2, 1, 1, and(in(battlefield), type(enchantment), controlled_by(you)),
          exile_until_leaves(target(1), target(2)))))
- card: Dihada, Binder of Wills
  lines: 2
  key: 4024602a05c32a8c
  means:
  - activated(battlefield, loyalty(-3),
      seq(top(21, you, 4), reveal(var(21)), choose(22, you, 0, unlimited, and(var(21), supertype(legendary))),
        move(var(22), hand), move(except(var(21), var(22)), graveyard),
        create(you, count(this_way(event(moves(library, graveyard), any, any, any))), predefined("Treasure"),
          nothing)))
- card: The Peregrine Dynamo
  lines: 2
  key: 5755fff9311a43db
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol),
      targeting(1, 1, 1,
        and(or(stacked(activated), stacked(triggered)), controlled_by(you),
          from_source(except(and(supertype(legendary), non(commander)), self))),
        copy_spell(you, target(1), new_targets)))
- card: Scavenged Brawler
  lines: 2
  key: b80837e1d37366a4
  means:
  - activated(graveyard, and(mana(pips(generic, 5)), move(self, exile), sorcery_timing),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        together(
          seq(put_counters(target(1), pt(1, 1), 4), put_counters(target(1), keyword(flying), 1),
            put_counters(target(1), keyword(vigilance), 1), put_counters(target(1), keyword(trample), 1),
            put_counters(target(1), keyword(lifelink), 1)))))
- card: Smelting Vat
  lines: 1
  key: 505fada76a9a16b3
  means:
  - activated(battlefield,
      and(mana(pips(generic, 1)), tap_symbol,
        seq(choose(11, you, 1, 1, except(and(in(battlefield), type(artifact), controlled_by(you)), self)),
          sacrifice(var(11)))),
      seq(top(12, you, 8), reveal(var(12)),
        choose(13, you, 0, 2, and(var(12), type(artifact), non(type(creature)))),
        require(compare(sum(mana_value, var(13)), le, sum(mana_value, var(11)))), put(var(13), under(you)),
        move(and(var(12), in(library)), library_bottom_random)))
- card: Dack Fayden
  lines: 3
  key: b01f7ce495e85126
  means:
  - activated(battlefield, loyalty(-6),
      emblem(you,
        ability(id(1, 1),
          triggered(battlefield, event(cast, targets(in(battlefield)), you, any),
            apply(and(in(battlefield), targets_of(var(object))), control(you), forever)))))
- card: Eden, Seat of the Sanctum
  lines: 2
  key: dd70ebbb18b7593b
  means:
  - activated(battlefield, and(mana(pips(generic, 5)), tap_symbol),
      seq(mill(you, 2),
        offer(you, sacrifice(self),
          reflexive(
            targeting(1, 1, 1, except(and(in(graveyard), card, permanent_type, owned_by(you)), self),
              move(target(1), hand))),
          nothing)))
- card: Jared Carthalion
  lines: 2
  key: 4051647f12c0ffb4
  means:
  - activated(battlefield, loyalty(-3),
      targeting(1, 0, 2, and(in(battlefield), type(creature)),
        for_each(21, target(1), put_counters(var(21), pt(1, 1), distinct(colour, var(21))))))
- card: Jared Carthalion
  lines: 3
  key: c7cbd923e7c7f614
  means:
  - activated(battlefield, loyalty(-6),
      targeting(1, 1, 1, and(in(graveyard), card, multicoloured, owned_by(you)),
        seq(move(target(1), hand),
          if(compare(distinct(colour, target(1)), eq, 5),
            seq(draw(you, 1), create(you, 2, predefined("Treasure"), nothing)), nothing))))
- card: The War in Heaven
  lines: 4
  key: 71b25f211d696629
  means:
  - triggered(battlefield, chapter(3),
      targeting(1, 0, 3, and(in(graveyard), card, type(creature), owned_by(you)),
        target_set(1, total_at_most(mana_value, 8),
          put(target(1), and(under(you), counters("necrodermis", 1), being(add(type(artifact))))))))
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
- card: Endurance Bobblehead
  lines: 2
  key: 16b5a370f14159fe
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, sorcery_timing),
      targeting(1, 0, count(and(in(battlefield), subtype(artifact, "Bobblehead"), controlled_by(you))),
        and(in(battlefield), type(creature), controlled_by(you)),
        apply(target(1), and(pump(1, 0), gain(keyword(indestructible))), end_of_turn)))
- card: Lukka, Bound to Ruin
  lines: 4
  key: 6ff0afac797c83b8
  means:
  - activated(battlefield, loyalty(-4),
      targeting(1, 0, greatest(power, and(in(battlefield), type(creature), controlled_by(you))),
        and(in(battlefield), or(type(creature), type(planeswalker))),
        dividing(1, greatest(power, and(in(battlefield), type(creature), controlled_by(you))),
          damage_divided(self, 1))))
- card: The Beamtown Bullies
  lines: 2
  key: e7304520b764f8a8
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(opponents(you), active_player),
        targeting(2, 1, 1, and(in(graveyard), card, non(supertype(legendary)), type(creature), owned_by(you)),
          if(exists(target(1)),
            seq(put(target(2), under(target(1))), remember(21, found_in(battlefield, target(2))),
              apply(var(21), gain(keyword(haste)), forever), goad(you, var(21)),
              install(triggered(anywhere, event(begins(end), any, any, any), move(var(21), exile)), once(forever))),
            nothing))))
- card: Aetheric Amplifier
  lines: 2
  key: 77f1aca60a6fd080
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol, sorcery_timing),
      modal(1, 1,
        and(mode(1, targeting(1, 1, 1, in(battlefield), double_counters(target(1), any))),
          mode(2, double_counters(you, any)))))
- card: Magus of the Balance
  lines: 1
  key: a31764d21d91dfbc
  means:
  - activated(battlefield, and(mana(and(pips(generic, 4), pips(w, 1))), tap_symbol, sacrifice(self)),
      seq(let(x, least(controlling(type(land)), players)),
        choose(11, players, x, x, and(in(battlefield), type(land), controlled_by(var(chooser)))),
        sacrifice(except(and(in(battlefield), type(land)), var(11))), let(x, least(hand_size, players)),
        choose(12, players, x, x, and(in(hand), owned_by(var(chooser)))), discard(except(in(hand), var(12))),
        let(x, least(controlling(type(creature)), players)),
        choose(13, players, x, x, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(except(and(in(battlefield), type(creature)), var(13)))))
- card: Oft-Nabbed Goat
  lines: 2
  key: 9021ea1c6dbedec6
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any),
      intervening(exists(and(self, with_counter(pt(-1, -1)))),
        seq(draw(owner(self), sum(counters(pt(-1, -1)), self)),
          lose_life(except(players, owner(self)), sum(counters(pt(-1, -1)), self)))))
- card: Tevesh Szat, Doom of Fools
  lines: 3
  key: c725660eca0a4da2
  means:
  - activated(battlefield, loyalty(-10),
      seq(apply(and(in(battlefield), commander), control(you), forever),
        put(and(in(command), commander), under(you))))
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
- card: Izzet Generatorium
  lines: 1
  key: 2e157a5de51e9d4a
  means:
  - replacement(battlefield, event(counters_put("energy"), you, any, any), resize(plus(number(amount), 1)))
- card: Izzet Generatorium
  lines: 2
  key: 1e94029251d1ec9e
  means:
  - activated(battlefield,
      and(tap_symbol, only_if(compare(total(this_turn(event(counters_removed("energy"), you, any, any))), ge, 4))),
      draw(you, 1))
- card: Bag of Devouring
  lines: 3
  key: 3e4b0441805f56d5
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, sacrifice(self)),
      seq(roll(10), choose(31, you, 0, number(result), and(in(exile), linked(exiled))), move(var(31), hand)))
- card: Coin of Fate
  lines: 2
  key: 690ba2193e6eb6b8
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 3), pips(w, 1))), tap_symbol,
        seq(choose(21, you, 2, 2, and(in(graveyard), card, type(creature), owned_by(you))), move(var(21), exile)),
        sacrifice(self)),
      seq(choose(22, you, 1, 1, opponents(you)), choose(23, var(22), 1, 1, found_in(exile, var(21))),
        move(var(23), library_bottom), put(found_in(exile, var(21)), and(tapped, under(you))), become_monarch(you)))
- card: "Summon: Yojimbo"
  lines: 2
  key: 26facf151adcf44d
  means:
  - triggered(battlefield, chapter(1),
      targeting(1, 1, 1,
        and(in(battlefield), controlled_by(opponents(you)),
          or(type(artifact), type(enchantment), and(type(creature), tapped))),
        move(target(1), exile)))
- card: "Summon: Yojimbo"
  lines: 3
  key: 8e008e27fd28965d
  means:
  - triggered(battlefield, chapter(2),
      ongoing(and(in(battlefield), type(creature)), rule(attack_cost(you, mana(pips(generic, 2)))), your_next_turn))
  - triggered(battlefield, chapter(3),
      ongoing(and(in(battlefield), type(creature)), rule(attack_cost(you, mana(pips(generic, 2)))), your_next_turn))
- card: Azor's Gateway
  lines: 1
  key: 6e648bd4fde767a0
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol),
      seq(draw(you, 1), choose(11, you, 1, 1, and(in(hand), card, owned_by(you))), move(var(11), exile),
        if(compare(different(mana_value, and(in(exile), linked(exiled))), ge, 5),
          seq(gain_life(you, 5), untap(self), transform(self)), nothing)))
- card: Chandra, Fire of Kaladesh
  lines: 2
  key: bae50bf8f8519325
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(damage(self, target(1), 1),
          if(compare(total(this_turn(event(damage(any), self, any, any))), ge, 3),
            seq(move(self, exile), put(self, and(transformed, under_owner))), nothing))))
- card: Chandra, Roaring Flame
  lines: 3
  key: 6fefba69e4b8ad7d
  means:
  - activated(battlefield, loyalty(-7),
      seq(damage(self, opponents(you), 6),
        emblem(and(players, others(this_way(event(damage(any), any, any, any)))),
          ability(id(1, 1), triggered(battlefield, event(begins(upkeep), any, you, any), damage(self, you, 3))))))
- card: Littjara Mirrorlake
  lines: 3
  key: 736aff83aacfa912
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 2), pips(g, 2), pips(u, 1))), tap_symbol, sacrifice(self), sorcery_timing),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        create(you, 1, copy_of(target(1), nothing), counters(pt(1, 1), 1))))
- card: Nicol Bolas, the Arisen
  lines: 4
  key: aa5591235d631ef5
  means:
  - activated(battlefield, loyalty(-12),
      targeting(1, 1, 1, players,
        seq(bottom(41, target(1)), move(except(and(in(library), owned_by(target(1))), var(41)), exile))))
- card: Yes Man, Personal Securitron
  lines: 1
  key: dcb5b7ac0518162c
  means:
  - activated(battlefield, and(tap_symbol, only_if(exists(and(you, active_player)))),
      targeting(1, 1, 1, opponents(you),
        if(exists(except(and(self, in(battlefield)), controlled_by(target(1)))),
          seq(apply(self, control(target(1)), forever),
            reflexive(seq(draw(you, 2), put_counters(self, "quest", 1)))),
          nothing)))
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
- card: The Caves of Androzani
  lines: 3
  key: 1467a7eb40708bb4
  means:
  - triggered(battlefield, chapter(2),
      together(
        for_each(31, and(in(battlefield), with_counter(any), non(subtype(enchantment, "Saga"))),
          may(you, more_counters(var(31), one_kind)))))
  - triggered(battlefield, chapter(3),
      together(
        for_each(31, and(in(battlefield), with_counter(any), non(subtype(enchantment, "Saga"))),
          may(you, more_counters(var(31), one_kind)))))
- card: Animation Module
  lines: 2
  key: 8e45a182b17fad2c
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol),
      targeting(1, 1, 1, or(in(battlefield), players), more_counters(target(1), one_kind)))
- card: Powerful Broker
  lines: 1
  key: 226f443617eca18f
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing),
      targeting(1, 1, 1, or(in(battlefield), players), more_counters(target(1), each_kind)))
- card: Derevi, Empyrial Tactician
  lines: 3
  key: 792e9a93351133a5
  means:
  - activated(command, mana(and(pips(generic, 1), pips(g, 1), pips(w, 1), pips(u, 1))), put(self, under(you)))
- card: Mogg Assassin
  lines: 1
  key: 648da4f4ede3a072
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        aimed_by(2, controller(target(1)),
          targeting(2, 1, 1, and(in(battlefield), type(creature)), flip(destroy(target(1)), destroy(target(2)))))))
- card: Confession Dial
  lines: 2
  key: d639a39bf4acb810
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(graveyard), card, supertype(legendary), type(creature), owned_by(you)),
        apply(target(1),
          gain(
            keyword(
              escape(
                and(own_mana_cost,
                  seq(choose(21, you, 3, 3, except(and(in(graveyard), card, owned_by(you)), self)),
                    move(var(21), exile)))))),
          end_of_turn)))
- card: Strax, Sontaran Nurse
  lines: 2
  key: 4818ecce1968e619
  means:
  - activated(battlefield,
      and(mana(pips(generic, 2)), tap_symbol,
        seq(choose(21, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(you))), sacrifice(var(21)))),
      seq(choose_random(22, you, 1, players),
        reflexive(
          targeting(1, 1, 1, except(and(in(battlefield), type(creature), controlled_by(var(22))), self),
            fight(self, target(1))))))
- card: Balthor the Defiled
  lines: 2
  key: 5ecb77f358274d4f
  means:
  - activated(battlefield, and(mana(pips(b, 3)), move(self, exile)),
      put(and(in(graveyard), card, type(creature), or(colour(b), colour(r))), under_owner))
- card: Mossbridge Troll
  lines: 2
  key: 5779db17a43d3464
  means:
  - activated(battlefield,
      seq(
        choose(21, you, 0, unlimited,
          except(and(in(battlefield), non(tapped), type(creature), controlled_by(you)), self)),
        require(compare(sum(power, var(21)), ge, 10)), tap(var(21))),
      apply(self, pump(20, 20), end_of_turn))
- card: The Capitoline Triad
  lines: 2
  key: a63e9209b89c6286
  means:
  - activated(battlefield,
      seq(
        choose(21, you, 0, unlimited,
          and(in(graveyard), card, or(type(artifact), supertype(legendary), subtype(enchantment, "Saga")),
            owned_by(you))),
        require(compare(sum(mana_value, var(21)), ge, 30)), move(var(21), exile)),
      emblem(you,
        ability(id(1, 1),
          continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)),
            and(base_power(9), base_toughness(9))))))
- card: Simic Guildmage
  lines: 2
  key: 3cf36f2bd178cc9f
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(g, 1))),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 1, 1,
          except(and(in(battlefield), type(creature), controlled_by(controller(target(1)))), target(1)),
          if(both(exists(and(target(1), with_counter(pt(1, 1)))), exists(target(2))),
            seq(remove_counters(target(1), pt(1, 1), 1), put_counters(target(2), pt(1, 1), 1)), nothing))))
- card: Simic Guildmage
  lines: 3
  key: a63a85c401d4f2d3
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(u, 1))),
      targeting(1, 1, 1, and(in(battlefield), subtype(enchantment, "Aura"), attached_to(in(battlefield))),
        seq(
          choose(31, you, 1, 1,
            and(except(and(in(battlefield), controlled_by(controller(bearing(target(1))))), bearing(target(1))),
              could_bear(target(1)))),
          attach(target(1), var(31)))))
- card: Crown of the Ages
  lines: 1
  key: 3d133f16705212e4
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol),
      targeting(1, 1, 1,
        and(in(battlefield), subtype(enchantment, "Aura"), attached_to(and(in(battlefield), type(creature)))),
        seq(
          choose(11, you, 1, 1,
            and(except(and(in(battlefield), type(creature)), bearing(target(1))), could_bear(target(1)))),
          attach(target(1), var(11)))))
- card: The Horus Heresy
  lines: 4
  key: 3f9a2001d1ef5a41
  means:
  - triggered(battlefield, chapter(3),
      seq(choose(41, players, 1, 1, and(in(battlefield), type(creature))), destroy(var(41))))
- card: There and Back Again
  lines: 4
  key: 55a988c7306c7ecf
  means:
  - triggered(battlefield, chapter(3),
      create(you, 1,
        token(
          and(name("Smaug"), supertype(legendary), colour(r), subtype(creature, "Dragon"), type(creature),
            power(6), toughness(6), ability(id(1, 1), keyword(flying)), ability(id(1, 2), keyword(haste)),
            ability(id(1, 3),
              triggered(battlefield, event(moves(battlefield, graveyard), self, any, any),
                create(you, 14, predefined("Treasure"), nothing))))),
        nothing))
- card: Myriad Landscape
  lines: 3
  key: e993bdc8251ea6d2
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, sacrifice(self)),
      seq(search(31, you, 0, 2, and(in(library), supertype(basic), type(land), owned_by(you))),
        require(either(compare(count(var(31)), le, 1), compare(most_sharing(basic_land_type, var(31)), eq, 2))),
        put(var(31), and(tapped, under(you))), shuffle(you)))
- card: Simic Manipulator
  lines: 2
  key: de2509a784875269
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(self, pt(1, 1), x), least_x(1)),
      targeting(1, 1, 1, and(in(battlefield), type(creature), stat(power, le, x)),
        apply(target(1), control(you), forever)))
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
- card: Ashiok, Nightmare Weaver
  lines: 3
  key: 672be15e228e003e
  means:
  - activated(battlefield, loyalty(-10), move(and(or(in(hand), in(graveyard)), owned_by(opponents(you))), exile))
- card: Ashnod's Cylix
  lines: 1
  key: 8429de37a3d0b48a
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol),
      targeting(1, 1, 1, players,
        seq(top(11, target(1), 3), choose(12, target(1), 1, 1, var(11)), move(except(var(11), var(12)), exile))))
- card: Ballista Wielder
  lines: 1
  key: 520dcecbabc682f1
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(r, 1))),
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 1),
          apply(and(type(creature), others(this_way(event(damage(any), any, any, any)))), rule(cant_block),
            end_of_turn))))
- card: Banshee
  lines: 1
  key: d5daedec4a16b2ae
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol),
      targeting(1, 1, 1, any_target,
        damages(and(damage(self, target(1), half(down, x)), damage(self, you, half(up, x))))))
- card: Blademane Baku
  lines: 2
  key: fddf299454377d82
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), remove_counters(self, "ki", x)),
      apply(self, pump(times(2, x), 0), end_of_turn))
- card: Geistflame Reservoir
  lines: 2
  key: 77791a7462b21c30
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 1), pips(r, 1))), tap_symbol, remove_counters(self, "charge", x)),
      targeting(1, 1, 1, any_target, damage(self, target(1), x)))
- card: The Astonishing Ant-Man
  lines: 2
  key: dbe27dc6c0f116e9
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 2), pips(g, 1))), tap_symbol, remove_counters(self, pt(1, 1), x)),
      create(you, x,
        token(
          and(name("Insect Token"), colour(g), subtype(creature, "Insect"), type(creature), power(1), toughness(1))),
        nothing))
- card: Bullseye, Death Dealer
  lines: 2
  key: 11a35b860180acf4
  means:
  - activated(battlefield,
      and(mana(pips(generic, 3)), tap_symbol,
        either_cost(
          seq(choose(21, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(you))), sacrifice(var(21))),
          seq(choose(22, you, 1, 1, and(in(hand), card, non(type(land)), owned_by(you))), discard(var(22))))),
      targeting(1, 1, 1, any_target, damage(self, target(1), 2)))
- card: Tidal Control
  lines: 2
  key: a1086343ab32e732
  means:
  - activated(battlefield, and(either_cost(pay_life(2), mana(pips(generic, 2))), any_player),
      targeting(1, 1, 1, and(spell, or(colour(r), colour(g))), counter(target(1))))
- card: Cavernous Maw
  lines: 2
  key: 5658eb8c02f950f7
  means:
  - activated(battlefield,
      and(mana(pips(generic, 2)),
        only_if(
          compare(
            plus(count(except(and(in(battlefield), subtype(land, "Cave"), controlled_by(you)), self)),
              count(and(in(graveyard), card, subtype(land, "Cave"), owned_by(you)))),
            ge, 3))),
      apply(self, and(base_power(3), base_toughness(3), add(subtype(creature, "Elemental")), add(type(creature))),
        end_of_turn))
- card: Coalborn Entity
  lines: 1
  key: 48b3c94958a2dff9
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(r, 1))),
      targeting(1, 1, 1,
        or(players, and(in(battlefield), type(planeswalker)), and(in(battlefield), type(creature), token)),
        damage(self, target(1), 1)))
- card: Credit Voucher
  lines: 1
  key: e0cde8bd74a5d5e0
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, sacrifice(self)),
      seq(choose(11, you, 0, unlimited, and(in(hand), owned_by(you))), move(var(11), library_bottom_random),
        shuffle(you), draw(you, count(var(11)))))
- card: Crowd of True Believers
  lines: 1
  key: fb617ed9f6e019c8
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1,
        provided(compare(count(and(in(battlefield), attacking)), eq, 1),
          and(in(battlefield), attacking, type(creature), controlled_by(you))),
        seq(apply(target(1), pump(1, 0), end_of_turn), gain_life(you, 1))))
- card: Crown of Doom
  lines: 2
  key: f4055ef71a521810
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), only_if(exists(and(you, active_player)))),
      targeting(1, 1, 1, except(players, owner(self)), apply(self, control(target(1)), forever)))
- card: Daretti, Ingenious Iconoclast
  lines: 3
  key: 74dd10b1cd3cb036
  means:
  - activated(battlefield, loyalty(-6),
      targeting(1, 1, 1, or(and(in(graveyard), card, type(artifact)), and(in(battlefield), type(artifact))),
        create(you, 3, copy_of(target(1), nothing), nothing)))
- card: Discerning Financier
  lines: 2
  key: 23653a007edf452a
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(w, 1))),
      targeting(1, 1, 1, and(in(battlefield), subtype(artifact, "Treasure"), controlled_by(you)),
        seq(choose(21, you, 1, 1, except(players, you)), apply(target(1), control(var(21)), forever), draw(you, 1))))
- card: Dragonspark Reactor
  lines: 2
  key: 092f9c1a43d6d7b3
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), sacrifice(self)),
      targeting(1, 1, 1, players,
        targeting(2, 0, 1, and(in(battlefield), type(creature)),
          damage(self, or(target(1), target(2)), sum(counters("charge"), self)))))
- card: Dreams of the Dead
  lines: 1
  key: 0f8f7596793a77bb
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(u, 1))),
      targeting(1, 1, 1, and(in(graveyard), card, or(colour(w), colour(b)), type(creature), owned_by(you)),
        seq(put(target(1), under(you)), remember(11, found_in(battlefield, target(1))),
          apply(var(11), gain(keyword(cumulative_upkeep(mana(pips(generic, 2))))), forever),
          install(replacement(anywhere, event(moves(battlefield, anywhere), var(11), any, any), to_zone(exile)),
            while(exists(and(var(11), in(battlefield))))))))
- card: The Argent Etchings
  lines: 4
  key: fce312c1a1ce67ce
  means:
  - triggered(battlefield, chapter(3),
      seq(destroy(except(in(battlefield), or(self, type(artifact), type(land), subtype(creature, "Phyrexian")))),
        move(self, exile), put(self, under(you))))
- card: Elixir
  lines: 2
  key: 9f9dcad33b994af6
  means:
  - activated(battlefield, and(mana(pips(generic, 5)), tap_symbol, move(self, exile)),
      seq(move(and(in(graveyard), card, non(type(land)), owned_by(you)), library_bottom_random), shuffle(you),
        gain_life(you, count(this_way(event(moves(graveyard, library), any, any, any))))))
- card: Elspeth Resplendent
  lines: 1
  key: 3734e0e85db6b6c1
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 0, 1, and(in(battlefield), type(creature)),
        one_of(you,
          and(
            option(1,
              together(seq(put_counters(target(1), pt(1, 1), 1), put_counters(target(1), keyword(flying), 1)))),
            option(2,
              together(seq(put_counters(target(1), pt(1, 1), 1), put_counters(target(1), keyword(first_strike), 1)))),
            option(3,
              together(seq(put_counters(target(1), pt(1, 1), 1), put_counters(target(1), keyword(lifelink), 1)))),
            option(4,
              together(seq(put_counters(target(1), pt(1, 1), 1), put_counters(target(1), keyword(vigilance), 1))))))))
- card: Elspeth Tirel
  lines: 3
  key: c2284853984fa3ba
  means:
  - activated(battlefield, loyalty(-5), destroy(except(in(battlefield), or(self, type(land), token))))
- card: Estrid, the Masked
  lines: 1
  key: 1911b2a498be4edd
  means:
  - activated(battlefield, loyalty(2),
      untap(and(in(battlefield), controlled_by(you), bearing(and(in(battlefield), subtype(enchantment, "Aura"))))))
- card: Estrid, the Masked
  lines: 2
  key: 0a879bb6cdf4c8c6
  means:
  - activated(battlefield, loyalty(-1),
      targeting(1, 1, 1, except(in(battlefield), self),
        create(you, 1,
          token(
            and(name("Mask"), colour(w), subtype(enchantment, "Aura"), type(enchantment),
              ability(id(1, 1), keyword(enchant(in(battlefield)))), ability(id(1, 2), keyword(umbra_armor)))),
          attached(target(1)))))
- card: Estrid, the Masked
  lines: 3
  key: 08330824fe038fb2
  means:
  - activated(battlefield, loyalty(-7),
      seq(mill(you, 7),
        put(and(in(graveyard), card, non(subtype(enchantment, "Aura")), type(enchantment), owned_by(you)),
          under(you)),
        put(and(in(graveyard), card, subtype(enchantment, "Aura"), owned_by(you)), under(you))))
- card: Eye of Yawgmoth
  lines: 1
  key: 99d831c67f482849
  means:
  - activated(battlefield,
      and(mana(pips(generic, 3)), tap_symbol,
        seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))), sacrifice(var(11)))),
      seq(top(12, you, sum(power, var(11))), reveal(var(12)), choose(13, you, 1, 1, var(12)), move(var(13), hand),
        move(except(var(12), var(13)), exile)))
- card: Sindbad
  lines: 1
  key: 3395a7c6bf6b03fe
  means:
  - activated(battlefield, tap_symbol,
      seq(draw(you, 1), remember(11, found_in(hand, objects(this_way(event(drawn, any, any, any))))),
        reveal(var(11)), discard(and(var(11), non(type(land))))))
- card: Krovikan Sorcerer
  lines: 2
  key: 477d9e4774eead52
  means:
  - activated(battlefield,
      and(tap_symbol, seq(choose(21, you, 1, 1, and(card, colour(b), in(hand), owned_by(you))), discard(var(21)))),
      seq(draw(you, 2), choose(22, you, 1, 1, found_in(hand, objects(this_way(event(drawn, any, any, any))))),
        discard(var(22))))
- card: Flickerform
  lines: 2
  key: 5cb6505822172c7b
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(w, 2))),
      seq(remember(21, host), remember(22, and(in(battlefield), subtype(enchantment, "Aura"), attached_to(host))),
        move(or(var(21), var(22)), exile),
        install(
          triggered(anywhere, event(begins(end), any, any, any),
            seq(put(found_in(exile, var(21)), under_owner),
              if(exists(found_in(battlefield, var(21))),
                put(found_in(exile, var(22)), and(under_owner, attached(found_in(battlefield, var(21))))), nothing))),
          once(forever))))
- card: Forging the Tyrite Sword
  lines: 3
  key: 704179458467f0de
  means:
  - triggered(battlefield, chapter(3),
      seq(
        search(31, you, 0, 1,
          and(in(library), or(name("Halvar, God of Battle"), subtype(artifact, "Equipment")), owned_by(you))),
        reveal(var(31)), move(var(31), hand), shuffle(you)))
- card: Gem of Becoming
  lines: 1
  key: 27155aa23998f741
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, sacrifice(self)),
      seq(
        search(11, you, 0, 3,
          and(in(library), or(subtype(land, "Island"), subtype(land, "Swamp"), subtype(land, "Mountain")),
            owned_by(you))),
        choose(12, you, 0, 1, and(var(11), subtype(land, "Island"))),
        choose(13, you, 0, 1, except(and(var(11), subtype(land, "Swamp")), var(12))),
        require(
          compare(count(except(var(11), or(var(12), var(13)))), le,
            when(exists(except(and(var(11), subtype(land, "Mountain")), or(var(12), var(13)))), 1, 0))),
        reveal(var(11)), move(var(11), hand), shuffle(you)))
- card: General Tazri
  lines: 2
  key: 61ae8e5071c085d1
  means:
  - activated(battlefield, mana(and(pips(w, 1), pips(u, 1), pips(b, 1), pips(r, 1), pips(g, 1))),
      apply(and(in(battlefield), subtype(creature, "Ally"), type(creature), controlled_by(you)),
        pump(distinct(colour, and(in(battlefield), subtype(creature, "Ally"), type(creature), controlled_by(you))),
          distinct(colour, and(in(battlefield), subtype(creature, "Ally"), type(creature), controlled_by(you)))),
        end_of_turn))
- card: Goblin Festival
  lines: 1
  key: 86d9da96dc3e58ba
  means:
  - activated(battlefield, mana(pips(generic, 2)),
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 1),
          flip(nothing, seq(choose(11, you, 1, 1, opponents(you)), apply(self, control(var(11)), forever))))))
- card: Godsire
  lines: 2
  key: 54009ea84100cf31
  means:
  - activated(battlefield, tap_symbol,
      create(you, 1,
        token(
          and(name("Beast Token"), colour(r), colour(g), colour(w), subtype(creature, "Beast"), type(creature),
            power(8), toughness(8))),
        nothing))
- card: Grand Master of Flowers
  lines: 2
  key: d002aee12988285d
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 1, 1,
        and(in(battlefield), type(creature), non(keyword(first_strike)), non(keyword(double_strike)),
          non(keyword(vigilance))),
        apply(target(1), and(rule(cant_attack), rule(cant_block)), your_next_turn)))
- card: Haunted Plate Mail
  lines: 2
  key: 7318edb9ab4c699e
  means:
  - activated(battlefield,
      and(mana(pips(generic, 0)), only_if(none(and(in(battlefield), type(creature), controlled_by(you))))),
      apply(self,
        and(clear(subtype(creature)), add(type(artifact)), add(type(creature)), add(subtype(creature, "Spirit")),
          remove(subtype(artifact, "Equipment")), base_power(4), base_toughness(4)),
        end_of_turn))
- card: Hemlock Vial
  lines: 2
  key: 377b33741fc1cd10
  means:
  - activated(battlefield, and(mana(pips(b, 1)), tap_symbol, sacrifice(self)),
      apply(
        and(in(battlefield), controlled_by(you),
          or(subtype(artifact, "Equipment"),
            and(type(creature), bearing(and(in(battlefield), subtype(artifact, "Equipment")))))),
        gain(keyword(deathtouch)), end_of_turn))
- card: Instrument of the Bards
  lines: 2
  key: 6f710b6ff362bf34
  means:
  - activated(battlefield, and(mana(and(pips(generic, 3), pips(g, 1))), tap_symbol),
      seq(
        search(21, you, 0, 1,
          and(in(library), type(creature), stat(mana_value, eq, sum(counters("harmony"), self)), owned_by(you))),
        reveal(var(21)), move(var(21), hand),
        if(exists(and(var(21), supertype(legendary))), create(you, 1, predefined("Treasure"), nothing), nothing),
        shuffle(you)))
- card: Teferi Akosa of Zhalfir
  lines: 3
  key: 10b68d219c7cf3be
  means:
  - activated(battlefield, loyalty(-3),
      seq(choose(31, you, 0, unlimited, and(in(battlefield), non(tapped), type(creature), controlled_by(you))),
        tap(var(31)), let(x, count(var(31))),
        reflexive(
          targeting(1, 1, 1,
            and(in(battlefield), non(type(land)), controlled_by(opponents(you)), stat(mana_value, le, x)),
            seq(move(target(1), library_bottom_random), shuffle(owner(target(1))))))))
- card: Inventive Iteration
  lines: 3
  key: 773598c10dab41ca
  means:
  - triggered(battlefield, chapter(2),
      seq(choose(31, you, 1, 1, and(in(graveyard), card, type(artifact), owned_by(you))),
        if(exists(var(31)), move(var(31), hand), draw(you, 1))))
- card: Ion Storm
  lines: 1
  key: 92df0e7d4917e698
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 1), pips(r, 1))),
        either_cost(remove_among(and(in(battlefield), controlled_by(you)), pt(1, 1), 1, 1),
          remove_among(and(in(battlefield), controlled_by(you)), "charge", 1, 1))),
      targeting(1, 1, 1, any_target, damage(self, target(1), 2)))
- card: Jester's Mask
  lines: 2
  key: d0bf059a2ede4fab
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol, sacrifice(self)),
      targeting(1, 1, 1, opponents(you),
        seq(let(x, sum(hand_size, target(1))), move(and(in(hand), owned_by(target(1))), library_bottom_random),
          search(21, you, x, x, and(in(library), owned_by(target(1)))), move(var(21), hand), shuffle(target(1)))))
- card: Kalitas, Bloodchief of Ghet
  lines: 1
  key: 3f4fd6644087cfb6
  means:
  - activated(battlefield, and(mana(pips(b, 3)), tap_symbol),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(destroy(target(1)),
          if(exists(this_way(event(moves(battlefield, graveyard), target(1), any, any))),
            create(you, 1,
              sized(token(and(name("Vampire Token"), colour(b), subtype(creature, "Vampire"), type(creature))),
                sum(power, target(1)), sum(toughness, target(1))),
              nothing),
            nothing))))
- card: Karn, Living Legacy
  lines: 2
  key: a84ee5b3f7729e16
  means:
  - activated(battlefield, loyalty(-1),
      offer_x(you, mana(pips(x, 1)),
        seq(top(21, you, x), choose(22, you, 1, 1, var(21)), move(var(22), hand),
          move(except(var(21), var(22)), library_bottom_random)),
        nothing))
- card: Kaya, Ghost Assassin
  lines: 1
  key: cbefd4e535557dd9
  means:
  - activated(battlefield, loyalty(0),
      targeting(1, 0, 1, and(in(battlefield), type(creature)),
        seq(one_of(you, and(option(1, remember(11, self)), option(2, remember(11, target(1))))),
          move(var(11), exile),
          install(triggered(anywhere, event(begins(upkeep), any, you, any), put(var(11), under_owner)),
            once(forever)),
          lose_life(you, 2))))
- card: Kaya, Orzhov Usurper
  lines: 3
  key: da4666447645e222
  means:
  - activated(battlefield, loyalty(-5),
      targeting(1, 1, 1, players,
        seq(let(x, count(and(in(exile), card, owned_by(target(1))))), damage(self, target(1), x), gain_life(you, x))))
- card: Keeper of the Dead
  lines: 1
  key: 96f3f23b0d5a7252
  means:
  - activated(battlefield, and(mana(pips(b, 1)), tap_symbol),
      targeting(1, 1, 1,
        and(opponents(you),
          when_aimed(
            stat(owning(and(in(graveyard), card, type(creature))), le,
              minus(count(and(in(graveyard), card, type(creature), owned_by(you))), 2)))),
        targeting(2, 1, 1, and(in(battlefield), non(colour(b)), type(creature), controlled_by(target(1))),
          destroy(target(2)))))
- card: King Darien XLVIII
  lines: 2
  key: 3c556de7ea676097
  means:
  - activated(battlefield, mana(and(pips(generic, 3), pips(g, 1), pips(w, 1))),
      seq(put_counters(self, pt(1, 1), 1),
        create(you, 1,
          token(
            and(name("Soldier Token"), colour(w), subtype(creature, "Soldier"), type(creature), power(1),
              toughness(1))),
          nothing)))
- card: King Darien XLVIII
  lines: 3
  key: 894ceca8a890acc4
  means:
  - activated(battlefield, sacrifice(self),
      apply(and(in(battlefield), type(creature), token, controlled_by(you)),
        and(gain(keyword(hexproof)), gain(keyword(indestructible))), end_of_turn))
- card: Kitsune Palliator
  lines: 1
  key: f981d3aa55f6f5a0
  means:
  - activated(battlefield, tap_symbol,
      for_each(11, or(and(in(battlefield), type(creature)), players),
        shield(event(damage(any), any, any, var(11)), 1, end_of_turn)))
- card: Legion's Initiative
  lines: 3
  key: 8f868aab3e5bb251
  means:
  - activated(battlefield, and(mana(and(pips(r, 1), pips(w, 1))), move(self, exile)),
      seq(remember(31, and(in(battlefield), type(creature), controlled_by(you))), move(var(31), exile),
        install(
          triggered(anywhere, event(begins(begin_combat), any, any, any),
            seq(put(found_in(exile, var(31)), under_owner),
              apply(and(found_in(battlefield, var(31)), type(creature)), gain(keyword(haste)), end_of_turn))),
          once(forever))))
- card: Linvala, Shield of Sea Gate
  lines: 3
  key: 8166caab4c4c5c56
  means:
  - activated(battlefield, sacrifice(self),
      one_of(you,
        and(
          option(1,
            apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(hexproof)), end_of_turn)),
          option(2,
            apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(indestructible)),
              end_of_turn)))))
- card: Livio, Oathsworn Sentinel
  lines: 2
  key: 65488d40a0fe1c2d
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(w, 1))), tap_symbol),
      put(and(in(exile), card, with_counter("aegis")), under_owner))
- card: Lolth, Spider Queen
  lines: 4
  key: 8bb7e83489efe171
  means:
  - activated(battlefield, loyalty(-8),
      emblem(you,
        ability(id(1, 1),
          triggered(battlefield,
            batch_for_each_other(
              event(damage(combat), and(permanent_source, type(creature), controlled_by(you)), any, opponents(you))),
            intervening(compare(total(this_turn(event(life_lost, any, var(other), any))), lt, 8),
              lose_life(var(other), minus(8, total(this_turn(event(life_lost, any, var(other), any))))))))))
- card: Mageta the Lion
  lines: 1
  key: 445398c07a360b3b
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 2), pips(w, 2))), tap_symbol,
        seq(choose(11, you, 2, 2, and(card, in(hand), owned_by(you))), discard(var(11)))),
      destroy_outright(except(and(in(battlefield), type(creature)), self)))
- card: Memory Jar
  lines: 1
  key: 946b1e6371b414bd
  means:
  - activated(battlefield, and(tap_symbol, sacrifice(self)),
      seq(remember(11, in(hand)), move(var(11), exile_face_down), draw(players, 7),
        install(
          triggered(anywhere, event(begins(end), any, any, any),
            seq(discard(in(hand)), move(found_in(exile, var(11)), hand))),
          once(forever))))
- card: Magus of the Jar
  lines: 1
  key: 72b1ca1ba15dced7
  means:
  - activated(battlefield, and(tap_symbol, sacrifice(self)),
      seq(remember(11, in(hand)), move(var(11), exile_face_down), draw(players, 7),
        install(
          triggered(anywhere, event(begins(end), any, any, any),
            seq(discard(in(hand)), move(found_in(exile, var(11)), hand))),
          once(forever))))
- card: Marath, Will of the Wild
  lines: 2
  key: e63e711b7063ea21
  means:
  - activated(battlefield, and(mana(pips(x, 1)), remove_counters(self, pt(1, 1), x), least_x(1)),
      modal(1, 1,
        and(
          mode(1, targeting(1, 1, 1, and(in(battlefield), type(creature)), put_counters(target(1), pt(1, 1), x))),
          mode(2, targeting(2, 1, 1, any_target, damage(self, target(2), x))),
          mode(3,
            create(you, 1,
              sized(token(and(name("Elemental Token"), colour(g), subtype(creature, "Elemental"), type(creature))),
                x, x),
              nothing)))))
- card: Matzalantli, the Great Door
  lines: 2
  key: ef757eaf1444620b
  means:
  - activated(battlefield,
      and(mana(pips(generic, 4)), tap_symbol,
        only_if(
          compare(
            plus(
              plus(
                plus(when(exists(and(in(graveyard), owned_by(you), card, type(artifact))), 1, 0),
                  when(exists(and(in(graveyard), owned_by(you), card, type(battle))), 1, 0)),
                plus(when(exists(and(in(graveyard), owned_by(you), card, type(creature))), 1, 0),
                  when(exists(and(in(graveyard), owned_by(you), card, type(enchantment))), 1, 0))),
              plus(when(exists(and(in(graveyard), owned_by(you), card, type(land))), 1, 0),
                when(exists(and(in(graveyard), owned_by(you), card, type(planeswalker))), 1, 0))),
            ge, 4))),
      transform(self))
- card: Mechtitan Core
  lines: 1
  key: 98769df4a3985d6e
  means:
  - activated(battlefield,
      and(mana(pips(generic, 5)),
        seq(
          choose(11, you, 4, 4,
            except(
              and(in(battlefield), controlled_by(you),
                or(and(type(artifact), type(creature)), subtype(artifact, "Vehicle"))),
              self)),
          move(or(self, var(11)), exile))),
      seq(
        create(you, 1,
          token(
            and(name("Mechtitan"), supertype(legendary), subtype(creature, "Construct"), type(artifact),
              type(creature), colour(w), colour(u), colour(b), colour(r), colour(g), power(10), toughness(10),
              ability(id(1, 1), keyword(flying)), ability(id(1, 2), keyword(vigilance)),
              ability(id(1, 3), keyword(trample)), ability(id(1, 4), keyword(lifelink)),
              ability(id(1, 5), keyword(haste)))),
          nothing),
        remember(12, objects(this_way(event(created, any, any, any)))),
        install(
          triggered(anywhere, event(moves(battlefield, anywhere), var(12), any, any),
            put(found_in(exile, var(11)), and(tapped, under_owner))),
          once(forever))))
- card: Meletis Charlatan
  lines: 1
  key: 04ab0ae0b3f9d204
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 1))), tap_symbol),
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery))),
        copy_spell(controller(target(1)), target(1), new_targets)))
- card: Metathran Aerostat
  lines: 2
  key: 24d10cb6809b767d
  means:
  - activated(battlefield, mana(and(pips(x, 1), pips(u, 1))),
      offer(you,
        seq(choose(21, you, 1, 1, and(in(hand), card, type(creature), owned_by(you), stat(mana_value, eq, x))),
          put(var(21), under(you))),
        move(self, hand), nothing))
- card: Evershrike
  lines: 3
  key: 3a9c8017a0131840
  means:
  - activated(graveyard, mana(and(pips(x, 1), pips(hybrid(w, b), 2))),
      seq(put(self, under(you)),
        offer(you,
          seq(
            choose(31, you, 1, 1,
              and(in(hand), card, subtype(enchantment, "Aura"), owned_by(you), stat(mana_value, le, x))),
            put(var(31), and(under(you), attached(found_in(battlefield, self))))),
          nothing, nothing),
        if(none(found_in(battlefield, var(31))), move(found_in(battlefield, self), exile), nothing)))
- card: Mirror of Fate
  lines: 1
  key: 667e84f6f6cf7dd4
  means:
  - activated(battlefield, and(tap_symbol, sacrifice(self)),
      seq(choose(11, you, 0, 7, and(in(exile), card, non(face_down), owned_by(you))),
        move(and(in(library), owned_by(you)), exile), move(var(11), library_top)))
- card: Mirror-Mad Phantasm
  lines: 2
  key: cb8ec285aa6680dc
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(u, 1))),
      if(exists(and(self, in(battlefield))),
        seq(remember(21, owner(self)), move(self, library_bottom_random), shuffle(var(21)),
          dig(22, var(21), 1, name("Mirror-Mad Phantasm")), reveal(var(22)),
          together(
            seq(put(and(var(22), name("Mirror-Mad Phantasm")), under_owner),
              move(except(var(22), name("Mirror-Mad Phantasm")), graveyard)))),
        nothing))
- card: Monument to Perfection
  lines: 1
  key: 991f0b11256aaac9
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol),
      seq(
        search(11, you, 0, 1,
          and(in(library), type(land), or(supertype(basic), subtype(land, "Sphere"), subtype(land, "Locus")),
            owned_by(you))),
        reveal(var(11)), move(var(11), hand), shuffle(you)))
- card: Monument to Perfection
  lines: 2
  key: a954b59834915497
  means:
  - activated(battlefield,
      and(mana(pips(generic, 3)),
        only_if(
          compare(
            distinct(name,
              and(in(battlefield), type(land), controlled_by(you),
                or(supertype(basic), subtype(land, "Sphere"), subtype(land, "Locus")))),
            ge, 9))),
      apply(self,
        and(lose_all, clear(subtype(creature)), add(type(artifact)), add(type(creature)),
          add(subtype(creature, "Phyrexian")), add(subtype(creature, "Construct")), base_power(9),
          base_toughness(9), gain(keyword(indestructible)), gain(keyword(toxic(9)))),
        forever))
- card: Mordenkainen
  lines: 3
  key: 68da741bb387e35d
  means:
  - activated(battlefield, loyalty(-10),
      seq(remember(31, and(in(hand), owned_by(you))),
        together(seq(move(and(in(library), owned_by(you)), hand), move(var(31), library_bottom_random))),
        shuffle(you), emblem(you, ability(id(1, 1), continuous(battlefield, you, rule(no_hand_limit))))))
- card: Myr Incubator
  lines: 1
  key: 04b3ed75ef03e874
  means:
  - activated(battlefield, and(mana(pips(generic, 6)), tap_symbol, sacrifice(self)),
      seq(search(11, you, 0, unlimited, and(in(library), type(artifact), owned_by(you))), move(var(11), exile),
        create(you, count(var(11)),
          token(
            and(name("Myr Token"), subtype(creature, "Myr"), type(artifact), type(creature), power(1), toughness(1))),
          nothing),
        shuffle(you)))
- card: Nahiri, the Unforgiving
  lines: 2
  key: af3b98b257657273
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 0, 1, and(in(battlefield), type(creature)),
        apply(target(1), rule(must_attack(players)), your_next_turn)))
- card: Nezumi Graverobber
  lines: 1
  key: db8e2c13fcd1f44a
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(b, 1))),
      targeting(1, 1, 1, and(in(graveyard), card, owned_by(opponents(you))),
        seq(move(target(1), exile),
          if(none(and(in(graveyard), card, owned_by(owner(target(1))))), flip_over(self), nothing))))
- card: Nicol Bolas, God-Pharaoh
  lines: 3
  key: 0559108a7369fc96
  means:
  - activated(battlefield, loyalty(-4),
      targeting(1, 1, 1,
        or(opponents(you),
          and(in(battlefield), or(type(creature), type(planeswalker)), controlled_by(opponents(you)))),
        damage(self, target(1), 7)))
- card: Night Soil
  lines: 1
  key: 9b62569aac9f7ad9
  means:
  - activated(battlefield,
      and(mana(pips(generic, 1)),
        seq(choose(11, you, 2, 2, and(in(graveyard), card, type(creature))),
          require(compare(count(owner(var(11))), eq, 1)), move(var(11), exile))),
      create(you, 1,
        token(
          and(name("Saproling Token"), colour(g), subtype(creature, "Saproling"), type(creature), power(1),
            toughness(1))),
        nothing))
- card: Nomad Mythmaker
  lines: 1
  key: f25e0a27bbe39423
  means:
  - activated(battlefield, and(mana(pips(w, 1)), tap_symbol),
      targeting(1, 1, 1, and(in(graveyard), card, subtype(enchantment, "Aura")),
        seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you), could_bear(target(1)))),
          if(exists(var(11)), put(target(1), and(under(you), attached(var(11)))), nothing))))
- card: Obeka, Brute Chronologist
  lines: 1
  key: ff083e720abd2676
  means:
  - activated(battlefield, tap_symbol, may(active_player, end_turn))
- card: Old Man of the Sea
  lines: 2
  key: e6a0ff8c0cfdddad
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(battlefield), type(creature), stat(power, le, sum(power, self))),
        apply(target(1), control(you),
          while(
            both(exists(and(self, in(battlefield), tapped)),
              exists(and(target(1), stat(power, le, sum(power, self)))))))))
- card: Ouphe Vandals
  lines: 1
  key: ed216f0bf2785328
  means:
  - activated(battlefield, and(mana(pips(g, 1)), sacrifice(self)),
      targeting(1, 1, 1, and(stacked(activated), from_source(type(artifact))),
        seq(remember(11, and(sources_of(target(1)), in(battlefield))), counter(target(1)), destroy(var(11)))))
- card: Plague Reaver
  lines: 2
  key: f7e969cf91128c5d
  means:
  - activated(battlefield,
      and(seq(choose(21, you, 2, 2, and(card, in(hand), owned_by(you))), discard(var(21))), sacrifice(self)),
      targeting(1, 1, 1, opponents(you),
        install(triggered(anywhere, event(begins(upkeep), any, target(1), any), put(self, under(target(1)))),
          once(forever))))
- card: Prototype Portal
  lines: 2
  key: 894432add10301fc
  means:
  - activated(battlefield,
      and(mana(sum(mana_value, and(in(exile), linked(exiled))), pips(generic, 1)), tap_symbol,
        only_if(exists(and(in(exile), linked(exiled))))),
      create(you, 1, copy_of(and(in(exile), linked(exiled)), nothing), nothing))
- card: Voodoo Doll
  lines: 3
  key: 1f721087bd9bbb72
  means:
  - activated(battlefield, and(mana(sum(counters("pin"), self), pips(generic, 2)), tap_symbol),
      targeting(1, 1, 1, any_target, damage(self, target(1), sum(counters("pin"), self))))
- card: Purphoros, Bronze-Blooded
  lines: 4
  key: 58c6a0f504afc769
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(r, 1))),
      may(you,
        seq(choose(41, you, 1, 1, and(in(hand), owned_by(you), type(creature), or(colour(r), type(artifact)))),
          put(var(41), under(you)), remember(42, found_in(battlefield, var(41))),
          install(
            triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(42), controlled_by(you)))),
            once(forever)))))
- card: Pyxis of Pandemonium
  lines: 2
  key: 47ece01ca86e890c
  means:
  - activated(battlefield, and(mana(pips(generic, 7)), tap_symbol, sacrifice(self)),
      seq(turn_face_up(and(in(exile), linked(exiled))),
        put(and(in(exile), linked(exiled), permanent_type), under_owner)))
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
- card: Radiant Lotus
  lines: 1
  key: d3749153dfb2ee37
  means:
  - activated(battlefield,
      and(tap_symbol,
        seq(choose(11, you, 1, unlimited, and(in(battlefield), type(artifact), controlled_by(you))),
          sacrifice(var(11)))),
      targeting(1, 1, 1, players,
        seq(choose_value(colour, you, any),
          add(target(1), one_type(choice(colour), times(3, count(var(11)))), free))))
- card: Rakdos Augermage
  lines: 2
  key: eb3b0197728889be
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing),
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(you))), choose(21, target(1), 1, 1, and(in(hand), owned_by(you))),
          discard(var(21)), reveal(and(in(hand), owned_by(target(1)))),
          choose(22, you, 1, 1, and(in(hand), owned_by(target(1)))), discard(var(22)))))
- card: Rat King, Verminister
  lines: 2
  key: 0c30c7e55bd05641
  means:
  - activated(battlefield,
      and(tap_symbol,
        seq(choose(21, you, 3, 3, and(in(battlefield), subtype(creature, "Rat"), controlled_by(you))),
          sacrifice(var(21)))),
      targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you)),
        put(or(target(1), and(in(graveyard), card, owned_by(you), shares(name, target(1)))),
          and(tapped, under(you)))))
- card: Riverchurn Monument
  lines: 2
  key: 7e1c60282e9344dc
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 2))), tap_symbol, per_game(1)),
      targeting(1, 0, unlimited, players,
        for_each(21, target(1), mill(var(21), count(and(in(graveyard), card, owned_by(var(21))))))))
- card: Saffi Eriksdotter
  lines: 1
  key: 05f50d81bd25f9bc
  means:
  - activated(battlefield, sacrifice(self),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        install(
          triggered(anywhere, event(moves(battlefield, graveyard), and(target(1), owned_by(you)), any, any),
            put(var(object), under(you))),
          once(end_of_turn))))
- card: Sandman, Shifting Scoundrel
  lines: 3
  key: b04dc88df472a7f9
  means:
  - activated(graveyard, mana(and(pips(generic, 3), pips(g, 2))),
      targeting(1, 1, 1, and(in(graveyard), card, type(land), owned_by(you)),
        put(or(self, target(1)), and(tapped, under(you)))))
- card: Slimefoot and Squee
  lines: 2
  key: 01e40cdc8a39b788
  means:
  - activated(graveyard,
      and(mana(and(pips(generic, 1), pips(b, 1), pips(r, 1), pips(g, 1))),
        seq(choose(21, you, 1, 1, and(in(battlefield), subtype(creature, "Saproling"), controlled_by(you))),
          sacrifice(var(21))),
        sorcery_timing),
      targeting(1, 0, 1, except(and(in(graveyard), card, type(creature), owned_by(you)), self),
        put(or(self, target(1)), under(you))))
- card: Sarkhan the Mad
  lines: 1
  key: a54ad7029ffcb6d4
  means:
  - activated(battlefield, loyalty(0),
      seq(top(11, you, 1), reveal(var(11)), move(var(11), hand), damage(self, self, sum(mana_value, var(11)))))
- card: Scion of the Ur-Dragon
  lines: 2
  key: 84e52e52a5991cc1
  means:
  - activated(battlefield, mana(pips(generic, 2)),
      seq(search(21, you, 0, 1, and(in(library), subtype(creature, "Dragon"), permanent_type, owned_by(you))),
        move(var(21), graveyard), if(exists(var(21)), apply(self, copy(var(21), nothing), end_of_turn), nothing),
        shuffle(you)))
- card: Shaman of Forgotten Ways
  lines: 2
  key: 16bc187f5bf0f1bd
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 9), pips(g, 2))), tap_symbol,
        only_if(compare(sum(power, and(in(battlefield), type(creature), controlled_by(you))), ge, 8))),
      for_each(21, players, set_life(var(21), count(and(in(battlefield), type(creature), controlled_by(var(21)))))))
- card: Shilgengar, Sire of Famine
  lines: 2
  key: 3f92241512e864e1
  means:
  - activated(battlefield,
      seq(choose(21, you, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self)),
        sacrifice(var(21))),
      create(you, when(exists(and(var(21), subtype(creature, "Angel"))), sum(toughness, var(21)), 1),
        predefined("Blood"), nothing))
- card: Sidisi, Regent of the Mire
  lines: 1
  key: 0f2b22de062b01e7
  means:
  - activated(battlefield,
      and(tap_symbol,
        seq(
          choose(11, you, 1, 1,
            and(stat(mana_value, eq, x), except(and(in(battlefield), type(creature), controlled_by(you)), self))),
          sacrifice(var(11))),
        sorcery_timing),
      targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you), stat(mana_value, eq, plus(x, 1))),
        put(target(1), under(you))))
- card: Silver Bolt
  lines: 1
  key: 6e8b5effabf5e3ef
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, sacrifice(self)),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(damage(self, target(1), 3),
          destroy(and(subtype(creature, "Werewolf"), others(this_way(event(damage(any), any, any, any))))))))
- card: Sorin, Ravenous Neonate
  lines: 4
  key: cbf4419df84ac2a5
  means:
  - activated(battlefield, loyalty(-6),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), control(you), forever), apply(target(1), add(subtype(creature, "Vampire")), forever),
          if(exists(except(and(in(battlefield), colour(w), controlled_by(you)), or(target(1), self))),
            put_counters(target(1), keyword(lifelink), 1), nothing))))
- card: Sorin, Lord of Innistrad
  lines: 3
  key: 00376ef403227037
  means:
  - activated(battlefield, loyalty(-6),
      targeting(1, 0, 3,
        or(and(in(battlefield), type(creature)), except(and(in(battlefield), type(planeswalker)), self)),
        seq(destroy(target(1)), put(found_in(graveyard, target(1)), under(you)))))
- card: Spectral Searchlight
  lines: 1
  key: e7c85fa49d5cc47e
  means:
  - activated(battlefield, tap_symbol,
      seq(choose(11, you, 1, 1, players), add(var(11), one_type(colours, 1), free)))
- card: Victory Chimes
  lines: 2
  key: d8649d0697d675fa
  means:
  - activated(battlefield, tap_symbol, seq(choose(21, you, 1, 1, players), add(var(21), fixed(pips(c, 1)), free)))
- card: Stiltzkin, Moogle Merchant
  lines: 2
  key: f720b8e8afabff85
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol),
      targeting(1, 1, 1, opponents(you),
        targeting(2, 1, 1, except(and(in(battlefield), controlled_by(you)), self),
          if(both(exists(target(1)), exists(target(2))),
            seq(apply(target(2), control(target(1)), forever), draw(you, 1)), nothing))))
- card: Teferi, Temporal Pilgrim
  lines: 4
  key: 9aac204422f28c39
  means:
  - activated(battlefield, loyalty(-12),
      targeting(1, 1, 1, opponents(you),
        seq(choose(41, target(1), 1, 1, and(in(battlefield), controlled_by(target(1)))), move(var(41), hand),
          remember(42, and(in(battlefield), non(type(land)), controlled_by(target(1)))),
          move(var(42), library_bottom_random), shuffle(owner(var(42))))))
- card: The Three Seasons
  lines: 4
  key: 9391d53e846f2eda
  means:
  - triggered(battlefield, chapter(3),
      for_each(41, players,
        seq(choose(42, you, 3, 3, and(in(graveyard), card, owned_by(var(41)))),
          move(var(42), library_bottom_random), shuffle(owner(var(42))))))
- card: Waking the Trolls
  lines: 4
  key: 7a2d20175544f82a
  means:
  - triggered(battlefield, chapter(3),
      targeting(1, 1, 1, opponents(you),
        create(you,
          minus(count(and(in(battlefield), type(land), controlled_by(you))),
            count(and(in(battlefield), type(land), controlled_by(target(1))))),
          token(
            and(name("Troll Warrior Token"), colour(g), subtype(creature, "Troll"), subtype(creature, "Warrior"),
              type(creature), power(4), toughness(4), ability(id(1, 1), keyword(trample)))),
          nothing)))
- card: Xu-Ifit, Osteoharmonist
  lines: 1
  key: 2629a2f3dcdc1af1
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing),
      targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you)),
        put(target(1), and(under(you), being(and(add(subtype(creature, "Skeleton")), lose_all))))))
- card: Soul Foundry
  lines: 2
  key: 894432add10301fc
  means:
  - activated(battlefield,
      and(mana(sum(mana_value, and(in(exile), linked(exiled))), pips(generic, 1)), tap_symbol,
        only_if(exists(and(in(exile), linked(exiled))))),
      create(you, 1, copy_of(and(in(exile), linked(exiled)), nothing), nothing))
- card: Grist, the Hunger Tide
  lines: 1
  key: 1098c7b5a4d75f2b
  means:
  - continuous(anywhere, except(self, in(battlefield)),
      and(add(type(creature)), add(subtype(creature, "Insect")), base_power(1), base_toughness(1)))
- card: Grist, the Hunger Tide
  lines: 2
  key: a49ecd4393343c61
  means:
  - activated(battlefield, loyalty(1),
      process(
        seq(
          create(you, 1,
            token(
              and(name("Insect Token"), colour(b), colour(g), subtype(creature, "Insect"), type(creature),
                power(1), toughness(1))),
            nothing),
          remember(21, objects(this_way(event(milled, any, any, any)))), mill(you, 1),
          if(
            exists(
              except(and(objects(this_way(event(milled, any, any, any))), subtype(creature, "Insect")), var(21))),
            seq(put_counters(self, "loyalty", 1), again), nothing))))
- card: Grindstone
  lines: 1
  key: 7bedee89e6397fae
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol),
      targeting(1, 1, 1, players,
        process(
          seq(remember(11, objects(this_way(event(milled, any, any, any)))), mill(target(1), 2),
            if(
              compare(most_sharing(colour, except(objects(this_way(event(milled, any, any, any))), var(11))), ge, 2),
              again, nothing)))))
- card: The Tale of Tamiyo
  lines: 2
  key: 10b7634629e6e8f8
  means:
  - triggered(battlefield, chapter(1),
      process(
        seq(remember(21, objects(this_way(event(milled, any, any, any)))), mill(you, 2),
          if(compare(most_sharing(type, except(objects(this_way(event(milled, any, any, any))), var(21))), ge, 2),
            seq(draw(you, 1), again), nothing))))
  - triggered(battlefield, chapter(2),
      process(
        seq(remember(21, objects(this_way(event(milled, any, any, any)))), mill(you, 2),
          if(compare(most_sharing(type, except(objects(this_way(event(milled, any, any, any))), var(21))), ge, 2),
            seq(draw(you, 1), again), nothing))))
  - triggered(battlefield, chapter(3),
      process(
        seq(remember(21, objects(this_way(event(milled, any, any, any)))), mill(you, 2),
          if(compare(most_sharing(type, except(objects(this_way(event(milled, any, any, any))), var(21))), ge, 2),
            seq(draw(you, 1), again), nothing))))
- card: Crooked Scales
  lines: 1
  key: 77ec2e77e638b72f
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
          process(flip(destroy(target(1)), offer(you, mana(pips(generic, 3)), again, destroy(target(2))))))))
- card: Wonderscape Sage
  lines: 2
  key: 6e20f5e41710622e
  means:
  - activated(battlefield,
      and(tap_symbol,
        seq(choose(21, you, 1, 1, and(in(battlefield), type(land), controlled_by(you))), move(var(21), hand))),
      seq(draw(you, 1),
        if(
          none(
            and(var(21),
              or(subtype(land, "Cave"), subtype(land, "Desert"), subtype(land, "Gate"), subtype(land, "Lair"),
                subtype(land, "Locus"), subtype(land, "Mine"), subtype(land, "Planet"),
                subtype(land, "Power-Plant"), subtype(land, "Sphere"), subtype(land, "Tower"),
                subtype(land, "Town"), subtype(land, "Urza's")))),
          seq(choose(22, you, 1, 1, and(card, in(hand), owned_by(you))), discard(var(22))), nothing)))
- card: "Vault 21: House Gambit"
  lines: 3
  key: fb203f6a69ca953c
  means:
  - triggered(battlefield, chapter(3),
      seq(choose(31, you, 0, 5, and(in(hand), card, non(type(land)), owned_by(you))), reveal(var(31)),
        create(you,
          count(
            and(var(31),
              satisfying(32, hand,
                compare(count(and(var(31), stat(mana_value, eq, sum(mana_value, var(32))))), ge, 2)))),
          predefined("Treasure"), nothing)))
- card: Scholar of New Horizons
  lines: 2
  key: a8b63e19d49e2216
  means:
  - activated(battlefield,
      and(tap_symbol,
        seq(choose(21, you, 1, 1, and(in(battlefield), controlled_by(you), with_counter(any))),
          remove_counters(var(21), any, 1))),
      seq(search(22, you, 0, 1, and(in(library), subtype(land, "Plains"), owned_by(you))), reveal(var(22)),
        if(
          exists(
            and(opponents(you),
              stat(controlling(type(land)), gt, count(and(in(battlefield), type(land), controlled_by(you)))))),
          may(you, put(var(22), and(tapped, under(you)))), nothing),
        move(and(var(22), in(library)), hand), shuffle(you)))
- card: Soul Conduit
  lines: 1
  key: dd58fb36f851f9af
  means:
  - activated(battlefield, and(mana(pips(generic, 6)), tap_symbol),
      targeting(1, 2, 2, players, exchange_life(target(1), target(1))))
- card: Treasure Map
  lines: 1
  key: d7f2305a5ecc7e1d
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol),
      seq(scry(you, 1), put_counters(self, "landmark", 1),
        if(compare(sum(counters("landmark"), self), ge, 3),
          seq(remove_counters(self, "landmark", all), transform(self),
            create(you, 3, predefined("Treasure"), nothing)),
          nothing)))
- card: Sage of Hours
  lines: 2
  key: 0dc69d2dcdeb4e35
  means:
  - activated(battlefield, remove_counters(self, pt(1, 1), all),
      seq(let(x, total(this_way(event(counters_removed(pt(1, 1)), any, any, any)))),
        process(if(compare(x, ge, 5), seq(extra_turn(you), let(x, minus(x, 5)), again), nothing))))
- card: Zimone and Dina
  lines: 2
  key: ed29ccda68746bdb
  means:
  - activated(battlefield,
      and(tap_symbol,
        seq(choose(21, you, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self)),
          sacrifice(var(21)))),
      seq(draw(you, 1),
        may(you,
          seq(choose(22, you, 1, 1, and(in(hand), card, type(land), owned_by(you))),
            put(var(22), and(tapped, under(you))))),
        if(compare(count(and(in(battlefield), type(land), controlled_by(you))), ge, 8),
          seq(draw(you, 1),
            may(you,
              seq(choose(23, you, 1, 1, and(in(hand), card, type(land), owned_by(you))),
                put(var(23), and(tapped, under(you)))))),
          nothing)))
- card: Helm of Obedience
  lines: 1
  key: 3024e1a50c3b3608
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol, least_x(1)),
      targeting(1, 1, 1, opponents(you),
        seq(
          process(
            seq(mill(target(1), 1),
              if(
                both(
                  both(none(this_way(event(moves(library, graveyard), type(creature), any, any))),
                    compare(count(this_way(event(moves(library, graveyard), any, any, any))), lt, x)),
                  exists(and(in(library), owned_by(target(1))))),
                again, nothing))),
          remember(11, and(found_in(graveyard, objects(this_way(event(milled, any, any, any)))), type(creature))),
          if(exists(var(11)), seq(sacrifice(self), choose(12, you, 1, 1, var(11)), put(var(12), under(you))),
            nothing))))
- card: Sivitri, Dragon Master
  lines: 1
  key: 68a1814e2307812c
  means:
  - activated(battlefield, loyalty(1),
      ongoing(and(in(battlefield), type(creature)),
        rule(attack_cost(or(you, and(type(planeswalker), controlled_by(you))), pay_life(2))), your_next_turn))
- card: Werewolf Pack Leader
  lines: 2
  key: 5d262a3ea3bbdb55
  means:
  - activated(battlefield, mana(and(pips(generic, 3), pips(g, 1))),
      apply(self,
        and(base_power(5), base_toughness(3), gain(keyword(trample)), remove(subtype(creature, "Human"))),
        end_of_turn))
- card: Anzrag, the Quake-Mole
  lines: 2
  key: fba5ab8f0c779f80
  means:
  - activated(battlefield, mana(and(pips(generic, 3), pips(r, 2), pips(g, 2))),
      apply(self, rule(must_be_blocked), end_of_turn))
- card: Zameck Guildmage
  lines: 1
  key: b81ac04188e39fde
  means:
  - activated(battlefield, mana(and(pips(g, 1), pips(u, 1))),
      install(
        replacement(anywhere, event(enters, and(in(battlefield), type(creature), controlled_by(you)), any, any),
          as(put_counters(var(object), pt(1, 1), 1))),
        end_of_turn))
- card: Yenna, Redtooth Regent
  lines: 1
  key: b6ff0bd80ced43f2
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, sorcery_timing),
      targeting(1, 1, 1,
        and(in(battlefield), type(enchantment), controlled_by(you),
          satisfying(11, battlefield,
            none(except(and(in(battlefield), controlled_by(you), shares(name, var(11))), var(11))))),
        seq(create(you, 1, copy_of(target(1), remove(supertype(legendary))), nothing),
          if(exists(and(objects(this_way(event(created, any, any, any))), subtype(enchantment, "Aura"))),
            seq(untap(self), scry(you, 2)), nothing))))
- card: Merieke Ri Berit
  lines: 2
  key: 234989294c74c148
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), control(you), while(exists(and(self, in(battlefield), controlled_by(you))))),
          install(
            triggered(anywhere,
              either(event(moves(battlefield, anywhere), self, any, any), event(untapped, self, any, any)),
              destroy_outright(target(1))),
            once(forever)))))
- card: The Royal Scions
  lines: 3
  key: 93ad88c04560eb62
  means:
  - activated(battlefield, loyalty(-8),
      seq(draw(you, 4),
        if(compare(count(this_way(event(drawn, any, you, any))), ge, 4),
          reflexive(targeting(1, 1, 1, any_target, damage(self, target(1), sum(hand_size, you)))), nothing)))
- card: Triumph of Gerrard
  lines: 2
  key: d89fce30784af0a0
  means:
  - triggered(battlefield, chapter(1),
      targeting(1, 1, 1,
        and(in(battlefield), type(creature), controlled_by(you),
          stat(power, eq, greatest(power, and(in(battlefield), type(creature), controlled_by(you))))),
        put_counters(target(1), pt(1, 1), 1)))
  - triggered(battlefield, chapter(2),
      targeting(1, 1, 1,
        and(in(battlefield), type(creature), controlled_by(you),
          stat(power, eq, greatest(power, and(in(battlefield), type(creature), controlled_by(you))))),
        put_counters(target(1), pt(1, 1), 1)))
- card: Triumph of Gerrard
  lines: 3
  key: 056138321021ae69
  means:
  - triggered(battlefield, chapter(3),
      targeting(1, 1, 1,
        and(in(battlefield), type(creature), controlled_by(you),
          stat(power, eq, greatest(power, and(in(battlefield), type(creature), controlled_by(you))))),
        apply(target(1), and(gain(keyword(flying)), gain(keyword(first_strike)), gain(keyword(lifelink))),
          end_of_turn)))
- card: Sanctum Guardian
  lines: 1
  key: 2ab249b910775b94
  means:
  - activated(battlefield, sacrifice(self),
      targeting(1, 1, 1, any_target,
        seq(choose(11, you, 1, 1, damage_sources),
          install(replacement(anywhere, event(damage(any), var(11), any, target(1)), prevent(all)),
            once(end_of_turn)))))
- card: Nicol Bolas, Dragon-God
  lines: 2
  key: 961f5fdf2be41e13
  means:
  - activated(battlefield, loyalty(1),
      seq(draw(you, 1),
        choose(21, opponents(you), 1, 1,
          or(and(in(hand), owned_by(var(chooser))), and(in(battlefield), controlled_by(var(chooser))))),
        move(var(21), exile)))
- card: Teferi, Who Slows the Sunset
  lines: 1
  key: ae1bf0e2e95ea8aa
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 0, 1, and(in(battlefield), type(artifact)),
        targeting(2, 0, 1, and(in(battlefield), type(creature)),
          targeting(3, 0, 1, and(in(battlefield), type(land)),
            seq(untap(and(or(target(1), target(2), target(3)), controlled_by(you))),
              tap(except(or(target(1), target(2), target(3)), and(in(battlefield), controlled_by(you)))),
              gain_life(you, 2))))))
- card: Teferi, Who Slows the Sunset
  lines: 3
  key: ac1d96f124f58d35
  means:
  - activated(battlefield, loyalty(-7),
      emblem(you,
        and(
          ability(id(1, 1), continuous(command, and(in(battlefield), controlled_by(you)), rule(untaps_with_others))),
          ability(id(2, 1), triggered(command, event(begins(draw), any, opponents(you), any), draw(you, 1))))))
- card: Ral Zarek
  lines: 3
  key: 263628bb646503f1
  means:
  - activated(battlefield, loyalty(-7), seq(flip_coins(5), repeat(number("heads"), extra_turn(you))))
- card: Ral Zarek, Guest Lecturer
  lines: 4
  key: 9cc0c468211edba5
  means:
  - activated(battlefield, loyalty(-7),
      targeting(1, 1, 1, opponents(you),
        seq(flip_coins(5),
          repeat(number("heads"),
            install(replacement(anywhere, event(begins(turn), any, target(1), any), instead(nothing)),
              once(forever))))))
- card: Lazav, the Multifarious
  lines: 2
  key: ab21956ea51cf96e
  means:
  - activated(battlefield, mana(pips(x, 1)),
      targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you), stat(mana_value, eq, x)),
        apply(self,
          copy(target(1), and(add(name("Lazav, the Multifarious")), add(supertype(legendary)), gain(this_ability))),
          forever)))
- card: Zariel, Archduke of Avernus
  lines: 3
  key: 2fc575f52564cc77
  means:
  - activated(battlefield, loyalty(-6),
      emblem(you,
        ability(id(1, 1),
          triggered(command, event(begins(end_combat), any, you, any),
            intervening(as_it_triggers(first_combat),
              targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
                seq(untap(target(1)), extra_phases(combat))))))))
- card: Black Panther, Wakandan King
  lines: 3
  key: cfbefc8f3af11ca9
  means:
  - activated(battlefield, mana(pips(generic, 3)),
      targeting(1, 1, 1, and(in(battlefield), type(land), controlled_by(you)),
        targeting(2, 1, 1, and(in(battlefield), type(creature)),
          seq(move_counters(target(1), target(2), pt(1, 1), all),
            let(x, total(this_way(event(counters_removed(pt(1, 1)), any, any, any)))),
            if(compare(x, ge, 1), seq(gain_life(you, x), draw(you, 1)), nothing)))))
- card: Hostile Hostel
  lines: 2
  key: 0ab94ac942ee9a76
  means:
  - activated(battlefield,
      and(mana(pips(generic, 1)), tap_symbol,
        seq(choose(21, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))), sacrifice(var(21))),
        sorcery_timing),
      seq(put_counters(self, "soul", 1),
        if(compare(sum(counters("soul"), self), ge, 3),
          seq(remove_counters(self, "soul", all), transform(self), untap(self)), nothing)))
- card: Niko, Light of Hope
  lines: 2
  key: 0d924700b3891d66
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol),
      targeting(1, 1, 1, and(in(battlefield), non(supertype(legendary)), type(creature), controlled_by(you)),
        seq(move(target(1), exile),
          apply(and(in(battlefield), subtype(enchantment, "Shard"), controlled_by(you)), copy(target(1), nothing),
            next_end_step),
          install(triggered(anywhere, event(begins(end), any, any, any), put(target(1), under_owner)),
            once(forever)))))
- card: The Legend of Yangchen
  lines: 2
  key: eadb5f1abab1c353
  means:
  - triggered(battlefield, chapter(1),
      seq(
        one_by_one(21, players,
          seq(
            choose(22, var(21), 0, 1, and(in(battlefield), controlled_by(opponents(you)), stat(mana_value, ge, 3))),
            collect("picked", var(22)))),
        move(var("picked"), exile)))
- card: Skyship Weatherlight
  lines: 2
  key: 2e708549a0eeed4b
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol),
      seq(choose_random(21, you, 1, and(in(exile), linked(exiled))), move(var(21), hand)))
- card: Detection Tower
  lines: 2
  key: f50520a1183debf0
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol),
      ongoing(or(opponents(you), and(in(battlefield), type(creature), controlled_by(opponents(you)))),
        rule(hexproof_ignored_by(you)), end_of_turn))
- card: Tasha, the Witch Queen
  lines: 2
  key: 2616ee0a68e9ab63
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 0, count(opponents(you)),
        and(in(graveyard), card, or(type(instant), type(sorcery)), owned_by(opponents(you))),
        target_set(1, one_per_controller,
          seq(draw(you, 1), move(target(1), exile), put_counters(found_in(exile, target(1)), "page", 1)))))
- card: Urza Assembles the Titans
  lines: 4
  key: 0300e11c5325d2a2
  means:
  - triggered(battlefield, chapter(3),
      ongoing(and(in(battlefield), type(planeswalker), controlled_by(you)), rule(loyalty_uses(2)), end_of_turn))
- card: Combine Guildmage
  lines: 1
  key: b32dc0fa5fb990c9
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(g, 1))), tap_symbol),
      install(
        replacement(anywhere, event(enters, and(in(battlefield), type(creature), controlled_by(you)), any, any),
          as(put_counters(var(object), pt(1, 1), 1))),
        end_of_turn))
- card: Martyr's Cause
  lines: 1
  key: 31f883005799fc16
  means:
  - activated(battlefield,
      seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))), sacrifice(var(11))),
      targeting(1, 1, 1, any_target,
        seq(choose(12, you, 1, 1, damage_sources),
          install(replacement(anywhere, event(damage(any), var(12), any, target(1)), prevent(all)),
            once(end_of_turn)))))
- card: Circle of Despair
  lines: 1
  key: dd8bacecc69f8200
  means:
  - activated(battlefield,
      and(mana(pips(generic, 1)),
        seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))), sacrifice(var(11)))),
      targeting(1, 1, 1, any_target,
        seq(choose(12, you, 1, 1, damage_sources),
          install(replacement(anywhere, event(damage(any), var(12), any, target(1)), prevent(all)),
            once(end_of_turn)))))
- card: Wood Sage
  lines: 1
  key: e08ce0575c894c05
  means:
  - activated(battlefield, tap_symbol,
      seq(choose_name(you, type(creature)), top(11, you, 4), reveal(var(11)),
        move(and(var(11), having(choice(name))), hand), move(and(var(11), in(library)), graveyard)))
- card: Outpace Oblivion
  lines: 3
  key: a45936617a5171b2
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), sacrifice(self)),
      seq(for_each(31, players, if(compare(speed(var(31)), lt, 4), collect("slow", var(31)), nothing)),
        damage(self, var("slow"), 2)))
- card: Genju of the Fields
  lines: 2
  key: 84506ff77855dc34
  means:
  - activated(battlefield, mana(pips(generic, 2)),
      apply(and(host, subtype(land, "Plains")),
        and(clear(colour), add(colour(w)), add(type(creature)), add(subtype(creature, "Spirit")), base_power(2),
          base_toughness(5),
          gain(
            triggered(battlefield, event(deals(any), self, any, any), gain_life(controller(self), number(amount))))),
        end_of_turn))
- card: Meek Attack
  lines: 1
  key: f1288d6f741972ff
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(r, 1))),
      may(you,
        seq(
          choose(12, you, 1, 1,
            and(in(hand), card, type(creature), owned_by(you),
              satisfying(11, hand, compare(plus(sum(power, var(11)), sum(toughness, var(11))), le, 5)))),
          put(var(12), under(you)), apply(var(12), gain(keyword(haste)), forever),
          install(
            triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(12), controlled_by(you)))),
            once(forever)))))
- card: Teferi, Timeless Voyager
  lines: 3
  key: e0ea3b67c70249c8
  means:
  - activated(battlefield, loyalty(-8),
      targeting(1, 1, 1, opponents(you),
        seq(remember(31, and(in(battlefield), type(creature), controlled_by(target(1)))),
          apply(var(31), rule(cant_phase_in), end_of_your_next_turn), phase_out(var(31)))))
- card: The Phasing of Zhalfir
  lines: 2
  key: 3d58ae798a40af25
  means:
  - triggered(battlefield, chapter(1),
      targeting(1, 1, 1, except(and(in(battlefield), non(type(land))), self),
        seq(apply(target(1), rule(cant_phase_in), while(exists(and(self, in(battlefield), controlled_by(you))))),
          phase_out(target(1)))))
  - triggered(battlefield, chapter(2),
      targeting(1, 1, 1, except(and(in(battlefield), non(type(land))), self),
        seq(apply(target(1), rule(cant_phase_in), while(exists(and(self, in(battlefield), controlled_by(you))))),
          phase_out(target(1)))))
- card: The Pandorica
  lines: 2
  key: 9693f810dcb82376
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(w, 1))), tap_symbol, sorcery_timing),
      targeting(1, 1, 1, except(and(in(battlefield), non(type(land))), self),
        seq(untap(target(1)),
          apply(target(1), rule(cant_phase_in), while(exists(and(self, in(battlefield), tapped)))),
          phase_out(target(1)),
          install(
            triggered(anywhere,
              either(event(moves(battlefield, anywhere), self, any, any), event(untapped, self, any, any)),
              phase_in(target(1))),
            once(forever)))))
- card: The Moment
  lines: 2
  key: 49385a3446ab75fa
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(untap(target(1)), phase_out_until_leaves(target(1), unchanged))))
