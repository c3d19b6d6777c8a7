#pragma once

#include <fstream>

#include <gmock/gmock.h>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/config/config.hpp>

namespace taikai {

using Texts = std::vector<std::string>;
using testing::HasSubstr;
using testing::StartsWith;

inline const std::string two_players = "game: othello\nplayers: [a, b]\n";

inline Config read(const std::string& text) { return parse_config(text, "cup.yaml", "/cup"); }

inline std::string refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

inline std::string refusal(const std::string& text) {
    return refusal([&] { read(text); });
}

struct Refusal {
    std::string text;
    std::string place;  // line:column
    std::string cause;  // a part of it
};

inline void expect_refusals(const std::vector<Refusal>& cases, const std::string& before = "") {
    for (const Refusal& each : cases) {
        const std::string message = refusal(before + each.text);
        EXPECT_THAT(message, StartsWith("cup.yaml:" + each.place + ": ")) << each.text.substr(0, 200);
        EXPECT_THAT(message, HasSubstr(each.cause)) << each.text.substr(0, 200);
    }
}

inline Texts names(const std::vector<PlayerSpec>& players) {
    Texts found;
    found.reserve(players.size());
    for (const PlayerSpec& player : players) found.push_back(player.name);
    return found;
}

inline std::filesystem::path write(const std::filesystem::path& file, const std::string& text = "") {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file) << text;
    return file;
}

}  // namespace taikai
