- card: "Radha, Heart of Keld"
  lines: 2
  key: df7ce4cecd0d61b0
  means:
  - continuous(battlefield, you, rule(may_play(and(on_top, owned_by(you), type(land)))))
- card: Radiant Destiny
  lines: 3
  key: 60941e0ac6d6c478
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), having(choice(creature_type))),
      pump(1, 1))
  - continuous(battlefield, provided(exists(and(you, citys_blessing)), and(in(battlefield), type(creature),
      controlled_by(you), having(choice(creature_type)))), gain(keyword(vigilance)))
- card: Radiant Kavu
  lines: 1
  key: f856f711fb7a4a35
  means:
  - activated(battlefield, mana(and(pips(r, 1), pips(g, 1), pips(w, 1))), install(replacement(anywhere,
      event(damage(combat), and(permanent_source, type(creature), or(colour(u), colour(b))), any, any), prevent(all)),
      end_of_turn))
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
- card: Radiant Performer
  lines: 2
  key: 4d0e1c48bfb70cad
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, paid(cast_from(hand)))),
      targeting(1, 1, 1, and(in(stack), targets_only(or(in(battlefield), players))), copy_aimed(you, target(1),
      except(or(in(battlefield), players), targets_of(target(1)))))))
- card: Radiate
  lines: 1
  key: a188556d48f405df
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery)), targets_only(or(players, in(battlefield)))),
        copy_aimed(you, target(1), except(or(players, in(battlefield)), targets_of(target(1))))))
- card: Raft Security Officer
  lines: 1
  key: 8d60d563798c7c67
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, discount(count(and(target(1), stat(power, le,
      3))))), targeting(1, 1, 1, and(in(battlefield), type(creature)), tap(target(1))))
- card: Raging River
  lines: 1
  key: 633c34e2e8337374
  means:
  - triggered(battlefield, batch(event(attacks, and(type(creature), controlled_by(you)), any, any)), seq( choose(11,
      opponents(you), 0, unlimited, and(in(battlefield), type(creature), non(keyword(flying)),
      controlled_by(var(chooser)))), remember(12, except(and(in(battlefield), type(creature), non(keyword(flying)),
      controlled_by(opponents(you))), var(11))), for_each(13, and(in(battlefield), type(creature), attacking,
      controlled_by(you)), one_of(you, and( option(1, apply(var(13),
      rule(cant_be_blocked_by(except(non(keyword(flying)), var(11)))), end_of_combat)), option(2, apply(var(13),
      rule(cant_be_blocked_by(except(non(keyword(flying)), var(12)))), end_of_combat)))))))
- card: Raiding Party
  lines: 2
  key: fdcdec685e15118d
  means:
  - activated(battlefield, seq(choose(21, you, 1, 1, and(in(battlefield), subtype(creature, "Orc"),
      controlled_by(you))), sacrifice(var(21))), seq(choose(22, players, 0, unlimited, and(in(battlefield),
      type(creature), colour(w), non(tapped), controlled_by(var(chooser)))), tap(var(22)), for_each(23, players,
      seq(choose(24, var(23), 0, times(2, count(and(var(22), controlled_by(var(23))))), and(in(battlefield),
      subtype(land, "Plains"))), collect("kept", var(24)))), destroy(except(and(in(battlefield), subtype(land,
      "Plains")), var("kept")))))
- card: Rain of Riches
  lines: 2
  key: e4a7940bf9fc685d
  means:
  - continuous(battlefield, you, rule(first_paid_spell_has(compare(mana_spent_from(self, subtype(artifact,
      "Treasure")), ge, 1), cascade)))
- card: Rainbow Vale
  lines: 1
  key: 36d8a745c6fcdf49
  means:
  - activated(battlefield, tap_symbol, seq(add(you, one_type(colours, 1), free), install(triggered(anywhere,
      event(begins(end), any, any, any), seq(choose_value(chosen_player, you, opponents(you)), apply(self,
      control(choice(chosen_player)), forever))), once(forever))))
- card: Rakdos Augermage
  lines: 2
  key: eb3b0197728889be
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing),
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(you))), choose(21, target(1), 1, 1, and(in(hand), owned_by(you))),
          discard(var(21)), reveal(and(in(hand), owned_by(target(1)))),
          choose(22, you, 1, 1, and(in(hand), owned_by(target(1)))), discard(var(22)))))
- card: Rakdos the Defiler
  lines: 2
  key: 9a39757c8daac3d3
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(let(x, half(up, count(except(and(in(battlefield),
      controlled_by(you)), subtype(creature, "Demon"))))), choose(21, you, x, x, except(and(in(battlefield),
      controlled_by(you)), subtype(creature, "Demon"))), sacrifice(var(21))))
- card: Rakdos, the Showstopper
  lines: 2
  key: 55307d3f5b652f0a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(21, and(in(battlefield), type(creature),
      non(subtype(creature, "Demon")), non(subtype(creature, "Devil")), non(subtype(creature, "Imp"))),
      seq(flip_coins(1), if(compare(number("heads"), eq, 0), collect("tails", var(21)), nothing))),
      destroy(var("tails"))))
- card: Rakish Revelers
  lines: 2
  key: 3a3418ba3af3389c
  means:
  - activated(hand, and(mana(pips(generic, 2)), move(self, exile)), targeting(1, 1, 1, and(in(battlefield),
      type(land)), seq(apply(target(1), gain(activated(battlefield, tap_symbol, add(you, one_type(or(value(r),
      value(g), value(w)), 1), free))), while(none(played_from_link))), apply(you, rule(may_cast(found_in(exile,
      self))), forever))))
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
- card: "Ral, Leyline Prodigy"
  lines: 3
  key: f8e738ffea542d03
  means:
  - activated(battlefield, loyalty(-2), targeting(1, 1, 2, any_target, dividing(1, 2, seq(damage_divided(self, 1),
      if(exists(except(and(in(battlefield), colour(u), controlled_by(you)), self)), draw(you, 1), nothing)))))
