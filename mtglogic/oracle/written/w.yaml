- card: Wail of the Forgotten
  lines: 1
  key: 00755077ebeac0ce
  means:
  - spell(modal(1, when(compare(count(and(in(graveyard), card, owned_by(you), permanent_type)), ge, 8), 3, 1),
      and(mode(1, targeting(1, 1, 1, and(in(battlefield), non(type(land))), move(target(1), hand))), mode(2,
      targeting(2, 1, 1, opponents(you), seq(choose(11, target(2), 1, 1, and(in(hand), card, owned_by(target(2)))),
      discard(var(11))))), mode(3, seq(top(12, you, 3), reveal(var(12)), choose(13, you, 1, 1, var(12)), move(var(13),
      hand), move(except(var(12), var(13)), graveyard))))))
- card: Wakandan Royal Guard
  lines: 2
  key: 451022ebc274ac4a
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      put_counters(target(1), pt(1, 1), when(exists(except(and(target(1), subtype(creature, "Hero")), self)), 2, 1))))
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
- card: Wall of Caltrops
  lines: 2
  key: e7454bbbf0845b08
  means:
  - triggered(battlefield, event(blocks_creature, self, any, any), intervening(both(exists(except(and(in(battlefield),
      type(creature), subtype(creature, "Wall"), blocking(var(other))), self)), none(and(in(battlefield),
      type(creature), non(subtype(creature, "Wall")), blocking(var(other))))), apply(self, gain(keyword(banding)),
      end_of_turn)))
- card: Wall of Dust
  lines: 2
  key: fd64af7f1bcf3e40
  means:
  - triggered(battlefield, event(blocks_creature, self, any, any), seq(remember(21, var(other)),
      during_next_turn(controller(var(21)), apply(var(21), rule(cant_attack), end_of_turn))))
- card: Wall of Mourning
  lines: 2
  key: f6d715cd04257163
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(21, you, count(opponents(you))), move(var(21),
      exile_face_down)))
- card: Wall of Shards
  lines: 2
  key: 98eb20230f330d3e
  means:
  - keyword(cumulative_upkeep(seq(choose(21, you, 1, 1, opponents(you)), gain_life(var(21), 1))))
- card: Wall of Stolen Identity
  lines: 1
  key: e99bd7697a6a422a
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      and(add(subtype(creature, "Wall")), gain(keyword(defender))), reflexive(seq(tap(var(original)),
      apply(var(original), rule(doesnt_untap), while(exists(and(self, in(battlefield), controlled_by(you))))))))))
- card: Wan Shi Tong, All-Knowing
  lines: 2
  key: b6ac459de7299a6e
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), non(type(land))),
      one_of(owner(target(1)), and(option(1, move(target(1), library_at(2))), option(2, move(target(1),
      library_bottom))))))
- card: Wand of Wonder
  lines: 1
  key: 629ffebc0926be0e
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol), seq(roll(20), for_each(11, opponents(you),
      seq(dig(12, var(11), 1, or(type(instant), type(sorcery))), remember(13, except(var(12), or(type(instant),
      type(sorcery)))), move(var(12), exile), move(var(13), library_bottom_random), shuffle(var(11)))), remember(14,
      and(objects(this_way(event(exiled, any, any, any))), or(type(instant), type(sorcery)))),
      repeat(when(compare(number(result), le, 9), 1, when(compare(number(result), le, 19), 2, 3)), may(you,
      cast_now(you, and(var(14), in(exile), or(type(instant), type(sorcery))), unpaid)))))
- card: War Historian
  lines: 2
  key: 4c7c9f912573e2a3
  means:
  - continuous(battlefield, provided(exists(this_turn(event(attacks, self, any, type(battle)))), self),
      gain(keyword(indestructible)))
- card: War Room
  lines: 2
  key: 309d08930148ab35
  means:
  - activated(battlefield,
      and(mana(pips(generic, 3)), tap_symbol, pay_life(count(commander_identity)),
        only_if(exists(and(commander, owned_by(you))))),
      draw(you, 1))
