# shellcheck shell=bash disable=SC2154 # common.sh is read first.
# The smallest Debian in the folder $root, for work that must not lean on this machine's packages.

shared_folders=()

# make_root RELEASE: fills $root with Debian 12 or 13. The bootstrap is kept in the cache folder.
make_root() {
    local codename archive=$cache/debian-$1.tar mirror
    case $1 in
    12) codename=bookworm ;;
    13) codename=trixie ;;
    *) fail "There is no root for Debian '$1'. Take 12 or 13." ;;
    esac
    "$checkout/packaging/setup.sh" root
    step "Making a fresh Debian $1"
    mkdir -p "$root"
    chmod 755 "$root"
    if [[ -f $archive ]]; then
        as_root tar -C "$root" -xf "$archive"
    else
        # shellcheck disable=SC2016 # apt fills in this field itself.
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        as_root debootstrap --variant=minbase "$codename" "$root" ${mirror:+"$mirror"} >/dev/null
        # debootstrap leaves out the security updates, which a mirror keeps beside the rest.
        as_root sed -Ei "p; s|/? $codename |-security $codename-security |" "$root/etc/apt/sources.list"
        echo force-unsafe-io | as_root tee "$root/etc/dpkg/dpkg.cfg.d/throw-away" >/dev/null
        as_root tar -C "$root" -cf "$archive.part" .
        mv "$archive.part" "$archive"
    fi
}

# Runs a command in $root with a bare environment. Its mounts and processes end with it.
# The folders in the array shared_folders have the same path inside.
in_root() {
    local folder mounts=
    for folder in /dev "${shared_folders[@]}"; do
        as_root mkdir -p "$root$folder"
        mounts+=$(printf 'mount --rbind %q %q && ' "$folder" "$root$folder")
    done
    as_root cp /etc/resolv.conf /etc/hosts "$root/etc"
    as_root unshare --mount --pid --fork --kill-child --mount-proc="$root/proc" \
        bash -c "$mounts"'exec chroot "$@"' bash "$root" \
        env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}
