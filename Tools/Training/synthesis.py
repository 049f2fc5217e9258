"""Makes up the openings of messages from the protocols' formats, for what the corpus has few examples of."""

import base64
import string
import struct
from collections.abc import Callable
from random import Random

import numpy as np

from corpus import LABELS, Bytes, Integers

TAIL = 128
SSH_EXCHANGES = "curve25519-sha256|diffie-hellman-group-exchange-sha256|diffie-hellman-group14-sha1|ecdh-sha2-nistp256"
SSH_ALGORITHMS = (
    f"{SSH_EXCHANGES}|ssh-rsa|ssh-ed25519-cert-v01@openssh.com|aes128-ctr|aes256-gcm@openssh.com|3des-cbc|hmac-sha1-96|"
    "hmac-md5|hmac-sha2-256-etm@openssh.com|umac-128@openssh.com|zlib@openssh.com|none"
)


def synthesise(per_class: int, input_size: int, seed: int) -> tuple[Bytes, Integers]:
    rng = Random(seed)
    rows = [MAKERS[label](rng)[:input_size].ljust(input_size, b"\0") for label in LABELS for _ in range(per_class)]
    payloads = np.frombuffer(b"".join(rows), np.uint8).reshape(-1, input_size)
    return payloads, np.repeat(np.arange(len(LABELS)), per_class)


def _pick(rng: Random, choices: str) -> str:
    return rng.choice(choices.split("|"))


def _byte(rng: Random, *choices: int) -> bytes:
    return bytes([rng.choice(choices)])


def _magnitude(rng: Random, bits: int, size: int) -> bytes:
    """A big-endian number whose order of magnitude is uniform, as those of lengths and counters roughly are."""
    return int(2 ** rng.uniform(0, bits)).to_bytes(size)


def _maybe(rng: Random, field: bytes) -> bytes:
    return rng.choice([field, bytes(len(field))])


def _word(rng: Random) -> str:
    letters = rng.choice([string.ascii_lowercase] * 3 + [string.ascii_letters + string.digits, string.digits])
    return "".join(rng.choices(letters, k=rng.randint(2, 11)))


def _host(rng: Random) -> str:
    if rng.random() < 0.2:
        return ".".join(map(str, rng.randbytes(4)))
    return ".".join([_word(rng) for _ in range(rng.randint(1, 3))] + [_pick(rng, "com|net|org|de")])


def _name(host: str) -> bytes:
    return b"".join(bytes([len(part)]) + part.encode() for part in host.split(".")) + b"\0"


def _dhcp(rng: Random) -> bytes:
    """RFC 2131 section 2."""
    head = _byte(rng, 1, 2) + b"\x01\x06" + _byte(rng, 0, 0, 0, 1) + rng.randbytes(4)
    head += _maybe(rng, _magnitude(rng, 8, 2)) + _byte(rng, 0, 0x80) + b"\0"
    return head + b"".join(_maybe(rng, rng.randbytes(4)) for _ in range(4)) + rng.randbytes(6)


def _dns(rng: Random) -> bytes:
    """RFC 1035 sections 4.1 and, for the length that TCP adds, 4.2.2."""
    if rng.random() < 0.5:
        fields = (rng.choice([0x0100, 0x0100, 0x0120, 0x0110, 0x0010]), 1, 0, 0)
    else:
        flags = rng.choice([0x8180, 0x8180, 0x8183, 0x81A0, 0x8400, 0x8410, 0x8500, 0x8580, 0x8000])
        fields = (flags, 1, rng.choice([0, 1, 1, 2, 3, 8]), rng.choice([0, 0, 1, 4]))
    message = rng.randbytes(2) + struct.pack(">5H", *fields, rng.choice([0, 0, 1, 1, 3])) + _name(_host(rng))
    message += struct.pack(">2H", rng.choice([1, 1, 12, 15, 16, 28]), 1)
    return (_magnitude(rng, 11, 2) if rng.random() < 0.1 else b"") + message