- card: Ward of Bones
  lines: 1
  key: 59682f7964b48c18
  means:
  - continuous(battlefield, and(opponents(you), stat(controlling(and(in(battlefield), type(creature))), gt,
      count(and(in(battlefield), type(creature), controlled_by(you))))), rule(cant_cast(type(creature))))
  - continuous(battlefield, and(opponents(you), stat(controlling(and(in(battlefield), type(artifact))), gt,
      count(and(in(battlefield), type(artifact), controlled_by(you))))), rule(cant_cast(type(artifact))))
  - continuous(battlefield, and(opponents(you), stat(controlling(and(in(battlefield), type(enchantment))), gt,
      count(and(in(battlefield), type(enchantment), controlled_by(you))))), rule(cant_cast(type(enchantment))))
- card: Ward of Bones
  lines: 2
  key: 291116ded8df1afe
  means:
  - continuous(battlefield, and(opponents(you), stat(controlling(and(in(battlefield), type(land))), gt,
      count(and(in(battlefield), type(land), controlled_by(you))))), rule(cant_play_lands))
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
- card: Wave of Vitriol
  lines: 1
  key: 712238184851073d
  means:
  - spell(
      seq(
        sacrifice(
          and(in(battlefield), or(type(artifact), type(enchantment), and(type(land), non(supertype(basic)))))),
        for_each(11, and(actors(this_way(event(sacrificed, type(land), any, any))), able_to_search),
          repeat(count(objects(this_way(event(sacrificed, type(land), var(11), any)))),
            may(var(11),
              seq(collect("searchers", var(11)),
                search(12, var(11), 0, 1,
                  except(and(in(library), owned_by(var(11)), supertype(basic), type(land)), var("found"))),
                collect("found", var(12)))))),
        put(var("found"), and(tapped, under_owner)), shuffle(var("searchers"))))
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
- card: Weathered Sentinels
  lines: 2
  key: 3dfb2c72b79ac78c
  means:
  - continuous(battlefield, self, rule(ignore_defender_for(attacked_last_turn(you))))
- card: Weftwalking
  lines: 2
  key: 2660c1b2448916ab
  means:
  - continuous(battlefield, and(active_player, stat(times_this_turn(event(cast, any, any, any)), eq, 0)),
      rule(other_price(any, unpaid)))
- card: Weight Room
  lines: 1
  key: c4c1c4eda413fff8
  means:
  - triggered(battlefield, event(unlocked, self, you, this_door),
      seq(manifest_dread(you), put_counters(objects(this_way(event(enters, any, any, any))), pt(1, 1), 3)))
- card: Welcome the Dead
  lines: 1
  key: 557c9b5154f3df2d
  means:
  - spell(
      seq(draw(you, 2), choose(11, you, 1, 1, and(in(hand), owned_by(you))), discard(var(11)), lose_life(you, 2),
        create(you,
          plus(count(objects(this_turn(event(moves(hand, graveyard), owned_by(you), any, any)))),
            count(objects(this_turn(event(moves(library, graveyard), owned_by(you), any, any))))),
          token(
            and(name("Zombie Druid Token"), colour(b), subtype(creature, "Zombie"), subtype(creature, "Druid"),
              type(creature), power(2), toughness(2))),
          tapped)))
- card: Well of Lost Dreams
  lines: 1
  key: 6582c89832cd9208
  means:
  - triggered(battlefield, event(life_gained, any, you, any), seq(choose_value(number, you, up_to(number(amount))),
      let(x, as_number(choice(number))), offer(you, mana(pips(x, 1)), draw(you, x), nothing)))
