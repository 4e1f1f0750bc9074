# Model-labelled claims: the rulings of Sarulf, Sorcerer's Broom, Bloodcrazed Goblin and Lone Rider.
- id: sarulf-keeps-other-counters
  claim: Giving up Sarulf's +1/+1 counters leaves each counter of another kind on it.
  rulings: [6bae8511277d]
  for: {plus: 1..3, kind: [charge, flying, stun], others: 1..2}
  players:
    Ana: {battlefield: [{card: $card, counters: {+1/+1: $plus, $kind: $others}}]}
  turn: &upkeep {number: 3, player: Ana, before: upkeep}
  expect:
    - possible: {card: $card, pt: 3/3}
    - always: {card: $card, counters: {$kind: $others}}
- id: sarulf-checks-twice
  claim: Sarulf's upkeep ability triggers only if it has a +1/+1 counter, and can exile only if it still has one on resolution.
  rulings: [b270ac6f0412]
  for: {plus: 0..2, lost: 0..2, gained: 0..1}
  where: lost <= plus
  players:
    Ana: {battlefield: [{card: $card, counters: {+1/+1: $plus}}], hand: [$gained Test Grow]}
    Nik: {battlefield: [Ornithopter], hand: [$lost Test Wither]}
  turn: *upkeep
  script:
    - {if: gained, cast: Test Grow, targets: [$card], at: upkeep, respond: true}
    - {if: lost >= 1, cast: Test Wither, by: Nik, targets: [$card], respond: true}
    - {if: lost >= 2, cast: Test Wither, by: Nik, targets: [$card], respond: true}
  until: upkeep
  expect:
    - always: {triggered: $card, count: $(1 if plus else 0)}
    - $('possible' if plus and plus + gained > lost else 'never'): {card: Ornithopter, zone: exile}
- id: sarulf-gone-exiles-nothing
  claim: If Sarulf has left the battlefield when its upkeep ability resolves, nothing else is exiled, however it left.
  rulings: [0f28045e2551]
  for: {plus: 1..3, removal: [Test Kill, Test Exile, Test Bounce, Test Blink]}
  players:
    Ana: {battlefield: [{card: $card, counters: {+1/+1: $plus}}]}
    Nik: {battlefield: [Ornithopter], hand: [$removal]}
  turn: *upkeep
  script: [{cast: $removal, by: Nik, targets: [$card], respond: true}]
  expect:
    - always: [{card: Ornithopter}, {triggered: $card, count: 1}]
- id: sarulf-all-or-nothing
  claim: Sarulf gives up all its +1/+1 counters or none, so a permanent goes exactly if its mana value is at most their number.
  rulings: [82181fa6e179]
  for: {plus: 1..4, victim: {cards: [Ornithopter, Savannah Lions, Grizzly Bears, Centaur Courser, Hill Giant]}}
  players:
    Ana: {battlefield: [{card: $card, counters: {+1/+1: $plus}}]}
    Nik: {battlefield: [$victim]}
  turn: *upkeep
  expect:
    - possible: [{card: $card, counters: {+1/+1: $plus}}, {card: $victim}]
    - possible: [{card: $card, pt: 3/3}, {card: $victim, zone: $('exile' if victim.mana_value <= plus else 'battlefield')}]
    - outcomes: 2
- id: sarulf-counts-by-controller
  claim: Sarulf grows exactly when an opponent last controlled the permanent, whoever's graveyard it goes to.
  rulings: [9223b81c4fbe]
  for: {controller: [Ana, Nik], owner: [Ana, Nik], victim: [Grizzly Bears, Forest, Sol Ring]}
  players:
    Ana: {battlefield: [$card, {if: controller == 'Ana', card: $victim, owner: $owner}], hand: [Test Kill]}
    Nik: {battlefield: [{if: controller == 'Nik', card: $victim, owner: $owner}]}
  script: [{cast: Test Kill, targets: [$victim]}]
  expect:
    - always:
        - {card: $victim, zone: graveyard, player: $owner}
        - {card: $card, counters: {+1/+1: $(1 if controller == 'Nik' else 0)}}
- id: sarulf-leaves-no-window
  claim: The choice is made as the ability resolves, and nobody has priority between the counters going and the exile.
  rulings: [4ae00766e9f3]
  for: {plus: 2..4, bystanders: {any_of: [Forest, Savannah Lions]}}
  players:
    Ana: {battlefield: [{card: $card, counters: {+1/+1: $plus}}]}
    Nik: {battlefield: [Grizzly Bears, $bystanders]}
  turn: *upkeep
  script:
    - {expect: [{always: [{card: $card, counters: {+1/+1: $plus}}, {card: Grizzly Bears}]}], respond: true}
    - resolve: 1
    - expect:
        - possible: {card: Grizzly Bears, zone: exile}
        - never: [{card: $card, pt: 3/3}, {card: Grizzly Bears}]
      respond: true
- id: sarulf-dies-last
  claim: Sarulf may give up its counters whatever damage it has, and if that is then lethal it dies after the exile.
  rulings: [ce0c3e83c7a2]
  for: {plus: 1..3, damage: 0..5}
  where: damage < 3 + plus
  players:
    Ana: {battlefield: [{card: $card, counters: {+1/+1: $plus}, damage: $damage}]}
    Nik: {battlefield: [Savannah Lions]}
  turn: *upkeep
  expect:
    - possible: [{card: Savannah Lions, zone: exile}, {card: $card, zone: $('graveyard' if damage >= 3 else 'battlefield')}]
    - outcomes: 2

- id: broom-copied-as-it-last-was
  claim: If the Broom leaves in response, the token is still made, from the Broom's last copiable values.
  rulings: [c97602293c69]
  for: {removal: [Test Kill, Test Exile, Test Bounce], woven: [false, true]}
  players:
    Ana: {battlefield: [Seal of Fire, {card: $card, id: original}], mana: {C: 3}}
    Nik: {battlefield: [{card: Hill Giant, id: model}], hand: [$removal, {if: woven, card: Mirrorweave}], mana: $('UUUU' if woven else '')}
  script:
    - &seal {activate: Seal of Fire, targets: [Nik]}
    - {cast: $removal, by: Nik, targets: [original], respond: true}
    - {if: woven, cast: Mirrorweave, by: Nik, targets: [model], respond: true}
  expect:
    - always: {card: original, count: 0}
    - possible: {card: $('Hill Giant' if woven else card.name), token: true, pt: $('3/3' if woven else '2/1')}
    - outcomes: 2
- id: broom-sees-what-goes-with-it
  claim: Sacrificed together with other permanents, the Broom triggers once for each of those others.
  rulings: [2cd68b057516]
  for: {others: 0..3}
  players:
    Ana: {battlefield: [{card: $card, id: original}, $others Grizzly Bears], hand: [Test Purge]}
  script: [{cast: Test Purge}]
  expect:
    - always: [{card: original, zone: graveyard}, {triggered: original, count: $others}]
- id: broom-needs-an-outlet
  claim: The Broom has nothing to activate; it triggers only when something else sacrifices a permanent.
  rulings: [24ec14ec3751]
  for: {token: [Food, Clue], used: [false, true]}
  players:
    Ana: {battlefield: [$card, {token: $token}], mana: {C: 5}}
  script:
    - expect: [{illegal: {activate: $card}}]
    - {if: used, activate: $token}
  expect:
    - $('possible' if used else 'never'): {card: $card, token: true}
- id: broom-token-makes-tokens
  claim: The token has the Broom's ability, and makes further copies after the original has gone.
  rulings: [1973dd1ac136]
  for: {removal: [Test Kill, Test Exile, Test Bounce]}
  players:
    Ana: {battlefield: [2 Seal of Fire, {card: $card, id: original}], hand: [$removal], mana: {C: 6}}
    Nik: {}
  script: [*seal, {cast: $removal, targets: [original]}, *seal]
  expect:
    - possible: {card: $card, token: true, count: 2}
- id: broom-token-is-the-printed-broom
  claim: The token gets no counters, attachments or other changes from the Broom, except those of copy effects.
  rulings: [bdf88e963ed5]
  for: {plus: 0..1, gear: {any_of: [Holy Strength, Bonesplitter]}, spell: [Test Pump, Test Frog, Test Paint, Mirrorweave]}
  let: {woven: spell == 'Mirrorweave'}
  players:
    Ana:
      battlefield:
        - Seal of Fire
        - {card: $card, id: original, counters: {+1/+1: $plus}}
        - {if: "'Holy Strength' in gear", card: Holy Strength, attached_to: original}
        - {if: "'Bonesplitter' in gear", card: Bonesplitter, attached_to: original}
      mana: {C: 3}
    Nik: {battlefield: [{card: Hill Giant, id: model}], hand: [$spell], mana: $('UUUU' if woven else '')}
  script: [*seal, {cast: $spell, by: Nik, targets: [$('model' if woven else 'original')], respond: true}]
  given: {zone: battlefield, token: true}
  expect:
    - always:
        if: woven
        then: {card: Hill Giant, token: true, pt: 3/3}
        else: {card: $card, token: true, pt: 2/1, is: [Artifact, Spirit], is_not: [Frog, green]}
