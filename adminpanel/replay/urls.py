from django.urls import path

from adminpanel.replay import views

app_name = "replay"
urlpatterns = [
    path("replay/art/<slug:language>/<slug:name>.jpg", views.picture, name="picture"),
    path("replay/<slug:key>/", views.public, name="public"),
]