- card: "Ral, Monsoon Mage"
  lines: 2
  key: cb677d6275257ee8
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), provided(exists(and(you, active_player)),
      you), any), flip(offer(you, move(self, exile), put(self, and(transformed, under_owner)), nothing), damage(self,
      you, 1)))
- card: Rally the Horde
  lines: 1
  key: 4127df4c8054a49c
  means:
  - spell(
      seq(
        process(
          seq(repeat(2, seq(top(11, you, 1), move(var(11), exile))), top(12, you, 1), move(var(12), exile),
            if(exists(and(var(12), non(type(land)))), again, nothing))),
        create(you, count(objects(this_way(event(exiled, non(type(land)), any, any)))),
          token(
            and(name("Warrior Token"), colour(r), subtype(creature, "Warrior"), type(creature), power(1),
              toughness(1))),
          nothing)))
- card: Rally the Righteous
  lines: 1
  key: 828ab1dd275be6bd
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(remember(11, or(target(1), and(in(battlefield), type(creature), shares(colour, target(1))))),
          untap(var(11)), apply(var(11), pump(2, 0), end_of_turn))))
- card: Ram Through
  lines: 1
  key: c5aeb1246fc71be4
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), targeting(2, 1, 1,
      and(in(battlefield), type(creature), controlled_by(except(players, you))), if(exists(and(target(1),
      keyword(trample))), spilling(damage(target(1), target(2), sum(power, target(1)))), damage(target(1), target(2),
      sum(power, target(1)))))))
- card: Rampaging Raptor
  lines: 3
  key: bd67fd48425e354e
  means:
  - triggered(battlefield, event(damage(combat), self, any, opponents(you)), targeting(1, 1, 1, and(in(battlefield),
      or(and(type(planeswalker), controlled_by(var(other))), and(type(battle), defended_by(var(other))))),
      damage(self, target(1), number(amount))))
- card: Ramses, Assassin Lord
  lines: 3
  key: e4ce7efa40d6bc26
  means:
  - triggered(battlefield, event(lost_game, any, players, any), intervening(exists(this_turn(event(attacks,
      subtype(creature, "Assassin"), you, var(player)))), win(you)))
- card: Ran and Shaw
  lines: 2
  key: f58582290102bbca
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(both(exists(and(self, was_cast)),
      compare(count(and(in(graveyard), card, owned_by(you), or(subtype(creature, "Dragon"), subtype(spell,
      "Lesson")))), ge, 3)), create(you, 1, copy_of(self, remove(supertype(legendary))), nothing)))
- card: Ranar the Ever-Watchful
  lines: 2
  key: 9ef86e81c01a1dd6
  means:
  - continuous(battlefield, provided(none(this_turn(event(foretells, any, you, any))), you),
      rule(special_cost(foretell, less(2))))
- card: Ranar the Ever-Watchful
  lines: 3
  key: f6ae00b600dd2d70
  means:
  - triggered(battlefield, batch(either(event(moves(hand, exile), and(card, owned_by(you)), any, any),
      event(exiles_permanent, any, you, any))), create(you, 1, token(and(name("Spirit Token"), colour(w),
      subtype(creature, "Spirit"), type(creature), power(1), toughness(1), ability(id(1, 1), keyword(flying)))),
      nothing))
- card: Raphael, Most Attitude
  lines: 3
  key: 8d0f5ca3decaa25b
  means:
  - triggered(battlefield, event(attacks, self, any, any), apply(you, rule(may_play_some(and(in(exile),
      linked(exiled)), normal_price, 1)), end_of_turn))
- card: Rasaad yn Bashir
  lines: 2
  key: f40e364904aa1323
  means:
  - triggered(battlefield, event(attacks, self, any, any), intervening(exists(and(you, initiative)),
      apply(and(in(battlefield), type(creature), controlled_by(you)), pump(0, own(toughness)), end_of_turn)))
- card: Rashmi and Ragavan
  lines: 1
  key: e8e07f7a4627dbfe
  means:
  - triggered(battlefield, nth(1, event(cast, any, and(you, active_player), any)), targeting(1, 1, 1, opponents(you),
      seq(top(11, target(1), 1), move(var(11), exile), create(you, 1, predefined("Treasure"), nothing), offer(you,
      cast_now(you, and(var(11), stat(mana_value, lt, count(and(in(battlefield), type(artifact),
      controlled_by(you))))), unpaid), nothing, apply(you, rule(may_cast(var(11))), end_of_turn)))))
- card: "Rashmi, Eternities Crafter"
  lines: 1
  key: 1fc72cd3c1a8e433
  means:
  - triggered(battlefield, nth(1, event(cast, any, you, any)), seq(top(11, you, 1), reveal(var(11)), offer(you,
      cast_now(you, and(var(11), stat(mana_value, lt, sum(mana_value, var(object)))), unpaid), nothing, move(var(11),
      hand))))
- card: Rasputin, the Oneiromancer
  lines: 2
  key: db76e438114e4422
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(self, "dream", x), least_x(1)), add(you, scaled(x, pips(c,
      1)), free))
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
- card: Ravenous Gigantotherium
  lines: 2
  key: 6edd042f497669d1
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, sum(power, self), and(in(battlefield),
      type(creature)), dividing(1, sum(power, self), seq(damage_divided(self, 1), together(for_each(21, target(1),
      damage(var(21), self, sum(power, var(21)))))))))
