- card: Valakut Exploration
  lines: 2
  key: e227acc0023b9006
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(and(in(exile), linked(exiled))),
      seq(remember(21, and(in(exile), linked(exiled))), move(var(21), graveyard), damage(self, opponents(you),
      count(var(21))))))
- card: Valentin, Dean of the Vein
  lines: 2
  key: d2fd11adf290a63b
  means:
  - replacement(battlefield, event(moves(battlefield, graveyard), and(non(token), type(creature),
      controlled_by(opponents(you))), any, any), also(to_zone(exile), reflexive(offer(you, mana(pips(generic, 2)),
      create(you, 1, token(and(name("Pest Token"), colour(b), colour(g), subtype(creature, "Pest"), type(creature),
      power(1), toughness(1), ability(id(1, 1), triggered(battlefield, event(moves(battlefield, graveyard), self, any,
      any), gain_life(you, 1))))), nothing), nothing))))
- card: Valgavoth's Onslaught
  lines: 1
  key: 0cf0cffb51b4a90d
  means:
  - spell(
      seq(repeat(x, manifest_dread(you)),
        put_counters(objects(this_way(event(enters, any, any, any))), pt(1, 1), x)))
- card: Valiant Changeling
  lines: 1
  key: c9fbfc330e948bcc
  means:
  - own_cost(less(when(either(exists(and(and(in(battlefield), type(creature), controlled_by(you)),
      all_creature_types)), compare(distinct(creature_type, except(and(in(battlefield), type(creature),
      controlled_by(you)), all_creature_types)), ge, 5)), 5, distinct(creature_type, except(and(in(battlefield),
      type(creature), controlled_by(you)), all_creature_types)))))
- card: "Valki, God of Lies"
  lines: 1
  key: 842992b71fb6fb90
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(reveal(and(in(hand), owned_by(opponents(you)))),
      for_each(11, opponents(you), seq(choose(12, you, 1, 1, and(in(hand), type(creature), owned_by(var(11)))),
      exile_until_leaves(var(12))))))
- card: "Valkmira, Protector's Shield"
  lines: 2
  key: 8e093e6aa5f9ca26
  means:
  - triggered(battlefield, event(targeted, or(you, except(and(in(battlefield), controlled_by(you)), self)), any,
      controlled_by(opponents(you))), offer(controller(var(other)), mana(pips(generic, 1)), nothing,
      counter(var(other))))
- card: Vampiric Embrace
  lines: 3
  key: 8413b97de404131c
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature),
      others(this_turn(event(damage(any), host, any, any)))), any, any), put_counters(host, pt(1, 1), 1))
- card: Vampirism
  lines: 4
  key: 008196e170f44f90
  means:
  - continuous(battlefield, except(and(in(battlefield), type(creature), controlled_by(you)), host), pump(-1, -1))
