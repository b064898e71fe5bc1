"""The acquisition simulation of the spreading-activation paper. Arrays in, frozen results out."""
