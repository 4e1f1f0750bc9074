- card: "Haakon, Stromgald Scourge"
  lines: 1
  key: 9a1411af6f7f40ff
  means:
  - continuous(graveyard, you, rule(may_cast(and(self, in(graveyard)))))
  - cast_only_if(exists(and(self, paid(cast_from(graveyard)))))
- card: Haktos the Unscarred
  lines: 2
  key: bc6465c062eead6b
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(random_number(drawn, 3),
      note_number(plus(number(drawn), 1)))))
- card: Haktos the Unscarred
  lines: 3
  key: 79ad0162a37c75d0
  means:
  - keyword(protection(or(stat(mana_value, lt, as_number(choice(number))), stat(mana_value, gt,
      as_number(choice(number))))))
- card: Haldan, Avid Arcanist
  lines: 2
  key: 9fc1af2ad704c656
  means:
  - continuous(battlefield, you, and(rule(may_play(and(in(exile), exiled_by(you), with_counter("fetch"),
      type(land)))), rule(may_cast(and(in(exile), exiled_by(you), with_counter("fetch"), non(type(creature))),
      any_colour_price))))
- card: Hall of Gemstone
  lines: 1
  key: 0b6af64d9ce26497
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose_value(colour, var(player), any),
      install(replacement(anywhere, event(tapped_for_mana, type(land), any, any), recolour(colours, choice(colour))),
      end_of_turn)))
- card: Hand of Vecna
  lines: 1
  key: 494a1b32352a5d26
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(choose(11, you, 1, 1, or(host,
      and(and(in(battlefield), type(creature), controlled_by(you)), name("Vecna")))), apply(var(11),
      pump(count(and(in(hand), card, owned_by(you))), count(and(in(hand), card, owned_by(you)))), end_of_turn)))
- card: Hans Eriksson
  lines: 1
  key: 37c6972e4c9fd652
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), type(creature))), seq(put(var(11), and(tapped, attacking(side_of(defending_player)),
      under(you))), if(exists(this_way(event(enters, any, any, any))), reflexive(fight(var(11), self)), nothing)),
      move(var(11), hand))))
- card: Hanweir Battlements
  lines: 3
  key: 024f22a2f347390b
  means:
  - activated(battlefield, and(mana(and(pips(generic, 3), pips(r, 2))), tap_symbol),
      if(both(exists(and(self, in(battlefield), owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Hanweir Garrison")))),
      seq(choose(31, you, 1, 1,
          and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Hanweir Garrison"))),
        move(or(self, var(31)), exile),
        meld(or(self, var(31)), "Hanweir Garrison", "Hanweir, the Writhing Township", nothing)), nothing))
- card: Haphazard Bombardment
  lines: 2
  key: 1744e30940de5103
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(compare(count(and(in(battlefield),
      controlled_by(except(players, you)), with_counter("aim"))), ge, 2), seq(choose_random(21, you, 1,
      and(in(battlefield), controlled_by(except(players, you)), with_counter("aim"))), destroy(var(21)))))
- card: Happily Ever After
  lines: 2
  key: 22cc344949644cac
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), intervening(both(compare(distinct(colour,
      and(in(battlefield), controlled_by(you))), ge, 5), both(compare(distinct(type, or(and(in(battlefield),
      controlled_by(you)), and(in(graveyard), card, owned_by(you)))), ge, 6), compare(sum(life, you), ge,
      starting_life))), win(you)))
- card: Harness Infinity
  lines: 1 2
  key: 80e9b29737188f2d
  means:
  - spell(
      seq(
        together(
          seq(move(and(in(hand), owned_by(you)), graveyard), move(and(in(graveyard), owned_by(you)), hand))),
        move(self, exile)))
- card: Harnessed Lightning
  lines: 1
  key: 8f2bd56917b5f643
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(put_counters(you, "energy", 3), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          damage(self, target(1), x))))
- card: Harold and Bob, First Numens
  lines: 2
  key: 0c31f9df4e0503cc
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), intervening(exists(and(self,
      type(creature))), put(self, and(under(you), being(and(clear(type), clear(subtype(creature)),
      add(type(enchantment)), add(subtype(enchantment, "Aura")), lose_all, gain(keyword(enchant(and(in(battlefield),
      subtype(land, "Forest"), controlled_by(you))))), gain(continuous(battlefield, host, gain(activated(battlefield,
      tap_symbol, seq(add(you, one_type(colours, 3), free), put_counters(you, "rad", 2))))))))))))
- card: Harper Recruiter
  lines: 2
  key: c31ffe6e7e07dea0
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, you, 4), reveal(var(21)), choose(22, you, 0, 1,
      and(var(21), subtype(creature, "Cleric"))), choose(23, you, 0, 1, except(and(var(21), subtype(creature,
      "Rogue")), var(22))), choose(24, you, 0, 1, except(and(var(21), subtype(creature, "Warrior")), or(var(22),
      var(23)))), choose(25, you, 0, 1, except(and(var(21), subtype(creature, "Wizard")), or(var(22), var(23),
      var(24)))), remember(26, or(var(22), var(23), var(24), var(25))), reveal(var(26)), move(var(26), hand),
      move(except(var(21), var(26)), library_bottom_random)))
- card: Harsh Mercy
  lines: 1
  key: d3344a84588bcd81
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(choose_value(creature_type, var(11), any), collect("types", choice(creature_type)))),
        destroy_outright(except(and(in(battlefield), type(creature)), having(var("types"))))))
- card: Hateful Eidolon
  lines: 2
  key: d8d9223f95a9d7fb
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), bearing(and(in(battlefield),
      subtype(enchantment, "Aura")))), any, any), draw(you, count(and(subtype(enchantment, "Aura"),
      controlled_by(you), attached_to(var(object))))))
- card: Haunted Plate Mail
  lines: 2
  key: 7318edb9ab4c699e
  means:
  - activated(battlefield,
      and(mana(pips(generic, 0)), only_if(none(and(in(battlefield), type(creature), controlled_by(you))))),
      apply(self,
        and(clear(subtype(creature)), add(type(artifact)), add(type(creature)), add(subtype(creature, "Spirit")),
          remove(subtype(artifact, "Equipment")), base_power(4), base_toughness(4)),
        end_of_turn))
- card: Haunting Echoes
  lines: 1
  key: a5e492a01bfe5631
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(move(except(and(in(graveyard), owned_by(target(1)), card), and(supertype(basic), type(land))), exile),
          remember(11, objects(this_way(event(exiled, any, any, any)))),
          if(exists(var(11)),
            seq(search(12, you, 0, unlimited, and(in(library), owned_by(target(1)), shares(name, var(11)))),
              move(var(12), exile)),
            nothing),
          shuffle(target(1)))))
- card: Haunting Imitation
  lines: 1
  key: b770877c8248a1b8
  means:
  - spell(
      seq(top(11, players, 1), reveal(var(11)),
        if(exists(and(var(11), type(creature))),
          together(
            for_each(12, and(var(11), type(creature)),
              create(you, 1,
                copy_of(var(12),
                  and(base_power(1), base_toughness(1), add(subtype(creature, "Spirit")), gain(keyword(flying)))),
                nothing))),
          move(self, hand))))
- card: Havengul Lich
  lines: 1
  key: ff336064cd69ecac
  means:
  - activated(battlefield, mana(pips(generic, 1)), targeting(1, 1, 1, and(in(graveyard), card, type(creature)),
      seq(apply(you, rule(may_cast(target(1))), end_of_turn), install(triggered(anywhere, event(cast,
      spell_from(target(1)), you, any), apply(self, gain_activated(target(1), normal_price), end_of_turn)),
      once(end_of_turn)))))
- card: Havengul Mystery
  lines: 2
  key: cdb01fb588f11973
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), linked(enters), any, any), transform(self))
- card: Havoc Eater
  lines: 2
  key: 3692edf36d889639
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(opponents(you)), and(in(battlefield),
      type(creature), controlled_by(opponents(you))), target_set(1, one_per_controller, seq(goad(you, target(1)),
      put_counters(self, pt(1, 1), sum(power, target(1)))))))
- card: Hawkeye, Avenging Archer
  lines: 2
  key: 48b164120a14ef3a
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(opponents(you))),
      any, any), intervening(exists(and(var(object), others(this_turn(event(damage(any), self, any, any))))),
      draw(you, 1)))
