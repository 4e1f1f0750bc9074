"""`mtglogic mcp`: the checker as tools for an AI assistant. It needs the `mcp` extra."""