- card: Werewolf Pack Leader
  lines: 2
  key: 5d262a3ea3bbdb55
  means:
  - activated(battlefield, mana(and(pips(generic, 3), pips(g, 1))),
      apply(self,
        and(base_power(5), base_toughness(3), gain(keyword(trample)), remove(subtype(creature, "Human"))),
        end_of_turn))
- card: Wernog, Rider's Chaplain
  lines: 1
  key: fbc6d1049e16f31b
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(moves(battlefield, anywhere), self, any, any)),
      seq(for_each(11, opponents(you), may(var(11), seq(collect("willing", var(11)), investigate(var(11), 1)))),
      lose_life(except(opponents(you), var("willing")), 1), investigate(you, plus(1, count(var("willing"))))))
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
- card: Wheel of Misfortune
  lines: 1
  key: c656a4079d19c87c
  means:
  - spell(seq(choose_secretly(players, whole_numbers), damage(self, voters(highest(voted_for(players))),
      as_number(highest(voted_for(players)))), remember(11, except(players, voters(lowest(voted_for(players))))),
      discard(and(in(hand), owned_by(var(11)))), draw(var(11), 7)))
- card: Wheel of Sun and Moon
  lines: 2
  key: e1a6c7916a18cc73
  means:
  - replacement(battlefield, event(moves(anywhere, graveyard), and(card, owned_by(host)), any, any),
      to_zone(library_bottom))
- card: Whims of the Fates
  lines: 1
  key: a7a1df16be5f60a3
  means:
  - spell(seq(one_by_one(11, players, seq(choose(12, var(11), 0, unlimited, and(in(battlefield),
      controlled_by(var(11)))), collect("first", var(12)), choose(13, var(11), 0, unlimited,
      except(and(in(battlefield), controlled_by(var(11))), var(12))), collect("second", var(13)))), one_by_one(14,
      players, seq(random_number(15, 3), if(compare(number(15), eq, 1), remember(16, var("first")),
      if(compare(number(15), eq, 2), remember(16, var("second")), remember(16, except(in(battlefield),
      or(var("first"), var("second")))))), collect("doomed", and(var(16), controlled_by(var(14)))))),
      sacrifice(and(in(battlefield), var("doomed")))))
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
- card: Whirlpool Drake
  lines: 2
  key: 52e1f919c4df06e5
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(let(x, count(and(in(hand), owned_by(you)))),
      move(and(in(hand), owned_by(you)), library_bottom_random), shuffle(you), draw(you, x)))
- card: Whirlpool Drake
  lines: 3
  key: acc6754f3ad4557b
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(let(x, count(and(in(hand),
      owned_by(you)))), move(and(in(hand), owned_by(you)), library_bottom_random), shuffle(you), draw(you, x)))
- card: Whirlpool Warrior
  lines: 2
  key: 86892a6cf0145c9d
  means:
  - activated(battlefield, and(mana(pips(r, 1)), sacrifice(self)), seq(move(in(hand), library_bottom_random),
      shuffle(players), for_each(21, players, draw(var(21), count(objects(this_way(event(moves(hand, library),
      owned_by(var(21)), any, any))))))))
- card: Whirlpool Whelm
  lines: 1
  key: eaaa4878eebe4ba1
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(choose_value(chosen_player, you,
      opponents(you)), clash(you, choice(chosen_player)), if(exists(and(you, var(clash_winner))), one_of(you,
      and(option(1, move(target(1), library_top)), option(2, move(target(1), hand)))), move(target(1), hand)))))
- card: Whiskervale Forerunner
  lines: 1
  key: 81fbf1e30d7283da
  means:
  - triggered(battlefield, nth(1, event(targeted, self, any, and(or(spell, stacked(activated), stacked(triggered)),
      controlled_by(you)))), seq(top(11, you, 5), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature),
      stat(mana_value, le, 3))), reveal(var(12)), if(exists(and(you, active_player)), may(you, put(var(12),
      under(you))), nothing), move(and(var(12), in(library)), hand), move(except(var(11), var(12)),
      library_bottom_random)))
