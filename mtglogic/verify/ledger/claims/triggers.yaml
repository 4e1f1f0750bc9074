# Model-labelled claims: triggered abilities.
- id: landfall-not-on-becoming-a-land
  claim: A permanent that becomes a land has not entered, so landfall does not trigger.
  rulings: [1fc697816cb1]
  where: &on_entering [card.freestanding, "card.has('triggered(battlefield, event(enters, _, _, _), _)')", not card.has('intervening')]
  players:
    Me: {battlefield: [$card, Test Rock], hand: [Test Landscape]}
  script: [{cast: Test Landscape, targets: [Test Rock]}]
  expect:
    - always: [{card: Test Rock, is: [land]}, &silent {triggered: $card, count: 0}]
- id: landfall-however-it-enters
  claim: Landfall triggers for a land that is played and for one that a spell puts onto the battlefield.
  rulings: [2695faff6e98, a31304b085e9]
  for: {played: [true, false]}
  where: *on_entering
  players:
    Me: {battlefield: [$card], hand: [$('Test Field' if played else 'Test Raise')], graveyard: [{if: not played, card: Test Field}]}
  script: [{if: played, then: {play: Test Field}, else: {cast: Test Raise, targets: [Test Field]}}]
  expect:
    - possible: &fired {triggered: $card}
- id: landfall-in-any-order
  claim: Each landfall ability triggers, and their controller may have either resolve first.
  rulings: [fa9e228d33c0, 3ac77a74674d]
  where: *on_entering
  players:
    Me: {battlefield: [$card, Test Landwatch, Test Bear], hand: [Test Field], graveyard: [Test Golem], library: &deck [4 Island]}
    Opponent: &foe {battlefield: [Test Dummy], library: *deck}
  script:
    - play: Test Field
    - resolve: 1
    - expect:
        - possible: [*fired, {card: Test Landwatch, counters: {charge: 1}}]
        - possible: [*fired, {card: Test Landwatch, counters: {charge: 0}}]
      respond: true
- id: constellation-any-enchantment
  claim: Constellation triggers for an enchantment creature too, and whether or not it was cast.
  rulings: [65dc236ad984]
  for: {cast: [true, false]}
  where: &constellation [card.freestanding, card.has('enters'), card.has('type(enchantment)')]
  players:
    Me: {battlefield: [$card], hand: [$('Test Dummy' if cast else 'Test Raise')], graveyard: [{if: not cast, card: Test Dummy}]}
  script: [{if: cast, then: {cast: Test Dummy}, else: {cast: Test Raise, targets: [Test Dummy]}}]
  expect:
    - possible: *fired
- id: constellation-in-any-order
  claim: Each constellation ability triggers, and their controller may have either resolve first.
  rulings: [2648c3cfa995]
  where: *constellation
  players:
    Me: {battlefield: [$card, Test Charmwatch, Test Bear], hand: [Test Charm], library: *deck}
    Opponent: *foe
  script:
    - cast: Test Charm
    - resolve: 2
    - expect:
        - possible: [*fired, {card: Test Charmwatch, counters: {charge: 1}}]
        - possible: [*fired, {card: Test Charmwatch, counters: {charge: 0}}]
      respond: true
- id: constellation-not-for-a-fizzled-aura
  claim: An Aura spell whose target has gone never enters, so constellation does not trigger.
  rulings: [9bbd62b953af, 1d086321f6b5]
  where: *constellation
  players:
    Me: {battlefield: [$card, Test Bear], hand: [Test Halo, Test Exile]}
  script: [{cast: Test Halo, targets: [Test Bear]}, {cast: Test Exile, targets: [Test Bear], respond: true}]
  expect:
    - always: [{card: Test Halo, zone: graveyard}, *silent]
- id: rally-in-any-order
  claim: Each rally ability triggers, and their controller may have either resolve first.
  rulings: [e549d9eec8a8]
  where: &rally [card.freestanding, card.has('enters')]
  players:
    Me: {battlefield: [$card, Test Allywatch], hand: [Test Ally]}
    Opponent: *foe
  script:
    - cast: Test Ally
    - resolve: 2
    - expect:
        - possible: [*fired, {card: Test Allywatch, counters: {charge: 1}}]
        - possible: [*fired, {card: Test Allywatch, counters: {charge: 0}}]
      respond: true
