"""The tour: one story, told on screens and with data of its own."""
