- card: Dack Fayden
  lines: 3
  key: b01f7ce495e85126
  means:
  - activated(battlefield, loyalty(-6),
      emblem(you,
        ability(id(1, 1),
          triggered(battlefield, event(cast, targets(in(battlefield)), you, any),
            apply(and(in(battlefield), targets_of(var(object))), control(you), forever)))))
- card: Dance of Many
  lines: 2
  key: fee948a02831a89f
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), move(linked(created), exile))
- card: Dance of Many
  lines: 3
  key: 560ab4e1d379d453
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), linked(created), any, any), sacrifice(self))
- card: Dance of the Dead
  lines: 2
  key: 35da3e50b81e4e0b
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, in(battlefield))),
      seq(apply(self, and(lose(keyword(enchant(and(in(graveyard), card, type(creature))))),
      gain(keyword(enchant(and(in(battlefield), type(creature), linked(enters)))))), forever), remember(21, host),
      put(var(21), and(tapped, under(you))), attach(self, var(21)), install(triggered(anywhere,
      event(moves(battlefield, anywhere), self, any, any), sacrifice(var(21))), once(forever)))))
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
- card: Dance with Calamity
  lines: 1
  key: 0d3a14c7fe15ac22
  means:
  - spell(seq(shuffle(you), process(if(exists(and(in(library), owned_by(you))), may(you, seq(top(11, you, 1),
      move(var(11), exile), again)), nothing)), remember(12, objects(this_way(event(exiled, any, any, any)))),
      if(compare(sum(mana_value, var(12)), le, 13), cast_each_now(you, var(12), unpaid), nothing)))
- card: Dancing Sword
  lines: 2
  key: 0d79e814f2b64b02
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), may(you, apply(self,
      and(add(type(artifact)), add(type(creature)), add(subtype(creature, "Construct")), remove(subtype(artifact,
      "Equipment")), base_power(2), base_toughness(1), gain(keyword(flying)), gain(keyword(ward(mana(pips(generic,
      1)))))), forever)))
- card: Danny Pink
  lines: 2
  key: 96ffc9c631de5a8f
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)), gain(triggered(battlefield,
      nth(1, batch_by(object, event(counters_put(any), self, any, any))), draw(you, 1))))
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
- card: Daredevil, Man Without Fear
  lines: 3
  key: b74c6232ac3e2de1
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), may(you, seq(top(31, you, 1), move(var(31), exile),
      if(exists(and(var(31), subtype(creature, "Hero"))), apply(self, pump(2, 1), end_of_turn), nothing), apply(you,
      rule(may_play(var(31))), end_of_turn))))
- card: Daretti, Ingenious Iconoclast
  lines: 3
  key: 74dd10b1cd3cb036
  means:
  - activated(battlefield, loyalty(-6),
      targeting(1, 1, 1, or(and(in(graveyard), card, type(artifact)), and(in(battlefield), type(artifact))),
        create(you, 3, copy_of(target(1), nothing), nothing)))
- card: "Dargo, the Shipwrecker"
  lines: 1
  key: a88d5882c6d8564b
  means:
  - announced(victims, count(and(in(battlefield), or(type(artifact), type(creature)), controlled_by(you))))
  - additional_cost(seq(choose(11, you, number(victims), number(victims), and(in(battlefield), or(type(artifact),
      type(creature)), controlled_by(you))), sacrifice(var(11))))
  - own_cost(less(times(2, plus(number(victims), count(this_turn(event(sacrificed, or(type(artifact), type(creature)),
      you, any)))))))
- card: "Darigaaz, the Igniter"
  lines: 2
  key: df6e143c91748666
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), offer(you, mana(and(pips(generic, 2), pips(r,
      1))), seq(choose_value(colour, you, any), reveal(and(in(hand), owned_by(var(other)))), damage(self, var(other),
      count(and(in(hand), owned_by(var(other)), having(choice(colour)))))), nothing))
- card: Darksteel Mutation
  lines: 2
  key: d401e91c43163268
  means:
  - continuous(battlefield, host, and(lose_all, clear(type), clear(subtype(creature)), add(subtype(creature,
      "Insect")), add(type(artifact)), add(type(creature)), base_power(0), base_toughness(1),
      gain(keyword(indestructible))))
- card: Davros, Dalek Creator
  lines: 2
  key: 4569fa8baf241155
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq( for_each(21, opponents(you),
      if(compare(total(this_turn(event(life_lost, any, var(21), any))), ge, 3), remember(gathered, or(var(gathered),
      var(21))), nothing)), if(exists(var(gathered)), create(you, 1, token(and(name("Dalek Token"), colour(b),
      subtype(creature, "Dalek"), type(artifact), type(creature), power(3), toughness(3), ability(id(1, 1),
      keyword(menace)))), nothing), nothing), for_each(22, var(gathered), villainous_choice(var(22), and(option(1,
      draw(you, 1)), option(2, seq(choose(23, var(22), 1, 1, and(in(hand), owned_by(var(22)))),
      discard(var(23)))))))))
- card: Dawn Evangel
  lines: 1
  key: 85192ee4d081626b
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), bearing(and(subtype(enchantment,
      "Aura"), controlled_by(you)))), any, any), targeting(1, 1, 1, and(and(in(graveyard), card, owned_by(you)),
      type(creature), stat(mana_value, le, 2)), move(target(1), hand)))
- card: Dawn-Blessed Pennant
  lines: 1
  key: 592a44698cfff508
  means:
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(creature_type, you,
      or(value(subtype(creature, "Elemental")), value(subtype(creature, "Elf")), value(subtype(creature, "Faerie")),
      value(subtype(creature, "Giant")), value(subtype(creature, "Goblin")), value(subtype(creature, "Kithkin")),
      value(subtype(creature, "Merfolk")), value(subtype(creature, "Treefolk"))))))