- id: rally-sees-those-entering-with-it
  claim: Entering together with another Ally, it triggers for that Ally and for itself.
  rulings: [21eee2304e9b]
  where: *rally
  players:
    Me: {graveyard: [$card, Test Ally], hand: [Test Rapture], library: *deck}
  script: [{cast: Test Rapture}]
  expect:
    - always: {triggered: $card, count: 2}

- id: heroic-resolves-first
  claim: The heroic ability resolves while the spell that triggered it is still on the stack.
  rulings: [837feb2a540c]
  where: &heroic [card.freestanding, card.has('cast'), card.has('targets')]
  players:
    Me: {battlefield: [$card, Test Bear, Test Charm], hand: [Test Pump], graveyard: [Test Golem], library: *deck}
    Opponent: *foe
  script:
    - &pump {cast: Test Pump, targets: [$card]}
    - resolve: 1
    - {expect: [{possible: [*fired, {card: Test Pump, zone: stack}]}], respond: true}
- id: heroic-once-a-spell
  claim: A spell that targets the creature twice triggers heroic once.
  rulings: [4826b17e4c55]
  where: *heroic
  players:
    Me: {battlefield: [$card], hand: [Test Pair], library: *deck}
  script: [{cast: Test Pair, targets: [$card, $card]}]
  expect:
    - always: &once {triggered: $card, count: 1}
- id: heroic-not-for-copies
  claim: A copy of a spell that targets the creature does not trigger heroic again.
  rulings: [ed9b08febd76]
  where: *heroic
  players:
    Me: {battlefield: [$card], hand: [Test Pump, Test Fork], library: *deck}
  script: [*pump, {cast: Test Fork, targets: [Test Pump], respond: true}]
  expect:
    - always: *once
- id: prowess-any-noncreature-spell
  claim: Prowess triggers for an artifact spell, but not for an artifact creature spell or a land.
  rulings: [9253cae70eae]
  for: {thing: [Test Rock, Test Golem, Test Field]}
  where: &prowess [card.freestanding, "'prowess' in card.keywords", not card.has('cast'), not card.has('pump')]
  players:
    Me: {battlefield: [$card], hand: [$thing]}
  script: [{$('play' if thing == 'Test Field' else 'cast'): $thing}]
  expect:
    - always: {card: $card, pt: $(card.power + (thing == 'Test Rock'))/$(card.toughness + (thing == 'Test Rock'))}
- id: prowess-outlives-the-spell
  claim: Prowess resolves even if the spell that triggered it is countered.
  rulings: [1e09655f7ba3]
  where: *prowess
  players:
    Me: {battlefield: [$card], hand: [Test Rock]}
    Opponent: {hand: [Test Cancel]}
  script: [{cast: Test Rock}, &cancel {cast: Test Cancel, by: Opponent, targets: [Test Rock], respond: true}]
  expect:
    - always: [&plus_one {card: $card, pt: $(card.power + 1)/$(card.toughness + 1)}, {card: Test Rock, zone: graveyard}]
- id: prowess-resolves-first
  claim: Prowess resolves before the spell that triggered it.
  rulings: [265400834ea4]
  where: *prowess
  players:
    Me: {battlefield: [$card], hand: [Test Rock]}
  script: [{cast: Test Rock}, {resolve: 1}, {expect: [{always: [*plus_one, {card: Test Rock, zone: stack}]}], respond: true}]

- id: extort-gains-what-was-lost
  claim: Extort gains only the life that opponents really lose.
  rulings: [71933837c97a]
  where: &extort [card.freestanding, "'extort' in card.keywords", not card.has('life_gained')]
  players:
    Me: &extorter {battlefield: [$card], hand: [Test Rock], mana: WWW}
    Nik: {battlefield: [Platinum Emperion]}
    Zed: {}
  script: [{cast: Test Rock}]
  given: {player: Zed, life: 19}
  expect:
    - always: [{player: Me, life: 21}, {player: Nik, life: 20}]
- id: extort-does-not-target
  claim: Extort drains an opponent who has hexproof.
  rulings: [4a7b8df8078f]
  where: *extort
  players: {Me: *extorter, Opponent: {battlefield: [Test Sanctity]}}
  script: [{cast: Test Rock}]
  expect:
    - possible: {player: Opponent, life: 19}
- id: extort-outlives-the-spell
  claim: Extort resolves even if the spell that triggered it is countered.
  rulings: [4382dd48f41b]
  where: *extort
  players: {Me: *extorter, Opponent: {hand: [Test Cancel]}}
  script: [{cast: Test Rock}, *cancel]
  expect:
    - possible: [{player: Opponent, life: 19}, {card: Test Rock, zone: graveyard}]
