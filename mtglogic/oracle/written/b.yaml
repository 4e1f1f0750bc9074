- card: Baba Lysaga, Night Witch
  lines: 1
  key: 5a5fcc84e124bbe8
  means:
  - activated(battlefield,
      and(tap_symbol, seq(choose(11, you, 0, 3, and(in(battlefield), controlled_by(you))), sacrifice(var(11)))),
      if(compare(distinct(type, var(11)), ge, 3),
        seq(lose_life(opponents(you), 3), gain_life(you, 3), draw(you, 3)), nothing))
- card: Back for Seconds
  lines: 2
  key: b124d4e8cb68128a
  means:
  - spell(
      targeting(1, 0, 2, and(in(graveyard), owned_by(you), card, type(creature)),
        seq(
          if(exists(and(self, paid(bargain))), choose(21, you, 0, 1, and(target(1), stat(mana_value, le, 4))),
            nothing),
          together(seq(move(except(target(1), var(21)), hand), put(var(21), under(you)))))))
- card: Bag of Devouring
  lines: 3
  key: 3e4b0441805f56d5
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, sacrifice(self)),
      seq(roll(10), choose(31, you, 0, number(result), and(in(exile), linked(exiled))), move(var(31), hand)))
- card: Baki's Curse
  lines: 1
  key: 2d80aea41fa9e493
  means:
  - spell(
      together(
        for_each(11, and(in(battlefield), type(creature)),
          damage(self, var(11),
            times(2, count(and(in(battlefield), subtype(enchantment, "Aura"), attached_to(var(11)))))))))
- card: Balance
  lines: 1
  key: ed3a3795a0d7f218
  means:
  - spell(
      seq(
        choose(11, players, least(controlling(and(in(battlefield), type(land))), players),
          least(controlling(and(in(battlefield), type(land))), players),
          and(and(in(battlefield), type(land)), controlled_by(var(chooser)))),
        sacrifice(except(and(in(battlefield), type(land)), var(11))),
        choose(13, players, least(hand_size, players), least(hand_size, players),
          and(in(hand), owned_by(var(chooser)))),
        discard(except(in(hand), var(13))),
        choose(12, players, least(controlling(and(in(battlefield), type(creature))), players),
          least(controlling(and(in(battlefield), type(creature))), players),
          and(and(in(battlefield), type(creature)), controlled_by(var(chooser)))),
        sacrifice(except(and(in(battlefield), type(creature)), var(12)))))
- card: Balance of Power
  lines: 1
  key: 8b645c1debc811a2
  means:
  - spell(targeting(1, 1, 1, opponents(you), draw(you, minus(sum(hand_size, target(1)), sum(hand_size, you)))))
- card: Balancing Act
  lines: 1
  key: aaa7f52e57d70955
  means:
  - spell(
      seq(
        choose(11, players, least(controlling(in(battlefield)), players),
          least(controlling(in(battlefield)), players), and(in(battlefield), controlled_by(var(chooser)))),
        sacrifice(except(in(battlefield), var(11))),
        choose(13, players, least(hand_size, players), least(hand_size, players),
          and(in(hand), owned_by(var(chooser)))),
        discard(except(in(hand), var(13)))))
- card: "Baldin, Century Herdmaster"
  lines: 2
  key: a284b3373e370a6c
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 100, and(in(battlefield), type(creature)),
      apply(target(1), pump(0, count(and(in(hand), card, owned_by(you)))), end_of_turn)))
- card: Baleful Stare
  lines: 1
  key: e327f2777c708d9f
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          draw(you, count(and(in(hand), owned_by(target(1)), or(subtype(land, "Mountain"), colour(r))))))))
- card: Ballista Wielder
  lines: 1
  key: 520dcecbabc682f1
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(r, 1))),
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 1),
          apply(and(type(creature), others(this_way(event(damage(any), any, any, any)))), rule(cant_block),
            end_of_turn))))
- card: Balthor the Defiled
  lines: 2
  key: 5ecb77f358274d4f
  means:
  - activated(battlefield, and(mana(pips(b, 3)), move(self, exile)),
      put(and(in(graveyard), card, type(creature), or(colour(b), colour(r))), under_owner))
- card: Bane's Contingency
  lines: 1
  key: 8663d349ff26d0e8
  means:
  - spell(
      targeting(1, 1, 1, spell,
        if(exists(and(target(1), targets(and(in(battlefield), commander, controlled_by(you))))),
          seq(counter(target(1)), scry(you, 2), draw(you, 1)), counter(target(1)))))
- card: Banefire
  lines: 1 2
  key: 4fef5d7cc7fa846a
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        if(compare(x, ge, 5), unpreventably(damage(self, target(1), x)), damage(self, target(1), x))))
  - continuous(stack, provided(compare(sum(mana_value, self), ge, 6), self), rule(cant_be_countered))
- card: Banish into Fable
  lines: 1
  key: a881f6603943311f
  means:
  - triggered(stack, event(cast, and(self, paid(cast_from(hand)), owned_by(you)), you, any),
      seq(
        if(exists(and(in(battlefield), type(artifact), controlled_by(you))), copy_spell(you, self, new_targets),
          nothing),
        if(exists(and(in(battlefield), type(enchantment), controlled_by(you))), copy_spell(you, self, new_targets),
          nothing)))
- card: "Banon, the Returners' Leader"
  lines: 1
  key: 929ff7067ee07e42
  means:
  - continuous(battlefield, and(you, active_player), rule(may_cast_once(and(in(graveyard), owned_by(you),
      type(creature), except(arrived_from(anywhere), arrived_from(battlefield))), normal_price)))
- card: Banshee
  lines: 1
  key: d5daedec4a16b2ae
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol),
      targeting(1, 1, 1, any_target,
        damages(and(damage(self, target(1), half(down, x)), damage(self, you, half(up, x))))))
- card: Barbarian Bully
  lines: 1
  key: 8f70c0af1f484d66
  means:
  - activated(battlefield, and(seq(choose_random(11, you, 1, and(in(hand), card, owned_by(you))), discard(var(11))),
      per_turn(1)), seq(for_each(12, players, may(var(12), seq(collect("willing", var(12)), damage(self, var(12),
      4)))), if(none(var("willing")), apply(self, pump(2, 2), end_of_turn), nothing)))
