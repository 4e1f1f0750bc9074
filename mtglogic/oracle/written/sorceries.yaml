- card: Aang's Journey
  lines: 2 3
  key: b423d4903f17e4e9
  means:
  - spell(
      seq(
        search(21, you, 0, 2,
          and(in(library), owned_by(you),
            or(and(supertype(basic), type(land)),
              provided(exists(and(self, paid(kicker))), subtype(enchantment, "Shrine"))))),
        require(
          both(compare(count(and(var(21), supertype(basic), type(land))), le, 1),
            compare(count(except(var(21), and(supertype(basic), type(land)))), le, 1))),
        reveal(var(21)), move(var(21), hand), shuffle(you), gain_life(you, 2)))
- card: Advice from the Fae
  lines: 2
  key: 97d5a229bea16b30
  means:
  - spell(
      seq(top(21, you, 5), reveal(var(21)),
        let(23,
          when(
            exists(
              and(except(players, you),
                stat(controlling(and(in(battlefield), type(creature))), ge,
                  count(and(in(battlefield), type(creature), controlled_by(you)))))),
            1, 2)),
        choose(22, you, number(23), number(23), var(21)), move(var(22), hand),
        arranged_by(you, move(except(var(21), var(22)), library_bottom))))
- card: Aether Spike
  lines: 1
  key: 1bf326394e744849
  means:
  - spell(
      targeting(1, 1, 1, spell,
        seq(put_counters(you, "energy", 2), offer_x(you, remove_counters(you, "energy", x), nothing, nothing),
          offer(controller(target(1)), mana(x, pips(generic, 1)), nothing, counter(target(1))))))
- card: Afterlife from the Loam
  lines: 2
  key: d1f7b0d16aaba55c
  means:
  - spell(
      targeting(1, 0, count(players), and(in(graveyard), card, type(creature)),
        target_set(1, one_per_controller, put(target(1), and(under(you), being(add(subtype(creature, "Zombie"))))))))
- card: All Suns' Dawn
  lines: 1
  key: 43f18e62bde62f97
  means:
  - spell(
      targeting(1, 0, 1, and(in(graveyard), owned_by(you), card, colour(w)),
        targeting(2, 0, 1, except(and(in(graveyard), owned_by(you), card, colour(u)), target(1)),
          targeting(3, 0, 1, except(and(in(graveyard), owned_by(you), card, colour(b)), or(target(1), target(2))),
            targeting(4, 0, 1,
              except(and(in(graveyard), owned_by(you), card, colour(r)), or(target(1), target(2), target(3))),
              targeting(5, 0, 1,
                except(and(in(graveyard), owned_by(you), card, colour(g)),
                  or(target(1), target(2), target(3), target(4))),
                seq(move(or(target(1), target(2), target(3), target(4), target(5)), hand), move(self, exile))))))))
- card: Rogues' Gallery
  lines: 1
  key: 0617ecc166a8e3bd
  means:
  - spell(
      targeting(1, 0, 1, and(in(graveyard), owned_by(you), card, type(creature), colour(w)),
        targeting(2, 0, 1, except(and(in(graveyard), owned_by(you), card, type(creature), colour(u)), target(1)),
          targeting(3, 0, 1,
            except(and(in(graveyard), owned_by(you), card, type(creature), colour(b)), or(target(1), target(2))),
            targeting(4, 0, 1,
              except(and(in(graveyard), owned_by(you), card, type(creature), colour(r)),
                or(target(1), target(2), target(3))),
              targeting(5, 0, 1,
                except(and(in(graveyard), owned_by(you), card, type(creature), colour(g)),
                  or(target(1), target(2), target(3), target(4))),
                move(or(target(1), target(2), target(3), target(4), target(5)), hand)))))))
- card: Anchor to Reality
  lines: 2
  key: 4dd1194965f5eefd
  means:
  - spell(
      seq(
        search(21, you, 0, 1,
          and(in(library), owned_by(you), or(subtype(artifact, "Equipment"), subtype(artifact, "Vehicle")))),
        put(var(21), under(you)), shuffle(you),
        if(
          both(exists(var(21)),
            compare(sum(mana_value, var(21)), lt,
              sum(mana_value, objects(this_way(event(sacrificed, any, any, any)))))),
          scry(you, 2), nothing)))
- card: Angelic Intervention
  lines: 1
  key: fba09b423fe72278
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(creature), type(planeswalker)), controlled_by(you)),
        seq(
          one_of(you,
            and(option(1, apply(target(1), gain(keyword(protection(colourless))), end_of_turn)),
              option(2,
                seq(choose_value(colour, you, any),
                  apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn))))),
          put_counters(and(target(1), type(creature)), pt(1, 1), 1))))
