# Three nodes on PostgreSQL, behind a proxy that ends TLS on port 443. docs/hosting.md gives the steps.
name: gomoku-cluster

x-node: &node
  image: gomoku
  # node1 builds it.
  pull_policy: never
  environment:
    GOMOKU_DATABASE: postgresql://gomoku@postgres/gomoku
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a password for the database}
    GOMOKU_PUBLIC_URL: ${GOMOKU_PUBLIC_URL:?give the address that players open, such as https://gomoku.example}
    # The ranges that Docker's networks come from. The nodes publish no port, so only the proxy reaches them.
    GOMOKU_TRUSTED_PROXIES: 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

services:
  proxy:
    image: docker.io/library/haproxy:3.0
    ports:
      - '443:8443'
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    secrets: [certificate]
    depends_on: [node1, node2, node3]
    restart: unless-stopped

  node1:
    <<: *node
    build:
      context: ..
      dockerfile: docker/Dockerfile
  node2: *node
  node3: *node

  postgres:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: gomoku
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new database listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gomoku]
      interval: 2s
      retries: 30
    restart: unless-stopped

secrets:
  certificate:
    file: ${CERTIFICATE_FILE:?give the path of a PEM file with the certificate chain and its key}

volumes:
  database:
