- card: O-Kagachi, Vengeful Kami
  lines: 2
  key: ca33ae6f571f770b
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), intervening(exists(and(var(other),
      attacked_last_turn(you))), targeting(1, 1, 1, and(in(battlefield), non(type(land)), controlled_by(var(other))),
      move(target(1), exile))))
- card: Oath of Druids
  lines: 1
  key: 0764ec35a5668aee
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), aimed_by(1, var(player), targeting(1, 1, 1,
      and(opponents(var(player)), stat(controlling(and(in(battlefield), type(creature))), gt,
      count(and(in(battlefield), type(creature), controlled_by(var(player)))))), may(var(player), seq(dig(11,
      var(player), 1, type(creature)), reveal(var(11)), remember(12, and(var(11), type(creature))),
      together(seq(put(var(12), under(var(player))), move(except(var(11), var(12)), graveyard))))))))
- card: Oath of Ghouls
  lines: 1
  key: 310cce5f6d00ebbc
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), aimed_by(1, var(player), targeting(1, 1, 1,
      and(opponents(var(player)), stat(owning(and(in(graveyard), card, type(creature))), lt, count(and(in(graveyard),
      card, type(creature), owned_by(var(player)))))), may(var(player), seq(choose(11, var(player), 1, 1,
      and(in(graveyard), card, type(creature), owned_by(var(player)))), move(var(11), hand))))))
- card: Oath of Lieges
  lines: 1
  key: e4b675b1228702df
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), aimed_by(1, var(player), targeting(1, 1, 1,
      and(opponents(var(player)), stat(controlling(and(in(battlefield), type(land))), gt, count(and(in(battlefield),
      type(land), controlled_by(var(player)))))), may(var(player), seq(search(11, var(player), 0, 1, and(in(library),
      supertype(basic), type(land), owned_by(var(player)))), put(var(11), under(var(player))),
      shuffle(var(player)))))))
- card: Oath of Lim-Dûl
  lines: 1
  key: 20283dc48d72ec89
  means:
  - triggered(battlefield, event(life_lost, any, you, any), repeat(number(amount), offer(you, seq(choose(11, you, 1,
      1, and(in(hand), card, owned_by(you))), discard(var(11))), nothing, seq(choose(12, you, 1, 1,
      except(and(in(battlefield), controlled_by(you)), self)), sacrifice(var(12))))))
- card: Oath of Mages
  lines: 1
  key: e2760f3d8285e716
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), aimed_by(1, var(player), targeting(1, 1, 1,
      and(opponents(var(player)), stat(life, gt, sum(life, var(player)))), may(var(player), damage(self, target(1),
      1)))))
- card: Oath of Scholars
  lines: 1
  key: af30a27cb4eab874
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), aimed_by(1, var(player), targeting(1, 1, 1,
      and(opponents(var(player)), stat(hand_size, gt, sum(hand_size, var(player)))), may(var(player),
      seq(discard(and(in(hand), owned_by(var(player)))), draw(var(player), 3))))))
- card: Obeka, Brute Chronologist
  lines: 1
  key: ff083e720abd2676
  means:
  - activated(battlefield, tap_symbol, may(active_player, end_turn))
- card: Oblation
  lines: 1
  key: 2a23fbc5f00e228d
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(land))),
        seq(remember(11, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(11)),
          draw(var(11), 2))))
- card: Oblivious Bookworm
  lines: 1
  key: 25fdd649734d2bba
  means:
  - triggered(battlefield, event(begins(end), any, you, any), offer(you, draw(you, 1),
      if(either(exists(this_turn(event(entered_face_down, any, you, any))), exists(this_turn(event(turns_face_up, any,
      you, any)))), nothing, seq(choose(11, you, 1, 1, and(in(hand), owned_by(you))), discard(var(11)))), nothing))
