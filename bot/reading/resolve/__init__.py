"""A meaning and the game, to events, a trade or a query. The game settles whose and which."""
