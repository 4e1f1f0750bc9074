# Model-labelled claims: cards with two faces or halves.
- id: modal-card-enters-front-up
  claim: Put onto the battlefield by an effect, it has its front face up; if that is no permanent, it stays where it is.
  rulings: [4a317d6f2e45]
  where: [&modal card.layout == 'modal_dfc', card.freestanding or not card.permanent]
  players:
    Me: {graveyard: [$card], hand: [Test Recall], library: &deck [6 Island]}
  script: [{cast: Test Recall, targets: [$card]}]
  expect:
    - always: {card: $card, zone: $('battlefield' if card.permanent else 'graveyard')}
- id: modal-card-plays-a-fitting-face
  claim: Leave to play lands from the graveyard lets its land face be played from there, and not its spell face be cast.
  rulings: [61ccffc1bde9]
  where: &land_back [*modal, "card.back and 'land' in card.back.types"]
  players:
    Me: {battlefield: [Crucible of Worlds], graveyard: [$card], mana: $card.mana}
  expect:
    - legal: {play: $card.back}
    - {if: "'land' not in card.types", illegal: {cast: $card}}
- id: modal-card-legality-by-face
  claim: With the land for the turn played, its land face cannot be played, whatever the other face is.
  rulings: [f06cf5a350b3]
  for: {lands: 0..1}
  where: *land_back
  players:
    Me: {hand: [$card], this_turn: {lands_played: $lands}}
  expect:
    - $('illegal' if lands else 'legal'): {play: $card.back}
- id: modal-card-mana-value-by-face
  claim: In the hand it has its front face's mana value, and on the battlefield that of the face that is up.
  rulings: [5f0ddf0c441d]
  where: [*modal, card.back and card.back.freestanding]
  players:
    Me: {hand: [$card], battlefield: [$card.back]}
  expect:
    - always: [{card: $card, zone: hand, mana_value: $card.mana_value}, {card: $card.back, mana_value: $card.back.mana_value}]
- id: modal-card-cannot-transform
  claim: An instruction to transform a modal double-faced permanent does nothing.
  rulings: [e88fe96b1423]
  outdated: CR 712.3 and 712.9 now let a modal double-faced permanent transform.
  where: [*modal, card.freestanding, card.back and card.back.freestanding]
  players:
    Me: {battlefield: [$card], hand: [Test Flip]}
  script: [{cast: Test Flip, targets: [$card]}]
  expect:
    - always: {card: $card}

- id: transformed-keeps-mana-value
  claim: With its back face up, it has the mana value of its front face.
  rulings: [feb417de51b2]
  where: &transforming [card.layout == 'transform', card.back and card.back.freestanding]
  players: &flipped
    Me: {battlefield: [{card: $card.full_name, transformed: true}]}
  expect:
    - always: {card: $card.back, mana_value: $card.mana_value}
- id: back-face-has-its-indicated-colour
  claim: The back face has the colour of its indicator, though it has no mana cost.
  rulings: [816025c832ff]
  where: *transforming
  players: *flipped
  expect:
    - always: {card: $card.back, is: $(card.back.colours or 'colorless')}
- id: only-the-face-that-is-up-counts
  claim: With its back face up, it has that face's name and types, and not the front's.
  rulings: [1edb90022e28]
  where: [card.layout == 'transform', card.back and card.back.freestanding, "'saga' in card.types"]
  players: *flipped
  expect:
    - always: [{card: $card.back, is: $card.back.types, is_not: [Saga]}, {card: $card, count: 0}]
- id: front-face-off-the-battlefield
  claim: Destroyed with its back face up, it is its front face in the graveyard.
  rulings: [832447c33e08]
  where: *transforming
  players:
    Me: {battlefield: [{card: $card.full_name, transformed: true}], hand: [Test Kill], library: *deck}
  script: [{cast: Test Kill, targets: [$card.back]}]
  expect:
    - possible: {card: $card, zone: graveyard, is: $card.types}
- id: transforming-card-enters-front-up
  claim: Unless told otherwise, it enters with its front face up.
  rulings: [d441487734d1]
  where: [card.layout == 'transform', card.freestanding]
  players:
    Me: {graveyard: [$card], hand: [Test Raise], library: *deck}
  script: [{cast: Test Raise, targets: [$card]}]
  expect:
    - possible: [{card: $card}, {card: $card.back, count: 0}]

- id: adventure-on-the-stack
  claim: Cast as an Adventure it has only that part's type and mana value, and it is the creature card again once countered.
  rulings: [96b2f9b82ee8]
  where: &adventure [card.layout == 'adventure', "'creature' in card.types"]
  players:
    Me: {battlefield: [Test Bear], hand: [$card], mana: $card.back.mana, library: *deck}
    Opponent: &denier {battlefield: [Test Dummy, Test Denial]}
  script:
    - &second {cast: $card.back}
    - {expect: [{always: {card: $card.back, zone: stack, is_not: [creature], mana_value: $card.back.mana_value}}], respond: true}
    - &deny {activate: Test Denial, by: Opponent, targets: [$card.back], respond: true}
  expect:
    - always: &creature_card {card: $card, zone: graveyard, is: [creature], is_not: [instant, sorcery], mana_value: $card.mana_value}
