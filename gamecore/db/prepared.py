"""Queries that Django compiles once, for the code that every move runs.

Building a query's SQL takes the ORM several times as long as the database takes to answer it.
docs/developers/performance.md has the figures.

    _seats = Prepared(lambda match_id: Seat.objects.filter(match_id=match_id))
    _seats.all(match.pk)

The function runs once, on placeholders, so it may only compare fields with its arguments. These are
numbers, strings or datetimes, and None matches nothing. For `__in`, an argument can be a short list
of them, not empty, which is compiled once for each length. No signal is sent.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import count, islice
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.db.models import Model, QuerySet
from django.db.models import query as querysets
from django.db.models.expressions import Combinable
from django.db.models.sql import DeleteQuery, UpdateQuery

from gamecore.db.statements import Placeholder, Statement

Row = TypeVar("Row", bound=Model)
Shape = tuple[int | None, ...]
"""For each argument that is a list, its length."""

ROWS_AN_INSERT = 20


class _Select:
    def __init__(self, queryset: QuerySet[Any]) -> None:
        self._compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._statement = Statement(*self._compiler.as_sql())
        select, shape = self._compiler.select, self._compiler.klass_info
        self._converters = self._compiler.get_converters([column[0] for column in select])
        self._model = queryset.model
        self._names = [select[index][0].target.attname for index in shape["select_fields"]]
        self._related = querysets.get_related_populators(shape, select, DEFAULT_DB_ALIAS)  # type: ignore[attr-defined]

    def rows(self, values: Sequence[Any]) -> list[Sequence[Any]]:
        found = self._statement.run(values).fetchall()
        return list(self._compiler.apply_converters(found, self._converters))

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
        shape, values = _spread(arguments)
        select = self._select(shape)
        return [select.instance(row) for row in select.rows(values)]

    def one(self, *arguments: object) -> Row | None:
        """For a query that finds one row at most."""
        return next(iter(self.all(*arguments)), None)

    def rows(self, *arguments: object) -> list[Sequence[Any]]:
        """For a `values_list` of fields."""
        shape, values = _spread(arguments)
        return self._select(shape).rows(values)

    def update(self, *arguments: object, **fields: Any) -> int:
        """An expression is compiled in, so it must be the same each time, like `F("count") + 1`."""
        shape, values = _spread(arguments)
        fixed = {name: value for name, value in fields.items() if isinstance(value, Combinable)}
        key = ("update", shape, *fields, *fixed.items())
        if key not in self._compiled:
            queryset = self._queryset(shape)
            field = queryset.model._meta.get_field
            placeholders = {
                name: Placeholder(position, field(name))
                for position, name in enumerate(fields, len(values))
            }
            query: Any = queryset.query.chain(UpdateQuery)
            query.add_update_values(placeholders | fixed)
            self._compiled[key] = _compile(query)
        return int(self._compiled[key].run((*values, *fields.values())).rowcount)

    def delete(self, *arguments: object) -> int:
        """Only for a model that nothing refers to."""
        shape, values = _spread(arguments)
        if (key := ("delete", shape)) not in self._compiled:
            queryset = self._queryset(shape)
            if queryset.model._meta.related_objects:
                raise TypeError(f"Deleting a {queryset.model.__name__} has to cascade.")
            self._compiled[key] = _compile(queryset.query.chain(DeleteQuery))
        return int(self._compiled[key].run(values).rowcount)

    def _select(self, shape: Shape) -> _Select:
        if shape not in self._compiled:
            self._compiled[shape] = _Select(self._queryset(shape))
        select: _Select = self._compiled[shape]
        return select

    def _queryset(self, shape: Shape) -> QuerySet[Row, Any]:
        fresh = map(Placeholder, count())
        return self._build(
            *(next(fresh) if length is None else list(islice(fresh, length)) for length in shape)
        )


def insert(instance: Row) -> Row:
    """As `save` for a new row."""
    numbered = instance.pk is None
    cursor = _inserting([instance], numbered)
    if numbered:
        instance.pk = cursor.fetchone()[0] if cursor.description else cursor.lastrowid
    instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
    return instance


def insert_all(instances: Sequence[Row]) -> None:
    """As `bulk_create`. The rows are numbered in order, and the instances are left as they are."""
    for start in range(0, len(instances), ROWS_AN_INSERT):
        _inserting(instances[start : start + ROWS_AN_INSERT], numbered=True)


def save(instance: Model, /, **values: Any) -> None:
    """Set these fields to plain values, and write them as `save(update_fields=...)` would."""
    for name, value in values.items():
        setattr(instance, name, value)
    fields = {name: instance.serializable_value(name) for name in values}
    if fields and not by_pk(type(instance)).update(instance.pk, **fields):
        raise DatabaseError(f"The {type(instance).__name__} to be saved is gone.")


@cache
def by_pk(model: type[Model]) -> Prepared[Any]:
    return Prepared(lambda pk: model._base_manager.filter(pk=pk))


def _inserting(instances: Sequence[Model], numbered: bool) -> Any:
    statement, fields = _insertion(type(instances[0]), numbered, len(instances))
    return statement.run([field.pre_save(row, True) for row in instances for field in fields])


@cache
def _insertion(model: type[Model], numbered: bool, rows: int) -> tuple[Statement, list[Any]]:
    database, meta = connections[DEFAULT_DB_ALIAS], model._meta
    quote: Any = database.ops.quote_name
    fields = [field for field in meta.concrete_fields if not (numbered and field.primary_key)]
    columns = ", ".join(quote(field.column) for field in fields)
    marks = f"({', '.join(['%s'] * len(fields))})"
    sql = f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES {', '.join([marks] * rows)}"
    if numbered and database.vendor != "sqlite":
        sql += f" RETURNING {quote(meta.pk.column)}"
    return Statement(sql, [Placeholder(*each) for each in enumerate(fields * rows)]), fields


def _spread(arguments: Sequence[object]) -> tuple[Shape, list[object]]:
    shape = tuple(len(each) if isinstance(each, list) else None for each in arguments)
    lists = (each if isinstance(each, list) else [each] for each in arguments)
    return shape, [value for values in lists for value in values]


def _compile(query: Any) -> Statement:
    return Statement(*query.get_compiler(DEFAULT_DB_ALIAS).as_sql())