- card: Ochre Jelly
  lines: 3
  key: a523d50fc3ba435f
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), intervening(exists(and(self,
      stat(counters(pt(1, 1)), ge, 2))), seq(let(x, half(down, sum(counters(pt(1, 1)), self))),
      install(triggered(anywhere, event(begins(end), any, any, any), create(you, 1, copy_of(self, nothing),
      counters(pt(1, 1), x))), once(forever)))))
- card: Odds
  lines: 1
  key: d566d4da072333ea
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery))),
        seq(flip_coins(1),
          if(compare(number("heads"), ge, 1), counter(target(1)), copy_spell(you, target(1), new_targets)))))
- card: Odric, Blood-Cursed
  lines: 1
  key: 841e89207ff1bc51
  means:
  - triggered(battlefield, event(enters, self, any, any), create(you, plus(plus(plus(when(exists(and(in(battlefield),
      type(creature), controlled_by(you), keyword(flying))), 1, 0), plus(when(exists(and(in(battlefield),
      type(creature), controlled_by(you), keyword(first_strike))), 1, 0), when(exists(and(in(battlefield),
      type(creature), controlled_by(you), keyword(double_strike))), 1, 0))), plus(when(exists(and(in(battlefield),
      type(creature), controlled_by(you), keyword(deathtouch))), 1, 0), plus(when(exists(and(in(battlefield),
      type(creature), controlled_by(you), keyword(haste))), 1, 0), when(exists(and(in(battlefield), type(creature),
      controlled_by(you), keyword(indestructible))), 1, 0)))), plus(plus(when(exists(and(in(battlefield),
      type(creature), controlled_by(you), keyword(lifelink))), 1, 0), plus(when(exists(and(in(battlefield),
      type(creature), controlled_by(you), keyword(menace))), 1, 0), when(exists(and(in(battlefield), type(creature),
      controlled_by(you), keyword(reach))), 1, 0))), plus(when(exists(and(in(battlefield), type(creature),
      controlled_by(you), keyword(vigilance))), 1, 0), plus(when(exists(and(in(battlefield), type(creature),
      controlled_by(you), keyword(hexproof))), 1, 0), when(exists(and(in(battlefield), type(creature),
      controlled_by(you), or(keyword(trample), keyword(trample_over_planeswalkers)))), 1, 0))))), predefined("Blood"),
      nothing))
- card: "Odric, Master Tactician"
  lines: 2
  key: 55eab3c7431bee7e
  means:
  - triggered(battlefield, event(attacks, self, provided(compare(count(except(and(in(battlefield), attacking), self)),
      ge, 3), players), any), apply(you, rule(chooses_blocks), end_of_combat))
- card: Officious Interrogation
  lines: 2
  key: f6393f52c86b9960
  means:
  - spell(
      targeting(1, 0, unlimited, players,
        investigate(you, count(and(in(battlefield), type(creature), controlled_by(target(1)))))))
- card: Oft-Nabbed Goat
  lines: 2
  key: 9021ea1c6dbedec6
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any),
      intervening(exists(and(self, with_counter(pt(-1, -1)))),
        seq(draw(owner(self), sum(counters(pt(-1, -1)), self)),
          lose_life(except(players, owner(self)), sum(counters(pt(-1, -1)), self)))))
- card: Okaun, Eye of Chaos
  lines: 2
  key: d15fddf9ffc31f59
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), streak(flip(again, nothing)))
- card: Okk
  lines: 1
  key: dcd9358bae483622
  means:
  - continuous(battlefield, self, rule(attacks_only_with(and(in(battlefield), type(creature), stat(power, gt,
      sum(power, self))), 1)))
- card: Okk
  lines: 2
  key: b880fa4ca274c3ff
  means:
  - continuous(battlefield, self, rule(blocks_only_with(and(in(battlefield), type(creature), stat(power, gt,
      sum(power, self))), 1)))
- card: Oko, Shadowmoor Scion
  lines: 4
  key: d44d9fd635b07fa1
  means:
  - activated(battlefield, loyalty(-6), seq(choose_value(creature_type, you, any), emblem(you, ability(id(1, 1),
      continuous(battlefield, and(and(in(battlefield), type(creature), controlled_by(you)),
      having(choice(creature_type))), and(pump(3, 3), gain(keyword(vigilance)), gain(keyword(hexproof))))))))
