"""The Content Security Policy and the other headers, stated once for the pages, the server and hosts."""

CSP = "; ".join(
    [
        "default-src 'self'",
        "script-src 'self' 'wasm-unsafe-eval'",
        # A blob worker inherits the page's policy; one loaded from a URL would escape it.
        # 'self' is for the service worker, which cannot be a blob and is never given a reply,
        # and for Firefox, which checks a worker's imports against this list.
        "worker-src 'self' blob:",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)
SECURITY_HEADERS = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}
FOR_ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}  # the wheel, which other sites' pages install


def csp_allowing(origin: str) -> str:
    """The policy with its one exception: a page may connect to `origin`, and still loads nothing from it."""
    return f"{CSP}; connect-src 'self' {origin}"
