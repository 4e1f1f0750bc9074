title: A player who can't activate abilities gets no mana from lands
players:
  Ana: {battlefield: [City of Solitude, Forest]}
  Nik: {battlefield: [Mountain, Mogg Fanatic]}
expect:
  - illegal: {pay: "{R}", by: Nik}
  - legal: {pay: "{G}", by: Ana}
  - illegal: {activate: Mogg Fanatic, targets: [Ana], by: Nik}
---
title: Nobody can cycle
players:
  Ana: {mana: {C: 2}, hand: [Krosan Tusker, Drifting Meadow], battlefield: [Stabilizer]}
  Nik: {}
expect:
  - illegal: {activate: Drifting Meadow}