- id: extort-pays-once
  claim: Each extort trigger can be paid for once or not at all.
  rulings: [7dd546874883]
  where: *extort
  players: {Me: *extorter}
  script: [{cast: Test Rock}]
  expect:
    - possible: {player: Opponent, life: 19}
    - outcomes: 2

- id: raid-any-attack
  claim: Raid is met by any attack this turn, even on a planeswalker, and not otherwise.
  rulings: [2d456a7518be]
  for: {defender: [nobody, Opponent, Test Walker]}
  where: &if_on_entering [card.freestanding, "card.has('triggered(_, event(enters, self, _, _), intervening(_, _))')"]
  players:
    Me: {battlefield: [Test Bear], graveyard: [$card], hand: [Test Raise], library: *deck}
    Opponent: {battlefield: [{card: Test Walker, counters: {loyalty: 5}}]}
  script:
    - {if: defender != 'nobody', attack: [{card: Test Bear, defender: $defender}]}
    - &raise_later {cast: Test Raise, targets: [$card], at: main2}
  expect:
    - {if: defender == 'nobody', then: {always: *silent}, else: {possible: *fired}}
- id: raid-attacker-may-be-gone
  claim: Raid is still met when the creature that attacked has left the battlefield.
  rulings: [80c07e37df1f]
  where: *if_on_entering
  players:
    Me: {battlefield: [Test Bear], graveyard: [$card], hand: [Test Raise, Test Exile], library: *deck}
  script: [{attack: [Test Bear]}, {cast: Test Exile, targets: [Test Bear]}, *raise_later]
  expect:
    - possible: *fired
- id: revolt-once-however-many
  claim: Revolt triggers once if any of your permanents left this turn, however many did, and not if none did.
  rulings: [6a53ab316b59]
  for: {left: [0, 2]}
  where: *if_on_entering
  players:
    Me: {battlefield: [$left Test Bear], graveyard: [$card], hand: [Test Raise, Test Wrath], library: *deck}
  script: [{cast: Test Wrath}, &raise {cast: Test Raise, targets: [$card]}]
  expect:
    - always: {triggered: $card, count: $(1 if left else 0)}
- id: revolt-counts-tokens
  claim: A token that leaves the battlefield meets revolt.
  rulings: [2b06cea23a4e]
  where: *if_on_entering
  players:
    Me: {battlefield: [{token: Food}], graveyard: [$card], hand: [Test Raise], mana: CC, library: *deck}
  script: [{activate: Food}, *raise]
  expect:
    - possible: *fired
- id: revolt-whatever-the-cause
  claim: Revolt is met whoever removed your permanent and wherever it went.
  rulings: [fad0ba41c86c]
  for: {removal: [Test Kill, Test Exile, Test Bounce]}
  where: *if_on_entering
  players:
    Me: {battlefield: [Test Rock], graveyard: [$card], hand: [Test Raise], library: *deck}
    Opponent: {hand: [$removal]}
  script: [{cast: $removal, by: Opponent, targets: [Test Rock]}, *raise]
  expect:
    - possible: *fired

- id: persist-without-being-a-creature
  claim: Persist returns a permanent that was no longer a creature when it died.
  rulings: [78393c97f3ba]
  where: &persist [card.freestanding, "'persist' in card.keywords", card.toughness > 1]
  players:
    Me: {battlefield: [$card, Test Hush], hand: [Test Petrify, Test Kill]}
  script: [{cast: Test Petrify, targets: [$card]}, &kill {cast: Test Kill, targets: [$card]}]
  expect:
    - always: &persisted {card: $card, counters: {-1/-1: 1}}
- id: persist-dies-with-both-counters
  claim: A creature with a +1/+1 counter that is killed by -1/-1 counters does not persist.
  rulings: [6a05ec2ddfc9]
  where: *persist
  players:
    Me: {battlefield: [{card: $card, counters: {+1/+1: 1}}], hand: [Test Plague]}
  script: [{cast: Test Plague, targets: [$card]}]
  expect:
    - always: {card: $card, zone: graveyard}
- id: persist-twice-returns-once
  claim: With two instances of persist both trigger, and it returns with one -1/-1 counter.
  rulings: [a97f3a6b513f]
  where: [card.freestanding, "'persist' in card.keywords", card.toughness > 1, not card.has('moves')]
  players:
    Me: {battlefield: [$card, Test Hush], hand: [Test Persist, Test Kill]}
  script: [{cast: Test Persist, targets: [$card]}, *kill]
  expect:
    - always: [*persisted, {triggered: $card, count: 2}]
