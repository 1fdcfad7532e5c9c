"""From a state to what one seat sees of it, and back. Only `showing` is compiled."""
