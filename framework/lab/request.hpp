// The fields of a request. Every reader throws InputError, naming the field.
#pragma once

#include <memory>

#include <nlohmann/json_fwd.hpp>

#include <taikai/games/position.hpp>
#include <taikai/players/spec.hpp>

namespace taikai::lab {

class Request {
public:
    explicit Request(const std::string& body);
    ~Request();

    // A field that is missing or null has the fallback.
    std::string text(const std::string& field, const std::string& fallback = "") const;
    std::optional<std::uint64_t> number(const std::string& field) const;
    // From `game`, `board` (optional) and `moves`.
    Line line() const;
    // From `params`, an object of strings.
    std::vector<ParamText> params() const;

private:
    const nlohmann::json* find(const std::string& field) const;

    std::unique_ptr<nlohmann::json> fields_;
};

}  // namespace taikai::lab
