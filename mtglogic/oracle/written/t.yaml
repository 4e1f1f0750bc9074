- card: "Taigam, Master Opportunist"
  lines: 1
  key: 1bb65d4f5465cdf6
  means:
  - triggered(battlefield, nth(2, event(cast, any, you, any)), seq(copy_spell(you, var(object), same_targets),
      move(found_in(stack, var(object)), exile), put_counters(found_in(exile, var(object)), "time", 4),
      apply(except(found_in(exile, var(object)), keyword_named(suspend)), gain(keyword(suspend)), forever)))
- card: Taii Wakeen, Perfect Shot
  lines: 1
  key: c1cae01f88471804
  means:
  - triggered(battlefield, event(damage(noncombat), controlled_by(you), any, and(in(battlefield), type(creature))),
      intervening(as_it_triggers(compare(number(amount), eq, sum(toughness, var(other)))), draw(you, 1)))
- card: Taii Wakeen, Perfect Shot
  lines: 2
  key: ebfc4cf07ca4f81f
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol), install(replacement(anywhere, event(damage(noncombat),
      controlled_by(you), any, or(in(battlefield), players)), resize(plus(number(amount), x))), end_of_turn))
- card: Tainted Pact
  lines: 1
  key: 1d4def5f868e7671
  means:
  - spell(
      process(
        seq(top(11, you, 1), move(var(11), exile),
          if(exists(except(var(11), shares(name, var("passed")))),
            seq(collect("passed", var(11)), offer(you, move(var(11), hand), nothing, again)), nothing))))
- card: Tainted Specter
  lines: 2
  key: 3fe3680aaab7fec3
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(b, 2))), tap_symbol, sorcery_timing), targeting(1, 1,
      1, players, offer(target(1), seq(choose(21, target(1), 1, 1, and(in(hand), owned_by(target(1)))), move(var(21),
      library_top)), nothing, seq(choose(22, target(1), 1, 1, and(in(hand), owned_by(target(1)))), discard(var(22)),
      if(exists(this_way(event(discarded, any, any, any))), damage(self, or(and(in(battlefield), type(creature)),
      players), 1), nothing)))))
- card: Takeno, Samurai General
  lines: 2
  key: f08d9fc242e30e00
  means:
  - continuous(battlefield, except(and(in(battlefield), type(creature), subtype(creature, "Samurai"),
      controlled_by(you)), self), pump(own(bushido_points), own(bushido_points)))
- card: Tale of Katara and Toph
  lines: 1
  key: bbf289c05687c8ee
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)), gain(triggered(battlefield,
      nth(1, batch_by(object, event(tapped, provided(exists(and(you, active_player)), self), any, any))),
      put_counters(self, pt(1, 1), 1))))
- card: Talent of the Telepath
  lines: 1 2
  key: 92b5052534fce86c
  means:
  - spell(targeting(1, 1, 1, opponents(you), seq(top(11, target(1), 7), reveal(var(11)),
      repeat(when(compare(count(and(in(graveyard), card, owned_by(you), or(type(instant), type(sorcery)))), ge, 2), 2,
      1), may(you, cast_now(you, var(11), with_rider(unpaid, must_be(var(spell), or(type(instant),
      type(sorcery))))))), move(found_in(library, var(11)), graveyard))))
- card: Tales of the Ancestors
  lines: 1
  key: 5f8ed6e03a13cf10
  means:
  - spell(
      seq(let(11, greatest(hand_size, players)),
        for_each(12, players, draw(var(12), minus(number(11), sum(hand_size, var(12)))))))
- card: Tallowisp
  lines: 1
  key: ffdf1a3815778b38
  means:
  - triggered(battlefield, event(cast, or(subtype(creature, "Spirit"), subtype(spell, "Arcane")), you, any), may(you,
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), subtype(enchantment, "Aura"),
      keyword(enchant(and(in(battlefield), type(creature)))))), reveal(var(11)), move(var(11), hand), shuffle(you))))
- card: Talus Paladin
  lines: 1
  key: cf20d5d91bfb1b25
  means:
  - triggered(battlefield, event(enters, or(self, and(subtype(creature, "Ally"), controlled_by(you))), any, any),
      seq(may(you, apply(and(in(battlefield), subtype(creature, "Ally"), controlled_by(you)), gain(keyword(lifelink)),
      end_of_turn)), may(you, put_counters(self, pt(1, 1), 1))))
- card: Tam, Mindful First-Year
  lines: 1
  key: 6dd7ed9ad808c6fe
  means:
  - continuous(battlefield, except(and(in(battlefield), type(creature), controlled_by(you), colour(w)), self),
      gain(keyword(hexproof_from(colour(w)))))
  - continuous(battlefield, except(and(in(battlefield), type(creature), controlled_by(you), colour(u)), self),
      gain(keyword(hexproof_from(colour(u)))))
  - continuous(battlefield, except(and(in(battlefield), type(creature), controlled_by(you), colour(b)), self),
      gain(keyword(hexproof_from(colour(b)))))
  - continuous(battlefield, except(and(in(battlefield), type(creature), controlled_by(you), colour(r)), self),
      gain(keyword(hexproof_from(colour(r)))))
  - continuous(battlefield, except(and(in(battlefield), type(creature), controlled_by(you), colour(g)), self),
      gain(keyword(hexproof_from(colour(g)))))
- card: Tanazir Quandrix
  lines: 3
  key: 7cd39e028c3d62ac
  means:
  - triggered(battlefield, event(attacks, self, any, any), may(you, apply(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), and(base_power(sum(power, self)), base_toughness(sum(toughness, self))),
      end_of_turn)))
- card: Tangle
  lines: 1 2
  key: cbfebf6d158fbcef
  means:
  - spell(
      seq(install(replacement(anywhere, event(damage(combat), any, any, any), prevent(all)), end_of_turn),
        freeze(and(in(battlefield), type(creature), attacking))))
- card: Tangle Wire
  lines: 2
  key: e2d5374298cc46b4
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(let(x, sum(counters("fade"), self)),
      choose(21, var(player), x, x, and(in(battlefield), non(tapped), or(type(artifact), type(creature), type(land)),
      controlled_by(var(player)))), tap(var(21))))
- card: Tannuk, Steadfast Second
  lines: 2
  key: d3fbb24828083b88
  means:
  - continuous(battlefield, and(in(hand), owned_by(you), card, or(type(artifact), and(colour(r), type(creature)))),
      gain(keyword(warp(mana(and(pips(generic, 2), pips(r, 1)))))))
- card: Tapestry Warden
  lines: 3
  key: a61a0e2f3d217b2b
  means:
  - continuous(battlefield, you, rule(stations_by_toughness))
- card: Tarmogoyf Nest
  lines: 2
  key: f5f30d42eb6d0635
  means:
  - continuous(battlefield, host, gain(activated(battlefield, and(mana(and(pips(generic, 1), pips(g, 1))),
      tap_symbol), create(you, 1, token(and(name("Tarmogoyf"), mana_cost(and(pips(generic, 1), pips(g, 1))),
      colour(g), subtype(creature, "Lhurgoyf"), type(creature), power(0), toughness(1), ability(id(1, 1),
      defining(and(base_power(distinct(type, and(in(graveyard), card))), base_toughness(plus(distinct(type,
      and(in(graveyard), card)), 1))))))), nothing))))
- card: Tasha's Hideous Laughter
  lines: 1
  key: a5a6d897d48318c8
  means:
  - spell(
      for_each(11, opponents(you),
        seq(let(13, 0),
          process(
            seq(top(12, var(11), 1), move(var(12), exile), let(13, plus(number(13), sum(mana_value, var(12)))),
              if(both(exists(var(12)), compare(number(13), lt, 20)), again, nothing))))))
- card: Tasha, the Witch Queen
  lines: 2
  key: 2616ee0a68e9ab63
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 0, count(opponents(you)),
        and(in(graveyard), card, or(type(instant), type(sorcery)), owned_by(opponents(you))),
        target_set(1, one_per_controller,
          seq(draw(you, 1), move(target(1), exile), put_counters(found_in(exile, target(1)), "page", 1)))))
- card: Tasigur, the Golden Fang
  lines: 2
  key: 9c764c1aaf23a34f
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(hybrid(g, u), 2))),
      seq(mill(you, 2), choose(21, you, 1, 1, opponents(you)),
        choose(22, var(21), 1, 1, and(in(graveyard), card, non(type(land)), owned_by(you))), move(var(22), hand)))
- card: Taskmaster, Mercenary Mimic
  lines: 1
  key: 06f58fd06a33760c
  means:
  - triggered(battlefield, event(begins(main1), any, you, any), targeting(1, 0, 1, and(or(in(battlefield),
      and(in(graveyard), card)), type(creature)), apply(self, copy(target(1),
      and(add(name("Taskmaster, Mercenary Mimic")), add(supertype(legendary)), clear(type), clear(subtype(creature)),
      add(type(creature)), add(subtype(creature, "Human")), add(subtype(creature, "Mercenary")), add(subtype(creature,
      "Villain")))), your_next_turn)))
- card: Teachings of the Archaics
  lines: 1
  key: 66236fa3447d9448
  means:
  - spell(
      if(exists(and(opponents(you), stat(hand_size, ge, plus(sum(hand_size, you), 4)))), draw(you, 3),
        if(exists(and(opponents(you), stat(hand_size, gt, sum(hand_size, you)))), draw(you, 2), nothing)))
- card: Tectonic Split
  lines: 1
  key: 980b2268547eed65
  means:
  - additional_cost(seq(choose(11, you, half(up, count(and(in(battlefield), type(land), controlled_by(you)))),
      half(up, count(and(in(battlefield), type(land), controlled_by(you)))), and(in(battlefield), type(land),
      controlled_by(you))), sacrifice(var(11))))
- card: Teferi Akosa of Zhalfir
  lines: 3
  key: 10b68d219c7cf3be
  means:
  - activated(battlefield, loyalty(-3),
      seq(choose(31, you, 0, unlimited, and(in(battlefield), non(tapped), type(creature), controlled_by(you))),
        tap(var(31)), let(x, count(var(31))),
        reflexive(
          targeting(1, 1, 1,
            and(in(battlefield), non(type(land)), controlled_by(opponents(you)), stat(mana_value, le, x)),
            seq(move(target(1), library_bottom_random), shuffle(owner(target(1))))))))
- card: Teferi's Puzzle Box
  lines: 1
  key: 1615387162dc4907
  means:
  - triggered(battlefield, event(begins(draw), any, players, any), seq(remember(11, and(in(hand),
      owned_by(var(player)))), move(var(11), library_bottom), draw(var(player), count(var(11)))))
- card: Teferi's Realm
  lines: 1
  key: 31e73615d5f14f21
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), one_of(var(player), and(option(1,
      phase_out(and(in(battlefield), non(token), type(artifact)))), option(2, phase_out(and(in(battlefield),
      type(creature), non(token)))), option(3, phase_out(and(in(battlefield), non(token), type(land)))), option(4,
      phase_out(and(in(battlefield), non(token), type(enchantment), non(subtype(enchantment, "Aura"))))))))
