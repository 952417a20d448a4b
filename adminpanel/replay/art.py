from django.urls import reverse

from telegrambot.text import current_language


def picture_url(name: str) -> str:
    return reverse("replay:picture", args=[current_language(), name])
