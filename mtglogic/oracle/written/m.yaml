- card: Mad Dog
  lines: 1
  key: cb1d2cc3d9f9facd
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(both(none(this_turn(event(attacks, self,
      any, any))), exists(and(self, long_held))), sacrifice(self)))
- card: "Madame Null, Power Broker"
  lines: 2
  key: 83f75484b78d5094
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any), seq(let(x,
      sum(power, var(object))), offer(you, pay_life(x), put_counters(var(object), pt(1, 1), x), nothing)))
- card: Maddening Hex
  lines: 2
  key: a758133a34b59077
  means:
  - triggered(battlefield, event(cast, non(type(creature)), host, any), seq(roll(6), damage(self, var(player),
      number(result)), choose_random(21, you, 1, except(opponents(you), var(player))), attach(self, var(21))))
- card: Mageta the Lion
  lines: 1
  key: 445398c07a360b3b
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 2), pips(w, 2))), tap_symbol,
        seq(choose(11, you, 2, 2, and(card, in(hand), owned_by(you))), discard(var(11)))),
      destroy_outright(except(and(in(battlefield), type(creature)), self)))
- card: Magnanimous Magistrate
  lines: 2
  key: 8e130c4a0cff8a02
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(and(type(creature), non(token),
      controlled_by(you), stat(mana_value, ge, 1)), self), any, any), offer(you, remove_counters(self, "reprieve",
      sum(mana_value, var(object))), put(var(object), under_owner), nothing))
- card: Magnetic Mountain
  lines: 2
  key: b198a969f78f083c
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose(21, var(player), 0, unlimited,
      and(and(in(battlefield), type(creature)), tapped, colour(u), controlled_by(var(player)))), if(exists(var(21)),
      offer(var(player), mana(count(var(21)), pips(generic, 4)), untap(var(21)), nothing), nothing)))
- card: Magnigoth Treefolk
  lines: 1
  key: 50c49013e8abfd14
  means:
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Plains"), controlled_by(you))), self),
      gain(keyword(landwalk(subtype(land, "Plains")))))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Island"), controlled_by(you))), self),
      gain(keyword(landwalk(subtype(land, "Island")))))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Swamp"), controlled_by(you))), self),
      gain(keyword(landwalk(subtype(land, "Swamp")))))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Mountain"), controlled_by(you))),
      self), gain(keyword(landwalk(subtype(land, "Mountain")))))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))), self),
      gain(keyword(landwalk(subtype(land, "Forest")))))
- card: Magus Lucea Kane
  lines: 2
  key: 8e6bcb0e3d9e1587
  means:
  - activated(battlefield, tap_symbol, seq(add(you, fixed(pips(c, 2)), free), install(triggered(anywhere,
      either(event(cast, x_in_cost, you, any), event(activated, any, you, and(stacked(activated), x_in_activation))),
      if(exists(and(var(other), x_in_activation)), copy_spell(you, var(other), new_targets), copy_spell(you,
      var(object), new_targets))), once(end_of_turn))))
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
- card: Magus of the Mind
  lines: 1
  key: dd909c9e6dee8649
  means:
  - activated(battlefield, and(mana(pips(u, 1)), tap_symbol, sacrifice(self)), seq(shuffle(you), top(11, you, plus(1,
      count(this_turn(event(cast, any, any, any))))), move(var(11), exile), apply(you, rule(may_play(var(11),
      unpaid)), end_of_turn)))
- card: Make an Example
  lines: 1
  key: 49482028c8d76eae
  means:
  - spell(seq(separate(opponents(you), and(in(battlefield), type(creature), controlled_by(opponents(you)))),
      for_each(11, opponents(you), pick_pile(you, controlled_by(var(11)))), sacrifice(var(chosen_pile))))
- card: "Malcolm, Keen-Eyed Navigator"
  lines: 2
  key: d3c08520dca0fca2
  means:
  - triggered(battlefield, batch(event(damage(any), and(permanent_source, subtype(creature, "Pirate"),
      controlled_by(you)), any, opponents(you))), create(you, count(var(other)), predefined("Treasure"), nothing))
- card: Malignant Growth
  lines: 3
  key: bdb8d224204a0130
  means:
  - triggered(battlefield, event(begins(draw), any, opponents(you), any), seq(draw(var(player),
      sum(counters("growth"), self)), damage(self, var(player), count(this_way(event(drawn, any, var(player),
      any))))))
- card: Malik, Grim Manipulator
  lines: 1
  key: aaac047ce849ca58
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you), seq(secretly(choose(11,
      or(you, target(1)), 1, 1, and(in(battlefield), type(creature), controlled_by(target(1))))), sacrifice(and(var(11),
      controlled_by(target(1)))))))
- card: Mana Cache
  lines: 2
  key: a426adba00500026
  means:
  - activated(battlefield, and(remove_counters(self, "charge", 1), any_player, only_by(active_player),
      only_if(before(end))), add(you, fixed(pips(c, 1)), free))
- card: Mana Cannons
  lines: 1
  key: b80f395fdec42a42
  means:
  - triggered(battlefield, event(cast, multicoloured, you, any), targeting(1, 1, 1, any_target, damage(self,
      target(1), distinct(colour, var(object)))))
- card: Mana-Charged Dragon
  lines: 2
  key: 1991da4b697a4519
  means:
  - triggered(battlefield, either(event(attacks, self, any, any), event(blocks, self, any, any)), one_by_one(21,
      players, offer_x(var(21), mana(pips(x, 1)), apply(self, pump(x, 0), end_of_turn), nothing)))
- card: Manabond
  lines: 1
  key: a9611059902660e1
  means:
  - triggered(battlefield, event(begins(end), any, you, any), may(you, seq(reveal(and(in(hand), owned_by(you))),
      put(and(in(hand), type(land), owned_by(you)), under(you)), discard(and(in(hand), owned_by(you))))))
- card: Manascape Refractor
  lines: 3
  key: 7dd1079ddc1e830b
  means:
  - continuous(battlefield, you, rule(any_colour_for(activating(self))))
- card: Mangara's Blessing
  lines: 2
  key: 9225cc38b5fba889
  means:
  - triggered(anywhere,
      event(caused(discarded), self, you,
        and(or(spell, stacked(activated), stacked(triggered)), controlled_by(opponents(you)))),
      seq(gain_life(you, 2), remember(21, found_in(graveyard, self)),
        install(triggered(anywhere, event(begins(end), any, any, any), move(and(var(21), in(graveyard)), hand)),
          once(forever))))
