# Cases for asp/keywords/additional_costs.lp. Model-labelled.
id: keywords/additional_costs/squad-and-offspring
title: Squad makes a copy for each payment, and offspring a 1/1 copy
source: CR 702.157a
cards:
  - {name: Troop, mana_cost: "{0}", type_line: Creature — Soldier, power: "2", toughness: "2", oracle_text: "Squad {1}"}
  - {name: Doe, mana_cost: "{0}", type_line: Creature — Elk, power: "3", toughness: "3", oracle_text: "Offspring {0}"}
players: {Ana: {hand: [Troop, Doe], mana: {C: 2}}}
script: [{cast: Doe, with: [offspring]}, {cast: Troop, with: [squad]}]
expect: [{always: {card: Doe, token: true, pt: 1/1}}, {possible: [{card: Troop, count: 3}, {player: Ana, mana: ""}]}, {outcomes: 2}]
---
id: keywords/additional_costs/offering-needs-a-permanent
title: Offering can't be used without a permanent of that kind
source: CR 702.48a
cards: [{name: Patron, mana_cost: "{1}", type_line: Creature — Spirit, power: "6", toughness: "6", oracle_text: Goblin offering}]
players: {Ana: {hand: [Patron], battlefield: [Grizzly Bears], mana: {R: 1}}}
turn: {step: upkeep}
expect: [{illegal: {cast: Patron}}, {illegal: {cast: Patron, with: [offering]}, because: ["702.48a"]}, {outcomes: 1}]
---
id: keywords/additional_costs/gifts
title: A spell gives its gift as it resolves, and a permanent when it enters
source: CR 702.174b
cards:
  - {name: Angler, mana_cost: "{0}", type_line: Creature — Otter, power: "1", toughness: "1", oracle_text: Gift a tapped Fish}
  - {name: Tip, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Gift a Treasure\nYou gain 1 life."}
players: {Ana: {hand: [Angler, Tip]}, Nik: {}}
script: [{cast: Angler, with: [gift]}, {cast: Tip, with: [gift]}]
expect: [{always: [{card: Fish, token: true, player: Nik, tapped: true, pt: 1/1, is: [blue]}, {card: Treasure, player: Nik}]}, {outcomes: 1}]
---
id: keywords/additional_costs/buyback-or-exile
title: The controller of a spell with buyback chooses between it and another replacement
source: CR 616.1
players: {Ana: {hand: [Searing Touch], mana: {R: 5}}, Nik: {battlefield: [Rest in Peace]}}
script: [{cast: Searing Touch, with: [buyback], targets: [Nik]}]
expect: [{possible: {card: Searing Touch, zone: hand}}, {possible: {card: Searing Touch, zone: exile}}, {outcomes: 2}]
---
id: keywords/additional_costs/buyback-and-an-idle-replacement
title: A replacement that does not apply to a spell leaves its buyback alone
source: CR 702.27a
players: {Ana: {hand: [Searing Touch], battlefield: [Leyline of the Void], mana: {R: 5}}, Nik: {}}
script: [{cast: Searing Touch, with: [buyback], targets: [Nik]}]
expect: [{always: {card: Searing Touch, zone: hand}}, {outcomes: 1}]
---
id: gaps/keywords/hybrid-offering
title: A hybrid symbol of an offering takes off either half
source: CR 118.7e
tags: ["check says unsupported: an offering with hybrid"]
cards: [{name: Patron, mana_cost: "{1}{R}", type_line: Creature — Spirit, power: "6", toughness: "6", oracle_text: Goblin offering}]
players: {Ana: {hand: [Patron], battlefield: [Tattermunge Maniac], mana: {R: 1}}}
script: [{cast: Patron, with: [offering]}]
expect: [{always: {card: Patron}}, {outcomes: 1}]
---
id: gaps/keywords/replicate-twice
title: Each instance of replicate is paid for on its own
source: CR 702.56b
tags: ["check says unsupported: a spell with replicate twice"]
cards: [{name: Double, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Replicate {1}\nReplicate {2}\nYou gain 1 life."}]
players: {Ana: {hand: [Double], mana: {C: 1}}}
script: [{cast: Double, with: [replicate]}]
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
---
id: gaps/keywords/squad-twice
title: Each instance of squad is paid for on its own
source: CR 702.157b
tags: ["check says unsupported: a spell with squad twice"]
cards: [{name: Double, mana_cost: "{0}", type_line: Creature — Elk, power: "2", toughness: "2", oracle_text: "Squad {1}\nSquad {2}"}]
players: {Ana: {hand: [Double], mana: {C: 1}}}
script: [{cast: Double, with: [squad]}]
expect: [{always: {card: Double, count: 2}}, {outcomes: 1}]
---
id: keywords/offspring-twice
title: Each instance of offspring is paid for on its own
source: CR 702.175b
cards: [{name: Double, mana_cost: "{0}", type_line: Creature — Elk, power: "2", toughness: "2", oracle_text: "Offspring {1}\nOffspring {2}"}]
players: {Ana: {hand: [Double], mana: {C: 1}}}
script: [{cast: Double, with: [offspring]}]
expect: [{always: {card: Double, count: 2}}, {outcomes: 1}]
---
id: gaps/keywords/blitz-twice
title: Each instance of blitz is paid for on its own
source: CR 702.152b
tags: ["check says unsupported: a spell with blitz twice"]
cards: [{name: Double, mana_cost: "{0}", type_line: Creature — Elk, power: "2", toughness: "2", oracle_text: "Blitz {1}\nBlitz {2}"}]
players: {Ana: {hand: [Double], mana: {C: 1}}}
script: [{cast: Double, with: [blitz]}]
expect: [{always: {card: Double, has: [haste]}}, {outcomes: 1}]
---
id: keywords/buyback
title: Buyback returns the card
source: CR 702.27a
players:
  Ana:
    hand: [Searing Touch]
    mana: "{R}{R}{R}{R}{R}"
  Nik: {}
script:
  - {cast: Searing Touch, targets: [Nik]}
expect:
  - possible: [{card: Searing Touch, zone: hand}, {player: Ana, mana: ""}]
  - outcomes: 2
---
id: keywords/entwine-and-escalate
title: Escalate is paid for each further mode
source: CR 702.120a
players:
  Ana:
    hand: [Borrowed Hostility]
    battlefield: [Grizzly Bears]
    mana: "{R}{R}{R}{R}"
script:
  - {cast: Borrowed Hostility}
expect:
  - possible: [{card: Grizzly Bears, pt: 5/2, has: [first strike]}, {player: Ana, mana: ""}]
  - outcomes: 3
---
id: keywords/bargain
title: Bargain sacrifices a token
source: CR 702.166a
cards:
  - name: Deal
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Bargain\nYou gain 1 life. If this spell was bargained, you gain 2 life."
players:
  Ana:
    hand: [Deal]
    battlefield: [{token: Food}, Grizzly Bears]
script:
  - {cast: Deal}
expect:
  - possible: [{player: Ana, life: 23}, {card: Food, count: 0}]
  - outcomes: 2
---
id: keywords/offspring-and-squad
title: Offspring and squad make copies
source: CR 702.157a
cards:
  - name: Troop
    mana_cost: "{0}"
    type_line: Creature — Soldier
    oracle_text: "Squad {1}"
    power: "2"
    toughness: "2"
  - name: Doe
    mana_cost: "{0}"
    type_line: Creature — Elk
    oracle_text: "Offspring {0}"
    power: "3"
    toughness: "3"
players:
  Ana:
    hand: [Troop, Doe]
    mana: "{C}{C}"
script:
  - {cast: Doe, with: [offspring]}
  - {cast: Troop}
expect:
  - always: {card: Doe, token: true, pt: 1/1}
  - possible: {card: Troop, count: 3}
  - outcomes: 3
---
id: keywords/replicate-and-conspire
title: Replicate and conspire copy a spell
source: CR 702.56a
cards:
  - name: Echoes
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Replicate {1}\nYou gain 1 life."
  - name: Cabal
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: "You gain 10 life.\nConspire"
players:
  Ana:
    hand: [Echoes, Cabal]
    battlefield: [2 Grizzly Bears]
    mana: "{G}{G}{G}"
script:
  - {cast: Cabal, with: [conspire]}
  - {cast: Echoes}
expect:
  - possible: {player: Ana, life: 43}
  - outcomes: 3
---
id: keywords/casualty
title: Casualty needs enough power
source: CR 702.153a
cards:
  - name: Toll
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Casualty 2\nYou gain 1 life."
players:
  Ana:
    hand: [Toll]
    battlefield: [Grizzly Bears, Llanowar Elves]
script:
  - {cast: Toll}
expect:
  - possible: {player: Ana, life: 22}
  - always: {card: Llanowar Elves}
  - outcomes: 2
---
id: keywords/offering
title: An offering pays part of the cost, at instant speed
source: CR 702.48c
cards:
  - name: Patron
    mana_cost: "{3}{R}{R}"
    type_line: Creature — Spirit
    oracle_text: "Goblin offering"
    power: "6"
    toughness: "6"
players:
  Ana:
    hand: [Patron]
    battlefield: [Goblin Piker]
    mana: "{R}{C}{C}"
turn: {step: upkeep}
script:
  - {cast: Patron}
expect:
  - always: [{card: Patron}, {card: Goblin Piker, zone: graveyard}, {player: Ana, mana: ""}]
  - outcomes: 1
---
id: keywords/gift
title: A gift is given only if it was promised
source: CR 702.174a
players:
  Ana:
    hand: [Crumb and Get It]
    battlefield: [Grizzly Bears]
    mana: "{W}"
  Nik: {}
script:
  - {cast: Crumb and Get It}
expect:
  - possible: [{card: Food, player: Nik}, {card: Grizzly Bears, has: [indestructible]}]
  - possible: [{card: Food, count: 0}, {card: Grizzly Bears, lacks: [indestructible]}]
  - outcomes: 2
---
id: keywords/entwine
title: Entwine takes every mode
source: CR 702.42a
players:
  Ana:
    hand: [Barbed Lightning]
    mana: "{R}{R}{R}{R}{R}"
  Nik:
    battlefield: [Grizzly Bears]
script:
  - {cast: Barbed Lightning, with: [entwine], targets: [Grizzly Bears, Nik]}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 17}, {player: Ana, mana: ""}]
  - outcomes: 1
---
id: keywords/two-casualties
title: Each instance of casualty is paid on its own
source: CR 702.153b
cards:
  - name: Toll
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Casualty 1\nCasualty 2\nYou gain 1 life."
players:
  Ana:
    hand: [Toll]
    battlefield: [Grizzly Bears, Llanowar Elves]
script:
  - {cast: Toll}
expect:
  - possible: [{player: Ana, life: 23}, {zone: battlefield, count: 0}]
  - outcomes: 4
---
id: rare/gift
title: A spell gives the gift that was promised
source: CR 702.174j
cards: [{name: Kind Word, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Gift a card\nYou gain 2 life."}]
players: {Ana: {hand: [Kind Word]}, Nik: {library: [Forest]}}
script: [{cast: Kind Word, with: [gift]}]
expect: [{always: [{card: Forest, zone: hand}, {player: Ana, life: 22}]}, {outcomes: 1}]
---
id: keywords/teamwork/optional
title: Teamwork is declined, or paid by any creatures with enough power, even new ones
source: CR 702.194a
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 7 life."}
players: {Ana: {hand: [Rally Round], battlefield: [Grizzly Bears, {card: Hill Giant, sick: true}]}}
script: [{cast: Rally Round}]
expect:
  - possible: [{player: Ana, life: 21}, {zone: battlefield, tapped: true, count: 0}]
  - possible: [{player: Ana, life: 28}, {zone: battlefield, tapped: true, count: 2}]
  - never: [{player: Ana, life: 28}, {card: Hill Giant, tapped: false}]
  - outcomes: 3
---
id: keywords/teamwork/too-weak
title: Tapped creatures and an opponent's do not count
source: CR 702.194a
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 7 life."}
players:
  Ana: {hand: [Rally Round], battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
  Nik: {battlefield: [Craw Wurm]}
expect:
  - {illegal: {cast: Rally Round, with: [teamwork]}, because: ["702.194a"]}
  - legal: {cast: Rally Round}
  - outcomes: 1
---
id: keywords/teamwork/named
title: A script can name the team
source: CR 702.194a
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 7 life."}
players: {Ana: {hand: [Rally Round], battlefield: [Grizzly Bears, Llanowar Elves, Hill Giant]}}
script: [{cast: Rally Round, with: [teamwork], using: [Grizzly Bears, Llanowar Elves]}]
expect:
  - always: [{player: Ana, life: 28}, {card: Hill Giant, tapped: false}, {zone: battlefield, tapped: true, count: 2}]
  - outcomes: 1
---
id: keywords/teamwork/not-for-mana-too
title: A creature that is tapped for mana cannot join the team
source: CR 601.2g
cards:
  - {name: Rally Round, mana_cost: "{G}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 7 life."}
players: {Ana: {hand: [Rally Round], battlefield: [Grizzly Bears, Llanowar Elves]}}
expect:
  - illegal: {cast: Rally Round, with: [teamwork]}
  - legal: {cast: Rally Round}
  - outcomes: 1
---
id: keywords/teamwork/mana-from-elsewhere
title: A land pays, so that the mana creature can join the team
source: CR 601.2g
cards:
  - {name: Rally Round, mana_cost: "{G}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 7 life."}
players: {Ana: {hand: [Rally Round], battlefield: [Llanowar Elves, Grizzly Bears, Forest]}}
script:
  - expect: [{legal: {cast: Rally Round, with: [teamwork]}}]
  - {cast: Rally Round, with: [teamwork]}
expect:
  - always: [{player: Ana, life: 28}, {zone: battlefield, tapped: true, count: 3}]
  - outcomes: 1
---
id: keywords/teamwork/crowd
title: Whether teamwork can be paid is answered without trying every team
source: CR 702.194a
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 30\nYou gain 1 life."}
players: {Ana: {hand: [Rally Round], battlefield: [12 Grizzly Bears, 12 Hill Giant]}}
expect:
  - legal: {cast: Rally Round, with: [teamwork]}
  - outcomes: 1
---
id: keywords/teamwork/tapped-then-sacrificed
title: One creature may be tapped for teamwork and then sacrificed
source: CR 601.2h
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "As an additional cost to cast this spell, sacrifice a creature.\nTeamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 7 life."}
players: {Ana: {hand: [Rally Round], battlefield: [Hill Giant]}}
script: [{cast: Rally Round, with: [teamwork]}]
expect:
  - always: [{player: Ana, life: 28}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 1
---
id: keywords/teamwork/no-target-without
title: The target of the teamwork part is needed only with teamwork
source: CR 702.194c
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, destroy target artifact."}
players: {Ana: {hand: [Rally Round], battlefield: [Hill Giant]}}
expect:
  - legal: {cast: Rally Round, with: []}
  - illegal: {cast: Rally Round, with: [teamwork]}
  - outcomes: 1
---
id: keywords/teamwork/other-target
title: With teamwork a wider target takes the place of the first
source: CR 702.194c
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nDestroy target Wall. If this spell was cast using teamwork, instead destroy target artifact."}
players: {Ana: {hand: [Rally Round], battlefield: [Hill Giant]}, Nik: {battlefield: [Sol Ring]}}
script: [{cast: Rally Round}]
expect:
  - always: [{card: Sol Ring, zone: graveyard}, {card: Hill Giant, tapped: true}]
  - outcomes: 1
---
id: keywords/teamwork/both-modes
title: Teamwork may settle the number of modes
source: CR 702.194b
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nChoose one. If this spell was cast using teamwork, choose both instead.\n• You gain 1 life.\n• You gain 7 life."}
players: {Ana: {hand: [Rally Round], battlefield: [Hill Giant]}}
script: [{cast: Rally Round}]
expect:
  - possible: [{player: Ana, life: 28}, {card: Hill Giant, tapped: true}]
  - never: [{player: Ana, life: 27}, {card: Hill Giant, tapped: true}]
  - outcomes: 3
---
id: keywords/teamwork/copy
title: A copy of the spell counts as cast using teamwork
source: CR 707.10
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 7 life."}
players: {Ana: {mana: {U: 2}, hand: [Rally Round, Twincast], battlefield: [Hill Giant]}}
script: [{cast: Rally Round, with: [teamwork]}, {cast: Twincast, respond: true}]
expect:
  - always: {player: Ana, life: 36}
  - outcomes: 1
---
id: keywords/teamwork/tapped-trigger
title: Only a creature that is in the team triggers on being tapped for it
source: CR 702.194a
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 7 life."}
  - {name: Eager Helper, mana_cost: "{0}", type_line: Creature, power: "1", toughness: "1",
     oracle_text: "Whenever this creature becomes tapped to pay a teamwork cost, you gain 100 life."}
players: {Ana: {hand: [Rally Round], battlefield: [Eager Helper, Hill Giant]}}
script: [{cast: Rally Round, with: [teamwork]}]
expect:
  - possible: [{player: Ana, life: 128}, {card: Eager Helper, tapped: true}]
  - possible: [{player: Ana, life: 28}, {card: Eager Helper, tapped: false}]
  - outcomes: 2
---
id: keywords/teamwork/crew-is-not-teamwork
title: Crewing does not set off that trigger
source: CR 702.194a
cards:
  - {name: Eager Helper, mana_cost: "{0}", type_line: Creature, power: "1", toughness: "1",
     oracle_text: "Whenever this creature becomes tapped to pay a teamwork cost, you gain 100 life."}
players: {Ana: {battlefield: [Eager Helper, Hill Giant, Renegade Freighter]}}
script: [{activate: Renegade Freighter, using: [Eager Helper, Hill Giant]}]
expect:
  - always: {player: Ana, life: 20}
  - outcomes: 1
---
id: keywords/teamwork/cast-trigger
title: An ability triggers on a spell only if it is cast using teamwork
source: CR 702.194b
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 7 life."}
  - {name: Team Banner, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever you cast a spell using teamwork, you gain 100 life."}
players: {Ana: {hand: [Rally Round], battlefield: [Team Banner, Hill Giant]}}
script: [{cast: Rally Round}]
expect:
  - possible: {player: Ana, life: 128}
  - possible: {player: Ana, life: 21}
  - outcomes: 2
---
id: keywords/teamwork/flash
title: A spell may have an instant's timing only with teamwork
source: CR 601.3
tags: ["actions says cast Rally Round"]
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 3\nYou may cast this spell as though it had flash if it's cast using teamwork.\nYou gain 1 life."}
players: {Ana: {hand: [Rally Round], battlefield: [Hill Giant]}}
turn: {step: upkeep}
expect:
  - legal: {cast: Rally Round, with: [teamwork]}
  - {illegal: {cast: Rally Round, with: []}, because: ["117.1a"]}
  - outcomes: 1
---
id: keywords/teamwork/twice
title: Two instances of teamwork are refused
source: CR 702.194a
tags: ["check says unsupported: a spell with teamwork twice is not covered"]
cards:
  - {name: Rally Round, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Teamwork 1\nTeamwork 3\nYou gain 1 life. If this spell was cast using teamwork, you gain 7 life."}
players: {Ana: {hand: [Rally Round], battlefield: [Hill Giant]}}
script: [{cast: Rally Round}]
expect:
  - outcomes: 2
---
title: A gift may be an extra turn
source: Perch Protection
until: {turn: 3, step: main1}
players:
  Ana: {mana: {W: 6}, hand: [Perch Protection]}
  Nik: {}
script: [{cast: Perch Protection, with: [gift]}]
expect:
  - always: {zone: hand, player: Nik, count: 2}
  - outcomes: 1
---
title: The gift may be an Octopus
players:
  Ana: {mana: {G: 4, U: 1}, hand: [Octomancer]}
  Nik: {}
script:
  - {cast: Octomancer, with: [gift]}
expect:
  - always: {card: Octopus Token, player: Nik, pt: 8/8}
