- card: Gemstone Caverns
  lines: 1
  key: 5ea2a1ba141bed4c
  means:
  - keyword(pregame)
- card: Cursed Mirror
  lines: 2
  key: 8eee3d157bb67251
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      gain(keyword(haste)), copy_lasts(end_of_turn))))
- card: Sakashima the Impostor
  lines: 1
  key: a66f8c6021a360e7
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      and(add(name("Sakashima the Impostor")), add(supertype(legendary)), gain(activated(battlefield,
      mana(and(pips(generic, 2), pips(u, 2))), install(triggered(anywhere, event(begins(end), any, any, any),
      move(self, hand)), once(forever))))))))
- card: Spark Double
  lines: 1
  key: 9946fc68c0cf4bfb
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), or(type(creature),
      type(planeswalker)), controlled_by(you)), remove(supertype(legendary)), seq(if(exists(and(var(object),
      type(creature))), put_counters(var(object), pt(1, 1), 1), nothing), if(exists(and(var(object),
      type(planeswalker))), put_counters(var(object), "loyalty", 1), nothing)))))
- card: Sakashima of a Thousand Faces
  lines: 1
  key: 6d6ca830a446cab9
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(except(and(in(battlefield),
      type(creature), controlled_by(you)), self), and(gain(continuous(battlefield, and(in(battlefield),
      controlled_by(you)), rule(no_legend_rule))), gain(keyword(partner))))))
- card: Chameleon, Master of Disguise
  lines: 1
  key: 96f43c8be11569b9
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature),
      controlled_by(you)), add(name("Chameleon, Master of Disguise")))))
- card: Superior Spider-Man
  lines: 1
  key: 1f3775e4834ccde9
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(graveyard), type(creature), card),
      and(add(name("Superior Spider-Man")), base_power(4), base_toughness(4), add(subtype(creature, "Spider")),
      add(subtype(creature, "Human")), add(subtype(creature, "Hero"))), reflexive(move(var(original), exile)))))
- card: Flesh Duplicate
  lines: 1
  key: 9984a2bf16924854
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      if_copied(non(keyword_named(vanishing)), gain(keyword(vanishing(3)))))))
- card: Moritte of the Frost
  lines: 2
  key: 7603785ca5e8c18e
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), controlled_by(you)),
      and(add(supertype(legendary)), add(supertype(snow)), if_copied(type(creature), gain(keyword(changeling)))),
      if(exists(and(var(object), type(creature))), put_counters(var(object), pt(1, 1), 2), nothing))))
- card: Auton Soldier
  lines: 1
  key: 30d06866104f2a73
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      and(remove(supertype(legendary)), add(type(artifact)), gain(keyword(myriad))))))
- card: Undercover Operative
  lines: 1
  key: f26a3495cd1447a0
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      nothing, if(exists(and(var(original), controlled_by(you))), put_counters(var(object), "shield", 1), nothing))))
- card: Wall of Stolen Identity
  lines: 1
  key: e99bd7697a6a422a
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      and(add(subtype(creature, "Wall")), gain(keyword(defender))), reflexive(seq(tap(var(original)),
      apply(var(original), rule(doesnt_untap), while(exists(and(self, in(battlefield), controlled_by(you))))))))))
- card: Protean Raider
  lines: 1
  key: 642fb9f6acca9399
  means:
  - replacement(battlefield, event(enters, provided(exists(this_turn(event(attacks, any, you, any))), self), any,
      any), optional(as_copy(and(in(battlefield), type(creature)), nothing)))
- card: Pirated Copy
  lines: 1
  key: bfb32821892f215a
  means:
  - replacement(battlefield, event(enters, self, any, any), optional(as_copy(and(in(battlefield), type(creature)),
      and(add(subtype(creature, "Pirate")), gain(triggered(battlefield, event(damage(combat), or(self,
      and(type(creature), shares(name, self))), any, players), draw(you, 1)))))))
