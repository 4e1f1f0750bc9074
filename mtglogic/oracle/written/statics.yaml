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
- card: Nethergoyf
  lines: 2
  key: 55cb23b9ebab7e69
  means:
  - keyword(escape(and(mana(and(pips(generic, 2), pips(b, 1))), seq(choose(21, you, 0, unlimited, and(in(graveyard),
      owned_by(you), card)), require(compare(distinct(type, var(21)), ge, 4)), move(var(21), exile)))))
- card: Lunar Hatchling
  lines: 3
  key: 2a8fd4c24b6ed5db
  means:
  - keyword(escape(and(mana(and(pips(generic, 4), pips(g, 1), pips(u, 1))), seq(choose(31, you, 1, 1,
      and(in(battlefield), type(land), controlled_by(you))), move(var(31), exile)), seq(choose(32, you, 5, 5,
      and(in(graveyard), owned_by(you), card)), move(var(32), exile)))))
- card: Chancellor of the Annex
  lines: 1
  key: fe82ebf278ee72a5
  means:
  - keyword(pregame)
- card: Serum Powder
  lines: 2
  key: 1fc0b08c4f83f5d3
  means:
  - keyword(pregame)
- card: Thieving Skydiver
  lines: 1
  key: 088d40ee65d75a67
  means:
  - keyword(kicker(and(mana(pips(x, 1)), least_x(1))))
- card: Ichor Elixir
  lines: 1
  key: 530cbac92fda081e
  means:
  - continuous(battlefield, you, nothing)
- card: Susan Foreman
  lines: 1
  key: f4b0791b7895efe2
  means:
  - continuous(battlefield, you, nothing)
- card: Master Biomancer
  lines: 1
  key: 1ce743c307328fed
  means:
  - replacement(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
      as(seq(put_counters(var(object), pt(1, 1), sum(power, self)), apply(var(object), add(subtype(creature,
      "Mutant")), forever))))
- card: Daybreak Coronet
  lines: 1
  key: af78b67abce8c812
  means:
  - keyword(enchant(and(in(battlefield), type(creature), bearing(except(and(in(battlefield), subtype(enchantment,
      "Aura")), self)))))
- card: Rootpath Purifier
  lines: 1
  key: f3a0442caf53ac91
  means:
  - continuous(battlefield, or(and(in(battlefield), type(land), controlled_by(you)), and(in(library), owned_by(you),
      type(land))), add(supertype(basic)))
- card: Sanctifier en-Vec
  lines: 3
  key: 7986563d94c3d403
  means:
  - replacement(battlefield, event(moves(anywhere, graveyard), or(colour(b), colour(r)), any, any), to_zone(exile))
- card: Anafenza, the Foremost
  lines: 2
  key: fbd5b7e5894e6975
  means:
  - replacement(battlefield, event(moves(anywhere, graveyard), and(type(creature), card, owned_by(opponents(you))),
      any, any), to_zone(exile))
- card: Wheel of Sun and Moon
  lines: 2
  key: e1a6c7916a18cc73
  means:
  - replacement(battlefield, event(moves(anywhere, graveyard), and(card, owned_by(host)), any, any),
      to_zone(library_bottom))
- card: Swift Reconfiguration
  lines: 3
  key: dbcb0bdd7437b4aa
  means:
  - continuous(battlefield, host, and(clear(type), add(type(artifact)), add(subtype(artifact, "Vehicle")),
      gain(keyword(crew(5)))))
- card: Keranos, God of Storms
  lines: 3
  key: 0c5d5b15c22d2e9b
  means:
  - triggered(battlefield, event(drawn, type(land), provided(both(exists(and(you, active_player)),
      compare(count(this_turn(event(drawn, any, you, any))), eq, 1)), you), any), draw(you, 1))
  - triggered(battlefield, event(drawn, non(type(land)), provided(both(exists(and(you, active_player)),
      compare(count(this_turn(event(drawn, any, you, any))), eq, 1)), you), any), targeting(1, 1, 1, any_target,
      damage(self, target(1), 3)))
- card: Rowen
  lines: 1
  key: 6aa5fabc9477cc29
  means:
  - triggered(battlefield, event(drawn, and(supertype(basic), type(land)),
      provided(compare(count(this_turn(event(drawn, any, you, any))), eq, 1), you), any), draw(you, 1))
- card: Primitive Etchings
  lines: 1
  key: 41e91a7ef2be02ca
  means:
  - triggered(battlefield, event(drawn, type(creature), provided(compare(count(this_turn(event(drawn, any, you,
      any))), eq, 1), you), any), draw(you, 1))
- card: Eidolon of Countless Battles
  lines: 2
  key: 4166e9384fe59e49
  means:
  - continuous(battlefield, or(and(self, type(creature)), host), pump(plus(count(and(in(battlefield), type(creature),
      controlled_by(you))), count(and(in(battlefield), subtype(enchantment, "Aura"), controlled_by(you)))),
      plus(count(and(in(battlefield), type(creature), controlled_by(you))), count(and(in(battlefield),
      subtype(enchantment, "Aura"), controlled_by(you))))))
- card: Gift of Doom
  lines: 3
  key: 6f68fb2ae8876023
  means:
  - keyword(morph(seq(choose(31, you, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self)),
      sacrifice(var(31)))))
- card: Hunter's Blowgun
  lines: 2
  key: 9994590cd35b5f56
  means:
  - continuous(battlefield, provided(exists(and(you, active_player)), host), gain(keyword(deathtouch)))
  - continuous(battlefield, provided(unless(exists(and(you, active_player))), host), gain(keyword(reach)))
- card: Mirror Golem
  lines: 2
  key: bcbfa443a73de13a
  means:
  - keyword(protection(shares(type, and(in(exile), linked(exiled)))))
- card: Varchild, Betrayer of Kjeldor
  lines: 2
  key: 2d71bc7e33c63c1a
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Survivor"), controlled_by(opponents(you))),
      and(rule(cant_block), rule(cant_attack(or(you, and(type(planeswalker), controlled_by(you)))))))
- card: Dune Chanter
  lines: 2
  key: 295133938bcada50
  means:
  - continuous(battlefield, or(and(in(battlefield), type(land), controlled_by(you)), except(and(card, owned_by(you),
      type(land)), in(battlefield))), add(subtype(land, "Desert")))
- card: Teferi, Mage of Zhalfir
  lines: 2
  key: 1fcc8cee419dfb70
  means:
  - continuous(battlefield, except(and(card, owned_by(you), type(creature)), in(battlefield)), gain(keyword(flash)))
- card: Falkenrath Gorger
  lines: 1
  key: c3fc4444eb841af7
  means:
  - continuous(battlefield, except(and(card, owned_by(you), subtype(creature, "Vampire"), type(creature)),
      in(battlefield)), gain(keyword(madness(own_mana_cost))))
- card: Sliver Gravemother
  lines: 2
  key: f78dd490361a20d9
  means:
  - continuous(battlefield, and(in(graveyard), owned_by(you), card, subtype(creature, "Sliver"), type(creature)),
      gain(keyword(encore(mana(sum(mana_value, self), pips(generic, 1))))))