- card: Ravenous Rotbelly
  lines: 1
  key: 6b4da20537f70f2a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(11, you, 0, 3, and(in(battlefield),
      subtype(creature, "Zombie"), controlled_by(you))), sacrifice(var(11)), if(exists(var(11)),
      reflexive(seq(choose(12, opponents(you), count(var(11)), count(var(11)), and(in(battlefield), type(creature),
      controlled_by(var(chooser)))), sacrifice(var(12)))), nothing)))
- card: Ravenous Trap
  lines: 1
  key: 5af40c8347912aca
  means:
  - alternative_cost(exists(and(opponents(you), stat(times_this_turn(event(moves(anywhere, graveyard), card, any,
      any)), ge, 3))), mana(pips(generic, 0)))
- card: Rayami, First of the Fallen
  lines: 2
  key: 50122999333f9eed
  means:
  - continuous(battlefield, self, gain_keywords(and(in(exile), type(creature), card, with_counter("blood")),
      and(flying, first_strike, double_strike, deathtouch, haste, hexproof, indestructible, lifelink, menace,
      protection, reach, trample, vigilance)))
- card: Razor Barrier
  lines: 1
  key: 6101a5a39f205b58
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), controlled_by(you)),
        one_of(you,
          and(option(1, apply(target(1), gain(keyword(protection(type(artifact)))), end_of_turn)),
            option(2,
              seq(choose_value(colour, you, any),
                apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))))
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
- card: Reap Intellect
  lines: 1
  key: 71ce3641ce5699f3
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          choose(11, you, 0, x, and(in(hand), owned_by(target(1)), non(type(land)))), move(var(11), exile),
          if(exists(var(11)),
            seq(
              search(12, you, 0, unlimited,
                and(or(in(graveyard), in(hand), in(library)), owned_by(target(1)), shares(name, var(11)))),
              move(var(12), exile)),
            nothing),
          shuffle(target(1)))))
- card: Rebbec, Architect of Ascension
  lines: 1
  key: f9dcdda73673e3c5
  means:
  - continuous(battlefield, and(in(battlefield), type(artifact), controlled_by(you)),
      gain(keyword(protection(shares_number(mana_value, and(in(battlefield), type(artifact), controlled_by(you)))))))
- card: Rebellion of the Flamekin
  lines: 1
  key: 16dd7da2b474a7a3
  means:
  - triggered(battlefield, event(clashed, any, you, any), offer(you, mana(pips(generic, 1)), seq(create(you, 1,
      token(and(name("Elemental Shaman Token"), colour(r), subtype(creature, "Elemental"), subtype(creature,
      "Shaman"), type(creature), power(3), toughness(1))), nothing), if(exists(and(you, var(other))),
      apply(objects(this_way(event(created, any, any, any))), gain(keyword(haste)), end_of_turn), nothing)), nothing))
- card: Recall
  lines: 1
  key: cd75dfd1a50b3fc4
  means:
  - spell(
      seq(choose(11, you, x, x, and(in(hand), owned_by(var(chooser)))), discard(var(11)),
        choose(12, you, count(objects(this_way(event(discarded, any, any, any)))),
          count(objects(this_way(event(discarded, any, any, any)))), and(in(graveyard), owned_by(you), card)),
        move(var(12), hand), move(self, exile)))
- card: Reclaim the Wastes
  lines: 2
  key: dba688eba3f6f9ad
  means:
  - spell(
      seq(
        search(21, you, 0, when(exists(and(self, paid(kicker))), 2, 1),
          and(in(library), owned_by(you), supertype(basic), type(land))),
        reveal(var(21)), move(var(21), hand), shuffle(you)))
- card: Reclamation
  lines: 1
  key: 342dcb8c228c01bf
  means:
  - continuous(battlefield, and(in(battlefield), colour(b), type(creature)), rule(attack_cost(any, seq(choose(11, you,
      1, 1, and(in(battlefield), type(land), controlled_by(you))), sacrifice(var(11))))))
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
- card: Refraction Trap
  lines: 2
  key: 197c6865506aca1c
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(choose(21, you, 1, 1, damage_sources),
          shield(event(damage(any), var(21), any, or(you, and(in(battlefield), controlled_by(you)))), 3,
            also(prevent(all), damage(self, target(1), number(amount))), end_of_turn))))
- card: Reign of Terror
  lines: 1
  key: a16cb1cd546ed6b0
  means:
  - spell(
      seq(
        one_of(you,
          and(option(1, destroy_outright(and(in(battlefield), type(creature), colour(g)))),
            option(2, destroy_outright(and(in(battlefield), type(creature), colour(w)))))),
        lose_life(you, times(2, count(objects(this_way(event(moves(battlefield, graveyard), any, any, any))))))))
- card: Reincarnation
  lines: 1
  key: 69a1280149ff3ccd
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        install(
          triggered(anywhere, event(moves(battlefield, graveyard), target(1), any, any),
            seq(choose(11, you, 1, 1, and(in(graveyard), owned_by(owner(var(object))), card, type(creature))),
              put(var(11), under_owner))),
          once(end_of_turn))))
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
- card: Reins of the Vinesteed
  lines: 3
  key: 9000493080d11a63
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), may(you, seq(choose(31, you, 1, 1,
      and(in(battlefield), type(creature), shares(creature_type, var(object)), could_bear(self))), if(exists(var(31)),
      put(self, and(under(you), attached(var(31)))), nothing))))