- card: Apostle's Blessing
  lines: 2
  key: 91b0f7c90afe9265
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), or(type(artifact), type(creature)), controlled_by(you)),
        one_of(you,
          and(option(1, apply(target(1), gain(keyword(protection(type(artifact)))), end_of_turn)),
            option(2,
              seq(choose_value(colour, you, any),
                apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))))
- card: Razor Barrier
  lines: 1
  key: 6101a5a39f205b58
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), controlled_by(you)),
        one_of(you,
          and(option(1, apply(target(1), gain(keyword(protection(type(artifact)))), end_of_turn)),
            option(2,
              seq(choose_value(colour, you, any),
                apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))))
- card: Arm the Cathars
  lines: 1
  key: cbb718490e311485
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 0, 1, except(and(in(battlefield), type(creature)), target(1)),
          targeting(3, 0, 1, except(and(in(battlefield), type(creature)), or(target(1), target(2))),
            seq(apply(target(1), pump(3, 3), end_of_turn), apply(target(2), pump(2, 2), end_of_turn),
              apply(target(3), pump(1, 1), end_of_turn),
              apply(or(target(1), target(2), target(3)), gain(keyword(vigilance)), end_of_turn))))))
- card: Audacious Swap
  lines: 2
  key: b785a162a205175e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), non(type(enchantment))),
        seq(remember(21, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(21)),
          top(22, var(21), 1), move(var(22), exile),
          if(exists(and(var(22), type(land))), put(var(22), under(var(21))),
            may(var(21), cast_now(var(21), var(22), unpaid))))))
- card: Echoing Equation
  lines: 1
  key: 756969b17a749bd5
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        apply(except(and(in(battlefield), type(creature), controlled_by(you)), target(1)),
          copy(target(1), remove(supertype(legendary))), end_of_turn)))
- card: Aura Barbs
  lines: 1
  key: 6fd0bbf8045f0c08
  means:
  - spell(
      seq(together(for_each(11, and(in(battlefield), type(enchantment)), damage(var(11), controller(var(11)), 2))),
        together(
          for_each(12,
            and(in(battlefield), subtype(enchantment, "Aura"), attached_to(and(in(battlefield), type(creature)))),
            damage(var(12), and(in(battlefield), type(creature), bearing(var(12))), 2)))))
- card: Aura Graft
  lines: 1
  key: 3b623e8f1332099f
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), subtype(enchantment, "Aura"), attached_to(in(battlefield))),
        seq(apply(target(1), control(you), forever),
          choose(11, you, 1, 1, except(and(in(battlefield), could_bear(target(1))), bearing(target(1)))),
          attach(target(1), var(11)))))
- card: Aven Warcraft
  lines: 1 2
  key: a8efdf4779dceece
  means:
  - spell(
      seq(apply(and(in(battlefield), type(creature), controlled_by(you)), pump(0, 2), end_of_turn),
        if(compare(count(and(in(graveyard), owned_by(you), card)), ge, 7),
          seq(choose_value(colour, you, any),
            apply(and(in(battlefield), type(creature), controlled_by(you)),
              gain(keyword(protection(having(choice(colour))))), end_of_turn)),
          nothing)))
- card: Back for Seconds
  lines: 2
  key: b124d4e8cb68128a
  means:
  - spell(
      targeting(1, 0, 2, and(in(graveyard), owned_by(you), card, type(creature)),
        seq(
          if(exists(and(self, paid(bargain))), choose(21, you, 0, 1, and(target(1), stat(mana_value, le, 4))),
            nothing),
          together(seq(move(except(target(1), var(21)), hand), put(var(21), under(you)))))))
- card: Baki's Curse
  lines: 1
  key: 2d80aea41fa9e493
  means:
  - spell(
      together(
        for_each(11, and(in(battlefield), type(creature)),
          damage(self, var(11),
            times(2, count(and(in(battlefield), subtype(enchantment, "Aura"), attached_to(var(11)))))))))
- card: Baleful Stare
  lines: 1
  key: e327f2777c708d9f
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          draw(you, count(and(in(hand), owned_by(target(1)), or(subtype(land, "Mountain"), colour(r))))))))
- card: Withering Gaze
  lines: 1
  key: f980290e9a317567
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(reveal(and(in(hand), owned_by(target(1)))),
          draw(you, count(and(in(hand), owned_by(target(1)), or(subtype(land, "Forest"), colour(g))))))))
