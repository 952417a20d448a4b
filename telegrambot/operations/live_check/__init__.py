"""`sasin doctor --live`: tries on real Telegram what Sasin assumes.

See docs/operators/live-check.md.
"""
