- card: C.A.M.P.
  lines: 1
  key: bdfbe425eddad8b5
  means:
  - triggered(battlefield, event(tapped_for_mana, host, any, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you)), seq(put_counters(target(1), pt(1, 1), 1), if(exists(and(target(1),
      having(produced))), create(you, 1, predefined("Junk"), nothing), nothing))))
- card: Cache Grab
  lines: 1
  key: 43be72efc0253a54
  means:
  - spell(
      seq(mill(you, 4),
        choose(11, you, 0, 1, and(objects(this_way(event(milled, any, any, any))), permanent_type)),
        move(var(11), hand),
        if(
          either(exists(and(in(battlefield), controlled_by(you), subtype(creature, "Squirrel"))),
            exists(and(var(11), subtype(creature, "Squirrel")))),
          create(you, 1, predefined("Food"), nothing), nothing)))
- card: Caged Sun
  lines: 3
  key: c4e5202b14df3983
  means:
  - triggered(battlefield, event(tapped_for_mana, type(land), you, including(choice(colour))), add(you,
      one_type(choice(colour), 1), free))
  - triggered(battlefield, event(mana_without_tapping, type(land), you, any), add(you, one_type(choice(colour), 1),
      free))
- card: Cairn Wanderer
  lines: 2
  key: 974781fd0c317672
  means:
  - continuous(battlefield, self, gain_keywords(and(in(graveyard), type(creature), card), and(flying, fear,
      first_strike, double_strike, deathtouch, haste, landwalk, lifelink, protection, reach, trample, shroud,
      vigilance)))
- card: "Cait, Cage Brawler"
  lines: 2
  key: 5fb0537cb3ba68d9
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(draw(or(you, defending_player), 1), seq(choose(21,
      or(you, defending_player), 1, 1, and(in(hand), card, owned_by(var(chooser)))), discard(var(21))), let(x,
      greatest(mana_value, objects(this_way(event(discarded, any, any, any))))), if(exists(this_way(event(discarded,
      stat(mana_value, eq, x), you, any))), put_counters(self, pt(1, 1), 2), nothing)))
- card: "Calamity, Galloping Inferno"
  lines: 2
  key: c286202d0e512544
  means:
  - triggered(battlefield, event(attacks, and(self, saddled), any, any), repeat(2, seq(choose(21, you, 1, 1,
      and(in(battlefield), type(creature), non(supertype(legendary)), objects(this_turn(event(saddles, any, any,
      self))))), remember(23, objects(this_way(event(created, any, any, any)))), create(you, 1, copy_of(var(21),
      nothing), and(tapped, attacking)), remember(22, except(objects(this_way(event(created, any, any, any))),
      var(23))), install(triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(22),
      controlled_by(you)))), once(forever)))))
- card: Calibrated Blast
  lines: 1
  key: ec6adf2f91d1b87f
  means:
  - spell(
      seq(dig(11, you, 1, non(type(land))), reveal(var(11)), remember(12, and(var(11), non(type(land)))),
        let(13, sum(mana_value, var(12))), move(var(11), library_bottom_random),
        if(exists(var(12)), reflexive(targeting(1, 1, 1, any_target, damage(self, target(1), number(13)))),
          nothing)))
- card: Calix, Destiny's Hand
  lines: 2
  key: 0504d6935ee1e3d3
  means:
  - activated(battlefield, loyalty(-3),
      targeting(1, 1, 1,
        and(in(battlefield), or(type(creature), type(enchantment)), controlled_by(except(players, you))),
        targeting(2, 1, 1, and(in(battlefield), type(enchantment), controlled_by(you)),
          exile_until_leaves(target(1), target(2)))))
- card: Call Damage Control
  lines: 1
  key: 197e8060f1bec1f2
  means:
  - spell(
      modal(0, 2,
        and(
          mode(1,
            targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(artifact)),
              move(and(in(graveyard), or(target(1), target(2), target(3), target(4))), hand))),
          mode(2,
            targeting(2, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
              move(and(in(graveyard), or(target(2), target(3), target(4))), hand))),
          mode(3,
            targeting(3, 1, 1, and(in(graveyard), owned_by(you), card, type(enchantment)),
              move(and(in(graveyard), or(target(3), target(4))), hand))),
          mode(4,
            targeting(4, 1, 1, and(in(graveyard), owned_by(you), card, type(land)),
              move(and(in(graveyard), target(4)), hand))))))
- card: Call for Aid
  lines: 1
  key: d76d4111c58c9696
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(remember(11, and(in(battlefield), type(creature), controlled_by(target(1)))),
          apply(var(11), control(you), end_of_turn), untap(var(11)),
          apply(var(11), gain(keyword(haste)), end_of_turn),
          ongoing(and(in(battlefield), type(creature), controlled_by(you)), rule(cant_attack(target(1))),
            end_of_turn),
          ongoing(and(var(11), controlled_by(you)), rule(cant_be_sacrificed), end_of_turn))))
- card: Call Forth the Tempest
  lines: 2
  key: fb6a7e41f9cd8c39
  means:
  - spell(damage(self, and(in(battlefield), type(creature), controlled_by(opponents(you))), sum(mana_value,
      except(objects(this_turn(event(cast, any, you, any))), self))))
- card: Call of the Death-Dweller
  lines: 1
  key: 8c6f05c9059e93cd
  means:
  - spell(
      targeting(1, 0, 2, and(in(graveyard), owned_by(you), type(creature)),
        target_set(1, total_at_most(mana_value, 3),
          seq(put(target(1), under(you)),
            choose(11, you, 1, 1, objects(this_way(event(enters, any, any, any)))),
            put_counters(var(11), keyword(deathtouch), 1),
            choose(12, you, 1, 1, objects(this_way(event(enters, any, any, any)))),
            put_counters(var(12), keyword(menace), 1)))))
- card: Call the Coppercoats
  lines: 2
  key: d6287ae8496117dd
  means:
  - spell(
      targeting(1, 0, unlimited, opponents(you),
        create(you, count(and(in(battlefield), type(creature), controlled_by(target(1)))),
          token(
            and(name("Human Soldier Token"), colour(w), subtype(creature, "Human"),
              subtype(creature, "Soldier"), type(creature), power(1), toughness(1))),
          nothing)))
- card: Call the Spirit Dragons
  lines: 2
  key: 2919187c9292cf48
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(21, you, 1, 1, and(in(battlefield),
      subtype(creature, "Dragon"), colour(w), controlled_by(you))), choose(22, you, 1, 1, and(in(battlefield),
      subtype(creature, "Dragon"), colour(u), controlled_by(you))), choose(23, you, 1, 1, and(in(battlefield),
      subtype(creature, "Dragon"), colour(b), controlled_by(you))), choose(24, you, 1, 1, and(in(battlefield),
      subtype(creature, "Dragon"), colour(r), controlled_by(you))), choose(25, you, 1, 1, and(in(battlefield),
      subtype(creature, "Dragon"), colour(g), controlled_by(you))), together(for_each(26, or(var(21), var(22),
      var(23), var(24), var(25)), put_counters(var(26), pt(1, 1), plus(count(and(var(26), var(21))),
      plus(count(and(var(26), var(22))), plus(count(and(var(26), var(23))), plus(count(and(var(26), var(24))),
      count(and(var(26), var(25)))))))))), if(compare(count(objects(this_way(event(counters_put(any), any, any,
      any)))), ge, 5), win(you), nothing)))
- card: Call to Arms
  lines: 2
  key: f3ac516b0a9b7946
  means:
  - continuous(battlefield, provided(both(either(exists(and(choice(colour), value(w))),
      compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(w))), lt,
      count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      both(either(exists(and(choice(colour), value(u))), compare(count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), colour(u))), lt, count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), having(choice(colour)))))), both(either(exists(and(choice(colour),
      value(b))), compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(b))),
      lt, count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      both(either(exists(and(choice(colour), value(r))), compare(count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), colour(r))), lt, count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), having(choice(colour)))))), both(either(exists(and(choice(colour),
      value(g))), compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(g))),
      lt, count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      always))))), and(and(in(battlefield), type(creature)), colour(w))), pump(1, 1))
- card: Call to Arms
  lines: 3
  key: 81baa8fe8095f795
  means:
  - triggered(battlefield, state(unless(both(either(exists(and(choice(colour), value(w))),
      compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(w))), lt,
      count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      both(either(exists(and(choice(colour), value(u))), compare(count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), colour(u))), lt, count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), having(choice(colour)))))), both(either(exists(and(choice(colour),
      value(b))), compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(b))),
      lt, count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      both(either(exists(and(choice(colour), value(r))), compare(count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), colour(r))), lt, count(and(in(battlefield), non(token),
      controlled_by(choice(chosen_player)), having(choice(colour)))))), both(either(exists(and(choice(colour),
      value(g))), compare(count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), colour(g))),
      lt, count(and(in(battlefield), non(token), controlled_by(choice(chosen_player)), having(choice(colour)))))),
      always))))))), sacrifice(self))
- card: Call to the Kindred
  lines: 2
  key: 19301c817334a902
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), may(you, seq(top(21, you, 5), reveal(var(21)),
      choose(22, you, 0, 1, and(var(21), type(creature), shares(creature_type, host))), put(var(22), under(you)),
      arranged_by(you, move(except(var(21), var(22)), library_bottom)))))