- card: Banish into Fable
  lines: 1
  key: a881f6603943311f
  means:
  - triggered(stack, event(cast, and(self, paid(cast_from(hand)), owned_by(you)), you, any),
      seq(
        if(exists(and(in(battlefield), type(artifact), controlled_by(you))), copy_spell(you, self, new_targets),
          nothing),
        if(exists(and(in(battlefield), type(enchantment), controlled_by(you))), copy_spell(you, self, new_targets),
          nothing)))
- card: Barrin's Spite
  lines: 1
  key: 499d5db5393a7d77
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature)),
        target_set(1, same_controller,
          seq(choose(11, controller(target(1)), 1, 1, target(1)), sacrifice(var(11)),
            move(except(target(1), var(11)), hand)))))
- card: Incriminate
  lines: 1
  key: 8865289f2a1be63f
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature)),
        target_set(1, same_controller, seq(choose(11, controller(target(1)), 1, 1, target(1)), sacrifice(var(11))))))
- card: Retribution
  lines: 1
  key: 35cd902c5a1333c8
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        target_set(1, same_controller,
          seq(choose(11, controller(target(1)), 1, 1, target(1)), sacrifice(var(11)),
            put_counters(except(target(1), var(11)), pt(-1, -1), 1)))))
- card: Trial of Agony
  lines: 1
  key: dcca2d8e51419929
  means:
  - spell(
      targeting(1, 2, 2, and(in(battlefield), type(creature), controlled_by(opponents(you))),
        target_set(1, same_controller,
          seq(choose(11, controller(target(1)), 1, 1, target(1)), damage(self, var(11), 5),
            apply(except(target(1), var(11)), rule(cant_block), end_of_turn)))))
- card: Barrin's Unmaking
  lines: 1
  key: 13b683c98826907a
  means:
  - spell(
      targeting(1, 1, 1, in(battlefield),
        seq(let(11, most_sharing(colour, in(battlefield))),
          if(
            exists(
              and(target(1),
                or(provided(compare(count(and(in(battlefield), colour(w))), ge, number(11)), colour(w)),
                  provided(compare(count(and(in(battlefield), colour(u))), ge, number(11)), colour(u)),
                  provided(compare(count(and(in(battlefield), colour(b))), ge, number(11)), colour(b)),
                  provided(compare(count(and(in(battlefield), colour(r))), ge, number(11)), colour(r)),
                  provided(compare(count(and(in(battlefield), colour(g))), ge, number(11)), colour(g))))),
            move(target(1), hand), nothing))))
- card: Bioshift
  lines: 1
  key: fa1a7cc29c8f0ada
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        targeting(2, 1, 1,
          except(and(in(battlefield), type(creature), controlled_by(controller(target(1)))), target(1)),
          move_some_counters(target(1), target(2), pt(1, 1)))))
- card: Blood for the Blood God!
  lines: 2
  key: 0890cab26b622ef0
  means:
  - spell(
      seq(discard(and(in(hand), owned_by(you))), draw(you, 8), damage(self, opponents(you), 8), move(self, exile)))
- card: Blood Lust
  lines: 1
  key: e9330b6c42f18285
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(target(1),
          pump(4, when(compare(sum(toughness, target(1)), ge, 5), -4, minus(1, sum(toughness, target(1))))),
          end_of_turn)))
- card: Blood Oath
  lines: 1
  key: 77419d4b87eaae5a
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          choose_value(type, you,
            or(value(type(artifact)), value(type(battle)), value(type(creature)), value(type(enchantment)),
              value(type(instant)), value(type(kindred)), value(type(land)), value(type(planeswalker)),
              value(type(sorcery)))),
          reveal(and(in(hand), owned_by(target(1)))),
          damage(self, target(1), times(3, count(and(in(hand), owned_by(target(1)), having(choice(type)))))))))
- card: Fertile Imagination
  lines: 1
  key: 1ff04ac9e36b4757
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(
          choose_value(type, you,
            or(value(type(artifact)), value(type(battle)), value(type(creature)), value(type(enchantment)),
              value(type(instant)), value(type(kindred)), value(type(land)), value(type(planeswalker)),
              value(type(sorcery)))),
          reveal(and(in(hand), owned_by(target(1)))),
          create(you, times(2, count(and(in(hand), owned_by(target(1)), having(choice(type))))),
            token(
              and(name("Saproling Token"), colour(g), subtype(creature, "Saproling"), type(creature), power(1),
                toughness(1))),
            nothing))))
