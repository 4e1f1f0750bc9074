- card: Laboratory Drudge
  lines: 1
  key: f06c9115098e8f20
  means:
  - triggered(battlefield, event(begins(end), any, any, any), if(either(exists(this_turn(event(cast,
      paid(cast_from(graveyard)), you, any))), exists(this_turn(event(activated, and(card, last_in(graveyard)), you,
      any)))), draw(you, 1), nothing))
- card: Laccolith Rig
  lines: 2
  key: 44d273318211d3b5
  means:
  - triggered(battlefield, event(becomes_blocked, host, any, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), may(you, seq(damage(var(object), target(1), sum(power, var(object))), apply(var(object),
      rule(assigns_no_damage), end_of_turn)))))
- card: Lady Loki, Agent of Chaos
  lines: 1
  key: 1f942b58885bd35f
  means:
  - triggered(battlefield, nth(1, event(cast, or(type(instant), type(sorcery), subtype(creature, "Villain")), you,
      any)), seq(let(13, sum(mana_value, var(object))), move(var(object), exile), dig(11, you, 1, non(type(land))),
      remember(12, and(var(11), non(type(land)))), let(14, sum(mana_value, var(12))), move(var(11), exile),
      damage(self, opponents(you), when(compare(number(13), ge, number(14)), minus(number(13), number(14)),
      minus(number(14), number(13)))), may(you, cast_now(you, var(12), unpaid))))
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
- card: Lae'zel, Vlaakith's Champion
  lines: 1
  key: 49eb4f842418f1e6
  means:
  - replacement(battlefield, event(counters_put(any), or(and(in(battlefield), or(type(creature), type(planeswalker)),
      controlled_by(you)), you), you, any), resize(plus(number(amount), 1)))
- card: Land Grant
  lines: 1
  key: e94fa630eabc1a78
  means:
  - alternative_cost(none(and(in(hand), card, owned_by(you), type(land))), reveal(and(in(hand), owned_by(you))))
- card: Lantern Flare
  lines: 2
  key: a5bbb36bf2074b36
  means:
  - spell(if_cleaved(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(damage(self, target(1), x), gain_life(you, x))),
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(let(x, count(and(in(battlefield), type(creature), controlled_by(you)))),
          damage(self, target(1), x), gain_life(you, x)))))
- card: Last Night Together
  lines: 1
  key: 45c85ce9b6658e1f
  means:
  - spell(targeting(1, 2, 2, and(in(battlefield), type(creature)), seq(untap(target(1)), put_counters(target(1), pt(1,
      1), 2), apply(target(1), and(gain(keyword(vigilance)), gain(keyword(indestructible)), gain(keyword(haste))),
      end_of_turn), if(either(during(main1), during(main2)), during_extra_combat(ongoing(except(and(in(battlefield),
      type(creature)), target(1)), rule(cant_attack), end_of_combat)), nothing))))
- card: Last One Standing
  lines: 1
  key: 7c24055a8e762d5c
  means:
  - spell(
      seq(choose_random(11, you, 1, and(in(battlefield), type(creature))),
        destroy(except(and(in(battlefield), type(creature)), var(11)))))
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
- card: Lat-Nam's Legacy
  lines: 1
  key: 5b5a0ff04dd7259e
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(hand), owned_by(you))),
        if(exists(var(11)),
          seq(move(var(11), library_bottom_random), shuffle(you),
            install(triggered(anywhere, event(begins(upkeep), any, any, any), draw(you, 2)), once(forever))),
          nothing)))
- card: Lava Storm
  lines: 1
  key: 35487290fade9f9c
  means:
  - spell(
      one_of(you,
        and(option(1, damage(self, and(in(battlefield), type(creature), attacking), 2)),
          option(2, damage(self, and(in(battlefield), type(creature), blocking), 2)))))
- card: Lavabrink Venturer
  lines: 2
  key: f4ba14d82e28480d
  means:
  - continuous(battlefield, provided(exists(and(choice(chosen_word), value("odd"))), self),
      gain(keyword(protection(parity(mana_value, odd)))))
  - continuous(battlefield, provided(exists(and(choice(chosen_word), value("even"))), self),
      gain(keyword(protection(parity(mana_value, even)))))
