#!/usr/bin/env python3
"""Load MCP servers over HTTP with 32 connections, in alternating rounds. Needs wrk.

Each server must hold aws/s3/buckets-list. A figure is the median over the rounds, and the last
column compares the first server's calls a second with each other's.
"""

import argparse
from statistics import median

from harness import Load, load


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("urls", nargs="+", metavar="URL", help="such as http://127.0.0.1:8080/mcp")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=5, help="for one server, tool and round")
    args = parser.parse_args()

    print("| Tool | Server | Calls a second | p50 ms | p99 ms | Failed | Ratio |")
    print("| --- " * 7 + "|")
    failures = 0
    for tool in ("search", "get"):
        runs: dict[str, list[Load]] = {url: [] for url in args.urls}
        for url in runs:
            load(url, tool, 1)
        for _ in range(args.rounds):
            for url, own in runs.items():
                own.append(load(url, tool, args.seconds))
        rates = {url: median(run.per_second for run in own) for url, own in runs.items()}
        for url, own in runs.items():
            p50, p99 = median(run.p50_us for run in own), median(run.p99_us for run in own)
            failed = sum(run.failed for run in own)
            ratio = rates[args.urls[0]] / max(rates[url], 1)
            figures = f"{rates[url]:,.0f} | {p50 / 1e3:.2f} | {p99 / 1e3:.2f} | {failed}"
            print(f"| {tool} | {url} | {figures} | {ratio:.1f} |", flush=True)
            failures += failed
    if failures:
        raise SystemExit(f"{failures} calls failed")


if __name__ == "__main__":
    main()
