- card: Fade Away
  lines: 1
  key: b3616e30f7d21de9
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(let(12, 0),
            repeat(count(and(in(battlefield), type(creature), controlled_by(var(11)))),
              offer(var(11), mana(pips(generic, 1)), nothing, let(12, plus(number(12), 1)))),
            choose(13, var(11), number(12), number(12), and(in(battlefield), controlled_by(var(11)))),
            collect("lost", var(13)))),
        sacrifice(var("lost"))))
- card: Faerie Slumber Party
  lines: 1
  key: 0e19855ef36d9fb8
  means:
  - spell(
      seq(move(and(in(battlefield), type(creature)), hand),
        create(you,
          times(2, count(and(opponents(you), actors(this_way(event(moves(battlefield, hand), any, any, any)))))),
          token(
            and(name("Faerie Token"), colour(u), subtype(creature, "Faerie"), type(creature), power(1),
              toughness(1), ability(id(1, 1), keyword(flying)),
              ability(id(2, 1),
                continuous(battlefield, self, rule(cant_block(and(type(creature), non(keyword(flying))))))))),
          nothing)))
- card: Faith's Shield
  lines: 1 2
  key: b4ea320f94a7e3af
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), controlled_by(you)),
        seq(choose_value(colour, you, any),
          if(compare(sum(life, you), le, 5),
            apply(or(you, and(in(battlefield), controlled_by(you))),
              gain(keyword(protection(having(choice(colour))))), end_of_turn),
            apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))
- card: Falcon, Winged Wonder
  lines: 2
  key: a905f8d08da15f02
  means:
  - triggered(battlefield, event(enters, self, any, any), create(you, 1, token(and(name("Redwing"), colour(u),
      subtype(creature, "Bird"), subtype(creature, "Scout"), type(creature), power(1), toughness(1),
      supertype(legendary), ability(id(1, 1), keyword(flying)), ability(id(1, 2), triggered(battlefield,
      event(attacks, self, any, any), surveil(you, 1))))), nothing))
- card: Falkenrath Gorger
  lines: 1
  key: c3fc4444eb841af7
  means:
  - continuous(battlefield, except(and(card, owned_by(you), subtype(creature, "Vampire"), type(creature)),
      in(battlefield)), gain(keyword(madness(own_mana_cost))))
- card: Fall from Favor
  lines: 3
  key: e1d009a3e2a4c10c
  means:
  - continuous(battlefield, except(host, controlled_by(monarch)), rule(doesnt_untap))
- card: Fall of Cair Andros
  lines: 1
  key: 83e62e7b9208552a
  means:
  - triggered(battlefield, event(excess_damage(noncombat), and(type(creature), controlled_by(opponents(you))), any,
      any), amass(you, subtype(creature, "Orc"), number(amount)))
- card: Fallaji Wayfarer
  lines: 1
  key: 2be54338374dc19b
  means:
  - defining(and(add(colour(w)), add(colour(u)), add(colour(b)), add(colour(r)), add(colour(g))))
- card: False Cure
  lines: 1
  key: 30de88d1d3d82886
  means:
  - spell(
      install(
        triggered(anywhere, event(life_gained, any, any, any), lose_life(var(player), times(2, number(amount)))),
        end_of_turn))
- card: Fang, Roku's Companion
  lines: 3
  key: 7f9fe086bd6d54ff
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), intervening(none(and(var(object),
      subtype(creature, "Spirit"))), put(self, and(under(you), being(add(subtype(creature, "Spirit")))))))
- card: Faramir, Prince of Ithilien
  lines: 1
  key: f984511ff39127a4
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(choose(11, you, 1, 1, opponents(you)),
      install(triggered(anywhere, event(begins(end), any, var(11), any), if(none(this_turn(event(attacks, any,
      var(11), you))), draw(you, 1), create(you, 3, token(and(name("Human Soldier Token"), colour(w),
      subtype(creature, "Human"), subtype(creature, "Soldier"), type(creature), power(1), toughness(1))), nothing))),
      once(forever))))
- card: "Farideh, Devil's Chosen"
  lines: 1
  key: 2b5c5f85db411010
  means:
  - triggered(battlefield, event(rolled_dice, any, you, any), seq(apply(self, and(gain(keyword(flying)),
      gain(keyword(menace))), end_of_turn), if(compare(number(amount), ge, 10), draw(you, 1), nothing)))