- card: Teferi's Response
  lines: 1 2
  key: 9bf43de4e0498ce6
  means:
  - spell(
      targeting(1, 1, 1,
        and(or(spell, stacked(activated), stacked(triggered)), controlled_by(opponents(you)),
          targets(and(in(battlefield), type(land), controlled_by(you)))),
        seq(remember(11, and(in(battlefield), sources_of(target(1)))), counter(target(1)),
          if(exists(objects(this_way(event(countered, any, any, any)))), destroy(var(11)), nothing), draw(you, 2))))
- card: Teferi's Time Twist
  lines: 1
  key: 95b08c655105b564
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), controlled_by(you)), seq(move(target(1), exile),
      install(triggered(anywhere, event(begins(end), any, any, any), seq(enters_with(and(found_in(exile, target(1)),
      permanent_type), if(exists(and(var(object), type(creature))), put_counters(var(object), pt(1, 1), 1), nothing)),
      put(found_in(exile, target(1)), under_owner))), once(forever)))))
- card: Teferi, Mage of Zhalfir
  lines: 2
  key: 1fcc8cee419dfb70
  means:
  - continuous(battlefield, except(and(card, owned_by(you), type(creature)), in(battlefield)), gain(keyword(flash)))
- card: Teferi, Temporal Pilgrim
  lines: 4
  key: 9aac204422f28c39
  means:
  - activated(battlefield, loyalty(-12),
      targeting(1, 1, 1, opponents(you),
        seq(choose(41, target(1), 1, 1, and(in(battlefield), controlled_by(target(1)))), move(var(41), hand),
          remember(42, and(in(battlefield), non(type(land)), controlled_by(target(1)))),
          move(var(42), library_bottom_random), shuffle(owner(var(42))))))
- card: Teferi, Timeless Voyager
  lines: 3
  key: e0ea3b67c70249c8
  means:
  - activated(battlefield, loyalty(-8),
      targeting(1, 1, 1, opponents(you),
        seq(remember(31, and(in(battlefield), type(creature), controlled_by(target(1)))),
          apply(var(31), rule(cant_phase_in), end_of_your_next_turn), phase_out(var(31)))))
- card: Teferi, Who Slows the Sunset
  lines: 1
  key: ae1bf0e2e95ea8aa
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 0, 1, and(in(battlefield), type(artifact)),
        targeting(2, 0, 1, and(in(battlefield), type(creature)),
          targeting(3, 0, 1, and(in(battlefield), type(land)),
            seq(untap(and(or(target(1), target(2), target(3)), controlled_by(you))),
              tap(except(or(target(1), target(2), target(3)), and(in(battlefield), controlled_by(you)))),
              gain_life(you, 2))))))
- card: Teferi, Who Slows the Sunset
  lines: 3
  key: ac1d96f124f58d35
  means:
  - activated(battlefield, loyalty(-7),
      emblem(you,
        and(
          ability(id(1, 1), continuous(command, and(in(battlefield), controlled_by(you)), rule(untaps_with_others))),
          ability(id(2, 1), triggered(command, event(begins(draw), any, opponents(you), any), draw(you, 1))))))
- card: Tegwyll's Scouring
  lines: 1
  key: d555ed2ab59511a3
  means:
  - optional_cost(seq(choose(11, you, 3, 3, and(in(battlefield), type(creature), non(tapped), keyword(flying),
      controlled_by(you))), tap(var(11))))
  - flash_with(optional)
- card: Tek
  lines: 1
  key: 0a37270e588bac53
  means:
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Plains"), controlled_by(you))), self),
      pump(0, 2))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Island"), controlled_by(you))), self),
      gain(keyword(flying)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Swamp"), controlled_by(you))), self),
      pump(2, 0))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Mountain"), controlled_by(you))),
      self), gain(keyword(first_strike)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))), self),
      gain(keyword(trample)))
- card: "Tellah, Great Sage"
  lines: 1
  key: 66be95ce374d5bcb
  means:
  - triggered(battlefield, event(cast, non(type(creature)), you, any), seq(create(you, 1,
      token(and(name("Hero Token"), subtype(creature, "Hero"), type(creature), power(1), toughness(1))), nothing),
      let(x, mana_spent(var(object), any)), if(compare(x, ge, 4), draw(you, 2), nothing), if(compare(x, ge, 8),
      seq(sacrifice(and(self, controlled_by(you))), damage(self, opponents(you), x)), nothing)))
- card: Temper
  lines: 1
  key: 2cb022550dc2da3e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        shield(event(damage(any), any, any, target(1)), x,
          also(prevent(all), put_counters(target(1), pt(1, 1), number(amount))), end_of_turn)))
- card: Temple of Power
  lines: 3
  key: 138b4422e2dabf7a
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 2), pips(r, 1))), tap_symbol,
        only_if(compare(total(this_turn(event(damage(noncombat), colour(r), you, any))), ge, 4)), sorcery_timing),
      transform(self))
- card: Temple Thief
  lines: 1
  key: 31f8680d32c7d666
  means:
  - continuous(battlefield, self, rule(cant_be_blocked_by(and(type(creature), or(type(enchantment),
      bearing(and(in(battlefield), subtype(enchantment, "Aura"))))))))
- card: Temporal Distortion
  lines: 3
  key: 89768677e54d7cf1
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), remove_counters(and(in(battlefield),
      controlled_by(var(player))), "hourglass", all))
- card: Temporal Extortion
  lines: 1
  key: a0f7598e1ac54fb4
  means:
  - triggered(stack, event(cast, self, you, any),
      seq(
        for_each(11, players,
          offer(var(11), pay_life(half(up, sum(life, var(11)))), collect("willing", var(11)), nothing)),
        if(exists(var("willing")), counter(self), nothing)))
- card: Tempt with Discovery
  lines: 1
  key: c0e66e75efd200cf
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), type(land))), put(var(11), under(you)),
        for_each(12, and(opponents(you), able_to_search), may(var(12), collect("takers", var(12)))),
        search(13, var("takers"), 0, 1, and(in(library), owned_by(var(chooser)), type(land))),
        put(var(13), under_owner),
        repeat(count(var("takers")),
          seq(search(14, you, 0, 1, and(in(library), owned_by(you), type(land))), put(var(14), under(you)))),
        shuffle(or(and(you, able_to_search), var("takers")))))
- card: Tempt with Immortality
  lines: 1
  key: 1ed050b953ddafec
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(graveyard), owned_by(you), card, type(creature))), put(var(11), under(you)),
        for_each(12, opponents(you),
          seq(choose(13, var(12), 0, 1, and(in(graveyard), owned_by(var(12)), card, type(creature))),
            collect("raised", var(13)))),
        let(14, count(var("raised"))), put(var("raised"), under_owner),
        repeat(number(14),
          seq(choose(15, you, 1, 1, and(in(graveyard), owned_by(you), card, type(creature))),
            put(var(15), under(you))))))
- card: Tempt with Mayhem
  lines: 1
  key: d2747b250dd13350
  means:
  - spell(
      targeting(1, 1, 1, and(spell, or(type(instant), type(sorcery))),
        seq(
          for_each(11, opponents(you),
            may(var(11), seq(collect("takers", var(11)), copy_spell(var(11), target(1), new_targets)))),
          repeat(plus(1, count(var("takers"))), copy_spell(you, target(1), new_targets)))))
- card: Tempt with Reflections
  lines: 1
  key: 8ebda55782cbdf83
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(create(you, 1, copy_of(target(1), nothing), nothing),
          for_each(11, opponents(you), may(var(11), collect("takers", var(11)))),
          create(var("takers"), 1, copy_of(target(1), nothing), nothing),
          repeat(count(var("takers")), create(you, 1, copy_of(target(1), nothing), nothing)))))
- card: Tenth District Hero
  lines: 2
  key: 1ca05539296131da
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(w, 1))), collect_evidence(you, 4)), if(exists(and(self,
      subtype(creature, "Detective"))), apply(self, and(clear(type), add(type(creature)), add(supertype(legendary)),
      add(name("Mileva, the Stalwart")), base_power(5), base_toughness(5), gain(continuous(battlefield,
      except(and(in(battlefield), type(creature), controlled_by(you)), self), gain(keyword(indestructible))))),
      forever), nothing))
- card: Tenuous Truce
  lines: 3
  key: 0177cb6043c1caf3
  means:
  - triggered(battlefield, batch(either(event(attacks, any, you, side_of(host)), event(attacks, any, host,
      side_of(you)))), sacrifice(self))
- card: Terra, Magical Adept
  lines: 1
  key: 38cadbe86b1ee834
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(mill(you, 5), choose(11, you, 0, 1,
      and(objects(this_way(event(milled, any, any, any))), type(enchantment))), move(var(11), hand)))
- card: Territorial Hellkite
  lines: 2
  key: 24e9c6d668753b3c
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(choose_random(21, you, 1,
      except(opponents(you), attacked_last_combat)), if(exists(var(21)), apply(self, rule(must_attack(var(21))),
      end_of_combat), tap(self))))
- card: Test of Faith
  lines: 1
  key: 24741a6171acbbaa
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        shield(event(damage(any), any, any, target(1)), 3,
          also(prevent(all), put_counters(target(1), pt(1, 1), number(amount))), end_of_turn)))
- card: Tetravus
  lines: 3
  key: 70ca9343b434fd59
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(remove_among(self, pt(1, 1), 0,
      sum(counters(pt(1, 1)), self)), create(you, total(this_way(event(counters_removed(any), any, any, any))),
      token(and(name("Tetravite Token"), subtype(creature, "Tetravite"), type(creature), power(1), toughness(1),
      type(artifact), ability(id(1, 1), keyword(flying)), ability(id(1, 2), continuous(battlefield, self,
      rule(repels(subtype(enchantment, "Aura"))))))), nothing)))
- card: Tevesh Szat, Doom of Fools
  lines: 3
  key: c725660eca0a4da2
  means:
  - activated(battlefield, loyalty(-10),
      seq(apply(and(in(battlefield), commander), control(you), forever),
        put(and(in(command), commander), under(you))))
- card: Teyo, Geometric Tactician
  lines: 3
  key: 4ecb145f869f4dc4
  means:
  - activated(battlefield, loyalty(-2), seq(choose_value(chosen_word, you, or(value("left"), value("right"))),
      keep_choice(chosen_word), remember(choice(chosen_word), except(you, you)), one_by_one(31, players,
      ongoing(and(and(in(battlefield), type(creature)), controlled_by(var(31))), rule(cant_attack(except(or(players,
      in(battlefield)), side_of(or(provided(exists(and(choice(chosen_word), value("left"))), left_of(var(31))),
      provided(exists(and(choice(chosen_word), value("right"))), right_of(var(31)))))))), your_next_turn))))
- card: Tezzeret, Betrayer of Flesh
  lines: 1
  key: 2954027d63022726
  means:
  - continuous(battlefield, you, rule(first_ability_cost(artifact, less(2))))
- card: Thassa's Oracle
  lines: 1
  key: a9746f2c0dd7a2e3
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(let(x, devotion(value(u))), top(11, you, x),
      reveal(var(11)), choose(12, you, 0, 1, var(11)), move(var(12), library_top), move(except(var(11), var(12)),
      library_bottom_random), if(compare(x, ge, count(and(in(library), owned_by(you)))), win(you), nothing)))
- card: The Animus
  lines: 1
  key: dc0ed25fa7ad6410
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 0, 1, and(in(graveyard), card,
      supertype(legendary), type(creature)), seq(move(target(1), exile), put_counters(found_in(exile, target(1)),
      "memory", 1))))
- card: The Argent Etchings
  lines: 4
  key: fce312c1a1ce67ce
  means:
  - triggered(battlefield, chapter(3),
      seq(destroy(except(in(battlefield), or(self, type(artifact), type(land), subtype(creature, "Phyrexian")))),
        move(self, exile), put(self, under(you))))
- card: The Astonishing Ant-Man
  lines: 2
  key: dbe27dc6c0f116e9
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 2), pips(g, 1))), tap_symbol, remove_counters(self, pt(1, 1), x)),
      create(you, x,
        token(
          and(name("Insect Token"), colour(g), subtype(creature, "Insect"), type(creature), power(1), toughness(1))),
        nothing))
- card: "The Balrog, Durin's Bane"
  lines: 1
  key: e5769c8157289dc5
  means:
  - own_cost(less(count(this_turn(event(sacrificed, any, any, any)))))
- card: The Beamtown Bullies
  lines: 2
  key: e7304520b764f8a8
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(opponents(you), active_player),
        targeting(2, 1, 1, and(in(graveyard), card, non(supertype(legendary)), type(creature), owned_by(you)),
          if(exists(target(1)),
            seq(put(target(2), under(target(1))), remember(21, found_in(battlefield, target(2))),
              apply(var(21), gain(keyword(haste)), forever), goad(you, var(21)),
              install(triggered(anywhere, event(begins(end), any, any, any), move(var(21), exile)), once(forever))),
            nothing))))
- card: The Beast, Deathless Prince
  lines: 3
  key: efe2302ada745d6e
  means:
  - triggered(battlefield, event(damage(combat), and(permanent_source, type(creature)), any, players),
      intervening(as_it_triggers(exists(and(var(object), owned_by(var(other))))), seq(untap(self), draw(you, 1))))
- card: The Belligerent
  lines: 1
  key: 5378a7ea14934205
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, 1, predefined("Treasure"), nothing),
      apply(you, rule(may_play(and(in(library), on_top, owned_by(you)))), end_of_turn)))
- card: The Black Gate
  lines: 3
  key: 59831f64cf06ba5a
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(b, 1))), tap_symbol),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(choose(31, you, 1, 1, and(players, stat(life, eq, greatest(life, players)))),
          apply(target(1), rule(cant_be_blocked_by(controlled_by(var(31)))), end_of_turn))))
- card: The Blue Spirit
  lines: 1
  key: 42e0de64f791d2a5
  means:
  - continuous(battlefield, provided(none(this_turn(event(cast, type(creature), you, any))), you),
      rule(as_flash(type(creature))))
- card: The Brothers' War
  lines: 3
  key: 65aa4665c882f058
  means:
  - triggered(battlefield, chapter(2), targeting(1, 2, 2, players, if(compare(count(target(1)), eq, 2), for_each(31,
      target(1), seq(remember(32, except(target(1), var(31))), ongoing(and(in(battlefield), type(creature),
      controlled_by(var(31))), rule(must_attack(var(32))), your_next_turn))), nothing)))
- card: The Capitoline Triad
  lines: 2
  key: a63e9209b89c6286
  means:
  - activated(battlefield,
      seq(
        choose(21, you, 0, unlimited,
          and(in(graveyard), card, or(type(artifact), supertype(legendary), subtype(enchantment, "Saga")),
            owned_by(you))),
        require(compare(sum(mana_value, var(21)), ge, 30)), move(var(21), exile)),
      emblem(you,
        ability(id(1, 1),
          continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)),
            and(base_power(9), base_toughness(9))))))
- card: The Caves of Androzani
  lines: 3
  key: 1467a7eb40708bb4
  means:
  - triggered(battlefield, chapter(2),
      together(
        for_each(31, and(in(battlefield), with_counter(any), non(subtype(enchantment, "Saga"))),
          may(you, more_counters(var(31), one_kind)))))
  - triggered(battlefield, chapter(3),
      together(
        for_each(31, and(in(battlefield), with_counter(any), non(subtype(enchantment, "Saga"))),
          may(you, more_counters(var(31), one_kind)))))
- card: The Chain Veil
  lines: 1
  key: 284da94921b79e2d
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(none(this_turn(event(activated,
      type(planeswalker), you, ability_kind(loyalty)))), lose_life(you, 2)))
- card: The Chain Veil
  lines: 2
  key: ca1eb1f4049d9fbd
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol), apply(you, rule(extra_loyalty_use), end_of_turn))
- card: The Creation of Avacyn
  lines: 4
  key: 145f90b5bc64c726
  means:
  - triggered(battlefield, chapter(3), seq(choose(41, you, 0, unlimited, and(and(in(exile), linked(exiled)),
      type(creature))), put(var(41), under(you)), move(and(in(exile), linked(exiled)), hand)))
- card: The Curse of Fenric
  lines: 3
  key: 178c10010742ca13
  means:
  - triggered(battlefield, chapter(2), targeting(1, 1, 1, and(and(in(battlefield), type(creature)), non(token)),
      apply(target(1), and(clear(type), clear(subtype(creature)), add(type(creature)), add(subtype(creature,
      "Horror")), add(supertype(legendary)), add(name("Fenric")), base_power(6), base_toughness(6), lose_all),
      forever)))
- card: The Day of the Doctor
  lines: 2
  key: 7dd8a4606356cd78
  means:
  - triggered(battlefield, chapter(1), seq(dig(21, you, 1, supertype(legendary)), remember(22, and(var(21),
      supertype(legendary))), move(var(21), exile), apply(you, rule(may_play(var(22))), while(exists(and(self,
      in(battlefield))))), move(except(objects(this_way(event(exiled, any, any, any))), found_in(exile, var(22))),
      library_bottom_random)))
  - triggered(battlefield, chapter(2), seq(dig(21, you, 1, supertype(legendary)), remember(22, and(var(21),
      supertype(legendary))), move(var(21), exile), apply(you, rule(may_play(var(22))), while(exists(and(self,
      in(battlefield))))), move(except(objects(this_way(event(exiled, any, any, any))), found_in(exile, var(22))),
      library_bottom_random)))
  - triggered(battlefield, chapter(3), seq(dig(21, you, 1, supertype(legendary)), remember(22, and(var(21),
      supertype(legendary))), move(var(21), exile), apply(you, rule(may_play(var(22))), while(exists(and(self,
      in(battlefield))))), move(except(objects(this_way(event(exiled, any, any, any))), found_in(exile, var(22))),
      library_bottom_random)))
- card: The Deck of Many Things
  lines: 1
  key: 36eecdd1787b0964
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol), seq(roll(20), let(11, minus(number(result),
      sum(hand_size, you))), if(compare(number(11), le, 0), discard(and(in(hand), owned_by(you))),
      if(compare(number(11), le, 9), seq(choose_random(12, you, 1, and(in(graveyard), card, owned_by(you))),
      move(var(12), hand)), if(compare(number(11), le, 19), draw(you, 2), seq(choose(13, you, 1, 1, and(in(graveyard),
      card, type(creature))), put(var(13), under(you)), remember(14, found_in(battlefield, var(13))),
      install(triggered(anywhere, event(moves(battlefield, graveyard), var(14), any, any), lose(owner(var(object)))),
      once(forever))))))))
- card: The Destined Thief
  lines: 3
  key: 841046b54a2e73a9
  means:
  - triggered(battlefield, batch(event(damage(combat), and(permanent_source, type(creature), controlled_by(you)), any,
      players)), if(compare(party(you), ge, 4), draw(you, 3), seq(draw(you, 1), choose(31, you, 1, 1, and(in(hand),
      owned_by(you))), discard(var(31)))))
- card: The Dragon-Kami Reborn
  lines: 2
  key: 27e4ad56dd84d1f5
  means:
  - triggered(battlefield, chapter(1), seq(gain_life(you, 2), top(21, you, 3), reveal(var(21)), choose(22, you, 1, 1,
      var(21)), move(var(22), exile_face_down), put_counters(found_in(exile, var(22)), "hatching", 1),
      move(except(var(21), var(22)), library_bottom)))
  - triggered(battlefield, chapter(2), seq(gain_life(you, 2), top(21, you, 3), reveal(var(21)), choose(22, you, 1, 1,
      var(21)), move(var(22), exile_face_down), put_counters(found_in(exile, var(22)), "hatching", 1),
      move(except(var(21), var(22)), library_bottom)))
- card: The Eleventh Doctor
  lines: 1
  key: aadb9f904344aa5a
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(choose(11, you, 0, 1, and(in(hand), card,
      owned_by(you))), move(var(11), exile), put_counters(found_in(exile, var(11)), "time", sum(mana_value, var(11))),
      apply(except(found_in(exile, var(11)), keyword_named(suspend)), gain(keyword(suspend)), forever)))
- card: The Eleventh Hour
  lines: 4
  key: 2a68ac15ccf0bf40
  means:
  - triggered(battlefield, chapter(3), targeting(1, 1, 1, and(in(battlefield), type(creature)), create(you, 1,
      copy_of(target(1), and(add(name("Prisoner Zero")), add(supertype(legendary)), clear(subtype(creature)),
      add(subtype(creature, "Alien")))), nothing)))
- card: The Enigma Jewel
  lines: 3
  key: 71d79b7dd38d546b
  means:
  - keyword(craft(and(mana(and(pips(generic, 8), pips(u, 1))),
      seq(choose(31, you, 4, unlimited,
          except(and(or(and(in(battlefield), controlled_by(you)), and(in(graveyard), owned_by(you))),
            non(type(land)), with_activated_ability), self)),
        move(var(31), exile)))))
- card: The Eternal Wanderer
  lines: 2
  key: a7aea0d9a95ab22b
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 0, 1, and(in(battlefield), or(type(artifact), type(creature))),
        if(exists(target(1)),
          seq(move(target(1), exile),
            install(
              triggered(anywhere, event(begins(end), any, owner(target(1)), any), put(target(1), under_owner)),
              once(forever))),
          nothing)))
- card: The Eternal Wanderer
  lines: 4
  key: 94e0b63f907eaeb0
  means:
  - activated(battlefield, loyalty(-4),
      for_each(41, players,
        seq(choose(42, you, 1, 1, and(in(battlefield), type(creature), controlled_by(var(41)))),
          sacrifice(except(and(in(battlefield), type(creature), controlled_by(var(41))), var(42))))))
- card: The Fifth Doctor
  lines: 1
  key: 05f4fae056f54243
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(remember(11, except(and(in(battlefield),
      type(creature), controlled_by(you)), or(objects(this_turn(event(attacks, any, any, any))),
      objects(this_turn(event(enters, any, any, any)))))), put_counters(var(11), pt(1, 1), 1), untap(var(11))))
- card: The Final Days
  lines: 1
  key: 5b7fde331b3b6ff6
  means:
  - spell(
      create(you,
        when(exists(and(self, paid(cast_from(graveyard)))),
          count(and(in(graveyard), owned_by(you), type(creature))), 2),
        token(
          and(name("Horror Token"), colour(b), subtype(creature, "Horror"), type(creature), power(2),
            toughness(2))),
        tapped))
