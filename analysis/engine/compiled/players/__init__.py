"""What a simulated player chooses."""
