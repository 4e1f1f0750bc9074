- card: Mardu Siegebreaker
  lines: 3
  key: c4c17bc7538f3cd5
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(together(for_each(31, opponents(you), for_each(32,
      and(in(exile), linked(exiled)), create(you, 1, copy_of(var(32), nothing), and(tapped, attacking(var(31))))))),
      remember(33, objects(this_way(event(created, any, any, any)))), install(triggered(anywhere, event(begins(end),
      any, you, any), sacrifice(and(var(33), controlled_by(you)))), once(forever))))
- card: Master of Winds
  lines: 3
  key: d56b6c2bf13ddf93
  means:
  - triggered(battlefield, event(cast, or(or(type(instant), type(sorcery)), subtype(creature, "Wizard")), you, any),
      may(you, one_of(you, and(option(1, apply(self, and(base_power(4), base_toughness(1)), end_of_turn)), option(2,
      apply(self, and(base_power(1), base_toughness(4)), end_of_turn))))))
- card: Maulfist Revolutionary
  lines: 2
  key: 965c82176859aea4
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(moves(battlefield, graveyard), self, any,
      any)), targeting(1, 1, 1, or(in(battlefield), players), more_counters(target(1), each_kind)))
- card: Meandering Towershell
  lines: 2
  key: c7b3cfdc47b404ee
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(move(self, exile), remember(21, found_in(exile, self)),
      during_next_turn(you, install(triggered(anywhere, event(begins(attackers), any, any, any), put(var(21),
      and(under(you), tapped, attacking))), once(end_of_turn)))))
- card: Mephitic Ooze
  lines: 2
  key: 582fdda033a0e71a
  means:
  - triggered(battlefield, event(damage(combat), self, any, and(in(battlefield), type(creature))),
      destroy_outright(var(other)))
- card: Miasma Demon
  lines: 2
  key: fa2a6a215f6c5ca8
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose(21, you, 0, unlimited, and(in(hand),
      owned_by(you))), discard(var(21)), let(x, count(var(21))), if(compare(x, ge, 1), reflexive(targeting(1, 0, x,
      and(in(battlefield), type(creature)), apply(target(1), pump(-2, -2), end_of_turn))), nothing)))
- card: Might Makes Right
  lines: 1
  key: b78a827a039fa023
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), intervening(none(except(and(in(battlefield),
      type(creature), stat(power, eq, greatest(power, and(in(battlefield), type(creature))))), controlled_by(you))),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))), seq(apply(target(1),
      control(you), end_of_turn), untap(target(1)), apply(target(1), gain(keyword(haste)), end_of_turn)))))
- card: Ultimate Spider-Man
  lines: 3
  key: afd6acfc9b1af0e9
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), double_counters(and(in(battlefield),
      controlled_by(you), or(subtype(creature, "Spider"), and(supertype(legendary), type(creature)))), any))
- card: Mirror of Life Trapping
  lines: 1
  key: 46739c2b78297123
  means:
  - triggered(battlefield, event(enters, type(creature), any, any), intervening(exists(and(var(object), was_cast)),
      seq(remember(11, and(and(in(exile), linked(exiled)), card, permanent_type)), move(var(object), exile),
      put(var(11), under_owner))))
- card: Mob Mentality
  lines: 3
  key: c50e02bf86296bff
  means:
  - triggered(battlefield, batch(event(attacks, non(subtype(creature, "Wall")), you, any)),
      intervening(as_it_triggers(none(and(in(battlefield), type(creature), controlled_by(you), non(subtype(creature,
      "Wall")), non(attacking)))), apply(host, pump(count(and(in(battlefield), type(creature), attacking)), 0),
      end_of_turn)))
- card: Moku, Meandering Drummer
  lines: 1
  key: ad8ceac6c1062b4a
  means:
  - triggered(battlefield, event(cast, non(type(creature)), you, any), offer(you, mana(pips(generic, 1)),
      seq(apply(self, pump(2, 1), end_of_turn), apply(and(in(battlefield), type(creature), controlled_by(you)),
      gain(keyword(haste)), end_of_turn)), nothing))
