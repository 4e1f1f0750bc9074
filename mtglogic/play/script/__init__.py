"""Follows a script through every branch, and writes a line of play back as one."""
