# Model-labelled claims: additional costs, alternative costs and other ways to pay.
- id: kicker-needs-casting
  claim: A creature that is put onto the battlefield without being cast is not kicked, and no mana is taken for it.
  rulings: [cdb5493121ad]
  where: [card.price('kicker'), card.freestanding, "'creature' in card.types", "'fear' not in card.keywords"]
  players:
    Me: {battlefield: [Test Kickmark, Test Hush], graveyard: [$card], hand: [Test Raise], mana: $(card.price('kicker'))}
  script: [{cast: Test Raise, targets: [$card]}]
  expect:
    - always: [{card: $card, lacks: [fear]}, {player: Me, mana: $(card.price('kicker'))}]
- id: kicker-paid-means-kicked
  claim: Paying the kicker cost is optional, and the spell is kicked exactly if it was paid.
  rulings: [70fb3e0313db, ea02a86325ee]
  for: {kicked: [false, true]}
  where: card.price('kicker')
  players:
    Me:
      battlefield: [Test Kickwatch, Test Bear]
      hand: [$card, Test Cancel]
      mana: $(card.mana + card.price('kicker') * kicked)
    Opponent: &foe {battlefield: [Test Dummy]}
  script:
    - {cast: $card, with: [{if: kicked, then: kicker}]}
    - &cancel {cast: Test Cancel, targets: [$card], respond: true}
  expect:
    - always: {triggered: Test Kickwatch, count: $(kicked * 1)}
- id: kicker-only-once
  claim: With mana enough to pay the kicker cost twice, it is still paid only once.
  rulings: [255c4eb33b8f, 83335eba6c7a]
  where: [card.price('kicker'), not card.has('x'), "'X' not in card.cost"]
  players:
    Me: {battlefield: [Test Bear], hand: [$card, Test Cancel], mana: $(card.mana + card.price('kicker') * 2)}
    Opponent: *foe
  script: [&kick {cast: $card, with: [kicker]}, *cancel]
  expect:
    - possible: {player: Me, mana: $(card.price('kicker'))}
    - never: &spent {player: Me, mana: ""}
- id: kicker-total-cost
  claim: A kicked spell costs its mana cost plus kicker plus increases less reductions, and keeps its mana value.
  rulings: [ee0b03d4473f, 40a5e7d6c81e]
  where: [card.price('kicker'), not card.has('own_cost')]
  players:
    Me:
      battlefield: &net_one [2 Test Tax, Test Rebate, Test Bear]
      hand: [$card]
      mana: "$(card.mana + card.price('kicker')){C}"
    Opponent: {battlefield: [Test Dummy, Test Denial]}
  script:
    - *kick
    - &paid_in_full {expect: [{always: [*spent, {card: $card, zone: stack, mana_value: $card.mana_value}]}], respond: true}
    - &deny {activate: Test Denial, by: Opponent, targets: [$card], respond: true}
- id: kicker-spell-copy-is-kicked
  claim: The token that a copy of a creature spell becomes is kicked exactly if the spell was.
  rulings: [4c5c15bf6b0a, cf01a69849ed]
  for: {kicked: [false, true]}
  where: &kicked_common [card.price('kicker'), card.freestanding, "'creature' in card.types", "'legendary' not in card.types", "'fear' not in card.keywords"]
  players:
    Me: {battlefield: [Test Kickmark, Test Hush], hand: [$card, Test Fork], mana: $(card.mana + card.price('kicker') * kicked)}
  script: [{cast: $card, with: [{if: kicked, then: kicker}]}, {cast: Test Fork, targets: [$card], respond: true}]
  expect:
    - always: {card: $card, token: true, $('has' if kicked else 'lacks'): [fear]}
- id: kicker-permanent-copy-is-not
  claim: A copy of a kicked permanent is not kicked.
  rulings: [4fae406bdae4, cf01a69849ed]
  where: *kicked_common
  players:
    Me: {battlefield: [Test Kickmark, Test Hush, Test Mirror], hand: [$card], mana: $(card.mana + card.price('kicker'))}
  script: [*kick, {activate: Test Mirror, targets: [$card]}]
  expect:
    - always: [{card: $card, token: false, has: [fear]}, {card: $card, token: true, lacks: [fear]}]