- card: Graywater's Fixer
  lines: 1
  key: c6fbd812aba4ab55
  means:
  - continuous(battlefield, and(in(graveyard), owned_by(you), card, or(subtype(creature, "Assassin"),
      subtype(creature, "Mercenary"), subtype(creature, "Pirate"), subtype(creature, "Rogue"), subtype(creature,
      "Warlock")), type(creature)), gain(keyword(encore(mana(sum(mana_value, self), pips(generic, 1))))))
- card: On Wings of Gold
  lines: 1
  key: fe8c8bbc9a3aec24
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), or(subtype(creature, "Zombie"),
      token)), and(pump(1, 1), gain(keyword(flying))))
- card: Krang, the All-Powerful
  lines: 1
  key: 8f48f4a4ca8cd6af
  means:
  - continuous(battlefield, and(in(battlefield), controlled_by(you)), and(rule(extra_trigger(event(drawn, any, any,
      any))), rule(extra_trigger(event(drawn_extra, any, any, any)))))
- card: Fallaji Wayfarer
  lines: 1
  key: 2be54338374dc19b
  means:
  - defining(and(add(colour(w)), add(colour(u)), add(colour(b)), add(colour(r)), add(colour(g))))
- card: Sawhorn Nemesis
  lines: 2
  key: f37c92dc82691b04
  means:
  - replacement(battlefield, event(damage(any), any, any, or(choice(chosen_player), and(in(battlefield),
      controlled_by(choice(chosen_player))))), resize(times(2, number(amount))))
- card: Conformer Shuriken
  lines: 1
  key: e1b091dac0a0b1fd
  means:
  - continuous(battlefield, host, gain(triggered(battlefield, event(attacks, self, any, any), targeting(1, 1, 1,
      and(in(battlefield), type(creature), controlled_by(defending_player)), seq(tap(target(1)), put_counters(self,
      pt(1, 1), minus(sum(power, target(1)), sum(power, self))))))))
- card: Forbidden Crypt
  lines: 1
  key: 5d5393edd1e83bd6
  means:
  - replacement(battlefield, event(drawn, any, you, any), instead(if(exists(and(in(graveyard), owned_by(you), card)),
      seq(choose(11, you, 1, 1, and(in(graveyard), owned_by(you), card)), move(var(11), hand)), lose(you))))
- card: Out of the Tombs
  lines: 2
  key: 24d7060de0165857
  means:
  - replacement(battlefield, event(drawn, any, provided(none(and(in(library), owned_by(you))), you), any),
      instead(if(exists(and(in(graveyard), owned_by(you), card, type(creature))), seq(choose(21, you, 1, 1,
      and(in(graveyard), owned_by(you), card, type(creature))), put(var(21), under(you))), lose(you))))
- card: Immortal Coil
  lines: 2
  key: 98f4611212b68c6f
  means:
  - replacement(battlefield, event(damage(any), any, any, you), also(prevent(all), seq(choose(21, you, number(amount),
      number(amount), and(in(graveyard), owned_by(you), card)), move(var(21), exile))))
- card: Kosei, Penitent Warlord
  lines: 1
  key: f7cfa149ffd4e211
  means:
  - continuous(battlefield, and(self, bearing(and(in(battlefield), subtype(enchantment, "Aura"))),
      bearing(and(in(battlefield), subtype(artifact, "Equipment"))), with_counter(any)), gain(triggered(battlefield,
      event(damage(combat), self, any, opponents(you)), seq(draw(you, number(amount)), damage(self,
      except(opponents(you), var(other)), number(amount))))))
- card: Zhulodok, Void Gorger
  lines: 1
  key: 56b30322877a89fd
  means:
  - continuous(battlefield, and(spell, colourless, controlled_by(you), paid(cast_from(hand)), stat(mana_value, ge,
      7)), gain(keyword(cascade)))
  - continuous(battlefield, and(spell, colourless, controlled_by(you), paid(cast_from(hand)), stat(mana_value, ge,
      7)), gain(keyword(cascade)))
- card: Animal Friend
  lines: 2
  key: 52f8152078f06bd0
  means:
  - continuous(battlefield, host, gain(triggered(battlefield, event(attacks, self, any, any), seq(create(you, 1,
      token(and(name("Squirrel Token"), colour(g), subtype(creature, "Squirrel"), type(creature), power(1),
      toughness(1))), nothing), put_counters(objects(this_way(event(created, any, any, any))), pt(1, 1),
      count(except(and(in(battlefield), or(subtype(enchantment, "Aura"), subtype(artifact, "Equipment")),
      attached_to(self)), grantor)))))))
- card: Fealty to the Realm
  lines: 3
  key: 80b13c8ea6a82cb3
  means:
  - continuous(battlefield, host, control(and(players, monarch)))
- card: Multiclass Baldric
  lines: 1
  key: e6309a2447321cbf
  means:
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Cleric"), controlled_by(you))),
      host), gain(keyword(lifelink)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Rogue"), controlled_by(you))),
      host), gain(keyword(deathtouch)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Warrior"), controlled_by(you))),
      host), gain(keyword(haste)))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(creature, "Wizard"), controlled_by(you))),
      host), gain(keyword(flying)))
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
- card: Agent's Toolkit
  lines: 1
  key: 95db4c8b86b54289
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(put_counters(var(object), pt(1, 1), 1),
      put_counters(var(object), keyword(flying), 1), put_counters(var(object), keyword(deathtouch), 1),
      put_counters(var(object), "shield", 1))))
- card: Denry Klin, Editor in Chief
  lines: 1
  key: f0b460a8178ef7b8
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, put_counters(var(object),
      pt(1, 1), 1)), option(2, put_counters(var(object), keyword(first_strike), 1)), option(3,
      put_counters(var(object), keyword(vigilance), 1))))))
- card: Denry Klin, Editor in Chief
  lines: 2
  key: aadd57901a34e06d
  means:
  - triggered(battlefield, event(enters, and(non(token), type(creature), controlled_by(you)), any, any),
      intervening(exists(and(self, with_counter(any))), same_counters(self, var(object))))
- card: Grimdancer
  lines: 1
  key: fdc0283a34516f5b
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, seq(put_counters(var(object),
      keyword(menace), 1), put_counters(var(object), keyword(deathtouch), 1))), option(2,
      seq(put_counters(var(object), keyword(menace), 1), put_counters(var(object), keyword(lifelink), 1))), option(3,
      seq(put_counters(var(object), keyword(deathtouch), 1), put_counters(var(object), keyword(lifelink), 1)))))))
