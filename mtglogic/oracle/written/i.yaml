- card: "Ian Malcolm, Chaotician"
  lines: 2
  key: 94c9f17196bcff78
  means:
  - continuous(battlefield, active_player, rule(may_cast_once(and(in(exile), linked(exiled), owned_by(except(players,
      active_player))), any_type_price)))
- card: Ichor Elixir
  lines: 1
  key: 530cbac92fda081e
  means:
  - continuous(battlefield, you, nothing)
- card: Ichorid
  lines: 3
  key: 3bf177b2d5709776
  means:
  - triggered(graveyard, event(begins(upkeep), any, you, any), intervening(exists(and(self, in(graveyard))),
      offer(you, seq(choose(31, you, 1, 1, except(and(in(graveyard), card, colour(b), type(creature), owned_by(you)),
      self)), move(var(31), exile)), put(self, under(you)), nothing)))
- card: Ichormoon Gauntlet
  lines: 2
  key: 4c353c1bc7543e0b
  means:
  - triggered(battlefield, event(cast, non(type(creature)), you, any), targeting(1, 1, 1, in(battlefield),
      more_counters(target(1), one_kind)))
- card: Identity Thief
  lines: 1
  key: deea20427615fb5c
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, except(and(in(battlefield),
      type(creature), non(token)), self), offer(you, move(target(1), exile), seq(apply(self, copy(target(1), nothing),
      end_of_turn), install(triggered(anywhere, event(begins(end), any, any, any), put(target(1), under_owner)),
      once(forever))), nothing)))
- card: Ignite the Future
  lines: 1
  key: 0334400077164d15
  means:
  - spell(seq(top(11, you, 3), move(var(11), exile), apply(you, rule(may_play(var(11))), end_of_your_next_turn),
      if(exists(and(self, paid(cast_from(graveyard)))), apply(you, rule(may_play(var(11), unpaid)),
      end_of_your_next_turn), nothing)))
- card: Illicit Masquerade
  lines: 3
  key: 5ef5ce4b5fe34cc9
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(you),
      with_counter("impostor")), any, any), targeting(1, 0, 1, except(and(and(in(graveyard), card, owned_by(you)),
      type(creature)), successors(var(object))), seq(move(var(object), exile), put(target(1), under(you)))))
- card: "Illuna, Apex of Wishes"
  lines: 3
  key: 6f9f06ea725ddd2d
  means:
  - triggered(battlefield, event(mutated, self, any, any), seq(dig(31, you, 1, and(non(type(land)), permanent_type)),
      remember(32, and(var(31), non(type(land)), permanent_type)), move(var(31), exile), one_of(you, and(option(1,
      put(var(32), under(you))), option(2, move(var(32), hand))))))
- card: Illusion of Choice
  lines: 1 2
  key: 137f20b81a13ffde
  means:
  - spell(seq(ongoing(you, rule(chooses_votes), end_of_turn), draw(you, 1)))
- card: Illusionary Informant
  lines: 2
  key: 2368180fd5df6d38
  means:
  - keyword(pregame)
- card: Illusionist's Gambit
  lines: 1
  key: 3fc2086a5b189ccf
  means:
  - cast_only_if(both(during(blockers), exists(and(opponents(you), active_player))))
- card: Illusionist's Gambit
  lines: 2
  key: b7d45e7d23ad95a8
  means:
  - spell(seq(remember(21, and(and(in(battlefield), type(creature)), attacking)), remove_from_combat(var(21)),
      untap(var(21)), during_extra_combat(apply(var(21), and(rule(must_attack), rule(cant_attack(side_of(you)))),
      end_of_combat))))
