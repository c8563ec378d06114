# The server alone, static, in an image with nothing else. docs/installing.md has the commands.
FROM docker.io/library/rust:1.95-alpine AS build
RUN apk add --no-cache musl-dev ca-certificates
WORKDIR /source
COPY . .
RUN cargo build --locked --profile dist -p wordrace-server && mkdir /data

FROM scratch
COPY --from=build /source/target/dist/wordrace-server /wordrace-server
# For the certificate's issuer, and a PostgreSQL that is reached with TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
# A container's address is of no use to a menu on the host's network. SQLite has no /tmp here.
ENV WORDRACE_DATA=/data WORDRACE_LISTEN=0.0.0.0:7878 WORDRACE_SSH=0.0.0.0:2222 \
    WORDRACE_DISCOVERY=off SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 80 443 7878 8878 2222
ENTRYPOINT ["/wordrace-server"]