- card: Whispergear Sneak
  lines: 2
  key: 2c1c5ca9012318b3
  means:
  - keyword(pregame)
- card: Whispersteel Dagger
  lines: 2
  key: edda290b1604401f
  means:
  - triggered(battlefield, event(damage(combat), host, any, players), apply(you, rule(may_cast_one(and(in(graveyard),
      owned_by(var(other)), type(creature)), any_colour_price)), end_of_turn))
- card: White Tiger, Ava Ayala
  lines: 1
  key: 39a9160284640779
  means:
  - activated(battlefield, and(mana(and(pips(generic, 5), pips(g, 1))), less_own_cost(exists(this_turn(event(enters,
      self, any, any)))), per_game(1), labelled(power_up_ability)), seq(put_counters(self, pt(1, 1), 1), create(you,
      1, token(and(name("The Tiger God"), supertype(legendary), colour(g), subtype(creature, "Cat"), subtype(creature,
      "God"), type(creature), power(4), toughness(4), ability(id(1, 1), continuous(battlefield, self,
      rule(max_blockers(1)))))), nothing)))
- card: Wicked Slumber
  lines: 2
  key: 093ed6d11c695e7f
  means:
  - spell(
      targeting(1, 0, 2, and(in(battlefield), type(creature)),
        seq(tap(target(1)), choose(21, you, 1, 1, target(1)), put_counters(var(21), "stun", 1),
          choose(22, you, 1, 1, target(1)), put_counters(var(22), "stun", 1))))
- card: Widespread Panic
  lines: 1
  key: 4f7e1669252cab79
  means:
  - triggered(battlefield, event(caused(shuffled), any, players, any),
      intervening(as_it_triggers(exists(and(var(other), controlled_by(var(player))))), seq(choose(11, var(player), 1,
      1, and(in(hand), card, owned_by(var(player)))), move(var(11), library_top))))
- card: Wild Evocation
  lines: 1
  key: 27090e17355c00ec
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose_random(11, var(player), 1,
      and(in(hand), owned_by(var(player)))), reveal(var(11)), if(exists(and(var(11), type(land))), put(var(11),
      under(var(player))), cast_now(var(player), var(11), unpaid))))
- card: Wild Pair
  lines: 1
  key: 0806e3cbadf90c1f
  means:
  - triggered(battlefield, event(enters, type(creature), any, any), intervening(exists(and(var(object),
      paid(cast_from(hand)), owned_by(you))), may(you, seq(search(11, you, 0, 1, and(in(library), type(creature),
      owned_by(you), stat(total_size, eq, sum(total_size, var(object))))), put(var(11), under(you)), shuffle(you)))))
- card: Wild Shape
  lines: 1
  key: fc2b0e350727b354
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              apply(target(1),
                and(base_power(1), base_toughness(3), clear(subtype(creature)), add(subtype(creature, "Turtle")),
                  gain(keyword(hexproof))),
                end_of_turn))),
          mode(2,
            targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              apply(target(2),
                and(base_power(1), base_toughness(5), clear(subtype(creature)), add(subtype(creature, "Spider")),
                  gain(keyword(reach))),
                end_of_turn))),
          mode(3,
            targeting(3, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              apply(target(3),
                and(base_power(3), base_toughness(3), clear(subtype(creature)), add(subtype(creature, "Elephant")),
                  gain(keyword(trample))),
                end_of_turn))))))
- card: Wildgrowth Archaic
  lines: 3
  key: f3f5808e7b368b6a
  means:
  - triggered(battlefield, event(cast, type(creature), you, any), seq(let(x,
      plus(plus(when(compare(mana_spent(var(object), value(w)), ge, 1), 1, 0), when(compare(mana_spent(var(object),
      value(u)), ge, 1), 1, 0)), plus(when(compare(mana_spent(var(object), value(b)), ge, 1), 1, 0),
      plus(when(compare(mana_spent(var(object), value(r)), ge, 1), 1, 0), when(compare(mana_spent(var(object),
      value(g)), ge, 1), 1, 0))))), enters_with(var(object), put_counters(var(object), pt(1, 1), x))))
- card: Will of the Abzan
  lines: 1
  key: 5584582a7a818b65
  means:
  - spell(modal(1, when(exists(and(in(battlefield), commander, controlled_by(you))), 2, 1), and(mode(1, targeting(1,
      0, unlimited, opponents(you), seq(choose(11, target(1), 1, 1, and(and(in(battlefield), type(creature)),
      controlled_by(var(chooser)), stat(power, eq, greatest(power, and(and(in(battlefield), type(creature)),
      controlled_by(var(chooser))))))), sacrifice(var(11)), lose_life(target(1), 3)))), mode(2, targeting(2, 1, 1,
      and(in(graveyard), card, owned_by(you), type(creature)), put(target(2), nothing))))))
- card: Willie Lumpkin, Postman
  lines: 2
  key: d05ae03eee6d41c9
  means:
  - triggered(battlefield, event(damage(combat), self, any, opponents(you)), seq(draw(you, 1), offer(var(other),
      draw(var(other), 1), during_next_turn(var(other), ongoing(and(and(in(battlefield), type(creature)),
      controlled_by(var(other))), rule(cant_attack(or(you, and(in(battlefield), controlled_by(you))))), end_of_turn)),
      nothing)))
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
- card: Windgrace's Judgment
  lines: 1
  key: 3e794c633ecee327
  means:
  - spell(
      targeting(1, 0, count(opponents(you)),
        and(in(battlefield), non(type(land)), controlled_by(opponents(you))),
        target_set(1, one_per_controller, destroy(target(1)))))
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
- card: Winds of Change
  lines: 1
  key: 639066058a830700
  means:
  - spell(
      seq(move(in(hand), library_bottom_random), shuffle(players),
        for_each(11, players,
          draw(var(11), count(objects(this_way(event(moves(hand, library), owned_by(var(11)), any, any))))))))
- card: Winnow
  lines: 1 2
  key: 6dc2ceba2cc390d5
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(land))),
        seq(
          if(exists(except(and(in(battlefield), shares(name, target(1))), target(1))), destroy(target(1)), nothing),
          draw(you, 1))))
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
- card: "Winota, Joiner of Forces"
  lines: 1
  key: e428be0167cdcac3
  means:
  - triggered(battlefield, event(attacks, and(non(subtype(creature, "Human")), type(creature), controlled_by(you)),
      any, any), seq(top(11, you, 6), reveal(var(11)), choose(12, you, 0, 1, and(var(11), subtype(creature, "Human"),
      type(creature))), put(var(12), and(tapped, attacking, under(you))), apply(var(12),
      gain(keyword(indestructible)), end_of_turn), move(and(var(11), in(library)), library_bottom_random)))
- card: Winter Blast
  lines: 1
  key: 458d2f3a14cd24f8
  means:
  - spell(
      targeting(1, x, x, and(in(battlefield), type(creature)),
        seq(tap(target(1)), damage(self, and(target(1), keyword(flying)), 2))))
- card: Winter Soldier, Reborn Avenger
  lines: 1
  key: f860fbc49f365b39
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(graveyard), card, type(creature),
      owned_by(you), stat(mana_value, le, sum(power, self))), seq(enters_with(target(1), if(exists(and(var(object),
      subtype(creature, "Hero"))), put_counters(var(object), pt(1, 1), 1), nothing)), put(target(1), under(you)))))
- card: Winter, Cynical Opportunist
  lines: 3
  key: 37c9553176bcdb6e
  means:
  - triggered(battlefield, event(begins(end), any, you, any), offer(you, seq(choose(31, you, 1, unlimited,
      and(in(graveyard), card, owned_by(you))), require(compare(distinct(type, var(31)), ge, 4)), move(var(31),
      exile)), seq(choose(32, you, 1, 1, and(var(31), permanent_type)), put(var(32), and(under(you),
      counters("finality", 1)))), nothing))