- card: Imaginary Threats
  lines: 1
  key: bff691051d45e6aa
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          ongoing(and(in(battlefield), type(creature), controlled_by(target(1))), rule(must_attack), end_of_turn),
          ongoing(and(in(battlefield), type(creature), controlled_by(target(1))), rule(doesnt_untap),
            next_untap_of(target(1))))))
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
- card: Immortal Coil
  lines: 2
  key: 98f4611212b68c6f
  means:
  - replacement(battlefield, event(damage(any), any, any, you), also(prevent(all), seq(choose(21, you, number(amount),
      number(amount), and(in(graveyard), owned_by(you), card)), move(var(21), exile))))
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
- card: "Imodane, the Pyrohammer"
  lines: 1
  key: 1a47e519d58f289e
  means:
  - triggered(battlefield, event(damage(any), and(spell, or(type(instant), type(sorcery)), controlled_by(you)), any,
      and(in(battlefield), type(creature))), intervening(as_it_triggers(exists(and(var(object),
      targets_only(var(other))))), damage(self, opponents(you), number(amount))))
- card: Impending Flux
  lines: 1
  key: 8678b35302c8a756
  means:
  - spell(
      damage(self, or(opponents(you), and(in(battlefield), type(creature), controlled_by(opponents(you)))),
        plus(1,
          count(
            objects(this_turn(event(cast, except(any, and(paid(cast_from(hand)), owned_by(you))), you, any)))))))
- card: Imperial Mask
  lines: 1
  key: 036044d6613baf48
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, non(token))),
      create(except(players, or(you, opponents(you))), 1, copy_of(self, nothing), nothing)))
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
- card: Improvisation Capstone
  lines: 1
  key: 12d048102d2ae042
  means:
  - spell(seq(let(12, 0),
      process(seq(top(11, you, 1), collect("exiled", var(11)), move(var(11), exile),
        let(12, plus(number(12), sum(mana_value, var(11)))),
        if(both(exists(var(11)), compare(number(12), lt, 4)), again, nothing))),
      may(you, cast_each_now(you, var("exiled"), unpaid))))
- card: In Oketra's Name
  lines: 1
  key: 0c4e1519d53961e1
  means:
  - spell(
      seq(apply(and(in(battlefield), controlled_by(you), subtype(creature, "Zombie")), pump(2, 1), end_of_turn),
        apply(and(in(battlefield), type(creature), controlled_by(you), non(subtype(creature, "Zombie"))),
          pump(1, 1), end_of_turn)))
- card: Incinerator of the Guilty
  lines: 2
  key: 4713af449c8869c3
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), may(you, seq(choose_value(number, you,
      up_to(sum(mana_value, and(in(graveyard), card, owned_by(you))))), let(21, as_number(choice(number))), offer(you,
      collect_evidence(you, number(21)), reflexive(damage(self, and(in(battlefield), or(type(creature),
      type(planeswalker)), controlled_by(var(other))), number(21))), nothing))))
- card: Increasing Confusion
  lines: 1
  key: 823f1396fca738f7
  means:
  - spell(
      targeting(1, 1, 1, players,
        mill(target(1), when(exists(and(self, paid(cast_from(graveyard)))), times(2, x), x))))
- card: Increasing Vengeance
  lines: 1
  key: 70fce1c6d77a2416
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery)), controlled_by(you)),
        repeat(when(exists(and(self, paid(cast_from(graveyard)))), 2, 1),
          copy_spell(you, target(1), new_targets))))
- card: Incriminate
  lines: 1
  key: 8865289f2a1be63f
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature)),
        target_set(1, same_controller, seq(choose(11, controller(target(1)), 1, 1, target(1)), sacrifice(var(11))))))
- card: Indominus Rex, Alpha
  lines: 1
  key: dde46b699bd0a013
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(11, you, 0, unlimited, and(in(hand),
      type(creature), owned_by(you))), discard(var(11)), put_kinds(var(object), or(keyword_kinds(var(11), flying),
      keyword_kinds(var(11), first_strike), keyword_kinds(var(11), double_strike), keyword_kinds(var(11), deathtouch),
      keyword_kinds(var(11), hexproof), keyword_kinds(var(11), haste), keyword_kinds(var(11), indestructible),
      keyword_kinds(var(11), lifelink), keyword_kinds(var(11), menace), keyword_kinds(var(11), reach),
      keyword_kinds(var(11), trample), keyword_kinds(var(11), vigilance))))))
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
- card: Induced Amnesia
  lines: 1
  key: 2e1e3663bce83a3f
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, players, seq(remember(11, and(in(hand),
      owned_by(target(1)))), move(var(11), exile_face_down), draw(target(1), count(var(11))))))
