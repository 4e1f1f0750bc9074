"""Plays a scenario on the machine: translates it, drives the pauses of docs/state.md, and compares."""
