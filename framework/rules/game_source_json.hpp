// A GameSource as JSON, for the store and for the Python package.
#pragma once

#include <taikai/base/json.hpp>
#include <taikai/rules/game_source.hpp>

namespace taikai {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Setting, name, text, number, given)

inline nlohmann::json game_source_json(const GameSource& source) {
    return {{"name", source.name},
            {"settings", source.settings},
            {"file", source.file.string()},
            {"digest", source.digest},
            {"bundled", source.is_bundled}};
}

inline GameSource game_source_from(const nlohmann::json& json) {
    return {.file = json.at("file").get<std::string>(),
            .digest = json.at("digest"),
            .is_bundled = json.at("bundled"),
            .name = json.at("name"),
            .settings = json.at("settings")};
}

}  // namespace taikai
