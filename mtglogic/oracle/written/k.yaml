- card: Ka-Zar of the Savage Land
  lines: 3
  key: f214c01aeadef93a
  means:
  - triggered(battlefield, event(enters, self, any, any), create(you, 1, token(and(name("Zabu"), colour(g),
      subtype(creature, "Cat"), type(creature), power(2), toughness(2), supertype(legendary), ability(id(1, 1),
      triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), put_counters(self, pt(1,
      1), 1))))), nothing))
- card: Kaalia, Zenith Seeker
  lines: 2
  key: dfc8c173a12085a0
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(21, you, 6), reveal(var(21)), choose(22, you, 0, 1,
      and(var(21), subtype(creature, "Angel"))), choose(23, you, 0, 1, except(and(var(21),
      subtype(creature, "Demon")), var(22))), choose(24, you, 0, 1, except(and(var(21), subtype(creature, "Dragon")),
      or(var(22), var(23)))), reveal(or(var(22), var(23), var(24))), move(or(var(22), var(23), var(24)), hand),
      move(except(var(21), or(var(22), var(23), var(24))), library_bottom_random)))
- card: Kadena's Silencer
  lines: 1
  key: fc44a6d9ce8c335f
  means:
  - triggered(battlefield, event(turned_face_up, self, any, any), counter(and(or(stacked(activated),
      stacked(triggered)), controlled_by(opponents(you)))))
- card: Kaervek's Torch
  lines: 1
  key: fe3de8080940710a
  means:
  - continuous(stack, players, rule(spell_cost(targets(self), more(2))))
- card: "Kagha, Shadow Archdruid"
  lines: 2
  key: 2a4288ca72f0cd81
  means:
  - continuous(battlefield, and(you, active_player), rule(may_play_once(and(in(graveyard), owned_by(you),
      arrived_from(library), permanent_type), normal_price)))
- card: Kaima, the Fractured Calm
  lines: 1
  key: cc91c36b8f1dbe51
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(remember(11, and(in(battlefield), type(creature),
      controlled_by(opponents(you)), bearing(and(in(battlefield), subtype(enchantment, "Aura"),
      controlled_by(you))))), goad(you, var(11)), put_counters(self, pt(1, 1), count(var(11)))))
- card: "Kain, Traitorous Dragoon"
  lines: 2
  key: 7472ffaa84da1aac
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), if(exists(and(self, in(battlefield), except(any,
      controlled_by(var(other))))), seq(apply(self, control(var(other)), forever), draw(you, number(amount)),
      create(you, number(amount), predefined("Treasure"), tapped), lose_life(you, number(amount))), nothing))
- card: Kaito, Dancing Shadow
  lines: 1
  key: ba52989e8eea78e6
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(type(creature), controlled_by(you)), any,
      players)), offer(you, seq(choose(11, you, 1, 1, and(var(object), in(battlefield))), move(var(11), hand)),
      apply(self, rule(loyalty_uses(2)), end_of_turn), nothing))
- card: Kalain, Reclusive Painter
  lines: 2
  key: f9a4ef8ba977ad1b
  means:
  - replacement(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
      as(put_counters(var(object), pt(1, 1), mana_spent_from(var(object), subtype(artifact, "Treasure")))))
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
- card: Kamahl's Druidic Vow
  lines: 2
  key: 5fad518c5d5994ae
  means:
  - spell(
      seq(top(21, you, x), reveal(var(21)),
        choose(22, you, 0, unlimited,
          and(var(21), or(type(land), and(supertype(legendary), permanent_type)), stat(mana_value, le, x))),
        put(var(22), under(you)), move(and(var(21), in(library)), graveyard)))
- card: Kamahl's Summons
  lines: 1
  key: 52a645426e076e2b
  means:
  - spell(
      seq(choose(11, players, 0, unlimited, and(in(hand), owned_by(var(chooser)), type(creature))),
        reveal(var(11)),
        together(
          for_each(12, players,
            create(var(12), count(and(var(11), owned_by(var(12)))),
              token(
                and(name("Bear Token"), colour(g), subtype(creature, "Bear"), type(creature), power(2),
                  toughness(2))),
              nothing)))))
