"""The Python API: networkx graphs and DataFrames in and out, over the commands' services."""