- id: broom-pays-once-each
  claim: Each Broom's trigger takes {3} once, so the most tokens is the lesser of the Brooms and a third of the mana.
  rulings: [f7bee8a4a946]
  for: {brooms: 1..2, mana: 0..9}
  let: {most: "min(brooms, mana // 3)"}
  players:
    Ana: {battlefield: [Seal of Fire, $brooms $card], mana: {C: $mana}}
    Nik: {}
  script: [*seal]
  expect:
    - possible: {card: $card, token: true, count: $most}
    - outcomes: $(most + 1)

- id: goblin-ignores-life-totals
  claim: The Goblin can attack exactly if an opponent was dealt damage, whatever life they also gained or lost.
  rulings: [b3436d7c137a]
  for: {damage: [false, true], gain: 0..6, drained: [false, true]}
  players:
    Ana: {battlefield: [$card], hand: [Test Blast, Test Drain, Test Stream], mana: {C: $gain}}
    Nik: {}
  script:
    - {if: damage, cast: Test Blast, targets: [Nik]}
    - {if: drained, cast: Test Drain, targets: [Nik]}
    - {if: gain, cast: Test Stream, x: $gain, targets: [Nik]}
  expect:
    - always: {player: Nik, life: $(20 + gain - 3 * damage - drained)}
    - $('legal' if damage else 'illegal'): {attack: [$card]}
- id: goblin-needs-earlier-damage
  claim: The damage must come earlier in this turn than the attack; combat damage counts only in an additional combat.
  rulings: [1e2c3499bcb3]
  for: {when: [never, last turn, upkeep, main1, begin_combat, first combat]}
  players:
    Ana: {battlefield: [$card, Raging Goblin], hand: [Test Ping, Test Encore]}
    Nik: {}
  turn: {if: when == 'last turn', then: {number: 2, player: Nik, step: end}, else: {number: 3, player: Ana, step: upkeep}}
  script:
    - {if: when == 'last turn', cast: Test Ping, by: Ana, targets: [Nik]}
    - {if: "when in ('upkeep', 'main1', 'begin_combat')", cast: Test Ping, targets: [Nik], at: $when}
    - {if: when == 'first combat', expect: [{illegal: {attack: [$card, Raging Goblin]}}]}
    - {if: when == 'first combat', attack: [Raging Goblin]}
    - {if: when == 'first combat', cast: Test Encore, at: main2}
  until: {if: when == 'last turn', turn: 3, step: main1}
  expect:
    - {if: "when in ('never', 'last turn')", then: {illegal: {attack: [$card]}, because: ["508.1c"]}, else: {legal: {attack: [$card]}}}
- id: goblin-attacks-anyone
  claim: Once one opponent has been dealt damage, the Goblin may attack any opponent or their planeswalker.
  rulings: [930de60da3e3]
  for: {hurt: [Nik, Zed], defender: [Nik, Zed, Jace Beleren]}
  players:
    Ana: {battlefield: [$card], hand: [Test Ping]}
    Nik: {battlefield: [Jace Beleren]}
    Zed: {}
  script: [{cast: Test Ping, targets: [$hurt]}]
  expect:
    - legal: {attack: [{card: $card, defender: $defender}]}
- id: goblin-needs-damage-really-dealt
  claim: Damage that was all prevented, redirected or replaced does not let the Goblin attack; any that gets through does.
  rulings: [35339a6f8adf]
  for: {shield: {cards: [Sphere of Law, Pariah, Crumbling Sanctuary]}, spell: [Shock, Lightning Bolt]}
  players:
    Ana: {battlefield: [$card], hand: [$spell], mana: R}
    Nik:
      battlefield: [Test Wall, {card: $shield, attached_to: $('Test Wall' if 'aura' in shield.types else none)}]
      library: [5 Island]
  script: [{cast: $spell, targets: [Nik]}]
  expect:
    - $('legal' if shield.name == 'Sphere of Law' and spell == 'Lightning Bolt' else 'illegal'): {attack: [$card]}
