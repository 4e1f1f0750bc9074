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
- card: Raiding Party
  lines: 2
  key: fdcdec685e15118d
  means:
  - activated(battlefield, seq(choose(21, you, 1, 1, and(in(battlefield), subtype(creature, "Orc"),
      controlled_by(you))), sacrifice(var(21))), seq(choose(22, players, 0, unlimited, and(in(battlefield),
      type(creature), colour(w), non(tapped), controlled_by(var(chooser)))), tap(var(22)), for_each(23, players,
      seq(choose(24, var(23), 0, times(2, count(and(var(22), controlled_by(var(23))))), and(in(battlefield),
      subtype(land, "Plains"))), collect("kept", var(24)))), destroy(except(and(in(battlefield), subtype(land,
      "Plains")), var("kept")))))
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
- card: Sands of Time
  lines: 2
  key: 37613a990b1bfc1a
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(remember(21, and(in(battlefield),
      controlled_by(var(player)), or(type(artifact), type(creature), type(land)), tapped)), remember(22,
      and(in(battlefield), controlled_by(var(player)), or(type(artifact), type(creature), type(land)), non(tapped))),
      together(seq(untap(var(21)), tap(var(22))))))
- card: Sanwell, Avenger Ace
  lines: 2
  key: 451af50260235591
  means:
  - triggered(battlefield, event(tapped, self, any, any), seq(top(21, you, 6), move(var(21), exile), remember(22,
      objects(this_way(event(exiled, any, any, any)))), may(you, cast_now(you, and(var(22), or(subtype(artifact,
      "Vehicle"), and(type(artifact), type(creature)))), normal_price)), move(and(var(22), in(exile)),
      library_bottom_random)))
- card: Saw
  lines: 2
  key: 81a8d229d5bfb832
  means:
  - triggered(battlefield, event(attacks, host, any, any), offer(you, seq(choose(21, you, 1, 1,
      except(and(in(battlefield), controlled_by(you)), or(self, var(object)))), sacrifice(var(21))), draw(you, 1),
      nothing))
- card: Sawblade Skinripper
  lines: 3
  key: 7a559b1eaf57d847
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(exists(this_turn(event(sacrificed, any, you,
      any))), targeting(1, 1, 1, any_target, damage(self, target(1), count(objects(this_turn(event(sacrificed, any,
      you, any))))))))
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
- card: Scarwood Bandits
  lines: 2
  key: 5044ef755033f889
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(g, 1))), tap_symbol), targeting(1, 1, 1,
      and(in(battlefield), type(artifact)), seq(for_each(21, opponents(you), if(none(var("willing")), offer(var(21),
      mana(pips(generic, 2)), collect("willing", var(21)), nothing), nothing)), if(none(var("willing")),
      apply(target(1), control(you), while(exists(and(self, in(battlefield))))), nothing))))
- card: Sea Troll
  lines: 1
  key: 1ae9675a815b4470
  means:
  - activated(battlefield, and(mana(pips(u, 1)), only_if(either(exists(this_turn(event(blocks_creature, self, any,
      colour(u)))), exists(this_turn(event(blocks_creature, colour(u), any, self)))))), regenerate(self))
- card: Search the City
  lines: 2
  key: 22722ad5caa6b062
  means:
  - triggered(battlefield, either(event(cast, and(card, shares(name, and(in(exile), linked(exiled)))), you, any),
      event(played, and(card, shares(name, and(in(exile), linked(exiled)))), you, any)), seq(choose(21, you, 0, 1,
      and(and(in(exile), linked(exiled)), shares(name, var(object)))), move(var(21), hand), if(none(and(in(exile),
      linked(exiled))), seq(sacrifice(and(self, controlled_by(you))), if(exists(this_way(event(sacrificed, any, any,
      any))), extra_turn(you), nothing)), nothing)))
- card: Seifer, Balamb Rival
  lines: 3
  key: c31e87bc51d1d00b
  means:
  - triggered(battlefield, event(becomes_blocked, any, any, opponents(you)),
      intervening(as_it_triggers(compare(count(and(in(battlefield), type(creature), blocking(var(object)))), ge, 2)),
      apply(var(object), gain(keyword(deathtouch)), end_of_turn)))
- card: Sensational Spider-Man
  lines: 1
  key: 607a5217653053ab
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(defending_player)), seq(tap(target(1)), put_counters(target(1), "stun", 1),
      remove_among(in(battlefield), "stun", 0, 3), draw(you, total(this_way(event(counters_removed("stun"), any, any,
      any)))))))
- card: Serene Master
  lines: 1
  key: 7f697da858f67f5a
  means:
  - triggered(battlefield, event(blocks, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      blocked_by(self)), if(exists(and(self, in(battlefield), current, type(creature))), seq(let(11, sum(power,
      self)), let(12, sum(power, target(1))), together(seq(apply(self, base_power(number(12)), end_of_combat),
      apply(target(1), base_power(number(11)), end_of_combat)))), nothing)))
- card: Shadow Urchin
  lines: 2
  key: 29b41d718e6428e0
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(you),
      with_counter(any)), any, any), seq(top(21, you, sum(counters(any), var(object))), move(var(21), exile),
      apply(you, rule(may_play(var(21))), your_next_end_step)))
- card: Shark Shredder, Killer Clone
  lines: 3
  key: c8ebe8f9137b1ff4
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 0, 1, and(in(graveyard), card,
      type(creature), owned_by(var(other))), put(target(1), and(under(you), tapped, attacking(var(other))))))
- card: Shaun & Rebecca, Agents
  lines: 2
  key: 6351044610f82b7a
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(search(21, you, 0, 1, and(or(in(graveyard), in(hand),
      in(library)), owned_by(you), name("The Animus"))), if(none(var(21)), choose(21, you, 1, 1, and(in(graveyard),
      card, owned_by(you), name("The Animus"))), nothing), put(var(21), under(you)), shuffle(you)))