- card: Reinterpret
  lines: 1
  key: d5d00172f2f3215d
  means:
  - spell(targeting(1, 1, 1, spell, seq(counter(target(1)), may(you, cast_now(you, and(in(hand), card, owned_by(you)),
      with_rider(unpaid, must_be(var(spell), stat(mana_value, le, sum(mana_value, target(1))))))))))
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
- card: Remedy
  lines: 1
  key: f1f7339f290a6fbf
  means:
  - spell(targeting(1, 0, 5, any_target, dividing(1, 5, for_each(11, target(1), shield(event(damage(any), any, any,
      var(11)), share_of(1, var(11)), end_of_turn)))))
- card: Remove Enchantments
  lines: 1
  key: edc7beedb004ecbe
  means:
  - spell(
      seq(
        remember(11,
          and(in(battlefield),
            or(and(type(enchantment), controlled_by(you)),
              and(subtype(enchantment, "Aura"),
                attached_to(
                  or(and(in(battlefield), controlled_by(you)),
                    and(in(battlefield), type(creature), attacking, controlled_by(opponents(you))))))))),
        move(and(var(11), owned_by(you)), hand),
        destroy(
          except(
            and(in(battlefield),
              or(and(type(enchantment), controlled_by(you)),
                and(subtype(enchantment, "Aura"),
                  attached_to(
                    or(and(in(battlefield), controlled_by(you)),
                      and(in(battlefield), type(creature), attacking, controlled_by(opponents(you)))))))),
            owned_by(you)))))
- card: Rendmaw, Creaking Nest
  lines: 2
  key: a264bf6888887ab7
  means:
  - triggered(battlefield, either(event(enters, self, any, any), either(event(cast, card, you, any), event(played,
      card, you, any))), intervening(as_it_triggers(either(exists(and(var(object), self)), compare(distinct(type,
      var(object)), ge, 2))), seq(create(players, 1, token(and(name("Bird Token"), colour(b), subtype(creature,
      "Bird"), type(creature), power(2), toughness(2), ability(id(1, 1), keyword(flying)))), tapped),
      apply(objects(this_way(event(created, any, any, any))), rule(goaded), forever))))
- card: Reparations
  lines: 1
  key: 7822e169ca701318
  means:
  - triggered(battlefield, event(cast, targets(or(you, and(in(battlefield), type(creature), controlled_by(you)))),
      opponents(you), any), may(you, draw(you, 1)))
- card: Repeated Reverberation
  lines: 1
  key: c3045197ec0d9ce6
  means:
  - spell(install(triggered(anywhere, either(event(cast, or(type(instant), type(sorcery)), you, any), event(activated,
      any, you, ability_kind(loyalty))), if(exists(and(var(other), ability_kind(loyalty))), repeat(2, copy_spell(you,
      var(other), new_targets)), repeat(2, copy_spell(you, var(object), new_targets)))), once(end_of_turn)))
- card: Repopulate
  lines: 1
  key: ce0247b7c85baa86
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(move(and(in(graveyard), owned_by(target(1)), card, type(creature)), library_bottom_random),
          shuffle(target(1)))))
- card: Reservoir Kraken
  lines: 2
  key: 1bfc0a84920b382c
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), intervening(exists(and(self, non(tapped))),
      seq(for_each(21, opponents(you), offer(var(21), seq(choose(22, var(21), 1, 1, and(in(battlefield),
      type(creature), non(tapped), controlled_by(var(21)))), tap(var(22))), collect("willing", var(21)), nothing)),
      if(exists(var("willing")), seq(tap(self), create(you, 1, token(and(name("Fish Token"), colour(u),
      subtype(creature, "Fish"), type(creature), power(1), toughness(1), ability(id(1, 1), continuous(battlefield,
      self, rule(cant_be_blocked))))), nothing)), nothing))))
- card: Resolute Archangel
  lines: 2
  key: 3954ca697882ddd3
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(compare(sum(life, you), lt, starting_life),
      set_life(you, starting_life)))
- card: Resplendent Marshal
  lines: 2
  key: 4eeb74ff5b09d7a3
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(moves(battlefield, graveyard), self, any,
      any)), offer(you, seq(choose(21, you, 1, 1, except(and(in(graveyard), card, owned_by(you), type(creature)),
      or(self, successors(self)))), move(var(21), exile)), reflexive(put_counters(except(and(in(battlefield),
      type(creature), controlled_by(you), shares(creature_type, var(21))), self), pt(1, 1), 1)), nothing))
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
- card: Retether
  lines: 1
  key: cb9da6bc3c78279f
  means:
  - spell(put(and(in(graveyard), card, subtype(enchantment, "Aura"), owned_by(you)), and(under(you),
      attached(and(in(battlefield), type(creature))))))
- card: Retribution
  lines: 1
  key: 35cd902c5a1333c8
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        target_set(1, same_controller,
          seq(choose(11, controller(target(1)), 1, 1, target(1)), sacrifice(var(11)),
            put_counters(except(target(1), var(11)), pt(-1, -1), 1)))))
- card: Return the Past
  lines: 1
  key: f075fa2405afea46
  means:
  - continuous(battlefield, provided(exists(and(you, active_player)), and(in(graveyard), card, owned_by(you),
      or(type(instant), type(sorcery)))), gain(keyword(flashback(own_mana_cost))))
- card: Revel in Silence
  lines: 1 2
  key: 20e2dd6e590de811
  means:
  - spell(seq(apply(opponents(you), rule(cant_cast(any)), end_of_turn), ongoing(and(in(battlefield),
      type(planeswalker), controlled_by(opponents(you))), rule(cant_activate(loyalty)), end_of_turn), move(self,
      exile)))
