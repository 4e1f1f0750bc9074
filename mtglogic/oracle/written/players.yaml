- card: Fall of Cair Andros
  lines: 1
  key: 83e62e7b9208552a
  means:
  - triggered(battlefield, event(excess_damage(noncombat), and(type(creature), controlled_by(opponents(you))), any,
      any), amass(you, subtype(creature, "Orc"), number(amount)))
- card: The Valeyard
  lines: 1
  key: 158356dd0225db53
  means:
  - continuous(battlefield, opponents(you), rule(extra_villainous_choice))
