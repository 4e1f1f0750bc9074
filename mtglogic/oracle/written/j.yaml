- card: Jace's Archivist
  lines: 1
  key: c777c4c92a341061
  means:
  - activated(battlefield, and(mana(pips(u, 1)), tap_symbol),
      seq(discard(and(in(hand), owned_by(players))),
        let(x,
          greatest(
            owning(
              or(objects(this_way(event(discarded, any, any, any))),
                successors(objects(this_way(event(discarded, any, any, any)))))),
            players)),
        draw(players, x)))
- card: "Jace, Architect of Thought"
  lines: 3
  key: ae193a79d79bc81f
  means:
  - activated(battlefield, loyalty(-8), seq(for_each(31, players, seq(search(32, you, 1, 1, and(in(library), card,
      non(type(land)), owned_by(var(31)))), move(var(32), exile), shuffle(var(31)))), may(you, cast_each_now(you,
      and(in(exile), objects(this_way(event(exiled, any, any, any)))), unpaid))))
- card: Jace, Mirror Mage
  lines: 2
  key: 138c818b6ba68730
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, paid(kicker))), create(you, 1,
      copy_of(self, and(remove(supertype(legendary)), add(loyalty(1)))), nothing)))
- card: Jace, Mirror Mage
  lines: 4
  key: 4faa90ba33d3774e
  means:
  - activated(battlefield, loyalty(0), seq(draw(you, 1), reveal(objects(this_way(event(drawn, any, any, any)))),
      remove_counters(self, "loyalty", sum(mana_value, objects(this_way(event(drawn, any, any, any)))))))
- card: Jackdaw Savior
  lines: 2
  key: 1aefe6f5488ad61e
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), or(self, and(type(creature), controlled_by(you),
      keyword(flying))), any, any), targeting(1, 1, 1, except(and(in(graveyard), card, type(creature),
      stat(mana_value, lt, sum(mana_value, var(object))), owned_by(you)), successors(var(object))), put(target(1),
      under(you))))
- card: Jacob Frye
  lines: 2
  key: b394f22db6edbd59
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(subtype(creature, "Assassin"),
      controlled_by(you)), any, players)), targeting(1, 0, 1, and(and(in(graveyard), card, owned_by(you)),
      or(subtype(creature, "Assassin"), keyword_named(freerunning))), seq(move(target(1), exile), copy_card(21,
      found_in(exile, target(1))), may(you, cast_now(you, var(21), normal_price)))))
- card: Jailbreak
  lines: 1
  key: e16459e751653be6
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(opponents(you)), permanent_type),
        seq(put(target(1), under_owner), remember(11, objects(this_way(event(enters, any, any, any)))),
          if(exists(var(11)),
            reflexive(
              targeting(2, 0, 1,
                and(in(graveyard), owned_by(you), permanent_type,
                  stat(mana_value, le, sum(mana_value, var(11)))),
                put(target(2), under(you)))),
            nothing))))
- card: Jared Carthalion
  lines: 2
  key: 4051647f12c0ffb4
  means:
  - activated(battlefield, loyalty(-3),
      targeting(1, 0, 2, and(in(battlefield), type(creature)),
        for_each(21, target(1), put_counters(var(21), pt(1, 1), distinct(colour, var(21))))))
- card: Jared Carthalion
  lines: 3
  key: c7cbd923e7c7f614
  means:
  - activated(battlefield, loyalty(-6),
      targeting(1, 1, 1, and(in(graveyard), card, multicoloured, owned_by(you)),
        seq(move(target(1), hand),
          if(compare(distinct(colour, target(1)), eq, 5),
            seq(draw(you, 1), create(you, 2, predefined("Treasure"), nothing)), nothing))))
- card: Jaws of Defeat
  lines: 1
  key: 6ac1e8afb8bdc6af
  means:
  - triggered(battlefield, event(enters, and(type(creature), controlled_by(you)), any, any), targeting(1, 1, 1,
      opponents(you), lose_life(target(1), when(compare(sum(power, var(object)), gt, sum(toughness, var(object))),
      minus(sum(power, var(object)), sum(toughness, var(object))), minus(sum(toughness, var(object)), sum(power,
      var(object)))))))
- card: Jaya's Phoenix
  lines: 2
  key: 4afef555a2a0da09
  means:
  - triggered(battlefield, event(damage(combat), self, any, or(players, and(in(battlefield), type(planeswalker)))),
      install(triggered(anywhere, event(activated, any, you, ability_kind(loyalty)), copy_spell(you, var(other),
      new_targets)), once(end_of_turn)))
- card: "Jenson Carthalion, Druid Exile"
  lines: 1
  key: fa10dff3bb60dfd7
  means:
  - triggered(battlefield, event(cast, multicoloured, you, any), seq(scry(you, 1), if(compare(distinct(colour,
      var(object)), eq, 5), create(you, 1, token(and(name("Angel Token"), colour(w), subtype(creature, "Angel"),
      type(creature), power(4), toughness(4), ability(id(1, 1), keyword(flying)), ability(id(1, 2),
      keyword(vigilance)))), nothing), nothing)))