- card: "Lavinia, Azorius Renegade"
  lines: 1
  key: a1c4acdafd59bfd4
  means:
  - continuous(battlefield, opponents(you), rule(cant_cast(and(non(type(creature)), stat(mana_value, gt,
      count(and(in(battlefield), type(land), controlled_by(var(caster)))))))))
- card: "Lazav, Dimir Mastermind"
  lines: 2
  key: c146bedd8f3c869c
  means:
  - triggered(battlefield, event(moves(anywhere, graveyard), and(card, type(creature), owned_by(opponents(you))), any,
      any), may(you, apply(self, copy(var(object), and(add(name("Lazav, Dimir Mastermind")),
      add(supertype(legendary)), gain(keyword(hexproof)), gain(this_ability))), forever)))
- card: Lazav, the Multifarious
  lines: 2
  key: ab21956ea51cf96e
  means:
  - activated(battlefield, mana(pips(x, 1)),
      targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you), stat(mana_value, eq, x)),
        apply(self,
          copy(target(1), and(add(name("Lazav, the Multifarious")), add(supertype(legendary)), gain(this_ability))),
          forever)))
- card: Lazav, Wearer of Faces
  lines: 2
  key: de90a105cd557751
  means:
  - triggered(battlefield, event(sacrificed, subtype(artifact, "Clue"), you, any), may(you, seq(choose(21, you, 1, 1,
      and(and(in(exile), linked(exiled)), card, type(creature))), if(exists(var(21)), apply(self, copy(var(21),
      nothing), end_of_turn), nothing))))
- card: Leadership Vacuum
  lines: 1 2
  key: c8b01bcb1bf14ca9
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(move(and(in(battlefield), commander, controlled_by(target(1))), command), draw(you, 1))))
- card: Leaf-Crowned Elder
  lines: 1
  key: 3e4fd9bb16c44f90
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(top(11, you, 1), if(exists(and(var(11),
      shares(creature_type, self))), offer(you, reveal(var(11)), may(you, play_now(you, var(11), unpaid)), nothing),
      nothing))))
- card: Legate Lanius, Caesar's Ace
  lines: 1
  key: 5438434bd7edfae3
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(11, opponents(you), seq(let(x,
      quotient(plus(count(and(in(battlefield), type(creature), controlled_by(var(11)))), 9), 10)), choose(12, var(11),
      x, x, and(in(battlefield), type(creature), controlled_by(var(11)))), sacrifice(var(12)))))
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
- card: Legion Leadership
  lines: 1
  key: 349711f33bfcdc36
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(target(1), and(pump(own(power), 0), gain(keyword(first_strike))), end_of_turn)))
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
- card: "Legolas, Counter of Kills"
  lines: 2
  key: 41d0446cce04ee04
  means:
  - triggered(battlefield, event(scried, any, you, any), intervening(both(exists(and(self, tapped)),
      unless(done_this_turn)), may(you, seq(note_done, untap(self)))))
- card: Leori, Sparktouched Hunter
  lines: 2
  key: 66725d1bbd6c22a0
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(choose_value(chosen_word, you,
      subtypes(planeswalker)), install(triggered(anywhere, event(activated, and(permanent_source, type(planeswalker),
      having(choice(chosen_word))), you, stacked(activated)), copy_spell(you, var(other), new_targets)),
      end_of_turn)))
- card: Leovold's Operative
  lines: 2
  key: ed40a449e20f9293
  means:
  - keyword(pregame)
- card: Lethal Exploit
  lines: 1
  key: 276b70f679034f58
  means:
  - noted_number(size, count(and(and(in(battlefield), type(creature), controlled_by(you)), modified)))
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(apply(target(1), pump(-2, -2), end_of_turn),
      apply(target(1), pump(negative(number(size)), negative(number(size))), end_of_turn))))