- card: Infantry Shield
  lines: 1
  key: 6a08a87805ceab51
  means:
  - continuous(battlefield, host, and(gain(keyword(menace)), gain(keyword(mobilize(sum(power, self))))))
- card: Infectious Rage
  lines: 3
  key: b866152d98e83663
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), seq(choose_random(31, you, 1,
      and(and(in(battlefield), type(creature)), could_bear(found_in(graveyard, self)))), if(exists(var(31)), put(self,
      and(under(you), attached(var(31)))), nothing)))
- card: Infernal Denizen
  lines: 1
  key: 3bb5b20e8e92a468
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(11, you, 2, 2, and(in(battlefield),
      subtype(land, "Swamp"), controlled_by(you))), sacrifice(var(11)), if(compare(count(var(11)), lt, 2),
      seq(tap(self), choose(12, you, 1, 1, opponents(you)), may(var(12), seq(choose(13, var(12), 1, 1,
      and(in(battlefield), type(creature), controlled_by(you))), apply(var(13), control(var(12)),
      while(exists(and(self, in(battlefield)))))))), nothing)))
- card: Infernal Offering
  lines: 1 2
  key: 9bfc3ad866be932c
  means:
  - spell(
      seq(choose(11, you, 1, 1, opponents(you)),
        choose(12, or(you, var(11)), 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(var(12)), draw(actors(this_way(event(sacrificed, any, any, any))), 2),
        choose(13, you, 1, 1, opponents(you)),
        choose(14, you, 1, 1, and(in(graveyard), owned_by(you), card, type(creature))), put(var(14), under(you)),
        choose(15, var(13), 1, 1, and(in(graveyard), owned_by(var(13)), card, type(creature))),
        put(var(15), under(var(13)))))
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
- card: Inferno Trap
  lines: 1
  key: b4ea16edebed8b09
  means:
  - alternative_cost(compare(count(objects(this_turn(event(damage(any), and(permanent_source, type(creature)), any,
      you)))), ge, 2), mana(pips(r, 1)))
- card: Infinite Reflection
  lines: 2
  key: 9437d4ef634a1da5
  means:
  - triggered(battlefield, event(enters, and(self, attached_to(and(in(battlefield), type(creature)))), any, any),
      apply(except(and(in(battlefield), type(creature), non(token), controlled_by(you)), host), copy(host, nothing),
      forever))
- card: Inflame
  lines: 1
  key: 4a394f5f59e4fe0f
  means:
  - spell(
      damage(self, and(in(battlefield), type(creature), others(this_turn(event(damage(any), any, any, any)))), 2))
- card: Ingenious Mastery
  lines: 2
  key: 28673c9544aa5a68
  means:
  - spell(
      if(exists(and(self, paid(printed_alternative))),
        seq(draw(you, 3), choose(21, you, 1, 1, opponents(you)),
          create(var(21), 2, predefined("Treasure"), nothing), scry(var(21), 2)),
        draw(you, x)))
- card: Ink-Treader Nephilim
  lines: 1
  key: 15132ce3d09ea7a0
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), any, any),
      intervening(exists(and(var(object), targets_only(self))), copy_aimed(you, var(object),
      except(and(in(battlefield), type(creature)), self))))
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
- card: Innocuous Researcher
  lines: 1
  key: 44bf3f1596a0a387
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, players, 1), reveal(var(11)), investigate(you,
      count(and(var(11), non(type(land))))), draw(players, 1)))
- card: Inquisitor Eisenhorn
  lines: 1
  key: 9d266831393d94b8
  means:
  - triggered(battlefield, event(drawn, or(type(instant), type(sorcery)),
      provided(compare(count(this_turn(event(drawn, any, you, any))), eq, 1), you), any), intervening(if_revealed,
      create(you, 1, token(and(name("Cherubael"), supertype(legendary), colour(b), subtype(creature, "Demon"),
      type(creature), power(4), toughness(4), ability(id(1, 1), keyword(flying)))), nothing)))
