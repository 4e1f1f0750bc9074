# Model-labelled claims: what permanents are, and what they become.
- id: animated-needs-a-turn
  claim: Turned into a creature, it can attack exactly if it has been under your control since the turn began.
  rulings: [fecc792e696a]
  for: {sick: [false, true]}
  let: {use: card.use('add(type(creature))')}
  where: [use, use and use.battlefield, "'creature' not in card.types", "card.has('apply(self, _, _)')", not card.has('haste'), not card.has('defender'), not card.has('x')]
  players:
    Me: {battlefield: [{card: $card, sick: $sick}], mana: $use.mana}
  script: [$use.step, {expect: [{$('illegal' if sick else 'legal'): {attack: [$card]}}]}]

- id: crew-while-summoning-sick
  claim: A creature that has only just arrived can crew.
  rulings: [2787e5d1b69a]
  where: &vehicle [card.has('crew'), card.freestanding, not card.has('pump'), not card.has('defining')]
  players:
    Me: {battlefield: [$card, {card: Test Giant, sick: true}]}
  script: [&crew {activate: $card, ability: $(card.line('crew'))}]
  expect:
    - always: [&crewed {card: $card, is: [artifact, creature]}, {card: Test Giant, tapped: true}]
- id: crew-is-not-aboard
  claim: Destroying a crewed Vehicle does nothing to its crew.
  rulings: [9571a93394ed]
  where: *vehicle
  players:
    Me: {battlefield: [$card, Test Giant], hand: [Test Kill]}
  script: [*crew, {cast: Test Kill, targets: [$card]}]
  expect:
    - always: [{card: $card, zone: graveyard}, {card: Test Giant, pt: 9/9}]
- id: vehicle-has-its-printed-size
  claim: A Vehicle is no creature until crewed, and then has its printed power and toughness.
  rulings: [2334f512c9b6]
  where: *vehicle
  players: &garage
    Me: {battlefield: [$card, Test Giant]}
  script: [{expect: [{always: {card: $card, is_not: [creature]}}]}, *crew]
  expect:
    - always: {card: $card, is: [creature], pt: $card.power/$card.toughness}
- id: crew-before-attackers
  claim: A Vehicle crewed at the beginning of combat can attack, and one that is not crewed by then cannot.
  rulings: [635ccc6704dc]
  for: {crewed: [false, true]}
  where: *vehicle
  players: *garage
  turn: {number: 3, step: begin_combat}
  script: [{if: crewed, then: *crew}]
  expect:
    - $('legal' if crewed else 'illegal'): {attack: [$card]}
- id: vehicle-copy-is-not-crewed
  claim: A copy of a crewed Vehicle is not a creature.
  rulings: [c68dd5c2a95c]
  where: [card.has('crew'), card.freestanding, "'legendary' not in card.types"]
  players:
    Me: {battlefield: [$card, Test Giant], hand: [Test Twin], library: &deck [6 Island]}
  script: [*crew, {cast: Test Twin, targets: [$card]}]
  expect:
    - possible: [*crewed, {card: $card, token: true, is_not: [creature]}]
- id: vehicle-size-can-be-overwritten
  claim: An effect that makes a Vehicle a creature of a given size overrides its printed one.
  rulings: [fc0b26134c53]
  where: *vehicle
  players:
    Me: {battlefield: [$card], hand: [Test Animate]}
  script: [&animate {cast: Test Animate, targets: [$card]}]
  expect:
    - always: &animated {card: $card, pt: 7/7}
- id: vehicle-is-summoning-sick
  claim: A crewed Vehicle that arrived this turn cannot attack unless it has haste.
  rulings: [8edd28252d58]
  where: *vehicle
  players:
    Me: {battlefield: [{card: $card, sick: true}, Test Giant]}
  script: [*crew]
  expect:
    - $('legal' if 'haste' in card.keywords else 'illegal'): {attack: [$card]}
- id: crew-is-paid-before-responses
  claim: The crew is tapped before anyone can respond, and removing it then does not stop the ability.
  rulings: [c68395cbc704]
  where: *vehicle
  players:
    Me: {battlefield: [$card, Test Giant]}
    Opponent: {hand: [Test Exile]}
  script:
    - *crew
    - {expect: [{always: {card: Test Giant, tapped: true}}], respond: true}
    - {cast: Test Exile, by: Opponent, targets: [Test Giant], respond: true}
  expect:
    - always: *crewed
