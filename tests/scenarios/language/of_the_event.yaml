id: language/x-is-that-of-the-spell-that-was-cast
title: X is that of the spell that was cast
players: {Ana: {battlefield: ["Zaxara, the Exemplary"], mana: {R: 4}, hand: [Blaze]}, Nik: {}}
script: [{cast: Blaze, x: 3, targets: [Nik]}]
expect: [{always: {card: Hydra, pt: 3/3}}, {outcomes: 1}]
---
id: language/each-attacker-s-own-defender-is-dealt-the-damage-even-if-the
title: Each attacker's own defender is dealt the damage, even if the attacker has gone
players: {Ana: {battlefield: [Hellrider, Grizzly Bears]}, Nik: {battlefield: [Jace Beleren, Mountain], hand: [Shock]}}
script: [{attack: [{card: Hellrider, defender: Nik}, {card: Grizzly Bears, defender: Jace Beleren}]}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
expect: [{always: [{player: Nik, life: 16}, {card: Jace Beleren, counters: {loyalty: 2}}]}, {outcomes: 1}]
---
id: language/only-players-count-as-being-attacked
title: Only players count as being attacked
players: {Ana: {battlefield: [Apothecary White, Grizzly Bears]}, Nik: {}, Oz: {battlefield: [Jace Beleren]}}
script: [{attack: [{card: Apothecary White, defender: Nik}, {card: Grizzly Bears, defender: Jace Beleren}]}]
expect: [{always: {card: Food, count: 1}}, {outcomes: 1}]
---
id: language/the-damage-of-the-whole-batch-sizes-the-token
title: The damage of the whole batch sizes the token
players: {Ana: {battlefield: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears]}}
script: [{attack: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears]}]
expect: [{always: {card: Dinosaur Beast, pt: 12/12, count: 1}}, {outcomes: 1}]
---
id: language/lesser-is-measured-against-the-creature-that-died
title: Lesser is measured against the creature that died
players: {Ana: {battlefield: ["Orah, Skyclave Hierophant", Suture Priest], graveyard: [Soul Warden, Daybreak Chaplain], mana: {R: 1}, hand: [Shock]}}
script: [{cast: Shock, targets: [Suture Priest]}]
expect: [{always: {card: Soul Warden}}, {outcomes: 1}]
---
id: language/a-land-that-is-left-on-top-goes-to-the-hand
title: A land that is left on top goes to the hand
players: {Ana: {hand: [Risen Reef], mana: {G: 2, U: 1}, library: [Forest, Island]}}
script: [{cast: Risen Reef}]
expect: [{possible: {card: Forest, tapped: true}}, {possible: {card: Forest, zone: hand}}, {always: {card: Island, zone: library}}, {outcomes: 2}]
---
id: language/eminence-works-from-the-command-zone-and-not-from-a-hand
title: Eminence works from the command zone, and not from a hand
variant: commander
players: {Ana: {command: [{card: Edgar Markov, commander: true}], hand: [Edgar Markov, Child of Night], mana: {B: 2}}}
script: [{cast: Child of Night}]
expect: [{always: {card: Vampire Token, count: 1}}, {outcomes: 1}]
---
id: language/a-reflexive-ability-has-modes
title: A reflexive ability has modes
players: {Ana: {battlefield: [Gorbag of Minas Morgul]}}
script: [{attack: [Gorbag of Minas Morgul]}]
expect: [{possible: {card: Treasure}}, {possible: {zone: hand, count: 1}}, {outcomes: 3}]
---
id: language/a-permission-lasts-for-each-turn-with-such-an-attack
title: A permission lasts for each turn with such an attack
players: {Ana: {battlefield: [Boros Strike-Captain, 2 Ornithopter], library: [Forest, Island]}}
script: [{attack: [Boros Strike-Captain, Ornithopter, Ornithopter]}, {play: Forest, at: main2}]
expect: [{always: {card: Forest}}, {outcomes: 1}]
---
id: language/those-counters-are-all-removed
title: Those counters are all removed
players: {Ana: {battlefield: [{card: Prize Pig, tapped: true}], hand: [Chaplain's Blessing], mana: {W: 1}}}
script: [{cast: Chaplain's Blessing}]
expect: [{always: {card: Prize Pig, tapped: false, counters: {ribbon: 0}}}, {outcomes: 1}]
---
title: Botanical Brawler does as it says
source: Botanical Brawler
players: {Ana: {battlefield: [{card: Botanical Brawler, counters: {+1/+1: 2}}, Grizzly Bears, Hill Giant], hand: [3 Battlegrowth], mana: {G: 3}}}
script: [{cast: Battlegrowth, targets: [Grizzly Bears]}, {cast: Battlegrowth, targets: [Grizzly Bears]}, {cast: Battlegrowth, targets: [Hill Giant]}]
expect: [{always: {card: Botanical Brawler, counters: {+1/+1: 4}}}, {outcomes: 1}]
---
title: Radagast the Brown does as it says
source: Radagast the Brown
players: {Ana: {battlefield: [Radagast the Brown], hand: [Grizzly Bears], mana: {G: 2}, library: [Runeclaw Bear, Hill Giant, Ornithopter]}}
script: [{cast: Grizzly Bears}]
expect: [{possible: {card: Hill Giant, zone: hand}}, {outcomes: 2}]
---
title: "Kothophed, Soul Hoarder does as it says"
source: "Kothophed, Soul Hoarder"
players: {Ana: {battlefield: ["Kothophed, Soul Hoarder", Llanowar Elves, {card: Grizzly Bears, owner: Nik}], hand: [Pyroclasm], mana: {R: 2}}, Nik: {}}
script: [{cast: Pyroclasm}]
expect: [{always: {player: Ana, life: 19}}]
---
title: Redoubled Stormsinger does as it says
source: Redoubled Stormsinger
until: end
players: {Ana: {battlefield: [Redoubled Stormsinger], hand: [Raise the Alarm], mana: {W: 2}}, Nik: {}}
script: [{cast: Raise the Alarm}, {attack: [Redoubled Stormsinger]}]
expect: [{always: [{player: Nik, life: 15}, {card: Soldier, count: 2}]}, {outcomes: 1}]
---
title: Glint Raker does as it says
source: Glint Raker
players: {Ana: {battlefield: [Glint Raker, Sol Ring], library: [Grizzly Bears, Ornithopter, Forest]}}
script: [{attack: [Glint Raker]}]
expect: [{possible: [{card: Ornithopter, zone: hand}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 2}]
---
title: Vulpine Harvester does as it says
source: Vulpine Harvester
players: {Ana: {battlefield: [Vulpine Harvester], graveyard: [Sol Ring, Juggernaut]}}
script: [{attack: [Vulpine Harvester]}]
expect: [{possible: {card: Sol Ring}}, {never: {card: Juggernaut}}, {outcomes: 2}]
---
title: Bounty Board does as it says
source: Bounty Board
players: {Ana: {battlefield: [Bounty Board], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [{card: Grizzly Bears, counters: {bounty: 1}}]}, Oz: {}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: [{player: Oz, life: 22}, {player: Nik, life: 20}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
title: "Wilhelt, the Rotcleaver does as it says"
source: "Wilhelt, the Rotcleaver"
players: {Ana: {battlefield: ["Wilhelt, the Rotcleaver", Scathe Zombies], hand: [2 Shock], mana: {R: 2}}}
script: [{cast: Shock, targets: [Scathe Zombies]}, {cast: Shock, targets: [Zombie Token]}]
expect: [{always: {zone: battlefield, count: 1}}, {outcomes: 1}]
---
title: Flamerush Rider does as it says
source: Flamerush Rider
until: main2
players: {Ana: {battlefield: [Flamerush Rider, Grizzly Bears]}, Nik: {}}
script: [{attack: [Flamerush Rider, Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 13}, {card: Grizzly Bears, count: 1}]}, {outcomes: 1}]
---
title: "Zaffai, Thunder Conductor does as it says"
source: "Zaffai, Thunder Conductor"
players: {Ana: {battlefield: ["Zaffai, Thunder Conductor"], hand: [Stream of Life], mana: {G: 10}, library: []}, Nik: {}, Oz: {}}
script: [{cast: Stream of Life, x: 9, targets: [Ana]}]
expect: [{always: {card: Elemental}}, {possible: {player: Oz, life: 10}}, {outcomes: 2}]
---
title: "Killian, Decisive Mentor does as it says"
source: "Killian, Decisive Mentor"
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: ["Killian, Decisive Mentor", {card: Holy Strength, attached_to: Grizzly Bears}]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {zone: hand, player: Nik, count: 1}}, {outcomes: 1}]
---
title: "Marcus, Mutant Mayor does as it says"
source: "Marcus, Mutant Mayor"
players: {Ana: {battlefield: ["Marcus, Mutant Mayor", Grizzly Bears, {card: Hill Giant, counters: {+1/+1: 1}}]}}
script: [{attack: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
title: Tunnel Ignus does as it says
source: Tunnel Ignus
players: {Ana: {hand: [Evolving Wilds], library: [Forest]}, Nik: {battlefield: [Tunnel Ignus]}}
script: [{play: Evolving Wilds}, {activate: Evolving Wilds}]
expect: [{possible: [{card: Forest}, {player: Ana, life: 17}]}, {possible: {player: Ana, life: 20}}, {outcomes: 2}]
---
id: language/the-damage-that-was-dealt-limits-the-free-spell
title: The damage that was dealt limits the free spell
players: {Ana: {battlefield: [Ornithopter, {card: Buster Sword, attached_to: Ornithopter}], hand: [Wind Drake, Hill Giant], library: [Forest]}}
script: [{attack: [Ornithopter]}]
expect: [{possible: {card: Wind Drake}}, {outcomes: 2}]
---
id: language/the-cards-that-were-not-cast-go-to-the-bottom
title: The cards that were not cast go to the bottom
players: {Ana: {battlefield: [Velomachus Lorehold], library: [Lava Spike, 6 Forest, Island]}}
script: [{attack: [Velomachus Lorehold]}]
expect: [{possible: {player: Opponent, life: 12}}, {always: {card: Forest, zone: library, count: 6}}]
---
id: language/a-card-that-stays-in-its-library-is-not-put-into-it
title: A card that stays in its library is not put into it
players: {Ana: {battlefield: [Dutiful Knowledge Seeker], hand: [Impulse], mana: {U: 2}, library: [5 Forest]}}
script: [{cast: Impulse}]
expect: [{always: {card: Dutiful Knowledge Seeker, counters: {+1/+1: 0}}}]
---
id: language/cards-put-back-from-a-hand-are-one-batch
title: Cards put back from a hand are one batch
players: {Ana: {battlefield: [Dutiful Knowledge Seeker], hand: [Brainstorm], mana: {U: 1}, library: [3 Forest]}}
script: [{cast: Brainstorm}]
expect: [{always: {card: Dutiful Knowledge Seeker, counters: {+1/+1: 1}}}]
---
id: language/a-spell-gets-no-new-targets-if-the-exchange-cannot-be-made
title: A spell gets no new targets if the exchange cannot be made
players: {Ana: {hand: [Lava Spike], mana: {R: 1}}, Nik: {battlefield: [{card: Perplexing Chimera, damage: 1}], hand: [Shock], mana: {R: 1}}}
script: [{cast: Lava Spike, targets: [Nik]}, {cast: Shock, by: Nik, targets: [Perplexing Chimera], respond: true}]
expect: [{always: {player: Nik, life: 17}}]
---
id: language/the-colours-that-paid-for-another-spell-are-counted
title: The colours that paid for another spell are counted
players: {Ana: {battlefield: [Magmablood Archaic], hand: [Divination], mana: {U: 1, R: 2}}}
script: [{cast: Divination}]
expect: [{always: {card: Magmablood Archaic, pt: 4/2}}]
---
id: language/power-is-compared-with-toughness-as-a-creature-attacks
title: Power is compared with toughness as a creature attacks
players: {Ana: {battlefield: [Master Symmetrist, Grizzly Bears, Savannah Lions]}}
script: [{attack: [Grizzly Bears, Savannah Lions]}]
expect: [{always: [{card: Grizzly Bears, has: trample}, {card: Savannah Lions, lacks: trample}]}]
---
id: language/a-spell-triggers-it-only-if-that-land-s-mana-paid
title: A spell triggers it only if that land's mana paid
players: {Ana: {battlefield: [Barracks of the Thousand, Plains], hand: [Savannah Lions]}}
script: [{cast: Savannah Lions}]
expect: [{possible: {card: Gnome Soldier Token}}, {possible: {card: Gnome Soldier Token, count: 0}}, {never: [{card: Gnome Soldier Token}, {card: Plains, tapped: true}]}]
---
id: language/three-mana-must-come-from-creatures
title: Three mana must come from creatures
players: {Ana: {battlefield: [Inga and Esika, 2 Grizzly Bears, Forest], hand: [Centaur Courser], library: [Island]}}
script: [{cast: Centaur Courser}]
expect: [{possible: {card: Island, zone: hand}}, {never: [{card: Island, zone: hand}, {card: Forest, tapped: true}]}, {possible: {card: Forest, tapped: true}}]
---
id: language/paying-with-a-treasure-is-told-apart
title: Paying with a Treasure is told apart from paying with a land
players: {Ana: {battlefield: [Mastermind Plum, {token: Treasure}, Plains], hand: [Savannah Lions], library: [Island]}}
script: [{cast: Savannah Lions}]
expect: [{possible: {player: Ana, life: 19}}, {possible: {player: Ana, life: 20}}]
---
id: language/a-number-is-fixed-as-the-ability-triggers
title: A spell's targets are counted as it is cast
source: CR 603.2
players: {Ana: {mana: {G: 1}, hand: [Giant Growth], battlefield: ["Arcee, Acrobatic Coupe", Grizzly Bears]}, Nik: {mana: {R: 5}, hand: [Act of Aggression]}}
script: [{cast: Giant Growth, targets: [Grizzly Bears]}, {cast: Act of Aggression, targets: [Grizzly Bears], respond: true}]
expect: [{always: {card: "Arcee, Sharpshooter", counters: {+1/+1: 1}}}]
