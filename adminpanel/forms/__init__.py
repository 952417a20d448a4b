"""The panel's forms and their validation."""
