"""Runs work within limits of time and memory: in a thread of this process, or in a pool of others."""