- card: Blow Your House Down
  lines: 1
  key: b15477dd3d9aaa8c
  means:
  - spell(
      targeting(1, 0, 3, and(in(battlefield), type(creature)),
        seq(apply(target(1), rule(cant_block), end_of_turn), destroy(and(target(1), subtype(creature, "Wall"))))))
- card: Borrowed Knowledge
  lines: 1
  key: dfa0463733be3b8d
  means:
  - spell(
      modal(1, 1,
        and(
          mode(1,
            targeting(1, 1, 1, opponents(you),
              seq(discard(and(in(hand), owned_by(you))), draw(you, sum(hand_size, target(1)))))),
          mode(2,
            seq(discard(and(in(hand), owned_by(you))),
              draw(you, count(objects(this_way(event(discarded, any, any, any))))))))))
- card: Brace for Impact
  lines: 1
  key: a4223e2375724f47
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), multicoloured),
        install(
          replacement(anywhere, event(damage(any), any, any, target(1)),
            also(prevent(all), put_counters(target(1), pt(1, 1), number(amount)))),
          end_of_turn)))
- card: Break the Spell
  lines: 1
  key: 4e197eaee13af124
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(enchantment)),
        seq(destroy(target(1)),
          if(
            exists(
              or(objects(this_way(event(destroyed, any, you, any))),
                objects(this_way(event(destroyed, token, any, any))))),
            draw(you, 1), nothing))))
- card: Breaking Wave
  lines: 2
  key: 983a6ce5793c8ab4
  means:
  - spell(
      together(
        seq(untap(and(in(battlefield), type(creature), tapped)),
          tap(and(in(battlefield), type(creature), non(tapped))))))
- card: Broken Visage
  lines: 1
  key: 05469e2a162f4bda
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), non(type(artifact)), attacking),
        seq(destroy_outright(target(1)),
          create(you, 1,
            sized(token(and(name("Spirit Token"), colour(b), subtype(creature, "Spirit"), type(creature))),
              sum(power, target(1)), sum(toughness, target(1))),
            nothing),
          remember(11, objects(this_way(event(created, any, any, any)))),
          install(
            triggered(anywhere, event(begins(end), any, any, any), sacrifice(and(var(11), controlled_by(you)))),
            once(forever)))))
- card: Ritual of the Returned
  lines: 1
  key: be612c737105e6ba
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        seq(move(target(1), exile),
          create(you, 1,
            sized(token(and(name("Zombie Token"), colour(b), subtype(creature, "Zombie"), type(creature))),
              sum(power, target(1)), sum(toughness, target(1))),
            nothing))))
- card: Brood Birthing
  lines: 1
  key: 16205ed9c97b492f
  means:
  - spell(
      create(you,
        when(
          exists(and(in(battlefield), controlled_by(you), subtype(creature, "Eldrazi"), subtype(creature, "Spawn"))),
          3, 1),
        token(
          and(name("Eldrazi Spawn Token"), subtype(creature, "Eldrazi"), subtype(creature, "Spawn"),
            type(creature), power(0), toughness(1),
            ability(id(1, 1), activated(battlefield, sacrifice(self), add(you, fixed(pips(c, 1)), free))))),
        nothing))
- card: Builder's Bane
  lines: 1
  key: 0fa0d850f8184acb
  means:
  - spell(
      targeting(1, x, x, and(in(battlefield), type(artifact)),
        seq(destroy(target(1)),
          together(
            for_each(11, players,
              damage(self, var(11),
                count(objects(this_way(event(moves(battlefield, graveyard), any, var(11), any))))))))))
- card: Captain's Maneuver
  lines: 1
  key: 53ef5f06ea8623b7
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), or(type(creature), type(planeswalker)))),
        targeting(2, 1, 1,
          except(or(players, and(in(battlefield), or(type(creature), type(planeswalker)))), target(1)),
          shield(event(damage(any), any, any, target(1)), x, redirect(target(2)), end_of_turn))))
- card: Channel Harm
  lines: 1
  key: 30fbcb66a4ec28cb
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        install(
          replacement(anywhere,
            event(damage(any), except(any, controlled_by(you)), any,
              or(you, and(in(battlefield), controlled_by(you)))),
            also(prevent(all),
              if(compare(number(amount), ge, 1), may(you, damage(self, target(1), number(amount))), nothing))),
          end_of_turn)))
- card: Chocobo Kick
  lines: 2
  key: cffbac12100d96a1
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you)),
        targeting(2, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
          damage(target(1), target(2), times(when(exists(and(self, paid(kicker))), 2, 1), sum(power, target(1)))))))
