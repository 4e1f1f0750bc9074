# Model-labelled claims: keyword actions, counters and tokens. `use` is how the card is made to do the thing.
- id: proliferate-any-number
  claim: Proliferating may add a counter to both, one or neither of two permanents.
  rulings: [4919266ad5b4]
  let: &proliferate {use: card.use('proliferate'), fee: "card.price('offer(you, _, proliferate, _)') or ''"}
  where: &once [use, card.count('proliferate') == 1, not card.has('repeat'), not card.has('if'), not card.has('intervening')]
  players:
    Me: &spreader
      <<: &me
        battlefield: [$use.battlefield, Test Bear, &vault {card: Test Vault, counters: {charge: 1}}]
        hand: [$use.hand]
        mana: $use.mana
        library: &deck [6 Island]
      mana: $(use.mana + fee)
    Opponent: &foe {battlefield: [Test Dummy, *vault], library: *deck}
  script: &use [$use.step]
  expect:
    - possible: {card: Test Vault, counters: {charge: 2}, count: 0}
    - possible: {card: Test Vault, counters: {charge: 2}, count: 1}
    - possible: {card: Test Vault, counters: {charge: 2}, count: 2}
- id: proliferate-every-kind
  claim: A permanent that is chosen gets one more of each kind of counter that it has, never of just one kind.
  rulings: [2733f2dec8db]
  let: *proliferate
  where: *once
  players:
    Me: {<<: *spreader, battlefield: [$use.battlefield, Test Bear, {card: Test Vault, counters: {charge: 1, oil: 1}}]}
    Opponent: &dummy {battlefield: [Test Dummy], library: *deck}
  script: *use
  expect:
    - possible: {card: Test Vault, counters: {charge: 2, oil: 2}}
    - never: {card: Test Vault, counters: {charge: 2, oil: 1}}
    - never: {card: Test Vault, counters: {charge: 1, oil: 2}}
- id: proliferate-nothing-still-triggers
  claim: Choosing nothing still counts as proliferating for abilities that trigger on it.
  rulings: [ee5ceee76dce]
  let: *proliferate
  where: *once
  players:
    Me: {<<: *spreader, battlefield: [$use.battlefield, Test Bear, *vault, Test Spreadwatch]}
    Opponent: *dummy
  script: *use
  expect:
    - possible: [{triggered: Test Spreadwatch, count: 1}, *vault]
- id: proliferate-reaches-opponents-only-in-play
  claim: An opponent and their permanents can be chosen, and a card in exile cannot.
  rulings: [a3b90ba8b0a9]
  let: *proliferate
  where: *once
  players:
    Me: {<<: *spreader, battlefield: [$use.battlefield, Test Bear]}
    Opponent: {<<: *foe, counters: {experience: 1}, exile: [{card: Test Rock, counters: {charge: 1}}]}
  script: *use
  expect:
    - possible: [{player: Opponent, counters: {experience: 2}}, {card: Test Vault, counters: {charge: 2}}]
    - never: {card: Test Rock, zone: exile, counters: {charge: 2}}
- id: opposite-counters-cancel
  claim: +1/+1 and -1/-1 counters on it are removed in pairs.
  rulings: [971f27fe8d71]
  where: [card.freestanding, "'creature' in card.types"]
  players:
    Me: {battlefield: [{card: $card, counters: {+1/+1: 3}}], hand: [Test Wither]}
  script: [{cast: Test Wither, targets: [$card]}]
  expect:
    - possible: {card: $card, counters: {+1/+1: 2, -1/-1: 0}}

- id: scry-top-or-bottom
  claim: Scrying can leave the top card there, or send all the cards seen to the bottom.
  rulings: [f6dff922a7d5]
  let: &scry {use: card.use('scry'), n: "card.find('scry(you, X)')"}
  where: [use, "n in (1, 2, 3)", not card.has('draw'), not card.has('top'), not card.has('if'), not card.has('shuffle')]
  players: &seer
    Me:
      battlefield: [$use.battlefield, Test Bear]
      hand: [$use.hand, Test Draw, Test Mill]
      mana: $use.mana
      library: [Plains, Island, Swamp, Mountain, Forest]
    Opponent: *dummy
  script: [$use.step, {cast: Test Draw}]
  expect:
    - possible: &first_drawn {card: Plains, zone: hand}
    - possible: {card: "$(['Plains', 'Island', 'Swamp', 'Mountain'][n])", zone: hand}
- id: scry-in-any-order
  claim: Cards left on top after scrying may be put in another order.
  rulings: [a3752b61e27a]
  let: *scry
  where: [use, "n in (2, 3)", not card.has('draw'), not card.has('top'), not card.has('if'), not card.has('shuffle')]
  players: *seer
  script: [$use.step, {cast: Test Mill}, {cast: Test Draw}]
  expect:
    - possible: [{card: Island, zone: graveyard}, *first_drawn]
