#include "bounded_server.hpp"

#include <poll.h>

namespace taikai::http {
namespace {

using Clock = std::chrono::steady_clock;

enum class Head : std::uint8_t { complete, too_large, missing };

bool readable_before(socket_t socket, Clock::time_point deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    pollfd watched{.fd = socket, .events = POLLIN};
    return left > 0 && poll(&watched, 1, static_cast<int>(left)) > 0;
}

// It only peeks, so that the library can read the head afterwards.
Head await_head(socket_t socket, Clock::time_point deadline) {
    std::array<char, largest_head> bytes{};
    while (readable_before(socket, deadline)) {
        const ssize_t size = recv(socket, bytes.data(), bytes.size(), MSG_PEEK);
        if (size <= 0) break;
        const std::string_view arrived(bytes.data(), static_cast<std::size_t>(size));
        if (arrived.find("\r\n\r\n") != std::string_view::npos) return Head::complete;
        if (arrived.size() == largest_head) return Head::too_large;
        // The part that is here keeps the socket readable, so poll cannot wait for the rest.
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return Head::missing;
}

void refuse_head(socket_t socket, const std::string& json) {
    const std::string reply =
        "HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\nContent-Type: application/json\r\n"
        "Content-Length: " +
        std::to_string(json.size()) + "\r\n\r\n" + json;
    ::send(socket, reply.data(), reply.size(), MSG_NOSIGNAL);
}

// Closing a socket with unread input resets it, and a client that is still sending would never see its refusal.
void close_gently(socket_t socket) {
    shutdown(socket, SHUT_WR);
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(2);
    std::array<char, 1 << 16> discarded{};
    while (readable_before(socket, deadline) && recv(socket, discarded.data(), discarded.size(), 0) > 0) {
    }
    close(socket);
}

// Version 0.19 added a limit for the whole exchange.
void with_stream(auto socket, time_t seconds, const std::function<bool(httplib::Stream&)>& use) {
    using httplib::detail::process_client_socket;
    if constexpr (requires { process_client_socket(socket, seconds, 0, seconds, 0, use); })
        process_client_socket(socket, seconds, 0, seconds, 0, use);
    else process_client_socket(socket, seconds, 0, seconds, 0, 0, Clock::now(), use);
}

}  // namespace

// Version 0.18 added the addresses of both ends, which the lab does not use.
void BoundedServer::serve(socket_t socket) {
    with_stream(socket, read_timeout_sec_, [this](auto& stream) {
        bool closed = false;
        if constexpr (requires { this->process_request(stream, true, closed, nullptr); })
            return this->process_request(stream, true, closed, nullptr);
        else return this->process_request(stream, "", 0, "", 0, true, closed, nullptr);
    });
}

bool BoundedServer::process_and_close_socket(socket_t socket) {
    const Head head = await_head(socket, Clock::now() + std::chrono::seconds(read_timeout_sec_));
    if (head == Head::complete) serve(socket);
    if (head == Head::too_large) refuse_head(socket, too_large_);
    close_gently(socket);
    return head == Head::complete;
}

}  // namespace taikai::http
