// Finds what plugin files declare. A file may crash or hang as it loads, so a plugin server does that.
#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/plugin_server.hpp>

namespace taikai {
namespace {

// Files share a server, unless they need a sanitizer's library.
class Inspector {
public:
    explicit Inspector(Micros timeout) : timeout_(timeout) {}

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
        if (!server_) server_.emplace(Entrant{.ai = {.sanitizer = sanitizer}, .shows_output = false});
        server_->allow(timeout_);
        server_->send(wire::encode(plugin_protocol::Order(path)));
        PluginFile file;
        server_->receive([&](std::string_view message) {
            file = std::get<PluginFile>(plugin_protocol::decode_reply(message));
            return true;
        });
        for (AiInfo& ai : file.ais) ai.sanitizer = sanitizer;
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

    Micros timeout_;
    std::optional<PlayerProcess> server_;
};

}  // namespace

std::vector<PluginFile> inspect_plugins(const std::vector<std::filesystem::path>& files, Micros timeout) {
    Inspector inspector(timeout);
    std::vector<PluginFile> found;
    found.reserve(files.size());
    for (const std::filesystem::path& path : files) found.push_back(inspector.inspect(path));
    return found;
}

}  // namespace taikai