- card: Barbed Wire
  lines: 2
  key: 418e6376291b81c1
  means:
  - activated(battlefield, mana(pips(generic, 2)), shield(event(damage(any), self, any, any), 1, end_of_turn))
- card: Baron Helmut Zemo
  lines: 2
  key: 7f8beb3e6ca1b3b3
  means:
  - activated(battlefield, and(seq(choose(21, you, 1, unlimited, and(in(graveyard), card, colour(b), owned_by(you))),
      require(compare(sum(symbols(b), var(21)), ge, 15)), move(var(21), exile)),
      only_if(exists(this_turn(event(attacks, self, any, any)))), per_turn(1), labelled(boast_ability)),
      seq(copy_card(22, found_in(exile, var(21))), choose(23, you, 0, 3, var(22)), cast_each_now(you, var(23),
      unpaid)))
- card: Barren Glory
  lines: 1
  key: c4541dfe431f3608
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), intervening(both(none(except(and(in(battlefield),
      controlled_by(you)), self)), compare(sum(hand_size, you), eq, 0)), win(you)))
- card: Barrin's Spite
  lines: 1
  key: 499d5db5393a7d77
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature)),
        target_set(1, same_controller,
          seq(choose(11, controller(target(1)), 1, 1, target(1)), sacrifice(var(11)),
            move(except(target(1), var(11)), hand)))))
- card: Barrin's Unmaking
  lines: 1
  key: 13b683c98826907a
  means:
  - spell(
      targeting(1, 1, 1, in(battlefield),
        seq(let(11, most_sharing(colour, in(battlefield))),
          if(
            exists(
              and(target(1),
                or(provided(compare(count(and(in(battlefield), colour(w))), ge, number(11)), colour(w)),
                  provided(compare(count(and(in(battlefield), colour(u))), ge, number(11)), colour(u)),
                  provided(compare(count(and(in(battlefield), colour(b))), ge, number(11)), colour(b)),
                  provided(compare(count(and(in(battlefield), colour(r))), ge, number(11)), colour(r)),
                  provided(compare(count(and(in(battlefield), colour(g))), ge, number(11)), colour(g))))),
            move(target(1), hand), nothing))))
- card: Batroc the Leaper
  lines: 2
  key: 64640bf429b699cf
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1), times_kicked)))
- card: Batroc the Leaper
  lines: 3
  key: 7cadbe03f1480885
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, times_kicked, any_target, damage(self,
      target(1), sum(power, self))))
- card: Battle Angels of Tyr
  lines: 2
  key: a417662a84cda835
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(if(none(and(except(players, var(other)),
      stat(hand_size, ge, sum(hand_size, var(other))))), draw(you, 1), nothing), if(none(and(except(players,
      var(other)), stat(controlling(and(in(battlefield), type(land))), ge, count(and(in(battlefield), type(land),
      controlled_by(var(other))))))), create(you, 1, predefined("Treasure"), nothing), nothing),
      if(none(and(except(players, var(other)), stat(life, ge, sum(life, var(other))))), gain_life(you, 3), nothing)))
- card: Battletide Alchemist
  lines: 1
  key: 2e98627e53ac5570
  means:
  - replacement(battlefield, event(damage(any), any, any, players), optional(prevent(count(and(in(battlefield),
      subtype(creature, "Cleric"), controlled_by(you))))))
- card: Bazaar of Wonders
  lines: 2
  key: b248927332441ad5
  means:
  - triggered(battlefield, event(cast, any, any, any), if(exists(and(var(object), shares(name, or(and(in(graveyard),
      card), and(in(battlefield), non(token)))))), counter(var(object)), nothing))
- card: Beamsplitter Mage
  lines: 1
  key: 608eb5c559de2f7e
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), targets_only(self)), you, any),
      intervening(exists(and(except(and(in(battlefield), type(creature), controlled_by(you)), self),
      open_to(var(object)))), seq(choose(11, you, 1, 1, and(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), open_to(var(object)))), copy_aimed(you, var(object), var(11)))))
- card: Become Anonymous
  lines: 1
  key: 91cf33d6fd5ad635
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature), non(token), owned_by(you)), seq(top(11, you, 2),
      remember(12, or(target(1), var(11))), move(var(12), exile_face_down), put(found_in(exile, var(12)),
      and(under(you), face_down(cloak), tapped)))))
- card: Become the Pilot
  lines: 3
  key: f6eadebf0fd3f16f
  means:
  - continuous(battlefield, host, pump(2, 2))
  - continuous(battlefield, except(host, attacking(or(owner(host), controlled_by(owner(host))))),
      rule(cant_be_blocked))
- card: Believe
  lines: 2
  key: 848f34ab4b63100d
  means:
  - spell(
      seq(top(21, you, 1), reveal(var(21)),
        if(exists(and(var(21), type(creature))), may(you, put(var(21), under(you))), nothing),
        move(and(var(21), in(library)), hand)))
- card: Bell Borca, Spectral Sergeant
  lines: 1
  key: 65f393555ac7ccd8
  means:
  - continuous(battlefield, self, rule(notes_exiled))
- card: Bell Borca, Spectral Sergeant
  lines: 2
  key: 1466ad844b67fd65
  means:
  - defining(base_power(greatest_noted))
- card: Bello, Bard of the Brambles
  lines: 1
  key: a6aad79165bd5f7f
  means:
  - continuous(battlefield, provided(exists(and(you, active_player)), and(in(battlefield), or(and(type(artifact),
      non(subtype(artifact, "Equipment"))), and(type(enchantment), non(subtype(enchantment, "Aura")))),
      controlled_by(you), stat(mana_value, ge, 4))), and(base_power(4), base_toughness(4), add(subtype(creature,
      "Elemental")), add(type(creature)), gain(keyword(indestructible)), gain(keyword(haste)),
      gain(triggered(battlefield, event(damage(combat), self, any, players), draw(you, 1)))))
