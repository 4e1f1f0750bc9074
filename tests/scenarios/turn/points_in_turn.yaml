id: turn-only-before-attackers
cards:
  - {name: Early Riser, mana_cost: "{1}", type_line: Artifact, oracle_text: "{0}: You gain 1 life. Activate only during your turn, before attackers are declared."}
players:
  Ana: {battlefield: [Early Riser]}
expect:
  - legal: {activate: Early Riser, at: begin_combat}
  - illegal: {activate: Early Riser, at: attackers}
  - illegal: {activate: Early Riser, at: main2}
