- card: Flow State
  lines: 1
  key: 570cdb117ea3855b
  means:
  - spell(
      seq(top(11, you, 3), reveal(var(11)),
        let(13,
          when(
            both(exists(and(in(graveyard), owned_by(you), type(instant))),
              exists(and(in(graveyard), owned_by(you), type(sorcery)))),
            2, 1)),
        choose(12, you, number(13), number(13), var(11)), move(var(12), hand),
        arranged_by(you, move(except(var(11), var(12)), library_bottom))))
- card: Tainted Pact
  lines: 1
  key: 1d4def5f868e7671
  means:
  - spell(
      process(
        seq(top(11, you, 1), move(var(11), exile),
          if(exists(except(var(11), shares(name, var("passed")))),
            seq(collect("passed", var(11)), offer(you, move(var(11), hand), nothing, again)), nothing))))
- card: Galvanic Discharge
  lines: 1
  key: 4da8f1490997d50c
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(put_counters(you, "energy", 3), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          damage(self, target(1), x))))
- card: Veil of Summer
  lines: 1
  key: 352d9e038ee2dda4
  means:
  - spell(
      seq(
        if(exists(this_turn(event(cast, or(colour(u), colour(b)), opponents(you), any))), draw(you, 1), nothing),
        ongoing(and(spell, controlled_by(you)), rule(cant_be_countered), end_of_turn),
        apply(or(you, and(in(battlefield), controlled_by(you))),
          and(gain(keyword(hexproof_from(colour(u)))), gain(keyword(hexproof_from(colour(b))))), end_of_turn)))
- card: Ad Nauseam
  lines: 1
  key: 7e3fddf457a7ec96
  means:
  - spell(
      process(
        seq(top(11, you, 1), reveal(var(11)), move(var(11), hand), lose_life(you, sum(mana_value, var(11))),
          if(exists(var(11)), may(you, again), nothing))))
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
- card: Intuition
  lines: 1
  key: cd2050ddb62774bc
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(search(11, you, 3, 3, and(in(library), owned_by(you))), reveal(var(11)),
          choose(12, target(1), 1, 1, var(11)), move(var(12), hand), move(except(var(11), var(12)), graveyard),
          shuffle(you))))
- card: Torch the Tower
  lines: 2 3
  key: 8c2249ed6b4a2570
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(
          if(exists(and(self, paid(bargain))), seq(damage(self, target(1), 3), scry(you, 1)),
            damage(self, target(1), 2)),
          remember(21, others(this_way(event(damage(any), any, any, any)))),
          install(
            replacement(anywhere, event(moves(battlefield, graveyard), var(21), any, any), to_zone(exile)),
            end_of_turn))))
- card: Promise of Loyalty
  lines: 1
  key: aa7db80ac7cf6777
  means:
  - spell(
      seq(choose(11, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        put_counters(var(11), "vow", 1), sacrifice(except(and(in(battlefield), type(creature)), var(11))),
        for_each(12, var(11),
          apply(var(12), rule(cant_attack(or(you, and(type(planeswalker), controlled_by(you))))),
            while(exists(and(var(12), with_counter("vow"))))))))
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
- card: Windfall
  lines: 1
  key: e8c8b8a1336d120c
  means:
  - spell(
      seq(discard(in(hand)),
        for_each(11, players,
          if(compare(count(objects(this_way(event(discarded, any, var(11), any)))), gt, number("most")),
            let("most", count(objects(this_way(event(discarded, any, var(11), any))))), nothing)),
        draw(players, number("most"))))
- card: Shatterskull Smashing
  lines: 1
  key: 6597e0760d47f155
  means:
  - spell(
      targeting(1, 0, 2, and(in(battlefield), or(type(creature), type(planeswalker))),
        dividing(1, when(compare(x, ge, 6), times(2, x), x), damage_divided(self, 1))))
- card: Approach of the Second Sun
  lines: 1
  key: 325f87a08f736261
  means:
  - spell(
      if(
        both(exists(and(self, paid(cast_from(hand)), owned_by(you))),
          exists(except(cast_this_game(you, "Approach of the Second Sun"), self))),
        win(you), seq(move(self, library_at(7)), gain_life(you, 7))))
- card: Double Major
  lines: 1
  key: 509b3cd78c20d115
  means:
  - spell(
      targeting(1, 1, 1, and(spell, type(creature), controlled_by(you)),
        copy_spell(you, target(1), same_targets, remove(supertype(legendary)))))
- card: Drown in the Loch
  lines: 1
  key: 5552b61b6f8d2c5c
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            targeting(1, 1, 1,
              and(spell,
                satisfying("candidate", stack,
                  compare(sum(mana_value, var("candidate")), le,
                    count(and(in(graveyard), owned_by(controller(var("candidate")))))))),
              counter(target(1)))),
          mode(2,
            targeting(2, 1, 1,
              and(in(battlefield), type(creature),
                satisfying("candidate", battlefield,
                  compare(sum(mana_value, var("candidate")), le,
                    count(and(in(graveyard), owned_by(controller(var("candidate")))))))),
              destroy(target(2)))))))
- card: Inspiring Call
  lines: 1
  key: 4ea575826b810064
  means:
  - spell(
      seq(remember(11, and(in(battlefield), type(creature), controlled_by(you), with_counter(pt(1, 1)))),
        draw(you, count(var(11))), apply(var(11), gain(keyword(indestructible)), end_of_turn)))
- card: Explore the Vastlands
  lines: 1
  key: f531fd9449bb235e
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(top(12, var(11), 5), choose(13, var(11), 0, 1, and(var(12), type(land))),
            choose(14, var(11), 0, 1, except(and(var(12), or(type(instant), type(sorcery))), var(13))),
            reveal(or(var(13), var(14))), move(or(var(13), var(14)), hand),
            move(except(var(12), or(var(13), var(14))), library_bottom_random))),
        gain_life(players, 3)))
- card: Consult the Star Charts
  lines: 2
  key: 9087990a427270a7
  means:
  - spell(
      seq(top(21, you, count(and(in(battlefield), type(land), controlled_by(you)))), reveal(var(21)),
        choose(22, you, when(exists(and(self, paid(kicker))), 2, 1),
          when(exists(and(self, paid(kicker))), 2, 1), var(21)),
        move(var(22), hand), move(except(var(21), var(22)), library_bottom_random)))
- card: Saw in Half
  lines: 1
  key: d512ec21053a89de
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(destroy(target(1)),
          if(exists(this_way(event(moves(battlefield, graveyard), target(1), any, any))),
            create(controller(target(1)), 2,
              sized(copy_of(target(1), nothing),
                when(compare(sum(power, target(1)), lt, 0),
                  negative(half(down, negative(sum(power, target(1))))), half(up, sum(power, target(1)))),
                when(compare(sum(toughness, target(1)), lt, 0),
                  negative(half(down, negative(sum(toughness, target(1))))),
                  half(up, sum(toughness, target(1))))),
              nothing),
            nothing))))
- card: Living Death
  lines: 1
  key: 92d4a6b5a2c1b9a1
  means:
  - spell(
      seq(move(and(in(graveyard), type(creature)), exile),
        remember(11, objects(this_way(event(exiled, any, any, any)))),
        sacrifice(and(in(battlefield), type(creature))), put(var(11), under_owner)))
- card: Transmute Artifact
  lines: 1
  key: 360dd9e397544964
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
        sacrifice(var(11)),
        if(exists(objects(this_way(event(sacrificed, any, any, any)))),
          seq(search(12, you, 0, 1, and(in(library), owned_by(you), type(artifact))),
            if(compare(sum(mana_value, var(12)), le, sum(mana_value, var(11))), put(var(12), under(you)),
              offer(you, mana(minus(sum(mana_value, var(12)), sum(mana_value, var(11))), pips(generic, 1)),
                put(var(12), under(you)), move(var(12), graveyard))),
            shuffle(you)),
          nothing)))
- card: Seize the Spotlight
  lines: 1
  key: f133b6a6da90a434
  means:
  - spell(
      seq(
        for_each(11, opponents(you),
          one_of(var(11), and(option(1, collect("famous", var(11))), option(2, collect("fortunate", var(11)))))),
        for_each(12, var("famous"),
          seq(choose(13, you, 1, 1, and(in(battlefield), type(creature), controlled_by(var(12)))),
            collect("seized", var(13)))),
        apply(var("seized"), control(you), end_of_turn), untap(var("seized")),
        apply(var("seized"), gain(keyword(haste)), end_of_turn),
        repeat(count(var("fortunate")), seq(draw(you, 1), create(you, 1, predefined("Treasure"), nothing)))))
- card: Tempt with Discovery
  lines: 1
  key: c0e66e75efd200cf
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), type(land))), put(var(11), under(you)),
        for_each(12, and(opponents(you), able_to_search), may(var(12), collect("takers", var(12)))),
        search(13, var("takers"), 0, 1, and(in(library), owned_by(var(chooser)), type(land))),
        put(var(13), under_owner),
        repeat(count(var("takers")),
          seq(search(14, you, 0, 1, and(in(library), owned_by(you), type(land))), put(var(14), under(you)))),
        shuffle(or(and(you, able_to_search), var("takers")))))
- card: Leadership Vacuum
  lines: 1 2
  key: c8b01bcb1bf14ca9
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(move(and(in(battlefield), commander, controlled_by(target(1))), command), draw(you, 1))))
- card: Embiggen
  lines: 1
  key: 8260ef001526fa38
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), non(subtype(creature, "Brushwagg"))),
        apply(target(1), pump(types_in_all(target(1)), types_in_all(target(1))), end_of_turn)))
- card: Legerdemain
  lines: 1
  key: e1642ec9cad40d92
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature))),
        targeting(2, 1, 1,
          except(
            and(in(battlefield),
              or(provided(exists(and(target(1), type(artifact))), type(artifact)),
                provided(exists(and(target(1), type(creature))), type(creature)))),
            target(1)),
          exchange_control(target(1), target(2)))))
- card: Deadly Tempest
  lines: 1
  key: c263ff5109598101
  means:
  - spell(
      seq(destroy(and(in(battlefield), type(creature))),
        for_each(11, players, lose_life(var(11), count(objects(this_way(event(destroyed, any, var(11), any))))))))
- card: Dance of the Manse
  lines: 1
  key: 202eb95b242061eb
  means:
  - spell(
      targeting(1, 0, x,
        and(in(graveyard), owned_by(you),
          or(type(artifact), and(type(enchantment), non(subtype(enchantment, "Aura")))),
          stat(mana_value, le, x)),
        if(compare(x, ge, 6),
          put(target(1), and(under(you), being(and(add(type(creature)), base_power(4), base_toughness(4))))),
          put(target(1), under(you)))))
- card: Doomsday
  lines: 1
  key: 4b2c26106581d897
  means:
  - spell(
      seq(choose(11, you, 0, 5, and(in(graveyard), owned_by(you))),
        search(12, you, minus(5, count(var(11))), minus(5, count(var(11))), and(in(library), owned_by(you))),
        choose(13, you, minus(5, count(or(var(11), var(12)))), minus(5, count(or(var(11), var(12)))),
          except(and(in(graveyard), owned_by(you)), var(11))),
        remember(14, or(var(11), var(12), var(13))),
        move(except(and(or(in(graveyard), in(library)), owned_by(you)), var(14)), exile),
        move(and(var(14), in(graveyard)), library_bottom_random), arranged_by(you, move(var(14), library_top)),
        lose_life(you, half(up, sum(life, you)))))
- card: Scheming Symmetry
  lines: 1
  key: 4dbb686f2bc2dc9a
  means:
  - spell(
      targeting(1, 2, 2, players,
        seq(search(11, target(1), 1, 1, and(in(library), owned_by(var(chooser)))), shuffle(target(1)),
          move(var(11), library_top))))
