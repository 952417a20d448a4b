"""What players hear from whoever runs the bot: maintenance, a stop, and broadcasts."""
