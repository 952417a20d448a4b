"""For the operator: start-up checks, the doctor, health, metrics, backups and pruning."""