- card: Hawkeye, Master Marksman
  lines: 2
  key: f8ac49c1006a7e7c
  means:
  - triggered(battlefield, event(tapped, self, any, any), seq(choose_value(number, you, between(0, 3)), let(21,
      as_number(choice(number))), if(compare(number(21), gt, 0), offer(you, mana(number(21), pips(generic, 1)),
      reflexive(modal(0, number(21), and(mode(1, targeting(1, 1, 1, and(in(battlefield), type(creature)),
      apply(target(1), rule(cant_block), end_of_turn))), mode(2, targeting(2, 1, 1, players, damage(self, target(2),
      2))), mode(3, seq(choose(22, you, 1, 1, and(in(hand), card, owned_by(you))), discard(var(22)), draw(you,
      1)))))), nothing), nothing)))
- card: Hazezon Tamar
  lines: 1
  key: 73539d7f396cca51
  means:
  - triggered(battlefield, event(enters, self, any, any), install(triggered(anywhere, event(begins(upkeep), any, you,
      any), create(you, count(and(in(battlefield), type(land), controlled_by(you))),
      token(and(name("Sand Warrior Token"), colour(r), colour(g), colour(w), subtype(creature, "Sand"),
      subtype(creature, "Warrior"), type(creature), power(1), toughness(1))), nothing)), once(forever)))
- card: Hazoret's Undying Fury
  lines: 1
  key: 2172566a0da487f0
  means:
  - spell(seq(shuffle(you), top(11, you, 4), move(var(11), exile), may(you, cast_each_now(you, var(11),
      with_rider(unpaid, must_be(var(spell), stat(mana_value, le, 5))))), ongoing(and(in(battlefield), type(land),
      controlled_by(you)), rule(doesnt_untap), next_untap_of(you))))
- card: Head Games
  lines: 1
  key: ccb6a5e25f2c1790
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(move(and(in(hand), owned_by(target(1))), library_top),
          let(11, count(objects(this_way(event(moves(hand, library), any, any, any))))),
          search(12, you, number(11), number(11), and(in(library), owned_by(target(1)))), move(var(12), hand),
          shuffle(target(1)))))
- card: Heartless Conscription
  lines: 1
  key: 99281b9f95b7e443
  means:
  - spell(seq(remember(11, and(in(battlefield), type(creature))), move(var(11), exile), apply(you,
      rule(may_play(var(11), any_type_price)), forever), move(self, exile)))
- card: Heat Stroke
  lines: 1
  key: c5fd91bede5c448d
  means:
  - triggered(battlefield, event(begins(end_combat), any, any, any), destroy(and(in(battlefield), type(creature),
      or(objects(this_turn(event(blocks, any, any, any))), objects(this_turn(event(becomes_blocked, any, any,
      any)))))))
- card: Hedonist's Trove
  lines: 3
  key: 09602bfc3ff67f4a
  means:
  - continuous(battlefield, you, rule(may_cast_once(and(in(exile), linked(exiled)), normal_price)))
- card: Hedron Alignment
  lines: 2
  key: 8d9d14bf7472f4c6
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you,
      if(both(both(exists(and(name("Hedron Alignment"), card, owned_by(you), in(exile))), exists(and(in(hand),
      name("Hedron Alignment"), card, owned_by(you)))), both(exists(and(in(graveyard), name("Hedron Alignment"), card,
      owned_by(you))), exists(and(in(battlefield), name("Hedron Alignment"), card, owned_by(you))))), win(you),
      nothing)))
- card: Hellish Rebuke
  lines: 1
  key: 9b3780cebaa32e97
  means:
  - spell(apply(and(in(battlefield), controlled_by(opponents(you))), gain(triggered(battlefield, event(damage(any),
      self, any, players), intervening(as_it_triggers(exists(and(var(other), giver))), seq(sacrifice(self),
      lose_life(you, 2))))), end_of_turn))
- card: Hellkite Courser
  lines: 2
  key: 5bbb218baafe5cfa
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(choose(21, you, 1, 1, and(in(command),
      commander, owned_by(you))), put(var(21), under(you)), apply(var(21), gain(keyword(haste)), forever),
      install(triggered(anywhere, event(begins(end), any, any, any), move(var(21), command)), once(forever)))))
- card: Hellkite Hatchling
  lines: 2
  key: ff8ca7a98673ab49
  means:
  - continuous(battlefield, provided(exists(and(devoured, type(creature))), self), and(gain(keyword(flying)),
      gain(keyword(trample))))
- card: Helm of Kaldra
  lines: 2
  key: 01271b17677ab6c3
  means:
  - activated(battlefield, mana(pips(generic, 1)), if(both(exists(and(in(battlefield), controlled_by(you),
      subtype(artifact, "Equipment"), name("Helm of Kaldra"))), both(exists(and(in(battlefield), controlled_by(you),
      subtype(artifact, "Equipment"), name("Sword of Kaldra"))), exists(and(in(battlefield), controlled_by(you),
      subtype(artifact, "Equipment"), name("Shield of Kaldra"))))), seq(create(you, 1, token(and(name("Kaldra"),
      subtype(creature, "Avatar"), type(creature), power(4), toughness(4), supertype(legendary))), nothing),
      choose(21, you, 1, 1, objects(this_way(event(created, any, any, any)))), attach(and(in(battlefield),
      controlled_by(you), subtype(artifact, "Equipment"), or(name("Helm of Kaldra"), name("Sword of Kaldra"),
      name("Shield of Kaldra"))), var(21))), nothing))
- card: Helm of Obedience
  lines: 1
  key: 3024e1a50c3b3608
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol, least_x(1)),
      targeting(1, 1, 1, opponents(you),
        seq(
          process(
            seq(mill(target(1), 1),
              if(
                both(
                  both(none(this_way(event(moves(library, graveyard), type(creature), any, any))),
                    compare(count(this_way(event(moves(library, graveyard), any, any, any))), lt, x)),
                  exists(and(in(library), owned_by(target(1))))),
                again, nothing))),
          remember(11, and(found_in(graveyard, objects(this_way(event(milled, any, any, any)))), type(creature))),
          if(exists(var(11)), seq(sacrifice(self), choose(12, you, 1, 1, var(11)), put(var(12), under(you))),
            nothing))))
- card: Helmut Zemo, Mastermind
  lines: 1
  key: 0446b1a2fee62a24
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(graveyard), card,
      or(type(instant), type(sorcery)), owned_by(you), stat(mana_value, le, sum(power, self))), seq(may(you,
      cast_now(you, target(1), then_exile(normal_price))), if(exists(found_in(stack, target(1))), put_counters(self,
      pt(1, 1), 1), nothing))))
- card: Hemlock Vial
  lines: 2
  key: 377b33741fc1cd10
  means:
  - activated(battlefield, and(mana(pips(b, 1)), tap_symbol, sacrifice(self)),
      apply(
        and(in(battlefield), controlled_by(you),
          or(subtype(artifact, "Equipment"),
            and(type(creature), bearing(and(in(battlefield), subtype(artifact, "Equipment")))))),
        gain(keyword(deathtouch)), end_of_turn))
- card: Henry Wu, InGen Geneticist
  lines: 2
  key: 151b074e9c204479
  means:
  - triggered(battlefield, event(exploited, and(type(creature), controlled_by(you)), any, and(type(creature),
      non(subtype(creature, "Human")))), seq(draw(you, 1), if(compare(sum(power, var(other)), ge, 3), create(you, 1,
      predefined("Treasure"), nothing), nothing)))
- card: Henzie "Toolbox" Torre
  lines: 1
  key: 762a6f1d02965dac
  means:
  - continuous(battlefield, you, rule(spells_have(and(type(creature), stat(mana_value, ge, 4)),
      blitz(own_mana_cost))))
- card: Herald of Amity
  lines: 2
  key: 2c889ebb31e3a7e8
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(21, you, 8), move(var(21), exile), remember(22,
      objects(this_way(event(exiled, any, any, any)))), may(you, cast_now(you, and(var(22),
      subtype(enchantment, "Aura")), unpaid)), move(and(var(22), in(exile)), library_bottom_random)))