- card: Bello, Bard of the Brambles
  lines: 1
  key: a6aad79165bd5f7f
  means:
  - continuous(battlefield, provided(exists(and(you, active_player)), and(in(battlefield), or(and(type(artifact),
      non(subtype(artifact, "Equipment"))), and(type(enchantment), non(subtype(enchantment, "Aura")))),
      controlled_by(you), stat(mana_value, ge, 4))), and(base_power(4), base_toughness(4), add(subtype(creature,
      "Elemental")), add(type(creature)), gain(keyword(indestructible)), gain(keyword(haste)),
      gain(triggered(battlefield, event(damage(combat), self, any, players), draw(you, 1)))))
- card: Academy Manufactor
  lines: 1
  key: 3aa11f41f41bdee5
  means:
  - replacement(battlefield, event(created, or(subtype(artifact, "Clue"), subtype(artifact, "Food"), subtype(artifact,
      "Treasure")), you, any), as_tokens(and(predefined("Clue"), predefined("Food"), predefined("Treasure"))))
- card: Darksteel Mutation
  lines: 2
  key: d401e91c43163268
  means:
  - continuous(battlefield, host, and(lose_all, clear(type), clear(subtype(creature)), add(subtype(creature,
      "Insect")), add(type(artifact)), add(type(creature)), base_power(0), base_toughness(1),
      gain(keyword(indestructible))))
- card: Ancestral Mask
  lines: 2
  key: 795c7e1e347cc326
  means:
  - continuous(battlefield, host, pump(times(2, count(except(and(in(battlefield), type(enchantment)), self))),
      times(2, count(except(and(in(battlefield), type(enchantment)), self)))))
- card: Abundance
  lines: 1
  key: a7ac0967b1729027
  means:
  - replacement(battlefield, event(drawn, any, you, any), optional(instead(one_of(you, and(option(1, seq(dig(11, you,
      1, type(land)), reveal(var(11)), remember(12, and(var(11), type(land))), move(var(12), hand),
      move(except(var(11), var(12)), library_bottom))), option(2, seq(dig(13, you, 1, non(type(land))),
      reveal(var(13)), remember(14, and(var(13), non(type(land)))), move(var(14), hand), move(except(var(13),
      var(14)), library_bottom))))))))
- card: Combat Celebrant
  lines: 1
  key: 6874ac2c8d896557
  means:
  - continuous(battlefield, provided(none(this_turn(event(exerted, self, any, any))), self), gain(keyword(exert)))
  - triggered(battlefield, event(exerted, self, any, any), seq(untap(except(and(in(battlefield), type(creature),
      controlled_by(you)), self)), extra_phases(combat)))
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
- card: Coat of Arms
  lines: 1
  key: 95ba5ab59084e39b
  means:
  - continuous(battlefield, and(in(battlefield), type(creature)), pump(for_affected(count(except(and(in(battlefield),
      type(creature), shares(creature_type, affected)), affected))), for_affected(count(except(and(in(battlefield),
      type(creature), shares(creature_type, affected)), affected)))))
- card: Sliver Legion
  lines: 1
  key: 3fe28d616e41e08d
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Sliver"), type(creature)),
      pump(for_affected(count(except(and(in(battlefield), subtype(creature, "Sliver")), affected))),
      for_affected(count(except(and(in(battlefield), subtype(creature, "Sliver")), affected)))))
- card: Heroes' Podium
  lines: 1
  key: 4abc9d20b4896c36
  means:
  - continuous(battlefield, and(in(battlefield), supertype(legendary), type(creature), controlled_by(you)),
      pump(for_affected(count(except(and(in(battlefield), supertype(legendary), type(creature), controlled_by(you)),
      affected))), for_affected(count(except(and(in(battlefield), supertype(legendary), type(creature),
      controlled_by(you)), affected)))))
- card: Mirror Box
  lines: 3
  key: 5637b98ff4ea1521
  means:
  - continuous(battlefield, and(in(battlefield), non(token), type(creature), controlled_by(you)),
      pump(for_affected(count(except(and(in(battlefield), type(creature), controlled_by(you), shares(name, affected)),
      affected))), for_affected(count(except(and(in(battlefield), type(creature), controlled_by(you), shares(name,
      affected)), affected)))))
