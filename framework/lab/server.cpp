#include <cstring>

#include <dlfcn.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <taikai/base/files.hpp>
#include <taikai/base/json.hpp>
#include <taikai/base/text.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/lab/http/listen.hpp>
#include <taikai/lab/rehearsal.hpp>
#include <taikai/lab/routes.hpp>
#include <taikai/lab/searches.hpp>
#include <taikai/process/output_capture.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/ui/assets.hpp>

namespace taikai::lab {
namespace {

http::Reply json_reply(nlohmann::json fields, int status = 200) {
    fields["format_version"] = 1;
    return {.body = json_text(fields), .status = status};
}

http::Reply error_reply(int status, std::string_view cause) { return json_reply({{"error", cause}}, status); }

http::Reply asset_reply(std::string_view name) {
    const ui::Asset* asset = ui::find_asset(name);
    if (asset == nullptr) return error_reply(404, "there is no such page");
    const char* type = "text/javascript; charset=utf-8";
    if (name.ends_with(".html")) type = "text/html; charset=utf-8";
    if (name.ends_with(".css")) type = "text/css; charset=utf-8";
    if (name.ends_with(".svg")) type = "image/svg+xml";
    return {std::string(asset->content), type};
}

class Routes {
public:
    Routes(const Options& options, const Catalog& catalog)
        : folder_(options.results),
          time_limit_(options.search_time),
          games_(options),
          ais_(options, catalog, games_),
          searches_(ais_, options.search_time) {}

    http::Reply get(const std::string& path) {
        if (path == "/api/setup") return guarded([&] { return json_reply(setup()); });
        if (path == "/") return asset_reply("lab/index.html");
        return asset_reply(path.starts_with("/ui/") ? path.substr(4) : "");
    }

    http::Reply post(const std::string& path, const std::string& body) {
        return guarded([&] { return answer(path, Request(body)); });
    }

private:
    template <class Action>
    static http::Reply guarded(Action action) {
        try {
            return action();
        } catch (const InputError& error) {
            return error_reply(400, error.what());
        } catch (const WorkFailed& error) {
            // The request was sound, and an AI's failure is an answer to it, as a forfeit is a result.
            return error_reply(200, error.what());
        } catch (const GameFault& fault) {
            return error_reply(200, fault.what());
        } catch (const std::exception& error) {
            return error_reply(500, error.what());
        }
    }

    // An AI's reply, or its failure, with what it printed.
    template <class Ask>
    static http::Reply with_output(Ask ask) {
        const OutputCapture capture;
        nlohmann::json reply;
        try {
            reply = ask();
        } catch (const WorkFailed& error) {
            reply["error"] = error.what();
        }
        if (const std::string output = capture.text(); !output.empty()) reply["output"] = valid_utf8(output);
        return json_reply(reply);
    }

    http::Reply answer(const std::string& path, const Request& request) {
        const auto game = [&] {
            Position start = games_.open(request.text("game"));
            rehearse(request, start, time_limit_);
            return start;
        };
        if (path == "/api/game") return json_reply(describe(game()));
        if (path == "/api/line")
            return json_reply(describe_line(request.line(game()), request.number("legal_from").value_or(0)));
        if (path == "/api/node") return json_reply(describe_node(request.line(game())));
        if (path == "/api/file") return {read_file(request, games_.open(request.text("game")))};
        if (path == "/api/move") return with_output([&] { return searches_.move(request, game()); });
        if (path == "/api/scores") return with_output([&] { return searches_.scores(request, game()); });
        if (path == "/api/stamp")
            return json_reply({{"stamp", ais_.stamp(request, games_.open(request.text("game")))}});
        if (path == "/api/trace") return {searches_.trace(request, game()), "application/octet-stream"};
        if (path != "/api/report" && path != "/api/games") return error_reply(404, "there is no such route");
        if (folder_.empty()) return error_reply(404, "the lab was started without a results folder");
        if (path == "/api/report") return {describe_report(folder_, request)};
        return json_reply(list_games(folder_, request));
    }

    std::string read_file(const Request& request, const Position& game) const {
        return run_apart(game, time_limit_, [&] { return json_text(describe_file(request, game)); });
    }

    nlohmann::json describe(const Position& game) {
        nlohmann::json fields = game_for_page(game);
        fields["ais"] = ais_.describe(game);
        return fields;
    }

    // The page asks for any other game when it is chosen, since opening one takes a trial in another process.
    nlohmann::json setup() {
        nlohmann::json games;
        for (const Position& game : all_games()) games.push_back(describe(game));
        if (games_.first().plugin_game() != nullptr) games.push_back(describe(games_.first()));
        return {{"games", games},
                {"offers", games_.describe()},
                {"first_game", games_.first().game()},
                {"has_results", !folder_.empty()}};
    }

    std::filesystem::path folder_;
    Limits::Time time_limit_;
    OfferedGames games_;
    OfferedAis ais_;
    Searches searches_;
};

auto* load_http_module() {
    const std::filesystem::path file = install_prefix() / "lib/taikai/http.so";
    void* module = dlopen(file.c_str(), RTLD_NOW);
    void* entry = module != nullptr ? dlsym(module, "taikai_http_listen") : nullptr;
    if (entry == nullptr) throw std::runtime_error(fmt::format("cannot load the lab's web server: {}", dlerror()));
    return reinterpret_cast<decltype(taikai_http_listen)*>(entry);
}

}  // namespace

void serve(const Options& options, const Catalog& catalog, const std::function<void(const std::string&)>& on_ready) {
    Routes routes(options, catalog);
    http::Site site{.port = options.port.value_or(default_port),
                    .on_listening = [&](int port) { on_ready(fmt::format("http://127.0.0.1:{}/", port)); },
                    .get = [&](const std::string& path) { return routes.get(path); },
                    .post = [&](const std::string& path, const std::string& body) { return routes.post(path, body); }};
    auto* listen = load_http_module();
    int error = listen(site);
    if (error == EADDRINUSE && !options.port) {
        site.port = 0;
        error = listen(site);
    }
    throw std::runtime_error(
        fmt::format("cannot listen on 127.0.0.1:{}: {}; choose another with --port", site.port, std::strerror(error)));
}

}  // namespace taikai::lab
