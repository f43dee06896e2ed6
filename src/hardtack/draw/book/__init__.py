"""The printed book and the players' handout: plain data, set by fixed templates."""
