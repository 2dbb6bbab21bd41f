"""The rules core: no files, no screen, no clock. `engine.apply` is the way in; R-numbers refer to docs/rules.md."""