- card: Shield Dancer
  lines: 1
  key: 8c1ec8e1b2cb4f09
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(w, 1))), targeting(1, 1, 1, and(in(battlefield),
      type(creature), attacking), install(replacement(anywhere, event(damage(combat), target(1), any, self),
      redirect(target(1))), once(end_of_turn))))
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
- card: "Sidequest: Play Blitzball"
  lines: 2
  key: 30f802e290ea788e
  means:
  - triggered(battlefield, event(begins(end_combat), any, you, any), intervening(exists(and(players,
      stat(total_to(this_turn(event(damage(combat), any, any, any))), ge, 6))), seq(transform(self), choose(21, you,
      1, 1, and(in(battlefield), type(creature), controlled_by(you))), attach(self, var(21)))))
- card: Sigil of Myrkul
  lines: 1
  key: 044f5c3d6a803c12
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), seq(mill(you, 1),
      if(exists(objects(this_way(event(milled, any, any, any)))),
      reflexive(intervening(compare(count(and(in(graveyard), card, owned_by(you), type(creature))), ge, 4),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), seq(put_counters(target(1), pt(1,
      1), 1), apply(target(1), gain(keyword(deathtouch)), end_of_turn))))), nothing)))
- card: Silumgar Scavenger
  lines: 3
  key: e668fce4857457a2
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(and(type(creature), controlled_by(you)), self),
      any, any), seq(put_counters(self, pt(1, 1), 1), if(exists(this_turn(event(exploited, self, any, var(object)))),
      apply(self, gain(keyword(haste)), end_of_turn), nothing)))
- card: Sin Prodder
  lines: 2
  key: 2c5bf1f849e307fd
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(21, you, 1), reveal(var(21)), for_each(22,
      opponents(you), if(none(var("willing")), offer(var(22), move(var(21), graveyard), collect("willing", var(22)),
      nothing), nothing)), if(exists(var("willing")), damage(self, var("willing"), sum(mana_value, var(21))),
      move(var(21), hand))))
- card: Sinister Concierge
  lines: 1
  key: bb3004e85b9ee90d
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), targeting(1, 0, 1,
      and(in(battlefield), type(creature)), if(exists(found_in(graveyard, self)), may(you, seq(move(self, exile),
      put_counters(found_in(exile, self), "time", 3), move(target(1), exile), put_counters(found_in(exile, target(1)),
      "time", 3), apply(except(found_in(exile, or(self, target(1))), keyword_named(suspend)), gain(keyword(suspend)),
      forever))), nothing)))
- card: Sita Varma, Masked Racer
  lines: 1
  key: 99a6ce046d81a966
  means:
  - activated(battlefield, and(mana(and(pips(x, 1), pips(g, 2), pips(u, 1))), per_game(1), labelled(exhaust_ability)),
      seq(put_counters(self, pt(1, 1), x), may(you, apply(except(and(in(battlefield), type(creature),
      controlled_by(you)), self), and(base_power(sum(power, self)), base_toughness(sum(power, self))), end_of_turn))))
- card: Sivriss, Nightmare Speaker
  lines: 1
  key: 0d376e3456bbeb40
  means:
  - activated(battlefield, and(tap_symbol, seq(choose(11, you, 1, 1, and(in(battlefield), controlled_by(you),
      or(except(type(creature), self), type(artifact)))), sacrifice(var(11)))), for_each(12, opponents(you),
      seq(remember(13, objects(this_way(event(milled, any, any, any)))), mill(you, 1), remember(14,
      except(objects(this_way(event(milled, any, any, any))), var(13))), offer(var(12), pay_life(3), nothing,
      move(found_in(graveyard, var(14)), hand)))))
- card: Skanos Dragonheart
  lines: 1
  key: da61106fe272cf7d
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(let(x, greatest(power, and(subtype(creature, "Dragon"),
      or(except(and(in(battlefield), controlled_by(you)), self), and(in(graveyard), card, owned_by(you)))))),
      apply(self, pump(x, x), end_of_turn)))
- card: Skophos Maze-Warden
  lines: 2
  key: 2ac57ae3475347d7
  means:
  - triggered(battlefield, event(targeted, except(and(in(battlefield), type(creature)), self), any,
      from_source(and(type(land), controlled_by(you), name("Labyrinth of Skophos")))), may(you, fight(self,
      var(object))))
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
- card: Sol'Kanar the Tainted
  lines: 1
  key: d5004cc8b2b949b5
  means:
  - triggered(battlefield, event(begins(end), any, you, any), mode_limit(unchosen, modal(1, 1, and(mode(1, draw(you,
      1)), mode(2, seq(lose_life(opponents(you), 2), gain_life(you, 2))), mode(3, targeting(1, 0, 1,
      except(and(in(battlefield), or(type(creature), type(planeswalker))), self), damage(self, target(1), 3))),
      mode(4, seq(move(self, exile), choose(11, you, 1, 1, opponents(you)), put(self, under(var(11)))))))))
- card: Zuko, Conflicted
  lines: 1
  key: 3fb8e17208e62a0b
  means:
  - triggered(battlefield, event(begins(main1), any, you, any), mode_limit(unchosen, modal(1, 1, and(mode(1,
      seq(lose_life(you, 2), draw(you, 1))), mode(2, seq(lose_life(you, 2), put_counters(self, pt(1, 1), 1))), mode(3,
      seq(lose_life(you, 2), add(you, fixed(pips(r, 1)), free))), mode(4, seq(lose_life(you, 2), move(self, exile),
      choose(11, you, 1, 1, opponents(you)), put(self, under(var(11)))))))))
- card: Songcrafter Mage
  lines: 2
  key: 86b5ad6a53a433e6
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(graveyard), card, owned_by(you),
      or(type(instant), type(sorcery))), apply(target(1), gain(keyword(harmonize(own_mana_cost))), end_of_turn)))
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
- card: Sovereign Okinec Ahau
  lines: 2
  key: 065b9e6a35d0b56f
  means:
  - triggered(battlefield, event(attacks, self, any, any), together(for_each(21, and(in(battlefield), type(creature),
      controlled_by(you), exceeds(power, base(power))), put_counters(var(21), pt(1, 1), minus(sum(power, var(21)),
      sum(base(power), var(21)))))))
