"""Discord: delivers a line from a slash command, a message, a button or a form, and shows the replies."""