- card: Mangara's Equity
  lines: 1
  key: 5bc0edcc64ed0a6c
  means:
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(colour, you, or(value(b), value(r)))))
- card: Mangara's Tome
  lines: 1
  key: 1d139a35dbfc0e0a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(11, you, 5, 5, and(in(library), owned_by(you))),
      move(var(11), exile_face_down), shuffle(you)))
- card: Mangara's Tome
  lines: 2
  key: 890faa0d23da12b8
  means:
  - activated(battlefield, mana(pips(generic, 2)), install(replacement(anywhere, event(drawn, any, you, any),
      instead(seq(choose_random(21, you, 1, and(in(exile), linked(exiled))), move(var(21), hand)))),
      once(end_of_turn)))
- card: Manifold Insights
  lines: 1
  key: 31e75d8fac793a4a
  means:
  - spell(
      seq(top(11, you, 10), reveal(var(11)),
        one_by_one(12, opponents(you),
          seq(choose(13, var(12), 1, 1, except(and(var(11), non(type(land))), var("chosen"))),
            collect("chosen", var(13)))),
        move(var("chosen"), hand), move(except(var(11), var("chosen")), library_bottom_random)))
- card: "Maralen, Fae Ascendant"
  lines: 3
  key: 7b9474660cb4a51a
  means:
  - continuous(battlefield, you, rule(may_cast_once(and(in(exile), linked(exiled), arrived_from(anywhere),
      stat(mana_value, le, count(and(in(battlefield), or(subtype(creature, "Elf"), subtype(creature, "Faerie")),
      controlled_by(you))))), unpaid)))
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
- card: Marauding Raptor
  lines: 2
  key: ad6d506a1154c562
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
      seq(damage(self, var(object), 2), if(exists(this_way(event(damage(any), any, any, subtype(creature,
      "Dinosaur")))), apply(self, pump(2, 0), end_of_turn), nothing)))
- card: March from Velis Vel
  lines: 1
  key: fa622fca3f06f706
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), seq(choose_value(chosen_word,
      you, except(subtypes(land), basic_land_types)), remember(11, and(in(battlefield), type(land),
      controlled_by(you), having(choice(chosen_word)))), apply(var(11), copy(target(1), nothing), end_of_turn),
      apply(var(11), gain(keyword(haste)), end_of_turn))))
- card: March of Progress
  lines: 1
  key: 2ae6417065663707
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), type(artifact), controlled_by(you)),
        create(you, 1, copy_of(target(1), nothing), nothing)))
- card: March of Reckless Joy
  lines: 2
  key: 0e89056d999c9a16
  means:
  - spell(seq(top(21, you, x), move(var(21), exile), apply(you, rule(may_play_some(var(21), normal_price, 2)),
      end_of_your_next_turn)))
- card: Mardu Siegebreaker
  lines: 3
  key: c4c17bc7538f3cd5
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(together(for_each(31, opponents(you), for_each(32,
      and(in(exile), linked(exiled)), create(you, 1, copy_of(var(32), nothing), and(tapped, attacking(var(31))))))),
      remember(33, objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end),
      any, you, any), sacrifice(and(var(33), controlled_by(you)))), once(forever))))
- card: Mariposa Military Base
  lines: 1
  key: 2f6b446a24d0a004
  means:
  - replacement(battlefield, event(enters, self, any, any), as(may(you, seq(arrive_tapped(var(object)),
      put_counters(you, "rad", 2)))))
- card: Marshland Bloodcaster
  lines: 2
  key: 2e1b7e62991c5362
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(b, 1))), tap_symbol), apply(you,
      and(rule(other_price(any, life_price)), rule(next_spell(any, nothing))), end_of_turn))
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
- card: Masked Bandits
  lines: 3
  key: 6d332a066a891666
  means:
  - activated(hand, and(mana(pips(generic, 2)), move(self, exile)), targeting(1, 1, 1, and(in(battlefield),
      type(land)), seq(apply(target(1), gain(activated(battlefield, tap_symbol, add(you, one_type(or(value(b),
      value(r), value(g)), 1), free))), while(none(played_from_link))), apply(you, rule(may_cast(found_in(exile,
      self))), forever))))
- card: Master Biomancer
  lines: 1
  key: 1ce743c307328fed
  means:
  - replacement(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
      as(seq(put_counters(var(object), pt(1, 1), sum(power, self)), apply(var(object), add(subtype(creature,
      "Mutant")), forever))))
- card: Master of Ceremonies
  lines: 1
  key: 1126323f28745c63
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(for_each(11, opponents(you), one_of(var(11),
      and(option(1, collect("money", var(11))), option(2, collect("friends", var(11))), option(3, collect("secrets",
      var(11)))))), for_each(12, var("money"), create(or(you, var(12)), 1, predefined("Treasure"), nothing)),
      for_each(13, var("friends"), create(or(you, var(13)), 1, token(and(name("Citizen Token"), colour(g), colour(w),
      subtype(creature, "Citizen"), type(creature), power(1), toughness(1))), nothing)), for_each(14, var("secrets"),
      draw(or(you, var(14)), 1))))
- card: Master of Cruelties
  lines: 3
  key: 1b8b8827892a5404
  means:
  - triggered(battlefield, event(unblocked, self, any, players), seq(set_life(var(other), 1), apply(self,
      rule(assigns_no_damage), end_of_combat)))
- card: Master of Predicaments
  lines: 2
  key: 1248b419d4a26438
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(secretly(seq(choose(21, you, 1, 1,
      and(in(hand), owned_by(you))), choose_value(chosen_word, var(other), or(value("greater"), value("not greater"))))),
      if(exists(and(choice(chosen_word), value("greater"))), remember(22, and(var(21), stat(mana_value, le, 4))),
      remember(22, and(var(21), stat(mana_value, gt, 4)))), if(exists(var(22)), may(you, cast_now(you, var(22),
      unpaid)), nothing)))
- card: Master of Winds
  lines: 3
  key: d56b6c2bf13ddf93
  means:
  - triggered(battlefield, event(cast, or(or(type(instant), type(sorcery)), subtype(creature, "Wizard")), you, any),
      may(you, one_of(you, and(option(1, apply(self, and(base_power(4), base_toughness(1)), end_of_turn)), option(2,
      apply(self, and(base_power(1), base_toughness(4)), end_of_turn))))))
