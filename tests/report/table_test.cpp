#include <cmath>
#include <sstream>

#include <gmock/gmock.h>

#include <taikai/draw/board.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/output/page.hpp>
#include <taikai/output/row.hpp>
#include <taikai/output/table_fit.hpp>

namespace taikai {
namespace {

using testing::ElementsAre;

std::string printed(const Table& table, OutputFormat format) {
    std::ostringstream out;
    print_table(out, table, format);
    return out.str();
}

TEST(Table, LinesUpWideCharactersAndNumbers) {
    const Table table{
        "Title", {"Name", "N"}, {{"太郎さん", Cell::count(1234)}, {"a\x1b[2J", Cell::number(NAN, 1)}, {"b"}}};
    EXPECT_EQ(printed(table, OutputFormat::table),
              "Title\n"
              "Name          N\n"
              "--------  -----\n"
              "太郎さん  1,234\n"
              "a\\x1b[2J      -\n"
              "b\n");
}

std::string fitted(const Table& table, std::size_t width) {
    std::string text;
    for (const Table& part : fit_to_width(table, width)) text += printed(part, OutputFormat::table);
    return text;
}

TEST(Table, TooManyColumnsComeInPartsThatRepeatTheName) {
    const Table table{"Title",
                      {"#", "Name", "Elo", "Score", ""},
                      {{Cell::count(1), "太郎", Cell::count(100), share_cell(0.5), "(1-9)"}}};
    EXPECT_EQ(fitted(table, 26), printed(table, OutputFormat::table));
    EXPECT_EQ(fitted(table, 25),
              "Title\n"
              "#  Name  Elo\n"
              "-  ----  ---\n"
              "1  太郎  100\n"
              "#  Name  Score\n"
              "-  ----  -----  -----\n"
              "1  太郎  50.0%  (1-9)\n");
    EXPECT_EQ(fitted(table, 1), fitted(table, 25));
}

TEST(Table, ProseInTheLastColumnIsWrapped) {
    const Table table{"", {"AI", "Does"}, {{"a", "Takes corners and flips as little as it can"}, {"b", "Guesses"}}};
    EXPECT_EQ(fitted(table, 27),
              "AI  Does\n"
              "--  -----------------------\n"
              "a   Takes corners and flips\n"
              "    as little as it can\n"
              "b   Guesses\n");
}

TEST(Table, CsvDisarmsFormulasAndKeepsNumbers) {
    const Table table{"Title",
                      {"@a", "b"},
                      {{"=1+1", Cell::number(-1.5, 0)},
                       {" -x,\"y\"", share_cell(0.25)},
                       {Cell("shown", "-1+2"), Cell::number(INFINITY, 0)},
                       {"a;=b", Cell::count(1234)}}};
    EXPECT_EQ(printed(table, OutputFormat::csv), "'@a,b\n'=1+1,-1.5\n\"' -x,\"\"y\"\"\",0.25\n'-1+2,\n\"a;=b\",1234\n");
}

TEST(Table, MarkdownShowsTextAsItIs) {
    EXPECT_EQ(markdown_text("<b>[a](b)|*_`&\n"), R"(&lt;b&gt;\[a\](b)\|\*\_\`&amp;\\n)");
    EXPECT_EQ(printed({"T", {"a", "b"}, {{"x|y", Cell::count(5)}}}, OutputFormat::markdown),
              "## T\n\n| a    |   b |\n| ---- | --: |\n| x\\|y |   5 |\n");
    std::ostringstream out;
    Page page(out, OutputFormat::markdown);
    for (const char* text : {"- a wins", "    1. b wins", "2 players"}) page.paragraph(text);
    EXPECT_EQ(out.str(), "\\- a wins\n\n1\\. b wins\n\n2 players\n");
}

struct Result {
    std::string name;
    double score = 0;
    std::uint64_t faults = 0;
    std::optional<std::uint64_t> nodes;
};

void describe_result(Row& row, const Result& result) {
    row.add({"score", "Score"}, result.score, score_cell);
    row.add({"name", "Player"}, result.name);
    row.add({"faults", "Faults"}, result.faults).wanted_if(result.faults > 0);
    row.group("search", result.nodes.has_value(), [&] { row.add({"nodes"}, result.nodes.value_or(0)); });
    row.arrange("name score");
}

TEST(Row, OneDescriptionFeedsEveryOutput) {
    const std::vector<Result> results{{"a", 0.9996, 0, 1234}, {"b", 0.25}};
    EXPECT_EQ(printed(table_of(in_text, "", results, describe_result), OutputFormat::table),
              "Player   Score\n------  ------\na       >99.9%\nb        25.0%\n");
    EXPECT_EQ(printed(table_of(in_csv, "", results, describe_result), OutputFormat::csv),
              "name,score,faults,nodes\na,0.9996,0,1234\nb,0.25,0,\n");
    EXPECT_EQ(json_list_of(results, describe_result).dump(),
              R"([{"score":0.9996,"name":"a","faults":0,"search":{"nodes":1234}},)"
              R"({"score":0.25,"name":"b","faults":0,"search":null}])");
    EXPECT_EQ(page_table_of(results, describe_result).dump(),
              R"({"columns":[{"key":"name","title":"Player","numeric":false},)"
              R"({"key":"score","title":"Score","numeric":true}],)"
              R"("rows":[[["a",null],[">99.9%",0.9996]],[["b",null],["25.0%",0.25]]]})");
}

TEST(Row, PeopleSeeAColumnThatAnyRowWants) {
    const std::vector<Result> results{{"a"}, {"b", 0, 3}};
    EXPECT_THAT(table_of(in_text, "", results, describe_result).header, ElementsAre("Player", "Score", "Faults"));
}

TEST(Row, AnEmptyTableKeepsItsHeader) {
    EXPECT_EQ(printed(table_of(in_csv, "", std::vector<Result>{}, describe_result), OutputFormat::csv),
              "name,score,faults,nodes\n");
}

TEST(Row, RowsWithOtherColumnsAreRefused) {
    const auto describe = [](Row& row, const char* key) { row.add({key}, 1); };
    EXPECT_THROW(table_of(in_csv, "", std::array{"a", "b"}, describe), std::logic_error);
}

TEST(Cell, ShowsNoNegativeZeroAndMarksWhatIsInexact) {
    EXPECT_EQ(Cell::number(-0.01, 1).shown, "0.0");
    EXPECT_EQ(Cell::large_count(549946, true).shown, "549,946");
    EXPECT_EQ(Cell::large_count(1500.4, false).shown, "~1,500");
    EXPECT_EQ(Cell::large_count(3e25, true).shown, "~3.00e+25");
}

TEST(JsonWriter, EscapesTextAndWritesNullForWhatIsUndefined) {
    std::ostringstream out;
    JsonWriter json(out, 1);
    json.object([&] {
        json.key("a\"").value("\x1b\n\\\u009b\xff大");
        json.key("b").value(std::vector<double>{NAN, -0.0, 0.5});
        json.key("c").object([] {});
        json.field("d", long_integer("36893488147419103232"));
    });
    EXPECT_EQ(out.str(),
              "{\n  \"a\\\"\": \"\\u001b\\n\\\\\\u009b\ufffd大\",\n  \"b\": [null, 0, 0.5],\n  \"c\": {},\n"
              "  \"d\": 36893488147419103232\n}\n");
}

TEST(Board, MarksLegalMovesAndTheLastOne) {
    const Position position = parse_moves(TicTacToe{}, "b2 c1").position;
    EXPECT_THAT(draw_board(position, {.legal_moves = true, .highlight = 2}),
                ElementsAre("  a b c ", "1 * *[X]", "2 * O * ", "3 * * * "));
}

TEST(Board, FindsWhereAStoneFell) {
    const Position position = parse_moves(Connect4{}, "1 1").position;
    EXPECT_EQ(draw_board(position)[0], " 1 2 3 4 5 6 7 ");
    EXPECT_EQ(draw_board(position, {.highlight = 0})[5], "[O]. . . . . . ");
}

}  // namespace
}  // namespace taikai
