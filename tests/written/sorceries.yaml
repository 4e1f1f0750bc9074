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
