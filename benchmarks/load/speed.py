"""Messages a second beside stock Rasa, a crowd on two replicas, and the effect of long messages."""

import json
import os
import statistics
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import make_url

from benchmarks.load.audit import audit
from benchmarks.load.bots import UNLIMITED
from benchmarks.load.traffic import Exchange, visiting
from benchmarks.projects import cpu_seconds
from tests.actions.helpers import eventually
from tests.replicas.cluster import SECRET, SERVE, Cluster
from tests.replicas.services import Postgres, Redis
from tests.support import rasa

Scripts = Sequence[Sequence[str]]

BUSY_VISITORS = 16
CROWD = 200
_WARM_UP_REQUESTS = 200


def compare(ours: Path, stock: Path, scripts: Scripts, seconds: int) -> Iterator[dict[str, Any]]:
    for store in ("SQLite", "PostgreSQL and Redis"):
        for name, project, channel in (("faqdesk", ours, "web"), ("stock Rasa", stock, "rest")):
            with _serving(project, store, is_stock=project == stock) as (server, stored_bytes):
                _warm_up(server, scripts, channel)
                pid = server.process.pid
                cpu, size = cpu_seconds(pid), stored_bytes()
                with visiting(server.url, scripts, BUSY_VISITORS, 0, channel) as traffic:
                    time.sleep(seconds)
                count = sum(one.is_answered for one in traffic.exchanges)
                yield {
                    "bot": f"{name}, {store}",
                    **_summary(traffic.exchanges, traffic.without_response),
                    "CPU ms a message": 1000 * (cpu_seconds(pid) - cpu) / count,
                    "stored KB a message": (stored_bytes() - size) / count / 1000,
                    "memory, MB": _memory_mb(pid),
                }


def crowd(
    project: Path, scripts: Scripts, answers: Mapping[str, str], seconds: int
) -> dict[str, Any]:
    with Cluster(project, UNLIMITED) as cluster:
        with visiting(cluster.nginx.url, scripts, CROWD, 0) as traffic:
            time.sleep(seconds)
        return {
            "visitors answered": len({one.visitor for one in traffic.exchanges if one.is_answered}),
            **_summary(traffic.exchanges, traffic.without_response),
            **audit(traffic.exchanges, answers, cluster.postgres.url),
        }


def beside_long_messages(project: Path, scripts: Scripts, seconds: int) -> Iterator[dict[str, Any]]:
    """Time one visitor's questions while another sends long messages without a pause."""
    prose = " ".join(text for texts in scripts for text in texts)
    with _serving(project, "SQLite", is_stock=False) as (server, _):
        for length, channel in ((0, ""), (1000, "web"), (100_000, "rest")):
            with ExitStack() as others:
                if length:
                    flood = visiting(server.url, [[prose[:length]]], 1, 0, channel)
                    long = others.enter_context(flood)
                with visiting(server.url, scripts, 1, 20) as traffic:
                    time.sleep(seconds)
            row = {"beside characters": length, **_summary(traffic.exchanges, 0)}
            if length:
                row["long message, ms"] = _summary(long.exchanges, 0)["median ms"]
            yield row


def _warm_up(server: rasa.Server, scripts: Scripts, channel: str) -> None:
    """TensorFlow builds its graphs during the first messages."""
    with visiting(server.url, scripts, BUSY_VISITORS, 0, channel) as traffic:
        eventually(lambda: len(traffic.so_far()) >= _WARM_UP_REQUESTS)
    time.sleep(1)  # for the turns that wrk left behind


@contextmanager
def _serving(project: Path, store: str, is_stock: bool) -> Iterator[tuple[rasa.Server, Any]]:
    """Give one server on an empty store, and a function that gives the store's size."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=project)))
        database, redis = f"sqlite:///{folder}/chats.db", ""
        if store != "SQLite":
            database, redis = (stack.enter_context(kind()).url for kind in (Postgres, Redis))
        if is_stock:
            (folder / "endpoints.yml").write_text(json.dumps(_stock_endpoints(database, redis)))
            serving = rasa.serving(project, "--endpoints", folder / "endpoints.yml")
        else:
            env = {"FAQDESK_DATABASE_URL": database, "FAQDESK_REDIS_URL": redis} | UNLIMITED
            env |= {"FAQDESK_SECRET": SECRET, "FAQDESK_WEB_TRUSTED_PROXIES": "127.0.0.1"}
            serving = rasa.serving(project, command=SERVE, env=env)
        yield stack.enter_context(serving), lambda: _stored_bytes(database)


def _stock_endpoints(database: str, redis: str) -> dict[str, Any]:
    url = make_url(database)
    store = {"type": "SQL", "dialect": url.drivername, "db": url.database}
    if not redis:
        return {"tracker_store": store}
    locks = make_url(redis)
    return {
        "tracker_store": store | {"url": url.host, "port": url.port, "username": url.username},
        "lock_store": {
            "type": "redis",
            "url": locks.host,
            "port": locks.port,
            "password": locks.password,
        },
    }


def _stored_bytes(database_url: str) -> int:
    query = "SELECT pg_database_size(current_database())"
    if database_url.startswith("sqlite"):
        query = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
    with sa.create_engine(database_url, poolclass=sa.pool.NullPool).connect() as database:
        return database.execute(sa.text(query)).scalar()


def _summary(exchanges: Sequence[Exchange], without_response: int) -> dict[str, Any]:
    waits = [1000 * one.seconds for one in exchanges if one.is_answered]
    span = exchanges[-1].received - min(one.sent for one in exchanges)
    # Rasa's REST channel reports a failure as an empty list.
    failed = sum(one.status != 200 or one.body == "[]" for one in exchanges)
    return {
        "messages": len(waits),
        "a second": len(waits) / span,
        "median ms": statistics.median(waits),
        "p99 ms": sorted(waits)[len(waits) * 99 // 100],
        "errors": failed + without_response,
    }


def _memory_mb(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