- card: Herald of Leshrac
  lines: 2
  key: c0d798d73a79622d
  means:
  - keyword(cumulative_upkeep(seq(choose(21, you, 1, 1, except(and(in(battlefield), type(land)), controlled_by(you))),
      apply(var(21), control(you), forever))))
- card: Herald of Leshrac
  lines: 4
  key: 4356f55f625cc6f1
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), for_each(41, players,
      apply(and(in(battlefield), type(land), controlled_by(you), owned_by(var(41))), control(var(41)), forever)))
- card: Herigast, Erupting Nullkite
  lines: 4
  key: 4455d9a25e9fa7cc
  means:
  - continuous(battlefield, you, rule(spells_have(type(creature), emerge(own_mana_cost))))
- card: Hero of Bretagard
  lines: 1
  key: 1e7644148034dc1c
  means:
  - triggered(battlefield, batch(either(event(moves(hand, exile), and(card, owned_by(you)), any, any),
      event(caused(moves(battlefield, exile)), any, any, controlled_by(you)))), put_counters(self, pt(1, 1),
      count(var(object))))
- card: Heroes' Podium
  lines: 1
  key: 4abc9d20b4896c36
  means:
  - continuous(battlefield, and(in(battlefield), supertype(legendary), type(creature), controlled_by(you)),
      pump(for_affected(count(except(and(in(battlefield), supertype(legendary), type(creature), controlled_by(you)),
      affected))), for_affected(count(except(and(in(battlefield), supertype(legendary), type(creature),
      controlled_by(you)), affected)))))
- card: Heroic Defiance
  lines: 2
  key: 1e3cc157ee5120cc
  means:
  - continuous(battlefield, provided(both(either(none(and(host, colour(w))), compare(count(and(in(battlefield),
      colour(w))), lt, most_sharing(colour, in(battlefield)))), both(either(none(and(host, colour(u))),
      compare(count(and(in(battlefield), colour(u))), lt, most_sharing(colour, in(battlefield)))),
      both(either(none(and(host, colour(b))), compare(count(and(in(battlefield), colour(b))), lt, most_sharing(colour,
      in(battlefield)))), both(either(none(and(host, colour(r))), compare(count(and(in(battlefield), colour(r))), lt,
      most_sharing(colour, in(battlefield)))), both(either(none(and(host, colour(g))),
      compare(count(and(in(battlefield), colour(g))), lt, most_sharing(colour, in(battlefield)))), always))))), host),
      pump(3, 3))
- card: Heroic Return
  lines: 2
  key: c81756050b5be2cd
  means:
  - spell(targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you)), seq(enters_with(target(1),
      if(exists(and(var(object), subtype(creature, "Hero"))), put_counters(var(object), pt(1, 1), 2), nothing)),
      put(target(1), under(you)))))
- card: Hew the Entwood
  lines: 1
  key: cc753939b7dcdc60
  means:
  - spell(
      seq(choose(11, you, 0, unlimited, and(in(battlefield), type(land), controlled_by(you))), sacrifice(var(11)),
        top(12, you, count(objects(this_way(event(sacrificed, any, any, any))))), reveal(var(12)),
        choose(13, you, 0, unlimited, and(var(12), or(type(artifact), type(land)))),
        remember(14, and(var(13), type(land))), put(except(var(13), var(14)), under(you)),
        put(var(14), and(tapped, under(you))), move(and(var(12), in(library)), library_bottom_random)))
- card: Hex Parasite
  lines: 1
  key: dbd468ae9c32730d
  means:
  - activated(battlefield, mana(and(pips(x, 1), pips(phyrexian(b), 1))),
      targeting(1, 1, 1, in(battlefield),
        seq(remove_among(target(1), any, 0, x),
          apply(self, pump(total(this_way(event(counters_removed(any), any, any, any))), 0), end_of_turn))))
- card: Highcliff Felidar
  lines: 2
  key: 650ccad6534f02d6
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(21, opponents(you), seq(choose(22, you, 1, 1,
      and(in(battlefield), type(creature), controlled_by(var(21)), stat(power, ge, greatest(power,
      and(in(battlefield), type(creature), controlled_by(var(21))))))), collect("kept", var(22)))),
      destroy(var("kept"))))