- id: vehicle-has-no-creature-type
  claim: Crewing gives the Vehicle no creature type, and a changeling is no Vehicle.
  rulings: [dc3427b6c979]
  where: *vehicle
  players:
    Me: {battlefield: [$card, Test Giant]}
    Opponent: {battlefield: [Woodland Changeling]}
  script: [*crew]
  expect:
    - always: [{card: $card, is: [creature, Vehicle], is_not: [Giant]}, {card: Woodland Changeling, is_not: [Vehicle]}]
- id: crewing-is-not-entering
  claim: Crewing triggers nothing that watches for a creature entering.
  rulings: [30ca3b38d9ce]
  where: *vehicle
  players:
    Me: {battlefield: [$card, Test Giant, Test Doorbell]}
  script: [*crew]
  expect:
    - always: [*crewed, {triggered: Test Doorbell, count: 0}]
- id: crew-again-changes-nothing
  claim: A Vehicle that is already a creature can be crewed, and keeps the size that it had.
  rulings: [52747ee75dd0]
  where: *vehicle
  players:
    Me: {battlefield: [$card, Test Giant], hand: [Test Animate]}
  script: [*animate, *crew]
  expect:
    - always: [*animated, {card: Test Giant, tapped: true}]
- id: crew-with-more-than-needed
  claim: More creatures than are needed may be tapped to crew.
  rulings: [35b421c9fa2f]
  where: *vehicle
  players:
    Me: {battlefield: [$card, 2 Test Giant]}
  script: [*crew]
  expect:
    - possible: {card: Test Giant, tapped: true, count: 2}

- id: devoid-is-just-colourless
  claim: A card with devoid is colourless, and has none of the colours in its mana cost.
  rulings: [36685dc122de]
  where: &devoid card.has('devoid')
  players:
    Me: {hand: [$card]}
  expect:
    - always: {card: $card, zone: hand, is: [colorless], is_not: &colours [white, blue, black, red, green]}
- id: devoid-everywhere
  claim: Devoid works in the graveyard, in exile and in the library.
  rulings: [863a9653e125]
  where: *devoid
  players:
    Me: {graveyard: [$card], exile: [$card], library: [$card]}
  expect:
    - always:
        - {card: $card, zone: graveyard, is_not: *colours}
        - {card: $card, zone: exile, is_not: *colours}
        - {card: $card, zone: library, is_not: *colours}
- id: devoid-outlasts-losing-it
  claim: A permanent that loses devoid stays colourless.
  rulings: [4e7b187de16d]
  where: [*devoid, card.freestanding]
  players:
    Me: {battlefield: [$card], hand: [Test Silence]}
  script: [&silence {cast: Test Silence, targets: [$card]}]
  expect:
    - always: {card: $card, is: [colorless], lacks: [devoid]}
- id: devoid-can-be-coloured
  claim: Given a colour by an effect, it is that colour and no longer colourless.
  rulings: [a83dc8db122c]
  where: [*devoid, card.freestanding]
  players:
    Me: {battlefield: [$card], hand: [Test Paint]}
  script: [{cast: Test Paint, targets: [$card]}]
  expect:
    - always: {card: $card, is: [green], is_not: [colorless]}
- id: coloured-artifact-has-its-colour
  claim: A coloured artifact has its colours, and colourless mana alone cannot cast it.
  rulings: [df797d8c464d]
  where: ["'artifact' in card.types", card.colours, "'/' not in card.cost"]
  players:
    Me: {hand: [$card], mana: {C: $card.mana_value}}
  expect:
    - always: {card: $card, zone: hand, is: [artifact, $card.colours]}
    - illegal: {cast: $card}
- id: world-rule
  claim: When a newer world permanent enters, this one goes to the graveyard.
  rulings: [6e0df3c2066c]
  where: ["'world' in card.types"]
  players:
    Me: {battlefield: [$card], hand: [Test Raise], graveyard: [Test Realm], mana: CCC}
  script: [{cast: Test Raise, targets: [Test Realm]}]
  given: {card: Test Realm}
  expect:
    - always: {card: $card, zone: graveyard}

