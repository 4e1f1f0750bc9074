id: keywords/protection-prevents
title: Protection prevents damage that does not target
source: CR 702.16e
players:
  Ana:
    battlefield: [Kor Firewalker, Grizzly Bears, Silver Knight]
    hand: [Pyroclasm]
    mana: "{R}{R}"
script:
  - {cast: Pyroclasm}
  - {choose: false}
expect:
  - always: [{card: Silver Knight, damage: 0}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
id: keywords/protection-and-abilities
title: Protection judges an ability by its source
source: CR 702.16b
players:
  Ana:
    battlefield: [Silver Knight, Prodigal Pyromancer, Prodigal Sorcerer]
expect:
  - illegal: {activate: Prodigal Pyromancer, targets: [Silver Knight]}
  - legal: {activate: Prodigal Sorcerer, targets: [Silver Knight]}
  - outcomes: 1
---
id: keywords/protection-sheds-auras
title: Protection from the chosen colour sheds an Aura
source: CR 702.16c
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Flight, attached_to: Grizzly Bears}]
    hand: [Stave Off]
    mana: "{W}"
script:
  - {cast: Stave Off}
expect:
  - possible: {card: Flight, zone: graveyard}
  - possible: {card: Flight, attached_to: Grizzly Bears}
  - outcomes: 5
---
id: keywords/ward
title: Ward counters a spell unless its controller pays
source: CR 702.21a
cards:
  - name: Sentry
    mana_cost: "{0}"
    type_line: Creature — Bird
    oracle_text: "Ward {2}"
    power: "1"
    toughness: "1"
players:
  Ana:
    hand: [Shock]
    mana: "{R}{R}{R}"
  Nik:
    battlefield: [Sentry]
script:
  - {cast: Shock, targets: [Sentry]}
expect:
  - possible: [{card: Sentry, zone: graveyard}, {player: Ana, mana: ""}]
  - possible: [{card: Sentry}, {player: Ana, mana: "{R}{R}"}]
  - outcomes: 2
---
id: keywords/ward-discard
title: A ward cost comes out of the attacker's hand
source: CR 702.21a
cards:
  - name: Sentry
    mana_cost: "{0}"
    type_line: Creature — Bird
    oracle_text: "Ward—Discard a card."
    power: "1"
    toughness: "1"
players:
  Ana:
    hand: [Shock, Forest]
    mana: "{R}"
  Nik:
    battlefield: [Sentry]
    hand: [Island]
script:
  - {cast: Shock, targets: [Sentry]}
expect:
  - possible: [{card: Sentry, zone: graveyard}, {card: Forest, zone: graveyard}]
  - always: {card: Island, zone: hand}
  - outcomes: 2
---
id: keywords/equip
title: Equip is a sorcery-speed ability for one's own creatures
source: CR 702.6a
players:
  Ana:
    battlefield: [Bonesplitter, Grizzly Bears]
    mana: "{C}{C}"
  Nik:
    battlefield: [Hill Giant]
script:
  - {activate: Bonesplitter}
expect:
  - always: {card: Grizzly Bears, pt: 4/2}
  - illegal: {activate: Bonesplitter, targets: [Hill Giant]}
  - outcomes: 1
---
id: keywords/reconfigure
title: An attached Equipment with reconfigure is no creature
source: CR 702.151b
players:
  Ana:
    battlefield: [Rabbit Battery, Grizzly Bears]
    mana: "{R}{R}"
script:
  - {activate: Rabbit Battery}
  - expect: [{always: [{card: Rabbit Battery, is_not: [creature, Rabbit]}, {card: Grizzly Bears, pt: 3/3}]}]
  - {activate: Rabbit Battery}
expect:
  - possible: [{card: Rabbit Battery, is: [creature]}, {card: Grizzly Bears, pt: 2/2}]
  - outcomes: 2
---
id: keywords/cycling
title: Cycling draws and triggers
source: CR 702.29c
players:
  Ana:
    battlefield: [Drannith Healer]
    hand: [Renewed Faith]
    library: [Island]
    mana: "{W}{W}"
script:
  - {activate: Renewed Faith}
  - {choose: true}
expect:
  - always: [{card: Island, zone: hand}, {player: Ana, life: 23}]
  - outcomes: 1
---
id: keywords/typecycling
title: Typecycling finds the type, or nothing
source: CR 702.29e
players:
  Ana:
    hand: [Twisted Abomination]
    library: [Island, Swamp]
    mana: "{B}{B}"
script:
  - {activate: Twisted Abomination}
expect:
  - possible: {card: Swamp, zone: hand}
  - never: {card: Island, zone: hand}
  - outcomes: 2
---
id: keywords/transmute
title: Transmute finds the same mana value
source: CR 702.53a
players:
  Ana:
    hand: [Muddle the Mixture]
    library: [Grizzly Bears, Hill Giant]
    mana: "{U}{U}{U}"
script:
  - {activate: Muddle the Mixture}
expect:
  - possible: {card: Grizzly Bears, zone: hand}
  - never: {card: Hill Giant, zone: hand}
  - outcomes: 2
---
id: keywords/crew
title: Crew taps any set of creatures with enough power
source: CR 702.122a
players:
  Ana:
    battlefield: [Renegade Freighter, Grizzly Bears, {card: Llanowar Elves, sick: true}]
script:
  - {activate: Renegade Freighter}
expect:
  - always: [{card: Renegade Freighter, is: [creature]}, {card: Grizzly Bears, tapped: true}]
  - outcomes: 2
---
id: keywords/crew-too-weak
title: Too little power cannot crew
source: CR 702.122a
players:
  Ana:
    battlefield: [Renegade Freighter, Llanowar Elves]
expect:
  - illegal: {activate: Renegade Freighter}
    because: ["702.122a"]
  - outcomes: 1
---
id: keywords/saddle
title: A saddled Mount's attack ability triggers
source: CR 702.171a
cards:
  - name: Pony
    mana_cost: "{0}"
    type_line: Creature — Horse Mount
    oracle_text: "Whenever this creature attacks while saddled, you gain 2 life.\nSaddle 1"
    power: "2"
    toughness: "2"
players:
  Ana:
    battlefield: [Pony, Llanowar Elves]
script:
  - {activate: Pony}
  - {attack: [Pony]}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
---
id: keywords/level-up-and-outlast
title: Outlast taps for a counter
source: CR 702.107a
players:
  Ana:
    battlefield: [Ainok Bond-Kin]
    mana: "{W}{W}"
script:
  - {activate: Ainok Bond-Kin}
expect:
  - always: {card: Ainok Bond-Kin, tapped: true, pt: 3/2, has: [first strike]}
  - outcomes: 1
---
id: keywords/scavenge
title: Scavenge gives counters equal to the card's power
source: CR 702.97a
players:
  Ana:
    battlefield: [Grizzly Bears]
    graveyard: [Drudge Beetle]
    mana: "{G}{G}{G}{G}{G}{G}"
script:
  - {activate: Drudge Beetle}
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}, {card: Drudge Beetle, zone: exile}]
  - outcomes: 1
---
id: keywords/embalm
title: An embalmed token is a white Zombie with no mana cost
source: CR 702.128a
players:
  Ana:
    graveyard: [Tah-Crop Skirmisher]
    mana: "{U}{U}{U}{U}"
script:
  - {activate: Tah-Crop Skirmisher}
expect:
  - always: {card: Tah-Crop Skirmisher, token: true, is: [white, Zombie, Warrior], is_not: [blue], mana_value: 0, pt: 2/1}
  - outcomes: 1
---
id: keywords/eternalize
title: An eternalized token is a black 4/4
source: CR 702.129a
players:
  Ana:
    graveyard: [Proven Combatant]
    mana: "{U}{U}{U}{U}{U}{U}"
script:
  - {activate: Proven Combatant}
expect:
  - always: {card: Proven Combatant, token: true, is: [black, Zombie], pt: 4/4}
  - outcomes: 1
---
id: keywords/unearth
title: An unearthed creature has haste and is exiled at the end step
source: CR 702.84a
players:
  Ana:
    graveyard: [Dregscape Zombie]
    mana: "{B}"
  Nik: {}
script:
  - {activate: Dregscape Zombie}
  - {attack: [Dregscape Zombie]}
until: end
expect:
  - always: [{card: Dregscape Zombie, zone: exile}, {player: Nik, life: 18}]
  - outcomes: 1
---
id: keywords/unearth-bounced
title: An unearthed creature that would leave is exiled
source: CR 702.84a
players:
  Ana:
    graveyard: [Dregscape Zombie]
    hand: [Unsummon]
    mana: "{B}{U}"
script:
  - {activate: Dregscape Zombie}
  - {cast: Unsummon}
expect:
  - always: {card: Dregscape Zombie, zone: exile}
  - outcomes: 1
---
id: keywords/ninjutsu
title: A Ninja takes the place of an unblocked attacker
source: CR 702.49a
players:
  Ana:
    battlefield: [Ornithopter, 2 Island]
    hand: [Ninja of the Deep Hours]
  Nik: {}
script:
  - {attack: [Ornithopter]}
  - {activate: Ninja of the Deep Hours, at: blockers}
  - {choose: false}
expect:
  - always: [{card: Ornithopter, zone: hand}, {card: Ninja of the Deep Hours, tapped: true}, {player: Nik, life: 18}]
  - outcomes: 1
---
id: keywords/bushido-and-flanking
title: Bushido and flanking both trigger on a block
source: CR 702.45a
players:
  Ana:
    battlefield: [Benalish Cavalry]
  Nik:
    battlefield: [Devoted Retainer]
script:
  - {attack: [Benalish Cavalry]}
  - {block: [{card: Devoted Retainer, attacker: Benalish Cavalry}]}
expect:
  - always: [{card: Devoted Retainer, zone: graveyard}, {card: Benalish Cavalry, damage: 1}]
  - outcomes: 1
---
id: keywords/bushido
title: Bushido wins a fight
source: CR 702.45a
players:
  Ana:
    battlefield: [Devoted Retainer]
  Nik:
    battlefield: [Eager Cadet]
script:
  - {attack: [Devoted Retainer]}
  - {block: [{card: Eager Cadet, attacker: Devoted Retainer}]}
expect:
  - always: {card: Devoted Retainer, pt: 2/2, damage: 1}
  - outcomes: 1