- card: Cleansing Meditation
  lines: 1 2
  key: 36e3339355bba702
  means:
  - spell(
      if(compare(count(and(in(graveyard), owned_by(you), card)), ge, 7),
        seq(destroy(and(in(battlefield), type(enchantment))),
          put(and(card, owned_by(you), found_in(graveyard, objects(this_way(event(destroyed, any, any, any))))),
            under(you))),
        destroy(and(in(battlefield), type(enchantment)))))
- card: Collective Voyage
  lines: 1
  key: fedf98adf7906b4f
  means:
  - spell(
      seq(
        one_by_one("payer", players,
          offer_x(var("payer"), mana(pips(x, 1)), let("paid", plus(number("paid"), x)), nothing)),
        search(11, players, 0, number("paid"),
          and(in(library), owned_by(var(chooser)), supertype(basic), type(land))),
        put(var(11), and(tapped, under_owner)), shuffle(players)))
- card: Concussive Bolt
  lines: 1 2
  key: c0d8066970e2224c
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(damage(self, target(1), 4),
          if(compare(count(and(in(battlefield), type(artifact), controlled_by(you))), ge, 3),
            seq(remember(11, or(and(target(1), players), controller(and(target(1), type(planeswalker))))),
              ongoing(and(in(battlefield), type(creature), controlled_by(var(11))), rule(cant_block), end_of_turn)),
            nothing))))
- card: Cone of Cold
  lines: 1
  key: 030b21e3bd2a60aa
  means:
  - spell(
      seq(roll(20),
        if(compare(number(result), ge, 1),
          tap(and(in(battlefield), type(creature), controlled_by(opponents(you)))), nothing),
        if(compare(number(result), ge, 10),
          freeze(and(in(battlefield), type(creature), controlled_by(opponents(you)))), nothing),
        if(compare(number(result), ge, 20),
          install(
            replacement(anywhere, event(enters, and(type(creature), controlled_by(opponents(you))), any, any),
              as(arrive_tapped(var(object)))),
            your_next_turn),
          nothing)))
- card: Covenant of Minds
  lines: 1
  key: b9692a6a7fd9550a
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        seq(top(11, you, 3), reveal(var(11)),
          one_of(target(1),
            and(option(1, move(var(11), hand)), option(2, seq(move(var(11), graveyard), draw(you, 5))))))))
- card: Crashing Wave
  lines: 2
  key: f506e895f44ad48c
  means:
  - spell(
      targeting(1, 0, x, and(in(battlefield), type(creature)),
        seq(tap(target(1)),
          distribute(and(in(battlefield), type(creature), tapped, controlled_by(opponents(you))), "stun", 3))))
- card: Rob the Hoard
  lines: 1
  key: 7e557ac6958fccd7
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(graveyard), owned_by(you), card, or(type(artifact), type(enchantment), supertype(legendary))),
        move(target(1), hand)))
- card: Cut Propulsion
  lines: 1
  key: 9e2dca82a6b9c20e
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        damage(target(1), target(1),
          times(when(exists(and(target(1), keyword(flying))), 2, 1), sum(power, target(1))))))
- card: Delirium
  lines: 2
  key: 8bb751e037a75bbe
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(and(opponents(you), active_player))),
        seq(tap(target(1)), damage(target(1), controller(target(1)), sum(power, target(1))),
          install(replacement(anywhere, event(damage(combat), any, any, target(1)), prevent(all)), end_of_turn),
          install(replacement(anywhere, event(damage(combat), target(1), any, any), prevent(all)), end_of_turn))))
- card: Deliver Unto Evil
  lines: 1 2
  key: bc902f49223b24e6
  means:
  - spell(
      targeting(1, 0, 4, and(in(graveyard), owned_by(you), card),
        seq(
          if(exists(and(in(battlefield), type(planeswalker), controlled_by(you), subtype(planeswalker, "Bolas"))),
            move(target(1), hand),
            seq(choose(11, you, 1, 1, opponents(you)), choose(12, var(11), 2, 2, target(1)),
              move(except(target(1), var(12)), hand))),
          move(self, exile))))
- card: Desperate Gambit
  lines: 1
  key: 77eac8c18b41eb8c
  means:
  - spell(
      seq(choose(11, you, 1, 1, and(damage_sources, controlled_by(you))),
        flip(
          install(replacement(anywhere, event(damage(any), var(11), any, any), resize(times(2, number(amount)))),
            once(end_of_turn)),
          install(replacement(anywhere, event(damage(any), var(11), any, any), prevent(all)), once(end_of_turn)))))
- card: Desperate Measures
  lines: 1
  key: 7b4406f6b5fa2f90
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(target(1), pump(1, -1), end_of_turn),
          install(triggered(anywhere, event(moves(battlefield, graveyard), target(1), you, any), draw(you, 2)),
            once(end_of_turn)))))
