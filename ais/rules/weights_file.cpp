#include "weights_file.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string_view>
#include <system_error>
#include <vector>

namespace taikai::rules {
namespace {

constexpr std::size_t largest_file = 1 << 20;
constexpr std::size_t side = 8;

struct Word {
    std::u32string text;
    std::size_t column;
};

std::string read_bytes(const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored))
        throw std::runtime_error(path + ": this is not a file");
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error(path + ": " + std::generic_category().message(errno));
    std::string bytes(largest_file + 1, '\0');
    bytes.resize(static_cast<std::size_t>(file.read(bytes.data(), std::ssize(bytes)).gcount()));
    if (bytes.size() > largest_file) throw std::runtime_error(path + ": a weights file may be at most 1 MiB");
    return bytes;
}

std::u32string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        text += static_cast<char32_t>(big_endian ? first << 8 | second : second << 8 | first);
    }
    return text;
}

// A byte that is not UTF-8 stands for itself, so comments in any legacy encoding do no harm.
std::u32string from_utf8(std::string_view bytes) {
    const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
    std::u32string text;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        char32_t code = static_cast<unsigned char>(bytes[at]);
        const std::size_t more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : code >= 0xc2 ? 1 : 0;
        if (const auto rest = bytes.substr(at + 1, more);
            more > 0 && rest.size() == more && std::ranges::all_of(rest, continues)) {
            code &= 0x3fU >> more;
            for (const char byte : rest) code = code << 6 | (byte & 0x3f);
            at += more;
        }
        text += code;
    }
    return text;
}

std::u32string decode(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0')) return from_utf16(bytes, false);
    if (bytes.starts_with("\xfe\xff") || bytes.starts_with('\0')) return from_utf16(bytes, true);
    return from_utf8(bytes);
}

// A spreadsheet's failed formula is no comment, though it starts like one.
std::u32string_view without_comment(std::u32string_view line) {
    const std::size_t start = std::min({line.find('#'), line.find(U"//"), line.size()});
    for (const std::u32string_view failed : {U"#DIV/0!", U"#N/A", U"#NAME?", U"#NUM!", U"#REF!", U"#VALUE!"})
        if (line.substr(start).starts_with(failed)) return line;
    return line.substr(0, start);
}

// Separators, and the quotes and brackets that spreadsheets and source code put around numbers.
std::vector<Word> split_words(std::u32string_view line) {
    line = without_comment(line);
    // Where a comma is the decimal mark, spreadsheets separate cells with semicolons or tabs.
    const bool other_separator = std::ranges::count_if(line, [](char32_t c) { return c == ';' || c == '\t'; }) >= 7;
    const auto is_digit = [&](std::size_t at) { return at < line.size() && line[at] >= '0' && line[at] <= '9'; };
    std::vector<Word> words;
    bool in_word = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool decimal_comma = other_separator && line[at] == ',' && in_word && is_digit(at + 1);
        if (!decimal_comma &&
            std::u32string_view(U" \t,;|\"'[]{}\u00a0\ufeff\x1a").find(line[at]) != std::string::npos) {
            in_word = false;
            continue;
        }
        if (!in_word) words.push_back({{}, at + 1});
        words.back().text += decimal_comma ? U'.' : line[at];
        in_word = true;
    }
    return words;
}

// Only printable ASCII is shown as it is, so that the message is safe in a terminal.
std::string shown(const std::u32string& word) {
    if (word.find(U'\u3000') != std::string::npos) return "a full-width space";
    std::string text;
    for (const char32_t code : word.substr(0, 16)) {
        std::array<char, 16> name{static_cast<char>(code)};
        if (code < ' ' || code > '~') std::snprintf(name.data(), name.size(), "<U+%04X>", static_cast<unsigned>(code));
        text += name.data();
    }
    return "'" + text + (word.size() > 16 ? "...'" : "'");
}

double number(const Word& word, const std::string& line_place) {
    std::string digits;
    for (const char32_t code : word.text)
        if (code != '_') digits += code == U'\u2212' ? '-' : static_cast<char>(code < 0x80 ? code : '?');
    const std::size_t start = digits.starts_with('+') && !digits.starts_with("+-") ? 1 : 0;
    const char* end = digits.data() + digits.size();
    double value = 0;
    const auto [stop, error] = std::from_chars(digits.data() + start, end, value);
    if (error == std::errc() && stop == end && std::isfinite(value)) return value;
    throw std::runtime_error(line_place + ":" + std::to_string(word.column) + ": " + shown(word.text) +
                             (error == std::errc::result_out_of_range ? " is out of range" : " is not a number"));
}

std::u32string joined(const std::vector<Word>& words) {
    std::u32string text;
    for (const Word& word : words) text += word.text;
    return text;
}

class Rows {
public:
    void add(std::vector<Word> words, const std::string& place) {
        const std::u32string text = joined(words);
        if (text.empty() || (values_.empty() && text == U"sep=")) return;  // the latter tells Excel the separator
        if (values_.empty() && (text == U"abcdefgh" || text == U"ABCDEFGH")) {
            lettered_ = true;
            return;
        }
        // Under column letters, a row may begin with its number.
        const std::u32string label{static_cast<char32_t>('1' + values_.size() / side)};
        if (lettered_ && words.size() == side + 1 && words.front().text == label) words.erase(words.begin());

        const bool was_full = values_.size() == side * side;
        const bool whole_board = values_.empty() && words.size() == side * side;
        for (const Word& word : words) values_.push_back(number(word, place));
        if (was_full) throw std::runtime_error(place + ": the board has only 8 rows");
        if (words.size() != side && !whole_board)
            throw std::runtime_error(place + ": a row needs 8 numbers, but this has " + std::to_string(words.size()));
    }

    SquareValues finish(const std::string& place) const {
        SquareValues board{};
        if (values_.size() != board.size())
            throw std::runtime_error(place + ": the file ends after " + std::to_string(values_.size() / side) +
                                     " of the 8 rows");
        std::ranges::copy(values_, board.begin());
        return board;
    }

private:
    std::vector<double> values_;
    bool lettered_ = false;
};

}  // namespace

SquareValues read_weights(const std::string& path) {
    const std::u32string text = decode(read_bytes(path));
    Rows rows;
    std::size_t line = 0;
    for (std::size_t start = text.starts_with(U'\ufeff') ? 1 : 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(U"\r\n", start), text.size());
        rows.add(split_words(std::u32string_view(text).substr(start, end - start)),
                 path + ":" + std::to_string(++line));
        start = end + (text.compare(end, 2, U"\r\n") == 0 ? 2 : 1);
    }
    return rows.finish(path + ":" + std::to_string(std::max<std::size_t>(line, 1)));
}

}  // namespace taikai::rules