- card: Dawnbreak Reclaimer
  lines: 2
  key: 6717d3e82e3a9959
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(choose(21, you, 1, 1, and(in(graveyard), card,
      type(creature), owned_by(opponents(you)))), if(exists(var(21)), remember(22, owner(var(21))), choose(22, you, 1,
      1, opponents(you))), choose(23, var(22), 1, 1, and(in(graveyard), card, type(creature), owned_by(you))),
      may(you, put(or(var(21), var(23)), under_owner))))
- card: Dawnglow Infusion
  lines: 1
  key: b690636a9a2937f7
  means:
  - spell(gain_life(you, plus(when(compare(mana_spent(self, value(g)), ge, 1), x, 0), when(compare(mana_spent(self,
      value(w)), ge, 1), x, 0))))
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
- card: Daybreak Coronet
  lines: 1
  key: af78b67abce8c812
  means:
  - keyword(enchant(and(in(battlefield), type(creature), bearing(except(and(in(battlefield), subtype(enchantment,
      "Aura")), self)))))
- card: Dazzling Sphinx
  lines: 2
  key: 343412e62d14484e
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(dig(21, var(other), 1, or(type(instant),
      type(sorcery))), remember(22, and(var(21), or(type(instant), type(sorcery)))), move(var(21), exile), may(you,
      cast_now(you, var(22), unpaid)), move(found_in(exile, var(21)), library_bottom_random)))
- card: Dead-Iron Sledge
  lines: 1
  key: 534002618e6f7969
  means:
  - triggered(battlefield, either(event(blocks_creature, host, any, type(creature)), event(blocks_creature,
      type(creature), any, host)), destroy(or(var(object), var(other))))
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
- card: Deadly Tempest
  lines: 1
  key: c263ff5109598101
  means:
  - spell(
      seq(destroy(and(in(battlefield), type(creature))),
        for_each(11, players, lose_life(var(11), count(objects(this_way(event(destroyed, any, var(11), any))))))))
- card: Deadpool, Trading Card
  lines: 1
  key: f9922d2489eb94ee
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(1, you, 0, 1, except(and(in(battlefield),
      type(creature)), about_to_enter)), exchange_text(or(var(object), var(1)), forever))))
- card: Deal Broker
  lines: 2
  key: 76f3d9554a2d4f8d
  means:
  - keyword(pregame)
- card: Death or Glory
  lines: 1
  key: 047df800ea780474
  means:
  - spell(seq(separate(you, and(in(graveyard), card, owned_by(you), type(creature))), choose_value(chosen_player, you,
      opponents(you)), pick_pile(choice(chosen_player), any), move(var(chosen_pile), exile), put(var(other_pile),
      under(you))))
- card: Death's Oasis
  lines: 1
  key: 968a5a87eb50928b
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(non(token), type(creature), controlled_by(you)),
      any, any), seq(mill(you, 2), choose(21, you, 1, 1, and(in(graveyard), card, type(creature), stat(mana_value, lt,
      sum(mana_value, var(object))), owned_by(you))), move(var(21), hand)))
- card: Death-Mask Duplicant
  lines: 2
  key: bca6601035ac9b7d
  means:
  - continuous(battlefield, self, gain_keywords(and(in(exile), linked(exiled)), and(flying, fear, first_strike,
      double_strike, haste, landwalk, protection, trample)))
- card: Deathmist Raptor
  lines: 2
  key: 13773c81e1a3b5a4
  means:
  - triggered(graveyard, event(turned_face_up, controlled_by(you), any, any), may(you, one_of(you, and(option(1,
      put(self, under(you))), option(2, put(self, and(face_down(plain), under(you))))))))
- card: Deceiver of Form
  lines: 2
  key: 76bc27ad592dda0e
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(top(21, you, 1), reveal(var(21)),
      if(exists(and(var(21), type(creature))), may(you, apply(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), copy(var(21), nothing), end_of_turn)), nothing), may(you, move(var(21),
      library_bottom))))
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
- card: Decree of Annihilation
  lines: 1
  key: adef3b6531f8fbcf
  means:
  - spell(
      move(or(and(in(battlefield), or(type(artifact), type(creature), type(land))), in(graveyard), in(hand)),
        exile))
- card: Deep Gnome Terramancer
  lines: 2
  key: 220cbd4c37ce0dd5
  means:
  - triggered(battlefield, batch(event(enters, except(type(land), objects(this_turn(event(played, any, any, any)))),
      opponents(you), any)), intervening(unless(done_this_turn), may(you, seq(note_done, search(21, you, 0, 1,
      and(in(library), subtype(land, "Plains"), owned_by(you))), put(var(21), and(tapped, under(you))),
      shuffle(you)))))
- card: Deepfathom Echo
  lines: 1
  key: 3f56568ae127baac
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(explore(self), may(you, seq(choose(11, you,
      1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self)), apply(self, copy(var(11),
      nothing), end_of_turn)))))
- card: Defiant Vanguard
  lines: 1
  key: 6a8c93c93cc940e1
  means:
  - triggered(battlefield, event(blocks, self, any, any), install(triggered(anywhere, event(begins(end_combat), any,
      any, any), destroy(or(self, and(and(in(battlefield), type(creature)), others(this_turn(event(blocks_creature,
      self, any, any))))))), once(forever)))
- card: Delay
  lines: 1
  key: 2d9db1f748e88d2a
  means:
  - spell(targeting(1, 1, 1, spell, seq(counter_to(target(1), exile), put_counters(found_in(exile, target(1)), "time",
      3), apply(except(found_in(exile, target(1)), keyword_named(suspend)), gain(keyword(suspend)), forever))))
- card: Delaying Shield
  lines: 2
  key: b401f629166c61a7
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(remove_counters(self, "delay", all),
      repeat(total(this_way(event(counters_removed("delay"), any, any, any))), offer(you, mana(and(pips(generic, 1),
      pips(w, 1))), nothing, lose_life(you, 1)))))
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
- card: "Delina, Wild Mage"
  lines: 1
  key: ed932610c657fcc2
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), process(seq(roll(20), create(you, 1, copy_of(target(1), and(remove(supertype(legendary)),
      gain(triggered(battlefield, event(begins(end_combat), any, any, any), move(self, exile))))), and(tapped,
      attacking)), if(compare(number(result), ge, 15), may(you, again), nothing)))))
- card: Delirium
  lines: 2
  key: 8bb751e037a75bbe
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(and(opponents(you), active_player))),
        seq(tap(target(1)), damage(target(1), controller(target(1)), sum(power, target(1))),
          install(replacement(anywhere, event(damage(combat), any, any, target(1)), prevent(all)), end_of_turn),
          install(replacement(anywhere, event(damage(combat), target(1), any, any), prevent(all)), end_of_turn))))
- card: Deliver Unto Evil
  lines: 1 2
  key: bc902f49223b24e6
  means:
  - spell(
      targeting(1, 0, 4, and(in(graveyard), owned_by(you), card),
        seq(
          if(exists(and(in(battlefield), type(planeswalker), controlled_by(you), subtype(planeswalker, "Bolas"))),
            move(target(1), hand),
            seq(choose(11, you, 1, 1, opponents(you)), choose(12, var(11), 2, 2, target(1)),
              move(except(target(1), var(12)), hand))),
          move(self, exile))))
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
- card: Demonic Counsel
  lines: 1 2
  key: 19c91798cf8ae748
  means:
  - spell(
      if(compare(distinct(type, and(in(graveyard), owned_by(you))), ge, 4),
        seq(search(11, you, 1, 1, and(in(library), owned_by(you))), move(var(11), hand), shuffle(you)),
        seq(search(11, you, 0, 1, and(in(library), owned_by(you), subtype(creature, "Demon"))), reveal(var(11)),
          move(var(11), hand), shuffle(you))))
- card: Demonic Hordes
  lines: 2
  key: 46c0ede7c921e138
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, mana(pips(b, 3)), nothing, seq(tap(self),
      choose(21, you, 1, 1, opponents(you)), choose(22, var(21), 1, 1, and(in(battlefield), type(land),
      controlled_by(you))), sacrifice(var(22)))))
- card: Demonic Junker
  lines: 2
  key: 298ad57dbd6948b6
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(players), and(in(battlefield),
      type(creature)), target_set(1, one_per_controller, seq(destroy(target(1)),
      if(exists(this_way(event(destroyed, any, you, any))), put_counters(self, pt(1, 1), 2), nothing)))))
- card: Demonlord Belzenlok
  lines: 2
  key: c02332883b2faf77
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(process(seq(dig(21, you, 1, non(type(land))),
      remember(22, and(var(21), non(type(land)))), move(var(21), exile), move(var(22), hand),
      if(compare(sum(mana_value, var(22)), ge, 4), again, nothing))), damage(self, you,
      count(objects(this_way(event(moves(exile, hand), any, any, any)))))))
- card: Denry Klin, Editor in Chief
  lines: 1
  key: f0b460a8178ef7b8
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, put_counters(var(object),
      pt(1, 1), 1)), option(2, put_counters(var(object), keyword(first_strike), 1)), option(3,
      put_counters(var(object), keyword(vigilance), 1))))))
- card: Denry Klin, Editor in Chief
  lines: 2
  key: aadd57901a34e06d
  means:
  - triggered(battlefield, event(enters, and(non(token), type(creature), controlled_by(you)), any, any),
      intervening(exists(and(self, with_counter(any))), same_counters(self, var(object))))
- card: Derevi, Empyrial Tactician
  lines: 3
  key: 792e9a93351133a5
  means:
  - activated(command, mana(and(pips(generic, 1), pips(g, 1), pips(w, 1), pips(u, 1))), put(self, under(you)))
- card: Dermoplasm
  lines: 3
  key: 474e1fc17079dc74
  means:
  - triggered(battlefield, event(turned_face_up, self, any, any), offer(you, seq(choose(31, you, 1, 1,
      and(and(in(hand), card, owned_by(you)), type(creature), keyword_named(morph))), put(var(31), under(you))),
      move(self, hand), nothing))
- card: Descendant of Masumaro
  lines: 1
  key: f7e0eba8eba973a8
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      seq(put_counters(self, pt(1, 1), sum(hand_size, you)), remove_counters(self, pt(1, 1), sum(hand_size,
      target(1))))))
- card: Descendants' Path
  lines: 1
  key: 2ed93db8c69969f9
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), type(creature), shares(creature_type, and(in(battlefield), type(creature),
      controlled_by(you))))), may(you, cast_now(you, var(11), unpaid)), nothing), move(and(var(11), in(library)),
      library_bottom)))
- card: Descent into Madness
  lines: 1
  key: d718e56e0fe84fe7
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(put_counters(self, "despair", 1), let(x,
      sum(counters("despair"), self)), choose(11, players, x, x, or(and(in(battlefield), controlled_by(var(chooser))),
      and(in(hand), owned_by(var(chooser))))), move(var(11), exile)))
- card: "Desdemona, Freedom's Edge"
  lines: 2
  key: d67b9b33f492624e
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(graveyard), card, type(creature),
      or(type(artifact), stat(mana_value, le, 3)), owned_by(you)), apply(target(1),
      gain(keyword(escape(and(seq(choose(fuel, you, 2, 2, and(in(graveyard), card, owned_by(you))), move(var(fuel),
      exile)), own_mana_cost)))), end_of_turn)))