- id: persist-not-for-tokens
  claim: Persist triggers for a token, which does not return.
  rulings: [795bafa71f28]
  where: *persist
  players:
    Me: {battlefield: [{card: $card, id: original}, Test Hush], hand: [Test Twin, Test Exile, Test Kill]}
  script: [{cast: Test Twin, targets: [original]}, {cast: Test Exile, targets: [original]}, *kill]
  expect:
    - always: [*fired, {card: $card, count: 0}]
- id: persist-looks-back
  claim: It persists exactly if it had no -1/-1 counter when it was last on the battlefield.
  rulings: [285b69829d86]
  for: {minus: 0..1}
  where: *persist
  players:
    Me: {battlefield: [{card: $card, counters: {-1/-1: $minus}}, Test Hush], hand: [Test Kill]}
  script: [*kill]
  expect:
    - always: {card: $card, zone: $('graveyard' if minus else 'battlefield')}
- id: persist-returns-a-new-object
  claim: It comes back untapped, and without the effects and Equipment that it had.
  rulings: [1dade7e9ce10]
  where: *persist
  players:
    Me: {battlefield: [{card: $card, tapped: true}, {card: Test Gear, attached_to: $card}, Test Hush], hand: [Test Dusk, Test Kill]}
  script: [{cast: Test Dusk, targets: [$card]}, *kill]
  expect:
    - always: [{card: $card, tapped: false, lacks: [shadow]}, {card: Test Gear, attached_to: $card, count: 0}]

- id: inspired-not-on-entering
  claim: Entering the battlefield untapped does not trigger inspired.
  rulings: [a1b6eb44f779]
  where: &inspired [card.freestanding, "card.has('event(untapped, self, _, _)')"]
  players:
    Me: {graveyard: [$card], hand: [Test Raise]}
  script: [*raise]
  expect:
    - always: [{card: $card, tapped: false}, *silent]
- id: inspired-however-it-untaps
  claim: Inspired triggers when the creature untaps in the untap step, and when a spell untaps it.
  rulings: [286b75fc9744]
  for: {spell: [false, true]}
  where: *inspired
  players:
    Me: {battlefield: [{card: $card, tapped: true}], hand: [Test Untap], library: *deck}
    Opponent: *foe
  turn: {if: not spell, number: 3, before: untap}
  script: [{if: spell, cast: Test Untap, targets: [$card]}]
  until: {if: not spell, then: upkeep}
  expect:
    - possible: *once
- id: enrage-on-lethal-damage
  claim: Enrage triggers on lethal damage, and the creature is gone before it resolves.
  rulings: [bf76425dcbfc]
  where: &enrage [card.freestanding, card.has('damaged'), not card.has('indestructible')]
  players:
    Me: {battlefield: [$card, Test Giant], hand: [Test Bite], library: *deck}
  script:
    - {cast: Test Bite, targets: [Test Giant, $card]}
    - resolve: 1
    - {expect: [{possible: [*fired, {card: $card, zone: graveyard}]}], respond: true}
- id: enrage-once-for-simultaneous-damage
  claim: Damage from two blockers at once triggers enrage once.
  rulings: [09c1a58086b4]
  where: [card.freestanding, card.has('damaged'), card.count('triggered') == 1, not card.has('damage')]
  players:
    Me: {battlefield: [$card], library: *deck}
    Opponent: {battlefield: [Test Bird, Test Spider]}
  script: [&attack {attack: [$card]}, {block: [{card: Test Bird, attacker: $card}, {card: Test Spider, attacker: $card}]}]
  expect:
    - possible: *once
- id: fabricate-enters-first
  claim: It enters without counters, and only then does fabricate trigger.
  rulings: [afd6b55a205b]
  where: &fabricate [card.freestanding, card.has('fabricate')]
  players:
    Me: {hand: [$card], mana: $card.mana}
  script: [{cast: $card}, {resolve: 1}, {expect: [{always: [*fired, {card: $card, counters: {+1/+1: 0}}]}], respond: true}]
- id: fabricate-without-the-creature
  claim: If the creature has left by the time fabricate resolves, the Servos are created.
  rulings: [3efb7f5bad00]
  where: *fabricate
  players:
    Me: {hand: [$card, Test Exile], mana: $card.mana}
  script: [{cast: $card}, {resolve: 1}, {cast: Test Exile, targets: [$card], respond: true}]
  expect:
    - always: {card: Servo, count: $(card.find('fabricate(X)'))}