- card: Knight of New Alara
  lines: 1
  key: b560bf5a3bee9006
  means:
  - continuous(battlefield, except(and(in(battlefield), multicoloured, type(creature), controlled_by(you)), self),
      pump(for_affected(distinct(colour, affected)), for_affected(distinct(colour, affected))))
- card: Moraug, Fury of Akoum
  lines: 1
  key: fd287f62248978c6
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)),
      pump(for_affected(count(this_turn(event(attacks, affected, any, any)))), 0))
- card: Moraug, Fury of Akoum
  lines: 2
  key: f63184ad1b2ac18b
  means:
  - triggered(battlefield, event(enters, and(type(land), controlled_by(you)), any, any),
      intervening(both(exists(and(you, active_player)), either(during(main1), during(main2))),
      extra_combat(untap(and(in(battlefield), type(creature), controlled_by(you))))))
- card: Cloud, Midgar Mercenary
  lines: 2
  key: 3beb0da0b83ae063
  means:
  - continuous(battlefield, provided(exists(and(self, bearing(and(in(battlefield), subtype(artifact, "Equipment"))))),
      or(self, and(in(battlefield), subtype(artifact, "Equipment"), attached_to(self)))),
      rule(extra_trigger(any_event)))
- card: Lae'zel, Vlaakith's Champion
  lines: 1
  key: 49eb4f842418f1e6
  means:
  - replacement(battlefield, event(counters_put(any), or(and(in(battlefield), or(type(creature), type(planeswalker)),
      controlled_by(you)), you), you, any), resize(plus(number(amount), 1)))
- card: Primal Clay
  lines: 1
  key: 7a618a510d68288e
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, take_form(and(base_power(3),
      base_toughness(3)))), option(2, take_form(and(base_power(2), base_toughness(2), gain(keyword(flying))))),
      option(3, take_form(and(base_power(1), base_toughness(6), add(subtype(creature, "Wall")),
      gain(keyword(defender)))))))))
- card: Primal Plasma
  lines: 1
  key: 005e310de4e43eca
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, take_form(and(base_power(3),
      base_toughness(3)))), option(2, take_form(and(base_power(2), base_toughness(2), gain(keyword(flying))))),
      option(3, take_form(and(base_power(1), base_toughness(6), gain(keyword(defender)))))))))
- card: Corrupted Shapeshifter
  lines: 2
  key: 4c6c67a9183c04d1
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, take_form(and(base_power(3),
      base_toughness(3), gain(keyword(flying))))), option(2, take_form(and(base_power(2), base_toughness(5),
      gain(keyword(vigilance))))), option(3, take_form(and(base_power(0), base_toughness(12),
      gain(keyword(defender)))))))))
- card: Aquamorph Entity
  lines: 1
  key: 7431d02d3d37756c
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, take_form(and(base_power(5),
      base_toughness(1)))), option(2, take_form(and(base_power(1), base_toughness(5))))))))
  - replacement(battlefield, event(turned_face_up, self, any, any), as(one_of(you, and(option(1,
      take_form(and(base_power(5), base_toughness(1)))), option(2, take_form(and(base_power(1),
      base_toughness(5))))))))
- card: Alms Collector
  lines: 2
  key: ea0d942544a3c62e
  means:
  - replacement(battlefield, of_size(ge, 2, event(drawn_cards, any, opponents(you), any)), instead(draw(or(you,
      var(player)), 1)))
- card: Esix, Fractal Bloom
  lines: 2
  key: 8b2132e4b5b2cbb8
  means:
  - replacement(battlefield, event(created, any, provided(both(exists(and(you, active_player)),
      none(this_turn(event(created, any, you, any)))), you), any),
      optional(as_tokens(copy_of(except(and(in(battlefield), type(creature)), self), nothing))))
- card: Library of Leng
  lines: 2
  key: 53d54519cc5411d6
  means:
  - replacement(battlefield, event(discarded_by_effect, any, you, any), optional(to_zone(library_top)))
