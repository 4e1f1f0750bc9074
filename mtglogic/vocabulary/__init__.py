"""What the grammar, the cards and play all speak of: types, mana symbols, and the reach of an unread line."""