- card: Kami of Jealous Thirst
  lines: 2
  key: fea27f3b37919df2
  means:
  - activated(battlefield, and(mana(when(compare(count(this_turn(event(drawn, any, you, any))), ge, 3), 0, 1),
      and(pips(generic, 4), pips(b, 1))), per_turn(1)), seq(lose_life(opponents(you), 2), gain_life(you, 2)))
- card: "Kamiz, Obscura Oculus"
  lines: 1
  key: 5caf77f11a6ac0d0
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), targeting(1, 1, 1, and(in(battlefield),
      type(creature), attacking), seq(apply(target(1), rule(cant_be_blocked), end_of_turn), connive(target(1), 1),
      choose(11, you, 1, 1, except(and(in(battlefield), type(creature), attacking, stat(power, lt, sum(power,
      target(1)))), target(1))), apply(var(11), gain(keyword(double_strike)), end_of_turn))))
- card: Kang Dynasty
  lines: 2
  key: ef19df9bc60ba848
  means:
  - triggered(battlefield, chapter(1), targeting(1, 0, count(opponents(you)), and(in(battlefield), type(creature),
      controlled_by(opponents(you))), target_set(1, one_per_controller, seq(tap(target(1)), goad(you, target(1)),
      install(triggered(anywhere, event(damage(combat), target(1), any, players), draw(you, 1)), your_next_turn)))))
  - triggered(battlefield, chapter(2), targeting(1, 0, count(opponents(you)), and(in(battlefield), type(creature),
      controlled_by(opponents(you))), target_set(1, one_per_controller, seq(tap(target(1)), goad(you, target(1)),
      install(triggered(anywhere, event(damage(combat), target(1), any, players), draw(you, 1)), your_next_turn)))))
- card: Karai, Future of the Foot
  lines: 2
  key: 0fee5cd3963e17b0
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, and(and(in(graveyard), card,
      owned_by(you)), type(creature)), if(exists(and(self, paid(sneak), arrived_from(stack))), put(target(1),
      under(you)), move(target(1), hand))))
- card: Karametra's Blessing
  lines: 1
  key: 4f81519bc3d105d9
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), pump(2, 2), end_of_turn),
          apply(and(target(1), or(type(enchantment), bearing(and(in(battlefield), subtype(enchantment, "Aura"))))),
            and(gain(keyword(hexproof)), gain(keyword(indestructible))), end_of_turn))))
- card: "Karazikar, the Eye Tyrant"
  lines: 2
  key: 5c11c18418b20b86
  means:
  - triggered(battlefield, batch_by(pair, event(attacks, any, opponents(you), opponents(you))), seq(draw(or(you,
      var(player)), 1), lose_life(or(you, var(player)), 1)))
- card: "Kari Zev, Skyship Raider"
  lines: 2
  key: d76310a5498b9fbf
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, 1, token(and(name("Ragavan"),
      supertype(legendary), colour(r), subtype(creature, "Monkey"), type(creature), power(2), toughness(1))),
      and(tapped, attacking)), remember(21, objects(this_way(event(created, any, any, any)))),
      install(triggered(anywhere, event(begins(end_combat), any, any, any), move(var(21), exile)), once(forever))))
- card: Karmic Justice
  lines: 1
  key: b0551aae706b9de0
  means:
  - triggered(battlefield, event(caused(destroyed), and(non(type(creature)), controlled_by(you)), any,
      controlled_by(opponents(you))), targeting(1, 1, 1, and(in(battlefield), controlled_by(controller(var(other)))),
      may(you, destroy(target(1)))))
- card: Karn, Living Legacy
  lines: 2
  key: a84ee5b3f7729e16
  means:
  - activated(battlefield, loyalty(-1),
      offer_x(you, mana(pips(x, 1)),
        seq(top(21, you, x), choose(22, you, 1, 1, var(21)), move(var(22), hand),
          move(except(var(21), var(22)), library_bottom_random)),
        nothing))
- card: Karn, the Great Creator
  lines: 3
  key: e8b8108e1a8933d0
  means:
  - activated(battlefield, loyalty(-2), seq(choose(31, you, 0, 1, and(or(in(outside), in(exile)), card,
      type(artifact), owned_by(you))), reveal(var(31)), move(var(31), hand)))
- card: Karplusan Minotaur
  lines: 1
  key: 1b5bce042d3ba2de
  means:
  - keyword(cumulative_upkeep(flip(nothing, nothing)))
