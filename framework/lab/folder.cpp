#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/lab/folder.hpp>
#include <taikai/report/html_report.hpp>

namespace taikai::lab {
namespace {

class GameFilter {
public:
    explicit GameFilter(const Request& request)
        : player_(request.number("player")),
          opponent_(request.number("opponent")),
          result_(request.text("result", "any")) {
        const std::vector<std::string> results{"any", "first", "draw", "second", "won", "lost", "forfeit"};
        if (std::ranges::find(results, result_) == results.end())
            throw InputError("result", "unknown result '" + result_ + "'" + suggestion(result_, results));
        if ((result_ == "won" || result_ == "lost") && !player_) throw InputError("result", "it needs a `player`");
    }

    // Its counts tell whether a pair is worth reading at all.
    bool may_match(const PairResult& pair) const {
        const auto plays = [&](std::optional<std::uint64_t> who) { return !who || who == pair.a || who == pair.b; };
        if (!plays(player_) || !plays(opponent_) || (player_ && player_ == opponent_)) return false;
        if (result_ == "forfeit") return pair.tally.faults != decltype(pair.tally.faults){};
        for (std::uint64_t seating = 0; seating < 2; ++seating)
            for (std::size_t outcome = 0; outcome < 3; ++outcome)
                if (pair.tally.outcomes[seating][outcome] > 0 && matches(pair, seating, static_cast<Outcome>(outcome)))
                    return true;
        return false;
    }

    bool matches(const Pair& pair, const GameRecord& game) const {
        return result_ == "forfeit" ? game.fault.has_value() : matches(pair, game.index, game.outcome);
    }

private:
    bool matches(const Pair& pair, std::uint64_t index, Outcome outcome) const {
        if (result_ == "any") return true;
        if (outcome == Outcome::draw) return result_ == "draw";
        const bool first_won = outcome == Outcome::first_wins;
        const std::size_t winner = first_won == (index % 2 == 0) ? pair.a : pair.b;
        return result_ == (first_won ? "first" : "second") || result_ == (player_ == winner ? "won" : "lost");
    }

    std::optional<std::uint64_t> player_;
    std::optional<std::uint64_t> opponent_;
    std::string result_;
};

// It changes whenever a run writes.
std::string revision_of(const std::filesystem::path& folder) {
    std::string revision;
    for (const char* name : {"results.db", "results.db-wal"}) {
        std::error_code missing;
        const auto size = std::filesystem::file_size(folder / name, missing);
        if (missing || size == 0) continue;
        const auto time = std::filesystem::last_write_time(folder / name, missing);
        revision += fmt::format("{}:{};", size, time.time_since_epoch().count());
    }
    return revision;
}

}  // namespace

std::string describe_report(const std::filesystem::path& folder, const Request& request) {
    const std::string revision = revision_of(folder);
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
    const GameFilter filter(request);
    const std::pair<std::size_t, std::size_t> from{request.number("a").value_or(0), request.number("b").value_or(0)};
    const std::uint64_t from_index = request.number("index").value_or(0);

    nlohmann::json games = nlohmann::json::array();
    nlohmann::json next;
    bool advanced = false;
    const auto visit = [&](const Pair& pair, const GameRecord& game) {
        const bool wanted = filter.matches(pair, game);
        if ((wanted && games.size() == page_size) || (std::exchange(advanced, true) && Clock::now() > deadline))
            next = {{"a", pair.a}, {"b", pair.b}, {"index", game.index}};
        else if (wanted) games.push_back(record_for_page(pair, game));
        return next.is_null();
    };
    const Results results(folder);
    results.for_each_pair([&](const PairResult& pair) {
        const std::pair here{pair.a, pair.b};
        if (next.is_null() && here >= from && filter.may_match(pair))
            results.for_each_game(pair, here == from ? from_index : 0, visit);
    });
    return {{"games", games}, {"next", next}};
}

}  // namespace taikai::lab