- card: Farsight Ritual
  lines: 2
  key: 7766a3858b54a24a
  means:
  - spell(
      seq(top(21, you, when(exists(and(self, paid(bargain))), 8, 4)), reveal(var(21)),
        choose(22, you, 2, 2, var(21)), move(var(22), hand),
        move(except(var(21), var(22)), library_bottom_random)))
- card: Fastbond
  lines: 1
  key: 72459e05abb86786
  means:
  - continuous(battlefield, you, rule(extra_lands(1000)))
- card: Fastbond
  lines: 2
  key: d791e18ca77c5b85
  means:
  - triggered(battlefield, event(played, type(land), you, any),
      intervening(exists(except(objects(this_turn(event(played, any, you, any))), var(object))), damage(self, you,
      1)))
- card: Fasting
  lines: 2
  key: 3b123ec95d3aa4ff
  means:
  - replacement(battlefield, event(begins(draw), any, you, any), optional(instead(gain_life(you, 2))))
- card: Fated Clash
  lines: 1
  key: b7a2571f443664eb
  means:
  - flash_if(
      both(exists(and(in(battlefield), type(creature), attacking)),
        exists(and(in(battlefield), type(creature), blocking))))
- card: Fateful Tempest
  lines: 1
  key: b9a0ae20dd561583
  means:
  - spell(seq(vote(or(value("past"), value("present"))), mill(you, votes(players, value("past"))), damage(self,
      opponents(you), sum(mana_value, objects(this_way(event(milled, any, any, any))))), top(11, you, votes(players,
      value("present"))), move(var(11), exile), apply(you, rule(may_play(var(11))), end_of_your_next_turn)))
- card: Favor of the Mighty
  lines: 1
  key: 6488daed602feebe
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), stat(mana_value, eq, greatest(mana_value,
      and(in(battlefield), type(creature))))), and(gain(keyword(protection(colour(w)))),
      gain(keyword(protection(colour(u)))), gain(keyword(protection(colour(b)))),
      gain(keyword(protection(colour(r)))), gain(keyword(protection(colour(g))))))
- card: Fblthp, the Lost
  lines: 1
  key: 69539db528ce1677
  means:
  - triggered(battlefield, event(enters, self, any, any), draw(you, when(exists(and(self, owned_by(you),
      or(arrived_from(library), paid(cast_from(library))))), 2, 1)))
- card: Fealty to the Realm
  lines: 3
  key: 80b13c8ea6a82cb3
  means:
  - continuous(battlefield, host, control(and(players, monarch)))
- card: "Fear, Fire, Foes!"
  lines: 1
  key: 7568724d91b373a1
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(players, rule(damage_unpreventable), end_of_turn),
          damages(
            and(damage(self, target(1), x),
              damage(self,
                except(and(in(battlefield), type(creature), controlled_by(controller(target(1)))), target(1)), 1))))))
- card: Feast of Dreams
  lines: 1
  key: f6e1ecdd0db28260
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield), type(creature),
          or(bearing(and(in(battlefield), subtype(enchantment, "Aura"))), type(enchantment))),
        destroy(target(1))))
- card: Feast of the Victorious Dead
  lines: 1
  key: 90303bfd82f0a91f
  means:
  - triggered(battlefield, event(begins(end), any, you, any),
      intervening(exists(this_turn(event(moves(battlefield, graveyard), type(creature), any, any))), seq(let(x,
      count(objects(this_turn(event(moves(battlefield, graveyard), type(creature), any, any))))), gain_life(you, x),
      may(you, distribute(and(in(battlefield), type(creature), controlled_by(you)), pt(1, 1), x)))))
- card: Feather, Radiant Arbiter
  lines: 2
  key: ba4b15a21e1c8e24
  means:
  - triggered(battlefield, event(cast, and(non(type(creature)), targets_only(self)), you, any), seq(choose(22, you, 0,
      unlimited, and(except(and(in(battlefield), type(creature)), self), open_to(var(object)))), if(exists(var(22)),
      offer(you, mana(count(var(22)), pips(generic, 2)), copy_aimed(you, var(object), var(22)), nothing), nothing)))
- card: Fecund Greenshell
  lines: 3
  key: e86cf999c3050613
  means:
  - triggered(battlefield, event(enters, or(self, and(type(creature), controlled_by(you))), any, any),
      intervening(as_it_triggers(either(exists(and(var(object), self)), compare(sum(toughness, var(object)), gt,
      sum(power, var(object))))), seq(top(31, you, 1), reveal(var(31)), if(exists(and(var(31), type(land))), may(you,
      put(var(31), and(tapped, under(you)))), move(var(31), hand)))))
- card: Feint
  lines: 1
  key: 2f5e718081460168
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), attacking),
        seq(tap(and(in(battlefield), type(creature), blocking(target(1)))),
          install(
            replacement(anywhere,
              event(damage(combat), or(target(1), and(in(battlefield), type(creature), blocking(target(1)))), any,
                any),
              prevent(all)),
            end_of_turn))))
- card: "Felisa, Fang of Silverquill"
  lines: 3
  key: 967f393e3c6aba37
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(non(token), type(creature), controlled_by(you)),
      any, any), intervening(exists(and(var(object), with_counter(any))), create(you, sum(counters(any), var(object)),
      token(and(name("Inkling Token"), colour(w), colour(b), subtype(creature, "Inkling"), type(creature), power(2),
      toughness(1), ability(id(1, 1), keyword(flying)))), tapped)))
- card: Felix Five-Boots
  lines: 2
  key: 5a557a8e8c73f5ba
  means:
  - continuous(battlefield, and(in(battlefield), controlled_by(you)), rule(extra_trigger(event(damage(combat),
      and(type(creature), controlled_by(you)), any, players))))
- card: Fell Shepherd
  lines: 1
  key: d3161776112f6f41
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), may(you, move(and(and(in(graveyard), card,
      owned_by(you)), type(creature), arrived_from(battlefield)), hand)))
- card: Feral Encounter
  lines: 1
  key: 18f019c206c607a2
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
        move(var(12), exile), move(except(var(11), var(12)), library_bottom_random),
        remember(13, found_in(exile, var(12))), apply(you, rule(may_cast(and(in(exile), var(13)))), end_of_turn),
        install(
          triggered(anywhere, event(begins(begin_combat), any, any, any),
            targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              targeting(2, 0, 1, except(and(in(battlefield), type(creature)), controlled_by(you)),
                damage(target(1), target(2), sum(power, target(1)))))),
          once(end_of_turn))))
- card: Fertile Imagination
  lines: 1
  key: 1ff04ac9e36b4757
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          choose_value(type, you,
            or(value(type(artifact)), value(type(battle)), value(type(creature)), value(type(enchantment)),
              value(type(instant)), value(type(kindred)), value(type(land)), value(type(planeswalker)),
              value(type(sorcery)))),
          reveal(and(in(hand), owned_by(target(1)))),
          create(you, times(2, count(and(in(hand), owned_by(target(1)), having(choice(type))))),
            token(
              and(name("Saproling Token"), colour(g), subtype(creature, "Saproling"), type(creature), power(1),
                toughness(1))),
            nothing))))
- card: Fevered Suspicion
  lines: 1
  key: e98eb0057784c21a
  means:
  - spell(seq(for_each(11, opponents(you), seq(dig(12, var(11), 1, non(type(land))), move(var(12), exile))), may(you,
      cast_each_now(you, and(in(exile), objects(this_way(event(exiled, any, any, any)))), unpaid))))
- card: Fevered Visions
  lines: 1
  key: 44213e491fc33def
  means:
  - triggered(battlefield, event(begins(end), any, players, any), seq(draw(var(player), 1), if(exists(and(var(player),
      opponents(you), stat(hand_size, ge, 4))), damage(self, var(player), 2), nothing)))
- card: Field-Tested Frying Pan
  lines: 1
  key: 77baabaf63f5bf55
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(create(you, 1, predefined("Food"), nothing),
      remember(11, objects(this_way(event(created, any, any, any)))), create(you, 1, token(and(name("Halfling Token"),
      colour(w), subtype(creature, "Halfling"), type(creature), power(1), toughness(1))), nothing), choose(12, you, 1,
      1, except(objects(this_way(event(created, any, any, any))), var(11))), attach(self, var(12))))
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
- card: Fiery Gambit
  lines: 1
  key: d7c57f75d565b649
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(streak(flip(seq(let(11, plus(number(11), 1)),
      may(you, again)), let(11, 0))), if(compare(number(11), ge, 1), damage(self, target(1), 3), nothing),
      if(compare(number(11), ge, 2), damage(self, opponents(you), 6), nothing), if(compare(number(11), ge, 3),
      seq(draw(you, 9), untap(and(in(battlefield), type(land), controlled_by(you)))), nothing))))
