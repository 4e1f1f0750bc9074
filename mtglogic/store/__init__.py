"""The user's own card data, which `mtglogic cards update` lays over the cards that ship with the package."""