- card: Valentin, Dean of the Vein
  lines: 2
  key: d2fd11adf290a63b
  means:
  - replacement(battlefield, event(moves(battlefield, graveyard), and(non(token), type(creature),
      controlled_by(opponents(you))), any, any), also(to_zone(exile), reflexive(offer(you, mana(pips(generic, 2)),
      create(you, 1, token(and(name("Pest Token"), colour(b), colour(g), subtype(creature, "Pest"), type(creature),
      power(1), toughness(1), ability(id(1, 1), triggered(battlefield, event(moves(battlefield, graveyard), self, any,
      any), gain_life(you, 1))))), nothing), nothing))))
- card: Nemata, Primeval Warden
  lines: 2
  key: 5ca3dd763497ebca
  means:
  - replacement(battlefield, event(moves(battlefield, graveyard), and(type(creature), controlled_by(opponents(you))),
      any, any), also(to_zone(exile), reflexive(create(you, 1, token(and(name("Saproling Token"), colour(g),
      subtype(creature, "Saproling"), type(creature), power(1), toughness(1))), nothing))))
- card: Flash Thompson, Spider-Fan
  lines: 1
  key: 7ace431cb61584cb
  means:
  - keyword(flash)
- card: Sin, Unending Cataclysm
  lines: 2
  key: 12f02f606710a296
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(21, you, 0, unlimited, and(in(battlefield),
      or(type(artifact), type(creature), type(enchantment)), with_counter(any))), remove_counters(var(21), any, all),
      put_counters(var(object), pt(1, 1), times(2, total(this_way(event(counters_removed(any), any, any, any))))))))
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
- card: Earnest Fellowship
  lines: 1
  key: 3ad291486dd2098c
  means:
  - continuous(battlefield, and(in(battlefield), type(creature)), gain(keyword(protection(shares(colour, self)))))
- card: Pledge of Loyalty
  lines: 2
  key: 952625b2534933c2
  means:
  - continuous(battlefield, provided(exists(and(in(battlefield), colour(w), controlled_by(you))), host),
      and(gain(keyword(protection(colour(w)))), rule(keeps_attached(self))))
  - continuous(battlefield, provided(exists(and(in(battlefield), colour(u), controlled_by(you))), host),
      and(gain(keyword(protection(colour(u)))), rule(keeps_attached(self))))
  - continuous(battlefield, provided(exists(and(in(battlefield), colour(b), controlled_by(you))), host),
      and(gain(keyword(protection(colour(b)))), rule(keeps_attached(self))))
  - continuous(battlefield, provided(exists(and(in(battlefield), colour(r), controlled_by(you))), host),
      and(gain(keyword(protection(colour(r)))), rule(keeps_attached(self))))
  - continuous(battlefield, provided(exists(and(in(battlefield), colour(g), controlled_by(you))), host),
      and(gain(keyword(protection(colour(g)))), rule(keeps_attached(self))))
- card: Frenetic Sliver
  lines: 1
  key: 735d775fe3e3ba88
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Sliver")), gain(activated(battlefield,
      mana(pips(generic, 0)), if(exists(and(self, in(battlefield))), flip(seq(move(self, exile),
      install(triggered(anywhere, event(begins(end), any, any, any), put(self, under_owner)), once(forever))),
      sacrifice(self)), nothing))))
- card: Become the Pilot
  lines: 3
  key: f6eadebf0fd3f16f
  means:
  - continuous(battlefield, host, pump(2, 2))
  - continuous(battlefield, except(host, attacking(or(owner(host), controlled_by(owner(host))))),
      rule(cant_be_blocked))
- card: Life and Limb
  lines: 1
  key: 555ec35fac28b970
  means:
  - continuous(battlefield, and(in(battlefield), or(subtype(land, "Forest"), subtype(creature, "Saproling"))),
      and(clear(colour), add(colour(g)), base_power(1), base_toughness(1), add(subtype(creature, "Saproling")),
      add(type(creature)), add(subtype(land, "Forest")), add(type(land))))
- card: Sutured Ghoul
  lines: 3
  key: a669f7fe9cc70455
  means:
  - defining(and(base_power(sum(power, and(in(exile), linked(exiled)))), base_toughness(sum(toughness, and(in(exile),
      linked(exiled))))))
- card: Phyrexian Ingester
  lines: 2
  key: bc2f438b56d76d43
  means:
  - continuous(battlefield, self, pump(sum(power, and(in(exile), linked(exiled), type(creature))), sum(toughness,
      and(in(exile), linked(exiled), type(creature)))))
- card: Adamaro, First to Desire
  lines: 1
  key: 49aa4bd99eb5245f
  means:
  - defining(and(base_power(greatest(hand_size, opponents(you))), base_toughness(greatest(hand_size,
      opponents(you)))))
- card: Akron Legionnaire
  lines: 1
  key: 3fdf55ddf0fec6e6
  means:
  - continuous(battlefield, except(and(in(battlefield), type(creature), controlled_by(you)), or(name("Akron
      Legionnaire"), type(artifact))), rule(cant_attack))
- card: Ambitious Dragonborn
  lines: 1
  key: 3a7dfc595d011960
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1), greatest(power,
      or(and(in(battlefield), type(creature), controlled_by(you)), and(in(graveyard), owned_by(you), card,
      type(creature)))))))
- card: Archmage Ascension
  lines: 2
  key: 536075ae37623c39
  means:
  - replacement(battlefield, event(drawn, any, provided(compare(sum(counters("quest"), self), ge, 6), you), any),
      optional(instead(seq(search(21, you, 1, 1, and(in(library), card, owned_by(you))), move(var(21), hand),
      shuffle(you)))))
- card: Aspect of Wolf
  lines: 2
  key: 94a37bc43e0c3831
  means:
  - continuous(battlefield, host, pump(half(down, count(and(in(battlefield), subtype(land, "Forest"),
      controlled_by(you)))), half(up, count(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))))))
- card: Battletide Alchemist
  lines: 1
  key: 2e98627e53ac5570
  means:
  - replacement(battlefield, event(damage(any), any, any, players), optional(prevent(count(and(in(battlefield),
      subtype(creature, "Cleric"), controlled_by(you))))))
- card: Bloodbraid Marauder
  lines: 2
  key: 5317f83dec944ef3
  means:
  - continuous(stack, provided(compare(distinct(type, and(in(graveyard), owned_by(you), card)), ge, 4), self),
      gain(keyword(cascade)))
- card: Brothers Yamazaki
  lines: 2
  key: 984b5daa783e09ad
  means:
  - continuous(battlefield, provided(compare(count(and(in(battlefield), name("Brothers Yamazaki"))), eq, 2),
      and(in(battlefield), name("Brothers Yamazaki"))), rule(no_legend_rule))
- card: Cautery Sliver
  lines: 2
  key: d7b39d902de53194
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Sliver")), gain(activated(battlefield,
      and(mana(pips(generic, 1)), sacrifice(self)), targeting(1, 1, 1, or(players, and(in(battlefield),
      or(type(planeswalker), and(subtype(creature, "Sliver"), type(creature))))), shield(event(damage(any), any, any,
      target(1)), 1, end_of_turn)))))
