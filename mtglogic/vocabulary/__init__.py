"""What the grammar, the cards and play all speak of: the ability language, types, mana symbols and reach."""
