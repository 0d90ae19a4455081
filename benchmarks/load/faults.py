"""Breaks one thing at a time during traffic. Each fault returns once its cause is gone."""

import errno
import os
import signal
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.load.audit import CONTACT, audit, error_of
from benchmarks.load.bots import UNLIMITED
from benchmarks.load.traffic import Traffic, visiting
from faqdesk.replicas.connection import connect
from tests.actions.helpers import eventually
from tests.replicas.cluster import SECRET, SERVE, Cluster
from tests.replicas.services import Service
from tests.support import rasa

VISITORS = 20
PAUSE_MS = 400
OUTAGE_SECONDS = 5
_PAST_THE_ACTIONS_TIMEOUT = 18


def run_faults(
    project: Path, questions: Sequence[Sequence[str]], answers: Mapping[str, str], disk: Path | None
) -> Iterator[dict[str, Any]]:
    scripts = [[*texts[:3], "I want to talk to a person", CONTACT] for texts in questions]

    def endure(name: str, fault: Callable[[], None], url: str, database: str) -> dict[str, Any]:
        with visiting(url, scripts, VISITORS, PAUSE_MS) as traffic:
            time.sleep(3)
            fault()
            ended = time.time()
            eventually(lambda: _all_are_served_again(traffic, ended))
        failed = [one for one in traffic.exchanges if error_of(one)]
        return {
            "fault": name,
            "answered": sum(one.is_answered and not error_of(one) for one in traffic.exchanges),
            "errors": dict(Counter(map(error_of, failed))),
            "no response": traffic.without_response,
            "longest wait, s": max(one.seconds for one in traffic.exchanges),
            "last error after its end, s": max([0, *(one.received - ended for one in failed)]),
            **audit(traffic.exchanges, answers, database),
        }

    with Cluster(project, UNLIMITED, disk) as cluster:
        faults = {
            "replica killed": partial(_kill_replica, cluster),
            "Redis restarted": partial(_restart, cluster.redis),
            "PostgreSQL restarted": partial(_restart, cluster.postgres),
            "action servers down": partial(_hang_and_kill_actions, cluster),
        }
        if disk:
            faults["disk full, PostgreSQL"] = partial(_fill_under, cluster.postgres, disk)
        for name, fault in faults.items():
            yield endure(name, fault, cluster.nginx.url, cluster.postgres.url)
    if disk:
        with tempfile.TemporaryDirectory(dir=disk) as folder:
            database = f"sqlite:///{folder}/faqdesk.db"
            env = UNLIMITED | {"FAQDESK_DATABASE_URL": database, "FAQDESK_SECRET": SECRET}
            with rasa.serving(project, command=SERVE, env=env) as server:
                yield endure("disk full, SQLite", partial(_fill, disk), server.url, database)


def _all_are_served_again(traffic: Traffic, since: float) -> bool:
    """Tell whether each visitor has since been through each step of a script with no error."""
    streaks = dict.fromkeys(range(1, VISITORS + 1), 0)
    for one in traffic.so_far():
        if one.sent > since:
            streaks[one.visitor] = 0 if error_of(one) else streaks[one.visitor] + 1
    return min(streaks.values()) >= 6


def _kill_replica(cluster: Cluster) -> None:
    """Kill it in the middle of a turn, and start it again as Compose would."""
    replica, redis = cluster.replicas[0].process, connect(cluster.redis.url)
    while True:
        replica.send_signal(signal.SIGSTOP)
        held = set(redis.keys("lock:*"))
        if held:
            time.sleep(0.5)  # The other replica lets go of its own.
            if held & set(redis.keys("lock:*")):
                break
        replica.send_signal(signal.SIGCONT)
        time.sleep(0.01)
    replica.kill()
    replica.wait()
    cluster.start_replica(0)


def _restart(service: Service) -> None:
    service.stop()
    time.sleep(OUTAGE_SECONDS)
    service.start()


def _hang_and_kill_actions(cluster: Cluster) -> None:
    parents = ",".join(str(replica.process.pid) for replica in cluster.replicas)
    children = [int(pid) for pid in subprocess.check_output(["pgrep", "-P", parents]).split()]
    try:
        for child in children:
            os.kill(child, signal.SIGSTOP)
        time.sleep(_PAST_THE_ACTIONS_TIMEOUT)
    finally:
        for child in children:
            os.kill(child, signal.SIGKILL)


def _fill(disk: Path) -> None:
    with tempfile.TemporaryFile(dir=disk, buffering=0) as ballast:
        try:
            while True:
                ballast.write(bytes(65536))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
        time.sleep(OUTAGE_SECONDS)


def _fill_under(postgres: Service, disk: Path) -> None:
    _fill(disk)
    # PostgreSQL exits if it cannot write its journal, and Compose starts it again.
    if postgres.process.poll() is not None:
        postgres.start()