- card: Sphinx Ambassador
  lines: 2
  key: 870ffc360bd0bd2a
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(search(21, you, 1, 1, and(in(library),
      owned_by(var(other)))), choose_name(var(other), any), if(exists(except(and(var(21), type(creature)),
      having(choice(name)))), may(you, put(var(21), under(you))), nothing), shuffle(var(other))))
- card: Sphinx's Tutelage
  lines: 1
  key: 9668a64570effbc0
  means:
  - triggered(battlefield, event(drawn, any, you, any), targeting(1, 1, 1, opponents(you), process(seq(remember(11,
      objects(this_way(event(milled, any, any, any)))), mill(target(1), 2), if(compare(most_sharing(colour,
      and(except(objects(this_way(event(milled, any, any, any))), var(11)), non(type(land)))), ge, 2), again,
      nothing)))))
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
- card: Starlight Spectacular
  lines: 1
  key: 526ab14be3329be2
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), repeat(count(and(in(battlefield),
      type(creature), controlled_by(you))), seq(choose(11, you, 1, 1, except(and(in(battlefield), type(creature),
      controlled_by(you)), var("kept"))), apply(var(11), pump(count(var("kept")), count(var("kept"))), end_of_turn),
      collect("kept", var(11)))))
- card: Suncleanser
  lines: 1
  key: b559619e144fdab4
  means:
  - triggered(battlefield, event(enters, self, any, any), modal(1, 1, and(mode(1, targeting(1, 1, 1,
      and(in(battlefield), type(creature)), seq(remove_counters(target(1), any, all), apply(target(1),
      rule(cant_have_counters(any)), while(exists(and(self, in(battlefield)))))))), mode(2, targeting(2, 1, 1,
      opponents(you), seq(remove_counters(target(2), any, all), apply(target(2), rule(cant_have_counters(any)),
      while(exists(and(self, in(battlefield)))))))))))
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
- card: Suppressor Skyguard
  lines: 2
  key: 50f310e5d9364b65
  means:
  - triggered(battlefield, batch(event(attacks, any, players, you)), intervening(exists(except(opponents(var(player)),
      or(you, being_attacked))), install(replacement(anywhere, event(damage(combat), any, any, you), prevent(all)),
      end_of_combat)))
- card: Swashbuckler Extraordinaire
  lines: 2
  key: 81e3006dfa2e844d
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), offer(you, seq(choose(21, you, 1, unlimited,
      and(in(battlefield), controlled_by(you), subtype(artifact, "Treasure"))), sacrifice(var(21))), seq(let(x,
      count(var(21))), reflexive(targeting(1, 0, x, and(in(battlefield), type(creature)), apply(target(1),
      gain(keyword(double_strike)), end_of_turn)))), nothing))
- card: Sword of the Ages
  lines: 2
  key: d04c9b41a43f9d0e
  means:
  - activated(battlefield, and(tap_symbol, seq(choose(21, you, 0, unlimited, and(in(battlefield), type(creature),
      controlled_by(you))), sacrifice(or(self, var(21))))), targeting(1, 1, 1, any_target, seq(damage(self, target(1),
      sum(power, var(21))), move(found_in(graveyard, or(self, var(21))), exile))))
- card: Sworn Defender
  lines: 1
  key: 6167354933530586
  means:
  - activated(battlefield, mana(pips(generic, 1)), targeting(1, 1, 1, and(in(battlefield), type(creature),
      or(blocking(self), blocked_by(self))), apply(self, and(base_power(minus(sum(toughness, target(1)), 1)),
      base_toughness(plus(1, sum(power, target(1))))), end_of_turn)))
- card: Symbiote Spider-Man
  lines: 2
  key: 912b1ceea4a8dc73
  means:
  - activated(graveyard, and(mana(and(pips(generic, 2), pips(hybrid(u, b), 1))), move(self, exile), sorcery_timing),
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)), seq(put_counters(target(1), pt(1,
      1), 1), apply(target(1), gain(triggered(battlefield, event(damage(combat), self, any, players), seq(top(21, you,
      number(amount)), reveal(var(21)), choose(22, you, 1, 1, var(21)), move(var(22), hand), move(except(var(21),
      var(22)), graveyard)))), forever))))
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
- card: Tainted Specter
  lines: 2
  key: 3fe3680aaab7fec3
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(b, 2))), tap_symbol, sorcery_timing), targeting(1, 1,
      1, players, offer(target(1), seq(choose(21, target(1), 1, 1, and(in(hand), owned_by(target(1)))), move(var(21),
      library_top)), nothing, seq(choose(22, target(1), 1, 1, and(in(hand), owned_by(target(1)))), discard(var(22)),
      if(exists(this_way(event(discarded, any, any, any))), damage(self, or(and(in(battlefield), type(creature)),
      players), 1), nothing)))))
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
- card: Taskmaster, Mercenary Mimic
  lines: 1
  key: 06f58fd06a33760c
  means:
  - triggered(battlefield, event(begins(main1), any, you, any), targeting(1, 0, 1, and(or(in(battlefield),
      and(in(graveyard), card)), type(creature)), apply(self, copy(target(1),
      and(add(name("Taskmaster, Mercenary Mimic")), add(supertype(legendary)), clear(type), clear(subtype(creature)),
      add(type(creature)), add(subtype(creature, "Human")), add(subtype(creature, "Mercenary")), add(subtype(creature,
      "Villain")))), your_next_turn)))
- card: Kirin-Touched Orochi
  lines: 1
  key: de2c6b6b38beeaeb
  means:
  - triggered(battlefield, event(attacks, self, any, any), modal(1, 1, and(mode(1, targeting(1, 1, 1,
      and(in(graveyard), card, type(creature)), seq(move(target(1), exile), if(exists(objects(this_way(event(exiled,
      any, any, any)))), reflexive(create(you, 1, token(and(name("Spirit Token"), subtype(creature, "Spirit"),
      type(creature), power(1), toughness(1))), nothing)), nothing)))), mode(2, targeting(2, 1, 1, and(in(graveyard),
      card, non(type(creature))), seq(move(target(2), exile), if(exists(objects(this_way(event(exiled, any, any,
      any)))), reflexive(targeting(3, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
      put_counters(target(3), pt(1, 1), 1))), nothing)))))))
