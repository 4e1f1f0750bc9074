id: payment-under-a-mana-replacement
title: A payment is planned while a replacement effect changes what lands make
source: CR 106.12b
players:
  Ana: {battlefield: [Swamp, Island, Llanowar Elves, Mana Reflection, Caves of Koilos], hand: [Mind Stone]}
  Nik: {}
expect:
  - legal: {pay: "{8}"}
  - illegal: {pay: "{9}"}
