"""Every seat's chance, from a position alone."""
