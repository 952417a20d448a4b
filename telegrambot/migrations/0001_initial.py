import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("gamecore", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="FailedUpdate",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("update_id", models.BigIntegerField()),
                ("sender_id", models.BigIntegerField(null=True)),
                ("payload", models.JSONField()),
                ("error_type", models.CharField(max_length=100)),
                ("traceback", models.TextField()),
                ("retry_wanted", models.BooleanField(default=False)),
                ("failed_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Installation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("playground", models.BooleanField()),
                ("webhook", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("id", 1)), name="installation_single"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Outgoing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("chat_id", models.BigIntegerField()),
                ("thread_id", models.BigIntegerField(default=0)),
                (
                    "room",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="gamecore.room",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="outgoing",
                        to="gamecore.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="gamecore.player",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="gamecore.seat",
                    ),
                ),
                ("screen", models.CharField(max_length=60)),
                ("params", models.JSONField(default=dict)),
                (
                    "priority",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "Match"),
                            (1, "Edit"),
                            (2, "Reply"),
                            (3, "Slow Match"),
                            (4, "Talk"),
                        ]
                    ),
                ),
                ("slot", models.CharField(blank=True, max_length=60)),
                ("gate_phase", models.PositiveIntegerField(null=True)),
                ("remove", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("sent", "Sent"),
                            ("dropped", "Dropped"),
                            ("failed", "Failed"),
                        ],
                        default="pending",
                        max_length=10,
                    ),
                ),
                ("revision", models.PositiveIntegerField(default=1)),
                ("message_id", models.BigIntegerField(null=True)),
                ("has_picture", models.BooleanField(default=False)),
                ("without_picture", models.BooleanField(default=False)),
                ("digest", models.CharField(blank=True, max_length=64)),
                ("page", models.PositiveSmallIntegerField(default=0)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("not_before", models.DateTimeField(null=True)),
                ("error", models.CharField(blank=True, max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("sent_at", models.DateTimeField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["status", "chat_id"], name="telegrambot_status_3745a1_idx"
                    ),
                    models.Index(fields=["chat_id", "slot"], name="telegrambot_chat_id_381a20_idx"),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("slot", ""), _negated=True),
                        fields=("chat_id", "slot"),
                        name="outgoing_slot_once",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PanelLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="gamecore.player",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="gamecore.room",
                    ),
                ),
                ("nonce", models.CharField(max_length=32, null=True, unique=True)),
                ("expires_at", models.DateTimeField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "room"), name="panel_link_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                ("part", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("seen_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="ReceivedUpdate",
            fields=[
                ("update_id", models.BigIntegerField(primary_key=True, serialize=False)),
                (
                    "received_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
            ],
        ),
        migrations.CreateModel(
            name="UploadedPicture",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("language", models.CharField(max_length=8)),
                ("file_id", models.CharField(max_length=200)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("name", "language"), name="picture_once")
                ],
            },
        ),
    ]
