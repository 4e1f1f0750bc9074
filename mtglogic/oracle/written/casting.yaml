- card: Path of Ancestry
  lines: 2
  key: 5f11de65cd82f8ad
  means:
  - activated(battlefield, tap_symbol, add(you, one_type(commander_identity, 1), when_spent(free,
      casting(and(type(creature), shares(creature_type, and(commander, current, owned_by(you))))), reflexive(scry(you,
      1)))))
- card: Opal Palace
  lines: 2
  key: 095551b3659f6b24
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), add(you, one_type(commander_identity, 1),
      when_spent(free, casting(and(commander, current, owned_by(you))), enters_with(var(spell),
      put_counters(var(object), pt(1, 1), sum(times_cast, var(object)))))))
- card: Study Hall
  lines: 2
  key: 7f4f64916663930d
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), add(you, one_type(colours, 1), when_spent(free,
      casting(and(commander, current, owned_by(you))), reflexive(scry(you, sum(times_cast, var(spell)))))))
- card: Pyromancer's Goggles
  lines: 1
  key: 86f0d771737a17ba
  means:
  - activated(battlefield, tap_symbol, add(you, fixed(pips(r, 1)), when_spent(free, casting(and(colour(r),
      or(type(instant), type(sorcery)))), reflexive(copy_spell(you, var(spell), new_targets)))))
- card: Sunken Palace
  lines: 3
  key: 8d35b0a93f78d214
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(u, 1))), tap_symbol, seq(choose(31, you, 7, 7,
      and(in(graveyard), card, owned_by(you))), move(var(31), exile))), add(you, fixed(pips(u, 1)), when_spent(free,
      and(casting(any), activating(any)), reflexive(copy_spell(you, var(spell), new_targets)))))
- card: Forger's Foundry
  lines: 1
  key: 8584f17c9fa564c9
  means:
  - activated(battlefield, tap_symbol, add(you, fixed(pips(u, 1)), when_spent(free, casting(and(or(type(instant),
      type(sorcery)), stat(mana_value, le, 3))), reflexive(install(replacement(anywhere, event(spent, var(spell), any,
      any), optional(to_zone(exile))), once(end_of_turn))))))
- card: Beseech the Mirror
  lines: 2
  key: ffe86ec9f0738935
  means:
  - spell(seq(search(21, you, 1, 1, and(in(library), card, owned_by(you))), move(var(21), exile_face_down),
      shuffle(you), if(exists(and(self, paid(bargain))), may(you, cast_now(you, var(21), with_rider(unpaid,
      must_be(var(spell), stat(mana_value, le, 4))))), nothing), move(found_in(exile, var(21)), hand)))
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
- card: Soulfire Grand Master
  lines: 3
  key: 61e861f56e08a968
  means:
  - activated(battlefield, mana(and(pips(generic, 2), pips(hybrid(u, r), 2))), apply(you,
      rule(next_spell(and(or(type(instant), type(sorcery)), casting_from(hand)), install(replacement(anywhere,
      event(spent, and(var(spell), owned_by(you)), any, any), to_zone(hand)), once(end_of_turn)))), end_of_turn))
- card: Etching of Kumano
  lines: 2
  key: 1ea0d44613237feb
  means:
  - replacement(battlefield, event(moves(battlefield, graveyard), and(type(creature),
      others(this_turn(event(damage(any), any, you, any)))), any, any), to_zone(exile))
- card: Mnemonic Betrayal
  lines: 1 2
  key: 387387caef95ede7
  means:
  - spell(seq(remember(11, and(in(graveyard), owned_by(opponents(you)))), move(var(11), exile), apply(you,
      rule(may_cast(var(11), any_type_price)), end_of_turn), install(triggered(anywhere, event(begins(end), any, any,
      any), intervening(exists(found_in(exile, var(11))), move(found_in(exile, var(11)), graveyard))), once(forever)),
      move(self, exile)))
- card: "Urza, Lord High Artificer"
  lines: 3
  key: c4c8f5391d198c26
  means:
  - activated(battlefield, mana(pips(generic, 5)), seq(shuffle(you), top(31, you, 1), move(var(31), exile), apply(you,
      rule(may_play(var(31), unpaid)), end_of_turn)))
- card: "Jace, Architect of Thought"
  lines: 3
  key: ae193a79d79bc81f
  means:
  - activated(battlefield, loyalty(-8), seq(for_each(31, players, seq(search(32, you, 1, 1, and(in(library), card,
      non(type(land)), owned_by(var(31)))), move(var(32), exile), shuffle(var(31)))), may(you, cast_each_now(you,
      and(in(exile), objects(this_way(event(exiled, any, any, any)))), unpaid))))
- card: Delay
  lines: 1
  key: 2d9db1f748e88d2a
  means:
  - spell(targeting(1, 1, 1, spell, seq(counter_to(target(1), exile), put_counters(found_in(exile, target(1)), "time",
      3), apply(except(found_in(exile, target(1)), keyword_named(suspend)), gain(keyword(suspend)), forever))))
- card: "Emrakul, the World Anew"
  lines: 2
  key: f12496ae38631d66
  means:
  - keyword(flying)
  - keyword(protection(spell))
  - keyword(protection(and(permanent_source, was_cast, objects(this_turn(event(enters, any, any, any))))))
- card: "Emrakul, the World Anew"
  lines: 4
  key: 60f56fbd0b0c7b7f
  means:
  - keyword(madness(mana(pips(c, 6))))
- card: Mizzix's Mastery
  lines: 1
  key: 2f7c9a93897917db
  means:
  - spell(targeting(1, 1, 1, and(in(graveyard), card, owned_by(you), or(type(instant), type(sorcery))),
      seq(move(target(1), exile), copy_card(11, found_in(exile, target(1))), may(you, cast_each_now(you, var(11),
      unpaid)), move(self, exile))))
- card: "Muldrotha, the Gravetide"
  lines: 1
  key: 480475dae84b53f4
  means:
  - continuous(battlefield, and(you, active_player), and(rule(may_play_once(and(in(graveyard), owned_by(you),
      type(land)), normal_price)), rule(may_play_once(and(in(graveyard), owned_by(you), non(type(land)),
      type(artifact)), normal_price)), rule(may_play_once(and(in(graveyard), owned_by(you), non(type(land)),
      type(creature)), normal_price)), rule(may_play_once(and(in(graveyard), owned_by(you), non(type(land)),
      type(enchantment)), normal_price)), rule(may_play_once(and(in(graveyard), owned_by(you), non(type(land)),
      type(planeswalker)), normal_price)), rule(may_play_once(and(in(graveyard), owned_by(you), non(type(land)),
      type(battle)), normal_price))))
- card: Gandalf of the Secret Fire
  lines: 1
  key: fd37753d74cd8334
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), paid(cast_from(hand))),
      provided(exists(and(opponents(you), active_player)), you), any), install(replacement(anywhere, event(spent,
      and(var(object), owned_by(you)), any, any), also(to_zone(exile), seq(put_counters(found_in(exile, var(object)),
      "time", 3), apply(except(found_in(exile, var(object)), keyword_named(suspend)), gain(keyword(suspend)),
      forever)))), once(end_of_turn)))
- card: Repeated Reverberation
  lines: 1
  key: c3045197ec0d9ce6
  means:
  - spell(install(triggered(anywhere, either(event(cast, or(type(instant), type(sorcery)), you, any), event(activated,
      any, you, ability_kind(loyalty))), if(exists(and(var(other), ability_kind(loyalty))), repeat(2, copy_spell(you,
      var(other), new_targets)), repeat(2, copy_spell(you, var(object), new_targets)))), once(end_of_turn)))
- card: Sorceress's Schemes
  lines: 1
  key: e7a7b6986d675d0f
  means:
  - spell(targeting(1, 1, 1, and(card, owned_by(you), or(and(in(graveyard), or(type(instant), type(sorcery))),
      and(in(exile), keyword_named(flashback)))), seq(move(target(1), hand), add(you, fixed(pips(r, 1)), free))))
- card: Cavern-Hoard Dragon
  lines: 1
  key: 48cf6610dd806b1f
  means:
  - own_cost(less(greatest(controlling(and(in(battlefield), type(artifact))), opponents(you))))
- card: "Vraska, Betrayal's Sting"
  lines: 3
  key: 22465cf4e893dc3a
  means:
  - activated(battlefield, loyalty(-2), targeting(1, 1, 1, and(in(battlefield), type(creature)), apply(target(1),
      and(lose_all, clear(type), clear(subtype(artifact)), add(type(artifact)), add(subtype(artifact, "Treasure")),
      gain(activated(battlefield, and(tap_symbol, sacrifice(self)), add(you, one_type(colours, 1), free)))),
      forever)))
- card: "Vraska, Betrayal's Sting"
  lines: 4
  key: 9c0061c5d46a24fc
  means:
  - activated(battlefield, loyalty(-9), targeting(1, 1, 1, players, put_counters(target(1), "poison", minus(9,
      sum(counters("poison"), target(1))))))
- card: Necromancy
  lines: 2
  key: f746d403f69a52bb
  means:
  - triggered(battlefield, event(enters, self, any, any), intervening(exists(and(self, in(battlefield))), targeting(1,
      1, 1, and(in(graveyard), card, type(creature)), seq(apply(self, and(add(subtype(enchantment, "Aura")),
      gain(keyword(enchant(and(in(battlefield), type(creature), linked(enters)))))), forever), put(target(1),
      under(you)), attach(self, target(1)), install(triggered(anywhere, event(moves(battlefield, anywhere), self, any,
      any), sacrifice(target(1))), once(forever))))))
- card: "Valki, God of Lies"
  lines: 1
  key: 842992b71fb6fb90
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(reveal(and(in(hand), owned_by(opponents(you)))),
      for_each(11, opponents(you), seq(choose(12, you, 1, 1, and(in(hand), type(creature), owned_by(var(11)))),
      exile_until_leaves(var(12))))))
- card: "Tibalt, Cosmic Impostor"
  lines: 1
  key: 1d8391802edcd9e6
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(emblem(you, ability(id(1, 1), continuous(command,
      you, nothing))), apply(you, rule(may_play(and(in(exile), linked(exiled)), any_colour_price)), forever))))
- card: Trickbind
  lines: 2
  key: 6bdaf11166d4e1c4
  means:
  - spell(targeting(1, 1, 1, or(stacked(activated), stacked(triggered)), seq(remember(21, sources_of(target(1))),
      counter(target(1)), if(none(and(target(1), in(stack))), apply(and(var(21), in(battlefield)),
      rule(cant_activate(all)), end_of_turn), nothing))))
- card: Theater of Horrors
  lines: 2
  key: 1d8adef938d07475
  means:
  - continuous(battlefield, provided(exists(this_turn(event(life_lost, any, opponents(you), any))), and(you,
      active_player)), rule(may_play(and(in(exile), linked(exiled)))))
