"""Lab: how close the rule comes to children's order, and how much of that is luck."""