- card: Monoxa, Midway Manager
  lines: 1
  key: a774789d78065a60
  means:
  - triggered(battlefield, of_size(ge, 3, event(rolled, any, you, any)), seq(apply(self, gain(keyword(first_strike)),
      end_of_turn), if(compare(number(amount), ge, 4), apply(self, gain(keyword(menace)), end_of_turn), nothing),
      if(compare(number(amount), ge, 5), apply(self, gain(keyword(lifelink)), end_of_turn), nothing)))
- card: Ms. Marvel, Kamala Khan
  lines: 3
  key: 94b38329d73301a2
  means:
  - triggered(battlefield, event(cast, targets(and(in(battlefield), type(creature), controlled_by(you))), you, any),
      seq(draw(you, 1), apply(self, gain(continuous(battlefield, self, base_power(count(and(in(hand),
      owned_by(you)))))), end_of_turn)))
- card: Muck Drubb
  lines: 2
  key: 381b246a4d6d520b
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(spell,
      targets_only(and(in(battlefield), type(creature)))), change_target_to(target(1), self)))
- card: Mudslide
  lines: 2
  key: d78914606f2617ba
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose(21, var(player), 0, unlimited,
      and(in(battlefield), type(creature), tapped, non(keyword(flying)), controlled_by(var(player)))),
      offer(var(player), mana(count(var(21)), pips(generic, 2)), untap(var(21)), nothing)))
- card: Thelon's Curse
  lines: 2
  key: 3dbb86032518f10c
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose(21, var(player), 0, unlimited,
      and(in(battlefield), type(creature), tapped, colour(u), controlled_by(var(player)))), offer(var(player),
      mana(count(var(21)), pips(u, 1)), untap(var(21)), nothing)))
- card: Multani's Presence
  lines: 1
  key: b85d716885577a78
  means:
  - triggered(battlefield, event(countered, objects(this_turn(event(cast, any, you, any))), any, any), draw(you, 1))
- card: Mutalith Vortex Beast
  lines: 2
  key: 0f6ab1d204872ae3
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(21, opponents(you), flip(collect("won",
      var(21)), collect("lost", var(21)))), draw(you, count(var("won"))), damage(self, var("lost"), 3)))
- card: Mutated Cultist
  lines: 2
  key: 06ba78bfce151338
  means:
  - triggered(stack, event(cast, self, you, any), targeting(1, 0, 1, or(in(battlefield), opponents(you)),
      seq(remove_counters(target(1), any, all), let(x, total(this_way(event(counters_removed(any), any, any, any)))),
      apply(you, rule(next_spell(any, change_cost(var(spell), less(x)))), end_of_turn))))
- card: Mysterio, Master of Illusion
  lines: 1
  key: 5435dfd4e63ab7ea
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(create(you, count(and(in(battlefield), non(token),
      subtype(creature, "Villain"), controlled_by(you))), token(and(name("Illusion Villain Token"), colour(u),
      subtype(creature, "Illusion"), subtype(creature, "Villain"), type(creature), power(3), toughness(3))), nothing),
      remember(11, objects(this_way(event(created, any, any, any)))), install(triggered(anywhere,
      event(moves(battlefield, anywhere), self, any, any), move(var(11), exile)), once(forever))))
- card: Mysterious Limousine
  lines: 1
  key: 2ecb86e1ec2fb874
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 0, 1,
      except(and(in(battlefield), type(creature)), self), seq(remember(11, and(in(exile), linked(exiled))),
      exile_until_leaves(target(1)), if(exists(objects(this_way(event(exiled, any, any, any)))), put(var(11),
      under_owner), nothing))))
- card: Myth Unbound
  lines: 1
  key: 8bcdf260ab41b468
  means:
  - continuous(battlefield, you, rule(spell_cost(and(commander, owned_by(you)), less(minus(sum(times_cast,
      var(priced)), count(and(var(priced), casting_from(command))))))))
- card: Myth Unbound
  lines: 2
  key: 8a207535688db70e
  means:
  - triggered(battlefield, event(moves(anywhere, command), and(commander, owned_by(you)), any, any), draw(you, 1))
