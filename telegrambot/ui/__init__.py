"""What a screen, a button and a scene are, and the parts that games and features share."""
