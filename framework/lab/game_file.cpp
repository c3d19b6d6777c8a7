#include <charconv>

#include <taikai/games/notation.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/lab/routes.hpp>

namespace taikai::lab {
namespace {

std::string bytes_of_hex(const std::string& digits) {
    std::string bytes;
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        unsigned char byte = 0;
        const char* end = digits.data() + std::min(at + 2, digits.size());
        if (std::from_chars(digits.data() + at, end, byte, 16).ptr != digits.data() + at + 2)
            throw InputError("bytes", "expected two hexadecimal digits for each byte");
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

}  // namespace

nlohmann::json describe_file(const Request& request, const Position& game) {
    nlohmann::json games = nlohmann::json::array();
    const auto add = [&](const Line& line) {
        games.push_back({{"board", line.starts_from_board() ? position_text(line.start) : ""},
                         {"moves", played_names(line.start, line.moves)}});
    };
    const Portion portion = request.number("cut").value_or(0) != 0 ? Portion::beginning : Portion::whole;
    for (const Line& line :
         parse_pasted_games(bytes_of_hex(request.text("bytes")), request.text("name"), game, portion))
        add(line);
    return {{"games", games}};
}

}  // namespace taikai::lab
