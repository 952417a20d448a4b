from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("telegrambot", "0002_start_link")]

    operations = [
        migrations.AddField(
            model_name="installation",
            name="bot_id",
            field=models.BigIntegerField(null=True),
        ),
    ]