- card: Jeskai Infiltrator
  lines: 2
  key: c88af8b8af2925db
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(top(21, you, 1), remember(22, or(and(self,
      in(battlefield)), var(21))), move(var(22), exile_face_down), manifest(you, found_in(exile, var(22)))))
- card: Jester's Mask
  lines: 2
  key: d0bf059a2ede4fab
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol, sacrifice(self)),
      targeting(1, 1, 1, opponents(you),
        seq(let(x, sum(hand_size, target(1))), move(and(in(hand), owned_by(target(1))), library_bottom_random),
          search(21, you, x, x, and(in(library), owned_by(target(1)))), move(var(21), hand), shuffle(target(1)))))
- card: Jetfire, Ingenious Scientist
  lines: 3
  key: 7873076501a40529
  means:
  - activated(battlefield,
      and(remove_among(and(in(battlefield), type(artifact), controlled_by(you)), pt(1, 1), x, x), least_x(1)),
      targeting(1, 1, 1, players,
        seq(add(target(1), scaled(x, pips(c, 1)), only(and(casting(except(any, non(type(artifact)))), other_costs))),
          transform(self))))
- card: Jeweled Amulet
  lines: 1
  key: ba1ab655b61bf34c
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol, only_if(none(and(self, with_counter("charge"))))),
      seq(put_counters(self, "charge", 1), choose_value(chosen_word, you,
      or(provided(compare(mana_spent(this_activation, value(w)), ge, 1), value(w)),
      provided(compare(mana_spent(this_activation, value(u)), ge, 1), value(u)),
      provided(compare(mana_spent(this_activation, value(b)), ge, 1), value(b)),
      provided(compare(mana_spent(this_activation, value(r)), ge, 1), value(r)),
      provided(compare(mana_spent(this_activation, value(g)), ge, 1), value(g)),
      provided(compare(mana_spent(this_activation, value(c)), ge, 1), value(c)))), keep_choice(chosen_word)))
- card: Jeweled Amulet
  lines: 2
  key: 3639f64d4297471c
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(self, "charge", 1)), add(you, one_type(choice(chosen_word),
      1), free))
- card: Jeweled Spirit
  lines: 2
  key: 4380f6aa6664c81e
  means:
  - activated(battlefield,
      seq(choose(21, you, 2, 2, and(in(battlefield), type(land), controlled_by(you))), sacrifice(var(21))),
      one_of(you,
        and(option(1, apply(self, gain(keyword(protection(type(artifact)))), end_of_turn)),
          option(2,
            seq(choose_value(colour, you, any),
              apply(self, gain(keyword(protection(having(choice(colour))))), end_of_turn))))))
- card: Jhoira's Timebug
  lines: 1
  key: 8b9021561afb764a
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, or(and(in(battlefield), controlled_by(you)), and(in(exile),
      card, keyword_named(suspend), with_counter("time"), owned_by(you))), if(exists(and(target(1),
      with_counter("time"))), may(you, one_of(you, and(option(1, remove_counters(target(1), "time", 1)), option(2,
      put_counters(target(1), "time", 1))))), nothing)))
- card: Jihad
  lines: 1
  key: 0492a6e59ffa0074
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose_value(colour, you, any),
      choose_value(chosen_player, you, opponents(you)))))
- card: Jin Sakai, Ghost of Tsushima
  lines: 2
  key: aae418964e01c107
  means:
  - triggered(battlefield, event(attacks, and(type(creature), controlled_by(you)), any, players),
      intervening(none(except(and(and(in(battlefield), type(creature)), attacking(var(other))), var(object))),
      modal(1, 1, and(mode(1, apply(var(object), gain(keyword(double_strike)), end_of_turn)), mode(2,
      apply(var(object), rule(cant_be_blocked), end_of_turn))))))
- card: Jodah's Avenger
  lines: 1
  key: 6359e4122c44701f
  means:
  - activated(battlefield, mana(pips(generic, 0)), one_of(you, and(option(1, apply(self, and(pump(-1, -1),
      gain(keyword(double_strike))), end_of_turn)), option(2, apply(self, and(pump(-1, -1),
      gain(keyword(protection(colour(r))))), end_of_turn)), option(3, apply(self, and(pump(-1, -1),
      gain(keyword(vigilance))), end_of_turn)), option(4, apply(self, and(pump(-1, -1), gain(keyword(shadow))),
      end_of_turn)))))
