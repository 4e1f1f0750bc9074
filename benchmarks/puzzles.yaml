# Ana can force a win this turn in each puzzle, and cannot in its twin, which lacks one card. Model-labelled.
id: clear-the-way
title: Burn the blocker, then pump
tags: [win]
players:
  Ana: {battlefield: [Forest, Grizzly Bears, Raging Goblin], hand: [Mountain, Shock, Giant Growth]}
  Nik: {life: 6, battlefield: [Gray Ogre]}
turn: {step: main1}
---
id: clear-the-way-twin
tags: [no-win]
players:
  Ana: {battlefield: [Forest, Grizzly Bears], hand: [Mountain, Shock, Giant Growth]}
  Nik: {life: 6, battlefield: [Gray Ogre]}
turn: {step: main1}
---
id: ritual
title: One land pays for three spells
tags: [win]
players:
  Ana: {battlefield: [Swamp], hand: [Dark Ritual, 3 Bump in the Night]}
  Nik: {life: 9}
turn: {step: main2}
---
id: ritual-twin
tags: [no-win]
players:
  Ana: {battlefield: [Swamp], hand: [3 Bump in the Night]}
  Nik: {life: 9}
turn: {step: main2}
---
id: borrow-and-throw
title: Attack with their creature, then throw it
tags: [win]
players:
  Ana: {battlefield: [4 Mountain], hand: [Mountain, Act of Treason, Fling]}
  Nik: {life: 6, battlefield: [Hill Giant]}
turn: {step: main1}
---
id: borrow-and-throw-twin
tags: [no-win]
players:
  Ana: {battlefield: [3 Mountain], hand: [Mountain, Act of Treason, Fling]}
  Nik: {life: 6, battlefield: [Hill Giant]}
turn: {step: main1}
---
id: again-and-again
title: Untap the pinger twice
tags: [win]
players:
  Ana: {battlefield: [2 Forest, Prodigal Sorcerer], hand: [2 Vitalize]}
  Nik: {life: 3}
turn: {step: end}
---
id: again-and-again-twin
tags: [no-win]
players:
  Ana: {battlefield: [Forest, Prodigal Sorcerer], hand: [2 Vitalize]}
  Nik: {life: 3}
turn: {step: end}
---
id: second-life
title: One creature is sacrificed twice
tags: [win]
players:
  Ana: {battlefield: [Swamp, Mountain, Mogg Fanatic], hand: [Raise Dead]}
  Nik: {life: 2}
turn: {step: main2}
---
id: second-life-twin
tags: [no-win]
players:
  Ana: {battlefield: [Swamp, Mogg Fanatic], hand: [Raise Dead]}
  Nik: {life: 2}
turn: {step: main2}
---
id: one-to-spare
title: Win through a counterspell
tags: [win]
players:
  Ana: {battlefield: [2 Mountain], hand: [Mountain, 3 Lava Spike]}
  Nik: {life: 6, battlefield: [2 Island], hand: [Counterspell]}
turn: {step: main2}
---
id: one-to-spare-twin
tags: [no-win]
players:
  Ana: {battlefield: [2 Mountain], hand: [Mountain, 2 Lava Spike]}
  Nik: {life: 6, battlefield: [2 Island], hand: [Counterspell]}
turn: {step: main2}
---
id: through-the-growth
title: Kill a blocker that can be pumped
tags: [win]
players:
  Ana: {battlefield: [Mountain, Hill Giant], hand: [Mountain, 2 Flame Slash]}
  Nik: {life: 3, battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
turn: {step: main1}
---
id: through-the-growth-twin
tags: [no-win]
players:
  Ana: {battlefield: [Mountain, Hill Giant], hand: [Mountain, Flame Slash]}
  Nik: {life: 3, battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
turn: {step: main1}
---
id: every-spell-counts
title: The ritual is cast for its trigger
tags: [win]
players:
  Ana: {battlefield: [Mountain, Guttersnipe], hand: [Mountain, Pyretic Ritual, 2 Lava Spike]}
  Nik: {life: 12}
turn: {step: main2}
---
id: every-spell-counts-twin
tags: [no-win]
players:
  Ana: {battlefield: [Mountain, Guttersnipe], hand: [Mountain, 2 Lava Spike]}
  Nik: {life: 12}
turn: {step: main2}
---
id: past-the-salve
title: Win through life gain
tags: [win]
players:
  Ana: {battlefield: [2 Mountain, 2 Mogg Fanatic], hand: [2 Lava Spike]}
  Nik: {life: 3, battlefield: [2 Plains], hand: [Whitesun's Passage]}
turn: {step: main2}
---
id: past-the-salve-twin
tags: [no-win]
players:
  Ana: {battlefield: [2 Mountain, Mogg Fanatic], hand: [2 Lava Spike]}
  Nik: {life: 3, battlefield: [2 Plains], hand: [Whitesun's Passage]}
turn: {step: main2}
---
id: from-an-empty-board
title: Cast, cast, equip, attack
tags: [win]
players:
  Ana: {battlefield: [3 Mountain], hand: [Raging Goblin, Bonesplitter]}
  Nik: {life: 3}
turn: {step: main1}
---
id: from-an-empty-board-twin
tags: [no-win]
players:
  Ana: {battlefield: [2 Mountain], hand: [Raging Goblin, Bonesplitter]}
  Nik: {life: 3}
turn: {step: main1}
