#include <fmt/format.h>

#include "reading.hpp"

namespace taikai {
namespace {

TEST(Yaml, OwnKeysWinOverMergedOnesAndEarlierOverLater) {
    const Config config = read(R"(
x-deep: &deep {ai: alphabeta, params: {depth: 6}}
x-other: &other {ai: mcts, isolate: true}
game: othello
players:
  - {name: one, <<: [*deep, *other]}
  - {<<: *deep, params: {depth: 2}}
)");
    EXPECT_EQ(names(config.players), (Texts{"one", "alphabeta:depth=2"}));
    EXPECT_EQ(config.players[0].ai, "alphabeta");
    EXPECT_TRUE(config.players[0].isolate);
}

TEST(Yaml, HarmlessHabitsAreAccepted) {
    EXPECT_EQ(read("%YAML 1.2\n---\n" + two_players + "\t\n\t# note\nseed:\t7\t# note\nlimits:\n...\n---\n").seed, 7U);
    EXPECT_EQ(read(two_players + "name: 山田\u3000太郎").name, "山田\u3000太郎");
    EXPECT_EQ(read(two_players + "name: \"one\n  two\\_\"").name, "one two\u00a0");
    EXPECT_EQ(read(two_players + "name: 'null'").name, "null");
    EXPECT_EQ(read(two_players + "name: Bob's cup # it's").name, "Bob's cup");
}

TEST(Yaml, WhatTheLibraryLetsThroughIsRefused) {
    expect_refusals({{"games: 1\ngames: 2", "4:1", "duplicate key 'games'; it first stands at cup.yaml:3:1"},
                     {"---\nseed: 2", "4:1", "second YAML document"},
                     {"name: \"cup\nseed: 2\n", "3:7", "quote is not closed"},
                     {"name: 'cup\nseed: 2\nanchor: 'a'\n", "3:7", "quote is not closed"},
                     {"x-loop: &a [*a]", "3:13", "inside the value that it names"},
                     {"name: null", "3:1", "'name' needs a value"},
                     {"name:\nseed: 1", "3:1", "'name' needs a value"},
                     {"name: caf\xe9", "3:10", "not UTF-8"},
                     {"name: !cup x", "3:7", "tags"},
                     {"<<: 3", "3:1", "merges"},
                     {"[a]: 3", "3:1", "expected a key"}},
                    two_players);
    expect_refusals(
        {{",", "1:1", "cannot stand here"}, {"# nothing", "1:1", "empty"}, {"- a", "1:1", "keys and values"}});
}

TEST(Yaml, TypingSlipsAreNamedWhereTheyAre) {
    expect_refusals({{"game:\u3000othello\nplayers: [a, b]", "1:6", "a full-width space"},
                     {"game: othello\nplayers:\n\u3000- a\n\u3000- b", "3:1", "a full-width space"},
                     {"game: othello\u3000\nplayers: [a, b]", "1:14", "a full-width space"},
                     {"game：othello\nplayers: [a, b]", "1:5", "a full-width ':'"},
                     {"game: othello\nplayers: [a，b]", "2:11", "a full-width ','"},
                     {"game: “othello”", "1:7", "a curly quote"},
                     {"game: othello\nplayers:\n\t- a", "3:1", "tabs"},
                     {"players: [a, b\ngame: othello\nseed: 1", "1:10", "[ is not closed"},
                     {"{name: 大会, game: othelo}", "1:18", "did you mean 'othello'?"},
                     {two_players + "limits: {nodes:5}", "3:10", "space after the colon"},
                     {"```yaml\n" + two_players, "1:1", "remove it"},
                     {two_players + "name: *.py", "3:7", "in quotes"}});
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST(Yaml, SizeIsLimited) {
    const auto nested = [](int depth) { return two_players + "x-a: " + repeated("[", depth) + repeated("]", depth); };
    EXPECT_EQ(refusal(nested(31)), "accepted");
    EXPECT_THAT(refusal(nested(32)), HasSubstr("32 levels"));
    EXPECT_THAT(refusal(nested(5000)), HasSubstr("32 levels"));
    EXPECT_THAT(refusal("x-b: &b [[1]]\nx-a: " + repeated("[", 30) + "*b" + repeated("]", 30)), HasSubstr("32 levels"));
    EXPECT_THAT(refusal(two_players + "#" + std::string(1 << 20, 'x')), HasSubstr("1 MiB"));

    EXPECT_THAT(refusal("x-a: " + repeated("&a [", 30) + repeated("a,", 9000) + repeated("]", 30)),
                HasSubstr("32 MiB"));

    std::string bomb = "x-0: &n0 [a]\n";
    for (int i = 1; i < 10; ++i)
        bomb += fmt::format("x-{0}: &n{0} [{1}]\n", i, repeated(fmt::format("*n{}, ", i - 1), 9));
    EXPECT_THAT(refusal(bomb), HasSubstr("100,000 YAML nodes"));
    EXPECT_THAT(refusal("x-a: &a " + std::string(500'000, 'x') + "\nx-b: [" + repeated("*a, ", 99) + "]"),
                HasSubstr("32 MiB"));
}

}  // namespace
}  // namespace taikai
