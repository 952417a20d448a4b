"""The tables as a given set of migrations leaves them, which need not be this release's."""

from collections.abc import Collection
from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

Key = tuple[str, str]
SIGNS_OF_USE = {"gamecore_player", "gamecore_room", "auth_user"}


def is_in_use() -> bool:
    """Whether the database has players, rooms or operators, whichever release made its tables."""
    with connection.cursor() as cursor:
        for table in SIGNS_OF_USE.intersection(connection.introspection.table_names()):
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchall():
                return True
    return False


def unknown(loader: MigrationLoader, migrations: Collection[Key]) -> set[Key]:
    """Those that come from a later release."""
    squashed = {key for squash in loader.replacements.values() for key in squash.replaces}
    later = set(migrations) - set(loader.graph.nodes) - squashed
    return {key for key in later if key[0] in loader.migrated_apps}


def known(loader: MigrationLoader, migrations: Collection[Key]) -> list[Key]:
    return sorted(key for key in migrations if key in loader.graph.nodes)


def models_after(loader: MigrationLoader, migrations: Collection[Key]) -> dict[str, type[Model]]:
    state = loader.graph.make_state(nodes=known(loader, migrations))
    return {
        model._meta.label_lower: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def stored_fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    fields = model._meta.local_fields
    return {field.attname: field for field in fields if field.column and not field.generated}
