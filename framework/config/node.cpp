#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/config/node.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai::yaml {
namespace {

// Whether `text` is one of `keys` and its value, with no space after the colon.
bool lacks_space_after_key(const std::string& text, const Names& keys) {
    return std::ranges::any_of(keys, [&](const std::string& key) { return text.starts_with(key + ":"); });
}

InputError unknown_key(const Node& entry, const Names& keys, const KeyHints& hints) {
    if (lacks_space_after_key(entry.key, keys))
        return {entry.key_place, "YAML needs a space after the colon in " + in_quotes(entry.key)};
    if (entry.kind == Node::Kind::empty && entry.key.find('=') != std::string::npos)
        return stray_parameter(entry.key, entry.key_place);
    if (std::ranges::count(hints.section_keys, entry.key) > 0)
        return {entry.key_place,
                fmt::format("'{0}' belongs under '{1}', as in {1}: {{{0}: ...}}", entry.key, hints.section)};
    std::string cause = unknown_name("key", entry.key, keys);
    if (!hints.last_resort.empty() && !cause.ends_with('?')) cause += ". " + hints.last_resort;
    return {entry.key_place, cause};
}

}  // namespace

bool Node::is_word(std::string_view word) const { return is_scalar() && lower_case(trimmed(scalar)) == word; }

InputError Node::unexpected(std::string_view wanted) const {
    std::string found = in_quotes(scalar) + lookalike_note(scalar);
    if (is_list()) found = "a list";
    if (is_map()) found = "keys and values";
    const std::string subject = key.empty() ? "expected" : in_quotes(key) + " needs";
    return error(fmt::format("{} {}, but found {}", subject, wanted, found));
}

const std::string& Node::any_text() const {
    if (!is_scalar()) throw unexpected(kind == Kind::empty ? "a value" : "a single value");
    return scalar;
}

const std::string& Node::text() const {
    if (any_text().find('\0') != std::string::npos) throw error("a NUL character cannot stand here");
    return scalar;
}

const std::string& Node::filled_text() const {
    if (text().empty()) throw unexpected("a value");
    return scalar;
}

std::filesystem::path Node::path(const std::filesystem::path& directory) const {
    return path_from(directory, filled_text());
}

std::size_t Node::choice(std::string_view what, const Names& choices) const {
    std::string word = lower_case(trimmed(text()));
    std::ranges::replace_if(word, [](char c) { return c == '_' || c == ' '; }, '-');
    const auto found = std::ranges::find(choices, word);
    if (found == choices.end()) throw error(unknown_name(what, scalar, choices));
    return static_cast<std::size_t>(found - choices.begin());
}

std::vector<const Node*> Node::items() const {
    if (is_map()) throw unexpected("a list, such as [a, b] or lines that start with '- '");
    if (is_scalar()) return {this};
    std::vector<const Node*> found;
    found.reserve(children.size());
    for (const Node& child : children) found.push_back(&child);
    return found;
}

const std::vector<Node>& Node::entries() const {
    if (is_scalar() || is_list()) throw unexpected("keys and values, such as {key: value}");
    return children;
}

void Node::allow_keys(const Names& keys, const KeyHints& hints) const {
    if (is_scalar() && lacks_space_after_key(scalar, keys))
        throw error("YAML needs a space after the colon in " + in_quotes(scalar));
    for (const Node& entry : entries())
        if (std::ranges::find(keys, entry.key) == keys.end()) throw unknown_key(entry, keys, hints);
}

const Node* Node::find(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Node::key);
    return found == children.end() ? nullptr : &*found;
}

Node* Node::find(std::string_view wanted) { return const_cast<Node*>(std::as_const(*this).find(wanted)); }

void Node::refuse_both(std::string_view one, std::string_view other, std::string_view why) const {
    const Node* first = find(one);
    const Node* second = find(other);
    if (first == nullptr || second == nullptr) return;
    throw InputError(std::max(first, second)->key_place,
                     fmt::format("'{}' and '{}' cannot stand together: {}", one, other, why));
}

std::size_t Node::bytes() const {
    std::size_t total = sizeof(Node) + key.size() + scalar.size() + place.size();
    for (const Node& child : children) total += child.bytes();
    return total;
}

InputError stray_parameter(std::string_view text, const std::string& place) {
    return {place, fmt::format("{} has no AI before it. Inside [ ] and {{ }} YAML splits text at each comma, so put "
                               "the whole AI in quotes, as in \"alphabeta:depth=4,table=true\"",
                               in_quotes(text))};
}

std::filesystem::path path_from(const std::filesystem::path& directory, std::string_view text) {
    const char* home = std::getenv("HOME");
    const bool from_home = text.starts_with("~/") && home != nullptr;
    const std::filesystem::path path = directory / (from_home ? home + std::string(text.substr(1)) : std::string(text));
    const std::filesystem::path normal = path.lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

}  // namespace taikai::yaml
