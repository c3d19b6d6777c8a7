#include <vector>

#include <taikai/base/text.hpp>
#include <taikai/config/yaml_mistakes.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai::yaml {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_one_of(char c, std::string_view characters) { return characters.find(c) != nowhere; }

std::size_t closing_quote(std::string_view text, std::size_t offset) {
    const char quote = text[offset];
    for (std::size_t at = offset + 1; at < text.size(); ++at) {
        if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") ++at;
        else if (text[at] == quote) return at;
    }
    return nowhere;
}

std::size_t indent_at(std::string_view text, std::size_t line_start) {
    return std::min(text.find_first_not_of(' ', line_start), text.size()) - line_start;
}

Mistake retype(std::size_t offset, const std::string& name) {
    return {offset, name + " stands here, which YAML takes for a letter; type the plain ASCII character instead"};
}

// Looks at one character outside quotes and comments. `previous` is the last one on its line that is not blank.
std::optional<Mistake> character_mistake(std::string_view text, std::size_t at, char previous) {
    if (text[at] == '\t' && previous == '\n') return Mistake{at, "YAML cannot be indented with tabs; use spaces"};
    const Lookalike odd = find_lookalike(text.substr(at, 3));
    if (odd.offset != 0) return std::nullopt;
    const bool is_colon = text.substr(at).starts_with("：") && previous >= 'a' && previous <= 'z';
    if (is_colon || is_one_of(previous, "\n:-,[]{}\"'")) return retype(at, odd.name);
    return std::nullopt;
}

// The first mistake before `end`. It leaves the brackets that are still open in `open`.
std::optional<Mistake> first_mistake(std::string_view text, std::size_t end, std::vector<std::size_t>& open) {
    char previous = '\n';
    for (std::size_t at = 0; at < end; ++at) {
        const char c = text[at];
        const bool starts_value = is_one_of(previous, "\n:-,[{");
        if (c == '#' && (at == 0 || is_one_of(text[at - 1], " \t\n"))) {
            at = std::min(text.find('\n', at), text.size()) - 1;
            continue;
        }
        if (auto mistake = character_mistake(text, at, previous)) return mistake;
        if (starts_value && is_one_of(c, "\"'")) {
            if (auto mistake = quote_mistake(text, at)) return mistake;
            at = closing_quote(text, at);
        }
        if (starts_value && is_one_of(c, "[{")) open.push_back(at);
        if (!open.empty() && c == (text[open.back()] == '[' ? ']' : '}')) open.pop_back();
        if (!is_one_of(c, " \t")) previous = c;
    }
    return std::nullopt;
}

std::string in_plain_words(const std::string& message, char at_error) {
    if (at_error == '*') return "no anchor has this name; put text that starts with * in quotes";
    if (at_error == '`' || at_error == '@')
        return std::string("YAML cannot start a value with ") + at_error + "; remove it, or put the text in quotes";
    if (message == "illegal map value")
        return "a colon cannot stand here; check the indentation, or put text that holds ': ' in quotes";
    if (message == "end of map not found" || message == "end of sequence not found")
        return "this does not fit what comes before it; check the indentation";
    if (message.starts_with("unknown escape") || message.starts_with("bad character found while scanning hex"))
        return "a backslash inside double quotes starts an escape; use single quotes, or / in a path";
    return "this is not valid YAML: " + printable(message);
}

}  // namespace

std::optional<Mistake> quote_mistake(std::string_view text, std::size_t offset) {
    Mistake unclosed{offset, "this quote is not closed"};
    const std::size_t end = closing_quote(text, offset);
    if (end == nowhere) return unclosed;
    // Text that is meant to go on has its further lines indented.
    const std::string_view quoted = text.substr(0, end + 1);
    for (std::size_t at = quoted.find('\n', offset); at != nowhere; at = quoted.find('\n', at + 1)) {
        if (text[at + 1] == '\n') continue;
        if (indent_at(text, at + 1) <= indent_at(text, text.rfind('\n', offset) + 1)) return unclosed;
        break;
    }
    return std::nullopt;
}

std::optional<Mistake> plain_value_mistake(std::string_view value) {
    // Inside a name, such as a Japanese one, these spaces are just text.
    for (const std::string_view space : {"\u3000", "\u00a0", "\u200b", "\ufeff"}) {
        for (std::size_t at = value.find(space); at != nowhere; at = value.find(space, at + 1)) {
            const std::string_view rest = value.substr(at + space.size());
            if (at == 0 || is_one_of(value[at - 1], ":-, ") || rest.empty() || is_one_of(rest.front(), "# "))
                return retype(at, find_lookalike(space).name);
        }
    }
    if (value.starts_with("“") || value.starts_with("‘")) return retype(0, "a curly quote");
    return std::nullopt;
}

Mistake explain_syntax_error(std::string_view text, std::size_t offset, const std::string& message) {
    offset = std::min(offset, text.size());
    std::vector<std::size_t> open;
    if (auto mistake = first_mistake(text, std::min(offset + 1, text.size()), open)) return *mistake;
    if (!open.empty() && message.find("flow") != std::string::npos)
        return {open.back(), std::string("this ") + text[open.back()] + " is not closed, or lacks a comma inside"};
    return {offset, in_plain_words(message, offset < text.size() ? text[offset] : '\n')};
}

}  // namespace taikai::yaml