- card: Great Train Heist
  lines: 1
  key: ad8475d2d06fdbb2
  means:
  - spell(
      modal(1, 3,
        and(
          mode(1,
            mode_cost(mana(and(pips(generic, 2), pips(r, 1))),
              seq(untap(and(in(battlefield), type(creature), controlled_by(you))),
                if(both(exists(and(you, active_player)), during(combat)), extra_phases(combat), nothing)))),
          mode(2,
            mode_cost(mana(pips(generic, 2)),
              apply(and(in(battlefield), type(creature), controlled_by(you)),
                and(pump(1, 0), gain(keyword(first_strike))), end_of_turn))),
          mode(3,
            mode_cost(mana(pips(r, 1)),
              targeting(1, 1, 1, opponents(you),
                install(
                  triggered(anywhere,
                    event(damage(combat), and(type(creature), controlled_by(you)), any, target(1)),
                    create(you, 1, predefined("Treasure"), tapped)),
                  end_of_turn)))))))
- card: Esper Origins
  lines: 1
  key: e89c1565965e9adb
  means:
  - spell(
      seq(surveil(you, 2), gain_life(you, 2),
        if(exists(and(self, paid(cast_from(graveyard)))),
          seq(move(self, exile), put(self, and(transformed, under_owner, counters("finality", 1)))), nothing)))
- card: Lim-Dûl's Vault
  lines: 1
  key: e0f5a5426718bda3
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)),
        process(
          offer(you, pay_life(1),
            seq(arranged_by(you, move(var(11), library_bottom)), top(11, you, 5), reveal(var(11)), again),
            nothing)),
        shuffle(you), arranged_by(you, move(var(11), library_top))))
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
- card: Peer into the Abyss
  lines: 1
  key: d22912ea6d7fd6d9
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(draw(target(1), half(up, count(and(in(library), owned_by(target(1)))))),
          lose_life(target(1), half(up, sum(life, target(1)))))))
- card: Comet Storm
  lines: 2
  key: 66f04ddb1a537b0a
  means:
  - spell(targeting(1, plus(1, times_kicked), plus(1, times_kicked), any_target, damage(self, target(1), x)))
- card: Call the Coppercoats
  lines: 2
  key: d6287ae8496117dd
  means:
  - spell(
      targeting(1, 0, unlimited, opponents(you),
        create(you, count(and(in(battlefield), type(creature), controlled_by(target(1)))),
          token(
            and(name("Human Soldier Token"), colour(w), subtype(creature, "Human"),
              subtype(creature, "Soldier"), type(creature), power(1), toughness(1))),
          nothing)))
- card: Ezuri's Predation
  lines: 1
  key: b915368ea767a7aa
  means:
  - spell(
      seq(remember(11, and(in(battlefield), type(creature), controlled_by(opponents(you)))),
        create(you, count(var(11)),
          token(
            and(name("Phyrexian Beast Token"), colour(g), subtype(creature, "Phyrexian"),
              subtype(creature, "Beast"), type(creature), power(4), toughness(4))),
          nothing),
        fight_in_pairs(objects(this_way(event(created, any, any, any))), var(11))))
- card: Perch Protection
  lines: 2 3
  key: 644232eeb5626319
  means:
  - spell(
      seq(
        create(you, 4,
          token(
            and(name("Bird Token"), colour(u), subtype(creature, "Bird"), type(creature), power(2),
              toughness(2), ability(id(1, 1), keyword(flying)))),
          nothing),
        if(exists(and(self, paid(gift))),
          seq(phase_out(and(in(battlefield), controlled_by(you))),
            apply(you, and(rule(life_locked), gain(keyword(protection(any)))), your_next_turn)),
          nothing),
        move(self, exile)))
- card: Tragic Arrogance
  lines: 1
  key: ccb46ab2747b3de5
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(choose(12, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(var(11)))),
            collect("kept", var(12)),
            choose(13, you, 1, 1, and(in(battlefield), type(creature), controlled_by(var(11)))),
            collect("kept", var(13)),
            choose(14, you, 1, 1, and(in(battlefield), type(enchantment), controlled_by(var(11)))),
            collect("kept", var(14)),
            choose(15, you, 1, 1, and(in(battlefield), type(planeswalker), controlled_by(var(11)))),
            collect("kept", var(15)))),
        sacrifice(except(and(in(battlefield), non(type(land))), var("kept")))))
- card: Cataclysm
  lines: 1
  key: 367f0a47147ef9b1
  means:
  - spell(
      seq(choose(11, players, 1, 1, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
        choose(12, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        choose(13, players, 1, 1, and(in(battlefield), type(enchantment), controlled_by(var(chooser)))),
        choose(14, players, 1, 1, and(in(battlefield), type(land), controlled_by(var(chooser)))),
        sacrifice(except(in(battlefield), or(var(11), var(12), var(13), var(14))))))
- card: Cache Grab
  lines: 1
  key: 43be72efc0253a54
  means:
  - spell(
      seq(mill(you, 4),
        choose(11, you, 0, 1, and(objects(this_way(event(milled, any, any, any))), permanent_type)),
        move(var(11), hand),
        if(
          either(exists(and(in(battlefield), controlled_by(you), subtype(creature, "Squirrel"))),
            exists(and(var(11), subtype(creature, "Squirrel")))),
          create(you, 1, predefined("Food"), nothing), nothing)))
- card: Full Throttle
  lines: 1 2
  key: 8f5354ade5d78edf
  means:
  - spell(
      seq(if(either(during(main1), during(main2)), repeat(2, extra_phases(combat)), nothing),
        install(
          triggered(anywhere, event(begins(begin_combat), any, any, any),
            untap(and(in(battlefield), type(creature), objects(this_turn(event(attacks, any, any, any)))))),
          end_of_turn)))
- card: Last Rites
  lines: 1
  key: 053e80a89f1959c2
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose(11, you, 0, unlimited, and(in(hand), owned_by(you))), discard(var(11)),
          reveal(and(in(hand), owned_by(target(1)))),
          choose(12, you, count(objects(this_way(event(discarded, any, any, any)))),
            count(objects(this_way(event(discarded, any, any, any)))),
            and(in(hand), owned_by(target(1)), non(type(land)))),
          discard(var(12)))))
- card: Patriarch's Bidding
  lines: 1
  key: 19743358888ef492
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(choose_value(creature_type, var(11), any), collect("types", choice(creature_type)))),
        put(and(in(graveyard), type(creature), having(var("types"))), under_owner)))
- card: Harsh Mercy
  lines: 1
  key: d3344a84588bcd81
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(choose_value(creature_type, var(11), any), collect("types", choice(creature_type)))),
        destroy_outright(except(and(in(battlefield), type(creature)), having(var("types"))))))
- card: Winds of Abandon
  lines: 1
  key: c7fc2baabec36f31
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(except(players, you))),
        seq(move(target(1), exile),
          search(11, actors(this_way(event(moves(battlefield, anywhere), any, any, any))), 0,
            count(objects(this_way(event(moves(battlefield, anywhere), any, var(chooser), any)))),
            and(in(library), owned_by(var(chooser)), supertype(basic), type(land))),
          put(var(11), and(tapped, under_owner)),
          shuffle(actors(this_way(event(moves(battlefield, anywhere), any, any, any)))))))
- card: See the Truth
  lines: 1
  key: 41e403df599a6c03
  means:
  - spell(
      seq(top(11, you, 3), reveal(var(11)),
        if(exists(and(self, was_cast, except(any, and(paid(cast_from(hand)), owned_by(you))))),
          move(var(11), hand),
          seq(choose(12, you, 1, 1, var(11)), move(var(12), hand),
            arranged_by(you, move(except(var(11), var(12)), library_bottom))))))
- card: Avacyn's Judgment
  lines: 2
  key: a457aa4708744d15
  means:
  - spell(
      targeting(1, 0, when(exists(and(self, paid(madness))), x, 2), any_target,
        dividing(1, when(exists(and(self, paid(madness))), x, 2), damage_divided(self, 1))))
- card: Stick Together
  lines: 1
  key: dd908a74d7505eb9
  means:
  - spell(
      seq(
        choose(11, players, 0, 1,
          and(in(battlefield), type(creature), controlled_by(var(chooser)), subtype(creature, "Cleric"))),
        choose(12, players, 0, 1,
          except(and(in(battlefield), type(creature), controlled_by(var(chooser)), subtype(creature, "Rogue")),
            var(11))),
        choose(13, players, 0, 1,
          except(
            and(in(battlefield), type(creature), controlled_by(var(chooser)), subtype(creature, "Warrior")),
            or(var(11), var(12)))),
        choose(14, players, 0, 1,
          except(
            and(in(battlefield), type(creature), controlled_by(var(chooser)), subtype(creature, "Wizard")),
            or(var(11), var(12), var(13)))),
        sacrifice(except(and(in(battlefield), type(creature)), or(var(11), var(12), var(13), var(14))))))
- card: Silkguard
  lines: 1 2
  key: d5d93335d57e4775
  means:
  - spell(
      targeting(1, 0, x, and(in(battlefield), type(creature), controlled_by(you)),
        seq(put_counters(target(1), pt(1, 1), 1),
          apply(
            and(in(battlefield), controlled_by(you),
              or(subtype(enchantment, "Aura"), subtype(artifact, "Equipment"), and(type(creature), modified))),
            gain(keyword(hexproof)), end_of_turn))))
- card: Vanish into Memory
  lines: 1
  key: 56dbb2471a5b6cf5
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(move(target(1), exile), draw(you, sum(power, target(1))),
          install(
            triggered(anywhere, event(begins(upkeep), any, you, any),
              seq(put(target(1), under_owner),
                choose(11, you, sum(toughness, objects(this_way(event(enters, any, any, any)))),
                  sum(toughness, objects(this_way(event(enters, any, any, any)))),
                  and(in(hand), owned_by(var(chooser)))),
                discard(var(11)))),
            once(forever)))))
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
- card: Fireball
  lines: 2
  key: 63003603535649c5
  means:
  - spell(targeting(1, 0, unlimited, any_target, damage(self, target(1), quotient(x, count(target(1))))))
- card: Legion Leadership
  lines: 1
  key: 349711f33bfcdc36
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(target(1), and(pump(own(power), 0), gain(keyword(first_strike))), end_of_turn)))
- card: March of Progress
  lines: 1
  key: 2ae6417065663707
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), type(artifact), controlled_by(you)),
        create(you, 1, copy_of(target(1), nothing), nothing)))
- card: Moonmist
  lines: 1
  key: 9e4cec5cdf2415f7
  means:
  - spell(
      seq(transform(and(in(battlefield), subtype(creature, "Human"))),
        install(
          replacement(anywhere,
            event(damage(combat),
              except(type(creature), or(subtype(creature, "Werewolf"), subtype(creature, "Wolf"))), any, any),
            prevent(all)),
          end_of_turn)))
- card: Rivals' Duel
  lines: 1
  key: 6439f54214f6ca39
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 1, 1,
          except(and(in(battlefield), type(creature)), or(target(1), shares(creature_type, target(1)))),
          fight(target(1), target(2)))))
- card: Test of Faith
  lines: 1
  key: 24741a6171acbbaa
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        shield(event(damage(any), any, any, target(1)), 3,
          also(prevent(all), put_counters(target(1), pt(1, 1), number(amount))), end_of_turn)))
- card: Temper
  lines: 1
  key: 2cb022550dc2da3e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        shield(event(damage(any), any, any, target(1)), x,
          also(prevent(all), put_counters(target(1), pt(1, 1), number(amount))), end_of_turn)))
- card: Ripples of Potential
  lines: 1
  key: ffa8236256db1775
  means:
  - spell(
      seq(proliferate,
        choose(11, you, 0, unlimited,
          and(in(battlefield), controlled_by(you), objects(this_way(event(counters_put(any), any, any, any))))),
        phase_out(var(11))))
- card: Silence the Believers
  lines: 2
  key: f3f6845f28b1b64e
  means:
  - spell(
      targeting(1, 0, unlimited, and(in(battlefield), type(creature)),
        move(or(target(1), and(in(battlefield), subtype(enchantment, "Aura"), attached_to(target(1)))), exile)))
- card: Suppression Ray
  lines: 1
  key: 936850d087e93f89
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(tap(and(in(battlefield), type(creature), controlled_by(target(1)))),
          offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          choose(11, you, 0, x, objects(this_way(event(tapped, any, any, any)))),
          put_counters(var(11), "stun", 1))))
- card: Wrath of the Skies
  lines: 1
  key: 83a5a4610085fce5
  means:
  - spell(
      seq(put_counters(you, "energy", x), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
        destroy(
          and(in(battlefield), or(type(artifact), type(creature), type(enchantment)), stat(mana_value, le, x)))))
