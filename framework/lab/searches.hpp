// Questions to AIs. Each gets a process of its own, so that a crash, a hang or a memory hog costs one error message.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include <taikai/lab/offered_ais.hpp>
#include <taikai/players/remote_player.hpp>

namespace taikai::lab {

// The AI did not answer. The text names it and says why.
struct SearchFailed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Searches {
public:
    Searches(OfferedAis& ais, Limits::Time time_limit) : ais_(ais), time_limit_(time_limit) {}

    // These throw InputError or SearchFailed. A later request with the same `slot` ends this one.
    nlohmann::json move(const Request& request, const Position& game);
    nlohmann::json scores(const Request& request, const Position& game);
    std::string trace(const Request& request, const Position& game);

private:
    using Replaced = std::atomic<bool>;

    // People change their minds faster than an abandoned search would end, so this tells the slot's last holder.
    std::shared_ptr<Replaced> take_slot(const std::string& slot);
    // Returns what `put(player, question)` does.
    template <class Put>
    auto ask(const Request& request, const Line& line, Put put);

    OfferedAis& ais_;
    Limits::Time time_limit_;
    std::mutex slots_mutex_;
    std::map<std::string, std::weak_ptr<Replaced>> slots_;
};

}  // namespace taikai::lab
