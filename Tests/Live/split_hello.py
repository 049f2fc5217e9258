"""Sends a ClientHello for a name in one-byte segments, and fails unless the handshake completes."""

import socket
import ssl
import sys

context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
context.check_hostname = False
context.verify_mode = ssl.CERT_NONE
incoming, outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
tls = context.wrap_bio(incoming, outgoing, server_hostname=sys.argv[1])
with socket.create_connection(("192.0.2.2", 8443), timeout=30) as connection:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    while True:
        try:
            tls.do_handshake()
            break
        except ssl.SSLWantReadError:
            # MSG_EOR keeps Linux from joining a byte with the next.
            for byte in outgoing.read():
                connection.send(bytes([byte]), socket.MSG_EOR)
            incoming.write(connection.recv(65536) or sys.exit("The server has closed the connection."))
