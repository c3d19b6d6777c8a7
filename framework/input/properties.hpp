// The syntax that GGF and SGF share: (;NAME[value]NAME[value]...). Private to this folder.
#pragma once

#include <functional>
#include <span>
#include <string_view>

namespace taikai {

struct Property {
    std::string_view name;
    std::string_view value;  // trimmed, with any escapes left in
    std::size_t offset;      // of the value
};

// Gets a game's properties, one for each value, and where the game begins. Of variations it gets the first.
using OnProperties = std::function<void(std::span<const Property>, std::size_t offset)>;

// Throws NotationError.
void read_properties(std::string_view text, std::size_t from, bool has_escapes, const OnProperties& action);

// Null if there is none.
const Property* find_property(std::span<const Property> properties, std::string_view name);

// The text from the first game's "(;" on, or nothing if it does not begin so. A server's archive has a count before it.
std::string_view first_game_tree(std::string_view head);

}  // namespace taikai