- card: Vanille, Cheerful l'Cie
  lines: 2
  key: 27f6259f6a0d43b8
  means:
  - triggered(battlefield, event(begins(main1), any, you, any),
      intervening(both(exists(and(self, in(battlefield), owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Fang, Fearless l'Cie")))),
      offer(you, mana(and(pips(generic, 3), pips(b, 1), pips(g, 1))),
      seq(choose(21, you, 1, 1,
          and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Fang, Fearless l'Cie"))),
        move(or(self, var(21)), exile),
        meld(or(self, var(21)), "Fang, Fearless l'Cie", "Ragnarok, Divine Deliverance", nothing)), nothing)))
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
- card: Varchild's War-Riders
  lines: 1
  key: e6650590d56cd67e
  means:
  - keyword(cumulative_upkeep(seq(choose(11, you, 1, 1, opponents(you)), create(var(11), 1, token(and(name("Survivor
      Token"), colour(r), subtype(creature, "Survivor"), type(creature), power(1), toughness(1))), nothing))))
- card: Varchild, Betrayer of Kjeldor
  lines: 2
  key: 2d71bc7e33c63c1a
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Survivor"), controlled_by(opponents(you))),
      and(rule(cant_block), rule(cant_attack(or(you, and(type(planeswalker), controlled_by(you)))))))
- card: Vastwood Hydra
  lines: 2
  key: 47428421e851db3c
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), may(you,
      distribute(and(in(battlefield), type(creature), controlled_by(you)), pt(1, 1), sum(counters(pt(1, 1)), self))))
- card: "Vault 112: Sadistic Simulation"
  lines: 3
  key: b7c1178126e0525d
  means:
  - triggered(battlefield, chapter(3), seq(choose_value(number, you, up_to(sum(counters("energy"), you))), let(x,
      as_number(choice(number))), remove_counters(you, "energy", x), if(compare(x, ge, 1), seq(shuffle(you), top(31,
      you, x), move(var(31), exile), may(you, play_now(you, var(31), unpaid))), nothing)))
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
- card: Vengeful Archon
  lines: 2
  key: 8336f57af5b04f74
  means:
  - activated(battlefield, mana(pips(x, 1)), targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
      shield(event(damage(any), any, any, you), x, also(prevent(all), damage(self, target(1), number(amount))),
      end_of_turn)))
- card: Vengeful Pharaoh
  lines: 2
  key: 3a6690ba2179e921
  means:
  - triggered(graveyard, event(damaged(combat), any, any, or(you, and(in(battlefield), type(planeswalker),
      controlled_by(you)))), intervening(exists(and(self, in(graveyard))), targeting(1, 1, 1, and(in(battlefield),
      type(creature), attacking), seq(destroy(target(1)), move(self, library_top)))))
- card: Vengeful Rebirth
  lines: 1 2
  key: 1de3aa81f62c78ec
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card),
        targeting(2, 1, 1, any_target,
          seq(move(target(1), hand),
            damage(self, target(2),
              sum(mana_value, objects(this_way(event(moves(graveyard, hand), non(type(land)), any, any))))),
            move(self, exile)))))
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
- card: Verdant Command
  lines: 1
  key: 4a936e59ed02e3f3
  means:
  - spell(
      modal(2, 2,
        and(
          mode(1,
            targeting(1, 1, 1, players,
              create(target(1), 2,
                token(
                  and(name("Squirrel Token"), colour(g), subtype(creature, "Squirrel"), type(creature), power(1),
                    toughness(1))),
                tapped))),
          mode(2,
            targeting(2, 1, 1, and(stacked(activated), ability_kind(loyalty), from_source(type(planeswalker))),
              counter(target(2)))),
          mode(3, targeting(3, 1, 1, and(in(graveyard), card), move(target(3), exile))),
          mode(4, targeting(4, 1, 1, players, gain_life(target(4), 3))))))
- card: Verdant Mastery
  lines: 2
  key: 51ef3f54b31bb50f
  means:
  - spell(
      seq(search(21, you, 0, 4, and(in(library), owned_by(you), supertype(basic), type(land))), reveal(var(21)),
        if(both(exists(and(self, paid(printed_alternative))), exists(var(21))),
          seq(choose(22, you, 1, 1, var(21)), choose(23, you, 1, 1, opponents(you)),
            put(var(22), and(tapped, under(var(23))))),
          nothing),
        choose(24, you, 2, 2, except(var(21), var(22))), put(var(24), and(tapped, under(you))),
        move(except(var(21), or(var(22), var(24))), hand), shuffle(you)))
- card: "Verrak, Warped Sengir"
  lines: 2
  key: 38bc79d364876f12
  means:
  - triggered(battlefield, event(activated, any, you, stacked(activated)), intervening(exists(in_paying(var(other),
      event(life_paid, any, any, any))), offer(you, pay_life(total(in_paying(var(other), event(life_paid, any, any,
      any)))), copy_spell(you, var(other), new_targets), nothing)))
- card: Vessel of the All-Consuming
  lines: 3
  key: 90b719b46be747e9
  means:
  - triggered(battlefield, event(damage(any), self, any, players),
      intervening(compare(total(this_turn(event(damage(any), self, any, var(other)))), ge, 10), lose(var(other))))
- card: Vesuvan Drifter
  lines: 3
  key: f6106daaf71fe80d
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), may(you, seq(top(31, you, 1), reveal(var(31)),
      if(exists(and(var(31), type(creature))), apply(self, copy(var(31), gain(keyword(flying))), end_of_turn),
      nothing))))
- card: Vesuvan Duplimancy
  lines: 1
  key: 742b85c2c5086256
  means:
  - triggered(battlefield, event(cast, targets_only(and(in(battlefield), controlled_by(you), or(type(artifact),
      type(creature)))), you, any), create(you, 1, copy_of(targets_of(var(object)), remove(supertype(legendary))),
      nothing))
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
- card: Veteran Soldier
  lines: 1
  key: 9cd0ee65df5b4597
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), commander, owned_by(you)),
      gain(triggered(battlefield, event(attacks, self, any, players), intervening(none(and(opponents(you), stat(life,
      gt, sum(life, var(other))))), together(for_each(11, opponents(you), create(you, 1,
      token(and(name("Soldier Token"), colour(w), subtype(creature, "Soldier"), type(creature), power(1),
      toughness(1))), and(tapped, attacking(var(11))))))))))
- card: Veteran Survivor
  lines: 2
  key: 3af7cfca101b75f5
  means:
  - continuous(battlefield, provided(compare(count(and(in(exile), linked(exiled))), ge, 3), self), and(pump(3, 3),
      gain(keyword(hexproof))))
