"""Watches the installation, and tells its operators of each fault and of its end."""
