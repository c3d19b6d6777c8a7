#include <algorithm>
#include <sstream>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/lab/routes.hpp>
#include <taikai/report/game_filter.hpp>
#include <taikai/report/outputs.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai::lab {
namespace {

GameFilter requested_filter(const Request& request) {
    GameFilter filter;
    for (const char* role : {"player", "opponent"})
        if (const std::optional<std::uint64_t> player = request.number(role)) filter.players.push_back(*player);
    const std::string result = request.text("result", "any");
    if (result == "any") return filter;

    // In the order of ResultFilter.
    const std::vector<std::string> results{"first", "second", "draw", "won", "lost", "forfeit", "any"};
    const auto found = std::ranges::find(results, result);
    if (found == results.end())
        throw InputError("result", "unknown result '" + result + "'" + suggestion(result, results));
    if ((result == "won" || result == "lost") && !request.number("player"))
        throw InputError("result", "it needs a `player`");
    filter.result = static_cast<ResultFilter>(found - results.begin());
    return filter;
}

}  // namespace

std::string describe_report(const std::filesystem::path& folder, const Request& request) {
    const std::string revision = write_stamp(folder / "results.db");
    std::ostringstream out;
    JsonWriter json(out, 0);
    json.object([&] {
        json.field("format_version", 1);
        json.field("revision", revision);
        if (revision.empty() || revision != request.text("known"))
            write_report_fields(json, summarize(Results(folder)));
    });
    return std::move(out).str();
}

nlohmann::json list_games(const std::filesystem::path& folder, const Request& request) {
    constexpr std::size_t page_size = 50;
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(1);
    const GameFilter filter = requested_filter(request);
    const bool against_itself = filter.players.size() == 2 && filter.players[0] == filter.players[1];
    const std::pair<std::size_t, std::size_t> from{request.number("a").value_or(0), request.number("b").value_or(0)};
    const std::uint64_t from_index = request.number("index").value_or(0);

    nlohmann::json games = nlohmann::json::array();
    nlohmann::json next;
    bool advanced = false;
    const auto visit = [&](const Pair& pair, const GameRecord& game) {
        const bool wanted = filter.matches(pair, game);
        const bool page_is_full = wanted && games.size() == page_size;
        // Each request passes at least one game, or a slow folder would never be read to its end.
        const bool out_of_time = advanced && Clock::now() > deadline;
        advanced = true;
        if (page_is_full || out_of_time) next = {{"a", pair.a}, {"b", pair.b}, {"index", game.index}};
        else if (wanted) games.push_back(record_for_page(pair, game));
        return next.is_null();
    };
    const Results results(folder);
    if (is_absent(results.info().game)) return {{"games", games}, {"next", next}};
    results.for_each_pair([&](const PairResult& pair) {
        const std::pair here{pair.a, pair.b};
        if (next.is_null() && here >= from && !against_itself && filter.may_match(pair))
            results.for_each_game(pair, here == from ? from_index : 0, visit);
    });
    return {{"games", games}, {"next", next}};
}

}  // namespace taikai::lab