- card: Vexing Devil
  lines: 1
  key: abdac0bd177936b8
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(11, opponents(you), may(var(11),
      seq(collect("willing", var(11)), damage(self, var(11), 4)))), if(exists(var("willing")), sacrifice(self),
      nothing)))
- card: Vial Smasher the Fierce
  lines: 1
  key: cbda53649376f173
  means:
  - triggered(battlefield, nth(1, event(cast, any, you, any)), seq(choose_random(11, you, 1, opponents(you)),
      choose(12, you, 1, 1, side_of(var(11))), damage(self, var(12), sum(mana_value, var(object)))))
- card: Victory Chimes
  lines: 2
  key: d8649d0697d675fa
  means:
  - activated(battlefield, tap_symbol, seq(choose(21, you, 1, 1, players), add(var(21), fixed(pips(c, 1)), free)))
- card: Vigor Mortis
  lines: 1
  key: 921e750bab30d1b9
  means:
  - spell(targeting(1, 1, 1, and(in(graveyard), card, owned_by(you), type(creature)), if(compare(mana_spent(self,
      value(g)), ge, 1), put(target(1), counters(pt(1, 1), 1)), put(target(1), nothing))))
- card: Vigorous Charge
  lines: 2
  key: 35e6da923f8157dd
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), gain(keyword(trample)), end_of_turn),
          if(exists(and(self, paid(kicker))),
            install(triggered(anywhere, event(deals(combat), target(1), any, any), gain_life(you, number(amount))),
              end_of_turn),
            nothing))))
- card: Viral Spawning
  lines: 2
  key: 684031e9d44ca2ff
  means:
  - continuous(graveyard, provided(exists(and(opponents(you), stat(counters("poison"), ge, 3))), and(self,
      in(graveyard))), gain(keyword(flashback(mana(and(pips(generic, 2), pips(g, 1)))))))
- card: Visions
  lines: 1
  key: 485035a3e30f2a16
  means:
  - spell(targeting(1, 1, 1, players, seq(top(11, target(1), 5), reveal(var(11)), may(you, shuffle(target(1))))))
- card: Visions of Dread
  lines: 1
  key: f205a23353a43ad6
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(choose(11, target(1), 1, 1, and(in(graveyard), owned_by(target(1)), card, type(creature))),
          put(var(11), under(you)))))
- card: Visions of Phyrexia
  lines: 2
  key: 25d4e51c5f7d8beb
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(both(none(this_turn(event(cast, and(card,
      paid(cast_from(exile))), you, any))), none(this_turn(event(played, arrived_from(exile), you, any)))),
      create(you, 1, predefined("Powerstone"), tapped)))
- card: Vislor Turlough
  lines: 1
  key: da40dce263d8f3ac
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(choose(11, you, 1, 1, opponents(you)),
      apply(self, control(var(11)), forever), apply(self, rule(goaded), while(exists(and(self,
      controlled_by(var(11)))))))))
- card: Vivien's Invocation
  lines: 1
  key: 97fc50bacefc4ff8
  means:
  - spell(
      seq(top(11, you, 7), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
        put(var(12), under(you)), move(and(var(11), in(library)), library_bottom_random),
        remember(13, and(type(creature), found_in(battlefield, var(12)))),
        if(exists(var(13)),
          reflexive(
            targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
              damage(var(13), target(1), sum(power, var(13))))),
          nothing)))
- card: Vivien's Stampede
  lines: 1 2
  key: 86ef8e68c3328e3c
  means:
  - spell(seq(apply(and(in(battlefield), type(creature), controlled_by(you)), and(gain(keyword(vigilance)),
      gain(keyword(trample)), gain(keyword(melee))), end_of_turn), install(triggered(anywhere,
      either(event(begins(main1), any, any, any), event(begins(main2), any, any, any)), draw(you, count(and(players,
      others(this_turn(event(damage(combat), any, any, any))))))), once(end_of_turn))))
- card: "Vivien, Champion of the Wilds"
  lines: 3
  key: afb902d24eb2a695
  means:
  - activated(battlefield, loyalty(-2), seq(top(31, you, 3), reveal(var(31)), choose(32, you, 1, 1, var(31)),
      move(var(32), exile_face_down), move(except(var(31), var(32)), library_bottom), apply(you,
      rule(may_cast(var(32), with_rider(normal_price, must_be(var(spell), type(creature))))), forever)))
- card: "Vivien, Monsters' Advocate"
  lines: 3
  key: 5af2cdadccff3968
  means:
  - activated(battlefield, loyalty(1), seq(create(you, 1, token(and(name("Beast Token"), colour(g), subtype(creature,
      "Beast"), type(creature), power(3), toughness(3))), nothing), for_each(31, objects(this_way(event(created, any,
      any, any))), one_of(you, and(option(1, put_counters(var(31), keyword(vigilance), 1)), option(2,
      put_counters(var(31), keyword(reach), 1)), option(3, put_counters(var(31), keyword(trample), 1)))))))
