"""What an environment does at every step. Compiled with the engine, and free of Gymnasium and NumPy."""