- card: Nahiri, Forged in Fury
  lines: 2
  key: c4b1c41e153e5217
  means:
  - triggered(battlefield, event(attacks, and(type(creature), controlled_by(you), bearing(and(in(battlefield),
      subtype(artifact, "Equipment")))), any, any), seq(top(21, you, 1), move(var(21), exile), apply(you,
      and(rule(may_play(var(21))), rule(may_cast(and(var(21), subtype(artifact, "Equipment")), unpaid))),
      end_of_turn)))
- card: Nashi, Moon's Legacy
  lines: 2
  key: 45d617dc3226dfad
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(graveyard), card, owned_by(you),
      or(supertype(legendary), subtype(creature, "Rat"))), seq(move(target(1), exile), copy_card(21, target(1)),
      may(you, cast_now(you, var(21), normal_price)))))
- card: Nature's Blessing
  lines: 1
  key: ec2afd5b693b97dd
  means:
  - activated(battlefield, and(mana(and(pips(g, 1), pips(w, 1))), seq(choose(11, you, 1, 1, and(in(hand),
      owned_by(you))), discard(var(11)))), targeting(1, 1, 1, and(in(battlefield), type(creature)), one_of(you,
      and(option(1, put_counters(target(1), pt(1, 1), 1)), option(2, apply(target(1), gain(keyword(banding)),
      forever)), option(3, apply(target(1), gain(keyword(first_strike)), forever)), option(4, apply(target(1),
      gain(keyword(trample)), forever))))))
- card: Nature's Chosen
  lines: 3
  key: 913cba0beef9f5b1
  means:
  - activated(battlefield, and(tap(host), only_if(exists(and(host, colour(w), non(tapped)))), per_turn(1)),
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature), type(land))), untap(target(1))))
- card: Nefarious Lich
  lines: 1
  key: da439f21ed665340
  means:
  - replacement(battlefield, event(damage(any), any, any, you), instead(if(compare(count(and(in(graveyard), card,
      owned_by(you))), ge, number(amount)), seq(choose(11, you, number(amount), number(amount), and(in(graveyard),
      card, owned_by(you))), move(var(11), exile)), lose(you))))
- card: Nephalia Academy
  lines: 1
  key: 39b1bdec37ae2f32
  means:
  - replacement(battlefield, event(discarded, any, you, opponents(you)), optional(to_zone(library_top)))
- card: Neriv, Crackling Vanguard
  lines: 3
  key: c39aa5025ec978f3
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(31, you, distinct(name, and(in(battlefield), token,
      controlled_by(you)))), move(var(31), exile), ongoing(provided(exists(this_turn(event(attacks, commander, you,
      any))), you), rule(may_play(var(31))), forever)))
- card: Niv-Mizzet Reborn
  lines: 2
  key: f68edf59a454a0eb
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(21, you, 10), reveal(var(21)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(w), colour(u))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(w), colour(b))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(u), colour(b))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(u), colour(r))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(b), colour(r))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(b), colour(g))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(r), colour(g))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(r), colour(w))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(g), colour(w))), collect(23, var(22)), choose(22, you, 1, 1,
      and(var(21), stat(colour_count, eq, 2), colour(g), colour(u))), collect(23, var(22)), move(var(23), hand),
      move(except(var(21), var(23)), library_bottom_random)))