- card: Temporal Distortion
  lines: 3
  key: 89768677e54d7cf1
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), remove_counters(and(in(battlefield),
      controlled_by(var(player))), "hourglass", all))
- card: Terra, Magical Adept
  lines: 1
  key: 38cadbe86b1ee834
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(mill(you, 5), choose(11, you, 0, 1,
      and(objects(this_way(event(milled, any, any, any))), type(enchantment))), move(var(11), hand)))
- card: Esper Terra
  lines: 2
  key: 49b2b3c00fc350e9
  means:
  - triggered(battlefield, chapter(1), targeting(1, 1, 1, and(in(battlefield), type(enchantment),
      non(supertype(legendary)), controlled_by(you)), seq(create(you, 1, copy_of(target(1), nothing), nothing),
      remember(21, objects(this_way(event(created, any, any, any)))), apply(var(21), gain(keyword(haste)), forever),
      for_each(22, and(var(21), subtype(enchantment, "Saga")), seq(choose_value(number, you, between(0, 3)),
      put_counters(var(22), "lore", as_number(choice(number))))), install(triggered(anywhere, event(begins(end), any,
      you, any), sacrifice(and(var(21), controlled_by(you)))), once(forever)))))
  - triggered(battlefield, chapter(2), targeting(1, 1, 1, and(in(battlefield), type(enchantment),
      non(supertype(legendary)), controlled_by(you)), seq(create(you, 1, copy_of(target(1), nothing), nothing),
      remember(21, objects(this_way(event(created, any, any, any)))), apply(var(21), gain(keyword(haste)), forever),
      for_each(22, and(var(21), subtype(enchantment, "Saga")), seq(choose_value(number, you, between(0, 3)),
      put_counters(var(22), "lore", as_number(choice(number))))), install(triggered(anywhere, event(begins(end), any,
      you, any), sacrifice(and(var(21), controlled_by(you)))), once(forever)))))
  - triggered(battlefield, chapter(3), targeting(1, 1, 1, and(in(battlefield), type(enchantment),
      non(supertype(legendary)), controlled_by(you)), seq(create(you, 1, copy_of(target(1), nothing), nothing),
      remember(21, objects(this_way(event(created, any, any, any)))), apply(var(21), gain(keyword(haste)), forever),
      for_each(22, and(var(21), subtype(enchantment, "Saga")), seq(choose_value(number, you, between(0, 3)),
      put_counters(var(22), "lore", as_number(choice(number))))), install(triggered(anywhere, event(begins(end), any,
      you, any), sacrifice(and(var(21), controlled_by(you)))), once(forever)))))
- card: Esper Terra
  lines: 3
  key: 22e613293c5a3927
  means:
  - triggered(battlefield, chapter(4), seq(add(you, fixed(and(pips(w, 2), pips(u, 2), pips(b, 2), pips(r, 2), pips(g,
      2))), free), move(self, exile), put(self, under(you))))
- card: Tetravus
  lines: 3
  key: 70ca9343b434fd59
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(remove_among(self, pt(1, 1), 0,
      sum(counters(pt(1, 1)), self)), create(you, total(this_way(event(counters_removed(any), any, any, any))),
      token(and(name("Tetravite Token"), subtype(creature, "Tetravite"), type(creature), power(1), toughness(1),
      type(artifact), ability(id(1, 1), keyword(flying)), ability(id(1, 2), continuous(battlefield, self,
      rule(repels(subtype(enchantment, "Aura"))))))), nothing)))
- card: The Animus
  lines: 1
  key: dc0ed25fa7ad6410
  means:
  - triggered(battlefield, event(begins(end), any, you, any), targeting(1, 0, 1, and(in(graveyard), card,
      supertype(legendary), type(creature)), seq(move(target(1), exile), put_counters(found_in(exile, target(1)),
      "memory", 1))))
- card: The Beast, Deathless Prince
  lines: 3
  key: efe2302ada745d6e
  means:
  - triggered(battlefield, event(damage(combat), and(permanent_source, type(creature)), any, players),
      intervening(as_it_triggers(exists(and(var(object), owned_by(var(other))))), seq(untap(self), draw(you, 1))))
- card: The Blue Spirit
  lines: 1
  key: 42e0de64f791d2a5
  means:
  - continuous(battlefield, provided(none(this_turn(event(cast, type(creature), you, any))), you),
      rule(as_flash(type(creature))))
- card: The Creation of Avacyn
  lines: 4
  key: 145f90b5bc64c726
  means:
  - triggered(battlefield, chapter(3), seq(choose(41, you, 0, unlimited, and(and(in(exile), linked(exiled)),
      type(creature))), put(var(41), under(you)), move(and(in(exile), linked(exiled)), hand)))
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
- card: Dragon-Kami's Egg
  lines: 1
  key: 3b82cb0c4a4f6030
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), or(self, and(subtype(creature, "Dragon"),
      controlled_by(you))), any, any), may(you, cast_now(you, and(in(exile), owned_by(you), with_counter("hatching"),
      type(creature)), unpaid)))
- card: The Eleventh Hour
  lines: 4
  key: 2a68ac15ccf0bf40
  means:
  - triggered(battlefield, chapter(3), targeting(1, 1, 1, and(in(battlefield), type(creature)), create(you, 1,
      copy_of(target(1), and(add(name("Prisoner Zero")), add(supertype(legendary)), clear(subtype(creature)),
      add(subtype(creature, "Alien")))), nothing)))
- card: The Flood of Mars
  lines: 2
  key: 13bfccc690b6e7ac
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, except(and(in(battlefield),
      or(type(creature), type(land))), self), seq(put_counters(target(1), "flood", 1), if(exists(and(target(1),
      type(creature))), apply(target(1), copy(self, nothing), forever), nothing), if(exists(and(target(1),
      type(land))), apply(target(1), add(subtype(land, "Island")), forever), nothing))))