- card: Mathemagics
  lines: 1
  key: 623d6a04db68e01b
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(let(11, 1), repeat(x, let(11, times(2, number(11)))), draw(target(1), number(11)))))
- card: Matter Reshaper
  lines: 2
  key: a6232b675c3c57c8
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(top(21, you, 1), reveal(var(21)),
      if(exists(and(var(21), permanent_type, stat(mana_value, le, 3))), may(you, put(var(21), under(you))), nothing),
      move(and(var(21), in(library)), hand)))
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
- card: Maulfist Revolutionary
  lines: 2
  key: 965c82176859aea4
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(moves(battlefield, graveyard), self, any,
      any)), targeting(1, 1, 1, or(in(battlefield), players), more_counters(target(1), each_kind)))
- card: Meandering Towershell
  lines: 2
  key: c7b3cfdc47b404ee
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(move(self, exile), remember(21, found_in(exile, self)),
      during_next_turn(you, install(triggered(anywhere, event(begins(attackers), any, any, any), put(var(21),
      and(under(you), tapped, attacking))), once(end_of_turn)))))
- card: Meathook Massacre II
  lines: 2
  key: cfd72bcd02ce0375
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(you)), any, any),
      offer(you, pay_life(3), put(var(object), and(under(you), counters("finality", 1))), nothing))
- card: Meathook Massacre II
  lines: 3
  key: 5bdd06af499a3d21
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(opponents(you))),
      any, any), offer(var(player), pay_life(3), nothing, put(var(object), and(under(you), counters("finality", 1)))))
- card: Mechanized Warfare
  lines: 1
  key: 0ea2e19596bdc2ef
  means:
  - replacement(battlefield, event(damage(any), and(or(colour(r), type(artifact)), controlled_by(you)), any,
      or(opponents(you), and(in(battlefield), controlled_by(opponents(you))))), resize(plus(number(amount), 1)))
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
- card: Medomai's Prophecy
  lines: 4
  key: dc19a51326dd9924
  means:
  - triggered(battlefield, chapter(3), install(triggered(anywhere, nth(1, event(cast, having(choice(name)), you,
      any)), draw(you, 2)), once(end_of_turn)))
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
- card: Mega Flare
  lines: 2 3
  key: 1d68d85d739cb0bc
  means:
  - spell(
      targeting(1, 0, count(opponents(you)), and(in(battlefield), type(creature), controlled_by(opponents(you))),
        target_set(1, one_per_controller,
          seq(
            if(exists(and(self, paid(kicker))),
              create(you, 1,
                token(
                  and(name("Dragon Token"), colour(r), subtype(creature, "Dragon"), type(creature), power(6),
                    toughness(6), ability(id(1, 1), keyword(flying)))),
                nothing),
              nothing),
            damage(self, target(1), greatest(power, and(in(battlefield), type(creature), controlled_by(you))))))))
- card: Megatron, Destructive Force
  lines: 2
  key: b2e8b60d4462cee7
  means:
  - triggered(battlefield, event(attacks, self, any, any),
      offer(you,
        seq(choose(21, you, 1, 1, except(and(in(battlefield), type(artifact), controlled_by(you)), self)),
          sacrifice(var(21))),
        reflexive(targeting(1, 1, 1, and(in(battlefield), type(creature)),
          seq(spilling(damage(self, target(1), sum(mana_value, var(21)))),
            if(exists(var(spilled_on)), transform(self), nothing)))),
        nothing))
- card: Meletis Charlatan
  lines: 1
  key: 04ab0ae0b3f9d204
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 1))), tap_symbol),
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery))),
        copy_spell(controller(target(1)), target(1), new_targets)))
- card: Memories Returning
  lines: 1
  key: c52b12971f2515d4
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)), choose(12, you, 1, 1, var(11)), move(var(12), hand),
        choose(13, you, 1, 1, opponents(you)), choose(14, var(13), 1, 1, except(var(11), var(12))),
        move(var(14), library_bottom), choose(15, you, 1, 1, except(var(11), or(var(12), var(14)))),
        move(var(15), hand), choose(16, var(13), 1, 1, except(var(11), or(var(12), var(14), var(15)))),
        move(var(16), library_bottom), move(except(var(11), or(var(12), var(14), var(15), var(16))), hand)))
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
- card: Memory Vessel
  lines: 1
  key: 7ee76e9c1870c34f
  means:
  - activated(battlefield, and(tap_symbol, move(self, exile), sorcery_timing), seq(for_each(11, players, seq(top(12,
      var(11), 7), move(var(12), exile), apply(var(11), rule(may_play(var(12))), your_next_turn))), ongoing(players,
      and(rule(cant_cast(casting_from(hand))), rule(cant_play(in(hand)))), your_next_turn)))
- card: Menacing Ogre
  lines: 2
  key: 050fcb04e317792a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose_secretly(players, whole_numbers),
      lose_life(voters(highest(voted_for(players))), as_number(highest(voted_for(players)))), if(exists(and(you,
      voters(highest(voted_for(players))))), put_counters(self, pt(1, 1), 2), nothing)))
- card: Mephitic Ooze
  lines: 2
  key: 582fdda033a0e71a
  means:
  - triggered(battlefield, event(damage(combat), self, any, and(in(battlefield), type(creature))),
      destroy_outright(var(other)))
- card: Mercurial Transformation
  lines: 1
  key: 1ebb1e0be9fbfd1c
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(land))),
        one_of(you,
          and(
            option(1,
              apply(target(1),
                and(lose_all, clear(type), add(type(creature)), clear(colour), add(colour(u)),
                  clear(subtype(creature)), add(subtype(creature, "Frog")), base_power(1), base_toughness(1)),
                end_of_turn)),
            option(2,
              apply(target(1),
                and(lose_all, clear(type), add(type(creature)), clear(colour), add(colour(u)),
                  clear(subtype(creature)), add(subtype(creature, "Octopus")), base_power(4), base_toughness(4)),
                end_of_turn))))))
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
- card: Messenger Jays
  lines: 2
  key: f41c33ee0f591b52
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(vote(or(value("feather"), value("quill"))),
      put_counters(self, pt(1, 1), votes(players, value("feather"))), draw(you, votes(players, value("quill"))),
      let(21, count(objects(this_way(event(drawn, any, any, any))))), choose(22, you, number(21), number(21),
      and(in(hand), owned_by(you))), discard(var(22))))
