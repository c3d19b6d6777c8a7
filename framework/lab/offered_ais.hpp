// The AIs that a request may name: those of the catalog, and the players given on the command line.
#pragma once

#include <taikai/lab/offered_games.hpp>
#include <taikai/lab/request.hpp>
#include <taikai/players/entrant.hpp>

namespace taikai::lab {

class OfferedAis {
public:
    // Throws InputError for a player that can play no game.
    OfferedAis(const Options& options, const Catalog& catalog, OfferedGames& games);

    // The AIs of one game, each with the parameters that a request may set.
    nlohmann::json describe(const Position& game);
    // From the request's `ai`, `params` and `move_time`. Throws InputError.
    Entrant enter(const Request& request, const Position& game);
    // Text that changes when a file of the request's `ai` does: its library, its program, or one in its command.
    std::string stamp(const Request& request, const Position& game);

private:
    struct Offer {
        PlayerSpec spec;
        AiInfo ai;
        bool from_command_line = false;
    };

    void check_player(const PlayerSpec& spec, OfferedGames& games) const;
    std::vector<Offer> list_offers(const Position& game) const;
    const std::vector<Offer>& offers(const Position& game);
    const Offer& find_offer(const Request& request, const Position& game);

    Options options_;
    const Catalog& catalog_;
    std::mutex mutex_;
    std::map<std::string, std::vector<Offer>> offers_;  // by the game's full name
};

}  // namespace taikai::lab
