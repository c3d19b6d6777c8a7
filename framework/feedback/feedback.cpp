#include <algorithm>
#include <cstring>
#include <set>

#include <fmt/format.h>

#include <taikai/analysis/review.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/feedback/checks.hpp>
#include <taikai/feedback/feedback.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/html/html.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/report/disguise.hpp>
#include <taikai/report/telling_losses.hpp>
#include <taikai/rules/loaded_game.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;

// It must also be a file's name on Windows, where letter case does not count.
std::string page_name(const PlayerInfo& player, std::set<std::string>& taken) {
    constexpr std::size_t longest = 150;
    std::string name = player.student ? player.student->name : player.name;
    if (player.student && player.student->id != name) name += '_' + player.student->id;
    name = valid_utf8(name.substr(0, longest));
    const auto is_unfit = [](unsigned char c) { return c < ' ' || std::strchr(R"(/\:*?"<>|)", c) != nullptr; };
    std::ranges::replace_if(name, is_unfit, '_');
    if (name.starts_with('.') || name.starts_with('-')) name.insert(0, "_");
    std::string free = name;
    for (int number = 2; !taken.insert(lower_case(free)).second; ++number) free = fmt::format("{}-{}", name, number);
    return free + ".html";
}

Json checks_json(const PlayerChecks& checks) {
    Json list = Json::array();
    for (std::size_t i = 0; checks.checked && i < checks.checked->findings.size(); ++i) {
        const check::Finding& found = checks.checked->findings[i];
        list.push_back({{"name", checks.checked->check_names[i]},
                        {"result", check::verdict_names.at(static_cast<std::size_t>(found.verdict))},
                        {"detail", found.detail},
                        {"advice", found.advice}});
    }
    return list;
}

// With the number of moves up to the one that it is about.
std::pair<std::string, std::size_t> explain_loss(const GameRecord& game, const Review& review) {
    const bool is_all_solved = review.solved_from <= game.opening_plies;
    if (const std::optional<std::size_t> index = review.last_losing_move) {
        const ReviewedMove& move = review.moves[*index];
        return {fmt::format("The losing move was move {}, {}. With {}{} you would have {} against perfect play.",
                            *index + 1, move.before.move_text(move.move), move.best_moves.size() > 1 ? "one of " : "",
                            moves_text(move.before, move.best_moves), move.value_before > 0 ? "won" : "drawn"),
                *index + 1};
    }
    if (is_all_solved)
        return {"You made no losing move: against perfect play the game was lost from its opening.",
                game.opening_plies};
    if (review.solved_from >= review.moves.size())
        return {"This game is too large to find the losing move in.", review.moves.size()};
    return {fmt::format("The game was already lost before move {}. Earlier positions were too large to solve.",
                        review.solved_from + 1),
            review.solved_from};
}

class FeedbackWriter {
public:
    FeedbackWriter(const Results& results, const FeedbackOptions& options)
        : results_(results), options_(options), summary_(summarize(results)), disguise_(summary_.info) {}

    std::size_t write_all() const {
        const std::vector<std::size_t> players = graded_players(summary_);
        const std::vector<PlayerChecks> checks = check_stored_players(
            summary_.info, players, options_.plugin_paths,
            [&](double done, const std::string& what) { options_.on_progress(done / 2, "checking " + what); });
        std::set<std::string> names;
        for (std::size_t i = 0; i < players.size(); ++i) {
            const PlayerInfo& player = summary_.info.players[players[i]];
            options_.on_progress(0.5 + 0.5 * static_cast<double>(i) / static_cast<double>(players.size()),
                                 "reviewing the games of " + player.name);
            const std::string data = json_text(page_data(players[i], checks[i]));
            replace_file(options_.folder / page_name(player, names),
                         [&](std::ostream& out) { write_page(out, player.name, "feedback-page.js", data); });
        }
        return players.size();
    }

private:
    Json page_data(std::size_t player, const PlayerChecks& checks) const {
        const RunInfo& info = summary_.info;
        const PlayerInfo& own = info.players[player];
        const StudentInfo student = own.student.value_or(StudentInfo{});
        return {{"tournament", info.name},
                {"format_title", format_title(info)},
                {"game", game_for_page(info.game)},
                {"complete", summary_.complete},
                {"players", summary_.standings.size()},
                {"grade", json_of(describe_grade, summary_, player)},
                {"alias", disguise_.alias_of(player)},
                {"program", student.program},
                {"reason", own.excluded},
                {"record", json_of(add_record, summary_.players[player].record())},
                {"opponents", opponents_json(player)},
                {"build_log", student.build_log},
                {"checks", checks_json(checks)},
                {"why_unchecked", checks.checked ? "" : checks.why_not},
                {"output", output_of(own)},
                {"forfeit_count", summary_.tallies[player].forfeits()},
                {"forfeits", forfeits_json(player)},
                {"losses", losses_json(player)}};
    }

    std::string output_of(const PlayerInfo& player) const {
        const fs::path file = output_file_of(results_.folder(), player);
        std::error_code ignored;
        return fs::is_regular_file(file, ignored) ? guessed_text(read_file_bytes(file, 16 << 20)) : "";
    }

    Json opponents_json(std::size_t player) const {
        std::map<std::string, Record> by_alias;
        for (const std::size_t opponent : summary_.standings)
            if (const auto met = summary_.find_pair(player, opponent))
                by_alias[disguise_.alias_of(opponent)] = met->record();
        const auto describe = [](Row& row, const std::pair<const std::string, Record>& met) {
            row.add({"opponent", "Opponent"}, met.first);
            add_record(row, met.second);
            row.add({"score", "Score"}, met.second.score(), score_cell);
        };
        return page_table_of(by_alias, describe);
    }

    Json game_json(std::size_t player, const Pair& pair, const GameRecord& game, const std::string& remark,
                   std::size_t ply) const {
        Json names = Json::array();
        for (const std::size_t seated : pair.seats(game.index))
            names.push_back(seated == player ? summary_.name_of(player) : disguise_.alias_of(seated));
        // The players' numbers, and a seed that is made from both names, would tell who the opponent is.
        nlohmann::json record = record_for_page(pair, game);
        record.update({{"first", 0}, {"second", 1}, {"index", 0}});
        if (game.fault) record["fault"]["seed"] = 0;
        return {{"names", names}, {"record", record}, {"remark", remark}, {"ply", ply}};
    }

    Json forfeits_json(std::size_t player) const {
        Json list = Json::array();
        for (const Forfeit& forfeit : summary_.forfeits) {
            if (forfeit.player() != player || is_absent(summary_.info.game)) continue;
            const GameRecord& game = forfeit.game;
            const std::size_t plies = game.line.moves.size();
            list.push_back(game_json(player, pair_of(forfeit.seats[0], forfeit.seats[1]), game,
                                     fmt::format("Forfeited at move {}.", plies + 1), plies));
        }
        return list;
    }

    Json losses_json(std::size_t player) const {
        constexpr std::size_t most_losses = 4;
        Json list = Json::array();
        if (is_absent(summary_.info.game)) return list;
        for (const auto& [pair, game] : losses_on_the_board(results_, summary_, player, most_losses)) {
            const auto [remark, ply] = explain_loss(game, review_in_time(game, options_.solve_time, {}));
            list.push_back(game_json(player, pair, game, remark, ply));
        }
        return list;
    }

    const Results& results_;
    const FeedbackOptions& options_;
    Summary summary_;
    Disguise disguise_;
};

}  // namespace

std::size_t write_feedback(const Results& results, const FeedbackOptions& options) {
    std::error_code error;
    fs::create_directories(options.folder, error);
    if (error) throw InputError(shown_path(options.folder), "cannot make this folder: " + error.message());
    return FeedbackWriter(results, options).write_all();
}

}  // namespace taikai
