# Cases for asp/keywords/triggers_on_entering.lp. Model-labelled.
id: keywords/triggers_on_entering/exploit-needs-a-sacrifice
title: A creature that can't be sacrificed can't be exploited
source: CR 702.110a
players: {Ana: {battlefield: [Grizzly Bears, {card: Assault Suit, attached_to: Grizzly Bears}], hand: [Vulturous Aven], mana: {B: 4}}}
script: [{cast: Vulturous Aven}]
expect: [{always: {card: Grizzly Bears}}, {possible: [{card: Vulturous Aven, zone: graveyard}, {player: Ana, life: 18}]}, {outcomes: 2}]
---
id: keywords/triggers_on_entering/job-select
title: Job select makes a Hero and equips it
source: CR 702.182a
players: {Ana: {hand: [Dragoon's Lance], mana: {W: 2}}}
script: [{cast: Dragoon's Lance}]
expect: [{always: {card: Hero, token: true, pt: 2/1, is: [Knight], is_not: [white]}}, {outcomes: 1}]
---
id: keywords/triggers_on_entering/backup-lends-no-backup
title: Backup does not lend a second backup ability
source: CR 702.165a
cards:
  - {name: Twin Medic, mana_cost: "{0}", type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "Backup 1\nBackup 2\nFlying"}
players: {Ana: {battlefield: [Grizzly Bears], hand: [Twin Medic]}}
script: [{cast: Twin Medic}, {choose: Grizzly Bears}, {choose: Grizzly Bears}]
expect: [{always: {card: Grizzly Bears, pt: 5/5, has: [flying], lacks: [backup]}}, {outcomes: 1}]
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
id: rare/hideaway
title: Hideaway exiles one of the top cards face down
source: CR 702.75a
cards: [{name: Secret Cellar, type_line: Land, oracle_text: Hideaway 2}]
players: {Ana: {hand: [Secret Cellar], library: [Forest, Island, Swamp]}}
script: [{play: Secret Cellar}]
expect: [{always: [{zone: exile, face_down: true, count: 1}, {zone: exile, is: [Land], count: 0}, {zone: library, player: Ana, count: 2}, {card: Swamp, zone: library}]}, {outcomes: 2}]
---
id: keywords/triggers_on_entering/played-in-a-trigger
title: The hidden card is played as the trigger resolves
source: Fight Rigging
turn: {before: begin_combat}
players: {Ana: {battlefield: [Fight Rigging, Craw Wurm], exile: [{card: Grizzly Bears, exiled_with: Fight Rigging}]}}
until: begin_combat
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Grizzly Bears, zone: exile}}, {outcomes: 2}]
---
id: keywords/triggers_on_entering/hidden-card-played-once
title: A hidden card that has been played is not offered again
source: Fight Rigging
turn: {before: begin_combat}
players: {Ana: {battlefield: [Fight Rigging, Craw Wurm], exile: [{card: Sacred Nectar, exiled_with: Fight Rigging}]}}
until: {turn: 3, step: begin_combat}
expect: [{possible: {player: Ana, life: 24}}, {never: {player: Ana, life: 28}}]
