#!/usr/bin/env python
"""The `sasin` command, for use inside a checkout."""

from gamecore.site.cli import main

if __name__ == "__main__":
    main()
