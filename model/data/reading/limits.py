"""How large a file may be. The limit on rows is `dataset.MAX_ROWS`."""

from ...common.errors import DataError
from ...common.language import tr
from ..dataset import MAX_ROWS, too_many_rows

MAX_BYTES = 500 << 20
MAX_WORKBOOK_BYTES = 200 << 20
MAX_COLUMNS = 1000
MAX_CELLS = 50_000_000
MAX_SHEET_CELLS = 10_000_000


def require_within_limits(rows: int, columns: int, size: int = 0) -> None:
    if size > MAX_BYTES:
        raise DataError(tr("The file is larger than {limit} MB, which is the limit.", limit=MAX_BYTES >> 20))
    if rows > MAX_ROWS + 1000:  # with room for titles and summaries
        raise too_many_rows()
    if columns > MAX_COLUMNS:
        raise DataError(tr("There are more than {limit:,} columns, which is the limit.", limit=MAX_COLUMNS))
    if rows * columns > MAX_CELLS:
        raise DataError(tr("There are more than {limit:,} cells, which is the limit.", limit=MAX_CELLS))