- id: fabricate-chooses-on-resolution
  claim: Fabricate gives either all the counters or all the Servos.
  rulings: [9c3239b228ca]
  let: {n: card.find('fabricate(X)')}
  where: *fabricate
  players:
    Me: {hand: [$card], mana: $card.mana}
  script: [{cast: $card}]
  expect:
    - possible: [{card: $card, counters: {+1/+1: $n}}, {card: Servo, count: 0}]
    - possible: [{card: $card, counters: {+1/+1: 0}}, {card: Servo, count: $n}]
    - outcomes: 2
- id: cumulative-upkeep-all-or-nothing
  claim: Cumulative upkeep may always be left unpaid, and cannot be paid in part; unpaid, the permanent is sacrificed.
  rulings: [c9639c6a7b1c]
  for: {payments: 1..2}
  where: [card.freestanding, card.has('cumulative_upkeep(mana(_))'), card.count('triggered') == 0]
  players:
    Me: {battlefield: [{card: $card, counters: {age: 1}}], mana: $(card.price('cumulative_upkeep') * payments)}
  turn: {number: 3, before: upkeep}
  expect:
    - possible: {card: $card, zone: graveyard}
    - $('possible' if payments == 2 else 'never'): {card: $card}

- id: exiled-token-does-not-return
  claim: A token exiled until this leaves ceases to exist, and does not come back.
  rulings: [503907b338be]
  where: &jailer
    - card.freestanding
    - card.has('triggered(_, event(enters, self, _, _), targeting(1, 1, 1, _, exile_until_leaves(_)))')
  players:
    Me: {hand: [$card, Test Tap, Test Kill], mana: $card.mana}
    Opponent: {hand: [Test Summon]}
  script:
    - {cast: Test Summon, by: Opponent}
    - {cast: Test Tap, targets: [Soldier]}
    - cast: $card
    - *kill
  given: *fired
  expect:
    - always: {card: Soldier, count: 0}
- id: exiled-permanent-returns-bare
  claim: What it exiles loses its Auras, Equipment and counters, and returns as a new object.
  rulings: [426532af2c7b]
  where: *jailer
  players:
    Me: {hand: [$card, Test Kill], mana: $card.mana}
    Opponent:
      battlefield:
        - {card: Test Dummy, counters: {+1/+1: 1}}
        - {card: Test Halo, attached_to: Test Dummy}
        - {card: Test Gear, attached_to: Test Dummy}
  script: [{cast: $card}, *kill]
  given: {card: Test Halo, zone: graveyard}
  expect:
    - possible: [{card: Test Dummy, counters: {+1/+1: 0}}, {card: Test Gear}, {card: Test Gear, attached_to: Test Dummy, count: 0}]

- id: cycling-is-an-ability
  claim: Cycling can be countered as an activated ability, and not as a spell.
  rulings: [7aea7615277a, 8169c0088037]
  where: &cycling card.has('cycling(mana(_))')
  players:
    Me: {hand: [$card, Test Cancel, Test Stifle], mana: $(card.price('cycling')), library: *deck}
  script:
    - &cycle {activate: $card, ability: $(card.line('cycling'))}
    - {expect: [{illegal: {cast: Test Cancel, respond: true}}, {legal: {cast: Test Stifle, respond: true}}], respond: true}
- id: cycling-trigger-comes-first
  claim: The ability that triggers on cycling this card resolves before the card is drawn.
  rulings: [eb8ddcba2a2b, 0c62eee2547d]
  # A trigger that targets a spell or an ability is given one. The spell can't be countered, so it stays on the stack.
  let: &stack_targets {at_spell: "card.has('targeting(_, _, _, spell, _)')", at_ability: card.has('stacked')}
  where: &on_cycling [*cycling, "card.has('event(cycled, self, _, _)')", not card.has('draw'), not card.has('search')]
  players:
    Me: &cycler {battlefield: [Test Bear], hand: [$card, Test Stifle], mana: $(card.price('cycling')), library: *deck, graveyard: [Test Golem]}
    Opponent: &provoker
      battlefield: [Test Dummy, {if: at_ability, card: Test Spring}]
      hand: [{if: at_spell, card: Test Edict}]
      library: *deck
  script:
    - &offer_spell {if: at_spell, cast: Test Edict, by: Opponent}
    - &offer_ability {if: at_ability, activate: Test Spring, by: Opponent}
    - &cycle_in_response {<<: *cycle, respond: $(at_spell or at_ability)}
    - resolve: 1
    - {expect: [{always: [*fired, {card: Island, zone: hand, count: 0}, {zone: stack, count: $(1 + at_spell)}]}], respond: true}