- card: Joint Assault
  lines: 1
  key: 097418621f74045f
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(or(target(1), and(in(battlefield), type(creature), paired_with(target(1)))), pump(2, 2), end_of_turn)))
- card: Jon Irenicus, Shattered One
  lines: 1
  key: 58043e78307c730c
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 1, 1, opponents(you), targeting(2, 0, 1,
      and(in(battlefield), type(creature), controlled_by(you)), seq(apply(target(2), control(target(1)), forever),
      put_counters(target(2), pt(1, 1), 2), tap(target(2)), apply(target(2), and(rule(goaded),
      gain(continuous(battlefield, self, rule(cant_be_sacrificed)))), forever)))))
- card: Jötun Grunt
  lines: 1
  key: 02387876a3c4efd1
  means:
  - keyword(cumulative_upkeep(seq(choose(11, you, 1, 1, players), choose(12, you, 2, 2, and(in(graveyard), card,
      owned_by(var(11)))), move(var(12), library_bottom))))
- card: Journey for the Elixir
  lines: 1
  key: 846151743398c788
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), supertype(basic), type(land))),
        if(none(var(11)),
          choose(12, you, 1, 1, and(in(graveyard), owned_by(you), card, supertype(basic), type(land))), nothing),
        search(13, you, 0, 1, and(in(library), owned_by(you), name("Jiang Yanggu"))),
        if(none(var(13)), choose(14, you, 1, 1, and(in(graveyard), owned_by(you), card, name("Jiang Yanggu"))),
          nothing),
        reveal(or(var(11), var(12), var(13), var(14))), move(or(var(11), var(12), var(13), var(14)), hand),
        shuffle(you)))
- card: Journey to the Lost City
  lines: 1
  key: 10a1ad52189efaf7
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, you, 4), move(var(11), exile),
      remember(12, objects(this_way(event(exiled, any, any, any)))), roll(20), if(compare(number(result), le, 9),
      seq(choose(13, you, 0, 1, and(var(12), type(land))), put(var(13), under(you))), if(compare(number(result), le,
      19), seq(create(you, 1, token(and(name("Wolf Token"), colour(g), subtype(creature, "Wolf"), type(creature),
      power(2), toughness(2))), nothing), put_counters(objects(this_way(event(created, any, any, any))), pt(1, 1),
      count(and(var(12), type(creature))))), seq(put(and(and(in(exile), linked(exiled)), permanent_type), under(you)),
      sacrifice(self))))))
- card: Joyful Stormsculptor
  lines: 2
  key: 72fa9be50dcb32df
  means:
  - triggered(battlefield, event(cast, keyword(convoke), you, any), damage(self, and(defended_by(opponents(you)),
      or(players, type(battle))), 1))
- card: Jumbo Cactuar
  lines: 1
  key: 2ec688739f0d4e11
  means:
  - triggered(battlefield, event(attacks, self, any, any), apply(self, pump(9999, 0), end_of_turn))
- card: Jund Sojourners
  lines: 1
  key: 55c2caccdb1d6304
  means:
  - triggered(anywhere, event(cycled, self, you, any), targeting(1, 1, 1, any_target, may(you, damage(self, target(1),
      1))))
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), targeting(1, 1, 1, any_target,
      may(you, damage(self, target(1), 1))))
- card: Jurin, Leading the Charge
  lines: 3
  key: eddc3be1ee2515af
  means:
  - triggered(battlefield, event(attacks, self, any, any), for_each(31, players, apply(and(and(in(battlefield),
      type(creature), controlled_by(you)), attacking(var(31))), pump(count(and(and(in(battlefield), type(creature)),
      controlled_by(var(31)))), 0), end_of_turn)))
- card: Justice
  lines: 2
  key: 312effa622e7970f
  means:
  - triggered(battlefield, event(deals(any), and(colour(r), or(and(permanent_source, type(creature)), spell)), any,
      any), damage(self, controller(var(object)), number(amount)))
- card: Juxtapose
  lines: 1
  key: e190a27d073052be
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(
          choose(11, you, 1, 1,
            and(in(battlefield), type(creature), controlled_by(you),
              stat(mana_value, eq, greatest(mana_value, and(in(battlefield), type(creature), controlled_by(you)))))),
          choose(12, target(1), 1, 1,
            and(in(battlefield), type(creature), controlled_by(target(1)),
              stat(mana_value, eq,
                greatest(mana_value, and(in(battlefield), type(creature), controlled_by(target(1))))))),
          exchange_control(var(11), var(12)),
          choose(13, you, 1, 1,
            and(in(battlefield), type(artifact), controlled_by(you),
              stat(mana_value, eq, greatest(mana_value, and(in(battlefield), type(artifact), controlled_by(you)))))),
          choose(14, target(1), 1, 1,
            and(in(battlefield), type(artifact), controlled_by(target(1)),
              stat(mana_value, eq,
                greatest(mana_value, and(in(battlefield), type(artifact), controlled_by(target(1))))))),
          exchange_control(var(13), var(14)))))
