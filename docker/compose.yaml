# One node on SQLite, on port 9595:
#
#   GOMOKU_PUBLIC_URL=http://192.168.1.5:9595 docker compose -f docker/compose.yaml up --build -d
name: gomoku

services:
  gomoku:
    image: gomoku
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      # A container cannot see its host's LAN address, which QR codes need.
      GOMOKU_PUBLIC_URL:
    ports:
      - '9595:9595'
    volumes:
      - data:/var/lib/gomoku
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']

volumes:
  data:
