FROM denoland/deno:2.9.6 AS build
WORKDIR /source
COPY . .
RUN deno task build

FROM denoland/deno:2.9.6
COPY --from=build /source/dist /app
RUN mkdir /data && chown deno:deno /data
USER deno
VOLUME /data
ENV HOST=0.0.0.0 PORT=8000 KV_PATH=/data/slow-burn.sqlite BACKUP_DIR=/data/backups
EXPOSE 8000
HEALTHCHECK CMD ["deno", "eval", "Deno.exit((await fetch('http://127.0.0.1:' + Deno.env.get('PORT') + '/healthz')).ok ? 0 : 1)"]
ENTRYPOINT ["deno", "run", "--unstable-kv", "--unstable-no-legacy-abort", "--v8-flags=--max-semi-space-size=4,--heap-growing-percent=30", "--no-prompt", "--allow-net", "--allow-env", "--allow-read", "--allow-write=/data", "/app/server.js"]
CMD []