- card: Lethal Throwdown
  lines: 2
  key: c122abed2edd346a
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(destroy(target(1)), if(exists(var(12)), draw(you, 1), nothing))))
- card: Leviathan
  lines: 4
  key: 2065042de531ffde
  means:
  - continuous(battlefield, self, rule(attack_cost(any, seq(choose(41, you, 2, 2, and(in(battlefield), subtype(land,
      "Island"), controlled_by(you))), sacrifice(var(41))))))
- card: Liar's Pendulum
  lines: 1
  key: 562aea3f5b1921a5
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol), targeting(1, 1, 1, opponents(you),
      seq(choose_name(you, any), choose_value(chosen_word, target(1), or(value("there"), value("not there"))),
      may(you, seq(reveal(and(in(hand), owned_by(you))), remember(11, and(in(hand), owned_by(you),
      having(choice(name)))), if(exists(and(choice(chosen_word), value("there"))), if(none(var(11)), draw(you, 1),
      nothing), if(exists(var(11)), draw(you, 1), nothing)))))))
- card: Liberated Livestock
  lines: 1
  key: 49f0227fe13fd349
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(together(seq(create(you, 1,
      token(and(name("Cat Token"), colour(w), subtype(creature, "Cat"), type(creature), power(1), toughness(1),
      ability(id(1, 1), keyword(lifelink)))), nothing), create(you, 1, token(and(name("Bird Token"), colour(w),
      subtype(creature, "Bird"), type(creature), power(1), toughness(1), ability(id(1, 1), keyword(flying)))),
      nothing), create(you, 1, token(and(name("Ox Token"), colour(w), subtype(creature, "Ox"), type(creature),
      power(2), toughness(4))), nothing))), together(for_each(11, objects(this_way(event(created, any, any, any))),
      seq(choose(12, you, 0, 1, except(and(or(in(hand), in(graveyard)), subtype(enchantment, "Aura"), owned_by(you)),
      var("kept"))), collect("kept", var(12)), put(var(12), and(under(you), attached(var(11)))))))))
- card: Library of Leng
  lines: 2
  key: 53d54519cc5411d6
  means:
  - replacement(battlefield, event(discarded_by_effect, any, you, any), optional(to_zone(library_top)))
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
- card: Lich's Mirror
  lines: 1
  key: f78ef3f1840b1d4a
  means:
  - replacement(battlefield, event(loses_game, any, you, any), instead(seq(move(and(or(in(hand), in(graveyard),
      in(battlefield)), owned_by(you)), library), shuffle(you), draw(you, 7), set_life(you, 20))))
- card: Liege of the Tangle
  lines: 2
  key: 7ae93b0518bc5cf0
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 0, unlimited, and(in(battlefield),
      type(land), controlled_by(you)), may(you, seq(put_counters(target(1), "awakening", 1), for_each(21, target(1),
      apply(var(21), and(add(type(creature)), add(subtype(creature, "Elemental")), clear(colour), add(colour(g)),
      base_power(8), base_toughness(8)), while(exists(and(var(21), with_counter("awakening"))))))))))
- card: Life and Limb
  lines: 1
  key: 555ec35fac28b970
  means:
  - continuous(battlefield, and(in(battlefield), or(subtype(land, "Forest"), subtype(creature, "Saproling"))),
      and(clear(colour), add(colour(g)), base_power(1), base_toughness(1), add(subtype(creature, "Saproling")),
      add(type(creature)), add(subtype(land, "Forest")), add(type(land))))
- card: Lifeblood Hydra
  lines: 3
  key: 8062645b3c7908e7
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(gain_life(you, sum(power, self)),
      draw(you, sum(power, self))))
- card: Lifeline
  lines: 1
  key: 1e6786cccd2cf1e5
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), type(creature), any, any),
      intervening(exists(except(and(in(battlefield), type(creature)), var(object))), install(triggered(anywhere,
      event(begins(end), any, any, any), put(var(object), under_owner)), once(forever))))
- card: Lifestream's Blessing
  lines: 1
  key: be2eab75a518e049
  means:
  - noted_number(size, greatest(power, and(in(battlefield), type(creature), controlled_by(you))))
  - spell(seq(draw(you, number(size)), if(exists(and(self, paid(cast_from(exile)))), gain_life(you, times(2,
      number(size))), nothing)))
