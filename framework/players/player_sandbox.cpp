#include <taikai/base/files.hpp>
#include <taikai/intake/build.hpp>
#include <taikai/players/player_sandbox.hpp>
#include <taikai/players/python_script.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

fs::path running_program() noexcept {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored);
}

// Taken at the start, before a rebuild can replace it.
const fs::path starting_program = running_program();

// These hold much that is nobody's program, and sockets, which a read-only mount does not close.
bool is_common_folder(const fs::path& folder) {
    std::error_code ignored;
    const char* home = std::getenv("HOME");
    const Paths common{"/", "/tmp", "/var/tmp", home != nullptr ? home : "/"};
    return std::ranges::any_of(common, [&](const fs::path& each) { return fs::equivalent(each, folder, ignored); });
}

// A word may name a file, alone or after an option's `=`. Only an argument of the command may name a folder.
void add_named(Paths& paths, const fs::path& folder, const std::string& word, bool may_be_folder) {
    for (const std::size_t start : {std::size_t{0}, word.find('=') + 1}) {
        std::error_code ignored;
        const fs::path path = folder / word.substr(start);
        const bool is_folder = may_be_folder && start < word.size() && fs::is_directory(path, ignored);
        if (fs::is_regular_file(path, ignored) || (is_folder && !is_common_folder(path))) paths.push_back(path);
    }
}

// Its `cwd`, or else the folder of its plugin or of the first file in its command.
std::optional<fs::path> own_folder(const Entrant& entrant) {
    const PlayerSpec& spec = entrant.spec;
    if (spec.submission) return spec.submission->folder;
    if (!spec.cwd.empty()) return spec.cwd;
    if (!spec.plugin.empty()) return spec.plugin.parent_path();
    for (const std::string& word : spec.command) {
        std::error_code ignored;
        const fs::path file = (spec.directory / word).lexically_normal();
        // A program in a bin/ is an installed interpreter, and the script follows.
        if (fs::is_regular_file(file, ignored) && file.parent_path().filename() != "bin") return file.parent_path();
    }
    return std::nullopt;
}

// Only by the config: a submission's command holds words that the student chose.
Paths named_files(const Entrant& entrant) {
    const PlayerSpec& spec = entrant.spec;
    Paths named = spec.depends;
    for (const ParamText& param : spec.params)
        add_named(named, entrant.is_engine() ? entrant.folder() : spec.directory, param.value, false);
    if (!spec.submission)
        for (const std::string& word : spec.command) add_named(named, entrant.folder(), word, true);
    else if (spec.submission->build) named.push_back(intake::built_file(*spec.submission));
    return named;
}

}  // namespace

const fs::path& own_program() { return starting_program; }

Sandbox sandbox_of(const Entrant& entrant) {
    Paths readable = named_files(entrant);
    if (const std::optional<fs::path> folder = own_folder(entrant); folder && !is_common_folder(*folder)) {
        // Mounting these apart would follow the player's own links out of its folder.
        std::erase_if(readable, [&](const fs::path& path) { return lies_in(path.lexically_normal(), *folder); });
        readable.push_back(*folder);
    }
    readable.insert(readable.end(), {entrant.ai.file, entrant.copy, entrant.game_copy});
    if (const LoadedGame* game = loaded_game(entrant.game)) readable.push_back(game->source.file);
    if (entrant.is_engine()) std::ranges::copy(python_package_folders(), std::back_inserter(readable));
    std::erase_if(readable, std::mem_fn(&fs::path::is_relative));
    return {std::move(readable)};
}

}  // namespace taikai
