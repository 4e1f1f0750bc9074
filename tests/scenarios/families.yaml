id: families/madness-x
title: The X of a madness cost is the X of the spell's text
source: CR 107.3a, 702.35a
players: {Ana: {battlefield: [Wild Mongrel], hand: [Welcome to the Fold], mana: {U: 5}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Wild Mongrel}, {choose: 3}, {choose: Hill Giant}, {choose: red}]
expect: [{always: {card: Hill Giant, player: Ana}}, {outcomes: 1}]
---
id: families/pawprints
title: Modes may be chosen in every way that is worth at most the limit
source: CR 700.2i
cards:
  - name: Season of Sums
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Choose up to three {P} worth of modes. You may choose the same mode more than once.\n{P} — You gain 1 life.\n{P}{P} — You gain 10 life."
players: {Ana: {hand: [Season of Sums]}}
script: [{cast: Season of Sums}]
expect: [{possible: {player: Ana, life: 31}}, {possible: {player: Ana, life: 20}}, {never: {player: Ana, life: 40}}, {outcomes: 6}]
---
id: families/too-many-pawprints
title: Modes that are worth more than the limit are refused
source: CR 700.2i
players: {Ana: {hand: [Season of Loss], mana: {B: 5}}}
expect: [{illegal: {cast: Season of Loss, modes: [3, 3]}, because: ["700.2i"]}, {legal: {cast: Season of Loss, modes: [1, 1, 3]}}]
---
id: families/mode-once-a-turn
title: Each mode is chosen once a turn, and then the trigger has none
source: CR 700.2b
players: {Ana: {battlefield: [Gala Greeters], hand: [2 Raise the Alarm], mana: {W: 4}}}
script: [{cast: Raise the Alarm}, {cast: Raise the Alarm}]
expect: [{always: [{player: Ana, life: 22}, {card: Treasure, count: 1}, {card: Gala Greeters, pt: 2/2}]}, {outcomes: 1}]
---
id: families/mode-again-next-turn
title: A mode that was chosen this turn is free again in the next
source: CR 700.2
players: {Ana: {battlefield: [Kargan Intimidator, 2 Mountain]}}
script:
  - {activate: Kargan Intimidator, modes: [1]}
  - expect: [{illegal: {activate: Kargan Intimidator, modes: [1]}, because: ["700.2"]}]
  - {activate: Kargan Intimidator, modes: [1], at: {turn: 2, step: upkeep}}
expect: [{always: {card: Kargan Intimidator, pt: 4/2}}, {outcomes: 1}]
---
id: families/mode-once-ever
title: A mode that hasn't been chosen is one that no earlier turn has used
source: CR 700.2b
cards:
  - {name: Two Wishes, type_line: Enchantment, oracle_text: "At the beginning of each upkeep, choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 10 life."}