---
id: keywords/rampage-and-afflict
title: Rampage counts blockers after the first
source: CR 702.23a
cards:
  - name: Brute
    mana_cost: "{0}"
    type_line: Creature — Ogre
    oracle_text: "Rampage 2\nAfflict 3"
    power: "0"
    toughness: "4"
players:
  Ana:
    battlefield: [Brute]
  Nik:
    battlefield: [3 Wall of Wood]
script:
  - {attack: [Brute]}
  - {block: [{card: Wall of Wood, attacker: Brute}, {card: Wall of Wood, attacker: Brute}, {card: Wall of Wood, attacker: Brute}]}
until: blockers
expect:
  - always: [{card: Brute, pt: 4/8}, {player: Nik, life: 17}]
  - outcomes: 1
---
id: keywords/exalted
title: Each exalted helps a lone attacker
source: CR 702.83a
players:
  Ana:
    battlefield: [2 Akrasan Squire, Grizzly Bears]
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
id: keywords/annihilator
title: The defending player picks what to sacrifice
source: CR 702.86a
cards:
  - name: Horror
    mana_cost: "{0}"
    type_line: Creature — Eldrazi
    oracle_text: "Annihilator 2"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Horror, Swamp]
  Nik:
    battlefield: [Forest, Island, Plains]
script:
  - {attack: [Horror]}
expect:
  - always: [{zone: battlefield, player: Nik, count: 1}, {card: Swamp}]
  - outcomes: 3
---
id: keywords/mentor-and-training
title: Mentor and training both compare power
source: CR 702.134a
cards:
  - name: Tutor
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Mentor"
    power: "4"
    toughness: "4"
  - name: Pupil
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Training"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Tutor, Pupil]
  Nik: {}
script:
  - {attack: [Tutor, Pupil]}
expect:
  - always: [{card: Pupil, pt: 3/3}, {player: Nik, life: 13}]
  - outcomes: 1
---
id: keywords/battle-cry-and-mobilize
title: Battle cry reaches the tokens only if they came first
source: CR 702.91a
cards:
  - name: Captain
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Battle cry\nMobilize 2"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Captain]
  Nik: {}
script:
  - {attack: [Captain]}
until: end
expect:
  - possible: {player: Nik, life: 15}
  - possible: {player: Nik, life: 17}
  - never: {card: Warrior Token}
  - outcomes: 2
---
id: keywords/decayed
title: A decayed attacker is sacrificed at end of combat
source: CR 702.147a
cards:
  - name: Husk
    mana_cost: "{0}"
    type_line: Creature — Zombie
    oracle_text: "Decayed"
    power: "2"
    toughness: "2"
players:
  Ana:
    battlefield: [Husk]
  Nik: {}
script:
  - {attack: [Husk]}
expect:
  - always: [{card: Husk, zone: graveyard}, {player: Nik, life: 18}]
  - outcomes: 1
---
id: keywords/dethrone
title: Dethrone needs the player with the most life
source: CR 702.105a
cards:
  - name: Rebel
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Dethrone"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Rebel]
  Nik: {}
  Cy:
    life: 10
script:
  - {attack: [Rebel]}
expect:
  - possible: {player: Nik, life: 18}
  - possible: {player: Cy, life: 9}
  - outcomes: 2
---
id: keywords/renown
title: Renown happens once
source: CR 702.112a
cards:
  - name: Hero
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Double strike\nRenown 2"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Hero]
  Nik: {}
script:
  - {attack: [Hero]}
expect:
  - always: [{card: Hero, pt: 3/3}, {player: Nik, life: 16}]
  - outcomes: 1
---
id: keywords/poisonous-and-ingest
title: Poisonous and ingest trigger on combat damage
source: CR 702.70a
cards:
  - name: Adder
    mana_cost: "{0}"
    type_line: Creature — Snake
    oracle_text: "Poisonous 3\nIngest"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Adder]
  Nik:
    library: [Island, Forest]
script:
  - {attack: [Adder]}
expect:
  - always: [{player: Nik, counters: {poison: 3}}, {card: Island, zone: exile}]
  - outcomes: 1
---
id: keywords/toxic-adds-up
title: Toxic values add up
source: CR 702.164b example 1
tags: [cr-example]
cards:
  - name: Mite
    mana_cost: "{0}"
    type_line: Creature — Mite
    oracle_text: "Toxic 2"
    power: "1"
    toughness: "1"
  - name: Venom
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creatures you control have toxic 1."
players:
  Ana:
    battlefield: [Mite, Venom]
  Nik: {}
script:
  - {attack: [Mite]}
expect:
  - always: {player: Nik, life: 19, counters: {poison: 3}}
  - outcomes: 1
---
id: keywords/modular
title: Modular passes on its counters
source: CR 702.43a
players:
  Ana:
    battlefield: [Ornithopter]
    hand: [Arcbound Worker, Shock]
    mana: "{R}{R}"
script:
  - {cast: Arcbound Worker}
  - {cast: Shock, targets: [Arcbound Worker]}
expect:
  - possible: {card: Ornithopter, pt: 1/3}
  - outcomes: 2
---
id: keywords/graft
title: Graft may move a counter
source: CR 702.58a
players:
  Ana:
    hand: [Simic Initiate, Ornithopter]
    mana: "{G}"
script:
  - {cast: Simic Initiate}
  - {cast: Ornithopter}
expect:
  - possible: [{card: Ornithopter, pt: 1/3}, {card: Simic Initiate, zone: graveyard}]
  - outcomes: 2
---
id: keywords/bloodthirst
title: Bloodthirst needs damage to an opponent
source: CR 702.54a
players:
  Ana:
    hand: [{card: Stormblood Berserker, id: early}, {card: Stormblood Berserker, id: late}, Shock]
    mana: "{R}{R}{R}{R}{R}"
  Nik: {}
script:
  - {cast: early}
  - {cast: Shock, targets: [Nik]}
  - {cast: late}
expect:
  - always: [{card: early, pt: 1/1}, {card: late, pt: 3/3}]
  - outcomes: 1
---
id: keywords/devour
title: Devour takes any number of creatures
source: CR 702.82a
players:
  Ana:
    battlefield: [2 Ornithopter]
    hand: [Gorger Wurm]
    mana: "{R}{R}{R}{G}{G}"
script:
  - {cast: Gorger Wurm}
expect:
  - possible: [{card: Gorger Wurm, pt: 7/7}, {card: Ornithopter, count: 0}]
  - outcomes: 3
---
id: keywords/amplify
title: Amplify does not count the card itself
source: CR 702.38a
players:
  Ana:
    hand: [Glowering Rogon, Baloth Gorger, Forest]
    mana: "{G}{G}{G}{G}{G}{G}"
script:
  - {cast: Glowering Rogon}
expect:
  - possible: {card: Glowering Rogon, pt: 5/5}
  - outcomes: 2
---
id: keywords/unleash-and-riot
title: Riot is a counter or haste
source: CR 702.136a
players:
  Ana:
    hand: [Zhur-Taa Goblin]
    mana: "{R}{G}"
script:
  - {cast: Zhur-Taa Goblin}
expect:
  - possible: {card: Zhur-Taa Goblin, pt: 3/3, lacks: [haste]}
  - possible: {card: Zhur-Taa Goblin, pt: 2/2, has: [haste]}
  - outcomes: 2
---
id: keywords/unleash
title: An unleashed creature cannot block
source: CR 702.98a
players:
  Ana:
    battlefield: [Grizzly Bears]
  Nik:
    battlefield: [{card: Rakdos Cackler, counters: {+1/+1: 1}}]
script:
  - {attack: [Grizzly Bears]}
  - {block: any}
expect:
  - always: {player: Nik, life: 18}
  - outcomes: 1
---
id: keywords/fabricate
title: Fabricate is counters or Servos
source: CR 702.123a
players:
  Ana:
    hand: [Glint-Sleeve Artisan]
    mana: "{W}{W}{W}"
script:
  - {cast: Glint-Sleeve Artisan}
expect:
  - possible: [{card: Glint-Sleeve Artisan, pt: 2/2}, {card: Servo, count: 1}]
  - possible: [{card: Glint-Sleeve Artisan, pt: 3/3}, {card: Servo, count: 0}]
  - outcomes: 2
---
id: keywords/living-weapon
title: The Germ is equipped before it can die
source: CR 702.92a
players:
  Ana:
    hand: [Flayer Husk]
    mana: "{C}"
script:
  - {cast: Flayer Husk}
expect:
  - always: {card: Phyrexian Germ, pt: 1/1}
  - outcomes: 1
---
id: keywords/exploit
title: A creature can exploit itself
source: CR 702.110b
players:
  Ana:
    hand: [Vulturous Aven]
    mana: "{B}{B}{B}{B}"
script:
  - {cast: Vulturous Aven}
expect:
  - possible: [{card: Vulturous Aven, zone: graveyard}, {player: Ana, life: 18}]
  - possible: [{card: Vulturous Aven}, {player: Ana, life: 20}]
  - outcomes: 2
---
id: keywords/champion
title: A championed creature returns when the champion leaves
source: CR 702.72a
players:
  Ana:
    battlefield: [Grizzly Bears, Island]
    hand: [Changeling Hero, Unsummon]
    mana: "{W}{W}{W}{W}{W}"
script:
  - {cast: Changeling Hero, pay: []}
  - {choose: true}
  - expect: [{always: [{card: Grizzly Bears, zone: exile}]}]
  - {cast: Unsummon}
expect:
  - always: {card: Grizzly Bears}
  - outcomes: 1
---
id: keywords/evolve
title: Evolve needs greater power or toughness
source: CR 702.100a
players:
  Ana:
    battlefield: [Cloudfin Raptor]
    hand: [2 Ornithopter]
script:
  - {cast: Ornithopter}
  - {cast: Ornithopter}
expect:
  - always: {card: Cloudfin Raptor, pt: 1/2}
  - outcomes: 1
---
id: keywords/undying
title: Undying returns a creature once
source: CR 702.93a
players:
  Ana:
    battlefield: [Young Wolf]
    hand: [2 Shock]
    mana: "{R}{R}"
script:
  - {cast: Shock, targets: [Young Wolf]}
  - expect: [{always: [{card: Young Wolf, pt: 2/2}]}]
  - {cast: Shock, targets: [Young Wolf]}
expect:
  - always: {card: Young Wolf, zone: graveyard}
  - outcomes: 1
---
id: keywords/persist
title: Persist returns a creature to its owner
source: CR 702.79a
players:
  Ana:
    battlefield: [{card: Safehold Elite, owner: Nik}]
    hand: [Shock]
    mana: "{R}"
  Nik: {}
script:
  - {cast: Shock, targets: [Safehold Elite]}
expect:
  - always: {card: Safehold Elite, pt: 1/1, player: Nik}
  - outcomes: 1
---
id: keywords/afterlife-and-soulshift
title: Afterlife and soulshift trigger on death
source: CR 702.135a
cards:
  - name: Shade
    mana_cost: "{5}"
    type_line: Creature — Spirit
    oracle_text: "Afterlife 2\nSoulshift 1"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Shade]
    hand: [Shock]
    graveyard: [Wandering Ones]
    mana: "{R}"
script:
  - {cast: Shock, targets: [Shade]}
expect:
  - always: {card: Spirit Token, count: 2, has: [flying]}
  - possible: {card: Wandering Ones, zone: hand}
  - outcomes: 2
---
id: keywords/cumulative-choices
title: Each age counter's choice is made on its own
source: CR 702.24a example 1
tags: [cr-example]
cards:
  - name: Elder
    mana_cost: "{0}"
    type_line: Creature — Wizard
    oracle_text: "Cumulative upkeep {W} or {U}"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [{card: Elder, counters: {age: 2}}, 3 Plains, 3 Island]
turn: {before: upkeep}
expect:
  - possible: [{card: Elder, counters: {age: 3}}, {card: Plains, tapped: true, count: 2}, {card: Island, tapped: true, count: 1}]
  - outcomes: 5
---
id: keywords/cumulative-in-full
title: A cumulative cost is paid in full or not at all
source: CR 702.24a example 2
tags: [cr-example]
cards:
  - name: Maw
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Cumulative upkeep—Sacrifice a creature."
players:
  Ana:
    battlefield: [{card: Maw, counters: {age: 1}}, Grizzly Bears]
turn: {before: upkeep}
expect:
  - always: [{card: Maw, zone: graveyard}, {card: Grizzly Bears}]
  - outcomes: 1
---
id: keywords/cumulative-twice
title: Two cumulative upkeeps share their counters
source: CR 702.24b example 1
tags: [cr-example]
cards:
  - name: Leech
    mana_cost: "{0}"
    type_line: Creature — Leech
    oracle_text: "Cumulative upkeep—Pay 1 life.\nCumulative upkeep—Pay 1 life."
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Leech]
turn: {before: upkeep}
expect:
  - possible: [{card: Leech, counters: {age: 2}}, {player: Ana, life: 17}]
  - outcomes: 3
---
id: keywords/fading-and-vanishing
title: Vanishing goes with its last counter, and fading an upkeep later
source: CR 702.63a
players:
  Ana:
    battlefield: [{card: Blastoderm, counters: {fade: 1}}, {card: Calciderm, counters: {time: 1}}]
turn: {before: upkeep}
expect:
  - always: [{card: Blastoderm, counters: {fade: 0}}, {card: Calciderm, zone: graveyard}]
  - outcomes: 1
---
id: keywords/prowess-and-extort
title: Extort gains what the opponents lost
source: CR 702.101a
players:
  Ana:
    battlefield: [Monastery Swiftspear, Syndic of Tithes]
    hand: [Mox Opal]
    mana: "{W}"
  Nik: {}
  Cy: {}
script:
  - {cast: Mox Opal}
expect:
  - always: {card: Monastery Swiftspear, pt: 2/3}
  - possible: [{player: Ana, life: 22}, {player: Cy, life: 19}]
  - outcomes: 2
---
id: keywords/changeling-and-devoid
title: Changeling and devoid work in every zone
source: CR 702.73a
players:
  Ana:
    graveyard: [Woodland Changeling]
    hand: [Benthic Infiltrator]
expect:
  - always: [{card: Woodland Changeling, zone: graveyard, is: [Goblin]}, {card: Benthic Infiltrator, zone: hand, is_not: [blue]}]
  - outcomes: 1
---
id: keywords/umbra-armor
title: Umbra armor is destroyed in its host's place
source: CR 702.89a
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}]
    hand: [Lightning Bolt]
    mana: "{R}"
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, damage: 0}, {card: Hyena Umbra, zone: graveyard}]
  - outcomes: 1
---
id: keywords/dredge
title: Dredge needs enough cards in the library
source: CR 702.52b
players:
  Ana:
    graveyard: [Darkblast, Stinkweed Imp]
    library: [4 Swamp]
turn: {number: 3, before: draw}
expect:
  - possible: [{card: Darkblast, zone: hand}, {card: Swamp, zone: graveyard, count: 3}]
  - never: {card: Stinkweed Imp, zone: hand}
  - outcomes: 2
---
id: keywords/affinity
title: Affinity counts artifacts
source: CR 702.41a
players:
  Ana:
    battlefield: [3 Ornithopter]
    hand: [Frogmite]
    mana: "{C}"
script:
  - {cast: Frogmite}
expect:
  - always: {card: Frogmite}
  - outcomes: 1
---
id: keywords/tokens
title: Predefined tokens have their abilities
source: CR 111.10
players:
  Ana:
    battlefield: [{token: Treasure}, {token: Food}, {token: Clue}, {token: Blood}]
    hand: [Forest]
    library: [Island, Swamp]
    mana: "{C}{C}{C}{C}"
script:
  - {activate: Food, pay: []}
  - {activate: Clue, pay: []}
  - {activate: Blood, using: [Forest]}
expect:
  - always: [{player: Ana, life: 23}, {zone: hand, count: 2}, {zone: battlefield, count: 0}]
  - outcomes: 1
---
id: keywords/powerstone
title: Powerstone mana pays for anything but nonartifact spells
source: CR 111.10h
players:
  Ana:
    battlefield: [{token: Powerstone}, Forest, Bonesplitter, Ornithopter]
    hand: [Grizzly Bears, Bronze Sable]
expect:
  - illegal: {cast: Grizzly Bears}
  - legal: {cast: Bronze Sable}
  - legal: {activate: Bonesplitter, pay: [Powerstone]}
  - outcomes: 1
---
id: keywords/roles
title: A new Role replaces the old
source: CR 111.10q
cards:
  - name: Curse
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Create a Wicked Role token attached to target creature."
  - name: Crown
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Create a Monster Role token attached to target creature."
players:
  Ana:
    battlefield: [Grizzly Bears]
    hand: [Curse, Crown]
  Nik: {}
script:
  - {cast: Curse}
  - {cast: Crown}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3, has: [trample]}, {player: Nik, life: 19}]
  - outcomes: 1
---
id: keywords/echo
title: Echo is paid once
source: CR 702.30a
players:
  Ana:
    hand: [Goblin Patrol]
    battlefield: [Mountain]
script:
  - {cast: Goblin Patrol}
until: {turn: 5, step: upkeep}
expect:
  - possible: {card: Goblin Patrol}
  - possible: {card: Goblin Patrol, zone: graveyard}
  - always: {triggered: Goblin Patrol, count: 1}
  - outcomes: 2
---
id: keywords/ascend
title: The city's blessing stays
source: CR 702.131b
players:
  Ana:
    battlefield: [Dusk Charger, 8 Swamp]
    hand: [Ornithopter, Unsummon]
    mana: "{U}"
script:
  - expect: [{always: [{card: Dusk Charger, pt: 3/3}]}]
  - {cast: Ornithopter}
  - {cast: Unsummon, targets: [Ornithopter]}
expect:
  - always: {card: Dusk Charger, pt: 5/5}
  - outcomes: 1
---
id: keywords/speed
title: Speed rises once a turn
source: CR 702.179d
cards:
  - name: Racer
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Start your engines!\n{T}: You gain X life, where X is your speed."
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Racer]
    hand: [2 Shock]
    mana: "{R}{R}"
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
  - {cast: Shock, targets: [Nik]}
  - {activate: Racer}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
---
id: keywords/provoke
title: A provoked creature untaps and blocks
source: CR 702.39a
players:
  Ana:
    battlefield: [Goblin Grappler]
  Nik:
    battlefield: [{card: Grizzly Bears, tapped: true}]
script:
  - {attack: [Goblin Grappler]}
expect:
  - possible: {card: Goblin Grappler, zone: graveyard}
  - possible: {player: Nik, life: 19}
  - outcomes: 2
---
id: keywords/melee-and-myriad
title: Myriad's copies are not declared, so melee counts one opponent
source: CR 702.116a
cards:
  - name: Host
    mana_cost: "{0}"
    type_line: Creature — Soldier
    oracle_text: "Melee\nMyriad"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Host]
  Nik: {}
  Cy: {}
script:
  - {attack: [{card: Host, defender: Nik}]}
expect:
  - always: [{player: Nik, life: 18}, {card: Host, count: 1}]
  - possible: {player: Cy, life: 19}
  - outcomes: 2
---
id: keywords/enlist
title: Enlist takes the power of a creature that could have attacked
source: CR 702.154a
cards:
  - name: Sergeant
    mana_cost: "{0}"
    type_line: Creature — Soldier
    oracle_text: "Enlist"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Sergeant, Grizzly Bears, {card: Hill Giant, sick: true}]
  Nik: {}
script:
  - {attack: [Sergeant]}
expect:
  - possible: [{player: Nik, life: 17}, {card: Grizzly Bears, tapped: true}]
  - outcomes: 2
---
id: keywords/backup
title: Backup lends the abilities below it
source: CR 702.165a
cards:
  - name: Medic
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Vigilance\nBackup 1\nFlying"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Grizzly Bears]
    hand: [Medic]
script:
  - {cast: Medic}
expect:
  - possible: {card: Grizzly Bears, pt: 3/3, has: [flying], lacks: [vigilance]}
  - outcomes: 2
---
id: keywords/encore
title: Encore's copies must attack
source: CR 702.141a
cards:
  - name: Diva
    mana_cost: "{9}"
    type_line: Creature — Bard
    oracle_text: "Encore {0}"
    power: "2"
    toughness: "2"
players:
  Ana:
    graveyard: [Diva]
  Nik: {}
  Cy: {}
script:
  - {activate: Diva}
until: end
expect:
  - always: [{player: Nik, life: 18}, {player: Cy, life: 18}, {card: Diva, count: 0}]
  - outcomes: 1
