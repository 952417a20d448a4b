"""Tools for working on Sasin. They are not part of the installed package."""
