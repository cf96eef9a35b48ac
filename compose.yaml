# Put DOMAIN=arcade.example.org in a file named .env beside this one, then: docker compose up -d

name: slow-burn

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # It rotates, so the log cannot fill the disk.

services:
  arcade:
    <<: *service
    build: .
    init: true
    stop_grace_period: 2m # It writes a backup as it stops.
    environment:
      PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.domain in a file named .env}
      TRUST_PROXY: "on"
      BACKUP_DIR: /data/backups
      ADMIN_KEY: ${ADMIN_KEY:-}
      MAX_DATABASE_MB: ${MAX_DATABASE_MB:-}
    volumes: ["data:/data"]

  caddy:
    <<: *service
    image: caddy:2.11
    user: "65534:65534"
    depends_on: [arcade]
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

volumes:
  data:
  certificates:
