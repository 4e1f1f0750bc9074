- card: Sab-Sunen, Luxa Embodied
  lines: 2
  key: 5567d4bb3c5f32eb
  means:
  - continuous(battlefield, provided(compare(times(2, half(down, sum(counters(any), self))), lt, sum(counters(any),
      self)), self), and(rule(cant_attack), rule(cant_block)))
- card: Sab-Sunen, Luxa Embodied
  lines: 3
  key: fd39a4c851bb9b91
  means:
  - triggered(battlefield, event(begins(main1), any, you, any), seq(put_counters(self, pt(1, 1), 1),
      if(compare(times(2, half(down, sum(counters(any), self))), lt, sum(counters(any), self)), draw(you, 2),
      nothing)))
- card: Sacred Ground
  lines: 1
  key: 62012370feb532c6
  means:
  - triggered(battlefield, event(caused(moves(battlefield, graveyard)), and(type(land), owned_by(you)), any,
      controlled_by(opponents(you))), put(var(object), under(you)))
- card: Sadistic Shell Game
  lines: 1
  key: c8d6fef4378210aa
  means:
  - spell(
      seq(
        choose(11, opponents(you), 1, 1,
          and(in(battlefield), type(creature), controlled_by(except(players, you)))),
        choose(12, except(players, opponents(you)), 1, 1,
          and(in(battlefield), type(creature), controlled_by(except(players, you)))),
        destroy(or(var(11), var(12)))))
- card: Saffi Eriksdotter
  lines: 1
  key: 05f50d81bd25f9bc
  means:
  - activated(battlefield, sacrifice(self),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        install(
          triggered(anywhere, event(moves(battlefield, graveyard), and(target(1), owned_by(you)), any, any),
            put(var(object), under(you))),
          once(end_of_turn))))
- card: Sage of Hours
  lines: 2
  key: 0dc69d2dcdeb4e35
  means:
  - activated(battlefield, remove_counters(self, pt(1, 1), all),
      seq(let(x, total(this_way(event(counters_removed(pt(1, 1)), any, any, any)))),
        process(if(compare(x, ge, 5), seq(extra_turn(you), let(x, minus(x, 5)), again), nothing))))
- card: Sages of the Anima
  lines: 1
  key: 8a6918709298967f
  means:
  - replacement(battlefield, event(drawn, any, you, any), instead(seq(top(11, you, 3), reveal(var(11)), remember(12,
      and(var(11), type(creature))), move(var(12), hand), move(except(var(11), var(12)), library_bottom))))
- card: Sailors' Bane
  lines: 1
  key: c8330ae4a3062f86
  means:
  - own_cost(less(count(and(or(in(exile), in(graveyard)), card, owned_by(you), or(type(instant), type(sorcery),
      has_adventure)))))
- card: Sakashima of a Thousand Faces
  lines: 1
  key: 6d6ca830a446cab9
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(except(and(in(battlefield),
      type(creature), controlled_by(you)), self), and(gain(continuous(battlefield, and(in(battlefield),
      controlled_by(you)), rule(no_legend_rule))), gain(keyword(partner))))))
- card: Sakashima the Impostor
  lines: 1
  key: a66f8c6021a360e7
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      and(add(name("Sakashima the Impostor")), add(supertype(legendary)), gain(activated(battlefield,
      mana(and(pips(generic, 2), pips(u, 2))), install(triggered(anywhere, event(begins(end), any, any, any),
      move(self, hand)), once(forever))))))))
- card: Samite Censer-Bearer
  lines: 1
  key: 3f6dc918fd0624e9
  means:
  - activated(battlefield, and(mana(pips(w, 1)), sacrifice(self)), for_each(11, and(in(battlefield), type(creature),
      controlled_by(you)), shield(event(damage(any), any, any, var(11)), 1, end_of_turn)))
- card: Samite Elder
  lines: 1
  key: 62a72b8edaf6749d
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, and(in(battlefield), controlled_by(you)),
      seq(if(exists(and(target(1), colour(w))), apply(and(in(battlefield), type(creature), controlled_by(you)),
      gain(keyword(protection(colour(w)))), end_of_turn), nothing), if(exists(and(target(1), colour(u))),
      apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(u)))),
      end_of_turn), nothing), if(exists(and(target(1), colour(b))), apply(and(in(battlefield), type(creature),
      controlled_by(you)), gain(keyword(protection(colour(b)))), end_of_turn), nothing), if(exists(and(target(1),
      colour(r))), apply(and(in(battlefield), type(creature), controlled_by(you)),
      gain(keyword(protection(colour(r)))), end_of_turn), nothing), if(exists(and(target(1), colour(g))),
      apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(g)))),
      end_of_turn), nothing))))
- card: Sanar, Innovative First-Year
  lines: 1
  key: ecd0efa3155765a7
  means:
  - triggered(battlefield, event(begins(main1), any, you, any), seq(dig(11, you, distinct(colour, and(in(battlefield),
      controlled_by(you))), non(type(land))), reveal(var(11)), if(exists(and(in(battlefield), controlled_by(you),
      colour(w))), seq(choose(12, you, 0, 1, except(and(var(11), colour(w)), var(13))), collect(13, var(12))),
      nothing), if(exists(and(in(battlefield), controlled_by(you), colour(u))), seq(choose(12, you, 0, 1,
      except(and(var(11), colour(u)), var(13))), collect(13, var(12))), nothing), if(exists(and(in(battlefield),
      controlled_by(you), colour(b))), seq(choose(12, you, 0, 1, except(and(var(11), colour(b)), var(13))),
      collect(13, var(12))), nothing), if(exists(and(in(battlefield), controlled_by(you), colour(r))), seq(choose(12,
      you, 0, 1, except(and(var(11), colour(r)), var(13))), collect(13, var(12))), nothing),
      if(exists(and(in(battlefield), controlled_by(you), colour(g))), seq(choose(12, you, 0, 1, except(and(var(11),
      colour(g)), var(13))), collect(13, var(12))), nothing), move(var(13), exile), shuffle(you), apply(you,
      rule(may_cast(var(13))), end_of_turn)))
- card: Sanctifier en-Vec
  lines: 3
  key: 7986563d94c3d403
  means:
  - replacement(battlefield, event(moves(anywhere, graveyard), or(colour(b), colour(r)), any, any), to_zone(exile))
- card: Sanctuary Blade
  lines: 1
  key: 91658f1c2994b855
  means:
  - replacement(battlefield, event(attached, self, any, any), as(seq(choose_value(colour, you, any),
      keep_choice(colour))))
- card: Sanctuary Blade
  lines: 2
  key: 77a47a34ef0fa986
  means:
  - continuous(battlefield, host, and(pump(2, 0), gain(keyword(protection(having(choice(colour)))))))
- card: Sanctum Guardian
  lines: 1
  key: 2ab249b910775b94
  means:
  - activated(battlefield, sacrifice(self),
      targeting(1, 1, 1, any_target,
        seq(choose(11, you, 1, 1, damage_sources),
          install(replacement(anywhere, event(damage(any), var(11), any, target(1)), prevent(all)),
            once(end_of_turn)))))
- card: Sandman, Shifting Scoundrel
  lines: 3
  key: b04dc88df472a7f9
  means:
  - activated(graveyard, mana(and(pips(generic, 3), pips(g, 2))),
      targeting(1, 1, 1, and(in(graveyard), card, type(land), owned_by(you)),
        put(or(self, target(1)), and(tapped, under(you)))))
- card: Sands of Time
  lines: 2
  key: 37613a990b1bfc1a
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(remember(21, and(in(battlefield),
      controlled_by(var(player)), or(type(artifact), type(creature), type(land)), tapped)), remember(22,
      and(in(battlefield), controlled_by(var(player)), or(type(artifact), type(creature), type(land)), non(tapped))),
      together(seq(untap(var(21)), tap(var(22))))))
- card: Sandswirl Wanderglyph
  lines: 2
  key: a86469c16bc971d3
  means:
  - triggered(battlefield, event(cast, any, and(opponents(you), active_player), any),
      ongoing(and(in(battlefield), type(creature), controlled_by(var(player))), rule(cant_attack(side_of(you))),
        end_of_turn))
- card: Sandswirl Wanderglyph
  lines: 3
  key: c99e3102dd961cea
  means:
  - continuous(battlefield,
      and(opponents(you),
        actors(this_turn(event(attacks, any, any, or(you, and(type(planeswalker), controlled_by(you))))))),
      rule(cant_cast(any)))
- card: Sanity Grinding
  lines: 1
  key: 0cdfb18e33f283f4
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(top(11, you, 10), reveal(var(11)), mill(target(1), sum(symbols(u), var(11))),
          arranged_by(you, move(var(11), library_bottom)))))
- card: Sanwell, Avenger Ace
  lines: 2
  key: 451af50260235591
  means:
  - triggered(battlefield, event(tapped, self, any, any), seq(top(21, you, 6), move(var(21), exile), remember(22,
      objects(this_way(event(exiled, any, any, any)))), may(you, cast_now(you, and(var(22), or(subtype(artifact,
      "Vehicle"), and(type(artifact), type(creature)))), normal_price)), move(and(var(22), in(exile)),
      library_bottom_random)))
- card: Sarkhan the Mad
  lines: 1
  key: a54ad7029ffcb6d4
  means:
  - activated(battlefield, loyalty(0),
      seq(top(11, you, 1), reveal(var(11)), move(var(11), hand), damage(self, self, sum(mana_value, var(11)))))
- card: "Sarkhan, Soul Aflame"
  lines: 2
  key: 983b370bd96c600e
  means:
  - triggered(battlefield, event(enters, and(subtype(creature, "Dragon"), controlled_by(you)), any, any), may(you,
      apply(self, copy(var(object), and(add(name("Sarkhan, Soul Aflame")), add(supertype(legendary)))), end_of_turn)))
- card: Sarpadian Empires, Vol. VII
  lines: 1
  key: 88ae56c536bf2e9a
  means:
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(chosen_word, you, or(value("citizen"),
      value("camarid"), value("thrull"), value("goblin"), value("saproling")))))
- card: Sarpadian Empires, Vol. VII
  lines: 2
  key: 9158764d621cfa2b
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol), seq(if(exists(and(choice(chosen_word),
      value("citizen"))), create(you, 1, token(and(name("Citizen Token"), colour(w), subtype(creature, "Citizen"),
      type(creature), power(1), toughness(1))), nothing), nothing), if(exists(and(choice(chosen_word),
      value("camarid"))), create(you, 1, token(and(name("Camarid Token"), colour(u), subtype(creature, "Camarid"),
      type(creature), power(1), toughness(1))), nothing), nothing), if(exists(and(choice(chosen_word),
      value("thrull"))), create(you, 1, token(and(name("Thrull Token"), colour(b), subtype(creature, "Thrull"),
      type(creature), power(1), toughness(1))), nothing), nothing), if(exists(and(choice(chosen_word),
      value("goblin"))), create(you, 1, token(and(name("Goblin Token"), colour(r), subtype(creature, "Goblin"),
      type(creature), power(1), toughness(1))), nothing), nothing), if(exists(and(choice(chosen_word),
      value("saproling"))), create(you, 1, token(and(name("Saproling Token"), colour(g), subtype(creature,
      "Saproling"), type(creature), power(1), toughness(1))), nothing), nothing)))
- card: Saruman of Many Colors
  lines: 2
  key: 6fe4702c1a4f4928
  means:
  - triggered(battlefield, nth(2, event(cast, any, you, any)), seq(mill(opponents(you), 2),
      if(exists(this_way(event(milled, any, any, any))), reflexive(targeting(1, 1, 1, and(in(graveyard), card,
      or(type(enchantment), or(type(instant), type(sorcery))), stat(mana_value, le, sum(mana_value, var(object))),
      owned_by(opponents(you))), seq(move(target(1), exile), copy_card(21, target(1)), may(you, cast_now(you, var(21),
      unpaid))))), nothing)))
- card: "Satoru, the Infiltrator"
  lines: 2
  key: 64f2a383fa25a877
  means:
  - triggered(battlefield, batch(event(enters, or(self, and(non(token), type(creature), controlled_by(you))), any,
      any)), intervening(compare(mana_spent(var(object), any), eq, 0), draw(you, 1)))
- card: "Satya, Aetherflux Genius"
  lines: 2
  key: 257ad2442c9f77c4
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, except(and(in(battlefield),
      type(creature), non(token), controlled_by(you)), self), seq(create(you, 1, copy_of(target(1), nothing),
      and(tapped, attacking)), remember(21, objects(this_way(event(created, any, any, any)))), put_counters(you,
      "energy", 2), if(exists(var(21)), install(triggered(anywhere, event(begins(end), any, any, any), for_each(22,
      and(var(21), in(battlefield)), offer(you, remove_counters(you, "energy", sum(mana_value, var(22))), nothing,
      sacrifice(and(var(22), controlled_by(you)))))), once(forever)), nothing))))
- card: "Sauron, the Necromancer"
  lines: 2
  key: a85aa5ac970af92a
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(graveyard), card, type(creature),
      owned_by(you)), seq(move(target(1), exile), create(you, 1, copy_of(target(1), and(base_power(3),
      base_toughness(3), clear(colour), add(colour(b)), clear(subtype(creature)), add(subtype(creature, "Wraith")),
      gain(keyword(menace)))), and(tapped, attacking)), remember(21, objects(this_way(event(created, any, any,
      any)))), install(triggered(anywhere, event(begins(end), any, any, any), if(none(and(self, in(battlefield),
      ring_bearer, controlled_by(you))), move(var(21), exile), nothing)), once(forever)))))
- card: Savage Punch
  lines: 1 2
  key: 447b9504e9ac4ddf
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        targeting(2, 1, 1, except(and(in(battlefield), type(creature)), controlled_by(you)),
          seq(
            if(exists(and(in(battlefield), type(creature), controlled_by(you), stat(power, ge, 4))),
              apply(target(1), pump(2, 2), end_of_turn), nothing),
            fight(target(1), target(2))))))
