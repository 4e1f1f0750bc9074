"""The ways in: commands, the web and MCP servers, and pytest. Each is a thin layer on the packages below."""