- card: Kasmina, Enigma Sage
  lines: 1
  key: e6bf0d201e89930e
  means:
  - continuous(battlefield, except(and(in(battlefield), type(planeswalker), controlled_by(you)), self),
      gain_loyalty(self))
- card: Kassandra, Eagle Bearer
  lines: 2
  key: aa46410647cf42ac
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(21, you, 0, 1, and(or(in(graveyard), in(hand),
      in(library)), card, name("The Spear of Leonidas"), owned_by(you))), if(none(var(21)), choose(22, you, 1, 1,
      and(and(in(graveyard), card, owned_by(you)), name("The Spear of Leonidas"))), nothing), put(or(var(21),
      var(22)), under(you)), shuffle(you)))
- card: Katara's Reversal
  lines: 1 2
  key: 3193d60765b2c534
  means:
  - spell(
      targeting(1, 0, 4, or(spell, stacked(activated), stacked(triggered)),
        targeting(2, 0, 4, and(in(battlefield), or(type(artifact), type(creature))),
          seq(counter(target(1)), untap(target(2))))))
- card: Kathril, Aspect Warper
  lines: 1
  key: 68847f6a2fa84456
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), flying), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), first_strike), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), double_strike), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), deathtouch), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), hexproof), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), indestructible), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), lifelink), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), menace), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), reach), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), trample), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), for_each(11, keyword_kinds(and(in(graveyard), card,
      type(creature), owned_by(you)), vigilance), seq(choose(12, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), put_kinds(var(12), var(11)))), put_counters(self, pt(1, 1),
      total(this_way(event(counters_put(any), any, any, any))))))
- card: "Kaust, Eyes of the Glade"
  lines: 1
  key: 6e49d91c7c00a774
  means:
  - triggered(battlefield, event(damage(combat), and(type(creature), controlled_by(you),
      objects(this_turn(event(turned_face_up, any, any, any)))), any, players), draw(you, 1))
- card: Kav Landseeker
  lines: 2
  key: 7a6e67a91a68382a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(create(you, 1, predefined("Lander"), nothing),
      remember(21, objects(this_way(event(created, any, any, any)))), during_next_turn(you,
      install(triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(21), controlled_by(you)))),
      once(end_of_turn)))))
- card: Kaya the Inexorable
  lines: 3
  key: 2de6c5e460dfa5c3
  means:
  - activated(battlefield, loyalty(-7), emblem(you, ability(id(1, 1), triggered(command, event(begins(upkeep), any,
      you, any), may(you, cast_now(you, and(or(in(hand), in(graveyard), in(exile)), card, owned_by(you)),
      with_rider(unpaid, must_be(var(spell), supertype(legendary)))))))))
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
- card: Keen Duelist
  lines: 1
  key: fe1783d2312370a4
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      seq(top(11, you, 1), top(12, target(1), 1), reveal(or(var(11), var(12))), together(seq(lose_life(you,
      sum(mana_value, var(12))), lose_life(target(1), sum(mana_value, var(11))))), move(or(var(11), var(12)), hand))))
- card: Keen-Eyed Curator
  lines: 1
  key: bedcc88b4c02efb4
  means:
  - continuous(battlefield, provided(compare(distinct(type, and(in(exile), linked(exiled))), ge, 4), self),
      and(pump(4, 4), gain(keyword(trample))))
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
- card: Kefka, Dancing Mad
  lines: 2
  key: c79e132e46c71e24
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(choose_random(21, opponents(you), 1,
      and(in(graveyard), card, owned_by(var(chooser)))), move(var(21), exile), cast_each_now(you, var(21), unpaid),
      for_each(22, opponents(you), lose_life(var(22), sum(mana_value, and(found_in(stack, var(21)),
      owned_by(var(22))))))))
- card: Keldon Firebombers
  lines: 1
  key: 16201d3ddb2298dc
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(11, players, 3, 3, and(in(battlefield),
      type(land), controlled_by(var(chooser)))), sacrifice(except(and(in(battlefield), type(land)), var(11)))))
- card: Keldon Twilight
  lines: 1
  key: 6a35dc9c93791216
  means:
  - triggered(battlefield, event(begins(end), any, players, any), intervening(none(this_turn(event(attacks, any, any,
      any))), seq(choose(11, var(player), 1, 1, and(and(in(battlefield), type(creature)), controlled_by(var(player)),
      long_held)), sacrifice(var(11)))))
