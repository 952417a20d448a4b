"""Queries that Django compiles once, for the way of a move.

Building a query's SQL takes the ORM several times as long as the database takes to answer it.

    _seats = Prepared(lambda match_id: Seat.objects.filter(match_id=match_id))
    _seats.all(match.pk)

The function runs once, on placeholders, so it may only compare fields with its arguments. These are
numbers, strings or datetimes, and None matches nothing. No signal is sent.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models import query as querysets
from django.db.models.expressions import Combinable
from django.db.models.sql import DeleteQuery, UpdateQuery

Row = TypeVar("Row", bound=Model)


class _Placeholder(Expression):
    """Compiles to itself, which shows where among the parameters its value belongs."""

    def __init__(self, position: int, field: Any = None) -> None:
        super().__init__(output_field=Field())
        self.position, self.stored_in = position, field

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]

    def fill(self, values: Sequence[Any], database: Any) -> Any:
        value = values[self.position]
        if self.stored_in is not None:
            return self.stored_in.get_db_prep_save(
                value.pk if isinstance(value, Model) else value, database
            )
        if isinstance(value, datetime):
            return database.ops.adapt_datetimefield_value(value)
        return value


@dataclass(frozen=True)
class _Statement:
    sql: str
    parameters: Sequence[Any]

    def run(self, cursor: Any, values: Sequence[Any]) -> None:
        filled = [
            item.fill(values, cursor.db) if type(item) is _Placeholder else item
            for item in self.parameters
        ]
        cursor.execute(self.sql, filled)


class _Select:
    def __init__(self, queryset: QuerySet[Any]) -> None:
        self._compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._statement = _Statement(*self._compiler.as_sql())
        select, shape = self._compiler.select, self._compiler.klass_info
        self._converters = self._compiler.get_converters([column[0] for column in select])
        self._model = queryset.model
        self._names = [select[index][0].target.attname for index in shape["select_fields"]]
        self._related = querysets.get_related_populators(shape, select, DEFAULT_DB_ALIAS)  # type: ignore[attr-defined]

    def rows(self, values: Sequence[Any]) -> list[Sequence[Any]]:
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            self._statement.run(cursor, values)
            return list(self._compiler.apply_converters(cursor.fetchall(), self._converters))

    def instance(self, row: Sequence[Any]) -> Any:
        instance = self._model.from_db(DEFAULT_DB_ALIAS, self._names, row[: len(self._names)])
        for related in self._related:
            related.populate(row, instance)
        return instance


class Prepared(Generic[Row]):
    def __init__(self, build: Callable[..., QuerySet[Row, Any]]) -> None:
        self._build = build
        self._compiled: dict[object, Any] = {}

    def all(self, *arguments: object) -> list[Row]:
        select = self._select(arguments)
        return [select.instance(row) for row in select.rows(arguments)]

    def one(self, *arguments: object) -> Row | None:
        """For a query that finds one row at most."""
        return next(iter(self.all(*arguments)), None)

    def rows(self, *arguments: object) -> list[Sequence[Any]]:
        """For a `values_list` of fields."""
        return self._select(arguments).rows(arguments)

    def update(self, *arguments: object, **fields: Any) -> int:
        """An expression is compiled in, so it must be the same each time, like `F("count") + 1`."""
        fixed = {name: value for name, value in fields.items() if isinstance(value, Combinable)}
        key = (*fields, *fixed.items())
        if key not in self._compiled:
            queryset = self._queryset(arguments)
            field = queryset.model._meta.get_field
            placeholders = {
                name: _Placeholder(position, field(name))
                for position, name in enumerate(fields, len(arguments))
            }
            query: Any = queryset.query.chain(UpdateQuery)
            query.add_update_values(placeholders | fixed)
            self._compiled[key] = _compile(query)
        return _count_changed(self._compiled[key], (*arguments, *fields.values()))

    def delete(self, *arguments: object) -> int:
        """Only for a model that nothing refers to."""
        if "delete" not in self._compiled:
            queryset = self._queryset(arguments)
            if queryset.model._meta.related_objects:
                raise TypeError(f"Deleting a {queryset.model.__name__} has to cascade.")
            self._compiled["delete"] = _compile(queryset.query.chain(DeleteQuery))
        return _count_changed(self._compiled["delete"], arguments)

    def _select(self, arguments: Sequence[object]) -> _Select:
        if "select" not in self._compiled:
            self._compiled["select"] = _Select(self._queryset(arguments))
        select: _Select = self._compiled["select"]
        return select

    def _queryset(self, arguments: Sequence[object]) -> QuerySet[Row, Any]:
        return self._build(*map(_Placeholder, range(len(arguments))))


def insert(instance: Row) -> Row:
    """As `save` for a new row."""
    database, numbered = connections[DEFAULT_DB_ALIAS], instance.pk is None
    sql, fields = _insertion(type(instance), numbered)
    values = [field.get_db_prep_save(field.pre_save(instance, True), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, values)
        if numbered:
            instance.pk = cursor.fetchone()[0] if cursor.description else cursor.lastrowid
    instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
    return instance


def save(instance: Model, names: Iterable[str]) -> None:
    """As `save(update_fields=names)`, for plain values."""
    fields = {name: instance.serializable_value(name) for name in names}
    if fields and not by_pk(type(instance)).update(instance.pk, **fields):
        raise DatabaseError(f"The {type(instance).__name__} to be saved is gone.")


@cache
def by_pk(model: type[Model]) -> Prepared[Any]:
    return Prepared(lambda pk: model._base_manager.filter(pk=pk))


@cache
def _insertion(model: type[Model], numbered: bool) -> tuple[str, list[Any]]:
    database, meta = connections[DEFAULT_DB_ALIAS], model._meta
    quote: Any = database.ops.quote_name
    fields = [field for field in meta.concrete_fields if not (numbered and field.primary_key)]
    columns = ", ".join(quote(field.column) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES ({marks})"
    if numbered and database.vendor != "sqlite":
        sql += f" RETURNING {quote(meta.pk.column)}"
    return sql, fields


def _compile(query: Any) -> _Statement:
    return _Statement(*query.get_compiler(DEFAULT_DB_ALIAS).as_sql())


def _count_changed(statement: _Statement, values: Sequence[Any]) -> int:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        statement.run(cursor, values)
        return int(cursor.rowcount)
