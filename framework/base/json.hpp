// What all users of nlohmann's JSON share: an unset std::optional is null, and any bytes can be written.
#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    template <class Json>
    static void to_json(Json& json, const std::optional<T>& maybe) {
        json = maybe ? Json(*maybe) : Json();
    }
    static void from_json(const nlohmann::json& json, std::optional<T>& maybe) {
        maybe = json.is_null() ? std::nullopt : std::optional(json.get<T>());
    }
};

namespace taikai {

// Null counts as absent.
inline const nlohmann::json* find_field(const nlohmann::json& object, const std::string& name) {
    const auto found = object.find(name);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

// On one line, unless it is given an indent. Bytes that are not UTF-8 are replaced.
std::string json_text(const auto& json, int indent = -1) {
    return json.dump(indent, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace taikai
