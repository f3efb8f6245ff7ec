"""What players say: small linear models over words and the kinds of nouns, and the examples that they learn from."""
