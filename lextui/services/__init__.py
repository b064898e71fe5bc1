"""Each use case, once. The commands, the Python API and the explorer only present them."""