- card: Savior of Ollenbock
  lines: 2
  key: 73b5613c110399e3
  means:
  - triggered(battlefield, event(trained, self, any, any), targeting(1, 0, 1, or(except(and(in(battlefield),
      type(creature)), self), and(in(graveyard), card, type(creature))), move(target(1), exile)))
- card: Savor the Moment
  lines: 1
  key: 83d2a11c0f9f2588
  means:
  - spell(
      extra_turn(you,
        install(replacement(anywhere, event(begins(untap), any, any, any), instead(nothing)), once(end_of_turn))))
- card: Saw
  lines: 2
  key: 81a8d229d5bfb832
  means:
  - triggered(battlefield, event(attacks, host, any, any), offer(you, seq(choose(21, you, 1, 1,
      except(and(in(battlefield), controlled_by(you)), or(self, var(object)))), sacrifice(var(21))), draw(you, 1),
      nothing))
- card: Saw in Half
  lines: 1
  key: d512ec21053a89de
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(destroy(target(1)),
          if(exists(this_way(event(moves(battlefield, graveyard), target(1), any, any))),
            create(controller(target(1)), 2,
              sized(copy_of(target(1), nothing),
                when(compare(sum(power, target(1)), lt, 0),
                  negative(half(down, negative(sum(power, target(1))))), half(up, sum(power, target(1)))),
                when(compare(sum(toughness, target(1)), lt, 0),
                  negative(half(down, negative(sum(toughness, target(1))))),
                  half(up, sum(toughness, target(1))))),
              nothing),
            nothing))))
- card: Sawblade Skinripper
  lines: 3
  key: 7a559b1eaf57d847
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(this_turn(event(sacrificed, any, you,
      any))), targeting(1, 1, 1, any_target, damage(self, target(1), count(objects(this_turn(event(sacrificed, any,
      you, any))))))))
- card: Sawhorn Nemesis
  lines: 2
  key: f37c92dc82691b04
  means:
  - replacement(battlefield, event(damage(any), any, any, or(choice(chosen_player), and(in(battlefield),
      controlled_by(choice(chosen_player))))), resize(times(2, number(amount))))
- card: Scalpelexis
  lines: 2
  key: bfd28d0710ad2f84
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), process(seq(top(21, var(other), 4),
      move(var(21), exile), if(compare(most_sharing(name, var(21)), ge, 2), again, nothing))))
- card: Scarab of the Unseen
  lines: 1
  key: 84c53052f8c7fcf6
  means:
  - activated(battlefield, and(tap_symbol, sacrifice(self)), targeting(1, 1, 1, and(in(battlefield), owned_by(you)),
      seq(move(and(in(battlefield), subtype(enchantment, "Aura"), attached_to(target(1))), hand),
      install(triggered(anywhere, event(begins(upkeep), any, any, any), draw(you, 1)), once(forever)))))
- card: Scarlet Witch, Chaotic Avenger
  lines: 2
  key: ea81d2baa5475177
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(top(21, you, 2), reveal(var(21)),
      move(var(21), exile_face_down), choose(22, you, 0, 1, and(in(exile), linked(exiled))), cast_now(you, var(22),
      with_rider(unpaid, must_be(var(spell), or(subtype(creature, "Hero"), non(type(creature))))))))
- card: Scarwood Bandits
  lines: 2
  key: 5044ef755033f889
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(g, 1))), tap_symbol), targeting(1, 1, 1,
      and(in(battlefield), type(artifact)), seq(for_each(21, opponents(you), if(none(var("willing")), offer(var(21),
      mana(pips(generic, 2)), collect("willing", var(21)), nothing), nothing)), if(none(var("willing")),
      apply(target(1), control(you), while(exists(and(self, in(battlefield))))), nothing))))
- card: Scavenged Brawler
  lines: 2
  key: b80837e1d37366a4
  means:
  - activated(graveyard, and(mana(pips(generic, 5)), move(self, exile), sorcery_timing),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        together(
          seq(put_counters(target(1), pt(1, 1), 4), put_counters(target(1), keyword(flying), 1),
            put_counters(target(1), keyword(vigilance), 1), put_counters(target(1), keyword(trample), 1),
            put_counters(target(1), keyword(lifelink), 1)))))
- card: Sceptre of Eternal Glory
  lines: 2
  key: 5f4169bca6e1f8ff
  means:
  - activated(battlefield, and(tap_symbol, only_if(compare(most_sharing(name, and(in(battlefield), type(land),
      controlled_by(you))), ge, 3))), add(you, one_type(colours, 3), free))
- card: Scheming Symmetry
  lines: 1
  key: 4dbb686f2bc2dc9a
  means:
  - spell(
      targeting(1, 2, 2, players,
        seq(search(11, target(1), 1, 1, and(in(library), owned_by(var(chooser)))), shuffle(target(1)),
          move(var(11), library_top))))
- card: Scholar of New Horizons
  lines: 2
  key: a8b63e19d49e2216
  means:
  - activated(battlefield,
      and(tap_symbol,
        seq(choose(21, you, 1, 1, and(in(battlefield), controlled_by(you), with_counter(any))),
          remove_counters(var(21), any, 1))),
      seq(search(22, you, 0, 1, and(in(library), subtype(land, "Plains"), owned_by(you))), reveal(var(22)),
        if(
          exists(
            and(opponents(you),
              stat(controlling(type(land)), gt, count(and(in(battlefield), type(land), controlled_by(you)))))),
          may(you, put(var(22), and(tapped, under(you)))), nothing),
        move(and(var(22), in(library)), hand), shuffle(you)))
- card: Scholar of the Lost Trove
  lines: 2
  key: 9932a1e2ca49a108
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(graveyard), card, owned_by(you),
      or(or(type(instant), type(sorcery)), type(artifact))), may(you, cast_now(you, target(1), with_rider(unpaid,
      if(exists(and(var(spell), or(type(instant), type(sorcery)))), install(replacement(anywhere,
      event(moves(stack, graveyard), var(spell), any, any), to_zone(exile)), once(forever)), nothing))))))
- card: Scholarship Sponsor
  lines: 1
  key: a5ddcf48c79a764b
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(remember(13, and(players,
      stat(controlling(and(in(battlefield), type(land))), lt, greatest(controlling(and(in(battlefield), type(land))),
      players)))), for_each(11, var(13), seq(search(12, var(11), 0, minus(greatest(controlling(and(in(battlefield),
      type(land))), players), count(and(in(battlefield), type(land), controlled_by(var(11))))), and(in(library),
      supertype(basic), type(land), owned_by(var(11)))), put(var(12), and(tapped, under(var(11)))),
      shuffle(var(11))))))
- card: Scion of Draco
  lines: 3
  key: 39baf1ae5bfb8636
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), colour(w)),
      gain(keyword(vigilance)))
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), colour(u)),
      gain(keyword(hexproof)))
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), colour(b)),
      gain(keyword(lifelink)))
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), colour(r)),
      gain(keyword(first_strike)))
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), colour(g)),
      gain(keyword(trample)))
- card: Scion of the Ur-Dragon
  lines: 2
  key: 84e52e52a5991cc1
  means:
  - activated(battlefield, mana(pips(generic, 2)),
      seq(search(21, you, 0, 1, and(in(library), subtype(creature, "Dragon"), permanent_type, owned_by(you))),
        move(var(21), graveyard), if(exists(var(21)), apply(self, copy(var(21), nothing), end_of_turn), nothing),
        shuffle(you)))
- card: Scorching Lava
  lines: 2
  key: 62d45a89740351f4
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 2),
          if(both(exists(and(self, paid(kicker))), exists(and(target(1), type(creature)))),
            seq(apply(and(target(1), type(creature)), rule(cant_be_regenerated), end_of_turn),
              install(
                replacement(anywhere, event(moves(battlefield, graveyard), target(1), any, any), to_zone(exile)),
                end_of_turn)),
            nothing))))
- card: Scrambleverse
  lines: 1
  key: 2a342b962ba6a911
  means:
  - spell(
      seq(remember(11, and(in(battlefield), non(type(land)))),
        for_each(12, var(11), seq(choose_random(13, you, 1, players), apply(var(12), control(var(13)), forever))),
        untap(var(11))))
- card: Scrap Mastery
  lines: 1
  key: 82e1ba2a60a00364
  means:
  - spell(
      seq(move(and(in(graveyard), type(artifact)), exile),
        remember(11, objects(this_way(event(exiled, any, any, any)))),
        sacrifice(and(in(battlefield), type(artifact))), put(var(11), under_owner)))
- card: "Scriv, the Obligator"
  lines: 2
  key: c850a73c3207195c
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 1, 1,
      and(in(battlefield), type(creature), controlled_by(opponents(you))), create(you, 1, token(and(name("Contract"),
      colour(w), subtype(enchantment, "Aura"), type(enchantment), ability(id(1, 1),
      keyword(enchant(and(in(battlefield), type(creature))))), ability(id(1, 2), triggered(battlefield, event(attacks,
      host, any, any), if(exists(and(var(object), attacking(opponents(you)))), apply(var(object), pump(2, 0),
      end_of_turn), lose_life(controller(var(object)), 2)))))), attached(target(1)))))
- card: Scroll of Fate
  lines: 1
  key: 918776355ae61dcd
  means:
  - activated(battlefield, tap_symbol,
      seq(choose(11, you, 1, 1, and(in(hand), owned_by(you))), manifest(you, var(11))))
- card: Sculpted Sunburst
  lines: 1
  key: 5024d058a462e8b8
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(battlefield), type(creature), controlled_by(you))),
        if(exists(var(11)),
          seq(
            choose(12, opponents(you), 1, 1,
              and(in(battlefield), type(creature), controlled_by(var(chooser)),
                stat(power, le, sum(power, var(11))))),
            move(except(and(in(battlefield), type(creature)), or(var(11), var(12))), exile)),
          nothing)))
- card: Scythe Specter
  lines: 2
  key: c466b2c7896facaf
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(seq(choose(21, opponents(you), 1, 1,
      and(in(hand), card, owned_by(var(chooser)))), discard(var(21))), let(x, greatest(mana_value,
      objects(this_way(event(discarded, any, any, any))))), lose_life(actors(this_way(event(discarded,
      stat(mana_value, eq, x), any, any))), x)))
- card: Sea Gate Stormcaller
  lines: 2
  key: 0ffaeb87275bb364
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(let(copies, when(exists(and(self, paid(kicker))), 2,
      1)), install(triggered(anywhere, event(cast, and(or(type(instant), type(sorcery)), stat(mana_value, le, 2)),
      you, any), repeat(number(copies), copy_spell(you, var(object), new_targets))), once(end_of_turn))))
- card: Sea Troll
  lines: 1
  key: 1ae9675a815b4470
  means:
  - activated(battlefield, and(mana(pips(u, 1)), only_if(either(exists(this_turn(event(blocks_creature, self, any,
      colour(u)))), exists(this_turn(event(blocks_creature, colour(u), any, self)))))), regenerate(self))
- card: Search for Blex
  lines: 1
  key: 14fd771808a692e6
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)), choose(12, you, 0, unlimited, var(11)), move(var(12), hand),
        move(except(var(11), var(12)), graveyard), lose_life(you, times(3, count(var(12))))))
- card: Search the City
  lines: 2
  key: 22722ad5caa6b062
  means:
  - triggered(battlefield, either(event(cast, and(card, shares(name, and(in(exile), linked(exiled)))), you, any),
      event(played, and(card, shares(name, and(in(exile), linked(exiled)))), you, any)), seq(choose(21, you, 0, 1,
      and(and(in(exile), linked(exiled)), shares(name, var(object)))), move(var(21), hand), if(none(and(in(exile),
      linked(exiled))), seq(sacrifice(and(self, controlled_by(you))), if(exists(this_way(event(sacrificed, any, any,
      any))), extra_turn(you), nothing)), nothing)))
- card: Searing Barb
  lines: 1
  key: f98c017ed3e6e6fe
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 2), apply(and(target(1), type(creature)), rule(cant_block), end_of_turn),
          incubate(you, 1))))
- card: Second Guess
  lines: 1
  key: a8ab017c36ad125e
  means:
  - spell(targeting(1, 1, 1, and(spell, spell_number(2)), counter(target(1))))
- card: See the Truth
  lines: 1
  key: 41e403df599a6c03
  means:
  - spell(
      seq(top(11, you, 3), reveal(var(11)),
        if(exists(and(self, was_cast, except(any, and(paid(cast_from(hand)), owned_by(you))))),
          move(var(11), hand),
          seq(choose(12, you, 1, 1, var(11)), move(var(12), hand),
            arranged_by(you, move(except(var(11), var(12)), library_bottom))))))
- card: See the Unwritten
  lines: 1 2
  key: 60ec11ca1e1893d1
  means:
  - spell(
      seq(top(11, you, 8), reveal(var(11)),
        choose(12, you, 0,
          when(exists(and(in(battlefield), type(creature), controlled_by(you), stat(power, ge, 4))), 2, 1),
          and(var(11), type(creature))),
        put(var(12), under(you)), move(except(var(11), var(12)), graveyard)))
- card: Seeds of Innocence
  lines: 1
  key: 93bf3afb0a2480fe
  means:
  - spell(
      seq(remember(11, and(in(battlefield), type(artifact))), destroy_outright(var(11)),
        for_each(12, var(11), gain_life(controller(var(12)), sum(mana_value, var(12))))))
- card: Seifer, Balamb Rival
  lines: 3
  key: c31e87bc51d1d00b
  means:
  - triggered(battlefield, event(becomes_blocked, any, any, opponents(you)),
      intervening(as_it_triggers(compare(count(and(in(battlefield), type(creature), blocking(var(object)))), ge, 2)),
      apply(var(object), gain(keyword(deathtouch)), end_of_turn)))
- card: Seize the Spotlight
  lines: 1
  key: f133b6a6da90a434
  means:
  - spell(
      seq(
        for_each(11, opponents(you),
          one_of(var(11), and(option(1, collect("famous", var(11))), option(2, collect("fortunate", var(11)))))),
        for_each(12, var("famous"),
          seq(choose(13, you, 1, 1, and(in(battlefield), type(creature), controlled_by(var(12)))),
            collect("seized", var(13)))),
        apply(var("seized"), control(you), end_of_turn), untap(var("seized")),
        apply(var("seized"), gain(keyword(haste)), end_of_turn),
        repeat(count(var("fortunate")), seq(draw(you, 1), create(you, 1, predefined("Treasure"), nothing)))))
