
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('gamecore', '0003_language_known'),
    ]

    operations = [
        migrations.AddField(
            model_name='seat',
            name='excused_phase',
            field=models.PositiveIntegerField(null=True),
        ),
    ]