- card: Light from Within
  lines: 1
  key: 60aded9211f364a6
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)), pump(own(symbols(w)),
      own(symbols(w))))
- card: Light-Paws, Emperor's Voice
  lines: 1
  key: 33210a115c4b110b
  means:
  - triggered(battlefield, event(enters, and(subtype(enchantment, "Aura"), controlled_by(you)), any, any),
      intervening(exists(and(var(object), was_cast)), may(you, seq(search(11, you, 0, 1, except(and(and(in(library),
      owned_by(you)), subtype(enchantment, "Aura"), stat(mana_value, le, sum(mana_value, var(object)))), shares(name,
      and(in(battlefield), subtype(enchantment, "Aura"), controlled_by(you))))), if(exists(and(self, in(battlefield),
      could_bear(var(11)))), put(var(11), and(under(you), attached(self))), nothing), shuffle(you)))))
- card: Lightning Runner
  lines: 2
  key: 58725fcdc11e7b8a
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(put_counters(you, "energy", 2), offer(you,
      remove_counters(you, "energy", 8), seq(untap(and(in(battlefield), type(creature), controlled_by(you))),
      extra_phases(combat)), nothing)))
- card: "Lightning, Army of One"
  lines: 2
  key: 8f49f9372884ec97
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(remember(21, var(other)),
      install(replacement(anywhere, event(damage(any), any, any, or(var(21), and(in(battlefield),
      controlled_by(var(21))))), resize(times(2, number(amount)))), your_next_turn)))
- card: Lightstall Inquisitor
  lines: 2
  key: 25647d2714bef874
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(21, opponents(you), 1, 1, and(in(hand),
      owned_by(var(chooser)))), move(var(21), exile), for_each(22, objects(this_way(event(exiled, any, any, any))),
      apply(owner(var(22)), rule(may_play(var(22), with_rider(normal_price, if(exists(and(var(spell), spell)),
      change_cost(var(spell), more(1)), enters_with(var(spell), arrive_tapped(var(object))))))), forever))))
- card: Lightwheel Enhancements
  lines: 4
  key: fd52405ee58c9e5c
  means:
  - continuous(graveyard, provided(compare(speed(you), ge, 4), you), rule(may_cast(and(self, in(graveyard)))))
- card: "Lilah, Undefeated Slickshot"
  lines: 2
  key: 9e6e2c857cfff225
  means:
  - triggered(battlefield, event(cast, and(multicoloured, or(type(instant), type(sorcery)), paid(cast_from(hand)),
      owned_by(you)), you, any), install(replacement(anywhere, event(spent, and(var(object), owned_by(you)), any,
      any), also(to_zone(exile), plot(found_in(exile, var(object))))), once(end_of_turn)))
- card: Liliana's Defeat
  lines: 1
  key: 74c612ee74f6c5e7
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), colour(b), or(type(creature), type(planeswalker))),
        seq(remember(11, controller(and(target(1), type(planeswalker), subtype(planeswalker, "Liliana")))),
          destroy(target(1)), lose_life(var(11), 3))))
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
- card: Lily Bowen, Raging Grandma
  lines: 3
  key: 58c32653f30bb7bf
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), if(compare(sum(power, self), le, 16),
      double_counters(self, pt(1, 1)), seq(remove_counters(self, pt(1, 1), minus(sum(counters(pt(1, 1)), self), 1)),
      gain_life(you, total(this_way(event(counters_removed(pt(1, 1)), any, any, any)))))))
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
- card: Lithoform Blight
  lines: 3
  key: 3cf08848cabc97a1
  means:
  - continuous(battlefield, host, and(clear(subtype(land)), lose_all, gain(activated(battlefield, tap_symbol, add(you,
      fixed(pips(c, 1)), free))), gain(activated(battlefield, and(tap_symbol, pay_life(1)), add(you, one_type(colours,
      1), free)))))
- card: Lithomantic Barrage
  lines: 2
  key: e0e572c58daca3ca
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        damage(self, target(1), when(exists(and(target(1), or(colour(w), colour(u)))), 5, 1))))
- card: Littjara Mirrorlake
  lines: 3
  key: 736aff83aacfa912
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 2), pips(g, 2), pips(u, 1))), tap_symbol, sacrifice(self), sorcery_timing),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        create(you, 1, copy_of(target(1), nothing), counters(pt(1, 1), 1))))
- card: Liu Bei, Lord of Shu
  lines: 2
  key: b1e38a0c0b8017eb
  means:
  - continuous(battlefield, provided(exists(and(in(battlefield), controlled_by(you), or(name("Guan Yu, Sainted
      Warrior"), name("Zhang Fei, Fierce Warrior")))), self), pump(2, 2))
- card: Living Death
  lines: 1
  key: 92d4a6b5a2c1b9a1
  means:
  - spell(
      seq(move(and(in(graveyard), type(creature)), exile),
        remember(11, objects(this_way(event(exiled, any, any, any)))),
        sacrifice(and(in(battlefield), type(creature))), put(var(11), under_owner)))
- card: Living Inferno
  lines: 1
  key: f4a4464937a5d519
  means:
  - activated(battlefield, tap_symbol, targeting(1, 0, sum(power, self), and(in(battlefield), type(creature)),
      dividing(1, sum(power, self), seq(damage_divided(self, 1), together(for_each(11, target(1), damage(var(11),
      self, sum(power, var(11)))))))))
- card: Living Laser
  lines: 2
  key: 2b61f718c47090f3
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, count(this_turn(event(discarded, any, you,
      any))), copy_of(self, remove(supertype(legendary))), and(tapped, attacking)), remember(21,
      objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end), any, any,
      any), move(var(21), exile)), once(forever))))
- card: Livio, Oathsworn Sentinel
  lines: 2
  key: 65488d40a0fe1c2d
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(w, 1))), tap_symbol),
      put(and(in(exile), card, with_counter("aegis")), under_owner))
- card: Loamcrafter Faun
  lines: 1
  key: 4ce3b64e0f1d481c
  means:
  - triggered(battlefield, event(enters, self, any, any), offer(you, seq(choose(11, you, 1, unlimited, and(in(hand),
      type(land), owned_by(you))), discard(var(11))), seq(let(12, count(var(11))), reflexive(targeting(1, 0,
      number(12), and(in(graveyard), card, permanent_type, non(type(land)), owned_by(you)), move(target(1), hand)))),
      nothing))
- card: Loathsome Troll
  lines: 1
  key: aea8f13ab1298355
  means:
  - activated(graveyard, mana(and(pips(generic, 3), pips(g, 1))), seq(roll(20), if(compare(number(result), le, 9),
      move(self, library_top), if(compare(number(result), le, 19), move(self, hand), if(compare(number(result), eq,
      20), put(self, and(tapped, under(you))), nothing)))))
- card: "Lobelia, Defender of Bag End"
  lines: 2
  key: aee7bdfbc573f48a
  means:
  - activated(battlefield, and(tap_symbol, seq(choose(21, you, 1, 1, and(in(battlefield), type(artifact),
      controlled_by(you))), sacrifice(var(21)))), modal(1, 1, and(mode(1, apply(you, rule(may_play_some(and(in(exile),
      linked(exiled)), unpaid, 1)), end_of_turn)), mode(2, seq(lose_life(opponents(you), 2), gain_life(you, 2))))))
- card: Lobotomy
  lines: 1
  key: 9e0bb0f42c54e6d1
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(reveal(and(in(hand), owned_by(target(1)))),
          choose(11, you, 1, 1, except(and(in(hand), owned_by(target(1))), and(supertype(basic), type(land)))),
          search(12, you, 0, unlimited, and(or(in(hand), in(library)), owned_by(target(1)), shares(name, var(11)))),
          move(or(var(12), and(in(graveyard), owned_by(target(1)), card, shares(name, var(11)))), exile),
          shuffle(target(1)))))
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
- card: Lock and Load
  lines: 1
  key: 44f43dcd776d03e3
  means:
  - spell(seq(draw(you, 1), draw(you, count(except(objects(this_turn(event(cast, or(type(instant), type(sorcery)),
      you, any))), self)))))
