from django.urls import include, path, re_path
from django.views.i18n import set_language

from adminpanel.replay import views as replay_views
from adminpanel.views import (
    admission,
    dashboard,
    feedback,
    health,
    history,
    match,
    operators,
    players,
    rooms,
    sign_in,
)
from adminpanel.views.broadcasts import broadcast_list, cancel_broadcast, write_broadcast
from adminpanel.views.evenings import evening_list, evening_page
from adminpanel.views.log import log
from adminpanel.views.maintenance import maintenance_page, turn_off, turn_on
from adminpanel.views.table_controls import use_control
from adminpanel.views.tournaments import tournament_list, tournament_page

panel = [
    path("", dashboard.dashboard, name="dashboard"),
    path("login/", sign_in.sign_in, name="sign_in"),
    path("logout/", sign_in.sign_out, name="sign_out"),
    path("link/<str:token>/", sign_in.follow_link, name="link"),
    path("language/", set_language, name="language"),
    path("password/", operators.password, name="password"),
    path("matches/", history.matches, name="matches"),
    path("matches.<slug:kind>", history.export, name="export"),
    path("matches/<slug:code>/", match.match_page, name="match"),
    path("matches/<slug:code>/secrets/", match.unlock, name="unlock"),
    path("matches/<slug:code>/void/", match.set_voided, {"voided": True}, name="void"),
    path("matches/<slug:code>/restore/", match.set_voided, {"voided": False}, name="restore"),
    path("matches/<slug:code>/do/<slug:verb>/", use_control, name="act"),
    path("evenings/", evening_list, name="evenings"),
    path("evenings/<int:pk>/", evening_page, name="evening"),
    path("tournaments/", tournament_list, name="tournaments"),
    path("tournaments/<int:pk>/", tournament_page, name="tournament"),
    path("players/", players.players, name="players"),
    path("players/<int:pk>/", players.player_page, name="player"),
    path("players/<int:pk>/ban/", players.ban, name="ban"),
    path("players/<int:pk>/forget/", players.forget_guest, name="forget_guest"),
    path("bans/", players.ban_list, name="bans"),
    path("bans/<int:pk>/lift/", players.lift_ban, name="lift_ban"),
    path("rooms/", rooms.rooms, name="rooms"),
    path("rooms/<int:pk>/", rooms.room_page, name="room"),
    path("rooms/<int:pk>/settings/", rooms.change_room, name="change_room"),
    path("rooms/<int:pk>/admit/", admission.admit, name="admit_room"),
    path("rooms/<int:pk>/block/", admission.block, name="block_room"),
    path("rooms/<int:pk>/leave/", admission.leave, name="leave_room"),
    path("admission/", admission.admission_page, name="room_admission"),
    path("admission/all/", admission.set_policy, {"listed_only": False}, name="admit_all_rooms"),
    path(
        "admission/listed/", admission.set_policy, {"listed_only": True}, name="admit_listed_rooms"
    ),
    path("admission/list/", admission.list_group, name="list_room"),
    path("admission/list/<int:pk>/remove/", admission.unlist_group, name="unlist_room"),
    path("feedback/", feedback.inbox, name="feedback"),
    path("feedback/<int:pk>/done/", feedback.set_done, {"done": True}, name="close_feedback"),
    path("feedback/<int:pk>/reopen/", feedback.set_done, {"done": False}, name="reopen_feedback"),
    path("feedback/<int:pk>/delete/", feedback.delete, name="delete_feedback"),
    path("health/", health.health_page, name="health"),
    path("health/updates/<int:pk>/retry/", health.retry_update, name="retry_update"),
    path("health/updates/<int:pk>/discard/", health.discard_update, name="discard_update"),
    path("health/messages/<int:pk>/retry/", health.retry_message, name="retry_message"),
    path("announcements/", broadcast_list, name="broadcasts"),
    path("announcements/new/", write_broadcast, name="new_broadcast"),
    path("announcements/<int:pk>/cancel/", cancel_broadcast, name="cancel_broadcast"),
    path("maintenance/", maintenance_page, name="maintenance"),
    path("maintenance/on/", turn_on, name="maintenance_on"),
    path("maintenance/off/", turn_off, name="maintenance_off"),
    path("log/", log, name="log"),
    path("operators/", operators.operators, name="operators"),
    path("operators/new/", operators.operator_page, name="new_operator"),
    path("operators/<int:pk>/", operators.operator_page, name="operator"),
    re_path(r"^.*/$", dashboard.not_found),
]

replay = [
    path("art/<slug:language>/<slug:name>.jpg", replay_views.picture, name="picture"),
    path("<slug:key>/", replay_views.public, name="public"),
]

urlpatterns = [
    path("admin/", include((panel, "panel"))),
    path("replay/", include((replay, "replay"))),
]
