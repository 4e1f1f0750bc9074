- card: Gabriel Angelfire
  lines: 1
  key: 2dab57389ec9ab7f
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), one_of(you, and(option(1, apply(self,
      gain(keyword(flying)), your_next_upkeep)), option(2, apply(self, gain(keyword(first_strike)),
      your_next_upkeep)), option(3, apply(self, gain(keyword(trample)), your_next_upkeep)), option(4, apply(self,
      gain(keyword(rampage(3))), your_next_upkeep)))))
- card: Gaea's Balance
  lines: 2
  key: d019c4fbc5a4666c
  means:
  - spell(
      seq(search(21, you, 0, 1, and(in(library), owned_by(you), type(land), subtype(land, "Plains"))),
        search(22, you, 0, 1, except(and(in(library), owned_by(you), type(land), subtype(land, "Island")), var(21))),
        search(23, you, 0, 1,
          except(and(in(library), owned_by(you), type(land), subtype(land, "Swamp")), or(var(21), var(22)))),
        search(24, you, 0, 1,
          except(and(in(library), owned_by(you), type(land), subtype(land, "Mountain")),
            or(var(21), var(22), var(23)))),
        search(25, you, 0, 1,
          except(and(in(library), owned_by(you), type(land), subtype(land, "Forest")),
            or(var(21), var(22), var(23), var(24)))),
        put(or(var(21), var(22), var(23), var(24), var(25)), under(you)), shuffle(you)))
- card: Galactus, Devourer of Worlds
  lines: 3
  key: 98332676138696c8
  means:
  - continuous(battlefield, provided(none(and(and(in(battlefield), type(creature), controlled_by(you)),
      name("Silver Surfer, Galactus's Herald"))), self), rule(must_attack(and(opponents(you), stat(life, ge,
      greatest(life, opponents(you)))))))
- card: Galadriel, Elven-Queen
  lines: 1
  key: dd9937ba8353bcee
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), intervening(exists(this_turn(event(enters,
      except(subtype(creature, "Elf"), self), you, any))), seq(vote(or(value("dominion"), value("guidance"))),
      if(none(except(most_voted, value("dominion"))), seq(ring_tempts(you), put_counters(and(in(battlefield),
      ring_bearer, controlled_by(you)), pt(1, 1), 1)), draw(you, 1)))))
- card: Gale's Redirection
  lines: 1
  key: 5803160b82ec6e3d
  means:
  - spell(
      targeting(1, 1, 1, spell,
        seq(let(11, sum(mana_value, target(1))), move(target(1), exile), remember(12, found_in(exile, target(1))),
          roll(20),
          if(compare(plus(number(result), number(11)), ge, 15),
            apply(you, rule(may_cast(and(in(exile), var(12)), unpaid)), forever),
            apply(you, rule(may_cast(and(in(exile), var(12)), any_colour_price)), forever)))))
- card: Gale, Waterdeep Prodigy
  lines: 1
  key: 8278c25ba827d43b
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), paid(cast_from(hand))), you, any),
      targeting(1, 0, 1, and(and(in(graveyard), card, owned_by(you)), or(provided(exists(and(var(object),
      type(instant))), type(sorcery)), provided(exists(and(var(object), type(sorcery))), type(instant)))), may(you,
      cast_now(you, target(1), then_exile(normal_price)))))
- card: Galloping Lizrog
  lines: 2
  key: bb3e10d162f8970f
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(remove_among(and(in(battlefield), type(creature),
      controlled_by(you)), pt(1, 1), 0, unlimited), put_counters(self, pt(1, 1), times(2,
      total(this_way(event(counters_removed(pt(1, 1)), any, any, any)))))))
- card: Galvanic Discharge
  lines: 1
  key: 4da8f1490997d50c
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(put_counters(you, "energy", 3), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          damage(self, target(1), x))))
- card: Galvanic Relay
  lines: 1
  key: 8afe7eeb8faee0d5
  means:
  - spell(seq(top(11, you, 1), move(var(11), exile), during_next_turn(you, apply(you, rule(may_play(var(11))),
      end_of_turn))))
- card: Game Over
  lines: 1
  key: 067f77563d67c4d9
  means:
  - own_cost(less(when(exists(and(players, stat(life, le, half(down, starting_life)))), 2, 0)))
- card: Game Preserve
  lines: 1
  key: a19d0ad95b2b9a0e
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), seq(top(11, players, 1), reveal(var(11)),
      if(none(and(var(11), non(type(creature)))), put(var(11), under_owner), nothing)))
- card: Gandalf of the Secret Fire
  lines: 1
  key: fd37753d74cd8334
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), paid(cast_from(hand))),
      provided(exists(and(opponents(you), active_player)), you), any), install(replacement(anywhere, event(spent,
      and(var(object), owned_by(you)), any, any), also(to_zone(exile), seq(put_counters(found_in(exile, var(object)),
      "time", 3), apply(except(found_in(exile, var(object)), keyword_named(suspend)), gain(keyword(suspend)),
      forever)))), once(end_of_turn)))
- card: Gandalf the White
  lines: 3
  key: 8d9877dd9fdbb466
  means:
  - continuous(battlefield, and(in(battlefield), controlled_by(you)), and(rule(extra_trigger(event(enters,
      or(supertype(legendary), type(artifact)), any, any))), rule(extra_trigger(event(moves(battlefield, anywhere),
      or(supertype(legendary), type(artifact)), any, any)))))
- card: "Gandalf, Westward Voyager"
  lines: 1
  key: 76a02e3cabdc6cf9
  means:
  - triggered(battlefield, event(cast, stat(mana_value, ge, 5), you, any), seq(top(11, opponents(you), 1),
      reveal(var(11)), if(exists(and(var(11), shares(type, var(object)))), seq(copy_spell(you, var(object),
      new_targets), draw(opponents(you), 1)), draw(you, 1))))
- card: Gargantuan Gorilla
  lines: 1
  key: 93d32dbc2a9598f4
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), offer(you, seq(choose(11, you, 1, 1,
      and(in(battlefield), subtype(land, "Forest"), controlled_by(you))), sacrifice(var(11))), if(exists(and(var(11),
      supertype(snow))), apply(self, gain(keyword(trample)), end_of_turn), nothing), seq(sacrifice(self), damage(self,
      you, 7))))
- card: "Garnet, Princess of Alexandria"
  lines: 2
  key: 93370988ff66c03e
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 0, unlimited, and(in(battlefield),
      subtype(enchantment, "Saga"), controlled_by(you), with_counter("lore"))), remove_counters(var(21), "lore", 1),
      put_counters(self, pt(1, 1), total(this_way(event(counters_removed(any), any, any, any))))))
