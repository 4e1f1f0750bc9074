- card: Zack Fair
  lines: 2
  key: f6f0580ef9f90582
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), sacrifice(self)),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        seq(apply(target(1), gain(keyword(indestructible)), end_of_turn), same_counters(self, target(1)),
          choose(21, you, 1, 1, and(in(battlefield), subtype(artifact, "Equipment"), attached_to(self))),
          attach(var(21), target(1)))))
- card: Zameck Guildmage
  lines: 1
  key: b81ac04188e39fde
  means:
  - activated(battlefield, mana(and(pips(g, 1), pips(u, 1))),
      install(
        replacement(anywhere, event(enters, and(in(battlefield), type(creature), controlled_by(you)), any, any),
          as(put_counters(var(object), pt(1, 1), 1))),
        end_of_turn))
- card: "Zara, Renegade Recruiter"
  lines: 2
  key: 422317cae494431f
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(reveal(and(in(hand), owned_by(defending_player))),
      choose(21, you, 0, 1, and(in(hand), card, type(creature), owned_by(defending_player))), put(var(21), and(tapped,
      attacking(side_of(defending_player)), under(you))), install(triggered(anywhere, event(begins(end), any, any,
      any), move(and(var(21), in(battlefield)), hand)), once(forever))))
- card: Zariel, Archduke of Avernus
  lines: 3
  key: 2fc575f52564cc77
  means:
  - activated(battlefield, loyalty(-6),
      emblem(you,
        ability(id(1, 1),
          triggered(command, event(begins(end_combat), any, you, any),
            intervening(as_it_triggers(first_combat),
              targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
                seq(untap(target(1)), extra_phases(combat))))))))
- card: Zenos yae Galvus
  lines: 1
  key: e7309b720d86f9a5
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose_value(permanent, you, and(in(battlefield),
      type(creature), controlled_by(opponents(you)))), keep_choice(permanent), apply(except(and(in(battlefield),
      type(creature)), or(self, choice(permanent))), pump(-2, -2), end_of_turn)))
- card: "Zethi, Arcane Blademaster"
  lines: 3
  key: 25e2c94e4fdf08c1
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(copy_card(21, and(in(exile), card, owned_by(you),
      with_counter("kick"))), cast_each_now(you, var(21), normal_price)))
- card: Zhulodok, Void Gorger
  lines: 1
  key: 56b30322877a89fd
  means:
  - continuous(battlefield, and(spell, colourless, controlled_by(you), paid(cast_from(hand)), stat(mana_value, ge,
      7)), gain(keyword(cascade)))
  - continuous(battlefield, and(spell, colourless, controlled_by(you), paid(cast_from(hand)), stat(mana_value, ge,
      7)), gain(keyword(cascade)))
- card: Ziatora's Envoy
  lines: 2
  key: 4c1cad2dc86deace
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(let(x, number(amount)), top(21, you, 1),
      reveal(var(21)), may(you, play_now(you, and(var(21), or(type(land), stat(mana_value, le, x))), unpaid)),
      move(and(var(21), in(library)), hand)))
- card: Zimone and Dina
  lines: 2
  key: ed29ccda68746bdb
  means:
  - activated(battlefield,
      and(tap_symbol,
        seq(choose(21, you, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self)),
          sacrifice(var(21)))),
      seq(draw(you, 1),
        may(you,
          seq(choose(22, you, 1, 1, and(in(hand), card, type(land), owned_by(you))),
            put(var(22), and(tapped, under(you))))),
        if(compare(count(and(in(battlefield), type(land), controlled_by(you))), ge, 8),
          seq(draw(you, 1),
            may(you,
              seq(choose(23, you, 1, 1, and(in(hand), card, type(land), owned_by(you))),
                put(var(23), and(tapped, under(you)))))),
          nothing)))
- card: Zimone's Experiment
  lines: 1
  key: 5ad14b40280dcd25
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)), choose(12, you, 0, 2, and(var(11), or(type(creature), type(land)))),
        reveal(var(12)), move(except(var(11), var(12)), library_bottom_random),
        put(and(var(12), type(land)), and(tapped, under(you))),
        move(and(var(12), type(creature), in(library)), hand)))
- card: Zimone, All-Questioning
  lines: 1
  key: c2898399ab3eecf0
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(both(exists(this_turn(event(enters,
      type(land), you, any))), prime(count(and(in(battlefield), type(land), controlled_by(you))))), seq(let(x,
      count(and(in(battlefield), type(land), controlled_by(you)))), create(you, 1,
      token(and(name("Primo, the Indivisible"), supertype(legendary), colour(g), colour(u), subtype(creature,
      "Fractal"), type(creature), power(0), toughness(0))), nothing), put_counters(objects(this_way(event(created,
      any, any, any))), pt(1, 1), x))))
- card: "Zimone, Mystery Unraveler"
  lines: 1
  key: 225e927494e2da4a
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any), if(compare(resolutions, eq,
      1), manifest_dread(you), may(you, seq(choose(21, you, 1, 1, and(in(battlefield), face_down,
      controlled_by(you))), turn_face_up(var(21))))))
- card: Zinnia, Valley's Voice
  lines: 3
  key: cda4897e54a2f49b
  means:
  - continuous(battlefield, you, rule(spells_have(type(creature), offspring(mana(pips(generic, 2))))))
- card: Zndrsplt's Judgment
  lines: 1
  key: 2bb997b3e4acb9b8
  means:
  - spell(
      seq(choose(11, you, 0, unlimited, players),
        for_each(12, var(11),
          seq(choose(13, var(12), 1, 1, and(in(battlefield), type(creature), controlled_by(var(12)))),
            create(var(12), 1, copy_of(var(13), nothing), nothing))),
        choose(14, except(players, var(11)), 1, 1,
          and(in(battlefield), type(creature), controlled_by(var(chooser)))),
        move(var(14), hand)))
- card: Zoyowa's Justice
  lines: 1
  key: f8c36ae24fea1835
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature)), stat(mana_value, ge, 1)),
        seq(remember(11, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(11)),
          discover(var(11), sum(mana_value, target(1))))))
- card: Zuko, Conflicted
  lines: 1
  key: 3fb8e17208e62a0b
  means:
  - triggered(battlefield, event(begins(main1), any, you, any), mode_limit(unchosen, modal(1, 1, and(mode(1,
      seq(lose_life(you, 2), draw(you, 1))), mode(2, seq(lose_life(you, 2), put_counters(self, pt(1, 1), 1))), mode(3,
      seq(lose_life(you, 2), add(you, fixed(pips(r, 1)), free))), mode(4, seq(lose_life(you, 2), move(self, exile),
      choose(11, you, 1, 1, opponents(you)), put(self, under(var(11)))))))))
- card: Zur's Weirding
  lines: 2
  key: 684ce82d79020ebe
  means:
  - replacement(battlefield, event(drawn, any, players, any), instead(seq(top(21, var(player), 1), reveal(var(21)),
      for_each(22, except(players, var(player)), offer(var(22), pay_life(2), collect("willing", var(22)), nothing)),
      if(exists(var("willing")), move(var(21), graveyard), draw(var(player), 1)))))
- card: Zurgo and Ojutai
  lines: 3
  key: fc94a50995b09ecb
  means:
  - triggered(battlefield, batch_for_each_other(event(damage(combat), and(subtype(creature, "Dragon"),
      controlled_by(you)), any, or(players, type(battle)))), seq(top(21, you, 3), reveal(var(21)), choose(22, you, 1,
      1, var(21)), move(var(22), hand), move(except(var(21), var(22)), library_bottom), choose(23, you, 0, 1,
      and(var(object), in(battlefield))), move(var(23), hand)))
- card: "Zurzoth, Chaos Rider"
  lines: 2
  key: 2159a594aa115310
  means:
  - triggered(battlefield, batch(event(attacks, and(subtype(creature, "Devil"), controlled_by(you)), any, players)),
      seq(draw(or(you, var(other)), 1), choose_random(21, or(you, var(other)), 1, and(in(hand), card,
      owned_by(var(chooser)))), discard(var(21))))
- card: Zygon Infiltrator
  lines: 1
  key: cf8f4567b84aee80
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 1))), sorcery_timing), targeting(1, 1, 1,
      except(and(in(battlefield), type(creature)), self), seq(tap(target(1)), put_counters(target(1), "stun", 1),
      apply(self, copy(target(1), nothing), while(exists(and(target(1), in(battlefield), tapped)))))))