- card: Inquisitor's Flail
  lines: 2
  key: 9b89921e4d40df45
  means:
  - replacement(battlefield, event(damage(combat), except(type(creature), host), any, host), resize(times(2,
      number(amount))))
- card: Insatiable Frugivore
  lines: 1
  key: b032ece9b7929e2b
  means:
  - triggered(battlefield, event(enters, self, any, any), process(seq(create(you, 1, predefined("Food"), nothing),
      offer(you, seq(choose(11, you, 3, 3, and(in(graveyard), card, owned_by(you))), move(var(11), exile)), again,
      nothing))))
- card: Inspire Awe
  lines: 1
  key: 7f433eb330157587
  means:
  - spell(
      seq(
        install(
          replacement(anywhere,
            event(damage(combat),
              except(any,
                and(type(creature),
                  or(type(enchantment), bearing(and(in(battlefield), subtype(enchantment, "Aura")))))),
              any, any),
            prevent(all)),
          end_of_turn),
        scry(you, 2)))
- card: Inspiring Call
  lines: 1
  key: 4ea575826b810064
  means:
  - spell(
      seq(remember(11, and(in(battlefield), type(creature), controlled_by(you), with_counter(pt(1, 1)))),
        draw(you, count(var(11))), apply(var(11), gain(keyword(indestructible)), end_of_turn)))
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
- card: Intercessor's Arrest
  lines: 2
  key: a6073e18467f5c01
  means:
  - continuous(battlefield, host, and(rule(cant_attack), rule(cant_block), rule(cant_crew),
      rule(cant_activate(nonmana))))
- card: Interdict
  lines: 1 2
  key: 47101831d5a4b69f
  means:
  - spell(
      targeting(1, 1, 1,
        and(stacked(activated),
          from_source(and(permanent_source, or(type(artifact), type(creature), type(enchantment), type(land))))),
        seq(remember(11, and(in(battlefield), sources_of(target(1)))), counter(target(1)),
          apply(var(11), rule(cant_activate(all)), end_of_turn), draw(you, 1))))
- card: Intrude on the Mind
  lines: 1
  key: 8c26fcb76996e09c
  means:
  - spell(seq(top(11, you, 5), reveal(var(11)), separate(you, var(11)), choose_value(chosen_player, you,
      opponents(you)), pick_pile(choice(chosen_player), any), move(var(chosen_pile), hand), move(var(other_pile),
      graveyard), create(you, 1, token(and(name("Thopter Token"), subtype(creature, "Thopter"), type(artifact),
      type(creature), power(0), toughness(0), ability(id(1, 1), keyword(flying)))), nothing),
      put_counters(objects(this_way(event(created, any, any, any))), pt(1, 1), count(found_in(graveyard,
      var(other_pile))))))
- card: Intuition
  lines: 1
  key: cd2050ddb62774bc
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(search(11, you, 3, 3, and(in(library), owned_by(you))), reveal(var(11)),
          choose(12, target(1), 1, 1, var(11)), move(var(12), hand), move(except(var(11), var(12)), graveyard),
          shuffle(you))))
- card: Invasion of Alara
  lines: 1
  key: 37b239a7b4f2cafa
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(dig(11, you, 2, and(non(type(land)),
      stat(mana_value, le, 4))), move(var(11), exile), remember(12, objects(this_way(event(exiled, any, any, any)))),
      remember(13, and(var(12), non(type(land)), stat(mana_value, le, 4))), may(you, cast_now(you, var(13), unpaid)),
      choose(14, you, 1, 1, and(var(13), in(exile))), move(var(14), hand), move(and(var(12), in(exile)),
      library_bottom_random)))
