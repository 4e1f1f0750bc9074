"""Free play: players take any legal action. docs/solving.md is its manual."""