- card: Desecrator Hag
  lines: 1
  key: 98a35e86897518c2
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(11, you, 1, 1, and(in(graveyard), card,
      type(creature), owned_by(you), stat(power, ge, greatest(power, and(in(graveyard), card, type(creature),
      owned_by(you)))))), move(var(11), hand)))
- card: Desert Warfare
  lines: 2
  key: 408e29f87bbeb169
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), intervening(compare(count(and(in(battlefield),
      subtype(land, "Desert"), controlled_by(you))), ge, 5), seq(create(you, count(and(in(battlefield), subtype(land,
      "Desert"), controlled_by(you))), token(and(name("Sand Warrior Token"), colour(r), colour(g), colour(w),
      subtype(creature, "Sand"), subtype(creature, "Warrior"), type(creature), power(1), toughness(1))), nothing),
      apply(objects(this_way(event(created, any, any, any))), gain(keyword(haste)), forever))))
- card: Desolation
  lines: 1
  key: 0a8a9178080ab2cb
  means:
  - triggered(battlefield, event(begins(end), any, any, any), seq(choose(11, and(players,
      actors(this_turn(event(tapped_for_mana, type(land), any, any)))), 1, 1, and(in(battlefield), type(land),
      controlled_by(var(chooser)))), sacrifice(var(11)), damage(self, actors(this_way(event(sacrificed, subtype(land,
      "Plains"), any, any))), 2)))
- card: Desolation Angel
  lines: 3
  key: e5f4944a78349149
  means:
  - triggered(battlefield, event(enters, self, any, any), if(exists(and(self, paid(kicker))),
      destroy(and(in(battlefield), type(land))), destroy(and(in(battlefield), type(land), controlled_by(you)))))
- card: Desolation Giant
  lines: 2
  key: 5d5a5ab9e0ed6e88
  means:
  - triggered(battlefield, event(enters, self, any, any), if(exists(and(self, paid(kicker))),
      destroy(except(and(in(battlefield), type(creature)), self)), destroy(except(and(in(battlefield), type(creature),
      controlled_by(you)), self))))
- card: Desperate Gambit
  lines: 1
  key: 77eac8c18b41eb8c
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(damage_sources, controlled_by(you))),
        flip(
          install(replacement(anywhere, event(damage(any), var(11), any, any), resize(times(2, number(amount)))),
            once(end_of_turn)),
          install(replacement(anywhere, event(damage(any), var(11), any, any), prevent(all)), once(end_of_turn)))))
- card: Desperate Measures
  lines: 1
  key: 7b4406f6b5fa2f90
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), pump(1, -1), end_of_turn),
          install(triggered(anywhere, event(moves(battlefield, graveyard), target(1), you, any), draw(you, 2)),
            once(end_of_turn)))))
- card: Desperate Research
  lines: 1
  key: 688699eb03bd4fa0
  means:
  - spell(
      seq(choose_name(you, non(supertype(basic))), top(11, you, 7), reveal(var(11)),
        move(and(var(11), having(choice(name))), hand), move(and(var(11), in(library)), exile)))
- card: Detection Tower
  lines: 2
  key: f50520a1183debf0
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol),
      ongoing(or(opponents(you), and(in(battlefield), type(creature), controlled_by(opponents(you)))),
        rule(hexproof_ignored_by(you)), end_of_turn))
- card: Determined Iteration
  lines: 1
  key: f3117ef6a4edbd1f
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(populate(you), remember(11,
      objects(this_way(event(created, any, any, any)))), if(exists(var(11)), seq(apply(var(11), gain(keyword(haste)),
      forever), install(triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(11),
      controlled_by(you)))), once(forever))), nothing)))
- card: Development
  lines: 1
  key: 9c5997051b3295fe
  means:
  - spell(repeat(3, seq(remember(11, except(you, you)), one_by_one(12, opponents(you), if(none(var(11)),
      offer(var(12), draw(you, 1), remember(11, you), nothing), nothing)), if(none(var(11)), create(you, 1,
      token(and(name("Elemental Token"), colour(r), subtype(creature, "Elemental"), type(creature), power(3),
      toughness(1))), nothing), nothing))))
- card: Devouring Greed
  lines: 2
  key: 8837fa1808ef4a3f
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(
          lose_life(target(1), plus(2, times(2, count(objects(this_way(event(sacrificed, any, any, any))))))),
          gain_life(you, total(this_way(event(life_lost, any, any, any)))))))
- card: Devouring Rage
  lines: 2
  key: c203008d984bed17
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(target(1), pump(plus(3, times(3, count(objects(this_way(event(sacrificed, any, any, any)))))), 0),
          end_of_turn)))
- card: Diabolic Servitude
  lines: 2
  key: 6611bda766d5aa33
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), linked(enters), any, any), seq(move(var(object),
      exile), move(self, hand)))
- card: Diabolic Servitude
  lines: 3
  key: 07fad486fa0df414
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), move(linked(enters), exile))
- card: Dichotomancy
  lines: 1
  key: b454ddbca7b18386
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          for_each(11, and(in(battlefield), tapped, non(type(land)), controlled_by(target(1))),
            seq(
              search(12, you, 0, 1,
                except(and(in(library), owned_by(target(1)), shares(name, var(11))), var("found"))),
              collect("found", var(12)))),
          put(var("found"), under(you)), shuffle(target(1)))))
- card: Die Young
  lines: 1
  key: 85fed373370d539e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(put_counters(you, "energy", 2), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          apply(target(1), pump(negative(x), negative(x)), end_of_turn))))
