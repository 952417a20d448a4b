"""So that ruling out the few voided matches needs no look at the others."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("gamecore", "0010_usual_pace"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("voided", True)), fields=["id"], name="voided_match"
            ),
        ),
    ]