- id: sliver-boosts-add-up
  claim: Two Slivers that give the same boost give it twice.
  rulings: [2d05647ab7ac]
  let: {power: "card.find('continuous(_, _, pump(X, _))')", toughness: "card.find('continuous(_, _, pump(_, X))')"}
  where: ["power in (0, 1, 2, 3) and toughness in (0, 1, 2, 3)", "'legendary' not in card.types", not card.has('provided')]
  players:
    Me: {battlefield: [2 $card, Test Sliver]}
  expect:
    - always: {card: Test Sliver, pt: $(3 + 2 * power)/$(3 + 2 * toughness)}
- id: sliver-must-be-a-sliver
  claim: Once it is no longer a Sliver it lacks the keyword that it grants, and other Slivers keep it.
  rulings: [a93d1c552c9b, 768bc85b2d09]
  let: {granted: "card.find('continuous(_, _, gain(keyword(X)))')"}
  where: [granted, card.freestanding, granted != 'shroud', not card.has('choice')]
  players:
    Me: {battlefield: [$card, Test Sliver], hand: [Test Frog]}
  script: [{cast: Test Frog, targets: [$card]}]
  expect:
    - always: [{card: $card, lacks: [$granted]}, {card: Test Sliver, has: [$granted]}]

- id: devotion-counts-hybrid-and-phyrexian
  claim: A monocoloured hybrid symbol and a Phyrexian symbol each add one to devotion, which decides if the God is a creature.
  rulings: [66bb9fefdd0b]
  for: {symbol: [hybrid, Phyrexian], short: 0..1}
  let: &devotion
    needed: card.find('compare(devotion(_), _, X)')
    letter: card.colours and ('U' if card.colours[0] == 'blue' else card.colours[0][0])
  where: &god ["'god' in card.types", needed]
  cards: [{name: Idol, type_line: Artifact, mana_cost: "$(('{2/' + letter + '}' if symbol == 'hybrid' else '{' + letter + '/P}') * (needed - card.symbols - short))"}]
  players: &temple
    Me: {battlefield: [$card, Idol]}
  expect:
    - always: {card: $card, $('is_not' if short else 'is'): [creature]}
- id: devotion-ignores-text-boxes
  claim: Mana symbols in a permanent's text add nothing to devotion.
  rulings: [713a64fb73bc]
  let: *devotion
  where: *god
  cards: [{name: Idol, type_line: Artifact, oracle_text: "$(('{' + letter + '}') * needed): Draw a card."}]
  players: *temple
  expect:
    - always: &no_creature {card: $card, is_not: [creature]}
- id: devotion-ignores-generic-mana
  claim: Generic and colourless symbols add nothing to devotion.
  rulings: [8380a71662b6, 33081b4389f0]
  let: *devotion
  where: *god
  cards: [{name: Idol, type_line: Artifact, mana_cost: "{X}{9}{C}{C}{C}{C}{C}{C}{C}"}]
  players: *temple
  expect:
    - always: *no_creature
- id: god-stays-a-legendary-enchantment
  claim: Short of devotion it is neither a creature nor a God, and is still a legendary enchantment.
  rulings: [838dba98943a]
  let: *devotion
  where: *god
  cards: &idol [{name: Idol, type_line: Artifact, mana_cost: "$(('{' + letter + '}') * (needed - card.symbols))"}]
  players:
    Me: {battlefield: [$card, Idol], hand: [Test Exile]}
  script: [{expect: [{always: {card: $card, is: [creature, God]}}]}, &topple {cast: Test Exile, targets: [Idol]}]
  expect:
    - always: {card: $card, is: [legendary, enchantment], is_not: [creature, God]}
- id: god-keeps-counters
  claim: Its counters stay while it is not a creature.
  rulings: [a17a7fd6a0e4]
  let: *devotion
  where: *god
  cards: *idol
  players:
    Me: {battlefield: [{card: $card, counters: {+1/+1: 2}}, Idol], hand: [Test Exile]}
  script: [*topple]
  expect:
    - always: {card: $card, is_not: [creature], counters: {+1/+1: 2}}
- id: god-without-abilities
  claim: Losing all abilities does not make it a creature.
  rulings: [0e415bae4083]
  let: *devotion
  where: *god
  players:
    Me: {battlefield: [$card], hand: [Test Silence]}
  script: [*silence]
  expect:
    - always: {card: $card, is_not: [creature], lacks: [indestructible]}
- id: god-is-a-creature-elsewhere
  claim: In the hand and the graveyard it is a creature card, whatever your devotion.
  rulings: [8165a7ae712c]
  let: *devotion
  where: *god
  players:
    Me: {hand: [$card], graveyard: [$card]}
  expect:
    - always: [{card: $card, zone: hand, is: [creature]}, {card: $card, zone: graveyard, is: [creature]}]