- card: Selective Adaptation
  lines: 1
  key: 24245e958f3b70e2
  means:
  - spell(seq(top(11, you, 7), reveal(var(11)), choose(12, you, 0, 1, except(and(var(11), keyword(flying)),
      var("chosen"))), if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11),
      keyword(flying)))), choose(12, you, 0, 1, except(and(var(11), keyword(first_strike)), var("chosen"))),
      if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11), keyword(first_strike)))),
      choose(12, you, 0, 1, except(and(var(11), keyword(double_strike)), var("chosen"))), if(exists(var(12)),
      collect("chosen", var(12)), collect("passed", and(var(11), keyword(double_strike)))), choose(12, you, 0, 1,
      except(and(var(11), keyword(deathtouch)), var("chosen"))), if(exists(var(12)), collect("chosen", var(12)),
      collect("passed", and(var(11), keyword(deathtouch)))), choose(12, you, 0, 1, except(and(var(11),
      keyword(haste)), var("chosen"))), if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11),
      keyword(haste)))), choose(12, you, 0, 1, except(and(var(11), keyword(hexproof)), var("chosen"))),
      if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11), keyword(hexproof)))), choose(12,
      you, 0, 1, except(and(var(11), keyword(indestructible)), var("chosen"))), if(exists(var(12)), collect("chosen",
      var(12)), collect("passed", and(var(11), keyword(indestructible)))), choose(12, you, 0, 1, except(and(var(11),
      keyword(lifelink)), var("chosen"))), if(exists(var(12)), collect("chosen", var(12)), collect("passed",
      and(var(11), keyword(lifelink)))), choose(12, you, 0, 1, except(and(var(11), keyword(menace)), var("chosen"))),
      if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11), keyword(menace)))), choose(12,
      you, 0, 1, except(and(var(11), keyword(reach)), var("chosen"))), if(exists(var(12)), collect("chosen", var(12)),
      collect("passed", and(var(11), keyword(reach)))), choose(12, you, 0, 1, except(and(var(11), keyword(trample)),
      var("chosen"))), if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11),
      keyword(trample)))), choose(12, you, 0, 1, except(and(var(11), keyword(vigilance)), var("chosen"))),
      if(exists(var(12)), collect("chosen", var(12)), collect("passed", and(var(11), keyword(vigilance)))),
      require(none(except(var("passed"), var("chosen")))), choose(13, you, 1, 1, var("chosen")), remember(14,
      except(var("chosen"), var(13))), remember(15, except(var(11), var("chosen"))), put(var(13), under(you)),
      move(var(14), hand), move(var(15), graveyard)))
- card: Selective Obliteration
  lines: 1
  key: 0bf00ee25e424b24
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(choose_value(colour, var(11), any),
            collect("kept", and(in(battlefield), controlled_by(var(11)), monocoloured, having(choice(colour)))))),
        move(except(in(battlefield), or(colourless, var("kept"))), exile)))
- card: Selfless Police Captain
  lines: 2
  key: fa1cb84ecd25bce2
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), targeting(1, 1, 1,
      and(in(battlefield), type(creature), controlled_by(you)), put_counters(target(1), pt(1, 1),
      sum(counters(pt(1, 1)), self))))
- card: Selfless Squire
  lines: 3
  key: c1219b77c1ec9cc4
  means:
  - triggered(battlefield, event(damage_prevented, you, any, any), put_counters(self, pt(1, 1), number(amount)))
- card: Selvala's Charge
  lines: 1
  key: 680c4ec1c0d099d1
  means:
  - spell(
      seq(top(11, players, 1), reveal(var(11)),
        create(you, count(and(var(11), non(type(land)))),
          token(
            and(name("Elephant Token"), colour(g), subtype(creature, "Elephant"), type(creature), power(3),
              toughness(3))),
          nothing),
        draw(players, 1)))
- card: Selvala's Enforcer
  lines: 1
  key: 03d097d34ec29a14
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(11, players, 1), reveal(var(11)), put_counters(self,
      pt(1, 1), count(and(var(11), non(type(land))))), draw(players, 1)))
- card: Selvala's Stampede
  lines: 1
  key: d096c91df056231e
  means:
  - spell(seq(vote(or(value("wild"), value("free"))), dig(11, you, votes(players, value("wild")), type(creature)),
      reveal(var(11)), remember(12, and(var(11), type(creature))), put(var(12), under(you)), shuffle(you), choose(13,
      you, 0, votes(players, value("free")), and(in(hand), owned_by(you), permanent_type)), put(var(13), under(you))))
- card: Selvala, Explorer Returned
  lines: 1
  key: c8c4189719efc950
  means:
  - activated(battlefield, tap_symbol,
      seq(top(11, players, 1), reveal(var(11)),
        add(you, scaled(count(and(var(11), non(type(land)))), pips(g, 1)), free),
        gain_life(you, count(and(var(11), non(type(land))))), draw(players, 1)))
- card: "Selvala, Heart of the Wilds"
  lines: 1
  key: 7bc205ad007f8d94
  means:
  - triggered(battlefield, event(enters, except(type(creature), self), any, any), if(none(except(and(in(battlefield),
      type(creature), stat(power, ge, sum(power, var(object)))), var(object))), may(controller(var(object)),
      draw(controller(var(object)), 1)), nothing))
- card: Semester's End
  lines: 1
  key: e45287b7b0149c7a
  means:
  - spell(targeting(1, 0, unlimited, and(in(battlefield), or(type(creature), type(planeswalker)), controlled_by(you)),
      seq(move(target(1), exile), install(triggered(anywhere, event(begins(end), any, any, any),
      seq(enters_with(and(found_in(exile, target(1)), permanent_type), seq(if(exists(and(var(object),
      type(creature))), put_counters(var(object), pt(1, 1), 1), nothing), if(exists(and(var(object),
      type(planeswalker))), put_counters(var(object), "loyalty", 1), nothing))), put(found_in(exile, target(1)),
      under_owner))), once(forever)))))
- card: Sen Triplets
  lines: 1
  key: 9b94c42121876eb3
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      seq(reveal(and(in(hand), owned_by(target(1)))), apply(target(1), and(rule(cant_cast(any)),
      rule(cant_activate_any)), end_of_turn), apply(you, rule(may_play(and(in(hand), card, owned_by(target(1))))),
      end_of_turn))))
- card: Sensational Spider-Man
  lines: 1
  key: 607a5217653053ab
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(defending_player)), seq(tap(target(1)), put_counters(target(1), "stun", 1),
      remove_among(in(battlefield), "stun", 0, 3), draw(you, total(this_way(event(counters_removed("stun"), any, any,
      any)))))))
- card: Sentinel Tower
  lines: 1
  key: 6bc13977a9e95a87
  means:
  - triggered(battlefield, nth(any, event(cast, or(type(instant), type(sorcery)), provided(exists(and(you,
      active_player)), players), any)), targeting(1, 1, 1, any_target, damage(self, target(1), plus(1,
      number(earlier)))))
- card: Sepulchral Primordial
  lines: 2
  key: 7c259307d189a242
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, count(opponents(you)), and(in(graveyard),
      card, type(creature), owned_by(opponents(you))), target_set(1, one_per_controller, seq(choose(21, you, 0,
      unlimited, target(1)), put(var(21), under(you))))))
- card: Serene Master
  lines: 1
  key: 7f697da858f67f5a
  means:
  - triggered(battlefield, event(blocks, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      blocked_by(self)), if(exists(and(self, in(battlefield), current, type(creature))), seq(let(11, sum(power,
      self)), let(12, sum(power, target(1))), together(seq(apply(self, base_power(number(12)), end_of_combat),
      apply(target(1), base_power(number(11)), end_of_combat)))), nothing)))
- card: Serra Paragon
  lines: 2
  key: d365c59a2f3eb805
  means:
  - continuous(battlefield, and(you, active_player), rule(may_play_once(and(in(graveyard), owned_by(you),
      permanent_type, stat(mana_value, le, 3)), with_rider(normal_price, apply(var(spell), gain(triggered(battlefield,
      event(moves(battlefield, graveyard), self, any, any), seq(move(var(object), exile), gain_life(you, 2)))),
      forever)))))
- card: Serra's Emissary
  lines: 3
  key: c8d97bf2e71d3840
  means:
  - continuous(battlefield, or(you, and(in(battlefield), type(creature), controlled_by(you))),
      gain(keyword(protection(having(choice(type))))))
- card: Serum Powder
  lines: 2
  key: 1fc0b08c4f83f5d3
  means:
  - keyword(pregame)
- card: Shadow of Mortality
  lines: 1
  key: 2d12e9e8466daf18
  means:
  - own_cost(less(minus(starting_life, sum(life, you))))
- card: Shadow of the Enemy
  lines: 1
  key: fec98c3b5463aa79
  means:
  - spell(targeting(1, 1, 1, players, seq(remember(11, and(in(graveyard), card, type(creature), owned_by(target(1)))),
      move(var(11), exile), apply(you, rule(may_cast(var(11), any_type_price)), forever))))
- card: Shadow of the Second Sun
  lines: 2
  key: 7c48886681e21117
  means:
  - triggered(battlefield, event(begins(main2), any, host, any), extra_phases(beginning))
- card: Shadow the Hedgehog
  lines: 3
  key: 52b155e1ea54326d
  means:
  - continuous(battlefield, you, rule(paid_spells_have(compare(mana_spent_from(self, type(artifact)), ge, 1),
      split_second)))
- card: Shadow Urchin
  lines: 2
  key: 29b41d718e6428e0
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(you),
      with_counter(any)), any, any), seq(top(21, you, sum(counters(any), var(object))), move(var(21), exile),
      apply(you, rule(may_play(var(21))), your_next_end_step)))
- card: Shadows' Verdict
  lines: 1
  key: 11583e8a4c49bcda
  means:
  - spell(
      move(
        and(or(in(battlefield), in(graveyard)), or(type(creature), type(planeswalker)), stat(mana_value, le, 3)),
        exile))
- card: Shaman of Forgotten Ways
  lines: 2
  key: 16bc187f5bf0f1bd
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 9), pips(g, 2))), tap_symbol,
        only_if(compare(sum(power, and(in(battlefield), type(creature), controlled_by(you))), ge, 8))),
      for_each(21, players, set_life(var(21), count(and(in(battlefield), type(creature), controlled_by(var(21)))))))
- card: Shape Anew
  lines: 1
  key: 765cc9f0f5ece16c
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(artifact)),
        seq(remember(11, controller(target(1))), sacrifice(target(1)), dig(12, var(11), 1, type(artifact)),
          reveal(var(12)), put(and(var(12), type(artifact)), under(var(11))), shuffle(var(11)))))
- card: Shard Convergence
  lines: 1
  key: 618647b6aece8dac
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), subtype(land, "Plains"))),
        search(12, you, 0, 1, except(and(in(library), owned_by(you), subtype(land, "Island")), var(11))),
        search(13, you, 0, 1,
          except(and(in(library), owned_by(you), subtype(land, "Swamp")), or(var(11), var(12)))),
        search(14, you, 0, 1,
          except(and(in(library), owned_by(you), subtype(land, "Mountain")), or(var(11), var(12), var(13)))),
        remember(16, or(var(11), var(12), var(13), var(14))), reveal(var(16)), move(var(16), hand),
        shuffle(you)))
- card: Share the Spoils
  lines: 2
  key: be95b0cc31fc6d8a
  means:
  - continuous(battlefield, active_player, rule(may_play_once(and(in(exile), linked(exiled)),
      with_rider(any_colour_price, seq(remember(21, active_player), reflexive(seq(top(22, var(21), 1), move(var(22),
      exile))))))))
- card: Shark Shredder, Killer Clone
  lines: 3
  key: c8ebe8f9137b1ff4
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 0, 1, and(in(graveyard), card,
      type(creature), owned_by(var(other))), put(target(1), and(under(you), tapped, attacking(var(other))))))
- card: Shattered Seraph
  lines: 3
  key: d41a21d910f18638
  means:
  - activated(hand, and(mana(pips(generic, 2)), move(self, exile)), targeting(1, 1, 1, and(in(battlefield),
      type(land)), seq(apply(target(1), gain(activated(battlefield, tap_symbol, add(you, one_type(or(value(w),
      value(u), value(b)), 1), free))), while(none(played_from_link))), apply(you, rule(may_cast(found_in(exile,
      self))), forever))))
- card: Shatterskull Smashing
  lines: 1
  key: 6597e0760d47f155
  means:
  - spell(
      targeting(1, 0, 2, and(in(battlefield), or(type(creature), type(planeswalker))),
        dividing(1, when(compare(x, ge, 6), times(2, x), x), damage_divided(self, 1))))
- card: Shaun & Rebecca, Agents
  lines: 2
  key: 6351044610f82b7a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(21, you, 0, 1, and(or(in(graveyard), in(hand),
      in(library)), owned_by(you), name("The Animus"))), if(none(var(21)), choose(21, you, 1, 1, and(in(graveyard),
      card, owned_by(you), name("The Animus"))), nothing), put(var(21), under(you)), shuffle(you)))
- card: Sheltering Prayers
  lines: 1
  key: e0cfa77323a87c8e
  means:
  - continuous(battlefield, and(in(battlefield), supertype(basic), type(land),
      controlled_by(stat(controlling(and(in(battlefield), type(land))), le, 3))), gain(keyword(shroud)))
- card: Sheoldred's Restoration
  lines: 2 3
  key: 83c08c94586c4bc1
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        seq(let(21, sum(mana_value, target(1))), put(target(1), under(you)),
          if(exists(and(self, paid(kicker))), gain_life(you, number(21)), lose_life(you, number(21))),
          move(self, exile))))
- card: Shield Dancer
  lines: 1
  key: 8c1ec8e1b2cb4f09
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(w, 1))), targeting(1, 1, 1, and(in(battlefield),
      type(creature), attacking), install(replacement(anywhere, event(damage(combat), target(1), any, self),
      redirect(target(1))), once(end_of_turn))))