- card: Chains of Mephistopheles
  lines: 1
  key: ce35b40569b392fa
  means:
  - replacement(battlefield, event(drawn_extra, any, any, any), instead(seq(choose(11, var(player), 1, 1,
      and(in(hand), owned_by(var(player)))), discard(var(11)), if(exists(var(11)), draw(var(player), 1),
      mill(var(player), 1)))))
- card: Crowd-Control Warden
  lines: 1
  key: 53dc29c6e756525a
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1),
      count(except(and(in(battlefield), type(creature), controlled_by(you)), self)))))
  - replacement(battlefield, event(turned_face_up, self, any, any), as(put_counters(var(object), pt(1, 1),
      count(except(and(in(battlefield), type(creature), controlled_by(you)), self)))))
- card: Crown of Convergence
  lines: 2
  key: 220c596231a2a624
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), shares(colour, and(on_top,
      owned_by(you), type(creature)))), pump(1, 1))
- card: Elven Riders
  lines: 1
  key: ff1c4e528fb6353a
  means:
  - continuous(battlefield, self, rule(cant_be_blocked_by(except(in(battlefield), or(subtype(creature, "Wall"),
      and(type(creature), keyword(flying)))))))
- card: Enduring Renewal
  lines: 2
  key: a394754783387d7e
  means:
  - replacement(battlefield, event(drawn, any, you, any), instead(seq(top(21, you, 1), reveal(var(21)),
      if(exists(and(var(21), type(creature))), move(var(21), graveyard), draw(you, 1)))))
- card: Exalted Dragon
  lines: 2
  key: 64415f34f734b9cd
  means:
  - continuous(battlefield, self, rule(attack_cost(any, seq(choose(21, you, 1, 1, and(in(battlefield), type(land),
      controlled_by(you))), sacrifice(var(21))))))
- card: Leviathan
  lines: 4
  key: 2065042de531ffde
  means:
  - continuous(battlefield, self, rule(attack_cost(any, seq(choose(41, you, 2, 2, and(in(battlefield), subtype(land,
      "Island"), controlled_by(you))), sacrifice(var(41))))))
- card: Floodtide Serpent
  lines: 1
  key: cebc0dba020e5f7b
  means:
  - continuous(battlefield, self, rule(attack_cost(any, seq(choose(11, you, 1, 1, and(in(battlefield),
      type(enchantment), controlled_by(you))), move(var(11), hand)))))
- card: Flooded Woodlands
  lines: 1
  key: ccfbbdfc04546392
  means:
  - continuous(battlefield, and(in(battlefield), colour(g), type(creature)), rule(attack_cost(any, seq(choose(11, you,
      1, 1, and(in(battlefield), type(land), controlled_by(you))), sacrifice(var(11))))))
- card: Reclamation
  lines: 1
  key: 342dcb8c228c01bf
  means:
  - continuous(battlefield, and(in(battlefield), colour(b), type(creature)), rule(attack_cost(any, seq(choose(11, you,
      1, 1, and(in(battlefield), type(land), controlled_by(you))), sacrifice(var(11))))))
- card: Fall from Favor
  lines: 3
  key: e1d009a3e2a4c10c
  means:
  - continuous(battlefield, except(host, controlled_by(monarch)), rule(doesnt_untap))
- card: Fasting
  lines: 2
  key: 3b123ec95d3aa4ff
  means:
  - replacement(battlefield, event(begins(draw), any, you, any), optional(instead(gain_life(you, 2))))
- card: Favor of the Mighty
  lines: 1
  key: 6488daed602feebe
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), stat(mana_value, eq, greatest(mana_value,
      and(in(battlefield), type(creature))))), and(gain(keyword(protection(colour(w)))),
      gain(keyword(protection(colour(u)))), gain(keyword(protection(colour(b)))),
      gain(keyword(protection(colour(r)))), gain(keyword(protection(colour(g))))))
- card: Flowering Lumberknot
  lines: 1
  key: f6ec442d3a956857
  means:
  - continuous(battlefield, except(self, paired_with(and(in(battlefield), type(creature), keyword(soulbond)))),
      and(rule(cant_attack), rule(cant_block)))
- card: Freyalise's Winds
  lines: 2
  key: 9bd4297d0a32d3a8
  means:
  - replacement(battlefield, event(untapped, with_counter("wind"), provided(during(untap), active_player), any),
      instead(remove_counters(var(object), "wind", all)))
- card: Gibbering Descent
  lines: 2
  key: 8651fb44a7134e6a
  means:
  - replacement(battlefield, event(begins(upkeep), any, provided(compare(sum(hand_size, you), eq, 0), you), any),
      instead(nothing))
- card: Godhunter Octopus
  lines: 1
  key: 89150f723f9d90a6
  means:
  - continuous(battlefield, self, rule(cant_attack(defended_by(except(players, controller(and(in(battlefield),
      or(type(enchantment), bearing(and(in(battlefield), subtype(enchantment, "Aura")))))))))))
- card: Homing Sliver
  lines: 1
  key: ccd4fb9dde502243
  means:
  - continuous(battlefield, and(in(hand), card, subtype(creature, "Sliver")),
      gain(keyword(typecycling(subtype(creature, "Sliver"), mana(pips(generic, 3))))))
- card: Hundred-Handed One
  lines: 3
  key: dccf8a746440f716
  means:
  - continuous(battlefield, and(self, monstrous), and(gain(keyword(reach)), rule(extra_blocks(99))))
- card: Infantry Shield
  lines: 1
  key: 6a08a87805ceab51
  means:
  - continuous(battlefield, host, and(gain(keyword(menace)), gain(keyword(mobilize(sum(power, self))))))
- card: Inquisitor's Flail
  lines: 2
  key: 9b89921e4d40df45
  means:
  - replacement(battlefield, event(damage(combat), except(type(creature), host), any, host), resize(times(2,
      number(amount))))
- card: Ironclaw Curse
  lines: 3
  key: 2473349c64069b19
  means:
  - continuous(battlefield, host, rule(cant_block(and(type(creature), stat(power, ge, sum(toughness, host))))))
- card: Island Sanctuary
  lines: 1
  key: 96765c2479181a2f
  means:
  - replacement(battlefield, event(drawn, any, provided(both(exists(and(you, active_player)), during(draw)), you),
      any), optional(instead(ongoing(except(and(in(battlefield), type(creature)), or(keyword(flying),
      keyword(landwalk(subtype(land, "Island"))))), rule(cant_attack(you)), your_next_turn))))
- card: Jumbo Cactuar
  lines: 1
  key: 2ec688739f0d4e11
  means:
  - triggered(battlefield, event(attacks, self, any, any), apply(self, pump(9999, 0), end_of_turn))