- card: Niv-Mizzet, Guildpact
  lines: 2
  key: e3c997f4bb8efb0a
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 1, 1, any_target, targeting(2, 1,
      1, players, seq(let(x, plus(plus(plus(when(exists(and(in(battlefield), controlled_by(you), stat(colour_count,
      eq, 2), colour(w), colour(u))), 1, 0), when(exists(and(in(battlefield), controlled_by(you), stat(colour_count,
      eq, 2), colour(w), colour(b))), 1, 0)), plus(when(exists(and(in(battlefield), controlled_by(you),
      stat(colour_count, eq, 2), colour(u), colour(b))), 1, 0), plus(when(exists(and(in(battlefield),
      controlled_by(you), stat(colour_count, eq, 2), colour(u), colour(r))), 1, 0), when(exists(and(in(battlefield),
      controlled_by(you), stat(colour_count, eq, 2), colour(b), colour(r))), 1, 0)))),
      plus(plus(when(exists(and(in(battlefield), controlled_by(you), stat(colour_count, eq, 2), colour(b),
      colour(g))), 1, 0), when(exists(and(in(battlefield), controlled_by(you), stat(colour_count, eq, 2), colour(r),
      colour(g))), 1, 0)), plus(when(exists(and(in(battlefield), controlled_by(you), stat(colour_count, eq, 2),
      colour(r), colour(w))), 1, 0), plus(when(exists(and(in(battlefield), controlled_by(you), stat(colour_count, eq,
      2), colour(g), colour(w))), 1, 0), when(exists(and(in(battlefield), controlled_by(you), stat(colour_count, eq,
      2), colour(g), colour(u))), 1, 0)))))), damage(self, target(1), x), draw(target(2), x), gain_life(you, x)))))
- card: No Quarter
  lines: 1
  key: 60faad98a5bc6b5f
  means:
  - triggered(battlefield, event(blocks_creature, any, any, any), intervening(as_it_triggers(compare(sum(power,
      var(object)), lt, sum(power, var(other)))), destroy(var(object))))
- card: No Quarter
  lines: 2
  key: ab3743fa3214ecc0
  means:
  - triggered(battlefield, event(blocks_creature, any, any, any), intervening(as_it_triggers(compare(sum(power,
      var(other)), lt, sum(power, var(object)))), destroy(var(other))))
- card: Noctis, Heir Apparent
  lines: 2
  key: fc247f1b42b75386
  means:
  - activated(battlefield, mana(pips(generic, 3)), seq(move(self, exile), remember(21, found_in(exile, self)),
      install(triggered(anywhere, event(begins(attackers), any, owner(self), any), seq(put(var(21), and(under_owner,
      tapped, attacking)), apply(var(21), rule(cant_be_blocked), end_of_combat))), once(forever))))
- card: Norin, Swift Survivalist
  lines: 2
  key: 9c8140da5540300f
  means:
  - triggered(battlefield, event(becomes_blocked, and(type(creature), controlled_by(you)), any, any), may(you,
      seq(move(var(object), exile), apply(you, rule(may_play(found_in(exile, var(object)))), end_of_turn))))
- card: Novel Nunchaku
  lines: 1
  key: d0e1545e27f942e7
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you)), seq(attach(self, target(1)), if(exists(this_way(event(attached, any, any, any))),
      reflexive(targeting(2, 0, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))), fight(host,
      target(2)))), nothing))))
- card: Nyx Herald
  lines: 1
  key: 07564baffaec994a
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you), or(bearing(and(in(battlefield), subtype(enchantment, "Aura"))),
      type(enchantment))), apply(target(1), and(pump(1, 1), gain(keyword(trample))), end_of_turn)))
- card: Oath of Ghouls
  lines: 1
  key: 310cce5f6d00ebbc
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), aimed_by(1, var(player), targeting(1, 1, 1,
      and(opponents(var(player)), stat(owning(and(in(graveyard), card, type(creature))), lt, count(and(in(graveyard),
      card, type(creature), owned_by(var(player)))))), may(var(player), seq(choose(11, var(player), 1, 1,
      and(in(graveyard), card, type(creature), owned_by(var(player)))), move(var(11), hand))))))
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
- card: Oko, the Ringleader
  lines: 4
  key: c926ea4258734d1b
  means:
  - activated(battlefield, loyalty(-5), together(for_each(41, except(and(in(battlefield), non(type(land)),
      controlled_by(you)), self), create(you, 1, copy_of(var(41), nothing), nothing))))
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
- card: Orcish Mine
  lines: 4
  key: ff45e60d89b325e3
  means:
  - triggered(battlefield, event(counters_removed("ore"), and(self, non(with_counter("ore"))), any, any),
      seq(remember(41, controller(host)), destroy(host), damage(self, var(41), 2)))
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
- card: Overencumbered
  lines: 3
  key: c5c9b2bd42cd59a6
  means:
  - triggered(battlefield, event(begins(begin_combat), any, host, any), offer(var(player),
      mana(count(and(in(battlefield), type(artifact), controlled_by(var(player)))), pips(generic, 1)), nothing,
      ongoing(and(in(battlefield), type(creature)), rule(cant_attack), end_of_combat)))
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
- card: Pact Weapon
  lines: 2
  key: 55f11539e9f52511
  means:
  - triggered(battlefield, event(attacks, host, any, any), seq(draw(you, 1), remember(21,
      objects(this_way(event(drawn, any, you, any)))), reveal(var(21)), let(x, sum(mana_value, var(21))),
      apply(var(object), pump(x, x), end_of_turn), lose_life(you, x)))
