FROM rust:1.95-bookworm AS build
WORKDIR /build

# The dependencies get a layer of their own, built around empty sources, so an upgrade compiles only parlor.
# Cargo insists that the tests and benchmarks named in Cargo.toml exist, though it builds neither.
COPY Cargo.toml Cargo.lock ./
RUN mkdir -p src benches tests \
    && touch src/lib.rs benches/load.rs benches/solver.rs tests/conversations.rs \
    && echo 'fn main() {}' | tee build.rs > src/main.rs \
    && cargo build --release --locked --no-default-features

COPY build.rs ./
COPY locales locales
COPY migrations migrations
COPY src src
# Copied files keep their dates, and Cargo would take them for older than the empty ones.
RUN touch build.rs src/lib.rs src/main.rs && cargo build --release --locked --no-default-features

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 parlor && install --directory --owner parlor /data
COPY --from=build /build/target/release/parlor /usr/local/bin/parlor
USER parlor
WORKDIR /data
# There is no VOLUME. Railway refuses one, and elsewhere it hides a forgotten mount until the data is lost.
ENV DATABASE_URL=sqlite:///data/parlor.db PARLOR_HTTP=0.0.0.0:9100 PARLOR_IN_IMAGE=1
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["parlor", "health"]
ENTRYPOINT ["parlor"]
