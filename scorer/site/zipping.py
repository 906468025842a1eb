"""Files as a zip."""

import io
import zipfile

from scorer.site import Files


def zipped(files: Files) -> bytes:
    """The same files give the same bytes, so a rebuild does not empty visitors' caches."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, not now
            entry.create_system = 3  # Unix, wherever it is built
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
