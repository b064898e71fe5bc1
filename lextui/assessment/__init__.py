"""Where a child's vocabulary stands among other children's."""