- card: Dihada, Binder of Wills
  lines: 2
  key: 4024602a05c32a8c
  means:
  - activated(battlefield, loyalty(-3),
      seq(top(21, you, 4), reveal(var(21)), choose(22, you, 0, unlimited, and(var(21), supertype(legendary))),
        move(var(22), hand), move(except(var(21), var(22)), graveyard),
        create(you, count(this_way(event(moves(library, graveyard), any, any, any))), predefined("Treasure"),
          nothing)))
- card: Diligent Zookeeper
  lines: 1
  key: a576303f4cffb0c1
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), non(subtype(creature, "Human")), controlled_by(you)),
      pump(for_affected(when(compare(distinct(creature_type, affected), gt, 10), 10, distinct(creature_type,
      affected))), for_affected(when(compare(distinct(creature_type, affected), gt, 10), 10, distinct(creature_type,
      affected)))))
- card: Diluvian Primordial
  lines: 2
  key: 7550ba1322f292f5
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(opponents(you)), and(in(graveyard),
      card, or(type(instant), type(sorcery)), owned_by(opponents(you))), target_set(1, one_per_controller,
      cast_each_now(you, target(1), then_exile(unpaid)))))
- card: Dimension X Pizzasaur
  lines: 1
  key: e559288c30773b67
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      seq(put_counters(target(1), pt(1, 1), 2), if(exists(this_way(event(counters_put(any), any, any, any))),
      reflexive(targeting(2, 0, 1, and(in(battlefield), type(creature), stat(mana_value, le, sum(counters(any),
      and(in(battlefield), controlled_by(you))))), destroy(target(2)))), nothing))))
- card: Dimensional Breach
  lines: 1
  key: e64dd90e5bfd6e7b
  means:
  - spell(
      seq(move(in(battlefield), exile),
        remember(11, found_in(exile, objects(this_way(event(exiled, card, any, any))))),
        install(
          triggered(anywhere, event(begins(upkeep), any, any, any),
            seq(choose(12, var(player), 1, 1, and(var(11), in(exile), owned_by(var(player)))),
              put(var(12), under(var(player))))),
          while(exists(and(var(11), in(exile)))))))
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
- card: Dimir Strandcatcher
  lines: 3
  key: 2e1a153bb4922f55
  means:
  - triggered(battlefield, event(begins(end), any, any, any),
      intervening(compare(minus(count(this_turn(event(moves(anywhere, graveyard), and(card, owned_by(you)), any,
      any))), count(this_turn(event(moves(battlefield, graveyard), and(card, owned_by(you)), any, any)))), ge, 3),
      draw(you, 1)))
- card: Dinosaur Headdress
  lines: 2
  key: 15fcf5bf48778d36
  means:
  - replacement(battlefield, event(attached, self, any, type(creature)),
      as(seq(choose_value(permanent, you, and(in(exile), card, type(creature), craft_materials)),
        keep_choice(permanent))))
- card: Dinosaur Headdress
  lines: 3
  key: b0144312a82d8a72
  means:
  - continuous(battlefield, host, copy(choice(permanent), nothing))
- card: Dire Blunderbuss
  lines: 1
  key: 8f5df3a4157ca5c8
  means:
  - continuous(battlefield, host, and(pump(3, 0), gain(triggered(battlefield, event(attacks, self, any, any),
      offer(you,
        seq(choose(11, you, 1, 1, except(and(in(battlefield), type(artifact), controlled_by(you)), grantor)),
          sacrifice(var(11))),
        reflexive(targeting(1, 1, 1, and(in(battlefield), type(creature)), damage(self, target(1), sum(power, self)))),
        nothing)))))
- card: Dire Fleet Ravager
  lines: 2
  key: 72665a22374d1077
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(21, players, lose_life(var(21),
      quotient(plus(sum(life, var(21)), 2), 3))))
- card: Dire-Strain Anarchist
  lines: 2
  key: 6166ecf400439de9
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(battlefield), type(creature)),
      targeting(2, 0, 1, players, targeting(3, 0, 1, and(in(battlefield), type(planeswalker)), damage(self,
      or(target(1), target(2), target(3)), 2)))))
- card: Disa the Restless
  lines: 2
  key: 22f326d010c14bb2
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(type(creature), controlled_by(you)), any,
      players)), create(you, 1, token(and(name("Tarmogoyf"), mana_cost(and(pips(generic, 1), pips(g, 1))), colour(g),
      subtype(creature, "Lhurgoyf"), type(creature), power(0), toughness(1), ability(id(1, 1),
      defining(and(base_power(distinct(type, and(in(graveyard), card))), base_toughness(plus(distinct(type,
      and(in(graveyard), card)), 1))))))), nothing))
- card: Discerning Financier
  lines: 2
  key: 23653a007edf452a
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(w, 1))),
      targeting(1, 1, 1, and(in(battlefield), subtype(artifact, "Treasure"), controlled_by(you)),
        seq(choose(21, you, 1, 1, except(players, you)), apply(target(1), control(var(21)), forever), draw(you, 1))))
- card: Discerning Taste
  lines: 1
  key: 72397a36ce996bf0
  means:
  - spell(
      seq(top(11, you, 4), reveal(var(11)), choose(12, you, 1, 1, var(11)), move(var(12), hand),
        move(except(var(11), var(12)), graveyard),
        gain_life(you, greatest(power, and(type(creature), found_in(graveyard, var(11)))))))
- card: Disciples of the Inferno
  lines: 2
  key: 8089604ed2aa8d01
  means:
  - replacement(battlefield, event(damage(any), and(non(type(creature)), controlled_by(you)), any, or(opponents(you),
      and(in(battlefield), or(type(creature), type(battle))))), resize(plus(number(amount), 2)))
- card: Discontinuity
  lines: 1
  key: bead238d348f7b48
  means:
  - own_cost(less(when(exists(and(you, active_player)), 1, 0), and(pips(generic, 2), pips(u, 2))))
