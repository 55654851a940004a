# With the token in .env: docker compose up --detach --build
services:
  parlor:
    build: .
    restart: unless-stopped
    env_file: .env
    volumes:
      - data:/data
    # SQLite needs room for its temporary files.
    tmpfs: /tmp
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