- card: Fight or Flight
  lines: 1
  key: 45670aaf8e7ce013
  means:
  - triggered(battlefield, event(begins(begin_combat), any, opponents(you), any), seq(separate(you,
      and(in(battlefield), type(creature), controlled_by(var(player)))), pick_pile(var(player), any), remember(11,
      var(chosen_pile)), ongoing(except(and(in(battlefield), type(creature)), var(11)), rule(cant_attack),
      end_of_turn)))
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
- card: Fighting Chance
  lines: 1
  key: ca3aa4860030c8ff
  means:
  - spell(
      for_each(11, and(in(battlefield), type(creature), blocking),
        flip(install(replacement(anywhere, event(damage(combat), var(11), any, any), prevent(all)), end_of_turn),
          nothing)))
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
- card: Finale of Promise
  lines: 1
  key: 890f452d69280453
  means:
  - spell(targeting(1, 0, 1, and(in(graveyard), card, owned_by(you), type(instant), stat(mana_value, le, x)),
      targeting(2, 0, 1, and(in(graveyard), card, owned_by(you), type(sorcery), stat(mana_value, le, x)), seq(may(you,
      cast_each_now(you, found_in(graveyard, or(target(1), target(2))), then_exile(unpaid))), if(compare(x, ge, 10),
      for_each(11, found_in(stack, or(target(1), target(2))), repeat(2, copy_spell(you, var(11), new_targets))),
      nothing)))))
- card: "Finneas, Ace Archer"
  lines: 2
  key: 733711e9e9213d90
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(put_counters(except(and(in(battlefield),
      type(creature), controlled_by(you), or(token, subtype(creature, "Rabbit"))), self), pt(1, 1), 1),
      if(compare(sum(power, and(in(battlefield), type(creature), controlled_by(you))), ge, 10), draw(you, 1),
      nothing)))
- card: Fireball
  lines: 2
  key: 63003603535649c5
  means:
  - spell(targeting(1, 0, unlimited, any_target, damage(self, target(1), quotient(x, count(target(1))))))
- card: Firemane Angel
  lines: 2
  key: 7f5a5aa913710423
  means:
  - triggered(graveyard, event(begins(upkeep), any, you, any), intervening(exists(and(self, in(graveyard))), may(you,
      gain_life(you, 1))))
  - triggered(battlefield, event(begins(upkeep), any, you, any), intervening(exists(and(self, in(battlefield))),
      may(you, gain_life(you, 1))))
- card: Firemane Commando
  lines: 3
  key: 4aad9ab108547a57
  means:
  - triggered(battlefield, batch_by(player, event(attacks, type(creature), except(players, you), any)),
      intervening(compare(number(amount), ge, 2), if(none(and(var(other), you)), draw(var(player), 1), nothing)))
- card: Firemind's Foresight
  lines: 1
  key: c0d822688a6df456
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), type(instant), stat(mana_value, eq, 3))),
        reveal(var(11)), move(var(11), hand),
        search(12, you, 0, 1, and(in(library), owned_by(you), type(instant), stat(mana_value, eq, 2))),
        reveal(var(12)), move(var(12), hand),
        search(13, you, 0, 1, and(in(library), owned_by(you), type(instant), stat(mana_value, eq, 1))),
        reveal(var(13)), move(var(13), hand), shuffle(you)))
- card: Fires of Victory
  lines: 2
  key: 49c5a09e6e800dfb
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(if(exists(and(self, paid(kicker))), draw(you, 1), nothing),
          damage(self, target(1), sum(hand_size, you)))))
- card: Firesong and Sunspeaker
  lines: 2
  key: 152c9d8829939260
  means:
  - triggered(battlefield, event(caused(life_gained), any, you, and(spell, colour(w), or(type(instant),
      type(sorcery)))), targeting(1, 1, 1, or(and(in(battlefield), type(creature)), players), damage(self, target(1),
      3)))
- card: Firespout
  lines: 1
  key: 6dfc3c313b6595ca
  means:
  - spell(damage(self, or(provided(compare(mana_spent(self, value(r)), ge, 1), and(and(in(battlefield),
      type(creature)), non(keyword(flying)))), provided(compare(mana_spent(self, value(g)), ge, 1),
      and(and(in(battlefield), type(creature)), keyword(flying)))), 3))