- id: kicker-trigger-outlives-the-spell
  claim: An ability that triggers on casting a kicked spell resolves even if that spell has been countered.
  rulings: [55d8cd6caed1]
  where: [card.price('kicker'), not card.has('cant_be_countered')]
  players:
    Me: {battlefield: [Test Kickwatch, Test Bear], hand: [$card, Test Cancel], mana: $(card.mana + card.price('kicker'))}
    Opponent: *foe
  script: [*kick, *cancel]
  expect:
    - always: [{card: Test Kickwatch, counters: {charge: 1}}, {card: $card, zone: graveyard}]

- id: flashback-always-exiles
  claim: A spell cast with flashback ends in exile, whether it is countered or returned to hand.
  rulings: [e188fd5057e0]
  for: {answer: [Test Cancel, Test Remand]}
  where: &flashback card.price('flashback')
  players:
    Me: {battlefield: [Test Bear], graveyard: [$card], hand: [$answer], mana: $(card.price('flashback'))}
    Opponent: *foe
  script: [&flash {cast: $card, with: [flashback]}, {cast: $answer, targets: [$card], respond: true}]
  expect:
    - always: {card: $card, zone: exile}
- id: flashback-without-casting-first
  claim: A card that was milled, and never cast, can be cast with flashback.
  rulings: [b3dc31c89965]
  where: *flashback
  players:
    Me: {battlefield: [Test Bear], library: [$card, 5 Island], hand: [Test Mill], mana: $(card.price('flashback'))}
    Opponent: *foe
  script: [{cast: Test Mill}, *flash, {expect: [{possible: {card: $card, zone: stack}}], respond: true}]
- id: flashback-keeps-timing
  claim: In the upkeep, an instant can be cast with flashback and a sorcery cannot.
  rulings: [9dde8111d741]
  where: [*flashback, "not card.has('targeting')", "card.has('flashback(mana(_))')", "not card.has('additional_cost')"]
  players:
    Me: {graveyard: [$card], mana: $(card.price('flashback'))}
  turn: &upkeep {number: 3, step: upkeep}
  expect:
    - $('legal' if 'instant' in card.types else 'illegal'): *flash
- id: flashback-before-anyone-responds
  claim: When it reaches your graveyard in your turn, you get priority first, and can cast it with the stack empty.
  rulings: [88da30c6bc53]
  where: *flashback
  players:
    Me: {battlefield: [Test Bear], hand: [$card], mana: $(card.price('flashback')), library: [5 Island]}
    Opponent: {battlefield: [Test Dummy], hand: [Test Discard]}
  script:
    - {cast: Test Discard, by: Opponent, targets: [Me]}
    - resolve: 1
    - {cast: $card, with: [flashback], respond: true}
    - {expect: [{possible: {zone: stack, count: 1}}], respond: true}
- id: flashback-is-an-alternative-cost
  claim: From the graveyard the card is cast for its flashback cost in place of its mana cost, and is then exiled.
  rulings: [24a4a7f9459c]
  where: [*flashback, not card.has('own_cost'), not card.has('cant_be_countered')]
  players:
    Me: {battlefield: [Test Bear], graveyard: [$card], hand: [Test Cancel], mana: $(card.price('flashback'))}
    Opponent: *foe
  script: [*flash, *cancel]
  expect:
    - always: [*spent, {card: $card, zone: exile}]
- id: flashback-total-cost
  claim: Increases and reductions apply to the flashback cost, and the mana value stays that of the mana cost.
  rulings: [9c1df29917ce]
  where: [*flashback, not card.has('own_cost')]
  players:
    Me: {battlefield: *net_one, graveyard: [$card], mana: "$(card.price('flashback')){C}"}
    Opponent: &denier {battlefield: [Test Dummy, Test Denial]}
  script: [*flash, *paid_in_full, *deny]

- id: convoke-after-the-total
  claim: Convoke pays part of the total cost, increases included, and leaves the mana value alone.
  rulings: [4d7aefb88d67]
  where: &convoke ["'convoke' in card.keywords", "'X' not in card.cost"]
  players:
    Me: {battlefield: [Test Tax, Test Bear], hand: [$card], mana: $card.mana}
    Opponent: *denier
  script:
    - cast: $card
    - {expect: [{always: [{card: Test Bear, tapped: true}, {card: $card, zone: stack, mana_value: $card.mana_value}]}], respond: true}
    - *deny
- id: convoke-or-mana-not-both
  claim: A creature that is tapped for mana to cast a spell cannot also convoke it.
  rulings: [21f3cc4e9771]
  for: {short: 1..2}
  where: ["'convoke' in card.keywords", "'X' not in card.cost", not card.has('targeting')]
  players:
    Me: {battlefield: [$short Test Tax, Llanowar Elves], hand: [$card], mana: $card.mana}
  expect:
    - $('legal' if short == 1 else 'illegal'): {cast: $card}
- id: convoke-multicoloured
  claim: A creature of all colours can convoke any one mana of the spell's cost.
  rulings: [d35020aa7fe4]
  where: *convoke
  players:
    Me: {battlefield: [$card.mana_value Transguild Courier], hand: [$card]}
    Opponent: *denier
  script: [{cast: $card}, {expect: [{possible: {card: Transguild Courier, tapped: true, count: $card.mana_value}}], respond: true}, *deny]
- id: convoke-while-summoning-sick
  claim: A creature that has only just arrived can convoke.
  rulings: [cd91f4aefec7]
  where: *convoke
  players:
    Me: {battlefield: [Test Tax, {card: Test Bear, sick: true}], hand: [$card], mana: $card.mana}
    Opponent: *denier
  script: [{cast: $card}, {expect: [{always: {card: Test Bear, tapped: true}}], respond: true}, *deny]
- id: convoke-keeps-attacking
  claim: An attacker that is tapped to convoke a spell is still attacking.
  rulings: [2042d0070885]
  where: ["'convoke' in card.keywords", "'X' not in card.cost", "'instant' in card.types or 'flash' in card.keywords"]
  players:
    Me: {battlefield: [Test Tax, {card: Test Bear, attacking: true}], hand: [$card], mana: $card.mana}
    Opponent: *denier
  turn: {number: 3, step: attackers}
  script: [{cast: $card}, {expect: [{always: {card: Test Bear, tapped: true, attacking: true}}], respond: true}, *deny]

- id: madness-is-still-a-discard
  claim: A card with madness counts as discarded although it goes to exile.
  rulings: [f4ee66d496e0]
  where: &madness card.has('madness(mana(_))')
  players:
    Me: {battlefield: [Test Discardwatch], hand: [$card, Test Discard]}
  script:
    - &discard {cast: Test Discard, targets: [Me]}
    - resolve: 1
    - {expect: [{always: [{card: $card, zone: exile}, {triggered: Test Discardwatch, count: 1}]}], respond: true}
- id: madness-declined
  claim: A card with madness that is not cast goes to the graveyard, and cannot be cast from there.
  rulings: [32ec5b1edec0]
  where: [*madness, not card.has('flashback'), not card.has('may_cast')]
  players:
    Me: {hand: [$card, Test Discard], battlefield: [Test Bear]}
  script: [*discard]
  expect:
    - possible: {card: $card, zone: graveyard}
    - illegal: {cast: $card}
- id: madness-not-on-milling
  claim: Milling a card with madness is not discarding it, so it goes to the graveyard and nothing triggers.
  rulings: [3860097abeb1]
  where: *madness
  players:
    Me: {library: [$card, Island], hand: [Test Mill]}
  script: [{cast: Test Mill}]
  expect:
    - always: [{card: $card, zone: graveyard}, {triggered: $card, count: 0}]
- id: madness-ignores-timing
  claim: A card with madness can be cast when discarded in an opponent's upkeep, whatever its type.
  rulings: [0a6c45abddec]
  where: [*madness, not card.has('targeting'), not card.has('additional_cost')]
  players:
    Me: {battlefield: [Test Bear, Test Spellwatch], hand: [$card], mana: $(card.price('madness'))}
    Opponent: {hand: [Test Discard]}
  turn: {number: 2, player: Opponent, step: upkeep}
  script: [{cast: Test Discard, by: Opponent, targets: [Me]}]
  expect:
    - possible: {triggered: Test Spellwatch, count: 2}
- id: madness-spell-is-ordinary
  claim: A spell cast for its madness cost can be countered, and then goes to the graveyard.
  rulings: [4f602dbe305d]
  where: *madness
  players:
    Me: {battlefield: [Test Bear], hand: [$card, Test Discard], mana: $(card.price('madness'))}
    Opponent: *denier
  script: [*discard, {resolve: 2}, *deny]
  expect:
    - always: [{card: $card, zone: graveyard}, *spent]
- id: madness-in-cleanup
  claim: Madness works for a card discarded to the hand size limit.
  rulings: [ad5ef9b09441]
  where: *madness
  players:
    Me: {hand: [$card, 7 Island]}
  turn: {number: 3, step: end}
  until: {turn: 4, step: upkeep}
  given: {card: Island, zone: hand, count: 7}
  expect:
    - always: {triggered: $card}
- id: madness-total-cost
  claim: Increases and reductions apply to the madness cost, and the mana value stays that of the mana cost.
  rulings: [5f0894121ed2]
  where: *madness
  players:
    Me: {battlefield: *net_one, hand: [$card], mana: "$(card.price('madness')){C}"}
    Opponent: {battlefield: [Test Dummy, Test Denial], hand: [Test Discard], mana: C}
  script: [{cast: Test Discard, by: Opponent, targets: [Me]}, {resolve: 2}, *paid_in_full, *deny]

- id: sacrifice-is-paid-before-responses
  claim: The creature sacrificed to cast the spell is gone before anyone can respond.
  rulings: [9b3a690b91a4]
  where: &sacrifice [card.has('additional_cost'), card.has('sacrifice')]
  players:
    Me: {battlefield: [Test Bear], hand: [$card], mana: $card.mana}
    Opponent: *denier
  script: [{cast: $card}, {expect: [{always: [{card: Test Bear, zone: graveyard}, {card: $card, zone: stack}]}], respond: true}, *deny]
- id: sacrifice-exactly-one
  claim: Casting the spell takes exactly one creature, so with none it cannot be cast.
  rulings: [e25f1e2e8497]
  for: {creatures: [0, 2]}
  where: *sacrifice
  players:
    Me: {battlefield: [$creatures Test Bear], hand: [$card], mana: $card.mana}
    Opponent: *denier
  script: {if: creatures, then: [{cast: $card}, *deny]}
  expect:
    - {if: creatures, then: {always: {card: Test Bear, count: 1}}, else: {illegal: {cast: $card}}}

- id: phyrexian-colour-however-paid
  claim: A spell is the colour of its Phyrexian symbols even if life paid for them.
  rulings: [2df96fbbbcb0]
  let: &generic {generic: card.mana_value - card.symbols}
  where: &phyrexian "'/P' in card.cost"
  players:
    Me: {battlefield: [Test Bear], hand: [$card], mana: {C: $generic}}
    Opponent: *denier
  script:
    - cast: $card
    - {expect: [{always: [{card: $card, zone: stack, is: $card.colours}, {player: Me, life: $(20 - 2 * card.symbols)}]}], respond: true}
    - *deny
- id: phyrexian-needs-the-life
  claim: At 1 life, Phyrexian symbols can be paid only with mana.
  rulings: [18aeb60eb23a]
  let: *generic
  where: *phyrexian
  players:
    Me: {life: 1, battlefield: [Test Bear], hand: [$card], mana: {C: $generic}}
    Opponent: *foe
  expect:
    - illegal: {cast: $card}
- id: phyrexian-counts-as-one
  claim: Each Phyrexian symbol adds 1 to the mana value.
  rulings: [2a817a70798b]
  where: *phyrexian
  players:
    Me: {hand: [$card]}
  expect:
    - always: {card: $card, zone: hand, mana_value: $card.mana_value}