- card: Metathran Aerostat
  lines: 2
  key: 24d10cb6809b767d
  means:
  - activated(battlefield, mana(and(pips(x, 1), pips(u, 1))),
      offer(you,
        seq(choose(21, you, 1, 1, and(in(hand), card, type(creature), owned_by(you), stat(mana_value, eq, x))),
          put(var(21), under(you))),
        move(self, hand), nothing))
- card: Metzali, Tower of Triumph
  lines: 4
  key: 353adc84a7c3fe98
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(w, 1))), tap_symbol), seq(choose_random(41, you, 1,
      and(in(battlefield), type(creature), objects(this_turn(event(attacks, any, any, any))))), destroy(var(41))))
- card: Miasma Demon
  lines: 2
  key: fa2a6a215f6c5ca8
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(21, you, 0, unlimited, and(in(hand),
      owned_by(you))), discard(var(21)), let(x, count(var(21))), if(compare(x, ge, 1), reflexive(targeting(1, 0, x,
      and(in(battlefield), type(creature)), apply(target(1), pump(-2, -2), end_of_turn))), nothing)))
- card: Midnight Crusader Shuttle
  lines: 1
  key: 9291af46da4b1614
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(remember(11, defending_player),
      villainous_choice(var(11), and( option(1, seq(choose(12, var(11), 1, 1, and(in(battlefield), type(creature),
      controlled_by(var(11)))), sacrifice(var(12)))), option(2, seq(choose(13, you, 1, 1, and(in(battlefield),
      type(creature), controlled_by(var(11)))), apply(var(13), control(you), end_of_turn), remember(14, and(var(13),
      controlled_by(you))), tap(var(14)), make_attacking(var(14), var(11))))))))
- card: Might Makes Right
  lines: 1
  key: b78a827a039fa023
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), intervening(none(except(and(in(battlefield),
      type(creature), stat(power, eq, greatest(power, and(in(battlefield), type(creature))))), controlled_by(you))),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))), seq(apply(target(1),
      control(you), end_of_turn), untap(target(1)), apply(target(1), gain(keyword(haste)), end_of_turn)))))
- card: Mimeofacture
  lines: 2
  key: 607ef6b8537d1063
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), controlled_by(opponents(you))),
        seq(search(21, you, 0, 1, and(in(library), owned_by(controller(target(1))), shares(name, target(1)))),
          put(var(21), under(you)), shuffle(controller(target(1))))))
- card: Mimic Vat
  lines: 1
  key: 8edd197d55af8f9b
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(non(token), type(creature)), any, any), offer(you,
      move(var(object), exile), move(except(and(in(exile), linked(exiled)), objects(this_way(event(exiled, any, any,
      any)))), graveyard), nothing))
- card: Mind Bomb
  lines: 1
  key: 46d28e64a2615b35
  means:
  - spell(
      seq(choose(11, players, 0, 3, and(in(hand), owned_by(var(chooser)))), discard(var(11)),
        together(
          for_each(12, players,
            damage(self, var(12), minus(3, count(objects(this_way(event(discarded, any, var(12), any))))))))))
- card: Mind Extraction
  lines: 2
  key: a62c7c2811981673
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(reveal(and(in(hand), owned_by(target(1)))),
          discard(and(in(hand), owned_by(target(1)), shares(colour, var(11)))))))
- card: Mind Grind
  lines: 1
  key: afee2c6aafd1b960
  means:
  - spell(
      seq(
        for_each(11, opponents(you),
          seq(dig(12, var(11), x, type(land)), reveal(var(12)), collect("shown", var(12)))),
        move(var("shown"), graveyard)))
  - additional_cost(least_x(1))
- card: Mind Roots
  lines: 1
  key: b8f0ed6bc07cd234
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose(11, target(1), 2, 2, and(in(hand), owned_by(target(1)))), discard(var(11)),
          choose(12, you, 0, 1, and(type(land), objects(this_way(event(discarded, any, any, any))))),
          put(var(12), and(tapped, under(you))))))
- card: Mindblade Render
  lines: 1
  key: 9a55efb583accbe8
  means:
  - triggered(battlefield, batch(event(damage(combat), subtype(creature, "Warrior"), any, opponents(you))),
      seq(draw(you, 1), lose_life(you, 1)))
- card: Minthara, Merciless Soul
  lines: 1
  key: 012599de2d113e4b
  means:
  - keyword(ward(mana(sum(counters("experience"), controller(self)), pips(generic, 1))))
- card: Mirage Phalanx
  lines: 2
  key: a4117367248dff31
  means:
  - continuous(battlefield, and(or(self, paired_with(self)), paired), gain(triggered(battlefield,
      event(begins(begin_combat), any, you, any), seq(create(you, 1, copy_of(self, and(gain(keyword(haste)),
      lose(keyword(soulbond)))), nothing), remember(21, objects(this_way(event(created, any, any, any)))),
      install(triggered(anywhere, event(begins(end_combat), any, any, any), move(var(21), exile)), once(forever))))))
- card: "Mirko Vosk, Mind Drinker"
  lines: 2
  key: ef4962437a6215e2
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(dig(21, var(other), 4, type(land)),
      reveal(var(21)), move(var(21), graveyard)))
- card: Mirkwood Trapper
  lines: 2
  key: f803928b04cdcc1a
  means:
  - triggered(battlefield, batch_by(player, event(attacks, any, players, any)), intervening(none(and(in(battlefield),
      attacking(you), controlled_by(var(player)))), seq(choose(21, var(player), 1, 1, and(in(battlefield),
      type(creature), attacking)), apply(var(21), pump(2, 0), end_of_turn))))
- card: Mirror Box
  lines: 3
  key: 5637b98ff4ea1521
  means:
  - continuous(battlefield, and(in(battlefield), non(token), type(creature), controlled_by(you)),
      pump(for_affected(count(except(and(in(battlefield), type(creature), controlled_by(you), shares(name, affected)),
      affected))), for_affected(count(except(and(in(battlefield), type(creature), controlled_by(you), shares(name,
      affected)), affected)))))
- card: Mirror Golem
  lines: 2
  key: bcbfa443a73de13a
  means:
  - keyword(protection(shares(type, and(in(exile), linked(exiled)))))
