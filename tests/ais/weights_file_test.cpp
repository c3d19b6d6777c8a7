#include <filesystem>

#include <gmock/gmock.h>
#include <unistd.h>

#include "positions.hpp"

namespace taikai::test {
namespace {

class WeightsFile : public testing::Test {
protected:
    ~WeightsFile() override { std::filesystem::remove(path); }

    // Square n is worth n + 0.5, negated if n is odd.
    static std::string table(const std::string& between, const std::string& after_row, char point = '.', int rows = 8) {
        std::string text;
        for (int square = 0; square < 8 * rows; ++square)
            text += std::to_string(square % 2 == 0 ? square : -square) + point + "5" +
                    (square % 8 == 7 ? after_row : between);
        return text;
    }

    static std::string utf16(const std::string& ascii, bool big_endian) {
        std::string bytes;
        for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
        return bytes;
    }

    static std::string replaced(std::string text, const std::string& old, const std::string& with) {
        return text.replace(text.find(old), old.size(), with);
    }

    std::string saved_as(const std::string& bytes) const {
        std::ofstream(path, std::ios::binary) << bytes;
        return "weights:file=" + path;
    }

    const std::string path = testing::TempDir() + "taikai weights " + std::to_string(getpid()) + ".txt";
    const std::string clean = table(" ", "\n");
};

TEST_F(WeightsFile, IsReadHoweverItWasSaved) {
    std::string labelled = ",a,b,c,d,e,f,g,h\n";
    char row = '1';
    for (const std::string& line : split(table(",", "\n"), '\n')) labelled += std::string{row++, ','} + line + "\n";
    for (const std::string& bytes : {clean,
                                     clean.substr(0, clean.size() - 1),
                                     "\xef\xbb\xbf" + clean,
                                     table(",", "\r\n"),
                                     table(" ", "\r"),
                                     table("\t", "\t\n\n"),
                                     table(", ", "  # 角\n"),
                                     table(" ", " // \x8a\x70\n"),
                                     table(" ", " "),
                                     "sep=;\r\n" + table(";", "\r\n", ','),
                                     table("\t", "\n", ','),
                                     "\"" + table("\",\"", "\"\n\""),
                                     table(",", ",,\n") + ",,,,,,,,,\n",
                                     "[[" + table(", ", "],\n[") + "]]",
                                     "\xff\xfe" + utf16(table("\t", "\r\n"), false),
                                     "\xfe\xff" + utf16(clean, true),
                                     utf16(clean, false),
                                     replaced(clean, "-19.5", "\u221219.5"),
                                     replaced(clean, "26.5", "+2.65e1"),
                                     replaced(clean, "26.5", "026.5"),
                                     labelled}) {
        EXPECT_THAT(LoadedAi(saved_as(bytes), Othello{}).numbers(TAIKAI_SCORES, Othello{}).value(),
                    testing::ElementsAre(-19.5, 26.5, -37.5, 44.5))
            << bytes;
    }
}

TEST_F(WeightsFile, ErrorsNameTheLineAndTheCause) {
    const auto error = [&](const std::string& bytes) {
        return replaced(refusal(saved_as(bytes), Othello{}), path, "");
    };
    EXPECT_EQ(error("# mine\r\n" + replaced(clean, "-9.5", "1O")), ":3:5: '1O' is not a number");
    EXPECT_EQ(error(replaced(clean, "-9.5", "nan")), ":2:5: 'nan' is not a number");
    EXPECT_EQ(error(replaced(clean, "0.5", "#DIV/0!")), ":1:1: '#DIV/0!' is not a number");
    EXPECT_EQ(error(replaced(clean, "-9.5", "1e999")), ":2:5: '1e999' is out of range");
    EXPECT_EQ(error(replaced(clean, "-9.5", "\x1b")), ":2:5: '<U+001B>' is not a number");
    EXPECT_EQ(error(replaced(clean, " -9.5", "\u3000-9.5")), ":2:1: a full-width space is not a number");
    EXPECT_EQ(error(replaced(clean, " -9.5", "")), ":2: a row needs 8 numbers, but this has 7");
    EXPECT_EQ(error(table(" ", "\n", ',')), ":1: a row needs 8 numbers, but this has 16");
    EXPECT_EQ(error(table(" ", "\n", '.', 7)), ":7: the file ends after 7 of the 8 rows");
    EXPECT_EQ(error(table(" ", "\n", '.', 9)), ":9: the board has only 8 rows");
    EXPECT_EQ(error(""), ":1: the file ends after 0 of the 8 rows");
    EXPECT_EQ(error(std::string(2 << 20, ' ')), ": a weights file may be at most 1 MiB");
    EXPECT_EQ(refusal("weights:file=" + path + "x", Othello{}), path + "x: No such file or directory");
    EXPECT_EQ(refusal("weights:file=/", Othello{}), "/: this is not a file");
}

}  // namespace
}  // namespace taikai::test
