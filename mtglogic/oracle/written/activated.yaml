- card: Hex Parasite
  lines: 1
  key: dbd468ae9c32730d
  means:
  - activated(battlefield, mana(and(pips(x, 1), pips(phyrexian(b), 1))), targeting(1, 1, 1, in(battlefield),
      seq(remove_among(target(1), any, 0, x),
        apply(self, pump(total(this_way(event(counters_removed(any), any, any, any))), 0), end_of_turn))))