- card: The Fourteenth Doctor
  lines: 2
  key: 90a9055c6456f3ec
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(graveyard), card, owned_by(you),
      subtype(creature, "Doctor"), arrived_from(library)), nothing, apply(var(object), gain(keyword(haste)),
      end_of_turn))))
- card: The Lost and the Damned
  lines: 1
  key: 3e855f4bb5669623
  means:
  - triggered(battlefield, either(event(enters, and(type(land), controlled_by(you), non(arrived_from(hand))), any,
      any), event(cast, or(paid(cast_from(graveyard)), paid(cast_from(exile)), paid(cast_from(library)),
      paid(cast_from(command))), you, any)), create(you, 1, token(and(name("Spawn Token"), colour(r),
      subtype(creature, "Spawn"), type(creature), power(3), toughness(3))), nothing))
- card: The Parting of the Ways
  lines: 2
  key: 15f99b29145cf69f
  means:
  - triggered(battlefield, chapter(1), seq(top(21, you, 5), move(var(21), exile), remember(22,
      and(objects(this_way(event(exiled, any, any, any))), non(type(land)))), for_each(23, var(22),
      put_counters(var(23), "time", sum(mana_value, var(23)))), apply(except(var(22), keyword_named(suspend)),
      gain(keyword(suspend)), forever)))
- card: The Rani
  lines: 1
  key: c6120d8c69d6d44c
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 1, 1,
      except(and(in(battlefield), type(creature)), self), create(you, 1, token(and(name("Mark of the Rani"),
      colour(r), subtype(enchantment, "Aura"), type(enchantment), ability(id(1, 1),
      keyword(enchant(and(in(battlefield), type(creature))))), ability(id(1, 2), continuous(battlefield, host,
      and(pump(2, 2), rule(goaded)))))), attached(target(1)))))
- card: The Ruinous Powers
  lines: 1
  key: 89fc961006dea4f8
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(choose_random(11, you, 1, opponents(you)),
      top(12, var(11), 1), move(var(12), exile), apply(you, rule(may_play(var(12), with_rider(any_colour_price,
      if(exists(and(var(spell), spell)), reflexive(lose_life(owner(var(spell)), sum(mana_value, var(spell)))),
      nothing)))), end_of_turn)))
- card: The Space Family Goblinson
  lines: 1
  key: 39069cc42360dcc1
  means:
  - continuous(battlefield, provided(compare(count(this_turn(event(rolled, any, you, any))), ge, 3), self),
      gain(keyword(trample)))
- card: The Tenth Doctor
  lines: 2
  key: 3aeffa91888decf3
  means:
  - activated(battlefield, and(mana(pips(generic, 7)), sorcery_timing), repeat(3, time_travel(you)))
- card: The War Doctor
  lines: 1
  key: 174486be6c923e0c
  means:
  - triggered(battlefield, batch(event(phased_out, except(any, self), any, any)), put_counters(self, "time", 1))
  - triggered(battlefield, batch(event(moves(anywhere, exile), except(card, self), any, any)), put_counters(self,
      "time", 1))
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
- card: Thought Prison
  lines: 2
  key: 4da934079214465c
  means:
  - triggered(battlefield, event(cast, or(shares(colour, and(in(exile), linked(exiled))), shares_number(mana_value,
      and(in(exile), linked(exiled)))), players, any), damage(self, var(player), 2))
- card: Tiana, Ship's Caretaker
  lines: 2
  key: 2b7dad42dad007e7
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(or(subtype(enchantment, "Aura"), subtype(artifact,
      "Equipment")), controlled_by(you)), any, any), seq(remember(21, found_in(graveyard, var(object))),
      install(triggered(anywhere, event(begins(end), any, any, any), may(you, move(var(21), hand))), once(forever))))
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
- card: Treasure Chest
  lines: 1
  key: d8e480007c444002
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), sacrifice(self)), seq(roll(20), if(compare(number(result), le,
      1), lose_life(you, 3), if(compare(number(result), le, 9), create(you, 5, predefined("Treasure"), nothing),
      if(compare(number(result), le, 19), seq(gain_life(you, 3), draw(you, 3)), seq(search(11, you, 1, 1,
      and(in(library), owned_by(you))), if(exists(and(var(11), type(artifact))), offer(you, put(var(11), under(you)),
      nothing, move(var(11), hand)), move(var(11), hand)), shuffle(you)))))))
- card: Triple Triad
  lines: 1
  key: b71e0103d46a3c40
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, players, 1), move(var(11), exile),
      remember(12, and(objects(this_way(event(exiled, any, any, any))), owned_by(you))), remember(13, or(var(12),
      and(objects(this_way(event(exiled, any, any, any))), stat(mana_value, lt, sum(mana_value, var(12)))))),
      apply(you, rule(may_play(var(13), unpaid)), end_of_turn)))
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
- card: Twilight Diviner
  lines: 2
  key: 908ce2800a1b27e0
  means:
  - triggered(battlefield, batch(event(enters, except(and(type(creature), controlled_by(you),
      or(arrived_from(graveyard), paid(cast_from(graveyard)))), self), any, any)), per_turn(1, seq(choose(21, you, 1,
      1, var(object)), create(you, 1, copy_of(var(21), nothing), nothing))))
- card: Twins of Discord
  lines: 1
  key: 1b444978739d6a89
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)), one_of(you, and(option(1,
      ongoing(and(in(battlefield), type(creature), parity(mana_value, odd)), rule(cant_block), end_of_turn)),
      option(2, ongoing(and(in(battlefield), type(creature), parity(mana_value, even)), rule(cant_block),
      end_of_turn)))))
- card: Ultima, Origin of Oblivion
  lines: 2
  key: c842ad6c1b4399b2
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(land)),
      seq(put_counters(target(1), "blight", 1), apply(target(1), and(clear(subtype(land)), lose_all,
      gain(activated(battlefield, tap_symbol, add(you, fixed(pips(c, 1)), free)))), while(exists(and(target(1),
      with_counter("blight"))))))))
