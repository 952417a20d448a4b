from django.urls import path

from telegrambot.health import healthz

urlpatterns = [path("healthz", healthz)]