- card: Reverent Silence
  lines: 1
  key: 74d4455b04ffa897
  means:
  - alternative_cost(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))),
      gain_life(except(players, you), 6))
- card: Reversal of Fortune
  lines: 1
  key: b3ca0640dd73eaba
  means:
  - spell(targeting(1, 1, 1, opponents(you), seq(reveal(and(in(hand), owned_by(target(1)))), choose(11, you, 0, 1,
      and(in(hand), card, or(type(instant), type(sorcery)), owned_by(target(1)))), copy_card(12, var(11)), may(you,
      cast_now(you, var(12), unpaid)))))
- card: Reverse Polarity
  lines: 1
  key: 0463cd1cb44780c2
  means:
  - spell(gain_life(you, times(2, total(this_turn(event(damage(any), type(artifact), any, you))))))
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
- card: "Reyhan, Last of the Abzan"
  lines: 2
  key: 744360a6de87307a
  means:
  - triggered(battlefield, either(event(moves(battlefield, graveyard), and(type(creature), controlled_by(you)), any,
      any), event(moves(battlefield, command), and(type(creature), controlled_by(you)), any, any)),
      intervening(exists(and(var(object), with_counter(pt(1, 1)))), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), may(you, put_counters(target(1), pt(1, 1), sum(counters(pt(1, 1)), var(object)))))))
- card: Rhino's Rampage
  lines: 1
  key: aff6e5f84eea4ed0
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), targeting(2, 1, 1,
      and(in(battlefield), type(creature), controlled_by(opponents(you))), seq(apply(target(1), pump(1, 0),
      end_of_turn), fight(target(1), target(2)), if(exists(this_way(event(excess_damage(any), target(2), any, any))),
      reflexive(targeting(3, 0, 1, and(in(battlefield), type(artifact), non(type(creature)), stat(mana_value, le, 3)),
      destroy(target(3)))), nothing)))))
- card: Rhuk, Hexgold Nabber
  lines: 2
  key: badbfd4ce9e9822b
  means:
  - triggered(battlefield, either(event(attacks, except(and(type(creature), controlled_by(you),
      bearing(subtype(artifact, "Equipment"))), self), any, any), event(moves(battlefield, graveyard),
      except(and(type(creature), controlled_by(you), bearing(subtype(artifact, "Equipment"))), self), any, any)),
      may(you, attach(and(in(battlefield), subtype(artifact, "Equipment"), attached_to(var(object))), self)))
- card: Rhystic Lightning
  lines: 1
  key: c4ef51a953629d9b
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        offer(or(and(target(1), players), controller(and(target(1), in(battlefield)))), mana(pips(generic, 2)),
          damage(self, target(1), 2), damage(self, target(1), 4))))
- card: Rhystic Scrying
  lines: 1
  key: 8d919538e1c8d121
  means:
  - spell(
      seq(draw(you, 3),
        for_each(11, players, offer(var(11), mana(pips(generic, 2)), collect("willing", var(11)), nothing)),
        if(exists(var("willing")), seq(choose(12, you, 3, 3, and(in(hand), owned_by(you))), discard(var(12))),
          nothing)))
- card: Ria Ivor, Bane of Bladehold
  lines: 2
  key: ff2b466e1e0282ed
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), install(replacement(anywhere, event(damage(combat), target(1), any, players),
      also(prevent(all), create(you, number(amount), token(and(name("Phyrexian Mite Token"), subtype(creature,
      "Phyrexian"), subtype(creature, "Mite"), type(creature), power(1), toughness(1), type(artifact), ability(id(1,
      1), keyword(toxic(1))), ability(id(1, 2), continuous(battlefield, self, rule(cant_block))))), nothing))),
      once(end_of_combat))))
- card: Riders of the Mark
  lines: 3
  key: 4e90811fb44d7dc3
  means:
  - triggered(battlefield, event(begins(end), any, you, any),
      intervening(exists(this_turn(event(attacks, self, any, any))), if(exists(and(self, in(battlefield))),
      seq(move(self, hand), create(you, sum(toughness, self), token(and(name("Human Soldier Token"), colour(w),
      subtype(creature, "Human"), subtype(creature, "Soldier"), type(creature), power(1), toughness(1))), nothing)),
      nothing)))
- card: Ripples of Potential
  lines: 1
  key: ffa8236256db1775
  means:
  - spell(
      seq(proliferate,
        choose(11, you, 0, unlimited,
          and(in(battlefield), controlled_by(you), objects(this_way(event(counters_put(any), any, any, any))))),
        phase_out(var(11))))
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
- card: Rise of the Hobgoblins
  lines: 2
  key: 7bc833982936ed00
  means:
  - activated(battlefield, mana(pips(hybrid(r, w), 1)), apply(and(in(battlefield), type(creature), controlled_by(you),
      or(colour(r), colour(w))), gain(keyword(first_strike)), end_of_turn))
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
- card: Risen Executioner
  lines: 3
  key: b71b086ed7fe6107
  means:
  - continuous(graveyard, you, rule(may_cast(and(self, in(graveyard)), with_rider(normal_price,
      change_cost(var(spell), more(count(and(in(graveyard), card, owned_by(you), type(creature)))))))))
- card: Risky Move
  lines: 2
  key: 91500f85c6c04be1
  means:
  - triggered(battlefield, event(gains_control, self, you, any), seq(choose(21, you, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you))), choose(22, you, 1, 1, opponents(you)), flip(nothing, apply(var(21),
      control(var(22)), forever))))