- card: Dreams of Steel and Oil
  lines: 1
  key: 4b24ee2fe4e48424
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          choose(11, you, 1, 1, and(in(hand), owned_by(target(1)), or(type(artifact), type(creature)))),
          choose(12, you, 1, 1, and(in(graveyard), owned_by(target(1)), or(type(artifact), type(creature)))),
          move(or(var(11), var(12)), exile))))
- card: Invoke Despair
  lines: 1
  key: ab980f25a4ae5e7d
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(choose(11, target(1), 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
          sacrifice(var(11)), if(none(var(11)), seq(lose_life(target(1), 2), draw(you, 1)), nothing),
          choose(12, target(1), 1, 1, and(in(battlefield), type(enchantment), controlled_by(var(chooser)))),
          sacrifice(var(12)), if(none(var(12)), seq(lose_life(target(1), 2), draw(you, 1)), nothing),
          choose(13, target(1), 1, 1, and(in(battlefield), type(planeswalker), controlled_by(var(chooser)))),
          sacrifice(var(13)), if(none(var(13)), seq(lose_life(target(1), 2), draw(you, 1)), nothing))))
- card: Provoke the Trolls
  lines: 1
  key: 7aaacf6b1df6cf5c
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 3),
          apply(and(type(creature), others(this_way(event(damage(any), any, any, any)))), pump(5, 0),
            end_of_turn))))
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
- card: Roots of Wisdom
  lines: 1
  key: 6f7b8389c47f7672
  means:
  - spell(
      seq(mill(you, 3),
        choose(11, you, 1, 1, and(in(graveyard), owned_by(you), or(type(land), subtype(creature, "Elf")))),
        if(exists(var(11)), move(var(11), hand), draw(you, 1))))
- card: Vengeful Regrowth
  lines: 1
  key: e43056019b0b1191
  means:
  - spell(
      targeting(1, 0, 3, and(in(graveyard), owned_by(you), type(land)),
        seq(put(target(1), and(tapped, under(you))),
          create(you, count(objects(this_way(event(enters, any, any, any)))),
            token(
              and(name("Plant Warrior Token"), colour(g), subtype(creature, "Plant"),
                subtype(creature, "Warrior"), type(creature), power(4), toughness(2),
                ability(id(1, 1), keyword(reach)))),
            nothing))))
- card: Mathemagics
  lines: 1
  key: 623d6a04db68e01b
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(let(11, 1), repeat(x, let(11, times(2, number(11)))), draw(target(1), number(11)))))
- card: Strategic Betrayal
  lines: 1
  key: 364dcf92a5a25504
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(choose(11, target(1), 1, 1, and(in(battlefield), type(creature), controlled_by(target(1)))),
          move(or(var(11), and(in(graveyard), owned_by(target(1)))), exile))))
- card: Diviner's Portent
  lines: 1
  key: 8a89251a1fe497e9
  means:
  - spell(
      seq(roll(20), if(compare(plus(number(result), sum(hand_size, you)), ge, 15), scry(you, x), nothing),
        draw(you, x)))
- card: Imposing Grandeur
  lines: 1
  key: df6a4bb8ed5334a3
  means:
  - spell(
      for_each(11, players,
        may(var(11),
          seq(discard(and(in(hand), owned_by(var(11)))),
            draw(var(11),
              greatest(mana_value, and(or(in(battlefield), in(command)), commander, owned_by(var(11)))))))))
- card: Notorious Throng
  lines: 2
  key: b7830a8100df9d9a
  means:
  - spell(
      seq(
        create(you, total(this_turn(event(damage(any), any, any, opponents(you)))),
          token(
            and(name("Faerie Rogue Token"), colour(b), subtype(creature, "Faerie"), subtype(creature, "Rogue"),
              type(creature), power(1), toughness(1), ability(id(1, 1), keyword(flying)))),
          nothing),
        if(exists(and(self, paid(prowl))), extra_turn(you), nothing)))
- card: Revival Experiment
  lines: 1
  key: 5fa67754b3084856
  means:
  - spell(
      seq(choose(11, you, 0, 1, and(in(graveyard), owned_by(you), type(artifact))),
        choose(12, you, 0, 1, except(and(in(graveyard), owned_by(you), type(battle)), var(11))),
        choose(13, you, 0, 1, except(and(in(graveyard), owned_by(you), type(creature)), or(var(11), var(12)))),
        choose(14, you, 0, 1,
          except(and(in(graveyard), owned_by(you), type(enchantment)), or(var(11), var(12), var(13)))),
        choose(15, you, 0, 1,
          except(and(in(graveyard), owned_by(you), type(land)), or(var(11), var(12), var(13), var(14)))),
        choose(16, you, 0, 1,
          except(and(in(graveyard), owned_by(you), type(planeswalker)),
            or(var(11), var(12), var(13), var(14), var(15)))),
        put(or(var(11), var(12), var(13), var(14), var(15), var(16)), under(you)),
        lose_life(you, times(3, count(objects(this_way(event(enters, any, any, any)))))), move(self, exile)))
- card: Song of Inspiration
  lines: 1
  key: 2131a50f5edf1cd0
  means:
  - spell(
      targeting(1, 0, 2, and(in(graveyard), owned_by(you), permanent_type),
        seq(roll(20), move(target(1), hand),
          if(compare(plus(number(result), sum(mana_value, target(1))), ge, 15),
            gain_life(you, sum(mana_value, target(1))), nothing))))
- card: Warp World
  lines: 1
  key: 6c94c1509b3b7c78
  means:
  - spell(
      seq(move(in(battlefield), library_bottom_random), shuffle(players),
        for_each(11, players,
          seq(
            top(12, var(11),
              count(objects(this_way(event(moves(battlefield, library), owned_by(var(11)), any, any))))),
            collect("shown", var(12)))),
        reveal(var("shown")),
        put(and(var("shown"), or(type(artifact), type(creature), type(land))), under_owner),
        put(and(var("shown"), in(library), type(enchantment)), under_owner),
        move(and(var("shown"), in(library)), library_bottom)))
- card: Cut Short
  lines: 2
  key: 4c5a121ea41da74d
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield),
          or(and(type(planeswalker), objects(this_turn(event(activated, any, any, any)))),
            and(type(creature), tapped))),
        destroy(target(1))))
- card: "Too Greedily, Too Deep"
  lines: 1
  key: eab0017f5b19cc36
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), type(creature)),
        seq(put(target(1), under(you)),
          damage(objects(this_way(event(enters, any, any, any))),
            except(and(in(battlefield), type(creature)), objects(this_way(event(enters, any, any, any)))),
            sum(power, objects(this_way(event(enters, any, any, any))))))))
- card: Cosmic Intervention
  lines: 1
  key: 9b50cc6136a0df53
  means:
  - spell(
      install(
        replacement(anywhere, event(moves(battlefield, graveyard), controlled_by(you), any, any),
          also(to_zone(exile),
            seq(remember(11, var(object)),
              install(triggered(anywhere, event(begins(end), any, any, any), put(var(11), under_owner)),
                once(forever))))),
        end_of_turn))
- card: Expand the Sphere
  lines: 1
  key: d141fdfafa5179fa
  means:
  - spell(
      seq(top(11, you, 6), reveal(var(11)), choose(12, you, 0, 2, and(var(11), type(land))),
        put(var(12), and(tapped, under(you))), move(except(var(11), var(12)), library_bottom_random),
        repeat(minus(2, count(objects(this_way(event(enters, any, any, any))))), proliferate)))
- card: Showstopping Surprise
  lines: 1
  key: 6b733d1eaf33b5a4
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(turn_face_up(and(target(1), face_down)),
          damage(target(1), except(and(in(battlefield), type(creature)), target(1)), sum(power, target(1))))))
- card: Tales of the Ancestors
  lines: 1
  key: 5f8ed6e03a13cf10
  means:
  - spell(
      seq(let(11, greatest(hand_size, players)),
        for_each(12, players, draw(var(12), minus(number(11), sum(hand_size, var(12)))))))
- card: Celestial Judgment
  lines: 1
  key: d3a9b9d3f3e4f295
  means:
  - spell(
      seq(remember(11, and(in(battlefield), type(creature))),
        process(
          seq(choose(12, you, 1, 1, and(var(11), stat(power, eq, least(power, var(11))))),
            collect("kept", var(12)), remember(11, except(var(11), stat(power, eq, sum(power, var(12))))),
            if(exists(var(11)), again, nothing))),
        destroy(except(and(in(battlefield), type(creature)), var("kept")))))
- card: Change of Plans
  lines: 1
  key: 4078b12c4d983a88
  means:
  - spell(
      targeting(1, x, x, and(in(battlefield), type(creature), controlled_by(you)),
        seq(connive(target(1), 1), choose(11, you, 0, unlimited, target(1)), phase_out(var(11)))))
- card: Empty the Laboratory
  lines: 1
  key: 010b0a1bf2994f73
  means:
  - spell(
      seq(
        choose(11, you, x, x, and(in(battlefield), subtype(creature, "Zombie"), controlled_by(var(chooser)))),
        sacrifice(var(11)),
        dig(12, you, count(objects(this_way(event(sacrificed, any, any, any)))),
          and(type(creature), subtype(creature, "Zombie"))),
        reveal(var(12)), put(and(var(12), type(creature), subtype(creature, "Zombie")), under(you)),
        move(and(var(12), in(library)), library_bottom_random)))
- card: Final Act
  lines: 1
  key: da8c953fad8dea01
  means:
  - spell(
      modal(1, 5,
        and(mode(1, destroy(and(in(battlefield), type(creature)))),
          mode(2, destroy(and(in(battlefield), type(planeswalker)))),
          mode(3, destroy(and(in(battlefield), type(battle)))), mode(4, move(in(graveyard), exile)),
          mode(5, remove_counters(opponents(you), any, all)))))
- card: Ghouls' Night Out
  lines: 1
  key: 5b9d779736a9d39e
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(choose(12, you, 1, 1, and(in(graveyard), owned_by(var(11)), type(creature))),
            collect("chosen", var(12)))),
        put(var("chosen"), and(under(you), being(and(add(colour(b)), add(subtype(creature, "Zombie")))))),
        apply(objects(this_way(event(enters, any, any, any))), gain(keyword(decayed)), forever)))
- card: Breach the Multiverse
  lines: 1
  key: d50be9b3f2c5c96d
  means:
  - spell(
      seq(mill(players, 10),
        for_each(11, players,
          seq(
            choose(12, you, 1, 1, and(in(graveyard), owned_by(var(11)), or(type(creature), type(planeswalker)))),
            collect("chosen", var(12)))),
        put(var("chosen"), under(you)),
        apply(and(in(battlefield), type(creature), controlled_by(you)), add(subtype(creature, "Phyrexian")),
          forever)))
- card: Iridian Maelstrom
  lines: 1
  key: ee4022038dc25969
  means:
  - spell(
      destroy(
        except(and(in(battlefield), type(creature)), and(colour(w), colour(u), colour(b), colour(r), colour(g)))))
- card: Reins of Power
  lines: 1
  key: 35f1b6685e5782fd
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(remember(11, and(in(battlefield), type(creature), controlled_by(you))),
          remember(12, and(in(battlefield), type(creature), controlled_by(target(1)))),
          untap(or(var(11), var(12))), apply(var(12), control(you), end_of_turn),
          apply(var(11), control(target(1)), end_of_turn),
          apply(or(var(11), var(12)), gain(keyword(haste)), end_of_turn))))
- card: Twist Allegiance
  lines: 1
  key: 75da6417376ee433
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(remember(11, and(in(battlefield), type(creature), controlled_by(you))),
          remember(12, and(in(battlefield), type(creature), controlled_by(target(1)))),
          apply(var(12), control(you), end_of_turn), apply(var(11), control(target(1)), end_of_turn),
          untap(or(var(11), var(12))), apply(or(var(11), var(12)), gain(keyword(haste)), end_of_turn))))
- card: Summary Dismissal
  lines: 1
  key: d5a31bd6d8b895a5
  means:
  - spell(seq(move(except(spell, self), exile), counter(or(stacked(activated), stacked(triggered)))))