- card: Desperate Research
  lines: 1
  key: 688699eb03bd4fa0
  means:
  - spell(
      seq(choose_name(you, non(supertype(basic))), top(11, you, 7), reveal(var(11)),
        move(and(var(11), having(choice(name))), hand), move(and(var(11), in(library)), exile)))
- card: Devouring Rage
  lines: 2
  key: c203008d984bed17
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        apply(target(1), pump(plus(3, times(3, count(objects(this_way(event(sacrificed, any, any, any)))))), 0),
          end_of_turn)))
- card: Discerning Taste
  lines: 1
  key: 72397a36ce996bf0
  means:
  - spell(
      seq(top(11, you, 4), reveal(var(11)), choose(12, you, 1, 1, var(11)), move(var(12), hand),
        move(except(var(11), var(12)), graveyard),
        gain_life(you, greatest(power, and(type(creature), found_in(graveyard, var(11)))))))
- card: Dismantle
  lines: 1
  key: d8e1ed0672ab9b9b
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(artifact)),
        seq(let(11, sum(counters(any), target(1))), destroy(target(1)),
          if(compare(number(11), ge, 1),
            seq(choose(12, you, 1, 1, and(in(battlefield), type(artifact), controlled_by(you))),
              one_of(you,
                and(option(1, put_counters(var(12), pt(1, 1), number(11))),
                  option(2, put_counters(var(12), "charge", number(11)))))),
            nothing))))
- card: Display of Power
  lines: 2
  key: fc0cf3ae227cc7b7
  means:
  - spell(
      targeting(1, 0, unlimited, and(spell, or(type(instant), type(sorcery))),
        copy_spell(you, target(1), new_targets)))
- card: Distant Memories
  lines: 1
  key: f84d183829fd3969
  means:
  - spell(
      seq(search(11, you, 1, 1, and(in(library), owned_by(you))), move(var(11), exile), shuffle(you),
        for_each(12, opponents(you), if(none(var("willing")), may(var(12), collect("willing", var(12))), nothing)),
        if(exists(var("willing")), move(var(11), hand), draw(you, 3))))
- card: Dominaria's Judgment
  lines: 1
  key: 2b3cc86294672aee
  means:
  - spell(
      seq(
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Plains"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(w)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Island"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(u)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Swamp"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(b)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Mountain"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(r)))),
            end_of_turn),
          nothing),
        if(exists(and(in(battlefield), controlled_by(you), subtype(land, "Forest"))),
          apply(and(in(battlefield), type(creature), controlled_by(you)), gain(keyword(protection(colour(g)))),
            end_of_turn),
          nothing)))
- card: Dream Cache
  lines: 1
  key: e3cf0be7ed02928f
  means:
  - spell(
      seq(draw(you, 3), choose(11, you, 2, 2, and(in(hand), owned_by(you))),
        one_of(you, and(option(1, move(var(11), library_top)), option(2, move(var(11), library_bottom))))))
- card: Dwarven Catapult
  lines: 1
  key: 88015bbc9e750b01
  means:
  - spell(
      targeting(1, 1, 1, opponents(you),
        damage(self, and(in(battlefield), type(creature), controlled_by(target(1))),
          quotient(x, count(and(in(battlefield), type(creature), controlled_by(target(1))))))))
- card: Earth Rumble
  lines: 1
  key: 9656b7947db69c86
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(land), controlled_by(you)),
        seq(earthbend(target(1), 2),
          reflexive(
            targeting(2, 0, 1, and(in(battlefield), type(creature), controlled_by(you)),
              targeting(3, 1, 1, and(in(battlefield), type(creature), controlled_by(opponents(you))),
                fight(target(2), target(3))))))))
- card: Earth's Mightiest Heroes
  lines: 2
  key: 2f5b50eae98f1c6b
  means:
  - spell(
      seq(top(21, you, 8), reveal(var(21)),
        choose(22, you, 0, when(exists(and(self, paid(teamwork))), 8, 1), and(var(21), type(creature))),
        put(var(22), under(you)), move(and(var(21), in(library)), graveyard)))
- card: Echoing Return
  lines: 1
  key: 5ccc01f3f9652f14
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        move(or(target(1), and(in(graveyard), owned_by(you), card, shares(name, target(1)))), hand)))
- card: Elephant Resurgence
  lines: 1
  key: 0828eec8e2a2e39e
  means:
  - spell(
      create(players, 1,
        token(
          and(name("Elephant Token"), colour(g), subtype(creature, "Elephant"), type(creature), power(0),
            toughness(0),
            ability(id(1, 1),
              defining(
                and(base_power(count(and(in(graveyard), owned_by(you), card, type(creature)))),
                  base_toughness(count(and(in(graveyard), owned_by(you), card, type(creature))))))))),
        nothing))
