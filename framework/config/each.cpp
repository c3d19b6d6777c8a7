#include <algorithm>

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

}  // namespace

std::vector<PatternMatch> match_files(const yaml::Node& pattern, const fs::path& directory) {
    const std::string& text = pattern.filled_text();
    if (!has_wildcard(text)) throw pattern.unexpected("a pattern such as submissions/*/bot.py");
    const std::size_t first_wildcard = text.find_first_of("*?[");
    const std::size_t fixed = text.rfind('/', first_wildcard) + 1;
    const fs::path base = yaml::path_from(directory, text.substr(0, fixed));
    const std::string varying = fs::path(text.substr(fixed)).lexically_normal().string();

    std::vector<fs::path> files = {base};
    std::size_t searched = 0;
    for (const std::string& part : split(varying, '/')) files = expand_part(files, part, searched, pattern);
    std::error_code ignored;
    std::erase_if(files, [&](const fs::path& file) { return !fs::is_regular_file(file, ignored); });
    if (files.empty() || !has_wildcard(varying))
        throw pattern.error("no file matches " + in_quotes(shown_path(base / varying)));
    std::ranges::sort(files);

    // The name comes from the pattern, not from the other matches, so a new file renames nobody.
    const std::size_t prefix = varying.find_first_of("*?[");
    const std::size_t suffix = varying.size() - varying.find_last_of("*?[]") - 1;
    std::vector<PatternMatch> matches;
    for (const fs::path& file : files) {
        const std::string path = file.lexically_relative(base).string();
        const bool differs = path.size() > prefix + suffix;
        matches.push_back({file, valid_utf8(differs ? path.substr(prefix, path.size() - prefix - suffix) : path)});
    }
    return matches;
}

}  // namespace taikai
