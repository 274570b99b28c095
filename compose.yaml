# Lotka with PostgreSQL and Neo4j, at http://127.0.0.1:8000.
#
#   docker compose up                                          the synthetic demo
#   LOTKA_FOLDER=~/tables LOTKA_SERVE=/data docker compose up  load that folder, then serve it
#   LOTKA_SERVE= docker compose up                             serve what is already loaded
#
# A load that fails is tried three times more. To have a server come back after a reboot, once the load has worked:
#
#   LOTKA_SERVE= LOTKA_RESTART=unless-stopped docker compose up --detach
#
# The demo keeps its own embedded warehouse, so invented people never enter the two databases.
#
# Set POSTGRES_PASSWORD and NEO4J_PASSWORD before the first start, which stores them in the volumes.
# Use at least 8 letters and digits, since one goes into a URL. The databases publish no port.
#
# Lotka's port is published on loopback alone. To serve other machines, set LOTKA_API_KEY and LOTKA_HOST=0.0.0.0.

services:
  lotka:
    build: .
    command: serve ${LOTKA_SERVE---demo}
    environment:
      DATABASE_URL: postgres://lotka:${POSTGRES_PASSWORD:-lotka-local}@postgres/lotka
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:-lotka-local}
      LOTKA_API_KEY: ${LOTKA_API_KEY-}
      # With no key, browsers are answered only under these names, so that no web page can read the data.
      LOTKA_ALLOW_HOST: ${LOTKA_ALLOW_HOST:-localhost}
      LOTKA_RATE_LIMIT: ${LOTKA_RATE_LIMIT-}
      LOTKA_BEHIND_PROXY: ${LOTKA_BEHIND_PROXY-}
      LOTKA_CORS_ORIGIN: ${LOTKA_CORS_ORIGIN-}
      LOTKA_LOG_FORMAT: ${LOTKA_LOG_FORMAT-}
    ports:
      - ${LOTKA_HOST:-127.0.0.1}:${LOTKA_PORT:-8000}:8000
    volumes:
      - lotka:/var/lib/lotka
      # Lotka runs as user 10001, who must be able to read this folder.
      - ${LOTKA_FOLDER:-./data}:/data:ro
    depends_on:
      postgres:
        condition: service_healthy
      # PostgreSQL answers the graph questions until Neo4j is up.
      neo4j:
        condition: service_started
    init: true
    # Running requests get their ten seconds, and then the demo's PostgreSQL is stopped.
    stop_grace_period: 30s
    restart: ${LOTKA_RESTART:-on-failure:3}

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: lotka
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-lotka-local}
    volumes:
      - postgres:/var/lib/postgresql/data
    # Parallel queries need more than Docker's default of 64 MB.
    shm_size: 1gb
    healthcheck:
      # Over TCP, because the temporary server of the first start already answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=lotka]
      interval: 5s
      timeout: 5s
      start_period: 1m
    restart: unless-stopped

  neo4j:
    image: neo4j:5.26
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:-lotka-local}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_db_transaction_timeout: 30s
    volumes:
      - neo4j:/data
    healthcheck:
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:7474"]
      interval: 10s
      timeout: 5s
      start_period: 2m
    # An orderly shutdown takes longer than Docker's default of ten seconds.
    stop_grace_period: 1m
    restart: unless-stopped

volumes:
  lotka:
  postgres:
  neo4j:
