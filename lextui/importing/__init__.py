"""A user's file to children: propose a mapping, apply it, give a receipt."""