- card: Unstable Amulet
  lines: 3
  key: 7d11295e74ebd51a
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(you, "energy", 2)), seq(top(31, you, 1), move(var(31),
      exile), remember(32, linked(exiled)), apply(you, rule(may_play(var(31))), while(none(except(linked(exiled),
      var(32)))))))
- card: Chaos Wand
  lines: 1
  key: be66c8eae97da700
  means:
  - activated(battlefield, and(mana(pips(generic, 4)), tap_symbol), targeting(1, 1, 1, opponents(you), seq(dig(11,
      target(1), 1, or(type(instant), type(sorcery))), remember(12, and(var(11), or(type(instant), type(sorcery)))),
      move(var(11), exile), may(you, cast_now(you, var(12), unpaid)), move(found_in(exile, var(11)),
      library_bottom_random))))
- card: Soul Partition
  lines: 1
  key: ed23bd7cdc9b56ef
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), non(type(land))), seq(remember(11, owner(target(1))), remember(12,
      and(var(11), opponents(you))), move(target(1), exile), apply(var(12), rule(may_play(target(1),
      with_rider(normal_price, change_cost(var(spell), more(2))))), forever), apply(except(var(11), var(12)),
      rule(may_play(target(1))), forever))))
- card: "Chandra, Flameshaper"
  lines: 1
  key: dc849eca956d6de1
  means:
  - activated(battlefield, loyalty(2), seq(add(you, fixed(pips(r, 3)), free), top(11, you, 3), move(var(11), exile),
      choose(12, you, 1, 1, found_in(exile, var(11))), apply(you, rule(may_play(var(12))), end_of_turn)))
- card: Call Forth the Tempest
  lines: 2
  key: fb6a7e41f9cd8c39
  means:
  - spell(damage(self, and(in(battlefield), type(creature), controlled_by(opponents(you))), sum(mana_value,
      except(objects(this_turn(event(cast, any, you, any))), self))))
- card: Cemetery Illuminator
  lines: 4
  key: cce58f166293f1e0
  means:
  - continuous(battlefield, you, rule(may_cast_once(and(on_top, owned_by(you), shares(type, and(in(exile),
      linked(exiled)))), normal_price)))
- card: Conduit of Worlds
  lines: 2
  key: 5980d907b24037c0
  means:
  - activated(battlefield, and(tap_symbol, sorcery_timing), targeting(1, 1, 1, and(in(graveyard), card, owned_by(you),
      non(type(land)), permanent_type), if(none(this_turn(event(cast, any, you, any))), may(you, cast_now(you,
      target(1), with_rider(normal_price, apply(you, rule(cant_cast(except(any, var(spell)))), end_of_turn)))),
      nothing)))
- card: Dragonfire Blade
  lines: 2
  key: d4e3d3286214cac7
  means:
  - keyword(equip(and(mana(pips(generic, 4)), discount(distinct(colour, target(1))))))
- card: "Gix, Yawgmoth Praetor"
  lines: 2
  key: f4cb3d5871123ef9
  means:
  - activated(battlefield, and(mana(and(pips(generic, 4), pips(b, 3))), seq(choose(21, you, x, x, and(in(hand), card,
      owned_by(you))), discard(var(21)))), targeting(1, 1, 1, opponents(you), seq(top(22, target(1), x), move(var(22),
      exile), repeat(x, may(you, play_now(you, found_in(exile, var(22)), unpaid))))))
- card: Phyrexian Purge
  lines: 1
  key: ab99da9e7ecbef2e
  means:
  - additional_cost(pay_life(times(3, target_count)))
- card: Plumb the Forbidden
  lines: 1
  key: 23945144dd5896ef
  means:
  - announced(victims, count(and(in(battlefield), type(creature), controlled_by(you))))
  - additional_cost(seq(choose(11, you, number(victims), number(victims), and(in(battlefield), type(creature),
      controlled_by(you))), sacrifice(var(11)), if(compare(number(victims), ge, 1), reflexive(repeat(number(victims),
      copy_spell(you, self, same_targets))), nothing)))
- card: Marshland Bloodcaster
  lines: 2
  key: 2e1b7e62991c5362
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(b, 1))), tap_symbol), apply(you,
      and(rule(other_price(any, life_price)), rule(next_spell(any, nothing))), end_of_turn))
- card: Finale of Promise
  lines: 1
  key: 890f452d69280453
  means:
  - spell(targeting(1, 0, 1, and(in(graveyard), card, owned_by(you), type(instant), stat(mana_value, le, x)),
      targeting(2, 0, 1, and(in(graveyard), card, owned_by(you), type(sorcery), stat(mana_value, le, x)), seq(may(you,
      cast_each_now(you, found_in(graveyard, or(target(1), target(2))), then_exile(unpaid))), if(compare(x, ge, 10),
      for_each(11, found_in(stack, or(target(1), target(2))), repeat(2, copy_spell(you, var(11), new_targets))),
      nothing)))))
- card: Epic Experiment
  lines: 1
  key: f9a1850bb582bffe
  means:
  - spell(seq(top(11, you, x), move(var(11), exile), may(you, cast_each_now(you, var(11), with_rider(unpaid,
      must_be(var(spell), and(or(type(instant), type(sorcery)), stat(mana_value, le, x)))))), move(found_in(exile,
      var(11)), graveyard)))
- card: Ignite the Future
  lines: 1
  key: 0334400077164d15
  means:
  - spell(seq(top(11, you, 3), move(var(11), exile), apply(you, rule(may_play(var(11))), end_of_your_next_turn),
      if(exists(and(self, paid(cast_from(graveyard)))), apply(you, rule(may_play(var(11), unpaid)),
      end_of_your_next_turn), nothing)))
- card: "Haakon, Stromgald Scourge"
  lines: 1
  key: 9a1411af6f7f40ff
  means:
  - continuous(graveyard, you, rule(may_cast(and(self, in(graveyard)))))
  - cast_only_if(exists(and(self, paid(cast_from(graveyard)))))
- card: Heartless Conscription
  lines: 1
  key: 99281b9f95b7e443
  means:
  - spell(seq(remember(11, and(in(battlefield), type(creature))), move(var(11), exile), apply(you,
      rule(may_play(var(11), any_type_price)), forever), move(self, exile)))
- card: Conjurer's Ban
  lines: 1 2
  key: 8cf969d428c06199
  means:
  - spell(seq(choose_name(you, any), apply(players, and(rule(cant_cast(having(choice(name)))),
      rule(cant_play(having(choice(name))))), your_next_turn), draw(you, 1)))
- card: Epochrasite
  lines: 2
  key: f44b001db6e8a66b
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), seq(move(found_in(graveyard,
      var(object)), exile), put_counters(found_in(exile, var(object)), "time", 3), apply(found_in(exile, var(object)),
      gain(keyword(suspend)), forever)))
- card: Fastbond
  lines: 1
  key: 72459e05abb86786
  means:
  - continuous(battlefield, you, rule(extra_lands(1000)))
- card: Fastbond
  lines: 2
  key: d791e18ca77c5b85
  means:
  - triggered(battlefield, event(played, type(land), you, any),
      intervening(exists(except(objects(this_turn(event(played, any, you, any))), var(object))), damage(self, you,
      1)))
- card: "Hogaak, Arisen Necropolis"
  lines: 1
  key: a40bbfbe68200d8b
  means:
  - mana_only_from(except(self, self))
- card: Robber of the Rich
  lines: 2
  key: 535c2ccef6e1c204
  means:
  - triggered(battlefield, event(attacks, self, any, any), intervening(compare(sum(hand_size, defending_player), gt,
      sum(hand_size, you)), seq(top(21, defending_player, 1), move(var(21), exile),
      ongoing(provided(exists(this_turn(event(attacks, subtype(creature, "Rogue"), you, any))), you),
      rule(may_cast(var(21), any_colour_price)), forever))))
- card: "Xanathar, Guild Kingpin"
  lines: 1
  key: e249e7fd73c655ae
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you),
      seq(apply(target(1), rule(cant_cast(any)), end_of_turn), apply(you, rule(may_play(and(on_top,
      owned_by(target(1))), any_colour_price)), end_of_turn))))
- card: "Vivien, Monsters' Advocate"
  lines: 3
  key: 5af2cdadccff3968
  means:
  - activated(battlefield, loyalty(1), seq(create(you, 1, token(and(name("Beast Token"), colour(g), subtype(creature,
      "Beast"), type(creature), power(3), toughness(3))), nothing), for_each(31, objects(this_way(event(created, any,
      any, any))), one_of(you, and(option(1, put_counters(var(31), keyword(vigilance), 1)), option(2,
      put_counters(var(31), keyword(reach), 1)), option(3, put_counters(var(31), keyword(trample), 1)))))))
- card: "Vivien, Monsters' Advocate"
  lines: 4
  key: d2b791da2dfabc76
  means:
  - activated(battlefield, loyalty(-2), install(triggered(anywhere, event(cast, type(creature), you, any),
      seq(search(41, you, 1, 1, and(in(library), card, owned_by(you), type(creature), stat(mana_value, lt,
      sum(mana_value, var(object))))), put(var(41), nothing), shuffle(you))), once(end_of_turn)))
- card: Manascape Refractor
  lines: 3
  key: 7dd1079ddc1e830b
  means:
  - continuous(battlefield, you, rule(any_colour_for(activating(self))))
- card: Land Grant
  lines: 1
  key: e94fa630eabc1a78
  means:
  - alternative_cost(none(and(in(hand), card, owned_by(you), type(land))), reveal(and(in(hand), owned_by(you))))
- card: "Chandra, Pyromaster"
  lines: 3
  key: 0e665731bcc5dfc8
  means:
  - activated(battlefield, loyalty(-7), seq(top(31, you, 10), move(var(31), exile), choose(32, you, 1, 1,
      and(found_in(exile, var(31)), or(type(instant), type(sorcery)))), copy_card(33, var(32)), copy_card(34,
      var(32)), copy_card(35, var(32)), may(you, cast_each_now(you, or(var(33), var(34), var(35)), unpaid))))
- card: Mnemonic Deluge
  lines: 1
  key: c021849b56010dc2
  means:
  - spell(targeting(1, 1, 1, and(in(graveyard), card, or(type(instant), type(sorcery))), seq(move(target(1), exile),
      copy_card(11, target(1)), copy_card(12, target(1)), copy_card(13, target(1)), may(you, cast_each_now(you,
      or(var(11), var(12), var(13)), unpaid)), move(self, exile))))
- card: The Ur-Dragon
  lines: 1
  key: c5e6ad899c9b6ed4
  means:
  - continuous(command, you, rule(spell_cost(except(subtype(creature, "Dragon"), self), less(1))))
  - continuous(battlefield, you, rule(spell_cost(except(subtype(creature, "Dragon"), self), less(1))))
