"""Who a person is: signing in to the panel, anonymous senders, and being forgotten."""