- card: Call to the Void
  lines: 1
  key: 13cea9b86a8d6d25
  means:
  - spell(seq(secretly(seq(choose(11, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
      choose(12, players, 1, 1, and(in(battlefield), type(creature), controlled_by(except(players, var(chooser))))))),
      destroy(or(var(11), var(12)))))
- card: Campfire
  lines: 2
  key: 8d5203f1c50362e6
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, move(self, exile)),
      seq(move(and(commander, owned_by(you), or(in(command), in(graveyard))), hand),
        move(and(in(graveyard), owned_by(you)), library_bottom_random), shuffle(you)))
- card: Campsite Cuisine
  lines: 2
  key: d7cc05ed62d18570
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), offer_x(you, seq(choose(21, you, x, x,
      and(in(battlefield), subtype(artifact, "Food"), controlled_by(you))), sacrifice(var(21))),
      reflexive(targeting(1, 0, x, and(and(in(battlefield), type(creature)), attacking), apply(target(1), and(pump(3,
      3), gain(keyword(trample)), gain(keyword(indestructible))), end_of_turn))), nothing))
- card: Canal Courier
  lines: 2
  key: fed21e8bbd3cdae6
  means:
  - triggered(battlefield, event(attacks, self, any, players),
      intervening(as_it_triggers(exists(and(and(in(battlefield), type(creature)), attacking(except(players,
      var(other)))))), apply(self, rule(cant_be_blocked), end_of_combat)))
- card: Canal Dredger
  lines: 2
  key: 2a3b896c2c5a87f7
  means:
  - keyword(pregame)
- card: Canoptek Wraith
  lines: 2
  key: f78d260e374defde
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), offer(you, and(mana(pips(generic, 3)),
      sacrifice(self)), seq(choose(21, you, 1, 1, and(in(battlefield), type(land), controlled_by(you))), search(22,
      you, 0, 2, and(in(library), supertype(basic), type(land), shares(name, var(21)), owned_by(you))), put(var(22),
      and(tapped, under(you))), shuffle(you)), nothing))
- card: Capricious Efreet
  lines: 1
  key: 3ea97edf7df00f6e
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      non(type(land)), controlled_by(you)), targeting(2, 0, 2, and(in(battlefield), non(type(land)),
      controlled_by(except(players, you))), seq(choose_random(11, you, 1, or(target(1), target(2))),
      destroy(var(11))))))
- card: Capricopian
  lines: 2
  key: 4487adabe6983736
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), any_player, only_by(and(players, attacked_by(self))),
      only_if(during(attackers))), seq(put_counters(self, pt(1, 1), 1), reselect_player(self)))
- card: "Captain America, Living Legend"
  lines: 2
  key: 2fc288508d1637de
  means:
  - triggered(battlefield, nth(1, batch_by(object, event(tapped, and(type(creature), controlled_by(you)), and(you,
      active_player), any))), untap(var(object)))
- card: "Captain Howler, Sea Scourge"
  lines: 2
  key: 79bce445be06bf74
  means:
  - triggered(battlefield, batch(event(discarded, any, you, any)), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), seq(apply(target(1), pump(times(2, number(amount)), 0), end_of_turn),
      install(triggered(anywhere, event(damage(combat), target(1), any, players), draw(you, 1)), end_of_turn))))
- card: Captain Marvel, Apex Avenger
  lines: 2
  key: 398ad9346ad68a12
  means:
  - triggered(battlefield, batch_by(object, event(counters_put(any), except(and(permanent_source, type(creature)),
      self), you, any)), intervening(none(and(var(object), subtype(creature, "Kree"))), may(you, put_alike(self))))
- card: Captain N'ghathrod
  lines: 3
  key: 451a75b5edce3e8d
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 1, 1, and(in(graveyard), card,
      or(type(artifact), type(creature)), owned_by(opponents(you)), arrived_from(library)), put(target(1),
      under(you))))
- card: Captain's Maneuver
  lines: 1
  key: 53ef5f06ea8623b7
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), or(type(creature), type(planeswalker)))),
        targeting(2, 1, 1,
          except(or(players, and(in(battlefield), or(type(creature), type(planeswalker)))), target(1)),
          shield(event(damage(any), any, any, target(1)), x, redirect(target(2)), end_of_turn))))
- card: Captured by the Consulate
  lines: 3
  key: 84ec12d53b37770b
  means:
  - triggered(battlefield, event(cast, any, opponents(you), any), intervening(exists(and(var(object), single_target)),
      change_target_to(var(object), host)))
- card: Caravan Vigil
  lines: 1 2
  key: 18588e29e3ccab2e
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), supertype(basic), type(land))), reveal(var(11)),
        if(exists(this_turn(event(moves(battlefield, graveyard), type(creature), any, any))),
          one_of(you, and(option(1, put(var(11), under(you))), option(2, move(var(11), hand)))),
          move(var(11), hand)),
        shuffle(you)))
- card: Carbonize
  lines: 1
  key: 1b925888753962f9
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 3),
          if(exists(and(target(1), type(creature))),
            seq(apply(and(target(1), type(creature)), rule(cant_be_regenerated), end_of_turn),
              install(
                replacement(anywhere, event(moves(battlefield, graveyard), target(1), any, any), to_zone(exile)),
                end_of_turn)),
            nothing))))
- card: Carpet of Flowers
  lines: 1
  key: 8b53bd1984f23ed6
  means:
  - triggered(battlefield, either(event(begins(main1), any, you, any), event(begins(main2), any, you, any)),
      intervening(unless(done_this_turn), targeting(1, 1, 1, opponents(you), if(exists(and(in(battlefield),
      subtype(land, "Island"), controlled_by(target(1)))), may(you, seq(note_done, add(you, one_type(colours,
      count(and(in(battlefield), subtype(land, "Island"), controlled_by(target(1))))), free))), nothing))))
- card: Cartographer's Hawk
  lines: 2
  key: 8f041068f1695d86
  means:
  - triggered(battlefield, event(damage(combat), self, any, and(players, stat(controlling(and(in(battlefield),
      type(land))), gt, count(and(in(battlefield), type(land), controlled_by(you)))))), if(exists(and(self,
      in(battlefield))), seq(move(self, hand), may(you, seq(search(21, you, 0, 1, and(in(library),
      subtype(land, "Plains"), owned_by(you))), put(var(21), and(tapped, under(you))), shuffle(you)))), nothing))
- card: Case of the Locked Hothouse
  lines: 3
  key: b63b52bd5a88964b
  means:
  - continuous(battlefield, provided(exists(and(self, solved)), you),
      and(rule(may_play(and(on_top, owned_by(you), type(land)))),
        rule(may_cast(and(on_top, owned_by(you), or(type(creature), type(enchantment)))))))
- card: Cass, Hand of Vengeance
  lines: 2
  key: 5431cdbce6d6ade6
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), or(self, and(type(creature), controlled_by(you))),
      any, any), intervening(exists(and(var(object), bearing(or(subtype(enchantment, "Aura"), subtype(artifact,
      "Equipment"))))), targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(choose(21, you, 0, unlimited,
      and(fallen_from(var(object)), card, subtype(enchantment, "Aura"), owned_by(you))), put(var(21), and(under(you),
      attached(target(1)))), choose(22, you, 0, unlimited, and(in(battlefield), subtype(artifact, "Equipment"),
      attached_to(var(object)))), attach(var(22), target(1))))))
- card: Casting of Bones
  lines: 2
  key: 4d536e32ec659cd5
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), seq(draw(you, 3), choose(21, you, 1,
      1, and(objects(this_way(event(drawn, any, any, any))), in(hand))), discard(var(21))))
- card: Cataclysm
  lines: 1
  key: 367f0a47147ef9b1
  means:
  - spell(
      seq(choose(11, players, 1, 1, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
        choose(12, players, 1, 1, and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        choose(13, players, 1, 1, and(in(battlefield), type(enchantment), controlled_by(var(chooser)))),
        choose(14, players, 1, 1, and(in(battlefield), type(land), controlled_by(var(chooser)))),
        sacrifice(except(in(battlefield), or(var(11), var(12), var(13), var(14))))))
- card: Cataclysmic Gearhulk
  lines: 2
  key: 8c237e8f458a035b
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(21, players, seq(choose(22, var(21), 1, 1,
      and(in(battlefield), non(type(land)), type(artifact), controlled_by(var(21)))), choose(23, var(21), 1, 1,
      and(in(battlefield), type(creature), non(type(land)), controlled_by(var(21)))), choose(24, var(21), 1, 1,
      and(in(battlefield), non(type(land)), type(enchantment), controlled_by(var(21)))), choose(25, var(21), 1, 1,
      and(in(battlefield), non(type(land)), type(planeswalker), controlled_by(var(21)))),
      sacrifice(except(and(in(battlefield), non(type(land)), controlled_by(var(21))), or(var(22), var(23), var(24),
      var(25)))))))
- card: Catapult Fodder
  lines: 1
  key: 6a1b7c20f230122a
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any),
      intervening(compare(count(and(and(in(battlefield), type(creature), controlled_by(you)), exceeds(toughness,
      power))), ge, 3), transform(self)))
- card: Catastrophe
  lines: 1
  key: 7a1f2cd5b78c7e2c
  means:
  - spell(
      one_of(you,
        and(
          option(1,
            together(
              seq(destroy(and(in(battlefield), type(land), non(type(creature)))),
                destroy_outright(and(in(battlefield), type(creature), type(land)))))),
          option(2, destroy_outright(and(in(battlefield), type(creature)))))))
- card: Caustic Bronco
  lines: 1
  key: e8eefd6c92e38c2a
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, you, 1), reveal(var(11)), move(var(11), hand),
      if(exists(and(self, saddled)), lose_life(opponents(you), sum(mana_value, var(11))), lose_life(you,
      sum(mana_value, var(11))))))