- id: scry-not-if-it-fizzles
  claim: If the spell's only target has gone, there is no scry.
  rulings: [11a47b3368b7]
  let: *scry
  where: [use, card.has('spell'), card.count('targeting') == 1, "card.has('targeting(1, 1, 1, _, _)')"]
  players:
    Me: {hand: [$card, Test Draw, Test Exile], mana: $card.mana, library: [Plains, 4 Island]}
    Opponent: *dummy
  script: [{cast: $card, targets: [Test Dummy]}, {cast: Test Exile, targets: [Test Dummy], respond: true}, {cast: Test Draw}]
  expect:
    - always: [*first_drawn, {card: Island, zone: hand, count: 0}]
- id: scry-in-written-order
  claim: A scry written before a draw can change what is drawn, and one written after it cannot.
  rulings: [474fa2711727]
  let: {use: card.use('scry'), first: "card.has('seq(scry(_, _), draw(_, _))') or card.has('seq(scry(_, _), seq(draw(_, _), _))')", last: "card.has('seq(draw(_, _), scry(_, _))')"}
  where: [use, first or last]
  players: *seer
  script: *use
  expect:
    - $('possible' if first else 'never'): {card: Plains, zone: library}
- id: surveil-top-or-graveyard
  claim: Surveilling can put all the cards seen into the graveyard, or none.
  rulings: [de1cacba7f13]
  let: {use: card.use('surveil'), n: "card.find('surveil(you, X)')"}
  where: [use, "n in (1, 2, 3)", not card.has('if')]
  players: {Me: *me, Opponent: *dummy}
  script: *use
  expect:
    - possible: {card: Island, zone: graveyard, count: 0}
    - possible: {card: Island, zone: graveyard, count: $n}
- id: surveil-in-written-order
  claim: A surveil written before a draw can change what is drawn, and one written after it cannot.
  rulings: [684a2eb99b50]
  let: {use: card.use('surveil'), first: "card.has('seq(surveil(_, _), draw(_, _))')", last: "card.has('seq(draw(_, _), surveil(_, _))')"}
  where: [use, first or last]
  players: *seer
  script: *use
  expect:
    - $('possible' if first else 'never'): {card: Plains, zone: graveyard}
- id: search-may-find-nothing
  claim: Searching for a card of some kind, the player may find none although one is there.
  rulings: [d17be38e584e]
  let:
    use: card.use('search')
    kind: card.find('type(X)')
  where: [use, "kind in ('creature', 'artifact', 'enchantment', 'land')", not card.has('draw'), card.count('search') == 1]
  players:
    Me: {<<: *me, battlefield: [$use.battlefield, Test Bear, Test Field], library: [Test Dummy, Forest]}
    Opponent: *dummy
  script: *use
  expect:
    - possible: {zone: library, player: Me, count: 2}
- id: learn-may-do-nothing
  claim: Told to learn, the player may keep their hand as it is, or discard to draw.
  rulings: [8b5321aa1bd7]
  let: {use: card.use('learn')}
  where: [use, not card.has('draw')]
  players: {Me: {<<: *me, hand: [$use.hand, Test Rock]}, Opponent: *dummy}
  script: *use
  expect:
    - possible: [{card: Test Rock, zone: hand}, {card: Island, zone: hand, count: 0}]
    - possible: {card: Test Rock, zone: graveyard}
- id: explore-land-or-counter
  claim: Exploring puts a land into the hand; anything else gives a counter, and may go to the graveyard or stay.
  rulings: [a07798c96c87]
  for: {top: [Forest, Test Rock]}
  where: &explorer ["card.has('triggered(_, event(enters, self, _, _), explore(_))')", card.freestanding]
  players:
    Me: {hand: [$card], mana: $card.mana, library: [$top, Island]}
  script: [{cast: $card}]
  expect:
    - always: {card: $card, counters: {+1/+1: $(0 if top == 'Forest' else 1)}}
    - possible: {card: $top, zone: $('hand' if top == 'Forest' else 'graveyard')}
    - outcomes: $(1 if top == 'Forest' else 2)
- id: explore-an-empty-library
  claim: With no card to reveal, the explorer gets a +1/+1 counter.
  rulings: [db7ee717c47b]
  where: *explorer
  players:
    Me: {hand: [$card], mana: $card.mana, library: []}
  script: [{cast: $card}]
  expect:
    - always: {card: $card, counters: {+1/+1: 1}}