- card: Oko, the Ringleader
  lines: 4
  key: c926ea4258734d1b
  means:
  - activated(battlefield, loyalty(-5), together(for_each(41, except(and(in(battlefield), non(type(land)),
      controlled_by(you)), self), create(you, 1, copy_of(var(41), nothing), nothing))))
- card: Olag, Ludevic's Hubris
  lines: 1
  key: 01cc63a0efefcda9
  means:
  - replacement(battlefield, event(transformed, self, any, any), as(seq(let(12, count(and(and(in(exile),
      linked(exiled)), type(creature)))), choose(11, you, 1, 1, and(and(in(exile), linked(exiled)), type(creature))),
      apply(self, copy(var(11), and(add(name("Olag, Ludevic's Hubris")), base_power(4), base_toughness(4),
      add(supertype(legendary)), add(colour(u)), add(colour(b)), add(subtype(creature, "Zombie")))), forever),
      put_counters(self, pt(1, 1), number(12)))))
- card: Old Man of the Sea
  lines: 2
  key: e6a0ff8c0cfdddad
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(battlefield), type(creature), stat(power, le, sum(power, self))),
        apply(target(1), control(you),
          while(
            both(exists(and(self, in(battlefield), tapped)),
              exists(and(target(1), stat(power, le, sum(power, self)))))))))
- card: Old-Growth Troll
  lines: 2
  key: e0c71cfc34bb3012
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), intervening(exists(and(self,
      type(creature))), put(found_in(graveyard, self), and(under(you), being(and(clear(type), add(type(enchantment)),
      add(subtype(enchantment, "Aura")), gain(keyword(enchant(and(in(battlefield), subtype(land, "Forest"),
      controlled_by(you))))), gain(continuous(battlefield, host, and(gain(activated(battlefield, tap_symbol, add(you,
      fixed(pips(g, 2)), free))), gain(activated(battlefield, and(mana(pips(generic, 1)), tap_symbol,
      sacrifice(self)), create(you, 1, token(and(name("Troll Warrior Token"), colour(g), subtype(creature, "Troll"),
      subtype(creature, "Warrior"), type(creature), power(4), toughness(4), ability(id(1, 1), keyword(trample)))),
      tapped))))))))))))
- card: "Olivia, Mobilized for War"
  lines: 2
  key: e1e1c4a84b7b207f
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any), offer(you,
      seq(choose(21, you, 1, 1, and(in(hand), card, owned_by(you))), discard(var(21))), seq(put_counters(var(object),
      pt(1, 1), 1), apply(var(object), gain(keyword(haste)), end_of_turn), apply(var(object), add(subtype(creature,
      "Vampire")), forever)), nothing))
- card: Olórin's Searing Light
  lines: 1 2
  key: c3f3f76f5a946dae
  means:
  - spell(
      seq(
        choose(11, opponents(you), 1, 1,
          and(in(battlefield), type(creature), controlled_by(var(chooser)),
            stat(power, eq, greatest(power, and(in(battlefield), type(creature), controlled_by(var(chooser))))))),
        move(var(11), exile),
        if(compare(count(and(in(graveyard), owned_by(you), card, or(type(instant), type(sorcery)))), ge, 2),
          together(
            for_each(12, opponents(you), damage(self, var(12), sum(power, and(var(11), controlled_by(var(12))))))),
          nothing)))
- card: Omarthis, Ghostfire Initiate
  lines: 3
  key: 57e32f05cf5f40a6
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(top(31, you, sum(counters(any),
      self)), manifest(you, var(31))))
- card: Omen Machine
  lines: 2
  key: c61d734bf46366a4
  means:
  - triggered(battlefield, event(begins(draw), any, players, any), seq(top(21, var(player), 1), move(var(21), exile),
      if(exists(and(var(21), type(land))), put(var(21), under(var(player))), cast_now(var(player), var(21), unpaid))))
