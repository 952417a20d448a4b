from typing import Any


class Refusal(Exception):
    """Something that a person asked for cannot be done, and nothing has changed.

    `code` picks the translated reason, and `details` fill its placeholders.
    """

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