- card: Hildibrand Manderville
  lines: 2
  key: 77f66dcb93f719da
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(remember(21, found_in(graveyard,
      self)), apply(you, rule(may_cast(and(var(21), in(graveyard), subtype(spell, "Adventure")))),
      end_of_your_next_turn)))
- card: Hinder
  lines: 1
  key: 7215b6b01fa551f7
  means:
  - spell(
      targeting(1, 1, 1, spell,
        one_of(you,
          and(option(1, counter_to(target(1), library_top)), option(2, counter_to(target(1), library_bottom))))))
- card: Hindering Light
  lines: 1 2
  key: dcb23ce8ce4a3b6f
  means:
  - spell(
      targeting(1, 1, 1, and(spell, targets(or(you, and(in(battlefield), controlled_by(you))))),
        seq(counter(target(1)), draw(you, 1))))
- card: Hint of Insanity
  lines: 1
  key: 920fad44d9011054
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(reveal(and(in(hand), owned_by(target(1)))),
          for_each(11, and(in(hand), owned_by(target(1)), non(type(land))),
            if(exists(except(and(in(hand), owned_by(target(1)), shares(name, var(11))), var(11))),
              collect("twins", var(11)), nothing)),
          discard(var("twins")))))
- card: Hive Mind
  lines: 1
  key: 12c52c49f9e742dd
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), players, any), for_each(11, except(players,
      var(player)), copy_spell(var(11), var(object), new_targets)))
- card: Hiveheart Shaman
  lines: 1
  key: 4caf388faff087c8
  means:
  - triggered(battlefield, event(attacks, self, any, any), may(you, seq(search(11, you, 0, 1,
      except(and(and(in(library), owned_by(you)), supertype(basic), type(land)), shares(basic_land_type,
      and(in(battlefield), type(land), controlled_by(you))))), put(var(11), under(you)), shuffle(you))))
- card: Hoarder's Greed
  lines: 1
  key: 6107fa7538d40cf0
  means:
  - spell(process(seq(lose_life(you, 2), draw(you, 2), choose_value(chosen_player, you, opponents(you)), clash(you,
      choice(chosen_player)), if(exists(and(you, var(clash_winner))), again, nothing))))
- card: "Hogaak, Arisen Necropolis"
  lines: 1
  key: a40bbfbe68200d8b
  means:
  - mana_only_from(except(self, self))
- card: Hold for Ransom
  lines: 2
  key: d0dabe7c9c5db4f9
  means:
  - continuous(battlefield, host, and(rule(cant_attack), rule(cant_block), gain(activated(battlefield,
      and(mana(pips(generic, 7)), sorcery_timing), seq(sacrifice(and(grantor, in(battlefield))),
      draw(controller(grantor), 1))))))
- card: Hollow Marauder
  lines: 3
  key: f520325f863ae27a
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, unlimited, opponents(you), seq(choose(31,
      target(1), 1, 1, and(in(hand), owned_by(var(chooser)))), discard(var(31)), draw(you, count(except(target(1),
      actors(this_way(event(discarded, stat(mana_value, ge, 4), any, any)))))))))
- card: Homing Sliver
  lines: 1
  key: ccd4fb9dde502243
  means:
  - continuous(battlefield, and(in(hand), card, subtype(creature, "Sliver")),
      gain(keyword(typecycling(subtype(creature, "Sliver"), mana(pips(generic, 3))))))
- card: Honest Work
  lines: 3
  key: e15b673354484b20
  means:
  - continuous(battlefield, host, and(lose_all, clear(subtype(creature)), add(subtype(creature, "Citizen")),
      base_power(1), base_toughness(1), gain(activated(battlefield, tap_symbol, add(you, fixed(pips(c, 1)), free))),
      add(name("Humble Merchant"))))
- card: Honorable Passage
  lines: 1
  key: b87a6eefd55a7816
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(choose(11, you, 1, 1, damage_sources),
          install(
            replacement(anywhere, event(damage(any), var(11), any, target(1)),
              also(prevent(all),
                if(exists(and(var(object), colour(r))), damage(self, controller(var(object)), number(amount)),
                  nothing))),
            once(end_of_turn)))))