- card: Firion, Wild Rose Warrior
  lines: 2
  key: 95d04048487827fa
  means:
  - triggered(battlefield, event(enters, and(non(token), subtype(artifact, "Equipment"), controlled_by(you)), any,
      any), seq(create(you, 1, copy_of(var(object), gain(continuous(battlefield, you,
      rule(activation_cost(and(ability_kind(equip), from_source(self)), less(2)))))), nothing), remember(21,
      objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(upkeep), any, any,
      any), sacrifice(and(var(21), controlled_by(you)))), once(forever))))
- card: Firkraag, Cunning Instigator
  lines: 3
  key: c19a34cf52bed37b
  means:
  - triggered(battlefield, event(damage(combat), type(creature), any, opponents(you)),
      intervening(exists(and(var(object), had_to_attack)), seq(put_counters(self, pt(1, 1), 1), draw(you, 1))))
- card: First Family
  lines: 1
  key: 2fe16564bcd20712
  means:
  - spell(seq(let(x, distinct(colour, or(and(in(battlefield), controlled_by(you)), objects(this_turn(event(cast, any,
      you, any)))))), draw(you, x), gain_life(you, x)))
- card: Fisher's Talent
  lines: 2
  key: b538fe44145b1828
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(21, you, 1), if(exists(and(var(21),
      type(land))), may(you, seq(reveal(var(21)), create(you, 1, token(and(name("Fish Token"), colour(u),
      subtype(creature, "Fish"), type(creature), power(1), toughness(1))), nothing))), nothing), draw(you, 1)))
- card: Fisher's Talent
  lines: 4
  key: e6adeadf7b8ef7f6
  means:
  - continuous(battlefield, provided(compare(class_level, ge, 2), self), gain(replacement(battlefield, event(created,
      subtype(creature, "Fish"), you, any), as_tokens(token(and(name("Shark Token"), colour(u), subtype(creature,
      "Shark"), type(creature), power(3), toughness(3)))))))
- card: Fisher's Talent
  lines: 6
  key: b78c58f287caf1bf
  means:
  - continuous(battlefield, provided(compare(class_level, ge, 3), self), gain(replacement(battlefield, event(created,
      subtype(creature, "Shark"), you, any), as_tokens(token(and(name("Octopus Token"), colour(u), subtype(creature,
      "Octopus"), type(creature), power(8), toughness(8)))))))
- card: Fishing Gear
  lines: 1
  key: 493d3901cb171f9e
  means:
  - triggered(battlefield, event(damage(combat), host, any, players), seq(top(11, var(other), 1), move(var(11),
      exile), if(exists(and(var(11), permanent_type)), offer(you, put(var(11), under(you)), nothing, create(you, 1,
      token(and(name("Fish Token"), colour(u), subtype(creature, "Fish"), type(creature), power(1), toughness(1))),
      nothing)), create(you, 1, token(and(name("Fish Token"), colour(u), subtype(creature, "Fish"), type(creature),
      power(1), toughness(1))), nothing))))
- card: Flame of Anor
  lines: 1
  key: 859fdd152e1f3e45
  means:
  - spell(modal(1, when(exists(and(in(battlefield), subtype(creature, "Wizard"), controlled_by(you))), 2, 1),
      and(mode(1, targeting(1, 1, 1, players, draw(target(1), 2))), mode(2, targeting(2, 1, 1, and(in(battlefield),
      type(artifact)), destroy(target(2)))), mode(3, targeting(3, 1, 1, and(in(battlefield), type(creature)),
      damage(self, target(3), 5))))))
- card: Flame Sweep
  lines: 1
  key: 8077f2cc99a9c223
  means:
  - spell(
      damage(self, except(and(in(battlefield), type(creature)), and(controlled_by(you), keyword(flying))), 2))
- card: Flames of the Blood Hand
  lines: 1
  key: 9fd11a64a28ffaf3
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(unpreventably(damage(self, target(1), 4)),
          remember(11, or(and(target(1), players), controller(and(target(1), type(planeswalker))))),
          install(replacement(anywhere, event(life_gained, any, var(11), any), instead(nothing)), end_of_turn))))
- card: Flameskull
  lines: 3
  key: 4b4f349b010c3b5d
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), if(exists(found_in(graveyard, self)),
      seq(move(self, exile), top(31, you, 1), move(var(31), exile), apply(you, rule(may_play_some(found_in(exile,
      or(self, var(31))), normal_price, 1)), end_of_your_next_turn)), nothing))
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
- card: Flamewar, Brash Veteran
  lines: 3
  key: ecddbca16cee7a15
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), discard(and(in(hand), owned_by(you)))),
      move(and(in(exile), card, owned_by(you), with_counter("intel")), hand))