- card: Bend or Break
  lines: 1
  key: ccc03a0b58e9ae74
  means:
  - spell(seq(separate(players, and(in(battlefield), type(land), non(token))), for_each(11, players, seq(choose(12,
      var(11), 1, 1, opponents(var(11))), pick_pile(var(12), controlled_by(var(11))))), destroy(var(chosen_pile)),
      tap(var(other_pile))))
- card: Berg Strider
  lines: 1
  key: 8631471060cee545
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), or(type(artifact),
      type(creature)), controlled_by(opponents(you))), seq(tap(target(1)), if(compare(mana_spent_from(self,
      supertype(snow)), ge, 1), freeze(target(1)), nothing))))
- card: Berserk
  lines: 2
  key: 26f240560f20cee7
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(apply(target(1), and(gain(keyword(trample)),
      pump(sum(power, target(1)), 0)), end_of_turn), install(triggered(anywhere, event(begins(end), any, any, any),
      if(exists(this_turn(event(attacks, target(1), any, any))), destroy(target(1)), nothing)), once(forever)))))
- card: Berserker's Frenzy
  lines: 1
  key: b390281b9a9bf1ea
  means:
  - cast_only_if(either(before(blockers), either(during(begin_combat), during(attackers))))
- card: Berserker's Frenzy
  lines: 2 3 4
  key: 7340d8f261a0bd43
  means:
  - spell(seq(roll(20), if(compare(number(result), le, 14), seq(choose(21, you, 0, unlimited, and(in(battlefield),
      type(creature))), apply(var(21), rule(must_block), end_of_turn)), apply(you, rule(chooses_blocks),
      end_of_turn))))
- card: Beseech the Mirror
  lines: 2
  key: ffe86ec9f0738935
  means:
  - spell(seq(search(21, you, 1, 1, and(in(library), card, owned_by(you))), move(var(21), exile_face_down),
      shuffle(you), if(exists(and(self, paid(bargain))), may(you, cast_now(you, var(21), with_rider(unpaid,
      must_be(var(spell), stat(mana_value, le, 4))))), nothing), move(found_in(exile, var(21)), hand)))
- card: Bewitching Leechcraft
  lines: 3
  key: 3ea8f2ae19b314aa
  means:
  - continuous(battlefield, host, gain(replacement(battlefield, event(untapped, provided(both(during(untap),
      exists(and(you, active_player))), self), any, any), instead(if(exists(and(self, with_counter(pt(1, 1)))),
      seq(remove_counters(self, pt(1, 1), 1), untap(self)), nothing)))))
- card: Bigger on the Inside
  lines: 2
  key: 158dba6a5377a6cb
  means:
  - continuous(battlefield, host, gain(activated(battlefield, tap_symbol, targeting(1, 1, 1, players,
      seq(add(target(1), one_type(colours, 2), free), apply(target(1), rule(next_spell(any, apply(var(spell),
      gain(keyword(cascade)), forever))), end_of_turn))))))
- card: Bill Ferny, Bree Swindler
  lines: 1
  key: 76736653bd99ae4d
  means:
  - triggered(battlefield, event(becomes_blocked, self, any, any), modal(1, 1, and(mode(1, create(you, 1,
      predefined("Treasure"), nothing)), mode(2, targeting(1, 1, 1, opponents(you), targeting(2, 1, 1,
      and(in(battlefield), subtype(creature, "Horse"), controlled_by(you)), seq(apply(target(2), control(target(1)),
      forever), if(exists(and(target(2), controlled_by(target(1)))), seq(remove_from_combat(self), create(you, 3,
      predefined("Treasure"), nothing)), nothing))))))))
- card: Bill Potts
  lines: 1
  key: f15590dd17ce8937
  means:
  - triggered(battlefield, either(event(cast, and(or(type(instant), type(sorcery)), targets_only(self)), you, any),
      event(activated, any, you, and(stacked(activated), targets_only(self)))), per_turn(1, copy_spell(you,
      or(and(var(object), spell), var(other)), new_targets)))
- card: Bioessence Hydra
  lines: 3
  key: 4ab8b94aefa26297
  means:
  - triggered(battlefield, batch(event(counters_put("loyalty"), and(type(planeswalker), controlled_by(you)), any,
      any)), put_counters(self, pt(1, 1), number(amount)))
- card: Biomancer's Familiar
  lines: 2
  key: 44444bcdd8510c82
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, and(in(battlefield), type(creature)), apply(target(1),
      rule(adapts_anew), end_of_turn)))
- card: Bioplasm
  lines: 1
  key: 1cb7657308c14991
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, you, 1), move(var(11), exile),
      if(exists(and(var(11), type(creature))), apply(self, pump(sum(power, found_in(exile, var(11))), sum(toughness,
      found_in(exile, var(11)))), end_of_turn), nothing)))
- card: Biorhythm
  lines: 1
  key: ca77eb02fa28697a
  means:
  - spell(
      for_each(11, players,
        set_life(var(11), count(and(in(battlefield), type(creature), controlled_by(var(11)))))))
- card: Bioshift
  lines: 1
  key: fa1a7cc29c8f0ada
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 1, 1,
          except(and(in(battlefield), type(creature), controlled_by(controller(target(1)))), target(1)),
          move_some_counters(target(1), target(2), pt(1, 1)))))
- card: Bismuth Mindrender
  lines: 3
  key: af5e05e16910bb24
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(dig(21, var(other), 1, non(type(land))),
      remember(22, and(var(21), non(type(land)))), move(var(21), exile), may(you, cast_now(you, var(22),
      life_price))))
- card: Bison Whistle
  lines: 1
  key: 8e1136a114b842b2
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), subtype(creature, "Bison"))), may(you, put(var(11), under(you))), nothing),
      if(exists(and(var(11), type(creature))), may(you, move(found_in(library, var(11)), hand)), may(you,
      move(found_in(library, var(11)), graveyard)))))
- card: Bite Down on Crime
  lines: 1
  key: 3a65b941798559e5
  means:
  - optional_cost(collect_evidence(you, 6))
  - own_cost(less(when(exists(and(self, paid(optional))), 2, 0)))
