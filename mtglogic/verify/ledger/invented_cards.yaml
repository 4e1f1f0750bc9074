# Invented cards that set the scene: `Type line | Text`, with a cost after the type line and a size before the text
# where they have one. Most cost {0}, so that paying for them opens no choices.
Test Kill: Instant | Destroy target permanent.
Test Wrath: Instant | Destroy all creatures.
Test Exile: Instant | Exile target permanent.
Test Bounce: Instant | Return target permanent to its owner's hand.
Test Blink: Instant | Exile target permanent, then return that card to the battlefield under its owner's control.
Test Raise: Instant | Return target permanent card from your graveyard to the battlefield.
Test Scour: Instant | Exile target card from a graveyard.
Test Cancel: Instant | Counter target spell.
Test Stifle: Instant | Counter target activated or triggered ability.
Test Fork: Instant | Copy target spell.
Test Blast: Instant | Test Blast deals 3 damage to any target.
Test Ping: Instant | Test Ping deals 1 damage to any target.
Test Heal: Instant | Target player gains 1 life.
Test Drain: Instant | Target player loses 1 life.
Test Draw: Instant | Draw a card.
Test Discard: Instant | Target player discards a card.
Test Mill: Instant | Mill a card.
Test Pump: Instant | Target creature gets +2/+2 until end of turn.
Test Shrink: Instant | Target creature gets -2/-0 until end of turn.
Test Grow: Instant | Put a +1/+1 counter on target permanent.
Test Wither: Instant | Put a -1/-1 counter on target creature.
Test Tap: Instant | Tap target permanent.
Test Untap: Instant | Untap target permanent.
Test Steal: Instant | Gain control of target permanent.
Test Silence: Instant | Target permanent loses all abilities until end of turn.
Test Frog: Instant | Target creature becomes a Frog until end of turn.
Test Paint: Instant | Target permanent becomes green until end of turn.
Test Petrify: Instant | Target permanent becomes an enchantment until end of turn.
Test Landscape: Instant | Target permanent becomes a land in addition to its other types until end of turn.
Test Animate: Instant | Target artifact becomes an artifact creature with base power and toughness 7/7 until end of turn.
Test Twin: Instant | Create a token that's a copy of target permanent.
Test Flip: Instant | Transform target permanent.
Test Fog: Instant | Prevent all damage that would be dealt this turn.
Test Bite: Instant | Target creature you control deals damage equal to its power to any target.
Test Lifelink: Instant | Target creature gains lifelink until end of turn.
Test Encore: Instant | Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase.
Test Ritual: Sorcery | You gain 1 life.
Test Rock: Artifact |
Test Charm: Enchantment |
Test Field: Land |
Test Golem: Artifact Creature — Golem | 1/1 |
Test Wall: Creature — Wall | 0/30 |
Test Bear: Creature — Bear | 2/2 |
Test Giant: Creature — Giant | 9/9 |
Test Altar: "Enchantment | Sacrifice a permanent: You gain 1 life."
Test Tax: Enchantment | Spells cost {1} more to cast.
Test Rebate: Enchantment | Spells cost {1} less to cast.
Test Doorbell: Enchantment | Whenever a creature enters, put a charge counter on this enchantment.
Test Spellwatch: Enchantment | Whenever a player casts a spell, put a charge counter on this enchantment.
Test Kickwatch: Enchantment | Whenever you cast a kicked spell, put a charge counter on this enchantment.
Test Discardwatch: Enchantment | Whenever you discard a card, put a charge counter on this enchantment.
Test Attackwatch: Enchantment | Whenever a creature you control attacks, put a charge counter on this enchantment.
Test Purge: Instant | Sacrifice all creatures you control.
Test Stream: Instant {X} | Target player gains X life.
Test Leech: Instant {X} | Target player loses X life.
Test Dummy: Artifact Enchantment Creature — Golem | 4/4 |
Test Vault: Land | Shroud, indestructible
Test Bird: Creature — Bird | 1/30 | Flying
Test Spider: Creature — Spider | 1/30 | Reach
Test Sliver: Creature — Sliver | 3/3 |
Test Ally: Creature — Ally | 1/1 |
Test Army: Creature — Army | 1/1 |
Test Walker: Planeswalker — Test |
Test Halo: Enchantment — Aura | Enchant creature
Test Gear: Artifact — Equipment | Equip {0}
Test Flake: Artifact {S} |
Test Partner: Legendary Creature — Human | 1/1 | Partner
Test Realm: World Enchantment |
Test Kickmark: Enchantment | Kicked creatures you control have fear.
Test Hush: Enchantment | Creatures entering don't cause abilities to trigger.
Test Ban: Enchantment | Players can't cast creature spells.
Test Doubler: Enchantment | If you would put one or more counters on a permanent or player, put twice that many of each of those kinds of counters on that permanent or player instead.
Test Furnace: Enchantment | If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.
Test Landwatch: Artifact | Whenever a land you control enters, put a charge counter on this artifact.
Test Charmwatch: Artifact | Whenever an enchantment you control enters, put a charge counter on this artifact.
Test Allywatch: Artifact | Whenever an Ally you control enters, put a charge counter on this artifact.
Test Spreadwatch: Enchantment | Whenever you proliferate, put a charge counter on this enchantment.
Test Smallwatch: Enchantment | Whenever a creature with power 0 or less enters, put a charge counter on this enchantment.
Test Pair: Instant | Target creature gets +1/+0 until end of turn. Target creature gets +0/+1 until end of turn.
Test Switch: Instant | Switch target creature's power and toughness until end of turn.
Test Toxin: Instant | Target creature gains toxic 1 until end of turn.
Test Wings: Instant | Target creature gains flying until end of turn.
Test Dusk: Instant | Target creature gains shadow until end of turn.
Test Persist: Instant | Target creature gains persist until end of turn.
Test Plague: Instant | Put ten -1/-1 counters on target creature.
Test Summon: Instant | Create a 1/1 white Soldier creature token.
Test Ambush: Instant | Create a 1/1 white Soldier creature token that's tapped and attacking.
Test Reveal: Instant | Turn target face-down creature face up.
Test Erode: Instant | Remove a time counter from target card in exile.
Test Denial: "Land | Shroud\n{0}: Counter target spell."
Test Remand: Instant | Return target spell to its owner's hand.
Test Rapture: Instant | Return all creature cards from your graveyard to the battlefield.
Test Sanctity: Enchantment | You have hexproof.
Test Fountain: "Land | {T}: Add {C}{C}{C}{C}{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}{G}."
Test Recall: Instant | Put target card from your graveyard onto the battlefield.
Test Toll: Enchantment {1} |
Test Shrine: "Enchantment | {1}: You gain 1 life."
Test Spring: "Enchantment | {0}: You gain 1 life."
Test Mirror: "Enchantment | {0}: Create a token that's a copy of target permanent."
Test Edict: "Instant | This spell can't be countered.\nYou gain 1 life."
