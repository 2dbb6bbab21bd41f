"""The profile screen, a module for each of its pages."""