- card: "Vivien, Monsters' Advocate"
  lines: 4
  key: d2b791da2dfabc76
  means:
  - activated(battlefield, loyalty(-2), install(triggered(anywhere, event(cast, type(creature), you, any),
      seq(search(41, you, 1, 1, and(in(library), card, owned_by(you), type(creature), stat(mana_value, lt,
      sum(mana_value, var(object))))), put(var(41), nothing), shuffle(you))), once(end_of_turn)))
- card: Vizier of Many Faces
  lines: 1
  key: a6da02e6ed295ff3
  means:
  - replacement(battlefield, event(enters, and(self, non(embalmed)), any, any), optional(as_copy(and(in(battlefield),
      type(creature)), nothing)))
  - replacement(battlefield, event(enters, and(self, embalmed), any, any), optional(as_copy(and(in(battlefield),
      type(creature)), and(clear(mana_cost), clear(colour), add(colour(w)), add(subtype(creature, "Zombie"))))))
- card: Vizkopa Confessor
  lines: 2
  key: 05b6c843b71a4166
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you), offer_x(you, pay_life(x),
      seq(choose(21, target(1), x, x, and(in(hand), owned_by(target(1)))), reveal(var(21)), choose(22, you, 1, 1,
      var(21)), move(var(22), exile)), nothing)))
- card: Void Mirror
  lines: 1
  key: cf1917128f40ae4c
  means:
  - triggered(battlefield, event(cast, any, any, any), intervening(compare(mana_spent(var(object), colours), eq, 0),
      counter(var(object))))
- card: Void Winnower
  lines: 2
  key: 72a4e6c7715b7c5a
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(opponents(you)), parity(mana_value,
      even)), rule(cant_block))
- card: Volatile Arsonist
  lines: 2
  key: 6be4fa6029b4b24d
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(battlefield), type(creature)),
      targeting(2, 0, 1, players, targeting(3, 0, 1, and(in(battlefield), type(planeswalker)), damage(self,
      or(target(1), target(2), target(3)), 1)))))
- card: Volatile Stormdrake
  lines: 2
  key: e6df4726f1f86e39
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), if(exists(and(self, in(battlefield), controlled_by(except(players,
      controller(target(1)))))), seq(exchange_control(self, target(1)), put_counters(you, "energy", 4), offer(you,
      remove_counters(you, "energy", sum(mana_value, target(1))), nothing, sacrifice(and(target(1),
      controlled_by(you))))), nothing)))
- card: "Volo, Guide to Monsters"
  lines: 1
  key: cba7b973e69e4530
  means:
  - triggered(battlefield, event(cast, except(type(creature), shares(creature_type, or(and(in(battlefield),
      type(creature), controlled_by(you)), and(in(graveyard), card, type(creature), owned_by(you))))), you, any),
      copy_spell(you, var(object), same_targets))
- card: Voodoo Doll
  lines: 3
  key: 1f721087bd9bbb72
  means:
  - activated(battlefield, and(mana(sum(counters("pin"), self), pips(generic, 2)), tap_symbol),
      targeting(1, 1, 1, any_target, damage(self, target(1), sum(counters("pin"), self))))
- card: "Vraska, Betrayal's Sting"
  lines: 3
  key: 22465cf4e893dc3a
  means:
  - activated(battlefield, loyalty(-2), targeting(1, 1, 1, and(in(battlefield), type(creature)), apply(target(1),
      and(lose_all, clear(type), clear(subtype(artifact)), add(type(artifact)), add(subtype(artifact, "Treasure")),
      gain(activated(battlefield, and(tap_symbol, sacrifice(self)), add(you, one_type(colours, 1), free)))),
      forever)))
- card: "Vraska, Betrayal's Sting"
  lines: 4
  key: 9c0061c5d46a24fc
  means:
  - activated(battlefield, loyalty(-9), targeting(1, 1, 1, players, put_counters(target(1), "poison", minus(9,
      sum(counters("poison"), target(1))))))
- card: "Vraska, the Silencer"
  lines: 2
  key: e35ab4f8b5f03450
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(non(token), type(creature),
      controlled_by(opponents(you))), any, any), offer(you, mana(pips(generic, 1)), put(var(object), and(tapped,
      under(you), being(and(clear(type), add(type(artifact)), add(subtype(artifact, "Treasure")),
      gain(activated(battlefield, and(tap_symbol, sacrifice(self)), add(you, one_type(colours, 1), free))))))),
      nothing))