- card: Mirror March
  lines: 1
  key: 32c79e084e211d38
  means:
  - triggered(battlefield, event(enters, and(non(token), type(creature), controlled_by(you)), any, any),
      seq(streak(flip(seq(let(11, plus(number(11), 1)), again), nothing)), create(you, number(11),
      copy_of(var(object), nothing), nothing), remember(12, objects(this_way(event(created, any, any, any)))),
      apply(var(12), gain(keyword(haste)), forever), if(exists(var(12)), install(triggered(anywhere,
      event(begins(end), any, any, any), move(var(12), exile)), once(forever)), nothing)))
- card: Mirror of Fate
  lines: 1
  key: 667e84f6f6cf7dd4
  means:
  - activated(battlefield, and(tap_symbol, sacrifice(self)),
      seq(choose(11, you, 0, 7, and(in(exile), card, non(face_down), owned_by(you))),
        move(and(in(library), owned_by(you)), exile), move(var(11), library_top)))
- card: Mirror of Life Trapping
  lines: 1
  key: 46739c2b78297123
  means:
  - triggered(battlefield, event(enters, type(creature), any, any), intervening(exists(and(var(object), was_cast)),
      seq(remember(11, and(and(in(exile), linked(exiled)), card, permanent_type)), move(var(object), exile),
      put(var(11), under_owner))))
- card: Mirror Shield
  lines: 1
  key: 8b73d3bb3be4dfec
  means:
  - continuous(battlefield, host, and(pump(0, 2), gain(keyword(hexproof)), gain(triggered(battlefield,
      event(blocks_creature, and(type(creature), keyword(deathtouch)), any, self), destroy(var(object)))),
      gain(triggered(battlefield, event(blocks_creature, self, any, and(type(creature), keyword(deathtouch))),
      destroy(var(other))))))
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
- card: Misfortune Teller
  lines: 2
  key: 931a12d8447b575b
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(damage(combat), self, any, players)),
      targeting(1, 1, 1, and(in(graveyard), card), seq(move(target(1), exile), if(exists(and(target(1),
      type(creature))), create(you, 1, token(and(name("Rogue Token"), colour(b), subtype(creature, "Rogue"),
      type(creature), power(2), toughness(2))), nothing), nothing), if(exists(and(target(1), type(land))), create(you,
      1, predefined("Treasure"), nothing), nothing), if(none(and(target(1), or(type(creature), type(land)))),
      gain_life(you, 3), nothing))))
- card: Mishra, Claimed by Gix
  lines: 1
  key: 3d23d7d4479edc9b
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)),
      seq(let(x, count(and(in(battlefield), type(creature), attacking))), lose_life(opponents(you), x),
      gain_life(you, x),
      if(both(exists(and(self, in(battlefield), attacking, owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), attacking, owned_by(you), controlled_by(you), type(creature), name("Phyrexian Dragon Engine")))),
      seq(choose(11, you, 1, 1,
          and(in(battlefield), attacking, owned_by(you), controlled_by(you), type(creature), name("Phyrexian Dragon Engine"))),
        move(or(self, var(11)), exile),
        meld(or(self, var(11)), "Phyrexian Dragon Engine", "Mishra, Lost to Phyrexia", and(tapped, attacking))), nothing)))
- card: Mishra, Eminent One
  lines: 1
  key: 3388b216253217d8
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      non(type(creature)), type(artifact), controlled_by(you)), seq(create(you, 1, copy_of(target(1),
      and(add(name("Mishra's Warform")), base_power(4), base_toughness(4), add(subtype(creature, "Construct")),
      add(type(artifact)), add(type(creature)))), nothing), remember(11, objects(this_way(event(created, any, any,
      any)))), apply(var(11), gain(keyword(haste)), end_of_turn), install(triggered(anywhere, event(begins(end), any,
      any, any), sacrifice(and(var(11), controlled_by(you)))), once(forever)))))
- card: Mist of Stagnation
  lines: 2
  key: 141c6e34f7ea3267
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(let(x, count(and(in(graveyard), card,
      owned_by(var(player))))), choose(21, var(player), x, x, in(battlefield)), untap(var(21))))
- card: Mistbind Clique
  lines: 4
  key: ed8c9818ede41576
  means:
  - triggered(battlefield, event(exiled, linked(exiled), any, any), targeting(1, 1, 1, players,
      tap(and(in(battlefield), type(land), controlled_by(target(1))))))
- card: Mistbreath Elder
  lines: 1
  key: 33e6b6a5d7d5db68
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(11, you, 1, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), self)), move(var(11), hand), if(exists(var(11)), put_counters(self,
      pt(1, 1), 1), may(you, move(self, hand)))))
- card: Mister Negative
  lines: 2
  key: ce91919fcf9db22b
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you), seq(may(you,
      exchange_life(you, target(1))), draw(you, total(this_way(event(life_lost, any, you, any)))))))
- card: Mistform Sliver
  lines: 1
  key: 7106b217674f83a8
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Sliver")), gain(activated(battlefield,
      mana(pips(generic, 1)), seq(choose_value(creature_type, you, any), apply(self, add_chosen(creature_type),
      end_of_turn)))))
- card: Mitotic Manipulation
  lines: 1
  key: 4347c597c9755beb
  means:
  - spell(
      seq(top(11, you, 7), reveal(var(11)), choose(12, you, 0, 1, and(var(11), shares(name, in(battlefield)))),
        put(var(12), under(you)), arranged_by(you, move(and(var(11), in(library)), library_bottom))))
- card: Mizzix's Mastery
  lines: 1
  key: 2f7c9a93897917db
  means:
  - spell(targeting(1, 1, 1, and(in(graveyard), card, owned_by(you), or(type(instant), type(sorcery))),
      seq(move(target(1), exile), copy_card(11, found_in(exile, target(1))), may(you, cast_each_now(you, var(11),
      unpaid)), move(self, exile))))
- card: Mnemonic Betrayal
  lines: 1 2
  key: 387387caef95ede7
  means:
  - spell(seq(remember(11, and(in(graveyard), owned_by(opponents(you)))), move(var(11), exile), apply(you,
      rule(may_cast(var(11), any_type_price)), end_of_turn), install(triggered(anywhere, event(begins(end), any, any,
      any), intervening(exists(found_in(exile, var(11))), move(found_in(exile, var(11)), graveyard))), once(forever)),
      move(self, exile)))
