"""What managed hosts read beside the site: GitHub's .nojekyll, and Cloudflare's and Netlify's _headers."""

from scorer.site import HASHED_FOLDER, Files
from scorer.site.policy import FOR_ANY_ORIGIN, FOR_EVER, SECURITY_HEADERS


def host_settings(files: Files) -> Files:
    """The rules name the site's own files only, since the folder may hold its owner's too."""
    rules = {}
    for name in sorted(files):
        if name.startswith(HASHED_FOLDER):
            rules[f"/{HASHED_FOLDER}{name.split('/')[1]}/*"] = FOR_EVER
        elif name.endswith(".whl"):
            rules[f"/{name}"] = FOR_ANY_ORIGIN
        elif name.endswith(".html"):
            pretty = name.removesuffix(".html").removesuffix("index")
            rules[f"/{name}"] = rules[f"/{pretty}"] = SECURITY_HEADERS
    blocks = (
        path + "".join(f"\n  {name}: {value}" for name, value in headers.items()) + "\n"
        for path, headers in rules.items()
    )
    return {".nojekyll": b"", "_headers": "".join(blocks).encode()}
