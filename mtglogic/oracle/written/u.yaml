- card: Ugin's Mastery
  lines: 2
  key: b013c91a4486f719
  means:
  - triggered(battlefield, batch(event(attacks, any, provided(compare(sum(power, and(in(battlefield), attacking,
      controlled_by(you))), ge, 6), you), any)), may(you, seq(choose(21, you, 1, 1, and(in(battlefield),
      type(creature), face_down, controlled_by(you))), turn_face_up(var(21)))))
- card: Ulamog, the Defiler
  lines: 1
  key: aac68b5bc987f610
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 1, 1, opponents(you), seq(top(11, target(1), half(up,
      count(and(in(library), owned_by(target(1)))))), move(var(11), exile))))
- card: Ultima, Origin of Oblivion
  lines: 2
  key: c842ad6c1b4399b2
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(land)),
      seq(put_counters(target(1), "blight", 1), apply(target(1), and(clear(subtype(land)), lose_all,
      gain(activated(battlefield, tap_symbol, add(you, fixed(pips(c, 1)), free)))), while(exists(and(target(1),
      with_counter("blight"))))))))
- card: "Ultimate Magic: Meteor"
  lines: 1
  key: 2fa6ff62a16b16ee
  means:
  - spell(
      seq(damage(self, and(in(battlefield), type(creature)), 7),
        if(exists(and(self, paid(cast_from(exile)))),
          seq(
            for_each(11, opponents(you),
              seq(
                choose(12, you, 1, 1,
                  and(in(battlefield), or(type(artifact), type(land)), controlled_by(var(11)))),
                collect("chosen", var(12)))),
            destroy(var("chosen"))),
          nothing)))
- card: Ultimate Nullification
  lines: 2
  key: d16f0332fa914249
  means:
  - spell(seq(move(or(and(in(battlefield), type(creature)), and(in(graveyard), card)), exile), move(self,
      library_bottom)))
- card: Ultimate Spider-Man
  lines: 3
  key: afd6acfc9b1af0e9
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), double_counters(and(in(battlefield),
      controlled_by(you), or(subtype(creature, "Spider"), and(supertype(legendary), type(creature)))), any))
- card: Ultra Magnus, Armored Carrier
  lines: 3
  key: 94030e3e29862d09
  means:
  - triggered(battlefield, event(attacks, self, any, any),
      seq(remember(31, and(in(battlefield), attacking, type(creature), controlled_by(you))),
        apply(var(31), gain(keyword(indestructible)), end_of_turn),
        if(compare(sum(power, var(31)), ge, 8), transform(self), nothing)))
- card: Unbound Flourishing
  lines: 1
  key: d7c5c7950e1c6dd9
  means:
  - triggered(battlefield, event(cast, and(permanent_type, x_in_cost), you, any), double_x(var(object)))
- card: Unbound Flourishing
  lines: 2
  key: e7cb6c62608ce2d5
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), you, any),
      intervening(exists(and(var(object), x_in_cost)), copy_spell(you, var(object), new_targets)))
  - triggered(battlefield, event(activated, any, you, stacked(activated)), intervening(exists(and(var(other),
      x_in_activation)), copy_spell(you, var(other), new_targets)))
- card: Undercellar Sweep
  lines: 2
  key: ffae07a0b795a683
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), intervening(exists(and(or(you,
      attacked_by(and(in(battlefield), type(creature), attacking, controlled_by(you)))), initiative)), create(you, 2,
      token(and(name("Soldier Token"), colour(w), subtype(creature, "Soldier"), type(creature), power(1),
      toughness(1))), and(tapped, attacking))))
- card: Undercover Operative
  lines: 1
  key: f26a3495cd1447a0
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      nothing, if(exists(and(var(original), controlled_by(you))), put_counters(var(object), "shield", 1), nothing))))
- card: Underdark Rift
  lines: 2
  key: 363d94640bb28905
  means:
  - activated(battlefield, and(mana(pips(generic, 5)), tap_symbol, move(self, exile), sorcery_timing),
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature), type(planeswalker))),
        seq(roll(10), move(target(1), library_at(plus(number(result), 1))))))
- card: Undergrowth
  lines: 2
  key: 3612e74c1044c1e9
  means:
  - spell(
      if(exists(and(self, paid(optional))),
        install(
          replacement(anywhere, event(damage(combat), except(any, and(type(creature), colour(r))), any, any),
            prevent(all)),
          end_of_turn),
        install(replacement(anywhere, event(damage(combat), any, any, any), prevent(all)), end_of_turn)))
- card: Unexpected Request
  lines: 1
  key: b0a4197f3c4a637d
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), control(you), end_of_turn), untap(target(1)),
          apply(target(1), gain(keyword(haste)), end_of_turn),
          choose(11, you, 0, 1, and(in(battlefield), subtype(artifact, "Equipment"), controlled_by(you))),
          attach(var(11), target(1)),
          if(exists(and(var(11), attached_to(target(1)))),
            install(triggered(anywhere, event(begins(end), any, any, any), unattach(var(11))), once(forever)),
            nothing))))
- card: Unexpected Results
  lines: 1
  key: 37b3c3d4891926c4
  means:
  - spell(seq(shuffle(you), top(11, you, 1), reveal(var(11)), if(exists(and(var(11), type(land))), may(you,
      seq(put(var(11), nothing), move(self, hand))), may(you, cast_now(you, var(11), unpaid)))))
