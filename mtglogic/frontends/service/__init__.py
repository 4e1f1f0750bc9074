"""What the web server and the MCP server share: questions as plain data, and processes to ask them in."""