def _document(rng: Random) -> str:
    def field() -> tuple[str, str]:
        return _word(rng), rng.choice([_word(rng), _word(rng), base64.b64encode(rng.randbytes(60)).decode()])

    start, pattern = rng.choice(
        [
            ("{", '"{}":"{}",'),
            ("", "{}={}&"),
            ("Cookie: ", "{}={}; "),
            ('<?xml version="1.0"?>', "<{0}>{1}</{0}>\n"),
            ("<!DOCTYPE html>\n<html>", '  <div class="{}">{}</div>\n'),
            ("", "function {}(){{return {};}}"),
        ]
    )
    return start + "".join(pattern.format(*field()) for _ in range(20))


def _http(rng: Random) -> bytes:
    """RFC 9112 sections 3 and 4, and the middle of a textual body."""
    if rng.random() < 0.15:
        return _document(rng).encode()[rng.choice([0, rng.randrange(40)]) :]
    version = _pick(rng, "HTTP/1.1|HTTP/1.1|HTTP/1.0")
    header = _pick(rng, "Host|Server|Date|Content-Type|Content-Length|Connection|User-Agent|Accept")
    path = "/".join(_word(rng) for _ in range(rng.randint(0, 4)))
    request = f"{_pick(rng, 'GET|GET|GET|POST|POST|HEAD|PUT|DELETE|OPTIONS')} /{path} {version}"
    status = _pick(rng, "200 OK|200 OK|204 No Content|302 Found|304 Not Modified|404 Not Found|401 Unauthorized")
    proxied = _pick(rng, f"CONNECT {_host(rng)}:443 {version}|GET http://{_host(rng)}/{path} {version}")
    start = rng.choices([request, f"{version} {status}", proxied], [5, 4, 1])[0]
    return f"{start}\r\n{header}: {_host(rng)}\r\n{_word(rng)}: {_host(rng)}\r\n".encode()


def _modbus(rng: Random) -> bytes:
    """The MBAP header, then a request or a reply."""
    values = b"".join(_maybe(rng, _magnitude(rng, 16, 2)) for _ in range(rng.choice([1, 1, 2, 4, 10, 40])))
    request = _magnitude(rng, 16, 2) + _magnitude(rng, 8, 2)
    data = rng.choice([request, request, bytes([len(values)]) + values, request + bytes([len(values)]) + values])
    body = _byte(rng, 0, 1, 1, 255, rng.randrange(256)) + _byte(rng, 1, 2, 3, 3, 4, 5, 6, 15, 16, 23) + data
    return _magnitude(rng, 16, 2) + struct.pack(">2H", 0, len(body)) + body


def _ntp(rng: Random) -> bytes:
    """RFC 5905 section 7.3."""
    first = bytes([rng.choice([0, 0, 3]) << 6 | rng.choice([3, 4, 4]) << 3 | rng.choice([1, 2, 3, 3, 3, 4, 4, 4, 5])])
    era = bytes([rng.randint(0xC0, 0xF0)]) + rng.randbytes(1)
    times = [era + rng.randbytes(6) for _ in range(4)]
    if rng.random() < 0.25:
        return first + b"\0" + _maybe(rng, bytes([rng.randint(0, 10), rng.randrange(256)])) + bytes(36) + times[0]
    head = first + bytes([rng.randint(0, 5), rng.randint(0, 10), rng.randint(0xE3, 0xFA)])
    head += _maybe(rng, _magnitude(rng, 17, 4)) + _magnitude(rng, 17, 4) + _maybe(rng, rng.randbytes(4))
    return head + (b"".join(times) if rng.random() < 0.7 else bytes(24) + times[0])


