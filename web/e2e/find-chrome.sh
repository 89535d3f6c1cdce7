#!/bin/sh
# Prints the path of Chrome or Chromium. With --install, it installs Debian's if
# there is none and that takes no password.

find_chrome() {
	for name in chromium chromium-browser google-chrome google-chrome-stable chrome \
		/snap/bin/chromium /opt/google/chrome/chrome \
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
		"/Applications/Chromium.app/Contents/MacOS/Chromium" \
		"/c/Program Files/Google/Chrome/Application/chrome.exe"; do
		command -v "$name" && return
	done
	return 1
}

if [ -n "${CHROME:-}" ]; then
	command -v "$CHROME" && exit
	echo "CHROME is set to $CHROME, which is not a program." >&2
	exit 1
fi
find_chrome && exit

install='apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium chromium-headless-shell'
if [ "${1:-}" = --install ] && command -v apt-get >/dev/null; then
	if [ "$(id -u)" = 0 ]; then
		sh -c "$install" >&2
	elif sudo -n true 2>/dev/null; then
		sudo sh -c "$install" >&2
	fi
	find_chrome && exit
fi

if command -v apt-get >/dev/null; then
	advice='sudo apt-get install chromium'
elif command -v dnf >/dev/null; then
	advice='sudo dnf install chromium'
elif command -v pacman >/dev/null; then
	advice='sudo pacman -S chromium'
elif command -v brew >/dev/null; then
	advice='brew install --cask google-chrome'
else
	advice='CHROME=/path/to/chrome make test'
fi
printf 'The browser tests need Chrome or Chromium. Type:\n\n    %s\n\n' "$advice" >&2
exit 1
