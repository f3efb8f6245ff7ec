"""The terminal: one channel, in which the speaker is `me`."""