- id: adventurer-is-a-creature-card
  claim: In the graveyard it is only a creature card, with the creature's mana value.
  rulings: [8dc761e29619]
  where: *adventure
  players:
    Me: {graveyard: [$card]}
  expect:
    - always: *creature_card
- id: adventure-resolves-into-exile
  claim: An Adventure that resolves is exiled, and the creature can then be cast from there.
  rulings: [8670dd01535f]
  where: *adventure
  players:
    Me: {battlefield: [Test Bear, Test Fountain], hand: [$card], mana: $card.back.mana, library: *deck}
    Opponent: &foe {battlefield: [Test Dummy], library: *deck}
  script: [{cast: $card.back, pay: []}]
  expect:
    - possible: {card: $card, zone: exile}
    - legal: {cast: $card}
- id: adventurer-exiled-otherwise
  claim: Exiled in any other way, the card cannot be cast from exile.
  rulings: [97acec7bf700]
  where: *adventure
  players:
    Me: {graveyard: [$card], hand: [Test Scour], mana: $card.mana}
  script: [{cast: Test Scour, targets: [$card]}]
  expect:
    - illegal: {cast: $card}
- id: adventure-copy-leaves-nothing
  claim: A copy of an Adventure ceases to exist once it resolves, so there is no creature to cast.
  rulings: [1140a239a0b9]
  where: *adventure
  players:
    Me: {battlefield: [Test Bear], hand: [{card: $card, id: original}, Test Fork], mana: $card.back.mana, library: *deck}
    Opponent: *denier
  script:
    - *second
    - {cast: Test Fork, targets: [original], respond: true}
    - resolve: 1
    - {activate: Test Denial, by: Opponent, targets: [original], respond: true}
  expect:
    - possible: [{card: original, zone: graveyard}, {card: $card, zone: exile, count: 0}]
- id: adventurer-keeps-timing
  claim: From exile the creature cannot be cast in the end step unless it has flash.
  rulings: [08d238dd8164]
  where: *adventure
  players:
    Me: {battlefield: [Test Bear, Test Fountain], hand: [$card], mana: $card.back.mana, library: *deck}
    Opponent: *foe
  turn: {number: 3, step: main2}
  script: [{cast: $card.back, pay: []}]
  until: end
  expect:
    - $('legal' if 'flash' in card.keywords else 'illegal'): {cast: $card}
- id: adventure-legality-by-its-own-part
  claim: A ban on creature spells does not stop the Adventure being cast.
  rulings: [4dc346c3877e]
  where: [card.layout == 'adventure', "'creature' in card.types", card.back and not card.back.has('targeting')]
  players:
    Me: {battlefield: [Test Ban, Test Fountain], hand: [$card]}
  expect:
    - legal: *second
    - illegal: {cast: $card}

- id: split-card-adds-its-halves
  claim: Off the stack, its mana value is that of both halves together, and it has the colours of both.
  rulings: [5d4fb7ff495a]
  where: &split card.layout == 'split'
  players:
    Me: {library: [$card.full_name]}
  expect:
    - always: {zone: library, mana_value: $(card.mana_value + card.back.mana_value), is: $(card.colours + card.back.colours)}
- id: split-card-has-two-names
  claim: Off the stack, it goes by the name of either half.
  rulings: [e8d9016525b7]
  where: *split
  players:
    Me: {graveyard: [$card.full_name]}
  expect:
    - always: [{card: $card, zone: graveyard}, {card: $card.back, zone: graveyard}]
- id: split-card-is-one-card
  claim: Discarding it is discarding one card.
  rulings: [cae9ac11db53]
  where: *split
  players:
    Me: {battlefield: [Test Discardwatch], hand: [$card.full_name, Test Discard]}
  script: [{cast: Test Discard, targets: [Me]}]
  expect:
    - always: {triggered: Test Discardwatch, count: 1}
- id: split-spell-is-one-half
  claim: On the stack it has only the name and mana value of the half that was cast.
  rulings: [2d6a66ade960]
  where: *split
  players:
    Me: {battlefield: [Test Bear], hand: [$card.full_name], mana: $card.back.mana}
    Opponent: *denier
  script:
    - *second
    - {expect: [{always: [{zone: stack, mana_value: $card.back.mana_value}, &not_the_first {card: $card, zone: stack, count: 0}]}], respond: true}
    - *deny
- id: split-copy-is-the-same-half
  claim: A copy of one half is that half.
  rulings: [dd2ff3e2a3d9]
  where: *split
  players:
    Me: {battlefield: [Test Bear], hand: [$card.full_name, Test Fork], mana: $card.back.mana, library: *deck}
    Opponent: *foe
  script:
    - *second
    - {cast: Test Fork, targets: [$card.back], respond: true}
    - resolve: 1
    - {expect: [{possible: [{card: $card.back, zone: stack, count: 2}, *not_the_first]}], respond: true}
- id: split-card-casts-one-half
  claim: With mana for both halves, the spell is still only one of them.
  rulings: [d4719cc570ff]
  where: [*split, not card.has('fuse')]
  players:
    Me: {battlefield: [Test Bear], hand: [{card: $card.full_name, id: it}], mana: $(card.mana + card.back.mana)}
    Opponent: *denier
  script:
    - cast: it
    - {expect: [{never: [{card: $card, zone: stack}, {card: $card.back, zone: stack}]}], respond: true}
    - {activate: Test Denial, by: Opponent, targets: [it], respond: true}
