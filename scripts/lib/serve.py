"""Serves a folder to this machine only, and prints its address: serve.py FOLDER [PORT]."""

import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

USUAL_PORT = 8420


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def listen(folder: str, port: int | None) -> ThreadingHTTPServer:
    """With no port given, takes the usual one, or any free one if that is busy."""
    handler = functools.partial(QuietHandler, directory=folder)
    if port is None:
        with contextlib.suppress(OSError):
            return ThreadingHTTPServer(("127.0.0.1", USUAL_PORT), handler)
    return ThreadingHTTPServer(("127.0.0.1", port or 0), handler)


def main() -> None:
    port = int(sys.argv[2]) if len(sys.argv) > 2 else None
    try:
        server = listen(sys.argv[1], port)
    except OSError as error:
        sys.exit(f"Can't serve on port {port}: {error.strerror}.")
    print(f"Open http://127.0.0.1:{server.server_port}/ (Control-C stops the server)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