- card: Eliminate the Impossible
  lines: 1
  key: 8a538636df3d8a15
  means:
  - spell(
      seq(investigate(you, 1),
        apply(and(in(battlefield), type(creature), controlled_by(opponents(you))), pump(-2, 0), end_of_turn),
        unsuspect(and(in(battlefield), type(creature), controlled_by(opponents(you)), suspected))))
- card: Energy Arc
  lines: 1
  key: 3a27eacb917f818a
  means:
  - spell(
      targeting(1, 0, unlimited, and(in(battlefield), type(creature)),
        seq(untap(target(1)),
          install(replacement(anywhere, event(damage(combat), any, any, target(1)), prevent(all)), end_of_turn),
          install(replacement(anywhere, event(damage(combat), target(1), any, any), prevent(all)), end_of_turn))))
- card: Energy Tap
  lines: 1
  key: 048285b3b4fbc808
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), controlled_by(you), non(tapped)),
        seq(tap(target(1)),
          if(exists(objects(this_way(event(tapped, any, any, any)))),
            add(you, scaled(sum(mana_value, target(1)), pips(c, 1)), free), nothing))))
- card: Eternal Flame
  lines: 1
  key: 745d2bb6ae8f10e5
  means:
  - spell(
      targeting(1, 1, 1, or(opponents(you), and(in(battlefield), type(planeswalker))),
        seq(let(11, count(and(in(battlefield), controlled_by(you), subtype(land, "Mountain")))),
          damages(and(damage(self, target(1), number(11)), damage(self, you, half(up, number(11))))))))
- card: Everybody Lives!
  lines: 1
  key: 21bab0542c0fc10a
  means:
  - spell(
      seq(
        apply(and(in(battlefield), type(creature)), and(gain(keyword(hexproof)), gain(keyword(indestructible))),
          end_of_turn),
        apply(players, and(gain(keyword(hexproof)), rule(cant_lose_life), rule(cant_lose), rule(cant_win)),
          end_of_turn)))
- card: Everything Comes to Dust
  lines: 2
  key: d27bfac9cfd9e47d
  means:
  - spell(
      move(
        or(except(and(in(battlefield), type(creature)), shares(creature_type, convokers)),
          and(in(battlefield), or(type(artifact), type(enchantment)))),
        exile))
- card: Evil's Thrall
  lines: 1
  key: a1bf046d3d8522f5
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(
          if(
            exists(
              and(in(battlefield), controlled_by(you), subtype(creature, "Villain"),
                stat(mana_value, gt, sum(mana_value, target(1))))),
            apply(target(1), control(you), end_of_your_next_turn), apply(target(1), control(you), end_of_turn)),
          untap(target(1)), apply(target(1), gain(keyword(haste)), end_of_turn))))
- card: Faerie Slumber Party
  lines: 1
  key: 0e19855ef36d9fb8
  means:
  - spell(
      seq(move(and(in(battlefield), type(creature)), hand),
        create(you,
          times(2, count(and(opponents(you), actors(this_way(event(moves(battlefield, hand), any, any, any)))))),
          token(
            and(name("Faerie Token"), colour(u), subtype(creature, "Faerie"), type(creature), power(1),
              toughness(1), ability(id(1, 1), keyword(flying)),
              ability(id(2, 1),
                continuous(battlefield, self, rule(cant_block(and(type(creature), non(keyword(flying))))))))),
          nothing)))
- card: Faith's Shield
  lines: 1 2
  key: b4ea320f94a7e3af
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), controlled_by(you)),
        seq(choose_value(colour, you, any),
          if(compare(sum(life, you), le, 5),
            apply(or(you, and(in(battlefield), controlled_by(you))),
              gain(keyword(protection(having(choice(colour))))), end_of_turn),
            apply(target(1), gain(keyword(protection(having(choice(colour))))), end_of_turn)))))
- card: False Cure
  lines: 1
  key: 30de88d1d3d82886
  means:
  - spell(
      install(
        triggered(anywhere, event(life_gained, any, any, any), lose_life(var(player), times(2, number(amount)))),
        end_of_turn))
- card: Fated Clash
  lines: 1
  key: b7a2571f443664eb
  means:
  - flash_if(
      both(exists(and(in(battlefield), type(creature), attacking)),
        exists(and(in(battlefield), type(creature), blocking))))
