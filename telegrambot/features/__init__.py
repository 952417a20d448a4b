"""A folder for each feature, with its handlers beside its screens."""
