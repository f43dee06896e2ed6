"""One module for each rule of the game, over arrays whose last axis is the trials."""