- card: Unlucky Cabbage Merchant
  lines: 2
  key: 73fbd7d36d1a5dd8
  means:
  - triggered(battlefield, event(sacrificed, subtype(artifact, "Food"), you, any), if(exists(and(you,
      able_to_search)), may(you, seq(search(21, you, 0, 1, and(in(library), owned_by(you), supertype(basic),
      type(land))), put(var(21), and(under(you), tapped)), move(self, library_bottom), shuffle(you))), nothing))
- card: Urabrask, Heretic Praetor
  lines: 3
  key: 65577ce389d8a83b
  means:
  - triggered(battlefield, event(begins(upkeep), any, opponents(you), any), seq(remember(32, var(player)),
      install(replacement(anywhere, event(drawn, any, var(32), any), instead(seq(top(31, var(32), 1), move(var(31),
      exile), apply(var(32), rule(may_play(var(31))), end_of_turn)))), once(end_of_turn))))
- card: Urza's Miter
  lines: 1
  key: 2e39007817ccf2d9
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(artifact), controlled_by(you)), any, any),
      intervening(none(this_turn(event(sacrificed, var(object), any, any))), offer(you, mana(pips(generic, 3)),
      draw(you, 1), nothing)))
- card: Vampiric Embrace
  lines: 3
  key: 8413b97de404131c
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature),
      others(this_turn(event(damage(any), host, any, any)))), any, any), put_counters(host, pt(1, 1), 1))
- card: "Vault 112: Sadistic Simulation"
  lines: 3
  key: b7c1178126e0525d
  means:
  - triggered(battlefield, chapter(3), seq(choose_value(number, you, up_to(sum(counters("energy"), you))), let(x,
      as_number(choice(number))), remove_counters(you, "energy", x), if(compare(x, ge, 1), seq(shuffle(you), top(31,
      you, x), move(var(31), exile), may(you, play_now(you, var(31), unpaid))), nothing)))
- card: Vengeful Archon
  lines: 2
  key: 8336f57af5b04f74
  means:
  - activated(battlefield, mana(pips(x, 1)), targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
      shield(event(damage(any), any, any, you), x, also(prevent(all), damage(self, target(1), number(amount))),
      end_of_turn)))
- card: Vengeful Pharaoh
  lines: 2
  key: 3a6690ba2179e921
  means:
  - triggered(graveyard, event(damaged(combat), any, any, or(you, and(in(battlefield), type(planeswalker),
      controlled_by(you)))), intervening(exists(and(self, in(graveyard))), targeting(1, 1, 1, and(in(battlefield),
      type(creature), attacking), seq(destroy(target(1)), move(self, library_top)))))
- card: Vesuvan Duplimancy
  lines: 1
  key: 742b85c2c5086256
  means:
  - triggered(battlefield, event(cast, targets_only(and(in(battlefield), controlled_by(you), or(type(artifact),
      type(creature)))), you, any), create(you, 1, copy_of(targets_of(var(object)), remove(supertype(legendary))),
      nothing))
- card: Veteran Soldier
  lines: 1
  key: 9cd0ee65df5b4597
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), commander, owned_by(you)),
      gain(triggered(battlefield, event(attacks, self, any, players), intervening(none(and(opponents(you), stat(life,
      gt, sum(life, var(other))))), together(for_each(11, opponents(you), create(you, 1,
      token(and(name("Soldier Token"), colour(w), subtype(creature, "Soldier"), type(creature), power(1),
      toughness(1))), and(tapped, attacking(var(11))))))))))
- card: Visions of Phyrexia
  lines: 2
  key: 25d4e51c5f7d8beb
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(both(none(this_turn(event(cast, and(card,
      paid(cast_from(exile))), you, any))), none(this_turn(event(played, arrived_from(exile), you, any)))),
      create(you, 1, predefined("Powerstone"), tapped)))
- card: Vislor Turlough
  lines: 1
  key: da40dce263d8f3ac
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(choose(11, you, 1, 1, opponents(you)),
      apply(self, control(var(11)), forever), apply(self, rule(goaded), while(exists(and(self,
      controlled_by(var(11)))))))))
- card: Volatile Arsonist
  lines: 2
  key: 6be4fa6029b4b24d
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(battlefield), type(creature)),
      targeting(2, 0, 1, players, targeting(3, 0, 1, and(in(battlefield), type(planeswalker)), damage(self,
      or(target(1), target(2), target(3)), 1)))))
- card: Dire-Strain Anarchist
  lines: 2
  key: 6166ecf400439de9
  means:
  - triggered(battlefield, event(attacks, self, any, any), targeting(1, 0, 1, and(in(battlefield), type(creature)),
      targeting(2, 0, 1, players, targeting(3, 0, 1, and(in(battlefield), type(planeswalker)), damage(self,
      or(target(1), target(2), target(3)), 2)))))
- card: Wall of Caltrops
  lines: 2
  key: e7454bbbf0845b08
  means:
  - triggered(battlefield, event(blocks_creature, self, any, any), intervening(both(exists(except(and(in(battlefield),
      type(creature), subtype(creature, "Wall"), blocking(var(other))), self)), none(and(in(battlefield),
      type(creature), non(subtype(creature, "Wall")), blocking(var(other))))), apply(self, gain(keyword(banding)),
      end_of_turn)))
- card: Wall of Dust
  lines: 2
  key: fd64af7f1bcf3e40
  means:
  - triggered(battlefield, event(blocks_creature, self, any, any), seq(remember(21, var(other)),
      during_next_turn(controller(var(21)), apply(var(21), rule(cant_attack), end_of_turn))))
- card: Wan Shi Tong, All-Knowing
  lines: 2
  key: b6ac459de7299a6e
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), non(type(land))),
      one_of(owner(target(1)), and(option(1, move(target(1), library_at(2))), option(2, move(target(1),
      library_bottom))))))
