#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <optional>

#include <fmt/format.h>
#include <utf8proc.h>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

struct WideEncoding {
    std::size_t unit;
    bool big_endian;
};

// Without a BOM, the zero bytes of a leading ASCII character give the encoding away.
std::optional<WideEncoding> wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe\0\0"sv)) return WideEncoding{4, false};
    if (bytes.starts_with("\0\0\xfe\xff"sv)) return WideEncoding{4, true};
    if (bytes.starts_with("\xff\xfe")) return WideEncoding{2, false};
    if (bytes.starts_with("\xfe\xff")) return WideEncoding{2, true};
    if (bytes.size() < 4 || bytes.size() % 2 != 0 || (bytes[0] == 0) == (bytes[1] == 0)) return std::nullopt;
    return WideEncoding{bytes.substr(1).starts_with("\0\0\0"sv) ? 4U : 2U, bytes[0] == 0};
}

std::string from_wide(std::string_view bytes, WideEncoding encoding, const std::string& name) {
    const auto take_unit = [&]() -> std::uint32_t {
        if (bytes.size() < encoding.unit) return 0xffffffff;
        std::uint32_t unit = 0;
        for (std::size_t i = 0; i < encoding.unit; ++i)
            unit = unit << 8 | static_cast<unsigned char>(bytes[encoding.big_endian ? i : encoding.unit - 1 - i]);
        bytes.remove_prefix(encoding.unit);
        return unit;
    };
    std::string text;
    while (!bytes.empty()) {
        std::uint32_t code = take_unit();
        if (encoding.unit == 2 && code >> 10 == 0xd800 >> 10) {
            const std::uint32_t low = take_unit();
            if (low >> 10 == 0xdc00 >> 10) code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        }
        if (!utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(code))) {
            throw InputError(place_in(text, text.size(), name),
                             fmt::format("this is not valid UTF-{}; save the file as UTF-8", encoding.unit * 8));
        }
        if (code == 0xfeff && text.empty()) continue;
        std::array<utf8proc_uint8_t, 4> encoded{};
        const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), encoded.data());
        text.append(encoded.begin(), encoded.begin() + length);
    }
    return text;
}

// The length of the character at `at`, or a negative number if it is not UTF-8.
utf8proc_ssize_t character_at(std::string_view text, std::size_t at, utf8proc_int32_t& code) {
    return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + at),
                            static_cast<utf8proc_ssize_t>(text.size() - at), &code);
}

// In place, since a position file may be large. Files joined by `cat` have a BOM at the start of a line.
void normalize_lines(std::string& text) {
    if (text.ends_with('\x1a')) text.pop_back();  // the end-of-file mark of DOS tools
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == byte_order_mark[0] && (kept == 0 || text[kept - 1] == '\n') &&
            std::string_view(text).substr(at).starts_with(byte_order_mark))
            at += byte_order_mark.size() - 1;
        else if (c != '\r') text[kept++] = c;
        else if (text[at + 1] != '\n') text[kept++] = '\n';
    }
    text.resize(kept);
}

void check_characters(std::string_view text, const std::string& name) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if ((c >= ' ' && (c & 0x80) == 0) || c == '\n' || c == '\t') continue;
        utf8proc_int32_t code = 0;
        const auto length = character_at(text, at, code);
        if (length < 0) throw InputError(place_in(text, at, name), "this is not UTF-8; save the file as UTF-8");
        if (length == 1) {
            throw InputError(place_in(text, at, name),
                             fmt::format("a control character (code {}) cannot stand in a text file", code));
        }
        at += static_cast<std::size_t>(length) - 1;
    }
}

std::optional<std::string> plain_form(utf8proc_int32_t code) {
    constexpr utf8proc_int32_t long_vowel = 0x30fc;  // what the dash key gives in Japanese
    if (code >= 0xff01 && code <= 0xff5e) return std::string(1, static_cast<char>(code - 0xfee0));
    if (code >= 0x2018 && code <= 0x201f) return "\"";
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == long_vowel) return "-";
    if (code == U'、' || code == U'→') return ",";
    if (code == U'…') return "...";
    const utf8proc_category_t category = utf8proc_category(code);
    if (category == UTF8PROC_CATEGORY_ZS) return " ";
    return category == UTF8PROC_CATEGORY_CF ? std::optional("") : std::nullopt;
}