- card: Locket of Yesterdays
  lines: 1
  key: 9269a8eb8c52c3f6
  means:
  - continuous(battlefield, you, rule(spell_cost(any, less(count(and(in(graveyard), card, owned_by(you), shares(name,
      var(priced))))))))
- card: Locus of Enlightenment
  lines: 1
  key: 17bd66814bc77426
  means:
  - continuous(battlefield, self, gain_activated_once(and(in(exile), craft_materials)))
- card: Loki, God of Mischief
  lines: 1
  key: b2fc28734e7a9d2a
  means:
  - triggered(battlefield, event(targeted, or(players, in(battlefield)), any, and(or(stacked(activated),
      stacked(triggered)), controlled_by(you))), per_turn(1, draw(you, 1)))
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
- card: Long Rest
  lines: 1
  key: 9a53db2bf7648e74
  means:
  - spell(
      targeting(1, x, x, and(in(graveyard), owned_by(you), card),
        target_set(1, all_differ(mana_value),
          seq(move(target(1), hand),
            if(compare(count(objects(this_way(event(moves(graveyard, hand), any, any, any)))), ge, 8),
              set_life(you, starting_life), nothing),
            move(self, exile)))))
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
- card: Lore Seeker
  lines: 1
  key: 39097efca8956aba
  means:
  - keyword(pregame)
- card: Loreseeker's Stone
  lines: 1
  key: 9be1792e44ef6fd7
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), mana(sum(hand_size, you), pips(generic, 1)), tap_symbol),
      draw(you, 3))
- card: Lost in the Maze
  lines: 2
  key: bc0d03b14bb3e308
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, x, x, and(in(battlefield), type(creature)),
      seq(tap(target(1)), put_counters(except(target(1), controlled_by(you)), "stun", 1))))
- card: Lost in the Woods
  lines: 1
  key: ca912523f5e76c33
  means:
  - triggered(battlefield, event(attacks, type(creature), any, side_of(you)), seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), subtype(land, "Forest"))), remove_from_combat(var(object)), nothing), move(var(11),
      library_bottom)))
- card: Lotuslight Dancers
  lines: 2
  key: e2802c32fcde923a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(21, you, 0, 1, and(in(library), colour(b),
      owned_by(you))), search(22, you, 0, 1, except(and(in(library), colour(g), owned_by(you)), var(21))), search(23,
      you, 0, 1, except(and(in(library), colour(u), owned_by(you)), or(var(21), var(22)))), move(or(var(21), var(22),
      var(23)), graveyard), shuffle(you)))
- card: Love on the Battlefield
  lines: 1
  key: 93a4683604d80842
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)),
      intervening(as_it_triggers(compare(count(var(object)), eq, 2)), seq(remember(11, var(object)), apply(var(11),
      gain(keyword(first_strike)), end_of_turn), draw(you, 1), install(triggered(anywhere, event(damage(combat),
      var(11), any, players), put_counters(var(object), pt(1, 1), 1)), end_of_combat))))
- card: Loxodon Peacekeeper
  lines: 1
  key: f7a04aaf03de9c94
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(11, you, 1, 1, and(players, stat(life, le,
      least(life, players)))), apply(self, control(var(11)), forever)))
- card: Lozhan, Dragons' Legacy
  lines: 2
  key: 22e42e49065fb2af
  means:
  - triggered(battlefield, event(cast, or(subtype(spell, "Adventure"), subtype(creature, "Dragon")), you, any),
      targeting(1, 1, 1, except(any_target, commander), damage(self, target(1), sum(mana_value, var(object)))))
- card: Luck Bobblehead
  lines: 2
  key: cc0d3b0231c24ef9
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), seq(roll_many(count(and(in(battlefield),
      subtype(artifact, "Bobblehead"), controlled_by(you))), 6), create(you, dice_showing(or(value(2), value(4),
      value(6))), predefined("Treasure"), tapped), if(compare(dice_showing(value(6)), eq, 7), win(you), nothing)))
