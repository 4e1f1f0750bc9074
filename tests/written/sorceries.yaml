source: Aang's Journey
players:
  Ana: {mana: {C: 4}, library: [Forest, Island, Honden of Cleansing Fire], hand: [Aang's Journey]}
  Nik: {}
script: [{cast: Aang's Journey, with: [kicker]}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Honden of Cleansing Fire, zone: hand}]
  - never: [{card: Forest, zone: hand}, {card: Island, zone: hand}]
  - always: {player: Ana, life: 22}
---
source: Aang's Journey
players:
  Ana: {mana: {C: 2}, library: [Forest, Honden of Cleansing Fire], hand: [Aang's Journey]}
  Nik: {}
script: [{cast: Aang's Journey}]
expect:
  - possible: {card: Forest, zone: hand}
  - never: {card: Honden of Cleansing Fire, zone: hand}
---
source: Advice from the Fae
players:
  Ana: {mana: {U: 3}, battlefield: [Grizzly Bears], library: [3 Forest], hand: [Advice from the Fae]}
  Nik: {}
script: [{cast: Advice from the Fae}]
expect:
  - always: {card: Forest, zone: hand, count: 2}
---
source: Advice from the Fae
players:
  Ana: {mana: {U: 3}, battlefield: [Grizzly Bears], library: [3 Forest], hand: [Advice from the Fae]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Advice from the Fae}]
expect:
  - always: {card: Forest, zone: hand, count: 1}
---
source: Aether Spike
players:
  Ana: {mana: {U: 2}, hand: [Aether Spike]}
  Nik: {mana: {R: 2}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Aether Spike, respond: true}
expect:
  - possible: {player: Ana, life: 18, counters: {energy: 1}}
  - never: {player: Ana, life: 18, counters: {energy: 0}}
  - possible: {player: Ana, life: 20, counters: {energy: 0}}
---
source: Afterlife from the Loam
players:
  Ana: {mana: {B: 8}, graveyard: [Grizzly Bears, Llanowar Elves], hand: [Afterlife from the Loam]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Afterlife from the Loam}]
expect:
  - possible: [{card: Grizzly Bears, is: Zombie}, {card: Hill Giant, player: Ana, is: [Zombie, Giant]}]
  - never: [{card: Grizzly Bears}, {card: Llanowar Elves}]
---
source: All Suns' Dawn
players:
  Ana: {mana: {G: 5}, graveyard: [Grizzly Bears, Llanowar Elves, Hill Giant, Sol Ring], hand: [All Suns' Dawn]}
  Nik: {}
script: [{cast: All Suns' Dawn}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}]
  - never: [{card: Grizzly Bears, zone: hand}, {card: Llanowar Elves, zone: hand}]
  - always: [{card: Sol Ring, zone: graveyard}, {card: All Suns' Dawn, zone: exile}]
---
source: Rogues' Gallery
players:
  Ana: {mana: {B: 3}, graveyard: [Grizzly Bears, Llanowar Elves, Hill Giant, Shock], hand: [Rogues' Gallery]}
  Nik: {}
script: [{cast: Rogues' Gallery}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}]
  - never: [{card: Grizzly Bears, zone: hand}, {card: Llanowar Elves, zone: hand}]
  - always: {card: Shock, zone: graveyard}
---
source: Anchor to Reality
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears, Chance-Met Elves], library: [Bonesplitter, Forest], hand: [Anchor to Reality]}
  Nik: {}
script: [{cast: Anchor to Reality, using: [Grizzly Bears]}]
expect:
  - possible: [{card: Bonesplitter}, {triggered: Chance-Met Elves, count: 1}]
  - never: [{card: Bonesplitter, count: 0}, {triggered: Chance-Met Elves, count: 1}]
---
source: Anchor to Reality
players:
  Ana: {mana: {U: 4}, battlefield: [Llanowar Elves, Chance-Met Elves], library: [Bonesplitter, Forest], hand: [Anchor to Reality]}
  Nik: {}
script: [{cast: Anchor to Reality, using: [Llanowar Elves]}]
expect:
  - possible: {card: Bonesplitter}
  - always: {triggered: Chance-Met Elves, count: 0}
---
source: Angelic Intervention
players:
  Ana: {mana: {W: 2}, battlefield: [Grizzly Bears], hand: [Angelic Intervention]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Angelic Intervention, respond: true}
expect:
  - possible: {card: Grizzly Bears, pt: 3/3, damage: 0}
  - possible: {card: Grizzly Bears, zone: graveyard}
---
source: Apostle's Blessing
players:
  Ana: {mana: {W: 2}, battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Apostle's Blessing]}
  Nik: {}
script: [{cast: Apostle's Blessing, targets: [Grizzly Bears]}]
expect:
  - possible: {card: Grizzly Bears, pt: 2/2}
  - possible: {card: Grizzly Bears, pt: 4/2}
---
source: Razor Barrier
players:
  Ana: {mana: {W: 2}, battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Razor Barrier]}
  Nik: {}
script: [{cast: Razor Barrier, targets: [Grizzly Bears]}]
expect:
  - possible: {card: Grizzly Bears, pt: 2/2}
  - outcomes: 6
---
source: Arm the Cathars
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves], hand: [Arm the Cathars]}
  Nik: {}
script: [{cast: Arm the Cathars, targets: [Grizzly Bears, Hill Giant, Llanowar Elves]}]
expect:
  - always:
    - {card: Grizzly Bears, pt: 5/5}
    - {card: Hill Giant, pt: 5/5}
    - {card: Llanowar Elves, pt: 2/2, has: vigilance}
---
source: Audacious Swap
players:
  Ana: {mana: {R: 4}, hand: [Audacious Swap]}
  Nik: {battlefield: [Hill Giant], library: [Forest]}
script: [{cast: Audacious Swap}]
expect:
  - possible: [{card: Forest, player: Nik}, {card: Hill Giant, zone: library}]
  - possible: {card: Hill Giant, player: Nik}
  - possible: {card: Hill Giant, zone: exile}
  - outcomes: 3
---
source: Echoing Equation
players:
  Ana: {mana: {U: 5}, battlefield: [{card: "Isamaru, Hound of Konda", id: dog}, Llanowar Elves], hand: [Echoing Equation]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Echoing Equation, targets: [dog]}]
expect:
  - always:
    - {card: Isamaru, count: 2, pt: 2/2}
    - {card: Isamaru, count: 1, is: legendary}
    - {card: Grizzly Bears}
---
source: Aura Barbs
players:
  Ana: {mana: {R: 3}, battlefield: [Glorious Anthem], hand: [Aura Barbs]}
  Nik: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}, Fervor]}
script: [{cast: Aura Barbs}]
expect:
  - always: [{player: Ana, life: 18}, {player: Nik, life: 16}, {card: Hill Giant, damage: 2}]
---
source: Aura Graft
players:
  Ana: {mana: {U: 2}, battlefield: [Grizzly Bears, Forest], hand: [Aura Graft]}
  Nik: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}]}
script: [{cast: Aura Graft}]
expect:
  - always: {card: Holy Strength, player: Ana, attached_to: Grizzly Bears}
---
source: Aven Warcraft
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears], graveyard: [7 Forest], hand: [Aven Warcraft]}
  Nik: {}
script: [{cast: Aven Warcraft}]
expect:
  - always: {card: Grizzly Bears, pt: 2/4}
  - outcomes: 5
---
source: Aven Warcraft
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears], graveyard: [6 Forest], hand: [Aven Warcraft]}
  Nik: {}
script: [{cast: Aven Warcraft}]
expect:
  - always: {card: Grizzly Bears, pt: 2/4}
  - outcomes: 1
---
source: Back for Seconds
players:
  Ana: {mana: {B: 3}, battlefield: [Ornithopter], graveyard: [Hill Giant, Serra Angel], hand: [Back for Seconds]}
  Nik: {}
script: [{cast: Back for Seconds, with: [bargain], targets: [Hill Giant, Serra Angel]}]
expect:
  - possible: {card: Hill Giant}
  - possible: {card: Hill Giant, zone: hand}
  - always: {card: Serra Angel, zone: hand}
---
source: Baki's Curse
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears], hand: [Baki's Curse]}
  Nik: {battlefield: [Hill Giant, {card: Holy Strength, count: 2, attached_to: Hill Giant}]}
script: [{cast: Baki's Curse}]
expect:
  - always: [{card: Hill Giant, damage: 4}, {card: Grizzly Bears, damage: 0}]
---
source: Baleful Stare
players:
  Ana: {mana: {U: 3}, hand: [Baleful Stare]}
  Nik: {hand: [Mountain, Shock, Forest]}
script: [{cast: Baleful Stare}]
expect:
  - always: {zone: hand, count: 2, player: Ana}
---
source: Withering Gaze
players:
  Ana: {mana: {U: 3}, hand: [Withering Gaze]}
  Nik: {hand: [Grizzly Bears, Shock, Forest]}
script: [{cast: Withering Gaze}]
expect:
  - always: {zone: hand, count: 2, player: Ana}
---
source: Banish into Fable
players:
  Ana: {mana: {W: 5, U: 1}, battlefield: [Sol Ring], hand: [Banish into Fable]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Banish into Fable, targets: [Grizzly Bears]}]
expect:
  - possible: [{card: Knight, count: 2}, {card: Sol Ring, zone: hand}, {card: Grizzly Bears, zone: hand}]
  - never: {card: Knight, count: 3}
---
source: Barrin's Spite
players:
  Ana: {mana: {U: 3, B: 1}, battlefield: [Llanowar Elves], hand: [Barrin's Spite]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Barrin's Spite}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: hand}]
  - possible: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, zone: hand}]
  - outcomes: 2
---
source: Incriminate
players:
  Ana: {mana: {B: 2}, battlefield: [Llanowar Elves], hand: [Incriminate]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Incriminate}]
expect:
  - always: [{zone: graveyard, count: 1, player: Nik}, {card: Llanowar Elves}]
  - outcomes: 2
---
source: Retribution
players:
  Ana: {mana: {R: 4}, hand: [Retribution]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Retribution}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, pt: 2/2}]
  - possible: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, pt: 1/1}]
  - outcomes: 2
---
source: Trial of Agony
players:
  Ana: {mana: {R: 1}, battlefield: [Llanowar Elves], hand: [Trial of Agony]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Trial of Agony}
  - {attack: [Llanowar Elves]}
  - {block: any}
expect:
  - always: [{zone: graveyard, count: 1, player: Nik}, {player: Nik, life: 19}]
  - outcomes: 2
---
source: Barrin's Unmaking
players:
  Ana: {mana: {U: 2}, battlefield: [Llanowar Elves], hand: [Barrin's Unmaking]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Barrin's Unmaking}]
expect:
  - possible: {card: Grizzly Bears, zone: hand}
  - always: {card: Hill Giant}
---
source: Bioshift
players:
  Ana: {mana: {G: 1}, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant], hand: [Bioshift]}
  Nik: {battlefield: [Llanowar Elves]}
script: [{cast: Bioshift}]
expect:
  - possible: [{card: Hill Giant, pt: 5/5}, {card: Grizzly Bears, pt: 2/2}]
  - always: {card: Llanowar Elves, pt: 1/1}
  - outcomes: 3
---
source: Blood for the Blood God!
players:
  Ana: {mana: {B: 10, R: 1}, hand: [Blood for the Blood God!, Forest]}
  Nik: {}
script: [{cast: Blood for the Blood God!}]
expect:
  - always:
    - {card: Forest, zone: graveyard}
    - {zone: hand, count: 8, player: Ana}
    - {player: Nik, life: 12}
    - {card: Blood for the Blood God!, zone: exile}
---
source: Blood Lust
players:
  Ana: {mana: {R: 2}, battlefield: [Hill Giant, Colossal Dreadmaw], hand: [Blood Lust]}
  Nik: {}
script: [{cast: Blood Lust}]
expect:
  - possible: {card: Hill Giant, pt: 7/1}
  - possible: {card: Colossal Dreadmaw, pt: 10/2}
  - outcomes: 2
---
source: Blood Oath
players:
  Ana: {mana: {R: 4}, hand: [Blood Oath]}
  Nik: {hand: [2 Forest, Grizzly Bears]}
script: [{cast: Blood Oath}]
expect:
  - possible: {player: Nik, life: 14}
  - possible: {player: Nik, life: 17}
  - outcomes: 3
---
source: Fertile Imagination
players:
  Ana: {mana: {G: 4}, hand: [Fertile Imagination]}
  Nik: {hand: [2 Forest, Grizzly Bears]}
script: [{cast: Fertile Imagination}]
expect:
  - possible: {card: Saproling, count: 4}
  - possible: {card: Saproling, count: 2}
  - outcomes: 3
---
source: Blow Your House Down
players:
  Ana: {mana: {R: 3}, battlefield: [Llanowar Elves], hand: [Blow Your House Down]}
  Nik: {battlefield: [Grizzly Bears, Wall of Wood]}
script:
  - {cast: Blow Your House Down, targets: [Grizzly Bears, Wall of Wood, Llanowar Elves]}
  - {attack: [Llanowar Elves]}
  - {block: any}
expect:
  - always: [{card: Wall of Wood, zone: graveyard}, {card: Grizzly Bears}, {player: Nik, life: 19}]
---
source: Borrowed Knowledge
players:
  Ana: {mana: {R: 3, W: 1}, hand: [Borrowed Knowledge, Forest]}
  Nik: {hand: [3 Island]}
script: [{cast: Borrowed Knowledge}]
expect:
  - possible: {zone: hand, count: 3, player: Ana}
  - possible: {zone: hand, count: 1, player: Ana}
  - always: {card: Forest, zone: graveyard}
  - outcomes: 2
---
source: Brace for Impact
players:
  Ana: {mana: {W: 5}, battlefield: [Watchwolf], hand: [Brace for Impact]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Watchwolf]}
  - {cast: Brace for Impact, respond: true}
expect:
  - always: {card: Watchwolf, pt: 6/6, damage: 0}
---
source: Break the Spell
players:
  Ana: {mana: {W: 1}, battlefield: [Glorious Anthem], hand: [Break the Spell]}
  Nik: {battlefield: [Fervor]}
script: [{cast: Break the Spell}]
expect:
  - possible: [{card: Glorious Anthem, zone: graveyard}, {zone: hand, count: 1}]
  - possible: [{card: Fervor, zone: graveyard}, {zone: hand, count: 0}]
  - outcomes: 2
---
source: Breaking Wave
players:
  Ana: {mana: {U: 4}, battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Breaking Wave]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Breaking Wave}]
expect:
  - always: [{card: Grizzly Bears, tapped: false}, {card: Hill Giant, tapped: true}]
---
source: Broken Visage
until: cleanup
players:
  Ana: {battlefield: [5 Swamp, Craw Wurm], hand: [Broken Visage]}
  Nik: {}
script:
  - {attack: [Craw Wurm]}
  - {cast: Broken Visage, at: blockers}
  - {expect: [{always: {card: Spirit, pt: 6/4}}]}
expect:
  - always: [{card: Craw Wurm, zone: graveyard}, {card: Spirit, count: 0}]
---
source: Ritual of the Returned
players:
  Ana: {mana: {B: 4}, graveyard: [Craw Wurm], hand: [Ritual of the Returned]}
  Nik: {}
script: [{cast: Ritual of the Returned}]
expect:
  - always: [{card: Craw Wurm, zone: exile}, {card: Zombie, pt: 6/4}]
---
source: Brood Birthing
players:
  Ana: {mana: {R: 4}, hand: [Brood Birthing, Brood Birthing]}
  Nik: {}
script:
  - {cast: Brood Birthing}
  - {cast: Brood Birthing}
expect:
  - always: {card: Eldrazi Spawn, count: 4, pt: 0/1}
