#include <taikai/base/error.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/typed.hpp>
#include <taikai/lab/request.hpp>

namespace taikai::lab {

Request::Request(const std::string& body) : fields_(nlohmann::json::parse(body, nullptr, false)) {
    if (!fields_.is_object()) throw InputError("", "the request is not a JSON object");
}

const nlohmann::json* Request::find(const std::string& field) const {
    const auto found = fields_.find(field);
    return found == fields_.end() || found->is_null() ? nullptr : &*found;
}

std::string Request::text(const std::string& field, const std::string& fallback) const {
    const nlohmann::json* value = find(field);
    if (value == nullptr) return fallback;
    if (!value->is_string()) throw InputError(field, "expected a string");
    return value->get<std::string>();
}

std::optional<std::uint64_t> Request::number(const std::string& field) const {
    const nlohmann::json* value = find(field);
    if (value == nullptr) return std::nullopt;
    if (value->is_string()) return parse_unsigned(value->get<std::string>(), field);
    if (!value->is_number_unsigned()) throw InputError(field, "expected a whole number, 0 or more");
    return value->get<std::uint64_t>();
}

Line Request::line(const Position& game) const {
    try {
        const std::string board = text("board");
        return parse_pasted_moves(board.empty() ? game : parse_typed_board(game, board), text("moves"));
    } catch (const NotationError& error) {
        throw InputError("", error.what());
    }
}

std::vector<ParamText> Request::params() const {
    std::vector<ParamText> params;
    const nlohmann::json* given = find("params");
    if (given == nullptr) return params;
    if (!given->is_object()) throw InputError("params", "expected an object");
    for (const auto& [name, value] : given->items()) {
        if (!value.is_string()) throw InputError("params." + name, "expected a string");
        params.push_back({name, value.get<std::string>(), ""});
    }
    return params;
}

}  // namespace taikai::lab