- card: Black Cat, Cunning Thief
  lines: 1
  key: 5665046276b20bcd
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you), seq(top(11, target(1),
      9), reveal(var(11)), choose(12, you, 2, 2, var(11)), move(var(12), exile_face_down), move(except(var(11),
      var(12)), library_bottom_random), apply(you, rule(may_play(var(12), any_type_price)), forever))))
- card: Black Panther, Wakandan King
  lines: 3
  key: cfbefc8f3af11ca9
  means:
  - activated(battlefield, mana(pips(generic, 3)),
      targeting(1, 1, 1, and(in(battlefield), type(land), controlled_by(you)),
        targeting(2, 1, 1, and(in(battlefield), type(creature)),
          seq(move_counters(target(1), target(2), pt(1, 1), all),
            let(x, total(this_way(event(counters_removed(pt(1, 1)), any, any, any)))),
            if(compare(x, ge, 1), seq(gain_life(you, x), draw(you, 1)), nothing)))))
- card: "Black Widow, Super Spy"
  lines: 2
  key: 3159028d5bc873cd
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(dig(21, var(other), 1, non(type(land))),
      remember(22, and(var(21), non(type(land)))), move(var(21), exile), offer(you, put_counters(self, pt(1, 1), 1),
      nothing, apply(you, rule(may_cast(var(22), any_type_price)), end_of_turn))))
- card: Blade of Shared Souls
  lines: 2
  key: d8f7e662398fc2fd
  means:
  - triggered(battlefield, event(attached, self, any, type(creature)), targeting(1, 1, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), var(other)), may(you, apply(var(other), copy(target(1), nothing),
      while(exists(and(self, in(battlefield), attached_to(var(other)))))))))
- card: Bladecoil Serpent
  lines: 1
  key: 57bf4ced7e890589
  means:
  - triggered(battlefield, event(enters, self, any, any), draw(you, half(down, mana_spent(self, value(u)))))
- card: Bladecoil Serpent
  lines: 2
  key: ca053c025c999d13
  means:
  - triggered(battlefield, event(enters, self, any, any), repeat(half(down, mana_spent(self, value(b))),
      seq(choose(21, opponents(you), 1, 1, and(in(hand), owned_by(var(chooser)))), discard(var(21)))))
- card: Bladecoil Serpent
  lines: 3
  key: aec13f87c70e6edd
  means:
  - triggered(battlefield, event(enters, self, any, any), repeat(half(down, mana_spent(self, value(r))), apply(self,
      and(pump(1, 0), gain(keyword(trample)), gain(keyword(haste))), end_of_turn)))
- card: Bladegriff Prototype
  lines: 2
  key: 13cc22b84101692f
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), aimed_by(1, var(other), targeting(1, 1, 1,
      and(in(battlefield), non(type(land)), controlled_by(opponents(you))), destroy(target(1)))))
- card: Blademane Baku
  lines: 2
  key: fddf299454377d82
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), remove_counters(self, "ki", x)),
      apply(self, pump(times(2, x), 0), end_of_turn))
- card: Blaster Hulk
  lines: 1
  key: 9709b81a25a283be
  means:
  - own_cost(less(total(this_turn(event(counters_removed("energy"), you, any, any)))))
- card: Blatant Thievery
  lines: 1
  key: dffb00faa08537b9
  means:
  - spell(targeting(1, 0, count(opponents(you)), one_from_each(and(in(battlefield), controlled_by(opponents(you)))),
      apply(target(1), control(you), forever)))
- card: Blazing Effigy
  lines: 1
  key: fcee0526649c40e6
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), targeting(1, 1, 1,
      and(in(battlefield), type(creature)), damage(self, target(1), plus(3, total(this_turn(event(damage(any),
      except(name("Blazing Effigy"), self), any, self)))))))
- card: Blessing of Frost
  lines: 1
  key: 1f97c3b86c9cc85c
  means:
  - spell(
      seq(
        distribute(and(in(battlefield), type(creature), controlled_by(you)), pt(1, 1),
          mana_spent_from(self, supertype(snow))),
        draw(you, count(and(in(battlefield), type(creature), controlled_by(you), stat(power, ge, 4))))))
- card: Blightwing Bandit
  lines: 2
  key: 58f9e59c3a2824ae
  means:
  - triggered(battlefield, nth(1, event(cast, any, provided(exists(and(opponents(you), active_player)), you), any)),
      seq(top(21, active_player, 1), reveal(var(21)), move(var(21), exile_face_down), apply(you,
      rule(may_play(var(21), any_type_price)), forever)))
- card: "Blim, Comedic Genius"
  lines: 2
  key: 1ba8cdce187e8f6a
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, and(in(battlefield),
      controlled_by(you)), seq(apply(target(1), control(var(other)), forever), together(for_each(21, players,
      lose_life(var(21), count(except(and(in(battlefield), controlled_by(var(21))), owned_by(var(21))))))), choose(22,
      players, count(except(and(in(battlefield), controlled_by(var(chooser))), owned_by(var(chooser)))),
      count(except(and(in(battlefield), controlled_by(var(chooser))), owned_by(var(chooser)))), and(in(hand), card,
      owned_by(var(chooser)))), discard(var(22)))))
- card: Blitzball Stadium
  lines: 2
  key: b193491f9ac5530f
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), apply(target(1), and(gain(triggered(battlefield, event(damage(combat), self, any, players),
      draw(you, counter_kinds(self)))), rule(cant_be_blocked)), end_of_turn)))
- card: Blitzwing, Adaptive Assailant
  lines: 2
  key: ca6fb1ea6f8b63c7
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any),
      seq(random_number(21, 2),
        if(compare(number(21), eq, 1), apply(self, gain(keyword(flying)), end_of_turn),
          apply(self, gain(keyword(indestructible)), end_of_turn))))
- card: Bloatfly Swarm
  lines: 3
  key: 620d674963259348
  means:
  - replacement(battlefield, event(damage(any), any, any, and(self, with_counter(pt(1, 1)))), also(prevent(all),
      seq(remove_counters(self, pt(1, 1), number(amount)), put_counters(players, "rad",
      total(this_way(event(counters_removed(pt(1, 1)), any, any, any)))))))
- card: Blood for the Blood God!
  lines: 2
  key: 0890cab26b622ef0
  means:
  - spell(
      seq(discard(and(in(hand), owned_by(you))), draw(you, 8), damage(self, opponents(you), 8), move(self, exile)))