- card: Rite of Ruin
  lines: 1
  key: 9dae5b201824105e
  means:
  - spell(
      one_of(you,
        and(
          option(1,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(13)))),
          option(2,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(13)))),
          option(3,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(13)))),
          option(4,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(13)))),
          option(5,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(13)))),
          option(6,
            seq(choose(11, players, 1, 1, and(in(battlefield), type(land), controlled_by(var(chooser)))),
              sacrifice(var(11)),
              choose(12, players, 2, 2, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
              sacrifice(var(12)),
              choose(13, players, 3, 3, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
              sacrifice(var(13)))))))
- card: Rites of Initiation
  lines: 1
  key: ad6fbecdcc261b7a
  means:
  - spell(
      seq(choose_value(number, you, up_to(sum(hand_size, you))),
        choose_random(11, you, as_number(choice(number)), and(in(hand), owned_by(you))), discard(var(11)),
        apply(and(in(battlefield), type(creature), controlled_by(you)),
          pump(count(objects(this_way(event(discarded, any, any, any)))), 0), end_of_turn)))
- card: Rith, Liberated Primeval
  lines: 3
  key: 15abba71f1e81b2b
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(this_turn(event(excess_damage(any),
      or(type(creature), type(planeswalker)), opponents(you), any))), create(you, 1, token(and(name("Dragon Token"),
      colour(r), subtype(creature, "Dragon"), type(creature), power(4), toughness(4), ability(id(1, 1),
      keyword(flying)))), nothing)))
- card: Ritual of the Returned
  lines: 1
  key: be612c737105e6ba
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        seq(move(target(1), exile),
          create(you, 1,
            sized(token(and(name("Zombie Token"), colour(b), subtype(creature, "Zombie"), type(creature))),
              sum(power, target(1)), sum(toughness, target(1))),
            nothing))))
- card: Rivals' Duel
  lines: 1
  key: 6439f54214f6ca39
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 1, 1,
          except(and(in(battlefield), type(creature)), or(target(1), shares(creature_type, target(1)))),
          fight(target(1), target(2)))))
- card: River Song
  lines: 1
  key: 1e2d84a62c249543
  means:
  - continuous(battlefield, you, rule(draws_from_bottom))
- card: River Song
  lines: 2
  key: 1ea0299c79315e2b
  means:
  - triggered(battlefield, either(event(scried, any, opponents(you), any), either(event(surveilled, any,
      opponents(you), any), event(searched_library, any, opponents(you), any))), seq(put_counters(self, pt(1, 1), 1),
      damage(self, var(player), sum(power, self))))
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
- card: Riverchurn Monument
  lines: 2
  key: 7e1c60282e9344dc
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 2))), tap_symbol, per_game(1)),
      targeting(1, 0, unlimited, players,
        for_each(21, target(1), mill(var(21), count(and(in(graveyard), card, owned_by(var(21))))))))
- card: Roar of Resistance
  lines: 2
  key: c135b6df2623f174
  means:
  - triggered(battlefield, batch(event(attacks, any, any, any)), offer(you, mana(and(pips(generic, 1), pips(r, 1))),
      apply(and(in(battlefield), type(creature), attacking(side_of(opponents(you)))), pump(2, 0), end_of_turn),
      nothing))
- card: Rob the Hoard
  lines: 1
  key: 7e557ac6958fccd7
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(graveyard), owned_by(you), card, or(type(artifact), type(enchantment), supertype(legendary))),
        move(target(1), hand)))
- card: Robber of the Rich
  lines: 2
  key: 535c2ccef6e1c204
  means:
  - triggered(battlefield, event(attacks, self, any, any), intervening(compare(sum(hand_size, defending_player), gt,
      sum(hand_size, you)), seq(top(21, defending_player, 1), move(var(21), exile),
      ongoing(provided(exists(this_turn(event(attacks, subtype(creature, "Rogue"), you, any))), you),
      rule(may_cast(var(21), any_colour_price)), forever))))
- card: "Rocco, Street Chef"
  lines: 1
  key: 6815675ea9920d40
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(top(11, players, 1), move(var(11), exile),
      for_each(12, players, seq(remember(13, and(found_in(exile, var(11)), owned_by(var(12)))), apply(var(12),
      rule(may_play(var(13))), your_next_end_step)))))
- card: Rock Jockey
  lines: 2
  key: 3a8afb03f580d8c7
  means:
  - continuous(battlefield, provided(exists(and(self, was_cast, objects(this_turn(event(enters, any, any, any))))),
      you), rule(cant_play_lands))
- card: Rod of Absorption
  lines: 1
  key: d437eb8ff9a3c378
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), any, any), install(replacement(anywhere,
      event(spent, var(object), any, any), also(to_zone(exile), entrust(self, found_in(exile, var(object))))),
      once(end_of_turn)))
- card: Rod of Absorption
  lines: 2
  key: a97b6a8e26cb04b5
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol, sacrifice(self)), seq(let(23, x), process(seq(choose(22,
      you, 0, 1, or(entrusted, and(in(exile), linked(exiled)))), cast_now(you, var(22), with_rider(unpaid,
      must_be(var(spell), stat(mana_value, le, number(23))))), if(exists(found_in(stack, var(22))), seq(let(23,
      minus(number(23), sum(mana_value, found_in(stack, var(22))))), again), nothing)))))