- card: Dodecapod
  lines: 1
  key: ad94fdec2cdfb610
  means:
  - replacement(hand, event(discarded, self, any, opponents(you)), instead(put(var(object), and(under_owner,
      counters(pt(1, 1), 2)))))
- card: Gandalf the White
  lines: 3
  key: 8d9877dd9fdbb466
  means:
  - continuous(battlefield, and(in(battlefield), controlled_by(you)), and(rule(extra_trigger(event(enters,
      or(supertype(legendary), type(artifact)), any, any))), rule(extra_trigger(event(moves(battlefield, anywhere),
      or(supertype(legendary), type(artifact)), any, any)))))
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
- card: Keen-Eyed Curator
  lines: 1
  key: bedcc88b4c02efb4
  means:
  - continuous(battlefield, provided(compare(distinct(type, and(in(exile), linked(exiled))), ge, 4), self),
      and(pump(4, 4), gain(keyword(trample))))
- card: Veteran Survivor
  lines: 2
  key: 3af7cfca101b75f5
  means:
  - continuous(battlefield, provided(compare(count(and(in(exile), linked(exiled))), ge, 3), self), and(pump(3, 3),
      gain(keyword(hexproof))))
- card: Conspicuous Snoop
  lines: 3
  key: 8d875e3bd6244716
  means:
  - continuous(battlefield, self, gain_activated(and(on_top, owned_by(you), subtype(creature, "Goblin")),
      normal_price))
- card: Skill Borrower
  lines: 2
  key: 8f1da23c60fb7f09
  means:
  - continuous(battlefield, self, gain_activated(and(on_top, owned_by(you), or(type(artifact), type(creature))),
      normal_price))
- card: Cairn Wanderer
  lines: 2
  key: 974781fd0c317672
  means:
  - continuous(battlefield, self, gain_keywords(and(in(graveyard), type(creature), card), and(flying, fear,
      first_strike, double_strike, deathtouch, haste, landwalk, lifelink, protection, reach, trample, shroud,
      vigilance)))
- card: Urborg Scavengers
  lines: 2
  key: 3171283d5546affe
  means:
  - continuous(battlefield, self, gain_keywords(and(in(exile), linked(exiled)), and(flying, first_strike,
      double_strike, deathtouch, haste, hexproof, indestructible, lifelink, menace, reach, trample, vigilance)))
- card: Eater of Virtue
  lines: 3
  key: 963a44f933f91d4d
  means:
  - continuous(battlefield, host, gain_keywords(and(in(exile), linked(exiled)), and(flying, first_strike,
      double_strike, deathtouch, haste, hexproof, indestructible, lifelink, menace, protection, reach, trample,
      vigilance)))
- card: Death-Mask Duplicant
  lines: 2
  key: bca6601035ac9b7d
  means:
  - continuous(battlefield, self, gain_keywords(and(in(exile), linked(exiled)), and(flying, fear, first_strike,
      double_strike, haste, landwalk, protection, trample)))
- card: Rayami, First of the Fallen
  lines: 2
  key: 50122999333f9eed
  means:
  - continuous(battlefield, self, gain_keywords(and(in(exile), type(creature), card, with_counter("blood")),
      and(flying, first_strike, double_strike, deathtouch, haste, hexproof, indestructible, lifelink, menace,
      protection, reach, trample, vigilance)))
- card: Topography Tracker
  lines: 2
  key: e3e916aa5cb5f9b8
  means:
  - replacement(battlefield, event(explored, and(type(creature), controlled_by(you)), any, any),
      instead(seq(explore(var(object)), explore(var(object)))))
- card: Empty-Shrine Kannushi
  lines: 1
  key: 3faaec513971da73
  means:
  - keyword(protection(shares(colour, and(in(battlefield), controlled_by(you)))))
- card: Hold for Ransom
  lines: 2
  key: d0dabe7c9c5db4f9
  means:
  - continuous(battlefield, host, and(rule(cant_attack), rule(cant_block), gain(activated(battlefield,
      and(mana(pips(generic, 7)), sorcery_timing), seq(sacrifice(and(grantor, in(battlefield))),
      draw(controller(grantor), 1))))))
