#include "listen.hpp"

#include <optional>

#include "bounded_server.hpp"

namespace taikai::http {
namespace {

constexpr std::size_t connections_at_once = 16;

// `cause` needs no escaping: it never holds text from the request.
Reply refusal(int status, const std::string& cause) {
    return {.body = R"({"format_version":1,"error":")" + cause + R"("})", .status = status};
}

std::string kibibytes(std::size_t bytes) { return std::to_string(bytes >> 10) + " KiB"; }

void send(Reply reply, httplib::Response& response) {
    response.status = reply.status;
    response.set_header("Content-Type", reply.type);
    response.body = std::move(reply.body);
}

// Any port will do, since a tunnel may forward another one to ours.
bool is_loopback_name(const std::string& host) {
    const std::size_t colon = host.find(':');
    const std::string name = host.substr(0, colon);
    return (name == "127.0.0.1" || name == "localhost") &&
           (colon == std::string::npos || host.find_first_not_of("0123456789", colon + 1) == std::string::npos);
}

// Any page in the browser can send requests to loopback, and DNS rebinding lets it read the replies.
std::optional<Reply> refuse_other_sites(const httplib::Request& request) {
    const std::string host = request.get_header_value("Host");
    if (request.get_header_value_count("Host") != 1 || !is_loopback_name(host))
        return refusal(403, "foreign Host: open the lab at 127.0.0.1 or localhost");
    const bool foreign_origin = request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host;
    const bool embedded_elsewhere =
        request.path != "/" && request.get_header_value("Sec-Fetch-Site").ends_with("-site");
    if (foreign_origin || embedded_elsewhere)
        return refusal(403, "foreign Origin: only the lab's own pages may use it");
    return std::nullopt;
}

// The library's size limit does not cover chunked or compressed bodies, or those without a length.
std::optional<Reply> refuse_body(const httplib::Request& request) {
    if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
    if (request.method != "POST") return refusal(405, "the lab answers only GET and POST");
    if (!request.has_header("Content-Length") || request.has_header("Transfer-Encoding") ||
        request.has_header("Content-Encoding"))
        return refusal(411, "a request needs a Content-Length, and may be neither chunked nor compressed");
    if (!request.get_header_value("Content-Type").starts_with("application/json"))
        return refusal(415, "a request's Content-Type must be application/json");
    return std::nullopt;
}

httplib::Server::HandlerResponse check_request(const httplib::Request& request, httplib::Response& response) {
    // The library would spend seconds on Brotli, or repeat a reply for each range, and has no switch for either.
    auto& editable = const_cast<httplib::Request&>(request);
    editable.headers.erase("Accept-Encoding");
    editable.ranges.clear();

    std::optional<Reply> refused = refuse_other_sites(request);
    if (!refused) refused = refuse_body(request);
    if (!refused) return httplib::Server::HandlerResponse::Unhandled;
    send(std::move(*refused), response);
    return httplib::Server::HandlerResponse::Handled;
}

void explain_error(const httplib::Request& /*request*/, httplib::Response& response) {
    if (!response.body.empty()) return;
    const std::string too_large = "the request is larger than " + kibibytes(largest_request);
    send(refusal(response.status, response.status == 413 ? too_large : "the request is malformed"), response);
}

void configure(httplib::Server& server) {
    server.new_task_queue = [] { return new httplib::ThreadPool(connections_at_once); };
    // The default, SO_REUSEPORT, would let a second lab share the port and take half of the requests.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    server.set_tcp_nodelay(true);
    server.set_payload_max_length(largest_request);
    server.set_default_headers({{"Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'"},
                                {"X-Content-Type-Options", "nosniff"},
                                {"Cache-Control", "no-store"}});
    server.set_pre_routing_handler(check_request);
    server.set_error_handler(httplib::Server::Handler(explain_error));
}

}  // namespace
}  // namespace taikai::http

extern "C" int taikai_http_listen(const taikai::http::Site& site) {
    using namespace taikai::http;
    BoundedServer server(
        refusal(431, "the request's address and headers, cookies included, are larger than " + kibibytes(largest_head))
            .body);
    configure(server);
    server.Get(".*", [&](const httplib::Request& request, httplib::Response& response) {
        send(site.get(request.path), response);
    });
    server.Post(".*", [&](const httplib::Request& request, httplib::Response& response) {
        send(site.post(request.path, request.body), response);
    });

    const std::string loopback = "127.0.0.1";
    const int port = site.port == 0 ? server.bind_to_any_port(loopback) : site.port;
    if (port < 0 || (site.port != 0 && !server.bind_to_port(loopback, port))) return errno;
    site.on_listening(port);
    server.listen_after_bind();
    return errno;
}
