"""The rows of a lookup that has an open end, such as `19+`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from interpreter.runtime.values import Value


@dataclass(frozen=True)
class OpenRows(Mapping[Value, Value]):
    """`ends` holds the lowest key, the highest and the value of each open row. Only `rows` can be listed."""

    rows: Mapping[Value, Value]
    ends: tuple[tuple[float, float, Value], ...]

    def __getitem__(self, key: Value) -> Value:
        for low, high, value in self.ends:
            if key is not None and low <= key <= high:
                return value
        return self.rows[key]

    def __iter__(self) -> Iterator[Value]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)