- card: Rofellos's Gift
  lines: 1
  key: 671e18b850bce1a9
  means:
  - spell(
      seq(choose(11, you, 0, unlimited, and(in(hand), owned_by(you), colour(g))), reveal(var(11)),
        choose(12, you, count(var(11)), count(var(11)), and(in(graveyard), owned_by(you), card, type(enchantment))),
        move(var(12), hand)))
- card: Rogue Class
  lines: 6
  key: e1d11ca0688e461f
  means:
  - continuous(battlefield, provided(compare(class_level, ge, 3), self), gain(continuous(battlefield, you,
      rule(may_play(and(in(exile), linked(exiled), card), any_colour_price)))))
- card: Rogue Skycaptain
  lines: 2
  key: 7f1cc07f23fcc92e
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(put_counters(self, "wage", 1), offer(you,
      mana(sum(counters("wage"), self), pips(generic, 2)), nothing, seq(remove_counters(self, "wage", all), choose(21,
      you, 1, 1, opponents(you)), apply(self, control(var(21)), forever)))))
- card: Rogues' Gallery
  lines: 1
  key: 0617ecc166a8e3bd
  means:
  - spell(
      targeting(1, 0, 1, and(in(graveyard), owned_by(you), card, type(creature), colour(w)),
        targeting(2, 0, 1, except(and(in(graveyard), owned_by(you), card, type(creature), colour(u)), target(1)),
          targeting(3, 0, 1,
            except(and(in(graveyard), owned_by(you), card, type(creature), colour(b)), or(target(1), target(2))),
            targeting(4, 0, 1,
              except(and(in(graveyard), owned_by(you), card, type(creature), colour(r)),
                or(target(1), target(2), target(3))),
              targeting(5, 0, 1,
                except(and(in(graveyard), owned_by(you), card, type(creature), colour(g)),
                  or(target(1), target(2), target(3), target(4))),
                move(or(target(1), target(2), target(3), target(4), target(5)), hand)))))))
- card: Rohgahh of Kher Keep
  lines: 1
  key: af7c564b49745bad
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, mana(pips(r, 3)), nothing,
      seq(remember(11, or(self, and(in(battlefield), type(creature), name("Kobolds of Kher Keep")))), tap(var(11)),
      choose(12, you, 1, 1, opponents(you)), apply(var(11), control(var(12)), forever))))
- card: Roiling Horror
  lines: 1
  key: 5304116882f8bef4
  means:
  - defining(and(base_power(minus(sum(life, you), greatest(life, opponents(you)))), base_toughness(minus(sum(life,
      you), greatest(life, opponents(you))))))
- card: Role Reversal
  lines: 1
  key: 2d6064b9ba3c2fc3
  means:
  - spell(
      targeting(1, 1, 1, in(battlefield),
        targeting(2, 1, 1,
          except(
            and(in(battlefield),
              or(provided(exists(and(target(1), type(artifact))), type(artifact)),
                provided(exists(and(target(1), type(creature))), type(creature)),
                provided(exists(and(target(1), type(enchantment))), type(enchantment)),
                provided(exists(and(target(1), type(land))), type(land)),
                provided(exists(and(target(1), type(planeswalker))), type(planeswalker)),
                provided(exists(and(target(1), type(battle))), type(battle)))),
            target(1)),
          exchange_control(target(1), target(2)))))
- card: "Rona, Tolarian Obliterator"
  lines: 2
  key: 58920b56a68e361c
  means:
  - triggered(battlefield, event(damage(any), any, any, self), seq(choose_random(21, controller(var(object)), 1,
      and(in(hand), card, owned_by(controller(var(object))))), move(var(21), exile), if(exists(and(var(21),
      type(land))), may(you, put(var(21), under(you))), may(you, cast_now(you, var(21), unpaid)))))
- card: Rootpath Purifier
  lines: 1
  key: f3a0442caf53ac91
  means:
  - continuous(battlefield, or(and(in(battlefield), type(land), controlled_by(you)), and(in(library), owned_by(you),
      type(land))), add(supertype(basic)))
- card: Roots of Life
  lines: 1
  key: 1a195c77e797023b
  means:
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(basic_land_type, you,
      or(value(subtype(land, "Island")), value(subtype(land, "Swamp"))))))
- card: Roots of Wisdom
  lines: 1
  key: 6f7b8389c47f7672
  means:
  - spell(
      seq(mill(you, 3),
        choose(11, you, 1, 1, and(in(graveyard), owned_by(you), or(type(land), subtype(creature, "Elf")))),
        if(exists(var(11)), move(var(11), hand), draw(you, 1))))
- card: Rootwater Shaman
  lines: 1
  key: 41b14f32c82b8422
  means:
  - continuous(battlefield, you, rule(as_flash(and(subtype(enchantment, "Aura"), keyword(enchant(and(in(battlefield),
      type(creature))))))))
- card: Rootweaver Druid
  lines: 1
  key: d7e70d783ddcfc85
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(11, and(opponents(you), able_to_search),
      may(var(11), seq(collect("willing", var(11)), search(12, var(11), 0, 3, and(in(library), owned_by(var(11)),
      supertype(basic), type(land))), choose(13, var(11), 1, 1, var(12)), collect("given", var(13)), collect("kept",
      except(var(12), var(13)))))), together(seq(put(var("given"), and(tapped, under(you))), put(var("kept"),
      and(tapped, under_owner)))), shuffle(var("willing"))))
- card: Rory Williams
  lines: 3
  key: 29604bb6cc223bad
  means:
  - triggered(stack, event(cast, and(self, non(paid(cast_from(exile)))), any, any), seq(move(found_in(stack, self),
      exile), put_counters(found_in(exile, self), "time", 3), apply(found_in(exile, self), gain(keyword(suspend)),
      forever), investigate(you, 1)))