- card: Flaming Gambit
  lines: 1
  key: ed71ea1a9fd5a2e1
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(
          choose(11, or(and(target(1), players), controller(and(target(1), type(planeswalker)))), 0, 1,
            and(in(battlefield), type(creature), controlled_by(var(chooser)))),
          if(exists(var(11)), damage(self, var(11), x), damage(self, target(1), x)))))
- card: Flash Thompson, Spider-Fan
  lines: 1
  key: 7ace431cb61584cb
  means:
  - keyword(flash)
- card: Flesh
  lines: 1
  key: 0e1cb4af1204a5d9
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), card, type(creature)),
        targeting(2, 1, 1, and(in(battlefield), type(creature)),
          seq(move(target(1), exile), put_counters(target(2), pt(1, 1), sum(power, target(1)))))))
- card: Flesh Duplicate
  lines: 1
  key: 9984a2bf16924854
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      if_copied(non(keyword_named(vanishing)), gain(keyword(vanishing(3)))))))
- card: Flickerform
  lines: 2
  key: 5cb6505822172c7b
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(w, 2))),
      seq(remember(21, host), remember(22, and(in(battlefield), subtype(enchantment, "Aura"), attached_to(host))),
        move(or(var(21), var(22)), exile),
        install(
          triggered(anywhere, event(begins(end), any, any, any),
            seq(put(found_in(exile, var(21)), under_owner),
              if(exists(found_in(battlefield, var(21))),
                put(found_in(exile, var(22)), and(under_owner, attached(found_in(battlefield, var(21))))), nothing))),
          once(forever))))
- card: Flood of Tears
  lines: 1
  key: 778b4396c0f0024b
  means:
  - spell(
      seq(move(and(in(battlefield), non(type(land))), hand),
        if(compare(count(objects(this_way(event(moves(battlefield, hand), non(token), you, any)))), ge, 4),
          seq(choose(11, you, 0, 1, and(in(hand), owned_by(you), permanent_type)), put(var(11), under(you))),
          nothing)))
- card: Flooded Woodlands
  lines: 1
  key: ccfbbdfc04546392
  means:
  - continuous(battlefield, and(in(battlefield), colour(g), type(creature)), rule(attack_cost(any, seq(choose(11, you,
      1, 1, and(in(battlefield), type(land), controlled_by(you))), sacrifice(var(11))))))
- card: Floodtide Serpent
  lines: 1
  key: cebc0dba020e5f7b
  means:
  - continuous(battlefield, self, rule(attack_cost(any, seq(choose(11, you, 1, 1, and(in(battlefield),
      type(enchantment), controlled_by(you))), move(var(11), hand)))))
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
- card: Flowering Lumberknot
  lines: 1
  key: f6ec442d3a956857
  means:
  - continuous(battlefield, except(self, paired_with(and(in(battlefield), type(creature), keyword(soulbond)))),
      and(rule(cant_attack), rule(cant_block)))
- card: Flowstone Sculpture
  lines: 1
  key: 991f68850dcb7567
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), seq(choose(11, you, 1, 1, and(in(hand), card, owned_by(you))),
      discard(var(11)))), one_of(you, and(option(1, put_counters(self, pt(1, 1), 1)), option(2, apply(self,
      gain(keyword(flying)), forever)), option(3, apply(self, gain(keyword(first_strike)), forever)), option(4,
      apply(self, gain(keyword(trample)), forever)))))
- card: Follow the Lumarets
  lines: 1
  key: 6df71d2b3a6c05b6
  means:
  - spell(
      seq(top(11, you, 4), reveal(var(11)),
        choose(12, you, 0, when(exists(this_turn(event(life_gained, any, you, any))), 2, 1),
          and(var(11), or(type(creature), type(land)))),
        reveal(var(12)), move(var(12), hand), move(except(var(11), var(12)), library_bottom_random)))
- card: Forbidden Crypt
  lines: 1
  key: 5d5393edd1e83bd6
  means:
  - replacement(battlefield, event(drawn, any, you, any), instead(if(exists(and(in(graveyard), owned_by(you), card)),
      seq(choose(11, you, 1, 1, and(in(graveyard), owned_by(you), card)), move(var(11), hand)), lose(you))))