- card: "Vivien, Champion of the Wilds"
  lines: 3
  key: afb902d24eb2a695
  means:
  - activated(battlefield, loyalty(-2), seq(top(31, you, 3), reveal(var(31)), choose(32, you, 1, 1, var(31)),
      move(var(32), exile_face_down), move(except(var(31), var(32)), library_bottom), apply(you,
      rule(may_cast(var(32), with_rider(normal_price, must_be(var(spell), type(creature))))), forever)))
- card: "Ashiok, Nightmare Muse"
  lines: 2
  key: 9087c5b787a4ba23
  means:
  - activated(battlefield, loyalty(-3), targeting(1, 1, 1, and(in(battlefield), non(type(land))), seq(remember(21,
      owner(target(1))), move(target(1), hand), choose(22, var(21), 1, 1, and(in(hand), owned_by(var(21)))),
      move(var(22), exile))))
- card: "Ashiok, Nightmare Muse"
  lines: 3
  key: 802d886b618c8f13
  means:
  - activated(battlefield, loyalty(-7), repeat(3, may(you, cast_now(you, and(in(exile), card,
      except(owned_by(opponents(you)), face_down)), unpaid))))
- card: Emergent Ultimatum
  lines: 1
  key: 1d55c780eb402909
  means:
  - spell(seq(search(11, you, 0, 1, and(in(library), card, owned_by(you), monocoloured)), search(12, you, 0, 1,
      except(and(in(library), card, owned_by(you), monocoloured), shares(name, var(11)))), search(13, you, 0, 1,
      except(and(in(library), card, owned_by(you), monocoloured), shares(name, or(var(11), var(12))))),
      move(or(var(11), var(12), var(13)), exile), choose_value(chosen_player, you, opponents(you)), choose(14,
      choice(chosen_player), 1, 1, found_in(exile, or(var(11), var(12), var(13)))), move(var(14),
      library_bottom_random), shuffle(you), may(you, cast_each_now(you, found_in(exile, or(var(11), var(12),
      var(13))), unpaid)), move(self, exile)))
- card: Experimental Frenzy
  lines: 3
  key: 4c196412fdc90123
  means:
  - continuous(battlefield, you, and(rule(cant_play(in(hand))), rule(cant_cast(casting_from(hand)))))
- card: "Radha, Heart of Keld"
  lines: 2
  key: df7ce4cecd0d61b0
  means:
  - continuous(battlefield, you, rule(may_play(and(on_top, owned_by(you), type(land)))))
- card: Solar Array
  lines: 1
  key: 7698e990f7d5514a
  means:
  - activated(battlefield, tap_symbol, seq(add(you, one_type(colours, 1), free), install(triggered(anywhere,
      event(cast, type(artifact), you, any), apply(var(object), gain(keyword(sunburst)), forever)),
      once(end_of_turn))))
- card: "Lobelia, Defender of Bag End"
  lines: 2
  key: aee7bdfbc573f48a
  means:
  - activated(battlefield, and(tap_symbol, seq(choose(21, you, 1, 1, and(in(battlefield), type(artifact),
      controlled_by(you))), sacrifice(var(21)))), modal(1, 1, and(mode(1, apply(you, rule(may_play_some(and(in(exile),
      linked(exiled)), unpaid, 1)), end_of_turn)), mode(2, seq(lose_life(opponents(you), 2), gain_life(you, 2))))))
- card: Tegwyll's Scouring
  lines: 1
  key: d555ed2ab59511a3
  means:
  - optional_cost(seq(choose(11, you, 3, 3, and(in(battlefield), type(creature), non(tapped), keyword(flying),
      controlled_by(you))), tap(var(11))))
  - flash_with(optional)
- card: Whispersteel Dagger
  lines: 2
  key: edda290b1604401f
  means:
  - triggered(battlefield, event(damage(combat), host, any, players), apply(you, rule(may_cast_one(and(in(graveyard),
      owned_by(var(other)), type(creature)), any_colour_price)), end_of_turn))
- card: Dusk Mangler
  lines: 1
  key: 6ded064217f5089b
  means:
  - announced(way, 2)
  - additional_cost(if(compare(number(way), eq, 0), seq(choose(11, you, 1, 1, and(in(battlefield), type(creature),
      controlled_by(you))), sacrifice(var(11))), if(compare(number(way), eq, 1), seq(choose(12, you, 1, 1,
      and(in(hand), card, owned_by(you))), discard(var(12))), nothing)))
  - additional_cost(pay_life(when(compare(number(way), eq, 2), 4, 0)))
- card: Game Over
  lines: 1
  key: 067f77563d67c4d9
  means:
  - own_cost(less(when(exists(and(players, stat(life, le, half(down, starting_life)))), 2, 0)))
- card: "Maralen, Fae Ascendant"
  lines: 3
  key: 7b9474660cb4a51a
  means:
  - continuous(battlefield, you, rule(may_cast_once(and(in(exile), linked(exiled), arrived_from(anywhere),
      stat(mana_value, le, count(and(in(battlefield), or(subtype(creature, "Elf"), subtype(creature, "Faerie")),
      controlled_by(you))))), unpaid)))
- card: Glimpse the Impossible
  lines: 1
  key: ca832871678f82fa
  means:
  - spell(seq(top(11, you, 3), move(var(11), exile), apply(you, rule(may_play(var(11))), end_of_turn),
      install(triggered(anywhere, event(begins(end), any, any, any), intervening(exists(found_in(exile, var(11))),
      seq(remember(12, found_in(exile, var(11))), move(var(12), graveyard), create(you, count(found_in(graveyard,
      var(12))), token(and(name("Eldrazi Spawn Token"), subtype(creature, "Eldrazi"), subtype(creature, "Spawn"),
      type(creature), power(0), toughness(1), ability(id(1, 1), activated(battlefield, sacrifice(self), add(you,
      fixed(pips(c, 1)), free))))), nothing)))), once(forever))))
- card: Horde of Notions
  lines: 2
  key: ec87ae10d2dc916f
  means:
  - activated(battlefield, mana(and(pips(w, 1), pips(u, 1), pips(b, 1), pips(r, 1), pips(g, 1))), targeting(1, 1, 1,
      and(in(graveyard), card, owned_by(you), subtype(creature, "Elemental")), may(you, play_now(you, target(1),
      unpaid))))
- card: "Coram, the Undertaker"
  lines: 3
  key: 51759abb8271e09f
  means:
  - continuous(battlefield, and(you, active_player), and(rule(may_play_once(and(in(graveyard), arrived_from(library),
      type(land)), normal_price)), rule(may_play_once(and(in(graveyard), arrived_from(library), non(type(land))),
      normal_price))))
- card: Hedonist's Trove
  lines: 3
  key: 09602bfc3ff67f4a
  means:
  - continuous(battlefield, you, rule(may_cast_once(and(in(exile), linked(exiled)), normal_price)))
- card: Pit of Offerings
  lines: 4
  key: 10c8526ea02c4768
  means:
  - activated(battlefield, tap_symbol, add(you, one_type(colours_of(and(in(exile), linked(exiled))), 1), free))
- card: "Dargo, the Shipwrecker"
  lines: 1
  key: a88d5882c6d8564b
  means:
  - announced(victims, count(and(in(battlefield), or(type(artifact), type(creature)), controlled_by(you))))
  - additional_cost(seq(choose(11, you, number(victims), number(victims), and(in(battlefield), or(type(artifact),
      type(creature)), controlled_by(you))), sacrifice(var(11))))
  - own_cost(less(times(2, plus(number(victims), count(this_turn(event(sacrificed, or(type(artifact), type(creature)),
      you, any)))))))
- card: "Doc Aurlock, Grizzled Genius"
  lines: 1
  key: ce77b60035f3851b
  means:
  - continuous(battlefield, you, rule(spell_cost(or(and(casting_from(graveyard), owned_by(you)), casting_from(exile)),
      less(2))))
- card: "Quintorius, Loremaster"
  lines: 3
  key: 7adf4194cbbbd905
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(r, 1), pips(w, 1))), tap_symbol, seq(choose(31, you, 1,
      1, and(in(battlefield), subtype(creature, "Spirit"), controlled_by(you))), sacrifice(var(31)))), targeting(1, 1,
      1, and(in(exile), linked(exiled)), apply(you, rule(may_cast(target(1), with_rider(unpaid,
      install(replacement(anywhere, event(moves(stack, graveyard), var(spell), any, any), to_zone(library_bottom)),
      once(end_of_turn))))), end_of_turn)))
- card: Serra Paragon
  lines: 2
  key: d365c59a2f3eb805
  means:
  - continuous(battlefield, and(you, active_player), rule(may_play_once(and(in(graveyard), owned_by(you),
      permanent_type, stat(mana_value, le, 3)), with_rider(normal_price, apply(var(spell), gain(triggered(battlefield,
      event(moves(battlefield, graveyard), self, any, any), seq(move(var(object), exile), gain_life(you, 2)))),
      forever)))))
- card: Creative Technique
  lines: 2
  key: a7445da0908dfbac
  means:
  - spell(seq(shuffle(you), dig(21, you, 1, non(type(land))), reveal(var(21)), remember(22, and(var(21),
      non(type(land)))), move(var(22), exile), move(except(var(21), var(22)), library_bottom_random), may(you,
      cast_now(you, var(22), unpaid))))
- card: Muse Vortex
  lines: 1
  key: 8a5f05f31e3c03dd
  means:
  - spell(seq(top(11, you, x), move(var(11), exile), may(you, cast_now(you, var(11), with_rider(unpaid,
      must_be(var(spell), and(or(type(instant), type(sorcery)), stat(mana_value, le, x)))))), move(and(found_in(exile,
      var(11)), or(type(instant), type(sorcery))), hand), move(found_in(exile, var(11)), library_bottom_random)))
- card: Reinterpret
  lines: 1
  key: d5d00172f2f3215d
  means:
  - spell(targeting(1, 1, 1, spell, seq(counter(target(1)), may(you, cast_now(you, and(in(hand), card, owned_by(you)),
      with_rider(unpaid, must_be(var(spell), stat(mana_value, le, sum(mana_value, target(1))))))))))
- card: Press the Enemy
  lines: 1
  key: 110388394f546a11
  means:
  - spell(targeting(1, 1, 1, and(or(spell, and(in(battlefield), non(type(land)))), controlled_by(opponents(you))),
      seq(move(target(1), hand), may(you, cast_now(you, and(in(hand), card, owned_by(you)), with_rider(unpaid,
      must_be(var(spell), and(or(type(instant), type(sorcery)), stat(mana_value, le, sum(mana_value,
      target(1)))))))))))