- card: Path of Mettle
  lines: 2
  key: f4103366d40f6fb4
  means:
  - triggered(battlefield, batch(event(attacks, or(keyword(first_strike), keyword(double_strike), keyword(vigilance),
      keyword(haste)), you, any)), intervening(as_it_triggers(compare(count(var(object)), ge, 2)), transform(self)))
- card: Metzali, Tower of Triumph
  lines: 4
  key: 353adc84a7c3fe98
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(w, 1))), tap_symbol), seq(choose_random(41, you, 1,
      and(in(battlefield), type(creature), objects(this_turn(event(attacks, any, any, any))))), destroy(var(41))))
- card: Pattern Matcher
  lines: 1
  key: 989379ddb9b0caa0
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(search(11, you, 0, 1, and(in(library),
      owned_by(you), shares(name, except(and(in(battlefield), type(creature), controlled_by(you)), self)))),
      reveal(var(11)), move(var(11), hand), shuffle(you))))
- card: Personal Incarnation
  lines: 1
  key: 352b18a839c21d67
  means:
  - activated(battlefield, and(mana(pips(generic, 0)), any_player, only_by(owner(self))), shield(event(damage(any),
      any, any, self), 1, redirect(owner(self)), end_of_turn))
- card: Petra Sphinx
  lines: 1
  key: 614615d6b0250f9f
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, players, seq(choose_name(target(1), any), top(11, target(1),
      1), reveal(var(11)), if(exists(and(var(11), having(choice(name)))), move(var(11), hand), move(var(11),
      graveyard)))))
- card: Pharika's Spawn
  lines: 2
  key: 1d2fac1b74f89bd3
  means:
  - replacement(battlefield, event(enters, self, any, any), as(if(exists(and(self, paid(escape))),
      put_counters(var(object), pt(1, 1), 2), nothing)))
  - triggered(battlefield, event(enters, and(self, paid(escape)), any, any), seq(choose(21, opponents(you), 1, 1,
      and(in(battlefield), type(creature), non(subtype(creature, "Gorgon")), controlled_by(var(chooser)))),
      sacrifice(var(21))))
- card: Pit Automaton
  lines: 3
  key: cc95e1f477d453d2
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol), install(triggered(anywhere, event(activated, any,
      you, and(stacked(activated), ability_kind(exhaust_ability))), copy_spell(you, var(other), new_targets)),
      once(end_of_turn)))
- card: Pitchstone Wall
  lines: 2
  key: 734feb6659ac9a7e
  means:
  - triggered(battlefield, event(discarded, any, you, any), offer(you, sacrifice(self), move(found_in(graveyard,
      var(object)), hand), nothing))
- card: Planeswalker's Mischief
  lines: 1
  key: 817454f5da3196be
  means:
  - activated(battlefield, and(mana(and(pips(generic, 3), pips(u, 1))), sorcery_timing), targeting(1, 1, 1,
      opponents(you), seq(choose_random(11, target(1), 1, and(in(hand), owned_by(target(1)))), reveal(var(11)),
      if(exists(and(var(11), or(type(instant), type(sorcery)))), seq(move(var(11), exile), remember(12,
      found_in(exile, var(11))), apply(you, rule(may_cast(var(12), unpaid)), forever), install(triggered(anywhere,
      event(begins(end), any, any, any), intervening(exists(and(var(12), in(exile), current)), move(var(12), hand))),
      once(forever))), nothing))))
