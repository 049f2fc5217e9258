"""A PC with two network cards, emulated by QEMU without KVM, that runs this machine's build of the tool."""

import json
import os
import re
import select
import shutil
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path

PATIENCE_S = 240
# The second is as lspci shows it.
ADDRESSES = ("0000:00:08.0", "00:09.0")


@dataclass(frozen=True)
class Hardware:
    card: str
    driver: str
    # With 0 there is no IOMMU.
    iommu_bits: int


def unpack_linux(folder):
    """Unpacks Debian's kernel and the modules that the machine needs, without installing anything."""
    if (folder / "vmlinuz").exists():
        return
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    script = r"""
        package=$(apt-cache depends linux-image-amd64 | sed -nE 's/ *Depends: (linux-image-\S+)/\1/p')
        apt-get download -qq -o APT::Sandbox::User=root "$package"
        dpkg-deb --fsys-tarfile ./*.deb | tar -x --wildcards '*/vmlinuz-*' '*/drivers/virtio/*' '*/drivers/vfio/*' \
            '*/drivers/uio/*' '*/9p/*' '*/fs/netfs/*' '*/fs/*cache*/*' '*/kernel/virt/*'
        find . -name '*.ko.xz' -exec xz -d {} +
        mv "$(find . -type d -name modules)" boot/modules && mv boot/vmlinuz-* vmlinuz && rm ./*.deb"""
    subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=folder, check=True)


def make_initramfs(folder, linux, cache):
    root = folder / "root"
    for name in ("bin", "proc", "sys", "dev", "host"):
        (root / name).mkdir(parents=True)
    shutil.copy(shutil.which("busybox"), root / "bin")
    (root / "bin/sh").symlink_to("busybox")
    shutil.copy(Path(__file__).with_name("init"), root)
    shutil.copytree(linux / "boot/modules", root / "lib/modules")
    shutil.copytree(cache, root / "cache")
    subprocess.run("find . | busybox cpio -o -H newc >../initramfs 2>/dev/null", shell=True, cwd=root, check=True)
    return folder / "initramfs"


class Machine:
    def __init__(self, hardware, folder, linux, cache, tool):
        self.folder = folder
        self.transcript = ""
        self.unread = ""
        self.wires = [socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) for _ in ADDRESSES]
        # PoCL's cache holds only for the processor that has the same name.
        name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[1].replace(",", ",,")
        settings = f"console=ttyS0 quiet panic=-1 no_timer_check hugepages=128 driver={hardware.driver} tool={tool}"
        command = ["qemu-system-x86_64", "-nodefaults", "-display", "none", "-no-reboot", "-m", "1536", "-smp", "1"]
        command += ["-M", "q35,kernel-irqchip=split", "-accel", "tcg", "-cpu", f"Nehalem,model-id={name}"]
        if hardware.iommu_bits:
            command += ["-device", f"intel-iommu,intremap=on,caching-mode=on,aw-bits={hardware.iommu_bits}"]
            settings += " intel_iommu=on"
        for number, wire in enumerate(self.wires):
            near, far = folder / f"near{number}", folder / f"far{number}"
            wire.bind(str(near))
            card = f"{hardware.card},netdev=wire{number},addr={8 + number},romfile="
            if hardware.card == "virtio-net-pci":
                card += ",disable-legacy=on" + (",iommu_platform=on" if hardware.iommu_bits else "")
            ends = f"local.type=unix,local.path={far},remote.type=unix,remote.path={near}"
            command += ["-netdev", f"dgram,id=wire{number},{ends}", "-device", card]
        command += ["-virtfs", "local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap"]
        command += ["-kernel", linux / "vmlinuz", "-initrd", make_initramfs(folder, linux, cache), "-append", settings]
        command += ["-serial", f"file:{folder}/linux.log", "-serial", "stdio"]
        command += ["-qmp", f"unix:{folder}/qmp,server=on,wait=off"]
        self.qemu = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.qemu.kill()
        self.qemu.wait()
        if failure:
            print((self.folder / "linux.log").read_text(errors="replace"), self.transcript[-3000:], sep="\n")

    def read_until(self, pattern):
        """Returns the match in what the second serial line has said since the last one."""
        while not (found := re.search(pattern, self.unread, re.MULTILINE)):
            assert not re.search(r"ended with \d+\n", self.unread), "The tool has ended."
            assert select.select([self.qemu.stdout], [], [], PATIENCE_S)[0], f"The machine has not said {pattern}."
            said = os.read(self.qemu.stdout.fileno(), 65536).decode(errors="replace")
            assert said, "The machine has ended."
            self.transcript += said
            self.unread += said
        self.unread = self.unread[found.end() :]
        return found

    def type(self, *commands):
        self.qemu.stdin.write("".join(f"{command}\n" for command in commands).encode())

    def do(self, *commands):
        """Returns the statistics that follow the console's commands."""
        self.type(*commands, "Stats json")
        return json.loads(self.read_until(r"(?s)^(\{\n.*?^\})\n")[1])

    def send(self, number, frame):
        self.wires[number].sendto(frame, str(self.folder / f"far{number}"))

    def set_link(self, number, up):
        with socket.socket(socket.AF_UNIX) as qmp:
            qmp.connect(str(self.folder / "qmp"))
            answers = (json.loads(line) for line in qmp.makefile())
            for name, arguments in (("qmp_capabilities", {}), ("set_link", {"name": f"wire{number}", "up": up})):
                qmp.sendall(json.dumps({"execute": name, "arguments": arguments}).encode())
                assert "return" in next(answer for answer in answers if "return" in answer or "error" in answer)