- card: The First Tyrannic War
  lines: 2
  key: 8dd7d73452e3502f
  means:
  - triggered(battlefield, chapter(1), seq(choose(21, you, 0, 1, and(in(hand), owned_by(you), type(creature))),
      if(exists(and(var(21), x_in_cost)), put(var(21), and(under(you), counters(pt(1, 1), count(and(in(battlefield),
      type(land), controlled_by(you)))))), put(var(21), under(you)))))
- card: The Five Doctors
  lines: 2
  key: 8c07b87012543166
  means:
  - spell(
      seq(
        one_of(you,
          and(
            option(1,
              seq(
                search(21, you, 0, 5,
                  and(or(in(library), in(graveyard)), owned_by(you), subtype(creature, "Doctor"))),
                let(searched, 1))),
            option(2, choose(21, you, 0, 5, and(in(graveyard), owned_by(you), subtype(creature, "Doctor")))))),
        reveal(var(21)), if(exists(and(self, paid(kicker))), put(var(21), under(you)), move(var(21), hand)),
        if(compare(number(searched), eq, 1), shuffle(you), nothing)))
- card: The Flood of Mars
  lines: 2
  key: 13bfccc690b6e7ac
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, except(and(in(battlefield),
      or(type(creature), type(land))), self), seq(put_counters(target(1), "flood", 1), if(exists(and(target(1),
      type(creature))), apply(target(1), copy(self, nothing), forever), nothing), if(exists(and(target(1),
      type(land))), apply(target(1), add(subtype(land, "Island")), forever), nothing))))
- card: The Foretold Soldier
  lines: 3
  key: 60d99131205b86d9
  means:
  - triggered(battlefield, event(deals(any), self, any, any), seq(move(self, exile_face_down), become_foretold(self)))
- card: The Fourteenth Doctor
  lines: 2
  key: 90a9055c6456f3ec
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(graveyard), card, owned_by(you),
      subtype(creature, "Doctor"), arrived_from(library)), nothing, apply(var(object), gain(keyword(haste)),
      end_of_turn))))
- card: The Ghoul, Gunslinger
  lines: 2
  key: bf202909f915dcbc
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), or(self, and(non(token), or(subtype(creature,
      "Zombie"), subtype(creature, "Mutant")), controlled_by(you))), any, any), targeting(1, 1, 1, players,
      seq(put_counters(target(1), "rad", 2), if(exists(and(target(1), you)), create(you, 1, predefined("Treasure"),
      nothing), nothing))))
- card: The Great Aurora
  lines: 1
  key: c375069238288b12
  means:
  - spell(
      seq(move(or(in(hand), in(battlefield)), library_bottom_random), shuffle(players),
        for_each(11, players,
          draw(var(11), count(objects(this_way(event(moves(anywhere, library), owned_by(var(11)), any, any)))))),
        choose(12, players, 0, unlimited, and(in(hand), owned_by(var(chooser)), type(land))),
        put(var(12), under_owner), move(self, exile)))
- card: The Horus Heresy
  lines: 4
  key: 3f9a2001d1ef5a41
  means:
  - triggered(battlefield, chapter(3),
      seq(choose(41, players, 1, 1, and(in(battlefield), type(creature))), destroy(var(41))))
- card: The Immortal Sun
  lines: 1
  key: 365f788acc646b29
  means:
  - continuous(battlefield, and(in(battlefield), type(planeswalker)), rule(cant_activate(loyalty)))
- card: The Last Agni Kai
  lines: 1 2
  key: f54d29d9e1c33589
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), targeting(2, 1, 1,
      and(in(battlefield), type(creature), controlled_by(opponents(you))), seq(fight(target(1), target(2)), add(you,
      scaled(total(this_way(event(excess_damage(any), target(2), any, any))), pips(r, 1)), free), apply(you,
      rule(keeps_mana(value(r))), end_of_turn)))))
- card: The Last Ronin's Technique
  lines: 2
  key: 96c85118bbec0518
  means:
  - spell(
      if(exists(and(self, paid(sneak))),
        create(you, 3,
          token(
            and(name("Ninja Turtle Spirit Token"), colour(w), subtype(creature, "Ninja"),
              subtype(creature, "Turtle"), subtype(creature, "Spirit"), type(creature), power(1), toughness(1))),
          and(tapped, attacking)),
        create(you, 3,
          token(
            and(name("Ninja Turtle Spirit Token"), colour(w), subtype(creature, "Ninja"),
              subtype(creature, "Turtle"), subtype(creature, "Spirit"), type(creature), power(1), toughness(1))),
          nothing)))
- card: The Legend of Yangchen
  lines: 2
  key: eadb5f1abab1c353
  means:
  - triggered(battlefield, chapter(1),
      seq(
        one_by_one(21, players,
          seq(
            choose(22, var(21), 0, 1, and(in(battlefield), controlled_by(opponents(you)), stat(mana_value, ge, 3))),
            collect("picked", var(22)))),
        move(var("picked"), exile)))
- card: The Lord of Pain
  lines: 3
  key: 48cdf1c5fe7fc5cc
  means:
  - triggered(battlefield, nth(1, event(cast, any, players, any)), targeting(1, 1, 1, except(players, var(player)),
      damage(self, target(1), sum(mana_value, var(object)))))
- card: The Lost and the Damned
  lines: 1
  key: 3e855f4bb5669623
  means:
  - triggered(battlefield, either(event(enters, and(type(land), controlled_by(you), non(arrived_from(hand))), any,
      any), event(cast, or(paid(cast_from(graveyard)), paid(cast_from(exile)), paid(cast_from(library)),
      paid(cast_from(command))), you, any)), create(you, 1, token(and(name("Spawn Token"), colour(r),
      subtype(creature, "Spawn"), type(creature), power(3), toughness(3))), nothing))
- card: The Masamune
  lines: 2
  key: b62537cf681e8698
  means:
  - continuous(battlefield, host, gain(continuous(battlefield, or(self, and(in(command), non(card), owned_by(you))),
      rule(extra_trigger(event(moves(battlefield, graveyard), type(creature), any, any))))))
- card: The Master, Gallifrey's End
  lines: 1
  key: a53273f966045aa9
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(non(token), type(artifact), type(creature),
      controlled_by(you)), any, any), offer(you, move(var(object), exile), seq(remember(11, found_in(exile,
      var(object))), choose_value(chosen_player, you, and(opponents(you), stat(life, eq, greatest(life,
      opponents(you))))), villainous_choice(choice(chosen_player), and(option(1, lose_life(choice(chosen_player), 4)),
      option(2, create(you, 1, copy_of(var(11), nothing), nothing))))), nothing))
- card: The Millennium Calendar
  lines: 1
  key: 7c25fa4ace5f4e91
  means:
  - triggered(battlefield, batch(event(untapped, any, provided(during(untap), and(you, active_player)), any)),
      put_counters(self, "time", count(var(object))))
- card: The Millennium Calendar
  lines: 3
  key: aa64fdafc6a44f22
  means:
  - triggered(battlefield, state(compare(sum(counters("time"), self), ge, 1000)), seq(sacrifice(self),
      lose_life(opponents(you), 1000)))
- card: The Mimeoplasm
  lines: 1
  key: e4a85a23aab610ea
  means:
  - replacement(battlefield, event(enters, provided(compare(count(and(in(graveyard), card, type(creature))), ge, 2),
      self), any, any), optional(as_copy(except(and(in(graveyard), card, type(creature)), about_to_enter), nothing,
      seq(choose(1, you, 1, 1, except(and(in(graveyard), card, type(creature)), var(original))),
      move(or(var(original), var(1)), exile), put_counters(var(object), pt(1, 1), sum(power, found_in(exile,
      var(1))))))))
- card: The Moment
  lines: 2
  key: 49385a3446ab75fa
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(untap(target(1)), phase_out_until_leaves(target(1), unchanged))))
- card: The Nipton Lottery
  lines: 1
  key: b5b62ff91d68901f
  means:
  - spell(
      seq(choose_random(11, you, 1, and(in(battlefield), type(creature))),
        apply(var(11), control(you), end_of_turn), untap(var(11)),
        apply(var(11), gain(keyword(haste)), end_of_turn),
        destroy(except(and(in(battlefield), type(creature)), var(11)))))
- card: The Pandorica
  lines: 2
  key: 9693f810dcb82376
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(w, 1))), tap_symbol, sorcery_timing),
      targeting(1, 1, 1, except(and(in(battlefield), non(type(land))), self),
        seq(untap(target(1)),
          apply(target(1), rule(cant_phase_in), while(exists(and(self, in(battlefield), tapped)))),
          phase_out(target(1)),
          install(
            triggered(anywhere,
              either(event(moves(battlefield, anywhere), self, any, any), event(untapped, self, any, any)),
              phase_in(target(1))),
            once(forever)))))
- card: The Parting of the Ways
  lines: 2
  key: 15f99b29145cf69f
  means:
  - triggered(battlefield, chapter(1), seq(top(21, you, 5), move(var(21), exile), remember(22,
      and(objects(this_way(event(exiled, any, any, any))), non(type(land)))), for_each(23, var(22),
      put_counters(var(23), "time", sum(mana_value, var(23)))), apply(except(var(22), keyword_named(suspend)),
      gain(keyword(suspend)), forever)))
- card: The Peregrine Dynamo
  lines: 2
  key: 5755fff9311a43db
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol),
      targeting(1, 1, 1,
        and(or(stacked(activated), stacked(triggered)), controlled_by(you),
          from_source(except(and(supertype(legendary), non(commander)), self))),
        copy_spell(you, target(1), new_targets)))
- card: The Phasing of Zhalfir
  lines: 2
  key: 3d58ae798a40af25
  means:
  - triggered(battlefield, chapter(1),
      targeting(1, 1, 1, except(and(in(battlefield), non(type(land))), self),
        seq(apply(target(1), rule(cant_phase_in), while(exists(and(self, in(battlefield), controlled_by(you))))),
          phase_out(target(1)))))
  - triggered(battlefield, chapter(2),
      targeting(1, 1, 1, except(and(in(battlefield), non(type(land))), self),
        seq(apply(target(1), rule(cant_phase_in), while(exists(and(self, in(battlefield), controlled_by(you))))),
          phase_out(target(1)))))
- card: The Rani
  lines: 1
  key: c6120d8c69d6d44c
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 1, 1,
      except(and(in(battlefield), type(creature)), self), create(you, 1, token(and(name("Mark of the Rani"),
      colour(r), subtype(enchantment, "Aura"), type(enchantment), ability(id(1, 1),
      keyword(enchant(and(in(battlefield), type(creature))))), ability(id(1, 2), continuous(battlefield, host,
      and(pump(2, 2), rule(goaded)))))), attached(target(1)))))
- card: The Royal Scions
  lines: 3
  key: 93ad88c04560eb62
  means:
  - activated(battlefield, loyalty(-8),
      seq(draw(you, 4),
        if(compare(count(this_way(event(drawn, any, you, any))), ge, 4),
          reflexive(targeting(1, 1, 1, any_target, damage(self, target(1), sum(hand_size, you)))), nothing)))
