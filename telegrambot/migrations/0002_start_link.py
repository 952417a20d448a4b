import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("gamecore", "0003_language_known"),
        ("telegrambot", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="StartLink",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="gamecore.player",
                    ),
                ),
                ("parameter", models.CharField(max_length=64)),
                ("opened", models.BooleanField(default=False)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "room",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="gamecore.room",
                    ),
                ),
            ],
        ),
    ]