- id: explore-after-leaving
  claim: A creature that has left still explores, so a revealed nonland card may go to the graveyard.
  rulings: [8d3a3a78417c, 1bbc799107cf]
  where: *explorer
  players:
    Me: {hand: [$card, Test Exile], mana: $card.mana, library: [Test Rock, Island]}
  script: [{cast: $card}, {resolve: 1}, {cast: Test Exile, targets: [$card], respond: true}]
  expect:
    - possible: {card: Test Rock, zone: graveyard}
- id: amass-makes-an-army
  claim: With no Army, amassing makes a black Zombie Army and puts the counters on it.
  rulings: [96e202ac74a6, df3cf38770e0]
  let: &amass {use: card.use('amass'), n: "card.find('amass(_, _, X)')"}
  where: &amasses [use, "n in (1, 2, 3, 4, 5)", not card.has('if'), not card.has('loyalty'), not card.has('additional_cost')]
  players: {Me: *me, Opponent: *dummy}
  script: *use
  expect:
    - possible: {zone: battlefield, token: true, is: [Zombie, Army, black], counters: {+1/+1: $n}}
- id: amass-enters-as-a-zero
  claim: The Army enters as a 0/0, before it gets its counters.
  rulings: [1d558a4cce50]
  let: *amass
  where: *amasses
  players: {Me: {<<: *me, battlefield: [$use.battlefield, Test Bear, Test Smallwatch]}, Opponent: *dummy}
  script: *use
  expect:
    - possible: {triggered: Test Smallwatch}
- id: amass-chooses-an-army
  claim: With two Armies, the player picks one, which gets the counters and becomes a Zombie.
  rulings: [dc88714a080d]
  let: *amass
  where: *amasses
  players: {Me: {<<: *me, battlefield: [$use.battlefield, Test Army, Woodland Changeling]}, Opponent: *dummy}
  script: *use
  expect:
    - possible: {card: Test Army, is: [Zombie], counters: {+1/+1: $n}}
    - possible: [{card: Woodland Changeling, counters: {+1/+1: $n}}, {card: Test Army, is_not: [Zombie]}]
- id: populate-without-tokens
  claim: With no creature token, populating makes nothing.
  rulings: [fa2dbff51026]
  let: &populate {use: card.use('populate')}
  where: [use, not card.has('create')]
  players: {Me: *me, Opponent: *dummy}
  script: *use
  expect:
    - always: {zone: battlefield, token: true, count: 0}
- id: populate-copies-the-bare-token
  claim: The new token is the old one as it was created, without its counters or its being tapped.
  rulings: [82f7ba39ae84, 7c2519d44c74]
  let: *populate
  where: [use]
  players: {Me: {<<: *me, hand: [$use.hand, Test Summon, Test Grow, Test Tap]}, Opponent: *dummy}
  script: [{cast: Test Summon}, {cast: Test Grow, targets: [Soldier]}, {cast: Test Tap, targets: [Soldier]}, $use.step]
  expect:
    - possible: {card: Soldier, counters: {+1/+1: 0}, tapped: false, is: [white]}
- id: switching-twice
  claim: Switching a creature's power and toughness a second time restores them.
  rulings: [6201b7f82c74]
  let: {use: card.use('switch')}
  where: [use, "card.has('apply(target(1), switch, _)')"]
  players:
    Me: {battlefield: [$use.battlefield, Test Bird], hand: [$use.hand, Test Switch], mana: $use.mana}
  script: [$use.step, {cast: Test Switch, targets: [Test Bird]}]
  expect:
    - possible: {card: Test Bird, pt: 1/30}

- id: food-is-an-artifact-type
  claim: The Food that it makes is an artifact, and a creature with every creature type is no Food.
  rulings: [a848eadea9ab]
  let: {use: "card.use('predefined(\"Food\")')"}
  where: &plainly [use, not card.has('if'), not card.has('intervening')]
  players:
    Me: {<<: *me, mana: "$(use.mana + '{C}' * ('X' in card.cost))"}
    Opponent: &changeling {battlefield: [Test Dummy], graveyard: [Woodland Changeling], library: *deck}
  script: *use
  expect:
    - possible: [{card: Food, is: [artifact, Food], is_not: [creature]}, {card: Woodland Changeling, zone: graveyard, is_not: [Food]}]
- id: clue-is-an-artifact-type
  claim: The Clue that it makes is an artifact, and a creature with every creature type is no Clue.
  rulings: [fcf490699186]
  let: {use: card.use('investigate')}
  where: *plainly
  players: {Me: *me, Opponent: *changeling}
  script: *use
  expect:
    - possible: [{card: Clue, is: [artifact, Clue], is_not: [creature]}, {card: Woodland Changeling, zone: graveyard, is_not: [Clue]}]
