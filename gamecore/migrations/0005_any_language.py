from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("gamecore", "0004_seat_excused_phase")]

    operations = [
        migrations.RemoveConstraint("player", "player_language"),
        migrations.RemoveConstraint("room", "room_language"),
    ]