- id: god-leaves-combat
  claim: If it stops being a creature while attacking, it is removed from combat.
  rulings: [87b7e55b6768]
  let: *devotion
  where: *god
  cards: *idol
  players:
    Me: {battlefield: [{card: $card, attacking: true}, Idol], hand: [Test Exile]}
  turn: {number: 3, step: attackers}
  script: [*topple]
  until: attackers
  expect:
    - always: {card: $card, attacking: false}
- id: god-enters-as-a-creature-or-not
  claim: Its entering counts as a creature's exactly if devotion, its own symbols included, is then enough.
  rulings: [5f5fbab31134]
  for: {devout: [false, true]}
  let: *devotion
  where: *god
  cards: *idol
  players:
    Me: {battlefield: [Test Doorbell, {if: devout, card: Idol}], hand: [$card], mana: $card.mana}
  script: [{cast: $card}]
  expect:
    - always: {triggered: Test Doorbell, count: $(devout * 1)}

- id: monstrous-only-once
  claim: Activating monstrosity a second time adds no counters.
  rulings: [cbdb6cb29a9c]
  let: &monster {n: "card.find('monstrosity(_, X)')", use: card.use('monstrosity')}
  where: ["use and n in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)"]
  players:
    Me: {battlefield: [$card], mana: $(use.mana * 2)}
  script: [$use.step, $use.step]
  expect:
    - always: &grown {card: $card, counters: {+1/+1: $n}}
- id: monstrous-needs-the-creature
  claim: If the creature has left when monstrosity resolves, nothing triggers for its becoming monstrous.
  rulings: [e7bd60c115c4]
  let: *monster
  where: ["use and n in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)", card.has('became_monstrous'), not card.has('moves')]
  players:
    Me: {battlefield: [$card], hand: [Test Exile], mana: $use.mana}
  script: [$use.step, {cast: Test Exile, targets: [$card], respond: true}]
  expect:
    - always: {triggered: $card, count: 0}
- id: monstrous-is-not-an-ability
  claim: It is still monstrous after a turn without its abilities, so monstrosity adds nothing more.
  rulings: [f21f86157f70]
  let: *monster
  where: ["use and n in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)", not card.has('shroud')]
  players:
    Me: {battlefield: [$card, Test Fountain], hand: [Test Silence], mana: $use.mana}
  turn: {number: 3, step: end}
  script: [$use.step, *silence, {activate: Test Fountain, at: {turn: 4, step: upkeep}}, {activate: $card, ability: $use.step.ability}]
  expect:
    - possible: *grown

- id: unearth-needs-the-card
  claim: If the card leaves the graveyard in response, unearth does nothing.
  rulings: [c79d5f929d6f, 7e68cffcb7d0]
  where: &unearth [card.has('unearth(mana(_))'), "'unearth' in card.keywords", card.freestanding]
  players:
    Me: {graveyard: [$card], hand: [Test Scour], mana: $(card.price('unearth'))}
  script: [&unearthing {activate: $card, ability: $(card.line('unearth'))}, {cast: Test Scour, targets: [$card], respond: true}]
  expect:
    - always: &exiled {card: $card, zone: exile}
- id: unearth-exiles-without-abilities
  claim: It has haste, and is exiled at the end step even if it has lost all its abilities.
  rulings: [0d8392daa268, 67a1b39f9fb1]
  where: *unearth
  players:
    Me: {graveyard: [$card], hand: [Test Silence], mana: $(card.price('unearth')), library: *deck}
  turn: &late {number: 3, step: main2}
  script: [*unearthing, {expect: [{always: {card: $card, has: [haste]}}]}, *silence]
  until: end
  expect:
    - always: *exiled
- id: unearth-is-not-casting
  claim: Unearthing is no spell, so the card stays in the graveyard while the ability is on the stack.
  rulings: [040571fb032e, d8d9f1059129]
  where: *unearth
  players:
    Me: {graveyard: [$card], hand: [Test Cancel, Test Stifle], mana: $(card.price('unearth')), library: *deck}
  script: [*unearthing, {expect: [{illegal: {cast: Test Cancel, respond: true}}], respond: true}, {cast: Test Stifle, respond: true}]
  expect:
    - always: {card: $card, zone: graveyard}
