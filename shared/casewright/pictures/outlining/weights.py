"""The model's one file: where it comes from, and the proof that a file is that one."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from casewright.errors import AccessError, ContentError, cause_of
from casewright.translation import tr

MODEL = "facebook/sam2.1-hiera-tiny"
REVISION = "de431c4043854a71d8101e17995dfe596bf101a5"
URL = f"https://huggingface.co/{MODEL}/resolve/{REVISION}/model.safetensors"
SHA256 = "48c14467e5cf9e51870511feb72c89688e82dd74523142c0538b663e193ac2a7"
SIZE = 155_908_064
FILE_NAME = "sam2.1-hiera-tiny.safetensors"

_BLOCK = 1024 * 1024
_TIMEOUT_SECONDS = 30

# Told how many of how many bytes are done. It may raise to stop the work.
ByteProgress = Callable[[int, int], None]


class BadWeights(ContentError):
    def __init__(self, name: object) -> None:
        message = tr(
            "{file} is damaged, or is not the outlining model, {model}. Download it again.",
            file=name,
            model=MODEL,
        )
        super().__init__(message)


def download_weights(target: BinaryIO, progress: ByteProgress) -> None:
    """The request names the model, and nothing of the user's."""
    import http.client
    import ssl
    import urllib.request

    import truststore

    # The system's own authorities. OpenSSL would look where the computer that built it keeps them.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    faults = (urllib.error.URLError, http.client.HTTPException, ssl.SSLError, ConnectionError, TimeoutError)
    try:
        with urllib.request.urlopen(URL, timeout=_TIMEOUT_SECONDS, context=context) as response:
            _copy_checked(response, target.write, URL, progress)
    except faults as error:
        reason = getattr(error, "reason", None)
        message = tr(
            "The outlining model cannot be downloaded: {cause}. Check the connection, or fetch {url} "
            "on another computer and choose that file.",
            cause=cause_of(reason if isinstance(reason, OSError) else error),
            url=URL,
        )
        raise AccessError(message) from error


def read_weights(file: Path, write: Callable[[bytes], object], progress: ByteProgress) -> None:
    """Hands over the file's bytes, and raises at their end if they are not the model's."""
    try:
        stream = file.open("rb")
    except OSError as error:
        raise AccessError(
            tr("{file} cannot be opened: {cause}.", file=file, cause=cause_of(error))
        ) from error
    with stream:
        if file.stat().st_size != SIZE:
            raise BadWeights(file)
        _copy_checked(stream, write, file, progress)


def _copy_checked(
    source: BinaryIO, write: Callable[[bytes], object], name: object, progress: ByteProgress
) -> None:
    digest = hashlib.sha256()
    done = 0
    while done <= SIZE and (block := source.read(_BLOCK)):
        progress(done, SIZE)
        digest.update(block)
        write(block)
        done += len(block)
    if digest.hexdigest() != SHA256:
        raise BadWeights(name)
