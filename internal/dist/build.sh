#!/bin/sh
# Builds a release in dist/: build.sh VERSION. "make dist" runs it.
set -eu
version=$1
here=$(dirname "$0")
arch=$(go env GOARCH)
mingw=x86_64-w64-mingw32-gcc

for tool in dpkg-deb:dpkg zip:zip $mingw:gcc-mingw-w64-x86-64; do
	command -v "${tool%:*}" >/dev/null || {
		echo "${tool%:*} is missing. On Debian or Ubuntu: sudo apt-get install ${tool#*:}" >&2
		exit 1
	}
done

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
rm -rf dist
mkdir dist
out=$PWD/dist

# compile OUTPUT [LINKER FLAGS]
compile() {
	CGO_ENABLED=1 go build -trimpath -tags netgo,osusergo,sqlite_omit_load_extension \
		-ldflags "-s -X skald/internal/cli.release=$version ${2-}" -o "$1" ./cmd/skald
}

# papers FOLDER copies the manual, and the licence of everything that is linked in.
papers() {
	mkdir -p "$1"
	cp -R --parents README.md CHANGELOG.md LICENSE NOTICE docs internal/web/guides internal/cluster/nats.conf "$1"
	{
		echo "go $(go env GOROOT)"
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/skald
	} | sort -u | while read -r module folder; do
		mkdir -p "$1/licences/$module"
		find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'notice*' -o -iname 'copying*' \) \
			-exec install -m 644 {} "$1/licences/$module" \;
	done
}

# The Linux program is static, so that it runs with any C library.
linux=skald-$version-linux-$arch
papers "$work/$linux"
skald=$work/$linux/skald
compile "$skald" "-extldflags -static"
mkdir "$work/$linux/completions"
for shell in bash zsh fish powershell; do
	"$skald" completion $shell >"$work/$linux/completions/skald.$shell"
done
"$skald" manual >"$work/$linux/skald.1"
tar -C "$work" --owner=0 --group=0 -czf "$out/$linux.tar.gz" "$linux"

# A Debian version has to begin with a digit.
case ${version#v} in
[0-9]*.*) debian=${version#v} ;;
*) debian=0~$version ;;
esac
debian=$(echo "$debian" | tr - +)
root=$work/deb
papers "$root/usr/share/doc/skald"
install -D -m 644 LICENSE "$root/usr/share/doc/skald/copyright"
install -D "$skald" "$root/usr/bin/skald"
install -D -m 644 "$work/$linux/skald.1" "$root/usr/share/man/man1/skald.1"
gzip -9n "$root/usr/share/man/man1/skald.1"
install -D -m 644 "$work/$linux/completions/skald.bash" "$root/usr/share/bash-completion/completions/skald"
install -D -m 644 "$work/$linux/completions/skald.zsh" "$root/usr/share/zsh/vendor-completions/_skald"
install -D -m 644 "$work/$linux/completions/skald.fish" "$root/usr/share/fish/vendor_completions.d/skald.fish"
install -D -m 644 "$here/skald.service" "$root/usr/lib/systemd/system/skald.service"
install -D -m 644 "$here/skald.desktop" "$root/usr/share/applications/skald.desktop"
install -D -t "$root/DEBIAN" "$here/postinst" "$here/prerm"
sed "s/@VERSION@/$debian/; s/@ARCH@/$(dpkg --print-architecture)/" "$here/control" >"$root/DEBIAN/control"
dpkg-deb --root-owner-group -Zgzip --build "$root" "$out" >/dev/null

windows=skald-$version-windows-amd64
papers "$work/$windows"
(
	export CC=$mingw GOOS=windows GOARCH=amd64
	compile "$out/skald.exe"
)
cp "$out/skald.exe" "$work/$windows"
cp "$work/$linux/completions/skald.powershell" "$work/$windows/skald-completion.ps1"
(cd "$work" && zip -qr "$out/$windows.zip" "$windows")

cd "$out"
sha256sum -- * >"$work/SHA256SUMS"
mv "$work/SHA256SUMS" .
cat SHA256SUMS
