FROM rust:1.95-bookworm AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock build.rs ./
COPY locales locales
COPY migrations migrations
COPY src src
# Cargo insists that the tests and benchmarks named in Cargo.toml exist, though it builds neither.
COPY tests/conversations/main.rs tests/conversations/
COPY benches benches
RUN cargo build --release --locked --no-default-features

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 parlor && install --directory --owner parlor /data
COPY --from=build /build/target/release/parlor /usr/local/bin/parlor
USER parlor
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:///data/parlor.db PARLOR_HTTP=0.0.0.0:9100
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["parlor", "health"]
ENTRYPOINT ["parlor"]
