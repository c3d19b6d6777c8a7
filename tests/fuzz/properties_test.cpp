#include "properties.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <taikai/base/text.hpp>
#include <taikai/config/config.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/ggf.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/input/typed.hpp>
#include <taikai/players/jsonl.hpp>

namespace taikai::fuzz {
namespace {

using Texts = std::vector<std::string>;

void for_all(int cases, const std::function<void()>& property) {
    rc::detail::TestParams params;
    params.seed = 20260101;
    params.maxSuccess = cases;
    const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

std::size_t below(std::size_t count) { return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count)); }
std::string one_of(const Texts& texts) { return texts[below(texts.size())]; }

Texts seeds(const std::string& parser) {
    Texts found;
    for (const auto& file : std::filesystem::directory_iterator(TAIKAI_TEST_DATA "/../fuzz/seeds/" + parser))
        found.push_back((std::ostringstream() << std::ifstream(file.path()).rdbuf()).str());
    std::ranges::sort(found);
    return found;
}

std::string mutated(std::string text) {
    const Texts pieces = {"",   " ", "\n", "\t",     ",",    ":",   ": ",   "- ",   "[",    "]",
                          "{",  "}", "\"", "'",      "#",    "&a ", "*a",   "<<: ", "null", "1e999",
                          "-1", "=", ";",  "\u3000", "\xff", "\\",  "pass", "X"};
    for (std::size_t edits = 1 + below(3); edits > 0; --edits) {
        const std::size_t at = below(text.size() + 1);
        const std::string piece = below(4) == 0 ? text.substr(below(text.size() + 1), below(12)) : one_of(pieces);
        text.replace(at, below(4), piece);
    }
    return text;
}

void survives_edits(const std::string& parser, bool (*check)(std::string_view)) {
    const Texts samples = seeds(parser);
    int accepted = 0;
    for_all(1500, [&] { accepted += check(mutated(one_of(samples))) ? 1 : 0; });
    EXPECT_GT(accepted, 30) << "the edits must leave some inputs valid";
    EXPECT_LT(accepted, 1470);
}

Line random_line() {
    Line line(all_games()[below(all_games().size())]);
    for (std::size_t plies = 1 + below(70); plies > 0 && !line.position.is_over(); --plies) {
        line.play_forced_pass();
        line.play(line.position.moves()[below(line.position.moves().size())]);
    }
    return line;
}

std::string upper_case(std::string text) {
    for (char& c : text) c = static_cast<char>(std::toupper(c));
    return text;
}

// ASCII text in one of the ways in which editors save it.
std::string as_saved(const std::string& clean, bool takes_comments = true) {
    const bool has_comments = takes_comments && below(4) == 0;
    const std::string ending =
        has_comments ? one_of({"\n# note\n", "  # note\n"}) : one_of({"\n", "\r\n", "\r", " \n", "\t\r\n", "\n\n"});
    const std::string text = fmt::format("{}", fmt::join(split(clean, '\n'), ending));
    const std::size_t encoding = below(4);
    if (encoding < 2) return (encoding == 0 ? "" : "\xef\xbb\xbf") + text;
    std::string wide = encoding == 2 ? "\xff\xfe" : "\xfe\xff";
    for (const char c : text) wide += encoding == 2 ? std::string{c, '\0'} : std::string{'\0', c};
    return wide;
}

TEST(Properties, EditedConfigsAreRefusedWithAPlaceOrReadBack) { survives_edits("config", check_config); }
TEST(Properties, EditedNotationIsRefusedWithAPlaceOrReadsBack) { survives_edits("notation", check_notation); }
TEST(Properties, EditedRepliesAreFaultsOrWellFormed) { survives_edits("protocol", check_protocol); }

TEST(Properties, HowAConfigIsSavedChangesNothing) {
    const std::string clean = seeds("config").front();
    const std::string expected = to_yaml(parse_config(clean, "cup.yaml", "/cup"));
    for_all(100, [&] { RC_ASSERT(to_yaml(parse_config(as_saved(clean), "cup.yaml", "/cup")) == expected); });
}

TEST(Properties, AnyNameSurvivesBeingWrittenAndRead) {
    Config config = parse_config("{game: othello, players: [a, b]}", "cup.yaml", "/cup");
    for_all(500, [&] {
        const std::string name = valid_utf8(mutated(*rc::gen::arbitrary<std::string>()));
        RC_PRE(!trimmed(name).empty() && name != "b");
        config.players[0].name = name;
        RC_ASSERT(parse_config(to_yaml(config), "cup.yaml", "/cup").players[0].name == name);
    });
}

TEST(Properties, AGameIsReadInAnySpellingFromAnyFile) {
    for_all(300, [] {
        const Line line = random_line();
        const std::string separator = one_of({"", " ", ",", ", "});
        const bool with_passes = below(2) == 0;
        std::string text;
        for (const Move move : line.moves)
            if (with_passes || move != line.start.rules().pass) text += line.start.move_text(move) + separator;
        const std::string file = (below(2) == 0 ? text : upper_case(text)) + "\n" + position_text(line.position) + "\n";
        std::vector<Line> read;
        parse_positions(as_saved(file), "file", line.start,
                        [&](const FilePosition& found) { read.push_back(found.line); });
        RC_ASSERT(read.size() == 2U);
        RC_ASSERT(moves_text(line.start, read[0].moves) == moves_text(line.start, line.moves));
        RC_ASSERT(position_text(read[1].position) == position_text(line.position));
    });
}

TEST(Properties, AGameIsReadFromEveryFormatHoweverItIsSaved) {
    for_all(300, [] {
        Line line(Othello{});
        std::string ggf = "(;GM[Othello]" + ggf_start(line.start);
        std::string sgf = "(;GM[2]";
        std::string pgn = "[FEN \"" + fen_text(line.start) + "\"]\n";
        std::string csv = "id,moves\n1,\"";
        for (std::size_t plies = 1 + below(70); plies > 0 && !line.position.is_over(); --plies) {
            line.play_forced_pass();
            const Move move = line.position.moves()[below(line.position.moves().size())];
            const std::string name = one_of({ggf_move(line.position, move), line.position.move_text(move)});
            const char colour = "BW"[line.position.side()];
            ggf += fmt::format("{}[{}{}]{}", colour, name, one_of({"", "//1", "/-2.5/0.1"}), one_of({"", "\n"}));
            sgf += fmt::format(";{}[{}]{}", colour, name, one_of({"", "C[(\\]]", "\n"}));
            pgn += fmt::format("{}{}{}", one_of({"", "7.", "12... "}), name,
                               one_of({" ", "\n", "! ", " {[a]} ", " (a1) "}));
            csv += name + one_of({"", " ", ",", "-"});
            line.play(move);
        }
        for (const std::string& text : {ggf + ";)", sgf + ")", pgn + one_of({"", "*", "1-0"}), csv + '"'}) {
            std::vector<Line> read;
            parse_positions(as_saved(text, false), "file", line.start,
                            [&](const FilePosition& found) { read.push_back(found.line); });
            RC_ASSERT(read == std::vector{line});
        }
    });
}

TEST(Properties, AWholeNumberIsReadExactlyInAnySpelling) {
    for_all(500, [] {
        const auto number = *rc::gen::arbitrary<std::uint64_t>();
        std::string grouped = with_commas(number);
        std::ranges::replace(grouped, ',', '_');
        const std::string digits = std::to_string(number);
        const std::string scientific = fmt::format("0.{}e{}", digits, digits.size());
        RC_ASSERT(parse_unsigned(one_of({grouped, "00" + digits, "+" + digits, digits + ".0", scientific}), "") ==
                  number);
    });
}

TEST(Properties, AReplyKeepsItsMoveAndItsCounts) {
    for_all(300, [] {
        const Position position = random_line().position;
        RC_PRE(!position.is_over() && !position.must_pass());
        const Move move = position.moves()[below(position.moves().size())];
        const std::uint64_t nodes = below(std::size_t{1} << 53);
        const std::string line = fmt::format(R"({{"later": [{{}}], "nodes": {}, "move": "{}"}}{})", nodes,
                                             upper_case(position.move_text(move)), one_of({"", " ", "\r"}));
        const JsonlReply reply = parse_jsonl_reply(line, position);
        RC_ASSERT(reply.move == move);
        RC_ASSERT(reply.work.nodes == nodes);
    });
}

}  // namespace
}  // namespace taikai::fuzz