- card: Cautery Sliver
  lines: 2
  key: d7b39d902de53194
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Sliver")), gain(activated(battlefield,
      and(mana(pips(generic, 1)), sacrifice(self)), targeting(1, 1, 1, or(players, and(in(battlefield),
      or(type(planeswalker), and(subtype(creature, "Sliver"), type(creature))))), shield(event(damage(any), any, any,
      target(1)), 1, end_of_turn)))))
- card: Cavern-Hoard Dragon
  lines: 1
  key: 48cf6610dd806b1f
  means:
  - own_cost(less(greatest(controlling(and(in(battlefield), type(artifact))), opponents(you))))
- card: Cavernous Maw
  lines: 2
  key: 5658eb8c02f950f7
  means:
  - activated(battlefield,
      and(mana(pips(generic, 2)),
        only_if(
          compare(
            plus(count(except(and(in(battlefield), subtype(land, "Cave"), controlled_by(you)), self)),
              count(and(in(graveyard), card, subtype(land, "Cave"), owned_by(you)))),
            ge, 3))),
      apply(self, and(base_power(3), base_toughness(3), add(subtype(creature, "Elemental")), add(type(creature))),
        end_of_turn))
- card: Celeborn the Wise
  lines: 2
  key: d598a4f8ef49902d
  means:
  - triggered(battlefield, event(scried_cards, any, you, any), apply(self, pump(number(amount), number(amount)),
      end_of_turn))
- card: Celebr-8000
  lines: 1
  key: 893d822e9517593e
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(roll_two(6), if(compare(number(result), eq,
      1), apply(self, pump(1, 1), end_of_turn), nothing), if(compare(number("other"), eq, 1), apply(self, pump(1, 1),
      end_of_turn), nothing), if(either(compare(number(result), eq, 2), compare(number("other"), eq, 2)), apply(self,
      gain(keyword(menace)), end_of_turn), nothing), if(either(compare(number(result), eq, 3),
      compare(number("other"), eq, 3)), apply(self, gain(keyword(vigilance)), end_of_turn), nothing),
      if(either(compare(number(result), eq, 4), compare(number("other"), eq, 4)), apply(self, gain(keyword(lifelink)),
      end_of_turn), nothing), if(either(compare(number(result), eq, 5), compare(number("other"), eq, 5)), apply(self,
      gain(keyword(flying)), end_of_turn), nothing), if(either(compare(number(result), eq, 6),
      compare(number("other"), eq, 6)), apply(self, gain(keyword(indestructible)), end_of_turn), nothing),
      if(compare(number(result), eq, number("other")), apply(self, gain(keyword(double_strike)), end_of_turn),
      nothing)))
- card: "Celes, Rune Knight"
  lines: 2
  key: cb75f37960373e7c
  means:
  - triggered(battlefield, batch(event(enters, except(and(type(creature), controlled_by(you)), self), any, any)),
      intervening(exists(and(var(object), or(arrived_from(graveyard), paid(cast_from(graveyard))))),
      put_counters(and(in(battlefield), type(creature), controlled_by(you)), pt(1, 1), 1)))
- card: Celestial Convergence
  lines: 2
  key: f80dac94e7e9c7b1
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(remove_counters(self, "omen", 1),
      if(none(and(self, with_counter("omen"))), seq(remember(21, and(players, stat(life, ge,
      greatest(life, players)))), if(compare(count(var(21)), ge, 2), draw_game, win(var(21)))), nothing)))
- card: Celestial Judgment
  lines: 1
  key: d3a9b9d3f3e4f295
  means:
  - spell(
      seq(remember(11, and(in(battlefield), type(creature))),
        process(
          seq(choose(12, you, 1, 1, and(var(11), stat(power, eq, least(power, var(11))))),
            collect("kept", var(12)), remember(11, except(var(11), stat(power, eq, sum(power, var(12))))),
            if(exists(var(11)), again, nothing))),
        destroy(except(and(in(battlefield), type(creature)), var("kept")))))
- card: Cemetery Illuminator
  lines: 4
  key: cce58f166293f1e0
  means:
  - continuous(battlefield, you, rule(may_cast_once(and(on_top, owned_by(you), shares(type, and(in(exile),
      linked(exiled)))), normal_price)))
- card: Cemetery Prowler
  lines: 3
  key: 7f01f3fd40b54eb8
  means:
  - continuous(battlefield, you, rule(spell_cost(any, less(minus(plus(distinct(type, var(priced)), distinct(type,
      and(in(exile), linked(exiled)))), distinct(type, or(var(priced), and(in(exile), linked(exiled)))))))))
- card: Chains of Mephistopheles
  lines: 1
  key: ce35b40569b392fa
  means:
  - replacement(battlefield, event(drawn_extra, any, any, any), instead(seq(choose(11, var(player), 1, 1,
      and(in(hand), owned_by(var(player)))), discard(var(11)), if(exists(var(11)), draw(var(player), 1),
      mill(var(player), 1)))))
- card: Chameleon, Master of Disguise
  lines: 1
  key: 96f43c8be11569b9
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature),
      controlled_by(you)), add(name("Chameleon, Master of Disguise")))))
- card: Champions of Minas Tirith
  lines: 2
  key: d577f6791b2e5b93
  means:
  - triggered(battlefield, event(begins(begin_combat), any, opponents(you), any),
      intervening(exists(and(you, monarch)), seq(let(x, sum(hand_size, var(player))), offer(var(player),
      mana(pips(x, 1)), nothing, ongoing(and(in(battlefield), type(creature), controlled_by(var(player))),
      rule(cant_attack(you)), end_of_combat)))))
- card: Chancellor of the Annex
  lines: 1
  key: fe82ebf278ee72a5
  means:
  - keyword(pregame)
- card: Chandra Ablaze
  lines: 3
  key: bf0fc166a5dce1c8
  means:
  - activated(battlefield, loyalty(-7),
      cast_each_now(you, and(in(graveyard), card, colour(r), or(type(instant), type(sorcery)), owned_by(you)),
        unpaid))
- card: Chandra's Phoenix
  lines: 3
  key: 02ee0c32576759a3
  means:
  - triggered(graveyard, event(damage(any), and(colour(r), controlled_by(you), or(and(spell, or(type(instant),
      type(sorcery))), and(permanent_source, type(planeswalker)))), any, opponents(you)), move(self, hand))
- card: Chandra's Regulator
  lines: 2
  key: 51c9d78e9cdae617
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol, seq(choose(21, you, 1, 1, and(and(in(hand), card,
      owned_by(you)), or(subtype(land, "Mountain"), colour(r)))), discard(var(21)))), draw(you, 1))
- card: Chandra, Fire of Kaladesh
  lines: 2
  key: bae50bf8f8519325
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(damage(self, target(1), 1),
          if(compare(total(this_turn(event(damage(any), self, any, any))), ge, 3),
            seq(move(self, exile), put(self, and(transformed, under_owner))), nothing))))
- card: "Chandra, Flameshaper"
  lines: 1
  key: dc849eca956d6de1
  means:
  - activated(battlefield, loyalty(2), seq(add(you, fixed(pips(r, 3)), free), top(11, you, 3), move(var(11), exile),
      choose(12, you, 1, 1, found_in(exile, var(11))), apply(you, rule(may_play(var(12))), end_of_turn)))
- card: Chandra, Heart of Fire
  lines: 3
  key: 49afcdb37a93b75f
  means:
  - activated(battlefield, loyalty(-9), seq(search(31, you, 0, unlimited, and(or(in(graveyard), in(library)), card,
      colour(r), or(type(instant), type(sorcery)), owned_by(you))), move(var(31), exile), shuffle(you), apply(you,
      rule(may_cast(var(31))), end_of_turn), add(you, fixed(pips(r, 6)), free)))
- card: "Chandra, Legacy of Fire"
  lines: 3
  key: 3ebdab991edfb37a
  means:
  - activated(battlefield, loyalty(0), seq(choose(31, you, 0, unlimited, and(in(battlefield), controlled_by(you),
      with_counter("loyalty"))), remove_counters(var(31), "loyalty", 1), top(32, you, count(var(31))), move(var(32),
      exile), apply(you, rule(may_play(var(32))), end_of_turn)))
- card: "Chandra, Pyromaster"
  lines: 3
  key: 0e665731bcc5dfc8
  means:
  - activated(battlefield, loyalty(-7), seq(top(31, you, 10), move(var(31), exile), choose(32, you, 1, 1,
      and(found_in(exile, var(31)), or(type(instant), type(sorcery)))), copy_card(33, var(32)), copy_card(34,
      var(32)), copy_card(35, var(32)), may(you, cast_each_now(you, or(var(33), var(34), var(35)), unpaid))))
- card: Chandra, Roaring Flame
  lines: 3
  key: 6fefba69e4b8ad7d
  means:
  - activated(battlefield, loyalty(-7),
      seq(damage(self, opponents(you), 6),
        emblem(and(players, others(this_way(event(damage(any), any, any, any)))),
          ability(id(1, 1), triggered(battlefield, event(begins(upkeep), any, you, any), damage(self, you, 3))))))
- card: Change of Plans
  lines: 1
  key: 4078b12c4d983a88
  means:
  - spell(
      targeting(1, x, x, and(in(battlefield), type(creature), controlled_by(you)),
        seq(connive(target(1), 1), choose(11, you, 0, unlimited, target(1)), phase_out(var(11)))))
