// Finds what plugin files declare. A file may crash or hang as it loads, so a plugin server does that.
#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/plugin_server.hpp>
#include <taikai/process/sandbox.hpp>

namespace taikai {
namespace {

// Files share a server, unless they need a sanitizer's library or a sandbox.
class Inspector {
public:
    explicit Inspector(const PlayerSpec& spec)
        : spec_{.plugin = spec.plugin, .depends = spec.depends, .sandbox = spec.sandbox},
          timeout_(spec.limits.start_timeout) {}

    PluginFile inspect(const std::filesystem::path& path) {
        const Sanitizer sanitizer = this_process_is_sanitized() ? Sanitizer() : sanitizer_in(path);
        if (sanitizer.present && sanitizer.library.empty()) {
            return {.path = path,
                    .error =
                        "it is built with AddressSanitizer but not linked to its shared library; pass "
                        "-fsanitize=address to the linker too, and with Clang also -shared-libasan"};
        }
        if (sanitizer.present) server_.reset();
        const bool is_alone = !server_;
        try {
            return load(path, sanitizer);
        } catch (const PlayerFault& fault) {
            server_.reset();
            // A file is blamed only if it fails with no other loaded.
            if (!is_alone) return inspect(path);
            if (fault.kind == FaultKind::timeout)
                return {.path = path, .error = "it was still loading after " + duration_text(timeout_)};
            return {.path = path,
                    .error = fmt::format("while loading, it {}; the file may be damaged or cut short", fault.what())};
        }
    }

private:
    PluginFile load(const std::filesystem::path& path, const Sanitizer& sanitizer) {
        if (!server_)
            server_.emplace(
                Entrant{.spec = spec_, .ai = {.file = path, .sanitizer = sanitizer}, .shows_output = false});
        server_->allow(timeout_);
        server_->send(wire::encode(plugin_protocol::Order(path)));
        PluginFile file;
        server_->receive([&](std::string_view message) {
            file = plugin_protocol::expected<PluginFile>(plugin_protocol::decode_reply(message));
            return true;
        });
        // The answer came from the file's own process, which must not point us to another file.
        file.path = path;
        for (GameInfo& game : file.games) game.file = path;
        for (AiInfo& ai : file.ais) {
            ai.file = path;
            ai.sanitizer = sanitizer;
            if (ai.counters.size() > TAIKAI_MAX_COUNTERS) throw plugin_protocol::garbled_reply();
        }
        if (sanitizer.present) server_.reset();
        if (sanitizer.present && !file.games.empty()) {
            return {.path = path,
                    .error =
                        "it is built with AddressSanitizer, and a game runs inside Taikai itself; start Taikai "
                        "with LD_PRELOAD=" +
                        sanitizer.library};
        }
        return file;
    }

    PlayerSpec spec_;
    Micros timeout_;
    std::optional<PlayerProcess> server_;
};

}  // namespace

std::vector<PluginFile> inspect_plugins(const std::vector<std::filesystem::path>& files) {
    Inspector shared({});
    std::vector<PluginFile> found;
    found.reserve(files.size());
    for (const std::filesystem::path& path : files) {
        const bool is_trusted =
            !distrusts_plugin_path || AiInfo{.file = path}.is_bundled() || GameInfo{.file = path}.is_bundled();
        if (!is_trusted) require_sandbox("sandbox");
        found.push_back(is_trusted ? shared.inspect(path) : inspect_plugin_of({.plugin = path, .sandbox = true}));
    }
    return found;
}

PluginFile inspect_plugin_of(const PlayerSpec& spec) { return Inspector(spec).inspect(spec.plugin); }

}  // namespace taikai
