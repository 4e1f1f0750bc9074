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