- id: phyrexian-chosen-on-casting
  claim: With both mana and life to spare, each Phyrexian symbol may be paid either way as the spell is cast.
  rulings: [4489f61ee544]
  where: *phyrexian
  players:
    Me: {battlefield: [Test Bear], hand: [$card], mana: $card.mana}
    Opponent: *denier
  script: [{cast: $card}, {expect: [{possible: {player: Me, life: 20}}, {possible: {player: Me, life: 18}}], respond: true}, *deny]

- id: snow-is-a-supertype
  claim: A snow permanent keeps being snow when its card types are replaced.
  rulings: [53a80faddefa]
  where: ["'snow' in card.types", card.freestanding]
  players:
    Me: {battlefield: [$card], hand: [Test Petrify]}
  script: [{cast: Test Petrify, targets: [$card]}]
  expect:
    - always: {card: $card, is: [snow, enchantment], is_not: [land, creature]}
- id: snow-mana-needs-a-snow-source
  claim: Any mana from this snow source pays {S}, and mana from an ordinary land does not.
  rulings: [268a43b0f020]
  for: {tapped: [false, true]}
  where: &snow_land ["'snow' in card.types", "'land' in card.types", not card.has('choice')]
  players:
    Me: {battlefield: [{card: $card, tapped: $tapped}, Forest]}
  expect:
    - $('illegal' if tapped else 'legal'): {pay: "{S}", by: Me}
- id: snow-cost-is-not-reduced
  claim: An effect that takes {1} off a spell's cost does not remove an {S}.
  rulings: [8d053244b4bf]
  where: *snow_land
  players:
    Me: {battlefield: [$card, Test Rebate], hand: [Test Flake]}
  script: [{cast: Test Flake}]
  expect:
    - always: {card: $card, tapped: true}

- id: morph-costs-three
  claim: It can be cast face down for {3}, and turned face up for its morph cost.
  rulings: [d68472b13847]
  where: &morph [card.has('morph(mana(_))'), card.freestanding]
  players:
    Me: {hand: [{card: $card, id: it}], mana: "{C}{C}{C}$(card.price('morph'))"}
  script: [&hide {cast: it, with: [morph]}, &unmorph {special: it, kind: turn_face_up}]
  expect:
    - possible: [{card: $card, face_down: false}, *spent]
- id: morph-spell-has-no-cost
  claim: The face-down spell costs {3} and has mana value 0.
  rulings: [de8e700f3f7c]
  where: *morph
  players:
    Me: {hand: [{card: $card, id: it}], mana: CCC}
  script: [*hide, {expect: [{always: [{card: it, zone: stack, face_down: true, mana_value: 0}, *spent]}], respond: true}]
- id: morph-enters-blank
  claim: Cast face down, it is a nameless, colourless 2/2 with mana value 0, to which effects can still add.
  rulings: [9fa218ab4226]
  where: *morph
  players:
    Me: {hand: [{card: $card, id: it}, Test Wings], mana: CCC}
  script: [*hide, {cast: Test Wings, targets: [it]}]
  expect:
    - always: [{card: it, pt: 2/2, is: [colorless], mana_value: 0, has: [flying]}, {card: $card, count: 0}]
- id: morph-turns-without-the-stack
  claim: Turning it face up is done at once, even in response to a spell.
  rulings: [95165e6f4c29]
  where: *morph
  players:
    Me: {battlefield: [{card: $card, id: it, face_down: true}], hand: [Test Draw], mana: $(card.price('morph'))}
  script:
    - cast: Test Draw
    - {special: it, kind: turn_face_up, respond: true}
    - {expect: [{always: [{card: it, face_down: false}, {card: Test Draw, zone: stack}]}], respond: true}
- id: face-up-is-not-entering
  claim: Turning it face up triggers nothing that watches for a creature entering.
  rulings: [3d82e1714cb6]
  where: &creature [card.freestanding, "'creature' in card.types", not card.has('turned_face_up')]
  players:
    Me: {battlefield: [{card: $card, id: it, face_down: true}, Test Doorbell], hand: [Test Reveal]}
  script: [&reveal {cast: Test Reveal, targets: [it]}]
  expect:
    - always: [{card: it, face_down: false}, {triggered: Test Doorbell, count: 0}]
- id: face-up-keeps-tapped
  claim: Turning it face up leaves it tapped or untapped, as it was.
  rulings: [d1948ddd92e9]
  for: {tapped: [false, true]}
  where: *creature
  players:
    Me: {battlefield: [{card: $card, id: it, face_down: true, tapped: $tapped}], hand: [Test Reveal]}
  script: [*reveal]
  expect:
    - always: {card: it, face_down: false, tapped: $tapped}
- id: face-up-is-the-same-permanent
  claim: Turned face up, it keeps its attachments and is still the target of a spell aimed at it.
  rulings: [d35d21ef7ec5, 638e4c2f62b0]
  where: [card.freestanding, "'creature' in card.types", not card.has('turned_face_up'), not card.has('shroud'), not card.has('protection')]
  players:
    Me: {battlefield: [{card: $card, id: it, face_down: true}, {card: Test Gear, attached_to: it}], hand: [Test Reveal, Test Grow]}
  script: [{cast: Test Grow, targets: [it]}, {<<: *reveal, respond: true}]
  expect:
    - always: [{card: it, face_down: false, counters: {+1/+1: 1}}, {card: Test Gear, attached_to: it}]
- id: megamorph-only-for-its-cost
  claim: It gets a +1/+1 counter when turned face up for its megamorph cost, and none when an effect turns it.
  rulings: [dc291f515a05]
  for: {paid: [false, true]}
  where: [card.has('megamorph(mana(_))'), card.freestanding]
  players:
    Me: {battlefield: [{card: $card, id: it, face_down: true}], hand: [Test Reveal], mana: $(card.price('megamorph'))}
  script: [{if: paid, then: *unmorph, else: *reveal}]
  expect:
    - possible: {card: it, face_down: false, counters: {+1/+1: $(paid * 1)}}

- id: suspend-is-not-casting
  claim: Suspending a card exiles it at once, and is not casting it.
  rulings: [a280ed013e25]
  where: &suspend [card.has('suspend'), not card.has('x')]
  players:
    Me: {battlefield: [Test Spellwatch], hand: [$card], mana: $(card.price('suspend'))}
  script:
    - &suspending {special: $card, kind: suspend}
    - {expect: [{always: [{card: $card, zone: exile}, {zone: stack, count: 0}, {triggered: Test Spellwatch, count: 0}]}], respond: true}
- id: suspend-keeps-timing
  claim: In the upkeep a card can be suspended only if it could be cast then.
  rulings: [8dedbe1c5d76]
  where: *suspend
  players:
    Me: {hand: [$card], mana: $(card.price('suspend'))}
  turn: *upkeep
  expect:
    - $('legal' if 'instant' in card.types or 'flash' in card.keywords else 'illegal'): *suspending
- id: suspend-upkeep-trigger-countered
  claim: If the upkeep trigger is countered, the suspended card keeps its time counters.
  rulings: [0f06237a888e]
  for: {countered: [false, true]}
  where: [card.has('suspend'), not card.has('counters_removed')]
  players:
    Me: {exile: [{card: $card, counters: {time: 2}}], hand: [Test Stifle]}
  turn: &before_upkeep {number: 3, before: upkeep}
  script: [{if: countered, cast: Test Stifle, respond: true}]
  expect:
    - always: {card: $card, zone: exile, counters: {time: $(1 + countered)}}
- id: suspend-casting-trigger-countered
  claim: If the trigger that casts it is countered, the card stays in exile with no time counters.
  rulings: [e1a0681ed938]
  where: [card.has('suspend'), not card.has('counters_removed')]
  players:
    Me: {exile: [{card: $card, counters: {time: 1}}], hand: [Test Stifle]}
  turn: *before_upkeep
  script: [{resolve: 1}, {cast: Test Stifle, respond: true}]
  expect:
    - always: {card: $card, zone: exile, counters: {time: 0}}