- card: Blood Lust
  lines: 1
  key: e9330b6c42f18285
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(target(1),
          pump(4, when(compare(sum(toughness, target(1)), ge, 5), -4, minus(1, sum(toughness, target(1))))),
          end_of_turn)))
- card: Blood Oath
  lines: 1
  key: 77419d4b87eaae5a
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          choose_value(type, you,
            or(value(type(artifact)), value(type(battle)), value(type(creature)), value(type(enchantment)),
              value(type(instant)), value(type(kindred)), value(type(land)), value(type(planeswalker)),
              value(type(sorcery)))),
          reveal(and(in(hand), owned_by(target(1)))),
          damage(self, target(1), times(3, count(and(in(hand), owned_by(target(1)), having(choice(type)))))))))
- card: Blood on the Snow
  lines: 1 4
  key: 2cdfe7cfd3fdc91c
  means:
  - spell(modal(1, 1, and(mode(1, seq(destroy(and(in(battlefield), type(creature))), choose(11, you, 1, 1,
      and(in(graveyard), card, owned_by(you), or(type(creature), type(planeswalker)), stat(mana_value, le,
      mana_spent_from(self, supertype(snow))))), put(var(11), nothing))), mode(2, seq(destroy(and(in(battlefield),
      type(planeswalker))), choose(12, you, 1, 1, and(in(graveyard), card, owned_by(you), or(type(creature),
      type(planeswalker)), stat(mana_value, le, mana_spent_from(self, supertype(snow))))), put(var(12), nothing))))))
- card: Blood Spatter Analysis
  lines: 2
  key: 3f85ef747592b8dd
  means:
  - triggered(battlefield, batch(event(moves(battlefield, graveyard), type(creature), any, any)), seq(mill(you, 1),
      put_counters(self, "bloodstain", 1), if(exists(and(self, in(battlefield), stat(counters("bloodstain"), ge, 5))),
      sacrifice(and(self, controlled_by(you))), nothing), if(exists(this_way(event(sacrificed, any, any, any))),
      reflexive(targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you)), move(target(1), hand))),
      nothing)))
- card: Bloodbraid Marauder
  lines: 2
  key: 5317f83dec944ef3
  means:
  - continuous(stack, provided(compare(distinct(type, and(in(graveyard), owned_by(you), card)), ge, 4), self),
      gain(keyword(cascade)))
- card: Blow Your House Down
  lines: 1
  key: b15477dd3d9aaa8c
  means:
  - spell(
      targeting(1, 0, 3, and(in(battlefield), type(creature)),
        seq(apply(target(1), rule(cant_block), end_of_turn), destroy(and(target(1), subtype(creature, "Wall"))))))
- card: Blue Dragon
  lines: 2
  key: 5b2b129d7ca3a8ea
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), targeting(2, 0, 1, except(and(in(battlefield), type(creature)), target(1)),
      targeting(3, 0, 1, except(and(in(battlefield), type(creature)), or(target(1), target(2))), seq(apply(target(1),
      pump(-3, 0), your_next_turn), apply(target(2), pump(-2, 0), your_next_turn), apply(target(3), pump(-1, 0),
      your_next_turn))))))
- card: Blue, Loyal Raptor
  lines: 2
  key: 516076f6f9b3786d
  means:
  - replacement(battlefield, event(enters, except(and(subtype(creature, "Dinosaur"), controlled_by(you)), self), any,
      any), as(put_kinds(var(object), kinds_on(self))))
- card: Boltbender
  lines: 2
  key: e67bb5e9f8093e8f
  means:
  - triggered(battlefield, event(turned_face_up, self, any, any), for_each(21, except(and(in(stack), targets(any)),
      self), retarget(you, var(21))))
- card: Bone Mask
  lines: 1
  key: bb9f5b0ca582dfc3
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol), seq(choose(11, you, 1, 1, damage_sources),
      install(replacement(anywhere, event(damage(any), var(11), any, you), also(prevent(all), seq(top(12, you,
      number(amount)), move(var(12), exile)))), once(end_of_turn))))
- card: Bone Shaman
  lines: 1
  key: b4b0f08af546b2e8
  means:
  - activated(battlefield, mana(pips(b, 1)), apply(self, gain(continuous(battlefield, and(and(in(battlefield),
      type(creature)), others(this_turn(event(damage(any), self, any, any)))), rule(cant_be_regenerated))),
      end_of_turn))
- card: Boneyard Parley
  lines: 1
  key: 9eece81856d1ed74
  means:
  - spell(targeting(1, 0, 5, and(in(graveyard), card, type(creature)), seq(move(target(1), exile),
      choose_value(chosen_player, you, opponents(you)), separate(choice(chosen_player), target(1)), pick_pile(you,
      any), put(var(chosen_pile), under(you)), move(var(other_pile), graveyard))))
- card: Bonny Pall, Clearcutter
  lines: 2
  key: c946df042ee97fac
  means:
  - triggered(battlefield, event(enters, self, any, any), create(you, 1, token(and(name("Beau"), supertype(legendary),
      colour(u), subtype(creature, "Ox"), type(creature), power(0), toughness(0), ability(id(1, 1),
      defining(and(base_power(count(and(in(battlefield), type(land), controlled_by(you)))),
      base_toughness(count(and(in(battlefield), type(land), controlled_by(you))))))))), nothing))
- card: Borborygmos and Fblthp
  lines: 1
  key: 048f5fb2fef0d041
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(draw(you, 1),
      choose(21, you, 0, unlimited, and(in(hand), card, type(land), owned_by(you))), discard(var(21)), let(x, times(2,
      count(this_way(event(discarded, any, any, any))))), if(compare(x, gt, 0), reflexive(targeting(1, 1, 1,
      and(in(battlefield), type(creature)), damage(self, target(1), x))), nothing)))
- card: Boreas Charger
  lines: 2
  key: 5848d981b621241c
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), seq(choose(21, you, 1, 1,
      and(opponents(you), stat(controlling(and(in(battlefield), type(land))), gt, count(and(in(battlefield),
      type(land), controlled_by(you)))))), search(22, you, 0, minus(count(and(in(battlefield), type(land),
      controlled_by(var(21)))), count(and(in(battlefield), type(land), controlled_by(you)))), and(in(library),
      subtype(land, "Plains"), owned_by(you))), reveal(var(22)), choose(23, you, 1, 1, var(22)),
      together(seq(put(var(23), and(tapped, under(you))), move(except(var(22), var(23)), hand))), shuffle(you)))
- card: Boros Battleshaper
  lines: 1
  key: d8fa2b61d151ac67
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), targeting(1, 0, 1, and(in(battlefield),
      type(creature)), targeting(2, 0, 1, and(in(battlefield), type(creature)), seq(apply(target(1),
      and(rule(must_attack), rule(must_block)), end_of_combat), apply(target(2), and(rule(cant_attack),
      rule(cant_block)), end_of_combat)))))
- card: Borrowed Knowledge
  lines: 1
  key: dfa0463733be3b8d
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            targeting(1, 1, 1, opponents(you),
              seq(discard(and(in(hand), owned_by(you))), draw(you, sum(hand_size, target(1)))))),
          mode(2,
            seq(discard(and(in(hand), owned_by(you))),
              draw(you, count(objects(this_way(event(discarded, any, any, any))))))))))
- card: Bound
  lines: 1
  key: 8f72583055528d28
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(var(11)),
        choose(12, you, 0, distinct(colour, var(11)), and(in(graveyard), owned_by(you), card)),
        move(var(12), hand), move(self, exile)))
- card: Bounding Felidar
  lines: 1
  key: 360f7fe37e84e5ba
  means:
  - triggered(battlefield, event(attacks, and(self, saddled), any, any), seq(remember(11, except(and(in(battlefield),
      type(creature), controlled_by(you)), self)), put_counters(var(11), pt(1, 1), 1), gain_life(you,
      count(var(11)))))
- card: Bounty of the Luxa
  lines: 1
  key: 0f6a7346092122f8
  means:
  - triggered(battlefield, event(begins(main1), any, you, any), seq(remove_counters(self, "flood", all),
      if(none(this_way(event(counters_removed(any), any, any, any))), seq(put_counters(self, "flood", 1),
      draw(you, 1)), add(you, fixed(and(pips(c, 1), pips(g, 1), pips(u, 1))), free))))
- card: Boxing Ring
  lines: 1
  key: ae8e502496208cf0
  means:
  - triggered(battlefield, event(enters, and(type(creature), controlled_by(you)), any, any), targeting(1, 0, 1,
      and(except(and(in(battlefield), type(creature)), controlled_by(you)), stat(mana_value, eq, sum(mana_value,
      var(object)))), fight(var(object), target(1))))
- card: Boxing Ring
  lines: 2
  key: 4626b6b13912f231
  means:
  - activated(battlefield, and(tap_symbol, only_if(exists(and(and(in(battlefield), type(creature),
      controlled_by(you)), objects(this_turn(event(fights, any, any, any))))))), create(you, 1,
      predefined("Treasure"), nothing))
- card: Brace for Impact
  lines: 1
  key: a4223e2375724f47
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), multicoloured),
        install(
          replacement(anywhere, event(damage(any), any, any, target(1)),
            also(prevent(all), put_counters(target(1), pt(1, 1), number(amount)))),
          end_of_turn)))
- card: Braid of Fire
  lines: 1
  key: bdde27fb593052eb
  means:
  - keyword(cumulative_upkeep(add(you, fixed(pips(r, 1)), free)))
- card: Braided Net
  lines: 2
  key: d33abd35561a84b9
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(self, "net", 1)),
      targeting(1, 1, 1, except(and(in(battlefield), non(type(land))), self),
        seq(tap(target(1)),
          apply(target(1), rule(cant_activate(all)), while(exists(and(target(1), in(battlefield), tapped)))))))
- card: Braids, Arisen Nightmare
  lines: 1
  key: 26ee7aff7d36e355
  means:
  - triggered(battlefield, event(begins(end), any, you, any), offer(you, seq(choose(11, you, 1, 1,
      and(in(battlefield), controlled_by(you), or(type(artifact), type(creature), type(enchantment), type(land),
      type(planeswalker)))), sacrifice(var(11))), seq(for_each(12, opponents(you), offer(var(12), seq(choose(13,
      var(12), 1, 1, and(in(battlefield), controlled_by(var(12)), shares(type, var(11)))), sacrifice(var(13))),
      collect("willing", var(12)), nothing)), for_each(14, except(opponents(you), var("willing")),
      seq(lose_life(var(14), 2), draw(you, 1)))), nothing))
- card: Brass Infiniscope
  lines: 1
  key: ad58d4228ae94be4
  means:
  - activated(battlefield, tap_symbol, seq(add(you, fixed(pips(c, 2)), free), install(triggered(anywhere, event(cast,
      x_in_cost, you, any), seq(draw(you, 1), gain_life(you, half(down, x_of(var(object)))))), once(end_of_turn))))
- card: Breach the Multiverse
  lines: 1
  key: d50be9b3f2c5c96d
  means:
  - spell(
      seq(mill(players, 10),
        for_each(11, players,
          seq(
            choose(12, you, 1, 1, and(in(graveyard), owned_by(var(11)), or(type(creature), type(planeswalker)))),
            collect("chosen", var(12)))),
        put(var("chosen"), under(you)),
        apply(and(in(battlefield), type(creature), controlled_by(you)), add(subtype(creature, "Phyrexian")),
          forever)))
- card: Breaching Dragonstorm
  lines: 1
  key: f1c4abae76f89091
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(dig(11, you, 1, non(type(land))), remember(12,
      and(var(11), non(type(land)))), move(var(11), exile), may(you, cast_now(you, var(12), with_rider(unpaid,
      must_be(var(spell), stat(mana_value, le, 8))))), move(found_in(exile, var(12)), hand)))
- card: Break Out
  lines: 1
  key: 325e171eca0778e5
  means:
  - spell(
      seq(top(11, you, 6), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
        reveal(var(12)),
        if(exists(and(var(12), stat(mana_value, le, 2))),
          may(you,
            seq(put(var(12), under(you)),
              apply(objects(this_way(event(enters, any, any, any))), gain(keyword(haste)), end_of_turn))),
          nothing),
        move(and(var(12), in(library)), hand), move(except(var(11), var(12)), library_bottom_random)))
- card: Break the Spell
  lines: 1
  key: 4e197eaee13af124
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(enchantment)),
        seq(destroy(target(1)),
          if(
            exists(
              or(objects(this_way(event(destroyed, any, you, any))),
                objects(this_way(event(destroyed, token, any, any))))),
            draw(you, 1), nothing))))
- card: Breaking Wave
  lines: 2
  key: 983a6ce5793c8ab4
  means:
  - spell(
      together(
        seq(untap(and(in(battlefield), type(creature), tapped)),
          tap(and(in(battlefield), type(creature), non(tapped))))))
- card: Breath of Fury
  lines: 2
  key: b8dd5cbf53fc27f7
  means:
  - triggered(battlefield, event(damage(combat), host, any, players), seq(sacrifice(and(var(object),
      controlled_by(you))), choose(21, you, 1, 1, and(except(and(in(battlefield), type(creature), controlled_by(you)),
      var(object)), could_bear(and(self, in(battlefield))))), attach(self, var(21)),
      if(both(exists(this_way(event(sacrificed, any, any, any))), exists(var(21))), seq(untap(and(in(battlefield),
      type(creature), controlled_by(you))), extra_phases(combat)), nothing)))
- card: Breathkeeper Seraph
  lines: 2
  key: dba7f1f1c05f46ab
  means:
  - continuous(battlefield, and(or(self, paired_with(self)), paired), gain(triggered(battlefield,
      event(moves(battlefield, graveyard), self, any, any), seq(remember(1, found_in(graveyard, self)),
      install(triggered(anywhere, event(begins(upkeep), any, you, any), may(you, put(var(1), under_owner))),
      once(forever))))))
- card: Breathstealer's Crypt
  lines: 1
  key: 849ae98a000765f8
  means:
  - replacement(battlefield, event(drawn, any, players, any), instead(seq(top(11, var(player), 1), draw(var(player),
      1), remember(12, and(objects(this_way(event(drawn, any, any, any))), in(hand))), reveal(var(12)),
      if(exists(and(var(12), type(creature))), offer(var(player), pay_life(3), nothing, discard(var(12))), nothing))))
- card: "Breeches, Brazen Plunderer"
  lines: 2
  key: 5248a5e78565a574
  means:
  - triggered(battlefield, batch(event(damage(any), and(permanent_source, subtype(creature, "Pirate"),
      controlled_by(you)), any, opponents(you))), seq(top(21, var(other), 1), move(var(21), exile), apply(you,
      rule(may_play(var(21), any_colour_price)), end_of_turn)))
- card: "Breeches, the Blastmaker"
  lines: 2
  key: d5835d369c6d150e
  means:
  - triggered(battlefield, nth(2, event(cast, any, you, any)), offer(you, seq(choose(21, you, 1, 1,
      and(in(battlefield), type(artifact), controlled_by(you))), sacrifice(var(21))), flip(reflexive(copy_spell(you,
      var(object), new_targets)), reflexive(targeting(1, 1, 1, any_target, damage(self, target(1), sum(mana_value,
      var(object)))))), nothing))
- card: "Breena, the Demagogue"
  lines: 2
  key: 8d4b71cc4f3542a2
  means:
  - triggered(battlefield, batch_by(pair, event(attacks, any, players, opponents(you))),
      intervening(exists(and(except(opponents(you), var(other)), stat(life, lt, sum(life, var(other))))),
      seq(draw(var(player), 1), choose(21, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))),
      put_counters(var(21), pt(1, 1), 2))))
- card: Bribe Taker
  lines: 2
  key: b8a5526b4f88a781
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(21, kinds_on(and(in(battlefield),
      controlled_by(you))), may(you, one_of(you, and(option(1, let(22, plus(number(22), 1))), option(2,
      collect("kinds", var(21))))))), together(seq(put_counters(self, pt(1, 1), number(22)), put_kinds(self,
      var("kinds"))))))
- card: "Brigid, Doun's Mind"
  lines: 1
  key: 5ea369ea1dd159bb
  means:
  - activated(battlefield, tap_symbol, add(you, one_type(or(value(g), value(w)), count(except(and(in(battlefield),
      type(creature), controlled_by(you)), self))), free))
- card: Brilliant Ultimatum
  lines: 1
  key: 9e1a8856dcf19146
  means:
  - spell(seq(top(11, you, 5), move(var(11), exile), choose_value(chosen_player, you, opponents(you)),
      separate(choice(chosen_player), var(11)), pick_pile(you, any), repeat(5, may(you, play_now(you,
      and(var(chosen_pile), in(exile)), unpaid)))))
- card: Brine Hag
  lines: 1
  key: 4a47e0c2d8adedfb
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), apply(and(and(in(battlefield),
      type(creature)), objects(this_turn(event(damage(any), any, any, self)))), and(base_power(0), base_toughness(2)),
      forever))
- card: Bringer of the Last Gift
  lines: 2
  key: f805d3dc3482c31e
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast)), seq(remember(21,
      and(in(graveyard), card, type(creature))), sacrifice(except(and(in(battlefield), type(creature)), self)),
      put(var(21), under_owner))))
- card: Broken Visage
  lines: 1
  key: 05469e2a162f4bda
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), non(type(artifact)), attacking),
        seq(destroy_outright(target(1)),
          create(you, 1,
            sized(token(and(name("Spirit Token"), colour(b), subtype(creature, "Spirit"), type(creature))),
              sum(power, target(1)), sum(toughness, target(1))),
            nothing),
          remember(11, objects(this_way(event(created, any, any, any)))),
          install(
            triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(11), controlled_by(you)))),
            once(forever)))))
- card: Bronze Bombshell
  lines: 1
  key: e230ad19314744fc
  means:
  - triggered(battlefield, state(none(and(self, owned_by(you)))), if(exists(and(self, in(battlefield),
      controlled_by(you))), seq(sacrifice(self), if(exists(this_way(event(sacrificed, any, any, any))), damage(self,
      you, 7), nothing)), nothing))