- card: Tempt with Mayhem
  lines: 1
  key: d2747b250dd13350
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery))),
        seq(
          for_each(11, opponents(you),
            may(var(11), seq(collect("takers", var(11)), copy_spell(var(11), target(1), new_targets)))),
          repeat(plus(1, count(var("takers"))), copy_spell(you, target(1), new_targets)))))
- card: Collision of Realms
  lines: 1
  key: 0a14ec43c1665662
  means:
  - spell(
      seq(move(and(in(battlefield), type(creature)), library_bottom_random), shuffle(players),
        for_each(11, owner(objects(this_way(event(moves(battlefield, library), non(token), any, any)))),
          seq(dig(12, var(11), 1, type(creature)), reveal(var(12)),
            put(and(var(12), type(creature)), under_owner),
            move(and(var(12), in(library)), library_bottom_random)))))
- card: Plunge into Darkness
  lines: 1
  key: 46ba3e4631f17051
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            seq(choose(13, you, 0, unlimited, and(in(battlefield), type(creature), controlled_by(you))),
              sacrifice(var(13)),
              gain_life(you, times(3, count(objects(this_way(event(sacrificed, var(13), any, any)))))))),
          mode(2,
            offer_x(you, pay_life(x),
              seq(top(11, you, x), reveal(var(11)), choose(12, you, 1, 1, var(11)), move(var(12), hand),
                move(except(var(11), var(12)), exile)),
              nothing)))))
- card: Spoils of the Vault
  lines: 1
  key: a3dc57febc3a1ce0
  means:
  - spell(
      seq(choose_name(you, any), dig(11, you, 1, having(choice(name))), reveal(var(11)),
        move(and(var(11), having(choice(name))), hand), move(and(var(11), in(library)), exile),
        lose_life(you, count(objects(this_way(event(exiled, any, any, any)))))))
- card: "Ultimate Magic: Meteor"
  lines: 1
  key: 2fa6ff62a16b16ee
  means:
  - spell(
      seq(damage(self, and(in(battlefield), type(creature)), 7),
        if(exists(and(self, paid(cast_from(exile)))),
          seq(
            for_each(11, opponents(you),
              seq(
                choose(12, you, 1, 1,
                  and(in(battlefield), or(type(artifact), type(land)), controlled_by(var(11)))),
                collect("chosen", var(12)))),
            destroy(var("chosen"))),
          nothing)))
- card: Rise and Shine
  lines: 1
  key: 7735b18ee53d343c
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(artifact), non(type(creature)), controlled_by(you)),
        seq(
          apply(target(1), and(add(type(artifact)), add(type(creature)), base_power(0), base_toughness(0)),
            forever),
          put_counters(target(1), pt(1, 1), 4))))
- card: Sadistic Shell Game
  lines: 1
  key: c8d6fef4378210aa
  means:
  - spell(
      seq(
        choose(11, opponents(you), 1, 1,
          and(in(battlefield), type(creature), controlled_by(except(players, you)))),
        choose(12, except(players, opponents(you)), 1, 1,
          and(in(battlefield), type(creature), controlled_by(except(players, you)))),
        destroy(or(var(11), var(12)))))
- card: Turntimber Symbiosis
  lines: 1
  key: 077f605d4b91c34d
  means:
  - spell(
      seq(top(11, you, 7), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
        if(exists(and(var(12), stat(mana_value, le, 3))), put(var(12), and(under(you), counters(pt(1, 1), 3))),
          put(var(12), under(you))),
        move(except(var(11), var(12)), library_bottom_random)))
- card: Windgrace's Judgment
  lines: 1
  key: 3e794c633ecee327
  means:
  - spell(
      targeting(1, 0, count(opponents(you)),
        and(in(battlefield), non(type(land)), controlled_by(opponents(you))),
        target_set(1, one_per_controller, destroy(target(1)))))
- card: Decoy Gambit
  lines: 1
  key: 461283f887e0ddd3
  means:
  - spell(
      targeting(1, 0, count(opponents(you)),
        and(in(battlefield), type(creature), controlled_by(opponents(you))),
        target_set(1, one_per_controller,
          seq(
            for_each(11, controller(target(1)),
              offer(var(11), draw(you, 1), nothing, collect("sent", and(target(1), controlled_by(var(11)))))),
            move(var("sent"), hand)))))
- card: Aberrant Return
  lines: 1
  key: 9960c55ee3e95570
  means:
  - spell(
      targeting(1, 1, 3, and(in(graveyard), type(creature)),
        put(target(1), and(under(you), counters(pt(-1, -1), 1)))))
- card: Eventide's Shadow
  lines: 1
  key: 1029c016d0f24903
  means:
  - spell(
      seq(remove_among(in(battlefield), any, 0, unlimited),
        draw(you, total(this_way(event(counters_removed(any), any, any, any)))),
        lose_life(you, total(this_way(event(counters_removed(any), any, any, any))))))
- card: Strength of the Tajuru
  lines: 2
  key: d98d5cf330515a94
  means:
  - spell(
      targeting(1, plus(1, times_kicked), plus(1, times_kicked), and(in(battlefield), type(creature)),
        put_counters(target(1), pt(1, 1), x)))
- card: Fiery Encore
  lines: 1
  key: 47a85cc0f15085ee
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(hand), owned_by(var(chooser)))), discard(var(11)), draw(you, 1),
        if(exists(and(var(11), non(type(land)))),
          reflexive(
            targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
              damage(self, target(1), sum(mana_value, var(11))))),
          nothing)))
- card: Flamethrower Sonata
  lines: 1
  key: 458df658e90a248b
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(hand), owned_by(var(chooser)))), discard(var(11)), draw(you, 1),
        if(exists(and(var(11), or(type(instant), type(sorcery)))),
          reflexive(
            targeting(1, 1, 1,
              and(in(battlefield), or(type(creature), type(planeswalker)), controlled_by(except(players, you))),
              damage(self, target(1), sum(mana_value, var(11))))),
          nothing)))
- card: Localized Destruction
  lines: 1 2
  key: 688ad681aef1ace8
  means:
  - spell(
      seq(put_counters(you, "energy", 1), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
        if(compare(x, ge, 1),
          apply(and(in(battlefield), type(creature), controlled_by(you), stat(power, eq, x)),
            gain(keyword(indestructible)), end_of_turn),
          nothing),
        destroy(and(in(battlefield), type(creature)))))
- card: Winds of Change
  lines: 1
  key: 639066058a830700
  means:
  - spell(
      seq(move(in(hand), library_bottom_random), shuffle(players),
        for_each(11, players,
          draw(var(11), count(objects(this_way(event(moves(hand, library), owned_by(var(11)), any, any))))))))
- card: Molten Psyche
  lines: 1 2
  key: af9ecb2aae0b1e0a
  means:
  - spell(
      seq(move(in(hand), library_bottom_random), shuffle(players),
        for_each(11, players,
          draw(var(11), count(objects(this_way(event(moves(hand, library), owned_by(var(11)), any, any)))))),
        if(compare(count(and(in(battlefield), type(artifact), controlled_by(you))), ge, 3),
          for_each(12, opponents(you),
            damage(self, var(12), count(objects(this_turn(event(drawn, any, var(12), any)))))),
          nothing)))
- card: Pyretic Charge
  lines: 1
  key: e53d33ba92c44fc8
  means:
  - spell(
      seq(discard(and(in(hand), owned_by(you))), draw(you, 4),
        apply(and(in(battlefield), type(creature), controlled_by(you)),
          pump(count(objects(this_way(event(discarded, any, any, any)))), 0), end_of_turn)))
- card: Danse Macabre
  lines: 1
  key: d8309e409907e464
  means:
  - spell(
      seq(
        choose(11, players, 1, 1, and(in(battlefield), type(creature), non(token), controlled_by(var(chooser)))),
        sacrifice(var(11)), roll(20),
        let(result, plus(number(result), sum(toughness, objects(this_way(event(sacrificed, any, you, any)))))),
        choose(12, you, when(compare(number(result), ge, 15), 0, 1),
          when(compare(number(result), ge, 15), 2, 1),
          and(in(graveyard), type(creature),
            objects(this_way(event(moves(anywhere, graveyard), any, any, any))))),
        put(var(12), under(you))))
- card: Espers to Magicite
  lines: 1
  key: f20e9dc04dedc0bb
  means:
  - spell(
      seq(move(and(in(graveyard), owned_by(opponents(you))), exile),
        remember(11, objects(this_way(event(exiled, any, any, any)))),
        reflexive(
          targeting(1, 0, 1, and(in(exile), type(creature), var(11)),
            create(you, 1, copy_of(target(1), and(clear(type), add(type(artifact)))), nothing)))))
- card: Rejoin the Fight
  lines: 1
  key: 09200fb5b2fadc4a
  means:
  - spell(
      seq(mill(you, 3),
        one_by_one(11, opponents(you),
          seq(
            choose(12, var(11), 1, 1, except(and(in(graveyard), owned_by(you), type(creature)), var("chosen"))),
            collect("chosen", var(12)))),
        put(var("chosen"), under(you))))
- card: Revivify
  lines: 1
  key: ad4305968d23bb7d
  means:
  - spell(
      seq(roll(20),
        if(
          compare(
            plus(number(result),
              count(and(in(graveyard), owned_by(you), type(creature), arrived_from(battlefield)))),
            ge, 15),
          put(and(in(graveyard), owned_by(you), type(creature), arrived_from(battlefield)), under(you)),
          move(and(in(graveyard), owned_by(you), type(creature), arrived_from(battlefield)), hand))))
- card: Snort
  lines: 1
  key: c95fc670d73f396e
  means:
  - spell(
      seq(
        for_each(11, players,
          may(var(11),
            seq(collect("takers", var(11)), discard(and(in(hand), owned_by(var(11)))), draw(var(11), 5)))),
        damage(self, and(opponents(you), var("takers")), 5)))
- card: The Nipton Lottery
  lines: 1
  key: b5b62ff91d68901f
  means:
  - spell(
      seq(choose_random(11, you, 1, and(in(battlefield), type(creature))),
        apply(var(11), control(you), end_of_turn), untap(var(11)),
        apply(var(11), gain(keyword(haste)), end_of_turn),
        destroy(except(and(in(battlefield), type(creature)), var(11)))))
- card: The Five Doctors
  lines: 2
  key: 8c07b87012543166
  means:
  - spell(
      seq(
        one_of(you,
          and(
            option(1,
              seq(
                search(21, you, 0, 5,
                  and(or(in(library), in(graveyard)), owned_by(you), subtype(creature, "Doctor"))),
                let(searched, 1))),
            option(2, choose(21, you, 0, 5, and(in(graveyard), owned_by(you), subtype(creature, "Doctor")))))),
        reveal(var(21)), if(exists(and(self, paid(kicker))), put(var(21), under(you)), move(var(21), hand)),
        if(compare(number(searched), eq, 1), shuffle(you), nothing)))
- card: Comeuppance
  lines: 1
  key: eecf8414fd5e64f7
  means:
  - spell(
      install(
        replacement(anywhere,
          event(damage(any), controlled_by(except(players, you)), any,
            or(you, and(in(battlefield), type(planeswalker), controlled_by(you)))),
          also(prevent(all),
            if(exists(and(var(object), type(creature))), damage(self, var(object), number(amount)),
              damage(self, controller(var(object)), number(amount))))),
        end_of_turn))
- card: Endless Detour
  lines: 1
  key: 9d71bf00377602b6
  means:
  - spell(
      targeting(1, 1, 1, or(spell, and(in(battlefield), non(type(land))), and(in(graveyard), card)),
        one_of(owner(target(1)),
          and(option(1, move(target(1), library_top)), option(2, move(target(1), library_bottom))))))
- card: Immortal Obligation
  lines: 1
  key: 3f58c4c4ebd6c42c
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(opponents(you)), type(creature)),
        seq(put(target(1), and(under_owner, counters("duty", 1))),
          remember(11, objects(this_way(event(enters, any, any, any)))),
          apply(var(11),
            and(rule(goaded), rule(cant_attack(or(you, and(in(battlefield), controlled_by(you))))),
              rule(cant_block(controlled_by(you)))),
            while(exists(and(var(11), with_counter("duty"))))))))
