"""QR codes, drawn into the page so that no address that is fetched holds a key."""

from functools import lru_cache

import segno
from django.utils.safestring import SafeString


@lru_cache(maxsize=200)
def code_for(address: str) -> SafeString:
    """Black on white in either theme, since some cameras read nothing else."""
    code = segno.make_qr(address, error="m")
    return SafeString(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
