from django.urls import include, path

urlpatterns = [
    path("", include("telegrambot.urls")),
    path("", include("adminpanel.urls")),
]
