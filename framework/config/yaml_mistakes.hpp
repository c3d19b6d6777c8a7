// Mistakes that yaml-cpp reports far from where they are, in other words, or not at all.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace taikai::yaml {

struct Mistake {
    std::size_t offset;
    std::string cause;
};

// Of the quoted text that starts at `offset`: a missing end, which would swallow the lines that follow.
std::optional<Mistake> quote_mistake(std::string_view text, std::size_t offset);

// Of a value without quotes: a character that stands where its ASCII lookalike was meant. The offset is in `value`.
std::optional<Mistake> plain_value_mistake(std::string_view value);

// The likely reason for a syntax error that yaml-cpp has noticed at `offset`.
Mistake explain_syntax_error(std::string_view text, std::size_t offset, const std::string& message);

}  // namespace taikai::yaml
