import django.db.models.deletion
import django.db.models.functions.comparison
import django.utils.timezone
import gamecore.models.matches
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("telegram_id", models.BigIntegerField(null=True, unique=True)),
                ("name", models.CharField(max_length=64)),
                ("language", models.CharField(default="en", max_length=8)),
                ("reachable", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("language__in", ("ko", "en"))), name="player_language"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("chat_id", models.BigIntegerField(null=True, unique=True)),
                ("title", models.CharField(max_length=128)),
                ("private", models.BooleanField(default=False)),
                ("language", models.CharField(default="en", max_length=8)),
                ("time_zone", models.CharField(blank=True, max_length=64)),
                ("quiet_from", models.TimeField(blank=True, null=True)),
                ("quiet_until", models.TimeField(blank=True, null=True)),
                ("turn_seconds", models.JSONField(blank=True, default=dict)),
                ("options", models.JSONField(blank=True, default=dict)),
                ("anyone_may_open", models.BooleanField(default=True)),
                ("public_replays", models.BooleanField(default=True)),
                ("reachable", models.BooleanField(default=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("language__in", ("ko", "en"))), name="room_language"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("quiet_from", None), ("quiet_until", None)),
                            models.Q(("quiet_from__isnull", False), ("quiet_until__isnull", False)),
                            _connector="OR",
                        ),
                        name="room_quiet_hours_whole",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Hearing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("until", models.DateTimeField()),
                ("interrupted", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="hearing_single")
                ],
            },
        ),
        migrations.CreateModel(
            name="Ban",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                (
                    "player",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="ban",
                        to="gamecore.player",
                    ),
                ),
                ("reason", models.CharField(max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Career",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="careers",
                        to="gamecore.room",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="careers",
                        to="gamecore.player",
                    ),
                ),
                ("finished", models.PositiveIntegerField(default=0)),
                ("streak", models.PositiveIntegerField(default=0)),
                ("achievements", models.JSONField(default=list)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "player"), name="career_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Ledger",
            fields=[
                (
                    "room",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="gamecore.room",
                    ),
                ),
                ("latest", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="LobbyWatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lobby_watches",
                        to="gamecore.room",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lobby_watches",
                        to="gamecore.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "player"), name="lobby_watch_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=gamecore.models.matches.new_code, max_length=12, unique=True
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="matches",
                        to="gamecore.room",
                    ),
                ),
                ("topic_id", models.BigIntegerField(default=0)),
                ("topic_lost", models.BooleanField(default=False)),
                ("game", models.CharField(max_length=20)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("lobby", "Lobby"),
                            ("running", "Running"),
                            ("paused", "Paused"),
                            ("ended", "Ended"),
                            ("abandoned", "Abandoned"),
                        ],
                        default="lobby",
                        max_length=10,
                    ),
                ),
                (
                    "host",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="gamecore.player",
                    ),
                ),
                (
                    "moderator",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="gamecore.player",
                    ),
                ),
                ("moderated", models.BooleanField(default=False)),
                ("preset", models.CharField(blank=True, max_length=20)),
                ("options", models.JSONField(default=dict)),
                ("level", models.CharField(default="hard", max_length=10)),
                ("turn_seconds", models.PositiveIntegerField()),
                ("daily_at", models.JSONField(default=list)),
                ("slow", models.BooleanField(default=False)),
                ("starts_at", models.DateTimeField(null=True)),
                ("seat_count", models.PositiveSmallIntegerField(default=0)),
                ("state", models.TextField(blank=True)),
                ("move_count", models.PositiveIntegerField(default=0)),
                ("phase", models.PositiveIntegerField(default=0)),
                ("deadline", models.DateTimeField(null=True)),
                ("seconds_left", models.PositiveIntegerField(null=True)),
                ("stop_reason", models.CharField(blank=True, max_length=20)),
                ("ending", models.CharField(blank=True, max_length=20)),
                ("length", models.PositiveIntegerField(default=0)),
                ("voided", models.BooleanField(default=False)),
                ("replay_key", models.CharField(max_length=32, null=True, unique=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("began_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
            ],
            options={
                "verbose_name_plural": "matches",
                "indexes": [
                    models.Index(
                        fields=["status", "ended_at"], name="gamecore_ma_status_1bcc3c_idx"
                    ),
                    models.Index(fields=["room", "status"], name="gamecore_ma_room_id_f2c41a_idx"),
                    models.Index(
                        django.db.models.functions.comparison.Coalesce("began_at", "created_at"),
                        models.F("id"),
                        name="match_history_order",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(
                            ("slow", False),
                            ("starts_at", None),
                            ("status__in", ("lobby", "running", "paused")),
                        ),
                        fields=("room", "topic_id"),
                        name="one_quick_match_a_topic",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("turn_seconds__range", (15, 604800))),
                        name="match_turn_length",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("ended_at", None), ("status__in", ("lobby", "running", "paused"))
                            ),
                            models.Q(
                                ("ended_at__isnull", False), ("status__in", ("ended", "abandoned"))
                            ),
                            _connector="OR",
                        ),
                        name="match_is_over_when_it_has_an_end",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("status", "ended"), models.Q(("ending", ""), _negated=True)),
                            models.Q(models.Q(("status", "ended"), _negated=True), ("ending", "")),
                            _connector="OR",
                        ),
                        name="match_has_an_ending_when_ended",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("deadline", None), ("status", "running"), _connector="OR"
                        ),
                        name="match_clock_runs_only_in_play",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("moderated", False), ("moderator__isnull", False), _connector="OR"
                        ),
                        name="match_moderated_by_someone",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to="gamecore.room",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to="gamecore.player",
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("mu", models.FloatField(default=25.0)),
                ("sigma", models.FloatField(default=8.333333333333334)),
                ("matches", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "game", "player"), name="rating_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="MatchEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="gamecore.match",
                    ),
                ),
                ("move_number", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=40)),
                ("data", models.JSONField()),
                ("audience", models.JSONField(null=True)),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="MatchMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="gamecore.match",
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("phase", models.PositiveIntegerField()),
                ("seat_number", models.PositiveSmallIntegerField(null=True)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("person", "Person"),
                            ("computer", "Computer"),
                            ("timeout", "Timeout"),
                            ("chance", "Chance"),
                            ("host", "Host"),
                        ],
                        max_length=10,
                    ),
                ),
                ("data", models.JSONField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="move_number_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="gamecore.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="results",
                        to="gamecore.player",
                    ),
                ),
                ("character", models.CharField(blank=True, max_length=20)),
                ("score", models.PositiveSmallIntegerField(null=True)),
                ("won", models.BooleanField()),
                ("walked_out", models.BooleanField(default=False)),
                ("suspicions", models.PositiveIntegerField(default=0)),
                ("suspicions_right", models.PositiveIntegerField(default=0)),
                ("guesses", models.PositiveIntegerField(default=0)),
                ("guesses_right", models.PositiveIntegerField(default=0)),
                ("feats", models.JSONField(default=list)),
                ("unlocked", models.JSONField(default=list)),
                ("points_before", models.IntegerField(null=True)),
                ("points_after", models.IntegerField(null=True)),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "player"), name="result_once"),
                    models.CheckConstraint(
                        condition=models.Q(("walked_out", False), ("won", False), _connector="OR"),
                        name="walking_out_is_a_loss",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Schedule",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="schedule",
                        serialize=False,
                        to="gamecore.match",
                    ),
                ),
                ("fill", models.BooleanField(default=True)),
                ("ends_on", models.DateField(null=True)),
                ("named_at", models.DateTimeField()),
                ("weekly", models.BooleanField(default=False)),
                ("idle_weeks", models.PositiveSmallIntegerField(default=0)),
                ("confirming", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="gamecore.match",
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to="gamecore.player",
                    ),
                ),
                ("label", models.CharField(max_length=64)),
                (
                    "absence",
                    models.CharField(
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
                ("ready_phase", models.PositiveIntegerField(null=True)),
                ("missed_in_a_row", models.PositiveSmallIntegerField(default=0)),
                ("missed", models.PositiveSmallIntegerField(default=0)),
                ("character", models.CharField(blank=True, max_length=20)),
                ("score", models.PositiveSmallIntegerField(null=True)),
                ("won", models.BooleanField(null=True)),
            ],
            options={
                "ordering": ["id"],
                "indexes": [
                    models.Index(
                        condition=models.Q(("missed__gt", 0), ("absence__gt", ""), _connector="OR"),
                        fields=["player"],
                        name="seat_with_a_lapse",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="seat_number_once"),
                    models.UniqueConstraint(fields=("match", "player"), name="seat_player_once"),
                    models.UniqueConstraint(fields=("match", "label"), name="seat_label_once"),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("absence", ""), ("player__isnull", False), _connector="OR"
                        ),
                        name="seat_absence_needs_a_person",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Speech",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="speeches",
                        to="gamecore.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="speeches",
                        to="gamecore.player",
                    ),
                ),
                ("phase", models.PositiveIntegerField()),
                ("text", models.CharField(max_length=300)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Timer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="timers",
                        to="gamecore.match",
                    ),
                ),
                ("kind", models.CharField(max_length=30)),
                ("due_at", models.DateTimeField(db_index=True)),
                ("phase", models.PositiveIntegerField(null=True)),
                ("data", models.JSONField(default=dict)),
                ("queued_until", models.DateTimeField(null=True)),
                ("failures", models.PositiveIntegerField(default=0)),
                ("traceback", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Vote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="votes",
                        to="gamecore.match",
                    ),
                ),
                (
                    "question",
                    models.CharField(choices=[("abort", "Abort"), ("kick", "Kick")], max_length=10),
                ),
                (
                    "target",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="gamecore.player",
                    ),
                ),
                (
                    "opened_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="gamecore.player",
                    ),
                ),
                ("phase", models.PositiveIntegerField()),
                ("needed", models.PositiveSmallIntegerField()),
                ("ayes", models.JSONField(default=list)),
                ("noes", models.JSONField(default=list)),
                (
                    "status",
                    models.CharField(
                        choices=[("open", "Open"), ("passed", "Passed"), ("failed", "Failed")],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("closes_at", models.DateTimeField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("status", "open")),
                        fields=("match",),
                        name="one_open_vote_a_match",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="AwaitedConfirmation",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="gamecore.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ChosenMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chosen_moves",
                        to="gamecore.seat",
                    ),
                ),
                ("phase", models.PositiveIntegerField()),
                ("data", models.JSONField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("seat", "phase"), name="chosen_move_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="DiaryLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="diary",
                        to="gamecore.seat",
                    ),
                ),
                ("phase", models.PositiveIntegerField()),
                ("text", models.CharField(max_length=300)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("seat", "phase"), name="diary_line_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="gamecore.seat",
                    ),
                ),
                ("phase", models.PositiveIntegerField()),
                ("topic", models.CharField(max_length=12)),
            ],
        ),
        migrations.CreateModel(
            name="FormerHolder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_holders",
                        to="gamecore.seat",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="former_seats",
                        to="gamecore.player",
                    ),
                ),
                (
                    "absence",
                    models.CharField(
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
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("seat", "player"), name="former_holder_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Guess",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="guesses",
                        to="gamecore.seat",
                    ),
                ),
                ("phase", models.PositiveIntegerField()),
                ("target", models.PositiveSmallIntegerField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("seat", "phase"), name="guess_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="TimelineEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="timeline",
                        to="gamecore.match",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="timeline",
                        to="gamecore.seat",
                    ),
                ),
                ("phase", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=40)),
                ("data", models.JSONField(default=dict)),
                ("public", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "verbose_name_plural": "timeline entries",
                "ordering": ["id"],
            },
        ),
    ]
