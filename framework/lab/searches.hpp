// Questions to AIs. Each gets a process of its own, so that a crash, a hang or a memory hog costs one error message.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include <taikai/lab/offered_ais.hpp>
#include <taikai/lab/rehearsal.hpp>
#include <taikai/players/remote_player.hpp>

namespace taikai::lab {

class Searches {
public:
    Searches(OfferedAis& ais, Limits::Time time_limit) : ais_(ais), time_limit_(time_limit) {}

    // These throw InputError or WorkFailed. A later request with the same `slot` ends this one.
    nlohmann::json move(const Request& request, const Position& game);
    nlohmann::json scores(const Request& request, const Position& game);
    std::string trace(const Request& request, const Position& game);

private:
    using Replaced = std::atomic<bool>;

    // People change their minds faster than an abandoned search would end, so this tells the slot's last holder.
    std::shared_ptr<Replaced> take_slot(const std::string& slot);
    struct Asking {
        Line line;
        Entrant entrant;
        std::uint64_t seed = 0;
        std::shared_ptr<Replaced> is_replaced;

        void stop_if_replaced() const;
    };
    Asking prepare(const Request& request, const Position& game);
    // Returns what `put(player, question)` does.
    template <class Put>
    auto ask(const Asking& asking, Put put) const;

    OfferedAis& ais_;
    Limits::Time time_limit_;
    std::mutex slots_mutex_;
    std::map<std::string, std::weak_ptr<Replaced>> slots_;
};

}  // namespace taikai::lab
