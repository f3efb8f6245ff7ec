"""The nouns in a line, found by code: people, deeds, squares, amounts, dice and buildings."""
