"""The chat's side of the live table: opening it, its guests, and turns with no clock."""
