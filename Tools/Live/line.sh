#!/bin/bash
# For sourcing: two hosts and a middle, in network namespaces that go when the script ends, with all that runs in them.
#   left eth0 (192.0.2.1) --- west  middle  east --- eth0 (192.0.2.2) right

scratch=$(mktemp -d)
prefix=opennet-$$

inside() {
    ip netns exec "$prefix-$1" "${@:2}"
}

# Its process is $! afterwards, and its words go to $scratch/NAME.log.
start() {
    ip netns exec "$prefix-$1" "${@:2}" </dev/null >"$scratch/$(basename "$2").log" 2>&1 &
}

# wire NAME HOST NUMBER
wire() {
    inside middle ip link add "$1" up type veth peer name eth0 netns "$prefix-$2"
    inside "$2" ip address add "192.0.2.$3/24" dev eth0
    inside "$2" ip link set eth0 up
}

await_ping() {
    for _ in {1..60}; do
        inside left ping -c 1 -W 1 192.0.2.2 >/dev/null && return
    done
    echo "No ping crosses." >&2
    cat "$scratch"/*.log >&2
    return 1
}

remove_line() {
    for name in left middle right; do
        ip netns pids "$prefix-$name" | xargs -r kill
        ip netns delete "$prefix-$name"
    done
    rm -r "$scratch"
}

trap remove_line EXIT
for name in left middle right; do
    ip netns add "$prefix-$name"
    inside $name sh -c 'echo 1 >/proc/sys/net/ipv6/conf/default/disable_ipv6'
done
wire west left 1
wire east right 2
start right iperf3 --server