- card: Rose Noble
  lines: 2
  key: 26afa840607cb362
  means:
  - triggered(battlefield, event(cast, or(subtype(creature, "Doctor"), and(type(creature),
      keyword(doctors_companion))), you, any), draw(you, 1))
- card: Rose Room Treasurer
  lines: 1
  key: 3117ade3c250dcd8
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
      if(compare(resolutions, le, 2), create(you, 1, predefined("Treasure"), nothing), offer_x(you, mana(pips(x, 1)),
      reflexive(targeting(1, 1, 1, any_target, damage(self, target(1), x))), nothing)))
- card: Rose Tyler
  lines: 2
  key: 430ff0a2d046aa6e
  means:
  - triggered(battlefield, event(attacks, self, any, any), put_counters(self, "time", count(and(with_counter("time"),
      or(and(in(exile), owned_by(you), keyword_named(suspend)), except(and(in(battlefield), controlled_by(you)),
      self))))))
- card: "Rose, Cutthroat Raider"
  lines: 2
  key: d5bb2011196df9cb
  means:
  - triggered(battlefield, event(begins(end_combat), any, you, any), intervening(exists(this_turn(event(attacks, any,
      you, any))), create(you, count(and(opponents(you), others(this_turn(event(attacks, any, you, any))))),
      predefined("Junk"), nothing)))
- card: Rottenmouth Viper
  lines: 2
  key: b1b66d7aec1109cc
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)),
      seq(put_counters(self, "blight", 1), repeat(sum(counters("blight"), self), for_each(21, opponents(you),
      offer(var(21), either_cost(seq(choose(22, var(21), 1, 1, and(in(battlefield), non(type(land)),
      controlled_by(var(21)))), sacrifice(var(22))), seq(choose(23, var(21), 1, 1, and(in(hand), card,
      owned_by(var(21)))), discard(var(23)))), nothing, lose_life(var(21), 4))))))
- card: Rousing of Souls
  lines: 1
  key: 7fdde54e0da28884
  means:
  - spell(
      seq(top(11, players, 1), reveal(var(11)),
        create(you, count(and(var(11), non(type(land)))),
          token(
            and(name("Spirit Token"), colour(w), subtype(creature, "Spirit"), type(creature), power(1),
              toughness(1), ability(id(1, 1), keyword(flying)))),
          nothing),
        draw(players, 1)))
- card: Rowdy Crew
  lines: 2
  key: 03b6a7c48f7df024
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(draw(you, 3), choose_random(21, you, 2, and(in(hand),
      owned_by(you))), discard(var(21)), if(compare(most_sharing(type, var(21)), ge, 2), put_counters(self, pt(1, 1),
      2), nothing)))
- card: Rowen
  lines: 1
  key: 6aa5fabc9477cc29
  means:
  - triggered(battlefield, event(drawn, and(supertype(basic), type(land)),
      provided(compare(count(this_turn(event(drawn, any, you, any))), eq, 1), you), any), draw(you, 1))
- card: Royal Decree
  lines: 2
  key: 8d141736587f6645
  means:
  - triggered(battlefield, event(tapped, or(subtype(land, "Swamp"), subtype(land, "Mountain"), colour(b), colour(r)),
      any, any), damage(self, controller(var(object)), 1))
- card: Ruin in Their Wake
  lines: 2
  key: e1c4fa80e9714b78
  means:
  - spell(
      seq(search(21, you, 0, 1, and(in(library), owned_by(you), supertype(basic), type(land))), reveal(var(21)),
        if(exists(and(in(battlefield), type(land), controlled_by(you), name("Wastes"))),
          may(you, put(var(21), and(tapped, under(you)))), nothing),
        move(and(var(21), in(library)), hand), shuffle(you)))
- card: Rumbling Ruin
  lines: 1
  key: e3b4fe0672d35015
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(let(x, sum(counters(pt(1, 1)), and(in(battlefield),
      type(creature), controlled_by(you)))), ongoing(and(in(battlefield), type(creature),
      controlled_by(opponents(you)), stat(power, le, x)), rule(cant_block), end_of_turn)))
- card: Run
  lines: 1
  key: 50557c1dd12bb9a3
  means:
  - spell(
      apply(and(in(battlefield), type(creature), controlled_by(you), attacking),
        pump(minus(count(and(in(battlefield), type(creature), attacking)), 1), 0), end_of_turn))
- card: "Runadi, Behemoth Caller"
  lines: 1
  key: 6062f9de286c6bd9
  means:
  - triggered(battlefield, event(cast, and(type(creature), stat(mana_value, ge, 5)), you, any), seq(let(x,
      minus(sum(mana_value, var(object)), 4)), enters_with(var(object), put_counters(var(object), pt(1, 1), x))))
- card: Rushed Rebirth
  lines: 1
  key: 74473597caec4b94
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        install(
          triggered(anywhere, event(moves(battlefield, graveyard), target(1), any, any),
            seq(
              search(11, you, 0, 1,
                and(in(library), owned_by(you), type(creature), stat(mana_value, lt, sum(mana_value, var(object))))),
              put(var(11), and(tapped, under(you))), shuffle(you))),
          once(end_of_turn))))
- card: Ryan Sinclair
  lines: 1
  key: 776ad541e8ca0a33
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(dig(11, you, 1, non(type(land))), remember(12,
      and(var(11), non(type(land)))), move(var(11), exile), may(you, cast_now(you, and(var(12), stat(mana_value, le,
      sum(power, self))), unpaid)), move(found_in(exile, var(11)), library_bottom_random)))
