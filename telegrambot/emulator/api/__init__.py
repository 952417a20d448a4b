"""The Bot API as the bot meets it: HTTP, methods and webhook delivery."""
