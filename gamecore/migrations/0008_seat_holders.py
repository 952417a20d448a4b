"""The columns for who held a seat until when, former names, and the indexes that search needs."""

import django.db.models.deletion
import django.db.models.functions.comparison
import django.db.models.manager
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("gamecore", "0007_guests_and_presence"),
    ]

    operations = [
        migrations.CreateModel(
            name="FormerName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=64)),
            ],
        ),
        migrations.AlterModelOptions(
            name="formerholder",
            options={"ordering": ["last_move", "handover_id"]},
        ),
        migrations.AlterModelManagers(
            name="formerholder",
            managers=[
                ("everyone", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AddField(
            model_name="formerholder",
            name="handover",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="gamecore.timelineentry",
            ),
        ),
        migrations.AddField(
            model_name="formerholder",
            name="label",
            field=models.CharField(default="", max_length=64),
        ),
        migrations.AddField(
            model_name="formerholder",
            name="last_move",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="formerholder",
            name="missed",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="formerholder",
            name="absence",
            field=models.CharField(
                blank=True,
                choices=[
                    ("missed", "Missed"),
                    ("unreachable", "Unreachable"),
                    ("left", "Left"),
                    ("kicked", "Kicked"),
                    ("retired", "Retired"),
                ],
                max_length=12,
            ),
        ),
        migrations.AlterField(
            model_name="formerholder",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="former_seats",
                to="gamecore.player",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                django.db.models.functions.comparison.Coalesce(
                    "began_at", "starts_at", "created_at"
                ),
                models.F("id"),
                name="match_shown_date",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("player", None)),
                fields=["label", "match"],
                name="seat_of_a_computer",
            ),
        ),
        migrations.AddField(
            model_name="formername",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="former_names",
                to="gamecore.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="formername",
            constraint=models.UniqueConstraint(fields=("player", "name"), name="former_name_once"),
        ),
    ]