def _google_quic(rng: Random) -> bytes:
    """The forms that came before RFC 9000: public flags and a connection, then a version or a nonce."""
    connection, number = rng.randbytes(8), _byte(rng, 1, 1, 2, 3, 4)
    hello = rng.randbytes(12) + _pick(rng, "\xa0\x01\x14\x05|\xa0\x01\x04\x00|\x80\x01").encode("latin-1") + b"CHLO"
    hello += (
        _magnitude(rng, 5, 1) + bytes(3) + b"PAD\0" + rng.randbytes(2) + b"\0\0SNI\0" + rng.randbytes(2) + b"\0\0VER\0"
    )
    body = rng.choice([hello, b""]) + rng.randbytes(TAIL)
    return rng.choice(
        [
            _byte(rng, 0x09, 0x0D) + connection + b"Q0%d" % rng.randint(24, 43) + number + body,
            _byte(rng, 0x09, 0x0D) + connection + b"Q0%d" % rng.randint(24, 43) + number + body,
            _byte(rng, 0xC3, 0xD3) + b"Q046" + _byte(rng, 0x50, 0x05) + connection + bytes(3) + number + body,
            _byte(rng, 0x08, 0x0C, 0x0C) + connection + number + rng.randbytes(rng.choice([20, 30, TAIL])),
            b"\x04" + rng.randbytes(32) + number + rng.randbytes(TAIL),
            b"\0" + number + rng.randbytes(rng.choice([20, 30, TAIL])),
        ]
    )


def _quic(rng: Random) -> bytes:
    """RFC 9000 sections 17.2 and 17.3, with the reserved versions of section 15."""
    if rng.random() < 0.35:
        return _google_quic(rng)
    if rng.random() < 0.1:
        return bytes([rng.randint(0x40, 0x7F)]) + rng.randbytes(rng.randint(20, 60))
    draft = b"\xff\0\0" + bytes([rng.randint(20, 34)])
    reserved = rng.choice([b"\x0a" * 4, bytes(byte & 0xF0 | 0x0A for byte in rng.randbytes(4))])
    vendors = [b"\x6b\x33\x43\xcf", b"Q050", b"T051", b"\xfa\xce\xb0" + _byte(rng, 1, 2, 14)]
    version = rng.choice([b"\0\0\0\1"] * 4 + [draft, draft, reserved, *vendors])
    sizes = [rng.choice([0, 8, 8, 8, rng.randint(4, 20)]) for _ in range(2)]
    identifiers = b"".join(bytes([size]) + rng.randbytes(size) for size in sizes)
    if rng.random() < 0.1:
        offered = b"".join(rng.choices([version, draft, reserved], k=rng.randint(1, 6)))
        return bytes([rng.randint(0x80, 0xFF)]) + bytes(4) + identifiers + offered
    first, token = rng.choice([(rng.randint(0xC0, 0xCF), b"\0"), (rng.randint(0xC0, 0xEF), b"")])
    return bytes([first]) + version + identifiers + token + _byte(rng, 0x40, 0x41, 0x44, 0x45) + rng.randbytes(TAIL)


def _rtp(rng: Random) -> bytes:
    """RFC 3550 section 5.1, with the extension of RFC 8285."""
    kind = rng.choice([0, 8, rng.choice([3, 9, 13, 18, 34]), rng.randint(96, 127), rng.randint(96, 127)])
    counters = rng.choice([rng.randbytes(6), _magnitude(rng, 16, 2) + _magnitude(rng, 32, 4)])
    head = bytes([kind | rng.choice([0, 0, 0x80])]) + counters + rng.choice([rng.randbytes(4), _magnitude(rng, 32, 4)])
    if kind >= 96 and rng.random() < 0.5:
        return _byte(rng, 0x90, 0x90, 0xB0) + head + b"\xbe\xde\0" + _byte(rng, 1, 2, 3) + rng.randbytes(TAIL)
    quiet = bytes(rng.choices(rng.choice([b"\xff", b"\xff\xfe\x7e\x7f\x7d\xfc", b"\xd5\x55\xd4\x54"]), k=TAIL))
    return b"\x80" + head + (quiet if kind in (0, 8) and rng.random() < 0.6 else rng.randbytes(TAIL))


