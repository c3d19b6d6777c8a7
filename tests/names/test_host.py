"""Outside games/ and sdk/, the host asks what a game or an AI can do, never what it is called."""

import re

import pytest

from conftest import ROOT

FRAMEWORK = ROOT / "framework"
SUFFIXES = {".cpp", ".hpp", ".h", ".js", ".ts", ".css", ".html"}
COMMENT = r"//[^\n]*|/\*.*?\*/"
STRING = r'''R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|`[^`$]*`'''


class Names:
    def __init__(self, ais):
        headers = "".join(header.read_text() for header in FRAMEWORK.glob("games/*.hpp"))
        declared = re.findall(r'const char\* (?:name|title|aliases) = "(.*)"', headers)
        types = re.search(r"GameVariant = std::variant<(.*?)>", headers)[1].split(", ")
        self.games = "|".join(map(re.escape, declared + types))
        self.ais = "|".join(re.escape(name) for ai in ais for name in [ai["name"], *ai["aliases"]])
        self.searches = "|".join(re.escape(ai["name"]) for ai in ais if ai["kind"] == "search")

    def lines_naming_one(self, source):
        def only_line_ends(token):
            return "\n" * token[0].count("\n")

        def only_names(token):
            """A longer text is help or an example."""
            is_name = re.fullmatch(rf'["`]({self.games}|{self.ais})(:\S*)?["`]', token[0], re.I)
            return token[0] if is_name else only_line_ends(token)

        code = re.sub(f"{STRING}|{COMMENT}", only_names, source, flags=re.S)
        # Rule AIs have everyday names, such as `first`, so those count only where they stand for an AI's.
        naming = rf'{self.games}|["`]({self.searches})["`:]|\b(name|ai) *[!=]==? *"({self.ais})"|\.ai = "({self.ais})'
        return [number for number, line in enumerate(code.splitlines(), 1) if re.search(naming, line, re.I)]


@pytest.fixture
def names(taikai):
    return Names(taikai.json("list")["ais"])


def test_no_code_names_a_game_or_a_bundled_ai(names):
    files = [file for file in FRAMEWORK.rglob("*")
             if file.suffix in SUFFIXES and file.relative_to(FRAMEWORK).parts[0] not in ("games", "sdk")]
    files.remove(FRAMEWORK / "input/known_games.cpp")  # other programs' formats and protocols do name them
    assert len(files) > 100
    found = [f"{file.relative_to(ROOT)}:{line}" for file in files for line in names.lines_naming_one(file.read_text())]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("code, is_found", [
    ("if (game.is<Othello>()) count();", True),
    ("return tictactoe_value(position);", True),
    ('const solved = game.name === "connect4";', True),
    (".othello .note rect {", True),
    ('catalog.find("solver", place);', True),
    ('defaultAi(ais, "alphabeta:depth=2")', True),
    ('if (entrant.ai.name == "random") skip();', True),
    ("count();  // discs, in Othello", False),
    ('.examples = {"taikai run --game othello --ai pvs"},', False),
    ('json.field("first", name);', False),
])
def test_the_search_tells_code_from_text(names, code, is_found):
    assert names.lines_naming_one("/* Othello\n*/\n" + code) == ([3] if is_found else [])
