"""Tables with no group: opened in a private chat, and joined by a link."""
