#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/players/engine_params.hpp>
#include <taikai/players/gtp.hpp>
#include <taikai/players/nboard.hpp>

namespace taikai {
namespace {

constexpr std::string_view own_strength = "set `send_time: false` and set the strength in `command` or `init`";

bool runs_edax(const PlayerSpec& player) {
    const std::string program = std::filesystem::path(player.command.front()).filename();
    return lower_case(program).find("edax") != std::string::npos;
}

void add_gtp_time_losses(const PlayerSpec& player, std::vector<std::string>& losses) {
    const Limits& limits = player.limits;
    const Limits::Time time = limits.move_time.value_or(limits.clock.value_or(Limits::Time{}));
    if (gtp_time(time) != time) {
        losses.push_back(
            fmt::format("GTP counts whole seconds, so a `{}` of {} is sent as {}. Use whole seconds, or {}",
                        limits.move_time ? "move_time" : "clock", duration_text(time), duration_text(gtp_time(time)),
                        own_strength));
    }
    if (limits.increment.count() > 0) {
        losses.push_back(
            fmt::format("GTP cannot announce an `increment`, so the engine plans without the {} that each move "
                        "adds. Leave it out, or {}",
                        duration_text(limits.increment), own_strength));
    }
    if (runs_edax(player))
        losses.push_back(fmt::format("Edax gives up its level when it is told the time, so {}", own_strength));
}

void add_nboard_losses(const PlayerSpec& player, std::vector<std::string>& losses) {
    if (!has_nboard_depth(with_params_filled_in(player))) {
        losses.push_back(
            fmt::format("NBoard needs a depth, so the engine is told {0}. Choose one with `init: [set depth {0}]`",
                        usual_nboard_depth));
    }
    if (player.limits.move_time && player.send_time)
        losses.push_back(fmt::format("NBoard cannot announce a `move_time`. Use a `clock`, or {}", own_strength));
}

// What the player's limits lose on their way to it, each with the cure.
std::vector<std::string> losses_over_protocol(const PlayerSpec& player) {
    const Limits& limits = player.limits;
    std::vector<std::string> losses;
    if (player.protocol == Protocol::gtp && limits.timed() && player.send_time) add_gtp_time_losses(player, losses);
    if (player.protocol == Protocol::nboard) add_nboard_losses(player, losses);
    if (limits.nodes && (player.protocol == Protocol::gtp || player.protocol == Protocol::nboard)) {
        losses.push_back(
            fmt::format("{} cannot carry `nodes`, so the engine is not held to it. Set the strength in "
                        "`command` or `init`, and give the player `limits: {{nodes: none}}`",
                        protocol_title(player.protocol)));
    }
    return losses;
}

}  // namespace

void add_protocol_warnings(const std::vector<PlayerSpec>& players, std::vector<std::string>& warnings) {
    constexpr std::size_t most_named = 10;
    std::map<std::string, std::vector<std::string>> names_by_loss;
    for (const PlayerSpec& player : players)
        for (const std::string& loss : losses_over_protocol(player)) names_by_loss[loss].push_back(player.name);
    for (auto& [loss, names] : names_by_loss) {
        if (const std::size_t count = names.size(); count > most_named) {
            names.resize(most_named);
            names.push_back(fmt::format("and {} more", count - most_named));
        }
        warnings.push_back(fmt::format("{}: {}.", fmt::join(names, ", "), loss));
    }
}

}  // namespace taikai
