#include <fstream>

#include <gmock/gmock.h>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai {
namespace {

using namespace std::literals;
using testing::HasSubstr;
using testing::StartsWith;

std::string refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

std::vector<FilePosition> positions(const Position& game, const std::string& text) {
    std::vector<FilePosition> found;
    parse_positions(text, "book.txt", game, [&](const FilePosition& position) { found.push_back(position); });
    return found;
}

TEST(Scalars, WholeNumbersAreDecimalAndExact) {
    EXPECT_EQ(parse_unsigned("010", ""), 10U);
    EXPECT_EQ(parse_unsigned("10_000", ""), 10'000U);
    EXPECT_EQ(parse_unsigned(" 2.5E6 ", ""), 2'500'000U);
    EXPECT_EQ(parse_unsigned("18446744073709551615", ""), UINT64_MAX);
    EXPECT_EQ(parse_integer("-9223372036854775808", "", INT64_MIN, 0), INT64_MIN);
    for (const char* bad :
         {"", "1.5", "1e-1", "0x10", "1,000", "10.000", "1 000", "_1", "1__0", "-1", "1e20", "1e99999999999", "ten"})
        EXPECT_THAT(refusal([&] { parse_unsigned(bad, "--seed"); }), StartsWith("--seed: expected a whole number"))
            << bad;
    EXPECT_THAT(refusal([] { parse_integer("0", "", 1, 1024); }), HasSubstr("from 1 to 1,024"));
    EXPECT_THAT(refusal([] { parse_integer("１０", "", 1, 99); }), HasSubstr("a full-width '1'"));
}

TEST(Scalars, RealsAreFinite) {
    EXPECT_EQ(parse_real("-.25", ""), -0.25);
    EXPECT_EQ(parse_real("1_0.5e-1", ""), 1.05);
    for (const char* bad : {"nan", ".inf", "1e400", "0,5", "1e", "."})
        EXPECT_THROW(parse_real(bad, ""), InputError) << bad;
}

TEST(Scalars, TimesNeedAUnit) {
    EXPECT_EQ(parse_duration("0.1s", ""), 100ms);
    EXPECT_EQ(parse_duration("100 ms", ""), 100ms);
    EXPECT_EQ(parse_duration("1.5MIN", ""), 90s);
    EXPECT_EQ(parse_duration("250µs", ""), 250us);
    EXPECT_EQ(refusal([] { parse_duration("100", "here"); }), "here: a time needs a unit: write 100ms or 100s");
    for (const char* bad : {"-1s", "s", "1 parsec", "1e400s", "1e-400s", "0.1us"})
        EXPECT_THROW(parse_duration(bad, ""), InputError) << bad;
}

TEST(Scalars, SizesBooleansAndGames) {
    EXPECT_EQ(parse_bytes("1.5 GiB", ""), 3U << 29);
    EXPECT_EQ(parse_bytes("16mb", ""), 16'000'000U);
    EXPECT_EQ(parse_bytes("4096", ""), 4096U);
    EXPECT_THROW(parse_bytes("1e30", ""), InputError);
    EXPECT_TRUE(parse_boolean("Yes", ""));
    EXPECT_FALSE(parse_boolean("OFF", ""));
    EXPECT_THROW(parse_boolean("ture", ""), InputError);
}

TEST(TextFile, EveryUnicodeEncodingGivesUtf8) {
    EXPECT_EQ(decode_text("\xef\xbb\xbfx\r\n\xef\xbb\xbfy\rz\x1a", ""), "x\ny\nz");
    EXPECT_EQ(decode_text("\xff\xfe\x27\x59\x3d\xd8\x00\xde"s, ""), "大😀");
    EXPECT_EQ(decode_text("\xfe\xff\x59\x27"s, ""), "大");
    EXPECT_EQ(decode_text("x\0y\0"s, ""), "xy");
    EXPECT_EQ(decode_text("\xff\xfe\0\0x\0\0\0"s, ""), "x");
}

TEST(TextFile, OtherBytesAreRefusedWhereTheyStand) {
    EXPECT_THAT(refusal([] { decode_text("x\r\n大 \x91\xe5", "f"); }), StartsWith("f:2:3: this is not UTF-8"));
    EXPECT_THAT(refusal([] { decode_text("\xff\xfex\0\x3d\xd8"s, "f"); }),
                StartsWith("f:1:2: this is not valid UTF-16"));
    EXPECT_THAT(refusal([] { decode_text("xy\0"s, "f"); }), StartsWith("f:1:3: a control character"));
}

TEST(PositionFile, ReadsEachFormatWithItsAnswers) {
    const auto othello =
        positions(Othello{}, "# openings\n\nF5 d6  // a note\n" + board_text(Othello{}) + " X; C4:-2; D3:+4;\n");
    ASSERT_EQ(othello.size(), 2U);
    EXPECT_EQ(moves_text(Othello{}, othello[0].line.moves), "f5 d6");
    EXPECT_EQ(othello[0].line_number, 3U);
    EXPECT_EQ(othello[0].score, std::nullopt);
    EXPECT_THAT(othello[1].move_scores, testing::ElementsAre(std::pair(26, -2), std::pair(19, 4)));
    EXPECT_EQ(othello[1].score, 4);

    const auto four = positions(Connect4{}, "6146 18\n4453 4\n4 4 5 3 4\n4 4\n4 -1\n");
    EXPECT_EQ(four[0].score, 18);
    EXPECT_EQ(four[1].score, 4);
    EXPECT_EQ(four[2].line.moves.size(), 5U);
    EXPECT_EQ(four[3].line.moves.size(), 2U);
    EXPECT_EQ(four[4].score, -1);
}

TEST(PositionFile, GroupedColumnsAreNotTakenForAScore) {
    for (const std::string line : {"44 33", "12 34", "44 3", "44,3", "4453,4", "4453, 4", "4453 44", "44 33 22"}) {
        const FilePosition read = positions(Connect4{}, line).at(0);
        EXPECT_EQ(std::ssize(read.line.moves), std::ranges::count_if(line, [](char c) { return c > '0'; })) << line;
        EXPECT_FALSE(read.score) << line;
    }
    EXPECT_EQ(positions(Connect4{}, "32164625 17").at(0).score, 17);
}

TEST(PositionFile, NamesTheLineAndColumnOfAMistake) {
    const auto othello = [](const std::string& text) { return refusal([&] { positions(Othello{}, text); }); };
    EXPECT_THAT(othello("f5\n  f5 a1\n"), StartsWith("book.txt:2:6: move 2: a1 is illegal"));
    EXPECT_THAT(othello("f5\u3000a1"), StartsWith("book.txt:1:4: move 2: a1 is illegal"));
    EXPECT_THAT(othello("f5; a1:+2"), StartsWith("book.txt:1:5: a1 has a score but is illegal"));
    EXPECT_THAT(othello("f5; d6:+99"), StartsWith("book.txt:1:8: the score"));
    EXPECT_THAT(othello("\x7f"), HasSubstr("\\x7f"));
    EXPECT_THAT(othello("--XO X"), HasSubstr("64 cells"));
    EXPECT_EQ(othello("# nothing\n"), "book.txt: this file holds no position");
}

TEST(PositionFile, RefusesWhatCannotBeOne) {
    const ScratchFolder folder;
    const auto read = [](const std::filesystem::path& file) {
        return refusal([&] { read_position_file({file}, Othello{}, [](const FilePosition&) {}); });
    };
    std::ofstream(folder.path() / "huge") << "f5\n";
    std::filesystem::resize_file(folder.path() / "huge", (256U << 20) + 1);
    EXPECT_THAT(read(folder.path() / "huge"), HasSubstr("limit of 256 MiB"));
    EXPECT_THAT(read(folder.path()), HasSubstr("a folder"));
    EXPECT_THAT(read(folder.path() / "gone"), HasSubstr("No such file"));
}

TEST(PositionFile, ReadsThePublishedSets) {
    const char* folder = std::getenv("TAIKAI_PUBLIC_DATA");
    if (folder == nullptr) GTEST_SKIP() << "TAIKAI_PUBLIC_DATA is not set";
    const auto count = [&](const char* file, const Position& game, bool scored) {
        int found = 0;
        read_position_file({std::filesystem::path(folder) / file}, game, [&](const FilePosition& position) {
            found += position.score.has_value() == scored ? 1 : 0;
        });
        return found;
    };
    EXPECT_EQ(count("othello/xot-first-500.txt", Othello{}, false), 500);
    EXPECT_EQ(count("othello/fforum-1-19.obf", Othello{}, true), 19);
    EXPECT_EQ(count("othello/fforum-20-39.obf", Othello{}, true), 20);
    EXPECT_EQ(count("othello/fforum-40-59.obf", Othello{}, true), 20);
    for (const char* set : {"connect4/Test_L1_R1", "connect4/Test_L1_R2", "connect4/Test_L2_R2", "connect4/Test_L3_R1"})
        EXPECT_EQ(count(set, Connect4{}, true), 1000) << set;
}

}  // namespace
}  // namespace taikai
