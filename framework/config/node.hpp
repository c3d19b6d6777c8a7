// A YAML document as plain values that know where they were written. Every reader throws InputError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <taikai/base/error.hpp>

namespace taikai::yaml {

using Names = std::vector<std::string>;

// What to say of a key that does not belong where it stands.
struct KeyHints {
    std::string section;  // a key that holds `section_keys`
    Names section_keys;
    std::string last_resort;  // for a key that resembles none
};

struct Node {
    enum class Kind : std::uint8_t { empty, scalar, list, map };

    Kind kind = Kind::empty;
    std::string place;
    std::string scalar;
    std::vector<Node> children;  // of a list or a map, in the order written
    std::string key;             // under which a map holds it
    std::string key_place;
    bool quoted = false;

    bool is_scalar() const { return kind == Kind::scalar; }
    bool is_list() const { return kind == Kind::list; }
    bool is_map() const { return kind == Kind::map; }
    // Whether it is this lower-case word, in any case.
    bool is_word(std::string_view word) const;

    // A single value, which may be "".
    const std::string& any_text() const;
    // The same without NUL, so that it can pass through a C interface.
    const std::string& text() const;
    // The same, and not "".
    const std::string& filled_text() const;
    // Absolute. `~/` is the home folder.
    std::filesystem::path path(const std::filesystem::path& directory) const;
    // The index of this word among `choices`; `what` names them in the error.
    std::size_t choice(std::string_view what, const Names& choices) const;

    // A list's items. A lone value counts as a list of one, and an empty value as a list of none.
    std::vector<const Node*> items() const;
    // A map's values. An empty value counts as an empty map.
    const std::vector<Node>& entries() const;
    // Throws unless it is a map with no other keys.
    void allow_keys(const Names& keys, const KeyHints& hints = {}) const;
    // Null if it has no such key.
    const Node* find(std::string_view wanted) const;
    Node* find(std::string_view wanted);
    // Throws if it has both keys.
    void refuse_both(std::string_view one, std::string_view other, std::string_view why) const;

    // Roughly the memory that a copy takes.
    std::size_t bytes() const;
    InputError error(const std::string& cause) const { return {place, cause}; }
    InputError unexpected(std::string_view wanted) const;
};

// The error for a `key=value` that YAML has cut off from its AI at a comma.
InputError stray_parameter(std::string_view text, const std::string& place);

// Absolute and normal, with no slash at its end. `~/` is the home folder.
std::filesystem::path path_from(const std::filesystem::path& directory, std::string_view text);

}  // namespace taikai::yaml
