#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <link.h>
#include <unistd.h>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/process/sandbox.hpp>
#include <taikai/process/subprocess.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr const char* system_path = "/usr/local/bin:/usr/bin:/bin:/usr/games:/usr/local/games";

void append(Words& command, const Words& more) { command.insert(command.end(), more.begin(), more.end()); }

std::vector<fs::path> system_folders() { return {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"}; }

// Of /etc only what programs need to start, since the rest may hold secrets.
bool is_needed_setting(const std::string& name) {
    return name == "ld.so.cache" || name == "alternatives" || name == "java" || name.starts_with("java-");
}

Words system_mounts() {
    Words mounts;
    std::error_code ignored;
    for (const fs::path& folder : system_folders()) {
        if (fs::is_symlink(folder, ignored)) append(mounts, {"--symlink", fs::read_symlink(folder), folder});
        else if (fs::exists(folder, ignored)) append(mounts, {"--ro-bind", folder, folder});
    }
    for (const fs::path& setting : fs::directory_iterator("/etc", ignored))
        if (is_needed_setting(setting.filename())) append(mounts, {"--ro-bind-try", setting, setting});
    // Bubblewrap's own /dev could be filled without limit, and has the terminal, into which a program could type.
    for (const char* device : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"})
        append(mounts, {"--dev-bind", device, device});
    append(mounts, {"--symlink", "/proc/self/fd", "/dev/fd", "--symlink", warden::scratch_folder, "/dev/shm"});
    for (int number = 0; const char* stream : {"/dev/stdin", "/dev/stdout", "/dev/stderr"})
        append(mounts, {"--symlink", fmt::format("/proc/self/fd/{}", number++), stream});
    append(mounts, {"--proc", "/proc", "--remount-ro", "/proc"});
    return mounts;
}

// In a wheel or a conda environment they lie outside the system's folders, beside those of the warden.
std::vector<fs::path> loaded_libraries() noexcept {
    std::vector<fs::path> libraries;
    const auto add = [](dl_phdr_info* library, std::size_t /*size*/, void* list) {
        const fs::path file = library->dlpi_name;
        const fs::path folder = file.parent_path();
        const bool holds_only_libraries = folder.filename() == "lib" || folder.extension() == ".libs";
        if (file.is_absolute())
            static_cast<std::vector<fs::path>*>(list)->push_back(holds_only_libraries ? folder : file);
        return 0;
    };
    dl_iterate_phdr(add, &libraries);
    return libraries;
}

// Taken at the start, before any player's plugin is among them.
const std::vector<fs::path> own_libraries = loaded_libraries();

// A conda environment needs all of itself. A Python's prefix may also be somebody's project.
void add_program(std::vector<fs::path>& readable, const fs::path& program) {
    std::error_code ignored;
    readable.push_back(program);
    for (const fs::path& file : {program, fs::canonical(program, ignored)}) {
        if (file.parent_path().filename() != "bin") continue;
        const fs::path prefix = file.parent_path().parent_path();
        const auto has = [&](const char* name) { return fs::exists(prefix / name, ignored); };
        if (has("conda-meta")) readable.push_back(prefix);
        else if (has("pyvenv.cfg") || has("lib/pkgconfig/python3.pc"))
            for (const char* part : {"bin", "lib", "lib64", "pyvenv.cfg"}) readable.push_back(prefix / part);
    }
}

// Each as it is written and as its links lead, but none that another already shows.
std::vector<fs::path> paths_to_mount(const std::vector<fs::path>& readable) {
    std::set<fs::path> wanted;
    for (const fs::path& path : readable) {
        std::error_code missing;
        const fs::path real = fs::canonical(path, missing);
        if (!missing) wanted.insert({real, (path / "").lexically_normal().parent_path()});
    }
    std::vector<fs::path> shown = system_folders();
    const auto system_count = std::ssize(shown);
    for (const fs::path& path : wanted)
        if (std::ranges::none_of(shown, [&](const fs::path& folder) { return lies_in(path, folder); }))
            shown.push_back(path);
    return {shown.begin() + system_count, shown.end()};
}

Words sandbox_environment(const Launch& launch) {
    // Numerical libraries would start a thread for each core, which on a large machine passes the limit.
    std::map<std::string, std::string> variables{{"PATH", system_path},
                                                 {"HOME", warden::scratch_folder},
                                                 {"TMPDIR", warden::scratch_folder},
                                                 {"LANG", "C.UTF-8"},
                                                 {"OMP_NUM_THREADS", "1"}};
    for (const auto& [name, value] : launch.environment) variables[name] = value;
    if (launch.sanitizer.present) add_sanitizer_variables(launch.sanitizer, launch.memory, variables);
    Words entries;
    for (const auto& [name, value] : variables) entries.push_back(fmt::format("{}={}", name, value));
    return entries;
}

std::string cure_for(const std::string& cause) {
    if (cause.find("Unknown option") != std::string::npos) return "It needs bubblewrap 0.7 or later.";
    if (cause.find("not installed") != std::string::npos) return "On Debian or Ubuntu: sudo apt install bubblewrap";
    return "It needs user namespaces, which a container or the system's settings may forbid; the manual's page "
           "\"The sandbox\" says how to allow them.";
}

std::optional<std::string> try_sandbox() {
    constexpr std::uint64_t memory = std::uint64_t{64} << 20;
    try {
        const Subprocess trial({.program = find_on_path("true", system_path).value_or("/bin/true"),
                                .arguments = {"true"},
                                .memory = memory,
                                .sandbox = Sandbox{}});
        return std::nullopt;
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

}  // namespace

std::string program_path(bool for_sandbox) {
    const char* inherited = std::getenv("PATH");
    const std::string own = inherited != nullptr ? inherited : "/usr/bin:/bin";
    return for_sandbox ? system_path + (":" + own) : own;
}

std::optional<fs::path> find_on_path(const std::string& name, const std::string& path) {
    std::error_code ignored;
    for (const fs::path folder : split(path, ':')) {
        fs::path program = folder / name;
        if (folder.is_absolute() && fs::is_regular_file(program, ignored) && access(program.c_str(), X_OK) == 0)
            return program;
    }
    return std::nullopt;
}

std::vector<std::string> sandbox_command(const Launch& launch) {
    static const std::optional<fs::path> bubblewrap = find_on_path("bwrap", program_path(false));
    static const fs::path warden_program = install_prefix() / "lib/taikai/warden";
    static const Words system = system_mounts();
    if (!bubblewrap) throw SandboxError("bubblewrap is not installed: there is no program 'bwrap'");
    const Sandbox& sandbox = launch.sandbox.value();

    Words command{*bubblewrap, "--unshare-all", "--unshare-user", "--as-pid-1", "--cap-drop", "ALL", "--clearenv"};
    append(command, {"--hostname", "sandbox"});
    append(command, system);
    append(command, {"--size", std::to_string(sandbox.scratch_bytes), "--tmpfs", warden::scratch_folder});
    const fs::path folder = launch.folder.empty() ? warden::scratch_folder : launch.folder;
    append(command, {"--dir", folder, "--chdir", folder});
    std::vector<fs::path> readable = sandbox.readable;
    readable.insert(readable.end(), own_libraries.begin(), own_libraries.end());
    readable.push_back(warden_program);
    add_program(readable, launch.program);
    for (const fs::path& path : paths_to_mount(readable)) append(command, {"--ro-bind", path, path});
    if (!sandbox.writable.empty()) append(command, {"--bind", sandbox.writable, sandbox.writable});
    append(command, {"--remount-ro", "/"});

    const int descriptors = launch.private_channel ? Launch::private_output + 1 : STDERR_FILENO + 1;
    append(command,
           {warden_program, std::to_string(launch.memory), std::to_string(launch.sanitizer.present ? 0 : launch.memory),
            std::to_string(descriptors), launch.program.lexically_normal()});
    append(command, sandbox_environment(launch));
    command.emplace_back("--");
    append(command, launch.arguments);
    return command;
}

void require_sandbox(const std::string& place) {
    static const std::optional<std::string> failure = try_sandbox();
    if (!failure) return;
    throw InputError(place, fmt::format("this machine cannot provide a sandbox: {}\n  {}\n  To run without one, if "
                                        "you trust the code, set `sandbox: false` or give `run` --no-sandbox",
                                        *failure, cure_for(*failure)));
}

std::string breach_text(warden::Report::Kind kind, std::uint64_t memory) {
    using Kind = warden::Report::Kind;
    if (kind == Kind::too_many_tasks)
        return fmt::format("passed its limit of {} threads and processes", warden::most_tasks);
    if (kind == Kind::too_much_memory) return fmt::format("passed its limit of {} MiB of memory", memory >> 20);
    return fmt::format("passed its limit of {} in its scratch folder", counted(warden::most_scratch_files, "file"));
}

}  // namespace taikai