players: {Ana: {battlefield: [Two Wishes]}}
until: {turn: 4, step: upkeep}
expect: [{always: {player: Ana, life: 31}}, {outcomes: 1}]
---
id: families/mode-memory-of-a-copy
title: What a copy has chosen before is not kept apart from what the object had
source: CR 707.4
tags: ["check says unsupported: the modes that this ability has had before"]
players: {Ana: {battlefield: [{card: Kargan Intimidator, id: first}, {card: Kargan Intimidator, id: second}], hand: [Cytoshape], mana: {G: 3, U: 1}}}
script: [{activate: first, modes: [1]}, {cast: Cytoshape, targets: [first]}, {activate: first, modes: [1]}]
expect: [{always: {card: first, pt: 5/3}}]
---
id: families/borrowed-twice
title: An ability gained from each of two creatures can be used once for each
source: CR 602.5c
players: {Ana: {battlefield: [Drana and Linvala, 3 Ornithopter]}, Nik: {battlefield: [2 Cutthroat Centurion]}}
script: [{activate: Drana and Linvala}, {activate: Drana and Linvala}]
expect: [{possible: {card: Drana and Linvala, pt: 7/8}}, {illegal: {activate: Drana and Linvala}, because: ["602.5b"]}, {outcomes: 1}]
---
id: families/borrowed-any-colour
title: Mana of any colour pays for the gained abilities, and for no others
source: CR 609.4b
players: {Ana: {battlefield: [Drana and Linvala, Wall of Fire, Plains]}, Nik: {battlefield: [Shivan Dragon]}}
script: [{expect: [{illegal: {activate: Wall of Fire}}]}, {activate: Drana and Linvala}]
expect: [{always: {card: Drana and Linvala, pt: 4/4}}, {outcomes: 1}]
---
id: families/borrowed-at-its-price
title: Without that permission a gained ability costs what it says
source: CR 113.10
players: {Ana: {battlefield: [Necrotic Ooze, Plains, Mountain], graveyard: [Shivan Dragon]}}
expect: [{illegal: {activate: Necrotic Ooze, pay: [Plains]}}, {legal: {activate: Necrotic Ooze, pay: [Mountain]}}]
---
id: families/borrowed-after-a-grant
title: Gaining abilities waits for a later effect that grants the lender one
source: CR 613.8a
players: {Ana: {battlefield: [Drana and Linvala]}, Nik: {battlefield: [Grizzly Bears, Cryptolith Rite]}}
expect: [{always: {card: Drana and Linvala, could_produce: [W, U, B, R, G]}}, {outcomes: 1}]
---
id: families/borrowed-after-a-loss
title: Nothing is gained from a creature that a later effect leaves without abilities
source: CR 613.8a
players: {Ana: {battlefield: [Drana and Linvala]}, Nik: {battlefield: [Llanowar Elves, {card: Frogify, attached_to: Llanowar Elves}]}}
expect: [{always: {card: Drana and Linvala, could_produce: []}}, {outcomes: 1}]
---
id: families/borrowed-then-lost
title: Gained abilities are lost to a later effect like any others
source: CR 613.7
players: {Ana: {battlefield: [Necrotic Ooze, {card: Frogify, attached_to: Necrotic Ooze}], graveyard: [Llanowar Elves]}}
expect: [{always: {card: Necrotic Ooze, could_produce: []}}, {outcomes: 1}]
---
id: families/borrowed-link
title: Gained abilities that may be linked are not covered
source: CR 607.5
tags: ["check says unsupported: an ability gained from another object"]
cards:
  - {name: Hoarder, type_line: Creature — Rat, power: "1", toughness: "1", oracle_text: "{1}: Exile target card from a graveyard.\n{2}: You gain 1 life for each card exiled with this creature."}
players: {Ana: {battlefield: [Necrotic Ooze], graveyard: [Hoarder], mana: {C: 1}}}
script: [{activate: Necrotic Ooze}]
expect: [{always: {card: Hoarder, zone: exile}}]
---
id: families/only-mana-and-loyalty
title: A player who may activate only mana and loyalty abilities can activate no others
source: CR 602.5
players:
  Ana: {battlefield: [Mind Stone, Forest, Jace Beleren]}
  Nik: {battlefield: [{card: Overwhelming Splendor, attached_to: Ana}]}
expect:
  - {illegal: {activate: Mind Stone, ability: 2}, because: ["602.5"]}
  - legal: {activate: Mind Stone, ability: 1}
  - legal: {activate: Jace Beleren, ability: 1}
---
id: families/only-mana
title: A loyalty ability is not a mana ability
source: CR 602.5
players: {Ana: {battlefield: [Forest, Jace Beleren], hand: [Abeyance], mana: {W: 2}}}
script: [{cast: Abeyance, targets: [Ana], pay: []}]
expect: [{illegal: {activate: Jace Beleren, ability: 1}, because: ["602.5"]}, {legal: {activate: Forest}}]
---
id: families/mana-ability-surcharge
title: A land's mana ability costs the additional life, within a payment too
source: CR 118.8
players: {Ana: {battlefield: [{card: Thran Portal, chosen: Mountain}], hand: [Shock]}}
script: [{cast: Shock, targets: [Opponent]}]
expect: [{always: [{player: Ana, life: 19}, {player: Opponent, life: 18}]}, {outcomes: 1}]
---
id: families/mana-surcharge-only
title: An additional cost on mana abilities leaves the others alone
source: CR 118.8
cards:
  - {name: Toll Stone, type_line: Artifact, oracle_text: "{T}: You gain 5 life.\nMana abilities of this artifact cost an additional 1 life to activate."}