- card: Shield of Kaldra
  lines: 1
  key: 75ceb87f11de20bd
  means:
  - continuous(battlefield, and(in(battlefield), subtype(artifact, "Equipment"), or(name("Sword of Kaldra"),
      name("Shield of Kaldra"), name("Helm of Kaldra"))), gain(keyword(indestructible)))
- card: Shifty Doppelganger
  lines: 1
  key: 9bba63efe3b5c9e4
  means:
  - activated(battlefield, and(mana(and(pips(generic, 3), pips(u, 1))), move(self, exile)), seq(remember(12,
      found_in(exile, self)), offer(you, seq(choose(11, you, 1, 1, and(in(hand), owned_by(you), type(creature))),
      put(var(11), under(you))), seq(remember(13, found_in(battlefield, var(11))), apply(var(13),
      gain(keyword(haste)), end_of_turn), install(triggered(anywhere, event(begins(end), any, any, any),
      if(exists(and(var(13), in(battlefield), current, controlled_by(you))), seq(sacrifice(var(13)),
      if(exists(this_way(event(sacrificed, any, any, any))), put(var(12), under_owner), nothing)), nothing)),
      once(forever))), nothing)))
- card: "Shiko and Narset, Unified"
  lines: 2
  key: 40e66d09c5ae33a7
  means:
  - triggered(battlefield, nth(2, event(cast, any, you, any)), if(exists(and(var(object), targets(or(in(battlefield),
      players)))), copy_spell(you, var(object), new_targets), draw(you, 1)))
- card: Shilgengar, Sire of Famine
  lines: 2
  key: 3f92241512e864e1
  means:
  - activated(battlefield,
      seq(choose(21, you, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self)),
        sacrifice(var(21))),
      create(you, when(exists(and(var(21), subtype(creature, "Angel"))), sum(toughness, var(21)), 1),
        predefined("Blood"), nothing))
- card: "Shirei, Shizo's Caretaker"
  lines: 1
  key: 86a673a1f21b7e47
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), stat(power, le, 1),
      owned_by(you)), any, any), seq(remember(11, var(object)), install(triggered(anywhere, event(begins(end), any,
      any, any), if(exists(and(self, in(battlefield))), may(you, put(var(11), under(you))), nothing)),
      once(forever))))
- card: Show of Confidence
  lines: 1
  key: 4588c126b45f1ff3
  means:
  - triggered(stack, event(cast, self, you, any),
      repeat(count(except(objects(this_turn(event(cast, or(type(instant), type(sorcery)), you, any))), self)),
        copy_spell(you, self, new_targets)))
- card: Shower of Coals
  lines: 1 2
  key: 8eee4fb600b4a8c4
  means:
  - spell(
      targeting(1, 0, 3, any_target,
        damage(self, target(1), when(compare(count(and(in(graveyard), owned_by(you))), ge, 7), 4, 2))))
- card: Showstopping Surprise
  lines: 1
  key: 6b733d1eaf33b5a4
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(turn_face_up(and(target(1), face_down)),
          damage(target(1), except(and(in(battlefield), type(creature)), target(1)), sum(power, target(1))))))
- card: "Shredder, Shadow Master"
  lines: 1
  key: 19ef9d4a91de97a5
  means:
  - triggered(battlefield, event(attacks, self, any, players), seq(for_each(11, except(opponents(you), var(other)),
      create(you, 1, copy_of(self, remove(supertype(legendary))), and(tapped, attacking(var(11))))), remember(12,
      objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end_combat), any,
      any, any), sacrifice(and(var(12), controlled_by(you)))), once(forever))))
- card: Shrouded Lore
  lines: 1
  key: 7392ce56871253d1
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          process(
            seq(choose(11, target(1), 1, 1, except(and(in(graveyard), owned_by(you), card), var("chosen"))),
              collect("chosen", var(11)), if(exists(var(11)), remember(12, var(11)), nothing),
              offer(you, mana(pips(b, 1)), again, nothing))),
          move(var(12), hand))))
- card: "Sidequest: Play Blitzball"
  lines: 2
  key: 30f802e290ea788e
  means:
  - triggered(battlefield, event(begins(end_combat), any, you, any), intervening(exists(and(players,
      stat(total_to(this_turn(event(damage(combat), any, any, any))), ge, 6))), seq(transform(self), choose(21, you,
      1, 1, and(in(battlefield), type(creature), controlled_by(you))), attach(self, var(21)))))
- card: Sidisi, Regent of the Mire
  lines: 1
  key: 0f2b22de062b01e7
  means:
  - activated(battlefield,
      and(tap_symbol,
        seq(
          choose(11, you, 1, 1,
            and(stat(mana_value, eq, x), except(and(in(battlefield), type(creature), controlled_by(you)), self))),
          sacrifice(var(11))),
        sorcery_timing),
      targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you), stat(mana_value, eq, plus(x, 1))),
        put(target(1), under(you))))
- card: Sift Through Sands
  lines: 1 2
  key: cc41f15c35dda7f4
  means:
  - spell(
      seq(draw(you, 2), choose(11, you, 1, 1, and(in(hand), owned_by(you))), discard(var(11)),
        if(
          both(exists(this_turn(event(cast, name("Peer Through Depths"), you, any))),
            exists(this_turn(event(cast, name("Reach Through Mists"), you, any)))),
          may(you,
            seq(search(12, you, 0, 1, and(in(library), owned_by(you), name("The Unspeakable"))),
              put(var(12), under(you)), shuffle(you))),
          nothing)))
- card: Sigarda's Splendor
  lines: 1
  key: 4e0308632cfec7fb
  means:
  - replacement(battlefield, event(enters, self, any, any), as(note_number(sum(life, you))))
- card: Sigarda's Splendor
  lines: 2
  key: 2ca694ae9f0fafab
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(if(compare(sum(life, you), ge,
      as_number(choice(number))), draw(you, 1), nothing), note_number(sum(life, you))))
- card: Sigil of Myrkul
  lines: 1
  key: 044f5c3d6a803c12
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(mill(you, 1),
      if(exists(objects(this_way(event(milled, any, any, any)))),
      reflexive(intervening(compare(count(and(in(graveyard), card, owned_by(you), type(creature))), ge, 4),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), seq(put_counters(target(1), pt(1,
      1), 1), apply(target(1), gain(keyword(deathtouch)), end_of_turn))))), nothing)))
- card: Signal the Clans
  lines: 1
  key: eca5acc39fb04e3c
  means:
  - spell(
      seq(search(11, you, 0, 3, and(in(library), owned_by(you), type(creature))), reveal(var(11)),
        if(both(compare(count(var(11)), eq, 3), compare(most_sharing(name, var(11)), eq, 1)),
          seq(choose_random(12, you, 1, var(11)), move(var(12), hand)), nothing),
        shuffle(you)))
- card: Silence the Believers
  lines: 2
  key: f3f6845f28b1b64e
  means:
  - spell(
      targeting(1, 0, unlimited, and(in(battlefield), type(creature)),
        move(or(target(1), and(in(battlefield), subtype(enchantment, "Aura"), attached_to(target(1)))), exile)))
- card: Silkguard
  lines: 1 2
  key: d5d93335d57e4775
  means:
  - spell(
      targeting(1, 0, x, and(in(battlefield), type(creature), controlled_by(you)),
        seq(put_counters(target(1), pt(1, 1), 1),
          apply(
            and(in(battlefield), controlled_by(you),
              or(subtype(enchantment, "Aura"), subtype(artifact, "Equipment"), and(type(creature), modified))),
            gain(keyword(hexproof)), end_of_turn))))
- card: Silumgar Scavenger
  lines: 3
  key: e668fce4857457a2
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(and(type(creature), controlled_by(you)), self),
      any, any), seq(put_counters(self, pt(1, 1), 1), if(exists(this_turn(event(exploited, self, any, var(object)))),
      apply(self, gain(keyword(haste)), end_of_turn), nothing)))
- card: Silver Bolt
  lines: 1
  key: 6e8b5effabf5e3ef
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, sacrifice(self)),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(damage(self, target(1), 3),
          destroy(and(subtype(creature, "Werewolf"), others(this_way(event(damage(any), any, any, any))))))))
- card: Silver Scrutiny
  lines: 1
  key: 4460cf3eadd6b8f3
  means:
  - flash_if(compare(x, le, 3))
- card: Silver Surfer, Galactus's Herald
  lines: 3
  key: b2615c750536f305
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), apply(target(1), rule(must_attack(var(other))), end_of_your_next_turn)))
- card: Silver-Fur Master
  lines: 3
  key: c2010091e096209d
  means:
  - continuous(battlefield, except(and(and(in(battlefield), type(creature), controlled_by(you)), or(subtype(creature,
      "Ninja"), subtype(creature, "Rogue"))), self), pump(1, 1))
- card: Simic Guildmage
  lines: 2
  key: 3cf36f2bd178cc9f
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(g, 1))),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 1, 1,
          except(and(in(battlefield), type(creature), controlled_by(controller(target(1)))), target(1)),
          if(both(exists(and(target(1), with_counter(pt(1, 1)))), exists(target(2))),
            seq(remove_counters(target(1), pt(1, 1), 1), put_counters(target(2), pt(1, 1), 1)), nothing))))
- card: Simic Guildmage
  lines: 3
  key: a63a85c401d4f2d3
  means:
  - activated(battlefield, mana(and(pips(generic, 1), pips(u, 1))),
      targeting(1, 1, 1, and(in(battlefield), subtype(enchantment, "Aura"), attached_to(in(battlefield))),
        seq(
          choose(31, you, 1, 1,
            and(except(and(in(battlefield), controlled_by(controller(bearing(target(1))))), bearing(target(1))),
              could_bear(target(1)))),
          attach(target(1), var(31)))))
- card: Simic Manipulator
  lines: 2
  key: de2509a784875269
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(self, pt(1, 1), x), least_x(1)),
      targeting(1, 1, 1, and(in(battlefield), type(creature), stat(power, le, x)),
        apply(target(1), control(you), forever)))
- card: Sin Prodder
  lines: 2
  key: 2c5bf1f849e307fd
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(21, you, 1), reveal(var(21)), for_each(22,
      opponents(you), if(none(var("willing")), offer(var(22), move(var(21), graveyard), collect("willing", var(22)),
      nothing), nothing)), if(exists(var("willing")), damage(self, var("willing"), sum(mana_value, var(21))),
      move(var(21), hand))))
- card: "Sin, Spira's Punishment"
  lines: 2
  key: bf58a3d85350b6e2
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)),
      process(seq(choose_random(21, you, 1, and(in(graveyard), card, permanent_type, owned_by(you))), move(var(21),
      exile), create(you, 1, copy_of(var(21), nothing), tapped), if(exists(and(var(21), type(land))), again,
      nothing))))
- card: Sin, Unending Cataclysm
  lines: 2
  key: 12f02f606710a296
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(21, you, 0, unlimited, and(in(battlefield),
      or(type(artifact), type(creature), type(enchantment)), with_counter(any))), remove_counters(var(21), any, all),
      put_counters(var(object), pt(1, 1), times(2, total(this_way(event(counters_removed(any), any, any, any))))))))
- card: Sindbad
  lines: 1
  key: 3395a7c6bf6b03fe
  means:
  - activated(battlefield, tap_symbol,
      seq(draw(you, 1), remember(11, found_in(hand, objects(this_way(event(drawn, any, any, any))))),
        reveal(var(11)), discard(and(var(11), non(type(land))))))
- card: Singularity Rupture
  lines: 1
  key: 71720a643be6ccf4
  means:
  - spell(
      targeting(1, 0, unlimited, players,
        seq(destroy(and(in(battlefield), type(creature))),
          for_each(11, target(1), mill(var(11), half(down, count(and(in(library), owned_by(var(11))))))))))
- card: Sinister Concierge
  lines: 1
  key: bb3004e85b9ee90d
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), targeting(1, 0, 1,
      and(in(battlefield), type(creature)), if(exists(found_in(graveyard, self)), may(you, seq(move(self, exile),
      put_counters(found_in(exile, self), "time", 3), move(target(1), exile), put_counters(found_in(exile, target(1)),
      "time", 3), apply(except(found_in(exile, or(self, target(1))), keyword_named(suspend)), gain(keyword(suspend)),
      forever))), nothing)))
- card: Siren Stormtamer
  lines: 2
  key: c4a901637c6a83df
  means:
  - activated(battlefield, and(mana(pips(u, 1)), sacrifice(self)),
      targeting(1, 1, 1,
        and(or(spell, stacked(activated), stacked(triggered)),
          targets(or(you, and(in(battlefield), type(creature), controlled_by(you))))),
        counter(target(1))))
- card: Sirocco
  lines: 1
  key: fdca200bc0969ae8
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(reveal(and(in(hand), owned_by(target(1)))),
          for_each(11, and(in(hand), owned_by(target(1)), colour(u), type(instant)),
            offer(target(1), pay_life(4), nothing, discard(var(11)))))))
- card: Sita Varma, Masked Racer
  lines: 1
  key: 99a6ce046d81a966
  means:
  - activated(battlefield, and(mana(and(pips(x, 1), pips(g, 2), pips(u, 1))), per_game(1), labelled(exhaust_ability)),
      seq(put_counters(self, pt(1, 1), x), may(you, apply(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), and(base_power(sum(power, self)), base_toughness(sum(power, self))), end_of_turn))))
- card: Sivitri, Dragon Master
  lines: 1
  key: 68a1814e2307812c
  means:
  - activated(battlefield, loyalty(1),
      ongoing(and(in(battlefield), type(creature)),
        rule(attack_cost(or(you, and(type(planeswalker), controlled_by(you))), pay_life(2))), your_next_turn))
