from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("telegrambot", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="installation",
            name="bot_id",
            field=models.BigIntegerField(null=True),
        ),
    ]