---
id: keywords/aura-swap-needs-a-fit
title: Aura swap does nothing if the other Aura cannot enchant the host
source: CR 702.65b example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears}]
    hand: [Wild Growth]
    mana: "{U}{U}{U}"
script:
  - {activate: Arcanum Wings}
expect:
  - always: {card: Arcanum Wings, attached_to: Grizzly Bears}
  - outcomes: 1
---
id: keywords/aura-swap-needs-the-owner
title: Aura swap does nothing for a player who does not own the Aura
source: CR 702.65b example 2
tags: [cr-example]
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears, owner: Nik}]
    hand: [Holy Strength]
    mana: "{U}{U}{U}"
  Nik: {}
script:
  - {activate: Arcanum Wings}
expect:
  - always: {card: Arcanum Wings, attached_to: Grizzly Bears}
  - outcomes: 1
---
id: keywords/aura-swap
title: Aura swap exchanges two Auras
source: CR 702.65a
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears}]
    hand: [Holy Strength]
    mana: "{U}{U}{U}"
script:
  - {activate: Arcanum Wings}
expect:
  - possible: [{card: Arcanum Wings, zone: hand}, {card: Grizzly Bears, pt: 3/4}]
  - outcomes: 2
---
id: keywords/class
title: A Class gains its levels in order
source: CR 716.2a
players:
  Ana:
    battlefield: [Wizard Class]
    mana: "{U}{U}{U}{U}{U}{U}{U}{U}"
script:
  - {expect: [{illegal: {activate: Wizard Class, ability: 5}}]}
  - {activate: Wizard Class}
expect:
  - always: {zone: hand, count: 2}
  - legal: {activate: Wizard Class, ability: 5}
  - outcomes: 1
---
id: keywords/leveler
title: Level counters pick a band
source: CR 711.2a
players:
  Ana:
    battlefield: [{card: Student of Warfare, counters: {level: 1}}]
    mana: "{W}"
script:
  - {activate: Student of Warfare}
expect:
  - always: {card: Student of Warfare, pt: 3/3, has: [first strike]}
  - outcomes: 1
---
id: keywords/firebending
title: Firebending mana lasts through combat
source: CR 702.189a
cards:
  - name: Drake
    mana_cost: "{0}"
    type_line: Creature — Dragon
    oracle_text: "Firebending 2"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Drake]
  Nik: {}
script:
  - {attack: [Drake]}
expect:
  - always: {player: Ana, mana: "{R}{R}"}
  - outcomes: 1
---
id: keywords/exalted-counters
title: Each exalted counter triggers
source: CR 122.1b
players:
  Ana:
    battlefield: [{card: Grizzly Bears, counters: {exalted: 2}}]
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
id: keywords/keyword-by-name
title: A card that looks for cycling finds typecycling
source: CR 702.29f
cards:
  - name: Recall
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Return target card with cycling from your graveyard to your hand."
players:
  Ana:
    hand: [Recall]
    graveyard: [Twisted Abomination, Grizzly Bears]
script:
  - {cast: Recall}
expect:
  - always: {card: Twisted Abomination, zone: hand}
  - outcomes: 1
---
id: keywords/partner-with
title: Partner with fetches the named card
source: CR 702.124j
players:
  Ana:
    hand: [Proud Mentor]
    library: [Impetuous Protege]
    mana: "{W}{W}{W}"
  Nik:
    library: [Forest]
script:
  - {cast: Proud Mentor}
expect:
  - possible: {card: Impetuous Protege, zone: hand}
  - outcomes: 2
---
id: keywords/absorb-and-living-metal
title: Absorb prevents damage to a Vehicle that lives on its own turn
source: CR 702.64a
cards:
  - name: Tank
    mana_cost: "{0}"
    type_line: Artifact — Vehicle
    oracle_text: "Living metal\nAbsorb 1"
    power: "3"
    toughness: "3"
players:
  Ana:
    battlefield: [Tank]
    hand: [Lightning Bolt]
    mana: "{R}"
script:
  - {cast: Lightning Bolt, targets: [Tank]}
expect:
  - always: {card: Tank, damage: 2}
  - outcomes: 1
---
id: keywords/reinforce-and-station
title: Station counts the power that a creature has on resolution
source: CR 702.184a
cards:
  - name: Dock
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "Station"
  - name: Reserve
    mana_cost: "{9}"
    type_line: Sorcery
    oracle_text: "Reinforce 2—{0}"
players:
  Ana:
    battlefield: [Dock, Grizzly Bears]
    hand: [Reserve]
script:
  - {activate: Dock}
  - {activate: Reserve, respond: true}
expect:
  - always: [{card: Dock, counters: {charge: 4}}, {card: Grizzly Bears, tapped: true}]
  - outcomes: 1
---
id: keywords/fortify-and-transfigure
title: Fortify attaches to a land, and transfigure finds a creature
source: CR 702.67a
cards:
  - name: Keep
    mana_cost: "{0}"
    type_line: Artifact — Fortification
    oracle_text: "Fortify {0}"
  - name: Husk
    mana_cost: "{2}"
    type_line: Creature — Horror
    oracle_text: "Transfigure {0}"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Keep, Husk, Forest]
    library: [Grizzly Bears, Hill Giant]
script:
  - {activate: Keep}
  - {activate: Husk}
