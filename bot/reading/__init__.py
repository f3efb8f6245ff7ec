"""Text to typed values: tokens, then one small grammar for each kind of thing that players say."""
