"""What the audit log keeps of a handover, a vote and an export."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("adminpanel", "0001_initial"),
        ("gamecore", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="auditentry",
            name="details",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="auditentry",
            name="newcomer",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="gamecore.player",
            ),
        ),
    ]
