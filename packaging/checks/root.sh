# shellcheck shell=bash disable=SC2154 # common.sh is read first.
# A throw-away copy of the smallest Debian 12, for the checks that must not lean on this machine's packages.

# Makes $root. The bootstrap is kept in the cache folder, and each check unpacks its own copy.
make_fresh_root() {
    ((EUID == 0)) || fail "This check changes root, so run it as root or through sudo."
    "$checkout/packaging/setup.sh" fresh-root
    local archive=$cache/bookworm.tar mirror
    mkdir -p "$cache"
    root=$(mktemp -d "$cache/root.XXXXXX")
    chmod 755 "$root"
    trap 'rm -rf --one-file-system "$root"' EXIT

    step "Making a fresh Debian 12"
    if [[ -f $archive ]]; then
        tar -C "$root" -xf "$archive"
    else
        # shellcheck disable=SC2016 # apt fills in this field itself.
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed -n 1p)
        debootstrap --variant=minbase bookworm "$root" ${mirror:+"$mirror"} >/dev/null
        tar -C "$root" -cf "$archive.part" .
        mv "$archive.part" "$archive"
    fi
    cp /etc/resolv.conf /etc/hosts "$root/etc"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/throw-away"
}

# Runs a command in $root with a bare environment. Its mounts and processes end with it.
in_root() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount --pid --fork --kill-child --mount-proc="$root/proc" \
        sh -c 'mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' "$root" \
        env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}
