# Model-labelled claims: combat, and the keywords that act in it.
- id: toxic-tenth-counter-loses
  claim: A player whom toxic brings to ten poison counters loses, and one left on nine does not.
  rulings: [b774719ca7a8]
  for: {total: 9..10}
  let: &toxicity {n: card.find('toxic(X)')}
  where: &toxic
    - card.freestanding and 'creature' in card.types and 'toxic' in card.keywords and card.power > 0
    - not (card.has('proliferate') or card.has('double_strike') or card.has('put_counters(_, "poison", _)'))
  players:
    Me: &alone {battlefield: [$card], library: &deck [4 Island]}
    Opponent: {counters: {poison: $(total - n)}}
  script: [&attack {attack: [$card]}]
  expect:
    - always: {player: Opponent, result: $('lost' if total == 10 else 'playing')}
- id: toxic-keeps-lifelink
  claim: Combat damage from a creature with toxic and lifelink both poisons and gains life.
  rulings: [aee1f249c3a3]
  let: *toxicity
  where: *toxic
  players:
    Me: &lifelinker {battlefield: [$card], hand: [Test Lifelink], library: *deck}
  script: [&lifelink {cast: Test Lifelink, targets: [$card]}, *attack]
  expect:
    - always: [&gained {player: Me, life: $(20 + card.power)}, &poisoned {player: Opponent, counters: {poison: $n}}]
- id: toxic-counters-can-be-doubled
  claim: An effect that doubles counters put on a player doubles those from toxic.
  rulings: [f28c4c6bf643]
  let: *toxicity
  where: *toxic
  players:
    Me: {battlefield: [$card, Test Doubler], library: *deck}
  script: [*attack]
  expect:
    - always: {player: Opponent, counters: {poison: $(2 * n)}}
- id: toxic-whatever-the-damage
  claim: Doubling the damage leaves the number of poison counters unchanged.
  rulings: [1f1a12eec98e]
  let: *toxicity
  where: *toxic
  players:
    Me: {battlefield: [$card, Test Furnace], library: *deck}
    Opponent: {life: 40}
  script: [*attack]
  expect:
    - always: {player: Opponent, life: $(40 - 2 * card.power), counters: {poison: $n}}
- id: toxic-only-in-combat-with-players
  claim: Noncombat damage, and combat damage to a planeswalker, give no poison counters.
  rulings: [65a5ed8b0160]
  for: {combat: [false, true]}
  where: *toxic
  players:
    Me: &biter {battlefield: [$card], hand: [Test Bite], library: *deck}
    Opponent: &walker {battlefield: [{card: Test Walker, counters: {loyalty: 20}}]}
  script: [{if: combat, then: &at_walker {attack: [{card: $card, defender: Test Walker}]}, else: &bite {cast: Test Bite, targets: [$card, Opponent]}}]
  expect:
    - always: {player: Opponent, life: $(20 if combat else 20 - card.power), counters: {poison: 0}}
- id: toxic-still-deals-damage
  claim: A creature with toxic deals its usual damage, and the poison counters come on top.
  rulings: [6a5a44236e7a]
  let: *toxicity
  where: *toxic
  players: {Me: *alone}
  script: [*attack]
  expect:
    - always: {player: Opponent, life: $(20 - card.power), counters: {poison: $n}}
- id: toxic-adds-up
  claim: A second instance of toxic adds to the first.
  rulings: [6ec3e24b3f98]
  let: *toxicity
  where: *toxic
  players:
    Me: {battlefield: [$card], hand: [Test Toxin], library: *deck}
  script: [{cast: Test Toxin, targets: [$card]}, *attack]
  expect:
    - always: {player: Opponent, counters: {poison: $(n + 1)}}

- id: infect-tenth-counter-loses
  claim: A player whom infect brings to ten poison counters loses, and one left on nine does not.
  rulings: [a8ab1a118366]
  for: {total: 9..10}
  where: &infect [card.freestanding, "'infect' in card.keywords", 0 < card.power < 9]
  players: {Me: *biter, Opponent: {counters: {poison: $(total - card.power)}}}
  script: [*bite]
  expect:
    - always: {player: Opponent, result: $('lost' if total == 10 else 'playing')}
- id: infect-is-damage
  claim: Damage from a source with infect and lifelink gains life.
  rulings: [b124c0a45436]
  where: *infect
  players:
    Me: {battlefield: [$card], hand: [Test Bite, Test Lifelink]}
  script: [*lifelink, *bite]
  expect:
    - always: *gained