- card: Plasma Caster
  lines: 3
  key: dd0cfcf8bf72859f
  means:
  - activated(battlefield, remove_counters(you, "energy", 2), targeting(1, 1, 1, and(in(battlefield), type(creature),
      blocking(host)), flip(move(target(1), exile), damage(self, target(1), 1))))
- card: Portcullis
  lines: 1
  key: 4118e3fa3710feae
  means:
  - triggered(battlefield, event(enters, type(creature), any, any),
      intervening(compare(count(except(and(in(battlefield), type(creature)), var(object))), ge, 2),
      seq(move(var(object), exile), remember(11, found_in(exile, var(object))), install(triggered(anywhere,
      event(moves(battlefield, anywhere), self, any, any), put(var(11), under_owner)), once(forever)))))
- card: Portent Tracker
  lines: 2
  key: 283e3a335bdb8154
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing), targeting(1, 1, 1, and(in(battlefield), type(battle)),
      if(exists(and(target(1), defended_by(opponents(you)))), remove_counters(target(1), "defense", 1),
      put_counters(target(1), "defense", 1))))
- card: Possibility Technician
  lines: 1
  key: 9da1d4bed6819564
  means:
  - triggered(battlefield, event(enters, or(self, and(subtype(creature, "Kavu"), controlled_by(you))), any, any),
      seq(top(11, you, 1), move(var(11), exile), ongoing(provided(exists(and(in(battlefield), subtype(creature,
      "Kavu"), controlled_by(you))), you), rule(may_play(var(11))), forever)))
- card: Precursor Golem
  lines: 2
  key: 837ffadb844bf5b4
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), targets_only(and(in(battlefield),
      subtype(creature, "Golem")))), players, any), copy_aimed(var(player), var(object), except(and(in(battlefield),
      subtype(creature, "Golem")), targets_of(var(object)))))
- card: Profaner of the Dead
  lines: 2
  key: b2aa9cfdd804fa3a
  means:
  - triggered(battlefield, event(exploited, self, any, any), move(and(in(battlefield), type(creature),
      controlled_by(opponents(you)), stat(toughness, lt, sum(toughness, var(other)))), hand))
- card: Psychic Surgery
  lines: 1
  key: a8b519060bd2bf59
  means:
  - triggered(battlefield, event(shuffled, any, opponents(you), any), may(you, seq(top(11, var(player), 2),
      reveal(var(11)), choose(12, you, 0, 1, var(11)), move(var(12), exile), arranged_by(you, move(except(var(11),
      var(12)), library_top)))))
- card: Puppet Master
  lines: 2
  key: 247b358068bf2c12
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), seq(move(var(object), hand),
      if(exists(this_way(event(moves(graveyard, hand), card, any, any))), offer(you, mana(pips(u, 3)), move(self,
      hand), nothing), nothing)))
- card: Quarry Colossus
  lines: 1
  key: 66ee4b20ff9a4d33
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature)),
      seq(let(x, count(and(in(battlefield), subtype(land, "Plains"), controlled_by(you)))), move(target(1),
      library_at(plus(x, 1))))))
- card: Quest for Pure Flame
  lines: 2
  key: edd3c1ee4ecb0845
  means:
  - activated(battlefield, and(remove_counters(self, "quest", 4), sacrifice(self)), install(replacement(anywhere,
      event(damage(any), controlled_by(you), any, or(in(battlefield), players)), resize(times(2, number(amount)))),
      end_of_turn))
- card: Radiant Kavu
  lines: 1
  key: f856f711fb7a4a35
  means:
  - activated(battlefield, mana(and(pips(r, 1), pips(g, 1), pips(w, 1))), install(replacement(anywhere,
      event(damage(combat), and(permanent_source, type(creature), or(colour(u), colour(b))), any, any), prevent(all)),
      end_of_turn))
- card: Rakdos, the Showstopper
  lines: 2
  key: 55307d3f5b652f0a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(21, and(in(battlefield), type(creature),
      non(subtype(creature, "Demon")), non(subtype(creature, "Devil")), non(subtype(creature, "Imp"))),
      seq(flip_coins(1), if(compare(number("heads"), eq, 0), collect("tails", var(21)), nothing))),
      destroy(var("tails"))))
