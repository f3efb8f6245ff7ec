"""Effects and results as replies: the sentences, tables, charts and buttons. One module a command, and what they share."""