- id: cycling-outlives-its-trigger
  claim: With the trigger countered, the cycling ability still draws a card.
  rulings: [989462e17ae4]
  let: *stack_targets
  where: *on_cycling
  players: {Me: *cycler, Opponent: *provoker}
  script: [*offer_spell, *offer_ability, *cycle_in_response, {cast: Test Stifle, respond: true}]
  expect:
    - possible: [*fired, &drawn {card: Island, zone: hand, count: 1}, {if: at_ability, player: Opponent, life: 21}]
- id: cycling-needs-no-target
  claim: The card can be cycled, and draws, when its trigger has nothing to target.
  rulings: [87cf81eb80f7]
  where: *on_cycling
  players:
    Me: {hand: [$card], mana: $(card.price('cycling')), library: *deck}
  script: [*cycle]
  expect:
    - always: *drawn
- id: cycle-or-discard-triggers-once
  claim: Cycling a card triggers a "cycle or discard" ability once.
  rulings: [97f6b220d19a]
  where: &on_discard [card.freestanding, card.has('discarded')]
  players:
    Me: &looter {battlefield: [$card], hand: [Barren Moor], mana: B, library: *deck}
  script: [&cycle_moor {activate: Barren Moor}]
  expect:
    - always: *once
- id: any-cycling-trigger-comes-first
  claim: Its trigger on cycling any card resolves before that card is drawn.
  rulings: [7c1d1b963a4a]
  where: [card.freestanding, card.has('discarded') or card.has('cycled'), not card.has('draw')]
  players: {Me: *looter, Opponent: *foe}
  script: [*cycle_moor, {resolve: 1}, {expect: [{always: [*fired, {card: Island, zone: hand, count: 0}]}], respond: true}]
- id: discard-triggers-in-cleanup
  claim: Discarding to the hand size limit triggers it, and the ability is dealt with in that cleanup step.
  rulings: [e57bd5156937]
  where: *on_discard
  players:
    Me: {battlefield: [$card], hand: [8 Forest], library: *deck}
  turn: {number: 3, step: end}
  until: {turn: 4, step: upkeep}
  expect:
    - possible: *fired
- id: channel-discards-as-a-cost
  claim: The card is in the graveyard before anyone can respond to its channel ability.
  rulings: [f2232d98f304]
  where: card.has('activated(hand, _, _)')
  players:
    Me: {battlefield: [Test Bear], hand: [$card, Test Stifle], mana: "$(card.price('activated(hand, _, _)'))"}
    Opponent: {battlefield: [Test Dummy, Test Bird]}
  script:
    - {activate: $card}
    - {expect: [{always: [{card: $card, zone: graveyard}, {zone: stack, count: 1}]}], respond: true}
    - {cast: Test Stifle, respond: true}
- id: channel-needs-its-target
  claim: With nothing to target, the channel ability cannot be activated.
  rulings: [70dbbbfe2c18]
  where: ["card.has('activated(hand, _, targeting(1, 1, 1, and(_, _), _))')"]
  players:
    Me: {hand: [$card], mana: "$(card.price('activated(hand, _, _)'))"}
  expect:
    - illegal: {activate: $card}

- id: saga-gets-lore
  claim: A Saga enters with a lore counter, and gets another as its controller's first main phase begins.
  rulings: [454ecb745f9e]
  for: {entering: [true, false]}
  where: &saga [card.has('chapter(3)'), not card.has('read_ahead')]
  players:
    Me: {battlefield: [{if: not entering, card: $card, counters: {lore: 1}}], graveyard: [{if: entering, card: $card}], hand: [Test Raise], library: *deck}
  turn: {number: 3, $('step' if entering else 'before'): main1}
  script: [{if: entering, then: *raise}]
  expect:
    - possible: {card: $card, counters: {lore: $(2 - entering)}}
- id: saga-chapter-triggers-on-reaching-it
  claim: Only the chapter whose number the new lore counter reaches triggers.
  rulings: [865a77ce9634]
  where: *saga
  players:
    Me: {battlefield: [{card: $card, counters: {lore: 1}}], library: *deck}
  turn: {number: 3, before: main1}
  script: [{expect: [{possible: *once}], respond: true}]