expect:
  - always: {card: Keep, attached_to: Forest}
  - possible: {card: Grizzly Bears}
  - outcomes: 2
---
id: keywords/recover
title: Recover returns the card or exiles it
source: CR 702.59a
cards:
  - name: Relic
    mana_cost: "{9}"
    type_line: Sorcery
    oracle_text: "Recover {0}"
players:
  Ana:
    battlefield: [Grizzly Bears]
    graveyard: [Relic]
    hand: [Shock]
    mana: "{R}"
script:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - possible: {card: Relic, zone: hand}
  - possible: {card: Relic, zone: exile}
  - outcomes: 2
---
id: keywords/bearers-and-increment
title: Equipment can bring its bearer, and increment counts mana spent
source: CR 702.163a
cards:
  - name: Pike
    mana_cost: "{2}"
    type_line: Artifact — Equipment
    oracle_text: "For Mirrodin!\nEquipped creature gets +1/+0."
  - name: Scholar
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Increment"
    power: "1"
    toughness: "3"
players:
  Ana:
    hand: [Pike]
    battlefield: [Scholar]
    mana: "{C}{C}"
script:
  - {cast: Pike}
expect:
  - always: [{card: Rebel, pt: 3/2}, {card: Scholar, pt: 2/4}]
  - outcomes: 1
---
id: keywords/hideaway
title: Hideaway exiles one of the top cards face down
source: CR 702.75a
cards:
  - name: Cache
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Hideaway 2"
players:
  Ana:
    hand: [Cache]
    library: [Forest, Island, Swamp]
script:
  - {cast: Cache}
expect:
  - always: {zone: exile, face_down: true, count: 1}
  - outcomes: 2
---
id: keywords/more-tokens
title: A Lander, a Mutagen and a Junk do what they are defined to
source: CR 111.10
players:
  Ana:
    battlefield: [{token: Lander}, {token: Mutagen}, {token: Junk}, Ornithopter]
    library: [Memnite, Forest]
    mana: "{C}{C}{C}"
script:
  - {activate: Junk}
  - {activate: Mutagen, pay: []}
  - {activate: Lander}
  - {choose: Forest}
  - {cast: Memnite}
expect:
  - always: [{card: Forest, tapped: true}, {card: Ornithopter, pt: 1/3}, {card: Memnite}]
  - outcomes: 1
---
id: keywords/soulbond
title: A pair ends when one of them leaves
source: CR 702.95e
players:
  Ana:
    battlefield: [Grizzly Bears, Island]
    hand: [Silverblade Paladin, Unsummon]
    mana: "{W}{W}{W}"
script:
  - {cast: Silverblade Paladin, pay: []}
  - {choose: Grizzly Bears}
  - expect: [{always: [{card: Grizzly Bears, has: [double strike]}]}]
  - {cast: Unsummon, targets: [Grizzly Bears]}
expect:
  - always: {card: Silverblade Paladin, lacks: [double strike]}
  - outcomes: 1
---
id: keywords/haunt
title: A haunting card triggers when its creature dies
source: CR 702.55c
players:
  Ana:
    battlefield: [Blind Hunter]
    hand: [2 Shock]
    mana: "{R}{R}"
  Nik:
    battlefield: [Grizzly Bears]
script:
  - {cast: Shock, targets: [Blind Hunter]}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: {card: Blind Hunter, zone: exile}
  - possible: [{player: Ana, life: 22}, {player: Nik, life: 18}]
  - outcomes: 2
---
id: keywords/tribute
title: An opponent chooses between the counter and the ability
source: CR 702.104b
players:
  Ana:
    hand: [Fanatic of Xenagos]
    mana: "{R}{G}{G}"
  Nik: {}
script:
  - {cast: Fanatic of Xenagos}
expect:
  - always: {card: Fanatic of Xenagos, pt: 4/4}
  - possible: {card: Fanatic of Xenagos, has: [haste], counters: {+1/+1: 0}}
  - outcomes: 2
---
id: keywords/crew-named
title: A script can name the crew
source: CR 702.122a
players:
  Ana:
    battlefield: [Renegade Freighter, Grizzly Bears, Hill Giant]
script:
  - {activate: Renegade Freighter, using: [Hill Giant]}
expect:
  - always: [{card: Hill Giant, tapped: true}, {card: Grizzly Bears, tapped: false}]
  - legal: {activate: Renegade Freighter}
  - outcomes: 1
---
id: keywords/undying-looks-back
title: Undying sees the counters from before they cancel
source: CR 704.8
players:
  Ana:
    battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}]
    hand: [Black Sun's Zenith]
    mana: "{B}{B}{B}{B}"
script:
  - {cast: Black Sun's Zenith, x: 2}
expect:
  - always: {card: Young Wolf, zone: graveyard}
  - outcomes: 1
---
id: keywords/ward-against-an-ability
title: Ward counters an ability too
source: CR 702.21a
cards:
  - name: Sentry
    mana_cost: "{0}"
    type_line: Creature — Bird
    oracle_text: "Ward {2}"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Prodigal Sorcerer]
  Nik:
    battlefield: [Sentry]
script:
  - {activate: Prodigal Sorcerer, targets: [Sentry]}
expect:
  - always: {card: Sentry, damage: 0}
  - outcomes: 1