- card: Hooded Horror
  lines: 1
  key: 360feeb405ed19b9
  means:
  - continuous(battlefield, self, rule(cant_be_blocked_by(provided(compare(sum(controlling(and(in(battlefield),
      type(creature))), defending_player), ge, greatest(controlling(and(in(battlefield), type(creature))), players)),
      type(creature)))))
- card: Horde of Notions
  lines: 2
  key: ec87ae10d2dc916f
  means:
  - activated(battlefield, mana(and(pips(w, 1), pips(u, 1), pips(b, 1), pips(r, 1), pips(g, 1))), targeting(1, 1, 1,
      and(in(graveyard), card, owned_by(you), subtype(creature, "Elemental")), may(you, play_now(you, target(1),
      unpaid))))
- card: Hordewing Skaab
  lines: 3
  key: ace6b977910cebb9
  means:
  - triggered(battlefield, batch(event(damage(combat), and(subtype(creature, "Zombie"), controlled_by(you)), any,
      opponents(you))), may(you, seq(draw(you, count(var(other))), choose(31, you, count(var(other)),
      count(var(other)), and(in(hand), card, owned_by(you))), discard(var(31)))))
- card: Hostile Hostel
  lines: 2
  key: 0ab94ac942ee9a76
  means:
  - activated(battlefield,
      and(mana(pips(generic, 1)), tap_symbol,
        seq(choose(21, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))), sacrifice(var(21))),
        sorcery_timing),
      seq(put_counters(self, "soul", 1),
        if(compare(sum(counters("soul"), self), ge, 3),
          seq(remove_counters(self, "soul", all), transform(self), untap(self)), nothing)))
- card: Hostile Negotiations
  lines: 1
  key: dd2afe7957e44a7e
  means:
  - spell(seq(top(11, you, 3), move(var(11), exile_face_down), top(12, you, 3), move(var(12), exile_face_down),
      one_of(you, and(option(1, turn_face_up(found_in(exile, var(11)))), option(2, turn_face_up(found_in(exile,
      var(12)))))), choose_value(chosen_player, you, opponents(you)), one_of(choice(chosen_player), and(option(1,
      seq(remember(13, var(11)), remember(14, var(12)))), option(2, seq(remember(13, var(12)), remember(14,
      var(11)))))), move(found_in(exile, var(13)), hand), move(found_in(exile, var(14)), graveyard), lose_life(you,
      3)))
- card: Hot Pursuit
  lines: 1
  key: bf8ba541b73730ec
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), seq(suspect(you, target(1)), apply(target(1), rule(goaded),
      while(exists(and(self, in(battlefield))))))))
- card: Hot Pursuit
  lines: 2
  key: ee135f368705809c
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), intervening(compare(players_lost, ge, 2),
      seq(remember(21, and(and(in(battlefield), type(creature)), or(goaded, suspected))), apply(var(21), control(you),
      end_of_turn), untap(var(21)), apply(var(21), gain(keyword(haste)), end_of_turn))))
- card: Hour of Glory
  lines: 1
  key: f43d06e23dcb3601
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(remember(11, controller(and(target(1), subtype(creature, "God")))), move(target(1), exile),
          reveal(and(in(hand), owned_by(var(11)))),
          move(and(in(hand), owned_by(var(11)), shares(name, target(1))), exile))))
- card: Howl of the Horde
  lines: 1 2
  key: a7d8682f3962fb81
  means:
  - spell(seq(install(triggered(anywhere, event(cast, or(type(instant), type(sorcery)), you, any), copy_spell(you,
      var(object), new_targets)), once(end_of_turn)), if(exists(this_turn(event(attacks, any, you, any))),
      install(triggered(anywhere, event(cast, or(type(instant), type(sorcery)), you, any), copy_spell(you,
      var(object), new_targets)), once(end_of_turn)), nothing)))
- card: Hum of the Radix
  lines: 1
  key: 7065c7c97f794a0d
  means:
  - continuous(battlefield, players, rule(spell_cost(type(artifact), more(count(and(in(battlefield), type(artifact),
      controlled_by(var(caster))))))))