- card: Gather Specimens
  lines: 1
  key: cbad970d86a0806f
  means:
  - spell(
      install(replacement(anywhere, event(enters, type(creature), opponents(you), any), under(you)), end_of_turn))
- card: Gather the Pack
  lines: 1 2
  key: 61147886cafcc0de
  means:
  - spell(
      seq(top(11, you, 5), reveal(var(11)),
        choose(12, you, 0,
          when(compare(count(and(in(graveyard), owned_by(you), or(type(instant), type(sorcery)))), ge, 2), 2, 1),
          and(var(11), type(creature))),
        move(var(12), hand), move(except(var(11), var(12)), graveyard)))
- card: "Gavi, Nest Warden"
  lines: 1
  key: bd5e24ee54d770f3
  means:
  - continuous(battlefield, provided(none(this_turn(event(cycled, any, you, any))), you),
      rule(activation_price(ability_kind(cycling), mana(pips(generic, 0)))))
- card: Gaze of Pain
  lines: 1
  key: 723c747c932667ad
  means:
  - spell(
      install(
        triggered(anywhere, event(unblocked, and(type(creature), controlled_by(you)), any, any),
          targeting(1, 1, 1, and(in(battlefield), type(creature)),
            may(you,
              seq(damage(var(object), target(1), sum(power, var(object))),
                apply(var(object), rule(assigns_no_damage), end_of_turn))))),
        end_of_turn))
- card: Geistflame Reservoir
  lines: 2
  key: 77791a7462b21c30
  means:
  - activated(battlefield,
      and(mana(and(pips(generic, 1), pips(r, 1))), tap_symbol, remove_counters(self, "charge", x)),
      targeting(1, 1, 1, any_target, damage(self, target(1), x)))
- card: Gem of Becoming
  lines: 1
  key: 27155aa23998f741
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol, sacrifice(self)),
      seq(
        search(11, you, 0, 3,
          and(in(library), or(subtype(land, "Island"), subtype(land, "Swamp"), subtype(land, "Mountain")),
            owned_by(you))),
        choose(12, you, 0, 1, and(var(11), subtype(land, "Island"))),
        choose(13, you, 0, 1, except(and(var(11), subtype(land, "Swamp")), var(12))),
        require(
          compare(count(except(var(11), or(var(12), var(13)))), le,
            when(exists(except(and(var(11), subtype(land, "Mountain")), or(var(12), var(13)))), 1, 0))),
        reveal(var(11)), move(var(11), hand), shuffle(you)))
- card: Gemini Engine
  lines: 1
  key: a889c6a8c9ec74db
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(create(you, 1, sized(token(and(name("Twin"),
      subtype(creature, "Construct"), type(artifact), type(creature))), sum(power, self), sum(toughness, self)),
      attacking), remember(11, objects(this_way(event(created, any, any, any)))), install(triggered(anywhere,
      event(begins(end_combat), any, any, any), sacrifice(and(var(11), controlled_by(you)))), once(forever))))
- card: Gemstone Caverns
  lines: 1
  key: 5ea2a1ba141bed4c
  means:
  - keyword(pregame)
- card: General Tazri
  lines: 2
  key: 61ae8e5071c085d1
  means:
  - activated(battlefield, mana(and(pips(w, 1), pips(u, 1), pips(b, 1), pips(r, 1), pips(g, 1))),
      apply(and(in(battlefield), subtype(creature, "Ally"), type(creature), controlled_by(you)),
        pump(distinct(colour, and(in(battlefield), subtype(creature, "Ally"), type(creature), controlled_by(you))),
          distinct(colour, and(in(battlefield), subtype(creature, "Ally"), type(creature), controlled_by(you)))),
        end_of_turn))
- card: Genesis of the Daleks
  lines: 3
  key: 256ef9b26e28a16e
  means:
  - triggered(battlefield, chapter(4), targeting(1, 1, 1, opponents(you), villainous_choice(target(1), and( option(1,
      seq(destroy(and(in(battlefield), type(creature), subtype(creature, "Dalek"))), lose_life(opponents(you),
      sum(power, objects(this_turn(event(moves(battlefield, graveyard), subtype(creature, "Dalek"), any, any))))))),
      option(2, destroy(and(in(battlefield), type(creature), non(subtype(creature, "Dalek")))))))))
- card: Genju of the Fields
  lines: 2
  key: 84506ff77855dc34
  means:
  - activated(battlefield, mana(pips(generic, 2)),
      apply(and(host, subtype(land, "Plains")),
        and(clear(colour), add(colour(w)), add(type(creature)), add(subtype(creature, "Spirit")), base_power(2),
          base_toughness(5),
          gain(
            triggered(battlefield, event(deals(any), self, any, any), gain_life(controller(self), number(amount))))),
        end_of_turn))
- card: Genku, Future Shaper
  lines: 1
  key: a0cd916820abf813
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), except(and(non(token), controlled_by(you)), self), any,
      any), mode_limit(unchosen_this_turn, modal(1, 1, and(mode(1, create(you, 1, token(and(name("Fox Token"),
      colour(w), subtype(creature, "Fox"), type(creature), power(2), toughness(2), ability(id(1, 1),
      keyword(vigilance)))), nothing)), mode(2, create(you, 1, token(and(name("Moonfolk Token"), colour(u),
      subtype(creature, "Moonfolk"), type(creature), power(1), toughness(2), ability(id(1, 1), keyword(flying)))),
      nothing)), mode(3, create(you, 1, token(and(name("Rat Token"), colour(b), subtype(creature, "Rat"),
      type(creature), power(1), toughness(1), ability(id(1, 1), keyword(lifelink)))), nothing))))))
- card: Geode Golem
  lines: 2
  key: 4f0d46ba965e5b64
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), may(you, cast_now(you, and(in(command),
      commander, owned_by(you)), unpaid)))
- card: "Geralf, the Fleshwright"
  lines: 2
  key: e55fff96b0f669a3
  means:
  - triggered(battlefield, event(enters, and(subtype(creature, "Zombie"), controlled_by(you)), any, any),
      put_counters(var(object), pt(1, 1), count(except(objects(this_turn(event(enters, subtype(creature, "Zombie"),
      you, any))), var(object)))))