- card: Bronzehide Lion
  lines: 2
  key: 3e660ae033b85b30
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), put(found_in(graveyard, self),
      and(under(you), being(and(clear(type), add(type(enchantment)), add(subtype(enchantment, "Aura")), lose_all,
      gain(keyword(enchant(and(in(battlefield), type(creature), controlled_by(you))))), gain(activated(battlefield,
      mana(and(pips(g, 1), pips(w, 1))), apply(host, gain(keyword(indestructible)), end_of_turn))))))))
- card: Brood Birthing
  lines: 1
  key: 16205ed9c97b492f
  means:
  - spell(
      create(you,
        when(
          exists(and(in(battlefield), controlled_by(you), subtype(creature, "Eldrazi"), subtype(creature, "Spawn"))),
          3, 1),
        token(
          and(name("Eldrazi Spawn Token"), subtype(creature, "Eldrazi"), subtype(creature, "Spawn"),
            type(creature), power(0), toughness(1),
            ability(id(1, 1), activated(battlefield, sacrifice(self), add(you, fixed(pips(c, 1)), free))))),
        nothing))
- card: Brotherhood Headquarters
  lines: 2
  key: 87b8003a659ea6da
  means:
  - activated(battlefield, tap_symbol, add(you, one_type(colours, 1), only(and(casting(or(subtype(creature,
      "Assassin"), keyword_named(freerunning))), activating(subtype(creature, "Assassin"))))))
- card: Brothers Yamazaki
  lines: 2
  key: 984b5daa783e09ad
  means:
  - continuous(battlefield, provided(compare(count(and(in(battlefield), name("Brothers Yamazaki"))), eq, 2),
      and(in(battlefield), name("Brothers Yamazaki"))), rule(no_legend_rule))
- card: Bruenor Battlehammer
  lines: 1
  key: 1d0fe7cc82e3eef1
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)), pump(for_affected(times(2,
      count(and(in(battlefield), subtype(artifact, "Equipment"), attached_to(affected))))), 0))
- card: "Bruna, Light of Alabaster"
  lines: 2
  key: 01f712c58f1c581d
  means:
  - triggered(battlefield, either(event(attacks, self, any, any), event(blocks, self, any, any)), seq(choose(21, you,
      0, unlimited, and(in(battlefield), subtype(enchantment, "Aura"))), attach(var(21), self), choose(22, you, 0,
      unlimited, and(or(in(graveyard), in(hand)), card, subtype(enchantment, "Aura"), owned_by(you))), put(var(22),
      and(attached(self), under(you)))))
- card: Brutal Hordechief
  lines: 2
  key: cf2eeec6ff4dca27
  means:
  - activated(battlefield, mana(and(pips(generic, 3), pips(hybrid(r, w), 2))), seq(ongoing(and(and(in(battlefield),
      type(creature)), controlled_by(opponents(you))), rule(must_block), end_of_turn), apply(you,
      rule(chooses_blocks), end_of_turn)))
- card: Builder's Bane
  lines: 1
  key: 0fa0d850f8184acb
  means:
  - spell(
      targeting(1, x, x, and(in(battlefield), type(artifact)),
        seq(destroy(target(1)),
          together(
            for_each(11, players,
              damage(self, var(11),
                count(objects(this_way(event(moves(battlefield, graveyard), any, var(11), any))))))))))
- card: Bullseye, Death Dealer
  lines: 2
  key: 11a35b860180acf4
  means:
  - activated(battlefield,
      and(mana(pips(generic, 3)), tap_symbol,
        either_cost(
          seq(choose(21, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(you))), sacrifice(var(21))),
          seq(choose(22, you, 1, 1, and(in(hand), card, non(type(land)), owned_by(you))), discard(var(22))))),
      targeting(1, 1, 1, any_target, damage(self, target(1), 2)))
- card: Bumi, Unleashed
  lines: 3
  key: 54fb2ec955abf57c
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(untap(and(in(battlefield), type(land),
      controlled_by(you))), during_extra_combat(ongoing(and(and(in(battlefield), type(creature)), non(type(land))),
      rule(cant_attack), end_of_combat))))
- card: Burn from Within
  lines: 1
  key: 5c8d1cfc086c460b
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), x),
          remember(11, and(type(creature), others(this_way(event(damage(any), any, any, any))))),
          apply(var(11), lose(keyword(indestructible)), end_of_turn),
          install(
            replacement(anywhere, event(moves(battlefield, graveyard), var(11), any, any), to_zone(exile)),
            end_of_turn))))
- card: Burning Curiosity
  lines: 2
  key: 20990b3f26d89822
  means:
  - spell(seq(top(21, you, when(exists(and(self, paid(optional))), 3, 2)), move(var(21), exile), apply(you,
      rule(may_play(var(21))), end_of_your_next_turn)))
- card: Burning-Rune Demon
  lines: 2
  key: e421125562412f69
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(search(21, you, 0, 2, and(in(library),
      non(name("Burning-Rune Demon")), owned_by(you))), require(either(none(var(21)), both(compare(count(var(21)), eq,
      2), compare(most_sharing(name, var(21)), le, 1)))), reveal(var(21)), if(exists(var(21)), seq(choose(22, you, 1,
      1, opponents(you)), choose(23, var(22), 1, 1, var(21)), together(seq(move(var(23), hand), move(except(var(21),
      var(23)), graveyard)))), nothing), shuffle(you))))
- card: Bustle
  lines: 1
  key: 51f94daf152bf8bb
  means:
  - spell(
      seq(
        apply(and(in(battlefield), type(creature), controlled_by(you)), and(pump(2, 2), gain(keyword(trample))),
          end_of_turn),
        choose(11, you, 0, 1, and(in(battlefield), type(creature), controlled_by(you), face_down)),
        turn_face_up(var(11))))
- card: By Invitation Only
  lines: 1
  key: b4545938ada0f0ec
  means:
  - spell(
      seq(choose_value(number, you, between(0, 13)),
        choose(11, players, as_number(choice(number)), as_number(choice(number)),
          and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        sacrifice(var(11))))
