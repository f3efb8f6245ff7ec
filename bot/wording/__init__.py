"""Effects and results as sentences, tables, charts and buttons. One module a command, and what they share."""