- card: Liu Bei, Lord of Shu
  lines: 2
  key: b1e38a0c0b8017eb
  means:
  - continuous(battlefield, provided(exists(and(in(battlefield), controlled_by(you), or(name("Guan Yu, Sainted
      Warrior"), name("Zhang Fei, Fierce Warrior")))), self), pump(2, 2))
- card: Lush Growth
  lines: 2
  key: 93155d1ca72ed10c
  means:
  - continuous(battlefield, host, and(clear(subtype(land)), add(subtype(land, "Mountain")), add(subtype(land,
      "Forest")), add(subtype(land, "Plains"))))
- card: Magnigoth Treefolk
  lines: 1
  key: 50c49013e8abfd14
  means:
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Plains"), controlled_by(you))), self),
      gain(keyword(landwalk(subtype(land, "Plains")))))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Island"), controlled_by(you))), self),
      gain(keyword(landwalk(subtype(land, "Island")))))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Swamp"), controlled_by(you))), self),
      gain(keyword(landwalk(subtype(land, "Swamp")))))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Mountain"), controlled_by(you))),
      self), gain(keyword(landwalk(subtype(land, "Mountain")))))
  - continuous(battlefield, provided(exists(and(in(battlefield), subtype(land, "Forest"), controlled_by(you))), self),
      gain(keyword(landwalk(subtype(land, "Forest")))))
- card: Mangara's Equity
  lines: 1
  key: 5bc0edcc64ed0a6c
  means:
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(colour, you, or(value(b), value(r)))))
- card: Roots of Life
  lines: 1
  key: 1a195c77e797023b
  means:
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(basic_land_type, you,
      or(value(subtype(land, "Island")), value(subtype(land, "Swamp"))))))
- card: Jihad
  lines: 1
  key: 0492a6e59ffa0074
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose_value(colour, you, any),
      choose_value(chosen_player, you, opponents(you)))))
- card: Master of Cruelties
  lines: 3
  key: 1b8b8827892a5404
  means:
  - triggered(battlefield, event(unblocked, self, any, players), seq(set_life(var(other), 1), apply(self,
      rule(assigns_no_damage), end_of_combat)))
- card: Mechanized Warfare
  lines: 1
  key: 0ea2e19596bdc2ef
  means:
  - replacement(battlefield, event(damage(any), and(or(colour(r), type(artifact)), controlled_by(you)), any,
      or(opponents(you), and(in(battlefield), controlled_by(opponents(you))))), resize(plus(number(amount), 1)))
- card: Mirage Phalanx
  lines: 2
  key: a4117367248dff31
  means:
  - continuous(battlefield, and(or(self, paired_with(self)), paired), gain(triggered(battlefield,
      event(begins(begin_combat), any, you, any), seq(create(you, 1, copy_of(self, and(gain(keyword(haste)),
      lose(keyword(soulbond)))), nothing), remember(21, objects(this_way(event(created, any, any, any)))),
      install(triggered(anywhere, event(begins(end_combat), any, any, any), move(var(21), exile)), once(forever))))))
- card: Mirror Shield
  lines: 1
  key: 8b73d3bb3be4dfec
  means:
  - continuous(battlefield, host, and(pump(0, 2), gain(keyword(hexproof)), gain(triggered(battlefield,
      event(blocks_creature, and(type(creature), keyword(deathtouch)), any, self), destroy(var(object)))),
      gain(triggered(battlefield, event(blocks_creature, self, any, and(type(creature), keyword(deathtouch))),
      destroy(var(other))))))
- card: Mistform Sliver
  lines: 1
  key: 7106b217674f83a8
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Sliver")), gain(activated(battlefield,
      mana(pips(generic, 1)), seq(choose_value(creature_type, you, any), apply(self, add_chosen(creature_type),
      end_of_turn)))))
- card: Narfi, Betrayer King
  lines: 1
  key: 11f1503896cef770
  means:
  - continuous(battlefield, except(and(in(battlefield), or(supertype(snow), subtype(creature, "Zombie")),
      type(creature), controlled_by(you)), self), pump(1, 1))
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
- card: Pathway Arrows
  lines: 1
  key: cd41dbaf38c1eb53
  means:
  - continuous(battlefield, host, gain(activated(battlefield, and(mana(pips(generic, 2)), tap_symbol), targeting(1, 1,
      1, and(in(battlefield), type(creature)), seq(damage(self, target(1), 1),
      tap(and(others(this_way(event(damage(any), any, any, any))), colourless, type(creature))))))))
- card: Plated Pegasus
  lines: 3
  key: ddaeafb606abb772
  means:
  - replacement(battlefield, event(damage(any), spell, any, any), prevent(1))
- card: Polukranos, Unchained
  lines: 1
  key: e4cbebaefc701168
  means:
  - replacement(battlefield, event(enters, self, any, any), as(put_counters(var(object), pt(1, 1),
      when(exists(and(self, paid(escape))), 12, 6))))
- card: Public Enemy
  lines: 2
  key: eabe4bbb4dc60c01
  means:
  - continuous(battlefield, and(in(battlefield), type(creature)), rule(must_attack(controller(host))))
- card: Pulmonic Sliver
  lines: 2
  key: 748d93d1fd524ce9
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Sliver")), gain(replacement(battlefield,
      event(moves(battlefield, graveyard), self, any, any), optional(to_zone(library_top)))))
- card: Radiant Destiny
  lines: 3
  key: 60941e0ac6d6c478
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you), having(choice(creature_type))),
      pump(1, 1))
  - continuous(battlefield, provided(exists(and(you, citys_blessing)), and(in(battlefield), type(creature),
      controlled_by(you), having(choice(creature_type)))), gain(keyword(vigilance)))
- card: Sages of the Anima
  lines: 1
  key: 8a6918709298967f
  means:
  - replacement(battlefield, event(drawn, any, you, any), instead(seq(top(11, you, 3), reveal(var(11)), remember(12,
      and(var(11), type(creature))), move(var(12), hand), move(except(var(11), var(12)), library_bottom))))
- card: Tomorrow, Azami's Familiar
  lines: 1
  key: 8eba530fca95db14
  means:
  - replacement(battlefield, event(drawn, any, you, any), instead(seq(top(11, you, 3), reveal(var(11)), choose(12,
      you, 1, 1, var(11)), move(var(12), hand), move(except(var(11), var(12)), library_bottom))))
- card: Serra's Emissary
  lines: 3
  key: c8d97bf2e71d3840
  means:
  - continuous(battlefield, or(you, and(in(battlefield), type(creature), controlled_by(you))),
      gain(keyword(protection(having(choice(type))))))
- card: Sheltering Prayers
  lines: 1
  key: e0cfa77323a87c8e
  means:
  - continuous(battlefield, and(in(battlefield), supertype(basic), type(land),
      controlled_by(stat(controlling(and(in(battlefield), type(land))), le, 3))), gain(keyword(shroud)))
- card: Shield of Kaldra
  lines: 1
  key: 75ceb87f11de20bd
  means:
  - continuous(battlefield, and(in(battlefield), subtype(artifact, "Equipment"), or(name("Sword of Kaldra"),
      name("Shield of Kaldra"), name("Helm of Kaldra"))), gain(keyword(indestructible)))