- card: Sivriss, Nightmare Speaker
  lines: 1
  key: 0d376e3456bbeb40
  means:
  - activated(battlefield, and(tap_symbol, seq(choose(11, you, 1, 1, and(in(battlefield), controlled_by(you),
      or(except(type(creature), self), type(artifact)))), sacrifice(var(11)))), for_each(12, opponents(you),
      seq(remember(13, objects(this_way(event(milled, any, any, any)))), mill(you, 1), remember(14,
      except(objects(this_way(event(milled, any, any, any))), var(13))), offer(var(12), pay_life(3), nothing,
      move(found_in(graveyard, var(14)), hand)))))
- card: Sizzling Soloist
  lines: 1
  key: a024ca9b4e6616db
  means:
  - triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))), seq(apply(target(1),
      rule(cant_block), end_of_turn), if(compare(resolutions, eq, 2), during_their_next(target(1), combat,
      apply(target(1), rule(must_attack), end_of_combat)), nothing))))
- card: Skanos Dragonheart
  lines: 1
  key: da61106fe272cf7d
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(let(x, greatest(power, and(subtype(creature, "Dragon"),
      or(except(and(in(battlefield), controlled_by(you)), self), and(in(graveyard), card, owned_by(you)))))),
      apply(self, pump(x, x), end_of_turn)))
- card: Skeletal Swarming
  lines: 1
  key: 150a9f52eec24760
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Skeleton"), controlled_by(you)),
      and(gain(keyword(trample)), rule(must_attack), pump(for_affected(count(except(and(in(battlefield),
      subtype(creature, "Skeleton"), controlled_by(you)), affected))), 0)))
- card: Skill Borrower
  lines: 2
  key: 8f1da23c60fb7f09
  means:
  - continuous(battlefield, self, gain_activated(and(on_top, owned_by(you), or(type(artifact), type(creature))),
      normal_price))
- card: Skophos Maze-Warden
  lines: 2
  key: 2ac57ae3475347d7
  means:
  - triggered(battlefield, event(targeted, except(and(in(battlefield), type(creature)), self), any,
      from_source(and(type(land), controlled_by(you), name("Labyrinth of Skophos")))), may(you, fight(self,
      var(object))))
- card: Skrelv, Defector Mite
  lines: 3
  key: b845d784734d1bb7
  means:
  - activated(battlefield, and(mana(pips(phyrexian(w), 1)), tap_symbol),
      targeting(1, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self),
        seq(choose_value(colour, you, any),
          apply(target(1),
            and(gain(keyword(toxic(1))), gain(keyword(hexproof_from(having(choice(colour))))),
              rule(cant_be_blocked_by(having(choice(colour))))),
            end_of_turn))))
- card: Skull Rend
  lines: 1
  key: 1219fc8e9dac1bd4
  means:
  - spell(
      seq(damage(self, opponents(you), 2),
        choose_random(11, opponents(you), 2, and(in(hand), owned_by(var(chooser)))), discard(var(11))))
- card: Skullbriar, the Walking Grave
  lines: 3
  key: f21bc9405b79f36d
  means:
  - continuous(anywhere, self, rule(counters_stay))
- card: Skullcage
  lines: 1
  key: 6b1909a744696a55
  means:
  - triggered(battlefield, event(begins(upkeep), any, opponents(you), any), if(none(and(var(player),
      stat(hand_size, ge, 3), stat(hand_size, le, 4))), damage(self, var(player), 2), nothing))
- card: Skyblade's Boon
  lines: 3
  key: 59c5b2493a939d23
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(w, 1))), move(self, hand))
  - activated(graveyard, mana(and(pips(generic, 2), pips(w, 1))), move(self, hand))
- card: Skyclave Shade
  lines: 4
  key: a2ecc6305b866e0c
  means:
  - triggered(graveyard, event(enters, and(type(land), controlled_by(you)), any, any),
      intervening(both(exists(and(self, in(graveyard))), exists(and(you, active_player))), apply(you,
      rule(may_cast(self)), end_of_turn)))
- card: Skyship Plunderer
  lines: 2
  key: e1f03a041f6666c6
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, or(in(battlefield), players),
      more_counters(target(1), each_kind)))
- card: Skyship Weatherlight
  lines: 2
  key: 2e708549a0eeed4b
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol),
      seq(choose_random(21, you, 1, and(in(exile), linked(exiled))), move(var(21), hand)))
- card: Skyshroud Cutter
  lines: 1
  key: 1bb1ab4ae965c4b7
  means:
  - alternative_cost(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))),
      gain_life(except(players, you), 5))
- card: Skyway Robber
  lines: 3
  key: 9e59fe31be7701f0
  means:
  - replacement(battlefield, event(enters, and(self, paid(escape)), any, any), as(apply(self,
      gain(triggered(battlefield, event(damage(combat), self, any, players), seq(choose(31, you, 0, 1, and(in(exile),
      linked(exiled))), cast_now(you, var(31), with_rider(unpaid, must_be(var(spell), or(type(artifact),
      type(instant), type(sorcery)))))))), forever)))
- card: Slime Against Humanity
  lines: 1
  key: 7062668c521ddbb2
  means:
  - spell(
      seq(
        create(you, 1,
          token(
            and(name("Ooze Token"), colour(g), subtype(creature, "Ooze"), type(creature), power(0),
              toughness(0), ability(id(1, 1), keyword(trample)))),
          nothing),
        put_counters(objects(this_way(event(created, any, any, any))), pt(1, 1),
          plus(2,
            count(
              and(or(in(exile), in(graveyard)), card, owned_by(you),
                or(subtype(creature, "Ooze"), name("Slime Against Humanity"))))))))
- card: Slimefoot and Squee
  lines: 2
  key: 01e40cdc8a39b788
  means:
  - activated(graveyard,
      and(mana(and(pips(generic, 1), pips(b, 1), pips(r, 1), pips(g, 1))),
        seq(choose(21, you, 1, 1, and(in(battlefield), subtype(creature, "Saproling"), controlled_by(you))),
          sacrifice(var(21))),
        sorcery_timing),
      targeting(1, 0, 1, except(and(in(graveyard), card, type(creature), owned_by(you)), self),
        put(or(self, target(1)), under(you))))
- card: Slimefoot's Survey
  lines: 1
  key: 2f10cf3bbbedbd5e
  means:
  - spell(
      seq(
        search(11, you, 0, 2,
          and(in(library), owned_by(you), type(land),
            or(subtype(land, "Plains"), subtype(land, "Island"), subtype(land, "Swamp"), subtype(land, "Mountain"),
              subtype(land, "Forest")))),
        put(var(11), and(tapped, under(you))), shuffle(you),
        top(12, you, distinct(basic_land_type, and(in(battlefield), type(land), controlled_by(you)))),
        reveal(var(12)), choose(13, you, 0, 1, var(12)), move(except(var(12), var(13)), library_bottom_random)))
- card: Slimy Aquarium
  lines: 1
  key: 5dd8fff516c3900e
  means:
  - triggered(battlefield, event(unlocked, self, you, this_door),
      seq(manifest_dread(you), put_counters(objects(this_way(event(enters, any, any, any))), pt(1, 1), 1)))
- card: Sliver Gravemother
  lines: 2
  key: f78dd490361a20d9
  means:
  - continuous(battlefield, and(in(graveyard), owned_by(you), card, subtype(creature, "Sliver"), type(creature)),
      gain(keyword(encore(mana(sum(mana_value, self), pips(generic, 1))))))
- card: Sliver Legion
  lines: 1
  key: 3fe28d616e41e08d
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Sliver"), type(creature)),
      pump(for_affected(count(except(and(in(battlefield), subtype(creature, "Sliver")), affected))),
      for_affected(count(except(and(in(battlefield), subtype(creature, "Sliver")), affected)))))
- card: Smelting Vat
  lines: 1
  key: 505fada76a9a16b3
  means:
  - activated(battlefield,
      and(mana(pips(generic, 1)), tap_symbol,
        seq(choose(11, you, 1, 1, except(and(in(battlefield), type(artifact), controlled_by(you)), self)),
          sacrifice(var(11)))),
      seq(top(12, you, 8), reveal(var(12)),
        choose(13, you, 0, 2, and(var(12), type(artifact), non(type(creature)))),
        require(compare(sum(mana_value, var(13)), le, sum(mana_value, var(11)))), put(var(13), under(you)),
        move(and(var(12), in(library)), library_bottom_random)))
- card: Smoke Spirits' Aid
  lines: 1
  key: eaf9246df9cdcec9
  means:
  - spell(targeting(1, 0, x, and(in(battlefield), type(creature)), together(for_each(11, target(1), create(you, 1,
      token(and(name("Smoke Blessing"), colour(r), subtype(enchantment, "Aura"), type(enchantment), ability(id(1, 1),
      keyword(enchant(and(in(battlefield), type(creature))))), ability(id(1, 2), triggered(battlefield,
      event(moves(battlefield, graveyard), host, any, any), seq(damage(var(object), controller(var(object)), 1),
      create(you, 1, predefined("Treasure"), nothing)))))), attached(var(11)))))))
- card: Snort
  lines: 1
  key: c95fc670d73f396e
  means:
  - spell(
      seq(
        for_each(11, players,
          may(var(11),
            seq(collect("takers", var(11)), discard(and(in(hand), owned_by(var(11)))), draw(var(11), 5)))),
        damage(self, and(opponents(you), var("takers")), 5)))
- card: Sol'Kanar the Tainted
  lines: 1
  key: d5004cc8b2b949b5
  means:
  - triggered(battlefield, event(begins(end), any, you, any), mode_limit(unchosen, modal(1, 1, and(mode(1, draw(you,
      1)), mode(2, seq(lose_life(opponents(you), 2), gain_life(you, 2))), mode(3, targeting(1, 0, 1,
      except(and(in(battlefield), or(type(creature), type(planeswalker))), self), damage(self, target(1), 3))),
      mode(4, seq(move(self, exile), choose(11, you, 1, 1, opponents(you)), put(self, under(var(11)))))))))
- card: Solar Array
  lines: 1
  key: 7698e990f7d5514a
  means:
  - activated(battlefield, tap_symbol, seq(add(you, one_type(colours, 1), free), install(triggered(anywhere,
      event(cast, type(artifact), you, any), apply(var(object), gain(keyword(sunburst)), forever)),
      once(end_of_turn))))
- card: Soldevi Adnate
  lines: 1
  key: 73e9156ec568f28e
  means:
  - activated(battlefield, and(tap_symbol, seq(choose(11, you, 1, 1, and(and(in(battlefield), type(creature),
      controlled_by(you)), or(colour(b), type(artifact)))), sacrifice(var(11)))), add(you, scaled(sum(mana_value,
      var(11)), pips(b, 1)), free))
- card: Solstice Revelations
  lines: 1
  key: d57ab21c6a070b59
  means:
  - spell(seq(dig(11, you, 1, non(type(land))), remember(12, and(var(11), non(type(land)))), move(var(11), exile),
      may(you, cast_now(you, var(12), with_rider(unpaid, must_be(var(spell), stat(mana_value, lt,
      count(and(in(battlefield), subtype(land, "Mountain"), controlled_by(you)))))))), move(found_in(exile, var(12)),
      hand)))
- card: Song of Inspiration
  lines: 1
  key: 2131a50f5edf1cd0
  means:
  - spell(
      targeting(1, 0, 2, and(in(graveyard), owned_by(you), permanent_type),
        seq(roll(20), move(target(1), hand),
          if(compare(plus(number(result), sum(mana_value, target(1))), ge, 15),
            gain_life(you, sum(mana_value, target(1))), nothing))))
- card: Songcrafter Mage
  lines: 2
  key: 86b5ad6a53a433e6
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(graveyard), card, owned_by(you),
      or(type(instant), type(sorcery))), apply(target(1), gain(keyword(harmonize(own_mana_cost))), end_of_turn)))
- card: Sorceress's Schemes
  lines: 1
  key: e7a7b6986d675d0f
  means:
  - spell(targeting(1, 1, 1, and(card, owned_by(you), or(and(in(graveyard), or(type(instant), type(sorcery))),
      and(in(exile), keyword_named(flashback)))), seq(move(target(1), hand), add(you, fixed(pips(r, 1)), free))))
- card: Sorin, Lord of Innistrad
  lines: 3
  key: 00376ef403227037
  means:
  - activated(battlefield, loyalty(-6),
      targeting(1, 0, 3,
        or(and(in(battlefield), type(creature)), except(and(in(battlefield), type(planeswalker)), self)),
        seq(destroy(target(1)), put(found_in(graveyard, target(1)), under(you)))))
- card: Sorin, Ravenous Neonate
  lines: 4
  key: cbf4419df84ac2a5
  means:
  - activated(battlefield, loyalty(-6),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), control(you), forever), apply(target(1), add(subtype(creature, "Vampire")), forever),
          if(exists(except(and(in(battlefield), colour(w), controlled_by(you)), or(target(1), self))),
            put_counters(target(1), keyword(lifelink), 1), nothing))))
- card: Sothera, the Supervoid
  lines: 2
  key: 16bae62a61208eda
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(except(players,
      controller(and(in(battlefield), type(creature))))), seq(sacrifice(self), choose(21, you, 1, 1,
      and(and(in(exile), linked(exiled)), type(creature))), put(var(21), and(under(you), counters(pt(1, 1), 2))))))
- card: Soul Conduit
  lines: 1
  key: dd58fb36f851f9af
  means:
  - activated(battlefield, and(mana(pips(generic, 6)), tap_symbol),
      targeting(1, 2, 2, players, exchange_life(target(1), target(1))))
- card: Soul Partition
  lines: 1
  key: ed23bd7cdc9b56ef
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), non(type(land))), seq(remember(11, owner(target(1))), remember(12,
      and(var(11), opponents(you))), move(target(1), exile), apply(var(12), rule(may_play(target(1),
      with_rider(normal_price, change_cost(var(spell), more(2))))), forever), apply(except(var(11), var(12)),
      rule(may_play(target(1))), forever))))
