"""HTTPS on loopback in front of the web servers. Without it, Sasin invites no guests."""

import asyncio
import ssl
import subprocess
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

CHUNK_BYTES = 65536


async def serve_https(port: int, address: str, folder: Path) -> asyncio.Server:
    """Passes each connection on to `address`."""
    key, certificate, behind = folder / "key.pem", folder / "certificate.pem", urlsplit(address)
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    request += ["-keyout", str(key), "-out", str(certificate)]
    await asyncio.to_thread(lambda: subprocess.run(request, check=True, capture_output=True))
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)

    async def pass_on(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # Python 3.11 logs a connection that is cancelled as an error.
        with closing(writer), suppress(OSError, asyncio.CancelledError):
            replies, requests = await asyncio.open_connection(behind.hostname, behind.port)
            await asyncio.gather(_copy(reader, requests), _copy(replies, writer))

    return await asyncio.start_server(pass_on, "127.0.0.1", port, ssl=context)


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer), suppress(OSError):
        while chunk := await reader.read(CHUNK_BYTES):
            writer.write(chunk)
            await writer.drain()
