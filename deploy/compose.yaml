# Two replicas behind nginx, on PostgreSQL and Redis. The guide is docs/deploy.md.
name: faqdesk

x-unprivileged: &unprivileged
  user: ${OWNER:?Set OWNER in .env}
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]

x-service: &service
  restart: unless-stopped
  logging:
    driver: local  # which rotates its files

x-bot: &bot
  <<: [*service, *unprivileged]
  image: faqdesk
  pull_policy: never
  init: true
  stop_grace_period: 60s
  env_file: .env
  environment:
    FAQDESK_DATABASE_URL: postgresql://faqdesk:${POSTGRES_PASSWORD:?Set it in .env}@postgres/faqdesk
    FAQDESK_REDIS_URL: redis://:${REDIS_PASSWORD:?Set it in .env}@redis:6379/0
    FAQDESK_SECRET: ${FAQDESK_SECRET:?Set it in .env}
    FAQDESK_WEB_TRUSTED_PROXIES: 172.30.5.10 ${FAQDESK_WEB_TRUSTED_PROXIES:-}
    FAQDESK_METRICS: 0.0.0.0:9105  # not published: only this network reaches it
    TICKET_LOCK_LIFETIME: 20  # how long a killed replica can hold up a conversation
  volumes:
    - ${PROJECT:?Set PROJECT in .env}:/project
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

services:
  nginx:
    <<: [*service, *unprivileged]
    image: nginx:stable-alpine
    entrypoint: [nginx, -e, stderr, -g, daemon off;]
    ports:
      - 443:8443
      - 127.0.0.1:8080:8080
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./tls:/etc/nginx/tls:ro
    networks:
      default: {ipv4_address: 172.30.5.10}

  bot-1:
    <<: *bot
    build: {context: .., dockerfile: deploy/Dockerfile}
    networks:
      default: {ipv4_address: 172.30.5.11}

  bot-2:
    <<: *bot
    networks:
      default: {ipv4_address: 172.30.5.12}

  postgres:
    <<: *service
    image: postgres:15-bookworm
    # By default, PostgreSQL logs a failed statement with the visitor's text in it.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: faqdesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, faqdesk]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7-alpine
    # It holds only locks and counts, which should not outlive a restart.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]

networks:
  default:
    ipam:
      config:
        - {subnet: 172.30.5.0/24, ip_range: 172.30.5.128/25}

volumes:
  database:
