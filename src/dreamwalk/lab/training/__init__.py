"""Making the weights by self-play. Only this package needs PyTorch."""