- card: Wand of Wonder
  lines: 1
  key: 629ffebc0926be0e
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol), seq(roll(20), for_each(11, opponents(you),
      seq(dig(12, var(11), 1, or(type(instant), type(sorcery))), remember(13, except(var(12), or(type(instant),
      type(sorcery)))), move(var(12), exile), move(var(13), library_bottom_random), shuffle(var(11)))), remember(14,
      and(objects(this_way(event(exiled, any, any, any))), or(type(instant), type(sorcery)))),
      repeat(when(compare(number(result), le, 9), 1, when(compare(number(result), le, 19), 2, 3)), may(you,
      cast_now(you, and(var(14), in(exile), or(type(instant), type(sorcery))), unpaid)))))
- card: War Historian
  lines: 2
  key: 4c7c9f912573e2a3
  means:
  - continuous(battlefield, provided(exists(this_turn(event(attacks, self, any, type(battle)))), self),
      gain(keyword(indestructible)))
- card: Ward of Bones
  lines: 1
  key: 59682f7964b48c18
  means:
  - continuous(battlefield, and(opponents(you), stat(controlling(and(in(battlefield), type(creature))), gt,
      count(and(in(battlefield), type(creature), controlled_by(you))))), rule(cant_cast(type(creature))))
  - continuous(battlefield, and(opponents(you), stat(controlling(and(in(battlefield), type(artifact))), gt,
      count(and(in(battlefield), type(artifact), controlled_by(you))))), rule(cant_cast(type(artifact))))
  - continuous(battlefield, and(opponents(you), stat(controlling(and(in(battlefield), type(enchantment))), gt,
      count(and(in(battlefield), type(enchantment), controlled_by(you))))), rule(cant_cast(type(enchantment))))
- card: Ward of Bones
  lines: 2
  key: 291116ded8df1afe
  means:
  - continuous(battlefield, and(opponents(you), stat(controlling(and(in(battlefield), type(land))), gt,
      count(and(in(battlefield), type(land), controlled_by(you))))), rule(cant_play_lands))
- card: Whirlpool Drake
  lines: 2
  key: 52e1f919c4df06e5
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(let(x, count(and(in(hand), owned_by(you)))),
      move(and(in(hand), owned_by(you)), library_bottom_random), shuffle(you), draw(you, x)))
- card: Whirlpool Drake
  lines: 3
  key: acc6754f3ad4557b
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(let(x, count(and(in(hand),
      owned_by(you)))), move(and(in(hand), owned_by(you)), library_bottom_random), shuffle(you), draw(you, x)))
- card: Whirlpool Warrior
  lines: 2
  key: 86892a6cf0145c9d
  means:
  - activated(battlefield, and(mana(pips(r, 1)), sacrifice(self)), seq(move(in(hand), library_bottom_random),
      shuffle(players), for_each(21, players, draw(var(21), count(objects(this_way(event(moves(hand, library),
      owned_by(var(21)), any, any))))))))
- card: Whiskervale Forerunner
  lines: 1
  key: 81fbf1e30d7283da
  means:
  - triggered(battlefield, nth(1, event(targeted, self, any, and(or(spell, stacked(activated), stacked(triggered)),
      controlled_by(you)))), seq(top(11, you, 5), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature),
      stat(mana_value, le, 3))), reveal(var(12)), if(exists(and(you, active_player)), may(you, put(var(12),
      under(you))), nothing), move(and(var(12), in(library)), hand), move(except(var(11), var(12)),
      library_bottom_random)))
- card: White Tiger, Ava Ayala
  lines: 1
  key: 39a9160284640779
  means:
  - activated(battlefield, and(mana(and(pips(generic, 5), pips(g, 1))), less_own_cost(exists(this_turn(event(enters,
      self, any, any)))), per_game(1), labelled(power_up_ability)), seq(put_counters(self, pt(1, 1), 1), create(you,
      1, token(and(name("The Tiger God"), supertype(legendary), colour(g), subtype(creature, "Cat"), subtype(creature,
      "God"), type(creature), power(4), toughness(4), ability(id(1, 1), continuous(battlefield, self,
      rule(max_blockers(1)))))), nothing)))
- card: Wildgrowth Archaic
  lines: 3
  key: f3f5808e7b368b6a
  means:
  - triggered(battlefield, event(cast, type(creature), you, any), seq(let(x,
      plus(plus(when(compare(mana_spent(var(object), value(w)), ge, 1), 1, 0), when(compare(mana_spent(var(object),
      value(u)), ge, 1), 1, 0)), plus(when(compare(mana_spent(var(object), value(b)), ge, 1), 1, 0),
      plus(when(compare(mana_spent(var(object), value(r)), ge, 1), 1, 0), when(compare(mana_spent(var(object),
      value(g)), ge, 1), 1, 0))))), enters_with(var(object), put_counters(var(object), pt(1, 1), x))))
- card: Withering Wisps
  lines: 2
  key: f21f274c94f99cbb
  means:
  - activated(battlefield, and(mana(pips(b, 1)), only_if(compare(count(this_turn(event(activated, self, any, any))),
      lt, count(and(in(battlefield), supertype(snow), subtype(land, "Swamp"), controlled_by(you)))))), damage(self,
      or(and(in(battlefield), type(creature)), players), 1))
- card: Wizard's Spellbook
  lines: 1
  key: 6f6541b779f83fb9
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing), targeting(1, 1, 1, and(in(graveyard), card,
      or(type(instant), type(sorcery))), seq(move(target(1), exile), roll(20), if(compare(number(result), le, 9),
      seq(copy_card(11, target(1)), may(you, cast_now(you, var(11), normal_price))), if(compare(number(result), le,
      19), seq(copy_card(12, target(1)), may(you, cast_now(you, var(12), instead_pay(mana(pips(generic, 1)))))),
      seq(copy_card(13, and(in(exile), linked(exiled))), cast_each_now(you, var(13), unpaid)))))))
- card: Wojek Apothecary
  lines: 1
  key: 1d51d2a4f85300ed
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, and(in(battlefield), type(creature)), for_each(11,
      or(target(1), and(in(battlefield), type(creature), shares(colour, target(1)))), shield(event(damage(any), any,
      any, var(11)), 1, end_of_turn))))
- card: Yarus, Roar of the Old Gods
  lines: 3
  key: 5aa01f3545b5d874
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), and(type(creature), face_down, controlled_by(you)),
      any, any), seq(remember(31, and(found_in(graveyard, var(object)), card, permanent_type)), put(var(31),
      and(face_down(plain), under_owner)), turn_face_up(found_in(battlefield, var(31)))))
- card: Yotia Declares War
  lines: 3
  key: 4a5fd957f761d529
  means:
  - triggered(battlefield, chapter(2), seq(choose(31, you, 0, unlimited, and(in(battlefield), type(artifact),
      non(tapped), controlled_by(you))), tap(var(31)), let(x, count(var(31))),
      reflexive(targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))), damage(self,
      target(1), x)))))
- card: Ziatora's Envoy
  lines: 2
  key: 4c1cad2dc86deace
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(let(x, number(amount)), top(21, you, 1),
      reveal(var(21)), may(you, play_now(you, and(var(21), or(type(land), stat(mana_value, le, x))), unpaid)),
      move(and(var(21), in(library)), hand)))
- card: Zygon Infiltrator
  lines: 1
  key: cf8f4567b84aee80
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 1))), sorcery_timing), targeting(1, 1, 1,
      except(and(in(battlefield), type(creature)), self), seq(tap(target(1)), put_counters(target(1), "stun", 1),
      apply(self, copy(target(1), nothing), while(exists(and(target(1), in(battlefield), tapped)))))))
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
- card: Monk Class
  lines: 6
  key: dad18b835db76c85
  means:
  - continuous(battlefield, provided(compare(class_level, ge, 3), self), gain(triggered(battlefield,
      event(begins(upkeep), any, you, any), seq(top(61, you, 1), move(var(61), exile),
      ongoing(provided(exists(this_turn(event(cast, any, you, any))), you), rule(may_cast(var(61))), forever)))))
- card: Rootweaver Druid
  lines: 1
  key: d7e70d783ddcfc85
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(for_each(11, and(opponents(you), able_to_search),
      may(var(11), seq(collect("willing", var(11)), search(12, var(11), 0, 3, and(in(library), owned_by(var(11)),
      supertype(basic), type(land))), choose(13, var(11), 1, 1, var(12)), collect("given", var(13)), collect("kept",
      except(var(12), var(13)))))), together(seq(put(var("given"), and(tapped, under(you))), put(var("kept"),
      and(tapped, under_owner)))), shuffle(var("willing"))))
- card: The Brothers' War
  lines: 3
  key: 65aa4665c882f058
  means:
  - triggered(battlefield, chapter(2), targeting(1, 2, 2, players, if(compare(count(target(1)), eq, 2), for_each(31,
      target(1), seq(remember(32, except(target(1), var(31))), ongoing(and(in(battlefield), type(creature),
      controlled_by(var(31))), rule(must_attack(var(32))), your_next_turn))), nothing)))
- card: Wiretapping
  lines: 2
  key: a6f3cbdbea2700d2
  means:
  - triggered(battlefield, event(drawn, any, you, any), intervening(as_it_triggers(both(both(during(draw),
      exists(and(you, active_player))), none(this_turn(event(drawn_extra, var(object), you, any))))), seq(draw(you,
      1), if(compare(sum(hand_size, you), ge, 9), may(you, play_now(you, and(in(exile), linked(exiled)), unpaid)),
      nothing))))
- card: Stromgald Spy
  lines: 1
  key: 1e769378763f80e5
  means:
  - triggered(battlefield, event(unblocked, self, any, any), may(you, seq(reveal(and(in(hand),
      owned_by(defending_player))), apply(self, rule(assigns_no_damage), end_of_turn))))
- card: Zenos yae Galvus
  lines: 1
  key: e7309b720d86f9a5
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(choose_value(permanent, you, and(in(battlefield),
      type(creature), controlled_by(opponents(you)))), keep_choice(permanent), apply(except(and(in(battlefield),
      type(creature)), or(self, choice(permanent))), pump(-2, -2), end_of_turn)))
- card: The First Tyrannic War
  lines: 2
  key: 8dd7d73452e3502f
  means:
  - triggered(battlefield, chapter(1), seq(choose(21, you, 0, 1, and(in(hand), owned_by(you), type(creature))),
      if(exists(and(var(21), x_in_cost)), put(var(21), and(under(you), counters(pt(1, 1), count(and(in(battlefield),
      type(land), controlled_by(you)))))), put(var(21), under(you)))))
- card: Medomai's Prophecy
  lines: 4
  key: dc19a51326dd9924
  means:
  - triggered(battlefield, chapter(3), install(triggered(anywhere, nth(1, event(cast, having(choice(name)), you,
      any)), draw(you, 2)), once(end_of_turn)))
- card: Timesifter
  lines: 1
  key: 4b90ac4cc7d68179
  means:
  - triggered(battlefield, event(begins(upkeep), any, any, any), seq(remember(11, players), process(seq(top(12,
      var(11), 1), move(var(12), exile), remember(13, and(var(12), stat(mana_value, eq, greatest(mana_value,
      var(12))))), remember(11, owner(var(13))), if(compare(count(var(11)), ge, 2), again, extra_turn(var(11)))))))
- card: Priority Boarding
  lines: 1
  key: ae7fdec229d44afd
  means:
  - triggered(battlefield, event(rolled, any, you, any), intervening(unless(done_this_turn), may(you, seq(note_done,
      top(11, you, 1), reveal(var(11)), if(exists(and(var(11), stat(mana_value, lt, number(amount)))),
      reflexive(may(you, seq(move(var(11), exile), apply(you, rule(may_play(var(11))), end_of_turn)))), nothing)))))
- card: Memory Vessel
  lines: 1
  key: 7ee76e9c1870c34f
  means:
  - activated(battlefield, and(tap_symbol, move(self, exile), sorcery_timing), seq(for_each(11, players, seq(top(12,
      var(11), 7), move(var(12), exile), apply(var(11), rule(may_play(var(12))), your_next_turn))), ongoing(players,
      and(rule(cant_cast(casting_from(hand))), rule(cant_play(in(hand)))), your_next_turn)))
