// What the lab needs of an HTTP server. It is built as a module, lib/taikai/http.so.
#pragma once

#include <functional>
#include <string>

namespace taikai::http {

inline constexpr std::size_t largest_request = std::size_t{64} << 10;

struct Reply {
    std::string body;
    std::string type = "application/json";
    int status = 200;
};

struct Site {
    int port = 0;  // 0 takes any free one
    std::function<void(int port)> on_listening;
    // Called from several threads, and only for requests that a page of this site or a local program made.
    std::function<Reply(const std::string& path)> get;
    std::function<Reply(const std::string& path, const std::string& body)> post;
};

}  // namespace taikai::http

// Serves on 127.0.0.1 until the process ends. Returns errno if it cannot listen.
extern "C" int taikai_http_listen(const taikai::http::Site& site);
