"""Real PostgreSQL, Redis and nginx servers on loopback, each in a temporary folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.support.rasa import free_port

DEPLOY = Path(__file__).parents[2] / "deploy"
# Debian keeps these programs off a user's PATH.
_PLACES = [*os.get_exec_path(), "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]


def find(program):
    return shutil.which(program, path=os.pathsep.join(map(str, _PLACES)))


def needs(*services):
    """A mark that skips a test, and says which programs to install."""
    missing = [service.program for service in services if not find(service.program)]
    return pytest.mark.skipif(bool(missing), reason=f"not installed: {', '.join(missing)}")


class Service:
    """Runs inside `with`. After `stop()`, `start()` brings it back on the same port and data."""

    program = ""
    stop_signal = signal.SIGTERM

    def __init__(self, parent=None):
        # Not under pytest's folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix=f"faqdesk-{self.program}-", dir=parent))
        self.port = free_port()
        self.process = None
        self._log = tempfile.NamedTemporaryFile("a")  # noqa: SIM115
        self._options = {"cwd": self.folder, "stdout": self._log, "stderr": self._log}
        if os.getuid() == 0:  # PostgreSQL refuses to run as root.
            owner = {"user": "nobody", "group": 65534}
            shutil.chown(self.folder, **owner)
            self._options |= owner | {"extra_groups": []}

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def __enter__(self):
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        self._log.close()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def arguments(self):
        raise NotImplementedError

    def is_up(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def start(self):
        command = [find(self.program), *map(str, self.arguments())]
        self.process = subprocess.Popen(command, **self._options)
        deadline = time.monotonic() + 120
        while not self.is_up():
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.05)

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(120)


class Postgres(Service):
    program = "postgres"
    stop_signal = signal.SIGQUIT  # As in a crash: the next start recovers from the journal.

    @property
    def url(self):
        return f"postgresql://faqdesk@127.0.0.1:{self.port}/postgres"

    def prepare(self):
        options = ["--username=faqdesk", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        made = subprocess.run([find("initdb"), *options, "--no-sync", "data"], **self._options)
        assert made.returncode == 0, self.log

    def arguments(self):
        return ["-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", ""]

    def is_up(self):
        probe = [find("pg_isready"), "--quiet", "--dbname", self.url]
        return super().is_up() and subprocess.run(probe).returncode == 0


class Redis(Service):
    program = "redis-server"

    @property
    def url(self):
        return f"redis://:a%2Fpassword@127.0.0.1:{self.port}/0"

    def arguments(self):
        address = ["--bind", "127.0.0.1", "--port", self.port]
        return [*address, "--save", "", "--requirepass", "a/password"]


class Nginx(Service):
    """Runs deploy/nginx.conf, changed in its addresses only."""

    program = "nginx"

    def __init__(self, replica_ports):
        super().__init__()
        self.tls_port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.certificate = self.folder / "tls" / "fullchain.pem"
        self._replica_ports = replica_ports

    def prepare(self):
        first, second = self._replica_ports
        config = (DEPLOY / "nginx.conf").read_text()
        for deployed, here in {
            "172.30.5.11:5005": f"127.0.0.1:{first}",
            "172.30.5.12:5005": f"127.0.0.1:{second}",
            "listen 8080": f"listen 127.0.0.1:{self.port}",
            "listen 8443": f"listen 127.0.0.1:{self.tls_port}",
            "/tmp/nginx": f"{self.folder}/nginx",
            # Opening /dev/stdout anew takes a permission on the file behind it.
            "/dev/stdout": f"{self.folder}/access.log",
        }.items():
            assert deployed in config, deployed
            config = config.replace(deployed, here)
        (self.folder / "nginx.conf").write_text(config)
        subprocess.run(["mkdir", "tls"], check=True, **self._options)
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
        name = ["-subj", "/CN=faqdesk", "-addext", "subjectAltName=IP:127.0.0.1"]
        files = ["-keyout", "tls/privkey.pem", "-out", "tls/fullchain.pem"]
        subprocess.run(
            ["openssl", "req", "-x509", *key, *name, *files], check=True, **self._options
        )

    def arguments(self):
        return ["-e", "stderr", "-c", self.folder / "nginx.conf", "-g", "daemon off;"]
