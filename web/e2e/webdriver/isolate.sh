#!/bin/sh
# Runs a command with a virtual screen, in a network that has only loopback.
# So the browsers that it starts can reach the test's own server and nothing else.
set -eu
if [ "${1-}" != --inside ]; then
	exec unshare --net --map-root-user sh "$0" --inside "$@"
fi
shift
PATH="$PATH:/usr/sbin" ip link set lo up
export DBUS_SESSION_BUS_ADDRESS=disabled: # or the browsers would use the desktop's services
exec xvfb-run --auto-servernum --server-args="-screen 0 1400x1200x24" "$@"
