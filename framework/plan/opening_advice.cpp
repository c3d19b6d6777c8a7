#include <cmath>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/plan/opening_advice.hpp>

namespace taikai {
namespace {

std::string shortage_text(const Config& config, const OpeningSupply& supply) {
    const auto distinct = static_cast<std::uint64_t>(std::llround(supply.distinct));
    if (supply.kind == OpeningSupply::Kind::random) {
        return fmt::format("With `random_plies: {}` there are in effect about {}, mirror images apart",
                           config.openings.random_plies, counted(distinct, "opening"));
    }
    const std::string alike = distinct < supply.lines ? ", and some of its lines are alike or mirror images" : "";
    return fmt::format("The openings file is enough for {} a pair{}", counted(2 * supply.lines, "game"), alike);
}

const char* cure_text(const Config& config) {
    return config.game.survey().has_fresh_openings ? "; with `openings: auto` none repeats" : "";
}

}  // namespace

std::optional<std::string> reuse_warning(const Config& config, const OpeningSupply& supply) {
    const std::uint64_t samples = (config.games.value_or(most_games) + 1) / 2;
    const bool passes_end_of_file = supply.kind == OpeningSupply::Kind::file && samples > supply.lines;
    if (!passes_end_of_file && supply.uses(static_cast<double>(samples)) < notable_uses) return std::nullopt;
    if (config.sprt) {
        return fmt::format("{}, so a long test will repeat openings, and may stop undecided for lack of new ones{}",
                           shortage_text(config, supply), cure_text(config));
    }
    return fmt::format("{}, so openings repeat. The intervals allow for that, and will be wider{}",
                       shortage_text(config, supply), cure_text(config));
}

std::optional<std::string> repeat_forecast(const Config& config, const OpeningSupply& supply) {
    if (supply.pairs_games()) return config.sprt ? reuse_warning(config, supply) : std::nullopt;
    if (config.game.survey().is_small || config.games.value_or(most_games) <= 2) return std::nullopt;
    return fmt::format("Without openings, two players that leave nothing to chance repeat the same two games{}",
                       cure_text(config));
}

}  // namespace taikai