- card: Channel Harm
  lines: 1
  key: 30fbcb66a4ec28cb
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        install(
          replacement(anywhere,
            event(damage(any), except(any, controlled_by(you)), any,
              or(you, and(in(battlefield), controlled_by(you)))),
            also(prevent(all),
              if(compare(number(amount), ge, 1), may(you, damage(self, target(1), number(amount))), nothing))),
          end_of_turn)))
- card: Chaos Channeler
  lines: 1
  key: 739e0058cb00518a
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(roll(20), top(11, you, when(compare(number(result), le,
      9), 1, when(compare(number(result), le, 19), 2, 3))), move(var(11), exile), apply(you, rule(may_play(var(11))),
      end_of_turn)))
- card: Chaos Defiler
  lines: 2
  key: 074350c2349ea0e3
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(moves(battlefield, graveyard), self, any,
      any)), seq(for_each(21, opponents(you), seq(choose(22, you, 1, 1, and(in(battlefield), non(type(land)),
      controlled_by(var(21)))), collect("kept", var(22)))), choose_random(23, you, 1, var("kept")), destroy(var(23))))
- card: Chaos Dragon
  lines: 3
  key: fab3b33fdcbbb680
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(one_by_one(31, players,
      seq(done_by(var(31), roll(20)), if(compare(number(result), gt, number(32)), seq(let(32, number(result)),
      remember(33, var(31))), if(compare(number(result), eq, number(32)), collect(33, var(31)), nothing)), let(result,
      0))), let(32, 0), if(exists(and(opponents(you), var(33))), apply(self,
      rule(cant_attack(side_of(and(opponents(you), var(33))))), end_of_combat), nothing)))
- card: Chaos Lord
  lines: 2
  key: 67b76c14edde84f1
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      if(compare(times(2, half(down, count(in(battlefield)))), eq, count(in(battlefield))), apply(self,
      control(target(1)), forever), nothing)))
- card: Chaos Moon
  lines: 1
  key: 33630996ea79e805
  means:
  - triggered(battlefield, event(begins(upkeep), any, any, any), if(compare(times(2, half(down,
      count(in(battlefield)))), lt, count(in(battlefield))), seq(apply(and(in(battlefield), type(creature),
      colour(r)), pump(1, 1), end_of_turn), install(triggered(anywhere, event(tapped_for_mana, subtype(land,
      "Mountain"), any, any), add(var(player), fixed(pips(r, 1)), free)), end_of_turn)),
      seq(apply(and(in(battlefield), type(creature), colour(r)), pump(-1, -1), end_of_turn),
      install(replacement(anywhere, event(tapped_for_mana, subtype(land, "Mountain"), any, any), retype(value(c))),
      end_of_turn))))
- card: Chaos Wand
  lines: 1
  key: be66c8eae97da700
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol), targeting(1, 1, 1, opponents(you), seq(dig(11,
      target(1), 1, or(type(instant), type(sorcery))), remember(12, and(var(11), or(type(instant), type(sorcery)))),
      move(var(11), exile), may(you, cast_now(you, var(12), unpaid)), move(found_in(exile, var(11)),
      library_bottom_random))))
- card: Chaos Warp
  lines: 1
  key: 4d4a775bdf0bd095
  means:
  - spell(targeting(1, 1, 1, in(battlefield),
      seq(remember(11, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(11)),
        top(12, var(11), 1), reveal(var(12)), put(and(var(12), permanent_type), under_owner))))
- card: Cheering Fanatic
  lines: 1
  key: 76c677f0c1926a4e
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose_name(you, any), apply(players,
      rule(spell_cost(having(choice(name)), less(1))), end_of_turn)))
- card: Cherished Hatchling
  lines: 1
  key: 7ec4ae14b6a92326
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(apply(you,
      rule(as_flash(subtype(creature, "Dinosaur"))), end_of_turn), install(triggered(anywhere, event(cast,
      subtype(creature, "Dinosaur"), you, any), apply(var(object), gain(triggered(battlefield, event(enters, self,
      any, any), targeting(1, 1, 1, except(and(in(battlefield), type(creature)), self), may(you, fight(self,
      target(1)))))), forever)), end_of_turn)))
- card: Chocobo Kick
  lines: 2
  key: cffbac12100d96a1
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
          damage(target(1), target(2), times(when(exists(and(self, paid(kicker))), 2, 1), sum(power, target(1)))))))
- card: Chromatic Armor
  lines: 4
  key: 3d8f4808dc6a3519
  means:
  - replacement(battlefield, event(damage(any), having(choice(colour)), any, host), prevent(all))
- card: Chromatic Armor
  lines: 5
  key: c3c0e883ecd9a387
  means:
  - activated(battlefield, mana(sum(counters("sleight"), self), pips(generic, 1)), seq(put_counters(self, "sleight",
      1), choose_value(colour, you, any), keep_choice(colour)))
- card: Cinderclasm
  lines: 2
  key: 779f68212578836c
  means:
  - spell(damage(self, and(in(battlefield), type(creature)), when(exists(and(self, paid(kicker))), 2, 1)))
- card: Cinderheart Giant
  lines: 2
  key: accdcbeca1d6d7b9
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(choose_random(21, you, 1,
      and(in(battlefield), type(creature), controlled_by(opponents(you)))), damage(self, var(21), 7)))
- card: Circle of Despair
  lines: 1
  key: dd8bacecc69f8200
  means:
  - activated(battlefield,
      and(mana(pips(generic, 1)),
        seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))), sacrifice(var(11)))),
      targeting(1, 1, 1, any_target,
        seq(choose(12, you, 1, 1, damage_sources),
          install(replacement(anywhere, event(damage(any), var(12), any, target(1)), prevent(all)),
            once(end_of_turn)))))
- card: Círdan the Shipwright
  lines: 2
  key: add8d88633511f23
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(vote_secretly(1,
      players), for_each(21, players, draw(var(21), votes(players, var(21)))), for_each(22, except(players,
      voted_for(players)), may(var(22), seq(choose(23, var(22), 1, 1, and(in(hand), card, permanent_type,
      owned_by(var(22)))), put(var(23), under(var(22))))))))
- card: Cityscape Leveler
  lines: 2
  key: 8df17ccf280abc64
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 0, 1, and(in(battlefield), non(type(land))),
      seq(destroy(target(1)), create(controller(target(1)), 1, predefined("Powerstone"), tapped))))
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(battlefield), non(type(land))),
      seq(destroy(target(1)), create(controller(target(1)), 1, predefined("Powerstone"), tapped))))
- card: Claim Jumper
  lines: 2
  key: 5e2e4744f8dd66f7
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(opponents(you),
      stat(controlling(and(in(battlefield), type(land))), gt, count(and(in(battlefield), type(land),
      controlled_by(you)))))), seq( may(you, seq(collect("willing", you), search(21, you, 0, 1, and(in(library),
      subtype(land, "Plains"), owned_by(you))), put(var(21), and(tapped, under(you))))), if(exists(and(opponents(you),
      stat(controlling(and(in(battlefield), type(land))), gt, count(and(in(battlefield), type(land),
      controlled_by(you)))))), may(you, seq(collect("willing", you), search(22, you, 0, 1, and(in(library),
      subtype(land, "Plains"), owned_by(you))), put(var(22), and(tapped, under(you))))), nothing),
      shuffle(var("willing")))))
- card: Clara Oswald
  lines: 1
  key: 2865c549f0dd1357
  means:
  - keyword(pregame)
  - defining(add_chosen(colour))
- card: Clarion Ultimatum
  lines: 1
  key: bd4b78f4c1048a76
  means:
  - spell(
      seq(choose(11, you, 5, 5, and(in(battlefield), controlled_by(you))),
        for_each(13, var(11),
          may(you,
            seq(
              search(12, you, 0, 1, except(and(in(library), owned_by(you), shares(name, var(13))), var("found"))),
              collect("found", var(12))))),
        put(var("found"), and(tapped, under(you))), shuffle(you)))
- card: Clay Champion
  lines: 1
  key: 76b720c748b7512b
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1), times(3, half(down,
      mana_spent(self, value(g)))))))
- card: Clay Champion
  lines: 2
  key: 7c2ddba2f15253d0
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, 2, except(and(in(battlefield),
      type(creature), controlled_by(you)), self), put_counters(target(1), pt(1, 1), half(down, mana_spent(self,
      value(w))))))
- card: Clay Golem
  lines: 1
  key: 2402e3285a12e8fe
  means:
  - activated(battlefield, and(mana(pips(generic, 6)), roll(8)), monstrosity(self, number(result)))
- card: Cleansing Meditation
  lines: 1 2
  key: 36e3339355bba702
  means:
  - spell(
      if(compare(count(and(in(graveyard), owned_by(you), card)), ge, 7),
        seq(destroy(and(in(battlefield), type(enchantment))),
          put(and(card, owned_by(you), found_in(graveyard, objects(this_way(event(destroyed, any, any, any))))),
            under(you))),
        destroy(and(in(battlefield), type(enchantment)))))
- card: Cleric Class
  lines: 6
  key: 95855492704f142e
  means:
  - triggered(battlefield, event(leveled(3), self, any, any), targeting(1, 1, 1, and(and(in(graveyard), card,
      owned_by(you)), type(creature)), seq(put(target(1), under(you)), gain_life(you, sum(toughness,
      found_in(battlefield, target(1)))))))