- card: Invasion of Arcavios
  lines: 2
  key: 3ba5e0f53d1daa5d
  means:
  - triggered(battlefield, event(enters, self, any, any), one_of(you, and( option(1, seq(choose(21, you, 0, 1,
      and(or(in(graveyard), in(outside)), card, or(type(instant), type(sorcery)), owned_by(you))), reveal(var(21)),
      move(var(21), hand))), option(2, seq(search(21, you, 0, 1, and(or(in(library), in(graveyard), in(outside)),
      or(type(instant), type(sorcery)), owned_by(you))), reveal(var(21)), move(var(21), hand), shuffle(you))))))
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
- card: Invasion of Tarkir
  lines: 2
  key: a5bec72da0b77740
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(21, you, 0, unlimited, and(in(hand),
      subtype(creature, "Dragon"), owned_by(you))), reveal(var(21)), reflexive(targeting(1, 1, 1,
      except(any_target, self), damage(self, target(1), plus(count(var(21)), 2))))))
- card: Invasion Plans
  lines: 2
  key: 3729bc0732baf3ba
  means:
  - continuous(battlefield, active_player, rule(chooses_blocks))
- card: Invasive Surgery
  lines: 1 2
  key: 2533512c670cd7e9
  means:
  - spell(
      targeting(1, 1, 1, and(spell, type(sorcery)),
        seq(remember(11, controller(target(1))), counter(target(1)),
          if(compare(distinct(type, and(in(graveyard), owned_by(you), card)), ge, 4),
            seq(
              search(12, you, 0, unlimited,
                and(or(in(graveyard), in(hand), in(library)), owned_by(var(11)), shares(name, target(1)))),
              move(var(12), exile), shuffle(var(11))),
            nothing))))
- card: Inventive Iteration
  lines: 3
  key: 773598c10dab41ca
  means:
  - triggered(battlefield, chapter(2),
      seq(choose(31, you, 1, 1, and(in(graveyard), card, type(artifact), owned_by(you))),
        if(exists(var(31)), move(var(31), hand), draw(you, 1))))
- card: Invigorate
  lines: 1
  key: ba9f58abd4a4f88b
  means:
  - alternative_cost(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))), seq(choose(11, you, 1,
      1, opponents(you)), gain_life(var(11), 3)))
- card: Invincible Hymn
  lines: 1
  key: 61c40e3a1df958c2
  means:
  - spell(set_life(you, count(and(in(library), owned_by(you)))))
- card: Invoke Calamity
  lines: 1
  key: e7b191345529bc40
  means:
  - spell(seq(choose(11, you, 0, 1, and(or(in(hand), in(graveyard)), card, owned_by(you))), may(you, cast_now(you,
      var(11), then_exile(with_rider(unpaid, must_be(var(spell), and(or(type(instant), type(sorcery)),
      stat(mana_value, le, 6))))))), may(you, cast_now(you, and(or(in(hand), in(graveyard)), card, owned_by(you)),
      then_exile(with_rider(unpaid, must_be(var(spell), and(or(type(instant), type(sorcery)), stat(mana_value, le,
      minus(6, sum(mana_value, found_in(stack, var(11))))))))))), move(self, exile)))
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
- card: Invoke Justice
  lines: 1
  key: 8a8218e414d3a7a5
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, permanent_type),
        targeting(2, 1, 1, players,
          seq(put(target(1), under(you)),
            distribute(
              and(in(battlefield), controlled_by(target(2)), or(type(creature), subtype(artifact, "Vehicle"))),
              pt(1, 1), 4)))))
- card: Invoke the Ancients
  lines: 1
  key: 4e692d91dd8afa63
  means:
  - spell(
      seq(
        create(you, 2,
          token(
            and(name("Spirit Token"), colour(g), subtype(creature, "Spirit"), type(creature), power(4),
              toughness(5))),
          nothing),
        for_each(11, objects(this_way(event(created, any, any, any))),
          one_of(you,
            and(option(1, put_counters(var(11), keyword(vigilance), 1)),
              option(2, put_counters(var(11), keyword(reach), 1)),
              option(3, put_counters(var(11), keyword(trample), 1)))))))
- card: Ion Storm
  lines: 1
  key: 92df0e7d4917e698
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 1), pips(r, 1))),
        either_cost(remove_among(and(in(battlefield), controlled_by(you)), pt(1, 1), 1, 1),
          remove_among(and(in(battlefield), controlled_by(you)), "charge", 1, 1))),
      targeting(1, 1, 1, any_target, damage(self, target(1), 2)))
