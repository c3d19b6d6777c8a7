#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <optional>

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include <taikai/base/text.hpp>

namespace taikai {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr utf8proc_int32_t replacement_character = 0xfffd;

// Calls `action` with each code point and its bytes.
template <class Action>
void for_each_character(std::string_view text, Action action) {
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             static_cast<utf8proc_ssize_t>(text.size()), &code);
        const auto size = static_cast<std::size_t>(std::max<utf8proc_ssize_t>(length, 1));
        if (length > 0) action(code, text.substr(0, size));
        else action(replacement_character, "\ufffd");
        text.remove_prefix(size);
    }
}

// These reorder or break the text around them.
bool is_layout_control(utf8proc_int32_t code) {
    return (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

// Edits needed, where swapping two neighbours is one edit.
std::size_t edit_distance(const std::string& a, const std::string& b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

std::optional<std::string> converted_from(const char* encoding, std::string_view bytes) {
    constexpr std::size_t most_growth = 3;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(most_growth * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional(text) : std::nullopt;
}

}  // namespace

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty()) result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
    return result;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    return lower;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return text.substr(text.size());
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        if (c == separator) parts.emplace_back();
        else parts.back() += c;
    }
    return parts;
}

std::vector<std::string> words(std::string_view text) {
    std::vector<std::string> found;
    while (!(text = trimmed(text)).empty()) {
        found.emplace_back(text.substr(0, text.find_first_of(blanks)));
        text.remove_prefix(found.back().size());
    }
    return found;
}

std::string valid_utf8(std::string_view text) {
    std::string valid;
    for_each_character(text, [&](utf8proc_int32_t /*code*/, std::string_view bytes) { valid += bytes; });
    return valid;
}

std::string printable(std::string_view text) {
    std::string shown;
    for_each_character(text, [&](utf8proc_int32_t code, std::string_view bytes) {
        if (code == '\n') shown += "\\n";
        else if (code == '\r') shown += "\\r";
        else if (code == '\t') shown += "\\t";
        else if (code < 0x20 || (code >= 0x7f && code < 0xa0)) shown += fmt::format("\\x{:02x}", code);
        else if (is_layout_control(code)) shown += fmt::format("\\u{:04x}", code);
        else shown += bytes;
    });
    return shown;
}

std::string printable_lines(std::string_view text) {
    std::vector<std::string> lines = split(text, '\n');
    for (std::string& line : lines) line = printable(line);
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string in_plain_forms(std::string_view text) {
    const std::string valid = valid_utf8(text);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> plain(
        utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), std::free);
    return plain ? reinterpret_cast<const char*>(plain.get()) : valid;
}

std::string guessed_text(std::string_view bytes) {
    if (valid_utf8(bytes) == bytes) return std::string(bytes);
    for (const char* encoding : {"CP932", "CP1252"})
        if (std::optional<std::string> text = converted_from(encoding, bytes)) return std::move(*text);
    return valid_utf8(bytes);
}

std::string guessed_name(std::string_view bytes) {
    const std::string text = guessed_text(bytes);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> joined(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
    return joined ? reinterpret_cast<const char*>(joined.get()) : text;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    for_each_character(text, [&](utf8proc_int32_t code, std::string_view /*bytes*/) {
        width += static_cast<std::size_t>(utf8proc_charwidth(code));
    });
    return width;
}

std::string shell_word(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./@%";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
    // Only $'...' can spell a control character without printing one.
    const bool escaped = printable(text) != text;
    std::string word = escaped ? "$'" : "'";
    for (const char c : text) {
        if (escaped && (c < ' ' || c > '~' || c == '\\' || c == '\''))
            word += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
        else if (c == '\'') word += "'\\''";
        else word += c;
    }
    return word + "'";
}

std::string suggestion(std::string_view wrong, const std::vector<std::string>& valid) {
    constexpr std::size_t longest_compared = 80;
    constexpr std::size_t longest_list = 20;
    const std::string typed = lower_case(wrong.substr(0, longest_compared));
    const std::string* nearest = nullptr;
    std::size_t least = typed.size() / 3 + 2;
    for (const std::string& name : valid) {
        const std::size_t distance = edit_distance(typed, lower_case(name.substr(0, longest_compared)));
        if (distance < least && distance < name.size()) {
            nearest = &name;
            least = distance;
        }
    }
    if (nearest != nullptr) return fmt::format("; did you mean '{}'?", *nearest);
    if (valid.empty() || valid.size() > longest_list) return "";
    return fmt::format("; expected one of: {}", fmt::join(valid, ", "));
}

std::string with_commas(std::uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(std::uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string duration_text(std::chrono::duration<double> time) {
    const double seconds = time.count();
    if (seconds < 0.9995e-6) return fmt::format("{:.0f} ns", seconds * 1e9);
    if (seconds < 0.9995e-3) return fmt::format("{:.3g} µs", seconds * 1e6);
    if (seconds < 0.9995) return fmt::format("{:.3g} ms", seconds * 1e3);
    if (seconds < 60) return fmt::format("{:.3g} s", seconds);
    const auto whole = static_cast<std::uint64_t>(std::min(seconds, 1e15));
    if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
    if (whole < 172'800) return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
    return counted(whole / 86'400, "day");
}

}  // namespace taikai
