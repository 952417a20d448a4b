"""One module a feature. Each declares its commands and taps through `inbound.routes`."""
