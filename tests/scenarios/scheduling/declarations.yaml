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