- card: Yuna's Whistle
  lines: 1
  key: f6400b20ed2a1d93
  means:
  - spell(
      seq(dig(11, you, 1, type(creature)), reveal(var(11)), remember(12, and(var(11), type(creature))),
        move(var(12), hand), move(except(var(11), var(12)), library_bottom_random),
        if(exists(var(12)),
          reflexive(
            targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              put_counters(target(1), pt(1, 1), sum(mana_value, var(12))))),
          nothing)))
- card: Calibrated Blast
  lines: 1
  key: ec6adf2f91d1b87f
  means:
  - spell(
      seq(dig(11, you, 1, non(type(land))), reveal(var(11)), remember(12, and(var(11), non(type(land)))),
        let(13, sum(mana_value, var(12))), move(var(11), library_bottom_random),
        if(exists(var(12)), reflexive(targeting(1, 1, 1, any_target, damage(self, target(1), number(13)))),
          nothing)))
- card: Explosive Revelation
  lines: 1
  key: 9235c9fdfdf234b2
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(dig(11, you, 1, non(type(land))), reveal(var(11)), remember(12, and(var(11), non(type(land)))),
          damage(self, target(1), sum(mana_value, var(12))), move(var(12), hand),
          arranged_by(you, move(except(var(11), var(12)), library_bottom)))))
- card: Oversimplify
  lines: 1
  key: ac9b271437a0040e
  means:
  - spell(
      seq(move(and(in(battlefield), type(creature)), exile),
        for_each(11, players,
          seq(
            create(var(11), 1,
              token(
                and(name("Fractal Token"), colour(g), colour(u), subtype(creature, "Fractal"), type(creature),
                  power(0), toughness(0))),
              nothing),
            placed_by(var(11),
              put_counters(and(objects(this_way(event(created, any, any, any))), controlled_by(var(11))),
                pt(1, 1), sum(power, objects(this_way(event(moves(battlefield, exile), any, var(11), any))))))))))
- card: Impending Flux
  lines: 1
  key: 8678b35302c8a756
  means:
  - spell(
      damage(self, or(opponents(you), and(in(battlefield), type(creature), controlled_by(opponents(you)))),
        plus(1,
          count(
            objects(this_turn(event(cast, except(any, and(paid(cast_from(hand)), owned_by(you))), you, any)))))))
- card: Mutational Advantage
  lines: 1
  key: 73148c150e36953f
  means:
  - spell(
      seq(remember(11, and(in(battlefield), controlled_by(you), with_counter(any))),
        apply(var(11), and(gain(keyword(hexproof)), gain(keyword(indestructible))), end_of_turn),
        install(replacement(anywhere, event(damage(any), any, any, var(11)), prevent(all)), end_of_turn),
        proliferate))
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
- card: Balance
  lines: 1
  key: ed3a3795a0d7f218
  means:
  - spell(
      seq(
        choose(11, players, least(controlling(and(in(battlefield), type(land))), players),
          least(controlling(and(in(battlefield), type(land))), players),
          and(and(in(battlefield), type(land)), controlled_by(var(chooser)))),
        sacrifice(except(and(in(battlefield), type(land)), var(11))),
        choose(13, players, least(hand_size, players), least(hand_size, players),
          and(in(hand), owned_by(var(chooser)))),
        discard(except(in(hand), var(13))),
        choose(12, players, least(controlling(and(in(battlefield), type(creature))), players),
          least(controlling(and(in(battlefield), type(creature))), players),
          and(and(in(battlefield), type(creature)), controlled_by(var(chooser)))),
        sacrifice(except(and(in(battlefield), type(creature)), var(12)))))
- card: Balancing Act
  lines: 1
  key: aaa7f52e57d70955
  means:
  - spell(
      seq(
        choose(11, players, least(controlling(in(battlefield)), players),
          least(controlling(in(battlefield)), players), and(in(battlefield), controlled_by(var(chooser)))),
        sacrifice(except(in(battlefield), var(11))),
        choose(13, players, least(hand_size, players), least(hand_size, players),
          and(in(hand), owned_by(var(chooser)))),
        discard(except(in(hand), var(13)))))
- card: Bound
  lines: 1
  key: 8f72583055528d28
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(var(11)),
        choose(12, you, 0, distinct(colour, var(11)), and(in(graveyard), owned_by(you), card)),
        move(var(12), hand), move(self, exile)))
- card: Devouring Greed
  lines: 2
  key: 8837fa1808ef4a3f
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(
          lose_life(target(1), plus(2, times(2, count(objects(this_way(event(sacrificed, any, any, any))))))),
          gain_life(you, total(this_way(event(life_lost, any, any, any)))))))
- card: Dubious Challenge
  lines: 1
  key: 9b99952bc79704c1
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(top(11, you, 10), reveal(var(11)), choose(12, you, 0, 2, and(var(11), type(creature))),
          move(var(12), exile), shuffle(you), remember(13, objects(this_way(event(exiled, any, any, any)))),
          choose(14, target(1), 0, 1, var(13)), put(var(14), under(target(1))),
          put(and(var(13), in(exile)), under(you)))))
- card: Increasing Vengeance
  lines: 1
  key: 70fce1c6d77a2416
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery)), controlled_by(you)),
        repeat(when(exists(and(self, paid(cast_from(graveyard)))), 2, 1),
          copy_spell(you, target(1), new_targets))))
- card: Indomitable Creativity
  lines: 1
  key: 907263a7fabf1905
  means:
  - spell(
      targeting(1, x, x, and(in(battlefield), or(type(artifact), type(creature))),
        seq(destroy(target(1)),
          for_each(11, actors(this_way(event(destroyed, any, any, any))),
            repeat(count(objects(this_way(event(destroyed, any, var(11), any)))),
              seq(dig(12, var(11), 1, or(type(artifact), type(creature))), reveal(var(12)),
                move(and(var(12), or(type(artifact), type(creature))), exile)))),
          put(objects(this_way(event(exiled, any, any, any))), under_owner),
          shuffle(actors(this_way(event(destroyed, any, any, any)))))))
- card: Lae'zel's Acrobatics
  lines: 1
  key: 3a86d2cc889f4814
  means:
  - spell(
      seq(remember(11, and(in(battlefield), type(creature), non(token), controlled_by(you))),
        move(var(11), exile), roll(20),
        if(compare(number(result), ge, 10), seq(put(var(11), under_owner), move(var(11), exile)), nothing),
        install(triggered(anywhere, event(begins(end), any, any, any), put(var(11), under_owner)),
          once(forever))))
- card: Mogg Infestation
  lines: 1
  key: b3155163b906cf29
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(destroy(and(in(battlefield), type(creature), controlled_by(target(1)))),
          create(target(1),
            times(2, count(objects(this_way(event(moves(battlefield, graveyard), any, any, any))))),
            token(
              and(name("Goblin Token"), colour(r), subtype(creature, "Goblin"), type(creature), power(1),
                toughness(1))),
            nothing))))
- card: Necromantic Summons
  lines: 1 2
  key: a066dece8c8da888
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), type(creature)),
        put(target(1),
          and(under(you),
            counters(pt(1, 1),
              when(compare(count(and(in(graveyard), owned_by(you), or(type(instant), type(sorcery)))), ge, 2),
                2, 0))))))
- card: Refraction Trap
  lines: 2
  key: 197c6865506aca1c
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(choose(21, you, 1, 1, damage_sources),
          shield(event(damage(any), var(21), any, or(you, and(in(battlefield), controlled_by(you)))), 3,
            also(prevent(all), damage(self, target(1), number(amount))), end_of_turn))))
- card: Divine Deflection
  lines: 1
  key: 456f5d09ea3ee102
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        shield(event(damage(any), any, any, or(you, and(in(battlefield), controlled_by(you)))), x,
          also(prevent(all), damage(self, target(1), number(amount))), end_of_turn)))
- card: Acolyte's Reward
  lines: 1
  key: e52acd7077c77696
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 1, 1, any_target,
          shield(event(damage(any), any, any, target(1)), devotion(value(w)),
            also(prevent(all), damage(self, target(2), number(amount))), end_of_turn))))
- card: Scorching Lava
  lines: 2
  key: 62d45a89740351f4
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 2),
          if(both(exists(and(self, paid(kicker))), exists(and(target(1), type(creature)))),
            seq(apply(and(target(1), type(creature)), rule(cant_be_regenerated), end_of_turn),
              install(
                replacement(anywhere, event(moves(battlefield, graveyard), target(1), any, any), to_zone(exile)),
                end_of_turn)),
            nothing))))
- card: Carbonize
  lines: 1
  key: 1b925888753962f9
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 3),
          if(exists(and(target(1), type(creature))),
            seq(apply(and(target(1), type(creature)), rule(cant_be_regenerated), end_of_turn),
              install(
                replacement(anywhere, event(moves(battlefield, graveyard), target(1), any, any), to_zone(exile)),
                end_of_turn)),
            nothing))))
- card: Disintegrate
  lines: 1
  key: a37c78f4240d899e
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), x),
          if(exists(and(target(1), type(creature))),
            seq(apply(and(target(1), type(creature)), rule(cant_be_regenerated), end_of_turn),
              install(
                replacement(anywhere, event(moves(battlefield, graveyard), target(1), any, any), to_zone(exile)),
                end_of_turn)),
            nothing))))
- card: Touch of Moonglove
  lines: 1
  key: 148a638fc4f3b6ed
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(apply(target(1), and(pump(1, 0), gain(keyword(deathtouch))), end_of_turn),
          install(
            triggered(anywhere,
              event(moves(battlefield, graveyard),
                and(type(creature), others(this_turn(event(damage(any), target(1), any, any)))), any, any),
              lose_life(controller(var(object)), 2)),
            end_of_turn))))
- card: Turnabout
  lines: 1
  key: 67886772adac753a
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose_value(type, you, or(value(type(artifact)), value(type(creature)), value(type(land)))),
          one_of(you,
            and(
              option(1, tap(and(in(battlefield), having(choice(type)), controlled_by(target(1)), non(tapped)))),
              option(2, untap(and(in(battlefield), having(choice(type)), controlled_by(target(1)), tapped))))))))
- card: Banefire
  lines: 1 2
  key: 4fef5d7cc7fa846a
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        if(compare(x, ge, 5), unpreventably(damage(self, target(1), x)), damage(self, target(1), x))))
  - continuous(stack, provided(compare(sum(mana_value, self), ge, 6), self), rule(cant_be_countered))
- card: Demonfire
  lines: 1 2
  key: d5d067b241874fca
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(
          if(compare(sum(hand_size, you), eq, 0), unpreventably(damage(self, target(1), x)),
            damage(self, target(1), x)),
          remember(11, and(type(creature), others(this_way(event(damage(any), any, any, any))))),
          install(
            replacement(anywhere, event(moves(battlefield, graveyard), var(11), any, any), to_zone(exile)),
            end_of_turn))))
  - continuous(stack, provided(compare(sum(hand_size, you), eq, 0), self), rule(cant_be_countered))
- card: Exquisite Firecraft
  lines: 1 2
  key: 41a65180bedf709e
  means:
  - spell(targeting(1, 1, 1, any_target, damage(self, target(1), 4)))
  - continuous(stack,
      provided(compare(count(and(in(graveyard), owned_by(you), or(type(instant), type(sorcery)))), ge, 2), self),
      rule(cant_be_countered))
- card: Equal Treatment
  lines: 1 2
  key: 1da56a2f9badd731
  means:
  - spell(
      seq(
        install(replacement(anywhere, of_size(ge, 1, event(damage(any), any, any, any)), resize(2)),
          end_of_turn),
        draw(you, 1)))
- card: Plagiarize
  lines: 1
  key: b4dbd708e91d0e9c
  means:
  - spell(
      targeting(1, 1, 1, players,
        install(replacement(anywhere, event(drawn, any, target(1), any), instead(draw(you, 1))), end_of_turn)))
- card: Shower of Coals
  lines: 1 2
  key: 8eee4fb600b4a8c4
  means:
  - spell(
      targeting(1, 0, 3, any_target,
        damage(self, target(1), when(compare(count(and(in(graveyard), owned_by(you))), ge, 7), 4, 2))))
- card: Recommission
  lines: 1
  key: 36a8ddafb5ba8593
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(graveyard), owned_by(you), or(type(artifact), type(creature)), stat(mana_value, le, 3)),
        seq(
          install(
            replacement(anywhere, event(enters, type(creature), any, any),
              as(put_counters(var(object), pt(1, 1), 1))),
            while(exists(and(self, in(stack))))),
          put(target(1), under(you)))))
