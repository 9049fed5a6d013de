# docker compose -f deploy/compose.yaml up --build
name: whichone

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 35s

services:
  whichone:
    <<: *locked-down
    build: ..
    image: whichone
    environment: [WHICHONE_API_KEY, WHICHONE_CORS_ORIGINS]
    # On disk, not tmpfs: large bodies wait here so as to stay out of memory.
    volumes: [/tmp]
    deploy:
      replicas: 2
      resources:
        limits: {cpus: "1", memory: 1G}

  nginx:
    <<: *locked-down
    image: nginxinc/nginx-unprivileged:stable-alpine
    ports: ["${PUBLISH:-127.0.0.1:8000}:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro", /tmp]
    stop_signal: SIGQUIT
    depends_on:
      # nginx looks up the replicas' addresses when it starts.
      whichone: {condition: service_healthy, restart: true}