- card: The Ruinous Powers
  lines: 1
  key: 89fc961006dea4f8
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose_random(11, you, 1, opponents(you)),
      top(12, var(11), 1), move(var(12), exile), apply(you, rule(may_play(var(12), with_rider(any_colour_price,
      if(exists(and(var(spell), spell)), reflexive(lose_life(owner(var(spell)), sum(mana_value, var(spell)))),
      nothing)))), end_of_turn)))
- card: The Second Doctor
  lines: 2
  key: d93588a018791ded
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(for_each(21, players, offer(var(21), draw(var(21),
      1), collect("willing", var(21)), nothing)), for_each(22, and(opponents(you), var("willing")),
      during_next_turn(var(22), ongoing(and(and(in(battlefield), type(creature)), controlled_by(var(22))),
      rule(cant_attack(or(you, and(in(battlefield), controlled_by(you))))), end_of_turn)))))
- card: The Seventh Doctor
  lines: 1
  key: 92d34ea4cc5358d6
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(
      secretly(seq(choose(11, you, 1, 1, and(in(hand), owned_by(you))),
        choose_value(chosen_word, defending_player, or(value("greater"), value("not greater"))))), remember(12,
      and(var(11), stat(mana_value, gt, count(and(in(battlefield), type(artifact), controlled_by(you)))))),
      if(either(both(exists(var(12)), none(and(choice(chosen_word), value("greater")))), both(none(var(12)),
      exists(and(choice(chosen_word), value("greater"))))), offer(you, cast_now(you, var(11), unpaid), nothing,
      investigate(you, 1)), investigate(you, 1))))
- card: The Skullspore Nexus
  lines: 2
  key: 502dadcc56e8a9bb
  means:
  - triggered(battlefield, batch(event(moves(battlefield, graveyard), and(non(token), type(creature),
      controlled_by(you)), any, any)), create(you, 1, sized(token(and(name("Fungus Dinosaur Token"), colour(g),
      subtype(creature, "Fungus"), subtype(creature, "Dinosaur"), type(creature))), sum(power, var(object)),
      sum(power, var(object))), nothing))
- card: The Space Family Goblinson
  lines: 1
  key: 39069cc42360dcc1
  means:
  - continuous(battlefield, provided(compare(count(this_turn(event(rolled, any, you, any))), ge, 3), self),
      gain(keyword(trample)))
- card: The Spot, Living Portal
  lines: 2
  key: d6b5390ce69ef21e
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), if(exists(found_in(graveyard, self)),
      seq(move(self, library_bottom), move(and(in(exile), linked(exiled)), hand)), nothing))
- card: The Tale of Tamiyo
  lines: 2
  key: 10b7634629e6e8f8
  means:
  - triggered(battlefield, chapter(1),
      process(
        seq(remember(21, objects(this_way(event(milled, any, any, any)))), mill(you, 2),
          if(compare(most_sharing(type, except(objects(this_way(event(milled, any, any, any))), var(21))), ge, 2),
            seq(draw(you, 1), again), nothing))))
  - triggered(battlefield, chapter(2),
      process(
        seq(remember(21, objects(this_way(event(milled, any, any, any)))), mill(you, 2),
          if(compare(most_sharing(type, except(objects(this_way(event(milled, any, any, any))), var(21))), ge, 2),
            seq(draw(you, 1), again), nothing))))
  - triggered(battlefield, chapter(3),
      process(
        seq(remember(21, objects(this_way(event(milled, any, any, any)))), mill(you, 2),
          if(compare(most_sharing(type, except(objects(this_way(event(milled, any, any, any))), var(21))), ge, 2),
            seq(draw(you, 1), again), nothing))))
- card: The Tenth Doctor
  lines: 2
  key: 3aeffa91888decf3
  means:
  - activated(battlefield, and(mana(pips(generic, 7)), sorcery_timing), repeat(3, time_travel(you)))
- card: The Three Seasons
  lines: 4
  key: 9391d53e846f2eda
  means:
  - triggered(battlefield, chapter(3),
      for_each(41, players,
        seq(choose(42, you, 3, 3, and(in(graveyard), card, owned_by(var(41)))),
          move(var(42), library_bottom_random), shuffle(owner(var(42))))))
- card: The Tomb of Aclazotz
  lines: 3
  key: b764a9311d206ec6
  means:
  - activated(battlefield, tap_symbol, apply(you, rule(may_cast_one(and(in(graveyard), owned_by(you), type(creature)),
      with_rider(normal_price, seq(apply(var(spell), add(subtype(creature, "Vampire")), forever),
      enters_with(var(spell), put_counters(var(object), "finality", 1)))))), end_of_turn))
- card: The Ur-Dragon
  lines: 1
  key: c5e6ad899c9b6ed4
  means:
  - continuous(command, you, rule(spell_cost(except(subtype(creature, "Dragon"), self), less(1))))
  - continuous(battlefield, you, rule(spell_cost(except(subtype(creature, "Dragon"), self), less(1))))
- card: The Valeyard
  lines: 1
  key: 158356dd0225db53
  means:
  - continuous(battlefield, opponents(you), rule(extra_villainous_choice))
- card: The War Doctor
  lines: 1
  key: 174486be6c923e0c
  means:
  - triggered(battlefield, batch(event(phased_out, except(any, self), any, any)), put_counters(self, "time", 1))
  - triggered(battlefield, batch(event(moves(anywhere, exile), except(card, self), any, any)), put_counters(self,
      "time", 1))
- card: The War in Heaven
  lines: 4
  key: 71b25f211d696629
  means:
  - triggered(battlefield, chapter(3),
      targeting(1, 0, 3, and(in(graveyard), card, type(creature), owned_by(you)),
        target_set(1, total_at_most(mana_value, 8),
          put(target(1), and(under(you), counters("necrodermis", 1), being(add(type(artifact))))))))
- card: The Wise Mothman
  lines: 3
  key: ac95b07bc8de218e
  means:
  - triggered(battlefield, batch(event(milled, and(card, non(type(land))), any, any)), targeting(1, 0,
      count(var(object)), and(in(battlefield), type(creature)), put_counters(target(1), pt(1, 1), 1)))
- card: Theater of Horrors
  lines: 2
  key: 1d8adef938d07475
  means:
  - continuous(battlefield, provided(exists(this_turn(event(life_lost, any, opponents(you), any))), and(you,
      active_player)), rule(may_play(and(in(exile), linked(exiled)))))
- card: Thelon's Curse
  lines: 2
  key: 3dbb86032518f10c
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose(21, var(player), 0, unlimited,
      and(in(battlefield), type(creature), tapped, colour(u), controlled_by(var(player)))), offer(var(player),
      mana(count(var(21)), pips(u, 1)), untap(var(21)), nothing)))
- card: Themberchaud
  lines: 3
  key: 45384ba301d52570
  means:
  - keyword(exert)
  - triggered(battlefield, event(exerted, self, any, any), apply(self, gain(keyword(flying)), end_of_turn))
- card: There and Back Again
  lines: 4
  key: 55a988c7306c7ecf
  means:
  - triggered(battlefield, chapter(3),
      create(you, 1,
        token(
          and(name("Smaug"), supertype(legendary), colour(r), subtype(creature, "Dragon"), type(creature),
            power(6), toughness(6), ability(id(1, 1), keyword(flying)), ability(id(1, 2), keyword(haste)),
            ability(id(1, 3),
              triggered(battlefield, event(moves(battlefield, graveyard), self, any, any),
                create(you, 14, predefined("Treasure"), nothing))))),
        nothing))
- card: Thermal Flux
  lines: 1 4
  key: 165e743c90fde3de
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            targeting(1, 1, 1, and(in(battlefield), non(supertype(snow))),
              seq(apply(target(1), add(supertype(snow)), end_of_turn),
                install(triggered(anywhere, event(begins(upkeep), any, any, any), draw(you, 1)), once(forever))))),
          mode(2,
            targeting(2, 1, 1, and(in(battlefield), supertype(snow)),
              seq(apply(target(2), remove(supertype(snow)), end_of_turn),
                install(triggered(anywhere, event(begins(upkeep), any, any, any), draw(you, 1)), once(forever))))))))
- card: Thieving Skydiver
  lines: 1
  key: 088d40ee65d75a67
  means:
  - keyword(kicker(and(mana(pips(x, 1)), least_x(1))))
- card: Thijarian Witness
  lines: 2
  key: 5f4fe1f9dd41a459
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(type(creature), self), any, any),
      intervening(exists(and(var(object), left_fighting_alone)), seq(move(var(object), exile), investigate(you, 1))))
- card: This Is How It Ends
  lines: 1
  key: 3ec00f557cbf0329
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(remember(11, owner(target(1))), move(target(1),
      library_bottom_random), shuffle(var(11)), villainous_choice(var(11), and(option(1, lose_life(var(11), 5)),
      option(2, seq(choose(12, var(11), 1, 1, except(and(in(battlefield), type(creature), owned_by(var(11))),
      target(1))), move(var(12), library_bottom_random), shuffle(var(11)))))))))
- card: Thorin, Mountain-king
  lines: 2
  key: f23d89294aa3696c
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, unlimited, and(in(battlefield),
      subtype(artifact, "Equipment"), controlled_by(you)), targeting(2, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), seq(attach(target(1), target(2)), remember(21, target(2)),
      if(exists(this_way(event(attached, any, any, any))), reflexive(targeting(3, 0, 1, and(in(battlefield),
      type(creature)), damage(var(21), target(3), sum(power, var(21))))), nothing)))))
- card: Thought Dissector
  lines: 1
  key: 31b97dd977c3cd7d
  means:
  - activated(battlefield, and(mana(pips(x, 1)), tap_symbol), targeting(1, 1, 1, opponents(you), seq(top(11,
      target(1), x), if(exists(and(var(11), type(artifact))), dig(11, target(1), 1, type(artifact)), nothing),
      reveal(var(11)), remember(12, and(var(11), type(artifact))), if(exists(var(12)), seq(put(var(12), under(you)),
      sacrifice(and(self, controlled_by(you)))), nothing), move(except(var(11), var(12)), graveyard))))
- card: Thought Gorger
  lines: 2
  key: 3700e8dc0a22390f
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(put_counters(self, pt(1, 1), sum(hand_size, you)),
      if(exists(this_way(event(counters_put(any), any, any, any))), discard(and(in(hand), owned_by(you))), nothing)))
- card: Thought Hemorrhage
  lines: 1
  key: d11e6462afd40268
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose_name(you, non(type(land))), reveal(and(in(hand), owned_by(target(1)))),
          damage(self, target(1), times(3, count(and(in(hand), owned_by(target(1)), having(choice(name)))))),
          search(11, you, 0, unlimited, and(or(in(hand), in(library)), owned_by(target(1)), having(choice(name)))),
          move(or(var(11), and(in(graveyard), owned_by(target(1)), card, having(choice(name)))), exile),
          shuffle(target(1)))))
- card: Thought Prison
  lines: 2
  key: 4da934079214465c
  means:
  - triggered(battlefield, event(cast, or(shares(colour, and(in(exile), linked(exiled))), shares_number(mana_value,
      and(in(exile), linked(exiled)))), players, any), damage(self, var(player), 2))
- card: Thousand-Year Storm
  lines: 1
  key: 9480a551d5e7e265
  means:
  - triggered(battlefield, nth(any, event(cast, or(type(instant), type(sorcery)), you, any)), repeat(number(earlier),
      copy_spell(you, var(object), new_targets)))