- card: Getaway Glamer
  lines: 1
  key: 0cd83531123c85e2
  means:
  - spell(
      modal(1, 2,
        and(
          mode(1,
            mode_cost(mana(pips(generic, 1)),
              targeting(1, 1, 1, and(in(battlefield), type(creature), non(token)),
                seq(move(target(1), exile),
                  install(triggered(anywhere, event(begins(end), any, any, any), put(target(1), under_owner)),
                    once(forever)))))),
          mode(2,
            mode_cost(mana(pips(generic, 2)),
              targeting(2, 1, 1, and(in(battlefield), type(creature)),
                if(none(and(in(battlefield), type(creature), stat(power, gt, sum(power, target(2))))),
                  destroy(target(2)), nothing)))))))
- card: Geth's Summons
  lines: 1 2
  key: 41ecd6f5f18bf784
  means:
  - spell(targeting(1, 0, 1, and(in(graveyard), card, type(creature), owned_by(you)), targeting(2, 0,
      count(opponents(you)), and(in(graveyard), card, type(creature), owned_by(opponents(you)),
      when_aimed(owned_by(and(opponents(you), stat(counters("poison"), ge, 3))))), target_set(2, one_per_controller,
      seq(put(target(1), under(you)), put(target(2), under(you)))))))
- card: Ghastly Conscription
  lines: 1
  key: 99c0b3fd791a157a
  means:
  - spell(targeting(1, 1, 1, players, seq(remember(11, and(in(graveyard), card, type(creature), owned_by(target(1)))),
      move(var(11), exile_face_down), manifest(you, found_in(exile, var(11))))))
- card: "Ghired, Conclave Exile"
  lines: 2
  key: 44a5e37ac2e1f16f
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(choose(21, you, 1, 1, and(in(battlefield),
      type(creature), token, controlled_by(you))), create(you, 1, copy_of(var(21), nothing), and(tapped, attacking))))
- card: Ghost of Ramirez DePietro
  lines: 2
  key: b9fdb8bae2781ada
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), targeting(1, 0, 1, and(in(graveyard), card,
      or(objects(this_turn(event(discarded, any, any, any))), arrived_from(library))), move(target(1), hand)))
- card: Ghostfire Blade
  lines: 3
  key: 8ca894c9dc24ec2e
  means:
  - continuous(battlefield, players, rule(activation_cost(and(ability_kind(equip), from_source(self),
      targets(and(in(battlefield), type(creature), colourless))), less(2))))
- card: Ghouls' Night Out
  lines: 1
  key: 5b9d779736a9d39e
  means:
  - spell(
      seq(
        for_each(11, players,
          seq(choose(12, you, 1, 1, and(in(graveyard), owned_by(var(11)), type(creature))),
            collect("chosen", var(12)))),
        put(var("chosen"), and(under(you), being(and(add(colour(b)), add(subtype(creature, "Zombie")))))),
        apply(objects(this_way(event(enters, any, any, any))), gain(keyword(decayed)), forever)))
- card: Giant Slug
  lines: 1
  key: 1891b1d9456b0efe
  means:
  - activated(battlefield, mana(pips(generic, 5)), install(triggered(anywhere, event(begins(upkeep), any, you, any),
      one_of(you, and(option(1, apply(self, gain(keyword(landwalk(subtype(land, "Plains")))), end_of_turn)), option(2,
      apply(self, gain(keyword(landwalk(subtype(land, "Island")))), end_of_turn)), option(3, apply(self,
      gain(keyword(landwalk(subtype(land, "Swamp")))), end_of_turn)), option(4, apply(self,
      gain(keyword(landwalk(subtype(land, "Mountain")))), end_of_turn)), option(5, apply(self,
      gain(keyword(landwalk(subtype(land, "Forest")))), end_of_turn))))), once(forever)))
- card: Gibbering Descent
  lines: 2
  key: 8651fb44a7134e6a
  means:
  - replacement(battlefield, event(begins(upkeep), any, provided(compare(sum(hand_size, you), eq, 0), you), any),
      instead(nothing))
- card: Gideon's Triumph
  lines: 1
  key: 0fe172c06a7a58ba
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          choose(11, target(1),
            when(
              exists(and(in(battlefield), type(planeswalker), controlled_by(you), subtype(planeswalker, "Gideon"))),
              2, 1),
            when(
              exists(and(in(battlefield), type(planeswalker), controlled_by(you), subtype(planeswalker, "Gideon"))),
              2, 1),
            and(in(battlefield), type(creature), controlled_by(target(1)),
              or(objects(this_turn(event(attacks, any, any, any))),
                objects(this_turn(event(blocks, any, any, any)))))),
          sacrifice(var(11)))))
- card: Gideon, Battle-Forged
  lines: 1
  key: 7e7f9f81fc8b7a97
  means:
  - activated(battlefield, loyalty(2), targeting(1, 0, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), during_their_next(target(1), turn, apply(target(1), rule(must_attack(self)),
      end_of_turn))))
- card: Gift of Doom
  lines: 3
  key: 6f68fb2ae8876023
  means:
  - keyword(morph(seq(choose(31, you, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self)),
      sacrifice(var(31)))))
- card: Gilded Drake
  lines: 2
  key: 523f4b57fa9cf386
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 0, 1, and(in(battlefield), type(creature),
      controlled_by(opponents(you))), regardless(if(both(exists(and(self, in(battlefield))), exists(except(target(1),
      controlled_by(controller(self))))), exchange_control(self, target(1)), sacrifice(self)))))
- card: Gilgamesh, Master-at-Arms
  lines: 1
  key: 7db8ac582d1bda01
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), seq(top(11, you, 6),
      reveal(var(11)), choose(12, you, 0, unlimited, and(var(11), subtype(artifact, "Equipment"))), put(var(12),
      under(you)), move(except(var(11), var(12)), library_bottom_random), remember(13, found_in(battlefield,
      var(12))), if(exists(var(13)), reflexive(may(you, seq(choose(14, you, 1, 1, and(var(13), in(battlefield))),
      choose(15, you, 1, 1, and(in(battlefield), subtype(creature, "Samurai"), controlled_by(you))), attach(var(14),
      var(15))))), nothing)))
- card: "Gimli, Mournful Avenger"
  lines: 2
  key: affb1ab633f235b2
  means:
  - triggered(battlefield, event(moves(battlefield, graveyard), except(and(type(creature), controlled_by(you)), self),
      any, any), seq(put_counters(self, pt(1, 1), 1), if(compare(resolutions, eq, 3), reflexive(targeting(1, 0, 1,
      except(and(in(battlefield), type(creature)), controlled_by(you)), fight(self, target(1)))), nothing)))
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
- card: Giver of Runes
  lines: 1
  key: 4a701ac8286e4483
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, except(and(in(battlefield), type(creature), controlled_by(you)), self),
        one_of(you,
          and(option(1, apply(target(1), gain(keyword(protection(colourless))), end_of_turn)),
            option(2,
              seq(choose_value(colour, you, any),
                apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))))