- card: Kellan, Planar Trailblazer
  lines: 1
  key: ff63cf236b55121d
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(r, 1))), if(exists(and(self, subtype(creature, "Scout"))),
      apply(self, and(clear(subtype(creature)), add(subtype(creature, "Human")), add(subtype(creature, "Faerie")),
      add(subtype(creature, "Detective")), gain(triggered(battlefield, event(damage(combat), self, any, players),
      seq(top(11, you, 1), move(var(11), exile), apply(you, rule(may_play(var(11))), end_of_turn))))), forever),
      nothing))
- card: "Kellan, the Kid"
  lines: 2
  key: d58cddf266963e69
  means:
  - triggered(battlefield, event(cast, except(any, and(paid(cast_from(hand)), owned_by(you))), you, any), offer(you,
      cast_now(you, and(in(hand), owned_by(you), permanent_type, stat(mana_value, le, sum(mana_value, var(object)))),
      unpaid), nothing, may(you, seq(choose(21, you, 1, 1, and(in(hand), card, type(land), owned_by(you))),
      put(var(21), under(you))))))
- card: "Kentaro, the Smiling Cat"
  lines: 2
  key: 4045b527deebfd65
  means:
  - continuous(battlefield, you, rule(other_price(subtype(creature, "Samurai"), instead_pay(mana(sum(mana_value,
      self), pips(generic, 1))))))
- card: Keranos, God of Storms
  lines: 3
  key: 0c5d5b15c22d2e9b
  means:
  - triggered(battlefield, event(drawn, type(land), provided(both(exists(and(you, active_player)),
      compare(count(this_turn(event(drawn, any, you, any))), eq, 1)), you), any), draw(you, 1))
  - triggered(battlefield, event(drawn, non(type(land)), provided(both(exists(and(you, active_player)),
      compare(count(this_turn(event(drawn, any, you, any))), eq, 1)), you), any), targeting(1, 1, 1, any_target,
      damage(self, target(1), 3)))
- card: "Kestia, the Cultivator"
  lines: 3
  key: d50df56faa108d2d
  means:
  - triggered(battlefield, event(attacks, and(type(creature), controlled_by(you), or(bearing(and(in(battlefield),
      subtype(enchantment, "Aura"))), type(enchantment))), any, any), draw(you, 1))
- card: Kethek, Crucible Goliath
  lines: 1
  key: 411dbcf44b3079a0
  means:
  - triggered(battlefield, event(begins(end), any, you, any), offer(you, seq(choose(11, you, 1, 1,
      except(and(in(battlefield), type(creature), controlled_by(you)), self)), sacrifice(var(11))), seq(dig(12, you,
      1, and(type(creature), non(supertype(legendary)), stat(mana_value, lt, sum(mana_value, var(11))))),
      reveal(var(12)), remember(13, and(var(12), type(creature), non(supertype(legendary)), stat(mana_value, lt,
      sum(mana_value, var(11))))), put(var(13), under(you)), move(except(var(12), var(13)), library_bottom_random)),
      nothing))
- card: "Kethis, the Hidden Hand"
  lines: 2
  key: 4bc750a21f5064b1
  means:
  - activated(battlefield, seq(choose(21, you, 2, 2, and(in(graveyard), card, owned_by(you), supertype(legendary))),
      move(var(21), exile)), apply(and(in(graveyard), card, owned_by(you), supertype(legendary)),
      gain(continuous(graveyard, you, rule(may_play(and(self, in(graveyard)))))), end_of_turn))
- card: Kheru Lich Lord
  lines: 1
  key: fee04a95671129f6
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, mana(and(pips(generic, 2), pips(b, 1))),
      seq(choose_random(11, you, 1, and(and(in(graveyard), card, owned_by(you)), type(creature))), put(var(11),
      under(you)), remember(12, found_in(battlefield, var(11))), apply(var(12), and(gain(keyword(flying)),
      gain(keyword(trample)), gain(keyword(haste))), forever), install(triggered(anywhere, event(begins(end), any,
      you, any), move(var(12), exile)), once(forever)), install(replacement(anywhere, event(moves(battlefield,
      anywhere), var(12), any, any), to_zone(exile)), while(exists(and(var(12), in(battlefield)))))), nothing))