- card: Mnemonic Deluge
  lines: 1
  key: c021849b56010dc2
  means:
  - spell(targeting(1, 1, 1, and(in(graveyard), card, or(type(instant), type(sorcery))), seq(move(target(1), exile),
      copy_card(11, target(1)), copy_card(12, target(1)), copy_card(13, target(1)), may(you, cast_each_now(you,
      or(var(11), var(12), var(13)), unpaid)), move(self, exile))))
- card: Mob Mentality
  lines: 3
  key: c50e02bf86296bff
  means:
  - triggered(battlefield, batch(event(attacks, non(subtype(creature, "Wall")), you, any)),
      intervening(as_it_triggers(none(and(in(battlefield), type(creature), controlled_by(you), non(subtype(creature,
      "Wall")), non(attacking)))), apply(host, pump(count(and(in(battlefield), type(creature), attacking)), 0),
      end_of_turn)))
- card: Mob Verdict
  lines: 1
  key: fd9673e6b95b01fe
  means:
  - spell(seq(vote_secretly(1, except(players, var(chooser))), for_each(11, opponents(you), repeat(votes(players,
      var(11)), damage(self, or(var(11), and(in(battlefield), type(creature), controlled_by(var(11)))), 2))),
      draw(you, votes(players, you))))
- card: Model of Unity
  lines: 1
  key: 5daa87576d66c85f
  means:
  - triggered(battlefield, event(voting_finished, any, any, any), for_each(11, or(you, and(opponents(you),
      voters(voted_for(you)))), may(var(11), scry(var(11), 2))))
- card: Mogg Assassin
  lines: 1
  key: 648da4f4ede3a072
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        aimed_by(2, controller(target(1)),
          targeting(2, 1, 1, and(in(battlefield), type(creature)), flip(destroy(target(1)), destroy(target(2)))))))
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
- card: Moira and Teshar
  lines: 2
  key: 1605a75f13fe1e41
  means:
  - triggered(battlefield, event(cast, or(type(artifact), supertype(legendary), subtype(enchantment, "Saga")), you,
      any), targeting(1, 1, 1, and(in(graveyard), card, non(type(land)), permanent_type, owned_by(you)),
      seq(put(target(1), under(you)), apply(target(1), gain(keyword(haste)), forever), install(triggered(anywhere,
      event(begins(end), any, any, any), move(and(target(1), in(battlefield)), exile)), once(forever)),
      install(replacement(anywhere, event(moves(battlefield, anywhere), target(1), any, any), to_zone(exile)),
      forever))))
- card: Moku, Meandering Drummer
  lines: 1
  key: ad8ceac6c1062b4a
  means:
  - triggered(battlefield, event(cast, non(type(creature)), you, any), offer(you, mana(pips(generic, 1)),
      seq(apply(self, pump(2, 1), end_of_turn), apply(and(in(battlefield), type(creature), controlled_by(you)),
      gain(keyword(haste)), end_of_turn)), nothing))
- card: Molten Disaster
  lines: 2
  key: 2f8d93295e044f3f
  means:
  - continuous(stack, and(self, paid(kicker)), gain(keyword(split_second)))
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
- card: Molten Sentry
  lines: 1
  key: ac170042bbe66948
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(random_number(side, 2), if(compare(number(side),
      eq, 1), take_form(and(base_power(5), base_toughness(2), gain(keyword(haste)))), take_form(and(base_power(2),
      base_toughness(5), gain(keyword(defender))))))))
- card: Monastery Raid
  lines: 2
  key: 5e6b56e8148cec97
  means:
  - spell(seq(top(21, you, when(exists(and(self, paid(freerunning))), x, 2)), move(var(21), exile), apply(you,
      rule(may_play(var(21))), end_of_your_next_turn)))
- card: Monk Class
  lines: 6
  key: dad18b835db76c85
  means:
  - continuous(battlefield, provided(compare(class_level, ge, 3), self), gain(triggered(battlefield,
      event(begins(upkeep), any, you, any), seq(top(61, you, 1), move(var(61), exile),
      ongoing(provided(exists(this_turn(event(cast, any, you, any))), you), rule(may_cast(var(61))), forever)))))
- card: Monoxa, Midway Manager
  lines: 1
  key: a774789d78065a60
  means:
  - triggered(battlefield, of_size(ge, 3, event(rolled, any, you, any)), seq(apply(self, gain(keyword(first_strike)),
      end_of_turn), if(compare(number(amount), ge, 4), apply(self, gain(keyword(menace)), end_of_turn), nothing),
      if(compare(number(amount), ge, 5), apply(self, gain(keyword(lifelink)), end_of_turn), nothing)))
- card: Monstrous Emergence
  lines: 1
  key: 5cc0b201e5432ba1
  means:
  - additional_cost(seq(choose(11, you, 1, 1, and(type(creature), or(and(in(battlefield), controlled_by(you)),
      and(in(hand), owned_by(you))))), reveal(var(11))))
- card: Monstrous Emergence
  lines: 2
  key: 4db20e458a99075a
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), damage(self, target(1), sum(power, var(11)))))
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
- card: Moonhold
  lines: 1
  key: 4b5c5cf46fa4f856
  means:
  - spell(targeting(1, 1, 1, players, seq(if(compare(mana_spent(self, value(r)), ge, 1), apply(target(1),
      rule(cant_play_lands), end_of_turn), nothing), if(compare(mana_spent(self, value(w)), ge, 1), apply(target(1),
      rule(cant_cast(type(creature))), end_of_turn), nothing))))
- card: Moonlight Bargain
  lines: 1
  key: 021a64ed3f3c0486
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)),
        for_each(12, var(11), offer(you, pay_life(2), nothing, collect("lost", var(12)))),
        move(var("lost"), graveyard), move(except(var(11), var("lost")), hand)))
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
- card: Moonring Mirror
  lines: 2
  key: 644586c83608d5bf
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(remember(21, and(and(in(exile),
      linked(exiled)), owned_by(you))), move(and(in(hand), owned_by(you)), exile_face_down), move(var(21), hand))))
- card: Moorland Rescuer
  lines: 1
  key: c44a223cc64b0cb7
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(choose(11, you, 0, unlimited,
      and(except(and(in(graveyard), card, type(creature), owned_by(you)), self), jointly(total_at_most(power,
      sum(power, self))))), put(var(11), under(you)), move(self, exile)))
