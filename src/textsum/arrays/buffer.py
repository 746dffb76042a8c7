"""An array that grows in place, where concatenating its parts would hold every item twice."""

import numpy as np
lazy from numpy.typing import ArrayLike, DTypeLike

from textsum.arrays.dense import Array


class ArrayBuffer:
    def __init__(self, dtype: DTypeLike, items: ArrayLike = ()) -> None:
        self._dtype, self._data = np.dtype(dtype), bytearray()
        self.extend(items)

    def __len__(self) -> int:
        return len(self._data) // self._dtype.itemsize

    def extend(self, items: ArrayLike) -> None:
        self._data += np.ascontiguousarray(items, self._dtype).data

    def get_array(self) -> Array:
        """Return a view of the items. The buffer cannot grow while that exists."""
        return np.frombuffer(self._data, self._dtype)