- card: Winter, Misanthropic Guide
  lines: 3
  key: 8c6a1d4ff9ede8a6
  means:
  - continuous(battlefield, provided(compare(distinct(type, and(in(graveyard), owned_by(you), card)), ge, 4),
      opponents(you)), rule(hand_limit_of(minus(7, distinct(type, and(in(graveyard), owned_by(you), card))))))
- card: Wire Surgeons
  lines: 2
  key: 524b9328c5003289
  means:
  - continuous(battlefield, and(in(graveyard), owned_by(you), card, type(artifact), type(creature)),
      gain(keyword(encore(own_mana_cost))))
- card: Wiretapping
  lines: 2
  key: a6f3cbdbea2700d2
  means:
  - triggered(battlefield, event(drawn, any, you, any), intervening(as_it_triggers(both(both(during(draw),
      exists(and(you, active_player))), none(this_turn(event(drawn_extra, var(object), you, any))))), seq(draw(you,
      1), if(compare(sum(hand_size, you), ge, 9), may(you, play_now(you, and(in(exile), linked(exiled)), unpaid)),
      nothing))))
- card: Wish
  lines: 1
  key: 53b4db56c4d49057
  means:
  - spell(ongoing(you, rule(may_play_from_outside), end_of_turn))
- card: "Witch-king, Sky Scourge"
  lines: 2
  key: 671f0e37885106a8
  means:
  - triggered(battlefield, batch(event(attacks, subtype(creature, "Wraith"), you, any)), seq(top(21, you, sum(power,
      var(object))), move(var(21), exile), apply(you, rule(may_play(var(21))), end_of_turn)))
- card: Withering Gaze
  lines: 1
  key: f980290e9a317567
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          draw(you, count(and(in(hand), owned_by(target(1)), or(subtype(land, "Forest"), colour(g))))))))
- card: Withering Wisps
  lines: 2
  key: f21f274c94f99cbb
  means:
  - activated(battlefield, and(mana(pips(b, 1)), only_if(compare(count(this_turn(event(activated, self, any, any))),
      lt, count(and(in(battlefield), supertype(snow), subtype(land, "Swamp"), controlled_by(you)))))), damage(self,
      or(and(in(battlefield), type(creature)), players), 1))
- card: Witness Protection
  lines: 2
  key: da308f06a3d3508b
  means:
  - continuous(battlefield, host, and(lose_all, clear(colour), clear(type), clear(subtype(creature)), add(colour(g)),
      add(colour(w)), add(subtype(creature, "Citizen")), add(type(creature)), base_power(1), base_toughness(1),
      add(name("Legitimate Businessperson"))))
- card: Wizard's Spellbook
  lines: 1
  key: 6f6541b779f83fb9
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing), targeting(1, 1, 1, and(in(graveyard), card,
      or(type(instant), type(sorcery))), seq(move(target(1), exile), roll(20), if(compare(number(result), le, 9),
      seq(copy_card(11, target(1)), may(you, cast_now(you, var(11), normal_price))), if(compare(number(result), le,
      19), seq(copy_card(12, target(1)), may(you, cast_now(you, var(12), instead_pay(mana(pips(generic, 1)))))),
      seq(copy_card(13, and(in(exile), linked(exiled))), cast_each_now(you, var(13), unpaid)))))))
- card: Wojek Apothecary
  lines: 1
  key: 1d51d2a4f85300ed
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, and(in(battlefield), type(creature)), for_each(11,
      or(target(1), and(in(battlefield), type(creature), shares(colour, target(1)))), shield(event(damage(any), any,
      any, var(11)), 1, end_of_turn))))
