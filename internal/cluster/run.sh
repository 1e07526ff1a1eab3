#!/bin/sh
# Runs three NATS servers and two Skalds on this computer, until Ctrl-C. See docs/cluster.md.
set -eu
home=${1:-.cluster}
mkdir -p "$home"
nats=$(go tool -n nats-server)

servers='' skalds=''
stop() { [ -z "$1" ] || { kill $1 2>/dev/null; wait $1; } || true; }
trap 'stop "$skalds"; stop "$servers"' EXIT
trap 'exit 0' INT TERM

for n in 1 2 3; do export "ROUTE_$n=nats://127.0.0.1:752$((n + 6))"; done
for n in 1 2 3; do
	NODE_NAME=n$n NODE_LISTEN="'127.0.0.1:752$n'" NODE_ROUTE="'127.0.0.1:752$((n + 6))'" NODE_STORE="'$home/nats-$n'" \
		"$nats" --config internal/cluster/nats.conf --log "$home/nats-$n.log" &
	servers="$servers $!"
done

export SKALD_NATS_URL=nats://127.0.0.1:7521,nats://127.0.0.1:7522,nats://127.0.0.1:7523
tries=0
until bin/skald --data "$home/skald-1" campaign list >"$home/start.log" 2>&1; do
	[ $((tries += 1)) -lt 10 ] || { cat "$home/start.log" "$home"/nats-*.log >&2; exit 1; }
	sleep 1
done

echo "Three NATS servers are at $SKALD_NATS_URL. Logs and data are in $home."
echo "Try: bin/skald --data $home/skald-1 campaign create club"
for n in 1 2; do
	echo
	bin/skald --data "$home/skald-$n" serve --listen "127.0.0.1:752$((n + 4))" 2>"$home/skald-$n.log" &
	skalds="$skalds $!"
	sleep 1
done
wait $skalds
