"""The phrases of Oracle text, by family. Every module here is loaded, in any order: see docs/grammar.md."""
