// The fields of a request. Every reader throws InputError, naming the field.
#pragma once

#include <nlohmann/json.hpp>

#include <taikai/games/position.hpp>
#include <taikai/players/spec.hpp>

namespace taikai::lab {

class Request {
public:
    explicit Request(const std::string& body);

    // A field that is missing or null has the fallback.
    std::string text(const std::string& field, const std::string& fallback = "") const;
    // It may come as a string, since JavaScript would round a large one.
    std::optional<std::uint64_t> number(const std::string& field) const;
    // From `board` (optional) and `moves`.
    Line line(const Position& game) const;
    // From `params`, an object of strings.
    std::vector<ParamText> params() const;

private:
    const nlohmann::json* find(const std::string& field) const;

    nlohmann::json fields_;
};

}  // namespace taikai::lab
