"""Files that a page sends. Each comes as the body of a request, and goes to a job as its `content`.

The server keeps none of them, so the page sends a file again for each question about it.
"""

import json
import re
import unicodedata
from pathlib import PurePosixPath

from starlette.requests import ClientDisconnect, Request

from interpreter.rulebook.packs.archive import unfit_name
from interpreter.web import limits
from interpreter.web.replies import Record, RequestRefused

_METHODS = ("sharing.open_uploaded", "sheets.preview", "sheets.store")
_LONGEST_STEM = 50


async def read_upload(request: Request) -> tuple[str, Record]:
    """The job's name and its request. Reads no more of a body than the limit."""
    try:
        params = json.loads(request.query_params.get("params", ""))
    except (ValueError, RecursionError):
        params = None
    if (method := request.query_params.get("method", "")) not in _METHODS or not isinstance(params, dict):
        raise RequestRefused("This page does not fit the workbench that is running. Reload it.")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.UPLOAD_BYTES:
                raise RequestRefused(f"The workbench takes files of up to {limits.UPLOAD_BYTES:,} bytes.")
    except ClientDisconnect:
        raise RequestRefused("The file did not arrive whole.") from None
    return method, {
        "project": request.query_params.get("project"),
        "params": params | {"content": bytes(body)},
    }


def uploaded(content: object) -> bytes:
    if not isinstance(content, bytes):
        raise RequestRefused("This request needs a file.")
    return content


def safe_name(name: str) -> str:
    """A name that every system allows, without folders or the `(2)` of a second download."""
    path = PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))
    stem = re.sub(r"[^\w+&' -]+", "-", re.sub(r"\(\d+\)$", "", path.stem))[:_LONGEST_STEM].strip(" -")
    safe = (stem or "untitled") + re.sub(r"[^.\w]", "", path.suffix.lower())[:10]
    return f"my-{safe}" if unfit_name([safe]) else safe
