- card: Gisela, the Broken Blade
  lines: 2
  key: 56beb86798619417
  means:
  - triggered(battlefield, event(begins(end), any, you, any),
      intervening(both(exists(and(self, in(battlefield), owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Bruna, the Fading Light")))),
      seq(choose(21, you, 1, 1,
          and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Bruna, the Fading Light"))),
        move(or(self, var(21)), exile),
        meld(or(self, var(21)), "Bruna, the Fading Light", "Brisela, Voice of Nightmares", nothing))))
- card: Graf Rats
  lines: 1
  key: 08eb87af3115c2bb
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any),
      intervening(both(exists(and(self, in(battlefield), owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Midnight Scavengers")))),
      seq(choose(11, you, 1, 1,
          and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Midnight Scavengers"))),
        move(or(self, var(11)), exile),
        meld(or(self, var(11)), "Midnight Scavengers", "Chittering Host", nothing))))
- card: Hanweir Battlements
  lines: 3
  key: 024f22a2f347390b
  means:
  - activated(battlefield, and(mana(and(pips(generic, 3), pips(r, 2))), tap_symbol),
      if(both(exists(and(self, in(battlefield), owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Hanweir Garrison")))),
      seq(choose(31, you, 1, 1,
          and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Hanweir Garrison"))),
        move(or(self, var(31)), exile),
        meld(or(self, var(31)), "Hanweir Garrison", "Hanweir, the Writhing Township", nothing)), nothing))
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
- card: Vanille, Cheerful l'Cie
  lines: 2
  key: 27f6259f6a0d43b8
  means:
  - triggered(battlefield, event(begins(main1), any, you, any),
      intervening(both(exists(and(self, in(battlefield), owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Fang, Fearless l'Cie")))),
      offer(you, mana(and(pips(generic, 3), pips(b, 1), pips(g, 1))),
      seq(choose(21, you, 1, 1,
          and(in(battlefield), owned_by(you), controlled_by(you), type(creature), name("Fang, Fearless l'Cie"))),
        move(or(self, var(21)), exile),
        meld(or(self, var(21)), "Fang, Fearless l'Cie", "Ragnarok, Divine Deliverance", nothing)), nothing)))
- card: Mishra, Claimed by Gix
  lines: 1
  key: 3d23d7d4479edc9b
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)),
      seq(let(x, count(and(in(battlefield), type(creature), attacking))), lose_life(opponents(you), x),
      gain_life(you, x),
      if(both(exists(and(self, in(battlefield), attacking, owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), attacking, owned_by(you), controlled_by(you), type(creature), name("Phyrexian Dragon Engine")))),
      seq(choose(11, you, 1, 1,
          and(in(battlefield), attacking, owned_by(you), controlled_by(you), type(creature), name("Phyrexian Dragon Engine"))),
        move(or(self, var(11)), exile),
        meld(or(self, var(11)), "Phyrexian Dragon Engine", "Mishra, Lost to Phyrexia", and(tapped, attacking))), nothing)))
- card: Alchemist's Gambit
  lines: 2 3
  key: f130931f0ad640cc
  means:
  - spell(if_cleaved(
      seq(extra_turn(you, apply(players, rule(damage_unpreventable), end_of_turn)), move(self, exile)),
      seq(extra_turn(you, seq(apply(players, rule(damage_unpreventable), end_of_turn),
          install(triggered(anywhere, event(begins(end), any, any, any), lose(you)), once(end_of_turn)))),
        move(self, exile))))
- card: Optimus Prime, Autobot Leader
  lines: 3
  key: b88fa561ef01052b
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)),
      seq(bolster(you, 2), apply(var(bolstered), gain(keyword(trample)), end_of_turn),
        install(triggered(anywhere, event(damage(combat), var(bolstered), any, players), transform(self)),
          once(end_of_turn))))
- card: Cosmium Catalyst
  lines: 1
  key: 2bde967b5c37c466
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(r, 1))), tap_symbol),
      seq(choose_random(11, you, 1, and(in(exile), craft_materials)), may(you, cast_now(you, var(11), unpaid))))
- card: Flamewar, Brash Veteran
  lines: 3
  key: ecddbca16cee7a15
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), discard(and(in(hand), owned_by(you)))),
      move(and(in(exile), card, owned_by(you), with_counter("intel")), hand))
