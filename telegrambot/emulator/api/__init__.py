"""The emulated Bot API: HTTP, the methods and webhook delivery."""
