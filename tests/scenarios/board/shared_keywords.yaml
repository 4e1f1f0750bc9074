title: An ability is borrowed from a card exiled with it
players:
  Ana: {battlefield: [Myr Welder], exile: [{card: Sol Ring, exiled_with: Myr Welder}, Gilded Lotus]}
  Nik: {}
expect:
  - legal: {pay: "{2}", by: Ana}
  - illegal: {pay: "{3}", by: Ana}
