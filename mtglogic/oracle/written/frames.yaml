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