- card: Omen of Fire
  lines: 1
  key: 85d5b012011c30be
  means:
  - spell(
      seq(move(and(in(battlefield), subtype(land, "Island")), hand),
        choose(11, players, count(and(in(battlefield), colour(w), controlled_by(var(chooser)))),
          count(and(in(battlefield), colour(w), controlled_by(var(chooser)))),
          and(in(battlefield), controlled_by(var(chooser)), or(colour(w), subtype(land, "Plains")))),
        sacrifice(var(11))))
- card: Omo, Queen of Vesuva
  lines: 1
  key: 7ac7789416d83d2a
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 0, 1,
      and(in(battlefield), type(land)), targeting(2, 0, 1, and(in(battlefield), type(creature)),
      put_counters(or(target(1), target(2)), "everything", 1))))
- card: Omo, Queen of Vesuva
  lines: 2
  key: 12641ea362e777b3
  means:
  - continuous(battlefield, and(in(battlefield), type(land), with_counter("everything")), and(add(subtype(land,
      "Plains")), add(subtype(land, "Island")), add(subtype(land, "Swamp")), add(subtype(land, "Mountain")),
      add(subtype(land, "Forest")), add(subtype(land, "Cave")), add(subtype(land, "Desert")), add(subtype(land,
      "Gate")), add(subtype(land, "Lair")), add(subtype(land, "Locus")), add(subtype(land, "Mine")), add(subtype(land,
      "Planet")), add(subtype(land, "Power-Plant")), add(subtype(land, "Sphere")), add(subtype(land, "Tower")),
      add(subtype(land, "Town")), add(subtype(land, "Urza's"))))
- card: On Wings of Gold
  lines: 1
  key: fe8c8bbc9a3aec24
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), or(subtype(creature, "Zombie"),
      token)), and(pump(1, 1), gain(keyword(flying))))
- card: Once and Future
  lines: 1 2
  key: e76e592f06c75629
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card),
        targeting(2, 0, 1, except(and(in(graveyard), owned_by(you), card), target(1)),
          seq(
            if(compare(mana_spent(self, value(g)), ge, 3), move(or(target(1), target(2)), hand),
              seq(move(target(1), hand), move(target(2), library_top))),
            move(self, exile)))))
- card: Once Upon a Time
  lines: 1
  key: bb8a13b2f19bf038
  means:
  - alternative_cost(no_spell_yet, nothing)
- card: Opal Palace
  lines: 2
  key: 095551b3659f6b24
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), add(you, one_type(commander_identity, 1),
      when_spent(free, casting(and(commander, current, owned_by(you))), enters_with(var(spell),
      put_counters(var(object), pt(1, 1), sum(times_cast, var(object)))))))
- card: Opal Titan
  lines: 1
  key: 9033d95d0c3804c0
  means:
  - triggered(battlefield, event(cast, type(creature), opponents(you), any), intervening(exists(and(self,
      type(enchantment))), seq(apply(self, and(clear(type), add(type(creature)), add(subtype(creature, "Giant")),
      base_power(4), base_toughness(4)), forever), if(exists(and(var(object), colour(w))), apply(self,
      gain(keyword(protection(colour(w)))), forever), nothing), if(exists(and(var(object), colour(u))), apply(self,
      gain(keyword(protection(colour(u)))), forever), nothing), if(exists(and(var(object), colour(b))), apply(self,
      gain(keyword(protection(colour(b)))), forever), nothing), if(exists(and(var(object), colour(r))), apply(self,
      gain(keyword(protection(colour(r)))), forever), nothing), if(exists(and(var(object), colour(g))), apply(self,
      gain(keyword(protection(colour(g)))), forever), nothing))))