- card: Iridian Maelstrom
  lines: 1
  key: ee4022038dc25969
  means:
  - spell(
      destroy(
        except(and(in(battlefield), type(creature)), and(colour(w), colour(u), colour(b), colour(r), colour(g)))))
- card: Irma, Part-Time Mutant
  lines: 1
  key: ab80dafb30f96c44
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 0, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), self), seq(apply(self, copy(target(1),
      and(add(name("Irma, Part-Time Mutant")), gain(this_ability))), forever), put_counters(self, pt(1, 1), 1))))
- card: Iron Fist, Living Weapon
  lines: 1
  key: 698e197299671b04
  means:
  - triggered(battlefield, event(cast, targets(and(in(battlefield), type(creature), controlled_by(you))), you, any),
      apply(self, gain(activated(battlefield, tap_symbol, targeting(1, 1, 1, except(any_target, self), damage(self,
      target(1), sum(power, self))))), end_of_turn))
- card: Ironclaw Curse
  lines: 3
  key: 2473349c64069b19
  means:
  - continuous(battlefield, host, rule(cant_block(and(type(creature), stat(power, ge, sum(toughness, host))))))
- card: Isareth the Awakener
  lines: 2
  key: 24fffc06b75cdece
  means:
  - triggered(battlefield, event(attacks, self, any, any), offer_x(you, mana(pips(x, 1)), reflexive(targeting(1, 1, 1,
      and(and(in(graveyard), card, owned_by(you)), type(creature), stat(mana_value, eq, x)), seq(put(target(1),
      and(under(you), counters("corpse", 1))), remember(21, found_in(battlefield, target(1))),
      install(replacement(anywhere, event(moves(battlefield, anywhere), var(21), any, any), to_zone(exile)),
      while(exists(and(var(21), in(battlefield)))))))), nothing))
- card: Isengard Unleashed
  lines: 1
  key: ad9f92728d1b3f19
  means:
  - spell(
      seq(apply(players, rule(damage_unpreventable), end_of_turn),
        install(
          replacement(anywhere,
            event(damage(any), controlled_by(you), any,
              or(opponents(you), and(in(battlefield), controlled_by(opponents(you))))),
            resize(times(3, number(amount)))),
          end_of_turn)))
- card: Isildur's Fateful Strike
  lines: 2
  key: 2c3cc95934732ecc
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(remember(21, controller(target(1))), destroy(target(1)),
          if(compare(sum(hand_size, var(21)), ge, 5),
            seq(
              choose(22, var(21), minus(sum(hand_size, var(21)), 4), minus(sum(hand_size, var(21)), 4),
                and(in(hand), owned_by(var(21)))),
              move(var(22), exile)),
            nothing))))
- card: Island Sanctuary
  lines: 1
  key: 96765c2479181a2f
  means:
  - replacement(battlefield, event(drawn, any, provided(both(exists(and(you, active_player)), during(draw)), you),
      any), optional(instead(ongoing(except(and(in(battlefield), type(creature)), or(keyword(flying),
      keyword(landwalk(subtype(land, "Island"))))), rule(cant_attack(you)), your_next_turn))))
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
- card: Ivory Gargoyle
  lines: 2
  key: 55cbf4b1892bf0f8
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(install(triggered(anywhere,
      event(begins(end), any, any, any), put(self, under_owner)), once(forever)), install(replacement(anywhere,
      event(begins(draw), any, you, any), instead(nothing)), once(forever))))
- card: Ivy, Gleeful Spellthief
  lines: 2
  key: 3e7d0dd66da76b8e
  means:
  - triggered(battlefield, event(cast, targets_only(except(and(in(battlefield), type(creature)), self)), any, any),
      may(you, copy_aimed(you, var(object), and(self, in(battlefield)))))
- card: Izzet Chemister
  lines: 3
  key: 727e86b4130f70fc
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(r, 1))), tap_symbol, sacrifice(self)),
      cast_each_now(you, and(in(exile), linked(exiled)), unpaid))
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
