"""Uploaded pictures, checked against Telegram's limits."""

import hashlib
import struct
from dataclasses import dataclass

from .errors import bad_request
from .records import Json

MAX_BYTES = 10 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class Photo:
    file_id: str
    content: bytes
    media_type: str
    width: int
    height: int

    def describe(self) -> Json:
        return {
            "file_id": self.file_id,
            "file_unique_id": self.file_id[-16:],
            "file_size": len(self.content),
            "width": self.width,
            "height": self.height,
        }


def read_photo(content: bytes) -> Photo:
    if not content:
        raise bad_request("file must be non-empty")
    if len(content) > MAX_BYTES:
        raise bad_request(f"file of size {len(content)} bytes is too big for a photo")
    try:
        media_type, width, height = _measure(content)
    except (struct.error, ValueError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    short, long = sorted((width, height))
    if not short or short + long > 10_000 or long > 20 * short:
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    file_id = "AgAC" + hashlib.sha256(content).hexdigest()[:40]
    return Photo(file_id, content, media_type, width, height)


def _measure(content: bytes) -> tuple[str, int, int]:
    if content.startswith(b"\x89PNG\r\n\x1a\n"):
        width, height = struct.unpack_from(">II", content, 16)
        return "image/png", width, height
    if not content.startswith(b"\xff\xd8"):
        raise ValueError("neither PNG nor JPEG")
    position = 2
    while True:
        marker, length = struct.unpack_from(">HH", content, position)
        if marker in (0xFFC0, 0xFFC1, 0xFFC2):  # start of frame
            height, width = struct.unpack_from(">HH", content, position + 5)
            return "image/jpeg", width, height
        position += 2 + length
