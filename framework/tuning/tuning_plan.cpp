#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/text.hpp>
#include <taikai/tuning/tuned_params.hpp>
#include <taikai/tuning/tuning_plan.hpp>

namespace taikai {
namespace {

// Raise it when a change to Spsa would give other steps.
constexpr int tuning_version = 1;

Entrant tuned_entrant(const Config& config) {
    return resolve_player(config.players.front(), config.game, Catalog(config.plugin_paths));
}

}  // namespace

TuningPlan::TuningPlan(TuneConfig config)
    : config_(std::move(config)),
      entrant_(tuned_entrant(config_.config)),
      params_(settle_params(config_.params, entrant_)),
      plan_(match_config(start_values(params_))) {
    hold_out_openings();
}

Config TuningPlan::match_config(const ParamValues& tuned) const {
    Config config = config_.config;
    config.players = {with_settings(entrant_, as_param_texts(params_, tuned)).spec,
                      with_settings(entrant_, as_param_texts(params_, start_values(params_))).spec};
    config.players[0].name = "tuned";
    config.players[1].name = "start";
    config.anchor = "start";
    config.format = Format::round_robin;
    config.games = config_.match_games;
    config.keep_games = std::min(config.keep_games, config_.match_games);
    config.exclude_on_start_failure = false;
    return config;
}

void TuningPlan::hold_out_openings() {
    const OpeningSupply& supply = plan_.openings().supply();
    const std::uint64_t pairs_in_a_step = new_spsa().pairs_before(1);
    if (supply.kind == OpeningSupply::Kind::file && supply.lines >= 4 * pairs_in_a_step) {
        lines_ = supply.lines;
        const std::uint64_t spare_games = 2 * (lines_ / 2);
        if (spare_games >= config_.match_games) return;
        config_.match_games = spare_games;
        warnings_.push_back(fmt::format("The closing match has only {}, since it gets half of the file's {}.",
                                        counted(spare_games, "game"), counted(lines_, "opening")));
    } else if (supply.kind != OpeningSupply::Kind::fresh && supply.distinct < static_cast<double>(config_.games)) {
        warnings_.emplace_back(
            "There are too few openings to keep any for the closing match, so its gain may hold only for these.");
    }
}

Spsa TuningPlan::new_spsa() const { return {params_, config_.games / 2, config_.parallel, config_.config.seed}; }

GameRange TuningPlan::games_of(const Spsa& spsa, std::uint64_t step) const {
    const std::uint64_t held_out = config_.match_games / 2;
    std::uint64_t first_pair = held_out + spsa.pairs_before(step);
    if (lines_ > 0) {
        // A file is taken in turn, so each time round the steps leave out its first lines.
        const std::uint64_t steps_in_a_round = (lines_ - held_out) / spsa.pairs_before(1);
        first_pair = step / steps_in_a_round * lines_ + held_out + spsa.pairs_before(step % steps_in_a_round);
    }
    const std::uint64_t pairs = spsa.pairs_before(step + 1) - spsa.pairs_before(step);
    return {2 * first_pair, 2 * (first_pair + pairs)};
}

std::string TuningPlan::key() const {
    std::string text = fmt::format("{} {} {} {} {}", tuning_version, plan_.match_key(0, 1), config_.games,
                                   config_.match_games, config_.parallel);
    for (const TunedParam& param : params_)
        text += fmt::format("\n{} {} {} {} {}", param.name, param.min, param.max, param.step, param.is_integer);
    return digest_text(text);
}

}  // namespace taikai
