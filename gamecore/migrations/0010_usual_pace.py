from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("gamecore", "0009_holders_from_timelines")]

    operations = [migrations.AddField("schedule", "usual_pace", models.JSONField(default=dict))]
