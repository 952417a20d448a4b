"""A newcomer's first steps: the welcome, help, the rules and practice."""
