"""The bots' hot loops. They work on engine states and are compiled with the engine."""