- id: suspend-keeps-mana-value
  claim: Cast for nothing from suspension, the spell has the mana value of its mana cost.
  rulings: [132d8751da75]
  where: [card.has('suspend'), not card.has('counters_removed')]
  players:
    Me: {exile: [{card: $card, counters: {time: 1}}], battlefield: [Test Bear]}
    Opponent: *denier
  turn: *before_upkeep
  script: [{resolve: 2}, *paid_in_full, *deny]
- id: suspend-casting-is-optional
  claim: When the last time counter goes, the player may leave the card in exile.
  rulings: [da0f129a0234]
  where: [card.has('suspend'), not card.has('counters_removed')]
  players:
    Me: {exile: [{card: $card, counters: {time: 1}}], battlefield: [Test Spellwatch]}
  turn: *before_upkeep
  expect:
    - possible: [{card: $card, zone: exile, counters: {time: 0}}, {triggered: Test Spellwatch, count: 0}]
- id: foretell-in-response
  claim: A card can be foretold with a spell on the stack in its owner's turn, and is in exile at once.
  rulings: [702e0f9daf16]
  where: card.has('foretell')
  players:
    Me: {hand: [{card: $card, id: it}, Test Draw], mana: CC}
  script:
    - cast: Test Draw
    - {special: it, kind: foretell, respond: true}
    - {expect: [{always: [{card: it, zone: exile}, {zone: stack, count: 1}]}], respond: true}
- id: plot-is-done-at-once
  claim: A plotted card is in exile before anyone can respond.
  rulings: [275a43e13458]
  where: card.price('plot')
  players:
    Me: &plotter {hand: [$card], mana: $(card.price('plot'))}
  script: [&plot {special: $card, kind: plot}, {expect: [{always: {card: $card, zone: exile}}], respond: true}]
- id: plot-waits-a-turn
  claim: A plotted card cannot be cast that turn, and can be cast for nothing in a later main phase.
  rulings: [10719d257588]
  where: [card.price('plot'), not card.has('targeting'), not card.has('additional_cost')]
  players: {Me: {<<: *plotter, battlefield: [Test Bear]}}
  script: [*plot, {expect: [{illegal: {cast: $card}}]}]
  until: {turn: 3, step: main1}
  expect:
    - legal: {cast: $card}

- id: bestow-is-aura-or-creature
  claim: The spell is an Aura if bestowed and a creature otherwise, never both, and always an enchantment.
  rulings: [d0d145b14f30]
  for: {bestowed: [false, true]}
  where: &bestow [card.price('bestow'), card.freestanding]
  players:
    Me: {battlefield: [Test Bear], hand: [$card], mana: $(card.price('bestow') if bestowed else card.mana)}
  script:
    - {cast: $card, with: [{if: bestowed, then: bestow}]}
    - expect:
        - always:
            card: $card
            zone: stack
            is: [enchantment, $('Aura' if bestowed else 'creature')]
            is_not: [$('creature' if bestowed else 'Aura')]
      respond: true
- id: bestow-survives-losing-its-target
  claim: A bestowed spell whose target has gone resolves as a creature.
  rulings: [03e30b809b1c]
  where: *bestow
  players:
    Me: &bestower {battlefield: [Test Bear], hand: [$card, Test Kill], mana: $(card.price('bestow'))}
  script: [&bestowing {cast: $card, with: [bestow]}, {cast: Test Kill, targets: [Test Bear], respond: true}]
  expect:
    - always: &unbestowed {card: $card, is: [creature], is_not: [Aura]}
- id: bestow-survives-losing-its-host
  claim: A bestowed Aura whose creature leaves stays on the battlefield as a creature.
  rulings: [7437d6cf3e6d]
  where: *bestow
  players: {Me: *bestower}
  script: [*bestowing, {cast: Test Kill, targets: [Test Bear]}]
  expect:
    - always: *unbestowed
- id: bestow-needs-casting
  claim: Put onto the battlefield without being cast, it is a creature and no Aura.
  rulings: [2b0c00bf8263]
  where: *bestow
  players:
    Me: {battlefield: [Test Bear], graveyard: [$card], hand: [Test Raise], mana: $(card.price('bestow'))}
  script: [{cast: Test Raise, targets: [$card]}]
  expect:
    - always: *unbestowed