- id: goblin-takes-any-source
  claim: Damage to an opponent lets the Goblin attack, whatever the source and whoever controls it.
  rulings: [aee1310f3804]
  for: {who: [Ana, Nik, Zed], source: [Test Ping, Prodigal Sorcerer, Seal of Fire], hurt: [Ana, Nik]}
  let: {spell: source == 'Test Ping'}
  players:
    Ana: {battlefield: [$card, {if: who == 'Ana' and not spell, card: $source}], hand: [{if: who == 'Ana' and spell, card: $source}]}
    Nik: {$('hand' if spell else 'battlefield'): [{if: who == 'Nik', card: $source}]}
    Zed: {$('hand' if spell else 'battlefield'): [{if: who == 'Zed', card: $source}]}
  script: [{$('cast' if spell else 'activate'): $source, by: $who, targets: [$hurt]}]
  expect:
    - $('legal' if hurt == 'Nik' else 'illegal'): {attack: [{card: $card, defender: Nik}]}

- id: rider-ignores-teammates
  claim: In Two-Headed Giant, only life gained by Lone Rider's own controller counts, though the team's total rises either way.
  rulings: [54df6f755ee0]
  for: {own: 0..3, mate: [0, 2, 3, 5]}
  variant: two-headed-giant
  teams: [[Ana, Kim], [Nik, Zed]]
  players:
    Ana: {battlefield: [{card: $card, id: rider}], hand: [2 Test Stream], mana: {C: $(own + mate)}}
    Kim: {}
    Nik: {}
    Zed: {}
  turn: &late {number: 3, player: Ana, step: main2}
  script:
    - {if: own, cast: Test Stream, x: $own, targets: [Ana]}
    - {if: mate, cast: Test Stream, x: $mate, targets: [Kim]}
  until: end
  expect:
    - always: [{player: Ana, life: $(30 + own + mate)}, {card: rider, pt: $('4/4' if own >= 3 else '1/1')}]
- id: rider-counts-life-gained
  claim: Lone Rider transforms exactly when at least 3 life was gained, whatever was lost, and whether or not it was there then.
  rulings: [93fcaff07b3d]
  for: {gain: 0..6, loss: 0..8, arrives: [false, true]}
  players:
    Ana:
      battlefield: [{if: not arrives, card: $card, id: rider}]
      hand: [Test Stream, Test Leech, {if: arrives, card: $card, id: rider}]
      mana: {C: $(gain + loss + arrives), W: $(arrives * 1)}
  turn: *late
  script:
    - {if: gain, cast: Test Stream, x: $gain, targets: [Ana]}
    - {if: loss, cast: Test Leech, x: $loss, targets: [Ana]}
    - {if: arrives, cast: rider}
  until: end
  expect:
    - always: [{player: Ana, life: $(20 + gain - loss)}, {card: rider, pt: $('4/4' if gain >= 3 else '1/1')}]
- id: rider-need-not-have-been-there
  claim: Life gained earlier in the turn counts, whether Lone Rider was then in the hand or in the graveyard.
  rulings: [d14bf3f3b225]
  for: {gain: 1..4, zone: [hand, graveyard]}
  players:
    Ana:
      graveyard: [{if: zone == 'graveyard', card: $card, id: rider}]
      hand: [Test Stream, Test Raise, {if: zone == 'hand', card: $card, id: rider}]
      mana: {C: $(gain + 1), W: 1}
  turn: *late
  script:
    - {cast: Test Stream, x: $gain, targets: [Ana]}
    - {if: zone == 'hand', then: {cast: rider}, else: {cast: Test Raise, targets: [rider]}}
  until: end
  given: {card: rider}
  expect:
    - always: {card: rider, pt: $('4/4' if gain >= 3 else '1/1')}
- id: rider-needs-the-life-in-time
  claim: Only life gained before the end step begins counts, not life from an ability that triggers at the same moment.
  rulings: [f313eef21156]
  for: {early: 0..4, helper: [Savannah Lions, Hill Giant]}
  players:
    Ana: {battlefield: [{card: $card, id: rider}, Wall of Reverence, $helper], this_turn: {life_gained: $early}}
  turn: *late
  until: end
  expect:
    - possible: {player: Ana, life: $(23 if helper == 'Hill Giant' else 22)}
    - always: {triggered: rider, count: $(1 if early >= 3 else 0)}