- card: "Fear, Fire, Foes!"
  lines: 1
  key: 7568724d91b373a1
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(apply(players, rule(damage_unpreventable), end_of_turn),
          damages(
            and(damage(self, target(1), x),
              damage(self,
                except(and(in(battlefield), type(creature), controlled_by(controller(target(1)))), target(1)), 1))))))
- card: Feast of Dreams
  lines: 1
  key: f6e1ecdd0db28260
  means:
  - spell(
      targeting(1, 1, 1,
        and(in(battlefield), type(creature),
          or(bearing(and(in(battlefield), subtype(enchantment, "Aura"))), type(enchantment))),
        destroy(target(1))))
- card: Feint
  lines: 1
  key: 2f5e718081460168
  means:
  - spell(
      targeting(1, 1, 1, and(in(battlefield), type(creature), attacking),
        seq(tap(and(in(battlefield), type(creature), blocking(target(1)))),
          install(
            replacement(anywhere,
              event(damage(combat), or(target(1), and(in(battlefield), type(creature), blocking(target(1)))), any,
                any),
              prevent(all)),
            end_of_turn))))
- card: Flames of the Blood Hand
  lines: 1
  key: 9fd11a64a28ffaf3
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(unpreventably(damage(self, target(1), 4)),
          remember(11, or(and(target(1), players), controller(and(target(1), type(planeswalker))))),
          install(replacement(anywhere, event(life_gained, any, var(11), any), instead(nothing)), end_of_turn))))
- card: Flaming Gambit
  lines: 1
  key: ed71ea1a9fd5a2e1
  means:
  - spell(
      targeting(1, 1, 1, or(players, and(in(battlefield), type(planeswalker))),
        seq(
          choose(11, or(and(target(1), players), controller(and(target(1), type(planeswalker)))), 0, 1,
            and(in(battlefield), type(creature), controlled_by(var(chooser)))),
          if(exists(var(11)), damage(self, var(11), x), damage(self, target(1), x)))))
- card: Flesh
  lines: 1
  key: 0e1cb4af1204a5d9
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), card, type(creature)),
        targeting(2, 1, 1, and(in(battlefield), type(creature)),
          seq(move(target(1), exile), put_counters(target(2), pt(1, 1), sum(power, target(1)))))))
- card: Follow the Lumarets
  lines: 1
  key: 6df71d2b3a6c05b6
  means:
  - spell(
      seq(top(11, you, 4), reveal(var(11)),
        choose(12, you, 0, when(exists(this_turn(event(life_gained, any, you, any))), 2, 1),
          and(var(11), or(type(creature), type(land)))),
        reveal(var(12)), move(var(12), hand), move(except(var(11), var(12)), library_bottom_random)))
- card: Forget
  lines: 1
  key: 3f0efd1a6b8ef653
  means:
  - spell(
      targeting(1, 1, 1, players,
        seq(choose(11, target(1), 2, 2, and(in(hand), owned_by(target(1)))), discard(var(11)),
          draw(target(1), count(objects(this_way(event(discarded, any, any, any))))))))
- card: Foul Renewal
  lines: 1
  key: 0926f8fc9c799a63
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        targeting(2, 1, 1, and(in(battlefield), type(creature)),
          seq(move(target(1), hand), let(11, sum(toughness, target(1))),
            if(compare(number(11), ge, 1),
              apply(target(2), pump(negative(number(11)), negative(number(11))), end_of_turn), nothing)))))
- card: Morgue Burst
  lines: 1
  key: 41c89f1b9be8edf1
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card, type(creature)),
        targeting(2, 1, 1, any_target, seq(move(target(1), hand), damage(self, target(2), sum(power, target(1)))))))
- card: Vengeful Rebirth
  lines: 1 2
  key: 1de3aa81f62c78ec
  means:
  - spell(
      targeting(1, 1, 1, and(in(graveyard), owned_by(you), card),
        targeting(2, 1, 1, any_target,
          seq(move(target(1), hand),
            damage(self, target(2),
              sum(mana_value, objects(this_way(event(moves(graveyard, hand), non(type(land)), any, any))))),
            move(self, exile)))))
- card: From Father to Son
  lines: 1
  key: 3bf065ca235c1f5d
  means:
  - spell(
      seq(search(11, you, 0, 1, and(in(library), owned_by(you), subtype(artifact, "Vehicle"))), reveal(var(11)),
        if(exists(and(self, paid(cast_from(graveyard)))), put(var(11), under(you)), move(var(11), hand)),
        shuffle(you)))