- card: "Banon, the Returners' Leader"
  lines: 1
  key: 929ff7067ee07e42
  means:
  - continuous(battlefield, and(you, active_player), rule(may_cast_once(and(in(graveyard), owned_by(you),
      type(creature), except(arrived_from(anywhere), arrived_from(battlefield))), normal_price)))
- card: "Chandra, Legacy of Fire"
  lines: 3
  key: 3ebdab991edfb37a
  means:
  - activated(battlefield, loyalty(0), seq(choose(31, you, 0, unlimited, and(in(battlefield), controlled_by(you),
      with_counter("loyalty"))), remove_counters(var(31), "loyalty", 1), top(32, you, count(var(31))), move(var(32),
      exile), apply(you, rule(may_play(var(32))), end_of_turn)))
- card: Fevered Suspicion
  lines: 1
  key: e98eb0057784c21a
  means:
  - spell(seq(for_each(11, opponents(you), seq(dig(12, var(11), 1, non(type(land))), move(var(12), exile))), may(you,
      cast_each_now(you, and(in(exile), objects(this_way(event(exiled, any, any, any)))), unpaid))))
- card: Evendo Brushrazer
  lines: 2
  key: 59009460b142d23a
  means:
  - continuous(battlefield, provided(exists(this_turn(event(sacrificed, non(token), you, any))), and(you,
      active_player)), rule(may_play(and(in(exile), linked(exiled)))))
- card: "Lavinia, Azorius Renegade"
  lines: 1
  key: a1c4acdafd59bfd4
  means:
  - continuous(battlefield, opponents(you), rule(cant_cast(and(non(type(creature)), stat(mana_value, gt,
      count(and(in(battlefield), type(land), controlled_by(var(caster)))))))))
- card: Lumbering Megasloth
  lines: 1
  key: a1d4cca40bed0f24
  means:
  - own_cost(less(sum(counters(any), or(players, in(battlefield)))))
- card: Aminatou's Augury
  lines: 1
  key: daed1d84ab55e2a9
  means:
  - spell(seq(top(11, you, 8), move(var(11), exile), choose(12, you, 0, 1, and(found_in(exile, var(11)), type(land))),
      put(var(12), nothing), apply(you, and(rule(may_play_once(and(found_in(exile, var(11)), non(type(land)),
      type(artifact)), unpaid)), rule(may_play_once(and(found_in(exile, var(11)), non(type(land)), type(creature)),
      unpaid)), rule(may_play_once(and(found_in(exile, var(11)), non(type(land)), type(enchantment)), unpaid)),
      rule(may_play_once(and(found_in(exile, var(11)), non(type(land)), type(planeswalker)), unpaid)),
      rule(may_play_once(and(found_in(exile, var(11)), non(type(land)), type(battle)), unpaid)),
      rule(may_play_once(and(found_in(exile, var(11)), non(type(land)), type(kindred)), unpaid)),
      rule(may_play_once(and(found_in(exile, var(11)), type(instant)), unpaid)),
      rule(may_play_once(and(found_in(exile, var(11)), type(sorcery)), unpaid))), end_of_turn)))
- card: Ghostfire Blade
  lines: 3
  key: 8ca894c9dc24ec2e
  means:
  - continuous(battlefield, players, rule(activation_cost(and(ability_kind(equip), from_source(self),
      targets(and(in(battlefield), type(creature), colourless))), less(2))))
- card: "Ian Malcolm, Chaotician"
  lines: 2
  key: 94c9f17196bcff78
  means:
  - continuous(battlefield, active_player, rule(may_cast_once(and(in(exile), linked(exiled), owned_by(except(players,
      active_player))), any_type_price)))
- card: Twinning Glass
  lines: 1
  key: f4aa35027e139ffe
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), tap_symbol), may(you, cast_now(you, and(in(hand), card,
      owned_by(you)), with_rider(unpaid, must_be(var(spell), shares(name, objects(this_turn(event(cast, any, any,
      any)))))))))
- card: Vigor Mortis
  lines: 1
  key: 921e750bab30d1b9
  means:
  - spell(targeting(1, 1, 1, and(in(graveyard), card, owned_by(you), type(creature)), if(compare(mana_spent(self,
      value(g)), ge, 1), put(target(1), counters(pt(1, 1), 1)), put(target(1), nothing))))
- card: Psychic Theft
  lines: 1
  key: bb7463eaee0d7639
  means:
  - spell(targeting(1, 1, 1, players, seq(reveal(and(in(hand), owned_by(target(1)))), choose(11, you, 1, 1,
      and(in(hand), or(type(instant), type(sorcery)), owned_by(target(1)))), move(var(11), exile), apply(you,
      rule(may_cast(var(11))), forever), install(triggered(anywhere, event(begins(end), any, any, any),
      intervening(exists(found_in(exile, var(11))), move(found_in(exile, var(11)), hand))), once(forever)))))
- card: "Tomik, Distinguished Advokist"
  lines: 2
  key: 8d7b472c25f33f6d
  means:
  - continuous(battlefield, and(or(in(battlefield), in(graveyard)), type(land)),
      rule(cant_be_targeted_by(controlled_by(opponents(you)))))
- card: Share the Spoils
  lines: 2
  key: be95b0cc31fc6d8a
  means:
  - continuous(battlefield, active_player, rule(may_play_once(and(in(exile), linked(exiled)),
      with_rider(any_colour_price, seq(remember(21, active_player), reflexive(seq(top(22, var(21), 1), move(var(22),
      exile))))))))
- card: Agatha's Soul Cauldron
  lines: 3
  key: bb073a120219bd3b
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, and(in(graveyard), card), seq(move(target(1), exile),
      if(exists(and(found_in(exile, target(1)), type(creature))), reflexive(targeting(2, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you)), put_counters(target(2), pt(1, 1), 1))), nothing))))
- card: Tibalt's Trickery
  lines: 1
  key: 1863966f69ee8c41
  means:
  - spell(targeting(1, 1, 1, spell, seq(remember(11, controller(target(1))), counter(target(1)), random_number(cards,
      3), mill(var(11), number(cards)), dig(12, var(11), 1, except(non(type(land)), shares(name, target(1)))),
      remember(13, and(var(12), except(non(type(land)), shares(name, target(1))))), move(var(12), exile), may(var(11),
      cast_now(var(11), var(13), unpaid)), move(found_in(exile, var(12)), library_bottom_random))))
- card: C.A.M.P.
  lines: 1
  key: bdfbe425eddad8b5
  means:
  - triggered(battlefield, event(tapped_for_mana, host, any, any), targeting(1, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you)), seq(put_counters(target(1), pt(1, 1), 1), if(exists(and(target(1),
      having(produced))), create(you, 1, predefined("Junk"), nothing), nothing))))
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
- card: Void Winnower
  lines: 2
  key: 72a4e6c7715b7c5a
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(opponents(you)), parity(mana_value,
      even)), rule(cant_block))
- card: Lifestream's Blessing
  lines: 1
  key: be2eab75a518e049
  means:
  - noted_number(size, greatest(power, and(in(battlefield), type(creature), controlled_by(you))))
  - spell(seq(draw(you, number(size)), if(exists(and(self, paid(cast_from(exile)))), gain_life(you, times(2,
      number(size))), nothing)))
- card: Lethal Exploit
  lines: 1
  key: 276b70f679034f58
  means:
  - noted_number(size, count(and(and(in(battlefield), type(creature), controlled_by(you)), modified)))
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(apply(target(1), pump(-2, -2), end_of_turn),
      apply(target(1), pump(negative(number(size)), negative(number(size))), end_of_turn))))
- card: Revel in Silence
  lines: 1 2
  key: 20e2dd6e590de811
  means:
  - spell(seq(apply(opponents(you), rule(cant_cast(any)), end_of_turn), ongoing(and(in(battlefield),
      type(planeswalker), controlled_by(opponents(you))), rule(cant_activate(loyalty)), end_of_turn), move(self,
      exile)))
- card: The Immortal Sun
  lines: 1
  key: 365f788acc646b29
  means:
  - continuous(battlefield, and(in(battlefield), type(planeswalker)), rule(cant_activate(loyalty)))
- card: Cunning Rhetoric
  lines: 1
  key: 9b92fef2af2873f7
  means:
  - triggered(battlefield, batch_by(player, event(attacks, any, opponents(you), or(you, and(type(planeswalker),
      controlled_by(you))))), seq(top(11, var(player), 1), move(var(11), exile), apply(you, rule(may_play(var(11),
      any_colour_price)), forever)))
- card: Kami of Jealous Thirst
  lines: 2
  key: fea27f3b37919df2
  means:
  - activated(battlefield, and(mana(when(compare(count(this_turn(event(drawn, any, you, any))), ge, 3), 0, 1),
      and(pips(generic, 4), pips(b, 1))), per_turn(1)), seq(lose_life(opponents(you), 2), gain_life(you, 2)))
- card: Loreseeker's Stone
  lines: 1
  key: 9be1792e44ef6fd7
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), mana(sum(hand_size, you), pips(generic, 1)), tap_symbol),
      draw(you, 3))
- card: Raft Security Officer
  lines: 1
  key: 8d60d563798c7c67
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, discount(count(and(target(1), stat(power, le,
      3))))), targeting(1, 1, 1, and(in(battlefield), type(creature)), tap(target(1))))
- card: King Narfi's Betrayal
  lines: 2
  key: ffac8b23ff0852ca
  means:
  - triggered(battlefield, chapter(1), seq(mill(players, 4), for_each(21, players, seq(choose(22, you, 0, 1,
      and(in(graveyard), card, or(type(creature), type(planeswalker)), owned_by(var(21)))), move(var(22), exile)))))
- card: "Summon: Esper Valigarmanda"
  lines: 2
  key: d783bba7448c7ec6
  means:
  - triggered(battlefield, chapter(1), for_each(21, players, seq(choose(22, you, 1, 1, and(in(graveyard), card,
      or(type(instant), type(sorcery)), owned_by(var(21)))), move(var(22), exile))))
- card: Flame of Anor
  lines: 1
  key: 859fdd152e1f3e45
  means:
  - spell(modal(1, when(exists(and(in(battlefield), subtype(creature, "Wizard"), controlled_by(you))), 2, 1),
      and(mode(1, targeting(1, 1, 1, players, draw(target(1), 2))), mode(2, targeting(2, 1, 1, and(in(battlefield),
      type(artifact)), destroy(target(2)))), mode(3, targeting(3, 1, 1, and(in(battlefield), type(creature)),
      damage(self, target(3), 5))))))