- card: Call for Aid
  lines: 1
  key: d76d4111c58c9696
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(remember(11, and(in(battlefield), type(creature), controlled_by(target(1)))),
          apply(var(11), control(you), end_of_turn), untap(var(11)),
          apply(var(11), gain(keyword(haste)), end_of_turn),
          ongoing(and(in(battlefield), type(creature), controlled_by(you)), rule(cant_attack(target(1))),
            end_of_turn),
          ongoing(and(var(11), controlled_by(you)), rule(cant_be_sacrificed), end_of_turn))))
- card: Suffer the Past
  lines: 1
  key: a6598a4ed34d350f
  means:
  - spell(
      targeting(1, x, x, and(in(graveyard), card),
        target_set(1, same_owner,
          targeting(2, 1, 1, or(owner(target(1)), provided(none(target(1)), players)),
            seq(move(and(target(1), owned_by(target(2))), exile),
              lose_life(target(2), count(objects(this_way(event(exiled, any, any, any))))),
              gain_life(you, count(objects(this_way(event(exiled, any, any, any))))))))))
- card: Jailbreak
  lines: 1
  key: e16459e751653be6
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(opponents(you)), permanent_type),
        seq(put(target(1), under_owner), remember(11, objects(this_way(event(enters, any, any, any)))),
          if(exists(var(11)),
            reflexive(
              targeting(2, 0, 1,
                and(in(graveyard), owned_by(you), permanent_type,
                  stat(mana_value, le, sum(mana_value, var(11)))),
                put(target(2), under(you)))),
            nothing))))
- card: Restore Balance
  lines: 2
  key: 86c9a378b7de47df
  means:
  - spell(
      seq(
        choose(21, players, least(controlling(and(in(battlefield), type(land))), players),
          least(controlling(and(in(battlefield), type(land))), players),
          and(and(in(battlefield), type(land)), controlled_by(var(chooser)))),
        sacrifice(except(and(in(battlefield), type(land)), var(21))),
        choose(22, players, least(controlling(and(in(battlefield), type(creature))), players),
          least(controlling(and(in(battlefield), type(creature))), players),
          and(and(in(battlefield), type(creature)), controlled_by(var(chooser)))),
        sacrifice(except(and(in(battlefield), type(creature)), var(22))),
        choose(23, players, least(hand_size, players), least(hand_size, players),
          and(in(hand), owned_by(var(chooser)))),
        discard(except(in(hand), var(23)))))
- card: Eureka
  lines: 1
  key: f9f1720dee853e70
  means:
  - spell(
      process(
        one_by_one(11, players,
          seq(choose(12, var(11), 0, 1, and(in(hand), owned_by(var(11)), permanent_type)),
            put(var(12), under(var(11))),
            if(both(exists(var(12)), none(and(var(12), in(hand)))), again, nothing)))))
- card: Hypergenesis
  lines: 2
  key: 81070776f87182f2
  means:
  - spell(
      process(
        one_by_one(21, players,
          seq(
            choose(22, var(21), 0, 1,
              and(in(hand), owned_by(var(21)),
                or(type(artifact), type(creature), type(enchantment), type(land)))),
            put(var(22), under(var(21))),
            if(both(exists(var(22)), none(and(var(22), in(hand)))), again, nothing)))))
- card: Glimpse of Tomorrow
  lines: 2
  key: 0cf0927bcdde57af
  means:
  - spell(
      seq(move(and(in(battlefield), owned_by(you)), library_bottom_random), shuffle(you),
        top(21, you, count(objects(this_way(event(moves(battlefield, library), any, any, any))))),
        reveal(var(21)), put(and(var(21), permanent_type, non(subtype(enchantment, "Aura"))), under(you)),
        put(and(var(21), subtype(enchantment, "Aura")), under(you)),
        move(and(var(21), in(library)), library_bottom_random)))
- card: Scrap Mastery
  lines: 1
  key: 82e1ba2a60a00364
  means:
  - spell(
      seq(move(and(in(graveyard), type(artifact)), exile),
        remember(11, objects(this_way(event(exiled, any, any, any)))),
        sacrifice(and(in(battlefield), type(artifact))), put(var(11), under_owner)))
- card: Agadeem's Awakening
  lines: 1
  key: ebd8b02134572631
  means:
  - spell(
      targeting(1, 0, unlimited, and(in(graveyard), owned_by(you), type(creature), stat(mana_value, le, x)),
        target_set(1, all_differ(mana_value), put(target(1), under(you)))))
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
- card: Biorhythm
  lines: 1
  key: ca77eb02fa28697a
  means:
  - spell(
      for_each(11, players,
        set_life(var(11), count(and(in(battlefield), type(creature), controlled_by(var(11)))))))
- card: Burn from Within
  lines: 1
  key: 5c8d1cfc086c460b
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), x),
          remember(11, and(type(creature), others(this_way(event(damage(any), any, any, any))))),
          apply(var(11), lose(keyword(indestructible)), end_of_turn),
          install(
            replacement(anywhere, event(moves(battlefield, graveyard), var(11), any, any), to_zone(exile)),
            end_of_turn))))
- card: Call of the Death-Dweller
  lines: 1
  key: 8c6f05c9059e93cd
  means:
  - spell(
      targeting(1, 0, 2, and(in(graveyard), owned_by(you), type(creature)),
        target_set(1, total_at_most(mana_value, 3),
          seq(put(target(1), under(you)),
            choose(11, you, 1, 1, objects(this_way(event(enters, any, any, any)))),
            put_counters(var(11), keyword(deathtouch), 1),
            choose(12, you, 1, 1, objects(this_way(event(enters, any, any, any)))),
            put_counters(var(12), keyword(menace), 1)))))
- card: Cinderclasm
  lines: 2
  key: 779f68212578836c
  means:
  - spell(damage(self, and(in(battlefield), type(creature)), when(exists(and(self, paid(kicker))), 2, 1)))
- card: Come Back Wrong
  lines: 1
  key: f49ecd2d5c8cef96
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(destroy(target(1)),
          put(and(card, type(creature), objects(this_way(event(moves(anywhere, graveyard), any, any, any)))),
            under(you)),
          remember(11, objects(this_way(event(enters, any, any, any)))),
          if(exists(var(11)),
            install(
              triggered(anywhere, event(begins(end), any, you, any),
                sacrifice(and(var(11), controlled_by(you)))),
              once(forever)),
            nothing))))
- card: Conflux
  lines: 1
  key: f092957cf630f244
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), colour(w))),
        search(12, you, 0, 1, except(and(in(library), owned_by(you), colour(u)), var(11))),
        search(13, you, 0, 1, except(and(in(library), owned_by(you), colour(b)), or(var(11), var(12)))),
        search(14, you, 0, 1, except(and(in(library), owned_by(you), colour(r)), or(var(11), var(12), var(13)))),
        search(15, you, 0, 1,
          except(and(in(library), owned_by(you), colour(g)), or(var(11), var(12), var(13), var(14)))),
        remember(16, or(var(11), var(12), var(13), var(14), var(15))), reveal(var(16)), move(var(16), hand),
        shuffle(you)))
- card: Shard Convergence
  lines: 1
  key: 618647b6aece8dac
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), subtype(land, "Plains"))),
        search(12, you, 0, 1, except(and(in(library), owned_by(you), subtype(land, "Island")), var(11))),
        search(13, you, 0, 1,
          except(and(in(library), owned_by(you), subtype(land, "Swamp")), or(var(11), var(12)))),
        search(14, you, 0, 1,
          except(and(in(library), owned_by(you), subtype(land, "Mountain")), or(var(11), var(12), var(13)))),
        remember(16, or(var(11), var(12), var(13), var(14))), reveal(var(16)), move(var(16), hand),
        shuffle(you)))
- card: Cosmic Rebirth
  lines: 1 2
  key: dd1bbcaa50555476
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), permanent_type),
        seq(if(compare(sum(mana_value, target(1)), le, 3), may(you, put(target(1), under(you))), nothing),
          move(and(target(1), in(graveyard)), hand), gain_life(you, 3))))
- card: Decree of Annihilation
  lines: 1
  key: adef3b6531f8fbcf
  means:
  - spell(
      move(or(and(in(battlefield), or(type(artifact), type(creature), type(land))), in(graveyard), in(hand)),
        exile))
- card: Demonic Counsel
  lines: 1 2
  key: 19c91798cf8ae748
  means:
  - spell(
      if(compare(distinct(type, and(in(graveyard), owned_by(you))), ge, 4),
        seq(search(11, you, 1, 1, and(in(library), owned_by(you))), move(var(11), hand), shuffle(you)),
        seq(search(11, you, 0, 1, and(in(library), owned_by(you), subtype(creature, "Demon"))), reveal(var(11)),
          move(var(11), hand), shuffle(you))))
- card: Infernal Tutor
  lines: 1 2
  key: eb06d1dddb29c35e
  means:
  - spell(
      if(compare(sum(hand_size, you), eq, 0),
        seq(search(11, you, 1, 1, and(in(library), owned_by(you))), move(var(11), hand), shuffle(you)),
        seq(choose(12, you, 1, 1, and(in(hand), owned_by(you))), reveal(var(12)),
          search(11, you, 0, 1, and(in(library), owned_by(you), shares(name, var(12)))), reveal(var(11)),
          move(var(11), hand), shuffle(you))))
- card: Dimir Charm
  lines: 1
  key: a26b84b5f1e76671
  means:
  - spell(
      modal(1, 1,
        and(mode(1, targeting(1, 1, 1, and(spell, type(sorcery)), counter(target(1)))),
          mode(2,
            targeting(2, 1, 1, and(in(battlefield), type(creature), stat(power, le, 2)), destroy(target(2)))),
          mode(3,
            targeting(3, 1, 1, players,
              seq(top(11, target(3), 3), reveal(var(11)), choose(12, you, 1, 1, var(11)),
                move(except(var(11), var(12)), graveyard)))))))
- card: Fight with Fire
  lines: 2
  key: f4bea40be12cece2
  means:
  - spell(
      targeting(1, when(exists(and(self, paid(kicker))), 0, 1), when(exists(and(self, paid(kicker))), 0, 1),
        and(in(battlefield), type(creature)),
        targeting(2, 0, when(exists(and(self, paid(kicker))), 10, 0), any_target,
          dividing(2, 10,
            if(exists(and(self, paid(kicker))), damage_divided(self, 2), damage(self, target(1), 5))))))
- card: Fires of Victory
  lines: 2
  key: 49c5a09e6e800dfb
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(if(exists(and(self, paid(kicker))), draw(you, 1), nothing),
          damage(self, target(1), sum(hand_size, you)))))
- card: Flame Sweep
  lines: 1
  key: 8077f2cc99a9c223
  means:
  - spell(
      damage(self, except(and(in(battlefield), type(creature)), and(controlled_by(you), keyword(flying))), 2))