- id: infect-counters-stay
  claim: The -1/-1 counters from infect are still there next turn.
  rulings: [d055b4efbeb2]
  where: *infect
  players: {Me: *biter, Opponent: &wall {battlefield: [Test Wall]}}
  turn: {number: 3, step: end}
  script: [&bite_wall {cast: Test Bite, targets: [$card, Test Wall]}]
  until: {turn: 4, step: upkeep}
  expect:
    - always: {card: Test Wall, counters: {-1/-1: $card.power}}
- id: infect-and-planeswalkers
  claim: Damage with infect takes loyalty from a planeswalker as any damage does.
  rulings: [ed5f4e804fe5]
  where: *infect
  players: {Me: *biter, Opponent: *walker}
  script: [{cast: Test Bite, targets: [$card, Test Walker]}]
  expect:
    - always: {card: Test Walker, counters: {loyalty: $(20 - card.power), -1/-1: 0}}
- id: infect-prevented
  claim: Prevented damage with infect gives neither poison nor -1/-1 counters.
  rulings: [be3fba5de5cb]
  for: {victim: [Opponent, Test Wall]}
  where: *infect
  players:
    Me: {battlefield: [$card], hand: [Test Bite, Test Fog]}
    Opponent: *wall
  script: [{cast: Test Fog}, {cast: Test Bite, targets: [$card, $victim]}]
  expect:
    - always: [{player: Opponent, counters: {poison: 0}}, {card: Test Wall, counters: {-1/-1: 0}}]
- id: infect-outside-combat
  claim: Noncombat damage with infect gives poison counters in place of life loss.
  rulings: [e9889537ee17]
  where: *infect
  players: {Me: *biter}
  script: [*bite]
  expect:
    - always: {player: Opponent, life: 20, counters: {poison: $card.power}}
- id: lifelink-twice-is-once
  claim: A second instance of lifelink gains no more life.
  rulings: [4188d07c5e34]
  where: [card.freestanding, "'creature' in card.types", card.has('lifelink'), card.power > 0, not card.has('life_gained')]
  players:
    Me: {battlefield: [$card], hand: [Test Bite, 2 Test Lifelink]}
  script: [*lifelink, *lifelink, *bite]
  expect:
    - always: {player: Me, life: $(20 + card.power + 3 * ('prowess' in card.keywords))}  # Each of the three spells triggers prowess.

- id: horsemanship-is-not-flying
  claim: Neither flying nor reach lets a creature block one with horsemanship.
  rulings: [a420bc191583]
  where: ["'horsemanship' in card.keywords", card.freestanding]
  players:
    Me: *alone
    Opponent: {battlefield: [Test Bird, Test Spider]}
  script:
    - *attack
    - expect: [{illegal: {block: [{card: Test Bird, attacker: $card}]}}, {illegal: {block: [{card: Test Spider, attacker: $card}]}}]
- id: shadow-with-flying
  claim: Given flying as well as shadow, it can be blocked only by a creature that answers both.
  rulings: [825d5bef0649]
  for: {blocker: [Test Wall, Test Bird], shaded: [false, true]}
  where: &shadow ["'shadow' in card.keywords", card.freestanding]
  players:
    Me: {battlefield: [$card], hand: [Test Wings, Test Dusk]}
    Opponent: {battlefield: [$blocker]}
  script:
    - {cast: Test Wings, targets: [$card]}
    - {if: shaded, cast: Test Dusk, targets: [$blocker]}
    - *attack
    - expect: [{$('legal' if shaded and blocker == 'Test Bird' else 'illegal'): {block: [{card: $blocker, attacker: $card}]}}]
- id: shadow-after-blocks
  claim: Once blocked it stays blocked, even if its blocker loses shadow.
  rulings: [2e0645527a29]
  where: *shadow
  players:
    Me: {battlefield: [$card], hand: [Test Dusk, Test Silence]}
    Opponent: {battlefield: [Test Bird]}
  script:
    - {cast: Test Dusk, targets: [Test Bird]}
    - *attack
    - block: [{card: Test Bird, attacker: $card}]
    - {cast: Test Silence, targets: [Test Bird]}
  expect:
    - always: [{player: Opponent, life: 20}, {card: Test Bird, damage: $card.power}]
- id: unblocked-trigger-needs-no-blocker
  claim: The ability triggers after blockers are declared, exactly if nothing blocks the creature.
  rulings: [30536fc56a18]
  for: {blocked: [false, true]}
  where: [card.freestanding, "card.has('event(unblocked, self, _, _)')", card.count('triggered') == 1, not card.keywords]
  players: {Me: *alone, Opponent: {battlefield: [Test Bird]}}
  script:
    - *attack
    - expect: [{always: &silent {triggered: $card, count: 0}}]
    - block: [{if: blocked, card: Test Bird, attacker: $card}]
  expect:
    - always: {triggered: $card, count: $(1 - blocked)}