- card: Wail of the Forgotten
  lines: 1
  key: 00755077ebeac0ce
  means:
  - spell(modal(1, when(compare(count(and(in(graveyard), card, owned_by(you), permanent_type)), ge, 8), 3, 1),
      and(mode(1, targeting(1, 1, 1, and(in(battlefield), non(type(land))), move(target(1), hand))), mode(2,
      targeting(2, 1, 1, opponents(you), seq(choose(11, target(2), 1, 1, and(in(hand), card, owned_by(target(2)))),
      discard(var(11))))), mode(3, seq(top(12, you, 3), reveal(var(12)), choose(13, you, 1, 1, var(12)), move(var(13),
      hand), move(except(var(12), var(13)), graveyard))))))
- card: Grinning Totem
  lines: 1
  key: 904b11a580cf4d89
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, sacrifice(self)), targeting(1, 1, 1,
      opponents(you), seq(search(11, you, 1, 1, and(in(library), card, owned_by(target(1)))), move(var(11), exile),
      shuffle(target(1)), apply(you, rule(may_play(var(11))), your_next_turn), install(triggered(anywhere,
      event(begins(upkeep), any, you, any), intervening(exists(found_in(exile, var(11))), move(found_in(exile,
      var(11)), graveyard))), once(forever)))))
- card: Inferno Trap
  lines: 1
  key: b4ea16edebed8b09
  means:
  - alternative_cost(compare(count(objects(this_turn(event(damage(any), and(permanent_source, type(creature)), any,
      you)))), ge, 2), mana(pips(r, 1)))
- card: Ravenous Trap
  lines: 1
  key: 5af40c8347912aca
  means:
  - alternative_cost(exists(and(opponents(you), stat(times_this_turn(event(moves(anywhere, graveyard), card, any,
      any)), ge, 3))), mana(pips(generic, 0)))
- card: Reversal of Fortune
  lines: 1
  key: b3ca0640dd73eaba
  means:
  - spell(targeting(1, 1, 1, opponents(you), seq(reveal(and(in(hand), owned_by(target(1)))), choose(11, you, 0, 1,
      and(in(hand), card, or(type(instant), type(sorcery)), owned_by(target(1)))), copy_card(12, var(11)), may(you,
      cast_now(you, var(12), unpaid)))))
- card: Niko Defies Destiny
  lines: 2
  key: 5ba3323ded810643
  means:
  - triggered(battlefield, chapter(1), gain_life(you, times(2, count(and(foretold, owned_by(you))))))
- card: Panoptic Projektor
  lines: 2
  key: 6c51d4532838a85c
  means:
  - continuous(battlefield, and(in(battlefield), controlled_by(you)), rule(extra_trigger(event(turned_face_up, any,
      any, any))))
- card: Wurmquake
  lines: 1
  key: a950d99c114684ee
  means:
  - spell(seq(let(size, mana_spent(self, any)), repeat(plus(1, count(and(opponents(you), stat(counters("poison"), ge,
      3)))), create(you, 1, sized(token(and(name("Phyrexian Wurm Token"), colour(g), subtype(creature, "Phyrexian"),
      subtype(creature, "Wurm"), type(creature), ability(id(1, 1), keyword(trample)), ability(id(1, 2),
      keyword(toxic(1))))), number(size), number(size)), nothing))))
- card: Sceptre of Eternal Glory
  lines: 2
  key: 5f4169bca6e1f8ff
  means:
  - activated(battlefield, and(tap_symbol, only_if(compare(most_sharing(name, and(in(battlefield), type(land),
      controlled_by(you))), ge, 3))), add(you, one_type(colours, 3), free))
- card: Synchronized Eviction
  lines: 1
  key: b0ca79f7022b8bd8
  means:
  - own_cost(less(when(compare(most_sharing(creature_type, and(in(battlefield), type(creature), controlled_by(you))),
      ge, 2), 2, 0)))
- card: "Breeches, Brazen Plunderer"
  lines: 2
  key: 5248a5e78565a574
  means:
  - triggered(battlefield, batch(event(damage(any), and(permanent_source, subtype(creature, "Pirate"),
      controlled_by(you)), any, opponents(you))), seq(top(21, var(other), 1), move(var(21), exile), apply(you,
      rule(may_play(var(21), any_colour_price)), end_of_turn)))
- card: Burning Curiosity
  lines: 2
  key: 20990b3f26d89822
  means:
  - spell(seq(top(21, you, when(exists(and(self, paid(optional))), 3, 2)), move(var(21), exile), apply(you,
      rule(may_play(var(21))), end_of_your_next_turn)))
- card: Monastery Raid
  lines: 2
  key: 5e6b56e8148cec97
  means:
  - spell(seq(top(21, you, when(exists(and(self, paid(freerunning))), x, 2)), move(var(21), exile), apply(you,
      rule(may_play(var(21))), end_of_your_next_turn)))
- card: Lock and Load
  lines: 1
  key: 44f43dcd776d03e3
  means:
  - spell(seq(draw(you, 1), draw(you, count(except(objects(this_turn(event(cast, or(type(instant), type(sorcery)),
      you, any))), self)))))
- card: Surge of Brilliance
  lines: 1
  key: bff6475d51f6acf7
  means:
  - spell(draw(you, count(this_turn(event(cast, non(paid(cast_from(hand))), you, any)))))
- card: "Thrasta, Tempest's Roar"
  lines: 1
  key: 35459c0ac9793b43
  means:
  - own_cost(less(times(3, count(this_turn(event(cast, any, any, any))))))
- card: Storm Entity
  lines: 2
  key: 15679b96006d1761
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1),
      count(except(objects(this_turn(event(cast, any, any, any))), self)))))
- card: Thunder Salvo
  lines: 1
  key: e040969a33c2defe
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), damage(self, target(1), plus(2,
      count(except(objects(this_turn(event(cast, any, you, any))), self))))))
- card: "Arlinn, the Pack's Hope"
  lines: 2
  key: c5ecf6087422d6e1
  means:
  - activated(battlefield, loyalty(1), seq(apply(you, rule(as_flash(type(creature))), your_next_turn),
      install(replacement(anywhere, event(enters, and(type(creature), controlled_by(you)), any, any),
      as(put_counters(var(object), pt(1, 1), 1))), your_next_turn)))
- card: "Yuna, Grand Summoner"
  lines: 2
  key: 67f73ac74253bdea
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(controlled_by(you), self), any, any),
      intervening(exists(and(var(object), with_counter(any))), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), may(you, put_counters(target(1), pt(1, 1), sum(counters(any), var(object)))))))
- card: Brass Infiniscope
  lines: 1
  key: ad58d4228ae94be4
  means:
  - activated(battlefield, tap_symbol, seq(add(you, fixed(pips(c, 2)), free), install(triggered(anywhere, event(cast,
      x_in_cost, you, any), seq(draw(you, 1), gain_life(you, half(down, x_of(var(object)))))), once(end_of_turn))))
- card: Ether
  lines: 1
  key: 84160dbd1c6120b1
  means:
  - activated(battlefield, and(tap_symbol, move(self, exile)), seq(add(you, fixed(pips(u, 1)), free),
      install(triggered(anywhere, event(cast, or(type(instant), type(sorcery)), you, any), copy_spell(you,
      var(object), new_targets)), once(end_of_turn))))
- card: Bigger on the Inside
  lines: 2
  key: 158dba6a5377a6cb
  means:
  - continuous(battlefield, host, gain(activated(battlefield, tap_symbol, targeting(1, 1, 1, players,
      seq(add(target(1), one_type(colours, 2), free), apply(target(1), rule(next_spell(any, apply(var(spell),
      gain(keyword(cascade)), forever))), end_of_turn))))))
- card: Return the Past
  lines: 1
  key: f075fa2405afea46
  means:
  - continuous(battlefield, provided(exists(and(you, active_player)), and(in(graveyard), card, owned_by(you),
      or(type(instant), type(sorcery)))), gain(keyword(flashback(own_mana_cost))))
- card: Bruenor Battlehammer
  lines: 1
  key: 1d0fe7cc82e3eef1
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)), pump(for_affected(times(2,
      count(and(in(battlefield), subtype(artifact, "Equipment"), attached_to(affected))))), 0))
- card: "Korvold, Gleeful Glutton"
  lines: 1
  key: 446ba69582592885
  means:
  - own_cost(less(distinct(type, objects(this_turn(event(sacrificed, any, you, any))))))
- card: "Korvold, Gleeful Glutton"
  lines: 3
  key: 032adc88696f4150
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(let(kinds, minus(distinct(type,
      and(in(graveyard), card, owned_by(you), permanent_type)), when(exists(and(in(graveyard), card, owned_by(you),
      permanent_type, type(kindred))), 1, 0))), put_counters(self, pt(1, 1), number(kinds)), draw(you,
      number(kinds))))
- card: "The Balrog, Durin's Bane"
  lines: 1
  key: e5769c8157289dc5
  means:
  - own_cost(less(count(this_turn(event(sacrificed, any, any, any)))))
- card: The Tomb of Aclazotz
  lines: 3
  key: b764a9311d206ec6
  means:
  - activated(battlefield, tap_symbol, apply(you, rule(may_cast_one(and(in(graveyard), owned_by(you), type(creature)),
      with_rider(normal_price, enters_with(var(spell), seq(put_counters(var(object), "finality", 1),
      apply(var(object), add(subtype(creature, "Vampire")), forever)))))), end_of_turn))
- card: Academic Probation
  lines: 1
  key: 096cfaa1862506f0
  means:
  - spell(modal(1, 1, and(mode(1, seq(choose_name(you, non(type(land))), apply(opponents(you),
      rule(cant_cast(having(choice(name)))), your_next_turn))), mode(2, targeting(1, 1, 1, and(in(battlefield),
      non(type(land))), apply(target(1), and(rule(cant_attack), rule(cant_block), rule(cant_activate(all))),
      your_next_turn))))))
- card: Angelic Arbiter
  lines: 2
  key: 2150b9757e84c2d1
  means:
  - continuous(battlefield, and(and(in(battlefield), type(creature)), controlled_by(and(opponents(you),
      actors(this_turn(event(cast, any, any, any)))))), rule(cant_attack))
- card: Angelic Arbiter
  lines: 3
  key: f4cb3a6aad9f0c94
  means:
  - continuous(battlefield, and(opponents(you), actors(this_turn(event(attacks, any, any, any)))),
      rule(cant_cast(any)))
- card: Ethersworn Canonist
  lines: 1
  key: d7c546ab9e22bb13
  means:
  - continuous(battlefield, actors(this_turn(event(cast, non(type(artifact)), any, any))),
      rule(cant_cast(non(type(artifact)))))
- card: Ashes of the Abhorrent
  lines: 1
  key: 587e78e018178abc
  means:
  - continuous(battlefield, players, rule(cant_cast(casting_from(graveyard))))
  - continuous(battlefield, in(graveyard), rule(cant_activate(all)))
- card: Soulless Jailer
  lines: 2
  key: 7106852830e82726
  means:
  - continuous(battlefield, players, rule(cant_cast(and(non(type(creature)), or(casting_from(graveyard),
      casting_from(exile))))))
