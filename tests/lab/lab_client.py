"""A running `taikai serve`, and a client for it."""

import contextlib
import http.client
import json
import re
import struct
from collections import namedtuple

Frame = namedtuple("Frame", "total alpha beta value move phase flags")
LAYOUT = struct.Struct("=dfffhBB")
ROUND, ENTER, CHILD, UPDATE, DONE = range(5)
NEW_COUNT = 128
REPETITION = 64


class Lab:
    def __init__(self, process):
        self.process = process
        line = process.stdout.readline()
        assert line, process.stderr.read()
        self.port = int(re.fullmatch(r"The lab is at http://127\.0\.0\.1:(\d+)/\n", line)[1])

    def send(self, method, path, body=None, headers=None):
        """Returns the response, with its body in `data`."""
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, body, {"Content-Type": "application/json", **(headers or {})})
            response = connection.getresponse()
            response.data = response.read()
            return response

    def post(self, route, status=200, **fields):
        response = self.send("POST", f"/api/{route}", json.dumps(fields))
        assert response.status == status, response.data
        return json.loads(response.data) if response.getheader("Content-Type") == "application/json" else response.data

    def ais(self, game):
        games = json.loads(self.send("GET", "/api/setup").data)["games"]
        return {ai["name"]: ai for each in games if each["name"] == game for ai in each["ais"]}


def header_of(data):
    end = 4 + struct.unpack_from("=I", data)[0]
    return json.loads(data[4:end]), end


def frames_of(data):
    header, start = header_of(data)
    return [Frame(*fields) for fields in LAYOUT.iter_unpack(data[start:start + header["frames"] * LAYOUT.size])]


@contextlib.contextmanager
def serving(taikai, *args):
    with taikai.start("serve", "--port", 0, *args) as process:
        try:
            yield Lab(process)
        finally:
            process.terminate()
