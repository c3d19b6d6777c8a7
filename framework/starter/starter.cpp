#include <algorithm>
#include <map>
#include <ostream>

#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/config/config.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/players/game_catalog.hpp>
#include <taikai/starter/starter.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;
using Language = Starter::Language;
using TextMap = std::map<std::string, std::string>;

// The name goes unquoted into a path, a CMake target, source code and command lines.
void check_spelling(const Starter& starter) {
    const std::string& name = starter.name;
    const std::size_t longest = starter.is_game() ? 60 : 64;
    const std::string letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    if (name.find_first_of(letters) != 0 || name.find_first_not_of(letters + "-") != std::string::npos ||
        name.size() > longest) {
        const char* hint =
            starter.is_game() ? "Its `title` can be any text." : "In a config, its player can have any name.";
        if (name.find('/') != std::string::npos) hint = "The folder is made in the current one.";
        throw InputError("", fmt::format("{} cannot name {}: use up to {} ASCII letters, digits, _ and -. {}",
                                         in_quotes(name), starter.is_game() ? "a game" : "an AI", longest, hint));
    }
}

void check_name_is_free(const Starter& starter) {
    const std::string& name = starter.name;
    if (!starter.is_game()) {
        const Catalog taken;
        if (std::ranges::any_of(taken.ais(), [&](const AiInfo& ai) { return ai.answers_to(name); }))
            throw InputError("", fmt::format("there is an AI called '{0}' already; try my-{0}", name));
    } else if (find_game(name)) {
        throw InputError("",
                         fmt::format("'{0}' is a built-in game, and AIs would take yours for it; try my-{0}", name));
    } else if (GameCatalog().has(name)) {
        throw InputError("", fmt::format("there is a game called '{0}' already; try my-{0}", name));
    }
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(name, ignored);
    if (fs::exists(status) && !(fs::is_directory(status) && fs::is_empty(name, ignored)))
        throw InputError("", fmt::format("'{}' exists already, and was left as it is; choose another name", name));
}

std::string cmake_target(const Starter& starter) {
    const std::string& name = starter.name;
    const std::vector<std::string> reserved = words(
        "all clean help install test package package_source preinstall edit_cache rebuild_cache depend "
        "default_target cmake_force all_build zero_check run_tests makefile debug optimized general");
    return std::ranges::count(reserved, lower_case(name)) > 0 ? name + (starter.is_game() ? "_game" : "_ai") : name;
}

std::string cmake_quoted(const std::string& text) {
    return replaced(text, {{"\"", "\\\""}, {"\\", "\\\\"}, {"$", "\\$"}, {";", "\\;"}});
}

// The file that holds the AI or the game.
std::string source_file(const Starter& starter) {
    constexpr std::array of_ai{"bot.cpp", "bot.c", "bot.py", "Bot.java", "bot.js"};  // by Language
    const fs::path file = of_ai.at(static_cast<std::size_t>(starter.language));
    return starter.is_game() ? "game" + file.extension().string() : file.string();
}

// Each new file's templates, separated by spaces.
TextMap templates_of_game(const Starter& starter) {
    if (!starter.is_plugin()) {
        throw InputError("--lang",
                         "a game's rules run inside Taikai and inside each AI's search, so they are written "
                         "in cpp or c; AIs in any language can then play it");
    }
    return {{"tournament.yaml", "game/tournament.yaml.in"},
            {"CMakeLists.txt", "CMakeLists.txt.in"},
            {source_file(starter), "game/" + source_file(starter)}};
}

TextMap templates_of_ai(const Starter& starter) {
    // Only C++ can borrow Taikai's search. The others get one of their own, with the evaluation on top.
    const bool borrows_search = starter.kind == Starter::Kind::eval && starter.language == Language::cpp;
    const std::string kind = starter.kind == Starter::Kind::rule ? "rule" : borrows_search ? "eval" : "search";
    TextMap files = {{"tournament.yaml", "tournament.yaml.in"}};
    if (starter.is_plugin()) files["CMakeLists.txt"] = "CMakeLists.txt.in";
    if (starter.language == Language::cpp) files["bot.cpp"] = "cpp/" + kind + ".cpp";
    else if (starter.language == Language::c)
        files.insert({{"bot.c", "c/" + kind + ".c"}, {"bot.h", "c/bot.h"}, {"plugin.c", "c/plugin.c"}});
    // One file, which `java` can run without a build.
    else if (starter.language == Language::java) files["Bot.java"] = "java/" + kind + ".java java/protocol.java";
    else if (starter.language == Language::javascript)
        files.insert({{"bot.js", "javascript/" + kind + ".js"},
                      {"taikai.js", "javascript/taikai.js"},
                      {"package.json", "javascript/package.json"}});
    else files["bot.py"] = "python/" + kind + ".py";
    return files;
}

std::string player_entry(const Starter& starter) {
    if (starter.is_plugin()) return fmt::format("plugin: build/lib{}.so", cmake_target(starter));
    if (starter.language == Language::java) return "command: [java, -XX:+UseSerialGC, Bot.java]";
    if (starter.language == Language::javascript) return "command: [node, bot.js], depends: [taikai.js]";
    return "command: [python3, bot.py]";
}

TextMap placeholders_of(const Starter& starter) {
    const bool is_c = starter.language == Language::c;
    const std::string target = cmake_target(starter);
    return {{"@name@", starter.name},
            {"@target@", target},
            {"@language@", is_c ? "C" : "CXX"},
            {"@sources@", source_file(starter) + (is_c && !starter.is_game() ? " plugin.c" : "")},
            {"@kind@", starter.is_game() ? "game" : "ai"},
            {"@prefix@", cmake_quoted(install_prefix().string())},
            {"@game@", game_to_yaml(starter.game, fs::current_path() / starter.name)},
            {"@games@", starter.is_plugin() ? "100" : "20"},
            {"@player@", player_entry(starter)}};
}

}  // namespace

std::string create_starter(const Starter& starter) {
    check_spelling(starter);
    check_name_is_free(starter);
    const TextMap templates = starter.is_game() ? templates_of_game(starter) : templates_of_ai(starter);
    const TextMap values = placeholders_of(starter);
    // The folder appears whole or not at all, and renaming it cannot replace one that holds anything.
    const ScratchFolder scratch(fs::current_path());
    const fs::path draft = scratch.path() / starter.name;
    fs::create_directory(draft);
    for (const auto& [file, sources] : templates) {
        std::string text;
        for (const std::string& source : words(sources))
            text += (text.empty() ? "" : "\n") +
                    read_text_file(install_prefix() / "share/taikai/starters" / source, 1 << 20);
        replace_file(draft / file, [&](std::ostream& out) { out << replaced(text, values); });
    }
    fs::rename(draft, starter.name);
    return source_file(starter);
}

}  // namespace taikai
