"""Many games at once: simulation, training and the difficulty table."""