- card: "Gix, Yawgmoth Praetor"
  lines: 2
  key: f4cb3d5871123ef9
  means:
  - activated(battlefield, and(mana(and(pips(generic, 4), pips(b, 3))), seq(choose(21, you, x, x, and(in(hand), card,
      owned_by(you))), discard(var(21)))), targeting(1, 1, 1, opponents(you), seq(top(22, target(1), x), move(var(22),
      exile), repeat(x, may(you, play_now(you, found_in(exile, var(22)), unpaid))))))
- card: Glamorous Outlaw
  lines: 2
  key: 8ca8561944dcb9a0
  means:
  - activated(hand, and(mana(pips(generic, 2)), move(self, exile)), targeting(1, 1, 1, and(in(battlefield),
      type(land)), seq(apply(target(1), gain(activated(battlefield, tap_symbol, add(you, one_type(or(value(u),
      value(b), value(r)), 1), free))), while(none(played_from_link))), apply(you, rule(may_cast(found_in(exile,
      self))), forever))))
- card: Glen Elendra's Answer
  lines: 2
  key: 2ad5bd4f87071a46
  means:
  - spell(
      seq(counter(and(or(spell, stacked(activated), stacked(triggered)), controlled_by(opponents(you)))),
        create(you, count(objects(this_way(event(countered, any, any, any)))),
          token(
            and(name("Faerie Token"), colour(u), colour(b), subtype(creature, "Faerie"), type(creature), power(1),
              toughness(1), ability(id(1, 1), keyword(flying)))),
          nothing)))
- card: Glimpse of Tomorrow
  lines: 2
  key: 0cf0927bcdde57af
  means:
  - spell(
      seq(move(and(in(battlefield), owned_by(you)), library_bottom_random), shuffle(you),
        top(21, you, count(objects(this_way(event(moves(battlefield, library), any, any, any))))),
        reveal(var(21)), put(and(var(21), permanent_type, non(subtype(enchantment, "Aura"))), under(you)),
        put(and(var(21), subtype(enchantment, "Aura")), under(you)),
        move(and(var(21), in(library)), library_bottom_random)))
- card: Glimpse the Cosmos
  lines: 2
  key: a96ee2279b3ad1bc
  means:
  - continuous(graveyard, provided(exists(and(in(battlefield), subtype(creature, "Giant"), controlled_by(you))), you),
      rule(may_cast(and(self, in(graveyard)), then_exile(instead_pay(mana(pips(u, 1)))))))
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
- card: Global Ruin
  lines: 1
  key: 84cfbea7a36e5a00
  means:
  - spell(
      seq(
        choose(11, players, 1, 1,
          and(in(battlefield), type(land), controlled_by(var(chooser)), subtype(land, "Plains"))),
        choose(12, players, 1, 1,
          and(in(battlefield), type(land), controlled_by(var(chooser)), subtype(land, "Island"))),
        choose(13, players, 1, 1,
          and(in(battlefield), type(land), controlled_by(var(chooser)), subtype(land, "Swamp"))),
        choose(14, players, 1, 1,
          and(in(battlefield), type(land), controlled_by(var(chooser)), subtype(land, "Mountain"))),
        choose(15, players, 1, 1,
          and(in(battlefield), type(land), controlled_by(var(chooser)), subtype(land, "Forest"))),
        sacrifice(except(and(in(battlefield), type(land)), or(var(11), var(12), var(13), var(14), var(15))))))
- card: Glorfindel, Dauntless Rescuer
  lines: 1
  key: f7a543b93e0714ad
  means:
  - triggered(battlefield, event(scried, any, you, any), modal(1, 1, and(mode(1, apply(self, and(pump(1, 1),
      rule(must_be_blocked)), end_of_turn)), mode(2, apply(self, and(pump(1, 1), rule(max_blockers(1))),
      end_of_turn)))))
- card: Glorious Purpose
  lines: 2
  key: 16e637f10f383b3a
  means:
  - triggered(battlefield, nth_counter("plan", 6), seq(sacrifice(self), if(exists(this_way(event(sacrificed, any, any,
      any))), seq(top(21, you, 4), move(var(21), exile), cast_each_now(you, var(21), unpaid), move(found_in(exile,
      var(21)), hand)), nothing)))
- card: Gluntch, the Bestower
  lines: 2
  key: d2cd76a31bd0a065
  means:
  - triggered(battlefield, event(begins(end), any, you, any), seq(choose(21, you, 1, 1, players), choose(22, var(21),
      1, 1, and(in(battlefield), type(creature), controlled_by(var(21)))), put_counters(var(22), pt(1, 1), 2),
      choose(23, you, 1, 1, except(players, var(21))), draw(var(23), 1), choose(24, you, 1, 1, except(players,
      or(var(21), var(23)))), create(var(24), 2, predefined("Treasure"), nothing)))
- card: Gluttonous Hellkite
  lines: 1
  key: 5ed07559761fcc7e
  means:
  - triggered(stack, event(cast, self, you, any), seq(choose(11, players, x, x, and(in(battlefield), type(creature),
      controlled_by(var(chooser)))), sacrifice(var(11)), let(12, times(2,
      count(objects(this_way(event(sacrificed, any, any, any)))))), enters_with(self, put_counters(var(object),
      pt(1, 1), number(12)))))
- card: Glyph of Life
  lines: 1
  key: 87c46626f4d18cb3
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), subtype(creature, "Wall")),
        install(
          triggered(anywhere, event(damage(any), and(type(creature), attacking), any, target(1)),
            gain_life(you, number(amount))),
          end_of_turn)))
- card: Gnostro, Voice of the Crags
  lines: 1
  key: 8936057e444f48da
  means:
  - activated(battlefield, tap_symbol, modal(1, 1, and(mode(1, scry(you, count(this_turn(event(cast, any, you,
      any))))), mode(2, targeting(1, 1, 1, and(in(battlefield), type(creature)), damage(self, target(1),
      count(this_turn(event(cast, any, you, any)))))), mode(3, gain_life(you, count(this_turn(event(cast, any, you,
      any))))))))
- card: Goblin Charbelcher
  lines: 1
  key: cd86570f9e142763
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol),
      targeting(1, 1, 1, any_target,
        seq(dig(11, you, 1, type(land)), reveal(var(11)),
          damage(self, target(1),
            times(when(exists(and(var(11), subtype(land, "Mountain"))), 2, 1), count(and(var(11), non(type(land)))))),
          arranged_by(you, move(var(11), library_bottom)))))
- card: Goblin Festival
  lines: 1
  key: 86d9da96dc3e58ba
  means:
  - activated(battlefield, mana(pips(generic, 2)),
      targeting(1, 1, 1, any_target,
        seq(damage(self, target(1), 1),
          flip(nothing, seq(choose(11, you, 1, 1, opponents(you)), apply(self, control(var(11)), forever))))))
- card: Goblin Flotilla
  lines: 2
  key: c63506f381ac6263
  means:
  - triggered(battlefield, event(begins(begin_combat), any, any, any), offer(you, mana(pips(r, 1)), nothing,
      seq(install(triggered(anywhere, event(blocks_creature, self, any, any), apply(var(other),
      gain(keyword(first_strike)), end_of_turn)), end_of_combat), install(triggered(anywhere, event(blocks_creature,
      any, any, self), apply(var(object), gain(keyword(first_strike)), end_of_turn)), end_of_combat))))
- card: Goblin Researcher
  lines: 1
  key: c158164ef4913840
  means:
  - triggered(battlefield, event(enters, self, any, any), seq(top(11, you, 1), move(var(11), exile), apply(you,
      rule(may_play(provided(exists(this_turn(event(attacks, self, you, any))), var(11)))), forever)))
- card: Goblin Ski Patrol
  lines: 1
  key: 8d8ddd692b738e0e
  means:
  - activated(battlefield, and(mana(and(pips(generic, 1), pips(r, 1))), per_game(1),
      only_if(exists(and(in(battlefield), supertype(snow), subtype(land, "Mountain"), controlled_by(you))))),
      seq(apply(self, and(pump(2, 0), gain(keyword(flying))), forever), install(triggered(anywhere, event(begins(end),
      any, any, any), for_each(11, and(self, in(battlefield)), sacrifice(var(11)))), once(forever))))
- card: Goblin Traprunner
  lines: 1
  key: f5f717d8a3d09577
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(repeat(3, flip(nothing, nothing)), create(you,
      count(this_way(event(flip_won, any, any, any))), token(and(name("Goblin Token"), colour(r), subtype(creature,
      "Goblin"), type(creature), power(1), toughness(1))), and(tapped, attacking))))
- card: Goblin Welder
  lines: 1
  key: a961967c7b4972cd
  means:
  - activated(battlefield, tap_symbol,
      targeting(1, 1, 1, and(in(battlefield), type(artifact)),
        targeting(2, 1, 1, and(in(graveyard), card, type(artifact), owned_by(controller(target(1)))),
          if(both(exists(target(1)), exists(target(2))),
            together(seq(sacrifice(target(1)), put(target(2), under_owner))), nothing))))
- card: God-Eternal Kefnet
  lines: 2
  key: ddf77465d071084a
  means:
  - triggered(battlefield, event(drawn, or(type(instant), type(sorcery)),
      provided(compare(count(this_turn(event(drawn, any, you, any))), eq, 1), you), any), intervening(if_revealed,
      seq(copy_card(21, var(object)), may(you, cast_now(you, var(21), with_rider(normal_price, change_cost(var(spell),
      less(2))))))))
- card: Godhunter Octopus
  lines: 1
  key: 89150f723f9d90a6
  means:
  - continuous(battlefield, self, rule(cant_attack(defended_by(except(players, controller(and(in(battlefield),
      or(type(enchantment), bearing(and(in(battlefield), subtype(enchantment, "Aura")))))))))))
- card: Godsend
  lines: 2
  key: 220cd93f4ac44d3c
  means:
  - triggered(battlefield, batch(event(blocks_creature, host, any, type(creature))), may(you, seq(choose(21, you, 1,
      1, and(var(other), in(battlefield))), move(var(21), exile))))
  - triggered(battlefield, batch(event(blocks_creature, type(creature), any, host)), may(you, seq(choose(21, you, 1,
      1, and(var(object), in(battlefield))), move(var(21), exile))))
- card: Godsire
  lines: 2
  key: 54009ea84100cf31
  means:
  - activated(battlefield, tap_symbol,
      create(you, 1,
        token(
          and(name("Beast Token"), colour(r), colour(g), colour(w), subtype(creature, "Beast"), type(creature),
            power(8), toughness(8))),
        nothing))
- card: Gogo, Mysterious Mime
  lines: 1
  key: 9ad0513a1300ee17
  means:
  - triggered(battlefield, event(begins(begin_combat), any, you, any), targeting(1, 1, 1, except(and(in(battlefield),
      type(creature), controlled_by(you)), self), if(exists(and(self, in(battlefield))), may(you, seq(apply(self,
      copy(target(1), add(name("Gogo, Mysterious Mime"))), end_of_turn), apply(or(self, target(1)), and(pump(2, 0),
      gain(keyword(haste)), rule(must_attack)), end_of_turn))), nothing)))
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
- card: Golden Demise
  lines: 2
  key: 6f4d21ae08fbb395
  means:
  - spell(
      apply(
        and(in(battlefield), type(creature),
          or(controlled_by(opponents(you)), provided(none(and(you, citys_blessing)), type(creature)))),
        pump(-2, -2), end_of_turn))
- card: Goliath Daydreamer
  lines: 1
  key: 60ee2d9c65d6ffaf
  means:
  - triggered(battlefield, event(cast, and(or(type(instant), type(sorcery)), paid(cast_from(hand)), owned_by(you)),
      you, any), install(replacement(anywhere, event(spent, and(var(object), owned_by(you)), any, any),
      also(to_zone(exile), put_counters(found_in(exile, var(object)), "dream", 1))), once(end_of_turn)))
- card: Gollum, Obsessed Stalker
  lines: 2
  key: f5663940b6de1c8c
  means:
  - triggered(battlefield, event(begins(end), any, you, any), lose_life(and(opponents(you),
      ever_hit_by("Gollum, Obsessed Stalker")), total(this_turn(event(life_gained, any, you, any)))))
- card: Gollum, Scheming Guide
  lines: 1
  key: 35880cf3be748db7
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(top(11, you, 2), reveal(var(11)), arranged_by(you,
      move(var(11), library_top)), choose_value(chosen_word, you, or(value("land"), value("nonland"))),
      choose_value(chosen_player, you, opponents(you)), choose_secretly(choice(chosen_player), or(value("that kind"),
      value("the other kind"))), top(12, you, 1), reveal(var(12)), if(exists(and(choice(chosen_word), value("land"))),
      remember(13, and(var(12), type(land))), remember(13, and(var(12), non(type(land))))), if(compare(count(var(13)),
      eq, votes(players, value("that kind"))), remove_from_combat(self), seq(draw(you, 1), apply(self,
      rule(cant_be_blocked), end_of_turn)))))