- id: powerstone-mana-is-limited
  claim: Its Powerstone makes {C} that can cast an artifact spell, and no other spell.
  rulings: [74e9fb05b147]
  let: &powerstone {use: "card.use('predefined(\"Powerstone\")')"}
  where: *plainly
  players:
    Me: {<<: *me, hand: [$use.hand, Test Untap, Bonesplitter, Test Toll]}
    Opponent: *dummy
  script: [$use.step, &ready {cast: Test Untap, targets: [Powerstone]}]
  expect:
    - legal: {cast: Bonesplitter}
    - illegal: {cast: Test Toll}
- id: powerstone-pays-for-abilities
  claim: A Powerstone's mana can pay for an ability of a nonartifact permanent.
  rulings: [3c18d0d3056d]
  let: *powerstone
  where: *plainly
  players:
    Me: {<<: *me, battlefield: [$use.battlefield, Test Bear, Test Shrine], hand: [$use.hand, Test Untap]}
    Opponent: *dummy
  script: [$use.step, *ready]
  expect:
    - legal: {activate: Test Shrine}
- id: powerstone-copy-is-untapped
  claim: Its Powerstone is created tapped, but a copy of that token is not.
  rulings: [19bb7af1be94]
  let: *powerstone
  where: *plainly
  players: {Me: {<<: *me, hand: [$use.hand, Test Twin]}, Opponent: *dummy}
  script: [$use.step, {cast: Test Twin, targets: [Powerstone]}]
  expect:
    - possible: [{card: Powerstone, tapped: true}, {card: Powerstone, tapped: false, count: 1}]

- id: energy-symbol-is-a-counter
  claim: For each {E} that it gives on entering, the player gets one energy counter.
  rulings: [b5d9737babdc]
  let: &energy {n: "card.find('triggered(_, event(enters, self, _, _), put_counters(you, \"energy\", X))')"}
  where: &energetic ["n in (1, 2, 3, 4, 5, 6)", card.freestanding, card.count('enters') == 1]
  players:
    Me: {graveyard: [$card], hand: [Test Raise, Test Exile]}
  script: [&raise {cast: Test Raise, targets: [$card]}]
  expect:
    - always: &charged {player: Me, counters: {energy: $n}}
- id: energy-belongs-to-the-player
  claim: The player keeps the energy when the permanent that gave it has gone.
  rulings: [715001f754c7]
  let: *energy
  where: *energetic
  players:
    Me: {graveyard: [$card], hand: [Test Raise, Test Exile]}
  script: [*raise, {cast: Test Exile, targets: [$card]}]
  expect:
    - always: *charged
- id: energy-is-not-mana
  claim: Energy is still there next turn, and pays no mana cost.
  rulings: [8cdf8eab5232]
  let: *energy
  where: ["n in (1, 2, 3, 4, 5, 6)", card.freestanding, card.count('enters') == 1, not card.has('add')]
  players:
    Me: {graveyard: [$card], hand: [Test Raise]}
  turn: {number: 3, step: end}
  script: [*raise]
  until: {turn: 4, step: upkeep}
  expect:
    - always: *charged
    - illegal: {pay: "{1}", by: Me}
- id: energy-is-paid-once
  claim: As its attack trigger resolves, the energy is paid once or not at all, however much there is.
  rulings: [7428919b02ed]
  let: &spending {n: "card.find('remove_counters(you, \"energy\", X)')"}
  where: &spends ["n in (1, 2, 3, 4)", card.freestanding, "card.has('triggered(_, event(attacks, self, _, _), _)')", card.has('offer'), "card.count('put_counters(you, _, _)') == 1", card.has('enters')]
  players:
    Me: {battlefield: [$card, Test Bear], counters: {energy: $(3 * n)}, library: *deck}
    Opponent: *dummy
  script: [&attack {attack: [$card, Test Bear]}]
  until: attackers
  expect:
    - possible: {player: Me, counters: {energy: $(2 * n)}}
    - never: {player: Me, counters: {energy: $n}}
- id: energy-cannot-be-overpaid
  claim: With one energy counter too few, nothing can be paid.
  rulings: [b4d7eea0e9c5]
  let: *spending
  where: *spends
  players:
    Me: {battlefield: [$card, Test Bear], counters: {energy: $(n - 1)}, library: *deck}
    Opponent: *dummy
  script: [*attack]
  until: attackers
  expect:
    - always: {player: Me, counters: {energy: $(n - 1)}}
- id: energy-not-if-it-fizzles
  claim: If the spell's only target has gone, the player gets no energy.
  rulings: [aebdf507bd74]
  where: [card.has('spell'), card.count('targeting') == 1, "card.has('put_counters(you, \"energy\", _)')"]
  players:
    Me: {hand: [$card, Test Exile], mana: $card.mana}
    Opponent: *dummy
  script: [{cast: $card, targets: [Test Dummy]}, {cast: Test Exile, targets: [Test Dummy], respond: true}]
  expect:
    - always: {player: Me, counters: {energy: 0}}
