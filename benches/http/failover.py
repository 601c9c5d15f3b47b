#!/usr/bin/env python3
"""Restart each of two replicas in turn behind nginx, under load, and count the lost requests.

Needs nginx and wrk. nginx is left at its default of never repeating a POST that it has sent.
"""

import argparse
import contextlib
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import free_port, load, querylib, running

CONFIG = """
daemon off;
pid nginx.pid;
error_log stderr crit;
events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; scgi_temp_path .; uwsgi_temp_path .;
    upstream replicas {
        server 127.0.0.1:FIRST max_fails=0;
        server 127.0.0.1:SECOND max_fails=0;
        keepalive 32;
    }
    server {
        listen 127.0.0.1:FRONT;
        location / {
            proxy_pass http://replicas;
            proxy_http_version 1.1;
            proxy_set_header Connection "";
            proxy_set_header Host $http_host;
        }
    }
}
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--seconds", type=int, default=30)
    args = parser.parse_args()

    first, second, front = free_port(), free_port(), free_port()
    with contextlib.ExitStack() as stack:
        directory = stack.enter_context(tempfile.TemporaryDirectory())
        config = Path(directory, "nginx.conf")
        text = CONFIG.replace("FIRST", str(first)).replace("SECOND", str(second))
        config.write_text(text.replace("FRONT", str(front)))
        replicas = {port: stack.enter_context(contextlib.ExitStack()) for port in (first, second)}
        for port, replica in replicas.items():
            replica.enter_context(querylib(args.binary, port))
        stack.enter_context(running(["nginx", "-p", directory, "-c", str(config)], front))

        pool = stack.enter_context(ThreadPoolExecutor())
        loading = pool.submit(load, f"http://127.0.0.1:{front}/mcp", "search", args.seconds)
        restarts = 0
        while not loading.done():
            for port, replica in replicas.items():
                time.sleep(0.5)
                restarts += not loading.done()
                replica.close()
                time.sleep(0.5)
                replica.enter_context(querylib(args.binary, port))
        result = loading.result()

    print(f"{result.answered:,} calls answered and {result.failed} lost over {restarts} restarts")
    raise SystemExit(result.failed > 0 or result.answered == 0)


if __name__ == "__main__":
    main()
