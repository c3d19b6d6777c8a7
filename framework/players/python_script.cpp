#include <algorithm>
#include <cstdlib>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/players/python_script.hpp>

namespace taikai {
namespace {

// It holds nothing but the package and its launcher, so it can hide none of the user's modules.
std::filesystem::path python_folder() { return install_prefix() / "lib/taikai/python"; }

// Last, so that a taikai.py of release 1 still comes first wherever it did.
void add_package_to_path(std::map<std::string, std::string>& environment) {
    const char* inherited = std::getenv("PYTHONPATH");
    std::string& path = environment.try_emplace("PYTHONPATH", inherited != nullptr ? inherited : "").first->second;
    path += (path.empty() ? "" : ":") + python_folder().string();
}

// `python3 bot.py` with function=NAME becomes `python3 LAUNCHER NAME bot.py`.
void launch_named_function(std::vector<std::string>& arguments, const PlayerSpec& spec) {
    const auto function = std::ranges::find(spec.params, "function", &ParamText::name);
    const auto is_python = [](const std::filesystem::path& word) {
        return word.filename().string().starts_with("python");
    };
    const auto is_script = [](const std::string& word) { return lower_case(word).ends_with(".py"); };
    const auto interpreter = std::ranges::find_if(arguments, is_python);
    if (function == spec.params.end() || interpreter == arguments.end()) return;
    const auto script = std::find_if(interpreter + 1, arguments.end(), is_script);
    const bool runs_a_module = std::find(interpreter, script, "-m") != script;
    if (script != arguments.end() && !runs_a_module)
        arguments.insert(script, {python_folder() / "taikai_function.py", function->value});
}

}  // namespace

// In a build tree the package's files are links to its sources.
std::vector<std::filesystem::path> python_package_folders() {
    std::error_code missing;
    return {python_folder(), std::filesystem::canonical(python_folder() / "taikai/__init__.py", missing).parent_path()};
}

void prepare_for_python(Launch& launch, const PlayerSpec& spec) {
    // Otherwise a script that forgets to flush hangs, and one that loops over a set never repeats a game.
    launch.environment.try_emplace("PYTHONUNBUFFERED", "1");
    launch.environment.try_emplace("PYTHONHASHSEED", "0");
    add_package_to_path(launch.environment);
    if (spec.protocol == Protocol::jsonl) launch_named_function(launch.arguments, spec);
}

}  // namespace taikai
