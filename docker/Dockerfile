# The server's image. From the project's root: docker build -f docker/Dockerfile -t gomoku .

# Debian 12 or 13.
ARG BASE=docker.io/library/debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
# The tools come first, in a layer that outlives changes to the source.
COPY scripts/lib/install.sh scripts/lib/
RUN bash -ec 'source scripts/lib/install.sh; ensure_packages "${BUILD_PACKAGES[@]}" dpkg-dev'
COPY . .
RUN scripts/package deb && cp build/packages/gomoku_*.deb /gomoku.deb

FROM ${BASE}
COPY --from=build /gomoku.deb /tmp/
# A fixed id, so that a volume keeps its owner from one image to the next.
RUN useradd --uid 9595 --user-group --home-dir /var/lib/gomoku --shell /usr/sbin/nologin gomoku \
  && apt-get update \
  && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /tmp/gomoku.deb ca-certificates \
  && apt-get clean \
  && rm -rf /tmp/gomoku.deb /var/lib/apt/lists/*
COPY docker/healthcheck /usr/local/bin/

USER 9595:9595
ENV GOMOKU_DATA=/var/lib/gomoku
WORKDIR /var/lib/gomoku
VOLUME /var/lib/gomoku
EXPOSE 9595
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["healthcheck"]
ENTRYPOINT ["gomoku"]
CMD ["serve"]