- card: Cloak and Dagger, Entwined
  lines: 2
  key: 36f6e1f365da3e75
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you), targeting(2, 0, 1,
      and(in(battlefield), type(creature), controlled_by(target(1))), seq(reveal(and(in(hand), owned_by(target(1)))),
      choose(21, you, 0, 1, or(and(in(hand), non(type(land)), owned_by(target(1))), target(2))),
      exile_until_leaves(var(21))))))
- card: Clone Shell
  lines: 1
  key: e01ae79dafe81036
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(11, you, 4), reveal(var(11)), choose(12, you, 1, 1,
      var(11)), move(var(12), exile_face_down), move(except(var(11), var(12)), library_bottom)))
- card: "Cloud, Ex-SOLDIER"
  lines: 3
  key: 7d8d61a9d970c65f
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(draw(you, count(and(in(battlefield), type(creature),
      attacking, controlled_by(you), bearing(and(in(battlefield), subtype(artifact, "Equipment")))))),
      if(compare(sum(power, self), ge, 7), create(you, 2, predefined("Treasure"), nothing), nothing)))
- card: Cloud, Midgar Mercenary
  lines: 2
  key: 3beb0da0b83ae063
  means:
  - continuous(battlefield, provided(exists(and(self, bearing(and(in(battlefield), subtype(artifact, "Equipment"))))),
      or(self, and(in(battlefield), subtype(artifact, "Equipment"), attached_to(self)))),
      rule(extra_trigger(any_event)))
- card: Cloudstone Curio
  lines: 1
  key: 1d5d52579327b509
  means:
  - triggered(battlefield, event(enters, and(non(type(artifact)), controlled_by(you)), any, any), may(you,
      seq(choose(11, you, 1, 1, except(and(in(battlefield), controlled_by(you), or(provided(exists(and(var(object),
      type(artifact))), type(artifact)), provided(exists(and(var(object), type(battle))), type(battle)),
      provided(exists(and(var(object), type(creature))), type(creature)), provided(exists(and(var(object),
      type(enchantment))), type(enchantment)), provided(exists(and(var(object), type(land))), type(land)),
      provided(exists(and(var(object), type(planeswalker))), type(planeswalker)))), var(object))), move(var(11),
      hand))))
- card: Clown Car
  lines: 1
  key: bbfeb1013cb1281d
  means:
  - triggered(battlefield, event(enters, self, any, any), if(compare(x, gt, 0), seq(roll_many(x, 6), create(you,
      dice_showing(or(value(1), value(3), value(5))), token(and(name("Clown Robot Token"), colour(w),
      subtype(creature, "Clown"), subtype(creature, "Robot"), type(creature), power(1), toughness(1),
      type(artifact))), nothing), put_counters(self, pt(1, 1), dice_showing(or(value(2), value(4), value(6))))),
      nothing))
- card: Coalborn Entity
  lines: 1
  key: 48b3c94958a2dff9
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(r, 1))),
      targeting(1, 1, 1,
        or(players, and(in(battlefield), type(planeswalker)), and(in(battlefield), type(creature), token)),
        damage(self, target(1), 1)))
- card: Coalition Victory
  lines: 1
  key: 9cd1dc32bf600b01
  means:
  - spell(
      if(
        both(compare(distinct(basic_land_type, and(in(battlefield), type(land), controlled_by(you))), ge, 5),
          compare(distinct(colour, and(in(battlefield), type(creature), controlled_by(you))), ge, 5)),
        win(you), nothing))
- card: Coat of Arms
  lines: 1
  key: 95ba5ab59084e39b
  means:
  - continuous(battlefield, and(in(battlefield), type(creature)), pump(for_affected(count(except(and(in(battlefield),
      type(creature), shares(creature_type, affected)), affected))), for_affected(count(except(and(in(battlefield),
      type(creature), shares(creature_type, affected)), affected)))))
- card: Coax from the Blind Eternities
  lines: 1
  key: 9a5d769f0548dc5c
  means:
  - spell(seq(choose(11, you, 0, 1, and(or(in(outside), in(exile)), card, subtype(creature, "Eldrazi"),
      owned_by(you))), reveal(var(11)), move(var(11), hand)))
- card: Codespell Cleric
  lines: 2
  key: 4d1b3ca317296655
  means:
  - noted(compare(count(this_turn(event(cast, any, you, any))), eq, 1))
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast, paid(noted))),
      targeting(1, 1, 1, and(in(battlefield), type(creature)), put_counters(target(1), pt(1, 1), 1))))
- card: "Codie, Vociferous Codex"
  lines: 2
  key: 601f44dab56054f9
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol), seq(add(you, fixed(and(pips(w, 1), pips(u, 1),
      pips(b, 1), pips(r, 1), pips(g, 1))), free), install(triggered(anywhere, event(cast, any, you, any), seq(dig(21,
      you, 1, and(or(type(instant), type(sorcery)), stat(mana_value, lt, sum(mana_value, var(object))))), remember(22,
      and(var(21), or(type(instant), type(sorcery)), stat(mana_value, lt, sum(mana_value, var(object))))),
      move(var(21), exile), apply(you, rule(may_cast(var(22), unpaid)), end_of_turn), move(except(var(21), var(22)),
      library_bottom_random))), once(end_of_turn))))
- card: Cogwork Librarian
  lines: 2
  key: f19bf2182d6ef8cd
  means:
  - keyword(pregame)
- card: Cogwork Spy
  lines: 1
  key: 097631317262010c
  means:
  - keyword(pregame)
- card: Coin of Fate
  lines: 2
  key: 690ba2193e6eb6b8
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 3), pips(w, 1))), tap_symbol,
        seq(choose(21, you, 2, 2, and(in(graveyard), card, type(creature), owned_by(you))), move(var(21), exile)),
        sacrifice(self)),
      seq(choose(22, you, 1, 1, opponents(you)), choose(23, var(22), 1, 1, found_in(exile, var(21))),
        move(var(23), library_bottom), put(found_in(exile, var(21)), and(tapped, under(you))), become_monarch(you)))
- card: Coin of Mastery
  lines: 1
  key: 4e9a4b11dca2babe
  means:
  - replacement(battlefield, event(enters, and(type(creature), controlled_by(you)), any, any),
      as(put_counters(var(object), pt(1, 1), mana_spent_from(var(object), type(artifact)))))
- card: "Colfenor, the Last Yew"
  lines: 2
  key: 7090b5df3d853b40
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), or(self, and(type(creature), controlled_by(you))),
      any, any), targeting(1, 0, 1, except(and(in(graveyard), card, type(creature), stat(toughness, lt, sum(toughness,
      var(object))), owned_by(you)), successors(var(object))), move(target(1), hand)))
- card: Collected Conjuring
  lines: 1
  key: 8ab85cc1ec394c39
  means:
  - spell(seq(top(11, you, 6), move(var(11), exile), repeat(2, may(you, cast_now(you, var(11), with_rider(unpaid,
      must_be(var(spell), and(type(sorcery), stat(mana_value, le, 3))))))), move(found_in(exile, var(11)),
      library_bottom_random)))
- card: Collective Voyage
  lines: 1
  key: fedf98adf7906b4f
  means:
  - spell(
      seq(
        one_by_one("payer", players,
          offer_x(var("payer"), mana(pips(x, 1)), let("paid", plus(number("paid"), x)), nothing)),
        search(11, players, 0, number("paid"),
          and(in(library), owned_by(var(chooser)), supertype(basic), type(land))),
        put(var(11), and(tapped, under_owner)), shuffle(players)))
- card: Collision of Realms
  lines: 1
  key: 0a14ec43c1665662
  means:
  - spell(
      seq(move(and(in(battlefield), type(creature)), library_bottom_random), shuffle(players),
        for_each(11, owner(objects(this_way(event(moves(battlefield, library), non(token), any, any)))),
          seq(dig(12, var(11), 1, type(creature)), reveal(var(12)),
            put(and(var(12), type(creature)), under_owner),
            move(and(var(12), in(library)), library_bottom_random)))))
- card: Combat Calligrapher
  lines: 3
  key: ad4bd54b3561cd27
  means:
  - triggered(battlefield, batch_by(pair, event(attacks, any, players, opponents(you))), create(var(player), 1,
      token(and(name("Inkling Token"), colour(w), colour(b), subtype(creature, "Inkling"), type(creature), power(2),
      toughness(1), ability(id(1, 1), keyword(flying)))), and(tapped, attacking(var(other)))))
- card: Combat Celebrant
  lines: 1
  key: 6874ac2c8d896557
  means:
  - continuous(battlefield, provided(none(this_turn(event(exerted, self, any, any))), self), gain(keyword(exert)))
  - triggered(battlefield, event(exerted, self, any, any), seq(untap(except(and(in(battlefield), type(creature),
      controlled_by(you)), self)), extra_phases(combat)))
- card: Combine Guildmage
  lines: 1
  key: b32dc0fa5fb990c9
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(g, 1))), tap_symbol),
      install(
        replacement(anywhere, event(enters, and(in(battlefield), type(creature), controlled_by(you)), any, any),
          as(put_counters(var(object), pt(1, 1), 1))),
        end_of_turn))
- card: Combustion Man
  lines: 1
  key: bb981fafd7ef3ef8
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, in(battlefield),
      offer(controller(target(1)), damage(self, controller(target(1)), sum(power, self)), nothing,
      destroy(target(1)))))
- card: Come Back Wrong
  lines: 1
  key: f49ecd2d5c8cef96
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(destroy(target(1)),
          put(and(card, type(creature), objects(this_way(event(moves(anywhere, graveyard), any, any, any)))),
            under(you)),
          remember(11, objects(this_way(event(enters, any, any, any)))),
          if(exists(var(11)),
            install(
              triggered(anywhere, event(begins(end), any, you, any),
                sacrifice(and(var(11), controlled_by(you)))),
              once(forever)),
            nothing))))
- card: Comet Storm
  lines: 2
  key: 66f04ddb1a537b0a
  means:
  - spell(targeting(1, plus(1, times_kicked), plus(1, times_kicked), any_target, damage(self, target(1), x)))
- card: Comeuppance
  lines: 1
  key: eecf8414fd5e64f7
  means:
  - spell(
      install(
        replacement(anywhere,
          event(damage(any), controlled_by(except(players, you)), any,
            or(you, and(in(battlefield), type(planeswalker), controlled_by(you)))),
          also(prevent(all),
            if(exists(and(var(object), type(creature))), damage(self, var(object), number(amount)),
              damage(self, controller(var(object)), number(amount))))),
        end_of_turn))
- card: Commander Liara Portyr
  lines: 1
  key: 7f016add251a855e
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), seq(let(x, count(being_attacked)), apply(you,
      rule(spell_cost(casting_from(exile), less(x))), end_of_turn), top(11, you, x), move(var(11), exile), apply(you,
      rule(may_cast(var(11))), end_of_turn)))
- card: Commander's Insight
  lines: 1
  key: a477b5ba0a35a01b
  means:
  - spell(targeting(1, 1, 1, players, draw(target(1), plus(x, sum(times_cast, and(commander, current,
      owned_by(target(1))))))))
- card: Commander's Plate
  lines: 1
  key: e719369dafc6d98c
  means:
  - continuous(battlefield, host, pump(3, 3))
  - continuous(battlefield, provided(both(exists(and(commander, owned_by(you))), none(and(value(w),
      commander_identity))), host), gain(keyword(protection(colour(w)))))
  - continuous(battlefield, provided(both(exists(and(commander, owned_by(you))), none(and(value(u),
      commander_identity))), host), gain(keyword(protection(colour(u)))))
  - continuous(battlefield, provided(both(exists(and(commander, owned_by(you))), none(and(value(b),
      commander_identity))), host), gain(keyword(protection(colour(b)))))
  - continuous(battlefield, provided(both(exists(and(commander, owned_by(you))), none(and(value(r),
      commander_identity))), host), gain(keyword(protection(colour(r)))))
  - continuous(battlefield, provided(both(exists(and(commander, owned_by(you))), none(and(value(g),
      commander_identity))), host), gain(keyword(protection(colour(g)))))
- card: Common Cause
  lines: 1
  key: 6f5e27270fcc838c
  means:
  - continuous(battlefield, provided(compare(most_sharing(colour, and(in(battlefield), type(creature),
      non(type(artifact)))), eq, count(and(in(battlefield), type(creature), non(type(artifact))))),
      and(in(battlefield), type(creature), non(type(artifact)))), pump(2, 2))
- card: Communal Brewing
  lines: 2
  key: 91d0b6e97df69f65
  means:
  - triggered(battlefield, event(cast, type(creature), you, any), seq(let(x, sum(counters("ingredient"), self)),
      enters_with(var(object), put_counters(var(object), pt(1, 1), x))))
- card: Concussive Bolt
  lines: 1 2
  key: c0d8066970e2224c
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(damage(self, target(1), 4),
          if(compare(count(and(in(battlefield), type(artifact), controlled_by(you))), ge, 3),
            seq(remember(11, or(and(target(1), players), controller(and(target(1), type(planeswalker))))),
              ongoing(and(in(battlefield), type(creature), controlled_by(var(11))), rule(cant_block), end_of_turn)),
            nothing))))
- card: Conductive Machete
  lines: 1
  key: 51036df5f17d6750
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(manifest_dread(you), attach(self,
      objects(this_way(event(enters, any, any, any))))))
- card: Conduit of Emrakul
  lines: 1
  key: 326518887737561b
  means:
  - triggered(battlefield, event(attacks, self, any, any), install(triggered(anywhere, either(event(begins(main1),
      any, you, any), event(begins(main2), any, you, any)), add(you, fixed(pips(c, 2)), free)), once(end_of_turn)))
- card: Conduit of Storms
  lines: 1
  key: 81b6a1a2aeb54be5
  means:
  - triggered(battlefield, event(attacks, self, any, any), install(triggered(anywhere, either(event(begins(main1),
      any, you, any), event(begins(main2), any, you, any)), add(you, fixed(pips(r, 1)), free)), once(end_of_turn)))
- card: Conduit of Worlds
  lines: 2
  key: 5980d907b24037c0
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing), targeting(1, 1, 1, and(in(graveyard), card, owned_by(you),
      non(type(land)), permanent_type), if(none(this_turn(event(cast, any, you, any))), may(you, cast_now(you,
      target(1), with_rider(normal_price, apply(you, rule(cant_cast(except(any, var(spell)))), end_of_turn)))),
      nothing)))
- card: Cone of Cold
  lines: 1
  key: 030b21e3bd2a60aa
  means:
  - spell(
      seq(roll(20),
        if(compare(number(result), ge, 1),
          tap(and(in(battlefield), type(creature), controlled_by(opponents(you)))), nothing),
        if(compare(number(result), ge, 10),
          freeze(and(in(battlefield), type(creature), controlled_by(opponents(you)))), nothing),
        if(compare(number(result), ge, 20),
          install(
            replacement(anywhere, event(enters, and(type(creature), controlled_by(opponents(you))), any, any),
              as(arrive_tapped(var(object)))),
            your_next_turn),
          nothing)))
- card: Confession Dial
  lines: 2
  key: d639a39bf4acb810
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(graveyard), card, supertype(legendary), type(creature), owned_by(you)),
        apply(target(1),
          gain(
            keyword(
              escape(
                and(own_mana_cost,
                  seq(choose(21, you, 3, 3, except(and(in(graveyard), card, owned_by(you)), self)),
                    move(var(21), exile)))))),
          end_of_turn)))
- card: Conflux
  lines: 1
  key: f092957cf630f244
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), colour(w))),
        search(12, you, 0, 1, except(and(in(library), owned_by(you), colour(u)), var(11))),
        search(13, you, 0, 1, except(and(in(library), owned_by(you), colour(b)), or(var(11), var(12)))),
        search(14, you, 0, 1, except(and(in(library), owned_by(you), colour(r)), or(var(11), var(12), var(13)))),
        search(15, you, 0, 1,
          except(and(in(library), owned_by(you), colour(g)), or(var(11), var(12), var(13), var(14)))),
        remember(16, or(var(11), var(12), var(13), var(14), var(15))), reveal(var(16)), move(var(16), hand),
        shuffle(you)))
- card: Conformer Shuriken
  lines: 1
  key: e1b091dac0a0b1fd
  means:
  - continuous(battlefield, host, gain(triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1,
      and(in(battlefield), type(creature), controlled_by(defending_player)), seq(tap(target(1)), put_counters(self,
      pt(1, 1), minus(sum(power, target(1)), sum(power, self))))))))
- card: Confusion in the Ranks
  lines: 1
  key: c6150de99a23f36d
  means:
  - triggered(battlefield, event(enters, or(type(artifact), type(creature), type(enchantment)), any, any), aimed_by(1,
      controller(var(object)), targeting(1, 1, 1, and(except(in(battlefield), controlled_by(controller(var(object)))),
      shares(type, var(object))), exchange_control(var(object), target(1)))))
- card: Conjured Currency
  lines: 1
  key: 1237df5c68a240aa
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, except(in(battlefield),
      or(owned_by(you), controlled_by(you))), may(you, exchange_control(self, target(1)))))
- card: Conjurer's Ban
  lines: 1 2
  key: 8cf969d428c06199
  means:
  - spell(seq(choose_name(you, any), apply(players, and(rule(cant_cast(having(choice(name)))),
      rule(cant_play(having(choice(name))))), your_next_turn), draw(you, 1)))
- card: Conqueror's Galleon
  lines: 1
  key: b150a73b400a379b
  means:
  - triggered(battlefield, event(attacks, self, any, any), install(triggered(anywhere, event(begins(end_combat), any,
      any, any), seq(move(self, exile), put(self, and(transformed, under(you))))), once(forever)))
- card: Conspicuous Snoop
  lines: 3
  key: 8d875e3bd6244716
  means:
  - continuous(battlefield, self, gain_activated(and(on_top, owned_by(you), subtype(creature, "Goblin")),
      normal_price))
- card: Conspiracy Theorist
  lines: 2
  key: 6ce8931fff5abff3
  means:
  - triggered(battlefield, batch(event(discarded, and(card, non(type(land))), you, any)), seq(choose(21, you, 0, 1,
      and(var(object), in(graveyard))), move(var(21), exile), apply(you, rule(may_cast(var(21))), end_of_turn)))
- card: Consult the Star Charts
  lines: 2
  key: 9087990a427270a7
  means:
  - spell(
      seq(top(21, you, count(and(in(battlefield), type(land), controlled_by(you)))), reveal(var(21)),
        choose(22, you, when(exists(and(self, paid(kicker))), 2, 1),
          when(exists(and(self, paid(kicker))), 2, 1), var(21)),
        move(var(22), hand), move(except(var(21), var(22)), library_bottom_random)))
- card: Consuming Aberration
  lines: 2
  key: 89b29aacbcfad8b3
  means:
  - triggered(battlefield, event(cast, any, you, any), for_each(21, opponents(you), seq(dig(22, var(21), 1,
      type(land)), reveal(var(22)), move(var(22), graveyard))))