def _sip(rng: Random) -> bytes:
    """RFC 3261 section 7."""
    method = _pick(rng, "INVITE|INVITE|REGISTER|REGISTER|ACK|BYE|CANCEL|OPTIONS|SUBSCRIBE|NOTIFY|MESSAGE|INFO")
    request = f"{method} sip:{rng.choice(['', _word(rng) + '@'])}{_host(rng)} SIP/2.0"
    status = _pick(rng, "100 Trying|180 Ringing|183 Session Progress|200 OK|200 OK|401 Unauthorized|403 Forbidden")
    header = _pick(rng, "Via: SIP/2.0/UDP |Via: SIP/2.0/TCP |Call-ID: |From: <sip:|CSeq: 1 INVITE\r\nTo: <sip:")
    return f"{rng.choice([request, 'SIP/2.0 ' + status])}\r\n{header}{_word(rng)}{_host(rng)}\r\n".encode()


def _smb(rng: Random) -> bytes:
    """A session length, then the header of MS-CIFS 2.2.3.1, MS-SMB2 2.2.1 or MS-SMB2 2.2.41."""
    status = rng.choice([bytes(4)] * 3 + [bytes([rng.randrange(256), 0, 0, 0xC0])])
    first = b"\xffSMB" + _byte(rng, 0x72, 0x72, 0x73, 0x75, 0x25, 0x2E, 0x32, 0xA2) + status
    first += _byte(rng, 0, 0x08, 0x18, 0x88, 0x98) + _byte(rng, 1, 3, 7, 0x43, 0x53) + _byte(rng, 0, 0x28, 0x48, 0xC8)
    first += bytes(2) + _maybe(rng, rng.randbytes(8)) + bytes(2) + _maybe(rng, rng.randbytes(8))
    second = b"\xfeSMB\x40\0" + _byte(rng, 0, 1) + b"\0" + status
    second += struct.pack("<HH", rng.randint(0, 18), rng.choice([0, 1, 31, 127, 256, 8192]))
    second += struct.pack("<IIQ", rng.choice([0, 1, 8, 9, 16, 17, 25]), 0, int(2 ** rng.uniform(0, 10)))
    sealed = b"\xfdSMB" + rng.randbytes(27) + bytes(5)
    return _magnitude(rng, 13, 4) + rng.choice([first, first, second, second, sealed])


def _smtp(rng: Random) -> bytes:
    """RFC 5321 sections 4.1 and 4.2."""
    host, mailbox = _host(rng), f"<{_word(rng)}@{_host(rng)}>"
    verb, argument = rng.choice(
        [("EHLO ", host), ("EHLO ", _word(rng)), ("HELO ", host), ("MAIL FROM:", mailbox), ("RCPT TO:", mailbox)]
    )
    command = rng.choice([verb, verb, verb.lower()]) + argument
    greeting = f"220{_pick(rng, ' | |-')}{host} ESMTP {_word(rng)}|250-{host}\r\n250-SIZE {_word(rng)}"
    others = "250 OK|250 2.1.0 Ok|250 2.0.0 Ok: queued|354 End data with <CR><LF>.<CR><LF>|221 Bye|STARTTLS|AUTH LOGIN"
    line = rng.choice([command, command, _pick(rng, greeting), _pick(rng, greeting), _pick(rng, others)])
    return f"{line}\r\n".encode()


def _snmp(rng: Random) -> bytes:
    """RFC 1157 section 4 and RFC 3412 section 6, with short and long forms of length."""
    always_long = rng.random() < 0.15

    def tagged(tag: int, value: bytes) -> bytes:
        if always_long and tag >= 0x30 or len(value) > 255:
            return bytes([tag, 0x82]) + len(value).to_bytes(2) + value
        return bytes([tag, 0x81, len(value)] if len(value) > 127 else [tag, len(value)]) + value

    request = tagged(2, rng.randbytes(rng.choice([1, 2, 4, 4])))
    identifier = tagged(6, b"\x2b\6\1\2\1" + bytes(rng.choices(range(12), k=rng.randint(3, 8))))
    bindings = tagged(0x30, tagged(0x30, identifier + b"\5\0") * rng.choice([1, 1, 1, 2, 4, 8, 20]))
    if rng.random() < 0.3:
        header = request + tagged(2, rng.choice([b"\0\xff\xe3", b"\x05\xdc"])) + tagged(4, _byte(rng, 0, 1, 3, 4, 5, 7))
        security = tagged(4, tagged(0x30, tagged(4, b"\x80\0" + rng.randbytes(rng.randint(5, 30)))))
        return tagged(0x30, b"\2\1\3" + tagged(0x30, header + b"\2\1\3") + security + bindings)
    community = tagged(4, rng.choice(["public", "private", _word(rng)]).encode())
    unit = tagged(rng.choice([0xA0, 0xA1, 0xA2, 0xA2, 0xA3, 0xA5, 0xA7]), request + b"\2\1\0\2\1\0" + bindings)
    return tagged(0x30, tagged(2, _byte(rng, 0, 1)) + community + unit)


