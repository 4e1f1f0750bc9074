id: instructions/shared_keywords/forms
title: Keywords spread and hexproof from a colour does so in that form
source: Odric, Lunarch Marshal
turn: {before: begin_combat}
players:
  Ana: {battlefield: ['Odric, Lunarch Marshal', Wind Drake, Knight of Grace, Grizzly Bears]}
  Nik: {battlefield: [Mountain, Swamp], hand: [Shock, Disfigure]}
until: begin_combat
expect:
  - {always: [{card: Grizzly Bears, has: flying}, {card: Grizzly Bears, has: first strike}, {card: Grizzly Bears, lacks: lifelink}]}
  - {legal: {cast: Shock, targets: [Grizzly Bears]}}
  - {illegal: {cast: Disfigure, targets: [Grizzly Bears]}}
  - {outcomes: 1}
