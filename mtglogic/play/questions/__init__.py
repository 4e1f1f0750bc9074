"""The questions about a script: legal actions, why not, outcomes, and whether expectations hold."""
