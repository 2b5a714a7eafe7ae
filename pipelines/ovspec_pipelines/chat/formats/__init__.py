"""One file for each syntax of tool calls, and the table of formats."""
