id: too-many-attacks
title: A declaration with far too many ways says so, and how to fix it
tags: ["check says undecided: attackers or blockers can be declared in more than 20,000 ways: list them in the script in place of `any`"]
players:
  Ana:
    battlefield: [Grizzly Bears, Hill Giant, Gray Ogre, Goblin Piker, Walking Corpse, Memnite, Craw Wurm, Air Elemental]
  Nik: {}
  Bo: {}
  Cy: {}
script: [{attack: any}]
---
id: too-many-cards-from-a-shuffled-library
title: Drawing many cards from a long shuffled library is refused at once
tags: ["outcomes says in more than 50,000 ways"]
players:
  Ana:
    battlefield: [Evolving Wilds]
    hand: [Opportunity]
    mana: {U: 6}
    library: [Island, Plains, Swamp, Mountain, Forest, Grizzly Bears, Hill Giant, Gray Ogre, Goblin Piker, Shock, Fog,
      Walking Corpse, Memnite, Craw Wurm, Air Elemental, Duress, Divination, Ponder, Preordain, Brainstorm, Sol Ring,
      Mind Stone, Giant Growth, Lightning Bolt, Murder, Doom Blade, Negate, Cancel, Opt, Unsummon, Serra Angel,
      Shivan Dragon, Llanowar Elves, Savannah Lions, Wind Drake, Bonesplitter, Millstone, Pacifism]
  Nik: {}
script: [{activate: Evolving Wilds}, {cast: Opportunity, targets: [Ana]}]
