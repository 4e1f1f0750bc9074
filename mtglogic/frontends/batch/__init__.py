"""Many scenarios at once: choosing them, checking them in several processes, and summing up."""