- card: Morality Shift
  lines: 1
  key: c275fb4da7fde57d
  means:
  - spell(
      seq(
        together(
          seq(move(and(in(library), owned_by(you)), graveyard),
            move(and(in(graveyard), owned_by(you), card), library_bottom_random))),
        shuffle(you)))
- card: Moraug, Fury of Akoum
  lines: 1
  key: fd287f62248978c6
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)),
      pump(for_affected(count(this_turn(event(attacks, affected, any, any)))), 0))
- card: Moraug, Fury of Akoum
  lines: 2
  key: f63184ad1b2ac18b
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any),
      intervening(both(exists(and(you, active_player)), either(during(main1), during(main2))),
      extra_combat(untap(and(in(battlefield), type(creature), controlled_by(you))))))
- card: Mordenkainen
  lines: 3
  key: 68da741bb387e35d
  means:
  - activated(battlefield, loyalty(-10),
      seq(remember(31, and(in(hand), owned_by(you))),
        together(seq(move(and(in(library), owned_by(you)), hand), move(var(31), library_bottom_random))),
        shuffle(you), emblem(you, ability(id(1, 1), continuous(battlefield, you, rule(no_hand_limit))))))
- card: Morgue Burst
  lines: 1
  key: 41c89f1b9be8edf1
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        targeting(2, 1, 1, any_target, seq(move(target(1), hand), damage(self, target(2), sum(power, target(1)))))))
- card: Moritte of the Frost
  lines: 2
  key: 7603785ca5e8c18e
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), controlled_by(you)),
      and(add(supertype(legendary)), add(supertype(snow)), if_copied(type(creature), gain(keyword(changeling)))),
      if(exists(and(var(object), type(creature))), put_counters(var(object), pt(1, 1), 2), nothing))))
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
- card: Mosswood Dreadknight
  lines: 2
  key: 3448a17914f6b8de
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(remember(21, found_in(graveyard,
      self)), apply(you, rule(may_cast(and(var(21), in(graveyard), subtype(spell, "Adventure")))),
      end_of_your_next_turn)))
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
- card: Mount Velus Manticore
  lines: 1
  key: 055db6f7d3d1d733
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), offer(you, seq(choose(11, you, 1, 1,
      and(in(hand), owned_by(you))), discard(var(11))), reflexive(targeting(1, 1, 1, any_target, damage(self,
      target(1), distinct(type, var(11))))), nothing))
- card: Mr. Foxglove
  lines: 2
  key: 107bc4dd50cc2705
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(draw(you, minus(sum(hand_size, defending_player),
      sum(hand_size, you))), if(none(this_way(event(drawn, any, any, any))), may(you, seq(choose(21, you, 1, 1,
      and(in(hand), card, type(creature), owned_by(you))), put(var(21), under(you)))), nothing)))
- card: Mr. House, President and CEO
  lines: 1
  key: 9ec53cc462bd6ddb
  means:
  - triggered(battlefield, of_size(ge, 4, event(rolled, any, you, any)), together(seq(create(you, 1,
      token(and(name("Robot Token"), subtype(creature, "Robot"), type(artifact), type(creature), power(3),
      toughness(3))), nothing), create(you, when(compare(number(amount), ge, 6), 1, 0), predefined("Treasure"),
      nothing))))
- card: Mr. House, President and CEO
  lines: 2
  key: b118a55998159221
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol), roll_many(plus(1, mana_spent_from(this_activation,
      subtype(artifact, "Treasure"))), 6))
- card: Ms. Marvel, Kamala Khan
  lines: 3
  key: 94b38329d73301a2
  means:
  - triggered(battlefield, event(cast, targets(and(in(battlefield), type(creature), controlled_by(you))), you, any),
      seq(draw(you, 1), apply(self, gain(continuous(battlefield, self, base_power(count(and(in(hand),
      owned_by(you)))))), end_of_turn)))
- card: Muck Drubb
  lines: 2
  key: 381b246a4d6d520b
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(spell,
      targets_only(and(in(battlefield), type(creature)))), change_target_to(target(1), self)))
- card: Mudslide
  lines: 2
  key: d78914606f2617ba
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose(21, var(player), 0, unlimited,
      and(in(battlefield), type(creature), tapped, non(keyword(flying)), controlled_by(var(player)))),
      offer(var(player), mana(count(var(21)), pips(generic, 2)), untap(var(21)), nothing)))
- card: "Muldrotha, the Gravetide"
  lines: 1
  key: 480475dae84b53f4
  means:
  - continuous(battlefield, and(you, active_player), and(rule(may_play_once(and(in(graveyard), owned_by(you),
      type(land)), normal_price)), rule(may_play_once(and(in(graveyard), owned_by(you), non(type(land)),
      type(artifact)), normal_price)), rule(may_play_once(and(in(graveyard), owned_by(you), non(type(land)),
      type(creature)), normal_price)), rule(may_play_once(and(in(graveyard), owned_by(you), non(type(land)),
      type(enchantment)), normal_price)), rule(may_play_once(and(in(graveyard), owned_by(you), non(type(land)),
      type(planeswalker)), normal_price)), rule(may_play_once(and(in(graveyard), owned_by(you), non(type(land)),
      type(battle)), normal_price))))
- card: Multani's Presence
  lines: 1
  key: b85d716885577a78
  means:
  - triggered(battlefield, event(countered, objects(this_turn(event(cast, any, you, any))), any, any), draw(you, 1))
- card: Multiclass Baldric
  lines: 1
  key: e6309a2447321cbf
  means:
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Cleric"), controlled_by(you))),
      host), gain(keyword(lifelink)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Rogue"), controlled_by(you))),
      host), gain(keyword(deathtouch)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Warrior"), controlled_by(you))),
      host), gain(keyword(haste)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Wizard"), controlled_by(you))),
      host), gain(keyword(flying)))
