FROM rust:1.95-trixie AS build
WORKDIR /build
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/build/target \
    cargo build --release --locked \
    && cp target/release/lotka /usr/local/bin/lotka

FROM debian:trixie-slim
# PostgreSQL is for the embedded server. Lotka makes its own cluster, so Debian's default one is turned off.
RUN export DEBIAN_FRONTEND=noninteractive \
    && apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl postgresql-common \
    && echo 'create_main_cluster = false' >> /etc/postgresql-common/createcluster.conf \
    && apt-get install -y --no-install-recommends postgresql-17 \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 lotka \
    && useradd --uid 10001 --gid lotka --home-dir /var/lib/lotka --no-create-home --shell /usr/sbin/nologin lotka \
    && install -d -o lotka -g lotka /var/lib/lotka
COPY --from=build /usr/local/bin/lotka /usr/local/bin/lotka

ENV LOTKA_LISTEN=0.0.0.0:8000 \
    LOTKA_DATA_DIR=/var/lib/lotka
USER 10001:10001
WORKDIR /var/lib/lotka
VOLUME /var/lib/lotka
EXPOSE 8000
# /healthz answers while `serve PATH` loads, however long that takes. /readyz says when the data is there.
HEALTHCHECK --interval=15s --timeout=5s --start-period=1m \
    CMD ["curl", "--fail", "--silent", "--noproxy", "*", "--output", "/dev/null", "http://127.0.0.1:8000/healthz"]
ENTRYPOINT ["lotka"]
CMD ["serve"]