- card: Soul Separator
  lines: 1
  key: b9f8702400574d1f
  means:
  - activated(battlefield, and(mana(pips(generic, 5)), tap_symbol, sacrifice(self)),
      targeting(1, 1, 1, and(in(graveyard), card, type(creature), owned_by(you)),
        seq(move(target(1), exile),
          create(you, 1,
            copy_of(target(1),
              and(base_power(1), base_toughness(1), add(subtype(creature, "Spirit")), gain(keyword(flying)))),
            nothing),
          create(you, 1,
            sized(token(and(name("Zombie Token"), colour(b), subtype(creature, "Zombie"), type(creature))),
              sum(power, target(1)), sum(toughness, target(1))),
            nothing))))
- card: Soulblast
  lines: 2
  key: 71043110602ae278
  means:
  - spell(
      targeting(1, 1, 1, any_target,
        damage(self, target(1), sum(power, objects(this_way(event(sacrificed, any, any, any)))))))
- card: Soulfire Grand Master
  lines: 3
  key: 61e861f56e08a968
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(hybrid(u, r), 2))), apply(you,
      rule(next_spell(and(or(type(instant), type(sorcery)), casting_from(hand)), install(replacement(anywhere,
      event(spent, and(var(spell), owned_by(you)), any, any), to_zone(hand)), once(end_of_turn)))), end_of_turn))
- card: Soulflayer
  lines: 2
  key: 1a28e8666e7ec576
  means:
  - continuous(battlefield, self, gain_keywords(and(in(exile), linked(exiled), card, type(creature)), and(flying,
      first_strike, double_strike, deathtouch, haste, hexproof, indestructible, lifelink, reach, trample, vigilance)))
- card: Soulgorger Orgg
  lines: 2
  key: 5cfc0ba633631ecf
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(lose_life(you, minus(sum(life, you), 1)), let(x,
      total(this_way(event(life_lost, any, you, any)))), if(exists(choice(number)),
      note_number(plus(as_number(choice(number)), x)), note_number(x))))
- card: Soulgorger Orgg
  lines: 3
  key: 7ec76621b9b4c25e
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), if(exists(choice(number)),
      gain_life(you, as_number(choice(number))), nothing))
- card: Soulless Jailer
  lines: 2
  key: 7106852830e82726
  means:
  - continuous(battlefield, players, rule(cant_cast(and(non(type(creature)), or(casting_from(graveyard),
      casting_from(exile))))))
- card: Sovereign Okinec Ahau
  lines: 2
  key: 065b9e6a35d0b56f
  means:
  - triggered(battlefield, event(attacks, self, any, any), together(for_each(21, and(in(battlefield), type(creature),
      controlled_by(you), exceeds(power, base(power))), put_counters(var(21), pt(1, 1), minus(sum(power, var(21)),
      sum(base(power), var(21)))))))
- card: Space Beleren
  lines: 1
  key: b1c4e59c40fb08dc
  means:
  - keyword(space_sculptor)
- card: Space Beleren
  lines: 2
  key: 7cf9c6072be6c616
  means:
  - activated(battlefield, loyalty(1),
      ongoing(and(in(battlefield), type(creature)), rule(blocked_within_sector), end_of_turn))
- card: Space Beleren
  lines: 3
  key: 132de4357ef8ef8f
  means:
  - activated(battlefield, loyalty(-1),
      seq(choose_value(chosen_word, you, or(value("alpha"), value("beta"), value("gamma"))),
        put_counters(and(in(battlefield), type(creature), in_sector(choice(chosen_word))), pt(1, 1), 1)))
- card: Space Beleren
  lines: 4
  key: 8c302605f71df7d3
  means:
  - activated(battlefield, loyalty(-5),
      seq(choose_value(chosen_word, you, or(value("alpha"), value("beta"), value("gamma"))),
        destroy(and(in(battlefield), type(creature), in_sector(choice(chosen_word))))))
- card: Spara's Adjudicators
  lines: 2
  key: 8808cda77d3ca327
  means:
  - activated(hand, and(mana(pips(generic, 2)), move(self, exile)), targeting(1, 1, 1, and(in(battlefield),
      type(land)), seq(apply(target(1), gain(activated(battlefield, tap_symbol, add(you, one_type(or(value(g),
      value(w), value(u)), 1), free))), while(none(played_from_link))), apply(you, rule(may_cast(found_in(exile,
      self))), forever))))
- card: Spark Double
  lines: 1
  key: 9946fc68c0cf4bfb
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), or(type(creature),
      type(planeswalker)), controlled_by(you)), remove(supertype(legendary)), seq(if(exists(and(var(object),
      type(creature))), put_counters(var(object), pt(1, 1), 1), nothing), if(exists(and(var(object),
      type(planeswalker))), put_counters(var(object), "loyalty", 1), nothing)))))
- card: Spawnbroker
  lines: 1
  key: 95321d5b0f571147
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you)),
      stat(power, le, sum(power, target(1)))), may(you, exchange_control(target(1), target(2))))))
- card: Spawnsire of Ulamog
  lines: 3
  key: b1334dde0d0e8054
  means:
  - activated(battlefield, mana(pips(generic, 20)), cast_each_now(you, and(in(outside), subtype(creature, "Eldrazi"),
      owned_by(you)), unpaid))
- card: Spectral Searchlight
  lines: 1
  key: e7c85fa49d5cc47e
  means:
  - activated(battlefield, tap_symbol,
      seq(choose(11, you, 1, 1, players), add(var(11), one_type(colours, 1), free)))
- card: Spelltwine
  lines: 1
  key: 679cf3d19e9d7481
  means:
  - spell(targeting(1, 1, 1, and(and(in(graveyard), card, owned_by(you)), or(type(instant), type(sorcery))),
      targeting(2, 1, 1, and(in(graveyard), card, or(type(instant), type(sorcery)), owned_by(opponents(you))),
      seq(move(or(target(1), target(2)), exile), copy_card(11, found_in(exile, or(target(1), target(2)))), repeat(2,
      cast_now(you, var(11), unpaid)), move(self, exile)))))
- card: Sphere of Annihilation
  lines: 2
  key: 0cf662cfa72cc0f7
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), move(or(self, and(or(in(battlefield),
      and(in(graveyard), card)), or(type(creature), type(planeswalker)), stat(mana_value, le, sum(counters("void"),
      self)))), exile))
- card: Sphinx Ambassador
  lines: 2
  key: 870ffc360bd0bd2a
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(search(21, you, 1, 1, and(in(library),
      owned_by(var(other)))), choose_name(var(other), any), if(exists(except(and(var(21), type(creature)),
      having(choice(name)))), may(you, put(var(21), under(you))), nothing), shuffle(var(other))))
- card: Sphinx's Decree
  lines: 1
  key: 9c87f704e6066f21
  means:
  - spell(for_each(11, opponents(you), during_next_turn(var(11), apply(var(11), rule(cant_cast(or(type(instant),
      type(sorcery)))), end_of_turn))))
- card: Sphinx's Tutelage
  lines: 1
  key: 9668a64570effbc0
  means:
  - triggered(battlefield, event(drawn, any, you, any), targeting(1, 1, 1, opponents(you), process(seq(remember(11,
      objects(this_way(event(milled, any, any, any)))), mill(target(1), 2), if(compare(most_sharing(colour,
      and(except(objects(this_way(event(milled, any, any, any))), var(11)), non(type(land)))), ge, 2), again,
      nothing)))))
- card: Spider-Man 2099
  lines: 3
  key: 6e892bb975361d83
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(either(exists(this_turn(event(played,
      non(arrived_from(hand)), you, any))), exists(this_turn(event(cast, non(paid(cast_from(hand))), you, any)))),
      targeting(1, 1, 1, any_target, damage(self, target(1), sum(power, self)))))
- card: Spinning Darkness
  lines: 1
  key: 660703983d79fa9a
  means:
  - alternative_cost(always, seq(choose(11, you, 1, 1, top_of_graveyard(and(in(graveyard), card, owned_by(you),
      colour(b)))), choose(12, you, 1, 1, top_of_graveyard(except(and(in(graveyard), card, owned_by(you), colour(b)),
      var(11)))), choose(13, you, 1, 1, top_of_graveyard(except(and(in(graveyard), card, owned_by(you), colour(b)),
      or(var(11), var(12))))), move(or(var(11), var(12), var(13)), exile)))
- card: Spirit Flare
  lines: 1
  key: 6b4e2b2b824d58e2
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you), non(tapped)),
        targeting(2, 1, 1,
          and(in(battlefield), type(creature), controlled_by(opponents(you)), or(attacking, blocking)),
          seq(tap(target(1)),
            if(exists(objects(this_way(event(tapped, any, any, any)))),
              damage(target(1), target(2), sum(power, target(1))), nothing)))))
- card: Spirit of Resilience
  lines: 1
  key: 73da3fb62b5cf935
  means:
  - triggered(battlefield, batch(event(moves(graveyard, anywhere), and(card, owned_by(you)), any, any)),
      seq(put_counters(self, pt(1, 1), 1), if(exists(and(var(object), or(type(artifact), type(creature)))), may(you,
      seq(choose_value(permanent, you, and(var(object), or(type(artifact), type(creature)))), apply(self,
      copy(choice(permanent), nothing), end_of_turn))), nothing)))
- card: Spirit-Sister's Call
  lines: 1
  key: 99bdecceb468434e
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 1, 1, and(in(graveyard), card,
      permanent_type, owned_by(you)), offer(you, seq(choose(11, you, 1, 1, and(in(battlefield), controlled_by(you),
      shares(type, target(1)))), sacrifice(var(11))), seq(put(target(1), under(you)), apply(target(1),
      gain(replacement(battlefield, event(moves(battlefield, anywhere), self, any, any), to_zone(exile))), forever)),
      nothing)))
- card: Spiteful Repossession
  lines: 1
  key: 01084cd8f167e5ae
  means:
  - spell(
      seq(
        together(
          for_each(11, opponents(you),
            damage(self, var(11),
              minus(count(and(in(battlefield), type(land), controlled_by(var(11)))),
                count(and(in(battlefield), type(land), controlled_by(you))))))),
        create(you, total(this_way(event(damage(any), any, any, any))), predefined("Treasure"), nothing)))
- card: Split the Party
  lines: 1
  key: 2dc8586988953e4c
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(
          choose(11, you, half(up, count(and(in(battlefield), type(creature), controlled_by(target(1))))),
            half(up, count(and(in(battlefield), type(creature), controlled_by(target(1))))),
            and(in(battlefield), type(creature), controlled_by(target(1)))),
          move(var(11), hand))))
- card: Spoils of Evil
  lines: 1
  key: 1dcf07feee81ea9b
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(let(11, count(and(in(graveyard), owned_by(target(1)), card, or(type(artifact), type(creature))))),
          add(you, scaled(number(11), pips(c, 1)), free), gain_life(you, number(11)))))
- card: Spoils of the Vault
  lines: 1
  key: a3dc57febc3a1ce0
  means:
  - spell(
      seq(choose_name(you, any), dig(11, you, 1, having(choice(name))), reveal(var(11)),
        move(and(var(11), having(choice(name))), hand), move(and(var(11), in(library)), exile),
        lose_life(you, count(objects(this_way(event(exiled, any, any, any)))))))
- card: Spore Cloud
  lines: 1
  key: b00987015e93618a
  means:
  - spell(
      seq(tap(and(in(battlefield), type(creature), blocking)),
        install(replacement(anywhere, event(damage(combat), any, any, any), prevent(all)), end_of_turn),
        freeze(and(in(battlefield), type(creature), or(attacking, blocking)))))
- card: Springheart Nantuko
  lines: 3
  key: cd81c52714a4d783
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), seq(if(exists(and(host,
      and(in(battlefield), type(creature), controlled_by(you)))), offer(you, mana(and(pips(generic, 1), pips(g, 1))),
      create(you, 1, copy_of(host, nothing), nothing), nothing), nothing), if(none(this_way(event(created, any, any,
      any))), create(you, 1, token(and(name("Insect Token"), colour(g), subtype(creature, "Insect"), type(creature),
      power(1), toughness(1))), nothing), nothing)))
- card: Sproutback Trudge
  lines: 3
  key: 8feafd0ad3ecc26e
  means:
  - triggered(graveyard, event(begins(end), any, you, any),
      intervening(exists(this_turn(event(life_gained, any, you, any))), may(you, cast_now(you, self, normal_price))))
- card: Spry and Mighty
  lines: 1
  key: ca241a8618841c92
  means:
  - spell(
      if(compare(count(and(in(battlefield), type(creature), controlled_by(you))), ge, 2),
        seq(choose(11, you, 2, 2, and(in(battlefield), type(creature), controlled_by(you))),
          let(12, minus(greatest(power, var(11)), least(power, var(11)))), draw(you, number(12)),
          apply(var(11), and(pump(number(12), number(12)), gain(keyword(trample))), end_of_turn)),
        nothing))
- card: Squee's Revenge
  lines: 1
  key: 07ed81f78cf62c4d
  means:
  - spell(seq(choose_value(number, you, whole_numbers), let(11, as_number(choice(number))),
      process(if(compare(number(12), lt, number(11)), flip(seq(let(12, plus(number(12), 1)), again), nothing),
      draw(you, times(2, number(11)))))))
- card: Stabwhisker the Odious
  lines: 1
  key: 19d43b445af9a020
  means:
  - triggered(battlefield, event(begins(upkeep), any, opponents(you), any), lose_life(var(player), minus(3,
      sum(hand_size, var(player)))))
- card: Stadium Vendors
  lines: 1
  key: 5227ccc052151c85
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(11, you, 1, 1, players), add(var(11),
      one_type(colours, 2), free)))
- card: Stand or Fall
  lines: 1
  key: 98e40de42aed0ff0
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(separate(you, and(in(battlefield),
      type(creature), controlled_by(opponents(you)))), for_each(11, opponents(you), pick_pile(var(11),
      controlled_by(var(11)))), remember(12, var(chosen_pile)), ongoing(except(and(in(battlefield), type(creature)),
      var(12)), rule(cant_block), end_of_turn)))
- card: Stangg
  lines: 1
  key: 374de512016898ca
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(create(you, 1, token(and(name("Stangg Twin"),
      supertype(legendary), colour(r), colour(g), subtype(creature, "Human"), subtype(creature, "Warrior"),
      type(creature), power(3), toughness(4))), nothing), remember(11, objects(this_way(event(created, any, any,
      any)))), install(triggered(anywhere, event(moves(battlefield, anywhere), self, any, any), move(var(11), exile)),
      once(forever)), install(triggered(anywhere, event(moves(battlefield, anywhere), var(11), any, any),
      sacrifice(and(self, controlled_by(you)))), once(forever))))
