#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/intake/file_set.hpp>

namespace taikai::intake {
namespace {

namespace fs = std::filesystem;
using Kind = HandedFile::Kind;

HandedFile read_handed_file(const fs::path& file, const std::string& path, Allowance& allowance) {
    std::error_code unreadable;
    if (fs::file_size(file, unreadable) > most_student_bytes && !unreadable) return oversized_file();
    try {
        HandedFile handed{Kind::file, read_file_bytes(file, most_student_bytes)};
        allowance.take_bytes(handed.content.size(), path);
        return handed;
    } catch (const InputError& error) {
        return {Kind::unusable, "cannot be read: " + error.cause};
    }
}

// A run's own folder may lie among the submissions. A student who ran a tournament has more in theirs.
bool holds_only_results(const fs::path& folder) {
    static const std::vector<std::string> written = words(".db .db-wal .db-shm .json .html .log .csv .md");
    std::error_code error;
    if (!fs::exists(folder / "results.db", error)) return false;
    for (fs::recursive_directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
        const std::string name = at->path().filename().string();
        if (name.starts_with('.')) at.disable_recursion_pending();
        else if (!at->is_directory(error) && std::ranges::count(written, extension_of(name)) == 0) return false;
    }
    return true;
}

void add_entries(FileSet& files, const fs::path& folder, const std::string& prefix, Allowance& allowance) {
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
        const std::string path = prefix + guessed_name(at->path().filename().string());
        std::error_code ignored;
        if (is_clutter(path) || holds_only_results(at->path())) continue;
        allowance.take_file(path);
        if (at->is_symlink(ignored) && !prefix.empty()) {
            files[path] = {Kind::link, guessed_name(fs::read_symlink(*at, ignored).string())};
        } else if (at->is_directory(ignored)) {
            files[path] = {Kind::folder};
            add_entries(files, at->path(), path + '/', allowance);
        } else if (at->is_regular_file(ignored)) {
            files[path] = read_handed_file(at->path(), path, allowance);
        }
    }
    if (error && prefix.empty()) throw Refusal("it cannot be read: " + error.message());
    if (error) files[prefix + '?'] = {Kind::unusable, "cannot be read: " + error.message()};
}

}  // namespace

void Allowance::take_file(const std::string& path) {
    if (++files_ > most_files_)
        throw Refusal(fmt::format("it passes the limit of {} at {}", counted(most_files_, "file"), in_quotes(path)));
}

void Allowance::take_bytes(std::uint64_t count, const std::string& path) {
    bytes_ += count;
    if (bytes_ > most_bytes_)
        throw Refusal(fmt::format("unpacked, it passes the limit of {} MiB at {}", with_commas(most_bytes_ >> 20),
                                  in_quotes(path)));
}

HandedFile oversized_file() {
    return {Kind::unusable, fmt::format("is larger than the limit of {} MiB", most_student_bytes >> 20)};
}

bool is_clutter(const std::string& path) {
    static const std::vector<std::string> left_by_tools = words(
        "__MACOSX .DS_Store Thumbs.db desktop.ini __pycache__ .ipynb_checkpoints .mypy_cache .pytest_cache venv .venv "
        ".idea .vs .vscode CMakeFiles .taikai results.db results.db-wal results.db-shm");
    const auto is_left_by_tools = [](const std::string& part) {
        return part.starts_with("._") || std::ranges::count(left_by_tools, part) > 0;
    };
    return ('/' + path).find("/.git/") != std::string::npos || std::ranges::any_of(split(path, '/'), is_left_by_tools);
}

std::string file_name_of(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::string extension_of(const std::string& path) { return lower_case(fs::path(path).extension().string()); }

FileSet read_folder(const fs::path& folder, Allowance& allowance) {
    FileSet files;
    add_entries(files, folder, "", allowance);
    return files;
}

std::map<std::string, FileSet> by_top_entry(FileSet files) {
    std::map<std::string, FileSet> entries;
    for (auto& [path, file] : files) {
        const std::size_t slash = path.find('/');
        FileSet& inside = entries[path.substr(0, slash)];
        if (slash != std::string::npos) inside[path.substr(slash + 1)] = std::move(file);
        else if (file.kind != Kind::folder) inside[""] = std::move(file);
    }
    return entries;
}

}  // namespace taikai::intake