- card: Pox
  lines: 1
  key: 5d0cc87a0f45be0d
  means:
  - spell(
      seq(for_each(11, players, lose_life(var(11), quotient(plus(sum(life, var(11)), 2), 3))),
        choose(12, players, quotient(plus(sum(hand_size, var(chooser)), 2), 3),
          quotient(plus(sum(hand_size, var(chooser)), 2), 3), and(in(hand), owned_by(var(chooser)))),
        discard(var(12)),
        choose(13, players,
          quotient(plus(count(and(in(battlefield), type(creature), controlled_by(var(chooser)))), 2), 3),
          quotient(plus(count(and(in(battlefield), type(creature), controlled_by(var(chooser)))), 2), 3),
          and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(var(13)),
        choose(14, players,
          quotient(plus(count(and(in(battlefield), type(land), controlled_by(var(chooser)))), 2), 3),
          quotient(plus(count(and(in(battlefield), type(land), controlled_by(var(chooser)))), 2), 3),
          and(in(battlefield), type(land), controlled_by(var(chooser)))),
        sacrifice(var(14))))
- card: Pox Plague
  lines: 1
  key: 72bcd09162c6e398
  means:
  - spell(
      seq(for_each(11, players, lose_life(var(11), half(down, sum(life, var(11))))),
        choose(12, players, half(down, sum(hand_size, var(chooser))), half(down, sum(hand_size, var(chooser))),
          and(in(hand), owned_by(var(chooser)))),
        discard(var(12)),
        choose(13, players, half(down, count(and(in(battlefield), controlled_by(var(chooser))))),
          half(down, count(and(in(battlefield), controlled_by(var(chooser))))),
          and(in(battlefield), controlled_by(var(chooser)))),
        sacrifice(var(13))))
- card: Fraying Omnipotence
  lines: 1
  key: adab1f556fc30a12
  means:
  - spell(
      seq(for_each(11, players, lose_life(var(11), half(up, sum(life, var(11))))),
        choose(12, players, half(up, sum(hand_size, var(chooser))), half(up, sum(hand_size, var(chooser))),
          and(in(hand), owned_by(var(chooser)))),
        discard(var(12)),
        choose(13, players, half(up, count(and(in(battlefield), type(creature), controlled_by(var(chooser))))),
          half(up, count(and(in(battlefield), type(creature), controlled_by(var(chooser))))),
          and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(var(13))))
- card: Gather the Pack
  lines: 1 2
  key: 61147886cafcc0de
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)),
        choose(12, you, 0,
          when(compare(count(and(in(graveyard), owned_by(you), or(type(instant), type(sorcery)))), ge, 2), 2, 1),
          and(var(11), type(creature))),
        move(var(12), hand), move(except(var(11), var(12)), graveyard)))
- card: See the Unwritten
  lines: 1 2
  key: 60ec11ca1e1893d1
  means:
  - spell(
      seq(top(11, you, 8), reveal(var(11)),
        choose(12, you, 0,
          when(exists(and(in(battlefield), type(creature), controlled_by(you), stat(power, ge, 4))), 2, 1),
          and(var(11), type(creature))),
        put(var(12), under(you)), move(except(var(11), var(12)), graveyard)))
- card: Hindering Light
  lines: 1 2
  key: dcb23ce8ce4a3b6f
  means:
  - spell(
      targeting(1, 1, 1, and(spell, targets(or(you, and(in(battlefield), controlled_by(you))))),
        seq(counter(target(1)), draw(you, 1))))
- card: Hinder
  lines: 1
  key: 7215b6b01fa551f7
  means:
  - spell(
      targeting(1, 1, 1, spell,
        one_of(you,
          and(option(1, counter_to(target(1), library_top)), option(2, counter_to(target(1), library_bottom))))))
- card: Harnessed Lightning
  lines: 1
  key: 8f2bd56917b5f643
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(put_counters(you, "energy", 3), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          damage(self, target(1), x))))
- card: Die Young
  lines: 1
  key: 85fed373370d539e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(put_counters(you, "energy", 2), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          apply(target(1), pump(negative(x), negative(x)), end_of_turn))))
- card: Legion's End
  lines: 1
  key: 9b6e5894b1f9289c
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield), type(creature), controlled_by(opponents(you)), stat(mana_value, le, 2)),
        seq(remember(11, controller(target(1))),
          move(
            or(target(1), and(in(battlefield), type(creature), controlled_by(var(11)), shares(name, target(1)))),
            exile),
          reveal(and(in(hand), owned_by(var(11)))),
          move(and(or(in(hand), in(graveyard)), owned_by(var(11)), shares(name, target(1))), exile))))
- card: Lithomantic Barrage
  lines: 2
  key: e0e572c58daca3ca
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        damage(self, target(1), when(exists(and(target(1), or(colour(w), colour(u)))), 5, 1))))
- card: Nissa's Pilgrimage
  lines: 1 2
  key: 8f9f67faac5a83fa
  means:
  - spell(
      seq(
        search(11, you, 0,
          when(compare(count(and(in(graveyard), owned_by(you), or(type(instant), type(sorcery)))), ge, 2), 3, 2),
          and(in(library), owned_by(you), supertype(basic), subtype(land, "Forest"))),
        reveal(var(11)), choose(12, you, 1, 1, var(11)), put(var(12), and(tapped, under(you))),
        move(except(var(11), var(12)), hand), shuffle(you)))
- card: Oblation
  lines: 1
  key: 2a23fbc5f00e228d
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(land))),
        seq(remember(11, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(11)),
          draw(var(11), 2))))
- card: Zoyowa's Justice
  lines: 1
  key: f8c36ae24fea1835
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature)), stat(mana_value, ge, 1)),
        seq(remember(11, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(11)),
          discover(var(11), sum(mana_value, target(1))))))
- card: Primal Surge
  lines: 1
  key: 71469fede5edf89b
  means:
  - spell(
      process(
        seq(top(11, you, 1), move(var(11), exile),
          if(exists(and(var(11), permanent_type)), offer(you, put(var(11), under(you)), again, nothing),
            nothing))))
- card: Shadows' Verdict
  lines: 1
  key: 11583e8a4c49bcda
  means:
  - spell(
      move(
        and(or(in(battlefield), in(graveyard)), or(type(creature), type(planeswalker)), stat(mana_value, le, 3)),
        exile))
- card: Tasha's Hideous Laughter
  lines: 1
  key: a5a6d897d48318c8
  means:
  - spell(
      for_each(11, opponents(you),
        seq(let(13, 0),
          process(
            seq(top(12, var(11), 1), move(var(12), exile), let(13, plus(number(13), sum(mana_value, var(12)))),
              if(both(exists(var(12)), compare(number(13), lt, 20)), again, nothing))))))
- card: Timely Reinforcements
  lines: 1
  key: 00867059b8d13456
  means:
  - spell(
      seq(if(exists(and(opponents(you), stat(life, gt, sum(life, you)))), gain_life(you, 6), nothing),
        if(
          exists(
            and(opponents(you),
              stat(controlling(and(in(battlefield), type(creature))), gt,
                count(and(in(battlefield), type(creature), controlled_by(you)))))),
          create(you, 3,
            token(
              and(name("Soldier Token"), colour(w), subtype(creature, "Soldier"), type(creature), power(1),
                toughness(1))),
            nothing),
          nothing)))
- card: Tithe
  lines: 1
  key: f9ee17f7e3a7b3f8
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          search(11, you, 0,
            when(
              compare(count(and(in(battlefield), type(land), controlled_by(target(1)))), gt,
                count(and(in(battlefield), type(land), controlled_by(you)))),
              2, 1),
            and(in(library), owned_by(you), subtype(land, "Plains"))),
          reveal(var(11)), move(var(11), hand), shuffle(you))))
- card: Unified Will
  lines: 1
  key: cab052fd4af95274
  means:
  - spell(
      targeting(1, 1, 1, spell,
        if(
          compare(count(and(in(battlefield), type(creature), controlled_by(you))), gt,
            count(and(in(battlefield), type(creature), controlled_by(controller(target(1)))))),
          counter(target(1)), nothing)))
- card: Slime Against Humanity
  lines: 1
  key: 7062668c521ddbb2
  means:
  - spell(
      seq(
        create(you, 1,
          token(
            and(name("Ooze Token"), colour(g), subtype(creature, "Ooze"), type(creature), power(0),
              toughness(0), ability(id(1, 1), keyword(trample)))),
          nothing),
        put_counters(objects(this_way(event(created, any, any, any))), pt(1, 1),
          plus(2,
            count(
              and(or(in(exile), in(graveyard)), card, owned_by(you),
                or(subtype(creature, "Ooze"), name("Slime Against Humanity"))))))))
- card: Stargaze
  lines: 1
  key: a1f59c5a07304e1d
  means:
  - spell(
      seq(top(11, you, times(2, x)), reveal(var(11)), choose(12, you, x, x, var(11)), move(var(12), hand),
        move(except(var(11), var(12)), graveyard), lose_life(you, x)))
- card: Savor the Moment
  lines: 1
  key: 83d2a11c0f9f2588
  means:
  - spell(
      extra_turn(you,
        install(replacement(anywhere, event(begins(untap), any, any, any), instead(nothing)), once(end_of_turn))))
- card: Anticognition
  lines: 1
  key: 20d8baf68b67bb7d
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(creature), type(planeswalker))),
        if(exists(and(opponents(you), stat(owning(and(in(graveyard), card)), ge, 8))),
          seq(counter(target(1)), scry(you, 2)),
          offer(controller(target(1)), mana(pips(generic, 2)), nothing, counter(target(1))))))
- card: Bane's Contingency
  lines: 1
  key: 8663d349ff26d0e8
  means:
  - spell(
      targeting(1, 1, 1, spell,
        if(exists(and(target(1), targets(and(in(battlefield), commander, controlled_by(you))))),
          seq(counter(target(1)), scry(you, 2), draw(you, 1)), counter(target(1)))))
- card: Balance of Power
  lines: 1
  key: 8b645c1debc811a2
  means:
  - spell(targeting(1, 1, 1, opponents(you), draw(you, minus(sum(hand_size, target(1)), sum(hand_size, you)))))
- card: By Invitation Only
  lines: 1
  key: b4545938ada0f0ec
  means:
  - spell(
      seq(choose_value(number, you, between(0, 13)),
        choose(11, players, as_number(choice(number)), as_number(choice(number)),
          and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(var(11))))
- card: Catastrophe
  lines: 1
  key: 7a1f2cd5b78c7e2c
  means:
  - spell(
      one_of(you,
        and(
          option(1,
            together(
              seq(destroy(and(in(battlefield), type(land), non(type(creature)))),
                destroy_outright(and(in(battlefield), type(creature), type(land)))))),
          option(2, destroy_outright(and(in(battlefield), type(creature)))))))
- card: Coalition Victory
  lines: 1
  key: 9cd1dc32bf600b01
  means:
  - spell(
      if(
        both(compare(distinct(basic_land_type, and(in(battlefield), type(land), controlled_by(you))), ge, 5),
          compare(distinct(colour, and(in(battlefield), type(creature), controlled_by(you))), ge, 5)),
        win(you), nothing))
- card: Consuming Tide
  lines: 1
  key: 115579c539fc773b
  means:
  - spell(
      seq(choose(11, players, 1, 1, and(in(battlefield), non(type(land)), controlled_by(var(chooser)))),
        move(except(and(in(battlefield), non(type(land))), var(11)), hand),
        draw(you, count(and(opponents(you), stat(hand_size, gt, sum(hand_size, you)))))))
- card: Expel the Unworthy
  lines: 2
  key: e38d6b3f95fb66d2
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield), type(creature),
          or(stat(mana_value, le, 3), provided(exists(and(self, paid(kicker))), type(creature)))),
        seq(move(target(1), exile), gain_life(controller(target(1)), sum(mana_value, target(1))))))
- card: Farsight Ritual
  lines: 2
  key: 7766a3858b54a24a
  means:
  - spell(
      seq(top(21, you, when(exists(and(self, paid(bargain))), 8, 4)), reveal(var(21)),
        choose(22, you, 2, 2, var(21)), move(var(22), hand),
        move(except(var(21), var(22)), library_bottom_random)))
- card: Flood of Tears
  lines: 1
  key: 778b4396c0f0024b
  means:
  - spell(
      seq(move(and(in(battlefield), non(type(land))), hand),
        if(compare(count(objects(this_way(event(moves(battlefield, hand), non(token), you, any)))), ge, 4),
          seq(choose(11, you, 0, 1, and(in(hand), owned_by(you), permanent_type)), put(var(11), under(you))),
          nothing)))
- card: Golden Demise
  lines: 2
  key: 6f4d21ae08fbb395
  means:
  - spell(
      apply(
        and(in(battlefield), type(creature),
          or(controlled_by(opponents(you)), provided(none(and(you, citys_blessing)), type(creature)))),
        pump(-2, -2), end_of_turn))
- card: Gruesome Menagerie
  lines: 1
  key: 713ca255becae541
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(graveyard), owned_by(you), type(creature), stat(mana_value, eq, 1))),
        choose(12, you, 1, 1, and(in(graveyard), owned_by(you), type(creature), stat(mana_value, eq, 2))),
        choose(13, you, 1, 1, and(in(graveyard), owned_by(you), type(creature), stat(mana_value, eq, 3))),
        put(or(var(11), var(12), var(13)), under(you))))
- card: Harness Infinity
  lines: 1 2
  key: 80e9b29737188f2d
  means:
  - spell(
      seq(
        together(
          seq(move(and(in(hand), owned_by(you)), graveyard), move(and(in(graveyard), owned_by(you)), hand))),
        move(self, exile)))
