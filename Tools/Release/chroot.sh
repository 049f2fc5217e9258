# A fresh Debian in $root, of the required packages only. It takes root.
# Every mount is made in a namespace that ends with its command, so none is there when the tree is deleted.
# shellcheck shell=bash
# shellcheck source=Tools/Release/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
root=$work/debian

# bootstrap CODENAME: installs that release.
bootstrap()
{
    if [ "$(id -u)" != 0 ]; then
        echo "This check makes a chroot, so run it as root." >&2
        return 1
    fi
    Tools/install-packages package
    # shellcheck disable=SC2016 # apt expands it.
    local mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    unshare --mount --propagation private debootstrap --variant=minbase "$1" "$root" \
        "${mirror:?apt knows no mirror of Debian. Name one in DEBIAN_MIRROR}" | tail -n 1

    # It reaches the mirror as this machine does, and starts no service on this machine's network.
    apt-config dump | sed -nE '/^Acquire::(Check-|https?::)/p' >"$root/etc/apt/apt.conf.d/50host"
    cp /etc/hosts "$root/etc"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    mkdir "$root/OpenNet"
}

# inside COMMAND...: runs it in /OpenNet there, with none of this environment but the proxies.
inside()
{
    # shellcheck disable=SC2016 # The inner shell expands them.
    unshare --mount --propagation private --pid --kill-child sh -ec '
        mount -t proc proc "$0/proc"
        mount --rbind /sys "$0/sys"
        mount --rbind /dev "$0/dev"
        chroot "$0" "$@"' "$root" \
        env --ignore-environment --default-signal --chdir /OpenNet HOME=/root PATH=/usr/sbin:/usr/bin \
        DEBIAN_FRONTEND=noninteractive ${http_proxy:+"http_proxy=$http_proxy"} ${https_proxy:+"https_proxy=$https_proxy"} "$@"
}
