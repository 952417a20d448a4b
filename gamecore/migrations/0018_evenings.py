import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("gamecore", "0017_kept_seats"),
    ]

    operations = [
        migrations.CreateModel(
            name="Evening",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("began_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField()),
                ("closed", models.BooleanField(default=False)),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="evenings",
                        to="gamecore.room",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="EveningMatch",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="in_evening",
                        serialize=False,
                        to="gamecore.match",
                    ),
                ),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="gamecore.evening",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="evening",
            index=models.Index(fields=["room", "began_at"], name="evening_of_a_room"),
        ),
        migrations.AddIndex(
            model_name="evening",
            index=models.Index(fields=["began_at", "id"], name="evening_order"),
        ),
    ]