- card: Skeletal Swarming
  lines: 1
  key: 150a9f52eec24760
  means:
  - continuous(battlefield, and(in(battlefield), subtype(creature, "Skeleton"), controlled_by(you)),
      and(gain(keyword(trample)), rule(must_attack), pump(for_affected(count(except(and(in(battlefield),
      subtype(creature, "Skeleton"), controlled_by(you)), affected))), 0)))
- card: Sting, the Glinting Dagger
  lines: 3
  key: c081b9290b8294b3
  means:
  - continuous(battlefield, and(host, or(blocking(or(subtype(creature, "Goblin"), subtype(creature, "Orc"))),
      blocked_by(or(subtype(creature, "Goblin"), subtype(creature, "Orc"))))), gain(keyword(first_strike)))
- card: Storm, Windrider
  lines: 3
  key: de8f7eee63dc40e6
  means:
  - triggered(battlefield, event(cast, targets(and(in(battlefield), type(creature))), you, any),
      apply(and(targets_of(var(object)), in(battlefield), type(creature)), gain(keyword(flying)), end_of_turn))
- card: Summoner's Grimoire
  lines: 2
  key: 1163ca4a8f8d7194
  means:
  - continuous(battlefield, host, and(add(subtype(creature, "Shaman")), gain(triggered(battlefield, event(attacks,
      self, any, any), seq(choose(21, you, 0, 1, and(in(hand), owned_by(you), card, type(creature))),
      if(exists(and(var(21), type(enchantment))), put(var(21), and(tapped, attacking)), put(var(21), under(you))))))))
- card: Tannuk, Steadfast Second
  lines: 2
  key: d3fbb24828083b88
  means:
  - continuous(battlefield, and(in(hand), owned_by(you), card, or(type(artifact), and(colour(r), type(creature)))),
      gain(keyword(warp(mana(and(pips(generic, 2), pips(r, 1)))))))
- card: Temple Thief
  lines: 1
  key: 31f8680d32c7d666
  means:
  - continuous(battlefield, self, rule(cant_be_blocked_by(and(type(creature), or(type(enchantment),
      bearing(and(in(battlefield), subtype(enchantment, "Aura"))))))))
- card: The Masamune
  lines: 2
  key: b62537cf681e8698
  means:
  - continuous(battlefield, host, gain(continuous(battlefield, or(self, and(in(command), non(card), owned_by(you))),
      rule(extra_trigger(event(moves(battlefield, graveyard), type(creature), any, any))))))
- card: Themberchaud
  lines: 3
  key: 45384ba301d52570
  means:
  - keyword(exert)
  - triggered(battlefield, event(exerted, self, any, any), apply(self, gain(keyword(flying)), end_of_turn))
- card: Thromok the Insatiable
  lines: 1
  key: 0166cc6f3ea136d0
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(11, you, 0, unlimited, and(in(battlefield),
      type(creature), controlled_by(you))), sacrifice(var(11)), put_counters(var(object), pt(1, 1),
      times(count(var(11)), count(var(11)))))))
- card: Thunderous Velocipede
  lines: 2
  key: c1bd8f1f5ab410e2
  means:
  - replacement(battlefield, event(enters, except(and(or(subtype(artifact, "Vehicle"), type(creature)),
      controlled_by(you)), self), any, any), as(put_counters(var(object), pt(1, 1), when(compare(sum(mana_value,
      var(object)), le, 4), 1, 3))))
- card: Time Vault
  lines: 3
  key: 2bdb9296afd30e8b
  means:
  - replacement(battlefield, event(begins(turn), any, provided(exists(and(self, tapped)), you), any),
      optional(instead(untap(self))))
- card: Vampirism
  lines: 4
  key: 008196e170f44f90
  means:
  - continuous(battlefield, except(and(in(battlefield), type(creature), controlled_by(you)), host), pump(-1, -1))
- card: Wall of Shards
  lines: 2
  key: 98eb20230f330d3e
  means:
  - keyword(cumulative_upkeep(seq(choose(21, you, 1, 1, opponents(you)), gain_life(var(21), 1))))
- card: Varchild's War-Riders
  lines: 1
  key: e6650590d56cd67e
  means:
  - keyword(cumulative_upkeep(seq(choose(11, you, 1, 1, opponents(you)), create(var(11), 1, token(and(name("Survivor
      Token"), colour(r), subtype(creature, "Survivor"), type(creature), power(1), toughness(1))), nothing))))
- card: Wire Surgeons
  lines: 2
  key: 524b9328c5003289
  means:
  - continuous(battlefield, and(in(graveyard), owned_by(you), card, type(artifact), type(creature)),
      gain(keyword(encore(own_mana_cost))))
- card: Witness Protection
  lines: 2
  key: da308f06a3d3508b
  means:
  - continuous(battlefield, host, and(lose_all, clear(colour), clear(type), clear(subtype(creature)), add(colour(g)),
      add(colour(w)), add(subtype(creature, "Citizen")), add(type(creature)), base_power(1), base_toughness(1),
      add(name("Legitimate Businessperson"))))
- card: Wolverine, Best There Is
  lines: 2
  key: c084f3d14fffc7e9
  means:
  - triggered(battlefield, event(begins(end), any, any, any), intervening(exists(this_turn(event(damage(any), self,
      any, except(type(creature), self)))), put_counters(self, pt(1, 1), 1)))
- card: Wren's Run Hydra
  lines: 3
  key: ca4a8181c21a21c2
  means:
  - activated(hand, and(mana(and(pips(x, 1), pips(g, 2))), discard(self)), targeting(1, 1, 1, and(in(battlefield),
      type(creature)), put_counters(target(1), pt(1, 1), x)))
- card: Weftwalking
  lines: 2
  key: 2660c1b2448916ab
  means:
  - continuous(battlefield, and(active_player, stat(times_this_turn(event(cast, any, any, any)), eq, 0)),
      rule(other_price(any, unpaid)))
- card: Agent of Acquisitions
  lines: 2
  key: f3a1bb2fc333b0aa
  means:
  - keyword(pregame)
- card: Archdemon of Paliano
  lines: 2
  key: c14a8867a34514b0
  means:
  - keyword(pregame)
- card: Canal Dredger
  lines: 2
  key: 2a3b896c2c5a87f7
  means:
  - keyword(pregame)
- card: Cogwork Librarian
  lines: 2
  key: f19bf2182d6ef8cd
  means:
  - keyword(pregame)
- card: Cogwork Spy
  lines: 1
  key: 097631317262010c
  means:
  - keyword(pregame)
- card: Deal Broker
  lines: 2
  key: 76f3d9554a2d4f8d
  means:
  - keyword(pregame)
- card: Illusionary Informant
  lines: 2
  key: 2368180fd5df6d38
  means:
  - keyword(pregame)
- card: Leovold's Operative
  lines: 2
  key: ed40a449e20f9293
  means:
  - keyword(pregame)
- card: Lore Seeker
  lines: 1
  key: 39097efca8956aba
  means:
  - keyword(pregame)
- card: Whispergear Sneak
  lines: 2
  key: 2c1c5ca9012318b3
  means:
  - keyword(pregame)
- card: Deadpool, Trading Card
  lines: 1
  key: f9922d2489eb94ee
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(1, you, 0, 1, except(and(in(battlefield),
      type(creature)), about_to_enter)), exchange_text(or(var(object), var(1)), forever))))
- card: Exchange of Words
  lines: 1
  key: 4cba96188672ca52
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 2, 2, and(in(battlefield), type(creature)),
      exchange_text(target(1), while(exists(and(self, in(battlefield)))))))
- card: Duplicant
  lines: 2
  key: 27ac4663db9a62ec
  means:
  - continuous(battlefield, provided(exists(and(in(exile), linked(exiled), card, type(creature))), self),
      and(clear(subtype(creature)), add(subtype(creature, "Shapeshifter")),
      add_chosen(creature_types_of(newest(and(in(exile), linked(exiled), card, type(creature))))),
      base_power(sum(power, newest(and(in(exile), linked(exiled), card, type(creature))))),
      base_toughness(sum(toughness, newest(and(in(exile), linked(exiled), card, type(creature)))))))
- card: The Mimeoplasm
  lines: 1
  key: e4a85a23aab610ea
  means:
  - replacement(battlefield, event(enters, provided(compare(count(and(in(graveyard), card, type(creature))), ge, 2),
      self), any, any), optional(as_copy(except(and(in(graveyard), card, type(creature)), about_to_enter), nothing,
      seq(choose(1, you, 1, 1, except(and(in(graveyard), card, type(creature)), var(original))),
      move(or(var(original), var(1)), exile), put_counters(var(object), pt(1, 1), sum(power, found_in(exile,
      var(1))))))))
- card: Threefold Signal
  lines: 2
  key: 58e2709922e826b1
  means:
  - continuous(battlefield, you, rule(spells_have(stat(colour_count, eq, 3), replicate(mana(pips(generic, 3))))))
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
- card: Psychic Paper
  lines: 1
  key: b937ff1734cacf1e
  means:
  - replacement(battlefield, event(attached, self, any, any), as(seq(choose_name(you, type(creature)),
      keep_choice(name), choose_value(creature_type, you, any), keep_choice(creature_type))))
- card: Psychic Paper
  lines: 2
  key: 9777eac1b0bb810f
  means:
  - continuous(battlefield, host, and(gain(keyword(ward(mana(pips(generic, 1))))), rule(cant_be_blocked),
      add_chosen(name), clear(subtype(creature)), add_chosen(creature_type)))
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
- card: Volatile Stormdrake
  lines: 2
  key: e6df4726f1f86e39
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), if(exists(and(self, in(battlefield), controlled_by(except(players,
      controller(target(1)))))), seq(exchange_control(self, target(1)), put_counters(you, "energy", 4), offer(you,
      remove_counters(you, "energy", sum(mana_value, target(1))), nothing, sacrifice(and(target(1),
      controlled_by(you))))), nothing)))