- card: Ultra Magnus, Armored Carrier
  lines: 3
  key: 94030e3e29862d09
  means:
  - triggered(battlefield, event(attacks, self, any, any),
      seq(remember(31, and(in(battlefield), attacking, type(creature), controlled_by(you))),
        apply(var(31), gain(keyword(indestructible)), end_of_turn),
        if(compare(sum(power, var(31)), ge, 8), transform(self), nothing)))
- card: Polluted Cistern
  lines: 1
  key: 964933023e77865d
  means:
  - triggered(battlefield, batch(event(moves(library, graveyard), and(card, owned_by(you)), any, any)),
      lose_life(opponents(you), distinct(type, var(object))))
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
- card: Space Beleren
  lines: 1
  key: b1c4e59c40fb08dc
  means:
  - keyword(space_sculptor)
- card: Lantern Flare
  lines: 2
  key: a5bbb36bf2074b36
  means:
  - spell(if_cleaved(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(damage(self, target(1), x), gain_life(you, x))),
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(let(x, count(and(in(battlefield), type(creature), controlled_by(you)))),
          damage(self, target(1), x), gain_life(you, x)))))
- card: Urza, Lord Protector
  lines: 2
  key: 0cfdfb70a57e8860
  means:
  - activated(battlefield, and(mana(pips(generic, 7)), sorcery_timing),
      if(both(exists(and(self, in(battlefield), owned_by(you), controlled_by(you))),
        exists(and(in(battlefield), owned_by(you), controlled_by(you), type(artifact), name("The Mightstone and Weakstone")))),
      seq(choose(21, you, 1, 1,
          and(in(battlefield), owned_by(you), controlled_by(you), type(artifact), name("The Mightstone and Weakstone"))),
        move(or(self, var(21)), exile),
        meld(or(self, var(21)), "The Mightstone and Weakstone", "Urza, Planeswalker", nothing)), nothing))
- card: Urza, Planeswalker
  lines: 1
  key: 2d883a63fd8831d9
  means:
  - continuous(battlefield, self, rule(loyalty_uses(2)))
- card: Wretched Bonemass
  lines: 2
  key: 6304c95574fe7448
  means:
  - continuous(battlefield, self, gain_keywords(and(in(exile), craft_materials),
      and(flying, first_strike, double_strike, deathtouch, haste, hexproof, indestructible, lifelink, menace,
        protection, reach, trample, vigilance)))
- card: Weight Room
  lines: 1
  key: c4c1c4eda413fff8
  means:
  - triggered(battlefield, event(unlocked, self, you, this_door),
      seq(manifest_dread(you), put_counters(objects(this_way(event(enters, any, any, any))), pt(1, 1), 3)))
- card: Slimy Aquarium
  lines: 1
  key: 5dd8fff516c3900e
  means:
  - triggered(battlefield, event(unlocked, self, you, this_door),
      seq(manifest_dread(you), put_counters(objects(this_way(event(enters, any, any, any))), pt(1, 1), 1)))
- card: Experimental Lab
  lines: 1
  key: 72791bad26340709
  means:
  - triggered(battlefield, event(unlocked, self, you, this_door),
      seq(manifest_dread(you),
        together(seq(put_counters(objects(this_way(event(enters, any, any, any))), pt(1, 1), 2),
          put_counters(objects(this_way(event(enters, any, any, any))), keyword(trample), 1)))))
- card: Braided Net
  lines: 2
  key: d33abd35561a84b9
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(self, "net", 1)),
      targeting(1, 1, 1, except(and(in(battlefield), non(type(land))), self),
        seq(tap(target(1)),
          apply(target(1), rule(cant_activate(all)), while(exists(and(target(1), in(battlefield), tapped)))))))