- card: Asmoranomardicadaistinaculdacar
  lines: 1
  key: 6fae8ac4d91397f6
  means:
  - alternative_cost(exists(this_turn(event(discarded, any, you, any))), mana(pips(hybrid(b, r), 1)))
- card: Astral Confrontation
  lines: 1
  key: 96c4aab4094041b8
  means:
  - own_cost(less(count(and(opponents(you), attacked_by(and(in(battlefield), attacking, controlled_by(you)))))))
- card: Swat Away
  lines: 1
  key: 77d9a3e8bf81f1a0
  means:
  - own_cost(less(when(exists(and(and(in(battlefield), type(creature)), attacking(you))), 2, 0)))
- card: Qasali Ambusher
  lines: 2
  key: 1ec4a58e7d388589
  means:
  - continuous(anywhere, provided(both(exists(and(and(in(battlefield), type(creature)), attacking(you))),
      both(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))), exists(and(in(battlefield),
      subtype(land, "Plains"), controlled_by(you))))), you), rule(other_price(self, with_rider(unpaid,
      allow_flash(var(spell))))))
- card: Aurelia's Fury
  lines: 1
  key: 8eb659c8097bf038
  means:
  - spell(targeting(1, 0, x, any_target, dividing(1, x, seq(damage_divided(self, 1), tap(and(and(in(battlefield),
      type(creature)), others(this_way(event(damage(any), any, any, any))))), apply(and(players,
      others(this_way(event(damage(any), any, any, any)))), rule(cant_cast(non(type(creature)))), end_of_turn)))))
- card: "Azula, Cunning Usurper"
  lines: 3
  key: 731990d51a395acd
  means:
  - continuous(battlefield, and(you, active_player), rule(may_cast(and(in(exile), linked(exiled)),
      with_rider(any_type_price, allow_flash(var(spell))))))
- card: Bite Down on Crime
  lines: 1
  key: 3a65b941798559e5
  means:
  - optional_cost(collect_evidence(you, 6))
  - own_cost(less(when(exists(and(self, paid(optional))), 2, 0)))
- card: Braid of Fire
  lines: 1
  key: bdde27fb593052eb
  means:
  - keyword(cumulative_upkeep(add(you, fixed(pips(r, 1)), free)))
- card: "Brigid, Doun's Mind"
  lines: 1
  key: 5ea369ea1dd159bb
  means:
  - activated(battlefield, tap_symbol, add(you, one_type(or(value(g), value(w)), count(except(and(in(battlefield),
      type(creature), controlled_by(you)), self))), free))
- card: Brotherhood Headquarters
  lines: 2
  key: 87b8003a659ea6da
  means:
  - activated(battlefield, tap_symbol, add(you, one_type(colours, 1), only(and(casting(or(subtype(creature,
      "Assassin"), keyword_named(freerunning))), activating(subtype(creature, "Assassin"))))))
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
- card: Collected Conjuring
  lines: 1
  key: 8ab85cc1ec394c39
  means:
  - spell(seq(top(11, you, 6), move(var(11), exile), repeat(2, may(you, cast_now(you, var(11), with_rider(unpaid,
      must_be(var(spell), and(type(sorcery), stat(mana_value, le, 3))))))), move(found_in(exile, var(11)),
      library_bottom_random)))
- card: Discontinuity
  lines: 1
  key: bead238d348f7b48
  means:
  - own_cost(less(when(exists(and(you, active_player)), 1, 0), and(pips(generic, 2), pips(u, 2))))
- card: Discover the Impossible
  lines: 1
  key: 0afa2147f694d4e0
  means:
  - spell(seq(top(11, you, 5), reveal(var(11)), choose(12, you, 1, 1, var(11)), move(var(12), exile_face_down),
      move(except(var(11), var(12)), library_bottom_random), may(you, cast_now(you, var(12), with_rider(unpaid,
      must_be(var(spell), and(type(instant), stat(mana_value, le, 2)))))), move(found_in(exile, var(12)), hand)))
- card: Djinn of Wishes
  lines: 3
  key: 414780b947f0f447
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 2))), remove_counters(self, "wish", 1)), seq(top(31,
      you, 1), reveal(var(31)), may(you, play_now(you, var(31), unpaid)), move(found_in(library, var(31)), exile)))
- card: Elder Brain
  lines: 2
  key: b240f27f4bab5057
  means:
  - triggered(battlefield, event(attacks, self, any, players), seq(remember(21, and(in(hand), owned_by(var(other)))),
      move(var(21), exile), draw(var(other), count(var(21))), apply(you, rule(may_play(var(21), any_colour_price)),
      forever)))
- card: "Eruth, Tormented Prophet"
  lines: 1
  key: d330befbc7bd2a7d
  means:
  - replacement(battlefield, event(drawn, any, you, any), instead(seq(top(11, you, 2), move(var(11), exile),
      apply(you, rule(may_play(var(11))), end_of_turn))))
- card: Even the Odds
  lines: 1
  key: af5c97f69dc1db1a
  means:
  - cast_only_if(none(and(opponents(you), stat(controlling(and(in(battlefield), type(creature))), le,
      count(and(in(battlefield), type(creature), controlled_by(you)))))))
- card: Galvanic Relay
  lines: 1
  key: 8afe7eeb8faee0d5
  means:
  - spell(seq(top(11, you, 1), move(var(11), exile), during_next_turn(you, apply(you, rule(may_play(var(11))),
      end_of_turn))))
- card: Sphinx's Decree
  lines: 1
  key: 9c87f704e6066f21
  means:
  - spell(for_each(11, opponents(you), during_next_turn(var(11), apply(var(11), rule(cant_cast(or(type(instant),
      type(sorcery)))), end_of_turn))))
- card: "Gavi, Nest Warden"
  lines: 1
  key: bd5e24ee54d770f3
  means:
  - continuous(battlefield, provided(none(this_turn(event(cycled, any, you, any))), you),
      rule(activation_price(ability_kind(cycling), mana(pips(generic, 0)))))
- card: Glimpse the Cosmos
  lines: 2
  key: a96ee2279b3ad1bc
  means:
  - continuous(graveyard, provided(exists(and(in(battlefield), subtype(creature, "Giant"), controlled_by(you))), you),
      rule(may_cast(and(self, in(graveyard)), then_exile(instead_pay(mana(pips(u, 1)))))))
- card: Hazoret's Undying Fury
  lines: 1
  key: 2172566a0da487f0
  means:
  - spell(seq(shuffle(you), top(11, you, 4), move(var(11), exile), may(you, cast_each_now(you, var(11),
      with_rider(unpaid, must_be(var(spell), stat(mana_value, le, 5))))), ongoing(and(in(battlefield), type(land),
      controlled_by(you)), rule(doesnt_untap), next_untap_of(you))))
- card: Magus of the Mind
  lines: 1
  key: dd909c9e6dee8649
  means:
  - activated(battlefield, and(mana(pips(u, 1)), tap_symbol, sacrifice(self)), seq(shuffle(you), top(11, you, plus(1,
      count(this_turn(event(cast, any, any, any))))), move(var(11), exile), apply(you, rule(may_play(var(11),
      unpaid)), end_of_turn)))
- card: Unexpected Results
  lines: 1
  key: 37b3c3d4891926c4
  means:
  - spell(seq(shuffle(you), top(11, you, 1), reveal(var(11)), if(exists(and(var(11), type(land))), may(you,
      seq(put(var(11), nothing), move(self, hand))), may(you, cast_now(you, var(11), unpaid)))))
- card: Howl of the Horde
  lines: 1 2
  key: a7d8682f3962fb81
  means:
  - spell(seq(install(triggered(anywhere, event(cast, or(type(instant), type(sorcery)), you, any), copy_spell(you,
      var(object), new_targets)), once(end_of_turn)), if(exists(this_turn(event(attacks, any, you, any))),
      install(triggered(anywhere, event(cast, or(type(instant), type(sorcery)), you, any), copy_spell(you,
      var(object), new_targets)), once(end_of_turn)), nothing)))
- card: Sea Gate Stormcaller
  lines: 2
  key: 0ffaeb87275bb364
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(let(copies, when(exists(and(self, paid(kicker))), 2,
      1)), install(triggered(anywhere, event(cast, and(or(type(instant), type(sorcery)), stat(mana_value, le, 2)),
      you, any), repeat(number(copies), copy_spell(you, var(object), new_targets))), once(end_of_turn))))
- card: Narset Transcendent
  lines: 2
  key: 3834774227a91b2a
  means:
  - activated(battlefield, loyalty(-2), install(triggered(anywhere, event(cast, and(or(type(instant), type(sorcery)),
      paid(cast_from(hand))), you, any), apply(var(object), gain(keyword(rebound)), forever)), once(end_of_turn)))
- card: Hum of the Radix
  lines: 1
  key: 7065c7c97f794a0d
  means:
  - continuous(battlefield, players, rule(spell_cost(type(artifact), more(count(and(in(battlefield), type(artifact),
      controlled_by(var(caster))))))))
- card: Locket of Yesterdays
  lines: 1
  key: 9269a8eb8c52c3f6
  means:
  - continuous(battlefield, you, rule(spell_cost(any, less(count(and(in(graveyard), card, owned_by(you), shares(name,
      var(priced))))))))
- card: Pollywog Symbiote
  lines: 1
  key: c90805118739e83d
  means:
  - continuous(battlefield, you, rule(spell_cost(and(type(creature), keyword_named(mutate)), less(1))))
- card: Shadow of Mortality
  lines: 1
  key: 2d12e9e8466daf18
  means:
  - own_cost(less(minus(starting_life, sum(life, you))))
- card: Invigorate
  lines: 1
  key: ba9f58abd4a4f88b
  means:
  - alternative_cost(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))), seq(choose(11, you, 1,
      1, opponents(you)), gain_life(var(11), 3)))
- card: Reverent Silence
  lines: 1
  key: 74d4455b04ffa897
  means:
  - alternative_cost(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))),
      gain_life(except(players, you), 6))
- card: Skyshroud Cutter
  lines: 1
  key: 1bb1ab4ae965c4b7
  means:
  - alternative_cost(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))),
      gain_life(except(players, you), 5))
- card: "Kagha, Shadow Archdruid"
  lines: 2
  key: 2a4288ca72f0cd81
  means:
  - continuous(battlefield, and(you, active_player), rule(may_play_once(and(in(graveyard), owned_by(you),
      arrived_from(library), permanent_type), normal_price)))
- card: "Kethis, the Hidden Hand"
  lines: 2
  key: 4bc750a21f5064b1
  means:
  - activated(battlefield, seq(choose(21, you, 2, 2, and(in(graveyard), card, owned_by(you), supertype(legendary))),
      move(var(21), exile)), apply(and(in(graveyard), card, owned_by(you), supertype(legendary)),
      gain(continuous(graveyard, you, rule(may_play(and(self, in(graveyard)))))), end_of_turn))