- card: Ichormoon Gauntlet
  lines: 2
  key: 4c353c1bc7543e0b
  means:
  - triggered(battlefield, event(cast, non(type(creature)), you, any), targeting(1, 1, 1, in(battlefield),
      more_counters(target(1), one_kind)))
- card: Myrkul, Lord of Bones
  lines: 2
  key: 329b3bfcea75d06d
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(and(non(token), type(creature),
      controlled_by(you)), self), any, any), offer(you, move(found_in(graveyard, var(object)), exile), create(you, 1,
      copy_of(found_in(exile, var(object)), and(clear(type), add(type(enchantment)))), nothing), nothing))
- card: Soulflayer
  lines: 2
  key: 1a28e8666e7ec576
  means:
  - continuous(battlefield, self, gain_keywords(and(in(exile), linked(exiled), card, type(creature)), and(flying,
      first_strike, double_strike, deathtouch, haste, hexproof, indestructible, lifelink, reach, trample, vigilance)))
- card: Breathkeeper Seraph
  lines: 2
  key: dba7f1f1c05f46ab
  means:
  - continuous(battlefield, and(or(self, paired_with(self)), paired), gain(triggered(battlefield,
      event(moves(battlefield, graveyard), self, any, any), seq(remember(1, found_in(graveyard, self)),
      install(triggered(anywhere, event(begins(upkeep), any, you, any), may(you, put(var(1), under_owner))),
      once(forever))))))
- card: Endless Whispers
  lines: 1
  key: 30261d256b8a25d9
  means:
  - continuous(battlefield, and(in(battlefield), type(creature)), gain(triggered(battlefield, event(moves(battlefield,
      graveyard), self, any, any), targeting(1, 1, 1, opponents(you), seq(remember(1, found_in(graveyard, self)),
      remember(2, target(1)), install(triggered(anywhere, event(begins(end), any, any, any), put(var(1),
      under(var(2)))), once(forever)))))))
- card: Skullbriar, the Walking Grave
  lines: 3
  key: f21bc9405b79f36d
  means:
  - continuous(anywhere, self, rule(counters_stay))
- card: Tapestry Warden
  lines: 3
  key: a61a0e2f3d217b2b
  means:
  - continuous(battlefield, you, rule(stations_by_toughness))
- card: Nils, Discipline Enforcer
  lines: 2
  key: a851f35b356007c5
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), with_counter(any)), rule(attack_cost(side_of(you),
      generic_mana(own(counters(any))))))
- card: Rebbec, Architect of Ascension
  lines: 1
  key: f9dcdda73673e3c5
  means:
  - continuous(battlefield, and(in(battlefield), type(artifact), controlled_by(you)),
      gain(keyword(protection(shares_number(mana_value, and(in(battlefield), type(artifact), controlled_by(you)))))))
- card: Light from Within
  lines: 1
  key: 60aded9211f364a6
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)), pump(own(symbols(w)),
      own(symbols(w))))
- card: Takeno, Samurai General
  lines: 2
  key: f08d9fc242e30e00
  means:
  - continuous(battlefield, except(and(in(battlefield), type(creature), subtype(creature, "Samurai"),
      controlled_by(you)), self), pump(own(bushido_points), own(bushido_points)))
- card: Winter, Misanthropic Guide
  lines: 3
  key: 8c6a1d4ff9ede8a6
  means:
  - continuous(battlefield, provided(compare(distinct(type, and(in(graveyard), owned_by(you), card)), ge, 4),
      opponents(you)), rule(hand_limit_of(minus(7, distinct(type, and(in(graveyard), owned_by(you), card))))))
- card: Lich's Mirror
  lines: 1
  key: f78ef3f1840b1d4a
  means:
  - replacement(battlefield, event(loses_game, any, you, any), instead(seq(move(and(or(in(hand), in(graveyard),
      in(battlefield)), owned_by(you)), library), shuffle(you), draw(you, 7), set_life(you, 20))))