- card: Foreboding Steamboat
  lines: 2
  key: 0fb17d6da0e9bebe
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 1, 1, and(and(in(exile),
      linked(exiled)), card)), move(var(21), graveyard), if(exists(var(21)), investigate(you, 1), nothing)))
- card: Forge of Heroes
  lines: 2
  key: d7779fcc2b18b275
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(battlefield), commander, objects(this_turn(event(enters, any, any, any)))),
        together(
          seq(put_counters(and(target(1), type(creature)), pt(1, 1), 1),
            put_counters(and(target(1), type(planeswalker)), "loyalty", 1)))))
- card: Forger's Foundry
  lines: 1
  key: 8584f17c9fa564c9
  means:
  - activated(battlefield, tap_symbol, add(you, fixed(pips(u, 1)), when_spent(free, casting(and(or(type(instant),
      type(sorcery)), stat(mana_value, le, 3))), reflexive(install(replacement(anywhere, event(spent, var(spell), any,
      any), optional(to_zone(exile))), once(end_of_turn))))))
- card: Forget
  lines: 1
  key: 3f0efd1a6b8ef653
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose(11, target(1), 2, 2, and(in(hand), owned_by(target(1)))), discard(var(11)),
          draw(target(1), count(objects(this_way(event(discarded, any, any, any))))))))
- card: Forging the Tyrite Sword
  lines: 3
  key: 704179458467f0de
  means:
  - triggered(battlefield, chapter(3),
      seq(
        search(31, you, 0, 1,
          and(in(library), or(name("Halvar, God of Battle"), subtype(artifact, "Equipment")), owned_by(you))),
        reveal(var(31)), move(var(31), hand), shuffle(you)))
- card: Forgotten Lore
  lines: 1
  key: 8e916f127369e9cf
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          process(
            seq(choose(11, target(1), 1, 1, except(and(in(graveyard), owned_by(you), card), var("chosen"))),
              collect("chosen", var(11)), if(exists(var(11)), remember(12, var(11)), nothing),
              offer(you, mana(pips(g, 1)), again, nothing))),
          move(var(12), hand))))
- card: Fortunate Few
  lines: 1
  key: 49206270a8a7810f
  means:
  - spell(
      seq(
        one_by_one(11, players,
          seq(
            choose(12, var(11), 1, 1,
              except(and(in(battlefield), non(type(land))), or(controlled_by(var(11)), var("chosen")))),
            collect("chosen", var(12)))),
        destroy(except(and(in(battlefield), non(type(land))), var("chosen")))))
- card: "Fortune, Loyal Steed"
  lines: 2
  key: 7ec14c9c2d06cd29
  means:
  - triggered(battlefield, event(attacks, and(self, saddled), any, any), install(triggered(anywhere,
      event(begins(end_combat), any, any, any), seq(choose(21, you, 0, 1, and(in(battlefield), type(creature),
      objects(this_turn(event(saddles, any, any, self))))), remember(22, or(self, var(21))), move(var(22), exile),
      put(var(22), under_owner))), once(forever)))
- card: Foul Renewal
  lines: 1
  key: 0926f8fc9c799a63
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        targeting(2, 1, 1, and(in(battlefield), type(creature)),
          seq(move(target(1), hand), let(11, sum(toughness, target(1))),
            if(compare(number(11), ge, 1),
              apply(target(2), pump(negative(number(11)), negative(number(11))), end_of_turn), nothing)))))
- card: Fractured Powerstone
  lines: 2
  key: 87873de43ba792a7
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing), nothing)
- card: Frantic Scapegoat
  lines: 3
  key: 6a6635ef8b0d962c
  means:
  - triggered(battlefield, batch(event(enters, except(and(type(creature), controlled_by(you)), self), any, any)),
      intervening(exists(and(self, suspected)), offer(you, seq(choose(31, you, 1, 1, and(var(object), in(battlefield),
      non(suspected))), suspect(you, var(31))), unsuspect(self), nothing)))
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
- card: Frenetic Sliver
  lines: 1
  key: 735d775fe3e3ba88
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Sliver")), gain(activated(battlefield,
      mana(pips(generic, 0)), if(exists(and(self, in(battlefield))), flip(seq(move(self, exile),
      install(triggered(anywhere, event(begins(end), any, any, any), put(self, under_owner)), once(forever))),
      sacrifice(self)), nothing))))
