"""The card language: text as people write it to a `Script`, and a `Script` to house style."""