- card: "Kentaro, the Smiling Cat"
  lines: 2
  key: 4045b527deebfd65
  means:
  - continuous(battlefield, you, rule(other_price(subtype(creature, "Samurai"), instead_pay(mana(sum(mana_value,
      self), pips(generic, 1))))))
- card: Lightwheel Enhancements
  lines: 4
  key: fd52405ee58c9e5c
  means:
  - continuous(graveyard, provided(compare(speed(you), ge, 4), you), rule(may_cast(and(self, in(graveyard)))))
- card: March of Reckless Joy
  lines: 2
  key: 0e89056d999c9a16
  means:
  - spell(seq(top(21, you, x), move(var(21), exile), apply(you, rule(may_play_some(var(21), normal_price, 2)),
      end_of_your_next_turn)))
- card: "Nivix, Aerie of the Firemind"
  lines: 2
  key: 2fd21b97a74cba9f
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(u, 1), pips(r, 1))), tap_symbol), seq(top(21, you, 1),
      move(var(21), exile), apply(you, rule(may_cast(var(21), with_rider(normal_price, must_be(var(spell),
      or(type(instant), type(sorcery)))))), your_next_turn)))
- card: Solstice Revelations
  lines: 1
  key: d57ab21c6a070b59
  means:
  - spell(seq(dig(11, you, 1, non(type(land))), remember(12, and(var(11), non(type(land)))), move(var(11), exile),
      may(you, cast_now(you, var(12), with_rider(unpaid, must_be(var(spell), stat(mana_value, lt,
      count(and(in(battlefield), subtype(land, "Mountain"), controlled_by(you)))))))), move(found_in(exile, var(12)),
      hand)))
- card: Power Sink
  lines: 1
  key: 0547c3d75ab29d65
  means:
  - spell(targeting(1, 1, 1, spell, seq(remember(11, controller(target(1))), offer(var(11), mana(pips(x, 1)), nothing,
      seq(counter(target(1)), tap(and(in(battlefield), type(land), with_mana_ability, controlled_by(var(11)))),
      lose_mana(var(11)))))))
- card: Risen Executioner
  lines: 3
  key: b71b086ed7fe6107
  means:
  - continuous(graveyard, you, rule(may_cast(and(self, in(graveyard)), with_rider(normal_price,
      change_cost(var(spell), more(count(and(in(graveyard), card, owned_by(you), type(creature)))))))))
- card: Rootwater Shaman
  lines: 1
  key: 41b14f32c82b8422
  means:
  - continuous(battlefield, you, rule(as_flash(and(subtype(enchantment, "Aura"), keyword(enchant(and(in(battlefield),
      type(creature))))))))
- card: Shadow of the Enemy
  lines: 1
  key: fec98c3b5463aa79
  means:
  - spell(targeting(1, 1, 1, players, seq(remember(11, and(in(graveyard), card, type(creature), owned_by(target(1)))),
      move(var(11), exile), apply(you, rule(may_cast(var(11), any_type_price)), forever))))
- card: Xander's Pact
  lines: 2
  key: e1d9f55a8d6ef97e
  means:
  - spell(seq(top(21, opponents(you), 1), move(var(21), exile), apply(you, rule(may_cast(var(21), life_price)),
      end_of_turn)))
- card: Silver Scrutiny
  lines: 1
  key: 4460cf3eadd6b8f3
  means:
  - flash_if(compare(x, le, 3))
- card: Silver-Fur Master
  lines: 3
  key: c2010091e096209d
  means:
  - continuous(battlefield, except(and(and(in(battlefield), type(creature), controlled_by(you)), or(subtype(creature,
      "Ninja"), subtype(creature, "Rogue"))), self), pump(1, 1))
- card: Soldevi Adnate
  lines: 1
  key: 73e9156ec568f28e
  means:
  - activated(battlefield, and(tap_symbol, seq(choose(11, you, 1, 1, and(and(in(battlefield), type(creature),
      controlled_by(you)), or(colour(b), type(artifact)))), sacrifice(var(11)))), add(you, scaled(sum(mana_value,
      var(11)), pips(b, 1)), free))
- card: "Taigam, Master Opportunist"
  lines: 1
  key: 1bb65d4f5465cdf6
  means:
  - triggered(battlefield, nth(2, event(cast, any, you, any)), seq(copy_spell(you, var(object), same_targets),
      move(found_in(stack, var(object)), exile), put_counters(found_in(exile, var(object)), "time", 4),
      apply(except(found_in(exile, var(object)), keyword_named(suspend)), gain(keyword(suspend)), forever)))
- card: Rory Williams
  lines: 3
  key: 29604bb6cc223bad
  means:
  - triggered(stack, event(cast, and(self, non(paid(cast_from(exile)))), any, any), seq(move(found_in(stack, self),
      exile), put_counters(found_in(exile, self), "time", 3), apply(found_in(exile, self), gain(keyword(suspend)),
      forever), investigate(you, 1)))
- card: The Eleventh Doctor
  lines: 1
  key: aadb9f904344aa5a
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(choose(11, you, 0, 1, and(in(hand), card,
      owned_by(you))), move(var(11), exile), put_counters(found_in(exile, var(11)), "time", sum(mana_value, var(11))),
      apply(except(found_in(exile, var(11)), keyword_named(suspend)), gain(keyword(suspend)), forever)))
- card: Viral Spawning
  lines: 2
  key: 684031e9d44ca2ff
  means:
  - continuous(graveyard, provided(exists(and(opponents(you), stat(counters("poison"), ge, 3))), and(self,
      in(graveyard))), gain(keyword(flashback(mana(and(pips(generic, 2), pips(g, 1)))))))
- card: Firespout
  lines: 1
  key: 6dfc3c313b6595ca
  means:
  - spell(damage(self, or(provided(compare(mana_spent(self, value(r)), ge, 1), and(and(in(battlefield),
      type(creature)), non(keyword(flying)))), provided(compare(mana_spent(self, value(g)), ge, 1),
      and(and(in(battlefield), type(creature)), keyword(flying)))), 3))
- card: "Ral, Monsoon Mage"
  lines: 2
  key: cb677d6275257ee8
  means:
  - triggered(battlefield, event(cast, or(type(instant), type(sorcery)), provided(exists(and(you, active_player)),
      you), any), flip(offer(you, move(self, exile), put(self, and(transformed, under_owner)), nothing), damage(self,
      you, 1)))
- card: "Rocco, Street Chef"
  lines: 1
  key: 6815675ea9920d40
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(top(11, players, 1), move(var(11), exile),
      for_each(12, players, seq(remember(13, and(found_in(exile, var(11)), owned_by(var(12)))), apply(var(12),
      rule(may_play(var(13))), your_next_end_step)))))
- card: Alpine Moon
  lines: 2
  key: bf77801b620440b5
  means:
  - continuous(battlefield, and(in(battlefield), type(land), controlled_by(opponents(you)), having(choice(name))),
      and(clear(subtype(land)), lose_all, gain(activated(battlefield, tap_symbol, add(you, one_type(colours, 1),
      free)))))
- card: Glamorous Outlaw
  lines: 2
  key: 8ca8561944dcb9a0
  means:
  - activated(hand, and(mana(pips(generic, 2)), move(self, exile)), targeting(1, 1, 1, and(in(battlefield),
      type(land)), seq(apply(target(1), gain(activated(battlefield, tap_symbol, add(you, one_type(or(value(u),
      value(b), value(r)), 1), free))), while(none(played_from_link))), apply(you, rule(may_cast(found_in(exile,
      self))), forever))))
- card: Masked Bandits
  lines: 3
  key: 6d332a066a891666
  means:
  - activated(hand, and(mana(pips(generic, 2)), move(self, exile)), targeting(1, 1, 1, and(in(battlefield),
      type(land)), seq(apply(target(1), gain(activated(battlefield, tap_symbol, add(you, one_type(or(value(b),
      value(r), value(g)), 1), free))), while(none(played_from_link))), apply(you, rule(may_cast(found_in(exile,
      self))), forever))))
- card: Rakish Revelers
  lines: 2
  key: 3a3418ba3af3389c
  means:
  - activated(hand, and(mana(pips(generic, 2)), move(self, exile)), targeting(1, 1, 1, and(in(battlefield),
      type(land)), seq(apply(target(1), gain(activated(battlefield, tap_symbol, add(you, one_type(or(value(r),
      value(g), value(w)), 1), free))), while(none(played_from_link))), apply(you, rule(may_cast(found_in(exile,
      self))), forever))))
- card: Shattered Seraph
  lines: 3
  key: d41a21d910f18638
  means:
  - activated(hand, and(mana(pips(generic, 2)), move(self, exile)), targeting(1, 1, 1, and(in(battlefield),
      type(land)), seq(apply(target(1), gain(activated(battlefield, tap_symbol, add(you, one_type(or(value(w),
      value(u), value(b)), 1), free))), while(none(played_from_link))), apply(you, rule(may_cast(found_in(exile,
      self))), forever))))
- card: Spara's Adjudicators
  lines: 2
  key: 8808cda77d3ca327
  means:
  - activated(hand, and(mana(pips(generic, 2)), move(self, exile)), targeting(1, 1, 1, and(in(battlefield),
      type(land)), seq(apply(target(1), gain(activated(battlefield, tap_symbol, add(you, one_type(or(value(g),
      value(w), value(u)), 1), free))), while(none(played_from_link))), apply(you, rule(may_cast(found_in(exile,
      self))), forever))))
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
- card: "Ral, Leyline Prodigy"
  lines: 3
  key: f8e738ffea542d03
  means:
  - activated(battlefield, loyalty(-2), targeting(1, 1, 2, any_target, dividing(1, 2, seq(damage_divided(self, 1),
      if(exists(except(and(in(battlefield), colour(u), controlled_by(you)), self)), draw(you, 1), nothing)))))
- card: Berserk
  lines: 2
  key: 26f240560f20cee7
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(apply(target(1), and(gain(keyword(trample)),
      pump(sum(power, target(1)), 0)), end_of_turn), install(triggered(anywhere, event(begins(end), any, any, any),
      if(exists(this_turn(event(attacks, target(1), any, any))), destroy(target(1)), nothing)), once(forever)))))
- card: Hall of Gemstone
  lines: 1
  key: 0b6af64d9ce26497
  means:
  - triggered(battlefield, event(begins(upkeep), any, players, any), seq(choose_value(colour, var(player), any),
      install(replacement(anywhere, event(tapped_for_mana, type(land), any, any), recolour(colours, choice(colour))),
      end_of_turn)))