- card: Multiple Choice
  lines: 1 2 3 4
  key: e6e66787a59debdd
  means:
  - spell(
      seq(if(either(compare(x, eq, 1), compare(x, ge, 4)), seq(scry(you, 1), draw(you, 1)), nothing),
        if(either(compare(x, eq, 2), compare(x, ge, 4)),
          seq(choose(11, you, 0, 1, players),
            choose(12, var(11), 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
            move(var(12), hand)),
          nothing),
        if(compare(x, ge, 3),
          create(you, 1,
            token(
              and(name("Elemental Token"), colour(u), colour(r), subtype(creature, "Elemental"), type(creature),
                power(4), toughness(4))),
            nothing),
          nothing)))
- card: Muse Vortex
  lines: 1
  key: 8a5f05f31e3c03dd
  means:
  - spell(seq(top(11, you, x), move(var(11), exile), may(you, cast_now(you, var(11), with_rider(unpaid,
      must_be(var(spell), and(or(type(instant), type(sorcery)), stat(mana_value, le, x)))))), move(and(found_in(exile,
      var(11)), or(type(instant), type(sorcery))), hand), move(found_in(exile, var(11)), library_bottom_random)))
- card: Mutable Explorer
  lines: 2
  key: f10bcd1106d5bc3a
  means:
  - triggered(battlefield, event(enters, self, any, any), create(you, 1, token(and(name("Mutavault"), type(land),
      ability(id(1, 1), activated(battlefield, tap_symbol, add(you, fixed(pips(c, 1)), free))), ability(id(2, 1),
      activated(battlefield, mana(pips(generic, 1)), apply(self, and(base_power(2), base_toughness(2),
      add(type(creature)), add(every_creature_type)), end_of_turn))))), tapped))
- card: Mutalith Vortex Beast
  lines: 2
  key: 0f6ab1d204872ae3
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(21, opponents(you), flip(collect("won",
      var(21)), collect("lost", var(21)))), draw(you, count(var("won"))), damage(self, var("lost"), 3)))
- card: Mutated Cultist
  lines: 2
  key: 06ba78bfce151338
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 0, 1, or(in(battlefield), opponents(you)),
      seq(remove_counters(target(1), any, all), let(x, total(this_way(event(counters_removed(any), any, any, any)))),
      apply(you, rule(next_spell(any, change_cost(var(spell), less(x)))), end_of_turn))))
- card: Mutational Advantage
  lines: 1
  key: 73148c150e36953f
  means:
  - spell(
      seq(remember(11, and(in(battlefield), controlled_by(you), with_counter(any))),
        apply(var(11), and(gain(keyword(hexproof)), gain(keyword(indestructible))), end_of_turn),
        install(replacement(anywhere, event(damage(any), any, any, var(11)), prevent(all)), end_of_turn),
        proliferate))
- card: Myr Battlesphere
  lines: 2
  key: 6ddcd7c9a1783dc8
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 0, unlimited, and(in(battlefield),
      non(tapped), subtype(creature, "Myr"), controlled_by(you))), let(x, count(var(21))), tap(var(21)), apply(self,
      pump(x, 0), end_of_turn), damage(self, and(attacked_by(self), or(players, type(planeswalker))), x)))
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
- card: Myriad Landscape
  lines: 3
  key: e993bdc8251ea6d2
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, sacrifice(self)),
      seq(search(31, you, 0, 2, and(in(library), supertype(basic), type(land), owned_by(you))),
        require(either(compare(count(var(31)), le, 1), compare(most_sharing(basic_land_type, var(31)), eq, 2))),
        put(var(31), and(tapped, under(you))), shuffle(you)))
- card: Myrkul, Lord of Bones
  lines: 2
  key: 329b3bfcea75d06d
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(and(non(token), type(creature),
      controlled_by(you)), self), any, any), offer(you, move(found_in(graveyard, var(object)), exile), create(you, 1,
      copy_of(found_in(exile, var(object)), and(clear(type), add(type(enchantment)))), nothing), nothing))
- card: Mysterio, Master of Illusion
  lines: 1
  key: 5435dfd4e63ab7ea
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(create(you, count(and(in(battlefield), non(token),
      subtype(creature, "Villain"), controlled_by(you))), token(and(name("Illusion Villain Token"), colour(u),
      subtype(creature, "Illusion"), subtype(creature, "Villain"), type(creature), power(3), toughness(3))), nothing),
      remember(11, objects(this_way(event(created, any, any, any)))), install(triggered(anywhere,
      event(moves(battlefield, anywhere), self, any, any), move(var(11), exile)), once(forever))))
- card: Mysterious Limousine
  lines: 1
  key: 2ecb86e1ec2fb874
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 0, 1,
      except(and(in(battlefield), type(creature)), self), seq(remember(11, and(in(exile), linked(exiled))),
      exile_until_leaves(target(1)), if(exists(objects(this_way(event(exiled, any, any, any)))), put(var(11),
      under_owner), nothing))))
- card: Mysterious Stranger
  lines: 2
  key: 20171f641b716165
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(players),
      one_from_each(and(in(graveyard), card, or(type(instant), type(sorcery)))), seq(move(target(1), exile),
      if(compare(count(objects(this_way(event(exiled, any, any, any)))), ge, 2), seq(choose_random(21, you, 1,
      objects(this_way(event(exiled, any, any, any)))), copy_card(22, var(21)), may(you, cast_now(you, var(22),
      unpaid))), nothing))))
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
- card: Myth Unbound
  lines: 1
  key: 8bcdf260ab41b468
  means:
  - continuous(battlefield, you, rule(spell_cost(and(commander, owned_by(you)), less(minus(sum(times_cast,
      var(priced)), count(and(var(priced), casting_from(command))))))))
- card: Myth Unbound
  lines: 2
  key: 8a207535688db70e
  means:
  - triggered(battlefield, event(moves(anywhere, command), and(commander, owned_by(you)), any, any), draw(you, 1))
- card: Mythos of Snapdax
  lines: 1
  key: a274584a1cd79f64
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(
            remember(16,
              or(
                provided(
                  both(compare(mana_spent(self, value(b)), ge, 1), compare(mana_spent(self, value(r)), ge, 1)),
                  you),
                provided(
                  either(compare(mana_spent(self, value(b)), eq, 0), compare(mana_spent(self, value(r)), eq, 0)),
                  var(11)))),
            choose(12, var(16), 1, 1, and(in(battlefield), non(type(land)), type(artifact), controlled_by(var(11)))),
            choose(13, var(16), 1, 1, and(in(battlefield), type(creature), non(type(land)), controlled_by(var(11)))),
            choose(14, var(16), 1, 1,
              and(in(battlefield), non(type(land)), type(enchantment), controlled_by(var(11)))),
            choose(15, var(16), 1, 1,
              and(in(battlefield), non(type(land)), type(planeswalker), controlled_by(var(11)))),
            collect("kept", or(var(12), var(13), var(14), var(15))))),
        sacrifice(except(and(in(battlefield), non(type(land))), var("kept")))))