- card: Frenzied Gorespawn
  lines: 1
  key: e336a0d4b12b79fd
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(opponents(you)),
      one_from_each(and(and(in(battlefield), type(creature)), controlled_by(opponents(you)))), goad(you, target(1))))
- card: Freyalise's Winds
  lines: 2
  key: 9bd4297d0a32d3a8
  means:
  - replacement(battlefield, event(untapped, with_counter("wind"), provided(during(untap), active_player), any),
      instead(remove_counters(var(object), "wind", all)))
- card: Frodo Baggins
  lines: 2
  key: dc475d072c817664
  means:
  - continuous(battlefield, and(self, ring_bearer), rule(must_be_blocked))
- card: Frodo, Adventurous Hobbit
  lines: 3
  key: a8f1327403490171
  means:
  - triggered(battlefield, event(attacks, self, any, any), intervening(compare(total(this_turn(event(life_gained, any,
      you, any))), ge, 3), seq(ring_tempts(you), if(both(exists(and(self, in(battlefield), ring_bearer,
      controlled_by(you))), compare(times_tempted, ge, 2)), draw(you, 1), nothing))))
- card: Frodo, Sauron's Bane
  lines: 2
  key: d5bab30fa3cb6c44
  means:
  - activated(battlefield, mana(pips(b, 3)), if(exists(and(self, subtype(creature, "Scout"))), apply(self,
      and(clear(subtype(creature)), add(subtype(creature, "Halfling")), add(subtype(creature, "Rogue")),
      gain(triggered(battlefield, event(damage(combat), self, any, players), if(compare(times_tempted, ge, 4),
      lose(var(other)), ring_tempts(you))))), forever), nothing))
- card: From Father to Son
  lines: 1
  key: 3bf065ca235c1f5d
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), subtype(artifact, "Vehicle"))), reveal(var(11)),
        if(exists(and(self, paid(cast_from(graveyard)))), put(var(11), under(you)), move(var(11), hand)),
        shuffle(you)))
- card: From the Ashes
  lines: 1
  key: 76b2f00b9be0beae
  means:
  - spell(
      seq(destroy(and(in(battlefield), type(land), non(supertype(basic)))),
        for_each(11, and(actors(this_way(event(destroyed, any, any, any))), able_to_search),
          repeat(count(objects(this_way(event(destroyed, any, var(11), any)))),
            may(var(11),
              seq(collect("searchers", var(11)),
                search(12, var(11), 0, 1,
                  except(and(in(library), owned_by(var(11)), supertype(basic), type(land)), var("found"))),
                collect("found", var(12)))))),
        put(var("found"), under_owner), shuffle(var("searchers"))))
- card: From the Catacombs
  lines: 1
  key: bf278b3a6e8a9014
  means:
  - spell(targeting(1, 1, 1, and(in(graveyard), card, type(creature)), seq(put(target(1), and(under(you),
      counters("corpse", 1))), remember(11, found_in(battlefield, target(1))), take_initiative(you),
      install(replacement(anywhere, event(moves(battlefield, anywhere), var(11), any, any), to_zone(exile)),
      while(exists(and(var(11), in(battlefield))))))))
- card: Frontline Heroism
  lines: 2
  key: e1226fa890db32a4
  means:
  - triggered(battlefield, event(cast, targets_only(and(in(battlefield), type(creature), controlled_by(you))), you,
      any), seq(create(you, 1, token(and(name("Soldier Token"), colour(r), subtype(creature, "Soldier"),
      type(creature), power(1), toughness(1), ability(id(1, 1), keyword(haste)))), nothing), choose(21, you, 1, 1,
      objects(this_way(event(created, any, any, any)))), copy_aimed(you, var(object), var(21))))
- card: Full Bore
  lines: 1
  key: d1fb4f3e8ce7bd96
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(apply(target(1), pump(3, 2), end_of_turn),
          apply(and(target(1), paid(warp)), and(gain(keyword(trample)), gain(keyword(haste))), end_of_turn))))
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
- card: Furious Rise
  lines: 1
  key: bb976852bf4adb70
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(and(and(in(battlefield),
      type(creature), controlled_by(you)), stat(power, ge, 4))), seq(top(11, you, 1), move(var(11), exile),
      remember(12, linked(exiled)), apply(you, rule(may_play(var(11))), while(none(except(linked(exiled),
      var(12))))))))