---
source: Builder's Bane
players:
  Ana: {mana: {R: 7}, battlefield: [Ornithopter], hand: [Builder's Bane]}
  Nik: {battlefield: [Bonesplitter, Darksteel Relic]}
script: [{cast: Builder's Bane, x: 3}]
expect:
  - always: [{player: Ana, life: 19}, {player: Nik, life: 19}, {card: Bonesplitter, zone: graveyard}]
---
source: Captain's Maneuver
players:
  Ana: {mana: {R: 3, W: 1}, hand: [Captain's Maneuver]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Captain's Maneuver, x: 2, targets: [Ana, Nik], respond: true}
expect:
  - always: [{player: Ana, life: 19}, {player: Nik, life: 18}]
---
source: Channel Harm
players:
  Ana: {mana: {W: 6}, hand: [Channel Harm]}
  Nik: {mana: {R: 1}, battlefield: [Hill Giant], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Channel Harm, respond: true}
expect:
  - always: {player: Ana, life: 20}
  - possible: {card: Hill Giant, zone: graveyard}
  - possible: {card: Hill Giant, damage: 0}
---
source: Chocobo Kick
players:
  Ana: {mana: {G: 2}, battlefield: [Llanowar Elves, Forest], hand: [Chocobo Kick]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Chocobo Kick}]
expect:
  - possible: [{card: Hill Giant, damage: 2}, {card: Forest, zone: hand}]
  - possible: [{card: Hill Giant, damage: 1}, {card: Forest}]
  - never: [{card: Hill Giant, damage: 2}, {card: Forest}]
---
source: Cleansing Meditation
players:
  Ana: {mana: {W: 3}, battlefield: [Glorious Anthem], graveyard: [6 Forest, Crusade], hand: [Cleansing Meditation]}
  Nik: {battlefield: [Fervor]}
script: [{cast: Cleansing Meditation}]
expect:
  - always: [{card: Glorious Anthem}, {card: Fervor, zone: graveyard}, {card: Crusade, zone: graveyard}]
---
source: Cleansing Meditation
players:
  Ana: {mana: {W: 3}, battlefield: [Glorious Anthem], graveyard: [6 Forest], hand: [Cleansing Meditation]}
  Nik: {}
script: [{cast: Cleansing Meditation}]
expect:
  - always: {card: Glorious Anthem, zone: graveyard}
---
source: Collective Voyage
players:
  Ana: {mana: {G: 2}, library: [3 Forest], hand: [Collective Voyage]}
  Nik: {mana: {U: 1}, library: [3 Island]}
script: [{cast: Collective Voyage}]
expect:
  - possible: [{card: Forest, count: 2, tapped: true}, {card: Island, count: 2, player: Nik}]
  - never: {card: Forest, count: 3}
---
source: Concussive Bolt
players:
  Ana: {mana: {R: 5}, battlefield: [Grizzly Bears, 3 Bonesplitter], hand: [Concussive Bolt]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Concussive Bolt, targets: [Nik]}
  - {attack: [Grizzly Bears]}
  - {block: any}
expect:
  - always: {player: Nik, life: 14}
---
source: Cone of Cold
players:
  Ana: {mana: {U: 4}, hand: [Cone of Cold]}
  Nik: {battlefield: [Hill Giant], hand: [Ornithopter]}
script:
  - {cast: Cone of Cold}
  - {cast: Ornithopter, at: {turn: 2, step: main1}}
expect:
  - possible: {card: Hill Giant, tapped: false}
  - possible: [{card: Hill Giant, tapped: true}, {card: Ornithopter, tapped: false}]
  - possible: {card: Ornithopter, tapped: true}
  - outcomes: 3
---
source: Covenant of Minds
players:
  Ana: {mana: {U: 5}, library: [3 Forest, 5 Island], hand: [Covenant of Minds]}
  Nik: {}
script: [{cast: Covenant of Minds}]
expect:
  - possible: [{card: Forest, zone: hand, count: 3}, {card: Island, zone: hand, count: 0}]
  - possible: [{card: Forest, zone: graveyard, count: 3}, {card: Island, zone: hand, count: 5}]
  - outcomes: 2
---
source: Crashing Wave
players:
  Ana: {mana: {U: 3}, hand: [Crashing Wave]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Crashing Wave, x: 1, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, tapped: true, counters: {stun: 3}}, {card: Hill Giant, tapped: false}]
---
source: Rob the Hoard
players:
  Ana: {mana: {W: 2}, graveyard: [Grizzly Bears, Sol Ring, Glorious Anthem, Karakas], hand: [Rob the Hoard]}
  Nik: {}
script: [{cast: Rob the Hoard}]
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - possible: {card: Karakas, zone: hand}
  - outcomes: 3
---
source: Cut Propulsion
players:
  Ana: {mana: {R: 3}, hand: [Cut Propulsion]}
  Nik: {battlefield: [Giant Spider, Wall of Swords]}
script: [{cast: Cut Propulsion}]
expect:
  - possible: {card: Giant Spider, damage: 2}
  - possible: {card: Wall of Swords, zone: graveyard}
  - outcomes: 2
---
source: Delirium
turn: {player: Nik}
players:
  Ana: {battlefield: [2 Swamp, Mountain], hand: [Delirium]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Hill Giant]}
  - {cast: Delirium, at: blockers}
expect:
  - always: [{player: Nik, life: 17}, {player: Ana, life: 20}]
---
source: Deliver Unto Evil
players:
  Ana: {mana: {B: 3}, graveyard: [Forest, Island, Swamp], hand: [Deliver Unto Evil]}
  Nik: {}
script: [{cast: Deliver Unto Evil, targets: [Forest, Island, Swamp]}]
expect:
  - always: [{zone: hand, count: 1}, {card: Deliver Unto Evil, zone: exile}]
  - outcomes: 3
---
source: Desperate Gambit
players:
  Ana: {mana: {R: 1}, battlefield: [Hill Giant], hand: [Desperate Gambit]}
  Nik: {}
script:
  - {choose: Hill Giant}
  - {cast: Desperate Gambit}
  - {attack: [Hill Giant]}
expect:
  - possible: {player: Nik, life: 14}
  - possible: {player: Nik, life: 20}
  - never: {player: Nik, life: 17}
---
source: Desperate Measures
players:
  Ana: {mana: {B: 1}, battlefield: [Llanowar Elves], hand: [Desperate Measures]}
  Nik: {battlefield: [Savannah Lions]}
script: [{cast: Desperate Measures}]
expect:
  - possible: [{card: Llanowar Elves, zone: graveyard}, {zone: hand, count: 2}]
  - possible: [{card: Savannah Lions, zone: graveyard}, {zone: hand, count: 0}]
  - outcomes: 2
---
source: Desperate Research
players:
  Ana: {mana: {B: 2}, library: [2 Grizzly Bears, 5 Forest, Island], hand: [Desperate Research]}
  Nik: {}
script: [{cast: Desperate Research}]
expect:
  - possible: {card: Grizzly Bears, zone: hand, count: 2}
  - always: [{card: Forest, zone: exile, count: 5}, {card: Island, zone: library}]
---
source: Devouring Rage
players:
  Ana: {mana: {R: 5}, battlefield: [Grizzly Bears, 2 Lantern Kami], hand: [Devouring Rage]}
  Nik: {}
script: [{cast: Devouring Rage, targets: [Grizzly Bears]}]
expect:
  - possible: [{card: Grizzly Bears, pt: 11/2}, {card: Lantern Kami, zone: graveyard, count: 2}]
  - possible: {card: Grizzly Bears, pt: 5/2}
  - outcomes: 3
---
source: Discerning Taste
players:
  Ana: {mana: {B: 3}, library: [Grizzly Bears, Hill Giant, Forest], hand: [Discerning Taste]}
  Nik: {}
script: [{cast: Discerning Taste}]
expect:
  - possible: [{card: Hill Giant, zone: hand}, {player: Ana, life: 22}]
  - possible: [{card: Grizzly Bears, zone: hand}, {player: Ana, life: 23}]
  - outcomes: 3
---
source: Dismantle
players:
  Ana: {mana: {R: 3}, battlefield: [Ornithopter], hand: [Dismantle]}
  Nik: {battlefield: [{card: Bonesplitter, counters: {charge: 2}}]}
script: [{cast: Dismantle, targets: [Bonesplitter]}]
expect:
  - possible: {card: Ornithopter, pt: 2/4}
  - possible: {card: Ornithopter, counters: {charge: 2}}
  - always: {card: Bonesplitter, zone: graveyard}
  - outcomes: 2
---
source: Display of Power
players:
  Ana: {mana: {R: 3}, hand: [Display of Power]}
  Nik: {mana: {R: 2}, hand: [Lightning Bolt, Shock]}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Shock, targets: [Ana], respond: true}
  - {cast: Display of Power, targets: [Lightning Bolt, Shock], respond: true}
expect:
  - possible: [{player: Nik, life: 15}, {player: Ana, life: 15}]
  - possible: {player: Ana, life: 10}
  - outcomes: 4
---
source: Distant Memories
players:
  Ana: {mana: {U: 4}, library: [4 Forest], hand: [Distant Memories]}
  Nik: {}
script: [{cast: Distant Memories}]
expect:
  - possible: [{card: Forest, zone: hand, count: 1}, {zone: exile, count: 0}]
  - possible: [{card: Forest, zone: hand, count: 3}, {card: Forest, zone: exile}]
  - outcomes: 2
---
source: Dominaria's Judgment
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears, Mountain], hand: [Dominaria's Judgment]}
  Nik: {mana: {R: 1, U: 1}, hand: [Shock, Unsummon]}
script: [{cast: Dominaria's Judgment}]
expect:
  - illegal: {cast: Shock, targets: [Grizzly Bears]}
  - legal: {cast: Unsummon, targets: [Grizzly Bears]}
---
source: Dream Cache
players:
  Ana: {mana: {U: 3}, library: [3 Forest, Island], hand: [Dream Cache]}
  Nik: {}
script: [{cast: Dream Cache}]
expect:
  - always: [{card: Forest, zone: hand, count: 1}, {card: Forest, zone: library, count: 2}]
  - outcomes: 2
---
source: Dwarven Catapult
players:
  Ana: {mana: {R: 6}, battlefield: [Grizzly Bears], hand: [Dwarven Catapult]}
  Nik: {battlefield: [Hill Giant, Serra Angel]}
script: [{cast: Dwarven Catapult, x: 5}]
expect:
  - always: [{card: Hill Giant, damage: 2}, {card: Serra Angel, damage: 2}, {card: Grizzly Bears, damage: 0}]
---
source: Earth Rumble
players:
  Ana: {mana: {G: 4}, battlefield: [Forest], hand: [Earth Rumble]}
  Nik: {battlefield: [Llanowar Elves]}
script: [{cast: Earth Rumble}]
expect:
  - possible: [{card: Llanowar Elves, zone: graveyard}, {card: Forest, pt: 2/2, damage: 1}]
  - possible: [{card: Llanowar Elves}, {card: Forest, damage: 0}]
---
source: Earth's Mightiest Heroes
players:
  Ana: {mana: {G: 6}, battlefield: [Craw Wurm], library: [Grizzly Bears, Hill Giant, Forest], hand: [Earth's Mightiest Heroes]}
  Nik: {}
script: [{cast: Earth's Mightiest Heroes}]
expect:
  - possible: [{card: Grizzly Bears}, {card: Hill Giant}, {card: Craw Wurm, tapped: true}]
  - never: [{card: Grizzly Bears}, {card: Hill Giant}, {card: Craw Wurm, tapped: false}]
  - always: {card: Forest, zone: graveyard}
---
source: Echoing Return
players:
  Ana: {mana: {B: 1}, graveyard: [2 Grizzly Bears, Hill Giant], hand: [Echoing Return]}
  Nik: {graveyard: [Grizzly Bears]}
script: [{cast: Echoing Return}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand, count: 2}, {card: Hill Giant, zone: graveyard}]
  - always: {card: Grizzly Bears, zone: graveyard, player: Nik}
  - outcomes: 2
---
source: Elephant Resurgence
players:
  Ana: {mana: {G: 2}, graveyard: [2 Grizzly Bears], hand: [Elephant Resurgence]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Elephant Resurgence}]
expect:
  - always: [{card: Elephant, player: Ana, pt: 2/2}, {card: Elephant, player: Nik, pt: 1/1}]
---
source: Eliminate the Impossible
turn: {player: Nik}
players:
  Ana: {mana: {U: 2}, battlefield: [Grizzly Bears], hand: [Eliminate the Impossible]}
  Nik: {mana: {R: 4}, hand: [Person of Interest]}
script:
  - {cast: Person of Interest}
  - {resolve: all}
  - {cast: Eliminate the Impossible}
expect:
  - always: [{card: Person of Interest, pt: 0/2, lacks: menace}, {card: Clue}, {card: Grizzly Bears, pt: 2/2}]
---
source: Energy Arc
players:
  Ana: {battlefield: [Plains, Island, Grizzly Bears], hand: [Energy Arc]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {cast: Energy Arc, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, tapped: false, damage: 0}, {card: Hill Giant, damage: 0}]
---
source: Energy Tap
players:
  Ana: {mana: {U: 1}, battlefield: [Hill Giant], hand: [Energy Tap]}
  Nik: {}
script: [{cast: Energy Tap}]
expect:
  - always: [{card: Hill Giant, tapped: true}, {player: Ana, mana: {C: 4}}]
---
source: Eternal Flame
players:
  Ana: {mana: {R: 4}, battlefield: [3 Mountain], hand: [Eternal Flame]}
  Nik: {}
script: [{cast: Eternal Flame}]
expect:
  - always: [{player: Nik, life: 17}, {player: Ana, life: 18}]
---
source: Everybody Lives!
players:
  Ana: {mana: {W: 2}, hand: [Everybody Lives!]}
  Nik: {mana: {R: 3}, battlefield: [Llanowar Elves], hand: [Shock, Volcanic Fallout]}
script:
  - {cast: Everybody Lives!}
  - {resolve: all}
  - {expect: [{illegal: {cast: Shock, targets: [Ana]}}]}
  - {cast: Volcanic Fallout}
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 20}, {card: Llanowar Elves}]
---
source: Everything Comes to Dust
players:
  Ana: {mana: {W: 9}, battlefield: [Grizzly Bears], hand: [Everything Comes to Dust]}
  Nik: {battlefield: [Runeclaw Bear, Hill Giant, Sol Ring, Glorious Anthem]}
script: [{cast: Everything Comes to Dust}]
expect:
  - always:
    - {card: Grizzly Bears}
    - {card: Runeclaw Bear}
    - {card: Hill Giant, zone: exile}
    - {card: Sol Ring, zone: exile}
    - {card: Glorious Anthem, zone: exile}
---
source: Evil's Thrall
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {R: 3}, battlefield: [Chameleon Colossus], hand: [Evil's Thrall]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Evil's Thrall}]
expect:
  - possible: {card: Grizzly Bears, player: Ana}
  - always: {card: Hill Giant, player: Nik}
---
source: Faerie Slumber Party
players:
  Ana: {mana: {U: 6}, battlefield: [Llanowar Elves], hand: [Faerie Slumber Party]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
  Cy: {}
script: [{cast: Faerie Slumber Party}]
expect:
  - always: [{card: Faerie, count: 2, has: flying}, {zone: hand, count: 3}]
---
source: Faith's Shield
players:
  Ana: {mana: {W: 1}, life: 5, battlefield: [Grizzly Bears], hand: [Faith's Shield]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {choose: red}
  - {cast: Shock, targets: [Ana]}
  - {cast: Faith's Shield, respond: true}
expect:
  - always: {player: Ana, life: 5}
---
source: Faith's Shield
players:
  Ana: {mana: {W: 1}, life: 6, battlefield: [Grizzly Bears], hand: [Faith's Shield]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {choose: red}
  - {cast: Shock, targets: [Ana]}
  - {cast: Faith's Shield, respond: true}
expect:
  - always: {player: Ana, life: 4}
---
source: False Cure
players:
  Ana: {mana: {B: 2}, hand: [False Cure]}
  Nik: {mana: {W: 3}, hand: [Angel's Mercy], battlefield: [Plains]}
script:
  - {cast: False Cure}
  - {resolve: all}
  - {cast: Angel's Mercy}
expect:
  - always: {player: Nik, life: 13}
---
source: Fated Clash
players:
  Ana: {mana: {}, battlefield: [Grizzly Bears, Llanowar Elves, 5 Plains], hand: [Fated Clash]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {expect: [{illegal: {cast: Fated Clash}}]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {cast: Fated Clash, targets: [Grizzly Bears, Hill Giant]}
expect:
  - always: [{card: Llanowar Elves, zone: graveyard}, {card: Grizzly Bears}]
---
source: "Fear, Fire, Foes!"
players:
  Ana: {mana: {R: 3}, battlefield: [Llanowar Elves], hand: ["Fear, Fire, Foes!"]}
  Nik: {battlefield: [Hill Giant, Silver Knight]}
script: [{cast: "Fear, Fire, Foes!", x: 2, targets: [Hill Giant]}]
expect:
  - always: [{card: Hill Giant, damage: 2}, {card: Silver Knight, damage: 1}, {card: Llanowar Elves}]
---
source: Feast of Dreams
players:
  Ana: {mana: {B: 2}, hand: [Feast of Dreams]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Hill Giant}, Nyxborn Courser]}
script: [{cast: Feast of Dreams}]
expect:
  - always: {card: Grizzly Bears}
  - possible: {card: Hill Giant, zone: graveyard}
  - possible: {card: Nyxborn Courser, zone: graveyard}
---
source: Feint
players:
  Ana: {battlefield: [Mountain, Grizzly Bears], hand: [Feint]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {cast: Feint}
expect:
  - always: [{card: Grizzly Bears, damage: 0}, {card: Hill Giant, tapped: true, damage: 0}]
---
source: Flames of the Blood Hand
players:
  Ana: {mana: {R: 3}, hand: [Flames of the Blood Hand]}
  Nik: {mana: {W: 4}, hand: [Angel's Mercy]}
script:
  - {cast: Angel's Mercy}
  - {cast: Flames of the Blood Hand, targets: [Nik], respond: true}
expect:
  - always: {player: Nik, life: 16}
---
source: Flaming Gambit
players:
  Ana: {mana: {R: 3}, hand: [Flaming Gambit]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Flaming Gambit, x: 2, targets: [Nik]}]
expect:
  - possible: [{player: Nik, life: 18}, {card: Hill Giant, damage: 0}]
  - possible: [{player: Nik, life: 20}, {card: Hill Giant, damage: 2}]
  - outcomes: 2
---
source: Flesh
players:
  Ana: {mana: {B: 4, G: 1}, battlefield: [Grizzly Bears], hand: [Flesh]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Flesh}]
expect:
  - always: [{card: Grizzly Bears, pt: 5/5}, {card: Hill Giant, zone: exile}]
---
source: Follow the Lumarets
players:
  Ana: {mana: {G: 2}, this_turn: {life_gained: 1}, library: [Grizzly Bears, Forest, Shock], hand: [Follow the Lumarets]}
  Nik: {}
script: [{cast: Follow the Lumarets}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}]
  - always: {card: Shock, zone: library}
---
source: Follow the Lumarets
players:
  Ana: {mana: {G: 2}, library: [Grizzly Bears, Forest], hand: [Follow the Lumarets]}
  Nik: {}
script: [{cast: Follow the Lumarets}]
expect:
  - possible: {card: Grizzly Bears, zone: hand}
  - never: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}]
---
source: Forget
players:
  Ana: {mana: {U: 2}, hand: [Forget]}
  Nik: {hand: [Forest]}
script: [{cast: Forget, targets: [Nik]}]
expect:
  - always: [{card: Forest, zone: graveyard}, {zone: hand, count: 1, player: Nik}]
---
source: Foul Renewal
players:
  Ana: {mana: {B: 4}, graveyard: [Grizzly Bears], hand: [Foul Renewal]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Foul Renewal}]
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, pt: 1/1}]
---
source: Morgue Burst
players:
  Ana: {mana: {B: 5, R: 1}, graveyard: [Craw Wurm], hand: [Morgue Burst]}
  Nik: {}
script: [{cast: Morgue Burst, targets: [Craw Wurm, Nik]}]
expect:
  - always: [{card: Craw Wurm, zone: hand}, {player: Nik, life: 14}]
---
source: Vengeful Rebirth
players:
  Ana: {mana: {R: 5, G: 1}, graveyard: [Hill Giant], hand: [Vengeful Rebirth]}
  Nik: {}
script: [{cast: Vengeful Rebirth, targets: [Hill Giant, Nik]}]
expect:
  - always: [{card: Hill Giant, zone: hand}, {player: Nik, life: 16}, {card: Vengeful Rebirth, zone: exile}]
---
source: From Father to Son
players:
  Ana: {mana: {W: 7}, graveyard: [From Father to Son], library: [Sky Skiff]}
  Nik: {}
script: [{cast: From Father to Son}]
expect:
  - possible: {card: Sky Skiff}
  - never: {card: Sky Skiff, zone: hand}
---
source: From Father to Son
players:
  Ana: {mana: {W: 2}, library: [Sky Skiff], hand: [From Father to Son]}
  Nik: {}
script: [{cast: From Father to Son}]
expect:
  - never: {card: Sky Skiff}
  - possible: {card: Sky Skiff, zone: hand}
---
source: Call Damage Control
players:
  Ana: {mana: {G: 2}, battlefield: [Desecrated Tomb], graveyard: [Grizzly Bears, Sol Ring, Forest], hand: [Call Damage Control]}
  Nik: {}
script: [{cast: Call Damage Control}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}, {card: Bat, count: 1}]
  - never: {card: Bat, count: 2}
  - never: {zone: hand, count: 3}
  - outcomes: 7
---
source: Cultural Exchange
players:
  Ana: {mana: {U: 6}, battlefield: [Grizzly Bears, Llanowar Elves], hand: [Cultural Exchange]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Cultural Exchange}]
expect:
  - possible: [{card: Hill Giant, player: Ana}, {card: Grizzly Bears, player: Nik}]
  - never: [{card: Grizzly Bears, player: Nik}, {card: Llanowar Elves, player: Nik}]
  - outcomes: 3
---
source: Dimensional Breach
until: {turn: 3, step: upkeep}
players:
  Ana: {mana: {W: 7}, battlefield: [Grizzly Bears], hand: [Dimensional Breach]}
  Nik: {battlefield: [Hill Giant, Llanowar Elves]}
script: [{cast: Dimensional Breach}]
expect:
  - always:
    - {card: Grizzly Bears}
    - {zone: exile, count: 1, player: Nik}
    - {zone: battlefield, count: 1, player: Nik}
---
source: Disorienting Choice
players:
  Ana: {mana: {G: 4}, library: [2 Forest], hand: [Disorienting Choice]}
  Nik: {battlefield: [Bonesplitter]}
script: [{cast: Disorienting Choice, targets: [Bonesplitter]}]
expect:
  - possible: [{card: Bonesplitter}, {card: Forest, count: 1, tapped: true}]
  - possible: {card: Bonesplitter, zone: exile}
  - never: [{card: Bonesplitter, zone: exile}, {card: Forest}]
  - never: {card: Forest, count: 2}
---
source: Doubling Chant
players:
  Ana: {mana: {G: 6}, battlefield: [2 Grizzly Bears], library: [3 Grizzly Bears, Hill Giant], hand: [Doubling Chant]}
  Nik: {}
script: [{cast: Doubling Chant}]
expect:
  - possible: {card: Grizzly Bears, count: 4}
  - never: {card: Grizzly Bears, count: 5}
  - always: {card: Hill Giant, zone: library}
---
source: Drafna's Restoration
players:
  Ana: {mana: {U: 1}, graveyard: [Ornithopter], hand: [Drafna's Restoration]}
  Nik: {graveyard: [Sol Ring, Bonesplitter, Grizzly Bears]}
script: [{cast: Drafna's Restoration}]
expect:
  - possible: [{card: Sol Ring, zone: library}, {card: Bonesplitter, zone: library}]
  - never: [{card: Sol Ring, zone: library}, {card: Ornithopter, zone: library}]
  - always: {card: Grizzly Bears, zone: graveyard}
---
source: Dragonlord's Prerogative
players:
  Ana: {mana: {U: 6}, battlefield: [Shivan Dragon], hand: [Dragonlord's Prerogative]}
  Nik: {mana: {U: 2}, hand: [Counterspell]}
script:
  - {cast: Dragonlord's Prerogative}
  - {cast: Counterspell, respond: true}
expect:
  - always: {zone: hand, count: 4}
---
source: Dragonlord's Prerogative
players:
  Ana: {mana: {U: 6}, hand: [Dragonlord's Prerogative, Shivan Dragon]}
  Nik: {mana: {U: 2}, hand: [Counterspell]}
script:
  - {cast: Dragonlord's Prerogative}
  - {cast: Counterspell, respond: true}
expect:
  - possible: {zone: hand, count: 5}
  - possible: {zone: hand, count: 1}
---
source: Dream Harvest
players:
  Ana: {mana: {U: 7}, hand: [Dream Harvest]}
  Nik: {library: [Hill Giant, Forest, Grizzly Bears, Llanowar Elves]}
script:
  - {cast: Dream Harvest}
  - {cast: Hill Giant, by: Ana}
expect:
  - always:
    - {card: Hill Giant, player: Ana}
    - {card: Grizzly Bears, zone: exile}
    - {card: Llanowar Elves, zone: library}
---
source: Ecstatic Beauty
players:
  Ana: {mana: {R: 3}, library: [Rift Bolt, Forest, Grizzly Bears], hand: [Ecstatic Beauty]}
  Nik: {}
script:
  - {cast: Ecstatic Beauty}
  - {play: Forest}
expect:
  - always:
    - {card: Forest}
    - {card: Rift Bolt, zone: exile, counters: {time: 4}}
    - {card: Grizzly Bears, zone: exile, counters: {time: 0}}
---
source: Ecological Appreciation
players:
  Ana: {mana: {G: 5}, graveyard: [Grizzly Bears], library: [2 Llanowar Elves, Ornithopter, Hill Giant], hand: [Ecological Appreciation]}
  Nik: {}
script: [{cast: Ecological Appreciation, x: 2}]
expect:
  - possible: {card: Grizzly Bears}
  - never: {zone: battlefield, count: 2}
  - always: [{card: Hill Giant, zone: library}, {card: Ecological Appreciation, zone: exile}]
  - possible: {card: Grizzly Bears, zone: library}
---
source: Enchantment Alteration
players:
  Ana: {mana: {U: 1}, battlefield: [Grizzly Bears, Forest], hand: [Enchantment Alteration]}
  Nik: {battlefield: [Hill Giant, {card: Indestructibility, attached_to: Hill Giant}]}
script: [{cast: Enchantment Alteration}]
expect:
  - always: {card: Indestructibility, player: Nik, attached_to: Grizzly Bears}
---
source: End-Blaze Epiphany
players:
  Ana: {mana: {R: 3}, library: [Forest, Ornithopter, Island], hand: [End-Blaze Epiphany]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: End-Blaze Epiphany, x: 2}
  - {play: Forest}
expect:
  - always: [{card: Forest}, {card: Island, zone: library}]
  - illegal: {cast: Ornithopter}
---
source: Feral Encounter
until: begin_combat
players:
  Ana: {mana: {G: 3}, library: [Llanowar Elves], hand: [Feral Encounter]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Feral Encounter}
  - {cast: Llanowar Elves}
expect:
  - always: {card: Llanowar Elves}
  - possible: {card: Hill Giant, damage: 1}
---
source: Fighting Chance
players:
  Ana: {battlefield: [Mountain, Grizzly Bears], hand: [Fighting Chance]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {cast: Fighting Chance}
expect:
  - possible: {card: Grizzly Bears}
  - possible: {card: Grizzly Bears, zone: graveyard}
  - always: {card: Hill Giant, damage: 2}
---
source: Firemind's Foresight
players:
  Ana: {mana: {U: 6, R: 1}, library: [Cancel, Counterspell, 2 Shock, Divination], hand: [Firemind's Foresight]}
  Nik: {}
script: [{cast: Firemind's Foresight}]
expect:
  - possible: [{card: Cancel, zone: hand}, {card: Counterspell, zone: hand}, {card: Shock, zone: hand}]
  - never: {card: Shock, zone: hand, count: 2}
  - always: {card: Divination, zone: library}
---
source: Forgotten Lore
players:
  Ana: {mana: {G: 2}, graveyard: [Forest, Island], hand: [Forgotten Lore]}
  Nik: {}
script: [{cast: Forgotten Lore}]
expect:
  - always: {zone: hand, count: 1}
  - possible: [{card: Forest, zone: hand}, {player: Ana, mana: ""}]
  - outcomes: 4
---
source: Shrouded Lore
players:
  Ana: {mana: {B: 2}, graveyard: [Forest], hand: [Shrouded Lore]}
  Nik: {}
script: [{cast: Shrouded Lore}]
expect:
  - always: {card: Forest, zone: hand}
  - possible: {player: Ana, mana: ""}
  - outcomes: 2
---
source: Fortunate Few
players:
  Ana: {mana: {W: 5}, battlefield: [Grizzly Bears, Forest], hand: [Fortunate Few]}
  Nik: {battlefield: [Hill Giant, Llanowar Elves]}
script: [{cast: Fortunate Few}]
expect:
  - always: [{card: Grizzly Bears}, {card: Forest}, {zone: battlefield, count: 1, player: Nik}]
  - outcomes: 2
---
source: From the Ashes
players:
  Ana: {mana: {R: 4}, battlefield: [Mountain], hand: [From the Ashes]}
  Nik: {battlefield: [2 Tundra], library: [3 Island]}
script: [{cast: From the Ashes}]
expect:
  - possible: {card: Island, count: 2, player: Nik, tapped: false}
  - never: {card: Island, count: 3}
  - always: [{card: Mountain}, {card: Tundra, zone: graveyard, count: 2}]
---
source: Wave of Vitriol
players:
  Ana: {mana: {G: 7}, battlefield: [Glorious Anthem], hand: [Wave of Vitriol]}
  Nik: {battlefield: [Tundra, Darksteel Relic], library: [3 Island]}
script: [{cast: Wave of Vitriol}]
expect:
  - possible: {card: Island, count: 1, player: Nik, tapped: true}
  - never: {card: Island, count: 2}
  - always: [{card: Glorious Anthem, zone: graveyard}, {card: Darksteel Relic, zone: graveyard}]
---
source: Full Bore
players:
  Ana: {mana: {R: 1}, battlefield: [Grizzly Bears], hand: [Full Bore]}
  Nik: {}
script: [{cast: Full Bore}]
expect:
  - always: {card: Grizzly Bears, pt: 5/4, lacks: trample}
---
source: Full Bore
players:
  Ana: {mana: {R: 1, W: 2}, hand: [Full Bore, Knight Luminary]}
  Nik: {}
script:
  - {cast: Knight Luminary, with: [warp]}
  - {resolve: all}
  - {cast: Full Bore, targets: [Knight Luminary]}
expect:
  - always: {card: Knight Luminary, has: [trample, haste]}
---
source: Gather Specimens
turn: {player: Nik}
players:
  Ana: {mana: {U: 6}, hand: [Gather Specimens]}
  Nik: {mana: {G: 2}, hand: [Grizzly Bears]}
script:
  - {cast: Grizzly Bears}
  - {cast: Gather Specimens, respond: true}
expect:
  - always: {card: Grizzly Bears, player: Ana}
---
source: Gaze of Pain
players:
  Ana: {mana: {B: 2}, battlefield: [Hill Giant], hand: [Gaze of Pain]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Gaze of Pain}
  - {attack: [Hill Giant]}
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 20}]
  - possible: {player: Nik, life: 17}
  - never: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 17}]
---
source: Gideon's Triumph
turn: {player: Nik}
players:
  Ana: {battlefield: [2 Plains], hand: [Gideon's Triumph]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
script:
  - {attack: [Grizzly Bears, Hill Giant]}
  - {cast: Gideon's Triumph}
expect:
  - always: [{card: Llanowar Elves}, {zone: graveyard, count: 1, player: Nik}]
  - outcomes: 2
---
source: Glen Elendra's Answer
players:
  Ana: {mana: {U: 4}, hand: [Glen Elendra's Answer]}
  Nik: {mana: {R: 1}, battlefield: [Prodigal Sorcerer], hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {activate: Prodigal Sorcerer, targets: [Ana], respond: true}
  - {cast: Glen Elendra's Answer, respond: true}
expect:
  - always: [{card: Faerie, count: 2}, {player: Ana, life: 20}]
---
source: Global Ruin
players:
  Ana: {mana: {W: 5}, battlefield: [2 Plains, Grizzly Bears], hand: [Global Ruin]}
  Nik: {battlefield: [Forest, Island, Wastes]}
script: [{cast: Global Ruin}]
expect:
  - always:
    - {card: Plains, count: 1}
    - {card: Grizzly Bears}
    - {card: Forest}
    - {card: Island}
    - {card: Wastes, zone: graveyard}
---
source: Planar Overlay
players:
  Ana: {mana: {U: 3}, battlefield: [2 Forest], hand: [Planar Overlay]}
  Nik: {battlefield: [Tundra, Island]}
script: [{cast: Planar Overlay}]
expect:
  - always: [{card: Forest, count: 1}, {card: Tundra, zone: hand}]
  - possible: {card: Island}
  - possible: {card: Island, zone: hand}
---
source: Glyph of Life
turn: {player: Nik}
players:
  Ana: {mana: {W: 1}, battlefield: [Wall of Stone], hand: [Glyph of Life]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Glyph of Life}
  - {attack: [Hill Giant]}
  - {block: [{card: Wall of Stone, attacker: Hill Giant}]}
expect:
  - always: {player: Ana, life: 23}
---
source: Green Sun's Twilight
players:
  Ana: {mana: {G: 6}, library: [Grizzly Bears, Forest], hand: [Green Sun's Twilight]}
  Nik: {}
script: [{cast: Green Sun's Twilight, x: 5}]
expect:
  - possible: [{card: Grizzly Bears}, {card: Forest}]
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}]
  - never: [{card: Grizzly Bears}, {card: Forest, zone: hand}]
---
source: Green Sun's Twilight
players:
  Ana: {mana: {G: 2}, library: [Grizzly Bears, Forest, Hill Giant], hand: [Green Sun's Twilight]}
  Nik: {}
script: [{cast: Green Sun's Twilight, x: 1}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}]
  - always: [{zone: battlefield, count: 0}, {card: Hill Giant, zone: library}]
---
source: Grenzo's Rebuttal
players:
  Ana: {mana: {R: 6}, battlefield: [Grizzly Bears], hand: [Grenzo's Rebuttal]}
  Nik: {battlefield: [Bonesplitter, Hill Giant, 2 Forest]}
script: [{cast: Grenzo's Rebuttal}]
expect:
  - always:
    - {card: Bonesplitter, zone: graveyard}
    - {card: Hill Giant, zone: graveyard}
    - {card: Forest, count: 1}
  - possible: [{card: Ogre}, {card: Grizzly Bears, zone: graveyard}]
  - possible: [{card: Ogre, count: 0}, {card: Grizzly Bears}]
---
source: Grim Captain's Call
players:
  Ana: {mana: {B: 3}, graveyard: [2 Colossal Dreadmaw, Coral Merfolk, Barony Vampire, Grizzly Bears], hand: [Grim Captain's Call]}
  Nik: {}
script: [{cast: Grim Captain's Call}]
expect:
  - always:
    - {zone: hand, count: 3}
    - {card: Grizzly Bears, zone: graveyard}
    - {card: Colossal Dreadmaw, zone: graveyard, count: 1}
---
source: Grim Contest
players:
  Ana: {mana: {B: 2, G: 1}, battlefield: [Wall of Stone], hand: [Grim Contest]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Grim Contest}]
expect:
  - always: [{card: Craw Wurm, zone: graveyard}, {card: Wall of Stone, damage: 4}]
---
source: Grim Reminder
players:
  Ana: {mana: {B: 3}, library: [Shock], hand: [Grim Reminder]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {resolve: all}
  - {cast: Grim Reminder}
expect:
  - possible: {player: Nik, life: 14}
  - possible: {player: Nik, life: 20}
  - always: {card: Shock, zone: library}
---
source: Grisly Sigil
players:
  Ana: {mana: {B: 2}, hand: [Grisly Sigil, Grisly Sigil]}
  Nik: {battlefield: [Wall of Stone]}
script:
  - {cast: Grisly Sigil}
  - {resolve: all}
  - {cast: Grisly Sigil}
expect:
  - always: [{card: Wall of Stone, damage: 4}, {player: Ana, life: 24}]
---
source: Gruesome Encore
until: cleanup
players:
  Ana: {mana: {B: 3}, hand: [Gruesome Encore]}
  Nik: {graveyard: [Hill Giant]}
script:
  - {cast: Gruesome Encore}
  - {attack: [Hill Giant]}
expect:
  - always: [{card: Hill Giant, zone: exile}, {player: Nik, life: 17}]
---
source: Gruesome Encore
players:
  Ana: {mana: {B: 3}, hand: [Gruesome Encore]}
  Nik: {mana: {U: 1}, graveyard: [Hill Giant], hand: [Unsummon]}
script:
  - {cast: Gruesome Encore}
  - {resolve: all}
  - {cast: Unsummon}
expect:
  - always: {card: Hill Giant, zone: exile}
---
source: Guided Passage
players:
  Ana: {mana: {G: 1, U: 1, R: 1}, library: [Grizzly Bears, Hill Giant, Forest, Shock], hand: [Guided Passage]}
  Nik: {}
script: [{cast: Guided Passage}]
expect:
  - always: [{card: Forest, zone: hand}, {card: Shock, zone: hand}, {zone: hand, count: 3}]
  - outcomes: 2
---
source: Haunting Echoes
players:
  Ana: {mana: {B: 5}, hand: [Haunting Echoes]}
  Nik: {graveyard: [Grizzly Bears, Forest], library: [2 Grizzly Bears, Forest, Hill Giant]}
script: [{cast: Haunting Echoes, targets: [Nik]}]
expect:
  - possible: {card: Grizzly Bears, zone: exile, count: 3}
  - always:
    - {card: Forest, zone: graveyard}
    - {card: Forest, zone: library}
    - {card: Hill Giant, zone: library}
    - {card: Grizzly Bears, zone: exile}
---
source: Haunting Imitation
players:
  Ana: {mana: {U: 3}, library: [Grizzly Bears], hand: [Haunting Imitation]}
  Nik: {library: [Hill Giant]}
script: [{cast: Haunting Imitation}]
expect:
  - always:
    - {card: Grizzly Bears, pt: 1/1, is: Spirit}
    - {card: Hill Giant, player: Ana, has: flying}
    - {card: Haunting Imitation, zone: graveyard}
---
source: Haunting Imitation
players:
  Ana: {mana: {U: 3}, library: [Forest], hand: [Haunting Imitation]}
  Nik: {library: [Island]}
script: [{cast: Haunting Imitation}]
expect:
  - always: {card: Haunting Imitation, zone: hand}
---
source: Head Games
players:
  Ana: {mana: {B: 5}, hand: [Head Games]}
  Nik: {hand: [Grizzly Bears], library: [Forest]}
script: [{cast: Head Games}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: library}]
  - always: {zone: hand, count: 1, player: Nik}
  - outcomes: 2
---
source: Hew the Entwood
players:
  Ana: {mana: {R: 5}, battlefield: [2 Mountain], library: [Bonesplitter, Forest, Island], hand: [Hew the Entwood]}
  Nik: {}
script: [{cast: Hew the Entwood}]
expect:
  - possible:
    - {card: Bonesplitter, tapped: false}
    - {card: Forest, tapped: true}
    - {card: Mountain, zone: graveyard, count: 2}
  - never: [{card: Forest}, {card: Mountain}]
  - always: {card: Island, zone: library}
---
source: Hint of Insanity
players:
  Ana: {mana: {B: 3}, hand: [Hint of Insanity]}
  Nik: {hand: [2 Grizzly Bears, 2 Forest, Hill Giant]}
script: [{cast: Hint of Insanity, targets: [Nik]}]
expect:
  - always:
    - {card: Grizzly Bears, zone: graveyard, count: 2}
    - {card: Forest, zone: hand, count: 2}
    - {card: Hill Giant, zone: hand}
---
source: Run
players:
  Ana: {battlefield: [4 Mountain, Forest, 3 Grizzly Bears, Hill Giant], hand: [Run]}
  Nik: {}
script:
  - {attack: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - {cast: Run}
expect:
  - always: [{player: Nik, life: 8}, {card: Hill Giant, pt: 3/3}]
---
source: Honorable Passage
turn: {player: Nik}
players:
  Ana: {mana: {W: 2}, hand: [Honorable Passage]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {choose: Hill Giant, by: Ana}
  - {cast: Honorable Passage, targets: [Ana]}
  - {attack: [Hill Giant]}
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 17}]
---
source: Hour of Glory
players:
  Ana: {mana: {B: 4}, hand: [Hour of Glory]}
  Nik: {battlefield: [Grizzly Bears, The Scarab God], hand: [Grizzly Bears, The Scarab God]}
script: [{cast: Hour of Glory}]
expect:
  - possible: {card: The Scarab God, zone: exile, count: 2}
  - possible: {card: Grizzly Bears, zone: exile, count: 1}
  - always: {card: Grizzly Bears, zone: hand}
---
source: Hunting Wilds
players:
  Ana: {mana: {G: 8}, library: [2 Forest], hand: [Hunting Wilds]}
  Nik: {}
script: [{cast: Hunting Wilds}]
expect:
  - possible: {card: Forest, count: 2, pt: 3/3, tapped: false, is: [land, green], has: haste}
  - possible: {card: Forest, count: 2, tapped: true, is_not: creature}
---
source: Hustle
players:
  Ana: {mana: {U: 1}, battlefield: [Hill Giant], hand: [Hustle]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Hustle, targets: [Grizzly Bears]}
  - {attack: [Hill Giant]}
  - {block: any}
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
---
source: Hustle
until: main2
players:
  Ana: {mana: {U: 1}, battlefield: [Hill Giant], hand: [Hustle]}
  Nik: {}
script: [{cast: Hustle}]
expect:
  - always: {player: Nik, life: 17}
---
source: Bustle
players:
  Ana: {mana: {R: 6}, battlefield: [{card: Hill Giant, face_down: true}], hand: [Bustle]}
  Nik: {}
script: [{cast: Bustle}]
expect:
  - possible: {card: Hill Giant, pt: 5/5, has: trample}
  - outcomes: 2
---
source: Imaginary Threats
turn: {player: Nik}
until: {turn: 3, step: upkeep}
players:
  Ana: {mana: {U: 4}, hand: [Imaginary Threats]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Imaginary Threats}]
expect:
  - always: [{player: Ana, life: 17}, {card: Hill Giant, tapped: true}]
---
source: In Oketra's Name
players:
  Ana: {mana: {W: 2}, battlefield: [Grizzly Bears, Walking Corpse], hand: [In Oketra's Name]}
  Nik: {}
script: [{cast: In Oketra's Name}]
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {card: Walking Corpse, pt: 4/3}]
---
source: Infernal Offering
players:
  Ana: {mana: {B: 5}, battlefield: [Grizzly Bears], hand: [Infernal Offering]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Infernal Offering}]
expect:
  - always:
    - {card: Grizzly Bears}
    - {card: Hill Giant, player: Nik}
    - {zone: hand, count: 2, player: Ana}
    - {zone: hand, count: 0, player: Nik}
---
source: Inflame
players:
  Ana: {mana: {R: 2}, hand: [Inflame, Shock]}
  Nik: {battlefield: [Grizzly Bears, Serra Angel]}
script:
  - {cast: Shock, targets: [Serra Angel]}
  - {resolve: all}
  - {cast: Inflame}
expect:
  - always: [{card: Serra Angel, zone: graveyard}, {card: Grizzly Bears}]
---
source: Ingenious Mastery
players:
  Ana: {mana: {U: 4}, library: [4 Forest], hand: [Ingenious Mastery]}
  Nik: {library: [2 Island]}
script: [{cast: Ingenious Mastery}]
expect:
  - possible: [{zone: hand, count: 3}, {card: Treasure, count: 2, player: Nik}]
  - possible: [{zone: hand, count: 1}, {card: Treasure, count: 0}]
  - never: [{zone: hand, count: 3}, {card: Treasure, count: 0}]
---
source: Inspire Awe
players:
  Ana: {mana: {G: 4}, battlefield: [Hill Giant, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Nyxborn Courser], library: [], hand: [Inspire Awe]}
  Nik: {}
script:
  - {cast: Inspire Awe}
  - {attack: [Hill Giant, Grizzly Bears, Nyxborn Courser]}
expect:
  - always: {player: Nik, life: 15}
---
source: Invasive Surgery
turn: {player: Nik}
players:
  Ana: {mana: {U: 1}, graveyard: [Ornithopter, Forest, Shock], hand: [Invasive Surgery]}
  Nik: {mana: {U: 3}, hand: [2 Divination], library: [Divination]}
script:
  - {cast: Divination}
  - {cast: Invasive Surgery, respond: true}
expect:
  - possible: {card: Divination, zone: exile, count: 3}
  - possible: {zone: exile, count: 0}
---
source: Invincible Hymn
players:
  Ana: {mana: {W: 8}, library: [3 Forest], hand: [Invincible Hymn]}
  Nik: {}
script: [{cast: Invincible Hymn}]
expect:
  - always: {player: Ana, life: 3}
---
source: Invoke Justice
players:
  Ana: {mana: {W: 5}, graveyard: [Grizzly Bears], battlefield: [Hill Giant], hand: [Invoke Justice]}
  Nik: {}
script: [{cast: Invoke Justice, targets: [Grizzly Bears, Ana]}]
expect:
  - possible: [{card: Grizzly Bears, pt: 5/5}, {card: Hill Giant, pt: 4/4}]
  - outcomes: 5
---
source: Invoke the Ancients
players:
  Ana: {mana: {G: 5}, hand: [Invoke the Ancients]}
  Nik: {}
script: [{cast: Invoke the Ancients}]
expect:
  - always: {card: Spirit, count: 2, pt: 4/5}
  - possible: [{card: Spirit, has: reach}, {card: Spirit, has: trample}]
  - outcomes: 6
---
source: Isengard Unleashed
players:
  Ana: {mana: {R: 5}, battlefield: [Grizzly Bears], hand: [Isengard Unleashed]}
  Nik: {}
script:
  - {cast: Isengard Unleashed}
  - {attack: [Grizzly Bears]}
expect:
  - always: {player: Nik, life: 14}
---
source: Isildur's Fateful Strike
players:
  Ana: {mana: {B: 4}, battlefield: ["Isamaru, Hound of Konda"], hand: [Isildur's Fateful Strike]}
  Nik: {battlefield: [Grizzly Bears], hand: [6 Forest]}
script: [{cast: Isildur's Fateful Strike, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: exile, count: 2}]
---
source: Joint Assault
players:
  Ana: {battlefield: [Hill Giant], hand: [Joint Assault, Trusted Forcemage], mana: {G: 4}}
  Nik: {}
script:
  - {cast: Trusted Forcemage}
  - {resolve: all}
  - {cast: Joint Assault, targets: [Hill Giant]}
expect:
  - possible: [{card: Hill Giant, pt: 6/6}, {card: Trusted Forcemage, pt: 5/5}]
  - possible: [{card: Hill Giant, pt: 5/5}, {card: Trusted Forcemage, pt: 2/2}]
---
source: Juxtapose
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears, Llanowar Elves, Bonesplitter], hand: [Juxtapose]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Juxtapose, targets: [Nik]}]
expect:
  - always:
    - {card: Grizzly Bears, player: Nik}
    - {card: Hill Giant, player: Ana}
    - {card: Llanowar Elves, player: Ana}
    - {card: Bonesplitter, player: Ana}
---
source: Kamahl's Druidic Vow
players:
  Ana: {mana: {G: 5}, battlefield: ["Isamaru, Hound of Konda"], library: [Forest, Mox Amber, Grizzly Bears], hand: [Kamahl's Druidic Vow]}
  Nik: {}
script: [{cast: Kamahl's Druidic Vow, x: 3}]
expect:
  - possible: [{card: Forest}, {card: Mox Amber}]
  - always: {card: Grizzly Bears, zone: graveyard}
---
source: Kamahl's Summons
players:
  Ana: {mana: {G: 4}, hand: [Kamahl's Summons, Hill Giant, Llanowar Elves, Forest]}
  Nik: {hand: [Serra Angel]}
script: [{cast: Kamahl's Summons}]
expect:
  - possible: [{card: Bear, count: 2, player: Ana}, {card: Bear, count: 1, player: Nik}]
  - outcomes: 6
---
source: Karametra's Blessing
players:
  Ana: {mana: {W: 1}, battlefield: [Grizzly Bears, Nyxborn Courser], hand: [Karametra's Blessing]}
  Nik: {}
script: [{cast: Karametra's Blessing}]
expect:
  - always: {card: Grizzly Bears, lacks: hexproof}
  - possible: {card: Nyxborn Courser, has: [hexproof, indestructible]}
  - possible: {card: Grizzly Bears, pt: 4/4}
---
source: Katara's Reversal
players:
  Ana: {mana: {U: 4}, battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Katara's Reversal]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Katara's Reversal, targets: [Shock, Grizzly Bears], respond: true}
expect:
  - always: [{player: Ana, life: 20}, {card: Grizzly Bears, tapped: false}]
---
source: Khorvath's Fury
players:
  Ana: {mana: {R: 5}, hand: [Khorvath's Fury, Forest]}
  Nik: {hand: [3 Island]}
script: [{cast: Khorvath's Fury}]
expect:
  - possible: [{zone: hand, count: 2, player: Ana}, {player: Nik, life: 17}]
  - outcomes: 4
---
source: Kindle the Carnage
players:
  Ana: {mana: {R: 3}, hand: [Kindle the Carnage, 2 Grizzly Bears]}
  Nik: {battlefield: [Wall of Stone]}
script: [{cast: Kindle the Carnage}]
expect:
  - possible: {card: Wall of Stone, damage: 2}
  - possible: {card: Wall of Stone, damage: 4}
  - outcomes: 2
---
source: Kindle the Inner Flame
players:
  Ana: {mana: {R: 2}, graveyard: [Kindle the Inner Flame], battlefield: [Air Elemental], hand: [2 Fire Elemental]}
  Nik: {}
script: [{cast: Kindle the Inner Flame}]
expect:
  - always: [{card: Air Elemental, count: 2}, {card: Kindle the Inner Flame, zone: exile}]
---
source: Kindle the Inner Flame
players:
  Ana: {mana: {R: 2}, graveyard: [Kindle the Inner Flame], battlefield: [Air Elemental], hand: [Fire Elemental]}
  Nik: {}
expect:
  - illegal: {cast: Kindle the Inner Flame}
---
source: Kor Chant
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears], hand: [Kor Chant]}
  Nik: {mana: {R: 1}, battlefield: [Hill Giant], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Kor Chant, respond: true}
expect:
  - possible: [{card: Grizzly Bears, damage: 0}, {card: Hill Giant, zone: graveyard}]
  - possible: {card: Grizzly Bears, zone: graveyard}
---
source: Last One Standing
players:
  Ana: {mana: {B: 2, R: 1}, battlefield: [Grizzly Bears], hand: [Last One Standing]}
  Nik: {battlefield: [Hill Giant, Llanowar Elves]}
script: [{cast: Last One Standing}]
expect:
  - always: {zone: battlefield, count: 1}
  - outcomes: 3
---
source: Lat-Nam's Legacy
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {U: 2}, hand: [Lat-Nam's Legacy, Forest], library: [2 Forest]}
  Nik: {}
script: [{cast: Lat-Nam's Legacy}]
expect:
  - always: [{zone: hand, count: 2, player: Ana}, {zone: library, count: 1, player: Ana}]
---
source: Lava Storm
players:
  Ana: {battlefield: [5 Mountain, Grizzly Bears], hand: [Lava Storm]}
  Nik: {battlefield: [Ornithopter]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Ornithopter, attacker: Grizzly Bears}]}
  - {cast: Lava Storm}
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Ornithopter}]
  - possible: [{card: Grizzly Bears}, {card: Ornithopter, zone: graveyard}]
  - outcomes: 2
---
source: Lethal Throwdown
players:
  Ana: {mana: {B: 1}, battlefield: [Llanowar Elves, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Lethal Throwdown]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Lethal Throwdown, targets: [Hill Giant]}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {zone: hand, count: 1}]
  - never: [{card: Llanowar Elves, zone: graveyard}, {zone: hand, count: 1}]
  - always: {card: Hill Giant, zone: graveyard}
---
source: Liliana's Defeat
players:
  Ana: {mana: {B: 1}, hand: [Liliana's Defeat]}
  Nik: {battlefield: [Walking Corpse, Liliana of the Veil, Grizzly Bears]}
script: [{cast: Liliana's Defeat}]
expect:
  - possible: [{card: Liliana of the Veil, zone: graveyard}, {player: Nik, life: 17}]
  - possible: [{card: Walking Corpse, zone: graveyard}, {player: Nik, life: 20}]
  - outcomes: 2
---
source: Lobotomy
players:
  Ana: {mana: {U: 3, B: 1}, hand: [Lobotomy]}
  Nik: {hand: [Grizzly Bears, Forest], graveyard: [Grizzly Bears], library: [Grizzly Bears]}
script: [{cast: Lobotomy, targets: [Nik]}]
expect:
  - possible: {card: Grizzly Bears, zone: exile, count: 3}
  - always: [{card: Grizzly Bears, zone: graveyard, count: 0}, {card: Forest, zone: hand}]
---
source: Long Rest
players:
  Ana: {mana: {G: 5}, life: 5, graveyard: [Forest, Ornithopter, Grizzly Bears], hand: [Long Rest]}
  Nik: {}
script: [{cast: Long Rest, x: 2}]
expect:
  - always:
    - {card: Grizzly Bears, zone: hand}
    - {zone: hand, count: 2}
    - {player: Ana, life: 5}
    - {card: Long Rest, zone: exile}
  - outcomes: 2
---
source: Lullmage's Domination
players:
  Ana: {mana: {U: 3}, hand: [Lullmage's Domination]}
  Nik: {battlefield: [Grizzly Bears], graveyard: [8 Forest]}
script: [{cast: Lullmage's Domination, x: 2}]
expect:
  - always: {card: Grizzly Bears, player: Ana}
---
source: Lullmage's Domination
players:
  Ana: {mana: {U: 3}, hand: [Lullmage's Domination]}
  Nik: {battlefield: [Grizzly Bears], graveyard: [7 Forest]}
expect:
  - illegal: {cast: Lullmage's Domination, x: 2}
---
source: Luminesce
players:
  Ana: {mana: {W: 1}, battlefield: [Llanowar Elves, Hill Giant, Walking Corpse], hand: [Luminesce]}
  Nik: {}
script:
  - {cast: Luminesce}
  - {attack: [Llanowar Elves, Hill Giant, Walking Corpse]}
expect:
  - always: {player: Nik, life: 19}
---
source: Mangara's Blessing
turn: {player: Nik}
until: cleanup
players:
  Ana: {mana: {}, hand: [Mangara's Blessing]}
  Nik: {mana: {B: 3}, hand: [Mind Rot]}
script: [{cast: Mind Rot, targets: [Ana]}]
expect:
  - always: [{player: Ana, life: 22}, {card: Mangara's Blessing, zone: hand}]
---
source: Psychic Purge
turn: {player: Nik}
players:
  Ana: {mana: {}, hand: [Psychic Purge]}
  Nik: {mana: {B: 3}, hand: [Mind Rot]}
script: [{cast: Mind Rot, targets: [Ana]}]
expect:
  - always: {player: Nik, life: 15}
---
source: Manifold Insights
players:
  Ana: {mana: {U: 3}, library: [Grizzly Bears, Hill Giant, Forest], hand: [Manifold Insights]}
  Nik: {}
  Cy: {}
script: [{cast: Manifold Insights}]
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}, {card: Forest, zone: library}]
---
source: Mega Flare
players:
  Ana: {mana: {R: 8}, battlefield: [Grizzly Bears], hand: [Mega Flare]}
  Nik: {battlefield: [Wall of Stone]}
script: [{cast: Mega Flare, targets: [Wall of Stone]}]
expect:
  - possible: [{card: Dragon}, {card: Wall of Stone, damage: 6}]
  - possible: {card: Wall of Stone, damage: 2}
  - outcomes: 2
---
source: Memories Returning
players:
  Ana: {mana: {U: 4}, library: [5 Forest, Island], hand: [Memories Returning]}
  Nik: {}
script: [{cast: Memories Returning}]
expect:
  - always:
    - {card: Forest, zone: hand, count: 3}
    - {card: Forest, zone: library, count: 2}
    - {card: Island, zone: library}
---
source: Mercurial Transformation
players:
  Ana: {mana: {U: 2}, hand: [Mercurial Transformation]}
  Nik: {battlefield: [Ornithopter]}
script: [{cast: Mercurial Transformation}]
expect:
  - possible: {card: Ornithopter, pt: 1/1, is: Frog}
  - possible: {card: Ornithopter, pt: 4/4, is: Octopus}
  - always: {card: Ornithopter, lacks: flying, is: blue, is_not: [artifact, Thopter]}
---
source: Mimeofacture
players:
  Ana: {mana: {U: 4}, hand: [Mimeofacture]}
  Nik: {battlefield: [Grizzly Bears], library: [Grizzly Bears, Hill Giant]}
script: [{cast: Mimeofacture}]
expect:
  - possible: [{card: Grizzly Bears, player: Ana}, {card: Grizzly Bears, player: Nik}]
  - always: {card: Hill Giant, zone: library}
---
source: Mind Bomb
players:
  Ana: {mana: {U: 1}, hand: [Mind Bomb]}
  Nik: {hand: [2 Forest]}
script: [{cast: Mind Bomb}]
expect:
  - always: {player: Ana, life: 17}
  - possible: [{player: Nik, life: 19}, {card: Forest, zone: graveyard, count: 2}]
  - outcomes: 3
---
source: Mind Extraction
players:
  Ana: {mana: {B: 3}, battlefield: [Watchwolf], hand: [Mind Extraction]}
  Nik: {hand: [Grizzly Bears, Serra Angel, Hill Giant]}
script: [{cast: Mind Extraction, targets: [Nik]}]
expect:
  - always:
    - {card: Grizzly Bears, zone: graveyard}
    - {card: Serra Angel, zone: graveyard}
    - {card: Hill Giant, zone: hand}
---
source: Mind Grind
players:
  Ana: {mana: {U: 3, B: 1}, hand: [Mind Grind]}
  Nik: {library: [Grizzly Bears, Forest, Hill Giant, Island, Swamp]}
script: [{cast: Mind Grind, x: 2}]
expect:
  - always: [{zone: graveyard, count: 4, player: Nik}, {card: Swamp, zone: library}]
---
source: Mind Grind
players:
  Ana: {mana: {U: 1, B: 1}, hand: [Mind Grind]}
  Nik: {}
expect:
  - illegal: {cast: Mind Grind, x: 0}
---
source: Mind Roots
players:
  Ana: {mana: {B: 2, G: 1}, hand: [Mind Roots]}
  Nik: {hand: [Forest, Grizzly Bears]}
script: [{cast: Mind Roots, targets: [Nik]}]
expect:
  - possible: {card: Forest, player: Ana, tapped: true}
  - always: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 2
---
source: Mitotic Manipulation
players:
  Ana: {mana: {U: 3}, library: [Grizzly Bears, Hill Giant], hand: [Mitotic Manipulation]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Mitotic Manipulation}]
expect:
  - possible: {card: Grizzly Bears, player: Ana}
  - always: {card: Hill Giant, zone: library}
---
source: Moonlight Bargain
players:
  Ana: {mana: {B: 5}, library: [Grizzly Bears, Forest], hand: [Moonlight Bargain]}
  Nik: {}
script: [{cast: Moonlight Bargain}]
expect:
  - possible: [{zone: hand, count: 2}, {player: Ana, life: 16}]
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: graveyard}, {player: Ana, life: 18}]
  - outcomes: 4
---
source: Morality Shift
players:
  Ana: {mana: {B: 7}, library: [Grizzly Bears, Forest], graveyard: [Hill Giant], hand: [Morality Shift]}
  Nik: {}
script: [{cast: Morality Shift}]
expect:
  - always:
    - {card: Grizzly Bears, zone: graveyard}
    - {card: Forest, zone: graveyard}
    - {card: Hill Giant, zone: library}
---
source: Multiple Choice
players:
  Ana: {mana: {U: 5}, library: [Forest], hand: [Multiple Choice]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Multiple Choice}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: hand}, {card: Elemental}]
  - possible: [{card: Forest, zone: library}, {card: Grizzly Bears}, {card: Elemental}]
  - possible: [{card: Forest, zone: hand}, {card: Elemental, count: 0}]
  - never: [{card: Forest, zone: library}, {card: Grizzly Bears, zone: hand}, {card: Elemental}]
---
source: Mythos of Snapdax
players:
  Ana: {mana: {W: 2, B: 1, R: 1}, hand: [Mythos of Snapdax]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Bonesplitter, Forest]}
script:
  - {choose: Grizzly Bears, by: Ana}
  - {cast: Mythos of Snapdax}
expect:
  - always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}, {card: Bonesplitter}, {card: Forest}]
---
source: Mythos of Snapdax
players:
  Ana: {mana: {W: 4}, hand: [Mythos of Snapdax]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {choose: Hill Giant, by: Nik}
  - {cast: Mythos of Snapdax}
expect:
  - always: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
source: Nahiri's Lithoforming
players:
  Ana: {mana: {R: 4}, battlefield: [2 Mountain], hand: [Nahiri's Lithoforming, 2 Forest], library: [2 Forest]}
  Nik: {}
script:
  - {cast: Nahiri's Lithoforming, x: 2}
  - {play: Forest}
  - {play: Forest}
  - {play: Forest}
expect:
  - always: [{card: Forest, count: 3, tapped: true}, {card: Mountain, zone: graveyard, count: 2}]
  - illegal: {play: Forest}
---
source: Natural Balance
players:
  Ana: {mana: {G: 4}, battlefield: [3 Forest], library: [3 Forest], hand: [Natural Balance]}
  Nik: {battlefield: [7 Island]}
script: [{cast: Natural Balance}]
expect:
  - always: {card: Island, count: 5}
  - possible: {card: Forest, count: 5}
  - never: {card: Forest, count: 6}
---
source: Noxious Vapors
players:
  Ana: {mana: {B: 3}, hand: [Noxious Vapors]}
  Nik: {hand: [2 Grizzly Bears, Hill Giant, Sol Ring, Forest]}
script: [{cast: Noxious Vapors}]
expect:
  - always:
    - {card: Grizzly Bears, zone: hand, count: 1}
    - {card: Hill Giant, zone: hand}
    - {card: Forest, zone: hand}
    - {card: Sol Ring, zone: graveyard}
---
source: Odds
players:
  Ana: {mana: {U: 1, R: 1}, hand: [Odds]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Odds, respond: true}
expect:
  - possible: {player: Ana, life: 20}
  - possible: [{player: Ana, life: 18}, {player: Nik, life: 18}]
  - outcomes: 3
---
source: Officious Interrogation
players:
  Ana: {mana: {W: 1, U: 1}, battlefield: [Llanowar Elves], hand: [Officious Interrogation]}
  Nik: {battlefield: [2 Grizzly Bears]}
script: [{cast: Officious Interrogation, targets: [Nik]}]
expect:
  - always: {card: Clue, count: 2, player: Ana}
---
source: Olórin's Searing Light
players:
  Ana: {mana: {R: 3, W: 1}, graveyard: [Shock, Divination], hand: [Olórin's Searing Light]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Glorious Anthem]}
script: [{cast: Olórin's Searing Light}]
expect:
  - always: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears}, {player: Nik, life: 16}]
---
source: Omen of Fire
players:
  Ana: {mana: {R: 5}, battlefield: [Island, Plains], hand: [Omen of Fire]}
  Nik: {battlefield: [Serra Angel, Plains]}
script: [{cast: Omen of Fire}]
expect:
  - always: [{card: Island, zone: hand}, {card: Plains, player: Ana}, {zone: graveyard, count: 1, player: Nik}]
  - outcomes: 2
---
source: Once and Future
players:
  Ana: {mana: {G: 4}, graveyard: [Grizzly Bears, Forest], hand: [Once and Future]}
  Nik: {}
script: [{cast: Once and Future, targets: [Grizzly Bears, Forest]}]
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}, {card: Once and Future, zone: exile}]
---
source: Once and Future
players:
  Ana: {mana: {G: 2, R: 2}, graveyard: [Grizzly Bears, Forest], hand: [Once and Future]}
  Nik: {}
script: [{cast: Once and Future, targets: [Grizzly Bears, Forest]}]
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: library}]
---
source: Orim's Touch
players:
  Ana: {mana: {W: 2}, battlefield: [Craw Wurm], hand: [Orim's Touch]}
  Nik: {}
script:
  - {cast: Orim's Touch, targets: [Nik]}
  - {attack: [Craw Wurm]}
expect:
  - possible: {player: Nik, life: 18}
  - possible: {player: Nik, life: 16}
  - outcomes: 2
---
source: Pair o' Dice Lost
players:
  Ana: {mana: {G: 5}, graveyard: [3 Craw Wurm], hand: [Pair o' Dice Lost]}
  Nik: {}
script: [{cast: Pair o' Dice Lost}]
expect:
  - possible: {card: Craw Wurm, zone: hand, count: 2}
  - never: {card: Craw Wurm, zone: hand, count: 3}
  - always: {card: Pair o' Dice Lost, zone: exile}
---
source: Perilous Predicament
players:
  Ana: {mana: {B: 5}, battlefield: [Llanowar Elves], hand: [Perilous Predicament]}
  Nik: {battlefield: [Ornithopter, 2 Grizzly Bears]}
script: [{cast: Perilous Predicament}]
expect:
  - always: [{card: Ornithopter, zone: graveyard}, {card: Grizzly Bears, count: 1}, {card: Llanowar Elves}]
---
source: Phosphorescent Feast
players:
  Ana: {mana: {G: 5}, hand: [Phosphorescent Feast, Craw Wurm, Grizzly Bears, Hill Giant]}
  Nik: {}
script: [{cast: Phosphorescent Feast}]
expect:
  - possible: {player: Ana, life: 26}
  - outcomes: 4
---
source: Price of Betrayal
players:
  Ana: {mana: {B: 1}, hand: [Price of Betrayal]}
  Nik: {counters: {poison: 7}}
script: [{cast: Price of Betrayal}]
expect:
  - possible: {player: Nik, counters: {poison: 2}}
  - outcomes: 6
---
source: Prishe's Wanderings
players:
  Ana: {mana: {G: 3}, battlefield: [Grizzly Bears], library: [Forest], hand: [Prishe's Wanderings]}
  Nik: {}
script: [{cast: Prishe's Wanderings}]
expect:
  - always: {card: Grizzly Bears, pt: 3/3}
  - possible: {card: Forest, tapped: true}
---
source: Prophecy
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {W: 1}, hand: [Prophecy]}
  Nik: {library: [Forest]}
script: [{cast: Prophecy}]
expect:
  - always: [{player: Ana, life: 21}, {zone: hand, count: 1, player: Ana}]
---
source: Psychic Rebuttal
players:
  Ana: {mana: {U: 2}, graveyard: [Divination, Divination], hand: [Psychic Rebuttal]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Psychic Rebuttal, respond: true}
expect:
  - possible: [{player: Ana, life: 20}, {player: Nik, life: 18}]
  - never: {player: Ana, life: 16}
  - outcomes: 3
---
source: Psychic Spiral
players:
  Ana: {mana: {U: 5}, graveyard: [2 Forest], library: [], hand: [Psychic Spiral]}
  Nik: {library: [3 Island]}
script: [{cast: Psychic Spiral, targets: [Nik]}]
expect:
  - always: [{card: Forest, zone: library, count: 2}, {card: Island, zone: graveyard, count: 2}]
---
source: Psychic Transfer
players:
  Ana: {mana: {U: 5}, life: 15, hand: [Psychic Transfer]}
  Nik: {}
script: [{cast: Psychic Transfer, targets: [Nik]}]
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 15}]
---
source: Psychic Transfer
players:
  Ana: {mana: {U: 5}, life: 14, hand: [Psychic Transfer]}
  Nik: {}
script: [{cast: Psychic Transfer, targets: [Nik]}]
expect:
  - always: {player: Ana, life: 14}
---
source: Psychotic Episode
players:
  Ana: {mana: {B: 3}, hand: [Psychotic Episode]}
  Nik: {hand: [Grizzly Bears], library: [Forest, Island]}
script: [{cast: Psychotic Episode, targets: [Nik]}]
expect:
  - possible: {card: Grizzly Bears, zone: library}
  - possible: {card: Grizzly Bears, zone: hand}
  - outcomes: 2
---
source: Radiate
players:
  Ana: {mana: {R: 5}, hand: [Radiate]}
  Nik: {mana: {R: 1}, battlefield: [Grizzly Bears], hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Radiate, respond: true}
expect:
  - always: [{player: Ana, life: 18}, {player: Nik, life: 18}, {card: Grizzly Bears, zone: graveyard}]
---
source: Rally the Horde
players:
  Ana: {mana: {R: 6}, library: [Forest, Grizzly Bears, Hill Giant, Llanowar Elves, Island, Swamp, Serra Angel], hand: [Rally the Horde]}
  Nik: {}
script: [{cast: Rally the Horde}]
expect:
  - always: [{card: Warrior, count: 3}, {card: Serra Angel, zone: library}]
---
source: Rally the Righteous
players:
  Ana: {mana: {R: 2, W: 1}, battlefield: [Grizzly Bears, Hill Giant], hand: [Rally the Righteous]}
  Nik: {battlefield: [{card: Llanowar Elves, tapped: true}]}
script: [{cast: Rally the Righteous, targets: [Grizzly Bears]}]
expect:
  - always:
    - {card: Grizzly Bears, pt: 4/2}
    - {card: Hill Giant, pt: 3/3}
    - {card: Llanowar Elves, pt: 3/1, tapped: false}
---
source: Reap Intellect
players:
  Ana: {mana: {U: 4, B: 1}, hand: [Reap Intellect]}
  Nik: {hand: [Grizzly Bears, Hill Giant], graveyard: [Grizzly Bears], library: [Grizzly Bears]}
script: [{cast: Reap Intellect, x: 1}]
expect:
  - possible: {card: Grizzly Bears, zone: exile, count: 3}
  - never: [{card: Grizzly Bears, zone: exile}, {card: Hill Giant, zone: exile}]
---
source: Believe
players:
  Ana: {mana: {G: 5}, graveyard: [Reason // Believe], library: [Hill Giant]}
  Nik: {}
script: [{cast: Believe}]
expect:
  - possible: {card: Hill Giant}
  - possible: {card: Hill Giant, zone: hand}
  - outcomes: 2
---
source: Reign of Terror
players:
  Ana: {mana: {B: 5}, hand: [Reign of Terror]}
  Nik: {battlefield: [2 Grizzly Bears, Serra Angel]}
script: [{cast: Reign of Terror}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard, count: 2}, {card: Serra Angel}, {player: Ana, life: 16}]
  - possible: [{card: Serra Angel, zone: graveyard}, {player: Ana, life: 18}]
  - outcomes: 2
---
source: Reincarnation
players:
  Ana: {mana: {G: 3}, graveyard: [Serra Angel], hand: [Reincarnation]}
  Nik: {mana: {R: 1}, battlefield: [Grizzly Bears], graveyard: [Hill Giant], hand: [Shock]}
script:
  - {cast: Reincarnation}
  - {resolve: all}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - possible: {card: Hill Giant, player: Nik}
  - possible: {card: Grizzly Bears}
  - outcomes: 2
---
source: Remove Enchantments
players:
  Ana: {mana: {W: 1}, battlefield: [Grizzly Bears, Glorious Anthem], hand: [Remove Enchantments]}
  Nik: {battlefield: [Fervor, {card: Pacifism, attached_to: Grizzly Bears}]}
script: [{cast: Remove Enchantments}]
expect:
  - always: [{card: Glorious Anthem, zone: hand}, {card: Pacifism, zone: graveyard}, {card: Fervor}]
---
source: Repopulate
players:
  Ana: {mana: {G: 2}, hand: [Repopulate]}
  Nik: {graveyard: [Grizzly Bears, Forest], library: []}
script: [{cast: Repopulate, targets: [Nik]}]
expect:
  - always: [{card: Grizzly Bears, zone: library}, {card: Forest, zone: graveyard}]
---
source: Reverse Polarity
turn: {player: Nik}
players:
  Ana: {battlefield: [2 Plains], hand: [Reverse Polarity]}
  Nik: {battlefield: [Juggernaut, Grizzly Bears]}
script:
  - {attack: [Juggernaut, Grizzly Bears]}
  - {cast: Reverse Polarity, at: main2}
expect:
  - always: {player: Ana, life: 23}
---
source: Rhystic Lightning
players:
  Ana: {mana: {R: 3}, hand: [Rhystic Lightning]}
  Nik: {mana: {U: 2}}
script: [{cast: Rhystic Lightning, targets: [Nik]}]
expect:
  - possible: {player: Nik, life: 18, mana: ""}
  - possible: {player: Nik, life: 16}
  - outcomes: 2
---
source: Rhystic Scrying
players:
  Ana: {mana: {U: 4}, library: [3 Forest], hand: [Rhystic Scrying]}
  Nik: {mana: {U: 2}}
script: [{cast: Rhystic Scrying}]
expect:
  - possible: {card: Forest, zone: hand, count: 3}
  - possible: [{card: Forest, zone: graveyard, count: 3}, {player: Nik, mana: ""}]
  - outcomes: 2
---
source: Rite of Ruin
players:
  Ana: {mana: {R: 7}, hand: [Rite of Ruin]}
  Nik: {battlefield: [3 Bonesplitter, 3 Grizzly Bears, 3 Forest]}
script: [{cast: Rite of Ruin}]
expect:
  - possible: [{card: Bonesplitter, count: 2}, {card: Grizzly Bears, count: 1}, {card: Forest, count: 0}]
  - possible: [{card: Bonesplitter, count: 0}, {card: Grizzly Bears, count: 2}, {card: Forest, count: 1}]
  - outcomes: 6
---
source: Rites of Initiation
players:
  Ana: {mana: {R: 1}, battlefield: [Grizzly Bears], hand: [Rites of Initiation, Forest, Island]}
  Nik: {}
script: [{cast: Rites of Initiation}]
expect:
  - possible: [{card: Grizzly Bears, pt: 4/2}, {zone: hand, count: 0}]
  - outcomes: 4
---
source: Rofellos's Gift
players:
  Ana: {mana: {G: 1}, hand: [Rofellos's Gift, Grizzly Bears, Hill Giant], graveyard: [Glorious Anthem, Fervor]}
  Nik: {}
script: [{cast: Rofellos's Gift}]
expect:
  - possible: {card: Glorious Anthem, zone: hand}
  - never: [{card: Glorious Anthem, zone: hand}, {card: Fervor, zone: hand}]
  - outcomes: 3
---
source: Role Reversal
players:
  Ana: {mana: {U: 2, R: 1}, battlefield: [Forest, Grizzly Bears], hand: [Role Reversal]}
  Nik: {battlefield: [Island, Glorious Anthem]}
script: [{cast: Role Reversal}]
expect:
  - always: [{card: Forest, player: Nik}, {card: Island, player: Ana}, {card: Grizzly Bears, player: Ana}]
---
source: Rousing of Souls
players:
  Ana: {mana: {W: 3}, library: [Forest], hand: [Rousing of Souls]}
  Nik: {library: [Grizzly Bears]}
script: [{cast: Rousing of Souls}]
expect:
  - always:
    - {card: Spirit, count: 1, player: Ana}
    - {card: Forest, zone: hand}
    - {card: Grizzly Bears, zone: hand}
---
source: Selvala's Charge
players:
  Ana: {mana: {G: 5}, library: [Hill Giant], hand: [Selvala's Charge]}
  Nik: {library: [Grizzly Bears]}
script: [{cast: Selvala's Charge}]
expect:
  - always:
    - {card: Elephant, count: 2, player: Ana}
    - {card: Hill Giant, zone: hand}
    - {card: Grizzly Bears, zone: hand}
---
source: Ruin in Their Wake
players:
  Ana: {mana: {G: 2}, battlefield: [Wastes], library: [Forest], hand: [Ruin in Their Wake]}
  Nik: {}
script: [{cast: Ruin in Their Wake}]
expect:
  - possible: {card: Forest, tapped: true}
  - possible: {card: Forest, zone: hand}
---
source: Ruin in Their Wake
players:
  Ana: {mana: {G: 2}, library: [Forest], hand: [Ruin in Their Wake]}
  Nik: {}
script: [{cast: Ruin in Their Wake}]
expect:
  - never: {card: Forest}
  - possible: {card: Forest, zone: hand}
---
source: Rushed Rebirth
players:
  Ana: {mana: {B: 1, G: 1}, library: [Llanowar Elves, Walking Corpse], hand: [Rushed Rebirth]}
  Nik: {mana: {R: 1}, battlefield: [Grizzly Bears], hand: [Shock]}
script:
  - {cast: Rushed Rebirth}
  - {resolve: all}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - possible: {card: Llanowar Elves, tapped: true, player: Ana}
  - always: {card: Walking Corpse, zone: library}
---
source: Sanity Grinding
players:
  Ana: {mana: {U: 3}, library: [Counterspell, Divination], hand: [Sanity Grinding]}
  Nik: {library: [5 Forest]}
script: [{cast: Sanity Grinding}]
expect:
  - always: {card: Forest, zone: graveyard, count: 3}
---
source: Savage Punch
players:
  Ana: {mana: {G: 2}, battlefield: [Grizzly Bears, Craw Wurm], hand: [Savage Punch]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Savage Punch, targets: [Grizzly Bears, Hill Giant]}]
expect:
  - always: [{card: Grizzly Bears, pt: 4/4, damage: 3}, {card: Hill Giant, zone: graveyard}]
---
source: Scrambleverse
players:
  Ana: {mana: {R: 8}, battlefield: [Forest], hand: [Scrambleverse]}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script: [{cast: Scrambleverse}]
expect:
  - possible: {card: Grizzly Bears, player: Ana}
  - possible: {card: Grizzly Bears, player: Nik}
  - always: [{card: Grizzly Bears, tapped: false}, {card: Forest, player: Ana}]
---
source: Sculpted Sunburst
players:
  Ana: {mana: {W: 5}, battlefield: [Grizzly Bears], hand: [Sculpted Sunburst]}
  Nik: {battlefield: [Llanowar Elves, Hill Giant]}
script: [{cast: Sculpted Sunburst}]
expect:
  - always: [{card: Grizzly Bears}, {card: Llanowar Elves}, {card: Hill Giant, zone: exile}]
---
source: Sculpted Sunburst
players:
  Ana: {mana: {W: 5}, hand: [Sculpted Sunburst]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Sculpted Sunburst}]
expect:
  - always: {card: Hill Giant}
---
source: Seeds of Innocence
players:
  Ana: {mana: {G: 3}, battlefield: [Bonesplitter], hand: [Seeds of Innocence]}
  Nik: {battlefield: [Juggernaut, Darksteel Ingot]}
script: [{cast: Seeds of Innocence}]
expect:
  - always: [{player: Ana, life: 21}, {player: Nik, life: 27}, {card: Juggernaut, zone: graveyard}]
---
source: Selective Obliteration
players:
  Ana: {mana: {C: 5}, battlefield: [Llanowar Elves], hand: [Selective Obliteration]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Watchwolf, Bonesplitter]}
script: [{cast: Selective Obliteration}]
expect:
  - possible: [{card: Llanowar Elves}, {card: Hill Giant}, {card: Grizzly Bears, zone: exile}]
  - never: [{card: Grizzly Bears}, {card: Hill Giant}]
  - always: [{card: Watchwolf, zone: exile}, {card: Bonesplitter}]
---
source: Shape Anew
players:
  Ana: {mana: {U: 4}, hand: [Shape Anew]}
  Nik: {battlefield: [Bonesplitter], library: [Forest, Juggernaut, Ornithopter]}
script: [{cast: Shape Anew}]
expect:
  - always:
    - {card: Bonesplitter, zone: graveyard}
    - {card: Juggernaut, player: Nik}
    - {card: Forest, zone: library}
    - {card: Ornithopter, zone: library}
---
source: Sheoldred's Restoration
players:
  Ana: {mana: {B: 6, W: 1}, graveyard: [Hill Giant], hand: [Sheoldred's Restoration]}
  Nik: {}
script: [{cast: Sheoldred's Restoration}]
expect:
  - possible: {player: Ana, life: 24}
  - possible: {player: Ana, life: 16}
  - always: [{card: Hill Giant}, {card: Sheoldred's Restoration, zone: exile}]
---
source: Show of Confidence
players:
  Ana: {mana: {W: 2, R: 1}, battlefield: [Grizzly Bears], hand: [Show of Confidence, Shock]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
  - {resolve: all}
  - {cast: Show of Confidence}
expect:
  - always: {card: Grizzly Bears, pt: 4/4}
---
source: Sift Through Sands
players:
  Ana: {mana: {U: 6}, hand: [Sift Through Sands, Peer Through Depths, Reach Through Mists], library: [8 Forest, The Unspeakable]}
  Nik: {}
script:
  - {cast: Reach Through Mists}
  - {resolve: all}
  - {cast: Peer Through Depths}
  - {resolve: all}
  - {cast: Sift Through Sands}
expect:
  - possible: {card: The Unspeakable}
---
source: Sift Through Sands
players:
  Ana: {mana: {U: 3}, library: [2 Forest, The Unspeakable], hand: [Sift Through Sands]}
  Nik: {}
script: [{cast: Sift Through Sands}]
expect:
  - always:
    - {card: The Unspeakable, zone: library}
    - {card: Forest, zone: hand}
    - {card: Forest, zone: graveyard}
---
source: Signal the Clans
players:
  Ana: {mana: {R: 1, G: 1}, library: [Grizzly Bears, Hill Giant, Llanowar Elves], hand: [Signal the Clans]}
  Nik: {}
script: [{cast: Signal the Clans}]
expect:
  - possible: {card: Hill Giant, zone: hand}
  - outcomes: 4
---
source: Signal the Clans
players:
  Ana: {mana: {R: 1, G: 1}, library: [2 Grizzly Bears, Hill Giant], hand: [Signal the Clans]}
  Nik: {}
script: [{cast: Signal the Clans}]
expect:
  - always: {zone: hand, count: 0}
---
source: Singularity Rupture
players:
  Ana: {mana: {U: 4, B: 2}, battlefield: [Grizzly Bears], library: [], hand: [Singularity Rupture]}
  Nik: {library: [5 Forest]}
script: [{cast: Singularity Rupture, targets: [Nik]}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: graveyard, count: 2}]
---
source: Sirocco
players:
  Ana: {mana: {R: 2}, hand: [Sirocco]}
  Nik: {hand: [Counterspell, Divination, Shock]}
script: [{cast: Sirocco, targets: [Nik]}]
expect:
  - possible: [{card: Counterspell, zone: graveyard}, {player: Nik, life: 20}]
  - possible: [{card: Counterspell, zone: hand}, {player: Nik, life: 16}]
  - outcomes: 2
---
source: Skull Rend
players:
  Ana: {mana: {B: 4, R: 1}, hand: [Skull Rend]}
  Nik: {hand: [Forest, Island, Swamp]}
script: [{cast: Skull Rend}]
expect:
  - always: [{player: Nik, life: 18}, {zone: graveyard, count: 2, player: Nik}]
  - outcomes: 3
---
source: Slimefoot's Survey
players:
  Ana: {mana: {G: 5}, library: [Tundra, Forest, Wastes], hand: [Slimefoot's Survey]}
  Nik: {}
script: [{cast: Slimefoot's Survey}]
expect:
  - possible: [{card: Tundra, tapped: true}, {card: Forest}]
  - always: {card: Wastes, zone: library}
---
source: Spirit Flare
turn: {player: Nik}
players:
  Ana: {battlefield: [4 Plains, Hill Giant], hand: [Spirit Flare]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Grizzly Bears]}
  - {cast: Spirit Flare}
expect:
  - always: [{card: Hill Giant, tapped: true}, {card: Grizzly Bears, zone: graveyard}]
---
source: Spiteful Repossession
players:
  Ana: {mana: {R: 5}, battlefield: [Mountain], hand: [Spiteful Repossession]}
  Nik: {battlefield: [3 Forest]}
  Cy: {}
script: [{cast: Spiteful Repossession}]
expect:
  - always: [{player: Nik, life: 18}, {player: Cy, life: 20}, {card: Treasure, count: 2}]
---
source: Spoils of Evil
players:
  Ana: {mana: {B: 3}, hand: [Spoils of Evil]}
  Nik: {graveyard: [Ornithopter, Grizzly Bears, Forest]}
script: [{cast: Spoils of Evil}]
expect:
  - always: {player: Ana, life: 22, mana: {C: 2}}
---
source: Spore Cloud
until: {turn: 3, step: upkeep}
players:
  Ana: {battlefield: [3 Forest, Grizzly Bears], hand: [Spore Cloud]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {cast: Spore Cloud}
expect:
  - always: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}]
---
source: Tangle
turn: {player: Nik}
until: {turn: 3, step: upkeep}
players:
  Ana: {battlefield: [2 Forest], hand: [Tangle]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Hill Giant]}
  - {cast: Tangle}
expect:
  - always: [{player: Ana, life: 20}, {card: Hill Giant, tapped: true}]
---
source: Spry and Mighty
players:
  Ana: {mana: {G: 5}, battlefield: [Llanowar Elves, Hill Giant], hand: [Spry and Mighty]}
  Nik: {}
script: [{cast: Spry and Mighty}]
expect:
  - always:
    - {zone: hand, count: 2}
    - {card: Llanowar Elves, pt: 3/3}
    - {card: Hill Giant, pt: 5/5, has: trample}
---
source: Stinging Study
variant: commander
players:
  Ana: {mana: {B: 5}, command: [{card: Tobias Andrion, commander: true}], hand: [Stinging Study]}
  Nik: {}
script: [{cast: Stinging Study}]
expect:
  - always: [{zone: hand, count: 5}, {player: Ana, life: 35}]
---
source: Stronghold Gambit
players:
  Ana: {mana: {R: 2}, hand: [Stronghold Gambit, Hill Giant]}
  Nik: {hand: [Grizzly Bears, Forest]}
script: [{cast: Stronghold Gambit}]
expect:
  - possible: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, zone: hand}]
  - possible: [{card: Hill Giant}, {card: Grizzly Bears, zone: hand}]
  - outcomes: 2
---
source: Struggle for Sanity
players:
  Ana: {mana: {B: 4}, hand: [Struggle for Sanity]}
  Nik: {hand: [Forest, Island, Swamp]}
script: [{cast: Struggle for Sanity}]
expect:
  - always: [{zone: hand, count: 2, player: Nik}, {zone: graveyard, count: 1, player: Nik}]
  - outcomes: 3
---
source: Stunning Reversal
players:
  Ana: {mana: {B: 4}, life: 2, hand: [Stunning Reversal]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Stunning Reversal, respond: true}
expect:
  - always: [{player: Ana, life: 1, result: playing}, {zone: hand, count: 7}, {card: Stunning Reversal, zone: exile}]
---
source: Sudden Salvation
players:
  Ana: {mana: {W: 4}, hand: [Sudden Salvation]}
  Nik: {mana: {R: 1}, battlefield: [Grizzly Bears], graveyard: [Hill Giant], hand: [Shock]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Sudden Salvation}
expect:
  - possible: [{card: Grizzly Bears, player: Nik, tapped: true}, {zone: hand, count: 1, player: Ana}]
  - always: {card: Hill Giant, zone: graveyard}
  - outcomes: 2
---
source: Sundering Stroke
players:
  Ana: {mana: {R: 7}, hand: [Sundering Stroke]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Sundering Stroke, targets: [Nik, Craw Wurm], divide: [6, 1]}]
expect:
  - always: [{player: Nik, life: 13}, {card: Craw Wurm, zone: graveyard}]
---
source: Sundering Stroke
players:
  Ana: {mana: {R: 6, G: 1}, hand: [Sundering Stroke]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Sundering Stroke, targets: [Nik, Craw Wurm], divide: [6, 1]}]
expect:
  - always: [{player: Nik, life: 14}, {card: Craw Wurm, damage: 1}]
---
source: Suspend Aggression
players:
  Ana: {mana: {R: 2, W: 1}, library: [Forest], hand: [Suspend Aggression]}
  Nik: {battlefield: [Ornithopter]}
script:
  - {cast: Suspend Aggression}
  - {play: Forest}
  - {cast: Ornithopter, by: Nik, at: {turn: 2, step: main1}}
expect:
  - always: [{card: Forest}, {card: Ornithopter, player: Nik}]
---
source: Swallow Whole
players:
  Ana: {mana: {W: 1}, battlefield: [Grizzly Bears], hand: [Swallow Whole]}
  Nik: {battlefield: [{card: Hill Giant, tapped: true}]}
script: [{cast: Swallow Whole}]
expect:
  - always: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, pt: 3/3, tapped: true}]
---
source: Swell of Courage
players:
  Ana: {mana: {W: 5}, battlefield: [Grizzly Bears], hand: [Swell of Courage]}
  Nik: {}
script: [{activate: Swell of Courage, x: 3}]
expect:
  - always: {card: Grizzly Bears, pt: 5/5, counters: {+1/+1: 3}}
---
source: Sword-Point Diplomacy
players:
  Ana: {mana: {B: 3}, library: [Forest, Grizzly Bears], hand: [Sword-Point Diplomacy]}
  Nik: {}
script: [{cast: Sword-Point Diplomacy}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: exile}, {player: Nik, life: 17}]
  - possible: [{zone: exile, count: 2}, {player: Nik, life: 14}]
  - outcomes: 4
---
source: Teachings of the Archaics
players:
  Ana: {mana: {U: 3}, hand: [Teachings of the Archaics]}
  Nik: {hand: [4 Forest]}
script: [{cast: Teachings of the Archaics}]
expect:
  - always: {zone: hand, count: 3, player: Ana}
---
source: Teachings of the Archaics
players:
  Ana: {mana: {U: 3}, hand: [Teachings of the Archaics]}
  Nik: {hand: [3 Forest]}
script: [{cast: Teachings of the Archaics}]
expect:
  - always: {zone: hand, count: 2, player: Ana}
---
source: Teferi's Response
players:
  Ana: {mana: {U: 2}, battlefield: [Forest], hand: [Teferi's Response]}
  Nik: {battlefield: [Icy Manipulator], mana: {C: 1}}
script:
  - {activate: Icy Manipulator, targets: [Forest]}
  - {cast: Teferi's Response, respond: true}
expect:
  - always: [{card: Icy Manipulator, zone: graveyard}, {card: Forest, tapped: false}, {zone: hand, count: 2}]
---
source: Temporal Extortion
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {B: 4}, hand: [Temporal Extortion]}
  Nik: {life: 9, battlefield: [{card: Grizzly Bears, tapped: true}]}
script: [{cast: Temporal Extortion}]
expect:
  - possible: [{player: Nik, life: 4}, {card: Grizzly Bears, tapped: false}]
  - possible: [{player: Nik, life: 9}, {player: Ana, life: 20}, {card: Grizzly Bears, tapped: true}]
  - never: [{player: Nik, life: 4}, {card: Grizzly Bears, tapped: true}]
---
source: Truce
players:
  Ana: {mana: {W: 3}, hand: [Truce]}
  Nik: {}
script: [{cast: Truce}]
expect:
  - possible: [{player: Ana, life: 24}, {player: Nik, life: 22}, {zone: hand, count: 1, player: Nik}]
  - outcomes: 9
---
source: Tempt with Immortality
players:
  Ana: {mana: {B: 5}, graveyard: [3 Grizzly Bears], hand: [Tempt with Immortality]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Tempt with Immortality}]
expect:
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, player: Nik}]
  - possible: [{card: Grizzly Bears, count: 1}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 2
---
source: Tempt with Reflections
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears], hand: [Tempt with Reflections]}
  Nik: {}
script: [{cast: Tempt with Reflections}]
expect:
  - possible: [{card: Grizzly Bears, count: 3, player: Ana}, {card: Grizzly Bears, count: 1, player: Nik}]
  - possible: {card: Grizzly Bears, count: 2}
  - outcomes: 2
---
source: Thermal Flux
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {U: 1}, battlefield: [Forest], hand: [Thermal Flux]}
  Nik: {}
script:
  - {cast: Thermal Flux}
  - {resolve: all}
  - {expect: [{always: {card: Forest, is: snow}}]}
expect:
  - always: {zone: hand, count: 1, player: Ana}
---
source: Thought Hemorrhage
players:
  Ana: {mana: {B: 3, R: 1}, hand: [Thought Hemorrhage]}
  Nik: {hand: [2 Grizzly Bears], graveyard: [Grizzly Bears], library: [Grizzly Bears]}
script: [{cast: Thought Hemorrhage, targets: [Nik]}]
expect:
  - possible: [{card: Grizzly Bears, zone: exile, count: 4}, {player: Nik, life: 14}]
  - never: [{player: Nik, life: 14}, {card: Grizzly Bears, zone: graveyard}]
---
source: Thraben Exorcism
players:
  Ana: {mana: {W: 2}, hand: [Thraben Exorcism]}
  Nik: {battlefield: [Grizzly Bears, Lantern Kami, Lunarch Veteran, Glorious Anthem]}
script: [{cast: Thraben Exorcism}]
expect:
  - always: {card: Grizzly Bears}
  - possible: {card: Lunarch Veteran, zone: exile}
  - outcomes: 3
---
source: Thunderblade Charge
players:
  Ana: {mana: {}, battlefield: [2 Grizzly Bears, 5 Mountain], graveyard: [Thunderblade Charge]}
  Nik: {}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect:
  - possible: {player: Nik, life: 13}
  - always: {triggered: Thunderblade Charge, count: 1}
---
source: Thunderwave
players:
  Ana: {mana: {R: 4}, battlefield: [Grizzly Bears], hand: [Thunderwave]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Thunderwave}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Craw Wurm, damage: 3}]
  - possible: [{card: Grizzly Bears}, {card: Craw Wurm, damage: 3}]
  - possible: [{card: Grizzly Bears}, {card: Craw Wurm, zone: graveyard}]
  - outcomes: 4
---
source: Too Evil to Stay Dead
players:
  Ana: {mana: {B: 3}, battlefield: [Craw Wurm], graveyard: [Grizzly Bears, Serra Angel], hand: [Too Evil to Stay Dead]}
  Nik: {}
script: [{cast: Too Evil to Stay Dead}]
expect:
  - possible: [{card: Serra Angel}, {card: Craw Wurm, tapped: true}]
  - never: [{card: Serra Angel}, {card: Craw Wurm, tapped: false}]
  - possible: [{card: Grizzly Bears}, {card: Craw Wurm, tapped: false}]
---
source: Triton Tactics
turn: {player: Nik}
until: {turn: 3, step: upkeep}
players:
  Ana: {mana: {U: 1}, battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Triton Tactics]}
  Nik: {battlefield: [Standing Troops]}
script:
  - {cast: Triton Tactics, targets: [Grizzly Bears]}
  - {attack: [Standing Troops]}
  - {block: [{card: Grizzly Bears, attacker: Standing Troops}]}
expect:
  - always: {card: Standing Troops, tapped: true}
---
source: Tunnel Vision
players:
  Ana: {mana: {U: 6}, hand: [Tunnel Vision]}
  Nik: {library: [Forest, Island, Grizzly Bears, Swamp]}
script: [{cast: Tunnel Vision, targets: [Nik]}]
expect:
  - possible:
    - {card: Forest, zone: graveyard}
    - {card: Island, zone: graveyard}
    - {card: Grizzly Bears, zone: library}
  - possible: {zone: graveyard, count: 0, player: Nik}
  - always: {card: Swamp, zone: library}
---
source: Turn the Earth
players:
  Ana: {mana: {G: 1}, graveyard: [Grizzly Bears], library: [], hand: [Turn the Earth]}
  Nik: {graveyard: [Hill Giant], library: []}
script: [{cast: Turn the Earth, targets: [Grizzly Bears, Hill Giant]}]
expect:
  - always: [{card: Grizzly Bears, zone: library}, {card: Hill Giant, zone: library}, {player: Ana, life: 22}]
---
source: Turtle Tracks
players:
  Ana: {mana: {G: 3}, library: [Forest], hand: [Turtle Tracks]}
  Nik: {library: [Island]}
script: [{cast: Turtle Tracks}]
expect:
  - possible: [{card: Forest, player: Ana}, {card: Island, player: Nik, tapped: false}]
  - outcomes: 4
---
source: Turtles in Time
players:
  Ana: {mana: {U: 7}, graveyard: [Forest], library: [6 Forest], hand: [Turtles in Time]}
  Nik: {battlefield: [Grizzly Bears], library: [6 Grizzly Bears]}
script: [{cast: Turtles in Time}]
expect:
  - possible: [{card: Forest, zone: hand, count: 7}, {card: Grizzly Bears, zone: hand, count: 1}]
  - possible: [{card: Forest, zone: graveyard}, {card: Grizzly Bears, zone: hand, count: 7}]
  - always: {card: Turtles in Time, zone: exile}
  - outcomes: 4
---
source: Undergrowth
players:
  Ana: {mana: {G: 1, R: 3}, battlefield: [Grizzly Bears, Hill Giant], hand: [Undergrowth]}
  Nik: {}
script:
  - {cast: Undergrowth}
  - {attack: [Grizzly Bears, Hill Giant]}
expect:
  - possible: {player: Nik, life: 17}
  - possible: {player: Nik, life: 20}
  - outcomes: 2
---
source: Unexpected Request
until: cleanup
players:
  Ana: {mana: {R: 3}, battlefield: [Bonesplitter], hand: [Unexpected Request]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Unexpected Request}
  - {attack: [Grizzly Bears]}
expect:
  - possible: {player: Nik, life: 16}
  - always: {card: Grizzly Bears, player: Nik, pt: 2/2}
---
source: Unforge
players:
  Ana: {mana: {R: 3}, hand: [Unforge]}
  Nik: {battlefield: [Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}]}
script: [{cast: Unforge}]
expect:
  - always: [{card: Bonesplitter, zone: graveyard}, {card: Hill Giant, damage: 2}]
---
source: Urgent Necropsy
players:
  Ana: {mana: {B: 3, G: 1}, graveyard: [Divination], hand: [Urgent Necropsy]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Urgent Necropsy}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Divination, zone: exile}]
  - always: {card: Hill Giant}
  - never: [{card: Grizzly Bears, zone: graveyard}, {card: Divination, zone: graveyard}]
---
source: Valgavoth's Onslaught
players:
  Ana: {mana: {G: 5}, library: [4 Forest], hand: [Valgavoth's Onslaught]}
  Nik: {}
script: [{cast: Valgavoth's Onslaught, x: 2}]
expect:
  - always:
    - {zone: battlefield, count: 2, face_down: true, pt: 4/4}
    - {card: Forest, zone: graveyard, count: 2}
---
source: Verdant Command
turn: {player: Nik}
players:
  Ana: {mana: {G: 2}, hand: [Verdant Command]}
  Nik: {battlefield: [Jace Beleren]}
script:
  - {activate: Jace Beleren, ability: +2}
  - {cast: Verdant Command, respond: true, modes: [1, 2], targets: [Ana]}
expect:
  - always: [{card: Squirrel, count: 2, tapped: true}, {zone: hand, count: 0}]
---
source: Verdant Mastery
players:
  Ana: {mana: {G: 4}, library: [4 Forest], hand: [Verdant Mastery]}
  Nik: {}
script: [{cast: Verdant Mastery}]
expect:
  - possible:
    - {card: Forest, count: 1, player: Nik}
    - {card: Forest, count: 2, player: Ana, tapped: true}
    - {card: Forest, zone: hand, count: 1}
  - never: {card: Forest, zone: hand, count: 2}
---
source: Vigorous Charge
players:
  Ana: {mana: {G: 1, W: 1}, battlefield: [Hill Giant], hand: [Vigorous Charge]}
  Nik: {}
script:
  - {cast: Vigorous Charge}
  - {attack: [Hill Giant]}
expect:
  - possible: {player: Ana, life: 23}
  - possible: {player: Ana, life: 20}
  - always: {card: Hill Giant, has: trample}
---
source: Visions
until: {turn: 2, step: main1}
players:
  Ana: {mana: {W: 1}, hand: [Visions]}
  Nik: {library: [Forest, Island]}
script: [{cast: Visions, targets: [Nik]}]
expect:
  - possible: {card: Forest, zone: hand}
  - possible: {card: Island, zone: hand}
---
source: Visions of Dread
players:
  Ana: {mana: {B: 3}, hand: [Visions of Dread]}
  Nik: {graveyard: [Grizzly Bears, Hill Giant]}
script:
  - {choose: Grizzly Bears, by: Nik}
  - {cast: Visions of Dread}
expect:
  - always: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, zone: graveyard}]
---
source: Vivien's Invocation
players:
  Ana: {mana: {G: 7}, library: [Hill Giant, Forest], hand: [Vivien's Invocation]}
  Nik: {battlefield: [Serra Angel]}
script: [{cast: Vivien's Invocation}]
expect:
  - possible: [{card: Hill Giant}, {card: Serra Angel, damage: 3}]
  - outcomes: 2
---
source: Welcome the Dead
players:
  Ana: {mana: {B: 4, U: 1}, hand: [Welcome the Dead, Thought Scour], library: [5 Forest]}
  Nik: {}
script:
  - {cast: Thought Scour, targets: [Ana]}
  - {resolve: all}
  - {cast: Welcome the Dead}
expect:
  - always: [{card: Zombie Druid, count: 3, tapped: true}, {player: Ana, life: 18}]
---
source: Wicked Slumber
players:
  Ana: {mana: {U: 4}, hand: [Wicked Slumber]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Wicked Slumber, targets: [Grizzly Bears, Hill Giant]}]
expect:
  - possible: [{card: Grizzly Bears, counters: {stun: 2}}, {card: Hill Giant, tapped: true}]
  - outcomes: 3
---
source: Wild Shape
players:
  Ana: {mana: {G: 1}, battlefield: [Grizzly Bears], hand: [Wild Shape]}
  Nik: {}
script: [{cast: Wild Shape}]
expect:
  - possible: {card: Grizzly Bears, pt: 1/5, is: Spider, has: reach}
  - always: {card: Grizzly Bears, is_not: Bear}
  - outcomes: 3
---
source: Winnow
players:
  Ana: {mana: {W: 2}, hand: [Winnow]}
  Nik: {battlefield: [2 Grizzly Bears, Hill Giant]}
script: [{cast: Winnow}]
expect:
  - always: [{card: Hill Giant}, {zone: hand, count: 1}]
  - possible: {card: Grizzly Bears, zone: graveyard, count: 1}
  - outcomes: 2
---
source: Winter Blast
players:
  Ana: {mana: {G: 3}, hand: [Winter Blast]}
  Nik: {battlefield: [Grizzly Bears, Serra Angel]}
script: [{cast: Winter Blast, x: 2}]
expect:
  - always: [{card: Grizzly Bears, tapped: true, damage: 0}, {card: Serra Angel, tapped: true, damage: 2}]
---
source: Wretched Banquet
players:
  Ana: {mana: {B: 1}, battlefield: [Walking Corpse], hand: [Wretched Banquet]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Wretched Banquet}]
expect:
  - always: {card: Hill Giant}
  - possible: {card: Grizzly Bears, zone: graveyard}
---
source: Write into Being
players:
  Ana: {mana: {U: 3}, library: [Grizzly Bears, Forest, Island], hand: [Write into Being]}
  Nik: {}
script: [{cast: Write into Being}]
expect:
  - always: [{zone: battlefield, count: 1, face_down: true}, {card: Island, zone: library}]
  - outcomes: 4
---
source: Wyll's Reversal
players:
  Ana: {mana: {R: 3}, hand: [Wyll's Reversal]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Wyll's Reversal, respond: true}
expect:
  - possible: {player: Nik, life: 16}
  - possible: [{player: Nik, life: 18}, {player: Ana, life: 20}]
  - outcomes: 5
---
source: You Look Upon the Tarrasque
players:
  Ana: {mana: {G: 5}, battlefield: [Grizzly Bears], hand: [You Look Upon the Tarrasque]}
  Nik: {battlefield: [Hill Giant, Llanowar Elves]}
script:
  - {cast: You Look Upon the Tarrasque, modes: [2], targets: [Grizzly Bears]}
  - {attack: [Grizzly Bears]}
  - {block: any}
expect:
  - always: {card: Grizzly Bears, pt: 7/7, damage: 4}
---
source: Gaea's Balance
players:
  Ana: {mana: {G: 4}, battlefield: [5 Swamp], library: [2 Forest, Tundra, Island], hand: [Gaea's Balance]}
  Nik: {}
script: [{cast: Gaea's Balance}]
expect:
  - possible: [{card: Forest}, {card: Tundra}, {card: Island}]
  - never: {card: Forest, count: 2}
---
source: Clarion Ultimatum
players:
  Ana: {mana: {G: 2, W: 3, U: 2}, battlefield: [Grizzly Bears, Forest], library: [2 Grizzly Bears, Forest, Hill Giant], hand: [Clarion Ultimatum]}
  Nik: {}
script: [{cast: Clarion Ultimatum}]
expect:
  - possible: [{card: Grizzly Bears, count: 1, tapped: true}, {card: Forest, count: 2}]
  - never: {card: Grizzly Bears, count: 3}
  - always: {card: Hill Giant, zone: library}
---
source: Dichotomancy
players:
  Ana: {mana: {U: 9}, hand: [Dichotomancy]}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant], library: [2 Grizzly Bears, Hill Giant]}
script: [{cast: Dichotomancy}]
expect:
  - possible: {card: Grizzly Bears, count: 1, player: Ana}
  - never: {card: Grizzly Bears, count: 2, player: Ana}
  - always: {card: Hill Giant, zone: library}
---
source: Blessing of Frost
players:
  Ana: {mana: {}, battlefield: [Grizzly Bears, 2 Snow-Covered Forest, 2 Forest], hand: [Blessing of Frost]}
  Nik: {}
script: [{cast: Blessing of Frost}]
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}, {zone: hand, count: 1}]
---
source: Drain Life
players:
  Ana: {mana: {B: 6}, hand: [Drain Life]}
  Nik: {battlefield: [Grizzly Bears, Jace Beleren]}
script: [{cast: Drain Life, x: 4}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {player: Ana, life: 22}]
  - possible: [{card: Jace Beleren, zone: graveyard}, {player: Ana, life: 23}]
  - possible: [{player: Nik, life: 16}, {player: Ana, life: 24}]
---
source: Interdict
players:
  Ana: {mana: {U: 2}, hand: [Interdict]}
  Nik: {mana: {R: 2}, battlefield: [Shivan Dragon]}
script:
  - {activate: Shivan Dragon}
  - {cast: Interdict, respond: true}
expect:
  - always: [{card: Shivan Dragon, pt: 5/5}, {zone: hand, count: 1}]
  - illegal: {activate: Shivan Dragon}
---
source: Journey for the Elixir
players:
  Ana: {mana: {G: 3}, graveyard: [Forest], library: [Island, Jiang Yanggu], hand: [Journey for the Elixir]}
  Nik: {}
script: [{cast: Journey for the Elixir}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Jiang Yanggu, zone: hand}]
  - never: [{card: Forest, zone: hand}, {card: Island, zone: hand}]
  - outcomes: 4
---
source: Gale's Redirection
players:
  Ana: {mana: {U: 6}, hand: [Gale's Redirection]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Gale's Redirection, respond: true}
  - {resolve: all}
  - {cast: Shock, by: Ana, targets: [Nik]}
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 18}]
  - possible: {player: Ana, mana: ""}
  - possible: {player: Ana, mana: "{U}"}
---
source: Open the Omenpaths
players:
  Ana: {mana: {R: 3}, hand: [Open the Omenpaths, Serra Angel, Hill Giant, Shock]}
  Nik: {}
script: [{cast: Open the Omenpaths, modes: [1]}]
expect:
  - legal: {cast: Hill Giant}
  - illegal: {cast: Shock}
  - outcomes: 10
---
source: Fade Away
players:
  Ana: {mana: {U: 3}, hand: [Fade Away]}
  Nik: {mana: {G: 1}, battlefield: [2 Grizzly Bears, Bonesplitter]}
script: [{cast: Fade Away}]
expect:
  - possible: [{card: Grizzly Bears, count: 2}, {card: Bonesplitter, zone: graveyard}]
  - possible: {zone: graveyard, count: 2, player: Nik}
  - never: {zone: graveyard, count: 0, player: Nik}
---
source: The Last Ronin's Technique
players:
  Ana: {mana: {}, battlefield: [Grizzly Bears, 2 Plains], hand: [The Last Ronin's Technique]}
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
  - {cast: The Last Ronin's Technique, at: blockers, with: [sneak]}
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {player: Nik, life: 17}]
---
source: Systems Override
until: cleanup
players:
  Ana: {mana: {R: 3}, hand: [Systems Override]}
  Nik: {battlefield: [Wurmwall Sweeper]}
script:
  - {cast: Systems Override}
  - {attack: [Wurmwall Sweeper]}
expect:
  - always: [{player: Nik, life: 18}, {card: Wurmwall Sweeper, player: Nik, counters: {charge: 0}}]
---
source: Suppress
until: {turn: 2, step: cleanup}
players:
  Ana: {mana: {B: 3}, hand: [Suppress]}
  Nik: {hand: [Grizzly Bears]}
script:
  - {cast: Suppress, targets: [Nik]}
  - {expect: [{always: {zone: exile, count: 1}}], at: {turn: 2, step: main2}}
expect:
  - always: {card: Grizzly Bears, zone: hand}
