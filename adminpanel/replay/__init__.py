"""The replay of a match: a Django app, `adminpanel.replay`.

To embed it, having checked that the visitor may see the match's secrets:

    context["replay"] = adminpanel.replay.playback.replay_of(match, request.GET, for_admin=True)

and in the template `{% include "replay/replay.html" %}`, which brings its own styles and script.
It reads `step`, `as` and `log` from the query string, and needs a match that has begun.
"""