- card: Open the Omenpaths
  lines: 1
  key: 51d673efee37f980
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            one_of(you,
              and(
                option(1,
                  add(you, fixed(and(pips(w, 2), pips(u, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(2,
                  add(you, fixed(and(pips(w, 2), pips(b, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(3,
                  add(you, fixed(and(pips(w, 2), pips(r, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(4,
                  add(you, fixed(and(pips(w, 2), pips(g, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(5,
                  add(you, fixed(and(pips(u, 2), pips(b, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(6,
                  add(you, fixed(and(pips(u, 2), pips(r, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(7,
                  add(you, fixed(and(pips(u, 2), pips(g, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(8,
                  add(you, fixed(and(pips(b, 2), pips(r, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(9,
                  add(you, fixed(and(pips(b, 2), pips(g, 2))), only(casting(or(type(creature), type(enchantment)))))),
                option(10,
                  add(you, fixed(and(pips(r, 2), pips(g, 2))), only(casting(or(type(creature), type(enchantment))))))))),
          mode(2, apply(and(in(battlefield), type(creature), controlled_by(you)), pump(1, 0), end_of_turn)))))
- card: Opposition Agent
  lines: 2
  key: 2c6feaa77ee94345
  means:
  - continuous(battlefield, opponents(you), rule(searches_for_them))
- card: Opposition Agent
  lines: 3
  key: ff14020eeaebfe2b
  means:
  - continuous(battlefield, opponents(you), rule(found_instead(seq(move(var(found), exile), apply(you,
      rule(may_play(var(found), any_colour_price)), forever)))))
- card: Optimus Prime, Autobot Leader
  lines: 3
  key: b88fa561ef01052b
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)),
      seq(bolster(you, 2), apply(var(bolstered), gain(keyword(trample)), end_of_turn),
        install(triggered(anywhere, event(damage(combat), var(bolstered), any, players), transform(self)),
          once(end_of_turn))))
- card: Oracle en-Vec
  lines: 1
  key: fc4a8e82aab63b03
  means:
  - activated(battlefield, and(tap_symbol, only_if(exists(and(you, active_player)))), targeting(1, 1, 1,
      opponents(you), seq(choose(11, target(1), 0, unlimited, and(and(in(battlefield), type(creature)),
      controlled_by(target(1)))), during_next_turn(target(1), seq(apply(var(11), rule(must_attack), end_of_turn),
      ongoing(except(and(in(battlefield), type(creature)), var(11)), rule(cant_attack), end_of_turn),
      install(triggered(anywhere, event(begins(end), any, any, any), destroy(except(var(11),
      objects(this_turn(event(attacks, any, any, any)))))), once(end_of_turn)))))))
- card: Orcish Mine
  lines: 4
  key: ff45e60d89b325e3
  means:
  - triggered(battlefield, event(counters_removed("ore"), and(self, non(with_counter("ore"))), any, any),
      seq(remember(41, controller(host)), destroy(host), damage(self, var(41), 2)))
- card: Orim's Touch
  lines: 2
  key: bc100c34e59e16f9
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        shield(event(damage(any), any, any, target(1)), when(exists(and(self, paid(kicker))), 4, 2), end_of_turn)))
- card: "Orvar, the All-Form"
  lines: 2
  key: 97e3d7e9bf134a99
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), you, any),
      intervening(exists(except(and(in(battlefield), controlled_by(you), targets_of(var(object))), self)),
      seq(choose(21, you, 1, 1, except(and(in(battlefield), controlled_by(you), targets_of(var(object))), self)),
      create(you, 1, copy_of(var(21), nothing), nothing))))
- card: Orzhov Advokist
  lines: 1
  key: 69847e75377a56fe
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(for_each(11, players, offer(var(11),
      seq(choose(12, var(11), 1, 1, and(in(battlefield), type(creature), controlled_by(var(11)))),
      put_counters(var(12), pt(1, 1), 2)), collect("willing", var(11)), nothing)), if(exists(var("willing")),
      ongoing(and(in(battlefield), type(creature), controlled_by(var("willing"))), rule(cant_attack(or(you,
      and(type(planeswalker), controlled_by(you))))), your_next_turn), nothing)))
- card: Osseous Sticktwister
  lines: 2
  key: 105a02066e064c27
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(compare(distinct(type, and(in(graveyard),
      card, owned_by(you))), ge, 4), seq(together(for_each(21, opponents(you), offer(var(21),
      either_cost(seq(choose(22, var(21), 1, 1, and(in(battlefield), non(type(land)), controlled_by(var(21)))),
      sacrifice(var(22))), seq(choose(23, var(21), 1, 1, and(in(hand), owned_by(var(21)))), discard(var(23)))),
      collect("willing", var(21)), nothing))), damage(self, except(opponents(you), var("willing")), sum(power,
      self)))))
- card: Oubliette
  lines: 1
  key: a958ec66f381bdc8
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      phase_out_until_leaves(target(1), tapped)))
- card: Ouphe Vandals
  lines: 1
  key: ed216f0bf2785328
  means:
  - activated(battlefield, and(mana(pips(g, 1)), sacrifice(self)),
      targeting(1, 1, 1, and(stacked(activated), from_source(type(artifact))),
        seq(remember(11, and(sources_of(target(1)), in(battlefield))), counter(target(1)), destroy(var(11)))))
- card: Out of the Tombs
  lines: 2
  key: 24d7060de0165857
  means:
  - replacement(battlefield, event(drawn, any, provided(none(and(in(library), owned_by(you))), you), any),
      instead(if(exists(and(in(graveyard), owned_by(you), card, type(creature))), seq(choose(21, you, 1, 1,
      and(in(graveyard), owned_by(you), card, type(creature))), put(var(21), under(you))), lose(you))))
- card: Out of Time
  lines: 1
  key: d4ab3db12074ada7
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(remember(11, and(in(battlefield), type(creature))),
      untap(var(11)), let(12, count(var(11))), phase_out_until_leaves(var(11), unchanged), put_counters(self, "time",
      number(12))))
- card: Outlaw Stitcher
  lines: 1
  key: b2d06beaff45da07
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(create(you, 1, token(and(name("Zombie Rogue Token"),
      colour(u), colour(b), subtype(creature, "Zombie"), subtype(creature, "Rogue"), type(creature), power(2),
      toughness(2))), nothing), put_counters(objects(this_way(event(created, any, any, any))), pt(1, 1), times(2,
      minus(count(objects(this_turn(event(cast, any, you, any)))), 1)))))
- card: Outlaws' Merriment
  lines: 1
  key: 2085151df220b0ef
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), mode_limit(random_mode, modal(1, 1, and(mode(1,
      create(you, 1, token(and(name("Human Warrior Token"), colour(r), colour(w), subtype(creature, "Human"),
      subtype(creature, "Warrior"), type(creature), power(3), toughness(1), ability(id(1, 1), keyword(trample)),
      ability(id(1, 2), keyword(haste)))), nothing)), mode(2, create(you, 1, token(and(name("Human Cleric Token"),
      colour(r), colour(w), subtype(creature, "Human"), subtype(creature, "Cleric"), type(creature), power(2),
      toughness(1), ability(id(1, 1), keyword(lifelink)), ability(id(1, 2), keyword(haste)))), nothing)), mode(3,
      create(you, 1, token(and(name("Human Rogue Token"), colour(r), colour(w), subtype(creature, "Human"),
      subtype(creature, "Rogue"), type(creature), power(1), toughness(2), ability(id(1, 1), keyword(haste)),
      ability(id(1, 2), triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, any_target,
      damage(self, target(1), 1)))))), nothing))))))
- card: Outpace Oblivion
  lines: 3
  key: a45936617a5171b2
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), sacrifice(self)),
      seq(for_each(31, players, if(compare(speed(var(31)), lt, 4), collect("slow", var(31)), nothing)),
        damage(self, var("slow"), 2)))
- card: Over the Top
  lines: 1
  key: 402f9a7cdc4a8880
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(top(12, var(11), count(and(in(battlefield), non(type(land)), controlled_by(var(11))))),
            collect("shown", var(12)))),
        reveal(var("shown")), put(and(var("shown"), permanent_type), under_owner),
        move(and(var("shown"), in(library)), graveyard)))
- card: Overclocked Electromancer
  lines: 3
  key: 48be03a199bc9b0b
  means:
  - triggered(battlefield, event(damage(combat), self, any, and(in(battlefield), type(creature))),
      intervening(exists(this_turn(event(excess_damage(any), var(other), any, any))), put_counters(you, "energy",
      total(this_turn(event(excess_damage(any), var(other), any, any))))))
- card: Overencumbered
  lines: 3
  key: c5c9b2bd42cd59a6
  means:
  - triggered(battlefield, event(begins(begin_combat), any, host, any), offer(var(player),
      mana(count(and(in(battlefield), type(artifact), controlled_by(var(player)))), pips(generic, 1)), nothing,
      ongoing(and(in(battlefield), type(creature)), rule(cant_attack), end_of_combat)))
- card: Overlord of the Balemurk
  lines: 2
  key: 3066c662a37ca91c
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(mill(you, 4),
      may(you, seq(choose(21, you, 1, 1, and(in(graveyard), card, or(and(type(creature), non(subtype(creature,
      "Avatar"))), type(planeswalker)), owned_by(you))), move(var(21), hand)))))
- card: Overlord of the Hauntwoods
  lines: 2
  key: 5c817e01a98cd4be
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), create(you, 1,
      token(and(name("Everywhere"), type(land), subtype(land, "Plains"), subtype(land, "Island"), subtype(land,
      "Swamp"), subtype(land, "Mountain"), subtype(land, "Forest"))), tapped))
- card: Overpowering Attack
  lines: 2
  key: ce849bb706f91e4c
  means:
  - spell(
      seq(
        untap(
          and(in(battlefield), type(creature), controlled_by(you),
            objects(this_turn(event(attacks, any, any, any))))),
        if(both(exists(and(you, active_player)), either(during(main1), during(main2))),
          extra_phases(combat_and_main), nothing)))
- card: Overseer of Vault 76
  lines: 2
  key: 1df509b73eb42328
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), offer(you, remove_among(and(in(battlefield),
      controlled_by(you)), "quest", 3, 3), reflexive(seq(put_counters(and(in(battlefield), type(creature),
      controlled_by(you)), pt(1, 1), 1), apply(and(in(battlefield), type(creature), controlled_by(you)),
      gain(keyword(vigilance)), end_of_turn))), nothing))
- card: Oversimplify
  lines: 1
  key: ac9b271437a0040e
  means:
  - spell(
      seq(move(and(in(battlefield), type(creature)), exile),
        for_each(11, players,
          seq(
            create(var(11), 1,
              token(
                and(name("Fractal Token"), colour(g), colour(u), subtype(creature, "Fractal"), type(creature),
                  power(0), toughness(0))),
              nothing),
            placed_by(var(11),
              put_counters(and(objects(this_way(event(created, any, any, any))), controlled_by(var(11))),
                pt(1, 1), sum(power, objects(this_way(event(moves(battlefield, exile), any, var(11), any))))))))))
- card: Owlbear Cub
  lines: 1
  key: bdf81d3216c2ff76
  means:
  - triggered(battlefield, event(attacks, self, any, and(players, stat(controlling(and(in(battlefield), type(land))),
      ge, 8))), seq(top(11, you, 8), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
      put(var(12), and(under(you), tapped, attacking(var(other)))), move(except(var(11), var(12)),
      library_bottom_random)))
- card: Ozox, the Clattering King
  lines: 2
  key: 5dfe538c6b9a9274
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), create(you, 1,
      token(and(name("Jumblebones"), supertype(legendary), colour(b), subtype(creature, "Skeleton"), type(creature),
      power(2), toughness(1), ability(id(1, 1), continuous(battlefield, self, rule(cant_block))), ability(id(1, 2),
      triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), targeting(1, 1, 1,
      and(in(graveyard), card, owned_by(you), name("Ozox, the Clattering King")), move(target(1), hand)))))),
      nothing))