- card: Khorvath's Fury
  lines: 1
  key: 3b097969c7702a23
  means:
  - spell(
      seq(choose(11, you, 0, unlimited, players), discard(and(in(hand), owned_by(var(11)))),
        for_each(12, var(11), draw(var(12), plus(1, count(objects(this_way(event(discarded, any, var(12), any))))))),
        together(for_each(13, except(players, var(11)), damage(self, var(13), sum(hand_size, var(13)))))))
- card: Killer Instinct
  lines: 1
  key: 517fc7d4059694d8
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), type(creature))), seq(put(var(11), under(you)), apply(var(11), gain(keyword(haste)),
      end_of_turn), install(triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(11),
      controlled_by(you)))), once(forever))), nothing)))
- card: Kimahri, Valiant Guardian
  lines: 2
  key: 29d4f5389487d288
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(opponents(you))), seq(put_counters(self, pt(1, 1), 1), tap(target(1)), may(you,
      apply(self, copy(target(1), and(add(name("Kimahri, Valiant Guardian")), gain(keyword(vigilance)),
      gain(this_ability))), forever)))))
- card: Kindle the Carnage
  lines: 1
  key: 06ef199e9413e080
  means:
  - spell(
      process(
        seq(choose_random(11, you, 1, and(in(hand), owned_by(you))), discard(var(11)),
          if(exists(var(11)),
            seq(damage(self, and(in(battlefield), type(creature)), sum(mana_value, var(11))), may(you, again)),
            nothing))))
- card: Kindle the Inner Flame
  lines: 2
  key: a6f83a7f94db2436
  means:
  - keyword(
      flashback(
        and(mana(and(pips(generic, 1), pips(r, 1))),
          seq(
            choose(21, you, 3, 3,
              and(subtype(creature, "Elemental"),
                or(and(in(battlefield), controlled_by(you)), and(in(hand), owned_by(you))))),
            reveal(var(21))))))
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
- card: King Narfi's Betrayal
  lines: 2
  key: ffac8b23ff0852ca
  means:
  - triggered(battlefield, chapter(1), seq(mill(players, 4), for_each(21, players, seq(choose(22, you, 0, 1,
      and(in(graveyard), card, or(type(creature), type(planeswalker)), owned_by(var(21)))), move(var(22), exile)))))
- card: Kirin-Touched Orochi
  lines: 1
  key: de2c6b6b38beeaeb
  means:
  - triggered(battlefield, event(attacks, self, any, any), modal(1, 1, and(mode(1, targeting(1, 1, 1,
      and(in(graveyard), card, type(creature)), seq(move(target(1), exile), if(exists(objects(this_way(event(exiled,
      any, any, any)))), reflexive(create(you, 1, token(and(name("Spirit Token"), subtype(creature, "Spirit"),
      type(creature), power(1), toughness(1))), nothing)), nothing)))), mode(2, targeting(2, 1, 1, and(in(graveyard),
      card, non(type(creature))), seq(move(target(2), exile), if(exists(objects(this_way(event(exiled, any, any,
      any)))), reflexive(targeting(3, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
      put_counters(target(3), pt(1, 1), 1))), nothing)))))))
- card: Kitesail Larcenist
  lines: 2
  key: ef3b8a378934b781
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(players), except(and(in(battlefield),
      or(type(artifact), type(creature))), self), target_set(1, one_per_controller, apply(target(1), and(lose_all,
      clear(type), clear(subtype(artifact)), add(type(artifact)), add(subtype(artifact, "Treasure")),
      gain(activated(battlefield, and(tap_symbol, sacrifice(self)), add(you, one_type(colours, 1), free)))),
      while(exists(and(self, in(battlefield))))))))
- card: Kitsune Palliator
  lines: 1
  key: f981d3aa55f6f5a0
  means:
  - activated(battlefield, tap_symbol,
      for_each(11, or(and(in(battlefield), type(creature)), players),
        shield(event(damage(any), any, any, var(11)), 1, end_of_turn)))
- card: "Kitsune, Dragon's Daughter"
  lines: 2
  key: dddd64c481a5e366
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(damage(combat), self, any, players)),
      targeting(1, 2, 2, except(and(in(battlefield), type(creature)), self), target_set(1, one_per_controller,
      may(you, exchange_control(target(1), target(1))))))
- card: Klaw, Master of Sound
  lines: 3
  key: 26d0dbdb43c0066f
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(top(31, var(other), 1), reveal(var(31)),
      move(var(31), exile_face_down), apply(you, rule(may_play(var(31), any_type_price)), forever)))
- card: Knight of New Alara
  lines: 1
  key: b560bf5a3bee9006
  means:
  - continuous(battlefield, except(and(in(battlefield), multicoloured, type(creature), controlled_by(you)), self),
      pump(for_affected(distinct(colour, affected)), for_affected(distinct(colour, affected))))
- card: Knight of the Mists
  lines: 2
  key: ed70ad947591b168
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), subtype(creature,
      "Knight")), offer(you, mana(pips(u, 1)), nothing, destroy_outright(target(1)))))
- card: Knights of the Black Rose
  lines: 2
  key: d1c3d57a165834e2
  means:
  - triggered(battlefield, event(becomes_monarch, any, opponents(you), any), intervening(exists(and(you,
      was_monarch)), seq(lose_life(var(player), 2), gain_life(you, 2))))
- card: Knowledge Pool
  lines: 2
  key: e8a13bcd07be56e0
  means:
  - triggered(battlefield, event(cast, paid(cast_from(hand)), any, any), if(exists(and(var(object), in(stack))),
      seq(remember(21, and(and(in(exile), linked(exiled)), card)), move(var(object), exile), may(var(player),
      cast_now(var(player), var(21), unpaid))), nothing))
- card: Kodama of the East Tree
  lines: 2
  key: 6d3b1e6458d73e42
  means:
  - triggered(battlefield, event(enters, except(controlled_by(you), self), any, any),
      intervening(none(and(var(object), linked(enters))), may(you, seq(choose(21, you, 1, 1, and(in(hand), card,
      permanent_type, stat(mana_value, le, sum(mana_value, var(object))), owned_by(you))), put(var(21),
      under(you))))))
- card: Kogla and Yidaro
  lines: 4
  key: 19078db7a149f7d9
  means:
  - activated(hand, and(mana(and(pips(generic, 2), pips(r, 1), pips(g, 1))), discard(self)),
      targeting(1, 0, 1, and(in(battlefield), or(type(artifact), type(enchantment))),
        seq(destroy(target(1)), move(found_in(graveyard, self), library_bottom_random), shuffle(you), draw(you, 1))))
- card: Kor Chant
  lines: 1
  key: 311c54ac3ed45789
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        targeting(2, 1, 1, except(and(in(battlefield), type(creature)), target(1)),
          seq(choose(11, you, 1, 1, damage_sources),
            install(replacement(anywhere, event(damage(any), var(11), any, target(1)), redirect(target(2))),
              end_of_turn)))))
- card: "Korvold, Gleeful Glutton"
  lines: 1
  key: 446ba69582592885
  means:
  - own_cost(less(distinct(type, objects(this_turn(event(sacrificed, any, you, any))))))
- card: "Korvold, Gleeful Glutton"
  lines: 3
  key: 032adc88696f4150
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(let(kinds, minus(distinct(type,
      and(in(graveyard), card, owned_by(you), permanent_type)), when(exists(and(in(graveyard), card, owned_by(you),
      permanent_type, type(kindred))), 1, 0))), put_counters(self, pt(1, 1), number(kinds)), draw(you,
      number(kinds))))
- card: Kosei, Penitent Warlord
  lines: 1
  key: f7cfa149ffd4e211
  means:
  - continuous(battlefield, and(self, bearing(and(in(battlefield), subtype(enchantment, "Aura"))),
      bearing(and(in(battlefield), subtype(artifact, "Equipment"))), with_counter(any)), gain(triggered(battlefield,
      event(damage(combat), self, any, opponents(you)), seq(draw(you, number(amount)), damage(self,
      except(opponents(you), var(other)), number(amount))))))
- card: "Kotis, Sibsig Champion"
  lines: 2
  key: 6850272350fa98e4
  means:
  - triggered(battlefield, batch(event(enters, and(type(creature), controlled_by(you)), any, any)),
      intervening(exists(and(var(object), or(arrived_from(graveyard), paid(cast_from(graveyard))))),
      put_counters(self, pt(1, 1), 2)))
- card: Kotose, the Silent Spider
  lines: 1
  key: f25b0d1f86a5e6e9
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, except(and(in(graveyard), card,
      owned_by(opponents(you))), and(supertype(basic), type(land))), seq(move(target(1), exile), search(11, you, 0,
      unlimited, and(or(in(graveyard), in(hand), in(library)), card, shares(name, target(1)),
      owned_by(owner(target(1))))), move(var(11), exile), shuffle(owner(target(1))), apply(you,
      rule(may_play_some(found_in(exile, or(target(1), var(11))), any_colour_price, 1)), while(exists(and(self,
      in(battlefield), controlled_by(you))))))))
- card: Kozilek, the Broken Reality
  lines: 1
  key: c5aed993a9c8325f
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 0, 2, players, seq(for_each(11, target(1),
      seq(choose(12, var(11), 2, 2, and(in(hand), owned_by(var(11)))), manifest(var(11), var(12)))), draw(you,
      count(objects(this_way(event(enters, any, any, any))))))))
- card: Krang & Shredder
  lines: 2
  key: 71fa3e4897dbd9b3
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(this_turn(event(moves(battlefield,
      anywhere), any, you, any))), may(you, cast_now(you, and(and(in(exile), linked(exiled)), card), unpaid))))
- card: Krang, the All-Powerful
  lines: 1
  key: 8f48f4a4ca8cd6af
  means:
  - continuous(battlefield, and(in(battlefield), controlled_by(you)), and(rule(extra_trigger(event(drawn, any, any,
      any))), rule(extra_trigger(event(drawn_extra, any, any, any)))))
- card: "Krark, the Thumbless"
  lines: 1
  key: e3efa717f0bbf443
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), you, any), flip(copy_spell(you, var(object),
      new_targets), move(var(object), hand)))
- card: Kraven the Hunter
  lines: 2
  key: 1c7f53272877a59a
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(opponents(you)),
      satisfying(21, battlefield, compare(sum(power, var(21)), ge, greatest(power, and(and(in(battlefield),
      type(creature)), controlled_by(controller(var(21)))))))), any, any), seq(draw(you, 1), put_counters(self, pt(1,
      1), 1)))
- card: Krovikan Sorcerer
  lines: 2
  key: 477d9e4774eead52
  means:
  - activated(battlefield,
      and(tap_symbol, seq(choose(21, you, 1, 1, and(card, colour(b), in(hand), owned_by(you))), discard(var(21)))),
      seq(draw(you, 2), choose(22, you, 1, 1, found_in(hand, objects(this_way(event(drawn, any, any, any))))),
        discard(var(22))))
- card: Kumena's Awakening
  lines: 2
  key: fe11074717a4f378
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), if(exists(and(you, citys_blessing)), draw(you, 1),
      draw(players, 1)))
- card: Kwain, Itinerant Meddler
  lines: 1
  key: 564f36c93380cd08
  means:
  - activated(battlefield, tap_symbol,
      seq(for_each(11, players, may(var(11), draw(var(11), 1))),
        gain_life(actors(this_way(event(drawn, any, any, any))), 1)))
- card: "Kylox, Visionary Inventor"
  lines: 2
  key: 6f18468f3a120f6d
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 0, unlimited,
      except(and(in(battlefield), type(creature), controlled_by(you)), self)), sacrifice(var(21)), top(22, you,
      sum(power, objects(this_way(event(sacrificed, any, any, any))))), move(var(22), exile), cast_each_now(you,
      and(var(22), or(type(instant), type(sorcery))), unpaid)))
- card: Kynaios and Tiro of Meletis
  lines: 1
  key: d19e8c9b3875f9bd
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(draw(you, 1), for_each(11, players, offer(var(11),
      seq(choose(12, var(11), 1, 1, and(in(hand), type(land), owned_by(var(11)))), put(var(12), under(var(11)))),
      collect("willing", var(11)), nothing)), draw(except(opponents(you), var("willing")), 1)))
- card: Kytheon, Hero of Akros
  lines: 1
  key: 9b1e7c524a74a103
  means:
  - triggered(battlefield, event(begins(end_combat), any, any, any), intervening(both(exists(and(self,
      attacked_this_combat)), compare(attackers_declared, ge, 3)), seq(move(self, exile), put(self, and(transformed,
      under_owner)))))
