id: gaps/casting/face-down-alternative
title: A card that is face down in exile may be cast for an alternative cost
source: CR 406.3a
players: {Ana: {hand: ["Praetor's Grasp"], battlefield: [2 Mountain], mana: {B: 3}}, Nik: {library: [{card: Fireblast, id: prize}]}}
script: [{cast: "Praetor's Grasp"}, {cast: prize, by: Ana, targets: [Nik]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: alternative cost of a face down card"]
---
id: gaps/casting/morph-by-permission
title: A permission goes by the face-down spell, even if it does not cover the card
source: CR 708.4
players: {Ana: {battlefield: ["Lurrus of the Dream-Den"], graveyard: [Exalted Angel], mana: {W: 3}}}
script: [{cast: Exalted Angel, with: [morph]}]
expect: [{always: {zone: battlefield, face_down: true}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: permission for a second face"]
---
id: gaps/casting/pile-with-two-faces
title: A permission goes by the face that is cast from a pile of like cards
source: CR 601.3e
players: {Ana: {battlefield: [Future Sight], library: [2 Bonecrusher Giant], mana: {R: 2}}, Nik: {}}
script: [{cast: Stomp, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: permission for a second face"]
---
id: gaps/casting/fuse-by-permission
title: A fused spell may be cast without paying its mana cost
source: CR 702.102a
players: {Ana: {battlefield: [Omniscience], hand: [Wear // Tear]}, Nik: {battlefield: [Sol Ring, Crusade]}}
script: [{cast: Wear // Tear, with: [fuse], targets: [Sol Ring, Crusade]}]
expect: [{always: {zone: graveyard, player: Nik, count: 2}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: permission for a second face"]
---
id: stack/permission-goes-by-the-face-played
title: A permission for lands covers the land face of a modal card and not its spell face
source: CR 601.3e
players: {Ana: {battlefield: [Crucible of Worlds, 3 Island], graveyard: [Beyeen Veil]}}
expect: [{legal: {play: Beyeen Coast}}, {illegal: {cast: Beyeen Veil}}]
---
id: stack/permission-for-an-adventure
title: A permission for instants covers an Adventure and not its creature
source: CR 601.3e example 2
tags: [cr-example]
cards: [{name: Scroll Lens, mana_cost: "{1}", type_line: Artifact, oracle_text: You may cast instant and sorcery spells from the top of your library.}]
players: {Ana: {battlefield: [Scroll Lens, 3 Plains], library: [Giant Killer, Forest]}, Nik: {battlefield: [Craw Wurm]}}
expect: [{legal: {cast: Chop Down}}, {illegal: {cast: Giant Killer}}]
