#include <algorithm>

#include <fmt/format.h>
#include <fnmatch.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_entries_searched = 200'000;

bool has_wildcard(std::string_view text) { return text.find_first_of("*?[") != std::string_view::npos; }

// glob(3) would do, but it cannot be stopped when a pattern covers a whole disk.
std::vector<fs::path> expand_part(const std::vector<fs::path>& folders, const std::string& part, std::size_t& searched,
                                  const yaml::Node& pattern) {
    std::vector<fs::path> found;
    for (const fs::path& folder : folders) {
        std::error_code error;
        if (!has_wildcard(part)) {
            if (fs::exists(folder / part, error)) found.push_back(folder / part);
            continue;
        }
        for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error)) {
            if (++searched > most_entries_searched) throw pattern.error("this pattern searches too many files");
            if (fnmatch(part.c_str(), entry->path().filename().c_str(), FNM_PERIOD | FNM_NOESCAPE) == 0)
                found.push_back(entry->path());
        }
    }
    return found;
}

// Python looks beside a script first, so one student's random.py would break all the others.
void refuse_hidden_modules(const std::vector<fs::path>& files, const yaml::Node& pattern) {
    const std::vector<std::string> modules = words(
        "ast bisect collections contextlib copy copyreg dataclasses dis enum functools hashlib heapq inspect json "
        "keyword linecache opcode operator queue random re reprlib string textwrap token tokenize traceback types "
        "typing warnings weakref");
    for (const fs::path& file : files) {
        if (file.extension() != ".py" || std::ranges::count(modules, file.stem().string()) == 0) continue;
        if (std::ranges::count(files, file.parent_path(), &fs::path::parent_path) == 1) continue;
        throw pattern.error(fmt::format("{} hides Python's own '{}' from every script in its folder; rename it",
                                        printable(shown_path(file)), file.stem().string()));
    }
}

bool may_be_a_players_folder(const fs::path& folder) {
    std::error_code ignored;
    const std::string name = folder.filename();
    const bool made_by_tools =
        name.starts_with("__") || name == "reports" || fs::exists(folder / "results.db", ignored);
    return fs::is_directory(folder, ignored) && !made_by_tools;
}

}  // namespace

PatternMatches match_files(const yaml::Node& pattern, const fs::path& directory) {
    const std::string& text = pattern.filled_text();
    if (!has_wildcard(text)) throw pattern.unexpected("a pattern such as submissions/*/bot.py");
    const std::size_t first_wildcard = text.find_first_of("*?[");
    const std::size_t fixed = text.rfind('/', first_wildcard) + 1;
    const fs::path base = yaml::path_from(directory, text.substr(0, fixed));
    const std::string varying = fs::path(text.substr(fixed)).lexically_normal().string();

    std::size_t searched = 0;
    const std::vector<std::string> parts = split(varying, '/');
    std::vector<fs::path> entries = expand_part({base}, parts.front(), searched, pattern);
    std::vector<fs::path> files = entries;
    for (const std::string& part : std::span(parts).subspan(1)) files = expand_part(files, part, searched, pattern);
    std::error_code ignored;
    // Release 1's module lies beside the scripts that use it, and is no player.
    std::erase_if(files, [&](const fs::path& file) {
        return !fs::is_regular_file(file, ignored) || file.filename() == "taikai.py";
    });
    if (files.empty() || !has_wildcard(varying))
        throw pattern.error("no file matches " + in_quotes(shown_path(base / varying)));
    std::ranges::sort(files);
    refuse_hidden_modules(files, pattern);

    // The name comes from the pattern, not from the other matches, so a new file renames nobody.
    const std::size_t prefix = varying.find_first_of("*?[");
    const std::size_t suffix = varying.size() - varying.find_last_of("*?[]") - 1;
    std::vector<PatternMatch> matches;
    for (const fs::path& file : files) {
        const std::string path = file.lexically_relative(base).string();
        const bool differs = path.size() > prefix + suffix;
        matches.push_back({file, guessed_text(differs ? path.substr(prefix, path.size() - prefix - suffix) : path)});
    }
    std::erase_if(entries, [&](const fs::path& entry) { return parts.size() == 1 || !may_be_a_players_folder(entry); });
    return {std::move(matches), std::move(entries)};
}

}  // namespace taikai
