- card: Chaos Warp
  lines: 1
  key: 4d4a775bdf0bd095
  means:
  - spell(targeting(1, 1, 1, in(battlefield),
      seq(remember(11, owner(target(1))), move(target(1), library_bottom_random), shuffle(var(11)),
        top(12, var(11), 1), reveal(var(12)), put(and(var(12), permanent_type), under_owner))))