- card: Consuming Ferocity
  lines: 3
  key: d2a885b47ed3d31f
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(put_counters(host, pt(1, 0), 1),
      if(compare(sum(counters(pt(1, 0)), host), ge, 3), seq(damage(host, controller(host), sum(power, host)),
      destroy_outright(host)), nothing)))
- card: Consuming Tide
  lines: 1
  key: 115579c539fc773b
  means:
  - spell(
      seq(choose(11, players, 1, 1, and(in(battlefield), non(type(land)), controlled_by(var(chooser)))),
        move(except(and(in(battlefield), non(type(land))), var(11)), hand),
        draw(you, count(and(opponents(you), stat(hand_size, gt, sum(hand_size, you)))))))
- card: Contested Game Ball
  lines: 1
  key: 45fb20a1a92117d8
  means:
  - triggered(battlefield, event(damaged(combat), any, any, you), seq(choose(11, you, 1, 1, active_player),
      apply(self, control(var(11)), forever), untap(self)))
- card: Contractual Safeguard
  lines: 1 2
  key: 3f9035658af29092
  means:
  - spell(seq(if(exists(and(self, paid(in_main_phase))), seq(choose(11, you, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you))), put_counters(var(11), "shield", 1)), nothing), choose(12, you, 1, 1,
      and(and(in(battlefield), type(creature), controlled_by(you)), with_counter(any))), choose_value(chosen_word,
      you, kinds_on(var(12))), put_kinds(except(and(in(battlefield), type(creature), controlled_by(you)), var(12)),
      choice(chosen_word))))
- card: Conundrum Sphinx
  lines: 2
  key: d4b5763ed7a86c6f
  means:
  - triggered(battlefield, event(attacks, self, any, any), for_each(21, players, seq(choose_name(var(21), any),
      top(22, var(21), 1), reveal(var(22)), if(exists(and(var(22), having(choice(name)))), move(var(22), hand),
      move(var(22), library_bottom)))))
- card: "Coram, the Undertaker"
  lines: 3
  key: 51759abb8271e09f
  means:
  - continuous(battlefield, and(you, active_player), and(rule(may_play_once(and(in(graveyard), arrived_from(library),
      type(land)), normal_price)), rule(may_play_once(and(in(graveyard), arrived_from(library), non(type(land))),
      normal_price))))
- card: Corrosion
  lines: 2
  key: 8b01de6f43d8c086
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      seq(put_counters(and(in(battlefield), type(artifact), controlled_by(target(1))), "rust", 1),
      destroy_outright(except(and(in(battlefield), type(artifact)), exceeds(mana_value, counters("rust")))))))
- card: Corrupted Shapeshifter
  lines: 2
  key: 4c6c67a9183c04d1
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, take_form(and(base_power(3),
      base_toughness(3), gain(keyword(flying))))), option(2, take_form(and(base_power(2), base_toughness(5),
      gain(keyword(vigilance))))), option(3, take_form(and(base_power(0), base_toughness(12),
      gain(keyword(defender)))))))))
- card: Corruption of Towashi
  lines: 2
  key: 1be91346f22bf797
  means:
  - triggered(battlefield, either(event(transformed, controlled_by(you), any, any), event(enters,
      and(controlled_by(you), back_face_up), any, any)), intervening(unless(done_this_turn), may(you, seq(note_done,
      draw(you, 1)))))
- card: Cosima, God of the Voyage
  lines: 1
  key: 4b74b5f0552809af
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, move(self, exile), apply(self,
      gain(triggered(exile, event(enters, and(type(land), controlled_by(you)), any, any), intervening(exists(and(self,
      in(exile))), offer(you, put_counters(self, "voyage", 1), nothing, seq(let(x, sum(counters("voyage"), self)),
      put(self, and(under(you), counters(pt(1, 1), x))), draw(you, x)))))), forever), nothing))
- card: Cosmic Intervention
  lines: 1
  key: 9b50cc6136a0df53
  means:
  - spell(
      install(
        replacement(anywhere, event(moves(battlefield, graveyard), controlled_by(you), any, any),
          also(to_zone(exile),
            seq(remember(11, var(object)),
              install(triggered(anywhere, event(begins(end), any, any, any), put(var(11), under_owner)),
                once(forever))))),
        end_of_turn))
- card: Cosmic Rebirth
  lines: 1 2
  key: dd1bbcaa50555476
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), permanent_type),
        seq(if(compare(sum(mana_value, target(1)), le, 3), may(you, put(target(1), under(you))), nothing),
          move(and(target(1), in(graveyard)), hand), gain_life(you, 3))))
- card: Cosmium Catalyst
  lines: 1
  key: 2bde967b5c37c466
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(r, 1))), tap_symbol),
      seq(choose_random(11, you, 1, and(in(exile), craft_materials)), may(you, cast_now(you, var(11), unpaid))))
- card: Council Guardian
  lines: 1
  key: 0a2d9bba1c8fe9f1
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(vote(or(value(u), value(b), value(r), value(g))),
      if(exists(and(most_voted, value(u))), apply(self, gain(keyword(protection(colour(u)))), forever), nothing),
      if(exists(and(most_voted, value(b))), apply(self, gain(keyword(protection(colour(b)))), forever), nothing),
      if(exists(and(most_voted, value(r))), apply(self, gain(keyword(protection(colour(r)))), forever), nothing),
      if(exists(and(most_voted, value(g))), apply(self, gain(keyword(protection(colour(g)))), forever), nothing)))
- card: Countryside Crusher
  lines: 1
  key: edd81ec2e8acc11e
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), process(seq(top(11, you, 1), reveal(var(11)),
      if(exists(and(var(11), type(land))), seq(move(var(11), graveyard), again), nothing))))
- card: Court of Ambition
  lines: 2
  key: c5ea8432c0045568
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), if(exists(and(you, monarch)), for_each(21,
      opponents(you), offer(var(21), seq(choose(22, var(21), 2, 2, and(in(hand), owned_by(var(21)))),
      discard(var(22))), nothing, lose_life(var(21), 6))), for_each(23, opponents(you), offer(var(23), seq(choose(24,
      var(23), 1, 1, and(in(hand), owned_by(var(23)))), discard(var(24))), nothing, lose_life(var(23), 3)))))
- card: Court of Cunning
  lines: 2
  key: f4a2f6dc5c8da7eb
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 0, unlimited, players, mill(target(1),
      when(exists(and(you, monarch)), 10, 2))))
- card: Court of Vantress
  lines: 2
  key: 4230b4bbed80e49e
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 0, 1, except(and(in(battlefield),
      or(type(enchantment), type(artifact))), self), if(exists(and(you, monarch)), may(you, create(you, 1,
      copy_of(target(1), nothing), nothing)), may(you, apply(self, copy(target(1), gain(this_ability)), forever)))))
- card: Covenant of Minds
  lines: 1
  key: b9692a6a7fd9550a
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(top(11, you, 3), reveal(var(11)),
          one_of(target(1),
            and(option(1, move(var(11), hand)), option(2, seq(move(var(11), graveyard), draw(you, 5))))))))
- card: Coveted Falcon
  lines: 4
  key: 11936644964afa9f
  means:
  - triggered(battlefield, event(turned_face_up, self, any, any), targeting(1, 1, 1, opponents(you), targeting(2, 0,
      unlimited, and(in(battlefield), controlled_by(you)), seq(remember(41, target(2)), apply(var(41),
      control(target(1)), forever), draw(you, count(and(var(41), controlled_by(target(1)))))))))
- card: Coveted Jewel
  lines: 3
  key: a574b63dbceac599
  means:
  - triggered(battlefield, batch_by(player, event(unblocked, type(creature), opponents(you), you)),
      seq(draw(var(player), 3), apply(self, control(var(player)), forever), untap(self)))
- card: "Craig Boone, Novac Guard"
  lines: 2
  key: 7be321f6f62fa2ea
  means:
  - triggered(battlefield, batch(event(attacks, type(creature), you, any)), intervening(compare(number(amount), ge,
      2), seq(put_counters(self, "quest", 2), if(exists(this_way(event(counters_put(any), any, any, any))),
      reflexive(targeting(1, 0, 1, and(in(battlefield), type(creature)), one_of(controller(target(1)), and(option(1,
      damage(self, target(1), sum(counters("quest"), self))), option(2, damage(self, controller(target(1)),
      sum(counters("quest"), self))))))), nothing))))
- card: Crashing Wave
  lines: 2
  key: f506e895f44ad48c
  means:
  - spell(
      targeting(1, 0, x, and(in(battlefield), type(creature)),
        seq(tap(target(1)),
          distribute(and(in(battlefield), type(creature), tapped, controlled_by(opponents(you))), "stun", 3))))
- card: Crazed Firecat
  lines: 1
  key: f31c94a17ef5c35a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(streak(flip(again, nothing)), put_counters(self, pt(1,
      1), count(this_way(event(flip_won, any, you, any))))))
- card: Creative Technique
  lines: 2
  key: a7445da0908dfbac
  means:
  - spell(seq(shuffle(you), dig(21, you, 1, non(type(land))), reveal(var(21)), remember(22, and(var(21),
      non(type(land)))), move(var(22), exile), move(except(var(21), var(22)), library_bottom_random), may(you,
      cast_now(you, var(22), unpaid))))
- card: Credit Voucher
  lines: 1
  key: e0cde8bd74a5d5e0
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, sacrifice(self)),
      seq(choose(11, you, 0, unlimited, and(in(hand), owned_by(you))), move(var(11), library_bottom_random),
        shuffle(you), draw(you, count(var(11)))))