- card: Stangg, Echo Warrior
  lines: 1
  key: 48903934a4c98a60
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, 1, token(and(name("Stangg Twin"),
      supertype(legendary), colour(r), colour(g), subtype(creature, "Human"), subtype(creature, "Warrior"),
      type(creature), power(3), toughness(4))), and(tapped, attacking)), remember(11, objects(this_way(event(created,
      any, any, any)))), together(for_each(12, and(in(battlefield), or(subtype(enchantment, "Aura"), subtype(artifact,
      "Equipment")), attached_to(self)), seq(choose(14, you, 1, 1, var(11)), create(you, 1, copy_of(var(12), nothing),
      attached(var(14)))))), remember(13, objects(this_way(event(created, any, any, any)))),
      install(triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(13), controlled_by(you)))),
      once(forever))))
- card: Stargaze
  lines: 1
  key: a1f59c5a07304e1d
  means:
  - spell(
      seq(top(11, you, times(2, x)), reveal(var(11)), choose(12, you, x, x, var(11)), move(var(12), hand),
        move(except(var(11), var(12)), graveyard), lose_life(you, x)))
- card: Starlight Spectacular
  lines: 1
  key: 526ab14be3329be2
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), repeat(count(and(in(battlefield),
      type(creature), controlled_by(you))), seq(choose(11, you, 1, 1, except(and(in(battlefield), type(creature),
      controlled_by(you)), var("kept"))), apply(var(11), pump(count(var("kept")), count(var("kept"))), end_of_turn),
      collect("kept", var(11)))))
- card: Starving Revenant
  lines: 1
  key: bbfe1a87cbe5ff0a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(11, you, 2), surveil(you, 2),
      repeat(count(and(var(11), in(library))), seq(draw(you, 1), lose_life(you, 3)))))
- card: Steamcore Scholar
  lines: 2
  key: 78dcc485c0fa6379
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(draw(you, 2), offer(you, seq(choose(21, you, 1, 1,
      and(in(hand), owned_by(you), or(or(type(instant), type(sorcery)), and(type(creature), keyword(flying))))),
      discard(var(21))), nothing, seq(choose(22, you, 2, 2, and(in(hand), owned_by(you))), discard(var(22))))))
- card: Stensian Sanguinist
  lines: 1
  key: 75ce98dc5cae4281
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), gain(keyword(deathtouch)), end_of_turn),
          install(triggered(anywhere, event(damage(combat), target(1), any, players), prepare(self)), end_of_combat))))
- card: Stick Together
  lines: 1
  key: dd908a74d7505eb9
  means:
  - spell(
      seq(
        choose(11, players, 0, 1,
          and(in(battlefield), type(creature), controlled_by(var(chooser)), subtype(creature, "Cleric"))),
        choose(12, players, 0, 1,
          except(and(in(battlefield), type(creature), controlled_by(var(chooser)), subtype(creature, "Rogue")),
            var(11))),
        choose(13, players, 0, 1,
          except(
            and(in(battlefield), type(creature), controlled_by(var(chooser)), subtype(creature, "Warrior")),
            or(var(11), var(12)))),
        choose(14, players, 0, 1,
          except(
            and(in(battlefield), type(creature), controlled_by(var(chooser)), subtype(creature, "Wizard")),
            or(var(11), var(12), var(13)))),
        sacrifice(except(and(in(battlefield), type(creature)), or(var(11), var(12), var(13), var(14))))))
- card: Stiltzkin, Moogle Merchant
  lines: 2
  key: f720b8e8afabff85
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol),
      targeting(1, 1, 1, opponents(you),
        targeting(2, 1, 1, except(and(in(battlefield), controlled_by(you)), self),
          if(both(exists(target(1)), exists(target(2))),
            seq(apply(target(2), control(target(1)), forever), draw(you, 1)), nothing))))
- card: Sting, the Glinting Dagger
  lines: 3
  key: c081b9290b8294b3
  means:
  - continuous(battlefield, and(host, or(blocking(or(subtype(creature, "Goblin"), subtype(creature, "Orc"))),
      blocked_by(or(subtype(creature, "Goblin"), subtype(creature, "Orc"))))), gain(keyword(first_strike)))
- card: Stinging Study
  lines: 1
  key: 476967afda8ba5b0
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(or(in(battlefield), in(command)), commander, owned_by(you))),
        let(12, sum(mana_value, var(11))), draw(you, number(12)), lose_life(you, number(12))))
- card: Storm Entity
  lines: 2
  key: 15679b96006d1761
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1),
      count(except(objects(this_turn(event(cast, any, any, any))), self)))))
- card: Storm Fleet Negotiator
  lines: 2
  key: 1c4a0ab24e6bf61d
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, players, 1), reveal(var(21)), create(you,
      count(and(var(21), non(type(land)))), predefined("Map"), nothing), draw(players, 1)))
- card: Storm, Windrider
  lines: 3
  key: de8f7eee63dc40e6
  means:
  - triggered(battlefield, event(cast, targets(and(in(battlefield), type(creature))), you, any),
      apply(and(targets_of(var(object)), in(battlefield), type(creature)), gain(keyword(flying)), end_of_turn))
- card: Strategic Betrayal
  lines: 1
  key: 364dcf92a5a25504
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(choose(11, target(1), 1, 1, and(in(battlefield), type(creature), controlled_by(target(1)))),
          move(or(var(11), and(in(graveyard), owned_by(target(1)))), exile))))
- card: Strax, Sontaran Nurse
  lines: 2
  key: 4818ecce1968e619
  means:
  - activated(battlefield,
      and(mana(pips(generic, 2)), tap_symbol,
        seq(choose(21, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(you))), sacrifice(var(21)))),
      seq(choose_random(22, you, 1, players),
        reflexive(
          targeting(1, 1, 1, except(and(in(battlefield), type(creature), controlled_by(var(22))), self),
            fight(self, target(1))))))
- card: Strength of the Tajuru
  lines: 2
  key: d98d5cf330515a94
  means:
  - spell(
      targeting(1, plus(1, times_kicked), plus(1, times_kicked), and(in(battlefield), type(creature)),
        put_counters(target(1), pt(1, 1), x)))
- card: Strong, the Brutish Thespian
  lines: 3
  key: 044a68b5cfb3d468
  means:
  - replacement(battlefield, event(radiation_loss, any, you, any), instead(gain_life(you, number(amount))))
- card: Stronghold Gambit
  lines: 1
  key: 75676ed7c0dd97a6
  means:
  - spell(
      seq(choose(11, players, 1, 1, and(in(hand), owned_by(var(chooser)))), reveal(var(11)),
        put(and(var(11), type(creature), stat(mana_value, eq, least(mana_value, and(var(11), type(creature))))),
          under_owner)))
- card: Struggle for Project Purity
  lines: 3
  key: 5badd825126d3127
  means:
  - continuous(battlefield, provided(exists(and(choice(chosen_word), value("enclave"))), self),
      gain(triggered(battlefield, batch_by(player, event(attacks, any, any, you)), put_counters(var(player), "rad",
      times(2, count(var(object)))))))
- card: Struggle for Sanity
  lines: 1
  key: aa347c0a71a73ed1
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          process(
            seq(choose(11, target(1), 1, 1, and(in(hand), owned_by(target(1)))), move(var(11), exile),
              collect("kept", found_in(exile, var(11))), choose(12, you, 1, 1, and(in(hand), owned_by(target(1)))),
              move(var(12), exile), collect("lost", found_in(exile, var(12))),
              if(exists(and(in(hand), owned_by(target(1)))), again, nothing))),
          move(var("kept"), hand), move(var("lost"), graveyard))))
- card: Study Hall
  lines: 2
  key: 7f4f64916663930d
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), add(you, one_type(colours, 1), when_spent(free,
      casting(and(commander, current, owned_by(you))), reflexive(scry(you, sum(times_cast, var(spell)))))))
- card: Stunning Reversal
  lines: 1 2
  key: 8702b0c6f5bce26b
  means:
  - spell(
      seq(
        install(
          replacement(anywhere, event(loses_game, any, you, any), instead(seq(draw(you, 7), set_life(you, 1)))),
          once(end_of_turn)),
        move(self, exile)))
- card: Sudden Salvation
  lines: 1
  key: e5b3e28aa6a0ad80
  means:
  - spell(
      targeting(1, 0, 3, and(in(graveyard), card, permanent_type, arrived_from(battlefield)),
        seq(put(target(1), and(tapped, under_owner)),
          draw(you, count(and(opponents(you), controller(found_in(battlefield, target(1)))))))))
- card: Suffer the Past
  lines: 1
  key: a6598a4ed34d350f
  means:
  - spell(
      targeting(1, x, x, and(in(graveyard), card),
        target_set(1, same_owner,
          targeting(2, 1, 1, or(owner(target(1)), provided(none(target(1)), players)),
            seq(move(and(target(1), owned_by(target(2))), exile),
              lose_life(target(2), count(objects(this_way(event(exiled, any, any, any))))),
              gain_life(you, count(objects(this_way(event(exiled, any, any, any))))))))))
- card: Summary Dismissal
  lines: 1
  key: d5a31bd6d8b895a5
  means:
  - spell(seq(move(except(spell, self), exile), counter(or(stacked(activated), stacked(triggered)))))
- card: "Summon: Brynhildr"
  lines: 2
  key: 2d21c417600fd724
  means:
  - triggered(battlefield, chapter(1), seq(top(21, you, 1), move(var(21), exile),
      ongoing(provided(exists(this_turn(event(counters_put("lore"), self, you, any))), you), rule(may_play(var(21))),
      forever)))
- card: "Summon: Esper Valigarmanda"
  lines: 2
  key: d783bba7448c7ec6
  means:
  - triggered(battlefield, chapter(1), for_each(21, players, seq(choose(22, you, 1, 1, and(in(graveyard), card,
      or(type(instant), type(sorcery)), owned_by(var(21)))), move(var(22), exile))))
- card: "Summon: Esper Valigarmanda"
  lines: 3
  key: 67fe8e046e5165ba
  means:
  - triggered(battlefield, chapter(2), seq(add(you, scaled(sum(counters("lore"), self), pips(r, 1)), free), may(you,
      cast_now(you, and(in(exile), card, linked(exiled)), with_rider(any_type_price, must_be(var(spell),
      or(type(instant), type(sorcery))))))))
  - triggered(battlefield, chapter(3), seq(add(you, scaled(sum(counters("lore"), self), pips(r, 1)), free), may(you,
      cast_now(you, and(in(exile), card, linked(exiled)), with_rider(any_type_price, must_be(var(spell),
      or(type(instant), type(sorcery))))))))
  - triggered(battlefield, chapter(4), seq(add(you, scaled(sum(counters("lore"), self), pips(r, 1)), free), may(you,
      cast_now(you, and(in(exile), card, linked(exiled)), with_rider(any_type_price, must_be(var(spell),
      or(type(instant), type(sorcery))))))))
- card: "Summon: Yojimbo"
  lines: 2
  key: 26facf151adcf44d
  means:
  - triggered(battlefield, chapter(1),
      targeting(1, 1, 1,
        and(in(battlefield), controlled_by(opponents(you)),
          or(type(artifact), type(enchantment), and(type(creature), tapped))),
        move(target(1), exile)))
- card: "Summon: Yojimbo"
  lines: 3
  key: 8e008e27fd28965d
  means:
  - triggered(battlefield, chapter(2),
      ongoing(and(in(battlefield), type(creature)), rule(attack_cost(you, mana(pips(generic, 2)))), your_next_turn))
  - triggered(battlefield, chapter(3),
      ongoing(and(in(battlefield), type(creature)), rule(attack_cost(you, mana(pips(generic, 2)))), your_next_turn))
- card: Summoner's Grimoire
  lines: 2
  key: 1163ca4a8f8d7194
  means:
  - continuous(battlefield, host, and(add(subtype(creature, "Shaman")), gain(triggered(battlefield, event(attacks,
      self, any, any), seq(choose(21, you, 0, 1, and(in(hand), owned_by(you), card, type(creature))),
      if(exists(and(var(21), type(enchantment))), put(var(21), and(tapped, attacking)), put(var(21), under(you))))))))
- card: Sunbird's Invocation
  lines: 1
  key: e4edb1d22535faef
  means:
  - triggered(battlefield, event(cast, and(paid(cast_from(hand)), owned_by(you)), you, any), seq(let(x,
      sum(mana_value, var(object))), top(11, you, x), reveal(var(11)), may(you, cast_now(you, and(var(11),
      stat(mana_value, le, x)), unpaid)), move(and(var(11), in(library)), library_bottom_random)))
- card: Suncleanser
  lines: 1
  key: b559619e144fdab4
  means:
  - triggered(battlefield, event(enters, self, any, any), modal(1, 1, and(mode(1, targeting(1, 1, 1,
      and(in(battlefield), type(creature)), seq(remove_counters(target(1), any, all), apply(target(1),
      rule(cant_have_counters(any)), while(exists(and(self, in(battlefield)))))))), mode(2, targeting(2, 1, 1,
      opponents(you), seq(remove_counters(target(2), any, all), apply(target(2), rule(cant_have_counters(any)),
      while(exists(and(self, in(battlefield)))))))))))
- card: Sundering Stroke
  lines: 1
  key: b2bfa8f91008cabf
  means:
  - spell(
      targeting(1, 1, 3, any_target,
        dividing(1, 7,
          if(compare(mana_spent(self, value(r)), ge, 7), damage(self, target(1), 7), damage_divided(self, 1)))))