- card: Increasing Confusion
  lines: 1
  key: 823f1396fca738f7
  means:
  - spell(
      targeting(1, 1, 1, players,
        mill(target(1), when(exists(and(self, paid(cast_from(graveyard)))), times(2, x), x))))
- card: Kindred Summons
  lines: 1
  key: ba3ceb40be41f79c
  means:
  - spell(
      seq(choose_value(creature_type, you, any),
        dig(11, you,
          count(and(in(battlefield), type(creature), controlled_by(you), having(choice(creature_type)))),
          and(type(creature), having(choice(creature_type)))),
        reveal(var(11)), put(and(var(11), type(creature), having(choice(creature_type))), under(you)),
        shuffle(you)))
- card: Nahiri's Wrath
  lines: 2
  key: 5696e7262b47da39
  means:
  - spell(
      targeting(1, 0, x, and(in(battlefield), or(type(creature), type(planeswalker))),
        damage(self, target(1), sum(mana_value, objects(this_way(event(discarded, any, any, any)))))))
- card: Soulblast
  lines: 2
  key: 71043110602ae278
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        damage(self, target(1), sum(power, objects(this_way(event(sacrificed, any, any, any)))))))
- card: Needle Drop
  lines: 1 2
  key: 50b0393835fbb9cc
  means:
  - spell(
      targeting(1, 1, 1, and(any_target, others(this_turn(event(damage(any), any, any, any)))),
        seq(damage(self, target(1), 1), draw(you, 1))))
- card: Over the Top
  lines: 1
  key: 402f9a7cdc4a8880
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(top(12, var(11), count(and(in(battlefield), non(type(land)), controlled_by(var(11))))),
            collect("shown", var(12)))),
        reveal(var("shown")), put(and(var("shown"), permanent_type), under_owner),
        move(and(var("shown"), in(library)), graveyard)))
- card: Overpowering Attack
  lines: 2
  key: ce849bb706f91e4c
  means:
  - spell(
      seq(
        untap(
          and(in(battlefield), type(creature), controlled_by(you),
            objects(this_turn(event(attacks, any, any, any))))),
        if(both(exists(and(you, active_player)), either(during(main1), during(main2))),
          extra_phases(combat_and_main), nothing)))
- card: Reclaim the Wastes
  lines: 2
  key: dba688eba3f6f9ad
  means:
  - spell(
      seq(
        search(21, you, 0, when(exists(and(self, paid(kicker))), 2, 1),
          and(in(library), owned_by(you), supertype(basic), type(land))),
        reveal(var(21)), move(var(21), hand), shuffle(you)))
- card: Nissa's Triumph
  lines: 1
  key: 3611e1f5927c0a0e
  means:
  - spell(
      seq(
        if(
          exists(and(in(battlefield), type(planeswalker), controlled_by(you), subtype(planeswalker, "Nissa"))),
          search(11, you, 0, 3, and(in(library), owned_by(you), type(land))),
          search(11, you, 0, 2, and(in(library), owned_by(you), supertype(basic), subtype(land, "Forest")))),
        reveal(var(11)), move(var(11), hand), shuffle(you)))
- card: Recall
  lines: 1
  key: cd75dfd1a50b3fc4
  means:
  - spell(
      seq(choose(11, you, x, x, and(in(hand), owned_by(var(chooser)))), discard(var(11)),
        choose(12, you, count(objects(this_way(event(discarded, any, any, any)))),
          count(objects(this_way(event(discarded, any, any, any)))), and(in(graveyard), owned_by(you), card)),
        move(var(12), hand), move(self, exile)))
- card: Redcap Melee
  lines: 1
  key: 3dadfd19aee1dafd
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(damage(self, target(1), 4),
          if(exists(and(in(battlefield), non(colour(r)), others(this_way(event(damage(any), any, any, any))))),
            seq(choose(11, you, 1, 1, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(11))),
            nothing))))
- card: Sway of the Stars
  lines: 1
  key: 3e5a0d01e682ab83
  means:
  - spell(
      seq(move(or(in(hand), in(graveyard), in(battlefield)), library_bottom_random), shuffle(players),
        draw(players, 7), set_life(players, 7)))
- card: The Final Days
  lines: 1
  key: 5b7fde331b3b6ff6
  means:
  - spell(
      create(you,
        when(exists(and(self, paid(cast_from(graveyard)))),
          count(and(in(graveyard), owned_by(you), type(creature))), 2),
        token(
          and(name("Horror Token"), colour(b), subtype(creature, "Horror"), type(creature), power(2),
            toughness(2))),
        tapped))
- card: The Great Aurora
  lines: 1
  key: c375069238288b12
  means:
  - spell(
      seq(move(or(in(hand), in(battlefield)), library_bottom_random), shuffle(players),
        for_each(11, players,
          draw(var(11), count(objects(this_way(event(moves(anywhere, library), owned_by(var(11)), any, any)))))),
        choose(12, players, 0, unlimited, and(in(hand), owned_by(var(chooser)), type(land))),
        put(var(12), under_owner), move(self, exile)))
- card: Winnowing
  lines: 2
  key: 6c643fb23e9c7723
  means:
  - spell(
      seq(
        for_each(21, players,
          seq(choose(22, you, 1, 1, and(in(battlefield), type(creature), controlled_by(var(21)))),
            collect("kept",
              or(var(22),
                and(in(battlefield), type(creature), controlled_by(var(21)), shares(creature_type, var(22))))))),
        sacrifice(except(and(in(battlefield), type(creature)), var("kept")))))
- card: Zimone's Experiment
  lines: 1
  key: 5ad14b40280dcd25
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)), choose(12, you, 0, 2, and(var(11), or(type(creature), type(land)))),
        reveal(var(12)), move(except(var(11), var(12)), library_bottom_random),
        put(and(var(12), type(land)), and(tapped, under(you))),
        move(and(var(12), type(creature), in(library)), hand)))
- card: Searing Barb
  lines: 1
  key: f98c017ed3e6e6fe
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 2), apply(and(target(1), type(creature)), rule(cant_block), end_of_turn),
          incubate(you, 1))))
- card: What Must Be Done
  lines: 1
  key: dd9afead7500f1ae
  means:
  - spell(
      modal(1, 1,
        and(mode(1, destroy(and(in(battlefield), or(type(artifact), type(creature))))),
          mode(2,
            targeting(1, 1, 1,
              and(in(graveyard), owned_by(you), permanent_type,
                or(type(artifact), supertype(legendary), subtype(enchantment, "Saga"))),
              seq(
                install(
                  replacement(anywhere, event(enters, type(creature), any, any),
                    as(put_counters(var(object), pt(1, 1), 2))),
                  while(exists(and(self, in(stack))))),
                put(target(1), under(you))))))))
- card: Read the Runes
  lines: 1
  key: 4b8b7e05458675e1
  means:
  - spell(
      seq(draw(you, x),
        repeat(count(objects(this_way(event(drawn, any, any, any)))),
          offer(you,
            seq(choose(11, you, 1, 1, and(in(battlefield), controlled_by(var(chooser)))), sacrifice(var(11))),
            nothing, seq(choose(12, you, 1, 1, and(in(hand), owned_by(var(chooser)))), discard(var(12)))))))
- card: Split the Party
  lines: 1
  key: 2dc8586988953e4c
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(
          choose(11, you, half(up, count(and(in(battlefield), type(creature), controlled_by(target(1))))),
            half(up, count(and(in(battlefield), type(creature), controlled_by(target(1))))),
            and(in(battlefield), type(creature), controlled_by(target(1)))),
          move(var(11), hand))))
- card: Getaway Glamer
  lines: 1
  key: 0cd83531123c85e2
  means:
  - spell(
      modal(1, 2,
        and(
          mode(1,
            mode_cost(mana(pips(generic, 1)),
              targeting(1, 1, 1, and(in(battlefield), type(creature), non(token)),
                seq(move(target(1), exile),
                  install(triggered(anywhere, event(begins(end), any, any, any), put(target(1), under_owner)),
                    once(forever)))))),
          mode(2,
            mode_cost(mana(pips(generic, 2)),
              targeting(2, 1, 1, and(in(battlefield), type(creature)),
                if(none(and(in(battlefield), type(creature), stat(power, gt, sum(power, target(2))))),
                  destroy(target(2)), nothing)))))))
- card: Caravan Vigil
  lines: 1 2
  key: 18588e29e3ccab2e
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), supertype(basic), type(land))), reveal(var(11)),
        if(exists(this_turn(event(moves(battlefield, graveyard), type(creature), any, any))),
          one_of(you, and(option(1, put(var(11), under(you))), option(2, move(var(11), hand)))),
          move(var(11), hand)),
        shuffle(you)))
- card: Break Out
  lines: 1
  key: 325e171eca0778e5
  means:
  - spell(
      seq(top(11, you, 6), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
        reveal(var(12)),
        if(exists(and(var(12), stat(mana_value, le, 2))),
          may(you,
            seq(put(var(12), under(you)),
              apply(objects(this_way(event(enters, any, any, any))), gain(keyword(haste)), end_of_turn))),
          nothing),
        move(and(var(12), in(library)), hand), move(except(var(11), var(12)), library_bottom_random)))
- card: Search for Blex
  lines: 1
  key: 14fd771808a692e6
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)), choose(12, you, 0, unlimited, var(11)), move(var(12), hand),
        move(except(var(11), var(12)), graveyard), lose_life(you, times(3, count(var(12))))))
- card: Deadly Brew
  lines: 1
  key: d2580e1ad9b03dc4
  means:
  - spell(
      seq(
        choose(11, players, 1, 1,
          and(in(battlefield), or(type(creature), type(planeswalker)), controlled_by(var(chooser)))),
        sacrifice(var(11)),
        if(exists(objects(this_way(event(sacrificed, any, you, any)))),
          seq(
            choose(12, you, 0, 1,
              except(and(in(graveyard), owned_by(you), permanent_type),
                and(objects(this_way(event(moves(anywhere, graveyard), any, any, any))), owned_by(you)))),
            move(var(12), hand)),
          nothing)))
- card: Rise of the Witch-king
  lines: 1
  key: c7c5bcf6df36a59d
  means:
  - spell(
      seq(choose(11, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(var(11)),
        if(exists(objects(this_way(event(sacrificed, any, you, any)))),
          seq(
            choose(12, you, 0, 1,
              except(and(in(graveyard), owned_by(you), permanent_type),
                objects(this_way(event(moves(anywhere, graveyard), any, any, any))))),
            put(var(12), under(you))),
          nothing)))
- card: Zndrsplt's Judgment
  lines: 1
  key: 2bb997b3e4acb9b8
  means:
  - spell(
      seq(choose(11, you, 0, unlimited, players),
        for_each(12, var(11),
          seq(choose(13, var(12), 1, 1, and(in(battlefield), type(creature), controlled_by(var(12)))),
            create(var(12), 1, copy_of(var(13), nothing), nothing))),
        choose(14, except(players, var(11)), 1, 1,
          and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        move(var(14), hand)))
- card: Mystic Reflection
  lines: 1
  key: fdf2650fdbd0223e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), non(supertype(legendary))),
        install(
          replacement(anywhere, event(enters, or(type(creature), type(planeswalker)), any, any),
            as_copy(target(1), nothing)),
          once(end_of_turn))))
- card: Deadly Cover-Up
  lines: 2
  key: 7e7320cd02221748
  means:
  - spell(
      seq(destroy(and(in(battlefield), type(creature))),
        if(exists(and(self, paid(optional))),
          seq(choose(21, you, 1, 1, and(in(graveyard), owned_by(opponents(you)), card)),
            remember(22, owner(var(21))), move(var(21), exile),
            search(23, you, 0, unlimited,
              and(or(in(graveyard), in(hand), in(library)), owned_by(var(22)), shares(name, var(21)))),
            move(var(23), exile), shuffle(var(22)),
            draw(var(22), count(objects(this_way(event(moves(hand, exile), any, any, any)))))),
          nothing)))
- card: Molten Disaster
  lines: 2
  key: 2f8d93295e044f3f
  means:
  - continuous(stack, and(self, paid(kicker)), gain(keyword(split_second)))