- card: Discover the Impossible
  lines: 1
  key: 0afa2147f694d4e0
  means:
  - spell(seq(top(11, you, 5), reveal(var(11)), choose(12, you, 1, 1, var(11)), move(var(12), exile_face_down),
      move(except(var(11), var(12)), library_bottom_random), may(you, cast_now(you, var(12), with_rider(unpaid,
      must_be(var(spell), and(type(instant), stat(mana_value, le, 2)))))), move(found_in(exile, var(12)), hand)))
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
- card: Dismantle
  lines: 1
  key: d8e1ed0672ab9b9b
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(artifact)),
        seq(let(11, sum(counters(any), target(1))), destroy(target(1)),
          if(compare(number(11), ge, 1),
            seq(choose(12, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(you))),
              one_of(you,
                and(option(1, put_counters(var(12), pt(1, 1), number(11))),
                  option(2, put_counters(var(12), "charge", number(11)))))),
            nothing))))
- card: Disorienting Choice
  lines: 1
  key: 7eb55d316da894e8
  means:
  - spell(
      targeting(1, 0, count(opponents(you)),
        and(in(battlefield), or(type(artifact), type(enchantment)), controlled_by(opponents(you))),
        target_set(1, one_per_controller,
          seq(
            for_each(11, controller(target(1)),
              may(var(11), collect("given", and(target(1), controlled_by(var(11)))))),
            move(var("given"), exile),
            if(exists(found_in(battlefield, target(1))),
              seq(
                search(12, you, 0, count(found_in(battlefield, target(1))),
                  and(in(library), owned_by(you), type(land))),
                put(var(12), and(tapped, under(you))), shuffle(you)),
              nothing)))))
- card: Displaced Dinosaurs
  lines: 1
  key: d196aad831654cd2
  means:
  - replacement(battlefield, event(enters, and(or(type(artifact), supertype(legendary), subtype(enchantment, "Saga")),
      controlled_by(you)), any, any), as(apply(var(object), and(add(type(creature)), add(subtype(creature,
      "Dinosaur")), base_power(7), base_toughness(7)), forever)))
- card: Display of Power
  lines: 2
  key: fc0cf3ae227cc7b7
  means:
  - spell(
      targeting(1, 0, unlimited, and(spell, or(type(instant), type(sorcery))),
        copy_spell(you, target(1), new_targets)))
- card: Distant Memories
  lines: 1
  key: f84d183829fd3969
  means:
  - spell(
      seq(search(11, you, 1, 1, and(in(library), owned_by(you))), move(var(11), exile), shuffle(you),
        for_each(12, opponents(you), if(none(var("willing")), may(var(12), collect("willing", var(12))), nothing)),
        if(exists(var("willing")), move(var(11), hand), draw(you, 3))))
- card: Distended Mindbender
  lines: 2
  key: 4b2842dbeeb6c0ae
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 1, 1, opponents(you), seq(reveal(and(in(hand),
      owned_by(target(1)))), choose(21, you, 1, 1, and(in(hand), non(type(land)), stat(mana_value, le, 3),
      owned_by(target(1)))), choose(22, you, 1, 1, and(in(hand), stat(mana_value, ge, 4), owned_by(target(1)))),
      discard(or(var(21), var(22))))))
- card: Divine Deflection
  lines: 1
  key: 456f5d09ea3ee102
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        shield(event(damage(any), any, any, or(you, and(in(battlefield), controlled_by(you)))), x,
          also(prevent(all), damage(self, target(1), number(amount))), end_of_turn)))
- card: Divine Intervention
  lines: 3
  key: b40a6e2161277259
  means:
  - triggered(battlefield, event(counters_removed("intervention"), self, you, any),
      intervening(as_it_triggers(none(and(self, with_counter("intervention")))), draw_game))
- card: Diviner's Portent
  lines: 1
  key: 8a89251a1fe497e9
  means:
  - spell(
      seq(roll(20), if(compare(plus(number(result), sum(hand_size, you)), ge, 15), scry(you, x), nothing),
        draw(you, x)))
- card: Djinn of Wishes
  lines: 3
  key: 414780b947f0f447
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 2))), remove_counters(self, "wish", 1)), seq(top(31,
      you, 1), reveal(var(31)), may(you, play_now(you, var(31), unpaid)), move(found_in(library, var(31)), exile)))
- card: Do or Die
  lines: 1
  key: 77424081397a35a6
  means:
  - spell(targeting(1, 1, 1, players, seq(separate(you, and(in(battlefield), type(creature),
      controlled_by(target(1)))), pick_pile(target(1), any), destroy_outright(var(chosen_pile)))))
- card: "Doc Aurlock, Grizzled Genius"
  lines: 1
  key: ce77b60035f3851b
  means:
  - continuous(battlefield, you, rule(spell_cost(or(and(casting_from(graveyard), owned_by(you)), casting_from(exile)),
      less(2))))
- card: Dodecapod
  lines: 1
  key: ad94fdec2cdfb610
  means:
  - replacement(hand, event(discarded, self, any, opponents(you)), instead(put(var(object), and(under_owner,
      counters(pt(1, 1), 2)))))
- card: Dominaria's Judgment
  lines: 1
  key: 2b3cc86294672aee
  means:
  - spell(
      seq(
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Plains"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(w)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Island"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(u)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Swamp"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(b)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Mountain"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(r)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Forest"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(g)))),
            end_of_turn),
          nothing)))