- card: Lukka, Bound to Ruin
  lines: 4
  key: 6ff0afac797c83b8
  means:
  - activated(battlefield, loyalty(-4),
      targeting(1, 0, greatest(power, and(in(battlefield), type(creature), controlled_by(you))),
        and(in(battlefield), or(type(creature), type(planeswalker))),
        dividing(1, greatest(power, and(in(battlefield), type(creature), controlled_by(you))),
          damage_divided(self, 1))))
- card: "Lukka, Wayward Bonder"
  lines: 1
  key: 0934f2966938b384
  means:
  - activated(battlefield, loyalty(1), offer(you, seq(choose(11, you, 1, 1, and(in(hand), card, owned_by(you))),
      discard(var(11))), if(exists(this_way(event(discarded, type(creature), any, any))), draw(you, 2), draw(you, 1)),
      nothing))
- card: Lullmage's Domination
  lines: 1
  key: 4bc9c09ed5fda2cc
  means:
  - own_cost(
      less(
        when(
          exists(
            and(self,
              targets(
                and(in(battlefield), type(creature),
                  controlled_by(and(players, stat(owning(and(in(graveyard), card)), ge, 8))))))),
          3, 0)))
- card: Lumbering Battlement
  lines: 2
  key: d150226c38d04211
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(21, you, 0, unlimited,
      except(and(and(in(battlefield), type(creature), controlled_by(you)), non(token)), self)),
      exile_until_leaves(var(21))))
- card: Lumbering Megasloth
  lines: 1
  key: a1d4cca40bed0f24
  means:
  - own_cost(less(sum(counters(any), or(players, in(battlefield)))))
- card: Lumengrid Augur
  lines: 1
  key: 8d9fd5c35c159135
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), targeting(1, 1, 1, players, seq(draw(target(1),
      1), choose(11, target(1), 1, 1, and(in(hand), card, owned_by(target(1)))), discard(var(11)),
      if(exists(and(var(11), type(artifact))), untap(self), nothing))))
- card: Luminate Primordial
  lines: 2
  key: 405709f59e8171ed
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(opponents(you)), and(in(battlefield),
      type(creature), controlled_by(opponents(you))), target_set(1, one_per_controller, seq(move(target(1), exile),
      for_each(21, target(1), gain_life(controller(var(21)), sum(power, var(21))))))))
- card: Luminesce
  lines: 1
  key: a1d589f4be837bee
  means:
  - spell(
      install(replacement(anywhere, event(damage(any), or(colour(b), colour(r)), any, any), prevent(all)),
        end_of_turn))
- card: Lunar Hatchling
  lines: 3
  key: 2a8fd4c24b6ed5db
  means:
  - keyword(escape(and(mana(and(pips(generic, 4), pips(g, 1), pips(u, 1))), seq(choose(31, you, 1, 1,
      and(in(battlefield), type(land), controlled_by(you))), move(var(31), exile)), seq(choose(32, you, 5, 5,
      and(in(graveyard), owned_by(you), card)), move(var(32), exile)))))
- card: Lush Growth
  lines: 2
  key: 93155d1ca72ed10c
  means:
  - continuous(battlefield, host, and(clear(subtype(land)), add(subtype(land, "Mountain")), add(subtype(land,
      "Forest")), add(subtype(land, "Plains"))))
- card: Luxior, Giada's Gift
  lines: 2
  key: b239c02be1ec319d
  means:
  - continuous(battlefield, host, and(remove(type(planeswalker)), add(type(creature))))
- card: Luxior, Giada's Gift
  lines: 3
  key: 0e0e768dc0e7f8f6
  means:
  - keyword(equip(type(planeswalker), mana(pips(generic, 1))))
- card: Lynde, Cheerful Tormentor
  lines: 3
  key: 917681f2f843bf34
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(choose(31, you, 1, 1,
      and(in(battlefield), subtype(enchantment, "Curse"), attached_to(you))), choose(32, you, 1, 1, opponents(you)),
      attach(var(31), var(32)), if(exists(and(var(31), attached_to(var(32)))), draw(you, 2), nothing))))