- card: Creeping Dread
  lines: 1
  key: a19cab4a23dfcb60
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose(11, players, 1, 1, and(in(hand),
      owned_by(var(chooser)))), discard(var(11)), lose_life(and(opponents(you),
      owner(and(objects(this_way(event(discarded, any, any, any))), shares(type,
      and(objects(this_way(event(discarded, any, any, any))), owned_by(you)))))), 3)))
- card: Creepy Puppeteer
  lines: 2
  key: ee282d9b4ed8a952
  means:
  - triggered(battlefield, event(attacks, self, any, any),
      intervening(as_it_triggers(compare(count(except(and(and(in(battlefield), type(creature), controlled_by(you)),
      attacked_this_combat), self)), eq, 1)), may(you, apply(except(and(and(in(battlefield), type(creature)),
      attacked_this_combat), self), and(base_power(4), base_toughness(3)), end_of_turn))))
- card: Crooked Scales
  lines: 1
  key: 77ec2e77e638b72f
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
          process(flip(destroy(target(1)), offer(you, mana(pips(generic, 3)), again, destroy(target(2))))))))
- card: Crowd of True Believers
  lines: 1
  key: fb617ed9f6e019c8
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1,
        provided(compare(count(and(in(battlefield), attacking)), eq, 1),
          and(in(battlefield), attacking, type(creature), controlled_by(you))),
        seq(apply(target(1), pump(1, 0), end_of_turn), gain_life(you, 1))))
- card: Crowd-Control Warden
  lines: 1
  key: 53dc29c6e756525a
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1),
      count(except(and(in(battlefield), type(creature), controlled_by(you)), self)))))
  - replacement(battlefield, event(turned_face_up, self, any, any), as(put_counters(var(object), pt(1, 1),
      count(except(and(in(battlefield), type(creature), controlled_by(you)), self)))))
- card: Crown of Convergence
  lines: 2
  key: 220c596231a2a624
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), shares(colour, and(on_top,
      owned_by(you), type(creature)))), pump(1, 1))
- card: Crown of Doom
  lines: 2
  key: f4055ef71a521810
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), only_if(exists(and(you, active_player)))),
      targeting(1, 1, 1, except(players, owner(self)), apply(self, control(target(1)), forever)))
- card: Crown of the Ages
  lines: 1
  key: 3d133f16705212e4
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol),
      targeting(1, 1, 1,
        and(in(battlefield), subtype(enchantment, "Aura"), attached_to(and(in(battlefield), type(creature)))),
        seq(
          choose(11, you, 1, 1,
            and(except(and(in(battlefield), type(creature)), bearing(target(1))), could_bear(target(1)))),
          attach(target(1), var(11)))))
- card: Cryoshatter
  lines: 3
  key: 74518e47eeccac21
  means:
  - triggered(battlefield, either(event(tapped, host, any, any), event(damaged(any), any, any, host)),
      destroy(or(var(object), var(other))))
- card: Cryptic Gateway
  lines: 1
  key: 767d17e22275bf62
  means:
  - activated(battlefield, seq(choose(11, you, 2, 2, and(and(in(battlefield), type(creature), controlled_by(you)),
      non(tapped))), tap(var(11))), seq(remember(12, and(and(in(hand), card, owned_by(you)), type(creature))),
      for_each(13, var(11), collect("unlike", except(var(12), shares(creature_type, var(13))))), choose(14, you, 0, 1,
      except(var(12), var("unlike"))), put(var(14), under(you))))
- card: Cryptic Pursuit
  lines: 2
  key: 6644e8114982690d
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(face_down, type(creature), controlled_by(you)),
      any, any), seq(remember(21, and(found_in(graveyard, var(object)), card, or(type(instant), type(sorcery)))),
      move(var(21), exile), apply(you, rule(may_cast(found_in(exile, var(21)))), end_of_your_next_turn)))
- card: Crystal, Inhuman Princess
  lines: 2
  key: c0dc8818a4a614d3
  means:
  - triggered(battlefield, event(cast, non(type(creature)), you, any), damage(self, opponents(you), sum(colour_count,
      var(object))))
- card: Crystalline Giant
  lines: 1
  key: b0ebf893826235c7
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(random_value(11,
      except(or(value(keyword(flying)), value(keyword(first_strike)), value(keyword(deathtouch)),
      value(keyword(hexproof)), value(keyword(lifelink)), value(keyword(menace)), value(keyword(reach)),
      value(keyword(trample)), value(keyword(vigilance)), value(pt(1, 1))), kinds_on(self))), put_kinds(self,
      var(11))))
- card: Culling Scales
  lines: 1
  key: bb096c9bd944f1df
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      non(type(land)), stat(mana_value, eq, least(mana_value, and(in(battlefield), non(type(land)))))),
      destroy(target(1))))
- card: Cultivator Colossus
  lines: 3
  key: b08124dc9b57d3c6
  means:
  - triggered(battlefield, event(enters, self, any, any), process(offer(you, seq(choose(31, you, 1, 1, and(in(hand),
      type(land), owned_by(you))), put(var(31), and(tapped, under(you)))), seq(draw(you, 1), again), nothing)))
- card: Cultural Exchange
  lines: 1
  key: d5c25f4135b5573b
  means:
  - spell(
      targeting(1, 1, 1, players,
        targeting(2, 1, 1, except(players, target(1)),
          seq(
            choose(11, you, 0, count(and(in(battlefield), type(creature), controlled_by(target(2)))),
              and(in(battlefield), type(creature), controlled_by(target(1)))),
            choose(12, you, count(var(11)), count(var(11)),
              and(in(battlefield), type(creature), controlled_by(target(2)))),
            apply(var(11), control(target(2)), forever), apply(var(12), control(target(1)), forever)))))
- card: Cunning Rhetoric
  lines: 1
  key: 9b92fef2af2873f7
  means:
  - triggered(battlefield, batch_by(player, event(attacks, any, opponents(you), or(you, and(type(planeswalker),
      controlled_by(you))))), seq(top(11, var(player), 1), move(var(11), exile), apply(you, rule(may_play(var(11),
      any_colour_price)), forever)))
- card: Curator of Sun's Creation
  lines: 1
  key: e26b5003db2e5bf2
  means:
  - triggered(battlefield, event(discovered, any, you, any), per_turn(1, discover(you, number(amount))))
- card: Curse of Echoes
  lines: 2
  key: 116129efef0f113d
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), host, any), for_each(21, except(players,
      var(player)), may(var(21), copy_spell(var(21), var(object), new_targets))))
- card: Curse of Shaken Faith
  lines: 2
  key: 8517364055d18119
  means:
  - triggered(battlefield, nth(any, event(cast, any, host, any)), intervening(as_it_triggers(compare(number(earlier),
      ge, 1)), damage(self, var(player), 2)))
  - triggered(battlefield, event(copied, any, host, any), damage(self, var(player), 2))
- card: Curse of Surveillance
  lines: 2
  key: e1d5791420bb487c
  means:
  - triggered(battlefield, event(begins(upkeep), any, host, any), targeting(1, 0, unlimited, except(players,
      var(player)), draw(target(1), count(and(in(battlefield), subtype(enchantment, "Curse"),
      attached_to(var(player)))))))
- card: Curse of the Pierced Heart
  lines: 2
  key: 8132c57f7dabe75f
  means:
  - triggered(battlefield, event(begins(upkeep), any, host, any), seq(choose(21, you, 1, 1, or(var(player),
      and(in(battlefield), type(planeswalker), controlled_by(var(player))))), damage(self, var(21), 1)))
- card: Cursed Mirror
  lines: 2
  key: 8eee3d157bb67251
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      gain(keyword(haste)), copy_lasts(end_of_turn))))
- card: Custodi Soulcaller
  lines: 2
  key: 3d15e33fa15a76b8
  means:
  - triggered(battlefield, event(attacks, self, any, any), intervening(noting(21, count(and(players,
      attacked_by(and(and(in(battlefield), type(creature), controlled_by(you)), attacked_this_combat))))),
      targeting(1, 1, 1, and(and(in(graveyard), card, owned_by(you)), type(creature), stat(mana_value, le,
      number(21))), put(target(1), under(you)))))
- card: Custodi Squire
  lines: 2
  key: 749dc46ca35f1574
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(vote(and(in(graveyard), card, owned_by(you),
      or(type(artifact), type(creature), type(enchantment)))), move(most_voted, hand)))
- card: Cut Propulsion
  lines: 1
  key: 9e2dca82a6b9c20e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        damage(target(1), target(1),
          times(when(exists(and(target(1), keyword(flying))), 2, 1), sum(power, target(1))))))
- card: Cut Short
  lines: 2
  key: 4c5a121ea41da74d
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield),
          or(and(type(planeswalker), objects(this_turn(event(activated, any, any, any)))),
            and(type(creature), tapped))),
        destroy(target(1))))
- card: Cutthroat Negotiator
  lines: 1
  key: 5a9d084dda3776ae
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, players, 1), reveal(var(11)), create(you,
      count(and(var(11), non(type(land)))), predefined("Treasure"), tapped), draw(players, 1)))
- card: Cyclone
  lines: 1
  key: 6909300ba5c286a0
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(put_counters(self, "wind", 1), offer(you,
      mana(sum(counters("wind"), self), pips(g, 1)), damage(self, or(and(in(battlefield), type(creature)), players),
      sum(counters("wind"), self)), sacrifice(self))))
