#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <span>

#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai {
namespace {

struct Unit {
    std::string_view names;  // in lower case, each followed by a space
    std::uint64_t size;
};

constexpr Unit time_units[] = {{"us µs μs ", 1},
                               {"ms msec ", 1'000},
                               {"s sec secs second seconds ", 1'000'000},
                               {"m min mins minute minutes ", 60'000'000},
                               {"h hour hours ", 3'600'000'000}};
constexpr Unit byte_units[] = {
    {"b byte bytes ", 1},       {"kb ", 1'000},         {"mb ", 1'000'000},     {"gb ", 1'000'000'000},
    {"tb ", 1'000'000'000'000}, {"kib k ", 1ULL << 10}, {"mib m ", 1ULL << 20}, {"gib g ", 1ULL << 30},
    {"tib t ", 1ULL << 40}};

// A number taken apart, so that whole numbers never pass through floating point.
struct Decimal {
    bool negative = false;
    std::string digits;
    long exponent = 0;
    std::string_view rest;  // what follows the number
};

bool is_digit_at(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

bool take_any_of(std::string_view& text, std::string_view characters) {
    if (text.empty() || characters.find(text.front()) == std::string_view::npos) return false;
    text.remove_prefix(1);
    return true;
}

// An underscore may stand between two digits.
std::string take_digits(std::string_view& text) {
    std::string digits;
    while (is_digit_at(text, 0)) {
        digits += text.front();
        text.remove_prefix(text.size() > 1 && text[1] == '_' && is_digit_at(text, 2) ? 2 : 1);
    }
    return digits;
}

long take_exponent(std::string_view& text) {
    constexpr long largest = 100'000'000;
    std::string_view rest = text;
    if (!take_any_of(rest, "eE")) return 0;
    const bool negative = rest.starts_with('-');
    take_any_of(rest, "+-");
    if (!is_digit_at(rest, 0)) return 0;
    long exponent = 0;
    for (const char digit : take_digits(rest)) exponent = std::min(exponent * 10 + (digit - '0'), largest);
    text = rest;
    return negative ? -exponent : exponent;
}

std::optional<Decimal> leading_decimal(std::string_view text) {
    text = trimmed(text);
    Decimal number{.negative = text.starts_with('-')};
    take_any_of(text, "+-");
    number.digits = take_digits(text);
    const std::string fraction = take_any_of(text, ".") ? take_digits(text) : "";
    number.digits += fraction;
    if (number.digits.empty()) return std::nullopt;
    number.exponent = take_exponent(text) - static_cast<long>(fraction.size());
    number.rest = trimmed(text);
    for (; number.digits.ends_with('0'); ++number.exponent) number.digits.pop_back();
    if (number.digits.empty()) return Decimal{.digits = "0", .rest = number.rest};
    return number;
}

// The size of a whole number; unset if it is too large.
std::optional<std::uint64_t> magnitude(const Decimal& number) {
    std::uint64_t value = 0;
    const std::string& digits = number.digits;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc{}) return std::nullopt;
    for (long i = 0; i < number.exponent; ++i)
        if (__builtin_mul_overflow(value, 10, &value)) return std::nullopt;
    return value;
}

std::optional<double> real_value(const Decimal& number) {
    const std::string text = fmt::format("{}{}e{}", number.negative ? "-" : "", number.digits, number.exponent);
    double value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{}) return std::nullopt;
    return value;
}

InputError not_a(std::string_view wanted, std::string_view text, const std::string& place) {
    return {place, fmt::format("expected {}, but found {}{}", wanted, in_quotes(text), lookalike_note(text))};
}

Decimal whole_number(std::string_view text, const std::string& place) {
    const std::optional<Decimal> number = leading_decimal(text);
    if (!number || !number->rest.empty() || number->exponent < 0) throw not_a("a whole number", text, place);
    // In much of Europe 10.000 is ten thousand.
    if (trimmed(text).ends_with(".000"))
        throw not_a("a whole number, with thousands written as in 10_000", text, place);
    return *number;
}

std::string grouped(std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(number);
    return number < 0 ? "-" + with_commas(0 - bits) : with_commas(bits);
}

// The amount in the smallest unit; unset if the text is no number with one of the units.
std::optional<double> amount(const std::optional<Decimal>& number, std::span<const Unit> units) {
    if (!number || number->negative || number->rest.empty()) return std::nullopt;
    const std::string wanted = lower_case(number->rest);
    for (const Unit& unit : units) {
        const std::vector<std::string> names = words(unit.names);
        if (std::ranges::find(names, wanted) == names.end()) continue;
        const double beyond_range = number->exponent > 0 ? HUGE_VAL : std::numeric_limits<double>::min();
        return real_value(*number).value_or(beyond_range) * static_cast<double>(unit.size);
    }
    return std::nullopt;
}

}  // namespace

std::int64_t parse_integer(std::string_view text, const std::string& place, std::int64_t min, std::int64_t max) {
    const Decimal number = whole_number(text, place);
    const std::uint64_t largest = (1ULL << 63) - (number.negative ? 0 : 1);
    const std::uint64_t size = magnitude(number).value_or(largest + 1);
    const auto value = static_cast<std::int64_t>(number.negative ? 0 - size : size);
    if (size <= largest && value >= min && value <= max) return value;
    if (max == std::numeric_limits<std::int64_t>::max() && size <= largest)
        throw not_a("a whole number of at least " + grouped(min), text, place);
    throw not_a(fmt::format("a whole number from {} to {}", grouped(min), grouped(max)), text, place);
}

std::uint64_t parse_unsigned(std::string_view text, const std::string& place) {
    const Decimal number = whole_number(text, place);
    const std::optional<std::uint64_t> size = magnitude(number);
    if (size && !number.negative) return *size;
    throw not_a("a whole number from 0 to " + with_commas(std::numeric_limits<std::uint64_t>::max()), text, place);
}

double parse_real(std::string_view text, const std::string& place) {
    const std::optional<Decimal> number = leading_decimal(text);
    if (!number || !number->rest.empty()) throw not_a("a number", text, place);
    if (const std::optional<double> value = real_value(*number)) return *value;
    throw InputError(place, in_quotes(text) + (number->exponent > 0 ? " is too large" : " is too close to 0"));
}

bool parse_boolean(std::string_view text, const std::string& place) {
    const std::string word = lower_case(trimmed(text));
    if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "0") return false;
    throw not_a("true or false", text, place);
}

std::chrono::microseconds parse_duration(std::string_view text, const std::string& place) {
    constexpr double longest = 10'000 * 3.6e9;  // small enough to add to any clock's time in nanoseconds
    const std::optional<Decimal> number = leading_decimal(text);
    if (number && number->rest.empty() && !number->negative)
        throw InputError(place, fmt::format("a time needs a unit: write {0}ms or {0}s", trimmed(text).substr(0, 40)));
    const std::optional<double> time = amount(number, time_units);
    if (!time) throw not_a("a time such as 100ms, 1.5s or 2min", text, place);
    if (*time > longest) throw not_a("a time of at most 10,000 hours", text, place);
    if (*time > 0 && *time < 0.999) throw not_a("a time of at least 1us", text, place);
    return std::chrono::microseconds(std::llround(*time));
}

std::uint64_t parse_bytes(std::string_view text, const std::string& place) {
    constexpr double largest = 1ULL << 50;
    const std::optional<Decimal> number = leading_decimal(text);
    const bool bare = number && number->rest.empty() && !number->negative && number->exponent >= 0;
    const std::optional<double> size = bare ? real_value(*number).value_or(HUGE_VAL) : amount(number, byte_units);
    if (!size) throw not_a("a size such as 64MiB or 1GB", text, place);
    if (*size > largest) throw not_a("a size of at most 1024TiB", text, place);
    return static_cast<std::uint64_t>(std::llround(*size));
}

}  // namespace taikai
