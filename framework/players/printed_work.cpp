#include <algorithm>
#include <charconv>
#include <cmath>

#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/players/printed_work.hpp>
#include <taikai/sdk/search/value.hpp>

namespace taikai {
namespace {

bool is_among(const std::string& word, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, word) != names.end();
}

// As 1,234 or 15K.
std::optional<double> printed_count(const std::string& word) {
    const std::string digits = replaced(word, {{",", ""}});
    std::string_view rest = digits;
    const std::optional<double> number = take_number(rest);
    const std::size_t unit = rest.empty() ? std::string_view::npos : std::string_view("kmgt").find(rest[0]);
    if (!number || (!rest.empty() && unit == std::string_view::npos)) return std::nullopt;
    return rest.empty() ? *number : *number * std::pow(1000.0, static_cast<double>(unit + 1));
}

// +M7 is a forced win, which counts as it does in our own searches.
std::optional<double> printed_value(std::string_view word) {
    if (word.starts_with("+m") || word.starts_with("-m")) return (word[0] == '+' ? 1 : -1) * (search::win_bonus + 1);
    return take_number(word);
}

}  // namespace

std::optional<double> take_number(std::string_view& text) {
    const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || !std::isfinite(number)) return std::nullopt;
    text = digits.substr(static_cast<std::size_t>(end - digits.data()));
    return number;
}

std::uint64_t as_count(double number) {
    return static_cast<std::uint64_t>(std::round(std::clamp(number, 0.0, 0x1p53)));
}

void read_printed_work(std::string_view text, taikai_work& work) {
    std::string plain = lower_case(text);
    std::ranges::replace_if(plain, [](char c) { return c == '=' || c == ':' || c == '|' || c == ';'; }, ' ');
    const std::vector<std::string> all = words(plain);
    for (std::size_t at = 0; at + 1 < all.size(); ++at) {
        const std::string& name = all[at];
        std::string_view next = all[at + 1];
        if (name == "depth") {
            if (const std::optional<double> depth = take_number(next)) work.depth = as_count(*depth);
        } else if (is_among(name, {"nodes", "node", "n", "totalnodes"})) {
            if (const std::optional<double> nodes = printed_count(all[at + 1])) work.nodes = as_count(*nodes);
        } else if (is_among(name, {"playouts", "visits", "visit"})) {
            if (const std::optional<double> count = printed_count(all[at + 1])) work.playouts = as_count(*count);
        } else if (is_among(name, {"eval", "ev", "value", "score"})) {
            const std::optional<double> value = printed_value(next);
            if (value) work.value = *value;
            if (value) work.flags |= TAIKAI_HAS_VALUE;
        }
    }
}

}  // namespace taikai
