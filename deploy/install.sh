#!/bin/sh
# Installs parlor as a systemd service and starts it. Run it again to upgrade: the data and settings stay.
#
# Usage: sudo ./install.sh [BINARY]
set -eu

here=$(dirname "$0")
binary=${1:-$here/parlor}
home=/var/lib/parlor
installed=/usr/local/bin/parlor

fail() {
  echo "install.sh: $*" >&2
  exit 1
}

# Runs a command as the bot does: as its user, in its folder.
as_parlor() {
  (cd $home && runuser -u parlor -- "$@")
}

[ "$(id -u)" = 0 ] || fail "this needs root. Run it with sudo."
[ -d /run/systemd/system ] || fail "this machine does not run systemd. Run parlor itself, or use Docker."
[ -f "$binary" ] || fail "there is no file at $binary. Give the path of the parlor binary."
[ -f "$here/parlor.service" ] || fail "parlor.service is missing from $here. Unpack the whole archive."

# The new binary takes the old one's place only once it is known to run here, and has a token.
trap 'rm -f $installed.new' EXIT
install -D -m 755 "$binary" $installed.new
version=$($installed.new --version 2>/dev/null) || version=
case $version in
  "parlor "*) ;;
  *) fail "$binary is not a parlor that runs on this machine, which is $(uname -m). Nothing was changed." ;;
esac

id parlor >/dev/null 2>&1 || useradd --system --user-group --home-dir $home --shell /usr/sbin/nologin parlor
install -d -o parlor -m 700 $home

if ! grep -Eqs '^[^#]*DISCORD_TOKEN *= *[^ ]{8}' $home/.env; then
  for database in parlor.db "$here/parlor.db"; do
    [ ! -f "$database" ] || echo "The service does not use $database. To keep its games, see \"Moving a bot\" in docs/deploying.md."
  done
  as_parlor $installed.new init
fi

mv $installed.new $installed
install -m 644 "$here/parlor.service" /etc/systemd/system/parlor.service
systemctl daemon-reload
systemctl --quiet enable parlor
systemctl restart parlor

# This run's log says when the bot is ready, or why it has stopped.
run=$(systemctl show --value --property InvocationID parlor)
log() {
  journalctl --quiet --output cat "_SYSTEMD_INVOCATION_ID=$run"
}
for _ in $(seq 60); do
  if log | grep -q ' ready '; then
    echo "$version is running, and starts with the machine. Its log: sudo journalctl -fu parlor"
    exit
  elif ! systemctl --quiet is-active parlor; then
    sleep 1
    log >&2
    fail "parlor has stopped, for the reason above. systemd tries it again every 10 s."
  fi
  sleep 0.5
done
log
echo "$version is installed, and is still starting. Follow it with: sudo journalctl -fu parlor"