- card: Rampaging Raptor
  lines: 3
  key: bd67fd48425e354e
  means:
  - triggered(battlefield, event(damage(combat), self, any, opponents(you)), targeting(1, 1, 1, and(in(battlefield),
      or(and(type(planeswalker), controlled_by(var(other))), and(type(battle), defended_by(var(other))))),
      damage(self, target(1), number(amount))))
- card: Ramses, Assassin Lord
  lines: 3
  key: e4ce7efa40d6bc26
  means:
  - triggered(battlefield, event(lost_game, any, players, any), intervening(exists(this_turn(event(attacks,
      subtype(creature, "Assassin"), you, var(player)))), win(you)))
- card: Ran and Shaw
  lines: 2
  key: f58582290102bbca
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(both(exists(and(self, was_cast)),
      compare(count(and(in(graveyard), card, owned_by(you), or(subtype(creature, "Dragon"), subtype(spell,
      "Lesson")))), ge, 3)), create(you, 1, copy_of(self, remove(supertype(legendary))), nothing)))
- card: Raphael, Most Attitude
  lines: 3
  key: 8d0f5ca3decaa25b
  means:
  - triggered(battlefield, event(attacks, self, any, any), apply(you, rule(may_play_some(and(in(exile),
      linked(exiled)), normal_price, 1)), end_of_turn))
- card: Rasputin, the Oneiromancer
  lines: 2
  key: db76e438114e4422
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(self, "dream", x), least_x(1)), add(you, scaled(x, pips(c,
      1)), free))
- card: Reins of the Vinesteed
  lines: 3
  key: 9000493080d11a63
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), host, any, any), may(you, seq(choose(31, you, 1, 1,
      and(in(battlefield), type(creature), shares(creature_type, var(object)), could_bear(self))), if(exists(var(31)),
      put(self, and(under(you), attached(var(31)))), nothing))))
- card: Rendmaw, Creaking Nest
  lines: 2
  key: a264bf6888887ab7
  means:
  - triggered(battlefield, either(event(enters, self, any, any), either(event(cast, card, you, any), event(played,
      card, you, any))), intervening(as_it_triggers(either(exists(and(var(object), self)), compare(distinct(type,
      var(object)), ge, 2))), seq(create(players, 1, token(and(name("Bird Token"), colour(b), subtype(creature,
      "Bird"), type(creature), power(2), toughness(2), ability(id(1, 1), keyword(flying)))), tapped),
      apply(objects(this_way(event(created, any, any, any))), rule(goaded), forever))))
- card: Reservoir Kraken
  lines: 2
  key: 1bfc0a84920b382c
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), intervening(exists(and(self, non(tapped))),
      seq(for_each(21, opponents(you), offer(var(21), seq(choose(22, var(21), 1, 1, and(in(battlefield),
      type(creature), non(tapped), controlled_by(var(21)))), tap(var(22))), collect("willing", var(21)), nothing)),
      if(exists(var("willing")), seq(tap(self), create(you, 1, token(and(name("Fish Token"), colour(u),
      subtype(creature, "Fish"), type(creature), power(1), toughness(1), ability(id(1, 1), continuous(battlefield,
      self, rule(cant_be_blocked))))), nothing)), nothing))))
- card: Resplendent Marshal
  lines: 2
  key: 4eeb74ff5b09d7a3
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(moves(battlefield, graveyard), self, any,
      any)), offer(you, seq(choose(21, you, 1, 1, except(and(in(graveyard), card, owned_by(you), type(creature)),
      or(self, successors(self)))), move(var(21), exile)), reflexive(put_counters(except(and(in(battlefield),
      type(creature), controlled_by(you), shares(creature_type, var(21))), self), pt(1, 1), 1)), nothing))
- card: Rhuk, Hexgold Nabber
  lines: 2
  key: badbfd4ce9e9822b
  means:
  - triggered(battlefield, either(event(attacks, except(and(type(creature), controlled_by(you),
      bearing(subtype(artifact, "Equipment"))), self), any, any), event(moves(battlefield, graveyard),
      except(and(type(creature), controlled_by(you), bearing(subtype(artifact, "Equipment"))), self), any, any)),
      may(you, attach(and(in(battlefield), subtype(artifact, "Equipment"), attached_to(var(object))), self)))
- card: Ria Ivor, Bane of Bladehold
  lines: 2
  key: ff2b466e1e0282ed
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), install(replacement(anywhere, event(damage(combat), target(1), any, players),
      also(prevent(all), create(you, number(amount), token(and(name("Phyrexian Mite Token"), subtype(creature,
      "Phyrexian"), subtype(creature, "Mite"), type(creature), power(1), toughness(1), type(artifact), ability(id(1,
      1), keyword(toxic(1))), ability(id(1, 2), continuous(battlefield, self, rule(cant_block))))), nothing))),
      once(end_of_combat))))
- card: Rise of the Hobgoblins
  lines: 2
  key: 7bc833982936ed00
  means:
  - activated(battlefield, mana(pips(hybrid(r, w), 1)), apply(and(in(battlefield), type(creature), controlled_by(you),
      or(colour(r), colour(w))), gain(keyword(first_strike)), end_of_turn))
- card: Roar of Resistance
  lines: 2
  key: c135b6df2623f174
  means:
  - triggered(battlefield, batch(event(attacks, any, any, any)), offer(you, mana(and(pips(generic, 1), pips(r, 1))),
      apply(and(in(battlefield), type(creature), attacking(side_of(opponents(you)))), pump(2, 0), end_of_turn),
      nothing))
- card: Rock Jockey
  lines: 2
  key: 3a8afb03f580d8c7
  means:
  - continuous(battlefield, provided(exists(and(self, was_cast, objects(this_turn(event(enters, any, any, any))))),
      you), rule(cant_play_lands))
- card: Rogue Skycaptain
  lines: 2
  key: 7f1cc07f23fcc92e
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(put_counters(self, "wage", 1), offer(you,
      mana(sum(counters("wage"), self), pips(generic, 2)), nothing, seq(remove_counters(self, "wage", all), choose(21,
      you, 1, 1, opponents(you)), apply(self, control(var(21)), forever)))))
- card: Rohgahh of Kher Keep
  lines: 1
  key: af7c564b49745bad
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, mana(pips(r, 3)), nothing,
      seq(remember(11, or(self, and(in(battlefield), type(creature), name("Kobolds of Kher Keep")))), tap(var(11)),
      choose(12, you, 1, 1, opponents(you)), apply(var(11), control(var(12)), forever))))
- card: Roiling Horror
  lines: 1
  key: 5304116882f8bef4
  means:
  - defining(and(base_power(minus(sum(life, you), greatest(life, opponents(you)))), base_toughness(minus(sum(life,
      you), greatest(life, opponents(you))))))
- card: Rose Noble
  lines: 2
  key: 26afa840607cb362
  means:
  - triggered(battlefield, event(cast, or(subtype(creature, "Doctor"), and(type(creature),
      keyword(doctors_companion))), you, any), draw(you, 1))
- card: Rose Tyler
  lines: 2
  key: 430ff0a2d046aa6e
  means:
  - triggered(battlefield, event(attacks, self, any, any), put_counters(self, "time", count(and(with_counter("time"),
      or(and(in(exile), owned_by(you), keyword_named(suspend)), except(and(in(battlefield), controlled_by(you)),
      self))))))
- card: Rowdy Crew
  lines: 2
  key: 03b6a7c48f7df024
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(draw(you, 3), choose_random(21, you, 2, and(in(hand),
      owned_by(you))), discard(var(21)), if(compare(most_sharing(type, var(21)), ge, 2), put_counters(self, pt(1, 1),
      2), nothing)))
- card: Royal Decree
  lines: 2
  key: 8d141736587f6645
  means:
  - triggered(battlefield, event(tapped, or(subtype(land, "Swamp"), subtype(land, "Mountain"), colour(b), colour(r)),
      any, any), damage(self, controller(var(object)), 1))