- card: Sundering Titan
  lines: 1
  key: 94869aec68001cae
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(moves(battlefield, anywhere), self, any, any)),
      seq(choose(11, you, 1, 1, and(in(battlefield), type(land), subtype(land, "Plains"))), choose(12, you, 1, 1,
      and(in(battlefield), type(land), subtype(land, "Island"))), choose(13, you, 1, 1, and(in(battlefield),
      type(land), subtype(land, "Swamp"))), choose(14, you, 1, 1, and(in(battlefield), type(land),
      subtype(land, "Mountain"))), choose(15, you, 1, 1, and(in(battlefield), type(land), subtype(land, "Forest"))),
      destroy(or(var(11), var(12), var(13), var(14), var(15)))))
- card: Sunfrill Imitator
  lines: 1
  key: 92f9f0cdf41c5d64
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, except(and(in(battlefield),
      subtype(creature, "Dinosaur"), controlled_by(you)), self), may(you, apply(self, copy(target(1),
      and(add(name("Sunfrill Imitator")), gain(this_ability))), forever))))
- card: Sunglasses of Urza
  lines: 1
  key: 009b59f4246fa35d
  means:
  - continuous(battlefield, you, rule(spend_as(w, r)))
- card: Sunken Palace
  lines: 3
  key: 8d35b0a93f78d214
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(u, 1))), tap_symbol, seq(choose(31, you, 7, 7,
      and(in(graveyard), card, owned_by(you))), move(var(31), exile))), add(you, fixed(pips(u, 1)), when_spent(free,
      and(casting(any), activating(any)), reflexive(copy_spell(you, var(spell), new_targets)))))
- card: Super-Adaptoid
  lines: 2
  key: f4cc6de0e9330144
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 1, 1,
      except(and(in(battlefield), type(creature)), self), seq(if(both(exists(and(target(1), keyword(haste))),
      none(and(self, keyword(haste)))), put_counters(self, keyword(haste), 1), nothing), if(both(exists(and(target(1),
      keyword(flying))), none(and(self, keyword(flying)))), put_counters(self, keyword(flying), 1), nothing),
      if(both(exists(and(target(1), keyword(first_strike))), none(and(self, keyword(first_strike)))),
      put_counters(self, keyword(first_strike), 1), nothing), if(both(exists(and(target(1), keyword(double_strike))),
      none(and(self, keyword(double_strike)))), put_counters(self, keyword(double_strike), 1), nothing),
      if(both(exists(and(target(1), keyword(deathtouch))), none(and(self, keyword(deathtouch)))), put_counters(self,
      keyword(deathtouch), 1), nothing), if(both(exists(and(target(1), keyword(indestructible))), none(and(self,
      keyword(indestructible)))), put_counters(self, keyword(indestructible), 1), nothing),
      if(both(exists(and(target(1), keyword(lifelink))), none(and(self, keyword(lifelink)))), put_counters(self,
      keyword(lifelink), 1), nothing), if(both(exists(and(target(1), keyword(menace))), none(and(self,
      keyword(menace)))), put_counters(self, keyword(menace), 1), nothing), if(both(exists(and(target(1),
      keyword(reach))), none(and(self, keyword(reach)))), put_counters(self, keyword(reach), 1), nothing),
      if(both(exists(and(target(1), keyword(trample))), none(and(self, keyword(trample)))), put_counters(self,
      keyword(trample), 1), nothing), if(both(exists(and(target(1), keyword(vigilance))), none(and(self,
      keyword(vigilance)))), put_counters(self, keyword(vigilance), 1), nothing))))
- card: Superior Foes of Spider-Man
  lines: 2
  key: 48ee2b7cd9deb9a3
  means:
  - triggered(battlefield, event(cast, stat(mana_value, ge, 4), you, any), may(you, seq(top(21, you, 1), move(var(21),
      exile), remember(22, linked(exiled)), apply(you, rule(may_play(var(21))), while(none(except(linked(exiled),
      var(22))))))))
- card: Superior Numbers
  lines: 1
  key: 7630bf8cbf46320f
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), targeting(2, 1, 1, opponents(you),
      if(exists(target(2)), damage(self, target(1), minus(count(and(in(battlefield), type(creature),
      controlled_by(you))), count(and(in(battlefield), type(creature), controlled_by(target(2)))))), nothing))))
- card: Superior Spider-Man
  lines: 1
  key: 1f3775e4834ccde9
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(graveyard), type(creature), card),
      and(add(name("Superior Spider-Man")), base_power(4), base_toughness(4), add(subtype(creature, "Spider")),
      add(subtype(creature, "Human")), add(subtype(creature, "Hero"))), reflexive(move(var(original), exile)))))
- card: Suppress
  lines: 1
  key: be0dc2fd8f8e5bce
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(move(and(in(hand), owned_by(target(1))), exile_face_down),
          remember(11, found_in(exile, objects(this_way(event(exiled, any, any, any))))),
          during_next_turn(target(1),
            install(triggered(anywhere, event(begins(end), any, any, any), move(and(var(11), in(exile)), hand)),
              once(end_of_turn))))))
- card: Suppression Ray
  lines: 1
  key: 936850d087e93f89
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(tap(and(in(battlefield), type(creature), controlled_by(target(1)))),
          offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          choose(11, you, 0, x, objects(this_way(event(tapped, any, any, any)))),
          put_counters(var(11), "stun", 1))))
- card: Suppressor Skyguard
  lines: 2
  key: 50f310e5d9364b65
  means:
  - triggered(battlefield, batch(event(attacks, any, players, you)), intervening(exists(except(opponents(var(player)),
      or(you, being_attacked))), install(replacement(anywhere, event(damage(combat), any, any, you), prevent(all)),
      end_of_combat)))
- card: Surge of Brilliance
  lines: 1
  key: bff6475d51f6acf7
  means:
  - spell(draw(you, count(this_turn(event(cast, non(paid(cast_from(hand))), you, any)))))
- card: Susan Foreman
  lines: 1
  key: f4b0791b7895efe2
  means:
  - continuous(battlefield, you, nothing)
- card: Suspend Aggression
  lines: 1
  key: a82fbb0f0f4b4c20
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(land))),
        seq(top(11, you, 1), move(or(target(1), var(11)), exile),
          for_each(12, and(card, found_in(exile, or(target(1), var(11)))),
            apply(owner(var(12)), rule(may_play(and(in(exile), var(12)))), end_of_next_turn_of(owner(var(12))))))))
- card: Sutured Ghoul
  lines: 3
  key: a669f7fe9cc70455
  means:
  - defining(and(base_power(sum(power, and(in(exile), linked(exiled)))), base_toughness(sum(toughness, and(in(exile),
      linked(exiled))))))
- card: Swallow Whole
  lines: 2
  key: 9452b653ea74d0d1
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), tapped),
        seq(move(target(1), exile), put_counters(var(11), pt(1, 1), 1))))
- card: Swashbuckler Extraordinaire
  lines: 2
  key: 81e3006dfa2e844d
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), offer(you, seq(choose(21, you, 1, unlimited,
      and(in(battlefield), controlled_by(you), subtype(artifact, "Treasure"))), sacrifice(var(21))), seq(let(x,
      count(var(21))), reflexive(targeting(1, 0, x, and(in(battlefield), type(creature)), apply(target(1),
      gain(keyword(double_strike)), end_of_turn)))), nothing))
- card: Swat Away
  lines: 1
  key: 77d9a3e8bf81f1a0
  means:
  - own_cost(less(when(exists(and(and(in(battlefield), type(creature)), attacking(you))), 2, 0)))
- card: Sway of the Stars
  lines: 1
  key: 3e5a0d01e682ab83
  means:
  - spell(
      seq(move(or(in(hand), in(graveyard), in(battlefield)), library_bottom_random), shuffle(players),
        draw(players, 7), set_life(players, 7)))
- card: Swell of Courage
  lines: 2
  key: c56eeef554f62a4d
  means:
  - keyword(reinforce(x, mana(and(pips(x, 1), pips(w, 2)))))
- card: Swift Reconfiguration
  lines: 3
  key: dbcb0bdd7437b4aa
  means:
  - continuous(battlefield, host, and(clear(type), add(type(artifact)), add(subtype(artifact, "Vehicle")),
      gain(keyword(crew(5)))))
- card: Sword of Hearth and Home
  lines: 2
  key: 1670314d806555c8
  means:
  - triggered(battlefield, event(damage(combat), host, any, players), targeting(1, 0, 1, and(in(battlefield),
      type(creature), owned_by(you)), seq(move(target(1), exile), search(21, you, 0, 1, and(in(library),
      supertype(basic), type(land), owned_by(you))), put(or(target(1), var(21)), under(you)), shuffle(you))))
- card: Sword of the Ages
  lines: 2
  key: d04c9b41a43f9d0e
  means:
  - activated(battlefield, and(tap_symbol, seq(choose(21, you, 0, unlimited, and(in(battlefield), type(creature),
      controlled_by(you))), sacrifice(or(self, var(21))))), targeting(1, 1, 1, any_target, seq(damage(self, target(1),
      sum(power, var(21))), move(found_in(graveyard, or(self, var(21))), exile))))
- card: Sword-Point Diplomacy
  lines: 1
  key: 00a987d49af62ce9
  means:
  - spell(
      seq(top(11, you, 3), reveal(var(11)),
        repeat(count(var(11)),
          seq(choose(12, you, 1, 1, except(var(11), var("asked"))), collect("asked", var(12)), let(14, 0),
            for_each(13, opponents(you), offer(var(13), pay_life(3), let(14, 1), nothing)),
            if(compare(number(14), eq, 0), move(var(12), hand), nothing))),
        move(and(var(11), in(library)), exile)))
- card: Sworn Defender
  lines: 1
  key: 6167354933530586
  means:
  - activated(battlefield, mana(pips(generic, 1)), targeting(1, 1, 1, and(in(battlefield), type(creature),
      or(blocking(self), blocked_by(self))), apply(self, and(base_power(minus(sum(toughness, target(1)), 1)),
      base_toughness(plus(1, sum(power, target(1))))), end_of_turn)))
- card: Sycorax Commander
  lines: 2
  key: 970c54dfc3332b61
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(21, opponents(you), villainous_choice(var(21), and(
      option(1, seq(let(22, sum(hand_size, var(21))), discard(and(in(hand), owned_by(var(21)))), draw(var(21),
      minus(number(22), 1)))), option(2, damage(self, var(21), sum(hand_size, var(21))))))))
- card: Sylvan Library
  lines: 1
  key: c6472e52bb45157b
  means:
  - triggered(battlefield, event(begins(draw), any, you, any), offer(you, draw(you, 2), seq(choose(11, you, 2, 2,
      and(in(hand), owned_by(you), objects(this_turn(event(drawn, card, you, any))))), for_each(12, var(11),
      offer(you, pay_life(4), nothing, move(var(12), library_top)))), nothing))
- card: Symbiote Spider-Man
  lines: 2
  key: 912b1ceea4a8dc73
  means:
  - activated(graveyard, and(mana(and(pips(generic, 2), pips(hybrid(u, b), 1))), move(self, exile), sorcery_timing),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), seq(put_counters(target(1), pt(1,
      1), 1), apply(target(1), gain(triggered(battlefield, event(damage(combat), self, any, players), seq(top(21, you,
      number(amount)), reveal(var(21)), choose(22, you, 1, 1, var(21)), move(var(22), hand), move(except(var(21),
      var(22)), graveyard)))), forever))))
- card: Synchronized Eviction
  lines: 1
  key: b0ca79f7022b8bd8
  means:
  - own_cost(less(when(compare(most_sharing(creature_type, and(in(battlefield), type(creature), controlled_by(you))),
      ge, 2), 2, 0)))
- card: Synthesis Pod
  lines: 2
  key: d960ef0b0639326a
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(phyrexian(u), 1))), tap_symbol, seq(choose(21, you, 1,
      1, and(spell, controlled_by(you))), move(var(21), exile))), targeting(1, 1, 1, opponents(you), seq(let(24,
      plus(1, sum(mana_value, var(21)))), dig(22, target(1), 1, stat(mana_value, eq, number(24))), reveal(var(22)),
      remember(23, and(var(22), stat(mana_value, eq, number(24)))), move(var(23), exile), shuffle(target(1)), may(you,
      cast_now(you, var(23), unpaid)))))
- card: Syrix, Carrier of the Flame
  lines: 3
  key: 997f5d39cd012a27
  means:
  - triggered(graveyard, event(moves(battlefield, graveyard), except(and(subtype(creature, "Phoenix"),
      controlled_by(you)), self), any, any), may(you, cast_now(you, and(self, in(graveyard)), normal_price)))
- card: Systems Override
  lines: 1
  key: 832e7a1cfebd534b
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature))),
        seq(apply(target(1), control(you), end_of_turn), untap(target(1)),
          apply(target(1), gain(keyword(haste)), end_of_turn),
          if(exists(and(target(1), subtype(artifact, "Spacecraft"))),
            seq(put_counters(target(1), "charge", 10),
              if(exists(objects(this_way(event(counters_put("charge"), any, any, any)))),
                install(
                  triggered(anywhere, event(begins(end), any, any, any), remove_counters(target(1), "charge", 10)),
                  once(forever)),
                nothing)),
            nothing))))
- card: "Szarel, Genesis Shepherd"
  lines: 3
  key: cdafff49081bab50
  means:
  - triggered(battlefield, event(sacrificed, except(non(token), self), and(you, active_player), any), targeting(1, 0,
      1, except(and(in(battlefield), type(creature)), self), put_counters(target(1), pt(1, 1), sum(power, self))))
- card: Szat's Will
  lines: 1
  key: 84d378f56482c327
  means:
  - spell(modal(1, when(exists(and(in(battlefield), commander, controlled_by(you))), 2, 1), and(mode(1, seq(choose(11,
      opponents(you), 1, 1, and(and(in(battlefield), type(creature)), controlled_by(var(chooser)), stat(power, eq,
      greatest(power, and(and(in(battlefield), type(creature)), controlled_by(var(chooser))))))),
      sacrifice(var(11)))), mode(2, seq(remember(12, and(in(graveyard), card, owned_by(opponents(you)))),
      move(var(12), exile), create(you, greatest(power, and(found_in(exile, var(12)), type(creature))),
      token(and(name("Thrull Token"), colour(b), subtype(creature, "Thrull"), type(creature), power(0),
      toughness(1))), nothing))))))
