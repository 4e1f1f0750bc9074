# A planted wrong ruling: it takes Lone Rider to look at the change in the life total.
id: net-gain
claim: Lone Rider transforms exactly when its controller is up 3 life for the turn.
for:
  gain: 0..4
  loss: 0..2
  bystanders: {any_of: [Forest, Grizzly Bears]}
players:
  Ana:
    battlefield: [{card: Lone Rider, id: rider}, $bystanders]
    this_turn: {life_gained: $gain, life_lost: $loss}
turn: {number: 3, before: end}
expect:
  - always: {card: rider, pt: $('4/4' if gain - loss >= 3 else '1/1')}
  - always: {player: Ana, life: 20}
