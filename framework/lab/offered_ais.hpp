// The AIs that a request may name: those of the catalog, and the players given on the command line.
#pragma once

#include <taikai/lab/request.hpp>
#include <taikai/lab/server.hpp>
#include <taikai/players/entrant.hpp>

namespace taikai::lab {

class OfferedAis {
public:
    // Throws InputError for a player that can play no game.
    OfferedAis(const Options& options, const Catalog& catalog);

    // The AIs of one game, each with the parameters that a request may set.
    nlohmann::json describe(const Position& game) const;
    // From the request's `ai`, `params` and `move_time`. Throws InputError.
    Entrant enter(const Request& request, const Position& game) const;

private:
    struct Offer {
        std::string_view game;
        PlayerSpec spec;
        AiInfo ai;
        bool from_command_line = false;
    };

    void offer_player(const PlayerSpec& spec, const std::vector<Position>& games);
    const Offer* find(const std::string& name, const Position& game) const;

    const Catalog& catalog_;
    Limits::Time search_time_;
    std::vector<Offer> offers_;
};

}  // namespace taikai::lab