- card: Diligent Zookeeper
  lines: 1
  key: a576303f4cffb0c1
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), non(subtype(creature, "Human")), controlled_by(you)),
      pump(for_affected(when(compare(distinct(creature_type, affected), gt, 10), 10, distinct(creature_type,
      affected))), for_affected(when(compare(distinct(creature_type, affected), gt, 10), 10, distinct(creature_type,
      affected)))))
- card: Minthara, Merciless Soul
  lines: 1
  key: 012599de2d113e4b
  means:
  - keyword(ward(mana(sum(counters("experience"), controller(self)), pips(generic, 1))))
- card: Rain of Riches
  lines: 2
  key: e4a7940bf9fc685d
  means:
  - continuous(battlefield, you, rule(first_paid_spell_has(compare(mana_spent_from(self, subtype(artifact,
      "Treasure")), ge, 1), cascade)))
- card: Shadow the Hedgehog
  lines: 3
  key: 52b155e1ea54326d
  means:
  - continuous(battlefield, you, rule(paid_spells_have(compare(mana_spent_from(self, type(artifact)), ge, 1),
      split_second)))
- card: Coin of Mastery
  lines: 1
  key: 4e9a4b11dca2babe
  means:
  - replacement(battlefield, event(enters, and(type(creature), controlled_by(you)), any, any),
      as(put_counters(var(object), pt(1, 1), mana_spent_from(var(object), type(artifact)))))
- card: Kalain, Reclusive Painter
  lines: 2
  key: f9a4ef8ba977ad1b
  means:
  - replacement(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
      as(put_counters(var(object), pt(1, 1), mana_spent_from(var(object), subtype(artifact, "Treasure")))))
- card: Hunting Velociraptor
  lines: 2
  key: 3f111b7e8ea1eaf6
  means:
  - continuous(battlefield, you, rule(spells_have(subtype(creature, "Dinosaur"), prowl(mana(and(pips(generic, 2),
      pips(r, 1)))))))
- card: Ezio Auditore da Firenze
  lines: 2
  key: 996f5a661d204a29
  means:
  - continuous(battlefield, you, rule(spells_have(subtype(creature, "Assassin"), freerunning(mana(pips(b, 2))))))
- card: Ezio Auditore da Firenze
  lines: 3
  key: 6c0344692bc0a7e7
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), if(compare(sum(life, var(other)), le, 10),
      offer(you, mana(and(pips(w, 1), pips(u, 1), pips(b, 1), pips(r, 1), pips(g, 1))), reflexive(lose(var(other))),
      nothing), nothing))
- card: Amazing Spider-Man
  lines: 2
  key: 9a294fac071b1aae
  means:
  - continuous(battlefield, you, rule(spells_have(and(supertype(legendary), non(colourless)),
      web_slinging(mana(and(pips(g, 1), pips(w, 1), pips(u, 1)))))))
- card: Herigast, Erupting Nullkite
  lines: 4
  key: 4455d9a25e9fa7cc
  means:
  - continuous(battlefield, you, rule(spells_have(type(creature), emerge(own_mana_cost))))
- card: Ashling, the Limitless
  lines: 1
  key: 0ea119d01d877fe7
  means:
  - continuous(battlefield, you, rule(spells_have(and(subtype(creature, "Elemental"), permanent_type, or(in(hand),
      casting_from(hand))), evoke(mana(pips(generic, 4))))))
- card: Ashling, the Limitless
  lines: 2
  key: 1d853fbba2759735
  means:
  - triggered(battlefield, event(sacrificed, and(non(token), subtype(creature, "Elemental")), you, any),
      seq(create(you, 1, copy_of(var(object), nothing), nothing), remember(1, objects(this_way(event(created, any,
      any, any)))), apply(var(1), gain(keyword(haste)), end_of_turn), install(triggered(anywhere, event(begins(end),
      any, you, any), offer(you, mana(and(pips(w, 1), pips(u, 1), pips(b, 1), pips(r, 1), pips(g, 1))), nothing,
      sacrifice(and(var(1), controlled_by(you))))), once(forever))))
- card: Zinnia, Valley's Voice
  lines: 3
  key: cda4897e54a2f49b
  means:
  - continuous(battlefield, you, rule(spells_have(type(creature), offspring(mana(pips(generic, 2))))))
- card: Danny Pink
  lines: 2
  key: 96ffc9c631de5a8f
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)), gain(triggered(battlefield,
      nth(1, batch_by(object, event(counters_put(any), self, any, any))), draw(you, 1))))
- card: Luxior, Giada's Gift
  lines: 2
  key: b239c02be1ec319d
  means:
  - continuous(battlefield, host, and(remove(type(planeswalker)), add(type(creature))))
- card: Luxior, Giada's Gift
  lines: 3
  key: 0e0e768dc0e7f8f6
  means:
  - keyword(equip(type(planeswalker), mana(pips(generic, 1))))
- card: Molten Sentry
  lines: 1
  key: ac170042bbe66948
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(random_number(side, 2), if(compare(number(side),
      eq, 1), take_form(and(base_power(5), base_toughness(2), gain(keyword(haste)))), take_form(and(base_power(2),
      base_toughness(5), gain(keyword(defender))))))))
- card: Haktos the Unscarred
  lines: 2
  key: bc6465c062eead6b
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(random_number(drawn, 3),
      note_number(plus(number(drawn), 1)))))
- card: Haktos the Unscarred
  lines: 3
  key: 79ad0162a37c75d0
  means:
  - keyword(protection(or(stat(mana_value, lt, as_number(choice(number))), stat(mana_value, gt,
      as_number(choice(number))))))
- card: Frodo Baggins
  lines: 2
  key: dc475d072c817664
  means:
  - continuous(battlefield, and(self, ring_bearer), rule(must_be_blocked))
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
- card: Tale of Katara and Toph
  lines: 1
  key: bbf289c05687c8ee
  means:
  - continuous(battlefield, and(in(battlefield), type(creature), controlled_by(you)), gain(triggered(battlefield,
      nth(1, batch_by(object, event(tapped, provided(exists(and(you, active_player)), self), any, any))),
      put_counters(self, pt(1, 1), 1))))
- card: Common Cause
  lines: 1
  key: 6f5e27270fcc838c
  means:
  - continuous(battlefield, provided(compare(most_sharing(colour, and(in(battlefield), type(creature),
      non(type(artifact)))), eq, count(and(in(battlefield), type(creature), non(type(artifact))))),
      and(in(battlefield), type(creature), non(type(artifact)))), pump(2, 2))
- card: Hooded Horror
  lines: 1
  key: 360feeb405ed19b9
  means:
  - continuous(battlefield, self, rule(cant_be_blocked_by(provided(compare(sum(controlling(and(in(battlefield),
      type(creature))), defending_player), ge, greatest(controlling(and(in(battlefield), type(creature))), players)),
      type(creature)))))
- card: Graxiplon
  lines: 1
  key: 19a6502175af02c1
  means:
  - continuous(battlefield, self, rule(cant_be_blocked_by(provided(compare(most_sharing(creature_type,
      and(in(battlefield), type(creature), controlled_by(defending_player))), lt, 3), type(creature)))))