- card: Wolverine, Best There Is
  lines: 2
  key: c084f3d14fffc7e9
  means:
  - triggered(battlefield, event(begins(end), any, any, any), intervening(exists(this_turn(event(damage(any), self,
      any, except(type(creature), self)))), put_counters(self, pt(1, 1), 1)))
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
- card: Wood Sage
  lines: 1
  key: e08ce0575c894c05
  means:
  - activated(battlefield, tap_symbol,
      seq(choose_name(you, type(creature)), top(11, you, 4), reveal(var(11)),
        move(and(var(11), having(choice(name))), hand), move(and(var(11), in(library)), graveyard)))
- card: Woodcaller Automaton
  lines: 2
  key: 9294540a990e431d
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast)), targeting(1, 1, 1,
      and(in(battlefield), type(land), controlled_by(you)), seq(untap(target(1)), apply(target(1),
      and(add(type(creature)), add(subtype(creature, "Treefolk")), gain(keyword(haste)), base_power(sum(power, self)),
      base_toughness(sum(toughness, self))), forever)))))
- card: Woodvine Elemental
  lines: 2
  key: 2f12ba3d67f64156
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, players, 1), reveal(var(21)), let(x,
      count(and(var(21), non(type(land))))), apply(and(in(battlefield), type(creature), attacking,
      controlled_by(you)), pump(x, x), end_of_turn), draw(players, 1)))
- card: Wrath of the Skies
  lines: 1
  key: 83a5a4610085fce5
  means:
  - spell(
      seq(put_counters(you, "energy", x), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
        destroy(
          and(in(battlefield), or(type(artifact), type(creature), type(enchantment)), stat(mana_value, le, x)))))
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
- card: Wren's Run Hydra
  lines: 3
  key: ca4a8181c21a21c2
  means:
  - activated(hand, and(mana(and(pips(x, 1), pips(g, 2))), discard(self)), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), put_counters(target(1), pt(1, 1), x)))
- card: Wretched Banquet
  lines: 1
  key: aded37b7e770a717
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        if(none(and(in(battlefield), type(creature), stat(power, lt, sum(power, target(1))))), destroy(target(1)),
          nothing)))
- card: Wretched Bonemass
  lines: 2
  key: 6304c95574fe7448
  means:
  - continuous(battlefield, self, gain_keywords(and(in(exile), craft_materials),
      and(flying, first_strike, double_strike, deathtouch, haste, hexproof, indestructible, lifelink, menace,
        protection, reach, trample, vigilance)))
- card: Write into Being
  lines: 1
  key: 8d5c40e2365add42
  means:
  - spell(
      seq(top(11, you, 2), reveal(var(11)), choose(12, you, 1, 1, var(11)), remember(13, except(var(11), var(12))),
        manifest(you, var(12)), one_of(you, and(option(1, nothing), option(2, move(var(13), library_bottom))))))
- card: Wurmquake
  lines: 1
  key: a950d99c114684ee
  means:
  - spell(seq(let(size, mana_spent(self, any)), repeat(plus(1, count(and(opponents(you), stat(counters("poison"), ge,
      3)))), create(you, 1, sized(token(and(name("Phyrexian Wurm Token"), colour(g), subtype(creature, "Phyrexian"),
      subtype(creature, "Wurm"), type(creature), ability(id(1, 1), keyword(trample)), ability(id(1, 2),
      keyword(toxic(1))))), number(size), number(size)), nothing))))
- card: Wyll's Reversal
  lines: 1
  key: ce13fe5c3a0d90f4
  means:
  - spell(
      targeting(1, 1, 1, and(or(spell, stacked(activated), stacked(triggered)), targets(any)),
        seq(roll(20),
          let(11, plus(number(result), greatest(power, and(in(battlefield), type(creature), controlled_by(you))))),
          if(compare(number(11), ge, 1), retarget(you, target(1)), nothing),
          if(compare(number(11), ge, 15), copy_spell(you, target(1), new_targets), nothing))))
