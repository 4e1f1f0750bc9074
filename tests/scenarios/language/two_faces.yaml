title: Only a double-faced artifact fits
source: The Golden-Gear Colossus
players: {Ana: {battlefield: [The Golden-Gear Colossus, Millstone, Tithing Blade]}}
script: [{attack: [The Golden-Gear Colossus]}]
until: attackers
expect: [{possible: {card: Consuming Sepulcher}}, {outcomes: 2}]
