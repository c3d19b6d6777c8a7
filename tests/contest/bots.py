"""Small programs as students write them, and archives as platforms export them."""

import io
import zipfile


def python(choice="legal[0]", setup="", each_turn="pass"):
    return f"""import json, sys
{setup}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        answer = {{"ready": True}}
    else:
        legal, seed = message["legal"], message["seed"]
        {each_turn}
        answer = {{"move": {choice}}}
    print(json.dumps(answer), flush=True)
"""


def seeded(salt):
    return python(f"legal[(seed // {salt} + len(legal)) % len(legal)]")


def javascript(salt):
    return f"""require("readline").createInterface({{ input: process.stdin }}).on("line", (line) => {{
  const {{ type, legal, seed }} = JSON.parse(line);
  console.log(JSON.stringify(type === "hello" ? {{ ready: true }} : {{ move: legal[(seed + {salt}) % legal.length] }}));
}});
"""


def java(name="Bot", head=""):
    return head + r"""
public class NAME {
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        in.nextLine();
        System.out.println("{\"ready\":true}");
        while (in.hasNextLine())
            System.out.println("{\"move\":\"" + in.nextLine().split("legal")[1].split("\"")[2] + "\"}");
    }
}
""".replace("NAME", name)


def c(head=""):
    """Also C++."""
    return head + r"""
#include <stdio.h>
#include <string.h>
int main(void) {
    static char line[1 << 16];
    if (fgets(line, sizeof line, stdin)) puts("{\"ready\":true}");
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin))
        printf("{\"move\":\"%s\"}\n", strtok(strstr(line, "\"legal\":[") + 9, "\""));
}
"""


class RawName(zipfile.ZipInfo):
    """A name in Shift_JIS with no flag to say so, as Japanese Windows writes it."""

    def _encodeFilenameFlags(self):
        return self.filename.encode("cp932"), self.flag_bits


def zipped(files, shift_jis=False):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr((RawName if shift_jis else zipfile.ZipInfo)(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def write_class(taikai, files, name="class.zip", **options):
    (taikai.folder / name).write_bytes(zipped(files, **options))
    return {"submissions": name}


def contest(taikai, *players, out="out", **keys):
    return taikai.run({"game": "tictactoe", "games": 2, "players": list(players), **keys}, out=out)


def statuses(summary):
    return {student["name"]: student["status"] for student in summary["students"]}


def reasons(summary):
    return {player["name"]: player["reason"] for player in summary["excluded"]}
