"""A meaning and the game, to events, a trade or a query. The game rules out what is illegal, and settles whose and which."""