players: {Ana: {battlefield: [Toll Stone]}}
script: [{activate: Toll Stone}]
expect: [{always: {player: Ana, life: 25}}, {outcomes: 1}]
---
id: families/exiled-as-it-resolves
title: A spell that is exiled as it resolves comes back at the end step
source: CR 608.2n
players: {Ana: {battlefield: ["Feather, the Redeemed"], hand: [Giant Growth], mana: "{G}"}}
script: [{cast: Giant Growth}, {expect: [{always: {card: Giant Growth, zone: exile}}]}]
until: end
expect: [{always: {card: Giant Growth, zone: hand}}, {outcomes: 1}]
---
id: families/not-exiled-unresolved
title: A spell that has lost its target does not resolve, and so is not exiled
source: CR 608.2b
players: {Ana: {battlefield: ["Feather, the Redeemed", Grizzly Bears], hand: [Giant Growth], mana: "{G}"}, Nik: {hand: [Shock], battlefield: [Mountain]}}
script: [{cast: Giant Growth, targets: [Grizzly Bears]}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
until: end
expect: [{always: {card: Giant Growth, zone: graveyard}}, {outcomes: 1}]
---
id: families/paid-any-number-of-times
title: A cost is paid as often as the player likes and can, and the ability triggers once
source: CR 603.12a
players: {Ana: {hand: [Intrepid Adversary], mana: {W: 7}}}
script: [{cast: Intrepid Adversary}]
expect: [{possible: [{card: Intrepid Adversary, counters: {valor: 2}}, {player: Ana, mana: "{W}"}]}, {outcomes: 3}]
---
id: families/copies-of-several-cards
title: Each card exiled for a payment is copied and cast
source: CR 707.12
players: {Ana: {hand: [Bloodthirsty Adversary], graveyard: [2 Lava Spike], mana: {R: 8}}}
script: [{cast: Bloodthirsty Adversary}, {choose: 2}, {choose: [Lava Spike, Lava Spike]}]
expect: [{possible: {player: Opponent, life: 14}}, {always: [{card: Bloodthirsty Adversary, pt: 4/4}, {card: Lava Spike, zone: exile, count: 2}]}, {outcomes: 6}]
---
id: families/when-you-exile-this-way
title: A reflexive ability sees the card that was exiled
source: CR 603.12
players: {Ana: {battlefield: [{card: "Hidetsugu, Devouring Chaos", id: ogre}], library: [Hill Giant], mana: {R: 3}}}
script: [{activate: ogre, ability: 2}, {choose: Opponent}]
expect: [{always: {player: Opponent, life: 16}}, {outcomes: 1}]
---
id: families/when-you-discard-as-a-cost
title: A discard made to avoid a penalty sets off the reflexive ability
source: CR 603.12
turn: {before: upkeep}
players: {Ana: {battlefield: [Argentum Masticore], hand: [Grizzly Bears]}, Nik: {battlefield: [Mind Stone, Hill Giant]}}
expect: [{possible: {card: Mind Stone, zone: graveyard}}, {always: {card: Hill Giant}}, {outcomes: 2}]
---
id: families/power-reached
title: Only the activation that takes the power to the number triggers
source: CR 603.12
players: {Ana: {battlefield: [{card: Inferno of the Star Mounts, counters: {+1/+1: 12}}], mana: {R: 3}}, Nik: {life: 50}}
script: [{activate: Inferno of the Star Mounts}, {activate: Inferno of the Star Mounts}, {choose: Nik}, {activate: Inferno of the Star Mounts}]
expect: [{always: {player: Nik, life: 30}}, {outcomes: 1}]
---
id: families/attacker-that-has-died
title: An attacker that has left the battlefield counts with what it last attacked
source: CR 608.2h
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant]}, Nik: {battlefield: ["Tomik, Wielder of Law", Mountain], hand: [Shock]}}
script: [{attack: [Grizzly Bears, Hill Giant]}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
id: families/attacker-out-of-combat
title: An attacker that has only left combat no longer counts
source: CR 603.4
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant, Reconnaissance]}, Nik: {battlefield: ["Tomik, Wielder of Law"]}}
script: [{attack: [Grizzly Bears, Hill Giant]}, {activate: Reconnaissance, targets: [Grizzly Bears], respond: true}]
expect: [{always: [{player: Ana, life: 20}, {triggered: Tomik, count: 1}]}, {outcomes: 1}]
---
id: families/total-power-as-declared
title: The attackers' total power is that at the declaration
source: CR 608.2i
players: {Ana: {battlefield: [Gnoll Hunter, Craw Wurm]}, Nik: {battlefield: [Island], hand: [Unsummon]}}
script: [{attack: [Gnoll Hunter, Craw Wurm]}, {cast: Unsummon, targets: [Craw Wurm], respond: true}]
expect: [{always: {card: Gnoll Hunter, pt: 3/3}}, {outcomes: 1}]
---
id: families/copy-of-an-exiled-card
title: A trigger on exiling finds the card in exile
source: CR 400.7e
players: {Ana: {battlefield: [{card: "Kaya, Spirits' Justice", id: kaya}, Hill Giant, {token: Food}]}}
script: [{activate: kaya, ability: 4, targets: [Hill Giant]}]
expect: [{possible: {card: Hill Giant, token: true, has: [flying]}}, {outcomes: 2}]
---
id: families/times-mutated
title: Each mutation is counted
source: CR 702.140c
players: {Ana: {battlefield: [{card: Grizzly Bears, id: host}], hand: [Insatiable Hemophage, Vulpikeet], mana: {B: 3, W: 3}}}
script: [{cast: Insatiable Hemophage, with: [mutate], targets: [host]}, {cast: Vulpikeet, with: [mutate], targets: [host]}]
expect: [{always: {player: Opponent, life: 17}}, {outcomes: 4}]
---
id: families/different-mana-costs
title: Like costs count once, a split card has the cost of both halves, and no cost is not counted
source: CR 202.1b, 709.4b
players: {Ana: {hand: [Embodiment of Agonies], graveyard: [Shock, Lightning Bolt, Fire // Ice, Ral's Outburst, Ancestral Vision, Ornithopter, Forest], mana: {B: 3}}}
script: [{cast: Embodiment of Agonies}]
expect: [{always: {card: Embodiment of Agonies, pt: 3/3}}, {outcomes: 1}]
---
id: families/chosen-number
title: A spell may go by any number in the range
source: CR 608.2d
players: {Ana: {battlefield: [Ornithopter, Grizzly Bears, Craw Wurm], hand: [Expel the Interlopers], mana: {W: 5}}}
script: [{cast: Expel the Interlopers}]
expect: [{possible: [{card: Grizzly Bears}, {card: Craw Wurm, zone: graveyard}]}, {outcomes: 4}]
---
id: families/number-kept
title: A number chosen on entering stays with the permanent
source: CR 607.2d
players: {Ana: {hand: ["Talion, the Kindly Lord"], mana: {U: 2, B: 2}}, Nik: {battlefield: [3 Mountain], hand: [Shock, Lightning Strike]}}
script: [{cast: Talion}, {choose: 2}, {cast: Shock, targets: [Ana]}, {cast: Lightning Strike, targets: [Ana]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: families/chosen-permanent
title: A creature that enters at the same time can't be chosen
source: CR 614.12a
players: {Ana: {battlefield: [Hill Giant], graveyard: [Dauntless Bodyguard, Grizzly Bears], hand: [Return to the Ranks], mana: {W: 4}}}
script: [{cast: Return to the Ranks, x: 2, using: []}, {activate: Dauntless Bodyguard}]
expect: [{always: [{card: Hill Giant, has: [indestructible]}, {card: Grizzly Bears, lacks: [indestructible]}]}]
---
id: families/token-linked-to-its-maker
title: A token returns only the card that was exiled as it was made
source: CR 607.1d
players: {Ana: {battlefield: [Hofri Ghostforge, Grizzly Bears, Llanowar Elves], hand: [2 Shock, Unsummon], mana: {R: 2, U: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Shock, targets: [Llanowar Elves]}, {cast: Unsummon, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Llanowar Elves, zone: exile}]}, {outcomes: 1}]
---
id: families/nth-counter
title: Passing the number triggers, and later counters do not
source: CR 122.7
cards:
  - {name: Tally Stone, type_line: Artifact, oracle_text: "{0}: Put two notch counters on this artifact.\nWhen the third notch counter is put on this artifact, you gain 5 life."}
players: {Ana: {battlefield: [Tally Stone]}}
script: [{activate: Tally Stone}, {expect: [{always: {player: Ana, life: 20}}]}, {activate: Tally Stone}, {activate: Tally Stone}]
expect: [{always: {player: Ana, life: 25}}, {outcomes: 1}]
---
id: families/one-more-spell
title: After one more spell no other can be cast
source: CR 601.3
players: {Ana: {hand: [Irencrag Feat, 2 Shock], mana: {R: 4}}}
script: [{cast: Irencrag Feat}, {cast: Shock, targets: [Opponent]}]
expect: [{illegal: {cast: Shock}}, {outcomes: 1}]
---
id: families/later-spells-uncounterable
title: An effect on the rules covers a creature spell that is cast later
source: CR 611.2c
players: {Ana: {battlefield: ["Domri, Anarch of Bolas"], hand: [Llanowar Elves]}, Nik: {battlefield: [2 Island], hand: [Counterspell]}}
script: [{activate: Domri, ability: 2}, {cast: Llanowar Elves}, {cast: Counterspell, respond: true}]
expect: [{always: {card: Llanowar Elves}}, {outcomes: 1}]
---
id: families/equip-discount-by-target
title: An equip cost is reduced by what its target is
source: CR 601.2f
players: {Ana: {battlefield: [Belt of Giant Strength, Craw Wurm, Grizzly Bears], mana: {G: 4}}}
script: [{activate: Belt of Giant Strength}]
expect: [{always: {card: Craw Wurm, pt: 10/10}}, {outcomes: 1}]
---
id: families/damaged-player-gains-no-life
title: The player who was dealt the damage can't gain life afterwards
source: CR 119.7
players: {Ana: {battlefield: [Screaming Nemesis], hand: [Shock, 2 Healing Salve], mana: {R: 1, W: 2}}}
script:
  - {cast: Shock, targets: [Screaming Nemesis]}
  - choose: Opponent
  - {cast: Healing Salve, modes: [1], targets: [Opponent]}
  - {cast: Healing Salve, modes: [1], targets: [Ana]}
expect: [{always: [{player: Opponent, life: 18}, {player: Ana, life: 23}]}, {outcomes: 1}]
---
id: families/not-a-target-of-abilities
title: What opponents' abilities can't target, their spells can
source: CR 601.2c
players: {Ana: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}, Nik: {battlefield: ["Shanna, Sisay's Legacy"]}}
expect: [{illegal: {activate: Prodigal Sorcerer, targets: [Shanna]}}, {legal: {cast: Shock, targets: [Shanna]}}]
---
id: families/revealed-and-not-cast
title: The revealed card that is cast stays cast, and the rest go to the bottom
source: CR 608.2g
players: {Ana: {battlefield: [Treasure Keeper], hand: [Lightning Bolt], library: [Forest, Grizzly Bears, Island], mana: "{R}"}}
script: [{cast: Lightning Bolt, targets: [Treasure Keeper]}]
expect: [{possible: [{card: Grizzly Bears}, {zone: library, player: Ana, count: 2}]}, {outcomes: 2}]
---
id: families/returns-from-exile
title: A card in exile loses its last counter and returns
source: CR 113.6m
turn: {before: upkeep}
players: {Ana: {exile: [{card: Darigaaz Reincarnated, counters: {egg: 1}}]}}
expect: [{always: {card: Darigaaz Reincarnated}}, {outcomes: 1}]
---
id: families/attacked-player-loses
title: Only a player whom the creature attacked loses
source: CR 508.6
players: {Ana: {life: 40, battlefield: [Angel of Destiny]}, Nik: {}, Kim: {}}
script: [{attack: [{card: Angel of Destiny, defender: Nik}]}]
until: end
expect: [{always: [{player: Nik, result: lost}, {player: Kim, result: playing}]}, {outcomes: 1}]
---
id: families/target-of-a-postponed-verb
title: What is done to a target later is targeted now
source: CR 601.2c
cards:
  - {name: Slow Doom, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy target creature at the beginning of the next end step.}
players: {Ana: {hand: [Slow Doom]}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: Slow Doom, targets: [Hill Giant]}]
until: end
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}]}, {outcomes: 1}]
---
id: families/x-of-monstrosity
title: An ability that triggers on becoming monstrous has the X of the monstrosity
source: CR 701.37c
players: {Ana: {battlefield: [Hydra Broodmaster], mana: {G: 5}}}
script: [{activate: Hydra Broodmaster, x: 2}]
expect: [{always: {zone: battlefield, token: true, pt: 2/2, count: 2}}, {outcomes: 1}]
---
id: families/foretell-x
title: The X of a foretell cost is the X of the spell's text
source: CR 107.3a
players: {Ana: {battlefield: [5 Plains], hand: [Starnheim Unleashed]}}
script: [{special: Starnheim Unleashed, kind: foretell}, {cast: Starnheim Unleashed, x: 2, at: {turn: 3, step: main1}}]
expect: [{always: {zone: battlefield, token: true, count: 2}}, {outcomes: 1}]