- card: Donna Noble
  lines: 2
  key: 88533db496359b57
  means:
  - triggered(battlefield, event(damaged(any), any, any, or(self, paired_with(self))), targeting(1, 1, 1,
      opponents(you), damage(self, target(1), number(amount))))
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
- card: Doomsday Excruciator
  lines: 2
  key: 4693f479d001e10b
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast)), for_each(21,
      players, seq(top(22, var(21), minus(count(and(in(library), owned_by(var(21)))), 6)), move(var(22),
      exile_face_down)))))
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
- card: "Doran, Besieged by Time"
  lines: 2
  key: 80a7381fae0f9c51
  means:
  - triggered(battlefield, either(event(attacks, and(type(creature), controlled_by(you)), any, any), event(blocks,
      and(type(creature), controlled_by(you)), any, any)), seq(let(gap, when(compare(sum(power, var(object)), gt,
      sum(toughness, var(object))), minus(sum(power, var(object)), sum(toughness, var(object))), minus(sum(toughness,
      var(object)), sum(power, var(object))))), apply(var(object), pump(number(gap), number(gap)), end_of_turn)))
- card: Double Major
  lines: 1
  key: 509b3cd78c20d115
  means:
  - spell(
      targeting(1, 1, 1, and(spell, type(creature), controlled_by(you)),
        copy_spell(you, target(1), same_targets, remove(supertype(legendary)))))
- card: Doubling Chant
  lines: 1
  key: a7014222233b86c0
  means:
  - spell(
      seq(
        for_each(11, and(in(battlefield), type(creature), controlled_by(you)),
          may(you,
            seq(
              search(12, you, 0, 1,
                except(and(in(library), owned_by(you), type(creature), shares(name, var(11))), var("found"))),
              collect("found", var(12))))),
        put(var("found"), under(you)), shuffle(you)))
- card: Draco
  lines: 3
  key: 70cebd595bc50d13
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, mana(minus(5, distinct(basic_land_type,
      and(in(battlefield), type(land), controlled_by(you)))), pips(generic, 2)), nothing, sacrifice(self)))
- card: Drafna's Restoration
  lines: 1
  key: 72e92f2abf0d61a5
  means:
  - spell(
      targeting(1, 0, unlimited, and(in(graveyard), card, type(artifact)),
        target_set(1, same_owner,
          targeting(2, 1, 1, or(owner(target(1)), provided(none(target(1)), players)),
            arranged_by(you, move(and(target(1), owned_by(target(2))), library_top))))))
- card: Dragon Man, Reformed Robot
  lines: 2
  key: ed3b7d91dc8f7600
  means:
  - defining(base_power(greatest(mana_value, and(or(and(in(battlefield), controlled_by(you)), and(in(graveyard), card,
      owned_by(you))), non(type(creature))))))
- card: Dragon's Fire
  lines: 1
  key: 22462559b484b724
  means:
  - optional_cost(seq(choose(11, you, 1, 1, and(subtype(creature, "Dragon"), or(and(in(battlefield),
      controlled_by(you)), and(in(hand), owned_by(you))))), reveal(var(11))))
- card: Dragon's Fire
  lines: 2
  key: 69de364fda3bee4e
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))), damage(self, target(1),
      when(exists(and(self, paid(optional))), sum(power, var(11)), 3))))
- card: Dragon-Kami's Egg
  lines: 1
  key: 3b82cb0c4a4f6030
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), or(self, and(subtype(creature, "Dragon"),
      controlled_by(you))), any, any), may(you, cast_now(you, and(in(exile), owned_by(you), with_counter("hatching"),
      type(creature)), unpaid)))
- card: Dragonfire Blade
  lines: 2
  key: d4e3d3286214cac7
  means:
  - keyword(equip(and(mana(pips(generic, 4)), discount(distinct(colour, target(1))))))
- card: "Dragonhawk, Fate's Tempest"
  lines: 2
  key: 40a087ac6900d1c9
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(top(21, you,
      count(and(in(battlefield), type(creature), controlled_by(you), stat(power, ge, 4)))), move(var(21), exile),
      apply(you, rule(may_play(var(21))), your_next_end_step), install(triggered(anywhere, event(begins(end), any,
      you, any), damage(self, opponents(you), times(2, count(found_in(exile, var(21)))))), once(forever))))
- card: Dragonlord Kolaghan
  lines: 3
  key: 76de4d5e2e0debc9
  means:
  - triggered(battlefield, event(cast, or(type(creature), type(planeswalker)), opponents(you), any),
      intervening(as_it_triggers(exists(and(var(object), shares(name, and(in(graveyard), card,
      owned_by(var(player))))))), lose_life(var(player), 10)))
- card: Dragonlord's Prerogative
  lines: 2 3
  key: af5c92e66d267b10
  means:
  - spell(draw(you, 4))
  - noted(exists(and(in(battlefield), controlled_by(you), subtype(creature, "Dragon"))))
  - continuous(stack, and(self, or(paid(optional), paid(noted))), rule(cant_be_countered))
- card: Dragonspark Reactor
  lines: 2
  key: 092f9c1a43d6d7b3
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), sacrifice(self)),
      targeting(1, 1, 1, players,
        targeting(2, 0, 1, and(in(battlefield), type(creature)),
          damage(self, or(target(1), target(2)), sum(counters("charge"), self)))))
- card: Drain Life
  lines: 2
  key: e3ec976f92974072
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(
          let(21, when(exists(and(target(1), players)), sum(life, target(1)), sum(counters("loyalty"), target(1)))),
          damage(self, target(1), x), let(22, total(this_way(event(damage(any), any, any, any)))),
          if(exists(and(target(1), or(players, type(planeswalker)))),
            let(22, when(compare(number(22), le, number(21)), number(22), number(21))), nothing),
          if(exists(and(target(1), type(creature))),
            let(22, when(compare(number(22), le, sum(toughness, target(1))), number(22), sum(toughness, target(1)))),
            nothing),
          gain_life(you, number(22)))))
