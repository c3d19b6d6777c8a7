#include "run_status.hpp"

#include <cmath>
#include <iostream>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/intake/submission.hpp>
#include <taikai/rules/loaded_game.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

std::string watched_text(const std::vector<std::filesystem::path>& files) {
    constexpr std::size_t most_named = 8;
    const std::filesystem::path bundled = install_prefix() / "lib/taikai/ais";
    std::vector<std::string> names;
    bool has_bundled = false;
    bool has_submissions = false;
    for (const std::filesystem::path& file : files) {
        if (file.parent_path() == bundled) has_bundled = true;
        else if (std::ranges::count(file, intake::cache_name) > 0) has_submissions = true;
        else names.push_back(printable(shown_path(file)));
    }
    if (names.size() > most_named) {
        names[most_named - 1] = fmt::format("{} more in summary.json", names.size() - most_named + 1);
        names.resize(most_named);
    }
    if (has_submissions) names.emplace_back("the submissions");
    if (has_bundled) names.emplace_back("the bundled AIs");
    return fmt::format("{}", fmt::join(names, ", "));
}

std::optional<RunInfo> last_run_in(const std::filesystem::path& folder) {
    try {
        return Results(folder, Results::Check::none).info();
    } catch (const std::runtime_error&) {
        return std::nullopt;  // there is none, or the run itself will say what is wrong
    }
}

// If the last config's folder is gone, it has most likely been moved here.
bool is_of_another_config(const RunInfo& last, const Config& config) {
    std::error_code unreadable;
    return last.config_directory != config.directory && std::filesystem::exists(last.config_directory, unreadable);
}

bool has_other_rules(const RunInfo& last, const Config& config) {
    return last.game.game() == config.game.game() && game_identity(last.game) != game_identity(config.game);
}

}  // namespace

RunStatus::RunStatus(const Plan& plan, std::filesystem::path folder)
    : plan_(plan), folder_(std::move(folder)), last_run_(last_run_in(folder_)) {}

void RunStatus::start(const Execution& execution) const {
    if (execution.games_reused > 0) {
        std::cerr << fmt::format("Reusing {} from {}; --fresh replays all.\nWatched for changes: {}.\n",
                                 counted(execution.games_reused, "stored game"), printable(shown_path(folder_)),
                                 watched_text(plan_.files().all()));
    } else if (last_run_ && is_of_another_config(*last_run_, plan_.config())) {
        warn(
            fmt::format("{} held the results of another config, from {}. Its games stay stored, but the report is "
                        "now this one's; give each its own `name` or --out",
                        shown_path(folder_), shown_path(last_run_->config_directory)));
    } else if (last_run_ && has_other_rules(*last_run_, plan_.config())) {
        std::cerr << "The game's plugin has changed, so every game is played again.\n";
    }
}

// They come with the results in any case, but a long run should not be wasted before they are seen.
void RunStatus::warn_early() {
    if (has_warned_ || Clock::now() - started_ < std::chrono::seconds(2)) return;
    has_warned_ = true;
    line_.clear();
    warn_of_all(plan_.info().warnings);
}

void RunStatus::show(const Progress& progress) {
    warn_early();
    const Config& config = plan_.config();
    const double rate = progress.games_per_second;
    std::string text = config.games ? fmt::format("{} / {} games", with_commas(progress.done),
                                                  with_commas(progress.done + progress.left))
                                    : counted(progress.done, "game");
    text += rate < 100 ? fmt::format("  {:.3g}/s", rate)
                       : fmt::format("  {}/s", with_commas(static_cast<std::uint64_t>(rate)));
    double done = static_cast<double>(progress.done) /
                  static_cast<double>(std::max<std::uint64_t>(progress.done + progress.left, 1));
    if (const auto& sprt = config.sprt) {
        const double llr = progress.llr.value_or(0);
        text += fmt::format("  LLR {:.2f} ({:.2f}, {:.2f})", llr, sprt->lower_bound(), sprt->upper_bound());
        done = std::max({done, llr / sprt->lower_bound(), llr / sprt->upper_bound()});
    } else if (progress.seconds_left > 0) {
        text +=
            fmt::format("  {} left", duration_text(std::chrono::duration<double>(std::ceil(progress.seconds_left))));
    }
    line_.show(done, text);
}

void RunStatus::end(bool finished) const {
    std::cerr << fmt::format("\nReport: {}\n", printable(shown_path(folder_ / "report.html")));
    if (plan_.info().has_students())
        std::cerr << fmt::format("Grades: {}\n", printable(shown_path(folder_ / "grades.csv")));
    if (const auto log = folder_ / "ai.log"; std::filesystem::exists(log))
        std::cerr << fmt::format("What the AIs printed: {}\n", printable(shown_path(log)));
    if (!finished)
        std::cerr << "Interrupted. The finished games are stored; run it again without --fresh to play the rest.\n";
}

}  // namespace taikai::cli
