"""What a group hears when the operator blocks, admits or leaves it."""
