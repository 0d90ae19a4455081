"""What deploy/compose.yaml starts, as processes on loopback."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psycopg2
import yaml

from tests.replicas.services import DEPLOY, Nginx, Postgres, Redis
from tests.support import rasa

SECRET = "a secret that both replicas sign with"
SERVE = ("faqdesk", "serve")


class Cluster(ExitStack):
    def __init__(self, project, env, database_disk=None):
        super().__init__()
        self.project = project
        self.replicas = [None, None]
        self.metrics_ports = [rasa.free_port(), rasa.free_port()]
        self._ports = [rasa.free_port(), rasa.free_port()]
        self._env = env
        self._database_disk = database_disk

    def __enter__(self):
        try:
            self.postgres = self.enter_context(Postgres(self._database_disk))
            self.redis = self.enter_context(Redis())
            self.nginx = self.enter_context(Nginx(self._ports))
            # At once, as Compose does: both find an empty database.
            with ThreadPoolExecutor() as pool:
                list(pool.map(self.start_replica, (0, 1)))
        except BaseException:
            self.close()
            raise
        return self

    def start_replica(self, number):
        compose = yaml.safe_load((DEPLOY / "compose.yaml").read_bytes())
        deployed = {name: str(value) for name, value in compose["x-bot"]["environment"].items()}
        here = {
            "FAQDESK_DATABASE_URL": self.postgres.url,
            "FAQDESK_REDIS_URL": self.redis.url,
            "FAQDESK_SECRET": SECRET,
            "FAQDESK_WEB_TRUSTED_PROXIES": "127.0.0.1",
            "FAQDESK_METRICS": str(self.metrics_ports[number]),
        }
        assert here.keys() <= deployed.keys()
        env = deployed | here | {"FAQDESK_LOG_FORMAT": "json"} | self._env
        replica = rasa.serving(self.project, command=SERVE, env=env, port=self._ports[number])
        self.replicas[number] = self.enter_context(replica)

    def sql(self, query, *values):
        with closing(psycopg2.connect(self.postgres.url)) as database, database.cursor() as cursor:
            cursor.execute(query, values)
            return cursor.fetchall()