- card: Thraben Exorcism
  lines: 1
  key: e6650bbadf9f65de
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield),
          or(subtype(creature, "Spirit"), and(type(creature), keyword_named(disturb)), type(enchantment))),
        move(target(1), exile)))
- card: "Thrasta, Tempest's Roar"
  lines: 1
  key: 35459c0ac9793b43
  means:
  - own_cost(less(times(3, count(this_turn(event(cast, any, any, any))))))
- card: "Three Dog, Galaxy News DJ"
  lines: 1
  key: 0c17b248fa2f2493
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), offer(you, and(mana(pips(generic, 2)), seq(choose(11,
      you, 1, 1, and(in(battlefield), subtype(enchantment, "Aura"), attached_to(self), controlled_by(you))),
      sacrifice(var(11)))), reflexive(together(for_each(12, except(and(in(battlefield), type(creature), attacking,
      controlled_by(you)), self), create(you, 1, copy_of(var(11), nothing), attached(var(12)))))), nothing))
- card: Three Wishes
  lines: 1
  key: eb0417120f26f96d
  means:
  - spell(seq(top(11, you, 3), move(var(11), exile_face_down), apply(you, rule(may_play(var(11))), your_next_turn),
      install(triggered(anywhere, event(begins(upkeep), any, you, any), move(found_in(exile, var(11)), graveyard)),
      once(forever))))
- card: Threefold Signal
  lines: 2
  key: 58e2709922e826b1
  means:
  - continuous(battlefield, you, rule(spells_have(stat(colour_count, eq, 3), replicate(mana(pips(generic, 3))))))
- card: Thromok the Insatiable
  lines: 1
  key: 0166cc6f3ea136d0
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(11, you, 0, unlimited, and(in(battlefield),
      type(creature), controlled_by(you))), sacrifice(var(11)), put_counters(var(object), pt(1, 1),
      times(count(var(11)), count(var(11)))))))
- card: Throne of Eldraine
  lines: 3
  key: c8431efe8084a9ee
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, paid_only_with(choice(colour))), draw(you, 2))
- card: Thunder Salvo
  lines: 1
  key: e040969a33c2defe
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), damage(self, target(1), plus(2,
      count(except(objects(this_turn(event(cast, any, you, any))), self))))))
- card: Thunderblade Charge
  lines: 2
  key: f7e37cf996f50f98
  means:
  - triggered(graveyard,
      batch_for_each_other(event(damage(combat), and(type(creature), controlled_by(you)), any, players)),
      intervening(exists(and(self, in(graveyard))),
        offer(you, mana(and(pips(generic, 2), pips(r, 3))), may(you, cast_now(you, self, unpaid)), nothing)))
- card: Thunderous Velocipede
  lines: 2
  key: c1bd8f1f5ab410e2
  means:
  - replacement(battlefield, event(enters, except(and(or(subtype(artifact, "Vehicle"), type(creature)),
      controlled_by(you)), self), any, any), as(put_counters(var(object), pt(1, 1), when(compare(sum(mana_value,
      var(object)), le, 4), 1, 3))))
- card: Thunderwave
  lines: 1
  key: 28a945ee275aabff
  means:
  - spell(
      seq(roll(20),
        if(compare(number(result), ge, 20),
          damage(self, and(in(battlefield), type(creature), controlled_by(opponents(you))), 6),
          seq(
            if(compare(number(result), ge, 10), choose(11, you, 0, 1, and(in(battlefield), type(creature))),
              nothing),
            if(compare(number(result), ge, 1),
              damage(self, except(and(in(battlefield), type(creature)), var(11)), 3), nothing)))))
- card: Tiana, Ship's Caretaker
  lines: 2
  key: 2b7dad42dad007e7
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(or(subtype(enchantment, "Aura"), subtype(artifact,
      "Equipment")), controlled_by(you)), any, any), seq(remember(21, found_in(graveyard, var(object))),
      install(triggered(anywhere, event(begins(end), any, any, any), may(you, move(var(21), hand))), once(forever))))
- card: Tibalt's Trickery
  lines: 1
  key: 1863966f69ee8c41
  means:
  - spell(targeting(1, 1, 1, spell, seq(remember(11, controller(target(1))), counter(target(1)), random_number(cards,
      3), mill(var(11), number(cards)), dig(12, var(11), 1, except(non(type(land)), shares(name, target(1)))),
      remember(13, and(var(12), except(non(type(land)), shares(name, target(1))))), move(var(12), exile), may(var(11),
      cast_now(var(11), var(13), unpaid)), move(found_in(exile, var(12)), library_bottom_random))))
- card: "Tibalt, Cosmic Impostor"
  lines: 1
  key: 1d8391802edcd9e6
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(emblem(you, ability(id(1, 1), continuous(command,
      you, nothing))), apply(you, rule(may_play(and(in(exile), linked(exiled)), any_colour_price)), forever))))
- card: Tidal Control
  lines: 2
  key: a1086343ab32e732
  means:
  - activated(battlefield, and(either_cost(pay_life(2), mana(pips(generic, 2))), any_player),
      targeting(1, 1, 1, and(spell, or(colour(r), colour(g))), counter(target(1))))
- card: Tidal Flats
  lines: 1
  key: 9e7bb6bacac99ad1
  means:
  - activated(battlefield, mana(pips(u, 2)), for_each(11, and(in(battlefield), type(creature), attacking,
      non(keyword(flying))), offer(controller(var(11)), mana(pips(generic, 1)), nothing, apply(and(in(battlefield),
      type(creature), controlled_by(you), blocking(var(11))), gain(keyword(first_strike)), end_of_turn))))
- card: Tide of War
  lines: 1
  key: 3b52655a0ef6deca
  means:
  - triggered(battlefield, batch(event(blocks, any, any, any)), flip(sacrifice(and(in(battlefield), type(creature),
      blocking)), sacrifice(and(in(battlefield), type(creature), blocked))))
- card: "Tifa, Martial Artist"
  lines: 2
  key: 8029a90f898099b7
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(type(creature), controlled_by(you),
      stat(power, ge, 7)), any, players)), seq(untap(and(in(battlefield), type(creature), controlled_by(you))),
      if(both(first_combat, exists(and(you, active_player))), extra_phases(combat), nothing)))
- card: Tilonalli's Summoner
  lines: 2
  key: f955a0e3a6e19d12
  means:
  - triggered(battlefield, event(attacks, self, any, any), offer_x(you, mana(and(pips(x, 1), pips(r, 1))),
      seq(create(you, x, token(and(name("Elemental Token"), colour(r), subtype(creature, "Elemental"), type(creature),
      power(1), toughness(1))), and(tapped, attacking)), remember(21, objects(this_way(event(created, any, any,
      any)))), install(triggered(anywhere, event(begins(end), any, any, any), if(exists(and(you, citys_blessing)),
      nothing, move(var(21), exile))), once(forever))), nothing))
- card: Time Reaper
  lines: 2
  key: d736b634b2d55b69
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, and(in(exile), card,
      non(face_down), owned_by(var(other))), seq(move(target(1), library_bottom), gain_life(you, 3))))
- card: Time Vault
  lines: 3
  key: 2bdb9296afd30e8b
  means:
  - replacement(battlefield, event(begins(turn), any, provided(exists(and(self, tapped)), you), any),
      optional(instead(untap(self))))
- card: Timely Reinforcements
  lines: 1
  key: 00867059b8d13456
  means:
  - spell(
      seq(if(exists(and(opponents(you), stat(life, gt, sum(life, you)))), gain_life(you, 6), nothing),
        if(
          exists(
            and(opponents(you),
              stat(controlling(and(in(battlefield), type(creature))), gt,
                count(and(in(battlefield), type(creature), controlled_by(you)))))),
          create(you, 3,
            token(
              and(name("Soldier Token"), colour(w), subtype(creature, "Soldier"), type(creature), power(1),
                toughness(1))),
            nothing),
          nothing)))
- card: Timesifter
  lines: 1
  key: 4b90ac4cc7d68179
  means:
  - triggered(battlefield, event(begins(upkeep), any, any, any), seq(remember(11, players), process(seq(top(12,
      var(11), 1), move(var(12), exile), remember(13, and(var(12), stat(mana_value, eq, greatest(mana_value,
      var(12))))), remember(11, owner(var(13))), if(compare(count(var(11)), ge, 2), again, extra_turn(var(11)))))))
- card: "Timothar, Baron of Bats"
  lines: 2
  key: e7bab50ba085aa47
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(and(non(token), subtype(creature, "Vampire"),
      controlled_by(you)), self), any, any), offer(you, and(mana(pips(generic, 1)), move(var(object), exile)),
      seq(create(you, 1, token(and(name("Bat Token"), colour(b), subtype(creature, "Bat"), type(creature), power(1),
      toughness(1), ability(id(1, 1), keyword(flying)))), nothing), entrust(objects(this_way(event(created, any, any,
      any))), objects(this_way(event(exiled, any, any, any)))), apply(objects(this_way(event(created, any, any,
      any))), gain(triggered(battlefield, event(damage(combat), self, any, players), seq(sacrifice(self),
      put(entrusted, and(tapped, under(you)))))), forever)), nothing))
- card: Tishana's Tidebinder
  lines: 2
  key: e5122440d51e5b81
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, 1, or(stacked(activated),
      stacked(triggered)), seq(remember(21, and(in(battlefield), sources_of(target(1)), or(type(artifact),
      type(creature), type(planeswalker)))), counter(target(1)),
      if(exists(objects(this_way(event(countered, any, any, any)))), apply(var(21), lose_all, while(exists(and(self,
      in(battlefield))))), nothing))))
- card: Titania, Voice of Gaea
  lines: 3
  key: eac0d40fdc05943f
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any),
      intervening(both(compare(count(and(in(graveyard), card, type(land), owned_by(you))), ge, 4),
        both(exists(and(self, in(battlefield), owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), owned_by(you), controlled_by(you), type(land), name("Argoth, Sanctum of Nature"))))),
      seq(choose(31, you, 1, 1,
          and(in(battlefield), owned_by(you), controlled_by(you), type(land), name("Argoth, Sanctum of Nature"))),
        move(or(self, var(31)), exile),
        meld(or(self, var(31)), "Argoth, Sanctum of Nature", "Titania, Gaea Incarnate", nothing))))
- card: Tithe
  lines: 1
  key: f9ee17f7e3a7b3f8
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          search(11, you, 0,
            when(
              compare(count(and(in(battlefield), type(land), controlled_by(target(1)))), gt,
                count(and(in(battlefield), type(land), controlled_by(you)))),
              2, 1),
            and(in(library), owned_by(you), subtype(land, "Plains"))),
          reveal(var(11)), move(var(11), hand), shuffle(you))))
- card: "Toggo, Goblin Weaponsmith"
  lines: 1
  key: c7ee50e3ac3e9cd1
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), create(you, 1,
      token(and(name("Rock"), subtype(artifact, "Equipment"), type(artifact), ability(id(1, 1),
      continuous(battlefield, host, gain(activated(battlefield, and(mana(pips(generic, 1)), tap_symbol,
      sacrifice(grantor)), targeting(1, 1, 1, any_target, damage(self, target(1), 2)))))), ability(id(2, 1),
      keyword(equip(mana(pips(generic, 1))))))), nothing))
- card: Tolarian Contempt
  lines: 2
  key: f15f5264aab4eff7
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 0, count(opponents(you)),
      and(and(in(battlefield), type(creature), controlled_by(opponents(you))), with_counter("rejection")),
      target_set(1, one_per_controller, for_each(21, target(1), one_of(owner(var(21)), and(option(1, move(var(21),
      library_top)), option(2, move(var(21), library_bottom))))))))
- card: "Toluz, Clever Conductor"
  lines: 2
  key: 7fb86718f8a37a08
  means:
  - triggered(battlefield, batch(event(discarded, any, you, any)), move(found_in(graveyard, var(object)), exile))
- card: "Toluz, Clever Conductor"
  lines: 3
  key: 2aa91cc0fc795319
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), move(and(in(exile), linked(exiled)),
      hand))
- card: Tomb of Horrors Adventurer
  lines: 2
  key: 058d2f37fd992649
  means:
  - triggered(battlefield, nth(2, event(cast, any, you, any)), repeat(when(exists(and(you, completed(any))), 2, 1),
      copy_spell(you, var(object), new_targets)))
- card: "Tomik, Distinguished Advokist"
  lines: 2
  key: 8d7b472c25f33f6d
  means:
  - continuous(battlefield, and(or(in(battlefield), in(graveyard)), type(land)),
      rule(cant_be_targeted_by(controlled_by(opponents(you)))))
- card: Tomorrow, Azami's Familiar
  lines: 1
  key: 8eba530fca95db14
  means:
  - replacement(battlefield, event(drawn, any, you, any), instead(seq(top(11, you, 3), reveal(var(11)), choose(12,
      you, 1, 1, var(11)), move(var(12), hand), move(except(var(11), var(12)), library_bottom))))
- card: Too Evil to Stay Dead
  lines: 2
  key: a5b2e1c29980d58c
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(graveyard), owned_by(you), card, type(creature),
          or(stat(mana_value, le, 4), provided(exists(and(self, paid(teamwork))), type(creature)))),
        put(target(1), under(you))))
- card: "Too Greedily, Too Deep"
  lines: 1
  key: eab0017f5b19cc36
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), type(creature)),
        seq(put(target(1), under(you)),
          damage(objects(this_way(event(enters, any, any, any))),
            except(and(in(battlefield), type(creature)), objects(this_way(event(enters, any, any, any)))),
            sum(power, objects(this_way(event(enters, any, any, any))))))))
- card: Toralf, God of Fury
  lines: 2
  key: d3f66817e67e5f4c
  means:
  - triggered(battlefield, event(excess_damage(noncombat), and(or(type(creature), type(planeswalker)),
      controlled_by(opponents(you))), any, any), targeting(1, 1, 1, except(any_target, var(object)), damage(self,
      target(1), number(amount))))
- card: Torch the Tower
  lines: 2 3
  key: 8c2249ed6b4a2570
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(
          if(exists(and(self, paid(bargain))), seq(damage(self, target(1), 3), scry(you, 1)),
            damage(self, target(1), 2)),
          remember(21, others(this_way(event(damage(any), any, any, any)))),
          install(
            replacement(anywhere, event(moves(battlefield, graveyard), var(21), any, any), to_zone(exile)),
            end_of_turn))))
- card: Torchling
  lines: 3
  key: a380b3e8286266d4
  means:
  - activated(battlefield, mana(pips(r, 1)), targeting(1, 1, 1, and(spell, targets_only(self)), change_target(you,
      target(1))))
- card: Torgal, A Fine Hound
  lines: 1
  key: 0ced8b4a9aadf24d
  means:
  - triggered(battlefield, nth(1, event(cast, and(subtype(creature, "Human"), type(creature)), you, any)), seq(let(x,
      count(and(in(battlefield), controlled_by(you), or(subtype(creature, "Dog"), subtype(creature, "Wolf"))))),
      enters_with(var(object), put_counters(var(object), pt(1, 1), x))))
- card: Touch of Moonglove
  lines: 1
  key: 148a638fc4f3b6ed
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(apply(target(1), and(pump(1, 0), gain(keyword(deathtouch))), end_of_turn),
          install(
            triggered(anywhere,
              event(moves(battlefield, graveyard),
                and(type(creature), others(this_turn(event(damage(any), target(1), any, any)))), any, any),
              lose_life(controller(var(object)), 2)),
            end_of_turn))))
- card: Touch of the Eternal
  lines: 1
  key: 088c4339c5079f89
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), set_life(you, count(and(in(battlefield),
      controlled_by(you)))))
- card: Tragic Arrogance
  lines: 1
  key: ccb46ab2747b3de5
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(choose(12, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(var(11)))),
            collect("kept", var(12)),
            choose(13, you, 1, 1, and(in(battlefield), type(creature), controlled_by(var(11)))),
            collect("kept", var(13)),
            choose(14, you, 1, 1, and(in(battlefield), type(enchantment), controlled_by(var(11)))),
            collect("kept", var(14)),
            choose(15, you, 1, 1, and(in(battlefield), type(planeswalker), controlled_by(var(11)))),
            collect("kept", var(15)))),
        sacrifice(except(and(in(battlefield), non(type(land))), var("kept")))))
- card: Tranquil Frillback
  lines: 1
  key: 1281f29aafc9c326
  means:
  - triggered(battlefield, event(enters, self, any, any), offer_x(you, and(require(compare(x, le, 3)), mana(x,
      pips(g, 1))), if(compare(x, ge, 1), reflexive(modal(0, x, and(mode(1, targeting(1, 1, 1, and(in(battlefield),
      or(type(artifact), type(enchantment))), destroy(target(1)))), mode(2, targeting(2, 1, 1, players,
      move(and(in(graveyard), owned_by(target(2))), exile))), mode(3, gain_life(you, 4))))), nothing), nothing))
- card: Transcendent Dragon
  lines: 3
  key: 197b77e19e58de1d
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, was_cast)), targeting(1, 1, 1,
      spell, seq(counter_to(target(1), exile), if(exists(objects(this_way(event(countered, any, any, any)))), may(you,
      cast_now(you, found_in(exile, target(1)), unpaid)), nothing)))))
- card: Transmute Artifact
  lines: 1
  key: 360dd9e397544964
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(var(chooser)))),
        sacrifice(var(11)),
        if(exists(objects(this_way(event(sacrificed, any, any, any)))),
          seq(search(12, you, 0, 1, and(in(library), owned_by(you), type(artifact))),
            if(compare(sum(mana_value, var(12)), le, sum(mana_value, var(11))), put(var(12), under(you)),
              offer(you, mana(minus(sum(mana_value, var(12)), sum(mana_value, var(11))), pips(generic, 1)),
                put(var(12), under(you)), move(var(12), graveyard))),
            shuffle(you)),
          nothing)))
- card: Trap the Trespassers
  lines: 1
  key: 0f66c2a9a7c331bd
  means:
  - spell(seq(vote_secretly(1, and(in(battlefield), type(creature), controlled_by(except(players, you)))),
      for_each(11, voted_for(players), put_counters(var(11), "stun", votes(players, var(11)))),
      tap(voted_for(players))))
- card: Travel Through Caradhras
  lines: 1 2
  key: c67c466ea1f2e14f
  means:
  - spell(seq(vote(or(value("redhorn pass"), value("mines of moria"))), let(11, votes(players,
      value("redhorn pass"))), let(12, votes(players, value("mines of moria"))), if(compare(number(11), ge, 1),
      seq(search(13, you, 0, number(11), and(in(library), supertype(basic), type(land), owned_by(you))), put(var(13),
      and(tapped, under(you))), shuffle(you)), nothing), choose(14, you, number(12), number(12), and(in(graveyard),
      card, owned_by(you))), move(var(14), hand), move(self, exile)))
- card: Treasure Chest
  lines: 1
  key: d8e480007c444002
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), sacrifice(self)), seq(roll(20), if(compare(number(result), le,
      1), lose_life(you, 3), if(compare(number(result), le, 9), create(you, 5, predefined("Treasure"), nothing),
      if(compare(number(result), le, 19), seq(gain_life(you, 3), draw(you, 3)), seq(search(11, you, 1, 1,
      and(in(library), owned_by(you))), if(exists(and(var(11), type(artifact))), offer(you, put(var(11), under(you)),
      nothing, move(var(11), hand)), move(var(11), hand)), shuffle(you)))))))
- card: Treasure Map
  lines: 1
  key: d7f2305a5ecc7e1d
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol),
      seq(scry(you, 1), put_counters(self, "landmark", 1),
        if(compare(sum(counters("landmark"), self), ge, 3),
          seq(remove_counters(self, "landmark", all), transform(self),
            create(you, 3, predefined("Treasure"), nothing)),
          nothing)))
- card: Trench Behemoth
  lines: 2
  key: 36a644e22943dce8
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), targeting(1, 1, 1,
      and(in(battlefield), type(creature), controlled_by(opponents(you))), during_their_next(target(1), combat,
      apply(target(1), rule(must_attack), end_of_combat))))
- card: Trial of a Time Lord
  lines: 3
  key: dcc8109bf8ee094e
  means:
  - triggered(battlefield, chapter(4), seq(vote(or(value("innocent"), value("guilty"))), if(none(except(most_voted,
      value("guilty"))), move(and(in(exile), linked(exiled)), library_bottom), nothing)))
- card: Trial of Agony
  lines: 1
  key: dcca2d8e51419929
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        target_set(1, same_controller,
          seq(choose(11, controller(target(1)), 1, 1, target(1)), damage(self, var(11), 5),
            apply(except(target(1), var(11)), rule(cant_block), end_of_turn)))))
- card: Triarch Stalker
  lines: 2
  key: 6f1d5e309dcb2fef
  means:
  - continuous(battlefield, and(and(in(battlefield), type(creature)), attacking(choice(chosen_player))),
      gain(keyword(menace)))
- card: Tribal Golem
  lines: 1
  key: e66938e989e5d726
  means:
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Beast"), controlled_by(you))),
      self), gain(keyword(trample)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Goblin"), controlled_by(you))),
      self), gain(keyword(haste)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Soldier"), controlled_by(you))),
      self), gain(keyword(first_strike)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Wizard"), controlled_by(you))),
      self), gain(keyword(flying)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Zombie"), controlled_by(you))),
      self), gain(activated(battlefield, mana(pips(b, 1)), regenerate(self))))
- card: Trickbind
  lines: 2
  key: 6bdaf11166d4e1c4
  means:
  - spell(targeting(1, 1, 1, or(stacked(activated), stacked(triggered)), seq(remember(21, sources_of(target(1))),
      counter(target(1)), if(none(and(target(1), in(stack))), apply(and(var(21), in(battlefield)),
      rule(cant_activate(all)), end_of_turn), nothing))))
- card: Triple Triad
  lines: 1
  key: b71e0103d46a3c40
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, players, 1), move(var(11), exile),
      remember(12, and(objects(this_way(event(exiled, any, any, any))), owned_by(you))), remember(13, or(var(12),
      and(objects(this_way(event(exiled, any, any, any))), stat(mana_value, lt, sum(mana_value, var(12)))))),
      apply(you, rule(may_play(var(13), unpaid)), end_of_turn)))
- card: Triskaidekaphobia
  lines: 1
  key: e83721443d018a33
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), modal(1, 1, and(mode(1, seq(lose(and(players,
      stat(life, eq, 13))), gain_life(players, 1))), mode(2, seq(lose(and(players, stat(life, eq, 13))),
      lose_life(players, 1))))))
- card: Triton Tactics
  lines: 1
  key: b3ed574a6b1ec77c
  means:
  - spell(
      targeting(1, 0, 2, and(in(battlefield), type(creature)),
        seq(apply(target(1), pump(0, 3), end_of_turn), untap(target(1)),
          install(
            triggered(anywhere, event(begins(end_combat), any, any, any),
              seq(
                remember(11,
                  and(in(battlefield), type(creature),
                    others(this_turn(event(blocks_creature, target(1), any, any))))),
                tap(var(11)), freeze(var(11)))),
            once(end_of_turn)))))
- card: Triumph of Gerrard
  lines: 2
  key: d89fce30784af0a0
  means:
  - triggered(battlefield, chapter(1),
      targeting(1, 1, 1,
        and(in(battlefield), type(creature), controlled_by(you),
          stat(power, eq, greatest(power, and(in(battlefield), type(creature), controlled_by(you))))),
        put_counters(target(1), pt(1, 1), 1)))
  - triggered(battlefield, chapter(2),
      targeting(1, 1, 1,
        and(in(battlefield), type(creature), controlled_by(you),
          stat(power, eq, greatest(power, and(in(battlefield), type(creature), controlled_by(you))))),
        put_counters(target(1), pt(1, 1), 1)))
- card: Triumph of Gerrard
  lines: 3
  key: 056138321021ae69
  means:
  - triggered(battlefield, chapter(3),
      targeting(1, 1, 1,
        and(in(battlefield), type(creature), controlled_by(you),
          stat(power, eq, greatest(power, and(in(battlefield), type(creature), controlled_by(you))))),
        apply(target(1), and(gain(keyword(flying)), gain(keyword(first_strike)), gain(keyword(lifelink))),
          end_of_turn)))
- card: Triumph of Saint Katherine
  lines: 2
  key: 22f88fcfcf6fe988
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(self, owned_by(you)), any, any), seq(top(21, you,
      6), if(both(exists(found_in(graveyard, self)), compare(count(var(21)), eq, 6)), seq(move(or(self, var(21)),
      exile_face_down), move(found_in(exile, or(self, var(21))), library_top_random)), unsettled_case)))
- card: Trouble in Pairs
  lines: 2
  key: d4984c32f0214c2a
  means:
  - triggered(battlefield, batch_by(player, event(attacks, type(creature), opponents(you), you)),
      intervening(compare(number(amount), ge, 2), draw(you, 1)))
  - triggered(battlefield, either(nth(2, event(drawn, any, opponents(you), any)), nth(2, event(cast, any,
      opponents(you), any))), draw(you, 1))
- card: Trove Warden
  lines: 3
  key: d77c26908109d6ff
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), put(and(and(in(exile),
      linked(exiled)), permanent_type), under_owner))
- card: Truce
  lines: 1
  key: a97a82c86c5654a6
  means:
  - spell(
      seq(
        for_each(11, players,
          one_of(var(11), and(option(1, nothing), option(2, draw(var(11), 1)), option(3, draw(var(11), 2))))),
        for_each(12, players,
          gain_life(var(12), times(2, minus(2, count(objects(this_way(event(drawn, any, var(12), any))))))))))
- card: Truth or Tale
  lines: 1
  key: fda455380a49e568
  means:
  - spell(seq(top(11, you, 5), reveal(var(11)), separate(you, var(11)), choose_value(chosen_player, you,
      opponents(you)), pick_pile(choice(chosen_player), any), choose(12, you, 1, 1, var(chosen_pile)), move(var(12),
      hand), arranged_by(you, move(except(var(11), var(12)), library_bottom))))
- card: Tsabo's Assassin
  lines: 1
  key: 38dec63098d26c20
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, and(in(battlefield), type(creature)),
      if(exists(and(target(1), or(provided(compare(count(and(in(battlefield), colour(w))), ge, most_sharing(colour,
      in(battlefield))), and(in(battlefield), colour(w))), provided(compare(count(and(in(battlefield), colour(u))),
      ge, most_sharing(colour, in(battlefield))), and(in(battlefield), colour(u))),
      provided(compare(count(and(in(battlefield), colour(b))), ge, most_sharing(colour, in(battlefield))),
      and(in(battlefield), colour(b))), provided(compare(count(and(in(battlefield), colour(r))), ge,
      most_sharing(colour, in(battlefield))), and(in(battlefield), colour(r))),
      provided(compare(count(and(in(battlefield), colour(g))), ge, most_sharing(colour, in(battlefield))),
      and(in(battlefield), colour(g)))))), destroy_outright(target(1)), nothing)))
- card: Tui and La, Moon and Ocean
  lines: 2
  key: 2c58535932b3e0f3
  means:
  - triggered(battlefield, event(untapped, self, any, any), put_counters(self, pt(1, 1), 1))
- card: Tunnel Vision
  lines: 1
  key: ffec8d62ca521fd9
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose_name(you, any), dig(11, target(1), 1, having(choice(name))), reveal(var(11)),
          if(exists(and(var(11), having(choice(name)))), move(except(var(11), having(choice(name))), graveyard),
            shuffle(target(1))))))
- card: Turf War
  lines: 1
  key: bf85f840e9fd6dc4
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(players),
      one_from_each(and(in(battlefield), type(land))), put_counters(target(1), "contested", 1)))
- card: Turf War
  lines: 2
  key: 641ed8c2a7d3df75
  means:
  - triggered(battlefield, event(damage(combat), type(creature), any, players),
      intervening(exists(and(in(battlefield), type(land), with_counter("contested"), controlled_by(var(other)))),
      seq(choose(21, controller(var(object)), 1, 1, and(in(battlefield), type(land), with_counter("contested"),
      controlled_by(var(other)))), apply(var(21), control(controller(var(object))), forever), untap(var(21)))))
- card: Turn the Earth
  lines: 1
  key: c950ac264730f627
  means:
  - spell(
      targeting(1, 0, 3, and(in(graveyard), card),
        seq(remember(11, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(11)),
          gain_life(you, 2))))
- card: Turnabout
  lines: 1
  key: 67886772adac753a
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose_value(type, you, or(value(type(artifact)), value(type(creature)), value(type(land)))),
          one_of(you,
            and(
              option(1, tap(and(in(battlefield), having(choice(type)), controlled_by(target(1)), non(tapped)))),
              option(2, untap(and(in(battlefield), having(choice(type)), controlled_by(target(1)), tapped))))))))
- card: Turncoat Kunoichi
  lines: 2
  key: 924e83f915e283cd
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), if(exists(and(self, paid(sneak))), move(target(1), exile),
      exile_until_leaves(target(1)))))
- card: Turntimber Symbiosis
  lines: 1
  key: 077f605d4b91c34d
  means:
  - spell(
      seq(top(11, you, 7), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
        if(exists(and(var(12), stat(mana_value, le, 3))), put(var(12), and(under(you), counters(pt(1, 1), 3))),
          put(var(12), under(you))),
        move(except(var(11), var(12)), library_bottom_random)))
- card: Turtle Tracks
  lines: 1
  key: 819dc8e8d7b44ae4
  means:
  - spell(
      targeting(1, 0, unlimited, players,
        seq(for_each(11, and(target(1), able_to_search), may(var(11), collect("takers", var(11)))),
          search(12, var("takers"), 0, 1, and(in(library), owned_by(var(chooser)), supertype(basic), type(land))),
          put(var(12), under_owner), shuffle(var("takers")))))
- card: Turtles in Time
  lines: 1 2
  key: e60a4d4d343a73f8
  means:
  - spell(
      seq(move(and(in(battlefield), type(creature)), hand),
        for_each(11, players, may(var(11), collect("takers", var(11)))),
        move(and(or(in(hand), in(graveyard)), owned_by(var("takers"))), library_bottom_random),
        shuffle(var("takers")), draw(var("takers"), 7), move(self, exile)))
- card: Twenty-Toed Toad
  lines: 3
  key: 4e5198b8328402c4
  means:
  - triggered(battlefield, event(attacks, self, any, any), if(either(compare(sum(counters(any), self), ge, 20),
      compare(sum(hand_size, you), ge, 20)), win(you), nothing))
- card: Twilight Diviner
  lines: 2
  key: 908ce2800a1b27e0
  means:
  - triggered(battlefield, batch(event(enters, except(and(type(creature), controlled_by(you),
      or(arrived_from(graveyard), paid(cast_from(graveyard)))), self), any, any)), per_turn(1, seq(choose(21, you, 1,
      1, var(object)), create(you, 1, copy_of(var(21), nothing), nothing))))
- card: Twinning Glass
  lines: 1
  key: f4aa35027e139ffe
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), may(you, cast_now(you, and(in(hand), card,
      owned_by(you)), with_rider(unpaid, must_be(var(spell), shares(name, objects(this_turn(event(cast, any, any,
      any)))))))))
- card: Twins of Discord
  lines: 1
  key: 1b444978739d6a89
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), one_of(you, and(option(1,
      ongoing(and(in(battlefield), type(creature), parity(mana_value, odd)), rule(cant_block), end_of_turn)),
      option(2, ongoing(and(in(battlefield), type(creature), parity(mana_value, even)), rule(cant_block),
      end_of_turn)))))
- card: Twist Allegiance
  lines: 1
  key: 75da6417376ee433
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(remember(11, and(in(battlefield), type(creature), controlled_by(you))),
          remember(12, and(in(battlefield), type(creature), controlled_by(target(1)))),
          apply(var(12), control(you), end_of_turn), apply(var(11), control(target(1)), end_of_turn),
          untap(or(var(11), var(12))), apply(or(var(11), var(12)), gain(keyword(haste)), end_of_turn))))
- card: Two-Headed Giant
  lines: 1
  key: 67b8e8ae5e4001a1
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(flip_coins(2), if(compare(number("heads"), eq, 2),
      apply(self, gain(keyword(double_strike)), end_of_turn), nothing), if(compare(number("heads"), eq, 0),
      apply(self, gain(keyword(menace)), end_of_turn), nothing)))
- card: Typhoid Mary, Fractured
  lines: 1
  key: 69f12db06f404aa3
  means:
  - triggered(battlefield, event(attacks, self, any, any), mode_limit(random_unless(exists(this_turn(event(discarded,
      any, you, any)))), modal(1, 1, and(mode(1, create(you, 1, predefined("Treasure"), nothing)), mode(2, draw(you,
      1)), mode(3, seq(lose_life(opponents(you), 2), gain_life(you, 2)))))))
- card: Tyrant of Discord
  lines: 1
  key: 53a762d753a7f621
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, opponents(you),
      process(seq(choose_random(11, target(1), 1, and(in(battlefield), controlled_by(target(1)))), sacrifice(var(11)),
      if(exists(and(var(11), non(type(land)), objects(this_way(event(sacrificed, any, any, any))))), again,
      nothing)))))