- card: "Gonti, Night Minister"
  lines: 1
  key: 931c9dab3ce81488
  means:
  - triggered(battlefield, event(cast, any, any, any), intervening(as_it_triggers(none(and(var(object),
      owned_by(var(player))))), create(var(player), 1, predefined("Treasure"), nothing)))
- card: "Gonti, Night Minister"
  lines: 2
  key: b723caf726297d83
  means:
  - triggered(battlefield, event(damage(combat), and(permanent_source, type(creature)), any, opponents(you)),
      seq(remember(20, controller(var(object))), top(21, var(other), 1), reveal(var(21)), move(var(21),
      exile_face_down), apply(var(20), rule(may_play(var(21), any_type_price)), forever)))
- card: Gorex, the Tombshell
  lines: 1
  key: 8f4ab60403363c09
  means:
  - announced(announced, count(and(in(graveyard), card, type(creature), owned_by(you))))
  - additional_cost(seq(choose(11, you, number(announced), number(announced), and(in(graveyard), card, type(creature),
      owned_by(you))), move(var(11), exile)))
  - own_cost(less(times(2, number(announced))))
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
- card: Grand Master of Flowers
  lines: 2
  key: d002aee12988285d
  means:
  - activated(battlefield, loyalty(1),
      targeting(1, 1, 1,
        and(in(battlefield), type(creature), non(keyword(first_strike)), non(keyword(double_strike)),
          non(keyword(vigilance))),
        apply(target(1), and(rule(cant_attack), rule(cant_block)), your_next_turn)))
- card: Grave Sifter
  lines: 1
  key: 500d181fbecca6c2
  means:
  - triggered(battlefield, event(enters, self, any, any), for_each(11, players, seq(choose_value(creature_type,
      var(11), any), choose(12, var(11), 0, unlimited, and(in(graveyard), card, having(choice(creature_type)),
      owned_by(var(11)))), move(var(12), hand))))
- card: Graveyard Glutton
  lines: 2
  key: 1de2ccce820e0916
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(attacks, self, any, any)), targeting(1, 0, 2,
      and(in(graveyard), card), seq(move(target(1), exile), let(x, count(objects(this_way(event(exiled, and(card,
      type(creature)), any, any))))), lose_life(opponents(you), x), gain_life(you, x))))
- card: Graxiplon
  lines: 1
  key: 19a6502175af02c1
  means:
  - continuous(battlefield, self, rule(cant_be_blocked_by(provided(compare(most_sharing(creature_type,
      and(in(battlefield), type(creature), controlled_by(defending_player))), lt, 3), type(creature)))))
- card: Graywater's Fixer
  lines: 1
  key: c6fbd812aba4ab55
  means:
  - continuous(battlefield, and(in(graveyard), owned_by(you), card, or(subtype(creature, "Assassin"),
      subtype(creature, "Mercenary"), subtype(creature, "Pirate"), subtype(creature, "Rogue"), subtype(creature,
      "Warlock")), type(creature)), gain(keyword(encore(mana(sum(mana_value, self), pips(generic, 1))))))
- card: Great Train Heist
  lines: 1
  key: ad8475d2d06fdbb2
  means:
  - spell(
      modal(1, 3,
        and(
          mode(1,
            mode_cost(mana(and(pips(generic, 2), pips(r, 1))),
              seq(untap(and(in(battlefield), type(creature), controlled_by(you))),
                if(both(exists(and(you, active_player)), during(combat)), extra_phases(combat), nothing)))),
          mode(2,
            mode_cost(mana(pips(generic, 2)),
              apply(and(in(battlefield), type(creature), controlled_by(you)),
                and(pump(1, 0), gain(keyword(first_strike))), end_of_turn))),
          mode(3,
            mode_cost(mana(pips(r, 1)),
              targeting(1, 1, 1, opponents(you),
                install(
                  triggered(anywhere,
                    event(damage(combat), and(type(creature), controlled_by(you)), any, target(1)),
                    create(you, 1, predefined("Treasure"), tapped)),
                  end_of_turn)))))))
- card: Greatbow Doyen
  lines: 2
  key: afc46356f6714fa6
  means:
  - triggered(battlefield, event(damage(any), and(permanent_source, subtype(creature, "Archer"), controlled_by(you)),
      any, type(creature)), damage(var(object), controller(var(other)), number(amount)))
- card: Green Slime
  lines: 2
  key: c7ffe14c5ed487fe
  means:
  - triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, and(or(stacked(activated),
      stacked(triggered)), from_source(or(type(artifact), type(enchantment)))), seq(remember(21, and(in(battlefield),
      sources_of(target(1)))), counter(target(1)), if(exists(objects(this_way(event(countered, any, any, any)))),
      destroy(var(21)), nothing))))
- card: Green Sun's Twilight
  lines: 1
  key: e1de1bdc88e3c064
  means:
  - spell(
      seq(top(11, you, plus(x, 1)), reveal(var(11)), choose(12, you, 0, 1, and(var(11), type(creature))),
        choose(13, you, 0, 1, except(and(var(11), type(land)), var(12))),
        if(compare(x, ge, 5),
          one_of(you,
            and(option(1, put(or(var(12), var(13)), under(you))), option(2, move(or(var(12), var(13)), hand)))),
          move(or(var(12), var(13)), hand)),
        move(except(var(11), or(var(12), var(13))), library_bottom_random)))
- card: Greenbelt Rampager
  lines: 1
  key: 6baec26cc34246e3
  means:
  - triggered(battlefield, event(enters, self, any, any), if(compare(sum(counters("energy"), you), ge, 2),
      remove_counters(you, "energy", 2), seq(move(self, hand), put_counters(you, "energy", 1))))
- card: Grell Philosopher
  lines: 1
  key: ce0c0fff98234dc7
  means:
  - triggered(battlefield, either(event(enters, self, any, any), event(begins(upkeep), any, you, any)), targeting(1,
      1, 1, and(in(battlefield), type(artifact), controlled_by(opponents(you))), apply(and(in(battlefield),
      subtype(creature, "Horror"), controlled_by(you)), gain_activated(target(1), blue_as_any_price), end_of_turn)))
