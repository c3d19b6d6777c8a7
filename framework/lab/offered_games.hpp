// The games that a request may name: the one of the command line, the results folder's, the built-in ones, and
// those of the catalog. A request never names a file.
#pragma once

#include <map>
#include <mutex>

#include <nlohmann/json.hpp>

#include <taikai/lab/server.hpp>

namespace taikai::lab {

// Without its parameters.
std::string declared_name(const Position& game);

class OfferedGames {
public:
    // Throws InputError if the results folder is wrong.
    explicit OfferedGames(const Options& options);

    // The one that the page opens with.
    const Position& first() const { return first_; }
    std::vector<std::string> names() const;
    // Each game, with the parameters that a request may set.
    nlohmann::json describe() const;
    // From `name` or `name:key=value,...`. Any thread may call it. Throws InputError or GameFault.
    Position open(const std::string& text);

private:
    struct Offer {
        GameInfo info;
        std::vector<ParamText> given;  // by the command line or the results folder
    };

    void offer(const GameInfo& info, std::vector<ParamText> given = {});
    void offer_opened(const Position& game);
    const Offer& find(const std::string& name) const;

    std::vector<Offer> offers_;
    Position first_;
    std::mutex mutex_;
    std::map<std::string, Position> opened_;  // by full name, so a game stays as it was when its file is rebuilt
};

}  // namespace taikai::lab