std::string lookalike_name(utf8proc_int32_t code) {
    if (code == 0x3000) return "a full-width space";
    if (code == 0xa0) return "a no-break space";
    if (code >= 0xff01 && code <= 0xff5e) return fmt::format("a full-width '{}'", static_cast<char>(code - 0xfee0));
    if (code >= 0x2018 && code <= 0x201f) return "a curly quote";
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212) return "a typographic dash";
    const utf8proc_category_t category = utf8proc_category(code);
    if (code > ' ' && (category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_CF))
        return fmt::format("the invisible character U+{:04X}", code);
    return "";
}

}  // namespace

std::string decode_text(std::string bytes, const std::string& name) {
    if (const std::optional<WideEncoding> encoding = wide_encoding(bytes)) bytes = from_wide(bytes, *encoding, name);
    normalize_lines(bytes);
    check_characters(bytes, name);
    return bytes;
}

std::string read_file_bytes(const std::filesystem::path& file, std::size_t most_bytes) {
    const std::string name = shown_path(file);
    const auto too_large = [&] {
        return InputError(name, fmt::format("this file is larger than the limit of {} MiB", most_bytes >> 20));
    };
    std::error_code error;
    if (std::filesystem::is_directory(file, error)) throw InputError(name, "this is a folder, not a file");
    std::string bytes;
    if (const std::uintmax_t size = std::filesystem::file_size(file, error); !error) {
        if (size > most_bytes) throw too_large();
        bytes.reserve(size);
    }
    std::ifstream in(file, std::ios::binary);
    if (!in) throw InputError(name, fmt::format("cannot open this file: {}", std::strerror(errno)));
    std::array<char, 1 << 16> block{};
    while (in.read(block.data(), block.size()) || in.gcount() > 0) {
        const auto size = static_cast<std::size_t>(in.gcount());
        if (bytes.size() + size > most_bytes) throw too_large();
        bytes.append(block.data(), size);
    }
    if (in.bad()) throw InputError(name, fmt::format("cannot read this file: {}", std::strerror(errno)));
    return bytes;
}

std::string read_text_file(const std::filesystem::path& file, std::size_t most_bytes) {
    return decode_text(read_file_bytes(file, most_bytes), shown_path(file));
}

PlainText::PlainText(std::string_view source) {
    for (std::size_t at = 0; at < source.size();) {
        utf8proc_int32_t code = 0;
        const auto length = static_cast<std::size_t>(std::max<utf8proc_ssize_t>(character_at(source, at, code), 1));
        const std::string_view character = source.substr(at, length);
        text += (length > 1 ? plain_form(code) : std::nullopt).value_or(std::string(character));
        sources_.resize(text.size(), at);
        at += length;
    }
    sources_.push_back(source.size());
}

std::string place_in(std::string_view text, std::size_t offset, const std::string& name) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto characters = std::ranges::count_if(line, [](char c) { return (c & 0xc0) != 0x80; });
    return fmt::format("{}:{}:{}", name, std::ranges::count(before, '\n') + 1, characters + 1);
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    if (text.empty()) return "nothing";
    std::size_t end = std::min(text.size(), longest);
    while (end < text.size() && end < longest + 3 && (text[end] & 0xc0) == 0x80) ++end;
    return "'" + printable(text.substr(0, end)) + (end < text.size() ? "...'" : "'");
}

Lookalike find_lookalike(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        utf8proc_int32_t code = 0;
        if (character_at(text, at, code) < 2) continue;
        if (std::string name = lookalike_name(code); !name.empty()) return {at, std::move(name)};
    }
    return {};
}

std::string lookalike_note(std::string_view text) {
    const Lookalike found = find_lookalike(text);
    return found ? " (it holds " + found.name + ")" : "";
}

std::string unknown_name(std::string_view kind, std::string_view wrong, const std::vector<std::string>& valid) {
    const std::string shown = wrong.empty() ? "''" : in_quotes(wrong);
    return fmt::format("unknown {} {}{}{}", kind, shown, lookalike_note(wrong), suggestion(wrong, valid));
}

}  // namespace taikai