- card: Grenzo's Rebuttal
  lines: 1
  key: 23632b8711182d4a
  means:
  - spell(
      seq(
        create(you, 1,
          token(
            and(name("Ogre Token"), colour(r), subtype(creature, "Ogre"), type(creature), power(4), toughness(4))),
          nothing),
        one_by_one(11, players,
          seq(choose(12, var(11), 1, 1, and(in(battlefield), type(artifact), controlled_by(left_of(var(11))))),
            choose(13, var(11), 1, 1, and(in(battlefield), type(creature), controlled_by(left_of(var(11))))),
            choose(14, var(11), 1, 1, and(in(battlefield), type(land), controlled_by(left_of(var(11))))),
            collect("chosen", or(var(12), var(13), var(14))))),
        destroy(var("chosen"))))
- card: Grifter's Blade
  lines: 2
  key: be7e55ca6f60b214
  means:
  - replacement(battlefield, event(enters, self, any, any), as(seq(choose(21, you, 1, 1, and(and(in(battlefield),
      type(creature), controlled_by(you)), could_bear(var(object)))), attach(var(object), var(21)))))
- card: Grim Captain's Call
  lines: 1
  key: 3be1629f7931d029
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(graveyard), owned_by(you), card, subtype(creature, "Pirate"))),
        move(var(11), hand),
        choose(12, you, 1, 1, and(in(graveyard), owned_by(you), card, subtype(creature, "Vampire"))),
        move(var(12), hand),
        choose(13, you, 1, 1, and(in(graveyard), owned_by(you), card, subtype(creature, "Dinosaur"))),
        move(var(13), hand),
        choose(14, you, 1, 1, and(in(graveyard), owned_by(you), card, subtype(creature, "Merfolk"))),
        move(var(14), hand)))
- card: Grim Contest
  lines: 1
  key: 480b622de09734ba
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
          damages(
            and(damage(target(1), target(2), sum(toughness, target(1))),
              damage(target(2), target(1), sum(toughness, target(2))))))))
- card: Grim Reminder
  lines: 1
  key: 118eda511bdad4e3
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), non(type(land)))), reveal(var(11)),
        lose_life(and(opponents(you), actors(this_turn(event(cast, shares(name, var(11)), any, any)))), 6),
        shuffle(you)))
- card: "Gríma, Saruman's Footman"
  lines: 2
  key: 2277848e726bf96e
  means:
  - triggered(battlefield, event(damage(combat), self, any, players), seq(dig(21, var(other), 1, or(type(instant),
      type(sorcery))), remember(22, and(var(21), or(type(instant), type(sorcery)))), move(var(21), exile), may(you,
      cast_now(you, var(22), unpaid)), move(found_in(exile, var(21)), library_bottom_random)))
- card: Grimdancer
  lines: 1
  key: fdc0283a34516f5b
  means:
  - replacement(battlefield, event(enters, self, any, any), as(one_of(you, and(option(1, seq(put_counters(var(object),
      keyword(menace), 1), put_counters(var(object), keyword(deathtouch), 1))), option(2,
      seq(put_counters(var(object), keyword(menace), 1), put_counters(var(object), keyword(lifelink), 1))), option(3,
      seq(put_counters(var(object), keyword(deathtouch), 1), put_counters(var(object), keyword(lifelink), 1)))))))
- card: Grime Gorger
  lines: 2
  key: e593c7ba667f7ad5
  means:
  - triggered(battlefield, event(attacks, self, any, any), seq(remember(21, and(in(graveyard), card,
      owned_by(defending_player))), choose(22, you, 0, 1, and(var(21), type(artifact))), choose(23, you, 0, 1,
      except(and(var(21), type(creature)), var(22))), remember(24, or(var(22), var(23))), choose(25, you, 0, 1,
      except(and(var(21), type(enchantment)), var(24))), choose(26, you, 0, 1, except(and(var(21), type(land)),
      or(var(24), var(25)))), choose(27, you, 0, 1, except(and(var(21), type(kindred)), or(var(24), var(25),
      var(26)))), remember(28, or(var(24), var(25), var(26), var(27))), choose(29, you, 0, 1, except(and(var(21),
      type(instant)), var(28))), choose(30, you, 0, 1, except(and(var(21), type(sorcery)), or(var(28), var(29)))),
      choose(31, you, 0, 1, except(and(var(21), type(planeswalker)), var(28))), choose(32, you, 0, 1,
      except(and(var(21), type(battle)), var(28))), move(or(var(28), var(29), var(30), var(31), var(32)), exile),
      put_counters(self, pt(1, 1), count(objects(this_way(event(exiled, any, any, any)))))))
- card: Grimoire of the Dead
  lines: 2
  key: 1c32eeb5cd9b2a6b
  means:
  - activated(battlefield, and(tap_symbol, remove_counters(self, "study", 3), sacrifice(self)),
      put(and(in(graveyard), card, type(creature)),
        and(under(you), being(and(add(colour(b)), add(subtype(creature, "Zombie")))))))
- card: Grimoire Thief
  lines: 3
  key: 128e9d016151755d
  means:
  - activated(battlefield, and(mana(pips(u, 1)), sacrifice(self)), seq(turn_face_up(and(in(exile), linked(exiled))),
      counter(and(spell, shares(name, and(in(exile), linked(exiled)))))))
- card: Grindstone
  lines: 1
  key: 7bedee89e6397fae
  means:
  - activated(battlefield, and(mana(pips(generic, 3)), tap_symbol),
      targeting(1, 1, 1, players,
        process(
          seq(remember(11, objects(this_way(event(milled, any, any, any)))), mill(target(1), 2),
            if(
              compare(most_sharing(colour, except(objects(this_way(event(milled, any, any, any))), var(11))), ge, 2),
              again, nothing)))))
- card: Grinning Totem
  lines: 1
  key: 904b11a580cf4d89
  means:
  - activated(battlefield, and(mana(pips(generic, 2)), tap_symbol, sacrifice(self)), targeting(1, 1, 1,
      opponents(you), seq(search(11, you, 1, 1, and(in(library), card, owned_by(target(1)))), move(var(11), exile),
      shuffle(target(1)), apply(you, rule(may_play(var(11))), your_next_turn), install(triggered(anywhere,
      event(begins(upkeep), any, you, any), intervening(exists(found_in(exile, var(11))), move(found_in(exile,
      var(11)), graveyard))), once(forever)))))
- card: Grisly Sigil
  lines: 2
  key: b73e5f2fd575a386
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker))),
        seq(
          let(21, when(exists(and(target(1), others(this_turn(event(damage(noncombat), any, any, any))))), 3, 1)),
          damage(self, target(1), number(21)), gain_life(you, number(21)))))
- card: Grist, the Hunger Tide
  lines: 1
  key: 1098c7b5a4d75f2b
  means:
  - continuous(anywhere, except(self, in(battlefield)),
      and(add(type(creature)), add(subtype(creature, "Insect")), base_power(1), base_toughness(1)))
