"""What the picture generators share: colour, noise, silhouettes and where things go."""
