"""What a simulation does once for every game. Compiled with the engine."""
