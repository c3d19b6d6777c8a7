"""A class of 40 as Moodle exports it, with the mistakes that classes make.

To try it: python3 tests/contest/example_class.py class.zip
"""

import sys
from pathlib import Path

import bots

STARTERS = Path(__file__).resolve().parents[2] / "ais/starters"


def starter(*names):
    return "\n".join((STARTERS / name).read_text().replace("@name@", "mine") for name in names)


def students():
    """Each one's name, files, and the status to expect."""
    played = [
        ("山田 太郎", {"bot.py": starter("python/search.py")}),
        ("佐藤 花子", {"課題.zip": bots.zipped({"課題/表計算/bot.py": bots.seeded(3)}, shift_jis=True)}),
        ("鈴木 一郎", {"bot.py": ("# 表示\n" + bots.seeded(5)).replace("\n", "\r\n").encode("cp932")}),
        ("Zoë Müller", {"work.zip": bots.zipped({"final.zip": bots.zipped({"v3/my player.py": bots.seeded(7)})})}),
        ("=Formula, \"Quote\"", {"bot.py": bots.seeded(11)}),
        ("<b>Markup", {"bot.py": bots.python(setup="print('markup was here', file=sys.stderr)")}),
        ("Twin Name", {"bot.py": bots.seeded(13)}),
        ("Twin Name", {"bot.py": bots.seeded(17)}),
        ("Module User", {"main.py": bots.python("pick(legal)", "from lib.pick import pick"), "train.py": "print(1)",
                         "lib/pick.py": "def pick(legal):\n    return legal[-1]\n"}),
        ("Function Only", {"mine.py": "def choose(position, turn):\n    return position.moves()[-1]\n"}),
        ("Mac User", {"a.zip": bots.zipped({"a/bot.py": bots.seeded(19), "__MACOSX/a/._bot.py": "junk"})}),
        ("Backup Keeper", {"bot.py": bots.seeded(23), "old/bot.py": bots.seeded(29)}),
        ("Illegal Mover", {"bot.py": bots.python("'illegal-secret'")}),
        ("Crash Later", {"bot.py": bots.python(each_turn="raise KeyError('crash-secret')")}),
        ("Counter Namer", {"bot.py": bots.python("legal[0], 'nodes': 1, 'counters': {'counter-secret': 1}")}),
        ("File Deleter", {"bot.py":
                          bots.python(setup="import os; os.system('rm -rf ../../../out ../../../class.zip')")}),
        ("Node Starter", {"bot.js": starter("javascript/search.js"), "taikai.js": starter("javascript/taikai.js")}),
        ("Node Plain", {"index.js": bots.javascript(1)}),
        ("Node Module", {"bot.js": 'import readline from "readline";\n'
                                   + bots.javascript(2).replace('require("readline")', "readline")}),
        ("Java Starter", {"Bot.java": starter("java/search.java", "java/protocol.java")}),
        ("Java Package", {"src/hw/Main.java": bots.java("Main", "\ufeffpackage hw;")}),
        ("Plain Cee", {"bot.c": bots.c("// 表\n").encode("cp932")}),
        ("Cee Starter", {"bot.c": starter("c/rule.c"), "bot.h": starter("c/bot.h"), "plugin.c": starter("c/plugin.c")}),
        ("Plus Parts", {"src/main.cpp": bots.c('#include "part.hpp"\nint used = part();'),
                        "inc/part.hpp": "int part();",
                        "src/part.cpp": "int part() { int never_read; return 1; }", "tests/all.cpp": "int main() {}"}),
        ("Plus Starter", {"bot.cpp": starter("cpp/rule.cpp"), "build/CMakeFiles/id.cpp": "int main() {}"}),
    ] + [(f"Steady Student{letter}", {"bot.py": bots.seeded(31 + ord(letter))}) for letter in "ABCD"]
    left_out = [
        ("Empty Handed", {"": ""}, "missing"),
        ("Report Only", {"report.pdf": "%PDF"}, "missing"),
        ("Two Versions", {"bot.py": bots.seeded(2), "bot_final.py": bots.seeded(3)}, "ambiguous"),
        ("Two Languages", {"bot.py": bots.seeded(2), "bot.js": bots.javascript(3)}, "ambiguous"),
        ("Lost Semicolon", {"bot.c": "int main(void) { return build_secret }"}, "build failed"),
        ("Wrong Class", {"Bot.java": bots.java("Other")}, "build failed"),
        ("Syntax Slip", {"bot.py": "def start_secret(:\n"}, "start failed"),
        ("Needs Library", {"bot.py": bots.python(setup="import not_installed")}, "start failed"),
        ("Zip Climber", {"bot.zip": bots.zipped({"../../bot.py": bots.seeded(2)})}, "refused"),
        ("Zip Bomber", {"bot.zip": bots.zipped({"zeros": bytes(65 << 20)})}, "refused"),
        ("Half Upload", {"bot.zip": bots.zipped({"bot.py": bots.seeded(2)})[:80]}, "refused"),
    ]
    return [(name, files, "played") for name, files in played] + left_out


def archive(class_list):
    return bots.zipped({f"{name}_{7001 + number}_assignsubmission_file_/{path}": content
                        for number, (name, files, _) in enumerate(class_list) for path, content in files.items()})


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(archive(students()))
