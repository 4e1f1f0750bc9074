- card: Y'shtola Rhul
  lines: 1
  key: 7d5818411d3ca3ae
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), seq(move(target(1), exile), put(target(1), under_owner),
      if(compare(count(this_turn(event(begins(end), any, you, any))), le, 1), extra_step(end), nothing))))
- card: Yannik, Scavenging Sentinel
  lines: 3
  key: a7a842e48c929c38
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(31, you, 1, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), self)), let(32, sum(power, var(31))), exile_until_leaves(var(31)),
      if(exists(objects(this_way(event(exiled, any, any, any)))), reflexive(targeting(1, 0, number(32),
      and(in(battlefield), type(creature)), dividing(1, number(32), put_divided(1, pt(1, 1))))), nothing)))
- card: Yarus, Roar of the Old Gods
  lines: 3
  key: 5aa01f3545b5d874
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), face_down, controlled_by(you)),
      any, any), seq(remember(31, and(found_in(graveyard, var(object)), card, permanent_type)), put(var(31),
      and(face_down(plain), under_owner)), turn_face_up(found_in(battlefield, var(31)))))
- card: Yenna, Redtooth Regent
  lines: 1
  key: b6ff0bd80ced43f2
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, sorcery_timing),
      targeting(1, 1, 1,
        and(in(battlefield), type(enchantment), controlled_by(you),
          satisfying(11, battlefield,
            none(except(and(in(battlefield), controlled_by(you), shares(name, var(11))), var(11))))),
        seq(create(you, 1, copy_of(target(1), remove(supertype(legendary))), nothing),
          if(exists(and(objects(this_way(event(created, any, any, any))), subtype(enchantment, "Aura"))),
            seq(untap(self), scry(you, 2)), nothing))))
- card: "Yennett, Cryptic Sovereign"
  lines: 2
  key: f4ff5efb1b516b9a
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(21, you, 1), reveal(var(21)), offer(you,
      cast_now(you, and(var(21), or(stat(mana_value, eq, 1), stat(mana_value, eq, 3), stat(mana_value, eq, 5),
      stat(mana_value, eq, 7), stat(mana_value, eq, 9), stat(mana_value, eq, 11), stat(mana_value, eq, 13),
      stat(mana_value, eq, 15))), unpaid), nothing, draw(you, 1))))
- card: Yes Man, Personal Securitron
  lines: 1
  key: dcb5b7ac0518162c
  means:
  - activated(battlefield, and(tap_symbol, only_if(exists(and(you, active_player)))),
      targeting(1, 1, 1, opponents(you),
        if(exists(except(and(self, in(battlefield)), controlled_by(target(1)))),
          seq(apply(self, control(target(1)), forever),
            reflexive(seq(draw(you, 2), put_counters(self, "quest", 1)))),
          nothing)))
- card: "Yidris, Maelstrom Wielder"
  lines: 2
  key: 35f315a1922b88da
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), apply(you, rule(spells_have(casting_from(hand),
      cascade)), end_of_turn))
- card: Yorion, Sky Nomad
  lines: 3
  key: 3e9510bc3d5dc7aa
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(31, you, 0, unlimited,
      except(and(in(battlefield), non(type(land)), owned_by(you), controlled_by(you)), self)), move(var(31), exile),
      if(exists(var(31)), install(triggered(anywhere, event(begins(end), any, any, any), put(var(31), under_owner)),
      once(forever)), nothing)))
- card: Yotia Declares War
  lines: 3
  key: 4a5fd957f761d529
  means:
  - triggered(battlefield, chapter(2), seq(choose(31, you, 0, unlimited, and(in(battlefield), type(artifact),
      non(tapped), controlled_by(you))), tap(var(31)), let(x, count(var(31))),
      reflexive(targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))), damage(self,
      target(1), x)))))
- card: You Look Upon the Tarrasque
  lines: 1
  key: e4dd773d4197283c
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            install(
              replacement(anywhere,
                event(damage(combat), any, any, or(you, and(in(battlefield), type(creature), controlled_by(you)))),
                prevent(all)),
              end_of_turn)),
          mode(2,
            targeting(1, 1, 1, and(in(battlefield), type(creature)),
              seq(apply(target(1), and(pump(5, 5), gain(keyword(indestructible))), end_of_turn),
                ongoing(target(1), rule(lure(and(type(creature), controlled_by(opponents(you))))), end_of_turn)))))))
- card: Yuna's Whistle
  lines: 1
  key: f6400b20ed2a1d93
  means:
  - spell(
      seq(dig(11, you, 1, type(creature)), reveal(var(11)), remember(12, and(var(11), type(creature))),
        move(var(12), hand), move(except(var(11), var(12)), library_bottom_random),
        if(exists(var(12)),
          reflexive(
            targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
              put_counters(target(1), pt(1, 1), sum(mana_value, var(12))))),
          nothing)))
- card: "Yuna, Grand Summoner"
  lines: 2
  key: 67f73ac74253bdea
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(controlled_by(you), self), any, any),
      intervening(exists(and(var(object), with_counter(any))), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), may(you, put_counters(target(1), pt(1, 1), sum(counters(any), var(object)))))))
- card: "Yusri, Fortune's Flame"
  lines: 2
  key: 444b74ca234521ae
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose_value(number, you, between(1, 5)),
      repeat(as_number(choice(number)), flip(nothing, nothing)), draw(you, count(this_way(event(flip_won, any, any,
      any)))), damage(self, you, times(2, count(this_way(event(flip_lost, any, any, any))))),
      if(compare(count(this_way(event(flip_won, any, any, any))), eq, 5), apply(you, rule(may_cast(and(in(hand),
      owned_by(you)), unpaid)), end_of_turn), nothing)))
