"""Other programs' files, with a package or module for each format."""