- id: renown-only-for-players-in-combat
  claim: Renown triggers on combat damage to a player, and not on noncombat damage or damage to a planeswalker.
  rulings: [f150a7520a8a]
  for: {way: [player, planeswalker, noncombat]}
  where: &renown [card.freestanding, card.has('renown'), card.power > 0]
  players: {Me: *biter, Opponent: *walker}
  script: [{if: way == 'noncombat', then: *bite, else: {attack: [{card: $card, defender: $('Opponent' if way == 'player' else 'Test Walker')}]}}]
  expect:
    - always: {card: $card, counters: {+1/+1: $(card.find('renown(X)') if way == 'player' else 0)}}
- id: renown-needs-the-creature
  claim: If the creature leaves and returns before renown resolves, it gets no counters.
  rulings: [268749f96fdb]
  where: *renown
  players:
    Me: {battlefield: [$card], hand: [Test Blink], library: *deck}
  script: [*attack, {cast: Test Blink, targets: [$card], at: combat_damage, respond: true}]
  expect:
    - always: [{triggered: $card}, {card: $card, counters: {+1/+1: 0}}]

- id: exalted-goes-to-the-attacker
  claim: Each exalted ability triggers for a lone attacker, and the bonus is the attacker's.
  rulings: [bc315c10b4e5]
  for: {copies: 1..2}
  where: &exalted [card.freestanding, "'exalted' in card.keywords", card.count('exalted') == 1, "'legendary' not in card.types"]
  players:
    Me: {battlefield: [$copies $card, Test Bear]}
  script: [&bear_attacks {attack: [Test Bear]}]
  expect:
    - always: {card: Test Bear, pt: $(2 + copies)/$(2 + copies)}
- id: exalted-before-blockers
  claim: The exalted bonus is there before blockers are declared.
  rulings: [131fc1795fd0]
  where: *exalted
  players:
    Me: {battlefield: [$card, Test Bear]}
  script: [*bear_attacks]
  until: attackers
  expect:
    - always: &exalted_bear {card: Test Bear, pt: 3/3}
- id: exalted-needs-a-lone-declaration
  claim: Removing one of two attackers does not trigger exalted.
  rulings: [f4bb74ca3cb8]
  where: *exalted
  players:
    Me: {battlefield: [$card, Test Bear, Test Golem], hand: [Test Exile]}
  script: [{attack: [Test Bear, Test Golem]}, {cast: Test Exile, targets: [Test Golem]}]
  expect:
    - always: {card: Test Bear, pt: 2/2}
- id: exalted-ignores-later-attackers
  claim: A creature put onto the battlefield attacking neither triggers exalted nor takes the bonus away.
  rulings: [713ecb5d99e8]
  where: *exalted
  players:
    Me: {battlefield: [$card, Test Bear], hand: [Test Ambush]}
  script: [*bear_attacks, {cast: Test Ambush, respond: true}]
  expect:
    - always: [*exalted_bear, {card: Soldier, pt: 1/1}]
- id: exalted-lasts-the-turn
  claim: The bonus lasts into an additional combat, where attacking alone again adds another.
  rulings: [93dbbff1a1f3]
  where: *exalted
  players:
    Me: {battlefield: [$card, Test Bear], hand: [Test Encore]}
  script: [*bear_attacks, {cast: Test Encore, at: main2}, *bear_attacks]
  expect:
    - always: {card: Test Bear, pt: 4/4}
- id: exalted-in-two-headed-giant
  claim: In Two-Headed Giant, your exalted triggers only if your creature is the whole team's one attacker.
  rulings: [d78e91ba0b41]
  for: {joined: [false, true]}
  where: *exalted
  variant: two-headed-giant
  teams: [[Me, Kim], [Nik, Zed]]
  players:
    Me: {battlefield: [$card, Test Bear]}
    Kim: {battlefield: [Test Golem, $card]}
    Nik: {}
    Zed: {}
  script: [{attack: [{card: Test Bear, defender: Nik}, {if: joined, card: Test Golem, defender: Nik}]}]
  expect:
    - always: {card: Test Bear, pt: $('2/2' if joined else '3/3')}
