"""Serves a folder by HTTP on port 8000, and by TLS on port 8443.

/held sends half its bytes, and the rest once FOLDER/go exists.
"""

import os
import ssl
import sys
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        if self.path == "/held":
            output.write(source.read(100_000))
            print("Holding", flush=True)
            while not Path("go").exists():
                time.sleep(0.01)
        super().copyfile(source, output)

    def log_message(self, *_):
        pass


os.chdir(sys.argv[1])
ThreadingHTTPServer.request_queue_size = 64
plain = ThreadingHTTPServer(("", 8000), Handler)
secure = ThreadingHTTPServer(("", 8443), Handler)
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain("tls.pem")
secure.socket = context.wrap_socket(secure.socket, server_side=True, do_handshake_on_connect=False)
threading.Thread(target=secure.serve_forever).start()
print("Serving", flush=True)
plain.serve_forever()