- card: Quarum Trench Gnomes
  lines: 1
  key: 6b5914f8411c1c31
  means:
  - activated(battlefield, tap_symbol, targeting(1, 1, 1, and(in(battlefield), subtype(land, "Plains")),
      install(replacement(anywhere, event(tapped_for_mana, target(1), any, any), recolour(value(w), value(c))),
      forever)))
- card: Sunglasses of Urza
  lines: 1
  key: 009b59f4246fa35d
  means:
  - continuous(battlefield, you, rule(spend_as(w, r)))
- card: Draugr Necromancer
  lines: 2
  key: d41b5e2ab2532c07
  means:
  - continuous(battlefield, you, rule(may_cast(and(in(exile), card, owned_by(opponents(you)), with_counter("ice")),
      with_rider(normal_price, any_colour_from(var(spell), snow)))))
- card: Abstruse Appropriation
  lines: 2
  key: 297be65c0bc1ef05
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), non(type(land))), seq(move(target(1), exile), apply(you,
      rule(may_cast(target(1), with_rider(normal_price, any_colour_from(var(spell), c)))), forever))))
- card: Invoke Calamity
  lines: 1
  key: e7b191345529bc40
  means:
  - spell(seq(choose(11, you, 0, 1, and(or(in(hand), in(graveyard)), card, owned_by(you))), may(you, cast_now(you,
      var(11), then_exile(with_rider(unpaid, must_be(var(spell), and(or(type(instant), type(sorcery)),
      stat(mana_value, le, 6))))))), may(you, cast_now(you, and(or(in(hand), in(graveyard)), card, owned_by(you)),
      then_exile(with_rider(unpaid, must_be(var(spell), and(or(type(instant), type(sorcery)), stat(mana_value, le,
      minus(6, sum(mana_value, found_in(stack, var(11))))))))))), move(self, exile)))
- card: Dragon's Fire
  lines: 1
  key: 22462559b484b724
  means:
  - optional_cost(seq(choose(11, you, 1, 1, and(subtype(creature, "Dragon"), or(and(in(battlefield),
      controlled_by(you)), and(in(hand), owned_by(you))))), reveal(var(11))))
- card: Dragon's Fire
  lines: 2
  key: 69de364fda3bee4e
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))), damage(self, target(1),
      when(exists(and(self, paid(optional))), sum(power, var(11)), 3))))
- card: Monstrous Emergence
  lines: 1
  key: 5cc0b201e5432ba1
  means:
  - additional_cost(seq(choose(11, you, 1, 1, and(type(creature), or(and(in(battlefield), controlled_by(you)),
      and(in(hand), owned_by(you))))), reveal(var(11))))
- card: Monstrous Emergence
  lines: 2
  key: 4db20e458a99075a
  means:
  - spell(targeting(1, 1, 1, and(in(battlefield), type(creature)), damage(self, target(1), sum(power, var(11)))))
- card: Rottenmouth Viper
  lines: 2
  key: b1b66d7aec1109cc
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)),
      seq(put_counters(self, "blight", 1), repeat(sum(counters("blight"), self), for_each(21, opponents(you),
      offer(var(21), either_cost(seq(choose(22, var(21), 1, 1, and(in(battlefield), non(type(land)),
      controlled_by(var(21)))), sacrifice(var(22))), seq(choose(23, var(21), 1, 1, and(in(hand), card,
      owned_by(var(21)))), discard(var(23)))), nothing, lose_life(var(21), 4))))))
- card: Blood on the Snow
  lines: 1 4
  key: 2cdfe7cfd3fdc91c
  means:
  - spell(modal(1, 1, and(mode(1, seq(destroy(and(in(battlefield), type(creature))), choose(11, you, 1, 1,
      and(in(graveyard), card, owned_by(you), or(type(creature), type(planeswalker)), stat(mana_value, le,
      mana_spent_from(self, supertype(snow))))), put(var(11), nothing))), mode(2, seq(destroy(and(in(battlefield),
      type(planeswalker))), choose(12, you, 1, 1, and(in(graveyard), card, owned_by(you), or(type(creature),
      type(planeswalker)), stat(mana_value, le, mana_spent_from(self, supertype(snow))))), put(var(12), nothing))))))
- card: Kaervek's Torch
  lines: 1
  key: fe3de8080940710a
  means:
  - continuous(stack, players, rule(spell_cost(targets(self), more(2))))
- card: Spider-Man 2099
  lines: 3
  key: 6e892bb975361d83
  means:
  - triggered(battlefield, event(begins(end), any, you, any), intervening(either(exists(this_turn(event(played,
      non(arrived_from(hand)), you, any))), exists(this_turn(event(cast, non(paid(cast_from(hand))), you, any)))),
      targeting(1, 1, 1, any_target, damage(self, target(1), sum(power, self)))))
- card: "Kotis, Sibsig Champion"
  lines: 2
  key: 6850272350fa98e4
  means:
  - triggered(battlefield, batch(event(enters, and(type(creature), controlled_by(you)), any, any)),
      intervening(exists(and(var(object), or(arrived_from(graveyard), paid(cast_from(graveyard))))),
      put_counters(self, pt(1, 1), 2)))
- card: Eclipsed Realms
  lines: 1
  key: 2371d34c7684a168
  means:
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(creature_type, you,
      or(value(subtype(creature, "Elemental")), value(subtype(creature, "Elf")), value(subtype(creature, "Faerie")),
      value(subtype(creature, "Giant")), value(subtype(creature, "Goblin")), value(subtype(creature, "Kithkin")),
      value(subtype(creature, "Merfolk")), value(subtype(creature, "Treefolk"))))))
- card: "Doran, Besieged by Time"
  lines: 2
  key: 80a7381fae0f9c51
  means:
  - triggered(battlefield, either(event(attacks, and(type(creature), controlled_by(you)), any, any), event(blocks,
      and(type(creature), controlled_by(you)), any, any)), seq(let(gap, when(compare(sum(power, var(object)), gt,
      sum(toughness, var(object))), minus(sum(power, var(object)), sum(toughness, var(object))), minus(sum(toughness,
      var(object)), sum(power, var(object))))), apply(var(object), pump(number(gap), number(gap)), end_of_turn)))
- card: Cemetery Prowler
  lines: 3
  key: 7f01f3fd40b54eb8
  means:
  - continuous(battlefield, you, rule(spell_cost(any, less(minus(plus(distinct(type, var(priced)), distinct(type,
      and(in(exile), linked(exiled)))), distinct(type, or(var(priced), and(in(exile), linked(exiled)))))))))
- card: Talent of the Telepath
  lines: 1 2
  key: 92b5052534fce86c
  means:
  - spell(targeting(1, 1, 1, opponents(you), seq(top(11, target(1), 7), reveal(var(11)),
      repeat(when(compare(count(and(in(graveyard), card, owned_by(you), or(type(instant), type(sorcery)))), ge, 2), 2,
      1), may(you, cast_now(you, var(11), with_rider(unpaid, must_be(var(spell), or(type(instant),
      type(sorcery))))))), move(found_in(library, var(11)), graveyard))))
- card: Tectonic Split
  lines: 1
  key: 980b2268547eed65
  means:
  - additional_cost(seq(choose(11, you, half(up, count(and(in(battlefield), type(land), controlled_by(you)))),
      half(up, count(and(in(battlefield), type(land), controlled_by(you)))), and(in(battlefield), type(land),
      controlled_by(you))), sacrifice(var(11))))
- card: "Summon: Brynhildr"
  lines: 2
  key: 2d21c417600fd724
  means:
  - triggered(battlefield, chapter(1), seq(top(21, you, 1), move(var(21), exile),
      ongoing(provided(exists(this_turn(event(counters_put("lore"), self, you, any))), you), rule(may_play(var(21))),
      forever)))
- card: Rainbow Vale
  lines: 1
  key: 36d8a745c6fcdf49
  means:
  - activated(battlefield, tap_symbol, seq(add(you, one_type(colours, 1), free), install(triggered(anywhere,
      event(begins(end), any, any, any), seq(choose_value(chosen_player, you, opponents(you)), apply(self,
      control(choice(chosen_player)), forever))), once(forever))))
- card: Will of the Abzan
  lines: 1
  key: 5584582a7a818b65
  means:
  - spell(modal(1, when(exists(and(in(battlefield), commander, controlled_by(you))), 2, 1), and(mode(1, targeting(1,
      0, unlimited, opponents(you), seq(choose(11, target(1), 1, 1, and(and(in(battlefield), type(creature)),
      controlled_by(var(chooser)), stat(power, eq, greatest(power, and(and(in(battlefield), type(creature)),
      controlled_by(var(chooser))))))), sacrifice(var(11)), lose_life(target(1), 3)))), mode(2, targeting(2, 1, 1,
      and(in(graveyard), card, owned_by(you), type(creature)), put(target(2), nothing))))))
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
- card: Elminster
  lines: 1
  key: f7fe9e206f153d69
  means:
  - triggered(battlefield, event(scried, any, you, any), apply(you, rule(next_spell(or(type(instant), type(sorcery)),
      change_cost(var(spell), less(number(amount))))), end_of_turn))
- card: Xathrid Gorgon
  lines: 2
  key: 92159460cd9df576
  means:
  - activated(battlefield, and(mana(and(pips(generic, 2), pips(b, 1))), tap_symbol), targeting(1, 1, 1,
      and(in(battlefield), type(creature)), seq(put_counters(target(1), "petrification", 1), apply(target(1),
      and(gain(keyword(defender)), clear(colour), add(type(artifact)), rule(cant_activate(all))), forever))))
- card: Moonhold
  lines: 1
  key: 4b5c5cf46fa4f856
  means:
  - spell(targeting(1, 1, 1, players, seq(if(compare(mana_spent(self, value(r)), ge, 1), apply(target(1),
      rule(cant_play_lands), end_of_turn), nothing), if(compare(mana_spent(self, value(w)), ge, 1), apply(target(1),
      rule(cant_cast(type(creature))), end_of_turn), nothing))))
- card: Dawnglow Infusion
  lines: 1
  key: b690636a9a2937f7
  means:
  - spell(gain_life(you, plus(when(compare(mana_spent(self, value(g)), ge, 1), x, 0), when(compare(mana_spent(self,
      value(w)), ge, 1), x, 0))))
- card: Three Wishes
  lines: 1
  key: eb0417120f26f96d
  means:
  - spell(seq(top(11, you, 3), move(var(11), exile_face_down), apply(you, rule(may_play(var(11))), your_next_turn),
      install(triggered(anywhere, event(begins(upkeep), any, you, any), move(found_in(exile, var(11)), graveyard)),
      once(forever))))
- card: Rogue Class
  lines: 6
  key: e1d11ca0688e461f
  means:
  - continuous(battlefield, provided(compare(class_level, ge, 3), self), gain(continuous(battlefield, you,
      rule(may_play(and(in(exile), linked(exiled), card), any_colour_price)))))