- id: unearth-exile-can-be-countered
  claim: If the delayed trigger is countered, the permanent stays, and is still exiled when it would later leave.
  rulings: [9065f586176e, 4e46a20c7404]
  where: *unearth
  players:
    Me: {graveyard: [$card], hand: [Test Stifle, Test Bounce], mana: $(card.price('unearth')), library: *deck}
  turn: *late
  script: [*unearthing, {cast: Test Stifle, at: end, respond: true}, {cast: Test Bounce, targets: [$card]}]
  expect:
    - always: *exiled
- id: unearth-exiles-whatever-removes-it
  claim: Destroyed or returned to hand, it goes to exile; exiled and returned by an effect, it comes back.
  rulings: [df004efa81ff, dcc113fdcea1]
  for: {removal: [Test Kill, Test Bounce, Test Blink]}
  where: *unearth
  players:
    Me: {graveyard: [$card], hand: [$removal], mana: $(card.price('unearth')), library: *deck}
  script: [*unearthing, {cast: $removal, targets: [$card]}]
  expect:
    - possible: {card: $card, zone: $('battlefield' if removal == 'Test Blink' else 'exile')}
- id: embalm-token-is-a-white-zombie
  claim: The token is a Zombie as well, is only white, and has mana value 0.
  rulings: [a71405d7c2a7]
  where: &embalm [card.has('embalm(mana(_))'), card.freestanding]
  players: &tomb
    Me: {graveyard: [$card], mana: $(card.price('embalm')), library: *deck}
  script: [&embalming {activate: $card}]
  expect:
    - always: {card: $card, token: true, is: [Zombie, white], is_not: [blue, black, red, green], mana_value: 0}
- id: embalm-exiles-as-a-cost
  claim: The card is in exile before anyone can respond to embalm.
  rulings: [07c3b605028b]
  where: *embalm
  players: *tomb
  script: [*embalming, {expect: [{always: [*exiled, {zone: stack, count: 1}]}], respond: true}]
- id: embalm-copies-the-card
  claim: The token has none of the counters or effects that the creature had before it died.
  rulings: [0130e2077c12]
  where: *embalm
  players:
    Me: {battlefield: [{card: $card, counters: {+1/+1: 1}}], hand: [Test Dusk, Test Kill], mana: $(card.price('embalm')), library: *deck}
  script: [{cast: Test Dusk, targets: [$card]}, {cast: Test Kill, targets: [$card]}, *embalming]
  expect:
    - always: {card: $card, token: true, counters: {+1/+1: 0}, lacks: [shadow]}
- id: scavenge-exiles-as-a-cost
  claim: The card is in exile before anyone can respond to scavenge.
  rulings: [82ccd4092eab]
  where: card.has('scavenge(mana(_))')
  players:
    Me: {battlefield: [Test Bear], graveyard: [$card], mana: $(card.price('scavenge'))}
  script: [{activate: $card}, {expect: [{always: [*exiled, {zone: stack, count: 1}]}], respond: true}]
- id: untap-symbol-needs-a-tapped-permanent
  claim: Its {Q} ability can be activated only while it is tapped.
  rulings: [201c2ba162e8]
  for: {tapped: [false, true]}
  let: &untapper {use: card.use('untap_symbol')}
  where: &untaps [use, not card.has('choose'), not card.has('remove_counters')]
  players:
    Me: {battlefield: [{card: $card, tapped: $tapped}, Test Bear], graveyard: [Test Golem], mana: $use.mana}
  expect:
    - $('legal' if tapped else 'illegal'): $use.step
- id: untap-symbol-is-a-cost
  claim: The creature is untapped before anyone can respond to its {Q} ability.
  rulings: [681927026d6f]
  let: *untapper
  where: *untaps
  players:
    Me: {battlefield: [{card: $card, tapped: true}, Test Bear], graveyard: [Test Golem], mana: $use.mana}
  script: [$use.step, {expect: [{always: {card: $card, tapped: false}}], respond: true}]
- id: partners-are-taxed-apart
  claim: Having cast one commander adds nothing to the cost of the other.
  rulings: [32eeceec8010]
  for: {own: 0..1}
  where: "'partner' in card.keywords"
  variant: commander
  players:
    Me: {command: [{card: $card, commander: true, casts: $own}, {card: Test Partner, commander: true, casts: 2}], mana: $card.mana}
  expect:
    - $('illegal' if own else 'legal'): {cast: $card}