- card: Grist, the Hunger Tide
  lines: 2
  key: a49ecd4393343c61
  means:
  - activated(battlefield, loyalty(1),
      process(
        seq(
          create(you, 1,
            token(
              and(name("Insect Token"), colour(b), colour(g), subtype(creature, "Insect"), type(creature),
                power(1), toughness(1))),
            nothing),
          remember(21, objects(this_way(event(milled, any, any, any)))), mill(you, 1),
          if(
            exists(
              except(and(objects(this_way(event(milled, any, any, any))), subtype(creature, "Insect")), var(21))),
            seq(put_counters(self, "loyalty", 1), again), nothing))))
- card: Grothama, All-Devouring
  lines: 2
  key: fb0d95584b4a584b
  means:
  - triggered(battlefield, event(moves(battlefield, anywhere), self, any, any), for_each(21, players, draw(var(21),
      sum(total_by(this_turn(event(damage(any), any, any, self))), var(21)))))
- card: Growing Dread
  lines: 3
  key: 0bd788771cee0830
  means:
  - triggered(battlefield, event(turns_face_up, any, you, any), put_counters(var(object), pt(1, 1), 1))
- card: Grub, Notorious Auntie
  lines: 2
  key: f263cb38519a2223
  means:
  - triggered(battlefield, event(attacks, self, any, any), offer(you, seq(choose(21, you, 1, 1, and(in(battlefield),
      type(creature), controlled_by(you))), put_counters(var(21), pt(-1, -1), 1)), create(you, 1, copy_of(var(21),
      gain(triggered(battlefield, event(begins(end), any, any, any), sacrifice(self)))), and(tapped, attacking)),
      nothing))
- card: Gruesome Encore
  lines: 1
  key: ff8e6099c91ad0fa
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(opponents(you)), card, type(creature)),
        seq(put(target(1), under(you)), remember(11, found_in(battlefield, target(1))),
          apply(var(11), gain(keyword(haste)), forever),
          install(triggered(anywhere, event(begins(end), any, any, any), move(var(11), exile)), once(forever)),
          install(replacement(anywhere, event(moves(battlefield, anywhere), var(11), any, any), to_zone(exile)),
            while(exists(and(var(11), in(battlefield))))))))
- card: Gruesome Menagerie
  lines: 1
  key: 713ca255becae541
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(in(graveyard), owned_by(you), type(creature), stat(mana_value, eq, 1))),
        choose(12, you, 1, 1, and(in(graveyard), owned_by(you), type(creature), stat(mana_value, eq, 2))),
        choose(13, you, 1, 1, and(in(graveyard), owned_by(you), type(creature), stat(mana_value, eq, 3))),
        put(or(var(11), var(12), var(13)), under(you))))
- card: Guardian Archon
  lines: 3
  key: b71fb9d22f70fd58
  means:
  - activated(battlefield, and(reveal_secret, per_game(1)), targeting(1, 1, 1, and(in(battlefield),
      controlled_by(you)), apply(or(you, target(1)), gain(keyword(protection(controlled_by(choice(chosen_player))))),
      end_of_turn)))
- card: Guardian Project
  lines: 1
  key: 6fe8e32f730cdcee
  means:
  - triggered(battlefield, event(enters, and(non(token), type(creature), controlled_by(you)), any, any),
      intervening(none(and(var(object), shares(name, or(except(and(in(battlefield), type(creature),
      controlled_by(you)), var(object)), and(in(graveyard), card, type(creature), owned_by(you)))))), draw(you, 1)))
- card: Guff Rewrites History
  lines: 1
  key: 15e80da20458fd58
  means:
  - spell(targeting(1, 0, count(players), one_from_each(and(in(battlefield), non(type(enchantment)),
      non(type(land)))), seq(remember(11, controller(target(1))), remember(12, owner(target(1))), move(target(1),
      library), shuffle(var(12)), for_each(13, var(11), seq(dig(14, var(13), 1, non(type(land))), move(var(14),
      exile))), remember(15, objects(this_way(event(exiled, any, any, any)))), move(and(var(15), type(land)),
      library_bottom_random), for_each(13, var(11), may(var(13), cast_now(var(13), and(var(15), non(type(land)),
      owned_by(var(13))), unpaid))))))
- card: Guided Passage
  lines: 1
  key: dcdec989606455c5
  means:
  - spell(
      seq(reveal(and(in(library), owned_by(you))), choose(11, you, 1, 1, opponents(you)),
        choose(12, var(11), 1, 1, and(in(library), owned_by(you), type(creature))),
        choose(13, var(11), 1, 1, except(and(in(library), owned_by(you), type(land)), var(12))),
        choose(14, var(11), 1, 1, and(in(library), owned_by(you), non(type(land)), non(type(creature)))),
        move(or(var(12), var(13), var(14)), hand), shuffle(you)))
- card: Guidelight Pathmaker
  lines: 2
  key: f418e7ce4e8f39d4
  means:
  - triggered(battlefield, event(enters, self, any, any), may(you, seq(search(21, you, 0, 1, and(in(library),
      type(artifact), owned_by(you))), reveal(var(21)), if(compare(sum(mana_value, var(21)), le, 2), put(var(21),
      under(you)), move(var(21), hand)), shuffle(you))))
- card: Guild Feud
  lines: 1
  key: 048ccd827fefd892
  means:
  - triggered(battlefield, event(begins(upkeep), any, you, any), targeting(1, 1, 1, opponents(you), seq(top(11,
      target(1), 3), reveal(var(11)), choose(12, target(1), 0, 1, and(var(11), type(creature))), put(var(12),
      under(target(1))), move(except(var(11), var(12)), graveyard), top(13, you, 3), reveal(var(13)), choose(14, you,
      0, 1, and(var(13), type(creature))), put(var(14), under(you)), move(except(var(13), var(14)), graveyard),
      fight(var(12), var(14)))))
- card: Gurzigost
  lines: 2
  key: 0e10829d3a433ab7
  means:
  - activated(battlefield, and(mana(pips(g, 2)), seq(choose(21, you, 1, 1, and(in(hand), card, owned_by(you))),
      discard(var(21)))), apply(self, rule(assigns_as_unblocked), end_of_turn))
- card: "Gwenom, Remorseless"
  lines: 2
  key: 41382b4c8fd4c210
  means:
  - triggered(battlefield, event(attacks, self, any, any), apply(you, rule(may_play(and(on_top, owned_by(you)),
      life_price)), end_of_turn))
