from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("telegrambot", "0003_installation_bot_id"),
    ]

    operations = [
        migrations.AddField(
            model_name="outgoing",
            name="pause",
            field=models.PositiveSmallIntegerField(null=True),
        ),
    ]
