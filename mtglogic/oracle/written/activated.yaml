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
- card: Gilraen, Dúnedain Protector
  lines: 1
  key: 765d40ddd035e998
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol),
      targeting(1, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self),
        seq(move(target(1), exile),
          offer(you, put(target(1), under_owner), nothing,
            install(
              triggered(anywhere, event(begins(end), any, any, any),
                put(target(1), and(under_owner, counters(keyword(vigilance), 1), counters(keyword(lifelink), 1)))),
              once(forever))))))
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
- card: Pinnacle Starcage
  lines: 2
  key: 8b91837f772f1c7c
  means:
  - activated(battlefield, mana(and(pips(generic, 6), pips(w, 2))),
      seq(move(and(in(exile), linked(exiled)), graveyard),
        create(you, count(this_way(event(moves(exile, graveyard), any, any, any))),
          token(
            and(name("Robot Token"), subtype(creature, "Robot"), type(artifact), type(creature), power(2),
              toughness(2))),
          nothing),
        sacrifice(self)))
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
- card: Willowdusk, Essence Seer
  lines: 1
  key: 91c9ed2b16874b5b
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol, sorcery_timing),
      targeting(1, 1, 1, except(and(in(battlefield), type(creature)), self),
        put_counters(target(1), pt(1, 1),
          when(
            compare(total(this_turn(event(life_gained, any, you, any))), gt,
              total(this_turn(event(life_lost, any, you, any)))),
            total(this_turn(event(life_gained, any, you, any))), total(this_turn(event(life_lost, any, you, any)))))))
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
- card: Stitcher Geralf
  lines: 1
  key: 15aeea06f533c175
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 1))), tap_symbol),
      seq(mill(players, 3),
        choose(11, you, 0, 2,
          and(found_in(graveyard, objects(this_way(event(milled, any, any, any)))), type(creature))),
        move(var(11), exile),
        create(you, 1,
          sized(token(and(name("Zombie Token"), colour(u), subtype(creature, "Zombie"), type(creature))),
            sum(power, var(11)), sum(power, var(11))),
          nothing)))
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
- card: Nahiri, the Harbinger
  lines: 2
  key: cf054cfa8f5d0fb6
  means:
  - activated(battlefield, loyalty(-2),
      targeting(1, 1, 1,
        and(in(battlefield), or(type(enchantment), and(tapped, or(type(artifact), type(creature))))),
        move(target(1), exile)))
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
- card: Thrull Wizard
  lines: 1
  key: 110499b6886233f2
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(b, 1))),
      targeting(1, 1, 1, and(spell, colour(b)),
        offer(controller(target(1)), either_cost(mana(pips(b, 1)), mana(pips(generic, 3))), nothing,
          counter(target(1)))))
- card: Secret Tunnel
  lines: 3
  key: 1cd3cbfdaaec2385
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol),
      targeting(1, 2, 2, and(in(battlefield), type(creature), controlled_by(you)),
        target_set(1, sharing(creature_type), apply(target(1), rule(cant_be_blocked), end_of_turn))))
- card: Myriad Landscape
  lines: 3
  key: e993bdc8251ea6d2
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, sacrifice(self)),
      seq(search(31, you, 0, 2, and(in(library), supertype(basic), type(land), owned_by(you))),
        require(either(compare(count(var(31)), le, 1), compare(most_sharing(basic_land_type, var(31)), eq, 2))),
        put(var(31), and(tapped, under(you))), shuffle(you)))
- card: Urza's Saga
  lines: 3
  key: 207542e4b25bf0c2
  means:
  - triggered(battlefield, chapter(2),
      apply(self,
        gain(
          activated(battlefield, and(mana(pips(generic, 2)), tap_symbol),
            create(you, 1,
              token(
                and(name("Construct Token"), subtype(creature, "Construct"), type(artifact), type(creature),
                  power(0), toughness(0),
                  ability(id(1, 1),
                    continuous(battlefield, self,
                      pump(count(and(in(battlefield), type(artifact), controlled_by(you))),
                        count(and(in(battlefield), type(artifact), controlled_by(you)))))))),
              nothing))),
        forever))