- card: Draugr Necromancer
  lines: 2
  key: d41b5e2ab2532c07
  means:
  - continuous(battlefield, you, rule(may_cast(and(in(exile), card, owned_by(opponents(you)), with_counter("ice")),
      with_rider(normal_price, any_colour_from(var(spell), snow)))))
- card: Dread Wight
  lines: 1
  key: 6f9506ba43055a1a
  means:
  - triggered(battlefield, event(begins(end_combat), any, any, any), seq(remember(11, and(and(in(battlefield),
      type(creature)), or(blocking(self), blocked_by(self)))), put_counters(var(11), "paralyzation", 1), tap(var(11)),
      for_each(12, var(11), apply(var(12), rule(doesnt_untap), while(exists(and(var(12),
      with_counter("paralyzation")))))), apply(var(11), gain(activated(battlefield, mana(pips(generic, 4)),
      remove_counters(self, "paralyzation", 1))), forever)))
- card: Dream Cache
  lines: 1
  key: e3cf0be7ed02928f
  means:
  - spell(
      seq(draw(you, 3), choose(11, you, 2, 2, and(in(hand), owned_by(you))),
        one_of(you, and(option(1, move(var(11), library_top)), option(2, move(var(11), library_bottom))))))
- card: Dream Harvest
  lines: 1
  key: 80946f370ffded31
  means:
  - spell(
      seq(
        for_each(11, opponents(you),
          seq(let(13, 0),
            process(
              seq(top(12, var(11), 1), move(var(12), exile), let(13, plus(number(13), sum(mana_value, var(12)))),
                if(both(exists(var(12)), compare(number(13), lt, 5)), again, nothing))))),
        remember(14, found_in(exile, objects(this_way(event(exiled, any, any, any))))),
        apply(you, rule(may_cast(and(in(exile), var(14)), unpaid)), end_of_turn)))
- card: Dream Tides
  lines: 2
  key: 4371ff1798b501fa
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose(21, var(player), 0, unlimited,
      and(and(in(battlefield), type(creature)), tapped, non(colour(g)), controlled_by(var(player)))),
      if(exists(var(21)), offer(var(player), mana(count(var(21)), pips(generic, 2)), untap(var(21)), nothing),
      nothing)))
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
- card: Drizzt Do'Urden
  lines: 3
  key: 89f09a248fa5d093
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), type(creature), any, any),
      intervening(compare(sum(power, var(object)), gt, sum(power, self)), put_counters(self, pt(1, 1),
      minus(sum(power, var(object)), sum(power, self)))))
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
- card: Druid of Purification
  lines: 1
  key: 964e510a488f1f03
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(one_by_one(11, players, seq(choose(12, var(11), 0, 1,
      and(in(battlefield), or(type(artifact), type(enchantment)), controlled_by(except(players, you)))),
      collect("chosen", var(12)))), destroy(var("chosen"))))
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
- card: Dune Chanter
  lines: 2
  key: 295133938bcada50
  means:
  - continuous(battlefield, or(and(in(battlefield), type(land), controlled_by(you)), except(and(card, owned_by(you),
      type(land)), in(battlefield))), add(subtype(land, "Desert")))
- card: Dúnedain Rangers
  lines: 1
  key: 5903a29328b143ae
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any),
      intervening(none(and(in(battlefield), controlled_by(you), ring_bearer)), ring_tempts(you)))
- card: Duplicant
  lines: 2
  key: 27ac4663db9a62ec
  means:
  - continuous(battlefield, provided(exists(and(in(exile), linked(exiled), card, type(creature))), self),
      and(clear(subtype(creature)), add(subtype(creature, "Shapeshifter")),
      add_chosen(creature_types_of(newest(and(in(exile), linked(exiled), card, type(creature))))),
      base_power(sum(power, newest(and(in(exile), linked(exiled), card, type(creature))))),
      base_toughness(sum(toughness, newest(and(in(exile), linked(exiled), card, type(creature)))))))
- card: Durnan of the Yawning Portal
  lines: 1
  key: ee8a59c04bd215a1
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, you, 4), reveal(var(21)), choose(22, you, 0, 1,
      and(var(21), type(creature))), move(var(22), exile), move(except(var(21), var(22)), library_bottom), apply(you,
      rule(may_cast(var(22), with_rider(normal_price, apply(var(spell), gain(keyword(undaunted)), forever)))),
      forever)))
- card: Dusk Mangler
  lines: 1
  key: 6ded064217f5089b
  means:
  - announced(way, 2)
  - additional_cost(if(compare(number(way), eq, 0), seq(choose(11, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), sacrifice(var(11))), if(compare(number(way), eq, 1), seq(choose(12, you, 1, 1,
      and(in(hand), card, owned_by(you))), discard(var(12))), nothing)))
  - additional_cost(pay_life(when(compare(number(way), eq, 2), 4, 0)))
- card: Duskmantle Seer
  lines: 2
  key: 9cf09cdc808487d2
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), for_each(21, players, seq(top(22, var(21), 1),
      reveal(var(22)), lose_life(var(21), sum(mana_value, var(22))), move(var(22), hand))))
- card: Dwarven Catapult
  lines: 1
  key: 88015bbc9e750b01
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        damage(self, and(in(battlefield), type(creature), controlled_by(target(1))),
          quotient(x, count(and(in(battlefield), type(creature), controlled_by(target(1))))))))
- card: Dyadrine, Synthesis Amalgam
  lines: 3
  key: 2169cb3e4b84a494
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), offer(you, seq(choose(31, you, 2, 2,
      and(and(in(battlefield), type(creature), controlled_by(you)), with_counter(pt(1, 1)))), remove_counters(var(31),
      pt(1, 1), 1)), seq(draw(you, 1), create(you, 1, token(and(name("Robot Token"), subtype(creature, "Robot"),
      type(creature), power(2), toughness(2), type(artifact))), nothing)), nothing))
