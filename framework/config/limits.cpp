#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/config/keys.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/input/scalars.hpp>

namespace taikai {
namespace {

using yaml::Node;

Limits::Time any_time(const Node& node) { return parse_duration(node.text(), node.place); }

Limits::Time positive_time(const Node& node) {
    const Limits::Time time = any_time(node);
    if (time.count() == 0) throw node.unexpected("a time above zero");
    return time;
}

std::uint64_t node_budget(const Node& node) {
    return static_cast<std::uint64_t>(parse_integer(node.text(), node.place, 1, std::int64_t{1} << 53));
}

std::uint64_t memory_size(const Node& node) {
    const std::uint64_t bytes = parse_bytes(node.text(), node.place);
    if (bytes < 1 << 20) throw node.unexpected("at least 1MiB, written with its unit");
    return bytes;
}

// `none` lifts a limit that a player would inherit.
template <class Value>
void read_optional_limit(const Node* node, std::optional<Value>& limit, Value (*read)(const Node&)) {
    if (node != nullptr) limit = node->is_word("none") ? std::nullopt : std::optional(read(*node));
}

// One kind of time limit replaces an inherited one of the other kind.
void read_time_limit(const Node& map, Limits& limits) {
    const Node* move_time = map.find("move_time");
    const Node* clock = map.find("clock");
    read_optional_limit(move_time, limits.move_time, positive_time);
    read_optional_limit(clock, limits.clock, positive_time);
    if (limits.move_time && limits.clock) {
        map.refuse_both("move_time", "clock", "a player has either a time for each move or a clock for the game");
        if (move_time != nullptr) limits.clock.reset();
        else limits.move_time.reset();
    }
    if (!limits.clock) limits.increment = {};
    if (const Node* increment = map.find("increment")) {
        limits.increment = any_time(*increment);
        if (!limits.clock && limits.increment.count() > 0) throw increment->error("an increment needs a clock");
    }
}

}  // namespace

Limits read_limits(const Node& owner, Limits inherited) {
    const Node* map = owner.find("limits");
    if (map == nullptr) return inherited;
    map->allow_keys(limits_keys);
    Limits limits = inherited;
    read_time_limit(*map, limits);
    read_optional_limit(map->find("nodes"), limits.nodes, node_budget);
    read_optional_limit(map->find("memory"), limits.memory, memory_size);
    if (const Node* margin = map->find("margin")) limits.margin = any_time(*margin);
    if (const Node* start_timeout = map->find("start_timeout")) limits.start_timeout = positive_time(*start_timeout);
    if (const Node* build_timeout = map->find("build_timeout")) limits.build_timeout = positive_time(*build_timeout);
    if (const Node* timer = map->find("timer"))
        limits.timer = static_cast<Timer>(timer->choice("timer", {"wall", "cpu"}));
    const Node* timeout = map->find("timeout");
    if (timeout != nullptr) limits.timeout = positive_time(*timeout);
    if (limits.timeout && limits.move_time && *limits.timeout < *limits.move_time) {
        throw(timeout != nullptr ? timeout : map)
            ->error(fmt::format("with a timeout of {}, a move that uses its move_time of {} would count as a hang",
                                duration_text(*limits.timeout), duration_text(*limits.move_time)));
    }
    return limits;
}

}  // namespace taikai