def _ssh(rng: Random) -> bytes:
    """RFC 4253 sections 4.2, 7.1 and 8."""
    software = _pick(rng, f"OpenSSH_|OpenSSH_|libssh_|dropbear_|{_word(rng)}-") + f"{rng.uniform(1, 10):.1f}"
    comment = _pick(rng, f"|p1 Debian-{_word(rng)}| {_word(rng)}")
    banner = f"SSH-{_pick(rng, '2.0|2.0|2.0|1.99')}-{software}{comment}\r\n".encode()
    padding = bytes([rng.randint(4, 11)])
    offer = rng.randrange(300, 1700, 4).to_bytes(4) + padding + b"\x14" + rng.randbytes(16) + _magnitude(rng, 9, 4)
    offer += ",".join(rng.choices(SSH_EXCHANGES.split("|"), k=5)).encode()
    names = ",".join(rng.choices(SSH_ALGORITHMS.split("|"), k=20)).encode()[rng.randrange(20) :]
    size = rng.choice([32, 65, 129, 256, 1190])
    key = rng.choice([rng.randbytes(size), b"\0\0\0\x0bssh-ed25519\0\0\0\x20" + rng.randbytes(32)])
    exchange = (size // 8 * 8 + 12).to_bytes(4) + padding + _byte(rng, 30, 31, 32, 33) + size.to_bytes(4) + key
    return rng.choice([banner, banner, banner, offer, offer, offer, exchange, names])


def _stun(rng: Random) -> bytes:
    """RFC 8489 sections 5 and 14, sometimes framed for TCP as in RFC 4571."""
    kind = rng.choice([1, 1, 1, 0x101, 0x101, 0x111, 3, 0x103, 0x113, 4, 0x104, 8, 0x108, 0x16, 0x17])
    size = rng.choice([0, rng.randrange(8, 200, 4), rng.randrange(8, 200, 4), rng.randrange(8, 200, 4)])
    attribute = struct.pack(">2H", rng.choice([1, 6, 9, 0x0D, 0x12, 0x19, 0x20, 0x24, 0x8022]), rng.randint(4, 32))
    value = rng.choice([b"\0\1" + rng.randbytes(TAIL), _host(rng).encode()])
    message = struct.pack(">2H", kind, size) + b"\x21\x12\xa4\x42" + rng.randbytes(12) + (attribute + value)[:size]
    return ((size + 20).to_bytes(2) if rng.random() < 0.1 else b"") + message


def _certificate(rng: Random) -> bytes:
    """Names and extensions of RFC 5280 section 4, from any byte on, as a handshake's later segments begin."""

    def tagged(tag: int, value: bytes) -> bytes:
        return bytes([tag, len(value) % 128]) + value

    def part() -> bytes:
        address = f"http://{_pick(rng, 'crl|ocsp|www|cacerts')}.{_host(rng)}/{_word(rng)}{_pick(rng, '.crl|.crt|')}"
        name = tagged(6, b"\x55\x04" + _byte(rng, 3, 6, 7, 8, 10, 11)) + tagged(0x13, _word(rng).title().encode())
        extension = tagged(6, b"\x55\x1d" + _byte(rng, 14, 15, 17, 19, 31, 32, 35, 37))
        access = tagged(6, b"\x2b\6\1\5\5\7" + _byte(rng, 1, 2, 3, 0x30) + _byte(rng, 1, 2))
        return rng.choice(
            [
                tagged(0x31, tagged(0x30, name)),
                tagged(0x30, extension + tagged(4, tagged(0x30, rng.randbytes(rng.choice([0, 2, 6, 22]))))),
                tagged(0x30, access + tagged(0x86, address.encode())),
                tagged(0x30, tagged(6, b"\x2a\x86\x48\x86\xf7\x0d\1\1" + _byte(rng, 1, 5, 11)) + b"\5\0"),
                b"".join(tagged(0x82, f"{_pick(rng, '*.|')}{_host(rng)}".encode()) for _ in range(4)),
            ]
        )

    return b"".join(part() for _ in range(12))[rng.randrange(40) :]


def _tls(rng: Random) -> bytes:
    """RFC 5246 sections 6.2 and 7.4."""
    if rng.random() < 0.25:
        return _certificate(rng)
    version, size = b"\3" + _byte(rng, 1, 3, 3), rng.randint(40, rng.choice([600, 2000]))
    hello = b"\x16" + version + (size + 4).to_bytes(2) + _byte(rng, 1, 2) + size.to_bytes(3) + b"\3" + _byte(rng, 1, 3)
    data = b"\x17" + version + _magnitude(rng, 14, 2) + rng.choice([b"", _magnitude(rng, 8, 8)])
    change = b"\x14" + version + b"\0\1\1" + _byte(rng, 0x16, 0x17) + version + _magnitude(rng, 8, 2)
    return rng.choice([hello, hello, data, data, change]) + rng.randbytes(TAIL)


def _other(rng: Random) -> bytes:
    """Near neighbours: mDNS, LLMNR, NBNS, DTLS, RTCP, DHCPv6, SSDP, RTSP and the mail and file dialogues."""
    service = _name(f"{_pick(rng, '_|')}{_word(rng)}.{_pick(rng, '_tcp.|_udp.|')}local")
    netbios = _name("".join(rng.choices("ABCDEFGHIJKLMNOP", k=32)))
    dtls = _byte(rng, 20, 22, 22, 23) + b"\xfe" + _byte(rng, 0xFD, 0xFF) + b"\0" + _byte(rng, 0, 1)
    lines = "NOTIFY * HTTP/1.1\r\nHOST: 239.255.255.250:1900|RTSP/1.0 200 OK\r\nCSeq: |OPTIONS rtsp://|USER |+OK |* OK "
    return rng.choice(
        [
            struct.pack(">6H", 0, 0, rng.randint(1, 4), rng.randint(0, 2), 0, rng.randint(0, 1)) + service,
            struct.pack(">6H", 0, 0x8400, 0, rng.randint(1, 8), 0, rng.randint(0, 4)) + service,
            rng.randbytes(2) + struct.pack(">5H", rng.choice([0x0110, 0x2910]), 1, 0, 0, rng.randint(0, 1)) + netbios,
            rng.randbytes(2)
            + struct.pack(">5H", 0, 1, 0, 0, 0)
            + _name(_word(rng))
            + b"\0"
            + _byte(rng, 1, 28, 255)
            + b"\0\1",
            dtls + _magnitude(rng, 10, 6) + _magnitude(rng, 10, 2) + rng.randbytes(TAIL),
            _byte(rng, 0x80, 0x81, 0x8F) + _byte(rng, 200, 201, 205, 206) + _magnitude(rng, 5, 2) + rng.randbytes(TAIL),
            _byte(rng, 1, 3, 11) + rng.randbytes(3) + b"\0\x08\0\2\0\0\0\1\0\x0e\0\1\0\1" + rng.randbytes(10),
            f"{_pick(rng, lines)}{_host(rng)}\r\n".encode(),
        ]
    )


MAKERS: dict[str, Callable[[Random], bytes]] = {
    "dhcp": _dhcp,
    "dns": _dns,
    "http": _http,
    "modbus": _modbus,
    "ntp": _ntp,
    "quic": _quic,
    "rtp": _rtp,
    "sip": _sip,
    "smb": _smb,
    "smtp": _smtp,
    "snmp": _snmp,
    "ssh": _ssh,
    "stun": _stun,
    "tls": _tls,
    "other": _other,
}