- card: Hundred-Battle Veteran
  lines: 1
  key: 46f05c9368bd195c
  means:
  - continuous(battlefield, provided(compare(counter_kinds(and(in(battlefield), type(creature), controlled_by(you))),
      ge, 3), self), pump(2, 4))
- card: Hundred-Handed One
  lines: 3
  key: dccf8a746440f716
  means:
  - continuous(battlefield, and(self, monstrous), and(gain(keyword(reach)), rule(extra_blocks(99))))
- card: Hunted by The Family
  lines: 1
  key: a811198064927dd6
  means:
  - spell(targeting(1, 0, 4, and(in(battlefield), type(creature), controlled_by(except(players, you))), for_each(11,
      target(1), villainous_choice(controller(var(11)), and( option(1, apply(var(11), and(clear(type), clear(colour),
      clear(subtype(creature)), base_power(1), base_toughness(1), add(colour(w)), add(subtype(creature, "Human")),
      add(type(creature)), lose_all), forever)), option(2, create(you, 1, copy_of(var(11), nothing), nothing)))))))
- card: Hunter's Blowgun
  lines: 2
  key: 9994590cd35b5f56
  means:
  - continuous(battlefield, provided(exists(and(you, active_player)), host), gain(keyword(deathtouch)))
  - continuous(battlefield, provided(unless(exists(and(you, active_player))), host), gain(keyword(reach)))
- card: Hunting Velociraptor
  lines: 2
  key: 3f111b7e8ea1eaf6
  means:
  - continuous(battlefield, you, rule(spells_have(subtype(creature, "Dinosaur"), prowl(mana(and(pips(generic, 2),
      pips(r, 1)))))))
- card: Hunting Wilds
  lines: 2 3
  key: f33a88e7566c02d1
  means:
  - spell(
      seq(search(21, you, 0, 2, and(in(library), owned_by(you), subtype(land, "Forest"))),
        put(var(21), and(tapped, under(you))), shuffle(you),
        if(exists(and(self, paid(kicker))),
          seq(remember(22, and(objects(this_way(event(enters, any, any, any))), subtype(land, "Forest"))),
            untap(var(22)),
            apply(var(22),
              and(add(type(creature)), clear(colour), add(colour(g)), base_power(3), base_toughness(3),
                gain(keyword(haste))),
              forever)),
          nothing)))
- card: Hurkyl, Master Wizard
  lines: 1
  key: feac5bdf0ae8c28a
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(this_turn(event(cast,
      non(type(creature)), you, any))), seq(top(11, you, 5), reveal(var(11)), remember(13,
      objects(this_turn(event(cast, non(type(creature)), you, any)))), choose(12, you, 0, 1, and(var(11),
      provided(exists(and(var(13), type(artifact))), type(artifact)))), collect(19, var(12)), choose(12, you, 0, 1,
      except(and(var(11), provided(exists(and(var(13), type(battle))), type(battle))), var(19))), collect(19,
      var(12)), choose(12, you, 0, 1, except(and(var(11), provided(exists(and(var(13), type(enchantment))),
      type(enchantment))), var(19))), collect(19, var(12)), choose(12, you, 0, 1, except(and(var(11),
      provided(exists(and(var(13), type(instant))), type(instant))), var(19))), collect(19, var(12)), choose(12, you,
      0, 1, except(and(var(11), provided(exists(and(var(13), type(kindred))), type(kindred))), var(19))), collect(19,
      var(12)), choose(12, you, 0, 1, except(and(var(11), provided(exists(and(var(13), type(planeswalker))),
      type(planeswalker))), var(19))), collect(19, var(12)), choose(12, you, 0, 1, except(and(var(11),
      provided(exists(and(var(13), type(sorcery))), type(sorcery))), var(19))), collect(19, var(12)), move(var(19),
      hand), move(except(var(11), var(19)), library_bottom_random))))
- card: Hustle
  lines: 1
  key: a1354e71a1bb2d34
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(target(1), and(rule(must_attack), rule(must_block)), end_of_turn)))
- card: Hydroid Krasis
  lines: 1
  key: 0e3bd9b3a64f8749
  means:
  - triggered(stack, event(cast, self, you, any), seq(gain_life(you, half(down, x)), draw(you, half(down, x))))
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