- card: Unexpectedly Absent
  lines: 1
  key: 453260af3cee6446
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), non(type(land))), move(target(1), library_at(plus(x, 1)))))
- card: Unforge
  lines: 1
  key: 313856807f746f63
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), subtype(artifact, "Equipment")),
        seq(remember(11, and(in(battlefield), type(creature), bearing(target(1)))), destroy(target(1)),
          damage(self, var(11), 2))))
- card: Unified Will
  lines: 1
  key: cab052fd4af95274
  means:
  - spell(
      targeting(1, 1, 1, spell,
        if(
          compare(count(and(in(battlefield), type(creature), controlled_by(you))), gt,
            count(and(in(battlefield), type(creature), controlled_by(controller(target(1)))))),
          counter(target(1)), nothing)))
- card: Unleash the Inferno
  lines: 1
  key: 279f1e501e512973
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))), seq(damage(self, target(1),
      7), let(11, total(this_way(event(excess_damage(any), any, any, any)))), if(compare(number(11), ge, 1),
      reflexive(targeting(2, 1, 1, and(in(battlefield), or(type(artifact), type(enchantment)),
      controlled_by(opponents(you)), stat(mana_value, le, number(11))), destroy(target(2)))), nothing))))
- card: Unlucky Cabbage Merchant
  lines: 2
  key: 73fbd7d36d1a5dd8
  means:
  - triggered(battlefield, event(sacrificed, subtype(artifact, "Food"), you, any), if(exists(and(you,
      able_to_search)), may(you, seq(search(21, you, 0, 1, and(in(library), owned_by(you), supertype(basic),
      type(land))), put(var(21), and(under(you), tapped)), move(self, library_bottom), shuffle(you))), nothing))
- card: Unstable Amulet
  lines: 3
  key: 7d11295e74ebd51a
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(you, "energy", 2)), seq(top(31, you, 1), move(var(31),
      exile), remember(32, linked(exiled)), apply(you, rule(may_play(var(31))), while(none(except(linked(exiled),
      var(32)))))))
- card: Unstable Glyphbridge
  lines: 1
  key: 420eb737e5c6e770
  means:
  - triggered(battlefield, event(enters, self, any, any),
      intervening(exists(and(self, was_cast)),
        seq(for_each(11, players,
            seq(choose(12, you, 1, 1, and(in(battlefield), type(creature), stat(power, le, 2), controlled_by(var(11)))),
              collect("spared", var(12)))),
          destroy(except(and(in(battlefield), type(creature)), var("spared"))))))
- card: Urabrask, Heretic Praetor
  lines: 3
  key: 65577ce389d8a83b
  means:
  - triggered(battlefield, event(begins(upkeep), any, opponents(you), any), seq(remember(32, var(player)),
      install(replacement(anywhere, event(drawn, any, var(32), any), instead(seq(top(31, var(32), 1), move(var(31),
      exile), apply(var(32), rule(may_play(var(31))), end_of_turn)))), once(end_of_turn))))
- card: Urborg Scavengers
  lines: 2
  key: 3171283d5546affe
  means:
  - continuous(battlefield, self, gain_keywords(and(in(exile), linked(exiled)), and(flying, first_strike,
      double_strike, deathtouch, haste, hexproof, indestructible, lifelink, menace, reach, trample, vigilance)))
- card: Urgent Necropsy
  lines: 1
  key: 1401e734d3c9eaeb
  means:
  - additional_cost(collect_evidence(you, sum(mana_value, targets_of(self))))
- card: Urianger Augurelt
  lines: 3
  key: fdc0673721e77918
  means:
  - activated(battlefield, tap_symbol, apply(you, rule(may_play(and(in(exile), linked(exiled)),
      with_rider(normal_price, if(exists(and(var(spell), spell)), change_cost(var(spell), less(2)), nothing)))),
      end_of_turn))
- card: Urza Assembles the Titans
  lines: 4
  key: 0300e11c5325d2a2
  means:
  - triggered(battlefield, chapter(3),
      ongoing(and(in(battlefield), type(planeswalker), controlled_by(you)), rule(loyalty_uses(2)), end_of_turn))
- card: Urza's Miter
  lines: 1
  key: 2e39007817ccf2d9
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(artifact), controlled_by(you)), any, any),
      intervening(none(this_turn(event(sacrificed, var(object), any, any))), offer(you, mana(pips(generic, 3)),
      draw(you, 1), nothing)))
- card: "Urza, Lord High Artificer"
  lines: 3
  key: c4c8f5391d198c26
  means:
  - activated(battlefield, mana(pips(generic, 5)), seq(shuffle(you), top(31, you, 1), move(var(31), exile), apply(you,
      rule(may_play(var(31), unpaid)), end_of_turn)))
- card: Urza, Lord Protector
  lines: 2
  key: 0cfdfb70a57e8860
  means:
  - activated(battlefield, and(mana(pips(generic, 7)), sorcery_timing),
      if(both(exists(and(self, in(battlefield), owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), owned_by(you), controlled_by(you), type(artifact), name("The Mightstone and Weakstone")))),
      seq(choose(21, you, 1, 1,
          and(in(battlefield), owned_by(you), controlled_by(you), type(artifact), name("The Mightstone and Weakstone"))),
        move(or(self, var(21)), exile),
        meld(or(self, var(21)), "The Mightstone and Weakstone", "Urza, Planeswalker", nothing)), nothing))
- card: Urza, Planeswalker
  lines: 1
  key: 2d883a63fd8831d9
  means:
  - continuous(battlefield, self, rule(loyalty_uses(2)))