- id: mentor-compares-again
  claim: Mentor adds no counter if, as it resolves, the target's power is no longer the lesser.
  rulings: [3e286fab9755, 5a2e348b7b8d]
  for: {pumped: [false, true]}
  where: &mentor [card.freestanding, "'mentor' in card.keywords", card.power > 1, card.count('triggered') == 0]
  players:
    Me: {battlefield: [$card, Test Golem], hand: [Test Animate]}
  script: [&mentoring {attack: [$card, Test Golem]}, {if: pumped, cast: Test Animate, targets: [Test Golem], respond: true}]
  expect:
    - always: {card: Test Golem, counters: {+1/+1: $(1 - pumped)}}
- id: mentor-uses-last-known-power
  claim: If the mentor has left, its last power decides whether the counter is added.
  rulings: [bb41ad61a8b6]
  where: *mentor
  players:
    Me: {battlefield: [$card, Test Golem], hand: [Test Exile]}
  script: [*mentoring, {cast: Test Exile, targets: [$card], respond: true}]
  expect:
    - always: {card: Test Golem, counters: {+1/+1: 1}}

- id: unleash-any-counter-stops-blocking
  claim: It can block exactly while it has no +1/+1 counter, wherever the counter came from.
  rulings: [311741908dcc]
  for: {grown: [false, true]}
  where: &unleash [card.freestanding, "'unleash' in card.keywords"]
  players: &defending
    Opponent: {battlefield: [Test Golem]}
    Me: {battlefield: [$card], hand: [Test Grow]}
  script:
    - {if: grown, cast: Test Grow, targets: [$card]}
    - attack: [Test Golem]
    - expect: [{$('illegal' if grown else 'legal'): &blocks {block: [{card: $card, attacker: Test Golem}]}}]
- id: unleash-keeps-blocking
  claim: A +1/+1 counter put on it once it is blocking does not stop it blocking.
  rulings: [cf2f37455400]
  where: *unleash
  players: *defending
  script: [{attack: [Test Golem]}, *blocks, {cast: Test Grow, targets: [$card]}]
  until: blockers
  expect:
    - always: {card: $card, blocking: true, counters: {+1/+1: 1}}
- id: unleash-from-anywhere
  claim: Unleash offers its counter when the creature enters from the graveyard.
  rulings: [e32a05d42c77]
  where: *unleash
  players:
    Me: {graveyard: [$card], hand: [Test Raise]}
  script: [{cast: Test Raise, targets: [$card]}]
  expect: &either_way
    - possible: {card: $card, counters: {+1/+1: 1}}
    - possible: {card: $card, counters: {+1/+1: 0}}
- id: unleash-is-chosen-on-entering
  claim: The choice is made as the spell resolves, so the counter is there before anyone has priority.
  rulings: [75cecbc3a53b]
  where: *unleash
  players:
    Me: {hand: [$card], mana: $card.mana}
  script: [{cast: $card}, {resolve: 1}, {expect: *either_way, respond: true}]

- id: ninjutsu-after-blockers
  claim: Ninjutsu cannot be activated in the declare attackers step, and can once no blocker has been declared.
  rulings: [554b6ee16d34]
  for: {step: [attackers, blockers]}
  where: &ninja [card.price('ninjutsu'), card.freestanding]
  players:
    Me: {battlefield: [{card: Test Bear, attacking: true}], hand: [$card], mana: $(card.price('ninjutsu'))}
  turn: {number: 3, step: $step}
  script: [{expect: [{$('legal' if step == 'blockers' else 'illegal'): {activate: $card}}]}]
  until: $step
- id: ninjutsu-is-not-declaring
  claim: The Ninja is attacking, but nothing triggers for its having attacked.
  rulings: [982d6d375aaf]
  where: *ninja
  players:
    Me: {battlefield: [{card: Test Bear, attacking: true}, Test Attackwatch], hand: [$card], mana: $(card.price('ninjutsu'))}
  turn: &blockers {number: 3, step: blockers}
  script: [{activate: $card}]
  until: blockers
  expect:
    - possible: [{card: $card, attacking: true}, {triggered: Test Attackwatch, count: 0}]
- id: ninjutsu-keeps-the-defender
  claim: The Ninja attacks what the returned creature was attacking.
  rulings: [280dec5c5b86]
  where: *ninja
  players:
    Me: {battlefield: [{card: Test Bear, attacking: Test Walker}], hand: [$card], mana: $(card.price('ninjutsu')), library: *deck}
    Opponent: *walker
  turn: *blockers
  script: [{activate: $card}]
  given: {card: $card}
  expect:
    - always: {player: Opponent, life: 20}
    - never: {card: Test Walker, counters: {loyalty: 20}}