- card: Arcee, Sharpshooter
  lines: 3
  key: 559c680ad63290c4
  means:
  - activated(battlefield, and(mana(pips(generic, 1)), remove_counters(self, pt(1, 1), x), least_x(1)),
      targeting(1, 1, 1, and(in(battlefield), type(creature)), seq(damage(self, target(1), x), transform(self))))
- card: Arcee, Acrobatic Coupe
  lines: 2
  key: 901f0b3b45408f57
  means:
  - triggered(battlefield,
      event(cast, targets(and(in(battlefield), or(type(creature), subtype(artifact, "Vehicle")), controlled_by(you))), you, any),
      intervening(noting(21, count(and(targets_of(var(object)),
          and(in(battlefield), or(type(creature), subtype(artifact, "Vehicle")), controlled_by(you))))),
        seq(put_counters(self, pt(1, 1), number(21)), transform(self))))
- card: Jetfire, Ingenious Scientist
  lines: 3
  key: 7873076501a40529
  means:
  - activated(battlefield,
      and(remove_among(and(in(battlefield), type(artifact), controlled_by(you)), pt(1, 1), x, x), least_x(1)),
      targeting(1, 1, 1, players,
        seq(add(target(1), scaled(x, pips(c, 1)), only(and(casting(except(any, non(type(artifact)))), other_costs))),
          transform(self))))
- card: Blitzwing, Adaptive Assailant
  lines: 2
  key: ca6fb1ea6f8b63c7
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any),
      seq(random_number(21, 2),
        if(compare(number(21), eq, 1), apply(self, gain(keyword(flying)), end_of_turn),
          apply(self, gain(keyword(indestructible)), end_of_turn))))
- card: Dire Blunderbuss
  lines: 1
  key: 8f5df3a4157ca5c8
  means:
  - continuous(battlefield, host, and(pump(3, 0), gain(triggered(battlefield, event(attacks, self, any, any),
      offer(you,
        seq(choose(11, you, 1, 1, except(and(in(battlefield), type(artifact), controlled_by(you)), grantor)),
          sacrifice(var(11))),
        reflexive(targeting(1, 1, 1, and(in(battlefield), type(creature)), damage(self, target(1), sum(power, self)))),
        nothing)))))
- card: Goldbug, Scrappy Scout
  lines: 3
  key: 628ef937c4720995
  means:
  - triggered(battlefield,
      event(attacks, self,
        provided(exists(except(and(in(battlefield), subtype(creature, "Human"), attacking), self)), players), any),
      seq(draw(you, 1), transform(self)))
  - triggered(battlefield,
      event(attacks, and(self, subtype(creature, "Human")),
        provided(none(except(and(in(battlefield), subtype(creature, "Human"), attacking), self)), players), any),
      unsettled_case)
- card: Stensian Sanguinist
  lines: 1
  key: 75ce98dc5cae4281
  means:
  - triggered(battlefield, batch(event(attacks, any, you, any)),
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), gain(keyword(deathtouch)), end_of_turn),
          install(triggered(anywhere, event(damage(combat), target(1), any, players), prepare(self)), end_of_combat))))
- card: Case of the Locked Hothouse
  lines: 3
  key: b63b52bd5a88964b
  means:
  - continuous(battlefield, provided(exists(and(self, solved)), you),
      and(rule(may_play(and(on_top, owned_by(you), type(land)))),
        rule(may_cast(and(on_top, owned_by(you), or(type(creature), type(enchantment)))))))
- card: Megatron, Destructive Force
  lines: 2
  key: b2e8b60d4462cee7
  means:
  - triggered(battlefield, event(attacks, self, any, any),
      offer(you,
        seq(choose(21, you, 1, 1, except(and(in(battlefield), type(artifact), controlled_by(you)), self)),
          sacrifice(var(21))),
        reflexive(targeting(1, 1, 1, and(in(battlefield), type(creature)),
          seq(spilling(damage(self, target(1), sum(mana_value, var(21)))),
            if(exists(var(spilled_on)), transform(self), nothing)))),
        nothing))
- card: Unstable Glyphbridge
  lines: 1
  key: 420eb737e5c6e770
  means:
  - triggered(battlefield, event(enters, self, any, any),
      intervening(exists(and(self, was_cast)),
        seq(for_each(11, players,
            seq(choose(12, you, 1, 1, and(in(battlefield), type(creature), stat(power, le, 2), controlled_by(var(11)))),
              collect("spared", var(12)))),
          destroy(except(and(in(battlefield), type(creature)), var("spared"))))))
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
- card: Improvisation Capstone
  lines: 1
  key: 12d048102d2ae042
  means:
  - spell(seq(let(12, 0),
      process(seq(top(11, you, 1), collect("exiled", var(11)), move(var(11), exile),
        let(12, plus(number(12), sum(mana_value, var(11)))),
        if(both(exists(var(11)), compare(number(12), lt, 4)), again, nothing))),
      may(you, cast_each_now(you, var("exiled"), unpaid))))
- card: Eye of Ojer Taq
  lines: 2
  key: 6f036d0b57ce966a
  means:
  - keyword(craft(and(mana(pips(generic, 6)),
      seq(choose(21, you, 2, 2,
          except(or(and(in(battlefield), controlled_by(you)), and(in(graveyard), owned_by(you))), self)),
        require(compare(most_sharing(type, var(21)), ge, 2)), move(var(21), exile)))))
- card: Apex Observatory
  lines: 1
  key: 3a1c40c60e48faa7
  means:
  - replacement(battlefield, event(enters, self, any, any), as(arrive_tapped(var(object))))
  - replacement(battlefield, event(enters, self, any, any), as(choose_value(type, you, or(
      provided(compare(count(and(craft_materials, type(artifact))), ge, 2), value(type(artifact))),
      provided(compare(count(and(craft_materials, type(battle))), ge, 2), value(type(battle))),
      provided(compare(count(and(craft_materials, type(creature))), ge, 2), value(type(creature))),
      provided(compare(count(and(craft_materials, type(enchantment))), ge, 2), value(type(enchantment))),
      provided(compare(count(and(craft_materials, type(instant))), ge, 2), value(type(instant))),
      provided(compare(count(and(craft_materials, type(kindred))), ge, 2), value(type(kindred))),
      provided(compare(count(and(craft_materials, type(land))), ge, 2), value(type(land))),
      provided(compare(count(and(craft_materials, type(planeswalker))), ge, 2), value(type(planeswalker))),
      provided(compare(count(and(craft_materials, type(sorcery))), ge, 2), value(type(sorcery)))))))
- card: Apex Observatory
  lines: 2
  key: e7f9604df59464c4
  means:
  - activated(battlefield, tap_symbol,
      apply(you, and(rule(other_price(having(choice(type)), unpaid)), rule(next_spell(having(choice(type)), nothing))),
        end_of_turn))
- card: Locus of Enlightenment
  lines: 1
  key: 17bd66814bc77426
  means:
  - continuous(battlefield, self, gain_activated_once(and(in(exile), craft_materials)))
- card: The Enigma Jewel
  lines: 3
  key: 71d79b7dd38d546b
  means:
  - keyword(craft(and(mana(and(pips(generic, 8), pips(u, 1))),
      seq(choose(31, you, 4, unlimited,
          except(and(or(and(in(battlefield), controlled_by(you)), and(in(graveyard), owned_by(you))),
            non(type(land)), with_activated_ability), self)),
        move(var(31), exile)))))
- card: Dinosaur Headdress
  lines: 2
  key: 15fcf5bf48778d36
  means:
  - replacement(battlefield, event(attached, self, any, type(creature)),
      as(seq(choose_value(permanent, you, and(in(exile), card, type(creature), craft_materials)),
        keep_choice(permanent))))
- card: Dinosaur Headdress
  lines: 3
  key: b0144312a82d8a72
  means:
  - continuous(battlefield, host, copy(choice(permanent), nothing))
